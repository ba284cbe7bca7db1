"use client";

import { useQuery } from "@tanstack/react-query";
import { clsx } from "clsx";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { BrandingFields } from "@/components/branding/branding-fields";
import { EraseButton } from "@/components/settings/erase-button";
import { PolicyForm } from "@/components/settings/policy-form";
import { CompanyFields, Group } from "@/components/settings/settings-fields";
import { SettingsForm } from "@/components/settings/settings-screen";
import { useAddOns } from "@/components/ui/add-ons";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { LoadingState } from "@/components/ui/states";
import { useFormat } from "@/components/ui/use-format";
import { DEFAULT_SETTINGS, type Session } from "@/lib/contracts/workspace";
import { insightsQuery } from "@/lib/queries/insights";
import { useMayManage, useSession } from "@/lib/queries/session";
import type { BusinessReply } from "@/lib/simulators/business/contract";
import type { CurrentCatalog } from "@/lib/simulators/catalog-import/contract";
import { catalogQuery } from "../catalog/requests";
import { CatalogStep } from "./catalog-step";
import { CustomersStep } from "./customers-step";
import { businessQuery } from "./requests";
import { SuppliersStep } from "./suppliers-step";
import { WarehousesStep } from "./warehouses-step";

/** `done` says what the workspace now has, and is false while the demo's stands in. */
type Step = { title: string; purpose: string; done: string | false; content: ReactNode };

function Mark({ number, isDone }: { number: number; isDone: boolean }) {
  return (
    <span
      aria-hidden
      className={clsx(
        "grid size-6 shrink-0 place-items-center rounded-full text-xs font-semibold tabular-nums",
        isDone ? "bg-positive text-surface" : "border border-line-strong bg-surface text-muted",
      )}
    >
      {isDone ? <Check className="size-3.5" strokeWidth={3} /> : number}
    </span>
  );
}

function CompanyStep({ session: { settings, pace } }: { session: Session }) {
  return (
    <div className="space-y-3">
      <SettingsForm saved={{ ...settings, pace }} Fields={CompanyFields} />
      <div className="rounded-lg border bg-surface">
        <Group title="Branding" purpose="On the buyer’s page and the PDF. Saved as you change it.">
          <BrandingFields />
        </Group>
      </div>
      <PolicyForm />
    </div>
  );
}

function Finish({ left }: { left: string[] }) {
  const walkthrough = useAddOns().visitorPages?.find(({ href }) => href === "/walkthrough");
  const isOpenDemo = !useSession()?.user;
  const variant = left.length === 0 ? "accent" : "secondary";
  return (
    <div className="flex flex-wrap items-center justify-between gap-3 border-t pt-6">
      <p role="status" className="font-medium">
        {left.length === 0
          ? "Your business is set up."
          : `Still the demo’s: ${new Intl.ListFormat("en").format(left)}.`}
      </p>
      <div className="flex flex-wrap gap-2">
        {walkthrough && isOpenDemo && (
          <ButtonLink href={walkthrough.href}>Present the walkthrough</ButtonLink>
        )}
        <ButtonLink href="/quotes/new" variant={variant}>
          Quote a request
        </ButtonLink>
      </div>
    </div>
  );
}

/** A quote never changes its customer or goods, so these would stay in the list and the results. */
function EarlierQuotes() {
  const { count } = useFormat();
  const quotes = useQuery(insightsQuery).data?.quotes ?? 0;
  if (quotes === 0) return null;
  return (
    <Notice action={<EraseButton />}>
      This workspace has {count(quotes, "quote")} with the demo’s names. To present without any, erase it
      before you begin.
    </Notice>
  );
}

type StepsProps = { session: Session; business: BusinessReply; catalog: CurrentCatalog };

function Steps({ session, business, catalog }: StepsProps) {
  const { count } = useFormat();
  const { companyName, companyAddress, currency } = session.settings;
  const { warehouses, customers, suppliers } = business;
  const isOwnCompany =
    companyName !== DEFAULT_SETTINGS.companyName && companyAddress !== DEFAULT_SETTINGS.companyAddress;
  const steps: Step[] = [
    {
      title: "Company",
      purpose: "Save the currency first, so that the prices in your files are read in it.",
      done: isOwnCompany && `${currency}, ${companyName}`,
      content: <CompanyStep session={session} />,
    },
    {
      title: "Warehouses",
      purpose:
        "Where the stock is held, the nearest first. The catalog’s stock columns are found by these names, so import it after you save them.",
      done: warehouses.length > 0 && warehouses.join(", "),
      content: <WarehousesStep saved={warehouses} importedAt={catalog.importedAt} />,
    },
    {
      title: "Catalog",
      purpose:
        "Items, prices, costs and stock. A column headed with a warehouse’s name is its stock, and a vendor column says who supplies what.",
      done: catalog.importedAt !== null && count(catalog.itemCount, "item"),
      content: <CatalogStep isImported={catalog.importedAt !== null} />,
    },
    {
      title: "Customers",
      purpose:
        "With their price levels, terms, addresses and their own part numbers. A customer may have several rows.",
      done: customers !== null && count(customers.count, "customer"),
      content: <CustomersStep imported={customers} />,
    },
    {
      title: "Suppliers",
      purpose:
        "They are simulated, and nobody is contacted. They open above your usual cost, and never go under it.",
      done: suppliers.length > 0 && count(suppliers.length, "simulated supplier"),
      content: <SuppliersStep business={business} />,
    },
  ];

  return (
    <div className="space-y-10">
      {!session.user && steps.every(({ done }) => !done) && <EarlierQuotes />}
      <nav aria-label="Steps">
        <ol className="grid rounded-lg border bg-surface max-md:divide-y md:grid-cols-5 md:divide-x">
          {steps.map(({ title, done }, index) => (
            <li key={title} className="min-w-0">
              <a
                href={`#${title.toLowerCase()}`}
                className="flex items-center gap-2.5 px-3 py-2.5 -outline-offset-2 hover:bg-sunken"
              >
                <Mark number={index + 1} isDone={done !== false} />
                <span className="min-w-0">
                  <span className="block font-medium">{title}</span>
                  <span className="block truncate text-xs text-muted">{done || "Still the demo’s"}</span>
                </span>
              </a>
            </li>
          ))}
        </ol>
      </nav>
      {steps.map(({ title, purpose, done, content }, index) => (
        <section
          key={title}
          id={title.toLowerCase()}
          aria-label={`Step ${index + 1}: ${title}`}
          className="scroll-mt-20"
        >
          <div className="mb-3 flex gap-2.5">
            <Mark number={index + 1} isDone={done !== false} />
            <div>
              <h2 className="text-base font-semibold">{title}</h2>
              <p className="text-muted">{purpose}</p>
            </div>
          </div>
          {content}
        </section>
      ))}
      <Finish left={steps.flatMap(({ title, done }) => (done ? [] : title.toLowerCase()))} />
    </div>
  );
}

export function SetupScreen() {
  const [session, mayManage] = [useSession(), useMayManage()];
  const business = useQuery(businessQuery);
  const catalog = useQuery(catalogQuery);

  function content() {
    if (!mayManage) return <Notice>Only a manager can set up the business.</Notice>;
    if (session && business.data && catalog.data)
      return <Steps session={session} business={business.data} catalog={catalog.data} />;
    return <LoadingState label="Loading the workspace" query={business.error ? business : catalog} />;
  }
  return (
    <div className="mx-auto max-w-6xl">
      <PageHeader
        title="Set up your business"
        description="Put your own company in place of the demo’s, in this workspace alone. Any step can be skipped or done again."
      />
      {content()}
    </div>
  );
}
