import { addDays, dateIn } from "@/lib/domain/calendar";

export type SampleRequest = {
  customerId: string;
  /** Days from today. */
  needByDays: number | null;
  text: string;
};

/** Requests that the simulators' stock, prices and customers are staged for. */
export const SAMPLE_REQUESTS = {
  "shutdown-order": {
    // No one supplier carries both the pillow block and the belt, so any strategy must split the award.
    customerId: "C-1001",
    needByDays: 21,
    text: `Hi,

Line 3 goes down for its rebuild soon. Can you price these?

1. 400 ea 6205 2RS brgs
2. pillow blk UCP205-16, qty 120
3. 60 pcs 1" ball valve 316 SS NPT
4. 6 bx hex bolt 1/2-13 x 2 gr8 yellow zinc
5. B62 v-belts x 80
6. 12 dz coated work gloves, lg

Thanks,
Dana Whitlock
Maintenance buyer, Alderbrook Packaging`,
  },
  "in-stock": {
    customerId: "C-1002",
    needByDays: 7,
    text: `Please quote for the boiler room job:

12 x BX-7701
40 ea 3/4" black iron 90 elbow
25 pcs pipe nipple 3/4 x 4 galvanized
3 x PTS-50

Luis`,
  },
  "tier-prices": {
    customerId: "C-1003",
    needByDays: null,
    text: `Pricing please for next month's conveyor build:

8 x CC-100482
6 boxes hex bolt M10 x 40 class 8.8 zinc
30 x BRG-6203-ZZ
2 boxes FLP-412-60-ZR
150 ft #50 roller chain, carbon steel
60 x flat washer M10 zinc`,
  },
  "unclear-line": {
    customerId: "C-1011",
    needByDays: null,
    text: `Need these for the press alignment:

100 x hex bolt M12 x 50
100 x nylon insert lock nut M12 zinc
2 x blue threadlocker 50 ml`,
  },
  "split-award": {
    customerId: "C-1012",
    needByDays: 30,
    text: `Annual stores replenishment, please quote:

900 x 6205-2RS
220 x ball valve 1" 316 stainless
140 x pillow block UCP207-20
200 x LM-884120`,
  },
  "tight-date": {
    customerId: "C-1004",
    needByDays: 1,
    text: `Urgent, the CIP skid is down:

24 x ball valve 1" NPT 316 stainless
100 ft washdown hose 3/4"`,
  },
  "margin-approval": {
    customerId: "C-1005",
    needByDays: 14,
    text: `Spares for the secondary crusher:

6 x EA-55-2210
12 x BX75 cogged belt`,
  },
  "hold-lapses": {
    customerId: "C-1002",
    needByDays: 14,
    text: `Can you put these aside while I get a PO?

20 x BRG-6203-ZZ
2 boxes FLP-412-60-ZR

Luis`,
  },
  "credit-hold": {
    customerId: "C-1009",
    needByDays: 10,
    text: `Quote please:

500 x carriage bolt 3/8-16 x 2 zinc
500 x flange nut 3/8-16 zinc
50 x cut-off wheel 4-1/2" for steel`,
  },
  "supplier-down": {
    customerId: "C-1012",
    needByDays: 30,
    text: `For the pump overhauls, please quote:

300 x 6205-2RS
60 x ball valve 1" 316 stainless`,
  },
  "buyer-agent": {
    customerId: "C-1012",
    needByDays: 30,
    text: `300 x 6205-2RS
60 x ball valve 1" 316 stainless`,
  },
} satisfies Record<string, SampleRequest>;

export const needByOf = ({ needByDays }: SampleRequest, timeZone: string) =>
  needByDays === null ? null : addDays(dateIn(timeZone), needByDays);
