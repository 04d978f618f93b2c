INSERT INTO offers (server_id, id, seller_id, belonging_id, price, fee, shelf, item_type, name_key, expires_at)
SELECT {server}, 3000000 + i, (SELECT MIN(id) FROM heroes), 3100000 + i, 10, 1, 'object', '', 'tonic' || i, 4000000000000 FROM n WHERE i <= {offers};
INSERT INTO held (server_id, id, account, holder_id, item, object, provenance)
SELECT server_id, belonging_id, 'offer', id, 'null', '{"kind":"potion","name":"' || name_key || '","health":50,"max_health":50}', '{}' FROM offers;
