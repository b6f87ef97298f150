"""The baseline: Splink on DuckDB, from the same files to clusters in memory. It stores nothing.

It is given our parsed names and places, and vetoes, without which its precision is far lower.
"""

import json
import logging
import re

import pyarrow
import splink.comparison_library as compare
from splink import DuckDBAPI, Linker, SettingsCreator, block_on

from compuerta.persons.matching.claim import Claim
from compuerta.persons.matching.names import GIVEN, SURNAME
from compuerta.persons.matching.table import tabulate
from compuerta.persons.places import locate

# Level 0 of a comparison is a disagreement.
NO_VETO = " AND ".join(
    f"gamma_{field} <> 0" for field in ("given", "second_given", "second_surname", "age")
)


def parsed(report, words):
    return {
        "unique_id": report["person_record_id"],
        "given": words[GIVEN] or None,
        "second_given": words[GIVEN + 1] or None,
        "surname": words[SURNAME] or None,
        "second_surname": words[SURNAME + 1] or None,
        "age": report.get("age"),
        "place": locate(report.get("last_known_location", "")) or None,
        "phone": re.sub(r"\D", "", report.get("contacto", ""))[-7:] or None,
    }


def clusters(files):
    """Each report's cluster, by its id."""
    reports = [report for file in files for report in json.loads(file.read_bytes())]
    written = tabulate(
        [Claim(r["full_name"], r.get("given_name", ""), r.get("family_name", "")) for r in reports]
    ).names
    sounds = written.words.sound[written.word].T.tolist()
    rows = [parsed(*pair) for pair in zip(reports, sounds, strict=True)]
    names = ("given", "second_given", "surname", "second_surname")
    age_levels = [
        {"sql_condition": "age_l IS NULL OR age_r IS NULL", "is_null_level": True},
        *({"sql_condition": f"abs(age_l - age_r) <= {gap}"} for gap in (0, 1, 3)),
        {"sql_condition": "ELSE"},
    ]
    settings = SettingsCreator(
        link_type="dedupe_only",
        comparisons=[
            *(
                compare.DamerauLevenshteinAtThresholds(name, 1).configure(
                    term_frequency_adjustments=True
                )
                for name in names
            ),
            {"output_column_name": "age", "comparison_levels": age_levels},
            compare.ExactMatch("place").configure(term_frequency_adjustments=True),
            compare.ExactMatch("phone"),
        ],
        blocking_rules_to_generate_predictions=[
            block_on("given", "surname"),
            block_on("surname", "place"),
            block_on("given", "place"),
            block_on("phone"),
        ],
    )
    linker = Linker(DuckDBAPI().register(pyarrow.Table.from_pylist(rows)), settings, logging.ERROR)
    training = linker.training
    training.estimate_probability_two_random_records_match(
        [block_on("given", "surname", "age")], 0.3
    )
    training.estimate_u_using_random_sampling(seed=1)
    for rule in (block_on("given", "surname"), block_on("age", "place")):
        training.estimate_parameters_using_expectation_maximisation(rule)
    pairs = linker.inference.predict(threshold_match_probability=0.5)
    pairs = pairs.query_sql(f"SELECT * FROM {{this}} WHERE {NO_VETO}")
    found = linker.clustering.cluster_pairwise_predictions_at_threshold(pairs, 0.9)
    table = found.as_dict()
    return dict(zip(table["unique_id"], table["cluster_id"], strict=True))
