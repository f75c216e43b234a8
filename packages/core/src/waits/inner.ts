// The records of a durable call: its own, and an inner one for each of its steps and waits.
import { hash } from "node:crypto";
import type { StoredRecord } from "@b4run/sdk/storage";
import { isJsonObject, type JsonObject } from "@b4run/toolloop/internal";
import { z } from "zod";
import type { InnerClientCall } from "../thread/messages.ts";

const PREFIX = "b4in_";

const jsonObject = z.custom<JsonObject>(isJsonObject);

const durableData = z.object({
  /** As `beforeTool` left it. Without it, the tool has yet to begin. */
  input: jsonObject.optional(),
  /** The waits that the tool last stopped at. */
  blockedOn: z.array(z.string()),
  /** False while it runs, and so after a crash. */
  isSuspended: z.boolean(),
});

const innerData = z.object({
  /** Its place among the outcomes that the tool has been given, so that a race is always won by the same one. */
  order: z.number().optional(),
  /** What a step or a wait's `start` threw. The result holds the message. */
  thrown: z
    .object({
      name: z.string(),
      isToolError: z.boolean(),
      code: z.enum(["timeout", "cancelled", "client_error"]).optional(),
    })
    .optional(),
  /** Of a question. */
  message: z.string().optional(),
  schema: jsonObject.optional(),
  /** Of a question that is asked anew: the one whose answer its schema turned down. */
  replaces: z.string().optional(),
  /** Of a graph's interrupt. */
  graph: z.object({ value: z.unknown() }).optional(),
  /** Of a call to the page. */
  input: jsonObject.optional(),
  after: z.string().optional(),
});

export type DurableData = z.infer<typeof durableData>;
export type InnerData = z.infer<typeof innerData>;

export const NOT_BEGUN: DurableData = { blockedOn: [], isSuspended: false };

/** Undefined unless this is the record of a durable call. */
export function durableDataOf(record: StoredRecord | undefined): DurableData | undefined {
  return record?.kind === "server" && record.data !== undefined ? durableData.parse(record.data) : undefined;
}

export function innerDataOf({ data = {} }: StoredRecord): InnerData {
  return innerData.parse(data);
}

/**
 * Derived, so that a tool which is run again finds the record. A question has one for each `attempt`. Inside a
 * subagent, it begins as an inner id of the outermost call does.
 */
export function innerId(callId: string, name: string, attempt = 0): string {
  return isInnerId(callId)
    ? callId.slice(0, PREFIX.length + 12) + digest([callId, name, attempt], 22)
    : PREFIX + digest(callId, 12) + digest([name, attempt], 22);
}

/** Clients go on sending these ids when the records are long gone. Without `callId`, of any call. */
export function isInnerId(id: string, callId?: string): boolean {
  return id.startsWith(PREFIX) && (callId === undefined || id.startsWith(PREFIX + digest(callId, 12)));
}

function digest(value: unknown, length: number): string {
  return hash("sha256", JSON.stringify(value)).slice(0, length);
}

/** Oldest first. A subagent's include those of its own calls, at any depth. */
export function innerRecordsOf(callId: string, records: ReadonlyMap<string, StoredRecord>): StoredRecord[] {
  return [...records.values()].filter(
    ({ toolCallId, parentId, within }) =>
      (parentId === callId || within?.callId === callId) && isInnerId(toolCallId),
  );
}

/** What a call leaves open as it ends, such as a race's loser, takes no more answers. */
export function closedWaitsOf(callId: string, records: ReadonlyMap<string, StoredRecord>): StoredRecord[] {
  return innerRecordsOf(callId, records)
    .filter(({ status }) => status === "outstanding")
    .map((record) => ({ ...record, status: "voided" }));
}

/** What the record of an `ask`, or of a graph's interrupt, asks. */
export function questionOf(record: StoredRecord): {
  message: string;
  responseSchema: JsonObject;
  metadata?: { value: unknown } | { replaces: string };
} {
  const { message = "", schema = {}, graph, replaces } = innerDataOf(record);
  const metadata = replaces === undefined ? graph : { replaces };
  return { message, responseSchema: schema, ...(metadata && { metadata }) };
}

/** What the record of a `callClient` asks. */
export function clientCallOf(record: StoredRecord): Omit<InnerClientCall, "result"> {
  const { input = {}, after = "" } = innerDataOf(record);
  return { id: record.toolCallId, name: record.name, arguments: JSON.stringify(input), after };
}
