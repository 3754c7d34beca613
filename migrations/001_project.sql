-- Runs unchanged on SQLite and PostgreSQL. A semicolon at the end of a line ends a statement.
-- Foreign keys are deferred, since a revision replaces a row by deleting and inserting it.

-- The token is random. It tells an open copy whether this is still the history that it read.
-- Some revisions change no record. One gives `name` to the revision `named`, or with none takes that name away.
-- Another says that the states before the revision `horizon` have been removed.
CREATE TABLE revisions (
    revision integer PRIMARY KEY,
    token text NOT NULL,
    author text NOT NULL,
    time timestamp NOT NULL,
    summary text NOT NULL,
    name text,
    named integer,
    horizon integer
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
    notes text NOT NULL,
    logo bytea
);

CREATE TABLE models (
    id integer PRIMARY KEY,
    name text NOT NULL,
    source_file text NOT NULL,
    unit text NOT NULL,
    up_axis text NOT NULL,
    encoding text NOT NULL,
    map_conversion boolean NOT NULL,
    placement_x double precision NOT NULL,
    placement_y double precision NOT NULL,
    placement_z double precision NOT NULL,
    placement_qw double precision NOT NULL,
    placement_qx double precision NOT NULL,
    placement_qy double precision NOT NULL,
    placement_qz double precision NOT NULL
);

CREATE TABLE textures (
    id integer PRIMARY KEY,
    name text NOT NULL,
    hash text NOT NULL,
    picture bytea NOT NULL
);

CREATE TABLE materials (
    id integer PRIMARY KEY,
    name text NOT NULL,
    colour text NOT NULL,
    texture integer REFERENCES textures DEFERRABLE INITIALLY DEFERRED
);
CREATE INDEX materials_by_texture ON materials (texture);

-- Little-endian: three float32 a vertex, three uint32 a triangle, one uint32 a part. Then nothing, or two float32 a
-- vertex, and nothing, or one uint32 a triangle.
CREATE TABLE meshes (
    id integer PRIMARY KEY,
    hash text NOT NULL,
    vertices bytea NOT NULL,
    triangles bytea NOT NULL,
    part_ends bytea NOT NULL,
    texture_points bytea NOT NULL,
    smoothing_groups bytea NOT NULL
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
    source_qz double precision NOT NULL,
    edited_keys json NOT NULL,
    former_guids json NOT NULL,
    source_mesh_hash text NOT NULL,
    scaling json NOT NULL,
    regrouped boolean NOT NULL
);
CREATE INDEX objects_by_model ON objects (model);
CREATE INDEX objects_by_parent ON objects (parent);
CREATE INDEX objects_by_mesh ON objects (mesh);

CREATE TABLE deleted_objects (
    id integer PRIMARY KEY,
    model integer NOT NULL REFERENCES models DEFERRABLE INITIALLY DEFERRED,
    guid text NOT NULL,
    source_name text NOT NULL,
    source_path json NOT NULL,
    mesh_hash text NOT NULL,
    source_x double precision NOT NULL,
    source_y double precision NOT NULL,
    source_z double precision NOT NULL,
    source_qw double precision NOT NULL,
    source_qx double precision NOT NULL,
    source_qy double precision NOT NULL,
    source_qz double precision NOT NULL
);
CREATE INDEX deleted_objects_by_model ON deleted_objects (model);

CREATE TABLE schedules (
    id integer PRIMARY KEY,
    name text NOT NULL UNIQUE,
    source_file text NOT NULL,
    data_date timestamp,
    source_project text NOT NULL,
    encoding text NOT NULL,
    date_order text NOT NULL,
    columns json NOT NULL
);

-- week holds seven lists of shifts, from Monday. A shift's times are minutes after midnight.
CREATE TABLE calendars (
    id integer PRIMARY KEY,
    schedule text NOT NULL,
    name text NOT NULL,
    week json NOT NULL,
    exceptions json NOT NULL
);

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
    percent_complete double precision,
    calendar integer REFERENCES calendars DEFERRABLE INITIALLY DEFERRED,
    object_guids json NOT NULL,
    origin text NOT NULL,
    growth text NOT NULL,
    source_start timestamp,
    source_finish timestamp,
    UNIQUE (schedule, code)
);
CREATE INDEX tasks_by_calendar ON tasks (calendar);
CREATE INDEX tasks_by_parent ON tasks (parent);

CREATE TABLE dependencies (
    id integer PRIMARY KEY,
    predecessor integer NOT NULL REFERENCES tasks DEFERRABLE INITIALLY DEFERRED,
    successor integer NOT NULL REFERENCES tasks DEFERRABLE INITIALLY DEFERRED,
    type text NOT NULL,
    lag_hours double precision NOT NULL,
    local boolean NOT NULL
);
CREATE INDEX dependencies_by_predecessor ON dependencies (predecessor);
CREATE INDEX dependencies_by_successor ON dependencies (successor);

