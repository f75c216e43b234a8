import type { Context } from "@ag-ui/client";
import type { Principal } from "@b4run/sdk";
import type { TestCall } from "./calls.ts";
import type { TestQuestion } from "./turn.ts";

export interface TestTool {
  description?: string;
  /** A JSON Schema for the arguments. */
  parameters?: Record<string, unknown>;
  /** Without one, a call stays pending until `answer`. What it throws is sent as the tool's failure. */
  handler?(args: Record<string, unknown>): unknown;
}

export type TestDecision = "once" | "always" | "deny" | { decision: "deny"; reason: string };
export type Approver = TestDecision | ((call: TestCall) => TestDecision | Promise<TestDecision>);

export type TestReply = string | number | boolean | readonly unknown[] | Record<string, unknown>;
export type Replier = TestReply | ((question: TestQuestion) => TestReply | Promise<TestReply>);

/** A call in an approver's inbox. */
export interface InboxEntry {
  id: string;
  threadId: string;
  tool: string;
  input: unknown;
  message?: string;
  requesterId: string;
}

export interface TestClientOptions {
  /** Default `"/chat"`. */
  route?: string;
  /** Where the server is mounted, such as `"/api"`. */
  basePath?: string;
  tools?: Record<string, TestTool>;
  /** Without it, approvals stay pending until `decide`. */
  approve?: Approver;
  /** Without it, a durable tool's questions stay pending until `reply`. */
  reply?: Replier;
  /** Who is signed in, in place of what `authenticate` would say. Not for a URL. */
  principal?: Principal;
  headers?: Record<string, string>;
  threadId?: string;
  state?: unknown;
  context?: Context[];
  /** The run's `props`, sent as `forwardedProps`. */
  props?: Record<string, unknown>;
}
