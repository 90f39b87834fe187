nouns:
  Customer: >-
    customer, customers, account, client, buyer, company, customer account, customer record, customer base,
    customer list, shop, outlet, client base, payer, customer name, chain, firm, who was it with, who is it with,
    who was that with, who is that with, who was on the other end, who was on the line, caller, cust, custs
  Customer.channel=distributor: distributor, wholesaler
  Customer.channel=GDO: supermarket chain, retailer, retail chain, supermarket
  Customer.status=prospect: prospect, prospective customer, potential customer
  Opportunity: >-
    opportunity, opportunities, deal, opp, sales opportunity, oppty, opportunity number, prospective deal, bid, proposal
  pipeline: pipeline, sales pipeline, funnel
  business: business
  won_business: business
  Opportunity.stage=negotiation: negotiations
  won_deal: wins
  lost_deal: losses
  Order: order, orders, sales order, customer order, order number
  backlog: backlog, order backlog, order book
  OrderLine: order line, order lines, line item, line, what is on, what was on, what is in, contents
  Invoice: invoice, invoices, bill, invoice number, customer invoice, sales invoice, inv, invs
  Shipment: shipment, shipments, delivery, consignment, shipment number, load, truck, dispatch
  Lot: >-
    lot, lots, batch, production order, production lot, production run, production batch, work order, run, lot number,
    batch number, lot code, manufacturing order, job
  Item: item, items, sku, skus, stock item, inventory item, article, stock line
  Product: >-
    product, products, finished product, finished good, pasta, pasta product, finished item, finished sku, pasta sku,
    format, pasta format, shape, pasta shape, goods, finished pasta, pasta line, product line, pasta type,
    type of pasta, cut, catalogue item, fg, finished stock, finished skus, pasta skus, packs,
    what is being produced in, what is being made in, what is being made on, finish product, finished cartons
  Material: >-
    material, materials, raw material, component, raw, input, packaging item, packaging material, raw item,
    raw material item, raw sku, supplies, raw mat, rm, consumable, bought in item, purchased item, raw stock, raw skus
  semolina: >-
    semolina, grade of semolina, semolina grade, type of semolina, semolina type, kind of semolina, durum semolina,
    flour
  wheat: wheat, wheat grain, durum wheat, grain
  packaging: packaging stock, packaging is, packaging are we
  box: box, printed box
  label: label, carton label
  ink: ink
  BomLine: bill of materials line, bill of materials lines, bom line, what is in, lines in the bom, lines of the bom
  Supplier: >-
    supplier, suppliers, vendor, provider, supplier list, supplier name, source of supply, company, firm, supplier base
  Supplier.category=semolina: semolina supplier, semolina mill, mill
  Call: call, calls, phone call, conversation, call log, phone conversation, call record, call number, phonecall
  complaint: >-
    complaint, complaints, claim, complaint call, ticket, return request, return claim, grievance, customer complaint
  quality_complaint: >-
    quality complaint, quality complaints, product complaint, product quality complaint, quality claim, quality issue,
    quality problem, defect complaint, defect report, non conformity, quality complaints about product defects,
    complaints about defects, complaints about product defects, product defect
  delivery_complaint: >-
    delivery complaint, delivery complaints, delay complaint, delivery delay complaint, late delivery complaint
  Document: document, documents, doc
  Policy: policy record, policy records
  Fact: documented fact, documented facts
  Transcript: transcript, transcripts
  late: late delivery, late shipment, delays
  Shipment.status=delayed: delayed delivery, delayed shipment
  debtor: debtor

