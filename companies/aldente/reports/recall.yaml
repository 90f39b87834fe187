title: {en: Recall pack, it: Dossier di richiamo}
purpose:
  en: The lots, materials, shipments and customers of a recall, with its quantities reconciled.
  it: Lotti, materiali, spedizioni e clienti di un richiamo, con il bilancio delle quantità.
subject: [Lot, Product, Material, Supplier]

lead:
  en: >-
    Recall of {{ subject if subject | length <= 3 else "the goods below" }}:
    {{ lots.count }} lot{{ "" if lots.count == 1 else "s" }}{% if label in ("Material", "Supplier") %} may hold
    {{ "it" if label == "Material" and subject | length == 1 else "the materials" }}{% endif %},
    {% if notify.count %}and {{ notify.count }} customer{{ "" if notify.count == 1 else "s" }} to notify
    {%- else %}which no record ties to a customer{% endif %}
    {%- if 0 < notify.count <= 3 %}: {{ notify.rows | map(attribute="customer") | list }}{% endif %}.
    {% if possible.count %}{{ possible.count }} {{ "more " if notify.count else "" }}customer{{ " was" if possible.count == 1 else "s were" }} sent the same
    product from unrecorded lots, and cannot be ruled out.{% endif %}
    {% if limits.rows[0].unlined or limits.rows[0].stray or limits.rows[0].unnamed
       or orders.rows | rejectattr("customer") | list or others.rows | rejectattr("customer") | list
       or (label in ("Material", "Supplier") and limits.rows[0].unbilled) or (label == "Supplier" and limits.rows[0].unsourced) %}
    The list of customers may be incomplete: see the gaps.{% endif %}
  it: >-
    Richiamo di {{ subject if subject | length <= 3 else "quanto segue" }}:
    {{ lots.count }} lott{{ "o" if lots.count == 1 else "i" }}{% if label in ("Material", "Supplier") %} a rischio{% endif %}
    {% if notify.count %}e {{ notify.count }} client{{ "e" if notify.count == 1 else "i" }} da avvisare
    {%- else %}che nessun dato lega a un cliente{% endif %}
    {%- if 0 < notify.count <= 3 %}: {{ notify.rows | map(attribute="customer") | list }}{% endif %}.
    {% if possible.count %}Altri clienti che hanno ricevuto lo stesso prodotto da lotti non registrati, e non si possono
    escludere: {{ possible.count }}.{% endif %}
    {% if limits.rows[0].unlined or limits.rows[0].stray or limits.rows[0].unnamed
       or orders.rows | rejectattr("customer") | list or others.rows | rejectattr("customer") | list
       or (label in ("Material", "Supplier") and limits.rows[0].unbilled) or (label == "Supplier" and limits.rows[0].unsourced) %}
    L'elenco dei clienti può essere incompleto: vedi le lacune.{% endif %}

figures:
  - {title: {en: Lots, it: Lotti}, value: lots.count, type: integer}
  - {title: {en: Customers to notify, it: Clienti da avvisare}, value: notify.count, type: integer}
  - {title: {en: Not ruled out, it: Non esclusi}, value: possible.count, type: integer, when: possible.count}
  - {title: {en: "Made, estimated", it: "Prodotti, stima"}, value: quantities.sums.made_kg if quantities.count else none, unit: kg}
  - {title: {en: Orders shipped, it: Ordini spediti}, value: orders.rows | selectattr("gone") | list | length, type: integer}
  - {title: {en: Orders to hold, it: Ordini da fermare}, value: 'orders.rows | rejectattr("gone") | rejectattr("status", "eq", "cancelled") | list | length', type: integer}

