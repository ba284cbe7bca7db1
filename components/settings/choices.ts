export const PAPER_SIZES = [
  { value: "LETTER", label: "US Letter" },
  { value: "A4", label: "A4" },
] as const;

export const PACES = [
  { value: "demo", label: "Slow enough to watch" },
  { value: "instant", label: "Instant" },
] as const;

/** Intl cannot list its locales. The API takes any that it supports. */
const LOCALES =
  `ar-AE cs-CZ da-DK de-AT de-CH de-DE el-GR en-AU en-CA en-GB en-IE en-IN en-NZ en-SG en-US en-ZA es-AR
  es-CL es-CO es-ES es-MX fi-FI fr-BE fr-CA fr-CH fr-FR he-IL hu-HU id-ID it-IT ja-JP ko-KR nb-NO nl-BE nl-NL pl-PL
  pt-BR pt-PT ro-RO sk-SK sv-SE th-TH tr-TR uk-UA vi-VN zh-CN zh-TW`.split(/\s+/);

function named(codes: string[], names: Intl.DisplayNames) {
  return codes.map((value) => ({ value, label: `${value} · ${names.of(value)}` }));
}

export function formatChoices() {
  const zones = new Set(["UTC", ...Intl.supportedValuesOf("timeZone")]);
  return {
    currencies: named(Intl.supportedValuesOf("currency"), new Intl.DisplayNames("en", { type: "currency" })),
    locales: named(LOCALES, new Intl.DisplayNames("en", { type: "language", languageDisplay: "standard" })),
    timeZones: [...zones].map((value) => ({ value, label: value.replaceAll("_", " ") })),
  };
}
