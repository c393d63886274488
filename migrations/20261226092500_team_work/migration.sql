-- AlterTable
ALTER TABLE "document" ADD COLUMN     "reviewed_at" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "note_correction" ADD COLUMN     "replacement_id" TEXT;

-- AlterTable
ALTER TABLE "sheet_upload" ADD COLUMN     "updated_at" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "translation" ADD COLUMN     "checked_with" TEXT,
ADD COLUMN     "has_warnings" BOOLEAN,
ADD COLUMN     "replacement_id" TEXT;

-- CreateTable
CREATE TABLE "replacement" (
    "id" TEXT NOT NULL,
    "locale" TEXT NOT NULL,
    "find" TEXT NOT NULL,
    "replace" TEXT NOT NULL,
    "count" INTEGER NOT NULL,
    "author" TEXT NOT NULL,
    "undone_by" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "replacement_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "failed_draft" (
    "locale" TEXT NOT NULL,
    "passage_id" TEXT NOT NULL,

    CONSTRAINT "failed_draft_pkey" PRIMARY KEY ("locale","passage_id")
);

-- CreateIndex
CREATE INDEX "replacement_locale_idx" ON "replacement"("locale");

-- CreateIndex
CREATE INDEX "review_locale_created_at_idx" ON "review"("locale", "created_at");

-- CreateIndex
CREATE INDEX "translation_created_at_idx" ON "translation"("created_at");

-- CreateIndex
CREATE INDEX "translation_replacement_id_idx" ON "translation"("replacement_id");
