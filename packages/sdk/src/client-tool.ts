import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { InputSchema } from "./input-schema.ts";

export interface ClientToolOptions<Input, Output> {
  description: string;
  /** Leave it out for a tool without arguments. */
  inputSchema?: InputSchema<Input>;
  /** Checks the page's result. The model reads the parsed value, or an error that quotes none of it. */
  outputSchema?: StandardSchemaV1<Output, unknown>;
  /** Whether the page sees the arguments as the model writes them. Default false. */
  streamArguments?: boolean;
}

export interface ClientTool<Input = unknown, Output = unknown> extends ClientToolOptions<Input, Output> {
  readonly kind: "clientTool";
}

/** A tool that the server describes and the page runs. The default export of a file in a `tools` folder. */
export function clientTool<Input, Output>(
  options: ClientToolOptions<Input, Output>,
): ClientTool<Input, Output> {
  return { ...options, kind: "clientTool" };
}
