# After these, a pronoun stands for a noun of the clause before.
conjunctions: while, though, although, even though, because, but

# After these, `them` is whatever has the thing: `orders with a claim against them`.
reflexive_links: against, on, in, behind, linked to, attached to, tied to, assigned to, associated with

# With no noun, these pick from what came before: `how many are late?`
personal_relatives: who
having_links: with, having, containing, featuring, that include, that includes, that contain, that contains
partitives: how many, which, which ones, which one

# These open a question, whatever phrase they are part of: `how many days`.
question_words: how, who

# Beside one of these, a quotation is something to look for in a text.
saying: say, says, said, saying, mention, mentions, mentioned, mentioning, word, words, phrase

# These mean nothing unless something says by or to what.
relational: affected, impacted, involved, concerned, implicated, related, linked, associated, connected, waiting

# No slip of the fingers adds one of these to a word.
negating_prefixes: un, non, dis, mis, in, im, ir

# Before a participle, this means `not`.
denying_prefix: un

# These are harmless as the subject of one of the `rulebooks`: `the password policy`.
sensitive: password, passwords, credentials, api key, api keys, phishing, fraud, kickback
rulebooks: policy, policies, procedure, procedures, rule, rules, guideline, guidelines, requirement, requirements
before_topics: on, about, for, regarding, concerning

# These stand for the company's currency, if it has just one.
in_money: money terms, value terms

# These fillers mean something if a period or a state follows: `at the end of May`.
closing_fillers: at the end, end, or not, as of, as at

# So do these before a noun: `out of stock`, `current employees`.
before_singulars: out of
before_plurals: current

# And these at the end, after `is`: `which jobs are behind?`
particles: behind, out, off, up, down, back, away, current, urgent, ok, okay, fine, regular, normal

# After these, 2025 is a year and no amount.
before_years: in, during

# In a follow-up, these count back from the period last named: `and the previous month?`
preceding: previous, prior, before

# These add nothing between a number and what it counts.
distinct: different, distinct, unique, separate

# A superlative that ends in one of these counts the times: `most often`.
frequencies: often, frequently, frequent, commonly, times, reported

# These deny something of all the things just spoken of: `lots, but none released`.
none_of_them: none, nothing, never

# These speak of growth in `are sales down this month?`
directions: up, down

# These compare a number of things, and not their size.
counting: more, fewer, less

# These mean `largest` only where more is better, and worse.
best: best
worst: worst

# These do not say which quantity is meant.
quantities: quantity, quantities, qty, value, values, worth, price, prices, volume

# Beside these, a state has been reached and may be over: `has been shipped`.
past: been, was, were, did, already, yet

# After a word for a share, these bring in its whole.
among: among, amongst, out of, within

# These may bring in its part instead: `the share of late loans for students`.
part_or_whole: for

# `How many X do we have` asks for the value that the company calls this.
holding: stock
# So do these: `how many X are left`.
remaining: left, remain, remains, remaining

# These light verbs may be said of one thing alone. Any other must join two: `who has left` is not everyone.
recording: >-
  exist, exists, log, logged, recorded, register, registered, entered, booked, filed, raise, raised, receive, received,
  get, take, taken, took, make, made, use, offer, serve, keep, stocked, listed, know, see, work with, working with,
  trade, trading with, do business, working, deal, handle, manage, run, operate, cover, come, came, sent, send, i need to,
  i want to, i would like to, want, need, look, tell

# A property whose name ends in one of these says how its own thing stands, and no other: `active`.
states: status, state, stage

# These stand for whoever asks, if they have given their name.
speaker: my, i

# They are states before these too: `is behind on`.
after_particles: on, with

# These fillers are what is asked for in `what … does`.
idle_nouns: >-
  position, level, side, team, table, data, record, records, code, codes, description, designation, matter, point

# These stand for a country, if the data has it: `French readers`.
demonyms:
  argentina: argentine, argentinian
  australia: australian
  austria: austrian
  belgium: belgian
  brazil: brazilian
  canada: canadian
  china: chinese
  denmark: danish
  finland: finnish
  france: french
  germany: german
  greece: greek
  india: indian
  ireland: irish
  italy: italian
  japan: japanese
  mexico: mexican
  netherlands: dutch, holland
  norway: norwegian
  poland: polish
  portugal: portuguese
  singapore: singaporean
  spain: spanish
  sweden: swedish
  switzerland: swiss
  turkey: turkish
  uk: british, britain
  usa: american, america
  venezuela: venezuelan

# And so do these.
countries:
  uk: united kingdom, great britain
  usa: us, united states, united states of america
# Between two values of one thing, these work out a third.
arithmetic: {"+": "plus, +", "-": minus, "*": "times, x, multiplied by"}

