import { B4Error } from "@b4run/core/service";
import { isJsonObject, type JsonObject } from "@b4run/toolloop/internal";
import { readCheckpoint } from "./checkpoints.ts";
import { type OtherOptions, refuseUnserved, unsupported } from "./options.ts";

const OTHER_CONFIG: OtherOptions = {
  tags: "harmless",
  metadata: "harmless",
  run_name: "harmless",
  max_concurrency: [],
  recursion_limit: [],
  run_id: [],
};

/** `props` is the app's own part of `configurable`. */
export function readConfig(
  { configurable: given, ...config }: JsonObject,
  threadId: string,
): { props: JsonObject; checkpoint: number | undefined } {
  refuseUnserved(config, OTHER_CONFIG, "config.");
  const configurable = given ?? {};
  if (!isJsonObject(configurable))
    throw new B4Error("invalid_envelope", { message: "`config.configurable` must be an object." });
  const { thread_id, checkpoint_id, checkpoint_ns, checkpoint_map, ...props } = configurable;
  if ((thread_id ?? threadId) !== threadId) throw unsupported("config.configurable.thread_id");
  refuseUnserved(
    { checkpoint_ns, checkpoint_map },
    { checkpoint_ns: [], checkpoint_map: [] },
    "config.configurable.",
  );
  return { props, checkpoint: readCheckpoint({ "config.configurable.checkpoint_id": checkpoint_id }) };
}
