import type { Trade } from "./trade";

export const SAFETY: Trade = {
  shorthand: {
    glove: "glv",
    "high visibility": "hi vis, hi viz, high vis, high viz, hivis, hiviz, hv",
    "earplug ~ear ~plug": "ear plug",
    "earmuff ~ear ~muff": "ear muff",
    "hardhat ~hard ~hat": "hard hat",
    antifog: "anti fog, fog free, no fog",
    "cord:corded": "corded",
    "cord:uncorded": "uncorded, cordless, no cord",
  },
  slang: {
    "safety glasses": "spec, spectacle, eye pro, eyewear",
    respirator: "mask, dust mask",
    "half mask": "half face",
    earplug: "plug, foamies, foamy",
    earmuff: "muff, ear defender",
    hardhat: "lid, brain bucket, helmet",
    coverall: "tyvek, tyvek suit, bunny suit, paper suit, suit",
    "self retracting": "srl, yo yo, yoyo, retractable",
    lime: "yellow, green, safety green, safety yellow",
    "driver glove": "driver, roper",
    disposable: "exam",
    "first aid": "1st aid",
    lockout: "loto",
    "2XL": "2x",
    "3XL": "3x",
  },
};
