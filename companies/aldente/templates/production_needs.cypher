/*
purpose: What so many cartons of a product need of each material, what is short, and when to order it.
subject: Product
follows: [HAS_COMPONENT OF_MATERIAL SUPPLIES]
parameters: {cartons: number, needed_by: date, today: date}
columns:
  material: {type: node, heading: {en: Material, it: Materiale}}
  unit:
    type: text
    heading: {en: Unit, it: Unità}
    words: {pieces: {en: pieces, it: pezzi}, litres: {en: litres, it: litri}}
  needed: {type: number, heading: {en: Needed, it: Fabbisogno}}
  stock: {type: number, heading: {en: In stock, it: In giacenza}}
  short: {type: number, heading: {en: To order, it: Da ordinare}}
  supplier: {type: node, heading: {en: Supplier, it: Fornitore}}
  lead_time: {type: integer, unit: days, heading: {en: Lead time, it: Tempo di consegna}}
  arrives: {type: date, heading: {en: Arrives if ordered today, it: Arrivo se ordinato oggi}}
  order_by: {type: date, heading: {en: Order by, it: Ordinare entro}}
  enough_for: {type: integer, unit: cartons}
  under_minimum: {type: boolean}
*/
MATCH (product:Product)-[has:HAS_COMPONENT]->(line:BomLine)
WHERE product.key IN $keys
OPTIONAL MATCH (line)-[uses:OF_MATERIAL]->(material:Material)
// A material may be on several lines. Stock that is counted in another unit than they are cannot be compared.
WITH material, collect([has, uses]) AS paths, collect(DISTINCT line.unit) AS units,
     CASE WHEN count(line.qty_per_carton) = count(line) THEN sum(line.qty_per_carton) END AS amount
WITH material, paths, head(units) AS unit, CASE WHEN size(units) = 1 THEN amount END AS amount,
     CASE WHEN units = [material.unit] THEN material.on_hand END AS stock
WITH material, paths, unit, amount, stock, round(amount * $cartons, 6) AS exact
WITH material, paths, unit, amount, stock, CASE unit WHEN 'pieces' THEN ceil(exact) ELSE exact END AS needed
OPTIONAL MATCH (material)<-[supplies:SUPPLIES]-(supplier:Supplier)
WITH *, CASE WHEN needed <= stock THEN 0 ELSE round(needed - stock, 6) END AS short
WITH *, CASE WHEN short > 0 AND supplier.lead_time_days IS NOT NULL THEN duration({days: supplier.lead_time_days}) END AS wait
RETURN material, unit, needed, stock, short, supplier, supplier.lead_time_days AS lead_time, $today + wait AS arrives,
       $needed_by - wait AS order_by, CASE WHEN amount > 0 THEN toInteger(floor(round(stock / amount, 6))) END AS enough_for,
       short = 0 AND stock - needed < material.min_stock AS under_minimum, [paths, supplies] AS evidence
ORDER BY short > 0 DESC, material.key
