// Claude refuses a thinking block if the prompt, the tools or an earlier message have changed since it wrote it.
import { createHash } from "node:crypto";
import type { AssistantMessage, ChatRequest, Message } from "@b4run/toolloop";
import { isJsonObject } from "@b4run/toolloop/internal";
import { layouts } from "./layout.ts";

const BINDS_THINKING = /claude/i;
/** These do not check, and insist on the thinking of a step that is under way. */
const OLDER = /claude-(3|[a-z]+-4)/i;

/** Kept under `b4` in a reply's `providerData`. */
interface Stamp {
  /** A hash of all that the model had read when it wrote the reply. */
  after?: unknown;
  /** The provider refused earlier thinking all the same, so none before this reply is sent again. */
  isFirst?: unknown;
}

/** Leaves out the thinking that is no longer valid, or with `dropsAll` all of it. `stamp` is for the reply. */
export function checkThinking(
  request: ChatRequest,
  model: string,
  dropsAll: boolean,
): { request: ChatRequest; stamp: (reply: AssistantMessage) => AssistantMessage } {
  const first = dropsAll ? Infinity : request.messages.findLastIndex((it) => stampOf(it).isFirst);
  const isBound = BINDS_THINKING.test(model) && !OLDER.test(model);
  if (first === -1 && !isBound) return { request, stamp: (reply) => reply };

  // The choice counts, because a package may meet it by offering fewer tools.
  const read = createHash("sha256").update(
    JSON.stringify([request.system, request.tools, request.toolChoice]),
  );
  const soFar = (): string => read.copy().digest("base64url").slice(0, 22);
  const messages = request.messages.map((message, index) => {
    const { after } = stampOf(message);
    const isStale = index < first || (isBound && after !== undefined && after !== soFar());
    const sent = isStale && message.role === "assistant" ? layouts.withoutThinking(message) : message;
    if (isBound) read.update(JSON.stringify(sent));
    return sent;
  });

  return {
    request: { ...request, messages },
    stamp(reply) {
      const b4: Stamp = {
        ...(isBound && reply.providerData && { after: soFar() }),
        ...(dropsAll && { isFirst: true }),
      };
      return Object.keys(b4).length > 0 ? { ...reply, providerData: { ...reply.providerData, b4 } } : reply;
    },
  };
}

function stampOf(message: Message): Stamp {
  const stamp = message.role === "assistant" && message.providerData?.b4;
  return isJsonObject(stamp) ? stamp : {};
}
