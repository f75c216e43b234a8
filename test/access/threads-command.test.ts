import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { useApp } from "../agui/harness.ts";
import { result } from "../support/agui.ts";
import { TestApp } from "../support/app.ts";
import { agentFile, configFile, toolFile } from "../support/sources.ts";
import { decide, HEADER_AUTH, interruptsOf, journalTool, NOTHING_STORED, Visitor } from "./support.ts";

const config = (clientToolTtlMs) =>
  `console.log("Loading");\n${configFile({ server: { agui: { clientTools: ["/chat"], clientToolTtlMs } } })}`;

const b4 = useApp({
  "b4.config.ts": config(600_000),
  "src/auth.ts": HEADER_AUTH,
  "src/app/chat/index.ts": agentFile({ tools: { approve: ["refund"] } }),
  "src/tools/refund.ts": journalTool("refunded"),
  "src/tools/ship.ts": toolFile(`durable: true, async run(_, { step, ask, callClient, waitFor, sleep }) {
    await step("label", () => "PRIVATE");
    await Promise.all([
      waitFor("courier", { start: ({ token }) => fs.writeFileSync("token.txt", token) }),
      sleep("packing", 3_600_000),
      ask("speed", { message: "How fast?", schema: z.string() }),
      callClient("address", { tool: "ask", input: {} }),
    ]);
  }`),
  "src/tools/lookup.ts": toolFile('run: () => "the full result", clientOutput: () => "filtered"'),
});

const threads = (...args) => b4.app.run(["threads", ...args], { OPENAI_API_KEY: "", OPENAI_BASE_URL: "" });
const json = async (...args) => JSON.parse((await threads(...args, "--json")).stdout);

test("a developer sees why a thread waits, and what became of each call", async () => {
  const ada = new Visitor(b4, "ada");
  const called = ["refund", "client_ask", "lookup"].map((name) => ({ id: name, name }));
  b4.model.script({ calls: [...called, { id: "cut", name: "lookup", args: '{"id": "c-' }] });
  const [interrupt] = interruptsOf(await ada.say("Refund me"));
  const before = await ada.stored();
  const { expiresAt } = before.records.find(({ kind }) => kind === "client");

  const { code, stdout } = await threads("show", ada.threadId);
  expect(code).toBe(0);
  expect(stdout.split("\n").map((line) => line.trim())).toEqual(
    expect.arrayContaining([
      "Owner      ada",
      "Status     waiting",
      "Waits for  approval of refund",
      "Waits for  client tool ask",
      "user: Refund me",
      "tool: filtered",
      "Step 1 on /chat: failed",
      `interrupt: ${interrupt.id}`,
      `expires: ${new Date(expiresAt).toISOString()}`,
      "executed: false",
      'raw arguments: {"id": "c-',
    ]),
  );
  expect(await ada.stored()).toEqual(before);

  await ada.post({ resume: [decide(interrupt, "deny")], messages: [result("client_ask", "yes")] });
  const shown = await json("show", ada.threadId);
  expect(shown).toMatchObject({ status: "idle", waitsFor: [], steps: [{ status: "failed" }] });
  expect(shown.steps[0].calls).toMatchObject([
    { name: "refund", state: "denied", decision: "deny" },
    { name: "ask", state: "answered", expiresAt },
    { name: "lookup", state: "answered" },
    { state: "failed", executed: false, reason: "malformed", rawArguments: '{"id": "c-' },
  ]);
  expect(JSON.stringify(shown) + stdout).not.toContain("the full result");
});

test("each wait of a durable tool and each queued run is shown, with no token or step value", async () => {
  const dan = new Visitor(b4, "dan");
  b4.model.script({ calls: [{ name: "ship" }] });
  await dan.say("Ship it");
  const queued = await fetch(new URL(`/threads/${dan.threadId}/runs`, b4.url("chat")), {
    method: "POST",
    headers: { "x-user": "dan", "content-type": "application/json" },
    body: JSON.stringify({
      assistant_id: "/chat",
      input: { messages: [{ role: "user", content: "Later" }] },
      after_seconds: 3600,
      multitask_strategy: "enqueue",
    }),
  });
  const run = await queued.json();

  const [{ stdout }, shown] = await Promise.all([threads("show", dan.threadId), json("show", dan.threadId)]);
  expect(
    stdout
      .match(/(?<=^Waits for +)\S.*/gm)
      .map((line) => line.replace(/ \S+Z$/, ""))
      .toSorted(),
  ).toEqual([
    "client tool ask in ship, until",
    'question speed in ship, "How fast?"',
    `queued run, ${run.run_id}, not before`,
    "timer packing in ship, due",
    "webhook courier in ship, until",
  ]);
  expect(stdout).toContain("passed: label\n");
  expect(shown).toMatchObject({ status: "waiting", queuedRuns: [{ runId: run.run_id }] });
  for (const secret of ["PRIVATE", readFileSync(join(b4.app.dir, "token.txt"), "utf8")])
    expect(stdout + JSON.stringify(shown)).not.toContain(secret);
});

