import { ClientError, createClient, type Failure } from "@b4run/client";
import { z } from "zod";
import { authorization } from "./state/settings.ts";

const routeSchema = z.object({
  /** May hold `[param]` segments. */
  id: z.string(),
  description: z.string().default(""),
  takesClientTools: z.boolean(),
  /** The browser tools that the route itself declares. */
  clientTools: z.array(z.object({ name: z.string(), description: z.string().default("") })),
  suggestedPrompts: z.array(z.string()),
});
export type Route = z.infer<typeof routeSchema>;

const appSchema = z.object({ routes: z.array(routeSchema), hasSignIn: z.boolean(), isOutdated: z.boolean() });
export type App = z.infer<typeof appSchema>;

const refusalSchema = z.object({ error: z.object({ code: z.string(), message: z.string() }) });

const headers = (): Record<string, string> =>
  authorization.peek() ? { authorization: authorization.peek() } : {};

export const client = createClient({ url: "", headers });

export async function fetchApp(): Promise<App> {
  const response = await fetch("/playground/api/app", { headers: headers() });
  const body: unknown = await response.json();
  if (!response.ok) throw new ClientError(refusalSchema.parse(body).error);
  return appSchema.parse(body);
}

export function toFailure(error: unknown): Failure {
  if (error instanceof ClientError) return error;
  return { code: "unreachable", message: "The server cannot be reached. Check that b4 dev is running." };
}
