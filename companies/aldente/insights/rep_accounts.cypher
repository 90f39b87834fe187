/*
purpose: Each open deal of a sales rep, with what stands in its way at that customer, the largest first.
subject: Opportunity
parameters: {person: text, today: date}
columns:
  deal: {type: node}
  customer: {type: node}
  business: {type: text}
  value: {type: money, unit: EUR}
  days_left: {type: integer}
  invoices: {type: nodes}
  overdue: {type: money, unit: EUR}
  complaints: {type: nodes}
  shipments: {type: nodes}
*/
MATCH (deal:Opportunity {owner: $person})
WHERE deal.stage IN ['qualification', 'negotiation']
// Sorted here too, so that Neo4j looks no further for deals beyond those that are asked for.
WITH deal, deal.value_eur AS value ORDER BY value IS NULL, value DESC, deal.key
OPTIONAL MATCH (deal)<-[pursued:HAS_OPPORTUNITY]-(customer:Customer)
// What a business owes or complains of under a duplicate record counts too.
CALL (customer) {
  MATCH (customer)-[same:SAME_AS]-(twin:Customer)
  RETURN collect(same) AS sames, collect(twin) AS twins, min(twin.key) AS first_twin
}
WITH deal, value, pursued, customer, sames, twins + [customer] AS records,
     CASE WHEN first_twin < customer.key THEN first_twin ELSE coalesce(customer.key, deal.key) END AS business
CALL (records) {
  UNWIND records AS record
  MATCH (record:Customer)<-[billed:BILLED_TO]-(invoice:Invoice {status: 'overdue'})
  WITH invoice, billed ORDER BY invoice.key
  RETURN collect(invoice) AS invoices, collect(billed) AS bills,
         CASE WHEN count(invoice.amount_eur) = count(invoice)
              THEN sum(toInteger(round(invoice.amount_eur * 100))) / 100.0 END AS overdue
}
CALL (records) {
  UNWIND records AS record
  MATCH (record:Customer)<-[spoke:WITH_CUSTOMER]-(complaint:Call {outcome: 'complaint_open'})
  WITH complaint, spoke ORDER BY complaint.date DESC, complaint.key
  RETURN collect(complaint) AS complaints, collect(spoke) AS talks
}
CALL (records) {
  UNWIND records AS record
  MATCH (record:Customer)<-[shipped:SHIPPED_TO]-(shipment:Shipment {status: 'delayed'})
  WITH shipment, shipped ORDER BY shipment.key
  RETURN collect(shipment) AS shipments, collect(shipped) AS deliveries
}
RETURN deal, customer, business, value, duration.inDays($today, deal.close_date).days AS days_left,
       invoices, overdue, complaints, shipments, [pursued, sames, bills, talks, deliveries] AS evidence
ORDER BY value IS NULL, value DESC, deal.key
