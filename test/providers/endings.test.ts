import { describe, test, vi } from "vitest";
import type { Reply } from "../support/stand-in.ts";
import { ADAPTERS, PICK, serveAdapters } from "./adapters.ts";

// These tests mostly wait for b4's pauses between attempts.
vi.setConfig({ maxConcurrency: 24 });

/** Long enough for a busy machine to load a provider's package meanwhile. */
const TIMEOUT_MS = 3000;
const { open } = serveAdapters({ impatient: { modelTimeoutMs: TIMEOUT_MS } });

type Respond = (request: string) => Reply;
const DONE = { text: "Done." };
const threads = new Map<string, Respond>();

for (const { model } of ADAPTERS)
  model.respondWith((body) => {
    const request = JSON.stringify(body);
    return threads.get(/thread ([\w-]{36})/.exec(request)?.[1] ?? "")?.(request) ?? DONE;
  });

/** A thread whose messages name it, so that it has its own script on a stand-in that others are using. */
function startThread(route: string) {
  const page = open(route);
  return {
    /** Says this while the provider answers so. `requests` is the text of those that it got. */
    async say(text: string, respond: Reply | Respond = DONE) {
      const requests: string[] = [];
      threads.set(page.threadId, (request) => {
        requests.push(request);
        return typeof respond === "function" ? respond(request) : respond;
      });
      return { ...(await page.say(`${text} (thread ${page.threadId})`)), requests };
    },
  };
}

const failed = (kind: string) => new RegExp(`^The model call failed \\(${kind}\\)`);
const label = ({ error, finish }: Reply) =>
  finish ?? (error ? `${error.status} ${error.message?.slice(0, 30)}` : "in the stream");

/** A finish reason follows the reply's tokens, so it is final. A bad request may be put again without an option. */
function attemptsFor(kind: string, { finish }: Reply) {
  if (kind === "bad request") return [1, 2];
  return !finish && ["rate limit", "provider error", "unreachable"].includes(kind) ? [3] : [1];
}

const FAILURES = ADAPTERS.flatMap(({ route, failures }) => [
  ...Object.entries(failures).flatMap(([kind, replies]) =>
    replies.map((reply) => ({ route, kind, reply, how: label(reply) })),
  ),
  {
    route,
    kind: "refused",
    reply: { error: { status: 400, message: "No." } },
    how: "a 400 that explains nothing",
  },
  { route, kind: "unreachable", reply: { isDropped: true }, how: "a closed connection" },
]);

describe.concurrent("a failure", () => {
  test.for(FAILURES)(
    "$route: $how is $kind, runs no call, and costs no history",
    async ({ route, kind, reply }, { expect }) => {
      const thread = startThread(route);
      const run = await thread.say("Remember me", { ...reply, calls: [PICK] });

      expect(run).toMatchObject({
        code: "model_error",
        calls: [],
        last: { message: expect.stringMatching(failed(kind)) },
      });
      expect(run.requests.length).toBeOneOf(attemptsFor(kind, reply));
      expect(await thread.say("Again")).toMatchObject({
        text: "Done.",
        requests: [expect.stringContaining("Remember me")],
      });
    },
  );

  test.for(FAILURES.filter(({ kind }) => kind === "context length"))(
    "$route: $how narrows the request",
    async ({ route, reply }, { expect }) => {
      const thread = startThread(route);
      await thread.say("Oldest");
      const run = await thread.say("Newest", (request) => (request.includes("Oldest") ? reply : DONE));

      expect(run).toMatchObject({
        text: "Done.",
        requests: [expect.stringContaining("Oldest"), expect.stringContaining("Newest")],
      });
      // A limit for each minute says nothing about the next call.
      const isPerMinute = JSON.stringify(reply).includes("TPM");
      expect((await thread.say("Later")).requests[0].includes("Oldest")).toBe(isPerMinute);
    },
  );

  test.for(FAILURES.filter(({ kind }) => kind === "refused"))(
    "$route: after $how, a message is withheld once the request succeeds without it",
    async ({ route, reply }, { expect }) => {
      const thread = startThread(route);
      const filter = (request) => (request.includes("Forbidden") ? reply : DONE);
      await thread.say("Harmless", filter);
      await thread.say("Forbidden", filter);
      const [second, third] = [await thread.say("Moving on", filter), await thread.say("And on", filter)];

      expect([second.text, third.text]).toEqual(["Done.", "Done."]);
      expect(
        [...second.requests, ...third.requests].map((request) => request.match(/Harmless|Forbidden/g)),
      ).toEqual([["Harmless", "Forbidden"], ["Harmless"], ["Harmless"]]);
    },
  );

  test.for(ADAPTERS)(
    "$route: nothing is withheld after refusals that leaving it out did not end",
    async ({ route }, { expect }) => {
      const thread = startThread(route);
      for (const text of ["First", "Second"])
        await thread.say(text, { error: { status: 400, message: "No." } });

      expect((await thread.say("Third")).requests).toEqual([expect.stringMatching(/First.*Second.*Third/)]);
    },
  );

  test.for(ADAPTERS)("$route: a rate limit is waited out", async ({ route }, { expect }) => {
    const replies = [{ error: { status: 429, headers: { "retry-after": "0" } } }];
    const run = await startThread(route).say("Go", () => replies.shift() ?? DONE);

    expect(run.text).toBe("Done.");
    expect(run.requests).toHaveLength(2);
  });
});

