import { defineConfig } from "vitest/config";
import suite from "../../vitest.config.js";

const MINUTE = 60_000;

/** Each of these tests installs or builds a whole project, so they run outside `npm test`. */
export default defineConfig({
  resolve: suite.resolve,
  test: {
    include: ["tests/template/*.test.ts"],
    globalSetup: "tests/support/shared-server.ts",
    tags: [
      {
        name: "rerun",
        description: "Runs the whole of `npm test` again, in a new project",
        timeout: 45 * MINUTE,
      },
    ],
    maxWorkers: 2,
    testTimeout: 20 * MINUTE,
    hookTimeout: 20 * MINUTE,
    expect: suite.test?.expect,
  },
});
