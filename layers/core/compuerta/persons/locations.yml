# Places, each under the one that contains it. After a bar come other ways to write it.
# Accents, letter case and one slip of the hand need no entry.
# A person's id is made from a place's first name, so renaming one changes the ids of new persons.
Amazonas: [Puerto Ayacucho]
Anzoátegui: [Barcelona, Puerto La Cruz, Lechería, El Tigre, Anaco]
Apure: [San Fernando de Apure, Guasdualito]
Aragua:
  - Maracay
  - Turmero
  - La Victoria
  - Cagua
  - El Limón
  - Villa de Cura
  - Choroní | Puerto Colombia
  - Ocumare de la Costa
  - Colonia Tovar
Estado Barinas: [Barinas]
Estado Bolívar: [Ciudad Bolívar, Ciudad Guayana, Puerto Ordaz, San Félix, Upata]
Carabobo:
  - Valencia
  - Naguanagua
  - Guacara
  - Los Guayos
  - Mariara
  - Tocuyito
  - Puerto Cabello | Pto Cabello
  - Borburata
  - Patanemo
  - El Palito
  - Morón
  - Urama
Cojedes: [San Carlos, Tinaquillo]
Delta Amacuro: [Tucupita]
Dependencias Federales: [Los Roques]
Distrito Capital | Dtto Capital:
  - Caracas | Ccs | Gran Caracas:
      - Altagracia
      - Antímano
      - Caricuao
      - Catia de Caracas | Catia Caracas | Caracas Catia | Periférico de Catia | Magallanes de Catia
      - Coche
      - El Junquito
      - El Paraíso
      - El Recreo
      - El Valle
      - La Candelaria
      - La Pastora
      - La Vega
      - Macarao
      - San Agustín
      - San Bernardino
      - 23 de Enero
      # In Miranda by law, and in Caracas to everybody who reports.
      - Chacao: [Altamira, Los Palos Grandes, La Castellana]
      - Baruta: [Las Mercedes]
      - El Hatillo
      - Petare
Falcón:
  - Coro | Santa Ana de Coro
  - Punto Fijo
  - Tucacas
  - Chichiriviche
  - Boca de Aroa
  - Tocuyo de la Costa
Guárico: [San Juan de los Morros, Calabozo, Valle de la Pascua]
Estado La Guaira | Edo La Guaira | Vargas | Litoral Central:
  - Caraballeda: [Los Corales, Tanaguarena | Tanaguarenas, Palmar Este, Palmar Oeste]
  - Carayaca: [Chichiriviche de la Costa, Puerto Cruz]
  - Carlos Soublette
  - Caruao: [La Sabana, Chuspa, Todasana, Osma]
  - Catia La Mar | Catia | Catia Lamar | Catialamar: [Las Tunitas, Mamo]
  - El Junko
  - La Guaira: [Punta de Mulatos]
  - Macuto: [Camurí Chico, Galipán]
  - Maiquetía: [Pariata]
  - Naiguatá: [Camurí Grande, Anare, Los Caracas, Carmen de Uria]
  - Urimare | Raúl Leoni: [Playa Grande, Guaracarumbo]
Lara: [Barquisimeto | Bqto, Cabudare, Carora, El Tocuyo]
Estado Mérida: [Mérida, El Vigía, Ejido]
Miranda:
  - Los Teques
  - San Antonio de los Altos
  - Guarenas
  - Guatire
  - Charallave
  - Cúa
  - Ocumare del Tuy
  - Santa Teresa del Tuy
  - Higuerote
  - Río Chico
Monagas: [Maturín]
Nueva Esparta | Isla de Margarita: [Porlamar, La Asunción, Pampatar]
Portuguesa: [Guanare, Acarigua, Araure]
Estado Sucre: [Cumaná, Carúpano, Cariaco, Güiria]
Táchira: [San Cristóbal, San Antonio del Táchira]
Estado Trujillo: [Trujillo, Valera, Boconó]
Yaracuy: [San Felipe, Yumare, Aroa, Chivacoa, Yaritagua, Nirgua, Cocorote]
Zulia: [Maracaibo | Mcbo, Cabimas, Ciudad Ojeda]
