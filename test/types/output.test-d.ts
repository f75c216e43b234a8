import { route } from "@b4run/langchain";
import { agent, type Graph, memoryStorage, tool } from "@b4run/sdk";
import { type B4Server, createHandler, createServer } from "@b4run/server";
import { expectTypeOf } from "vitest";
import { z } from "zod";

const model = "openai:m";
const tools = { lookup: tool({ description: "", run: () => "" }) };
const triage = agent({
  model,
  tools: { approve: ["lookup"] },
  output: z.object({ priority: z.enum(["low", "high"]), due: z.coerce.date() }),
});
type Triage = { priority: "low" | "high"; due: string } | undefined;
declare const ownGraph: Graph;
declare const anyPath: string;

const options = {
  storage: memoryStorage(),
  routes: {
    "/triage": { agent: triage, tools },
    "/wrapped": route(triage, tools),
    "/teams/[team]/tags": agent({ model, output: z.array(z.string()) }),
    "/chat": agent({ model }),
    "/graph": route(ownGraph),
  },
};
const b4 = await createServer(options);
const ask = { input: "Hi" };

expectTypeOf((await b4.run("/triage", ask)).output).toEqualTypeOf<Triage>();
expectTypeOf((await b4.run("/wrapped", ask)).output).toEqualTypeOf<Triage>();
expectTypeOf((await createHandler(() => options).run("/triage", ask)).output).toEqualTypeOf<Triage>();
expectTypeOf((await b4.run("/teams/red/tags", ask)).output).toEqualTypeOf<string[] | undefined>();
expectTypeOf((await b4.run("/chat", ask)).output).toEqualTypeOf<undefined>();
expectTypeOf((await b4.run("/graph", ask)).output).toBeUnknown();
expectTypeOf((await b4.run(anyPath, ask)).output).toBeUnknown();
expectTypeOf(b4).toExtend<B4Server>();

// @ts-expect-error -- a JSON Schema has no type, and cannot check a value
agent({ model, output: { type: "object" } });
