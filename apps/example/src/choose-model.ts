import type { AgentOptions } from "@b4run/sdk";
import { demoModel } from "./demo-model.ts";

export const model = chooseModel();

function chooseModel(): AgentOptions["model"] {
  const { env } = process;
  if (env.OPENAI_API_KEY || env.OPENAI_BASE_URL) return `openai:${env.OPENAI_MODEL || "gpt-4o-mini"}`;
  if (env.ANTHROPIC_API_KEY) return `anthropic:${env.ANTHROPIC_MODEL || "claude-haiku-4-5"}`;
  if (env.GOOGLE_API_KEY) return `google:${env.GOOGLE_MODEL || "gemini-flash-latest"}`;

  console.log(
    "No OPENAI_API_KEY, ANTHROPIC_API_KEY or GOOGLE_API_KEY is set, so the example uses a scripted demo model, not a real one.",
  );
  return demoModel;
}
