-- AlterTable
ALTER TABLE "workspace" ADD COLUMN     "isKept" BOOLEAN NOT NULL DEFAULT true;

-- A workspace from before this stays kept, unless all that is stored of it came from the demo's scenarios.
DO $$
DECLARE other regclass;
BEGIN
  CREATE TEMPORARY TABLE own ON COMMIT DROP AS
  SELECT id FROM "workspace"
  WHERE id = 'team' OR "tokenGeneration" > 0 OR NOT "settings" <@ '{
    "companyName": "Harlow Industrial Supply",
    "companyAddress": "4100 Foundry Road\nColumbus, OH 43219\nquotes@harlow.example",
    "currency": "USD", "locale": "en-US", "timeZone": "America/New_York", "paperSize": "LETTER",
    "holdMinutes": 15, "validDays": 30, "vocabulary": "", "autoSend": false}';

  -- A typed request, or a scenario on which somebody did more than press a button.
  INSERT INTO own SELECT "workspaceId" FROM "quote"
  WHERE coalesce("state"->>'catalog', '') !~ '^demo-\w+~sandbox\.(?!presented\.)' OR EXISTS (
    SELECT FROM jsonb_array_elements("state"->'history') AS entry, jsonb_array_elements_text(entry->'changes') AS change
    WHERE entry->>'by' <> 'agent' AND change !~ ('^(Received the request|Approved|Sent to the buyer|Declined|Cancelled|'
      'Resumed|Re(new|leas)ed the hold|(Accepted|Recorded an order for) \d+ lines?|Line \d+: [A-Z][A-Z0-9./-]+)$'));

  -- What a visitor's own client wrote over A2A or MCP. The agents' keys begin with a quote's or a task's id.
  INSERT INTO own SELECT "workspaceId" FROM (
    SELECT "workspaceId", "messageId" FROM "agent_message"
    UNION ALL SELECT "workspaceId", "key" FROM "demo_supplier_negotiation"
    UNION ALL SELECT "workspaceId", "externalId" FROM "demo_hold"
    UNION ALL SELECT "workspaceId", "externalId" FROM "demo_estimate"
    UNION ALL SELECT "workspaceId", "externalId" FROM "demo_sales_order"
    UNION ALL SELECT "workspaceId", "externalId" FROM "demo_store_quote") AS written ("workspaceId", key)
  WHERE NOT EXISTS (SELECT FROM "stream" WHERE id = left(key, 36) AND "workspaceId" = written."workspaceId");

  INSERT INTO own SELECT "workspaceId" FROM "demo_walkthrough" WHERE "text" IS NOT NULL;

  -- A row in any table that a scenario does not fill.
  FOR other IN
    SELECT attrelid FROM pg_attribute JOIN pg_class ON pg_class.oid = attrelid
    WHERE attname = 'workspaceId' AND relkind = 'r' AND pg_table_is_visible(attrelid) AND relname NOT IN (
      'quote', 'stream', 'agent_task', 'agent_message', 'demo_walkthrough', 'demo_fault', 'demo_catalog_pointer',
      'demo_hold', 'demo_hold_line', 'demo_taken_stock', 'demo_estimate', 'demo_sales_order', 'demo_store_quote',
      'demo_supplier_negotiation', 'demo_supplier_order')
  LOOP
    EXECUTE format('INSERT INTO own SELECT DISTINCT "workspaceId" FROM %s', other);
  END LOOP;

  UPDATE "workspace" SET "isKept" = false WHERE NOT EXISTS (SELECT FROM own WHERE own.id = "workspace".id);
END $$;
