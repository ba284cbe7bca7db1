/** A scenario is only a request. The agents do the rest as they would for any other. */
type Scenario = {
  id: string;
  title: string;
  summary: string;
  customerId: string;
  /** Days from today. */
  needByDays: number | null;
  text: string;
};

export const SCENARIOS: Scenario[] = [
  {
    id: "walkthrough",
    title: "A plant's shutdown order",
    summary:
      "A messy e-mail, one unclear line, stock held, three suppliers bargained with, and a thin margin.",
    customerId: "C-1001",
    needByDays: 21,
    text: `Hi,

Line 3 goes down for its rebuild soon. Can you price these?

1. 400 ea 6205 2RS brgs
2. pillow blk UCP205-16, qty 120
3. 60 pcs 1" ball valve 316 SS NPT
4. 6 bx hex bolt 1/2-13 x 2 gr8 yellow zinc
5. B56 v-belts x 80
6. 12 dz nitrile coated gloves

Thanks,
Dana Whitlock
Maintenance buyer, Alderbrook Packaging`,
  },
];
