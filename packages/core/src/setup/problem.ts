/** Each has an entry in docs/errors.md. */
export const PROBLEM = {
  reservedToolName: "B4_E1001",
  invalidToolName: "B4_E1002",
  invalidTool: "B4_E1003",
  duplicateTool: "B4_E1004",
  unknownTool: "B4_E1005",
  noRoutes: "B4_E2001",
  invalidRoute: "B4_E2002",
  duplicateRoute: "B4_E2003",
  invalidConfig: "B4_E3001",
  listedRouteMissing: "B4_E3002",
  listedRouteUnsupported: "B4_E3003",
  unloadableFile: "B4_E4001",
  modelSetup: "B4_E4002",
  invalidAccessFile: "B4_E4003",
} as const;

export type ProblemCode = (typeof PROBLEM)[keyof typeof PROBLEM];

/** Notes a problem of the file, route or option in hand, so that one pass can find them all. */
export type Report = (code: ProblemCode, message: string) => void;

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
