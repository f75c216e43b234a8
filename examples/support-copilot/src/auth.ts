import type { Authenticate, Restore, TenantOf } from "@b4run/sdk";
import { verifyToken } from "./tokens.ts";
import { findUser } from "./users.ts";

const authenticate: Authenticate = (request) => {
  const token = request.headers.get("authorization")?.match(/^Bearer (.+)$/i)?.[1];
  return token ? verifyToken(token) : null;
};

export default authenticate;

export const tenantOf: TenantOf = (user) => user.tenant;

/** Who a turn goes on as, when a manager or the bank has answered and its user is not there. */
export const restore: Restore = ({ id, tenantId }) => findUser(id, tenantId);
