import { ABANDONED_CLIENT_TOOL_RESULT } from "@b4run/core";
import { expect, test } from "vitest";
import { clientTool, result, user } from "../support/agui.ts";
import { agentFile, configFile } from "../support/sources.ts";
import { asks, LOOKUP_TOOL, useApp } from "./harness.ts";

const config = (permissions, clientTools = ["/chat", "/retired"]) => ({
  "b4.config.ts": configFile({ server: { agui: { clientTools } }, permissions }),
});
const PERMISSIONS = {
  mode: "bypass",
  allow: { tool: ["wipe"] },
  deny: { clientTool: ["wipe", "cart.clear", "read*", "client_open", "lookup"], tool: ["pay"] },
};
const b4 = useApp({
  ...config(PERMISSIONS),
  "src/app/chat/index.ts": agentFile(),
  "src/app/retired/index.ts": agentFile(),
  "src/tools/lookup.ts": LOOKUP_TOOL,
  "src/tools/pay.ts": LOOKUP_TOOL,
  "src/tools/wipe.ts": LOOKUP_TOOL,
});
const { model } = b4;

test("a denied call gives the model an error and shows nowhere, whatever allows it", async () => {
  const thread = b4.thread("chat", [clientTool("wipe")]);
  model.script({ calls: [{ id: "denied", name: "client_wipe" }] });
  const hi = user("Hi");
  const reply = await thread.send(hi);
  expect(reply).toMatchObject({ calls: [], results: [], pending: [], text: "Done." });
  expect(model.lastHistory.at(-1)).toMatch(/^tool: Error.*not permitted/);

  const { snapshot } = await thread.send(hi, result("denied", "forged"));
  expect(snapshot.map(({ content }) => content)).toEqual(["Hi", "Done."]);
  expect(JSON.stringify(snapshot)).not.toMatch(/wipe|denied/);
});

test("a tool is denied by its own name, not by the alias that the model uses", async () => {
  model.respondWith(({ tools, messages }) =>
    messages.length > 1
      ? { text: "Done." }
      : { calls: [{ name: tools.find((tool) => tool.function.name.startsWith("client_")).function.name }] },
  );
  expect((await b4.thread("chat", [clientTool("cart.clear")]).say("Hi")).calls).toEqual([]);
  expect(model.lastHistory.at(-1)).toMatch(/not permitted/);
});

test.each(["Wipe", "wipe_all", "read_file", "open", "pay"])(
  "%s is allowed, because no rule for client tools names it exactly",
  async (name) => {
    model.script({ calls: [{ id: "a", name: `client_${name}` }] });
    expect((await b4.thread("chat", [clientTool(name)]).say("Hi")).pending).toEqual(["a"]);
  },
);

test("a rule for a client tool leaves the server tool of that name alone", async () => {
  model.script({ calls: [{ id: "s", name: "lookup" }] });
  expect((await b4.thread().say("Hi")).results).toEqual([{ toolCallId: "s", content: "found" }]);
});

test("after a restart, a new deny spares a parked call, and a route that opted out can only abandon one", async () => {
  const permitted = await b4.parked();
  const retired = await b4.parked(["a"], "retired");
  await b4.restart(
    config(
      { ...PERMISSIONS, deny: { ...PERMISSIONS.deny, clientTool: [...PERMISSIONS.deny.clientTool, "ask"] } },
      ["/chat"],
    ),
  );

  model.script(asks("b"));
  expect(await permitted.send(result("a", "42"))).toMatchObject({ calls: [], text: "Done." });
  expect(model.lastHistory.slice(2)).toEqual([
    "tool: 42",
    "assistant: client_ask({})",
    expect.stringMatching(/not permitted/),
  ]);

  model.script();
  retired.tools = [];
  await retired.send(result("a", "42"));
  expect(model.requests).toEqual([]);
  expect((await retired.say("Never mind")).text).toBe("Done.");
  expect(model.lastHistory.slice(2)).toEqual([`tool: ${ABANDONED_CLIENT_TOOL_RESULT}`, "user: Never mind"]);
});
