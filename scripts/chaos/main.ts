// npm run chaos -- [--storage postgres|sqlite] [--seed text] [--round-trips n] [--faults n] [--kinds kill,freeze]
//                  [--plant step-twice,lost-answer,stuck-thread] [--stuck-after seconds]
import { parseArgs } from "node:util";
import { z } from "zod";
import { NO_POSTGRES, startPostgres } from "../postgres/server.ts";
import { mountSmallDisk, type SmallDisk } from "../postgres/small-disk.ts";
import { PLANTS } from "./app/src/plants.ts";
import { FAULTS } from "./faults.ts";
import { runChaos } from "./run-chaos.ts";

const count = z.coerce.number().int().positive();
const list = z.string().transform((text) => text.split(","));
const optionsSchema = z.object({
  storage: z.enum(["postgres", "sqlite"]).optional(),
  seed: z
    .string()
    .regex(/^\w{1,64}$/)
    .default("1"),
  "round-trips": count.default(5000),
  faults: count.default(100),
  kinds: list.pipe(z.array(z.enum(FAULTS))).default([...FAULTS]),
  plant: list.pipe(z.array(z.enum(PLANTS))).default([]),
  "stuck-after": count.default(90),
});

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function mountDisk(): SmallDisk {
  try {
    return mountSmallDisk(256);
  } catch (error) {
    const others = FAULTS.filter((kind) => kind !== "full-disk").join();
    return fail(
      `${String(error)}\nA disk to fill takes Linux, and root or sudo. To do without: --kinds ${others}`,
    );
  }
}

const flags = Object.fromEntries(
  optionsSchema.keyof().options.map((name) => [name, { type: "string" } as const]),
);
const parsed = optionsSchema.safeParse(parseArgs({ options: flags }).values);
if (!parsed.success) fail(z.prettifyError(parsed.error));
const { storage: chosen, seed, "round-trips": roundTrips, faults, kinds, plant: plants } = parsed.data;

// An orderly exit ends the servers, even one that is frozen.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

for (const storage of chosen ? [chosen] : ["postgres", "sqlite"]) {
  const disk = kinds.includes("full-disk") ? mountDisk() : undefined;
  const postgres = storage === "postgres" ? ((await startPostgres()) ?? fail(NO_POSTGRES)) : undefined;
  const onFault = (progress: string): void => console.error(`${storage}: ${progress}`);
  const { violations, logs, ...figures } = await runChaos({
    postgres,
    disk,
    kinds,
    seed,
    roundTrips,
    faults,
    users: 16,
    plants,
    stuckAfterMs: parsed.data["stuck-after"] * 1000,
    onFault,
  }).finally(() => postgres?.close());
  disk?.close();

  console.log({ storage, seed, ...figures, violations: violations.length });
  if (violations.length > 0) {
    console.log([...violations, `The servers' logs are in ${logs}`].join("\n"));
    process.exitCode = 1;
  }
}
