import { Hono } from "hono";
import type { SignedIn } from "./http/sign-in.ts";

export function grantRoutes(): Hono<SignedIn> {
  return new Hono<SignedIn>()
    .get("/", async (c) => c.json({ grants: await c.var.caller.listGrants() }))
    .delete("/:grantId", async (c) => {
      await c.var.caller.revokeGrant(c.req.param("grantId"));
      return c.body(null, 204);
    });
}
