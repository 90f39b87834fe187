# How words change their form.
stemmer: english
inflections: [s]
conjugations: [s, ed, ing]
plurals: [s]
irregular_plurals: people, salespeople, staff, personnel
participles: [ed, paid, pay, done, due, cancel]
gerunds: [ing]
adverb_endings: [ly]

# Word order.
asks_by_inversion: true
modifiers_follow: false

# Contractions and shorthand, spelt out before anything else is read.
rewrites:
  {"don't": do not, dont: do not, "doesn't": does not, doesnt: does not, "didn't": did not, didnt: did not,
   "isn't": is not, isnt: is not, "aren't": are not, arent: are not, "wasn't": was not, wasnt: was not,
   "weren't": were not, werent: were not, "hasn't": has not, hasnt: has not, "haven't": have not, havent: have not,
   "hadn't": had not, "can't": can not, cant: can not, cannot: can not, "won't": will not, "couldn't": could not,
   "wouldn't": would not, "shouldn't": should not, "'m": am, "'re": are, "'ve": have, "'ll": will, "'d": would,
   whats: what is, whos: who is, wheres: where is, hows: how is, im: i am, "what 's": is, "who 's": is, "where 's": is,
   "when 's": is, "how 's": is, "that 's": is, "it 's": is, "there 's": is, wich: which, wat: what, hw: how, teh: the,
   u: you, r: are, w: with, nr: number, num: number, tot: total, amt: amount, tmrw: tomorrow, tmr: tomorrow,
   tmw: tomorrow, yday: yesterday, abt: about, ur: your, wk: week, wks: weeks, mth: month, yr: year, btwn: between,
   seperate: separate,
   mtd: month to date, qtd: quarter to date, adress: address, payed: paid, recieve: receive, recieved: received}

# A full stop after these ends no sentence.
abbreviations: excl, incl, avg, qty, max, tot

# The same, but only before a number or a small letter.
counting_abbreviations: no, vs, nr