# At the end of a phrase, these leave out what they follow: `late loans out`.
leaving_out: out

# Unless a yes or no is asked for, these take in both cases: `loans, late or not`.
either_way: or not

# Between `a` and a noun, these count.
just_one: single

# At the end of a phrase, these take in what they follow: `late ones also`.
taking_in: also

# These add nothing after the name of a column: `the city values`.
column_values: value, values, property, column, field, attribute

# These say of a date that it has gone by: `past their due date`.
beyond: past, beyond
# These may follow what they count: `the loan count`.
tallies: count, counts, tally
# These make a superlative of `more` or `fewer`.
than_all: than any other, than anyone else, than anybody else, than all the others, than any of the others
# These may say who did something, instead of how to sort.
also_passive: ordered by
# These add nothing just after the name of a size: `the fees come to`.
sizes: come to, comes to, came to, spend, quantity, qty
# Before a number, these keep so many in the order that they have.
cuts: top, first
# These stand for a noun that was said before: `the latest one`.
stand_ins: one, ones
# At the end of a question, these stand for the period last named.
back_then: then
# These words for a sum are said of the things added up: `whose fines add up to the most`.
summing_verbs: >-
  add up, adds up, add up to, adds up to, adding up, adding up to, that add up to, added up, amount to, amounting to,
  summing to, sum up, total up, tot up, coming to, come to in total, come to altogether, come to overall, come to all
  together, worth in total, with a total of, for a total of
# These may follow the verb whose first or last time they pick.
occasions: >-
  first time, last time, very first, first ever, very first ever, last ever, most recent, most recently, most lately
# These words for an average open no noun phrase.
on_average: on average, typically, average out, average out at
# After these, an ordinary word in lower case is no name.
before_common_words: i, we, you
# These stand between a participle and whoever did it.
before_agents: by
# `Who` after one of these is the other party, never the person in charge.
counterparts: with
# These open an infinitive, which may end a phrase from afar: `cost 50 to bind`.
infinitives: to
# The past tense of participles that have a stem of their own.
past_tenses: {taken: took, driven: drove}
# These fillers put one deed after another, which no plan can say.
sequels: then, later, afterwards, subsequently
# These may ask that no kind be missing: `readers with loans in every status`.
universals: every, all, in all, all of, of every, of all
# After these, a deed or a state is not one on record: `the loans that need to be renewed`.
unrealised: >-
  need to, needs to, have to, has to, ought to, to be, must be, should be, should we, should i, must we, will, will be,
  will we, can be, could be, can we, could we, want to, wants to, asked to, going to, about to, no longer
# So it is after these, if it has one of the endings.
needs: need, needs, needing, require, requires
undone_endings: ing
# The object of these is not there yet: `readers who are waiting for a card`.
awaiting: waiting, wait, waits, awaiting, await, awaits, need, needs, needing
# Before a verb, these say that it is no longer done, unless it is one of `making`: `the glue used to make a book`.
former_habits: used to, use to
making: make, produce, manufacture, pack, package, build, print, fill, fulfil, fulfill
# These say that a deed has not stopped, which no past one shows: `do we still lend to them?`
persisting: still
# Before a participle, these say that it is not finished: `are being renewed`.
undergoing: being, getting
# After `be`, a verb with one of these endings is going on, and beside one of `now`, at this moment.
ongoing_endings: ing
now: >-
  now, right now, currently, at the moment, at present, presently, rn, atm, at this moment, at the minute, as we speak
# The company's adjectives for what is being worked on, and for what is neither finished nor given up.
in_progress: in progress
unfinished: still to come
# Whoever has done this to `their fines` has done it to them all.
discharging: paid, pay, settled, settle, paid off, paid up
# Before a noun, these add nothing to a period: `new loans this week`.
recent: new
# The subject of these hands something over: `we sell` is not said of those who sell to us.
providing: sell, sold, selling, deliver, delivered, delivering, ship, shipped, shipping
# At the end, these give a light verb a meaning: `who has come back?`, `are fines going down?`
movements: back, away, up, down
# The subject of these takes what is handed over: `who buys` does not ask who sells to us.
acquiring: buys, bought, purchases, purchased
# After a deed, these say when it was done, and not how the thing stands: `paid late`.
timeliness: late, on time, on schedule
# These fillers judge the verb before them: `selling well`.
manners: well, fine, ok, okay
# In a yes/no question, these ask whether a deed was repeated.
repeating: again, once again, once more
# These say by what to sort, as well as in which direction.
sorting_by_date: newest first, latest first, oldest first, earliest first
sorting_by_size: highest first, largest first, biggest first, lowest first, smallest first
