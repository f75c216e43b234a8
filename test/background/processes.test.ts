import { expect, test } from "vitest";
import { post, user } from "../support/agui.ts";
import { TestApp } from "../support/app.ts";
import { OpenAiStandIn } from "../support/openai-stand-in.ts";
import { emptyDatabase } from "../support/postgres.ts";
import { agentFile, configFile, toolFile } from "../support/sources.ts";

const FILES = {
  "b4.config.ts": configFile({
    server: { leaseMs: 1000, followWaitsMs: 0, agui: { onDisconnect: "continue" } },
  }),
  "src/auth.ts": `export default () => ({ id: "ada", via: "request" });
export const restore = ({ id }) => ({ id, via: "restore" });`,
  "src/app/chat/index.ts": agentFile(),
  "src/tools/whoami.ts": toolFile(
    "run: (_, { principal, props, runId }) => [principal.via, props.plan, runId].join()",
  ),
  "src/tools/bank.ts": toolFile(
    `durable: true, run: (_, { waitFor }) => waitFor("bank", { start: ({ url }) => console.log("Call back " + url) })`,
  ),
};
const INPUT = { threadId: "t", runId: "r1", messages: [user("Hi")], forwardedProps: { plan: "gold" } };

async function threadOn({ url }) {
  const { status, values } = await (await fetch(`${url}/threads/t`)).json();
  return { status, last: values.messages.at(-1).content, length: values.messages.length };
}

test("on Postgres, a replica finishes the turn of one that got kill -9, once and as the same run", async () => {
  await using model = await new OpenAiStandIn().start();
  await using app = new TestApp(FILES, { ...model.env, B4_DATABASE_URL: await emptyDatabase() });
  const [doomed, other] = await Promise.all([app.serve(), app.serve()]);
  model.script({ text: "Let me", hold: new Promise(() => {}) }, { calls: [{ name: "whoami" }] });

  const running = post(`${doomed.url}/agui/chat`, INPUT).catch(() => {});
  await expect.poll(() => model.requests).toHaveLength(1);
  await doomed.crash();
  await running;

  await expect.poll(() => threadOn(other)).toEqual({ status: "idle", last: "Done.", length: 4 });
  expect(model.requests).toHaveLength(3);
  expect(model.lastHistory).toEqual(["user: Hi", "assistant: whoami({})", "tool: restore,gold,r1"]);
});

test("on SQLite, a turn that a webhook woke survives kill -9, and its URL is the loopback one", async () => {
  await using model = await new OpenAiStandIn().start();
  await using app = new TestApp(FILES, model.env);
  const doomed = await app.serve();
  model.script({ calls: [{ name: "bank" }] }, { hold: new Promise(() => {}) });
  await post(`${doomed.url}/agui/chat`, INPUT);

  const [, url] = await doomed.waitFor(/Call back (\S+)\n/);
  expect(url.startsWith(`${doomed.url}/waits/`)).toBe(true);
  await fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: '{"paid":true}',
  });
  await expect.poll(() => model.requests).toHaveLength(2);
  await doomed.crash();

  const next = await app.serve();
  await expect.poll(() => threadOn(next)).toEqual({ status: "idle", last: "Done.", length: 4 });
  expect(model.lastHistory.at(-1)).toBe('tool: {"paid":true}');
});
