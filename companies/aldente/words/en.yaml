nouns:
  Customer: customer, customers, account, client, buyer, company, customer account, customer record, customer base, customer list
  Customer.channel=distributor: distributor, wholesaler
  Customer.channel=GDO: supermarket chain, retailer, retail chain
  Customer.status=prospect: prospect, prospective customer, potential customer
  Opportunity: opportunity, opportunities, deal, opp, sales opportunity, oppty
  pipeline: pipeline, sales pipeline, funnel
  business: business
  Opportunity.stage=negotiation: negotiations
  won_deal: wins
  lost_deal: losses
  Order: order, orders, sales order, customer order
  backlog: backlog, order backlog, order book
  OrderLine: order line, order lines, line item, line
  Invoice: invoice, invoices, bill
  Shipment: shipment, shipments, delivery, consignment
  Lot: lot, lots, batch, production order, production lot, production run, production batch, work order, run
  Item: item, items, sku, stock item, inventory item, article, stock line
  Product: >-
    product, products, finished product, finished good, pasta, pasta product, sku, finished item, finished sku,
    pasta sku, format, pasta format, shape, pasta shape, goods
  Material: >-
    material, materials, raw material, component, raw, input, packaging item, packaging material, raw item,
    raw material item, raw sku, supplies
  semolina: semolina, grade of semolina, semolina grade, type of semolina, semolina type, kind of semolina, durum semolina, flour
  wheat: wheat, wheat grain, durum wheat, grain
  box: box, printed box
  label: label, carton label
  ink: ink
  BomLine: bill of materials line, bill of materials lines, bom line
  Supplier: supplier, suppliers, vendor, provider, supplier list
  Supplier.category=semolina: mill, semolina supplier, semolina mill
  Call: call, calls, phone call, conversation, call log, phone conversation
  complaint: complaint, complaints, claim, complaint call, case, ticket
  quality_complaint: >-
    quality complaint, quality complaints, product complaint, product quality complaint, quality claim, quality issue, quality problem,
    defect complaint, defect report, non conformity
  delivery_complaint: delivery complaint, delivery complaints, delay complaint, delivery delay complaint, late delivery complaint
  Document: document, documents, doc
  Policy: policy record, policy records
  Fact: documented fact, documented facts
  Transcript: transcript, transcripts