adjectives:
  Customer.channel=GDO: >-
    GDO, large scale retail, retail, mass retail, grocery, supermarkets, big retail, large retail, modern trade
  Customer.channel=horeca: horeca, ho re ca, hospitality, hotels and restaurants, food service channel, foodservice
  Customer.channel=distributor: distributor, distribution, wholesale
  Customer.status=active: active, current
  Customer.status=inactive: inactive, dormant, lapsed, no longer active
  Customer.status=prospect: prospect, prospective
  up_to_date: >-
    up to date with payments, up to date with their payments, up to date with its payments, up to date on payments
  open_deal: >-
    open, active, live, in play, ongoing, in the pipeline, pending, on the table, in progress, unclosed, not closed,
    not yet closed, still to come
  closed_deal: closed
  Opportunity.stage=qualification: qualification, qualifying, being qualified, early stage
  Opportunity.stage=negotiation: negotiation, negotiating, being negotiated, under negotiation
  won_deal: won, win, closed won, landed, closed as won, signed, secured, winning, land
  lost_deal: lost, lose, closed lost, closed as lost, fell through, got away
  Order.status=open: open
  Order.status=in_production: >-
    in production, being produced, being made, in manufacturing, under production, being manufactured
  Order.status=shipped: shipped
  dispatched_order: already shipped, shipped
  Order.status=delivered: delivered, completed, fulfilled, complete
  Order.status=cancelled: >-
    cancelled, canceled, cancel, cancellation, voided, annulled, called off, lose to cancellations,
    lost to cancellations
  backlog: >-
    still to ship, still to be shipped, yet to ship, yet to be shipped, not yet shipped, not shipped yet, unshipped,
    not shipped, not been shipped, not yet been shipped, not dispatched, not gone out, not gone out yet,
    outstanding, pending, need to be shipped, do we need to ship, do we still need to ship, need shipping
  Invoice.status=paid: >-
    paid, settled, collected, pay, been paid, cashed, paid up, paid off, settle, collect, received payment,
    payment received, money have we received
  unpaid: unpaid, not yet due, not due yet, not due
  outstanding: >-
    outstanding, open, not paid, not yet paid, not been paid, not yet been paid, have not paid, has not paid,
    to be collected, to collect, to be paid, still to pay, left to pay, uncollected, unsettled, awaiting payment,
    unpaid or overdue, unpaid and overdue, overdue or unpaid, overdue and unpaid, unpaid plus overdue,
    overdue plus unpaid, overdue or not, still owed, pending payment, still unpaid, still to collect, pending,
    still to come
  overdue: >-
    overdue, past due, late, in arrears, past their due date, past its due date, past the due date, past due date,
    behind on payments, behind with payments, behind on payment, delinquent, expired, gone overdue, late paying,
    past their due dates, past due dates, beyond due date, gone past due, behind on, due date has passed,
    their due date has passed, its due date has passed, behind on their payments, behind with their payments
  Shipment.status=in_transit: >-
    in transit, on the road, on the way, on its way, on their way, en route, under way, out for delivery, on the truck,
    moving
  Shipment.status=delayed: >-
    delayed, held up, running late, stuck, stuck in transit, held up in transit,
    in delay, currently late, still late
  delivered: >-
    delivered, arrived, arrive, reached the customer, reach the customer, reached, get there, got there,
    received by the customer, dropped off, arrival, completed, did we deliver, we delivered
  late: >-
    late, with a delay, behind schedule, after the expected date, after their expected date, after its expected date,
    later than expected, past the expected date, missed the expected date, missed their expected date,
    later than promised
  punctual: >-
    on time, punctual, on schedule, delivered on time, arrived on time, by the expected date,
    on or before the expected date, by their expected date, without delay, with no delay,
    arrive on time
  Lot.status=planned: >-
    planned, scheduled, not started, not yet started, not started yet, in planning, yet to start, still to start,
    to be started
  Lot.status=in_progress: >-
    in progress, in production, running, being produced, being made, under way, underway, ongoing, wip,
    work in progress, being run, in process
  Lot.status=done: done, finished, completed, complete, production finished, did we finish, did we complete, are done
  Lot.status=blocked: blocked, block, stuck, frozen
  Lot.quality_status=released: >-
    released, release, quality released, cleared, passed quality, passed qc, released by quality, approved by quality,
    qc released, qa released, signed off, quality approved, passed, pass qc, pass quality
  Lot.quality_status=on_hold: >-
    on hold, quality hold, held, quarantined, in quarantine, qc hold, on quality hold, on qc hold, qa hold,
    held by quality, placed on hold
  Lot.quality_status=pending: >-
    pending, pending quality, quality pending, awaiting quality, awaiting release, awaiting qc, pending qc, awaiting qa,
    waiting for quality, waiting for qc, pending release, waiting for release, waiting for a quality decision,
    awaiting a quality decision, waiting for a quality check, awaiting a quality check, waiting on quality,
    waiting on qc
  late_lot: >-
    late, overdue, behind schedule, past due, past their due date, past its due date, running late, due date has passed,
    their due date has passed, its due date has passed
  stock_lot: for stock, made for stock, make to stock
  Item.below_min=true: >-
    below minimum stock, below minimum, below min, below min stock, below the minimum, below its minimum,
    below their minimum, below the minimum stock, below its minimum stock, below their minimum stock, under minimum,
    under min, under minimum stock, under min stock, under the minimum, under its minimum, under their minimum,
    under the minimum stock, under its minimum stock, under their minimum stock, below safety stock, under safety stock,
    below reorder point, below the reorder point, below threshold, low on stock, low stock, low in stock, low,
    running low, running short, short, understocked, in short supply, need reordering, need restocking, to reorder,
    to restock, below its min, under its min, below their min, under their min, below the min, under the min,
    below minimum level, below the minimum level, below minimum stock level, below the minimum stock level,
    under the safety stock, below the safety stock, under threshold, below their reorder point, under reorder point,
    need to reorder, need to be reordered, needs reordering, due for reorder, short on stock, short of stock, low on,
    short on, running out, running out of, running low on, running short of,
    below its minimum level, below their minimum level, below its minimum stock level,
    below their minimum stock level, under the minimum level, dropped below minimum, fallen below minimum,
    fell below minimum, dropped below their minimum, fallen below their minimum, dropped under minimum,
    dropped below the minimum, dropped under min, dropped below minimum stock, dropped below its minimum stock,
    dropped below their minimum stock, do we need to reorder, do i need to reorder, should we reorder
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
  Call.type=support: support, customer service, customer care, service, support line
  Call.outcome=complaint_open: complaint open, open, unresolved, still open, pending, outstanding, unsolved, active
  Call.outcome=follow_up: >-
    follow up, followup, following up, need a follow up, needing a follow up, needing follow up, to follow up,
    follow up needed, to call back, need to call back, need a call back, need a callback, needs a callback,
    do i need to call back, do we need to call back, should i call back, should we call back, do we need to follow up,
    do i need to follow up
  Call.outcome=order_placed: >-
    order placed, an order placed, an order being placed, ended in an order, ended with an order, led to an order,
    resulted in an order, ended in an order placed, ended with an order placed, ended up in an order,
    turned into an order, converted into an order, end in an order, end with an order, lead to an order,
    result in an order, closed with an order, led to an order being placed, ended in an order being placed,
    resulted in an order being placed, ended with orders placed, ended in orders placed, resulted in orders placed
  Call.outcome=resolved: resolved, closed, solved, sorted out, resolve
  Call.is_complaint=true: a complaint
  Call.complaint_type=quality: quality, product quality
  Call.complaint_type=delivery: >-
    delivery, late delivery, delivery delay, delayed delivery, delay, late shipment, delivery problem, delivery issue,
    lateness, late arrival
  Call.defect=broken pasta: broken pasta, broken, breakage, broken product
  Call.defect=foreign body: foreign body, foreign object, foreign matter, foreign material, contamination
  Call.defect=bloated packs: bloated packs, bloated, swollen packs, swollen, bloating, puffed packs, bloated pack
  Call.defect=mislabeling: >-
    mislabeling, mislabelling, mislabeled, mislabelled, wrong label, labelling error, labeling error, wrongly labelled,
    wrongly labeled, wrong labels, labelling, labeling
  Call.defect=off smell: off smell, bad smell, smell, odour, odor, off odour, strange smell
  Call.defect=tampered packaging: tampered packaging, tampering, tampered, tampered packs
  Call.photo_sent=true: >-
    backed by a photo, photo, picture, photo evidence, photographic evidence, sent a photo, send a photo, sent photos,
    photo sent, photo attached, pic, image, photograph, provide a photo, provided a photo, supply a photo,
    supplied a photo, send us a photo, sent us a photo, send a picture, sent a picture, come with a photo
  Call.photo_sent=false: sent no photo, sent no picture
  Call.lot_given=true: backed by a lot number
  Call.defect_covered=true: >-
    a covered defect, covered, covered defect, covered by the policy, covered by the returns policy
  Call.within_window=true: >-
    within the return window, within the window, in time, inside the window, inside the return window,
    within return window, inside the return period, within the return period, within the time limit for returns,
    before the return deadline
  Call.within_window=false: >-
    outside the return window, outside the window, too late, after the return window, out of time,
    past the return window
  Call.return_eligible=true: >-
    eligible for a return, eligible, eligible for return, eligible for replacement, eligible for a replacement,
    eligible for a credit note, eligible for a refund, qualify, qualify for a return, qualify for return,
    qualify for a replacement, qualify for replacement, qualify for a credit note, qualify for a refund, returnable,
    valid for a return, meet the return conditions, meet the conditions, meet the return policy,
    meet the returns policy, meet the policy, accept the return, accept a return, accept their return, accept the claim,
    take the goods back, take it back, entitled to a return, entitled to a replacement, entitled to a credit note,
    entitled to a refund, get a credit note, get a replacement, get a refund, be returned, return the goods,
    approve the return, issue a credit note, right to the return, right to a return, right of return, right to return,
    qualify for the return, eligible for the return, eligible for returns, qualify for returns, accept this return,
    accept that return, accept the complaint, acceptable for a return, accepted as a return, return be accepted,
    return valid, return eligible, valid return, valid claim, good for a return, ok for a return, covered for a return,
    entitled to return, entitled to the return, owed a credit note, give them a credit note, give a credit note,
    give them a replacement, replace the goods, send a replacement, meet our return conditions,
    meet the return criteria, meet the criteria, meet all the conditions, meet all the return conditions,
    satisfy the returns policy, pass the returns policy, refundable, honour the return, honor the return,
    take the return, take them back, send it back, return it, return them, entitled, satisfy the conditions, satisfy,
    meet the requirements, get a return, have a right, give them a refund, approve a return, return allowed,
    return permitted, return possible, return ok, return acceptable, return justified, allow the return, allow a return,
    met the conditions, met the return conditions, owe them a replacement, owe them a credit note, owe them a refund,
    right to the replacement, right to a replacement, right to a credit note, credit note allowed, replacement allowed,
    allow a credit note, allow a replacement, approve a replacement, validate the return, return be validated,
    meet our return rules, meet the return rules, meet our returns policy, get their return,
    meet all the conditions of the returns policy, meet the conditions of the returns policy, valid under policy,
    valid under the policy, be accepted, deserves a replacement, deserve a replacement, entitle them to a return,
    entitle them to a credit note, within the return rules, replace the goods for, admissible, can return,
    replacement due, get them a return, get them a credit note, meet our conditions, meet our criteria, policy cover,
    tick all the boxes, tick the boxes, ticks all the boxes, valid return claim, send the goods back, send them back,
    send the product back, good for a replacement, good for a credit note, good for a refund, within the returns policy,
    within the return policy, within policy, valid under our policy, accepted a return, satisfied the conditions,
    satisfied the conditions of the returns policy, earn a credit note, earns a credit note, pass our return rules,
    pass the return rules, meets the returns policy, return be approved, return conditions met
  Call.return_eligible=false: not eligible for a return, ineligible
  undelivered: >-
    undelivered, still out, yet to arrive, still to be delivered, still to arrive, yet to be delivered, open,
    outstanding, pending, waiting for a delivery, waiting for delivery, awaiting delivery, deliveries coming,
    waiting for a shipment, still to come
  lot_pending: unfinished, incomplete, uncompleted, still to come
  delivered_late: >-
    arrived late, delivered late, arrived after the expected date, arrived later than expected, arrive late, came late,
    turned up late

