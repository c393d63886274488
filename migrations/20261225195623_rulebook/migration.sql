-- CreateTable
CREATE TABLE "rules_edition" (
    "date" DATE NOT NULL,
    "rules" JSONB NOT NULL,
    "glossary" JSONB NOT NULL,

    CONSTRAINT "rules_edition_pkey" PRIMARY KEY ("date")
);

-- CreateTable
CREATE TABLE "rules_translation" (
    "edition" DATE NOT NULL,
    "locale" TEXT NOT NULL,
    "units" JSONB NOT NULL,

    CONSTRAINT "rules_translation_pkey" PRIMARY KEY ("edition","locale")
);
