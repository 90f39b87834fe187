title: {en: Account brief, it: Scheda cliente}
purpose:
  en: What to know before visiting a customer.
  it: Che cosa sapere prima di visitare un cliente.
subject: Customer
general: true

lead:
  en: >-
    {{ subject }}{% if subject[0].channel or subject[0].city %}, {{ [subject[0].channel, subject[0].city] | select | list }}{% endif %}.
    Open deals: {{ deals.count }}{% if deals.count %}, worth {{ deals.total }}{% endif %}.
    Overdue invoices: {{ overdue.count }}{% if overdue.count %}, for {{ overdue.total }}{% endif %}.
    Orders: {{ orders.count }}. Complaints: {{ complaints.count }}.
  it: >-
    {{ subject }}{% if subject[0].channel or subject[0].city %}, {{ [subject[0].channel, subject[0].city] | select | list }}{% endif %}.
    Opportunità aperte: {{ deals.count }}{% if deals.count %}, per {{ deals.total }}{% endif %}.
    Fatture scadute: {{ overdue.count }}{% if overdue.count %}, per {{ overdue.total }}{% endif %}.
    Ordini: {{ orders.count }}. Reclami: {{ complaints.count }}.

figures:
  - {title: {en: Open deals, it: Opportunità aperte}, value: deals.total, type: money, unit: EUR}
  - {title: {en: Overdue, it: Scaduto}, value: overdue.total, type: money, unit: EUR}
  - {title: {en: Not yet due, it: A scadere}, value: not_due.total, type: money, unit: EUR}
  - {title: {en: Complaints, it: Reclami}, value: complaints.count, type: integer}

warnings:
  - when: negotiating.count and overdue.count
    text:
      en: "We are negotiating with a debtor: {{ negotiating.total }} is in negotiation while {{ overdue.total }} is overdue."
      it: "Stiamo trattando con un debitore: {{ negotiating.total }} in negoziazione, con {{ overdue.total }} di scaduto."
  - when: overdue.count and not negotiating.count
    text:
      en: "{{ overdue.total }} is overdue."
      it: "Ci sono {{ overdue.total }} di scaduto."
  - when: blocked.count
    text:
      en: "Blocked lots made for their orders: {{ blocked.rows }}."
      it: "Lotti bloccati prodotti per i loro ordini: {{ blocked.rows }}."
  - when: still_out.count
    text:
      en: "Shipments still out past their expected date: {{ still_out.rows }}."
      it: "Spedizioni ancora in viaggio oltre la data prevista: {{ still_out.rows }}."
  - when: deals.count and subject | selectattr("status", "eq", "inactive") | list
    text:
      en: The account is marked inactive, but has open deals.
      it: Il cliente risulta inattivo, ma ha opportunità aperte.

sections:
  - {name: negotiating, title: {en: In negotiation}, of: Opportunity.stage=negotiation, total: value_eur, when: "false"}
  - {name: blocked, title: {en: Blocked lots}, of: Lot.status=blocked, when: "false"}
  - {name: still_out, title: {en: Still out}, of: undelivered, where: days_late > 0, when: "false"}

slides:
  - title: {en: Profile, it: Profilo}
    sections:
      - title: {en: Account profile, it: Anagrafica}
        of: Customer
        words: {en: "profile, company profile, customer profile", it: "profilo, profilo aziendale"}
      - name: overdue
        title: {en: Overdue invoices, it: Fatture scadute}
        of: overdue
        total: amount_eur
        columns: [amount_eur, issue_date, due_date, days_overdue]
        words: {en: "debts, debt, arrears, overdue, receivables, outstanding invoices, unpaid invoices, invoices", it: "debiti, scaduto, insoluti, crediti, fatture"}
      - name: not_due
        title: {en: Invoices not yet due, it: Fatture a scadere}
        of: unpaid
        total: amount_eur
        columns: [amount_eur, issue_date, due_date]
        words: {en: "debts, debt, receivables, outstanding invoices, unpaid invoices, invoices", it: "debiti, crediti, fatture"}
  - title: {en: Deals, it: Opportunità}
    sections:
      - name: deals
        title: {en: Open deals, it: Opportunità aperte}
        of: open_deal
        total: value_eur
        columns: [stage, value_eur, owner, close_date]
        words: {en: "deals, opportunities, open opportunities, pipeline, open pipeline", it: "opportunità, opportunita, opportunita aperte, trattative, trattative aperte, pipeline"}
  - title: {en: Orders and lots, it: Ordini e lotti}
    sections:
      - name: orders
        title: {en: Orders, it: Ordini}
        of: Order
        columns: [date, status, total_eur]
        words: {en: order}
      - title: {en: Production lots, it: Lotti di produzione}
        of: Lot
        columns: [Product, status, quality_status, progress_pct, due_date]
        words: {en: "lots, lot", it: lotti}
  - title: {en: Calls and complaints, it: Chiamate e reclami}
    sections:
      - name: complaints
        title: {en: Complaints, it: Reclami}
        of: complaint
        columns: [date, defect, Lot, outcome, summary]
        words: {en: "call complaints, complaint calls, calls", it: chiamate}
      - title: {en: Other calls, it: Altre chiamate}
        of: Call.is_complaint=false
        columns: [date, type, outcome, summary]
        words: {en: calls, it: chiamate}