verbs:
  ordering: >-
    order, ordered, ordering, buy, bought, purchase, purchased, place, placed, sell, sold, booked, book,
    come in, came in, being placed, received, receive
  order_value: spend, spent
  cartons_ordered: order, ordered, buy, bought, purchased, sell, sold, do we sell to
  invoicing: >-
    invoiced, invoice, invoicing, billed, bill, billing, issued, issue, charged, turned over, turn over, emitted, emit
  debt: >-
    owe, owes, owed, owing, owe money, owe us money, must pay us, has to pay us, have to pay us, got to pay us,
    still to pay us, still have to pay, still has to pay
  falling_due: >-
    due, fall due, falling due, payable, come due, expire, due for payment, mature, maturing, expiring, expires,
    become due, fell due, fallen due, came due, became due, have to be paid, has to be paid, must be paid
  closing: >-
    close, closing, due to close, expected to close, set to close, due, should close, should it close,
    should they close, scheduled to close
  shipping: >-
    ship, shipped, shipping, sent, sent out, dispatched, left, leave, go out, went out, departed, despatched, despatch,
    left the plant, leave the plant, left the warehouse, leave the warehouse, left the factory, gone out, goes out,
    shipped out, ship out, depart, left our plant, leave our plant, left our warehouse, leave our warehouse,
    left our premises
  expected: >-
    expected, due, due to arrive, expected to arrive, supposed to arrive, should arrive, arrive, arriving, promised,
    expected to be delivered, due to be delivered, supposed to be delivered, will be delivered, are we delivering,
    we are delivering
  Shipment: deliver, delivering, carried, transported, contain
  producing: produce, produced, producing, make, made, making, manufactured, manufacture
  lot_due: >-
    due, ready, be ready, be finished, be done, be completed, finish, due to finish, due to be finished,
    due to be ready, scheduled for, be completed by, finishing, must be finished, has to be finished, must be ready,
    fall due, falling due, come due
  BomLine: >-
    use, uses, used, using, go into, goes into, go in, goes in, made with, made from, made of, consume, need, require,
    bom, bill of materials, bills of materials, recipe, contain, take, takes, needed, required, built from, composed of,
    used for, used in, packed in, packed with, bom call for, bom give, bom say, consist of, consists of
  Supplier: >-
    supply, supplies, supplied, supplying, provide, make, makes, sell, source, sourced, buy, bought, deliver, sells us,
    get from, reorder from, come from, comes from, procure, we order from, i order from
  Material: >-
    supply, supplies, supplied, provide, buy, purchase, source, go into, goes into, made of, made from, made with,
    sell us, sells us, bom, bill of materials, recipe, get from, procure, deliver to us, deliver us, come from,
    comes from, we order from, i order from
  calling: >-
    call, called, phone, phoned, ring, rang, speak, spoke, spoken, talk, talked, heard from, hear from, contact,
    contacted, in touch, rung, reach out, reached out, got in touch, on the phone
  complaint: complain, complained, complaining, keeps complaining, keep complaining
  Product: make, making, made, produce, producing, produced
  arrival: >-
    delivery, receive, received, arrival, turn up, turned up, show up, get it, got it, reaching the customer, arriving,
    getting there

