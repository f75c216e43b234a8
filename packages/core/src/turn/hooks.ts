// An app's hooks, as one run calls them.
import { type HookEvents, type Hooks, type RunContext, ToolError } from "@b4run/sdk";
import { z } from "zod";
import { callApp } from "../app-code.ts";
import { B4Error } from "../errors.ts";
import type { Logger } from "../telemetry.ts";
import { CHANGES } from "./hook-schemas.ts";

/**
 * Each runs the config's hook and then the route's, and resolves to its event as they left it. One that
 * neither has is undefined, so it costs no await.
 */
export type RunHooks = {
  readonly [Name in Changing]?: (event: HookEvents[Name]) => Promise<HookEvents[Name]>;
} & {
  /** Never rejects. */
  readonly afterRun?: (event: HookEvents["afterRun"]) => Promise<void>;
};

type Changing = keyof typeof CHANGES;
type Functions = { [Name in keyof HookEvents]?: (event: HookEvents[Name], run: RunContext) => unknown };

interface HookSources {
  runtime: { config: { hooks?: Hooks; server: { agui: { limits: { hookMs: number } } } }; logger: Logger };
  match: { route: { id: string; hooks?: Hooks } };
}

/** They reject with a `B4Error`, or with the signal's reason. Only `beforeTool` may reject with a `ToolError`. */
export function bindHooks(
  { runtime, match: { route } }: HookSources,
  context: () => RunContext,
): RunHooks | undefined {
  const { config, logger } = runtime;
  if (!config.hooks && !route.hooks) return undefined;
  const limitMs = config.server.agui.limits.hookMs;
  const owners: [string, Functions | undefined][] = [
    ["the config", config.hooks],
    [route.id, route.hooks],
  ];

  function find<Name extends keyof Hooks>(key: Name): { name: string; hook: NonNullable<Functions[Name]> }[] {
    return owners.flatMap(([owner, hooks]) => {
      const hook = hooks?.[key];
      return hook ? [{ name: `The hook ${key} of ${owner}`, hook }] : [];
    });
  }

  function chain<Name extends Changing>(
    key: Name,
  ): ((event: HookEvents[Name]) => Promise<HookEvents[Name]>) | undefined {
    const hooks = find(key);
    if (hooks.length === 0) return undefined;
    return async (given) => {
      let event = given;
      for (const { name, hook } of hooks) {
        const run = context();
        // A tool has done its work, so a cancellation must not cost its result.
        const signal = key === "afterTool" ? undefined : run.signal;
        let refusal: ToolError | undefined;
        const changes = await callApp({ name, returns: CHANGES[key], limitMs, signal }, async () => {
          try {
            return (await hook({ ...event }, run)) ?? {};
          } catch (error) {
            if (key !== "beforeTool" || !ToolError.is(error)) throw error;
            refusal = error;
            return {};
          }
        });
        if (refusal) throw refusal;
        event = { ...event, ...changes };
      }
      return event;
    };
  }

  const observers = find("afterRun");
  async function afterRun(event: HookEvents["afterRun"]): Promise<void> {
    for (const { name, hook } of observers) {
      const run = context();
      await callApp({ name, returns: z.unknown(), limitMs }, () => hook(structuredClone(event), run)).catch(
        (error: unknown) => {
          const err = B4Error.from(error).cause ?? error;
          logger.error({ threadId: run.threadId, runId: run.runId, err }, `${name} failed`);
        },
      );
    }
  }

  return {
    onMessage: chain("onMessage"),
    beforeModel: chain("beforeModel"),
    afterModel: chain("afterModel"),
    beforeTool: chain("beforeTool"),
    afterTool: chain("afterTool"),
    afterRun: observers.length > 0 ? afterRun : undefined,
  };
}
