ALTER TABLE matches ADD COLUMN parent_id BIGINT;
ALTER TABLE matches ADD COLUMN round INTEGER;
ALTER TABLE matches ADD COLUMN minutes INTEGER;
ALTER TABLE matches ADD COLUMN paused INTEGER;
ALTER TABLE matches ADD COLUMN live INTEGER;
ALTER TABLE matches ADD COLUMN started_at DOUBLE PRECISION;
ALTER TABLE matches ADD COLUMN deadline DOUBLE PRECISION;
ALTER TABLE matches ADD COLUMN sealed INTEGER;
CREATE UNIQUE INDEX one_board_a_round ON matches (parent_id, starter_id, round)
    WHERE parent_id IS NOT NULL;
CREATE INDEX races_live ON matches (server_id) WHERE live = 1;
CREATE INDEX dailies_by_server ON matches (server_id, day, winner_id) WHERE kind = 'daily';

ALTER TABLE servers ADD COLUMN welcomed INTEGER NOT NULL DEFAULT 0;

-- Where a server's recap goes, and how far the recaps have got.
CREATE TABLE homes (
    server_id BIGINT PRIMARY KEY REFERENCES servers ON DELETE CASCADE,
    channel_id BIGINT, -- none while it is turned off
    language TEXT NOT NULL,
    fault TEXT,
    due_at DOUBLE PRECISION NOT NULL,
    day TEXT NOT NULL, -- the last that a recap has been begun for
    resend_until DOUBLE PRECISION, -- set until that recap is known to have been posted
    crowned TEXT -- the last month whose leaders were named
);
CREATE INDEX homes_due ON homes (due_at) WHERE channel_id IS NOT NULL AND fault IS NULL;

-- SQLite cannot change a generated column, so the table is made again.
-- Higher scores rank first. A row without a score is on no leaderboard.
CREATE TABLE new_tallies (
    server_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    player_id BIGINT NOT NULL REFERENCES players,
    period TEXT NOT NULL,
    name TEXT NOT NULL,
    detail TEXT NOT NULL,
    times INTEGER NOT NULL,
    total INTEGER NOT NULL,
    prior DOUBLE PRECISION NOT NULL DEFAULT 0,
    score DOUBLE PRECISION GENERATED ALWAYS AS (
        CASE
            WHEN name IN ('wins', 'daily', 'race') THEN times
            WHEN name = 'rating' THEN total
            WHEN name = 'average' AND times >= 5 THEN -(total + 10 * prior) / (times + 10)
        END
    ) STORED,
    tiebreak INTEGER GENERATED ALWAYS AS (
        CASE WHEN name IN ('wins', 'race') THEN total WHEN name = 'daily' THEN -total ELSE 0 END
    ) STORED,
    PRIMARY KEY (player_id, server_id, period, name, detail)
);

-- Codes cracked with other people's clues leave the count of 'solved'.
INSERT INTO new_tallies (server_id, player_id, period, name, detail, times, total, prior)
    SELECT tallies.server_id, player_id, period, name, detail, times - COALESCE(games, 0), total,
        CASE WHEN name <> 'average' THEN 0
            WHEN detail = '1a2b' THEN 5.932
            WHEN detail = 'bulls' THEN 6.213
            WHEN detail = 'rygb' THEN 4.535
            WHEN detail = 'pegs' THEN 5.340
            WHEN detail = 'super' THEN 6.463
            ELSE 6.570
        END
    FROM tallies LEFT JOIN (
        SELECT server_id, winner_id, turns, COUNT(*) AS games FROM (
            SELECT server_id, winner_id, CAST(MAX(turn) AS TEXT) AS turns
            FROM matches JOIN moves ON match_id = id
            WHERE kind IN ('shared', 'challenge') AND winner_id IS NOT NULL
            GROUP BY id, server_id, winner_id HAVING MIN(player_id) <> MAX(player_id)
        ) AS each_game GROUP BY server_id, winner_id, turns
    ) AS helped
        ON name = 'solved' AND helped.server_id = tallies.server_id AND winner_id = player_id
        AND turns = detail
    WHERE games IS NULL OR times > games;
DROP TABLE tallies;
ALTER TABLE new_tallies RENAME TO tallies;
CREATE INDEX tallies_ranked
    ON tallies (server_id, name, detail, period, score DESC, tiebreak DESC, player_id);
