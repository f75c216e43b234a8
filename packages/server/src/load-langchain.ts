// All that the server knows of LangChain: how to load b4's package for it, and how to stay out of its way.
import { AsyncLocalStorage } from "node:async_hooks";
import type { LangChain } from "@b4run/core/setup";
import { ConfigError } from "@b4run/toolloop";

export async function loadLangChain(): Promise<LangChain> {
  try {
    // The package is optional, so a bundler must not insist on finding it.
    const adapter = await import(
      /* webpackIgnore: true */ /* turbopackIgnore: true */ "@b4run/langchain/adapter"
    );
    return adapter.langChain;
  } catch (cause) {
    if (!(cause instanceof Error && "code" in cause && cause.code === "ERR_MODULE_NOT_FOUND")) throw cause;
    throw new ConfigError(
      `model must be "openai:<model>", openai(), an AI SDK model or a ChatClient. Any other model, or a graph, needs the package @b4run/langchain. Install it as you installed b4's other packages.`,
      { cause },
    );
  }
}

/**
 * An app may call its server from a node of its own graph. LangChain hands that graph's config down the async
 * call stack, and any graph that a tool then ran would stream its private messages into the caller's.
 */
export function outsideCallersGraph<Result>(work: () => Result): Result {
  const ambient: unknown = Reflect.get(globalThis, Symbol.for("ls:tracing_async_local_storage"));
  return ambient instanceof AsyncLocalStorage ? ambient.run(undefined, work) : work();
}
