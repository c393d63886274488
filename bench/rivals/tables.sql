-- The same cards and rulings, laid out as suits each rival best: flat, clustered and indexed.
CREATE SCHEMA flat;
CREATE TABLE flat.card AS
  SELECT id, name, nullif(faces->0->>'manaCost', '') AS mana_cost, faces->0->>'typeLine' AS type_line,
    faces->0->>'oracleText' AS oracle_text
  FROM card WHERE name IN (SELECT name FROM card GROUP BY name HAVING count(*) = 1);
ALTER TABLE flat.card ADD PRIMARY KEY (id), ADD UNIQUE (name);

CREATE TABLE flat.ruling AS
  SELECT r.id, r.card_id, r.date, coalesce(r.wording, p.text) AS text,
    row_number() OVER (PARTITION BY r.card_id ORDER BY r.date DESC, r.position, r.id)::int AS place
  FROM ruling r JOIN passage p ON p.id = r.passage_id JOIN flat.card c ON c.id = r.card_id
  WHERE NOT r.withdrawn ORDER BY r.card_id, place;
ALTER TABLE flat.ruling ADD PRIMARY KEY (card_id, place), ADD FOREIGN KEY (card_id) REFERENCES flat.card;

CREATE FUNCTION flat.cards_named(names text[]) RETURNS SETOF flat.card STABLE LANGUAGE sql AS $$
  SELECT c.* FROM unnest(names) WITH ORDINALITY AS asked(name, place) JOIN flat.card c USING (name) ORDER BY place
$$;

-- The plain server uses the project's own Prisma models, with the join to passages done ahead.
UPDATE ruling SET wording = p.text FROM passage p WHERE p.id = ruling.passage_id AND wording IS NULL;
CLUSTER ruling USING ruling_card_id_idx;
CREATE INDEX ON card (name);

CREATE EXTENSION IF NOT EXISTS pg_trgm;
CREATE TABLE name AS SELECT id, name FROM card;
CREATE INDEX ON name USING gin (name gin_trgm_ops);
ANALYZE;