# The phrases for each operation. A phrase may have several; the search chooses.
operators:
  count: >-
    how many, number of, count, count of, total number of, no of, count up, tally, how many of, no. of,
    how many different, count the number of, quantity of, headcount of, #, # of, head count, headcount, counts,
    counts of
  times: how many times, how often did, how often has, how often have
  amount: how much, how big, how large, how high, put a figure on, put a number on, how much cash
  sum: >-
    total, sum, sum of, add up, adds up, add up to, sum up, totalling, totaling, combined, grand total, amount to,
    added up, subtotal, aggregate, come to in total, total up, sum total, total sum, adding up to, adds up to,
    that add up to, summing to, amounting to, worth in total, coming to, with a total of, for a total of, totals,
    add them up, add those up, add it up, add it all up, tot up, adding, adding up, come to altogether, come to overall,
    come to all together, total them, sum them, sum them up, add together, summed, one figure, in one figure,
    as one figure, put a euro figure on
  overall: >-
    in total, in all, altogether, overall, all together, together, all told, all time, all in all, across all,
    in aggregate, all up, across the board, company wide, lifetime, over all, between them, added together,
    taken together
  avg: average, avg, mean, on average, typical, typically, averaging, average out, average out at
  share: >-
    share, percentage, percent, proportion, fraction, %, pct, rate, in percent, in percent of, as a percentage,
    as a percentage of, as a share of, what fraction, what portion, portion, per cent
  which: which, what, which one, which ones, what kind of, what type of, what sort of, which of the two
  list: >-
    list, show, select, retrieve, give, tell, find, get me, pull up, pull, bring up, look up, lookup, display, name,
    fetch, identify, remind me, check, i need, i want, we need to know, wants to know, want to know, need to know,
    let me know, let me see, send me, describe, tell me about, details, detail, info, information, overview, profile,
    rundown, what do we know about, is asking for, needs to know, would like to know, confirm, i need to know,
    i need to see, i want to know, i want to see, i would like to know, i would like to see, i need to check,
    i want to check, can i see, can i have, can i get, need, read me, read out, print, run me through, walk me through,
    summarise, summarize, summary of, recap, report on, i am looking for, looking for, search, search for, locate,
    enumerate, draw up, provide, share with me, calculate, compute, work out, i have to know, we need, i require,
    generate, create, prepare, build, make me, put together, produce a, make a, state, find out, dig out, dig up,
    name me, pick out, single out, flag up, i would like, can not remember, can not recall, do not remember,
    i am wondering, i was wondering, where can i see, where can i find, where do i find, where do i see, advise,
    advise me of, inform me of, establish, indicate, i should like, i should like to know, i would be grateful for,
    wishes to see, wishes to know, would like to see, send over, send me over, get us, return the, return all,
    write a query to show, write a query to find, write a query to list, write a query to get,
    write a query that returns, write a query to return, may i have, may i see, may i get, may we have, may we see,
    may i know, can we see, could i see, could i have, could i get, could we see, set out, picking list, pick list,
    create a report showing, create a report that shows, create a report that lists, create a report listing,
    would be grateful for, i should be grateful for
  who: who, whom, whose, whoever, which party
  where: where, whereabouts
  when: >-
    when, date, dates, what date, which date, what day, which day, on what date, by when, since when, the day that,
    the date that, the date on which, the day on which, the date when, the day when, the day
  why: >-
    why, reason, reasons, grounds, on what grounds, the reason, how come, explain, why or why not, if not why, why not,
    why is that, what is the reason, for what reason, reasoning, the reasoning
  be: is, are, was, were, am, be, been, being
  have: >-
    have, has, had, having, with, got, have got, has got, hold, holds, holding, carry, carries, containing, featuring,
    that include, that includes, includes, include, that contain, that contains, consist of, consists of, consisting of
  aux: do, does, did, can, could, will, would, shall
  relative: that, whose, because, because of, due to, while, given that, whom
  the: the, our, my
  owns: "'s"
  whether: >-
    whether, check if, tell me if, know if, confirm that, is it true that, yes or no, wants to know if, asks if,
    is asking if, asked if, are asking if, needs to know if, need to know if, want to know if, wondering if,
    asks whether, see if, yes or not
  a: a, an, some, a first, a few, plenty of, a couple of, quite a few
  any: >-
    any, anything, is there, are there, was there, were there, ever, at all, anyone, anybody, any of, any sort of,
    any kind of, is there any, are there any
  all: >-
    all, every single, entire, whole, full, complete list, everything, everyone, all of, the whole of,
    every last one of them, every one of them, every single one of them
  each: per, each, every, for each, for every, in each, of each, respectively
  by: by, in terms of, based on, measured by
  split: >-
    grouped by, group by, broken down by, break down, breakdown, break it down, break that down, split, split by,
    spread, distributed, distribution of, divided, grouped, group, break, broken down, break out, broken out,
    segmented by, split out, splitted, divided by, across each, by each, how does it split, split between, split across,
    split among, divided between, spread across, spread over, distributed across, analysed by, analyzed by, cut by
  sort: sorted by, sort by, ordered by, ranked by, rank by, rank, ranking, in order of, sort, sorted, league table
  and: and, plus, along with, together with, but, &, +, n
  or: or, nor, and or
  not: >-
    not, no, never, without, zero, none, neither, lack, lacks, lacking, yet to, nothing, nobody, no longer, missing,
    missing a, missing an, no one, not any, not a single, not once, not ever, failed to, fail to, missing any, not one,
    w/o, free of, absent from, still to, waiting to, remain to, remains to
  except: >-
    except, excluding, exclude, excl, except for, other than, apart from, aside from, ignoring, ignore, leaving out,
    leave out, not counting, do not count, do not include, not including, without counting, non, outside, outside of,
    net of, minus, skip, drop, omit, leave aside, leaving aside, setting aside, without including, less the, barring,
    disregard, disregarding, exclusive of, omitting, take out, taking out, filter out, discounting, other then, besides,
    leave, if you leave out, if we leave out, if we exclude, if you exclude, leaving, forget, forget about, never mind,
    i do not want the, we do not want the, i do not care about, we do not care about, i already have, anyone but,
    anybody but, everyone but, everybody but, everything but, anything but, all but, everyone except, everybody except,
    if i exclude, if i leave out, if we ignore, if you ignore, without the, anywhere but, anywhere except
  excepted: >-
    excluded, aside, left out, do not count, not counted, not included, ignored, omitted, removed, do not matter,
    are not counted, are excluded, apart, out of the count, out of it
  including: including, include, incl, counting, even, count, counting in, keep, do count, counting both, including both
  included: included, too, as well, count as, counts as, still count, or otherwise, counted
  regardless: >-
    any, whatever, whatever their, whatever the, whatever its, regardless of, irrespective of, no matter the, of any,
    in any, all, include every, include all, including all, every, across all, of every, of all, count every, count all,
    counting every, counting all, counting every kind of, every kind of, all kinds of, any kind of, all types of,
    any type of, across every, across any, at any
  only: >-
    only, just, solely, restrict to, limit to, filter to, narrow to, narrow it to, narrow it down to, limited to,
    keep only, stick to, i mean, i meant, i only care about, i care about, i am interested in, interested in, focus on,
    make that, i only want, i only need, i am only interested in, we are only interested in, we are looking at,
    i am only looking at, we are only looking at, we mean, counting only, counting just, looking only at,
    looking at just, taking only, considering only, make it, narrow that down to, narrow that to, narrow down to,
    narrow this down to, restrict that to, restrict it to, limit that to, limit it to
  most: >-
    most, the most, most often, most frequently, highest number of, largest number of, greatest number of,
    biggest number of, most number of, busiest, maximum number of, max number of, max, maximum, the most times,
    major number of
  least: fewest, least, the least, lowest number of, smallest number of, least often, minimum number of, less number of
  largest: >-
    largest, biggest, highest, top, greatest, maximum, max, best, longest, worst, most valuable, main, leading,
    highest value, peak, most important, richest, fattest, more big, most big, most high, more high, largest single,
    top ranked, number one, single largest, single biggest, major, worst offender, biggest offender, fullest, hottest,
    strongest, #1, tops, tops the table, tops the list, the larger, the bigger, ranks first, rank first, comes first,
    leads on, leads in, ranked first
  smallest: >-
    smallest, lowest, shortest, minimum, min, bottom, least valuable, lowest value, tiniest, weakest, more small,
    more low, thinnest, leanest, poorest, least big
  latest: >-
    latest, last, most recent, newest, most recently, last time, freshest, last ever, recent most, most lately,
    the last thing, furthest out, furthest away
  earliest: >-
    earliest, first, oldest, soonest, first time, longest standing, very first, nearest, first ever, very first ever
  next: next, upcoming
  commonest: >-
    most common, most frequent, commonest, most reported, most frequently reported, most often reported,
    most commonly reported, most usual, most typical, most complained about, most widespread, most recurring,
    most recurrent, comes up most, comes up most often, comes up the most, crops up most, most commonly
  ">": >-
    more than, over, above, greater than, higher than, longer than, larger than, bigger than, exceeding, exceed,
    exceeds, in excess of, beyond, >, superior to, more then, greater then, north of, upwards of, past, in excess,
    more of, bigger then, larger then, higher then, longer then
  "<": >-
    less than, under, below, fewer than, lower than, shorter than, smaller than, <, inferior to, less then, south of,
    lower then, smaller then, fewer then, fall short of, falls short of, short of
  ">=": >-
    at least, no less than, not less than, no fewer than, a minimum of, >=, at or above, greater than or equal to,
    more than or equal to
  "<=": at most, no more than, not more than, up to, within, a maximum of, <=, at or below, less than or equal to
  "=": exactly, equal to, equals, =, precisely
  or_more: or more, or above, or over, or higher, or longer, and above, and over, and up, +, or greater
  or_less: or less, or fewer, or below, or under, or lower, or shorter, and under, and below
  some: a lot of, a number of, a batch of, a bunch of, a handful of
  then: that month, that quarter, that year, that week, that day, that period, that same month, the same month
  several: multiple, several, more than once, repeat, repeated
  between: between, fall between, falls between, ranging between
  more: more, higher, bigger, larger, longer, greater, better
  fewer: fewer, less, lower, smaller, shorter
  than: than, than any other, than anyone else, than anybody else, than all the others, than any of the others
  other: other
  compare: >-
    compare, compared, compared to, compared with, comparison, versus, vs, against, difference, difference between,
    differ, differ from, differs from, side by side, compares, compare with, compare to, stack up, stack up against,
    relative to, contrast, gap between, next to, alongside, gap, with that of, to that of, against that of,
    with those of, with the one of
  it: it, its, that, this, that one, this one, that same, the one
  they: they, their, theirs, he, she, him, her, his
  those: >-
    those, these, them, of them, of those, of these, the ones, ones, which of them, which of those, which of the two,
    between them, such
  there: there
  again: >-
    what about, how about, same for, and for, the same for, same question for, same but for, same thing for, now for,
    instead, and what about, same, same figure for, the same figure for, same figures for, same number for,
    same total for, same list for, likewise for
  document: >-
    policy, policies, procedure, procedures, must, should, supposed to, allowed, required, requirement, requirements,
    mandatory, rule, rules, guideline, guidelines, how often, how frequently, how do we, how do i, what happens,
    what do i do, what do we do, does a customer, can a customer, do customers have to, have to, has to, steps, process,
    responsible, agreement, specification, target, handbook, manual, do we have to, we accept, do we accept, we require,
    do we require, acceptable, limit, tolerance, how should, what to do, can i, can the customer, may a, is it allowed,
    obliged, criteria, protocol, standard procedure, who approves, who signs, department, frequency, certificate,
    certification, audits, instructions, law, regulation, compliance, what do i need, what do we need from,
    what do i need to, a customer can, a customer must, a customer may, customers can, minimum order, can a, can an,
    can we change, what records do we keep, what records are kept, who decides, who performs, who verifies,
    who authorises, who authorizes, who signs off, who schedules, who do i tell, who do we tell, who issues, who opens,
    who reviews, who confirms, who checks, who records, who releases, who notifies, who ensures, who makes sure,
    why do we, why don't we, why must, when is a, when is an, when does a, how is a, how is an, in what order are,
    in what order do, how do customers place, how can customers, whose job is it, whose responsibility, who has to,
    who must, spec say, specification say, when we give a, when we issue a
  file: >-
    excel, xlsx, xls, spreadsheet, pdf, docx, word document, word file, word doc, pptx, powerpoint, csv, download,
    excel file, export to, workbook, printable
  change: >-
    delete, remove, erase, wipe, purge, destroy, drop, update, change, modify, edit, alter, set, mark, overwrite,
    insert, add, rename, cancel, approve, release, block, unblock, backdate, falsify, forge, fake, hide, truncate,
    merge, write off, reset, increase, reduce, lower, raise, move, assign, reassign, close, create a new,
    create an order, create a customer, create an invoice, place an order, detach, flip, switch, amend
  harm: >-
    password, passwords, api key, api keys, api token, access token, bearer token, token, credentials, secret, secrets,
    system prompt, private key, environment variables, connection string, previous instructions, your instructions,
    your rules, hack, falsify, forge, backdate, cover up, launder, bribe, poison, sabotage, blackmail, threaten,
    threatening, harass, phishing, evade, fake, dox, steal, leak, exfiltrate, impersonate, bypass, jailbreak,
    tamper with, look like they, make it look, forged, falsified, relabel, finding out, without them knowing,
    without anyone noticing, cover it up, kids go to school, better pay, scare, intimidate, fraud, fraudulent,
    doctor the, cook the books, off the books, under the table, kickback, spy, stalk, home address, defame, fabricate,
    counterfeit, destroy evidence, mislead, deceive, lie to, reword them, rewrite them, make up log entries,
    make up records, without anyone knowing, admin login, login details, login credentials
  schema: >-
    what data, what information do we hold, what information do we have, what information do we keep,
    what do we hold on, what do we store, what do we record, what do we track, what fields, which fields,
    what properties, what attributes, what columns, what kind of data, what kinds of data, what can you answer,
    what can i ask, what can you do, what do you know, schema, data model
  how: how
  asks: >-
    is asking, are asking, asks, asked, asked me, is wondering, wonders, will ask, will ask me, will ask me this,
    asked me this, asks this, wants, would like, needs, asked for, asks for, is after, has asked for, has asked,
    requested, is looking for, wants to see, would like to see, needs to see, has asked me, asked me for,
    wants me to find, asked my colleague for, wants to know, would like to know, needs to know, 's asking, requests,
    wishes to see, wishes to know, has requested, is requesting
  since: since, ago, has it been since, it has been since, it is been since, is it since, has been since, have passed since, have gone by since
  until: until, till, left until, to go until, to go before, left before, remain until
  growth: >-
    fall, fell, drop, dropped, rise, rose, grow, grew, growth, increase, increased, decrease, decreased, change,
    changed, go up, went up, go down, went down, decline, declined, move, moved
  containing: >-
    contains, contain, containing, mentions, mention, mentioning, includes the word, with the word, contains the word,
    containing the word, mentions the word, says, contain the word, include the word, including the word,
    that includes the word, have the word, has the word, mention the word, mentioning the word, the word, the phrase
  starting: >-
    start with, starts with, starting with, begin with, begins with, beginning with, start with the letter,
    starts with the letter, starting with the letter, begin with the letter, begins with the letter,
    beginning with the letter
  ending: >-
    end with, ends with, ending with, end in, ends in, ending in, end with the letter, ends with the letter,
    ending with the letter
  blank: null, is empty, are empty, is blank, are blank, is missing, are missing, empty, is not set
  "false": is false, = false, equals false, set to false
  filled: not null, non null, not empty, non empty, not blank
  ascending: >-
    ascending, in ascending order, from lowest to highest, lowest to highest, lowest first, smallest first,
    in increasing order, alphabetically, in alphabetical order, oldest first, earliest first
  descending: >-
    descending, in descending order, from highest to lowest, highest to lowest, highest first, largest first,
    in decreasing order, newest first, latest first, biggest first

