import { recogniseAcrossCopies } from "./across-copies.ts";
import type { ToolChoice } from "./chat-client.ts";
import type { LoopTool, ToolLoopOptions } from "./options.ts";

/** A setup cannot work, and the message says what to change. `runToolLoop` rejects with nothing else. */
export class ConfigError extends Error {
  override readonly name: string = "ConfigError";

  static {
    recogniseAcrossCopies(this, "ConfigError");
  }
}

function ensure(condition: unknown, message: string): asserts condition {
  if (!condition) throw new ConfigError(message);
}

/** Checks even what the types promise, because JavaScript callers have no types. */
export function checkOptions(options: Partial<ToolLoopOptions> = {}): void {
  const { client, request, tools = [], toolChoice, maxIterations = 1, limits } = options;
  ensure(typeof client?.complete === "function", "`client` is required, with a `complete` method.");
  ensure(
    Array.isArray(request?.messages) && request.messages.length > 0,
    "`request.messages` needs at least one message.",
  );
  ensure(
    !("tools" in request) || request.tools === undefined,
    "Give the tools as `tools`, not as `request.tools`.",
  );
  ensure(!toolChoice || !request.toolChoice, "Give `toolChoice` once: in the request or beside it.");
  for (const [name, count = 1] of Object.entries({ maxIterations, ...limits }))
    ensure(Number.isInteger(count) && count > 0, `\`${name}\` must be a positive integer.`);
  ensure(Array.isArray(tools), "`tools` must be an array.");

  const choice = toolChoice ?? request.toolChoice;
  const names = checkTools(tools);
  if (choice) checkChoice(choice, names);
}

function checkTools(tools: readonly (Partial<LoopTool> | undefined)[]): Set<string> {
  const names = new Set<string>();
  for (const [index, tool] of tools.entries()) {
    const name = tool?.definition?.name;
    ensure(typeof name === "string" && name !== "", `tools[${index}] needs a \`definition\` with a name.`);
    ensure(!names.has(name), `Two tools are named "${name}".`);
    ensure(typeof tool?.execute === "function", `The tool "${name}" has no \`execute\` function.`);
    names.add(name);
  }
  return names;
}

function checkChoice(choice: ToolChoice, names: ReadonlySet<string>): void {
  const types = ["auto", "none", "required", "tool"];
  ensure(types.includes(choice.type), `\`toolChoice.type\` must be one of ${types.join(", ")}.`);
  ensure(names.size > 0 || !forcesCall(choice), `The tool choice "${choice.type}" needs at least one tool.`);
  if (choice.type === "tool")
    ensure(names.has(choice.name), `\`toolChoice\` names "${choice.name}", which is not in \`tools\`.`);
}

export function forcesCall({ type }: ToolChoice): boolean {
  return type === "required" || type === "tool";
}

/** The loop works on copies, so input that cannot be copied is a mistake in the options. */
export function copyInput<Value>(value: Value): Value {
  try {
    return structuredClone(value);
  } catch (cause) {
    throw new ConfigError("The request and the tools' definitions must be plain data.", { cause });
  }
}
