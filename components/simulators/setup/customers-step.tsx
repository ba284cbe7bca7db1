import { useQuery } from "@tanstack/react-query";
import { DialogButton } from "@/components/ui/dialog";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { FileButton, FileDrop } from "@/components/ui/file-drop";
import { Panel } from "@/components/ui/panel";
import { LoadingState } from "@/components/ui/states";
import { useFormat } from "@/components/ui/use-format";
import { customersQuery } from "@/lib/queries/customers";
import type { BusinessReply } from "@/lib/simulators/business/contract";
import { CUSTOMERS_TEMPLATE } from "@/lib/simulators/business/customers-template";
import { ChooseFile, type FileKind } from "../catalog/choose-file";
import { Imported } from "../catalog/import-report";
import { useChosenFile, useSimulatorChange } from "../catalog/use-import";
import { CustomerTable } from "./customer-table";
import { CustomersReview } from "./customers-review";
import { CUSTOMERS_PATH, removeImport } from "./requests";

const SHOWN = 6;

const CUSTOMERS: FileKind = {
  title: "Drop a customer list",
  needs: "each customer’s name",
  template: { name: "customers-template.csv", text: CUSTOMERS_TEMPLATE },
};

function FirstCustomers() {
  const query = useQuery(customersQuery);
  if (!query.data) return <LoadingState label="Loading the customers" rows={3} query={query} />;
  const customers = query.data.customers
    .slice(0, SHOWN)
    .map((customer) => ({ ...customer, otherAddresses: customer.addresses.slice(1) }));
  return <CustomerTable label="First customers" customers={customers} />;
}

export function CustomersStep({ imported }: { imported: BusinessReply["customers"] }) {
  const { count } = useFormat();
  const { review, result, choose } = useChosenFile();
  const remove = useSimulatorChange(() => removeImport(CUSTOMERS_PATH));
  const chooseFile = <ChooseFile kind={CUSTOMERS} onFile={choose} />;

  function content() {
    if (review)
      return (
        <CustomersReview
          key={review.chosen.id}
          {...review}
          mayAdd={imported !== null}
          chooseFile={chooseFile}
        />
      );
    if (!imported) return chooseFile;
    const actions = (
      <>
        <FileButton onFile={choose}>Import another file</FileButton>
        <DialogButton
          variant="ghost"
          renderDialog={(close) => (
            <ConfirmDialog
              title="Remove the imported customers?"
              description="The demo’s customers are listed again. Existing quotes keep theirs."
              confirmLabel="Remove"
              act={() => remove.mutateAsync()}
              onClose={close}
            />
          )}
        >
          Remove
        </DialogButton>
      </>
    );
    return (
      <>
        {result && <Imported result={result} noun="customer" />}
        <Panel title="Current customers" actions={actions}>
          <div className="border-b px-4 py-3">
            <p className="font-medium wrap-anywhere">{imported.fileName}</p>
            <p className="text-xs text-muted">
              {count(imported.count, "customer")}
              {imported.count > SHOWN && `. The first ${SHOWN} are below.`}
            </p>
          </div>
          <FirstCustomers />
        </Panel>
      </>
    );
  }
  return (
    <FileDrop onFile={choose} className="space-y-3">
      {content()}
    </FileDrop>
  );
}
