// Runs the nginx example of docs/deployment.md, with only its addresses changed.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { postJson, say } from "../agent-protocol/support.ts";
import { heldReply, listen, photo, reading, serve } from "../http/serve.ts";
import { post, user } from "../support/agui.ts";

const manual = readFileSync(new URL("../../docs/deployment.md", import.meta.url), "utf8");
const example = /```nginx\n([^]*?)```/.exec(manual)[1];

async function behindNginx() {
  const b4 = await serve();
  const probe = createServer();
  const url = await listen(probe);
  await once(probe.close(), "close");

  const dir = mkdtempSync(join(tmpdir(), "b4-nginx-"));
  const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((it) => `${it}_temp_path ${it};`);
  const site = example
    .replaceAll(/10\.0\.0\.\d+:3000/g, new URL(b4.url).host)
    .replace("listen 80;", `listen ${new URL(url).host};`);
  expect(site).toContain(`listen ${new URL(url).host};`);
  writeFileSync(
    join(dir, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {}
     http { access_log off; gzip on; gzip_types *; ${folders.join(" ")} ${site} }`,
  );

  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const nginx = spawn("nginx", ["-p", dir, "-c", "nginx.conf", "-e", "stderr"], { env, stdio: "inherit" });
  onTestFinished(() => {
    nginx.kill("SIGKILL");
    rmSync(dir, { recursive: true, force: true });
  });
  await once(nginx, "spawn");
  await vi.waitFor(() => fetch(`${url}/readyz`), 20_000);
  return { ...b4, url, chat: `${url}/agui/chat` };
}

test.each([
  ["/agui/chat", { threadId: "t", runId: "r", messages: [user("Hi")] }, "Once"],
  ["/threads/t/runs/wait", say("Hi", { route: "chat", if_not_exists: "create" }), "\n"],
])("behind nginx, a page's request to %s is answered as the model speaks", async (path, body, start) => {
  const { url, replies } = await behindNginx();
  const { reply, finish } = heldReply();
  replies.push(reply);

  const read = reading(await postJson(url + path, body, { origin: url }));
  expect(await read(start)).toContain(start);
  finish();
  expect(await read()).toContain("upon a time");
});

test("behind nginx, a thread outgrows the body limit, and b4 itself refuses what is too large", async () => {
  const { chat } = await behindNginx();
  const messages = [];
  for (const fill of "ABCD") {
    messages.push(user([photo(3_000_000, fill)]));
    expect((await post(chat, { threadId: "t", messages })).text).toBe("Done.");
  }
  for (const threadId of ["t", "new"]) {
    const refused = await post(chat, { threadId, messages: [user([photo(9_000_000)])] });
    expect(refused).toMatchObject({ status: 413, code: "payload_too_large" });
  }
});
