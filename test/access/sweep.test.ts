import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { useApp } from "../agui/harness.ts";
import { clientTool, result, user } from "../support/agui.ts";
import { listEndpoints } from "../support/endpoints.ts";
import { agentFile, configFile, toolFile } from "../support/sources.ts";
import { calls, decide, HEADER_AUTH, interruptsOf, journalTool, Visitor } from "./support.ts";

const SECRET = "what-only-ada-may-read";
const RUN_ID = "adas-run";
const OPEN_TO_ALL = new Set(["GET /healthz", "GET /readyz"]);
/** It takes a token in place of sign-in. */
const WEBHOOK = "POST /waits/:token";

const APP = {
  "b4.config.ts": configFile({
    server: { followWaitsMs: 0, agui: { clientTools: ["/chat"], onDisconnect: "continue" } },
  }),
  "src/auth.ts": `${HEADER_AUTH} export const restore = ({ id }) => ({ id });`,
  "src/app/chat/index.ts": agentFile({ tools: { approve: ["refund", "ship"] } }),
  "src/tools/refund.ts": journalTool("refunded"),
  "src/tools/ship.ts": journalTool("shipped"),
  // It accepts an `ada` of any tenant, so only the wall keeps the wrong one out.
  "src/tools/sign.ts": toolFile(
    'approval: { by: ({ approver }) => approver.id === "ada" }, run: () => "signed"',
  ),
  "src/tools/review.ts": toolFile(
    `approval: { by: ({ approver }) => approver.id === "meg" }, run: () => "reviewed"`,
  ),
  "src/tools/pay.ts": toolFile(`durable: true, run: (_input, { waitFor, threadId }) =>
    waitFor("bank", { start: ({ token }) => fs.writeFileSync(threadId + ".token", token) })`),
};
const b4 = useApp(APP);

// What is mounted for every method and any path is middleware.
const ENDPOINTS = [...(await listEndpoints())].filter((it) => !OPEN_TO_ALL.has(it) && !/^ALL .*\*$/.test(it));
const PLAYGROUND = [...(await listEndpoints({ playground: { files() {} } }))].filter((it) =>
  it.includes("/playground/api/"),
);

const ONE_OFF = {
  tools: [clientTool("copilotkitSuggest")],
  forwardedProps: { toolChoice: { type: "function", function: { name: "copilotkitSuggest" } } },
};

/** Every body that some endpoint takes. If none fits a new endpoint, add one. */
function bodiesFor(threadId: string, resume) {
  const messages = [user("Show me")];
  return [
    {},
    { threadId, runId: "probe", messages },
    { threadId, runId: "probe", messages: [result("client_ask", "yes")], resume },
    { threadId, runId: "probe", messages, ...ONE_OFF },
    { threadId, toolCallId: "client_ask", claimant: "probe" },
    { id: threadId, messages: [{ id: "probe", role: "user", parts: [{ type: "text", text: "Show me" }] }] },
    { id: threadId, messages: [], resume },
    { thread_id: threadId },
    { thread_id: threadId, if_exists: "do_nothing" },
    { ids: [threadId] },
    { owner_id: "ada" },
    { metadata: { title: "Renamed" }, archived: true },
    { route: "/chat", input: { messages: [{ role: "user", content: "Show me" }] } },
    { route: "/chat", resume },
    { decision: "once" },
    { id: 1, method: "run.start", params: { assistant_id: "chat", input: { messages: ["Show me"] } } },
    {
      id: 1,
      method: "run.start",
      params: {
        assistant_id: "chat",
        multitaskStrategy: "interrupt",
        config: { configurable: { checkpoint_id: "0" } },
      },
    },
    {
      id: 1,
      method: "input.respond",
      params: { interrupt_id: resume[0]?.interruptId ?? "none", response: true },
    },
    { id: 1, method: "input.respond", params: { interrupt_id: "call:client_ask", response: "yes" } },
    { channels: ["values", "messages", "tools", "input", "lifecycle"] },
  ];
}

