"""One fictional document for each layout, with the oddities that real ones have."""

from tests.pdf.raw_pdf import ACUTE, TILDE, RawFont
from tests.readers.drawing import sketch

ATHLETE = "@42> 48 204> 210 402> 480> 492 545>"
RELAY = "@42> 48 230 402> 480> 492 545>"
LEGS = "@54 180 306 432"
SPLITS = "@130> 220> 310> 400>"


def hytek_banner(meet="Copa Inventada - 28-03-2026", title="Results", page="Page"):
    signature = f"HY-TEK's MEET MANAGER 8.0 - 7:35 PM 28-03-2026 {page} 1"
    return [[(18, "Piscina Inventada"), (330, signature)], [(200, meet)], [(280, title)]]


def hytek_masters():
    """As FCHMN publishes: decimal commas, and accents of no width."""
    return sketch(
        f"""
        @18
        Event 1  Women 25-29 50 LC Meter Freestyle
        {ATHLETE}
        |Name|Age|Team|Seed Time|Finals Time||Points
        1|Lo{ACUTE}pez Olamar, Ondina|27|N{TILDE}andu{ACUTE} Master|31,00|30,50||9
        *2|Mart{ACUTE}{ACUTE}n Remanso, Coral|25|Orca Swim 23|NT|33,00||6.50
        *2|Brazalo{ACUTE}n, Nayade|29|Club de Natacion Nutrias del Lago Hondo Sur|35,00|33,00||6.50
        ---|Marea, Ursula|26|H2o|46,72|X47,90
        ---|Oleaje, Marina|28|7 Mares|50,00|DQ 49,10
        @54
        False start
        {ATHLETE}
        ---|Espuma, Perla|28|NS|50,00|NS
        @18
        Event 2  Mixed 120-159 4x50 LC Meter Medley Relay
        {RELAY}
        |Team|Relay|Seed Time|Finals Time||Points
        1|Orca Swim 23|A|2:09,00|2:13,60||18
        {LEGS}
        1) Remanso, Coral W25|2) Olamar, Nereo M38|3) Marea, Delfo M35|4) Espuma, Perla W28
        5) Suplente, Glauco M40
        {RELAY}
        2|H2o|B|NT|2:17,04||14
        @18
        ~~~
        (Event 2  Mixed 120-159 4x50 LC Meter Medley Relay)
        {LEGS}
        1) Ola, Ana W31|2) Ola, Efra{ACUTE}{ACUTE}n M32|3) Ola, Luz W33|4) Ola, Sol W34
        """,
        font=RawFont(),
        size=7,
        banner=hytek_banner(),
        footer=[[(250, "www.example.org")]],
    )


