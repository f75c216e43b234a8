import type { ChatClient, ChatRequest, ChatResponse, ReplyLimits } from "./chat-client.ts";
import { ReplyMeter } from "./reply-meter.ts";

/** Calls a client. Past a limit it aborts the call and rejects at once, even if the client ignores its signal. */
export async function completeWithin(
  limits: ReplyLimits,
  client: ChatClient,
  request: ChatRequest,
  signal: AbortSignal,
): Promise<ChatResponse> {
  const meter = new ReplyMeter(limits);
  const call = new AbortController();
  const response = await new Promise<ChatResponse>((resolve, reject) => {
    const completing = client.complete(request, {
      signal: AbortSignal.any([signal, call.signal]),
      limits,
      onDelta({ text }) {
        // Not thrown at the client, which may be in an event handler.
        try {
          meter.addPiece(text);
        } catch (error) {
          reject(error);
          call.abort(error);
        }
      },
    });
    Promise.resolve(completing).then(resolve, reject);
  });
  meter.checkWhole(response.message);
  return response;
}
