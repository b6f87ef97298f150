-- What the results functions may do. Run after the migrations on every deployment.
GRANT USAGE ON SCHEMA core, compuerta TO {role};
GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA core TO {role};
REVOKE UPDATE, DELETE ON core.audit, core.correction, core.decision FROM {role};
REVOKE DELETE ON core.source_document, core.load_run, core.identity FROM {role};
GRANT SELECT, INSERT, UPDATE, DELETE ON compuerta.waiting_task, compuerta.former_swim,
    compuerta.former_club, compuerta.former_entry, compuerta.identity_mark TO {role};
GRANT SELECT, INSERT, UPDATE ON compuerta.adopted_ids, compuerta.adopted_meet,
    compuerta.adopted_entry TO {role};
GRANT USAGE ON ALL SEQUENCES IN SCHEMA core TO {role};
-- `adopt` moves these past the ids that it keeps.
GRANT UPDATE ON SEQUENCE core.competition_id_seq, core.club_id_seq, core.identity_id_seq,
    core.result_id_seq, core.relay_result_id_seq TO {role};
