// Each quality complaint against the returns policy. Cypher's AND and all() are three-valued: one failed condition
// gives false, and otherwise one unknown gives unknown.
MATCH (policy:Policy:Brain {key: 'returns'})
MATCH (call:`Call`:Brain {complaint_type: 'quality'})
WHERE $keys IS NULL OR call.key IN $keys
WITH call, policy,
     CASE WHEN call.defect IS NULL THEN null
          WHEN call.defect IN policy.exclusions THEN false
          ELSE call.defect IN policy.covered_defects END AS covered,
     call.days_since_delivery <= policy.window_days AS in_time,
     all(evidence IN policy.required_evidence
         WHERE CASE evidence WHEN 'lot number' THEN call.lot_given WHEN 'photo' THEN call.photo_sent END) AS evidenced
RETURN call.key AS key, policy.key AS policy, covered, in_time, covered AND in_time AND evidenced AS eligible
