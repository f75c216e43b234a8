import { jwtVerify, SignJWT } from "jose";
import { findUser, type User } from "./users.ts";

const ALGORITHM = "HS256";
const AUDIENCE = "support-copilot";

// No default: anyone who knows the secret can sign in as anyone.
const { JWT_SECRET = "" } = process.env;
if (JWT_SECRET.length < 32)
  throw new Error("Set JWT_SECRET to at least 32 random characters, as from `openssl rand -hex 32`.");
const key = new TextEncoder().encode(JWT_SECRET);

/** What your product does when someone signs in. The token holds no role, so a change of role counts at once. */
export function signToken({ id, tenant }: User): Promise<string> {
  return new SignJWT({ tenant })
    .setProtectedHeader({ alg: ALGORITHM })
    .setSubject(id)
    .setAudience(AUDIENCE)
    .setExpirationTime("1h")
    .sign(key);
}

/** Rejects if the token is forged or expired. Null if its user is gone. */
export async function verifyToken(token: string): Promise<User | null> {
  const options = { algorithms: [ALGORITHM], audience: AUDIENCE, requiredClaims: ["exp"] };
  const { payload } = await jwtVerify(token, key, options);
  return findUser(payload.sub, payload.tenant);
}
