-- CreateEnum
CREATE TYPE "role" AS ENUM ('TRANSLATOR', 'REVIEWER', 'ADMIN');

-- CreateEnum
CREATE TYPE "decision" AS ENUM ('APPROVED', 'REJECTED', 'UNPUBLISHED');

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
    "author" TEXT NOT NULL,
    "decision" "decision",
    "reviewer" TEXT,
    "note" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "sheet_upload_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "token_hash_key" ON "token"("hash");

-- CreateIndex
CREATE INDEX "team_ruling_edit_ruling_id_idx" ON "team_ruling_edit"("ruling_id");

-- CreateIndex
CREATE INDEX "sheet_upload_locale_idx" ON "sheet_upload"("locale");
