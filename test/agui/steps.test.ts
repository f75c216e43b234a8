import { describe, expect, test } from "vitest";
import { result } from "../support/agui.ts";
import { configFile, toolFile } from "../support/sources.ts";
import { ADAPTERS, adapterRoutes, asks, EMPTY_RUN, LOOKUP_TOOL, useApp } from "./harness.ts";

const b4 = useApp({
  "b4.config.ts": configFile({ server: { agui: { clientTools: ["/chat", "/langchain"] } } }),
  ...adapterRoutes(),
  "src/tools/lookup.ts": LOOKUP_TOOL,
  // Returns only once a second call has started, so calls that ran in turn would never end.
  "src/tools/meet.ts": toolFile(`inputSchema: z.object({}),
    async run(_input, { threadId, toolCallId }) {
      fs.appendFileSync(threadId + ".journal", "started\\n");
      while (!fs.readFileSync(threadId + ".journal", "utf8").includes("started\\nstarted"))
        await new Promise((resolve) => setTimeout(resolve, 5));
      return "met " + toolCallId;
    }`),
});
const { model } = b4;
const media = (type, mimeType, value = "aGk=") => ({ type, source: { type: "data", mimeType, value } });

describe.each(ADAPTERS)("with %s", (_name, route) => {
  test("parallel calls are answered one at a time, and the model reads them in its own order", async () => {
    const page = b4.page(route);
    model.script({ text: "One moment.", ...asks("a", "b", "c") });
    const asked = await page.say("Hi");
    expect(asked.last.outcome).toEqual({ type: "success", pendingToolCallIds: ["a", "b", "c"] });
    const parents = asked.events
      .filter(({ type }) => type === "TOOL_CALL_START")
      .map((event) => event.parentMessageId);
    expect(parents).toEqual(Array(3).fill(page.messages[1].id));

    expect(await page.send(result("c", "C"))).toMatchObject({ types: EMPTY_RUN, pending: ["a", "b"] });
    expect(await page.send(result("a", "A"))).toMatchObject({ types: EMPTY_RUN, pending: ["b"] });
    expect(model.requests).toHaveLength(1);
    expect(await page.send(result("b", "B"))).toMatchObject({ text: "Done.", pending: [] });
    expect(model.lastHistory.slice(2)).toEqual(["tool: A", "tool: B", "tool: C"]);
  });

  test("server tools of the same step run once, side by side, and their results outlive the park", async () => {
    const page = b4.page(route);
    model.script({ calls: [{ id: "s1", name: "meet" }, ...asks("a").calls, { id: "s2", name: "meet" }] });
    const asked = await page.say("Hi");
    expect(asked.pending).toEqual(["a"]);
    expect(asked.results).toHaveLength(2);
    expect((await page.send(result("a", "42"))).results).toEqual([]);
    expect(model.lastHistory.slice(2)).toEqual(["tool: met s1", "tool: 42", "tool: met s2"]);
    expect(b4.journal(page.threadId)).toHaveLength(2);
  });

  test.each([
    ["empty text", { content: "" }, /^tool: \S/],
    ["no content", { content: undefined }, /^tool: \S/],
    ["no parts", { content: [] }, /^tool: \S/],
    [
      "text parts",
      {
        content: [
          { type: "text", text: "4" },
          { type: "text", text: "2" },
        ],
      },
      /^tool: 4\s*2$/,
    ],
    ["only an error", { content: undefined, error: "No signal" }, /^tool: Error: No signal$/],
    ["an error beside null", { content: "null", error: "No signal" }, /^tool: Error: No signal$/],
    ["an error beside text", { content: "Got half", error: "No signal" }, /No signal\s+Got half/],
    ["awkward characters", { content: "a\0b\r\n\ud800" }, new RegExp("^tool: a.b\\s\\s\\ufffd$")],
  ])("a result with %s reaches the model", async (_kind, fields, expected) => {
    const thread = await b4.parked(["a"], route);
    expect((await thread.send(result("a", "", fields))).text).toBe("Done.");
    expect(model.lastHistory.at(-1)).toMatch(expected);
  });

  test("an image larger than the limit on text reaches the model after all of the step's results", async () => {
    const thread = await b4.parked(["a", "b"], route);
    const pixels = "QUJD".repeat(30_000);
    await thread.send(
      result("a", [{ type: "text", text: "The page" }, media("image", "image/png", pixels)]),
      result("b", "B"),
    );
    expect(model.lastHistory.slice(2)).toEqual([
      expect.stringContaining("The page"),
      "tool: B",
      expect.stringMatching(/^user: .*<image_url>/s),
    ]);
    expect(JSON.stringify(model.requests[0])).toContain(`data:image/png;base64,${pixels}`);
  });

  test("a PDF reaches the model as a file, and a video as a note", async () => {
    const thread = await b4.parked(["a"], route);
    await thread.send(
      result("a", [media("document", "application/pdf"), media("video", "video/mp4", "bW92aWU=")]),
    );
    expect(model.lastHistory.join("\n")).toContain("<file>");
    expect(model.lastHistory.join("\n")).toContain("video");
    expect(JSON.stringify(model.requests[0])).not.toContain("bW92aWU=");
  });

  test("a call id that the provider reuses is replaced, so the old answer cannot answer the new call", async () => {
    const page = b4.page(route);
    model.script(asks("same"), asks("same"));
    expect((await page.say("Hi")).pending).toEqual(["same"]);
    const [fresh] = (await page.send(result("same", "first"))).pending;
    expect(fresh).not.toBe("same");
    expect((await page.run()).pending).toEqual([fresh]);
    await page.send(result(fresh, "second"));
    expect(model.lastHistory.filter((line) => line.startsWith("tool"))).toEqual([
      "tool: first",
      "tool: second",
    ]);
  });

  test("calls of one step with missing or equal ids each get their own", async () => {
    const page = b4.page(route);
    model.script(asks(null, null, "same", "same"));
    const { pending } = await page.say("Hi");
    expect(new Set(pending).size).toBe(4);
    await page.send(...pending.map((id, index) => result(id, `${index}`)));
    expect(model.lastHistory.slice(2)).toEqual(["tool: 0", "tool: 1", "tool: 2", "tool: 3"]);
  });

  test("a server tool receives the provider's call id, and runs again when that id is reused", async () => {
    const thread = b4.thread(route);
    const lookup = { calls: [{ id: "call_mine", name: "lookup" }] };
    model.script(lookup, lookup);
    const { calls } = await thread.say("Hi");
    expect(b4.journal(thread.threadId)).toEqual(["call_mine", calls[1].id]);
    expect(calls[1].id).not.toBe("call_mine");
  });
});
