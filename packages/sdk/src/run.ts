/**
 * Types an app's principal and tenant everywhere, once:
 * `declare module "@b4run/sdk" { interface Register { principal: User; tenantId: string } }`
 */
export interface Register {}

/** What the app has registered under `Key`, or else `Otherwise`. */
type Registered<Key extends string, Otherwise> = Register extends Record<Key, infer Type> ? Type : Otherwise;

/** Who is asking. It may carry whatever else the app's tools and policy need. */
export type Principal = Registered<"principal", { id: string; [claim: string]: unknown }>;

/** A run, as the app's functions, hooks and tools see it. */
export interface RunContext {
  threadId: string;
  runId: string;
  /** The route's concrete path, with its `[param]` segments filled in. */
  routeId: string;
  params: Readonly<Record<string, string>>;
  /** Whose message began the turn. Undefined in an app without sign-in. */
  principal: Registered<"principal", Principal | undefined>;
  /** Undefined in an app without `tenantOf`. */
  tenantId: Registered<"tenantId", string | undefined>;
  /** A copy of the thread's metadata, which is its owner's word. */
  readonly metadata: Record<string, unknown>;
  /** A copy of the state that is shared with the client. The client can set it to anything. */
  readonly state: unknown;
  /** AG-UI's `forwardedProps`, or the Agent Protocol's `context`: the caller's word, which no model reads. */
  readonly props: Readonly<Record<string, unknown>>;
  /** Aborted when the run is cancelled. */
  signal: AbortSignal;
}

const BRAND = Symbol.for("b4.RunRefused");

/** Thrown from a function of the run or a hook, it ends the run as `refused`. The client reads its message. */
export class RunRefused extends Error {
  override readonly name: string = "RunRefused";
  readonly [BRAND] = true;

  /** Unlike `instanceof`, this holds when the app and the server load different copies of the SDK. */
  static is(error: unknown): error is RunRefused {
    return error instanceof Error && BRAND in error;
  }
}
