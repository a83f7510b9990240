BEGIN TRANSACTION;
CREATE TABLE carried_over (
    person INTEGER PRIMARY KEY,
    tournament INTEGER NOT NULL,
    won INTEGER NOT NULL,
    drawn INTEGER NOT NULL,
    lost INTEGER NOT NULL
) STRICT;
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
INSERT INTO "pairings" VALUES(1,2,1,2,NULL,'0','first',NULL);
INSERT INTO "pairings" VALUES(1,1,1,3,1,'17001306809555438477','second','dots record 3
game: ebf0c6776cfb4b8d
started: 2026-12-31T10:15:46Z
seed: 1394639352197421381
size: 1x2
player: blue guest आशा
player: red guest Asha

1. a1-b1
blue resigns
');
INSERT INTO "pairings" VALUES(1,3,2,1,2,'3015042297265520360',NULL,NULL);
INSERT INTO "pairings" VALUES(1,4,2,3,NULL,'0','first',NULL);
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
INSERT INTO "people" VALUES(1,'1','Asha','Asha',0,0,0,1);
INSERT INTO "people" VALUES(2,'2','Asha','Asha 2',0,0,0,1);
INSERT INTO "people" VALUES(3,'3','आशा','आशा',0,0,0,1);
CREATE TABLE rounds (
    tournament INTEGER,
    number INTEGER,
    size TEXT NOT NULL,
    time TEXT NOT NULL,
    PRIMARY KEY (tournament, number)
) STRICT;
INSERT INTO "rounds" VALUES(1,1,'1x2','5+3');
INSERT INTO "rounds" VALUES(1,2,'1x2','5+3');
CREATE TABLE settings (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    asked_port INTEGER,
    port INTEGER,
    forbids_chat INTEGER NOT NULL,
    tournament INTEGER NOT NULL,
    is_finished INTEGER NOT NULL
) STRICT;
INSERT INTO "settings" VALUES(1,4811,4811,0,1,0);
CREATE TABLE tables (
    key TEXT PRIMARY KEY,
    saved TEXT NOT NULL -- JSON
) STRICT;
INSERT INTO "tables" VALUES('142770795d68cd884dcb','{"purpose":"for-a-round","visited":"2026-12-31T10:15:47.306558697Z","abandoned-since":null,"image":{"state":{"record":{"id":17001306809555438477,"started":1798712146,"seed":1394639352197421381,"size":"1x2","players":[{"name":"आशा","ink":"blue","kind":"guest"},{"name":"Asha","ink":"red","kind":"guest"}],"lines":[["a1-b1","player"]],"resignations":[["blue",1,"resigned"]],"ruling":null},"revision":4294967297,"phase":"over","rules":{"venue":"network","time":"5+3","starts-when-full":true,"forbids-take-backs":false,"forbids-chat":false,"is-paired":true},"in-charge":"keyboard","earlier-games":{"firsts":[],"draws":0,"games":0},"time-spent":[0],"absence":null,"is-unsaved":false,"presence":["away","away","away","away"],"wants-rematch":[false,false,false,false],"spectators":0,"take-backs":{"pending":null,"declined":[]}},"credentials":{"table":14089458575233890566,"code":null,"tokens":[128619599812703533944162422383690856769,254486548684534616700512618401690329051,null,null]}}}');
INSERT INTO "tables" VALUES('0d6ed004119299e00509','{"purpose":"for-a-round","visited":"2026-12-31T10:15:47.806829108Z","abandoned-since":null,"image":{"state":{"record":{"id":3015042297265520360,"started":1798712147,"seed":9610513444452095959,"size":"1x2","players":[{"name":"Asha","ink":"blue","kind":"guest"},{"name":"Asha 2","ink":"red","kind":"guest"}],"lines":[],"resignations":[],"ruling":null},"revision":0,"phase":"playing","rules":{"venue":"network","time":"5+3","starts-when-full":true,"forbids-take-backs":false,"forbids-chat":false,"is-paired":true},"in-charge":"keyboard","earlier-games":{"firsts":[],"draws":0,"games":0},"time-spent":[],"absence":null,"is-unsaved":false,"presence":["away","away","away","away"],"wants-rematch":[false,false,false,false],"spectators":0,"take-backs":{"pending":null,"declined":[]}},"credentials":{"table":2054317890749173661,"code":null,"tokens":[55823935737883976477760599521560292730,91106679465714696194155983492557761734,null,null]}}}');
COMMIT;
PRAGMA user_version = 1;
