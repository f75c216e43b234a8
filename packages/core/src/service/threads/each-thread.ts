import type { Stores, ThreadCursor, ThreadInfo, ThreadPage } from "@b4run/sdk/storage";
import { setImmediate as letOthersRun } from "node:timers/promises";
import { fromStorage } from "../../errors.ts";

const PAGE_SIZE = 100;

/** Oldest first, and paged by key, so the caller may delete as it goes. */
export async function* eachThread(
  stores: Stores,
  filter: Omit<ThreadPage, "order" | "after" | "offset" | "limit">,
): AsyncGenerator<ThreadInfo> {
  for (let after: ThreadCursor | undefined; ;) {
    const page = await fromStorage(
      stores.threads.listThreads({ ...filter, order: "asc", after, offset: 0, limit: PAGE_SIZE }),
    );
    for (const info of page) {
      yield info;
      after = { time: info[filter.sortBy], id: info.id };
      // SQLite's statements block the process.
      await letOthersRun();
    }
    if (page.length < PAGE_SIZE) return;
  }
}
