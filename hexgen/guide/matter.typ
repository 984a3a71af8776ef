// What stands before and after the entries: the cover, contents, screen and index.
#import "edition.typ": accent, ink, title
#import "book.typ": *

#let field = if ink { white } else { accent }
#let lettering = if ink { black } else { rgb("fbf3dc") }
#let gilt = if ink { black } else { rgb("ecc766") }

#let ornament = grid(columns: (28mm, auto, auto, auto, 28mm), column-gutter: 1.6mm, align: horizon,
  line(length: 100%, stroke: 0.6pt + gilt),
  ..(2mm, 3.2mm, 2mm).map(size => hexagon(size, fill: gilt)),
  line(length: 100%, stroke: 0.6pt + gilt))

// A panel that is as high as its container. The picture takes whatever the words leave.
#let title-panel(cover, size, ..rows) = block(width: 100%, height: 100%, fill: field, inset: 3mm,
  stroke: if ink { 2.4pt }, block(width: 100%, height: 100%, stroke: 0.8pt + gilt, inset: size / 2.2, {
    set text(fill: lettering)
    set align(center)
    let art = block(width: 100%, height: 100%, stroke: 2pt + gilt, clip: true,
      image(cover.art, width: 100%, height: 100%, fit: "cover", alt: "Map of " + title))
    grid(columns: 100%, rows: (auto, auto, 1fr, auto), row-gutter: size / 2.8,
      capitals(size: 9.5pt, tracking: 0.2em, fill: gilt, cover.kind),
      par(leading: size / 6, shrunk(cover.title, size, 158mm, least: size / 2.2)),
      art, ..rows)
  }))

#let cover-page(cover) = page(columns: 1, footer: none, margin: if ink { 9mm } else { 5mm }, fill: field,
  title-panel(cover, 56pt, {
    if cover.subtitle != "" { block(below: 4mm, display(size: 23pt, weight: 650, style: "italic", cover.subtitle)) }
    block(width: 88%, below: 5mm, par(leading: 0.58em, text(size: 11.5pt, cover.blurb)))
    block(below: 4mm, ornament)
    capitals(size: 8.5pt, tracking: 0.14em, fill: gilt, cover.holds)
  }))

// A short work's first page: the upper part is its cover, and its summary fills the rest.
#let title-page(fit, cover, tall, head, body) = {
  let panel = block(width: breadth, height: tall, {
    place(hide(head))
    title-panel(cover, 34pt, capitals(size: 8pt, tracking: 0.14em, fill: gilt, cover.holds))
  })
  run(fit, (panel + v(1.5mm),), body)
}

#let signs = (
  aloud[Shaded words with a bar can be read to the players.],
  secret("HIDDEN 1")[A point that is found by exploring, in its order.],
  stats[*Figures* for a fight stand under a rule.],
)

// Each line is its depth, its target, its title and a note. They come shared out into columns.
#let contents(parts, size, colophon) = page(columns: 1, {
  let line-of((depth, target, words, note)) = block(above: if depth == 1 { 1.35em } else { 0.66em },
    below: 0.66em, inset: (left: (depth - 1) * 0.9em), link(target, text(fill: black, {
      if depth == 1 { display(size: 1.12em, fill: accent, words) } else { words }
      if note != "" { text(size: 0.86em, style: "italic", fill: soft, " " + note) }
      box(width: 1fr, inset: (x: 0.3em), text(fill: luma(110), repeat(gap: 0.25em, ".")))
      box(width: 1.7em, align(right, text(weight: if depth == 1 { 750 } else { 400 }, page-of(target))))
    })))
  let key = block(width: 100%, inset: (top: 3mm), stroke: (top: 1.2pt + accent), {
    grid(columns: (1fr,) * 3, column-gutter: gutter, align: horizon, ..signs)
    passage("aside", colophon)
  })
  reach("Contents")
  block(below: 6mm, banner("Contents"))
  place(bottom, float: true, key)
  text(size: size, abreast(parts.map(lines => lines.map(line-of).join())))
})

// Boxes to tick, in rows of so many groups.
#let track(groups, boxes, rows) = block(breakable: false, above: 0.8em, grid(
  columns: (1fr,) * groups, gutter: 2mm,
  ..range(groups * rows).map(at => grid(columns: (4mm,) + (1fr,) * boxes, rows: 4.2mm, align: horizon,
    stroke: (x, _) => if x > 0 { 0.5pt }, text(size: 7pt, weight: 700, fill: accent, str(at + 1)))),
))

// Each entry is its number, initial, name and a note. The page that describes it is in heavy type.
#let index(head, entries, count, size) = page(columns: count, {
  set columns(gutter: 4mm)
  across(head)
  set text(size: size)
  set par(leading: 0.42em, spacing: 0.42em, hanging-indent: 1em)
  context {
    let pages(label) = {
      let found = ((),) * entries.len()
      for mark in query(label) { found.at(mark.value).push(mark.location().page()) }
      found
    }
    let (described, named, last) = (pages(<described>), pages(<named>), none)
    for (number, initial, name, note) in entries {
      if initial != last { block(above: 1.1em, below: 0.5em, sticky: true, display(size: 12pt, fill: accent, initial)) }
      last = initial
      let own = described.at(number).dedup()
      let others = named.at(number).dedup().filter(page => page not in own)
      let shown = (own + others.slice(0, calc.min(others.len(), 7))).sorted()
      let numbers = shown.map(page => link((page: page, x: 0pt, y: 0pt),
        if page in own { strong(str(page)) } else { str(page) }))
      par(name + if note != "" { emph(text(fill: soft, " " + note)) } + "\u{2002}" + numbers.join(", "))
    }
  }
})
