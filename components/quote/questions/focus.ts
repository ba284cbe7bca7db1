export const QUESTION_ID = "question";
export const NEXT_ACTION_ID = "next-action";

/** Puts the focus on the open question's first answer or, when none is left, on what to do next. */
export function focusQuestion(): void {
  // Not a buyer's listed requests, which a key still held down would apply.
  const answer = document.querySelector<HTMLElement>(
    `#${QUESTION_ID} :is(input, textarea, button):not(li *)`,
  );
  (answer ?? document.getElementById(NEXT_ACTION_ID))?.focus();
}
