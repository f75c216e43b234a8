import { appendFileSync } from "node:fs";
import { agent } from "@b4run/sdk";

export default agent({
  model: "openai:mock",
  hooks: {
    afterRun({ outcome }) {
      if (outcome === "success") appendFileSync(`${process.env.DATA_DIR}/finished`, `${Date.now()}\n`);
    },
  },
});
