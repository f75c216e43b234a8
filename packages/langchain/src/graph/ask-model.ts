import {
  APP_DATA_LEFT_OUT,
  currentWindow,
  describeAppData,
  type HistoryWindow,
  type LiveReply,
  modelHistory,
  narrowWindow,
  RefusedInputError,
  type RunScope,
  withAppData,
} from "@b4run/core/engine";
import { B4Error } from "@b4run/core/service";
import { ModelError } from "@b4run/models";
import type { ChatClient, ChatRequest, ChatResponse } from "@b4run/toolloop";

interface Asked {
  response: ChatResponse;
  /** Set when less of the history had to be sent than before. */
  window?: HistoryWindow;
}

/** Calls the model, sending less of the history each time that the provider turns it down. */
export async function askModel(
  { thread, identity, context, signal, logger }: RunScope,
  client: ChatClient,
  request: Omit<ChatRequest, "messages">,
  reply: LiveReply,
): Promise<Asked> {
  let appData = describeAppData(context, thread.state);
  let narrowed: HistoryWindow | undefined;
  for (;;) {
    const window = narrowed ?? currentWindow(thread, identity.routeId);
    const history = modelHistory(thread, window);
    const messages = withAppData(history, appData);
    try {
      const response = await client.complete(
        { ...request, messages },
        { signal, onDelta: (delta) => reply.add(delta) },
      );
      if (narrowed)
        logger.warn(
          { threadId: identity.threadId, ...narrowed },
          "The model now reads only part of a thread",
        );
      return { response, window: narrowed };
    } catch (error) {
      if (!(error instanceof ModelError) || (error.kind !== "refused" && error.kind !== "context_length"))
        throw error;
      if (reply.text !== "") throw new RefusedInputError(B4Error.from(error));

      // App data goes before any message is blamed, and before old turns do if it outweighs them.
      const dataSize = appData === undefined || appData === APP_DATA_LEFT_OUT ? 0 : appData.length;
      const isMostlyData = error.kind === "context_length" && dataSize > JSON.stringify(history).length;
      narrowed = isMostlyData ? undefined : narrowWindow(thread, window, error.kind);
      if (narrowed) continue;
      if (dataSize === 0) throw new RefusedInputError(B4Error.from(error));
      logger.warn(
        { threadId: identity.threadId },
        "The model is asked again without the page's context and state",
      );
      appData = APP_DATA_LEFT_OUT;
    }
  }
}
