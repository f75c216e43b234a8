import {
  type AgentSubscriber,
  type Interrupt,
  type Message,
  randomUUID,
  type ResumeEntry,
  type ToolMessage,
} from "@ag-ui/client";
import { batch, computed, signal } from "@preact/signals";
import { type Address, connectUrl, fetchStanding, runUrl, stopRun } from "../server/api.ts";
import { type Failure, toFailure } from "../server/failure.ts";
import { type Exchange, stream } from "../server/stream.ts";
import type { BrowserTool } from "../tools/built-in.ts";
import { type Answer, answerAutomatically } from "../tools/toolbox.ts";
import { CallActivity } from "./call-activity.ts";
import { CallMarks } from "./call-marks.ts";
import { listCalls } from "./calls.ts";
import { EventLog } from "./event-log.ts";

/** One thread: what the page knows of it, and all that the user can do to it. */
export class Conversation {
  readonly messages = signal<Message[]>([]);
  readonly interrupts = signal<Interrupt[]>([]);
  /** When each parked call expires, by call id. */
  readonly parked = signal<ReadonlyMap<string, number>>(new Map());
  readonly queuedRuns = signal(0);
  readonly activity = signal<"idle" | "sending" | "streaming">("idle");
  readonly isBusy = computed(() => this.activity.value !== "idle");
  readonly wasStopped = signal(false);
  readonly failure = signal<Failure>();
  readonly log = new EventLog();
  readonly marks: CallMarks;
  readonly callActivity = new CallActivity();
  readonly calls = computed(() => listCalls(this));
  /** Whether the server has work on the thread that needs no request. */
  readonly expectsNews = computed(
    () =>
      this.queuedRuns.value > 0 ||
      this.calls.value.some(({ status }) => status === "running" || status === "waiting"),
  );
  readonly address: Address;

  readonly #tools: () => BrowserTool[];
  #state: unknown = {};
  #last: Exchange | undefined;
  #answered: (Interrupt & { payload: unknown }) | undefined;

  constructor(address: Address, tools: () => BrowserTool[]) {
    this.address = address;
    this.#tools = tools;
    this.marks = new CallMarks(address.threadId);
  }

  /** Fetches the stored thread, and follows its run if one is in flight. */
  load(): Promise<void> {
    return this.#exchange(this.#connect());
  }

  /** Like `load`, and follows the turn's waits too. The user can go on chatting, so the page is not busy. */
  async follow(followUntil: AbortSignal): Promise<void> {
    await this.#stream({ ...this.#connect(), followUntil });
    this.#runBrowserTools();
  }

  say(content: string): void {
    this.#run([{ id: randomUUID(), role: "user", content }]);
  }

  answer(toolCallId: string, answer: Answer): void {
    this.#run([toolMessage(toolCallId, answer)]);
  }

  /** Decides an approval, or answers a question. */
  resume(entry: ResumeEntry): void {
    this.#run([], [entry]);
  }

  /** What the user last answered, if this asks the same again. */
  earlierAnswerTo({ toolCallId, message }: Interrupt): unknown {
    const last = this.#answered;
    return last?.toolCallId === toolCallId && last?.message === message ? last?.payload : undefined;
  }

  retry(): void {
    if (this.#last) void this.#exchange(this.#last);
  }

  stop(): void {
    stopRun(this.address).catch((error: unknown) => (this.failure.value = toFailure(error)));
  }

  #connect(): Exchange {
    return { url: connectUrl(this.address), runId: randomUUID(), messages: [] };
  }

