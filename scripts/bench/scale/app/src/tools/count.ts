import { tool } from "@b4run/sdk";
import { z } from "zod";

const stateSchema = z.looseObject({ count: z.number().default(0) });

export default tool({
  description: "Adds one to a key of the state, so many times",
  inputSchema: z.object({ times: z.number() }),
  async run({ times }, { state, setState }) {
    const before = stateSchema.parse(state ?? {});
    for (let added = 1; added <= times; added++) await setState({ ...before, count: before.count + added });
    return "done";
  },
});
