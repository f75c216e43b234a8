// Defects for the audit to find. Each is a storage that breaks one promise, so b4 itself has no switch for them.
import type { Storage } from "@b4run/sdk";
import { openStorage, type StorageDriver, type Stores } from "@b4run/sdk/storage";

export const PLANTS = ["step-twice", "lost-answer", "stuck-thread"] as const;
export type Plant = (typeof PLANTS)[number];

const BREAK: Record<Plant, (stores: Stores) => Stores> = {
  // Steps are not recorded, so a tool runs them again after its next wait.
  "step-twice": (stores) => ({
    ...stores,
    threads: {
      ...stores.threads,
      commit: (lease, { records, ...rest }) =>
        stores.threads.commit(lease, {
          ...rest,
          records: records?.filter(({ record }) => record.kind !== "step"),
        }),
    },
  }),

  // A webhook's answer is acknowledged, and not written.
  "lost-answer": (stores) => onAnswer(stores, "signal", async () => "answered"),

  // A decision from the inbox is written, and wakes nothing.
  "stuck-thread": (stores) =>
    onAnswer(stores, "review", (threadId, id, result) => stores.records.answer(threadId, id, result, {})),
};

function onAnswer(stores: Stores, kind: string, instead: Stores["records"]["answer"]): Stores {
  const answer: typeof instead = async (threadId, id, ...rest) => {
    const record = await (await stores.threads.read(threadId)).findRecord(id);
    return record?.kind === kind
      ? instead(threadId, id, ...rest)
      : stores.records.answer(threadId, id, ...rest);
  };
  return { ...stores, records: { ...stores.records, answer } };
}

export function planted(storage: Storage, names: readonly string[]): StorageDriver {
  const plants = PLANTS.filter((plant) => names.includes(plant));
  return {
    kind: "storage",
    open: async (options) =>
      plants.reduce((stores, plant) => BREAK[plant](stores), await openStorage(storage, options)),
  };
}
