import { chromiumOptions } from "./scripts/lib/setup.mjs";

export default {
  testDir: "tests/browser",
  outputDir: "target/playwright",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 800 },
    launchOptions: chromiumOptions(),
  },
};
