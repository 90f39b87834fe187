summary: Sintesi
warnings: Avvertenze
assumptions: Ipotesi
gaps: Che cosa i dati non dicono
sources: Fonti
rows: Righe
total: Totale
total_of_all: Totale di tutte le {0}
first: Prime {0} righe su {1}.
continued: "{0} (segue)"
no_rows: Nessun risultato.
page: "{0} di {1}"
chart: Grafico
sheet: "Foglio “{0}”, righe: {1}"
