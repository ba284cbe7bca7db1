// npm run picture. The README's picture: the front page, at the end of a real run.
import { chromium } from "@playwright/test";
import sharp from "sharp";
import { programs } from "@/scripts/programs";
import { startServer } from "../support/server";

const PATH = "docs/quotewire.png";

const server = await startServer();
try {
  const browser = await chromium.launch({ executablePath: programs.chromium.path });
  const page = await browser.newPage({
    viewport: { width: 1440, height: 880 },
    deviceScaleFactor: 1.5,
    reducedMotion: "reduce",
  });
  // It asks for its session once its buttons work.
  await Promise.all([page.waitForRequest("**/api/session"), page.goto(server.url)]);
  await page.getByRole("button", { name: "Run a live quote" }).click();
  await page.getByRole("button", { name: /glove/ }).first().press("Enter");
  await page.getByText("Quoted, for a manager to approve").waitFor({ timeout: 90_000 });
  await page.getByRole("heading", { level: 1 }).click();
  const screenshot = await page.screenshot();
  await browser.close();

  const { size } = await sharp(screenshot).png({ palette: true }).toFile(PATH);
  console.log(`Wrote ${PATH}, ${Math.round(size / 1000)} kB`);
} finally {
  await server.stop();
}
