// A report on paper. Every text is a string from `data`, which Typst never reads as markup.
#let data = json(bytes(sys.inputs.data))
#let unit = data.unit * 1pt
#let colour(name) = rgb(data.colours.at(name))
#let small(body) = text(size: 11 * unit, fill: colour("muted"), body)

#set document(title: data.running_title, author: data.company)
#set text(font: "Noto Sans", size: 13.5 * unit, fill: colour("text"), lang: data.language, hyphenate: false)
#set par(spacing: 11 * unit)
#set list(marker: text(fill: colour("muted"), sym.bullet), spacing: 9 * unit)
#set page(
  paper: "a4",
  flipped: data.landscape,
  margin: (x: data.margin * 1pt, top: 44pt, bottom: 54pt),
  background: place(top, rect(width: 100%, height: 6pt, fill: colour("accent"))),
  footer: context {
    set text(size: 7.5pt, fill: colour("muted"))
    let number = data.page.replace("{0}", str(here().page())).replace("{1}", str(counter(page).final().first()))
    grid(columns: (1fr, auto), gutter: 20pt, data.running_title, number)
  },
)
#show title: set text(size: if data.title.len() > 40 { 24 } else { 30 } * unit, weight: 700, fill: colour("accent_dark"))
#show title: set block(above: 12 * unit, below: 14 * unit)
#show heading: set text(size: 17 * unit, weight: 600, fill: colour("accent_dark"))
#show heading: set block(above: 26 * unit, below: 11 * unit)
// A key or a date stays on one line, and a word that no column could hold may break anywhere.
#show regex("\b[0-9A-Z]{1,6}(-[0-9A-Z]{1,6}){1,3}\b"): box
#show regex("[!-~]{24,}"): word => word.text.clusters().chunks(6).map(piece => box(piece.join())).join()

#let tiles(figures) = grid(
  columns: (1fr,) * calc.max(3, calc.ceil(figures.len() / calc.ceil(figures.len() / 4))),
  gutter: 8 * unit,
  inset: 13 * unit,
  ..figures.map(figure => grid.cell(fill: colour("accent_soft"), {
    let size = if figure.text.len() > 18 { 14 } else { 18 }
    stack(spacing: 10 * unit, text(figure.text, size: size * unit, weight: 700, fill: colour("accent_dark")), small(figure.name))
  })),
)

#let rows(part) = {
  set text(size: part.size * unit)
  set par(leading: 0.5em)
  let has_headings = part.headings.len() > 0
  let is_heading(y) = has_headings and y == 0
  let is_shaded(x, y) = if has_headings { calc.even(y) } else { x == 0 }
  table(
    columns: if has_headings { part.widths.map(width => width * 1fr) } else { (1fr, 3fr) },
    align: (x, y) => if part.is_numeric.at(x) { right } else { left } + if is_heading(y) { bottom } else { top },
    inset: (x: 0.5em, y: 6 * unit),
    stroke: (_, y) => (bottom: 0.4pt + colour("line")),
    fill: (x, y) => if is_heading(y) { colour("accent_dark") } else if is_shaded(x, y) { colour("stripe") },
    ..if has_headings { (table.header(..part.headings.map(each => text(each, fill: white, weight: 600))),) },
    ..part.rows.flatten().map(each => table.cell(breakable: false, each)),
    ..part.totals.map(each => table.cell(breakable: false, fill: colour("accent_soft"), text(each, weight: 700))),
  )
  if part.cut != "" { block(above: 8 * unit, small(part.cut)) }
}

#let section(part) = {
  let is_words = part.chart == none and part.grid == none
  if part.title != "" {
    heading(part.title + if part.mark != "" { h(0.8em) + text(weight: 400, small(part.mark)) })
  } else if part.mark != "" { block(sticky: true, small(part.mark)) }
  if part.figures != "" { block(sticky: not is_words, text(part.figures, weight: 600, fill: colour("accent"))) }
  if is_words and part.notes.len() > 1 { list(..part.notes) } else {
    for note in part.notes { block(sticky: not is_words, note) }
  }
  if part.chart != none { block(above: 18 * unit, below: 18 * unit, chart(part.chart, unit)) }
  if part.grid != none {
    let is_short = part.grid.rows.len() <= 8 and part.grid.rows.flatten().sum(default: "").len() < 1000
    block(width: 100%, breakable: not is_short, rows(part.grid))
  }
}

#let warning(part) = block(
  width: 100%,
  above: 16 * unit,
  inset: 13 * unit,
  fill: colour("warn_soft"),
  stroke: (left: 2pt + colour("warn")),
  block(sticky: true, text(part.title, weight: 700, fill: colour("warn"))) + list(..part.notes),
)

#if data.company != "" { block(text(upper(data.company), size: 11 * unit, weight: 600, tracking: 0.08em, fill: colour("accent"))) }
#title(data.title)
#if data.subtitle != "" { block(text(data.subtitle, size: 18 * unit, fill: colour("muted"))) }
#if data.lead != "" { block(above: 20 * unit, below: 16 * unit, text(data.lead, size: 15 * unit)) }
#if data.figures.len() > 0 { block(above: 20 * unit, below: 16 * unit, tiles(data.figures)) }
#for part in data.parts { if part.is_warning { warning(part) } else { section(part) } }
#if data.provenance != "" {
  block(width: 100%, above: 24 * unit, inset: (top: 9 * unit), stroke: (top: 0.4pt + colour("line")), small(data.provenance))
}
#context [#metadata(counter(page).final().first()) <pages>]
