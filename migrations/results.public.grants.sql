-- What the pages may do for a visitor who has not signed in: read, and see no task token.
GRANT USAGE ON SCHEMA core, compuerta TO {role};
GRANT SELECT ON ALL TABLES IN SCHEMA core, compuerta TO {role};
REVOKE SELECT ON compuerta.waiting_task FROM {role};
