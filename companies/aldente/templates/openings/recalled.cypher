// What a recall covers: `whole` products, of which every lot is recalled; the `lots`; the `products` of either; and the
// `sales`. A sale is `tied` if a recalled lot was made for it, or if it holds a whole product. Any other shipped the
// same product, from a lot that no source records.
CALL () {
  MATCH (product:Product)
  WHERE product.key IN $keys OR EXISTS {
    MATCH (product)-[:HAS_COMPONENT]->(:BomLine)-[:OF_MATERIAL]->(material:Material)
    WHERE material.key IN $keys OR EXISTS { (material)<-[:SUPPLIES]-(supplier:Supplier) WHERE supplier.key IN $keys }
  }
  RETURN collect(product) AS whole
}
CALL (whole) {
  CALL (whole) {
    MATCH (lot:Lot) WHERE lot.key IN $keys RETURN lot
    UNION
    UNWIND whole AS product MATCH (product)<-[:PRODUCES]-(lot:Lot) RETURN lot
  }
  OPTIONAL MATCH (lot)-[:PRODUCES]->(product:Product)
  RETURN collect(DISTINCT product) AS made,
         collect(DISTINCT CASE WHEN lot.status = 'planned' AND lot.progress_pct = 0 THEN null ELSE product END) AS begun
}
WITH whole, begun, whole + [product IN made WHERE NOT product IN whole] AS products
CALL (whole, begun, products) {
  CALL (whole, begun) {
    MATCH (lot:Lot)-[:FULFILS]->(sale:Order) WHERE lot.key IN $keys
    RETURN sale, lot, true AS tied
    UNION
    UNWIND whole AS product MATCH (product)<-[:PRODUCES]-(lot:Lot)-[:FULFILS]->(sale:Order)
    RETURN sale, lot, true AS tied
    UNION
    UNWIND whole AS product MATCH (product)<-[:OF_PRODUCT]-(:OrderLine)<-[:HAS_LINE]-(sale:Order)
    WHERE coalesce(sale.status, '') <> 'cancelled' OR EXISTS { (sale)<-[:DELIVERS]-(:Shipment) }
    RETURN sale, null AS lot, true AS tied
    UNION
    UNWIND begun AS product MATCH (product)<-[:OF_PRODUCT]-(:OrderLine)<-[:HAS_LINE]-(sale:Order)
    WHERE NOT coalesce(sale.status, '') IN ['open', 'in_production', 'cancelled'] OR EXISTS { (sale)<-[:DELIVERS]-(:Shipment) }
    RETURN sale, null AS lot, false AS tied
  }
  WITH sale, collect(lot) AS own, true IN collect(tied) AS tied
  CALL (sale, products) {
    MATCH (sale)-[:HAS_LINE]->(line:OrderLine)-[:OF_PRODUCT]->(product:Product)
    WHERE product IN products
    RETURN CASE WHEN count(line) > 0 AND count(line) = count(line.quantity) THEN sum(line.quantity) END AS cartons
  }
  RETURN collect({sale: sale, own: own, tied: tied, cartons: cartons,
                  gone: NOT coalesce(sale.status, '') IN ['open', 'in_production', 'cancelled']
                        OR EXISTS { (sale)<-[:DELIVERS]-(:Shipment) }}) AS sales
}
// Last, because Neo4j would count the memory of this list once for each sale.
WITH whole, products, sales, COLLECT {
  MATCH (lot:Lot) WHERE lot.key IN $keys RETURN lot
  UNION
  UNWIND whole AS product MATCH (product)<-[:PRODUCES]-(lot:Lot) RETURN lot
} AS lots
