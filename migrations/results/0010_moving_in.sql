-- What a calendar or an adopted database says, and no document prints. See docs/moving-in.md.

-- The ids of each table that belong to the adopted database. Ours are given out from above them.
CREATE TABLE compuerta.adopted_ids (table_name text PRIMARY KEY, above bigint, up_to bigint NOT NULL);

-- Meets

ALTER TABLE core.competition
    ADD region text,
    ADD organizer text,
    ADD affects_current_club boolean;  -- NULL leaves it to the scope

-- It outlasts the meet's loads, so that a re-issue or an undo loses none of it.
CREATE TABLE core.competition_detail (
    competition_id bigint PRIMARY KEY,
    name core.label,
    city text,
    region text,
    venue text,
    organizer text,
    affects_current_club boolean,
    source_url text,
    governing_body_code text,
    governing_body_name text
);

ALTER TABLE core.planned_competition
    ALTER start_date DROP NOT NULL,
    ALTER end_date DROP NOT NULL,
    ADD year integer,
    ADD status text NOT NULL DEFAULT 'planned'
        CHECK (status IN ('planned', 'finished', 'cancelled', 'postponed'));
UPDATE core.planned_competition SET year = extract(year FROM start_date);
CREATE INDEX ON core.planned_competition (name_key);

-- Each meet as it was last adopted, so that another run can tell what has changed since.
CREATE TABLE compuerta.adopted_meet (
    competition_id bigint PRIMARY KEY,
    digest text NOT NULL,
    source_document_id bigint REFERENCES core.source_document,  -- NULL for a planned meet
    decision_id bigint REFERENCES core.decision
);

-- Clubs

ALTER TABLE core.club ADD country_code text, ADD association_name text, ADD is_local boolean;

-- An adopted club has a spelling of no load, which keeps it whatever becomes of its meets.
ALTER TABLE core.club_spelling
    DROP CONSTRAINT club_spelling_pkey,
    ADD UNIQUE (load_run_id, name),
    ADD adopted_as bigint UNIQUE,
    ADD country_code text,
    ADD association_name text,
    ADD is_local boolean;
ALTER TABLE core.club_spelling
    ALTER load_run_id DROP NOT NULL,
    ADD CHECK (num_nonnulls(load_run_id, adopted_as) = 1);

-- Athletes

-- Each has an identity of the same id, which is in use whatever becomes of their meets.
CREATE TABLE core.adopted_athlete (
    id bigint PRIMARY KEY REFERENCES core.identity,
    full_name core.label NOT NULL,
    gender core.gender,
    birth_year core.birth_year,
    nationality text
);

-- Those adopted as one athlete are one, and those adopted as two are two, until a steward answers.
ALTER TABLE core.identity ADD adopted_as bigint;
CREATE INDEX ON core.identity (adopted_as) WHERE adopted_as IS NOT NULL;

-- Who swam each adopted swim, so that it stays theirs however a re-issue prints the name.
CREATE TABLE compuerta.adopted_entry (
    swim_id bigint,
    leg_order smallint,  -- 0 in an individual race
    identity_id bigint NOT NULL,
    PRIMARY KEY (swim_id, leg_order)
);

CREATE VIEW core.athlete_current_club AS
SELECT athlete.id AS athlete_id, club.id AS club_id, club.name AS club_name
FROM core.athlete, LATERAL (
    SELECT swim.club_id FROM (
        SELECT id, event_id, club_id FROM core.result WHERE athlete_id = athlete.id
        UNION ALL
        SELECT team.* FROM core.relay_result_member, LATERAL (
            SELECT id, event_id, club_id FROM core.relay_result WHERE id = relay_result_id LIMIT 1
        ) AS team WHERE athlete_id = athlete.id
    ) AS swim, LATERAL (
        SELECT competition_id, coalesce(scheduled_date, start_date, make_date(year, 1, 1)) AS day
        FROM core.event JOIN core.competition ON competition.id = competition_id
        WHERE event.id = swim.event_id
            AND coalesce(affects_current_club, competition_scope = 'fchmn_local')
        LIMIT 1  -- holds the planner to each event's index
    ) AS counted
    WHERE swim.club_id IS NOT NULL
    ORDER BY day DESC NULLS LAST, competition_id DESC, event_id DESC, swim.id DESC LIMIT 1
) AS latest
JOIN core.club ON club.id = latest.club_id;
