-- +goose Up

-- Facts about the database itself, such as its kind.
CREATE TABLE meta (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

-- A server's row is the lock on its data. Every other column needs a default.
CREATE TABLE servers (
    id BIGINT PRIMARY KEY
);
