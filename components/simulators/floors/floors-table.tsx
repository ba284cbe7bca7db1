import { colourOf, Swatch } from "@/components/quote/negotiation/swatch";
import { useQuoteFormat } from "@/components/quote/quote-context";
import { numeric, Table, TableHead } from "@/components/ui/table";
import type { NegotiationView } from "@/lib/contracts/quote";
import { Decimal, percentBelow } from "@/lib/domain/money";
import type { FloorsReply } from "@/lib/simulators/suppliers/floors-contract";
import { WayToFloor } from "./share-won";

function Total({ value, opening }: { value: string; opening: string }) {
  const { money, percent } = useQuoteFormat();
  const off = percentBelow(opening, value);
  return (
    <>
      {money(value)}
      {off?.gt(0) && <p className="text-xs text-muted">−{percent(off.toFixed())}</p>}
    </>
  );
}

type FloorsTableProps = { suppliers: FloorsReply["suppliers"]; asked: NegotiationView["suppliers"] };

export function FloorsTable({ suppliers, asked }: FloorsTableProps) {
  const { money, count } = useQuoteFormat();
  const unrevealed = asked.filter(
    ({ supplier, carries }) => carries && !suppliers.some((revealed) => revealed.supplier === supplier),
  );
  return (
    <Table label="Floors">
      <TableHead
        columns={[
          "Supplier",
          ["Way to its floor", "w-1/4 @max-2xl:hidden"],
          numeric("Opened at", "@max-xl:hidden"),
          numeric("Closed at"),
          numeric("Floor"),
        ]}
      />
      <tbody className="align-top">
        {suppliers.map(({ supplier, name, openingTotal, closingTotal, floorTotal, ...character }) => {
          const colour = colourOf(asked, supplier);
          const room = new Decimal(openingTotal).minus(floorTotal);
          const won = new Decimal(openingTotal).minus(character.walkedAway ? openingTotal : closingTotal);
          return (
            <tr key={supplier}>
              <th scope="row">
                <Swatch colour={colour} />
                <span className="font-medium">{name}</span>
                <p className="pl-3.5 text-xs text-muted">
                  {character.temperament}, with patience for {count(character.patience, "round")}
                </p>
              </th>
              <td className="@max-2xl:hidden">
                {room.gt(0) ? (
                  <WayToFloor
                    percent={won.div(room).times(100).toNumber()}
                    className={`mt-2 h-1.5 ${colour}`}
                  />
                ) : (
                  <span className="text-muted">No room</span>
                )}
              </td>
              <td className="numeric @max-xl:hidden">{money(openingTotal)}</td>
              <td className="numeric">
                {character.walkedAway ? "Walked away" : <Total value={closingTotal} opening={openingTotal} />}
              </td>
              <td className="numeric">
                <Total value={floorTotal} opening={openingTotal} />
              </td>
            </tr>
          );
        })}
        {unrevealed.map(({ supplier, name }) => (
          <tr key={supplier}>
            <th scope="row" colSpan={5}>
              <Swatch colour={colourOf(asked, supplier)} />
              <span className="font-medium">{name}</span>
              <p className="pl-3.5 text-xs text-muted">
                No floor to show: it had nothing in time, dropped out, or is not simulated here
              </p>
            </th>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
