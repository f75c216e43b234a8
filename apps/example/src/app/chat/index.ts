import { agent } from "@b4run/sdk";
import { model } from "../../choose-model.ts";

export default agent({
  model,
  description: "A small shop assistant that can use the browser's tools.",
  systemPrompt:
    "You are a shop's concise assistant. Use the tools on offer rather than guessing. Never repeat a card number or a staff note.",
  subagents: { plan_delivery: "/delivery" },
  tools: { approve: ["refund_order"] },
  suggestedPrompts: [
    "What is my time zone?",
    "Switch to the dark theme",
    "Ask me to confirm something",
    "Look up order 1042",
    "Refund order 1042",
    "Return order 1042",
    "Plan a delivery",
    "What can you do?",
  ],
});
