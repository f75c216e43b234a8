import { tool } from "@b4run/sdk";
import { Webhook } from "standardwebhooks";
import { expect, test } from "vitest";
import { echo, FAILURE, newThread, queueApp, receiver } from "./queue-app.ts";
import { lines, refusal, say } from "./support.ts";

const secret = `whsec_${Buffer.from("a secret for these tests only").toString("base64")}`;
const DAY = 86_400_000;

async function appFor({ origin }, options = {}) {
  const app = await queueApp({ server: { webhooks: { allow: [`${origin}/hooks`], secret } }, ...options });
  const send = async (threadId, rest = {}) => {
    const body = say("Hi", { webhook: `${origin}/hooks/done?key=mine`, ifNotExists: "create", ...rest });
    const run = await app.client.runs.create(threadId, "chat", body);
    await app.clock.settle();
    return run;
  };
  return { ...app, send };
}

test("a webhook is signed, and carries the run with the public view of its thread", async () => {
  const hooks = await receiver();
  const lookup = tool({
    description: "Looks up",
    run: () => "Ada, card 4111-2222",
    clientOutput: () => "Ada",
  });
  const { model, send } = await appFor(hooks, { tools: { lookup } });
  model.script({ calls: [{ name: "lookup" }] }, "It is Ada.");
  const { run_id } = await send("t", { metadata: { job: 7 }, context: { token: "a-prop" } });

  expect(hooks.got).toHaveLength(1);
  const [{ path, headers, body }] = hooks.got;
  const { values, ...run } = new Webhook(secret).verify(body, headers);
  expect(path).toBe("/hooks/done?key=mine");
  expect(run).toMatchObject({ run_id, thread_id: "t", status: "success", metadata: { job: 7 } });
  expect(lines(values)).toEqual(["human: Hi", "ai: lookup()", "tool: Ada", "ai: It is Ada."]);
  expect(body).not.toMatch(/4111-2222|a-prop/);
});

test("a run that fails, is cancelled before it begins, or is waited for has its webhook too", async () => {
  const hooks = await receiver();
  const { client, model, clock, send } = await appFor(hooks);
  model.script(FAILURE, echo);
  await send("failed");
  await client.runs.cancel("cancelled", (await send("cancelled", { afterSeconds: 60 })).run_id);
  await clock.settle();
  await client.runs.wait(null, "chat", say("Hi", { webhook: `${hooks.origin}/hooks` }));
  await clock.settle();
  expect(hooks.got.map(({ body }) => JSON.parse(body).status)).toEqual(["error", "interrupted", "success"]);
});

test("an address that is not allowed is refused, and nothing is stored or sent", async () => {
  const [hooks, other] = [await receiver(), await receiver()];
  const { client, clock } = await appFor(hooks);
  const id = await newThread(client);
  const { host } = new URL(hooks.origin);
  const paths = [
    "/",
    "/hooksmith",
    "/hooks/../admin",
    "/hooks/%2e%2e/admin",
    "/hooks/..%2fadmin",
    "/hooks/..;/admin",
    "/admin?/hooks/",
    `/hooks/${"a".repeat(3000)}`,
  ];
  for (const webhook of [
    ...paths.map((path) => hooks.origin + path),
    `${other.origin}/hooks`,
    `https://${host}/hooks`,
    `http://user:password@${host}/hooks`,
    `http://${host}@${new URL(other.origin).host}/hooks`,
    `blob:${hooks.origin}/hooks`,
    "/hooks",
  ]) {
    const refused = await refusal(client.runs.create(id, "chat", say("Hi", { webhook })));
    expect({ webhook, ...refused }).toMatchObject({ webhook, status: 422, code: "webhook_not_allowed" });
  }
  await clock.settle();
  expect([await client.runs.list(id), hooks.got, other.got]).toEqual([[], [], []]);
});

test("a redirect is not followed", async () => {
  const other = await receiver();
  const hooks = await receiver([307, { location: `${other.origin}/hooks` }]);
  const { model, clock, send } = await appFor(hooks);
  model.script(echo);
  await send("t");
  await clock.advance(DAY);
  expect([hooks.got.length, other.got.length]).toEqual([2, 0]);
});

test("a webhook that is not taken is sent again, unchanged and ever later, also after a restart", async () => {
  const hooks = await receiver(...Array.from({ length: 12 }, () => [503]));
  const { b4, client, model, clock, replica, logged, send } = await appFor(hooks);
  model.script(echo, echo);
  await send("t");
  await client.runs.wait("t", "chat", say("More"));
  await clock.advance(600_000);
  // After 0, 1, 3, 7 … 511 seconds.
  expect(hooks.got).toHaveLength(10);
  await b4.close();

  await replica();
  await clock.advance(DAY);
  expect(hooks.got).toHaveLength(13);
  expect(new Set(hooks.got.map(({ headers, body }) => headers["webhook-id"] + body)).size).toBe(1);
  expect(JSON.stringify(logged)).not.toContain("key=mine");
});

test.each([
  ["after about a day", 500, 36],
  ["at once if the receiver is gone", 410, 1],
])("a webhook is given up %s, and its temporary thread outlasts it", async (_when, status, attempts) => {
  const hooks = await receiver(...Array.from({ length: 99 }, () => [status]));
  const { client, model, clock, logged, send } = await appFor(hooks);
  model.script(echo);
  const { thread_id } = await send(null);
  await clock.advance(2 * DAY);
  expect(hooks.got).toHaveLength(attempts);
  expect(logged.at(-1)).toMatchObject({ message: "Gave up on a webhook", status });
  expect(await refusal(client.threads.get(thread_id))).toMatchObject({ status: 404 });
});

test("an address that a deploy takes off the list gets nothing more", async () => {
  const hooks = await receiver();
  const { b4, model, clock, replica, send } = await appFor(hooks);
  model.script(echo);
  await send("t", { afterSeconds: 60 });
  await b4.close();
  await replica({ server: {} });
  await clock.advance(DAY);
  expect([model.requests.length, hooks.got.length]).toEqual([1, 0]);
});
