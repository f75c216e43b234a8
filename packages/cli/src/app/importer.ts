import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { createJiti, type Jiti, type TransformOptions, type TransformResult } from "jiti";
import type * as Oxc from "oxc-transform";
import { readUtf8 } from "./utf8.ts";

const require = createRequire(import.meta.url);

/** Lowered decorators import these, and the app has not installed them. */
const DECORATOR_HELPERS = {
  "@oxc-project/runtime": join(dirname(require.resolve("@oxc-project/runtime/package.json")), "src"),
};

/** Imports TypeScript with no build step. Throws if it is to follow a `tsconfig.json` that is broken. */
export function createImporter(root: string, { tsconfigPaths }: { tsconfigPaths: boolean }): Jiti {
  const parent = join(root, "b4.config.ts");
  const options = { sourceMaps: true, interopDefault: false };
  const compiler = createJiti(parent, { ...options, fsCache: false });

  /** Runs only for a file that is not in the cache yet. */
  function transform(file: TransformOptions): TransformResult {
    const { filename = "", ts } = file;
    const text = readUtf8(filename);
    const source = ts ? lowerDecorators(filename, text) : text;
    const jsx = filename.endsWith("x") && ({ runtime: "automatic" } as const);
    return { code: compiler.transform({ ...file, source, jsx }) };
  }
  return createJiti(parent, { ...options, tsconfigPaths, transform, alias: DECORATOR_HELPERS });
}

/** An "@" that starts neither a package's name nor an email address's domain. */
const MAY_BE_DECORATOR = /(?<![\w"'])@[^\s/]/;

/** jiti cannot compile a decorated field. Other files stay as they are, so that errors keep their lines. */
function lowerDecorators(filename: string, source: string): string {
  if (!MAY_BE_DECORATOR.test(source)) return source;
  const oxc: typeof Oxc = require("oxc-transform");
  const { code, helpersUsed } = oxc.transformSync(filename, source, {
    decorator: { legacy: true, emitDecoratorMetadata: true },
    // A field that is defined, not assigned, would hide what its decorator put on the prototype.
    assumptions: { setPublicClassFields: true },
    typescript: { removeClassFieldsWithoutInitializer: true },
    jsx: "preserve",
  });
  return "decorate" in helpersUsed ? code : source;
}
