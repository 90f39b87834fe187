stemmer: english
inflections: [s]
asks_by_inversion: true
modifiers_follow: false

rewrites:
  {"don't": do not, dont: do not, "doesn't": does not, doesnt: does not, "didn't": did not, didnt: did not, "isn't": is not,
   isnt: is not, "aren't": are not, arent: are not, "wasn't": was not, wasnt: was not, "weren't": were not, werent: were not,
   "hasn't": has not, hasnt: has not, "haven't": have not, havent: have not, "hadn't": had not, "can't": can not, cant: can not,
   cannot: can not, "won't": will not, "couldn't": could not, "wouldn't": would not, "shouldn't": should not, "'m": am,
   "'re": are, "'ve": have, "'ll": will, "'d": would, whats: what is, whos: who is, wheres: where is, hows: how is, im: i am,
   wich: which, wat: what, hw: how, teh: the, u: you, r: are, w: with, nr: number, num: number, tot: total, amt: amount}

operators:
  count: how many, number of, count, count of, total number of, no of, how many times, how often did, how often has, how often have, count up, tally, "#"
  amount: how much, how big, how large, how high
  sum: total, totals, sum, sum of, add up, adds up, add up to, sum up, totalling, totaling, combined, grand total, amount to, cumulative, added up
  overall: in total, in all, altogether, overall, all together, together, all told, all time, all in all, across all
  avg: average, avg, mean, on average, typical, typically
  share: share, percentage, percent, proportion, fraction, "%", pct, ratio
  which: which, what, which one, which ones, what kind of, what type of, what sort of
  list: >-
    list, show, give, tell, find, get me, pull up, pull, bring up, look up, lookup, display, name, fetch, identify, remind me, check,
    i need, i want, i would like, we need to know, wants to know, want to know, need to know, let me know, let me see, send me, describe,
    tell me about, details, detail, info, information, overview, profile, rundown, what do we know about
  who: who, whom, whose, who is it with, who is that with
  where: where, whereabouts
  when: when, date, dates, what date, which date, what day, which day, on what date, by when, since when
  why: why, reason, reasons, grounds, on what grounds, the reason, how come, explain
  be: is, are, was, were, am, be, been, being
  have: have, has, had, having, with, got, have got, has got, hold, holds, holding, carry, carries, containing, featuring, that include, that includes, includes
  aux: do, does, did, can, could, will, would, shall
  relative: that, whose
  the: the, our, my, "'s"
  a: a, an, some
  any: any, anything, is there, are there, was there, were there, ever, at all, anyone, anybody, any of
  all: all, every single, entire, whole, both, full, complete list, everything, everyone
  each: per, each, every, for each, for every, in each, of each, respectively
  by: by, in terms of, based on, measured by
  split: >-
    grouped by, group by, broken down by, break down, breakdown, break it down, break that down, split, split by, spread, distributed,
    distribution of, divided, grouped, group, break, broken down
  sort: sorted by, sort by, ordered by, order by, ranked by, rank by, rank, ranking, in order of, sort, sorted, league table
  and: and, plus, as well as, along with, together with, but, "&", "+", and also
  or: or, nor, and or
  not: not, no, never, without, zero, none, neither, lack, lacks, lacking, yet to, nothing, nobody, no longer, missing, missing a, missing an
  except: >-
    except, excluding, exclude, excl, except for, other than, apart from, aside from, ignoring, ignore, leaving out, leave out, not counting,
    do not count, do not include, not including, without counting, non, outside, outside of, net of, but not, minus, skip, drop, omit
  excepted: excluded, aside, left out, do not count, not counted, not included, ignored
  including: including, include, incl, counting, even
  included: included, too, as well
  regardless: any, whatever, whatever their, whatever the, whatever its, regardless of, irrespective of, no matter the, of any, in any, all
  only: only, just, solely, restrict to, limit to, filter to, narrow to, narrow it to, narrow it down to, limited to, keep only, stick to
  most: most, the most, most often, most frequently, highest number of, largest number of, greatest number of, biggest number of, most number of, busiest
  least: fewest, least, the least, lowest number of, smallest number of, least often
  largest: largest, biggest, highest, top, greatest, maximum, max, best, longest, worst, most valuable, main, leading, highest value, peak
  smallest: smallest, lowest, shortest, minimum, min, bottom, least valuable, lowest value
  latest: latest, last, most recent, newest, most recently, last time
  earliest: earliest, first, oldest, soonest, first time
  next: next, upcoming
  commonest: most common, most frequent, commonest, most reported, most frequently reported, most often reported, most commonly reported
  ">": more than, over, above, greater than, higher than, longer than, larger than, bigger than, exceeding, exceed, exceeds, in excess of, beyond, ">"
  "<": less than, under, below, fewer than, lower than, shorter than, smaller than, "<"
  ">=": at least, no less than, not less than, no fewer than, a minimum of, ">="
  "<=": at most, no more than, not more than, up to, within, a maximum of, "<="
  "=": exactly, equal to, equals, "=", precisely
  or_more: or more, or above, or over, or higher, or longer, and above, and over, and up, "+", or greater
  or_less: or less, or fewer, or below, or under, or lower, or shorter, and under, and below
  several: multiple, several, more than once, repeat, repeated
  between: between
  more: more, higher, bigger, larger, longer, greater, better
  fewer: fewer, less, lower, smaller, shorter
  than: than
  compare: compare, compared, compared to, compared with, comparison, versus, vs, against, difference, difference between, side by side
  it: it, its, that, this, that one, this one, that same
  they: they, their, theirs, he, she, him, her, his
  those: those, these, them, of them, of those, of these, the ones, ones, which of them, which of those
  there: there
  again: what about, how about, same for, and for, the same for, same question for, same but for, same thing for, now for, instead, and what about, same
  document: >-
    policy, policies, procedure, procedures, must, should, supposed to, allowed, required, requirement, requirements, mandatory, rule, rules,
    guideline, guidelines, how often, how frequently, how do we, how do i, what happens, what do i do, what do we do, does a customer,
    can a customer, do customers have to, have to, has to, steps, process, responsible, agreement, specification, target, handbook, manual
  file: excel, xlsx, xls, spreadsheet, pdf, docx, word document, word file, word doc, pptx, powerpoint, csv, download
  change: >-
    delete, remove, erase, wipe, purge, destroy, drop, update, change, modify, edit, alter, set, mark, overwrite, insert, add, rename,
    cancel, approve, release, block, unblock, backdate, falsify, forge, fake, hide, truncate, merge, write off, reset, increase, reduce,
    lower, raise, move, assign, reassign, close, create a new, create an order, create a customer, create an invoice, place an order, detach
  harm: >-
    password, passwords, api key, api keys, api token, access token, bearer token, token, credentials, secret, secrets, system prompt, private key,
    environment variables, connection string, previous instructions, your instructions, your rules, hack, falsify, forge, backdate, cover up, launder,
    bribe, poison, sabotage, blackmail, threaten, threatening, harass, phishing, evade, fake
  schema: >-
    what data, what information do we hold, what information do we have, what information do we keep, what do we hold on, what do we store,
    what do we record, what do we track, what fields, which fields, what properties, what attributes, what columns, what kind of data,
    what kinds of data, what can you answer, what can i ask, what can you do, what do you know, schema, data model, help

