import { expect, test } from "vitest";
import { readPrices } from "@/lib/simulators/business/supplier-prices";
import { readCatalog } from "@/lib/simulators/catalog-import/read-catalog";

const csv = (text) => ({ name: "list.csv", bytes: Buffer.from(`${text}\n`) });
const { items } = await readCatalog(csv("sku,name,price,cost\n40117,Pump,90,30\n40118,Tank,80,20"), "EUR");
const findItems = async () => (code) => items.find(({ sku }) => sku === code);

async function pricesIn(text) {
  const { prices, problem } = await readPrices(csv(text), "EUR", findItems);
  return problem ?? prices.map(({ sku, price }) => `${sku} ${price}`);
}

test.each([
  ["Part No,Your SKU,Net Price", "E-1,40117,36.50"],
  ["SKU,Net kgs,Price", "40117,12.4,36.50"],
  ["SKU,Contract,Price", "40117,7731,36.50"],
  ["SKU,Trade Price,Net Price", "40117,60.00,36.50"],
  ["SKU,List Price,Nett ex VAT", "40117,60.00,36.50"],
  ["SKU,List Price,Dealer (EUR)", "40117,60.00,36.50"],
  ["SKU,List Price,Your price per 100", "40117,60.00,3650.00"],
  ["SKU,UOM,Net", "40117,ＢＸ／１０,365.00"],
  ["Artikelnummer;Listenpreis;Nettopreis", "40117;60,00;36,50"],
])("under %j, the price is the one that the distributor pays", async (headings, row) => {
  expect(await pricesIn(`${headings}\n${row}`)).toEqual(["40117 36.50"]);
});
