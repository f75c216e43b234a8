import type { AgentCapabilities } from "@ag-ui/core";
import type { RouteInfo } from "@b4run/core/service";
import { capabilitiesOf } from "../agui/routes.ts";
import { toRoutePath } from "../http/request.ts";

interface Agent {
  name: string;
  description: string;
  capabilities: AgentCapabilities;
}

/** CopilotKit's agents. An agent's id is its route's id without the first slash. */
export class Agents {
  readonly #routes: readonly RouteInfo[];
  readonly #default: RouteInfo | undefined;

  constructor(routes: readonly RouteInfo[]) {
    // A route with a parameter has no one path to list.
    this.#routes = routes.filter((it) => !/\/\[\w+\](\/|$)/.test(it.id));
    const named = (path: string): RouteInfo | undefined => this.#routes.find((it) => it.id === path);
    this.#default =
      named("/default") ?? named("/chat") ?? (routes.length === 1 ? this.#routes[0] : undefined);
  }

  pathOf(agentId: string): string {
    return agentId === "default" && this.#default ? this.#default.id : toRoutePath(agentId);
  }

  describe(): Record<string, Agent> {
    const agents = this.#routes.map((route) => describe(route.id.slice(1), route));
    if (this.#default) agents.push(describe("default", this.#default));
    return Object.fromEntries(agents.filter(([name]) => name !== ""));
  }
}

function describe(name: string, route: RouteInfo): [string, Agent] {
  return [name, { name, description: route.description ?? "", capabilities: capabilitiesOf(route) }];
}
