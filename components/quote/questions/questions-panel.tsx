import { ChevronLeft, ChevronRight } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { ErrorNotice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { useOpenEditor } from "../editing/editors";
import { useQuote, useQuoteFormat } from "../quote-context";
import { focusQuestion } from "./focus";
import { OpenQuestion } from "./open-question";
import { subjectOf } from "./subject";
import { useOpenQuestions } from "./use-open-questions";

const UPCOMING = 4;

/** One question is open at a time. When it is answered, the next takes its place and the focus. */
export function QuestionsPanel({ onShowRequest }: { onShowRequest: () => void }) {
  const quote = useQuote();
  const { questions, choose, error } = useOpenQuestions();
  const { quantity } = useQuoteFormat();
  const openEditor = useOpenEditor();
  const [place, setPlace] = useState<{ id?: string; index: number }>({ index: 0 });
  /** The question that the rep has just answered or stepped away from. */
  const left = useRef<string>(undefined);

  const found = questions.findIndex(({ id }) => id === place.id);
  const index = found === -1 ? Math.max(0, Math.min(place.index, questions.length - 1)) : found;
  const open = questions[index];
  const openId = open?.id;
  if (openId !== place.id || index !== place.index) setPlace({ id: openId, index });

  useEffect(() => {
    // A question that arrives by itself must not take the focus from what the rep is doing.
    if (left.current === undefined || left.current === openId) return;
    left.current = undefined;
    if (document.activeElement === document.body) focusQuestion();
  }, [openId]);

  if (!open) return null;

  function step(by: number) {
    const next = (index + by + questions.length) % questions.length;
    setPlace({ id: questions[next]?.id, index: next });
  }
  function leave() {
    left.current = openId;
  }
  function goOn(by: number) {
    leave();
    step(by);
  }

  const pager = questions.length > 1 && (
    <div className="flex items-center gap-1 text-xs text-muted tabular-nums">
      {openEditor && questions.every(({ lineId }) => lineId) && (
        <Button
          variant="ghost"
          size="small"
          className="mr-2"
          onClick={() => openEditor({ kind: "no_bid_all" })}
        >
          No bid on all
        </Button>
      )}
      <span className="mr-1">
        {quantity(index + 1)} of {quantity(questions.length)}
      </span>
      <Button variant="ghost" size="icon" aria-label="Previous question" onClick={() => step(-1)}>
        <ChevronLeft aria-hidden />
      </Button>
      <Button variant="ghost" size="icon" aria-label="Next question" onClick={() => step(1)}>
        <ChevronRight aria-hidden />
      </Button>
    </div>
  );

  return (
    <Panel title="Questions" actions={pager} className="overflow-hidden border-accent">
      <ErrorNotice error={error} className="mx-4 mt-4" />
      <OpenQuestion
        key={open.id}
        question={open}
        onType={leave}
        onChoose={(optionId) => {
          leave();
          choose(open.id, optionId);
        }}
        onStep={goOn}
        onShowRequest={onShowRequest}
      />
      <ul aria-label="Questions to come">
        {questions
          .slice(index + 1, index + 1 + UPCOMING)
          .map((question) => ({ id: question.id, ...subjectOf(question, quote) }))
          .map(({ id, label, heading }, offset) => (
            <li key={id}>
              <button
                type="button"
                onClick={() => goOn(offset + 1)}
                className="block w-full truncate border-t px-4 py-2 text-left text-muted -outline-offset-2 hover:bg-sunken"
              >
                {label && <span className="mr-3 tabular-nums">{label}</span>} {heading}
              </button>
            </li>
          ))}
      </ul>
    </Panel>
  );
}
