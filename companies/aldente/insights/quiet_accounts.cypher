/*
purpose: Active customers that have ordered before, but not in the last 90 days, the largest first.
subject: Customer
parameters: {today: date}
columns:
  customer: {type: node}
  channel: {type: category, of: Customer.channel}
  latest: {type: date}
  days: {type: integer}
  amount: {type: money, unit: EUR}
  judged: {type: boolean}
*/
MATCH (customer:Customer)-[placed:PLACED]->(sale:Order)
WHERE coalesce(customer.status, 'active') = 'active' AND coalesce(sale.status, '') <> 'cancelled'
WITH customer, max(sale.date) AS latest, count(sale.date) = count(sale) AS dated,
     CASE WHEN count(sale.total_eur) = count(sale) THEN sum(toInteger(round(sale.total_eur * 100))) / 100.0 END AS amount,
     collect(placed) AS evidence
WITH customer, latest, dated, amount, evidence, duration.inDays(latest, $today).days AS days
WHERE coalesce(days > 90, true)
// A business that was entered twice may be ordering under its other record.
WITH customer, latest, dated, amount, evidence, days, COLLECT {
  MATCH (customer)-[:SAME_AS]-(:Customer)-[:PLACED]->(other:Order)
  WHERE coalesce(other.status, '') <> 'cancelled'
  RETURN coalesce(duration.inDays(other.date, $today).days, -1)
} AS others
WHERE none(since IN others WHERE 0 <= since <= 90)
RETURN customer, customer.channel AS channel, latest, days, amount,
       dated AND customer.status IS NOT NULL AND all(since IN others WHERE since > 90) AS judged, evidence
ORDER BY amount IS NULL, amount DESC, customer.key
