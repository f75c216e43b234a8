// Keeps a tab in step with its thread, by one loop: load the thread, deliver what is still due, and load it again.
import type { Interrupt, Message } from "@copilotkit/react-core/v2";
import { type Action, isCutOff, isDue, openCalls, stage } from "./actions.ts";
import type { Ending, Failure, Link } from "./link.ts";
import { type Outbox, readOutbox, saveOutbox } from "./outbox.ts";

const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 5000;
/** How often a tab in view looks for what another browser did. */
const POLL_MS = 30_000;

export interface View extends Outbox {
  messages: Message[];
  state: unknown;
  interrupts: Interrupt[];
  isLoaded: boolean;
  phase: "loading" | "idle" | "running" | "busy" | "unreachable" | "refused";
  /** Why the last request failed. It stands until the thread moves on. */
  failure?: Failure;
}

export class Conversation {
  view: View;
  readonly #link: Link;
  readonly #listeners = new Set<() => void>();
  /** Actions that b4 has responded to. They are never sent twice unasked. */
  readonly #tried = new WeakSet<Action>();
  /** Ends the loop's current pause. */
  #wake: (() => void) | undefined;

  constructor(link: Link) {
    this.#link = link;
    this.view = {
      ...readOutbox(link.agent.threadId),
      messages: [],
      state: {},
      interrupts: [],
      isLoaded: false,
      phase: "loading",
    };
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  readonly setDraft = (draft: string): void => this.#update({ draft });

  readonly send = (action: Action): void => {
    if (this.view.actions.some(({ id }) => id === action.id)) return;
    this.#update({ actions: [...this.view.actions, action], failure: undefined });
    this.#wake?.();
  };

  readonly stop = (): void => this.#link.stop();

  /** Runs the loop until `signal` fires. */
  async start(signal: AbortSignal): Promise<void> {
    const { agent } = this.#link;
    const otherTabs = new BroadcastChannel(`thread:${agent.threadId}`);
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a channel takes no origin
    const tellOtherTabs = (): void => otherTabs.postMessage("changed");
    let isBehind = false;
    const refresh = (): void => {
      isBehind = true;
      this.#wake?.();
    };
    otherTabs.addEventListener("message", refresh, { signal });
    for (const type of ["focus", "online", "visibilitychange"]) addEventListener(type, refresh, { signal });
    const poll = setInterval(() => document.hidden || refresh(), POLL_MS);
    const { unsubscribe } = agent.subscribe({
      onMessagesChanged: this.#mirror,
      onStateChanged: this.#mirror,
    });
    signal.addEventListener("abort", refresh);

    for (let repeats = 0; !signal.aborted; repeats++) {
      isBehind = false;
      const phase = await this.#catchUp(signal, tellOtherTabs);
      if (phase !== this.view.phase) repeats = 0;
      this.#update({ phase });
      if (!isBehind) await this.#pause(pauseOf(this.view, repeats));
    }

    unsubscribe();
    clearInterval(poll);
    otherTabs.close();
  }

  async #catchUp(signal: AbortSignal, onDelivered: () => void): Promise<View["phase"]> {
    const handled = new Set<string>();
    while (!signal.aborted) {
      const loaded = await this.#load();
      if (loaded.kind !== "done") return loaded.kind === "failed" ? "refused" : loaded.kind;

      const action = this.#leftOpen(handled) ?? this.view.actions[0];
      if (!action) break;
      this.#update({ phase: "running", failure: undefined });
      const ending = await this.#link.run(await stage(action, this.#link));
      if (ending.kind === "unreachable" || ending.kind === "busy") return ending.kind;
      this.#tried.add(action);
      if ("cause" in ending) this.#update({ failure: ending });
      onDelivered();
    }
    return "idle";
  }

  /** A tab acts only on a thread at rest, so after following a run it loads again. */
  async #load(): Promise<Ending> {
    const { agent } = this.#link;
    const { phase, messages: shown } = this.view;
    let hasFollowed = false;
    const ending = await this.#link.load(() => {
      hasFollowed = true;
      this.#update({ phase: "running", failure: undefined });
    });

    if ("cause" in ending) this.#update({ failure: ending });
    if (hasFollowed && ending.kind !== "unreachable") return this.#load();
    if (ending.kind !== "done") return ending;

    const { messages, state, pendingInterrupts: interrupts } = agent;
    const hasMovedOn =
      phase === "refused" || (phase !== "running" && messages.at(-1)?.id !== shown.at(-1)?.id);
    const due = this.view.actions.filter((it) => isDue(it, agent));
    const refusedTexts = due.flatMap((it) => (it.kind === "say" && this.#tried.has(it) ? it.text : []));
    this.#update({
      messages: [...messages],
      state,
      interrupts,
      isLoaded: true,
      actions: due.filter((it) => !this.#tried.has(it)),
      draft: [...refusedTexts, this.view.draft].filter(Boolean).join("\n"),
      ...(hasMovedOn && { failure: undefined }),
    });
    return ending;
  }

  /** The handlers change only the state, which is stored with their result, so any tab may run one again. */
  #leftOpen(handled: Set<string>): Action | undefined {
    const { core, agent } = this.#link;
    const call = openCalls(agent.messages).find(
      (it) => !handled.has(it.id) && core.getTool({ toolName: it.function.name })?.handler,
    );
    if (!call) return undefined;
    handled.add(call.id);
    return { kind: "handle", id: call.id };
  }

  /** Each load begins by emptying the agent, which the page must not show. */
  readonly #mirror = (): void => {
    const { messages, state } = this.#link.agent;
    if (messages.length > 0) this.#update({ messages: [...messages] });
    if (Object.keys(state).length > 0) this.#update({ state });
  };

  #pause(ms: number | undefined): Promise<void> {
    return new Promise((resolve) => {
      this.#wake = resolve;
      if (ms !== undefined) setTimeout(resolve, ms);
    });
  }

  #update(changes: Partial<View>): void {
    this.view = { ...this.view, ...changes };
    if ("draft" in changes || "actions" in changes) saveOutbox(this.#link.agent.threadId, this.view);
    for (const listener of this.#listeners) listener();
  }
}

/** How long until the loop looks again by itself. */
function pauseOf({ phase, messages }: View, repeats: number): number | undefined {
  const ms = FIRST_RETRY_MS * 2 ** repeats;
  if (phase !== "idle") return Math.min(ms, LAST_RETRY_MS);
  // After a crash, b4 soon takes the turn up by itself.
  return isCutOff(messages) && ms < POLL_MS ? ms : undefined;
}
