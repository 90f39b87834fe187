# The files are read from the folder that --data names. Columns that are not mapped, such as the pictures, are not loaded.
tables:
  categories:
    file: categories.csv
    label: Category
    key: categoryID
    properties: {name: categoryName, description: description}

  suppliers:
    file: suppliers.csv
    label: Supplier
    key: supplierID
    properties:
      name: companyName
      contact_name: contactName
      contact_title: contactTitle
      address: address
      city: city
      region: region
      postal_code: postalCode
      country: country
      phone: phone
      fax: fax
      home_page: homePage

  products:
    file: products.csv
    label: Product
    key: productID
    properties:
      name: productName
      quantity_per_unit: quantityPerUnit
      unit_price: unitPrice
      units_in_stock: unitsInStock
      units_on_order: unitsOnOrder
      reorder_level: reorderLevel
      discontinued: discontinued
    links:
      supplierID: {type: HAS_SUPPLIER, to: Supplier}
      categoryID: {type: HAS_CATEGORY, to: Category}

  customers:
    file: customers.csv
    label: Customer
    key: customerID
    properties:
      name: companyName
      contact_name: contactName
      contact_title: contactTitle
      address: address
      city: city
      region: region
      postal_code: postalCode
      country: country
      phone: phone
      fax: fax

  shippers:
    file: shippers.csv
    label: Shipper
    key: shipperID
    properties: {name: companyName, phone: phone}

  employees:
    file: employees.csv
    label: Employee
    key: employeeID
    properties:
      name: [firstName, lastName]
      first_name: firstName
      last_name: lastName
      title: title
      title_of_courtesy: titleOfCourtesy
      birth_date: birthDate
      hire_date: hireDate
      address: address
      city: city
      region: region
      postal_code: postalCode
      country: country
      home_phone: homePhone
      extension: extension
      notes: notes
    links:
      reportsTo: {type: REPORTS_TO, to: Employee}

  regions:
    file: regions.csv
    label: Region
    key: regionID
    properties: {name: regionDescription}

  territories:
    file: territories.csv
    label: Territory
    key: territoryID
    properties: {name: territoryDescription}
    links:
      regionID: {type: HAS_REGION, to: Region}

  employee_territories:
    file: employee_territories.csv
    label: EmployeeTerritory
    key: [employeeID, territoryID]
    links:
      employeeID: {type: HAS_EMPLOYEE, to: Employee}
      territoryID: {type: HAS_TERRITORY, to: Territory}

  orders:
    file: orders.csv
    label: Order
    key: orderID
    properties:
      order_date: orderDate
      required_date: requiredDate
      shipped_date: shippedDate
      freight: freight
      ship_name: shipName
      ship_address: shipAddress
      ship_city: shipCity
      ship_region: shipRegion
      ship_postal_code: shipPostalCode
      ship_country: shipCountry
    links:
      customerID: {type: HAS_CUSTOMER, to: Customer}
      employeeID: {type: HAS_EMPLOYEE, to: Employee}
      shipVia: {type: SHIP_VIA, to: Shipper}

  order_details:
    file: order_details.csv
    label: OrderDetail
    key: [orderID, productID]
    properties: {unit_price: unitPrice, quantity: quantity, discount: discount}
    links:
      orderID: {type: HAS_ORDER, to: Order}
      productID: {type: HAS_PRODUCT, to: Product}
