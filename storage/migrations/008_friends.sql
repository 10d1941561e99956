ALTER TABLE matches ADD COLUMN reminded INTEGER;
CREATE INDEX challenges_by_day ON matches (starter_id, day)
    WHERE kind IN ('challenge', 'group_challenge');

-- SQLite cannot change a generated column, so the table is made again, with the board 'challenges'.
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
            WHEN name IN ('wins', 'daily', 'race', 'challenges') THEN times
            WHEN name = 'rating' THEN total
            WHEN name = 'average' AND times >= 5 THEN -(total + 10 * prior) / (times + 10)
        END
    ) STORED,
    tiebreak INTEGER GENERATED ALWAYS AS (
        CASE
            WHEN name IN ('wins', 'race') THEN total
            WHEN name IN ('daily', 'challenges') THEN -total
            ELSE 0
        END
    ) STORED,
    PRIMARY KEY (player_id, server_id, period, name, detail)
);
INSERT INTO new_tallies (server_id, player_id, period, name, detail, times, total, prior)
    SELECT server_id, player_id, period, name, detail, times, total, prior FROM tallies;
DROP TABLE tallies;
ALTER TABLE new_tallies RENAME TO tallies;

-- Past challenges count. Ids above 0 are people's: not the engine's, nor an erased person's.
CREATE TABLE past_challenges AS
    SELECT server_id, starter_id, winner_id, day, COUNT(*) AS guesses
    FROM matches JOIN moves ON match_id = id
    WHERE kind = 'challenge' AND ending <> 'called_off' AND player_id <> 0
    GROUP BY id, server_id, starter_id, winner_id, day;

INSERT INTO tallies (server_id, player_id, period, name, detail, times, total)
    SELECT server_id, starter_id, 'all', 'secrets', '', COUNT(*), COUNT(*) - COUNT(winner_id)
    FROM past_challenges WHERE starter_id > 0 GROUP BY server_id, starter_id;
INSERT INTO tallies (server_id, player_id, period, name, detail, times, total)
    SELECT server_id, starter_id, 'all', 'secrets_cracked', '', COUNT(*), SUM(guesses)
    FROM past_challenges WHERE starter_id > 0 AND winner_id IS NOT NULL
    GROUP BY server_id, starter_id;

-- The two databases share no function for dates. An ISO week is named for its Thursday, which is
-- counted here in days since 2000 began, on a Saturday.
INSERT INTO tallies (server_id, player_id, period, name, detail, times, total)
    WITH cracks AS (
        SELECT server_id, winner_id, day, MIN(guesses) AS guesses,
            CAST(SUBSTR(day, 1, 4) AS INTEGER) - 2000 AS y, CAST(SUBSTR(day, 6, 2) AS INTEGER) AS m,
            CAST(SUBSTR(day, 9, 2) AS INTEGER) AS d
        FROM past_challenges WHERE winner_id > 0 GROUP BY server_id, winner_id, starter_id, day
    ), numbered AS (
        SELECT *, (1461 * y + 3) / 4 + (367 * m - 362) / 12 + d - 1
            - CASE WHEN m <= 2 THEN 0 WHEN y / 4 * 4 = y THEN 1 ELSE 2 END AS days
        FROM cracks
    ), in_weeks AS (
        SELECT *, (days + 5) / 7 * 7 - 2 AS thursday FROM numbered
    ), counted AS (
        SELECT server_id, winner_id, guesses, 'all' AS period FROM cracks
        UNION ALL SELECT server_id, winner_id, guesses, SUBSTR(day, 1, 7) FROM cracks
        UNION ALL SELECT server_id, winner_id, guesses,
            CAST(2000 + 4 * thursday / 1461 AS TEXT) || '-W' || SUBSTR(CAST(
                101 + (thursday - (1461 * (4 * thursday / 1461) + 3) / 4) / 7 AS TEXT
            ), 2)
        FROM in_weeks
    )
    SELECT server_id, winner_id, period, 'challenges', '', COUNT(*), SUM(guesses)
    FROM counted GROUP BY server_id, winner_id, period;
DROP TABLE past_challenges;

CREATE INDEX tallies_ranked
    ON tallies (server_id, name, detail, period, score DESC, tiebreak DESC, player_id);
