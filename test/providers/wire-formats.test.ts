import { describe, expect, test } from "vitest";
import { result, user } from "../support/agui.ts";
import { ADAPTERS, LOOK_UP, PICK, serveAdapters } from "./adapters.ts";
import { PROVIDERS } from "./providers.ts";

const gateway = PROVIDERS.responses.standIn;
const OPTIONS = `apiKey: "own-key", baseUrl: "${gateway.url}/v1?api-version=2024-10-21", headers: { "x-team": "blue" }, body: { service_tier: "flex" }`;

const { open } = serveAdapters(
  {
    sampling: { isOlder: true, modelSettings: { temperature: 0.25, topP: 0.75, maxOutputTokens: 1234 } },
    drawing: {},
    effort: { modelSettings: { reasoningEffort: "high", maxOutputTokens: 4321 } },
  },
  {
    "gateway-chat": `openai("gpt-4.1", { ${OPTIONS} })`,
    "gateway-responses": `openai("gpt-4.1", { ${OPTIONS}, api: "responses" })`,
    "gateway-newest": `openai("gpt-5.6", { ${OPTIONS} })`,
  },
);

const base64 = (text: string) => Buffer.from(text).toString("base64");
const media = (type: string, mimeType: string, text: string) => ({
  type,
  source: { type: "data", mimeType, value: base64(text) },
});
const count = (value: unknown, text: string) => JSON.stringify(value).split(text).length - 1;

