import { START } from "@langchain/langgraph";
import { type Arguments, taskOf } from "./callbacks.ts";

/** How long a finished node's writes wait for its step to end, before they are committed without it. */
const STRAGGLER_MS = 10;

interface Commits {
  commit(): Promise<void>;
  /** Before the served agent's tools run. A subagent's do not wait for it. */
  beforeTools(): Promise<void>;
  beforeCall(toolCallId: string): Promise<void>;
}

/**
 * Decides when a graph's work is committed: before more of the app's code is set in motion, and soon after a
 * node ends while others run. The last step is left staged, to commit with the lease's release.
 */
export class StepCommits {
  /** Running these again does no harm, and they set nothing in motion. */
  readonly #freeNodes: ReadonlySet<unknown>;
  readonly #commits: Commits;
  #hasWorked = false;
  #isDue = false;
  #timer: NodeJS.Timeout | undefined;
  #committing: Promise<void> = Promise.resolve();

  constructor(toolNodes: readonly string[], commits: Commits) {
    this.#freeNodes = new Set([undefined, START, ...toolNodes]);
    this.#commits = commits;
  }

  async handleChainStart(...[, , , , , metadata]: Arguments<"handleChainStart">): Promise<void> {
    const task = taskOf(metadata);
    if (!task.includes("|") && this.#freeNodes.has(metadata?.langgraph_node)) return;
    if (/^tools:[^|]*$/.test(task)) await this.#commits.beforeTools();
    this.#hasWorked = true;
    await this.#commitIfDue();
  }

  async handleToolStart(...[, , , , , , , toolCallId]: Arguments<"handleToolStart">): Promise<void> {
    if (toolCallId !== undefined) await this.#commits.beforeCall(toolCallId);
    await this.#commitIfDue();
  }

  /** Something has been staged that the app's code must not get ahead of. */
  require(): void {
    this.#isDue = true;
  }

  noteSaved(isWrites: boolean): void {
    if (!this.#hasWorked) return;
    this.#isDue = true;
    // A commit that fails also fails the next, which is awaited.
    if (isWrites) this.#timer ??= setTimeout(() => void this.#commitIfDue().catch(() => {}), STRAGGLER_MS);
  }

  /** Nothing commits from now until a node starts or ends, so a step's messages and checkpoint go together. */
  hold(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    return this.#committing;
  }

  #commitIfDue(): Promise<void> {
    void this.hold();
    if (this.#isDue) this.#committing = this.#commits.commit();
    this.#isDue = false;
    return this.#committing;
  }
}
