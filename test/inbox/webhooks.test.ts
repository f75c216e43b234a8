import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text as readText } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { useApp } from "../agui/harness.ts";
import { HOSTS, PREFIX } from "../embedding/hosts.ts";
import { listen } from "../http/serve.ts";
import { agentFile, toolFile } from "../support/sources.ts";
import { openOffice } from "./office.ts";

const JSON_TYPE = { "content-type": "application/json" };

/** Ann's `pay` is waiting. The bank has not signed in. */
async function waitingPayment(options = {}) {
  const office = await openOffice(options);
  const ann = office.as("ann");
  await ann.say("pay 5");
  const [{ url, token }] = office.callbacks;
  async function hook(body, headers = JSON_TYPE, to = url) {
    const response = await office.b4.request(to, { method: "POST", headers, body, duplex: "half" });
    const { status, error } = await response.json();
    return `${response.status} ${status ?? error.code}`;
  }
  return { ...office, ann, url, token, hook };
}

test("the first body resolves the wait, and a repeat changes nothing, even after the turn has ended", async () => {
  const { ann, hook, lastReply } = await waitingPayment();
  const answers = await Promise.all([hook('{"paid":true}'), hook('{"paid":true}')]);
  expect(answers.toSorted()).toEqual(["200 repeated", "202 resolved"]);
  expect(await lastReply(ann)).toBe('Read: {"paid":true}');

  expect(await hook('{"paid":false}')).toBe("200 repeated");
  expect(await lastReply(ann)).toBe('Read: {"paid":true}');
});

test("a body that is too large or not JSON is refused, and the wait stays open", async () => {
  const { ann, hook, lastReply } = await waitingPayment({
    server: { agui: { limits: { resultBytes: 1000 } } },
  });
  const endless = new ReadableStream({ pull: (controller) => controller.enqueue(Buffer.alloc(65_536, " ")) });
  const notJson = [
    "",
    "paid",
    '{"paid":',
    Buffer.from('"\xff"', "latin1"),
    "[".repeat(300) + "]".repeat(300),
  ];

  for (const body of notJson) expect(await hook(body)).toBe("400 invalid_json");
  for (const body of [JSON.stringify("é".repeat(500)), endless])
    expect(await hook(body)).toBe("413 payload_too_large");
  const form = { "content-type": "application/x-www-form-urlencoded" };
  expect(await hook("paid=1", form)).toBe("415 unsupported_media_type");

  const largest = "é".repeat(499);
  const cloudEvent = { "content-type": "application/cloudevents+json; charset=utf-8" };
  expect(await hook(JSON.stringify(largest), cloudEvent)).toBe("202 resolved");
  expect(await lastReply(ann)).toBe(`Read: ${largest}`);
});

test("only the token opens a wait", async () => {
  const { hook, url, token, ann } = await waitingPayment();
  for (const guess of [token.slice(1), `${token}A`, token.toLowerCase(), ann.threadId])
    expect(await hook("{}", JSON_TYPE, url.replace(token, guess))).toBe("404 wait_not_found");
});

test.each([
  ["timed out", ({ clock }) => clock.advance(60_000)],
  ["been cancelled", ({ ann }) => ann.request("POST", `/threads/${ann.threadId}/cancel`, {})],
])("it is too late once the wait has %s", async (_, end) => {
  const payment = await waitingPayment();
  await end(payment);
  expect(await payment.hook("{}")).toBe("410 wait_closed");
});

test("it is too late after the timeout, though no server has noticed yet", async () => {
  const { hook, clock } = await waitingPayment({ server: { maxBackgroundRuns: 0 } });
  await clock.advance(60_000);
  expect(await hook("{}")).toBe("410 wait_closed");
});

test("b4.resolve does the same in process", async () => {
  const { b4, ann, token, lastReply } = await waitingPayment();
  const loop = {};
  loop.self = loop;
  await expect(b4.resolve("unknown", {})).rejects.toMatchObject({ code: "wait_not_found" });
  await expect(b4.resolve(token, loop)).rejects.toMatchObject({ code: "invalid_json" });
  await expect(b4.resolve(token, "x".repeat(70_000))).rejects.toMatchObject({ code: "payload_too_large" });

  expect([await b4.resolve(token, [1]), await b4.resolve(token, [2])]).toEqual(["resolved", "repeated"]);
  expect(await lastReply(ann)).toBe("Read: [1]");
});

