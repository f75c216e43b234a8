import { z } from "zod";

/** A key for each call that set state, and `total`, which counts the calls to `tally`. */
export const stateSchema = z.record(z.string(), z.number()).default({});
