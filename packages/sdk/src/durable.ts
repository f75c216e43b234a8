import type { InputSchema } from "./input-schema.ts";

/**
 * What a tool with `durable: true` may call. Each takes a name that is unique within the call, and gives
 * what it recorded under that name when the tool is run again.
 */
export interface DurableContext {
  /**
   * Does `work` once, and resolves to its value as JSON. If a crash cuts it off, the call ends as "outcome
   * unknown", unless the step is `idempotent`.
   */
  step<Value>(
    this: void,
    name: string,
    work: () => Value | Promise<Value>,
    options?: { idempotent?: boolean },
  ): Promise<Value>;
  /** Asks the user, until an answer passes the schema. Throws a `ToolError` if they cancel. */
  ask<Answer = unknown>(
    this: void,
    name: string,
    question: { message: string; schema?: InputSchema<Answer> },
  ): Promise<Answer>;
  /** Calls one of the page's tools, and resolves to the result's text. Throws a `ToolError` if that fails. */
  callClient(
    this: void,
    name: string,
    call: { tool: string; input?: Record<string, unknown> },
  ): Promise<string>;
  /** Resolves to the JSON that is posted to `url`, or given to `b4.resolve` with `token`. */
  waitFor<Value = unknown>(
    this: void,
    name: string,
    options: {
      /** Hands the address to whoever will answer. It is called at most once. */
      start(callback: { readonly url: string; readonly token: string }): unknown;
      /** After this long it throws a `ToolError`. Default seven days. */
      timeoutMs?: number;
    },
  ): Promise<Value>;
  sleep(this: void, name: string, ms: number): Promise<void>;
}
