import { ConfigError } from "@b4run/toolloop";

export type Environment = Readonly<Record<string, string | undefined>>;

export function readKey(env: Environment, name: string): string | undefined {
  const key = env[name]?.trim() || undefined;
  if (key && !/^[ -~]+$/.test(key))
    throw new ConfigError(`${name} holds a character that no key has. Copy it again.`);
  return key;
}

/** `alias` is another variable that may hold the same key. */
export function requireKey(env: Environment, name: string, alias?: string): string {
  const key = readKey(env, name) ?? (alias && readKey(env, alias));
  if (!key) throw new ConfigError(`${name} is not set. Put it in .env or the environment.`);
  return key;
}

export function readBaseUrl(env: Environment, name: string, standard: string): string {
  const url = env[name]?.trim().replace(/\/+$/, "") || standard;
  if (!/^https?:$/.test(URL.parse(url)?.protocol ?? ""))
    throw new ConfigError(`${name} must be an http or https URL, such as ${standard}.`);
  return url;
}
