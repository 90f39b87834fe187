api:
  base_url_env: MOCK_API_BASE_URL
  token_env: MOCK_API_TOKEN
  paging: {size: 200, total: pagination.total}

max_age_s: 60
schedule: {every_s: 900}

# Where two give the same property, the earlier wins. Each comes after those that it links to, which loads fastest.
endpoints:
  crm/customers:
    path: /crm/customers
    row_path: /crm/customers/{key}
    search: {parameter: search, fields: [company_name]}
    filters: {channel: channel, status: status}
    max_age_s: 600
    rows: data
    label: Customer
    key: id
    properties:
      name: company_name
      channel: channel
      status: status
      city: city
      region: region
      email: email
      payment_terms_days: payment_terms_days

  erp/suppliers:
    path: /erp/suppliers
    search: {parameter: search, fields: [name]}
    filters: {category: category}
    max_age_s: 600
    rows: data
    label: Supplier
    key: id
    properties: {name: name, category: category, lead_time_days: lead_time_days, city: city}

  erp/inventory:
    path: /erp/inventory
    search: {parameter: search, fields: [sku, description]}
    rows: data
    label: Item
    label_by: {field: type, values: {finished_good: Product, raw_material: Material}}
    key: sku
    properties: {name: description, on_hand: on_hand, min_stock: min_stock, below_min: below_min, unit: unit}
    links:
      supplier_id: {type: SUPPLIES, from: Supplier}

  erp/bom:
    path: /erp/bom
    filters: {sku: sku}
    max_age_s: 600
    rows: data
    label: Product
    key: sku
    properties: {name: product_name}
    nested:
      components:
        label: BomLine
        type: HAS_COMPONENT
        properties: {qty_per_carton: qty_per_carton, unit: unit}
        links:
          raw_sku: {type: OF_MATERIAL, to: Material}

  crm/opportunities:
    path: /crm/opportunities
    filters: {customer_id: customer_id, owner: owner, stage: stage}
    rows: data
    label: Opportunity
    key: id
    properties: {name: title, stage: stage, value_eur: value_eur, owner: owner, close_date: close_date}
    links:
      customer_id: {type: HAS_OPPORTUNITY, from: Customer}

  crm/orders:
    path: /crm/orders
    filters: {customer_id: customer_id, status: status}
    rows: data
    label: Order
    key: id
    properties: {status: status, total_eur: total_eur, date: date}
    links:
      customer_id: {type: PLACED, from: Customer}
    nested:
      lines:
        label: OrderLine
        type: HAS_LINE
        properties: {quantity: quantity, unit_price_eur: unit_price_eur}
        links:
          sku: {type: OF_PRODUCT, to: Product}

  crm/invoices:
    path: /crm/invoices
    filters: {order_id: order_id, customer_id: customer_id, status: status}
    rows: data
    label: Invoice
    key: id
    properties: {status: status, amount_eur: amount_eur, issue_date: issue_date, due_date: due_date}
    links:
      customer_id: {type: BILLED_TO, to: Customer}
      order_id: {type: BILLS, to: Order}

  erp/shipments:
    path: /erp/shipments
    filters: {order_id: order_id, customer_id: customer_id, status: status}
    rows: data
    label: Shipment
    key: id
    properties:
      status: status
      days_late: days_late
      carrier: carrier
      ship_date: ship_date
      expected_date: expected_date
      delivered_date: delivered_date
    links:
      customer_id: {type: SHIPPED_TO, to: Customer}
      order_id: {type: DELIVERS, to: Order}

  erp/production-orders:
    path: /erp/production-orders
    filters: {customer_id: customer_id, sku: sku, status: status}
    rows: data
    label: Lot
    key: id
    properties:
      status: status
      quality_status: quality_status
      progress_pct: progress_pct
      planned_qty_kg: planned_qty_kg
      due_date: due_date
    links:
      sku: {type: PRODUCES, to: Product}
      linked_order_id: {type: FULFILS, to: Order}
      customer_id: {type: MADE_FOR, to: Customer}

  calls:
    path: /calls
    row_path: /calls/{key}
    filters: {customer_id: customer_id, outcome: outcome, type: type}
    rows: data
    label: Call
    key: id
    properties:
      date: date
      type: type
      outcome: outcome
      topic: topic
      summary: summary
      total_segments: total_segments
    links:
      customer_id: {type: WITH_CUSTOMER, to: Customer}
      related_lot_id: {type: ABOUT_LOT, to: Lot}
    children:
      transcript:
        path: /calls/{key}/transcript
        rows: segments
        label: Transcript
        type: HAS_TRANSCRIPT
        property: text
        reader: calls.py:read_call
        reader_uses: [listening/*.py, listening/*.yaml]

# Run in this order. A value from an endpoint, a transcript or a document wins over a derived one.
derived:
  duplicates:
    query: derived/duplicates.cypher
    label: Customer
    links:
      twins: {type: SAME_AS, to: Customer}

  call_subjects:
    query: derived/call_subjects.cypher
    label: Call
    follows: [ABOUT_LOT FULFILS]  # Not PRODUCES: any product may be named in a summary.
    links:
      product: {type: ABOUT_PRODUCT, to: Product}
      order: {type: ABOUT_ORDER, to: Order}

  delivery:
    query: derived/delivery.cypher
    label: Call
    follows: [ABOUT_LOT FULFILS DELIVERS, WITH_CUSTOMER, HAS_TRANSCRIPT]
    properties: {days_since_delivery: days, delivery_quote: quote}

  returns:
    query: derived/returns.cypher
    label: Call
    follows: []
    properties: {defect_covered: covered, within_window: in_time, return_eligible: eligible}
    links:
      policy: {type: JUDGED_UNDER, to: Policy}
