import { labelOf, ModelError } from "@b4run/models";
import type { AssistantMessage, ChatDelta, Usage } from "@b4run/toolloop";
import { addUsage } from "@b4run/toolloop/internal";
import { bytesOf, estimateUsage, type Prompt } from "./estimate-usage.ts";
import type { ModelUsage, Turn } from "./turn.ts";

type ModelNames = Pick<ModelUsage, "provider" | "model">;

/** One request to a model. It is counted once, however it ends and whatever becomes of its reply. */
export class MeteredCall {
  readonly #turn: Turn;
  readonly #names: ModelNames;
  /** Read only for an estimate. */
  readonly #prompt: () => Prompt;
  #outputBytes = 0;
  #hasBegun = false;
  #isCounted = false;

  constructor(turn: Turn, names: ModelNames, prompt: () => Prompt) {
    this.#turn = turn;
    this.#names = names;
    this.#prompt = prompt;
  }

  readonly add = ({ text }: ChatDelta): void => {
    this.#hasBegun = true;
    this.#outputBytes += Buffer.byteLength(text);
  };

  /** With no usage, it is estimated from the reply, or from as much of it as has come. */
  end(usage?: Usage, reply?: AssistantMessage): void {
    if (this.#isCounted) return;
    const reported = isCount(usage) ? usage : undefined;
    const tokens =
      reported ?? estimateUsage(this.#prompt(), Math.max(this.#outputBytes, reply ? bytesOf(reply) : 0));
    this.#isCounted = true;

    const { run, held, spent, quotas } = this.#turn;
    const { provider = "custom", model: name } = this.#names;
    const at = Date.now();
    held.ledger.add({
      ...addUsage({ inputTokens: 0, outputTokens: 0 }, tokens),
      id: crypto.randomUUID(),
      at,
      principalId: run.principal?.id,
      tenantId: run.tenantId,
      routeId: run.routeId,
      model: labelOf({ provider, name }),
      isEstimated: !reported,
      counters: quotas?.tokenCounters(at),
    });
    if (reported) spent.usage = withUsage(spent.usage, this.#names, reported);
  }

  /** A request that the provider turned down, or never answered, costs nothing. One that was stopped does. */
  fail(cause: unknown): void {
    const { usage, isRunaway } = ModelError.from(cause);
    if (this.#hasBegun || this.#turn.signal.aborted || isRunaway || usage) this.end(usage);
  }
}

/** An app's own client may report anything, and some write zeros where they know nothing. */
function isCount(usage: Usage | undefined): boolean {
  const counts = [usage?.inputTokens, usage?.outputTokens];
  return counts.every((it = -1) => Number.isFinite(it) && it >= 0) && counts.some(Boolean);
}

function withUsage(totals: readonly ModelUsage[], names: ModelNames, usage: Usage): ModelUsage[] {
  const index = totals.findIndex((it) => it.provider === names.provider && it.model === names.model);
  const total = addUsage(totals[index] ?? { ...names, inputTokens: 0, outputTokens: 0 }, usage);
  return index === -1 ? [...totals, total] : totals.with(index, total);
}
