import type { AssistantMessage, ChatClient, ChatRequest } from "@b4run/toolloop";

/** A script, not a model, so that the triage job runs without a key. */
export const demoTriageModel: ChatClient = {
  complete: async (request) => ({ message: reply(request) }),
};

function reply({ messages }: ChatRequest): AssistantMessage {
  const said = messages.findLast(({ role }) => role === "user")?.content;
  const ticket = typeof said === "string" ? said : "";
  const order = /\b[A-Z]-\d+/.exec(ticket)?.[0];
  const last = messages.at(-1);
  if (order && last?.role !== "tool") {
    const call = { id: crypto.randomUUID(), name: "look_up_order", arguments: JSON.stringify({ order }) };
    return { role: "assistant", content: "", toolCalls: [call] };
  }

  const found = last?.role === "tool" && typeof last.content === "string" ? last.content : "";
  const usd = /"usd":(\d+)/.exec(found)?.[1];
  const priority = Number(usd) > 100 ? "high" : "low";
  return {
    role: "assistant",
    content: JSON.stringify({ priority, team: teamFor(ticket), order: usd && order }),
  };
}

function teamFor(ticket: string): string {
  if (/charged|refund|invoice/i.test(ticket)) return "billing";
  return /arrive|parcel|deliver/i.test(ticket) ? "shipping" : "general";
}
