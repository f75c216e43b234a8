// All that is stored of a principal or a tenant: exporting it, and erasing it.
import { setTimeout as sleep } from "node:timers/promises";
import type { Lease, Stores, Subject, ThreadInfo, UsageTotal } from "@b4run/sdk/storage";
import { z } from "zod";
import { B4Error, fromStorage } from "../../errors.ts";
import { type ExportedThread, exportThread } from "../../public/thread-export.ts";
import type { Runtime } from "../runtime.ts";
import { eachThread } from "../threads/each-thread.ts";
import { removeThread } from "../threads/manage-threads.ts";
import { type KeptRequest, keptRequests } from "./kept-requests.ts";
import { checked, id } from "./operator-input.ts";

/** A run on another replica hears of a cancellation within a poll, and then commits what its model call cost. */
const CANCEL_WAIT_MS = 2000;
const CANCEL_POLL_MS = 25;

/** A principal, a whole tenant, or with both ids, a principal of that tenant. */
export type Whose = { principalId: string; tenantId?: string } | { tenantId: string };

export interface Erased {
  threads: number;
  grants: number;
  /** They stay, without the id. */
  usageRows: number;
}

export interface Exported {
  threads: (ExportedThread & { requests: KeptRequest[] })[];
  grants: { id: string; principalId: string; routeId: string; tool: string }[];
  /** By route and model. */
  usage: UsageTotal[];
}

/** A `principalId` that is there but undefined is refused: `user?.id` must not stand for a whole tenant. */
const whose = z.strictObject({ principalId: id.exactOptional(), tenantId: id.optional() });

/** Each step leaves what the next one looks for, so after a crash the same call finishes the job. */
export async function erase(runtime: Runtime, given: Whose): Promise<Erased> {
  const { erasure } = runtime.stores;
  const erased = { threads: 0, grants: 0, usageRows: 0 };
  for (const subject of await subjectsOf(runtime.stores, given)) {
    erased.threads += await eraseThreads(runtime, subject);
    const { grants, usageRows } = await fromStorage(erasure.forget(subject));
    erased.grants += grants;
    erased.usageRows += usageRows;
  }
  await erasure.scrub().catch((cause: unknown) => {
    const message =
      "The data is deleted, but its bytes may still be in the database's files. Erase it again.";
    throw new B4Error("storage_unavailable", { message, cause });
  });
  return erased;
}

export async function exportData(runtime: Runtime, given: Whose): Promise<Exported> {
  const { stores } = runtime;
  const exported: Exported = { threads: [], grants: [], usage: [] };
  for (const subject of await subjectsOf(stores, given)) {
    for await (const info of threadsOf(stores, subject)) {
      // First, since the thread's export finds out whether its id has passed to someone else.
      const requests = await keptRequests(stores, info);
      const thread = await exportThread(runtime, info);
      if (thread) exported.threads.push({ ...thread, requests });
    }
    for (const { holder, ...grant } of await fromStorage(stores.erasure.grantsOf(subject)))
      exported.grants.push({ ...grant, principalId: holder.id });
    exported.usage.push(...(await fromStorage(stores.usage.query({ ...subject, by: ["route", "model"] }))));
  }
  return exported;
}

/** What an id has from before the app had tenants goes with the only tenant that has that id. */
async function subjectsOf({ erasure }: Stores, given: Whose): Promise<Subject[]> {
  const { principalId, tenantId } = checked("The choice of a principal or tenant", whose, given);
  if (principalId === undefined) {
    if (tenantId !== undefined) return [{ tenantId }];
    throw new B4Error("invalid_envelope", { message: "Name a principal, a tenant or both." });
  }
  const tenants = (await fromStorage(erasure.tenantsOf(principalId))).filter((it) => it !== null);
  if (tenantId === undefined && tenants.length > 1) {
    const message = `${tenants.length} tenants have a principal with this id. Name the tenant too.`;
    throw new B4Error("invalid_envelope", { message });
  }
  const own = tenantId ?? tenants[0];
  if (own === undefined) return [{ principalId }];
  const isAlone = tenants.every((it) => it === own);
  return [{ principalId, tenantId: own }, ...(isAlone ? [{ principalId, tenantId: null }] : [])];
}

function threadsOf(stores: Stores, { principalId, tenantId }: Subject): AsyncIterable<ThreadInfo> {
  return eachThread(stores, { ownerId: principalId, tenantId, sortBy: "createdAt" });
}

/** A run may be making a thread, or be in someone else's. So it ends only once a pass finds no run, thread or wake-up. */
async function eraseThreads(runtime: Runtime, subject: Subject): Promise<number> {
  const { stores } = runtime;
  let removed = 0;
  for (let found = true; found;) {
    const leases = await fromStorage(stores.erasure.leasesOf(subject));
    await fromStorage(Promise.all(leases.map((lease) => evict(stores, lease))));
    found = leases.length > 0;

    for await (const info of threadsOf(stores, subject)) {
      found = true;
      const holder = await fromStorage(stores.leases.find(info.id));
      if (holder) await fromStorage(evict(stores, holder));
      try {
        await removeThread(runtime, info);
        removed += 1;
      } catch (error) {
        if (!lostRace(error)) throw error;
      }
    }
    if ((await fromStorage(stores.erasure.clearWakeUps(subject))) > 0) found = true;
  }
  return removed;
}

/** A holder that does not stop, or has died, loses its lease, and with it the right to write. */
async function evict({ leases }: Stores, lease: Lease): Promise<void> {
  await leases.requestCancel(lease);
  const deadline = performance.now() + CANCEL_WAIT_MS;
  while (performance.now() < deadline && (await leases.find(lease.threadId))?.token === lease.token)
    await sleep(CANCEL_POLL_MS);
  await leases.release(lease);
}

function lostRace(error: unknown): boolean {
  return error instanceof B4Error && (error.code === "thread_not_found" || error.code === "run_in_flight");
}
