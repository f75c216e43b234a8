// What CopilotKit's `useThreads` calls.
import { B4Error, type ThreadSummary } from "@b4run/core/service";
import { type Context, Hono } from "hono";
import { z } from "zod";
import { readBody } from "../http/request.ts";
import type { SignedIn } from "../http/sign-in.ts";
import type { Agents } from "./agents.ts";

const PAGE_SIZE = 50;
const MAX_PAGE_SIZE = 200;

/** The time and the id of a page's last thread. UTF-16 carries any id, also one with half a surrogate pair. */
const cursorSchema = z
  .string()
  .regex(/^\d{1,15}\.[\w-]+$/)
  .transform((cursor) => {
    const [time, id = ""] = cursor.split(".");
    return { time: Number(time), id: Buffer.from(id, "base64url").toString("utf16le") };
  });

function toCursor({ updatedAt, id }: ThreadSummary): string {
  return `${updatedAt}.${Buffer.from(id, "utf16le").toString("base64url")}`;
}

const querySchema = z.object({
  agentId: z.string().optional(),
  includeArchived: z.stringbool().default(false),
  limit: z.coerce.number().int().positive().default(PAGE_SIZE),
  cursor: cursorSchema.optional(),
});

const updateBody = z.object({ name: z.string().optional(), archived: z.boolean().optional() });

export function threadRoutes(agents: Agents): Hono<SignedIn> {
  return new Hono<SignedIn>()
    .get("/", (c) => listThreads(c, agents))

    .patch("/:threadId", async (c) => {
      const { name: title, archived: isArchived } = await readBody(c, updateBody);
      const metadata = title === undefined ? undefined : { title };
      await c.var.caller.updateThread(c.req.param("threadId"), { metadata, isArchived });
      return c.body(null, 204);
    })

    .post("/:threadId/archive", async (c) => {
      await c.var.caller.updateThread(c.req.param("threadId"), { isArchived: true });
      return c.body(null, 204);
    })

    .delete("/:threadId", async (c) => {
      await c.var.caller.deleteThread(c.req.param("threadId"));
      return c.body(null, 204);
    });
}

/** Newest first. Without `agentId`, the threads of every agent. */
async function listThreads(c: Context<SignedIn>, agents: Agents): Promise<Response> {
  const { data } = querySchema.safeParse(c.req.query());
  if (!data) {
    const message =
      "limit must be a positive integer, cursor the nextCursor of an earlier page, and includeArchived true or false.";
    throw new B4Error("invalid_envelope", { message });
  }
  const { agentId, includeArchived, cursor } = data;
  const limit = Math.min(data.limit, MAX_PAGE_SIZE);
  const found = await c.var.caller.searchThreads({
    routeId: agentId === undefined ? undefined : agents.pathOf(agentId),
    isArchived: includeArchived ? undefined : false,
    sortBy: "updatedAt",
    order: "desc",
    after: cursor,
    offset: 0,
    limit: limit + 1,
  });

  const page = await found.summaries();
  const last = page.length > limit ? page[limit - 1] : undefined;
  const threads = page.slice(0, limit).map((thread) => ({
    id: thread.id,
    agentId: agentId ?? thread.routeId?.slice(1) ?? "",
    organizationId: thread.tenantId ?? "",
    createdById: thread.ownerId ?? "",
    name: thread.title ?? null,
    archived: thread.isArchived ?? false,
    createdAt: new Date(thread.createdAt).toISOString(),
    updatedAt: new Date(thread.updatedAt).toISOString(),
  }));
  return c.json({ threads, nextCursor: last ? toCursor(last) : null });
}
