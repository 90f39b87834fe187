/*
purpose: The customers whom a record ties to recalled goods, or (not tied) those who may have been sent them.
subject: Lot
also: [Product, Material, Supplier]
opening: recalled
parameters: {tied: boolean}
columns:
  customer: {type: node, heading: {en: Customer, it: Cliente}}
  email: {type: text, heading: {en: Email, it: Email}}
  basis:
    type: text
    heading: {en: Why, it: Perché}
    words:
      lot: {en: lot made for them, it: lotto prodotto per loro}
      product: {en: ordered the product, it: ha ordinato il prodotto}
      call: {en: called about the goods, it: ha chiamato per la merce}
      same: {en: was sent the same product, it: ha ricevuto lo stesso prodotto}
  orders: {type: integer, heading: {en: Orders, it: Ordini}}
  sent: {type: integer, unit: cartons, heading: {en: Shipped, it: Spediti}}
  waiting: {type: integer, unit: cartons, heading: {en: Not shipped, it: Non spediti}}
  holds: {type: boolean}
  twins: {type: nodes}
*/
CALL (whole, lots, sales) {
  UNWIND sales AS entry
  WITH entry.sale AS sale, entry
  CALL (sale) {
    MATCH (sale)<-[placed:PLACED]-(customer:Customer) RETURN customer, placed AS path, true AS buyer
    UNION
    MATCH (sale)<-[delivers:DELIVERS]-(:Shipment)-[sent:SHIPPED_TO]->(customer:Customer)
    WHERE NOT EXISTS { (sale)<-[:PLACED]-(customer) }
    RETURN customer, [delivers, sent] AS path, false AS buyer
  }
  // Cartons count once, for the buyer, also where a shipment went to somebody else.
  RETURN customer, path, CASE WHEN buyer THEN entry END AS bought, entry.gone AS holds,
         CASE WHEN size(entry.own) > 0 THEN 0 WHEN entry.tied THEN 1 ELSE 3 END AS strength
  UNION ALL
  UNWIND lots AS lot
  MATCH (lot)-[path:MADE_FOR]->(customer:Customer)
  RETURN customer, path, null AS bought, false AS holds, 0 AS strength
  UNION ALL
  UNWIND lots AS lot
  MATCH (lot)<-[about:ABOUT_LOT]-(talk:Call)-[spoke:WITH_CUSTOMER]->(customer:Customer)
  RETURN customer, [about, spoke] AS path, null AS bought, talk.complaint_type = 'quality' AS holds, 2 AS strength
  UNION ALL
  UNWIND whole AS product
  MATCH (product)<-[about:ABOUT_PRODUCT]-(:Call {complaint_type: 'quality'})-[spoke:WITH_CUSTOMER]->(customer:Customer)
  RETURN customer, [about, spoke] AS path, null AS bought, true AS holds, 2 AS strength
}
WITH customer, min(strength) AS strongest, collect(bought) AS purchases, collect(path) AS evidence,
     true IN collect(holds AND strength < 3) AS holds
WHERE (strongest < 3) = $tied
WITH customer, strongest, holds, evidence, [entry IN purchases WHERE entry.tied = $tied] AS purchases
RETURN customer, customer.email AS email, ['lot', 'product', 'call', 'same'][strongest] AS basis, size(purchases) AS orders,
       CASE WHEN size(purchases) > 0 THEN reduce(total = 0, entry IN purchases | total + CASE WHEN entry.gone THEN entry.cartons ELSE 0 END) END AS sent,
       CASE WHEN size(purchases) > 0 THEN reduce(total = 0, entry IN purchases | total + CASE WHEN entry.gone THEN 0 ELSE entry.cartons END) END AS waiting,
       holds, COLLECT { MATCH (customer)-[:SAME_AS]-(twin:Customer) RETURN DISTINCT twin } AS twins, evidence
ORDER BY holds DESC, sent DESC, customer.key
