nouns:
  Customer: cliente, clienti, azienda, anagrafica
  Customer.channel=distributor: distributore, grossista
  Customer.status=prospect: potenziale cliente, cliente potenziale
  Opportunity: opportunità, trattativa, affare, offerta
  Order: ordine, ordini, ordine cliente, commessa
  backlog: portafoglio ordini
  OrderLine: riga d'ordine, righe d'ordine, riga
  Invoice: fattura, fatture
  Shipment: spedizione, spedizioni, consegna
  Lot: lotto, lotti, ordine di produzione, lotto di produzione
  Item: articolo, articoli, referenza, codice articolo
  Product: prodotto, prodotti, prodotto finito, pasta, formato, referenza
  Material: materia prima, materie prime, materiale, componente, imballo, imballaggio
  semolina: semola, tipo di semola
  wheat: grano
  box: scatola, astuccio
  label: etichetta
  ink: inchiostro
  BomLine: riga di distinta base, righe di distinta base
  Supplier: fornitore, fornitori, azienda
  Supplier.category=semolina: fornitore di semola
  Call: chiamata, chiamate, telefonata
  complaint: reclamo, reclami, lamentela, contestazione, segnalazione
  quality_complaint: reclamo di qualità, reclami di qualità, reclamo qualità, reclamo sulla qualità, non conformità
  delivery_complaint: reclamo per ritardo, reclamo sulla consegna
  Document: documento, documenti
  debtor: debitore
  late: ritardi

adjectives:
  Customer.channel=GDO: GDO, grande distribuzione
  Customer.channel=horeca: horeca, ristorazione
  Customer.channel=distributor: distributore
  Customer.status=active: attivo
  Customer.status=inactive: inattivo, dormiente
  Customer.status=prospect: prospect
  up_to_date: in regola con i pagamenti, in regola coi pagamenti
  open_deal: aperte, aperto, in corso, attive
  closed_deal: chiuse, chiuso
  Opportunity.stage=qualification: qualificazione, qualifica
  Opportunity.stage=negotiation: negoziazione, in trattativa
  won_deal: vinta, vinto, vinte, vinti, aggiudicata, aggiudicate
  lost_deal: persa, perso, perse, persi
  Order.status=open: aperto
  Order.status=in_production: in produzione
  Order.status=shipped: spedito
  dispatched_order: già spedito, è stato spedito, sono stati spediti, spedito
  Order.status=delivered: consegnato, evaso
  Order.status=cancelled: annullato, cancellato
  backlog: da evadere, da spedire, inevasi
  Invoice.status=paid: pagata, saldata, incassata, pagato, incassato
  unpaid: non ancora scaduta, a scadere
  outstanding: >-
    da incassare, non pagate, non ancora pagate, da pagare, aperte, da saldare, in sospeso, non ha pagato,
    non hanno pagato, non ha ancora pagato, non hanno ancora pagato, non ci ha pagato, non ci hanno pagato,
    non ci ha ancora pagato, non ci hanno ancora pagato, non ha ancora saldato, non hanno ancora saldato,
    deve ancora pagare, devono ancora pagare
  overdue: scaduta, scadute, insoluta, in ritardo
  Shipment.status=in_transit: in transito, in viaggio
  Shipment.status=delayed: in ritardo, ritardata, in stato di ritardo, stato in ritardo
  delivered: consegnata, arrivata, consegnato, arrivato
  late: consegnata in ritardo, arrivata in ritardo
  punctual: puntuale, in orario, nei tempi
  Lot.status=planned: pianificato, programmato
  Lot.status=in_progress: in lavorazione, in corso, in produzione
  Lot.status=done: completato, finito, terminato, concluso
  Lot.status=blocked: bloccato, fermo
  Lot.quality_status=released: rilasciato, sbloccato, liberato
  Lot.quality_status=on_hold: sospeso, in quarantena
  Lot.quality_status=pending: in attesa, in attesa del controllo qualità, in attesa di rilascio
  late_lot: in ritardo
  Item.below_min=true: >-
    sotto scorta minima, sotto scorta, sottoscorta, sotto la scorta minima, sotto il minimo, sotto minimo,
    sotto la soglia minima, sotto soglia, sotto il livello minimo, da riordinare, sotto la scorta,
    sotto la giacenza minima, sotto lo stock minimo, al di sotto della scorta minima, sotto il livello di scorta minima,
    sotto la sua scorta minima
  Item.below_min=false: non sotto scorta minima, sopra la scorta minima, sopra il minimo
  out_of_stock: esaurito
  organic_product: biologico, bio
  Product.allergens=gluten: glutine
  Product.allergens=egg: uova, uovo
  Product.traces=soy: soia
  Product.traces=mustard: senape
  Supplier.category=semolina: semola
  Supplier.category=wheat: grano
  Supplier.category=packaging: imballaggi, imballi
  Supplier.category=labels: etichette
  Supplier.category=ink: inchiostri
  Supplier.category=logistics: logistica
  Call.type=sales: commerciale, di vendita
  Call.type=support: assistenza, supporto
  Call.outcome=complaint_open: reclamo aperto, aperti, irrisolti
  Call.outcome=follow_up: da ricontattare
  Call.outcome=order_placed: ordine acquisito, concluse con un ordine
  Call.outcome=resolved: risolto, chiusi
  Call.is_complaint=true: un reclamo
  Call.complaint_type=quality: qualità
  Call.complaint_type=delivery: consegna, ritardo di consegna, ritardo nella consegna
  Call.defect=broken pasta: pasta rotta, pasta spezzata, rotture
  Call.defect=foreign body: corpo estraneo
  Call.defect=bloated packs: confezioni gonfie, pacchi gonfi, confezioni rigonfie
  Call.defect=mislabeling: etichettatura errata, etichetta errata, etichetta sbagliata, errore di etichettatura
  Call.defect=off smell: cattivo odore, odore anomalo, odore
  Call.defect=tampered packaging: confezione manomessa, imballo manomesso, manomissione
  Call.photo_sent=true: con foto, foto, fotografia
  Call.within_window=true: entro i termini, nei termini
  Call.within_window=false: fuori termine
  Call.return_eligible=true: >-
    idoneo al reso, idoneo, diritto al reso, diritto a un reso, ammissibile, ammissibile al reso, valido per il reso,
    accettare il reso, diritto alla sostituzione, rientra nel reso, idoneo per un reso, idoneo per il reso,
    fare il reso, rendere la merce, reso accettabile, accettabile, rientra nella policy, rientra nella politica resi
  Call.return_eligible=false: non idoneo al reso

