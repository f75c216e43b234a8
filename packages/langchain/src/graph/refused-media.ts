// A node calls its model with whatever `messages` holds, so that is where a refused attachment must give way.
import { inWords, ModelError, readAttachment } from "@b4run/models";
import { type BaseMessage, mapStoredMessageToChatMessage } from "@langchain/core/messages";
import { fromBlock } from "./graph-messages.ts";

/** A model that takes no images need not say so. */
export function mayRefuseMedia(error: unknown): boolean {
  return error instanceof ModelError && error.kind === "refused" && !error.isFiltered;
}

/** The messages with words in place of each attachment, or nothing if they have none. */
export function withoutMedia(messages: readonly BaseMessage[]): BaseMessage[] | undefined {
  const worded = messages.map((message) => {
    const parts = typeof message.content === "string" ? [] : message.content.map(fromBlock);
    if (message.type === "ai" || parts.every(({ type }) => type === "text")) return message;
    const content = parts.map((part) =>
      part.type === "text" ? part : { type: "text", text: inWords(readAttachment(part)) },
    );
    const copy = mapStoredMessageToChatMessage(message.toDict());
    // LangChain copies a message from its `lc_kwargs`.
    copy.content = copy.lc_kwargs.content = content;
    return copy;
  });
  return worded.some((message, index) => message !== messages[index]) ? worded : undefined;
}
