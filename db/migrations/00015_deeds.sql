-- +goose Up

-- JSON: the deeds that a hero has been told of, in order. Those that the rest of their record proves count without being here.
ALTER TABLE heroes ADD COLUMN deeds TEXT NOT NULL DEFAULT 'null';

-- The deed whose title they have chosen to wear, or 'none'. Empty until they choose.
ALTER TABLE heroes ADD COLUMN title TEXT NOT NULL DEFAULT '';

-- Set while the battles that they fought before there were deeds have yet to be searched for any.
ALTER TABLE heroes ADD COLUMN unsung BIGINT NOT NULL DEFAULT 0;
UPDATE heroes SET unsung = 1;
