// What a stoppage reaches: the `materials`, the `products` made with them, and the `sales` not yet shipped that hold
// such a product or wait for an unfinished lot of one. Each order line counts once, in whole cents.
CALL () {
  MATCH (material:Material)
  WHERE material.key IN $keys OR EXISTS { (material)<-[:SUPPLIES]-(supplier:Supplier) WHERE supplier.key IN $keys }
  OPTIONAL MATCH (material)<-[:OF_MATERIAL]-(:BomLine)<-[:HAS_COMPONENT]-(product:Product)
  RETURN collect(DISTINCT material) AS materials, collect(DISTINCT product) AS products
}
CALL (products) {
  MATCH (sale:Order)
  WHERE sale.status IN ['open', 'in_production']
  CALL (sale, products) {
    MATCH (sale)-[:HAS_LINE]->(line:OrderLine)-[:OF_PRODUCT]->(product:Product)
    WHERE product IN products
    RETURN count(line) AS lines, count(line.quantity * line.unit_price_eur) AS priced,
           sum(toInteger(round(line.quantity * line.unit_price_eur * 100))) AS cents
  }
  WITH sale, lines, priced, cents
  WHERE lines > 0 OR EXISTS {
    (sale)<-[:FULFILS]-(lot:Lot)-[:PRODUCES]->(product:Product) WHERE product IN products AND lot.status <> 'done'
  }
  RETURN collect({sale: sale, cents: CASE WHEN lines > 0 AND lines = priced THEN cents END}) AS sales
}
