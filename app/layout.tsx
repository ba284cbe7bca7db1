import "@fontsource-variable/geist/index.css";
import "@fontsource-variable/geist-mono/index.css";
import type { Metadata } from "next";
import localFont from "next/font/local";
import type { ReactNode } from "react";
import { Providers } from "@/components/shell/providers";
import "./globals.css";

// Preloaded, so that the text does not shift. Other alphabets load when a page has them.
const latin = localFont({
  src: "../node_modules/@fontsource-variable/geist/files/geist-latin-wght-normal.woff2",
  variable: "--font-latin",
  weight: "100 900",
  adjustFontFallback: false,
});

export const metadata: Metadata = {
  title: { default: "Quotewire", template: "%s · Quotewire" },
  description:
    "A distributor’s quoting desk that reads a request, prices it and bargains with suppliers. Built on MCP and A2A.",
};

export default function RootLayout({ children }: { children: ReactNode }) {
  return (
    // The theme's class is set before React starts, so that the page never flashes.
    <html lang="en" className={latin.variable} suppressHydrationWarning>
      <body>
        <Providers>
          <div className="isolate">{children}</div>
        </Providers>
      </body>
    </html>
  );
}
