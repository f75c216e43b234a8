import { type Content, textOf } from "./messages.ts";

const NAME_LENGTH = 80;

/** The start of the user's first message. Empty if that has no text. */
export function nameOf(messages: readonly { role: string; content?: Content }[]): string {
  const text = textOf(messages.find(({ role }) => role === "user")?.content ?? "");
  return text.trim().slice(0, NAME_LENGTH).toWellFormed().replaceAll(/\s+/g, " ");
}
