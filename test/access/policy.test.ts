import { expect, test } from "vitest";
import { useApp } from "../agui/harness.ts";
import { clientTool, result, user } from "../support/agui.ts";
import { TestApp } from "../support/app.ts";
import { agentFile, configFile } from "../support/sources.ts";
import { decide, HEADER_AUTH, journalTool, NOTHING_STORED, Visitor } from "./support.ts";

const b4 = useApp({
  "b4.config.ts": configFile({ server: { agui: { clientTools: ["/chat"] } } }),
  "src/auth.ts": HEADER_AUTH,
  // Each user's questions go to a journal under their name. "slow" users wait until the test says go.
  "src/thread-access.ts": `import * as fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
export default async (question) => {
  const { action, principal: { id }, thread, resuming } = question;
  fs.appendFileSync(id + ".journal", JSON.stringify(question) + "\\n");
  while (id.startsWith("slow") && !fs.existsSync(id + ".go")) await sleep(5);
  if (id === "throws") throw new Error("The directory is down");
  if (id === "truthy") return "yes";
  if (id === "banned") return false;
  if (id === "colleague") return !resuming;
  return action === "create" || thread.ownerId === id;
};`,
  "src/app/chat/index.ts": agentFile({ tools: { approve: ["refund"] } }),
  "src/app/teams/[team]/index.ts": agentFile(),
  "src/tools/refund.ts": journalTool("refunded"),
});

const questionsOf = (name) => b4.journal(name).map((line) => JSON.parse(line));

test("the policy is told the action, the principal, the thread and the route's path", async () => {
  const grace = new Visitor(b4, "grace");
  await grace.say("Hi", "teams/blue");
  await grace.say("Again", "teams/blue");

  const common = { principal: { id: "grace", team: "blue" }, routeId: "/teams/blue", resuming: false };
  const thread = { id: grace.threadId, ownerId: "grace", metadata: {} };
  expect(questionsOf("grace")).toEqual([
    { action: "create", ...common },
    { action: "update", thread, ...common },
    { action: "read", thread, ...common },
  ]);
});

test.each(["banned", "throws", "truthy"])(
  "only true allows: nothing is stored or called for %j",
  async (name) => {
    const visitor = new Visitor(b4, name);
    const suggestion = {
      messages: [user("Suggest")],
      tools: [clientTool("copilotkitSuggest")],
      forwardedProps: { toolChoice: { type: "function", function: { name: "copilotkitSuggest" } } },
    };
    for (const refusal of [await visitor.say("Hi"), await visitor.post(suggestion)]) {
      expect(refusal).toMatchObject({ status: 403, code: "forbidden" });
      expect(refusal.body).not.toContain("directory");
    }
    expect(await visitor.stored()).toEqual(NOTHING_STORED);
    expect(b4.model.requests).toEqual([]);
  },
);

test("a policy can let a colleague talk on a thread, yet leave its answers and approvals to the owner", async () => {
  const ada = new Visitor(b4, "ada");
  const colleague = ada.as("colleague");
  const [interrupt] = await ada.raise(["refund", "client_ask"]);
  const answer = result("client_ask", "yes");
  const resume = [decide(interrupt, "once")];
  const before = await ada.stored();

  for (const input of [
    { resume },
    { messages: [answer] },
    { messages: [result("no_such_call", "")] },
    { messages: [answer, user("A message hides the answer")] },
    { messages: [answer, { id: "reply", role: "assistant", content: "So does this" }] },
  ]) {
    expect((await colleague.post(input)).code).toBe("forbidden");
  }
  expect(await ada.stored()).toEqual(before);

  await ada.post({ resume, messages: [answer] });
  // The answer is mere history now.
  expect((await colleague.post({ messages: [answer, user("Hello")] })).text).toBe("Done.");
  expect((await ada.stored()).info.ownerId).toBe("ada");
});

test("whoever loses the race to create a thread is judged again, as an update", async () => {
  const loser = new Visitor(b4, "slow-bob");
  const losing = loser.say("Mine");
  await expect.poll(() => questionsOf("slow-bob")).toHaveLength(1);
  expect(await loser.stored()).toEqual(NOTHING_STORED);

  expect((await loser.as("ada").say("No, mine")).text).toBe("Done.");
  const before = await loser.stored();
  b4.app.write({ "slow-bob.go": "" });

  expect((await losing).code).toBe("forbidden");
  expect(questionsOf("slow-bob")).toMatchObject([
    { action: "create" },
    { action: "update", thread: { ownerId: "ada" } },
  ]);
  expect(await loser.stored()).toEqual(before);
});

test.each([
  ["src/thread-access.ts", 'throw new Error("No directory");'],
  ["src/thread-access.ts", "export const policy = () => true;"],
  ["src/auth.ts", "export default { id: 'ada' };"],
])("an app whose %s holds `%s` does not boot", async (file, source) => {
  await using app = new TestApp({ "src/app/chat/index.ts": agentFile(), [file]: source }, b4.model.env);
  expect(await app.run(["start", "--port", "0"])).toMatchObject({
    code: 1,
    output: expect.stringContaining(file),
  });
});
