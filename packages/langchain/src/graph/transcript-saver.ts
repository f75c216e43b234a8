import type { RunnableConfig } from "@langchain/core/runnables";
import { BaseCheckpointSaver, type Checkpoint, type CheckpointTuple } from "@langchain/langgraph";
import type { ChannelVersions } from "@langchain/langgraph-checkpoint";
import { scopeIn, type State } from "./step-node.ts";

type GraphCheckpoint = Checkpoint & { channel_values: Partial<typeof State.State> };

/**
 * Saves the agent graph's checkpoints as commits to the thread. A commit holds only the new messages,
 * as plain JSON. The next node follows from them, so none of LangGraph's bookkeeping is stored or read back.
 */
export class TranscriptSaver extends BaseCheckpointSaver {
  async put(
    config: RunnableConfig,
    { channel_values: { added = [] } }: GraphCheckpoint,
    _metadata: unknown,
    changed: ChannelVersions,
  ): Promise<RunnableConfig> {
    if ("added" in changed) await scopeIn(config.configurable).commit({ messages: added });
    return config;
  }

  /** A node's partial work is in the call records, which make it safe to run the node again. */
  async putWrites(): Promise<void> {}

  async getTuple(): Promise<undefined> {}

  async *list(): AsyncGenerator<CheckpointTuple> {}

  async deleteThread(): Promise<void> {
    throw new Error("Threads are deleted through the run service, which holds their lease.");
  }
}
