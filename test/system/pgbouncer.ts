import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findProgram, freePort, newOwnedFolder, startProgram } from "../../scripts/postgres/programs.ts";

/** A real PgBouncer in transaction mode. It rotates over few connections, so no session state can last. */
export async function startPgBouncer(serverUrl: string, otherRoles: string[] = []) {
  const program = findProgram("pgbouncer");
  if (!program)
    throw new Error("These tests need PgBouncer. Install it, as with `apt-get install pgbouncer`.");
  const { hostname, port: serverPort, username, password } = new URL(serverUrl);
  const dir = newOwnedFolder();
  const port = await freePort();
  const roles = [decodeURIComponent(username), ...otherRoles];
  writeFileSync(
    join(dir, "users"),
    roles.map((role) => `"${role}" "${decodeURIComponent(password)}"\n`).join(""),
  );
  writeFileSync(
    join(dir, "pgbouncer.ini"),
    `[databases]
* = host=${hostname} port=${serverPort}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = trust
auth_file = users
pool_mode = transaction
default_pool_size = 2
max_user_connections = 20
server_round_robin = 1
server_reset_query_always = 1
`,
  );
  const pooler = await startProgram([program, "pgbouncer.ini"], dir, "process up");

  return {
    through: (url: string) => Object.assign(new URL(url), { hostname: "127.0.0.1", port }).href,
    async close() {
      await pooler.quit();
      rmSync(dir, { recursive: true });
    },
  };
}
