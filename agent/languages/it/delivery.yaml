# How a file is asked for: "[verb] [preposition] [article] [container] FORMAT [modifier] [link] question".
formats:
  xlsx: excel, xlsx, xls, foglio di calcolo, foglio elettronico, cartella di lavoro, csv
  docx: word, docx
  pptx: powerpoint, power point, pptx, ppt
  pdf: pdf, stampabile
  html: html, pagina web
decks: presentazione, slide, slides, diapositive, deck
one_pagers: one pager
containers: file, documento, report, rapporto, relazione, foglio, tabella, versione, formato, copia, elenco, lista, riepilogo, sintesi, prospetto, pagina, scheda, brief
modifiers: breve, veloce, semplice, bel, bella, piccolo, piccola, completo, completa, nuovo, nuova, unico, unica, solo, sola, scaricabile, dettagliato, sintetico
verbs: >-
  fai, fammi, fammene, fare, farmi, fate, crea, creami, creare, genera, generami, generare, prepara, preparami,
  preparare, prepararmi, prepari, produci, scrivi, scrivimi, dammi, darmi, dai, mandami, mandi, inviami, mostrami,
  serve, servirebbe, vorrei, voglio, ho bisogno di, avere, dammelo, dammeli, dammele, fallo, fammelo, mandamelo
exports: >-
  esporta, esportami, esportare, esporti, esportalo, esportala, esportali, esportale, scarica, scaricami, scaricare,
  salva, salvami, salvare, salvalo, salvala, salvali, salvale, metti, mettimi, mettere, mettilo, mettili, mettile,
  stampa, stampami, converti, estrai, estraimi
bare_exports: esporta, esportami, esportalo, esportala, esportali, esportale, scarica, scaricami
courtesies: per favore, per cortesia, puoi, potresti, posso, mi, ci, me lo, me la, me li, me le, lo, ora, adesso, e, anche, poi, ok
recipients: per me, per noi
articles: un, uno, una, un', il, lo, la, l', le, delle
prepositions: in, come, su, nel, nella
links: >-
  di, del, dello, della, dei, degli, delle, dell', con, su, sul, sullo, sulla, sui, sugli, sulle, sull', per,
  che elenca, che elenchi, che mostra, che mostri, contenente
limits: di, da, con, in, su, al massimo, massimo, max, esattamente
slides: slide, slides, diapositiva, diapositive
pages: pagina, pagine, facciata
sheets: un foglio ciascuno, un foglio per ciascuno, in fogli separati, su fogli separati, con i totali, con tutte le righe, con un grafico, con grafico
earlier: questo, questa, questi, queste, quello, quella, tutto, lo stesso, la stessa cosa, il risultato, i risultati, la tabella, l'elenco, la lista, la risposta, invece, grazie, pure
# "Inviata in PDF" asks about a file, not for one.
carriers: inviato, inviata, inviati, inviate, mandato, mandata, mandati, mandate, ricevuto, ricevuta, ricevuti, ricevute, allegato, allegata, emessa, emesse
enquiries: ha, hanno, abbiamo, è
# What may stand in a request for a declared report without changing it.
occasions: >-
  visita, visito, visitare, vado, vado a trovare, incontro, riunione, appuntamento, prepara, preparami, domani, oggi,
  la prossima settimana, lunedì, martedì, mercoledì, giovedì, venerdì, agente, commerciale, recenti, ultimi, ultime,
  stato, totale, totali, azienda, sezioni, solo, tutto, completo, completa, breve, fammi, fai, serve, prima
