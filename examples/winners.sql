SELECT event_name, full_name, club.name AS club, result_time_text AS time, points
FROM core.result
JOIN core.event ON event.id = event_id
JOIN core.athlete ON athlete.id = athlete_id
JOIN core.club ON club.id = result.club_id
WHERE rank_position = 1
ORDER BY event.id
