import { text } from "node:stream/consumers";
import { askForTool, inputOf, newThread, open, result, roundTrip, user } from "../lib/client.ts";
import { format } from "../lib/measure.ts";
import type { Server } from "../lib/processes.ts";
import { type Row, startB4, type Study } from "./study.ts";

const KiB = 1024;
const nested = (depth: number): object => (depth === 1 ? {} : { not: nested(depth - 1) });
const body = (changes: object): string =>
  JSON.stringify({ ...inputOf(newThread()), messages: [user("hi")], ...changes });

/** Sends the body with no declared length. */
async function postChunked({ url }: Server, payload: string): Promise<string> {
  const headers = { "content-type": "application/json" };
  return (
    await fetch(url, { method: "POST", headers, body: new Blob([payload]).stream(), duplex: "half" })
  ).text();
}

async function post(server: Server, payload: string): Promise<string> {
  const response = await open(server, payload);
  // The server hangs up on the rest of a body that it has refused.
  response.socket.on("error", () => {});
  return text(response);
}

/** Each limit, passed tenfold, against a server with a 256 MB heap. */
export const limits: Study = async (model) => {
  const server = await startB4(model, { flags: ["--max-old-space-size=256"], warmUp: 50 });
  const parked = newThread();
  const callId = await askForTool(server, parked);
  const huge = body({ messages: [user("x".repeat(80 * KiB * KiB))] });

  const cases: [label: string, refusal: string, payload: string, send?: typeof post][] = [
    ["An 80 MiB body", "payload_too_large", huge],
    ["The same, chunked", "payload_too_large", huge, postChunked],
    [
      "A 640 KiB result",
      "client_tool_result_too_large",
      body({ threadId: parked.threadId, messages: [result(callId, "x".repeat(640 * KiB))] }),
    ],
    [
      "327,680 characters of definitions",
      "client_tool_budget_exceeded",
      body({ tools: [{ name: "t", description: "x".repeat(327_680) }] }),
    ],
    [
      "1,280 tools",
      "client_tool_budget_exceeded",
      body({ tools: Array.from({ length: 1280 }, (_, index) => ({ name: `t${index}` })) }),
    ],
    ["A schema 320 deep", "client_tool_too_deep", body({ tools: [{ name: "t", parameters: nested(320) }] })],
    ["An id of 2,560 characters", "invalid_envelope", body({ threadId: "x".repeat(2560) })],
    ["A tool name of 2,560 characters", "invalid_client_tool", body({ tools: [{ name: "x".repeat(2560) }] })],
    ["JSON 2,560 deep", "invalid_envelope", body({ state: nested(2560) })],
  ];
  const rows: Row[] = [];
  for (const [label, refusal, payload, send = post] of cases) {
    const began = performance.now();
    const code = /^\{"error":\{"code":"(\w+)"/.exec(await send(server, payload).catch(String))?.[1];
    if (code !== refusal) process.exitCode = 1;
    rows.push([label, `${code ? `\`${code}\`` : "no refusal"} in ${format(performance.now() - began)} ms`]);
    await roundTrip(server);
  }
  await server.stop();
  return rows;
};
