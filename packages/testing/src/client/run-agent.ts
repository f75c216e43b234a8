import type { BaseEvent, HttpAgent, ResumeEntry } from "@ag-ui/client";
import { RunError } from "./connection.ts";
import type { TestClientOptions } from "./options.ts";

/** What the runs of one turn have streamed. */
export interface Heard {
  events: BaseEvent[];
  texts: string[];
}

/** One run, as a page with these options sends it. Rejects if it fails. */
export async function runAgent(
  agent: HttpAgent,
  { tools: given = {}, context, props: forwardedProps }: TestClientOptions,
  resume: ResumeEntry[],
  { events, texts }: Heard,
): Promise<void> {
  const tools = Object.entries(given).map(([name, { description = "", parameters }]) => ({
    name,
    description,
    parameters: parameters ?? { type: "object", properties: {} },
  }));
  let failure: Error | undefined;

  await agent.runAgent(
    { tools, context, forwardedProps, ...(resume.length > 0 && { resume }) },
    {
      onEvent: ({ event }) => void events.push(event),
      onTextMessageEndEvent({ event, textMessageBuffer }) {
        if (event.subagentRunId === undefined) texts.push(textMessageBuffer);
      },
      onRunErrorEvent: ({ event }) => void (failure = new RunError(event)),
      onRunFailed({ error }) {
        failure ??= error;
        // Otherwise the agent prints the error, also in a test that expects it.
        return { state: undefined, stopPropagation: true };
      },
    },
  );
  if (failure) throw failure;
}
