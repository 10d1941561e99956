ALTER TABLE matches ADD COLUMN difficulty TEXT;
ALTER TABLE matches ADD COLUMN given TEXT;

ALTER TABLE members ADD COLUMN puzzles_solved INTEGER NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN puzzle_streak INTEGER NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN best_puzzle_streak INTEGER NOT NULL DEFAULT 0;

-- None until /stats needs it. The index finds a person's newest moves.
ALTER TABLE moves ADD COLUMN skill INTEGER;
DROP INDEX moves_by_player;
CREATE INDEX moves_by_player ON moves (player_id, match_id);
