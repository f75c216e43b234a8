import { escapeControls } from "@b4run/toolloop/internal";
import type { DestinationStream } from "pino";
import { prettyFactory } from "pino-pretty";
import { printable } from "../problems.ts";

/** Log lines for a terminal. Pretty printing undoes JSON's escapes, so each text is escaped first. */
export function prettyLog(): DestinationStream {
  const format = prettyFactory({ singleLine: true, ignore: "pid,hostname" });
  return { write: (line) => void process.stdout.write(format(JSON.parse(line, escapeText))) };
}

function escapeText(key: string, value: unknown): unknown {
  if (typeof value !== "string") return value;
  return key === "stack" ? printable(value) : escapeControls(value);
}
