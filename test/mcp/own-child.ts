import { createInterface } from "node:readline";
import { serve } from "./own-server.ts";

const peer = {
  who: `${process.env.TOKEN} ${process.pid}`,
  send: (message) => console.log(JSON.stringify(message)),
  die() {
    console.error(`Out of memory, with the token ${process.env.TOKEN}`);
    process.exit(1);
  },
};

for await (const line of createInterface(process.stdin)) {
  const message = JSON.parse(line);
  if ("id" in message) serve(message, peer);
}
