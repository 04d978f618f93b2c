-- +goose Up

-- What each current hero is ranked by. It repeats their row, so that the table with their name needs no more indexes.
CREATE TABLE ranks (
    server_id  BIGINT NOT NULL,
    hero_id    BIGINT NOT NULL,
    depth      BIGINT NOT NULL,
    level      BIGINT NOT NULL,
    survived   BIGINT NOT NULL,
    rating     BIGINT NOT NULL,
    arenas     BIGINT NOT NULL,
    arena_wins BIGINT NOT NULL,
    stars      BIGINT NOT NULL,
    hidden     BIGINT NOT NULL, -- while their player is banned
    PRIMARY KEY (server_id, hero_id),
    FOREIGN KEY (server_id, hero_id) REFERENCES heroes (server_id, id) ON DELETE CASCADE
);
INSERT INTO ranks SELECT server_id, id, depth, level, survived, rating, arenas, arena_wins, star_total, 0 FROM heroes WHERE retired_at = 0;
CREATE INDEX ranks_by_depth ON ranks (server_id, depth DESC, level DESC, survived DESC, hero_id) WHERE hidden = 0;
CREATE INDEX ranks_by_rating ON ranks (server_id, rating DESC, arena_wins DESC, hero_id) WHERE hidden = 0 AND arenas > 0;
CREATE INDEX ranks_by_stars ON ranks (server_id, stars DESC, hero_id) WHERE hidden = 0 AND stars > 0;

-- SQL cannot tell whose hash a ban is.
INSERT INTO timers (server_id, player_id, battle_id, kind, about, due_at) SELECT DISTINCT server_id, 0, 0, 'hiding', 0, 1 FROM bans;

CREATE INDEX memberships_current ON memberships (server_id, faction_id, seniority, hero_id) WHERE status = 'member';

-- A row for each faction. Its levels and depth are those of the members who are ranked.
CREATE TABLE tallies (
    server_id  BIGINT NOT NULL,
    faction_id BIGINT NOT NULL,
    members    BIGINT NOT NULL,
    ranked     BIGINT NOT NULL,
    levels     BIGINT NOT NULL,
    depth      BIGINT NOT NULL,
    pledged    BIGINT NOT NULL,
    filed      BIGINT NOT NULL, -- its name is in faction_terms
    PRIMARY KEY (server_id, faction_id),
    FOREIGN KEY (server_id, faction_id) REFERENCES factions (server_id, id) ON DELETE CASCADE
);
INSERT INTO tallies
SELECT f.server_id, f.id, COUNT(m.hero_id), COUNT(r.hero_id), COALESCE(SUM(r.level), 0), COALESCE(SUM(r.depth), 0), 0, 0
FROM factions f
LEFT JOIN memberships m ON m.server_id = f.server_id AND m.faction_id = f.id AND m.status = 'member'
LEFT JOIN ranks r ON r.server_id = m.server_id AND r.hero_id = m.hero_id
GROUP BY f.server_id, f.id;
CREATE INDEX tallies_by_depth ON tallies (server_id, depth DESC, levels DESC, faction_id) WHERE ranked > 0;
CREATE INDEX tallies_pledged ON tallies (server_id, faction_id, pledged) WHERE pledged > 0;
CREATE INDEX tallies_unfiled ON tallies (server_id, faction_id, filed) WHERE filed = 0;

-- What a search for a faction can start with.
CREATE TABLE faction_terms (
    server_id  BIGINT NOT NULL,
    is_open    BIGINT NOT NULL,
    is_inner   BIGINT NOT NULL, -- it begins inside the name
    term       TEXT   NOT NULL, -- in hex, as a collation may pass over other signs
    faction_id BIGINT NOT NULL,
    PRIMARY KEY (server_id, is_open, is_inner, term, faction_id),
    FOREIGN KEY (server_id, faction_id) REFERENCES factions (server_id, id) ON DELETE CASCADE
);
CREATE INDEX faction_terms_of_faction ON faction_terms (server_id, faction_id);
INSERT INTO timers (server_id, player_id, battle_id, kind, about, due_at)
SELECT server_id, 0, 0, 'filing', 0, 1 FROM factions GROUP BY server_id HAVING COUNT(*) > 25;

