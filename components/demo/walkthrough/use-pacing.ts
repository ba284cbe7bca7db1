import { useMutation } from "@tanstack/react-query";
import { useEffect, useEffectEvent } from "react";
import type { MoveBody, Walkthrough } from "@/lib/demo/walkthrough/contract";
import { cueFor, isUnfolding } from "@/lib/demo/walkthrough/cues";
import type { Story } from "@/lib/demo/walkthrough/facts";
import { getQueryClient } from "@/lib/queries/query-client";
import { move, reset, saveSentence } from "./queries";

type Direction = MoveBody["direction"];

/** A clicker sends the second pair. */
const KEYS: Record<string, Direction | undefined> = {
  ArrowRight: "next",
  ArrowLeft: "back",
  PageDown: "next",
  PageUp: "back",
};
const mutationKey = ["walkthrough"];

/** One press is one step. A press is dropped, never queued, so the story cannot run ahead of its teller. */
export function usePacing({ version, step, reached }: Walkthrough, story: Story | null) {
  const { mutate, isPending, error } = useMutation({
    mutationKey,
    mutationFn: (run: () => Promise<void>) => run(),
  });
  const hasCue = story !== null && cueFor(step, story.quote) !== null;
  const isWaiting = step === reached && story !== null && !hasCue && isUnfolding(step, story.quote);
  const canGo = { back: step !== "request", next: !isWaiting && (step !== "close" || hasCue) };

  function go(direction: Direction) {
    if (canGo[direction] && getQueryClient().isMutating({ mutationKey }) === 0)
      mutate(() => move({ version, direction }));
  }

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const direction = KEYS[event.key];
    const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!direction || isModified || document.querySelector("[role=dialog]")) return;
    // In a field the arrows move the caret. A clicker still works, and leaving the field saves it.
    if (event.target instanceof HTMLInputElement) {
      if (event.key.startsWith("Arrow")) return;
      event.target.blur();
    }
    event.preventDefault();
    if (!event.repeat) go(direction);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKeyDown(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);

  return {
    go,
    canGo,
    isWaiting,
    isPending,
    error,
    reset: () => mutate(reset),
    saveSentence: (sentence: string | null) => mutate(() => saveSentence(sentence)),
  };
}
export type Pacing = ReturnType<typeof usePacing>;
