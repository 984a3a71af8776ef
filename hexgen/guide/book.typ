// The pages of the printed guide. A spread is an even page, on the left, and the one facing it.
#import "edition.typ": accent, ink, paper, title
#import "text.typ": *

#let (wide, high) = (a4: (210mm, 297mm), us-letter: (215.9mm, 279.4mm)).at(paper)
#let breadth = 186mm  // of the text: MEASURE in plates.py
#let gutter = 6mm
#let depth = high - 28mm
#let usual = 8.8pt
#let clearance = 3.5mm
#let slack = 7mm  // lost at the foot of a column, to rows and headings that cannot be divided

#let column(count) = (breadth - gutter * (count - 1)) / count

#let hexagon(size, ..style) = polygon.regular(vertices: 6, size: size, ..style)

// For each page, the part of the book that it ends in, and the first and last entries on it.
#let feet() = {
  let found = ()
  for mark in query(<reach>) {
    let (page, (part, word)) = (mark.location().page(), mark.value)
    while found.len() <= page { found.push((part: found.at(-1, default: (part: none)).part, words: ())) }
    if word == none { found.at(page).part = part } else { found.at(page).words.push(word) }
  }
  found
}

#let foot = context {
  let (number, feet) = (here().page(), feet())
  let (part, words) = feet.at(number, default: (part: feet.at(-1, default: (part: none)).part, words: ()))
  let range = if words != () { (words.first(), words.last()).dedup().join(" to ") }
  let folio = box(width: 8mm, height: 7mm, {
    place(center + horizon, hexagon(8mm, fill: accent))
    place(center + horizon, text(fill: white, weight: 750, size: 7.5pt, str(number)))
  })
  let parts = (folio, capitals(size: 7pt, part), text(weight: 700, range), emph(title))
  let (widths, sides) = ((auto, auto, 1fr, auto), (left, left, left, right))
  if calc.odd(number) { (parts, widths, sides) = (parts.rev(), widths.rev(), (left, right, right, right)) }
  set text(size: 8pt, fill: soft)
  grid(columns: widths, column-gutter: 3mm, align: sides.map(side => side + horizon),
    ..parts.map(part => box(height: 7mm, clip: true, align(horizon, part))))
}

// A page that is left over, so that the next map can face its key, is squared for the referee's use.
#let spare = context {
  let number = here().page()
  let turns = query(<ended>).zip(query(<begun>))
  if turns.any(((ended, begun)) => ended.location().page() <= number and number < begun.location().page()) {
    let rows = calc.floor((depth - 10mm) / 6mm)
    let rule = 0.3pt + if ink { luma(170) } else { rgb("9dbfd4") }
    place(top + center, dy: 12mm, block(width: breadth, {
      align(left, display(size: 15pt, fill: soft, "Notes"))
      place(top, dy: 8mm, {
        for row in range(rows + 1) { place(dy: row * 6mm, line(length: breadth, stroke: rule)) }
        for at in range(32) { place(dx: at * 6mm, line(length: rows * 6mm, angle: 90deg, stroke: rule)) }
      })
    }))
  }
}

#let turn-to(side) = {
  pagebreak(weak: true)
  [#metadata(none)<ended>]
  pagebreak(weak: true, to: side)
  [#metadata(none)<begun>]
}

#let design(body) = {
  set document(title: title, date: none)
  set text(font: "Source Serif 4", size: usual, variations: (opsz: 14), lang: "en", region: "GB")
  let spare-width = wide - breadth
  set page(paper: paper, columns: 2, footer: foot, footer-descent: 2.5mm, background: spare,
    margin: (top: 12mm, bottom: 16mm, inside: spare-width / 2 + 2mm, outside: spare-width / 2 - 2mm))
  set columns(gutter: gutter)
  set par(leading: 0.5em, spacing: 0.62em)
  set list(spacing: 0.56em, body-indent: 0.4em, marker: text(fill: accent, "•"))
  set enum(spacing: 0.7em, body-indent: 0.5em, numbering: n => text(weight: 800, fill: accent, str(n)))
  set strong(delta: 270)
  show heading: set text(size: 1em, weight: 780)
  show link: set text(fill: accent)
  body
}

// A title is set smaller if it is too long for its `room`.
#let shrunk(words, size, room, least: 13pt) = context {
  let natural = measure(display(size: size, words)).width
  display(size: calc.max(least, calc.min(size, size * (room / calc.max(natural, 1pt)))), words)
}

#let banner(head, over: none) = block(width: 100%, {
  grid(columns: (1fr, auto), align: bottom, column-gutter: 4mm,
    shrunk(head, 25pt, 135mm), capitals(size: 8pt, fill: accent, over))
  v(3mm, weak: true)
  stack(spacing: 1.6pt, line(length: 100%, stroke: 2pt + accent), line(length: 100%, stroke: 0.5pt + accent))
})

