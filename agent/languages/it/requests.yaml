# What tells a request for support, or for a person, from a question about the data.
escalation: >-
  avvocato, avvocati, vie legali, azione legale, fare causa, denuncia, diffida, inaccettabile, vergognoso, truffa,
  frode, emergenza, ospedale, ferito, reclamo formale, un operatore, una persona, un responsabile, il responsabile,
  un supervisore, disdire il contratto, rescindere
support: >-
  aiuto, aiutarmi, aiutarci, assistenza, supporto, problema, problemi, un reclamo, si lamenta, rimborso, sostituzione,
  rotto, rotta, rotti, rotte, danneggiato, danneggiata, danneggiati, danneggiate, difettoso, sbagliato, sbagliata,
  mancano, non è arrivato, non è arrivata, non sono arrivati, non è ancora, non abbiamo ricevuto, non ho ricevuto,
  non funziona, è in ritardo, sono in ritardo, mio ordine, mia spedizione, mia fattura
openers: quanto, quanta, quanti, quante, quale, quali, qual, che, cosa, chi, quando, dove, come, perché, ci, elenca, mostra, mostrami, dammi, dimmi, conta, trova, confronta, totale
personal: >-
  mio, mia, miei, mie, pretendo, nostro ordine, nostra spedizione, nostra fattura, segnala, si lamenta,
  io, ho, posso, voglio, aiuto, aiutarmi, aiutarci
verbs: è, sono, era, erano, ha, hanno, abbiamo, vogliamo, vuole
courtesies: che sono, che hanno, posso vedere, aiutarmi a trovare, aiutarmi a capire, voglio sapere, vorrei sapere
