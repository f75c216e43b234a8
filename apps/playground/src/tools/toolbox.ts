import type { Tools } from "@b4run/client";
import { computed } from "@preact/signals";
import { z } from "zod";
import type { Route } from "../server.ts";
import { stored } from "../state/stored.ts";
import { type BrowserTool, BUILT_IN_TOOLS } from "./built-in.ts";

const ownToolSchema = z.object({
  name: z.string(),
  description: z.string(),
  parameters: z.record(z.string(), z.unknown()),
});
export type OwnTool = z.infer<typeof ownToolSchema>;

export const ownTools = stored(localStorage, "tools", z.array(ownToolSchema), []);
export const switchedOff = stored(localStorage, "switched-off", z.array(z.string()), []);
export const answersByHand = stored(localStorage, "by-hand", z.boolean(), false);

export const allTools = computed((): BrowserTool[] => [...BUILT_IN_TOOLS, ...ownTools.value]);

/** What the page brings to a run. A tool that the route declares takes the place of the page's. */
export function toolsFor(route: Route | undefined): Tools {
  if (!route?.takesClientTools) return {};
  const left = new Set([...switchedOff.value, ...route.clientTools.map(({ name }) => name)]);
  return Object.fromEntries(
    allTools.value
      .filter(({ name }) => !left.has(name))
      .map(({ name, description, parameters, run }) => [
        name,
        {
          description,
          inputSchema: parameters,
          idempotent: true,
          run: answersByHand.value ? undefined : run,
        },
      ]),
  );
}

export function switchTool(name: string, isOn: boolean): void {
  const others = switchedOff.value.filter((it) => it !== name);
  switchedOff.value = isOn ? others : [...others, name];
}

export function saveTool(tool: OwnTool, oldName: string | undefined): void {
  const tools = ownTools.value;
  const index = tools.findIndex(({ name }) => name === oldName);
  ownTools.value = index === -1 ? [...tools, tool] : tools.with(index, tool);
  switchTool(tool.name, true);
}

export function removeTool(name: string): void {
  ownTools.value = ownTools.value.filter((it) => it.name !== name);
}
