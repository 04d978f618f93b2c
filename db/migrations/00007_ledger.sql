-- +goose Up
-- A recent change to an account. For a hero's pack, the amount is 1 or -1 of the thing that the line describes.
CREATE TABLE ledger (
    server_id BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    number    BIGINT NOT NULL,
    account   TEXT   NOT NULL, -- its kind, which says what it counts and what holder_id names
    holder_id BIGINT NOT NULL,
    amount    BIGINT NOT NULL,
    thing_id  BIGINT NOT NULL,
    item      TEXT   NOT NULL, -- as in belongings
    object    TEXT   NOT NULL,
    cause     TEXT   NOT NULL,
    at        BIGINT NOT NULL,
    PRIMARY KEY (server_id, number)
);
CREATE INDEX ledger_of_holder ON ledger (server_id, holder_id, number);

-- The sum of an account's older lines.
CREATE TABLE balances (
    server_id BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    account   TEXT   NOT NULL,
    holder_id BIGINT NOT NULL,
    amount    BIGINT NOT NULL,
    checksum  BIGINT NOT NULL, -- of the things, by id and content
    PRIMARY KEY (server_id, account, holder_id)
);

INSERT INTO ledger (server_id, number, account, holder_id, amount, thing_id, item, object, cause, at)
SELECT server_id, id, 'pack', hero_id, 1, id, item, object, 'opening', 0 FROM belongings;
