// The app's say over a run that is about to be queued. It has it now, because queueing stores the input.
import { isDeepStrictEqual } from "node:util";
import { isUnchanged, rewrite, toQuestion } from "../../decide/new-messages.ts";
import type { InputMessage, RunRequest } from "../../decide/request.ts";
import { B4Error, fromStorage } from "../../errors.ts";
import { parseEntries, replay } from "../../thread/log.ts";
import { mergeState } from "../../thread/state.ts";
import type { Thread } from "../../thread/thread.ts";
import { bindHooks, type RunHooks } from "../../turn/hooks.ts";
import { Quotas } from "../../turn/quotas.ts";
import { contextOf } from "../../turn/run-context.ts";
import { describeRun, type RunOrder } from "../run/open-turn.ts";
import { plain } from "../run/screen-request.ts";

/** Counts the run against its quotas, and resolves to its request as `onMessage` leaves it. Rejects to refuse. */
export async function admitRun(order: RunOrder, signal: AbortSignal): Promise<RunRequest> {
  const { runtime, request, match } = order;
  const { config, stores } = runtime;
  const hasSay = config.quotas ?? config.hooks?.onMessage ?? match.route.hooks?.onMessage;
  if (!hasSay || !request.messages.some(({ role }) => role === "user")) return request;

  const { info, entries } = await fromStorage(stores.threads.read(request.threadId));
  const thread = replay(parseEntries(entries));
  const state = mergeState(thread.state, request.state);
  const held = { info, thread: { state }, ledger: { uncommitted: [] } };
  const source = { run: describeRun(order), held, signal, limits: config.server.agui.limits };

  const onMessage = bindHooks(order, () => contextOf(source))?.onMessage;
  const messages = onMessage ? await screen(request.messages, thread, onMessage) : request.messages;
  if (config.quotas) await new Quotas(config.quotas, stores.quotas, source).admitTurn();
  return { ...request, messages };
}

/** As in any run, a refused message that only rides along in resent history is left out. */
async function screen(
  messages: readonly InputMessage[],
  thread: Thread,
  onMessage: NonNullable<RunHooks["onMessage"]>,
): Promise<InputMessage[]> {
  const news = messages.findLast(({ role }) => role === "user");
  const passed: InputMessage[] = [];
  for (const message of messages) {
    const { id, role } = message;
    const stored = role === "user" ? thread.userMessage(id) : undefined;
    if (role !== "user") passed.push(message);
    else if (stored && isUnchanged(stored, message))
      passed.push({ role, id, content: stored.content, original: stored.original });
    else {
      const sent = plain(message.content);
      try {
        const { content } = await onMessage({ id, content: structuredClone(sent) });
        passed.push(
          isDeepStrictEqual(content, sent) ? message : rewrite(toQuestion(message, undefined), content),
        );
      } catch (error) {
        if (message === news || B4Error.from(error).code !== "refused") throw error;
      }
    }
  }
  return passed;
}
