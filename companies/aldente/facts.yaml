# How documents state each kind of fact. Words are regular expressions, matched whole and in any case.
# docs/documents.md explains the fields.
subjects:
  Product:
    key_labels: '(?:(?:internal|applies to|product|item|article) )?(?:sku(?: code)?|code|id|number|no|ref)|product|item|article|applies to|codice(?: \w+)?'
    titles: ['spec(?:ification)?s?', '(?:data|fact|product|technical) ?sheet', 'scheda']
    other_titles: [packaging, supply, supplier, 'raw materials?', agreement, price]
    facts:
      allergens:
        labels: ['contains?', 'allergens?', '^present$', '(?:product|it) contains$', allergeni, '^contiene']
        unless: [may, 'traces?', 'cross \w+', precautionary, possible, free, absent, not, without, handled, plant, site, può, tracce, 'controls?', management]
        not_under: ['may contain"? (?:traces|statement)$', '^traces', packaging, logistics]
        phrases:
          - '(?:contains|contiene):? ((?:gluten|glutine|wheat|eggs?|soy|milk|mustard|sesame|celery|lupin|nuts)\b(?:(?!\b(?:may|can|traces?|but|può)\b)[^.;])*)'
          - 'allergens? (?:present |declared )?(?:is|are) ((?:gluten|eggs?|soy|milk)\b(?:(?!\b(?:may|traces?)\b)[^.;])*)'
        values: &allergens
          gluten: [gluten, glutine, wheat]
          soy: ['soy(?:a|a? ?beans?)?', soia]
          mustard: [mustard, senape]
          egg: ['eggs?', 'uov[ao]']
          milk: [milk, latte]
          sesame: [sesame, sesamo]
          peanuts: ['peanuts?', arachidi]
          nuts: ['(?:tree )?nuts?', frutta a guscio]
          celery: [celery, sedano]
          lupin: ['lupin[si]?']
          fish: [fish, pesce]
          crustaceans: ['crustaceans?', crostacei]
          molluscs: ['mollus[ck]s?', molluschi]
          sulphites: ['sul(?:ph|f)ites?', sulphur dioxide, solfiti]
      traces:
        labels: ['may (?:also )?contain', 'traces?', 'cross (?:contact|contamination)', precautionary, può contenere, tracce]
        unless: ['free (?:from|of)', does not, 'trace (?:elements|code|id)', 'controls?', measures]
        phrases:
          - '(no) (?:declared |known |allergen )?(?:["“'']?may contain["”'']? (?:traces|statement|allergens)|traces(?! of)|cross-contamination allergens)'
          - '(?:may|can) (?:also )?contain:? (?:traces of:? )?((?!traces|statement)[a-z][^.;"”]*)'
          - 'traces of ([^.;]+?) (?:may|can|cannot|are possible)'
          - '(?:possible traces of|può contenere(?: tracce di)?) ([^.;]+)'
        values: *allergens
      ingredients:
        labels: ['ingredients?(?: list)?$', '^ingredients? \(', '^composition$', '^made (?:from|of|with)$', ingredienti]
        unless: ['allergens?', origin, free]
        phrases: ['ingredients are ([^.;]+)']
      shelf_life_months:
        labels: ['shelf ?life', 'best before(?: end)?', tmc, durability, 'keeps? for', 'storage life', 'product life', durata, conservazione]
        unless: [opened, opening, residual, remaining, 'on (?:delivery|arrival|receipt)', at delivery, cooked]
        not_under: [opened, opening, residual, remaining]
        phrases:
          - '(?:shelf[ -]life|durability|best[ -]before|tmc)\b[^.;]{0,60}?(?:\b(?:is|of|at|to|è di)|[-–—]) ((?:\d[\d.,]*|[a-z]+(?:-[a-z]+)?)(?: \(\d+\))?[ -](?:months?|years?|mesi|anni))'
          - '((?:\d+|two|three)[ -](?:month|year)) shelf[ -]life'
          - '(?:keeps|lasts|stable|best|si conserva) (?:for |per |within )?(\S+ (?:months?|years?|mesi|anni))'
        units: {'months?|mos?|mths?|mes[ei]': 1, 'years?|yrs?|ann[oi]': 12}
      ean:
        labels: ['ean(?: ?\d+)?', 'gtin(?: ?\d+)?', 'bar ?code', codice a barre]
        unless: [carton, case, outer, pallet, itf, cartone, collo]
        phrases: ['(?:ean|gtin|barcode)(?:-13)?(?: code)?(?: is)? (\d{8,14})']
        pattern: '(?<!\d)\d(?: ?\d){7,13}(?!\d)'
      energy_kcal:
        labels: [energy, calories, calorific value, '^kcal', energia, valore energetico]
        unless: &other_basis [serving, portion, porzione, cooked, 'per (?!100)\d+ ?g', 'reference intake', 'saturate[sd]?', saturi, 'sugars?', of which, trans]
        not_under: &other_basis_above [serving, portion, porzione, cooked, 'per (?!100)\d+ ?g', 'raw materials?', 'semolina (?:spec|req)\w+']
        phrases: ['100 ?g\b.*?(\d[\d.,]* ?kcal)', '(\d[\d.,]* ?kcal)\b.*\b100 ?g']
        units: {'kcal|calories': 1}
      protein_g:
        labels: ['proteins?', proteine]
        unless: *other_basis
        not_under: *other_basis_above
        phrases: ['(?<![\d.,])(?!100 )(\d[\d.,]* ?g) (?:of )?proteins?(?!:? \d)', 'proteins?(?: content)?(?: is| of|:)? (\d[\d.,]* ?g)']
        units: &grams {'g|gr|grams?|grammi': 1}
      carbohydrate_g:
        labels: ['carbohydrates?', carbs, carboidrati]
        unless: *other_basis
        not_under: *other_basis_above
        phrases: ['(?<![\d.,])(?!100 )(\d[\d.,]* ?g) (?:of )?carb(?:ohydrate)?s?(?!:? \d)', 'carb(?:ohydrate)?s?(?: content)?(?: is| of|:)? (\d[\d.,]* ?g)']
        units: *grams
      fat_g:
        labels: ['fats?', lipids, grassi]
        unless: *other_basis
        not_under: *other_basis_above
        phrases: ['(?<![\d.,])(?!100 )(\d[\d.,]* ?g) (?:of )?fats?(?!:? \d)', 'fats?(?: content)?(?: is| of|:)? (\d[\d.,]* ?g)']
        units: *grams
      pack_size_g:
        labels: [format, '(?:pack|unit|box|package) (?:size|weight)', 'net (?:weight|wt|content|contents|quantity)', '^weight', formato, peso netto]
        unless: [carton, case, pallet, gross, empty, tare, cartone]
        not_under: ['^(?:carton|case|pallet)$']
        phrases: ['(?:each|a|one) (?:retail )?(?:box|pack|bag) (?:contains|holds|weighs) (\d[\d.,]* ?k?g)']
        units: {'g|gr|grams?|grammi': 1, 'kg|kilos?|kilograms?': 1000}
      units_per_carton:
        labels:
          - '(?:units|packs|boxes|pieces|pcs|bags|items|quantity|qty|pezzi|confezioni) ?(?:per|/|in a|in each|to a) ?(?:carton|case|cartone|collo)'
          - '(?:carton|case) (?:units|count|pack|quantity|qty)'
        phrases:
          - '(?:carton|case) (?:contains|holds|groups|has) (\S+ (?:consumer |retail )?(?:units|packs|boxes|bags))'
          - '(\S+ (?:consumer |retail )?(?:units|packs|boxes|bags)) (?:per|to a|to the|in each) (?:carton|case)'
      list_price_eur:
        labels: ['prices?', prezzo, listino, '(?:eur|€) ?(?:/|per) ?(?:carton|case)']
        unless: &other_price [net, 'discount(?:ed)?', 'promo\w*', special, offer, quoted, agreed, retail price, rrp, recommended, cost, 'per (?:kg|kilo|pack|box|pallet)', 'incl\w* vat', usd, gbp]
        not_under: ['discounts?', 'promo\w*', 'offers?', negotiat\w+, quoted, agreed]
        phrases: ['(?:list price\b[^;]{0,60}?\b(?:is|of)|lists at|listed at) ((?:eur |€ ?)?\d[\d.,]*(?: ?(?:euros?|eur|€))?)']
        units: {'euros?|eur|€': 1}

  Policy:
    key: returns
    titles: ['returns?', 'complaints?', 'claims', 'resi', 'reclami']
    other_titles: ['suppliers?', 'pallets?', tax, vat, 'expenses?', 'to work', 'notes?', minutes, report, log, 'health', 'nutrition']
    facts:
      window_days:
        labels: ['window', 'time limit', deadline, '(?:return|claim|complaint)s? period', termine]
        unless: [delivery window, response, reply, answer, refund, payment, credit, resolution]
        phrases:
          - '(?:complaints?|claims?|returns?|defects?)\b[^.;]{0,40}?\b(?:submitted|made|raised|reported|filed|lodged|sent|accepted|received|notified|reach us)\b[^.;]{0,30}?(?:within|no later than|up to) ((?:\S+ ){1,3}?(?:days|weeks))'
          - '(\w+[ -](?:day|week)) (?:returns?|complaints?|claims?) (?:window|period)'
          - '(?:return|complaint|claim)s? (?:window|period) (?:is|of) ((?:\S+ ){1,3}?(?:days|weeks))'
          - '(?:customers?|you) (?:has|have) ((?:\S+ ){1,2}?(?:days|weeks)) (?:from|after) (?:the )?(?:date of )?(?:delivery|receipt)'
          - '(?:complain|report|claim|notify)\b[^.;]{0,40}?within ((?:\S+ ){1,2}?(?:days|weeks)) (?:of|from|after) (?:the )?(?:delivery|receipt)'
          - 'entro (\S+ giorni) dalla (?:data di )?consegna'
        units: {'(?:calendar )?days?|giorni': 1, 'weeks?|settimane': 7}
      required_evidence:
        labels: [evidence, proof, 'must (?:provide|supply|send|include|attach)', 'what to send', 'only proceed when', prove]
        unless: [optional, 'records?']
        phrases: ['must (?:provide|supply|send|include|attach) (?:both )?((?:the |a )?(?:lot|batch|photo|picture)[^.;]*)']
        values:
          lot number: ['(?:lot|batch)(?: (?:number|code|no|id))?', lotto]
          photo: ['photo(?:graph)?s?', photographic, 'pictures?', 'images?', 'foto(?:grafia)?']
      covered_defects:
        labels: [covered, 'we (?:cover|accept)', '(?:eligible|accepted|qualifying) (?:defects|faults)', '^covers$', coperti]
        unless: [not, 'exclu\w+', never, 'non(?! conformit)']
        phrases: ['(?:policy covers|covered defects are) ((?:broken|bloated|foreign|mislabel|swollen|off)[^.;]+)']
        values: &defects
          broken pasta: ['(?:broken|cracked|shattered|crushed) (?:pasta|pieces|product)', breakage, pasta rotta]
          foreign body: ['foreign[ -](?:bod(?:y|ies)|objects?|matter|material)', 'corp[oi] estrane[oi]']
          bloated packs: [bloated, swollen, blown, puffed, gonfie]
          mislabeling: ['mis-?label\w*', '(?:wrong|incorrect) label\w*', 'label\w* (?:errors?|mistakes?)', etichettatura errata]
          off smell: ['(?:off|bad|unusual|abnormal)[ -](?:smells?|odou?rs?)', cattivo odore]
          tampered packaging: ['tamper\w+', 'manomess[ao]']
          storage damage: ['storage damage', '(?:improper|poor|bad|incorrect) storage', 'damage\w* (?:in|during|by|from) (?:\w+ )?storage', cattiva conservazione]
          past best-before: ['(?:past|beyond|after) (?:the |its |their )?(?:tmc|best[ -]before|minimum durability|expiry)', expired, 'scadut[oi]']
      exclusions:
        labels: ['exclusions?', 'exclude[sd]', 'not (?:covered|accepted|eligible)', 'do(?:es)? not (?:cover|accept)', 'esclus\w+']
        phrases: ['(?:policy (?:excludes|does not cover)|exclusions are) ([^.;]+)']
        values: *defects
      remedies:
        labels: ['remed(?:y|ies)', 'outcomes?', 'resolutions?', compensation, rimedi]
        unless: ['records?', applied, final]
        phrases: ['(?:is offered|receives|may choose|we offer) ((?:either |between )?(?:an? )?(?:replacement|credit note|refund)[^.;]*)']
        values:
          replacement: ['replace\w*', sostituzione]
          credit note: ['credit(?: note| memo)?', nota di credito]
          refund: ['refunds?', rimborso]
      consequence:
        labels: ['consequences?']
        phrases:
          - '((?:lot|batch) (?:is|will be|must be|gets) (?:then |immediately )?(?:blocked|quarantined|(?:put|placed) on hold))'
          - '((?:hold on|blocks?|quarantines?) the (?:affected )?(?:lot|batch))'
        values:
          the affected lot is blocked: ['block\w*', 'quarantine\w*', hold]

  Supplier:
    key_labels: 'supplier(?: (?:id|code))?'
    facts:
      aliases: &aliases
        labels: ['alias(?:es)?', 'also (?:known as|spelled|spelt|written)', '(?:other|alternative|trading) (?:names?|spellings?)', 'name variants?']
        phrases:
          - '(?:spell(?:s|ed|t)?|writ(?:es?|ten)|known|appears?|recorded|trades|trading|referred to|called)(?: (?:it|the name|its name|also))?(?: as)? (["“][^"”]{2,80}["”](?:,? (?:or|and) ["“][^"”]{2,80}["”])*)'
          - '(?:also (?:known as|spelled|spelt|written(?: as)?)|trad(?:es|ing) as|aka) ((?-i:[A-Z][\w''&]*(?: [A-Z][\w''&]*)*))'
        cumulative: true

  Customer:
    key_labels: 'customer(?: (?:id|code))?'
    facts:
      aliases: *aliases
