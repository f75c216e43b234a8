import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";

const moduleUrl = (path: string) => JSON.stringify(new URL(`../dist/${path}`, import.meta.url));

/** What connecting each model says. The peers are installed here, so Node is sent to look for names that are not. */
async function connectWithout(absent: RegExp) {
  const script = `
    import { registerHooks } from "node:module";
    registerHooks({ resolve: (name, context, next) => next(name.replace(${absent}, "$&-absent"), context) });
    await import(${moduleUrl("index.js")});
    const { resolveLangChainModel } = await import(${moduleUrl("models/resolve-model.js")});
    for (const model of ["anthropic:claude", "google:gemini"]) {
      const connecting = resolveLangChainModel(model).connect({ ANTHROPIC_API_KEY: "key", GOOGLE_API_KEY: "key" });
      console.log(await connecting.then(({ provider }) => provider, String));
    }`;
  const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "--eval", script]);
  return stdout.trim().split("\n");
}

test("without the optional packages b4 still loads, and a model that needs one says what to install", async () => {
  expect(await connectWithout(/^@langchain.(anthropic|google)$/)).toEqual([
    expect.stringMatching(/^ConfigError: .* npm install @langchain\/anthropic$/),
    expect.stringMatching(/^ConfigError: .* npm install @langchain\/google$/),
  ]);
});

test("with no LangChain at all, one message names every package that the model needs", async () => {
  expect(await connectWithout(/^(@langchain.[\w-]+|langchain)/)).toEqual([
    expect.stringMatching(/npm install @langchain\/core @langchain\/anthropic$/),
    expect.stringMatching(/npm install @langchain\/core @langchain\/google$/),
  ]);
});

test("a provider's package that is installed is not blamed for its missing peer", async () => {
  expect(await connectWithout(/^@langchain.core/)).toEqual([
    expect.stringMatching(/npm install @langchain\/core$/),
    expect.stringMatching(/npm install @langchain\/core$/),
  ]);
});

test("a model needs no LangGraph", async () => {
  expect(await connectWithout(/^(@langchain.langgraph|langchain)/)).toEqual(["anthropic", "google"]);
});
