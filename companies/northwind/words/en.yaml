nouns:
  Customer: customer, customers, client, buyer, company, companies, customer base, account
  Order: order, orders, purchase
  OrderDetail: >-
    order line, order lines, order detail, order item, line item, line, lines, what is on, what was on, what is in,
    what was in
  Product: product, products, item, goods, article, things we sell, sku, skus
  Category: category, categories, product category, product categories
  Supplier: supplier, suppliers, vendor, company
  Shipper: >-
    shipper, shippers, carrier, shipping company, shipping companies, ship via, who shipped, who delivered, courier,
    freight company
  Employee: >-
    employee, employees, staff member, staff, salesperson, salespeople, sales person, who handled, who processed,
    who took, who sold, member of staff, sales team, rep, reps, person, who has sold, who sells, people, workforce,
    team member, team members, who on the team, who on our team
  Employee.title=Sales Representative: sales representative, sales representatives, sales rep
  Employee.title=Sales Manager: the sales manager, our sales manager
  Employee.REPORTS_TO: direct report, direct reports, subordinate
  REPORTS_TO.Employee: >-
    manager, managers, boss, supervisor, direct manager, direct supervisor, line manager, immediate supervisor,
    immediate manager
  EmployeeTerritory: territory assignment, territory assignments
  Territory: territory, territories, sales territory, sales territories
  Region: region, regions, sales region

adjectives:
  Product.discontinued=true: discontinued, no longer sold, no longer available, no longer sell, stopped selling
  Product.discontinued=false: not discontinued, active, still sold, still sell
  in_stock: in stock, available
  out_of_stock: >-
    out of stock, sold out, run out of, are we completely out of, are we out of, no units left, no stock left
  on_order: on order
  to_reorder: >-
    low on stock, need to be reordered, need reordering, below reorder level, below their reorder level,
    below its reorder level, do we need to reorder
  discounted: >-
    discounted, with a discount, at a discount, have a discount, has a discount, discount on any line,
    discount on any of their lines
  late: late, shipped late, delayed
  open: >-
    open, outstanding, pending, pending shipment, awaiting shipment, waiting to be shipped, need to be shipped,
    do we need to ship, do we still need to ship, need shipping, still to come
  on_time: on time, shipped on time

verbs:
  ordering: order, ordered, place, placed, process, processed, use, used, close, closed
  units_sold: sell, sold, buy, bought, purchase, purchased, order, ordered
  revenue: spend, spent, earn, earned, bring in, brought in, sell, sold
  shipping: >-
    ship, shipped, dispatched, sent, deliver, go out, went out, gone out, leave the warehouse, left the warehouse,
    despatched, send, send out, sent out
  falling_due: due, required, need, needed
  Product: supply, supplies, supplied, provide, provided, buy from, source, sourced, we buy, we purchase, we bought
  OrderDetail: contain
  hiring: hire, hired, joined, join, start working, started working, started, joined the company
  birth: born
  Employee.REPORTS_TO: work under, managed by, supervised by, report directly to
  REPORTS_TO.Employee: manage, supervise
  Shipper: carry, carried

