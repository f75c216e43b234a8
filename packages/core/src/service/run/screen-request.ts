// What a request would store, as the app's hooks and schemas leave it.
//
// A client resends its history, with all that a hook has turned down. So only a failure on the request's own news
// ends the run. What merely rides along is left out, or it would block the thread.
import { setMaxListeners } from "node:events";
import { isDeepStrictEqual } from "node:util";
import type { Limits, MessageContent } from "@b4run/sdk";
import { type Accepted, answersOnly, decide } from "../../decide/decide.ts";
import { rewrite } from "../../decide/new-messages.ts";
import type { ResultBody, RoutedRequest } from "../../decide/request.ts";
import { type TakenResult, takenResults } from "../../decide/taken-results.ts";
import { B4Error } from "../../errors.ts";
import { inPool } from "../../in-pool.ts";
import { UNSCREENED_RESULT } from "../../thread/fixed-results.ts";
import { readableResult, type StoredMessage } from "../../thread/messages.ts";
import { isEmptyState, mergeState } from "../../thread/state.ts";
import { modelNameOf } from "../../tools/client-tool.ts";
import { checkResult, type DeclaredTool } from "../../tools/declared-tools.ts";
import { toText } from "../../tools/server-tool.ts";
import { isSubagent } from "../../tools/subagent-tool.ts";
import type { HeldThread } from "../../turn/held-thread.ts";
import { contentSchema } from "../../turn/hook-schemas.ts";
import { bindHooks, type RunHooks } from "../../turn/hooks.ts";
import { contextOf } from "../../turn/run-context.ts";
import { describeRun, orderSubagent, type RunOrder } from "./open-turn.ts";

/** A decision, with all that it was made from. */
interface Decided {
  held: Pick<HeldThread, "info" | "thread" | "records">;
  request: RoutedRequest;
  now: number;
  decision: Accepted;
}

/** What a route has to say of what comes in. */
interface Checks {
  hooks: RunHooks;
  /** The declared tools that have an `outputSchema`. */
  checked: readonly DeclaredTool[];
}

interface Screening extends Decided, Checks {
  /** A subagent's own route checks the results of its calls. */
  checksOf: (routeId: string) => Checks;
  limits: Limits;
  /** Logs a failure that does not end the run. */
  passOver: (error: B4Error, fields: object) => void;
}

/** If a hook fails, it resolves to an empty run with that `failure`. */
export type Screen = (decided: Decided) => Promise<Accepted>;

/** Undefined for a route with no hook or schema on what comes in. */
export function screenFor(order: RunOrder, shutdown: AbortSignal): Screen | undefined {
  const { runtime, request: given, match } = order;
  const { config, logger } = runtime;

  const isHooked = [config.hooks, match.route.hooks].some((it) => it?.onMessage ?? it?.afterTool);
  if (!isHooked && checkedBy(order).length === 0 && !match.route.serverTools.some(isSubagent))
    return undefined;

  const passOver: Screening["passOver"] = ({ code, cause: err }, fields) =>
    logger[code === "refused" ? "info" : "error"](
      { threadId: given.threadId, ...fields, code, err },
      "A hook did not pass a part of a request's history, so that was left out",
    );

  return async (decided) => {
    const { info, thread } = decided.held;
    const sent = given.caller === "backend" ? mergeState(thread.state, given.state) : given.state;
    const held = { info, thread: { state: isEmptyState(sent) ? thread.state : sent } };
    // Its own, because many hooks listen to it at once.
    const signal = AbortSignal.any([shutdown]);
    setMaxListeners(0, signal);
    const checksIn = (it: RunOrder): Checks => ({
      hooks: bindHooks(it, () => contextOf({ run: describeRun(it), held, signal })) ?? {},
      checked: checkedBy(it),
    });
    const checksOf = (routeId: string): Checks => checksIn(orderSubagent(order, routeId));

    const screening = {
      ...decided,
      ...checksIn(order),
      checksOf,
      limits: config.server.agui.limits,
      passOver,
    };
    const screened = await screenResults(screening);
    // A queued run's messages were screened before they were stored.
    return given.queuedAs === undefined ? screenMessages(screened) : screened.decision;
  };
}

function checkedBy({ match }: RunOrder): DeclaredTool[] {
  return match.route.declaredTools.filter(({ declared }) => declared.outputSchema);
}

