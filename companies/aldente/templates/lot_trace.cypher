/*
purpose: Where a lot went and, by its bill of materials, which materials it may hold.
subject: Lot
follows: [PRODUCES HAS_COMPONENT OF_MATERIAL SUPPLIES, FULFILS PLACED, FULFILS DELIVERS]
columns:
  lot: {type: node, heading: {en: Lot, it: Lotto}}
  product: {type: node, heading: {en: Product, it: Prodotto}}
  sale: {type: node, heading: {en: Order, it: Ordine}}
  customer: {type: node, heading: {en: Customer, it: Cliente}}
  shipments: {type: nodes, heading: {en: Shipments, it: Spedizioni}}
  materials: {type: nodes, heading: {en: May hold, it: Può contenere}}
  suppliers: {type: nodes, heading: {en: Suppliers, it: Fornitori}}
examples:
  - Trace the largest blocked lot.
wording:
  en: |
    {% if rows | length > 1 %}{% set customers = rows | selectattr("customer") | map(attribute="customer") | unique | list %}{% set loose = rows | rejectattr("sale") | list %}
    {{ rows | length }} lots, made for {{ customers | length }} customer{{ "" if customers | length == 1 else "s" }}{% if 0 < customers | length <= 3 %}: {{ customers }}{% endif %}.{% if loose %} No order is recorded for {{ loose | length }} of the lots, which cannot be followed to a customer.{% endif %}


    {{ table() }}
    {% else %}
    {% for row in rows %}
    {{ row.lot }} is {{ row.product }}. {% if row.sale %}It was made for order {{ row.sale }} of {{ row.customer }}; that order's shipments: {{ row.shipments }}.{% else %}No order is recorded for it, so it cannot be followed to a customer.{% endif %}

    {% endfor %}

    {% for row in rows %}
    By its bill of materials, {{ row.lot }} may hold {{ row.materials }}, from {{ row.suppliers }}.
    {% else %}
    No lot matches.
    {% endfor %}
    {% endif %}

    Materials and shipments are inferred: no source records which supplier lots went into a lot, or which lots a shipment carried.
  it: |
    {% if rows | length > 1 %}{% set customers = rows | selectattr("customer") | map(attribute="customer") | unique | list %}{% set loose = rows | rejectattr("sale") | list %}
    {{ rows | length }} lotti, prodotti per {{ customers | length }} client{{ "e" if customers | length == 1 else "i" }}{% if 0 < customers | length <= 3 %}: {{ customers }}{% endif %}.{% if loose %} Lotti senza ordine, per cui non si può risalire a un cliente: {{ loose | length }}.{% endif %}


    {{ table() }}
    {% else %}
    {% for row in rows %}
    {{ row.lot }} è {{ row.product }}. {% if row.sale %}È stato prodotto per l'ordine {{ row.sale }} di {{ row.customer }}; spedizioni dell'ordine: {{ row.shipments }}.{% else %}Non risulta alcun ordine, quindi non si può risalire a un cliente.{% endif %}

    {% endfor %}

    {% for row in rows %}
    Secondo la distinta base, {{ row.lot }} può contenere {{ row.materials }}, di {{ row.suppliers }}.
    {% else %}
    Nessun lotto corrisponde.
    {% endfor %}
    {% endif %}

    Materiali e spedizioni sono dedotti: nessuna fonte registra quali lotti dei fornitori sono entrati in un lotto, né quali lotti conteneva una spedizione.
*/
MATCH (lot:Lot)
WHERE lot.key IN $keys
OPTIONAL MATCH (lot)-[produces:PRODUCES]->(product:Product)
OPTIONAL MATCH (lot)-[fulfils:FULFILS]->(sale:Order)
OPTIONAL MATCH (sale)<-[placed:PLACED]-(customer:Customer)
OPTIONAL MATCH (sale)<-[delivers:DELIVERS]-(shipment:Shipment)
OPTIONAL MATCH (product)-[has:HAS_COMPONENT]->(part:BomLine)-[uses:OF_MATERIAL]->(material:Material)
OPTIONAL MATCH (material)<-[supplies:SUPPLIES]-(supplier:Supplier)
RETURN lot, product, sale, customer, collect(DISTINCT shipment) AS shipments, collect(DISTINCT material) AS materials,
       collect(DISTINCT supplier) AS suppliers, collect([produces, fulfils, placed, delivers, has, part, uses, supplies]) AS evidence
ORDER BY lot.key
