import type { Dispatcher } from "undici";
import type { Environment } from "./environment.ts";

export type Proxies = Record<"HTTP_PROXY" | "HTTPS_PROXY" | "NO_PROXY", string>;

/** The default of `NO_PROXY`: a proxy cannot reach a model on this machine. */
const LOOPBACK = "localhost,127.0.0.1,::1,[::1]";
const warnedOf = new Set<string>();

/** Undefined if there is none. As with curl, lower case wins and a proxy's scheme may be left out. */
export function readProxies(env: Environment): Proxies | undefined {
  const read = (name: keyof Proxies): string => (env[name.toLowerCase()] || env[name] || "").trim();
  const readUrl = (name: keyof Proxies): string => {
    const url = read(name).replace(/^(?=.)(?!.*:\/\/)/, "http://");
    if (url === "" || /^https?:$/.test(URL.parse(url)?.protocol ?? "")) return url;
    // The variable may be meant for other programs, as a SOCKS proxy is.
    if (!warnedOf.has(name))
      process.emitWarning(`b4 ignores ${name}, because it is not an http or https URL.`);
    warnedOf.add(name);
    return "";
  };
  const proxies = {
    HTTP_PROXY: readUrl("HTTP_PROXY"),
    HTTPS_PROXY: readUrl("HTTPS_PROXY"),
    NO_PROXY: read("NO_PROXY") || LOOPBACK,
  };
  return proxies.HTTP_PROXY || proxies.HTTPS_PROXY ? proxies : undefined;
}

/** For providers' own packages, which use the process's `fetch`. It is for a process that b4 owns. */
export async function proxyEveryFetch(env: Environment): Promise<void> {
  const proxies = readProxies(env);
  if (proxies) (await import("undici")).setGlobalDispatcher(await dispatcherFor(proxies));
}

/** Models share one pool of connections, as they do with no proxy. Else one that is made for each run would open its own. */
export function sharedByProxies<Pool>(open: (proxies: Proxies) => Pool): (proxies: Proxies) => Pool {
  const pools = new Map<string, Pool>();
  return (proxies) => {
    const key = JSON.stringify(proxies);
    const pool = pools.get(key) ?? open(proxies);
    pools.set(key, pool);
    return pool;
  };
}

export const dispatcherFor: (proxies: Proxies) => Promise<Dispatcher> = sharedByProxies(
  async ({ HTTP_PROXY, HTTPS_PROXY, NO_PROXY }) => {
    const { EnvHttpProxyAgent } = await import("undici");
    return new EnvHttpProxyAgent({ httpProxy: HTTP_PROXY, httpsProxy: HTTPS_PROXY, noProxy: NO_PROXY });
  },
);
