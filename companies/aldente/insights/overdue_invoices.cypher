/*
purpose: Overdue invoices with their age, the largest first.
subject: Invoice
parameters: {today: date}
columns:
  invoice: {type: node}
  customer: {type: node}
  due: {type: date}
  days: {type: integer}
  age:
    type: category
    words:
      to_30: {en: Up to 30 days, it: Fino a 30 giorni}
      to_60: {en: 31 to 60 days, it: Da 31 a 60 giorni}
      to_90: {en: 61 to 90 days, it: Da 61 a 90 giorni}
      over_90: {en: Over 90 days, it: Oltre 90 giorni}
  amount: {type: money, unit: EUR}
  judged: {type: boolean}
*/
MATCH (invoice:Invoice)
WHERE invoice.status = 'overdue' OR invoice.status IS NULL
OPTIONAL MATCH (invoice)-[billed:BILLED_TO]->(customer:Customer)
WITH invoice, customer, billed, duration.inDays(invoice.due_date, $today).days AS days
RETURN invoice, customer, invoice.due_date AS due, days,
       CASE WHEN days <= 30 THEN 'to_30' WHEN days <= 60 THEN 'to_60' WHEN days <= 90 THEN 'to_90'
            WHEN days > 90 THEN 'over_90' END AS age,
       invoice.amount_eur AS amount, invoice.status IS NOT NULL AS judged, [billed] AS evidence
ORDER BY amount IS NULL, amount DESC, invoice.key
