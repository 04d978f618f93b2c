-- +goose Up
-- Something that is to happen to a player, else a battle, else the server. A battle's own clock is its due_at.
CREATE TABLE timers (
    server_id BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    player_id BIGINT NOT NULL,
    battle_id BIGINT NOT NULL,
    kind      TEXT   NOT NULL,
    about     BIGINT NOT NULL, -- tells apart a subject's timers of one kind
    due_at    BIGINT NOT NULL, -- net of uptime.total_down
    PRIMARY KEY (server_id, player_id, battle_id, kind, about)
);
CREATE INDEX timers_due ON timers (due_at, server_id);
