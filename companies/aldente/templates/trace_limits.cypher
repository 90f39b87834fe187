/*
purpose: What no trace can follow, and the company's recall procedure if a document holds it.
subject: Document
questions: ["What can a recall trace not follow?"]
columns:
  procedures: {type: nodes, heading: {en: Recall procedure, it: Procedura di richiamo}}
  unlined: {type: integer, heading: {en: Orders with unknown products, it: Ordini con prodotti non noti}}
  unbilled: {type: integer, heading: {en: Products with unknown materials, it: Prodotti con materiali non noti}}
  unsourced: {type: integer, heading: {en: Materials with no supplier, it: Materiali senza fornitore}}
  unnamed: {type: integer, heading: {en: Lots with no product, it: Lotti senza prodotto}}
  stray: {type: integer, heading: {en: Shipments with no order, it: Spedizioni senza ordine}}
*/
RETURN COLLECT {
         MATCH (document:Document)
         WHERE toLower(document.name) CONTAINS 'recall' AND toLower(document.name) CONTAINS 'procedure'
         RETURN document ORDER BY document.key
       } AS procedures,
       COUNT {
         MATCH (sale:Order)
         WHERE coalesce(sale.status, '') <> 'cancelled'
           AND (NOT EXISTS { (sale)-[:HAS_LINE]->(:OrderLine) }
                OR EXISTS { (sale)-[:HAS_LINE]->(line:OrderLine) WHERE NOT EXISTS { (line)-[:OF_PRODUCT]->(:Product) } })
       } AS unlined,
       COUNT {
         MATCH (product:Product)
         WHERE NOT EXISTS { (product)-[:HAS_COMPONENT]->(:BomLine) }
            OR EXISTS { (product)-[:HAS_COMPONENT]->(part:BomLine) WHERE NOT EXISTS { (part)-[:OF_MATERIAL]->(:Material) } }
       } AS unbilled,
       COUNT { (material:Material) WHERE NOT EXISTS { (material)<-[:SUPPLIES]-(:Supplier) } } AS unsourced,
       COUNT { (lot:Lot) WHERE NOT EXISTS { (lot)-[:PRODUCES]->(:Product) } } AS unnamed,
       COUNT { (shipment:Shipment) WHERE NOT EXISTS { (shipment)-[:DELIVERS]->(:Order) } } AS stray,
       [] AS evidence
