import { useMutation } from "@tanstack/react-query";
import { Button } from "@/components/ui/button";
import { ErrorNotice } from "@/components/ui/notice";
import type { Question } from "@/lib/contracts/quote";
import { answerMutation } from "@/lib/queries/quote-commands";
import { useOpenEditor } from "../editing/editors";
import { ItemSearch } from "../editing/item-search";
import { ChangeRequests } from "../instructions/change-requests";
import { useQuote, useQuoteFormat } from "../quote-context";
import { QUESTION_ID } from "./focus";
import { OptionList } from "./option-list";
import { subjectOf } from "./subject";
import { TypedAnswer } from "./typed-answer";
import { WithLinks } from "./with-links";
import { WrittenAnswer } from "./written-answer";

type OpenQuestionProps = {
  question: Question;
  onChoose: (optionId: string) => void;
  onType: () => void;
  onStep: (by: number) => void;
  onShowRequest: () => void;
};

export function OpenQuestion({ question, onChoose, onType, onStep, onShowRequest }: OpenQuestionProps) {
  const quote = useQuote();
  const { money } = useQuoteFormat();
  const openEditor = useOpenEditor();
  const { mutate, isPending, error } = useMutation(answerMutation(quote.id));
  const { id, kind, prompt, requests, options, takesText } = question;
  const { line, label, heading } = subjectOf(question, quote);

  // A value may be refused, so the question stays open, with its typing, until the server has taken it.
  function answer(value: string) {
    if (isPending) return;
    onType();
    mutate({ questionId: id, value });
  }

  return (
    <div id={QUESTION_ID} role="group" aria-label={heading} aria-busy={isPending} className="space-y-3 p-4">
      <div className="wrap-anywhere">
        <h3 className="line-clamp-3 text-base font-medium">{heading}</h3>
        {kind === "reading" && (
          <ul className="mt-1.5 list-disc space-y-1 pl-4 text-muted">
            {prompt.split("\n").map((doubt) => (
              <li key={doubt}>{doubt}</li>
            ))}
          </ul>
        )}
        {!requests && kind !== "reading" && (
          <p className="mt-0.5 whitespace-pre-line text-muted">
            {label && `${label}. `}
            {kind === "agent" ? <WithLinks text={prompt} /> : prompt}
          </p>
        )}
      </div>
      {requests && <ChangeRequests requests={requests} />}
      {(kind === "quantity" || kind === "price") && (
        <TypedAnswer kind={kind} unit={line?.unit} busy={isPending} onSubmit={answer} />
      )}
      {kind === "reading" && <Button onClick={onShowRequest}>Compare with the request</Button>}
      {options.length > 0 && (
        <OptionList
          options={options}
          showsSku={kind === "item"}
          money={money}
          onChoose={onChoose}
          onStep={onStep}
        />
      )}
      {takesText && <WrittenAnswer isOnlyWay={options.length === 0} busy={isPending} onSubmit={answer} />}
      {kind === "item" && (
        <div className="flex flex-wrap items-center gap-2">
          <ItemSearch
            aria-label="Search the catalog for another item"
            value={null}
            onChange={({ sku }) => answer(sku)}
          />
          {openEditor && (
            <Button onClick={() => openEditor({ kind: "non_stock", line })}>Quote as non-stock</Button>
          )}
          <p className="ml-2 text-xs text-muted max-md:hidden">
            ↑ ↓ move · a number or Enter picks · ← → skip · / searches
          </p>
        </div>
      )}
      <ErrorNotice error={error} />
    </div>
  );
}