def hytek_championship():
    return sketch(
        f"""
        @18
        Event 3  Men 200 Yard IM
        @60 110 150 200 260
        Pool:|1:40.00|P|3/1/2019|Nereo Olamar
        |1:45.10|A
        {ATHLETE}
        |Name|Yr|School|Prelim Time|Finals Time||Points
        @18
        A - Final
        {ATHLETE}
        1|Glauco Remanso|SR|Tide State|1:44.00|1:43.00|A|20
        {SPLITS}
        r:+0.70  22.00|48.00 (26.00)|1:18.00 (30.00)|1:43.00 (25.00)
        {ATHLETE}
        2|*Delfo Marea|5Y|Reef, University of|1:45.00|J1:42.90||17
        {SPLITS}
        r:+0.65|49.00 ( )|1:19.00 (30.00)|1:42.90 (23.90)
        @18
        B - Final
        {ATHLETE}
        3|Triton Oleaje|FR|Tide State|1:49.00|1:48.00||16.50
        @18
        Preliminaries
        {ATHLETE}
        4|Nereo Espuma|SO|Tide State|1:50.00
        @18
        Event 3  Men 200 Yard IM
        {ATHLETE}
        |Name|Yr|School|Seed Time|Prelim Time
        1|Glauco Remanso|SR|Tide State|1:46.00Y|1:44.00|q
        2|*Delfo Marea|5Y|Reef, University of|NT|1:45.00|q
        3|Triton Oleaje|FR|Tide State|1:49.50|1:49.00|q
        4|Nereo Espuma|SO|Tide State|1:51.00|1:50.00
        @18
        Event 3S  Men 200 Yard IM Swim-off
        {ATHLETE}
        1|Triton Oleaje|FR|Tide State|1:49.00|1:48.50
        @18
        Event 4  Men 3 mtr Diving
        {ATHLETE}
        |Name|Yr|School|Prelim Score|Finals Score||Points
        1|Coral Salto|JR|Tide State|NP|95.50||20
        @18
        Event 5  Men 50 Yard Freestyle Multi-Class S6
        {ATHLETE}
        |Name|Age|Team|Seed Time|Finals Time
        1|Ondino Brazalon S6|31|Reef Club|36.00|35.50
        @18
        Men - Team Rankings - Through Event 5
        @42> 48 280> 330> 336 560>
        1.|Tide State|56.50|2.|Reef, University of|17
        """,
        font="Times-Roman",
        banner=hytek_banner("Invented Conference - 3/4/2026 to 3/7/2026"),
    )


def hytek_three_columns():
    rows = "@32> 36 118> 122 185> 205>"
    return sketch(
        f"""
        @18
        #1 Girls 8&U 25 Meter Back
        {rows}
        |Name|Age|Team|Finals Time
        1|Olamar, Ondina|8|REEF|23.58|10.50
        2|Marea, Coral|7|TIDE|25.00|3
        ~~~
        3|Espuma, Perla|8|TIDE|x27.50
        @18
        #2 Boys 9-10 200 SC Meter Free Mixed Age R
        {rows}
        |Team||Relay|Finals Time
        1|REEF||A|2:20.00
        @42 125
        Ola, Nereo 9|Ola, Delfo 10
        Ola, Glauco 9|Ola, Triton 10
        @80> 120> 160> 200>
        35.00|36.00|34.50|34.50
        ~~~
        @18
        #3 Boys 11-12 100 SC Meter Breaststr
        {rows}
        |Name|Age|Team|Finals Time
        ---|Remanso, Delfo|12|REEF|DQ
        """,
        size=6,
        columns=3,
        banner=hytek_banner("Invented Dual - 6/25/2011"),
    )


def hytek_monospaced():
    text = """
Licensed to Invented Pool        Hy-Tek's Meet Manager 3/25/2006 09:50 PM
             Invented Champs - 3/23/2006 to 3/25/2006
                            Results
Event 1  Men 200 Yard Freestyle Relay
=========================================================================
    School                                    Seed     Finals Points
=========================================================================
  1 Tide State  'A'                        1:21.00    1:20.00P   40
     1) Olamar, Nereo FR              2) Marea, Delfo SO
     3) Ola, Glauco JR                4) Ola, Triton SR
       20.50    19.50    20.00    20.00
 -- Reef A&M  'B'                          1:22.00         DQ
Event 2  Men 50 Yard Freestyle
    Name                  Year School         Seed     Finals Points
  1 Del Remanso, Nereo      SR Reef A&M      20.10      19.50    20
 10 Oleaje, Delfo           FR Tide State    21.00      20.50
"""
    pen = sketch("", font="Courier", size=9)
    for line in text.splitlines():
        pen.row((72, line))
    return pen