test.each(Object.entries(HOSTS))(
  "the URL that a tool is given works under a basePath in %s",
  async (_, host) => {
    const { b4, ann, url, lastReply } = await waitingPayment({ basePath: PREFIX });
    const target = (await listen(await host(b4))) + new URL(url).pathname;
    const post = async (body, headers = JSON_TYPE) =>
      (await fetch(target, { method: "POST", headers, body })).status;

    expect(await post(JSON.stringify(["x".repeat(500_000)]))).toBe(413);
    expect(await post(new URLSearchParams({ paid: "1" }), {})).toBe(415);
    expect(await post('{"paid":true}')).toBe(202);
    expect(await lastReply(ann)).toBe('Read: {"paid":true}');
  },
);

describe("on a server that otherwise answers only its own machine", () => {
  const b4 = useApp({
    "b4.config.ts": `import { appendFileSync } from "node:fs";
      import { NodeTracerProvider, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-node";
      const line = ({ name, status, attributes, events }) => JSON.stringify({ name, status, attributes, events });
      const exporter = { export: (spans, done) => done({ code: 0 }, appendFileSync("spans.log", spans.map(line).join(""))) };
      new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).register();
      export default {};`,
    "src/app/chat/index.ts": agentFile(),
    "src/tools/pay.ts": toolFile(`durable: true,
      run: (_input, { waitFor, threadId }) =>
        waitFor("bank", { start: ({ url }) => fs.appendFileSync(threadId + ".journal", url + "\\n") })`),
    "src/tools/fail.ts": toolFile(`durable: true,
      run: (_input, { waitFor, threadId }) =>
        waitFor("bank", { start({ url }) {
          fs.appendFileSync(threadId + ".journal", url + "\\n");
          throw new Error("The bank refused " + url, { cause: { url } });
        } })`),
  });

  /** As through a tunnel or a proxy. `fetch` cannot set `Host`. */
  async function fromBank(url, body) {
    const headers = { ...JSON_TYPE, host: "hooks.shop.example", origin: "https://bank.example" };
    const [response] = await once(request(url, { method: "POST", headers }).end(body), "response");
    return `${response.statusCode} ${JSON.stringify(response.headers)} ${await readText(response)}`;
  }

  test("a bank's webhook gets in, and its token reaches no client, model, log, span or file", async () => {
    const thread = b4.thread("chat", []);
    b4.model.script({ calls: [{ name: "pay" }, { name: "fail" }] }, { text: "It is paid." });
    const following = thread.say("Pay");
    await expect.poll(() => b4.journal(thread.threadId)).toHaveLength(2);
    const urls = b4.journal(thread.threadId);
    expect(await fromBank(b4.url("chat"), "{}")).toMatch(/^403/);

    const replies = [];
    for (const body of [
      "not JSON",
      JSON.stringify("x".repeat(70_000)),
      JSON.stringify({ receipt: "R-1", urls: urls[0] }),
    ])
      replies.push(await fromBank(urls[0], body));
    replies.push(await (await fetch(urls[0])).text());
    expect(replies).toEqual(
      [/^400/, /^413/, /^202/, /route_not_found/].map((it) => expect.stringMatching(it)),
    );

    const { body: stream } = await following;
    const stored = await (await fetch(`${b4.server.url}/threads/${thread.threadId}`)).text();
    await b4.server.stop();
    const read = (...path) => readFileSync(join(b4.app.dir, ...path), "latin1");
    const files = readdirSync(join(b4.app.dir, ".b4")).filter((name) => name.includes(".sqlite"));
    const places = [
      [stream, "R-1"],
      [stored, "R-1"],
      [replies.join(), "resolved"],
      [JSON.stringify(b4.model.requests), "R-1"],
      [b4.server.output, "The bank refused"],
      [read("spans.log"), "execute_tool pay"],
      [files.map((name) => read(".b4", name)).join(), "R-1"],
    ];
    for (const [text, proof] of places) {
      expect(text).toContain(proof);
      for (const url of urls) expect(text).not.toContain(url.split("/").at(-1));
    }
  });
});
