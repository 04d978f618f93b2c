-- +goose Up

-- JSON: a hero's best stars. A stage in their cleared list has its first star without being here.
ALTER TABLE heroes ADD COLUMN stars TEXT NOT NULL DEFAULT 'null';

-- How many of those are on the twelve stages of the campaign, to rank by.
ALTER TABLE heroes ADD COLUMN star_total BIGINT NOT NULL DEFAULT 0;
UPDATE heroes SET star_total = (
    WITH RECURSIVE campaign (stage) AS (SELECT 1 UNION ALL SELECT stage + 1 FROM campaign WHERE stage < 12)
    SELECT COUNT(*) FROM campaign
    WHERE REPLACE(REPLACE(heroes.cleared, '[', ','), ']', ',') LIKE '%,' || CAST(stage AS TEXT) || ',%'
)
WHERE cleared <> 'null';

-- Empty for Normal.
ALTER TABLE battles ADD COLUMN difficulty TEXT NOT NULL DEFAULT '';
