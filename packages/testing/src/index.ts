export {
  type CallStoreFactory,
  clientToolCallStoreContract,
  type ContractCase,
} from "./call-store/contract.ts";
export type { TestCall } from "./client/calls.ts";
export { RunError, type TestTarget } from "./client/connection.ts";
export type {
  Approver,
  InboxEntry,
  Replier,
  TestClientOptions,
  TestDecision,
  TestReply,
  TestTool,
} from "./client/options.ts";
export { TestClient } from "./client/test-client.ts";
export type { TestQuestion, TestWait, Turn } from "./client/turn.ts";
export {
  type ScriptedCall,
  type ScriptedModel,
  scriptedModel,
  type ScriptedReply,
  type ScriptStep,
} from "./scripted-model.ts";
export { type TestClock, testClock } from "./clock/test-clock.ts";
