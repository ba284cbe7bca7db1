import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { ErrorNotice } from "@/components/ui/notice";

type SaveBarProps = {
  label: string;
  isChanged: boolean;
  save: { isPending: boolean; isSuccess: boolean; error: Error | null };
  children: ReactNode;
};

/** The foot of a form of names. `children` add to the list. */
export function SaveBar({ label, isChanged, save, children }: SaveBarProps) {
  return (
    <div className="flex flex-wrap items-center gap-2 border-t px-4 py-3 sm:px-6">
      <ErrorNotice error={save.error} className="w-full" />
      {children}
      <div className="ml-auto flex items-center gap-3">
        <p role="status" className="text-muted">
          {isChanged ? "Unsaved changes" : save.isSuccess && <span className="text-positive">Saved</span>}
        </p>
        <Button type="submit" variant="primary" busy={save.isPending}>
          {label}
        </Button>
      </div>
    </div>
  );
}