-- Counts of rows that are too many to count when asked. A count of 0 may have no row.
CREATE TABLE totals (
    server_id BIGINT NOT NULL REFERENCES servers (id) ON DELETE CASCADE,
    name      TEXT   NOT NULL,
    amount    BIGINT NOT NULL,
    PRIMARY KEY (server_id, name)
);
INSERT INTO totals SELECT server_id, 'factions', COUNT(*) FROM factions GROUP BY server_id;

CREATE INDEX factions_open ON factions (server_id, is_open, id) WHERE is_open = 1;
CREATE INDEX factions_by_badge ON factions (server_id, colour, emblem, id);
CREATE INDEX weekly_scores_by_rank ON weekly_scores (server_id, week, rounds, health DESC, faction_id);
CREATE INDEX battles_open_in_public ON battles (server_id, id) WHERE ended_at = 0 AND who <> 'me';
CREATE INDEX battles_open_by_channel ON battles (server_id, channel_id, id) WHERE ended_at = 0 AND who <> 'me';
CREATE INDEX battles_to_replay ON battles (server_id, pruned, id) WHERE ended_at > 0 AND who <> 'me' AND pruned = 0;
CREATE INDEX battles_won_openly ON battles (server_id, stage) WHERE result = 'won' AND who <> 'me' AND secluded = 0;
CREATE INDEX marches_by_army ON marches (server_id, season, day, banner, region, stars DESC, battle_id) WHERE stars > 0;
CREATE INDEX honours_by_stars ON honours (server_id, season, title, stars DESC, hero_id);

-- The heroes whose names hold a curly quote or a long dash, by the name that theirs looks like, and the few with a rarer dash.
-- One index for both would nest too deeply for SQLite before 3.46, which could then not open the file.
CREATE INDEX heroes_by_look ON heroes (server_id, (
    REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(
    name_key, '‘', ''''), '’', ''''), '‛', ''''), 'ʻ', ''''), 'ʼ', ''''), '′', ''''), '“', '"'), '”', '"'), '‟', '"'), '‐', '-'), '‒', '-'), '–', '-'), '—', '-'), '―', '-'), '−', '-')
)) WHERE retired_at = 0 AND name_key <>
    REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(
    name_key, '‘', ''''), '’', ''''), '‛', ''''), 'ʻ', ''''), 'ʼ', ''''), '′', ''''), '“', '"'), '”', '"'), '‟', '"'), '‐', '-'), '‒', '-'), '–', '-'), '—', '-'), '―', '-'), '−', '-');
CREATE INDEX heroes_with_rare_dashes ON heroes (server_id, retired_at) WHERE retired_at = 0 AND name_key <>
    REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(
    name_key, '֊', '-'), '־', '-'), '᐀', '-'), '᠆', '-'), '⁓', '-'), '⸗', '-'), '⸚', '-'), '⸺', '-'), '⸻', '-'), '⹀', '-'), '⹝', '-'), '𐺭', '-');

-- Deleting a hero or a faction finds by these what names them.
CREATE INDEX factions_of_maker ON factions (server_id, maker_id);
CREATE INDEX factions_of_namer ON factions (server_id, namer_id);
CREATE INDEX duels_of_higher ON duels (server_id, high_id);
CREATE INDEX notices_of_sender ON notices (server_id, from_id);
CREATE INDEX notices_of_faction ON notices (server_id, faction_id);
CREATE INDEX invitations_of_faction ON invitations (server_id, faction_id);
CREATE INDEX weekly_scores_of_faction ON weekly_scores (server_id, faction_id);

-- Upkeep finds by these what has expired.
CREATE INDEX notices_by_age ON notices (server_id, status, at);
CREATE INDEX limits_by_expiry ON limits (server_id, expires_at) WHERE expires_at > 0;
CREATE INDEX gifts_by_age ON gifts (server_id, at);
CREATE INDEX ledger_by_age ON ledger (server_id, at, number);
CREATE INDEX trades_by_age ON trades (server_id, at, id);
