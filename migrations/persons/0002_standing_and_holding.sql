-- A source may use one id for several people. Each has a turn, and so has each note on them.
ALTER TABLE localize.reports
    ADD source_name text,
    ADD source_url text,
    ADD identity_number text,
    ADD date_only boolean NOT NULL DEFAULT false,
    ADD turn integer NOT NULL DEFAULT 0,
    ADD status_since timestamptz,  -- when its status arrived, if before its latest version
    ADD name_digest text;  -- once erased: tells its next version from the id's next holder
DROP INDEX localize.reports_external_id_source_id_expr_idx;
CREATE UNIQUE INDEX reports_by_id ON localize.reports (external_id, source_id, (about IS NULL), turn);

ALTER TABLE localize.sources ADD habits jsonb;  -- how its lists are read
UPDATE localize.sources SET unfinished_pass = unfinished_pass || jsonb_build_object(
    'counted', (unfinished_pass ->> 'page')::integer * 1000, 'page_size', 1000
);

ALTER TABLE localize.removals ADD trace jsonb;  -- digests that recognise a likely return

-- Rows that wait for a reviewer. Nothing that is published is derived from this table.
CREATE TABLE localize.held (
    held_id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    source_id text NOT NULL,
    external_id text NOT NULL,
    is_note boolean NOT NULL,
    reason text NOT NULL
        CHECK (reason IN ('unread_status', 'takes_back', 'removed_person', 'shared_id')),
    word text,  -- the status that could not be read
    report_id bigint,  -- the stored report that it is about
    received text NOT NULL,
    received_at timestamptz NOT NULL,
    expiry_date timestamptz,
    discarded_at timestamptz
);
CREATE INDEX ON localize.held (source_id);

-- A list between its upload and its confirmation.
CREATE TABLE localize.uploads (
    token text PRIMARY KEY,
    name text NOT NULL,
    content bytea NOT NULL,
    uploaded_at timestamptz NOT NULL DEFAULT now()
);

-- Verdicts are also on groups of reports, on statuses and on held rows.
ALTER TABLE localize.verdicts
    ALTER one DROP NOT NULL,
    ALTER other DROP NOT NULL,
    DROP CONSTRAINT verdicts_check,
    DROP CONSTRAINT verdicts_verdict_check,
    ADD CHECK (one <= other),
    ADD CHECK (verdict IN ('same', 'different', 'unsure', 'upheld', 'means', 'accept', 'discard')),
    ADD reports bigint[] NOT NULL DEFAULT '{}',  -- all that it concerns
    ADD detail jsonb NOT NULL DEFAULT '{}';
UPDATE localize.verdicts SET reports = ARRAY[one, other],
    detail = jsonb_build_object('sides', ARRAY[ARRAY[one], ARRAY[other]]);
DROP INDEX localize.verdicts_one_other_idx;
CREATE INDEX ON localize.verdicts (one, other);

ALTER TABLE localize.persons
    ADD status_report_id bigint,  -- the report or note that gave the status
    ADD standings jsonb,  -- why other reports and notes did not, by their numbers
    ADD source_name text,
    ADD source_url text;
ALTER TABLE localize.notes ADD report_id bigint, ADD source_name text, ADD source_url text;
ALTER TABLE localize.review_queue
    DROP CONSTRAINT review_queue_reason_check,
    ADD CHECK (reason IN (
        'disputed_death', 'reported_death', 'taken_back', 'unconfirmed_death', 'possible_death',
        'possible_survival', 'doubt'
    ));

-- The next reconciling reads what was received again, so that today's privacy rules reach it.
ALTER TABLE localize.state ADD must_reread boolean NOT NULL DEFAULT false;
UPDATE localize.state SET must_reread = EXISTS (SELECT FROM localize.reports);

ALTER TABLE localize.held ENABLE ROW LEVEL SECURITY;
ALTER TABLE localize.uploads ENABLE ROW LEVEL SECURITY;
CREATE POLICY writer ON localize.held TO localize_writer USING (true);
CREATE POLICY writer ON localize.uploads TO localize_writer USING (true);
GRANT SELECT, INSERT, UPDATE, DELETE ON localize.held, localize.uploads TO localize_writer;

-- A source's own id may be somebody's cédula. `source_records` has the one that may be shown.
REVOKE SELECT (external_id) ON localize.reports FROM localize_public;
GRANT SELECT (source_name, source_url, date_only, status_since) ON localize.reports
    TO localize_public;
