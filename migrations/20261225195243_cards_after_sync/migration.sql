-- DropIndex
DROP INDEX "printing_external_ids_idx";

-- AlterTable
ALTER TABLE "card" ADD COLUMN     "edhrec_rank" INTEGER,
ADD COLUMN     "game_changer" BOOLEAN,
ADD COLUMN     "has_legalities" BOOLEAN NOT NULL DEFAULT true,
ADD COLUMN     "precedence" TEXT NOT NULL DEFAULT '',
ADD COLUMN     "produced_mana" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "replaced_by" TEXT,
ADD COLUMN     "retired_at" DATE,
ADD COLUMN     "reversible" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "card_name" ADD COLUMN     "nickname" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "places" JSONB NOT NULL DEFAULT '{}',
ADD COLUMN     "standing" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "stray" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "printed_text" ADD COLUMN     "import_id" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "printing" ADD COLUMN     "packed" BYTEA;

-- CreateTable
CREATE TABLE "tag" (
    "kind" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "packed" BYTEA NOT NULL,
    "digest" TEXT NOT NULL,

    CONSTRAINT "tag_pkey" PRIMARY KEY ("kind","id")
);

-- CreateTable
CREATE TABLE "listing" (
    "id" TEXT NOT NULL,
    "market" TEXT NOT NULL,
    "as_of" DATE NOT NULL,
    "import_id" INTEGER NOT NULL,
    "retired_at" DATE,

    CONSTRAINT "listing_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "foreign_printing" (
    "id" TEXT NOT NULL,
    "card_id" TEXT NOT NULL,
    "place" TEXT NOT NULL,
    "locale" TEXT NOT NULL,
    "external_ids" TEXT[],
    "packed" BYTEA NOT NULL,
    "digest" TEXT NOT NULL,
    "retired_at" DATE,

    CONSTRAINT "foreign_printing_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "full_list" (
    "kind" TEXT NOT NULL,
    "as_of" DATE NOT NULL,
    "import_id" INTEGER NOT NULL,

    CONSTRAINT "full_list_pkey" PRIMARY KEY ("kind","import_id")
);

-- The starter cards came without legalities.
UPDATE "card" SET "has_legalities" = false WHERE "as_of" = '1900-01-01' AND "legalities" = '{}';

-- A card's rank is that of its most recently imported printing that has one.
UPDATE "card" SET "edhrec_rank" = ranked.rank
FROM (
    SELECT DISTINCT ON ("card_id") "card_id", ("summary"->>'edhrecRank')::int AS rank FROM "printing"
    WHERE "summary"->>'edhrecRank' ~ '^\d{1,9}$' ORDER BY "card_id", "as_of" DESC, "import_id" DESC, rank
) ranked
WHERE "card"."id" = ranked."card_id";

-- Only a sync speaks for the rulings of all cards, so that import's cards were Scryfall's.
INSERT INTO "full_list" SELECT 'cards', "as_of", "import_id" FROM "rulings_edition" WHERE "card_id" = '*';

-- Scryfall's code for Dwarvish was stored as if it were a language tag.
UPDATE "printing" SET "locale" = 'qdw' WHERE "locale" = 'dw';
UPDATE "card_name" SET "locale" = 'qdw' WHERE "locale" = 'dw';
UPDATE "printed_text" SET "locale" = 'qdw' WHERE "locale" = 'dw';
