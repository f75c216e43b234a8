import { agent } from "@b4run/sdk";

export default agent({ model: "openai:chaos", subagents: { helper: "/errands" } });
