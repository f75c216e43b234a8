import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** A network in front of a database, which can be slow, and can lose the answers to statements that it delivered. */
export async function networkTo(databaseUrl: string, delayMs = 0) {
  const target = new URL(databaseUrl);
  const sockets = new Set();
  const network = {
    url: "",
    /** All that clients have sent, a chunk at a time. */
    sent: [],
    isMuted: false,
    /** From the first statement that holds this text on, no answer gets back. */
    muteAt: undefined,
  };

  const server = createServer((client) => {
    const database = connect(Number(target.port), target.hostname);
    for (const [socket, other] of [
      [client, database],
      [database, client],
    ]) {
      sockets.add(socket.setNoDelay());
      socket.on("error", () => {}).on("close", () => other.destroy());
    }
    client.on("data", (data) => {
      network.sent.push(String(data));
      if (network.muteAt && data.includes(network.muteAt))
        Object.assign(network, { isMuted: true, muteAt: undefined });
      database.write(data);
    });
    database.on("data", (data) => {
      if (!network.isMuted) setTimeout(() => client.write(data), delayMs);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  network.url = Object.assign(new URL(target), { hostname: "127.0.0.1", port: server.address().port }).href;
  return network;
}
