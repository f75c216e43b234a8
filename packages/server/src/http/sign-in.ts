import { B4Error, type Caller, type RunService } from "@b4run/core/service";
import { withinLimit } from "@b4run/core/setup";
import type { Authenticate, Principal } from "@b4run/sdk";
import type { Context, MiddlewareHandler } from "hono";
import { type Host, hostRequestOf, TEST_PRINCIPAL } from "./host.ts";

export interface SignedIn {
  Variables: { caller: Caller; runService: RunService };
  Bindings: Host;
}

export function signIn(
  service: RunService,
  authenticate: Authenticate | undefined,
  isDeveloper: boolean,
): MiddlewareHandler<SignedIn> {
  const { logger, config } = service;

  async function identify(check: Authenticate, c: Context<SignedIn>): Promise<Principal> {
    const { url, method, headers } = c.req.raw;
    const host: Host | undefined = c.env;
    let found = host?.[TEST_PRINCIPAL];
    try {
      // Without the body, which the route has yet to read.
      const ask = (): unknown => check(new Request(url, { method, headers }), hostRequestOf(c));
      found ??= await withinLimit("The sign-in check", config.agui.limits.hookMs, ask);
    } catch (error) {
      // Libraries throw for a bad token, and some errors carry its claims, so only the message is logged.
      logger.warn({ reason: String(error) }, "The sign-in check threw, so the request was refused");
    }
    if (isPrincipal(found)) return found;
    if (found) logger.error({}, "The sign-in check must return null or an object with a string id");
    throw new B4Error("unauthenticated");
  }

  return async (c, next) => {
    const principal = authenticate && (await identify(authenticate, c));
    c.set("caller", await service.as(principal, { isDeveloper }));
    c.set("runService", service);
    await next();
  };
}

function isPrincipal(value: unknown): value is Principal {
  return (
    typeof value === "object" &&
    value !== null &&
    "id" in value &&
    typeof value.id === "string" &&
    value.id !== ""
  );
}
