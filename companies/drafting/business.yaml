# What businesses commonly call things. Phrases are lower-case and separated by commas.

# Words that give away what a column holds, wherever they stand in its name.
cues:
  identifier: id, key, code, no, nr, num, number, ref, reference, sku, pk, fk, uuid, codice, cod, numero, matricola
  code: >-
    id, code, sku, ref, phone, telephone, tel, mobile, fax, zip, postal, postcode, extension, ext, iban, ean, isbn, ssn,
    codice, cod, cap, telefono, cellulare, partita, piva, matricola
  money: >-
    price, cost, amount, total, subtotal, fee, freight, charge, salary, wage, revenue, balance, budget, paid, payment, rent,
    eur, usd, gbp, chf, prezzo, costo, importo, totale, imponibile, stipendio, tariffa, saldo, spese, fatturato
  not_money: >-
    quantity, qty, units, count, days, hours, minutes, months, terms, weight, kg, percent, pct, method, type,
    quantita, pezzi, giorni, ore, peso
  not_additive: >-
    price, rate, unit, percent, pct, discount, level, limit, min, max, minimum, maximum, average, avg, year, age, score,
    rating, lead, terms, prezzo, unitario, sconto, percentuale, aliquota, minima, minimo, anno, eta
  count: quantity, qty, units, count, stock, pieces, nights, seats, quantita, qta, pezzi, giacenza, notti
  duration: hours, minutes, duration, weight, kg, ore, minuti, durata, peso
  date: date, at, on, time, timestamp, datetime, dt, day, data, del, di, il
  due: due, required, expected, deadline, promised, scadenza, prevista
  forecast: close, completion, target, estimated, planned, scheduled, requested
  start: start, started, inizio
  ahead: due, required, expected, expiry, expires, expiration, deadline, planned, promised, end, scadenza, prevista
  aside: birth, born, dob, updated, modified, nascita
  name: name, nome, denominazione, ragione, nominativo
  person: contact, manager, owner, user, referente, contatto
  title: title, description, desc, label, subject, titolo, descrizione
  first_name: first name, firstname, given name, forename, nome, name
  last_name: last name, lastname, surname, family name, cognome
  prose: notes, note, comment, comments, description, address, street, email, url, page, path, indirizzo, descrizione
  category: >-
    status, state, type, kind, category, class, group, city, town, country, region, province, title, role, department,
    channel, segment, gender, stato, tipo, categoria, citta, comune, paese, nazione, regione, provincia, ruolo, reparto
  superior: reports to, manager, supervisor, boss, managed by, parent, responsabile, superiore, capo
  noise: tbl, table, export, dbo, dim, fact, list, final, copy, sheet, foglio, elenco, anagrafica
  currency: eur, usd, gbp, chf
  unit: days, weeks, months, years, hours, minutes, kg, km
  firm: company, firm, organisation, organization, business, azienda, ditta, societa
  position: line, position, pos, row, seq, riga
  uncountable: staff, personnel, stock, inventory
  # In the name of a table whose amounts are neither revenue nor spending.
  untraded: >-
    return, returns, refund, refunds, credit note, credit memo, quote, quotes, quotation, estimate, forecast, budget, expense,
    reso, resi, rimborso, rimborsi, credito, preventivo, preventivi, offerta, offerte
  # Values of a status.
  void: cancelled, canceled, void, voided, draft, written off, credited, annullato, annullata, stornata, bozza
  failed: failed, bounced, declined, rejected, reversed, refunded, fallito, respinto, stornato, insoluto
  finished: done, complete, completed, finished, closed, resolved, delivered, received, chiuso, completato, consegnato
  settled: paid, settled, paid in full, pagata, pagato, saldata, saldato
  partly: part, partly, partial, partially, parziale, parzialmente

