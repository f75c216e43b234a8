// The reference server would listen on every interface, and does not say which free port it was given.
import { Server } from "node:net";

// oxlint-disable-next-line typescript/unbound-method -- it is called on its server
const { listen } = Server.prototype;
Server.prototype.listen = function () {
  return listen.call(this, 0, "127.0.0.1", () => process.send(this.address().port));
};