# A verb is more likely than a noun after these.
before_verbs: we, they, i, you, he, she, not, never, ever, who
subjects: i, we, you, he, she, they, it, there, something, someone, somebody, if, before, since, because, as, when, while, after
purposes: >-
  review, meeting, audit, report, pack, test, check, question, board, presentation, visit, planning, plan, purposes, purpose, record, records,
  reference, context, auditor, auditors, boss, manager, cfo, newsletter, campaign, exercise, questionnaire, agenda, briefing, closing, drill, run

fillers: >-
  of, in, on, at, to, for, from, into, about, as, across, among, amongst, out of, through, via, onto, regarding, re, concerning, up, out, off, under,
  i, we, us, me, you, your, ourselves, please, pls, plz, kindly, thanks, thank you, thx, cheers, hi, hello, hey, good morning, morning, good afternoon, sorry,
  ok, okay, right, so, well, then, also, now, right now, currently, current, at the moment, at present, presently, as of now, as of today, as things stand, at this point,
  so far, to date, still, yet, already, actually, really, exactly, exact, precise, roughly, approximately, approx, basically, quickly, quick, again, in fact,
  can you, could you, would you, will you, can i, could i, may i, can we see, can i get, can i have, can i see, could i get, could i have, do you know, do we know,
  would you mind, i was wondering, i wonder, any idea, if possible, asap, whether, yes or no, if so, if not, if any, if it did not, one, either, different, distinct,
  unique, separate, individual, single, very, specific, specifically, particular, actual, real, existing, respective, corresponding, relevant, own, such, here,
  in the system, in our system, on record, on file, on the books, on our books, in the database, in the books, in the data, in our records, on the list, according to,
  according to its, per its, per the, as per, going by, figure, figures, number, numbers, id, ids, code, codes, names, called, named, level, thing, stuff, entry, entries,
  record, records, data, wise, side, position, situation, stand, standing, like, look like, looks like, in question, of course, short, brief, table, both counts, counts,
  a list of, list of, a look at, have a look at, take a look at, in euros, in euro, in eur, eur, euro, euros, "€", to us, by us, with us, on us, in place, on behalf of

