import { z } from "zod";

/** A request that the demo model knows: the tool that it calls, and what it then says. */
export interface Scene {
  cue: RegExp;
  /** As the model sees it, so a browser's tool starts with `client_`. */
  tool: string;
  goal: string;
  input?: (request: string) => object;
  reply: (result: string) => string;
}

const orderInput = (request: string): object => ({ orderId: /\d+/.exec(request)?.[0] ?? "1042" });
const fieldsOf = (result: string): Record<string, string> =>
  z.record(z.string(), z.string()).parse(JSON.parse(result));

export const SCENES: Scene[] = [
  {
    cue: /delivery/i,
    tool: "plan_delivery",
    goal: "plan the delivery",
    // The same script plays the subagent, and this is its cue for the next scene.
    input: () => ({ task: "Find the customer's time zone, so that the courier comes by day." }),
    reply: (answer) =>
      `My subagent asked your browser, and the courier will come by day. It said: ${answer.replace(/^\[.*?\] /, "")}`,
  },
  {
    cue: /time[ -]?zone/i,
    tool: "client_get_time_zone",
    goal: "get your time zone",
    reply: (zone) => `Your time zone is ${zone}.`,
  },
  {
    cue: /theme|(dark|light) mode/i,
    tool: "client_set_theme",
    goal: "change the theme",
    input: (request) => ({ theme: /light|system/.exec(request.toLowerCase())?.[0] ?? "dark" }),
    reply: (result) => `The page answered: ${result}`,
  },
  {
    cue: /confirm/i,
    tool: "client_confirm",
    goal: "get your answer",
    input: () => ({ question: "Send the receipt for order 1042 by email?" }),
    reply: (result) => `You said **${/true|yes/i.test(result) ? "yes" : "no"}**.`,
  },
  {
    cue: /refund/i,
    tool: "refund_order",
    goal: "refund the order",
    input: orderInput,
    reply: (result) => `I refunded **${fieldsOf(result).refunded}**.`,
  },
  {
    cue: /return/i,
    tool: "return_order",
    goal: "send the order back",
    input: orderInput,
    reply(result) {
      const { item, collectedAt } = fieldsOf(result);
      return `The courier collected your **${item}** at ${collectedAt}.`;
    },
  },
  {
    cue: /order/i,
    tool: "look_up_order",
    goal: "find the order",
    input: orderInput,
    reply(result) {
      const { id, item, total, status } = fieldsOf(result);
      return `Order ${id} is a **${item}** for ${total}, and it was ${status}.

I also read the card number and a staff note, but \`clientOutput\` kept both from your browser.`;
    },
  },
];

/** For a tool that the user has defined in the playground: "Call my_tool with { … }". */
export function sceneFor(tool: string): Scene {
  return {
    cue: /^call /i,
    tool,
    goal: "use that tool",
    input: (request) => parseObject(/\{.*\}/s.exec(request)?.[0] ?? "{}"),
    reply: (result) => `The tool returned: ${result}`,
  };
}

function parseObject(text: string): object {
  try {
    return z.looseObject({}).parse(JSON.parse(text));
  } catch {
    return {};
  }
}

export const HELP = `I only follow a script. Try one of these:

| Say | To see |
| --- | --- |
| What is my time zone? | A browser tool that answers at once |
| Switch to the dark theme | A browser tool that changes the page |
| Ask me to confirm something | A call that waits for you |
| Look up order 1042 | A server tool with \`clientOutput\` |
| Refund order 1042 | An approval |
| Return order 1042 | A durable tool: a question, a timer and a webhook |
| Plan a delivery | A subagent that calls a browser tool |
| Call my_tool with {"a": 1} | A browser tool that you define |

For a real model, put a key in \`apps/example/.env\`.`;
