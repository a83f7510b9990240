-- What format 2 of a room's database adds.

CREATE TABLE learners (
    secret TEXT PRIMARY KEY,
    saved TEXT NOT NULL -- JSON: lessons done, drills and the ladder
) STRICT;
