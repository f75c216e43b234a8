// Models write `null` for an argument that they mean to leave out.
import { isJsonObject, type JsonObject } from "@b4run/toolloop/internal";
import { ownValue } from "../own-keys.ts";
import { resolve } from "./json-pointer.ts";

/** A client's schema can make each value costly. Past this, the rest of the nulls stay. */
const MAX_VISITS = 200_000;

/**
 * Leaves out each property that is `null` where its schema takes none. It goes by the schema and not by
 * a failed check, which coercion would pass: `z.coerce.date()` reads `null` as 1970.
 * Returns `input` itself if it has no such property.
 */
export function withoutOptionalNulls(root: JsonObject, input: JsonObject): JsonObject {
  let visits = 0;

  /** These schemas and all that they combine, but for the branches of a union that `fits` rules out. */
  function expand(schemas: readonly unknown[], fits: (schema: JsonObject) => boolean): JsonObject[] {
    const found = new Set<JsonObject>();
    const queue = [...schemas];
    for (const schema of queue) {
      if (++visits > MAX_VISITS) return [];
      if (!isJsonObject(schema) || found.has(schema) || !fits(schema)) continue;
      found.add(schema);
      for (const part of [resolve(root, schema.$ref), schema.allOf, schema.anyOf, schema.oneOf].flat())
        if (part) queue.push(part);
    }
    return [...found];
  }

  function takesNull(schema: unknown, ancestors: readonly unknown[] = []): boolean {
    if (!isJsonObject(schema) || ++visits > MAX_VISITS) return schema !== false;
    if (ancestors.includes(schema) || ancestors.length > 32) return false;
    const {
      type = "null",
      enum: values = [null],
      const: only = null,
      allOf = [],
      anyOf = [true],
      oneOf = [true],
    } = schema;
    const takes = (part: unknown): boolean => takesNull(part, [...ancestors, schema]);
    return (
      schema.nullable === true ||
      (listOf(type).includes("null") &&
        listOf(values).includes(null) &&
        only === null &&
        [resolve(root, schema.$ref), ...listOf(allOf)].every(takes) &&
        listOf(anyOf).some(takes) &&
        listOf(oneOf).some(takes))
    );
  }

  function tidy(value: unknown, schemas: readonly unknown[]): unknown {
    if (isJsonObject(value)) return tidyObject(value, schemas);
    if (!Array.isArray(value) || schemas.length === 0) return value;
    const shapes = expand(schemas, () => true);
    const items = value.map((item, index) =>
      tidy(
        item,
        pick(shapes, (shape) => itemOf(shape, index)),
      ),
    );
    return items.every((item, index) => item === value[index]) ? value : items;
  }

  function tidyObject(object: JsonObject, schemas: readonly unknown[]): JsonObject {
    const shapes = expand(schemas, (shape) => hasTagsOf(shape, object));
    const entries = Object.entries(object);
    const kept = entries.flatMap(([key, value]): [string, unknown][] => {
      const named = pick(shapes, ({ properties }) =>
        isJsonObject(properties) ? ownValue(properties, key) : undefined,
      );
      if (value === null) return named.length === 0 || named.some((it) => takesNull(it)) ? [[key, null]] : [];
      return [[key, tidy(value, named.length > 0 ? named : pick(shapes, (it) => it.additionalProperties))]];
    });
    const isSame = kept.length === entries.length && kept.every(([key, value]) => object[key] === value);
    return isSame ? object : Object.fromEntries(kept);
  }

  function pick(shapes: readonly JsonObject[], partOf: (shape: JsonObject) => unknown): unknown[] {
    return (visits += shapes.length) > MAX_VISITS
      ? []
      : shapes.map(partOf).filter((part) => part !== undefined);
  }

  function hasTagsOf({ properties }: JsonObject, object: JsonObject): boolean {
    return Object.entries(isJsonObject(properties) ? properties : {}).every(([key, schema]) => {
      visits += 1;
      const tag = isJsonObject(schema) ? schema.const : undefined;
      return tag === undefined || typeof tag === "object" || (ownValue(object, key) ?? tag) === tag;
    });
  }

  return tidyObject(input, [root]);
}

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [value]);

/** Draft 7 wrote a tuple as a list in `items`. */
function itemOf({ prefixItems, items, additionalItems }: JsonObject, index: number): unknown {
  if (Array.isArray(items)) return items[index] ?? additionalItems;
  return (Array.isArray(prefixItems) ? prefixItems[index] : undefined) ?? items;
}
