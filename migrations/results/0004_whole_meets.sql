-- A meet may come in many files. Swims keep their ids, and may be ranked in several lists.

-- Events and swims

ALTER TABLE core.competition ADD city text, ADD venue text;

ALTER TABLE core.event
    ADD scheduled_date date,
    ADD legs smallint CHECK (legs BETWEEN 2 AND 12),
    ADD time_trial boolean NOT NULL DEFAULT false,
    ADD age_min smallint,
    ADD age_max smallint,
    DROP CONSTRAINT event_stroke_check,
    ADD CONSTRAINT event_stroke_check CHECK (stroke IN (
        'freestyle', 'backstroke', 'breaststroke', 'butterfly', 'individual_medley',
        'freestyle_relay', 'medley_relay', 'backstroke_relay', 'breaststroke_relay',
        'butterfly_relay'
    ));
UPDATE core.event SET
    legs = CASE WHEN stroke LIKE '%\_relay' THEN 4 END,
    age_min = substring(age_group FROM '^([0-9]{1,3})(?:-[0-9]{1,3}|\+)?$')::smallint,
    age_max = substring(age_group FROM '^(?:[0-9]{1,3}-)?([0-9]{1,3})(?:&under)?$')::smallint;

CREATE INDEX relay_by_race ON core.event (course, stroke, distance, legs) WHERE legs IS NOT NULL;

ALTER TABLE core.result
    ADD performance_points numeric CHECK (performance_points >= 0),
    ADD beside_final boolean NOT NULL DEFAULT false,
    ADD nation text,
    ADD birth_date date,
    ADD licence text;
ALTER TABLE core.relay_result
    ADD performance_points numeric CHECK (performance_points >= 0),
    ADD beside_final boolean NOT NULL DEFAULT false,
    ADD nation text;
ALTER TABLE core.relay_result_member
    ADD birth_date date,
    ADD licence text,
    DROP CONSTRAINT relay_result_member_leg_order_check,
    ADD CONSTRAINT relay_result_member_leg_order_check CHECK (leg_order BETWEEN 1 AND 12);

CREATE FUNCTION core.refuse_extra_legs() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF NEW.leg_order > (SELECT legs FROM core.event WHERE id =
        (SELECT event_id FROM core.relay_result WHERE id = NEW.relay_result_id)) THEN
        RAISE 'its event has no leg %', NEW.leg_order USING ERRCODE = 'check_violation';
    END IF;
    RETURN NEW;
END $$;
CREATE TRIGGER within_its_event BEFORE INSERT OR UPDATE OF leg_order ON core.relay_result_member
    FOR EACH ROW WHEN (NEW.leg_order > 2) EXECUTE FUNCTION core.refuse_extra_legs();

-- A swim's place in its own event is on its row. Most swims have no other.
CREATE TABLE core.other_placing (
    result_id bigint REFERENCES core.result ON DELETE CASCADE,
    relay_result_id bigint REFERENCES core.relay_result ON DELETE CASCADE,
    load_run_id bigint NOT NULL,  -- these three are its swim's
    swim_key integer NOT NULL,
    event_id bigint NOT NULL,
    age_group text,
    age_min smallint,
    age_max smallint,
    rank_position integer NOT NULL CHECK (rank_position > 0),
    points numeric CHECK (points >= 0),
    CHECK (num_nonnulls(result_id, relay_result_id) = 1)
);
CREATE INDEX ON core.other_placing (result_id) WHERE result_id IS NOT NULL;
CREATE INDEX ON core.other_placing (relay_result_id) WHERE relay_result_id IS NOT NULL;
CREATE INDEX ON core.other_placing (event_id, age_group);
CREATE INDEX ON core.other_placing (age_group);
CREATE INDEX ON core.other_placing (load_run_id) WHERE points IS NOT NULL;

CREATE VIEW core.placing AS
SELECT result_id, relay_result_id, load_run_id, swim_key, event_id, age_group, age_min, age_max,
    rank_position, points
FROM (
    SELECT id AS result_id, NULL::bigint AS relay_result_id, load_run_id, swim_key, event_id,
        rank_position, points
    FROM core.result
    UNION ALL
    SELECT NULL, id, load_run_id, swim_key, event_id, rank_position, points FROM core.relay_result
) AS swim JOIN core.event ON event.id = event_id
WHERE rank_position IS NOT NULL
UNION ALL
SELECT * FROM core.other_placing;

