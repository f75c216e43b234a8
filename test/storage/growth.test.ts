import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { expect, test } from "vitest";
import { runSql } from "../../scripts/postgres/server.ts";
import { post, user } from "../support/agui.ts";
import { TestApp } from "../support/app.ts";
import { postgres } from "../support/postgres.ts";
import { agentFile } from "../support/sources.ts";
import { noise } from "./contract/fixtures.ts";

/** The docs' figures are for 2,000, which takes minutes. */
const TURNS = Number(process.env.B4_TEST_TURNS ?? 200);
const ECHO = `{ complete: async ({ messages }) => ({ message: { role: "assistant", content: messages.at(-1).content } }) }`;

async function bytesInPostgres(url: string) {
  const [{ bytes }] = await runSql(
    url,
    "SELECT sum(pg_total_relation_size(relid)) AS bytes FROM pg_stat_user_tables",
  );
  return Number(bytes);
}

/** Write-ahead logs included, since the server is still running. */
const bytesInFolder = (dir: string) =>
  readdirSync(dir).reduce((sum, file) => sum + statSync(join(dir, file)).size, 0);

/** Without the log, which is reused and so hides growth. */
function bytesInPages(dir: string) {
  const database = new DatabaseSync(join(dir, "threads.sqlite"), { readOnly: true, timeout: 5000 });
  const sql = "SELECT page_count * page_size AS bytes FROM pragma_page_count, pragma_page_size";
  const { bytes } = database.prepare(sql).get();
  database.close();
  return Number(bytes);
}

test.for(["SQLite", "Postgres"])(
  "on %s, a thread of 1 KB messages takes under 4 MB for every 200 turns, and its later turns no more than its first",
  { timeout: TURNS * 1000 },
  async (storage, { annotate }) => {
    const url = storage === "Postgres" ? await postgres.createDatabase() : "";
    await using app = new TestApp({ "src/app/chat/index.ts": agentFile({}, ECHO) }, { B4_DATABASE_URL: url });
    const server = await app.serve();
    const dir = join(app.dir, ".b4");
    const stored = async () => (url ? bytesInPostgres(url) : bytesInPages(dir));

    async function bytesAddedBy(turns: number) {
      const before = await stored();
      for (let turn = 0; turn < turns; turn++) {
        const message = user(noise(1024));
        const { text } = await post(`${server.url}/agui/chat`, { threadId: "t", messages: [message] });
        expect(text).toBe(message.content);
      }
      return (await stored()) - before;
    }
    const firstHalf = await bytesAddedBy(TURNS / 2);
    const secondHalf = await bytesAddedBy(TURNS / 2);
    const total = url ? await stored() : bytesInFolder(dir);
    await annotate(`Bytes in all: ${total}. Added by each half of the turns: ${firstHalf}, ${secondHalf}`);

    expect(total).toBeLessThan(20_000 * TURNS);
    // The measure sees the messages. Growth with the square would treble the second half.
    expect(secondHalf).toBeGreaterThan((TURNS / 2) * 1024);
    expect(secondHalf).toBeLessThan(firstHalf * 1.4);
  },
);
