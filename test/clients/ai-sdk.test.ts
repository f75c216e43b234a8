import { describe } from "vitest";
import { AiSdkTab } from "./ai-sdk-tab.ts";
import { useFrontEnd } from "./fixture.ts";
import * as stories from "./stories.ts";

const open = (options) => AiSdkTab.open(options);

describe("by default", () => {
  const frontEnd = useFrontEnd(open);
  stories.toolStories(frontEnd);
  stories.throwingHandlerStory(frontEnd);
  stories.approvalStories(frontEnd, { runsCallsAtOnce: true, keepsOrder: true });
  stories.historyStories(frontEnd);
  stories.reloadStories(frontEnd, { runsCallsAtOnce: true });
});

describe("where runs outlive their connection", () => {
  stories.rejoinStories(useFrontEnd(open, { agui: { onDisconnect: "continue" } }));
});