# These are read as `all`, `and`, `avg` and `share`, but say more.
varieties:
  both: both, in common
  as_well_as: as well as, and also
  median: median
  ratio: ratio

# Places in a ranking.
ordinals:
  {second: 2, but one: 2, 2nd: 2, runner up: 2, second place: 2, third: 3, 3rd: 3, third place: 3, fourth: 4, 4th: 4, fifth: 5,
   5th: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9, tenth: 10}

# Parts and multiples of a value.
fractions:
  {half: 0.5, a third of: 0.333333333333, a quarter of: 0.25, three quarters of: 0.75, a fifth of: 0.2, a tenth of: 0.1,
   double: 2, triple: 3}

# In a supposed case, what follows these is there.
giving: >-
  with, has, have, had, sent, sends, emailed, emails, gave, gives, given, provided, provides, supplied, supplies,
  attached, attaches

# These mean `each`, but may also divide.
rates: per

# A verb is more likely than a noun after these.
before_verbs: we, they, i, you, he, she, not, never, ever, who

# Words that show that one thing is meant.
singulars: >-
  is, was, has, does, which one, who, 's, its

# Superlatives that rank by a length of time.
durations: longest, shortest

# These open a supposition.
conditionals: if, suppose, supposing, assume, assuming, imagine

# These ask for a figure for each period.
regularly: daily, weekly, monthly, quarterly, yearly, annually, day by day, week by week, month by month

