// What the user has typed or chosen and b4 does not have yet. It is the tab's own, and outlasts a reload.
import { z } from "zod";
import { actionSchema } from "./actions.ts";

const outboxSchema = z.object({ draft: z.string(), actions: z.array(actionSchema) });

export type Outbox = z.infer<typeof outboxSchema>;

export function readOutbox(threadId: string): Outbox {
  try {
    return outboxSchema.parse(JSON.parse(sessionStorage.getItem(`outbox:${threadId}`) ?? ""));
  } catch {
    return { draft: "", actions: [] };
  }
}

export function saveOutbox(threadId: string, { draft, actions }: Outbox): void {
  try {
    sessionStorage.setItem(`outbox:${threadId}`, JSON.stringify({ draft, actions }));
  } catch {
    // Storage is full or blocked. The page still has it in memory.
  }
}