yes_or_no:
  outstanding: unpaid
  late: >-
    arrived late, delivered late, arrived after the expected date, arrived later than expected, arrive late, came late,
    turned up late

doubtful:
  ordering: arrived, arrive
  calling: arrived, arrive

attributes:
  Customer.channel: >-
    channel, sales channel, segment, customer type, type of customer, kind of customer, trade channel, business type,
    type of account, account type, kind of account
  Customer.status: status, account status, state
  Customer.city: city, town, location, cities
  Customer.region: region, area, territory
  Customer.email: email, e mail, email address, contact email, mail, contact details, e mail address
  Customer.payment_terms_days: >-
    payment terms, terms, payment term, credit terms, days to pay, terms of payment, payment days, payment conditions,
    payment period, credit, payment condition, get to pay, have to pay, given to pay, of payment, pay at,
    get to settle an invoice, get to settle, have to settle, give them to pay
  Customer.aliases: other spellings, alias
  turnover: lifetime turnover
  Opportunity.stage: stage, status, phase, state, sales stage, deal stage, pipeline stage
  Opportunity.value_eur: value, worth, amount, size, valued, money, deal size, come to, at stake
  Opportunity.owner: >-
    owner, sales rep, rep, salesperson, sales person, salesman, account manager, sales team, representative,
    sales representative, seller, who owns, who is handling, who handles, who is in charge of, who is responsible for,
    who manages, who is working on, who looks after, who is running, who is following, sales people, salespeople,
    sales owner, deal owner, account owner, who runs, who is the owner of, sales manager, sales agent, agent,
    who is looking after, who is managing, who is dealing with, who deals with, who is leading, who handled,
    who managed, who dealt with, who took, who answered, who brought in, who in sales, who from sales
  Opportunity.close_date: >-
    close date, closing date, expected close, expected close date, expected closing date, closure date, date of closing
  Opportunity.name: title
  win_rate: win rate, success rate, conversion rate, hit rate, win ratio, close rate
  Order.status: status, state, stage
  Order.total_eur: value, worth, amount, size, valued, money, come to, came to
  order_value: order volume, order intake, spend, spending, order value, value ordered, ordered value
  Order.date: order date, date ordered
  order_to_delivery: >-
    time from order to delivery, order to delivery, order date to delivery, fulfilment time, order to delivery time
  OrderLine.quantity: quantity, qty, volume, ordered quantity, quantity ordered, units ordered
  OrderLine.unit_price_eur: >-
    unit price, price, price charged, selling price, price paid, did we charge per carton, unit price did we charge,
    price did we charge, do we charge
  line_value: line value, value, worth, amount, money
  product_sales: sales value, revenue, sales
  Invoice.status: status, payment status, state
  Invoice.amount_eur: amount, value, worth, size, money, come to, came to
  revenue: >-
    revenue, turnover, sales, billings, invoiced amount, amount invoiced, invoiced value, invoiced revenue,
    invoiced total, invoiced sales, billed amount, amount billed, income, sales revenue, sales figure
  debt: >-
    balance, debt, receivable, accounts receivable, exposure, credit exposure, ar, amount due, amount owed,
    open balance, outstanding balance, outstanding amount, amount outstanding, open receivables, money owed,
    outstanding receivables, total due, balance due
  arrears: >-
    arrears, overdue balance, overdue amount, overdue debt, overdue receivables, overdue total, overdue exposure,
    past due amount, past due balance, overdue money, amount overdue, overdue value
  days_overdue: >-
    days overdue, days past due, days late, how overdue, how late, days past its due date, days past the due date
  Invoice.issue_date: issue date, invoice date, date of issue, date issued, issuing date, emission date
  Invoice.due_date: >-
    due date, deadline, payment date due, payment deadline, expiry date, expiration date, payment due date, maturity,
    maturity date, pay by date
  Shipment.status: status, state, delivery status
  Shipment.days_late: >-
    days late, delay, lateness, how late, days of delay, days delayed, days behind, late by, days of lateness,
    delay in days, how far behind
  Shipment.carrier: >-
    carrier, courier, haulier, hauler, transporter, shipper, forwarder, transport company, shipping company,
    who delivered, who is delivering, who carried, who is carrying, who shipped, who is shipping, who transported,
    trucking company, logistics company, logistics provider, delivery company, who is taking, who delivers,
    who ships, who carries, who is transporting, who is bringing, who hauled, who is hauling, who hauls,
    who is moving, who has got it, who is trucking, whose truck, whose lorry, whose van, whose vehicle,
    company delivered, company carried, company shipped, company transported, company is delivering,
    company is carrying, company is shipping, company is transporting, company delivers, company carries, company ships,
    shipped with, we ship with, do we ship with
  Shipment.ship_date: ship date, shipping date, dispatch date, departure date
  Shipment.expected_date: >-
    expected date, eta, expected delivery, expected delivery date, expected arrival, due date, promised date,
    planned delivery date, estimated delivery, estimated arrival, expected arrival date, estimated delivery date,
    promised delivery date
  Shipment.delivered_date: >-
    delivery date, delivered date, arrival date, date of delivery, actual delivery date, date delivered, date of arrival
  on_time_rate: >-
    on-time rate, on time delivery rate, punctuality, on time performance, on time percentage, on time share,
    on time record, on time ratio
  transit_time: >-
    transit time, days in transit, time in transit, take, took, days on the road, time on the road,
    from dispatch to delivery, between dispatch and delivery
  Lot.status: status, production status, state
  Lot.quality_status: >-
    quality status, qc status, qa status, quality state, quality, qc, qa, quality result, release status,
    quality verdict
  Lot.progress_pct: >-
    progress, completion, how far along, how far along is production, how far, percent complete,
    percentage complete, percent done,
    progress percentage, completion percentage, percentage done, percentage of completion, percentage of progress,
    pct complete, pct done, advancement, how advanced, how complete, completion rate, percent progress,
    % done, % is done, % complete, % is complete, percent is done, percentage is done
  Lot.planned_qty_kg: >-
    planned quantity, quantity, planned kg, planned qty, planned kilos, planned weight, weight, size, planned volume,
    planned kilograms, kg planned, kilos planned, kg are planned, kilos are planned, kilograms are planned, lot size,
    batch size, planned output, planned production, tonnage, kg were planned, kg is planned, kilos were planned,
    kg of production, kg did we plan, much was planned, much is planned, quantity was planned, quantity is planned,
    planned size, planned at, it planned for, kg was planned, kilos was planned, planned lot quantity,
    planned batch quantity, planned batch weight
  quantity_pending: left to produce, left to make, still to produce, still to make
  Lot.due_date: due date, deadline, completion date, planned date, finish date, end date, ready date
  Item.on_hand: >-
    on hand, stock, in stock, stock level, stock on hand, on hand quantity, quantity on hand, on hand stock, inventory,
    inventory level, in the warehouse, in inventory, available, availability, quantity, left, stock position,
    stock quantity, quantity in stock, in warehouse, in our warehouse, warehouse, in store, in storage, on the shelf,
    on the shelves, stock figure, stock count, stock balance, warehouse stock, qty on hand, on hand qty, soh, remaining,
    stock left, left in stock, in house, stockholding
  Item.min_stock: >-
    minimum stock, minimum, min stock, min, minimum stock level, minimum level, safety stock, reorder point,
    reorder level, threshold, minimum threshold, minimum quantity, min qty, min level, minimum qty, stock minimum,
    minimum stock threshold, minimum required, required minimum, minimum stock quantity, reorder minimum,
    minimum we are supposed to keep, minimum we keep
  Item.unit: unit, unit of measure, uom, measured in, unit do we count, unit do we measure, unit do we stock, counted in
  shortfall: >-
    shortfall, shortage, deficit, gap, short of minimum, short of its minimum, short of their minimum,
    short of its minimum stock, short of the minimum, short, how far below minimum, gap to minimum,
    shortfall against minimum, shortfall against minimum stock, shortfall against the minimum, shortfall vs minimum,
    shortfall versus minimum, shortfall to minimum, gap to its minimum, gap to the minimum, below minimum by, short by,
    how far below, how far under, how short, short of their minimum stock, short of minimum stock, to reach minimum,
    to reach the minimum, to get back to minimum, to get back to the minimum, how far below its minimum,
    how far below the minimum, how far below minimum stock, back up to its minimum, back up to minimum,
    up to its minimum, up to minimum, back to minimum, back to its minimum
  surplus: >-
    surplus, excess, headroom, headroom over the minimum, headroom over its minimum, headroom above the minimum,
    how far above minimum, how far above the minimum, how far above its minimum, cartons above its minimum,
    cartons above the minimum, cartons above minimum, cartons over the minimum, above minimum by
  stock_value: >-
    stock value, value, worth, inventory value, value of the stock, stock valuation, valuation, fetch at list price
  Product.allergens: allergens, declared allergens, contain, allergen declaration, allergen information
  Product.traces: >-
    'may contain' traces, traces, may contain, might contain, could contain, can contain, may contain traces,
    trace allergens, cross contamination, may contain statement, contain traces, may contain warning, trace,
    may have traces, possible traces, allergen traces, cross contact, precautionary allergens, possible trace, warn of,
    warn about, trace warning, allergen warning
  Product.ingredients: ingredients, ingredient list, list of ingredients
  Product.shelf_life_months: >-
    shelf life, tmc, best before, keep, durability, expiry, minimum durability, lasts, keeps, best before period, life,
    good for, shelflife, expiry period, months of shelf life
  Product.ean: EAN, barcode, bar code, ean code, gtin, ean 13, ean number, barcode number
  Product.energy_kcal: >-
    energy per 100 g, energy, calories, kcal, energy value, nutrition, nutritional values, nutrition facts
  Product.protein_g: protein per 100 g, protein, protein content
  Product.carbohydrate_g: carbohydrate per 100 g, carbohydrate, carbs, carbohydrate content
  Product.fat_g: fat per 100 g, fat, fat content
  Product.pack_size_g: pack size, net weight, pack weight
  Product.units_per_carton: >-
    units per carton, packs per carton, boxes per carton, pieces per carton, carton units, case size,
    packs go in a carton, packs in a carton, packs are in a carton, units in a carton, boxes in a carton,
    units are in a carton, boxes are in a carton, boxes go in a carton, units go in a carton, packs to a carton,
    units per case, packs per case, boxes in each carton, packs in each carton, packs come in a carton,
    packs fit in a carton, boxes fit in a carton, units come in a carton, boxes come in a carton, packs in one carton,
    boxes in one carton, units in one carton, packs are there in a carton, pack count, boxes to a carton,
    pieces in a carton, holds how many boxes, holds how many packs
  Product.list_price_eur: >-
    list price, price, wholesale price, price list, wholesale price list, carton price, priced, catalogue price, cost,
    sell for, wholesale list price, price per carton, listed price, catalog price, standard price, sale price,
    do we charge for, trade price, costs, go for, wholesale list, at list price, at list prices, at list
  BomLine.qty_per_carton: >-
    quantity per carton, quantity, qty, qty per carton, is in one carton, are in one carton, is in a carton,
    are in a carton, to make one carton, to make a carton
  Supplier.category: category, type, sector, line of business
  Supplier.lead_time_days: >-
    lead time, leadtime, delivery time, take to deliver, delivery lead time, days to deliver, time to deliver,
    replenishment time, delivery days, takes to deliver, to deliver
  Supplier.city: city, town, location
  Supplier.aliases: other spellings, alias, spelling, also known as
  Call.type: type, kind, call type
  Call.outcome: outcome, result, status, call outcome, end result
  Call.topic: topic, subject
  Call.summary: >-
    summary, discussed, discuss, talk about, called about, happened, want, call summary, reason for the call,
    reason for calling, call about
  Call.total_segments: transcript segments, segments, length, turns
  Call.complaint_type: kind of complaint, complaint type, type of complaint
  Call.defect: >-
    defect, defect type, type of defect, kind of defect, problem, issue, fault, wrong, defect category,
    complaint reason, nature of the complaint
  grievance: complain about, complained about, complaining about, keeps complaining about, keep complaining about
  Call.days_since_delivery: days since delivery, days after delivery, days from delivery, after delivery, since delivery
  Call.cartons_affected: >-
    cartons affected, affected cartons, affected, damaged, cartons damaged, cartons involved, defective
  Call.quoted_price_eur: quoted price, price quoted, price mentioned, mentioned price, did we quote
  Call.return_eligible: return eligibility, eligibility, against the returns policy, against our returns policy
  Call.photo_quote: words about the photo
  Document.owner: owner
  Policy.covered_defects: >-
    covered defects, covered defect, covered by the returns policy, covered by the return policy,
    covered by our returns policy, covered by the policy, covered under the returns policy,
    covered under our returns policy, returns policy cover, return policy cover, covered for returns,
    covered for a return, covered, defects are covered, defects does the returns policy cover,
    defects are covered by the returns policy, defects qualify for a return, one of the covered defects,
    one of the defects covered, one of the defects covered by the returns policy,
    one of the defects covered for returns, defects that the returns policy covers
  Policy.window_days: return window, returns window, complaint window, claim window
  Policy.exclusions: >-
    exclusions, excluded from the returns policy, cases are excluded from the returns policy, returns policy exclude,
    excluded from returns, cases are excluded from returns
  Policy.required_evidence: >-
    required evidence, evidence is required, evidence is needed, evidence do we need, evidence do we require
  Policy.remedies: remedies
  Transcript.text: transcript

