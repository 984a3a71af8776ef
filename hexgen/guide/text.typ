// How words, tables and entries look. Lengths are in ems, so that a spread can be set smaller.
#import "edition.typ": accent, ink

#let soft = luma(if ink { 30 } else { 60 })
#let tint = if ink { luma(234) } else { color.mix((accent, 6%), (rgb("f8f3e6"), 94%), space: rgb) }
#let stripe = if ink { luma(241) } else { rgb("f5f0e3") }
#let hairline = 0.4pt + luma(120)

#let display(words, ..style) = text(weight: 850, variations: (opsz: 40), ..style, words)
#let capitals(words, ..style) = text(weight: 700, tracking: 0.07em, ..style, upper(words))
#let command(words) = text(style: "normal", weight: 600, words)

// A line may break between boxes, so a word too long for its column runs on to the next line.
#let loose(word) = word.clusters().map(box).join()

#let page-of(target) = context str(locate(target).page())

// The box has a fixed width so that finding the page number cannot move the text.
#let see(digits, target, words) = link(target, {
  words
  text(size: 1pt, sym.space.nobreak)  // a word joiner would spoil searching and copying
  let number = text(size: 6.2pt, fill: soft, weight: 400, "p" + page-of(target))
  box(width: 4pt + digits * 3.2pt, height: 0.7em, place(dx: 0.08em, box(width: 3em, number)))
})

// Unseen marks: for the index, of where a thing is named or described; and for the page's foot.
#let named(number) = [#metadata(number)<named>]
#let described(number) = [#metadata(number)<described>]
#let reach(part) = [#metadata(part)<part>]
#let catchword(word) = [#metadata(word)<word>]

#let aloud(words) = block(width: 100%, fill: tint, stroke: (left: 2pt + accent),
  inset: (left: 0.6em, right: 0.3em, y: 0.34em), outset: (left: -1pt), words)

#let stats(words) = block(width: 100%, breakable: false, inset: (top: 0.36em, bottom: 0.1em),
  stroke: (top: hairline), above: 0.6em, text(size: 0.92em, words))

// One that `leads` its entry stays with what follows.
#let passage(role, words, leads: false) = {
  if role == "note" {
    block(width: 100%, inset: 0.45em, radius: 0.4em, stroke: 0.6pt + accent, emph(words))
  } else if role == "seen" {
    aloud(words)
  } else if role == "stats" {
    stats(words)
  } else if role in ("aside", "mentions") {
    block(sticky: leads, text(size: 0.9em, style: "italic", fill: soft, words))
  } else {
    block(spacing: 0.85em, words)
  }
}

#let tab(words, fill: black) = box(fill: fill, inset: (x: 0.35em), outset: (y: 0.24em),
  text(fill: white, weight: 750, words))

#let secret(title, words) = block(width: 100%, inset: 0.45em, above: 0.7em,
  stroke: (thickness: 0.6pt, dash: (2.4pt, 1.6pt)), {
    tab(text(size: 0.82em, tracking: 0.05em, title))
    h(0.45em)
    words
  })

// A hex's hidden points, in the order that they are found.
#let hidden(..points) = for (order, point) in points.pos().enumerate(start: 1) {
  secret("HIDDEN " + str(order), point)
}

// A table that is `rolled` on has its scores in heavy type. A short one is never divided.
#let ruled(widths, head, rows, rolled: true) = block(above: 0.9em, below: 0.8em,
  breakable: rows.len() > 3, {
    set text(size: 0.94em)
    set par(spacing: 0.5em)
    let score(cell) = if rolled { text(weight: 800, fill: accent, cell) } else { cell }
    table(
      columns: widths,
      align: (column, _) => if column == 0 and rolled { center } else { left },
      inset: (x: 0.4em, y: 0.36em),
      fill: (_, row) => if row == 0 { accent } else if calc.even(row) { stripe },
      stroke: none,
      table.header(..head.map(text.with(fill: white, weight: 700))),
      ..rows.map(((first, ..rest)) => (score(first), ..rest)).flatten()
        .map(table.cell.with(breakable: false)),
      table.hline(stroke: 0.7pt + accent),
    )
  })

// What is said stands on a line of its own, and the referee's gloss is indented under it.
#let glossed(head, rows) = ruled((auto, 1fr), (head.at(0), head.at(1) + ", and " + lower(head.at(2))),
  rows.map(((score, said, gloss)) => (score, {
    block(said)
    block(inset: (left: 1em), text(style: "italic", gloss))
  })))

#let met(who, source) = {
  text(weight: 650, who)
  for place in source.filter(place => place != "") { ", from " + place }
}

// Six columns would not fit the measure, so each row is a paragraph, with its clues under it.
#let encounters(head, rows) = ruled((auto, 1fr), (head.first(), "Encounter, and its two clues"),
  rows.map(((score, who, doing, first, second, ..source)) => (score, {
    block(met(who, source) + ": " + doing)
    if first != "" {
      block(inset: (left: 1em), emph(strong("1\u{a0}") + first + h(0.5em) + " " + strong("2\u{a0}") + second))
    }
  })))

#let wide-encounters(head, rows) = ruled((auto, 1.25fr, 1.3fr, 1fr, 1fr), head.slice(0, 5),
  rows.map(((score, who, doing, first, second, ..source)) => (
    score, met(who, source), doing, emph(first), emph(second),
  )))

// A table of many columns stands at the foot of its page, under both columns.
#let under(table) = place(bottom + center, scope: "parent", float: true, clearance: 2mm,
  align(top + left, text(size: 8.8pt, table)))

#let subhead(title) = block(above: 1.2em, below: 0.55em, sticky: true,
  display(size: 1.25em, weight: 750, fill: accent, title))

// The heading that links and bookmarks lead to.
#let titled(depth, name, title, shown: none) = {
  show heading: if shown == none { title } else { shown }
  [#heading(level: depth, outlined: false, bookmarked: true, title)#name]
}

// `number` is that of a hex, room or building.
#let entry(kind, number, head, body) = {
  if kind in ("chapter", "settlement", "dungeon") {
    block(above: 1.7em, below: 0.8em, width: 100%, inset: (bottom: 0.55em), sticky: true,
      stroke: (bottom: 1.2pt + accent), display(size: 1.75em, head))
  } else if number != none {
    block(above: 1.15em, below: 0.55em, sticky: true, text(size: 1.08em,
      tab(fill: accent, number) + " " + h(0.15em) + text(weight: 750, head)))
  } else if kind == "monster" {
    block(above: 1em, below: 0.45em, sticky: true, text(size: 1.1em, weight: 750, fill: accent, head))
  } else {
    subhead(head)
  }
  body
}
