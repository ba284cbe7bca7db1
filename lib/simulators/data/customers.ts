import type { Credit, CustomerDetails } from "@/lib/contracts/customer";
import { BASE_LEVEL } from "./price-levels";

/** A customer as the simulated NetSuite keeps it. */
export type Account = CustomerDetails & {
  id: string;
  credit: Credit;
  /** Those beside `shipTo`. */
  addresses?: string[];
  /** What its level takes off, where that is not the built-in level of the name. */
  percentOff?: number;
  /** The price level that replaces the customer's own, by pricing group. */
  groupLevels?: Map<string, string>;
  /** Contract prices per base unit, by SKU. */
  itemPrices?: Map<string, string>;
  /** SKUs, by the customer's own part number. */
  partNumbers?: Map<string, string>;
};

const mapOf = (entries: Record<string, string>) => new Map(Object.entries(entries));

const credit = (limit: string, balance: string, hold: Credit["hold"] = "auto"): Credit => ({
  hold,
  limit,
  balance,
  unbilledOrders: "0.00",
});

export const DEMO_CUSTOMERS: Account[] = [
  {
    id: "C-1001",
    name: "Alderbrook Packaging",
    contact: "Dana Whitlock",
    email: "dana.whitlock@alderbrook.example",
    shipTo: "880 Carton Way, Dock 4\nDayton, OH 45404",
    priceLevel: "Plant",
    terms: "Net 30",
    credit: credit("150000.00", "31480.20"),
    groupLevels: mapOf({ Bearings: "Key account" }),
    itemPrices: mapOf({ "BRG-6205-2RS": "7.90", "MB-UCP205-16": "17.60", "BV-1-316": "34.25" }),
    partNumbers: mapOf({ "AP-40112": "BRG-6205-2RS", "AP-40377": "VB-B62", "AP-51020": "GRS-EP2-14" }),
  },
  {
    id: "C-1002",
    name: "Bexmoor Mechanical",
    contact: "Luis Ferrante",
    email: "luis@bexmoor.example",
    shipTo: "27 Boiler Lane\nToledo, OH 43605",
    priceLevel: "Contractor",
    terms: "Net 30",
    credit: credit("80000.00", "12904.75"),
    groupLevels: mapOf({ "Pipe and valves": "OEM" }),
    partNumbers: mapOf({ "BX-7701": "BV-34-BR", "BX-7702": "E90-34-BI" }),
  },
  {
    id: "C-1003",
    name: "Cindervale Conveyor",
    contact: "Priya Raman",
    email: "p.raman@cindervale.example",
    shipTo: "1500 Roller Drive\nFort Wayne, IN 46803",
    priceLevel: "OEM",
    terms: "Net 45",
    credit: credit("250000.00", "68215.00"),
    groupLevels: mapOf({ Fasteners: "Key account" }),
    itemPrices: mapOf({ "MB-UCF206-18": "31.50" }),
    partNumbers: mapOf({ "CC-100482": "MB-UCF206-18", "CC-100519": "RC-50-CS", "CC-200031": "HB-M10X40-88" }),
  },
  {
    id: "C-1004",
    name: "Dunmarrow Dairy",
    contact: "Greta Lindqvist",
    email: "glindqvist@dunmarrow.example",
    shipTo: "3 Creamery Road\nWooster, OH 44691",
    priceLevel: "Plant",
    terms: "Net 30",
    credit: credit("90000.00", "8320.10"),
    itemPrices: mapOf({ "GRS-FG-14": "10.40" }),
    partNumbers: mapOf({ "DD-0088": "GRS-FG-14", "DD-0142": "HOSE-WTR-34" }),
  },
  {
    id: "C-1005",
    name: "Elkhollow Aggregates",
    contact: "Ray Okafor",
    email: "rokafor@elkhollow.example",
    shipTo: "Quarry Gate 2, County Road 18\nElko, NV 89801",
    priceLevel: "Key account",
    terms: "Net 60",
    credit: credit("400000.00", "112760.40"),
    itemPrices: mapOf({ "MTR-050-18": "455.00" }),
    partNumbers: mapOf({ "EA-55-2210": "MTR-050-18", "EA-31-0907": "VB-BX75" }),
  },
  {
    id: "C-1006",
    name: "Farrowgate Fabrication",
    contact: "Tess Moreau",
    email: "tess@farrowgate.example",
    shipTo: "412 Plate Street\nCanton, OH 44707",
    priceLevel: "Trade",
    terms: "Net 30",
    credit: credit("25000.00", "24310.00"),
    groupLevels: mapOf({ Abrasives: "OEM" }),
  },
  {
    id: "C-1007",
    name: "Glenharrow Electric",
    contact: "Owen Pruitt",
    email: "owen.pruitt@glenharrow.example",
    shipTo: "95 Switchyard Avenue\nSparks, NV 89431",
    priceLevel: "Contractor",
    terms: "2% 10 Net 30",
    credit: credit("60000.00", "9145.60"),
    groupLevels: mapOf({ Electrical: "OEM" }),
  },
  {
    id: "C-1008",
    name: "Hollisfen Water District",
    contact: "Marisol Vega",
    email: "purchasing@hollisfen.example",
    shipTo: "1 Reservoir Road\nNewark, OH 43055",
    priceLevel: "Plant",
    terms: "Net 45",
    credit: credit("50000.00", "4410.00", "off"),
    partNumbers: mapOf({ "HW-2210": "GTV-2-BR", "HW-2245": "CKV-2-BR" }),
  },
  {
    id: "C-1009",
    name: "Ironwick Trailer Works",
    contact: "Cal Brandvold",
    email: "cal@ironwick.example",
    shipTo: "6100 Axle Parkway\nElkhart, IN 46516",
    priceLevel: "OEM",
    terms: "Net 30",
    credit: credit("40000.00", "38950.35", "on"),
  },
  {
    id: "C-1010",
    name: "Juniper Flats Brewing",
    contact: "Noor Haddad",
    email: "noor@juniperflats.example",
    shipTo: "220 Mash Alley\nReno, NV 89502",
    priceLevel: BASE_LEVEL,
    terms: "Net 15",
    credit: credit("20000.00", "640.00"),
  },
  {
    id: "C-1011",
    name: "Kestrel Ridge Millwrights",
    contact: "Sam Ito",
    email: "sam.ito@kestrelridge.example",
    shipTo: "74 Gantry Court\nErie, PA 16510",
    priceLevel: "Trade",
    terms: "Net 30",
    credit: credit("75000.00", "5280.90"),
  },
  {
    id: "C-1012",
    name: "Larkmoor Paper Mill",
    contact: "Edith Kowalczyk",
    email: "ekowalczyk@larkmoor.example",
    shipTo: "Stores Building, 9 Pulp Road\nChillicothe, OH 45601",
    priceLevel: "Plant",
    terms: "Net 60",
    credit: credit("300000.00", "54002.15"),
    groupLevels: mapOf({ "Power transmission": "OEM" }),
    partNumbers: mapOf({ "LM-884120": "TRB-32210", "LM-884377": "OIL-G220-5" }),
  },
];
