-- +goose Up
-- The hero for whom a challenge keeps its second seat; 0 in any other battle.
ALTER TABLE battles ADD COLUMN guest_id BIGINT NOT NULL DEFAULT 0;
