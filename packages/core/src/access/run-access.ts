import type { Principal } from "@b4run/sdk";
import type { ThreadInfo } from "@b4run/sdk/storage";
import { failAs } from "../errors.ts";
import type { RunRequest } from "../request.ts";
import type { Runtime } from "../runtime.ts";
import { authorise, findThread } from "./authorise.ts";

/**
 * Authorises a run before it takes the lease, so that a stranger can never hold a thread, and again
 * under the lease if what was judged has changed, as when another principal created the thread first.
 */
export class RunAccess {
  readonly #runtime: Runtime;
  readonly #principal: Principal | undefined;
  readonly #request: RunRequest;
  #judged: string | undefined;

  constructor(runtime: Runtime, principal: Principal | undefined, request: RunRequest) {
    this.#runtime = runtime;
    this.#principal = principal;
    this.#request = request;
  }

  async beforeLease(): Promise<void> {
    if (this.#principal || this.#runtime.threadAccess) await this.underLease();
  }

  /** Resolves to the thread, if it exists. */
  async underLease(): Promise<ThreadInfo | undefined> {
    const { threadId, route: routeId } = this.#request;
    const info = await findThread(this.#runtime, threadId);
    const resuming = this.#runtime.threadAccess !== undefined && (await this.#isResuming());

    const facts = JSON.stringify([info?.createdAt, info?.ownerId, resuming]);
    if (facts !== this.#judged) {
      const action = info ? "update" : "create";
      await authorise(this.#runtime, { action, principal: this.#principal, info, routeId, resuming });
    }
    this.#judged = facts;
    return info;
  }

  async #isResuming(): Promise<boolean> {
    const { threadId, messages, resume } = this.#request;
    if (resume.length > 0 || messages.at(-1)?.role === "tool") return true;
    const answered = new Set(
      messages.flatMap((message) => (message.role === "tool" ? [message.toolCallId] : [])),
    );
    if (answered.size === 0) return false;

    const { calls } = this.#runtime.stores;
    const outstanding = await failAs("client_tool_store_unavailable", () => calls.listOutstanding(threadId));
    return outstanding.some(({ kind, toolCallId }) => kind === "client" && answered.has(toolCallId));
  }
}
