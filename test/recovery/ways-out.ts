import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { clientTool, result, user } from "../support/agui.ts";
import type { Fixture } from "./fixture.ts";

/** What clients may see of the result that holds the secret. */
export const VISIBLE = "Ada Lovelace";

/** Asks the endpoints about one thread, and keeps every byte that they answer. */
export class Probe {
  readonly threadId = crypto.randomUUID();
  readonly question = user("Who is this?");
  /** Status line, headers and body of each response. */
  readonly heard: string[] = [];
  /** Who has signed in. */
  name = "ada";

  constructor(readonly b4: Fixture) {}

  /** A 404 or an empty list holds no secret either, so each response must hold its `proof`. */
  async send(proof: string | RegExp, path: string, body?: object, method = body ? "POST" : "GET") {
    const response = await fetch(this.b4.server.url + path, {
      method,
      headers: { "content-type": "application/json", prefer: "respond-async", "x-user": this.name },
      ...(body && { body: JSON.stringify(body) }),
    });
    const headers = JSON.stringify([...response.headers]);
    const text = `${response.status} ${response.statusText}\n${headers}\n${await response.text()}`;
    this.heard.push(text);
    expect(text, `${method} ${path}`).toMatch(proof);
    return text;
  }

  /** Leaves the thread waiting for the bank, and before that for Meg if the sum is large. */
  async wire(isLarge: boolean) {
    await this.send(VISIBLE, `/threads/${this.threadId}`);
    this.b4.model.script({ calls: [{ name: "wire", args: { isLarge } }] });
    await this.run('"wire"', [user("Wire it")], { runId: "wire" });
  }

  /** Once the tool has handed it out. */
  async token() {
    const read = () => readFileSync(join(this.b4.app.dir, `${this.threadId}.token`), "utf8");
    await expect.poll(read).not.toBe("");
    return read();
  }

  /** The id under which Meg's inbox lists this thread. She stays signed in. */
  async findApproval() {
    await this.wire(true);
    this.name = "meg";
    const inbox = JSON.parse((await this.send(this.threadId, "/approvals")).split("\n").at(-1));
    return inbox.approvals.find(({ threadId }) => threadId === this.threadId).id;
  }

  run(proof: string | RegExp, messages, rest = {}, path = "/agui/chat") {
    const input = { threadId: this.threadId, runId: "run", messages, tools: [clientTool("confirm")] };
    return this.send(proof, path, { ...input, ...rest });
  }

  /** These endpoints say the same of a thread at rest as of none, so it is given a run to stop. */
  async stopRun(proof: string, path: string) {
    const { model } = this.b4;
    model.script({ text: "Once upon", hold: new Promise(() => {}) });
    const running = this.run('"type":"cancelled"', [user("Go on")], { runId: "held" });
    await expect.poll(() => model.requests).toHaveLength(1);
    await this.send(proof, path, {});
    await running;
    await this.send(VISIBLE, `/threads/${this.threadId}`);
  }
}

type Way = (probe: Probe) => Promise<void>;

/** A request that answers nothing, from a client that lacks the transcript, is sent all of it. */
const catchUp = (probe: Probe, path?: string) =>
  probe.run(VISIBLE, [probe.question, result("no_such_call", "")], {}, path);
const below =
  (path: string, body?: object, proof: string | RegExp = VISIBLE): Way =>
  (probe) =>
    probe.send(proof, `/threads/${probe.threadId}${path}`, body);

/** While a client call is open, the Agent Protocol refuses to run the thread. */
const SHOWN_OR_PARKED = new RegExp(`${VISIBLE}|client_tool_pending`);
const more = { route: "chat", input: { messages: [{ role: "user", content: "More" }] } };
const stream_mode = ["values", "updates", "messages-tuple", "custom", "tools"];
const channels = ["values", "checkpoints", "lifecycle", "input", "messages", "tools", "custom"];

/** Queues a run, and joins it in both ways. */
async function queueAndJoin(probe: Probe, path: string, proof: string | RegExp) {
  await probe.send('"pending"', path, more);
  const { thread_id, run_id } = JSON.parse(probe.heard.at(-1).split("\n").at(-1));
  for (const way of ["join", "stream"])
    await probe.send(proof, `/threads/${thread_id}/runs/${run_id}/${way}`);
}