describe.concurrent("a reply that has begun", () => {
  const BREAKS = [
    { kind: "incomplete", how: "is cut", reply: { finish: null } },
    {
      kind: "provider error",
      how: "ends in an error",
      reply: { streamError: { status: 500, message: "Internal error", fields: { type: "server_error" } } },
    },
  ];
  test.for(
    ADAPTERS.flatMap(({ route, hidesStreamErrors }) =>
      BREAKS.map((it) => ({ route, ...it, ...(hidesStreamErrors && { kind: "incomplete" }) })),
    ),
  )(
    "$route: a stream that $how runs no call and is not retried, and the thread goes on",
    async ({ route, kind, reply }, { expect }) => {
      const thread = startThread(route);
      const run = await thread.say("Remember me", { text: "Let me", calls: [PICK], ...reply });

      expect(run).toMatchObject({
        code: "model_error",
        calls: [],
        last: { message: expect.stringMatching(failed(kind)) },
      });
      expect(run.requests).toHaveLength(1);
      expect(await thread.say("Again")).toMatchObject({
        text: "Done.",
        requests: [expect.stringContaining("Remember me")],
      });
    },
  );

  test.for(ADAPTERS.flatMap(({ route, cutShort }) => cutShort.map((finish) => ({ route, finish }))))(
    "$route: one that ends with $finish is kept and marked",
    async ({ route, finish }, { expect }) => {
      const thread = startThread(route);

      expect(await thread.say("Go", { text: "Once upon", finish })).toMatchObject({
        text: "Once upon",
        last: { type: "RUN_FINISHED", metadata: { finishReason: "length" } },
      });
      const next = await thread.say("Go on");
      expect(next.requests).toEqual([expect.stringContaining("Once upon")]);
      expect(next.last.metadata?.finishReason).toBeUndefined();
    },
  );
});

describe.concurrent("a slow model", () => {
  test.for(ADAPTERS)("$route: silence is a timeout, and costs no history", async ({ route }, { expect }) => {
    const thread = startThread(`${route}-impatient`);
    const run = await thread.say("Remember me", { hold: new Promise(() => {}) });

    expect(run.last.message).toMatch(failed("timeout"));
    expect(run.requests).toHaveLength(1);
    expect(await thread.say("Again")).toMatchObject({
      text: "Done.",
      requests: [expect.stringContaining("Remember me")],
    });
  });

  // Gemini's own API and Bedrock send nothing to keep a stream open.
  test.for(ADAPTERS.filter(({ promptKey, family }) => promptKey !== "contents" && family !== "bedrock"))(
    "$route: comments and pings are signs of life",
    async ({ route, hidesKeepAlives }, { expect }) => {
      const run = await startThread(`${route}-impatient`).say("Go", { ...DONE, idleMs: TIMEOUT_MS + 500 });

      expect(run.last.message ?? run.text).toMatch(hidesKeepAlives ? failed("timeout") : /^Done\.$/);
    },
  );
});
