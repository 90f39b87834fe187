/*
purpose: What a product is made of, who supplies each material, and whether it is in stock.
subject: Product
follows: [HAS_COMPONENT OF_MATERIAL SUPPLIES]
columns:
  product: {type: node}
  material: {type: node}
  line: {type: node}
  supplier: {type: node}
examples:
  - Show the supply chain of PAS-VER-500.
wording:
  en: |
    {% set short = rows | selectattr("material.below_min") | map(attribute="material") | unique | list %}
    {% set products, materials = rows | map(attribute="product") | unique | list, rows | map(attribute="material") | unique | list %}
    {% if products | length > 1 %}{{ products | length }} products, made from {{ materials | length }} materials.{% if short %} Below minimum stock: {{ short | length }}.{% endif %}
    {% else %}{{ products }}: made from {{ materials }}.{% if short %} Below minimum stock: {{ short }}.{% endif %}{% endif %}


    | Product | Material | Per carton | On hand | Minimum | Supplier | Lead time, days |
    | --- | --- | --- | --- | --- | --- | --- |
    {% for row in rows %}
    | {{ row.product.key }} | {{ row.material }} | {{ row.line.qty_per_carton }} {{ row.line.unit }} | {{ row.material.on_hand }} | {{ row.material.min_stock }} | {{ row.supplier }} | {{ row.supplier.lead_time_days }} |
    {% endfor %}
  it: |
    {% set short = rows | selectattr("material.below_min") | map(attribute="material") | unique | list %}
    {% set products, materials = rows | map(attribute="product") | unique | list, rows | map(attribute="material") | unique | list %}
    {% if products | length > 1 %}{{ products | length }} prodotti, fatti con {{ materials | length }} materiali.{% if short %} Sotto scorta minima: {{ short | length }}.{% endif %}
    {% else %}{{ products }}: fatto con {{ materials }}.{% if short %} Sotto scorta minima: {{ short }}.{% endif %}{% endif %}


    | Prodotto | Materiale | Per cartone | Giacenza | Minimo | Fornitore | Consegna, giorni |
    | --- | --- | --- | --- | --- | --- | --- |
    {% for row in rows %}
    | {{ row.product.key }} | {{ row.material }} | {{ row.line.qty_per_carton }} {{ row.line.unit }} | {{ row.material.on_hand }} | {{ row.material.min_stock }} | {{ row.supplier }} | {{ row.supplier.lead_time_days }} |
    {% endfor %}
*/
MATCH (product:Product)-[has:HAS_COMPONENT]->(line:BomLine)-[uses:OF_MATERIAL]->(material:Material)
WHERE product.key IN $keys
OPTIONAL MATCH (material)<-[supplies:SUPPLIES]-(supplier:Supplier)
RETURN product, material, line, supplier, [has, uses, supplies] AS evidence
ORDER BY product.key, material.key
