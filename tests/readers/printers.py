"""Each program's way of printing a random meet. Each returns the pen, and the fields it printed."""

from itertools import pairwise

from tests.readers.drawing import Pen, Right
from tests.readers.fiction import clock

ENGLISH = {
    "event": "Event", "women": "Women", "men": "Men", "mixed": "Mixed", "course": "LC Meter",
    "freestyle": "Freestyle", "backstroke": "Backstroke", "breaststroke": "Breaststroke",
    "butterfly": "Butterfly", "freestyle_relay": "Freestyle Relay", "medley_relay": "Medley Relay",
    "labels": ["Name", "Age", "Team", "Relay", "Seed Time", "Finals Time", "Points"],
}  # fmt: skip
SPANISH = {
    "event": "Evento", "women": "Mujeres", "men": "Hombres", "mixed": "Mixto", "course": "CL Metro",
    "freestyle": "Estilo Libre", "backstroke": "Estilo de Espalda", "butterfly": "Mariposa",
    "breaststroke": "Estilo de Pecho", "freestyle_relay": "Estilo Libre Relevo",
    "medley_relay": "Combinado Relevo",
    "labels": ["Nombre", "Edad", "Equipo", "Relevo", "Tiempo para Sembrado", "Tiempo de Finales",
               "Puntos"],
}  # fmt: skip
PORTUGUESE = {
    "women": "FEMININO", "men": "MASCULINO", "mixed": "MISTO", "freestyle": "LIVRE",
    "backstroke": "COSTAS", "breaststroke": "PEITO", "butterfly": "BORBOLETA",
    "freestyle_relay": "LIVRE", "medley_relay": "MEDLEY",
}  # fmt: skip
FONTS = ["Helvetica", "Times-Roman", "Courier"]
HYTEK_BANNER = [
    [(18, "Piscina Inventada"), Right(594, "HY-TEK's MEET MANAGER 8.0 - Page 1")],
    [(200, "Copa Inventada - 28-03-2026")],
    [(290, "Results")],
]


def rows_of(items, size):
    return [items[at : at + size] for at in range(0, len(items), size)]


def hytek(meet, rng):
    words, mark = rng.choice([ENGLISH, SPANISH]), rng.choice(".,")
    columns, has_header, by_lap = rng.choice([1, 1, 2, 3]), rng.random() < 0.7, rng.random() < 0.5
    pen = Pen(rng.choice(FONTS), [8, 6, 4.2][columns - 1], columns, HYTEK_BANNER, bottom=400)
    stops = [42, 48, 204, 210, 400, 500, 560] if columns == 1 else [42, 48, 230, 240, 0, 480, 550]
    place, name, age, club, seed, time, points = (18 + (x - 18) / columns for x in stops)
    for race in meet:
        title = "{} {} {} {}-{} {} {} {}".format(
            words["event"], race.number, words[race.gender], *race.ages, race.distance,
            words["course"], words[race.stroke],
        )  # fmt: skip
        who, years, team, relay, entered, final, scored = words["labels"]
        header = [(name, team), (club + 20, relay)]
        header = header if race.is_relay else [(name, who), Right(age, years), (club, team)]
        header += [
            Right(time, final),
            *[Right(seed, entered), Right(points, scored)] * (columns == 1),
        ]
        pen.repeat = None
        pen.keep_together(4)
        pen.row((18, title))
        pen.repeat = lambda title=title: pen.row((18, f"({title})"))
        if has_header:
            pen.row(*header)
        for entry in race.entries:
            cells = [(name, entry.club), (club + 25, entry.name[-1])]
            if not race.is_relay:
                cells = [(name, entry.name), Right(age, entry.age), (club, entry.club)]
            if columns == 1:
                cells.append(Right(seed, clock(entry.seed, mark) if entry.seed else "NT"))
            result = (
                clock(entry.time, mark) if entry.time else {"dsq": "DQ", "dns": "NS"}[entry.status]
            )
            won = (
                f"{entry.points:.2f}".removesuffix(".00").replace(".", mark) if entry.points else ""
            )
            pen.row(
                Right(place, entry.place or "---"), *cells, Right(time, result), Right(points, won)
            )
            legs = [f"{n}) " * (columns < 3) + f"{leg} W30" for n, leg in enumerate(entry.legs, 1)]
            for row in rows_of(legs, 4 if columns == 1 else 2):
                pen.row(
                    *[
                        (name + 4 + at * (92 if columns == 3 else 135), leg)
                        for at, leg in enumerate(row)
                    ]
                )
            times = [0] + [ms for _, ms in entry.splits]
            laps = [(clock(b, mark), clock(b - a, mark)) for a, b in pairwise(times)]
            texts = [lap if by_lap or columns > 1 else f"{total} ({lap})" for total, lap in laps]
            for row in rows_of(texts, 4):
                pen.row(
                    *[Right(18 + (130 + 110 * at) / columns, text) for at, text in enumerate(row)]
                )
    return pen, {"place", "points", "club", "age", "legs", "splits"} | (
        {"seed"} if columns == 1 else set()
    )


