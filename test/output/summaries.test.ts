import { tool } from "@b4run/sdk";
import { scriptedModel } from "@b4run/testing";
import { describe, expect, test } from "vitest";
import { FAILURE } from "../agent-protocol/queue-app.ts";
import { calls, hang, World } from "../background/support.ts";
import { CARD, hookedApp, redact, refuse } from "../hooks/app.ts";
import { user } from "../support/agui.ts";

const TOO_LONG = Object.assign(new Error("prompt is too long"), { status: 400 });
const FILTERED = Object.assign(new Error("Flagged by the content filter"), { status: 400 });

/** About 100 tokens, so the fifth turn of a thread takes it past the threshold. */
const question = (number) => user(`Question ${number}. ${"word ".repeat(75)}`, `q${number}`);
const historyWith = (model) => ({ summariseAboveTokens: 500, model });
const textOf = ({ messages }) => messages.map(({ content }) => content).join("\n");
const numbersIn = (request) => [...textOf(request).matchAll(/Question (\d+)/g)].map(([, it]) => Number(it));
const always = (step) => Array.from({ length: 200 }, () => step);

/** Its summaries name the questions that they stand for, as "Summary of 1 2 3." */
function summarise(request) {
  const earlier = /Summary of ([\d ]+)\./.exec(textOf(request))?.[1];
  return `Summary of ${[earlier, ...numbersIn(request)].filter(Boolean).join(" ")}.`;
}

async function longApp({ steps = [], replies = always("Done."), hooks, ...config } = {}) {
  const summariser = scriptedModel(...steps, ...always(summarise));
  const app = await hookedApp(hooks, { options: { history: historyWith(summariser) }, ...config });
  app.model.script(...replies);
  async function converse(from, to) {
    let run;
    for (let number = from; number <= to; number++) run = await app.send(question(number));
    return run;
  }
  /** The summary and the questions of the model's latest call. */
  const reading = () => {
    const request = app.model.requests.at(-1);
    return [/Summary of [\d ]+\./.exec(textOf(request))?.[0], numbersIn(request)];
  };
  return { ...app, summariser, converse, reading };
}

test("the prompt stops growing, each turn is summarised once, and the transcript stays whole", async () => {
  const { model, summariser, converse, server } = await longApp();
  await converse(1, 4);
  expect(summariser.requests).toEqual([]);
  await converse(5, 40);

  for (const request of [...model.requests, ...summariser.requests])
    expect(textOf(request).length).toBeLessThan(2200);
  const all = Array.from({ length: 40 }, (_, index) => index + 1);
  expect([...summariser.requests.flatMap(numbersIn), ...numbersIn(model.requests.at(-1))]).toEqual(all);
  expect(summarise(model.requests.at(-1))).toBe(`Summary of ${all.join(" ")}.`);
  expect(summariser.requests.length).toBeLessThan(14);
  expect((await (await server.request("/threads/t")).json()).values.messages).toHaveLength(80);
});

test("between two summaries the prompt only grows, with the page's context in it", async () => {
  const { model, send, read } = await longApp();
  const context = [{ description: "Page", value: "Orders" }];
  for (let number = 1; number <= 6; number++) await send(question(number), { context });
  const [before, after] = model.requests.slice(-2).map(({ messages }) => messages);
  expect(after.slice(0, before.length)).toEqual(before);
  expect(read().slice(0, 2)).toEqual([
    expect.stringContaining("Summary of"),
    expect.stringContaining("Orders"),
  ]);
});

test("the agent's own model writes the summary by default, and a crash does not cost it", async () => {
  const world = new World();
  const options = { agent: { history: historyWith() } };
  const first = await world.serve(options);
  const page = first.client();
  world.model.script(calls("whoami"), "Done.", "Done.", "Done.", "Done.", summarise, hang, "Done.");
  for (const number of [1, 2, 3, 4]) await page.say(question(number).content);
  page.say(question(5).content).catch(() => {});
  await world.untilModelCalls(7);
  await first.crash();

  await world.serve(options);
  await world.clock.settle();
  const [summary, lost, again] = world.model.requests.slice(5);
  expect(summary.tools).toBeUndefined();
  expect(textOf(summary)).toMatch(/whoami.*Noted/s);
  expect(again).toEqual(lost);
  expect(textOf(again)).toContain("Summary of 1 2 3 4.");
});

