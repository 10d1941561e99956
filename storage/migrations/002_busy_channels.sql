-- The key is the rule: one open game for each seat.
CREATE TABLE seats (
    type TEXT NOT NULL,
    place_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players ON UPDATE CASCADE,
    other_id BIGINT NOT NULL REFERENCES players ON UPDATE CASCADE,
    match_id BIGINT NOT NULL REFERENCES matches ON DELETE CASCADE,
    PRIMARY KEY (player_id, place_id, type, other_id)
);
CREATE INDEX seats_by_match ON seats (match_id);
INSERT INTO seats SELECT slot, place_id, player_id, 0, match_id FROM holds;
DROP TABLE holds;

-- A challenge for a named friend frees its channel. Of several for one friend, the newest does.
INSERT INTO seats
    SELECT 'challenger', server_id, setter_id, guesser_id, MAX(id)
    FROM seats JOIN matches ON id = seats.match_id JOIN boards ON boards.match_id = id
    WHERE type = 'channel' AND guesser_id IS NOT NULL
    GROUP BY server_id, setter_id, guesser_id;
INSERT INTO seats
    SELECT 'challenged', place_id, other_id, player_id, match_id FROM seats
    WHERE type = 'challenger' AND other_id <> 0;
DELETE FROM seats
    WHERE type = 'channel' AND match_id IN (SELECT match_id FROM seats WHERE type = 'challenger');

ALTER TABLE matches ADD COLUMN ended_by_id BIGINT REFERENCES players ON UPDATE CASCADE;
ALTER TABLE matches ADD COLUMN lapses_at DOUBLE PRECISION;
ALTER TABLE matches ADD COLUMN timezone TEXT;
CREATE INDEX matches_by_ender ON matches (ended_by_id) WHERE ended_by_id IS NOT NULL;
CREATE INDEX matches_lapsing ON matches (lapses_at) WHERE lapses_at IS NOT NULL;

-- A named challenge had no deadline, so its week starts now: at the last move in any game.
UPDATE matches SET touched_at = (SELECT MAX(touched_at) FROM matches)
    WHERE id IN (
        SELECT match_id FROM seats JOIN boards USING (match_id)
        WHERE type IN ('channel', 'challenger') AND guesser_id IS NOT NULL AND secret IS NOT NULL
    );
UPDATE matches SET lapses_at = touched_at + 604800
    WHERE id IN (SELECT match_id FROM seats WHERE type = 'challenger');
UPDATE matches SET lapses_at = touched_at + 300
    WHERE id IN (SELECT match_id FROM seats WHERE type = 'secret');

-- Only a person's newest daily says which calendar they follow, and only while it is recent.
UPDATE matches SET timezone = (SELECT timezone FROM servers WHERE servers.id = server_id)
    WHERE kind = 'daily' AND touched_at > (SELECT MAX(touched_at) - 259200 FROM matches);

CREATE TABLE last_played (
    player_id BIGINT NOT NULL REFERENCES players,
    channel_id BIGINT NOT NULL,
    match_id BIGINT NOT NULL REFERENCES matches ON DELETE CASCADE,
    called_since INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (player_id, channel_id)
);
CREATE INDEX last_played_by_match ON last_played (match_id);

-- What has been posted by a Share button, which happens once.
CREATE TABLE shares (
    match_id BIGINT NOT NULL REFERENCES matches ON DELETE CASCADE,
    what TEXT NOT NULL,
    PRIMARY KEY (match_id, what)
);
