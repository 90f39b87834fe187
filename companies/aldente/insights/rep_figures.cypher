/*
purpose: The figures by which sales reps are compared. One that rests on an unknown value is unknown.
subject: Opportunity
columns:
  person: {type: category}
  pipeline: {type: money, unit: EUR}
  open_deals: {type: integer}
  won: {type: money, unit: EUR}
  win_rate: {type: number, unit: "%"}
*/
MATCH (deal:Opportunity)
WHERE deal.owner IS NOT NULL
WITH deal.owner AS person, deal.stage AS stage, toInteger(round(deal.value_eur * 100)) AS cents,
     deal.stage IN ['qualification', 'negotiation'] AS is_open
WITH person, count(stage) = count(*) AS staged,
     count(CASE WHEN is_open THEN 1 END) AS open_deals, collect(CASE WHEN is_open THEN cents END) AS open_cents,
     count(CASE WHEN stage = 'won' THEN 1 END) AS wins, collect(CASE WHEN stage = 'won' THEN cents END) AS won_cents,
     count(CASE WHEN NOT is_open THEN 1 END) AS closed
RETURN person,
       CASE WHEN staged AND size(open_cents) = open_deals
            THEN reduce(sum = 0, each IN open_cents | sum + each) / 100.0 END AS pipeline,
       CASE WHEN staged THEN open_deals END AS open_deals,
       CASE WHEN staged AND size(won_cents) = wins THEN reduce(sum = 0, each IN won_cents | sum + each) / 100.0 END AS won,
       CASE WHEN staged AND closed > 0 THEN round(100.0 * wins / closed, 1) END AS win_rate,
       [] AS evidence
ORDER BY person
