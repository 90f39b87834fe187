/*
purpose: Shipments that are still out and late, the worst first.
subject: Shipment
parameters: {today: date}
columns:
  shipment: {type: node}
  customer: {type: node}
  carrier: {type: category}
  expected: {type: date}
  days: {type: integer}
  judged: {type: boolean}
*/
MATCH (shipment:Shipment)
WHERE shipment.status <> 'delivered' OR (shipment.status IS NULL AND shipment.delivered_date IS NULL)
WITH shipment, duration.inDays(shipment.expected_date, $today).days AS past
WITH shipment, past,
     CASE WHEN past > coalesce(shipment.days_late, 0) THEN past WHEN shipment.days_late > 0 THEN shipment.days_late END AS days
WHERE shipment.status = 'delayed' OR days > 0 OR past IS NULL
OPTIONAL MATCH (shipment)-[shipped:SHIPPED_TO]->(customer:Customer)
RETURN shipment, customer, shipment.carrier AS carrier, shipment.expected_date AS expected, days,
       shipment.status IS NOT NULL AND (shipment.status = 'delayed' OR days IS NOT NULL) AS judged,
       [shipped] AS evidence
ORDER BY days IS NULL, days DESC, shipment.key
