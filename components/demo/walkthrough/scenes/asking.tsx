import { useMutation } from "@tanstack/react-query";
import { ItemSearch } from "@/components/quote/editing/item-search";
import { OptionList } from "@/components/quote/questions/option-list";
import { subjectOf } from "@/components/quote/questions/subject";
import { TypedAnswer } from "@/components/quote/questions/typed-answer";
import { ErrorNotice } from "@/components/ui/notice";
import type { Question } from "@/lib/contracts/quote";
import type { Rehearsed } from "@/lib/demo/walkthrough/contract";
import type { Story } from "@/lib/demo/walkthrough/facts";
import { answersTo } from "@/lib/demo/walkthrough/rehearsal";
import { answerMutation } from "@/lib/queries/quote-commands";

type AskingProps = { question: Question; story: Story; rehearsed: Rehearsed };

/** A question that the presenter may answer as a rep would. */
export function Asking({ question, story: { quote, format }, rehearsed }: AskingProps) {
  const { mutate, isPending, error } = useMutation(answerMutation(quote.id));
  const { id: questionId, kind, prompt, options } = question;
  const { line, label, heading } = subjectOf(question, quote);
  const [unlessChosen] = answersTo(question, quote, rehearsed);
  const type = (value: string) => !isPending && mutate({ questionId, value });

  return (
    <div
      role="group"
      aria-label={label ?? heading}
      className="animate-arrive space-y-2 border-t p-4 first:border-t-0"
    >
      <h2 className="text-base font-medium wrap-anywhere whitespace-pre-line">
        {label ?? heading}. {prompt}
      </h2>
      {(kind === "quantity" || kind === "price") && (
        <TypedAnswer kind={kind} unit={line?.unit} busy={isPending} onSubmit={type} />
      )}
      <OptionList
        options={options}
        showsSku={kind === "item"}
        money={format.money}
        onChoose={(optionId) => mutate({ questionId, optionId })}
        onStep={() => undefined}
      />
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        {kind === "item" && (
          <ItemSearch aria-label="Search the catalog" value={null} onChange={({ sku }) => type(sku)} />
        )}
        <p className="text-xs wrap-anywhere text-muted">Left open, the answer is “{unlessChosen?.label}”.</p>
      </div>
      <ErrorNotice error={error} />
    </div>
  );
}
