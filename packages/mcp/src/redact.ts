import type { Address } from "./transports.ts";

const MIN_SECRET_CHARS = 6;

/** A server's errors often quote the key that it was given. Any header, query value or variable may be one. */
export function redact(text: string, address: Address): string {
  const given =
    "url" in address
      ? [...Object.values(address.headers), ...new URL(address.url).searchParams.values()]
      : Object.values(address.env);
  return given
    .flatMap((value) => value.split(/\s+/))
    .filter((word) => word.length >= MIN_SECRET_CHARS)
    .toSorted((a, b) => b.length - a.length)
    .reduce((rest, secret) => rest.replaceAll(secret, "[hidden]"), text);
}
