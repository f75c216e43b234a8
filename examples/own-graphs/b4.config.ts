import { defineConfig } from "@b4run/sdk";

export default defineConfig({ server: { agui: { clientTools: ["/assistant", "/shop"] } } });
