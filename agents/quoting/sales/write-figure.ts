import { decimalMarkOf } from "@/lib/domain/format";

/** A figure from data, as the desk's reader takes it. Three decimals could be thousands, so they get a fourth. */
export const writeFigure = (figure: string | number, locale: string) =>
  String(figure)
    .replace(/\.\d{3}$/, "$&0")
    .replace(".", decimalMarkOf(locale));
