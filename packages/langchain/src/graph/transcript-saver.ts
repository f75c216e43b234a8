import type { StoredMessage } from "@b4run/core/engine";
import type { RunnableConfig } from "@langchain/core/runnables";
import { BaseCheckpointSaver, type Checkpoint, type CheckpointTuple } from "@langchain/langgraph";
import { afterResults } from "./next-node.ts";
import { type RunContext, scopeIn } from "./step-node.ts";

interface SaverConfig extends RunnableConfig {
  configurable?: { context?: RunContext };
}

type StepCheckpoint = Checkpoint & { channel_values: { added?: readonly StoredMessage[] } };

/**
 * Saves the agent graph's checkpoints as commits to the thread. A commit holds only the new messages,
 * as plain JSON. The next node follows from them, so none of LangGraph's bookkeeping is stored.
 */
export class TranscriptSaver extends BaseCheckpointSaver {
  /** The run service has loaded the thread under the lease, so this reads no storage. */
  async getTuple(config: SaverConfig): Promise<CheckpointTuple> {
    const next = afterResults(scopeIn(config.configurable?.context), []);
    const checkpoint = {
      v: 4,
      id: crypto.randomUUID(),
      ts: new Date().toISOString(),
      channel_values: { [next]: [] },
      channel_versions: { [next]: 1 },
      versions_seen: {},
    };
    return { config, checkpoint, metadata: { source: "loop", step: 0, parents: {} } };
  }

  async *list(config: SaverConfig): AsyncGenerator<CheckpointTuple> {
    yield await this.getTuple(config);
  }

  async put(config: SaverConfig, { channel_values }: StepCheckpoint): Promise<RunnableConfig> {
    await scopeIn(config.configurable?.context).commit({ messages: channel_values.added ?? [] });
    return config;
  }

  /** A node's partial work is in the call records, which make it safe to run the node again. */
  async putWrites(): Promise<void> {}

  async deleteThread(): Promise<void> {
    throw new Error("Threads are deleted through the run service, which holds their lease.");
  }
}
