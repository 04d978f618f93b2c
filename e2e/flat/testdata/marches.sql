INSERT INTO pledges (server_id, user_id, faction_id, carried, extra_day, hero_id, stars)
SELECT {server}, 5000 + i, 1, 0, 0, 1000 + i, i FROM n WHERE i <= {heroes} ON CONFLICT DO NOTHING;
INSERT INTO marches (server_id, battle_id, season, hero_id, banner, region, set_out, day, stars)
SELECT {server}, 100000 * (100 * {season} + {day}) + i, {season}, 1000 + i, 1, IIF(i % 2, {near}, {far}), {day}, {day}, 1 + i % 3 FROM n WHERE i <= {heroes};

-- The marches that dusk saves are numbered as battles are, and a battle's dice follow from its number.
UPDATE servers SET last_battle = (last_battle / 1000000 + 1) * 1000000;
