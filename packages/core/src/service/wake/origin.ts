// What a turn keeps of its request, so that it can go on without one. It lives in the body of a wake-up.
import { ERASED_BODY, type WakeUp } from "@b4run/sdk/storage";
import type { Progress } from "@b4run/toolloop/internal";
import { reachesPage, type RunRequest } from "../../decide/request.ts";
import type { Thread } from "../../thread/thread.ts";
import type { RunOrder } from "../run/open-turn.ts";

/** The turn goes on by itself: now, or if the run that holds its thread dies. */
export const TURN = "turn";
/** The turn waits for its user, and someone else may answer. It only keeps the origin. */
export const PARKED_TURN = "origin";
const CALL = "call:";

/** Starts the id of a run that takes a turn on after a wait. */
export const WOKEN_PREFIX = "woken-";

export interface TurnOrigin extends Pick<
  RunRequest,
  "route" | "runId" | "tools" | "context" | "props" | "runsCallsAtOnce" | "hasPage" | "isInProcess"
> {
  /** The id of the message that began the turn. */
  turnId?: string;
  /** A model that keeps calling a tool that waits must still reach `maxIterations`. */
  progress?: Progress;
  /** The app's own code began it for nobody, in an app with sign-in. */
  isAppsOwn?: boolean;
  /** Its cancellation is stored here first, in case the process that holds the thread is dead. */
  isCancelled?: boolean;
  /** It was due, and the app has no `restore`. */
  awaitsRequest?: boolean;
}

export function originOf({ runtime, asker, request, match }: RunOrder): TurnOrigin {
  const { runId, tools, context, props, runsCallsAtOnce, isInProcess } = request;
  const isAppsOwn = (runtime.hasSignIn && !asker.principal) || undefined;
  const hasPage = reachesPage(request) || undefined;
  return {
    route: match.path,
    runId,
    tools,
    context,
    props,
    runsCallsAtOnce,
    hasPage,
    isAppsOwn,
    isInProcess,
  };
}

const ERASED: TurnOrigin = { route: "", runId: "", tools: [], context: [], isCancelled: true };

const parseOrigin: (body: string) => TurnOrigin | null = JSON.parse;

/** Undefined for a wake-up that an answer made. */
export function readOrigin({ body }: WakeUp): TurnOrigin | undefined {
  return body === ERASED_BODY ? ERASED : (parseOrigin(body) ?? undefined);
}

/** The same wake-up with something noted in its origin, and due then. */
export function withNote(
  wakeUp: WakeUp,
  origin: TurnOrigin,
  note: Partial<TurnOrigin>,
  dueAt?: number,
): WakeUp {
  const { key, principalId, tenantId } = wakeUp;
  const body = JSON.stringify({ ...origin, ...note });
  return { key, dueAt, needsThread: true, body, principalId, tenantId };
}

export function keyOfCall(callId: string): string {
  return CALL + callId;
}

export function callIdOf({ key }: WakeUp): string | undefined {
  return key.startsWith(CALL) ? key.slice(CALL.length) : undefined;
}

/** Whether it is one of the three kinds that hold an origin. */
export function holdsOrigin({ key }: WakeUp): boolean {
  return key === TURN || key === PARKED_TURN || key.startsWith(CALL);
}

export function turnIdOf({ turn: [question] }: Thread): string | undefined {
  return question?.id;
}

/** An older turn's can be left behind: by a person's message, or by a run that had no cause to read them. */
export function isOfCurrentTurn(wakeUp: WakeUp, thread: Thread): boolean {
  return callIdOf(wakeUp) === undefined && readOrigin(wakeUp)?.turnId === turnIdOf(thread);
}
