INSERT INTO meta VALUES ('kind', 'sandbox');
INSERT INTO uptime VALUES (1, {now}, 0);
INSERT INTO servers VALUES ({server}, 'salt', '{"pace_ns":86400000000000,"faction_wait_ns":0}', 10000000, 1000000, 0);
INSERT INTO bans SELECT {server}, column1 FROM (VALUES {bans}) WHERE column1 <> '';

-- Each player has retired a hero, and some names are told apart only by a number.
INSERT INTO heroes SELECT {server}, 1000 + i, 5000 + i, IIF(i % 4 = 0, 'O’Hero ', 'Hero ') || i, IIF(i % 4 = 0, 'o’hero', 'hero') || i, 'knight', 1 + i % 10, i % 900,
    IIF(i % 2, '[1]', '[1,2,3]'), IIF(i % 2, 1, 3), 900 + i % 30, i % 5, i % 5 / 2, 'off', 'fight', 1, 1, 0, {now}, 0 FROM n WHERE i <= {heroes};
INSERT INTO heroes SELECT server_id, id + 100000, user_id, name, name_key, class, 1, 0, 'null', 0, 1000, 0, 0, pings, standing, 1, 1, 0, {now}, {now} FROM heroes;
INSERT INTO belongings SELECT {server}, 1000000 + i, 1001 + i % {heroes}, 0, 'null', '{"kind":"potion","name":"Tonic","health":50,"max_health":50}' FROM n WHERE i <= 5 * {heroes};
INSERT INTO duels SELECT {server}, 1000 + i, 1001 + i, {now} FROM n WHERE i < {heroes};

-- All are in the three that are built in, and in the Great Host. Every other faction is open.
INSERT INTO factions VALUES ({server}, 1, 'Emberguard', 'emberguard', 0, 1, 1, '', ''), ({server}, 2, 'Tidecallers', 'tidecallers', 0, 1, 1, '', ''),
    ({server}, 3, 'Oakwardens', 'oakwardens', 0, 1, 1, '', ''), ({server}, 4, 'Great Host', 'greathost', IIF({heroes}, 1001, 0), 0, 1, '', '');
INSERT INTO factions SELECT {server}, 500000 + i, 'The Order of Folk ' || i, 'theorderoffolk' || i, 1000 + i, 0, i % 2, '', '' FROM n WHERE i <= {factions};
INSERT INTO memberships SELECT {server}, 1000 + i, f.id, 'member', i FROM n, factions f WHERE i <= {heroes} AND f.id <= 4;
INSERT INTO memberships SELECT {server}, 1000 + i, 500001 + (i - 1) % {factions}, 'member', i FROM n WHERE i <= {heroes};
INSERT INTO memberships SELECT {server}, 1000 + i, 500001 + i % {factions}, 'invited', 0 FROM n WHERE i <= {heroes};
INSERT INTO memberships SELECT {server}, 101000 + i, 4, 'former', 0 FROM n WHERE i <= {heroes};

-- Finished battles of every sort, whose logs have been pruned.
INSERT INTO battles SELECT {server}, i, IIF(i % 5 = 0, 'arena', 'raid'), '1', 'The Mill Road', 0, 1001 + i % {heroes}, IIF(i % 3 = 0, 'me', 'anyone'), 86400000, 9000 + i, 0, 1, '{}',
    'over', 6, 6, IIF(i % 2, 'won', 'lost'), 0, '', 0, 0, 0, 0, 0, {now}, {now}, 1 FROM n WHERE i <= 2 * {heroes};
INSERT INTO entries SELECT server_id, id, host_id, 'finished', 1, 6, '{}' FROM battles;
