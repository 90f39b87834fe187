/*
purpose: Each condition of the returns policy for a complaint, with the words that it rests on.
subject: Call
follows: [JUDGED_UNDER, ABOUT_LOT]
explains: return_eligible
columns:
  complaint: {type: node}
  policy: {type: node}
  lot: {type: node}
  documents: {type: nodes}
  excluded: {type: boolean}
examples:
  - Does the latest complaint qualify for a return?
wording:
  en: |
    {% macro met(truth) %}{{ {true: "met", false: "not met", none: "unknown"}[truth] }}{% endmacro %}
    {% for row in rows %}{% set call, policy = row.complaint, row.policy %}
    Conditions for {{ call }}, from {{ row.documents }}:

    | Condition | Result | Rests on |
    | --- | --- | --- |
    | Covered defect: {{ call.defect }} | {{ met(call.defect_covered) }}{% if row.excluded %} (excluded){% elif call.defect_covered is false %} (not covered){% endif %} | {{ call.defect_quote }} |
    | Within {{ policy.window_days }} days of delivery: {{ call.days_since_delivery }} days | {{ met(call.within_window) }} | {{ call.delivery_quote }} |
    {% if "lot number" in (policy.required_evidence or []) %}
    | Lot number: {{ row.lot }} | {{ met(call.lot_given) }} | {{ call.lot_quote }} |
    {% endif %}
    {% if "photo" in (policy.required_evidence or []) %}
    | Photo of the defect | {{ met(call.photo_sent) }} | {{ call.photo_quote }} |
    {% endif %}

    {% if call.return_eligible and policy.remedies %}
    The customer is offered: {{ policy.remedies | join(" or ") }}.{% if policy.consequence %} Once confirmed: {{ (policy.consequence | string).rstrip(".") }}.{% endif %}
    {% endif %}

    {% endfor %}
  it: |
    {% macro met(truth) %}{{ {true: "soddisfatta", false: "non soddisfatta", none: "non nota"}[truth] }}{% endmacro %}
    {% for row in rows %}{% set call, policy = row.complaint, row.policy %}
    Condizioni per {{ call }}, da {{ row.documents }}:

    | Condizione | Esito | Si basa su |
    | --- | --- | --- |
    | Difetto coperto: {{ call.defect }} | {{ met(call.defect_covered) }}{% if row.excluded %} (escluso){% endif %} | {{ call.defect_quote }} |
    | Entro {{ policy.window_days }} giorni dalla consegna: {{ call.days_since_delivery }} giorni | {{ met(call.within_window) }} | {{ call.delivery_quote }} |
    {% if "lot number" in (policy.required_evidence or []) %}
    | Numero di lotto: {{ row.lot }} | {{ met(call.lot_given) }} | {{ call.lot_quote }} |
    {% endif %}
    {% if "photo" in (policy.required_evidence or []) %}
    | Foto del difetto | {{ met(call.photo_sent) }} | {{ call.photo_quote }} |
    {% endif %}

    {% if call.return_eligible and policy.remedies %}
    Al cliente si offre: {{ policy.remedies | join(" o ") }}.{% if policy.consequence %} Dopo la conferma: {{ (policy.consequence | string).rstrip(".") }}.{% endif %}
    {% endif %}

    {% endfor %}
*/
MATCH (complaint:Call)-[judged:JUDGED_UNDER]->(policy:Policy)
WHERE complaint.key IN $keys AND complaint.complaint_type = 'quality'
MATCH (policy)<-[about:ABOUT]-(fact:Fact)-[stated:STATED_IN]->(document:Document)
OPTIONAL MATCH (complaint)-[concerns:ABOUT_LOT]->(lot:Lot)
WITH complaint, policy, lot, judged, concerns, about, stated, document ORDER BY document.key
RETURN complaint, policy, lot, collect(DISTINCT document) AS documents, complaint.defect IN policy.exclusions AS excluded,
       collect([judged, concerns, about, stated]) AS evidence
