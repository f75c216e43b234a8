// For random conversations, what a real client holds once the streams have ended is what a reload gives it.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { sdk } from "../agent-protocol/support.ts";
import { AssistantUiTab } from "../clients/assistant-ui-tab.ts";
import { CopilotKitTab } from "../clients/copilotkit-tab.ts";
import { useFrontEnd } from "../clients/fixture.ts";
import { TanStackTab } from "../clients/tanstack-tab.ts";
import { Page, result, user } from "../support/agui.ts";
import { toolFile } from "../support/sources.ts";

const SEED = 20_261_230;
const { b4, model, thread } = useFrontEnd((options, { Library, ...extra }) => Library.open(options, extra), {
  files: {
    "src/app/chat/tools/broken.ts": toolFile(`run() { throw new Error("private"); }`),
    "src/app/chat/tools/filtered.ts": toolFile(`run: () => "private", clientOutput: () => "public"`),
  },
});

const words = fc.constantFrom("Hm", "Zwölf 🍵", "a\nb", '"quoted" </b>');
const said = { reasoning: fc.option(words, { nil: undefined }), text: fc.option(words, { nil: undefined }) };
const SERVER_CALLS = ["lookup", "broken", "filtered", "unknown"];
const ALL_CALLS = ["client_ask", "refund", ...SERVER_CALLS];
const ALL_ENDINGS = ["whole", "whole", "cut", "refused", "cancelled"];

const conversations = (names, endings) =>
  fc.array(
    fc.record({
      steps: fc.array(
        fc.record({ ...said, names: fc.array(fc.constantFrom(...names), { minLength: 1, maxLength: 3 }) }),
        {
          maxLength: 2,
        },
      ),
      last: fc.record({ ...said, ending: fc.constantFrom(...endings) }),
      approves: fc.boolean(),
      fileName: fc.option(fc.constantFrom("a.pdf", "Übersicht 2.pdf")),
    }),
    { minLength: 1, maxLength: 3 },
  );

const LAST_WORDS = "The end";

function script({ steps, last: { ending, reasoning, text } }) {
  const endings = {
    whole: { text: text ?? LAST_WORDS },
    cut: { text, finish: null },
    refused: { error: { status: 401 } },
    cancelled: { text: LAST_WORDS, hold: new Promise(() => {}) },
  };
  model.script(...steps.map(({ names, ...rest }) => ({ ...rest, calls: names.map((name) => ({ name })) })), {
    reasoning,
    ...endings[ending],
  });
}

function forAll(arbitrary, numRuns, check) {
  return fc.assert(fc.asyncProperty(arbitrary, check), { seed: SEED, numRuns, endOnFailure: true });
}

/**
 * A step's results stand in the order in which they came. `TOOL_CALL_RESULT` has no `error`, so a server tool's
 * is only in its content.
 */
function comparable(messages) {
  const results = messages.filter(({ role }) => role === "tool");
  return messages.flatMap((message) => {
    if (message.role === "tool") return [];
    const own = (message.toolCalls ?? []).flatMap(({ id }) => results.filter((it) => it.toolCallId === id));
    return [
      message,
      ...own.map(({ metadata: _metadata, error, ...it }) => ({
        ...it,
        error: error === it.content ? undefined : error,
      })),
    ];
  });
}

