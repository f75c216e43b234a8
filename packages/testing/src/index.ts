export {
  type CallStoreFactory,
  clientToolCallStoreContract,
  type ContractCase,
} from "./call-store/contract.ts";
export { RunError, type TestCall, type TestTarget } from "./client/connection.ts";
export {
  type Approver,
  TestClient,
  type TestClientOptions,
  type TestDecision,
  type TestTool,
  type Turn,
} from "./client/test-client.ts";
export {
  type ScriptedCall,
  type ScriptedModel,
  scriptedModel,
  type ScriptedReply,
  type ScriptStep,
} from "./scripted-model.ts";
export { type TestClock, testClock } from "./test-clock.ts";
