import { agent } from "@b4run/sdk";
import { z } from "zod";
import { note } from "../../journal.ts";

const inputSchema = z.object({ key: z.string() });

export default agent({
  model: "openai:chaos",
  hooks: {
    onApproval: ({ input }) => note("requested", inputSchema.parse(input).key),
    onDecision: ({ input, decision }) => note("decided", inputSchema.parse(input).key, decision),
  },
});
