-- AlterTable
ALTER TABLE "card" ADD COLUMN     "borrowed" JSONB NOT NULL DEFAULT '{}';
