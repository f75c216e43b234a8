import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { DurableContext } from "./durable.ts";
import type { InputSchema } from "./input-schema.ts";
import type { Principal, RunContext } from "./run.ts";

interface SetState {
  /** The updater gets the latest state, which is frozen, and returns the next. */
  <State>(update: (state: State) => State): Promise<void>;
  (state: unknown): Promise<void>;
}

export interface ToolContext extends RunContext, DurableContext {
  toolCallId: string;
  /** Aborted when the run is cancelled, or the call's time is up. */
  signal: AbortSignal;
  /**
   * Replaces the shared state, durably, and sends it to the client. What other tools have changed since
   * this one read it stays.
   */
  setState: SetState;
  /** Tells the client how the call is going. It is not stored, and no model reads it. */
  progress(this: void, update: { label?: string; [detail: string]: unknown }): void;
  /** Who approved this call, if its rule has `by`. */
  approver: Principal | undefined;
}

/** Which of a tool's calls wait for a person, on every route. Its functions get the parsed arguments. */
interface ApprovalRule<Input> {
  /** Without it, all do. It is asked when a call is made, and again just before it runs. */
  when?(input: Input, run: RunContext): boolean | Promise<boolean>;
  /** What the person is asked. */
  message?(input: Input): string | Promise<string>;
  /** Whether "always" is offered, which covers later calls whatever their arguments. Default false. */
  remember?: boolean;
  /** Who of the same tenant may decide, through `GET /approvals`. Without it, the thread's user does. */
  by?(question: { approver: Principal; requester: Principal; input: Input }): boolean | Promise<boolean>;
  /** A call that nobody has decided by then is denied. Without it, the call waits for good. */
  timeoutMs?: number;
}

export interface ToolOptions<Input, Returned, Output> {
  description: string;
  /** Leave it out for a tool without arguments. */
  inputSchema?: InputSchema<Input>;
  /** Whether the tool may run again when a crash hid its outcome. Default false. */
  idempotent?: boolean;
  /** Whether the tool may use `step` and wait. It is then run again from its top after each wait. */
  durable?: boolean;
  /** How long a call may run at a stretch, with its schemas and `clientOutput`. Default `server.agui.limits.toolMs`. */
  timeoutMs?: number;
  /** Whether the page sees the arguments as the model writes them. Default false. */
  streamArguments?: boolean;
  approval?: ApprovalRule<NoInfer<Input>>;
  run(input: Input, context: ToolContext): Returned | Promise<Returned>;
  /**
   * What clients see of the result, while the model reads all of it. Without an `outputSchema`, write
   * it after `run`, so that TypeScript knows its argument.
   */
  clientOutput?(output: Output): unknown;
}

export interface Tool<Input = unknown, Returned = unknown, Output = Returned> extends ToolOptions<
  Input,
  Returned,
  Output
> {
  readonly kind: "tool";
  /** Checks what `run` returns. The model and `clientOutput` get the parsed value. */
  outputSchema?: StandardSchemaV1<Returned, Output>;
}

/** The default export of a file in a `tools` folder. The file's name is the tool's name. */
export function tool<Input, Returned, Output>(
  options: ToolOptions<Input, NoInfer<Returned>, NoInfer<Output>> & {
    outputSchema: StandardSchemaV1<Returned, Output>;
  },
): Tool<Input, Returned, Output>;
export function tool<Input, Returned>(
  options: ToolOptions<Input, Returned, NoInfer<Returned>> & { outputSchema?: undefined },
): Tool<Input, Returned>;
export function tool(options: Omit<Tool, "kind">): Tool {
  return { ...options, kind: "tool" };
}

const BRAND = Symbol.for("b4.ToolError");

/** A failure whose message the model and the client may read. Any other error is hidden from both. */
export class ToolError extends Error {
  override readonly name: string = "ToolError";
  readonly [BRAND] = true;
  /** Why a wait failed. */
  readonly code: "timeout" | "cancelled" | "client_error" | undefined;

  constructor(message?: string, options?: ErrorOptions & { code?: ToolError["code"] }) {
    super(message, options);
    this.code = options?.code;
  }

  /** Unlike `instanceof`, this holds when the app and the server load different copies of the SDK. */
  static is(error: unknown): error is ToolError {
    return error instanceof Error && BRAND in error;
  }
}
