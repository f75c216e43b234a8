// undici has types only for its index. Its range is held to one minor version, so that these files stay put.
declare module "undici/lib/dispatcher/agent.js" {
  export { Agent as default } from "undici";
}

declare module "undici/lib/dispatcher/env-http-proxy-agent.js" {
  export { EnvHttpProxyAgent as default } from "undici";
}

declare module "undici/lib/dispatcher/pool.js" {
  export { Pool as default } from "undici";
}

declare module "undici/lib/dispatcher/dispatcher1-wrapper.js" {
  import type { Dispatcher } from "undici";

  const Wrapper: new (dispatcher: Dispatcher) => NonNullable<RequestInit["dispatcher"]>;
  export default Wrapper;
}

declare module "undici/lib/api/api-connect.js" {
  import type { Dispatcher } from "undici";

  const connect: Dispatcher["connect"];
  export default connect;
}
