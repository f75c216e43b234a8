import type { SqlValue, Write } from "@b4run/sql-storage";

/** The SQLSTATE with which `b4_refuse` undoes its statement. */
export const REFUSED = "B4000";

/**
 * Joins a transaction into one statement, which selects its `outcome`. Every write waits for the lease's
 * lock and is given no rows without it, so a stale holder locks nothing that its successor needs.
 */
export function asOneStatement(
  leaseQuery: string,
  leaseParameters: readonly SqlValue[],
  writes: readonly Write[],
): [sql: string, parameters: SqlValue[]] {
  const parameters = [...leaseParameters];

  // A column is one array, so any number of rows takes the same few parameters.
  const bindColumn = (values: SqlValue[]): string => {
    const type = typeof values[0] === "number" ? "bigint" : "text";
    return `$${parameters.push(arrayLiteral(values))}::${type}[]`;
  };
  const steps = writes.map(({ sql, rows }, index) => {
    const columns = Object.keys(rows[0] ?? {});
    const arrays = columns.map((column) => bindColumn(rows.map((row) => row[column] ?? null)));
    return `write_${index} AS (
      WITH given (${columns.join()}) AS (SELECT * FROM unnest(${arrays.join()}) WHERE EXISTS (TABLE lease))
      ${sql} RETURNING 1)`;
  });
  const guards = writes.map(({ rows, refusal }, index) =>
    refusal ? `WHEN (SELECT count(*) FROM write_${index}) < ${rows.length} THEN b4_refuse('${refusal}')` : "",
  );

  return [
    `WITH ${[`lease AS (${leaseQuery} FOR UPDATE)`, ...steps].join()}
     SELECT CASE WHEN NOT EXISTS (TABLE lease) THEN 'lease_lost' ${guards.join(" ")} ELSE 'committed' END AS outcome`,
    parameters,
  ];
}

function arrayLiteral(values: readonly SqlValue[]): string {
  const elements = values.map((value) =>
    typeof value === "string" ? `"${value.replaceAll(/["\\]/g, "\\$&")}"` : String(value),
  );
  return `{${elements.join()}}`;
}
