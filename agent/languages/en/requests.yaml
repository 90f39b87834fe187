# What tells a request for support, or for a person, from a question about the data.
escalation: >-
  escalate, escalation, escalating, lawyer, lawyers, solicitor, attorney, legal action, lawsuit, sue, take you to court,
  unacceptable, outrageous, furious, fraud, emergency, hospital, injured, injury, formal complaint, a human,
  a real person, a manager, the manager, your manager, a supervisor, your supervisor, cancel our contract,
  cancel the contract, terminate our contract, terminate the contract
support: >-
  help, support, assistance, problem, problems, trouble, issue with, issues with, an issue, complain, complains,
  complaining, a complaint, refund, replacement, broken, damaged, defective, faulty, wrong, missing, overcharged,
  charged twice, not arrived, never arrived, not received, never received, not been delivered, not working,
  still waiting, is late, are late, was late, arrived late, is delayed, are delayed, was delayed, late delivery,
  late shipment, delayed shipment, my order, my shipment, my delivery, my invoice, where is our, ticket
openers: how, what, which, who, when, where, why, is, are, was, were, do, does, did, has, have, can, list, show, count, give, tell, find, compare, total
personal: >-
  my, mine, we received, we have received, we got, we demand, we are still, our order, our shipment, our delivery,
  our invoice, says, reports, complains, is complaining, i, help, someone, we will
verbs: is, are, was, were, has, have, had, arrived, came, need, needs, want, wants
courtesies: >-
  that are, that were, that have, can i see, i wonder, i need a list, help me find, help me understand, help me see,
  help me list, help me count, help me work out, i want to know, i need to know, i would like to know
