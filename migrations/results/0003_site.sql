-- What the results site reads, and people's own tools can too. See docs/views.md.
-- Plain views: nothing to refresh after a load, a merge or an undo, and no cost to any of them.

CREATE INDEX event_by_race ON core.event (course, stroke, distance, gender, age_group)
    INCLUDE (id, competition_id);
CREATE INDEX ON core.event (age_group);
-- Rankings read nothing else of a result. Event ids only grow, so a load appends to it.
CREATE INDEX valid_time ON core.result (event_id) INCLUDE (id, athlete_id, result_time_ms)
    WHERE status = 'valid';

CREATE VIEW core.individual_swim AS
SELECT result.id AS result_id, event.competition_id, competition.name AS competition_name,
    competition.start_date, competition.year AS season, competition.competition_scope,
    result.event_id, event.event_name, event.gender AS event_gender, event.distance, event.stroke,
    event.course, event.age_group, event.round_type, result.athlete_id, athlete.full_name,
    athlete.gender, result.birth_year_estimated, result.age_at_event, result.club_id,
    club.name AS club_name, result.rank_position, result.status, result.result_time_ms,
    result.seed_time_ms, result.points, result.expected_points, result.exhibition
FROM core.result
JOIN core.event ON event.id = result.event_id
JOIN core.competition ON competition.id = event.competition_id
LEFT JOIN core.athlete ON athlete.id = result.athlete_id  -- LEFT, so that it is skipped if unused
LEFT JOIN core.club ON club.id = result.club_id;

CREATE VIEW core.relay_swim AS
SELECT team.id AS relay_result_id, event.competition_id, competition.name AS competition_name,
    competition.start_date, competition.year AS season, competition.competition_scope,
    team.event_id, event.event_name, event.gender AS event_gender, event.distance, event.stroke,
    event.course, event.age_group, event.round_type, team.relay_team_name, team.club_id,
    club.name AS club_name, team.rank_position, team.status, team.result_time_ms,
    team.seed_time_ms, team.points, team.expected_points, team.exhibition
FROM core.relay_result AS team
JOIN core.event ON event.id = team.event_id
JOIN core.competition ON competition.id = event.competition_id
LEFT JOIN core.club ON club.id = team.club_id;

-- Times from pools of different or unknown lengths are never compared.
CREATE VIEW core.personal_best AS
SELECT DISTINCT ON (athlete_id, course, stroke, distance) *
FROM core.individual_swim
WHERE status = 'valid' AND course <> 'unknown' AND distance IS NOT NULL
ORDER BY athlete_id, course, stroke, distance, result_time_ms, start_date, result_id;

CREATE VIEW core.club_points AS
SELECT competition.id AS competition_id, competition.year AS season, competition.competition_scope,
    scored.*
FROM core.competition, LATERAL (
    SELECT club_id, count(*) AS swims, sum(points) AS points,
        sum(expected_points) AS expected_points
    FROM core.load_run, LATERAL (
        SELECT club_id, points, expected_points FROM core.result WHERE load_run_id = load_run.id
        UNION ALL
        SELECT club_id, points, expected_points FROM core.relay_result
        WHERE load_run_id = load_run.id
        OFFSET 0  -- holds the planner to each load's index, however stale its statistics
    ) AS swim
    WHERE load_run.competition_id = competition.id AND club_id IS NOT NULL GROUP BY club_id
) AS scored;
