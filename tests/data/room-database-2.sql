BEGIN TRANSACTION;
CREATE TABLE carried_over (
    person INTEGER PRIMARY KEY,
    tournament INTEGER NOT NULL,
    won INTEGER NOT NULL,
    drawn INTEGER NOT NULL,
    lost INTEGER NOT NULL
) STRICT;
CREATE TABLE learners (
    secret TEXT PRIMARY KEY,
    saved TEXT NOT NULL -- JSON: lessons done, drills and the ladder
) STRICT;
INSERT INTO "learners" VALUES('7','{"active-at":1798723214,"learner":{"lessons-done":["drawing"],"daily-solved":null,"person":{"games":["2026-12-31 easy lost"],"games-checked":0,"mistakes":{},"puzzles-solved":{},"results":{"3x3":{"easy":{"won":0,"drawn":0,"lost":1}}}}}}');
CREATE TABLE moved_in (file TEXT PRIMARY KEY) STRICT;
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
CREATE TABLE rounds (
    tournament INTEGER,
    number INTEGER,
    size TEXT NOT NULL,
    time TEXT NOT NULL,
    PRIMARY KEY (tournament, number)
) STRICT;
CREATE TABLE settings (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    asked_port INTEGER,
    port INTEGER,
    forbids_chat INTEGER NOT NULL,
    tournament INTEGER NOT NULL,
    is_finished INTEGER NOT NULL
) STRICT;
INSERT INTO "settings" VALUES(1,47611,47611,0,1,0);
CREATE TABLE tables (
    key TEXT PRIMARY KEY,
    saved TEXT NOT NULL -- JSON
) STRICT;
INSERT INTO "tables" VALUES('cf58cf517316c5136d66','{"purpose":"at-one-phone","visited":"2026-12-31T13:20:14.224341341Z","abandoned-since":null,"image":{"state":{"record":{"id":15244280850269607780,"started":1798723214,"seed":4398124790057459718,"size":"3x3","players":[{"name":"Asha","ink":"blue","kind":"person"},{"name":"Easy","ink":"red","kind":"easy"}],"lines":[],"resignations":[["blue",0,"resigned"]],"ruling":null},"revision":4294967296,"phase":"over","rules":{"venue":"one-keyboard","time":"off","starts-when-full":false,"forbids-take-backs":false,"forbids-chat":false,"is-paired":false},"in-charge":"keyboard","rightly-in-charge":null,"charge-passes-in":null,"is-being-changed":false,"earlier-games":{"firsts":[],"draws":0,"games":0},"time-spent":[],"absence":null,"is-unsaved":false,"presence":["away","away","away","away"],"rematch-askers":[],"spectators":0,"take-backs":{"pending":null,"declined":[],"undecided":[],"last-failure":null}},"credentials":{"table":11184801632373993989,"code":null,"tokens":[1,null,null,null],"holders":[null,null,null,null],"kept-out":[]}},"ladder":{"learner":"7","was-helped":false,"is-counted":true}}');
COMMIT;
PRAGMA user_version = 2;