# Kinds of table. The singular and the plural come first; Italian has only such pairs.
# `roles` are columns that point to one without naming it.
things:
  customer:
    nouns: {en: "customer, customers, client, buyer", it: "cliente, clienti"}
    roles: sold to, bill to, buyer, client, account
    sized_by: revenue
    party: true
  supplier:
    nouns: {en: "supplier, suppliers, vendor", it: "fornitore, fornitori"}
    verbs: {en: "supply, supplies, supplied, provide, provided", it: "fornisce, forniscono, fornito"}
    roles: supplied by, vendor
    sized_by: spending
    upstream: true
    party: true
  employee:
    nouns:
      en: employee, employees, staff member, staff, worker, personnel, people
      it: dipendente, dipendenti, impiegato, impiegati
    verbs: {en: "handle, handled, process, processed, take, took, taken, sold by", it: "gestisce, gestito"}
    roles: >-
      sales rep, rep, salesperson, handled by, assigned to, assignee, created by, owner, manager, account manager,
      project manager, agent, agente, venditore
    begun: {en: "joined, join, hired, hire", it: "assunto, assunti"}
    sized_by: revenue
    party: true
  carrier:
    nouns:
      en: carrier, carriers, shipper, shipping company, shipping companies, courier, freight company, shipping provider
      it: corriere, corrieri, vettore, vettori, spedizioniere, spedizionieri
    verbs: {en: "carry, carried"}
    party: true
  product:
    nouns: {en: "product, products, item, article, goods", it: "prodotto, prodotti, articolo, articoli"}
    roles: sku
    columns: {cost: cost}
  category:
    nouns: {en: "category, categories, product category, product categories", it: "categoria, categorie"}
  order:
    nouns: {en: "order, orders, sales order, purchase", it: "ordine, ordini"}
    verbs: {en: "order, ordered, place, placed, make, made", it: "ordinato, ordinati, effettuato, effettuati"}
  purchase:
    nouns: {en: "purchase order, purchase orders, po, pos, supplier order"}
    verbs: {en: "order, ordered, place, placed, raise, raised"}
    upstream: true
  purchase_line:
    nouns: {en: "purchase order line, purchase order lines, po line, po item, purchase order item"}
    upstream: true
  stock:
    nouns: {en: "stock item, stock items, stock record, stock line"}
    headings: stock, inventory, stock level, stock on hand
    columns: {qty: stock, quantity: stock, cost: cost}
  timesheet:
    nouns: {en: "timesheet, timesheets, time sheet, time entry, time entries, timesheet entry, timesheet entries"}
    verbs: {en: "log, logged, work, worked, work on, worked on, working on, book, booked, spend, spent"}
  ticket:
    nouns: {en: "ticket, tickets, support ticket"}
    verbs: {en: "raise, raised, opened, created, submitted, reported"}
  expense:
    nouns: {en: "expense, expenses, expense claim, claim"}
    verbs: {en: "claim, claimed, spend, spent, expensed"}
  line:
    nouns:
      en: order line, order lines, order detail, order item, line item
      it: riga ordine, righe ordine, riga, righe, dettaglio ordine, dettagli ordine
    headings: invoice line, invoice item, sales order line
    columns: {rate: price}
  invoice:
    nouns: {en: "invoice, invoices, bill, sales invoice", it: "fattura, fatture"}
    verbs: {en: "invoiced, billed, issued", it: "fatturato, emesso, emesse"}
  payment:
    nouns: {en: "payment, payments", it: "pagamento, pagamenti"}
    verbs: {en: "pay, receive, received"}
  shipment:
    nouns: {en: "shipment, shipments, delivery, deliveries", it: "spedizione, spedizioni, consegna, consegne"}
  warehouse:
    nouns: {en: "warehouse, warehouses, depot", it: "magazzino, magazzini"}
  shop:
    nouns: {en: "shop, shops, store", it: "negozio, negozi"}
  department:
    nouns: {en: "department, departments", it: "reparto, reparti"}
  project:
    nouns: {en: "project, projects", it: "progetto, progetti"}
  contract:
    nouns: {en: "contract, contracts", it: "contratto, contratti"}
  appointment:
    nouns: {en: "appointment, appointments", it: "appuntamento, appuntamenti"}
  booking:
    nouns: {en: "booking, bookings, reservation", it: "prenotazione, prenotazioni"}
  agent:
    nouns: {en: "agent, agents", it: "agente, agenti"}

