import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, posix, relative, resolve, sep } from "node:path";
import manifest from "../../package.json" with { type: "json" };
import { AppFiles, baseName } from "../app/app-files.ts";
import { messageOf, printable, UserError } from "../problems.ts";

const TEMPLATE = join(import.meta.dirname, "../../templates/app");

/** b4's packages lie side by side, in a checkout and in `node_modules` alike. */
const PACKAGES = join(import.meta.dirname, "../../..");

interface Manifest {
  dependencies: Record<string, string>;
  devDependencies: Record<string, string>;
}

/** b4 is on no registry, where a stranger could take its names, so the app links to the copy that is running. */
function dependenciesOf(root: string): Manifest {
  const b4 = (...names: string[]): Record<string, string> =>
    Object.fromEntries(
      names.map((name) => [
        `@b4run/${name}`,
        `file:${relative(root, join(PACKAGES, name)).replaceAll(sep, "/")}`,
      ]),
    );
  return {
    dependencies: { ...b4("cli", "sdk"), zod: "^4.2.0" },
    devDependencies: { ...b4("testing", "toolloop"), "@types/node": "^22.19.0" },
  };
}

/** A new app's files, by their paths with forward slashes. */
function templateFiles(root: string): Map<string, string> {
  const files = readdirSync(TEMPLATE, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }): [string, string] => [
      // npm leaves .gitignore out of a package, so the template spells a leading dot as "_".
      relative(TEMPLATE, join(parentPath, name.replace(/^_/, "."))).replaceAll(sep, "/"),
      readFileSync(join(parentPath, name), "utf8"),
    ]);
  files.push(["package.json", packageJson(root)]);
  return new Map(files.toSorted(([a], [b]) => a.localeCompare(b, "en")));
}

function packageJson(root: string): string {
  const words = basename(root)
    .toLowerCase()
    .match(/[a-z\d]+/g) ?? ["b4-app"];
  const contents = {
    name: words.join("-").slice(0, 214),
    private: true,
    type: "module",
    scripts: { dev: "b4 dev", start: "b4 start", check: "b4 check", test: "node --test" },
    ...dependenciesOf(root),
    engines: manifest.engines,
  };
  return `${JSON.stringify(contents, null, 2)}\n`;
}

/** What the app needs of a file that was there already. */
const NEEDS: Record<string, string> = {
  "package.json": 'It needs "type": "module".',
  ".gitignore": "It should list .env, .env.local and node_modules/.",
  ".dockerignore": "It should list .env, .env.local, .b4 and node_modules.",
  "b4.config.ts": 'It needs server: { agui: { clientTools: ["/chat"] } }.',
};

function needOf(root: string, file: string): string {
  const isMet =
    file === "package.json" && /"type"\s*:\s*"module"/.test(readFileSync(join(root, file), "utf8"));
  return isMet ? "" : (NEEDS[file] ?? "");
}

export function init(dir: string): void {
  const root = createFolder(dir);
  const kept = new Set<string>();

  for (const [file, text] of templateFiles(root)) {
    try {
      const existing = findExisting(root, file);
      if (existing) kept.add(file);
      else write(join(root, file), text);
      console.log(
        existing ? `  kept   ${existing}, unchanged. ${needOf(root, file)}`.trimEnd() : `  wrote  ${file}`,
      );
    } catch (error) {
      throw new UserError(
        printable(`Cannot write ${file} in ${root} (${messageOf(error)}). Choose another folder.`),
      );
    }
  }

  const steps = [
    ...(root === process.cwd() ? [] : [`cd ${shellWord(dir)}`]),
    ...(kept.has("package.json") ? stepsInProject(root) : ["npm install", "npm run dev"]),
  ];
  console.log(printable(`\nNext:\n${steps.map((step) => `  ${step}\n`).join("")}`));
  if (!kept.has("src/app/chat/index.ts"))
    console.log("The model is a script until you copy .env.example to .env and set OPENAI_API_KEY.");
}

/** Returns the real path, from which npm follows a relative link. */
function createFolder(dir: string): string {
  try {
    mkdirSync(dir, { recursive: true });
    return realpathSync(dir);
  } catch (error) {
    throw new UserError(`Cannot write in ${resolve(dir)} (${messageOf(error)}). Choose another folder.`);
  }
}

/** For a project with its own `package.json`, which may have b4 already. */
function stepsInProject(root: string): string[] {
  const { dependencies, devDependencies } = dependenciesOf(root);
  const install = (command: string, packages: Record<string, string>): string[] => {
    const missing = Object.entries(packages).filter(
      ([name]) => !existsSync(join(root, "node_modules", name)),
    );
    const words = missing.map(([name, source]) => shellWord(`${name}@${source}`));
    return words.length > 0 ? [[command, ...words].join(" ")] : [];
  };
  return [
    ...install("npm install", dependencies),
    ...install("npm install -D", devDependencies),
    // npx would turn to the registry if the install had failed.
    "node_modules/.bin/b4 dev",
  ];
}

/** A source with another extension counts too, since b4 refuses to load both. */
function findExisting(root: string, file: string): string | undefined {
  if (lstatSync(join(root, file), { throwIfNoEntry: false })) return file;
  return file.endsWith(".ts") ? new AppFiles(root).named(posix.dirname(file), baseName(file))[0] : undefined;
}

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { flag: "wx" });
}

function shellWord(text: string): string {
  return /^[\w@:./-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;
}
