// Customers in one city whose names have the same letters and digits. Grouping avoids comparing every pair.
MATCH (customer:Customer:Brain)
WHERE customer.city IS NOT NULL AND customer.name <> customer.key
WITH toLower(customer.city) AS city,
     [character IN split(toLower(normalize(customer.name)), '') WHERE character =~ '[\\p{L}\\p{N}]'] AS spelling,
     collect(customer.key) AS keys
WHERE size(keys) > 1 AND size(spelling) > 0
UNWIND keys AS key
UNWIND keys AS twin
WITH key, twin WHERE key < twin
ORDER BY twin
RETURN key, collect(twin) AS twins
