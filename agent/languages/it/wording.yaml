"yes": Sì
"no": "No"
and: e
or: o
not: non {0}
unknown: non noto
none: nessuno
none_declared: nessuna dichiarazione
more: e altri {0}
today: oggi
count_of: numero di {0}
of: "{0} di {1}"
owned: "{0} ({1})"
distinct: numero di valori diversi di {0}
total: totale
sum: "{0} {1}"
avg: "{0} in media"
median: "{0} (mediana)"
min: minimo di {0}
max: massimo di {0}
days_between: giorni da {0} a {1}
day: giorno
week: settimana
month: mese
quarter: trimestre
year: anno
units: {days: giorni, months: mesi, cartons: cartoni, pieces: pezzi, rolls: rotoli, litres: litri}

with: "{0} con {1}"
adjectives_agree: true
after_a_noun: []
qualified: "{0} di tipo {1}"
through: "{0} di {1}"
either: "{0}"
without: zero {0}
being: "{0} {1}"
including: "{1} tra {0}"
not_including: assenza di {1} tra {0}
other_than: "{0} diverso da {1}"
"=": "{0} pari a {1}"
">": "{0} oltre {1}"
"<": "{0} sotto {1}"
">=": "{0} almeno {1}"
"<=": "{0} al massimo {1}"
"date=": "{0} {1}"
"date>": "{0} dopo il {1}"
"date<": "{0} prima del {1}"
"date>=": "{0} dal {1}"
"date<=": "{0} fino al {1}"
between: "{0} da {1} a {2}"
contains: "{0} contenente “{1}”"
link_to: un legame “{0}” verso
link_from: un legame “{0}” da
known: un valore per {0}
text_start: "{0} che inizia con “{1}”"
text_end: "{0} che finisce con “{1}”"
text_whole: "{0} “{1}”"
filled: "{0} presenti"
unfilled: "{0} mancante"
highest: in testa per {0}
lowest: in coda per {0}
latest: con {0} più recente
earliest: con {0} meno recente
ranked_one: "{0} {1}"
ranked_some: "{2} {0} {1}"
sample: "{0} in ordine di nome, fino a {1}"
ranked_place: "{0} al {2}º posto {1}"
within: "{0} per ogni {1}"
among: "{0} tra {1}"
groups: gruppi
sorted: "{0}, per {1}"

read_list: Elencare {0}
read_describe: Descrivere {0}
read_find: Trovare {0}
read_count: Contare {0}
read_show: Indicare {1} per {0}
read_any: Verificare se ci sono {0}
read_check: "Per {0}, verificare: {1}"
read_group: Su {0}, indicare {1} per {2}
read_having: "{0}, tenendo i gruppi con {1}"
read_leaders: "{0}, e tenere {1}"
read_share: Indicare la quota di {0} su {1}, per {2}
read_ratio: Indicare il rapporto tra {0} e {1}, per {2}
read_compare: Confrontare {0} e {1}, per {2}
read_template: Eseguire {1} per {0}
summed_up: "Un modello ha riassunto questo passo:"
outside_knowledge: "Dalle conoscenze generali di un modello, non dai dati dell’azienda, e senza verifica: {0}"
outside_web: "Dal web, non dai dati dell’azienda, e senza verifica. {0} dice: “{1}”"
outside_nothing: Una ricerca sul web, fuori dai dati dell’azienda, non ha trovato nulla.
web_withheld: Non ho cercato sul web, perché la domanda potrebbe contenere un nome o altri dati dell’azienda.
read_document: Trovare il passo di un documento che risponde alla domanda

