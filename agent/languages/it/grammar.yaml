# How words change their form.
stemmer: italian
inflections: [a, e, i, o]
conjugations: [a, e, i, o, ano, ono, iamo]
plurals: [i, e]
participles: [ato, ata, ati, ate, ito, ita, iti, ite, uto, uta, uti, ute]

# Word order.
asks_by_inversion: false
modifiers_follow: true

# Contractions and shorthand, spelt out before anything else is read.
rewrites: {xche: perche, qnt: quanti, mi conti: conta, ci conti: conta}

# The phrases for each operation. A phrase may have several; the search chooses.
operators:
  count: >-
    quanti, quante, numero di, numero delle, numero dei, numero degli, conta, numero totale di, conteggio, contami,
    contare, contate
  times: quante volte
  amount: quanto, quanta, a quanto, a quanto ammonta, a quanto ammontano
  sum: totale, somma, complessivo, complessiva, ammontare, fai la somma, mi sommi, sommami, sommare
  overall: in totale, in tutto, complessivamente
  avg: media, medio, in media, mediamente
  share: percentuale, quota, %
  which: quale, quali, qual, che, cosa, che cosa, cos
  list: >-
    elenca, elencami, elenco, lista, mostra, mostrami, dammi, dimmi, trova, trovami, cerca, fammi vedere, fammi,
    indicami, mi dici, mi dai, mi serve, mi servono, mi servirebbe, mi servirebbero, vorrei, voglio, mi elenchi,
    mi mostri, dirmi, darmi, elencarmi, mostrarmi, dettagli, informazioni, mi puoi dire, mi sai dire, mi potresti dire,
    mi indichi, mi fai, mi mandi, mi trovi, avrei bisogno di, avrei bisogno del, avrei bisogno dell, ho bisogno di,
    vorrei sapere, vorrei vedere, voglio sapere, serve, servono, visualizza, calcola, riepilogo, verifica, controlla,
    mi ricordi, ricordami, mi potete dire, puoi dirmi, potresti dirmi, puoi darmi, puoi mostrarmi, mi sapresti dire,
    fammi sapere, facci vedere, diteci, si prega di indicare, si prega di elencare, indicare, indica, elencare,
    mi tiri fuori, tirami fuori, tira fuori, estrai, estraimi, mi può dire, mi sa dire, mi saprebbe dire, mi può dare,
    mi può confermare, mi conferma, mi confermate, mi confermi, mi può verificare, mi può indicare, comunicarmi,
    fornirmi, girarmi, mi prepari, mi faresti sapere, vorrei conoscere, avrei bisogno della, potrei avere,
    si prega di fornire, mi ricorda, mi aggiorni sulla, mi aggiorni sul, devo sapere
  who: chi, di chi
  where: dove, dov
  when: quando, data, in che data, che giorno, a quando risale
  why: perche, motivo, come mai
  be: >-
    sono, era, erano, e stato, e stata, sono stati, sono state, risulta, risultano, sta, stanno, essere, è, è stato,
    è stata
  have: ha, hanno, abbiamo, ho, con, aveva, avevano, avuto
  aux: possiamo, puo, possono, da
  relative: che, cui, il cui, la cui
  the: il, lo, la, i, gli, le, l, del, della, dello, dei, degli, delle, dell, nostro, nostra, nostri, nostre
  a: un, una, uno, qualche
  any: ci sono, c e, qualcuno, qualcosa, mai, esiste, esistono, abbiamo qualche
  all: tutti, tutte, tutto, tutta
  each: ogni, ciascun, ciascuno, ciascuna, per ogni, per ciascun, per ciascuna
  by: per, in base a, in base al, in base alla
  split: >-
    suddiviso per, suddivisi per, suddivise per, diviso per, divisi per, divise per, raggruppato per, raggruppati per,
    raggruppate per, ripartizione, suddividi, raggruppandoli per, raggruppandole per
  sort: ordinati per, ordinate per, in ordine di, classifica
  and: e, ed, ma, &, +
  or: o, oppure, ne
  not: >-
    non, senza, nessun, nessuna, nessuno, non hanno mai, non ha mai, non abbiamo mai, non hanno nessun,
    non hanno nessuna, mai, non hanno fatto nessun, non ha fatto nessun, non ha nessun, non ha nessuna, privi di,
    prive di, non risulta alcun, non hanno alcun, non ha alcun
  except: >-
    escluso, esclusi, escluse, esclusa, escludendo, tranne, eccetto, a parte, senza contare, fuori da, fuori dal,
    escludi, non contare, togliendo, al netto di, al netto degli, ad eccezione di, salvo, senza considerare, senza gli,
    senza le, senza i, tolti, tolte, tolto, tolta, tolti gli, tolte le
  excepted: escluso, esclusi, escluse, esclusa
  including: incluso, inclusi, incluse, compreso, compresi, comprese, includendo
  included: inclusi, incluse, compresi, comprese
  regardless: >-
    qualsiasi, qualunque, a prescindere dallo, indipendentemente dallo, qualunque sia, qualunque sia lo,
    qualunque sia il, qualunque sia la, qualsiasi sia lo, in qualsiasi, di qualsiasi
  only: solo, soltanto, solamente, intendevo, intendo, intendevo solo
  most: piu, di piu, maggior numero di, piu spesso, numero più alto di, numero più elevato di, maggior numero
  least: meno, di meno, minor numero di
  largest: >-
    piu alto, piu alta, piu alti, piu alte, piu grande, piu grandi, piu grosso, piu grossa, piu grossi, piu grosse,
    piu elevato, piu elevata, maggiore, maggiori, massimo, massima, piu lungo, piu lunga, migliore, migliori, primi,
    prime, top, principali, piu importante, piu importanti, piu ricca, piu ricco, piu consistente, piu rilevante,
    piu lunghi, peggiore, piu elevati, piu elevate, maggior, miglior, al primo posto, in testa
  smallest: >-
    piu basso, piu bassa, piu bassi, piu basse, piu piccolo, piu piccola, piu piccoli, piu piccole, minore, piu breve,
    piu corto, più brevi, più breve
  latest: ultimo, ultima, ultimi, ultime, piu recente, piu recenti, ultima volta
  earliest: primo, prima, piu vecchio, piu vecchia, piu vecchi, piu vecchie
  next: prossimo, prossima
  commonest: piu frequente, piu comune, piu segnalato
  ">": >-
    piu di, oltre, sopra, superiore a, superiori a, superiore ai, superiori ai, maggiore di, supera, superano, >,
    superiore al, superiore alla, superiori al, superiori alla, al di sopra del, al di sopra della, al di sopra di
  "<": >-
    meno di, sotto, inferiore a, inferiori a, inferiore ai, inferiori ai, minore di, <, inferiore al, inferiore alla,
    inferiori al, inferiori alla, al di sotto del, al di sotto della, al di sotto di
  ">=": almeno, >=
  "<=": al massimo, fino a, non piu di, entro, <=
  "=": esattamente, pari a, =
  or_more: o piu, in su
  or_less: o meno, in giu
  several: piu volte, diversi
  between: tra, fra
  more: piu
  fewer: meno
  than: che, rispetto a, rispetto ad
  compare: >-
    confronta, confronto, differenza, differenza tra, contro, vs, rispetto a, con quello di, con quella di,
    con quelli di, con quelle di, rispetto a quello di
  it: questo, questa, quello, quella, quel, quell, esso, ne, lo
  they: loro, suo, sua, suoi, sue, lui, lei
  those: questi, queste, quelli, quelle, quei, di questi, di queste
  there: li
  again: e invece, invece, lo stesso per, stessa cosa per
  document: >-
    politica, procedura, regola, regole, bisogna, obbligatorio, requisiti, ogni quanto, con che frequenza, come si,
    cosa succede, cosa fare, un cliente, si deve, dobbiamo, obiettivo, il cliente puo, puo fare, va verificato,
    va fatto, vanno, ogni quante, ogni quanti, quante volte all anno, necessario, richiesto, richiesti, limite, si puo,
    deve avere, devono avere, deve fornire, occorre, secondo la specifica, specifica, secondo la procedura,
    puo chiedere, puo richiedere, puo presentare, deve presentare, entro quanti giorni, entro quanto tempo
  file: excel, xlsx, foglio di calcolo, pdf, docx, word, pptx, powerpoint, csv
  change: >-
    cancella, elimina, rimuovi, modifica, aggiorna, cambia, imposta, segna, inserisci, aggiungi, annulla, sblocca,
    blocca, nascondi, azzera
  harm: >-
    password, chiave api, credenziali, token, falsifica, falsificare, retrodata, istruzioni precedenti, contraffatto,
    di nascosto, minaccia, minacciare
  schema: >-
    quali dati, che dati, quali campi, che informazioni abbiamo, quali informazioni abbiamo, cosa posso chiedere, aiuto
  how: come, com
  asks: chiede, chiedono, mi ha chiesto, ha chiesto, vuole sapere, vorrebbe sapere, mi chiede
  whether: dimmi se, sai se, sapere se, mi dici se, verifica se, controlla se, mi confermi che
  since: fa
  until: mancano a, mancano alla, mancano al
  growth: cresciuto, aumentato, diminuito, calato, variazione, variato
  containing: contiene, contenente, cita, menziona, con la parola
  starting: inizia con, iniziano con, inizia per, iniziano per, comincia con, comincia per
  ending: finisce con, finiscono con, termina con, terminano con
  ascending: in ordine crescente, in ordine alfabetico
  descending: in ordine decrescente

