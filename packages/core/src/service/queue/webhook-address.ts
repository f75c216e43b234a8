import { B4Error } from "../../errors.ts";

const MAX_URL_LENGTH = 2048;
/** A URL's parser leaves these alone, yet some servers read them as a way up and out of the path. */
const DISGUISED_STEP = /%2f|%5c|%25|\/(\.|%2e){2}(;|%3b)/i;

/** The address as it will be called, if it has the origin of an allowed one and lies under that one's path. */
export function allowedAddress(given: string, allow: readonly string[]): string | undefined {
  const url = given.length > MAX_URL_LENGTH ? null : URL.parse(given);
  if (!url || url.username || url.password || DISGUISED_STEP.test(url.pathname)) return undefined;
  return allow.some((entry) => liesUnder(url, new URL(entry))) ? url.href : undefined;
}

export function checkAddress(given: string, allow: readonly string[]): string {
  const address = allowedAddress(given, allow);
  if (address === undefined) throw new B4Error("webhook_not_allowed");
  return address;
}

function liesUnder({ protocol, host, pathname }: URL, entry: URL): boolean {
  const folder = entry.pathname.replace(/\/?$/, "/");
  return protocol === entry.protocol && host === entry.host && `${pathname}/`.startsWith(folder);
}