def splash(meet, rng):
    banner = [[(220, "Copa Inventada")], [(230, "Villa Agua, 27 - 28/3/2026")]]
    pen = Pen(rng.choice(FONTS), 7, 1, banner, [[(43, "Splash Meet Manager, 11.77730")]], 400)
    for race in meet:
        distance = "4 x 50" if race.is_relay else race.distance
        what = f"{ENGLISH[race.gender]}, {distance}m {ENGLISH[race.stroke].removesuffix(' Relay')}"
        pen.repeat = None
        pen.keep_together(6)
        pen.row((43, f"Event {race.number}"), (230, what), Right(560, "Open"))
        pen.row((43, "28/03/2026 - 9:00"), Right(560, "Results"))
        pen.row(
            (44, "Rank"), (240, "YB"), Right(430, "Entry"), Right(480, "Time"), Right(520, "Pts")
        )
        pen.row((43, "{} - {} years".format(*race.ages)))
        pen.repeat = lambda text=f"Event {race.number}, {what}": pen.row((43, text))
        for entry in race.entries:
            pen.row(
                Right(68, f"{entry.place}." if entry.place else entry.status.upper()),
                (76, entry.name),
                (240, "" if race.is_relay else f"{(2026 - entry.age) % 100:02}"),
                (260, entry.club),
                Right(430, clock(entry.seed) if entry.seed else "NT"),
                Right(480, clock(entry.time) if entry.time else ""),
                Right(520, f"{entry.points:.2f}".replace(".", ",") if entry.points else "-"),
            )
            times = [0] + [ms for _, ms in entry.splits]
            laps = [clock(b - a) for a, b in pairwise(times)] or [""] * 4
            for first in range(2 if entry.legs else 0):
                pen.row((76, entry.legs[first]), Right(280, laps[first]),
                        (320, entry.legs[first + 2]), Right(520, laps[first + 2]))  # fmt: skip
            for row in rows_of([] if entry.legs else entry.splits, 4):
                pen.row(*[(90 + 110 * at, f"{d}m:  {clock(ms)}") for at, (d, ms) in enumerate(row)])
    return pen, {"place", "points", "club", "birth_year", "seed", "legs", "splits"}


def swim_it_up(meet, rng):
    banner = [[(180, "COPA INVENTADA")], [(220, "27 a 28/03/2026")]]
    pen = Pen(rng.choice(FONTS), 7, 1, banner, [[(63, "Sistemas de Natação Swim It Up")]], 400)
    has_header = rng.random() < 0.5
    for race in meet:
        distance = "REVEZAMENTO 4X50" if race.is_relay else race.distance
        what = f"{distance} METROS {PORTUGUESE[race.stroke]} {PORTUGUESE[race.gender]}"
        pen.row((63, f"{race.number}ª PROVA - {what} (28/03/2026)"))
        pen.row((63, f"FAIXA: {race.ages[0]} +"))
        if has_header:
            pen.row((63, "COL"), (94, "REG"), (120, "NOME"), (316, "EQUIPE"), (412, "TEMPO"))
        for number, entry in enumerate(race.entries, 100):
            unplaced = "N/C" if entry.status == "dns" else "---"
            pen.row(
                (63, f"{entry.place}º" if entry.place else unplaced),
                (94, "" if race.is_relay else number),
                (120, entry.name),
                (316, entry.club),
                (412, clock(entry.time) if entry.time else "DQL" * (entry.status == "dsq")),
                (451, f"{entry.points or 0:.2f}".replace(".", ",")),
            )
            for leg in entry.legs:
                pen.row((94, number if has_header else ""), (120, leg))
    return pen, {"place", "points", "club", "legs"}
