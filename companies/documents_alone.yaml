# The schema of a folder that declares none.
company: Documents
areas:
  kb: The documents.

labels:
  Document:
    meaning: A file in the documents folder. Its name is its title.
    area: kb
    properties:
      file: {type: text, meaning: Its path in the documents folder.}
      text: {type: text, meaning: Its content.}
      status: {type: text, meaning: The status that it states.}
      owner: {type: text, meaning: Who issued or owns it.}

relationships:
  - {start: Document, type: LINKS_TO, end: Document, cardinality: many_to_many, meaning: "It has a [[link]] to the other."}
