import { fileForm, openDesk } from "./desk";

export type InventedBusiness = {
  /** For PATCH /api/workspace: the company's name, address, currency, locale and time zone. */
  settings?: object;
  warehouses?: string[];
  /** The contents of a CSV file. */
  catalog?: string;
  customers?: string;
  /** One without `prices` sells what the catalog's vendor column gives it, or else most of the catalog. */
  suppliers?: { name: string; vendor?: string | null; prices?: string }[];
};

export const PLUMBING = {
  settings: {
    companyName: "Tamarack Plumbing Wholesale",
    companyAddress: "48 Millrace Crescent\nHamilton, ON L8E 2X9\nsales@tamarack.example",
    currency: "CAD",
    locale: "en-CA",
    timeZone: "America/Toronto",
  },
  warehouses: ["Hamilton", "Sudbury"],
  catalog: `Item No.,Description,Brand,Mfr Part #,UOM,Cost,Price,Hamilton qty,Sudbury qty,Preferred Vendor
WH-50G,"Gas water heater, 50 gal, power vent",Borealis,BG-50PV,ea,812.00,1249.00,2,1,Laurentide Heating Ltd.
WH-40E,"Electric water heater, 40 gal",Borealis,BE-40,ea,398.00,619.00,6,0,Laurentide Heating Ltd.
XT-2,"Thermal expansion tank, 2 gal",Borealis,BX-2,ea,31.50,54.90,40,12,Laurentide Heating Ltd.
PEX-12-R,"PEX-B pipe 1/2"" red, 100 ft coil",Flexline,FL-1200R,ea,28.40,46.50,60,20,Kawartha Pipe & Valve
PEX-34-B,"PEX-B pipe 3/4"" blue, 100 ft coil",Flexline,FL-3400B,ea,49.80,79.90,10,0,Kawartha Pipe & Valve
BV-34-PX,"Ball valve 3/4"" PEX, lead-free brass",Rideau,RV-34P,ea,8.15,14.25,300,80,Kawartha Pipe & Valve
BV-12-PX,"Ball valve 1/2"" PEX, lead-free brass",Rideau,RV-12P,ea,5.90,10.40,400,0,Kawartha Pipe & Valve
SP-13,"Sump pump 1/3 hp, cast iron",Muskeg,MP-33,ea,118.00,189.00,4,0,
PRV-34,"Pressure reducing valve 3/4""",Rideau,RV-PR34,ea,52.00,88.00,25,5,Kawartha Pipe & Valve
`,
  customers: `Customer No.,Customer,Contact,Email,Price Level,Discount,Terms,Ship To Name,Address,City,Province,Postal Code,Customer Part #,Our SKU,Credit Limit,Credit Hold
4410,Bellwether Mechanical,Renée Gagnon,renee@bellwether.example,Gold,10%,Net 30,Shop,12 Foundling Street,Guelph,ON,N1H 3A4,BM-7001,XT-2,"90,000",No
4410,Bellwether Mechanical,,,,,,Maple Court site,300 Maple Court,Barrie,ON,L4M 1B2,BM-7002,BV-34-PX,,
4411,Northgate Property Services,Sunil Rao,sunil@northgate.example,Silver,5%,Net 45,,77 Lakeshore Road,North Bay,ON,P1A 2B3,,,"40,000",No
4412,Dufresne Plumbing,Luc Dufresne,luc@dufresne.example,,,COD,,9 Rue du Moulin,Hearst,ON,P0L 1N0,,,"5,000",Yes
`,
  suppliers: [
    { name: "Laurentide Heating" },
    { name: "Kawartha Pipe & Valve" },
    {
      name: "Écluse Distribution",
      prices: `Part No.,Mfr No.,Description,List Price,Net Price
E-100,BG-50PV,Water heater 50 gal PV,1400.00,935.00
E-101,MP-33,Sump pump,210.00,139.00
E-102,FL-3400B,PEX 3/4 blue,90.00,58.00
E-103,ZZ-999,Boiler,4100.00,3050.00
`,
    },
  ],
} satisfies InventedBusiness;

/** What no page or file of a workspace that is set up may have. */
export const DEMO_NAMES =
  /harlow|foundry road|columbus|\breno\b|\bOH \d{5}|brennick|calloway|\btarn\b|alderbrook|bexmoor|cindervale|dunmarrow|elkhollow|farrowgate|glenharrow|hollisfen|ironwick|juniper flats|kestrel ridge|larkmoor|whitlock|New[_ ]York|\bUSD\b|US\$/i;

/** Does over REST what the page at /setup does. `api` is a desk. */
export async function setUpBusiness(
  api,
  { settings = {}, warehouses, catalog, customers, suppliers = [] }: InventedBusiness,
) {
  await api.patch("/api/workspace", settings);
  await api.patch("/api/business", { warehouses });
  if (catalog) await api.post("/api/catalog", fileForm("catalog.csv", catalog));
  if (customers) await api.post("/api/business/customers", fileForm("customers.csv", customers));
  const named = await api.patch("/api/business", {
    suppliers: suppliers.map(({ name, vendor }) => ({ name, vendor })),
  });
  for (const [index, { prices }] of suppliers.entries()) {
    if (prices)
      await api.post(
        `/api/business/suppliers/${named.suppliers[index].slug}/prices`,
        fileForm("prices.csv", prices),
      );
  }
}

/** A new workspace with a business of its own. GET /api/customers has its customers' ids. */
export async function openBusiness(business: InventedBusiness = PLUMBING, options = {}) {
  const desk = await openDesk(options);
  await setUpBusiness(desk, business);
  return desk;
}
