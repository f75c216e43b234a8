import { join } from "node:path";
import { BENCH, type Server, start, type Target } from "./processes.ts";

/** `b4 start` as a user runs it: SQLite, durable, with validation and logs on. */
export const B4: Target = {
  name: "b4",
  path: "/agui/chat",
  args: [join(BENCH, "../../packages/cli/bin/b4.js"), "start"],
  cwd: join(BENCH, "app"),
  env: { LOG_LEVEL: "info" },
};

const peer = (name: string, path = "/agent"): Target => ({ name, path, args: [`peers/${name}.mjs`] });

const TARGETS = [
  B4,
  { ...B4, name: "b4-graph", cwd: join(BENCH, "graph-app") },
  peer("copilotkit", "/agent/bench/run"),
  peer("mastra"),
  peer("langgraph-api"),
  peer("langgraph-raw"),
  { ...peer("langgraph-synced"), args: ["peers/langgraph-raw.mjs", "--synced"] },
  peer("bare"),
];

/** The named targets, or all of them. */
export function pickTargets(names: readonly string[]): Target[] {
  if (names.length === 0) return TARGETS;
  return names.map((name) => {
    const target = TARGETS.find((it) => it.name === name);
    if (!target)
      throw new Error(`Unknown target "${name}". Choose from: ${TARGETS.map((it) => it.name).join(", ")}.`);
    return target;
  });
}

export function startModel(): Promise<Server> {
  return start({ name: "model", path: "", args: ["mock-model.ts"] });
}

export interface ModelMessage {
  role: string;
  content?: string | { text?: string }[] | null;
  tool_calls?: { id: string; function: { arguments: string } }[];
}

export interface ModelRequest {
  model?: string;
  stream?: boolean;
  messages: ModelMessage[];
  tools?: { function: { name: string } }[];
}

const parseRequests: (json: string) => ModelRequest[] = JSON.parse;

/** What the model was last sent. Reading empties the list. */
export async function modelRequests(model: Server): Promise<ModelRequest[]> {
  return parseRequests(await (await fetch(`${model.url}/requests`)).text());
}
