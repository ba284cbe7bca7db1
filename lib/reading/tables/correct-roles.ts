import type { ColumnRole } from "@/lib/contracts/reading";
import { withChosenRoles } from "@/lib/domain/column-roles";
import { headerKind } from "./header-names";

/** The rep's roles for the columns that were shown, which are those under a sheet's first header. */
export type Correction = { roles: ColumnRole[]; header?: string[] };

const nameOf = (cell = "") => cell.toLowerCase().replace(/[^\p{L}\d]+/gu, "");

/** A later section may order its columns differently, so they are known by their headers, and failing that by their place. */
export function correctRoles(found: ColumnRole[], header: string[], correction: Correction): ColumnRole[] {
  const { roles, header: shown = header } = correction;
  const [names, shownNames] = [header.map(nameOf), shown.map(nameOf)];
  const chosen = found.map((role, at) => {
    const name = names[at] ?? "";
    if (name === (shownNames[at] ?? "")) return roles[at] ?? "ignored";
    if (name && shownNames.includes(name)) return roles[shownNames.indexOf(name)] ?? "ignored";
    const isInSamePlace =
      !names.includes(shownNames[at] ?? "") &&
      (header.length === 0
        ? found.length === roles.length
        : headerKind(header[at] ?? "") === headerKind(shown[at] ?? ""));
    return (isInSamePlace && roles[at]) || role;
  });
  const corrected = withChosenRoles(found, chosen);
  // A section that lacks the chosen column keeps its own quantities.
  const keepsQuantity =
    roles.includes("quantity") && !corrected.includes("quantity") && found.includes("quantity");
  return keepsQuantity ? corrected.with(found.indexOf("quantity"), "quantity") : corrected;
}