warnings:
  - when: label in ("Material", "Supplier")
    text:
      en: Every lot and customer here is inferred from today's bills of materials, which show only what a lot may hold.
      it: Ogni lotto e cliente qui è dedotto dalle distinte base attuali, che indicano solo che cosa un lotto può contenere.
  - when: label == "Supplier" and not materials.count
    text:
      en: No material is recorded as bought from this supplier, so nothing can be traced.
      it: Nessun materiale risulta acquistato da questo fornitore, quindi non si può rintracciare nulla.
  - when: quantities.rows | selectattr("balance") | selectattr("balance", "lt", 0) | list
    text:
      en: >-
        More was shipped on the lots' orders than the lots made, so other lots filled part of them:
        {{ quantities.rows | selectattr("balance") | selectattr("balance", "lt", 0) | map(attribute="product.key") | list }}.
      it: >-
        Sugli ordini dei lotti è stato spedito più di quanto prodotto, quindi in parte li hanno evasi altri lotti:
        {{ quantities.rows | selectattr("balance") | selectattr("balance", "lt", 0) | map(attribute="product.key") | list }}.
  - when: (notify.rows + possible.rows) | selectattr("twins") | list
    text:
      en: >-
        Entered more than once, so use every address:
        {% for row in (notify.rows + possible.rows) if row.twins %}{{ row.customer.key }} is also {{ row.twins }}{{ "." if loop.last else ";" }} {% endfor %}
      it: >-
        Registrati più volte, quindi usare ogni indirizzo:
        {% for row in (notify.rows + possible.rows) if row.twins %}{{ row.customer.key }} è anche {{ row.twins }}{{ "." if loop.last else ";" }} {% endfor %}

assumptions:
  - text:
      en: >-
        This pack blocks no lot and notifies nobody.
        {% if limits.rows[0].procedures %}What to do next is in {{ limits.rows[0].procedures }}.{% endif %}
      it: >-
        Questo dossier non blocca alcun lotto e non avvisa nessuno.
        {% if limits.rows[0].procedures %}Come procedere è indicato in {{ limits.rows[0].procedures }}.{% endif %}
  - text:
      en: An order that has any shipment, or is marked shipped or delivered, counts as shipped in full.
      it: Un ordine con una spedizione, o segnato come spedito o consegnato, conta come spedito per intero.

