labels:
  Rider:
    shows: [plan, town]
  Rental:
    measure: fare
    date: date
    gist: [Rider, fare]
    shows: [Rider, Bike, status, fare, date]
  Bike:
    shows: [style, Station]
  Station:
    measure: docks
    shows: [district, docks]
  Repair:
    measure: cost
    shows: [Bike, fault, cost]

terms:
  takings: {label: Rental, value: fare, date: date, total: true}
  hiring: {label: Rental, date: date}
  senior:
    label: Rider
    where: age >= 60
    meaning: {en: A senior rider is 60 or older.}
  loss_rate:
    label: Rental
    rate: status == 'abandoned'
    meaning: {en: The loss rate is the share of rentals that were abandoned.}

absent:
  insurance: hire

implied:
  who: [Rider, Repair.mechanic]
  where: [Station.district, Rider.town]
