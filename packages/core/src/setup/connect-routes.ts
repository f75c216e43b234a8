// Reaches the models of an app's routes. One that lacks a key or a package is reported and left out.
import { ConfigError } from "@b4run/toolloop";
import type { Route } from "../service/routes.ts";
import { checkModel, type ModelReport } from "./check-models.ts";
import type { RouteDefinition } from "./define-route.ts";

export type FiledRoute = RouteDefinition & { file: string };

type Report = (file: string, message: string) => void;

export async function connectRoutes(defined: readonly FiledRoute[], report: Report): Promise<Route[]> {
  const routes: Route[] = [];
  for (const route of defined) {
    const engine = await orReport(report, route.file, route.connect(process.env));
    if (engine) routes.push({ ...route, engine });
  }
  return routes;
}

/** Makes one real call to each model, however many routes have it with the same settings. */
export async function checkRoutesModels(
  routes: readonly FiledRoute[],
  report: Report,
): Promise<ModelReport[]> {
  const checks = new Map<string, Promise<ModelReport>>();
  for (const { file, agent } of routes) {
    const { sources = [], summarisers = [] } = agent ?? {};
    for (const source of [...sources, ...summarisers]) {
      const isOwn = sources.includes(source);
      const settings = isOwn ? agent?.modelSettings : undefined;
      const model = await orReport(report, file, source.connect(process.env));
      const key = JSON.stringify([model?.account, settings]);
      if (model && !checks.has(key)) checks.set(key, checkModel(model, settings, isOwn && source.callsTools));
    }
  }
  return Promise.all(checks.values());
}

async function orReport<Connected>(
  report: Report,
  file: string,
  connecting: Promise<Connected>,
): Promise<Connected | undefined> {
  try {
    return await connecting;
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    report(file, error.message);
    return undefined;
  }
}
