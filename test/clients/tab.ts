export interface TabOptions {
  /** The server's origin. */
  url: string;
  threadId: string;
  /** The page's tools, by name. Each takes `{ q?: string }`. */
  handlers: Record<string, (args) => unknown>;
  /** Load the thread first, as a page does after a reload. */
  load?: boolean;
}

/** One browser tab, run by a real library. Its actions return at once, as a click does. */
export interface Tab {
  say(text: string): void;
  /** Answers every pending interrupt. */
  decide(payload: object): void;
  stop(): void;
  regenerate(): void;
  /** Changes the latest user message. */
  edit(text: string): void;
  close(): void;
  /** What the user sees: `user: Hi`, `ask: 42` for a call (`ask: …` while open), `assistant: Done.` */
  readonly lines: string[];
  /** The message of each pending interrupt. */
  readonly approvals: string[];
  /** The latest content of each activity. */
  readonly activities: { type: string; content }[];
  readonly isBusy: boolean;
  readonly errors: string[];
}

export const PARAMETERS = { type: "object", properties: { q: { type: "string" } } };

export function callLine(name: string, result: unknown) {
  if (result === undefined) return `${name}: …`;
  return `${name}: ${typeof result === "string" ? result : JSON.stringify(result)}`;
}