gaps:
  - text:
      en: No source records the batches of materials, or which went into a lot. Take them from the goods-in records.
      it: Nessuna fonte registra i lotti dei materiali, né quali sono entrati in un lotto. Vanno presi dai registri di accettazione merci.
  - text:
      en: No source records which lots a shipment carried, when a lot was made, what it really yielded, its stock, or goods returned.
      it: Nessuna fonte registra quali lotti conteneva una spedizione, la data di produzione di un lotto, la resa effettiva, la sua giacenza o i resi.
  - when: label != "Lot" and quantities.sums.balance is not none and quantities.sums.elsewhere > quantities.sums.balance
    text:
      en: More was shipped than the recorded lots made, so there are lots that no source lists. Their customers are included.
      it: È stato spedito più di quanto prodotto dai lotti registrati, quindi esistono lotti che nessuna fonte elenca. I loro clienti sono inclusi.
  - when: lots.rows | rejectattr("sale") | list
    text:
      en: 'Lots with no order, whose goods may be anywhere: {{ lots.rows | rejectattr("sale") | map(attribute="lot") | list }}.'
      it: 'Lotti senza ordine, la cui merce può essere ovunque: {{ lots.rows | rejectattr("sale") | map(attribute="lot") | list }}.'
  - when: (orders.rows + others.rows) | rejectattr("customer") | list
    text:
      en: 'Orders with no known customer: {{ (orders.rows + others.rows) | rejectattr("customer") | map(attribute="sale") | list }}.'
      it: 'Ordini senza un cliente noto: {{ (orders.rows + others.rows) | rejectattr("customer") | map(attribute="sale") | list }}.'
  - when: orders.rows | selectattr("gone") | rejectattr("shipments") | list
    text:
      en: 'Orders that left with no shipment on record: {{ orders.rows | selectattr("gone") | rejectattr("shipments") | map(attribute="sale") | list }}.'
      it: 'Ordini partiti senza una spedizione registrata: {{ orders.rows | selectattr("gone") | rejectattr("shipments") | map(attribute="sale") | list }}.'
  - when: orders.rows | selectattr("shipments") | rejectattr("shipped") | list
    text:
      en: 'Shipping dates are unknown for {{ orders.rows | selectattr("shipments") | rejectattr("shipped") | list | length }} of the orders.'
      it: 'Ordini con data di spedizione non nota: {{ orders.rows | selectattr("shipments") | rejectattr("shipped") | list | length }}.'
  - when: orders.rows | selectattr("cartons", "none") | list
    text:
      en: 'The quantity ordered is unknown for {{ orders.rows | selectattr("cartons", "none") | map(attribute="sale") | list }}.'
      it: 'La quantità ordinata non è nota per {{ orders.rows | selectattr("cartons", "none") | map(attribute="sale") | list }}.'
  - when: quantities.rows | selectattr("made_kg", "none") | list
    text:
      en: 'The quantity made is unknown for lots of {{ quantities.rows | selectattr("made_kg", "none") | map(attribute="product.key") | list }}.'
      it: 'La quantità prodotta non è nota per lotti di {{ quantities.rows | selectattr("made_kg", "none") | map(attribute="product.key") | list }}.'
  - when: quantities.rows | rejectattr("packed") | list
    text:
      en: 'The weight of a carton is unknown, so kilograms cannot be set against cartons, for {{ quantities.rows | rejectattr("packed") | map(attribute="product.key") | list }}.'
      it: 'Il peso di un cartone non è noto, quindi chili e cartoni non si possono confrontare, per {{ quantities.rows | rejectattr("packed") | map(attribute="product.key") | list }}.'
  - when: (notify.rows + possible.rows) | rejectattr("email") | list
    text:
      en: 'No email address is known for {{ (notify.rows + possible.rows) | rejectattr("email") | map(attribute="customer.key") | list }}.'
      it: 'Nessun indirizzo email è noto per {{ (notify.rows + possible.rows) | rejectattr("email") | map(attribute="customer.key") | list }}.'
  - when: limits.rows[0].unlined
    text:
      en: "Orders whose products are not all known, so that their customers may be missing here: {{ limits.rows[0].unlined }}."
      it: "Ordini di cui non sono noti tutti i prodotti, i cui clienti possono quindi mancare qui: {{ limits.rows[0].unlined }}."
  - when: limits.rows[0].stray
    text:
      en: "Shipments with no order, which cannot be followed: {{ limits.rows[0].stray }}."
      it: "Spedizioni senza ordine, che non si possono seguire: {{ limits.rows[0].stray }}."
  - when: limits.rows[0].unnamed
    text:
      en: "Lots with no known product, which cannot be followed: {{ limits.rows[0].unnamed }}."
      it: "Lotti senza un prodotto noto, che non si possono seguire: {{ limits.rows[0].unnamed }}."
  - when: limits.rows[0].unbilled
    text:
      en: "Products whose materials are not all known: {{ limits.rows[0].unbilled }}."
      it: "Prodotti di cui non sono noti tutti i materiali: {{ limits.rows[0].unbilled }}."
  - when: limits.rows[0].unsourced
    text:
      en: "Materials with no known supplier: {{ limits.rows[0].unsourced }}."
      it: "Materiali senza un fornitore noto: {{ limits.rows[0].unsourced }}."

