import { defineConfig } from "vite";

/** Foundry derives render hook names from class names. */
const keepNames = { class: true, function: false };

export default defineConfig({
  publicDir: false,
  // Chunks load relative to the module, wherever Foundry is mounted.
  base: "./",
  build: {
    target: "es2023",
    sourcemap: true,
    modulePreload: false,
    rolldownOptions: {
      input: { comedown: "src/main.ts" },
      preserveEntrySignatures: "strict",
      output: {
        // No chunk may import the entry, or they would run it again wherever a host redirects its address.
        codeSplitting: { groups: [{ name: "start", tags: ["$initial"], test: (id) => !id.endsWith("src/main.ts") }] },
        entryFileNames: "[name].js",
        chunkFileNames: "chunks/[name]-[hash].js",
        minify: { mangle: { keepNames }, compress: { keepNames, target: "es2023" } },
      },
    },
  },
});
