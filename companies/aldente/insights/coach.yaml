title: {en: Rep coach, it: Coach commerciale}
person: Opportunity.owner
definition:
  en: >-
    Actions come from the rep's open deals, one for each customer. In order of priority: an open complaint, overdue
    invoices, a delayed shipment, a close date that has passed, one within 30 days, a deal to qualify, any other. Each
    kind offers its largest deal before any offers a second.
  it: >-
    Le azioni nascono dalle opportunità aperte del venditore, una per cliente. In ordine di priorità: un reclamo aperto,
    fatture scadute, una spedizione in ritardo, una data di chiusura passata, una entro 30 giorni, un'opportunità da
    qualificare, ogni altra. Ogni tipo propone la sua opportunità maggiore prima che uno ne proponga una seconda.
needs: [Opportunity.stage, Opportunity.value_eur, Opportunity.close_date, Invoice.status, Call.outcome, Shipment.status]
template: rep_accounts
one_per: business

actions:
  complaint:
    priority: 1
    when: complaints
    title:
      en: Settle the complaint at {{ customer }}
      it: Risolvi il reclamo di {{ customer }}
    reason:
      en: >-
        {{ deal }}, worth {{ value }}, is being pursued while {{ complaints | length }}
        {{ "complaint is" if complaints | length == 1 else "complaints are" }} open; the latest is {{ complaints[0] }},
        of {{ complaints[0].date }}.
      it: >-
        {{ deal }}, del valore di {{ value }}, è in corso con {{ complaints | length }}
        {{ "reclamo aperto" if complaints | length == 1 else "reclami aperti" }}; l'ultimo è {{ complaints[0] }}, del
        {{ complaints[0].date }}.
    rests_on: [deal, customer, complaints]
    follow_ups:
      en: ["What was {{ complaints[0].key }} about?"]
      it: ["Mostra {{ complaints[0].key }}"]
  debt:
    priority: 2
    when: invoices
    title:
      en: Collect from {{ customer }} before closing
      it: Incassa da {{ customer }} prima di chiudere
    reason:
      en: >-
        {{ deal }}, worth {{ value }}, is with a customer that has {{ invoices | length }} overdue
        {{ "invoice" if invoices | length == 1 else "invoices" }}{% if overdue %}, for {{ overdue }}{% endif %}.
      it: >-
        {{ deal }}, del valore di {{ value }}, è con un cliente che ha {{ invoices | length }}
        {{ "fattura scaduta" if invoices | length == 1 else "fatture scadute" }}{% if overdue %}, per
        {{ overdue }}{% endif %}.
    rests_on: [deal, customer, invoices]
    follow_ups:
      en: ["Which invoices of {{ customer.name }} are overdue?"]
      it: ["Quali fatture di {{ customer.name }} sono scadute?"]
  delay:
    priority: 3
    when: shipments
    title:
      en: Call {{ customer }} about the late delivery
      it: Chiama {{ customer }} per la consegna in ritardo
    reason:
      en: "{{ deal }}, worth {{ value }}, is open while {{ shipments[0] }} is delayed."
      it: "{{ deal }}, del valore di {{ value }}, è aperta mentre {{ shipments[0] }} è in ritardo."
    rests_on: [deal, customer, shipments]
    follow_ups:
      en: ["Where is {{ shipments[0].key }}?"]
      it: ["Mostra {{ shipments[0].key }}"]
  slipped:
    priority: 4
    when: days_left is not none and days_left < 0
    title:
      en: Close or redate the deal with {{ customer }}
      it: Chiudi o ripianifica l'opportunità con {{ customer }}
    reason:
      en: "{{ deal }}, worth {{ value }}, was to close on {{ deal.close_date }} and is still open."
      it: "{{ deal }}, del valore di {{ value }}, doveva chiudersi il {{ deal.close_date }} ed è ancora aperta."
    rests_on: &deal [deal, customer]
    follow_ups: &deals
      en: ["Which open deals do we have with {{ customer.key }}?"]
      it: ["Quali opportunità aperte ha {{ customer.key }}?"]
  closing:
    priority: 5
    when: days_left is not none and 0 <= days_left <= 30
    title:
      en: Close the deal with {{ customer }}
      it: Chiudi l'opportunità con {{ customer }}
    reason:
      en: "{{ deal }}, worth {{ value }}, is due to close on {{ deal.close_date }}."
      it: "{{ deal }}, del valore di {{ value }}, deve chiudersi il {{ deal.close_date }}."
    rests_on: *deal
    follow_ups: *deals
  qualify:
    priority: 6
    when: deal.stage == 'qualification'
    title:
      en: Qualify the deal with {{ customer }}
      it: Qualifica l'opportunità con {{ customer }}
    reason:
      en: "{{ deal }}, worth {{ value }}, has not reached negotiation."
      it: "{{ deal }}, del valore di {{ value }}, non è ancora in negoziazione."
    rests_on: *deal
    follow_ups: *deals
  advance:
    priority: 7
    when: deal.stage == 'negotiation'
    title:
      en: Keep the negotiation with {{ customer }} moving
      it: Porta avanti la trattativa con {{ customer }}
    reason:
      en: "{{ deal }}, worth {{ value }}, is in negotiation."
      it: "{{ deal }}, del valore di {{ value }}, è in negoziazione."
    rests_on: *deal
    follow_ups: *deals

peers: rep_figures
figures:
  pipeline: {en: Open pipeline, it: Pipeline aperta}
  open_deals: {en: Open deals, it: Opportunità aperte}
  won: {en: Value won, it: Valore vinto}
  win_rate: {en: Win rate of closed deals, it: Tasso di successo sulle chiuse}
