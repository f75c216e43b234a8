import { B4Error, type InputMessage } from "@b4run/core/service";
import { isJsonObject } from "@b4run/toolloop/internal";
import { z } from "zod";
import { langChainContent } from "../content/langchain-blocks.ts";
import { id } from "../http/request.ts";
import { refuseTooMany } from "./options.ts";

const messageId = id.nullish().transform((given) => given ?? crypto.randomUUID());

const message = z.discriminatedUnion("role", [
  z.object({
    role: z.enum(["user", "human"]),
    id: messageId,
    content: langChainContent,
  }),
  z.object({ role: z.enum(["assistant", "ai"]), id: messageId, content: z.string().catch("") }),
  z.object({ role: z.enum(["system", "developer", "remove", "tool"]) }),
]);

/** LangChain writes a message as a string, a pair, an object or a serialised class. */
function toPlainMessage(sent: unknown): unknown {
  if (typeof sent === "string") return { role: "user", content: sent };
  if (Array.isArray(sent)) return { role: sent[0], content: sent[1] };
  if (!isJsonObject(sent)) return sent;
  if (sent.lc === 1 && Array.isArray(sent.id) && isJsonObject(sent.kwargs)) {
    const className: unknown = sent.id.at(-1);
    const role = typeof className === "string" && className.replace(/Message(Chunk)?$/, "").toLowerCase();
    return { ...sent.kwargs, role };
  }
  return { ...sent, role: sent.role ?? sent.type };
}

/** LangChain takes one message in place of a list. */
function toPlainMessages(sent: unknown): unknown[] {
  const list: unknown[] = Array.isArray(sent) ? sent : [sent ?? []].flat();
  refuseTooMany("input.messages", list.length);
  const messages = list.map(toPlainMessage);
  const sizes = messages.map((it) => (isJsonObject(it) && Array.isArray(it.content) ? it.content.length : 1));
  refuseTooMany(
    "input.messages",
    sizes.reduce((sum, size) => sum + size, 0),
  );
  return messages;
}

/** Its other keys are changes to the state. */
export const runInput = z
  .looseObject({ messages: z.preprocess(toPlainMessages, z.array(message)).prefault([]) })
  .nullish();

const USE_THE_PROMPT = "Put instructions in the route's systemPrompt, or send them as a user message.";

/** Tool messages are left out, so that a back end can never answer in a browser's place. */
export function toInput(sent: z.output<typeof message>, position: number): InputMessage[] {
  if (sent.role === "user" || sent.role === "human") return [{ ...sent, role: "user" }];
  if (sent.role === "assistant" || sent.role === "ai") return [{ ...sent, role: "assistant" }];
  if (sent.role === "tool") return [];
  const advice = sent.role === "remove" ? "Edit a message, or start a new thread." : USE_THE_PROMPT;
  throw new B4Error("unsupported_option", {
    message: `\`input.messages[${position}]\` is a \`${sent.role}\` message, which is not served. ${advice}`,
  });
}
