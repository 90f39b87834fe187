/*
purpose: Complaints that qualify for a return and whose lot is not blocked, the latest first.
subject: Call
columns:
  complaint: {type: node}
  day: {type: date}
  customer: {type: node}
  defect: {type: category, of: Call.defect}
  lot: {type: node}
  judged: {type: boolean}
*/
MATCH (complaint:Call)
WHERE (complaint.complaint_type = 'quality' OR complaint.is_complaint IS NULL
       OR (complaint.is_complaint AND complaint.complaint_type IS NULL))
  AND coalesce(complaint.return_eligible, true)
OPTIONAL MATCH (complaint)-[about:ABOUT_LOT]->(lot:Lot)
WITH complaint, about, lot
WHERE lot.status IS NULL OR lot.status <> 'blocked'
OPTIONAL MATCH (complaint)-[spoke:WITH_CUSTOMER]->(customer:Customer)
RETURN complaint, complaint.date AS day, customer, complaint.defect AS defect, lot,
       complaint.return_eligible IS NOT NULL AND lot.status IS NOT NULL AS judged, [about, spoke] AS evidence
ORDER BY day IS NULL, day DESC, complaint.key
