CREATE SCHEMA localize;

CREATE DOMAIN localize.status AS text
    CHECK (VALUE IN ('unknown', 'missing', 'injured', 'found', 'deceased'));

-- What the sources said.

CREATE TABLE localize.sources (
    source_id text PRIMARY KEY,
    name text,
    namespace text,
    watermark timestamptz,
    full_pass_at timestamptz,
    unfinished_pass jsonb
);

-- The latest version of each record: a report on a person, or a note on such a report.
CREATE TABLE localize.reports (
    report_id bigint PRIMARY KEY,
    source_id text COLLATE "C" NOT NULL,
    received_at timestamptz NOT NULL,
    received text,  -- JSON, as it came, contact fields included; NULL once erased
    external_id text COLLATE "C" NOT NULL,
    about text COLLATE "C",  -- of a note: the external id of its report
    source_date timestamptz,
    expiry_date timestamptz,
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
CREATE UNIQUE INDEX ON localize.reports (external_id, source_id, (about IS NULL));
CREATE INDEX ON localize.reports (about) WHERE about IS NOT NULL;
CREATE INDEX ON localize.reports (expiry_date)
    WHERE expiry_date IS NOT NULL AND received IS NOT NULL;

CREATE TABLE localize.earlier_versions (
    report_id bigint NOT NULL REFERENCES localize.reports ON DELETE CASCADE,
    received_at timestamptz NOT NULL,
    received text NOT NULL
);
CREATE UNIQUE INDEX ON localize.earlier_versions (report_id, md5(received));

CREATE TABLE localize.set_aside (
    source_id text NOT NULL,
    external_id text,
    reason text NOT NULL,
    received text NOT NULL,
    received_at timestamptz NOT NULL
);
CREATE UNIQUE INDEX ON localize.set_aside (source_id, md5(received));

-- What people decided.

CREATE TABLE localize.verdicts (
    verdict_id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    one bigint NOT NULL REFERENCES localize.reports,
    other bigint NOT NULL REFERENCES localize.reports CHECK (one < other),
    verdict text NOT NULL CHECK (verdict IN ('same', 'different', 'unsure')),
    decided_by text NOT NULL,
    decided_at timestamptz NOT NULL DEFAULT now(),
    undone_by text,
    undone_at timestamptz
);
CREATE UNIQUE INDEX ON localize.verdicts (one, other) WHERE undone_at IS NULL;

CREATE TABLE localize.removals (
    report_id bigint PRIMARY KEY REFERENCES localize.reports,
    fingerprint text,  -- a hash that recognises the same report under another id
    reason text NOT NULL,
    removed_by text NOT NULL,
    removed_at timestamptz NOT NULL DEFAULT now()
);

-- The pipeline's own state.

CREATE TABLE localize.pending (report_id bigint NOT NULL);  -- changed since the last reconciling

CREATE TABLE localize.state (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    revision bigint NOT NULL DEFAULT 0,  -- grows with each change to what is published
    erased_revision bigint NOT NULL DEFAULT 0,  -- the last one that erased something
    last_rank bigint NOT NULL DEFAULT 0,
    model text,
    fitted_at timestamptz,
    fitted_reports bigint NOT NULL DEFAULT 0,
    changes_since_fit bigint NOT NULL DEFAULT 0
);
INSERT INTO localize.state DEFAULT VALUES;

CREATE TABLE localize.runs (
    run_id text PRIMARY KEY,
    started_at timestamptz NOT NULL,
    leased_until timestamptz,
    summary jsonb
);
CREATE INDEX ON localize.runs (started_at);

-- Every id ever published. It follows its report, so it outlives merges and splits.
CREATE TABLE localize.person_ids (
    person_record_id text COLLATE "C" PRIMARY KEY,
    report_id bigint NOT NULL,
    published_at timestamptz NOT NULL,
    retired_at timestamptz
);
CREATE INDEX ON localize.person_ids (report_id);
CREATE INDEX ON localize.person_ids (person_record_id) WHERE retired_at IS NOT NULL;

-- Derived from all the above, in one transaction, by reconciling alone. Hence no foreign keys.

CREATE TABLE localize.persons (
    person_record_id text COLLATE "C" PRIMARY KEY,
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
    source_date timestamptz NOT NULL,
    entry_date timestamptz NOT NULL,
    expiry_date timestamptz,
    former_ids text[],
    search_words text NOT NULL,
    updated_at timestamptz NOT NULL,
    digest text NOT NULL
);
CREATE INDEX persons_by_word ON localize.persons USING gin ((search_words::tsvector));

-- The index takes new words far quicker in bulk, through its pending list. Each of a search's many
-- look-ups would read through that list, so reconciling empties it, which only the owner may do.
CREATE FUNCTION localize.index_new_words() RETURNS bigint
    LANGUAGE sql SECURITY DEFINER SET search_path = pg_catalog, pg_temp
    AS $$ SELECT gin_clean_pending_list('localize.persons_by_word') $$;
REVOKE ALL ON FUNCTION localize.index_new_words FROM PUBLIC;

CREATE TABLE localize.notes (
    person_record_id text COLLATE "C",
    note_record_id text COLLATE "C",
    source_id text NOT NULL,
    text text NOT NULL,
    author_name text,
    status localize.status,
    source_date timestamptz NOT NULL,
    last_known_location text,
    unconfirmed boolean NOT NULL,  -- a death that may be somebody else's
    from_feed boolean NOT NULL,  -- sent as a note, not made from a merged report
    PRIMARY KEY (person_record_id, note_record_id)
);

CREATE TABLE localize.source_records (
    report_id bigint PRIMARY KEY,
    source_id text NOT NULL,
    external_id text NOT NULL,
    person_record_id text COLLATE "C" NOT NULL,
    rank bigint NOT NULL,  -- the lowest among a person's reports is the first source
    neighbourhood bigint NOT NULL,
    keys integer[] NOT NULL
);
CREATE INDEX ON localize.source_records (person_record_id);
CREATE INDEX ON localize.source_records (neighbourhood);
CREATE INDEX ON localize.source_records USING gin (keys) WITH (fastupdate = off);

CREATE TABLE localize.review_queue (
    one bigint,
    other bigint,
    reason text NOT NULL CHECK (reason IN ('unconfirmed_death', 'possible_death', 'doubt')),
    probability real NOT NULL,
    PRIMARY KEY (one, other)
);

-- Roles belong to the server, so another database on it may have made them already.
DO $$
DECLARE
    name text;
BEGIN
    FOREACH name IN ARRAY ARRAY['localize_public', 'localize_writer'] LOOP
        BEGIN
            EXECUTE format('CREATE ROLE %I NOLOGIN', name);
        EXCEPTION WHEN duplicate_object OR unique_violation THEN
            NULL;
        END;
        BEGIN
            EXECUTE format('GRANT %I TO CURRENT_USER', name);
        EXCEPTION WHEN unique_violation THEN
            NULL;
        END;
    END LOOP;
    FOR name IN SELECT tablename FROM pg_tables WHERE schemaname = 'localize' LOOP
        EXECUTE format('ALTER TABLE localize.%I ENABLE ROW LEVEL SECURITY', name);
        EXECUTE format('CREATE POLICY writer ON localize.%I TO localize_writer USING (true)', name);
    END LOOP;
END $$;

GRANT USAGE ON SCHEMA localize TO localize_public, localize_writer;
GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA localize TO localize_writer;
GRANT EXECUTE ON FUNCTION localize.index_new_words TO localize_writer;

GRANT SELECT ON localize.persons, localize.notes, localize.person_ids TO localize_public;
GRANT SELECT (source_id, name, namespace) ON localize.sources TO localize_public;
GRANT SELECT (report_id, source_id, external_id, person_record_id, rank)
    ON localize.source_records TO localize_public;
GRANT SELECT (
    report_id, source_id, received_at, external_id, source_date, status, full_name, age_low,
    age_high, sex, last_known_location, description, remark, photo_url, author_name
) ON localize.reports TO localize_public;

CREATE POLICY everyone ON localize.persons FOR SELECT TO localize_public USING (true);
CREATE POLICY everyone ON localize.notes FOR SELECT TO localize_public USING (true);
CREATE POLICY everyone ON localize.person_ids FOR SELECT TO localize_public USING (true);
CREATE POLICY everyone ON localize.sources FOR SELECT TO localize_public USING (true);
CREATE POLICY everyone ON localize.source_records FOR SELECT TO localize_public USING (true);
CREATE POLICY everyone ON localize.reports FOR SELECT TO localize_public
    USING (received IS NOT NULL AND (expiry_date IS NULL OR expiry_date > now()));
