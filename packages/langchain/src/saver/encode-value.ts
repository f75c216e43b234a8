// LangGraph's own serialiser takes any object with an `lc` key for an instruction, and loses `__proto__`.
// Here every array in the JSON starts with a tag and objects are only ever data, so nothing is ambiguous.
import { isJsonObject, type JsonObject } from "@b4run/toolloop/internal";
import {
  AIMessage,
  AIMessageChunk,
  BaseMessage,
  ChatMessage,
  FunctionMessage,
  HumanMessage,
  RemoveMessage,
  SystemMessage,
  ToolMessage,
} from "@langchain/core/messages";
import { DeltaSnapshot, isDeltaSnapshot } from "@langchain/langgraph-checkpoint";

const MESSAGE_CLASSES = new Map<unknown, new (fields: never) => BaseMessage>([
  ["ai", AIMessage],
  ["ai_chunk", AIMessageChunk],
  ["function", FunctionMessage],
  ["generic", ChatMessage],
  ["human", HumanMessage],
  ["remove", RemoveMessage],
  ["system", SystemMessage],
  ["tool", ToolMessage],
]);

export function encodeValue(value: unknown): string {
  return JSON.stringify(encode(value));
}

export function decodeValue(text: string): unknown {
  return decode(JSON.parse(text));
}

function encode(value: unknown): unknown {
  if (value === undefined || typeof value === "function" || typeof value === "symbol") return ["undefined"];
  if (typeof value === "bigint") return ["bigint", String(value)];
  if (typeof value === "number" && !Number.isFinite(value)) return ["number", String(value)];
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return encodeItems("array", value);

  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null
    ? mapValues(value, encode)
    : encodeInstance(value);
}

function encodeItems(tag: string, items: Iterable<unknown>): unknown[] {
  const encoded: unknown[] = [tag];
  for (const item of items) encoded.push(encode(item));
  return encoded;
}

function encodeInstance(value: object): unknown {
  if (BaseMessage.isInstance(value)) {
    const fields: JsonObject = {};
    for (const key of Object.keys(value))
      if (key !== "type" && key !== "__proto__" && !key.startsWith("lc_"))
        fields[key] = encode(Reflect.get(value, key));
    const type = AIMessageChunk.isInstance(value) ? "ai_chunk" : value.type;
    return ["message", type, fields];
  }
  if (value instanceof Set) return encodeItems("set", value);
  if (value instanceof Map) return encodeItems("map", value);
  if (value instanceof Date) return ["date", encode(value.getTime())];
  if (value instanceof RegExp) return ["regexp", value.source, value.flags];
  if (value instanceof Error) return ["error", value.name, value.message];
  if (value instanceof Uint8Array) return ["bytes", Buffer.from(value).toString("base64")];
  const toJSON: unknown = Reflect.get(value, "toJSON");
  if (typeof toJSON === "function") return encode(Reflect.apply(toJSON, value, []));
  return isDeltaSnapshot(value) ? ["snapshot", encode(value.value)] : mapValues(value, encode);
}

function decode(json: unknown): unknown {
  if (!Array.isArray(json)) return isJsonObject(json) ? mapValues(json, decode) : json;
  const [tag, ...items] = json.map(decode);
  const [first, second] = items;

  if (tag === "array") return items;
  if (tag === "undefined") return undefined;
  if (tag === "bigint") return BigInt(String(first));
  if (tag === "number") return Number(first);
  if (tag === "set") return new Set(items);
  if (tag === "map")
    return new Map(items.filter(Array.isArray).map(([key, value]: unknown[]) => [key, value]));
  if (tag === "date") return new Date(Number(first));
  if (tag === "regexp") return new RegExp(String(first), String(second));
  if (tag === "error") return Object.assign(new Error(String(second)), { name: first });
  if (tag === "bytes") return new Uint8Array(Buffer.from(String(first), "base64"));
  if (tag === "snapshot") return new DeltaSnapshot(first);
  const Message = tag === "message" && MESSAGE_CLASSES.get(first);
  if (Message) return Reflect.construct(Message, [second]);
  throw new Error("A graph's saved state holds a value of a type that this version cannot read.");
}

function mapValues(object: object, map: (value: unknown) => unknown): JsonObject {
  // A spread keeps a key named `__proto__` as data, and assigning to it then does too.
  const mapped: JsonObject = { ...object };
  for (const key of Object.keys(mapped)) mapped[key] = map(mapped[key]);
  return mapped;
}
