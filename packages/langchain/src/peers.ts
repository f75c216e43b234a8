// Every LangChain package is an optional peer, so that the app's copy is the only one.
import { ConfigError } from "@b4run/toolloop";
import type * as Anthropic from "@langchain/anthropic";
import type * as Google from "@langchain/google";
import { importUnbundled } from "../import-unbundled.js";
import { read } from "./read.ts";

interface ProviderPackages {
  "@langchain/anthropic": typeof Anthropic;
  "@langchain/google": typeof Google;
}

/** Runs `load`. If it fails for want of some of `peers`, throws a `ConfigError` that names them all. */
export async function withPeers<Loaded>(
  subject: string,
  peers: readonly string[],
  load: () => Promise<Loaded>,
): Promise<Loaded> {
  try {
    return await load();
  } catch (cause) {
    const absences = await Promise.all(peers.map(isMissing));
    const missing = peers.filter((_, index) => absences[index]);
    if (missing.length === 0) throw cause;
    const packages = `${missing.length === 1 ? "package" : "packages"} ${missing.join(" and ")}`;
    throw new ConfigError(`${subject} needs the ${packages}. Run: npm install ${missing.join(" ")}`, {
      cause,
    });
  }
}

export function importProvider<Name extends keyof ProviderPackages>(
  name: Name,
): Promise<ProviderPackages[Name]> {
  return withPeers("This model", ["@langchain/core", name], () => importUnbundled(name));
}

async function isMissing(name: string): Promise<boolean> {
  const error = await importUnbundled(name).then(
    () => undefined,
    (cause: unknown) => cause,
  );
  // A package that is there fails with the same code when one that it imports is not.
  return read(error, "code") === "ERR_MODULE_NOT_FOUND" && String(error).includes(`'${name}`);
}
