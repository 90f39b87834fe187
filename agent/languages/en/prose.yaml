# What is needed to check a model's prose, and to tell a question about the world. agent/model/prose.py describes each.
glue: >-
  a, an, the, is, are, has, have, there, we, our, it, its, they, their, s, of, for, with, in, at, on, as, and, which,
  that, whose, while, be, does, do, currently, stands, shows, lists
negations: not, no, never, without, none, neither, nor, nothing, nobody, cannot, except, excluding, excluded, unless, non
scales: {k: 3, thousand: 3, M: 6, mln: 6, million: 6, bn: 9, billion: 9}
quantities: dozen, dozens, hundreds, thousands, millions, billions, half, twice, double, triple
no_numbers: no one, which one, the one, each one, this one, that one, first
insiders: >-
  we, us, our, ours, ourselves, my, mine, i, your, here, company, firm, business, internal, team, staff, employee,
  employees, colleague, colleagues, boss, manager, ceo, cfo, office, plant, factory, warehouse, department, payroll,
  salary, salaries, password, policy, procedure, vacation, shift, shifts, overtime, canteen, headquarters
pointers: it, its, they, them, their, theirs, he, she, him, his, her, this, that, these, those, there, same, and, about
searches: >-
  search the web for, search the web, search the internet for, search the internet, search online for, search online,
  look up online, web search for, web search, on the web, on the internet
