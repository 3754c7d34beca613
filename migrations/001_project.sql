-- Runs unchanged on SQLite and PostgreSQL. A semicolon at the end of a line ends a statement.
-- Foreign keys are deferred, since a revision replaces a row by deleting and inserting it.

-- The token is random. It tells an open copy whether this is still the history that it read.
CREATE TABLE revisions (
    revision integer PRIMARY KEY,
    token text NOT NULL,
    author text NOT NULL,
    time timestamp NOT NULL,
    summary text NOT NULL
);

-- The runs of consecutive ids that a revision touched.
CREATE TABLE changes (
    revision integer NOT NULL REFERENCES revisions,
    table_name text NOT NULL,
    action text NOT NULL CHECK (action IN ('add', 'change', 'remove')),
    first_id integer NOT NULL,
    last_id integer NOT NULL,
    PRIMARY KEY (revision, table_name, first_id)
);

-- The highest id that each table has given out, so that none is used twice.
CREATE TABLE last_ids (
    table_name text PRIMARY KEY,
    last_id integer NOT NULL
);

CREATE TABLE project_info (
    id integer PRIMARY KEY,
    name text NOT NULL,
    site text NOT NULL,
    client text NOT NULL,
    notes text NOT NULL
);

CREATE TABLE models (
    id integer PRIMARY KEY,
    name text NOT NULL,
    source_file text NOT NULL,
    unit text NOT NULL,
    up_axis text NOT NULL,
    encoding text NOT NULL
);

CREATE TABLE materials (
    id integer PRIMARY KEY,
    name text NOT NULL,
    colour text NOT NULL
);

-- Little-endian: three float32 a vertex, three uint32 a triangle, one uint32 a part.
CREATE TABLE meshes (
    id integer PRIMARY KEY,
    hash text NOT NULL,
    vertices bytea NOT NULL,
    triangles bytea NOT NULL,
    part_ends bytea NOT NULL
);

CREATE TABLE objects (
    id integer PRIMARY KEY,
    model integer NOT NULL REFERENCES models DEFERRABLE INITIALLY DEFERRED,
    parent integer REFERENCES objects DEFERRABLE INITIALLY DEFERRED,
    name text NOT NULL,
    guid text NOT NULL,
    mesh integer REFERENCES meshes DEFERRABLE INITIALLY DEFERRED,
    materials json NOT NULL,
    x double precision NOT NULL,
    y double precision NOT NULL,
    z double precision NOT NULL,
    qw double precision NOT NULL,
    qx double precision NOT NULL,
    qy double precision NOT NULL,
    qz double precision NOT NULL,
    colour text,
    properties json NOT NULL,
    source_name text NOT NULL,
    source_x double precision NOT NULL,
    source_y double precision NOT NULL,
    source_z double precision NOT NULL,
    source_qw double precision NOT NULL,
    source_qx double precision NOT NULL,
    source_qy double precision NOT NULL,
    source_qz double precision NOT NULL
);
CREATE INDEX objects_by_model ON objects (model);
CREATE INDEX objects_by_parent ON objects (parent);
CREATE INDEX objects_by_mesh ON objects (mesh);

CREATE TABLE tasks (
    id integer PRIMARY KEY,
    schedule text NOT NULL,
    code text NOT NULL,
    name text NOT NULL,
    parent integer REFERENCES tasks DEFERRABLE INITIALLY DEFERRED,
    position integer NOT NULL,
    summary boolean NOT NULL,
    milestone boolean NOT NULL,
    kind text NOT NULL,
    start timestamp NOT NULL,
    finish timestamp NOT NULL,
    actual_start timestamp,
    actual_finish timestamp,
    baseline_start timestamp,
    baseline_finish timestamp,
    properties json NOT NULL,
    UNIQUE (schedule, code)
);
CREATE INDEX tasks_by_parent ON tasks (parent);

CREATE TABLE dependencies (
    id integer PRIMARY KEY,
    predecessor integer NOT NULL REFERENCES tasks DEFERRABLE INITIALLY DEFERRED,
    successor integer NOT NULL REFERENCES tasks DEFERRABLE INITIALLY DEFERRED,
    type text NOT NULL,
    lag_hours double precision NOT NULL
);
CREATE INDEX dependencies_by_predecessor ON dependencies (predecessor);
CREATE INDEX dependencies_by_successor ON dependencies (successor);

CREATE TABLE link_rules (
    id integer PRIMARY KEY,
    property text NOT NULL,
    target text NOT NULL,
    pattern text NOT NULL,
    task integer REFERENCES tasks DEFERRABLE INITIALLY DEFERRED,
    kind text
);
CREATE INDEX link_rules_by_task ON link_rules (task);

CREATE TABLE links (
    id integer PRIMARY KEY,
    object integer NOT NULL REFERENCES objects DEFERRABLE INITIALLY DEFERRED,
    task integer NOT NULL REFERENCES tasks DEFERRABLE INITIALLY DEFERRED,
    kind text NOT NULL,
    rule integer REFERENCES link_rules DEFERRABLE INITIALLY DEFERRED,
    UNIQUE (object, task)
);
CREATE INDEX links_by_task ON links (task);
CREATE INDEX links_by_rule ON links (rule);

CREATE TABLE link_exclusions (
    id integer PRIMARY KEY,
    object integer NOT NULL REFERENCES objects DEFERRABLE INITIALLY DEFERRED,
    task integer NOT NULL REFERENCES tasks DEFERRABLE INITIALLY DEFERRED
);
CREATE INDEX link_exclusions_by_object ON link_exclusions (object);
CREATE INDEX link_exclusions_by_task ON link_exclusions (task);

-- Each row as it was before the revision that changed or removed it.
CREATE TABLE project_info_history AS SELECT CAST(0 AS integer) AS revision, * FROM project_info WHERE false;
CREATE TABLE models_history AS SELECT CAST(0 AS integer) AS revision, * FROM models WHERE false;
CREATE TABLE materials_history AS SELECT CAST(0 AS integer) AS revision, * FROM materials WHERE false;
CREATE TABLE meshes_history AS SELECT CAST(0 AS integer) AS revision, * FROM meshes WHERE false;
CREATE TABLE objects_history AS SELECT CAST(0 AS integer) AS revision, * FROM objects WHERE false;
CREATE TABLE tasks_history AS SELECT CAST(0 AS integer) AS revision, * FROM tasks WHERE false;
CREATE TABLE dependencies_history AS SELECT CAST(0 AS integer) AS revision, * FROM dependencies WHERE false;
CREATE TABLE link_rules_history AS SELECT CAST(0 AS integer) AS revision, * FROM link_rules WHERE false;
CREATE TABLE links_history AS SELECT CAST(0 AS integer) AS revision, * FROM links WHERE false;
CREATE TABLE link_exclusions_history AS SELECT CAST(0 AS integer) AS revision, * FROM link_exclusions WHERE false;
