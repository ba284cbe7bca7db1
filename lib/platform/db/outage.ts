import { db } from "./client";
import { DISK_FULL, FREE_SPACE, freeMegabytes } from "./embedded/disk";

const NO_ROOM = `${DISK_FULL} Nothing that was saved is lost, and Quotewire goes on by itself once there is space.`;

/** Set by the start script, for the embedded database alone. */
export const embeddedFolder = process.env.EMBEDDED_DATABASE_FOLDER;

/** Why the database cannot do its work just now, or null if it can. */
export async function databaseOutage(): Promise<string | null> {
  if (embeddedFolder && (await freeMegabytes(embeddedFolder).catch(() => Infinity)) < FREE_SPACE.full)
    return NO_ROOM;
  return db.$queryRaw`SELECT 1`.then(
    () => null,
    // Whatever else ends the embedded database ends the server too.
    () => (embeddedFolder ? NO_ROOM : "The database does not answer."),
  );
}