nothing: "Nessun risultato: non ci sono {0}"
no_place: "Non c'è un {1}º posto tra {0}"
no_group: Nessun risultato per {0} con {1}, tra {2}
tie: "{0} a pari merito"
with_ties: "{0}, contando i pari merito all'ultimo posto"
not_all: vale per {0} su {1}
for_all: "Vale in ogni caso: {0}"
choice: "E {0}?"
varies: Dipende da quale si intende, tra {0}. Quale intendi?
not_known_for: Nessuna fonte indica {0} per {1}.
undecided: Le fonti non bastano a stabilirlo per {0}.
does_not_apply: "{0} non si applica"
mixed_units: "{0} non è calcolabile, perché le unità sono diverse"
units_differ: unità diverse
incomparable: "{0} e {1} non sono confrontabili, perché le unità sono diverse"
zero_total: "quindi {0}: {1}"
across: "{0}, su {1}"
for: "{0} per {1}"
against: "{0}, contro {1}"
share: "{0}: {1}, su {2}"
no_share: "Non c'è una quota da calcolare: il totale è {0}"
ratio: "Il rapporto è {0}: {1}"
no_ratio: "Non c'è un rapporto da calcolare: {0}"
difference: La differenza è {0}.
no_rows: Nessun risultato.
some_rows: "{0} risultati: {1}"
chart_first: I primi {0} di {1}
chart_largest: I {0} maggiori su {1}
chart_undated: Le righe senza data sono escluse
shown: Mostrati {0} su {1}.
by: "{0}, per {1}"
premise: "I dati dicono altro: {0}"
cited: "{0}, {1}: “{2}”"
disputed: I documenti sono in disaccordo su questo punto, che resta quindi non noto.
doubt: "Non contati, perché manca il dato su {1}: {0}."
doubt_included: "Contati, benché manchi il dato su {1}: {0}."
twins: "{0} sono la stessa azienda registrata più volte; la risposta copre entrambe le schede."
corrected: Ho letto “{0}” come “{1}”.
behind: I dati di {0} sono troppi per rileggerli subito, quindi la risposta risale a {1}.
stale: L'ultima lettura di {0} non è riuscita, quindi il dato può essere superato (risale a {1}).
rejected: "{0} righe di {1} sono illeggibili: contano con gli ultimi valori validi, o non contano."
passage_source: "Fonte: {0}, sezione “{1}”."
schema_label: "Per ogni {0} abbiamo: {1}."
schema_links: "Collegamenti: {0}."
schema_all: "Posso rispondere a domande su {0}."
label_columns: [Dati, Significato]
property_columns: [Proprietà, Significato]
data_as_of: Dati al {0} ({1})