CREATE TABLE link_rules (
    id integer PRIMARY KEY,
    keys json NOT NULL,
    filter text NOT NULL,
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
    from_file boolean NOT NULL,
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

CREATE TABLE clash_tests (
    id integer PRIMARY KEY,
    name text NOT NULL UNIQUE,
    filter_a text NOT NULL,
    filter_b text NOT NULL,
    tolerance double precision NOT NULL,
    clearance double precision,
    on_date timestamp,
    ignore_rules json NOT NULL,
    rehearsal boolean NOT NULL
);

-- periods is a list of [from, until], with null for an open end.
CREATE TABLE findings (
    id integer PRIMARY KEY,
    test integer NOT NULL REFERENCES clash_tests DEFERRABLE INITIALLY DEFERRED,
    code text NOT NULL,
    a integer REFERENCES objects DEFERRABLE INITIALLY DEFERRED,
    b integer REFERENCES objects DEFERRABLE INITIALLY DEFERRED,
    a_name text NOT NULL,
    b_name text NOT NULL,
    kind text NOT NULL,
    metres double precision NOT NULL,
    x double precision NOT NULL,
    y double precision NOT NULL,
    z double precision NOT NULL,
    periods json NOT NULL,
    shapes text NOT NULL,
    status text NOT NULL,
    approved_shapes text NOT NULL,
    assignee text NOT NULL,
    task integer REFERENCES tasks DEFERRABLE INITIALLY DEFERRED,
    other_task integer REFERENCES tasks DEFERRABLE INITIALLY DEFERRED,
    time timestamp,
    route_at double precision,
    detail text NOT NULL,
    UNIQUE (test, code)
);
CREATE INDEX findings_by_task ON findings (task);
CREATE INDEX findings_by_other_task ON findings (other_task);
CREATE INDEX findings_by_a ON findings (a);
CREATE INDEX findings_by_b ON findings (b);

CREATE TABLE comments (
    id integer PRIMARY KEY,
    finding integer NOT NULL REFERENCES findings DEFERRABLE INITIALLY DEFERRED,
    author text NOT NULL,
    time timestamp NOT NULL,
    text text NOT NULL
);
CREATE INDEX comments_by_finding ON comments (finding);

-- chart is a list of {radius, tonnes}, and parts a list of objects' ids.
CREATE TABLE cranes (
    id integer PRIMARY KEY,
    name text NOT NULL UNIQUE,
    kind text NOT NULL,
    base_x double precision NOT NULL,
    base_y double precision NOT NULL,
    base_z double precision NOT NULL,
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

-- keys is a list of {seconds, eye, target, date, fov}.
CREATE TABLE camera_paths (
    id integer PRIMARY KEY,
    name text NOT NULL UNIQUE,
    keys json NOT NULL,
    smooth boolean NOT NULL
);

CREATE TABLE egress_points (
    id integer PRIMARY KEY,
    name text NOT NULL UNIQUE,
    kind text NOT NULL,
    x double precision NOT NULL,
    y double precision NOT NULL,
    z double precision NOT NULL,
    task integer REFERENCES tasks DEFERRABLE INITIALLY DEFERRED,
    limit_metres double precision
);
CREATE INDEX egress_points_by_task ON egress_points (task);

-- A set has a filter's expression or a list of objects' ids.
CREATE TABLE object_sets (
    id integer PRIMARY KEY,
    name text NOT NULL UNIQUE,
    expression text NOT NULL,
    objects json NOT NULL
);

-- Angles are in degrees. hidden and isolated are lists of objects' ids, and sections a list of {normal, offset}.
CREATE TABLE saved_views (
    id integer PRIMARY KEY,
    name text NOT NULL UNIQUE,
    eye_x double precision NOT NULL,
    eye_y double precision NOT NULL,
    eye_z double precision NOT NULL,
    yaw double precision NOT NULL,
    pitch double precision NOT NULL,
    fov double precision NOT NULL,
    focus double precision NOT NULL,
    orthographic boolean NOT NULL,
    on_date timestamp,
    hidden json NOT NULL,
    isolated json NOT NULL,
    ghost_others boolean NOT NULL,
    sections json NOT NULL,
    colour_by text NOT NULL,
    thumbnail bytea
);

CREATE TABLE notes (
    id integer PRIMARY KEY,
    x double precision NOT NULL,
    y double precision NOT NULL,
    z double precision NOT NULL,
    object integer REFERENCES objects DEFERRABLE INITIALLY DEFERRED,
    text text NOT NULL,
    author text NOT NULL,
    time timestamp NOT NULL
);
CREATE INDEX notes_by_object ON notes (object);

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
CREATE TABLE textures_history AS SELECT CAST(0 AS integer) AS revision, * FROM textures WHERE false;
CREATE TABLE deleted_objects_history AS SELECT CAST(0 AS integer) AS revision, * FROM deleted_objects WHERE false;
CREATE TABLE schedules_history AS SELECT CAST(0 AS integer) AS revision, * FROM schedules WHERE false;
CREATE TABLE calendars_history AS SELECT CAST(0 AS integer) AS revision, * FROM calendars WHERE false;
CREATE TABLE clash_tests_history AS SELECT CAST(0 AS integer) AS revision, * FROM clash_tests WHERE false;
CREATE TABLE findings_history AS SELECT CAST(0 AS integer) AS revision, * FROM findings WHERE false;
CREATE TABLE comments_history AS SELECT CAST(0 AS integer) AS revision, * FROM comments WHERE false;
CREATE TABLE cranes_history AS SELECT CAST(0 AS integer) AS revision, * FROM cranes WHERE false;
CREATE TABLE routes_history AS SELECT CAST(0 AS integer) AS revision, * FROM routes WHERE false;
CREATE TABLE elevators_history AS SELECT CAST(0 AS integer) AS revision, * FROM elevators WHERE false;
CREATE TABLE camera_paths_history AS SELECT CAST(0 AS integer) AS revision, * FROM camera_paths WHERE false;
CREATE TABLE egress_points_history AS SELECT CAST(0 AS integer) AS revision, * FROM egress_points WHERE false;
CREATE TABLE object_sets_history AS SELECT CAST(0 AS integer) AS revision, * FROM object_sets WHERE false;
CREATE TABLE saved_views_history AS SELECT CAST(0 AS integer) AS revision, * FROM saved_views WHERE false;
CREATE TABLE notes_history AS SELECT CAST(0 AS integer) AS revision, * FROM notes WHERE false;
CREATE INDEX objects_history_by_id ON objects_history (id);
CREATE INDEX tasks_history_by_id ON tasks_history (id);
