labels:
  Customer:
    measure: turnover
    shows: [channel, status, city]
  Opportunity:
    measure: value_eur
    date: close_date
    gist: [Customer, value_eur]
    shows: [Customer, stage, value_eur, owner, close_date]
  Order:
    measure: total_eur
    date: date
    gist: [Customer, total_eur]
    shows: [Customer, status, total_eur, date]
  OrderLine:
    measure: line_value
    date: Order.date
    shows: [Order, Product, quantity, unit_price_eur]
  Invoice:
    measure: amount_eur
    date: issue_date
    gist: [Customer, amount_eur]
    shows: [Customer, status, amount_eur, issue_date, due_date]
  Shipment:
    date: ship_date
    gist: [Customer, status]
    shows: [Customer, Order, status, carrier, ship_date, expected_date, days_late]
  Lot:
    measure: planned_qty_kg
    date: due_date
    gist: [Product, status]
    shows: [Product, Customer, status, quality_status, progress_pct, planned_qty_kg, due_date]
  Item:
    measure: on_hand
    shows: [on_hand, min_stock]
  Product:
    measure: on_hand
    shows: [on_hand, min_stock]
  Material:
    measure: on_hand
    shows: [Supplier, on_hand, min_stock]
  BomLine:
    measure: qty_per_carton
    shows: [Product, Material, qty_per_carton]
  Supplier:
    shows: [category, city, lead_time_days]
  Call:
    date: date
    gist: [date, Customer, defect, summary]
    shows: [Customer, date, type, outcome, defect, Lot, Product, summary]
  Policy:
    single: true
  Document:
    shows: [owner]

