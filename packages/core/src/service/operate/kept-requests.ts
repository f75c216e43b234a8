// What is stored of requests beside a thread's transcript, for an export.
import { ERASED_BODY, type Stores, type ThreadInfo, type WakeUp } from "@b4run/sdk/storage";
import type { InputMessage, RunRequest } from "../../decide/request.ts";
import { fromStorage } from "../../errors.ts";
import { holdsOrigin, readOrigin } from "../wake/origin.ts";

/** A request whose work has yet to end. Only one that has yet to begin has `messages` and `state`. */
export interface KeptRequest extends Pick<RunRequest, "route" | "runId" | "context" | "props" | "state"> {
  messages: InputMessage[];
}

const parseRequest: (body: string) => RunRequest = JSON.parse;

/** Those of the thread's owner. Nobody else sees what another user's page has sent. */
export async function keptRequests({ wakeUps }: Stores, { id, ownerId }: ThreadInfo): Promise<KeptRequest[]> {
  const requests = (await fromStorage(wakeUps.list(id)))
    .filter(({ principalId, body }) => principalId === ownerId && body !== ERASED_BODY)
    .flatMap((wakeUp) => requestIn(wakeUp) ?? []);
  // A turn and each of its calls keep the same one.
  return [...new Map(requests.map((it) => [JSON.stringify(it), it])).values()];
}

function requestIn(wakeUp: WakeUp): KeptRequest | undefined {
  if (wakeUp.key.startsWith("run:")) {
    const { route, runId, context, props, state, messages } = parseRequest(wakeUp.body);
    return { route, runId, context, props, state, messages: messages.filter(({ role }) => role === "user") };
  }
  const origin = holdsOrigin(wakeUp) && readOrigin(wakeUp);
  if (!origin) return undefined;
  const { route, runId, context, props, isInProcess } = origin;
  // What the app's own code gave `b4.run` is no client's to see.
  return { route, runId, context, props: isInProcess ? undefined : props, messages: [] };
}
