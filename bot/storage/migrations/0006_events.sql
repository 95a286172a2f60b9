CREATE TABLE events (
    id         INTEGER PRIMARY KEY,  -- from the same series as the tables' ids
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    locale     TEXT NOT NULL,
    games      INTEGER NOT NULL,
    rounds     INTEGER NOT NULL,  -- of each game, or 0 for full ones
    clock      TEXT NOT NULL,
    created_at REAL NOT NULL,
    stage      TEXT NOT NULL,
    game       INTEGER NOT NULL,  -- being played or last played, from 1
    version    INTEGER NOT NULL,  -- counts the changes
    changed_at REAL NOT NULL,
    due        REAL,              -- when its sign-ups or its break end
    message_id INTEGER NOT NULL DEFAULT 0,  -- its public message
    done       INTEGER NOT NULL DEFAULT 0   -- it is over, and nothing is left to post
);
CREATE UNIQUE INDEX one_open_event_per_channel ON events (channel_id)
    WHERE stage NOT IN ('finished', 'closed');
CREATE INDEX events_by_server ON events (guild_id, changed_at);

CREATE TABLE entrants (
    event_id  INTEGER NOT NULL REFERENCES events ON DELETE CASCADE,
    number    INTEGER NOT NULL,
    user_id   INTEGER NOT NULL,  -- 0 once erased
    name      TEXT NOT NULL,
    entry     TEXT NOT NULL,
    joined_in INTEGER NOT NULL,  -- the event's game at their latest Join
    won       INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (event_id, number)
) WITHOUT ROWID;
CREATE INDEX entrants_by_person ON entrants (user_id);

-- Results are copied here, because a game that was cut short is deleted in time.
CREATE TABLE event_tables (
    event_id   INTEGER NOT NULL REFERENCES events ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    game       INTEGER NOT NULL,
    entrants   TEXT NOT NULL,     -- JSON: their numbers, by seat
    table_id   INTEGER NOT NULL,  -- 0 until it is dealt
    channel_id INTEGER NOT NULL,
    threads    INTEGER NOT NULL,  -- that it has asked for
    results    TEXT NOT NULL,     -- JSON: by seat, the total and whether it was forfeited
    PRIMARY KEY (event_id, number)
) WITHOUT ROWID;

ALTER TABLE tables ADD COLUMN event_id INTEGER NOT NULL DEFAULT 0;
-- Of a public thread. Discord tells nothing about an archived one, so this says who can see it.
ALTER TABLE tables ADD COLUMN parent_id INTEGER NOT NULL DEFAULT 0;
CREATE INDEX finished_in_server ON tables (guild_id, changed_at)
    WHERE status = 'finished' AND kind = 'channel';

ALTER TABLE seats ADD COLUMN rating_change INTEGER;  -- its starter's; NULL if there was none

-- Those that have ended. `ratings` holds the current one.
CREATE TABLE seasons (
    guild_id INTEGER NOT NULL,
    season   INTEGER NOT NULL,  -- from 1
    began_at REAL NOT NULL,
    ended_at REAL NOT NULL,
    PRIMARY KEY (guild_id, season)
) WITHOUT ROWID;

CREATE TABLE past_ratings (
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    season   INTEGER NOT NULL,
    name     TEXT NOT NULL,
    points   INTEGER NOT NULL,
    games    INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, season)
) WITHOUT ROWID;
CREATE INDEX past_leaderboard ON past_ratings (guild_id, season, points DESC);

-- Whom an admin has taken off a server's leaderboards.
CREATE TABLE unlisted (
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    name     TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) WITHOUT ROWID;
