// The half of the chaos run in which users drive their turns: client calls, approvals and plain server tools.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { audit, auditLedger } from "./audit.ts";
import { count } from "./count.ts";
import type { World } from "./link.ts";
import type { Stored } from "./memory.ts";
import type { Model } from "./model.ts";
import { User } from "./user.ts";

const TURNS_PER_THREAD = 6;

interface Setting {
  world: World;
  model: Model;
  /** Holds the ledger. */
  dir: string;
  seed: string;
  /** How many talk at once. */
  users: number;
}

export interface ChatsReport {
  threads: number;
  /** How many calls of each server tool ran. */
  serverCalls: Record<string, number>;
  approvals: number;
  violations: string[];
}

/** Goes on until `over`, which the first violation also brings about, and then audits every thread. */
export async function runChats(setting: Setting, over: AbortController): Promise<ChatsReport> {
  const { world, model, dir, seed } = setting;
  const users: User[] = [];
  const violations: string[] = [];
  const inParallel = (work: () => Promise<void>): Promise<unknown> =>
    Promise.all(
      Array.from({ length: setting.users }, () =>
        work().catch((error: unknown) => {
          violations.push(String(error));
          over.abort();
        }),
      ),
    );

  await inParallel(async () => {
    while (!over.signal.aborted) {
      const user = new User(world, `${seed}-${users.length}`);
      users.push(user);
      for (let turn = 0; turn < TURNS_PER_THREAD && !over.signal.aborted; turn++) await user.takeTurn();
    }
  });

  const unheard = users.values();
  const reloaded = new Map<User, Stored>();
  await inParallel(async () => {
    for (const user of unheard) reloaded.set(user, await user.sayGoodbye());
  });

  const ledger = readLedger(dir);
  for (const [{ memory }, stored] of reloaded)
    violations.push(...audit(memory, stored, { ledger, modelResults: model.results }));
  return {
    threads: users.length,
    serverCalls: count([...ledger.keys()].map((key) => basename(key))),
    approvals: users.reduce((sum, { memory }) => sum + memory.approved.size, 0),
    violations: [...violations, ...auditLedger(ledger)],
  };
}

function readLedger(dir: string): Map<string, number> {
  const keys = readFileSync(join(dir, "ledger"), "utf8").split("\n").slice(0, -1);
  return new Map(Object.entries(count(keys)));
}
