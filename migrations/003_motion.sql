-- chart is a list of {radius, tonnes}, and parts a list of objects' ids.
CREATE TABLE cranes (
    id integer PRIMARY KEY,
    name text NOT NULL UNIQUE,
    kind text NOT NULL,
    x double precision NOT NULL,
    y double precision NOT NULL,
    z double precision NOT NULL,
    heading double precision NOT NULL,
    height double precision NOT NULL,
    length double precision NOT NULL,
    tail double precision NOT NULL,
    width double precision NOT NULL,
    least_radius double precision NOT NULL,
    chart json NOT NULL,
    parts json NOT NULL
);

-- keys is a list of {at, offset, yaw, pitch, roll}. The seconds count from the task's start.
CREATE TABLE routes (
    id integer PRIMARY KEY,
    task integer NOT NULL REFERENCES tasks DEFERRABLE INITIALLY DEFERRED,
    objects json NOT NULL,
    keys json NOT NULL,
    from_seconds bigint,
    until_seconds bigint,
    crane integer REFERENCES cranes DEFERRABLE INITIALLY DEFERRED,
    crane_stands json NOT NULL,
    load_tonnes double precision,
    rigging_tonnes double precision NOT NULL
);
CREATE INDEX routes_by_task ON routes (task);
CREATE INDEX routes_by_crane ON routes (crane);

CREATE TABLE elevators (
    id integer PRIMARY KEY,
    name text NOT NULL,
    objects json NOT NULL,
    stops json NOT NULL,
    speed double precision NOT NULL
);

-- keys is a list of {seconds, eye, target, date}.
CREATE TABLE camera_paths (
    id integer PRIMARY KEY,
    name text NOT NULL UNIQUE,
    keys json NOT NULL
);

CREATE TABLE cranes_history AS SELECT CAST(0 AS integer) AS revision, * FROM cranes WHERE false;
CREATE TABLE routes_history AS SELECT CAST(0 AS integer) AS revision, * FROM routes WHERE false;
CREATE TABLE elevators_history AS SELECT CAST(0 AS integer) AS revision, * FROM elevators WHERE false;
CREATE TABLE camera_paths_history AS SELECT CAST(0 AS integer) AS revision, * FROM camera_paths WHERE false;
