import type { Message } from "@ag-ui/core";
import { keysOf, type Note, notesIn, type Plan, replyTo } from "../plan.ts";

/** An agent, one that gives each errand to that agent as its subagent, and a `StateGraph`. */
export const ROUTES = ["errands", "delegator", "graph"] as const;
type Route = (typeof ROUTES)[number];

export interface Turn {
  plan: Plan;
  /** When its background run was due. */
  notBefore?: number;
  /** Its page lost a connection, which cancels a call that has yet to wait for the world. */
  hasHungUp?: boolean;
}

/** What was asked on one thread of errands, and acknowledged. */
export interface Story {
  /** Also the name of its user. */
  threadId: string;
  route: Route;
  turns: Turn[];
  /** As the last reload showed it. */
  transcript: readonly Message[];
}

/** What the world outside the servers has been promised. */
export interface Promises {
  /** The acknowledged answer to each act, by its key. */
  answers: Map<string, string>;
  /** The ids of the background runs that were accepted. Each owes a webhook. */
  runs: Set<string>;
}

export function repliesIn({ transcript }: Story): string[] {
  return transcript.flatMap((it) =>
    it.role === "assistant" && it.content && it.subagentRunId === undefined ? [it.content] : [],
  );
}

export function notesOf(story: Story): Note[] {
  return repliesIn(story).flatMap(notesIn);
}

/** The errands and the plain turns that the model has yet to reply to. */
export function unfinished(story: Story): string[] {
  const noted = new Set(notesOf(story).map(({ key }) => key));
  const replies = repliesIn(story);
  return story.turns.flatMap(({ plan }) => {
    if (plan.steps.length > 0) return keysOf(plan).filter((key) => !noted.has(key));
    return replies.some((reply) => reply.startsWith(replyTo(plan.turn))) ? [] : [plan.turn];
  });
}
