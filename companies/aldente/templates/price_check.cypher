/*
purpose: The three latest calls that quote a price for a product other than its list price.
subject: Product
follows: [ABOUT_PRODUCT quoted_price_eur WITH_CUSTOMER]
explains: list_price_eur
columns:
  product: {type: node}
  talk: {type: node}
  customer: {type: node}
  quoted: {type: money, unit: EUR}
examples:
  - What is the list price of PAS-TRO-500?
wording:
  en: |
    {% for row in rows %}
    {{ row.talk }}, with {{ row.customer }}, mentions {{ row.quoted }} for {{ row.product }}: “{{ row.talk.price_quote }}”
    {% endfor %}
    {% if rows %}Where a call and an official document disagree, the document is right.{% endif %}
  it: |
    {% for row in rows %}
    {{ row.talk }}, con {{ row.customer }}, cita {{ row.quoted }} per {{ row.product }}: “{{ row.talk.price_quote }}”
    {% endfor %}
    {% if rows %}Se una chiamata e un documento ufficiale sono in disaccordo, vale il documento.{% endif %}
*/
MATCH (product:Product)<-[about:ABOUT_PRODUCT]-(talk:Call)
WHERE product.key IN $keys AND talk.quoted_price_eur <> product.list_price_eur
OPTIONAL MATCH (talk)-[spoke:WITH_CUSTOMER]->(customer:Customer)
RETURN product, talk, customer, talk.quoted_price_eur AS quoted, [about, spoke] AS evidence
ORDER BY talk.date DESC
LIMIT 3
