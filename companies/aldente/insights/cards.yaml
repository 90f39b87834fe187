cards:
  unblocked_lots:
    title: {en: Lots to block, it: Lotti da bloccare}
    level: urgent
    definition:
      en: Lots that are not blocked although a complaint about them meets every condition of the returns policy.
      it: Lotti non bloccati benché un reclamo che li riguarda soddisfi ogni condizione della politica resi.
    template: unblocked_lots
    needs: [Call]
    counts: lot
    by: defect
    breakdown: {en: Complaints by defect, it: Reclami per difetto}
    headings:
      lot: {en: Lot, it: Lotto}
      complaint: {en: Complaint, it: Reclamo}
      day: {en: Date, it: Data}
      defect: {en: Defect, it: Difetto}
      customer: &customer {en: Customer, it: Cliente}
    headline:
      en: >-
        {{ count }} {{ "lot is" if count == 1 else "lots are" }} not blocked despite {{ rows }} eligible
        {{ "complaint" if rows == 1 else "complaints" }}; the latest is about {{ first.lot }}.
      it: >-
        {{ count }} {{ "lotto non è bloccato" if count == 1 else "lotti non sono bloccati" }} nonostante {{ rows }}
        {{ "reclamo idoneo" if rows == 1 else "reclami idonei" }} al reso; l'ultimo riguarda {{ first.lot }}.
    clear:
      en: No eligible complaint is about a lot that is not blocked.
      it: Nessun reclamo idoneo al reso riguarda un lotto non bloccato.
    follow_ups:
      en: ["Does {{ first.complaint.key }} qualify for a return?", "Trace {{ first.lot.key }}"]
      it: ["Qual è lo stato del lotto {{ first.lot.key }}?"]

  overdue:
    title: {en: Overdue receivables, it: Crediti scaduti}
    level: urgent
    definition:
      en: Invoices whose status is overdue, by the days since their due date.
      it: Fatture con stato scaduta, per giorni trascorsi dalla scadenza.
    template: overdue_invoices
    needs: [Invoice]
    total: amount
    by: age
    breakdown: {en: Amount by age, it: Importo per anzianità}
    measure: amount
    headings:
      invoice: {en: Invoice, it: Fattura}
      customer: *customer
      due: {en: Due, it: Scadenza}
      days: {en: Days overdue, it: Giorni di ritardo}
      age: {en: Age, it: Anzianità}
      amount: {en: Amount, it: Importo}
    headline:
      en: >-
        {{ total }} is overdue on {{ count }} {{ "invoice" if count == 1 else "invoices" }}; the largest is
        {{ first.invoice }}, to {{ first.customer }}.
      it: >-
        {{ total }} scaduti su {{ count }} {{ "fattura" if count == 1 else "fatture" }}; la maggiore è
        {{ first.invoice }}, di {{ first.customer }}.
    clear: {en: No invoice is overdue., it: Nessuna fattura è scaduta.}
    follow_ups:
      en: ["What is the overdue amount by customer?"]
      it: ["Qual è l'importo delle fatture scadute per cliente?"]

  late_shipments:
    title: {en: Late shipments, it: Spedizioni in ritardo}
    level: urgent
    definition:
      en: Shipments not yet delivered that are marked as delayed, or are past their expected date.
      it: Spedizioni non ancora consegnate, segnate in ritardo o oltre la data prevista.
    template: late_shipments
    needs: [Shipment]
    by: carrier
    breakdown: {en: Shipments by carrier, it: Spedizioni per corriere}
    headings:
      shipment: {en: Shipment, it: Spedizione}
      customer: *customer
      carrier: {en: Carrier, it: Corriere}
      expected: {en: Expected, it: Prevista}
      days: {en: Days late, it: Giorni di ritardo}
    headline:
      en: >-
        {{ count }} {{ "shipment is" if count == 1 else "shipments are" }} still out and late{% if first.days %};
        the worst is {{ first.shipment }}, to {{ first.customer }}, by {{ first.days }}
        {{ "day" if first.days == 1 else "days" }}{% endif %}.
      it: >-
        {{ count }} {{ "spedizione è" if count == 1 else "spedizioni sono" }} ancora in viaggio e in
        ritardo{% if first.days %}; la peggiore è {{ first.shipment }}, per {{ first.customer }}, di {{ first.days }}
        {{ "giorno" if first.days == 1 else "giorni" }}{% endif %}.
    clear: {en: No shipment that is still out is late., it: Nessuna spedizione in viaggio è in ritardo.}
    follow_ups:
      en: ["Which shipments are not delivered yet?", "What is the on-time rate by carrier?"]
      it: ["Quali spedizioni non sono consegnate?"]

  shortages:
    title: {en: Orders exposed to shortages, it: Ordini esposti a carenze}
    level: urgent
    definition:
      en: >-
        Orders that are open or in production and need an item whose stock is below its minimum: a product ordered, or
        a material in its bill of materials. The whole order's value is counted, and an order may need several items.
      it: >-
        Ordini aperti o in produzione che richiedono un articolo sotto la scorta minima: un prodotto ordinato o un
        materiale della sua distinta base. Conta l'intero valore dell'ordine, che può richiedere più articoli.
    template: shortages
    needs: [Order]
    total: amount
    counts: items
    by: items
    breakdown: {en: Order value by item, it: Valore degli ordini per articolo}
    measure: amount
    headings:
      sale: {en: Order, it: Ordine}
      customer: *customer
      items: {en: Below minimum, it: Sotto scorta}
      amount: {en: Order value, it: Valore dell'ordine}
    headline:
      en: >-
        {{ count }} {{ "item" if count == 1 else "items" }} below minimum stock {{ "is" if count == 1 else "are" }}
        needed by {{ rows }} {{ "order" if rows == 1 else "orders" }} still to ship, worth {{ total }}.
      it: >-
        {{ count }} {{ "articolo sotto scorta serve" if count == 1 else "articoli sotto scorta servono" }} a {{ rows }}
        {{ "ordine" if rows == 1 else "ordini" }} da evadere, per {{ total }}.
    clear:
      en: No order still to ship needs an item that is below its minimum.
      it: Nessun ordine da evadere richiede un articolo sotto scorta.
    follow_ups:
      en: ["Which items are below minimum stock?"]
      it: ["Quali articoli sono sotto scorta?"]

  quiet_accounts:
    title: {en: Accounts going quiet, it: Clienti che si allontanano}
    level: watch
    definition:
      en: >-
        Active customers that have ordered before, but not in the last 90 days, under any of their records. Cancelled
        orders do not count.
      it: >-
        Clienti attivi che hanno già ordinato, ma non negli ultimi 90 giorni, con nessuna delle loro anagrafiche. Gli
        ordini annullati non contano.
    template: quiet_accounts
    needs: [Customer, Order]
    by: channel
    breakdown: {en: Customers by channel, it: Clienti per canale}
    headings:
      customer: *customer
      channel: {en: Channel, it: Canale}
      latest: {en: Last order, it: Ultimo ordine}
      days: {en: Days since, it: Giorni trascorsi}
      amount: {en: Ordered so far, it: Ordinato finora}
    headline:
      en: >-
        {{ count }} active {{ "customer has" if count == 1 else "customers have" }} not ordered for over 90 days; the
        largest is {{ first.customer }}, which last ordered on {{ first.latest }}.
      it: >-
        {{ count }} {{ "cliente attivo non ordina" if count == 1 else "clienti attivi non ordinano" }} da oltre 90
        giorni; il maggiore è {{ first.customer }}, con l'ultimo ordine del {{ first.latest }}.
    clear:
      en: Every active customer that has ever ordered did so in the last 90 days.
      it: Ogni cliente attivo che abbia mai ordinato lo ha fatto negli ultimi 90 giorni.
    follow_ups:
      en: ["Show the orders of {{ first.customer.key }}"]
      it: ["Mostra gli ordini di {{ first.customer.key }}"]

  sole_suppliers:
    title: {en: Dependence on one supplier, it: Dipendenza da un solo fornitore}
    level: watch
    definition:
      en: Suppliers that are the only recorded source of a material for at least a quarter of the products.
      it: Fornitori che sono l'unica fonte registrata di un materiale per almeno un quarto dei prodotti.
    template: sole_suppliers
    needs: [Product]
    by: supplier
    breakdown: {en: Share of products, it: Quota dei prodotti}
    measure: share
    headings:
      supplier: {en: Supplier, it: Fornitore}
      materials: {en: Materials, it: Materiali}
      lead_time: {en: Lead time in days, it: Giorni di consegna}
      products: {en: Products, it: Prodotti}
      share: {en: Share of products, it: Quota dei prodotti}
    headline:
      en: >-
        {{ count }} {{ "supplier" if count == 1 else "suppliers" }} could {{ "" if count == 1 else "each " }}stop a
        quarter or more of the range; {{ first.share }} of the products depend on {{ first.supplier }}.
      it: >-
        {{ count }} {{ "fornitore potrebbe" if count == 1 else "fornitori potrebbero ciascuno" }} fermare almeno un
        quarto della gamma; da {{ first.supplier }} dipende una quota dei prodotti pari a {{ first.share }}.
    clear:
      en: No supplier is the only source for a quarter of the products.
      it: Nessun fornitore è l'unica fonte per un quarto dei prodotti.
    follow_ups:
      en: ["Which products depend on {{ first.supplier.key }}?"]
      it: ["Quali materiali fornisce {{ first.supplier.key }}?"]

  conflicts:
    title: {en: Conflicts between sources, it: Conflitti tra le fonti}
    level: watch
    definition:
      en: >-
        Documents that disagree on a fact; a price in a call other than the list price; an invoice larger than its
        order, or past its due date but not marked overdue; a shipment of a cancelled order, still out for a delivered
        one, or to another customer than the order's.
      it: >-
        Documenti in disaccordo su un dato; un prezzo citato in una chiamata diverso dal listino; una fattura maggiore
        del suo ordine, o oltre la scadenza ma non segnata come scaduta; una spedizione di un ordine annullato, in viaggio
        per uno consegnato, o a un altro cliente.
    template: conflicts
    needs: [Invoice.amount_eur, Invoice.due_date, Order.total_eur, Order.status, Shipment.status]
    by: kind
    breakdown: {en: Conflicts by kind, it: Conflitti per tipo}
    headings:
      kind: {en: Conflict, it: Conflitto}
      record: {en: Record, it: Record}
      other: {en: About, it: Riguarda}
    headline:
      en: >-
        {{ count }} {{ "conflict was" if count == 1 else "conflicts were" }}
        found{{ ":" if count == 1 else ", such as" }} {{ first.record }}, about {{ first.other }}.
      it: >-
        {{ count }} {{ "conflitto trovato" if count == 1 else "conflitti trovati" }}
        {{- ":" if count == 1 else ", ad esempio" }} {{ first.record }}, su {{ first.other }}.
    clear: {en: None of these conflicts was found., it: Nessuno di questi conflitti è stato trovato.}
    follow_ups:
      en: ["Tell me about {{ first.record.key }}"]
      it: ["Mostra {{ first.record.key }}"]

  duplicates:
    title: {en: Duplicate records, it: Anagrafiche duplicate}
    level: watch
    definition:
      en: Customers in one city whose names differ only in spacing, case and punctuation.
      it: Clienti della stessa città i cui nomi differiscono solo per spazi, maiuscole e punteggiatura.
    template: duplicates
    needs: [Customer.city]
    headings:
      customer: *customer
      twins: {en: Also entered as, it: Inserito anche come}
      city: {en: City, it: Città}
    headline:
      en: >-
        {{ count }} {{ "business was" if count == 1 else "businesses were" }} entered more than
        once{{ ":" if count == 1 else ", such as" }} {{ first.customer }}, also {{ first.twins }}.
      it: >-
        {{ count }} {{ "azienda è inserita" if count == 1 else "aziende sono inserite" }} più di una
        volta{{ ":" if count == 1 else ", ad esempio" }} {{ first.customer }}, anche {{ first.twins }}.
    clear: {en: No customer was entered twice., it: Nessun cliente è inserito due volte.}
    follow_ups:
      en: ["Show customers {{ first.customer.key }} and {{ first.twins[0].key }}"]
      it: ["Mostra i clienti {{ first.customer.key }} e {{ first.twins[0].key }}"]
