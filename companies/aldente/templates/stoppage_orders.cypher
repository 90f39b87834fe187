/*
purpose: The orders not yet shipped that need a stopped supplier's materials, and for how much.
subject: Supplier
also: [Material]
opening: stopped
columns:
  sale: {type: node, heading: {en: Order, it: Ordine}}
  customer: {type: node, heading: {en: Customer, it: Cliente}}
  status: {type: text, of: Order.status, heading: {en: Status, it: Stato}}
  hit: {type: money, unit: EUR, heading: {en: Lines hit, it: Righe colpite}}
  worth: {type: money, unit: EUR, heading: {en: Whole order, it: Intero ordine}}
*/
UNWIND sales AS entry
WITH entry.sale AS sale, entry.cents / 100.0 AS hit
OPTIONAL MATCH (sale)<-[placed:PLACED]-(customer:Customer)
RETURN sale, customer, sale.status AS status, hit, sale.total_eur AS worth, [placed] AS evidence
ORDER BY hit DESC, sale.key
