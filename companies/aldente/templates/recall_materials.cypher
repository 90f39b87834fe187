/*
purpose: The materials that recalled goods may hold, by their bills of materials, and who supplies each.
subject: Lot
also: [Product, Material, Supplier]
opening: recalled
columns:
  material: {type: node, heading: {en: Material, it: Materiale}}
  supplier: {type: node, heading: {en: Present supplier, it: Fornitore attuale}}
  others: {type: integer, heading: {en: Other products that use it, it: Altri prodotti che lo usano}}
*/
CALL (products) {
  UNWIND products AS product
  MATCH (product)-[has:HAS_COMPONENT]->(:BomLine)-[uses:OF_MATERIAL]->(material:Material)
  RETURN material, product, [has, uses] AS path
  UNION
  MATCH (material:Material)
  WHERE material.key IN $keys OR EXISTS { (material)<-[:SUPPLIES]-(supplier:Supplier) WHERE supplier.key IN $keys }
  RETURN material, null AS product, [] AS path
}
WITH material, count(DISTINCT product) AS recalled, collect(path) AS paths
OPTIONAL MATCH (material)<-[supplies:SUPPLIES]-(supplier:Supplier)
RETURN material, supplier,
       COUNT { MATCH (material)<-[:OF_MATERIAL]-(:BomLine)<-[:HAS_COMPONENT]-(product:Product) RETURN DISTINCT product } - recalled AS others,
       [supplies, paths[..3]] AS evidence
ORDER BY material.key IN $keys OR coalesce(supplier.key IN $keys, false) DESC, material.key
