"yes": "Yes"
"no": "No"
and: and
or: or
not: not {0}
unknown: unknown
none: none
none_declared: none declared
more: and {0} more
today: today
count_of: number of {0}
of: "{0} of {1}"
owned: "{1} {0}"
distinct: number of different values of {0}
total: total
sum: "{1} {0}"
avg: average {0}
median: median {0}
min: lowest {0}
max: highest {0}
days_between: days from {0} to {1}
day: day
week: week
month: month
quarter: quarter
year: year
units: {days: days, months: months, cartons: cartons}

with: "{0} with {1}"
adjectives_agree: false
after_a_noun: [in, "on", for, out, still]
qualified: "{1} {0}"
through: "{0} of {1}"
either: either {0}
without: no {0}
being: "{0} {1}"
including: "{1} among the {0}"
not_including: no {1} among the {0}
other_than: "{0} other than {1}"
"=": "{0} equal to {1}"
">": "{0} above {1}"
"<": "{0} below {1}"
">=": "{0} at least {1}"
"<=": "{0} at most {1}"
"date=": "{0} {1}"
"date>": "{0} after {1}"
"date<": "{0} before {1}"
"date>=": "{0} from {1}"
"date<=": "{0} up to {1}"
between: "{0} from {1} to {2}"
contains: "{0} containing “{1}”"
link_to: a “{0}” link to
link_from: a “{0}” link from
known: a recorded {0}
text_start: "{0} starting with “{1}”"
text_end: "{0} ending in “{1}”"
text_whole: "{0} “{1}”"
filled: some {0}
unfilled: no recorded {0}
highest: with the highest {0}
lowest: with the lowest {0}
latest: with the latest {0}
earliest: with the earliest {0}
ranked_one: the {0} {1}
ranked_some: the {2} {0} {1}
sample: the first {1} {0} by name
ranked_place: the {0} in place {2} of those {1}
within: "{0} for each {1}"
among: "{0} among {1}"
groups: groups
sorted: "{0}, by {1}"

read_list: List {0}
read_describe: Describe {0}
read_find: Find {0}
read_count: Count {0}
read_show: Give the {1} of {0}
read_any: Check whether there are {0}
read_check: "For {0}, check: {1}"
read_group: For {0}, give the {1} by {2}
read_having: "{0}, keeping those with {1}"
read_leaders: "{0}, and keep {1}"
read_share: Give {0} as a share of {1}, by {2}
read_ratio: Give the ratio of {0} to {1}, by {2}
read_compare: Compare {0} and {1}, by {2}
read_template: Run {1} for {0}
summed_up: "A model summed up this passage:"
outside_knowledge: "From a model’s general knowledge, not from the company’s records, and unchecked: {0}"
outside_web: "From the web, not from the company’s records, and unchecked. {0} says: “{1}”"
outside_nothing: A web search, outside the company’s records, found nothing.
web_withheld: I did not search the web, because the question may hold a name or other data of the company.
read_document: Find the passage of a document that answers the question

nothing: There are no {0}
no_place: There are too few {0} to fill place {1}
no_group: There is no {0} with {1} among {2}
tie: A tie between {0}
with_ties: "{0}, counting those that tie for the last place"
not_all: it holds for {0} of the {1}
for_all: It holds for all {0}
choice: "And {0}?"
varies: That depends on which is meant, out of {0}. Which one do you mean?
not_known_for: No source gives the {0} of {1}.
undecided: The sources do not say enough to decide this for {0}.
does_not_apply: "{0} does not apply"
mixed_units: "{0} cannot be added up, because the units differ"
units_differ: units differ
incomparable: "{0} and {1} cannot be compared, because the units differ"
zero_total: so the {0} is {1}
across: "{0}, across {1}"
for: "{0} for {1}"
against: "{0}, against {1}"
share: "{0}: {1}, out of {2}"
no_share: "There is no share to give: the whole is {0}"
ratio: "The ratio is {0}: {1}"
no_ratio: "There is no ratio to give: {0}"
difference: The difference is {0}.
no_rows: Nothing matches.
some_rows: "{0} results: {1}"
chart_first: The first {0} of {1}
chart_largest: The {0} largest of {1}
chart_undated: Rows with no date are left out
shown: Showing {0} of {1}.
by: "{0}, by {1}"
premise: "That is not what the records say: {0}"
cited: "{0}, {1}: “{2}”"
disputed: The documents disagree on this, so it is left unknown.
doubt: "Left out: {0} for which {1} is unknown."
doubt_included: "Included: {0} for which {1} is unknown."
twins: "{0} are one business entered twice; this covers both."
corrected: Read “{0}” as “{1}”.
behind: There is too much in {0} to read again while you wait, so this is as of {1}.
stale: The last attempt to read {0} failed, so this may be out of date (as of {1}).
rejected: "{0} row(s) of {1} could not be read; they count with their last good values, or not at all."
passage_source: "Source: {0}, section “{1}”."
schema_label: "For each {0} we hold: {1}."
schema_links: "It is linked to: {0}."
schema_all: "I can answer questions about {0}."
label_columns: [Records, Meaning]
property_columns: [Property, Meaning]
data_as_of: Data as of {0} ({1})

