"use client";

import { ButtonLink } from "@/components/ui/button";
import { FileDrop } from "@/components/ui/file-drop";
import { PageHeader } from "@/components/ui/page-header";
import { useMayManage } from "@/lib/queries/session";
import { ChooseFile } from "./choose-file";
import { CurrentCatalog } from "./current-catalog";
import { ImportReport } from "./import-report";
import { ImportReview } from "./import-review";
import { useChosenFile } from "./use-import";

export function CatalogScreen() {
  const { review, result, choose, forgetResult } = useChosenFile();
  const mayManage = useMayManage();

  if (!mayManage) {
    return (
      <>
        <PageHeader
          title="Catalog"
          description="The items in the simulated NetSuite. A manager can import others."
        />
        <CurrentCatalog />
      </>
    );
  }
  return (
    <FileDrop onFile={choose}>
      <PageHeader
        title="Catalog"
        description="The items in the simulated NetSuite. Import a price list to quote from your own."
        actions={<ButtonLink href="/setup">Set up your business</ButtonLink>}
      />
      {review ? (
        <ImportReview key={review.chosen.id} {...review} onFile={choose} />
      ) : (
        <div className="space-y-5">
          {result ? <ImportReport result={result} onFile={choose} /> : <ChooseFile onFile={choose} />}
          <CurrentCatalog onChanged={forgetResult} />
        </div>
      )}
    </FileDrop>
  );
}
