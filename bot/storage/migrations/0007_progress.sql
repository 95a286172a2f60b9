-- Points a round, by their review. NULL until it is worked out, and -1 if there is nothing to review.
ALTER TABLE history ADD COLUMN given_up REAL;

-- Running sums, by the level of a game's strongest computer player.
CREATE TABLE level_records (
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    level    TEXT NOT NULL,
    games    INTEGER NOT NULL,
    wins     INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, level)
) WITHOUT ROWID;

-- Earlier games count for whoever started them.
INSERT INTO level_records (user_id, guild_id, level, games, wins)
SELECT starter, guild_id, strongest, count(*), total(won) FROM (
    SELECT starter, guild_id,
        (SELECT level FROM seats WHERE table_id = id AND level IS NOT NULL
         ORDER BY instr('easy normal hard expert', level) DESC LIMIT 1) AS strongest,
        NOT (forfeited OR forfeited_at)
            AND total = (SELECT max(total) FROM seats WHERE table_id = id) AS won
    FROM tables JOIN seats ON table_id = id
    WHERE status = 'finished' AND kind IN ('channel', 'solo', 'daily') AND starter != 0)
WHERE strongest IS NOT NULL GROUP BY starter, guild_id, strongest;

-- Fixed as a season ends, so that nobody moves up when its champion hides or is erased. NULL for
-- someone who was not on the board then.
ALTER TABLE past_ratings ADD COLUMN place INTEGER;
UPDATE past_ratings SET place = 1 + (
    SELECT count(*) FROM past_ratings AS other WHERE other.guild_id = past_ratings.guild_id
    AND other.season = past_ratings.season AND other.points > past_ratings.points);
