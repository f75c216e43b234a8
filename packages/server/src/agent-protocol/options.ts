import { B4Error } from "@b4run/core/service";
import { isJsonObject, type JsonObject } from "@b4run/toolloop/internal";
import { z } from "zod";

/** Unlike `z.record`, it keeps every key. */
export const jsonObject = z.custom<JsonObject>(isJsonObject, "Expected an object");

/** Whether an option asks for nothing. */
function isUnset(value: unknown): boolean {
  return !value || (typeof value === "object" && Object.keys(value).length === 0);
}

/** `name` and `advice` are the server's own words, never the request's. */
export function unsupported(name: string, advice = "Leave it out."): B4Error {
  return new B4Error("unsupported_option", { message: `The option \`${name}\` is not served. ${advice}` });
}

/** Options that a route does not read, each with the values that describe what happens anyway. */
export type OtherOptions = Record<string, "harmless" | readonly unknown[]>;

/** Refuses whatever would otherwise be ignored in silence. */
export function refuseUnserved(options: JsonObject, known: OtherOptions, prefix = ""): void {
  for (const [name, value] of Object.entries(options)) {
    const allowed = Object.hasOwn(known, name) ? known[name] : undefined;
    if (isUnset(value) || allowed === "harmless" || allowed?.includes(value)) continue;
    if (!allowed) {
      const place = prefix === "" ? "The request" : `\`${prefix.slice(0, -1)}\``;
      throw new B4Error("unsupported_option", {
        message: `${place} has an option that this server does not know. Send only those in b4's HTTP API docs.`,
      });
    }
    throw allowed.length > 0 ? notOneOf(prefix + name, allowed) : unsupported(prefix + name);
  }
}

export function oneOf<const Value>(name: string, value: unknown, served: readonly Value[]): Value {
  const found = served.find((candidate) => candidate === value);
  if (found === undefined) throw notOneOf(name, served);
  return found;
}

function notOneOf(name: string, served: readonly unknown[]): B4Error {
  const choices = served.map((value) => JSON.stringify(value)).join(", ");
  return new B4Error("unsupported_option", {
    message: `This value of the option \`${name}\` is not served. Leave it out, or use one of: ${choices}.`,
  });
}

/** Applies the protocol's `select`, which names the fields to return. */
export function select(whole: JsonObject, fields: readonly string[] | null | undefined): JsonObject {
  if (!fields?.length) return whole;
  return Object.fromEntries(
    fields.map((field) => [oneOf("select", field, Object.keys(whole)), whole[field]]),
  );
}

/** Three bytes can be a whole message here, so a body that fits could still hold the event loop for many seconds. */
const MAX_ITEMS = 50_000;

export function refuseTooMany(name: string, count: number): void {
  if (count <= MAX_ITEMS) return;
  throw new B4Error("invalid_envelope", {
    message: `\`${name}\` holds more than ${MAX_ITEMS} items. Send only what is new.`,
  });
}
