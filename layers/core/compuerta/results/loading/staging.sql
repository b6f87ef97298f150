-- Temporary, so that no other load can see them.
CREATE TEMPORARY TABLE staged_event (
    position integer, event_name text, event_number text, gender text, stroke text,
    distance integer, course text, age_group text, round_type text
) ON COMMIT DROP;

CREATE TEMPORARY TABLE staged_club (
    name_key text, name text, short_name text, city text, region text
) ON COMMIT DROP;

CREATE TEMPORARY TABLE staged_person (
    position integer, full_name text, identity_key text, name_key text, sound_key text,
    gender text, birth_year smallint, club_key text, namesake smallint
) ON COMMIT DROP;

CREATE TEMPORARY TABLE staged_swim (
    swim_key integer, event_name text, identity_key text, relay_team_name text, name_key text,
    club_key text, rank_position integer, status text, result_time_text text,
    result_time_ms integer, seed_time_text text, seed_time_ms integer, points numeric,
    expected_points numeric, exhibition boolean, judges_decision boolean, heat text,
    reaction_time_ms integer, remark text, page_number integer, line_number integer, box real[],
    age_at_event smallint, birth_year_estimated smallint, category text
) ON COMMIT DROP;

CREATE TEMPORARY TABLE staged_leg (
    swim_key integer, leg_order smallint, identity_key text, age_at_event smallint,
    birth_year_estimated smallint, reaction_time_ms integer, page_number integer,
    line_number integer
) ON COMMIT DROP;

CREATE TEMPORARY TABLE staged_split (
    swim_key integer, distance integer, split_time_ms integer
) ON COMMIT DROP;