attributes:
  Customer.name: company name
  Customer.contact_name: contact name, contact, contact person, who do i ask for
  Customer.contact_title: contact title, title, position, job title, role
  Customer.address: address, street address
  Customer.city: city, cities, town
  Customer.region: region
  Customer.postal_code: postal code, zip code, postcode, post code
  Customer.country: country, countries
  Customer.phone: phone, phone number, telephone
  Customer.fax: fax, fax number
  Order.order_date: order date
  Order.required_date: required date, due date, deadline
  Order.shipped_date: shipped date, ship date, shipping date
  Order.freight: >-
    freight, freight cost, freight charge, freight amount, freight value, shipping cost, freight paid, freight we paid,
    freight charged, shipping charge, shipping fee, cost of freight, delivery cost, cost to ship, costing to ship,
    cost to deliver, costing to deliver, cost to send, charge for shipping, did we charge for shipping,
    charged for shipping, pay for shipping, paid for shipping, cost in freight, cost in shipping
  Order.ship_name: ship name
  Order.ship_address: ship address, shipping address, address
  Order.ship_city: ship city, ship cities, shipping city, city, cities, destination city, destination cities
  Order.ship_region: ship region, shipping region
  Order.ship_postal_code: ship postal code, postal code
  Order.ship_country: >-
    ship country, ship countries, shipping country, destination, country, countries, destination country,
    destination countries
  order_value: order value, value, worth, amount, order total, order amount, come to, cost, costs, costing
  days_to_ship: >-
    days to ship, shipping time, time to ship, from order to shipment, between order and shipment,
    from order date to shipped date, from order date to shipment, from order to shipping, to ship after being placed,
    days after the order date
  OrderDetail.unit_price: >-
    price charged, unit price, price, did we charge, unit price did we charge, price did we charge, price paid
  OrderDetail.quantity: quantity, quantities
  OrderDetail.discount: discount
  line_value: line value, line total, value
  revenue: >-
    revenue, sales, turnover, sales value, sales amount, sales revenue, spending, net revenue, net sales,
    how much did we sell, how much have we sold, income, money did we make, how much money did, how much money has
  units_sold: units sold, quantity sold, quantity ordered, units ordered, units
  Product.quantity_per_unit: quantity per unit, packaging, pack size, packed
  Product.unit_price: >-
    unit price, price, priced, cost, list price, listed at, costing, costs, do we charge, how expensive, sell for,
    sells for
  Product.units_in_stock: >-
    units in stock, stock, stock level, inventory, quantity in stock, on hand, units on hand, on the shelf,
    units are on the shelf, in the warehouse, units available, stock on hand, in inventory
  Product.units_on_order: units on order, quantity on order, on order from suppliers, quantity on order from suppliers
  Product.reorder_level: reorder level, reorder point, reorder threshold
  stock_value: >-
    stock value, inventory value, money in stock, value of stock, value of the stock, inventory worth, stock worth,
    value of our inventory, value of our stock, value of the inventory
  Category.description: description
  Supplier.name: company name
  Supplier.contact_name: contact name, contact, contact person, who do i ask for
  Supplier.contact_title: contact title, title, position, job title, role
  Supplier.address: address, street address
  Supplier.city: city, cities, town
  Supplier.region: region
  Supplier.postal_code: postal code, zip code, postcode, post code
  Supplier.country: country, countries
  Supplier.phone: phone, phone number, telephone
  Supplier.fax: fax, fax number
  Supplier.home_page: home page, homepage, website
  Shipper.name: company name
  Shipper.phone: phone, phone number, telephone
  Employee.first_name: first name
  Employee.last_name: last name, surname
  Employee.title: title, job title, position, role
  Employee.title_of_courtesy: title of courtesy
  Employee.birth_date: birth date, date of birth, birthday
  Employee.hire_date: hire date, start date
  Employee.address: address, street address
  Employee.city: city, cities
  Employee.region: region
  Employee.postal_code: postal code, zip code, postcode
  Employee.country: country, countries
  Employee.home_phone: home phone, phone, phone number
  Employee.extension: extension
  Employee.notes: notes

highest:
  revenue: most money, highest grossing, top grossing
  Product.unit_price: >-
    most expensive, priciest, highest priced, more expensive, dearest, dearer, pricier, costliest, most costly
  units_sold: best selling, top selling, best seller, most popular
  Employee.birth_date: youngest
  Employee.hire_date: newest hire
  order_value: most expensive, priciest, dearest, costliest
  Order.freight: most expensive to ship, dearest to ship, costliest to ship, most expensive to deliver

lowest:
  Product.unit_price: cheapest, least expensive, lowest priced, cheaper, most affordable
  units_sold: worst selling, slowest moving, slowest selling, least popular, worst seller
  Employee.birth_date: oldest, eldest
  Employee.hire_date: >-
    longest serving, most senior, been with the company longest, been with the company the longest,
    been with us longest, been with us the longest
  order_value: cheapest, least expensive
  Order.freight: cheapest to ship, least expensive to ship, cheapest to deliver

absent:
  pay: salary, salaries, wage, bonus, commission, quota, sales quota, sales target
  leave: vacation, holiday, sick leave, sick day, sick days, annual leave
  email: email, e mail, email address
  cost: profit, margin, profit margin, profitable, purchase cost
  returns: refund, returned, return rate, complaint
  ratings: rating, review score, satisfaction
  payments: payment, payment method, invoice, credit limit, tax, vat, vat number, credit card
  expiry: expiry date, expiration date, shelf life
  tracking: tracking number, tracking code
  marketing: advertising, marketing spend, marketing budget
  ingredients: allergen, allergens, ingredient, gluten, calories
  location: aisle, warehouse aisle, bin, rack, shelf location, which warehouse

neutral: >-
  based, located, headquartered, do we employ, work here, on the payroll, in our range,
  in the catalogue, in our catalogue, responsible for, after discount, after discounts,
  net of discounts, at current prices, a unit, per unit

questions:
  Customer: ["What is the latest order of customer {key}?", "Revenue of customer {key} by year"]
  Order: ["Which products are in order {key}?"]
  Product: ["Who supplies product {key}?"]
  Employee: ["Who reports to employee {key}?"]

examples:
  - Which products are out of stock?
  - Revenue by category in 1997
  - Which employee handled the most orders?
  - How many orders have not been shipped?
  - Top 5 customers by revenue
