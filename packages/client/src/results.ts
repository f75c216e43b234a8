import type { CallStatus, Content } from "./types.ts";
import type { WireMessage } from "./wire.ts";

// AG-UI has no status for a result, so the server's own are known by their fixed words.
const ABANDONED = "The client did not return a result for this call.";
const DENIED = "Error: this call was not approved";

export function statusOfResult({ content = "", error }: Pick<WireMessage, "content" | "error">): CallStatus {
  const text = textOf(content);
  if (text.startsWith(ABANDONED)) return "abandoned";
  if (error === undefined) return "done";
  return text.startsWith(DENIED) ? "denied" : "failed";
}

export function textOf(content: Content): string {
  return typeof content === "string"
    ? content
    : content.flatMap((part) => (part.type === "text" ? part.text : [])).join("\n");
}
