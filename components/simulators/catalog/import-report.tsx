import { useMutation, useQuery } from "@tanstack/react-query";
import { CircleCheck } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { FileButton } from "@/components/ui/file-drop";
import { ErrorNotice } from "@/components/ui/notice";
import { useFormat } from "@/components/ui/use-format";
import { CreatedReply } from "@/lib/contracts/commands";
import { deskRequest } from "@/lib/queries/session";
import type { ImportResult } from "@/lib/simulators/catalog-import/contract";
import { ImportNotes } from "./import-notes";
import { catalogQuery, sampleLines } from "./requests";
import { SkippedRows } from "./skipped-rows";

/** It takes the place of a long preview, whose end the window may be at. */
function reveal(report: HTMLElement | null): void {
  report?.scrollIntoView({ block: "nearest" });
}

type ImportedProps = { result: ImportResult; noun: string; children?: ReactNode };

export function Imported({ result, noun, children }: ImportedProps) {
  const { count } = useFormat();
  return (
    <>
      <div ref={reveal} className="scroll-mt-20 space-y-3 rounded-lg border bg-surface p-4">
        <p role="status" className="flex items-center gap-2 text-base font-semibold">
          <CircleCheck aria-hidden className="size-5 text-positive" />
          {count(result.imported, noun)} imported
        </p>
        <ImportNotes notes={result.notes} />
        {children}
      </div>
      <SkippedRows rows={result.skipped} count={result.skipped.length} />
    </>
  );
}

export function ImportReport({ result, onFile }: { result: ImportResult; onFile: (file: File) => void }) {
  const router = useRouter();
  const { data: catalog } = useQuery(catalogQuery);
  const lines = sampleLines(catalog?.sample ?? []).map(({ sku, quantity }) => `${sku}, qty: ${quantity}`);
  const trial = useMutation({
    mutationFn: () =>
      deskRequest("/api/quotes", CreatedReply, { method: "POST", body: { text: lines.join("\n") } }),
    onSuccess: ({ id }) => router.push(`/quotes/${id}`),
  });

  return (
    <Imported result={result} noun="item">
      <ErrorNotice error={trial.error} />
      <div className="flex flex-wrap gap-2">
        <Button variant="accent" busy={trial.isPending || trial.isSuccess} onClick={() => trial.mutate()}>
          Quote a few of them
        </Button>
        <ButtonLink href="/quotes/new">Paste a request</ButtonLink>
        <FileButton onFile={onFile}>Import another file</FileButton>
      </div>
    </Imported>
  );
}
