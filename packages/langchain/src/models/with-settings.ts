import { ConfigError } from "@b4run/toolloop";
import { isJsonObject, type JsonObject } from "@b4run/toolloop/internal";
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { read } from "../read.ts";

/** A copy of the model with other constructor fields. LangChain takes few settings with a call. */
export function withFields(model: BaseChatModel, fields: JsonObject): BaseChatModel {
  // A class that lists its serialisable keys keeps only those in `lc_kwargs`, and a copy could lose its address.
  const own = model.lc_serializable_keys === undefined ? model.lc_kwargs : read(model, "fields");
  if (!isJsonObject(own))
    throw new ConfigError(
      `modelSettings cannot be applied to a ${model.getName()}. Set them on the instance.`,
    );
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  const copy: BaseChatModel = Reflect.construct(model.constructor, [
    { ...own, ...Object.fromEntries(given) },
  ]);
  return copy;
}
