// The half of the chaos run in which tools wait, and turns go on with no client.
import { setTimeout as sleep } from "node:timers/promises";
import { stagesOf, toolOf } from "../app/src/acts.ts";
import { readEntries, toJournal } from "../app/src/journal.ts";
import { count } from "../count.ts";
import type { World } from "../link.ts";
import { keysOf } from "../plan.ts";
import { auditRepeats, auditStory, CUT_OFF, missingNotices } from "./audit.ts";
import { Customer, type Visit } from "./customer.ts";
import { Dispatcher, type Job } from "./dispatcher.ts";
import { Manager } from "./manager.ts";
import type { Outside } from "./outside.ts";
import { notesOf, type Promises, ROUTES, type Story } from "./story.ts";

const TURNS_PER_THREAD = 3;

/** The routes take turns, and the first threads begin with these, so that the shortest run has one of everything. */
const FIRST_VISITS: Visit[] = [
  { errands: ["errand:step+hook"], meanwhile: "leaves" },
  { errands: ["approved:step+sleep", "denied:step"], meanwhile: "chats" },
  { errands: ["errand:step+ask+page"], meanwhile: "leaves" },
  { errands: ["errand:idempotent+early&timeout", "ignored:step"], meanwhile: "watches" },
  { errands: ["approved:step+ask+page+hook"], meanwhile: "leaves" },
  { errands: ["errand:step+page+sleep"], meanwhile: "leaves" },
];
const FIRST_JOBS: Job[][] = [
  [
    { errands: ["errand:step+sleep"], afterSeconds: 1 },
    { errands: [], afterSeconds: 0 },
  ],
];

export interface Setting {
  world: World;
  outside: Outside;
  promises: Promises;
  /** Holds the journal. */
  dir: string;
  seed: string;
  /** How many customers talk at once. Half as many back ends queue runs. */
  customers: number;
}

export interface ErrandsReport {
  threads: number;
  /** How many acts, reviews and runs of each kind came to their end. */
  waits: Record<string, number>;
  violations: string[];
}

interface Actor<Turn> {
  takeTurn(turn?: Turn): Promise<void>;
}

/** Goes on until `over`, which the first violation also brings about, and then lets every thread finish. */
export async function runErrands(setting: Setting, over: AbortController): Promise<ErrandsReport> {
  const { world, outside, promises, dir, seed, customers } = setting;
  const stories: Story[] = [];
  const violations: string[] = [];
  const fail = (error: unknown): void => {
    violations.push(String(error));
    over.abort();
  };

  function populate<Turn>(
    size: number,
    firsts: Turn[],
    prefix: string,
    create: (story: Story) => Actor<Turn>,
  ): Promise<unknown> {
    let created = 0;
    const live = async (): Promise<void> => {
      const index = created++;
      const route = ROUTES[index % ROUTES.length] ?? "errands";
      const story: Story = { threadId: `${seed}-${prefix}${index}`, route, turns: [], transcript: [] };
      const actor = create(story);
      stories.push(story);
      do await actor.takeTurn(firsts[index]);
      while (index < firsts.length && !hasWholeTurn(story));
      for (let turn = 1; turn < TURNS_PER_THREAD && !over.signal.aborted; turn++) await actor.takeTurn();
    };
    const isDue = (): boolean => !over.signal.aborted || created < firsts.length;
    return Promise.all(
      Array.from({ length: size }, async () => {
        while (isDue()) await live().catch(fail);
      }),
    );
  }

  const manager = new Manager(world);
  const allEnded = new AbortController();
  const managing = manager.work(allEnded.signal).catch(fail);
  const webhook = outside.env.CHAOS_WEBHOOK_URL;
  await Promise.all([
    populate(customers, FIRST_VISITS, "c", (story) => new Customer(world, story, promises, manager)),
    populate(
      Math.ceil(customers / 2),
      FIRST_JOBS,
      "d",
      (story) => new Dispatcher(world, story, promises, webhook),
    ),
  ]);
  allEnded.abort();
  await Promise.all([managing, outside.idle()]);

  const undelivered = violations.length > 0 ? [] : await awaitDeliveries(setting, stories);
  const entries = readEntries(dir);
  const evidence = { journal: toJournal(entries), answers: promises.answers };
  violations.push(
    ...auditRepeats(entries),
    ...stories.flatMap((story) => [...auditStory(story, evidence)]),
    ...undelivered,
    ...outside.violations,
  );
  return { threads: stories.length, waits: tally(stories, outside.delivered), violations };
}

/** Whether the errands of some turn have all ended, and no fault has cut one off. */
function hasWholeTurn(story: Story): boolean {
  const whole = new Set(notesOf(story).flatMap(({ key, result }) => (CUT_OFF.test(result) ? [] : [key])));
  return story.turns.some(({ plan }) => plan.steps.length > 0 && keysOf(plan).every((key) => whole.has(key)));
}

/** Resolves to the hooks and webhooks that never came. */
async function awaitDeliveries(
  { world, outside, promises, dir }: Setting,
  stories: Story[],
): Promise<string[]> {
  const deadline = Date.now() + world.stuckAfterMs;
  for (;;) {
    const missing = [
      ...missingNotices(stories, toJournal(readEntries(dir))),
      ...[...promises.runs]
        .filter((id) => !outside.delivered.has(id))
        .map((id) => `The run ${id} sent no webhook`),
    ];
    if (missing.length === 0 || Date.now() > deadline) return missing;
    await sleep(200);
  }
}

function tally(stories: readonly Story[], delivered: ReadonlySet<string>): Record<string, number> {
  const kinds = stories
    .flatMap(notesOf)
    .flatMap(({ key, result, isCarried }) => [
      toolOf(key),
      ...(isCarried ? ["carried"] : []),
      ...(result.includes(`${key} saw`) ? stagesOf(key).flatMap((acts) => acts.map(({ kind }) => kind)) : []),
      ...(CUT_OFF.test(result) ? ["cut off"] : []),
    ]);
  const places = stories.flatMap((story) => notesOf(story).map(() => `on /${story.route}`));
  const interrupts = stories.flatMap(({ turns }) =>
    turns.flatMap(({ plan }) => (plan.question ? ["interrupt"] : [])),
  );
  return { ...count([...kinds, ...interrupts, ...places]), "background runs": delivered.size };
}
