import { agent } from "@b4run/sdk";
import { model } from "../../choose-model.ts";

// A subagent of /chat. It has the page's tools too, and no address of its own.
export default agent({
  model,
  description: "Plans a delivery for a time that suits the customer.",
  systemPrompt:
    "You plan deliveries. Get the customer's time zone from their browser, and suggest an hour by day.",
  expose: false,
});
