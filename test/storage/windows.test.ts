import { windowOf } from "@b4run/sdk/storage";
import { expect, test } from "vitest";

test.each([
  ["minute", "2028-02-29T23:59:59.999Z", "2028-02-29T23:59Z", "2028-03-01T00:00Z"],
  ["hour", "2028-02-29T10:00Z", "2028-02-29T10:00Z", "2028-02-29T11:00Z"],
  ["day", "2028-02-29T23:30-02:00", "2028-03-01T00:00Z", "2028-03-02T00:00Z"],
  ["month", "2028-02-29T23:59Z", "2028-02-01T00:00Z", "2028-03-01T00:00Z"],
  ["month", "2028-12-01T00:00Z", "2028-12-01T00:00Z", "2029-01-01T00:00Z"],
] as const)("the %s of %s runs from %s to %s", (per, time, start, end) => {
  expect(windowOf(per, Date.parse(time))).toEqual({ startsAt: Date.parse(start), endsAt: Date.parse(end) });
});
