import assert from "node:assert/strict";
import type { ClientToolCallStore, ToolCallResult } from "@b4run/sdk";
import { LIFECYCLE_CHECKS, RACE_CHECKS, RETENTION_CHECKS } from "./checks.ts";
import { AWKWARD, call, type Checks, idsOf, issueAll, result, THREAD } from "./fixtures.ts";

export interface ContractCase {
  name: string;
  /** Rejects, with an error from `node:assert`, if the store breaks the contract. */
  run: () => Promise<void>;
}

type ClosableStore = ClientToolCallStore & { close?(): unknown };

/** Makes an empty store, once for each case. If the store has `close`, the case ends by calling it. */
export type CallStoreFactory = () => ClosableStore | Promise<ClosableStore>;

/**
 * What b4 relies on in a `ClientToolCallStore`, as cases for any test runner.
 *
 * @example
 * for (const { name, run } of clientToolCallStoreContract(createMyStore)) test(name, run);
 */
export function clientToolCallStoreContract(createStore: CallStoreFactory): ContractCase[] {
  const checks = { ...LIFECYCLE_CHECKS, ...RACE_CHECKS, ...RETENTION_CHECKS, ...FIDELITY_CHECKS };
  return Object.entries(checks).map(([name, check]) => ({
    name,
    async run() {
      const store = await createStore();
      try {
        await check(store);
      } finally {
        await store.close?.();
      }
    },
  }));
}

const FIDELITY_CHECKS: Checks = {
  async "ids that differ in any way name different records"(store) {
    await issueAll(store, AWKWARD);
    assert.deepEqual(idsOf(await store.listForThread(THREAD)), AWKWARD);
    assert.deepEqual((await store.voidOutstanding(THREAD, AWKWARD)).toSorted(), AWKWARD.toSorted());

    for (const threadId of AWKWARD) assert.equal(await store.issue(call("a", { threadId })), true);
    for (const threadId of AWKWARD) {
      assert.deepEqual(await store.listForThread(threadId), [
        { ...call("a", { threadId }), status: "outstanding" },
      ]);
    }
  },

  async "any text comes back as it went in"(store) {
    for (const [index, text] of [...AWKWARD, "", "é".repeat(100_000)].entries()) {
      const failure = { executed: false, reason: text, rawArguments: text } as const;
      const issued = call(`call ${index}`, { name: text, runId: text, routeId: text, failure });
      const answer = { messageId: text, content: text, isError: true, error: text };
      await store.issue(issued);
      await store.answer(THREAD, issued.toolCallId, answer);
      assert.deepEqual(await store.get(THREAD, issued.toolCallId), {
        ...issued,
        status: "answered",
        result: answer,
      });
    }
  },

  async "any JSON in a result's parts comes back as it went in"(store) {
    const metadata: unknown = JSON.parse('{"lc":1,"__proto__":{"lc":2},"\\u0000":[null,0.1,1e21,"\\ud800"]}');
    const part = { type: "text", text: "Paris", metadata } as const;
    await store.issue(call("a"));
    await store.answer(THREAD, "a", result([part]));
    assert.deepEqual((await store.get(THREAD, "a"))?.result, result([part]));
  },

  async "changing an object that went in or came out does not change the record"(store) {
    const issued = call("a");
    const answer: ToolCallResult = result("Paris");
    await store.issue(issued);
    await store.answer(THREAD, "a", answer);
    issued.name = answer.content = "changed";
    for (const record of [await store.get(THREAD, "a"), ...(await store.listForThread(THREAD))]) {
      if (record?.result) record.result.content = "changed";
    }
    assert.deepEqual(await store.get(THREAD, "a"), {
      ...call("a"),
      status: "answered",
      result: result("Paris"),
    });
  },
};
