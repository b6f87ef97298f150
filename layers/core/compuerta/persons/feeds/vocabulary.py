"""The other words for our fields and values: PFIF 1.1 to 1.4's, and those of spreadsheets."""

import re
from functools import lru_cache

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
    localizado_contacto="contacto_localizador",
    localizado_relacion="relacion",
    localizado_nota="nota",
)
NAME_COLUMNS = [label for label, field in _FIELDS.items() if field in ("full_name", "given_name")]

STATUSES = _meanings(
    unknown="desconocido desconocida",
    missing="believed_missing desaparecido desaparecida sin_noticias",
    injured="herido herida hospitalizado hospitalizada",
    found="believed_alive is_note_author localizado localizada encontrado encontrada a_salvo",
    deceased="believed_dead dead fallecido fallecida",
    information_sought="",
)
SEXES = _meanings(female="f femenino mujer", male="masculino hombre h", other="otro")


@lru_cache(maxsize=4096)
def snake_case(label: str) -> str:
    return fold(re.sub("(?<=[a-z])(?=[A-Z])", " ", label)).replace(" ", "_")


@lru_cache(maxsize=4096)
def field_name(label: str) -> str:
    name = snake_case(label).removeprefix("pfif_")
    return _FIELDS.get(name, name)
