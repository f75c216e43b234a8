/** A limit on runs, tokens or both, shared by all the runs that name its key. */
export interface Quota {
  key: string;
  /** Whatever starts a turn: a message, an edit, a regeneration or a one-off run. */
  runs?: number;
  /** Input and output together. */
  tokens?: number;
  /** In UTC. */
  per: "minute" | "hour" | "day" | "month";
}
