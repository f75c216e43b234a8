import { jwtVerify, SignJWT } from "jose";
import { type User, userSchema } from "./user.ts";

const ALGORITHM = "HS256";
const AUDIENCE = "support-copilot";

// No default: anyone who knows the secret can sign in as anyone.
const { JWT_SECRET = "" } = process.env;
if (JWT_SECRET.length < 32)
  throw new Error("Set JWT_SECRET to at least 32 random characters, as from `openssl rand -hex 32`.");
const key = new TextEncoder().encode(JWT_SECRET);

/** What your product does when someone signs in. */
export function signToken({ id, ...claims }: User): Promise<string> {
  return new SignJWT(claims)
    .setProtectedHeader({ alg: ALGORITHM })
    .setSubject(id)
    .setAudience(AUDIENCE)
    .setExpirationTime("1h")
    .sign(key);
}

/** Rejects if the token is forged or expired, or describes no user. */
export async function verifyToken(token: string): Promise<User> {
  const options = { algorithms: [ALGORITHM], audience: AUDIENCE, requiredClaims: ["exp"] };
  const { payload } = await jwtVerify(token, key, options);
  return userSchema.parse({ ...payload, id: payload.sub });
}
