# After these, a pronoun stands for a noun of the clause before.
conjunctions: mentre, anche se, ma

# With no noun, these pick from what came before: `quanti sono attivi?`
having_links: con
partitives: quanti, quante, quali

# These open a question, whatever phrase they are part of: `quanti giorni`.
question_words: quanti, quante, quanto, chi

# Beside one of these, a quotation is something to look for in a text.
saying: dice, detto, cita, citano, citato, menziona, menzionano, menzionato, parola, parole

# These mean nothing unless something says by or to what.
relational: coinvolti, coinvolte, interessati, interessate, collegati, collegate

# No slip of the fingers adds one of these to a word.
negating_prefixes: non, dis, in, im, ir

# These are harmless as the subject of one of the `rulebooks`: `la politica sulle password`.
sensitive: password, credenziali
rulebooks: politica, policy, procedura, regola, regole
before_topics: su, sulla, sulle, per

# After these, 2025 is a year and no amount.
before_years: nel

# In a follow-up, these count back from the period last named: `e il mese precedente?`
preceding: precedente, prima

# A superlative that ends in one of these counts the times: `più spesso`.
frequencies: spesso

# These deny something of all the things just spoken of: `lotti, ma nessuno rilasciato`.
none_of_them: nessuno, nessuna

# These compare a number of things, and not their size.
counting: più, piu, meno

# These mean `largest` only where more is better, and worse.
best: migliore, migliori
worst: peggiore

# These do not say which quantity is meant.
quantities: quantità, quantita, quanti, quante, valore, prezzo

# Beside these, a state has been reached and may be over: `è stato spedito`.
past: stati, già, gia, ancora

# Said twice, this means `both` and then `and`.
correlative: sia

# After a word for a share, these bring in its whole.
among: tra, fra

# `Quanti X abbiamo` asks for the value that the company calls this.
holding: giacenza

# These may follow the verb whose first or last time they pick.
occasions: ultima volta, più recente, piu recente, più recenti, piu recenti

# These words for an average open no noun phrase.
on_average: in media

# After these, an ordinary word in lower case is no name.
before_common_words: mi, ti, ci, vi, si, quali, quanti, quante, i, gli, le, dei, degli, delle, nostri, nostre

# These stand between a participle and whoever did it.
before_agents: da

# `Who` after one of these is the other party, never the person in charge.
counterparts: con

# These fillers put one deed after another, which no plan can say.
sequels: poi, dopo, successivamente

# These may ask that no kind be missing: `readers with loans in every status`.
universals: tutti, tutte

# After these, a deed or a state is not one on record: `the loans that need to be renewed`.
unrealised: devono essere, deve essere, vanno, va

# So it is after these, if it has one of the endings.
needs: da
undone_endings: are, ere, ire

# These say that a deed has not stopped, which no past one shows: `prestiamo ancora a loro?`
persisting: ancora, tuttora

# A verb with one of these endings is going on, and beside one of `now`, at this moment.
ongoing_endings: ando, endo
now: ora, adesso, attualmente, al momento, in questo momento

# The company's adjectives, in any language, for what is being worked on, and for what is not yet finished.
in_progress: in corso
unfinished: still to come

# Whoever has done this to `le sue multe` has done it to them all.
discharging: pagato, pagate, saldato, saldate
