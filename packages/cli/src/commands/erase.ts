import type { Whose } from "@b4run/core/setup";
import { UserError } from "../problems.ts";
import { formatJson, formatTable } from "./format.ts";
import { type OutputOptions, printFromStorage } from "./with-operator.ts";

export interface EraseOptions extends OutputOptions {
  principal?: string;
  tenant?: string;
}

export function erase(options: EraseOptions): Promise<void> {
  const whose = toWhose(options);
  return printFromStorage(async (operator) => {
    const erased = await operator.erase(whose);
    if (options.json) return formatJson(erased);
    return formatTable(
      ["ERASED", "COUNT"],
      [
        ["threads", `${erased.threads}`],
        ["grants", `${erased.grants}`],
        ["ids on usage rows", `${erased.usageRows}`],
      ],
    );
  });
}

function toWhose({ principal: principalId, tenant: tenantId }: EraseOptions): Whose {
  // As when a script's variable is unset. It must not widen the erasure to the whole tenant.
  if (principalId === "" || tenantId === "")
    throw new UserError(`--${principalId === "" ? "principal" : "tenant"} is empty. Nothing was erased.`);
  if (principalId !== undefined) return { principalId, tenantId };
  if (tenantId !== undefined) return { tenantId };
  throw new UserError("Say whose data to erase, with --principal <id>, --tenant <id> or both.");
}
