CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE entries (key TEXT PRIMARY KEY, value TEXT NOT NULL, revision INTEGER NOT NULL UNIQUE);
INSERT INTO settings VALUES ('id', '00000000000000000000000000000001'), ('token', '00000000000000000000000000000002');
INSERT INTO entries VALUES
  ('learned:lesson:dots/rules', '{"steps":4,"version":1,"writes":["k3v9x1aa"]}', 1);
PRAGMA user_version = 1;
