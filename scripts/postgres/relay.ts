import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { freePort } from "./programs.ts";

export interface Relay {
  /** The target's URL, by way of the relay. */
  url: string;
  /** `cut` drops every connection. `silent` keeps them, and passes nothing on. */
  set(state: "open" | "cut" | "silent"): void;
  /** How often a client has waited: it sent something, however many messages, and the database answered. */
  waits(): number;
  /** How many connections clients have made. */
  connections(): number;
  close(): Promise<void>;
}

/** A network in front of a database that can be watched, and made to fail. */
export async function startRelay(targetUrl: string): Promise<Relay> {
  const target = new URL(targetUrl);
  const sockets = new Set<Socket>();
  let state = "open";
  let waits = 0;
  let connections = 0;

  function forward(from: Socket, to: Socket): void {
    sockets.add(from.setNoDelay());
    from.on("data", (data) => state === "open" && to.write(data));
    from.on("error", () => from.destroy());
    from.on("close", () => {
      sockets.delete(from);
      to.end();
    });
  }
  const dropAll = (): void => sockets.forEach((socket) => socket.destroy());

  const server = createServer((client) => {
    connections++;
    if (state === "cut") {
      client.resetAndDestroy();
      return;
    }
    const upstream = connect(Number(target.port || 5432), target.hostname);
    let isWaiting = false;
    client.on("data", () => (isWaiting = true));
    upstream.on("data", () => {
      if (isWaiting) waits++;
      isWaiting = false;
    });
    forward(client, upstream);
    forward(upstream, client);
  });
  const port = await freePort();
  await once(server.listen(port, "127.0.0.1"), "listening");

  return {
    url: Object.assign(new URL(target), { hostname: "127.0.0.1", port }).href,
    set(next) {
      state = next;
      if (next !== "silent") dropAll();
    },
    waits: () => waits,
    connections: () => connections,
    async close() {
      dropAll();
      await once(server.close(), "close");
    },
  };
}
