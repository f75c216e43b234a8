// Loads no other part of b4, so that `b4 --help` is quick.
import { stripVTControlCharacters } from "node:util";
import type { Problem } from "@b4run/core/setup";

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
  return problems.map(({ file, message, code }) => printable(`${file}: ${message} [${code}]`)).join("\n");
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** File names and thrown messages are the user's text, and must not steer the terminal. */
export function printable(text: string): string {
  return stripVTControlCharacters(text).replaceAll(/[^\P{Cc}\n]/gu, " ");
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
  console.error(error instanceof UserError ? error.message : error);
  exit(code);
}
