import { ledgerTool } from "../../../ledger-tool.ts";
import { stateSchema } from "../../../state.ts";

// Siblings all change `total`, which only an updater can do safely.
export default ledgerTool({
  work: (key, { setState }) =>
    setState((stored: unknown) => {
      const state = stateSchema.parse(stored);
      return { ...state, [key]: 1, total: (state.total ?? 0) + 1 };
    }),
});