/** Decides again with the screened results, which end up in records, closes and carried text alike. */
async function screenResults(screening: Screening): Promise<Screening> {
  const { held, request, now, decision, checksOf, limits, passOver } = screening;

  const screened = new Map<string, ResultBody>();
  /** These calls stay open, for the client's retry. */
  const putOff = new Set<string>();
  const movesOn = decision.kind !== "empty" && decision.said.length > 0;
  let failure: B4Error | undefined;

  const taken = takenResults(held.thread, held.records, request, decision, now);
  await inPool(taken, limits.concurrentTools, async (it) => {
    const { id: toolCallId } = it.call;
    const {
      hooks: { afterTool },
      checked,
    } = it.routeId === undefined ? screening : checksOf(it.routeId);
    if (failure && it.way !== "answer") return;
    try {
      const tool = checked.find(({ name }) => modelNameOf(name) === it.call.name);
      const result = tool ? await checkResult(tool, it.result, limits) : it.result;
      if (afterTool) screened.set(toolCallId, await screenClientResult(afterTool, { ...it, result }, limits));
      else if (result !== it.result) screened.set(toolCallId, result);
    } catch (thrown) {
      const error = B4Error.from(thrown);
      const isRefusal = error.code === "refused";
      screened.set(toolCallId, { content: UNSCREENED_RESULT, isError: true });
      if (!isRefusal && !movesOn) putOff.add(toolCallId);
      if (it.way === "answer" || (it.way === "imported" && !isRefusal)) failure ??= error;
      else passOver(error, { toolCallId });
    }
  });
  if (screened.size === 0) return screening;

  const again = decideAgain(screening, { screened });
  if (!failure) return again;
  const ended = answersOnly(again.decision, failure);
  const answers = ended.answers.filter(({ toolCallId }) => !putOff.has(toolCallId));
  return { ...again, decision: { ...ended, answers } };
}

async function screenClientResult(
  afterTool: NonNullable<RunHooks["afterTool"]>,
  { call, result: { content, error, isError = false } }: TakenResult,
  { serverResultBytes }: Limits,
): Promise<ResultBody> {
  const sent = plain(readableResult({ content, error }));
  const { output } = await afterTool({ ...call, output: structuredClone(sent), isError });
  const failed = isError && { isError };
  if (isDeepStrictEqual(output, sent)) return { content, ...failed, ...(error !== undefined && { error }) };

  const parts = Array.isArray(output) && output.length > 0 && contentSchema.safeParse(output).data;
  try {
    return { content: parts || (toText(output, serverResultBytes) ?? ""), ...failed };
  } catch (cause) {
    throw new Error(`The hook afterTool returned an output for ${call.name} that cannot be stored`, {
      cause,
    });
  }
}

async function screenMessages(screening: Screening): Promise<Accepted> {
  const { held, request, decision, hooks, limits, passOver } = screening;
  const { onMessage } = hooks;
  if (!onMessage || decision.kind === "empty") return decision;

  const { said, messages } = decision;
  const news = decision.kind === "run" && request.messages.at(-1)?.role === "tool" ? undefined : said.at(-1);
  const lastReply = held.thread.messages.length === 0 ? messages.findLastIndex(isReply) : -1;
  const imported = new Set(messages.slice(0, lastReply + 1));
  const passed = new Map(said.map((it): [StoredMessage, typeof said] => [it, []]));
  let failure: B4Error | undefined;

  await inPool(said, limits.concurrentTools, async (message) => {
    if (failure) return;
    const { id } = message;
    const sent = plain(message.content);
    try {
      const { content } = await onMessage({ id, content: structuredClone(sent) });
      passed.set(message, [isDeepStrictEqual(content, sent) ? message : rewrite(message, content)]);
    } catch (thrown) {
      const error = B4Error.from(thrown);
      // An import is made once, so what a passing fault left out of it would be lost.
      const ridesAlong =
        error.code === "refused" || (error.code === "internal_error" && !imported.has(message));
      if (ridesAlong && message !== news) passOver(error, { messageId: id });
      else failure ??= error;
    }
  });
  if (failure) return answersOnly(decision, failure);

  const kept = [...passed.values()].flat();
  if (said.length > 0 && kept.length === 0) {
    // Only results are left, and they close no other call.
    const dropped = new Set(said.map(({ id }) => id));
    const rest = request.messages.filter(({ role, id }) => role !== "user" || !dropped.has(id));
    return decideAgain(screening, { messages: rest }).decision;
  }
  return {
    ...decision,
    said: kept,
    messages: messages.flatMap((it): StoredMessage[] => passed.get(it) ?? [it]),
  };
}

function decideAgain(screening: Screening, changes: Partial<RoutedRequest>): Screening {
  const { held, now } = screening;
  const request = { ...screening.request, ...changes };
  const decision = decide(held.thread, held.records, request, now);
  if (decision.kind === "refuse") throw new B4Error(decision.code);
  return { ...screening, request, decision };
}

function isReply({ role }: StoredMessage): boolean {
  return role === "assistant";
}

/** Some clients send plain text as one part, and a hook should not have to know which. */
export function plain(content: MessageContent): MessageContent {
  const [first, ...rest] = typeof content === "string" ? [] : content;
  return first?.type === "text" && rest.length === 0 ? first.text : content;
}
