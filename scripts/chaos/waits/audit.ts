import {
  type Act,
  type ActKind,
  MANAGER,
  resultOf,
  SHORT_WAIT_MS,
  stagesOf,
  toolOf,
} from "../app/src/acts.ts";
import type { Entry, Journal } from "../app/src/journal.ts";
import { keysOf, type Note, replyTo } from "../plan.ts";
import { notesOf, type Promises, repliesIn, type Story } from "./story.ts";

/** What the model reads of a call that was stopped short. */
export const CUT_OFF = /outcome unknown|the run ended before this tool ran/;
const FOR_THE_WORLD: readonly ActKind[] = ["hook", "early", "timeout", "sleep"];

interface Evidence {
  journal: Journal;
  answers: Promises["answers"];
}

/** Of every errand, also one whose run was never acknowledged. */
export function auditRepeats(entries: readonly Entry[]): string[] {
  const runs = entries.filter(({ event, key }) => event === "ran" && !key.includes("#idempotent"));
  return [...Map.groupBy(runs, ({ key }) => key)]
    .filter(([, { length }]) => length > 1)
    .map(([key, { length }]) => `A step ran twice: ${key} ran ${length} times`);
}

/** Every way in which a thread of errands disagrees with what was seen from outside. */
export function* auditStory(story: Story, evidence: Evidence): Generator<string> {
  const { threadId, turns, transcript } = story;
  const sent = turns.map(({ plan }) => plan.turn);
  const stored = transcript.map(({ id }) => id).filter((id) => sent.includes(id));
  if (stored.join() !== sent.join()) yield `The messages ${sent.join()} were stored as ${stored.join()}`;

  const notes = Map.groupBy(notesOf(story), ({ key }) => key);
  for (const { plan, notBefore = 0, hasHungUp = false } of turns) {
    const replies = repliesIn(story).filter((reply) => reply.startsWith(replyTo(plan.turn))).length;
    if (replies > 1) yield `${plan.turn} has ${replies} replies`;
    if (plan.question !== undefined) yield* auditQuestion(plan.question, evidence);

    for (const key of keysOf(plan)) {
      const approver = toolOf(key) === "approved" ? MANAGER : "nobody";
      for (const { value, at } of evidence.journal("entered", key)) {
        if (value !== `as ${threadId}, approved by ${approver}`) yield `${key} ran ${value}`;
        if (at < notBefore) yield `${key} ran ${notBefore - at} ms before its run was due`;
      }
      yield* auditErrand(key, notes.get(key) ?? [], hasHungUp, evidence);
    }
  }
}

/** What is owed at least once, and has not come yet. */
export function missingNotices(stories: readonly Story[], journal: Journal): string[] {
  // A hang-up can cancel a subagent before it has made its call.
  const keys = stories
    .flatMap(notesOf)
    .filter(({ key, result }) => !CUT_OFF.test(result) || journal("entered", key).length > 0)
    .map(({ key }) => key);
  const missing = (event: Entry["event"], tools: string[]): string[] =>
    keys
      .filter((key) => tools.includes(toolOf(key)) && journal(event, key).length === 0)
      .map((key) => `No hook was told that ${key} was ${event}`);
  return [...missing("requested", ["approved", "denied"]), ...missing("decided", ["approved", "denied"])];
}

function* auditQuestion(key: string, evidence: Evidence): Generator<string> {
  const tickets = new Set(evidence.journal("began", key).map(({ value }) => value));
  if (tickets.size > 1) yield `A finished node ran again before ${key}`;
  if (evidence.journal("saw", key).length === 0) yield `An answer was lost: ${key} never got one`;
  yield* auditAct({ kind: "ask", name: "interrupt", key }, evidence);
}

function* auditErrand(
  key: string,
  notes: readonly Note[],
  hasHungUp: boolean,
  evidence: Evidence,
): Generator<string> {
  const { journal } = evidence;
  const result = notes[0]?.result;
  if (notes.length > 1) yield `The model read the end of ${key} ${notes.length} times`;
  if (toolOf(key) === "denied" || toolOf(key) === "ignored") {
    if (journal("entered", key).length > 0) yield `${key} ran without approval`;
    return;
  }

  const acts = stagesOf(key).flat();
  for (const act of acts) yield* auditAct(act, evidence);
  // Without a result the thread is stuck, and its user has said so.
  if (result === undefined) return;

  const values = acts.map((act) => journal("saw", act.key)[0]?.value ?? "nothing");
  const has = (event: Entry["event"], act: Act): boolean => journal(event, act.key).length > 0;
  const isInStep = acts.some((act) => act.kind === "step" && has("began", act) && !has("saw", act));
  const hasWaited = acts.some(
    (act) => FOR_THE_WORLD.includes(act.kind) && (has("ran", act) || has("saw", act)),
  );
  const mayBeCutOff = isInStep || (hasHungUp && !hasWaited);
  if (!result.endsWith(resultOf(key, values)) && !(mayBeCutOff && CUT_OFF.test(result)))
    yield `A result was lost: ${resultOf(key, values)}, and the model read "${result}"`;
}

function* auditAct({ kind, key }: Act, { journal, answers }: Evidence): Generator<string> {
  const seen = journal("saw", key);
  const [first] = seen;
  if (!first) return;
  const values = [...new Set(seen.map(({ value }) => value))];
  if (values.length > 1) yield `${key} had the values ${values.join(", ")}`;

  if (kind === "step" || kind === "idempotent") {
    if (!journal("ran", key).some(({ value }) => value === first.value))
      yield `${key} has a value, and never ran`;
  } else if (kind === "sleep" || kind === "timeout") {
    const lasted = first.at - (journal("began", key)[0]?.at ?? 0);
    if (lasted < SHORT_WAIT_MS) yield `${key} ended after ${lasted} ms`;
  } else {
    // The bank never hears of a wait whose `start` was cut off. A page's answer may be stored and not acknowledged.
    const answer = answers.get(key) ?? (kind === "hook" || kind === "early" ? "timeout" : `answer ${key}`);
    if (first.value !== answer)
      yield `An answer was lost: ${key} was given "${answer}", and saw "${first.value}"`;
  }
}
