-- CreateTable
CREATE TABLE "schedule" (
    "job" TEXT NOT NULL,
    "held_until" TIMESTAMPTZ(3) NOT NULL,
    "finished_at" TIMESTAMPTZ(3),

    CONSTRAINT "schedule_pkey" PRIMARY KEY ("job")
);
