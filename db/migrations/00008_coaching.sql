-- +goose Up

-- An idea of the game's that has been explained to a hero's player.
CREATE TABLE taught (
    server_id BIGINT NOT NULL,
    hero_id   BIGINT NOT NULL,
    idea      TEXT   NOT NULL,
    PRIMARY KEY (server_id, hero_id, idea),
    FOREIGN KEY (server_id, hero_id) REFERENCES heroes (server_id, id) ON DELETE CASCADE
);

-- Whether a battle's companions wait for its host's orders, once the host has said.
CREATE TABLE commands (
    server_id BIGINT NOT NULL,
    battle_id BIGINT NOT NULL,
    commanded BIGINT NOT NULL,
    PRIMARY KEY (server_id, battle_id),
    FOREIGN KEY (server_id, battle_id) REFERENCES battles (server_id, id) ON DELETE CASCADE
);
