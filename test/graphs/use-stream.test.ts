import { interrupt } from "@langchain/langgraph";
import { expect, onTestFinished, test } from "vitest";
import { expectAtRest } from "../clients/fixture.ts";
import { LangChainTab } from "../clients/use-stream-tab.ts";
import { inTurn, says, serve } from "./served.ts";

test("useStream shows a graph's own interrupt, and its answer is what interrupt() returns", async () => {
  const { server, threadId } = await serve(
    inTurn({ ask: () => says(`On ${interrupt({ message: "Which day?" })}.`) }).compile(),
  );
  const fetch = (url, init) => server.request(url, init);
  const options = { url: "http://localhost", threadId, handlers: {} };
  const tab = await LangChainTab.open(options, { fetch, callerOptions: { fetch } });
  onTestFinished(() => tab.close());

  tab.say("Hi");
  await expectAtRest(tab, ["user: Hi"], ["Which day?"]);
  expect(tab.stream.interrupt.value).toEqual({ message: "Which day?" });
  await tab.stream.respond("Friday");
  await expectAtRest(tab, ["user: Hi", "assistant: On Friday."]);
});
