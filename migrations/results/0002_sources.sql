-- How the last check of each configured source went.
CREATE TABLE core.source_check (
    name core.label PRIMARY KEY,
    url text NOT NULL,
    checked_at timestamptz NOT NULL DEFAULT now(),
    listed integer NOT NULL,  -- links to PDFs
    broken_links jsonb NOT NULL,  -- why each could not be fetched, by address
    problem text,
    failing_since timestamptz,
    CHECK ((problem IS NULL) = (failing_since IS NULL))
);
