import type { ClientToolCallStore, Config, Restore, Storage, TenantOf, ThreadAccess } from "@b4run/sdk";
import { openStorage, type Stores } from "@b4run/sdk/storage";
import { hasMethods } from "@b4run/toolloop/internal";
import { z } from "zod";
import type { IsFiltered } from "../public/withheld-results.ts";
import type { Logger } from "../telemetry.ts";
import { Backlog } from "../backlog.ts";
import { YEAR_MS } from "../limits.ts";
import { hooksSchema } from "../turn/hook-schemas.ts";
import { withOwnCallStore } from "../waits/own-call-store.ts";
import { guardLogger } from "./guard-logger.ts";

/** What one server's runs and threads share. */
export interface Runtime {
  config: ResolvedConfig;
  stores: Stores;
  logger: Logger;
  backlog: Backlog;
  /** Replaces the default, which is that a thread belongs to whoever made it. */
  threadAccess?: ThreadAccess;
  tenantOf?: TenantOf;
  restore?: Restore;
  hasSignIn?: boolean;
  /** Tells this process's scheduler that a wake-up has been written. */
  nudge(): void;
  /** Undefined if no tool has a `clientOutput`. */
  isFiltered?: IsFiltered;
}

export async function openRuntime(
  storage: Storage,
  rest: Pick<Runtime, "config" | "logger" | "threadAccess" | "tenantOf" | "restore" | "hasSignIn">,
): Promise<Runtime> {
  const {
    clientToolStore,
    limits: { hookMs },
  } = rest.config.server.agui;
  const logger = guardLogger(rest.logger);
  const opened = await openStorage(storage, { hasOwnCallStore: clientToolStore !== undefined });
  const stores = clientToolStore ? withOwnCallStore(opened, clientToolStore, { logger, hookMs }) : opened;
  return {
    ...rest,
    logger,
    stores,
    backlog: new Backlog(),
    // A command has no scheduler. A server finds its wake-ups at the next look.
    nudge() {},
  };
}

export async function closeRuntime({ backlog, stores }: Runtime): Promise<void> {
  backlog.stop();
  await stores.close();
}

const DAY_MS = 24 * 60 * 60 * 1000;
const MIB = 1024 * 1024;

const CALL_STORE_METHODS = [
  "issue",
  "get",
  "listForThread",
  "listOutstanding",
  "answer",
  "voidOutstanding",
  "settle",
  "prune",
] as const satisfies (keyof ClientToolCallStore)[];

const positive = z.int().positive();
const rules = z.strictObject({
  tool: z.array(z.string()).optional(),
  clientTool: z.array(z.string()).optional(),
});

const origin = z
  .string()
  .refine(
    (value) => value === "*" || /^[a-z][a-z\d+.-]*:\/\/[^\sA-Z/*?#]+$/.test(value),
    'expected "*" or an origin such as "https://app.example", in lower case and with no path or trailing slash',
  );

const cors = z
  .strictObject({
    origin: z.preprocess((value) => (typeof value === "string" ? [value] : value), z.array(origin)),
    credentials: z.boolean().default(false),
  })
  .refine((value) => !(value.credentials && value.origin.includes("*")), {
    path: ["credentials"],
    error: 'browsers refuse credentials with the origin "*"; list the origins instead',
  });

const NOT_A_BASE_URL = 'expected a URL such as "https://app.example", with no password, query or fragment';

/** Parsed, so that two spellings of one address are the same text. */
const baseUrl = z
  .url({ protocol: /^https?$/, error: NOT_A_BASE_URL, abort: true })
  .transform((value) => new URL(value))
  .refine((url) => url.href === url.origin + url.pathname, NOT_A_BASE_URL)
  .transform((url) => url.href);

const webhooks = z.strictObject({
  allow: z.array(baseUrl),
  secret: z
    .string()
    .regex(
      /^whsec_([A-Za-z\d+/]{4}){8,}([A-Za-z\d+/]{2}==|[A-Za-z\d+/]{3}=)?$/,
      'expected "whsec_" and at least 24 bytes in base64, such as `openssl rand -base64 32` prints',
    )
    .optional(),
});

const mcp = z.strictObject({
  maxConnections: positive.default(256),
  maxChildren: positive.default(32),
  idleMs: positive.max(DAY_MS).default(300_000),
});

const limits = z.strictObject({
  bodyBytes: positive.default(8 * MIB),
  resultBytes: positive.default(64 * 1024),
  definitionChars: positive.default(32_768),
  tools: positive.default(128),
  schemaDepth: positive.max(250).default(32),
  replyBytes: positive.default(8 * MIB),
  callsPerStep: positive.default(512),
  concurrentTools: positive.default(64),
  toolMs: positive.max(DAY_MS).default(300_000),
  hookMs: positive.max(DAY_MS).default(30_000),
  serverResultBytes: positive.default(8 * MIB),
  stateBytes: positive.default(4 * MIB),
  metadataBytes: positive.default(64 * 1024),
  stalledReaderMs: positive.max(DAY_MS).default(30_000),
});

const agui = z.strictObject({
  clientTools: z.array(z.string().startsWith("/", 'expected a route id such as "/chat"')).default([]),
  clientToolTtlMs: positive.max(YEAR_MS).default(600_000),
  clientToolStore: z
    .custom<ClientToolCallStore>(
      (value) => hasMethods(value, CALL_STORE_METHODS),
      `expected a ClientToolCallStore, with the methods ${CALL_STORE_METHODS.join(", ")}`,
    )
    .optional(),
  toolCallRetentionMs: positive.default(7 * DAY_MS),
  lateResults: z.enum(["drop", "carry"]).default("drop"),
  onDisconnect: z.enum(["cancel", "continue"]).default("cancel"),
  streamArguments: z.boolean().default(false),
  importHistory: z.boolean().default(false),
  limits: limits.prefault({}),
});

export const configSchema = z.strictObject({
  server: z
    .strictObject({
      cors: cors.optional(),
      allowedHosts: z
        .array(
          z
            .string()
            .regex(/^([\w.-]+|\[[\da-f:]+\])$/i, 'expected a host name such as "app.example", with no port')
            .toLowerCase(),
        )
        .optional(),
      anonymous: z.boolean().default(false),
      // Google Cloud's load balancers keep an idle connection the longest, for 600 seconds.
      keepAliveMs: positive.max(DAY_MS).default(620_000),
      leaseMs: positive.min(100).max(DAY_MS).default(15_000),
      threadRetentionMs: positive.optional(),
      publicUrl: baseUrl.transform((url) => url.replace(/\/+$/, "")).optional(),
      followWaitsMs: z.int().min(0).max(DAY_MS).default(300_000),
      maxBackgroundRuns: z.int().min(0).default(64),
      maxQueuedRuns: positive.default(100),
      webhooks: webhooks.default({ allow: [] }),
      mcp: mcp.prefault({}),
      agui: agui.prefault({}),
    })
    .prefault({}),
  storage: z
    .custom<Storage>(
      (value) => hasMethods(value, ["open"]),
      "expected a storage such as sqliteStorage({ dir })",
    )
    .optional(),
  hooks: hooksSchema.optional(),
  quotas: z
    .custom<Config["quotas"]>((value) => typeof value === "function", "expected a function of the run")
    .optional(),
  permissions: z
    .strictObject({
      mode: z.enum(["interactive", "non-interactive", "bypass"]).default("interactive"),
      allow: rules.optional(),
      deny: rules.optional(),
    })
    .prefault({}),
});

/** A config with every default filled in. */
export type ResolvedConfig = z.output<typeof configSchema>;
