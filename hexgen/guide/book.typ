// The pages of the printed guide. A spread is an even page, on the left, and the one facing it.
#import "edition.typ": accent, ink, paper, title
#import "text.typ": *

#let (wide, high) = (a4: (210mm, 297mm), us-letter: (215.9mm, 279.4mm)).at(paper)
#let breadth = 186mm  // of the text: MEASURE in plates.py
#let gutter = 6mm
#let depth = high - 28mm
#let usual = 8.8pt
#let clearance = 3.5mm
#let smallest = 6.8  // points, so that an aside is still over 6
#let corrected = json("sizes.json")

#let column(count) = (breadth - gutter * (count - 1)) / count

#let hexagon(size, ..style) = polygon.regular(vertices: 6, size: size, ..style)

#let words-by-page() = {
  let found = (:)
  for mark in query(<word>) {
    let page = str(mark.location().page())
    found.insert(page, (found.at(page, default: (mark.value,)).first(), mark.value))
  }
  found
}

// It names the part of the book that the page ends in, and the first and last entries on it.
#let foot = context {
  let (number, parts) = (here().page(), query(selector(<part>).before(here())))
  let part = if parts != () { parts.last().value }
  let words = words-by-page().at(str(number), default: ())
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

// See `fitted`.
#let overruns = context {
  let asked = (:)
  for (begun, ended) in query(<fitted>).zip(query(<fitted-end>)) {
    let ((number, size, pages), end) = (begun.value, ended.location().position())
    let over = end.page - begun.location().page() + 1 - pages
    if over > 0 and size > smallest {
      let spilt = over - 1 + ((end.y - 12mm) / depth + int(end.x > wide * 0.4)) / 2
      asked.insert(str(number), calc.max(smallest, size * (0.985 - 0.7 * spilt / (pages + spilt))))
    }
  }
  [#metadata(asked)<overruns>]
}

#let design(body) = {
  set document(title: title, date: none)
  set text(font: "Source Serif 4", size: usual, variations: (opsz: 14), lang: "en", region: "GB")
  let spare-width = wide - breadth
  set page(paper: paper, columns: 2, footer: foot, footer-descent: 2.5mm, background: spare,
    foreground: context if here().page() == 1 { overruns },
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

#let framed(plate) = { show image: block.with(stroke: 1.2pt, outset: 0.6pt); plate }

#let facing(plate) = page(columns: 1, align(horizon, plate))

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

// Words that are meant to end within so many pages. copyfit.py guesses their size. If they overrun,
// `overruns` asks for a smaller one, and the compositor gives it back in sizes.json.
#let fitted((number, size, pages), heads, body) = {
  let size = corrected.at(str(number), default: size)
  [#metadata((number, size, pages))<fitted>]
  heads
  text(size: size * 1pt, body)
  [#metadata(none)<fitted-end>]
}

// Words under the `heads` that span their first page. `map` begins the first column.
#let run(fit, heads, body, map: none) = {
  pagebreak(weak: true)
  fitted(fit, heads.map(across).join() + map, body)
}

// Entries that are looked up and not read through.
#let listing(head, body, count: 2, size: usual) = page(columns: count, {
  across(head)
  text(size: size, body)
})

#let abreast(parts) = grid(columns: (1fr,) * parts.len(), column-gutter: gutter, ..parts)

// A region has a page: its cut of the map beside its words, then its encounters and their figures.
#let region(fit, head, cut, words, table, figures, rest) = page(columns: 1,
  fitted(fit, block(below: clearance, head), {
    grid(columns: (auto, 1fr), column-gutter: 5mm, cut, words)
    table
    abreast(figures)
    rest
  }))