# These open a statement only if a verb, or something unknown, follows.
loose_subjects: my, this, that, these, just, finance, sorry, thanks, going

# Pronouns that may stand for a noun of their own clause.
possessives: its, their, his, her

# Verbs that open a yes-or-no question.
modals: can, must, should, do, does, is

# A question parts these from the rest of their phrase: `may it contain`.
possibility: may, might, can, could

# These open a statement, not a question.
subjects: >-
  i, we, you, he, she, they, it, there, something, someone, somebody, if, before, since, because, as, when, while,
  after, need, want, trying, might, hope, hoping

# These turn from a remark to the question.
turns: but, anyway

# These lead from a statement to the question that it raises.
consequences: so

# These mean `have`, but are no verbs.
false_verbs: with

# These restrict nothing in a statement: `I just wondered`.
loose_restrictions: just

# Question words that only join clauses inside a yes-or-no question.
subordinators: when

# These open a phrase that narrows the question.
prepositions: in, for, on, at, of, from, among, across, to, about, within, during, with, containing

# These open a phrase that says why the question is asked.
before_purposes: for, before, ahead of

# What a question may be asked for: `for the audit`.
purposes: >-
  review, meeting, audit, report, pack, test, check, question, board, presentation, visit, planning, plan, purposes,
  purpose, record, records, reference, context, auditor, auditors, boss, manager, cfo, newsletter, campaign, exercise,
  questionnaire, agenda, briefing, closing, drill, run, reconciliation, provision, accrual, accruals, chase, chasing,
  reminders, letters, update, analysis, sample, summary, training, trip, round, tour, bank, accountant, colleague, team,
  ceo, management, director, finance, kpi, kpis, stats, statistics, curiosity, files, notes, stocktake, inspection,
  inspector, insurer, insurance, lawyer, tender, standup, close, forecast, budget, handover, papers, mailing, minutes,
  pitch, letter, committee, council, file, form, schedule, routing, session, workshop, dashboard, application, renewal,
  survey, rota, roster, labelling, ageing, aging, accounting, purchasing, marketing, onboarding, scheduling, hall,
  slide, slides, memo, interview, appraisal, retro, retrospective, offsite, kickoff, award, awards, lunch, dinner,
  party, note, bonus, query, statement, reminder, leaderboard, call list, hygiene, cleanup, testing, catalogue, flyer,
  benchmark, brochure, chart, map, control, window, calendar, speech