-- A row that one file prints, of a swim that is stored from another.
CREATE TABLE core.repeated_swim (
    load_run_id bigint NOT NULL REFERENCES core.load_run,
    swim_key integer NOT NULL,
    result_id bigint REFERENCES core.result ON DELETE CASCADE,
    relay_result_id bigint REFERENCES core.relay_result ON DELETE CASCADE,
    PRIMARY KEY (load_run_id, swim_key),
    CHECK (num_nonnulls(result_id, relay_result_id) = 1)
);
CREATE INDEX ON core.repeated_swim (result_id);
CREATE INDEX ON core.repeated_swim (relay_result_id);

-- What has left `core`, so that it gets its id back if it returns. Ids are in public addresses.
CREATE TABLE compuerta.former_swim (
    competition_id bigint NOT NULL,
    id bigint NOT NULL,
    is_relay boolean NOT NULL,
    distance integer,
    stroke text NOT NULL,
    round text NOT NULL,
    number text NOT NULL,
    day date,
    gender text NOT NULL,
    age_group text NOT NULL,
    name_key text NOT NULL,
    club_key text NOT NULL,
    time_ms integer,
    digest text NOT NULL,  -- of the columns from is_relay to time_ms
    left_at timestamptz NOT NULL DEFAULT statement_timestamp(),
    PRIMARY KEY (competition_id, id, digest)
);
CREATE TABLE compuerta.former_club (name_key text PRIMARY KEY, id bigint NOT NULL);

CREATE OR REPLACE VIEW core.individual_swim AS
SELECT result.id AS result_id, event.competition_id, competition.name AS competition_name,
    competition.start_date, competition.year AS season, competition.competition_scope,
    result.event_id, event.event_name, event.gender AS event_gender, event.distance, event.stroke,
    event.course, event.age_group, event.round_type, result.athlete_id, athlete.full_name,
    athlete.gender, result.birth_year_estimated, result.age_at_event, result.club_id,
    club.name AS club_name, result.rank_position, result.status, result.result_time_ms,
    result.seed_time_ms, result.points, result.expected_points, result.exhibition,
    event.scheduled_date, event.legs, event.time_trial, event.age_min, event.age_max,
    result.performance_points, result.nation, result.birth_date, result.licence
FROM core.result
JOIN core.event ON event.id = result.event_id
JOIN core.competition ON competition.id = event.competition_id
LEFT JOIN core.athlete ON athlete.id = result.athlete_id  -- LEFT, so that it is skipped if unused
LEFT JOIN core.club ON club.id = result.club_id;

CREATE OR REPLACE VIEW core.relay_swim AS
SELECT team.id AS relay_result_id, event.competition_id, competition.name AS competition_name,
    competition.start_date, competition.year AS season, competition.competition_scope,
    team.event_id, event.event_name, event.gender AS event_gender, event.distance, event.stroke,
    event.course, event.age_group, event.round_type, team.relay_team_name, team.club_id,
    club.name AS club_name, team.rank_position, team.status, team.result_time_ms,
    team.seed_time_ms, team.points, team.expected_points, team.exhibition,
    event.scheduled_date, event.legs, event.time_trial, event.age_min, event.age_max,
    team.performance_points, team.nation
FROM core.relay_result AS team
JOIN core.event ON event.id = team.event_id
JOIN core.competition ON competition.id = event.competition_id
LEFT JOIN core.club ON club.id = team.club_id;

CREATE OR REPLACE VIEW core.personal_best AS
SELECT DISTINCT ON (athlete_id, course, stroke, distance) *
FROM core.individual_swim
WHERE status = 'valid' AND course <> 'unknown' AND distance IS NOT NULL
ORDER BY athlete_id, course, stroke, distance, result_time_ms,
    coalesce(scheduled_date, start_date), result_id;

CREATE OR REPLACE VIEW core.club_points AS
SELECT competition.id AS competition_id, competition.year AS season, competition.competition_scope,
    scored.*
