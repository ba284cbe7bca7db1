import { Fact, Facts } from "@/components/ui/facts";
import { Popover } from "@/components/ui/popover";
import type { Format } from "@/components/ui/use-format";
import type { ItemPrice } from "@/lib/contracts/erp";
import type { QuoteLine } from "@/lib/contracts/quote-line";
import { formatRate } from "@/lib/domain/format";
import { SavingOffer } from "./saving-offer";

const RULES: Record<ItemPrice["rule"], (price: ItemPrice) => string> = {
  customer_item: () => "This customer has a price of their own for this item",
  customer_group: ({ priceLevel }) => `This customer buys this group of items at the ${priceLevel} level`,
  price_level: ({ priceLevel }) => `This customer is on the ${priceLevel} price level`,
  base: () => "The base price applies",
  pack: () => "The pack that was asked for has a price of its own",
};

type PriceProps = { line: QuoteLine; unitPrice: string; format: Format };

function PriceReason({ line, unitPrice, format }: PriceProps) {
  const { money, quantity } = format;
  const { listPrice, repPrice, discountPercent, storePrice, cost } = line;
  const fromBreak = listPrice?.breakFrom ? `, with the break from ${quantity(listPrice.breakFrom)}` : "";

  return (
    <>
      <p className="text-muted">
        {repPrice !== null && "The rep set this price."}
        {repPrice === null && listPrice && `${RULES[listPrice.rule](listPrice)}${fromBreak}.`}
      </p>
      <Facts className="mt-3">
        {listPrice?.basePrice && <Fact name="Base price">{money(listPrice.basePrice)}</Fact>}
        {listPrice?.brackets.map((bracket, index) => (
          <Fact key={index} name={`${index === 0 ? "First" : "Next"} ${quantity(bracket.quantity)}`}>
            {money(bracket.unitPrice)}
          </Fact>
        ))}
        {listPrice && listPrice.unitPrice !== unitPrice && (
          <Fact name="NetSuite’s price">{money(listPrice.unitPrice)}</Fact>
        )}
        {repPrice && discountPercent > 0 && <Fact name="Rep’s price">{money(repPrice)}</Fact>}
        {discountPercent > 0 && <Fact name="Discount">{formatRate(discountPercent, format)}</Fact>}
        <Fact name="Quoted">
          <strong className="font-semibold">{money(unitPrice)}</strong>
        </Fact>
      </Facts>
      <Facts className="mt-3 border-t pt-3">
        {listPrice?.nextBreak && (
          <Fact name={`Next break, from ${quantity(listPrice.nextBreak.quantity)}`}>
            {money(listPrice.nextBreak.unitPrice)}
          </Fact>
        )}
        {storePrice && <Fact name="Their price in the store">{money(storePrice)}</Fact>}
        <Fact name={line.simulated.includes("cost") ? "Line’s cost, simulated" : "Line’s landed cost"}>
          {cost ? money(cost) : "Unknown"}
        </Fact>
      </Facts>
      {line.saving && <SavingOffer line={line} saving={line.saving} />}
    </>
  );
}

/** It opens from the amount, since a click on the price edits it. */
export function PricePopover({ amount, ...price }: PriceProps & { amount: string }) {
  const shown = price.format.money(amount);
  return (
    <Popover
      title="Why this price"
      trigger={
        <button
          type="button"
          title="Why this price"
          aria-label={`${shown}, why this price`}
          className={
            price.line.accepted === false ? "text-muted line-through" : "font-medium link decoration-dotted"
          }
        >
          {shown}
        </button>
      }
    >
      <PriceReason {...price} />
    </Popover>
  );
}
