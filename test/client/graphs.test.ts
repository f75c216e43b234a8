import { interrupt } from "@langchain/langgraph";
import { expect, test } from "vitest";
import { inTurn, says, serve } from "../graphs/served.ts";
import { HI, openPage } from "./pages.ts";

test("a graph's interrupt, which belongs to no call, is answered or closed by a message", async () => {
  const app = await serve(inTurn({ ask: () => says(`Got ${interrupt("Send it?")}`) }).compile());
  const line = { fetch: (url, init) => app.server.request(url, init) };
  const { chat, shows } = openPage({ url: "http://localhost" }, { line });
  expect((await chat.send("Hi")).interrupts).toMatchObject([
    { reason: "input", metadata: { value: "Send it?" } },
  ]);

  await chat.send("Wait");
  await chat.resolve(chat.interrupts[0].id, false);
  await shows("idle", [HI, "user: Wait", "assistant: Got false"]);
});
