company: Gimlet Ltd

areas:
  shop: Everything.

labels:
  Client:
    meaning: A business that has furniture mended.
    area: shop
    names: proper
    properties:
      contact: {type: text, meaning: The person to speak to.}
      country: {type: category, meaning: Where it is.}
      post_code: {type: text, meaning: Its post code.}
  Joiner:
    meaning: Someone who mends.
    area: shop
    names: proper
    properties:
      title: {type: category, meaning: Their job.}
  Job:
    meaning: One piece to mend.
    area: shop
    properties:
      booked: {type: date, meaning: When it came in.}
      due: {type: date, ahead: true, meaning: When it was promised.}
      finished: {type: date, meaning: When it was done.}
      fee: {type: money, additive: true, meaning: Its price.}
      glue: {type: number, unit: kg, additive: true, meaning: How much was used.}
      rebate: {type: number, meaning: The fraction taken off.}

relationships:
  - {start: Job, type: FOR_CLIENT, end: Client, cardinality: many_to_one, meaning: Who asked for it.}
  - {start: Job, type: BY_JOINER, end: Joiner, cardinality: many_to_one, meaning: Who does it.}
  - {start: Joiner, type: ANSWERS_TO, end: Joiner, cardinality: many_to_one, meaning: Their master.}