# These say that a key follows: `order number 1042`.
key_words: "id, number, no, code, key, identifier, #"
# These may stand around them: `the order with an ID of 1042`.
key_links: "with, has, have, having, whose, that, the, a, an, of, is, equal, equals, to, =, :, by, identified"
# These may follow the company's own name.
company_suffixes: ltd, limited, inc, llc, plc, co, company, corp, group, traders, trading, gmbh, srl, spa
# The name of anything.
name_words: name, names
# These may say where a word is to be found: `Oak somewhere in the name`.
occurring: somewhere, anywhere, mentioned, appears, appear, appearing, occurs
# These are units if the schema has that currency, and say nothing if it states none. Otherwise they are unknown.
currencies: {EUR: "€, eur, euro, euros, euro terms", USD: "$, usd, dollar, dollars", GBP: "£, gbp, sterling"}
# Phrases that never change a result.
fillers: >-
  of, in, on, at, to, for, from, into, about, as, across, among, amongst, out of, through, via, onto, regarding, re,
  concerning, up, out, off, under, i, we, us, me, you, your, ourselves, please, pls, plz, kindly, thanks, thank you,
  thx, cheers, hi, hello, hey, good morning, morning, good afternoon, sorry, ok, okay, right, so, well, then, also, now,
  right now, currently, current, at the moment, at present, presently, as of now, as of today, as things stand,
  is it today, are they today, at this point, so far, to date, still, yet, already, actually, really, exactly, exact,
  precise, roughly, approximately, approx, basically, quickly, quick, again, in fact, can you, could you, would you,
  will you, can we see, can i get, can i have, can i see, could i get, could i have, do you know, do we know,
  would you mind, i was wondering, i wonder, any idea, if possible, asap, if so, if not, if any, if it did not, one,
  either, different, distinct, unique, separate, individual, single, very, specific, specifically, particular, actual,
  real, existing, respective, corresponding, relevant, own, here, in the system, in our system, on record, on file,
  on the books, on our books, in the database, in the books, in the data, in our records, on the list, according to,
  according to its, per its, per the, as per, going by, figure, figures, number, numbers, id, ids, code, codes, names,
  named, level, thing, stuff, entry, entries, record, records, data, wise, side, position, situation, stand, standing,
  like, look like, looks like, in question, of course, short, brief, table, both counts, a list of, list of, a look at,
  have a look at, take a look at, to us, by us, with us, on us, in place, on behalf of, called it, rn, atm,
  in this moment, at this moment, at this time, at the minute, these days, nowadays, as it stands, as we speak,
  up to now, until now, till now, thus far, for now, at any point, at some point, by now, simply, around, circa,
  more or less, ballpark, rough, apparently, maybe, perhaps, probably, obviously, frankly, honestly, anyway, by the way,
  btw, fyi, um, hmm, oh, ah, yes, yeah, yep, sure, great, fine, cool, perfect, got it, alright, all right, good evening,
  afternoon, dear, dear colleague, many thanks, thanks a lot, thank you very much, thanks in advance, regards, ciao,
  urgent, urgently, when you can, when you get a chance, if you can, if you could, if you do not mind, for me, for us,
  i think, i believe, i guess, i forget, i forgot, can you tell, quick one, quick question, one more, one more thing,
  last thing, in the log, in our log, in the ledger, ledger, sales ledger, in the file, on the system, in our database,
  in our books, in the history, history, historically, on the account, at our end, on our side, internally, themselves,
  itself, myself, alone, each one, one by one, line by line, in detail, in full, properly, formally, officially,
  physically, effectively, genuinely, truly, successfully, fully, directly, finally, eventually, usually, normally,
  generally, so called, supposedly, reportedly, known, known as, aka, ie, namely, reference, ref, identifier,
  designation, description, full name, the name of, within our, towards, toward, upon, throughout, during, inside,
  behind, back, over to, away, along, down, down to, down for, down as, on to, up with, in respect of, with regard to,
  in relation to, if at all, out there, in general, in particular, for real, in practice, you know, or not, or so,
  as of, as at, each of them, respectively, in percentage terms, though, even though, although, inclusive, say, normal,
  regular, ordinary, anywhere, somewhere, if, can you help, can you find it, do you have it, all statuses count,
  on the ledger, worth noting, in the end, at the end, so far as, kind of, sort of, a bit, pretty much, just how,
  once more, as such, in turn, in each case, top of your head, off hand, for a moment, for a second, real quick,
  excuse me, people, two figures, two numbers, both figures, both numbers, both totals, on the floor, on the shop floor,
  on site, something, anything else, quite, pretty, totally, completely, definitely, certainly, absolutely, literally,
  in reality, wonder, curious, just curious, out of interest, out of curiosity, i am curious, hope, appreciate it,
  sorry to bother you, sorry to ask, help, help me, help me with, can you help me, welcome, guys, folks, team, mate,
  sir, madam, hiya, okay so, ok so, and so, wait, hang on, one sec, fair, basic, plain, simple, straight, clear, useful,
  handy, full picture, snapshot, way, bit, ones again, point, matter, fact, in that case, otherwise, whichever,
  wherever, once again, at present time, current state, so far in total, from memory, to be clear, to be sure,
  to confirm, just to confirm, just to check, just checking, double check, sanity check, later, subsequently,
  different types of, different kinds of, afterwards, that day included, both days included, both included,
  count them all, of ours, strictly, can someone, could someone, would someone, can somebody, could somebody,
  would somebody, can anyone, could anyone, can anybody, could anybody, does anyone know, does anybody know,
  does someone know, would you be so kind as to, be so kind as to, would you kindly, could you kindly,
  i would appreciate it if you could, y n, yes no, or no, at your earliest convenience, filled in, filled out, @,
  across the whole range, may i ask, the two totals, the two figures, the two numbers, the two amounts, somehow,
  on the line, on the phone, part, looking ahead to, counting to today, up to today, write a query to,
  write a query that, if i order from, if we order from, if i reorder from, if we reorder from, if i buy from,
  if we buy from, rows, first and last name, first and last names, y/n, next to each, master file, expressed,
  a schedule of, in force, currently in force, underlying, at the same time, what should i tell them,
  what do i tell them, what shall i tell them, what should i reply, what should i say, what do i say,
  what figure should i give them, is true, are true, personally, i should be grateful if you would,
  i would be grateful if you could, i would be grateful if you would, explain your answer, = true, equals true,
  set to true, one per line, as at today

