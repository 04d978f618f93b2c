-- +goose Up

-- How urgent a post is, from 0 for a battle's own. It is set with the slot.
ALTER TABLE outbox ADD COLUMN lane BIGINT NOT NULL DEFAULT 0;
DROP INDEX outbox_line;
CREATE INDEX outbox_line ON outbox (lane, slot, server_id, id) WHERE slot > 0;
