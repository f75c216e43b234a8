// Between LangGraph's interrupts and b4's records of kind `input`.
import { graphInterrupt, interruptRecords, issued, toText, type Turn } from "@b4run/core/turn";
import { isJsonObject, type JsonObject } from "@b4run/toolloop/internal";
import { type Interrupt, interrupt } from "@langchain/langgraph";
import { z } from "zod";
import { read } from "../read.ts";

const PARKED = "b4:parked";
/** The name of the record for `interruptBefore` or `interruptAfter`, which take no value. */
const BREAKPOINT = "breakpoint";

/** Stops the node until the turn has the results that it needs. No client is told, and no answer is given. */
export function park(): never {
  interrupt(PARKED);
  throw new Error("Nothing answers a park.");
}

export function isPark({ value }: Interrupt): boolean {
  return value === PARKED;
}

export function breakpoint(next: readonly string[]): Interrupt {
  return { id: BREAKPOINT, value: { next } };
}

/** Stages a record for each. Throws for a value that is no JSON, or too large. */
export function raise(
  { run, held, limits }: Turn,
  raised: readonly Interrupt[],
  keptCallIds: string[],
): void {
  const records = [...new Map(raised.map((it) => [it.id, it])).values()].map((it) => {
    const [value]: unknown[] = JSON.parse(toText([it.value], limits.serverResultBytes) ?? "[null]");
    const given = read(it, "response_schema");
    const schema = isJsonObject(given) ? given : decisionsSchema(value);
    return issued(run, graphInterrupt(it.id ?? "", messageOf(value), value, schema));
  });
  const interruptIds = records.map(({ toolCallId }) => toolCallId);
  held.stage({ records, graph: { routeId: run.routeId, interruptIds, keptCallIds } });
}

export interface Answers {
  /** By LangGraph's id. */
  values: [id: string, value: unknown][];
  isCancelled: boolean;
  isBreakpoint: boolean;
}

/** Ends the graph's stop, which spends its records. Undefined if it has not stopped at an interrupt. */
export function takeAnswers({ held }: Turn): Answers | undefined {
  const records = interruptRecords(held.thread, held.records);
  if (records.length === 0) return undefined;
  held.stage({ graph: null });
  return {
    values: records.flatMap(({ name, result }): Answers["values"] =>
      name === BREAKPOINT || typeof result?.content !== "string" || result.isError
        ? []
        : [[name, JSON.parse(result.content || "null")]],
    ),
    isCancelled: records.some(({ result }) => result?.isError),
    isBreakpoint: records.some(({ name }) => name === BREAKPOINT),
  };
}

/** What `humanInTheLoopMiddleware` asks. */
const review = z.object({
  actionRequests: z.array(z.object({ name: z.string(), description: z.string().optional() })),
  reviewConfigs: z.array(z.object({ actionName: z.string(), allowedDecisions: z.array(z.string()) })),
});

/** For a client that shows no more of an interrupt than this. */
function messageOf(value: unknown): string {
  const actions = review.safeParse(value).data?.actionRequests.map((it) => it.description ?? it.name);
  const texts = [
    value,
    actions?.join("\n\n"),
    ...["message", "question", "description"].map((key) => read(value, key)),
  ];
  return texts.find((it) => typeof it === "string") ?? "The graph is waiting for your input.";
}

/** The middleware gives no schema, and throws on a wrong answer when it is too late to give another. */
function decisionsSchema(value: unknown): JsonObject {
  const configs = review.safeParse(value).data?.reviewConfigs;
  if (!configs) return {};
  const prefixItems = configs.map(({ allowedDecisions }) => ({
    anyOf: allowedDecisions.map(decisionSchema),
  }));
  const decisions = { type: "array", prefixItems, minItems: configs.length, maxItems: configs.length };
  return objectWith({ decisions });
}

function decisionSchema(name: string): JsonObject {
  const [type, message] = [{ const: name }, { type: "string" }];
  if (name === "respond") return objectWith({ type, message });
  if (name !== "edit") return objectWith({ type }, { message });
  return objectWith({
    type,
    editedAction: objectWith({ name: { type: "string" }, args: { type: "object" } }),
  });
}

function objectWith(required: JsonObject, optional: JsonObject = {}): JsonObject {
  return { type: "object", properties: { ...required, ...optional }, required: Object.keys(required) };
}
