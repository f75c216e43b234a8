import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { visible } from "../../visible.ts";
import { TimeLeft } from "../common/time-left.tsx";

/** A click that comes sooner was aimed at whatever was there before. */
const READING_MS = 500;

/** The frame of anything that the thread asks of the user. */
export function Prompt({ title, children }: { title: string; children: ComponentChildren }): VNode {
  const box = useRef<HTMLDivElement>(null);
  const isNew = useSignal(true);
  useEffect(() => {
    const focused = document.activeElement;
    const isTyping =
      (focused instanceof HTMLTextAreaElement || focused instanceof HTMLInputElement) && focused.value;
    // The box takes the focus and not a button, so a stray Enter decides nothing.
    if (!isTyping && !focused?.closest(".prompt")) box.current?.focus({ preventScroll: true });
    const timer = setTimeout(() => (isNew.value = false), READING_MS);
    return () => clearTimeout(timer);
  }, []);

  return (
    <div ref={box} class="prompt stack" role="dialog" aria-label={title} tabIndex={-1} data-new={isNew.value}>
      <p>{visible(title)}</p>
      {children}
    </div>
  );
}

export function Actions({ until, children }: { until?: number; children: ComponentChildren }): VNode {
  return (
    <div class="actions">
      {children}
      {until !== undefined && <TimeLeft until={until} />}
    </div>
  );
}
