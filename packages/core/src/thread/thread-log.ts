import type { Lease, ThreadStore } from "@b4run/sdk/storage";
import { failAs } from "../errors.ts";
import { type Delta, diff, patch } from "./state-delta.ts";
import type { StoredMessage } from "./stored-message.ts";
import { Thread } from "./thread.ts";
import { leaseLostError } from "./thread-lease.ts";

/** What one checkpoint changes. */
export interface Commit {
  /** A fork: only this many of the earlier messages stay. The rest live on in earlier checkpoints. */
  keep?: number;
  /** Only the messages that this commit adds. */
  messages: readonly StoredMessage[];
  /** Replaces the state that is shared with the client. */
  state?: unknown;
}

export interface StoredCommit extends Omit<Commit, "state"> {
  stateDelta?: Delta;
  runId: string;
  at: number;
}

const parseCommit: (body: string) => StoredCommit = JSON.parse;

export async function readCommits(store: ThreadStore, threadId: string): Promise<StoredCommit[]> {
  const checkpoints = await failAs("storage_unavailable", () => store.readCheckpoints(threadId));
  return checkpoints.map(({ body }) => parseCommit(body));
}

export function replay(commits: readonly StoredCommit[], thread: Thread = new Thread()): Thread {
  for (const { runId, keep, messages, stateDelta } of commits) {
    thread.runIds.add(runId);
    if (keep !== undefined) thread.rewind(keep);
    if (stateDelta) thread.state = patch(thread.state, stateDelta);
    thread.append(messages);
  }
  return thread;
}

/** A thread's checkpoints, read and written by the run that holds its lease. */
export class ThreadLog {
  readonly thread: Thread;
  readonly #store: ThreadStore;
  readonly #lease: Required<Lease>;
  #length: number;
  #isInDoubt = false;
  #writing: Promise<unknown> = Promise.resolve();

  constructor(store: ThreadStore, lease: Required<Lease>, commits: readonly StoredCommit[]) {
    this.#store = store;
    this.#lease = lease;
    this.thread = replay(commits);
    this.#length = commits.length;
  }

  /** How many commits the thread has. */
  get length(): number {
    return this.#length;
  }

  /** Whether a write has failed. It may have landed all the same, leaving `thread` behind. */
  get isInDoubt(): boolean {
    return this.#isInDoubt;
  }

  /** `thread` changes only once the write is durable. Concurrent commits, as from tools, take turns. */
  commit(commit: Commit): Promise<void> {
    const written = this.#writing.then(() => this.#write(commit));
    this.#writing = written.catch(() => (this.#isInDoubt = true));
    return written;
  }

  async #write({ state, ...commit }: Commit): Promise<void> {
    const stateDelta = state === undefined ? undefined : diff(this.thread.state, state);
    const stored: StoredCommit = { runId: this.#lease.runId, at: Date.now(), ...commit, stateDelta };
    const checkpoint = { sequence: this.#length, body: JSON.stringify(stored) };
    if (!(await failAs("storage_unavailable", () => this.#store.appendCheckpoint(this.#lease, checkpoint)))) {
      throw leaseLostError();
    }
    replay([stored], this.thread);
    this.#length += 1;
  }
}
