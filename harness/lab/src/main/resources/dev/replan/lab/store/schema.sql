-- Format 2 of runs.sqlite. A position is a place in the experiment as it was last run, from 1;
-- it is NULL for a part that the experiment no longer lists.

CREATE TABLE experiment (
  name TEXT NOT NULL,
  seed INTEGER NOT NULL,
  shared INTEGER NOT NULL,
  repeats INTEGER NOT NULL
) STRICT;

-- Here and in classes, swept holds the values that a sweep set, as one line of YAML.
CREATE TABLE agents (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL UNIQUE,
  definition TEXT NOT NULL,
  planners TEXT NOT NULL,
  command TEXT NOT NULL,
  checksums TEXT NOT NULL,
  repeatable INTEGER NOT NULL,
  position INTEGER,
  swept TEXT NOT NULL DEFAULT '{}'
) STRICT;

CREATE TABLE classes (
  name TEXT PRIMARY KEY,
  timeout REAL NOT NULL,
  auto INTEGER NOT NULL,
  position INTEGER,
  swept TEXT NOT NULL DEFAULT '{}'
) STRICT;

CREATE TABLE maps (
  id INTEGER PRIMARY KEY,
  class TEXT NOT NULL REFERENCES classes,
  name TEXT NOT NULL,
  kind TEXT NOT NULL,
  definition TEXT NOT NULL,
  position INTEGER,
  UNIQUE (class, name)
) STRICT;

CREATE TABLE factors (
  name TEXT PRIMARY KEY,
  unit TEXT NOT NULL,
  least REAL NOT NULL,
  most REAL NOT NULL,
  calm REAL,
  required INTEGER NOT NULL,
  help TEXT NOT NULL,
  position INTEGER
) STRICT;

CREATE TABLE measures (
  name TEXT PRIMARY KEY,
  unit TEXT NOT NULL,
  help TEXT NOT NULL,
  position INTEGER
) STRICT;

CREATE TABLE conditions (
  id INTEGER PRIMARY KEY,
  position INTEGER
) STRICT;

CREATE TABLE levels (
  condition INTEGER NOT NULL REFERENCES conditions,
  factor TEXT NOT NULL REFERENCES factors,
  level REAL NOT NULL,
  PRIMARY KEY (condition, factor)
) STRICT, WITHOUT ROWID;

-- Fingerprints of what ran an episode: Replan, the plugins of its agent and of its world, and its
-- planner's program. Each is empty where there is none, and 'unknown' where format 1 kept none.
CREATE TABLE code (
  id INTEGER PRIMARY KEY,
  replan TEXT NOT NULL,
  agent TEXT NOT NULL,
  world TEXT NOT NULL,
  program TEXT NOT NULL,
  UNIQUE (replan, agent, world, program)
) STRICT;

-- Times are milliseconds since 1970.
CREATE TABLE sittings (
  id INTEGER PRIMARY KEY,
  started INTEGER NOT NULL,
  updated INTEGER NOT NULL,
  episodes INTEGER NOT NULL
) STRICT;

CREATE TABLE provenance (
  sitting INTEGER NOT NULL REFERENCES sittings,
  label TEXT NOT NULL,
  value TEXT NOT NULL,
  UNIQUE (sitting, label)
) STRICT;

CREATE TABLE notes (
  name TEXT PRIMARY KEY,
  value TEXT NOT NULL
) STRICT;

-- The first four columns identify an episode. Its measures are a JSON object.
CREATE TABLE episodes (
  agent INTEGER NOT NULL REFERENCES agents,
  map INTEGER NOT NULL REFERENCES maps,
  condition INTEGER NOT NULL REFERENCES conditions,
  repeat INTEGER NOT NULL,
  seed INTEGER NOT NULL,
  outcome TEXT NOT NULL,
  elapsed REAL NOT NULL,
  deliberation REAL NOT NULL,
  actions INTEGER NOT NULL,
  dropped_plans INTEGER NOT NULL,
  planner_calls INTEGER NOT NULL,
  unsolvable_calls INTEGER NOT NULL,
  gave_up_calls INTEGER NOT NULL,
  failed_calls INTEGER NOT NULL,
  problem TEXT,
  recorded BLOB,
  sitting INTEGER NOT NULL REFERENCES sittings,
  checksum INTEGER NOT NULL,
  measures TEXT,
  code INTEGER NOT NULL REFERENCES code
) STRICT;

CREATE INDEX faults ON episodes (agent, map, condition, repeat)
WHERE outcome = 'error' OR failed_calls > 0;

-- Rows that were put aside so that their episodes could run again. They are in no result.
CREATE TABLE superseded AS SELECT * FROM episodes;

CREATE VIEW results AS
SELECT agents.name AS agent, class, maps.name AS map,
  (SELECT level FROM levels WHERE condition = conditions.id AND factor = 'delay') AS delay,
  (SELECT level FROM levels WHERE condition = conditions.id AND factor = 'impact') AS impact,
  (SELECT level FROM levels WHERE condition = conditions.id AND factor = 'friendliness')
    AS friendliness,
  repeat, seed, outcome, elapsed, timeout, deliberation, actions, dropped_plans, planner_calls,
  unsolvable_calls, gave_up_calls, failed_calls, problem, sitting,
  (SELECT json_group_object(factor, level) FROM levels WHERE condition = conditions.id) AS levels,
  measures, code
FROM episodes
JOIN agents ON agents.id = episodes.agent
JOIN maps ON maps.id = episodes.map
JOIN classes ON classes.name = maps.class
JOIN conditions ON conditions.id = episodes.condition;