def hytek_spanish():
    return sketch(
        f"""
        @18
        Evento 4  Mujeres 400 CL Metro Estilo Libre FEDERADO
        {ATHLETE}
        |Nombre|Edad|Equipo|Tiempo para Sembrado|Tiempo de Finales||Puntos
        @18
        25-29
        {ATHLETE}
        1|Olamar, Ondina|27|Ñandú|5:10,00|5:06,54|TB|9
        @18
        80 & Mayores
        {ATHLETE}
        1|Marea, Úrsula|81|Ñandú|NT|9:06,54||9
        @18
        Evento 5  Niños 14 Años de Edad 100 CC Metros Estilo de Espalda
        {ATHLETE}
        |Nombre|Edad|Equipo|Tiempo de Elim|Tiempo de Finales||Puntos
        @18
        Final - A
        {ATHLETE}
        1|Peñazul, Nereo|14|Orcas|1:06,54|1:05,00||9
        ~~~
        @18
        Eliminatorias ... (Evento 5  Niños 14 Años de Edad 100 CC Metros Estilo de Espalda)
        {ATHLETE}
        |Nombre|Edad|Equipo|Tiempo para Sembrado|Tiempo de Elim
        1|Peñazul, Nereo|14|Orcas|NT|1:06,54q
        @18
        Evento 6  Varones 19 & Menores 200 CP Metro Comb. Ind.
        {ATHLETE}
        |Nombre|Edad|Equipo|Tiempo para Sembrado|Tiempo de Finales||Puntos
        1|Acuífero, Delfo|18|Orcas|NT|2:26,00||9
        @18
        Evento 7  Damas Categoría Mayores 200 CL Metro CI
        {ATHLETE}
        1|Espuma, Perla|22|Orcas|NT|2:36,00||9
        @18
        Evento 8  Hombres 40-44 50 LC Meter Breast 40 a 99 años
        {ATHLETE}
        1|Oleaje, Glauco|41|Orcas|37,00|36,50
        @18
        Evento 11  Mixto 200 CL Metro Combinado 120 a 159 años Relevo
        {RELAY}
        |Equipo|Relevo|Tiempo para Sembrado|Tiempo de Finales||Puntos
        1|Orcas|A|NT|2:20,00||18
        {LEGS}
        1) Ola, Ana W31|2) Ola, Noé M32|3) Ola, Luz W33|4) Ola, Raúl M34
        @18
        Evento 17  Mixed 72-99 4x50 SC Metros Combinado Relay
        {RELAY}
        1|Ñandú|B|NT|2:10,00||18
        @54 200
        Mar, Ana W19|Mar, Noé M19
        Mar, Luz W20|Mar, Raúl M21
        """,
        size=7,
        banner=hytek_banner("Nacional Inventado - 13-12-2018 a 16-12-2018", "Resultados", "Página"),
    )


def hytek_quadathlon():
    return sketch(
        """
        @18
        Mujeres 25-29 Quadathlon
        @42> 48 204> 210 360> 410> 460> 510> 560>
        |Nombre|Edad|Equipo|Total|50 Mariposa|50 Espalda|50 Pecho|50 Libre
        1|Olamar, Ondina|27|Orca Swim 23|2:26,00|35,00|38,00|42,00|31,00
        ---|Marea, Coral|25|Ñandú|DQ|36,00|DQ|44,00|33,00
        ---|Espuma, Perla|29|Ñandú||37,00||45,00|34,00
        """,
        size=7,
        banner=hytek_banner(title="Resultados"),
    )


def splash_footer(page):
    return [[(43, "Splash Meet Manager, 11.77730"), (450, f"28/03/2026 11:00 - {page} 1")]]