/** Each request that aims the endpoint at the thread, or at its owner's grant. */
function probesFor(endpoint: string, threadId: string, grantId: string, interrupts = []) {
  const [verb, pattern] = endpoint.split(" ");
  const method = verb === "ALL" ? "POST" : verb;
  const path = pattern.replaceAll(/(\w*)\/:(\w+)(\{[^}]*\})?\??/g, (_match, folder, name) => {
    const hint = name === "id" ? folder : name;
    if (name === "chatPath") return `${folder}/chat/${threadId}`;
    if (/grant/i.test(hint)) return `${folder}/${grantId}`;
    if (/approval|token/i.test(hint)) return `${folder}/${interrupts[0]?.id ?? threadId}`;
    return `${folder}/${/thread/i.test(hint) ? threadId : /run/i.test(hint) ? RUN_ID : "chat"}`;
  });
  const resume = interrupts.map((interrupt) => decide(interrupt, "once"));
  return method === "GET" || method === "DELETE"
    ? [
        "",
        "?agentId=chat",
        `?threadId=${threadId}`,
        `?runId=${encodeURIComponent(`threadId=${threadId}&runId=${RUN_ID}`)}`,
      ].map((query) => ({ method, path: path + query }))
    : bodiesFor(threadId, resume).map((body) => ({ method, path, body: JSON.stringify(body) }));
}

async function send({ path, ...init }, name?: string, { server } = b4) {
  // A thread's own stream would stay open.
  const headers = {
    "content-type": "application/json",
    prefer: "respond-async",
    ...(name && { "x-user": name }),
  };
  const response = await fetch(server.url + path, { ...init, headers });
  const text = JSON.stringify([...response.headers]) + (await response.text());
  return { status: response.status, text };
}

async function grantsOf({ b4: { server }, name }: Visitor) {
  return (await (await fetch(`${server.url}/grants`, { headers: { "x-user": name } })).json()).grants;
}

/** The id of her one grant. If she has none, she gives it on another thread. */
async function ensureGrant(ada: Visitor): Promise<string> {
  if ((await grantsOf(ada)).length === 0) {
    const elsewhere = new Visitor(ada.b4, ada.name);
    await elsewhere.resume(decide((await elsewhere.raise(["ship"]))[0], "always"));
  }
  return (await grantsOf(ada))[0].id;
}

function begin(ada: Visitor, reply) {
  ada.b4.model.script(reply);
  return ada.post({ runId: RUN_ID, messages: [user(SECRET)], state: { note: SECRET } });
}

/** The stranger tries everything. She learns nothing, the model reads nothing for her, and nothing changes. */
async function expectNowhere(ada: Visitor, stranger: string, endpoints: string[], interrupts = []) {
  const { model } = ada.b4;
  const grantId = await ensureGrant(ada);
  const before = await ada.stored();
  model.script();
  for (const probe of endpoints.flatMap((endpoint) =>
    probesFor(endpoint, ada.threadId, grantId, interrupts),
  )) {
    const { status, text } = await send(probe, stranger, ada.b4);
    const asked = JSON.stringify(probe);
    const hidden = [SECRET, ...interrupts.map(({ id }) => id), ada.threadId, RUN_ID, grantId];
    const shown = hidden.filter((it) => text.includes(it) && !asked.includes(it));
    // A conflict would tell her what the thread is doing.
    expect({ asked, shown, isTelling: status === 409 || status >= 500 }).toEqual({
      asked,
      shown: [],
      isTelling: false,
    });
  }
  expect(JSON.stringify(model.requests)).not.toContain(SECRET);
  expect(await ada.stored()).toEqual(before);
  expect(ada.journal).toEqual([]);
  expect(await grantsOf(ada)).toMatchObject([{ id: grantId }]);
}

test("the health checks need no principal", async () => {
  for (const path of ["/healthz", "/readyz"]) expect((await send({ path })).status).toBe(200);
  expect(ENDPOINTS).not.toEqual([]);
});

