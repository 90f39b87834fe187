labels:
  Customer: {measure: customer_sales, shows: [contact_name, city, country]}
  Order:
    measure: order_value
    date: order_date
    gist: [Customer, order_date]
    shows: [Customer, order_date, shipped_date, ship_country, freight]
  OrderDetail: {measure: line_value, date: Order.order_date, shows: [Order, Product, quantity, unit_price, discount]}
  Product: {shows: [Category, unit_price, units_in_stock]}
  Category: {shows: [description]}
  Supplier: {shows: [contact_name, city, country]}
  Shipper: {shows: [phone]}
  Employee: {measure: employee_sales, date: hire_date, shows: [title, city, hire_date]}
  Territory: {shows: [Region]}

terms:
  line_value: {label: OrderDetail, value: quantity * unit_price * (1 - discount)}
  revenue: {label: OrderDetail, value: line_value, date: Order.order_date, total: true}
  units_sold: {label: OrderDetail, value: quantity, date: Order.order_date, total: true}
  discounted: {label: OrderDetail, where: discount > 0}
  order_value: {label: Order, value: sum(OrderDetail.line_value)}
  customer_sales: {label: Customer, value: sum(OrderDetail.line_value)}
  employee_sales: {label: Employee, value: sum(OrderDetail.line_value)}

  ordering: {label: Order, date: order_date}
  shipping: {label: Order, date: shipped_date}
  falling_due: {label: Order, date: required_date}
  days_to_ship: {label: Order, value: "days(order_date, shipped_date)"}
  late:
    label: Order
    where: shipped_date > required_date
    meaning: {en: A late order is one that was shipped after its required date.}
  open:
    label: Order
    where: not shipped_date
    meaning: {en: An order is open until it has been shipped.}
  on_time:
    label: Order
    where: shipped_date <= required_date
    meaning: {en: An order is on time if it was shipped by its required date.}

  stock_value: {label: Product, value: units_in_stock * unit_price}
  in_stock: {label: Product, where: units_in_stock > 0}
  out_of_stock: {label: Product, where: units_in_stock == 0}
  on_order: {label: Product, where: units_on_order > 0}
  to_reorder:
    label: Product
    where: units_in_stock < reorder_level
    meaning: {en: A product is low on stock if it has fewer units than its reorder level.}

  hiring: {label: Employee, date: hire_date}
  birth: {label: Employee, date: birth_date}

absent:
  pay: staff
  leave: staff
  email: sales
  cost: catalogue
  returns: sales
  ratings: sales
  payments: sales
  expiry: catalogue
  ingredients: catalogue
  location: catalogue
  tracking: sales
  marketing: sales

implied:
  who: [Customer, Employee, Supplier, Shipper]
  where: [Customer.city, Supplier.city, Employee.city, Order.ship_city]
  days: [days_to_ship]
