import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

// CHROMIUM, or the one on the PATH, or else Playwright's own.
const onPath = process.env.PATH.split(delimiter).map((directory) => join(directory, "chromium"));
const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
const baseURL = "http://127.0.0.1:4817/any/path/";

export default defineConfig({
  testDir: "test",
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  // Drawing the strokes in is most of a test's time, so only the test of motion does it.
  use: {
    baseURL,
    reducedMotion: "reduce",
    launchOptions: { executablePath, args: ["--disable-quic"] },
  },
  webServer: {
    command: "vite preview --host 127.0.0.1 --port 4817 --strictPort --base /any/path/",
    url: baseURL,
  },
});
