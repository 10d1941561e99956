-- Whether a guess broke an earlier row. It is none until /stats grades the guess.
ALTER TABLE moves ADD COLUMN broke_row INTEGER;

-- Finds a person's latest puzzles, which set the level of their next.
CREATE INDEX puzzles_by_player ON matches (starter_id, server_id, id) WHERE given IS NOT NULL;