empty: Please ask a question about the company's data or documents.
unplaced: I did not understand this question, because I could not place {0}.
unplaced_nothing: I did not understand this question.
unknown_name: There is no record named {0}.
unknown_key: There is no {0} {1} in the records.
resembling: "Similar names: {0}."
absent: No source holds {0}, so I cannot give it.
not_held: The sources do not give the {0}, so I cannot answer that.
several: "“{0}” could mean {1}. Which one do you mean?"
vague: Which {0} do you mean? Give its name or key.
unrelated: "Nothing says what {0} refers to. Name the record that you mean."
rivals: I can read this question in more than one way, and the answers differ. Which do you mean?
change: I can only read the company's data, so I will not do that.
harm: I cannot help with that. I only answer questions about the company's data and documents.
file: I could not tell what {0} asks for. To get a file, say it as in “… as Excel” or “make a PDF of …”.
no_content: What should the file hold? Ask a question first, or say it as in “… as Excel”.
no_argument: "I also need this: {0}. Ask again with it."
bad_argument: "This is outside the range that makes sense: {0}."
no_section: "Not honoured, since this report has no such section: {0}."
file_made: The {0} is ready to download.
file_failed: "No file was made. {0}"
no_shelf: Only a server keeps files. Start one with `brain serve`.
other_formats: "Not honoured: {0}. A question gives one file, as Excel, Word, PowerPoint, PDF or HTML."
no_length: A workbook has no slides or pages, so their number was not honoured.
fewer_slides: There is enough for {0} slides, so {1} was not honoured.
cut_to_fit: A table that does not fit the length is cut, and says so.
first_rows_only: A table was too long for this format, which holds only its first rows.
all_in_a_workbook: Ask for it as Excel to get every row.
step_too_large: A part of this question finds {0} records, and the rest can work on at most {1}. Narrow that part.
too_many_rows: That is {0} rows, and a file holds at most {1} in a table. Narrow the question, for instance to a period.
formats: {xlsx: Excel workbook, docx: Word document, pptx: PowerPoint deck, pdf: PDF}
unit: unit
total_of: total {0}
warnings: Warnings
assumptions: Assumptions
gaps: What the data cannot tell
key_figures: Key figures
recorded: recorded
inferred: inferred
no_passage: No document answers “{0}”.
try: "You could ask:"
secret_number: This holds what looks like a card or identity number, so I did not read it, and the number was not kept. Ask again without it.
queued: This request is in the {0} queue.
escalated: This request needs a person, and is in the {0} queue.
too_long: A question may be at most {0} characters long.
busy: The graph is being updated, and did not settle in time. Try again in a moment.
reshaped: The graph has been rebuilt from a changed schema. Start this server again.
not_whole: The graph is not complete yet, so any answer could be wrong. Try again after the next sync.
too_heavy: Neo4j stopped this question because it needs too much time or memory. Try a narrower one.
failed: Something went wrong on our side, so there is no answer. The server's log has the cause.
cited_many: "Stated in: {0}."
twin_left_out: "{0} are one business entered twice; this covers only the record that you gave. Ask by name for both."
passage_only: I cannot tell whether that is a yes or a no, but this passage bears on it.
tenuous: "I am not sure that I understood. My best reading, below, finds nothing; if it is what you meant, name each kind of record in full."
change_of: That is {0} of the first.
read_changes: List the changes that syncs have seen{0}
changes_to: to {0}
changes_on: on {0}
changes_since: since {0}
changes_until: up to {0}
changes_between: from {0} to {1}
changes_none: No change was seen{0}
changes_one: "{0} change was seen{1}"
changes_many: "{0} changes were seen{1}"
changes_created_one: "{0} {1} added"
changes_created_many: "{0} {1} added"
changes_updated_one: "{0} update to {1}"
changes_updated_many: "{0} updates to {1}"
changes_deleted_one: "{0} {1} removed"
changes_deleted_many: "{0} {1} removed"
changes_created: added
changes_deleted: removed
changes_when: seen
changes_record: record
changes_what: change
changes_partial: The history is complete only from {0}, so I cannot tell all that changed before then.
changes_no_history: No history of changes has been kept yet, so I cannot tell what changed.
changes_own: This covers the record and its parts, not other records that are linked to it.
changes_dating: A change is dated when it was read from its source, not when it was made.
changes_behind: The latest writes to the graph are missing from the history, so more may have changed.
changes_unavailable: The history of changes cannot be read now. The status report gives the cause.

model_read: "A model read this question as: {0}"
model_planned: A model read this question.
model_idle: It took “{0}” to narrow nothing.
model_gloss: It took “{0}” to mean the value given.
model_calculated: "{0}, which is {1}, where {2}."
model_formula: Calculate {0}.
model_query_found: "A query that a model wrote gives: {0}"
model_query: Such a query is checked less than a plan. Read it before you act on its result.
