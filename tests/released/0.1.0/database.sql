DO $$ BEGIN CREATE ROLE localize_public; EXCEPTION WHEN duplicate_object THEN NULL; END $$;
DO $$ BEGIN CREATE ROLE localize_writer; EXCEPTION WHEN duplicate_object THEN NULL; END $$;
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
CREATE SCHEMA compuerta;
CREATE SCHEMA core;
CREATE SCHEMA localize;
CREATE DOMAIN core.age AS smallint
	CONSTRAINT age_check CHECK (((VALUE >= 0) AND (VALUE <= 130)));
CREATE DOMAIN core.birth_year AS smallint
	CONSTRAINT birth_year_check CHECK (((VALUE >= 1800) AND (VALUE <= 2200)));
CREATE DOMAIN core.course AS text
	CONSTRAINT course_check CHECK ((VALUE = ANY (ARRAY['lcm'::text, 'scm'::text, 'scy'::text, 'unknown'::text])));
CREATE DOMAIN core.gender AS text
	CONSTRAINT gender_check CHECK ((VALUE = ANY (ARRAY['female'::text, 'male'::text])));
CREATE DOMAIN core.label AS text
	CONSTRAINT label_check CHECK (((btrim(VALUE) <> ''::text) AND (length(VALUE) <= 400)));
CREATE DOMAIN core.milliseconds AS integer
	CONSTRAINT milliseconds_check CHECK ((VALUE >= 0));
CREATE DOMAIN core.sha256 AS text
	CONSTRAINT sha256_check CHECK ((VALUE ~ '^[0-9a-f]{64}$'::text));
CREATE DOMAIN core.status AS text
	CONSTRAINT status_check CHECK ((VALUE = ANY (ARRAY['valid'::text, 'dns'::text, 'dnf'::text, 'dsq'::text, 'scratch'::text, 'unknown'::text])));
CREATE DOMAIN localize.status AS text
	CONSTRAINT status_check CHECK ((VALUE = ANY (ARRAY['unknown'::text, 'missing'::text, 'injured'::text, 'found'::text, 'deceased'::text])));
CREATE FUNCTION core.club_id_of(printed_key text) RETURNS bigint
    LANGUAGE plpgsql STABLE STRICT
    AS $$
BEGIN
    RETURN (SELECT id FROM core.club WHERE name_key = coalesce(
        (SELECT final_key FROM core.club_alias WHERE alias_key = printed_key), printed_key));
