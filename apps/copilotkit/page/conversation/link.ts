// Requests to b4. CopilotKit resolves a request's promise whatever happens, so this works out how it ended.
import type { AbstractAgent, CopilotKitCore, ResumeEntry } from "@copilotkit/react-core/v2";
import { z } from "zod";

/** The run failed, or the request was refused. Sending it again unasked would not help. */
export interface Failure {
  kind: "failed" | "refused";
  cause: string;
}

/** After `unreachable` or `busy`, only the thread can tell whether the request has arrived. */
export type Ending = { kind: "done" } | { kind: "unreachable" | "busy" } | Failure;

const refusalSchema = z.object({
  status: z.number().optional(),
  runtimeInfoStatus: z.number().optional(),
  payload: z
    .object({ error: z.object({ code: z.string(), message: z.string() }) })
    .optional()
    .catch(undefined),
});

/** Another tab got in first. */
const BUSY_CODES = new Set(["run_in_flight", "resume_required"]);

/** A dead connection looks like a model that thinks. Giving up is harmless, as the next load rejoins the run. */
const SILENCE_MS = 30_000;

export class Link {
  readonly core: CopilotKitCore;
  readonly agent: AbstractAgent;

  constructor(core: CopilotKitCore, agent: AbstractAgent) {
    this.core = core;
    this.agent = agent;
  }

  /** Replaces the agent's messages, state and interrupts with b4's, and follows a run that is in flight. */
  load(onFollow: () => void): Promise<Ending> {
    // CopilotKit would upload all that the agent holds, even a message that has just been refused as too large.
    this.agent.setMessages([]);
    this.agent.setState({});
    const { unsubscribe } = this.agent.subscribe({
      onRunStartedEvent({ event, input }) {
        if (event.runId !== input.runId) onFollow();
      },
    });
    return this.#watch(() => this.core.connectAgent({ agent: this.agent })).finally(unsubscribe);
  }

  /** Sends the agent's messages and state, and runs the page's tools until the turn ends or waits. */
  run(resume: ResumeEntry[]): Promise<Ending> {
    // The client would insist on an answer to each at once. b4 takes them one by one.
    this.agent.pendingInterrupts = [];
    return this.#watch(() => this.core.runAgent({ agent: this.agent, resume }));
  }

  stop(): void {
    this.core.stopAgent({ agent: this.agent });
  }

  async #watch(request: () => Promise<unknown>): Promise<Ending> {
    let ending: Ending = { kind: "unreachable" };
    let silence: ReturnType<typeof setTimeout> | undefined;
    const giveUpLater = (kind: "unreachable" | "busy"): void => {
      clearTimeout(silence);
      silence = setTimeout(() => {
        ending = { kind };
        void this.agent.detachActiveRun();
      }, SILENCE_MS);
    };
    const subscriptions = [
      this.agent.subscribe({
        onRunInitialized: () => giveUpLater("unreachable"),
        onEvent: () => giveUpLater("busy"),
        onRunFinalized: () => clearTimeout(silence),
      }),
      this.agent.subscribe({
        // A turn may take several requests. Each counts as cut off until its last event.
        onRunInitialized: () => void (ending = { kind: "unreachable" }),
        onRunFinishedEvent: () => void (ending = { kind: "done" }),
        onRunErrorEvent: ({ event }) => void (ending = { kind: "failed", cause: event.message }),
      }),
      this.core.subscribe({
        onError({ code, error }) {
          if (code === "agent_run_failed" || code === "agent_connect_failed") ending = classify(error);
        },
      }),
    ];
    await request();
    clearTimeout(silence);
    for (const { unsubscribe } of subscriptions) unsubscribe();
    return ending;
  }
}

function classify(error: Error): Ending {
  const { runtimeInfoStatus, status = runtimeInfoStatus, payload } = refusalSchema.parse(error);
  if (payload && BUSY_CODES.has(payload.error.code)) return { kind: "busy" };
  // A 5xx without b4's body is a proxy's.
  if (status === undefined || status === 503 || (status >= 500 && !payload)) return { kind: "unreachable" };
  return { kind: "refused", cause: payload?.error.message ?? `The server answered with HTTP ${status}.` };
}