describe("a fork", () => {
  const edited = (number, id) => ({ ...question(number), id });

  test("after the summary keeps it", async () => {
    const { converse, send, reading, summariser } = await longApp();
    await converse(1, 5);
    await send([1, 2, 3, 4].map(question).concat(edited(50, "q5")));
    expect(reading()).toEqual(["Summary of 1 2 3 4.", [50]]);
    expect(summariser.requests).toHaveLength(1);
  });

  test("inside a summary drops it, for the one before it or for none", async () => {
    const { converse, send, reading } = await longApp();
    await converse(1, 9);
    expect(reading()).toEqual(["Summary of 1 2 3 4 5 6 7 8.", [9]]);
    await send([1, 2, 3, 4, 5].map(question).concat(edited(60, "q6")));
    expect(reading()).toEqual(["Summary of 1 2 3 4.", [5, 60]]);
    await send([question(1), edited(20, "q2")]);
    await converse(30, 30);
    expect(reading()).toEqual([undefined, [1, 20, 30]]);
  });
});

describe("a summary that fails", () => {
  test.each([
    ["with an error", FAILURE],
    ["by being blank", " "],
  ])("%s leaves the run to narrowing, and is tried again in the next", async (_name, failure) => {
    const fits = (reply) => (request) => (numbersIn(request).length > 4 ? TOO_LONG : reply);
    const replies = [...always("Done.").slice(0, 4), fits(), fits(calls("look")), ...always(fits("Done."))];
    const tools = { look: tool({ description: "Looks", run: () => "Seen" }) };
    const { converse, reading, summariser } = await longApp({ steps: [failure], replies, tools });

    expect((await converse(1, 5)).text).toBe("Done.");
    expect(reading()).toEqual([undefined, [3, 4, 5]]);
    expect(summariser.requests).toHaveLength(1);
    await converse(6, 6);
    expect(reading()).toEqual(["Summary of 1 2 3 4 5.", [6]]);
  });

  test("for its length is written in parts", async () => {
    const steps = always((request) => (textOf(request).length > 8000 ? TOO_LONG : summarise(request)));
    const { send, reading } = await longApp({ steps });
    await send(user(`Question 1 ${"word ".repeat(4000)} Question 2`));
    await send(question(3));
    expect(reading()).toEqual(["Summary of 1 2.", [3]]);
  });
});

test("a summary that the agent's model cannot take does not block the thread", async () => {
  const replies = always((request) => (textOf(request).includes("Summary") ? TOO_LONG : "Done."));
  const { converse, reading } = await longApp({ replies });
  expect((await converse(1, 5)).text).toBe("Done.");
  expect(reading()).toEqual([undefined, [5]]);
});

test("a message that the provider has refused stays out of the summary", async () => {
  const replies = always((request) => (numbersIn(request).includes(4) ? FILTERED : "Done."));
  const { converse, reading } = await longApp({ replies });
  expect((await converse(1, 6)).text).toBe("Done.");
  expect(reading()).toEqual(["Summary of 1 2 3 5.", [6]]);
});

test("beforeModel screens what is summarised, and can refuse it", async () => {
  const beforeModel = ({ messages }, { props }) =>
    props.isBarred ? refuse() : { messages: messages.map((it) => ({ ...it, content: redact(it.content) })) };
  const { send, converse, summariser } = await longApp({ hooks: { beforeModel } });
  await send(user(`My card is ${CARD}`));
  await converse(1, 4);
  expect((await send(question(5), { forwardedProps: { isBarred: true } })).code).toBe("refused");
  await converse(6, 6);
  expect(summariser.requests.map(textOf)).toEqual([expect.stringContaining("My card is [card]")]);
});

test("a summary counts toward usage and quotas", async () => {
  const steps = [{ text: "Summary of 1.", usage: { inputTokens: 90_000, outputTokens: 10_000 } }];
  const quotas = () => [{ key: "all", tokens: 100_000, per: "month" }];
  const { converse, server } = await longApp({ steps, quotas });
  expect((await converse(1, 5)).code).toBe("quota_exceeded");
  const [{ calls: count, inputTokens }] = await server.usage({ by: "route" });
  expect([count, inputTokens > 90_000]).toEqual([5, true]);
});

test("an export has no summary, and erasure leaves none", async () => {
  const { converse, server, stored } = await longApp({ authenticate: () => ({ id: "ada" }) });
  await converse(1, 5);
  expect(stored()).toContain("Summary of");

  const exported = JSON.stringify(await server.export({ principalId: "ada" }));
  expect(exported).toContain("Question 1.");
  expect(exported).not.toContain("Summary of");
  await server.erase({ principalId: "ada" });
  expect(stored()).not.toContain("Summary of");
});