adjectives:
  Customer.channel=GDO: GDO, large scale retail, retail, mass retail, grocery
  Customer.channel=horeca: horeca, ho re ca, hospitality, hotels and restaurants
  Customer.channel=distributor: distributor, distribution, wholesale
  Customer.status=active: active
  Customer.status=inactive: inactive, dormant, lapsed, no longer active
  Customer.status=prospect: prospect, prospective
  open_deal: open, active, live, in play, ongoing, in the pipeline, pending, on the table, in progress
  closed_deal: closed
  Opportunity.stage=qualification: qualification, qualifying, being qualified, early stage
  Opportunity.stage=negotiation: negotiation, negotiating, being negotiated, under negotiation
  won_deal: won, win, closed won, landed
  lost_deal: lost, lose, closed lost
  Order.status=open: open
  Order.status=in_production: in production, being produced, being made
  Order.status=shipped: shipped
  Order.status=delivered: delivered, completed, fulfilled
  Order.status=cancelled: cancelled, canceled, cancel, cancellation
  backlog: still to ship, still to be shipped, yet to ship, yet to be shipped, not yet shipped, not shipped yet, unshipped
  Invoice.status=paid: paid, settled, collected, pay, been paid, cashed, paid up, paid off, settle, collect
  unpaid: unpaid, not yet due, not due yet, not due
  outstanding: >-
    outstanding, open, not paid, not yet paid, not been paid, not yet been paid, have not paid, has not paid,
    to be collected, to collect, to be paid, still to pay, left to pay, uncollected, unsettled, awaiting payment,
    unpaid or overdue, unpaid and overdue, overdue or unpaid, overdue and unpaid, unpaid plus overdue, overdue plus unpaid,
    overdue or not
  overdue: >-
    overdue, past due, late, in arrears, past their due date, past its due date, past the due date, past due date,
    behind on payments, behind with payments, behind on payment
  Shipment.status=in_transit: in transit, on the road, on the way, on its way, on their way, en route, under way
  Shipment.status=delayed: delayed, held up, running late, stuck
  delivered: delivered, arrived, arrive, reached the customer, reach the customer, reached, get there, got there
  late: late, arrived late, delivered late, with a delay, behind schedule
  punctual: on time, punctual, on schedule, delivered on time, arrived on time
  Lot.status=planned: planned, scheduled, not started, not yet started, not started yet
  Lot.status=in_progress: in progress, in production, running, being produced, being made, under way, underway, ongoing, on the line
  Lot.status=done: done, finished, completed, complete
  Lot.status=blocked: blocked, block, stopped, stuck, frozen
  Lot.quality_status=released: released, release, quality released, cleared, passed quality, passed qc, released by quality, approved by quality
  Lot.quality_status=on_hold: on hold, quality hold, held, quarantined, in quarantine, qc hold
  Lot.quality_status=pending: pending, pending quality, quality pending, awaiting quality, awaiting release, awaiting qc, pending qc
  late_lot: late, overdue, behind schedule, past due, past their due date, past its due date, running late
  stock_lot: for stock, made for stock, make to stock
  Item.below_min=true: >-
    below minimum stock, below minimum, below min, below min stock, below the minimum, below its minimum,
    below their minimum, below the minimum stock, below its minimum stock, below their minimum stock, under minimum,
    under min, under minimum stock, under min stock, under the minimum, under its minimum, under their minimum,
    under the minimum stock, under its minimum stock, under their minimum stock, below safety stock, under safety stock,
    below reorder point, below the reorder point, below threshold, low on stock, low stock, low in stock, low, running low,
    running short, short, understocked, in short supply, need reordering, need restocking, to reorder, to restock
  Item.below_min=false: >-
    not below minimum stock, above minimum, above min, above minimum stock, above the minimum, above its minimum,
    above their minimum, above its minimum stock, above their minimum stock, at or above minimum, over minimum
  out_of_stock: out of stock, sold out, run out, zero stock
  organic_product: organic, bio, bio line, organic line, bio range, organic range
  Product.allergens=egg: egg
  Product.allergens=milk: milk, dairy, lactose
  Product.allergens=nuts: nuts, tree nuts
  Product.allergens=sesame: sesame
  Product.traces=soy: soy, soya
  Supplier.category=labels: labels, label
  Supplier.category=logistics: logistics, transport
  Call.type=sales: sales, commercial
  Call.type=support: support, customer service, customer care, service
  Call.outcome=complaint_open: complaint open, open, unresolved, still open, pending
  Call.outcome=follow_up: follow up, followup, following up
  Call.outcome=order_placed: order placed, an order placed, an order being placed, ended in an order, ended with an order, led to an order, resulted in an order
  Call.outcome=resolved: resolved, closed, solved, sorted out, resolve
  Call.is_complaint=true: a complaint
  Call.complaint_type=quality: quality, product quality
  Call.complaint_type=delivery: delivery, late delivery, delivery delay, delayed delivery, delay, late shipment
  Call.defect=broken pasta: broken pasta, broken, breakage, broken product
  Call.defect=foreign body: foreign body, foreign object, foreign matter, foreign material, contamination
  Call.defect=bloated packs: bloated packs, bloated, swollen packs, swollen, bloating, puffed packs
  Call.defect=mislabeling: mislabeling, mislabelling, mislabeled, mislabelled, wrong label, labelling error, labeling error
  Call.defect=off smell: off smell, bad smell, smell, odour, odor, off odour, strange smell
  Call.defect=tampered packaging: tampered packaging, tampering, tampered, tampered packs
  Call.photo_sent=true: >-
    backed by a photo, photo, picture, photo evidence, photographic evidence, sent a photo, send a photo, sent photos,
    photo sent, photo attached
  Call.lot_given=true: backed by a lot number
  Call.defect_covered=true: a covered defect, covered, covered defect, covered by the policy, covered by the returns policy
  Call.within_window=true: within the return window, within the window, in time, inside the window, inside the return window
  Call.within_window=false: outside the return window, outside the window, too late, after the return window, out of time, past the return window
  Call.return_eligible=true: >-
    eligible for a return, eligible, eligible for return, eligible for replacement, eligible for a replacement,
    eligible for a credit note, eligible for a refund, qualify, qualify for a return, qualify for return,
    qualify for a replacement, qualify for replacement, qualify for a credit note, qualify for a refund, returnable,
    valid for a return, meet the return conditions, meet the conditions, meet the return policy, meet the returns policy,
    meet the policy, accept the return, accept a return, accept their return, accept the claim, take the goods back, take it back,
    entitled to a return, entitled to a replacement, entitled to a credit note, entitled to a refund, get a credit note,
    get a replacement, get a refund, be returned, return the goods, approve the return, issue a credit note
  Call.return_eligible=false: not eligible for a return, ineligible

