import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

function onPath(...names) {
  const directories = process.env.PATH.split(delimiter);
  return names.flatMap((name) => directories.map((at) => join(at, name))).find(existsSync);
}

const baseURL = "http://127.0.0.1:4817/any/path/";

export default defineConfig({
  testDir: "test",
  workers: 1,
  reporter: "list",
  // The limits only end a test that has failed, so they leave room for a loaded machine.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  projects: [
    {
      name: "chromium",
      use: {
        baseURL,
        launchOptions: {
          // With neither, Playwright takes its own.
          executablePath: process.env.CHROMIUM ?? onPath("chromium-headless-shell", "chromium"),
          args: ["--disable-quic", "--disable-gpu"],
        },
      },
    },
    {
      name: "firefox",
      // Playwright can emulate neither touch nor media in this Firefox.
      grepInvert: /@emulated/,
      use: {
        baseURL,
        browserName: "firefox",
        // An ordinary Firefox, through WebDriver BiDi. Playwright 1.66 needs one newer than 153.
        channel: "moz-firefox",
        launchOptions: {
          executablePath: process.env.FIREFOX ?? onPath("firefox", "firefox-esr"),
          firefoxUserPrefs: { "ui.prefersReducedMotion": 1 },
        },
      },
    },
  ],
  webServer: {
    command: "vite preview --host 127.0.0.1 --port 4817 --strictPort --base /any/path/",
    url: baseURL,
  },
});
