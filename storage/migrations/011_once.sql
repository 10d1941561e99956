-- A gap between two of a shard's heartbeats. If the clock was set back, it ends before it began.
CREATE TABLE outages (
    shard INTEGER NOT NULL,
    number INTEGER NOT NULL,
    began DOUBLE PRECISION NOT NULL,
    ended DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (shard, number)
);
ALTER TABLE heartbeats ADD COLUMN outages INTEGER NOT NULL DEFAULT 0;

CREATE TABLE outbox (
    topic TEXT NOT NULL,
    about TEXT NOT NULL,
    recipient_id BIGINT NOT NULL REFERENCES players, -- 0 for the channel
    server_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id BIGINT NOT NULL,
    match_id BIGINT REFERENCES matches ON DELETE CASCADE,
    stamp TEXT NOT NULL,
    after_id BIGINT NOT NULL,
    owed_at DOUBLE PRECISION NOT NULL,
    due_at DOUBLE PRECISION, -- none while nothing is owed
    may_be_there INTEGER NOT NULL,
    wants_token INTEGER NOT NULL DEFAULT 0,
    may_post INTEGER NOT NULL DEFAULT 1,
    message_id BIGINT,
    digest TEXT,
    PRIMARY KEY (topic, about, recipient_id, server_id)
);
CREATE INDEX outbox_due ON outbox (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX outbox_by_channel ON outbox (channel_id);
CREATE INDEX outbox_by_match ON outbox (match_id);

-- Each open public game has a row. Those marked live had news that may not have been told.
INSERT INTO outbox (
    topic, about, recipient_id, server_id, channel_id, match_id, stamp, after_id, owed_at, due_at,
    may_be_there
)
    SELECT 'game', CAST(id AS TEXT), 0, server_id, channel_id, id, CAST(id AS TEXT) || ':end', id,
        touched_at,
        CASE WHEN live = 1 AND (ending IS NOT NULL OR kind <> 'slow_duel' OR reminded = 1)
            THEN touched_at
        END,
        1
    FROM matches
    WHERE id IN (SELECT id FROM matches WHERE live = 1 UNION SELECT match_id FROM seats)
        AND kind IN ('shared', 'challenge', 'duel', 'race', 'group_challenge', 'slow_duel');
INSERT INTO outbox (
    topic, about, recipient_id, server_id, channel_id, stamp, after_id, owed_at, due_at, may_be_there
)
    SELECT 'recap', day, 0, server_id, channel_id,
        SUBSTR(day, 6, 2) || SUBSTR(day, 9, 2) || CAST(server_id AS TEXT), 0, resend_until,
        resend_until, 1
    FROM homes WHERE resend_until IS NOT NULL AND channel_id IS NOT NULL AND fault IS NULL;

CREATE TABLE new_homes (
    server_id BIGINT PRIMARY KEY REFERENCES servers ON DELETE CASCADE,
    channel_id BIGINT, -- none while it is turned off
    language TEXT NOT NULL,
    fault TEXT,
    due_at DOUBLE PRECISION NOT NULL,
    day TEXT NOT NULL, -- the last whose recap has gone to the outbox
    crowned TEXT -- the last month whose leaders were named
);
INSERT INTO new_homes SELECT server_id, channel_id, language, fault, due_at, day, crowned FROM homes;
DROP TABLE homes;
ALTER TABLE new_homes RENAME TO homes;
CREATE INDEX homes_due ON homes (due_at) WHERE channel_id IS NOT NULL AND fault IS NULL;

CREATE TABLE tokens (
    token TEXT PRIMARY KEY,
    channel_id BIGINT NOT NULL,
    issued_at DOUBLE PRECISION NOT NULL,
    posts_left INTEGER NOT NULL
);
CREATE INDEX tokens_by_channel ON tokens (channel_id, issued_at);
INSERT INTO tokens
    SELECT token, MIN(channel_id), MIN(touched_at), 4 FROM matches
    WHERE id IN (SELECT match_id FROM seats) AND token IS NOT NULL GROUP BY token;

CREATE TABLE direct_chats (
    player_id BIGINT PRIMARY KEY REFERENCES players,
    channel_id BIGINT NOT NULL,
    answered_id BIGINT NOT NULL,
    active_at DOUBLE PRECISION NOT NULL
);
-- Those who have been asked for a secret, and have yet to send it.
INSERT INTO direct_chats
    SELECT player_id, MIN(last_played.channel_id), MAX(id), MAX(touched_at)
    FROM last_played JOIN seats USING (player_id, match_id) JOIN matches ON id = match_id
    WHERE seen_at = 0 AND type = 'secret' AND last_played.channel_id <> matches.channel_id
    GROUP BY player_id;

-- A race's rounds and a daily's end now come from the same timer as every other deadline. A daily
-- that was left days ago is still ended by its player's next one, so no streak changes today.
UPDATE matches SET lapses_at = touched_at
    WHERE ending IS NULL AND (
        kind IN ('race', 'group_challenge', 'slow_duel')
        OR kind = 'daily' AND touched_at > (SELECT MAX(at) - 172800 FROM heartbeats)
    );

-- Older SQLite cannot drop a column, so two that are no longer needed get new jobs.
UPDATE matches SET live = 0 WHERE live = 1;
DROP INDEX races_live;
ALTER TABLE matches RENAME COLUMN live TO wakes;
UPDATE matches SET token = NULL WHERE token IS NOT NULL;
ALTER TABLE matches RENAME COLUMN token TO code_date;

ALTER TABLE matches ADD COLUMN mentioned_at DOUBLE PRECISION;
ALTER TABLE matches ADD COLUMN channel_gone INTEGER;
ALTER TABLE matches ADD COLUMN counted INTEGER;
ALTER TABLE matches ADD COLUMN seconds DOUBLE PRECISION;
CREATE INDEX matches_mentioning ON matches (mentioned_at) WHERE mentioned_at IS NOT NULL;
UPDATE matches SET mentioned_at = touched_at
    WHERE ending IS NULL AND (invited = 1 OR kind = 'challenge');
UPDATE matches SET seconds = touched_at - started_at
    WHERE kind = 'race_board' AND touched_at > started_at;
UPDATE matches SET deadline = NULL WHERE ending IS NULL AND kind = 'slow_duel';

DROP INDEX one_daily_a_day;
DROP INDEX dailies_by_server;
DROP INDEX challenges_by_day;
UPDATE matches SET code_date = day, started_at = COALESCE(started_at, touched_at)
    WHERE kind = 'daily';
-- An open daily was promised an hour from its last guess, and with no known zone, its whole date.
UPDATE matches SET deadline = touched_at + CASE WHEN timezone IS NULL THEN 90000 ELSE 3600 END
    WHERE ending IS NULL AND kind = 'daily';
CREATE UNIQUE INDEX one_daily_a_day ON matches (starter_id, code_date) WHERE code_date IS NOT NULL;
CREATE INDEX dailies_by_server ON matches (server_id, code_date, winner_id)
    WHERE code_date IS NOT NULL;

-- The game that a spent try belongs to, if it is no daily. It is kept until that game has ended.
ALTER TABLE spent_tries ADD COLUMN match_id BIGINT;

-- A person's part in a game, or in any of its children.
CREATE TABLE parts (
    match_id BIGINT NOT NULL REFERENCES matches ON DELETE CASCADE,
    player_id BIGINT NOT NULL REFERENCES players,
    server_id BIGINT NOT NULL,
    ended_at DOUBLE PRECISION,
    hinted INTEGER NOT NULL DEFAULT 0,
    crack_day TEXT, -- set if they cracked a friend's secret, and it counts on the challenges board
    crack_guesses INTEGER,
    PRIMARY KEY (match_id, player_id)
);
INSERT INTO parts (match_id, player_id, server_id, ended_at, hinted)
    SELECT id, player_id, server_id, CASE WHEN ending IS NOT NULL THEN touched_at END, hinted
    FROM (
        SELECT COALESCE(parent_id, id) AS match_id, starter_id AS player_id FROM matches
        UNION SELECT match_id, player_id FROM moves
        UNION SELECT match_id, guesser_id FROM boards WHERE guesser_id IS NOT NULL
    ) AS people JOIN matches ON id = match_id
    WHERE player_id > 0 AND parent_id IS NULL AND COALESCE(ending, '') <> 'called_off';
CREATE INDEX parts_by_player ON parts (player_id, ended_at, match_id);
CREATE INDEX parts_by_place ON parts (player_id, server_id, ended_at, match_id);
CREATE INDEX parts_cracked ON parts (player_id, crack_day) WHERE crack_day IS NOT NULL;

-- The cracks of the last few days, since only a day's best for each setter counts.
CREATE TABLE recent_cracks AS
    SELECT whole.id AS game_id, part.winner_id, whole.day,
        (SELECT COUNT(*) FROM moves WHERE match_id = part.id) AS guesses
    FROM matches part JOIN matches whole ON whole.id = COALESCE(part.parent_id, part.id)
    WHERE part.winner_id > 0 AND part.touched_at > (SELECT MAX(at) - 345600 FROM heartbeats)
        AND whole.kind IN ('challenge', 'group_challenge') AND whole.ending <> 'called_off';
CREATE INDEX recent_cracks_by_game ON recent_cracks (game_id, winner_id);
UPDATE parts SET (crack_day, crack_guesses) = (
        SELECT day, guesses FROM recent_cracks WHERE game_id = match_id AND winner_id = player_id
    )
    WHERE match_id IN (SELECT game_id FROM recent_cracks);
DROP TABLE recent_cracks;

-- /stats used to add races to its games and wins. They are now in the same tallies as all others.
INSERT INTO tallies (server_id, player_id, period, name, detail, times, total)
    SELECT server_id, player_id, 'all', 'games', '', times, 0 FROM tallies WHERE name = 'races'
    ON CONFLICT (player_id, server_id, period, name, detail)
    DO UPDATE SET times = tallies.times + excluded.times;
INSERT INTO tallies (server_id, player_id, period, name, detail, times, total)
    SELECT server_id, player_id, 'all', 'wins', '', 0, total FROM tallies
    WHERE name = 'races' AND total > 0
    ON CONFLICT (player_id, server_id, period, name, detail)
    DO UPDATE SET total = tallies.total + excluded.total;

-- A title needs a rival, so games and secrets are now counted by month too. These are the rivals
-- of past months, with no figure: nothing shows one.
INSERT INTO tallies (server_id, player_id, period, name, detail, times, total)
    SELECT DISTINCT parts.server_id, player_id, SUBSTR(day, 1, 7), 'games', '', 0, 0
    FROM parts JOIN matches ON id = match_id
    WHERE parts.server_id <> 0 AND ending IS NOT NULL AND day IS NOT NULL AND kind <> 'puzzle';
