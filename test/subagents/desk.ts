// A help desk in this process. `/chat` hands work to `/research`, which can hand it on to `/archive`.
import { agent, tool } from "@b4run/sdk";
import { createServer } from "@b4run/server";
import { scriptedModel, TestClient, testClock } from "@b4run/testing";
import { onTestFinished } from "vitest";

export const call = (name, args = {}) => ({ name, args });
export const calls = (...names) => ({ calls: names.map((name) => call(name)) });
export const delegate = (name = "research", task = "Find out") => ({ calls: [call(name, { task })] });
/** Says the results that the model has just read. */
export const repeat = ({ messages }) =>
  messages
    .slice(messages.findLastIndex(({ role }) => role !== "tool") + 1)
    .map(({ content }) => content)
    .join(" & ");

export const toolsOf = (model) => model.requests.at(-1).tools.map(({ name }) => name);

/** Each of `chat`, `research` and `archive` is that route's options, with its server tools as `own`. */
export async function openDesk({
  chat = {},
  research = {},
  archive = {},
  clock = testClock(),
  ...options
} = {}) {
  const models = { chat: scriptedModel(), research: scriptedModel(), archive: scriptedModel() };
  const [ran, logs] = [[], []];
  const noted = (name) =>
    tool({
      description: name,
      run: (_input, { routeId }) => (ran.push(`${routeId} ${name}`), `${name} done`),
    });
  const tools = { refund: noted("refund"), search: noted("search") };
  const route = (model, { own, ...given }) => ({
    agent: agent({ model, ...given }),
    tools: { ...tools, ...own },
  });
  const log = (fields, message) => void logs.push({ ...fields, message });

  const boot = () =>
    createServer({
      routes: {
        "/chat": route(models.chat, { subagents: { research: "/research" }, ...chat }),
        "/research": route(models.research, {
          description: "Looks things up",
          expose: false,
          subagents: { archive: "/archive" },
          ...research,
        }),
        "/archive": route(models.archive, { expose: false, ...archive }),
      },
      storage: clock.storage,
      server: { followWaitsMs: 0, agui: { clientTools: ["/chat"] } },
      logger: { info() {}, warn: log, error: log },
      ...options,
    });
  const fetch = (request) => desk.b4.fetch(request);
  const desk = {
    ...models,
    b4: await boot(),
    clock,
    ran,
    logs,
    page: (more = {}) => new TestClient(fetch, { tools: { locate: {} }, ...more }),
    async deploy() {
      await desk.b4.close({ graceMs: 0 });
      desk.b4 = await boot();
    },
  };
  onTestFinished(() => desk.b4.close({ graceMs: 0 }));
  return desk;
}

/** What a page shows, by who said it. */
export function shown({ messages }) {
  const said = messages.filter(({ role }) => role !== "activity");
  return said.map(({ id, role, content, toolCalls, toolCallId, subagentRunId }) => ({
    id: toolCallId ?? id,
    role,
    content: content || undefined,
    calls: toolCalls?.map((it) => [it.id, it.function.name, it.function.arguments]),
    subagentRunId,
  }));
}

export const lifecycle = ({ events }) =>
  events
    .filter(({ type }) => type.startsWith("SUBAGENT_"))
    .map((it) => it.name ?? it.outcome?.type ?? "error");
