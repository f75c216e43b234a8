import type { Authenticate, Restore } from "@b4run/sdk";

const authenticate: Authenticate = ({ headers }) => ({ id: headers.get("x-user") ?? "nobody" });

export default authenticate;
export const restore: Restore = ({ id }) => ({ id });
