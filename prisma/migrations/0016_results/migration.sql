-- AlterTable
ALTER TABLE "quote" ADD COLUMN     "copiedVersion" INTEGER NOT NULL DEFAULT -1,
ADD COLUMN     "marginPercent" TEXT,
ADD COLUMN     "needBy" TEXT,
ADD COLUMN     "outcome" JSONB;

-- Only its events say when a stored quote was first ready.
UPDATE "quote" SET state = state || jsonb_build_object('readyAt', (
  SELECT data::jsonb->>'at' FROM "event"
  WHERE "streamId" = "quote".id
    AND (starts_with(data, '{"type":"status","status":"ready"')
      OR starts_with(data, '{"type":"status","status":"needs_approval"'))
  ORDER BY sequence LIMIT 1
));
