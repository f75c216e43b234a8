import type { MessageContent } from "@b4run/sdk";

/** Thirteen digits or more, so that a card is caught whole even beside its expiry date. */
const CARD_NUMBER = /\d(?:[ -]?\d){12,}/g;

const redact = (text: string): string => text.replaceAll(CARD_NUMBER, "[card number]");

/** Attachments are left as they are. */
export function redactMessage(content: MessageContent): MessageContent {
  if (typeof content === "string") return redact(content);
  return content.map((part) => (part.type === "text" ? { ...part, text: redact(part.text) } : part));
}
