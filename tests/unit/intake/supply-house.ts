import { catalogOf } from "./reading";

const family = (sizes: string[], row: (size: string, code: string) => string) =>
  sizes.map((size) => row(size, size.replaceAll(/\D/g, ""))).join("\n");

/** Families of sizes and colours, some with an ERP's names, so that a line can be taken for its sibling. */
export const SUPPLY_HOUSE = await catalogOf(
  [
    family(["1/2", "3/4", "1"], (size, code) => `EL-${code} | ELL 90 COP ${size} CXC | each | bag:25`),
    family(["1/2", "3/4", "1"], (size, code) => `TE-${code} | TEE COP ${size} CXCXC | each | bag:25`),
    family(["1/2", "3/4", "1"], (size, code) => `CP-${code} | CPLG COP ${size} CXC | each | bag:25`),
    family(["1/2", "3/4", "1"], (size, code) => `BV-${code} | Brass ball valve ${size} in threaded`),
    family(["1/2", "3/4"], (size, code) => `GV-${code} | Brass gate valve ${size} in threaded`),
    family(["3/8-16", "1/2-13"], (size, code) => `HB-${code} | Hex bolt zinc ${size} x 2 in | each | box:50`),
    family(["3/8-16", "1/2-13"], (size, code) => `HN-${code} | Hex nut zinc ${size} | each | box:100`),
    family(["80", "120", "220"], (size) => `SD-${size} | Sanding disc 6 in ${size} grit | each | box:50`),
    ...["black", "white", "green"].map(
      (colour) => `W-${colour} | THHN wire 12 AWG ${colour} | ft | spool:500`,
    ),
    "PUMP | Condensate pump 115V",
    "FLUX | Soldering flux 4 oz | each | case:12",
    "ROPE | Pull rope 1/4 in | ft | reel:600",
  ].join("\n"),
);
