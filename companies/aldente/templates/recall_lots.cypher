/*
purpose: The lots that a recall covers, with how much of each was made.
subject: Lot
also: [Product, Material, Supplier]
opening: recalled
columns:
  lot: {type: node, heading: {en: Lot, it: Lotto}}
  product: {type: node, heading: {en: Product, it: Prodotto}}
  status: {type: text, of: Lot.status, heading: {en: Status, it: Stato}}
  quality: {type: text, of: Lot.quality_status, heading: {en: Quality, it: Qualità}}
  due: {type: date, heading: {en: Due, it: Previsto}}
  planned: {type: number, unit: kg, heading: {en: Planned, it: Pianificati}}
  progress: {type: number, unit: "%", heading: {en: Made, it: Prodotto finora}}
  sale: {type: node, heading: {en: Made for order, it: Per l'ordine}}
*/
UNWIND lots AS lot
OPTIONAL MATCH (lot)-[produces:PRODUCES]->(product:Product)
OPTIONAL MATCH (lot)-[fulfils:FULFILS]->(sale:Order)
RETURN lot, product, lot.status AS status, lot.quality_status AS quality, lot.due_date AS due,
       lot.planned_qty_kg AS planned, lot.progress_pct AS progress, sale, [produces, fulfils] AS evidence
ORDER BY lot.key
