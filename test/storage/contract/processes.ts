import { fork } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { call, info, type NewRecipe, open } from "../targets.ts";
import {
  callsBy,
  counter,
  HOUR,
  modelCall,
  RESULT,
  startIdle,
  startRun,
  stillOutstanding,
  wakeUp,
} from "./fixtures.ts";

const IDS = Array.from({ length: 40 }, (_, index) => `id ${index}`);

/** A replica opens its storage on its first request, so several can be made to boot at one instant. */
export async function startReplica(recipe) {
  const child = fork(new URL("replica.mjs", import.meta.url), [JSON.stringify(recipe)], { execArgv: [] });
  const exited = once(child, "exit");
  const crash = async () => {
    child.kill("SIGKILL");
    await exited;
  };
  onTestFinished(crash);
  await once(child, "message");
  return {
    crash,
    ask: async (...request) => {
      child.send(request);
      const [{ value, error }] = await once(child, "message");
      if (error) throw new Error(error);
      return value;
    },
  };
}

/** What a storage must do when processes share it. */
export function processContract(newRecipe: NewRecipe) {
  async function cluster(size) {
    const recipe = await newRecipe();
    const replicas = await Promise.all(Array.from({ length: size }, () => startReplica(recipe)));
    return { recipe, replicas };
  }

  test("processes boot together on an empty database, and see the same data", async () => {
    const { replicas } = await cluster(6);
    const issued = await Promise.all(replicas.map(({ ask }) => ask("calls", "issue", call("a"))));
    expect(issued.filter(Boolean)).toHaveLength(1);
  });

  test("of answers from several processes, one wins and is the one stored", async () => {
    const { recipe, replicas } = await cluster(3);
    const { calls } = await open(recipe);
    for (const id of IDS) {
      await calls.issue(call(id));
      const outcomes = await Promise.all(
        replicas.map(({ ask }, index) =>
          ask("calls", "answer", "t", id, { messageId: "m", content: `${index}` }),
        ),
      );
      expect(outcomes.filter((outcome) => outcome !== "already_answered")).toEqual(["answered"]);
      expect((await calls.get("t", id)).result.content).toBe(`${outcomes.indexOf("answered")}`);
    }
  });

  test("processes that share a quota take exactly its limit, and fold each call once", async () => {
    const { recipe, replicas } = await cluster(2);
    const stores = await open(recipe);
    const both = ["user", "org"].map((key) => ({ ...counter(key), limit: 9 }));
    const everyReplica = (...request) => Promise.all(replicas.map(({ ask }) => ask(...request)));
    const outcomes = [];
    for (let round = 0; round < 10; round++) {
      await stores.usage.record([modelCall(), modelCall()]);
      await everyReplica("usage", "fold", 5);
      outcomes.push(...(await everyReplica("quotas", "take", both)));
    }
    expect(outcomes.filter(({ length }) => length === 0)).toHaveLength(9);
    expect([await stores.quotas.read(both), await callsBy(stores, ["model"])]).toEqual([
      [9, 9],
      { small: 20 },
    ]);
  });

  test("of one process's answer and another's void, one wins", async () => {
    const { recipe, replicas } = await cluster(2);
    const { calls } = await open(recipe);
    const result = { messageId: "m", content: "Paris" };
    for (const id of IDS) {
      await calls.issue(call(id));
      const [outcome, voided] = await Promise.all([
        replicas[0].ask("calls", "answer", "t", id, result),
        replicas[1].ask("calls", "voidOutstanding", "t", [id]),
      ]);
      const winner = voided.includes(id) ? { status: "voided" } : { status: "answered", result };
      expect(outcome).toBe(winner.status);
      expect(await calls.get("t", id)).toEqual({ ...call(id), ...winner });
    }
  });

  test("of one process's releasing commit and another's answer, one sees the other", async () => {
    const { recipe, replicas } = await cluster(2);
    const stores = await open(recipe);
    const [holding, answering] = replicas;
    for (const id of IDS) {
      const lease = await startRun(stores);
      await stores.calls.issue(call(id));
      const [outcome, holder] = await Promise.all([
        holding.ask("threads", "commit", lease, { records: [stillOutstanding(id)], release: true }),
        answering.ask("calls", "answer", "t", id, RESULT).then(() => stores.leases.find("t")),
      ]);
      expect(outcome).toBe(holder ? "record_changed" : "committed");
      expect(await stores.calls.get("t", id)).toMatchObject({ status: "answered", result: RESULT });
      await stores.leases.release(lease);
    }
  });

  test("a process's release, which arms a timeout, never hides another's answer", async () => {
    const { recipe, replicas } = await cluster(2);
    const stores = await open(recipe);
    const [holding, answering] = replicas;
    for (const id of IDS) {
      const lease = await startRun(stores);
      await stores.calls.issue(call(id));
      const release = {
        records: [stillOutstanding(id)],
        wakeUps: { put: [wakeUp(id, HOUR)] },
        release: true,
      };
      const [, outcome] = await Promise.all([
        holding.ask("threads", "commit", lease, release),
        answering.ask("records", "answer", "t", id, RESULT, { rearm: [{ key: id, dueAt: 1 }] }),
      ]);
      expect([outcome, (await stores.wakeUps.get("t", id)).dueAt]).toEqual(["answered", 1]);
      await stores.leases.release(lease);
    }
  });

  test("processes that claim together get each wake-up once, and a killed one's come again", async () => {
    const { recipe, replicas } = await cluster(3);
    const stores = await open(recipe);
    const keys = Array.from({ length: 300 }, (_, index) => `${index}`);
    await startIdle(
      stores,
      "t",
      keys.map((key) => wakeUp(key, 1)),
    );
    await Promise.all(replicas.map(({ ask }) => ask("wakeUps", "nextDue")));

    const claimed = [];
    await Promise.all(
      replicas.map(async ({ ask, crash }) => {
        for (let batch; (batch = await ask("wakeUps", "claim", 1, { limit: 4, holdMs: 10 })).length > 0;)
          claimed.push(...batch.map(({ key }) => key));
        await crash();
      }),
    );
    expect(claimed.toSorted((a, b) => a - b)).toEqual(keys);
    const again = await stores.wakeUps.claim(11, { limit: 999, holdMs: 10 });
    expect(again.map(({ attempts }) => attempts)).toEqual(keys.map(() => 2));
  });

  test("one process gets a thread's lease, and only that one can write", async () => {
    const { replicas } = await cluster(3);
    for (const threadId of IDS) {
      const all = (store, method, argument) =>
        Promise.all(
          replicas.map(({ ask }, index) => ask(store, method, { threadId, token: `${index}` }, argument)),
        );
      const granted = await all("leases", "acquire", 3_600_000);
      expect(granted.filter(Boolean)).toHaveLength(1);
      const outcomes = granted.map((isHolder) => (isHolder ? "committed" : "lease_lost"));
      expect(await all("threads", "commit", { info: info(threadId) })).toEqual(outcomes);
      expect(await all("threads", "commit", { entry: { sequence: 0, body: "{}" } })).toEqual(outcomes);
    }
  });

  test("a killed holder's writes are kept, and its thread comes free", async () => {
    const { recipe, replicas } = await cluster(1);
    const [{ ask, crash }] = replicas;
    const lease = { threadId: "t", token: "killed" };
    await ask("leases", "acquire", lease, 3_600_000);
    await ask("threads", "commit", lease, { info: info("t"), entry: { sequence: 0, body: "{}" } });
    await ask("calls", "issue", call("a"));
    await ask("leases", "renew", lease, 200);
    await crash();

    const { leases, threads, calls } = await open(recipe);
    await expect.poll(() => leases.acquire({ ...lease, token: "next" }, 1000)).toBe(true);
    expect((await threads.read("t")).entries).toEqual(["{}"]);
    expect(await calls.listOutstanding("t")).toHaveLength(1);
  });
}