secondary:
  open_deal: working on
  order_undelivered: still to be delivered, yet to be delivered, still to deliver
  Lot.status=blocked: stopped
  Call.quoted_price_eur: price, price per carton, carton price
  Call.return_eligible=true: accept it
  lot_delay: days overdue, days past due, days late, how late, days past its due date, days past the due date
  Shipment.days_late: days overdue, how overdue
  shortfall: missing
  Lot.planned_qty_kg: volume
  Shipment.carrier: who took, who brought

echoes:
  win_rate: won over won plus lost, won out of won plus lost
  Call.quoted_price_eur: quote, quoted
  Policy: for a return, for returns, with a return, for a claim, for a complaint, to return goods
  Invoice.status=paid: payment
  Call.return_eligible=true: >-
    return, returns, replacement, credit note, refund, conditions, return conditions, criteria, valid
  Lot.progress_pct: done, complete, completed, finished, through, along
  Customer.email: address
  Product.traces: warning

highest:
  Product.list_price_eur: >-
    most expensive, priciest, dearest, costliest, highest priced, more expensive, dearer, pricier, costlier
  Order.total_eur: most expensive, priciest, dearest, costliest
  Lot.planned_qty_kg: heaviest, heavier
  Lot.progress_pct: >-
    furthest along, most advanced, closest to completion, nearest to completion, closest to finishing, closest to done,
    closest to finished, closest to complete, closest to ready,
    closest to being finished, closest to being done, most complete, nearest completion, nearest to finishing, furthest,
    got furthest, furthest ahead
  Supplier.lead_time_days: >-
    slowest, takes the longest to deliver, takes longest to deliver, takes the longest, takes longest, slower
  Shipment.days_late: most delayed, most late, most behind, furthest behind
  days_overdue: >-
    most overdue, longest overdue, overdue the longest, overdue longest, overdue for the longest, overdue for longest,
    past due the longest, past due longest, past due for the longest, longest past due, late the longest,
    outstanding the longest, unpaid the longest, most days overdue, most days past due, furthest past due,
    furthest past its due date, most past due, overdue by the most days, longest outstanding
  shortfall: >-
    furthest below minimum, furthest below its minimum, furthest below its minimum stock, furthest under minimum,
    most understocked, furthest below minimum stock
  cartons_ordered: >-
    best selling, bestselling, top selling, best seller, bestseller, most popular, most ordered, sells best,
    sells the most, top seller
  arrears: worst payer
  Item.on_hand: best stocked, most stocked
  Product.protein_g: richest in protein
  product_sales: best seller in euros, best selling by value, best seller by value, best selling by revenue
  surplus: furthest above minimum, furthest above its minimum, furthest above its minimum stock