# Kinds of column, matched by the whole of a name or by its end.
values:
  price:
    attributes: {en: "price, unit price, price per unit, priced, cost, costs", it: "prezzo, prezzo unitario, prezzo di listino"}
    highest: {en: "most expensive, priciest, dearest, costliest, highest priced", it: "più caro, più cari, più costoso"}
    lowest: {en: "cheapest, least expensive, lowest priced", it: "meno caro, meno cari, più economico"}
    headings: sales price, sale price, selling price, sell price, list price
    unless: cost, costs
  cost:
    attributes: {en: "cost price, unit cost, purchase price, buying price, cost, costs", it: "costo unitario, prezzo di acquisto"}
    unless: cost, costs
  net:
    attributes: {en: "net, net amount, net value, net total, subtotal", it: imponibile}
  gross:
    attributes: {en: "gross, gross amount, gross value, gross total, grand total", it: totale documento}
    headings: total, total incl vat, total inc vat
  balance:
    attributes: {en: "balance, balance due, amount due, open amount, amount outstanding", it: "residuo, saldo"}
    headings: outstanding, open balance, outstanding balance, outstanding amount, remaining, amount remaining
  received:
    attributes: {en: "amount paid, paid amount, amount received", it: importo pagato}
    headings: paid
  currency:
    attributes: {en: "currency, currencies, currency code", it: valuta}
  hours:
    attributes: {en: "hours, hours worked, hours logged, time spent", it: ore}
  quantity:
    attributes: {en: "quantity, qty, quantities", it: "quantità, qta"}
  discount:
    attributes: {en: "discount, discount rate, discount pct, discount percent", it: "sconto"}
  amount:
    attributes: {en: "amount, value, total amount, worth", it: "importo, valore, totale"}
  stock:
    attributes:
      en: stock, units in stock, stock level, inventory, quantity in stock, on hand, quantity on hand, stock quantity
      it: giacenza, scorta, scorte
    headings: qty on hand, qty in stock, stock qty, in stock, stock on hand, units on hand
  minimum:
    attributes: {en: "reorder level, reorder point, minimum stock, min stock, reorder threshold", it: "scorta minima"}
  freight:
    attributes:
      en: freight, freight cost, freight charge, freight amount, freight value, shipping cost, shipping charge, shipping fee
      it: spese di spedizione, spese di trasporto
  phone:
    attributes: {en: "phone, phone number, telephone, telephone number", it: "telefono, numero di telefono"}
  fax:
    attributes: {en: "fax, fax number"}
  email:
    attributes: {en: "email, e mail, email address", it: "email, posta elettronica"}
  website:
    attributes: {en: "website, home page, homepage, web site", it: "sito, sito web"}
  address:
    attributes: {en: "address, street address", it: "indirizzo"}
  city:
    attributes: {en: "city, cities, town", it: "città, comune"}
  country:
    attributes: {en: "country, countries, nation", it: "paese, nazione"}
  region:
    attributes: {en: "region", it: "regione"}
  postcode:
    attributes: {en: "postal code, postcode, zip code, zip", it: "cap"}
  contact:
    attributes: {en: "contact name, contact, contact person", it: "referente"}
  job:
    attributes: {en: "title, job title, position, role", it: "ruolo, mansione"}
  status:
    attributes: {en: "status", it: "stato"}
    headings: payment status
  salary:
    attributes: {en: "salary, pay, wage", it: "stipendio"}
    verbs: {en: "earn, earns"}
  birth:
    attributes: {en: "birth date, date of birth, birthday, birthdate, dob", it: "data di nascita, data nascita"}
    highest: {en: youngest, it: più giovane}
    lowest: {en: oldest, it: più anziano}

# What happened on a date, by a word in its name. The participle comes first.
events:
  - {en: "ordered, order, placed, place", it: "ordinato, ordine, ordinati"}
  - {en: "shipped, ship, shipping, sent, dispatched", it: "spedito, spedizione, spediti", done: true}
  - {en: "delivered, deliver, delivery", it: "consegnato, consegna, consegnati", done: true}
  - {en: "paid, pay, payment, settled", it: "pagato, pagamento, pagate, pagati", done: true}
  - {en: "due, required, expected, promised, deadline", it: "in scadenza, scadenza, prevista"}
  - {en: "hired, hire, recruited, joined, join", it: "assunto, assunzione, assunti"}
  - {en: "born, birth, dob", it: "nato, nascita, nati"}
  - {en: "issued, issue", it: "emesso, emissione, emesse"}
  - {en: "started, start, began", it: "iniziato, inizio"}
  - {en: "ended, end, finished", it: "finito, fine"}
  - {en: "received, receive", it: "ricevuto, ricevuti", done: true}
  - {en: "completed, complete, completion", it: "completato, completati", done: true}
  - {en: "closed, close", it: "chiuso, chiusura", done: true, pending: "open, unresolved", took: resolution time}
  - {en: "resolved, resolve", it: "risolto, risolti", done: true, pending: open, took: resolution time}
  - {en: "left, leave, leaving, termination", done: true, pending: current}

