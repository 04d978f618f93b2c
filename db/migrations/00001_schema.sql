-- +goose Up

-- Times are Unix milliseconds, with 0 for never. Flags are 0 or 1.

-- Facts about the database itself, such as its kind.
CREATE TABLE meta (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

-- One row: when a bot last ran, and for how long in all none has.
CREATE TABLE uptime (
    id         BIGINT PRIMARY KEY,
    last_alive BIGINT NOT NULL,
    total_down BIGINT NOT NULL
);

-- Gateway logins of the last day, so that their budget outlasts a crash.
CREATE TABLE logins (
    at BIGINT PRIMARY KEY
);

-- One row: when any replica may next send Discord a request, in microseconds.
CREATE TABLE request_pace (
    id      BIGINT PRIMARY KEY,
    next_at BIGINT NOT NULL
);

-- Interactions that came by HTTP in the last few minutes, whatever came of them.
CREATE TABLE receipts (
    id BIGINT PRIMARY KEY,
    at BIGINT NOT NULL
);
CREATE INDEX receipts_by_age ON receipts (at);

-- A server's row is the lock on its data. Every other column needs a default.
CREATE TABLE servers (
    id          BIGINT PRIMARY KEY,
    salt        TEXT   NOT NULL DEFAULT '', -- empty until the server is set up
    settings    TEXT   NOT NULL DEFAULT '{}',
    last_id     BIGINT NOT NULL DEFAULT 0,
    last_battle BIGINT NOT NULL DEFAULT 0,
    removed_at  BIGINT NOT NULL DEFAULT 0
);

-- Interactions that have been acted on, so that a repeat does nothing.
CREATE TABLE interactions (
    server_id BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    id        BIGINT NOT NULL,
    at        BIGINT NOT NULL,
    PRIMARY KEY (server_id, id)
);

CREATE TABLE bans (
    server_id BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    hash      TEXT   NOT NULL,
    PRIMARY KEY (server_id, hash)
);

CREATE TABLE heroes (
    server_id      BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    id             BIGINT NOT NULL,
    user_id        BIGINT NOT NULL,
    name           TEXT   NOT NULL,
    name_key       TEXT   NOT NULL,
    class          TEXT   NOT NULL,
    level          BIGINT NOT NULL,
    survived       BIGINT NOT NULL,
    cleared        TEXT   NOT NULL, -- JSON: stage numbers
    depth          BIGINT NOT NULL,
    rating         BIGINT NOT NULL,
    arenas         BIGINT NOT NULL,
    arena_wins     BIGINT NOT NULL,
    pings          TEXT   NOT NULL,
    standing       TEXT   NOT NULL,
    tutored        BIGINT NOT NULL,
    founded        BIGINT NOT NULL,
    new_faction_at BIGINT NOT NULL,
    created_at     BIGINT NOT NULL,
    retired_at     BIGINT NOT NULL,
    PRIMARY KEY (server_id, id)
);
CREATE INDEX heroes_of_user ON heroes (user_id, server_id, id);
CREATE UNIQUE INDEX heroes_one_each ON heroes (server_id, user_id) WHERE retired_at = 0;
CREATE UNIQUE INDEX heroes_by_name ON heroes (server_id, name_key) WHERE retired_at = 0;

-- Each row is one item or one carried object, and the only record of it.
CREATE TABLE belongings (
    server_id BIGINT NOT NULL,
    id        BIGINT NOT NULL,
    hero_id   BIGINT NOT NULL,
    worn      BIGINT NOT NULL,
    item      TEXT   NOT NULL, -- JSON, or null for an object
    object    TEXT   NOT NULL, -- JSON, or null for an item
    PRIMARY KEY (server_id, id),
    FOREIGN KEY (server_id, hero_id) REFERENCES heroes (server_id, id) ON DELETE CASCADE
);
CREATE INDEX belongings_of_hero ON belongings (server_id, hero_id, id);

CREATE TABLE factions (
    server_id  BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    id         BIGINT NOT NULL,
    name       TEXT   NOT NULL,
    name_key   TEXT   NOT NULL,
    founder_id BIGINT NOT NULL,
    builtin    BIGINT NOT NULL,
    is_open    BIGINT NOT NULL,
    colour     TEXT   NOT NULL,
    emblem     TEXT   NOT NULL,
    PRIMARY KEY (server_id, id),
    UNIQUE (server_id, name_key)
);

-- A row outlives its faction, which still counts as one that the hero joined.
CREATE TABLE memberships (
    server_id  BIGINT NOT NULL,
    hero_id    BIGINT NOT NULL,
    faction_id BIGINT NOT NULL,
    status     TEXT   NOT NULL,
    seniority  BIGINT NOT NULL,
    PRIMARY KEY (server_id, hero_id, faction_id),
    FOREIGN KEY (server_id, hero_id) REFERENCES heroes (server_id, id) ON DELETE CASCADE
);
CREATE INDEX memberships_of_faction ON memberships (server_id, faction_id, seniority);

-- A battle's deadline, remind_at and due_at are net of uptime.total_down.
CREATE TABLE battles (
    server_id     BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    id            BIGINT NOT NULL,
    mode          TEXT   NOT NULL,
    stage         TEXT   NOT NULL,
    title         TEXT   NOT NULL,
    week          BIGINT NOT NULL,
    host_id       BIGINT NOT NULL,
    who           TEXT   NOT NULL,
    pace          BIGINT NOT NULL,
    channel_id    BIGINT NOT NULL,
    thread_parent BIGINT NOT NULL,
    own_thread    BIGINT NOT NULL,
    spare_place   TEXT   NOT NULL, -- JSON
    phase         TEXT   NOT NULL,
    round         BIGINT NOT NULL,
    turn          BIGINT NOT NULL,
    result        TEXT   NOT NULL,
    paused        BIGINT NOT NULL,
    stall         TEXT   NOT NULL,
    time_left     BIGINT NOT NULL,
    deadline      BIGINT NOT NULL,
    remind_at     BIGINT NOT NULL,
    due_at        BIGINT NOT NULL,
    sequel_id     BIGINT NOT NULL,
    created_at    BIGINT NOT NULL,
    ended_at      BIGINT NOT NULL,
    pruned        BIGINT NOT NULL DEFAULT 0, -- its opening and turns are gone
    PRIMARY KEY (server_id, id)
);
CREATE INDEX battles_due ON battles (due_at, server_id, id) WHERE due_at > 0;
CREATE INDEX battles_open ON battles (server_id, who) WHERE ended_at = 0;
CREATE INDEX battles_stalled ON battles (server_id) WHERE stall <> '';
CREATE INDEX battles_finished_in_public ON battles (server_id, id) WHERE ended_at > 0 AND who <> 'me';
CREATE INDEX battles_finished_in_private ON battles (server_id, host_id, id) WHERE ended_at > 0 AND who = 'me';
CREATE INDEX battles_with_logs ON battles (server_id, ended_at) WHERE ended_at > 0 AND pruned = 0;

-- A battle's content and first inputs, stored once.
CREATE TABLE openings (
    server_id BIGINT NOT NULL,
    battle_id BIGINT NOT NULL,
    format    BIGINT NOT NULL,
    setup     TEXT   NOT NULL, -- JSON
    dice      TEXT   NOT NULL, -- JSON
    heroes    TEXT   NOT NULL, -- JSON
    PRIMARY KEY (server_id, battle_id),
    FOREIGN KEY (server_id, battle_id) REFERENCES battles (server_id, id) ON DELETE CASCADE
);

CREATE TABLE turns (
    server_id BIGINT NOT NULL,
    battle_id BIGINT NOT NULL,
    number    BIGINT NOT NULL,
    format    BIGINT NOT NULL,
    rules     BIGINT NOT NULL,
    actions   TEXT   NOT NULL, -- JSON
    events    TEXT   NOT NULL, -- JSON
    state     TEXT   NOT NULL, -- JSON
    at        BIGINT NOT NULL,
    PRIMARY KEY (server_id, battle_id, number),
    FOREIGN KEY (server_id, battle_id) REFERENCES battles (server_id, id) ON DELETE CASCADE
);

-- Who is or was in each battle, and what they got from it.
CREATE TABLE entries (
    server_id BIGINT NOT NULL,
    battle_id BIGINT NOT NULL,
    hero_id   BIGINT NOT NULL,
    status    TEXT   NOT NULL,
    seniority BIGINT NOT NULL,
    last_turn BIGINT NOT NULL,
    reward    TEXT   NOT NULL, -- JSON
    PRIMARY KEY (server_id, battle_id, hero_id),
    FOREIGN KEY (server_id, battle_id) REFERENCES battles (server_id, id) ON DELETE CASCADE,
    FOREIGN KEY (server_id, hero_id) REFERENCES heroes (server_id, id) ON DELETE CASCADE
);
CREATE INDEX entries_of_hero ON entries (server_id, hero_id, status, battle_id);

-- Public posts that are committed and not yet delivered.
CREATE TABLE outbox (
    server_id  BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    id         BIGINT NOT NULL,
    battle_id  BIGINT NOT NULL, -- 0 for an invitation
    kind       TEXT   NOT NULL,
    turn       BIGINT NOT NULL,
    hero_id    BIGINT NOT NULL,
    guest_id   BIGINT NOT NULL,
    faction_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    failures   BIGINT NOT NULL,
    not_before BIGINT NOT NULL,
    slot       BIGINT NOT NULL DEFAULT 0, -- its place in line, as a time; 0 behind an older post of its battle
    lease_ends BIGINT NOT NULL DEFAULT 0, -- by PostgreSQL's clock
    PRIMARY KEY (server_id, id)
);
CREATE INDEX outbox_of_battle ON outbox (server_id, battle_id, id);
CREATE INDEX outbox_line ON outbox (slot, server_id, id) WHERE slot > 0;

-- When an arena last counted for the rating of two heroes.
CREATE TABLE duels (
    server_id BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    low_id    BIGINT NOT NULL,
    high_id   BIGINT NOT NULL,
    at        BIGINT NOT NULL,
    PRIMARY KEY (server_id, low_id, high_id)
);

CREATE TABLE weekly_scores (
    server_id  BIGINT NOT NULL,
    week       BIGINT NOT NULL,
    faction_id BIGINT NOT NULL,
    rounds     BIGINT NOT NULL,
    health     BIGINT NOT NULL,
    PRIMARY KEY (server_id, week, faction_id),
    FOREIGN KEY (server_id, faction_id) REFERENCES factions (server_id, id) ON DELETE CASCADE
);
