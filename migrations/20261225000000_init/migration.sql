-- CreateEnum
CREATE TYPE "role" AS ENUM ('TRANSLATOR', 'REVIEWER', 'ADMIN');

-- CreateEnum
CREATE TYPE "decision" AS ENUM ('APPROVED', 'REJECTED', 'UNPUBLISHED');

-- CreateEnum
CREATE TYPE "translation_state" AS ENUM ('NEEDS_REVIEW', 'APPROVED', 'REJECTED', 'OUTDATED');

-- CreateTable
CREATE TABLE "card" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "layout" TEXT NOT NULL,
    "mana_value" DOUBLE PRECISION,
    "colors" TEXT[],
    "color_identity" TEXT[],
    "keywords" TEXT[],
    "legalities" JSONB NOT NULL,
    "faces" JSONB NOT NULL,
    "as_of" DATE NOT NULL,
    "import_id" INTEGER NOT NULL,

    CONSTRAINT "card_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "card_name" (
    "card_id" TEXT NOT NULL,
    "locale" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "printed" BOOLEAN NOT NULL,

    CONSTRAINT "card_name_pkey" PRIMARY KEY ("card_id","locale","text")
);

-- CreateTable
CREATE TABLE "printed_text" (
    "card_id" TEXT NOT NULL,
    "locale" TEXT NOT NULL,
    "faces" JSONB NOT NULL,
    "released_at" DATE,
    "as_of" DATE NOT NULL,

    CONSTRAINT "printed_text_pkey" PRIMARY KEY ("card_id","locale")
);

