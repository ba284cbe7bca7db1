import { FileButton, FileDrop } from "@/components/ui/file-drop";
import { ChooseFile } from "../catalog/choose-file";
import { CurrentCatalog } from "../catalog/current-catalog";
import { Imported } from "../catalog/import-report";
import { ImportReview } from "../catalog/import-review";
import { useChosenFile } from "../catalog/use-import";

export function CatalogStep({ isImported }: { isImported: boolean }) {
  const { review, result, choose, forgetResult } = useChosenFile();

  function content() {
    if (review) return <ImportReview key={review.chosen.id} {...review} onFile={choose} />;
    if (!isImported) return <ChooseFile onFile={choose} />;
    return (
      <>
        {result && <Imported result={result} noun="item" />}
        <CurrentCatalog
          onChanged={forgetResult}
          actions={<FileButton onFile={choose}>Import another file</FileButton>}
        />
      </>
    );
  }
  return (
    <FileDrop onFile={choose} className="space-y-3">
      {content()}
    </FileDrop>
  );
}
