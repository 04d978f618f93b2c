-- +goose Up

-- JSON: the talents that a hero has picked, of any class, and the classes that they have been before.
ALTER TABLE heroes ADD COLUMN talents TEXT NOT NULL DEFAULT 'null';
ALTER TABLE heroes ADD COLUMN former_classes TEXT NOT NULL DEFAULT 'null';
