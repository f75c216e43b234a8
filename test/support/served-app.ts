import { afterAll, afterEach, beforeAll, expect, vi } from "vitest";
import { TestApp, type TestServer } from "./app.ts";
import { OpenAiStandIn } from "./openai-stand-in.ts";

/** One app, server and model for the tests around it. No test may make the provider refuse a request. */
export class ServedApp {
  readonly model = new OpenAiStandIn();
  app: TestApp;
  server: TestServer;

  constructor(files: Record<string, string>) {
    beforeAll(async () => {
      await this.model.start();
      this.app = new TestApp(files, this.model.env);
      this.server = await this.app.serve();
    });
    afterEach(() => expect(this.model.violations.splice(0)).toEqual([]));
    afterAll(async () => {
      await this.app[Symbol.asyncDispose]();
      await this.model[Symbol.asyncDispose]();
    });
  }

  url(route = "chat") {
    return `${this.server.url}/agui/${route}`;
  }

  logsOf(threadId: string) {
    return this.server.logs.filter((line) => line.threadId === threadId);
  }

  /** The thread's log, once this many of its runs have written their last line. */
  async logsAfter(runs: number, threadId: string) {
    await vi.waitUntil(() => this.logsOf(threadId).filter(({ outcome }) => outcome).length >= runs, 20_000);
    return this.logsOf(threadId);
  }
}
