title: {en: If supply stops, it: Se la fornitura si ferma}
purpose:
  en: The products, lots, orders and customers hit if a supplier stops or a material runs out.
  it: Prodotti, lotti, ordini e clienti colpiti se un fornitore si ferma o un materiale finisce.
subject: [Supplier, Material]

lead:
  en: >-
    {% macro many(count, noun) %}{{ count }} {{ noun }}{{ "" if count == 1 else "s" }}{% endmacro %}
    Without {{ subject if subject | length <= 3 else "the materials below" }},
    {% if not products.count %}no product is hit, as far as the bills of materials show.
    {% else %}{{ "at least " if limits.rows[0].unlined or limits.rows[0].unbilled else "" }}{{ many(products.count, "product") }},
    {{ many(lots.count, "unfinished lot") }} and {{ many(orders.count, "unshipped order") }} of {{ many(customers.count, "customer") }} are hit.
    {% if orders.count and orders.total is not none %}The order lines hit are worth {{ orders.total }}, in orders worth {{ orders.sums.worth }}.
    {% elif orders.count %}Those orders are worth {{ orders.sums.worth }}; the value of the lines hit is unknown.{% endif %}{% endif %}
  it: >-
    Senza {{ subject if subject | length <= 3 else "i materiali che seguono" }},
    {% if not products.count %}nessun prodotto è colpito, stando alle distinte base.
    {% else %}sono colpiti {{ "almeno " if limits.rows[0].unlined or limits.rows[0].unbilled else "" }}{{ products.count }} prodott{{ "o" if products.count == 1 else "i" }},
    {{ lots.count }} lott{{ "o" if lots.count == 1 else "i" }} da completare e {{ orders.count }} ordin{{ "e" if orders.count == 1 else "i" }} da spedire
    di {{ customers.count }} client{{ "e" if customers.count == 1 else "i" }}.
    {% if orders.count and orders.total is not none %}Le righe colpite valgono {{ orders.total }}, in ordini che valgono {{ orders.sums.worth }}.
    {% elif orders.count %}Quegli ordini valgono {{ orders.sums.worth }}; il valore delle righe colpite non è noto.{% endif %}{% endif %}

figures:
  - {title: {en: Products, it: Prodotti}, value: products.count, type: integer}
  - {title: {en: Unfinished lots, it: Lotti da completare}, value: lots.count, type: integer}
  - {title: {en: Unshipped orders, it: Ordini da spedire}, value: orders.count, type: integer}
  - {title: {en: Customers, it: Clienti}, value: customers.count, type: integer}
  - {title: {en: Lines hit, it: Righe colpite}, value: orders.total, type: money, unit: EUR, when: orders.count or not limits.rows.0.unlined}

assumptions:
  - text:
      en: This is a supposition, and nothing was changed. Supply stops now, for good, with no substitute.
      it: È un'ipotesi, e nulla è stato modificato. La fornitura si ferma ora, per sempre, senza sostituti.
  - text:
      en: The values are what is exposed, not what would be lost. Today's stock of materials and of finished goods is shown, but not deducted.
      it: I valori sono quanto è esposto, non quanto andrebbe perso. Le giacenze attuali di materiali e prodotti finiti sono indicate, ma non sottratte.
  - text:
      en: Only orders that are open or in production count; opportunities and future orders do not.
      it: Contano solo gli ordini aperti o in produzione, non le opportunità né gli ordini futuri.

gaps:
  - when: label == "Supplier" and not materials.count
    text:
      en: No material is recorded as bought from this supplier. No source says what else depends on it, such as transport.
      it: Nessun materiale risulta acquistato da questo fornitore. Nessuna fonte dice che altro ne dipende, come i trasporti.
  - when: limits.rows[0].unlined
    text:
      en: "Orders whose products are not all known, and which count only if a lot is made for them: {{ limits.rows[0].unlined }}."
      it: "Ordini di cui non sono noti tutti i prodotti, che contano solo se hanno un lotto: {{ limits.rows[0].unlined }}."
  - when: limits.rows[0].unbilled
    text:
      en: "Products whose materials are not all known: {{ limits.rows[0].unbilled }}."
      it: "Prodotti di cui non sono noti tutti i materiali: {{ limits.rows[0].unbilled }}."
  - when: label == "Supplier" and limits.rows[0].unsourced
    text:
      en: "Materials with no known supplier: {{ limits.rows[0].unsourced }}."
      it: "Materiali senza un fornitore noto: {{ limits.rows[0].unsourced }}."

sections:
  - {title: {en: Limits, it: Limiti}, name: limits, template: trace_limits, when: "false"}
  - {title: {en: Materials, it: Materiali}, name: materials, of: Material, mark: recorded}
  - {title: {en: Products, it: Prodotti}, name: products, template: stoppage_products, totals: [stock, ordered, uncovered], mark: inferred}
  - {title: {en: Unfinished lots, it: Lotti da completare}, name: lots, of: Lot, where: "status != 'done'", total: planned_qty_kg, mark: inferred}
  - {title: {en: Unshipped orders, it: Ordini da spedire}, name: orders, template: stoppage_orders, total: hit, totals: worth, mark: inferred, main: true}
  - {title: {en: Customers, it: Clienti}, name: customers, template: stoppage_customers, total: hit, totals: worth, columns: [customer, hit, worth, orders], chart: true, mark: inferred}
