export interface Schema {
  name: "threads" | "calls";
  /** Version n is reached by the first n scripts. A released script never changes. */
  migrations: readonly string[];
}

export const MIGRATIONS_TABLE = `CREATE TABLE IF NOT EXISTS b4_migrations (
  name TEXT NOT NULL, version INTEGER NOT NULL, PRIMARY KEY (name, version))`;

/**
 * The script that brings the schemas up to date, given the rows of `b4_migrations`. Empty if they are.
 * Each version's row goes in first, so of processes that run it together, all but one fail at once.
 */
export function dueMigrations(
  schemas: readonly Schema[],
  applied: readonly { name: string; version: number }[],
): string {
  const scripts = schemas.flatMap(({ name, migrations }) => {
    const version = Math.max(0, ...applied.filter((row) => row.name === name).map((row) => row.version));
    if (version > migrations.length) {
      throw new Error(
        `A newer b4 wrote this database (${name} format ${version}; this b4 reads up to ${migrations.length}). Upgrade b4. The data was left untouched.`,
      );
    }
    return migrations
      .map((script, index) => `INSERT INTO b4_migrations VALUES ('${name}', ${index + 1}); ${script}`)
      .slice(version);
  });
  return scripts.join("\n");
}