def splash_spanish():
    rows = "@68> 76 250 270 440> 480> 520> 560>"
    return sketch(
        f"""
        @43 230 560>
        Prueba 1|Fem., 100m Braza|10 - 12 años
        28/03/2026 - 9:00||Resultados
        @43 200 250
        RECORD ABSOLUTO|1:08.00|OLAMAR, ONDINA
        {rows}
        Clasificación||AN||Tiempo|Pts|50m|100m
        @43
        Alevín Femenino
        {rows}
        1.|MAREA OLEAJE, Coral|14|C.N. Orca 23|1:30.00|19,00|43.00|47.00
        2.|DEL REMANSO, Úrsula|15|H2o|1:32.00|15,00||48.00
        |ESPUMA, Perla|14|H2o|1:32.00|15,00|44.00|48.00
        Baja enf.|OLA, Luz|15|H2o||-
        DSQ|OLA, Sol|15|H2o||-
        @76
        SW 7.6 - Toque con una mano
        @43
        11 años
        {rows}
        1.|DEL REMANSO, Úrsula|15|H2o|1:32.00|-||48.00
        ~~~
        @43 230 560>
        Prueba 2|Mixto, 4 x 100m Estilos|Abierta
        28/03/2026||Resultados
        {rows}
        Clasificación||||Tiempo|Pts
        1.|C.N. Orca 23 1||C.N. Orca 23|4:40.00|38,00
        @76 220> 260> 300> 320 480> 520> 560>
        OLA, Nereo|+0,64|33.00|1:10.00|OLA, Ana||32.00|1:08.00
        OLA, Delfo||38.00|1:20.00|OLA, Paz|+0,21|30.00|1:02.00
        {rows}
        DSQ|H2o 1||H2o||-
        @76
        MAR, Noé, MAR, Ana, MAR, Raúl, MAR, Luz
        """,
        size=7,
        banner=[[(220, "COPA INVENTADA")], [(230, "VILLA AGUA, 27 - 28/3/2026")]],
        footer=splash_footer("Página"),
    )


def splash_dutch():
    return sketch(
        """
        @43 230 560>
        Programmanr. 19|Heren, 200m vrije slag|alg. leeftijdsgroep
        01/05/2021||Resultaten Voorronde
        @62> 70 220 340> 360 470> 475 525> 560>
        rang|naam|vereniging|intijd||tijd||RT|Pnt
        1.|Nereo de Golf|Otter|1:55.00|200200464|1:54.00|Q|+0,75|765
        @100> 130> 160> 210> 240> 270>
        50m:|26.00|26.00|150m:|1:24.00|29.50
        100m:|54.50|28.50|200m:|1:54.00|30.00
        @62> 70 220 340> 360
        AFGEM|Delfo van Zee|Otter|1:59.00|198705224
        """,
        size=7,
        footer=splash_footer("pagina"),
    )


def splash_russian():
    return sketch(
        """
        @43 200 560>
        Дистанция 4|Мальчики, 50m Вольный стиль|2011 и моложе
        27.12.2025||Результаты
        МС : 23.40 / КМС : 24.80
        @68> 76 260> 280 460> 500> 520
        Место||Год рождения||Время|Очки
        1.|ВОЛНОВ Артём|12|ДЮСШ "Нерпа" №2|27.94|419|1 юн
        DSQ|ПРИБОЕВ Фёдор|13|Нерпа|28.54
        """,
        font=RawFont(name="Arial"),
        size=7,
        banner=[[(200, "Кубок выдумки (бассейн 25м)")], [(230, "Заречье, 27.12.2025")]],
        footer=splash_footer("Страница"),
    )


