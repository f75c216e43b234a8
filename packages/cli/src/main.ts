import { Command, InvalidArgumentError } from "commander";
import manifest from "../package.json" with { type: "json" };
import type { EraseOptions } from "./commands/erase.ts";
import type { CheckOptions } from "./commands/inspect.ts";
import type { ListOptions } from "./commands/operate.ts";
import type { UsageOptions } from "./commands/usage.ts";
import type { OutputOptions } from "./commands/with-operator.ts";
import { exitWithError } from "./problems.ts";
import type { ListenOptions } from "./serve/address.ts";

function withAddress(command: Command): Command {
  return command
    .option("-p, --port <port>", "the port to listen on (default: PORT, else 3000)")
    .option(
      "-H, --host <host>",
      "the address to listen on; beyond loopback, it needs sign-in or server.anonymous",
      "127.0.0.1",
    );
}

/** Otherwise the last one would win without a word. */
function once(value: string, previous: string | undefined): string {
  if (previous !== undefined) throw new InvalidArgumentError("Give this option only once.");
  return value;
}

// Each command is imported on use, so `b4 --help` and `b4 check` stay quick.
const program = new Command("b4")
  .description("Serves the agent app in the current folder to AG-UI clients.")
  .version(manifest.version)
  .showHelpAfterError("Run `b4 --help` for the commands and their options.");

program
  .command("init [dir]")
  .summary("write a small app that runs without a key")
  .description("Writes a small app in dir, or in the current folder. It never changes a file that is there.")
  .action(async (dir: string | undefined) => (await import("./commands/init.ts")).init(dir ?? "."));

withAddress(program.command("dev"))
  .summary("serve the app, and reload it when a file changes")
  .description(
    "Serves the app and reloads it when a file changes. While a file is broken, the last working version stays up.",
  )
  .addHelpText("after", "\nExample:\n  b4 dev --port 4000")
  .action(async (options: ListenOptions) => (await import("./commands/dev.ts")).dev(options));

withAddress(program.command("start"))
  .summary("serve the app for production")
  .description(
    "Serves the app for production: no reload, JSON logs, and runs in flight may finish on SIGTERM.",
  )
  .addHelpText("after", "\nExample:\n  b4 start --host 0.0.0.0 --port 8080")
  .action(async (options: ListenOptions) => (await import("./commands/start.ts")).start(options));

program
  .command("check")
  .summary("check the config, routes and tools")
  .description(
    "Checks the config, routes and tools without a model key, a database or the network. Exits with 1 if anything is wrong.",
  )
  .option("--json", "print { ok, problems: [{ code, file, message }] }")
  .option("--models", "also make one small real call, with a tool, to each model")
  .action(async (options: CheckOptions) => (await import("./commands/inspect.ts")).check(options));

program
  .command("routes")
  .summary("list the routes and their tools")
  .description("Lists each route with its server tools and whether it takes client tools.")
  .action(async () => (await import("./commands/inspect.ts")).routes());

const threads = program
  .command("threads")
  .summary("list, show or delete stored threads")
  .description("Works on the app's storage directly, with no server, model key or sign-in.");

threads
  .command("list")
  .description("list the latest threads, and what each waits for")
  .option("--limit <count>", "how many to list", "50")
  .option("--owner <id>", "only this principal's threads")
  .option("--tenant <id>", "only this tenant's threads")
  .option("--json", "print JSON")
  .action(async (options: ListOptions) => (await import("./commands/operate.ts")).list(options));

threads
  .command("show <id>")
  .description("show a thread's messages, and each call's state, expiry and diagnostics")
  .option("--json", "print JSON, with nothing shortened")
  .action(async (id: string, options: OutputOptions) =>
    (await import("./commands/operate.ts")).show(id, options),
  );

threads
  .command("delete <id>")
  .description("delete a thread and all that belongs to it")
  .option("--json", "print JSON")
  .action(async (id: string, options: OutputOptions) =>
    (await import("./commands/operate.ts")).remove(id, options),
  );

program
  .command("usage")
  .summary("sum up model calls and tokens")
  .description("Sums up the stored model calls and their tokens. A date or time with no offset is in UTC.")
  .requiredOption("--by <names...>", "one or more of principal, tenant, route and model")
  .option("--since <date>", "only calls from this date or time on", once)
  .option("--until <date>", "only calls before this date or time", once)
  .option("--json", "print [{ group, calls, inputTokens, outputTokens, cachedInputTokens }]")
  .addHelpText("after", "\nExample:\n  b4 usage --by tenant,model --since 2026-01-01 --until 2026-02-01")
  .action(async (options: UsageOptions) => (await import("./commands/usage.ts")).usage(options));

program
  .command("erase")
  .summary("erase a principal or a tenant")
  .description(
    "Removes their threads and grants for good, and takes their id off usage. It is safe to run again.",
  )
  .option("--principal <id>", "this principal; if several tenants have the id, add --tenant", once)
  .option("--tenant <id>", "this whole tenant, or with --principal, the principal's tenant", once)
  .option("--json", "print JSON")
  .action(async (options: EraseOptions) => (await import("./commands/erase.ts")).erase(options));

program
  .command("prune")
  .summary("remove what is past retention")
  .description(
    "Removes settled call records past server.agui.toolCallRetentionMs, the events of ended runs, lapsed leases, and idle threads if server.threadRetentionMs is set. Running servers do this too.",
  )
  .action(async () => (await import("./commands/operate.ts")).prune());

program
  .command("backup <file>")
  .summary("copy the SQLite database to a new file")
  .description("Writes a consistent copy of the app's SQLite database to a new file, while servers run.")
  .action(async (file: string) => (await import("./commands/backup.ts")).backup(file));

await program.parseAsync().catch(exitWithError);
