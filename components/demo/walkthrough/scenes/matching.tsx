import { useMutation } from "@tanstack/react-query";
import { OptionList } from "@/components/quote/questions/option-list";
import { subjectOf } from "@/components/quote/questions/subject";
import { Badge } from "@/components/ui/badge";
import { ErrorNotice } from "@/components/ui/notice";
import { Skeleton } from "@/components/ui/states";
import { numeric, Table, TableHead } from "@/components/ui/table";
import { useFormat } from "@/components/ui/use-format";
import type { Question, Quote } from "@/lib/contracts/quote";
import type { QuoteLine } from "@/lib/contracts/quote-line";
import { answerMutation } from "@/lib/queries/quote-commands";
import { askedLines, type Story } from "../story";

function Item({ line: { progress, name }, wasAsked }: { line: QuoteLine; wasAsked: boolean }) {
  if (progress === "matching") return <Skeleton className="h-3 w-40" />;
  if (progress === "no_bid") return <Badge>No bid</Badge>;
  return (
    <span className="flex flex-wrap items-center gap-x-2 font-medium">
      {name}
      {progress === "question" ? (
        <Badge tone="accent">Unclear</Badge>
      ) : (
        wasAsked && <Badge>The rep’s answer</Badge>
      )}
    </span>
  );
}

function Asking({ question, quote }: { question: Question; quote: Quote }) {
  const { mutate, error } = useMutation(answerMutation(quote.id));
  const { money } = useFormat(quote.currency);
  return (
    <div className="animate-arrive space-y-2 border-t p-4">
      <h2 className="text-base font-medium">
        {subjectOf(question, quote).label}. {question.prompt}
      </h2>
      <OptionList
        options={question.options}
        showsSku={question.kind === "item"}
        money={money}
        onChoose={(optionId) => mutate({ questionId: question.id, optionId })}
        onStep={() => undefined}
      />
      <ErrorNotice error={error} />
    </div>
  );
}

export function MatchingScene({ story: { quote, format } }: { story: Story }) {
  const asked = askedLines(quote);
  const question = quote.questions.find(({ lineId }) => lineId);
  return (
    <>
      <Table label="Lines">
        <TableHead columns={["They wrote", "In the catalog", numeric("Quantity", "@max-xl:hidden")]} />
        <tbody className="align-baseline">
          {quote.lines.map((line) => (
            <tr key={line.id} className={line.progress === "question" ? "bg-accent-soft" : undefined}>
              <td className="py-2 wrap-anywhere">
                {line.customerLine === null && <span className="mr-2 text-muted">{line.number}.</span>}
                {line.source}
              </td>
              <td className="py-2 wrap-anywhere">
                <Item line={line} wasAsked={asked.includes(line)} />
              </td>
              <td className="py-2 numeric @max-xl:hidden">
                {line.quantity !== null && `${format.quantity(line.quantity)} ${line.unit}`}
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      {question && <Asking key={question.id} question={question} quote={quote} />}
    </>
  );
}