#let across(body) = place(top + center, scope: "parent", float: true, clearance: clearance, align(left, body))

// See plates.py for a map's size, which it must never be less than.
#let plate((file, width), caption) = align(center, block(breakable: false,
  image(file, width: width, alt: caption)))

#let chart(map, caption) = {
  if map.width > column(2) + 0.1mm { across(plate(map, caption)) } else { plate(map, caption) }
}

#let detail(map, caption) = page(columns: 1, {
  block(below: 2mm, emph(caption))
  plate(map, caption)
})

// A `window` on the map of the land, in which all but some hexes are veiled.
#let cut((file, width), (x, y, window-wide, window-high), outlines, caption) = {
  let trace(outline) = (curve.move(outline.first()), ..outline.slice(1).map(curve.line), curve.close(mode: "straight"))
  let edge = ((0mm, 0mm), (window-wide, 0mm), (window-wide, window-high), (0mm, window-high))
  let lines = outlines.map(trace).flatten()
  block(width: window-wide, height: window-high, clip: true, stroke: 1.2pt, {
    place(top + left, dx: -x, dy: -y, box(width: width, height: 10 * high, image(file, width: width, alt: caption)))
    place(top + left, curve(fill: white.transparentize(45%), fill-rule: "even-odd", ..trace(edge), ..lines))
    place(top + left, curve(stroke: (paint: accent, thickness: 1.4pt, join: "round"), ..lines))
  })
}

#let height-of(body, width, size: usual) = measure(block(width: width, text(size: size, body))).height

// The size at which words that are so `high` at another size fill their `room`. Height goes
// nearly as the square of size, and the powers err towards too small.
#let scaled(size, high, room) = {
  let share = calc.max(room, 1mm) / calc.max(high, 1mm)
  size * calc.pow(share, if share > 1 { 1 / 2.0 } else { 1 / 1.65 })
}

// The largest type that fits, or none. `high` gives the height of the words at a size.
#let fitting(high, room, least, most) = {
  let size = scaled(usual, high(usual), room)
  if size < usual * 0.94 and size > least * 0.85 {
    let near = calc.max(size, least)
    size = scaled(near, high(near), room)
  }
  if size >= least { calc.min(size, most) }
}

#let room-under(heads, pages, count: 2) = {
  let taken = heads.map(head => height-of(head, breadth) + clearance).sum(default: 0mm)
  count * (pages * depth - taken) - slack * (count * pages - 1)
}

// Words under the `heads` that span their first page, in the fewest pages that are a multiple of
// `step`, and in type that fills them. `map` begins the first column.
#let run(heads, body, map: none, step: 1, least: 8.2pt, most: 9.6pt) = {
  pagebreak(weak: true)
  for head in heads { across(head) }
  map
  context {
    let high(size) = height-of(body, column(2), size: size)
    let (pages, size) = (0, none)
    while size == none {
      pages += step
      size = fitting(high, room-under(heads, pages) - height-of(map, column(2)), least, most)
    }
    set text(size: size)
    body
  }
}

// A map on a left-hand page, and its key.
#let spread(head, map, caption, body, side: "even", ..sizes) = {
  if side != none { turn-to(side) }
  let drawn = plate(map, caption)
  if map.width > column(2) + 0.1mm { run((head, drawn), body, step: 2, ..sizes) }
  else { run((head,), body, map: drawn, step: 2, ..sizes) }
}

// Entries that are looked up and not read through.
#let listing(head, body, count: 2, size: usual) = page(columns: count, {
  across(head)
  text(size: size, body)
})

// Blocks shared out between columns of about one height.
#let balanced(count, blocks) = context {
  let heights = blocks.map(one => measure(block(width: column(count), one)).height)
  let (share, reached, parts) = (heights.sum(default: 0pt) / count, 0pt, ((),) * count)
  for (one, height) in blocks.zip(heights) {
    parts.at(calc.min(count - 1, int((reached + height / 2) / share))).push(one)
    reached += height
  }
  grid(columns: (1fr,) * count, column-gutter: gutter, ..parts.map(part => part.join()))
}

// A region has a page: its cut of the map beside its words, then its encounters and their figures.
#let region(head, cut, words, table, figures, rest) = page(columns: 1, context {
  let body = {
    block(below: clearance, head)
    grid(columns: (auto, 1fr), column-gutter: 5mm, cut, words)
    table
    balanced(3, figures)
    rest
  }
  let size = 9pt
  while size > 7.5pt {
    let over = height-of(body, breadth, size: size) - depth
    if over <= 0mm { break }
    size -= calc.max(0.2pt, over / 40mm * 1pt)
  }
  text(size: calc.max(size, 7.4pt), body)
})
