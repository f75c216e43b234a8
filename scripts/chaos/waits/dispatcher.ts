import { z } from "zod";
import { Link, type World } from "../link.ts";
import { Random } from "../random.ts";
import { messageOf, newPlan, someErrands, WITH_NO_USER } from "./scripts.ts";
import { type Promises, type Story, unfinished } from "./story.ts";

const runSchema = z.object({ run_id: z.string(), status: z.string() });

export interface Job {
  errands: string[];
  afterSeconds: number;
}

/** A back end that queues background runs on one thread, and from then on only reads. */
export class Dispatcher {
  readonly story: Story;
  readonly #link: Link;
  readonly #plans: Random;
  readonly #stuckAfterMs: number;
  readonly #promised: Promises["runs"];
  readonly #webhook: string;

  constructor(world: World, story: Story, { runs }: Promises, webhook: string) {
    const { threadId } = story;
    this.story = story;
    this.#link = new Link(world, threadId, new Random(`${threadId} luck`));
    this.#plans = new Random(`${threadId} plans`);
    this.#stuckAfterMs = world.stuckAfterMs;
    this.#promised = runs;
    this.#webhook = webhook;
  }

  async takeTurn(jobs: Job[] = this.#plans.some(3, () => this.#someJob())): Promise<void> {
    await this.#link.insist("/threads", { thread_id: this.story.threadId, if_exists: "do_nothing" });
    const open = new Set<string>();
    for (const job of jobs) {
      const runId = await this.#queue(job);
      if (runId !== undefined) open.add(runId);
    }

    const deadline = Date.now() + this.#stuckAfterMs;
    for (;;) {
      await this.#link.pause();
      for (const runId of open) {
        if (!(await this.#hasEnded(runId))) break;
        open.delete(runId);
      }
      this.story.transcript = (await this.#link.reload(this.story.route)).messages;
      const left = [...unfinished(this.story), ...open];
      if (left.length === 0) return;
      if (Date.now() > deadline) throw this.#link.stuck(`no end to ${left.join(", ")}`);
    }
  }

  #someJob(): Job {
    return {
      errands: this.#plans.oneIn(4) ? [] : someErrands(this.#plans, WITH_NO_USER),
      afterSeconds: this.#plans.oneIn(4) ? 1 : 0,
    };
  }

  /** A run that was not acknowledged may exist all the same, so it is neither sent again nor waited for. */
  async #queue({ errands, afterSeconds }: Job): Promise<string | undefined> {
    const { threadId, turns } = this.story;
    const plan = newPlan(threadId, errands);
    const notBefore = Date.now() + afterSeconds * 1000;
    const reply = await this.#link.call(`/threads/${threadId}/runs`, {
      assistant_id: this.story.route,
      input: { messages: [messageOf(plan)] },
      multitask_strategy: "enqueue",
      after_seconds: afterSeconds,
      webhook: this.#webhook,
    });
    if ("failure" in reply) return undefined;
    const { run_id: runId } = runSchema.parse(reply.body);
    turns.push({ plan, notBefore });
    this.#promised.add(runId);
    return runId;
  }

  async #hasEnded(runId: string): Promise<boolean> {
    const { threadId } = this.story;
    const { status } = runSchema.parse((await this.#link.insist(`/threads/${threadId}/runs/${runId}`)).body);
    if (status === "error") throw new Error(`In ${threadId}, the run ${runId} failed`);
    return status !== "pending" && status !== "running";
  }
}
