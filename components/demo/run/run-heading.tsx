import type { Ref } from "react";
import { Spinner } from "@/components/ui/spinner";

export type RunHeadingProps = { title: string; detail?: string; isBusy?: boolean; ref?: Ref<HTMLDivElement> };

/** It can take the focus from an answer that goes away. */
export function RunHeading({ title, detail, isBusy, ref }: RunHeadingProps) {
  return (
    <div ref={ref} role="status" tabIndex={-1} className="min-h-11 min-w-0 outline-none">
      <p className="flex items-center gap-2 text-base font-semibold tracking-tight">
        {title}
        {isBusy && <Spinner />}
      </p>
      <p className="line-clamp-4 text-pretty wrap-anywhere text-muted">{detail}</p>
    </div>
  );
}
