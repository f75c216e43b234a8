import { ledgerTool } from "../../../ledger-tool.ts";

// It ignores its signal too.
export default ledgerTool({ timeoutMs: 100, work: () => new Promise(() => {}) });