verbs:
  ordering: order, ordered, ordering, buy, bought, purchase, purchased, place, placed, spend, spent, order intake, sell, sold
  cartons_ordered: order, ordered, buy, bought, purchased, sell, sold
  invoicing: invoiced, invoice, invoicing, billed, bill, billing, issued, issue, charged
  debt: owe, owes, owed, owing
  falling_due: due, fall due, falling due, payable, come due, expire
  closing: close, closing, due to close, expected to close, set to close, due
  shipping: ship, shipped, shipping, sent, sent out, dispatched, left, leave, go out, went out, departed
  expected: expected, due, due to arrive, expected to arrive, supposed to arrive, should arrive, arrive, arriving
  Shipment: deliver, delivering, carried, transported
  producing: produce, produced, producing, make, made, making, manufactured, manufacture
  lot_due: due, ready, be ready, be finished, be done, be completed, finish
  BomLine: >-
    use, uses, used, using, go into, goes into, go in, goes in, made with, made from, made of, consume, need, require,
    bom, bill of materials, bills of materials, recipe, contain
  Supplier: supply, supplies, supplied, supplying, provide, make, makes, sell, source, sourced, buy, bought, deliver, sells us
  Material: supply, supplies, supplied, provide, buy, purchase, source, go into, goes into, made of, made from, made with, sell us, sells us, bom, bill of materials, recipe
  calling: call, called, phone, phoned, ring, rang, speak, spoke, spoken, talk, talked, heard from, hear from, contact, contacted, in touch
  complaint: complain, complained, complaining

