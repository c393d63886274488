-- AlterTable
ALTER TABLE "sheet_upload" ADD COLUMN     "base" TEXT[];
