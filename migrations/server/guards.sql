-- What makes a PostgreSQL server enforce the roles, whatever the client. It is run again after every migration.
--
-- A writer opens a revision by inserting into revisions, declares in changes which ids it will touch, and then deletes
-- and inserts those rows. The server signs the revision, and itself copies the old rows into the history.

CREATE OR REPLACE VIEW users AS
SELECT r.rolname::text AS name,
       CASE WHEN r.oid = min(c.relowner) THEN 'owner'
            WHEN bool_or(c.relname = 'objects' AND a.privilege_type = 'INSERT') THEN 'admin'
            WHEN bool_or(a.privilege_type = 'INSERT') THEN 'planner'
            ELSE 'viewer' END AS role
FROM pg_class c
CROSS JOIN aclexplode(coalesce(c.relacl, acldefault('r', c.relowner))) a
JOIN pg_roles r ON r.oid = a.grantee
WHERE c.oid IN ('objects'::regclass, 'tasks'::regclass)
GROUP BY r.oid, r.rolname;

CREATE OR REPLACE FUNCTION gantry_is_owner() RETURNS boolean
LANGUAGE sql STABLE SET search_path = public, pg_temp AS $$
    SELECT pg_has_role(relowner, 'USAGE') FROM pg_class WHERE oid = 'revisions'::regclass
$$;

-- The latest revision, if this transaction made it.
CREATE OR REPLACE FUNCTION gantry_open_revision() RETURNS integer
LANGUAGE plpgsql SET search_path = public, pg_temp AS $$
DECLARE
    latest record;
BEGIN
    SELECT revision, xmin::text::bigint AS made_by INTO latest FROM revisions ORDER BY revision DESC LIMIT 1;
    IF latest.made_by IS DISTINCT FROM txid_current() % 4294967296 THEN
        RAISE 'a Gantry project is changed only within a revision' USING ERRCODE = 'insufficient_privilege';
    END IF;
    RETURN latest.revision;
END $$;

-- It keeps the time zone that it was made in, since a client can choose its own.
CREATE OR REPLACE FUNCTION gantry_sign_revision() RETURNS trigger
LANGUAGE plpgsql SET search_path = public, pg_temp SET timezone FROM CURRENT AS $$
BEGIN
    PERFORM pg_advisory_xact_lock(@write_lock@);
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

CREATE OR REPLACE FUNCTION gantry_check_runs() RETURNS trigger
LANGUAGE plpgsql SET search_path = public, pg_temp AS $$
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

CREATE OR REPLACE FUNCTION gantry_keep_history() RETURNS trigger
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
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
END $$;

CREATE OR REPLACE FUNCTION gantry_check_rows() RETURNS trigger
LANGUAGE plpgsql SET search_path = public, pg_temp AS $$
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

CREATE OR REPLACE FUNCTION gantry_record_tables() RETURNS SETOF text
LANGUAGE sql STABLE SET search_path = public, pg_temp AS $$
    SELECT tablename::text FROM pg_tables
    WHERE schemaname = 'public' AND to_regclass(quote_ident(tablename || '_history')) IS NOT NULL
$$;

CREATE OR REPLACE FUNCTION gantry_grant(login text, role text) RETURNS void
LANGUAGE plpgsql SET search_path = public, pg_temp AS $$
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
        FOR one IN SELECT t FROM gantry_record_tables() t WHERE role = 'admin' OR t IN (@planner_tables@) LOOP
            EXECUTE format('GRANT INSERT, DELETE ON %I TO %I', one, login);
        END LOOP;
    END IF;
    IF role = 'admin' THEN
        EXECUTE format('GRANT EXECUTE ON FUNCTION gantry_set_role TO %I', login);
    END IF;
END $$;

CREATE OR REPLACE FUNCTION gantry_set_role(login text, role text) RETURNS void
LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
BEGIN
    PERFORM pg_advisory_xact_lock(@write_lock@);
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

REVOKE ALL ON FUNCTION gantry_set_role, gantry_grant, gantry_keep_history FROM PUBLIC;
REVOKE ALL ON ALL TABLES IN SCHEMA public FROM PUBLIC;
REVOKE CREATE ON SCHEMA public FROM PUBLIC;

CREATE OR REPLACE TRIGGER sign BEFORE INSERT ON revisions FOR EACH ROW EXECUTE FUNCTION gantry_sign_revision();
-- Triggers run in the order of their names.
CREATE OR REPLACE TRIGGER check_runs AFTER INSERT ON changes REFERENCING NEW TABLE AS runs
    EXECUTE FUNCTION gantry_check_runs();
CREATE OR REPLACE TRIGGER keep_history AFTER INSERT ON changes REFERENCING NEW TABLE AS runs
    EXECUTE FUNCTION gantry_keep_history();

DO $$
DECLARE
    one text;
BEGIN
    -- Revoking does nothing in another's schema, and a function that anyone put there could run as the owner.
    IF has_schema_privilege('public', 'public', 'CREATE') THEN
        RAISE 'every login may create tables in this database, so roles would not hold; have its administrator make '
              'an empty one, and run in it: ALTER SCHEMA public OWNER TO %', quote_ident(current_user);
    END IF;
    EXECUTE format('REVOKE ALL ON DATABASE %I FROM PUBLIC', current_database());
    FOR one IN SELECT gantry_record_tables() LOOP
        EXECUTE format('CREATE OR REPLACE TRIGGER check_inserts AFTER INSERT ON %I REFERENCING NEW TABLE AS written
                        EXECUTE FUNCTION gantry_check_rows()', one);
        EXECUTE format('CREATE OR REPLACE TRIGGER check_deletes AFTER DELETE ON %I REFERENCING OLD TABLE AS written
                        EXECUTE FUNCTION gantry_check_rows()', one);
    END LOOP;
    PERFORM gantry_grant(name, role) FROM users WHERE role <> 'owner';
END $$;
