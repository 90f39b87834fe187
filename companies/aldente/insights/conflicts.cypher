/*
purpose: Records that another source, or the calendar, contradicts.
subject: Order
parameters: {today: date}
columns:
  kind:
    type: category
    words:
      documents: {en: Documents disagree, it: Documenti in disaccordo}
      price: {en: Price quoted off the list, it: Prezzo diverso dal listino}
      past_due: {en: Past due but not marked overdue, it: Oltre la scadenza ma non scaduta}
      overbilled: {en: Invoice above its order, it: Fattura maggiore dell'ordine}
      delivery: {en: Shipment and order disagree, it: Spedizione e ordine in disaccordo}
      receiver: {en: Shipped to another customer, it: Spedito a un altro cliente}
  record: {type: node}
  other: {type: node}
*/
CALL () {
  MATCH (document:Document)<-[stated:STATED_IN]-(fact:Fact {disputed: true})
  UNWIND [(fact)-[link:ABOUT]->(:Product) | link] + [(fact)-[link:ABOUT]->(:Policy) | link]
         + [(fact)-[link:ABOUT]->(:Supplier) | link] + [(fact)-[link:ABOUT]->(:Customer) | link] AS about
  RETURN 'documents' AS kind, document AS record, endNode(about) AS other, [stated, about] AS links
  UNION ALL
  MATCH (talk:Call)-[about:ABOUT_PRODUCT]->(product:Product)
  WHERE talk.quoted_price_eur <> product.list_price_eur
  RETURN 'price' AS kind, talk AS record, product AS other, [about] AS links
  UNION ALL
  MATCH (invoice:Invoice {status: 'unpaid'})-[billed:BILLED_TO]->(debtor:Customer)
  WHERE invoice.due_date < $today
  RETURN 'past_due' AS kind, invoice AS record, debtor AS other, [billed] AS links
  UNION ALL
  MATCH (invoice:Invoice)-[bills:BILLS]->(sale:Order)
  WHERE invoice.amount_eur > sale.total_eur
  RETURN 'overbilled' AS kind, invoice AS record, sale AS other, [bills] AS links
  UNION ALL
  MATCH (shipment:Shipment)-[delivers:DELIVERS]->(sale:Order)
  WHERE sale.status = 'cancelled' OR (sale.status = 'delivered' AND shipment.status <> 'delivered')
  RETURN 'delivery' AS kind, shipment AS record, sale AS other, [delivers] AS links
  UNION ALL
  MATCH (receiver:Customer)<-[shipped:SHIPPED_TO]-(shipment:Shipment)-[delivers:DELIVERS]->(sale:Order)
        <-[placed:PLACED]-(buyer:Customer)
  WHERE receiver <> buyer AND NOT EXISTS { (receiver)-[:SAME_AS]-(buyer) }
  RETURN 'receiver' AS kind, shipment AS record, sale AS other, [shipped, delivers, placed] AS links
}
WITH kind, record, other, collect(links) AS evidence
RETURN kind, record, other, evidence
ORDER BY kind, record.key, other.key
