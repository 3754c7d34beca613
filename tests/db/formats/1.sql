--
-- PostgreSQL database dump
--

\restrict WkkqtjgE9zDbV1XiMxLb77ohukJd4P8Q61vbQRm6ttO122F0Y6jb4Qu7ds0L9jU

-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: gantry_check_rows(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.gantry_check_rows() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'public', 'pg_temp'
    AS $$
DECLARE
    opened integer;
BEGIN
    IF NOT gantry_is_owner() THEN
        opened := gantry_open_revision();
        IF EXISTS (SELECT FROM written w WHERE w.id > coalesce(
                       (SELECT last_id FROM changes WHERE revision = opened AND table_name = TG_TABLE_NAME::text
                        AND first_id <= w.id ORDER BY first_id DESC LIMIT 1), w.id::bigint - 1)) THEN
            RAISE 'the open revision has not declared these rows of %', TG_TABLE_NAME
                USING ERRCODE = 'insufficient_privilege';
        END IF;
    END IF;
    RETURN NULL;
END $$;


--
-- Name: gantry_check_runs(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.gantry_check_runs() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'public', 'pg_temp'
    AS $$
DECLARE
    opened integer := gantry_open_revision();
BEGIN
    IF EXISTS (SELECT FROM runs WHERE revision <> opened OR first_id < 1 OR last_id < first_id) THEN
        RAISE 'changes must be runs of ids in the open revision' USING ERRCODE = 'insufficient_privilege';
    END IF;
    IF EXISTS (SELECT FROM (SELECT DISTINCT table_name FROM runs) t
               WHERE NOT has_table_privilege(quote_ident(table_name), 'DELETE')) THEN
        RAISE 'this role does not change that table' USING ERRCODE = 'insufficient_privilege';
    END IF;
    -- An id that was declared twice could put a made-up row into the history.
    IF EXISTS (SELECT FROM (SELECT first_id, lag(last_id) OVER (PARTITION BY table_name ORDER BY first_id) AS before
                            FROM changes WHERE revision = opened) r WHERE first_id <= before) THEN
        RAISE 'a revision declares each id once' USING ERRCODE = 'insufficient_privilege';
    END IF;
    RETURN NULL;
END $$;


--
-- Name: gantry_grant(text, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.gantry_grant(login text, role text) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'public', 'pg_temp'
    AS $$
DECLARE
    one text;
BEGIN
    EXECUTE format('REVOKE ALL ON ALL TABLES IN SCHEMA public FROM %I', login);
    EXECUTE format('REVOKE ALL ON FUNCTION gantry_set_role FROM %I', login);
    EXECUTE format('REVOKE CONNECT ON DATABASE %I FROM %I', current_database(), login);
    IF role <> 'none' THEN
        EXECUTE format('GRANT CONNECT ON DATABASE %I TO %I', current_database(), login);
        EXECUTE format('GRANT SELECT ON ALL TABLES IN SCHEMA public TO %I', login);
    END IF;
    IF role IN ('planner', 'admin') THEN
        EXECUTE format('GRANT INSERT ON revisions, changes TO %I', login);
        FOR one IN SELECT t FROM gantry_record_tables() t WHERE role = 'admin' OR t IN ('schedules', 'calendars', 'tasks', 'dependencies', 'link_rules', 'links', 'link_exclusions', 'routes', 'camera_paths', 'clash_tests', 'findings', 'comments', 'object_sets', 'saved_views', 'notes', 'egress_points') LOOP
            EXECUTE format('GRANT INSERT, DELETE ON %I TO %I', one, login);
        END LOOP;
    END IF;
    IF role = 'admin' THEN
        EXECUTE format('GRANT EXECUTE ON FUNCTION gantry_set_role TO %I', login);
    END IF;
END $$;


--
-- Name: gantry_is_owner(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.gantry_is_owner() RETURNS boolean
    LANGUAGE sql STABLE
    SET search_path TO 'public', 'pg_temp'
    AS $$
    SELECT pg_has_role(relowner, 'USAGE') FROM pg_class WHERE oid = 'revisions'::regclass
$$;


--
-- Name: gantry_keep_history(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.gantry_keep_history() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $_$
DECLARE
    touched text;
BEGIN
    FOR touched IN SELECT DISTINCT table_name FROM runs LOOP
        -- OFFSET 0 makes it look each run up by id, whatever the statistics say.
        EXECUTE format('INSERT INTO %I SELECT c.revision, r.* FROM runs c CROSS JOIN LATERAL
                        (SELECT * FROM %I WHERE id BETWEEN c.first_id AND c.last_id OFFSET 0) r
                        WHERE c.table_name = $1', touched || '_history', touched) USING touched;
    END LOOP;
    INSERT INTO last_ids SELECT table_name, max(last_id) FROM runs GROUP BY table_name
    ON CONFLICT (table_name) DO UPDATE SET last_id = greatest(last_ids.last_id, excluded.last_id);
    RETURN NULL;
END $_$;


--
-- Name: gantry_open_revision(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.gantry_open_revision() RETURNS integer
    LANGUAGE plpgsql
    SET search_path TO 'public', 'pg_temp'
    AS $$
DECLARE
    latest record;
BEGIN
    SELECT revision, xmin::text::bigint AS made_by INTO latest FROM revisions ORDER BY revision DESC LIMIT 1;
    IF latest.made_by IS DISTINCT FROM txid_current() % 4294967296 THEN
        RAISE 'a Gantry project is changed only within a revision' USING ERRCODE = 'insufficient_privilege';
    END IF;
    RETURN latest.revision;
END $$;


--
-- Name: gantry_record_tables(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.gantry_record_tables() RETURNS SETOF text
    LANGUAGE sql STABLE
    SET search_path TO 'public', 'pg_temp'
    AS $$
    SELECT tablename::text FROM pg_tables
    WHERE schemaname = 'public' AND to_regclass(quote_ident(tablename || '_history')) IS NOT NULL
$$;


--
-- Name: gantry_set_role(text, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.gantry_set_role(login text, role text) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'public', 'pg_temp'
    AS $$
BEGIN
    PERFORM pg_advisory_xact_lock(78483790525049);
    IF role IS NULL OR role NOT IN ('none', 'viewer', 'planner', 'admin') THEN
        RAISE 'a role is viewer, planner, admin or none';
    END IF;
    IF NOT EXISTS (SELECT FROM pg_roles WHERE rolname = login) THEN
        RAISE 'the server has no login named "%"; its administrator makes one with createuser', login;
    END IF;
    IF login = current_user THEN
        RAISE '"%" owns the project, and always has every right', login;
    END IF;
    PERFORM gantry_grant(login, role);
    INSERT INTO revisions (revision, token, summary)
    SELECT coalesce(max(revision), 0) + 1, gen_random_uuid(),
           CASE role WHEN 'none' THEN 'Remove the user ' || login ELSE format('Give %s the role %s', login, role) END
    FROM revisions;
END $$;


--
-- Name: gantry_sign_revision(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.gantry_sign_revision() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'public', 'pg_temp'
    SET "TimeZone" TO 'Etc/UTC'
    AS $$
BEGIN
    PERFORM pg_advisory_xact_lock(78483790525049);
    IF NEW.revision IS DISTINCT FROM (SELECT coalesce(max(revision), 0) + 1 FROM revisions) THEN
        RAISE 'a revision must follow the latest one' USING ERRCODE = 'insufficient_privilege';
    END IF;
    IF NEW.horizon IS NOT NULL AND NOT gantry_is_owner() THEN
        RAISE 'only the owner removes history' USING ERRCODE = 'insufficient_privilege';
    END IF;
    NEW.author := session_user;
    NEW.time := date_trunc('second', clock_timestamp()::timestamp);
    PERFORM pg_notify('gantry', NEW.revision::text);
    RETURN NEW;
END $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: calendars; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.calendars (
    id integer NOT NULL,
    schedule text NOT NULL,
    name text NOT NULL,
    week json NOT NULL,
    exceptions json NOT NULL
);


--
-- Name: calendars_history; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.calendars_history (
    revision integer,
    id integer,
    schedule text,
    name text,
    week json,
    exceptions json
);


--
-- Name: camera_paths; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.camera_paths (
    id integer NOT NULL,
    name text NOT NULL,
    keys json NOT NULL,
    smooth boolean NOT NULL
);


--
-- Name: camera_paths_history; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.camera_paths_history (
    revision integer,
    id integer,
    name text,
    keys json,
    smooth boolean
);


--
-- Name: changes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.changes (
    revision integer NOT NULL,
    table_name text NOT NULL,
    action text NOT NULL,
    first_id integer NOT NULL,
    last_id integer NOT NULL,
    CONSTRAINT changes_action_check CHECK ((action = ANY (ARRAY['add'::text, 'change'::text, 'remove'::text])))
);


--
-- Name: clash_tests; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.clash_tests (
    id integer NOT NULL,
    name text NOT NULL,
    filter_a text NOT NULL,
    filter_b text NOT NULL,
    tolerance double precision NOT NULL,
    clearance double precision,
    on_date timestamp without time zone,
    ignore_rules json NOT NULL,
    rehearsal boolean NOT NULL
);


--
-- Name: clash_tests_history; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.clash_tests_history (
    revision integer,
    id integer,
    name text,
    filter_a text,
    filter_b text,
    tolerance double precision,
    clearance double precision,
    on_date timestamp without time zone,
    ignore_rules json,
    rehearsal boolean
);


--
-- Name: comments; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.comments (
    id integer NOT NULL,
    finding integer NOT NULL,
    author text NOT NULL,
    "time" timestamp without time zone NOT NULL,
    text text NOT NULL
);


--
-- Name: comments_history; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.comments_history (
    revision integer,
    id integer,
    finding integer,
    author text,
    "time" timestamp without time zone,
    text text
);


--
-- Name: cranes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.cranes (
    id integer NOT NULL,
    name text NOT NULL,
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


--
-- Name: cranes_history; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.cranes_history (
    revision integer,
    id integer,
    name text,
    kind text,
    base_x double precision,
    base_y double precision,
    base_z double precision,
    heading double precision,
    height double precision,
    length double precision,
    tail double precision,
    width double precision,
    least_radius double precision,
    chart json,
    parts json
);


--
-- Name: deleted_objects; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.deleted_objects (
    id integer NOT NULL,
    model integer NOT NULL,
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


--
-- Name: deleted_objects_history; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.deleted_objects_history (
    revision integer,
    id integer,
    model integer,
    guid text,
    source_name text,
    source_path json,
    mesh_hash text,
    source_x double precision,
    source_y double precision,
    source_z double precision,
    source_qw double precision,
    source_qx double precision,
    source_qy double precision,
    source_qz double precision
);


--
-- Name: dependencies; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.dependencies (
    id integer NOT NULL,
    predecessor integer NOT NULL,
    successor integer NOT NULL,
    type text NOT NULL,
    lag_hours double precision NOT NULL,
    local boolean NOT NULL
);


--
-- Name: dependencies_history; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.dependencies_history (
    revision integer,
    id integer,
    predecessor integer,
    successor integer,
    type text,
    lag_hours double precision,
    local boolean
);


--
-- Name: egress_points; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.egress_points (
    id integer NOT NULL,
    name text NOT NULL,
    kind text NOT NULL,
    x double precision NOT NULL,
    y double precision NOT NULL,
    z double precision NOT NULL,
    task integer,
    limit_metres double precision
);


--
-- Name: egress_points_history; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.egress_points_history (
    revision integer,
    id integer,
    name text,
    kind text,
    x double precision,
    y double precision,
    z double precision,
    task integer,
    limit_metres double precision
);


--
-- Name: elevators; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.elevators (
    id integer NOT NULL,
    name text NOT NULL,
    objects json NOT NULL,
    stops json NOT NULL,
    speed double precision NOT NULL
);


--
-- Name: elevators_history; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.elevators_history (
    revision integer,
    id integer,
    name text,
    objects json,
    stops json,
    speed double precision
);


--
-- Name: findings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.findings (
    id integer NOT NULL,
    test integer NOT NULL,
    code text NOT NULL,
    a integer,
    b integer,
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
    task integer,
    other_task integer,
    "time" timestamp without time zone,
    route_at double precision,
    detail text NOT NULL
);


--
-- Name: findings_history; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.findings_history (
    revision integer,
    id integer,
    test integer,
    code text,
    a integer,
    b integer,
    a_name text,
    b_name text,
    kind text,
    metres double precision,
    x double precision,
    y double precision,
    z double precision,
    periods json,
    shapes text,
    status text,
    approved_shapes text,
    assignee text,
    task integer,
    other_task integer,
    "time" timestamp without time zone,
    route_at double precision,
    detail text
);


--
-- Name: gantry_migrations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.gantry_migrations (
    version integer NOT NULL
);


--
-- Name: last_ids; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.last_ids (
    table_name text NOT NULL,
    last_id integer NOT NULL
);


--
-- Name: link_exclusions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.link_exclusions (
    id integer NOT NULL,
    object integer NOT NULL,
    task integer NOT NULL
);


--
-- Name: link_exclusions_history; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.link_exclusions_history (
    revision integer,
    id integer,
    object integer,
    task integer
);


--
-- Name: link_rules; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.link_rules (
    id integer NOT NULL,
    keys json NOT NULL,
    filter text NOT NULL,
    pattern text NOT NULL,
    task integer,
    kind text
);


--
-- Name: link_rules_history; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.link_rules_history (
    revision integer,
    id integer,
    keys json,
    filter text,
    pattern text,
    task integer,
    kind text
);


--
-- Name: links; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.links (
    id integer NOT NULL,
    object integer NOT NULL,
    task integer NOT NULL,
    kind text NOT NULL,
    rule integer,
    from_file boolean NOT NULL
);


--
-- Name: links_history; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.links_history (
    revision integer,
    id integer,
    object integer,
    task integer,
    kind text,
    rule integer,
    from_file boolean
);


--
-- Name: materials; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.materials (
    id integer NOT NULL,
    name text NOT NULL,
    colour text NOT NULL,
    texture integer
);


--
-- Name: materials_history; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.materials_history (
    revision integer,
    id integer,
    name text,
    colour text,
    texture integer
);


--
-- Name: meshes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.meshes (
    id integer NOT NULL,
    hash text NOT NULL,
    vertices bytea NOT NULL,
    triangles bytea NOT NULL,
    part_ends bytea NOT NULL,
    texture_points bytea NOT NULL,
    smoothing_groups bytea NOT NULL
);


--
-- Name: meshes_history; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.meshes_history (
    revision integer,
    id integer,
    hash text,
    vertices bytea,
    triangles bytea,
    part_ends bytea,
    texture_points bytea,
    smoothing_groups bytea
);


--
-- Name: models; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.models (
    id integer NOT NULL,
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


--
-- Name: models_history; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.models_history (
    revision integer,
    id integer,
    name text,
    source_file text,
    unit text,
    up_axis text,
    encoding text,
    map_conversion boolean,
    placement_x double precision,
    placement_y double precision,
    placement_z double precision,
    placement_qw double precision,
    placement_qx double precision,
    placement_qy double precision,
    placement_qz double precision
);


--
-- Name: notes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.notes (
    id integer NOT NULL,
    x double precision NOT NULL,
    y double precision NOT NULL,
    z double precision NOT NULL,
    object integer,
    text text NOT NULL,
    author text NOT NULL,
    "time" timestamp without time zone NOT NULL
);


--
-- Name: notes_history; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.notes_history (
    revision integer,
    id integer,
    x double precision,
    y double precision,
    z double precision,
    object integer,
    text text,
    author text,
    "time" timestamp without time zone
);


--
-- Name: object_sets; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.object_sets (
    id integer NOT NULL,
    name text NOT NULL,
    expression text NOT NULL,
    objects json NOT NULL
);


--
-- Name: object_sets_history; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.object_sets_history (
    revision integer,
    id integer,
    name text,
    expression text,
    objects json
);


--
-- Name: objects; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.objects (
    id integer NOT NULL,
    model integer NOT NULL,
    parent integer,
    name text NOT NULL,
    guid text NOT NULL,
    mesh integer,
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


--
-- Name: objects_history; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.objects_history (
    revision integer,
    id integer,
    model integer,
    parent integer,
    name text,
    guid text,
    mesh integer,
    materials json,
    x double precision,
    y double precision,
    z double precision,
    qw double precision,
    qx double precision,
    qy double precision,
    qz double precision,
    colour text,
    properties json,
    source_name text,
    source_x double precision,
    source_y double precision,
    source_z double precision,
    source_qw double precision,
    source_qx double precision,
    source_qy double precision,
    source_qz double precision,
    edited_keys json,
    former_guids json,
    source_mesh_hash text,
    scaling json,
    regrouped boolean
);


--
-- Name: project_info; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.project_info (
    id integer NOT NULL,
    name text NOT NULL,
    site text NOT NULL,
    client text NOT NULL,
    notes text NOT NULL,
    logo bytea
);


--
-- Name: project_info_history; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.project_info_history (
    revision integer,
    id integer,
    name text,
    site text,
    client text,
    notes text,
    logo bytea
);


--
-- Name: revisions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.revisions (
    revision integer NOT NULL,
    token text NOT NULL,
    author text NOT NULL,
    "time" timestamp without time zone NOT NULL,
    summary text NOT NULL,
    name text,
    named integer,
    horizon integer
);


--
-- Name: routes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.routes (
    id integer NOT NULL,
    task integer NOT NULL,
    objects json NOT NULL,
    keys json NOT NULL,
    from_seconds bigint,
    until_seconds bigint,
    crane integer,
    crane_stands json NOT NULL,
    load_tonnes double precision,
    rigging_tonnes double precision NOT NULL
);


--
-- Name: routes_history; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.routes_history (
    revision integer,
    id integer,
    task integer,
    objects json,
    keys json,
    from_seconds bigint,
    until_seconds bigint,
    crane integer,
    crane_stands json,
    load_tonnes double precision,
    rigging_tonnes double precision
);


--
-- Name: saved_views; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.saved_views (
    id integer NOT NULL,
    name text NOT NULL,
    eye_x double precision NOT NULL,
    eye_y double precision NOT NULL,
    eye_z double precision NOT NULL,
    yaw double precision NOT NULL,
    pitch double precision NOT NULL,
    fov double precision NOT NULL,
    focus double precision NOT NULL,
    orthographic boolean NOT NULL,
    on_date timestamp without time zone,
    hidden json NOT NULL,
    isolated json NOT NULL,
    ghost_others boolean NOT NULL,
    sections json NOT NULL,
    colour_by text NOT NULL,
    thumbnail bytea
);


--
-- Name: saved_views_history; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.saved_views_history (
    revision integer,
    id integer,
    name text,
    eye_x double precision,
    eye_y double precision,
    eye_z double precision,
    yaw double precision,
    pitch double precision,
    fov double precision,
    focus double precision,
    orthographic boolean,
    on_date timestamp without time zone,
    hidden json,
    isolated json,
    ghost_others boolean,
    sections json,
    colour_by text,
    thumbnail bytea
);


--
-- Name: schedules; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.schedules (
    id integer NOT NULL,
    name text NOT NULL,
    source_file text NOT NULL,
    data_date timestamp without time zone,
    source_project text NOT NULL,
    encoding text NOT NULL,
    date_order text NOT NULL,
    columns json NOT NULL
);


--
-- Name: schedules_history; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.schedules_history (
    revision integer,
    id integer,
    name text,
    source_file text,
    data_date timestamp without time zone,
    source_project text,
    encoding text,
    date_order text,
    columns json
);


--
-- Name: tasks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tasks (
    id integer NOT NULL,
    schedule text NOT NULL,
    code text NOT NULL,
    name text NOT NULL,
    parent integer,
    "position" integer NOT NULL,
    summary boolean NOT NULL,
    milestone boolean NOT NULL,
    kind text NOT NULL,
    start timestamp without time zone NOT NULL,
    finish timestamp without time zone NOT NULL,
    actual_start timestamp without time zone,
    actual_finish timestamp without time zone,
    baseline_start timestamp without time zone,
    baseline_finish timestamp without time zone,
    properties json NOT NULL,
    percent_complete double precision,
    calendar integer,
    object_guids json NOT NULL,
    origin text NOT NULL,
    growth text NOT NULL,
    source_start timestamp without time zone,
    source_finish timestamp without time zone
);


--
-- Name: tasks_history; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tasks_history (
    revision integer,
    id integer,
    schedule text,
    code text,
    name text,
    parent integer,
    "position" integer,
    summary boolean,
    milestone boolean,
    kind text,
    start timestamp without time zone,
    finish timestamp without time zone,
    actual_start timestamp without time zone,
    actual_finish timestamp without time zone,
    baseline_start timestamp without time zone,
    baseline_finish timestamp without time zone,
    properties json,
    percent_complete double precision,
    calendar integer,
    object_guids json,
    origin text,
    growth text,
    source_start timestamp without time zone,
    source_finish timestamp without time zone
);


--
-- Name: textures; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.textures (
    id integer NOT NULL,
    name text NOT NULL,
    hash text NOT NULL,
    picture bytea NOT NULL
);


--
-- Name: textures_history; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.textures_history (
    revision integer,
    id integer,
    name text,
    hash text,
    picture bytea
);


--
-- Name: users; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.users AS
 SELECT (r.rolname)::text AS name,
        CASE
            WHEN (r.oid = min(c.relowner)) THEN 'owner'::text
            WHEN bool_or(((c.relname = 'objects'::name) AND (a.privilege_type = 'INSERT'::text))) THEN 'admin'::text
            WHEN bool_or((a.privilege_type = 'INSERT'::text)) THEN 'planner'::text
            ELSE 'viewer'::text
        END AS role
   FROM ((pg_class c
     CROSS JOIN LATERAL aclexplode(COALESCE(c.relacl, acldefault('r'::"char", c.relowner))) a(grantor, grantee, privilege_type, is_grantable))
     JOIN pg_roles r ON ((r.oid = a.grantee)))
  WHERE (c.oid = ANY (ARRAY[('public.objects'::regclass)::oid, ('public.tasks'::regclass)::oid]))
  GROUP BY r.oid, r.rolname;


--
-- Data for Name: calendars; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.calendars (id, schedule, name, week, exceptions) FROM stdin;
1	Outage	Six days	[[{"from":480,"until":720},{"from":780,"until":1440}],[{"from":480,"until":720},{"from":780,"until":1440}],[{"from":480,"until":720},{"from":780,"until":1440}],[{"from":480,"until":720},{"from":780,"until":1440}],[{"from":480,"until":720},{"from":780,"until":1440}],[{"from":480,"until":720},{"from":780,"until":1440}],[]]	[{"first_day":"2027-03-01T08:00:00","last_day":"2027-03-02T08:00:00","shifts":[]}]
\.


--
-- Data for Name: calendars_history; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.calendars_history (revision, id, schedule, name, week, exceptions) FROM stdin;
\.


--
-- Data for Name: camera_paths; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.camera_paths (id, name, keys, smooth) FROM stdin;
1	Tour	[{"date":"2027-03-01T08:00:00","eye":[1.0,2.0,3.0],"fov":40.0,"seconds":0.0,"target":[4.0,5.0,6.0]},{"date":null,"eye":[0.0,0.0,0.0],"fov":null,"seconds":0.5,"target":[0.0,0.0,0.0]}]	t
\.


--
-- Data for Name: camera_paths_history; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.camera_paths_history (revision, id, name, keys, smooth) FROM stdin;
\.


--
-- Data for Name: changes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.changes (revision, table_name, action, first_id, last_id) FROM stdin;
1	project_info	add	1	1
1	models	add	1	1
1	textures	add	1	1
1	materials	add	1	2
1	meshes	add	1	3
1	objects	add	1	3
1	deleted_objects	add	1	1
1	schedules	add	1	1
1	calendars	add	1	1
1	tasks	add	1	2
1	dependencies	add	1	1
1	link_rules	add	1	2
1	links	add	1	1
1	link_exclusions	add	1	1
1	cranes	add	1	1
1	routes	add	1	1
1	elevators	add	1	1
1	camera_paths	add	1	1
1	clash_tests	add	1	2
1	findings	add	1	1
1	comments	add	1	1
1	object_sets	add	1	1
1	saved_views	add	1	2
1	notes	add	1	1
1	egress_points	add	1	2
2	project_info	change	1	1
\.


--
-- Data for Name: clash_tests; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.clash_tests (id, name, filter_a, filter_b, tolerance, clearance, on_date, ignore_rules, rehearsal) FROM stdin;
1	All			0.001	\N	\N	[]	t
2	O'Brien"; DROP TABLE objects; -- \\N \\ $1 ?\t\r\n Плита 反应堆 😀	name=*	id>1	0	0.05	2027-03-02 08:00:00	["O'Brien\\"; DROP TABLE objects; -- \\\\N \\\\ $1 ?\\t\\r\\n Плита 反应堆 😀",""]	f
\.


--
-- Data for Name: clash_tests_history; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.clash_tests_history (revision, id, name, filter_a, filter_b, tolerance, clearance, on_date, ignore_rules, rehearsal) FROM stdin;
\.


--
-- Data for Name: comments; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.comments (id, finding, author, "time", text) FROM stdin;
1	1	planner	2027-03-03 08:00:00	O'Brien"; DROP TABLE objects; -- \\N \\ $1 ?\t\r\n Плита 反应堆 😀
\.


--
-- Data for Name: comments_history; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.comments_history (revision, id, finding, author, "time", text) FROM stdin;
\.


--
-- Data for Name: cranes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.cranes (id, name, kind, base_x, base_y, base_z, heading, height, length, tail, width, least_radius, chart, parts) FROM stdin;
1	TC1	polar	0	0	0	0	0	0	0	0	0	[{"radius":10.0,"tonnes":2.5}]	[2]
\.


--
-- Data for Name: cranes_history; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.cranes_history (revision, id, name, kind, base_x, base_y, base_z, heading, height, length, tail, width, least_radius, chart, parts) FROM stdin;
\.


--
-- Data for Name: deleted_objects; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.deleted_objects (id, model, guid, source_name, source_path, mesh_hash, source_x, source_y, source_z, source_qw, source_qx, source_qy, source_qz) FROM stdin;
1	1		Shed	["Site",""]		0	0	0	1	0	0	0
\.


--
-- Data for Name: deleted_objects_history; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.deleted_objects_history (revision, id, model, guid, source_name, source_path, mesh_hash, source_x, source_y, source_z, source_qw, source_qx, source_qy, source_qz) FROM stdin;
\.


--
-- Data for Name: dependencies; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.dependencies (id, predecessor, successor, type, lag_hours, local) FROM stdin;
1	1	2	SF	-0.25	f
\.


--
-- Data for Name: dependencies_history; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.dependencies_history (revision, id, predecessor, successor, type, lag_hours, local) FROM stdin;
\.


--
-- Data for Name: egress_points; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.egress_points (id, name, kind, x, y, z, task, limit_metres) FROM stdin;
1	Pit	work	1	2	-3	2	60
2	Gate	muster	0	0	0	\N	\N
\.


--
-- Data for Name: egress_points_history; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.egress_points_history (revision, id, name, kind, x, y, z, task, limit_metres) FROM stdin;
\.


--
-- Data for Name: elevators; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.elevators (id, name, objects, stops, speed) FROM stdin;
1	Car	[2]	[0.2,-4.0]	1.5
\.


--
-- Data for Name: elevators_history; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.elevators_history (revision, id, name, objects, stops, speed) FROM stdin;
\.


--
-- Data for Name: findings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.findings (id, test, code, a, b, a_name, b_name, kind, metres, x, y, z, periods, shapes, status, approved_shapes, assignee, task, other_task, "time", route_at, detail) FROM stdin;
1	2	2-9	2	\N		Gone	clearance	0.02	1	2	3	[[null,"2027-03-01T08:00:00"],["2027-03-02T08:00:00",null]]	0123	approved	0123	Piping	1	2	2027-03-02 08:00:00	0.5	O'Brien"; DROP TABLE objects; -- \\N \\ $1 ?\t\r\n Плита 反应堆 😀
\.


--
-- Data for Name: findings_history; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.findings_history (revision, id, test, code, a, b, a_name, b_name, kind, metres, x, y, z, periods, shapes, status, approved_shapes, assignee, task, other_task, "time", route_at, detail) FROM stdin;
\.


--
-- Data for Name: gantry_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.gantry_migrations (version) FROM stdin;
1
\.


--
-- Data for Name: last_ids; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.last_ids (table_name, last_id) FROM stdin;
elevators	1
object_sets	1
textures	1
deleted_objects	1
notes	1
findings	1
comments	1
egress_points	2
camera_paths	1
link_exclusions	1
calendars	1
saved_views	2
clash_tests	2
models	1
routes	1
links	1
meshes	3
cranes	1
dependencies	1
link_rules	2
objects	3
tasks	2
materials	2
schedules	1
project_info	1
\.


--
-- Data for Name: link_exclusions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.link_exclusions (id, object, task) FROM stdin;
1	2	2
\.


--
-- Data for Name: link_exclusions_history; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.link_exclusions_history (revision, id, object, task) FROM stdin;
\.


--
-- Data for Name: link_rules; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.link_rules (id, keys, filter, pattern, task, kind) FROM stdin;
1	[]		W*	2	\N
2	[{"match":"in-task","property":"area","task_field":"name"}]			\N	demolish
\.


--
-- Data for Name: link_rules_history; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.link_rules_history (revision, id, keys, filter, pattern, task, kind) FROM stdin;
\.


--
-- Data for Name: links; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.links (id, object, task, kind, rule, from_file) FROM stdin;
1	2	1	build	\N	f
\.


--
-- Data for Name: links_history; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.links_history (revision, id, object, task, kind, rule, from_file) FROM stdin;
\.


--
-- Data for Name: materials; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.materials (id, name, colour, texture) FROM stdin;
1	Concrete	#c8c8c8ff	\N
2	Brick	#c8c8c8ff	1
\.


--
-- Data for Name: materials_history; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.materials_history (revision, id, name, colour, texture) FROM stdin;
\.


--
-- Data for Name: meshes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.meshes (id, hash, vertices, triangles, part_ends, texture_points, smoothing_groups) FROM stdin;
1	3bcb49842a184db5edc83c16361ef1cc	\\x000000bf000000bf000000bf0000003f000000bf000000bf000000bf0000003f000000bf0000003f0000003f000000bf000000bf000000bf0000003f0000003f000000bf0000003f000000bf0000003f0000003f0000003f0000003f0000003f	\\x000000000200000003000000000000000300000001000000040000000500000007000000040000000700000006000000000000000100000005000000000000000500000004000000020000000600000007000000020000000700000003000000000000000400000006000000000000000600000002000000010000000300000007000000010000000700000005000000	\\x0c000000	\\x	\\x
2	b81352e0ca320b9a8d4d6232abedf88c	\\xcdcc4cbdcdccccbd9a9919becdcc4c3dcdccccbd9a9919becdcc4cbdcdcccc3d9a9919becdcc4c3dcdcccc3d9a9919becdcc4cbdcdccccbd9a99193ecdcc4c3dcdccccbd9a99193ecdcc4cbdcdcccc3d9a99193ecdcc4c3dcdcccc3d9a99193e	\\x000000000200000003000000000000000300000001000000040000000500000007000000040000000700000006000000000000000100000005000000000000000500000004000000020000000600000007000000020000000700000003000000000000000400000006000000000000000600000002000000010000000300000007000000010000000700000005000000	\\x0c000000	\\x	\\x
3	d68b9c7fcbdb965c2f1d624bcffea241	\\x000000bf000080bf0000c0bf0000003f000080bf0000c0bf000000bf0000803f0000c0bf0000003f0000803f0000c0bf000000bf000080bf0000c03f0000003f000080bf0000c03f000000bf0000803f0000c03f0000003f0000803f0000c03f	\\x000000000200000003000000000000000300000001000000040000000500000007000000040000000700000006000000000000000100000005000000000000000500000004000000020000000600000007000000020000000700000003000000000000000400000006000000000000000600000002000000010000000300000007000000010000000700000005000000	\\x0c000000	\\x0000803e000040c00000803e000040c00000803e000040c00000803e000040c00000803e000040c00000803e000040c00000803e000040c00000803e000040c0	\\x010000800100008001000080010000800100008001000080010000800100008001000080010000800100008001000080
\.


--
-- Data for Name: meshes_history; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.meshes_history (revision, id, hash, vertices, triangles, part_ends, texture_points, smoothing_groups) FROM stdin;
\.


--
-- Data for Name: models; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.models (id, name, source_file, unit, up_axis, encoding, map_conversion, placement_x, placement_y, placement_z, placement_qw, placement_qx, placement_qy, placement_qz) FROM stdin;
1	site	site.3ds				f	0	0	0	1	0	0	0
\.


--
-- Data for Name: models_history; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.models_history (revision, id, name, source_file, unit, up_axis, encoding, map_conversion, placement_x, placement_y, placement_z, placement_qw, placement_qx, placement_qy, placement_qz) FROM stdin;
\.


--
-- Data for Name: notes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.notes (id, x, y, z, object, text, author, "time") FROM stdin;
1	4	5	6	2	O'Brien"; DROP TABLE objects; -- \\N \\ $1 ?\t\r\n Плита 反应堆 😀	planner	2027-03-03 08:00:00
\.


--
-- Data for Name: notes_history; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.notes_history (revision, id, x, y, z, object, text, author, "time") FROM stdin;
\.


--
-- Data for Name: object_sets; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.object_sets (id, name, expression, objects) FROM stdin;
1	O'Brien"; DROP TABLE objects; -- \\N \\ $1 ?\t\r\n Плита 反应堆 😀	name=*	[2]
\.


--
-- Data for Name: object_sets_history; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.object_sets_history (revision, id, name, expression, objects) FROM stdin;
\.


--
-- Data for Name: objects; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.objects (id, model, parent, name, guid, mesh, materials, x, y, z, qw, qx, qy, qz, colour, properties, source_name, source_x, source_y, source_z, source_qw, source_qx, source_qy, source_qz, edited_keys, former_guids, source_mesh_hash, scaling, regrouped) FROM stdin;
1	1	\N			\N	[]	0	0	0	1	0	0	0	\N	{}		0	0	0	1	0	0	0	[]	[]		[]	f
2	1	1	O'Brien"; DROP TABLE objects; -- \\N \\ $1 ?\t\r\n Плита 反应堆 😀		1	[1]	0.5	0.5	0.5	1	0	0	0	#01020304	{"O'Brien\\"; DROP TABLE objects; -- \\\\N \\\\ $1 ?\\t\\r\\n Плита 反应堆 😀":"O'Brien\\"; DROP TABLE objects; -- \\\\N \\\\ $1 ?\\t\\r\\n Плита 反应堆 😀"}		0	0	0	1	0	0	0	[]	[]		[]	f
3	1	\N	007		2	[1]	4500000.123456789	-1e-300	0.3333333333333333	0.9393727128473789	0	0	0.34289780745545134	\N	{}		0	0	0	1	0	0	0	[]	[]		[]	f
\.


--
-- Data for Name: objects_history; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.objects_history (revision, id, model, parent, name, guid, mesh, materials, x, y, z, qw, qx, qy, qz, colour, properties, source_name, source_x, source_y, source_z, source_qw, source_qx, source_qy, source_qz, edited_keys, former_guids, source_mesh_hash, scaling, regrouped) FROM stdin;
\.


--
-- Data for Name: project_info; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.project_info (id, name, site, client, notes, logo) FROM stdin;
1	Unit 4	NULL	\\N	\\.	\N
\.


--
-- Data for Name: project_info_history; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.project_info_history (revision, id, name, site, client, notes, logo) FROM stdin;
2	1	Unit 3	NULL	\\N	\\.	\N
\.


--
-- Data for Name: revisions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.revisions (revision, token, author, "time", summary, name, named, horizon) FROM stdin;
1	bf5459d0-3f4b-4a4f-8cdc-34e09f5dc6b2	planner	2026-12-25 18:40:47	Edit	\N	\N	\N
2	3bd65f15-bc37-4063-a078-7b6eda93f5cc	planner	2026-12-25 18:40:47	Edit	\N	\N	\N
3	98a030bb-e8f6-42b2-b18e-8a06c424e4c2	planner	2026-12-25 18:40:47	Name revision 1 'First'	First	1	\N
\.


--
-- Data for Name: routes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.routes (id, task, objects, keys, from_seconds, until_seconds, crane, crane_stands, load_tonnes, rigging_tonnes) FROM stdin;
1	2	[2]	[{"at":0.0,"offset":[0.1,2.0,0.3333333333333333],"pitch":1.0,"roll":2.0,"yaw":90.0},{"at":1.0,"offset":[0.0,0.0,0.0],"pitch":0.0,"roll":0.0,"yaw":0.0}]	60	5000000000	1	[[1.0,2.0,3.0]]	4	0.5
\.


--
-- Data for Name: routes_history; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.routes_history (revision, id, task, objects, keys, from_seconds, until_seconds, crane, crane_stands, load_tonnes, rigging_tonnes) FROM stdin;
\.


--
-- Data for Name: saved_views; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.saved_views (id, name, eye_x, eye_y, eye_z, yaw, pitch, fov, focus, orthographic, on_date, hidden, isolated, ghost_others, sections, colour_by, thumbnail) FROM stdin;
1	Plan	1	2	3	90	-90	20	5	t	2027-03-02 08:00:00	[2]	[2]	t	[{"normal":[0.0,0.0,1.0],"offset":2.5}]	level	\\x89504e4700ff
2	Plain	0	0	0	0	0	35	10	f	\N	[]	[]	f	[]		\N
\.


--
-- Data for Name: saved_views_history; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.saved_views_history (revision, id, name, eye_x, eye_y, eye_z, yaw, pitch, fov, focus, orthographic, on_date, hidden, isolated, ghost_others, sections, colour_by, thumbnail) FROM stdin;
\.


--
-- Data for Name: schedules; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.schedules (id, name, source_file, data_date, source_project, encoding, date_order, columns) FROM stdin;
1	Outage	outage.xer	2027-03-02 08:00:00	U3	GBK	dmy	["Begin=start"]
\.


--
-- Data for Name: schedules_history; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.schedules_history (revision, id, name, source_file, data_date, source_project, encoding, date_order, columns) FROM stdin;
\.


--
-- Data for Name: tasks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tasks (id, schedule, code, name, parent, "position", summary, milestone, kind, start, finish, actual_start, actual_finish, baseline_start, baseline_finish, properties, percent_complete, calendar, object_guids, origin, growth, source_start, source_finish) FROM stdin;
1		T1	build O'Brien"; DROP TABLE objects; -- \\N \\ $1 ?\t\r\n Плита 反应堆 😀	\N	0	f	f	build	2027-03-01 08:00:00	2027-03-02 08:00:00	\N	\N	\N	\N	{}	\N	\N	[]	imported	none	\N	\N
2	Outage	1e3		1	7	t	t	temporary	1901-01-01 00:00:00	2199-12-31 23:59:59	2027-03-03 08:00:00	2027-03-04 08:00:00	2027-03-05 08:00:00	2027-03-06 08:00:00	{}	12.5	1	["2O2Fr$t4X7Zf8NOew3FLOH"]	dropped	-y	2027-03-07 08:00:00	2027-03-08 08:00:00
\.


--
-- Data for Name: tasks_history; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tasks_history (revision, id, schedule, code, name, parent, "position", summary, milestone, kind, start, finish, actual_start, actual_finish, baseline_start, baseline_finish, properties, percent_complete, calendar, object_guids, origin, growth, source_start, source_finish) FROM stdin;
\.


--
-- Data for Name: textures; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.textures (id, name, hash, picture) FROM stdin;
1	brick.png	dc4479e3717d9bf1da1bbd71725d9a42	\\x50004e47ff
\.


--
-- Data for Name: textures_history; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.textures_history (revision, id, name, hash, picture) FROM stdin;
\.


--
-- Name: calendars calendars_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.calendars
    ADD CONSTRAINT calendars_pkey PRIMARY KEY (id);


--
-- Name: camera_paths camera_paths_name_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.camera_paths
    ADD CONSTRAINT camera_paths_name_key UNIQUE (name);


--
-- Name: camera_paths camera_paths_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.camera_paths
    ADD CONSTRAINT camera_paths_pkey PRIMARY KEY (id);


--
-- Name: changes changes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.changes
    ADD CONSTRAINT changes_pkey PRIMARY KEY (revision, table_name, first_id);


--
-- Name: clash_tests clash_tests_name_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.clash_tests
    ADD CONSTRAINT clash_tests_name_key UNIQUE (name);


--
-- Name: clash_tests clash_tests_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.clash_tests
    ADD CONSTRAINT clash_tests_pkey PRIMARY KEY (id);


--
-- Name: comments comments_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.comments
    ADD CONSTRAINT comments_pkey PRIMARY KEY (id);


--
-- Name: cranes cranes_name_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.cranes
    ADD CONSTRAINT cranes_name_key UNIQUE (name);


--
-- Name: cranes cranes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.cranes
    ADD CONSTRAINT cranes_pkey PRIMARY KEY (id);


--
-- Name: deleted_objects deleted_objects_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deleted_objects
    ADD CONSTRAINT deleted_objects_pkey PRIMARY KEY (id);


--
-- Name: dependencies dependencies_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.dependencies
    ADD CONSTRAINT dependencies_pkey PRIMARY KEY (id);


--
-- Name: egress_points egress_points_name_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.egress_points
    ADD CONSTRAINT egress_points_name_key UNIQUE (name);


--
-- Name: egress_points egress_points_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.egress_points
    ADD CONSTRAINT egress_points_pkey PRIMARY KEY (id);


--
-- Name: elevators elevators_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.elevators
    ADD CONSTRAINT elevators_pkey PRIMARY KEY (id);


--
-- Name: findings findings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.findings
    ADD CONSTRAINT findings_pkey PRIMARY KEY (id);


--
-- Name: findings findings_test_code_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.findings
    ADD CONSTRAINT findings_test_code_key UNIQUE (test, code);


--
-- Name: gantry_migrations gantry_migrations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.gantry_migrations
    ADD CONSTRAINT gantry_migrations_pkey PRIMARY KEY (version);


--
-- Name: last_ids last_ids_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.last_ids
    ADD CONSTRAINT last_ids_pkey PRIMARY KEY (table_name);


--
-- Name: link_exclusions link_exclusions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.link_exclusions
    ADD CONSTRAINT link_exclusions_pkey PRIMARY KEY (id);


--
-- Name: link_rules link_rules_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.link_rules
    ADD CONSTRAINT link_rules_pkey PRIMARY KEY (id);


--
-- Name: links links_object_task_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_object_task_key UNIQUE (object, task);


--
-- Name: links links_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_pkey PRIMARY KEY (id);


--
-- Name: materials materials_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.materials
    ADD CONSTRAINT materials_pkey PRIMARY KEY (id);


--
-- Name: meshes meshes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.meshes
    ADD CONSTRAINT meshes_pkey PRIMARY KEY (id);


--
-- Name: models models_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.models
    ADD CONSTRAINT models_pkey PRIMARY KEY (id);


--
-- Name: notes notes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.notes
    ADD CONSTRAINT notes_pkey PRIMARY KEY (id);


--
-- Name: object_sets object_sets_name_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.object_sets
    ADD CONSTRAINT object_sets_name_key UNIQUE (name);


--
-- Name: object_sets object_sets_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.object_sets
    ADD CONSTRAINT object_sets_pkey PRIMARY KEY (id);


--
-- Name: objects objects_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.objects
    ADD CONSTRAINT objects_pkey PRIMARY KEY (id);


--
-- Name: project_info project_info_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.project_info
    ADD CONSTRAINT project_info_pkey PRIMARY KEY (id);


--
-- Name: revisions revisions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.revisions
    ADD CONSTRAINT revisions_pkey PRIMARY KEY (revision);


--
-- Name: routes routes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.routes
    ADD CONSTRAINT routes_pkey PRIMARY KEY (id);


--
-- Name: saved_views saved_views_name_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.saved_views
    ADD CONSTRAINT saved_views_name_key UNIQUE (name);


--
-- Name: saved_views saved_views_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.saved_views
    ADD CONSTRAINT saved_views_pkey PRIMARY KEY (id);


--
-- Name: schedules schedules_name_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.schedules
    ADD CONSTRAINT schedules_name_key UNIQUE (name);


--
-- Name: schedules schedules_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.schedules
    ADD CONSTRAINT schedules_pkey PRIMARY KEY (id);


--
-- Name: tasks tasks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_pkey PRIMARY KEY (id);


--
-- Name: tasks tasks_schedule_code_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_schedule_code_key UNIQUE (schedule, code);


--
-- Name: textures textures_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.textures
    ADD CONSTRAINT textures_pkey PRIMARY KEY (id);


--
-- Name: comments_by_finding; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX comments_by_finding ON public.comments USING btree (finding);


--
-- Name: deleted_objects_by_model; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX deleted_objects_by_model ON public.deleted_objects USING btree (model);


--
-- Name: dependencies_by_predecessor; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX dependencies_by_predecessor ON public.dependencies USING btree (predecessor);


--
-- Name: dependencies_by_successor; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX dependencies_by_successor ON public.dependencies USING btree (successor);


--
-- Name: egress_points_by_task; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX egress_points_by_task ON public.egress_points USING btree (task);


--
-- Name: findings_by_a; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX findings_by_a ON public.findings USING btree (a);


--
-- Name: findings_by_b; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX findings_by_b ON public.findings USING btree (b);


--
-- Name: findings_by_other_task; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX findings_by_other_task ON public.findings USING btree (other_task);


--
-- Name: findings_by_task; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX findings_by_task ON public.findings USING btree (task);


--
-- Name: link_exclusions_by_object; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX link_exclusions_by_object ON public.link_exclusions USING btree (object);


--
-- Name: link_exclusions_by_task; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX link_exclusions_by_task ON public.link_exclusions USING btree (task);


--
-- Name: link_rules_by_task; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX link_rules_by_task ON public.link_rules USING btree (task);


--
-- Name: links_by_rule; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX links_by_rule ON public.links USING btree (rule);


--
-- Name: links_by_task; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX links_by_task ON public.links USING btree (task);


--
-- Name: materials_by_texture; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX materials_by_texture ON public.materials USING btree (texture);


--
-- Name: notes_by_object; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX notes_by_object ON public.notes USING btree (object);


--
-- Name: objects_by_mesh; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX objects_by_mesh ON public.objects USING btree (mesh);


--
-- Name: objects_by_model; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX objects_by_model ON public.objects USING btree (model);


--
-- Name: objects_by_parent; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX objects_by_parent ON public.objects USING btree (parent);


--
-- Name: objects_history_by_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX objects_history_by_id ON public.objects_history USING btree (id);


--
-- Name: routes_by_crane; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX routes_by_crane ON public.routes USING btree (crane);


--
-- Name: routes_by_task; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX routes_by_task ON public.routes USING btree (task);


--
-- Name: tasks_by_calendar; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tasks_by_calendar ON public.tasks USING btree (calendar);


--
-- Name: tasks_by_parent; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tasks_by_parent ON public.tasks USING btree (parent);


--
-- Name: tasks_history_by_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tasks_history_by_id ON public.tasks_history USING btree (id);


--
-- Name: calendars check_deletes; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_deletes AFTER DELETE ON public.calendars REFERENCING OLD TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: camera_paths check_deletes; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_deletes AFTER DELETE ON public.camera_paths REFERENCING OLD TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: clash_tests check_deletes; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_deletes AFTER DELETE ON public.clash_tests REFERENCING OLD TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: comments check_deletes; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_deletes AFTER DELETE ON public.comments REFERENCING OLD TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: cranes check_deletes; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_deletes AFTER DELETE ON public.cranes REFERENCING OLD TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: deleted_objects check_deletes; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_deletes AFTER DELETE ON public.deleted_objects REFERENCING OLD TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: dependencies check_deletes; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_deletes AFTER DELETE ON public.dependencies REFERENCING OLD TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: egress_points check_deletes; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_deletes AFTER DELETE ON public.egress_points REFERENCING OLD TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: elevators check_deletes; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_deletes AFTER DELETE ON public.elevators REFERENCING OLD TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: findings check_deletes; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_deletes AFTER DELETE ON public.findings REFERENCING OLD TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: link_exclusions check_deletes; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_deletes AFTER DELETE ON public.link_exclusions REFERENCING OLD TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: link_rules check_deletes; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_deletes AFTER DELETE ON public.link_rules REFERENCING OLD TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: links check_deletes; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_deletes AFTER DELETE ON public.links REFERENCING OLD TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: materials check_deletes; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_deletes AFTER DELETE ON public.materials REFERENCING OLD TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: meshes check_deletes; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_deletes AFTER DELETE ON public.meshes REFERENCING OLD TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: models check_deletes; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_deletes AFTER DELETE ON public.models REFERENCING OLD TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: notes check_deletes; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_deletes AFTER DELETE ON public.notes REFERENCING OLD TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: object_sets check_deletes; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_deletes AFTER DELETE ON public.object_sets REFERENCING OLD TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: objects check_deletes; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_deletes AFTER DELETE ON public.objects REFERENCING OLD TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: project_info check_deletes; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_deletes AFTER DELETE ON public.project_info REFERENCING OLD TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: routes check_deletes; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_deletes AFTER DELETE ON public.routes REFERENCING OLD TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: saved_views check_deletes; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_deletes AFTER DELETE ON public.saved_views REFERENCING OLD TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: schedules check_deletes; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_deletes AFTER DELETE ON public.schedules REFERENCING OLD TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: tasks check_deletes; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_deletes AFTER DELETE ON public.tasks REFERENCING OLD TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: textures check_deletes; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_deletes AFTER DELETE ON public.textures REFERENCING OLD TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: calendars check_inserts; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_inserts AFTER INSERT ON public.calendars REFERENCING NEW TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: camera_paths check_inserts; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_inserts AFTER INSERT ON public.camera_paths REFERENCING NEW TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: clash_tests check_inserts; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_inserts AFTER INSERT ON public.clash_tests REFERENCING NEW TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: comments check_inserts; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_inserts AFTER INSERT ON public.comments REFERENCING NEW TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: cranes check_inserts; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_inserts AFTER INSERT ON public.cranes REFERENCING NEW TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: deleted_objects check_inserts; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_inserts AFTER INSERT ON public.deleted_objects REFERENCING NEW TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: dependencies check_inserts; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_inserts AFTER INSERT ON public.dependencies REFERENCING NEW TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: egress_points check_inserts; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_inserts AFTER INSERT ON public.egress_points REFERENCING NEW TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: elevators check_inserts; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_inserts AFTER INSERT ON public.elevators REFERENCING NEW TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: findings check_inserts; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_inserts AFTER INSERT ON public.findings REFERENCING NEW TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: link_exclusions check_inserts; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_inserts AFTER INSERT ON public.link_exclusions REFERENCING NEW TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: link_rules check_inserts; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_inserts AFTER INSERT ON public.link_rules REFERENCING NEW TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: links check_inserts; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_inserts AFTER INSERT ON public.links REFERENCING NEW TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: materials check_inserts; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_inserts AFTER INSERT ON public.materials REFERENCING NEW TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: meshes check_inserts; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_inserts AFTER INSERT ON public.meshes REFERENCING NEW TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: models check_inserts; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_inserts AFTER INSERT ON public.models REFERENCING NEW TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: notes check_inserts; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_inserts AFTER INSERT ON public.notes REFERENCING NEW TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: object_sets check_inserts; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_inserts AFTER INSERT ON public.object_sets REFERENCING NEW TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: objects check_inserts; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_inserts AFTER INSERT ON public.objects REFERENCING NEW TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: project_info check_inserts; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_inserts AFTER INSERT ON public.project_info REFERENCING NEW TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: routes check_inserts; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_inserts AFTER INSERT ON public.routes REFERENCING NEW TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: saved_views check_inserts; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_inserts AFTER INSERT ON public.saved_views REFERENCING NEW TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: schedules check_inserts; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_inserts AFTER INSERT ON public.schedules REFERENCING NEW TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: tasks check_inserts; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_inserts AFTER INSERT ON public.tasks REFERENCING NEW TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: textures check_inserts; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_inserts AFTER INSERT ON public.textures REFERENCING NEW TABLE AS written FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_rows();


--
-- Name: changes check_runs; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_runs AFTER INSERT ON public.changes REFERENCING NEW TABLE AS runs FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_check_runs();


--
-- Name: changes keep_history; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_history AFTER INSERT ON public.changes REFERENCING NEW TABLE AS runs FOR EACH STATEMENT EXECUTE FUNCTION public.gantry_keep_history();


--
-- Name: revisions sign; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER sign BEFORE INSERT ON public.revisions FOR EACH ROW EXECUTE FUNCTION public.gantry_sign_revision();


--
-- Name: changes changes_revision_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.changes
    ADD CONSTRAINT changes_revision_fkey FOREIGN KEY (revision) REFERENCES public.revisions(revision);


--
-- Name: comments comments_finding_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.comments
    ADD CONSTRAINT comments_finding_fkey FOREIGN KEY (finding) REFERENCES public.findings(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: deleted_objects deleted_objects_model_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deleted_objects
    ADD CONSTRAINT deleted_objects_model_fkey FOREIGN KEY (model) REFERENCES public.models(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: dependencies dependencies_predecessor_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.dependencies
    ADD CONSTRAINT dependencies_predecessor_fkey FOREIGN KEY (predecessor) REFERENCES public.tasks(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: dependencies dependencies_successor_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.dependencies
    ADD CONSTRAINT dependencies_successor_fkey FOREIGN KEY (successor) REFERENCES public.tasks(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: egress_points egress_points_task_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.egress_points
    ADD CONSTRAINT egress_points_task_fkey FOREIGN KEY (task) REFERENCES public.tasks(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: findings findings_a_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.findings
    ADD CONSTRAINT findings_a_fkey FOREIGN KEY (a) REFERENCES public.objects(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: findings findings_b_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.findings
    ADD CONSTRAINT findings_b_fkey FOREIGN KEY (b) REFERENCES public.objects(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: findings findings_other_task_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.findings
    ADD CONSTRAINT findings_other_task_fkey FOREIGN KEY (other_task) REFERENCES public.tasks(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: findings findings_task_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.findings
    ADD CONSTRAINT findings_task_fkey FOREIGN KEY (task) REFERENCES public.tasks(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: findings findings_test_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.findings
    ADD CONSTRAINT findings_test_fkey FOREIGN KEY (test) REFERENCES public.clash_tests(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: link_exclusions link_exclusions_object_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.link_exclusions
    ADD CONSTRAINT link_exclusions_object_fkey FOREIGN KEY (object) REFERENCES public.objects(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: link_exclusions link_exclusions_task_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.link_exclusions
    ADD CONSTRAINT link_exclusions_task_fkey FOREIGN KEY (task) REFERENCES public.tasks(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: link_rules link_rules_task_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.link_rules
    ADD CONSTRAINT link_rules_task_fkey FOREIGN KEY (task) REFERENCES public.tasks(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: links links_object_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_object_fkey FOREIGN KEY (object) REFERENCES public.objects(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: links links_rule_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_rule_fkey FOREIGN KEY (rule) REFERENCES public.link_rules(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: links links_task_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_task_fkey FOREIGN KEY (task) REFERENCES public.tasks(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: materials materials_texture_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.materials
    ADD CONSTRAINT materials_texture_fkey FOREIGN KEY (texture) REFERENCES public.textures(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: notes notes_object_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.notes
    ADD CONSTRAINT notes_object_fkey FOREIGN KEY (object) REFERENCES public.objects(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: objects objects_mesh_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.objects
    ADD CONSTRAINT objects_mesh_fkey FOREIGN KEY (mesh) REFERENCES public.meshes(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: objects objects_model_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.objects
    ADD CONSTRAINT objects_model_fkey FOREIGN KEY (model) REFERENCES public.models(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: objects objects_parent_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.objects
    ADD CONSTRAINT objects_parent_fkey FOREIGN KEY (parent) REFERENCES public.objects(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: routes routes_crane_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.routes
    ADD CONSTRAINT routes_crane_fkey FOREIGN KEY (crane) REFERENCES public.cranes(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: routes routes_task_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.routes
    ADD CONSTRAINT routes_task_fkey FOREIGN KEY (task) REFERENCES public.tasks(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: tasks tasks_calendar_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_calendar_fkey FOREIGN KEY (calendar) REFERENCES public.calendars(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: tasks tasks_parent_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_parent_fkey FOREIGN KEY (parent) REFERENCES public.tasks(id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: FUNCTION gantry_grant(login text, role text); Type: ACL; Schema: public; Owner: -
--

REVOKE ALL ON FUNCTION public.gantry_grant(login text, role text) FROM PUBLIC;


--
-- Name: FUNCTION gantry_keep_history(); Type: ACL; Schema: public; Owner: -
--

REVOKE ALL ON FUNCTION public.gantry_keep_history() FROM PUBLIC;


--
-- Name: FUNCTION gantry_set_role(login text, role text); Type: ACL; Schema: public; Owner: -
--

REVOKE ALL ON FUNCTION public.gantry_set_role(login text, role text) FROM PUBLIC;


--
-- PostgreSQL database dump complete
--

\unrestrict WkkqtjgE9zDbV1XiMxLb77ohukJd4P8Q61vbQRm6ttO122F0Y6jb4Qu7ds0L9jU

