-- +goose Up

-- JSON: the talents that a hero has picked, of any class, and the classes that they have been before.
ALTER TABLE heroes ADD COLUMN talents TEXT NOT NULL DEFAULT 'null';
ALTER TABLE heroes ADD COLUMN former_classes TEXT NOT NULL DEFAULT 'null';

-- Set once a hero changes class, after which the battle follows no change of their gear.
ALTER TABLE entries ADD COLUMN gear_fixed BIGINT NOT NULL DEFAULT 0;
