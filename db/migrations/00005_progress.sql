-- +goose Up

-- A hero's depth is their unbroken run of stages from the first. Only those with a gap in their list have another.
UPDATE heroes SET depth = (
    WITH RECURSIVE run (stage) AS (
        SELECT 0
        UNION ALL
        SELECT stage + 1 FROM run
        WHERE REPLACE(REPLACE(heroes.cleared, '[', ','), ']', ',') LIKE '%,' || CAST(stage + 1 AS TEXT) || ',%'
    )
    SELECT MAX(stage) FROM run
)
WHERE depth > 1 + LENGTH(cleared) - LENGTH(REPLACE(cleared, ',', ''));

-- An empty leaderboard says whether anything has been played for it.
CREATE INDEX battles_weekly ON battles (server_id, week) WHERE week > 0;
CREATE INDEX battles_in_arenas ON battles (server_id, ended_at) WHERE mode = 'arena' AND ended_at > 0;
