// A `Drawing`, with `unit` as the length of one of its points.
#let chart(drawing, unit) = block(width: drawing.width * unit, height: drawing.height * unit, breakable: false, {
  let (width, height) = (str(drawing.width), str(drawing.height))
  let svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 " + width + " " + height + "'>"
  place(image(bytes(svg + drawing.shapes.join() + "</svg>"), format: "svg", width: 100%, alt: drawing.title))
  for each in drawing.texts {
    let (side, shift) = (start: (left, 0), middle: (center, 0.5), end: (right, 1)).at(each.anchor)
    let words = text(each.text, font: "Noto Sans", size: drawing.size * unit, fill: rgb(each.colour), weight: each.weight)
    let (dx, dy) = ((each.x - shift * drawing.width) * unit, (each.y - drawing.size) * unit)
    place(dx: dx, dy: dy, box(width: 100%, height: 2 * drawing.size * unit, align(side + horizon, words)))
  }
})
