openings: >-
  ciao, buongiorno, per favore, puoi, vorrei, mostra, mostrami, dammi, dimmi, fammi, fai, vedere, il, lo, la, le, gli,
  i, un, una, mie, nostre, ultimi, principali, quali sono, ci sono
closings: >-
  per favore, grazie, oggi, di oggi, per oggi, ora, adesso, stamattina, questa settimana, del giorno, prima
board:
  - "insights?|segnalazioni|priorita|punti di attenzione"
  - "(?:che )?cosa (?:richiede|merita) (?:la mia |la nostra )?attenzione"
  - "a (?:che )?cosa (?:devo|dobbiamo) (?:fare|prestare) attenzione"
  - "su (?:che )?cosa (?:devo concentrarmi|dobbiamo concentrarci|mi devo concentrare|ci dobbiamo concentrare)"
  - "(?:che )?cosa c e di urgente|c e qualcosa di urgente"
coach:
  - "coach(?:ing)?(?: commerciale)? (?:per|di)(?: (?P<person>.+?))?"
  - "su (?:che )?cosa (?:si )?(?:deve|dovrebbe) (?:concentrarsi|concentrare|puntare|lavorare) (?P<person>.+?)"
  - "su (?:che )?cosa (?:deve|dovrebbe) (?P<person>.+?) concentrarsi"
  - "(?:tre |3 )?(?:priorita|azioni|prossime azioni) (?:di|per) (?P<person>.+?)"

phrases:
  title: Segnalazioni
  urgent: Da fare subito
  watch: Da seguire
  unknown: Non si può dire
  news: Novità
  clear: Nessun caso
  lead_urgent: "Da affrontare subito: {}"
  lead_watch: "Da tenere d'occhio: {}"
  lead_unknown: "Non si può dire nulla su: {}"
  lead_clear: Non è stato trovato nulla che richieda attenzione
  undeclared: Questa azienda non dichiara segnalazioni, quindi si seguono solo le modifiche
  cannot_tell: "Non si può dire: non è stato trovato nulla, ma alle fonti manca ciò che serve per esserne certi"
  lacking: "Le fonti non contengono: {}"
  partly_lacking: "Le fonti contengono solo in parte: {}"
  unjudged_one: 1 record non è stato valutato, per mancanza di dati
  unjudged: "{} record non sono stati valutati, per mancanza di dati"
  no_total: Il totale non è noto, perché manca il valore di {} righe su {}
  others: altri {}
  definition: "Definizione: {}"
  first_bars: "{}: i primi {} di {}"
  changes: Cosa è cambiato
  changes_definition: Record che le sincronizzazioni hanno trovato creati, aggiornati o eliminati nelle ultime 24 ore.
  changes_seen: "Nelle ultime 24 ore: {}"
  changes_none: Nessuna modifica rilevata nelle ultime 24 ore
  changes_unsure: "Non si può dire: non risultano modifiche, ma lo storico non copre tutte le ultime 24 ore"
  changes_question: Cosa è cambiato da ieri?
  coach_lead: "Priorità per {}: {}"
  coach_idle: Nessuna azione trovata per {}
  coach_unsure: "Non si può dire cosa debba fare {}: alle fonti manca ciò che serve per esserne certi"
  nobody: Non risulta nessuno di nome “{}”. Scegli tra {}
  several: “{}” corrisponde a più persone. Scegli tra {}
  whom: Indica la persona, tra {}
  no_people: "Non c'è nessuno da seguire, perché le fonti non contengono: {}"
  no_coach: Questa azienda non dichiara un coach. Aggiungi insights/coach.yaml alla sua cartella
  board_question: Segnalazioni
  as_file: "{} in formato {}"
  coach_question: Coaching per {}
  peers: Confronto con i colleghi
  measure: Misura
  median: Mediana dei colleghi
  rank: Posizione
  rank_of: "{} su {}"
  read_board: Le segnalazioni dichiarate, sui dati attuali
  read_coach: Le azioni e le misure dichiarate per {}
