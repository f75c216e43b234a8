import type { Call, Snapshot, Thread } from "@b4run/client";
import {
  batch,
  computed,
  effect,
  type ReadonlySignal,
  type Signal,
  signal,
  untracked,
} from "@preact/signals";
import { z } from "zod";
import { client, type Route } from "../server.ts";
import { allTools, toolsFor } from "../tools/toolbox.ts";
import { CallMarks } from "./call-marks.ts";
import { callsIn, type Side } from "./calls.ts";
import { EventLog } from "./event-log.ts";
import { stored } from "./stored.ts";

/** A thread of `@b4run/client` as signals, with the little that only this page knows of it. */
export class Conversation {
  readonly thread: Thread;
  readonly snapshot: Signal<Snapshot>;
  readonly calls = computed(() => callsIn(this.snapshot.value.messages));
  readonly draft: Signal<string>;
  readonly marks: CallMarks;
  readonly log = new EventLog();

  readonly #route: ReadonlySignal<Route | undefined>;
  readonly #tools = computed(() => toolsFor(this.#route.value));
  readonly #stopConfiguring: () => void;

  constructor(path: string, id: string, route: ReadonlySignal<Route | undefined>) {
    this.#route = route;
    this.draft = stored(sessionStorage, `draft:${id}`, z.string(), "");
    this.marks = new CallMarks(id);
    this.thread = client.thread({
      route: path,
      id,
      onRequest: (request) => this.log.addRequest(request),
      onEvent: (event) => {
        this.log.addEvent(event);
        if (event.type === "TOOL_CALL_START") this.marks.note(String(event.toolCallId), "issued");
      },
    });
    this.snapshot = signal(this.thread.getSnapshot());
    this.#stopConfiguring = effect(() => {
      const tools = this.#tools.value;
      untracked(() => this.thread.configure({ tools }));
    });
  }

  /** Keeps `snapshot` current until the returned function is called. A run goes on without it. */
  follow(): () => void {
    return this.thread.subscribe((snapshot) =>
      batch(() => {
        this.snapshot.value = snapshot;
        for (const call of this.calls.value) this.marks.observe(call);
      }),
    );
  }

  sideOf({ id, name }: Call): Side {
    const names = [...allTools.value, ...(this.#route.value?.clientTools ?? [])].map((it) => it.name);
    return this.marks.timeOf(id, "parked") || names.includes(name) ? "browser" : "server";
  }

  /** Whether the result is the user's to give. */
  takesAnswer({ name, status, refusal }: Call): boolean {
    return status === "parked" ? !this.#tools.value[name]?.run : refusal !== undefined;
  }

  close(): void {
    this.#stopConfiguring();
    this.thread.close();
  }
}
