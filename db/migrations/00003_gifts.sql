-- +goose Up

-- A gift, for as long as it might be taken back.
CREATE TABLE gifts (
    server_id    BIGINT NOT NULL,
    id           BIGINT NOT NULL,
    from_id      BIGINT NOT NULL,
    to_id        BIGINT NOT NULL,
    belonging_id BIGINT NOT NULL,
    thing        TEXT   NOT NULL, -- the belonging's name, which no player typed
    is_object    BIGINT NOT NULL,
    was_worn     BIGINT NOT NULL,
    status       TEXT   NOT NULL,
    at           BIGINT NOT NULL,
    PRIMARY KEY (server_id, id),
    FOREIGN KEY (server_id, from_id) REFERENCES heroes (server_id, id) ON DELETE CASCADE,
    FOREIGN KEY (server_id, to_id) REFERENCES heroes (server_id, id) ON DELETE CASCADE
);
CREATE INDEX gifts_of_giver ON gifts (server_id, from_id);
CREATE INDEX gifts_of_receiver ON gifts (server_id, to_id);
CREATE INDEX gifts_of_belonging ON gifts (server_id, belonging_id);
