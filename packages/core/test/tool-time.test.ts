// Tools that do not end, end late, or are cut off.
import { OUTCOME_UNKNOWN_RESULT } from "@b4run/toolloop/internal";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { calls, decideAll, DONE, finish, serverTool, slow, startApp } from "./app.ts";
import { user } from "./transcripts.ts";

const never = () => new Promise(() => {});
const rest = () => new Promise((resolve) => setImmediate(resolve));

async function startCalls(written, tools, { hangUp, ...options } = {}) {
  const app = await startApp({ tools, ...options });
  app.modelWill(calls(...written), "Done", "Done");
  const run = await app.start([user("q")], { hangUp });
  await rest();
  return { app, run };
}

describe("a tool that never returns", () => {
  test.each([
    ["its timeoutMs", { timeoutMs: 3000 }, {}, 3000],
    ["limits.toolMs", {}, { toolMs: 2000 }, 2000],
    ["its timeoutMs, beyond limits.toolMs", { timeoutMs: 3000 }, { toolMs: 2000 }, 3000],
  ])("is ended after %s, and the turn goes on", async (_name, options, limits, ms) => {
    const stuck = slow();
    const tools = { stuck: serverTool(stuck.run, options), quick: serverTool(() => "seen") };
    const { app, run } = await startCalls(["s:stuck", "q:quick"], tools, { agui: { limits } });
    const { signal } = await stuck.began();
    await vi.advanceTimersByTimeAsync(ms - 1);
    expect(signal.aborted).toBe(false);
    await vi.advanceTimersByTimeAsync(1);
    expect(signal.reason.name).toBe("TimeoutError");
    expect(await finish(run)).toMatchObject({ ending: DONE, text: "Done" });
    expect(app.modelRead().slice(2)).toEqual([
      expect.stringContaining(`timed out after ${ms} ms`),
      "q: seen",
    ]);
  });

  test.each([
    ["inputSchema", { inputSchema: z.object({}).refine(never) }, /^s failed: .*timed out.*did not run/],
    ["outputSchema", { outputSchema: z.string().refine(never) }, /^s failed: .*timed out.*unknown/],
    ["clientOutput", { clientOutput: never }, /^s: secret$/],
  ])("is ended when it is its %s that hangs", async (_name, options, read) => {
    const { app, run } = await startCalls(["s:look"], {
      look: serverTool(() => "secret", { ...options, timeoutMs: 50 }),
    });
    await vi.advanceTimersByTimeAsync(50);
    const { ending, events } = await finish(run);
    expect(ending).toEqual(DONE);
    expect(app.modelRead().at(-1)).toMatch(read);
    expect(JSON.stringify(events)).not.toContain("secret");
  });

  test("does not outlast a cancel in its inputSchema", async () => {
    const [look, client] = [vi.fn(), new AbortController()];
    const tools = { look: serverTool(look, { inputSchema: z.object({}).refine(never) }) };
    const { run } = await startCalls(["s:look", "t:look"], tools, { hangUp: client.signal });
    client.abort();
    await vi.advanceTimersByTimeAsync(1000);
    await rest();
    expect((await finish(run)).ending).toEqual({ kind: "cancelled" });
    expect(look).not.toHaveBeenCalled();
  });
});

test.each(["a cancel", "its timeout"])(
  "a result that comes after %s is read by the model, once",
  async (cause) => {
    const [pay, client] = [slow(), new AbortController()];
    const tools = { pay: serverTool(pay.run, { timeoutMs: 2000, clientOutput: () => "filtered" }) };
    const { app, run } = await startCalls(["p:pay"], tools, { hangUp: client.signal });
    const { setState } = await pay.began();
    if (cause === "a cancel") client.abort();
    await vi.advanceTimersByTimeAsync(2000);
    await finish(run);
    await expect(setState({ paid: true })).rejects.toThrow("after its tool's call had ended");
    pay.end("receipt 77");
    await rest();

    app.modelWill("Done");
    for (const id of ["q2", "q3"]) {
      const { events } = await app.run([user(id)]);
      expect(
        app
          .modelRead()
          .join("\n")
          .match(/receipt 77/g),
      ).toHaveLength(1);
      expect(JSON.stringify([events, await app.view()])).not.toContain("receipt 77");
    }
  },
);

describe("a server that shuts down", () => {
  async function cutOff(written, tools, options) {
    const { app, run } = await startCalls(written, tools, options);
    const drained = app.service.drain(0);
    await vi.advanceTimersByTimeAsync(1);
    await vi.advanceTimersByTimeAsync(1000);
    await Promise.all([finish(run), drained]);
    await app.crash();
    expect((await app.run([user("q")])).text).toBe("Done");
    return app.modelRead().slice(2);
  }
  const onceThen = (first) => vi.fn(() => "again").mockImplementationOnce(first);
  const untilAborted = (_input, { signal }) =>
    new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));

  test.each([
    ["ignores its signal", never],
    ["stops at its signal", untilAborted],
  ])("leaves an idempotent tool that %s to run again, and no other", async (_name, first) => {
    const tools = {
      look: serverTool(onceThen(first), { idempotent: true }),
      pay: serverTool(onceThen(first)),
    };
    expect(await cutOff(["s:look", "p:pay"], tools)).toEqual([
      "s: again",
      `p failed: ${OUTCOME_UNKNOWN_RESULT}`,
    ]);
  });

  test("leaves a call that was waiting its turn to run on the retry", async () => {
    const tools = { pay: serverTool(onceThen(never)) };
    const read = await cutOff(["a:pay", "b:pay"], tools, { agui: { limits: { concurrentTools: 1 } } });
    expect(read).toEqual([`a failed: ${OUTCOME_UNKNOWN_RESULT}`, "b: again"]);
  });
});

test("after a crash, a call that was waiting its turn runs", async () => {
  const tools = { pay: serverTool(vi.fn(() => "paid").mockImplementationOnce(never)) };
  const { app } = await startCalls(["a:pay", "b:pay"], tools, { agui: { limits: { concurrentTools: 1 } } });
  await app.crash();
  await app.run([user("q")]);
  expect(app.modelRead().slice(2)).toEqual([`a failed: ${OUTCOME_UNKNOWN_RESULT}`, "b: paid"]);
});

describe("an approval with edited arguments", () => {
  async function approveWith(editedArgs) {
    const pay = vi.fn(({ usd }) => ({ paid: usd }));
    const tools = { pay: serverTool(pay, { inputSchema: z.object({ usd: z.number().max(1000) }) }) };
    const { app, run } = await startCalls(['p:pay:{"usd":500}'], tools, { approve: ["pay"] });
    await app.run([], decideAll(await finish(run), { approved: true, editedArgs }));
    return { app, pay };
  }

  test("runs the tool with them, and the model is told", async () => {
    const { app, pay } = await approveWith({ usd: 50 });
    expect(pay.mock.calls.map(([input]) => input)).toEqual([{ usd: 50 }]);
    expect(app.modelRead().at(-1)).toMatch(/\{"usd":50\}.*\{"paid":50\}$/s);
    expect(await app.transcript()).toContain('p: {"paid":50}');
  });

  test.each([{ usd: 5000 }, { usd: "50" }, {}])(
    "runs nothing if they are %j, which its schema refuses",
    async (edited) => {
      const { app, pay } = await approveWith(edited);
      expect(pay).not.toHaveBeenCalled();
      expect(app.modelRead().at(-1)).toMatch(/^p failed: .*do not match the tool's schema.*#\/usd/s);
    },
  );
});
