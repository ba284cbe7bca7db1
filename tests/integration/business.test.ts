import { expect, test } from "vitest";
import { DEMO_NAMES, openBusiness, PLUMBING, setUpBusiness } from "../support/business";
import { fileForm, openDesk } from "../support/desk";
import { connectMcp } from "../support/mcp-client";
import { accept, sent, setFaults, supplierOrders } from "../support/ordering";
import { sample } from "../support/samples";
import { SPREADSHEETS } from "../unit/intake/saved-as";

const PRICES = "/api/business/suppliers/ecluse-distribution/prices";
const namesIn = (list) => list.map(({ name }) => name);

test("a quote runs to an order among the workspace's own customers, warehouses and suppliers", async () => {
  const desk = await openBusiness();
  const offered = await sent(
    desk,
    "From: renee@bellwether.example\n\n45 x BM-7001\n12 x WH-50G\n30 x PEX-34-B",
  );
  expect(offered).toMatchObject({
    currency: "CAD",
    customer: {
      id: "4410",
      terms: "Net 30",
      addresses: [
        "Shop\n12 Foundling Street\nGuelph, ON N1H 3A4",
        "Maple Court site\n300 Maple Court\nBarrie, ON L4M 1B2",
      ],
    },
  });
  const [tanks, heaters, pipe] = offered.lines;
  expect(tanks).toMatchObject({
    sku: "XT-2",
    unitPrice: "49.41",
    held: [
      { warehouse: "Hamilton", quantity: 40 },
      { warehouse: "Sudbury", quantity: 5 },
    ],
  });
  const [negotiation] = offered.negotiations;
  expect(negotiation.simulated).toBe(true);
  expect(negotiation.suppliers).toMatchObject([
    { name: "Laurentide Heating", carries: 1 },
    { name: "Kawartha Pipe & Valve", carries: 1 },
    { name: "Écluse Distribution", carries: 2 },
  ]);
  expect(Number(heaters.cost)).toBeGreaterThan(12 * 812);
  expect(Number(pipe.cost)).toBeGreaterThan(30 * 49.8);

  const holds = await desk.backOffice("holds");
  // Renaming loses neither the hold nor the firm offers.
  await desk.patch("/api/business", {
    warehouses: ["Stoney Creek", "Sudbury"],
    suppliers: [{ name: "Temagami Supply" }],
  });
  const ordered = await accept(desk, offered);
  expect(ordered.status).toBe("ordered");
  expect(await supplierOrders(desk)).toHaveLength(negotiation.award.purchases.length);
  const stock = await desk.backOffice("stock");
  expect(stock.find(({ sku }) => sku === "XT-2").locations).toMatchObject([
    { warehouse: "Stoney Creek", available: 0 },
    { warehouse: "Sudbury", available: 7 },
  ]);

  const paths = [
    "session",
    "customers",
    "servers",
    "demo/faults/systems",
    "demo/back-office/supplier-orders",
    `demo/floors?taskId=${negotiation.taskId}`,
  ];
  const replies = await Promise.all(paths.map((path) => desk.get(`/api/${path}`)));
  expect(JSON.stringify([ordered, holds, stock, await desk.eventsOf(ordered), replies])).not.toMatch(
    DEMO_NAMES,
  );
});

test("a quote from before the set-up is still ordered, for the customer that it was made for", async () => {
  const desk = await openDesk();
  const before = await sent(desk, sample("supplier-down"));
  await setUpBusiness(desk, { ...PLUMBING, customers: "Customer no,Customer\nC-1012,Another Mill\n" });
  expect(await accept(desk, before)).toMatchObject({
    status: "ordered",
    customer: { name: "Larkmoor Paper Mill" },
  });
  expect((await supplierOrders(desk)).length).toBeGreaterThan(0);
  expect((await desk.get("/api/customers")).customers).toMatchObject([{ id: expect.stringMatching(/^N-/) }]);
});

test("an import replaces the customers, but not those added by hand, nor those of earlier quotes", async () => {
  const desk = await openBusiness();
  const quote = await desk.quote({ text: "2 x XT-2", customerId: "4411" });
  await desk.post("/api/customers", { name: "Cash Co", priceLevel: "Gold", terms: "COD" });
  const list = fileForm("new.csv", "Customer no,Customer,Level\n4411,New Owner,Gold\n", {
    levels: '{"Gold": 50}',
  });
  for (let times = 0; times < 3; times++) await desk.post("/api/business/customers", list);

  const { customers, priceLevels } = await desk.get("/api/customers");
  expect(namesIn(customers).toSorted()).toEqual(["Cash Co", "New Owner"]);
  expect(priceLevels).toEqual(["Base price", "Gold"]);
  const customerId = customers.find(({ name }) => name === "New Owner").id;
  expect((await desk.quote({ text: "2 x XT-2", customerId })).lines[0].unitPrice).toBe("27.45");
  const edited = await desk.edit(quote, { op: "set_line", lineId: quote.lines[0].id, quantity: 3 });
  expect(edited).toMatchObject({ status: "ready", lines: [{ unitPrice: "52.16" }] });

  await desk.send("DELETE", "/api/business/customers");
  expect((await desk.get("/api/customers")).customers).toHaveLength(13);
});

