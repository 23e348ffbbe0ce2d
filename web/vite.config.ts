import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { pieceArt } from "./scripts/piece-art.ts";
import { withoutInlineStyles } from "./scripts/without-inline-styles.ts";

const server = process.env.HOUSERULES_SERVER ?? "http://127.0.0.1:8000";

export default defineConfig({
  plugins: [react(), pieceArt(), withoutInlineStyles()],
  build: {
    outDir: "../src/houserules/server/static",
    emptyOutDir: true,
    // The Content-Security-Policy allows data: addresses for images only.
    assetsInlineLimit: 0,
    license: { fileName: "licenses.txt" },
  },
  server: { proxy: { "/api": server, "/ws": { target: server, ws: true } } },
});
