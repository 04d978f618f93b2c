-- +goose Up
-- A day's puzzle is the same in every server.
CREATE TABLE puzzles (
    day      BIGINT PRIMARY KEY, -- since 1970, in UTC
    salt     TEXT   NOT NULL,
    setup    TEXT   NOT NULL, -- JSON
    solution TEXT   NOT NULL  -- JSON: actions
);

-- A user's first try at a puzzle.
CREATE TABLE puzzle_tries (
    day       BIGINT NOT NULL REFERENCES puzzles (day) ON DELETE CASCADE,
    hash      TEXT   NOT NULL, -- of the user's id, with the puzzle's salt
    played_in BIGINT NOT NULL, -- a server, or 0 once the try is over
    battle    BIGINT NOT NULL,
    status    TEXT   NOT NULL,
    run       BIGINT NOT NULL, -- days solved running, before this one
    shared    BIGINT NOT NULL,
    PRIMARY KEY (day, hash)
);
CREATE INDEX puzzle_tries_in_play ON puzzle_tries (played_in, battle);
