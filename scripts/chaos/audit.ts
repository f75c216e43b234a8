import type { Message } from "@ag-ui/core";
import { stateSchema } from "./app/src/state.ts";
import type { Memory, Stored } from "./memory.ts";
import { replyTo } from "./plan.ts";

export interface Evidence {
  /** How often each server call ran, by its key. */
  ledger: ReadonlyMap<string, number>;
  /** What the model read as each call's result. */
  modelResults: ReadonlyMap<string, ReadonlySet<string>>;
}

interface Call {
  id: string;
  name: string;
  key: string;
}

const parseArguments: (json: string) => { key: string } = JSON.parse;

/** Every way in which a stored thread disagrees with what was seen from outside. */
export function audit(memory: Memory, { messages: transcript, state }: Stored, evidence: Evidence): string[] {
  const calls = transcript
    .flatMap((message) => (message.role === "assistant" ? (message.toolCalls ?? []) : []))
    .map(({ id, function: call }) => ({ id, name: call.name, key: parseArguments(call.arguments).key }));
  const resultsOf = (id: string): unknown[] =>
    transcript.flatMap((message) =>
      message.role === "tool" && message.toolCallId === id ? [message.content] : [],
    );

  return [
    ...auditTurns(memory, transcript, calls),
    ...[...new Set([...memory.calls, ...memory.answered])]
      .filter((id) => !calls.some((call) => call.id === id))
      .map((id) => `the call ${id} was announced, and is gone`),
    ...memory.results
      .filter(({ toolCallId, content }) => !resultsOf(toolCallId).includes(content))
      .map(({ toolCallId }) => `the result of ${toolCallId} was announced, and is gone`),
    ...[...memory.replies]
      .filter((id) => !transcript.some((message) => message.id === id))
      .map((id) => `the reply ${id} was finished, and is gone`),
    ...calls.flatMap((call) => [...auditCall(call, resultsOf(call.id), memory, evidence)]),
    ...auditState(
      stateSchema.parse(state),
      calls.filter(({ id, key }) => resultsOf(id).includes(`ran ${key}`)),
    ),
  ].map((problem) => `In ${memory.threadId}, ${problem}`);
}

export function auditLedger(ledger: Evidence["ledger"]): string[] {
  return [...ledger]
    .filter(([key, runs]) => runs > 1 && !key.endsWith("/lookup"))
    .map(([key, runs]) => `${key} is not idempotent, and ran ${runs} times`);
}

function* auditTurns({ turns }: Memory, transcript: readonly Message[], calls: Call[]): Generator<string> {
  const asked = transcript.filter(({ role }) => role === "user").map(({ id }) => id);
  if (asked.join() !== turns.map(({ plan }) => plan.turn).join())
    yield `the user messages are ${asked.join()}`;

  for (const { plan, isFinished } of turns) {
    const replies = transcript.filter(({ content }) => content === replyTo(plan.turn)).length;
    if (replies > 1) yield `${plan.turn} has ${replies} replies`;
    if (!isFinished) continue;
    if (replies === 0) yield `${plan.turn} has no reply`;
    const made = calls.filter(({ key }) => key.startsWith(`${plan.turn}/`)).map(({ name }) => name);
    if (made.join() !== plan.steps.flat().join()) yield `${plan.turn} made the calls ${made.join()}`;
  }
}

function* auditState(state: Record<string, number>, succeeded: Call[]): Generator<string> {
  for (const { name, key } of succeeded) {
    if ((name === "note" || name === "tally") && !(key in state)) yield `the state lost ${key}`;
  }
  const { total = 0 } = state;
  const tallies = Object.keys(state).filter((key) => key.endsWith("/tally")).length;
  if (total !== tallies) yield `the state counts ${total} of ${tallies} updates`;
}

function* auditCall(
  { id, name, key }: Call,
  results: unknown[],
  memory: Memory,
  evidence: Evidence,
): Generator<string> {
  const result = String(results[0]);
  const hasRun = evidence.ledger.has(key);
  const read = [...(evidence.modelResults.get(id) ?? [])];
  if (results.length !== 1) yield `${key} has ${results.length} results`;
  // The model reads an error with a label in front.
  if (read.length !== 1 || !read[0]?.endsWith(result))
    yield `the model read ${JSON.stringify(read)} for ${key}`;

  if (memory.answered.has(id) && result !== `answer ${id}` && result !== `rival ${id}`) {
    yield `the acknowledged answer to ${key} became "${result}"`;
  }
  if (result === `ran ${key}` && !hasRun) yield `${key} has a result, and never ran`;
  if (name === "refund") {
    const isApproved = memory.approved.get(id) === true;
    if (hasRun && !isApproved) yield `${key} ran without approval`;
    if (result.includes("not approved") && memory.approved.get(id) !== false)
      yield `${key} was denied, though not by its user`;
  }
}
