company: Spoke and Wheel

areas:
  hire: Riders and their rentals.
  fleet: Bikes, their stations and their repairs.

labels:
  Rider:
    meaning: A person who hires bikes.
    area: hire
    key_pattern: RID-\d+
    names: proper
    properties:
      plan: {type: category, values: [annual, monthly, casual], meaning: The subscription.}
      town: {type: category, meaning: Where the rider lives.}
      age: {type: integer, unit: years, meaning: How old the rider is.}

  Rental:
    meaning: One hire of one bike.
    area: hire
    key_pattern: RNT-\d+
    properties:
      status: {type: category, values: [ongoing, returned, abandoned], meaning: How it ended.}
      fare: {type: money, unit: GBP, additive: true, meaning: What was charged.}
      distance: {type: number, unit: km, additive: true, meaning: How far the bike went.}
      date: {type: date, meaning: When it began.}

  Bike:
    meaning: A bicycle of the fleet.
    area: fleet
    key_pattern: BIK-\d+
    properties:
      style: {type: category, values: [road, cargo, tandem], meaning: Its build.}
      electric: {type: boolean, meaning: Whether it has a motor.}
      weight: {type: number, unit: kg, meaning: What it weighs.}

  Station:
    meaning: A place where bikes are kept.
    area: fleet
    key_pattern: STN-\d+
    names: proper
    properties:
      docks: {type: integer, additive: true, meaning: How many bikes it can hold.}
      district: {type: category, meaning: Where it is.}

  Repair:
    meaning: Work done on a bike.
    area: fleet
    key_pattern: REP-\d+
    properties:
      fault: {type: category, values: [puncture, brakes, chain], meaning: What was wrong.}
      cost: {type: money, unit: GBP, additive: true, meaning: What it cost.}
      mechanic: {type: category, meaning: Who did it.}

relationships:
  - {start: Rider, type: TOOK, end: Rental, cardinality: one_to_many, meaning: The rider hired a bike.}
  - {start: Rental, type: OF_BIKE, end: Bike, cardinality: many_to_one, meaning: The bike hired.}
  - {start: Bike, type: KEPT_AT, end: Station, cardinality: many_to_one, meaning: Its home.}
  - {start: Repair, type: MENDED, end: Bike, cardinality: many_to_one, meaning: The bike repaired.}
