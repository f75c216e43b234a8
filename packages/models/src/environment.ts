import { ConfigError } from "@b4run/toolloop";

export type Environment = Readonly<Record<string, string | undefined>>;

/** The environment, or options that stand in for it. */
type Settings<Name extends string> = Readonly<Partial<Record<Name, string>>>;

export function readKey<Name extends string>(
  settings: Settings<NoInfer<Name>>,
  name: Name,
): string | undefined {
  const key = settings[name]?.trim() || undefined;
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

export function readBaseUrl<Name extends string>(
  settings: Settings<NoInfer<Name>>,
  name: Name,
  standard: string,
): string {
  const url = settings[name]?.trim().replace(/\/+$/, "") || standard;
  if (!/^https?:$/.test(URL.parse(url)?.protocol ?? ""))
    throw new ConfigError(`${name} must be an http or https URL, such as ${standard}.`);
  return url;
}

/** Keeps the base's query, such as Azure's `api-version`. */
export function withPath(baseUrl: URL, path: string): URL {
  const url = new URL(baseUrl);
  url.pathname = url.pathname.replace(/\/*$/, path);
  return url;
}
