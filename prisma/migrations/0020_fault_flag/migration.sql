-- AlterTable
ALTER TABLE "workspace" ADD COLUMN     "hasFaults" BOOLEAN NOT NULL DEFAULT false;

UPDATE "workspace" SET "hasFaults" = true WHERE "id" IN (SELECT "workspaceId" FROM "demo_fault");
