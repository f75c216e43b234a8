export { inWords, isTextFile, readAttachment } from "./attachment.ts";
export type { Environment } from "./environment.ts";
export { ModelError } from "./model-error.ts";
export { labelOf, type Model, type ModelSource, resolveModel } from "./model.ts";
export { proxyEveryFetch } from "./proxy.ts";
export { holdsSubschemas, mapSubschemas } from "./schemas/map-subschemas.ts";
export { type CallOptions, completeWithRetries, lineUp } from "./with-retries.ts";

// What an adapter for another SDK is built from.
export { chatCompletions } from "./chat-completions/wire.ts";
export { type Dialect, dialects } from "./dialects.ts";
export { readBaseUrl, requireKey } from "./environment.ts";
export { type Layout, layouts } from "./layout.ts";
export { accountOf, idOf, newLessons } from "./lessons.ts";
export { providerClient } from "./provider-client.ts";
export { ReplyBuilder, usageWith } from "./reply-builder.ts";
export { boundedCall, type OnBytes, watchFetch } from "./watch-fetch.ts";
