"use client";

import { Select as BaseSelect } from "@base-ui/react/select";
import { clsx } from "clsx";
import { Check, ChevronsUpDown } from "lucide-react";

type SelectProps<Value> = {
  options: readonly { value: Value; label: string }[];
  value: Value;
  onChange: (value: Value) => void;
  onOpen?: () => void;
  disabled?: boolean;
  className?: string;
  /** Needed only outside a Field. */
  "aria-label"?: string;
};

export function Select<Value extends string | number>({
  options,
  value,
  onChange,
  onOpen,
  disabled,
  className,
  ...labelling
}: SelectProps<Value>) {
  return (
    <BaseSelect.Root
      items={options}
      value={value}
      disabled={disabled}
      onValueChange={(chosen) => chosen !== null && onChange(chosen)}
      onOpenChange={(open) => open && onOpen?.()}
    >
      <BaseSelect.Trigger
        {...labelling}
        className={clsx("control flex h-8 items-center justify-between gap-2 text-left", className)}
      >
        <BaseSelect.Value className="truncate" />
        <ChevronsUpDown aria-hidden className="size-3.5 shrink-0 text-muted" />
      </BaseSelect.Trigger>
      <BaseSelect.Portal>
        <BaseSelect.Positioner alignItemWithTrigger={false} align="start" sideOffset={4}>
          <BaseSelect.Popup className="popup max-w-(--available-width) min-w-(--anchor-width)">
            <BaseSelect.List className="max-h-[min(20rem,var(--available-height))] overflow-y-auto p-1">
              {options.map((option) => (
                <BaseSelect.Item
                  key={option.value}
                  value={option.value}
                  className="popup-item justify-between"
                >
                  <BaseSelect.ItemText>{option.label}</BaseSelect.ItemText>
                  <BaseSelect.ItemIndicator>
                    <Check aria-hidden className="size-3.5" />
                  </BaseSelect.ItemIndicator>
                </BaseSelect.Item>
              ))}
            </BaseSelect.List>
          </BaseSelect.Popup>
        </BaseSelect.Positioner>
      </BaseSelect.Portal>
    </BaseSelect.Root>
  );
}
