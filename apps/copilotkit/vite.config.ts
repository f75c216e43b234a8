import { defineConfig } from "vite";

export default defineConfig({
  root: "page",
  server: {
    proxy: {
      "/copilotkit": {
        target: process.env.B4_URL ?? "http://127.0.0.1:3000",
        changeOrigin: true,
        // Vite would keep the page's response open after b4's has broken off.
        configure: (proxy) =>
          proxy.on("proxyRes", (fromB4, _request, toPage) => fromB4.on("error", () => toPage.destroy())),
      },
    },
  },
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    reportCompressedSize: false,
    // CopilotKit is large, and its "use client" lines mean nothing in a page with no server rendering.
    chunkSizeWarningLimit: 4000,
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
});
