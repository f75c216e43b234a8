import { isJsonObject, type JsonObject } from "@b4run/toolloop/internal";
import { ownValue, setOwn } from "../own-keys.ts";
import { isSameJson, splice } from "../thread/state.ts";

/**
 * Makes in `current` the changes that lead from `base` to `mine`. Where both have changed the same value,
 * mine wins. `undefined` stands for a key that is absent.
 */
export function rebase(base: unknown, mine: unknown, current: unknown): unknown {
  if (current === base) return mine;
  if (mine === base) return current;
  if (isJsonObject(mine) && isJsonObject(current))
    return rebaseKeys(isJsonObject(base) ? base : {}, mine, current);
  if (Array.isArray(base) && Array.isArray(mine) && Array.isArray(current))
    return rebaseList(base, mine, current);
  return isSameJson(base, mine) ? current : mine;
}

function rebaseKeys(base: JsonObject, mine: JsonObject, current: JsonObject): JsonObject {
  const merged = { ...current };
  for (const key of Object.keys(base)) if (!Object.hasOwn(mine, key)) delete merged[key];
  for (const key of Object.keys(mine)) {
    const was = ownValue(base, key);
    const value = mine[key] === was ? undefined : rebase(was, mine[key], ownValue(current, key));
    if (value !== undefined) setOwn(merged, key, value);
  }
  return merged;
}

function rebaseList(base: unknown[], mine: unknown[], current: unknown[]): unknown[] {
  const ours = splice(base, mine);
  const theirs = splice(base, current);
  const oursEnd = base.length - ours.tail;
  const theirsEnd = base.length - theirs.tail;
  if (theirsEnd <= ours.head) {
    const shift = current.length - base.length;
    return [...current.slice(0, ours.head + shift), ...ours.middle, ...current.slice(oursEnd + shift)];
  }
  if (oursEnd <= theirs.head)
    return [...current.slice(0, ours.head), ...ours.middle, ...current.slice(oursEnd)];
  // The changes overlap. Only in lists that kept their length is it known which item is which.
  const keptLength = mine.length === base.length && current.length === base.length;
  return keptLength ? mine.map((item, index) => rebase(base[index], item, current[index])) : mine;
}
