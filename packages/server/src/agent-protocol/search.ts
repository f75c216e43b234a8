import { B4Error, type ThreadSearch } from "@b4run/core/service";
import type { Context } from "hono";
import { z } from "zod";
import { id, readBody } from "../http/request.ts";
import type { SignedIn } from "../http/sign-in.ts";
import { sendJson, streamList } from "../http/streams.ts";
import { jsonObject, oneOf, refuseUnserved, select } from "./options.ts";
import { toListed, toThread } from "./thread-shapes.ts";

export const pageSize = z.int().min(1).max(1000).nullish();
export const fields = z
  .array(z.string())
  .transform((names) => [...new Set(names)])
  .nullish();

/** The fields of a thread that a search can give without reading its transcript, and the others. */
const LISTED_FIELDS = [
  "thread_id",
  "owner_id",
  "name",
  "archived",
  "paused",
  "status",
  "created_at",
  "updated_at",
  "metadata",
];
const READ_FIELDS = ["state_updated_at", "values", "interrupts"];

const time = z.iso.datetime({ offset: true }).transform(Date.parse).optional();

const searchBody = z.looseObject({
  metadata: jsonObject.nullish(),
  ids: z.array(id).max(1000).nullish(),
  owner_id: z.string().min(1).nullish(),
  archived: z.boolean().nullish(),
  /** The last thread of the page before. */
  after: z.object({ thread_id: id, created_at: time, updated_at: time }).nullish(),
  limit: pageSize,
  offset: z.int().min(0).nullish(),
  select: fields,
});

export async function search(c: Context<SignedIn>): Promise<Response> {
  const { select: wanted, ...body } = await readBody(c, searchBody);
  for (const field of wanted ?? []) oneOf("select", field, [...LISTED_FIELDS, ...READ_FIELDS]);
  const found = await c.var.caller.searchThreads(toSearch(body));

  if (!wanted?.length || wanted.some((field) => READ_FIELDS.includes(field)))
    return streamList(c, found.views(), (thread) => select(toThread(thread), wanted));
  const threads = await found.summaries();
  return sendJson(
    c,
    threads.map((thread) => select(toListed(thread), wanted)),
  );
}

function toSearch(body: z.output<typeof searchBody>): ThreadSearch {
  const { metadata, ids, owner_id, archived, status, sort_by, sort_order, after, limit, offset, ...options } =
    body;
  refuseUnserved(options, { values: [], extract: [] });
  const sortBy = oneOf("sort_by", sort_by ?? "created_at", ["created_at", "updated_at"]);

  return {
    metadata: metadata ?? undefined,
    ids: ids ?? undefined,
    ownerId: owner_id ?? undefined,
    isArchived: archived ?? undefined,
    status: status ? oneOf("status", status, ["idle", "busy", "interrupted", "error"]) : undefined,
    sortBy: sortBy === "created_at" ? "createdAt" : "updatedAt",
    order: oneOf("sort_order", sort_order ?? "desc", ["asc", "desc"]),
    after: after ? toCursor(after.thread_id, after[sortBy]) : undefined,
    limit: limit ?? 10,
    offset: offset ?? 0,
  };
}

function toCursor(threadId: string, sortedAt: number | undefined): ThreadSearch["after"] {
  if (sortedAt !== undefined) return { time: sortedAt, id: threadId };
  const message = "`after` needs the last thread's `thread_id`, and its value of the field in `sort_by`.";
  throw new B4Error("invalid_envelope", { message });
}
