import type { Trade } from "./trade";

export const ABRASIVES_WELDING: Trade = {
  shorthand: {
    cutoff: "cut off",
    "grain:oxide": "aluminum oxide, aluminium oxide, alum oxide, al ox, a o, ao, alox",
    "grain:zirconia": "zirconia, zirc, zirconium, zirconia alumina",
    "grain:ceramic": "ceramic alumina",
  },
  slang: {
    "cutoff wheel":
      "zip wheel, zip disc, zip cut, zipcut, wafer wheel, slicer, cutting disc, cutting wheel, skinny wheel, death wheel",
    "grinding wheel": "hard wheel, hard rock, rock, stone, grinding disc",
    "flap disc": "flapper, flap wheel, flapper wheel, flapper disc, tiger paw, flap",
    "fiber disc": "sanding disc, resin disc",
    disc: "wheel, pad",
    wheel: "disc",
    "quick change": "roloc, cookie",
    "hand pad": "scotchbrite, scotch brite, scuff pad",
    "hook loop": "velcro",
    PSA: "sticky back, stick on",
    "sanding sheet": "sandpaper, sand paper",
    "wire wheel": "wire brush",
    knot: "twisted, twist knot, knotted",
    electrode: "rod, stick rod, welding rod, stick",
    "7018": "low hydrogen, lo hy, low hy",
    "filler rod": "tig rod, tig wire, filler",
    "flux cored": "flux core, fluxcore, gasless",
    "contact tip": "tip, mig tip",
    "anti spatter": "spatter spray",
    helmet: "hood, lid",
    "auto darkening": "auto dark, adf",
  },
};
