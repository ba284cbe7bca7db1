-- AlterTable
ALTER TABLE "demo_customer" ADD COLUMN     "source" TEXT NOT NULL DEFAULT 'added';

-- AlterTable
ALTER TABLE "workspace" ADD COLUMN     "business" JSONB NOT NULL DEFAULT '{}';
