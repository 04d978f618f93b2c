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
    PRIMARY KEY (server_id, hero_id),
    FOREIGN KEY (server_id, hero_id) REFERENCES heroes (server_id, id) ON DELETE CASCADE
);

-- A hero starts with 20 coins for each stage that they have cleared, up to 50 stages.
INSERT INTO purses (server_id, hero_id, coins)
SELECT server_id, id, 20 * CASE WHEN stages > 50 THEN 50 ELSE stages END FROM (
    SELECT server_id, id, LENGTH(cleared) - LENGTH(REPLACE(cleared, ',', '')) + 1 AS stages
    FROM heroes WHERE retired_at = 0 AND cleared NOT IN ('null', '[]')
) AS veterans;
INSERT INTO balances (server_id, account, holder_id, amount, checksum)
SELECT server_id, 'purse', hero_id, coins, 0 FROM purses;
INSERT INTO balances (server_id, account, holder_id, amount, checksum)
SELECT server_id, 'mint', 0, -SUM(coins), 0 FROM purses GROUP BY server_id;

-- What a hero bought on the last day that they bought from the shop.
CREATE TABLE purchases (
    server_id BIGINT NOT NULL,
    hero_id   BIGINT NOT NULL,
    day       BIGINT NOT NULL,
    wares     TEXT   NOT NULL, -- JSON: places in that day's stock
    PRIMARY KEY (server_id, hero_id),
    FOREIGN KEY (server_id, hero_id) REFERENCES heroes (server_id, id) ON DELETE CASCADE
);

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
