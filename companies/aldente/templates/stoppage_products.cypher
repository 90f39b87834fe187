/*
purpose: The products that need a stopped supplier's materials, with their stock and what is on order.
subject: Supplier
also: [Material]
opening: stopped
columns:
  product: {type: node, heading: {en: Product, it: Prodotto}}
  lacking: {type: nodes, heading: {en: Needs, it: Richiede}}
  stock: {type: number, unit: cartons, heading: {en: In stock, it: In giacenza}}
  ordered: {type: integer, unit: cartons, heading: {en: On order, it: In ordine}}
  uncovered: {type: number, unit: cartons, heading: {en: Beyond stock, it: Oltre la giacenza}}
*/
UNWIND products AS product
MATCH (product)-[has:HAS_COMPONENT]->(:BomLine)-[uses:OF_MATERIAL]->(material:Material)
WHERE material IN materials
OPTIONAL MATCH (material)<-[supplies:SUPPLIES]-(:Supplier)
WITH product, collect(DISTINCT material) AS lacking, collect([supplies, uses, has]) AS evidence,
     CASE product.unit WHEN 'cartons' THEN product.on_hand END AS stock
CALL (product) {
  MATCH (product)<-[:OF_PRODUCT]-(line:OrderLine)<-[:HAS_LINE]-(sale:Order)
  WHERE sale.status IN ['open', 'in_production']
  RETURN CASE WHEN count(line) = count(line.quantity) THEN sum(line.quantity) END AS counted
}
WITH product, lacking, evidence, stock, CASE WHEN EXISTS { (:OrderLine) } THEN counted END AS ordered
RETURN product, lacking, stock, ordered, CASE WHEN ordered <= stock THEN 0 ELSE ordered - stock END AS uncovered, evidence
ORDER BY product.key
