import { createClient } from "@b4run/client";
import { expect, onTestFinished, test, vi } from "vitest";
import { useShop } from "../clients/shop.ts";
import { DONE, HI, network, openPage, resultsRead } from "./pages.ts";

const shop = useShop({});
const server = () => shop.servers[0];
const byHand = { sign: { description: "Sign" } };

async function serve(config = {}, more = {}) {
  const served = await shop.serve(config, more);
  onTestFinished(served.close);
  return served;
}

test("a page that opens while the server is down keeps what is typed, and goes on once it is back", async () => {
  const line = Object.assign(network(), { isDown: true });
  const page = openPage(server(), { line });
  void page.chat.send("Hi");
  await page.shows("offline", [HI]);
  expect(page.chat).toMatchObject({ error: { code: "unreachable" }, messages: [{ delivery: "pending" }] });

  line.isDown = false;
  await page.shows("idle", [HI, DONE]);
  expect(page.chat.messages[0].delivery).toBeUndefined();
});

test("a message, a decision and a result each outlast an outage and a reload", async () => {
  let page;
  const run = vi.fn(() => {
    page.line.isDown = true;
    return "Ada";
  });
  page = openPage(server(), { tools: { sign: { description: "Sign", run } } });
  async function reloadOnceOffline() {
    await expect.poll(() => page.chat.status).toBe("offline");
    page = page.reload();
  }
  shop.script(["choose"], ["client_sign"]);
  await page.chat.load();

  page.line.isDown = true;
  void page.chat.send("Hi");
  await reloadOnceOffline();
  await page.shows("parked", [HI, "choose: …"]);
  page.line.isDown = true;
  void page.chat.resolve(page.chat.interrupts[0].id, { method: "card" });
  await reloadOnceOffline();
  await expect.poll(() => page.call()?.status).toBe("unsent");
  await reloadOnceOffline();

  await page.shows("idle", [HI, "choose: card", "sign: Ada", DONE]);
  expect(run).toHaveBeenCalledOnce();
  expect(shop.requests).toHaveLength(3);
  expect([...page.storage.items]).toEqual([]);
});

test("when every run's response is lost, nothing is done twice", async () => {
  const run = vi.fn(() => "Ada");
  const page = openPage(server(), { tools: { sign: { description: "Sign", run } } });
  page.line.loses = (path) => path.includes("/run/");
  shop.script(["client_sign"], "A", "B", "C");
  await page.chat.send("Hi");
  await page.shows("idle", [HI, "sign: Ada", "assistant: A"]);
  await page.chat.edit(page.chat.messages[0].id, "Hello");
  await page.shows("idle", ["user: Hello", "assistant: B"]);
  await page.chat.regenerate();

  await page.shows("idle", ["user: Hello", "assistant: C"]);
  expect(run).toHaveBeenCalledOnce();
  expect(shop.requests).toHaveLength(4);
});

test("a deploy in the middle of a reply is no stop: the page shows the reply that the next server writes", async () => {
  const storage = shop.newStorage();
  let current = await serve({}, { storage });
  const line = { fetch: (url, init) => fetch(url.replace("http://b4", current.url), init) };
  const page = openPage({ url: "http://b4" }, { line });
  shop.script({ text: "Once upon", hold: new Promise(() => {}) });
  void page.chat.send("Hi");
  await page.shows("running", [HI, "assistant: Once upon"]);

  await current.close();
  await expect.poll(() => page.chat.status).toBe("offline");
  current = await serve({}, { storage });
  await expect.poll(() => [page.chat.status, page.chat.messages.at(-1).text]).toEqual(["idle", "Done."]);
});

test("a failed reply shows its cause, also after a reload, and retry finishes the turn", async () => {
  const first = openPage(server());
  shop.script(["pack"], Object.assign(new Error("No such model"), { status: 404 }));
  await expect(first.chat.send("Hi")).rejects.toMatchObject({ name: "ClientError", code: "model_error" });
  const page = first.reload();
  await page.shows("error", [HI, "pack: packed"]);
  expect(page.chat).toMatchObject({ canRetry: true, error: { code: "model_error" } });
  const elsewhere = openPage(server(), { id: page.chat.id });
  await expect.poll(() => elsewhere.chat.error?.code).toBe("run_failed");

  await page.chat.retry();
  for (const each of [page, elsewhere]) await each.shows("idle", [HI, "pack: packed", DONE]);
});

test("a message that is refused stays, to be sent again, changed or discarded", async () => {
  const signedIn = await serve(
    {},
    { authenticate: ({ headers }) => (headers.get("x-user") ? { id: "ada" } : null) },
  );
  const headers = { "x-user": "ada" };
  const page = openPage(signedIn, { headers: () => headers });
  await page.chat.load();
  headers["x-user"] = "";
  for (const text of ["Hi", "Typo", "Oops"])
    await expect(page.chat.send(text)).rejects.toMatchObject({ code: "unauthenticated" });
  const [hi, typo, oops] = page.chat.messages;
  expect(hi).toMatchObject({ text: "Hi", delivery: "failed", error: { code: "unauthenticated" } });

  headers["x-user"] = "ada";
  page.chat.discard(oops.id);
  await page.chat.edit(typo.id, "Fixed");
  await page.chat.retry();
  await page.shows("idle", ["user: Fixed", DONE, HI, DONE]);
});

test("a result that is too large is kept, and a shorter one replaces it", async () => {
  const page = openPage(await serve({ agui: { clientTools: ["/chat"], limits: { resultBytes: 100 } } }), {
    tools: byHand,
  });
  shop.script(["client_sign"]);
  await page.chat.send("Hi");
  const { id } = page.call();
  const refusal = { code: "client_tool_result_too_large" };
  await expect(page.chat.answer(id, "x".repeat(200))).rejects.toMatchObject(refusal);
  expect(page.call()).toMatchObject({ status: "unsent", result: "x".repeat(200), refusal });

  await page.chat.answer(id, new Error(""));
  expect(page.call().status).toBe("failed");
  expect(resultsRead(shop)).toEqual([expect.stringMatching(/^Error/)]);
});

test("a page is told that its answer came too late", async () => {
  const page = openPage(server(), { tools: byHand });
  shop.script(["client_sign"]);
  await page.chat.send("Hi");
  page.line.isDown = true;
  const answering = page.chat.answer(page.call().id, "Ada");
  const other = openPage(server(), { id: page.chat.id });
  await other.chat.send("Never mind");
  page.line.isDown = false;

  await expect(answering).rejects.toMatchObject({ code: "answer_too_late" });
  expect(page.call().status).toBe("abandoned");
});

test("a back end's promise gives up on an outage, and its message is still there to retry", async () => {
  const line = Object.assign(network(), { isDown: true });
  const chat = createClient({ url: server().url, fetch: line.fetch, patienceMs: 0 }).thread({
    route: "/chat",
  });
  await expect(chat.send("Hi")).rejects.toMatchObject({ code: "unreachable" });
  line.isDown = false;
  expect((await chat.retry()).messages.map(({ text }) => text)).toEqual(["Hi", "Done."]);
});

test("a store that is full or holds rubbish stops no chat", async () => {
  const full = () => {
    throw new Error("QuotaExceededError");
  };
  const page = openPage(server(), { storage: { getItem: () => "{", setItem: full, removeItem: full } });
  await page.chat.send("Hi");
  await page.shows("idle", [HI, DONE]);
  expect(shop.requests).toHaveLength(1);
});