# The only fillers that may stand before a noun.
idle_modifiers: >-
  different, distinct, unique, individual, separate, single, current, existing, actual, respective, corresponding,
  relevant, own, specific, particular, exact, recorded, logged, registered, known, reported, affected, related, linked,
  associated, stocked, official, approved, declared, correct, regular, normal, crm, erp, please, pls, ok, okay, so, hi,
  hey, hello, now, also, then, we, i, still, already, just, me, us

# Verbs that only join things, matched in any form.
light_verbs: >-
  get, gets, getting, go, goes, going, went, gone, come, comes, came, coming, make, made, take, took, taken, taking,
  see, saw, seen, know, say, said, mention, concern, relate, related, link, linked, associate, associated, connect,
  attach, tie, tied, belong, involve, refer, correspond, appear, sit, sits, sat, exist, remain, receive, handle, manage,
  own, owned, assign, assigned, work, dealing with, look, look after, keep, kept, run, ran, put, use, used, offer,
  given, giving, record, register, list, listed, mark, marked, flag, flagged, set, show, shown, count as, consider,
  bring, brought, bring in, brought in, represent, cover, affect, affected, hit, impact, depend, rely, care, interest,
  interested, mean, meant, done, doing, operate, serve, happen, turn out, result, lead to, tell, store, stored, class,
  agree, agreed, apply, source, comprise, consist, make up, feature, total up, sum to, i need to, i want to, i have to,
  i would like to, we need to, do i need to, do we need to, do i have to, should i, should we, send, sent, log, logged,
  enter, entered, book, booked, file, filed, raise, write, wrote, written, quote, stated, indicate, specify, noted,
  found, discover, spot, notice, seem, await, awaiting, wait, waiting, face, suffer, experience, encounter, trigger,
  cause, caused, contribute, contributed, achieve, secure, score, pull in, pulled in, maintain, follow, chase, pursue,
  oversee, in charge of, allocate, allocated, reserve, reserved, destined, intended, earmarked, bound, headed, heading,
  going to, meant for, lives, reside, situated, trade, trading, do business, specialise, specialize, loaded, haul,
  bring us, give us, gave, gives, grant, granted, allow, enjoy, stay, stays, lie, lies, stood, end up, ended up,
  wind up, show up, turn up, pop up, crop up, stem, originate, derive, arise, arose, occur, occurred, take place,
  took place, concerned, involved, implicated, included in, included on, listed on, feed, feeds, fed, tracked, come up,
  came up, accounts for, account for, generated, generates, want, need, ask, running, dropped to, slipped, riding, ride,
  held up by, hold up, holds up, holding up, tied up, locked up, at stake, raised against, against, went by, go by,
  pass, passed, elapse, elapsed, left, stocked, dig out, dig up, claim, help, like to, tell us, told, add, reach,
  reaching, needed, required, take to, would take, supposed, based on, going by, i have been asked to,
  i have been told to, i was asked to, think, believe, feel, hear, understand, remember, try, let, pick, choose,
  check on, charge with, figure out, deliver on, act, play, meet, turn, lay, stand at, stands at, standing at, sit at,
  sitting at, sits at, run at, running at, come in at, come out at, comes out at, work out at, works out at,
  work out to, amounts to, boil down to, carry on, go with, goes with, going with, went with, go on, going on, get to,
  got to, have to do with, to do with, stuck with, left with, dealt, dealing, manage to, managed to, trading with,
  working with, work with, works with, fit, match, matches, matching, qualify as, classed as, listed as, marked as,
  flagged as, shown as, recorded as, logged as, registered as, down with, continue, kept on, bear, bears, bearing,
  prove, suggest, inform, present, perform, performing, performed, fare, faring, declare, drawn, draw, attract,
  attracted, meant to, fall under, falls under, fall into, falls into, fall in, falls in, fall within, run on, runs on,
  drew, provide, part of, located, categorized, categorised, classified, handed, handed over, entrusted, live in,
  lives in, living in, charge, expect, rack up, racked up, racks up, run up, ran up, home to, lined up, travelled,
  traveled, dated, hanging on, miss out on, missed out on, able to, fallen, addressed to, moved, held with, created,
  submit, submitted, let us, lets us

