export type { Environment } from "./environment.ts";
export { ModelError } from "./model-error.ts";
export { type Model, type ModelSource, resolveModel } from "./resolve-model.ts";
export { holdsSubschemas, mapSubschemas } from "./schemas/map-subschemas.ts";

// What an adapter for another SDK is built from.
export { adaptRequest } from "./adapt-request.ts";
export { chatCompletions } from "./chat-completions/wire.ts";
export { type Dialect, dialects } from "./dialects.ts";
export { readBaseUrl, requireKey } from "./environment.ts";
export { type Layout, layouts } from "./layout.ts";
export { ReplyBuilder } from "./reply-builder.ts";
export { withRetries } from "./with-retries.ts";
