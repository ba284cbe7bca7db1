import type { Trade } from "./trade";

export const POWER_TRANSMISSION: Trade = {
  shorthand: {
    bearing: "brg, brng",
    "seal:rubber": "2rs, 2rs1, 2rsh, 2rsr, ddu, llu, sealed, rubber sealed, double sealed",
    "seal:metal": "zz, 2z, shielded, metal shielded, double shielded",
    "seal:open": "open",
    "vbelt ~belt": "v belt, vee belt",
    sprocket: "spkt, sprkt",
  },
  slang: {
    "pillow block": "pb, pillow, plummer block",
    "flange bearing": "flange block, flange unit",
    sheave: "pulley, shiv",
    pulley: "sheave",
    cogged: "notched, cog",
    "connecting link": "master link, conn link, joiner",
    "offset link": "half link, 1/2 link",
    "jaw coupling": "lovejoy, love joy",
    spider: "insert, element, star",
    hub: "half, coupling half",
    bushing: "hub",
    "taper lock": "taperlock, tl",
    "oil seal": "lip seal, shaft seal, grease seal",
    "gear reducer": "gearbox, gear box, speed reducer",
    gearbox: "gear reducer, speed reducer, reducer",
    "key stock": "keystock",
    "grease fitting": "zerk, grease nipple",
    cartridge: "tube",
  },
};