test("a price file is read by the column that has our codes, at the net price of our unit", async () => {
  const desk = await openBusiness();
  const preview = (name, content) => desk.post(`${PRICES}/preview`, fileForm(name, content));
  const rows = [
    ["Part No.", "Your item", "List Price", "Dealer", "UOM"],
    ["E-1", "xt-2", 70, 36.5, "EA"],
    ["E-2", "BV-34-PX", 200, 95, "BX/10"],
    ["E-3", "SP-13", 300, 100, "EA"],
    ["E-4", "PRV-34", 900, 600, "Case"],
    ["E-5", "NOT-OURS", 9, 5, "EA"],
  ];
  const workbook = await SPREADSHEETS.xlsx([["Price list 2027"], [], ...rows]);
  const semicolons = rows.map((row) =>
    row.map((cell) => (typeof cell === "number" ? cell.toFixed(2).replace(".", ",") : cell)).join(";"),
  );
  for (const reading of [
    await preview(workbook.name, workbook.bytes),
    await preview("p.csv", semicolons.join("\r\n")),
  ]) {
    expect(reading.sample.map(({ sku, price }) => `${sku} ${price}`)).toEqual([
      "XT-2 36.50",
      "BV-34-PX 9.50",
      "SP-13 100.00",
    ]);
    expect(reading.firstSkipped).toMatchObject([
      { reason: expect.stringContaining("per case") },
      { reason: expect.stringContaining("no item") },
    ]);
    expect(reading.notes.join()).toContain("not above your cost");
  }

  for (const [content, cause] of [
    ["SKU,Price\nXT-2,€36.00\n", "in EUR and the workspace's in CAD"],
    ["SKU,Price\nNOT-OURS,36.00\n", "Row 2: The catalog has no item"],
    ["SKU,Colour\nXT-2,red\n", "No column is headed as the price"],
  ]) {
    const { status, body } = await desk.send("POST", PRICES, fileForm("p.csv", content));
    expect([status, body.detail]).toEqual([422, expect.stringContaining(cause)]);
  }
  expect((await desk.get("/api/business")).suppliers[2].prices).toMatchObject({ count: 3 });
});

test("a named supplier is an MCP server for its workspace alone, with a fault switch and its file's prices", async () => {
  const [desk, stranger] = [await openBusiness(), await openDesk()];
  const { suppliers } = await desk.patch("/api/business", {
    suppliers: [
      { name: "Écluse Inc.", slug: "ecluse-distribution" },
      { name: "NetSuite" },
      { name: "水道商事" },
    ],
  });
  expect(suppliers.map(({ slug }) => slug)).toEqual(["ecluse-inc", "netsuite-2", "supplier"]);

  const { client } = await connectMcp(desk.url, "suppliers/ecluse-inc", desk.token);
  const lines = ["WH-50G", "XT-2"].map((sku) => ({ sku, quantity: 1 }));
  const offer = await client.callTool({ name: "open_negotiation", arguments: { key: "k", lines } });
  expect(offer.structuredContent).toMatchObject({ lines: [{ sku: "WH-50G", listPrice: "935.00" }] });

  expect((await stranger.send("POST", "/api/mcp/suppliers/ecluse-inc", {})).status).toBe(404);
  const fault = { system: "ecluse-inc", kind: "fail" };
  expect([(await setFaults(desk, fault)).status, (await setFaults(stranger, fault)).status]).toEqual([
    200, 422,
  ]);
});

test("bad names change nothing, and an empty list brings back the demo's", async () => {
  const desk = await openBusiness();
  const six = Array.from({ length: 6 }, (_, index) => ({ name: `S${index}` }));
  for (const body of [
    { suppliers: six },
    { warehouses: ["Leeds", "leeds "] },
    { warehouses: [" "] },
    { warehouse: [] },
  ])
    expect((await desk.send("PATCH", "/api/business", body)).status).toBe(400);
  expect(await desk.get("/api/business")).toMatchObject({
    warehouses: PLUMBING.warehouses,
    suppliers: [{ vendor: "Laurentide Heating Ltd." }, { vendor: "Kawartha Pipe & Valve" }, { vendor: null }],
  });

  await desk.patch("/api/business", { warehouses: [], suppliers: [] });
  expect(namesIn((await desk.get("/api/demo/faults/systems")).systems)).toContain("Tarn & Mercer");
  expect((await desk.backOffice("stock"))[0].locations[0].warehouse).toBe("Columbus");
});

test("a request names one of its customer's addresses, which no other customer inherits", async () => {
  const desk = await openBusiness();
  const quote = await desk.quote("From: renee@bellwether.example\n\n2 x XT-2\nPlease deliver to Barrie.");
  expect(quote.shipTo).toBe("Maple Court site\n300 Maple Court\nBarrie, ON L4M 1B2");
  expect((await desk.edit(quote, { op: "set_details", customerId: "4411" })).shipTo).toContain("North Bay");
});

test("an order that reaches the credit limit only with its tax is blocked", async () => {
  const desk = await openBusiness();
  const draft = await desk.quote({ text: "6 x WH-40E", customerId: "4411" });
  const quote = await desk.edit(draft, { op: "set_line", lineId: "L1", unitPrice: "6500" });
  const rulesOf = ({ approval }) => approval.reasons.map(({ rule }) => rule);
  expect(rulesOf(quote)).not.toContain("credit");

  await desk.patch("/api/workspace", { taxPercent: 13 });
  const taxed = await desk.read(quote.id);
  expect(rulesOf(taxed)).toContain("credit");
  expect((await accept(desk, await desk.sendToBuyer(taxed))).records.salesOrder).toBeNull();
});

test("a customer file is read to its end, past the size at which Next cuts a proxied body", async () => {
  const desk = await openDesk();
  const rows = Array.from({ length: 600 }, (_, at) => `A${at},Firm ${at},${"x".repeat(20_000)}`);
  const file = fileForm("customers.csv", ["Account,Name,Scan", ...rows].join("\n"));
  expect(await desk.post("/api/business/customers", file)).toMatchObject({ imported: 600 });
});
