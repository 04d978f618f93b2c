INSERT INTO notices (server_id, id, hero_id, kind, from_id, battle_id, faction_id, belonging_id, thing, post_id, status, at)
SELECT {server}, 2000000 + i, 1000 + i, 'invitation', 1001, 0, 500001 + i % {factions}, 0, '', 0, 'told', {now} FROM n WHERE i <= {heroes};
INSERT INTO gifts (server_id, id, from_id, to_id, belonging_id, thing, is_object, was_worn, status, at)
SELECT {server}, 2100000 + i, 1000 + i, 1001 + i, 1000000 + i, 'Tonic', 1, 0, 'untouched', {now} FROM n WHERE i < {heroes};
INSERT INTO limits (server_id, hash, kind, subject, expires_at) SELECT {server}, 'player ' || i, 'rated', i, {now} + 86400000 FROM n WHERE i <= {heroes};
INSERT INTO interactions (server_id, id, at) SELECT {server}, i, {now} FROM n WHERE i <= {heroes};
INSERT INTO trades (server_id, id, kind, from_id, to_id, faction_id, offer_id, thing, price, fee, at)
SELECT {server}, 3200000 + i, IIF(i % 2, 'gift', 'put'), 1000 + i, IIF(i % 2, 1001, 0), IIF(i % 2, 0, 4), 0, 'Tonic', 0, 0, {now} FROM n WHERE i <= 2 * {heroes};