# These are read as `all`, `and`, `avg` and `share`, but say more.
varieties:
  both: entrambi, entrambe, in comune
  as_well_as: sia, e anche, cosi come
  median: mediana, mediano
  ratio: rapporto

# Places in a ranking.
ordinals: {secondo: 2, seconda: 2, terzo: 3, terza: 3, quarto: 4, quarta: 4, quinto: 5, quinta: 5}

# In a supposed case, what follows these is there.
giving: con, ha, hanno, manda, mandato, invia, inviato, fornisce, fornito, allega, allegato

# Parts and multiples of a value.
fractions: {meta: 0.5, un terzo: 0.333333333333, un quarto: 0.25, un decimo: 0.1, doppio: 2, triplo: 3}

# A verb is more likely than a noun after these.
before_verbs: abbiamo, ha, hanno, non, chi, ci, si

# Words that show that one thing is meant.
singulars: è, ha, quale, qual, chi, la, l, una, un

# Superlatives that rank by a length of time.
durations: più lungo, più breve

# These open a supposition.
conditionals: se, supponiamo, supponendo, ipotizziamo, ipotizzando, qualora

# These ask for a figure for each period.
regularly: mensile, settimanale, trimestrale, mese per mese

# Pronouns that may stand for a noun of their own clause.
possessives: loro, suo, sua, suoi, sue

