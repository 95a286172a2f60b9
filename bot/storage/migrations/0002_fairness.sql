-- Ids now jump ahead at every start, so that none repeats after a restore. People read `number`.
ALTER TABLE tables ADD COLUMN number INTEGER NOT NULL DEFAULT 0;
UPDATE tables SET number = id;

-- Not 0 in a game that came back from a backup. It is random, and is part of its buttons' positions.
ALTER TABLE tables ADD COLUMN restored INTEGER NOT NULL DEFAULT 0;

-- A begun daily try gets an hour past midnight.
UPDATE tables SET due = due + 3600 * (due = expires_at), expires_at = expires_at + 3600
    WHERE kind = 'daily' AND status = 'playing';

-- `forfeited` now counts: 1 for the first at a table to go, 2 for the next, and so on.
ALTER TABLE seats ADD COLUMN forfeited_at INTEGER NOT NULL DEFAULT 0;  -- the moves made by then

-- Keep-or-flip used to count as a miss.
UPDATE seats SET missed = 0 WHERE presence = 'here' AND missed > 0;

-- From now on `moves.mover` is -1 for someone erased, and 0 only for the computer.

-- The deadline that an alert states. -1 marks one sent as a layout, which cannot become plain text.
ALTER TABLE alerts ADD COLUMN deadline REAL;
UPDATE alerts SET deadline = -1;

-- When a server that added the commands without the bot user last used them.
ALTER TABLE servers ADD COLUMN used_at REAL;

-- The order in which a person used their open games. The highest place is the latest.
CREATE TABLE last_used (
    user_id  INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    place    INTEGER NOT NULL,
    PRIMARY KEY (user_id, table_id)
) WITHOUT ROWID;
CREATE INDEX last_used_by_table ON last_used (table_id);

-- What a button has done that it must not do again, such as opening a thread or sharing a result.
CREATE TABLE done_once (
    key      TEXT PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX done_once_by_table ON done_once (table_id);

-- Lets a restore erase again. The token is a keyed hash of the person's id.
CREATE TABLE erasures (token TEXT PRIMARY KEY, erased_at REAL NOT NULL) WITHOUT ROWID;

CREATE INDEX daily_boards_by_person ON daily_boards (user_id);

-- Earlier erasures may have left bytes in the file's free space.
INSERT INTO notes (key, value) SELECT 'needs vacuum', 1 WHERE EXISTS (SELECT 1 FROM notes);
