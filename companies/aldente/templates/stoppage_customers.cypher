/*
purpose: The customers whose orders need a stopped supplier's materials, and for how much.
subject: Supplier
also: [Material]
opening: stopped
columns:
  customer: {type: node, heading: {en: Customer, it: Cliente}}
  orders: {type: integer, heading: {en: Orders, it: Ordini}}
  hit: {type: money, unit: EUR, heading: {en: Lines hit, it: Righe colpite}}
  worth: {type: money, unit: EUR, heading: {en: Whole orders, it: Interi ordini}}
*/
UNWIND sales AS entry
WITH entry.sale AS sale, entry.cents AS cents
MATCH (sale)<-[placed:PLACED]-(customer:Customer)
RETURN customer, count(sale) AS orders, CASE WHEN count(cents) = count(sale) THEN sum(cents) / 100.0 END AS hit,
       CASE WHEN count(sale.total_eur) = count(sale) THEN sum(toInteger(round(sale.total_eur * 100))) / 100.0 END AS worth,
       collect(placed) AS evidence
ORDER BY hit DESC, customer.key