-- CreateTable
CREATE TABLE "printing" (
    "id" TEXT NOT NULL,
    "card_id" TEXT NOT NULL,
    "set_code" TEXT NOT NULL,
    "collector_number" TEXT NOT NULL,
    "locale" TEXT NOT NULL,
    "rarity" TEXT,
    "released_at" DATE,
    "source" TEXT NOT NULL,
    "summary" JSONB NOT NULL,
    "external_ids" TEXT[],
    "has_image" BOOLEAN NOT NULL,
    "digest" TEXT NOT NULL,
    "publisher" TEXT NOT NULL,
    "as_of" DATE NOT NULL,
    "import_id" INTEGER NOT NULL,

    CONSTRAINT "printing_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "passage" (
    "id" TEXT NOT NULL,
    "language" TEXT NOT NULL,
    "text" TEXT NOT NULL,

    CONSTRAINT "passage_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ruling" (
    "id" TEXT NOT NULL,
    "card_id" TEXT NOT NULL,
    "date" DATE NOT NULL,
    "passage_id" TEXT NOT NULL,
    "wording" TEXT,
    "position" INTEGER NOT NULL,
    "origin" TEXT NOT NULL,
    "withdrawn" BOOLEAN NOT NULL DEFAULT false,
    "replaced_by" TEXT,

    CONSTRAINT "ruling_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "rulings_edition" (
    "card_id" TEXT NOT NULL,
    "as_of" DATE NOT NULL,
    "import_id" INTEGER NOT NULL,

    CONSTRAINT "rulings_edition_pkey" PRIMARY KEY ("card_id")
);

-- CreateTable
CREATE TABLE "sheet" (
    "card_id" TEXT NOT NULL,
    "locale" TEXT NOT NULL,
    "title" TEXT NOT NULL,

    CONSTRAINT "sheet_pkey" PRIMARY KEY ("card_id","locale")
);

-- CreateTable
CREATE TABLE "sheet_paragraph" (
    "locale" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "card_id" TEXT NOT NULL,
    "date" DATE NOT NULL,
    "passage_id" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "current" BOOLEAN NOT NULL,
    "replaced_by" TEXT,

    CONSTRAINT "sheet_paragraph_pkey" PRIMARY KEY ("locale","id")
);

-- CreateTable
CREATE TABLE "paragraph_link" (
    "locale" TEXT NOT NULL,
    "paragraph_id" TEXT NOT NULL,
    "ruling_id" TEXT,
    "passage_id" TEXT,
    "decided_by" TEXT,

    CONSTRAINT "paragraph_link_pkey" PRIMARY KEY ("locale","paragraph_id")
);

-- CreateTable
CREATE TABLE "installation" (
    "id" INTEGER NOT NULL,
    "log_id" TEXT NOT NULL,
    "last_change" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "installation_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "change" (
    "number" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "key" TEXT NOT NULL,

    CONSTRAINT "change_pkey" PRIMARY KEY ("number","kind","key")
);

-- CreateTable
CREATE TABLE "source_file" (
    "hash" TEXT NOT NULL,
    "as_of" DATE NOT NULL,
    "import_id" INTEGER NOT NULL,

    CONSTRAINT "source_file_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "schedule" (
    "job" TEXT NOT NULL,
    "held_until" TIMESTAMPTZ(3) NOT NULL,
    "finished_at" TIMESTAMPTZ(3),

    CONSTRAINT "schedule_pkey" PRIMARY KEY ("job")
);

-- CreateTable
CREATE TABLE "token" (
    "id" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "role" "role" NOT NULL,
    "locales" TEXT[],
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "revoked_at" TIMESTAMPTZ(3),

    CONSTRAINT "token_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "review" (
    "passage_id" TEXT NOT NULL,
    "locale" TEXT NOT NULL,
    "card_id" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "number" INTEGER NOT NULL,
    "decision" "decision" NOT NULL,
    "reviewer" TEXT NOT NULL,
    "note" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "review_pkey" PRIMARY KEY ("passage_id","locale","card_id","version","number")
);

-- CreateTable
CREATE TABLE "comment" (
    "passage_id" TEXT NOT NULL,
    "locale" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "author" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "comment_pkey" PRIMARY KEY ("passage_id","locale","number")
);

-- CreateTable
CREATE TABLE "glossary_entry" (
    "locale" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "english" TEXT NOT NULL,
    "preferred" TEXT[],
    "discouraged" TEXT[],
    "note" TEXT,
    "removed" BOOLEAN NOT NULL,
    "author" TEXT NOT NULL,

    CONSTRAINT "glossary_entry_pkey" PRIMARY KEY ("locale","key")
);

-- CreateTable
CREATE TABLE "team_ruling_edit" (
    "id" TEXT NOT NULL,
    "ruling_id" TEXT NOT NULL,
    "action" TEXT NOT NULL,
    "author" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "team_ruling_edit_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "sheet_upload" (
    "id" TEXT NOT NULL,
    "card_id" TEXT NOT NULL,
    "locale" TEXT NOT NULL,
    "file" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "base" TEXT[],
    "author" TEXT NOT NULL,
    "decision" "decision",
    "reviewer" TEXT,
    "note" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "sheet_upload_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "translation" (
    "passage_id" TEXT NOT NULL,
    "locale" TEXT NOT NULL,
    "card_id" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "text" TEXT NOT NULL,
    "state" "translation_state" NOT NULL,
    "author" TEXT NOT NULL,
    "origin" TEXT NOT NULL,
    "outdated_from" TEXT,
    "reviewer" TEXT,
    "retired" BOOLEAN NOT NULL DEFAULT false,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "translation_pkey" PRIMARY KEY ("passage_id","locale","card_id","version")
);

-- CreateIndex
CREATE INDEX "printing_card_id_idx" ON "printing"("card_id");

-- CreateIndex
CREATE INDEX "printing_set_code_collector_number_idx" ON "printing"("set_code", "collector_number");

-- CreateIndex
CREATE INDEX "printing_external_ids_idx" ON "printing" USING GIN ("external_ids");

-- CreateIndex
CREATE INDEX "ruling_card_id_idx" ON "ruling"("card_id");

-- CreateIndex
CREATE INDEX "ruling_passage_id_idx" ON "ruling"("passage_id");

-- CreateIndex
CREATE INDEX "sheet_paragraph_card_id_idx" ON "sheet_paragraph"("card_id");

-- CreateIndex
CREATE INDEX "paragraph_link_passage_id_idx" ON "paragraph_link"("passage_id");

-- CreateIndex
CREATE UNIQUE INDEX "token_hash_key" ON "token"("hash");

-- CreateIndex
CREATE INDEX "team_ruling_edit_ruling_id_idx" ON "team_ruling_edit"("ruling_id");

-- CreateIndex
CREATE INDEX "sheet_upload_locale_idx" ON "sheet_upload"("locale");

-- CreateIndex
CREATE INDEX "translation_locale_idx" ON "translation"("locale");

-- AddForeignKey
ALTER TABLE "ruling" ADD CONSTRAINT "ruling_passage_id_fkey" FOREIGN KEY ("passage_id") REFERENCES "passage"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "sheet_paragraph" ADD CONSTRAINT "sheet_paragraph_passage_id_fkey" FOREIGN KEY ("passage_id") REFERENCES "passage"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "paragraph_link" ADD CONSTRAINT "paragraph_link_locale_paragraph_id_fkey" FOREIGN KEY ("locale", "paragraph_id") REFERENCES "sheet_paragraph"("locale", "id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- The one row of "installation"
INSERT INTO "installation" ("id", "log_id") VALUES (1, gen_random_uuid()::text);
