import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { TestApp } from "../support/app.ts";
import { launchBrowser } from "../support/browser.ts";
import { OpenAiStandIn } from "../support/openai-stand-in.ts";
import { agentFile, toolFile } from "../support/sources.ts";
import { openPlayground } from "./playground-page.ts";

const model = new OpenAiStandIn();
const app = new TestApp({
  "src/auth.ts": `export default (request) => ({ id: request.headers.get("authorization") ?? "ann" });
    export const restore = ({ id }) => ({ id });`,
  "src/app/chat/index.ts": agentFile({ tools: { approve: ["tip"] } }),
  "src/app/triage/index.ts": `import { agent } from "@b4run/sdk";
    import { z } from "zod";
    export default agent({ model: "openai:test-model", output: z.object({ priority: z.string().default("low") }) });`,
  "src/app/triage/tools/locate.ts": `import { clientTool } from "@b4run/sdk";
    export default clientTool({ description: "Where the user is" });`,
  "src/app/chat/tools/tip.ts": toolFile('run: () => "tipped"'),
  "src/app/chat/tools/refund.ts": toolFile(
    'approval: { by: ({ approver }) => approver.id === "boss" }, run: () => "refunded"',
  ),
  "src/app/chat/tools/pay.ts": toolFile(`durable: true, async run(_, { step, waitFor }) {
      await step("card", () => "PRIVATE");
      await waitFor("bank", { start: ({ url }) => fs.writeFileSync("webhook.txt", url) });
      return "paid";
    }`),
  "src/app/chat/tools/book.ts": `import { tool } from "@b4run/sdk";
    import { z } from "zod";
    const schema = z.object({
      id: z.string().refine((name) => name !== "nobody"),
      seats: z.int(),
      room: z.enum(["Bar", "Garden"]),
      vegan: z.boolean(),
      extras: z.array(z.string()),
      note: z.string().optional(),
    });
    export default tool({
      description: "Book",
      durable: true,
      async run(_, { ask }) {
        const table = await ask("table", { message: "Which table?", schema });
        return { table, tip: await ask("tip", { message: "Any tip?", schema: z.number() }) };
      },
    });`,
});
let browser, server;
beforeAll(async () => {
  await model.start();
  [browser, server] = await Promise.all([launchBrowser(), app.serve("dev", model.env)]);
});
afterAll(() => Promise.all([browser?.close(), app[Symbol.asyncDispose](), model[Symbol.asyncDispose]()]));

const post = (url: string, body: object, headers = {}) =>
  fetch(new URL(url, server.url), {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: JSON.stringify(body),
  });

async function calling(name: string) {
  const ui = await openPlayground(browser, server.url);
  model.script({ calls: [{ name }] });
  await ui.say(`Please ${name}`);
  return ui;
}

async function paying() {
  const ui = await calling("pay");
  await ui.expectChat("Waits for the webhook bank");
  return Object.assign(ui, { webhook: readFileSync(join(app.dir, "webhook.txt"), "utf8") });
}

test("a question is a form, which keeps an answer that the tool's schema refuses", async () => {
  await using ui = await calling("book");
  const field = (name: string) => ui.page.getByRole("dialog").getByLabel(name);
  await ui.expectSteps("book", "Issued", "Needs your answer");
  await ui.page.reload();
  await field("id").fill("nobody");
  await field("seats").fill("2");
  await field("room").selectOption("Garden");
  await field("vegan").selectOption("No");
  await field("extras").fill('["cake"]');
  await ui.button("Send answer").click();
  await ui.expectChat("The answer does not fit what was asked.");

  await field("id").fill("42");
  await ui.button("Send answer").click();
  await ui.expectChat("Any tip?");
  expect(await ui.page.getByRole("alert").count()).toBe(0);
  model.script({ text: "Booked." });
  await field("Answer").fill("1.5");
  await ui.button("Send answer").click();

  await ui.expectChat("Booked.");
  expect(JSON.parse(model.requests.at(-1).messages.at(-1).content)).toEqual({
    table: { id: "42", seats: 2, room: "Garden", vegan: false, extras: ["cake"] },
    tip: 1.5,
  });
});

test("a question can be dismissed", async () => {
  await using ui = await calling("book");
  await ui.expectChat("Which table?");
  model.script({ text: "Never mind." });
  await ui.button("Dismiss").click();
  await ui.expectChat("Never mind.");
  expect(await ui.page.getByRole("dialog").count()).toBe(0);
});

