/*
purpose: For each recalled product, what its recalled lots made against what was shipped and what is in stock.
subject: Lot
also: [Product, Material, Supplier]
opening: recalled
columns:
  product: {type: node, heading: {en: Product, it: Prodotto}}
  made_kg: {type: number, unit: kg, heading: {en: Weight made, it: Peso prodotto}}
  made: {type: integer, unit: cartons, heading: {en: Made, it: Prodotti}}
  sent: {type: integer, unit: cartons, heading: {en: Shipped on the lots' orders, it: Spediti sugli ordini dei lotti}}
  balance: {type: integer, unit: cartons, heading: {en: To locate, it: Da rintracciare}}
  elsewhere: {type: integer, unit: cartons, heading: {en: Shipped on other orders, it: Spediti su altri ordini}}
  stock: {type: number, unit: cartons, heading: {en: "In stock, any lot", it: "In giacenza, ogni lotto"}}
  packed: {type: boolean}
*/
UNWIND products AS product
CALL (product, whole) {
  MATCH (product)<-[:PRODUCES]-(lot:Lot)
  WHERE lot.key IN $keys OR product IN whole
  WITH lot.planned_qty_kg * CASE lot.status WHEN 'done' THEN 100 ELSE lot.progress_pct END / 100.0 AS kg
  RETURN CASE WHEN count(kg) = count(*) THEN round(sum(kg), 2) END AS made_kg
}
// Each line counts once, however many lots were made for its order and however many shipments carried it.
CALL (product, whole) {
  MATCH (product)<-[:OF_PRODUCT]-(line:OrderLine)<-[:HAS_LINE]-(sale:Order)
  WHERE NOT coalesce(sale.status, '') IN ['open', 'in_production', 'cancelled'] OR EXISTS { (sale)<-[:DELIVERS]-(:Shipment) }
  WITH line, EXISTS { (sale)<-[:FULFILS]-(lot:Lot)-[:PRODUCES]->(product) WHERE lot.key IN $keys OR product IN whole } AS own
  RETURN sum(CASE WHEN own THEN line.quantity END) AS sent, sum(CASE WHEN NOT own THEN line.quantity END) AS elsewhere,
         count(line) = count(line.quantity) AS counted
}
WITH product, made_kg, sent, elsewhere,
     toInteger(round(made_kg * 1000 / (product.pack_size_g * product.units_per_carton))) AS made,
     counted AND EXISTS { (:OrderLine) } AND NOT EXISTS {
       MATCH (product)<-[:PRODUCES]-(lot:Lot)-[:FULFILS]->(sale:Order)
       WHERE (lot.key IN $keys OR product IN whole) AND NOT EXISTS { (sale)-[:HAS_LINE]->(:OrderLine) }
     } AS known
RETURN product, made_kg, made, CASE WHEN known THEN sent END AS sent, CASE WHEN known THEN made - sent END AS balance,
       CASE WHEN known THEN elsewhere END AS elsewhere, CASE product.unit WHEN 'cartons' THEN product.on_hand END AS stock,
       product.pack_size_g * product.units_per_carton IS NOT NULL AS packed, [] AS evidence
ORDER BY product.key