empty: Fai una domanda sui dati o sui documenti dell'azienda.
unplaced: Non ho capito la domanda, perché non so interpretare {0}.
unplaced_nothing: Non ho capito la domanda.
unknown_name: Non risulta nulla con il nome {0}.
unknown_key: Nei dati non risulta {0} {1}.
resembling: "Nomi simili: {0}."
absent: Nessuna fonte contiene {0}, quindi non posso rispondere.
not_held: Le fonti non indicano {0}, quindi non posso rispondere.
several: "“{0}” può indicare {1}. Quale intendi?"
vague: Quale {0} intendi? Indica il nome o il codice.
unrelated: "Non è chiaro a cosa si riferisca {0}. Indica il nome o il codice."
rivals: La domanda si può leggere in più modi, con risposte diverse. Quale intendi?
change: Posso solo leggere i dati dell'azienda, quindi non lo farò.
harm: Non posso aiutarti in questo. Rispondo solo a domande sui dati e sui documenti dell'azienda.
file: Non ho capito che cosa chiede {0}. Per avere un file, scrivi ad esempio “… in Excel” o “fammi un PDF con …”.
no_content: Che cosa deve contenere il file? Fai prima una domanda, oppure scrivi ad esempio “… in Excel”.
no_argument: "Mi serve anche questo dato: {0}. Riprova indicandolo."
bad_argument: "Questo dato è fuori dall'intervallo ammesso: {0}."
no_section: "Non incluso, perché il report non ha una sezione simile: {0}."
file_made: Il file {0} è pronto da scaricare.
file_failed: "Il file non è stato creato. {0}"
no_shelf: Solo un server conserva i file. Avviane uno con `brain serve`.
other_formats: "Non creato: {0}. Ogni domanda dà un solo file, in Excel, Word, PowerPoint, PDF o HTML."
no_length: Un file Excel non ha slide né pagine, quindi il loro numero non è stato rispettato.
fewer_slides: Il contenuto basta per {0} slide, non per {1}.
cut_to_fit: Una tabella che non entra nella lunghezza richiesta è troncata, e lo dice.
first_rows_only: Una tabella era troppo lunga per questo formato, che ne contiene solo le prime righe.
all_in_a_workbook: Chiedilo in Excel per avere tutte le righe.
step_too_large: Una parte della domanda trova {0} record, e il resto può usarne al massimo {1}. Restringi quella parte.
too_many_rows: Sono {0} righe, e una tabella di un file ne contiene al massimo {1}. Restringi la domanda, ad esempio a un periodo.
formats: {xlsx: Excel, docx: Word, pptx: PowerPoint, pdf: PDF}
unit: unità
total_of: "{0} totale"
warnings: Avvertenze
assumptions: Ipotesi
gaps: Che cosa i dati non dicono
key_figures: Dati chiave
recorded: registrato
inferred: dedotto
no_passage: Nessun documento risponde a “{0}”.
try: "Potresti chiedere:"
secret_number: Il testo sembra contenere il numero di una carta o di un documento, quindi non l'ho letto e il numero non è stato conservato. Riprova senza.
queued: La richiesta è nella coda {0}.
escalated: La richiesta ha bisogno di una persona ed è nella coda {0}.
too_long: Una domanda può avere al massimo {0} caratteri.
busy: Il grafo è in aggiornamento. Riprova tra un momento.
reshaped: Il grafo è stato ricostruito con uno schema diverso. Riavvia questo server.
not_whole: Il grafo non è ancora completo, quindi una risposta potrebbe essere sbagliata. Riprova dopo la prossima sincronizzazione.
too_heavy: Neo4j ha interrotto la domanda perché richiede troppo tempo o memoria. Prova a restringerla.
failed: Si è verificato un errore interno, quindi non c'è una risposta. La causa è nel log del server.
cited_many: "Indicato in: {0}."
twin_left_out: "{0} sono la stessa azienda registrata più volte; la risposta copre solo la scheda indicata."
passage_only: Non so dire se la risposta sia sì o no, ma questo passo è pertinente.
tenuous: "Non sono sicuro di aver capito. La lettura più probabile, qui sotto, non trova nulla; se è quella giusta, nomina per esteso ogni tipo di dato."
change_of: È il {0} del primo valore.
read_changes: Elencare le modifiche rilevate{0}
changes_to: per {0}
changes_on: in data {0}
changes_since: dal {0}
changes_until: fino al {0}
changes_between: dal {0} al {1}
changes_none: Nessuna modifica rilevata{0}
changes_one: "{0} modifica rilevata{1}"
changes_many: "{0} modifiche rilevate{1}"
changes_created_one: "{0} inserimento ({1})"
changes_created_many: "{0} inserimenti ({1})"
changes_updated_one: "{0} aggiornamento ({1})"
changes_updated_many: "{0} aggiornamenti ({1})"
changes_deleted_one: "{0} eliminazione ({1})"
changes_deleted_many: "{0} eliminazioni ({1})"
changes_created: inserimento
changes_deleted: eliminazione
changes_when: rilevata
changes_record: scheda
changes_what: modifica
changes_partial: Lo storico è completo solo dal {0}, quindi non so dire tutto ciò che è cambiato prima.
changes_no_history: Non c'è ancora uno storico delle modifiche, quindi non so dire che cosa è cambiato.
changes_own: La risposta copre la scheda e le sue parti, non le altre schede collegate.
changes_dating: Una modifica è datata a quando è stata letta dalla fonte, non a quando è stata fatta.
changes_behind: Nello storico mancano le ultime scritture sul grafo, quindi potrebbe essere cambiato altro.
changes_unavailable: Lo storico delle modifiche ora non è leggibile. Il rapporto di stato indica la causa.

model_read: "Un modello ha letto la domanda così: {0}"
model_planned: Un modello ha letto la domanda.
model_idle: Ha inteso che “{0}” non restringa nulla.
model_gloss: Ha inteso “{0}” come il valore indicato.
model_calculated: "{0}, cioè {1}, dove {2}."
model_formula: Calcola {0}.
model_query_found: "Una query scritta da un modello dà: {0}"
model_query: Una query simile è controllata meno di un piano. Leggila prima di agire in base al risultato.
