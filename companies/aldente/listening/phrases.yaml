# The wording that the call reader knows, in English and Italian.
# Each line of a phrase is an alternative: a regular expression, matched on whole words of lower-case text.
# It may use any other phrase as <name>.

numbers:
  {a: 1, an: 1, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
   twelve: 12, dozen: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19,
   twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90,
   un: 1, una: 1, due: 2, tre: 3, quattro: 4, cinque: 5, sei: 6, sette: 7, otto: 8, nove: 9, dieci: 10, undici: 11,
   dodici: 12, tredici: 13, quattordici: 14, quindici: 15, sedici: 16, diciassette: 17, diciotto: 18, diciannove: 19,
   venti: 20, trenta: 30, quaranta: 40}
days_in: {day: 1, days: 1, giorno: 1, giorni: 1, week: 7, weeks: 7, settimana: 7, settimane: 7, fortnight: 14}
days_ago:
  {the day before yesterday: 2, l'altro ieri: 2, yesterday: 1, last night: 1, ieri: 1,
   this morning: 0, earlier today: 0, today: 0, stamattina: 0}
months:
  [january|jan|gennaio, february|feb|febbraio, march|mar|marzo, april|apr|aprile, may|maggio, june|jun|giugno,
   july|jul|luglio, august|aug|agosto, september|sept?|settembre, october|oct|ottobre, november|nov|novembre,
   december|dec|dicembre]

