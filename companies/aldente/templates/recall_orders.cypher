/*
purpose: The orders that hold recalled goods (tied) or that may (not tied), with their shipments.
subject: Lot
also: [Product, Material, Supplier]
opening: recalled
parameters: {tied: boolean}
columns:
  sale: {type: node, heading: {en: Order, it: Ordine}}
  customer: {type: node, heading: {en: Customer, it: Cliente}}
  status: {type: text, of: Order.status, heading: {en: Status, it: Stato}}
  own: {type: nodes, heading: {en: Lots made for it, it: Lotti prodotti per l'ordine}}
  cartons: {type: integer, unit: cartons, heading: {en: Ordered, it: Ordinati}}
  shipments: {type: nodes, heading: {en: Shipments, it: Spedizioni}}
  shipped: {type: date, heading: {en: Last shipped, it: Ultima partenza}}
  delivered: {type: date, heading: {en: Last delivered, it: Ultima consegna}}
  gone: {type: boolean}
*/
UNWIND sales AS entry
WITH entry.sale AS sale, entry WHERE entry.tied = $tied
OPTIONAL MATCH (sale)<-[placed:PLACED]-(customer:Customer)
CALL (sale) {
  MATCH (sale)<-[delivers:DELIVERS]-(shipment:Shipment)
  WITH shipment, delivers ORDER BY shipment.key
  RETURN collect(shipment) AS shipments, collect(delivers) AS paths, max(shipment.ship_date) AS shipped,
         max(shipment.delivered_date) AS delivered
}
RETURN sale, customer, sale.status AS status, entry.own AS own, entry.cartons AS cartons, shipments, shipped, delivered,
       entry.gone AS gone, [placed, paths] AS evidence
ORDER BY gone DESC, shipped DESC, sale.key