test("the user chats on while a tool waits for a webhook, and its end arrives with no token or step value", async () => {
  await using ui = await paying();
  model.script({ text: "Still here." });
  await ui.say("Are you there?");
  await ui.expectChat("Still here.");
  await ui.expectChat("Waits for the webhook bank");
  await ui.expectSteps("pay", "Issued", "Waiting");

  model.script({ text: "The bank has paid." });
  expect((await post(ui.webhook, {})).status).toBe(202);
  await ui.expectChat("The bank has paid.");
  await ui.expectSteps("pay", "Issued", "Finished");

  const events = ui.page.getByRole("region", { name: "Raw events" });
  await events.locator("details").evaluateAll((rows) => rows.forEach((row) => (row.open = true)));
  await expect.poll(() => events.locator("details:not(:has(pre))").count()).toBe(0);
  const shown = await ui.page.locator("body").textContent();
  expect(shown).toContain('"kind": "signal"');
  expect(shown).not.toContain("PRIVATE");
  expect(shown).not.toContain(ui.webhook.split("/").at(-1));
});

test("Stop waiting ends the wait", async () => {
  await using ui = await paying();
  await ui.button("Stop waiting").click();
  await ui.button("Stop waiting").waitFor({ state: "detached" });
  expect((await post(ui.webhook, {})).status).toBe(410);
});

test("someone else's approval has no buttons, and the turn goes on once they decide", async () => {
  await using ui = await calling("refund");
  await ui.expectChat("Waits for someone else to approve refund");
  expect(await ui.page.getByRole("dialog").count()).toBe(0);

  const headers = { authorization: "boss" };
  const { approvals } = await (await fetch(`${server.url}/approvals`, { headers })).json();
  model.script({ text: "It is refunded." });
  await post(`/approvals/${approvals[0].id}`, { decision: "once" }, headers);
  await ui.expectChat("It is refunded.");
});

test("a queued run is shown until it is gone", async () => {
  await using ui = await openPlayground(browser, server.url);
  model.script({ text: "Hello." });
  await ui.say("Hi");
  await ui.expectChat("Hello.");
  const runs = `/threads/${ui.threadId()}/runs`;
  const input = { messages: [{ role: "user", content: "Later" }] };
  const run = await (await post(runs, { assistant_id: "/chat", input, after_seconds: 3600 })).json();

  await ui.expectChat("A run is queued.");
  await post(`${runs}/${run.run_id}/cancel`, {});
  await ui.page.getByText("A run is queued.").waitFor({ state: "detached" });
});

test("after Always allow, the tool runs unasked, also in a new thread", async () => {
  await using ui = await calling("tip");
  await ui.expectSteps("tip", "Issued", "Needs approval");
  await ui.expectChat("with any arguments, in all your threads on this route");
  model.script({ text: "Tipped once." }, { calls: [{ name: "tip" }] }, { text: "Tipped twice." });
  await ui.button("Always allow").click();
  await ui.expectChat("Tipped once.");

  await ui.button("New thread").click();
  await ui.expectChat("Talk to your agent");
  await ui.say("Again");
  await ui.expectChat("Tipped twice.");
  await ui.expectSteps("tip", "Issued", "Finished");
});

test("a route's declared tool is answered by hand, and the turn ends with its typed output and usage", async () => {
  await using ui = await openPlayground(browser, `${server.url}/#route=/triage`);
  model.script({ calls: [{ name: "client_locate" }] }, { text: "{}" });
  await ui.say("It is broken");
  await ui.page.getByRole("textbox", { name: "Result" }).fill("Oslo");
  await ui.button("Send result").click();

  await ui.expectChat("Tokens: 14 in, 6 out");
  expect(await ui.page.getByRole("region", { name: "Typed output" }).innerText()).toContain(
    '"priority": "low"',
  );

  model.script({ text: '{"priority":"high"}' });
  await ui.button("Regenerate").click();
  await ui.expectChat('"priority": "high"');

  await ui.button("Rename").click();
  await ui.page.getByLabel("Title").fill("A broken lamp");
  await ui.button("Save title").click();
  await ui.page.getByRole("link", { name: "A broken lamp" }).waitFor();
  await ui.page.getByRole("heading", { name: "A broken lamp" }).waitFor();
});