test("the list has the latest thread first, and says when there are more", async () => {
  const [first, second] = [new Visitor(b4, "bob"), new Visitor(b4, "bob")];
  await first.say("Hi");
  await second.raise(["refund"]);
  await new Visitor(b4, "carol").say("Hi");

  expect(await json("list", "--owner", "bob")).toMatchObject([
    { id: second.threadId, routeId: "/chat", status: "waiting", waitsFor: [{ name: "refund" }] },
    { id: first.threadId, status: "idle", waitsFor: [] },
  ]);
  const { stdout, output } = await threads("list", "--limit", "2");
  expect(stdout).toMatch(/^THREAD .*\n.* carol .* idle .*\n.* bob .* waiting +approval of refund\n$/);
  expect(output).toContain("Raise --limit");
});

test("what users and models wrote cannot steer the terminal, and JSON keeps it whole", async () => {
  const nasty = "\u001b[2J\u009b1m\u202e\r\nStatus     forged";
  const eve = new Visitor(b4, "eve", `id${nasty}`);
  b4.model.script({ calls: [{ name: "lookup", args: nasty }] }, { text: nasty });
  await eve.say(nasty);

  const commands = [["list"], ["show", eve.threadId], ["show", eve.threadId, "--json"]];
  const outputs = await Promise.all(commands.map(async (args) => (await threads(...args)).stdout));
  for (const stdout of outputs) {
    expect(stdout).toContain("forged");
    expect(stdout).not.toMatch(/[^\P{Cc}\n]|\p{Bidi_Control}|^Status +forged/mu);
  }
  expect(JSON.parse(outputs[2]).steps[0].calls[0].rawArguments).toBe(nasty);
});

test("a thread is deleted with its records, but not from under its run", async () => {
  const ada = new Visitor(b4, "ada");
  await ada.raise(["client_ask"]);
  const { promise: hold, resolve: release } = Promise.withResolvers();
  b4.model.script({ text: "Well", hold });
  const running = ada.say("Never mind");
  await expect.poll(() => b4.model.requests).toHaveLength(1);

  const [refused, shown] = await Promise.all([threads("delete", ada.threadId), json("show", ada.threadId)]);
  release();
  expect(refused).toMatchObject({ code: 1, output: expect.stringContaining("A run is using the thread") });
  expect(shown).toMatchObject({ status: "running", steps: [{ calls: [{ state: "abandoned" }] }] });
  await running;

  expect(await json("delete", ada.threadId)).toEqual({ deleted: ada.threadId });
  expect(await ada.stored()).toEqual(NOTHING_STORED);
});

test("an expired call is shown as such, even while a route is broken", async () => {
  await b4.restart({ "b4.config.ts": config(1) });
  const ada = new Visitor(b4, "ada");
  await ada.raise(["client_ask"]);
  b4.app.write({ "src/app/chat/index.ts": "export default (" });

  expect(await json("show", ada.threadId)).toMatchObject({
    status: "unfinished",
    steps: [{ status: "open", calls: [{ state: "expired" }] }],
  });
});

test.each([
  [["show", "nothing"], "There is no such thread"],
  [["list", "--limit", "0"], "--limit must be"],
])("`b4 threads` with %j says what is wrong", async (args, message) => {
  expect(await threads(...args)).toMatchObject({
    code: 1,
    stdout: "",
    output: expect.stringContaining(message),
  });
});

test("outside an app it creates no database", async () => {
  await using folder = new TestApp({});
  expect((await folder.run(["threads", "list"])).output).toContain("run b4 in your app's folder");
  expect(existsSync(join(folder.dir, ".b4"))).toBe(false);
});
