company: Al Dente

areas:
  crm: Customers, opportunities, orders and invoices.
  erp: Production, stock, suppliers and shipments.
  calls: Calls, their transcripts and the complaints made in them.
  kb: Documents and the facts that they state.

labels:
  Customer:
    meaning: A business that buys from Al Dente, or may.
    area: crm
    key_pattern: CUST-\d+
    names: proper
    properties:
      channel: {type: category, values: [GDO, distributor, horeca], meaning: The sales channel.}
      status: {type: category, values: [active, inactive, prospect], meaning: The state of the account.}
      city: {type: category, meaning: Where it is based.}
      region: {type: category, meaning: The region of its city.}
      email: {type: text, meaning: The buyer's address.}
      payment_terms_days: {type: integer, unit: days, meaning: The time allowed to pay an invoice.}
      aliases: {type: list, documented: true, meaning: Other spellings of its name.}

  Opportunity:
    meaning: A deal being pursued, won or lost. Its name is its title.
    area: crm
    key_pattern: OPP-\d+
    names: descriptive
    properties:
      stage: {type: category, values: [qualification, negotiation, won, lost], meaning: How far it has come.}
      value_eur: {type: money, unit: EUR, additive: true, meaning: What it is worth.}
      owner: {type: category, meaning: The sales rep in charge.}
      close_date: {type: date, ahead: true, meaning: "When it closed, or is expected to."}

  Order:
    meaning: A customer's order.
    area: crm
    key_pattern: ORD-\d{4}-\d+
    properties:
      status: {type: category, values: [open, in_production, shipped, delivered, cancelled], meaning: How far it has come.}
      total_eur: {type: money, unit: EUR, additive: true, meaning: What it is worth.}
      date: {type: date, meaning: When it was placed.}

  OrderLine:
    meaning: One product on an order.
    area: crm
    link: true
    properties:
      quantity: {type: integer, unit: cartons, additive: true, meaning: How much was ordered.}
      unit_price_eur: {type: money, unit: EUR, meaning: The price charged for a carton.}

  Invoice:
    meaning: A bill for an order.
    area: crm
    key_pattern: INV-\d{4}-\d+
    properties:
      status: {type: category, values: [unpaid, paid, overdue], meaning: "Unpaid is not yet due; overdue is past due."}
      amount_eur: {type: money, unit: EUR, additive: true, meaning: The sum billed.}
      issue_date: {type: date, meaning: When it was issued.}
      due_date: {type: date, ahead: true, meaning: When it must be paid.}

  Shipment:
    meaning: The delivery of an order.
    area: erp
    key_pattern: SHP-\d+
    properties:
      status: {type: category, values: [in_transit, delivered, delayed], meaning: Where it stands.}
      days_late: {type: integer, unit: days, meaning: "How late it arrived, or is so far."}
      carrier: {type: category, meaning: Who carries it.}
      ship_date: {type: date, meaning: When it left.}
      expected_date: {type: date, ahead: true, meaning: When it was due to arrive.}
      delivered_date: {type: date, when: {status: delivered}, meaning: When it arrived.}

  Lot:
    meaning: A production order, and the batch that it makes.
    area: erp
    key_pattern: LOT-\d{4}-\d+
    properties:
      status: {type: category, values: [planned, in_progress, done, blocked], meaning: How far production has come.}
      quality_status: {type: category, values: [pending, released, on_hold], meaning: The verdict of quality control.}
      progress_pct: {type: number, unit: "%", meaning: The share already made.}
      planned_qty_kg: {type: number, unit: kg, additive: true, meaning: The quantity to be made.}
      due_date: {type: date, ahead: true, meaning: When it should be ready.}

  Item:
    meaning: Anything kept in stock, a product or a material. Its key is its SKU.
    area: erp
    properties:
      on_hand: {type: number, unit_in: unit, additive: true, meaning: The quantity in stock.}
      min_stock: {type: number, unit_in: unit, additive: true, meaning: The least that should be in stock.}
      below_min: {type: boolean, meaning: Whether stock is under the minimum.}
      unit: {type: text, meaning: What stock is counted in.}

  Product:
    meaning: A finished good.
    area: erp
    is_a: Item
    key_pattern: PAS(?:-[A-Z]+)+-\d+
    names: descriptive
    properties:
      allergens: {type: list, documented: true, area: kb, meaning: The allergens that it contains.}
      traces: {type: list, documented: true, area: kb, meaning: The allergens that it may contain; empty if none is declared.}
      ingredients: {type: list, documented: true, area: kb, meaning: What it is made of.}
      shelf_life_months: {type: integer, unit: months, documented: true, area: kb, meaning: The time from production to the best-before date.}
      ean: {type: text, documented: true, area: kb, meaning: The barcode of a pack.}
      energy_kcal: {type: number, unit: kcal, documented: true, area: kb, meaning: Energy per 100 g.}
      protein_g: {type: number, unit: g, documented: true, area: kb, meaning: Protein per 100 g.}
      carbohydrate_g: {type: number, unit: g, documented: true, area: kb, meaning: Carbohydrate per 100 g.}
      fat_g: {type: number, unit: g, documented: true, area: kb, meaning: Fat per 100 g.}
      pack_size_g: {type: number, unit: g, documented: true, area: kb, meaning: The net weight of a pack.}
      units_per_carton: {type: integer, documented: true, area: kb, meaning: Packs in a carton.}
      list_price_eur: {type: money, unit: EUR, per: cartons, documented: true, area: kb, meaning: "The wholesale price of a carton, before VAT."}

  Material:
    meaning: A raw material or packaging item.
    area: erp
    is_a: Item
    key_pattern: RAW(?:-[A-Z]+)+-\d+
    names: descriptive

  BomLine:
    meaning: One material in a product's bill of materials.
    area: erp
    link: true
    properties:
      qty_per_carton: {type: number, unit_in: unit, per: cartons, meaning: How much goes into one carton.}
      unit: {type: text, meaning: What that is counted in.}

  Supplier:
    meaning: A business that Al Dente buys from.
    area: erp
    key_pattern: SUP-\d+
    names: proper
    properties:
      category: {type: category, values: [semolina, wheat, packaging, labels, ink, logistics], meaning: What it supplies.}
      lead_time_days: {type: integer, unit: days, meaning: The time from order to delivery.}
      city: {type: category, meaning: Where it is based.}
      aliases: {type: list, documented: true, meaning: Other spellings of its name.}

  Call:
    meaning: A phone call with a customer, and the complaint made in it, if any.
    area: calls
    key_pattern: CALL-\d+
    properties:
      date: {type: date, meaning: When it took place.}
      type: {type: category, values: [sales, support], meaning: The desk that took it.}
      outcome: {type: category, values: [complaint_open, follow_up, order_placed, resolved], meaning: How it ended.}
      topic: {type: text, meaning: "The logged subject, which can name the wrong defect."}
      summary: {type: text, meaning: What it was about.}
      total_segments: {type: integer, meaning: The turns in its transcript.}
      is_complaint: {type: boolean, meaning: Whether the customer complained.}
      complaint_type: {type: category, values: [quality, delivery, other], when: {is_complaint: true}, meaning: What kind of complaint it is.}
      defect:
        type: category
        values: [broken pasta, foreign body, bloated packs, mislabeling, off smell, tampered packaging, storage damage, past best-before]
        when: {complaint_type: quality}
        meaning: The defect reported.
      defect_quote: {type: text, meaning: The words that the defect rests on.}
      lot_given: {type: boolean, when: {complaint_type: quality}, meaning: Whether the complaint names a lot.}
      lot_quote: {type: text, meaning: The words that name the lot.}
      photo_sent: {type: boolean, when: {complaint_type: quality}, meaning: Whether the customer supplied a photo.}
      photo_quote: {type: text, meaning: The words about the photo.}
      days_since_delivery: {type: integer, unit: days, when: {complaint_type: quality}, meaning: The time from delivery to the call.}
      delivery_quote: {type: text, meaning: The words about when the goods arrived.}
      cartons_affected: {type: integer, unit: cartons, additive: true, when: {complaint_type: quality}, meaning: The quantity that the customer reported.}
      cartons_quote: {type: text, meaning: The words about the quantity.}
      quoted_price_eur: {type: money, unit: EUR, meaning: A carton price mentioned in the call. It has no authority.}
      price_quote: {type: text, meaning: The words about the price.}
      defect_covered: {type: boolean, when: {complaint_type: quality}, meaning: Whether the returns policy covers the defect.}
      within_window: {type: boolean, when: {complaint_type: quality}, meaning: Whether it came within the returns policy's window.}
      return_eligible: {type: boolean, when: {complaint_type: quality}, meaning: Whether it meets every condition of the returns policy.}

  Transcript:
    meaning: What was said in a call.
    area: calls
    properties:
      text: {type: text, meaning: "One line a turn, as `speaker: words`."}

  Policy:
    meaning: The terms of a company policy. The returns policy has the key `returns`.
    area: kb
    properties:
      window_days: {type: integer, unit: days, documented: true, meaning: The time allowed from delivery to complaint.}
      required_evidence: {type: list, documented: true, meaning: What the customer must supply.}
      covered_defects: {type: list, documented: true, meaning: The defects that qualify.}
      exclusions: {type: list, documented: true, meaning: The cases that do not.}
      remedies: {type: list, documented: true, meaning: What a qualifying customer is offered.}
      consequence: {type: text, documented: true, meaning: What happens to the lot.}

  Document:
    meaning: A file in the documents folder. Its name is its title.
    area: kb
    key_pattern: DOC-\d+
    properties:
      file: {type: text, meaning: Its path in the documents folder.}
      text: {type: text, meaning: Its content.}
      status: {type: text, meaning: The status that it states.}
      owner: {type: text, meaning: Who issued or owns it.}

  Fact:
    meaning: One statement of a document about one node.
    area: kb
    properties:
      property: {type: text, meaning: The property that it gives.}
      value: {type: text, meaning: The value that it states.}
      section: {type: text, meaning: The heading that it stands under.}
      quote: {type: text, meaning: Its exact words.}
      disputed: {type: boolean, meaning: "Whether another statement disagrees, in which case the property is left unknown."}

relationships:
  - {start: Customer, type: HAS_OPPORTUNITY, end: Opportunity, cardinality: one_to_many, meaning: The deal is with this customer.}
  - {start: Customer, type: PLACED, end: Order, cardinality: one_to_many, meaning: The customer placed the order.}
  - {start: Customer, type: SAME_AS, end: Customer, cardinality: many_to_many, meaning: "One business entered twice: same city, and the same name but for spacing, case and punctuation."}
  - {start: Order, type: HAS_LINE, end: OrderLine, cardinality: one_to_many, meaning: A line of the order.}
  - {start: OrderLine, type: OF_PRODUCT, end: Product, cardinality: many_to_one, meaning: The product ordered.}
  - {start: Invoice, type: BILLED_TO, end: Customer, cardinality: many_to_one, meaning: Who must pay.}
  - {start: Invoice, type: BILLS, end: Order, cardinality: many_to_one, meaning: The order billed.}
  - {start: Shipment, type: SHIPPED_TO, end: Customer, cardinality: many_to_one, meaning: Who receives it.}
  - {start: Shipment, type: DELIVERS, end: Order, cardinality: many_to_one, meaning: The order carried.}
  - {start: Lot, type: PRODUCES, end: Product, cardinality: many_to_one, meaning: The product made.}
  - {start: Lot, type: FULFILS, end: Order, cardinality: many_to_one, meaning: "The order that it is made for, if any."}
  - {start: Lot, type: MADE_FOR, end: Customer, cardinality: many_to_one, meaning: "The customer that it is made for, if any."}
  - {start: Product, type: HAS_COMPONENT, end: BomLine, cardinality: one_to_many, meaning: A line of its bill of materials.}
  - {start: BomLine, type: OF_MATERIAL, end: Material, cardinality: many_to_one, meaning: The material used.}
  - {start: Supplier, type: SUPPLIES, end: Material, cardinality: one_to_many, meaning: The material is bought from this supplier.}
  - {start: Call, type: WITH_CUSTOMER, end: Customer, cardinality: many_to_one, meaning: Who was on the line.}
  - {start: Call, type: ABOUT_LOT, end: Lot, cardinality: many_to_one, meaning: The lot concerned.}
  - {start: Call, type: ABOUT_ORDER, end: Order, cardinality: many_to_one, meaning: "The order named in the call, or else that of its lot."}
  - {start: Call, type: ABOUT_PRODUCT, end: Product, cardinality: many_to_one, meaning: "The product of its lot, or else the one named in the call."}
  - {start: Call, type: HAS_TRANSCRIPT, end: Transcript, cardinality: one_to_one, meaning: What was said.}
  - {start: Call, type: JUDGED_UNDER, end: Policy, cardinality: many_to_one, meaning: The policy that decides the complaint.}
  - {start: Fact, type: STATED_IN, end: Document, cardinality: many_to_one, meaning: The document that states it.}
  - {start: Fact, type: ABOUT, end: Product, cardinality: many_to_one, meaning: What it is about.}
  - {start: Fact, type: ABOUT, end: Policy, cardinality: many_to_one, meaning: What it is about.}
  - {start: Fact, type: ABOUT, end: Supplier, cardinality: many_to_one, meaning: What it is about.}
  - {start: Fact, type: ABOUT, end: Customer, cardinality: many_to_one, meaning: What it is about.}
  - {start: Document, type: LINKS_TO, end: Document, cardinality: many_to_many, meaning: "It cites the other's key, or has a [[link]] to it."}
  - {start: Document, type: MENTIONS, end: Product, cardinality: many_to_many, meaning: It names the key or links to it.}
  - {start: Document, type: MENTIONS, end: Material, cardinality: many_to_many, meaning: It names the key or links to it.}
  - {start: Document, type: MENTIONS, end: Supplier, cardinality: many_to_many, meaning: It names the key or links to it.}
  - {start: Document, type: MENTIONS, end: Customer, cardinality: many_to_many, meaning: It names the key or links to it.}
  - {start: Document, type: MENTIONS, end: Opportunity, cardinality: many_to_many, meaning: It names the key or links to it.}
  - {start: Document, type: MENTIONS, end: Order, cardinality: many_to_many, meaning: It names the key or links to it.}
  - {start: Document, type: MENTIONS, end: Invoice, cardinality: many_to_many, meaning: It names the key or links to it.}
  - {start: Document, type: MENTIONS, end: Shipment, cardinality: many_to_many, meaning: It names the key or links to it.}
  - {start: Document, type: MENTIONS, end: Lot, cardinality: many_to_many, meaning: It names the key or links to it.}
  - {start: Document, type: MENTIONS, end: Call, cardinality: many_to_many, meaning: It names the key or links to it.}