verbs:
  ordering: >-
    ordinato, ordinare, ordinano, ordina, vendiamo, comprato, compra, acquistato, acquista, speso, venduto, entrati
  cartons_ordered: ordinato, ordinati, comprato, acquistato, venduto, venduti
  invoicing: fatturato, fatturare, emessa, emesso, fatturati
  debt: deve, devono
  falling_due: scade, scadono, in scadenza, scadranno
  closing: chiude, chiudono, chiudersi, in chiusura
  shipping: spedito, spedita, partita, partite, partito, inviata
  expected: prevista, attesa, arriva, arriverà
  producing: prodotto, produrre, produciamo, stiamo producendo
  lot_due: pronto, scade, scadono, in scadenza
  BomLine: >-
    usa, usano, usata, usiamo, utilizza, utilizzata, distinta base, ricetta, serve, servono, distinta, contengono,
    contiene, impieghiamo
  Supplier: fornisce, forniscono, fornito, fornita, compriamo, acquistiamo, consegna
  Material: fornisce, forniscono, compriamo, acquistiamo, distinta base
  calling: chiamato, telefonato, sentito, parlato, contattato
  complaint: reclamato, lamentato, lamenta

doubtful:
  ordering: arrivato, arrivata
  calling: arrivato, arrivata

attributes:
  Customer.channel: canale, canale di vendita
  Customer.status: stato
  Customer.city: città, sede
  Customer.region: regione
  Customer.email: >-
    email, indirizzo email, mail, posta elettronica, indirizzo e mail, indirizzo mail, indirizzo di posta elettronica,
    e mail
  Customer.payment_terms_days: >-
    termini di pagamento, condizioni di pagamento, pagamento, giorni di pagamento, dilazione, termini pagamento,
    a quanti giorni paga, giorni ha per pagare
  turnover: fatturato del cliente
  Opportunity.stage: fase, stato, stadio, fase di vendita
  Opportunity.value_eur: valore, vale, valgono, importo, valeva, valevano
  Opportunity.owner: >-
    commerciale, venditore, responsabile, agente, chi segue, chi gestisce, proprietario, titolare, referente commerciale
  Opportunity.close_date: data di chiusura
  win_rate: tasso di successo, tasso di conversione
  Order.status: stato, a che punto
  Order.total_eur: valore, vale, valgono, importo, valeva, valevano
  Order.date: data dell'ordine
  order_to_delivery: tempo dall'ordine alla consegna
  OrderLine.quantity: quantità
  OrderLine.unit_price_eur: prezzo unitario
  line_value: valore della riga
  Invoice.status: stato
  Invoice.amount_eur: importo, valore, vale, valgono, valeva, valevano
  revenue: fatturato, ricavi, vendite
  debt: saldo, debito, crediti, esposizione, credito, dovuto
  arrears: scaduto, insoluto, importo scaduto
  days_overdue: giorni di ritardo
  Invoice.issue_date: data di emissione
  Invoice.due_date: scadenza, data di scadenza
  Shipment.status: stato
  Shipment.days_late: giorni di ritardo, ritardo
  Shipment.carrier: corriere, vettore, trasportatore, chi ha consegnato, chi trasporta
  Shipment.ship_date: data di spedizione, data di partenza
  Shipment.expected_date: consegna prevista, data prevista, data di consegna prevista
  Shipment.delivered_date: data di consegna
  on_time_rate: puntualità
  transit_time: tempo di transito
  Lot.status: stato
  Lot.quality_status: stato qualità
  Lot.progress_pct: >-
    avanzamento, a che punto, completamento, percentuale di avanzamento, stato di avanzamento,
    percentuale di completamento, a che percentuale
  Lot.planned_qty_kg: >-
    quantità pianificata, quantità, kg pianificati, quantità prevista, kg sono pianificati, chili pianificati,
    quantitativo
  Lot.due_date: scadenza, data di scadenza
  Item.on_hand: >-
    giacenza, in magazzino, a magazzino, disponibilità, disponibili, scorta, quantità, stock, in giacenza, in casa,
    rimanenza, scorte, in stock
  Item.min_stock: scorta minima, minimo, soglia minima, livello minimo, giacenza minima
  Item.unit: unità di misura
  shortfall: ammanco, mancano
  surplus: eccedenza
  stock_value: valore della giacenza, valore, vale
  Product.allergens: allergeni, contiene, contengono
  Product.traces: >-
    tracce, può contenere, possono contenere, può contenere tracce, possono contenere tracce, contiene tracce
  Product.ingredients: ingredienti
  Product.shelf_life_months: >-
    durata (TMC), durata, conservazione, termine minimo di conservazione, si conserva, scadenza, dura, vita utile
  Product.ean: EAN, codice a barre, codice ean
  Product.energy_kcal: energia per 100 g, calorie, energia, valori nutrizionali
  Product.protein_g: proteine per 100 g, proteine
  Product.carbohydrate_g: carboidrati per 100 g, carboidrati
  Product.fat_g: grassi per 100 g, grassi
  Product.pack_size_g: peso netto
  Product.units_per_carton: confezioni per cartone, pezzi per cartone, confezioni, unità per cartone
  Product.list_price_eur: prezzo di listino, prezzo, listino, costa, costano
  BomLine.qty_per_carton: quantità per cartone, quantità, consumo, in un cartone, a cartone
  Supplier.category: categoria
  Supplier.lead_time_days: >-
    tempo di consegna, tempi di consegna, tempo di approvvigionamento, giorni di consegna, ci mette a consegnare,
    a consegnare
  Supplier.city: città, sede
  Call.date: data
  Call.type: tipo
  Call.outcome: esito
  Call.topic: argomento, oggetto
  Call.summary: sintesi, riassunto
  Transcript.text: trascrizione
  Call.defect: difetto, problema, tipo di difetto
  Call.days_since_delivery: giorni dalla consegna
  Call.cartons_affected: cartoni interessati, coinvolti, interessati
  Call.photo_quote: parole sulla foto
  order_value: >-
    valore ordini, valore degli ordini, ordinato totale, valore ordinato, valore totale degli ordini,
    valore complessivo degli ordini, valore complessivo di ordini, importo totale degli ordini,
    importo complessivo degli ordini
  grievance: si è lamentato, si sono lamentati, cosa si lamentano
  Policy.covered_defects: >-
    difetti coperti, difetto coperto, difetti sono coperti, difetti danno diritto al reso, difetti accettiamo un reso
  Policy.window_days: termine per il reso
  Policy.exclusions: esclusioni

