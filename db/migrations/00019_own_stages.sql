-- +goose Up

-- The stages that a server's moderators have added. Who added one is not kept.
CREATE TABLE own_stages (
    server_id BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    id        TEXT   NOT NULL, -- made from the name
    name      TEXT   NOT NULL,
    mode      TEXT   NOT NULL,
    goal      TEXT   NOT NULL,
    depth     BIGINT NOT NULL,
    trials    BIGINT NOT NULL, -- simulated battles
    wins      BIGINT NOT NULL,
    stage     TEXT   NOT NULL, -- JSON
    heroic    TEXT   NOT NULL, -- JSON, which only an export reads
    PRIMARY KEY (server_id, id)
);

-- All the stars that a hero has won on one, and their best win.
CREATE TABLE own_results (
    server_id BIGINT NOT NULL,
    hero_id   BIGINT NOT NULL,
    stage_id  TEXT   NOT NULL,
    stars     TEXT   NOT NULL, -- JSON
    rounds    BIGINT NOT NULL,
    lost      BIGINT NOT NULL, -- percent of the party's health
    battle_id BIGINT NOT NULL,
    PRIMARY KEY (server_id, hero_id, stage_id),
    FOREIGN KEY (server_id, hero_id) REFERENCES heroes (server_id, id) ON DELETE CASCADE,
    FOREIGN KEY (server_id, stage_id) REFERENCES own_stages (server_id, id) ON DELETE CASCADE
);

CREATE INDEX own_results_best ON own_results (server_id, stage_id, rounds, lost, battle_id, hero_id);
