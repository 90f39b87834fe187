company: Town Library
areas: {desk: The lending desk.}
labels:
  Branch:
    meaning: A building.
    area: desk
    properties:
      town: {type: category, meaning: Where it is.}
  Member:
    meaning: A reader.
    area: desk
    properties:
      tier: {type: category, values: [child, adult, senior], meaning: Sets the fees.}
      active: {type: boolean, meaning: May borrow.}
      joined: {type: date, meaning: First registered.}
      deposit: {type: money, unit: EUR, meaning: Held against losses.}
  Loan:
    meaning: One book lent.
    area: desk
    properties:
      fee: {type: money, unit: EUR, additive: true, meaning: Charged.}
      renewals: {type: integer, additive: true, meaning: Times extended.}
      taken: {type: date, meaning: Lent.}
      back: {type: date, meaning: Returned.}
      late: {type: boolean, meaning: Came back late.}
  Work:
    meaning: Anything on the shelves.
    area: desk
    properties:
      topics: {type: list, meaning: What it is about.}
      weight: {type: number, unit: kg, meaning: Of one copy.}
  Book:
    meaning: A printed work.
    area: desk
    is_a: Work
    properties:
      pages: {type: integer, meaning: Its length.}
  Author:
    meaning: A writer.
    area: desk
    properties:
      born: {type: date, meaning: Date of birth.}
relationships:
  - {start: Branch, type: SERVES, end: Member, cardinality: one_to_many, meaning: Home branch.}
  - {start: Loan, type: LENT_TO, end: Member, cardinality: many_to_one, meaning: Borrower.}
  - {start: Loan, type: OF, end: Book, cardinality: many_to_one, meaning: What was lent.}
  - {start: Author, type: WROTE, end: Work, cardinality: many_to_many, meaning: Authorship.}
  - {start: Member, type: KNOWS, end: Member, cardinality: many_to_many, meaning: Referral.}
