// The days from a lot's delivery to the complaint, for calls that do not say. It is known only if every shipment of the
// lot's order went to the caller and arrived on one day, not after the call.
WITH 'Not stated in the call; shipment ' AS unstated
MATCH (call:`Call`:Brain {complaint_type: 'quality'})-[:ABOUT_LOT]->(:Lot:Brain)-[:FULFILS]->(:`Order`:Brain)
      <-[:DELIVERS]-(shipment:Shipment:Brain)
WHERE ($keys IS NULL OR call.key IN $keys)
  AND EXISTS { (call)-[:HAS_TRANSCRIPT]->(:Transcript:Brain) }
  AND (call.delivery_quote IS NULL OR call.delivery_quote STARTS WITH unstated)
WITH call, unstated, collect(shipment) AS shipments, min(shipment.delivered_date) AS arrival, min(shipment.key) AS first
WHERE arrival <= call.date
  AND all(each IN shipments WHERE each.delivered_date = arrival
          AND EXISTS { (each)-[:SHIPPED_TO]->(:Customer:Brain)<-[:WITH_CUSTOMER]-(call) })
RETURN call.key AS key,
       duration.inDays(arrival, call.date).days AS days,
       unstated + first + ' was delivered on ' + toString(arrival) + '.' AS quote
