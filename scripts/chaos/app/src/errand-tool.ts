import { setTimeout as sleep } from "node:timers/promises";
import { type Tool, tool, type ToolContext, ToolError } from "@b4run/sdk";
import { z } from "zod";
import { type Act, type ActKind, BANK_WAIT_MS, resultOf, SHORT_WAIT_MS, stagesOf } from "./acts.ts";
import { note } from "./journal.ts";

type Errand = Tool<{ key: string }, string>;

const PERFORM: Record<ActKind, (act: Act, context: ToolContext) => Promise<unknown>> = {
  step: (act, { step }) => step(act.name, () => work(act)),
  idempotent: (act, { step }) => step(act.name, () => work(act), { idempotent: true }),
  ask: ({ name, key }, { ask }) => ask(name, { message: key, schema: z.string() }),
  page: ({ name, key }, { callClient }) => callClient(name, { tool: "sign", input: { key } }),
  hook: (act, context) => waitForBank(act, context, BANK_WAIT_MS),
  early: (act, context) => waitForBank(act, context, BANK_WAIT_MS),
  timeout: (act, context) => waitForBank(act, context, SHORT_WAIT_MS),
  sleep: ({ name }, context) => context.sleep(name, SHORT_WAIT_MS).then(() => "woke"),
};

/** A durable tool that does what its key says, and keeps a journal. */
export function errandTool(approval?: Errand["approval"]): Errand {
  return tool({
    description: "Runs an errand",
    inputSchema: z.object({ key: z.string() }),
    durable: true,
    approval,
    async run({ key }, context) {
      note("entered", key, `as ${context.principal?.id}, approved by ${context.approver?.id ?? "nobody"}`);
      const values: string[] = [];
      for (const stage of stagesOf(key))
        values.push(...(await Promise.all(stage.map((act) => perform(act, context)))));
      return resultOf(key, values);
    },
  });
}

async function perform(act: Act, context: ToolContext): Promise<string> {
  note("began", act.key);
  const value = String(await PERFORM[act.kind](act, context));
  note("saw", act.key, value);
  return value;
}

/** Its value is new each time, so a second run cannot pass for the first. */
async function work({ key }: Act): Promise<string> {
  const value = crypto.randomUUID();
  note("ran", key, value);
  await sleep(20);
  return value;
}

async function waitForBank(act: Act, { waitFor }: ToolContext, timeoutMs: number): Promise<unknown> {
  const start = async ({ token }: { token: string }): Promise<void> => {
    note("ran", act.key);
    const body = JSON.stringify({ ...act, token });
    await fetch(`${process.env.CHAOS_BANK_URL}`, { method: "POST", body });
  };
  try {
    return await waitFor(act.name, { start, timeoutMs });
  } catch (error) {
    if (error instanceof ToolError && error.code === "timeout") return "timeout";
    throw error;
  }
}