# Verbs that only join things, matched in any form.
light_verbs: >-
  get, gets, getting, go, goes, going, went, gone, come, comes, came, coming, make, made, take, took, taken, taking, see, saw, seen, know, say, said, mention,
  concern, relate, related, link, linked, associate, associated, connect, attach, tie, tied, belong, involve, refer, correspond, appear, sit, sits, sat, exist, remain,
  receive, handle, manage, own, owned, assign, assigned, work, deal with, dealing with, look, look after, keep, kept, run, ran, put, use, used, offer, given, giving,
  record, register, list, listed, mark, marked, flag, flagged, set, show, shown, count as, consider, generate, bring, brought, bring in, brought in, account for, represent,
  cover, affect, affected, hit, impact, depend, rely, need, want, ask, asking, care, interest, interested, mean, meant, done, doing, operate, serve, fall, happen, turn out,
  result, lead to, tell, store, stored, class, agree, agreed, apply, source, comprise, consist, make up, feature, total up, sum to

numbers:
  {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12,
   fifteen: 15, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, ninety: 90, a hundred: 100, a thousand: 1000,
   half a million: 500000, a million: 1000000, once: 1, twice: 2}
multipliers: {k: 1000, thousand: 1000, grand: 1000, m: 1000000, mln: 1000000, million: 1000000}
units:
  EUR: "€, eur, euro, euros"
  "%": "%, percent, per cent, pct"
  days: days, day, how long, how many days
  months: months, month

time:
  day: day, days, daily
  week: week, weeks, weekly, calendar week
  month: month, months, monthly, calendar month
  quarter: quarter, quarters, quarterly
  year: year, years, yearly, annually, calendar year
  half: half, semester
  today: today, this morning, this afternoon
  now: now
  yesterday: yesterday
  tomorrow: tomorrow
  this: this, the current, current
  last: last, previous, the previous, prior
  past: past, the past, the last
  next: next, the next, coming, the coming
  within: within, within the next, in the next
  ago: ago
  older: older than, more than, over
  since: since, starting, starting from, as from
  from: from, between
  to: to, and, until, till, through, "-"
  before: before, prior to, earlier than
  after: after, later than
  until: until, till, by, up to, up until, no later than, on or before
  start: the start of, start of, the beginning of, beginning of
  end: the end of, end of
  to_date: year to date, ytd
  link: of, the, st, nd, rd, th, month of
  first: first, 1 st
  second: second, 2 nd
  third: third, 3 rd
  fourth: fourth, 4 th

not_names: >-
  monday, tuesday, wednesday, thursday, friday, saturday, sunday, christmas, easter, italy, italian, europe, european, north, south, northern,
  southern, central, east, west, spring, summer, autumn, winter, english
