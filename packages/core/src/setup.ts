// The checks that an app gets, whether it comes from files or from code. Not a stable API.
export { checkToolName, selectTools, toServerTool, type ToolSet } from "./setup/check-tools.ts";
export { checkValue } from "./setup/check-value.ts";
export type { ServerRoute } from "./setup/open-service.ts";
export { messageOf, PROBLEM, type ProblemCode, type Report } from "./setup/problem.ts";
export {
  checkListedRoutes,
  connectRoutes,
  type RouteDefinition,
  routeShape,
} from "./setup/route-definition.ts";
export { callback, routeSchema, toolSchema } from "./setup/schemas.ts";
