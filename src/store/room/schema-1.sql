-- Format 1 of a room's database. Standings are not here: they are worked out from `pairings`.

CREATE TABLE settings (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    asked_port INTEGER,
    port INTEGER,
    forbids_chat INTEGER NOT NULL,
    tournament INTEGER NOT NULL,
    is_finished INTEGER NOT NULL
) STRICT;

CREATE TABLE people (
    id INTEGER PRIMARY KEY,
    secret TEXT,
    wanted_name TEXT NOT NULL,
    name TEXT NOT NULL,
    is_named_by_keeper INTEGER NOT NULL,
    sits_out INTEGER NOT NULL,
    is_removed INTEGER NOT NULL,
    has_results INTEGER NOT NULL
) STRICT;

CREATE TABLE carried_over (
    person INTEGER PRIMARY KEY,
    tournament INTEGER NOT NULL,
    won INTEGER NOT NULL,
    drawn INTEGER NOT NULL,
    lost INTEGER NOT NULL
) STRICT;

CREATE TABLE rounds (
    tournament INTEGER,
    number INTEGER,
    size TEXT NOT NULL,
    time TEXT NOT NULL,
    PRIMARY KEY (tournament, number)
) STRICT;

CREATE TABLE pairings (
    tournament INTEGER,
    number INTEGER,
    round INTEGER NOT NULL,
    first INTEGER NOT NULL,
    second INTEGER, -- NULL for a bye
    game TEXT NOT NULL,
    result TEXT, -- first, second, draw or void; NULL while it is being played
    record TEXT, -- as in a .dots file
    PRIMARY KEY (tournament, number)
) STRICT;

CREATE TABLE tables (
    key TEXT PRIMARY KEY,
    saved TEXT NOT NULL -- JSON
) STRICT;

-- An older room's files that have been copied here, and are yet to be deleted.
CREATE TABLE moved_in (file TEXT PRIMARY KEY) STRICT;
