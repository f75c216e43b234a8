import { destination as toOutput, type DestinationStream, type Logger, pino } from "pino";
import { printable, UserError } from "../problems.ts";

const LEVELS = ["silent", "error", "warn", "info", "debug"];
const BATCH_MS = 20;
/** At a crash, the output drops what is left of the piece that it is writing. */
const BATCH_CHARS = 4096;

/** Writes JSON lines to standard output, unless given another destination. */
export function createLogger(destination: DestinationStream = inBatches()): Logger {
  const level = process.env.LOG_LEVEL?.trim().toLowerCase() || "info";
  if (![...LEVELS, "trace", "fatal"].includes(level)) {
    throw new UserError(`LOG_LEVEL must be one of ${LEVELS.join(", ")}, not "${printable(level)}".`);
  }
  // JSON lets some controls through. Their escapes are JSON too, so a line parses as it did.
  return pino({ level, hooks: { streamWrite: printable } }, destination);
}

/** Each write wakes another thread, which costs more than making the line. So a busy server's lines go together. */
function inBatches(): DestinationStream {
  const output = toOutput({ sync: false });
  /** Undefined while the server is quiet. Then a line goes at once. */
  let waiting: string | undefined;

  function send(lines: string): void {
    output.write(lines);
    waiting = "";
  }
  function sendOrRest(): void {
    if (waiting) {
      send(waiting);
      setTimeout(sendOrRest, BATCH_MS);
    } else {
      waiting = undefined;
    }
  }
  process.once("exit", () => waiting && toOutput({ sync: true }).write(waiting));
  return {
    write(line) {
      const wasQuiet = waiting === undefined;
      waiting = (waiting ?? "") + line;
      if (wasQuiet) sendOrRest();
      else if (waiting.length > BATCH_CHARS) send(waiting);
    },
  };
}
