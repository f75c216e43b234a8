// What the page and the agent's tools agree on.
import { z } from "zod";

const colour = z.enum(["blue", "green", "orange"]);
const item = z.string().min(1).max(200);

export const itemsInput = z.object({ items: z.array(item).min(1).max(100) });
export const colourInput = z.object({ colour });

const listSchema = z.object({ colour: colour.catch("blue"), items: z.array(item).catch([]) });

export type List = z.infer<typeof listSchema>;

/** The list is the thread's shared state, which b4 stores together with the result that changed it. */
export function toList(state: unknown): List {
  return listSchema.parse(state ?? {});
}
