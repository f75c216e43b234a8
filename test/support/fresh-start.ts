// Runs before each file that shares its process with others.
import { afterAll, vi } from "vitest";

// Helpers register hooks and start servers as they are imported, so each file needs its own copies.
vi.resetModules();

afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});