sections:
  - {title: {en: Limits, it: Limiti}, name: limits, template: trace_limits, when: "false"}
  - &lots
    title: {en: 1. Lots, it: 1. Lotti}
    name: lots
    for: [Lot, Product]
    template: recall_lots
    total: planned
    mark: recorded
    whole: true
    words: {en: lots, it: lotti}
  - {<<: *lots, for: [Material, Supplier], mark: inferred}
  - title: {en: "2. Upstream: materials and suppliers", it: "2. A monte: materiali e fornitori"}
    name: materials
    template: recall_materials
    columns: [material, supplier, others]
    mark: inferred
    whole: true
    note: {en: "What the goods may hold, by their bills of materials.", it: "Che cosa può contenere la merce, secondo le distinte base."}
    words: {en: "upstream, materials, suppliers", it: "materiali, fornitori"}
  - &orders
    title: {en: "3. Downstream: orders and shipments", it: "3. A valle: ordini e spedizioni"}
    name: orders
    for: [Lot, Product]
    template: recall_orders
    arguments: {tied: true}
    columns: [sale, customer, status, own, cartons, shipments, shipped, delivered]
    total: cartons
    mark: recorded
    whole: true
    note:
      en: Orders that a recalled lot was made for{{ "" if label == "Lot" else ", or that hold a recalled product" }}, and the shipments of those orders.
      it: Ordini per cui è stato prodotto un lotto richiamato{{ "" if label == "Lot" else ", o che contengono un prodotto richiamato" }}, con le loro spedizioni.
    words: {en: "downstream, orders, shipments", it: "ordini, spedizioni"}
  - {<<: *orders, for: [Material, Supplier], mark: inferred}
  - title: {en: 3b. Other shipments of the same product, it: 3b. Altre spedizioni dello stesso prodotto}
    name: others
    template: recall_orders
    arguments: {tied: false}
    columns: [sale, customer, status, cartons, shipments, shipped, delivered]
    total: cartons
    when: others.count
    mark: inferred
    whole: true
    note:
      en: Any of these may hold the recalled goods. Rule out those that left before production began, and check the rest against their delivery notes.
      it: Ognuna può contenere la merce richiamata. Escludere quelle partite prima dell'inizio della produzione, e verificare le altre sui documenti di trasporto.
    words: {en: "downstream, orders, shipments", it: "ordini, spedizioni"}
  - &notify
    title: {en: 4. Customers to notify, it: 4. Clienti da avvisare}
    name: notify
    for: [Lot, Product]
    template: recall_customers
    arguments: {tied: true}
    columns: [customer, email, basis, orders, sent, waiting]
    totals: [orders, sent, waiting]
    mark: recorded
    whole: true
    main: true
    empty: {en: No record ties a customer to these goods., it: Nessun dato lega un cliente a questa merce.}
    words: {en: "customers, customers to notify", it: "clienti, clienti da avvisare"}
  - {<<: *notify, for: [Material, Supplier], mark: inferred}
  - title: {en: 4b. Customers not ruled out, it: 4b. Clienti non esclusi}
    name: possible
    template: recall_customers
    arguments: {tied: false}
    columns: [customer, email, orders, sent]
    totals: [orders, sent]
    when: possible.count
    mark: inferred
    whole: true
    note:
      en: They were sent the same product. Notify them too, unless their delivery notes show other lots.
      it: Hanno ricevuto lo stesso prodotto. Vanno avvisati anche loro, a meno che i documenti di trasporto indichino altri lotti.
    words: {en: "customers, customers to notify", it: "clienti, clienti da avvisare"}
  - title: {en: 5. Quantities reconciled, it: 5. Bilancio delle quantità}
    name: quantities
    template: recall_quantities
    columns: [product, made_kg, made, sent, balance, elsewhere, stock]
    totals: [made_kg, made, sent, balance, elsewhere, stock]
    mark: inferred
    whole: true
    note:
      en: Made is the planned weight times the progress. What is to locate is in stock or left on other orders; count it in the warehouse. An empty cell is unknown.
      it: Il prodotto è il peso pianificato per l'avanzamento. Ciò che è da rintracciare è in giacenza o è partito con altri ordini; va contato in magazzino. Una cella vuota è un dato non noto.
    words: {en: "quantities, reconciliation", it: "quantità, bilancio"}