echoes:
  Call.return_eligible=true: reso, sostituzione, nota di credito, rimborso

highest:
  Product.list_price_eur: più caro, più costoso
  Lot.planned_qty_kg: più pesante
  Supplier.lead_time_days: più lento
  Shipment.days_late: più in ritardo
  days_overdue: scaduta da più tempo
  cartons_ordered: più venduto, più ordinato

lowest:
  Product.list_price_eur: più economico, meno caro, meno costoso
  Supplier.lead_time_days: più veloce, più rapido, più in fretta, consegna più in fretta
  cartons_ordered: meno venduto, meno ordinato

absent:
  margin: margine, margine lordo, marginalità, profitto, utile, guadagno, guadagniamo
  cost: costo, costo di produzione, ci costa, prezzo di acquisto, paghiamo
  salary: stipendio, salario, provvigione, guadagna
  staff: numero di dipendenti, quanti dipendenti
  purchase_order: ordini di acquisto, ordini d'acquisto, ordini ai fornitori
  supplier_lot: lotto del fornitore, lotto di semola, lotto fornitore
  payment_date: data di pagamento, metodo di pagamento
  phone: numero di telefono, telefono, indirizzo, referente
  credit_limit: fido, limite di credito
  discount: sconto
  tax_id: partita IVA, codice fiscale
  forecast: previsione
  market: concorrenti, quota di mercato
  satisfaction: soddisfazione
  tracking: numero di tracking, autista, targa

