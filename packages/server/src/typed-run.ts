// Types that give `b4.run` the output of the route that it names.
import type { RunOptions, RunResult } from "@b4run/core/setup";
import type { Agent, Graph } from "@b4run/sdk";

/** A value as it comes back from storage, where a date is its text. */
type AsJson<Value> = Value extends { toJSON(): infer Json }
  ? Json
  : Value extends bigint
    ? number | string
    : Value extends ReadonlyMap<unknown, unknown> | ReadonlySet<unknown>
      ? unknown
      : Value extends string | number
        ? Value
        : Value extends object
          ? { [Key in keyof Value]: AsJson<Value[Key]> }
          : Value;

type OutputOf<Route> = Route extends
  | Agent<string, infer Output>
  | { agent: Agent<string, infer Output> | Graph }
  ? AsJson<Output>
  : unknown;

/** The paths that a route's id stands for. */
type PathsOf<Id> = Id extends `${infer Before}[${string}]${infer After}`
  ? `${Before}${string}${PathsOf<After>}`
  : Id;

type IdsFor<Routes, Path> = Path extends keyof Routes
  ? Path
  : { [Id in keyof Routes]: Path extends PathsOf<Id> ? Id : never }[keyof Routes];

type OutputAt<Routes, Path> = [IdsFor<Routes, Path>] extends [never]
  ? unknown
  : OutputOf<Routes[IdsFor<Routes, Path>]>;

export interface TypedRun<Routes> {
  /** Runs a turn in this process, as `principal`. Rejects if the run is refused. */
  run<Path extends string>(route: Path, options: RunOptions): Promise<RunResult<OutputAt<Routes, Path>>>;
}
