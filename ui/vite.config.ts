import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [react()],
  // 3d-force-graph imports a second renderer that the app never asks for, and that is nearly half its weight.
  resolve: { alias: { "three/webgpu": "/src/graph/scene/no-webgpu.ts" } },
  build: {
    outDir: "../api/static",
    emptyOutDir: false,
    // The content security policy allows no data: URLs for fonts.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1500,
  },
  builder: {},
  environments: {
    client: {},
    // One classic script with a fixed name, since other sites' pages name it.
    widget: {
      consumer: "client",
      build: { lib: { entry: "src/widget/widget.ts", formats: ["iife"], name: "widget", fileName: () => "widget.js" } },
    },
  },
  server: { proxy: { "^/(?!$|src/|node_modules/|@)": { target: "http://localhost:8000", changeOrigin: false } } },
});
