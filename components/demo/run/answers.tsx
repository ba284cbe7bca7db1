import { useMutation } from "@tanstack/react-query";
import { TypedAnswer } from "@/components/quote/questions/typed-answer";
import { useQuote } from "@/components/quote/quote-context";
import { Button } from "@/components/ui/button";
import { ErrorNotice } from "@/components/ui/notice";
import type { AnswerBody } from "@/lib/contracts/commands";
import type { Question } from "@/lib/contracts/quote";
import { answerMutation } from "@/lib/queries/quote-commands";

const OPTIONS_SHOWN = 4;

type AnswersProps = { question: Question; className?: string; onAnswer?: () => void };

/** The likeliest answers, and the last, which is the way out. The quote's own screen has the rest. */
export function Answers({ question, className = "flex flex-wrap gap-2", onAnswer }: AnswersProps) {
  const { id, lines } = useQuote();
  const { mutate, isPending, error } = useMutation(answerMutation(id));
  const { id: questionId, kind, lineId, options } = question;
  const shown = options.filter((_, index) => index < OPTIONS_SHOWN - 1 || index === options.length - 1);

  function answer(body: Omit<AnswerBody, "questionId">) {
    if (isPending) return;
    if (body.optionId) onAnswer?.();
    mutate({ questionId, ...body });
  }

  return (
    <div aria-busy={isPending} className={className}>
      {(kind === "quantity" || kind === "price") && (
        <TypedAnswer
          kind={kind}
          unit={lines.find((line) => line.id === lineId)?.unit}
          busy={isPending}
          onSubmit={(value) => answer({ value })}
        />
      )}
      {shown.map((option, index) => (
        <Button
          key={option.id}
          variant={index === 0 && shown.length > 1 ? "accent" : "secondary"}
          className="h-auto! min-h-10 max-w-full justify-start py-1.5 text-left whitespace-normal!"
          // The second half of a double click must not answer the next question.
          onClick={(event) => event.detail < 2 && answer({ optionId: option.id })}
        >
          {option.label}
        </Button>
      ))}
      <ErrorNotice error={error} className="w-full" />
    </div>
  );
}
