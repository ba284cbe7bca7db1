-- AlterTable
ALTER TABLE "demo_walkthrough" ADD COLUMN     "counter" JSONB,
ADD COLUMN     "isWritten" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "rehearsed" JSONB NOT NULL DEFAULT '{}',
ADD COLUMN     "sentence" TEXT,
ADD COLUMN     "usesModel" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "workload" JSONB;

-- Two steps now come before the order, which was at position 8.
UPDATE "demo_walkthrough" SET "step" = "step" + 2 WHERE "step" >= 8;
UPDATE "demo_walkthrough" SET "reached" = "reached" + 2 WHERE "reached" >= 8;
