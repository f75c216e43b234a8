// Loads next to nothing, so that `b4 --help` is quick.
import { inspect } from "node:util";
import type { Problem } from "@b4run/core/setup";
import { escapeControls } from "@b4run/toolloop/internal";

/** A mistake that the user can put right. It is shown as its message alone, with no stack. */
export class UserError extends Error {
  override readonly name: string = "UserError";
}

export class AppError extends UserError {
  constructor(problems: readonly Problem[]) {
    super(formatProblems(problems));
  }
}

export function formatProblems(problems: readonly Problem[]): string {
  return problems
    .map(({ file, message, code }) => printable(`${escapeControls(file)}: ${message} [${code}]`))
    .join("\n");
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** File names and thrown messages are the user's text, and must not steer the terminal. Lines stay lines. */
export function printable(text: string): string {
  return text.split("\n").map(escapeControls).join("\n");
}

const FORCE_AFTER_MS = 200;

/** Ends the process once its output is out, even if the app's files left a timer or a socket open. */
export function exit(code: number): void {
  // `process.exit` can deadlock while V8 compiles in the background (nodejs/node#54918), so the
  // process first gets the chance to end by itself.
  process.exitCode = code;
  const force = (): void => void setTimeout(() => process.exit(code), FORCE_AFTER_MS).unref();
  process.stdout.write("", () => process.stderr.write("", force));
}

export function exitWithError(error: unknown, code: number = 1): void {
  console.error(printable(error instanceof UserError ? error.message : inspect(error)));
  exit(code);
}
