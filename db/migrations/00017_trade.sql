-- +goose Up

-- A belonging that the market holds for a hero. Nothing but its expiry ever changes.
CREATE TABLE offers (
    server_id    BIGINT NOT NULL,
    id           BIGINT NOT NULL,
    seller_id    BIGINT NOT NULL,
    belonging_id BIGINT NOT NULL,
    price        BIGINT NOT NULL,
    fee          BIGINT NOT NULL,
    shelf        TEXT   NOT NULL, -- its slot, or 'object'
    item_type    TEXT   NOT NULL, -- empty for an object
    name_key     TEXT   NOT NULL, -- of the belonging's name, which no player typed
    expires_at   BIGINT NOT NULL, -- net of uptime.total_down; 0 if it is not on sale, and waits for room in the pack
    PRIMARY KEY (server_id, id),
    FOREIGN KEY (server_id, seller_id) REFERENCES heroes (server_id, id) ON DELETE CASCADE
);
CREATE INDEX offers_of_seller ON offers (server_id, seller_id, id);
CREATE INDEX offers_on_sale ON offers (server_id, id) WHERE expires_at > 0;
CREATE INDEX offers_by_shelf ON offers (server_id, shelf, id) WHERE expires_at > 0;
CREATE INDEX offers_by_type ON offers (server_id, item_type, id) WHERE expires_at > 0;
CREATE INDEX offers_by_name ON offers (server_id, name_key, price, id) WHERE expires_at > 0;

-- A belonging that lately changed hands. A side is a hero, -1 for one who has been erased, or 0 for the faction's stash.
CREATE TABLE trades (
    server_id  BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    id         BIGINT NOT NULL,
    kind       TEXT   NOT NULL,
    from_id    BIGINT NOT NULL,
    to_id      BIGINT NOT NULL,
    faction_id BIGINT NOT NULL,
    offer_id   BIGINT NOT NULL,
    thing      TEXT   NOT NULL, -- the belonging's name
    price      BIGINT NOT NULL,
    fee        BIGINT NOT NULL,
    at         BIGINT NOT NULL,
    PRIMARY KEY (server_id, id)
);
CREATE INDEX trades_of_giver ON trades (server_id, from_id, id);
CREATE INDEX trades_of_receiver ON trades (server_id, to_id, id);
CREATE INDEX trades_of_faction ON trades (server_id, faction_id, id);

-- Who put a belonging in a stash, for as long as it is there and they have not retired or been erased.
CREATE TABLE deposits (
    server_id    BIGINT NOT NULL,
    belonging_id BIGINT NOT NULL,
    hero_id      BIGINT NOT NULL,
    faction_id   BIGINT NOT NULL,
    PRIMARY KEY (server_id, belonging_id),
    FOREIGN KEY (server_id, hero_id) REFERENCES heroes (server_id, id) ON DELETE CASCADE
);
CREATE INDEX deposits_of_hero ON deposits (server_id, hero_id, belonging_id);

-- A founder's word on whether a member may take from the stash. Hero 0 stands for all who have no row.
CREATE TABLE stash_rights (
    server_id  BIGINT NOT NULL,
    faction_id BIGINT NOT NULL,
    hero_id    BIGINT NOT NULL,
    may_take   BIGINT NOT NULL,
    PRIMARY KEY (server_id, faction_id, hero_id),
    FOREIGN KEY (server_id, faction_id) REFERENCES factions (server_id, id) ON DELETE CASCADE
);
CREATE INDEX stash_rights_of_hero ON stash_rights (server_id, hero_id, faction_id);

-- The coins of a sale, or a number of things.
ALTER TABLE notices ADD COLUMN amount BIGINT NOT NULL DEFAULT 0;