def omega():
    return sketch(
        """
        @24 220 570>
        Event 1|Women's 100m Butterfly|Semifinals
        18 JUN 2022 - 9:00|100m papillon - femmes|Demi-finales
        |Results Summary
        @38 80 200
        WR|55.00|OLAMAR Ondina
        @45> 70> 95> 105 250 300 390> 450> 500> 540> 550
        Rank|Heat|Lane|Name|NAT|Date of Birth|R.T.|50m|Time|Behind
        1|2|4|McWAVE Coral Sol|ATL|31 JUL 2001|0.77|26.00|56.41||Q
        |||||||30.41
        =2|1|4|van der MAREA Perla|LEM|1 JAN 2003|0.70|26.50|57.00|0.59|Q
        =2|1|5|OLEAJE AMJ|LEM|2 JAN 2003|0.71||57.00|0.59|Q
        |1|3|ESPUMA Luz|MUU|3 JAN 2003|||DSQ
        ~~~
        @24 220 570>
        Event 108|Mixed 4x100m Medley|Final
        19 JUN 2022 - 19:00
        |Results
        @45> 95> 105 290 340> 400> 450> 510>
        Rank|Lane|NAT / Name|Gender|R.T.|50m|100m|Time
        1|4|ATL - Atlantis|||||3:44.00
        ||OLA Nereo|M|0.54|25.00|53.00|(1) 53.00
        ||OLA Ana|F|0.20|31.00|1:06.00|(2) 1:59.00
        ||OLA Delfo|M|-0.03|24.00|51.00|(1) 2:50.00
        ||OLA Paz|F|0.29|26.00|54.00|(1) 3:44.00
        ~~~
        @220
        Medallists
        @24 105 300
        GOLD|McWAVE Coral Sol|55.90
        """,
        banner=[[(200, "1st Invented Championships (25m)")], [(230, "18 - 20 June 2022")]],
        footer=[[(24, "Official Timekeeping by Omega")]],
    )


def sge():
    rows = "@30 52 62 72 215 300 335 360 460 500 530"
    header = "Col.|S|R|Nome|Patrocínio|Reg.|Nasc.|Entidade||Pts.|IT"
    return sketch(
        f"""
        @44 100 500
        1ª PROVA|100 METROS BORBOLETA FEMININO - PETIZ 1|09/05/2025
        @34 72 215 300 460 500
        RB|ONDINA OLAMAR|ABSOLUTO|BRA|00:57.00|14/07/2015
        {rows}
        {header}
        1º|1|4|CORAL DA MARÉ|LOJA AZUL|379559|2014|IATE/DF|01:29.85|18,00|235
        @44 200
        RT: 0,7
        50M: 00:42.00 (00.00)|100M: 01:29.85 (47.85)
        {rows}
        2º|1|5|PÉROLA ESPUMA (..)||V390863|2014|A3|01:34.84|16,00|200
        @44 200
        50M: 00:44.00 (00.00)|100M: 01:29.85 (45.85)
        {rows}
        CVD|1|6|LUZ ONDA||390864|2014|A3|01:35.00|0,00
        N/C|1|7|SOL ONDA||390865|2014|A3||0,00
        @44 100 500
        2ª PROVA|REV.4X50M MEDLEY MISTO - MIRIM|09/05/2025
        {rows}
        {header}
        1º|1|5|IATE "A"||100021A|1800|IATE/DF|02:59.40|32,00|0
        @68 110
        418564|NEREU ONDA
        418565|ANA ONDA (.)
        418566|DELFO ONDA
        418567|PAZ ONDA
        """,
        size=7,
        banner=[
            [(200, "FESTIVAL INVENTADO")],
            [(270, "PISCINA 50 M")],
            [(250, "09/05/2025 à 10/05/2025")],
            [(250, "Resultados da Final")],
        ],
        footer=[[(31, "SGE - Maior plataforma de Gestão Esportiva do país")]],
    )


def swim_it_up():
    rows = "@63 94 120 316 412 451"
    return sketch(
        f"""
        @63
        1ª PROVA - 400 METROS MEDLEY FEMININO (13/04/2026)
        FAIXA: PRÉ 20 +
        {rows}
        1º|12345|ONDINA DA MARÉ|ORCA 23|06:10.50|13,00
        @63
        FAIXA: 25 +
        {rows}
        1º|12346|CORAL DOS SANTOS ONDA|ABC|06:20.00|13,00
        ~~~
        2º|12347|PÉROLA ESPUMA DE OLIVEIRA DO REMANSO E SILVA DO MAR|NS|06:30.00|10,00
        ---|12348|LUZ ONDA|ORCA 23|DQL|0,00
        N/C|12349|SOL ONDA|ABC||0,00
        @63
        35ª PROVA - REVEZAMENTO 4X50 METROS LIVRE MISTO
        FAIXA: 120 +
        {rows}
        1º||ORCA 23 "A"|ORCA 23|02:05.00|26,00
        ||NEREU ONDA
        ||ANA ONDA
        ||DELFO ONDA
        ||PAZ ONDA
        """,
        size=7,
        banner=[[(200, "CAMPEONATO INVENTADO DE MASTERS")], [(240, "13 a 17/04/2026")]],
        footer=[[(63, "Sistemas de Natação Swim It Up"), (480, "Página 1")]],
    )


