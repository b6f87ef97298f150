<?xml version="1.0" encoding="UTF-8"?>
<pfif:pfif xmlns:pfif="http://zesty.ca/pfif/1.5">
  <pfif:person>
    <pfif:person_record_id>hospital.example/a1</pfif:person_record_id>
    <pfif:full_name>Evaristo Quebrada Montiel</pfif:full_name>
    <pfif:age>29</pfif:age>
    <pfif:last_known_location>Catia La Mar</pfif:last_known_location>
    <pfif:status>injured</pfif:status>
    <pfif:source_date>2026-06-27T08:00:00Z</pfif:source_date>
    <pfif:other>Contacto: 0400 555 01 01 | Nota: Estable, en observación</pfif:other>
  </pfif:person>
</pfif:pfif>
