import { stripVTControlCharacters } from "node:util";
import { formatProblem, type Problem } from "@b4run/core/setup";

export { messageOf } from "@b4run/core/setup";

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
  return problems.map((problem) => printable(formatProblem(problem))).join("\n");
}

/** File names and thrown messages are the user's text, and must not steer the terminal. */
export function printable(text: string): string {
  return stripVTControlCharacters(text).replaceAll(/[^\P{Cc}\n]/gu, " ");
}
