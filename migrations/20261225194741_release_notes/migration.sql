-- CreateEnum
CREATE TYPE "document_state" AS ENUM ('WAITING', 'PUBLISHED', 'REJECTED', 'REMOVED');

-- CreateEnum
CREATE TYPE "match_kind" AS ENUM ('SURE', 'STALE', 'LIKELY');

-- AlterTable
ALTER TABLE "translation" ADD COLUMN     "source" JSONB;

-- CreateTable
CREATE TABLE "document" (
    "id" TEXT NOT NULL,
    "locale" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "date" DATE,
    "file" TEXT NOT NULL,
    "blocks" JSONB NOT NULL,
    "state" "document_state" NOT NULL,
    "author" TEXT NOT NULL,
    "reviewer" TEXT,
    "note" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "set_code" TEXT,
    "card_ids" JSONB,

    CONSTRAINT "document_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "note_paragraph" (
    "id" TEXT NOT NULL,
    "document_id" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "block" INTEGER,
    "is_point" BOOLEAN NOT NULL,
    "text" TEXT NOT NULL,

    CONSTRAINT "note_paragraph_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "note_correction" (
    "paragraph_id" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "text" TEXT NOT NULL,
    "author" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "note_correction_pkey" PRIMARY KEY ("paragraph_id","number")
);

-- CreateTable
CREATE TABLE "note_match" (
    "paragraph_id" TEXT NOT NULL,
    "passage_id" TEXT NOT NULL,
    "locale" TEXT NOT NULL,
    "kind" "match_kind" NOT NULL,
    "score" INTEGER NOT NULL,

    CONSTRAINT "note_match_pkey" PRIMARY KEY ("paragraph_id","passage_id")
);

-- CreateTable
CREATE TABLE "note_decision" (
    "paragraph_id" TEXT NOT NULL,
    "passage_id" TEXT NOT NULL,
    "locale" TEXT NOT NULL,
    "linked" BOOLEAN,
    "review" "decision",
    "decided_by" TEXT NOT NULL,

    CONSTRAINT "note_decision_pkey" PRIMARY KEY ("paragraph_id","passage_id")
);

-- CreateTable
CREATE TABLE "note_name" (
    "card_id" TEXT NOT NULL,
    "locale" TEXT NOT NULL,
    "text" TEXT NOT NULL,

    CONSTRAINT "note_name_pkey" PRIMARY KEY ("card_id","locale","text")
);

-- CreateIndex
CREATE INDEX "document_locale_idx" ON "document"("locale");

-- CreateIndex
CREATE INDEX "note_paragraph_document_id_idx" ON "note_paragraph"("document_id");

-- CreateIndex
CREATE INDEX "note_match_passage_id_idx" ON "note_match"("passage_id");

-- CreateIndex
CREATE INDEX "note_match_locale_idx" ON "note_match"("locale");

-- CreateIndex
CREATE INDEX "note_decision_passage_id_idx" ON "note_decision"("passage_id");

-- AddForeignKey
ALTER TABLE "note_paragraph" ADD CONSTRAINT "note_paragraph_document_id_fkey" FOREIGN KEY ("document_id") REFERENCES "document"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "note_correction" ADD CONSTRAINT "note_correction_paragraph_id_fkey" FOREIGN KEY ("paragraph_id") REFERENCES "note_paragraph"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
