-- AlterTable
ALTER TABLE "printing" ADD COLUMN     "external_ids" TEXT[],
ADD COLUMN     "has_image" BOOLEAN NOT NULL,
ADD COLUMN     "summary" JSONB NOT NULL;

-- CreateIndex
CREATE INDEX "printing_external_ids_idx" ON "printing" USING GIN ("external_ids");
