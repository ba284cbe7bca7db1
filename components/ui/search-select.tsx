import { Combobox } from "@base-ui/react/combobox";
import { Check, ChevronsUpDown } from "lucide-react";

type Option = { value: string; label: string };
type SearchSelectProps = { options: readonly Option[]; value: string; onChange: (value: string) => void };

/** Enough for every time zone. */
const MAX_SHOWN = 500;

/** A Select for long lists: typing narrows it. A value that is not in the list shows as it is. */
export function SearchSelect({ options, value, onChange }: SearchSelectProps) {
  const labels = new Map(options.map((option) => [option.value, option.label]));
  const labelOf = (wanted: string) => labels.get(wanted) ?? wanted;
  return (
    <Combobox.Root<string>
      items={options.map((option) => option.value)}
      itemToStringLabel={labelOf}
      limit={MAX_SHOWN}
      autoHighlight
      value={value}
      onValueChange={(chosen) => chosen !== null && onChange(chosen)}
      // Escape on a closed list would blank the text, though the value stands.
      onInputValueChange={(_, change) => change.reason === "escape-key" && change.cancel()}
    >
      <div className="relative">
        <Combobox.Input className="control h-8 truncate pr-8" onFocus={({ target }) => target.select()} />
        <ChevronsUpDown
          aria-hidden
          className="pointer-events-none absolute top-2.25 right-2.5 size-3.5 text-muted"
        />
      </div>
      <Combobox.Portal>
        <Combobox.Positioner align="start" sideOffset={4}>
          <Combobox.Popup className="popup max-w-(--available-width) min-w-(--anchor-width)">
            <Combobox.Empty className="px-3 text-muted not-empty:py-2">Nothing has that name.</Combobox.Empty>
            <Combobox.List className="max-h-[min(20rem,var(--available-height))] overflow-y-auto not-empty:p-1">
              {(item: string) => (
                <Combobox.Item key={item} value={item} className="popup-item justify-between">
                  {labelOf(item)}
                  <Combobox.ItemIndicator>
                    <Check aria-hidden className="size-3.5" />
                  </Combobox.ItemIndicator>
                </Combobox.Item>
              )}
            </Combobox.List>
          </Combobox.Popup>
        </Combobox.Positioner>
      </Combobox.Portal>
    </Combobox.Root>
  );
}
