-- Temporary, so that no other load can see them.
CREATE TEMPORARY TABLE staged_event (
    position integer, event_name text, event_number text, gender text, stroke text,
    distance integer, course text, age_group text, round_type text, scheduled_date date,
    legs smallint, time_trial boolean, age_min smallint, age_max smallint
) ON COMMIT DROP;

CREATE TEMPORARY TABLE staged_club (
    load_run_id bigint, name_key text, name text, short_name text, city text, region text
) ON COMMIT DROP;

CREATE TEMPORARY TABLE staged_person (
    position integer, load_run_id bigint, full_name text, identity_key text, name_key text,
    sound_key text, gender text, birth_year smallint, club_key text, namesake smallint,
    order_key text
) ON COMMIT DROP;

CREATE TEMPORARY TABLE staged_mark (load_run_id bigint, identity_key text, mark text) ON COMMIT DROP;

CREATE TEMPORARY TABLE staged_swim (
    load_run_id bigint, swim_key integer, former_id bigint, event_name text, identity_key text,
    expected_points numeric, relay_team_name text, name_key text, club_key text,
    rank_position integer, status text, result_time_text text, result_time_ms integer,
    seed_time_text text, seed_time_ms integer, points numeric, performance_points numeric,
    exhibition boolean, judges_decision boolean, beside_final boolean, heat text,
    reaction_time_ms integer, remark text, page_number integer, line_number integer, box real[],
    age_at_event smallint, birth_year_estimated smallint, category text, nation text,
    birth_date date, licence text
) ON COMMIT DROP;

CREATE TEMPORARY TABLE staged_leg (
    load_run_id bigint, swim_key integer, leg_order smallint, identity_key text,
    age_at_event smallint, birth_year_estimated smallint, reaction_time_ms integer,
    page_number integer, line_number integer, birth_date date, licence text
) ON COMMIT DROP;

CREATE TEMPORARY TABLE staged_split (
    load_run_id bigint, swim_key integer, distance integer, split_time_ms integer
) ON COMMIT DROP;

CREATE TEMPORARY TABLE staged_placing (
    load_run_id bigint, swim_key integer, age_group text, age_min smallint, age_max smallint,
    rank_position integer, points numeric
) ON COMMIT DROP;

CREATE TEMPORARY TABLE staged_repeat (
    repeating_load_run_id bigint, repeating_key integer, load_run_id bigint, swim_key integer
) ON COMMIT DROP;