phrases:
  # How a sentence divides, and whether a clause is meant.
  contrast: |
    but|however|though|although|whereas|except|ma|però|invece|this time|in fact|actually|turn(?:s|ed) out|confirmed as|after (?=finding|discovering|seeing)
  joiner: |
    and|(?=if )|because|due to|owing to|so(?! far)|then|which|while|yet(?= (?:we|i|the|it))|e(?= )|perché
  # What the first part of a number in several parts ends with. The "and" or comma after it ends no clause.
  first_part: |
    (?:between|tra|fra) €?[\w.,]+(?: <currency>| <time_unit>)?(?= (?:and|e) €?<count>)
    (?:hundred|thousand)(?=(?: and|,) <count>)
    (?:weeks?|months?|settiman[ae]|mes[ei])(?=(?: and|,| e) <count> <time_unit>)
  joined_number: |
    (?P<first><first_part>)(?: and|,| e)
  idiom: |
    no (?:problem|worries|trouble|doubt)(?= *(?:[,.!;:—–-]|$|at all|you|i |we |it |they ))
    not (?:only|just)|no (?:fewer|less) than|would you believe|believe it or not|you won't believe
    if (?:i (?:remember|recall)|i(?:'m| am) not (?:mistaken|wrong)|memory serves|that helps|you (?:like|please))
    (?:i|we)(?: would|'d) (?:say|like to (?:report|flag|raise))|(?:not happy|unhappy) (?:about|with)
    give or take|more or less|nessun problema
  negation: |
    not|no|never|none|nobody|nothing|neither|nor|without|cannot|zero|free (?:of|from)|rather than|instead of|unlike
    [a-z]+n't|dont|didnt|havent|hasnt|isnt|wasnt|den(?:y|ies|ied)|rul(?:e|es|ed|ing) out|as opposed to
    non|nessun[oa]?|niente|senza|mai|né
  dismissal: |
    (?:is|are|was|were|has|have|had)(?:n't| not| never)(?: been)? (?:the|an?|our|what|it|why|found|seen|present|confirmed|reported|involved)
    (?:no|never|mai)$|ruled out|excluded|denied|unfounded|false alarm|by mistake|in error|(?:is|was) (?:wrong|a mistake)|doesn't come into
  alternative: |
    or|nor|né
  supposition: |
    if|unless|in case|whether|suppos(?:e|ing)|what about|in the event|should (?:we|you|there|it|they)|whenever
    would|might|maybe|perhaps|possibly|could (?:be|have)|may (?:be|have)|worried|risk|prevent|avoid|reduce
    wonder(?:ed|ing)?
    policy|usually|normally|in general|asked (?:about|how|what)|se|qualora|forse
  history: |
    last (?:year|time|spring|summer|autumn|winter|season|christmas|quarter)|(?:years?|months) (?:ago|back)|in the past
    used to
    previous(?:ly)?|back in
    (?:earlier|past|closed|old|other|another|different) (?:complaint|claim|case|delivery|order|lot|batch|incident|shipment)
    (?:another|other|different|old|former|rival) (?:brand|supplier|customer|maker|producer)s?|competitors?|once had
    the one before
    at first|initially|originally|(?:we|i|they|first) (?:thought|feared|suspected)
    (?:mis|wrongly |first )(?:logged|filed|reported)|mistaken for
    l'anno scorso|in passato|l'altra volta
  request: |
    (?:can|could|will|would|shall) (?:you|we|i)|please|mind|potete|può|potrebbe
  asking: |
    ^(?:(?:can|could|will|would|shall|do|did|have) (?:you|we|i)|what|how|is that)
  "yes": |
    yes|yeah|yep|indeed|of course|sure|certainly|absolutely|sì|certo|(?:i|we) (?:did|have|do)(?= *$)
  "no": |
    no|nope|(?:i'm |i am )?afraid not|not yet|(?:unfortunately|sadly|sorry) not?|purtroppo no|non ancora
    (?:i|we) (?:did|have|do)(?:n't| not)|none
  padding: |
    <yes>|oh|ah|eh|allora|well|um+|er|ok|okay|right|correct|exactly|precisely|sorry|unfortunately|sadly|i'm afraid|i think
    let me (?:see|check|think)
    about|around|roughly|approximately|some|just|only|or so|so far|now|in all|in total|total|let's see|uh|uh-huh|all told|altogether
    circa
    (?:that|it)(?:'s| is| was)|that'll be|make it|say|in|on|across|of (?:it|them)|worth|to be (?:exact|precise)
    at the moment

  # What kind of call it is.
  goods: |
    goods|pallets?|deliver(?:y|ed)|shipment|consignment|order|ord-[\d-]+|load|cartons|cases|boxes|packs|stock|lot|batch
    products?|pasta
    truck|lorry|van|driver|courier|carrier|haulier|merce|consegn[a-z]+|ordine|spedizione|bancal[ei]|cartoni|lotto
  complaint: |
    complain(?:ts?|s|ed|ing)?|claim|non-?conform[a-zà]+|unhappy|dissatisfied|upset|angry|annoyed|disput(?:es?|ed)
    protest(?:s|ed)?
    quality (?:issue|problem|incident)|reclam[oi]|lament[a-z]+|contestazione
  complains: |
    complains|complained|complaining|disputes|lamenta
  no_complaint: |
    <negation> (?:a |any )?<complaint>
  quality: |
    quality|defect(?:s|ive)?|faulty|non-?conform[a-zà]+|product complaint|qualità|difett[oi]
  delay: |
    (?<!to )(?:late|delay(?:s|ed)?|overdue)(?! (?:payment|fee|invoice|in the))(?<!payment delay)|lateness|behind schedule
    held up|still waiting|chas(?:ed|es|ing)|ritardo
    (?:not|never|yet to|failed to|[a-z]+n't) (?:yet |been )*(?:arrived?|delivered|turn(?:ed)? up|show(?:n|ed)? up|come|came)
    missed (?:[a-z]+ ){0,3}(?:slot|date|window|deadline|delivery)|non (?:è )?(?:ancora )?arrivat[oa]
  billing: |
    invoic(?:es?|ed|ing)|bill(?:s|ed|ing)?|overcharg[a-z]+|prices?|pricing|payments?|discount|rude|fattur[ae]
  lot_key: |
    lot[- ]?(?P<year>\d{4})[- ](?P<serial>\d+)
  order_key: |
    ord[- ]?(?P<year>\d{4})[- ](?P<serial>\d+)
  correction: |
    (?:not|n't|than|instead of|non) (?:lot |order )?$
  lot_unknown: |
    <negation> (?:(?:have|got|find|read|know|see|keep|note|the|a|any|il|ho|abbiamo|numero|di) )*(?:(?:lot|batch) (?:number|code)|lotto)

  # The photo.
  photo: |
    photo(?:s|graph(?:s|ed|ic)?)?|(?<!big )(?<!full )(?<!whole )(?<!get the )pictures?|pics?|images?|snaps|snapshots?
    shots|foto(?:grafi[ae])?|immagin[ei]
  sent: |
    (?:sent|e-?mailed|mailed|forwarded|uploaded|attached|shared|whatsapped|texted|messaged|submitted|supplied|provided|did send)(?! (?:it |them )?back)
    (?:fired|pinged|passed) (?:[a-z]+ ){0,3}(?:off|over|on|across)|(?:went|gone) (?:out|off|over|to your?|across)|already with you
    (?:are|is|'re|'s) (?:already )?(?:in your (?:inbox|mailbox|e-?mail)|with you|on your portal)
    you(?: should|'ll| will)?(?: already)?(?: have|'ve got| find)(?= (?:the|our|my|them|it|two|three) | (?:them|it)$)
    (?:inviat|mandat|allegat|girat)[aeio]
  received: |
    received|(?:i|we)(?: have|'ve)?(?: got| have| can see| see) (?:the|your)|(?:came|come) through|arrived|looking at
    thanks? (?:you )?for|ricevut[aeio]
  send: |
    send|e-?mail|mail|forward|upload|attach|share|take|get (?:you|them|it|one|some)
    (?:invi|mand)(?:o|are|erò|eremo|iamo)
  later: |
    tomorrow|later|tonight|this (?:afternoon|evening)|shortly|right away|straight away|as soon as|after (?:the|this) call|will do|domani
  future: |
    (?:i|we|he|she|they|it)(?:'ll| will| shall)|going to|tomorrow|tonight|being|getting
  promise: |
    (?:[a-z]+'ll|will|shall|going to|gonna|can|could|promis[a-z]+ to|(?:plan|intend|meant|meaning|need|have|yet|forgot|about) to) (?:[a-z]+ ){0,3}<send>
    (?:will|[a-z]+'ll|shall|can|to) (?:[a-z]+ )?be <sent>|<later> (?:i|we) <send>|to follow
    still (?:on|in) (?:my|his|her|the) (?:phone|camera|drafts|outbox)|(?:invi|mand)(?:erò|eremo|o domani)
  photo_link: |
    a|an|any|the|one|single|of|us|you|them|it|yet|even|ever|to|been|be|was|were|is|are|has|have|had|got|get|here|there
    really|actually
    able|in|position|manag(?:e|ed)|th(?:ink|ought)|bother(?:ed)?|a?round|chance|time|occur(?:red)?|take|taken|taking|took|made|make
    snap(?:ped)?|send|sending|sent
    e-?mail(?:ed)?|forward(?:ed)?|attach(?:ed)?|upload(?:ed)?|provided?|supply|supplied|received?|ho|abbiamo|ha|ancora
    fatto|le|la|inviato|mandato
  no_photo: |
    <negation> (?:<photo_link> )*<photo>|before (?:[a-z]+ ){1,4}(?:take|took|get) (?:a |any )?<photo>
    before (?:[a-z]+ ){1,3}photograph(?:ed)?
    <photo> (?:[a-z]+ )?<negation> (?:<photo_link> )*(?:taken|sent|available|provided|supplied|exist|gone|have$)|<photo> no$
    (?:forgot|wish (?:i|we)(?:'d)?) (?:<photo_link> )*<photo>
  not_sent: |
    <negation> (?:<photo_link> )*(?:<sent>|<send>|taken?|took|got (?:one|any)|have (?:one|any))
  doubt: |
    not sure|don't know|no idea|can't remember|don't remember|bounced|failed|tried|should have (?:sent|been)
    supposed to|believe|think (?:i|we|he|she|my)
  other_thing: |
    invoices?|e-?mail from|(?:your|an|the|that) (?:e-?mail|letter|message|reply|call|offer|quote|reminder|form|report)
    samples?|catalogues?|brochures?|flyers?|leaflets?
    (?:credit|delivery) note(?! (?:says|shows|is dated))|price list|contract|certificate|payment|statement|complaints?
    displays?|shelf|promotion|promo|website|logo|fattura
    rep|colleague from|manager(?= (?:came|arrived))|inspector|auditor|technician|replacements?
    new (?:till|racking|freezer|system)
  other_photo: |
    <photo> (?:of|for|from) (?:[a-z]+ ){1,2}(?:<other_thing>|shop|store|stand|window)|<other_thing> <photo>
  to_us: |
    you <sent>|(?:sent|e-?mailed|forwarded) (?:[a-z]+ ){0,3}(?:me|us|to (?:my|our))
  condition: |
    once|when|as soon as|until|after|need|needs|must|requires?|required
  again: |
    again|more|another|others|re-?send
  taking: |
    take|taken|took|photographed
  forward: |
    sent|(?:e-?mail|forward|upload|attach)ed|shared|send|e-?mail|forward|upload|attach|share
  discarded: |
    (?:[a-z']+ ){0,5}(?:thr(?:own|ew) (?:[a-z]+ ){0,2}(?:away|out)|binned|discarded|in the (?:bin|skip))(?: it| them| everything| the [a-z]+)?
  bare_answer: |
    yes|no|nope|ok|okay|right|sure|of course
  already: |
    already|this morning|earlier|yesterday|last night|just now|ago|before (?:i )?(?:call|ring|rang)[a-z]*|done|già
    stamattina|ieri
  ellipsis: |
    <padding>|<already>|anyway|i|we|he|she|[a-z]+'(?:ve|re|s)|have|has|were|was|are|is|been|all|it|them|they|those|one|two|three|both
    a few|over|off|across|to|you|your|by|via|e-?mail|whatsapp|an hour|ho|le|la|abbiamo

  # When the goods arrived.
  count: |
    (?<![\d.,/-])\d{1,4}|(?:a )?dozen
    (?:twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety)[- ](?:one|two|three|four|five|six|seven|eight|nine)
    <number_word>
  bound: |
    (?:over|under|than|almost|nearly|least|most|within|up to|half|hundred|thousand|or|to|plus|between|oltre|quasi)(?= $)
    \d+ ?[-–] ?$
    (?:weeks?|months?|<count>)(?= $)
  time_cue: |
    days?|weeks?|fortnight|yesterday|today|morning|night|giorn[oi]|settiman[ae]|ieri|stamattina|<month>
    \d+[/-]\d\d?[/-]\d+
  # Wherever a clause may hold a span, a named day or a date. Unlike <count>, it takes a number after any mark.
  time: |
    (?:\d+|<number_word>) (?:full |whole |calendar )?<time_unit>|<named_day>|<date>
  span: |
    (?P<count><count>) (?:full |whole |calendar )?(?P<unit><time_unit>)
  vague: |
    ^ (?:plus|and a half|ago (?:yesterday|on|last|tomorrow)|(?:ago |back )?or (?:more|less|two|longer|<count>))
  article: |
    the|il|l'
  premises: |
    (?:at|into|in|to|on)? ?(?:our|the) (?:warehouse|depot|dock|door|stores?|shop|kitchen|bay)|here|us|been|when|that's
  elapsed: |
    (?:ago|back|fa|before (?:the|this) call)
  since: |
    (?:now )?(?:(?:have|has) (?:passed|gone by|elapsed) )?(?:since|from when)
  kept: |
    (?:(?:have|has|[a-z]+'ve) (?:only |just )?had|been (?:sitting|with us|here|in (?:our|the))) (?:[a-z0-9]+ ){0,5}$|abbiamo da $
  date: |
    (?P<iso>\d{4}-\d\d-\d\d)|(?P<first>\d\d?)/(?P<second>\d\d?)/(?P<full_year>\d{4})
    (?:(?P<day>\d\d?)(?:st|nd|rd|th)? (?:of )?(?P<month><month>)|(?P<month_first><month>) (?:the )?(?P<day_last>\d\d?)(?:st|nd|rd|th)?)(?:,? (?P<year>\d{4}))?
  arrival: |
    delivered|delivery(?= *$| (?:was|date|of|took|happened|on|from)\b)|arriv(?:ed|al)
    reached (?:us|our|the)|received|receipt|came
    got (?:here|it|them|the|to us|in|this|that)|landed|unloaded|offloaded
    (?:turned|showed|rolled|pitched|rocked) (?:up|in)|drop(?:ped)?(?: [a-z]+){0,2}[ -]off|dropped|signed for
    (?:booked|checked|took|taken) (?:[a-z]+ ){0,2}in|brought|was here|hit our
    (?:arrivat|consegnat|ricevut|scaricat)[aeio]|consegna
  it: |
    it|they|them|everything|this one|that|these|those|(?:arrivat|consegnat)[aeio]
  other_event: |
    ordered|placed|paid|opened|noticed|spotted|found|discovered|saw|called|rang|phoned|wrote|told|reported
    checked(?! in)|came (?:across|back|out|apart|up|to light)|brought (?:it |them )?back
    shipped|dispatched|left|sent|e-?mailed|produced|packed|due|expected|promised|scheduled|supposed|should|meant
    planned|next|will|[a-z]+'ll|to be|window|limit|allow[a-z]*
  asks_arrival: |
    (?:when|how long|how many days|what (?:day|date)|which day|quando).* (?:<arrival>|arrive|receive|get|come|reach|had)
    delivery date

  # How much, and at what price.
  carton: |
    cartons?|cases|carton[ei]|colli
  cartons: |
    (?P<part><count>) (?:<carton> )?(?:out of|of|su) (?:the |those |our |your )?<count>(?: <carton>)?(?: (?:that )?(?:we|you) [a-z]+| delivered| received)?
    (?!an? carton)(?P<count><count>) (?:or so |full |whole |affected |damaged |bad )?<carton>
  affected: |
    affect(?:s|ed|ing)?|damaged|faulty|defective|bad|ruined|unsellable|involved|concern(?:s|ed)|impacted|hit
    spoil(?:t|ed)|like (?:that|this)|problem|issue
    aside|quarantined?|pulled|blocked|counted|shows? it|coinvolti|interessati|danneggiati
  other_quantity: |
    in stock|(?:re)?order(?:s|ed|ing)?|buy|bought|take|sell|sold|need|want|deliver(?:ed|y)|received|replace|send|per|minimum
    holds?|fine|ok|intact|rest|other|remaining|checked|opened
  how_many: |
    how many|quanti
  currency: |
    euros?|eur
  per_carton: |
    (?:per|a|each|the|one|al|il) (?:carton|case|cartone)|/ ?carton|carton price
    cartons? (?:of .* )?(?:is|are|at|costs?|goes|comes)
  price: |
    (?:€|<currency>) ?(?P<after>\d{1,4}(?:[.,]\d\d?)?)(?![.,]?\d)
    (?<![\d.,])(?P<before>\d{1,4}(?:[.,]\d\d?)?) ?(?:€|<currency>)(?: (?P<cents>\d\d))?
    (?<![\d.,])(?P<bare>\d{1,3}[.,]\d\d)(?= (?:per|a|al) )
  price_range: |
    (?<!-)\d[\d.,]* ?(?:€|<currency>)? ?(?:[-–]|to|or|plus) ?(?:€ ?\d[\d.,]*|\d[\d.,]* ?(?:€|<currency>))
    € ?\d[\d.,]* ?(?:[-–]|to|or|plus) ?\d+
    (?:under|over|below|above|up to|least|most) (?:€ ?\d+|\d[\d.,]* ?(?:€|<currency>))
  price_change: |
    discount of|rebate|surcharge|credit|refund|by|increase of|off|extra|more|less|cheaper|saving|freight|transport
    per (?:kilo|kg|pack|box|pallet)|sconto

defects:
  tampered packaging: |
    tamper[a-z]*|(?:broken|cut|torn|damaged|missing|lifted|open) (?:safety )?seals?
    seals? (?:(?:is|are|was|were|had|has|have|been|all|already) )*(?:broken|cut|torn|missing|lifted)
    re-?(?:sealed|taped)|(?:slit|cut|torn|ripped|prised) open|(?:already|been) opened|manomess[aeio]|manomissione
    sigill[oi] rott[oi]
  storage damage: |
    (?:storage|water|moisture|humidity|damp|flood)[ -]damaged?
    damaged (?:in|during|by) (?:our |their )?(?:storage|damp|humidity|water)
    (?:improper|poor|bad|incorrect) storage|stored (?:badly|incorrectly|in the damp)|mal conservat[aeio]
    cattiva conservazione
  past best-before: |
    (?:past|beyond|after) (?:[a-z]+ )?(?:best[ -]before|sell[ -]by|use[ -]by|expiry|date)
    out[ -]of[ -]date (?:stock|packs|pasta|products?)
    expired (?:stock|packs|pasta|products?|goods|cartons)
    (?:stock|packs|pasta|products?|goods|cartons) (?:(?:is|are|was|were|had|has|have|already) )*(?:expired|out of date)
    scadut[aeio]
  foreign body: |
    foreign[ -](?:bod(?:y|ies)|objects?|matter|materials?|particles?)|corp[oi] estrane[oi]
    pezz[a-z]+ di (?:plastica|metallo|vetro)
    (?:pieces?|bits?|fragments?|shards?|slivers?|splinters?|scraps?|chips?|specks?) of (?:broken |hard |blue |black |clear )*(?:plastic|metal|glass|wood|rubber|wire)
    broken glass
    (?:plastic|metal|glass|wood|rubber) (?:pieces?|bits?|fragments?|shards?|slivers?|splinters?|shavings?|particles?|inside|in (?:the|a))
    insects?|larvae|weevils?|a (?:hair|stone|screw|staple|pebble|bolt)
  bloated packs: |
    bloat(?:ed|ing)?|swollen|swell(?:ed|ing)|puff(?:ed|y|ing)|bulg(?:ed|ing)|inflated(?! (?:price|invoice))
    blown[ -](?:up|packs)|ballooned|ballooning|(?:ri)?gonfi[aeo]?
  mislabeling: |
    mis-?label[a-z]*|misprint[a-z]*|(?:wrong|incorrect|missing|swapped|mismatched) (?:[a-z]+ )?labell?(?:s|ing)?
    (?:wrongly|incorrectly) labell?ed
    labell?(?:s|ed|ing)? (?:(?:is|are|was|were) )?(?:wrong(?:ly)?|incorrect(?:ly)?|errors?|mistakes?|mix-?up|mismatch)
    labels? (?:does|do|did)(?:n't| not) match
    labels? (?:shows?|says?|lists?|has|have|with) the wrong|etichett[a-z]+ (?:sbagliat|errat)[ae]
  off smell: |
    (?:off|bad|strange|odd|funny|foul|sour|stale|weird|unpleasant|unusual|chemical)[ -](?:smell[a-z]*|odou?rs?)|musty
    rancid|stinks?|stench|reeks?
    smell(?:s|ed|t|ing)? (?:really |a bit |very )?(?:off|bad|strange|odd|funny|sour|stale|mouldy|of)|cattivo odore
    odore (?:strano|di)|puzza
  broken pasta: |
    broken(?= *$| (?:pasta|pieces|strands|bits|products?|goods|nests|in|inside|into|on|when|across|throughout|from|or|again)\b)
    broken [a-z]+(?:i|ne|lle|tte|cce|ie)(?<!machine)(?<!line)(?<!phone)|breakages?
    snapped(?! (?:a|some|up|two|photos|pictures))|crumbl(?:ed|ing|y)|shattered|smashed|cracked|fragmented
    in (?:bits|pieces|fragments|crumbs|smithereens)|(?:reduced|crushed) to|crushed (?:pasta|pieces)|rott[aeio]
    spezzat[aeio]|sbriciolat[aeio]|frantumat[aeio]
