"use client";

import { Badge } from "@/components/ui/badge";
import { Panel } from "@/components/ui/panel";
import { Tabs } from "@/components/ui/tabs";
import { useUrlState } from "@/components/ui/use-url-state";
import { useHasStore } from "@/lib/queries/session";
import { Holds } from "./holds";
import { Estimates, SalesOrders, StoreQuotes, SupplierOrders } from "./records";
import { Stock } from "./stock";

const VIEWS = [
  { value: "stock", label: "Items and stock", system: "NetSuite", List: Stock },
  { value: "holds", label: "Holds", system: "NetSuite", List: Holds },
  { value: "estimates", label: "Estimates", system: "NetSuite", List: Estimates },
  { value: "sales-orders", label: "Sales Orders", system: "NetSuite", List: SalesOrders },
  { value: "store-quotes", label: "Store quotes", system: "BigCommerce", List: StoreQuotes },
  { value: "supplier-orders", label: "Supplier orders", system: "Suppliers", List: SupplierOrders },
] as const;

export function BackOfficeScreen() {
  const [address, update] = useUrlState();
  const hasStore = useHasStore();
  const views = VIEWS.filter((view) => hasStore || view.value !== "store-quotes");
  const { value, system, List } = views.find((view) => view.value === address.view) ?? VIEWS[0];
  return (
    <Tabs label="Records" tabs={views} value={value} onChange={(view) => update({ view, search: "" })}>
      <Panel title={system} actions={<Badge tone="warning">Simulated</Badge>}>
        <List />
      </Panel>
    </Tabs>
  );
}
