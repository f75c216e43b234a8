import { RefusedInputError, type RunScope } from "@b4run/core/engine";
import { B4Error } from "@b4run/core/service";
import { ModelError } from "@b4run/models";

/** Finds what a client may be told in an error that LangChain may have wrapped. */
export function explainFailure(scope: RunScope, error: unknown, modelErrors: ReadonlySet<unknown>): unknown {
  const chain = new Set([error]);
  for (const cause of chain) {
    if (cause instanceof B4Error || cause instanceof ModelError) return B4Error.from(cause);
    if (!(cause instanceof Error) || scope.signal.aborted) break;
    if (modelErrors.has(cause)) return asModelError(scope, cause);
    if (cause.name === "GraphRecursionError") {
      const message =
        "The graph reached its limit of steps. Send a new message to go on, or raise its recursionLimit.";
      return new B4Error("max_iterations", { message, cause });
    }
    chain.add(cause.cause);
  }
  return error;
}

function asModelError(scope: RunScope, cause: Error): B4Error {
  const error = ModelError.from(cause);
  if (error.kind !== "refused" && error.kind !== "context_length") return B4Error.from(error);
  // A refusal is noted on a reply, and a silent model call has begun none.
  scope.beginReply();
  return new RefusedInputError(B4Error.from(error));
}
