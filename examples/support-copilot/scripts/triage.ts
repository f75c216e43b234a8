// A job that has the running server sort some tickets: npm run -s triage -- [ticket...]
import { z } from "zod";
import { triage } from "../src/app/triage/index.ts";
import { signToken } from "../src/tokens.ts";

const SAMPLES = ["I was charged twice for A-2.", "A-1 has not arrived.", "Do you sell gift cards?"];
const given = process.argv.slice(2);
const token = await signToken({ id: "ann", tenant: "acme", role: "agent" });

for (const ticket of given.length > 0 ? given : SAMPLES) {
  const response = await fetch(`http://127.0.0.1:${process.env.PORT || 3000}/runs/wait`, {
    method: "POST",
    headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
    body: JSON.stringify({
      assistant_id: "triage",
      input: { messages: [{ role: "user", content: ticket }] },
    }),
  });
  const values: unknown = await response.json();
  const { data } = z.object({ structuredResponse: triage }).safeParse(values);
  if (!data) throw new Error(`The ticket was not sorted: ${JSON.stringify(values)}`);
  console.log(ticket, data.structuredResponse);
}
