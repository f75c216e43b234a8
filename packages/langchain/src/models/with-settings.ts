import { ConfigError } from "@b4run/toolloop";
import type { JsonObject } from "@b4run/toolloop/internal";
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { fieldsOf } from "./chat-client.ts";

/** A copy of the model with other constructor fields. LangChain takes few settings with a call. */
export function withFields(model: BaseChatModel, fields: JsonObject): BaseChatModel {
  const own = fieldsOf(model);
  if (!own)
    throw new ConfigError(
      `modelSettings cannot be applied to a ${model.getName()}. Set them on the instance.`,
    );
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  const copy: BaseChatModel = Reflect.construct(model.constructor, [
    { ...own, ...Object.fromEntries(given) },
  ]);
  return copy;
}
