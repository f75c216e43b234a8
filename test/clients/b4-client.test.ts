import { describe } from "vitest";
import { B4Tab } from "./b4-tab.ts";
import { useFrontEnd } from "./fixture.ts";
import {
  approvalStories,
  historyStories,
  rejoinStories,
  reloadStories,
  throwingHandlerStory,
  toolStories,
} from "./stories.ts";

const frontEnd = useFrontEnd((options, extra) => B4Tab.open(options, extra));

describe("tools", () => {
  toolStories(frontEnd);
  throwingHandlerStory(frontEnd);
});
describe("approvals", () => {
  approvalStories(frontEnd);
});
describe("history", () => {
  historyStories(frontEnd);
});
describe("reloads", () => {
  reloadStories(frontEnd);
  rejoinStories(frontEnd);
});
