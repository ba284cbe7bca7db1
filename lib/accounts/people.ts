import { randomUUID } from "node:crypto";
import { hashPassword } from "better-auth/crypto";
import { type NewPersonBody, Person, type PersonBody } from "@/lib/contracts/accounts";
import { db, transaction, type Tx } from "@/lib/platform/db/client";
import { ProblemError } from "@/lib/platform/http/errors";

/** What better-auth calls an account that has a password. */
const PASSWORD_PROVIDER = "credential";

export async function listPeople(): Promise<Person[]> {
  return Person.array().parse(await db.user.findMany({ orderBy: [{ name: "asc" }, { email: "asc" }] }));
}

/** Changes take turns, so that two managers who remove each other at once cannot both succeed. */
function changeTeam<Result>(change: (tx: Tx) => Promise<Result>): Promise<Result> {
  return transaction(async (tx) => {
    await tx.$executeRaw`LOCK TABLE auth_user IN SHARE ROW EXCLUSIVE MODE`;
    const result = await change(tx);
    if ((await tx.user.count({ where: { role: "manager" } })) > 0) return result;
    throw new ProblemError("conflict", "The team needs a manager. Make someone else a manager first.");
  });
}

async function requirePerson(tx: Tx, id: string): Promise<void> {
  if (!(await tx.user.count({ where: { id } })))
    throw new ProblemError("not_found", "There is no such person.");
}

async function requireFreeEmail(tx: Tx, email: string, id: string): Promise<void> {
  if (await tx.user.count({ where: { email, id: { not: id } } }))
    throw new ProblemError("conflict", `${email} already has an account.`);
}

export async function addPerson({ password, ...details }: NewPersonBody): Promise<Person> {
  const id = randomUUID();
  const account = {
    id: randomUUID(),
    accountId: id,
    providerId: PASSWORD_PROVIDER,
    password: await hashPassword(password),
  };
  return changeTeam(async (tx) => {
    await requireFreeEmail(tx, details.email, id);
    return Person.parse(await tx.user.create({ data: { id, ...details, accounts: { create: account } } }));
  });
}

/** The old password may be in other hands, so a new one ends the sessions and tokens that it could have made. */
export async function changePerson(id: string, { password, ...details }: PersonBody): Promise<Person> {
  const hash = password && (await hashPassword(password));
  return changeTeam(async (tx) => {
    await requirePerson(tx, id);
    if (details.email) await requireFreeEmail(tx, details.email, id);
    const reset = hash && {
      accounts: { updateMany: { where: { providerId: PASSWORD_PROVIDER }, data: { password: hash } } },
      sessions: { deleteMany: {} },
      apiTokens: { deleteMany: {} },
      oauthGrants: { deleteMany: {} },
    };
    return Person.parse(await tx.user.update({ where: { id }, data: { ...details, ...reset } }));
  });
}

/** Their sessions and tokens go with them. The quotes' histories keep their name. */
export function removePerson(id: string): Promise<void> {
  return changeTeam(async (tx) => {
    await requirePerson(tx, id);
    await tx.user.delete({ where: { id } });
  });
}
