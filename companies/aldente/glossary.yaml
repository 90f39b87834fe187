# The trade's words, for searching the documents. Plurals and verb forms need no entry.
synonyms:
  - [lot, batch]
  - [moisture, humidity, water content]
  - [mock recall, recall drill, recall exercise, recall test, practice recall, recall simulation, simulated recall, trial recall]
  - [otif, on time in full, on time and in full, on time delivery, punctuality]
  - [ccp, critical control point]
  - [gdo, large scale retail, supermarket, retail chain, big retailer]
  - [capitolato, supply specification]
  - [ddt, delivery note, transport document]
  - [tmc, best before, minimum durability, expiry]
  - [ean, barcode, bar code]
  - [qc, quality control, quality check]
  - [qa, quality assurance]
  - [coa, certificate of analysis]
  - [pest, vermin, exterminator]
  - [rodent, rat, mouse, mice]
  - [insect, fly, bug, moth]
  - [detector, detection]
  - [semolina, flour]
  - [supplier, mill]
  - [carton, box]
  - [cardboard, paperboard]
  - [layer, tier]
  - [format change, changeover]
  - [test piece, test sample, test wand]
  - [organic, bio]
  - [cross contact, cross contamination]
  - [export, abroad]
  - [ex works, exw, incoterm]
  - [sustainability, environmental]
  - [empty, tare]
  - [bloated, swollen, puffed, inflated]
  - [kcal, calories]
  - [national, italy]
  - [foreign body, foreign object, foreign material, foreign matter]

# Italian to English.
translations: {
  acqua: water, allergene: allergen, analisi: analysis, anno: year, annuale: annual, approvare: approve, arrivo: incoming,
  acciaio: steel, inox: stainless, accettazione: acceptance, autorizzare: authorise, avvisare: notify, azione: action,
  bancale: pallet, bloccare: block, blocco: block, bolla: delivery note, campione: sample, campionamento: sampling,
  campo: field, cambio: change, cartone: carton, cartone riciclato: recycled cardboard, certificato: certificate,
  cliente: customer, codice: code, codice a barre: barcode, collo: carton, colore: colour, confezione: pack,
  consegna: delivery, conservare: store, conservazione: storage, contenere: contain, contenuto: content,
  controllo: check, correttiva: corrective, cottura: cooking, costa: price, danno: damage, danneggiato: damaged,
  derattizzazione: pest control, difetto: defect, dimensione: size, disinfestazione: pest control, dispositivo: device,
  ditta: provider, documento: document, durare: last, elettricità: electricity, energia: energy,
  energia elettrica: electricity, entro: within, esca: bait, escluso: excluded, esportazione: export,
  essiccazione: drying, esterno: external, estero: export, etichetta: label, etichettatura: labeling,
  fallire: fail, fallisce: fail, fase: step, ferroso: ferrous, finestra: window, finito: finished, formato: format,
  fornitore: supplier, fornitura: supply, foto: photo, frequenza: frequency, giorno: day, glutine: gluten,
  grande distribuzione: gdo, imballaggio: packaging, inchiostro: ink, infestanti: pest, ingresso: incoming,
  insetto: insect, ispezione: inspection, iva: vat, limite: limit, linea: line, lingua: language, listino: price list,
  lotto: lot, magazzino: warehouse, massimo: maximum, materia prima: raw material, materiale: material, merce: goods,
  mese: month, metallo: metal, micotossine: mycotoxins, minimo: minimum, misura: size, nazionale: national,
  obbligatorio: mandatory, obiettivo: target, ordine: order, ore: hours, parassiti: pest, passaggio: step, passo: step,
  percentuale: percent, peso: weight, pesa: weight, piano: plan, politica: policy, prezzo: price, principale: primary,
  procedura: procedure, prodotto: product, produzione: production, proteine: protein, proteico: protein, prova: proof,
  provino: test piece, pulire: clean, pulizia: cleaning, puliti: clean, punti critici di controllo: ccp, punti critici: ccp,
  puntualità: otif, qualità: quality, quota: share, reclamo: complaint, registro: register, requisito: requirement,
  reso: return, responsabile: responsible, richiamo: recall, richiesto: required, riciclato: recycled,
  riconciliazione: reconciliation, riduzione: reduction, ridurre: reduce, rilevatore: detector, rimborso: refund,
  rinnovabile: renewable, rintracciabilità: traceability, roditori: rodents, sanificazione: sanitation, scadenza: best before,
  scatola: box, sconto: discount, semola: semolina, senape: mustard, simulazione: mock, simulato: mock,
  simulazione di richiamo: mock recall, soia: soy, sostenibilità: sustainability, spedizione: shipment,
  stabilimento: plant, stampa: print, strato: layer, tempi di consegna: delivery window, tenuto: kept, testato: test,
  si trova: kept, topi: rodents, tracce: traces, tracciabilità: traceability, trappola: trap, trasporto: transport,
  umidità: moisture, uova: egg, valido: valid, verifica: verify, visita: visit, vuoto: empty, consumo: use,
  tampone: swab, riportare: carry, ammesso: accept, nota di credito: credit note
}
