-- Discord's id for a public game's newest post, or for the move that caused it.
ALTER TABLE matches ADD COLUMN posted_id BIGINT;
ALTER TABLE matches ADD COLUMN aside INTEGER;
ALTER TABLE matches ADD COLUMN was_live INTEGER;
ALTER TABLE matches ADD COLUMN lobby_minutes INTEGER;
ALTER TABLE parts ADD COLUMN notes TEXT;
UPDATE matches SET posted_id = COALESCE((SELECT MAX(act_id) FROM moves WHERE match_id = id), id)
    WHERE id IN (SELECT match_id FROM outbox);

CREATE TABLE screens (
    player_id BIGINT NOT NULL REFERENCES players,
    channel_id BIGINT NOT NULL,
    match_id BIGINT NOT NULL REFERENCES matches ON DELETE CASCADE,
    seen_id BIGINT NOT NULL,
    seen_at DOUBLE PRECISION NOT NULL,
    earlier TEXT, -- their looks at other open games, as JSON
    passed_over TEXT NOT NULL,
    warned INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (player_id, channel_id)
);
-- Their last move stands for their last look. In a DM, a time of 0 meant that there was none.
INSERT INTO screens (player_id, channel_id, match_id, seen_id, seen_at, passed_over)
    SELECT player_id, channel_id, match_id, COALESCE((
        SELECT MAX(act_id) FROM moves
        WHERE moves.match_id = last_played.match_id AND moves.player_id = last_played.player_id
    ), match_id), seen_at, ''
    FROM last_played WHERE match_id IN (SELECT match_id FROM seats)
        AND (seen_at > 0 OR channel_id IN (SELECT channel_id FROM matches WHERE id = match_id));
DROP TABLE last_played;
CREATE INDEX screens_by_match ON screens (match_id);

-- A racer's board is the same thing as a board in a slow game.
UPDATE matches SET kind = 'own_board' WHERE kind = 'race_board';
UPDATE seats SET type = 'board', place_id = (SELECT parent_id FROM matches WHERE id = match_id)
    WHERE type = 'racer';

-- A person may owe many secrets, and a challenge for everyone outlasts its hold on the channel.
DELETE FROM seats WHERE type = 'secret';
INSERT INTO seats
    SELECT 'open_challenge', channel_id, 0, starter_id, id
    FROM seats JOIN matches ON id = seats.match_id JOIN boards ON boards.match_id = id
    WHERE type = 'channel' AND kind = 'challenge' AND guesser_id IS NULL;

-- Each open game keeps the time that it was promised. A slow duel's guest had three days for a
-- secret, and a challenge for everyone had no limit, so its week starts now.
UPDATE matches SET touched_at = touched_at + 172800, reminded = 0
    WHERE ending IS NULL AND kind = 'slow_duel' AND invited = 0
        AND EXISTS (SELECT 1 FROM boards WHERE match_id = id AND secret IS NULL);
UPDATE matches SET touched_at = (SELECT MAX(at) - 1800 FROM heartbeats)
    WHERE id IN (SELECT match_id FROM seats WHERE type = 'open_challenge')
        AND lapses_at IS NULL AND touched_at < (SELECT MAX(at) - 1800 FROM heartbeats);
UPDATE matches SET lapses_at = touched_at
    WHERE ending IS NULL AND kind IN ('challenge', 'group_challenge', 'duel', 'slow_duel');