  #run(added: Message[], resume?: ResumeEntry[]): void {
    const messages = [...this.messages.value, ...added];
    void this.#exchange({ url: runUrl(this.address), runId: randomUUID(), messages, resume });
  }

  async #exchange(exchange: Exchange): Promise<void> {
    if (this.isBusy.value) return;
    this.#last = exchange;
    batch(() => {
      this.activity.value = "sending";
      this.messages.value = exchange.messages;
      this.failure.value = undefined;
      this.wasStopped.value = false;
    });

    try {
      await this.#stream(exchange);
    } catch (error) {
      this.failure.value = toFailure(error);
      if (this.failure.value.code !== undefined) this.#takeBackAnswers();
    }
    batch(() => {
      this.activity.value = "idle";
      this.#runBrowserTools();
    });
  }

  async #stream(exchange: Exchange): Promise<void> {
    const tools = this.#tools().map(({ definition }) => definition);
    await stream(exchange, { ...this.address, state: this.#state, tools }, this.#subscriber(exchange));
    // Events name the parked calls, but not when they expire.
    const { pendingCalls, queuedRuns } = await fetchStanding(this.address);
    exchange.followUntil?.throwIfAborted();
    this.parked.value = new Map(pendingCalls.map(({ toolCallId, expiresAt }) => [toolCallId, expiresAt]));
    this.queuedRuns.value = queuedRuns;
    for (const { toolCallId } of pendingCalls) this.marks.note(toolCallId, "parked");
  }

  #subscriber({ url, resume, followUntil }: Exchange): AgentSubscriber {
    return {
      onRunInitialized: ({ input }) => this.log.add("sent", `POST ${decodeURIComponent(url)}`, input),
      onEvent: ({ event }) => this.log.add("received", event.type, event),
      onMessagesChanged: ({ messages }) => void (this.messages.value = structuredClone([...messages])),
      onStateChanged: ({ state }) => void (this.#state = state),
      onRunStartedEvent: () => {
        if (url === connectUrl(this.address)) this.callActivity.clear();
        if (!followUntil) batch(() => this.#noteDelivered(resume?.[0]));
      },
      onActivitySnapshotEvent: ({ event }) => {
        this.callActivity.take(event);
        return { stopPropagation: true };
      },
      onToolCallStartEvent: ({ event }) => this.marks.note(event.toolCallId, "issued"),
      onToolCallResultEvent: ({ event }) => this.marks.note(event.toolCallId, "settled"),
      onRunFinishedEvent: ({ event: { outcome } }) => {
        this.wasStopped.value = outcome?.type === "cancelled";
        if (this.wasStopped.value) return;
        this.interrupts.value = outcome?.type === "interrupt" ? outcome.interrupts : [];
        for (const { toolCallId = "", reason } of this.interrupts.value)
          if (reason === "approval") this.marks.note(toolCallId, "asked");
      },
    };
  }

  /** A run starts only once the server has stored the answers that came with it. */
  #noteDelivered(entry: ResumeEntry | undefined): void {
    this.activity.value = "streaming";
    const delivered = this.calls.value.filter(({ status }) => status === "unsent").map(({ id }) => id);
    for (const id of delivered) this.marks.note(id, "settled");
    this.parked.value = new Map([...this.parked.value].filter(([id]) => !delivered.includes(id)));
    const answered = this.interrupts.value.find(({ id }) => id === entry?.interruptId);
    if (answered) this.#answered = { ...answered, payload: entry?.payload };
    this.interrupts.value = this.interrupts.value.filter((it) => it !== answered);
  }

  /** The server refused them, perhaps as too large, so the user may answer those calls again. */
  #takeBackAnswers(): void {
    this.messages.value = this.messages.value.filter(
      (it) => it.role !== "tool" || !this.parked.value.has(it.toolCallId),
    );
  }

  #runBrowserTools(): void {
    if (this.failure.value || this.wasStopped.value) return;
    const answers = this.calls.value.flatMap((call) => {
      const answer = call.status === "parked" && answerAutomatically(call);
      return answer ? [toolMessage(call.id, answer)] : [];
    });
    if (answers.length > 0) this.#run(answers);
  }
}

function toolMessage(toolCallId: string, { content, isError }: Answer): ToolMessage {
  return { id: randomUUID(), role: "tool", toolCallId, content, ...(isError && { error: content }) };
}