# Phrases for the terms that drafting defines.
terms:
  revenue:
    attributes:
      en: revenue, sales, turnover, sales value, sales amount, sales revenue, spending, spend
      it: fatturato, vendite, ricavi
    verbs: {en: "spend, spent, generate, generated, earn, earned", it: "speso, fatturato"}
  spending:
    attributes: {en: "spend, spending, purchases, purchase value, purchasing", it: acquisti}
    verbs: {en: "spend, spent, buy, bought, purchased", it: "speso, acquistato"}
  total_spending:
    attributes: {en: lifetime spend}
  units_bought:
    attributes: {en: "units bought, units purchased, quantity purchased, units ordered, quantity ordered, units"}
    verbs: {en: "buy, bought, purchased, order, ordered"}
  margin:
    attributes: {en: "margin, unit margin, margin per unit", it: margine unitario}
  outstanding:
    adjectives: {en: "outstanding, unpaid, not paid, not been paid, not yet paid", it: "non pagata, non pagate"}
  debt:
    attributes: {en: "debt, receivables, outstanding balance, outstanding amount, amount owed, balance", it: "dovuto"}
    verbs: {en: "owe, owes, owed, owing", it: "deve, devono"}
  payables:
    attributes: {en: "payables, accounts payable"}
    verbs: {en: "we owe, we still owe, i owe"}
  arrears:
    attributes: {en: "arrears, overdue balance, overdue amount, amount overdue"}
  in_arrears:
    adjectives: {en: "overdue, past due, late, in arrears", it: "scaduta, scadute"}
  settled_late:
    adjectives: {en: "paid late, settled late", it: "pagata in ritardo, pagate in ritardo"}
  overdue:
    adjectives: {en: "overdue, past due"}
  seller:
    nouns: {en: "salesperson, salespeople, sales person"}
  line_value:
    attributes: {en: "line value, line total, extended price", it: "valore della riga"}
  worth:
    attributes: {en: "value, worth, amount, total value, total amount, total price", it: "valore, importo"}
  units_sold:
    attributes:
      en: units sold, quantity sold, quantity ordered, units ordered, ordered quantity, sales volume, units
      it: quantità venduta, pezzi venduti
    verbs: {en: "sell, sold, buy, bought, purchase, purchased, order, ordered", it: "venduto, venduti, comprato, acquistato, ordinato"}
    highest: {en: "best selling, top selling, most sold, most popular", it: "più venduto, più venduti"}
    lowest: {en: "worst selling, least sold, least popular", it: "meno venduto, meno venduti"}
  total_sales:
    attributes: {en: lifetime sales, it: fatturato complessivo}
  discounted:
    adjectives: {en: discounted, it: "scontato, scontati"}
  stock_value:
    attributes: {en: "stock value, inventory value, value of stock, value of inventory, value of our stock, value of the stock", it: "valore delle scorte"}
  out_of_stock:
    adjectives: {en: "out of stock, sold out", it: "esaurito, esauriti"}
  out_of_stock_there:
    adjectives: {en: "out of stock in, out of stock at, sold out in, sold out at"}
  total_stock:
    attributes: {en: "stock, in stock, units, units in stock, inventory, on hand, stock on hand", it: "giacenza, scorte"}
  in_stock:
    adjectives: {en: "in stock", it: "disponibile, disponibili"}
  below_minimum:
    adjectives: {en: "below minimum stock, low on stock, need to be reordered, need reordering", it: "sotto scorta"}
  late:
    adjectives: {en: "late, delayed", it: "in ritardo"}
  on_time:
    adjectives: {en: "on time", it: "puntuale, puntuali"}
  superior:
    nouns: {en: "manager, managers, boss, supervisor", it: "responsabile, responsabili, capo"}
    verbs: {en: "manage, supervise"}
  subordinate:
    nouns: {en: "direct report, direct reports, subordinate", it: "sottoposto, sottoposti"}
    verbs: {en: "report to, reports to, work under, work for, works for, managed by, supervised by"}

# Words that only lead up to a place.
neutral: {en: "based, located, headquartered, situated", it: "con sede"}

# What exports often lack. Each counts as present if a table or column has the last word of a phrase, or one of `unless`.
absent:
  salary:
    nouns: {en: "salary, salaries, wage, wages, payroll", it: "stipendio, stipendi"}
    unless: pay, compensation, earnings, income, retribuzione, ral
  profit:
    nouns: {en: "profit, profit margin, margin, profitable, profitability", it: "margine, utile, profitto"}
    unless: cost, costo, markup
  email:
    nouns: {en: "email, emails, e mail", it: "email, posta"}
    unless: pec
  rating:
    nouns: {en: "rating, ratings, review, reviews, satisfaction", it: "valutazione, recensione, recensioni"}
    unless: score, stars, nps, feedback, voto
  refund:
    nouns: {en: "refund, refunds, refunded, returned, return rate", it: "reso, resi, rimborso"}
    unless: return, rma, back, credit, status, stato
  payables:
    nouns: {en: "payables, we owe, we still owe, i owe"}
  expiry:
    nouns: {en: "expiry, expiration, expire, expires, expired, shelf life", it: "scaduto, scaduti"}
    unless: before, until, end, valid, due, exp, scadenza, tmc
