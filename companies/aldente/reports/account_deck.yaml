title: {en: Account visit, it: Visita al cliente}
subject: Customer
slides:
  - title: {en: Profile, it: Profilo}
    sections:
      - {title: {en: Account, it: Anagrafica}, of: Customer}
      - {title: {en: Overdue invoices, it: Fatture scadute}, of: overdue, total: amount_eur}
      - {title: {en: Invoices not yet due, it: Fatture a scadere}, of: unpaid, total: amount_eur}
  - title: {en: Open deals, it: Opportunità aperte}
    sections:
      - {title: {en: In qualification or negotiation, it: In qualificazione o negoziazione}, of: open_deal, total: value_eur}
  - title: {en: Orders and lots, it: Ordini e lotti}
    sections:
      - {title: {en: Orders, it: Ordini}, of: Order}
      - {title: {en: Production lots, it: Lotti di produzione}, of: Lot}
  - title: {en: Calls and complaints, it: Chiamate e reclami}
    sections:
      - {title: {en: Complaints, it: Reclami}, of: complaint}
      - {title: {en: Other calls, it: Altre chiamate}, of: Call.is_complaint=false}
