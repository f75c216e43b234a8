import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import manifest from "../../package.json" with { type: "json" };

const TEMPLATE = join(import.meta.dirname, "../../templates/app");

// b4's packages are released together, under one version.
const b4 = (...names: string[]): Record<string, string> =>
  Object.fromEntries(names.map((name) => [`@b4run/${name}`, `^${manifest.version}`]));

export const DEPENDENCIES: Record<string, string> = { ...b4("cli", "sdk"), zod: "^4.2.0" };
export const DEV_DEPENDENCIES: Record<string, string> = {
  ...b4("server", "testing", "toolloop"),
  "@types/node": "^22.19.0",
};

/** A new app's files, by their paths with forward slashes. */
export function templateFiles(folderName: string): Map<string, string> {
  const files = readdirSync(TEMPLATE, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }): [string, string] => [
      // npm leaves .gitignore out of a package, so the template spells a leading dot as "_".
      relative(TEMPLATE, join(parentPath, name.replace(/^_/, "."))).replaceAll(sep, "/"),
      readFileSync(join(parentPath, name), "utf8"),
    ]);
  files.push(["package.json", packageJson(folderName)]);
  return new Map(files.toSorted(([a], [b]) => a.localeCompare(b, "en")));
}

function packageJson(folderName: string): string {
  const words = folderName.toLowerCase().match(/[a-z\d]+/g) ?? ["b4-app"];
  const contents = {
    name: words.join("-").slice(0, 214),
    private: true,
    type: "module",
    scripts: { dev: "b4 dev", start: "b4 start", check: "b4 check", test: "node --test" },
    dependencies: DEPENDENCIES,
    devDependencies: DEV_DEPENDENCIES,
    engines: manifest.engines,
  };
  return `${JSON.stringify(contents, null, 2)}\n`;
}