END $$;
CREATE FUNCTION core.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE 'core.% is append-only', TG_TABLE_NAME USING ERRCODE = 'restrict_violation';
END $$;
CREATE FUNCTION localize.index_new_words() RETURNS bigint
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$ SELECT gin_clean_pending_list('localize.persons_by_word') $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE compuerta.migration (
    pipeline text NOT NULL,
    name text NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE compuerta.waiting_task (
    source_document_id bigint NOT NULL,
    execution text NOT NULL,
    task_token text NOT NULL
);
CREATE TABLE core.athlete (
    id bigint NOT NULL,
    full_name core.label NOT NULL,
    name_key text NOT NULL,
    gender core.gender,
    birth_year core.birth_year,
    club_id bigint
);
CREATE TABLE core.athlete_answer (
    id bigint NOT NULL,
    first_id bigint NOT NULL,
    second_id bigint NOT NULL,
    answer text NOT NULL,
    answered_by core.label NOT NULL,
    answered_at timestamp with time zone DEFAULT now() NOT NULL,
    undone_at timestamp with time zone,
    CONSTRAINT athlete_answer_answer_check CHECK ((answer = ANY (ARRAY['same'::text, 'different'::text, 'unsure'::text]))),
    CONSTRAINT athlete_answer_check CHECK ((first_id < second_id))
);
ALTER TABLE core.athlete_answer ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME core.athlete_answer_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE core.audit (
    id bigint NOT NULL,
    happened_at timestamp with time zone DEFAULT now() NOT NULL,
    actor core.label NOT NULL,
    action text NOT NULL,
    source_document_id bigint,
    details jsonb NOT NULL
);
ALTER TABLE core.audit ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME core.audit_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE core.club (
    id bigint NOT NULL,
    name core.label NOT NULL,
    name_key text NOT NULL,
    short_name text,
    city text,
    region text
);
CREATE TABLE core.club_alias (
    alias_key text NOT NULL,
    alias_name core.label NOT NULL,
    canonical_name core.label NOT NULL,
    final_key text NOT NULL,
    final_name core.label NOT NULL,
    notes text NOT NULL
);
ALTER TABLE core.club ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME core.club_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE core.competition (
    id bigint NOT NULL,
    name core.label NOT NULL,
    start_date date,
    end_date date,
    year integer,
    course core.course DEFAULT 'unknown'::text NOT NULL,
    competition_scope text,
    governing_body_code text,
    governing_body_name text,
    CONSTRAINT competition_check CHECK ((end_date >= start_date))
);
CREATE TABLE core.load_run (
    id bigint NOT NULL,
    source_document_id bigint NOT NULL,
    decision_id bigint NOT NULL,
    verdict text DEFAULT 'approved'::text NOT NULL,
    status text NOT NULL,
    error_message text,
    competition_id bigint,
    parser_version text,
    report_key text,
    profile jsonb,
    competition_name text,
    name_keys text[] DEFAULT '{}'::text[] NOT NULL,
    start_date date,
    end_date date,
    year integer,
    course core.course,
    competition_scope text,
    governing_body_code text,
    governing_body_name text,
    event_names text[] DEFAULT '{}'::text[] NOT NULL,
    counts jsonb DEFAULT '{}'::jsonb NOT NULL,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    finished_at timestamp with time zone,
    replaced_by bigint,
    undone_at timestamp with time zone,
    is_active boolean GENERATED ALWAYS AS (((status <> 'failed'::text) AND (replaced_by IS NULL) AND (undone_at IS NULL))) STORED NOT NULL,
    CONSTRAINT load_run_status_check CHECK ((status = ANY (ARRAY['started'::text, 'completed'::text, 'failed'::text]))),
    CONSTRAINT load_run_verdict_check CHECK ((verdict = 'approved'::text))
);
CREATE TABLE core.relay_result (
    id bigint NOT NULL,
    load_run_id bigint NOT NULL,
    swim_key integer NOT NULL,
    event_id bigint NOT NULL,
    relay_team_name core.label NOT NULL,
    name_key text NOT NULL,
    club_key text,
    club_id bigint,
    rank_position integer,
    status core.status NOT NULL,
    result_time_text text,
    result_time_ms core.milliseconds,
    seed_time_text text,
    seed_time_ms core.milliseconds,
    points numeric,
    expected_points numeric,
    exhibition boolean NOT NULL,
    judges_decision boolean NOT NULL,
    heat text,
    reaction_time_ms integer,
    remark text,
    page_number integer,
    line_number integer,
    box real[],
    CONSTRAINT points_need_place CHECK (((points IS NULL) OR (rank_position IS NOT NULL))),
    CONSTRAINT relay_result_points_check CHECK ((points >= (0)::numeric)),
    CONSTRAINT relay_result_rank_position_check CHECK ((rank_position > 0)),
    CONSTRAINT valid_has_time CHECK ((((status)::text <> 'valid'::text) OR (COALESCE((result_time_ms)::integer, 0) > 0)))
);
CREATE TABLE core.result (
    id bigint NOT NULL,
    load_run_id bigint NOT NULL,
    swim_key integer NOT NULL,
    event_id bigint NOT NULL,
    identity_id bigint NOT NULL,
    athlete_id bigint NOT NULL,
    club_id bigint,
    rank_position integer,
    status core.status NOT NULL,
    result_time_text text,
    result_time_ms core.milliseconds,
    seed_time_text text,
    seed_time_ms core.milliseconds,
    points numeric,
    expected_points numeric,
    exhibition boolean NOT NULL,
    judges_decision boolean NOT NULL,
    heat text,
    reaction_time_ms integer,
    remark text,
    page_number integer,
    line_number integer,
    box real[],
    age_at_event core.age,
    birth_year_estimated core.birth_year,
    category text,
    CONSTRAINT points_need_place CHECK (((points IS NULL) OR (rank_position IS NOT NULL))),
    CONSTRAINT result_points_check CHECK ((points >= (0)::numeric)),
    CONSTRAINT result_rank_position_check CHECK ((rank_position > 0)),
    CONSTRAINT valid_has_time CHECK ((((status)::text <> 'valid'::text) OR (COALESCE((result_time_ms)::integer, 0) > 0)))
);
CREATE VIEW core.club_points AS
 SELECT competition.id AS competition_id,
    competition.year AS season,
    competition.competition_scope,
    scored.club_id,
    scored.swims,
    scored.points,
    scored.expected_points
   FROM core.competition,
    LATERAL ( SELECT swim.club_id,
            count(*) AS swims,
            sum(swim.points) AS points,
            sum(swim.expected_points) AS expected_points
           FROM core.load_run,
            LATERAL ( SELECT result.club_id,
                    result.points,
                    result.expected_points
                   FROM core.result
                  WHERE (result.load_run_id = load_run.id)
                UNION ALL
                 SELECT relay_result.club_id,
                    relay_result.points,
                    relay_result.expected_points
                   FROM core.relay_result
                  WHERE (relay_result.load_run_id = load_run.id)
         OFFSET 0) swim
          WHERE ((load_run.competition_id = competition.id) AND (swim.club_id IS NOT NULL))
          GROUP BY swim.club_id) scored;
CREATE TABLE core.club_spelling (
    load_run_id bigint NOT NULL,
    name_key text NOT NULL,
    name text NOT NULL,
    short_name text,
    city text,
    region text
);
ALTER TABLE core.competition ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME core.competition_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE core.correction (
    id bigint NOT NULL,
    source_document_id bigint NOT NULL,
    action text NOT NULL,
    target text NOT NULL,
    arguments jsonb NOT NULL,
    description text NOT NULL,
    reason text NOT NULL,
    corrected_by core.label NOT NULL,
    corrected_at timestamp with time zone DEFAULT now() NOT NULL,
    inherited_from bigint,
    CONSTRAINT correction_reason_check CHECK ((btrim(reason) <> ''::text))
);
ALTER TABLE core.correction ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME core.correction_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE core.decision (
    id bigint NOT NULL,
    source_document_id bigint NOT NULL,
    verdict text NOT NULL,
    parser_version text,
    reading_key text,
    last_correction_id bigint NOT NULL,
    competition_scope text,
    relation text,
    seen_load_run_ids bigint[] DEFAULT '{}'::bigint[] NOT NULL,
    reason text DEFAULT ''::text NOT NULL,
    decided_by core.label NOT NULL,
    decided_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT decision_check CHECK (((verdict = 'rejected'::text) OR (competition_scope IS NOT NULL))),
    CONSTRAINT decision_relation_check CHECK ((relation = ANY (ARRAY['replace'::text, 'add'::text, 'separate'::text]))),
    CONSTRAINT decision_verdict_check CHECK ((verdict = ANY (ARRAY['approved'::text, 'rejected'::text])))
);
ALTER TABLE core.decision ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME core.decision_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE core.document_origin (
    source_document_id bigint NOT NULL,
    pdf_name text NOT NULL,
    source_url text,
    first_seen_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE core.relay_result_member (
    id bigint NOT NULL,
    relay_result_id bigint NOT NULL,
    leg_order smallint NOT NULL,
    identity_id bigint NOT NULL,
    athlete_id bigint NOT NULL,
    age_at_event core.age,
    birth_year_estimated core.birth_year,
    reaction_time_ms integer,
    page_number integer,
    line_number integer,
    CONSTRAINT relay_result_member_leg_order_check CHECK (((leg_order >= 1) AND (leg_order <= 4)))
);
CREATE VIEW core.entry AS
 SELECT result.identity_id,
    result.athlete_id,
    result.event_id
   FROM core.result
UNION ALL
 SELECT relay_result_member.identity_id,
    relay_result_member.athlete_id,
    ( SELECT relay_result.event_id
           FROM core.relay_result
          WHERE (relay_result.id = relay_result_member.relay_result_id)) AS event_id
   FROM core.relay_result_member;
CREATE TABLE core.event (
    id bigint NOT NULL,
    competition_id bigint NOT NULL,
    event_name core.label NOT NULL,
    event_number text,
    gender text NOT NULL,
    stroke text NOT NULL,
    distance integer,
    course core.course NOT NULL,
    distance_m integer GENERATED ALWAYS AS (
CASE
    WHEN ((course)::text <> 'scy'::text) THEN distance
    ELSE NULL::integer
END) STORED,
    age_group text,
    round_type text NOT NULL,
    CONSTRAINT event_distance_check CHECK ((distance > 0)),
    CONSTRAINT event_gender_check CHECK ((gender = ANY (ARRAY['women'::text, 'men'::text, 'mixed'::text]))),
    CONSTRAINT event_round_type_check CHECK ((round_type = ANY (ARRAY['heats'::text, 'semifinal'::text, 'final'::text, 'timed_final'::text, 'swim_off'::text, 'unknown'::text]))),
    CONSTRAINT event_stroke_check CHECK ((stroke = ANY (ARRAY['freestyle'::text, 'backstroke'::text, 'breaststroke'::text, 'butterfly'::text, 'individual_medley'::text, 'freestyle_relay'::text, 'medley_relay'::text])))
);
ALTER TABLE core.event ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME core.event_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE core.identity (
    id bigint NOT NULL,
    identity_key text NOT NULL,
    name_key text NOT NULL,
    sound_key text NOT NULL,
    gender core.gender,
    birth_year core.birth_year,
    club_key text,
    namesake smallint NOT NULL,
    athlete_id bigint
);
ALTER TABLE core.identity ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME core.identity_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE core.identity_spelling (
    identity_id bigint NOT NULL,
    load_run_id bigint NOT NULL,
    full_name text NOT NULL
);
CREATE VIEW core.individual_swim AS
 SELECT result.id AS result_id,
    event.competition_id,
    competition.name AS competition_name,
    competition.start_date,
    competition.year AS season,
    competition.competition_scope,
    result.event_id,
    event.event_name,
    event.gender AS event_gender,
    event.distance,
    event.stroke,
    event.course,
    event.age_group,
    event.round_type,
    result.athlete_id,
    athlete.full_name,
    athlete.gender,
    result.birth_year_estimated,
    result.age_at_event,
    result.club_id,
    club.name AS club_name,
    result.rank_position,
    result.status,
    result.result_time_ms,
    result.seed_time_ms,
    result.points,
    result.expected_points,
    result.exhibition
   FROM ((((core.result
     JOIN core.event ON ((event.id = result.event_id)))
     JOIN core.competition ON ((competition.id = event.competition_id)))
     LEFT JOIN core.athlete ON ((athlete.id = result.athlete_id)))
     LEFT JOIN core.club ON ((club.id = result.club_id)));
ALTER TABLE core.load_run ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME core.load_run_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE VIEW core.personal_best AS
 SELECT DISTINCT ON (individual_swim.athlete_id, individual_swim.course, individual_swim.stroke, individual_swim.distance) individual_swim.result_id,
    individual_swim.competition_id,
    individual_swim.competition_name,
    individual_swim.start_date,
    individual_swim.season,
    individual_swim.competition_scope,
    individual_swim.event_id,
    individual_swim.event_name,
    individual_swim.event_gender,
    individual_swim.distance,
    individual_swim.stroke,
    individual_swim.course,
    individual_swim.age_group,
    individual_swim.round_type,
    individual_swim.athlete_id,
    individual_swim.full_name,
    individual_swim.gender,
    individual_swim.birth_year_estimated,
    individual_swim.age_at_event,
    individual_swim.club_id,
    individual_swim.club_name,
    individual_swim.rank_position,
    individual_swim.status,
    individual_swim.result_time_ms,
    individual_swim.seed_time_ms,
    individual_swim.points,
    individual_swim.expected_points,
    individual_swim.exhibition
   FROM core.individual_swim
  WHERE (((individual_swim.status)::text = 'valid'::text) AND ((individual_swim.course)::text <> 'unknown'::text) AND (individual_swim.distance IS NOT NULL))
  ORDER BY individual_swim.athlete_id, individual_swim.course, individual_swim.stroke, individual_swim.distance, individual_swim.result_time_ms, individual_swim.start_date, individual_swim.result_id;
CREATE TABLE core.planned_competition (
    competition_id bigint NOT NULL,
    name core.label NOT NULL,
    name_key text NOT NULL,
    start_date date NOT NULL,
    end_date date NOT NULL,
    course core.course NOT NULL,
    competition_scope text,
    CONSTRAINT planned_competition_check CHECK ((end_date >= start_date))
);
CREATE TABLE core.source_document (
    id bigint NOT NULL,
    sha256 core.sha256 NOT NULL,
    pdf_sha256 text,
    pdf_name text NOT NULL,
    has_pdf boolean DEFAULT false NOT NULL,
    source_id bigint DEFAULT 1 NOT NULL,
    source_url text,
    state text NOT NULL,
    competition_scope text,
    governing_body_code text,
    governing_body_name text,
    requested_competition_id bigint,
    parser_version text,
    reading_key text,
    last_correction_id bigint DEFAULT 0 NOT NULL,
    competition_name text,
    competition_start_date date,
    counts jsonb DEFAULT '{}'::jsonb NOT NULL,
    received_at timestamp with time zone DEFAULT now() NOT NULL,
    state_changed_at timestamp with time zone DEFAULT now() NOT NULL,
    announced boolean DEFAULT false NOT NULL,
    CONSTRAINT source_document_state_check CHECK ((state = ANY (ARRAY['discovered'::text, 'downloaded'::text, 'parsed'::text, 'validated'::text, 'requires_review'::text, 'loaded'::text, 'failed'::text, 'rejected'::text, 'replaced'::text])))
);
CREATE VIEW core.provenance AS
 SELECT swim.result_id,
    swim.relay_result_id,
    document.pdf_name,
    document.pdf_sha256,
    document.source_url,
    swim.page_number,
    swim.line_number,
    load_run.parser_version,
    ( SELECT COALESCE(jsonb_agg(to_jsonb(correction.*) ORDER BY correction.id), '[]'::jsonb) AS "coalesce"
           FROM core.correction
          WHERE ((correction.source_document_id = document.id) AND (correction.id <= decision.last_correction_id))) AS corrections,
    decision.decided_by AS approved_by,
    decision.decided_at AS approved_at,
    load_run.id AS load_run_id
   FROM (((( SELECT result.id AS result_id,
            NULL::bigint AS relay_result_id,
            result.load_run_id,
            result.page_number,
            result.line_number
           FROM core.result
        UNION ALL
         SELECT NULL::bigint,
            relay_result.id,
            relay_result.load_run_id,
            relay_result.page_number,
            relay_result.line_number
           FROM core.relay_result) swim
     JOIN core.load_run ON ((load_run.id = swim.load_run_id)))
     JOIN core.decision ON ((decision.id = load_run.decision_id)))
     JOIN core.source_document document ON ((document.id = load_run.source_document_id)));
ALTER TABLE core.relay_result ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME core.relay_result_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
ALTER TABLE core.relay_result_member ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME core.relay_result_member_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE VIEW core.relay_swim AS
 SELECT team.id AS relay_result_id,
    event.competition_id,
    competition.name AS competition_name,
    competition.start_date,
    competition.year AS season,
    competition.competition_scope,
    team.event_id,
    event.event_name,
    event.gender AS event_gender,
    event.distance,
    event.stroke,
    event.course,
    event.age_group,
    event.round_type,
    team.relay_team_name,
    team.club_id,
    club.name AS club_name,
    team.rank_position,
    team.status,
    team.result_time_ms,
    team.seed_time_ms,
    team.points,
    team.expected_points,
    team.exhibition
   FROM (((core.relay_result team
     JOIN core.event ON ((event.id = team.event_id)))
     JOIN core.competition ON ((competition.id = event.competition_id)))
     LEFT JOIN core.club ON ((club.id = team.club_id)));
ALTER TABLE core.result ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME core.result_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE core.source (
    id bigint NOT NULL,
    name core.label NOT NULL
);
CREATE TABLE core.source_check (
    name core.label NOT NULL,
    url text NOT NULL,
    checked_at timestamp with time zone DEFAULT now() NOT NULL,
    listed integer NOT NULL,
    broken_links jsonb NOT NULL,
    problem text,
    failing_since timestamp with time zone,
    CONSTRAINT source_check_check CHECK (((problem IS NULL) = (failing_since IS NULL)))
);
ALTER TABLE core.source_document ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME core.source_document_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
ALTER TABLE core.source ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME core.source_id_seq
    START WITH 100000
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE core.split (
    result_id bigint,
    relay_result_id bigint,
    distance integer NOT NULL,
    split_time_ms integer NOT NULL,
    CONSTRAINT split_check CHECK ((num_nonnulls(result_id, relay_result_id) = 1))
);
CREATE VIEW core.standing_answer AS
 SELECT given.id,
    given.first_id,
    given.second_id,
    given.answer,
    given.answered_by,
    given.answered_at,
    given.undone_at
   FROM core.athlete_answer given
  WHERE ((given.undone_at IS NULL) AND (NOT (EXISTS ( SELECT
           FROM core.athlete_answer later
          WHERE (((later.first_id = given.first_id) AND (later.second_id = given.second_id)) AND (later.id > given.id) AND (later.undone_at IS NULL))))));
CREATE TABLE core.validation_issue (
    id bigint NOT NULL,
    source_document_id bigint NOT NULL,
    load_run_id bigint,
    issue_key text NOT NULL,
    severity text NOT NULL,
    message text NOT NULL,
    count integer NOT NULL,
    rows jsonb NOT NULL,
    waived boolean NOT NULL,
    CONSTRAINT validation_issue_severity_check CHECK ((severity = ANY (ARRAY['error'::text, 'warning'::text])))
);
ALTER TABLE core.validation_issue ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME core.validation_issue_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE localize.earlier_versions (
    report_id bigint NOT NULL,
    received_at timestamp with time zone NOT NULL,
    received text NOT NULL
);
CREATE TABLE localize.notes (
    person_record_id text NOT NULL COLLATE pg_catalog."C",
    note_record_id text NOT NULL COLLATE pg_catalog."C",
    source_id text NOT NULL,
    text text NOT NULL,
    author_name text,
    status localize.status,
    source_date timestamp with time zone NOT NULL,
    last_known_location text,
    unconfirmed boolean NOT NULL,
    from_feed boolean NOT NULL
);
CREATE TABLE localize.pending (
    report_id bigint NOT NULL
);
CREATE TABLE localize.person_ids (
    person_record_id text NOT NULL COLLATE pg_catalog."C",
    report_id bigint NOT NULL,
    published_at timestamp with time zone NOT NULL,
    retired_at timestamp with time zone
);
CREATE TABLE localize.persons (
    person_record_id text NOT NULL COLLATE pg_catalog."C",
    full_name text NOT NULL,
    given_name text,
    family_name text,
    age smallint,
    age_range text,
    sex text,
    last_known_location text,
    description text,
    photo_url text,
    author_name text,
    status localize.status NOT NULL,
    source_date timestamp with time zone NOT NULL,
    entry_date timestamp with time zone NOT NULL,
    expiry_date timestamp with time zone,
    former_ids text[],
    search_words text NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    digest text NOT NULL
);
CREATE TABLE localize.removals (
    report_id bigint NOT NULL,
    fingerprint text,
    reason text NOT NULL,
    removed_by text NOT NULL,
    removed_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE localize.reports (
    report_id bigint NOT NULL,
    source_id text NOT NULL COLLATE pg_catalog."C",
    received_at timestamp with time zone NOT NULL,
    received text,
    external_id text NOT NULL COLLATE pg_catalog."C",
    about text COLLATE pg_catalog."C",
    source_date timestamp with time zone,
    expiry_date timestamp with time zone,
    status localize.status,
    full_name text,
    given_name text,
    family_name text,
    alternate_names text,
    age_low smallint,
    age_high smallint,
    birth_date text,
    sex text,
    last_known_location text,
    description text,
    remark text,
    photo_url text,
    author_name text,
    contact text
);
CREATE TABLE localize.review_queue (
    one bigint NOT NULL,
    other bigint NOT NULL,
    reason text NOT NULL,
    probability real NOT NULL,
    CONSTRAINT review_queue_reason_check CHECK ((reason = ANY (ARRAY['unconfirmed_death'::text, 'possible_death'::text, 'doubt'::text])))
);
CREATE TABLE localize.runs (
    run_id text NOT NULL,
    started_at timestamp with time zone NOT NULL,
    leased_until timestamp with time zone,
    summary jsonb
);
CREATE TABLE localize.set_aside (
    source_id text NOT NULL,
    external_id text,
    reason text NOT NULL,
    received text NOT NULL,
    received_at timestamp with time zone NOT NULL
);
CREATE TABLE localize.source_records (
    report_id bigint NOT NULL,
    source_id text NOT NULL,
    external_id text NOT NULL,
    person_record_id text NOT NULL COLLATE pg_catalog."C",
    rank bigint NOT NULL,
    neighbourhood bigint NOT NULL,
    keys integer[] NOT NULL
);
CREATE TABLE localize.sources (
    source_id text NOT NULL,
    name text,
    namespace text,
    watermark timestamp with time zone,
    full_pass_at timestamp with time zone,
    unfinished_pass jsonb
);
CREATE TABLE localize.state (
    only_row boolean DEFAULT true NOT NULL,
    revision bigint DEFAULT 0 NOT NULL,
    erased_revision bigint DEFAULT 0 NOT NULL,
    last_rank bigint DEFAULT 0 NOT NULL,
    model text,
    fitted_at timestamp with time zone,
    fitted_reports bigint DEFAULT 0 NOT NULL,
    changes_since_fit bigint DEFAULT 0 NOT NULL,
    CONSTRAINT state_only_row_check CHECK (only_row)
);
CREATE TABLE localize.verdicts (
    verdict_id bigint NOT NULL,
    one bigint NOT NULL,
    other bigint NOT NULL,
    verdict text NOT NULL,
    decided_by text NOT NULL,
    decided_at timestamp with time zone DEFAULT now() NOT NULL,
    undone_by text,
    undone_at timestamp with time zone,
    CONSTRAINT verdicts_check CHECK ((one < other)),
    CONSTRAINT verdicts_verdict_check CHECK ((verdict = ANY (ARRAY['same'::text, 'different'::text, 'unsure'::text])))
);
ALTER TABLE localize.verdicts ALTER COLUMN verdict_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME localize.verdicts_verdict_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
INSERT INTO compuerta.migration VALUES ('results', '0001_core', '2027-01-02 14:32:54.320839+00');
INSERT INTO compuerta.migration VALUES ('results', '0002_sources', '2027-01-02 14:32:54.320839+00');
INSERT INTO compuerta.migration VALUES ('results', '0003_site', '2027-01-02 14:32:54.320839+00');
INSERT INTO compuerta.migration VALUES ('persons', '0001_registry', '2027-01-02 14:33:00.578729+00');
INSERT INTO compuerta.waiting_task VALUES (3, 'arn:aws:states:us-east-1:123456789012:execution:compuerta-results-results:ee231236-41c9-4aa2-9e28-30730352ff8e', 'f6167fce-aa12-4605-bc9f-47436619b276');
INSERT INTO core.athlete VALUES (1, 'Gómez, Inés', 'gomez ines', 'female', 1993, 3);
INSERT INTO core.athlete VALUES (2, 'Selmespía, Inés', 'selmespia ines', 'female', 1995, 2);
INSERT INTO core.athlete VALUES (3, 'Selmalardo, Inés', 'selmalardo ines', 'female', 1993, 4);
INSERT INTO core.athlete VALUES (4, 'Rulfarrán, Rocío', 'rulfarran rocio', 'female', 1993, 3);
INSERT INTO core.athlete VALUES (5, 'Falcaleño, Inés', 'falcaleno ines', 'female', 1987, 1);
INSERT INTO core.athlete VALUES (6, 'Selmucardo, Begoña', 'selmucardo begona', 'female', 1990, 1);
INSERT INTO core.athlete VALUES (7, 'Brumindines, Inés', 'brumindines ines', 'female', 1991, 2);
INSERT INTO core.athlete VALUES (8, 'Rulfalía, Marta', 'rulfalia marta', 'female', 1988, 4);
INSERT INTO core.athlete VALUES (9, 'Peldindeño, Iñaki', 'peldindeno inaki', 'male', 1994, 2);
INSERT INTO core.athlete VALUES (10, 'Urdarruega, Joaquín', 'urdarruega joaquin', 'male', 1994, 2);
INSERT INTO core.athlete VALUES (11, 'Lorvarrines, Raúl', 'lorvarrines raul', 'male', 1992, 4);
INSERT INTO core.athlete VALUES (12, 'Falcucales, Raúl', 'falcucales raul', 'male', 1996, 1);
INSERT INTO core.athlete VALUES (13, 'Hulmotuega, Noé', 'hulmotuega noe', 'male', 1995, 3);
INSERT INTO core.athlete VALUES (14, 'Yarcespía, Noé', 'yarcespia noe', 'male', 1995, 1);
INSERT INTO core.athlete VALUES (15, 'Dormucán, Noé', 'dormucan noe', 'male', 1992, 4);
INSERT INTO core.athlete VALUES (16, 'Calvespeño, Efraín', 'calvespeno efrain', 'male', 1990, 3);
INSERT INTO core.athlete VALUES (17, 'Peldullía, Teresa', 'peldullia teresa', 'female', 1993, 3);
INSERT INTO core.athlete_answer OVERRIDING SYSTEM VALUE VALUES (1, 1, 2, 'unsure', 'steward', '2027-01-02 14:32:58.448586+00', NULL);
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (1, '2027-01-02 14:32:54.429136+00', 'steward', 'aliases_added', NULL, '{"aliases": [["Toninas del Sur", "CD Toninas", ""]]}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (2, '2027-01-02 14:32:57.393146+00', 'compuerta', 'received', 1, '{"url": null, "name": "first.pdf"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (3, '2027-01-02 14:32:57.510557+00', 'compuerta', 'state', 1, '{"state": "parsed"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (4, '2027-01-02 14:32:57.514316+00', 'compuerta', 'state', 1, '{"state": "requires_review"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (5, '2027-01-02 14:32:57.697584+00', 'steward', 'corrected', 1, '{"id": 1, "to": {"name": "Gómez, Inés"}, "row": "Goámez, Inés · women 30-34 50 LC Meter freestyle", "change": "set", "reason": "an accent"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (6, '2027-01-02 14:32:57.697584+00', 'compuerta', 'state', 1, '{"state": "validated"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (7, '2027-01-02 14:32:57.753+00', 'steward', 'approved', 1, '{"scope": "fchmn_local", "reason": "", "relation": null}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (8, '2027-01-02 14:32:58.344511+00', 'steward', 'loaded', 1, '{"replaced": [], "load_run_id": 1, "competition_id": 1}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (9, '2027-01-02 14:32:58.344511+00', 'compuerta', 'state', 1, '{"state": "loaded"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (10, '2027-01-02 14:32:58.448586+00', 'steward', 'athletes_answered', NULL, '{"id": 1, "pair": [1, 2], "answer": "unsure"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (11, '2027-01-02 14:32:58.938173+00', 'compuerta', 'received', 2, '{"url": null, "name": "revision.pdf"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (12, '2027-01-02 14:32:59.001681+00', 'compuerta', 'state', 2, '{"state": "parsed"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (13, '2027-01-02 14:32:59.005226+00', 'compuerta', 'corrected', 2, '{"id": 2, "to": {"name": "Gómez, Inés"}, "row": "Goámez, Inés · women 30-34 50 LC Meter freestyle", "change": "set", "reason": "an accent"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (14, '2027-01-02 14:32:59.005226+00', 'compuerta', 'state', 2, '{"state": "requires_review"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (15, '2027-01-02 14:32:59.167246+00', 'steward', 'approved', 2, '{"scope": "fchmn_local", "reason": "", "relation": "replace"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (16, '2027-01-02 14:32:59.167246+00', 'compuerta', 'state', 2, '{"state": "validated"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (17, '2027-01-02 14:32:59.725231+00', 'compuerta', 'state', 1, '{"state": "replaced"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (18, '2027-01-02 14:32:59.725231+00', 'steward', 'loaded', 2, '{"replaced": [1], "load_run_id": 2, "competition_id": 1}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (19, '2027-01-02 14:32:59.725231+00', 'compuerta', 'state', 2, '{"state": "loaded"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (20, '2027-01-02 14:33:00.33609+00', 'compuerta', 'received', 3, '{"url": null, "name": "waiting.pdf"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (21, '2027-01-02 14:33:00.403294+00', 'compuerta', 'state', 3, '{"state": "parsed"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (22, '2027-01-02 14:33:00.408077+00', 'compuerta', 'state', 3, '{"state": "validated"}');
INSERT INTO core.club OVERRIDING SYSTEM VALUE VALUES (1, 'CD Toninas', 'cd toninas', NULL, NULL, NULL);
INSERT INTO core.club OVERRIDING SYSTEM VALUE VALUES (2, 'Club Ñandú Azul', 'club nandu azul', NULL, NULL, NULL);
INSERT INTO core.club OVERRIDING SYSTEM VALUE VALUES (3, 'Náutico Bruma', 'nautico bruma', NULL, NULL, NULL);
INSERT INTO core.club OVERRIDING SYSTEM VALUE VALUES (4, 'Pingüinos Master', 'pinguinos master', NULL, NULL, NULL);
INSERT INTO core.club_alias VALUES ('toninas del sur', 'Toninas del Sur', 'CD Toninas', 'cd toninas', 'CD Toninas', '');
INSERT INTO core.club_spelling VALUES (2, 'nautico bruma', 'Náutico Bruma', NULL, NULL, NULL);
INSERT INTO core.club_spelling VALUES (2, 'club nandu azul', 'Club Ñandú Azul', NULL, NULL, NULL);
INSERT INTO core.club_spelling VALUES (2, 'pinguinos master', 'Pingüinos Master', NULL, NULL, NULL);
INSERT INTO core.club_spelling VALUES (2, 'toninas del sur', 'Toninas del Sur', NULL, NULL, NULL);
INSERT INTO core.competition VALUES (1, 'Copa Bruma Austral', '2026-03-14', '2026-03-14', 2026, 'lcm', 'fchmn_local', 'fchmn', 'Federación Chilena Máster de Natación');
INSERT INTO core.correction OVERRIDING SYSTEM VALUE VALUES (1, 1, 'set', 'a7930510c6', '{"name": "Gómez, Inés"}', 'Goámez, Inés · women 30-34 50 LC Meter freestyle', 'an accent', 'steward', '2027-01-02 14:32:57.697584+00', NULL);
INSERT INTO core.correction OVERRIDING SYSTEM VALUE VALUES (2, 2, 'set', 'a7930510c6', '{"name": "Gómez, Inés"}', 'Goámez, Inés · women 30-34 50 LC Meter freestyle', 'an accent', 'steward', '2027-01-02 14:32:57.697584+00', 1);
INSERT INTO core.decision OVERRIDING SYSTEM VALUE VALUES (1, 1, 'approved', '1', 'parsed/755c6f46afc9059607eb26cf91ef7c3d671431ba9ce34d83691cc093a549e25a/1.zip', 1, 'fchmn_local', NULL, '{}', '', 'steward', '2027-01-02 14:32:57.753+00');
INSERT INTO core.decision OVERRIDING SYSTEM VALUE VALUES (2, 2, 'approved', '1', 'parsed/d08127f0d0d9008ca381b184d13686fcbf46a5a51089c6ceff740dd765a479bf/1.zip', 2, 'fchmn_local', 'replace', '{1}', '', 'steward', '2027-01-02 14:32:59.167246+00');
INSERT INTO core.document_origin VALUES (1, 'first.pdf', NULL, '2027-01-02 14:32:57.393146+00');
INSERT INTO core.document_origin VALUES (2, 'revision.pdf', NULL, '2027-01-02 14:32:58.938173+00');
INSERT INTO core.document_origin VALUES (3, 'waiting.pdf', NULL, '2027-01-02 14:33:00.33609+00');
INSERT INTO core.event OVERRIDING SYSTEM VALUE VALUES (10, 1, 'women 30-34 50 LC Meter freestyle', '1', 'women', 'freestyle', 50, 'lcm', DEFAULT, '30-34', 'timed_final');
INSERT INTO core.event OVERRIDING SYSTEM VALUE VALUES (11, 1, 'women 35-39 50 LC Meter freestyle', '1', 'women', 'freestyle', 50, 'lcm', DEFAULT, '35-39', 'timed_final');
INSERT INTO core.event OVERRIDING SYSTEM VALUE VALUES (12, 1, 'men 30-34 50 LC Meter freestyle', '2', 'men', 'freestyle', 50, 'lcm', DEFAULT, '30-34', 'timed_final');
INSERT INTO core.event OVERRIDING SYSTEM VALUE VALUES (13, 1, 'men 35-39 50 LC Meter freestyle', '2', 'men', 'freestyle', 50, 'lcm', DEFAULT, '35-39', 'timed_final');
INSERT INTO core.event OVERRIDING SYSTEM VALUE VALUES (14, 1, 'women 30-34 100 LC Meter breaststroke', '3', 'women', 'breaststroke', 100, 'lcm', DEFAULT, '30-34', 'timed_final');
INSERT INTO core.event OVERRIDING SYSTEM VALUE VALUES (15, 1, 'women 35-39 100 LC Meter breaststroke', '3', 'women', 'breaststroke', 100, 'lcm', DEFAULT, '35-39', 'timed_final');
INSERT INTO core.event OVERRIDING SYSTEM VALUE VALUES (16, 1, 'men 30-34 100 LC Meter breaststroke', '4', 'men', 'breaststroke', 100, 'lcm', DEFAULT, '30-34', 'timed_final');
INSERT INTO core.event OVERRIDING SYSTEM VALUE VALUES (17, 1, 'men 35-39 100 LC Meter breaststroke', '4', 'men', 'breaststroke', 100, 'lcm', DEFAULT, '35-39', 'timed_final');
INSERT INTO core.event OVERRIDING SYSTEM VALUE VALUES (18, 1, 'mixed 120-199 200 LC Meter freestyle_relay', '99', 'mixed', 'freestyle_relay', 200, 'lcm', DEFAULT, '120-199', 'timed_final');
INSERT INTO core.identity OVERRIDING SYSTEM VALUE VALUES (1, 'gomez ines|female|1993|nautico bruma|', 'gomez ines', 'gome in', 'female', 1993, 'nautico bruma', 0, 1);
INSERT INTO core.identity OVERRIDING SYSTEM VALUE VALUES (2, 'selmespia ines|female|1995|club nandu azul|', 'selmespia ines', 'selm in', 'female', 1995, 'club nandu azul', 0, 2);
INSERT INTO core.identity OVERRIDING SYSTEM VALUE VALUES (3, 'selmalardo ines|female|1993|pinguinos master|', 'selmalardo ines', 'selm in', 'female', 1993, 'pinguinos master', 0, 3);
INSERT INTO core.identity OVERRIDING SYSTEM VALUE VALUES (4, 'rulfarran rocio|female|1993|nautico bruma|', 'rulfarran rocio', 'rulf ro', 'female', 1993, 'nautico bruma', 0, 4);
INSERT INTO core.identity OVERRIDING SYSTEM VALUE VALUES (5, 'falcaleno ines|female|1987|toninas del sur|', 'falcaleno ines', 'falk in', 'female', 1987, 'toninas del sur', 0, 5);
INSERT INTO core.identity OVERRIDING SYSTEM VALUE VALUES (6, 'selmucardo begona|female|1990|toninas del sur|', 'selmucardo begona', 'selm be', 'female', 1990, 'toninas del sur', 0, 6);
INSERT INTO core.identity OVERRIDING SYSTEM VALUE VALUES (7, 'brumindines ines|female|1991|club nandu azul|', 'brumindines ines', 'brum in', 'female', 1991, 'club nandu azul', 0, 7);
INSERT INTO core.identity OVERRIDING SYSTEM VALUE VALUES (8, 'rulfalia marta|female|1988|pinguinos master|', 'rulfalia marta', 'rulf ma', 'female', 1988, 'pinguinos master', 0, 8);
INSERT INTO core.identity OVERRIDING SYSTEM VALUE VALUES (9, 'peldindeno inaki|male|1994|club nandu azul|', 'peldindeno inaki', 'peld in', 'male', 1994, 'club nandu azul', 0, 9);
INSERT INTO core.identity OVERRIDING SYSTEM VALUE VALUES (10, 'urdarruega joaquin|male|1994|club nandu azul|', 'urdarruega joaquin', 'urda yo', 'male', 1994, 'club nandu azul', 0, 10);
INSERT INTO core.identity OVERRIDING SYSTEM VALUE VALUES (11, 'lorvarrines raul|male|1992|pinguinos master|', 'lorvarrines raul', 'lorb ra', 'male', 1992, 'pinguinos master', 0, 11);
INSERT INTO core.identity OVERRIDING SYSTEM VALUE VALUES (12, 'falcucales raul|male|1996|toninas del sur|', 'falcucales raul', 'falk ra', 'male', 1996, 'toninas del sur', 0, 12);
INSERT INTO core.identity OVERRIDING SYSTEM VALUE VALUES (13, 'hulmotuega noe|male|1995|nautico bruma|', 'hulmotuega noe', 'ulmo no', 'male', 1995, 'nautico bruma', 0, 13);
INSERT INTO core.identity OVERRIDING SYSTEM VALUE VALUES (14, 'yarcespia noe|male|1995|toninas del sur|', 'yarcespia noe', 'yars no', 'male', 1995, 'toninas del sur', 0, 14);
INSERT INTO core.identity OVERRIDING SYSTEM VALUE VALUES (15, 'dormucan noe|male|1992|pinguinos master|', 'dormucan noe', 'dorm no', 'male', 1992, 'pinguinos master', 0, 15);
INSERT INTO core.identity OVERRIDING SYSTEM VALUE VALUES (16, 'calvespeno efrain|male|1990|nautico bruma|', 'calvespeno efrain', 'kalb ef', 'male', 1990, 'nautico bruma', 0, 16);
INSERT INTO core.identity OVERRIDING SYSTEM VALUE VALUES (17, 'peldullia teresa|female|1993|nautico bruma|', 'peldullia teresa', 'peld te', 'female', 1993, 'nautico bruma', 0, 17);
INSERT INTO core.identity_spelling VALUES (7, 2, 'Brumindines, Inés');
INSERT INTO core.identity_spelling VALUES (15, 2, 'Dormucán, Noé');
INSERT INTO core.identity_spelling VALUES (17, 2, 'Peldullía, Teresa');
INSERT INTO core.identity_spelling VALUES (9, 2, 'Peldindeño, Iñaki');
INSERT INTO core.identity_spelling VALUES (6, 2, 'Selmucardo, Begoña');
INSERT INTO core.identity_spelling VALUES (8, 2, 'Rulfalía, Marta');
INSERT INTO core.identity_spelling VALUES (14, 2, 'Yarcespía, Noé');
INSERT INTO core.identity_spelling VALUES (10, 2, 'Urdarruega, Joaquín');
INSERT INTO core.identity_spelling VALUES (16, 2, 'Calvespeño, Efraín');
INSERT INTO core.identity_spelling VALUES (5, 2, 'Falcaleño, Inés');
INSERT INTO core.identity_spelling VALUES (13, 2, 'Hulmotuega, Noé');
INSERT INTO core.identity_spelling VALUES (3, 2, 'Selmalardo, Inés');
INSERT INTO core.identity_spelling VALUES (1, 2, 'Gómez, Inés');
INSERT INTO core.identity_spelling VALUES (4, 2, 'Rulfarrán, Rocío');
INSERT INTO core.identity_spelling VALUES (11, 2, 'Lorvarrines, Raúl');
INSERT INTO core.identity_spelling VALUES (12, 2, 'Falcucales, Raúl');
INSERT INTO core.identity_spelling VALUES (2, 2, 'Selmespía, Inés');
INSERT INTO core.load_run OVERRIDING SYSTEM VALUE VALUES (2, 2, 2, 'approved', 'completed', NULL, 1, '1', 'loaded/d08127f0d0d9008ca381b184d13686fcbf46a5a51089c6ceff740dd765a479bf/2.zip', '{"scoring": [9, 7, 6, 5, 4, 3, 2, 1], "max_points": 9, "min_seed_ms": 25000, "min_time_ms": 10000, "relay_scoring": [18, 14, 12, 10, 8, 6, 4, 2], "max_relay_points": 18, "max_unread_ratio": 0.2, "min_relay_time_ms": 25000, "governing_body_code": "fchmn", "governing_body_name": "Federación Chilena Máster de Natación"}', 'Copa Bruma Austral', '{"copa bruma austral"}', '2026-03-14', '2026-03-14', 2026, 'lcm', 'fchmn_local', 'fchmn', 'Federación Chilena Máster de Natación', '{"women 30-34 50 LC Meter freestyle","women 35-39 50 LC Meter freestyle","men 30-34 50 LC Meter freestyle","men 35-39 50 LC Meter freestyle","women 30-34 100 LC Meter breaststroke","women 35-39 100 LC Meter breaststroke","men 30-34 100 LC Meter breaststroke","men 35-39 100 LC Meter breaststroke","mixed 120-199 200 LC Meter freestyle_relay"}', '{"legs": 16, "events": 9, "relays": 4, "splits": 0, "results": 32}', '2027-01-02 14:32:59.725231+00', '2027-01-02 14:32:59.808732+00', NULL, NULL, DEFAULT);
INSERT INTO core.load_run OVERRIDING SYSTEM VALUE VALUES (1, 1, 1, 'approved', 'completed', NULL, 1, '1', 'loaded/755c6f46afc9059607eb26cf91ef7c3d671431ba9ce34d83691cc093a549e25a/1.zip', '{"scoring": [9, 7, 6, 5, 4, 3, 2, 1], "max_points": 9, "min_seed_ms": 25000, "min_time_ms": 10000, "relay_scoring": [18, 14, 12, 10, 8, 6, 4, 2], "max_relay_points": 18, "max_unread_ratio": 0.2, "min_relay_time_ms": 25000, "governing_body_code": "fchmn", "governing_body_name": "Federación Chilena Máster de Natación"}', 'Copa Bruma Austral', '{"copa bruma austral"}', '2026-03-14', '2026-03-14', 2026, 'lcm', 'fchmn_local', 'fchmn', 'Federación Chilena Máster de Natación', '{"women 30-34 50 LC Meter freestyle","women 35-39 50 LC Meter freestyle","men 30-34 50 LC Meter freestyle","men 35-39 50 LC Meter freestyle","women 30-34 100 LC Meter breaststroke","women 35-39 100 LC Meter breaststroke","men 30-34 100 LC Meter breaststroke","men 35-39 100 LC Meter breaststroke","mixed 120-199 200 LC Meter freestyle_relay"}', '{"legs": 16, "events": 9, "relays": 4, "splits": 0, "results": 32}', '2027-01-02 14:32:58.344511+00', '2027-01-02 14:32:58.408552+00', 2, NULL, DEFAULT);
INSERT INTO core.relay_result OVERRIDING SYSTEM VALUE VALUES (5, 2, 33, 18, 'Toninas del Sur A', 'toninas del sur a', 'toninas del sur', 1, 1, 'valid', '2:20,18', 140180, '2:22,00', 142000, 18, 18, false, false, NULL, NULL, NULL, 2, 4, '{47.6,719.2,570,728.6}');
INSERT INTO core.relay_result OVERRIDING SYSTEM VALUE VALUES (6, 2, 34, 18, 'Club Ñandú Azul A', 'club nandu azul a', 'club nandu azul', 2, 2, 'valid', '2:22,64', 142640, '2:24,00', 144000, 14, 14, false, false, NULL, NULL, NULL, 2, 6, '{47.6,693.2,570,702.6}');
INSERT INTO core.relay_result OVERRIDING SYSTEM VALUE VALUES (7, 2, 35, 18, 'Náutico Bruma A', 'nautico bruma a', 'nautico bruma', 3, 3, 'valid', '2:23,89', 143890, '2:25,00', 145000, 12, 12, false, false, NULL, NULL, NULL, 2, 8, '{47.6,667.2,570,676.6}');
INSERT INTO core.relay_result OVERRIDING SYSTEM VALUE VALUES (8, 2, 36, 18, 'Pingüinos Master A', 'pinguinos master a', 'pinguinos master', 4, 4, 'valid', '2:25,96', 145960, '2:27,00', 147000, 10, 10, false, false, NULL, NULL, NULL, 2, 10, '{47.6,641.2,570,650.6}');
INSERT INTO core.relay_result_member OVERRIDING SYSTEM VALUE VALUES (17, 5, 1, 12, 12, 30, 1996, NULL, 2, 5);
INSERT INTO core.relay_result_member OVERRIDING SYSTEM VALUE VALUES (18, 5, 2, 5, 5, 39, 1987, NULL, 2, 5);
INSERT INTO core.relay_result_member OVERRIDING SYSTEM VALUE VALUES (19, 5, 3, 14, 14, 31, 1995, NULL, 2, 5);
INSERT INTO core.relay_result_member OVERRIDING SYSTEM VALUE VALUES (20, 5, 4, 6, 6, 36, 1990, NULL, 2, 5);
INSERT INTO core.relay_result_member OVERRIDING SYSTEM VALUE VALUES (21, 6, 1, 10, 10, 32, 1994, NULL, 2, 7);
INSERT INTO core.relay_result_member OVERRIDING SYSTEM VALUE VALUES (22, 6, 2, 2, 2, 31, 1995, NULL, 2, 7);
INSERT INTO core.relay_result_member OVERRIDING SYSTEM VALUE VALUES (23, 6, 3, 9, 9, 32, 1994, NULL, 2, 7);
INSERT INTO core.relay_result_member OVERRIDING SYSTEM VALUE VALUES (24, 6, 4, 7, 7, 35, 1991, NULL, 2, 7);
INSERT INTO core.relay_result_member OVERRIDING SYSTEM VALUE VALUES (25, 7, 1, 16, 16, 36, 1990, NULL, 2, 9);
INSERT INTO core.relay_result_member OVERRIDING SYSTEM VALUE VALUES (26, 7, 2, 4, 4, 33, 1993, NULL, 2, 9);
INSERT INTO core.relay_result_member OVERRIDING SYSTEM VALUE VALUES (27, 7, 3, 13, 13, 31, 1995, NULL, 2, 9);
INSERT INTO core.relay_result_member OVERRIDING SYSTEM VALUE VALUES (28, 7, 4, 17, 17, 33, 1993, NULL, 2, 9);
INSERT INTO core.relay_result_member OVERRIDING SYSTEM VALUE VALUES (29, 8, 1, 11, 11, 34, 1992, NULL, 2, 11);
INSERT INTO core.relay_result_member OVERRIDING SYSTEM VALUE VALUES (30, 8, 2, 3, 3, 33, 1993, NULL, 2, 11);
INSERT INTO core.relay_result_member OVERRIDING SYSTEM VALUE VALUES (31, 8, 3, 15, 15, 34, 1992, NULL, 2, 11);
INSERT INTO core.relay_result_member OVERRIDING SYSTEM VALUE VALUES (32, 8, 4, 8, 8, 38, 1988, NULL, 2, 11);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (33, 2, 1, 10, 1, 1, 3, 1, 'valid', '36,31', 36310, '38,00', 38000, 9, 9, false, false, NULL, NULL, NULL, 1, 6, '{47.6,693.2,570,702.6}', 33, 1993, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (34, 2, 2, 10, 2, 2, 2, 2, 'valid', '36,92', 36920, '59,00', 59000, 7, 7, false, false, NULL, NULL, NULL, 1, 7, '{47.6,680.2,570,689.6}', 31, 1995, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (35, 2, 3, 10, 3, 3, 4, 3, 'valid', '39,46', 39460, '41,00', 41000, 6, 6, false, false, NULL, NULL, NULL, 1, 8, '{47.6,667.2,570,676.6}', 33, 1993, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (36, 2, 4, 10, 4, 4, 3, 4, 'valid', '41,77', 41770, '43,00', 43000, 5, 5, false, false, NULL, NULL, NULL, 1, 9, '{47.6,654.2,570,663.6}', 33, 1993, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (37, 2, 5, 11, 5, 5, 1, 1, 'valid', '36,08', 36080, '38,00', 38000, 9, 9, false, false, NULL, NULL, NULL, 1, 12, '{47.6,615.2,570,624.6}', 39, 1987, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (38, 2, 6, 11, 6, 6, 1, 2, 'valid', '36,57', 36570, '38,00', 38000, 7, 7, false, false, NULL, NULL, NULL, 1, 13, '{47.6,602.2,570,611.6}', 36, 1990, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (39, 2, 7, 11, 7, 7, 2, 3, 'valid', '39,07', 39070, '41,00', 41000, 6, 6, false, false, NULL, NULL, NULL, 1, 14, '{47.6,589.2,570,598.6}', 35, 1991, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (40, 2, 8, 11, 8, 8, 4, 4, 'valid', '39,22', 39220, '41,00', 41000, 5, 5, false, false, NULL, NULL, NULL, 1, 15, '{47.6,576.2,570,585.6}', 38, 1988, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (41, 2, 9, 12, 9, 9, 2, 1, 'valid', '36,37', 36370, '38,00', 38000, 9, 9, false, false, NULL, NULL, NULL, 1, 18, '{47.6,537.2,570,546.6}', 32, 1994, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (42, 2, 10, 12, 10, 10, 2, 2, 'valid', '37,55', 37550, '39,00', 39000, 7, 7, false, false, NULL, NULL, NULL, 1, 19, '{47.6,524.2,570,533.6}', 32, 1994, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (43, 2, 11, 12, 11, 11, 4, 3, 'valid', '38,08', 38080, '40,00', 40000, 6, 6, false, false, NULL, NULL, NULL, 1, 20, '{47.6,511.2,570,520.6}', 34, 1992, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (44, 2, 12, 12, 12, 12, 1, 4, 'valid', '39,71', 39710, '41,00', 41000, 5, 5, false, false, NULL, NULL, NULL, 1, 21, '{47.6,498.2,570,507.6}', 30, 1996, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (45, 2, 13, 12, 13, 13, 3, 5, 'valid', '39,87', 39870, '41,00', 41000, 4, 4, false, false, NULL, NULL, NULL, 1, 22, '{47.6,485.2,570,494.6}', 31, 1995, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (46, 2, 14, 12, 14, 14, 1, 6, 'valid', '39,99', 39990, '41,00', 41000, 3, 3, false, false, NULL, NULL, NULL, 1, 23, '{47.6,472.2,570,481.6}', 31, 1995, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (47, 2, 15, 12, 15, 15, 4, 7, 'valid', '40,13', 40130, '42,00', 42000, 2, 2, false, false, NULL, NULL, NULL, 1, 24, '{47.6,459.2,570,468.6}', 34, 1992, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (48, 2, 16, 13, 16, 16, 3, 1, 'valid', '37,78', 37780, '39,00', 39000, 9, 9, false, false, NULL, NULL, NULL, 1, 27, '{47.6,420.2,570,429.6}', 36, 1990, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (49, 2, 17, 14, 3, 3, 4, 1, 'valid', '1:12,17', 72170, '1:14,00', 74000, 9, 9, false, false, NULL, NULL, NULL, 1, 30, '{47.6,381.2,570,390.6}', 33, 1993, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (50, 2, 18, 14, 17, 17, 3, 2, 'valid', '1:12,32', 72320, '1:14,00', 74000, 7, 7, false, false, NULL, NULL, NULL, 1, 31, '{47.6,368.2,570,377.6}', 33, 1993, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (51, 2, 19, 14, 4, 4, 3, 3, 'valid', '1:15,03', 75030, '1:17,00', 77000, 6, 6, false, false, NULL, NULL, NULL, 1, 32, '{47.6,355.2,570,364.6}', 33, 1993, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (52, 2, 20, 14, 2, 2, 2, 4, 'valid', '1:16,17', 76170, '1:18,00', 78000, 5, 5, false, false, NULL, NULL, NULL, 1, 33, '{47.6,342.2,570,351.6}', 31, 1995, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (53, 2, 21, 15, 7, 7, 2, 1, 'valid', '1:11,77', 71770, '1:13,00', 73000, 9, 9, false, false, NULL, NULL, NULL, 1, 36, '{47.6,303.2,570,312.6}', 35, 1991, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (54, 2, 22, 15, 5, 5, 1, 2, 'valid', '1:12,96', 72960, '1:14,00', 74000, 7, 7, false, false, NULL, NULL, NULL, 1, 37, '{47.6,290.2,570,299.6}', 39, 1987, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (55, 2, 23, 15, 6, 6, 1, 3, 'valid', '1:14,09', 74090, '1:16,00', 76000, 6, 6, false, false, NULL, NULL, NULL, 1, 38, '{47.6,277.2,570,286.6}', 36, 1990, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (56, 2, 24, 15, 8, 8, 4, 4, 'valid', '1:16,45', 76450, '1:18,00', 78000, 5, 5, false, false, NULL, NULL, NULL, 1, 39, '{47.6,264.2,570,273.6}', 38, 1988, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (57, 2, 25, 16, 15, 15, 4, 1, 'valid', '1:10,62', 70620, '1:12,00', 72000, 9, 9, false, false, NULL, NULL, NULL, 1, 42, '{47.6,225.2,570,234.6}', 34, 1992, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (58, 2, 26, 16, 10, 10, 2, 2, 'valid', '1:12,33', 72330, '1:14,00', 74000, 7, 7, false, false, NULL, NULL, NULL, 1, 43, '{47.6,212.2,570,221.6}', 32, 1994, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (59, 2, 27, 16, 9, 9, 2, 3, 'valid', '1:14,90', 74900, '1:16,00', 76000, 6, 6, false, false, NULL, NULL, NULL, 1, 44, '{47.6,199.2,570,208.6}', 32, 1994, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (60, 2, 28, 16, 13, 13, 3, 4, 'valid', '1:17,07', 77070, '1:19,00', 79000, 5, 5, false, false, NULL, NULL, NULL, 1, 45, '{47.6,186.2,570,195.6}', 31, 1995, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (61, 2, 29, 16, 14, 14, 1, 5, 'valid', '1:19,67', 79670, '1:21,00', 81000, 4, 4, false, false, NULL, NULL, NULL, 1, 46, '{47.6,173.2,570,182.6}', 31, 1995, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (62, 2, 30, 16, 12, 12, 1, 6, 'valid', '1:20,65', 80650, '1:22,00', 82000, 3, 3, false, false, NULL, NULL, NULL, 1, 47, '{47.6,160.2,570,169.6}', 30, 1996, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (63, 2, 31, 16, 11, 11, 4, 7, 'valid', '1:22,21', 82210, '1:24,00', 84000, 2, 2, false, false, NULL, NULL, NULL, 1, 48, '{47.6,147.2,570,156.6}', 34, 1992, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (64, 2, 32, 17, 16, 16, 3, 1, 'valid', '1:11,46', 71460, '1:13,00', 73000, 9, 9, false, false, NULL, NULL, NULL, 1, 51, '{47.6,108.2,570,117.6}', 36, 1990, NULL);
INSERT INTO core.source VALUES (1, 'manual');
INSERT INTO core.source_document OVERRIDING SYSTEM VALUE VALUES (3, 'bb323ad94b3e996883f0a81cf470f66a9a5d96923b9674141fe8d7930d2473b5', 'bb323ad94b3e996883f0a81cf470f66a9a5d96923b9674141fe8d7930d2473b5', 'waiting.pdf', true, 1, NULL, 'validated', 'fchmn_local', NULL, NULL, NULL, '1', 'parsed/bb323ad94b3e996883f0a81cf470f66a9a5d96923b9674141fe8d7930d2473b5/1.zip', 0, 'Gala del Norte', '2026-03-14', '{"legs": 16, "events": 9, "relays": 4, "splits": 0, "results": 32, "unread_lines": 0}', '2027-01-02 14:33:00.33609+00', '2027-01-02 14:33:00.408077+00', true);
INSERT INTO core.source_document OVERRIDING SYSTEM VALUE VALUES (1, '755c6f46afc9059607eb26cf91ef7c3d671431ba9ce34d83691cc093a549e25a', '755c6f46afc9059607eb26cf91ef7c3d671431ba9ce34d83691cc093a549e25a', 'first.pdf', true, 1, NULL, 'replaced', 'fchmn_local', NULL, NULL, NULL, '1', 'parsed/755c6f46afc9059607eb26cf91ef7c3d671431ba9ce34d83691cc093a549e25a/1.zip', 1, 'Copa Bruma Austral', '2026-03-14', '{"legs": 16, "events": 9, "relays": 4, "splits": 0, "results": 32, "unread_lines": 0}', '2027-01-02 14:32:57.393146+00', '2027-01-02 14:32:59.725231+00', true);
INSERT INTO core.source_document OVERRIDING SYSTEM VALUE VALUES (2, 'd08127f0d0d9008ca381b184d13686fcbf46a5a51089c6ceff740dd765a479bf', 'd08127f0d0d9008ca381b184d13686fcbf46a5a51089c6ceff740dd765a479bf', 'revision.pdf', true, 1, NULL, 'loaded', 'fchmn_local', NULL, NULL, NULL, '1', 'parsed/d08127f0d0d9008ca381b184d13686fcbf46a5a51089c6ceff740dd765a479bf/1.zip', 2, 'Copa Bruma Austral', '2026-03-14', '{"legs": 16, "events": 9, "relays": 4, "splits": 0, "results": 32, "unread_lines": 0}', '2027-01-02 14:32:58.938173+00', '2027-01-02 14:32:59.725231+00', true);
INSERT INTO core.validation_issue OVERRIDING SYSTEM VALUE VALUES (6, 1, 1, 'club_alias_applied', 'warning', 'A club loads under the name that its alias gives.', 1, '[{"box": [47.6, 719.2, 570.0, 728.6], "row": "eca24f6437", "name": "Toninas del Sur A", "table": "relay_team", "detail": "Toninas del Sur → CD Toninas", "event_name": "mixed 120-199 200 LC Meter freestyle_relay", "line_number": 4, "page_number": 2}]', false);
INSERT INTO core.validation_issue OVERRIDING SYSTEM VALUE VALUES (11, 2, 2, 'club_alias_applied', 'warning', 'A club loads under the name that its alias gives.', 1, '[{"box": [47.6, 719.2, 570.0, 728.6], "row": "eca24f6437", "name": "Toninas del Sur A", "table": "relay_team", "detail": "Toninas del Sur → CD Toninas", "event_name": "mixed 120-199 200 LC Meter freestyle_relay", "line_number": 4, "page_number": 2}]', false);
INSERT INTO core.validation_issue OVERRIDING SYSTEM VALUE VALUES (12, 3, NULL, 'club_alias_applied', 'warning', 'A club loads under the name that its alias gives.', 1, '[{"box": [47.6, 719.2, 570.0, 728.6], "row": "dfee980f68", "name": "Toninas del Sur A", "table": "relay_team", "detail": "Toninas del Sur → CD Toninas", "event_name": "mixed 120-199 200 LC Meter freestyle_relay", "line_number": 4, "page_number": 2}]', false);
INSERT INTO localize.notes VALUES ('8cf9808eaf6f1b66', 'e2c9cee9bb7cda25', 'refugio', 'Registro también reportado por refugio. | ID original: fila-05914075d277-1. | Nota: En el refugio de la escuela', NULL, 'found', '2026-06-27 00:00:00+00', 'Sector Catia la Mar', false, false);
INSERT INTO localize.notes VALUES ('c557eb9e55a0df56', '6bcbaa9bd985ba71', 'hospital', 'Registro también reportado por hospital.example. | ID original: hospital.example/a1. | Nota: Estable, en observación', NULL, 'injured', '2026-06-27 08:00:00+00', 'Catia La Mar', false, false);
INSERT INTO localize.notes VALUES ('549d9f454b91bf0d', 'a28bd4959e1f03c2', 'refugio', 'Registro también reportado por refugio. | ID original: fila-1dec7749881f-1. | Sin confirmar: este reporte podría ser de otra persona.', NULL, 'deceased', '2026-06-28 00:00:00+00', 'Macuto, Venezuela', true, false);
INSERT INTO localize.person_ids VALUES ('8cf9808eaf6f1b66', 2, '2027-01-02 14:33:00.690076+00', NULL);
INSERT INTO localize.person_ids VALUES ('c557eb9e55a0df56', 3, '2027-01-02 14:33:00.690076+00', NULL);
INSERT INTO localize.person_ids VALUES ('549d9f454b91bf0d', 4, '2027-01-02 14:33:00.690076+00', NULL);
INSERT INTO localize.person_ids VALUES ('0fcc667e409f5835', 5, '2027-01-02 14:33:00.690076+00', NULL);
INSERT INTO localize.person_ids VALUES ('2a07aa18016a63f7', 8, '2027-01-02 14:33:00.690076+00', NULL);
INSERT INTO localize.persons VALUES ('8cf9808eaf6f1b66', 'Eulalia Inés Quebrada Montiel', 'Eulalia Inés', 'Quebrada Montiel', 34, NULL, NULL, 'Catia La Mar', 'Cabello negro, camisa azul', NULL, 'Familiar', 'found', '2026-06-27 00:00:00+00', '2027-01-02 14:33:00.690076+00', NULL, NULL, 'montiel ines @guaira @sektor @estado @mar @katia @la @guaira @estado @mar @katia @la kebrada eulalia', '2027-01-02 14:33:00.690076+00', '8d465e69ef8629c5');
INSERT INTO localize.persons VALUES ('c557eb9e55a0df56', 'Evaristo Quebrada Montiel', NULL, NULL, 29, NULL, NULL, 'Catia La Mar', NULL, NULL, 'Familiar', 'injured', '2026-06-27 08:00:00+00', '2027-01-02 14:33:00.690076+00', NULL, NULL, 'kebrada montiel @guaira @estado @mar @katia @la ebaristo', '2027-01-02 14:33:00.690076+00', 'aafed455bb8c9059');
INSERT INTO localize.persons VALUES ('549d9f454b91bf0d', 'Zenobio Valladar', NULL, NULL, 71, NULL, NULL, 'Macuto', NULL, NULL, 'Vecina', 'missing', '2026-06-28 00:00:00+00', '2027-01-02 14:33:00.690076+00', NULL, NULL, '@guaira @makuto @estado @benesuela @la bayadar @makuto @guaira @estado @la senobio', '2027-01-02 14:33:00.690076+00', 'd9f3a5f125c39aca');
INSERT INTO localize.persons VALUES ('0fcc667e409f5835', 'Casimiro Tejar', NULL, NULL, NULL, NULL, NULL, 'Naiguatá', NULL, NULL, 'Amigo', 'missing', '2026-06-26 10:40:00+00', '2027-01-02 14:33:00.690076+00', NULL, NULL, 'tejar kasimiro @naiguata @guaira @estado @la', '2027-01-02 14:33:00.690076+00', 'd0ba0df10825f85d');
INSERT INTO localize.persons VALUES ('2a07aa18016a63f7', 'Casimiro Tejar', NULL, NULL, 52, NULL, NULL, NULL, NULL, NULL, NULL, 'found', '2026-06-28 00:00:00+00', '2027-01-02 14:33:00.690076+00', NULL, NULL, 'tejar kasimiro', '2027-01-02 14:33:00.690076+00', 'b4168c36d7578f75');
INSERT INTO localize.reports VALUES (1, 'hospital', '2027-01-02 14:33:00.625276+00', '{"age":"29","full_name":"Evaristo Quebrada Montiel","last_known_location":"Catia La Mar","other":"Contacto: 0400 555 01 01 | Nota: Estable, en observaci\u00f3n","person_record_id":"hospital.example/a1","source_date":"2026-06-27T08:00:00Z","status":"injured"}', 'hospital.example/a1', NULL, '2026-06-27 08:00:00+00', NULL, 'injured', 'Evaristo Quebrada Montiel', NULL, NULL, NULL, 29, 29, NULL, NULL, 'Catia La Mar', NULL, 'Estable, en observación', NULL, NULL, '5550101');
INSERT INTO localize.reports VALUES (2, 'plataforma', '2027-01-02 14:33:00.655047+00', '{"age":34,"author_name":"Familiar","contacto":"0400-5550101","description":"Cabello negro, camisa azul","family_name":"Quebrada Montiel","full_name":"Eulalia In\u00e9s Quebrada Montiel","given_name":"Eulalia In\u00e9s","last_known_location":"Catia La Mar","person_record_id":"plataforma.example/1","source_date":"2026-06-25T13:58:00Z","status":"missing"}', 'plataforma.example/1', NULL, '2026-06-25 13:58:00+00', NULL, 'missing', 'Eulalia Inés Quebrada Montiel', 'Eulalia Inés', 'Quebrada Montiel', NULL, 34, 34, NULL, NULL, 'Catia La Mar', 'Cabello negro, camisa azul', NULL, NULL, 'Familiar', '5550101');
INSERT INTO localize.reports VALUES (3, 'plataforma', '2027-01-02 14:33:00.655047+00', '{"age":29,"author_name":"Familiar","contacto":"0400-5550101","full_name":"Evaristo Quebrada Montiel","last_known_location":"Catia La Mar","person_record_id":"plataforma.example/2","source_date":"2026-06-25T14:02:00Z","status":"missing"}', 'plataforma.example/2', NULL, '2026-06-25 14:02:00+00', NULL, 'missing', 'Evaristo Quebrada Montiel', NULL, NULL, NULL, 29, 29, NULL, NULL, 'Catia La Mar', NULL, NULL, NULL, 'Familiar', '5550101');
INSERT INTO localize.reports VALUES (4, 'plataforma', '2027-01-02 14:33:00.655047+00', '{"age":71,"author_name":"Vecina","full_name":"Zenobio Valladar","last_known_location":"Macuto","person_record_id":"plataforma.example/3","source_date":"2026-06-26T09:15:00Z","status":"missing"}', 'plataforma.example/3', NULL, '2026-06-26 09:15:00+00', NULL, 'missing', 'Zenobio Valladar', NULL, NULL, NULL, 71, 71, NULL, NULL, 'Macuto', NULL, NULL, NULL, 'Vecina', NULL);
INSERT INTO localize.reports VALUES (5, 'plataforma', '2027-01-02 14:33:00.655047+00', '{"author_name":"Amigo","full_name":"Casimiro Tejar","last_known_location":"Naiguat\u00e1","person_record_id":"plataforma.example/4","source_date":"2026-06-26T10:40:00Z","status":"missing"}', 'plataforma.example/4', NULL, '2026-06-26 10:40:00+00', NULL, 'missing', 'Casimiro Tejar', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'Naiguatá', NULL, NULL, NULL, 'Amigo', NULL);
INSERT INTO localize.reports VALUES (6, 'refugio', '2027-01-02 14:33:00.670904+00', '{"age":"34","contacto":"+58 400 5550101","given_name":"QUEBRADA MONTIEL EULALIA","last_known_location":"Sector Catia la Mar","localizado_nota":"En el refugio de la escuela","person_record_id":"fila-05914075d277-1","source_date":"2026-06-27","status":"Localizada"}', 'fila-05914075d277-1', NULL, '2026-06-27 00:00:00+00', NULL, 'found', 'QUEBRADA MONTIEL EULALIA', NULL, NULL, NULL, 34, 34, NULL, NULL, 'Sector Catia la Mar', NULL, 'En el refugio de la escuela', NULL, NULL, '5550101');
INSERT INTO localize.reports VALUES (7, 'refugio', '2027-01-02 14:33:00.670904+00', '{"age":"70","given_name":"Senobio Bayadar","last_known_location":"Macuto, Venezuela","person_record_id":"fila-1dec7749881f-1","source_date":"2026-06-28","status":"Fallecido"}', 'fila-1dec7749881f-1', NULL, '2026-06-28 00:00:00+00', NULL, 'deceased', 'Senobio Bayadar', NULL, NULL, NULL, 70, 70, NULL, NULL, 'Macuto, Venezuela', NULL, NULL, NULL, NULL, NULL);
INSERT INTO localize.reports VALUES (8, 'refugio', '2027-01-02 14:33:00.670904+00', '{"age":"52","given_name":"Casimiro Tejar","person_record_id":"fila-c5673409710f-1","source_date":"2026-06-28","status":"Localizado"}', 'fila-c5673409710f-1', NULL, '2026-06-28 00:00:00+00', NULL, 'found', 'Casimiro Tejar', NULL, NULL, NULL, 52, 52, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO localize.review_queue VALUES (4, 7, 'unconfirmed_death', 0.99792546);
INSERT INTO localize.review_queue VALUES (5, 8, 'doubt', 0.9380038);
INSERT INTO localize.source_records VALUES (2, 'plataforma', 'plataforma.example/1', '8cf9808eaf6f1b66', 1, 2, '{-1720421390,-280398502,723772617}');
INSERT INTO localize.source_records VALUES (6, 'refugio', 'fila-05914075d277-1', '8cf9808eaf6f1b66', 5, 2, '{-723772617,1938439894}');
INSERT INTO localize.source_records VALUES (3, 'plataforma', 'plataforma.example/2', 'c557eb9e55a0df56', 2, 1, '{-2130108575,1133459802}');
INSERT INTO localize.source_records VALUES (1, 'hospital', 'hospital.example/a1', 'c557eb9e55a0df56', 6, 1, '{-2130108575,1133459802}');
INSERT INTO localize.source_records VALUES (4, 'plataforma', 'plataforma.example/3', '549d9f454b91bf0d', 3, 4, '{947485651}');
INSERT INTO localize.source_records VALUES (7, 'refugio', 'fila-1dec7749881f-1', '549d9f454b91bf0d', 7, 4, '{947485651}');
INSERT INTO localize.source_records VALUES (5, 'plataforma', 'plataforma.example/4', '0fcc667e409f5835', 4, 5, '{1407101039}');
INSERT INTO localize.source_records VALUES (8, 'refugio', 'fila-c5673409710f-1', '2a07aa18016a63f7', 8, 5, '{1407101039}');
INSERT INTO localize.sources VALUES ('hospital', NULL, NULL, NULL, NULL, NULL);
INSERT INTO localize.sources VALUES ('plataforma', NULL, NULL, NULL, NULL, NULL);
INSERT INTO localize.sources VALUES ('refugio', NULL, NULL, NULL, NULL, NULL);
INSERT INTO localize.state VALUES (true, 1, 0, 8, '{"census": {"reports": 8, "words": {"evaristo": [1, 1, 0], "quebrada": [3, 1, 1], "montiel": [3, 0, 2], "eulalia": [2, 1, 1], "ines": [1, 1, 0], "zenobio": [1, 1, 0], "valladar": [1, 0, 1], "casimiro": [2, 2, 0], "tejar": [2, 0, 2], "senobio": [1, 1, 0], "bayadar": [1, 0, 1]}, "splits": [[], [1.0074515102711323], [1.7047480922384253, 1.6094379124341003], [1.340664953510081, 1.0074515102711323, 1.0074515102711323], [-0.7985076962177717, 0.4054651081081644, 1.791759469228055, 0.4054651081081644], [-1.4004940983807397, -0.1965212940548038, 1.0074515102711323, 1.0074515102711323, -0.1965212940548038], [-2.0024805005437076, -0.7985076962177717, 0.4054651081081644, 1.6094379124341003, 0.4054651081081644, -0.7985076962177717], [-2.6044669027066756, -1.4004940983807397, -0.1965212940548038, 1.0074515102711323, 1.0074515102711323, -0.1965212940548038, -1.4004940983807397], [-3.2064533048696435, -2.0024805005437076, -0.7985076962177717, 0.4054651081081644, 1.6094379124341003, 0.4054651081081644, -0.7985076962177717, -2.0024805005437076]], "places": {"/estado la guaira/catia la mar": 3, "/estado la guaira/macuto": 2, "/estado la guaira/naiguata": 1}, "ages": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], "busy_phones": {}, "womens_names": ["eulalia", "ines", "quebrada"], "news_share": 0.5}, "rates": {"repeats": 0.9801060269430552, "heirs": [0.07920370423451893, 0.01], "namesakes": 0.029137665818912747, "namesakes_nearby": 0.5000186552951361, "given": [0.9443021608116229, 0.018565946396125705, 0.03713189279225141], "family": [0.9257362144154971, 0.03713189279225141, 0.03713189279225141], "age": [0.603811637273634, 0.2546606817686469, 0.11322214476617526, 0.023587946826286513, 0.004717589365257302, 0.0], "place": [0.8584723190422809, 0.14152768095771906], "phone": [0.42305352116878564, 0.5769464788312143], "news": [1.1527108520068543, 1.260099854939807, 0.9626693914966292, 0.9282973198062852]}}', '2027-01-02 14:33:00.690076+00', 8, 0);
SELECT pg_catalog.setval('core.athlete_answer_id_seq', 1, true);
SELECT pg_catalog.setval('core.audit_id_seq', 22, true);
SELECT pg_catalog.setval('core.club_id_seq', 12, true);
SELECT pg_catalog.setval('core.competition_id_seq', 1, true);
SELECT pg_catalog.setval('core.correction_id_seq', 2, true);
SELECT pg_catalog.setval('core.decision_id_seq', 2, true);
SELECT pg_catalog.setval('core.event_id_seq', 18, true);
SELECT pg_catalog.setval('core.identity_id_seq', 17, true);
SELECT pg_catalog.setval('core.load_run_id_seq', 2, true);
SELECT pg_catalog.setval('core.relay_result_id_seq', 8, true);
SELECT pg_catalog.setval('core.relay_result_member_id_seq', 32, true);
SELECT pg_catalog.setval('core.result_id_seq', 64, true);
SELECT pg_catalog.setval('core.source_document_id_seq', 3, true);
SELECT pg_catalog.setval('core.source_id_seq', 100000, false);
SELECT pg_catalog.setval('core.validation_issue_id_seq', 12, true);
SELECT pg_catalog.setval('localize.verdicts_verdict_id_seq', 1, false);
ALTER TABLE ONLY compuerta.migration
    ADD CONSTRAINT migration_pkey PRIMARY KEY (pipeline, name);
ALTER TABLE ONLY compuerta.waiting_task
    ADD CONSTRAINT waiting_task_pkey PRIMARY KEY (source_document_id, execution);
ALTER TABLE ONLY core.athlete_answer
    ADD CONSTRAINT athlete_answer_pkey PRIMARY KEY (id);
ALTER TABLE ONLY core.athlete
    ADD CONSTRAINT athlete_pkey PRIMARY KEY (id);
ALTER TABLE ONLY core.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (id);
ALTER TABLE ONLY core.club_alias
    ADD CONSTRAINT club_alias_pkey PRIMARY KEY (alias_key);
ALTER TABLE ONLY core.club
    ADD CONSTRAINT club_name_key_key UNIQUE (name_key);
ALTER TABLE ONLY core.club
    ADD CONSTRAINT club_pkey PRIMARY KEY (id);
ALTER TABLE ONLY core.club_spelling
    ADD CONSTRAINT club_spelling_pkey PRIMARY KEY (load_run_id, name);
ALTER TABLE ONLY core.competition
    ADD CONSTRAINT competition_pkey PRIMARY KEY (id);
ALTER TABLE ONLY core.correction
    ADD CONSTRAINT correction_pkey PRIMARY KEY (id);
ALTER TABLE ONLY core.decision
    ADD CONSTRAINT decision_id_source_document_id_verdict_key UNIQUE (id, source_document_id, verdict);
ALTER TABLE ONLY core.decision
    ADD CONSTRAINT decision_pkey PRIMARY KEY (id);
ALTER TABLE ONLY core.event
    ADD CONSTRAINT event_competition_id_event_name_key UNIQUE (competition_id, event_name);
ALTER TABLE ONLY core.event
    ADD CONSTRAINT event_pkey PRIMARY KEY (id);
ALTER TABLE ONLY core.identity
    ADD CONSTRAINT identity_identity_key_key UNIQUE (identity_key);
ALTER TABLE ONLY core.identity
    ADD CONSTRAINT identity_pkey PRIMARY KEY (id);
ALTER TABLE ONLY core.identity_spelling
    ADD CONSTRAINT identity_spelling_pkey PRIMARY KEY (identity_id, load_run_id, full_name);
ALTER TABLE ONLY core.load_run
    ADD CONSTRAINT load_run_pkey PRIMARY KEY (id);
ALTER TABLE ONLY core.result
    ADD CONSTRAINT one_swim_per_race UNIQUE (event_id, athlete_id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY core.planned_competition
    ADD CONSTRAINT planned_competition_pkey PRIMARY KEY (competition_id);
ALTER TABLE ONLY core.relay_result
    ADD CONSTRAINT relay_result_event_id_name_key_club_key_rank_position_resul_key UNIQUE (event_id, name_key, club_key, rank_position, result_time_ms);
ALTER TABLE ONLY core.relay_result
    ADD CONSTRAINT relay_result_load_run_id_swim_key_key UNIQUE (load_run_id, swim_key);
ALTER TABLE ONLY core.relay_result_member
    ADD CONSTRAINT relay_result_member_pkey PRIMARY KEY (id);
ALTER TABLE ONLY core.relay_result_member
    ADD CONSTRAINT relay_result_member_relay_result_id_leg_order_key UNIQUE (relay_result_id, leg_order);
ALTER TABLE ONLY core.relay_result
    ADD CONSTRAINT relay_result_pkey PRIMARY KEY (id);
ALTER TABLE ONLY core.result
    ADD CONSTRAINT result_load_run_id_swim_key_key UNIQUE (load_run_id, swim_key);
ALTER TABLE ONLY core.result
    ADD CONSTRAINT result_pkey PRIMARY KEY (id);
ALTER TABLE ONLY core.source_check
    ADD CONSTRAINT source_check_pkey PRIMARY KEY (name);
ALTER TABLE ONLY core.source_document
    ADD CONSTRAINT source_document_pkey PRIMARY KEY (id);
ALTER TABLE ONLY core.source_document
    ADD CONSTRAINT source_document_sha256_key UNIQUE (sha256);
ALTER TABLE ONLY core.source
    ADD CONSTRAINT source_name_key UNIQUE (name);
ALTER TABLE ONLY core.source
    ADD CONSTRAINT source_pkey PRIMARY KEY (id);
ALTER TABLE ONLY core.validation_issue
    ADD CONSTRAINT validation_issue_pkey PRIMARY KEY (id);
ALTER TABLE ONLY localize.notes
    ADD CONSTRAINT notes_pkey PRIMARY KEY (person_record_id, note_record_id);
ALTER TABLE ONLY localize.person_ids
    ADD CONSTRAINT person_ids_pkey PRIMARY KEY (person_record_id);
ALTER TABLE ONLY localize.persons
    ADD CONSTRAINT persons_pkey PRIMARY KEY (person_record_id);
ALTER TABLE ONLY localize.removals
    ADD CONSTRAINT removals_pkey PRIMARY KEY (report_id);
ALTER TABLE ONLY localize.reports
    ADD CONSTRAINT reports_pkey PRIMARY KEY (report_id);
ALTER TABLE ONLY localize.review_queue
    ADD CONSTRAINT review_queue_pkey PRIMARY KEY (one, other);
ALTER TABLE ONLY localize.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (run_id);
ALTER TABLE ONLY localize.source_records
    ADD CONSTRAINT source_records_pkey PRIMARY KEY (report_id);
ALTER TABLE ONLY localize.sources
    ADD CONSTRAINT sources_pkey PRIMARY KEY (source_id);
ALTER TABLE ONLY localize.state
    ADD CONSTRAINT state_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY localize.verdicts
    ADD CONSTRAINT verdicts_pkey PRIMARY KEY (verdict_id);
CREATE INDEX athlete_answer_first_id_second_id_idx ON core.athlete_answer USING btree (first_id, second_id);
CREATE INDEX athlete_answer_second_id_idx ON core.athlete_answer USING btree (second_id);
CREATE INDEX athlete_club_id_idx ON core.athlete USING btree (club_id);
CREATE INDEX audit_source_document_id_idx ON core.audit USING btree (source_document_id);
CREATE INDEX club_alias_final_key_idx ON core.club_alias USING btree (final_key);
CREATE INDEX club_spelling_name_key_name_idx ON core.club_spelling USING btree (name_key, name);
CREATE INDEX correction_source_document_id_idx ON core.correction USING btree (source_document_id);
CREATE INDEX decision_source_document_id_idx ON core.decision USING btree (source_document_id);
CREATE UNIQUE INDEX document_origin_source_document_id_md5_md51_idx ON core.document_origin USING btree (source_document_id, md5(pdf_name), md5(COALESCE(source_url, ''::text)));
CREATE INDEX document_origin_source_url_idx ON core.document_origin USING hash (source_url);
CREATE INDEX event_age_group_idx ON core.event USING btree (age_group);
CREATE INDEX event_by_race ON core.event USING btree (course, stroke, distance, gender, age_group) INCLUDE (id, competition_id);
CREATE INDEX identity_athlete_id_idx ON core.identity USING btree (athlete_id);
CREATE INDEX identity_club_key_idx ON core.identity USING btree (club_key);
CREATE INDEX identity_name_key_idx ON core.identity USING btree (name_key);
CREATE INDEX identity_sound_key_birth_year_idx ON core.identity USING btree (sound_key, birth_year);
CREATE INDEX identity_spelling_load_run_id_idx ON core.identity_spelling USING btree (load_run_id);
CREATE INDEX load_run_competition_id_idx ON core.load_run USING btree (competition_id);
CREATE INDEX load_run_source_document_id_idx ON core.load_run USING btree (source_document_id);
CREATE UNIQUE INDEX one_load_per_approval ON core.load_run USING btree (decision_id) WHERE (status <> 'failed'::text);
CREATE INDEX relay_result_club_id_idx ON core.relay_result USING btree (club_id);
CREATE INDEX relay_result_club_key_idx ON core.relay_result USING btree (club_key);
CREATE INDEX relay_result_member_athlete_id_idx ON core.relay_result_member USING btree (athlete_id);
CREATE INDEX relay_result_member_identity_id_idx ON core.relay_result_member USING btree (identity_id);
CREATE INDEX result_athlete_id_idx ON core.result USING btree (athlete_id);
CREATE INDEX result_club_id_idx ON core.result USING btree (club_id);
CREATE INDEX result_identity_id_result_time_ms_idx ON core.result USING btree (identity_id, result_time_ms);
CREATE INDEX source_document_sha256_idx ON core.source_document USING btree (sha256 text_pattern_ops);
CREATE INDEX source_document_state_idx ON core.source_document USING btree (state);
CREATE INDEX split_relay_result_id_idx ON core.split USING btree (relay_result_id) WHERE (relay_result_id IS NOT NULL);
CREATE INDEX split_result_id_idx ON core.split USING btree (result_id) WHERE (result_id IS NOT NULL);
CREATE INDEX valid_time ON core.result USING btree (event_id) INCLUDE (id, athlete_id, result_time_ms) WHERE ((status)::text = 'valid'::text);
CREATE INDEX validation_issue_source_document_id_idx ON core.validation_issue USING btree (source_document_id);
CREATE UNIQUE INDEX earlier_versions_report_id_md5_idx ON localize.earlier_versions USING btree (report_id, md5(received));
CREATE INDEX person_ids_person_record_id_idx ON localize.person_ids USING btree (person_record_id) WHERE (retired_at IS NOT NULL);
CREATE INDEX person_ids_report_id_idx ON localize.person_ids USING btree (report_id);
CREATE INDEX persons_by_word ON localize.persons USING gin (((search_words)::tsvector));
CREATE INDEX reports_about_idx ON localize.reports USING btree (about) WHERE (about IS NOT NULL);
CREATE INDEX reports_expiry_date_idx ON localize.reports USING btree (expiry_date) WHERE ((expiry_date IS NOT NULL) AND (received IS NOT NULL));
CREATE UNIQUE INDEX reports_external_id_source_id_expr_idx ON localize.reports USING btree (external_id, source_id, ((about IS NULL)));
CREATE INDEX runs_started_at_idx ON localize.runs USING btree (started_at);
CREATE UNIQUE INDEX set_aside_source_id_md5_idx ON localize.set_aside USING btree (source_id, md5(received));
CREATE INDEX source_records_keys_idx ON localize.source_records USING gin (keys) WITH (fastupdate=off);
CREATE INDEX source_records_neighbourhood_idx ON localize.source_records USING btree (neighbourhood);
CREATE INDEX source_records_person_record_id_idx ON localize.source_records USING btree (person_record_id);
CREATE UNIQUE INDEX verdicts_one_other_idx ON localize.verdicts USING btree (one, other) WHERE (undone_at IS NULL);
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON core.audit FOR EACH STATEMENT EXECUTE FUNCTION core.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON core.correction FOR EACH STATEMENT EXECUTE FUNCTION core.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON core.decision FOR EACH STATEMENT EXECUTE FUNCTION core.refuse_change();
ALTER TABLE ONLY compuerta.waiting_task
    ADD CONSTRAINT waiting_task_source_document_id_fkey FOREIGN KEY (source_document_id) REFERENCES core.source_document(id);
ALTER TABLE ONLY core.athlete_answer
    ADD CONSTRAINT athlete_answer_first_id_fkey FOREIGN KEY (first_id) REFERENCES core.identity(id);
ALTER TABLE ONLY core.athlete_answer
    ADD CONSTRAINT athlete_answer_second_id_fkey FOREIGN KEY (second_id) REFERENCES core.identity(id);
ALTER TABLE ONLY core.athlete
    ADD CONSTRAINT athlete_club_id_fkey FOREIGN KEY (club_id) REFERENCES core.club(id);
ALTER TABLE ONLY core.audit
    ADD CONSTRAINT audit_source_document_id_fkey FOREIGN KEY (source_document_id) REFERENCES core.source_document(id);
ALTER TABLE ONLY core.club_spelling
    ADD CONSTRAINT club_spelling_load_run_id_fkey FOREIGN KEY (load_run_id) REFERENCES core.load_run(id);
ALTER TABLE ONLY core.correction
    ADD CONSTRAINT correction_inherited_from_fkey FOREIGN KEY (inherited_from) REFERENCES core.correction(id);
ALTER TABLE ONLY core.correction
    ADD CONSTRAINT correction_source_document_id_fkey FOREIGN KEY (source_document_id) REFERENCES core.source_document(id);
ALTER TABLE ONLY core.decision
    ADD CONSTRAINT decision_source_document_id_fkey FOREIGN KEY (source_document_id) REFERENCES core.source_document(id);
ALTER TABLE ONLY core.document_origin
    ADD CONSTRAINT document_origin_source_document_id_fkey FOREIGN KEY (source_document_id) REFERENCES core.source_document(id);
ALTER TABLE ONLY core.event
    ADD CONSTRAINT event_competition_id_fkey FOREIGN KEY (competition_id) REFERENCES core.competition(id);
ALTER TABLE ONLY core.identity
    ADD CONSTRAINT identity_athlete_id_fkey FOREIGN KEY (athlete_id) REFERENCES core.athlete(id);
ALTER TABLE ONLY core.identity_spelling
    ADD CONSTRAINT identity_spelling_identity_id_fkey FOREIGN KEY (identity_id) REFERENCES core.identity(id);
ALTER TABLE ONLY core.identity_spelling
    ADD CONSTRAINT identity_spelling_load_run_id_fkey FOREIGN KEY (load_run_id) REFERENCES core.load_run(id);
ALTER TABLE ONLY core.load_run
    ADD CONSTRAINT load_run_competition_id_fkey FOREIGN KEY (competition_id) REFERENCES core.competition(id) ON DELETE SET NULL;
ALTER TABLE ONLY core.load_run
    ADD CONSTRAINT load_run_decision_id_source_document_id_verdict_fkey FOREIGN KEY (decision_id, source_document_id, verdict) REFERENCES core.decision(id, source_document_id, verdict);
ALTER TABLE ONLY core.load_run
    ADD CONSTRAINT load_run_replaced_by_fkey FOREIGN KEY (replaced_by) REFERENCES core.load_run(id);
ALTER TABLE ONLY core.load_run
    ADD CONSTRAINT load_run_source_document_id_fkey FOREIGN KEY (source_document_id) REFERENCES core.source_document(id);
ALTER TABLE ONLY core.planned_competition
    ADD CONSTRAINT planned_competition_competition_id_fkey FOREIGN KEY (competition_id) REFERENCES core.competition(id) ON DELETE CASCADE;
ALTER TABLE ONLY core.relay_result
    ADD CONSTRAINT relay_result_club_id_fkey FOREIGN KEY (club_id) REFERENCES core.club(id);
ALTER TABLE ONLY core.relay_result
    ADD CONSTRAINT relay_result_event_id_fkey FOREIGN KEY (event_id) REFERENCES core.event(id);
ALTER TABLE ONLY core.relay_result
    ADD CONSTRAINT relay_result_load_run_id_fkey FOREIGN KEY (load_run_id) REFERENCES core.load_run(id);
ALTER TABLE ONLY core.relay_result_member
    ADD CONSTRAINT relay_result_member_athlete_id_fkey FOREIGN KEY (athlete_id) REFERENCES core.athlete(id);
ALTER TABLE ONLY core.relay_result_member
    ADD CONSTRAINT relay_result_member_identity_id_fkey FOREIGN KEY (identity_id) REFERENCES core.identity(id);
ALTER TABLE ONLY core.relay_result_member
    ADD CONSTRAINT relay_result_member_relay_result_id_fkey FOREIGN KEY (relay_result_id) REFERENCES core.relay_result(id) ON DELETE CASCADE;
ALTER TABLE ONLY core.result
    ADD CONSTRAINT result_athlete_id_fkey FOREIGN KEY (athlete_id) REFERENCES core.athlete(id);
ALTER TABLE ONLY core.result
    ADD CONSTRAINT result_club_id_fkey FOREIGN KEY (club_id) REFERENCES core.club(id);
ALTER TABLE ONLY core.result
    ADD CONSTRAINT result_event_id_fkey FOREIGN KEY (event_id) REFERENCES core.event(id);
ALTER TABLE ONLY core.result
    ADD CONSTRAINT result_identity_id_fkey FOREIGN KEY (identity_id) REFERENCES core.identity(id);
ALTER TABLE ONLY core.result
    ADD CONSTRAINT result_load_run_id_fkey FOREIGN KEY (load_run_id) REFERENCES core.load_run(id);
ALTER TABLE ONLY core.source_document
    ADD CONSTRAINT source_document_source_id_fkey FOREIGN KEY (source_id) REFERENCES core.source(id);
ALTER TABLE ONLY core.split
    ADD CONSTRAINT split_relay_result_id_fkey FOREIGN KEY (relay_result_id) REFERENCES core.relay_result(id) ON DELETE CASCADE;
ALTER TABLE ONLY core.split
    ADD CONSTRAINT split_result_id_fkey FOREIGN KEY (result_id) REFERENCES core.result(id) ON DELETE CASCADE;
ALTER TABLE ONLY core.validation_issue
    ADD CONSTRAINT validation_issue_load_run_id_fkey FOREIGN KEY (load_run_id) REFERENCES core.load_run(id);
ALTER TABLE ONLY core.validation_issue
    ADD CONSTRAINT validation_issue_source_document_id_fkey FOREIGN KEY (source_document_id) REFERENCES core.source_document(id);
ALTER TABLE ONLY localize.earlier_versions
    ADD CONSTRAINT earlier_versions_report_id_fkey FOREIGN KEY (report_id) REFERENCES localize.reports(report_id) ON DELETE CASCADE;
ALTER TABLE ONLY localize.removals
    ADD CONSTRAINT removals_report_id_fkey FOREIGN KEY (report_id) REFERENCES localize.reports(report_id);
ALTER TABLE ONLY localize.verdicts
    ADD CONSTRAINT verdicts_one_fkey FOREIGN KEY (one) REFERENCES localize.reports(report_id);
ALTER TABLE ONLY localize.verdicts
    ADD CONSTRAINT verdicts_other_fkey FOREIGN KEY (other) REFERENCES localize.reports(report_id);
ALTER TABLE localize.earlier_versions ENABLE ROW LEVEL SECURITY;
CREATE POLICY everyone ON localize.notes FOR SELECT TO localize_public USING (true);
CREATE POLICY everyone ON localize.person_ids FOR SELECT TO localize_public USING (true);
CREATE POLICY everyone ON localize.persons FOR SELECT TO localize_public USING (true);
CREATE POLICY everyone ON localize.reports FOR SELECT TO localize_public USING (((received IS NOT NULL) AND ((expiry_date IS NULL) OR (expiry_date > now()))));
CREATE POLICY everyone ON localize.source_records FOR SELECT TO localize_public USING (true);
CREATE POLICY everyone ON localize.sources FOR SELECT TO localize_public USING (true);
ALTER TABLE localize.notes ENABLE ROW LEVEL SECURITY;
ALTER TABLE localize.pending ENABLE ROW LEVEL SECURITY;
ALTER TABLE localize.person_ids ENABLE ROW LEVEL SECURITY;
ALTER TABLE localize.persons ENABLE ROW LEVEL SECURITY;
ALTER TABLE localize.removals ENABLE ROW LEVEL SECURITY;
ALTER TABLE localize.reports ENABLE ROW LEVEL SECURITY;
ALTER TABLE localize.review_queue ENABLE ROW LEVEL SECURITY;
ALTER TABLE localize.runs ENABLE ROW LEVEL SECURITY;
ALTER TABLE localize.set_aside ENABLE ROW LEVEL SECURITY;
ALTER TABLE localize.source_records ENABLE ROW LEVEL SECURITY;
ALTER TABLE localize.sources ENABLE ROW LEVEL SECURITY;
ALTER TABLE localize.state ENABLE ROW LEVEL SECURITY;
ALTER TABLE localize.verdicts ENABLE ROW LEVEL SECURITY;
CREATE POLICY writer ON localize.earlier_versions TO localize_writer USING (true);
CREATE POLICY writer ON localize.notes TO localize_writer USING (true);
CREATE POLICY writer ON localize.pending TO localize_writer USING (true);
CREATE POLICY writer ON localize.person_ids TO localize_writer USING (true);
CREATE POLICY writer ON localize.persons TO localize_writer USING (true);
CREATE POLICY writer ON localize.removals TO localize_writer USING (true);
CREATE POLICY writer ON localize.reports TO localize_writer USING (true);
CREATE POLICY writer ON localize.review_queue TO localize_writer USING (true);
CREATE POLICY writer ON localize.runs TO localize_writer USING (true);
CREATE POLICY writer ON localize.set_aside TO localize_writer USING (true);
CREATE POLICY writer ON localize.source_records TO localize_writer USING (true);
CREATE POLICY writer ON localize.sources TO localize_writer USING (true);
CREATE POLICY writer ON localize.state TO localize_writer USING (true);
CREATE POLICY writer ON localize.verdicts TO localize_writer USING (true);
GRANT USAGE ON SCHEMA localize TO localize_public;
GRANT USAGE ON SCHEMA localize TO localize_writer;
REVOKE ALL ON FUNCTION localize.index_new_words() FROM PUBLIC;
GRANT ALL ON FUNCTION localize.index_new_words() TO localize_writer;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE localize.earlier_versions TO localize_writer;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE localize.notes TO localize_writer;
GRANT SELECT ON TABLE localize.notes TO localize_public;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE localize.pending TO localize_writer;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE localize.person_ids TO localize_writer;
GRANT SELECT ON TABLE localize.person_ids TO localize_public;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE localize.persons TO localize_writer;
GRANT SELECT ON TABLE localize.persons TO localize_public;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE localize.removals TO localize_writer;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE localize.reports TO localize_writer;
GRANT SELECT(report_id) ON TABLE localize.reports TO localize_public;
GRANT SELECT(source_id) ON TABLE localize.reports TO localize_public;
GRANT SELECT(received_at) ON TABLE localize.reports TO localize_public;
GRANT SELECT(external_id) ON TABLE localize.reports TO localize_public;
GRANT SELECT(source_date) ON TABLE localize.reports TO localize_public;
GRANT SELECT(status) ON TABLE localize.reports TO localize_public;
GRANT SELECT(full_name) ON TABLE localize.reports TO localize_public;
GRANT SELECT(age_low) ON TABLE localize.reports TO localize_public;
GRANT SELECT(age_high) ON TABLE localize.reports TO localize_public;
GRANT SELECT(sex) ON TABLE localize.reports TO localize_public;
GRANT SELECT(last_known_location) ON TABLE localize.reports TO localize_public;
GRANT SELECT(description) ON TABLE localize.reports TO localize_public;
GRANT SELECT(remark) ON TABLE localize.reports TO localize_public;
GRANT SELECT(photo_url) ON TABLE localize.reports TO localize_public;
GRANT SELECT(author_name) ON TABLE localize.reports TO localize_public;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE localize.review_queue TO localize_writer;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE localize.runs TO localize_writer;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE localize.set_aside TO localize_writer;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE localize.source_records TO localize_writer;
GRANT SELECT(report_id) ON TABLE localize.source_records TO localize_public;
GRANT SELECT(source_id) ON TABLE localize.source_records TO localize_public;
GRANT SELECT(external_id) ON TABLE localize.source_records TO localize_public;
GRANT SELECT(person_record_id) ON TABLE localize.source_records TO localize_public;
GRANT SELECT(rank) ON TABLE localize.source_records TO localize_public;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE localize.sources TO localize_writer;
GRANT SELECT(source_id) ON TABLE localize.sources TO localize_public;
GRANT SELECT(name) ON TABLE localize.sources TO localize_public;
GRANT SELECT(namespace) ON TABLE localize.sources TO localize_public;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE localize.state TO localize_writer;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE localize.verdicts TO localize_writer;
