import { useState } from "react";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Skeleton } from "@/components/ui/states";
import { numeric, Table, TableHead } from "@/components/ui/table";
import type { QuoteLine } from "@/lib/contracts/quote-line";
import { questionsToAnswer } from "@/lib/demo/walkthrough/cues";
import { askedLines, linesAndOptions, wordsOf } from "@/lib/demo/walkthrough/facts";
import { Asking } from "./asking";
import type { SceneProps } from "./props";

function Item({ line: { progress, name, readBy }, wasAsked }: { line: QuoteLine; wasAsked: boolean }) {
  if (progress === "matching") return <Skeleton className="h-3 w-40" />;
  if (progress === "no_bid") return <Badge>Not quoted</Badge>;
  return (
    <>
      {name}
      {progress === "question" ? (
        <Badge tone="accent">Unclear</Badge>
      ) : (
        wasAsked && <Badge>The rep’s answer</Badge>
      )}
      {readBy === "model" && <Badge>Read by the model</Badge>}
    </>
  );
}

export function MatchingScene({ story, walkthrough: { rehearsed } }: SceneProps) {
  const { quote, format } = story;
  const [chosenLineId, choose] = useState<string>();
  const asked = askedLines(quote);
  const open = questionsToAnswer(quote).filter(({ lineId, kind }) => lineId ?? kind === "reading");
  const question = open.find(({ lineId }) => lineId === chosenLineId) ?? open[0];
  const { skipped } = quote.request;
  return (
    <>
      <Table label="Lines">
        <TableHead
          columns={[["Line", "w-px"], "They wrote", "In the catalog", numeric("Quantity", "@max-xl:hidden")]}
        />
        <tbody className="align-baseline">
          {linesAndOptions(quote).map((line) => (
            <tr key={line.id} className={line.progress === "question" ? "bg-accent-soft" : undefined}>
              <td className="py-2 text-muted tabular-nums">{line.number}</td>
              <td className="py-2 wrap-anywhere">{line.optionFor ? <Badge>Option</Badge> : wordsOf(line)}</td>
              <td className="py-2 wrap-anywhere">
                <div className="flex flex-wrap items-center gap-x-2 gap-y-1 font-medium">
                  <Item line={line} wasAsked={asked.includes(line)} />
                  {line.progress === "question" && question?.lineId !== line.id && (
                    <Button
                      size="small"
                      aria-label={`Answer line ${line.number}`}
                      onClick={() => choose(line.id)}
                    >
                      Answer
                    </Button>
                  )}
                </div>
              </td>
              <td className="py-2 numeric @max-xl:hidden">
                {line.quantity !== null && `${format.quantity(line.quantity)} ${line.unit}`}
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      {question && <Asking key={question.id} {...{ question, story, rehearsed }} />}
      {skipped.length > 0 && (
        <details className="border-t px-4 py-2.5 text-muted">
          <summary className="cursor-pointer text-xs">
            Not taken as lines: {format.count(skipped.length, "part")} of the message
          </summary>
          <ul className="mt-2 space-y-1 wrap-anywhere">
            {skipped.map(({ line, reason }, index) => (
              <li key={index}>
                <span className="text-ink">“{line.source}”</span> <span className="text-xs">{reason}</span>
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