lowest:
  Product.list_price_eur: cheapest, least expensive, lowest priced, cheaper
  Lot.planned_qty_kg: lightest, lighter
  Lot.progress_pct: least advanced, least far along
  Supplier.lead_time_days: fastest, quickest, best lead time, faster, quicker
  on_time_rate: worst on time rate, worst punctuality
  win_rate: worst win rate
  cartons_ordered: worst selling, least popular, least ordered, slowest selling

absent:
  margin: >-
    profit margin, margin, gross margin, net margin, profit, profitability, profitable, markup, ebitda, gross profit,
    contribution margin, roi, net profit, break even, we make on, money do we make, earns us, earn us, make us the most
  cost: >-
    cost, production cost, cost us, cost to produce, cost to make, cost of goods, cogs, unit cost, purchase price,
    cost price, manufacturing cost, shipping cost, freight cost, transport cost, do we pay, are we paying, did we pay,
    we spend, we spent, freight, charge us, charged us, charges us, freight charges, transport charges,
    shipping charges, costs us, we pay, we paid, buy price, buying price, purchase cost, cost per kg, price per kg,
    material cost, labour cost, labor cost, expenses, standard cost, full cost, variable cost, landed cost, actual cost
  salary: salary, wage, bonus, commission, payroll, earn, compensation, mileage, reimbursement, pay rise, salaries
  staff: >-
    employee count, headcount, how many employees, number of employees, how many staff, how many people work,
    sick leave, annual leave
  purchase_order: purchase orders, supplier orders, supplier invoices, po, pos, we owe
  supplier_lot: >-
    supplier lot, raw material lot, semolina lot, supplier batch, batch of semolina, lot of semolina, material lot,
    semolina batch
  payment_date: >-
    payment date, date of payment, date paid, payment method, dso, actually paid on, days sales outstanding,
    how did they pay, take to pay, takes to pay, took to pay, pay late, pays late, paid late, reach our account,
    reach our bank account, reached our account, hit our account, money arrive, payment arrive
  phone: >-
    phone number, telephone number, mobile number, street address, postal address, contact person, contact name, ceo,
    fax, telephone, mobile, cell number, opening hours, buyer name, full address, delivery address, postcode, zip code
  credit_limit: >-
    credit limit, credit rating, credit score, bank balance, iban, bank account, cash flow, at the bank,
    current account, in the bank
  discount: discount, rebate
  tax_id: >-
    VAT number, tax id, tax code, fiscal code, vat no, vat id, partita iva, vat code, sdi code, vat registration number
  forecast: >-
    forecast, budget, sales target, quota, projection, predict, probability, sales forecast, forecasted,
    target attainment
  market: competitor, market share, share price, stock price
  satisfaction: satisfaction score, nps, net promoter score, customer satisfaction, csat, call duration
  tracking: >-
    tracking number, licence plate, license plate, gps, driver name, name of the driver, who was the driver,
    who is the driver, which driver, who was driving, who is driving, who drove
  location: warehouse location, aisle, rack, bin, shelf location, storage location, bay
  lab_result: >-
    lab results, measured moisture, moisture reading, moisture result, moisture measured, test results, lab test,
    lab result, moisture value, was measured
  interest: interest rate, late payment interest, late fee, penalty
  credit_note: >-
    credit notes issued, credit notes have we issued, credit notes did we issue, refunds issued,
    credit notes were issued
  machine: >-
    machine data, downtime, oee, scrap rate, which production line, which machine, which shift, which operator, yield

