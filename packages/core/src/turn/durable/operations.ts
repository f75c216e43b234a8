// Each claims its name, makes its record unless an earlier run has, and awaits the outcome from the journal.
import { type DurableContext, type InputSchema, ToolError } from "@b4run/sdk";
import { parseArguments } from "@b4run/toolloop/internal";
import { CLIENT_TOOL_UNAVAILABLE_RESULT } from "../../thread/fixed-results.ts";
import { readableResult, textOf } from "../../thread/messages.ts";
import { modelNameOf } from "../../tools/client-tool.ts";
import { describeSchema } from "../../tools/input-schema.ts";
import { validate } from "../../tools/validate.ts";
import type { InnerData } from "../../waits/inner.ts";
import { answered } from "../../waits/records.ts";
import { mintToken, tokenLookup, withoutToken } from "../../waits/tokens.ts";
import { admit } from "../call-model.ts";
import type { Turn } from "../turn.ts";
import type { Entries, Entry } from "./entries.ts";
import type { Journal } from "./journal.ts";
import { valueOf, withError, withValue } from "./outcomes.ts";

const DAY_MS = 86_400_000;
const DEFAULT_TIMEOUT_MS = 7 * DAY_MS;
const MAX_WAIT_MS = 3653 * DAY_MS;

/** One run of a durable tool. */
export interface Scope {
  turn: Turn;
  journal: Journal;
  entries: Entries;
  /** The tool's own. */
  signal: AbortSignal;
}

type Args<Name extends keyof DurableContext> = Parameters<DurableContext[Name]>;

export async function step<Value>(
  scope: Scope,
  name: string,
  work: () => Value | Promise<Value>,
  { idempotent = false }: Args<"step">[2] = {},
): Promise<Value> {
  const { journal, entries, signal } = scope;
  const entry = entries.claim("step", name);
  let cause: unknown;
  await begin(scope, entry, async () => {
    const started = entry.issue({});
    // A start with no end is how a later run knows that the step was cut off.
    await journal.commit(idempotent ? undefined : started);
    const ended = await entries
      .once(work)
      .then((value) => withValue(started, entries.toJson(name, value)))
      // What a step throws as its run is stopped says nothing of how far it got.
      .catch((error: unknown) =>
        signal.aborted ? journal.halt({ kind: "aborted" }) : withError(started, (cause = error)),
      );
    await journal.commit(ended);
  });
  return valueOf(await journal.outcomeOf(entry.id), cause);
}

export async function ask<Answer>(
  scope: Scope,
  name: string,
  { message, schema }: { message: string; schema?: InputSchema<Answer> },
): Promise<Answer> {
  const { journal, entries } = scope;
  if (typeof message !== "string" || message.trim() === "") throw new TypeError("`ask` needs a message.");
  // `decide` knows only the JSON Schema. An answer that a refinement turns down is asked for anew.
  let replaces: string | undefined;
  for (let attempt = 0; ; attempt++) {
    const entry = entries.claim("input", name, attempt);
    await begin(scope, entry, async () => {
      const data: InnerData = {
        message: message.toWellFormed(),
        schema: schema && (await describeSchema(schema)),
        replaces,
      };
      entries.toJson(name, data);
      journal.stage(entry.issue({ data }));
    });
    const record = await journal.outcomeOf(entry.id);
    if (!record.result || record.result.isError)
      throw new ToolError("The user cancelled the question.", { code: "cancelled" });
    if (!schema) return valueOf(record);
    const parsed = await journal.during(async () => validate(schema, valueOf(record)));
    if (!parsed.issues) return parsed.value;
    replaces = entry.id;
  }
}

export async function callClient(
  scope: Scope,
  name: string,
  { tool, input: given = {} }: Args<"callClient">[1],
): Promise<string> {
  const { turn, journal, entries, signal } = scope;
  const entry = entries.claim("client", name);
  await begin(scope, entry, async () => {
    const json = entries.toJson(name, given);
    const input = parseArguments(json);
    if (typeof tool !== "string" || !input)
      throw new TypeError("`callClient` needs the name of a `tool`, and an object as its `input`.");
    const call = { id: entry.id, name: modelNameOf(tool), arguments: json };
    const found = turn.toolbox.find(call.name);
    const admission = found && (await admit(turn, { kind: "ready", call, tool: found, input }));
    if (signal.aborted) await journal.halt({ kind: "aborted" });

    if (!admission || admission.error !== undefined) {
      const content = admission?.error ?? CLIENT_TOOL_UNAVAILABLE_RESULT;
      const record = entry.issue({ kind: "rejected", name: tool });
      journal.stage(answered(record, { messageId: entry.id, content, isError: true }));
      return;
    }
    const after = turn.held.thread.messages.at(-1)?.id;
    const data: InnerData = { input: parseArguments(admission.call.arguments), after };
    journal.stage(entry.issue({ ...admission.record, data }));
  });

  const { result = { content: "", isError: true } } = await journal.outcomeOf(entry.id);
  const text = textOf(readableResult(result));
  if (result.isError) throw new ToolError(text.replace(/^Error: /, ""), { code: "client_error" });
  return text;
}

export async function waitFor<Value>(
  scope: Scope,
  name: string,
  options: Args<"waitFor">[1],
): Promise<Value> {
  const { turn, journal, entries, signal } = scope;
  const entry = entries.claim("signal", name);
  const { timeoutMs = DEFAULT_TIMEOUT_MS } = options;
  const expiresAt = timeAfter("The `timeoutMs` of `waitFor`", timeoutMs);
  if (typeof options.start !== "function") throw new TypeError("`waitFor` needs a `start` function.");

  await begin(scope, entry, async () => {
    const token = mintToken();
    const record = entry.issue({ lookup: tokenLookup(token), expiresAt });
    // The answer may come before `start` returns.
    await journal.commit(record);
    try {
      await entries.once(() => options.start(callbackFor(turn, token)));
    } catch (error) {
      // A `start` that was cut off may have given the token out.
      if (!signal.aborted)
        await journal.commit(withError(record, error, (text) => withoutToken(text, token)));
    }
  });
  const record = await journal.outcomeOf(entry.id);
  if (record.result) return valueOf(record);
  throw new ToolError("The tool waited for an answer, and none came in time.", { code: "timeout" });
}

export async function sleep(scope: Scope, name: string, ms: number): Promise<void> {
  const { journal, entries } = scope;
  const entry = entries.claim("timer", name);
  const expiresAt = timeAfter("The time to `sleep`", ms);
  await begin(scope, entry, async () => journal.stage(entry.issue({ expiresAt })));
  await journal.outcomeOf(entry.id);
}

/** Nothing begins twice, or once the tool has been told to stop. */
async function begin({ journal, signal }: Scope, entry: Entry, work: () => Promise<void>): Promise<void> {
  if (entry.recorded) return;
  await (signal.aborted ? journal.halt({ kind: "aborted" }) : journal.during(work));
}

function callbackFor({ publicUrl }: Turn, token: string): { url: string; token: string } {
  return {
    token,
    get url() {
      const base = publicUrl?.();
      if (base === undefined) throw new Error("A wait has no `url` until server.publicUrl is set.");
      return `${base}/waits/${token}`;
    },
  };
}

/** A time that has passed is now: a tool may work a delay out from a date. */
function timeAfter(what: string, ms: number): number {
  if (!Number.isFinite(ms) || ms > MAX_WAIT_MS)
    throw new RangeError(`${what} must be a number of milliseconds, up to ten years.`);
  return Date.now() + Math.max(0, Math.ceil(ms));
}
