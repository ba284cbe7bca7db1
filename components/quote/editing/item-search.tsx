import { Combobox } from "@base-ui/react/combobox";
import { useQuery } from "@tanstack/react-query";
import { Search } from "lucide-react";
import { useState } from "react";
import { itemSearchQuery } from "@/lib/queries/items";
import { useQuote } from "../quote-context";

export type ChosenItem = { sku: string; name: string; unit: string };

type ItemSearchProps = {
  value: ChosenItem | null;
  onChange: (item: ChosenItem) => void;
  /** Needed only outside a Field. */
  "aria-label"?: string;
};

export function ItemSearch({ value, onChange, ...labelling }: ItemSearchProps) {
  const [search, setSearch] = useState("");
  // Results of an earlier search are never shown, or a quick Enter would pick the wrong part.
  const {
    data: items = [],
    isFetching,
    error,
  } = useQuery({ ...itemSearchQuery(useQuote().id, search), enabled: search !== "" });
  const whyEmpty = () => {
    if (search === "") return "Type a SKU, a maker’s number or a few words.";
    return isFetching ? "Searching…" : (error?.message ?? "No item matches that.");
  };

  return (
    <Combobox.Root<ChosenItem>
      items={items}
      filter={null}
      autoHighlight
      openOnInputClick={false}
      value={value}
      onValueChange={(item) => item && onChange(item)}
      onInputValueChange={(text, { reason }) => setSearch(reason === "input-change" ? text.trim() : "")}
      itemToStringLabel={({ name }) => name}
      isItemEqualToValue={(a, b) => a.sku === b.sku}
    >
      <div className="relative min-w-44 grow">
        <Search aria-hidden className="pointer-events-none absolute top-2 left-2.5 size-4 text-muted" />
        <Combobox.Input
          {...labelling}
          maxLength={200}
          placeholder="Search the catalog"
          onFocus={(event) => event.target.select()}
          className="control h-8 pl-8"
        />
      </div>
      <Combobox.Portal>
        <Combobox.Positioner align="start" sideOffset={4}>
          <Combobox.Popup className="popup w-(--anchor-width) min-w-72">
            <Combobox.Empty className="p-3 text-muted empty:p-0">{whyEmpty()}</Combobox.Empty>
            <Combobox.List
              aria-label="Items"
              className="max-h-[min(20rem,var(--available-height))] overflow-y-auto p-1 empty:p-0"
            >
              {(item: ChosenItem) => (
                <Combobox.Item
                  key={item.sku}
                  value={item}
                  className="popup-item flex-wrap justify-between gap-y-0 wrap-anywhere"
                >
                  {item.name} <span className="font-mono text-xs text-muted">{item.sku}</span>
                </Combobox.Item>
              )}
            </Combobox.List>
          </Combobox.Popup>
        </Combobox.Positioner>
      </Combobox.Portal>
    </Combobox.Root>
  );
}
