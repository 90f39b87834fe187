company: Northwind Traders

areas:
  sales: Customers, their orders and who ships them.
  catalogue: Products, their categories and their suppliers.
  staff: Employees and their territories.

# Where a name or a value fits several labels equally well, the earlier is meant.
labels:
  Customer:
    meaning: A business that buys from Northwind.
    area: sales
    names: proper
    properties:
      contact_name: {type: text, meaning: The person to speak to.}
      contact_title: {type: category, meaning: That person's job.}
      address: {type: text, meaning: Its street and number.}
      city: {type: category, meaning: Where it is based.}
      region: {type: category, meaning: Its state or province.}
      postal_code: {type: text, meaning: Its postal code.}
      country: {type: category, meaning: Its country.}
      phone: {type: text, meaning: Its phone number.}
      fax: {type: text, meaning: Its fax number.}

  Order:
    meaning: A customer's order.
    area: sales
    properties:
      order_date: {type: date, meaning: When it was placed.}
      required_date: {type: date, ahead: true, meaning: When the customer needs it.}
      shipped_date: {type: date, meaning: "When it left, if it has."}
      freight: {type: money, additive: true, meaning: The charge for shipping it.}
      ship_name: {type: text, meaning: Whom it is addressed to.}
      ship_address: {type: text, meaning: The street that it goes to.}
      ship_city: {type: category, meaning: The city that it goes to.}
      ship_region: {type: category, meaning: The state or province that it goes to.}
      ship_postal_code: {type: text, meaning: The postal code that it goes to.}
      ship_country: {type: category, meaning: The country that it goes to.}

  OrderDetail:
    meaning: One product on an order.
    area: sales
    link: true
    properties:
      unit_price: {type: money, meaning: "The price charged for a unit, which may differ from the product's."}
      quantity: {type: integer, additive: true, meaning: The units ordered.}
      discount: {type: number, fraction: true, meaning: The fraction taken off the price.}

  Product:
    meaning: Something that Northwind sells.
    area: catalogue
    names: proper
    properties:
      quantity_per_unit: {type: text, meaning: How a unit is packed.}
      unit_price: {type: money, meaning: The list price of a unit.}
      units_in_stock: {type: integer, additive: true, meaning: The units in the warehouse.}
      units_on_order: {type: integer, additive: true, meaning: The units awaited from the supplier.}
      reorder_level: {type: integer, meaning: The stock at which more is ordered.}
      discontinued: {type: boolean, meaning: Whether it is no longer sold.}

  Category:
    meaning: A family of products.
    area: catalogue
    names: proper
    properties:
      description: {type: text, meaning: What belongs in it.}

  Supplier:
    meaning: A business that Northwind buys from.
    area: catalogue
    names: proper
    properties:
      contact_name: {type: text, meaning: The person to speak to.}
      contact_title: {type: category, meaning: That person's job.}
      address: {type: text, meaning: Its street and number.}
      city: {type: category, meaning: Where it is based.}
      region: {type: category, meaning: Its state or province.}
      postal_code: {type: text, meaning: Its postal code.}
      country: {type: category, meaning: Its country.}
      phone: {type: text, meaning: Its phone number.}
      fax: {type: text, meaning: Its fax number.}
      home_page: {type: text, meaning: Its website.}

  Shipper:
    meaning: A business that carries orders.
    area: sales
    names: proper
    properties:
      phone: {type: text, meaning: Its phone number.}

  Employee:
    meaning: Someone who works for Northwind.
    area: staff
    names: proper
    properties:
      first_name: {type: text, meaning: Their given name.}
      last_name: {type: text, meaning: Their family name.}
      title: {type: category, meaning: Their job.}
      title_of_courtesy: {type: text, meaning: How they are addressed.}
      birth_date: {type: date, meaning: When they were born.}
      hire_date: {type: date, meaning: When they joined.}
      address: {type: text, meaning: Their street and number.}
      city: {type: category, meaning: Where they live.}
      region: {type: category, meaning: Their state or province.}
      postal_code: {type: text, meaning: Their postal code.}
      country: {type: category, meaning: Their country.}
      home_phone: {type: text, meaning: Their phone number.}
      extension: {type: text, meaning: Their number at the office.}
      notes: {type: text, meaning: Their background.}

  EmployeeTerritory:
    meaning: One territory that an employee covers.
    area: staff
    link: true

  Territory:
    meaning: A sales territory.
    area: staff
    names: proper

  Region:
    meaning: A group of sales territories.
    area: staff
    names: proper

relationships:
  - {start: Order, type: HAS_CUSTOMER, end: Customer, cardinality: many_to_one, meaning: Who ordered.}
  - {start: Order, type: HAS_EMPLOYEE, end: Employee, cardinality: many_to_one, meaning: Who took the order.}
  - {start: Order, type: SHIP_VIA, end: Shipper, cardinality: many_to_one, meaning: Who carries it.}
  - {start: OrderDetail, type: HAS_ORDER, end: Order, cardinality: many_to_one, meaning: The order that it is on.}
  - {start: OrderDetail, type: HAS_PRODUCT, end: Product, cardinality: many_to_one, meaning: What was ordered.}
  - {start: Product, type: HAS_CATEGORY, end: Category, cardinality: many_to_one, meaning: Its family.}
  - {start: Product, type: HAS_SUPPLIER, end: Supplier, cardinality: many_to_one, meaning: Where it is bought.}
  - {start: Employee, type: REPORTS_TO, end: Employee, cardinality: many_to_one, meaning: Their manager.}
  - {start: EmployeeTerritory, type: HAS_EMPLOYEE, end: Employee, cardinality: many_to_one, meaning: Who covers it.}
  - {start: EmployeeTerritory, type: HAS_TERRITORY, end: Territory, cardinality: many_to_one, meaning: What is covered.}
  - {start: Territory, type: HAS_REGION, end: Region, cardinality: many_to_one, meaning: Its group.}
