title: {en: Production from stock, it: Produzione dalle giacenze}
purpose:
  en: Whether the materials in stock are enough for so many cartons of a product, and what to order by when.
  it: Se i materiali in giacenza bastano per tanti cartoni di un prodotto, e che cosa ordinare entro quando.
subject: Product
parameters:
  cartons: {title: {en: Cartons, it: Cartoni}, unit: cartons, least: 1, most: 1000000000}
  needed_by: {title: {en: Needed by, it: Entro il}, type: date, required: false}

lead:
  en: >-
    {% set short = needs.rows | selectattr("short") | list %}{% set unknown = needs.rows | selectattr("short", "none") | list %}
    {% set last = short | selectattr("arrives") | map(attribute="arrives") | max %}
    {% if short %}No, not from stock: {{ cartons }} cartons of {{ subject }} lack
    {% for row in short %}{{ row.short }} {{ row.unit }} of {{ row.material }}{{ "." if loop.last else ";" }} {% endfor %}
    {% if not unknown %}The materials in stock make {{ needs.rows | map(attribute="enough_for") | reject("none") | min }}.{% endif %}
    {% if short | rejectattr("arrives") | list %}Not every lead time is known, so no date can be given.
    {% else %}Ordered today, what is lacking is here on {{ last }}
    {%- if not needed_by %}.{% elif last > needed_by %}, too late for {{ needed_by }}.
    {% else %}; to have it on {{ needed_by }}, start ordering by {{ short | map(attribute="order_by") | min }}.{% endif %}{% endif %}
    {% elif unknown or not needs.count %}That cannot be told: the materials of {{ subject }}, or their stock, are not all known.
    {% else %}Yes, the materials in stock are enough for {{ cartons }} cartons of {{ subject }}, and nothing must be ordered.
    They make up to {{ needs.rows | map(attribute="enough_for") | reject("none") | min }}.{% endif %}
  it: >-
    {% set short = needs.rows | selectattr("short") | list %}{% set unknown = needs.rows | selectattr("short", "none") | list %}
    {% set last = short | selectattr("arrives") | map(attribute="arrives") | max %}
    {% if short %}No, non con le giacenze: per {{ cartons }} cartoni di {{ subject }} mancano
    {% for row in short %}{{ row.short }} {{ {"pieces": "pezzi", "litres": "litri"}.get(row.unit, row.unit) }} di {{ row.material }}{{ "." if loop.last else ";" }} {% endfor %}
    {% if not unknown %}I materiali in giacenza bastano per {{ needs.rows | map(attribute="enough_for") | reject("none") | min }}.{% endif %}
    {% if short | rejectattr("arrives") | list %}Non tutti i tempi di consegna sono noti, quindi non si può dare una data.
    {% else %}Ordinando oggi, ciò che manca arriva il {{ last }}
    {%- if not needed_by %}.{% elif last > needed_by %}, troppo tardi per il {{ needed_by }}.
    {% else %}; per averlo il {{ needed_by }}, iniziare a ordinare entro il {{ short | map(attribute="order_by") | min }}.{% endif %}{% endif %}
    {% elif unknown or not needs.count %}Non si può dire: i materiali di {{ subject }}, o le loro giacenze, non sono tutti noti.
    {% else %}Sì, i materiali in giacenza bastano per {{ cartons }} cartoni di {{ subject }}, e non serve ordinare nulla.
    Bastano fino a {{ needs.rows | map(attribute="enough_for") | reject("none") | min }}.{% endif %}

figures:
  - {title: {en: Wanted, it: Richiesti}, value: cartons, unit: cartons}
  - title: {en: Materials are enough for, it: I materiali bastano per}
    value: needs.rows | map(attribute="enough_for") | reject("none") | min
    unit: cartons
    when: needs.count and needs.sums.short is not none
  - {title: {en: Finished goods in stock, it: Prodotto finito in giacenza}, value: "subject[0].on_hand", unit: cartons, when: "subject[0].unit == 'cartons'"}

warnings:
  - when: needs.rows | selectattr("under_minimum") | list
    text:
      en: 'Enough, but then below minimum stock: {{ needs.rows | selectattr("under_minimum") | map(attribute="material") | list }}.'
      it: 'Bastano, ma poi restano sotto la scorta minima: {{ needs.rows | selectattr("under_minimum") | map(attribute="material") | list }}.'

assumptions:
  - text:
      en: This is a supposition, and nothing was changed. All the cartons are newly made; finished goods in stock are not counted.
      it: È un'ipotesi, e nulla è stato modificato. Tutti i cartoni sono di nuova produzione; il prodotto finito in giacenza non conta.
  - text:
      en: All stock of materials is free to use, with none kept for planned lots or as a minimum, and no waste beyond the bill of materials.
      it: Tutta la giacenza dei materiali è disponibile, senza riserve per i lotti pianificati o per la scorta minima, e senza scarti oltre la distinta base.
  - text:
      en: Lead times are calendar days. Dates are for the materials to arrive; the time to produce comes on top.
      it: I tempi di consegna sono giorni di calendario. Le date riguardano l'arrivo dei materiali; il tempo di produzione va aggiunto.

gaps:
  - text:
      en: No source records purchase orders on their way, or the capacity of the lines.
      it: Nessuna fonte registra gli ordini d'acquisto in arrivo, né la capacità delle linee.
  - when: needs.rows | selectattr("short", "none") | list
    text:
      en: 'The need or the stock is unknown, or they are in different units, for: {{ needs.rows | selectattr("short", "none") | map(attribute="material") | list }}.'
      it: 'Fabbisogno o giacenza non sono noti, o sono in unità diverse, per: {{ needs.rows | selectattr("short", "none") | map(attribute="material") | list }}.'

sections:
  - &needs
    title: {en: Materials, it: Materiali}
    name: needs
    template: production_needs
    columns: [material, unit, needed, stock, short, supplier, lead_time, arrives]
    when: not needed_by
    main: true
    empty: {en: No bill of materials is recorded., it: Non risulta una distinta base.}
  - {<<: *needs, columns: [material, unit, needed, stock, short, supplier, lead_time, arrives, order_by], when: needed_by}
