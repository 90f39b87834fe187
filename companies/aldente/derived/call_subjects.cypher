// A call's order is that of its lot. Its product is that of its lot, or else the only one that its summary or topic
// names in full or by key. Transcripts are not searched: they mention products that the call is not about.
WITH ['.', ',', ';', ':', '!', '?', '(', ')', '"', "'", '“', '”', '’', '\n', ' - ', ' – ', '  ', '  '] AS separators
WITH separators, COLLECT {
  MATCH (product:Product:Brain)
  UNWIND [product.key, product.name] AS name
  WITH product, reduce(text = ' ' + toLower(name) + ' ', mark IN separators | replace(text, mark, ' ')) AS words
  RETURN DISTINCT {key: product.key, words: words}
} AS names
MATCH (call:`Call`:Brain)
WHERE $keys IS NULL OR call.key IN $keys
OPTIONAL MATCH (call)-[:ABOUT_LOT]->(lot:Lot:Brain)
OPTIONAL MATCH (lot)-[:PRODUCES]->(made:Product:Brain)
OPTIONAL MATCH (lot)-[:FULFILS]->(fulfilled:`Order`:Brain)
WITH call, made, fulfilled, names,
     reduce(text = ' ' + toLower(coalesce(call.summary, '') + ' | ' + coalesce(call.topic, '')) + ' ',
            mark IN separators | replace(text, mark, ' ')) AS said
WITH call, made, fulfilled, said,
     CASE WHEN made IS NULL THEN [name IN names WHERE said CONTAINS name.words] ELSE [] END AS found
// A name that occurs only inside a longer one does not count.
WITH call, made, fulfilled,
     [name IN found
      WHERE reduce(rest = said, longer IN [other IN found WHERE size(other.words) > size(name.words)]
                   | replace(rest, longer.words, ' | ')) CONTAINS name.words
      | name.key] AS named
WITH call, fulfilled,
     coalesce(made.key, CASE WHEN all(key IN named WHERE key = named[0]) THEN named[0] END) AS product
WHERE product IS NOT NULL OR fulfilled IS NOT NULL
RETURN call.key AS key, product, fulfilled.key AS `order`
