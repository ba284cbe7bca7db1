export const QUESTION_ID = "question";
export const NEXT_ACTION_ID = "next-action";

/** Puts the focus on the open question's first answer or, when none is left, on what to do next. */
export function focusQuestion(): void {
  const answer = document.querySelector<HTMLElement>(`#${QUESTION_ID} :is(input, button)`);
  (answer ?? document.getElementById(NEXT_ACTION_ID))?.focus();
}
