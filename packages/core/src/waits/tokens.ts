// A wait's token is the only credential for its answer, so b4 keeps nothing but its hash.
import { hash, randomBytes } from "node:crypto";

export function mintToken(): string {
  return randomBytes(32).toString("base64url");
}

/** What a wait's record is found by. */
export function tokenLookup(token: string): string {
  return `token:${hash("sha256", token, "base64url")}`;
}

/** For text that may quote a wait's URL: a webhook's body, or the error of the request that gave the URL out. */
export function withoutToken(text: string, token: string): string {
  return text.replaceAll(token, "[token]");
}
