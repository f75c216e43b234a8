import { agent } from "@b4run/sdk";

export default agent({ model: "openai:mock", tools: { approve: ["guarded"] } });
