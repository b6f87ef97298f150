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
INSERT INTO compuerta.migration VALUES ('results', '0001_core', '2027-01-02 18:23:05.826031+00');
INSERT INTO compuerta.migration VALUES ('results', '0002_sources', '2027-01-02 18:23:05.826031+00');
INSERT INTO compuerta.migration VALUES ('results', '0003_site', '2027-01-02 18:23:05.826031+00');
INSERT INTO compuerta.waiting_task VALUES (4, 'arn:aws:states:us-east-1:123456789012:execution:compuerta-results-results:4fbc947a-5c4d-4b3f-a760-742242226ceb', 'd15403c3-0e8d-4f75-94c6-70e64d1ba96a');
INSERT INTO compuerta.waiting_task VALUES (7, 'arn:aws:states:us-east-1:123456789012:execution:compuerta-results-results:6f2966aa-3eff-4ef3-b415-b30a8fb381ef', '3a69659d-05e5-4ff4-84d4-00ce4e95c1b2');
INSERT INTO core.athlete VALUES (1, 'Rulfarrán, Inés', 'rulfarran ines', 'female', 1992, 2);
INSERT INTO core.athlete VALUES (2, 'Falcaleño, Elena', 'falcaleno elena', 'female', 1994, 4);
INSERT INTO core.athlete VALUES (3, 'Selmespía, Lucía', 'selmespia lucia', 'female', 1990, 1);
INSERT INTO core.athlete VALUES (4, 'Selmalardo, Inés', 'selmalardo ines', 'female', 1987, 3);
INSERT INTO core.athlete VALUES (5, 'Falcucales, Noé', 'falcucales noe', 'male', 1993, 4);
INSERT INTO core.athlete VALUES (6, 'Lorvarrines, Raúl', 'lorvarrines raul', 'male', 1993, 3);
INSERT INTO core.athlete VALUES (7, 'Calvespeño, Tomás', 'calvespeno tomas', 'male', 1987, 2);
INSERT INTO core.athlete VALUES (8, 'Urdarruega, Iñaki', 'urdarruega inaki', 'male', 1988, 1);
INSERT INTO core.athlete VALUES (9, 'Olamar, Luz', 'olamar luz', 'female', 1992, 2);
INSERT INTO core.athlete VALUES (10, 'Falcaleño, Elena', 'falcaleno elena', 'female', 1955, 4);
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (1, '2027-01-02 18:23:09.041375+00', 'compuerta', 'received', 1, '{"url": null, "name": "friday.pdf"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (2, '2027-01-02 18:23:09.260574+00', 'compuerta', 'state', 1, '{"state": "parsed"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (3, '2027-01-02 18:23:09.275564+00', 'compuerta', 'state', 1, '{"state": "validated"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (4, '2027-01-02 18:23:09.695113+00', 'steward', 'approved', 1, '{"scope": "fchmn_local", "reason": "", "relation": null}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (5, '2027-01-02 18:23:10.625031+00', 'steward', 'loaded', 1, '{"replaced": [], "load_run_id": 1, "competition_id": 1}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (6, '2027-01-02 18:23:10.625031+00', 'compuerta', 'state', 1, '{"state": "loaded"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (7, '2027-01-02 18:23:11.543702+00', 'compuerta', 'received', 2, '{"url": null, "name": "saturday.pdf"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (8, '2027-01-02 18:23:11.681936+00', 'compuerta', 'state', 2, '{"state": "parsed"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (9, '2027-01-02 18:23:11.695568+00', 'compuerta', 'state', 2, '{"state": "requires_review"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (10, '2027-01-02 18:23:11.928721+00', 'steward', 'approved', 2, '{"scope": "fchmn_local", "reason": "", "relation": "add"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (11, '2027-01-02 18:23:11.928721+00', 'compuerta', 'state', 2, '{"state": "validated"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (12, '2027-01-02 18:23:12.876766+00', 'steward', 'loaded', 2, '{"replaced": [], "load_run_id": 2, "competition_id": 1}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (13, '2027-01-02 18:23:12.876766+00', 'compuerta', 'state', 2, '{"state": "loaded"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (14, '2027-01-02 18:23:13.804969+00', 'compuerta', 'received', 3, '{"url": null, "name": "corrected.pdf"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (15, '2027-01-02 18:23:13.94205+00', 'compuerta', 'state', 3, '{"state": "parsed"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (16, '2027-01-02 18:23:13.955742+00', 'compuerta', 'state', 3, '{"state": "requires_review"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (17, '2027-01-02 18:23:14.235331+00', 'steward', 'corrected', 3, '{"id": 1, "to": {"name": "Olamar, Luz"}, "row": "Rulfarrán, Inés · women 30-34 50 LC Meter freestyle", "change": "set", "reason": "as the page says"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (18, '2027-01-02 18:23:14.343975+00', 'steward', 'corrected', 3, '{"id": 2, "to": {"time": "34.01"}, "row": "Olamar, Luz · women 30-34 50 LC Meter freestyle", "change": "set", "reason": "as the page says"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (19, '2027-01-02 18:23:14.411592+00', 'steward', 'corrected', 3, '{"id": 3, "to": {"scope": "liga", "course": "scm"}, "row": "the meet", "change": "meet", "reason": "as the page says"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (20, '2027-01-02 18:23:14.445478+00', 'steward', 'corrected', 3, '{"id": 4, "to": {"rows": "f825b5c65d"}, "row": "age_outside_group", "change": "waive", "reason": "as the page says"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (21, '2027-01-02 18:23:14.445478+00', 'compuerta', 'state', 3, '{"state": "validated"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (22, '2027-01-02 18:23:14.477247+00', 'steward', 'approved', 3, '{"scope": "liga", "reason": "", "relation": null}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (23, '2027-01-02 18:23:15.471631+00', 'steward', 'loaded', 3, '{"replaced": [], "load_run_id": 3, "competition_id": 2}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (24, '2027-01-02 18:23:15.471631+00', 'compuerta', 'state', 3, '{"state": "loaded"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (25, '2027-01-02 18:23:16.449318+00', 'compuerta', 'received', 4, '{"url": null, "name": "reissue.pdf"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (26, '2027-01-02 18:23:16.591595+00', 'compuerta', 'state', 4, '{"state": "parsed"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (27, '2027-01-02 18:23:16.603656+00', 'compuerta', 'corrected', 4, '{"id": 5, "to": {"name": "Olamar, Luz"}, "row": "Rulfarrán, Inés · women 30-34 50 LC Meter freestyle", "change": "set", "reason": "as the page says"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (28, '2027-01-02 18:23:16.603656+00', 'compuerta', 'corrected', 4, '{"id": 6, "to": {"time": "34.01"}, "row": "Olamar, Luz · women 30-34 50 LC Meter freestyle", "change": "set", "reason": "as the page says"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (29, '2027-01-02 18:23:16.603656+00', 'compuerta', 'corrected', 4, '{"id": 7, "to": {"scope": "liga", "course": "scm"}, "row": "the meet", "change": "meet", "reason": "as the page says"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (30, '2027-01-02 18:23:16.603656+00', 'compuerta', 'corrected', 4, '{"id": 8, "to": {"rows": "f825b5c65d"}, "row": "age_outside_group", "change": "waive", "reason": "as the page says"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (31, '2027-01-02 18:23:16.603656+00', 'compuerta', 'state', 4, '{"state": "requires_review"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (32, '2027-01-02 18:23:17.839288+00', 'compuerta', 'received', 5, '{"url": null, "name": "twice.pdf"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (33, '2027-01-02 18:23:18.014444+00', 'compuerta', 'state', 5, '{"state": "parsed"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (34, '2027-01-02 18:23:18.027702+00', 'compuerta', 'state', 5, '{"state": "validated"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (35, '2027-01-02 18:23:18.287447+00', 'steward', 'approved', 5, '{"scope": "fchmn_local", "reason": "", "relation": null}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (36, '2027-01-02 18:23:19.151163+00', 'steward', 'loaded', 5, '{"replaced": [], "load_run_id": 4, "competition_id": 3}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (37, '2027-01-02 18:23:19.151163+00', 'compuerta', 'state', 5, '{"state": "loaded"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (38, '2027-01-02 18:23:19.371726+00', 'steward', 'corrected', 5, '{"id": 9, "to": {"time": "34.02"}, "row": "Rulfarrán, Inés · women 30-34 50 LC Meter freestyle", "change": "set", "reason": "as the page says"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (39, '2027-01-02 18:23:19.371726+00', 'compuerta', 'state', 5, '{"state": "requires_review"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (40, '2027-01-02 18:23:19.433788+00', 'steward', 'approved', 5, '{"scope": "fchmn_local", "reason": "", "relation": "replace"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (41, '2027-01-02 18:23:19.433788+00', 'compuerta', 'state', 5, '{"state": "validated"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (42, '2027-01-02 18:23:20.445297+00', 'steward', 'loaded', 5, '{"replaced": [4], "load_run_id": 5, "competition_id": 3}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (43, '2027-01-02 18:23:20.445297+00', 'compuerta', 'state', 5, '{"state": "loaded"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (44, '2027-01-02 18:23:21.433808+00', 'compuerta', 'received', 6, '{"url": null, "name": "undone.pdf"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (45, '2027-01-02 18:23:21.597871+00', 'compuerta', 'state', 6, '{"state": "parsed"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (46, '2027-01-02 18:23:21.606876+00', 'compuerta', 'state', 6, '{"state": "validated"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (47, '2027-01-02 18:23:21.765211+00', 'steward', 'approved', 6, '{"scope": "fchmn_local", "reason": "", "relation": null}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (48, '2027-01-02 18:23:22.822511+00', 'steward', 'loaded', 6, '{"replaced": [], "load_run_id": 6, "competition_id": 4}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (49, '2027-01-02 18:23:22.822511+00', 'compuerta', 'state', 6, '{"state": "loaded"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (50, '2027-01-02 18:23:23.152541+00', 'steward', 'load_undone', 6, '{"reason": "", "load_run_id": 6}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (51, '2027-01-02 18:23:23.152541+00', 'compuerta', 'state', 6, '{"state": "validated"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (52, '2027-01-02 18:23:24.155896+00', 'compuerta', 'received', 7, '{"url": null, "name": "rejected.pdf"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (53, '2027-01-02 18:23:24.288975+00', 'compuerta', 'state', 7, '{"state": "parsed"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (54, '2027-01-02 18:23:24.303518+00', 'compuerta', 'state', 7, '{"state": "validated"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (55, '2027-01-02 18:23:24.539111+00', 'steward', 'rejected', 7, '{"scope": "fchmn_local", "reason": "not ours", "relation": null}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (56, '2027-01-02 18:23:24.539111+00', 'compuerta', 'state', 7, '{"state": "rejected"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (57, '2027-01-02 18:23:26.783344+00', 'compuerta', 'received', 8, '{"url": null, "name": "unreadable.pdf"}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (58, '2027-01-02 18:23:26.91132+00', 'compuerta', 'failure', 8, '{"key": "not_a_pdf", "message": "The file is not a PDF."}');
INSERT INTO core.audit OVERRIDING SYSTEM VALUE VALUES (59, '2027-01-02 18:23:26.91132+00', 'compuerta', 'state', 8, '{"state": "failed"}');
INSERT INTO core.club OVERRIDING SYSTEM VALUE VALUES (1, 'Club Ñandú Azul', 'club nandu azul', NULL, NULL, NULL);
INSERT INTO core.club OVERRIDING SYSTEM VALUE VALUES (2, 'Náutico Bruma', 'nautico bruma', NULL, NULL, NULL);
INSERT INTO core.club OVERRIDING SYSTEM VALUE VALUES (3, 'Pingüinos Master', 'pinguinos master', NULL, NULL, NULL);
INSERT INTO core.club OVERRIDING SYSTEM VALUE VALUES (4, 'Toninas del Sur', 'toninas del sur', NULL, NULL, NULL);
INSERT INTO core.club_spelling VALUES (1, 'nautico bruma', 'Náutico Bruma', NULL, NULL, NULL);
INSERT INTO core.club_spelling VALUES (1, 'toninas del sur', 'Toninas del Sur', NULL, NULL, NULL);
INSERT INTO core.club_spelling VALUES (1, 'club nandu azul', 'Club Ñandú Azul', NULL, NULL, NULL);
INSERT INTO core.club_spelling VALUES (1, 'pinguinos master', 'Pingüinos Master', NULL, NULL, NULL);
INSERT INTO core.club_spelling VALUES (2, 'nautico bruma', 'Náutico Bruma', NULL, NULL, NULL);
INSERT INTO core.club_spelling VALUES (2, 'toninas del sur', 'Toninas del Sur', NULL, NULL, NULL);
INSERT INTO core.club_spelling VALUES (2, 'club nandu azul', 'Club Ñandú Azul', NULL, NULL, NULL);
INSERT INTO core.club_spelling VALUES (2, 'pinguinos master', 'Pingüinos Master', NULL, NULL, NULL);
INSERT INTO core.club_spelling VALUES (3, 'nautico bruma', 'Náutico Bruma', NULL, NULL, NULL);
INSERT INTO core.club_spelling VALUES (3, 'toninas del sur', 'Toninas del Sur', NULL, NULL, NULL);
INSERT INTO core.club_spelling VALUES (3, 'club nandu azul', 'Club Ñandú Azul', NULL, NULL, NULL);
INSERT INTO core.club_spelling VALUES (3, 'pinguinos master', 'Pingüinos Master', NULL, NULL, NULL);
INSERT INTO core.club_spelling VALUES (5, 'nautico bruma', 'Náutico Bruma', NULL, NULL, NULL);
INSERT INTO core.club_spelling VALUES (5, 'toninas del sur', 'Toninas del Sur', NULL, NULL, NULL);
INSERT INTO core.club_spelling VALUES (5, 'club nandu azul', 'Club Ñandú Azul', NULL, NULL, NULL);
INSERT INTO core.club_spelling VALUES (5, 'pinguinos master', 'Pingüinos Master', NULL, NULL, NULL);
INSERT INTO core.competition VALUES (1, 'Copa Dos Días', '2026-01-09', '2026-01-10', 2026, 'lcm', 'fchmn_local', 'fchmn', 'Federación Chilena Máster de Natación');
INSERT INTO core.competition VALUES (2, 'Copa Corregida', '2026-03-07', '2026-03-07', 2026, 'scm', 'liga', NULL, NULL);
INSERT INTO core.competition VALUES (3, 'Copa Indecisa', '2026-05-02', '2026-05-02', 2026, 'lcm', 'fchmn_local', 'fchmn', 'Federación Chilena Máster de Natación');
INSERT INTO core.correction OVERRIDING SYSTEM VALUE VALUES (1, 3, 'set', 'ae30d1ff12', '{"name": "Olamar, Luz"}', 'Rulfarrán, Inés · women 30-34 50 LC Meter freestyle', 'as the page says', 'steward', '2027-01-02 18:23:14.235331+00', NULL);
INSERT INTO core.correction OVERRIDING SYSTEM VALUE VALUES (2, 3, 'set', 'c967af537a', '{"time": "34.01"}', 'Olamar, Luz · women 30-34 50 LC Meter freestyle', 'as the page says', 'steward', '2027-01-02 18:23:14.343975+00', NULL);
INSERT INTO core.correction OVERRIDING SYSTEM VALUE VALUES (3, 3, 'meet', '', '{"scope": "liga", "course": "scm"}', 'the meet', 'as the page says', 'steward', '2027-01-02 18:23:14.411592+00', NULL);
INSERT INTO core.correction OVERRIDING SYSTEM VALUE VALUES (4, 3, 'waive', 'age_outside_group', '{"rows": "f825b5c65d"}', 'age_outside_group', 'as the page says', 'steward', '2027-01-02 18:23:14.445478+00', NULL);
INSERT INTO core.correction OVERRIDING SYSTEM VALUE VALUES (5, 4, 'set', 'ae30d1ff12', '{"name": "Olamar, Luz"}', 'Rulfarrán, Inés · women 30-34 50 LC Meter freestyle', 'as the page says', 'steward', '2027-01-02 18:23:14.235331+00', 1);
INSERT INTO core.correction OVERRIDING SYSTEM VALUE VALUES (6, 4, 'set', 'c967af537a', '{"time": "34.01"}', 'Olamar, Luz · women 30-34 50 LC Meter freestyle', 'as the page says', 'steward', '2027-01-02 18:23:14.343975+00', 2);
INSERT INTO core.correction OVERRIDING SYSTEM VALUE VALUES (7, 4, 'meet', '', '{"scope": "liga", "course": "scm"}', 'the meet', 'as the page says', 'steward', '2027-01-02 18:23:14.411592+00', 3);
INSERT INTO core.correction OVERRIDING SYSTEM VALUE VALUES (8, 4, 'waive', 'age_outside_group', '{"rows": "f825b5c65d"}', 'age_outside_group', 'as the page says', 'steward', '2027-01-02 18:23:14.445478+00', 4);
INSERT INTO core.correction OVERRIDING SYSTEM VALUE VALUES (9, 5, 'set', '359144730a', '{"time": "34.02"}', 'Rulfarrán, Inés · women 30-34 50 LC Meter freestyle', 'as the page says', 'steward', '2027-01-02 18:23:19.371726+00', NULL);
INSERT INTO core.decision OVERRIDING SYSTEM VALUE VALUES (1, 1, 'approved', '1', 'parsed/11690b9bef89a11a8eb6d108eb170a3d0177a92716c8bd7222597f826294a7af/1.zip', 0, 'fchmn_local', NULL, '{}', '', 'steward', '2027-01-02 18:23:09.695113+00');
INSERT INTO core.decision OVERRIDING SYSTEM VALUE VALUES (2, 2, 'approved', '1', 'parsed/d7dabd23b63c2622c3e58a4d47a78a8c1fc83821c64158c21ef04aad00254049/1.zip', 0, 'fchmn_local', 'add', '{1}', '', 'steward', '2027-01-02 18:23:11.928721+00');
INSERT INTO core.decision OVERRIDING SYSTEM VALUE VALUES (3, 3, 'approved', '1', 'parsed/15d7937554e6e9d15779f63d39df4ffc0a24ecae3db016b5a73e2b21f707e284/1.zip', 4, 'liga', NULL, '{}', '', 'steward', '2027-01-02 18:23:14.477247+00');
INSERT INTO core.decision OVERRIDING SYSTEM VALUE VALUES (4, 5, 'approved', '1', 'parsed/e8d27760c0fbecd69aa9df1e068c4fa0c2d1581f1a4b49f5d3af7c4d61c7e0ff/1.zip', 0, 'fchmn_local', NULL, '{}', '', 'steward', '2027-01-02 18:23:18.287447+00');
INSERT INTO core.decision OVERRIDING SYSTEM VALUE VALUES (5, 5, 'approved', '1', 'parsed/e8d27760c0fbecd69aa9df1e068c4fa0c2d1581f1a4b49f5d3af7c4d61c7e0ff/1.zip', 9, 'fchmn_local', 'replace', '{4}', '', 'steward', '2027-01-02 18:23:19.433788+00');
INSERT INTO core.decision OVERRIDING SYSTEM VALUE VALUES (6, 6, 'approved', '1', 'parsed/317d6a7b0314fe33f11218d04a635f9d4642eba5e3b8ddbe811921df351145fc/1.zip', 0, 'fchmn_local', NULL, '{}', '', 'steward', '2027-01-02 18:23:21.765211+00');
INSERT INTO core.decision OVERRIDING SYSTEM VALUE VALUES (7, 7, 'rejected', '1', 'parsed/ddeebf9f791352a901f189936d855d43c18a0cfa210ac6dd964eebc2750a565f/1.zip', 0, 'fchmn_local', NULL, '{}', 'not ours', 'steward', '2027-01-02 18:23:24.539111+00');
INSERT INTO core.document_origin VALUES (1, 'friday.pdf', NULL, '2027-01-02 18:23:09.041375+00');
INSERT INTO core.document_origin VALUES (2, 'saturday.pdf', NULL, '2027-01-02 18:23:11.543702+00');
INSERT INTO core.document_origin VALUES (3, 'corrected.pdf', NULL, '2027-01-02 18:23:13.804969+00');
INSERT INTO core.document_origin VALUES (4, 'reissue.pdf', NULL, '2027-01-02 18:23:16.449318+00');
INSERT INTO core.document_origin VALUES (5, 'twice.pdf', NULL, '2027-01-02 18:23:17.839288+00');
INSERT INTO core.document_origin VALUES (6, 'undone.pdf', NULL, '2027-01-02 18:23:21.433808+00');
INSERT INTO core.document_origin VALUES (7, 'rejected.pdf', NULL, '2027-01-02 18:23:24.155896+00');
INSERT INTO core.document_origin VALUES (8, 'unreadable.pdf', NULL, '2027-01-02 18:23:26.783344+00');
INSERT INTO core.event OVERRIDING SYSTEM VALUE VALUES (1, 1, 'women 30-34 50 LC Meter freestyle', '1', 'women', 'freestyle', 50, 'lcm', DEFAULT, '30-34', 'timed_final');
INSERT INTO core.event OVERRIDING SYSTEM VALUE VALUES (2, 1, 'women 35-39 50 LC Meter freestyle', '1', 'women', 'freestyle', 50, 'lcm', DEFAULT, '35-39', 'timed_final');
INSERT INTO core.event OVERRIDING SYSTEM VALUE VALUES (3, 1, 'men 30-34 50 LC Meter freestyle', '2', 'men', 'freestyle', 50, 'lcm', DEFAULT, '30-34', 'timed_final');
INSERT INTO core.event OVERRIDING SYSTEM VALUE VALUES (4, 1, 'men 35-39 50 LC Meter freestyle', '2', 'men', 'freestyle', 50, 'lcm', DEFAULT, '35-39', 'timed_final');
INSERT INTO core.event OVERRIDING SYSTEM VALUE VALUES (9, 2, 'women 30-34 50 SC Meter freestyle', '1', 'women', 'freestyle', 50, 'scm', DEFAULT, '30-34', 'timed_final');
INSERT INTO core.event OVERRIDING SYSTEM VALUE VALUES (10, 2, 'women 35-39 50 SC Meter freestyle', '1', 'women', 'freestyle', 50, 'scm', DEFAULT, '35-39', 'timed_final');
INSERT INTO core.event OVERRIDING SYSTEM VALUE VALUES (11, 2, 'men 30-34 50 SC Meter freestyle', '2', 'men', 'freestyle', 50, 'scm', DEFAULT, '30-34', 'timed_final');
INSERT INTO core.event OVERRIDING SYSTEM VALUE VALUES (12, 2, 'men 35-39 50 SC Meter freestyle', '2', 'men', 'freestyle', 50, 'scm', DEFAULT, '35-39', 'timed_final');
INSERT INTO core.event OVERRIDING SYSTEM VALUE VALUES (17, 3, 'women 30-34 50 LC Meter freestyle', '1', 'women', 'freestyle', 50, 'lcm', DEFAULT, '30-34', 'timed_final');
INSERT INTO core.event OVERRIDING SYSTEM VALUE VALUES (18, 3, 'women 35-39 50 LC Meter freestyle', '1', 'women', 'freestyle', 50, 'lcm', DEFAULT, '35-39', 'timed_final');
INSERT INTO core.event OVERRIDING SYSTEM VALUE VALUES (19, 3, 'men 30-34 50 LC Meter freestyle', '2', 'men', 'freestyle', 50, 'lcm', DEFAULT, '30-34', 'timed_final');
INSERT INTO core.event OVERRIDING SYSTEM VALUE VALUES (20, 3, 'men 35-39 50 LC Meter freestyle', '2', 'men', 'freestyle', 50, 'lcm', DEFAULT, '35-39', 'timed_final');
INSERT INTO core.identity OVERRIDING SYSTEM VALUE VALUES (1, 'rulfarran ines|female|1992|nautico bruma|', 'rulfarran ines', 'rulf in', 'female', 1992, 'nautico bruma', 0, 1);
INSERT INTO core.identity OVERRIDING SYSTEM VALUE VALUES (2, 'falcaleno elena|female|1994|toninas del sur|', 'falcaleno elena', 'falk el', 'female', 1994, 'toninas del sur', 0, 2);
INSERT INTO core.identity OVERRIDING SYSTEM VALUE VALUES (3, 'selmespia lucia|female|1990|club nandu azul|', 'selmespia lucia', 'selm lu', 'female', 1990, 'club nandu azul', 0, 3);
INSERT INTO core.identity OVERRIDING SYSTEM VALUE VALUES (4, 'selmalardo ines|female|1987|pinguinos master|', 'selmalardo ines', 'selm in', 'female', 1987, 'pinguinos master', 0, 4);
INSERT INTO core.identity OVERRIDING SYSTEM VALUE VALUES (5, 'falcucales noe|male|1993|toninas del sur|', 'falcucales noe', 'falk no', 'male', 1993, 'toninas del sur', 0, 5);
INSERT INTO core.identity OVERRIDING SYSTEM VALUE VALUES (6, 'lorvarrines raul|male|1993|pinguinos master|', 'lorvarrines raul', 'lorb ra', 'male', 1993, 'pinguinos master', 0, 6);
INSERT INTO core.identity OVERRIDING SYSTEM VALUE VALUES (7, 'calvespeno tomas|male|1987|nautico bruma|', 'calvespeno tomas', 'kalb to', 'male', 1987, 'nautico bruma', 0, 7);
INSERT INTO core.identity OVERRIDING SYSTEM VALUE VALUES (8, 'urdarruega inaki|male|1988|club nandu azul|', 'urdarruega inaki', 'urda in', 'male', 1988, 'club nandu azul', 0, 8);
INSERT INTO core.identity OVERRIDING SYSTEM VALUE VALUES (9, 'olamar luz|female|1992|nautico bruma|', 'olamar luz', 'olam lu', 'female', 1992, 'nautico bruma', 0, 9);
INSERT INTO core.identity OVERRIDING SYSTEM VALUE VALUES (10, 'falcaleno elena|female|1955|toninas del sur|', 'falcaleno elena', 'falk el', 'female', 1955, 'toninas del sur', 0, 10);
INSERT INTO core.identity_spelling VALUES (5, 1, 'Falcucales, Noé');
INSERT INTO core.identity_spelling VALUES (3, 1, 'Selmespía, Lucía');
INSERT INTO core.identity_spelling VALUES (7, 1, 'Calvespeño, Tomás');
INSERT INTO core.identity_spelling VALUES (6, 1, 'Lorvarrines, Raúl');
INSERT INTO core.identity_spelling VALUES (4, 1, 'Selmalardo, Inés');
INSERT INTO core.identity_spelling VALUES (8, 1, 'Urdarruega, Iñaki');
INSERT INTO core.identity_spelling VALUES (2, 1, 'Falcaleño, Elena');
INSERT INTO core.identity_spelling VALUES (1, 1, 'Rulfarrán, Inés');
INSERT INTO core.identity_spelling VALUES (9, 3, 'Olamar, Luz');
INSERT INTO core.identity_spelling VALUES (3, 3, 'Selmespía, Lucía');
INSERT INTO core.identity_spelling VALUES (7, 3, 'Calvespeño, Tomás');
INSERT INTO core.identity_spelling VALUES (8, 3, 'Urdarruega, Iñaki');
INSERT INTO core.identity_spelling VALUES (10, 3, 'Falcaleño, Elena');
INSERT INTO core.identity_spelling VALUES (4, 3, 'Selmalardo, Inés');
INSERT INTO core.identity_spelling VALUES (5, 3, 'Falcucales, Noé');
INSERT INTO core.identity_spelling VALUES (6, 3, 'Lorvarrines, Raúl');
INSERT INTO core.identity_spelling VALUES (6, 5, 'Lorvarrines, Raúl');
INSERT INTO core.identity_spelling VALUES (7, 5, 'Calvespeño, Tomás');
INSERT INTO core.identity_spelling VALUES (4, 5, 'Selmalardo, Inés');
INSERT INTO core.identity_spelling VALUES (1, 5, 'Rulfarrán, Inés');
INSERT INTO core.identity_spelling VALUES (5, 5, 'Falcucales, Noé');
INSERT INTO core.identity_spelling VALUES (8, 5, 'Urdarruega, Iñaki');
INSERT INTO core.identity_spelling VALUES (2, 5, 'Falcaleño, Elena');
INSERT INTO core.identity_spelling VALUES (3, 5, 'Selmespía, Lucía');
INSERT INTO core.load_run OVERRIDING SYSTEM VALUE VALUES (1, 1, 1, 'approved', 'completed', NULL, 1, '1', 'parsed/11690b9bef89a11a8eb6d108eb170a3d0177a92716c8bd7222597f826294a7af/1.zip', '{"scoring": [9, 7, 6, 5, 4, 3, 2, 1], "max_points": 9, "min_seed_ms": 25000, "min_time_ms": 10000, "relay_scoring": [18, 14, 12, 10, 8, 6, 4, 2], "max_relay_points": 18, "max_unread_ratio": 0.2, "min_relay_time_ms": 25000, "governing_body_code": "fchmn", "governing_body_name": "Federación Chilena Máster de Natación"}', 'Copa Dos Días', '{"copa dos dias"}', '2026-01-09', '2026-01-09', 2026, 'lcm', 'fchmn_local', 'fchmn', 'Federación Chilena Máster de Natación', '{"women 30-34 50 LC Meter freestyle","women 35-39 50 LC Meter freestyle","men 30-34 50 LC Meter freestyle","men 35-39 50 LC Meter freestyle"}', '{"legs": 0, "events": 4, "relays": 0, "splits": 0, "results": 8}', '2027-01-02 18:23:10.625031+00', '2027-01-02 18:23:10.723893+00', NULL, NULL, DEFAULT);
INSERT INTO core.load_run OVERRIDING SYSTEM VALUE VALUES (3, 3, 3, 'approved', 'completed', NULL, 2, '1', 'loaded/15d7937554e6e9d15779f63d39df4ffc0a24ecae3db016b5a73e2b21f707e284/3.zip', '{"scoring": [9, 7, 6, 5, 4, 3, 2, 1], "max_points": 9, "min_seed_ms": 25000, "min_time_ms": 10000, "relay_scoring": [18, 14, 12, 10, 8, 6, 4, 2], "max_relay_points": 18, "max_unread_ratio": 0.2, "min_relay_time_ms": 25000, "governing_body_code": "", "governing_body_name": ""}', 'Copa Corregida', '{"copa corregida"}', '2026-03-07', '2026-03-07', 2026, 'scm', 'liga', NULL, NULL, '{"women 30-34 50 SC Meter freestyle","women 35-39 50 SC Meter freestyle","men 30-34 50 SC Meter freestyle","men 35-39 50 SC Meter freestyle"}', '{"legs": 0, "events": 4, "relays": 0, "splits": 0, "results": 8}', '2027-01-02 18:23:15.471631+00', '2027-01-02 18:23:15.559336+00', NULL, NULL, DEFAULT);
INSERT INTO core.load_run OVERRIDING SYSTEM VALUE VALUES (2, 2, 2, 'approved', 'completed', NULL, 1, '1', 'parsed/d7dabd23b63c2622c3e58a4d47a78a8c1fc83821c64158c21ef04aad00254049/1.zip', '{"scoring": [9, 7, 6, 5, 4, 3, 2, 1], "max_points": 9, "min_seed_ms": 25000, "min_time_ms": 10000, "relay_scoring": [18, 14, 12, 10, 8, 6, 4, 2], "max_relay_points": 18, "max_unread_ratio": 0.2, "min_relay_time_ms": 25000, "governing_body_code": "fchmn", "governing_body_name": "Federación Chilena Máster de Natación"}', 'Copa Dos Días', '{"copa dos dias"}', '2026-01-10', '2026-01-10', 2026, 'lcm', 'fchmn_local', 'fchmn', 'Federación Chilena Máster de Natación', '{"women 30-34 50 LC Meter freestyle","women 35-39 50 LC Meter freestyle","men 30-34 50 LC Meter freestyle","men 35-39 50 LC Meter freestyle"}', '{"legs": 0, "events": 0, "relays": 0, "splits": 0, "results": 0}', '2027-01-02 18:23:12.876766+00', '2027-01-02 18:23:12.940751+00', NULL, NULL, DEFAULT);
INSERT INTO core.load_run OVERRIDING SYSTEM VALUE VALUES (4, 5, 4, 'approved', 'completed', NULL, 3, '1', 'parsed/e8d27760c0fbecd69aa9df1e068c4fa0c2d1581f1a4b49f5d3af7c4d61c7e0ff/1.zip', '{"scoring": [9, 7, 6, 5, 4, 3, 2, 1], "max_points": 9, "min_seed_ms": 25000, "min_time_ms": 10000, "relay_scoring": [18, 14, 12, 10, 8, 6, 4, 2], "max_relay_points": 18, "max_unread_ratio": 0.2, "min_relay_time_ms": 25000, "governing_body_code": "fchmn", "governing_body_name": "Federación Chilena Máster de Natación"}', 'Copa Indecisa', '{"copa indecisa"}', '2026-05-02', '2026-05-02', 2026, 'lcm', 'fchmn_local', 'fchmn', 'Federación Chilena Máster de Natación', '{"women 30-34 50 LC Meter freestyle","women 35-39 50 LC Meter freestyle","men 30-34 50 LC Meter freestyle","men 35-39 50 LC Meter freestyle"}', '{"legs": 0, "events": 4, "relays": 0, "splits": 0, "results": 8}', '2027-01-02 18:23:19.151163+00', '2027-01-02 18:23:19.252618+00', 5, NULL, DEFAULT);
INSERT INTO core.load_run OVERRIDING SYSTEM VALUE VALUES (5, 5, 5, 'approved', 'completed', NULL, 3, '1', 'loaded/e8d27760c0fbecd69aa9df1e068c4fa0c2d1581f1a4b49f5d3af7c4d61c7e0ff/5.zip', '{"scoring": [9, 7, 6, 5, 4, 3, 2, 1], "max_points": 9, "min_seed_ms": 25000, "min_time_ms": 10000, "relay_scoring": [18, 14, 12, 10, 8, 6, 4, 2], "max_relay_points": 18, "max_unread_ratio": 0.2, "min_relay_time_ms": 25000, "governing_body_code": "fchmn", "governing_body_name": "Federación Chilena Máster de Natación"}', 'Copa Indecisa', '{"copa indecisa"}', '2026-05-02', '2026-05-02', 2026, 'lcm', 'fchmn_local', 'fchmn', 'Federación Chilena Máster de Natación', '{"women 30-34 50 LC Meter freestyle","women 35-39 50 LC Meter freestyle","men 30-34 50 LC Meter freestyle","men 35-39 50 LC Meter freestyle"}', '{"legs": 0, "events": 4, "relays": 0, "splits": 0, "results": 8}', '2027-01-02 18:23:20.445297+00', '2027-01-02 18:23:20.571561+00', NULL, NULL, DEFAULT);
INSERT INTO core.load_run OVERRIDING SYSTEM VALUE VALUES (6, 6, 6, 'approved', 'completed', NULL, NULL, '1', 'parsed/317d6a7b0314fe33f11218d04a635f9d4642eba5e3b8ddbe811921df351145fc/1.zip', '{"scoring": [9, 7, 6, 5, 4, 3, 2, 1], "max_points": 9, "min_seed_ms": 25000, "min_time_ms": 10000, "relay_scoring": [18, 14, 12, 10, 8, 6, 4, 2], "max_relay_points": 18, "max_unread_ratio": 0.2, "min_relay_time_ms": 25000, "governing_body_code": "fchmn", "governing_body_name": "Federación Chilena Máster de Natación"}', 'Copa Deshecha', '{"copa deshecha"}', '2026-07-04', '2026-07-04', 2026, 'lcm', 'fchmn_local', 'fchmn', 'Federación Chilena Máster de Natación', '{"women 30-34 50 LC Meter freestyle","women 35-39 50 LC Meter freestyle","men 30-34 50 LC Meter freestyle","men 35-39 50 LC Meter freestyle"}', '{"legs": 0, "events": 4, "relays": 0, "splits": 0, "results": 8}', '2027-01-02 18:23:22.822511+00', '2027-01-02 18:23:22.934308+00', NULL, '2027-01-02 18:23:23.152541+00', DEFAULT);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (1, 1, 1, 1, 1, 1, 2, 1, 'valid', '37,92', 37920, '39,00', 39000, 9, 9, false, false, NULL, NULL, NULL, 1, 6, '{47.6,693.2,570,702.6}', 34, 1992, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (2, 1, 2, 1, 2, 2, 4, 2, 'valid', '38,25', 38250, '40,00', 40000, 7, 7, false, false, NULL, NULL, NULL, 1, 7, '{47.6,680.2,570,689.6}', 32, 1994, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (3, 1, 3, 2, 3, 3, 1, 1, 'valid', '35,61', 35610, '37,00', 37000, 9, 9, false, false, NULL, NULL, NULL, 1, 10, '{47.6,641.2,570,650.6}', 36, 1990, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (4, 1, 4, 2, 4, 4, 3, 2, 'valid', '38,15', 38150, '40,00', 40000, 7, 7, false, false, NULL, NULL, NULL, 1, 11, '{47.6,628.2,570,637.6}', 39, 1987, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (5, 1, 5, 3, 5, 5, 4, 1, 'valid', '37,42', 37420, '39,00', 39000, 9, 9, false, false, NULL, NULL, NULL, 1, 14, '{47.6,589.2,570,598.6}', 33, 1993, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (6, 1, 6, 3, 6, 6, 3, 2, 'valid', '39,37', 39370, '41,00', 41000, 7, 7, false, false, NULL, NULL, NULL, 1, 15, '{47.6,576.2,570,585.6}', 33, 1993, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (7, 1, 7, 4, 7, 7, 2, 1, 'valid', '35,49', 35490, '37,00', 37000, 9, 9, false, false, NULL, NULL, NULL, 1, 18, '{47.6,537.2,570,546.6}', 39, 1987, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (8, 1, 8, 4, 8, 8, 1, 2, 'valid', '37,99', 37990, '39,00', 39000, 7, 7, false, false, NULL, NULL, NULL, 1, 19, '{47.6,524.2,570,533.6}', 38, 1988, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (9, 3, 1, 9, 9, 9, 2, 1, 'valid', '34.01', 34010, '39,00', 39000, 9, 9, false, false, NULL, NULL, NULL, 1, 6, '{47.6,693.2,570,702.6}', 34, 1992, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (10, 3, 2, 9, 10, 10, 4, 2, 'valid', '38,46', 38460, '40,00', 40000, 7, 7, false, false, NULL, NULL, NULL, 1, 7, '{47.6,680.2,570,689.6}', 71, 1955, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (11, 3, 3, 10, 3, 3, 1, 1, 'valid', '37,43', 37430, '39,00', 39000, 9, 9, false, false, NULL, NULL, NULL, 1, 10, '{47.6,641.2,570,650.6}', 36, 1990, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (12, 3, 4, 10, 4, 4, 3, 2, 'valid', '40,41', 40410, '42,00', 42000, 7, 7, false, false, NULL, NULL, NULL, 1, 11, '{47.6,628.2,570,637.6}', 39, 1987, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (13, 3, 5, 11, 6, 6, 3, 1, 'valid', '35,07', 35070, '37,00', 37000, 9, 9, false, false, NULL, NULL, NULL, 1, 14, '{47.6,589.2,570,598.6}', 33, 1993, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (14, 3, 6, 11, 5, 5, 4, 2, 'valid', '37,48', 37480, '39,00', 39000, 7, 7, false, false, NULL, NULL, NULL, 1, 15, '{47.6,576.2,570,585.6}', 33, 1993, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (15, 3, 7, 12, 8, 8, 1, 1, 'valid', '37,83', 37830, '39,00', 39000, 9, 9, false, false, NULL, NULL, NULL, 1, 18, '{47.6,537.2,570,546.6}', 38, 1988, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (16, 3, 8, 12, 7, 7, 2, 2, 'valid', '39,03', 39030, '41,00', 41000, 7, 7, false, false, NULL, NULL, NULL, 1, 19, '{47.6,524.2,570,533.6}', 39, 1987, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (25, 5, 1, 17, 1, 1, 2, 1, 'valid', '34.02', 34020, '38,00', 38000, 9, 9, false, false, NULL, NULL, NULL, 1, 6, '{47.6,693.2,570,702.6}', 34, 1992, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (26, 5, 2, 17, 2, 2, 4, 2, 'valid', '37,09', 37090, '39,00', 39000, 7, 7, false, false, NULL, NULL, NULL, 1, 7, '{47.6,680.2,570,689.6}', 32, 1994, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (27, 5, 3, 18, 3, 3, 1, 1, 'valid', '37,46', 37460, '39,00', 39000, 9, 9, false, false, NULL, NULL, NULL, 1, 10, '{47.6,641.2,570,650.6}', 36, 1990, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (28, 5, 4, 18, 4, 4, 3, 2, 'valid', '38,26', 38260, '40,00', 40000, 7, 7, false, false, NULL, NULL, NULL, 1, 11, '{47.6,628.2,570,637.6}', 39, 1987, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (29, 5, 5, 19, 6, 6, 3, 1, 'valid', '35,35', 35350, '37,00', 37000, 9, 9, false, false, NULL, NULL, NULL, 1, 14, '{47.6,589.2,570,598.6}', 33, 1993, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (30, 5, 6, 19, 5, 5, 4, 2, 'valid', '35,46', 35460, '37,00', 37000, 7, 7, false, false, NULL, NULL, NULL, 1, 15, '{47.6,576.2,570,585.6}', 33, 1993, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (31, 5, 7, 20, 8, 8, 1, 1, 'valid', '37,82', 37820, '39,00', 39000, 9, 9, false, false, NULL, NULL, NULL, 1, 18, '{47.6,537.2,570,546.6}', 38, 1988, NULL);
INSERT INTO core.result OVERRIDING SYSTEM VALUE VALUES (32, 5, 8, 20, 7, 7, 2, 2, 'valid', '39,31', 39310, '41,00', 41000, 7, 7, false, false, NULL, NULL, NULL, 1, 19, '{47.6,524.2,570,533.6}', 39, 1987, NULL);
INSERT INTO core.source VALUES (1, 'manual');
INSERT INTO core.source_document OVERRIDING SYSTEM VALUE VALUES (6, '317d6a7b0314fe33f11218d04a635f9d4642eba5e3b8ddbe811921df351145fc', '317d6a7b0314fe33f11218d04a635f9d4642eba5e3b8ddbe811921df351145fc', 'undone.pdf', true, 1, NULL, 'validated', 'fchmn_local', NULL, NULL, NULL, '1', 'parsed/317d6a7b0314fe33f11218d04a635f9d4642eba5e3b8ddbe811921df351145fc/1.zip', 0, 'Copa Deshecha', '2026-07-04', '{"legs": 0, "events": 4, "relays": 0, "splits": 0, "results": 8, "unread_lines": 0}', '2027-01-02 18:23:21.433808+00', '2027-01-02 18:23:23.152541+00', true);
INSERT INTO core.source_document OVERRIDING SYSTEM VALUE VALUES (3, '15d7937554e6e9d15779f63d39df4ffc0a24ecae3db016b5a73e2b21f707e284', '15d7937554e6e9d15779f63d39df4ffc0a24ecae3db016b5a73e2b21f707e284', 'corrected.pdf', true, 1, NULL, 'loaded', 'liga', NULL, NULL, NULL, '1', 'parsed/15d7937554e6e9d15779f63d39df4ffc0a24ecae3db016b5a73e2b21f707e284/1.zip', 4, 'Copa Corregida', '2026-03-07', '{"legs": 0, "events": 4, "relays": 0, "splits": 0, "results": 8, "unread_lines": 0}', '2027-01-02 18:23:13.804969+00', '2027-01-02 18:23:15.471631+00', true);
INSERT INTO core.source_document OVERRIDING SYSTEM VALUE VALUES (2, 'd7dabd23b63c2622c3e58a4d47a78a8c1fc83821c64158c21ef04aad00254049', 'd7dabd23b63c2622c3e58a4d47a78a8c1fc83821c64158c21ef04aad00254049', 'saturday.pdf', true, 1, NULL, 'loaded', 'fchmn_local', NULL, NULL, NULL, '1', 'parsed/d7dabd23b63c2622c3e58a4d47a78a8c1fc83821c64158c21ef04aad00254049/1.zip', 0, 'Copa Dos Días', '2026-01-10', '{"legs": 0, "events": 4, "relays": 0, "splits": 0, "results": 8, "unread_lines": 0}', '2027-01-02 18:23:11.543702+00', '2027-01-02 18:23:12.876766+00', true);
INSERT INTO core.source_document OVERRIDING SYSTEM VALUE VALUES (1, '11690b9bef89a11a8eb6d108eb170a3d0177a92716c8bd7222597f826294a7af', '11690b9bef89a11a8eb6d108eb170a3d0177a92716c8bd7222597f826294a7af', 'friday.pdf', true, 1, NULL, 'loaded', 'fchmn_local', NULL, NULL, NULL, '1', 'parsed/11690b9bef89a11a8eb6d108eb170a3d0177a92716c8bd7222597f826294a7af/1.zip', 0, 'Copa Dos Días', '2026-01-09', '{"legs": 0, "events": 4, "relays": 0, "splits": 0, "results": 8, "unread_lines": 0}', '2027-01-02 18:23:09.041375+00', '2027-01-02 18:23:10.625031+00', true);
INSERT INTO core.source_document OVERRIDING SYSTEM VALUE VALUES (4, 'fc378b1dee7dc3465dfbe5a6a46e1dbd7367129efe7bc4b154b5a0eb78deb7b9', 'fc378b1dee7dc3465dfbe5a6a46e1dbd7367129efe7bc4b154b5a0eb78deb7b9', 'reissue.pdf', true, 1, NULL, 'requires_review', 'fchmn_local', NULL, NULL, NULL, '1', 'parsed/fc378b1dee7dc3465dfbe5a6a46e1dbd7367129efe7bc4b154b5a0eb78deb7b9/1.zip', 8, 'Copa Corregida', '2026-03-07', '{"legs": 0, "events": 4, "relays": 0, "splits": 0, "results": 8, "unread_lines": 0}', '2027-01-02 18:23:16.449318+00', '2027-01-02 18:23:16.603656+00', true);
INSERT INTO core.source_document OVERRIDING SYSTEM VALUE VALUES (5, 'e8d27760c0fbecd69aa9df1e068c4fa0c2d1581f1a4b49f5d3af7c4d61c7e0ff', 'e8d27760c0fbecd69aa9df1e068c4fa0c2d1581f1a4b49f5d3af7c4d61c7e0ff', 'twice.pdf', true, 1, NULL, 'loaded', 'fchmn_local', NULL, NULL, NULL, '1', 'parsed/e8d27760c0fbecd69aa9df1e068c4fa0c2d1581f1a4b49f5d3af7c4d61c7e0ff/1.zip', 9, 'Copa Indecisa', '2026-05-02', '{"legs": 0, "events": 4, "relays": 0, "splits": 0, "results": 8, "unread_lines": 0}', '2027-01-02 18:23:17.839288+00', '2027-01-02 18:23:20.445297+00', true);
INSERT INTO core.source_document OVERRIDING SYSTEM VALUE VALUES (7, 'ddeebf9f791352a901f189936d855d43c18a0cfa210ac6dd964eebc2750a565f', 'ddeebf9f791352a901f189936d855d43c18a0cfa210ac6dd964eebc2750a565f', 'rejected.pdf', true, 1, NULL, 'rejected', 'fchmn_local', NULL, NULL, NULL, '1', 'parsed/ddeebf9f791352a901f189936d855d43c18a0cfa210ac6dd964eebc2750a565f/1.zip', 0, 'Copa Ajena', '2026-09-05', '{"legs": 0, "events": 4, "relays": 0, "splits": 0, "results": 8, "unread_lines": 0}', '2027-01-02 18:23:24.155896+00', '2027-01-02 18:23:24.539111+00', true);
INSERT INTO core.source_document OVERRIDING SYSTEM VALUE VALUES (8, '73021ec493ded983b12844a89c933d855665c23325377c40bfd2e58940f70851', '73021ec493ded983b12844a89c933d855665c23325377c40bfd2e58940f70851', 'unreadable.pdf', true, 1, NULL, 'failed', 'fchmn_local', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, '{}', '2027-01-02 18:23:26.783344+00', '2027-01-02 18:23:26.91132+00', false);
INSERT INTO core.validation_issue OVERRIDING SYSTEM VALUE VALUES (9, 3, 3, 'age_outside_group', 'warning', 'An age is outside its event''s age group. Move the row, or correct the age.', 1, '[{"box": [47.6, 680.2, 570.0, 689.6], "row": "f825b5c65d", "name": "Falcaleño, Elena", "table": "result", "detail": "age 71", "event_name": "women 30-34 50 SC Meter freestyle", "line_number": 7, "page_number": 1}]', true);
INSERT INTO core.validation_issue OVERRIDING SYSTEM VALUE VALUES (13, 4, NULL, 'competition_already_loaded', 'error', 'Copa Corregida is already loaded. Beside it, this has 0 added, 0 removed, 0 changed. Approve it with --replace if it is a revision, --add if it is another session, or --separate if it is another meet; or reject it to keep what is loaded.', 1, '[]', false);
INSERT INTO core.validation_issue OVERRIDING SYSTEM VALUE VALUES (14, 4, NULL, 'age_outside_group', 'warning', 'An age is outside its event''s age group. Move the row, or correct the age.', 1, '[{"box": [47.6, 680.2, 570.0, 689.6], "row": "f825b5c65d", "name": "Falcaleño, Elena", "table": "result", "detail": "age 71", "event_name": "women 30-34 50 SC Meter freestyle", "line_number": 7, "page_number": 1}]', true);
INSERT INTO core.validation_issue OVERRIDING SYSTEM VALUE VALUES (15, 8, NULL, 'not_a_pdf', 'error', 'The file is not a PDF.', 1, '[]', false);
SELECT pg_catalog.setval('core.athlete_answer_id_seq', 1, false);
SELECT pg_catalog.setval('core.audit_id_seq', 59, true);
SELECT pg_catalog.setval('core.club_id_seq', 12, true);
SELECT pg_catalog.setval('core.competition_id_seq', 4, true);
SELECT pg_catalog.setval('core.correction_id_seq', 9, true);
SELECT pg_catalog.setval('core.decision_id_seq', 7, true);
SELECT pg_catalog.setval('core.event_id_seq', 24, true);
SELECT pg_catalog.setval('core.identity_id_seq', 10, true);
SELECT pg_catalog.setval('core.load_run_id_seq', 6, true);
SELECT pg_catalog.setval('core.relay_result_id_seq', 1, false);
SELECT pg_catalog.setval('core.relay_result_member_id_seq', 1, false);
SELECT pg_catalog.setval('core.result_id_seq', 40, true);
SELECT pg_catalog.setval('core.source_document_id_seq', 8, true);
SELECT pg_catalog.setval('core.source_id_seq', 100000, false);
SELECT pg_catalog.setval('core.validation_issue_id_seq', 15, true);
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
