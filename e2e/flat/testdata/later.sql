-- A third of the crowd has stopped playing.
UPDATE heroes SET seen_at = {now} WHERE id % 3 <> 0;
UPDATE servers SET last_id = 20000000, last_battle = 9000000;

-- The open battles are copies of the one that has been played.
CREATE TEMP TABLE model AS SELECT * FROM battles WHERE ended_at = 0;
CREATE TEMP TABLE copies AS SELECT 100000 + i AS copy FROM n WHERE i <= {open};
CREATE TEMP TABLE b AS SELECT model.* FROM model, copies;
UPDATE b SET id = 100000 + rowid, channel_id = 100000 + rowid, deadline = 0, remind_at = 0, due_at = 0;
INSERT INTO battles SELECT * FROM b;
CREATE TEMP TABLE o AS SELECT openings.* FROM openings, copies WHERE battle_id = (SELECT id FROM model);
UPDATE o SET battle_id = 100000 + rowid;
INSERT INTO openings SELECT * FROM o;
CREATE TEMP TABLE t AS SELECT turns.* FROM turns, copies WHERE battle_id = (SELECT id FROM model);
UPDATE t SET battle_id = 100000 + rowid;
INSERT INTO turns SELECT * FROM t;
INSERT INTO entries (server_id, battle_id, hero_id, status, seniority, last_turn, reward) SELECT {server}, copy, host_id, 'alive', 1, 0, '{}' FROM model, copies;

INSERT INTO weekly_scores (server_id, week, faction_id, rounds, health) SELECT {server}, {week} - i % 2, 500000 + i, 5 + i % 3, i % 50 FROM n WHERE i <= {factions};
INSERT INTO timers (server_id, player_id, battle_id, kind, about, due_at) SELECT {server}, 1000 + i, 0, 'distant', 0, 2 * {now} FROM n WHERE i <= {heroes};
INSERT INTO listeners (server_id, user_id) SELECT {server}, 5000 + i FROM n WHERE i <= {heroes};
INSERT INTO puzzle_tries (day, hash, played_in, battle, status, run, shared)
SELECT day, 'player ' || i, 0, 0, 'solved', 1, 0 FROM puzzles, n WHERE i <= {heroes} AND day >= {day} - 1;

-- The market.
INSERT INTO offers (server_id, id, seller_id, belonging_id, price, fee, shelf, item_type, name_key, expires_at)
SELECT {server}, 3000000 + i, 1001 + i % {heroes}, 3100000 + i, 10 + i % 90, 1, 'object', '', 'tonic', 2 * {now} FROM n WHERE i <= {offers};
INSERT INTO held (server_id, id, account, holder_id, item, object, provenance)
SELECT server_id, belonging_id, '{on offer}', id, 'null', '{"kind":"potion","name":"Tonic","health":50,"max_health":50}', '{}' FROM offers;
INSERT INTO stash_rights (server_id, faction_id, hero_id, may_take) SELECT {server}, 4, 1000 + i, 1 FROM n WHERE i <= {heroes};
