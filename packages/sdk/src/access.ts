import type { Principal, RunContext } from "./run.ts";

/**
 * The default export of `src/auth.ts`. With null, the request gets a 401.
 * `hostRequest` is the request as the host has it, such as Express's `req`.
 */
export type Authenticate<HostRequest = unknown> = (
  request: Request,
  hostRequest: HostRequest,
) => Principal | null | Promise<Principal | null>;

/** The export `tenantOf` of `src/auth.ts`. No policy can open one tenant's thread to another. */
export type TenantOf = (principal: Principal) => string | Promise<string>;

/** The export `restore` of `src/auth.ts`: a principal from what b4 stores of one, or null if they are gone. */
export type Restore = (stored: {
  id: string;
  tenantId: RunContext["tenantId"];
}) => Principal | null | Promise<Principal | null>;

interface AccessedThread {
  id: string;
  ownerId: string | undefined;
  /** Always the principal's own. Undefined in an app without `tenantOf`. */
  tenantId: RunContext["tenantId"];
  /** Its owner's word, but for `title`, which anyone who may update the thread can set. */
  metadata: Record<string, unknown>;
}

export interface ThreadAccessRequest {
  action: "create" | "read" | "update" | "delete";
  /** Undefined in an app without `src/auth.ts`. */
  principal: RunContext["principal"];
  /** Undefined for `create`. */
  thread: AccessedThread | undefined;
  /** The concrete path of the route that is asked to run. Undefined for anything but a run. */
  routeId: string | undefined;
  /** Whether the request decides an approval or brings a tool's result. */
  resuming: boolean;
}

/** The default export of `src/thread-access.ts`. Only `true` allows. */
export type ThreadAccess = (request: ThreadAccessRequest) => boolean | Promise<boolean>;