describe.each(ENDPOINTS.filter((it) => it !== WEBHOOK))("%s", (endpoint) => {
  test("answers nobody who has not signed in, and the same requests do work for the owner", async () => {
    const ada = new Visitor(b4, "ada");
    const interrupts = interruptsOf(await begin(ada, calls("sign")));
    const probes = probesFor(endpoint, ada.threadId, await ensureGrant(ada), interrupts);

    const before = await ada.stored();
    for (const probe of probes) {
      expect(await send(probe)).toEqual({ status: 401, text: expect.stringContaining("unauthenticated") });
    }
    expect(await ada.stored()).toEqual(before);

    // Without this, a probe that the endpoint cannot even parse would pass for a refusal.
    const statuses = [];
    for (const probe of [...probes, ...probes]) {
      statuses.push((await send(probe, "ada")).status);
      if (statuses.length === probes.length) await ada.resume(decide(interrupts[0], "deny"));
    }
    expect(Math.min(...statuses)).toBeLessThan(300);
    // What goes on in the background would take the next test's script.
    await send({ method: "DELETE", path: `/threads/${ada.threadId}` }, "ada");
  });
});

function sweep(newOwner: () => Visitor, stranger: string, endpoints: string[]) {
  test("when it is at rest", async () => {
    const ada = newOwner();
    await begin(ada, { text: SECRET });
    await expectNowhere(ada, stranger, endpoints);
  });

  test.each([[["refund"]], [["sign"]], [["refund", "client_ask"]]])("when it waits for %j", async (names) => {
    const ada = newOwner();
    const interrupts = interruptsOf(await begin(ada, calls(...names)));
    expect(interrupts).toHaveLength(1);
    await expectNowhere(ada, stranger, endpoints, interrupts);
  });

  test("when it waits for a manager and a webhook, who do find it", async () => {
    const ada = newOwner();
    await begin(ada, calls("review", "pay"));
    const meg = ada.name.replace("ada", "meg");
    const { records } = await ada.stored();
    const [review, signal] = ["review", "signal"].map((kind) => records.find((it) => it.kind === kind));
    // All that storage knows of the two, and the manager's name where another tenant can have it.
    await expectNowhere(ada, stranger, endpoints, [{ id: review.toolCallId }]);
    for (const id of [review.toolCallId, signal.lookup, signal.lookup.split(":")[1]])
      await expectNowhere(
        ada,
        stranger.replace("ada", "meg"),
        endpoints.filter((it) => /approvals|waits/.test(it)),
        [{ id }],
      );

    expect((await send({ path: "/approvals" }, meg, ada.b4)).text).toContain(review.toolCallId);
    const token = readFileSync(join(ada.b4.app.dir, `${ada.threadId}.token`), "utf8");
    expect(
      (await send({ method: "POST", path: `/waits/${token}`, body: "{}" }, undefined, ada.b4)).status,
    ).toBe(202);
    await send({ method: "DELETE", path: `/threads/${ada.threadId}` }, ada.name, ada.b4);
  });

  test("when its run is in flight", async () => {
    const ada = newOwner();
    const { promise: hold, resolve: release } = Promise.withResolvers();
    const running = begin(ada, { text: SECRET, hold });
    await expect.poll(() => ada.b4.model.requests).toHaveLength(1);
    await expectNowhere(ada, stranger, endpoints).finally(release);
    expect((await running).last.outcome).toEqual({ type: "success" });
  });
}

describe("no endpoint shows or changes another user's thread", () => {
  sweep(() => new Visitor(b4, "ada"), "mallory", ENDPOINTS);
});

describe("no endpoint opens a thread to its owner's id in another tenant, though the policy allows everything", () => {
  const tenants = useApp({
    ...APP,
    "src/auth.ts": `export default ({ headers }) => {
      const [id, org] = headers.get("x-user").split("@");
      return { id, org };
    };
    export const tenantOf = ({ org }) => org;
    export const restore = ({ id, tenantId }) => ({ id, org: tenantId });`,
    "src/thread-access.ts": "export default () => true;",
  });
  // Only `b4 dev` serves the playground.
  beforeAll(async () => {
    await tenants.server.crash();
    tenants.server = await tenants.app.serve("dev");
  });

  sweep(() => new Visitor(tenants, "ada@red"), "ada@blue", [...ENDPOINTS, ...PLAYGROUND]);

  test("while the policy does open it within the tenant", async () => {
    const ada = new Visitor(tenants, "ada@red");
    await begin(ada, calls("client_ask"));
    const read = async (path, name) => (await send({ path }, name, tenants)).text;

    expect(await read(`/threads/${ada.threadId}`, "bob@red")).toContain(SECRET);
    expect(PLAYGROUND).toContain("GET /playground/api/app");
  });
});
