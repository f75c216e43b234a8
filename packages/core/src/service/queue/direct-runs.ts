// A run that was never queued has no record. It is known for as long as its events are kept.
import { fromStorage } from "../../errors.ts";
import type { Ending, Run } from "../../public/events.ts";
import { parseEntries } from "../../thread/log.ts";
import { WOKEN_PREFIX } from "../wake/origin.ts";
import type { Runtime } from "../runtime.ts";
import type { RunView } from "./run-view.ts";

/** Each costs a read of its events. */
const MAX_LISTED = 20;

type Attach = (runId: string) => Promise<Run | undefined>;

/** The thread's latest runs, of those whose ids are wanted. A run that added nothing is found only by its `id`. */
export async function viewDirectRuns(
  { stores }: Runtime,
  threadId: string,
  attach: Attach,
  wanted: { id: string } | { except: ReadonlySet<string> },
): Promise<RunView[]> {
  const [stored] = await fromStorage(stores.threads.inspect([threadId]));
  if (!stored?.info) return [];
  const { activeRunId, info } = stored;
  const commits = Map.groupBy(parseEntries(stored.entries), ({ runId }) => runId);
  const known = new Set([...commits.keys(), ...(activeRunId === undefined ? [] : [activeRunId])]);
  const isListed = (id: string): boolean =>
    "except" in wanted && !wanted.except.has(id) && !id.startsWith(WOKEN_PREFIX);
  const ids = "id" in wanted ? [wanted.id] : [...known].filter(isListed).slice(-MAX_LISTED);

  const views: RunView[] = [];
  for (const runId of ids) {
    const entries = commits.get(runId) ?? [];
    const status = runId === activeRunId ? "running" : await endingOf(await attach(runId));
    const reply = entries.flatMap(({ messages }) => messages).find((it) => it.role === "assistant");
    if (!status) continue;
    views.push({
      runId,
      threadId,
      route: reply?.routeId ?? info.routeId ?? "",
      status,
      strategy: "reject",
      metadata: {},
      createdAt: entries[0]?.at ?? info.updatedAt,
      updatedAt: entries.at(-1)?.at ?? info.updatedAt,
    });
  }
  return views;
}

async function endingOf(run: Run | undefined): Promise<Ending | undefined> {
  for await (const batch of run?.events() ?? [])
    for (const event of batch) if (event.type === "ended") return event.ending;
  return undefined;
}
