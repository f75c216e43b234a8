import type { Failure } from "./types.ts";

const MESSAGES = {
  unreachable: "The server cannot be reached.",
  run_failed: "The last reply failed.",
  stopped: "It was stopped before it was sent.",
  closed: "The thread has been closed.",
  answer_too_late: "The answer came too late: its call had expired or been closed.",
  invalid_answer: "The answer does not fit what was asked.",
  not_taken: "The thread has changed meanwhile, so the message was not taken.",
  not_found: "The thread has no such message, open call or interrupt.",
};

export class ClientError extends Error implements Failure {
  override readonly name: string = "ClientError";
  readonly code: string;
  /** The HTTP status of a refusal. */
  readonly status: number | undefined;

  constructor({ code, message }: Failure, options?: { status?: number; cause?: unknown }) {
    super(message, options);
    this.code = code;
    this.status = options?.status;
  }
}

export function failure(code: keyof typeof MESSAGES): Failure {
  return { code, message: MESSAGES[code] };
}

export function toError(thrown: unknown): ClientError {
  if (thrown instanceof ClientError) return thrown;
  return new ClientError({ code: "client_error", message: messageOf(thrown) }, { cause: thrown });
}

export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

/** Another tab has begun a run or raised an interrupt, which the next look at the thread will show. */
export function isBehind({ code }: Failure): boolean {
  return code === "run_in_flight" || code === "resume_required";
}

/** Whether the same request may succeed later. */
export function isPassing(error: ClientError): boolean {
  const { code, status = 0 } = error;
  return code === "unreachable" || isBehind(error) || status === 408 || status > 501;
}
