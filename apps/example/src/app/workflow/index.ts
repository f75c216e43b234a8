// A LangGraph workflow. It needs no model: its first node makes the call that a model would.
import { toolDefinitions, toolNode } from "@b4run/langchain";
import { graph } from "@b4run/sdk";
import { AIMessage, ToolMessage } from "@langchain/core/messages";
import { END, interrupt, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { z } from "zod";

const TIME_ZONE = "client_get_time_zone";
const Slot = z.object({ slot: z.enum(["morning", "afternoon"]) });

const booking = new StateGraph(MessagesAnnotation)
  .addNode("locate", (_state, runtime) => {
    const isOffered = toolDefinitions(runtime).some((tool) => tool.function.name === TIME_ZONE);
    const call = { id: crypto.randomUUID(), name: TIME_ZONE, args: {} };
    const reply = isOffered
      ? { content: "", tool_calls: [call] }
      : { content: "Offer me a client tool named get_time_zone, and I will book a delivery." };
    return { messages: [new AIMessage(reply)] };
  })
  // The graph waits here for the browser, and then at the interrupt for you. Restart the server at either.
  .addNode("tools", toolNode())
  .addNode("book", ({ messages }) => {
    const zone = messages.at(-1)?.text;
    const { slot } = interrupt(`When shall we deliver tomorrow (${zone})?`, { responseSchema: Slot });
    return { messages: [new AIMessage(`Booked for tomorrow ${slot}, ${zone} time.`)] };
  })
  .addEdge(START, "locate")
  .addEdge("locate", "tools")
  .addConditionalEdges("tools", ({ messages }) => (hasSucceeded(messages.at(-1)) ? "book" : END))
  .compile();

function hasSucceeded(message: unknown): boolean {
  return ToolMessage.isInstance(message) && message.status !== "error";
}

export default graph(booking, {
  description: "A LangGraph workflow that asks the browser for its time zone, and then you for a slot.",
  suggestedPrompts: ["Book a delivery"],
});