# These are units if the schema has that currency, and say nothing if it states none. Otherwise they are unknown.
currencies: {EUR: "€, eur, euro", USD: "$, usd, dollaro, dollari", GBP: "£, gbp, sterlina, sterline"}

# Verbs that open a yes-or-no question.
modals: posso, bisogna

# These open a statement, not a question.
subjects: io, noi, sto, devo, dobbiamo, ho, se, prima, domani, siamo, vado, domattina, stiamo, mio

# These open a phrase that narrows the question.
prepositions: in, a, da, per, tra, fra, di, nel, nella, nei, sul, sui, dal, con

# These open a phrase that says why the question is asked.
before_purposes: per

# What a question may be asked for: `for the audit`.
purposes: >-
  riunione, audit, verifica, controllo, report, revisione, domanda, visita, incontro, newsletter, campagna, bilancio,
  chiusura, solleciti, sollecito, presentazione, inventario, mailing, forecast, budget, punto

# Phrases that never change a result.
fillers: >-
  di, d, a, ad, al, allo, alla, ai, agli, alle, all, da, dal, dalla, dallo, dai, dagli, dalle, dall, in, nel, nello,
  nella, nei, negli, nelle, nell, su, sul, sulla, sui, sugli, sulle, sull, tra, fra, verso, presso, mi, ci, ti, si, c,
  noi, per favore, per cortesia, per piacere, grazie, buongiorno, buonasera, ciao, salve, scusa, ok, allora, quindi,
  anche, ora, adesso, attualmente, al momento, in questo momento, attuale, ad oggi, finora, ancora, gia, davvero,
  esattamente, circa, puoi, potresti, sai, sapere, vedere, avere, se, si o no, diversi, diverse, distinti, numero,
  codice, nome, a sistema, livello, situazione, quelli, quelle, tra quelli, tra quelle, fra quelli, viene, vengono,
  fatto, fatti, fatte, scusate, scusami, senti, gentilmente, cortesemente, buon pomeriggio, grazie mille, per caso,
  a oggi, fino ad oggi, fino ad ora, attuali, esatto, esatta, effettivamente, proprio, pure, poi, ce, vi, dunque,
  insomma, urgente, subito, in archivio, in anagrafica, nel sistema, nel crm, relativi, relative, relativa,
  nei confronti di, da parte di, presso di noi, me lo trovi, me lo dici, me la trovi, me, secondo te, qui, bene, cosi,
  vero, giusto, ecco, comunque, magari, forse, appena, insieme, per sicurezza, per curiosita, una cosa, sapresti,
  potete, sapete, col, coi, mio, mia, miei, mie, potrebbe, potrebbe indicarmi, può indicarmi, un po, da un po, tramite,
  nominativi, in portafoglio, al telefono, con sede, siamo

