# How a file is asked for: "[verb] [preposition] [article] [modifier] FORMAT [container] [link] question".
formats:
  xlsx: excel, ms excel, microsoft excel, xlsx, xls, spreadsheet, spread sheet, workbook, worksheet, csv
  docx: word, ms word, microsoft word, docx
  pptx: powerpoint, power point, ms powerpoint, microsoft powerpoint, pptx, ppt
  pdf: pdf, printable, printout
  html: html, web page
decks: deck, slide deck, slides, slideshow, slide show, presentation
one_pagers: one pager, onepager, 1 pager
containers: file, document, doc, report, brief, briefing, sheet, table, version, format, form, copy, export, page, list, summary, overview, handout, memo, attachment, download
modifiers: short, quick, brief, simple, nice, small, little, full, complete, new, single, one, clean, downloadable, detailed, neat, formatted, inline
verbs: >-
  make, create, generate, build, prepare, produce, draft, write, write up, draw up, put together, compile, give, get,
  send, show, need, want, would like, 'd like, have, do, whip up, knock up
exports: export, download, save, put, print, print out, convert, turn, dump, output, extract
bare_exports: export, download
courtesies: please, pls, can you, could you, would you, will you, can i, could i, i, we, i need you to, i want to, i need to, now, and, also, then, just, ok, kindly
recipients: me, us, for me, for us
articles: a, an, the, one, some
prepositions: as, in, to, into, on, onto
links: >-
  of, on, about, with, listing, showing, containing, covering, for, from, out of, that lists, that shows, which lists,
  which shows, summarising, summarizing, detailing, giving, comparing, that has, to show
limits: of, with, in, on, at most, max, maximum, no more than, exactly, just, only, keep it to, that fits on, fit on
slides: slide, slides
pages: page, pages
sheets: one sheet each, a sheet each, one tab each, a tab each, on separate sheets, in separate sheets, in separate tabs, one sheet per list, a sheet for each, with totals, all rows, with all rows, with a chart, with charts
earlier: that, this, it, these, those, them, same, the same, above, the above, the answer, the result, the results, the table, the list, that list, this list, that table, all of them, all of it, all, too, instead, again, thanks, as well, what about, how about, rather
# "Sent as a PDF" and "Did they send a PDF?" ask about a file, not for one.
carriers: sent, received, saved, stored, attached, emailed, issued, came, arrived, kept, written, sends
enquiries: did, does, was, were, is, are, has
# What may stand in a request for a declared report without changing it.
occasions: >-
  visit, visiting, meeting, meet, seeing, calling on, going to see, trip, appointment, prepare, prep, account, tomorrow,
  today, tonight, next week, this week, this afternoon, this morning, monday, tuesday, wednesday, thursday, friday,
  sales rep, rep, recent, latest, status, their total, totals, total, company, section, sections, including, include,
  covering, cover, only, just, plus, any, everything, full, complete, short, run, need, want, ahead of, before, key facts
