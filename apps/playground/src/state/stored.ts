import { type Signal, signal } from "@preact/signals";
import type { z } from "zod";
import { parseJson } from "../json.ts";

/** A signal that outlives a reload. A stored value that no longer fits the schema gives way to `initial`. */
export function stored<Value>(
  storage: Storage,
  name: string,
  schema: z.ZodType<Value>,
  initial: NoInfer<Value>,
): Signal<Value> {
  const key = `b4-playground:${name}`;
  const read = (): Value => schema.catch(initial).parse(parseJson(storage.getItem(key) ?? ""));
  const value = signal(read());
  value.subscribe((next) => {
    const json = JSON.stringify(next);
    if (json !== JSON.stringify(read())) storage.setItem(key, json);
  });
  // Another tab has changed it.
  addEventListener("storage", (event) => {
    if (event.key === key) value.value = read();
  });
  return value;
}
