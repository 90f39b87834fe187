/*
purpose: Businesses that were entered more than once, each under its lowest key.
subject: Customer
columns:
  customer: {type: node}
  twins: {type: nodes}
  city: {type: category}
*/
MATCH (customer:Customer)-[same:SAME_AS]->(twin:Customer)
WHERE NOT EXISTS { (:Customer)-[:SAME_AS]->(customer) }
WITH customer, twin, same ORDER BY twin.key
WITH customer, collect(twin) AS twins, collect(same) AS evidence
RETURN customer, twins, customer.city AS city, evidence
ORDER BY customer.key
