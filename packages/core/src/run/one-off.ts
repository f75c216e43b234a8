import { memoryStorage } from "@b4run/sdk";
import { openStorage } from "@b4run/sdk/storage";
import { isJsonObject } from "@b4run/toolloop/internal";
import { authorise, findThread } from "../access/authorise.ts";
import type { InputMessage } from "../request.ts";
import { textOf } from "../thread/result-content.ts";
import type { RunOrder } from "./prepare-run.ts";

const SUGGESTION_TOOL = "copilotkitSuggest";

/**
 * CopilotKit asks for suggestions on a throwaway thread with a copy of the history, and never answers
 * the call. Such a run gets the client's text, no server tools, and storage that ends with it.
 */
export async function isolateIfOneOff(order: RunOrder): Promise<RunOrder> {
  const { runtime, principal, request, match } = order;
  // Offering the tool is what subjects the run to the route's opt-in.
  const isOffered = request.tools.some((tool) => isJsonObject(tool) && tool.name === SUGGESTION_TOOL);
  if (!isOffered || request.toolChoice !== SUGGESTION_TOOL || (await findThread(runtime, request.threadId)))
    return order;
  await authorise(runtime, { action: "create", principal, info: undefined, routeId: match.path });

  const { config, logger } = runtime;
  const server = { ...config.server, agui: { ...config.server.agui, importHistory: true } };
  const messages = request.messages.flatMap(({ role, id, content }): InputMessage[] =>
    role === "tool" ? [] : [{ role, id, content: textOf(content) }],
  );
  return {
    ...order,
    runtime: { config: { ...config, server }, logger, stores: await openStorage(memoryStorage()) },
    request: { ...request, messages, resume: [] },
    match: { ...match, route: { ...match.route, serverTools: [] } },
  };
}
