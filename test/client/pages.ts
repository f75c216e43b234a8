import { createClient } from "@b4run/client";
import { expect, onTestFinished } from "vitest";
import { linesOf, tabStorage } from "../clients/b4-tab.ts";

export const HI = "user: Hi";
export const DONE = "assistant: Done.";

/** A page's connection. `loses` picks the requests that reach the server and get no answer. */
export function network() {
  const line = {
    isDown: false,
    loses: (_path: string) => false,
    requests: [],
    fetch: async (url: string, init) => {
      const path = new URL(url).pathname;
      if (line.isDown) throw new TypeError("Failed to fetch");
      line.requests.push({ path, body: init.body && JSON.parse(init.body) });
      const response = await fetch(url, init);
      if (!line.loses(path)) return response;
      await response.text();
      throw new TypeError("Failed to fetch");
    },
  };
  return line;
}

/** A page that shows the thread. It has a connection and a `sessionStorage` of its own. */
export function openPage(
  { url },
  { id = crypto.randomUUID(), storage = tabStorage(), line = network(), headers = {}, ...options } = {},
) {
  const chat = createClient({ url, storage, headers, fetch: line.fetch }).thread({
    route: "/chat",
    id,
    ...options,
  });
  chat.subscribe(() => {});
  onTestFinished(chat.close);
  return {
    chat,
    line,
    storage,
    call: () => chat.messages.flatMap(({ calls }) => calls).at(-1),
    shows: (status: string, lines) =>
      expect.poll(() => [chat.status, linesOf(chat)]).toEqual([status, lines]),
    reload(server = { url }) {
      chat.close();
      return openPage(server, { id, storage, headers, ...options });
    },
  };
}

export const resultsRead = ({ requests }) =>
  requests.at(-1).messages.flatMap(({ role, content }) => (role === "tool" ? [content] : []));
