import { CatalogScreen } from "@/components/demo/catalog/catalog-screen";

export const metadata = { title: "Catalog" };

export default function CatalogPage() {
  return <CatalogScreen />;
}
