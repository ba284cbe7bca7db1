-- CreateTable
CREATE TABLE "agent_task" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "contextId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "work" JSONB,
    "state" TEXT NOT NULL,
    "statusAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "agent_task_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "agent_message" (
    "workspaceId" TEXT NOT NULL,
    "messageId" TEXT NOT NULL,
    "taskId" TEXT NOT NULL,

    CONSTRAINT "agent_message_pkey" PRIMARY KEY ("workspaceId","messageId")
);

-- CreateTable
CREATE TABLE "demo_supplier_negotiation" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "supplier" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "digest" TEXT NOT NULL,
    "catalog" TEXT NOT NULL,
    "withdrawn" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "demo_supplier_negotiation_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "demo_supplier_round" (
    "negotiationId" TEXT NOT NULL,
    "round" INTEGER NOT NULL,
    "state" JSONB NOT NULL,

    CONSTRAINT "demo_supplier_round_pkey" PRIMARY KEY ("negotiationId","round")
);

-- CreateTable
CREATE TABLE "demo_supplier_firm_offer" (
    "id" TEXT NOT NULL,
    "negotiationId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "digest" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,
    "priced" JSONB NOT NULL,

    CONSTRAINT "demo_supplier_firm_offer_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "demo_supplier_order" (
    "workspaceId" TEXT NOT NULL,
    "supplier" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "key" TEXT NOT NULL,
    "offerId" TEXT NOT NULL,
    "reference" TEXT NOT NULL,
    "placedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "demo_supplier_order_pkey" PRIMARY KEY ("workspaceId","supplier","number")
);

-- CreateTable
CREATE TABLE "demo_catalog_version" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT,
    "name" TEXT NOT NULL,
    "itemCount" INTEGER NOT NULL,
    "finished" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "replacedCurrency" TEXT,

    CONSTRAINT "demo_catalog_version_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "demo_item" (
    "catalog" TEXT NOT NULL,
    "sku" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "data" JSONB NOT NULL,

    CONSTRAINT "demo_item_pkey" PRIMARY KEY ("catalog","sku")
);

-- CreateTable
CREATE TABLE "demo_catalog_pointer" (
    "workspaceId" TEXT NOT NULL,
    "current" TEXT,
    "previous" TEXT,

    CONSTRAINT "demo_catalog_pointer_pkey" PRIMARY KEY ("workspaceId")
);

-- CreateTable
CREATE TABLE "demo_customer" (
    "workspaceId" TEXT NOT NULL,
    "externalId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "details" JSONB NOT NULL,

    CONSTRAINT "demo_customer_pkey" PRIMARY KEY ("workspaceId","externalId")
);

-- CreateTable
CREATE TABLE "demo_hold" (
    "workspaceId" TEXT NOT NULL,
    "externalId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "memo" TEXT NOT NULL,
    "catalog" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,
    "allocated" JSONB NOT NULL,

    CONSTRAINT "demo_hold_pkey" PRIMARY KEY ("workspaceId","externalId")
);

-- CreateTable
CREATE TABLE "demo_hold_line" (
    "workspaceId" TEXT NOT NULL,
    "externalId" TEXT NOT NULL,
    "sku" TEXT NOT NULL,
    "warehouse" TEXT NOT NULL,
    "quantity" DECIMAL(65,30) NOT NULL,

    CONSTRAINT "demo_hold_line_pkey" PRIMARY KEY ("workspaceId","externalId","sku","warehouse")
);

-- CreateTable
CREATE TABLE "demo_taken_stock" (
    "workspaceId" TEXT NOT NULL,
    "catalog" TEXT NOT NULL,
    "sku" TEXT NOT NULL,
    "warehouse" TEXT NOT NULL,
    "quantity" DECIMAL(65,30) NOT NULL,

    CONSTRAINT "demo_taken_stock_pkey" PRIMARY KEY ("workspaceId","catalog","sku","warehouse")
);

