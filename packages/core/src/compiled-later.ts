import { z } from "zod";

/** For a schema that every run meets. Compiling it takes a while, so its first use goes without. */
export function compiledLater<Schema extends z.ZodType>(schema: Schema): () => Schema {
  let compiled: Schema | undefined;
  let hasServed = false;
  return () => {
    if (hasServed) return (compiled ??= z.compile(schema));
    hasServed = true;
    return schema;
  };
}
