# What is needed to check a model's prose, and to tell a question about the world. agent/model/prose.py describes each.
glue: >-
  il, lo, la, l, i, gli, le, un, una, è, sono, ha, hanno, abbiamo, c, ci, di, del, dello, della, dell, dei, degli,
  delle, per, con, in, nel, nella, nei, nelle, a, al, alla, e, ed, che, cui, mentre, suo, sua, loro, attualmente, pari,
  risulta, risultano, ammonta
negations: non, no, mai, senza, nessun, nessuna, nessuno, né, niente, nulla, tranne, eccetto, escluso, esclusi, salvo
scales: {k: 3, mila: 3, mln: 6, milione: 6, milioni: 6, mld: 9, miliardo: 9, miliardi: 9}
quantities: dozzina, dozzine, decina, decine, centinaia, migliaia, milioni, miliardi, metà, doppio, triplo, paio
no_numbers: per cento, un, una, prima, primo, secondo
insiders: >-
  noi, nostro, nostra, nostri, nostre, mio, mia, miei, mie, vostro, vostra, abbiamo, siamo, possiamo, dobbiamo, qui,
  azienda, aziendale, società, ditta, interno, interna, personale, dipendente, dipendenti, collega, colleghi, capo,
  direttore, amministratore, ufficio, stabilimento, fabbrica, magazzino, reparto, stipendio, stipendi, procedura,
  ferie, turno, turni, straordinari, mensa, sede
pointers: lui, lei, loro, suo, sua, suoi, sue, questo, questa, questi, queste, quello, quella, quelli, quelle, ne, e, invece
searches: cerca sul web, cerca su internet, cerca in rete, cerca online, sul web, su internet
