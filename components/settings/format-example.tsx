import { useNow } from "@/components/ui/clock";
import type { Settings } from "@/lib/contracts/workspace";
import { dateIn } from "@/lib/domain/calendar";
import { formatDate, formatMoney, formatQuantity } from "@/lib/domain/format";

export function FormatExample(settings: Pick<Settings, "currency" | "locale" | "timeZone">) {
  const { locale, timeZone } = settings;
  const now = new Date(useNow());
  const examples = {
    Amount: formatMoney("12345.60", settings),
    Quantity: formatQuantity(2500.5, settings),
    Today: formatDate(dateIn(timeZone, now), settings),
    "Time now": now.toLocaleTimeString(locale, { timeStyle: "short", timeZone }),
  };
  return (
    <div role="group" aria-label="Example" className="col-span-full rounded-md bg-sunken px-4 py-3">
      <dl className="grid grid-cols-2 gap-x-4 gap-y-2 lg:grid-cols-4">
        {Object.entries(examples).map(([name, example]) => (
          <div key={name}>
            <dt className="text-xs text-muted">{name}</dt>
            <dd className="font-medium tabular-nums">{example}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
