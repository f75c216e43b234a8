import type { Authenticate, TenantOf } from "@b4run/sdk";
import { verifyToken } from "./tokens.ts";

const authenticate: Authenticate = (request) => {
  const token = request.headers.get("authorization")?.match(/^Bearer (.+)$/i)?.[1];
  return token ? verifyToken(token) : null;
};

export default authenticate;

export const tenantOf: TenantOf = (user) => user.tenant;
