import { setTimeout as sleep } from "node:timers/promises";
import { ledgerTool } from "../../../ledger-tool.ts";
import { stateSchema } from "../../../state.ts";

// It sets the whole state from a copy, which its siblings outdate while it sleeps.
export default ledgerTool({
  async work(key, { state, setState }) {
    const copy = stateSchema.parse(state);
    await sleep(20);
    await setState({ ...copy, [key]: 1 });
  },
});
