import { execFileSync } from "node:child_process";
import { rmdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { newOwnedFolder } from "./programs.ts";

export interface SmallDisk {
  /** An empty folder, for SQLite's `dir` or for `createDatabaseOn`. */
  dir: string;
  /** Takes all the room that is left, until the function that this returns is called. */
  fill(): () => void;
  close(): void;
}

/** A file system in memory, which can be filled at no cost to the machine. It takes Linux, and root or sudo. */
export function mountSmallDisk(megabytes: number): SmallDisk {
  const dir = newOwnedFolder();
  const { uid, gid } = statSync(dir);
  asRoot("mount", "-t", "tmpfs", "-o", `size=${megabytes}m,uid=${uid},gid=${gid},mode=700`, "tmpfs", dir);
  const filler = join(dir, "filler");
  const close = (): void => {
    process.off("exit", close);
    asRoot("umount", "--lazy", dir);
    rmdirSync(dir);
  };
  process.once("exit", close);

  return {
    dir,
    fill() {
      try {
        writeFileSync(filler, Buffer.alloc((megabytes + 1) * 2 ** 20), { flag: "a" });
      } catch (error) {
        if (!(error instanceof Error && "code" in error && error.code === "ENOSPC")) throw error;
      }
      return () => rmSync(filler, { force: true });
    },
    close,
  };
}

function asRoot(...command: [string, ...string[]]): void {
  const [program, ...args] = process.getuid?.() === 0 ? command : ["sudo", "--non-interactive", ...command];
  execFileSync(program, args);
}
