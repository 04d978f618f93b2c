-- +goose Up

-- Set when Discord says that the player has left the server, until they next play.
ALTER TABLE heroes ADD COLUMN absent BIGINT NOT NULL DEFAULT 0;

-- Who made a faction and who typed its name: a hero, 0 for nobody, or -1 if it is not known.
ALTER TABLE factions ADD COLUMN maker_id BIGINT NOT NULL DEFAULT 0;
ALTER TABLE factions ADD COLUMN namer_id BIGINT NOT NULL DEFAULT 0;
ALTER TABLE factions ADD COLUMN handed_at BIGINT NOT NULL DEFAULT 0;
CREATE INDEX factions_of_founder ON factions (server_id, founder_id, id);

-- A maker who has never left has the seniority that was drawn right after the faction's id.
-- The plus keeps the planner from walking every membership for the least hero.
UPDATE factions SET namer_id = -1, maker_id = COALESCE((
    SELECT MIN(+m.hero_id) FROM memberships m
    WHERE m.server_id = factions.server_id AND m.faction_id = factions.id AND m.seniority = factions.id + 1
), -1) WHERE builtin = 0;

CREATE TABLE known_makers AS
SELECT (SELECT user_id FROM heroes WHERE server_id = factions.server_id AND id = factions.maker_id) AS user_id, server_id FROM factions WHERE maker_id > 0;
CREATE INDEX known_makers_by_user ON known_makers (server_id, user_id);

-- One who has left is known if they alone fit: a member at some time, older than
-- the faction, who has founded one and is not known to have made another.
CREATE TABLE possible_makers AS
SELECT m.server_id, m.faction_id, h.user_id, MIN(h.id) AS hero_id
FROM factions f
JOIN memberships m ON m.server_id = f.server_id AND m.faction_id = f.id
JOIN heroes h ON h.server_id = m.server_id AND h.id = m.hero_id
WHERE f.maker_id = -1 AND m.status <> 'invited' AND h.founded = 1 AND h.id < f.id AND NOT EXISTS (
    SELECT 1 FROM known_makers k WHERE k.server_id = h.server_id AND k.user_id = h.user_id
)
GROUP BY m.server_id, m.faction_id, h.user_id;
CREATE INDEX possible_makers_of_faction ON possible_makers (server_id, faction_id);

UPDATE factions SET maker_id = COALESCE((
    SELECT MIN(p.hero_id) FROM possible_makers p
    WHERE p.server_id = factions.server_id AND p.faction_id = factions.id
    GROUP BY p.faction_id HAVING COUNT(*) = 1
), -1) WHERE maker_id = -1;

DROP TABLE possible_makers;
DROP TABLE known_makers;

-- Who has invited a hero to a faction, until the hero joins it.
CREATE TABLE invitations (
    server_id  BIGINT NOT NULL,
    hero_id    BIGINT NOT NULL,
    faction_id BIGINT NOT NULL,
    from_id    BIGINT NOT NULL,
    PRIMARY KEY (server_id, hero_id, faction_id, from_id),
    FOREIGN KEY (server_id, hero_id) REFERENCES heroes (server_id, id) ON DELETE CASCADE,
    FOREIGN KEY (server_id, from_id) REFERENCES heroes (server_id, id) ON DELETE CASCADE,
    FOREIGN KEY (server_id, faction_id) REFERENCES factions (server_id, id) ON DELETE CASCADE
);
CREATE INDEX invitations_of_sender ON invitations (server_id, from_id, hero_id, faction_id);

-- Only the founder invites to a closed faction, and only a member to an open one.
-- Where several could have, nobody is credited, and an arena asks each of them.
INSERT INTO invitations (server_id, hero_id, faction_id, from_id)
SELECT guest.server_id, guest.hero_id, guest.faction_id, inviter.hero_id
FROM (
    SELECT m.server_id, m.faction_id, MIN(m.hero_id) AS hero_id
    FROM memberships m JOIN factions f ON f.server_id = m.server_id AND f.id = m.faction_id
    WHERE m.status = 'member' AND (f.is_open = 1 OR m.hero_id = f.founder_id)
    GROUP BY m.server_id, m.faction_id HAVING COUNT(*) = 1
) inviter CROSS JOIN memberships guest
WHERE guest.server_id = inviter.server_id AND guest.faction_id = inviter.faction_id AND guest.status = 'invited';

CREATE INDEX duels_by_age ON duels (server_id, at);
