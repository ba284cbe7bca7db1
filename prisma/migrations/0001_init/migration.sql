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
