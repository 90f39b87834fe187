/*
purpose: Where a lot went and, by its bill of materials, which materials it may hold.
subject: Lot
columns:
  lot: {type: node}
  product: {type: node}
  sale: {type: node}
  customer: {type: node}
  shipments: {type: nodes}
  materials: {type: nodes}
  suppliers: {type: nodes}
examples:
  - Trace the largest blocked lot.
wording:
  en: |
    {% for row in rows %}
    {{ row.lot }} is {{ row.product }}. {% if row.sale %}It was made for order {{ row.sale }} of {{ row.customer }}; that order's shipments: {{ row.shipments }}.{% else %}No order is recorded for it, so it cannot be followed to a customer.{% endif %}

    {% endfor %}

    {% for row in rows %}
    By its bill of materials, {{ row.lot }} may hold {{ row.materials }}, from {{ row.suppliers }}.
    {% endfor %}

    Materials and shipments are inferred: no source records which supplier lots went into a lot, or which lots a shipment carried.
  it: |
    {% for row in rows %}
    {{ row.lot }} è {{ row.product }}. {% if row.sale %}È stato prodotto per l'ordine {{ row.sale }} di {{ row.customer }}; spedizioni dell'ordine: {{ row.shipments }}.{% else %}Non risulta alcun ordine, quindi non si può risalire a un cliente.{% endif %}

    {% endfor %}

    {% for row in rows %}
    Secondo la distinta base, {{ row.lot }} può contenere {{ row.materials }}, di {{ row.suppliers }}.
    {% endfor %}

    Materiali e spedizioni sono dedotti: nessuna fonte registra quali lotti dei fornitori sono entrati in un lotto, né quali lotti conteneva una spedizione.
*/
MATCH (lot:Lot)
WHERE lot.key IN $keys
OPTIONAL MATCH (lot)-[produces:PRODUCES]->(product:Product)
OPTIONAL MATCH (lot)-[fulfils:FULFILS]->(sale:Order)
OPTIONAL MATCH (sale)<-[placed:PLACED]-(customer:Customer)
OPTIONAL MATCH (sale)<-[delivers:DELIVERS]-(shipment:Shipment)
OPTIONAL MATCH (product)-[has:HAS_COMPONENT]->(:BomLine)-[uses:OF_MATERIAL]->(material:Material)
OPTIONAL MATCH (material)<-[supplies:SUPPLIES]-(supplier:Supplier)
RETURN lot, product, sale, customer, collect(DISTINCT shipment) AS shipments, collect(DISTINCT material) AS materials,
       collect(DISTINCT supplier) AS suppliers, collect([produces, fulfils, placed, delivers, has, uses, supplies]) AS evidence
ORDER BY lot.key
