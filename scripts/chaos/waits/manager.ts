import { z } from "zod";
import { MANAGER } from "../app/src/acts.ts";
import { Link, type World } from "../link.ts";
import { Random } from "../random.ts";

const inboxSchema = z.object({
  approvals: z.array(z.object({ id: z.string(), threadId: z.string(), tool: z.string() })),
});

/** Works through the inbox. A tool's name says what becomes of its calls. */
export class Manager {
  readonly #link: Link;
  readonly #leftAlone = new Set<string>();

  constructor(world: World) {
    this.#link = new Link(world, MANAGER, new Random(MANAGER));
  }

  async work(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const { approvals } = inboxSchema.parse((await this.#link.insist("/approvals")).body);
      const due = approvals.filter(
        ({ threadId, tool }) => tool !== "ignored" && !this.#leftAlone.has(threadId),
      );
      await Promise.all(due.map(({ id, tool }) => this.#decide(id, tool === "approved")));
      await this.#link.pause();
    }
  }

  /** Decides nothing on this thread meanwhile, so that its user is sure to chat during a wait. */
  async without(threadId: string, meanwhile: () => Promise<void>): Promise<void> {
    this.#leftAlone.add(threadId);
    await meanwhile().finally(() => this.#leftAlone.delete(threadId));
  }

  /** An acknowledged decision is followed by its opposite, which must be ignored. */
  async #decide(id: string, approves: boolean): Promise<void> {
    const path = `/approvals/${encodeURIComponent(id)}`;
    const { status } = await this.#link.insist(path, { decision: approves ? "once" : "deny" }, [404]);
    if (status === 202) await this.#link.insist(path, { decision: approves ? "deny" : "once" }, [404]);
  }
}
