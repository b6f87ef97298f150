"""The values of a row that OCR can be in doubt of. A doubt lasts while its value does."""

from compuerta.results.model.report import Event, Leg, Swim


def doubtable_values(row: Swim | Leg | Event) -> dict[str, str]:
    """As text, by field. Those that the row lacks are left out."""
    values: dict[str, object]
    if isinstance(row, Event):
        values = {"heading": f"{row.distance} {row.age_group}"}
    else:
        years = {"age": row.age} if row.age else {"birth_year": row.birth_year}
        values = {"name": row.name, **years}
    if isinstance(row, Swim):
        time = row.time_ms and not row.time_is_corrected and row.time_text
        values |= {"time": time}
    if isinstance(row, Swim) and not row.beside_final:
        seed, points = row.seed_ms and row.seed_text, row.points and f"{row.points:g}"
        values |= {"seed": seed, "club": row.club, "place": row.place, "points": points}
        values |= {"performance_points": row.performance_points and f"{row.performance_points:g}"}
    return {field: str(value) for field, value in values.items() if value}
