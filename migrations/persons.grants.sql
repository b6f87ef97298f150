-- Run for each role that functions sign in as. The public page's is the one whose name says so.
GRANT localize_public TO {role};
DO $$
BEGIN
    IF '{role}' NOT LIKE '%public%' THEN
        GRANT localize_writer TO {role};
    END IF;
END $$;
