import * as fc from "fast-check";
import { expect, test } from "vitest";
import { refusal, say, sdk } from "../agent-protocol/support.ts";
import { post, result, user, clientTool } from "../support/agui.ts";
import { serve } from "./serve.ts";

const KINDS = {
  image: "image/png",
  audio: "audio/wav",
  video: "video/mp4",
  document: "application/pdf",
};

const attachment = fc
  .record({
    type: fc.constantFrom(...Object.keys(KINDS)),
    where: fc.constantFrom("data", "url", "file"),
    bytes: fc.base64String({ minLength: 4 }),
    filename: fc.option(fc.string({ unit: "grapheme", minLength: 1 }), { nil: undefined }),
  })
  .map(({ type, where, bytes, filename }) => ({
    type,
    where,
    value: where === "url" ? `https://files.example/${bytes}` : bytes,
    mimeType: KINDS[type],
    filename,
  }));

const blockType = (type) => (type === "document" ? "file" : type);

/** How each client writes an attachment. */
const SPELLINGS = {
  "AG-UI": ({ type, where, value, mimeType, filename }) => ({
    type,
    source: { type: where, value, mimeType },
    metadata: { filename },
  }),
  "AG-UI before 1.0": ({ where, value, mimeType, filename }) => ({
    type: "binary",
    mimeType,
    [where === "file" ? "id" : where]: value,
    filename,
  }),
  "LangChain's source_type": ({ type, where, value, mimeType, filename }) => ({
    type: blockType(type),
    source_type: { data: "base64", url: "url", file: "id" }[where],
    [where === "file" ? "id" : where]: value,
    mime_type: mimeType,
    metadata: { filename },
  }),
  "LangChain 1 in JavaScript": ({ type, where, value, mimeType, filename }) => ({
    type: blockType(type),
    id: "block-1",
    [where === "file" ? "fileId" : where]: value,
    mimeType,
    metadata: { filename },
  }),
  "LangChain 1 in Python": ({ type, where, value, mimeType, filename }) => ({
    type: blockType(type),
    id: "lc_1",
    [{ data: "base64", url: "url", file: "file_id" }[where]]: value,
    mime_type: mimeType,
    extras: { filename },
  }),
};

const meaningOf = ({ type, source, metadata }) => ({
  type,
  where: source.type,
  value: source.value,
  // An `image_url` has no place for one.
  mimeType: source.mimeType ?? (type === "image" ? KINDS.image : undefined),
  filename: metadata?.filename,
});

test.each(Object.entries(SPELLINGS))(
  "attachments written as in %s reach the model, and reload in each protocol, with their meaning",
  async (name, write) => {
    const { url, chat, model } = await serve();
    const { runs, threads } = sdk(url);
    const runBackEnd = (threadId, content) =>
      runs.wait(threadId, "chat", say(content, { ifNotExists: "create" }));
    const modelRead = () => model.requests.at(-1).messages[0].content.map(meaningOf);

    await fc.assert(
      fc.asyncProperty(fc.array(attachment, { minLength: 1, maxLength: 4 }), async (sent) => {
        const threadId = crypto.randomUUID();
        if (name.startsWith("AG-UI")) await post(chat, { threadId, messages: [user(sent.map(write))] });
        else await runBackEnd(threadId, sent.map(write));
        expect(modelRead()).toEqual(sent);

        const { snapshot } = await post(`${url}/copilotkit/agent/chat/connect`, { threadId });
        expect(snapshot[0].content.map(meaningOf)).toEqual(sent);
        const tanStack = await (await fetch(`${chat}?threadId=${threadId}`)).json();
        expect(tanStack.messages[0].parts.map(meaningOf)).toEqual(sent);
        await runBackEnd(crypto.randomUUID(), (await threads.getState(threadId)).values.messages[0].content);
        expect(modelRead()).toEqual(sent);
      }),
      { seed: 1, numRuns: 12 },
    );
  },
);

const inline = (type, mimeType, value, filename?) => ({
  type,
  source: { type: "data", mimeType, value },
  ...(filename && { metadata: { filename } }),
});

test.each([
  ["Hi", { type: "text", text: "Hi" }],
  [{ type: "text-plain", text: "Hi", title: "a.txt" }, inline("document", "text/plain", "SGk=", "a.txt")],
  [
    { type: "file", source_type: "text", text: "Hi", mime_type: "text/csv" },
    inline("document", "text/csv", "SGk="),
  ],
  [
    { type: "file", base64: "SGk=", mime_type: "image/png", filename: "a.png" },
    inline("image", "image/png", "SGk=", "a.png"),
  ],
  [
    { type: "file", file: { file_data: "data:application/pdf;base64,SGk=", filename: "a.pdf" } },
    inline("document", "application/pdf", "SGk=", "a.pdf"),
  ],
  [
    { type: "input_audio", input_audio: { data: "SGk=", format: "mp3" } },
    inline("audio", "audio/mpeg", "SGk="),
  ],
])("the block %j reaches the model", async (block, part) => {
  const { url, model } = await serve();
  await sdk(url).runs.wait("t", "chat", say([block], { ifNotExists: "create" }));
  expect(model.requests[0].messages[0].content).toEqual([part]);
});

test.each([
  [{ type: "image", source_type: "base64", data: "SGk=" }, "needs a mime_type"],
  [{ type: "file", id: "block-1" }, "base64 data, a url or a file id"],
  [{ type: "hologram" }, "Expected a block of type"],
  [{ type: "image", url: 7 }, ".url"],
])("the block %j is refused with its cause", async (block, cause) => {
  const { url } = await serve();
  const { status, message } = await refusal(sdk(url).runs.wait("t", "chat", say(["Look", block])));
  expect(status).toBe(400);
  expect(message).toContain("body.input.messages[0].content[1]");
  expect(message).toContain(cause);
});

test.each(["/agui/chat", "/copilotkit/agent/chat/run"])(
  "at %s, a role, part or source from a later AG-UI is left out with a warning",
  async (path) => {
    const { url, model, replies, logs } = await serve();
    const text = { type: "text", text: "Hi" };
    const unknown = [{ type: "hologram" }, { type: "image", source: { type: "torrent", value: "x" } }];
    const messages = [{ id: "n", role: "narrator" }, user([{ ...text, tone: "warm" }, ...unknown])];
    const send = () => post(url + path, { threadId: "t", messages, tools: [clientTool("ask")] });

    replies.push({ calls: [{ id: "a", name: "ask" }] });
    await send();
    expect(model.requests[0].messages).toEqual([{ role: "user", content: [text] }]);
    expect(logs).toMatchObject([
      { threadId: "t", paths: ["messages[0]", "messages[1].content[1]", "messages[1].content[2]"] },
    ]);

    messages.push(result("a", unknown));
    expect((await send()).text).toBe("Done.");
    expect(model.requests[1].messages.at(-1)).toMatchObject({ role: "tool", toolCallId: "a" });
  },
);
