import { once } from "node:events";
import type { Server } from "node:http";
import type { App } from "@b4run/core/setup";
import { isLoopback } from "@b4run/server/internal";
import { messageOf, printable, UserError } from "../problems.ts";

export interface ListenOptions {
  port?: string;
  host: string;
}

export interface Address {
  port: number;
  host: string;
}

/** Where the app may listen. Its `.env` may have set `PORT`. */
export function resolveAddress(app: App, { port: flag, host }: ListenOptions): Address {
  if (!isLoopback(host) && !app.authenticate && !app.config.server.anonymous) {
    throw new UserError(
      `--host "${host}" would let the network use this app, which has no sign-in. Add src/auth.ts, or set \`server.anonymous: true\` in b4.config.ts to let anyone in.`,
    );
  }
  const port = (flag ?? process.env.PORT)?.trim() || "3000";
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    throw new UserError(
      `${flag ? "--port" : "PORT"} must be a number from 0 to 65535, not "${printable(port)}".`,
    );
  }
  return { port: Number(port), host };
}

export function describeSignIn({ authenticate, tenantOf, config }: App): string {
  if (authenticate) return tenantOf ? "Sign-in is on, with tenants." : "Sign-in is on.";
  return config.server.anonymous
    ? "Sign-in is off, and server.anonymous lets anyone in."
    : "Sign-in is off, so the app is served to this machine only.";
}

/** Resolves to the address as bound, which differs when the port was 0. */
export async function listen(server: Server, { port, host }: Address): Promise<Address> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const isTaken = error instanceof Error && "code" in error && error.code === "EADDRINUSE";
    throw new UserError(
      isTaken
        ? `Port ${port} is already in use. Stop the program that has it, or choose another with --port or PORT.`
        : printable(`Cannot listen on ${host}:${port} (${messageOf(error)}). Check --host and --port.`),
    );
  }
  const bound = server.address();
  return { host, port: typeof bound === "object" && bound ? bound.port : port };
}

export function urlOf({ host, port }: Address): string {
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
}
