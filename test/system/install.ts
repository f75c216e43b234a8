import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { promisify } from "node:util";

/** Runs `npm install`, with a registry of its own for b4's scope. Resolves to the names that npm looked up there. */
export async function npmInstall(cwd: string, ...args: string[]) {
  const lookedUp = [];
  await using registry = createServer((request, response) => {
    lookedUp.push(decodeURIComponent(request.url));
    response.writeHead(404).end();
  });
  await once(registry.listen(0, "127.0.0.1"), "listening");
  const scope = `--@b4run:registry=http://127.0.0.1:${registry.address().port}/`;
  const options = [scope, "--prefer-offline", "--no-audit", "--no-fund", "--no-update-notifier"];
  await promisify(execFile)("npm", ["install", ...options, ...args], { cwd });
  return lookedUp;
}
