// What the tenfold study varies. Each operation checks its answer, so a refusal cannot pass for a saving.
import { z } from "zod";
import {
  chat,
  checkText,
  inputOf,
  newThread,
  open,
  type Outcome,
  read,
  result,
  roundTrip,
  user,
} from "../lib/client.ts";
import { measure } from "../lib/measure.ts";
import type { Server } from "../lib/processes.ts";
import { storedThreads } from "./stored.ts";

export interface Workload {
  /** Says what one operation is. N is the size. */
  label: string;
  usual: number;
  /** How many times the CPU and the bytes an operation has reason to take at ten times the size. */
  work: { cpu: 1 | 10; bytes: 1 | 10 };
  /** Sets up what is not measured, and resolves to the operation. */
  prepare(server: Server, size: number): Promise<() => Promise<void>>;
}

const LINEAR = { cpu: 10, bytes: 10 } as const;
const PAGE = 50;
const times = <Item>(length: number, make: (index: number) => Item): Item[] =>
  Array.from({ length }, (_, index) => make(index));

/** Posts only what is new on one thread. */
function newSender(server: Server): (input: object) => Promise<Outcome> {
  const thread = newThread();
  return async (input) =>
    read(await open(server, JSON.stringify({ ...inputOf(thread), ...input })), newThread());
}

function checkCount(what: string, found: number, wanted: number): void {
  if (found !== wanted) throw new Error(`Expected ${wanted} ${what}, and got ${found}.`);
}

function checkToolsRan(outcome: Outcome, calls: number): void {
  checkText({ ...outcome, calls: [] }, 20);
  checkCount("results", outcome.events.filter(({ content }) => content === "done").length, calls);
}

async function listThreads({ url }: Server): Promise<void> {
  const listed = await fetch(new URL(`/copilotkit/threads?limit=${PAGE}`, url));
  const { threads } = z.object({ threads: z.array(z.unknown()) }).parse(await listed.json());
  checkCount("threads", threads.length, PAGE);
}

/** Threads come first, because the others make some. */
export const WORKLOADS: Workload[] = [
  {
    label: "Threads: a round trip and a page of the list, beside N",
    usual: 200,
    work: { cpu: 1, bytes: 1 },
    async prepare(server, size) {
      const count = size - storedThreads(server);
      await measure(server, { count, seconds: 120, clients: 16 }, roundTrip);
      // Or the first size alone would pay for compiling the code.
      await measure(server, { count: 300, seconds: 5 }, listThreads);
      return () => roundTrip(server).then(() => listThreads(server));
    },
  },
  {
    label: "Turns: one more, after N",
    usual: 100,
    work: { cpu: 10, bytes: 1 },
    async prepare(server, size) {
      const thread = newThread();
      for (let turn = 0; turn < size; turn++) await chat(server, thread);
      return () => chat(server, thread);
    },
  },
  {
    label: "Tools: a round trip that defines N",
    usual: 12,
    work: LINEAR,
    prepare: async (server, size) => async () => {
      const send = newSender(server);
      const tools = times(size, (index) => ({
        name: `tool_${index}`,
        description: "One of the page's tools.",
        parameters: {
          type: "object",
          properties: { times: { type: "number" }, [`option_${index}`]: { type: "string" } },
        },
      }));
      const { calls } = await send({ tools, messages: [user("call=client_tool_0")] });
      checkCount("calls", calls.length, 1);
      checkText(await send({ tools, messages: calls.map(({ id }) => result(id)) }), 20);
    },
  },
  {
    label: "Parallel calls: a step of N, on the server",
    usual: 50,
    work: LINEAR,
    prepare: async (server, size) => async () =>
      checkToolsRan(await newSender(server)({ messages: [user(`call=plain calls=${size}`)] }), size),
  },
  {
    label: "Parallel calls: a step of N, in the browser",
    usual: 50,
    work: LINEAR,
    prepare: async (server, size) => async () => {
      const send = newSender(server);
      const tools = [{ name: "ask" }];
      const { calls } = await send({ tools, messages: [user(`call=client_ask calls=${size}`)] });
      checkCount("calls", calls.length, size);
      checkText(await send({ tools, messages: calls.map(({ id }) => result(id)) }), 20);
    },
  },
  {
    label: "Approvals: a step of N, decided together",
    usual: 50,
    work: LINEAR,
    prepare: async (server, size) => async () => {
      const send = newSender(server);
      const { events } = await send({ messages: [user(`call=guarded calls=${size}`)] });
      const resume = (events.at(-1)?.outcome?.interrupts ?? []).map(({ id }) => ({
        interruptId: id,
        status: "resolved",
        payload: { approved: true },
      }));
      checkToolsRan(await send({ resume }), size);
    },
  },
  {
    label: "State: a turn that changes one of N keys",
    usual: 500,
    work: { cpu: 10, bytes: 1 },
    async prepare(server, size) {
      const send = newSender(server);
      const state = Object.fromEntries(times(size, (index) => [`key_${index}`, `value ${index}`]));
      checkText(await send({ state, messages: [user("Hi")] }), 20);
      return async () => checkToolsRan(await send({ messages: [user("call=count")] }), 1);
    },
  },
  {
    label: "State: a call that sets it N times",
    usual: 100,
    work: LINEAR,
    prepare: async (server, size) => async () =>
      checkToolsRan(await newSender(server)({ messages: [user(`call=count times=${size}`)] }), 1),
  },
];
