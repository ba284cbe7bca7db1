-- AlterTable
ALTER TABLE "demo_customer" ADD COLUMN     "source" TEXT NOT NULL DEFAULT 'added';

-- AlterTable
ALTER TABLE "workspace" ADD COLUMN     "business" JSONB NOT NULL DEFAULT '{}';

-- CreateTable
CREATE TABLE "demo_supplier_price" (
    "workspaceId" TEXT NOT NULL,
    "list" TEXT NOT NULL,
    "sku" TEXT NOT NULL,
    "price" TEXT NOT NULL,

    CONSTRAINT "demo_supplier_price_pkey" PRIMARY KEY ("workspaceId","list","sku")
);

-- CreateIndex
CREATE INDEX "demo_customer_workspaceId_id_idx" ON "demo_customer"("workspaceId", "id");
