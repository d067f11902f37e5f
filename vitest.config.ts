import { defineConfig } from "vitest/config";

const testsIn = (...folders: string[]): string[] => folders.map((folder) => `tests/${folder}/**/*.test.ts`);
/** Random tests run so many times their cases. */
const effort = Math.max(1, Number(process.env.COMEDOWN_EFFORT ?? 1));
const onBuiltModule = { globalSetup: "tests/support/global-setup.ts", testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    projects: [
      { name: "unit", include: testsIn("engine", "rulesets", "library", "project"), testTimeout: 60_000 },
      { name: "table", include: testsIn("table", "systems", "sandbox"), ...onBuiltModule },
      { name: "browser", include: testsIn("browser"), ...onBuiltModule },
    ].map((project) => ({ test: { ...project, testTimeout: project.testTimeout * effort } })),
  },
});