def easywk():
    rows = "@60 106 240 290 430 490> 520> 530"
    return sketch(
        f"""
        @200
        Protokoll
        vom 30.11.2019 bis 01.12.2019
        4 Bahnen á 25m
        ~~~
        @57 540>
        1. Erfundener Pokal|Seite 1
        Wettkampffolge für Abschnitt 1
        @60
        Wettkampf 1 - 100m Rücken weiblich
        Wettkampf 2 - 4x50m Lagen mixed
        @57
        Wettkampf 1 - 100m Rücken weiblich (Vorlauf)
        Jahrgang 2009
        {rows}
        Platz|Schwimmerin|Jg.|Verein|Endzeit
        1.|Welle, Undine|2009|1. SV Otter e.V.|01:34,28|194|12|VR
        |50m: 00:41,27
        |disqualifiziert
        |Flut, Perle|2009|SV Nixe
        |Start vor dem Startsignal
        @57
        Wettkampf 2 - 4x50m Lagen mixed
        Offene Wertung
        {rows}
        Platz|Schwimmer(in)|Jg.|Verein|Endzeit
        1.|1. Mannschaft|Offen|SV Nixe|02:20,00||24
        |Ebbe, Nereus|2006 (M)|50m: 00:35,00
        |Ebbe, Anna|2007 (W)|100m: 01:15,00
        |Ebbe, Triton|2006 (M)|150m: 01:49,00
        |Ebbe, Mara|2007 (W)|200m: 02:20,00
        @57
        Punktbeste Leistung Jahrgang 2009 weiblich
        {rows}
        Platz|Schwimmerin|Jg.|Verein|Punkte
        1.|Welle, Undine|2009|1. SV Otter e.V.|194
        |aus Wettkampf 1 - 100m Rücken weiblich: 01:34,28
        """,
        footer=[[(223, 'erzeugt mit "EasyWk"')]],
    )


def swimtopia():
    rows = "@29 46 180> 200>"
    return sketch(
        f"""
        @29
        #1 Mixed Open 100yd Medley Relay
        {rows}
        Pl|Relay Team|Official|Pts
        1|7 Reefs|59.99|40
        |Relay A · REEF
        @44 125
        1) Ola, Ana (23)|2) Ola, Noe (24)
        3) Ola, Luz (23)|4) Ola, Sol (25)
        ~~~
        @29
        #2A Men 80 & Over 25yd Freestyle
        {rows}
        Pl|Name|Official|Pts
        1|Olamar, Nereo|19.52|18.5
        |Age 81 · 7 Reefs
        ~~~
        --|Marea, Delfo|NS
        |Age 84 · Tide Club
        """,
        size=6,
        columns=3,
        banner=[[(29, "Results"), (220, "Invented Meet — Jul 9, 2026"), (540, "Page 1 of 1")]],
        footer=[[(29, "SwimTopia Meet Maestro™")]],
    )


SAMPLES = {
    sample.__name__: sample
    for sample in (
        hytek_masters, hytek_championship, hytek_three_columns, hytek_monospaced, hytek_spanish,
        hytek_quadathlon, splash_spanish, splash_dutch, splash_russian, omega, sge, swim_it_up,
        easywk, swimtopia,
    )
}  # fmt: skip
