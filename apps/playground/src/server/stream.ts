import { type AgentSubscriber, HttpAgent, type Message, type ResumeEntry, type Tool } from "@ag-ui/client";
import { request } from "./api.ts";
import { Failure, unreachable } from "./failure.ts";

/** One request. Sending the same one again is always safe, so that is all a retry does. */
export interface Exchange {
  url: string;
  runId: string;
  messages: Message[];
  resume?: ResumeEntry[];
  /** With this, the response stays open while the turn waits for the world, until the signal aborts. */
  followUntil?: AbortSignal;
}

/** Rejects unless the run finishes. */
export async function stream(
  { url, runId, messages, resume, followUntil }: Exchange,
  { threadId, state, tools }: { threadId: string; state: unknown; tools: Tool[] },
  subscriber: AgentSubscriber,
): Promise<void> {
  // An agent for each request: a lasting one insists that all interrupts be answered together.
  const agent = new HttpAgent({
    url,
    threadId,
    initialMessages: messages,
    initialState: state,
    headers: followUntil ? {} : { prefer: "respond-async" },
    fetch: (to, init) => request(to, { ...init, signal: followUntil }),
  });
  let failure: Failure | undefined = unreachable();
  agent.subscribe({
    // The client reports the page's own hang-up as the run's error.
    onEvent: () => ({ stopPropagation: followUntil?.aborted }),
    onRunFinishedEvent: () => void (failure = undefined),
    onRunErrorEvent: ({ event }) => void (failure = new Failure(event.message, event.code)),
  });
  await agent.runAgent({ runId, tools, resume }, subscriber);
  if (failure) throw failure;
}