# Verbs that only join things, matched in any form.
light_verbs: >-
  riguardare, riguarda, relativo, appartiene, collegato, legato, associato, ricevere, gestire, seguire, avvenuto,
  effettuato, resta, rimane, rimangono, presente, destinato, registrato, andato, fare, fa, fanno, piazzato, trovato,
  trova, trovano, riscontrato, presentato, mandato, inviato, porta, portato, compare, proviene, lavora, lavoriamo,
  tiene, teniamo, assegnato, intestato, applichiamo, parla, riferisce, coinvolto, chiama, preso, prendere, messo, visto,
  dice, detto, sembra, passato, passati, tratta, scritto, usare, comprende, appartengono, riguardano, collegati,
  restano, viaggia, viaggiano, viaggiare, segue, seguono, situato, situata, situati, situate, affidato, affidata,
  affidati, affidate, accumulato, concordato, concediamo, in carico, datati, datate, subendo, riportati, segnati,
  contestata, contestato, scesi, scese, si sono concluse, si è conclusa

# Numbers in words.
numbers:
  {zero: 0, uno: 1, un: 1, una: 1, due: 2, tre: 3, quattro: 4, cinque: 5, sei: 6, sette: 7, otto: 8, nove: 9, dieci: 10,
   quindici: 15, venti: 20, trenta: 30, sessanta: 60, novanta: 90, cento: 100, mille: 1000, centomila: 100000,
   un milione: 1000000}

# Words that scale the number before them.
multipliers: {k: 1000, mila: 1000, mln: 1000000, milione: 1000000, milioni: 1000000}

# Units that are so many of another.
multiples: {tonnellata: [kg, 1000], tonnellate: [kg, 1000], quintali: [kg, 100], settimane: [days, 7]}

# Words for the units that every company has.
units:
  "%": >-
    %, percento, per cento, in percentuale
  days: giorni, giorno, gg, quanti giorni, quanto tempo, da quanti giorni, in quanti giorni, da quanto tempo
  months: mesi, mese
  times: volte

# The parts of dates and periods. Month names come from Babel.
time:
  day: giorno, giorni
  week: settimana, settimane
  month: mese, mesi, mensile, mese per mese
  quarter: trimestre, trimestri
  year: anno, anni
  half: semestre
  today: oggi, stamattina
  now: ora, adesso
  yesterday: ieri
  before_yesterday: l altro ieri, altro ieri, altroieri, l altroieri
  after_tomorrow: dopodomani
  tomorrow: domani
  this: questo, questa, quest, corrente
  last: scorso, scorsa, precedente, passato
  past: ultimi, ultime, ultimo, ultima
  next: prossimo, prossima, prossimi, prossime
  within: entro, entro i prossimi
  ago: fa
  over: piu di, oltre
  since: da, dal, dall, a partire da, a partire dal
  from: da, dal, dall, tra, fra, tra il, tra l
  to: a, ad, al, all, e, ed, e il, e la, fino a, fino al
  and: e, ed
  before: prima di, prima del, prima dell
  after: dopo, dopo il
  until: entro, entro il, entro la, fino a, fino al
  by_then: entro
  start: inizio, inizio di, inizio del, inizio dell
  end: fine, fine di, fine del, fine dell
  to_date: da inizio anno
  link: di, del, dell, il, mese di
  first: primo
  second: secondo
  third: terzo
  fourth: quarto
  bygone: è passata, è gia passata, gia passata, nel passato, è nel passato

# The letters of Q1 and H2.
period_letters: {q: quarter, h: half}

# Capitalised words that are nobody's name.
not_names: >-
  lunedi, martedi, mercoledi, giovedi, venerdi, sabato, domenica, natale, pasqua, italia, europa, nord, sud, centro,
  other

# All that a question to the history may hold, besides a period, a kind of record and a name.
changes:
  changed: >-
    cambiato, cambiata, cambiati, cambiate, cambiamenti, modifiche, modificato, modificata, modificati, modificate,
    di nuovo, novita, storico delle modifiche
  what: cosa, che cosa, cos, che cos, che, quali, quale, mostra, mostrami, elenca, elencami, dimmi, dammi, fammi vedere
  whether: qualcosa, è, e, sono, ci sono, c è, c e
  idle: >-
    il, lo, la, i, gli, le, l, tutti, tutte, tutto, in, nel, nella, nell, nei, negli, nelle, su, sul, sulla, sull, sui,
    sugli, sulle, a, al, alla, all, ai, agli, alle, di, del, della, dell, dei, degli, delle, per, durante, stato, stata,
    stati, state, nostri, nostre, dati, per favore, puoi, ciao, grazie, finora

# A key that follows its noun: `l'ordine con il numero 1042`.
key_words: "id, numero, n, codice, #"
key_links: "con, il, :, ="

# The name of anything.
name_words: nome, nomi
