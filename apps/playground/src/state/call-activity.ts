import type { ActivitySnapshotEvent } from "@ag-ui/client";
import { signal } from "@preact/signals";
import { z } from "zod";

const waitSchema = z.object({
  kind: z.enum(["signal", "timer", "review"]),
  name: z.string(),
  /** When a timer is due, or any other wait times out. */
  expiresAt: z.number().optional(),
});
export type Wait = z.infer<typeof waitSchema>;

const waitingSchema = z.object({ toolCallId: z.string(), waits: z.array(waitSchema) });
const progressSchema = z.looseObject({ toolCallId: z.string() });

/** What a server tool is doing until it has a result. */
export interface Activity {
  waits: Wait[];
  progress?: string;
}

const QUIET: Activity = { waits: [] };

export class CallActivity {
  readonly #byCall = signal<ReadonlyMap<string, Activity>>(new Map());

  of(toolCallId: string): Activity {
    return this.#byCall.value.get(toolCallId) ?? QUIET;
  }

  take({ activityType, content }: ActivitySnapshotEvent): void {
    if (activityType === "waiting") {
      const { toolCallId, waits } = waitingSchema.parse(content);
      this.#set(toolCallId, { waits });
    } else if (activityType === "progress") {
      const { toolCallId, ...value } = progressSchema.parse(content);
      const progress = typeof value.label === "string" ? value.label : JSON.stringify(value);
      this.#set(toolCallId, { ...this.of(toolCallId), progress });
    }
  }

  clear(): void {
    this.#byCall.value = new Map();
  }

  #set(toolCallId: string, activity: Activity): void {
    this.#byCall.value = new Map(this.#byCall.value).set(toolCallId, activity);
  }
}
