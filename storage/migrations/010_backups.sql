-- 1 if the game was open in a backup that has been put back. Its secret may have been shown since.
ALTER TABLE matches ADD COLUMN restored INTEGER;

-- The fingerprint of each backup whose games and moves this database has had.
CREATE TABLE backups (
    fingerprint TEXT PRIMARY KEY,
    is_own INTEGER NOT NULL DEFAULT 0 -- 1 in that backup itself, until it is put back
);

-- A random number for each new row. It tells someone who erased their data and came back from
-- their earlier self in a backup.
ALTER TABLE players ADD COLUMN stamp BIGINT;
