-- +goose Up

-- The language of public posts. It is empty until the server's first player comes.
ALTER TABLE servers ADD COLUMN language TEXT NOT NULL DEFAULT '';
UPDATE servers SET language = 'en';

-- A player has a row if they have chosen a language, or take direct messages.
CREATE TABLE player_languages (
    server_id BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    user_id   BIGINT NOT NULL,
    chosen    TEXT   NOT NULL, -- empty for automatic
    reported  TEXT   NOT NULL, -- Discord's, which a direct message has no other way to learn
    PRIMARY KEY (server_id, user_id)
);
CREATE INDEX player_languages_by_user ON player_languages (user_id);
