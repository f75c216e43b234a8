// An `interrupt()` in an app's own graph is a question, like a tool's `ask`, that holds up the turn and no call.
import type { StoredRecord } from "@b4run/sdk/storage";
import type { JsonObject } from "@b4run/toolloop/internal";
import type { Thread } from "../thread/thread.ts";
import { type InnerData, innerId } from "./inner.ts";
import type { NewRecord, Records } from "./records.ts";
import type { Wait } from "./wait.ts";

type Paused = Partial<Pick<Thread, "graph">>;

/** `name` is the graph's own id for it, which comes again if its node does. */
export function graphInterrupt(name: string, message: string, value: unknown, schema: JsonObject): NewRecord {
  const data: InnerData = { message, schema, graph: { value } };
  return { toolCallId: innerId(crypto.randomUUID(), name), kind: "input", name, data };
}

/** The records of the interrupts that the graph last stopped at, answered or not. */
export function interruptRecords({ graph }: Paused, records: Records): StoredRecord[] {
  return graph?.interruptIds.flatMap((id) => records.get(id) ?? []) ?? [];
}

export function waitsOfGraph(thread: Paused, records: Records): Wait[] {
  return interruptRecords(thread, records)
    .filter(({ status }) => status === "outstanding")
    .map((record) => ({ kind: "input", record }));
}

/** Whether the graph has been given every answer that it stopped for, and has yet to read them. */
export function hasAnswersForGraph(thread: Paused, records: Records): boolean {
  const asked = interruptRecords(thread, records);
  return asked.length > 0 && asked.every(({ result }) => result && !result.isError);
}