describe.each(ADAPTERS)("$route", (adapter) => {
  const { route, model, returns, notes } = adapter;

  test("text streams in its pieces, and is read back whole", async () => {
    model.script({ text: ["Grüße, ", "世界 ", "🌍"] });
    const page = open(route);

    expect((await page.say("Hello")).text).toBe("Grüße, 世界 🌍");
    await page.say("Thanks");
    expect(model.lastHistory).toEqual(["user: Hello", "assistant: Grüße, 世界 🌍", "user: Thanks"]);
  });

  test("reasoning streams as reasoning events, apart from the answer", async () => {
    model.script({ reasoning: "Two and two.", text: ["Fo", "ur."] });
    const { events, text } = await open(route).say("Add");
    const reasoning = events.filter(({ type }) => type === "REASONING_MESSAGE_CONTENT");

    expect(reasoning.map(({ delta }) => delta).join("")).toBe(adapter.dropsReasoning ? "" : "Two and two.");
    expect(text).toBe("Four.");
  });

  test("a signature goes back to the provider, and never to the client", async () => {
    model.script({ reasoning: "Look it up.", signature: "sealed", calls: [LOOK_UP] });
    const page = open(route);
    const runs = [await page.say("Go"), await page.run()];

    expect(runs[0].text).toBe("Done.");
    expect(count(model.requests[1], "sealed")).toBe(returns === "signature" ? 1 : 0);
    expect(JSON.stringify([runs, page.messages])).not.toContain("sealed");
  });

  test("a call's arguments stream, and the provider takes it back under b4's id", async () => {
    model.script({
      reasoning: "Both.",
      signature: "sealed",
      calls: [LOOK_UP, { name: "client_draw", args: { n: 1 } }],
    });
    const page = open(`${route}-drawing`);
    const { events, pending } = await page.say("Go");
    const deltas = events.flatMap(({ toolCallId, delta }) => (toolCallId === pending[0] && delta) || []);

    expect([deltas.slice(0, -1).join(""), deltas.at(-1)]).toEqual(['{"n":1', "}"]);
    expect((await page.send(result(pending[0], "drawn"))).text).toBe("Done.");
  });

  test("parallel calls come back to the model in the order that it made them", async () => {
    const calls = [{ ...PICK, args: { n: 1 } }, LOOK_UP, { ...PICK, args: { n: 2 } }];
    model.script({ reasoning: "All three.", text: ["One ", "moment."], calls }, { text: "Both." });
    const page = open(route);
    const [first, second] = (await page.say("Go")).pending;
    const answered = await page.send(result(second, "two"), result(first, "one"));

    expect(answered.text).toBe("Both.");
    expect(answered.last.usage).toMatchObject([{ inputTokens: 7, outputTokens: 3 }]);
    expect(model.lastHistory).toEqual([
      "user: Go",
      'assistant: One moment. client_pick({"n":1}) look-up({"id":"7"}) client_pick({"n":2})',
      "tool: one",
      "tool: found 7",
      "tool: two",
    ]);
  });

  test.each([
    ["after reasoning", "Hm."],
    ["at once", undefined],
  ])(
    "malformed arguments %s never reach the page, and the model reads them back as {}",
    async (_when, reasoning) => {
      model.script(
        { reasoning, calls: [{ ...PICK, args: '{"colour": "cut-of' }] },
        { calls: [{ ...PICK, args: { colour: "red" } }] },
      );
      const run = await open(route).say("Go");

      const isNameless = adapter.hidesMalformedName ?? (reasoning && adapter.dropsStreamErrorFields);
      expect(run.calls).toMatchObject([{ name: "pick", args: { colour: "red" } }]);
      expect(model.lastHistory).toEqual([
        "user: Go",
        `assistant: ${isNameless ? "unnamed" : PICK.name}({})`,
        expect.stringContaining("valid JSON"),
      ]);
      expect(JSON.stringify(model.requests)).not.toContain("cut-of");
    },
  );

  test("a call id that the provider uses twice is replaced, in a signed step too", async () => {
    const step = { reasoning: "Again.", calls: [{ ...LOOK_UP, id: "same" }] };
    model.script(step, step);
    const run = await open(route).say("Go");

    expect(run.text).toBe("Done.");
    expect(run.calls.map(({ id }) => id)).toEqual(["same", expect.not.stringMatching("same")]);
  });

  test("a user's message that comes with a result is read after it", async () => {
    model.script({ reasoning: "Ask.", calls: [PICK] });
    const page = open(route);
    const [call] = (await page.say("Go")).pending;

    expect((await page.send(result(call, "red"), user("And hurry"))).text).toBe("Done.");
    expect(model.lastHistory.filter((line) => !line.startsWith("assistant"))).toEqual([
      "user: Go",
      "tool: red",
      "user: And hurry",
    ]);
  });

  test("half a surrogate pair is never sent", async () => {
    model.script({ calls: [{ ...LOOK_UP, args: { id: "7\uD83D" } }] });

    expect((await open(route).say("Go\uD83D")).text).toBe("Done.");
    expect(model.lastHistory.at(-1)).toMatch(/^tool: found 7\uFFFD?$/);
  });

  test("a forced tool is asked for, in another way if the model refuses that, and for one call only", async () => {
    model.script({ reasoning: "As told.", calls: [PICK] });
    const page = open(route);
    page.agent.addMessage(user("Go"));
    const run = await page.run({
      forwardedProps: { toolChoice: { type: "function", function: { name: "pick" } } },
    });
    const choiceOf = ({ tool_choice, toolConfig }) =>
      JSON.stringify(tool_choice ?? toolConfig?.functionCallingConfig ?? toolConfig?.toolChoice ?? "auto");
    const asking = model.requests.at(-1);
    const isNamed = choiceOf(asking).includes(PICK.name);
    const isOnlyTool = count(asking, LOOK_UP.name) === 0;
    const isAskedInWords = count(asking, PICK.name) > 1;

    expect(run.pending).toHaveLength(1);
    expect(isNamed || isOnlyTool || isAskedInWords).toBe(true);
    expect(/auto/i.test(choiceOf(asking))).toBe(adapter.refusesForcedTool ?? false);
    expect((await page.send(result(run.pending[0], "red"))).text).toBe("Done.");
    expect(choiceOf(model.requests.at(-1))).toMatch(/auto/i);
    expect(count(model.requests.at(-1), LOOK_UP.name)).toBe(1);
  });

  test.each([
    ["image", media("image", "image/png", "PNG DATA")],
    ["pdf", media("document", "application/pdf", "%PDF DATA")],
    ["tiff", media("image", "image/tiff", "TIFF DATA")],
    ["zip", media("document", "application/zip", "ZIP DATA")],
  ])(
    "an attached %s reaches the model once, or becomes a note if it cannot take that",
    async (kind, part) => {
      const isTaken = ["image", "pdf"].includes(kind) && !notes.includes(kind);
      model.script();

      expect((await open(route).say([{ type: "text", text: "See" }, part])).text).toBe("Done.");
      expect(count(model.requests.at(-1), part.source.value)).toBe(isTaken ? 1 : 0);
      expect(model.lastHistory).toEqual([
        expect.stringMatching(isTaken ? /^user: See <\w+>$/ : /^user: See\s*\[Left out: /),
      ]);
    },
  );

  test("each attachment's name reaches the model, on one line", async () => {
    const named = (filename, ...rest) => ({ ...media(...rest), metadata: { filename } });
    model.script();

    const run = await open(route).say([
      named("lease.pdf", "document", "application/pdf", "%PDF ONE"),
      named("invoice.pdf", "document", "application/pdf", "%PDF TWO"),
      named("front\ndoor.png", "image", "image/png", "PNG DATA"),
      named("rooms.csv", "document", "text/csv", "a,b"),
    ]);
    expect(run.text).toBe("Done.");
    expect(model.lastHistory[0]).toMatch(/lease\.pdf.*invoice\.pdf.*front\\u000adoor\.png.*rooms\.csv/s);
    expect(count(model.requests, "document.pdf")).toBe(0);
  });

  test("an image that is answered with a bare 400 becomes a note, and the text is answered", async () => {
    const image = media("image", "image/png", "PNG DATA");
    model.respondWith((body) =>
      count(body, image.source.value)
        ? { error: { status: 400, message: "Bad request" } }
        : { text: "Done." },
    );

    expect((await open(route).say([{ type: "text", text: "See" }, image])).text).toBe("Done.");
    expect(model.lastHistory).toEqual([expect.stringMatching(/^user: See\s*\[Left out: image/)]);
  });

  test("an attached CSV file reaches the model as labelled text", async () => {
    const part = media("document", "text/csv", "city,people\nKöln,1084831");
    model.script();

    expect((await open(route).say([{ type: "text", text: "See" }, part])).text).toBe("Done.");
    expect(model.lastHistory).toEqual([
      expect.stringMatching(/^user: See.*text\/csv.*city,people\nKöln,1084831/s),
    ]);
    expect(count(model.requests, part.source.value)).toBe(0);
  });

  test("an image in a result reaches the model once, and a format that it cannot take becomes a note", async () => {
    const [png, tiff] = [media("image", "image/png", "PNG DATA"), media("image", "image/tiff", "TIFF DATA")];
    model.script({ calls: [PICK, PICK] });
    const page = open(route);
    const [first, second] = (await page.say("Go")).pending;
    await page.send(result(first, [png]), result(second, [tiff]));

    const note = expect.stringMatching(/^tool: \[Left out: /);
    const image = expect.stringMatching(/^user: .* <\w+>$/);
    const tiffNote = expect.stringMatching(/^tool: \[Left out: image \(image\/tiff\)/);
    expect(model.lastHistory.slice(2).filter((line) => !line.startsWith("assistant"))).toEqual(
      notes.includes("image") ? [note, note] : ["tool: [image attached below]", tiffNote, image],
    );
    expect([png, tiff].map(({ source }) => count(model.requests.at(-1), source.value))).toEqual([
      notes.includes("image") ? 0 : 1,
      0,
    ]);
  });

  test("usage is summed over a run's calls, with cached and reasoning tokens as parts of the totals", async () => {
    const usage = { input: 100, cached: 60, output: 20, reasoning: 5 };
    model.script({ calls: [LOOK_UP], usage }, { text: "Found.", usage });
    const { last } = await open(route).say("Go");

    expect(last.usage).toMatchObject([
      {
        provider: expect.any(String),
        model: adapter.name,
        inputTokens: 200,
        outputTokens: 40,
        cachedInputTokens: 120,
      },
    ]);
    expect(last.usage[0].reasoningTokens).toBe(
      adapter.hidesReasoningTokens || adapter.dropsReasoningTokens ? undefined : 10,
    );
  });

  test("usage that the provider does not report is not shown as zero", async () => {
    model.script({ text: "Free.", usage: null });
    const { text, last } = await open(route).say("Go");

    expect(text).toBe("Free.");
    expect(last.usage ?? []).toEqual([]);
  });

  test("temperature, topP and maxOutputTokens reach the provider", async () => {
    model.script();
    expect((await open(`${route}-sampling`).say("Go")).text).toBe("Done.");

    const sent = JSON.stringify(model.requests.at(-1));
    expect(sent).toContain('"temperature":0.25');
    expect(/"(top_p|topP)":0.75/.test(sent)).toBe(!adapter.dropsTopP);
    expect(sent).toMatch(/"max_?(output_?|completion_)?tokens":1234/i);
  });

  test("reasoningEffort and maxOutputTokens reach a reasoning model", async () => {
    model.script();
    expect((await open(`${route}-effort`).say("Go")).text).toBe("Done.");

    const sent = JSON.stringify(model.requests.at(-1));
    expect(/"((reasoning_)?effort|thinkingLevel)":"high"/i.test(sent)).toBe(!adapter.dropsEffort);
    expect(sent).toMatch(/"max_?(output_?|completion_)?tokens":4321/i);
  });
});

test.each(ADAPTERS.filter(({ family }) => family === "anthropic"))(
  "$route asks for prompt caching",
  async ({ route, model }) => {
    model.script();
    await open(route).say("Go");
    expect(model.requests).toMatchObject([{ cache_control: { type: "ephemeral" } }]);
  },
);

test.each(ADAPTERS.filter(({ promptKey }) => promptKey === "input"))(
  "$route stores nothing at the provider",
  async ({ route, model }) => {
    model.script();
    await open(route).say("Go");
    expect(model.requests).toMatchObject([{ store: false }]);
  },
);

describe("openai() on a gateway", () => {
  test.each([
    ["chat", "chat/completions"],
    ["responses", "responses"],
  ])("%s has the key, the headers, the body's fields and the base URL's query", async (api, path) => {
    gateway.script();
    await open(`gateway-${api}`).say("Go");

    expect(gateway.requests).toMatchObject([{ service_tier: "flex" }]);
    expect(gateway.heads).toMatchObject([
      {
        url: `/v1/${path}?api-version=2024-10-21`,
        headers: { authorization: "Bearer own-key", "x-team": "blue" },
      },
    ]);
  });

  test("it moves to the Responses API once a refusal says to, and stays there", async () => {
    gateway.script({ reasoning: "Look it up.", calls: [LOOK_UP] });

    expect((await open("gateway-newest").say("Go")).text).toBe("Done.");
    expect(gateway.heads.map(({ url }) => url?.split("?")[0])).toEqual([
      "/v1/chat/completions",
      "/v1/responses",
      "/v1/responses",
    ]);
  });

  test("pieces of arguments under a growing index, with no new id, are one call", async () => {
    gateway.script({
      calls: [
        { ...PICK, args: { n: 1 } },
        { ...PICK, args: { n: 2 } },
      ],
      hasGrowingIndex: true,
    });

    expect((await open("gateway-chat").say("Go")).calls).toMatchObject([
      { args: { n: 1 } },
      { args: { n: 2 } },
    ]);
  });
});
