-- One athlete for each person and one club for each club, however documents print them.

-- Equal for `soto rios ana` and `ana soto rios`, but not for `rios soto ana`.
CREATE FUNCTION core.in_any_order(name_key text) RETURNS text LANGUAGE sql IMMUTABLE STRICT AS $$
    SELECT min(array_to_string(words[start:] || words[:start - 1], ' ') COLLATE "C")
    FROM string_to_array(name_key, ' ') AS words, generate_subscripts(words, 1) AS start
$$;
ALTER TABLE core.identity ADD order_key text;
UPDATE core.identity SET order_key = core.in_any_order(name_key);
ALTER TABLE core.identity ALTER order_key SET NOT NULL;
DROP FUNCTION core.in_any_order;
CREATE INDEX ON core.identity (order_key);

-- Identities that share a mark are one person: a licence, a name with its birth date, or a meet
-- that prints one swimmer in two ways.
CREATE TABLE compuerta.identity_mark (
    identity_id bigint NOT NULL REFERENCES core.identity,
    load_run_id bigint NOT NULL REFERENCES core.load_run,
    mark text NOT NULL,
    PRIMARY KEY (identity_id, load_run_id, mark)
);
CREATE INDEX ON compuerta.identity_mark (mark);
CREATE INDEX ON compuerta.identity_mark (load_run_id);

-- Who had a swim before it was corrected or revised, so that their address leads to who has it now.
CREATE TABLE compuerta.former_entry (
    identity_id bigint NOT NULL,
    swim_id bigint NOT NULL,
    leg_order smallint NOT NULL,  -- 0 in an individual race
    PRIMARY KEY (identity_id, swim_id, leg_order)
);

-- Whether a team code means in this scope what it first meant in another.
CREATE TABLE core.club_code (
    code_key text NOT NULL,
    competition_scope text NOT NULL,
    is_apart boolean NOT NULL,
    PRIMARY KEY (code_key, competition_scope)
);
INSERT INTO core.club_code
SELECT DISTINCT name_key, competition_scope, false
FROM core.club_spelling JOIN core.load_run ON load_run.id = load_run_id
WHERE name ~ '^[A-Z0-9]{2,6}(-[A-Z]{2})?$';

-- A steward's word that two clubs differ. That they are one is an alias.
CREATE TABLE core.distinct_clubs (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    first_name core.label NOT NULL,
    second_name core.label NOT NULL,
    answered_by core.label NOT NULL,
    answered_at timestamptz NOT NULL DEFAULT now(),
    undone_at timestamptz
);

-- Two names that a meet's swimmers show to be one club's. A steward's word may keep them apart.
CREATE TABLE core.second_club_name (
    competition_id bigint NOT NULL REFERENCES core.competition ON DELETE CASCADE,
    printed_name text NOT NULL,
    fuller_name text NOT NULL,
    fuller_key text NOT NULL,
    is_joined boolean NOT NULL,
    PRIMARY KEY (competition_id, printed_name)
);
CREATE INDEX ON core.second_club_name (fuller_key);

-- What each corrected field held before, as a steward would type it.
ALTER TABLE core.correction ADD replaced jsonb NOT NULL DEFAULT '{}';
