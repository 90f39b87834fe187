subject: Customer
through: [Order, Shipment, Invoice, Call]
sections:
  - {title: {en: Open orders, it: Ordini aperti}, of: backlog}
  - {title: {en: Shipments on their way, it: Spedizioni in viaggio}, of: undelivered}
  - {title: {en: Complaints, it: Reclami}, of: complaint}
queues:
  quality:
    en: broken, crushed, damaged, defect, defective, mould, mouldy, mold, moldy, insects, smell, smells, expired, bloated, swollen, torn, wet, quality, label, labels
    it: rotto, rotta, rotti, rotte, danneggiato, danneggiata, danneggiati, danneggiate, difetto, muffa, insetti, odore, scaduto, scaduti, gonfie, gonfi, qualità, etichetta
  billing:
    en: invoice, invoices, invoiced, charged, overcharged, payment, refund, credit note, price, billed, billing
    it: fattura, fatture, addebito, addebitato, pagamento, rimborso, nota di credito, prezzo
  logistics:
    en: shipment, shipments, delivery, delivered, late, delay, delayed, not arrived, never arrived, not received, carrier, courier, tracking, missing, where is
    it: spedizione, spedizioni, consegna, ritardo, non è arrivato, non è arrivata, non sono arrivati, corriere, mancano, mancante, dov'è
support:
  en: mould, mouldy, mold, moldy, insects, bloated, swollen, smells
  it: muffa, insetti, gonfie, gonfi
escalation:
  en: allergic reaction, anaphylaxis, food poisoning, fell ill, got sick, foreign body, glass, piece of metal, pieces of metal, metal in, contaminated, contamination, undeclared allergen, health authority
  it: reazione allergica, anafilassi, intossicazione, corpo estraneo, vetro, di metallo, contaminato, contaminata, contaminazione, allergene non dichiarato, asl