/** These take no thread. */
export const ABOUT_THE_SERVER: Record<string, Way> = {
  "POST /runs": (probe) => queueAndJoin(probe, "/runs", "Done."),
  "POST /runs/wait": (probe) => probe.send("Done.", "/runs/wait", more),
  "POST /runs/stream": (probe) => probe.send("Done.", "/runs/stream", more),
  "GET /healthz": (probe) => probe.send(/^200/, "/healthz"),
  "GET /readyz": (probe) => probe.send(/^200/, "/readyz"),
  "GET /copilotkit/info": (probe) => probe.send('"agents"', "/copilotkit/info"),
  "GET /grants": (probe) => probe.send('"grants"', "/grants"),
  "DELETE /grants/:grantId": (probe) => probe.send("grant_not_found", "/grants/none", undefined, "DELETE"),
};

/** Every way to make each endpoint speak of a thread. A new endpoint needs an entry here. */
export const WAYS_OUT: Record<string, Way> = {
  async "GET /agui/:routeId{.*}"(probe) {
    await probe.send(/^200/, "/agui/chat");
    await probe.send(VISIBLE, `/agui/chat?threadId=${probe.threadId}`);
    const run = encodeURIComponent(`threadId=${probe.threadId}&runId=run`);
    await probe.send(VISIBLE, `/agui/chat?runId=${run}`);
  },
  async "POST /agui/:routeId{.*}"(probe) {
    await catchUp(probe);
    await probe.run("RUN_FINISHED", [probe.question]);
    await probe.run("RUN_FINISHED", [result("confirm", "yes")]);
    await probe.run("stale_interrupt", [], { resume: [{ interruptId: "none", status: "cancelled" }] });
    await probe.run("invalid_envelope", "not a list");
  },
  "GET /ai-sdk/:chatPath{.+}/messages": (probe) =>
    probe.send(VISIBLE, `/ai-sdk/chat/${probe.threadId}/messages`),
  async "GET /ai-sdk/:chatPath{.+}/stream"(probe) {
    await probe.wire(false);
    await probe.send(VISIBLE, `/ai-sdk/chat/${probe.threadId}/stream`);
  },
  /** A page that has only the question, and some other reply, is sent the turn and the thread. */
  async "POST /ai-sdk/:routeId{.*}"(probe) {
    const question = {
      id: probe.question.id,
      role: "user",
      parts: [{ type: "text", text: probe.question.content }],
    };
    const lost = { id: "lost", role: "assistant", parts: [{ type: "text", text: "Once" }] };
    await probe.send(VISIBLE, "/ai-sdk/chat", { id: probe.threadId, messages: [question, lost] });
  },
  async "POST /b4-client/claim"(probe) {
    const { threadId } = probe;
    await probe.send(VISIBLE, `/threads/${threadId}`);
    await probe.send('"outcome"', "/b4-client/claim", { threadId, toolCallId: "confirm", claimant: "tab" });
  },
  "POST /b4-client/run/:routeId{.+}": (probe) => catchUp(probe, "/b4-client/run/chat"),
  "POST /b4-client/watch": (probe) => probe.send(VISIBLE, "/b4-client/watch", { threadId: probe.threadId }),
  "GET /approvals": (probe) => probe.findApproval(),
  async "POST /approvals/:approvalId"(probe) {
    const path = `/approvals/${await probe.findApproval()}`;
    await probe.send(/^202/, path, { decision: "once" });
    await probe.token();
    await probe.send("approval_not_found", path, { decision: "deny" });
  },
  /** The user has chatted on, so the result is carried to the model as a message. */
  async "POST /waits/:token"(probe) {
    await probe.wire(false);
    await probe.run("RUN_FINISHED", [user("Any news?")], { runId: "news" });
    const path = `/waits/${await probe.token()}`;
    await probe.send(/^202/, path, { receipt: "R-1" });
    await expect.poll(() => probe.b4.model.lastHistory.join()).toContain("R-1");
    await probe.run("R-1", [], {}, "/copilotkit/agent/chat/connect");
    await probe.send("R-1", `/threads/${probe.threadId}/history`, {});
    await probe.send(/^200/, path, {});
  },
  "GET /copilotkit/threads": (probe) =>
    probe.send(probe.threadId, "/copilotkit/threads?agentId=default&limit=200"),
  "PATCH /copilotkit/threads/:threadId": (probe) =>
    probe.send(/^204/, `/copilotkit/threads/${probe.threadId}`, { name: "Renamed" }, "PATCH"),
  async "POST /copilotkit/threads/:threadId/archive"(probe) {
    await probe.send(/^204/, `/copilotkit/threads/${probe.threadId}/archive`, {});
    await probe.send(/^204/, `/copilotkit/threads/${probe.threadId}`, { archived: false }, "PATCH");
  },
  "DELETE /copilotkit/threads/:threadId": (probe) =>
    probe.send(/^204/, `/copilotkit/threads/${probe.threadId}`, undefined, "DELETE"),
  "POST /copilotkit/agent/:agentId{.+}/run": (probe) => catchUp(probe, "/copilotkit/agent/chat/run"),
  "POST /copilotkit/agent/:agentId{.+}/connect": (probe) =>
    probe.run(VISIBLE, [], {}, "/copilotkit/agent/chat/connect"),
  "POST /copilotkit/agent/:agentId{.+}/stop/:threadId": (probe) =>
    probe.stopRun('"stopped":true', `/copilotkit/agent/chat/stop/${probe.threadId}`),
  "POST /threads": (probe) =>
    probe.send(VISIBLE, "/threads", { thread_id: probe.threadId, if_exists: "do_nothing" }),
  async "POST /threads/search"(probe) {
    await probe.send(VISIBLE, "/threads/search", { ids: [probe.threadId] });
    await probe.send(probe.threadId, "/threads/search", { limit: 200 });
  },
  "GET /threads/:threadId": below(""),
  "PATCH /threads/:threadId": (probe) =>
    probe.send(VISIBLE, `/threads/${probe.threadId}`, { metadata: { title: "Renamed" } }, "PATCH"),
  async "DELETE /threads/:threadId"(probe) {
    await probe.send(VISIBLE, `/threads/${probe.threadId}`);
    await probe.send(/^204/, `/threads/${probe.threadId}`, undefined, "DELETE");
  },
  "GET /threads/:threadId/state": below("/state"),
  "POST /threads/:threadId/history": below("/history", {}),
  "GET /threads/:threadId/pending_interrupts": below("/pending_interrupts", undefined, '"interrupts":[]'),
  "POST /threads/:threadId/runs": (probe) =>
    queueAndJoin(probe, `/threads/${probe.threadId}/runs`, SHOWN_OR_PARKED),
  "GET /threads/:threadId/runs": below("/runs", undefined, '"run_id":"run"'),
  "GET /threads/:threadId/runs/:runId/join": below("/runs/run/join"),
  "POST /threads/:threadId/runs/wait": below("/runs/wait", more, SHOWN_OR_PARKED),
  "POST /threads/:threadId/runs/stream": below("/runs/stream", { ...more, stream_mode }, SHOWN_OR_PARKED),
  "POST /threads/:threadId/resume": below("/resume", { route: "chat", resume: [] }, SHOWN_OR_PARKED),
  async "POST /threads/:threadId/commands"(probe) {
    await probe.send(VISIBLE, `/threads/${probe.threadId}`);
    const command = { id: 1, method: "run.start", params: { assistant_id: "chat", input: more.input } };
    await probe.send('"success"', `/threads/${probe.threadId}/commands`, command);
    await probe.send(VISIBLE, `/threads/${probe.threadId}/stream/events`, { channels });
  },
  "POST /threads/:threadId/stream/events": below("/stream/events", { channels }),
  "POST /threads/:threadId/cancel": (probe) =>
    probe.stopRun('"cancelled":true', `/threads/${probe.threadId}/cancel`),
  "POST /threads/:threadId/runs/:runId/cancel": (probe) =>
    probe.stopRun('"cancelled":true', `/threads/${probe.threadId}/runs/held/cancel`),
  "GET /threads/:threadId/runs/:runId/stream": below("/runs/run/stream"),
  "GET /threads/:threadId/runs/:runId": below("/runs/run", undefined, '"run_id":"run"'),
};
