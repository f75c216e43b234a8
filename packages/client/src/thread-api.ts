import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { Tools } from "./tools.ts";
import type { Content, Snapshot } from "./types.ts";

/** What goes with each request. */
export interface RunSettings<Schemas = Record<string, unknown>> {
  tools?: Tools<Schemas>;
  /** What the page tells the model. */
  context?: { description: string; value: string }[];
  /** For the app's own code on the server, as `run.props`. */
  props?: Record<string, unknown>;
}

export interface ThreadOptions<Schemas = Record<string, unknown>> extends RunSettings<Schemas> {
  /** A concrete path, such as `/chat`. */
  route: string;
  /** Without it, the thread is a new one. */
  id?: string;
  /** Is given each AG-UI event as it arrives. */
  onEvent?(event: { type: string; [field: string]: unknown }): void;
  /** Is given each request that starts a run. */
  onRequest?(request: { path: string; body: unknown }): void;
}

/** They give the snapshot its types, and check nothing. */
export interface Shapes<State, Output> {
  stateSchema?: StandardSchemaV1<unknown, State>;
  /** The route's `output`. */
  outputSchema?: StandardSchemaV1<unknown, Output>;
}

/**
 * A promise resolves once the thread is at rest: its turn is over, or waits for the user or the world. It rejects
 * with a `ClientError`. A page need not catch that, as the snapshot's `error` says the same.
 */
export interface ThreadActions<State = unknown, Output = unknown> {
  /** Resolves once the stored thread is in, even if a run is in flight. */
  load: () => Promise<Snapshot<State, Output>>;
  /** Closes the interrupts and calls that the user could see. During a run, it waits its turn. */
  send: (content: Content) => Promise<Snapshot<State, Output>>;
  /** Answers an interrupt. An approval takes `{ decision: "once" | "always" | "deny", reason? }`. */
  resolve: (interruptId: string, payload: unknown) => Promise<Snapshot<State, Output>>;
  /** Declines to answer an interrupt. */
  dismiss: (interruptId: string) => Promise<Snapshot<State, Output>>;
  /** Gives a call its result, as a handler does by returning it. An `Error` is a failure. */
  answer: (callId: string, result: unknown) => Promise<Snapshot<State, Output>>;
  /** Runs the handler of a call that is `elsewhere`. It may have run there too, so leave this to the user. */
  takeOver: (callId: string) => Promise<Snapshot<State, Output>>;
  /** Replaces a user's message and all that follows it. */
  edit: (messageId: string, content: Content) => Promise<Snapshot<State, Output>>;
  /** Asks for another reply in the turn that has this message, or else in the latest. */
  regenerate: (messageId?: string) => Promise<Snapshot<State, Output>>;
  /** Sends again what was refused, or else takes on a turn that failed or was stopped. */
  retry: () => Promise<Snapshot<State, Output>>;
  /** Ends the run, the waits for the world and this page's handlers. */
  stop: () => Promise<Snapshot<State, Output>>;
  /** Forgets a message that the server does not have. */
  discard: (messageId: string) => void;
  /** Changes the shared state. It goes to the server with the next message or answer. */
  setState: (state: State) => void;
}

export interface Thread<State = unknown, Output = unknown>
  extends Readonly<Snapshot<State, Output>>, ThreadActions<State, Output> {
  /** The same object until something changes. */
  getSnapshot: () => Snapshot<State, Output>;
  /** While it has a listener, the thread is loaded and follows what other tabs and the server do. */
  subscribe: (listener: (snapshot: Snapshot<State, Output>) => void) => () => void;
  /** Replaces the settings that it names. */
  configure: <Schemas>(settings: RunSettings<Schemas>) => void;
  /** Hangs up for good, as closing a tab does. The server's run goes on. */
  close: () => void;
}
