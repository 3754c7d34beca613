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

CREATE TABLE clash_tests_history AS SELECT CAST(0 AS integer) AS revision, * FROM clash_tests WHERE false;
CREATE TABLE findings_history AS SELECT CAST(0 AS integer) AS revision, * FROM findings WHERE false;
CREATE TABLE comments_history AS SELECT CAST(0 AS integer) AS revision, * FROM comments WHERE false;
