import { isJsonObject } from "@b4run/toolloop/internal";
import { Hono } from "hono";
import { z } from "zod";
import { toAguiInterrupts } from "../agui/events.ts";
import { id, readBody } from "../http/request.ts";
import type { SignedIn } from "../http/sign-in.ts";
import { sendJson, streamList } from "../http/streams.ts";
import { jsonObject, oneOf, refuseUnserved, select } from "./options.ts";
import { toCurrentState, toListed, toState, toThread } from "./thread-shapes.ts";

const limit = z.int().min(1).max(1000).nullish();
const fields = z
  .array(z.string())
  .transform((names) => [...new Set(names)])
  .nullish();

/** The fields of a thread that a search can give without reading its transcript, and the others. */
const LISTED_FIELDS = ["thread_id", "created_at", "updated_at", "metadata"];
const READ_FIELDS = ["state_updated_at", "status", "values", "interrupts"];

const createBody = z.looseObject({ thread_id: id.nullish(), metadata: jsonObject.nullish() });

const searchBody = z.looseObject({
  metadata: jsonObject.nullish(),
  ids: z.array(id).max(1000).nullish(),
  limit,
  offset: z.int().min(0).nullish(),
  select: fields,
});

/** A checkpoint is named by its id, by itself, or by a config that holds it. */
function toCheckpointId(before: unknown): unknown {
  if (!isJsonObject(before)) return before;
  return isJsonObject(before.configurable) ? before.configurable.checkpoint_id : before.checkpoint_id;
}

const checkpointId = z.string().regex(/^\d+$/, "Expected the id of one of the thread's checkpoints");
const historyBody = z.looseObject({
  limit,
  before: z.preprocess(toCheckpointId, checkpointId.transform(Number).nullish()).optional(),
  select: fields,
});

export function threadRoutes(): Hono<SignedIn> {
  return new Hono<SignedIn>()
    .post("/", async (c) => {
      const { thread_id, metadata, if_exists, ...options } = await readBody(c, createBody);
      refuseUnserved(options, { supersteps: [], ttl: [] });
      const reuses = oneOf("if_exists", if_exists ?? "raise", ["raise", "do_nothing"]) === "do_nothing";
      const thread = await c.var.caller.createThread({
        id: thread_id ?? crypto.randomUUID(),
        metadata: metadata ?? {},
        ifExists: reuses ? "reuse" : "refuse",
      });
      return sendJson(c, toThread(thread));
    })

    .post("/search", async (c) => {
      const { select: wanted, sort_by, sort_order, ...search } = await readBody(c, searchBody);
      const { metadata, ids, limit: pageSize, offset, ...options } = search;
      refuseUnserved(options, { status: [], values: [], extract: [] });
      const sortBy = oneOf("sort_by", sort_by ?? "created_at", ["created_at", "updated_at"]);
      const found = await c.var.caller.searchThreads({
        metadata: metadata ?? undefined,
        ids: ids ?? undefined,
        limit: pageSize ?? 10,
        offset: offset ?? 0,
        sortBy: sortBy === "created_at" ? "createdAt" : "updatedAt",
        order: oneOf("sort_order", sort_order ?? "desc", ["asc", "desc"]),
      });
      if (wanted?.length && wanted.every((field) => LISTED_FIELDS.includes(field)))
        return sendJson(
          c,
          found.threads.map((thread) => select(toListed(thread), wanted)),
        );
      for (const field of wanted ?? []) oneOf("select", field, [...LISTED_FIELDS, ...READ_FIELDS]);
      return streamList(c, found.views(), (thread) => select(toThread(thread), wanted));
    })

    .get("/:threadId", async (c) => {
      refuseUnserved({ include: c.req.query("include") }, { include: [] });
      return sendJson(c, toThread(await c.var.caller.getThread(c.req.param("threadId"))));
    })

    .delete("/:threadId", async (c) => {
      await c.var.caller.deleteThread(c.req.param("threadId"));
      return c.body(null, 204);
    })

    .get("/:threadId/state", async (c) => {
      const thread = await c.var.caller.getThread(c.req.param("threadId"));
      return sendJson(c, select(toCurrentState(thread), c.req.queries("select")));
    })

    .post("/:threadId/history", async (c) => {
      const threadId = c.req.param("threadId");
      const { limit: pageSize, before, select: wanted, ...options } = await readBody(c, historyBody);
      refuseUnserved(options, { metadata: [], checkpoint: [] });
      const past = await c.var.caller.getHistory(threadId, {
        limit: pageSize ?? 10,
        before: before ?? undefined,
      });
      // Clients look for what is pending in the newest state.
      const now = await c.var.caller.getThread(threadId);
      const current = select(toCurrentState(now), wanted);
      return streamList(c, past, (state) =>
        state.sequence === now.lastCommit?.sequence ? current : select(toState(threadId, state), wanted),
      );
    })

    .get("/:threadId/pending_interrupts", async (c) => {
      const { interrupts, lastCommit } = await c.var.caller.getThread(c.req.param("threadId"));
      return sendJson(c, { interrupts: toAguiInterrupts(interrupts, lastCommit?.runId ?? "") });
    });
}