attributes:
  Customer.channel: channel, sales channel, segment, customer type, type of customer, kind of customer
  Customer.status: status, account status, state
  Customer.city: city, town, location
  Customer.region: region
  Customer.email: email, e mail, email address, contact email, mail, contact details
  Customer.payment_terms_days: payment terms, terms, payment term, credit terms, days to pay, terms of payment
  Customer.aliases: other spellings, alias
  turnover: total invoiced
  Opportunity.stage: stage, status, phase, state
  Opportunity.value_eur: value, worth, amount, size, valued, money, deal size
  Opportunity.owner: >-
    owner, sales rep, rep, salesperson, sales person, salesman, account manager, sales team, representative,
    sales representative, seller, who owns, who is handling, who handles, who is in charge of, who is responsible for,
    who manages, who is working on, who looks after, who is running, who is following
  Opportunity.close_date: close date, closing date, expected close, expected close date, expected closing date
  Opportunity.name: title
  win_rate: win rate, success rate, conversion rate, hit rate, win ratio, close rate
  Order.status: status, state, stage
  Order.total_eur: value, worth, amount, size, valued, money, come to, came to
  order_value: order volume, order intake, spend, spending
  Order.date: order date, date ordered
  order_to_delivery: time from order to delivery, order to delivery, order date to delivery, fulfilment time, order to delivery time
  OrderLine.quantity: quantity, qty, volume
  OrderLine.unit_price_eur: unit price, price, price charged, selling price, price paid
  line_value: line value, value, worth, amount
  product_sales: sales value, revenue, sales
  Invoice.status: status, payment status, state
  Invoice.amount_eur: amount, value, worth, size, money, come to, came to
  revenue: revenue, turnover, sales, billings, invoiced amount, amount invoiced, invoiced value, invoiced revenue, invoiced total
  debt: balance, debt, receivable, accounts receivable, exposure, credit exposure, ar, amount due, amount owed
  arrears: arrears, overdue balance, overdue amount, overdue debt, overdue receivables, overdue total, overdue exposure
  days_overdue: days overdue, days past due, days late, how overdue, how late
  Invoice.issue_date: issue date, invoice date, date of issue
  Invoice.due_date: due date, deadline, payment date due, payment deadline
  Shipment.status: status, state, delivery status
  Shipment.days_late: days late, delay, lateness, how late, days of delay, days delayed
  Shipment.carrier: >-
    carrier, courier, haulier, hauler, transporter, shipper, forwarder, transport company, shipping company,
    who delivered, who is delivering, who carried, who is carrying, who shipped, who is shipping, who transported
  Shipment.ship_date: ship date, shipping date, dispatch date, departure date
  Shipment.expected_date: expected date, eta, expected delivery, expected delivery date, expected arrival, due date, promised date
  Shipment.delivered_date: delivery date, delivered date, arrival date, date of delivery
  on_time_rate: on-time rate, on time delivery rate, punctuality, on time performance
  transit_time: transit time, days in transit, time in transit
  Lot.status: status, production status, state
  Lot.quality_status: quality status, qc status, qa status, quality state
  Lot.progress_pct: progress, completion, how far along, how far, percent complete, percentage complete, percent done, done, complete
  Lot.planned_qty_kg: planned quantity, quantity, planned kg, planned qty, planned kilos, planned weight, weight, size, planned volume, volume
  Lot.due_date: due date, deadline, completion date
  Item.on_hand: >-
    on hand, stock, in stock, stock level, stock on hand, on hand quantity, quantity on hand, on hand stock, inventory,
    inventory level, in the warehouse, in inventory, available, availability, quantity, left, stock position, stock quantity, quantity in stock
  Item.min_stock: minimum stock, minimum, min stock, min, minimum stock level, minimum level, safety stock, reorder point, reorder level, threshold, minimum threshold
  Item.unit: unit, unit of measure, uom, measured in
  shortfall: shortfall, shortage, deficit, gap, short of minimum, short of its minimum, short of their minimum, short of its minimum stock, short of the minimum, short, missing, how far below minimum, gap to minimum
  surplus: surplus, excess, headroom
  stock_value: stock value, value, worth, inventory value, value of the stock
  Product.allergens: allergens, declared allergens, contain, allergen declaration, allergen information
  Product.traces: "'may contain' traces, traces, may contain, might contain, could contain, can contain, may contain traces, trace allergens, cross contamination, may contain statement, contain traces, may contain warning"
  Product.ingredients: ingredients
  Product.shelf_life_months: shelf life, tmc, best before, keep, durability, expiry, minimum durability
  Product.ean: EAN, barcode, bar code, ean code, gtin, ean 13
  Product.energy_kcal: energy per 100 g, energy, calories, kcal, energy value, nutrition, nutritional values, nutrition facts
  Product.protein_g: protein per 100 g, protein, protein content
  Product.carbohydrate_g: carbohydrate per 100 g, carbohydrate, carbs, carbohydrate content
  Product.fat_g: fat per 100 g, fat, fat content
  Product.pack_size_g: pack size, net weight, pack weight
  Product.units_per_carton: >-
    units per carton, packs per carton, boxes per carton, pieces per carton, carton units, case size, packs go in a carton,
    packs in a carton, packs are in a carton, units in a carton, boxes in a carton, units are in a carton, boxes are in a carton,
    boxes go in a carton, units go in a carton, packs to a carton, packs, units per case, packs per case
  Product.list_price_eur: list price, price, wholesale price, price list, wholesale price list, carton price, priced, catalogue price, cost, sell for, wholesale list price
  BomLine.qty_per_carton: quantity per carton, quantity, qty, qty per carton
  Supplier.category: category, type, sector
  Supplier.lead_time_days: lead time, leadtime, delivery time, take to deliver, delivery lead time
  Supplier.city: city, town, location
  Supplier.aliases: other spellings, alias, spelling, also known as
  Call.date: date
  Call.type: type, kind, call type
  Call.outcome: outcome, result, status
  Call.topic: topic, subject
  Call.summary: summary, discussed, discuss, talk about, call about, called about, happened, want
  Call.total_segments: transcript segments, segments, length, turns
  Call.complaint_type: kind of complaint, complaint type, type of complaint
  Call.defect: defect, defect type, type of defect, kind of defect, problem, issue, fault, wrong
  grievance: complain about, complained about, complaining about
  Call.days_since_delivery: days since delivery, days after delivery, days from delivery, after delivery, since delivery
  Call.cartons_affected: cartons affected, affected cartons, affected, damaged
  Call.quoted_price_eur: quoted price, price quoted, price mentioned, mentioned price
  Call.photo_quote: words about the photo
  Document.owner: owner

highest:
  Product.list_price_eur: most expensive, priciest, dearest, costliest, highest priced
  Lot.planned_qty_kg: heaviest
  Lot.progress_pct: furthest along, most advanced, closest to completion, nearest to completion
  Supplier.lead_time_days: slowest
  Shipment.days_late: most delayed, most late
  days_overdue: most overdue, longest overdue, overdue the longest, overdue longest, overdue for the longest, overdue for longest
  shortfall: furthest below minimum, furthest below its minimum, furthest below its minimum stock, furthest under minimum, most understocked, furthest below minimum stock
  cartons_ordered: best selling, bestselling, top selling, best seller, bestseller, most popular, most ordered, sells best, sells the most, top seller
  debt: biggest debtor, largest debtor, top debtor
  arrears: worst payer