templates:
  supply_chain: supply chain
  lot_trace: trace, traceability, recall trace, trace back

reports:
  recall: recall pack, recall report, recall dossier, recall it, recall them, recall this, recall that
  account_brief: >-
    account brief, customer brief, client brief, visit brief, account briefing, account deck, account summary,
    account overview, account review, brief me, brief us, brief on, brief for, briefing on, briefing for,
    prepare my visit, prepare the visit, prepare our visit, prepare a visit, prepare me for, prep me for, prep my visit,
    prepare my meeting, get me ready for, deck, slide deck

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
  milano: milan, milanese
  napoli: naples, neapolitan
  torino: turin
  firenze: florence
  padova: padua
  venezia: venice
  genova: genoa
  toscana: tuscany, tuscan
  lombardia: lombardy
  piemonte: piedmont, piedmontese
  sicilia: sicily, sicilian
  sardegna: sardinia, sardinian
  puglia: apulia, apulian
  flli: fratelli
  eur: euro
  campania: campanian

generic: >-
  supermercati, supermercato, supermarkets, supermarket, iper, ipermercati, coop, retail, discount, distribuzione,
  distribution, food, foods, service, ingrosso, cash, carry, trattoria, hotel, ristorante, restaurant, osteria,
  catering, locanda, pizzeria, albergo, caffe, bar, molino, mulino, molini, import, export, flli, figli, italia,
  alimentari, market, mercato, gruppo, pastificio, consorzio, traders, autotrasporti, cargo, nord, sud, spa, srl, snc,
  sas

