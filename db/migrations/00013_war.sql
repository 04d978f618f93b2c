-- +goose Up

-- A server's dusk. Without a row it is at 20:00 UTC.
CREATE TABLE realms (
    server_id   BIGINT PRIMARY KEY REFERENCES servers (id) ON DELETE CASCADE,
    dusk_minute BIGINT NOT NULL, -- of the day
    dusk_zone   TEXT   NOT NULL,
    not_before  BIGINT NOT NULL  -- the earliest that the next dusk can be moved to, net of uptime.total_down
);

CREATE TABLE seasons (
    server_id BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    number    BIGINT NOT NULL,
    secret    BIGINT NOT NULL, -- the seed of its boards
    muster    BIGINT NOT NULL, -- how many dusks its muster has left
    banners   TEXT   NOT NULL, -- JSON: factions, which may have been deleted since
    opened_at BIGINT NOT NULL,
    ended_at  BIGINT NOT NULL,
    PRIMARY KEY (server_id, number)
);

-- Day 0 is the end of the muster.
CREATE TABLE dusks (
    server_id BIGINT NOT NULL,
    season    BIGINT NOT NULL,
    day       BIGINT NOT NULL,
    furled    TEXT   NOT NULL, -- JSON: the banners that left the war
    report    TEXT   NOT NULL, -- JSON
    state     TEXT   NOT NULL, -- JSON: the map that it left
    at        BIGINT NOT NULL,
    PRIMARY KEY (server_id, season, day),
    FOREIGN KEY (server_id, season) REFERENCES seasons (server_id, number) ON DELETE CASCADE
);

-- This season's. A pledge is the player's, and outlasts their hero.
CREATE TABLE pledges (
    server_id  BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    user_id    BIGINT NOT NULL,
    faction_id BIGINT NOT NULL,
    carried    BIGINT NOT NULL, -- over from the last season
    extra_day  BIGINT NOT NULL, -- when a raid last brought a march
    hero_id    BIGINT NOT NULL, -- who marched last, or 0
    stars      BIGINT NOT NULL,
    PRIMARY KEY (server_id, user_id)
);

-- A march has its battle's number from the moment that it is given, so that
-- the numbers of other battles do not tell how many have set out.
CREATE TABLE saved_marches (
    server_id BIGINT NOT NULL,
    user_id   BIGINT NOT NULL,
    battle_id BIGINT NOT NULL,
    PRIMARY KEY (server_id, user_id, battle_id),
    FOREIGN KEY (server_id, user_id) REFERENCES pledges (server_id, user_id) ON DELETE CASCADE
);

CREATE TABLE marches (
    server_id BIGINT NOT NULL,
    battle_id BIGINT NOT NULL,
    season    BIGINT NOT NULL,
    hero_id   BIGINT NOT NULL, -- -1 once they are erased
    banner    BIGINT NOT NULL,
    region    BIGINT NOT NULL,
    set_out   BIGINT NOT NULL, -- the day of its board
    day       BIGINT NOT NULL, -- whose dusk counts it: 0 while it is under way, and -1 for none
    stars     BIGINT NOT NULL,
    PRIMARY KEY (server_id, battle_id),
    FOREIGN KEY (server_id, season) REFERENCES seasons (server_id, number) ON DELETE CASCADE
);
CREATE INDEX marches_of_day ON marches (server_id, season, day, battle_id);
CREATE INDEX marches_of_hero ON marches (server_id, hero_id, battle_id);

-- The titles that a season has brought.
CREATE TABLE honours (
    server_id BIGINT NOT NULL,
    season    BIGINT NOT NULL,
    title     TEXT   NOT NULL,
    hero_id   BIGINT NOT NULL,
    banner    BIGINT NOT NULL,
    stars     BIGINT NOT NULL,
    PRIMARY KEY (server_id, season, title, hero_id),
    FOREIGN KEY (server_id, season) REFERENCES seasons (server_id, number) ON DELETE CASCADE,
    FOREIGN KEY (server_id, hero_id) REFERENCES heroes (server_id, id) ON DELETE CASCADE
);
CREATE INDEX honours_of_hero ON honours (server_id, hero_id);