lowest:
  Product.list_price_eur: cheapest, least expensive, lowest priced
  Lot.planned_qty_kg: lightest
  Lot.progress_pct: least advanced
  Supplier.lead_time_days: fastest, quickest
  cartons_ordered: worst selling, least popular, least ordered, slowest selling

absent:
  margin: profit margin, margin, gross margin, net margin, profit, profitability, profitable, markup, ebitda, gross profit, contribution margin
  cost: >-
    cost, production cost, cost us, cost to produce, cost to make, cost of goods, cogs, unit cost, purchase price, cost price,
    manufacturing cost, shipping cost, freight cost, transport cost, do we pay, are we paying, did we pay, we spend, we spent
  salary: salary, wage, bonus, commission, payroll, earn, compensation
  staff: employee count, headcount, how many employees, number of employees, how many staff, how many people work, sick leave
  purchase_order: purchase orders, supplier orders, supplier invoices, po, pos, we owe
  supplier_lot: supplier lot, raw material lot, semolina lot, supplier batch, batch of semolina, lot of semolina, material lot, semolina batch
  payment_date: payment date, date of payment, date paid, payment method, dso
  phone: phone number, telephone number, mobile number, street address, postal address, contact person, contact name, ceo, fax
  credit_limit: credit limit, credit rating, credit score, bank balance, iban, bank account, cash flow
  discount: discount, rebate
  tax_id: VAT number, tax id, tax code, fiscal code
  forecast: forecast, budget, sales target, quota, projection, predict, probability
  market: competitor, market share, share price, stock price
  satisfaction: satisfaction score, nps, net promoter score, customer satisfaction, csat, call duration
  tracking: tracking number, driver, licence plate, license plate, gps

templates:
  supply_chain: supply chain
  lot_trace: trace, traceability, recall trace, trace back

reports:
  account_deck: deck, slide deck, slides, presentation, html deck, html page, one pager, account brief

units:
  cartons: carton, cases, ctn, ctns
  kg: kg, kilo, kilogram, kgs
  pieces: piece, pcs, unit, roll, litre, liter
  g: g, gram

spellings:
  bio: organic
  organic: bio
  1 kg: 1000 g, one kilo
  roma: rome
  milano: milan
  napoli: naples
  torino: turin
  firenze: florence
  padova: padua
  venezia: venice
  genova: genoa
  toscana: tuscany
  lombardia: lombardy
  piemonte: piedmont
  sicilia: sicily
  sardegna: sardinia
  puglia: apulia
  flli: fratelli

generic: >-
  supermercati, supermercato, supermarkets, supermarket, iper, ipermercati, coop, retail, discount, distribuzione, distribution,
  food, foods, service, ingrosso, cash, carry, trattoria, hotel, ristorante, restaurant, osteria, catering, locanda, pizzeria,
  albergo, caffe, bar, molino, mulino, molini, import, export, flli, figli, italia, alimentari, market, mercato, gruppo, pastificio,
  consorzio, traders, autotrasporti, cargo, nord, sud, spa, srl, snc, sas

neutral: >-
  al dente, in the crm, in the erp, crm, erp, in our inventory, from our inventory, per carton, a carton, one carton, each carton, per 100 g,
  per 100 grams, in 100 g, at list price, at list prices, at list, list price value, declared, approved, official, correct, spec sheet, spec, specification sheet, data sheet,
  under the quality policy, under the policy, under our policy, under the returns policy, under our returns policy, under the return policy,
  under our return policy, under policy, per the policy, per the returns policy, according to the policy, according to the returns policy, what was missing, what is missing,
  do we stock, we stock, to refill them, to replenish them, to call, to warn, to notify, to chase, to contact, to inform,
  stopped delivering, stops delivering, stopped supplying, stops supplying, both records, two records, taking both records together,
  sku code, lot number, order number, invoice number, finance, accounting, logged, based, located, headquartered, travelling, traveling,
  class, classed, classified, work to, report, reported, reporting, raise, raised, filed, lodged, waiting, ended, end, carrying

documents: >-
  haccp, ccp, critical control point, capitolato, otif, ddt, mock recall, pest control, sanitation, sustainability,
  goods in, incoming goods, metal detector, metal detection, plant, factory, return window, returns window, labelling, labeling

examples:
  - How many active customers do we have?
  - Which customer has the largest overdue balance?
  - Which invoices are overdue?
  - How much did we invoice last month?
  - What is the open pipeline by sales rep?
  - Which orders are in production?
  - Which shipments are delayed?
  - Which lots are blocked?
  - Which products are below minimum stock?
  - Which products may contain mustard?
  - Which supplier has the shortest lead time?
  - How many complaints are there by defect?
