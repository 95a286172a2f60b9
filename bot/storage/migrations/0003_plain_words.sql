ALTER TABLE people ADD COLUMN plain_words INTEGER NOT NULL DEFAULT 0;

-- Who ended the table early: 'vote', 'left', 'host' or 'moderator'. NULL if none of them did.
ALTER TABLE tables ADD COLUMN end_cause TEXT;
