// Types that hold an agent's `tools` lists to the tools that it is given.
import type { Agent, ClientTool, Tool } from "@b4run/sdk";

/** The names in a route's lists. None, if the compiler knows them only as strings. */
type NamesIn<Route> = Route extends Agent<infer Name> | { agent: Agent<infer Name> }
  ? string extends Name
    ? never
    : Name
  : never;

/** What these routes must also be, so that a misspelt name does not compile. */
export type WithNamedTools<Routes> = {
  [Id in keyof Routes]: [NamesIn<Routes[Id]>] extends [never]
    ? unknown
    : { tools: Record<NamesIn<Routes[Id]>, Tool | ClientTool> };
};
