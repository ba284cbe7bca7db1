import { Notice } from "@/components/ui/notice";
import { useQuote } from "../quote-context";
import { HEADINGS } from "./subject";

/** Keeps what was asked for in view while the rep revises. */
export function FeedbackNotice() {
  const { feedback } = useQuote();
  if (!feedback) return null;
  return (
    <Notice>
      <p className="font-medium">{HEADINGS[feedback.kind]}</p>
      <p className="whitespace-pre-line">{feedback.message}</p>
    </Notice>
  );
}
