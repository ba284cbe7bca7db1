/** "1 line", "1,200 lines". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export const onOneLine = (address: string) => address.split(/,?\s*\n\s*/).join(", ");

export function quoteNumber(count: number): string {
  return `Q-${count}`;
}
