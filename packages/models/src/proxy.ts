import type { Agent, Dispatcher } from "undici";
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
  if (proxies) (await import("undici")).setGlobalDispatcher(await openPool(proxies));
}

/** Over HTTP/2, one lost connection would cut off every reply. */
const POOL_OPTIONS = { allowH2: false };
const pools = new Map<string | undefined, Promise<Dispatcher>>();

/** Models share their connections. Else one that is made for each run would open its own. */
export function dispatcherFor(proxies: Proxies | undefined): Promise<Dispatcher> {
  const key = proxies && JSON.stringify(proxies);
  const pool = pools.get(key) ?? openPool(proxies, POOL_OPTIONS);
  pools.set(key, pool);
  return pool;
}

/** The same pool, for a Node whose `fetch` comes from an older undici. */
export async function fetchDispatcherFor(proxies: Proxies): Promise<RequestInit["dispatcher"]> {
  const { default: Wrapper } = await import("undici/lib/dispatcher/dispatcher1-wrapper.js");
  return new Wrapper(await dispatcherFor(proxies));
}

/** Not from undici's index: loading that replaces the dispatcher of the process's `fetch`, which may be the app's own. */
async function openPool(proxies: Proxies | undefined, options?: Agent.Options): Promise<Dispatcher> {
  if (!proxies) return new (await import("undici/lib/dispatcher/agent.js")).default(options);
  const { HTTP_PROXY: httpProxy, HTTPS_PROXY: httpsProxy, NO_PROXY: noProxy } = proxies;
  const [{ default: ProxyAgent }, { default: Pool }, { default: connect }] = await Promise.all([
    import("undici/lib/dispatcher/env-http-proxy-agent.js"),
    import("undici/lib/dispatcher/pool.js"),
    import("undici/lib/api/api-connect.js"),
  ]);
  // A tunnel needs `connect`, which it is the index that gives to every pool.
  const clientFactory = (origin: URL, given: object): Dispatcher =>
    Object.assign(new Pool(origin, given), { connect });
  return new ProxyAgent({ ...options, clientFactory, httpProxy, httpsProxy, noProxy });
}
