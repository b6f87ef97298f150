import pytest

from compuerta.persons.feeds.statuses import read_status

WORDS = {
    "deceased": "Muerto|FALLECIDO/A|Fallecido(a)|fallecid@|Sin vida|Occiso|Falleció el 26/06"
    "|Encontrada sin vida|Ingresó sin signos vitales|Trasladado a la morgue|believed_dead"
    "|Fallecido no identificado|Hospitalizado; Fallecido|Localizado fallesido|Localizado QDEP"
    "|Ingresó y pereció|Falleció el 26 de junio a las 3 pm|Fallecida por asfixia|Localizada †",
    "found": "Rescatado|Con vida|Vivo|De alta|Dada de alta|Sano y salvo|Encontrado (a)|Ya apareció"
    "|Ilesa|Sin heridas|Localizado en casa de su tía|Localizado sin novedad|Soy yo|Está bien"
    "|Herido, dado de alta|is_note_author|Encotrado|Alta médica|Reunida con su familia"
    "|Localizado (Macuto)|Rescatada por el cuerpo de bomberos|Apareció, gracias a Dios"
    "|Safe and well",
    "injured": "Estable|Lesionado|Ingresado|En UCI|Muy grave|Herido leve|Rescatado, herido"
    "|No grave|Estable, fractura de fémur|Vivo, hospitalizado|En observación|Fx de fémur, estable"
    "|Localizado en el hospital Pérez Carreño|Referida al Periférico|Intubado|Estable, con su madre"
    "|Quemada en el cuerpo",
    "missing": "No localizado|NO ENCONTRADA|Sin localizar|Por ubicar|Aún no aparece|Sin noticias"
    "|No ha sido rescatado|Sigue desaparecida|Atrapado|Paradero desconocido|not found"
    "|Bajo los escombros|Desaparesida|Unaccounted for|Not found yet",
    "unknown": "Desconocido|Sin información|unknown",
    None: "|-|N/A|information_sought",
}
UNCLEAR = (
    "No fallecido|Fallecido?|Posiblemente muerto|Presunto fallecido|Fallecido por confirmar"
    "|Fallecido: no|Su madre falleció|Falleció su esposo|Vivo o muerto|No está bien|Dicen que vivo"
    "|Buscado en la morgue|Ya no está desaparecido|Localizado; Desaparecido|Muerte cerebral"
    "|Fallecido (error)|No identificado|No ingresado|Pendiente|Su hijo está herido|Sí|3|†"
    "|Localizado cuerpo|Hallado su cuerpo|Found body|Egreso por defunción|Localizado RIP"
    "|Encontrado, lamentablemente nos dejó|Localizada, descansa en paz|Encontrado sin signos"
    "|Localizado su carro|Ubicado bajo los escombros|Con vida bajo escombros|Alta presión"
    "|Trasladado a la funeraria|Fallecido el perro|Fallecido homónimo|Estable su hermano"
)


@pytest.mark.parametrize(
    ("text", "status"), [(t, status) for status, texts in WORDS.items() for t in texts.split("|")]
)
def test_everyday_words_and_their_negations(text, status):
    assert read_status(text) == status


@pytest.mark.parametrize("text", UNCLEAR.split("|"))
def test_what_could_be_taken_two_ways_is_not_read(text):
    with pytest.raises(ValueError, match="one way only"):
        read_status(text)
