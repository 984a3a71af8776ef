// The design of the printed guide. typeset.py appends one call to `book` or `leaflet`.
#let accent = rgb("8f2d1f")
#let soft = luma(70)
#let size = float(sys.inputs.size) * 1pt
#let squeezed = sys.inputs.maps == "small"
#let filled = sys.inputs.filled == "yes"  // its type is sized to fill its pages
#let margin = 12mm
#let gutter = 5mm
#let hairline = 0.4pt + luma(180)
#let aloud = 2pt + luma(40)  // the bar beside what is read aloud
#let secret = (thickness: 0.6pt, dash: "dotted")  // the box round what is hidden

#let reached = state("reached", "")  // for the foot of the page

#let command(words) = text(style: "normal", weight: 600, words)

// A line may break between boxes, so a word too long for its column runs on to the next line.
#let loose(word) = word.clusters().map(box).join()

// The box has a fixed width so that finding the page number cannot move the text.
#let see(digits, target, words) = link(target, {
  words
  text(size: 1pt, sym.space.nobreak)  // a word joiner would spoil searching and copying
  let number = text(size: 6.2pt, fill: soft, weight: 400, context "p" + str(locate(target).page()))
  box(width: 4.4pt + digits * 3.3pt, height: 0.7em, place(dx: 0.08em, box(width: 3em, number)))
})

#let passage(role, words) = {
  if role == "note" {
    block(width: 100%, inset: 4pt, stroke: (paint: accent, thickness: 0.5pt, dash: "dashed"), words)
  } else if role == "seen" {
    block(inset: (left: 5.5pt), outset: (left: -1pt, y: 1.5pt), stroke: (left: aloud), words)
  } else if role == "stats" {
    block(width: 100%, inset: (x: 3pt, y: 2.5pt), fill: luma(240), text(size: 0.92em, words))
  } else if role in ("aside", "mentions") {
    block(sticky: role == "aside", text(size: 0.9em, style: "italic", fill: soft, words))
  } else {
    block(words)
  }
}

// A hex's hidden points, in the order that they are found.
#let hidden(..points) = for (place, point) in points.pos().enumerate(start: 1) {
  block(width: 100%, inset: 3.5pt, stroke: secret, {
    text(size: 0.8em, weight: 650, tracking: 0.04em, "HIDDEN " + str(place))
    h(0.6em)
    point
  })
}

#let ruled(widths, head, rows) = {
  set text(size: 0.92em)
  table(
    columns: widths,
    inset: (x: 3pt, y: 2.8pt),
    stroke: (_, row) => (bottom: if row == 0 { 0.7pt } else { hairline }),
    table.header(..head.map(strong)),
    ..rows.flatten().map(table.cell.with(breakable: false)),
  )
}

#let plain-table(head, rows) = {
  let others = if head.len() > 3 { auto } else { 1fr }
  ruled((auto, 1fr) + (others,) * (head.len() - 2), head, rows)
}

// Six columns would not fit the measure, so each row is a paragraph, with its clues under it.
#let encounters(head, rows) = ruled(
  (auto, 1fr),
  (head.first(), "Who, doing what, and their two clues"),
  rows.map(((score, who, doing, first, second, ..source)) => (strong(score), {
    text(weight: 600, who)
    for place in source.filter(place => place != "") { ", from " + place }
    ": " + doing
    linebreak()
    text(fill: soft, emph("Clues: ") + strong("1\u{a0}") + first + " " + strong("2\u{a0}") + second)
  })),
)

// A map heads the page on which its key begins. See plates.py for its width.
#let chart(large, small, caption) = context {
  let (file, width) = if squeezed { small } else { large }
  let narrow = width <= (page.width - 2 * margin - gutter) / 2
  place(top + center, scope: if narrow { "column" } else { "parent" }, float: true,
    clearance: 3mm, stack(spacing: 1.2mm, image(file, width: width, alt: caption),
      text(size: 7.5pt, style: "italic", fill: soft, caption)))
}

#let detail((file, width), caption) = page(columns: 1, align(center, stack(spacing: 2mm,
  emph(caption), image(file, width: width, alt: caption))))

#let entry(kind, depth, listed, name, title, body) = {
  let head = [#heading(level: depth, outlined: listed, bookmarked: true, title)#name]
  let banner(size) = place(top, scope: "parent", float: true, clearance: 3mm,
    block(width: 100%, inset: (bottom: 7pt), stroke: (bottom: 1pt), text(size: size, head)))
  if kind == "front" {
    block(width: 100%, inset: (bottom: 11pt), below: 1.2em, stroke: (bottom: 1pt), text(size: 2.6em, head))
  } else if kind == "dungeon" or name in (<land>, <history>, <regions>, <hexes>, <people>, <monsters>, <rules>) {
    pagebreak(weak: true)
    banner(2em)
  } else if kind in ("chapter", "settlement") and name != <exploring> {
    block(above: 1.3em, width: 100%, inset: (bottom: 5pt), stroke: (bottom: 0.8pt), sticky: true,
      text(size: 1.5em, head))
  } else {
    if kind == "floor" and not str(name).ends-with("floor-1") and not filled { pagebreak(weak: true) }
    block(above: 1.05em, below: 0.5em, sticky: true, text(size: 1.14em, fill: accent, head))
  }
  if kind not in ("front", "topic", "floor", "room", "building") { reached.update(title) }
  body
}

#let design(title, paper, body) = {
  set document(title: title, date: none)
  set text(font: "Source Serif 4", size: size, variations: (opsz: 14), lang: "en", region: "GB")
  set page(paper: paper, margin: (rest: margin, bottom: margin + 2mm), columns: 2,
    footer: context text(size: 8pt, fill: soft, {
      emph(title)
      h(1fr)
      box(inset: (left: 4pt), outset: (y: 1.5pt), stroke: (left: aloud), "Read aloud")
      h(1fr)
      if reached.get() != title { reached.get() }
      h(1.5em)
      strong(counter(page).display())
    }))
  set columns(gutter: gutter)
  set par(leading: 0.5em, spacing: 0.68em)
  set list(spacing: 0.6em, body-indent: 0.4em, marker: text(fill: accent, "•"))
  set enum(spacing: 0.7em, body-indent: 0.4em)
  set strong(delta: 250)
  show heading: it => text(weight: 650, it.body)
  show heading: set text(size: 1em)
  show link: set text(fill: rgb("6e2116"))
  body
}

#let leaflet(title, paper, colophon, first, rest) = design(title, paper, {
  first
  rest
  passage("aside", colophon)
  context [#metadata(here().page())<pages>]
})

#let book(title, paper, colophon, first, rest) = design(title, paper, {
  page(columns: 1, margin: 20mm, text(size: 11pt, {
    set par(leading: 0.6em, spacing: 0.9em)
    first
    passage("aside", colophon)
  }))
  show outline.entry.where(level: 1): it => block(above: 1em, strong(it))
  text(size: 10pt, {
    text(size: 2em, weight: 650, "Contents")
    outline(title: none, indent: 1em)
  })
  rest
})
