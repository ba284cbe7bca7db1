-- A workspace from before this is kept: nothing stored shows whether its visitor had issued a token.
ALTER TABLE "workspace" ADD COLUMN     "isKept" BOOLEAN NOT NULL DEFAULT true;
