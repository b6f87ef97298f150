-- Blocking keys, in sorted batches: four bytes for each key, and four for the report that holds it.
CREATE TABLE localize.match_keys (keys bytea NOT NULL, holders bytea NOT NULL);
ALTER TABLE localize.match_keys
    ALTER keys SET STORAGE EXTERNAL,
    ALTER holders SET STORAGE EXTERNAL,
    ENABLE ROW LEVEL SECURITY;
CREATE POLICY writer ON localize.match_keys TO localize_writer USING (true);
GRANT SELECT, INSERT, UPDATE, DELETE ON localize.match_keys TO localize_writer;
ALTER TABLE localize.source_records DROP keys;

-- Whether a verdict on the pair could change the status that a family sees.
ALTER TABLE localize.review_queue ADD brings_news boolean NOT NULL DEFAULT true;

-- The next reconciling learns a model of today's form, and decides every report by it.
UPDATE localize.state SET model = NULL, fitted_reports = 0;
INSERT INTO localize.pending SELECT report_id FROM localize.source_records LIMIT 1;

-- Search shows who may be the same person as whom.
CREATE INDEX ON localize.review_queue (other);
GRANT SELECT (one, other, probability) ON localize.review_queue TO localize_public;
CREATE POLICY everyone ON localize.review_queue FOR SELECT TO localize_public
    USING (reason IN ('possible_survival', 'possible_death', 'doubt'));

-- A list's preview is rolled back, which can leave statistics that say "many pages, no rows". The
-- next large import would then be joined row by row against every row. Only the owner may analyse.
CREATE FUNCTION localize.mend_statistics() RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    name text;
BEGIN
    FOR name IN
        SELECT relname FROM pg_class
        WHERE relnamespace = 'localize'::regnamespace
          AND relname IN ('reports', 'source_records', 'persons', 'person_ids', 'notes')
          AND relpages > 0 AND reltuples BETWEEN 0 AND relpages
    LOOP
        EXECUTE format('ANALYZE localize.%I', name);
    END LOOP;
END $$;
REVOKE ALL ON FUNCTION localize.mend_statistics FROM PUBLIC;
GRANT EXECUTE ON FUNCTION localize.mend_statistics TO localize_writer;
