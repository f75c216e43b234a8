/** An `@` past the host means that a password was cut short, and errors would quote it as a host. */
const URL_SHAPE = /^postgres(ql)?:\/\/(?=.)[^/?]*([/?][^@]*)?$/;

/** In seconds. The first three turn a database that has gone silent into a prompt error. */
const TIMEOUTS = { connect_timeout: "3", query_timeout: "5", cancel_timeout: "1", boot_timeout: "45" };

/** What Prisma, JDBC, pgx and node-postgres call a setting, or a setting with its value, that b4 has too. */
const SYNONYMS: Record<string, string> = {
  connection_limit: "max",
  pool_max_conns: "max",
  socket_timeout: "query_timeout",
  currentSchema: "schema",
  "sslaccept=strict": "sslmode=verify-full",
  "sslmode=no-verify": "sslmode=require",
};

/** These tune other clients. Any other name goes to the database, which refuses a misspelt `sslmode`. */
const IGNORED = new Set(
  [
    // Prisma
    "pgbouncer pool pool_timeout statement_cache_size max_connection_lifetime max_idle_connection_lifetime",
    "sslaccept=accept_invalid_certs",
    // Supabase and Vercel
    "supa workaround",
    // libpq and node-postgres
    "keepalives keepalives_idle keepalives_interval keepalives_count tcp_user_timeout sslsni sslcompression",
    "fallback_application_name gssencmode=disable gssencmode=prefer target_session_attrs=any uselibpqcompat",
  ].flatMap((line) => line.split(" ")),
);

/** libpq's variables for the files of TLS, which the driver does not read. */
const TLS_FILES = { sslrootcert: "PGSSLROOTCERT", sslcert: "PGSSLCERT", sslkey: "PGSSLKEY" };

export interface Target {
  /** As the driver takes it. */
  url: string;
  schema: string | undefined;
  bootTimeoutMs: number;
}

/** Reads the URL that a host or another tool gave its user. */
export function parseUrl(given: string | undefined): Target {
  const url = given?.trim() ?? "";
  if (!URL_SHAPE.test(url)) {
    throw new Error(
      "the URL must look like postgres://user:password@host:5432/database, with any /, ? or @ in a name or password percent-encoded",
    );
  }
  const [address, ...query] = url.split("?");
  const settings = withTls(translate(new URLSearchParams(query.join("?"))));
  const { schema, boot_timeout: bootSeconds, ...rest }: Settings = { ...TIMEOUTS, ...settings };
  if (!(Number(bootSeconds) >= 0)) throw new Error("boot_timeout must be a number of seconds");
  return {
    url: `${address}?${new URLSearchParams(rest).toString()}`,
    schema: schema || undefined,
    bootTimeoutMs: Number(bootSeconds) * 1000,
  };
}

type Settings = Record<string, string>;

/** A setting under b4's own name outranks a synonym, but for one that asks to check the server. */
function translate(query: URLSearchParams): Settings {
  const settings: Settings = {};
  const overrides: Settings = {};
  for (const [name, value] of query) {
    const pair = `${name}=${value}`;
    if (IGNORED.has(name) || IGNORED.has(pair)) continue;
    const replacement = SYNONYMS[pair];
    const synonym = SYNONYMS[name];
    if (replacement) Object.assign(overrides, Object.fromEntries(new URLSearchParams(replacement)));
    else if (synonym) settings[synonym] ??= value;
    else settings[name] = value;
  }
  return { ...settings, ...overrides };
}

/** As libpq: the URL outranks the environment, and with neither, TLS is used if the server offers it. */
function withTls({ sslcert, ...settings }: Settings): Settings {
  const { env } = process;
  // A client's certificate is of no use without its key. To Prisma, `sslcert` is the CA's.
  if (sslcert) settings[settings.sslkey || env.PGSSLKEY ? "sslcert" : "sslrootcert"] ??= sslcert;
  const byDefault = settings.sslrootcert || settings.sslcert ? "require" : "prefer";
  const sslmode = settings.sslmode || settings.ssl || env.PGSSLMODE || env.PGSSL || byDefault;

  if (/^(require|verify-)/.test(sslmode)) {
    for (const [name, variable] of Object.entries(TLS_FILES)) {
      if (env[variable]) settings[name] ??= env[variable];
    }
  }
  return { ...settings, sslmode };
}
