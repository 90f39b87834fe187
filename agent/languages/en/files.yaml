# The words that a report's files add to it.
summary: Summary
warnings: Warnings
assumptions: Assumptions
gaps: What the data cannot tell
sources: Sources
rows: Rows
total: Total
total_of_all: Total of all {0}
first: First {0} of {1} rows.
continued: "{0} (continued)"
no_rows: None.
page: "{0} of {1}"
chart: Chart
sheet: "Sheet “{0}”, rows: {1}"
