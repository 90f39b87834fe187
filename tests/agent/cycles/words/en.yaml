nouns:
  Rider: rider, riders, member, cyclist
  Rental: rental, rentals, trip, ride
  Bike: bike, bikes, bicycle
  Station: station, stations
  Repair: repair, repairs

adjectives:
  senior: senior
  Bike.electric=true: electric
  Bike.electric=false: unpowered
  Rental.status=ongoing: ongoing, still out
  Repair.fault=puncture: puncture, flat tyre

verbs:
  hiring: hire, hired, rent, rented, rode
  Station: kept, parked
  Repair: repaired, fixed

attributes:
  Rider.plan: plan, subscription
  Rider.town: town
  Rider.age: age, how old
  Rental.fare: fare, price
  Rental.distance: distance, how far
  Bike.style: style
  Bike.weight: weight, weigh
  Station.docks: docks, capacity
  Station.district: district
  Repair.cost: cost
  Repair.fault: fault
  Repair.mechanic: mechanic
  takings: takings, income
  loss_rate: loss rate

highest:
  Bike.weight: heaviest
  Rental.distance: longest
  Rider.age: oldest
  Repair.cost: most expensive

lowest:
  Bike.weight: lightest
  Rider.age: youngest

absent:
  insurance: insurance

examples:
  - How many bikes are electric?