-- CreateTable
CREATE TABLE "demo_estimate" (
    "workspaceId" TEXT NOT NULL,
    "externalId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "sequence" INTEGER NOT NULL,
    "document" JSONB NOT NULL,

    CONSTRAINT "demo_estimate_pkey" PRIMARY KEY ("workspaceId","externalId")
);

-- CreateTable
CREATE TABLE "demo_sales_order" (
    "workspaceId" TEXT NOT NULL,
    "externalId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "customerId" TEXT,
    "total" DECIMAL(65,30) NOT NULL,
    "document" JSONB NOT NULL,

    CONSTRAINT "demo_sales_order_pkey" PRIMARY KEY ("workspaceId","externalId")
);

-- CreateTable
CREATE TABLE "demo_store_quote" (
    "workspaceId" TEXT NOT NULL,
    "externalId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "sequence" INTEGER NOT NULL,
    "document" JSONB NOT NULL,

    CONSTRAINT "demo_store_quote_pkey" PRIMARY KEY ("workspaceId","externalId")
);

-- CreateTable
CREATE TABLE "demo_store_rate_window" (
    "workspaceId" TEXT NOT NULL,
    "startedAt" TIMESTAMPTZ(3) NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "demo_store_rate_window_pkey" PRIMARY KEY ("workspaceId")
);

-- CreateTable
CREATE TABLE "demo_fault" (
    "workspaceId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "system" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "tool" TEXT,
    "times" INTEGER,
    "delayMs" INTEGER NOT NULL,

    CONSTRAINT "demo_fault_pkey" PRIMARY KEY ("workspaceId","position")
);

-- CreateTable
CREATE TABLE "quote" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "idempotencyKey" TEXT,
    "requestDigest" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "state" JSONB NOT NULL,
    "status" TEXT NOT NULL,
    "customerName" TEXT,
    "reference" TEXT,
    "lineCount" INTEGER NOT NULL,
    "total" TEXT NOT NULL,
    "currency" TEXT NOT NULL,
    "offerToken" TEXT,
    "searchText" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "quote_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "request_file" (
    "quoteId" TEXT NOT NULL,
    "name" TEXT,
    "bytes" BYTEA NOT NULL,

    CONSTRAINT "request_file_pkey" PRIMARY KEY ("quoteId")
);

-- CreateTable
CREATE TABLE "offer" (
    "token" TEXT NOT NULL,
    "quoteId" TEXT NOT NULL,
    "document" JSONB NOT NULL,

    CONSTRAINT "offer_pkey" PRIMARY KEY ("token")
);

-- CreateTable
CREATE TABLE "remembered_match" (
    "workspaceId" TEXT NOT NULL,
    "customerId" TEXT NOT NULL,
    "wording" TEXT NOT NULL,
    "sku" TEXT NOT NULL,

    CONSTRAINT "remembered_match_pkey" PRIMARY KEY ("workspaceId","customerId","wording")
);

-- CreateTable
CREATE TABLE "secret" (
    "name" TEXT NOT NULL,
    "value" TEXT NOT NULL,

    CONSTRAINT "secret_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "workspace" (
    "id" TEXT NOT NULL,
    "pace" TEXT NOT NULL,
    "settings" JSONB NOT NULL,
    "tokenGeneration" INTEGER NOT NULL DEFAULT 0,
    "lastQuoteNumber" INTEGER NOT NULL DEFAULT 1000,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "workspace_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "rate_window" (
    "key" TEXT NOT NULL,
    "startedAt" TIMESTAMPTZ(3) NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "rate_window_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "stream" (
    "id" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "lastSequence" INTEGER NOT NULL,

    CONSTRAINT "stream_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "event" (
    "streamId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "data" TEXT NOT NULL,

    CONSTRAINT "event_pkey" PRIMARY KEY ("streamId","sequence")
);

-- CreateIndex
CREATE INDEX "agent_task_workspaceId_statusAt_id_idx" ON "agent_task"("workspaceId", "statusAt", "id");

-- CreateIndex
CREATE INDEX "agent_message_taskId_idx" ON "agent_message"("taskId");

