"""The other words that feeds have for our fields and values: PFIF 1.1 to 1.4's, and Spanish."""

import re
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from compuerta.names.folding import fold


def _meanings(**spellings: str) -> dict[str, str]:
    return {
        spelling: meaning
        for meaning, others in spellings.items()
        for spelling in (meaning, *others.split())
    }


_FIELDS = _meanings(
    person_record_id="id",
    full_name="name nombre_completo nombre_y_apellido nombres_y_apellidos",
    given_name="first_name nombre nombres",
    family_name="last_name apellido apellidos",
    age="edad",
    sex="sexo",
    date_of_birth="fecha_de_nacimiento",
    last_known_location="location ubicacion ultima_ubicacion ultima_ubicacion_conocida lugar",
    description="descripcion",
    photo_url="foto",
    status="estado estatus situacion",
    source_date="fecha",
    author_name="autor reportado_por",
    contacto="telefono",
    identity_number="cedula",
    localizado_contacto="contacto_localizador",
    localizado_relacion="relacion",
    localizado_nota="nota",
)
# All that is read of a record, by PFIF's names and the contract's.
FIELDS = {
    *_FIELDS.values(),
    *("alternate_names", "home_neighborhood", "home_city", "home_state", "other", "expiry_date"),
    *("author_phone", "author_email", "source_name", "source_url", "note_record_id", "text"),
    "localizado_por",
}
SEXES = _meanings(
    female="f fem femenino femenina mujer", male="masc masculino hombre varon h", other="otro"
)


@lru_cache(maxsize=4096)
def snake_case(label: str) -> str:
    return fold(re.sub("(?<=[a-z])(?=[A-Z])", " ", label)).replace(" ", "_")


def respelled(words: str, known: tuple[str, ...]) -> str:
    """Folded words, with any that is one slip from a known word put right: `fallesido`."""
    return " ".join([_nearest(word, known) for word in words.split()])


@lru_cache(maxsize=16_384)
def _nearest(word: str, known: tuple[str, ...]) -> str:
    slip = process.extractOne(word, known, scorer=OSA.distance, score_cutoff=1)
    return slip[0] if slip and word[:-1] not in known else word  # a plural is no slip


@lru_cache(maxsize=4096)
def field_name(label: str) -> str:
    name = snake_case(label).removeprefix("pfif_")
    return _FIELDS.get(name, name)
