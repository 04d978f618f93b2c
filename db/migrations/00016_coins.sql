-- +goose Up
-- JSON: where a belonging came from, its depth and its tempering. Where it is empty, they follow from the thing's numbers.
ALTER TABLE belongings ADD COLUMN provenance TEXT NOT NULL DEFAULT '{}';
ALTER TABLE ledger ADD COLUMN provenance TEXT NOT NULL DEFAULT '{}';

-- A belonging that is in no pack. Its account and holder are as in the ledger.
CREATE TABLE held (
    server_id  BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    id         BIGINT NOT NULL,
    account    TEXT   NOT NULL,
    holder_id  BIGINT NOT NULL,
    item       TEXT   NOT NULL,
    object     TEXT   NOT NULL,
    provenance TEXT   NOT NULL,
    PRIMARY KEY (server_id, id)
);
CREATE INDEX held_of_holder ON held (server_id, account, holder_id, id);

-- A hero with no row has no coins.
CREATE TABLE purses (
    server_id BIGINT NOT NULL,
    hero_id   BIGINT NOT NULL,
    coins     BIGINT NOT NULL,
    unpaid    TEXT   NOT NULL, -- JSON: stages cleared before there were coins, until the purse first changes
    PRIMARY KEY (server_id, hero_id),
    FOREIGN KEY (server_id, hero_id) REFERENCES heroes (server_id, id) ON DELETE CASCADE
);
INSERT INTO purses (server_id, hero_id, coins, unpaid)
SELECT server_id, id, 0, cleared FROM heroes WHERE retired_at = 0 AND cleared <> 'null';

-- A hero's latest drop, for as long as it can be swapped.
CREATE TABLE drop_choices (
    server_id    BIGINT NOT NULL,
    hero_id      BIGINT NOT NULL,
    battle_id    BIGINT NOT NULL,
    belonging_id BIGINT NOT NULL, -- the option that is in their pack
    options      TEXT   NOT NULL, -- JSON
    taken        BIGINT NOT NULL, -- its place among them
    PRIMARY KEY (server_id, hero_id),
    FOREIGN KEY (server_id, hero_id) REFERENCES heroes (server_id, id) ON DELETE CASCADE
);
CREATE INDEX drop_choices_of_belonging ON drop_choices (server_id, belonging_id);