-- CreateIndex
CREATE UNIQUE INDEX "demo_supplier_negotiation_workspaceId_supplier_key_key" ON "demo_supplier_negotiation"("workspaceId", "supplier", "key");

-- CreateIndex
CREATE UNIQUE INDEX "demo_supplier_firm_offer_negotiationId_key_key" ON "demo_supplier_firm_offer"("negotiationId", "key");

-- CreateIndex
CREATE UNIQUE INDEX "demo_supplier_order_offerId_key" ON "demo_supplier_order"("offerId");

-- CreateIndex
CREATE UNIQUE INDEX "demo_supplier_order_workspaceId_supplier_key_key" ON "demo_supplier_order"("workspaceId", "supplier", "key");

-- CreateIndex
CREATE INDEX "demo_catalog_version_workspaceId_idx" ON "demo_catalog_version"("workspaceId");

-- CreateIndex
CREATE INDEX "demo_hold_workspaceId_expiresAt_idx" ON "demo_hold"("workspaceId", "expiresAt");

-- CreateIndex
CREATE UNIQUE INDEX "demo_estimate_workspaceId_number_key" ON "demo_estimate"("workspaceId", "number");

-- CreateIndex
CREATE UNIQUE INDEX "demo_sales_order_workspaceId_number_key" ON "demo_sales_order"("workspaceId", "number");

-- CreateIndex
CREATE UNIQUE INDEX "demo_store_quote_workspaceId_number_key" ON "demo_store_quote"("workspaceId", "number");

-- CreateIndex
CREATE INDEX "quote_workspaceId_status_number_idx" ON "quote"("workspaceId", "status", "number");

-- CreateIndex
CREATE UNIQUE INDEX "quote_workspaceId_number_key" ON "quote"("workspaceId", "number");

-- CreateIndex
CREATE UNIQUE INDEX "quote_workspaceId_idempotencyKey_key" ON "quote"("workspaceId", "idempotencyKey");

-- CreateIndex
CREATE INDEX "offer_quoteId_idx" ON "offer"("quoteId");

-- CreateIndex
CREATE INDEX "stream_workspaceId_idx" ON "stream"("workspaceId");

-- AddForeignKey
ALTER TABLE "agent_task" ADD CONSTRAINT "agent_task_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "agent_message" ADD CONSTRAINT "agent_message_taskId_fkey" FOREIGN KEY ("taskId") REFERENCES "agent_task"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "demo_supplier_round" ADD CONSTRAINT "demo_supplier_round_negotiationId_fkey" FOREIGN KEY ("negotiationId") REFERENCES "demo_supplier_negotiation"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "demo_supplier_firm_offer" ADD CONSTRAINT "demo_supplier_firm_offer_negotiationId_fkey" FOREIGN KEY ("negotiationId") REFERENCES "demo_supplier_negotiation"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "demo_supplier_order" ADD CONSTRAINT "demo_supplier_order_offerId_fkey" FOREIGN KEY ("offerId") REFERENCES "demo_supplier_firm_offer"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "demo_item" ADD CONSTRAINT "demo_item_catalog_fkey" FOREIGN KEY ("catalog") REFERENCES "demo_catalog_version"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "demo_hold_line" ADD CONSTRAINT "demo_hold_line_workspaceId_externalId_fkey" FOREIGN KEY ("workspaceId", "externalId") REFERENCES "demo_hold"("workspaceId", "externalId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "quote" ADD CONSTRAINT "quote_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "request_file" ADD CONSTRAINT "request_file_quoteId_fkey" FOREIGN KEY ("quoteId") REFERENCES "quote"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "offer" ADD CONSTRAINT "offer_quoteId_fkey" FOREIGN KEY ("quoteId") REFERENCES "quote"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "remembered_match" ADD CONSTRAINT "remembered_match_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "stream" ADD CONSTRAINT "stream_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "event" ADD CONSTRAINT "event_streamId_fkey" FOREIGN KEY ("streamId") REFERENCES "stream"("id") ON DELETE CASCADE ON UPDATE CASCADE;
