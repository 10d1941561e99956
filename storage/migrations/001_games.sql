-- One dialect for SQLite and PostgreSQL. Times are seconds since 1970, days are ISO dates, and
-- flags are 0 or 1. Server 0 stands for DMs, and player 0 for the engine.
-- Player ids cascade: erasing a person is giving their row a new, meaningless id.

CREATE TABLE players (
    id BIGINT PRIMARY KEY,
    language TEXT
);

CREATE TABLE servers (
    id BIGINT PRIMARY KEY,
    language TEXT,
    rules TEXT,
    timezone TEXT,
    left_at DOUBLE PRECISION
);

CREATE TABLE members (
    server_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    player_id BIGINT NOT NULL REFERENCES players,
    name TEXT NOT NULL,
    unranked INTEGER NOT NULL DEFAULT 0,
    streak INTEGER NOT NULL DEFAULT 0,
    best_streak INTEGER NOT NULL DEFAULT 0,
    mu DOUBLE PRECISION,
    sigma DOUBLE PRECISION,
    duels INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (server_id, player_id)
);
CREATE INDEX members_by_player ON members (player_id);
CREATE INDEX members_unranked ON members (server_id, player_id) WHERE unranked = 1;

CREATE TABLE matches (
    id BIGINT PRIMARY KEY,
    version INTEGER NOT NULL,
    kind TEXT NOT NULL,
    server_id BIGINT NOT NULL REFERENCES servers,
    channel_id BIGINT NOT NULL,
    starter_id BIGINT NOT NULL REFERENCES players ON UPDATE CASCADE,
    language TEXT NOT NULL,
    rules TEXT NOT NULL,
    length INTEGER NOT NULL,
    max_guesses INTEGER NOT NULL,
    mode TEXT NOT NULL,
    level TEXT,
    touched_at DOUBLE PRECISION NOT NULL,
    day TEXT,
    invited INTEGER NOT NULL DEFAULT 0,
    rated INTEGER NOT NULL DEFAULT 0,
    hinted INTEGER NOT NULL DEFAULT 0,
    ending TEXT,
    winner_id BIGINT REFERENCES players ON UPDATE CASCADE,
    token TEXT
);
CREATE INDEX matches_by_server ON matches (server_id);
CREATE INDEX matches_by_starter ON matches (starter_id);
CREATE INDEX matches_by_winner ON matches (winner_id) WHERE winner_id IS NOT NULL;
CREATE INDEX matches_played ON matches (channel_id, touched_at, id) WHERE ending <> 'called_off';
CREATE UNIQUE INDEX one_daily_a_day ON matches (starter_id, day) WHERE kind = 'daily';

CREATE TABLE boards (
    match_id BIGINT NOT NULL REFERENCES matches ON DELETE CASCADE,
    side INTEGER NOT NULL,
    guesser_id BIGINT REFERENCES players ON UPDATE CASCADE,
    setter_id BIGINT REFERENCES players ON UPDATE CASCADE,
    secret TEXT,
    rating INTEGER,
    rating_change INTEGER,
    provisional INTEGER,
    PRIMARY KEY (match_id, side)
);
CREATE INDEX boards_by_guesser ON boards (guesser_id, setter_id) WHERE guesser_id IS NOT NULL;
CREATE INDEX boards_by_setter ON boards (setter_id) WHERE setter_id IS NOT NULL;

CREATE TABLE moves (
    match_id BIGINT NOT NULL REFERENCES matches ON DELETE CASCADE,
    side INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players ON UPDATE CASCADE,
    code TEXT NOT NULL,
    hits INTEGER NOT NULL,
    pseudo_hits INTEGER NOT NULL,
    act_id BIGINT UNIQUE, -- the interaction or DM that made the move; none for the engine's
    PRIMARY KEY (match_id, side, turn)
);
CREATE INDEX moves_by_player ON moves (player_id);

-- The key is the rule: one open game for each slot.
CREATE TABLE holds (
    slot TEXT NOT NULL,
    place_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players ON UPDATE CASCADE,
    match_id BIGINT NOT NULL REFERENCES matches ON DELETE CASCADE,
    PRIMARY KEY (player_id, place_id, slot)
);
CREATE INDEX holds_by_match ON holds (match_id);

-- Higher scores rank first. A row without a score is on no leaderboard.
CREATE TABLE tallies (
    server_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    player_id BIGINT NOT NULL REFERENCES players,
    period TEXT NOT NULL,
    name TEXT NOT NULL,
    detail TEXT NOT NULL,
    times INTEGER NOT NULL,
    total INTEGER NOT NULL,
    score DOUBLE PRECISION GENERATED ALWAYS AS (
        CASE
            WHEN name IN ('wins', 'daily') THEN times
            WHEN name = 'rating' THEN total
            WHEN name = 'average' AND times >= 5 THEN -CAST(total AS DOUBLE PRECISION) / times
        END
    ) STORED,
    tiebreak INTEGER GENERATED ALWAYS AS (
        CASE name WHEN 'wins' THEN total WHEN 'daily' THEN -total ELSE 0 END
    ) STORED,
    PRIMARY KEY (player_id, server_id, period, name, detail)
);
CREATE INDEX tallies_ranked
    ON tallies (server_id, name, detail, period, score DESC, tiebreak DESC, player_id);

CREATE TABLE dailies (
    day TEXT PRIMARY KEY,
    secret TEXT NOT NULL
);

INSERT INTO players (id) VALUES (0);
INSERT INTO servers (id) VALUES (0);