neutral: >-
  al dente, in the crm, in the erp, crm, erp, in our inventory, from our inventory, per carton, a carton, one carton,
  each carton, per 100 g, per 100 grams, in 100 g, list price value, declared, approved, official, correct, spec sheet,
  spec, specification sheet, data sheet, under the quality policy, under the policy, under our policy,
  under the returns policy, under our returns policy, under the return policy, under our return policy, under policy,
  per the policy, per the returns policy, according to the policy, according to the returns policy, what was missing,
  what is missing, do we stock, we stock, to refill them, to replenish them, to call, to warn, to notify, to chase,
  to contact, to inform, stopped delivering, stops delivering, stopped supplying, stops supplying, both records,
  two records, taking both records together, sku code, finance, accounting, logged, based, located, headquartered,
  travelling, traveling, class, classed, classified, work to, report, reported, reporting, raise, raised, filed, lodged,
  waiting, ended, end, carrying, by qc, by qa, by quality, for returns, forward, backward, upstream, downstream,
  the normal one, the regular one, the standard one, the classic one, of the catalogue, in the catalogue, in our range,
  in the range, that we sell, we offer, ex vat, excluding vat, before vat, on the label, on the pack, per unit,
  for 100 g, grade, grades, all grades, across all grades, the goods on, the goods for, goods on, of goods, by count,
  per 100 g of product, every kind of call, to anyone, from anyone, with anyone, from us, in the range of, right away,
  straight away, by the policy, by the returns policy, do we sell, traceability exercise, trace exercise,
  recall exercise, for traceability, for traceability purposes, for traceability reasons, by policy, by our policy,
  by our returns policy, under our rules, what is lacking, say what is lacking, all formats, all sizes,
  going by the returns policy, off the shelf

documents: >-
  haccp, ccp, critical control point, capitolato, otif, ddt, mock recall, pest control, sanitation, sustainability,
  goods in, incoming goods, metal detector, metal detection, labelling, labeling, plant, factory, contract, vat,
  delivery terms, incoterms, register, language, documents say, export, customs, do we take back, on time in full,
  delivery window, pallet layers, what pallet, artwork, sampling, takes samples, who books, who arranges, who organises,
  who organizes, where do we store, where do we keep, incoterm, packaging spec, packaging specification, recall drill,
  rehearse a recall, bait station, bait stations, certificate of analysis, price list valid, weight of one carton,
  weight of a carton, carton weight, weight per carton, box is made of, box made of, boxes made of, boxes are made of,
  material of the box, net weight of a carton, net weight of one carton, spec sheet say, data sheet say,
  weight of a full carton, net weight of a full carton

questions:
  Customer:
    - What is the overdue balance of {key}?
    - What is the open pipeline of {key}?
    - What was the last call with {key}?
    - Which products has {key} ordered?
  Opportunity:
    - Which customer is {key} with?
  Order:
    - Which products are in {key}?
    - Which shipments deliver {key}?
    - Which invoices bill {key}?
    - Which lots were made for {key}?
  Invoice:
    - Is {key} overdue?
    - Which order does {key} bill?
  Shipment:
    - Is {key} delayed?
    - Which products are in {key}?
  Lot:
    - Trace {key}
    - Which complaints are about {key}?
    - Which materials go into {key}?
  Product:
    - What is the supply chain of {key}?
    - Is {key} below minimum stock?
    - Which customers ordered {key}?
  Material:
    - Which products use {key}?
    - Who supplies {key}?
    - Is {key} below minimum stock?
  Supplier:
    - Which materials does {key} supply?
    - Which products depend on {key}?
    - What is the lead time of {key}?
  Call:
    - What was {key} about?
    - Is {key} eligible for a return?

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
