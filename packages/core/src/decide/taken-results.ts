// Which of a request's results a decision stores, by whatever way.
import type { HookCall } from "@b4run/sdk";
import { parseArguments } from "@b4run/toolloop/internal";
import { Thread } from "../thread/thread.ts";
import { modelNameOf } from "../tools/client-tool.ts";
import { clientCallOf } from "../waits/inner.ts";
import type { Records } from "../waits/records.ts";
import type { Accepted } from "./decide.ts";
import { matchResults } from "./match-answers.ts";
import type { ResultBody, RoutedRequest } from "./request.ts";

export interface TakenResult {
  way: "answer" | "carried" | "imported";
  call: HookCall;
  result: ResultBody;
  /** Of the subagent that made the call. */
  routeId?: string;
}

export function takenResults(
  thread: Thread,
  records: Records,
  request: RoutedRequest,
  decision: Accepted,
  now: number,
): TakenResult[] {
  function callIn(transcript: Thread, id: string): HookCall {
    // A durable tool's call to the page is only in its record, and a restore can leave any like that.
    const record = records.get(id);
    const {
      name = modelNameOf(record?.name ?? ""),
      arguments: text = record ? clientCallOf(record).arguments : "",
    } = transcript.call(id) ?? {};
    return { id, name, input: parseArguments(text) ?? {} };
  }

  if (decision.kind === "branch") {
    // The results in a fork are the thread's own.
    const imported = new Thread(thread.messages.length === 0 ? decision.messages : []);
    return imported.messages.flatMap((it): TakenResult[] =>
      it.role === "tool" ? [{ way: "imported", call: callIn(imported, it.toolCallId), result: it }] : [],
    );
  }

  const { answers, late } = matchResults(thread, records, request, now);
  const carried = new Set(decision.strays.flatMap((it) => (it.reason === "carried" ? [it.toolCallId] : [])));
  return [...answers, ...late.filter(({ toolCallId }) => carried.has(toolCallId))].map(
    ({ toolCallId: id, result }, index) => ({
      way: index < answers.length ? "answer" : "carried",
      call: callIn(thread, id),
      routeId: records.get(id)?.within?.routeId,
      result,
    }),
  );
}
