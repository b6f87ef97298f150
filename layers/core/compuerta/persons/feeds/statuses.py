"""A status in everyday words. What could be taken two ways is not read: a reviewer reads it."""

import re
from collections.abc import Iterator
from functools import lru_cache

from compuerta.names.folding import fold

_ENDING = r"(?:[oaex]s?)?"  # `fallecido`, `fallecidas`, and `fallecid@` once folded

# What each kind of word says. `located` and `admitted` do not say whether somebody is alive.
_WORDS = {
    "dead": "fallecid~ fallecio fallece fallecimiento muert[oax]s? murio occis~ difunt~ finad~"
    " deceso cadaver(?:es)? obito morgue qepd believed_dead dead deceased died",
    "alive": "viv[oax]s? (?:con_)?vida (?:con_)?signos_vitales sobreviviente~ alive believed_alive",
    "well": "san[oa]s?_y_salv[oa]s? a_salvo salv[oa] san[oa]s? iles~ bien buen[oa] buen_estado"
    " (?:dad~_)?de_alta alta egresad~ egreso refugiad~ albergad~ en_(?:su_)?casa"
    " en_(?:un_|el_)?(?:refugio|albergue) con_(?:su_|sus_)?familia(?:res)? soy_yo is_note_author"
    " safe unharmed discharged",
    "located": "localizad~ localizar encontrad~ encontrar ubicad~ ubicar hallad~ rescatad~"
    " rescatar aparecio aparece aparecid~ contactad~ evacuad~ found located rescued",
    "hurt": "herid~ lesionad~ lesiones politraumatizad~ quemad~ fracturad~ injured wounded",
    "treated": "estable~ inestable grave critic~ delicad~ leve uci uti terapia_intensiva"
    " cuidados_intensivos observacion quirofano operad~ cirugia recuperacion fuera_de_peligro"
    " pronostico_reservado stable critical",
    "admitted": "ingresad~ ingreso hospitalizad~ hospitalizacion internad~ recluid~ atendid~"
    " trasladad~ referid~ en_(?:el_|un_)?hospital hospitali[sz]ed admitted",
    "missing": "desaparecid~ extraviad~ perdid~ buscad~ se_busca (?:en_)?busqueda atrapad~ tapiad~"
    " incomunicad~ sin_(?:noticias?|contacto|comunicacion|rastro) paradero_desconocido"
    " no_se_sabe_nada no_(?:responde|contesta) believed_missing missing trapped",
    "unknown": "desconocid~ se_desconoce no_se_sabe sin_(?:informacion|datos?|estado) unknown",
    "unnamed": "(?:no|sin|por)_identifica(?:d~|r) identificad~",
}
_NEGATED = {
    "alive": "dead",
    "located": "missing",
    "hurt": "well",
    "treated": "treated",  # `no grave`, `no estable`
}
_TERM = re.compile(
    r"\b(?:(?P<no>no|sin|not|nunca|por(?= \w+ar\b)) (?:(?:ha|han|fue|esta|sido|yet|been) )*)??(?:"
    + "|".join(
        f"(?P<{kind}>{'|'.join(words.split())})".replace("_", " ").replace("~", _ENDING)
        for kind, words in _WORDS.items()
    )
    + r")\b"
)
_GENDER = re.compile(r"(?<=[oa]) ?[/(-] ?[oa]s?\b\)?", re.IGNORECASE)
_LEADS_IN = re.compile(
    r"(?:(?:aun|todavia|ya|sigue|continua|esta|estoy|fue|se|encuentra|persona|paciente|estado|en"
    r"|condicion|reportad[oa]|como|muy|still|is|was)s? )*"
)
_DOUBT = re.compile(
    r"\b(?:no|not|o|or|ni|si|posibl\w+|probabl\w+|presunt\w+|presum\w+|supuest\w+|aparente\w*"
    r"|parece\w*|dicen|cree\w*|creo|quizas?|tal vez|rumor\w*|confirmar|confirmacion|verificar"
    r"|pendiente|error|fals[oa]|descartad[oa]|maybe|possibly|unconfirmed)\b"
)
_KIN = re.compile(
    r"\b(?:[mp]adres?|mama|papa|(?:hij|espos|herman|abuel|ti|prim|sobrin|niet)[oa]s?|familiar\w*)\b"
)
_SILENT = {"", "n a", "na", "s d", "s i", "information sought"}  # a question takes no news back


@lru_cache(maxsize=4096)
def read_status(text: str) -> str | None:
    """None if the text says nothing. Raises ValueError if it says something that is not clear."""
    words = fold(_GENDER.sub("", re.sub("(?<=[a-z])(?=[A-Z][a-z])", " ", text)))
    if words in _SILENT and not {"†", "✝", "+", "✓", "✔", "✅", "❌"} & set(text):
        return None
    first = _TERM.search(words)
    rest = _TERM.sub("", words)
    status = _combined(set(_kinds(words)))
    if first and status and "?" not in text and not _DOUBT.search(rest):
        # A diagnosis may stand before `estable`, and a relative after `localizado con`.
        leads, mentions_another = _LEADS_IN.fullmatch(words[: first.start()]), _KIN.search(rest)
        if (leads or (status == "injured" and not mentions_another)) and not (
            mentions_another and status == "deceased"
        ):
            return status
    raise ValueError("is not a status that can be read one way only")


def status_of(text: str) -> str | None:
    """The status, if the text clearly is one."""
    try:
        return read_status(text)
    except ValueError:
        return None


def _kinds(words: str) -> Iterator[str]:
    for term in _TERM.finditer(words):
        kind = str(term.lastgroup)
        if term["no"] and kind == "alive" and term["no"] != "sin":
            yield "unclear"  # `no vivo allí`
        elif kind != "unnamed":
            yield _NEGATED.get(kind, "unclear") if term["no"] else kind


def _combined(kinds: set[str]) -> str | None:
    if not kinds or "unclear" in kinds:
        return None
    if "dead" in kinds:
        return "deceased" if kinds <= {"dead", "located", "admitted"} else None
    if "missing" in kinds:
        return "missing" if kinds <= {"missing", "unknown"} else None
    if "unknown" in kinds:
        return "unknown" if len(kinds) == 1 else None
    if "well" in kinds:
        return "found"
    return "injured" if kinds & {"hurt", "treated", "admitted"} else "found"
