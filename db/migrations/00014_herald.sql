-- +goose Up

-- A server has a row once a moderator has chosen a channel.
CREATE TABLE heralds (
    server_id  BIGINT PRIMARY KEY REFERENCES servers (id) ON DELETE CASCADE,
    channel_id BIGINT NOT NULL,
    is_off     BIGINT NOT NULL,
    fault      TEXT   NOT NULL, -- why its last post was not delivered
    faulted_at BIGINT NOT NULL,
    played_at  BIGINT NOT NULL, -- when anybody last played, to the hour
    told_day   BIGINT NOT NULL, -- the last puzzle that it announced
    told_week  BIGINT NOT NULL, -- the last week that it has done with
    counts     TEXT   NOT NULL  -- JSON: how many tidings it has had of each kind
);

-- The last few days' news, told or waiting for room.
CREATE TABLE tidings (
    server_id BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    id        BIGINT NOT NULL,
    kind      TEXT   NOT NULL,
    nth       BIGINT NOT NULL,
    battle_id BIGINT NOT NULL,
    heroes    TEXT   NOT NULL, -- JSON: ids, which may have been erased since
    thing     TEXT   NOT NULL, -- a name from the content
    season    BIGINT NOT NULL,
    number    BIGINT NOT NULL,
    post_id   BIGINT NOT NULL, -- 0 while it waits
    at        BIGINT NOT NULL,
    sent_at   BIGINT NOT NULL,
    PRIMARY KEY (server_id, id)
);

-- The players who have asked for a ping when a battle is forming.
CREATE TABLE listeners (
    server_id BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    user_id   BIGINT NOT NULL,
    PRIMARY KEY (server_id, user_id)
);

CREATE TABLE slain_bosses (
    server_id BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    name      TEXT   NOT NULL,
    PRIMARY KEY (server_id, name)
);
