import { useState } from "react";
import { readTypedNumber, writeTypedNumber } from "@/components/quote/editing/typed-number";
import { TextField } from "@/components/ui/field";
import { Panel } from "@/components/ui/panel";
import { useFormat } from "@/components/ui/use-format";
import { type Insights, Workload } from "@/lib/contracts/insights";
import { assumptionsOf, project, projectionHeadline } from "@/lib/domain/projection";
import { Bars } from "./charts";

const LABELS: Record<keyof Workload, string> = {
  quotesPerMonth: "Quotes a month",
  linesPerQuote: "Lines per quote",
  minutesPerLine: "Minutes per line today",
  reviewMinutes: "Minutes per review",
};

export type ProjectionProps = {
  insights: Insights;
  workload: Workload;
  /** Called at each keystroke that leaves a valid number. */
  onWorkloadChange: (workload: Workload) => void;
};

function WorkloadField({ name, workload, onWorkloadChange }: ProjectionProps & { name: keyof Workload }) {
  const { locale } = useFormat();
  const [typed, setTyped] = useState<{ text: string; error?: string }>();

  function type(text: string) {
    const number = readTypedNumber(text, locale);
    if (number === null) return setTyped({ text, error: text.trim() ? "Enter a number." : undefined });
    const { data, error } = Workload.shape[name].safeParse(number);
    setTyped({ text, error: error?.issues[0]?.message });
    if (data !== undefined) onWorkloadChange({ ...workload, [name]: data });
  }

  return (
    <TextField
      label={LABELS[name]}
      inputMode="decimal"
      value={typed?.text ?? writeTypedNumber(workload[name], locale)}
      error={typed?.error}
      onChange={(event) => type(event.target.value)}
      // A field that is left blank shows the number that the figure still rests on.
      onBlur={() => !typed?.error && setTyped(undefined)}
    />
  );
}

export function ProjectionPanel(props: ProjectionProps) {
  const { insights, workload } = props;
  const { locale, quantity } = useFormat();
  const projection = project(insights, workload);
  const headline = projection && projectionHeadline(projection, locale);
  const hours = (name: string, size: number) => ({ name, size, figure: `${quantity(size)} h` });

  return (
    <Panel title="What it would mean for you">
      <div className="grid grid-cols-2 gap-3 p-4">
        <p className="col-span-full text-xs text-muted">These start as examples. Type in your own.</p>
        {Workload.keyof().options.map((name) => (
          <WorkloadField key={name} name={name} {...props} />
        ))}
      </div>
      {projection && headline ? (
        <div className="space-y-4 border-t p-4">
          <p role="status" aria-label="Estimate" className="text-xs text-muted">
            <strong className="block text-[1.75rem]/9 font-semibold tracking-tight text-ink tabular-nums">
              {headline.value}
            </strong>{" "}
            {headline.caption}
          </p>
          <Bars
            label="Hours of quoting a month"
            bars={[
              hours("Today", projection.hoursToday),
              {
                ...hours("With this desk", projection.hoursWithDesk),
                tone: projection.hoursSaved < 0 ? "bad" : "good",
              },
            ]}
          />
          <div className="text-xs">
            <h3 className="font-medium">Assumptions</h3>
            <ul className="mt-1.5 list-disc space-y-1.5 pl-4 text-muted">
              {assumptionsOf(insights, workload, locale).map((assumption) => (
                <li key={assumption}>{assumption}</li>
              ))}
            </ul>
          </div>
        </div>
      ) : (
        <p className="border-t p-4 text-muted">The estimate needs at least one quoted line to go by.</p>
      )}
    </Panel>
  );
}