FROM core.competition, LATERAL (
    SELECT club_id, count(*) FILTER (WHERE is_swim) AS swims, sum(points) AS points,
        sum(expected_points) AS expected_points
    FROM core.load_run, LATERAL (
        SELECT club_id, points, expected_points, true AS is_swim FROM core.result
        WHERE load_run_id = load_run.id
        UNION ALL
        SELECT club_id, points, expected_points, true FROM core.relay_result
        WHERE load_run_id = load_run.id
        UNION ALL
        SELECT coalesce(
            (SELECT club_id FROM core.result WHERE id = result_id),
            (SELECT club_id FROM core.relay_result WHERE id = relay_result_id)), points, NULL, false
        FROM core.other_placing WHERE load_run_id = load_run.id AND points IS NOT NULL
        OFFSET 0  -- holds the planner to each load's index, however stale its statistics
    ) AS swim
    WHERE load_run.competition_id = competition.id AND club_id IS NOT NULL GROUP BY club_id
) AS scored;

-- Corrections, decisions and loads

ALTER TABLE core.correction ADD reading_key text;  -- the reading that it was made on
ALTER TABLE core.decision
    ADD correction_ids bigint[] NOT NULL DEFAULT '{}',  -- in force, its own and inherited ones
    ADD together_with bigint REFERENCES core.decision;  -- the first of files approved as one meet

ALTER TABLE core.correction DISABLE TRIGGER append_only;
ALTER TABLE core.decision DISABLE TRIGGER append_only;
UPDATE core.correction AS made SET reading_key = (
    SELECT document.reading_key FROM core.correction AS original
    JOIN core.source_document AS document ON document.id = original.source_document_id
    WHERE original.id = coalesce(made.inherited_from, made.id));
UPDATE core.decision SET correction_ids = ARRAY(
    SELECT id FROM core.correction AS made
    WHERE made.source_document_id = decision.source_document_id
        AND made.id <= decision.last_correction_id AND made.action <> 'withdraw'
        AND NOT EXISTS (
            SELECT FROM core.correction AS later
            WHERE later.source_document_id = made.source_document_id AND later.action = 'withdraw'
                AND later.target = made.id::text AND later.id <= decision.last_correction_id)
    ORDER BY id);
ALTER TABLE core.correction ENABLE TRIGGER append_only;
ALTER TABLE core.decision ENABLE TRIGGER append_only;

-- A load keeps its meet's id even while the meet is out of `core`, so that the id can return.
ALTER TABLE core.load_run
    DROP CONSTRAINT load_run_competition_id_fkey,
    DROP event_names,
    ADD part smallint NOT NULL DEFAULT 0,  -- which of its file's meets
    ADD format text,
    ADD reading_key text,
    ADD overrides bigint[] NOT NULL DEFAULT '{}',  -- loads that give way where it repeats them
    ADD prints_private_data boolean NOT NULL DEFAULT false,  -- birth dates or licences
    ADD city text,
    ADD venue text;
UPDATE core.load_run SET
    reading_key = (SELECT reading_key FROM core.decision WHERE id = decision_id),
    competition_id = coalesce(competition_id, (
        SELECT min(details ->> 'competition_id')::bigint FROM core.audit
        WHERE audit.source_document_id = load_run.source_document_id AND action = 'loaded'
            AND details ->> 'load_run_id' = load_run.id::text));
UPDATE core.load_run SET format = CASE WHEN reading_key LIKE '%/folder-%' THEN 'folder' ELSE 'pdf' END;
DROP INDEX core.one_load_per_approval;
CREATE UNIQUE INDEX one_load_per_approval ON core.load_run (decision_id, part)
    WHERE status <> 'failed';

CREATE OR REPLACE VIEW core.provenance AS
SELECT swim.result_id, swim.relay_result_id, document.pdf_name, document.pdf_sha256,
    document.source_url, swim.page_number, swim.line_number, load_run.parser_version,
    (SELECT coalesce(jsonb_agg(to_jsonb(correction) ORDER BY correction.id), '[]')
        FROM core.correction WHERE correction.id = ANY(decision.correction_ids)) AS corrections,
    decision.decided_by AS approved_by, decision.decided_at AS approved_at,
    load_run.id AS load_run_id
FROM (
    SELECT id AS result_id, NULL::bigint AS relay_result_id, load_run_id, page_number, line_number
    FROM core.result
    UNION ALL
    SELECT NULL, id, load_run_id, page_number, line_number FROM core.relay_result
) AS swim
JOIN core.load_run ON load_run.id = swim.load_run_id
JOIN core.decision ON decision.id = load_run.decision_id
JOIN core.source_document AS document ON document.id = load_run.source_document_id;

