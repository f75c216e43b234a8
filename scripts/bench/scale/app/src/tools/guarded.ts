import { tool } from "@b4run/sdk";

export default tool({ description: "Does nothing", run: () => "done" });
