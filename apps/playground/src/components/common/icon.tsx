import type { VNode } from "preact";

const PATHS = {
  plus: "M8 3v10M3 8h10",
  send: "M8 13V3M3.5 7.5 8 3l4.5 4.5",
  stop: "M4.5 4.5h7v7h-7z",
  next: "M3 8h10M9 4l4 4-4 4",
  chevron: "m6 4 4 4-4 4",
  browser: "M2 3h12v10H2zM2 6h12",
  server: "M2.5 2.5h11V7h-11zM2.5 9h11v4.5h-11zM5 4.75h.01M5 11.25h.01",
  agent: "M4 2v7.5a2 2 0 0 0 2 2h7M10.5 9l2.5 2.5-2.5 2.5",
  lock: "M3.5 7h9v6.5h-9zM5.5 7V5a2.5 2.5 0 0 1 5 0v2",
  alert: "M8 2 14.5 13.5h-13zM8 6.5v3M8 11.5h.01",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
