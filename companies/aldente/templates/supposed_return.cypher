/*
purpose: A described complaint, of which there is no record, against the returns policy.
subject: Policy
parameters: {defect: text, days_since_delivery: number, lot_given: boolean, photo_sent: boolean}
supposes:
  label: Call
  claims: [return_eligible, defect_covered]
  cues:
    days_since_delivery: [delivery, delivered, arrived, arrival, consegna, consegnata, consegnato, consegnati]
    lot_given: [lot number, lot code, batch number, batch code, numero di lotto, numero del lotto, codice lotto]
    photo_sent: [photo, photos, picture, pictures, photograph, photographs, foto, fotografia, fotografie]
columns:
  policy: {type: node}
  documents: {type: nodes}
  defect: {type: text}
  days: {type: integer}
  covered: {type: boolean}
  in_time: {type: boolean}
  lacking: {type: list}
  unstated: {type: list}
  eligible: {type: boolean}
wording:
  en: |
    {% for row in rows %}{% set policy = row.policy %}
    {{ {true: "Yes, as described it qualifies", false: "No, as described it does not qualify", none: "That depends"}[row.eligible] }}: {{ row.defect }} {{ {true: "is a covered defect", false: "is not a covered defect", none: "may or may not be covered"}[row.covered] }}
    {%- if row.in_time is none %}; it must be reported within {{ policy.window_days }} days of delivery
    {%- else %}; {{ row.days }} days after delivery is {{ "within" if row.in_time else "outside" }} the window of {{ policy.window_days }} days{% endif %}
    {%- if row.lacking %}; required evidence is missing: {{ row.lacking }}{% endif %}
    {%- if row.unstated %}; the customer must supply: {{ row.unstated }}{% endif %}
    {%- if row.eligible %}; the evidence is there: {{ policy.required_evidence }}{% endif %}.

    This is a supposed case, and only the facts above were taken from it. It assumes that the days run up to the complaint, and that no exclusion applies ({{ policy.exclusions }}). Source: {{ row.documents }}.
    {% else %}
    No document gives the terms of the returns policy.
    {% endfor %}
  it: |
    {% for row in rows %}{% set policy = row.policy %}
    {{ {true: "Sì, così descritto il reso spetta", false: "No, così descritto il reso non spetta", none: "Dipende"}[row.eligible] }}: {{ row.defect }} {{ {true: "è un difetto coperto", false: "non è un difetto coperto", none: "potrebbe non essere coperto"}[row.covered] }}
    {%- if row.in_time is none %}; va segnalato entro {{ policy.window_days }} giorni dalla consegna
    {%- else %}; {{ row.days }} giorni dalla consegna sono {{ "entro" if row.in_time else "oltre" }} il termine di {{ policy.window_days }} giorni{% endif %}
    {%- if row.lacking %}; mancano prove richieste: {{ row.lacking }}{% endif %}
    {%- if row.unstated %}; il cliente deve fornire: {{ row.unstated }}{% endif %}
    {%- if row.eligible %}; le prove ci sono: {{ policy.required_evidence }}{% endif %}.

    È un caso ipotetico, da cui sono stati presi solo i fatti qui sopra. Si presume che i giorni arrivino fino al reclamo e che non valga alcuna esclusione ({{ policy.exclusions }}). Fonte: {{ row.documents }}.
    {% else %}
    Nessun documento indica i termini della politica resi.
    {% endfor %}
*/
MATCH (policy:Policy)<-[about:ABOUT]-(fact:Fact)-[stated:STATED_IN]->(document:Document)
WHERE policy.key IN $keys AND policy.key = 'returns'
WITH policy, about, stated, document ORDER BY document.key
WITH policy, collect(DISTINCT document) AS documents, collect([about, stated]) AS evidence
WITH policy, documents, evidence,
     CASE WHEN $defect IN policy.exclusions THEN false ELSE $defect IN policy.covered_defects END AS covered,
     $days_since_delivery <= policy.window_days AS in_time,
     [item IN policy.required_evidence
      WHERE NOT CASE item WHEN 'lot number' THEN $lot_given WHEN 'photo' THEN $photo_sent END] AS lacking,
     [item IN policy.required_evidence
      WHERE CASE item WHEN 'lot number' THEN $lot_given WHEN 'photo' THEN $photo_sent END IS NULL] AS unstated
RETURN policy, documents, $defect AS defect, toInteger(ceil($days_since_delivery)) AS days, covered, in_time, lacking,
       unstated, covered AND in_time AND size(lacking) = 0 AND CASE size(unstated) WHEN 0 THEN true END AS eligible,
       evidence
