/*
purpose: Suppliers that are the only source of a material for at least a quarter of the products.
subject: Supplier
columns:
  supplier: {type: node}
  materials: {type: nodes}
  lead_time: {type: integer}
  products: {type: integer}
  share: {type: number, unit: "%"}
  judged: {type: boolean}
*/
// A material has one supplier at most. One with none, or a product with no bill of materials, cannot be judged.
WITH COUNT { MATCH (:Product) } AS catalogue
MATCH (product:Product)
OPTIONAL MATCH (product)-[has:HAS_COMPONENT]->(line:BomLine)
OPTIONAL MATCH (line)-[made:OF_MATERIAL]->(material:Material)
OPTIONAL MATCH (material)<-[supplies:SUPPLIES]-(supplier:Supplier)
WITH catalogue, supplier, CASE WHEN supplier IS NULL THEN coalesce(material, product) END AS unsourced,
     collect(DISTINCT material) AS materials, count(DISTINCT product) AS products,
     collect([supplies, has, made])[..12] AS evidence
WHERE supplier IS NULL OR products * 4 >= catalogue
RETURN supplier, materials, supplier.lead_time_days AS lead_time, products,
       round(100.0 * products / catalogue, 1) AS share, supplier IS NOT NULL AS judged, evidence
ORDER BY products DESC, supplier.key
