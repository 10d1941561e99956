-- last_played holds each person's current game. A racer's is the race, not their own board.
ALTER TABLE last_played ADD COLUMN seen_at DOUBLE PRECISION NOT NULL DEFAULT 0;
UPDATE last_played SET match_id = (SELECT COALESCE(parent_id, id) FROM matches WHERE id = match_id);
CREATE INDEX matches_open ON matches (channel_id) WHERE ending IS NULL;

-- When each shard could last take a move. Until now, the last move says all that is known.
CREATE TABLE heartbeats (
    shard INTEGER PRIMARY KEY,
    at DOUBLE PRECISION NOT NULL
);
INSERT INTO heartbeats
    SELECT 0, at FROM (SELECT MAX(touched_at) AS at FROM matches) AS last WHERE at IS NOT NULL;

-- A duel had no last deadline, so its day starts now. One that could be claimed still can.
UPDATE matches SET touched_at = (SELECT at - 600 FROM heartbeats)
    WHERE ending IS NULL AND kind = 'duel' AND level IS NULL AND lapses_at IS NULL
        AND touched_at < (SELECT at - 600 FROM heartbeats);
UPDATE matches SET lapses_at = touched_at + 86400
    WHERE ending IS NULL AND kind = 'duel' AND level IS NULL AND lapses_at IS NULL;

-- A racer's time runs from the round's opening.
UPDATE matches
    SET started_at = (SELECT race.touched_at FROM matches race WHERE race.id = matches.parent_id)
    WHERE parent_id IN (SELECT id FROM matches WHERE live = 1) AND sealed = 1;

-- The tally of races played now also totals those won.
UPDATE tallies SET total = COALESCE((
    SELECT won.times FROM tallies won
    WHERE won.player_id = tallies.player_id AND won.server_id = tallies.server_id
        AND won.period = 'all' AND won.name = 'race'
), 0) WHERE name = 'races';

-- A keyed hash of each try that an erased person has had, until it could no longer be had again.
CREATE TABLE spent_tries (
    hash TEXT PRIMARY KEY,
    until DOUBLE PRECISION NOT NULL
);

-- A change of time zone does not take a server back before this date, which follows its last recap.
ALTER TABLE servers ADD COLUMN first_day TEXT;

-- Format 1 did not say who had the bot. A server that has not played since then is taken to have.
UPDATE servers SET had_bot = 1
    WHERE id > 0 AND had_bot = 0
        AND EXISTS (SELECT 1 FROM matches WHERE server_id = servers.id)
        AND id NOT IN (SELECT server_id FROM last_played JOIN matches ON id = match_id);
