/*
purpose: Orders still to be shipped that need an item whose stock is below its minimum, the largest first.
subject: Order
columns:
  sale: {type: node}
  customer: {type: node}
  items: {type: nodes}
  amount: {type: money, unit: EUR}
  judged: {type: boolean}
*/
// Each product is judged once, however many orders hold it.
MATCH (product:Product)
OPTIONAL MATCH (product)-[has:HAS_COMPONENT]->(:BomLine)-[made:OF_MATERIAL]->(material:Material)
WITH product, collect(material) AS materials,
     collect(CASE WHEN material.below_min THEN [has, made] END) AS recipe
WITH product, recipe,
     CASE WHEN product.below_min THEN [product] ELSE [] END + [each IN materials WHERE each.below_min] AS short,
     product.below_min IS NOT NULL AND size(materials) > 0
       AND all(each IN materials WHERE each.below_min IS NOT NULL) AS known
WITH collect(product) AS products, collect([short, recipe, known]) AS verdicts
MATCH (sale:Order)
WHERE sale.status IN ['open', 'in_production'] OR sale.status IS NULL
OPTIONAL MATCH (sale)-[holds:HAS_LINE]->(line:OrderLine)
OPTIONAL MATCH (line)-[names:OF_PRODUCT]->(ordered:Product)
WITH sale, holds, names, verdicts[[place IN range(0, size(products) - 1) WHERE products[place] = ordered][0]] AS verdict
WITH sale, collect(verdict[0]) AS lists, min(coalesce(verdict[2], false)) AS known,
     collect(CASE WHEN size(verdict[0]) > 0 THEN [holds, names, verdict[1]] END) AS lines
WHERE size(lines) > 0 OR NOT known
OPTIONAL MATCH (sale)<-[placed:PLACED]-(customer:Customer)
RETURN sale, customer,
       reduce(items = [], short IN lists | items + [each IN short WHERE NOT each IN items]) AS items,
       sale.total_eur AS amount, size(lines) > 0 AND sale.status IS NOT NULL AS judged, [placed, lines] AS evidence
ORDER BY amount IS NULL, amount DESC, sale.key
