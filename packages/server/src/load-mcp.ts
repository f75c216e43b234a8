import type { LoadMcp } from "@b4run/core/setup";
import { ConfigError } from "@b4run/toolloop";

export const loadMcp: LoadMcp = async (limits) => {
  try {
    // The package is optional, so a bundler must not insist on finding it.
    const { McpClient } = await import(/* webpackIgnore: true */ /* turbopackIgnore: true */ "@b4run/mcp");
    return new McpClient(limits);
  } catch (cause) {
    if (!(cause instanceof Error && "code" in cause && cause.code === "ERR_MODULE_NOT_FOUND")) throw cause;
    const message = "`mcp` needs the package @b4run/mcp. Install it as you installed b4's other packages.";
    throw new ConfigError(message, { cause });
  }
};
