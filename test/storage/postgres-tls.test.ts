import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { postgresStorage } from "@b4run/postgres-storage";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { newOwnedFolder, OWNER } from "../../scripts/postgres/programs.ts";
import { runSql, startLocalPostgres } from "../../scripts/postgres/server.ts";

const dir = newOwnedFolder();
function newCertificate(name: string) {
  const request = `req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=${name}
    -addext subjectAltName=DNS:localhost -keyout ${name}.key -out ${name}.crt`;
  execFileSync("openssl", request.split(/\s+/), { ...OWNER, cwd: dir, stdio: "pipe" });
  return join(dir, `${name}.crt`);
}
const [ca, otherCa] = [newCertificate("server"), newCertificate("other")];
writeFileSync(join(dir, "hba.conf"), "host all b4 all trust\nhost all app all scram-sha-256\n");

const server = await startLocalPostgres({
  ssl: "on",
  ssl_cert_file: ca,
  ssl_key_file: join(dir, "server.key"),
  hba_file: join(dir, "hba.conf"),
  password_encryption: "scram-sha-256",
});
await runSql(server.url, "CREATE ROLE app SUPERUSER LOGIN PASSWORD 'secret'");
afterEach(() => void vi.unstubAllEnvs());
afterAll(async () => {
  await server.close();
  rmSync(dir, { recursive: true });
});

/** How the server sees b4's connection, or why there is none. */
async function connectWith(query: string, env: Record<string, string>, host = "localhost") {
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  const name = crypto.randomUUID();
  const url = `postgres://app:secret@${host}:${new URL(server.url).port}/postgres?application_name=${name}&${query}`;
  let stores;
  try {
    stores = await postgresStorage({ url }).open();
    const [{ ssl }] = await runSql(
      `${server.url}?sslmode=disable`,
      `SELECT ssl FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE application_name = '${name}'`,
    );
    return ssl ? "TLS" : "plain text";
  } catch (error) {
    return error.message;
  } finally {
    await stores?.close();
  }
}

test.each([
  ["nothing is said", "", {}, "TLS"],
  ["the URL turns it off", "sslmode=disable", { PGSSLMODE: "require" }, "plain text"],
  ["PGSSLMODE turns it off", "", { PGSSLMODE: "disable" }, "plain text"],
  ["PGSSLMODE asks for a check that fails", "", { PGSSLMODE: "verify-full" }, "self-signed certificate"],
  ["the environment names the CA", "", { PGSSLMODE: "verify-full", PGSSLROOTCERT: ca }, "TLS"],
  ["the URL names the CA", `sslmode=verify-full&sslrootcert=${ca}`, { PGSSLROOTCERT: otherCa }, "TLS"],
  ["the URL names another CA", `sslmode=require&sslrootcert=${otherCa}`, {}, "self-signed certificate"],
  ["the URL is Neon's", "sslmode=require&channel_binding=require", {}, "TLS"],
  ["the URL is Heroku's for node-postgres", "sslmode=no-verify", {}, "TLS"],
  [
    "Prisma's URL asks for a check that fails",
    "sslaccept=strict&sslmode=require",
    {},
    "self-signed certificate",
  ],
  ["Prisma's URL names the CA", `sslaccept=strict&sslcert=${ca}`, {}, "TLS"],
])("to a server that offers TLS, when %s", async (_, query, env, outcome) => {
  expect(await connectWith(query, env)).toContain(outcome);
});

test("verify-full refuses a certificate for another name, which verify-ca takes", async () => {
  const connectByAddress = (mode) => connectWith(`sslmode=${mode}&sslrootcert=${ca}`, {}, "127.0.0.1");
  expect(await connectByAddress("verify-full")).toContain("does not match certificate");
  expect(await connectByAddress("verify-ca")).toBe("TLS");
});
