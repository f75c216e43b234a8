// The AI SDK shows a whole turn as one message, made of steps. These are its parts, before they are encoded.
import type { PublicMessage, PublicWait } from "@b4run/core/service";
import type { JsonObject } from "@b4run/toolloop/internal";

/** The tool under whose name a page is asked a question. Its call has the interrupt's id. */
export const QUESTION_TOOL = "b4_question";

export interface Words {
  type: "text" | "reasoning";
  id: string;
  replyId: string;
  /** As they came, so that sending the latest costs nothing for the earlier ones. */
  fragments: string[];
  isOpen: boolean;
}

export type Result = Pick<Extract<PublicMessage, { role: "tool" }>, "content" | "error">;

/** How far a call has come. A change makes a new object, which is how it is noticed. */
export type Stage =
  /** The model has yet to finish its arguments. */
  | { kind: "writing" }
  /** The server's business, even if the page is to run it later. */
  | { kind: "running"; progress?: JsonObject; waits?: PublicWait[] }
  /** The page is to answer it now. */
  | { kind: "due" }
  | { kind: "approval"; id: string; message?: string }
  | { kind: "decided"; id: string; approved: boolean; reason?: string }
  /** With `isPages`, the page has yet to hear that the server has it. */
  | { kind: "done"; result: Result; isPages?: boolean };

export interface Call {
  type: "call";
  id: string;
  /** A call without one is in no transcript. It only asks the user something, and goes once that is answered. */
  replyId?: string;
  name: string;
  /** Of the arguments. */
  fragments: string[];
  stage: Stage;
}

export type Piece = Words | Call;
export type Step = Piece[];

/** A user's message, or one that a person wrote in the model's place. What the model says next is a new message. */
export function isAnchor(message: PublicMessage): boolean {
  return message.role === "user" || (message.role === "assistant" && message.name !== undefined);
}

/** Derived, so that it is known before the model's first word and is the same after a reload. */
export function replyTo(anchorId = "first"): string {
  return `${anchorId}-reply`;
}
