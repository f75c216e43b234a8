import { once } from "node:events";
import { createServer as createReceiver } from "node:http";
import { text } from "node:stream/consumers";
import { agent } from "@b4run/sdk";
import { createServer } from "@b4run/server";
import { scriptedModel, testClock } from "@b4run/testing";
import { onTestFinished } from "vitest";
import { sdk } from "./support.ts";

/** A user is `id` or `id@tenant`. */
export const SIGN_IN = {
  authenticate(request) {
    const [id, org] = request.headers.get("x-user").split("@");
    return { id, org };
  },
};
export const restore = ({ id, tenantId }) => ({ id, org: tenantId });

/** An app in this process, with LangGraph's SDK as its client. More replicas share its storage, clock and model. */
export async function queueApp({ tools = {}, options = {}, storage, ...config } = {}) {
  const model = scriptedModel();
  const clock = testClock(storage);
  const logged = [];
  const log = (fields, message) => void logged.push({ ...fields, message });

  async function replica(changes = {}) {
    const b4 = await createServer({
      routes: { "/chat": { agent: agent({ model, ...options }), tools } },
      storage: clock.storage,
      logger: { info() {}, warn: log, error: log },
      ...config,
      ...changes,
    });
    onTestFinished(() => b4.close({ graceMs: 0 }));
    const as = (name: string) =>
      sdk("http://localhost", { "x-user": name }, (url, init) => b4.request(url, init));
    return { b4, as, client: as("ann") };
  }
  return { model, clock, logged, replica, ...(await replica()) };
}

export const newThread = async (client) => (await client.threads.create()).thread_id;

/** Oldest first. */
export const statuses = async (client, threadId) =>
  (await client.runs.list(threadId, { limit: 100 })).map(({ status }) => status).toReversed();

/** A step of the model that replies with the user's last message. */
export const echo = ({ messages }) => `Re: ${messages.at(-1).content}`;

/** A step of the model that fails, and is not tried again. */
export const FAILURE = Object.assign(new Error("Bad key"), { status: 401 });

/** A server on loopback that notes each request. It gives the `answers` in turn, and then 204. */
export async function receiver(...answers: [status: number, headers?: object][]) {
  const got = [];
  const server = createReceiver((request, response) => {
    void text(request).then((body) => {
      got.push({ path: request.url, headers: request.headers, body });
      return response.writeHead(...(answers.shift() ?? [204])).end();
    });
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return { got, origin: `http://127.0.0.1:${server.address().port}` };
}
