import type { PublicMessage, ThreadView } from "@b4run/core/service";
import type { JsonObject } from "@b4run/toolloop/internal";
import { contentParts, toPart } from "./parts.ts";
import { isAnchor, replyTo } from "./pieces.ts";
import { Reply } from "./reply.ts";

interface UiMessage {
  id: string;
  role: "user" | "assistant";
  metadata?: { author: string } | { output: unknown };
  parts: JsonObject[];
}

/** A thread as `UIMessage[]`. Its replies are built as a stream builds them, so a reload shows the same. */
export function toUiMessages(thread: ThreadView): UiMessage[] {
  let reply = new Reply();
  const turns: { anchor?: PublicMessage; reply: Reply }[] = [{ reply }];
  for (const message of thread.messages) {
    if (isAnchor(message)) turns.push({ anchor: message, reply: (reply = new Reply()) });
    else if (!reply.add(message)) turns.findLast((turn) => turn.reply.add(message));
  }
  for (const turn of turns) turn.reply.showWaits(thread.waits);
  reply.ask(thread);
  reply.handOver(thread);

  return turns.flatMap(({ anchor, reply: { steps } }): UiMessage[] => {
    const parts = steps.flatMap((step) => [{ type: "step-start" }, ...step.map(toPart)]);
    const said = anchor ? [toUiMessage(anchor)] : [];
    const { output } = thread;
    const metadata = steps === reply.steps && output !== undefined ? { output } : undefined;
    if (parts.length === 0 && !metadata) return said;
    return [...said, { id: replyTo(anchor?.id), role: "assistant", metadata, parts }];
  });
}

function toUiMessage(anchor: PublicMessage): UiMessage {
  const { id, content = "" } = anchor;
  const author = anchor.role === "assistant" && anchor.name;
  const parts = contentParts(content);
  return author ? { id, role: "assistant", metadata: { author }, parts } : { id, role: "user", parts };
}
