import { Hono } from "hono";
import { z } from "zod";
import { readBody } from "./http/request.ts";
import type { SignedIn } from "./http/sign-in.ts";
import { sendJson } from "./http/streams.ts";

/** Any other key, such as `editedArgs`, may be a condition that its sender relies on. */
const verdict = z.strictObject(
  { decision: z.enum(["once", "deny"]), reason: z.string().nullish() },
  "Send only `decision` and `reason`, in an object",
);

export function approvalRoutes(): Hono<SignedIn> {
  return new Hono<SignedIn>()
    .get("/", async (c) => sendJson(c, await c.var.caller.listApprovals(c.req.query("after"))))
    .post("/:approvalId", async (c) => {
      await c.var.caller.decideApproval(c.req.param("approvalId"), await readBody(c, verdict));
      return c.json({ status: "decided" }, 202);
    });
}
