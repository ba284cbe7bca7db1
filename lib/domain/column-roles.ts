import type { ColumnRole } from "@/lib/contracts/reading";

const SINGLE_ROLES: ColumnRole[] = ["quantity", "unit", "line"];

/** Only one column can be the quantity, the unit or the line number. One that is newly chosen takes over from the old. */
export function withChosenRoles(before: ColumnRole[], chosen: ColumnRole[]): ColumnRole[] {
  return chosen.map((role, index) => {
    const newHolder = chosen.findIndex((other, at) => other === role && before[at] !== role);
    return SINGLE_ROLES.includes(role) && newHolder !== -1 && newHolder !== index ? "ignored" : role;
  });
}
