import { useState } from "react";
import { readTypedNumber } from "@/components/quote/editing/typed-number";
import { OptionList } from "@/components/quote/questions/option-list";
import { HEADINGS } from "@/components/quote/questions/subject";
import { ErrorNotice } from "@/components/ui/notice";
import type { AnswerBody } from "@/lib/contracts/commands";
import { type OutlineQuestion, type QuoteOutline, typedAnswerOf } from "@/lib/contracts/quote-outline";
import { formatMoney } from "@/lib/domain/format";
import type { Card } from "./live-quote";

type Props = { quote: QuoteOutline; answer: Card["answer"] };
type QuestionProps = Props & { question: OutlineQuestion; onStep: (by: number) => void };

function Question({ quote, question, answer, onStep }: QuestionProps) {
  const { id: questionId, kind, prompt, options } = question;
  const [typed, setTyped] = useState("");
  const [isSending, setIsSending] = useState(false);
  const [error, setError] = useState<string | null>(null);
  const label = typedAnswerOf(question);

  function send(given: Omit<AnswerBody, "questionId">) {
    setIsSending(true);
    void answer({ questionId, ...given })
      .catch((reason: unknown) => setError(reason instanceof Error ? reason.message : "That did not work."))
      .finally(() => setIsSending(false));
  }

  return (
    <fieldset disabled={isSending} className="min-w-0 space-y-2 disabled:opacity-70">
      <legend className="wrap-anywhere whitespace-pre-line text-muted">{prompt}</legend>
      {options.length > 0 && (
        <OptionList
          options={options}
          showsSku={kind === "item"}
          money={(value) => formatMoney(value, quote)}
          onChoose={(optionId) => send({ optionId })}
          onStep={onStep}
        />
      )}
      {label && (
        // Not a form, which a sandboxed frame may not submit.
        <TypedValue
          label={label}
          value={typed}
          onChange={setTyped}
          onSubmit={() =>
            send({ value: (kind === "price" && readTypedNumber(typed, quote.locale)) || typed })
          }
        />
      )}
      <ErrorNotice error={error} />
    </fieldset>
  );
}

type TypedValueProps = {
  label: string;
  value: string;
  onChange: (value: string) => void;
  onSubmit: () => void;
};

function TypedValue({ label, value, onChange, onSubmit }: TypedValueProps) {
  const submit = () => value.trim() && onSubmit();
  return (
    <div className="flex gap-2">
      <input
        aria-label={label}
        placeholder={label}
        value={value}
        maxLength={2000}
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={(event) => event.key === "Enter" && submit()}
        className="control h-8 max-w-56"
      />
      <button
        type="button"
        onClick={submit}
        className="h-8 shrink-0 rounded-md border border-line-strong px-3 font-medium hover:bg-sunken"
      >
        Use this
      </button>
    </div>
  );
}

/** One at a time, so that the card stays short. */
export function CardQuestions({ quote, answer }: Props) {
  const { questions, questionCount } = quote;
  const [chosenId, setChosenId] = useState<string>();
  const place = Math.max(
    questions.findIndex(({ id }) => id === chosenId),
    0,
  );
  const question = questions[place];
  if (!question) return null;
  const step = (by: number) => setChosenId(questions.at((place + by) % questions.length)?.id);

  return (
    <section aria-label="Questions" className="px-4 py-3">
      <div className="flex items-baseline justify-between gap-3">
        <h2 className="min-w-0 font-medium wrap-anywhere">{question.about ?? HEADINGS[question.kind]}</h2>
        {questions.length > 1 && (
          <p className="text-xs whitespace-nowrap text-muted">
            {place + 1} of {questionCount}{" "}
            <button type="button" onClick={() => step(1)} className="ml-1 font-medium text-ink link">
              Next
            </button>
          </p>
        )}
      </div>
      <Question key={question.id} quote={quote} question={question} answer={answer} onStep={step} />
    </section>
  );
}
