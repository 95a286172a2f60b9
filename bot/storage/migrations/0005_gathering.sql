-- A lobby's seat can have the presence 'invited': it is held for someone who has not joined yet.
ALTER TABLE tables ADD COLUMN held_until REAL;
ALTER TABLE tables ADD COLUMN host_until REAL;  -- when a silent host loses the role
ALTER TABLE tables ADD COLUMN starts_itself INTEGER NOT NULL DEFAULT 0;  -- a rematch
ALTER TABLE tables ADD COLUMN may_call_role INTEGER NOT NULL DEFAULT 0;
-- The bot is not in its channel. In a group DM, `guild_id` is the channel's id.
ALTER TABLE tables ADD COLUMN tokens_only INTEGER NOT NULL DEFAULT 0;

ALTER TABLE servers ADD COLUMN call_role INTEGER NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN role_called_at REAL;

-- In `alerts`, a seat below 0 is a lobby's call, which is deleted with the first round's alerts.

-- Mentions to come to a table that the person has not answered by joining one. They last a day.
CREATE TABLE unanswered_calls (
    user_id   INTEGER NOT NULL,
    guild_id  INTEGER NOT NULL,
    called_at REAL NOT NULL,  -- the latest
    calls     INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) WITHOUT ROWID;

-- Who has asked to be called for a channel's next game. That lasts a day.
CREATE TABLE next_game (
    user_id    INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    asked_at   REAL NOT NULL,
    PRIMARY KEY (user_id, channel_id)
) WITHOUT ROWID;
CREATE INDEX next_game_by_channel ON next_game (channel_id);

-- Who was removed from a lobby, and so stays out of that table.
CREATE TABLE barred (
    user_id  INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (user_id, table_id)
) WITHOUT ROWID;
CREATE INDEX barred_by_table ON barred (table_id);