-- The facts that a document's state is derived from

ALTER TABLE core.validation_issue
    ADD code text NOT NULL DEFAULT '',
    ADD parameters jsonb NOT NULL DEFAULT '{}';
UPDATE core.validation_issue SET code = 'advice.' || issue_key;

ALTER TABLE core.source_document
    ADD format text,
    ADD method text CHECK (method IN ('text', 'ocr', 'structured', 'curated')),
    ADD given_scope text,  -- what it came with, or was approved under
    ADD corrected_scope text,
    ADD competition_end_date date,
    ADD printed_name text,  -- the meet's, before any correction
    ADD assessed_as text,  -- a digest of all that its findings depend on; NULL until it has any
    ADD has_failed boolean NOT NULL DEFAULT false,
    ADD resembled_load_run_ids bigint[] NOT NULL DEFAULT '{}',
    ADD decision_id bigint REFERENCES core.decision;  -- while it stands

-- A new reading that was rejected, or that reads the same, left the loaded one in place.
UPDATE core.source_document AS document
SET (reading_key, parser_version) = (load_run.reading_key, load_run.parser_version)
FROM core.load_run
WHERE source_document_id = document.id AND is_active AND state = 'loaded';

UPDATE core.source_document AS document SET
    format = CASE WHEN reading_key LIKE '%/folder-%' THEN 'folder'
        WHEN reading_key IS NOT NULL THEN 'pdf' END,
    method = CASE WHEN reading_key LIKE '%/folder-%' THEN 'curated'
        WHEN reading_key IS NOT NULL THEN 'text' END,
    given_scope = competition_scope,
    assessed_as = CASE WHEN state NOT IN ('discovered', 'downloaded', 'parsed')
        AND reading_key IS NOT NULL THEN 'by an earlier release' END,
    has_failed = state = 'failed';

UPDATE core.source_document AS document SET decision_id = decision.id
FROM core.decision
WHERE decision.id = (SELECT max(id) FROM core.decision WHERE source_document_id = document.id)
    AND (decision.reading_key, decision.last_correction_id)
        IS NOT DISTINCT FROM (document.reading_key, document.last_correction_id)
    AND CASE verdict WHEN 'rejected' THEN state = 'rejected' ELSE
        state IN ('validated', 'failed')
        AND decision.competition_scope = document.competition_scope
        AND NOT EXISTS (
            SELECT FROM core.load_run WHERE undone_at > decided_at
                OR (load_run.decision_id = decision.id AND status <> 'failed'))
    END;

-- Which loads it resembles was not kept. Until it is next assessed, 0 stands for them.
UPDATE core.source_document AS document SET resembled_load_run_ids = coalesce(
    (SELECT nullif(seen_load_run_ids, '{}') FROM core.decision
        WHERE id = document.decision_id AND verdict = 'approved'),
    (SELECT '{0}'::bigint[] FROM core.validation_issue
        WHERE source_document_id = document.id AND issue_key = 'competition_already_loaded'),
    (SELECT '{0}'::bigint[] FROM core.load_run
        WHERE source_document_id = document.id AND is_active AND state <> 'loaded'),
    '{}');

-- A loaded document's counts are what was stored of it.
UPDATE core.source_document AS document SET counts = document.counts || load_run.counts
FROM core.load_run WHERE source_document_id = document.id AND is_active AND state = 'loaded';

-- A corrected scope outranks one that a file comes with.
UPDATE core.source_document AS document SET corrected_scope = competition_scope
WHERE EXISTS (
    SELECT FROM core.correction AS made
    WHERE source_document_id = document.id AND action = 'meet' AND inherited_from IS NULL
        AND lower(btrim(arguments ->> 'scope')) = competition_scope
        AND NOT EXISTS (
            SELECT FROM core.correction AS later
            WHERE later.source_document_id = document.id AND later.action = 'withdraw'
                AND later.target = made.id::text));

-- Why a source is failing, as messages for any language.
ALTER TABLE core.source_check ADD reasons jsonb NOT NULL DEFAULT '[]';
UPDATE core.source_check SET reasons = jsonb_build_array(problem) WHERE problem IS NOT NULL;
