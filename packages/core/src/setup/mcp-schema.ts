// What an agent has under `mcp`. No message quotes a value, which may be a key.
import type { McpServer } from "@b4run/sdk";
import { isJsonObject } from "@b4run/toolloop/internal";
import { z } from "zod";
import type { ServerNames } from "../tools/select-tools.ts";

/** One that is undefined is left out, so that a function can give a server to some runs only. */
export type McpServers = Record<string, McpServer | undefined>;

const options = {
  clientOutput: z
    .custom<McpServer["clientOutput"]>((value) => typeof value === "function", "expected a function")
    .optional(),
  timeoutMs: z.int32().positive().optional(),
  connectTimeoutMs: z.int32().positive().optional(),
};

const overHttp = z.strictObject({
  url: z
    .url({ protocol: /^https?$/, error: "expected an http or https URL, or a `command`", abort: true })
    .refine((url) => !new URL(url).username && !new URL(url).password, "put credentials in `headers`"),
  headers: z
    .record(
      z.string().regex(/^[\w!#$%&'*+.^`|~-]+$/),
      z
        .string()
        .regex(/^[\t -~]*$/, "expected one line of ASCII")
        .optional(),
      "expected headers by name",
    )
    .optional(),
  ...options,
});

const text = z.string().refine((it) => !it.includes("\0"), "expected text with no NUL");

const overStdio = z.strictObject({
  command: text.min(1),
  args: z.array(text).optional(),
  env: z.record(text, text.optional()).optional(),
  cwd: text.optional(),
  ...options,
});

/** Unlike a union, it reports the faults of the form that was meant. */
const server = z.unknown().transform((given, context): McpServer => {
  const form = isJsonObject(given) && "command" in given ? overStdio : overHttp;
  const { data, error } = form.safeParse(given, {
    error: ({ code }) => (code === "unrecognized_keys" ? Object.keys(form.shape).join(", ") : undefined),
  });
  for (const issue of error?.issues ?? []) context.addIssue({ ...issue });
  return data ?? z.NEVER;
});

export const mcpServersSchema: z.ZodType<McpServers> = z.record(
  z.string().regex(/^[a-zA-Z][\w-]{0,31}$/),
  server.optional(),
  {
    error: ({ code }) =>
      code === "invalid_key"
        ? `a server's name is a letter, then up to 31 letters, digits, "_" or "-"`
        : "expected servers by name, such as { docs: { url } }",
  },
);

export function serversIn(servers: McpServers): Map<string, McpServer> {
  return new Map(Object.entries(servers).flatMap(([name, it]) => (it ? [[name, it]] : [])));
}

/** `servers` is undefined if each run chooses them. */
export function namesOf(servers: ReadonlyMap<string, McpServer> | undefined): ServerNames {
  return servers ? [...servers.keys()] : "any";
}
