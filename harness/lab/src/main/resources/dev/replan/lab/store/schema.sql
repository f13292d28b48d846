-- Format 1 of runs.sqlite. A position is a place in the experiment as it was last run, from 1;
-- it is NULL for a part that the experiment no longer lists.

CREATE TABLE experiment (
  name TEXT NOT NULL,
  seed INTEGER NOT NULL,
  shared INTEGER NOT NULL,
  repeats INTEGER NOT NULL
) STRICT;

CREATE TABLE agents (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL UNIQUE,
  definition TEXT NOT NULL,
  planners TEXT NOT NULL,
  command TEXT NOT NULL,
  checksums TEXT NOT NULL,
  repeatable INTEGER NOT NULL,
  position INTEGER
) STRICT;

CREATE TABLE classes (
  name TEXT PRIMARY KEY,
  timeout REAL NOT NULL,
  auto INTEGER NOT NULL,
  position INTEGER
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

CREATE TABLE conditions (
  id INTEGER PRIMARY KEY,
  delay REAL NOT NULL,
  impact REAL NOT NULL,
  friendliness REAL NOT NULL,
  position INTEGER,
  UNIQUE (delay, impact, friendliness)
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

-- The first four columns identify an episode.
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
  checksum INTEGER NOT NULL
) STRICT;

CREATE INDEX errors ON episodes (agent, map, condition, repeat) WHERE outcome = 'error';

CREATE VIEW results AS
SELECT agents.name AS agent, class, maps.name AS map, delay, impact, friendliness, repeat, seed,
  outcome, elapsed, timeout, deliberation, actions, dropped_plans, planner_calls, unsolvable_calls,
  gave_up_calls, failed_calls, problem, sitting
FROM episodes
JOIN agents ON agents.id = episodes.agent
JOIN maps ON maps.id = episodes.map
JOIN classes ON classes.name = maps.class
JOIN conditions ON conditions.id = episodes.condition;
