import type { TestContext } from "node:test";
import { loadApp } from "@b4run/cli/testing";
import { scriptedModel, type ScriptStep, TestClient, testClock } from "@b4run/testing";
import type { User } from "../src/users.ts";

export const ann: User = { id: "ann", tenant: "acme", role: "agent" };
export const bob: User = { id: "bob", tenant: "acme", role: "agent" };
export const meg: User = { id: "meg", tenant: "acme", role: "manager" };
export const gus: User = { id: "gus", tenant: "globex", role: "manager" };

/** The app on empty storage. With no steps, it keeps its own demo model. */
export async function start(t: TestContext, ...steps: ScriptStep[]) {
  const model = scriptedModel(...steps);
  const clock = testClock();
  const b4 = await loadApp({ storage: clock.storage, ...(steps.length > 0 && { model }) });
  t.after(() => b4.close());
  return { b4, model, clock, chatAs: (principal: User) => new TestClient(b4, { principal }) };
}
