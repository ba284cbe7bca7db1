-- AlterTable
ALTER TABLE "agent_message" DROP CONSTRAINT "agent_message_pkey",
ADD COLUMN     "client" TEXT NOT NULL DEFAULT '',
ADD CONSTRAINT "agent_message_pkey" PRIMARY KEY ("workspaceId", "agent", "client", "messageId");

-- AlterTable
ALTER TABLE "agent_task" ADD COLUMN     "client" TEXT NOT NULL DEFAULT '';

-- CreateTable
CREATE TABLE "customer_token" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "customerId" TEXT NOT NULL,
    "customerName" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "digest" TEXT NOT NULL,
    "generation" INTEGER NOT NULL,
    "quoteOptions" JSONB NOT NULL DEFAULT '{}',
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "customer_token_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "customer_token_digest_key" ON "customer_token"("digest");

-- CreateIndex
CREATE INDEX "customer_token_workspaceId_customerId_idx" ON "customer_token"("workspaceId", "customerId");

-- AddForeignKey
ALTER TABLE "customer_token" ADD CONSTRAINT "customer_token_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;
