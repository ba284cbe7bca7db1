"use client";

import { Check, Copy } from "lucide-react";
import { useState } from "react";
import { Button } from "./button";

const OUTCOMES = { copied: "Copied", refused: "Select it to copy" };
const SHOWN_MS = 2000;

export function CopyButton({ text, label }: { text: string; label: string }) {
  const [outcome, setOutcome] = useState<keyof typeof OUTCOMES | null>(null);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("copied");
    } catch {
      // Browsers keep the clipboard from pages on plain HTTP.
      setOutcome("refused");
    }
    setTimeout(() => setOutcome(null), SHOWN_MS);
  }

  return (
    <Button onClick={() => void copy()}>
      {outcome === "copied" ? <Check aria-hidden /> : <Copy aria-hidden />}
      <span aria-live="polite">{outcome ? OUTCOMES[outcome] : label}</span>
    </Button>
  );
}
