-- +goose Up

-- The setups that hold text which someone typed. They are kept apart from the
-- openings, which are too many for a scrub to rebuild.
CREATE TABLE written_setups (
    server_id BIGINT NOT NULL,
    battle_id BIGINT NOT NULL,
    setup     TEXT   NOT NULL,
    PRIMARY KEY (server_id, battle_id),
    FOREIGN KEY (server_id, battle_id) REFERENCES openings (server_id, battle_id) ON DELETE CASCADE
);
