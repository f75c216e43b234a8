// What the chaos run's model is told, and what it says back.

/** A user message is one of these, as JSON. It tells the model which tools to call in each step. */
export interface Plan {
  turn: string;
  /** A tool's name may be followed by a colon and an errand's script. */
  steps: string[][];
  /** What a graph first asks its user, with `interrupt()`. */
  question?: string;
  /** In a subagent's task: which call of the step is its own. */
  only?: number;
}

/** A reply has a line for each errand whose end the model has just read, so the transcript shows what it read. */
export interface Note {
  key: string;
  result: string;
  /** It came after the user had chatted on. */
  isCarried: boolean;
}

const parseNote: (json: string) => Note = JSON.parse;

export const replyTo = (turn: string): string => `Done with ${turn}.`;

/** Names a call's place in the plan. */
export const keyOf = (turn: string, step: number, index: number, tool: string): string =>
  `${turn}/${step}/${index}/${tool}`;

export function keysOf({ turn, steps }: Plan): string[] {
  return steps.flatMap((tools, step) => tools.map((tool, index) => keyOf(turn, step, index, tool)));
}

export function notesIn(reply: string): Note[] {
  return reply
    .split("\n")
    .slice(1)
    .map((line) => parseNote(line));
}
