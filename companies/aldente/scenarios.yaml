scenarios:
  stoppage:
    report: stoppage
    words:
      en:
        says:
          - >-
            if|suppose|supposing|assume|assuming|imagine|say|should|were|in case|in the event|impact|effect|consequences|exposure|hit|affected|at risk|scenario
          - >-
            (?:stops?|stopped|stopping|ceases?|ceased|halts?|halted|suspends?|suspended)(?: (?:all |its |their )?(?:deliver|supply|suppli|ship|produc(?:ing|tion)|trading)\w*)?(?: to us| us)?|(?:(?:can|could|does|did|will|would) (?:not|no longer)|is unable to|fails? to|failed to) (?:deliver|supply)(?: us| any more| anymore)?|no longer (?:delivers|supplies)|(?:go|goes|went|going) (?:bankrupt|bust|under|out of business|on strike|out of stock)|(?:shuts?|closes?|closed) down|stoppage|outage|(?:runs?|ran|running) out|(?:becomes?|became|is|was|were) unavailable|(?:can|could) not (?:get|buy|source)|we (?:lose|lost)|losing
        # Which products depend on a supplier is a plain question.
        unless: >-
          ^(?!.*\b(?:lots|orders|customers|clients|much|value|worth|revenue)\b)(?=.*\bstop(?:s|ped) (?:delivering|supplying)\b).*(?:which|what|how many)(?: of our)?(?: finished)? products
        beside: >-
          what, which, who, how, how much, how many, for how much, would, will, is, are, be, been, was, has, have, do, does,
          get, gets, the, a, of, our, we, us, i, it, that, this, to, on, for, at, from, by, and, then, now, today, tomorrow,
          suddenly, completely, altogether, happen, happens, mean, means, cost, lose, products, product, finished products,
          lots, lot, batches, orders, order, open orders, customers, customer, clients, value, worth, revenue, money, euros,
          total, in total, stake, impacted, affect, suffer, exposed, bad, big, show, tell, give, me, list, please, as a supplier,
          let us, lets, production, business, trouble
      it:
        says:
          - se|supponiamo|supponi|ipotizziamo|immagina|immaginiamo|mettiamo|nel caso|in caso|qualora|impatto|conseguenze|colpit\w|a rischio
          - >-
            (?:smett\w+|smesso|cess\w+) di (?:consegnar|fornir|rifornir|spedir)\w+|(?:interromp|sospend|blocc|ferm)\w+ (?:le|la) (?:consegne|fornitur\w)|non (?:ci )?(?:consegna|fornisce|rifornisce|consegnasse|fornisse|puo consegnare|potesse consegnare)(?: piu)?|si ferma\w*|fermo|fallisce|fallisse|fallimento|chiude|chiudesse|finisce|finisse|finiscono|finiamo|finissimo|(?:si )?esauri\w+|(?:restiamo|restassimo|rimaniamo|rimanessimo) senza|(?:viene|venisse) a mancare|manca|mancasse|perdiamo|perdessimo
        beside: >-
          cosa, che, che cosa, quali, quale, qual, chi, quanto, quanti, per, succede, succederebbe, accade, accadrebbe, è, e,
          sono, sarebbe, sarebbero, saranno, vengono, verrebbero, ha, dovesse, il, lo, la, l, i, gli, le, di, del, della, su, sui,
          ci, nostri, noi, ne, oggi, domani, prodotti, prodotti finiti, lotti, ordini, clienti, valore, importo, fatturato, euro,
          totale, coinvolti, interessati, risentono, rischiamo, costa, mostra, dimmi, per favore, un, in cui

  production:
    report: production
    single: true
    words:
      en:
        says:
          - >-
            (?:can|could) (?:we|i|you)(?: still)? (?:make|produce|run|manufacture|pack)|(?:able|possible|feasible) to (?:make|produce|run)|(?:enough|sufficient)(?= .*\b(?:materials?|ingredients|components|make|produce|run)\b)|(?:materials|ingredients)(?= .*\b(?:enough|sufficient)\b)|(?:want|wanted|need|needed|have|had|plan|like) to (?:make|produce|run)|if we (?:make|made|produce|produced|run)|be (?:made|produced)|(?:order|buy|purchase) (?:in order )?to (?:make|produce|run)
        surely: (?:can|could) (?:we|i) (?:still )?(?:make|produce|run|manufacture|pack) \d\S*
        beside: >-
          enough, sufficient, can, could, we, i, do, does, is, are, it, that, there, have, got, the, a, of, our, us, for, to, with, from, out of, in, on,
          and, or, if, if not, so, what, which, when, by when, how much, must, should, would, will, need, needs, needed, order,
          ordered, reorder, buy, purchase, stock, in stock, current, currently, existing, inventory, on hand, hand, warehouse,
          materials, material, raw materials, ingredients, components, make, produce, run, production, batch, missing, short,
          now, right now, please, tell, me, what we have, suppose, be, do it, from whom, more, another
      it:
        says:
          - >-
            (?:possiamo|posso|potremmo|si possono|riusciamo a|riusciremmo a|e possibile|è possibile|vogliamo|dobbiamo|volessimo|dovessimo) (?:produrre|fare|realizzare|confezionare)|(?:abbastanza|sufficient\w|bastano|basta)(?= .*\b(?:materi\w+|produrre|fare)\b)|materiali(?= .*\b(?:sufficienti|bastano)\b)|se (?:produciamo|producessimo|facciamo)|(?:ordinare|comprare|acquistare) per (?:produrre|fare)
        surely: (?:possiamo|riusciamo a) (?:produrre|fare) \d\S*
        beside: >-
          abbastanza, sufficienti, bastano, abbiamo, ci, c, è, sono, il, lo, la, l, le, i, di, del, della, per, con, da, dal, dalle, dalla, in, a, e, se, se no, altrimenti,
          cosa, che, che cosa, quali, quanto, quando, entro quando, dobbiamo, bisogna, va, serve, ordinare, ordinato, comprare,
          acquistare, scorte, scorta, giacenze, giacenza, magazzino, stock, attuali, attuale, disponibili, materiali, materiale,
          materie prime, produrre, fare, manca, adesso, ora, per favore, quello che abbiamo, possiamo, altri, da chi

  recall:
    report: recall
    words:
      en:
        says: ["recall(?: pack| report| plan| file)?|withdraw|withdrawal"]
        unless: "who \\w+s (?:the |a |our )?(?:mock )?recall"
        beside: >-
          if, suppose, what, who, whom, which, we, i, had, have, need, must, should, would, do, want, are, is, be, to, a, an, the, of,
          for, on, from, the market, and, me, us, please, can you, make, run, start, prepare, build, give, show, create, generate,
          mock, full, happens, customers, notify, notified, call, warn, contact, inform, tell, affected, hit, contaminated,
          everything made with, everything made from, everything from, everything with, everything containing
      it:
        says: ["(?:dossier |piano |rapporto )?(?:di )?(?:richiamo|ritiro)|richiamare|richiamiamo|richiama|ritirare|ritiriamo|ritira"]
        beside: >-
          se, cosa, chi, quali, dobbiamo, dovessimo, devo, bisogna, vanno, è, sono, il, lo, la, l, i, un, di, del, dei, della, per,
          dal mercato, e, per favore, prepara, preparami, fai, fammi, crea, genera, avvia, mostra, simula, succede, clienti,
          avvisare, avvisati, avvertire, informare, contattare, coinvolti, contaminato, contaminata

  winning:
    portion_of: open_deal
    words:
      en:
        says: [&supposing_en "if|suppose|supposing|assume|assuming|imagine|say", "(?:we|i) (?:were to |manage to |only )?(?:win|won|close|closed|land|landed|convert|converted|sign|signed)"]
        beside: &gain_en >-
          what, how much, would, will, do, does, is, be, we, i, us, it, that, of, the, our, all, just, only, and, then, get, make, earn, gain,
          bring, bring in, come to, comes in, come in, worth, revenue, money, cash, in euros, in total, happens, mean, let us, lets, please, tell me
        outcome: Winning {percent} would bring {amount}.
        assumes: >-
          This is a supposition, and nothing was changed. The percentage is taken of the deals' recorded value, not of their
          number, and is no forecast.
      it:
        says: [&supposing_it "se|supponiamo|supponendo|ipotizziamo|ipotizzando|immaginiamo|mettiamo", "vinciamo|vincessimo|vincere|vinco|chiudiamo|chiudessimo|chiudere|convertiamo"]
        beside: &gain_it >-
          cosa, che, quanto, vale, varrebbe, sarebbe, è, fa, succede, il, lo, l, la, le, i, di, del, dei, delle, della, degli, dell, tutte,
          tutti, solo, e, ci, porta, porterebbe, otteniamo, otterremmo, ricaviamo, entra, fatturiamo, guadagniamo, in totale, in euro, per favore
        outcome: Vincere il {percent} porterebbe {amount}.
        assumes: >-
          È un'ipotesi, e nulla è stato modificato. La percentuale è presa sul valore registrato delle opportunità, non sul
          loro numero, e non è una previsione.

  losing:
    portion_of: open_deal
    words:
      en:
        says: [*supposing_en, "(?:we|i) (?:were to )?(?:lose|lost)"]
        beside: what, how much, would, will, do, does, is, be, we, us, it, that, of, the, our, all, cost, worth, in euros, in total, happens, please
        outcome: Losing {percent} would forgo {amount}.
        assumes: This is a supposition, and nothing was changed. The percentage is taken of the deals' recorded value, not of their number.
      it:
        says: [*supposing_it, "perdiamo|perdessimo|perdere"]
        beside: cosa, che, quanto, vale, costa, ci, succede, il, lo, l, la, le, i, di, del, dei, delle, della, tutte, in totale, in euro
        outcome: Perdere il {percent} significherebbe rinunciare a {amount}.
        assumes: È un'ipotesi, e nulla è stato modificato. La percentuale è presa sul valore registrato delle opportunità, non sul loro numero.

  collecting:
    portion_of: outstanding
    words:
      en:
        says: [*supposing_en, "(?:we|i) (?:were to |manage to |only )?(?:collect|collected|recover|recovered)"]
        beside: *gain_en
        outcome: Collecting {percent} would bring {amount}.
        assumes: This is a supposition, and nothing was changed. The percentage is taken of the amounts billed; no source records part payments.
      it:
        says: [*supposing_it, "incassiamo|incassassimo|incassare|recuperiamo|recuperassimo|recuperare"]
        beside: *gain_it
        outcome: Incassare il {percent} porterebbe {amount}.
        assumes: È un'ipotesi, e nulla è stato modificato. La percentuale è presa sugli importi fatturati; nessuna fonte registra pagamenti parziali.

  portion:
    words:
      en:
        says: ['^(?:what is|how much is|what would|calculate|work out)(?= \S+ (?:%|percent|per cent) of)']
        beside: of, the, our, be, come to, worth, in euros, please
        outcome: "{percent} is {amount}."
      it:
        says: ['^(?:quanto (?:è|e|fa|vale)|quant è|calcola)(?= (?:il|l) \S+ (?:%|percento|per cento))']
        beside: il, l, di, del, dei, delle, della, degli, dell, in euro, per favore
        outcome: Il {percent} è {amount}.
