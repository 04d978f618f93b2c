-- +goose Up

-- What a player is to be told. A row outlives its telling by a day, so that pestering can be counted.
CREATE TABLE notices (
    server_id    BIGINT NOT NULL,
    id           BIGINT NOT NULL,
    hero_id      BIGINT NOT NULL,
    kind         TEXT   NOT NULL,
    from_id      BIGINT NOT NULL,
    battle_id    BIGINT NOT NULL,
    faction_id   BIGINT NOT NULL,
    belonging_id BIGINT NOT NULL,
    thing        TEXT   NOT NULL, -- the belonging's name, which no player typed
    post_id      BIGINT NOT NULL, -- the post that carries it; 0 if it only waits
    status       TEXT   NOT NULL,
    at           BIGINT NOT NULL,
    PRIMARY KEY (server_id, id),
    FOREIGN KEY (server_id, hero_id) REFERENCES heroes (server_id, id) ON DELETE CASCADE
);
CREATE INDEX notices_of_hero ON notices (server_id, hero_id, id);
CREATE INDEX notices_of_post ON notices (server_id, post_id);

-- A post for one player stands in that player's queue, whatever battle it is about.
ALTER TABLE outbox ADD COLUMN player_id BIGINT NOT NULL DEFAULT 0;
CREATE INDEX outbox_of_player ON outbox (server_id, player_id, id) WHERE player_id > 0;

-- A limit that must outlast a player's data, kept against a salted hash as a ban is.
CREATE TABLE limits (
    server_id  BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    hash       TEXT   NOT NULL,
    kind       TEXT   NOT NULL,
    subject    BIGINT NOT NULL,
    expires_at BIGINT NOT NULL, -- 0 for as long as its subject lasts
    PRIMARY KEY (server_id, hash, kind, subject)
);
CREATE INDEX limits_of_subject ON limits (server_id, kind, subject);

-- Nobody counts as idle for the time before this was recorded.
ALTER TABLE heroes ADD COLUMN seen_at BIGINT NOT NULL DEFAULT 0;
UPDATE heroes SET seen_at = COALESCE((SELECT MAX(last_alive) FROM uptime), 0);

-- A battle that was opened in a private thread is for those who are in it.
ALTER TABLE battles ADD COLUMN secluded BIGINT NOT NULL DEFAULT 0;
CREATE INDEX battles_by_channel ON battles (server_id, channel_id, id);

-- The uptime's total past which the deadline in a battle's newest post is wrong.
ALTER TABLE battles ADD COLUMN stale_after BIGINT NOT NULL DEFAULT 0;
UPDATE battles SET stale_after = COALESCE((SELECT MAX(total_down) FROM uptime), 0) WHERE deadline > 0;
CREATE INDEX battles_by_staleness ON battles (stale_after) WHERE deadline > 0;

-- The gear that has fought in an unfinished battle, and for whom. It counts for nobody else there.
CREATE TABLE fielded (
    server_id    BIGINT NOT NULL,
    battle_id    BIGINT NOT NULL,
    belonging_id BIGINT NOT NULL,
    hero_id      BIGINT NOT NULL,
    PRIMARY KEY (server_id, battle_id, belonging_id),
    FOREIGN KEY (server_id, battle_id) REFERENCES battles (server_id, id) ON DELETE CASCADE
);
INSERT INTO fielded
SELECT b.server_id, b.id, g.id, g.hero_id
FROM battles b
JOIN entries e ON e.server_id = b.server_id AND e.battle_id = b.id AND e.status IN ('alive', 'dead')
JOIN belongings g ON g.server_id = e.server_id AND g.hero_id = e.hero_id AND g.worn = 1
WHERE b.ended_at = 0 AND b.phase = 'playing';
