-- The length that the host chose, or 0 for a full game. `deals.record` has the game's own, and is
-- rewritten without the later deals if its players agree to finish early.
ALTER TABLE tables ADD COLUMN rounds INTEGER NOT NULL DEFAULT 0;

ALTER TABLE seats ADD COLUMN wants_finish INTEGER NOT NULL DEFAULT 0;  -- after this round
