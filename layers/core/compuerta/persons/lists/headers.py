"""What a column's header says that it holds.

A header counts only if every word of it is understood, so that `Nombre del médico` is nobody's
name. Private fields are the exception: a mistake there publishes nothing.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from compuerta.persons.feeds.vocabulary import FIELDS, field_name, respelled, snake_case

IGNORED = "ignore"
NAMES = ("full_name", "given_name", "family_name")
PLACE = "last_known_location"
HOME = 12  # the order from which a place may be where somebody lives, not where they are
TIME = "time"  # of day, beside a column of dates


class Meaning(NamedTuple):
    field: str
    order: int = 0  # among the columns of one field, the lowest comes first


PATIENT = Meaning("full_name", 10)

_FILLER = re.compile(
    r"\b(?:de|del|la|el|los|las|y|e|o|a|s|en|su|que|es|cual|donde|fue|se|por|vez|n|nro|no|num|numero"
    r"|persona|paciente|victima|completos?|actual|aprox\w*|estimada|opcional|conocid[oa]|of|the"
    r"|buscas?|buscan|tiene|tenia|sube|subir|adjunte|una|al|nin[oa]|menor|actualmente|person"
    r"|patient|approx\w*|current|known)\b"
)
_WHOSE = (
    r"(?: (?:familiar )?(?:desaparecid|buscad|fallecid|herid|localizad|afectad)[oa]s?| missing)?"
)
_SEEN = r"(?: (?:ultim[oa]|vist[oa]|vio|le|lo|encuentra|desaparicion|desaparecio|hallazgo))*"
_MOVED = r"(?: (?:trasladad|ingresad|atendid|referid|hospitalizad)[oa]| encuentra| esta| destino)?"
_LOOKS = r"descripcion|fisicas?|senas|particulares|caracteristicas|vestimenta|ropa|rasgos"
_OFTEN_MISSPELT = ("nombre", "apellido", "ubicacion", "condicion", "situacion", "observaciones")
OF_ANOTHER = re.compile(
    r"\b(?:acompanante|familiar(?:es)?|[mp]adre|representante|responsable|reporta\w*|denuncia\w+"
    r"|informante|solicitante|quien|tus?|your|reporter)\b(?! (?:desaparecid|buscad|que busca))"
)
_NEWS = r"(?:reporte|registro|informacion|localizacion|hallazgo|rescate|fallecimiento|deceso|alta)"

_MEANINGS = [
    (re.compile(pattern), Meaning(field, order))
    for pattern, field, order in [
        (r".*\b(?:cedula|c i|ci|dni|identidad|pasaporte)\b.*|documento", "identity_number", 0),
        (r".*\b(?:telefonos?|tele?f?|tlfn?o?|celular|movil|whats ?app|phone)\b.*", "contacto", 0),
        (r"contacto|.*\b(?:correo|e ?mail)\b.*", "contacto", 1),
        (r"id|codigo|identificador|folio|expediente|historia(?: clinica)?", "person_record_id", 0),
        (rf"(?:nombres? apellidos?|apellidos? nombres?|full name){_WHOSE}", "full_name", 0),
        (
            rf"(?:(?:primer|1er|1) )?nombres?(?: 1)?{_WHOSE}|(?:first |given )?names?{_WHOSE}",
            "given_name",
            0,
        ),
        (r"(?:segundo|2do|2|otros) nombres?|nombre 2|middle name", "given_name", 1),
        (rf"(?:(?:primer|1er|1) )?apellidos?(?: paterno| 1)?{_WHOSE}", "family_name", 0),
        (r"surnames?|last names?", "family_name", 0),
        (r"(?:segundo|2do|2) apellido|apellido (?:materno|2)", "family_name", 1),
        (r"apodo|alias|sobrenombre|nickname", "alternate_names", 0),
        (rf"edad(?: anos)?{_WHOSE}|anos|age", "age", 0),
        (r"sexo(?: m f| f m)?|genero|sex|gender", "sex", 0),
        (r"(?:fecha |f )?nac(?:imiento)?|dob|birth ?date", "date_of_birth", 0),
        (
            r"(?:nombre )?(?:(?:hospital|clinica|refugio|albergue|institucion)(?: |$))*"
            rf"(?:hospital|clinica|refugio|albergue|institucion|centro(?: \w+)?){_MOVED}",
            PLACE,
            0,
        ),
        (rf"(?:ultim[oa] )?(?:lugar|ubicacion|sitio|localizacion){_SEEN}", PLACE, 10),
        (r"(?:vist[oa]|vio|vieron) ultima|ultima vist[oa]|encuentra", PLACE, 10),
        (
            r"(?:last )?(?:location|place|seen)(?: location| address)?",
            PLACE,
            10,
        ),
        (r"sector|zona|barrio|urbanizacion|edificio", PLACE, 11),
        (r"parroquia|localidad|pueblo|ciudad|city|municipio", PLACE, HOME),
        (r"procedencia|direccion|address|(?:sector|lugar) (?:viene|procedencia)", PLACE, 20),
        (r"entidad(?: federal)?|provincia|region|state", PLACE, 30),
        (r"(?:estado|estatus|status|situacion|condicion)(?: salud| clinic[oa])?", "status", 0),
        (
            r"(?:fecha )?(?:ultima )?actualiza(?:cion|do)|(?:last )?updated?(?: at)?",
            "source_date",
            0,
        ),
        (
            rf"fecha(?: hora)?(?: {_NEWS})?|marca temporal|timestamp|date(?: reported)?",
            "source_date",
            10,
        ),
        (rf"hora(?: {_NEWS})?|time", TIME, 0),
        (rf"(?!vestimenta|ropa|rasgos)(?:(?:{_LOOKS}) ?)+", "description", 0),
        (rf"(?:(?:{_LOOKS}) ?)+|describ[ae] .*|como (?:iba|estaba) vestid[oa]", "description", 1),
        (
            r"notas?|obs|observacion(?:es)?|comentarios?|detalles?|notes|remarks|comments?",
            "localizado_nota",
            0,
        ),
        (r"(?:url |enlace |link )?(?:foto(?:grafia)?|imagen|photo)", "photo_url", 0),
        (r"enlace|link|url", "source_url", 0),
        (r"fuente|source", "source_name", 0),
    ]
]
_ONLY_FILLER = {"paciente", "pacientes", "persona", "victima"}


@lru_cache(maxsize=4096)
def meaning_of(header: str) -> Meaning:
    label = snake_case(header).replace("_", " ")
    if label in _ONLY_FILLER:
        return PATIENT
    if (field := field_name(header)) == "full_name":
        return Meaning(field)
    words = respelled(_FILLER.sub("", label), _OFTEN_MISSPELT)
    for pattern, meaning in _MEANINGS:
        if label.replace(" ", "_") not in FIELDS and pattern.fullmatch(words):
            # A mother's number on each of her children would make them one person.
            is_lent = meaning.field == "identity_number" and OF_ANOTHER.search(label)
            return Meaning(IGNORED) if is_lent else meaning
    return Meaning(field if field in FIELDS else IGNORED)
