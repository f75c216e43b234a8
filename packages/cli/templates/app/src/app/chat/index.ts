import { agent } from "@b4run/sdk";
import { demoModel } from "../../demo-model.ts";

const { OPENAI_API_KEY, OPENAI_BASE_URL, OPENAI_MODEL } = process.env;
const hasProvider = Boolean(OPENAI_API_KEY || OPENAI_BASE_URL);
if (!hasProvider)
  console.log("No OPENAI_API_KEY is set, so /chat uses a scripted demo model, not a real one.");

export default agent({
  model: hasProvider ? `openai:${OPENAI_MODEL || "gpt-4o-mini"}` : demoModel,
  systemPrompt: "You are a concise assistant. Use the tools on offer rather than guessing.",
  suggestedPrompts: ["What time is it?"],
});