test("in AG-UI's own client, with the same ids", () =>
  forAll(conversations(ALL_CALLS, ALL_ENDINGS), 20, async (turns) => {
    const page = b4.page();
    let isHeld = false;
    let runId;
    page.agent.subscribe({
      async onTextMessageContentEvent({ event }) {
        if (isHeld && event.delta === LAST_WORDS) await sdk(b4.server.url).runs.cancel(page.threadId, runId);
      },
      onRunStartedEvent: ({ event }) => void (runId = event.runId),
    });

    for (const turn of turns) {
      script(turn);
      isHeld = turn.last.ending === "cancelled";
      const source = { type: "data", mimeType: "application/pdf", value: "JVBERi0=" };
      const file = { type: "document", source, metadata: { filename: turn.fileName } };
      const payload = { approved: turn.approves };
      // After a failed run, the client insists on sending its decisions again.
      const decisions = () =>
        page.agent.pendingInterrupts.map(({ id }) => ({ interruptId: id, status: "resolved", payload }));
      page.agent.addMessage(user(turn.fileName ? [{ type: "text", text: "Read" }, file] : "Hi"));
      let run = await page.run({ resume: decisions() });
      while (run.pending.length > 0 || run.last.outcome?.interrupts) {
        const answer = (id) => (turn.approves ? result(id, "teal") : result(id, "", { error: "No camera" }));
        for (const id of run.pending) page.agent.addMessage(answer(id));
        run = await page.run({ resume: decisions() });
      }

      const reloaded = new Page(`${b4.server.url}/copilotkit/agent/chat/connect`, [], {
        threadId: page.threadId,
      });
      await reloaded.run();
      expect(comparable(reloaded.messages)).toEqual(comparable(page.messages));
      expect(reloaded.messages).toHaveLength(page.messages.length);
    }
  }));

test.each([
  ["CopilotKit", { Library: CopilotKitTab }],
  ["assistant-ui", { Library: AssistantUiTab, query: "?edits=fork" }],
  ["TanStack AI", { Library: TanStackTab }],
])("on the screen of %s", (_name, library) =>
  forAll(conversations(ALL_CALLS, ["whole"]), 6, async (turns) => {
    const { openTab, reload } = thread();
    const tab = await openTab({}, library);
    for (const turn of turns) {
      script(turn);
      tab.say("Hi");
      const hasEnded = () => model.requests.length > turn.steps.length && !tab.isBusy;
      for (;;) {
        await expect.poll(() => hasEnded() || (tab.approvals.length > 0 && !tab.isBusy)).toBe(true);
        if (hasEnded()) break;
        const asked = model.requests.length;
        tab.decide({ approved: turn.approves });
        await expect.poll(() => model.requests.length).toBeGreaterThan(asked);
      }
    }

    const { lines, errors } = tab;
    expect(errors).toEqual([]);
    const reloaded = await reload(tab, library);
    await expect
      .poll(() => withCallsSorted(reloaded.lines), { timeout: 3000 })
      .toEqual(withCallsSorted(lines));
  }),
);

/** A call that waited for an approval is shown after its siblings, and reloads in the model's order. */
function withCallsSorted(lines) {
  const groups = [[]];
  for (const line of lines) {
    if (/^(user|assistant|reasoning): /.test(line)) groups.push([line], []);
    else groups.at(-1).push(line);
  }
  return groups.flatMap((group) => group.toSorted((a, b) => a.localeCompare(b)));
}

test("in LangGraph's SDK, with its text and reasoning", () =>
  forAll(conversations(SERVER_CALLS, ["whole", "cut"]), 6, async (turns) => {
    const client = sdk(b4.server.url);
    const { thread_id: threadId } = await client.threads.create();
    const streamed = new Map();
    for (const turn of turns) {
      script(turn);
      const input = { messages: [{ role: "user", content: "Hi" }] };
      for await (const { event, data } of client.runs.stream(threadId, "chat", {
        input,
        streamMode: "messages-tuple",
      })) {
        if (event !== "messages") continue;
        const [content, reasoning] = streamed.get(data[0].id) ?? ["", ""];
        streamed.set(data[0].id, [content + data[0].content, reasoning + reasoningOf(data[0])]);
      }
    }

    const { messages } = (await client.threads.getState(threadId)).values;
    const stored = messages
      .filter(({ type }) => type !== "human")
      .map((it) => [it.id, [it.content, reasoningOf(it)]]);
    expect(stored).toEqual([...streamed]);
  }));

const reasoningOf = ({ additional_kwargs: extra }) => extra?.reasoning_content ?? "";
