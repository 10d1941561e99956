-- Not 0 while a person is being erased: the nameless player who takes over their moves.
ALTER TABLE players ADD COLUMN alias BIGINT NOT NULL DEFAULT 0;
CREATE INDEX players_being_erased ON players (id) WHERE alias <> 0;

-- A row for each erasure that may have left bytes behind in SQLite's files.
CREATE TABLE scrubs (id BIGINT PRIMARY KEY);

-- Only a server that has had the bot as a member can remove it.
ALTER TABLE servers ADD COLUMN had_bot INTEGER NOT NULL DEFAULT 0;

-- A person's games, or a server's, are gone through in order, a few at a time.
DROP INDEX matches_by_server;
DROP INDEX matches_by_starter;
DROP INDEX matches_by_ender;
DROP INDEX boards_by_setter;
CREATE INDEX matches_by_server ON matches (server_id, id);
CREATE INDEX matches_by_starter ON matches (starter_id, id);
CREATE INDEX matches_by_ender ON matches (ended_by_id, id) WHERE ended_by_id IS NOT NULL;
CREATE INDEX boards_by_setter ON boards (setter_id, match_id) WHERE setter_id IS NOT NULL;
CREATE INDEX boards_in_order ON boards (guesser_id, match_id) WHERE guesser_id IS NOT NULL;