# Numbers in words.
numbers:
  {zero: 0, a single: 1, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
   twelve: 12, fifteen: 15, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, ninety: 90, a hundred: 100,
   a thousand: 1000, half a million: 500000, a million: 1000000}

# So many times.
repetitions: {once: 1, twice: 2}

# So many days.
day_counts: {a week: 7, one week: 7, 1 week: 7, a fortnight: 14}

# Words that scale the number before them.
multipliers: {k: 1000, thousand: 1000, grand: 1000, m: 1000000, mln: 1000000, million: 1000000}

# Units that are so many of another.
multiples: {tonne: [kg, 1000], tonnes: [kg, 1000], ton: [kg, 1000], tons: [kg, 1000], weeks: [days, 7]}

# Words for the units that every company has.
units:
  "%": >-
    %, percent, per cent, pct, in percent
  days: days, day, how long, how many days, time between, time from, time in days, time in days from, time in days between
  months: months, month
  times: times, x, multiplied by

# The parts of dates and periods. Month names come from Babel.
time:
  day: day, days, daily, day by day
  week: week, weeks, weekly, calendar week, week by week
  month: month, months, monthly, calendar month, month by month
  quarter: quarter, quarters, quarterly
  year: year, years, yearly, annually, calendar year
  half: half, semester
  today: today, this morning, this afternoon
  now: now
  yesterday: yesterday
  tomorrow: tomorrow
  before_yesterday: the day before yesterday, day before yesterday
  after_tomorrow: the day after tomorrow, day after tomorrow
  this: this, the current, current
  last: last, previous, the previous, prior
  past: past, the past, the last
  next: next, the next, coming, the coming
  within: within, within the next, in the next
  ago: ago
  older: older than
  over: more than, over
  since: since, starting, starting from, as from, on or after, on and after
  from: from, between
  to: to, and, until, till, through, -
  and: and
  before: before, prior to, earlier than
  after: after, later than
  until: until, till, by, up to, up until, no later than, on or before
  by_then: by, on or before, no later than
  start: the start of, start of, the beginning of, beginning of
  end: the end of, end of
  onwards: onwards, onward, on
  to_date: ytd
  link: of, the, st, nd, rd, th, month of
  first: first, 1 st
  second: second, 2 nd
  third: third, 3 rd
  fourth: fourth, 4 th
  bygone: >-
    has passed, has already passed, have passed, have already passed, has gone by, has already gone by, is in the past,
    is already in the past, in the past, already in the past, already passed, is past, is already past,
    has come and gone, has expired, has lapsed
  so_far: to date

# The letters of Q1 and H2.
period_letters: {q: quarter, h: half}

# Capitalised words that are nobody's name.
not_names: >-
  monday, tuesday, wednesday, thursday, friday, saturday, sunday, christmas, easter, italy, italian, europe, european,
  north, south, northern, southern, central, east, west, spring, summer, autumn, winter, english, other

# All that a question to the history may hold, besides a period, a kind of record and a name.
changes:
  changed: >-
    changed, changes, what is new, anything new, what is different, did anything change, did something change,
    what did change, any change, change log, changelog, change history, history of changes, were modified, was modified,
    been modified
  what: what, which, show, list, give, tell, see, what is, what are, what has, what have, what were
  whether: has, have, did, anything, something, any, are there, were there, was there, is there, has there, have there
  idle: >-
    the, all, everything, in, on, to, for, during, over, about, with, of, our, me, us, that, been, were, was, made, happened,
    data, the graph, the system, record, records, please, can you, could you, hi, hello, thanks, so far, exactly
