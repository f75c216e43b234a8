import { lstatSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, posix, relative, resolve, sep } from "node:path";
import manifest from "../../package.json" with { type: "json" };
import { AppFiles, baseName } from "../app/app-files.ts";
import { messageOf, printable, UserError } from "../problems.ts";

const TEMPLATE = join(import.meta.dirname, "../../templates/app");

// b4's packages are released together, under one version.
const b4 = (...names: string[]): Record<string, string> =>
  Object.fromEntries(names.map((name) => [`@b4run/${name}`, `^${manifest.version}`]));

const DEPENDENCIES: Record<string, string> = { ...b4("cli", "sdk"), zod: "^4.2.0" };
const DEV_DEPENDENCIES: Record<string, string> = {
  ...b4("server", "testing", "toolloop"),
  "@types/node": "^22.19.0",
};

/** A new app's files, by their paths with forward slashes. */
function templateFiles(folderName: string): Map<string, string> {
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

/** What the app needs of a file that was there already. */
const NEEDS: Record<string, string> = {
  "package.json": `It needs "type": "module", and: npm install ${Object.keys(DEPENDENCIES).join(" ")} && npm install -D ${Object.keys(DEV_DEPENDENCIES).join(" ")}`,
  ".gitignore": "It should list .env, .b4/ and node_modules/.",
  "b4.config.ts": 'It needs server: { agui: { clientTools: ["/chat"] } }.',
};

export function init(dir: string): void {
  const root = resolve(dir);
  const kept = new Set<string>();

  for (const [file, text] of templateFiles(basename(root))) {
    try {
      const existing = findExisting(root, file);
      if (existing) kept.add(file);
      else write(join(root, file), text);
      console.log(
        existing ? `  kept   ${existing}, unchanged. ${NEEDS[file] ?? ""}`.trimEnd() : `  wrote  ${file}`,
      );
    } catch (error) {
      throw new UserError(
        printable(`Cannot write ${file} in ${root} (${messageOf(error)}). Choose another folder.`),
      );
    }
  }

  const steps = [
    ...(root === process.cwd() ? [] : [`cd ${shellWord(dir)}`]),
    ...(kept.has("package.json")
      ? ["npx b4 dev   # once @b4run/cli is installed"]
      : ["npm install", "npm run dev"]),
  ];
  console.log(printable(`\nNext:\n${steps.map((step) => `  ${step}\n`).join("")}`));
  if (!kept.has("src/app/chat/index.ts"))
    console.log("The model is a script until you copy .env.example to .env and set OPENAI_API_KEY.");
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
  return /^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;
}
