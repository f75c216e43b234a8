// What every adapter does around its own wire format.
import type { ChatClient, ChatOptions, ChatRequest, ChatResponse } from "@b4run/toolloop";
import { adaptRequest } from "./adapt-request.ts";
import type { Dialect } from "./dialects.ts";
import { newLessons } from "./lessons.ts";
import { ModelError } from "./model-error.ts";
import { ReplyBuilder } from "./reply-builder.ts";
import { checkThinking } from "./signed-thinking.ts";

/** What a request can do without, and how a provider says that it must. */
const EXTRAS = {
  temperature: /temperature/i,
  topP: /top_?p\b/i,
  reasoningEffort: /effort|thinking_?level|does not support thinking/i,
  toolChoice: /tool_?choice/i,
  max_tokens: /max_completion_tokens/,
  stream_options: /stream_options|include_usage/,
  reasoningSummary: /summar/i,
  caching: /cache_control|cachePoint|prompt caching/i,
  pastReasoning:
    /(reasoning(?!_effort)|thinking|extra_content).*(unsupported|not permitted|unknown)|extra_forbidden.*(reasoning|thinking)/is,
};
export type Extra = keyof typeof EXTRAS;
/** In the order in which they go, if an error names several. */
const DROPPABLE_SETTINGS = ["topP", "temperature", "reasoningEffort"] as const;

const BAD_THINKING =
  /signature.{0,20}thinking|thinking.{0,60}(signature|modified)|encrypted[_ ]content|thought.?signature/is;
/** Groq and Ollama answer with an error when their model writes a call that they cannot parse. */
const MALFORMED_CALL =
  /tool_use_failed|failed to call a function|failed_generation|error parsing tool call|failed to parse tool call|tool call validation failed/i;

export interface Adapter {
  /** The same for each client of one address, API, model and key. */
  account: string;
  /** The model's name, which says whether its thinking is bound to the prompt. */
  model: string;
  dialect: Dialect;
  /** The extras that the model is known to refuse. */
  refuses?: readonly Extra[];
  /** The extras that it adds to a request itself. */
  adds: readonly Extra[];
  /** Sends a request that has been adapted, and streams the answer into `reply`. */
  send(request: ChatRequest, reply: ReplyBuilder, options: SendOptions): Promise<void>;
}

interface SendOptions extends Pick<ChatOptions, "signal" | "onAlive"> {
  without: ReadonlySet<Extra>;
}

/** By account and settings: a model that refuses one effort may take another, and then a temperature too. */
const refusals = newLessons<readonly Extra[]>();

/** If the provider refuses one of the extras, the request is sent again without it, and so are later ones. */
export function providerClient(adapter: Adapter): ChatClient {
  async function complete(original: ChatRequest, options: ChatOptions): Promise<ChatResponse> {
    const { signal, onAlive } = options;
    const key = adapter.account + JSON.stringify(original.settings ?? {});
    const knownRefusals = (): readonly Extra[] => refusals.get(key) ?? adapter.refuses ?? [];
    const without = new Set(knownRefusals());
    for (let dropsThinking = false; ;) {
      const adapted = adaptRequest(leaveOut(without, original), adapter.dialect);
      const { request, stamp } = checkThinking(adapted, adapter.model, dropsThinking);
      const reply = new ReplyBuilder(options);
      try {
        await adapter.send(request, reply, { signal, onAlive, without });
      } catch (error) {
        const { said, kind, status } = ModelError.from(error);
        if (!MALFORMED_CALL.test(said)) {
          // A package may refuse a setting itself, with no status.
          const isRefusal =
            kind === "bad_request" || kind === "refused" || (kind === "not_found" && status === 404);
          if (!isRefusal || reply.hasBegun || /v1\/responses/.test(said)) throw error;
          const extra = extrasOf(original, adapter).find((it) => !without.has(it) && EXTRAS[it].test(said));
          if (extra) without.add(extra);
          else if (!dropsThinking && BAD_THINKING.test(said)) dropsThinking = true;
          else throw error;
          continue;
        }
        reply.addMalformedCall(request, said);
      }

      const response = reply.build(request);
      // Only the last one is known to have helped: an error may quote a user's words, and so name any extra.
      const refused = knownRefusals();
      const learnt = [...without].findLast((extra) => !refused.includes(extra));
      const warnings = response.warnings ?? [];
      if (learnt && !dropsThinking) {
        refusals.set(key, [...refused, learnt]);
        warnings.push(`The provider refused ${learnt}, so requests go without it`);
      }
      return { ...response, message: stamp(response.message), ...(warnings.length > 0 && { warnings }) };
    }
  }
  return { complete };
}

function extrasOf({ settings = {}, toolChoice }: ChatRequest, { adds }: Adapter): Extra[] {
  const set = DROPPABLE_SETTINGS.filter((it) => settings[it] !== undefined);
  return [...(toolChoice ? (["toolChoice"] as const) : []), ...set, ...adds];
}

function leaveOut(without: ReadonlySet<Extra>, request: ChatRequest): ChatRequest {
  if (without.size === 0) return request;
  const settings = { ...request.settings };
  for (const name of DROPPABLE_SETTINGS) if (without.has(name)) delete settings[name];
  return { ...(without.has("toolChoice") ? withChoiceInWords(request) : request), settings };
}

/** For a model that takes no forced choice: it is offered only what it may call, and told to call it. */
function withChoiceInWords({ toolChoice: choice, ...request }: ChatRequest): ChatRequest {
  if (!choice || choice.type === "auto") return request;
  const order = { none: "Call no tool now.", required: "Call one of the tools now." };
  const words = choice.type === "tool" ? `Call the tool ${choice.name} now.` : order[choice.type];
  return {
    ...request,
    system: [request.system, words].filter(Boolean).join("\n\n"),
    tools: choice.type === "tool" ? request.tools?.filter(({ name }) => name === choice.name) : request.tools,
  };
}
