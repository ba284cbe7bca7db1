-- AlterTable
ALTER TABLE "remembered_match" ADD COLUMN     "substitute" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "remembered_unit" (
    "workspaceId" TEXT NOT NULL,
    "customerId" TEXT NOT NULL,
    "sku" TEXT NOT NULL,
    "unit" TEXT NOT NULL,
    "size" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "remembered_unit_pkey" PRIMARY KEY ("workspaceId","customerId","sku","unit")
);

-- AddForeignKey
ALTER TABLE "remembered_unit" ADD CONSTRAINT "remembered_unit_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;
