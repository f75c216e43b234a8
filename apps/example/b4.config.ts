import { defineConfig } from "@b4run/sdk";

export default defineConfig({
  server: {
    // A demo with no accounts, which the Docker image serves beyond loopback. A real app adds src/auth.ts instead.
    anonymous: true,
    agui: { clientTools: ["/chat", "/workflow"] },
  },
});