terms:
  open_deal:
    label: Opportunity
    where: stage in ['qualification', 'negotiation']
    meaning:
      en: An open opportunity is one in qualification or negotiation.
      it: Un'opportunità è aperta se è in qualificazione o in negoziazione.
  pipeline:
    label: Opportunity
    where: stage in ['qualification', 'negotiation']
    value: value_eur
    total: true
    meaning:
      en: The pipeline is the opportunities in qualification or negotiation.
      it: La pipeline comprende le opportunità in qualificazione o in negoziazione.
  closed_deal:
    label: Opportunity
    where: stage in ['won', 'lost']
    date: close_date
    meaning: {en: A closed opportunity is one that was won or lost., it: Un'opportunità è chiusa se è vinta o persa.}
  won_deal: {label: Opportunity, where: stage == 'won', value: value_eur, date: close_date}
  lost_deal: {label: Opportunity, where: stage == 'lost', value: value_eur, date: close_date}
  closing: {label: Opportunity, date: close_date}
  business: {label: Opportunity, value: value_eur, total: true}
  won_business:
    label: Opportunity
    where: stage == 'won'
    value: value_eur
    date: close_date
    total: true
    meaning:
      en: Business is the value of the opportunities that were won.
      it: Gli affari sono il valore delle opportunità vinte.
  win_rate:
    label: Opportunity
    where: stage in ['won', 'lost']
    rate: stage == 'won'
    meaning:
      en: The win rate is won opportunities as a share of those won or lost.
      it: Il tasso di successo è la quota di opportunità vinte tra quelle vinte o perse.

  ordering: {label: Order, value: total_eur, date: date}
  order_value: {label: Order, value: total_eur, total: true}
  backlog:
    label: Order
    where: status in ['open', 'in_production']
    value: total_eur
    total: true
    meaning:
      en: Orders still to be shipped are those that are open or in production.
      it: Gli ordini da evadere sono quelli aperti o in produzione.
  dispatched_order:
    label: Order
    where: status in ['shipped', 'delivered']
    meaning:
      en: An order has been shipped if its status is shipped or delivered.
      it: Un ordine è stato spedito se il suo stato è spedito o consegnato.
  order_undelivered:
    label: Order
    where: status in ['open', 'in_production', 'shipped']
    meaning:
      en: Orders still to be delivered are those that are open, in production or shipped.
      it: Gli ordini da consegnare sono quelli aperti, in produzione o spediti.
  order_to_delivery: {label: Order, value: "days(date, Shipment.delivered_date)"}
  line_value: {label: OrderLine, value: quantity * unit_price_eur}
  cartons_ordered: {label: OrderLine, value: quantity, date: Order.date, total: true}
  product_sales:
    label: OrderLine
    value: line_value
    date: Order.date
    total: true

  invoicing: {label: Invoice, value: amount_eur, date: issue_date, total: true}
  revenue:
    label: Invoice
    value: amount_eur
    date: issue_date
    total: true
  turnover:
    label: Customer
    value: sum(Invoice.amount_eur)
    meaning:
      en: A customer's size is the total invoiced to it.
      it: La dimensione di un cliente è il totale fatturato.
  outstanding:
    label: Invoice
    where: status in ['unpaid', 'overdue']
    value: amount_eur
    meaning:
      en: What is outstanding is every invoice not yet paid, whether overdue or not.
      it: Da incassare sono tutte le fatture non ancora pagate, scadute o no.
  debt:
    label: Invoice
    where: status in ['unpaid', 'overdue']
    value: amount_eur
    total: true
    meaning:
      en: What is owed is every invoice not yet paid, whether overdue or not.
      it: Il dovuto comprende tutte le fatture non ancora pagate, scadute o no.
  debtor:
    label: Customer
    where: Invoice(status in ['unpaid', 'overdue'])
    value: sum(Invoice(status in ['unpaid', 'overdue']).amount_eur)
    meaning:
      en: A debtor is a customer with an invoice not yet paid, whether overdue or not.
      it: Un debitore è un cliente con una fattura non ancora pagata, scaduta o no.
  up_to_date:
    label: Customer
    where: not Invoice(status == 'overdue')
    meaning:
      en: A customer is up to date if it has no overdue invoice.
      it: Un cliente è in regola se non ha fatture scadute.
  unpaid:
    label: Invoice
    where: status == 'unpaid'
    meaning:
      en: The status unpaid means not yet due; overdue invoices are counted apart. Ask what is outstanding for both.
      it: Lo stato non pagata indica una fattura non ancora scaduta; le scadute sono contate a parte.
  overdue: {label: Invoice, where: status == 'overdue'}
  arrears: {label: Invoice, where: status == 'overdue', value: amount_eur, total: true}
  days_overdue: {label: Invoice, where: status == 'overdue', value: "days(due_date, today)"}
  falling_due: {label: Invoice, date: due_date}

  shipping: {label: Shipment, date: ship_date}
  delivered: {label: Shipment, where: status == 'delivered', date: delivered_date}
  undelivered: {label: Shipment, where: status != 'delivered'}
  arrival: {label: Shipment, date: delivered_date}
  expected: {label: Shipment, date: expected_date}
  late:
    label: Shipment
    where: days_late > 0
    value: days_late
    meaning:
      en: A late shipment is one that arrived after its expected date, or is still out past it.
      it: Una spedizione è in ritardo se è arrivata dopo la data prevista o è ancora in viaggio oltre quella data.
  delivered_late:
    label: Shipment
    where: status == 'delivered' and days_late > 0
    value: days_late
    meaning:
      en: A shipment arrived late if it was delivered after its expected date. Those still out are not counted.
      it: Una spedizione è arrivata in ritardo se è stata consegnata dopo la data prevista. Non conta chi è in viaggio.
  punctual:
    label: Shipment
    where: status == 'delivered' and days_late <= 0
    meaning:
      en: A shipment is on time if it was delivered by its expected date.
      it: Una spedizione è puntuale se è stata consegnata entro la data prevista.
  on_time_rate:
    label: Shipment
    where: status == 'delivered'
    rate: days_late <= 0
    meaning:
      en: The on-time rate is the share of delivered shipments that were not late.
      it: La puntualità è la quota di spedizioni consegnate senza ritardo.
  transit_time: {label: Shipment, value: "days(ship_date, delivered_date)"}

  producing: {label: Lot, value: planned_qty_kg}
  quantity_pending: {label: Lot, value: planned_qty_kg * (1 - progress_pct / 100), total: true}
  lot_due: {label: Lot, date: due_date}
  late_lot:
    label: Lot
    where: status != 'done' and due_date < today
    meaning:
      en: A late lot is one that is past its due date and not done.
      it: Un lotto è in ritardo se ha superato la scadenza e non è completato.
  lot_delay: {label: Lot, where: status != 'done' and due_date < today, value: "days(due_date, today)"}
  lot_pending: {label: Lot, where: status != 'done'}
  stock_lot: {label: Lot, where: not Order}

  shortfall: {label: Item, where: below_min, value: min_stock - on_hand}
  surplus: {label: Item, value: on_hand - min_stock}
  out_of_stock: {label: Item, where: on_hand <= 0}
  stock_value:
    label: Product
    value: on_hand * list_price_eur
    meaning: {en: Stock is valued at list price., it: La giacenza è valorizzata a prezzo di listino.}
  organic_product: {label: Product, where: "' bio ' in name"}
  semolina: {label: Material, where: "'RAW-SEM' in key"}
  wheat: {label: Material, where: "'RAW-WHE' in key"}
  packaging:
    label: Material
    where: Supplier(category == 'packaging')
    meaning:
      en: Packaging is what the packaging suppliers supply.
      it: Gli imballaggi sono ciò che forniscono i fornitori di imballaggi.
  box: {label: Material, where: "'RAW-BOX' in key"}
  label: {label: Material, where: "'RAW-LBL' in key"}
  ink: {label: Material, where: "'RAW-INK' in key"}

  calling: {label: Call, date: date}
  transcript: {label: Call, value: Transcript.text}
  complaint:
    label: Call
    where: is_complaint
    date: date
  grievance: {label: Call, where: is_complaint, value: defect}
  quality_complaint:
    label: Call
    where: complaint_type == 'quality'
    date: date
  delivery_complaint:
    label: Call
    where: complaint_type == 'delivery'
    date: date

beside:
  Item.below_min: [on_hand, min_stock]
  Product.allergens: [traces]
  Lot.quality_status: [status]
  Lot.status: [quality_status, progress_pct]
  Shipment.delivered_date: [status]
  Call.defect: [summary]
  Call.photo_sent: [photo_quote]

paths:
  - [Customer, Order, OrderLine, Product]
  - [Invoice, Order, Shipment]
  - [Invoice, Order, Lot]
  - [Shipment, Order, Lot]
  - [Invoice, Order, OrderLine, Product]
  - [Shipment, Order, OrderLine, Product]
  - [Call, Order, Invoice]
  - [Call, Order, Shipment]
  - [Lot, Product, BomLine, Material]
  - [Lot, Product, BomLine, Material, Supplier]

ends: [Call, Document, Fact, Policy, Transcript]

flow:
  - [Supplier]
  - [Material]
  - [BomLine, Document]
  - [Product, Fact]
  - [Lot, OrderLine]
  - [Order, Policy]
  - [Shipment, Invoice, Call]
  - [Customer]
  - [Opportunity, Transcript]

duplicates: SAME_AS

absent:
  margin: erp
  cost: erp
  salary: crm
  staff: crm
  purchase_order: erp
  supplier_lot: erp
  payment_date: crm
  phone: crm
  credit_limit: crm
  discount: crm
  tax_id: crm
  forecast: crm
  market: crm
  satisfaction: calls
  location: erp
  lab_result: erp
  interest: crm
  credit_note: crm
  machine: erp
  tracking: erp

implied:
  who: [Customer, Supplier, Opportunity.owner]
  where: [Customer.city, Supplier.city, Shipment.status, Order.status, Lot.status]
  cartons: [Item.on_hand, cartons_ordered, Call.cartons_affected]
  kg: [Item.on_hand, Lot.planned_qty_kg, BomLine.qty_per_carton]
  pieces: [Item.on_hand, BomLine.qty_per_carton, cartons_ordered]
  days: [Supplier.lead_time_days, Shipment.days_late, days_overdue, order_to_delivery, Call.days_since_delivery]
  text: [transcript]
  "%": [Lot.progress_pct]
