-- Times are seconds since 1970, UTC. A user id of 0 is nobody: a computer, or someone erased.

CREATE TABLE tables (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: old buttons carry it
    kind       TEXT NOT NULL,
    guild_id   INTEGER NOT NULL,  -- 0 in a direct message
    channel_id INTEGER NOT NULL,
    locale     TEXT NOT NULL,
    created_at REAL NOT NULL,
    host       INTEGER NOT NULL,
    status     TEXT NOT NULL,
    clock      TEXT NOT NULL,
    rated      INTEGER NOT NULL,
    aside      INTEGER NOT NULL,  -- it gave up its channel
    version    INTEGER NOT NULL,  -- counts the changes
    changed_at REAL NOT NULL,
    touched_at REAL NOT NULL,     -- when a person last acted
    deadline   REAL,              -- of the turn
    expires_at REAL NOT NULL,
    due        REAL               -- when it next needs attention; NULL once closed
);
CREATE UNIQUE INDEX one_live_table_per_channel ON tables (channel_id)
    WHERE kind = 'channel' AND status IN ('lobby', 'playing') AND NOT aside;
CREATE INDEX open_tables ON tables (guild_id) WHERE status IN ('lobby', 'playing');
CREATE INDEX finished_in_public ON tables (channel_id, changed_at)
    WHERE status = 'finished' AND kind = 'channel';
CREATE INDEX cut_short ON tables (changed_at) WHERE status IN ('ended', 'expired');
CREATE INDEX tables_by_server ON tables (guild_id);
CREATE INDEX uploads ON tables (host) WHERE kind = 'upload';

CREATE TABLE seats (
    table_id  INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat      INTEGER NOT NULL,
    starter   INTEGER NOT NULL,  -- who held it at the start
    level     TEXT,              -- set for a computer player
    presence  TEXT NOT NULL,
    missed    INTEGER NOT NULL,  -- clocks run out in a row
    forfeited INTEGER NOT NULL,
    wants_end INTEGER NOT NULL,
    total     INTEGER,           -- the final score
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;

-- Everyone who has held a seat; the one with the highest place holds it now.
CREATE TABLE holders (
    table_id INTEGER NOT NULL,
    seat     INTEGER NOT NULL,
    place    INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    name     TEXT NOT NULL,
    seated   INTEGER NOT NULL,  -- they hold it now, and the table is open
    PRIMARY KEY (table_id, seat, place),
    FOREIGN KEY (table_id, seat) REFERENCES seats ON DELETE CASCADE
) WITHOUT ROWID;
CREATE UNIQUE INDEX one_seat_per_person ON holders (user_id, table_id) WHERE user_id != 0;
CREATE INDEX seated_people ON holders (user_id) WHERE seated;

-- A game is its deals and its moves; its state is their replay.
CREATE TABLE deals (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    record   TEXT NOT NULL,    -- the engine's record, without moves
    seed     INTEGER NOT NULL  -- for the computer players
);

CREATE TABLE moves (
    table_id INTEGER NOT NULL REFERENCES deals ON DELETE CASCADE,
    number   INTEGER NOT NULL,  -- from 0
    seat     INTEGER NOT NULL,
    move     TEXT NOT NULL,
    mover    INTEGER NOT NULL,  -- the person who chose it
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;

-- A channel table's public message.
CREATE TABLE boards (
    table_id   INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    message_id INTEGER NOT NULL DEFAULT 0,
    shown      INTEGER NOT NULL DEFAULT 0,  -- the table's version in it; written late
    done       INTEGER NOT NULL DEFAULT 0   -- the table is closed and nothing is left to post
);
CREATE INDEX unfinished_boards ON boards (table_id) WHERE NOT done;

-- Turn alerts that have been sent and not yet removed.
CREATE TABLE alerts (
    table_id   INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat       INTEGER NOT NULL,
    position   INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;

CREATE TABLE people (
    user_id  INTEGER PRIMARY KEY,
    alerts   TEXT NOT NULL DEFAULT 'idle',
    hidden   INTEGER NOT NULL DEFAULT 0,  -- kept off the leaderboards
    welcomed INTEGER NOT NULL DEFAULT 0   -- has been offered the tutorial
);

CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    clock    TEXT NOT NULL DEFAULT 'live',
    threads  INTEGER NOT NULL DEFAULT 0,
    rated    INTEGER NOT NULL DEFAULT 1,
    language TEXT,  -- NULL follows the server's own
    left_at  REAL   -- when the bot was removed
);

-- Who played in which finished game.
CREATE TABLE history (
    user_id     INTEGER NOT NULL,
    guild_id    INTEGER NOT NULL,
    finished_at REAL NOT NULL,
    table_id    INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (user_id, guild_id, finished_at, table_id)
) WITHOUT ROWID;
CREATE INDEX history_by_table ON history (table_id);

-- Running sums, so that reading them costs the same after any number of games.
CREATE TABLE stats (
    user_id      INTEGER NOT NULL,
    guild_id     INTEGER NOT NULL,
    games        INTEGER NOT NULL,
    wins         INTEGER NOT NULL,
    rounds       INTEGER NOT NULL,
    points       INTEGER NOT NULL,
    rounds_ended INTEGER NOT NULL,
    best_round   INTEGER NOT NULL,
    streak       INTEGER NOT NULL,
    best_streak  INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) WITHOUT ROWID;

CREATE TABLE ratings (
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    name     TEXT NOT NULL,
    mu       REAL NOT NULL,
    sigma    REAL NOT NULL,
    points   INTEGER NOT NULL,  -- as the leaderboard shows it
    games    INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) WITHOUT ROWID;
CREATE INDEX leaderboard ON ratings (guild_id, points DESC);

-- One try a day. The token is a keyed hash of the day and the person. It outlives an erasure until
-- the day is over, so that erasing wins no second try.
CREATE TABLE daily_tries (
    token    TEXT PRIMARY KEY,
    day      INTEGER NOT NULL,
    table_id INTEGER REFERENCES tables ON DELETE SET NULL
) WITHOUT ROWID;
CREATE INDEX daily_tries_by_table ON daily_tries (table_id);

CREATE TABLE daily_scores (
    user_id INTEGER NOT NULL,
    day     INTEGER NOT NULL,
    points  INTEGER NOT NULL,
    streak  INTEGER NOT NULL,
    PRIMARY KEY (user_id, day)
) WITHOUT ROWID;

-- A person's try is on the board of each server where they open it.
CREATE TABLE daily_boards (
    guild_id INTEGER NOT NULL,
    day      INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    name     TEXT NOT NULL,
    PRIMARY KEY (guild_id, day, user_id)
) WITHOUT ROWID;

CREATE TABLE notes (key TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;