templates:
  supply_chain: filiera, catena di fornitura
  lot_trace: tracciabilità, rintraccia

reports:
  recall: dossier di richiamo, rapporto di richiamo, dossier di ritiro, richiamalo, richiamali
  account_brief: >-
    scheda cliente, scheda del cliente, scheda visita, dossier cliente, briefing su, brief su, prepara la visita,
    preparami la visita, prepara la mia visita, preparami per la visita, preparami alla visita, aggiornami su

units:
  cartons: cartoni, cartone, colli
  kg: kg, chili, chilogrammi
  pieces: pezzi, rotoli, litri
  g: grammi, g

spellings:
  bio: biologico, biologica, biologici, biologiche
  organic: bio, biologica, biologico
  semolina: semola
  coarse: grossa
  stretch: estensibile
  tape: nastro
  pallets: bancali
  black: nero
  blue: blu
  renewal: rinnovo
  sicilia: siciliano, siciliani, siciliane
  toscana: toscano, toscani, toscane
  lombardia: lombarde
  piemonte: piemontese, piemontesi
  veneto: veneti, venete
  puglia: pugliese, pugliesi
  campania: campano, campani
  lazio: laziale, laziali

neutral: >-
  per cartone, a cartone, al cartone, un cartone, per 100 g, a listino, scheda tecnica, dichiarati, dichiarato, ha sede,
  si trova, si trovano, secondo la policy, secondo la politica resi, segnalato, ricevuto, ricevuti, registrati, gestite,
  seguite, per 100 grammi, ogni 100 g, ogni 100 grammi, in carico

documents: >-
  capitolato, stabilimento, politica resi, richiamo, derattizzazione, sanificazione, sostenibilità, etichettatura,
  campionamento

questions:
  Customer:
    - Qual è lo scaduto di {key}?
    - Quali opportunità aperte ha {key}?
    - Qual è l'ultima chiamata con {key}?
    - Quali prodotti ha ordinato {key}?
  Opportunity:
    - Qual è il cliente di {key}?
  Order:
    - Quali prodotti ci sono in {key}?
    - Quali sono le spedizioni di {key}?
    - Quali sono le fatture di {key}?
    - Quali sono i lotti di {key}?
  Invoice:
    - La fattura {key} è scaduta?
    - Qual è l'ordine di {key}?
  Shipment:
    - La spedizione {key} è in ritardo?
    - Quali prodotti ci sono in {key}?
  Lot:
    - Qual è la tracciabilità di {key}?
    - Quali reclami ci sono su {key}?
    - Quali sono le materie prime di {key}?
  Product:
    - Qual è la filiera di {key}?
    - Il prodotto {key} è sotto scorta minima?
    - Quali clienti hanno ordinato {key}?
  Material:
    - Quali prodotti usano {key}?
    - Chi fornisce {key}?
    - Il materiale {key} è sotto scorta minima?
  Supplier:
    - Quali materie prime fornisce {key}?
    - Quali prodotti usano le materie prime di {key}?
    - Qual è il tempo di consegna di {key}?
  Call:
    - Qual è il cliente di {key}?
    - Il reclamo {key} ha diritto al reso?

examples:
  - Quanti clienti attivi abbiamo?
  - Quali fatture sono scadute?
  - Quanto abbiamo fatturato il mese scorso?
  - Quali lotti sono bloccati?
  - Quali prodotti sono sotto scorta minima?
  - Quanti reclami ci sono per difetto?
