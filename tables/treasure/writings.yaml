scrolls:
  - id: scroll-rolled-inside
    tone: plain
    text: a scroll of <spells>, rolled inside a hollow shinbone
  - id: scroll-written-back
    tone: wry
    text: a scroll of <spells>, written on the back of an eviction notice
  - {id: snakeskin-scroll, text: a snakeskin scroll of <spells>, tone: plain}
  - id: scroll-tutors-corrections
    tone: wry
    text: a scroll of <spells>, with a tutor's corrections in red
  - id: scroll-sealed-wax
    tone: plain
    text: a scroll of <spells>, sealed in wax to look like a candle
  - id: scroll-tattooed-something
    tone: wry
    text: a scroll of <spells>, tattooed on something best called leather
  - {id: silk-scroll-embroidered, text: a silk scroll embroidered with <spells>, tone: plain}
  - id: scroll-folded-paper
    tone: wry
    text: a scroll of <spells>, folded into a paper hat
  - id: scroll-thin-lead
    tone: plain
    text: a scroll of thin lead, scratched with <spells>
  - id: scroll-labelled-find
    tone: wry
    text: a scroll of <spells>, labelled "for when they find out"
  - id: scroll-corked-pickle
    tone: wry
    text: a scroll of <spells>, corked in a pickle jar
  - id: scroll-large-letters
    tone: plain
    text: a scroll of <spells>, in large letters for reading by bad light
  - id: scroll-wound-rolling
    tone: wry
    text: a scroll of <spells>, wound on a rolling pin
  - id: scroll-still-gripped
    tone: grim
    text: a scroll of <spells>, still gripped by a dried hand
  - id: scroll-written-soot
    tone: grim
    text: a scroll of <spells>, written in soot on a prisoner's shirt
  - id: scroll-last-lines
    tone: grim
    text: a scroll of <spells>, with the last lines in another hand
  - id: scroll-cut-shroud
    tone: grim
    text: a scroll of <spells>, cut from a shroud
  - id: scroll-traced-beetles
    tone: wondrous
    text: a scroll of <spells>, traced by beetles under a sheet of bark
  - id: scroll-letters-turn
    tone: wondrous
    text: a scroll of <spells>, in letters that turn to follow the sun
  - id: scroll-petal-yard
    tone: wondrous
    text: a scroll of <spells>, on one petal a yard long
spellbooks:
  - id: spellbook-crossbow-bolt
    tone: plain
    text: a spellbook with a crossbow bolt through it, holding <spells>
  - id: spellbook-disguised-treatise
    tone: wry
    text: a spellbook disguised as a treatise on drains, holding <spells>
  - id: spellbook-bound-fur
    tone: wry
    text: a spellbook bound in fur that still moults, holding <spells>
  - id: apprentices-spellbook-among
    tone: wry
    text: an apprentice's spellbook, with <spells> among rude drawings of the master
  - id: spellbook-slate-leaves
    tone: plain
    text: a spellbook of slate leaves on an iron ring, holding <spells>
  - id: spellbook-chained-piece
    tone: plain
    text: a spellbook chained to a piece of library shelf, holding <spells>
  - id: thumb-sized-spellbook
    tone: plain
    text: a thumb-sized spellbook with its own lens, holding <spells>
  - id: spellbook-quarrelling-hands
    tone: wry
    text: a spellbook in two quarrelling hands, holding <spells>
  - id: scorched-spellbook-ends
    tone: grim
    text: a scorched spellbook that ends in mid-sentence, holding <spells>
  - id: spellbook-stitched-palm
    tone: plain
    text: a spellbook of stitched palm leaves, holding <spells>
  - id: family-spellbook-between
    tone: wry
    text: a family spellbook, with <spells> between the puddings and the preserves
  - id: spellbook-purrs-opened
    tone: wry
    text: a spellbook that purrs when opened, holding <spells>
  - id: spellbook-nailed-shut
    tone: grim
    text: a spellbook nailed shut, holding <spells>
  - id: spellbook-whose-binding
    tone: grim
    text: a spellbook whose binding has been gnawed for food, holding <spells>
  - id: spellbook-owners-death
    tone: grim
    text: a spellbook with six owners' death dates on its flyleaf, holding <spells>
  - id: spellbook-ice-does
    tone: wondrous
    text: a spellbook of ice that does not melt, holding <spells>
  - id: spellbook-mica-leaves
    tone: wondrous
    text: a spellbook of mica leaves, read against the sky, holding <spells>
  - id: spellbook-put-roots
    tone: wondrous
    text: a spellbook that has put out roots and one green leaf, holding <spells>
coinage:
  - {text: in clipped crowns, tone: plain}
  - {id: square-coins-strung, text: in square coins strung on wire, tone: plain}
  - id: coins-minted
    tone: plain
    text: in coins minted by <age>
    cast: {age: age}
  - {text: in a knotted stocking, tone: plain}
  - {id: wage-packets-never, text: "in wage packets, never opened", tone: grim}
  - {id: coins-fused-fire, text: in coins fused by fire, tone: plain}
  - {text: in tooth-marked ducats, tone: plain}
  - {id: coins-smelling-fish, text: in coins smelling of fish, tone: wry}
  - {id: childs-clay-pig, text: in a child's clay pig, tone: grim}
  - {id: siege-money-cut, text: in siege money cut from plate, tone: grim}
  - {id: coins-kings-face, text: in coins with the king's face gouged, tone: grim}
  - {text: in thin gold rings, tone: plain}
  - id: ring-money
    tone: plain
    text: in the ring money of <age>
    cast: {age: age}
  - {id: coins-dead-mens, text: in coins from dead men's eyes, tone: grim}
  - {id: rolls-wrapped-sermons, text: in rolls wrapped in sermons, tone: wry}
  - {id: dozen-foreign-currencies, text: in a dozen foreign currencies, tone: plain}
  - {id: coins-sticky-honey, text: in coins sticky with honey, tone: wry}
  - {id: usurpers-only-issue, text: in a usurper's only issue, tone: plain}
  - {id: little-gold-axe, text: in little gold axe heads, tone: plain}
  - {id: coins-sewn-waistcoat, text: in coins sewn into a waistcoat, tone: plain}
  - {text: in a boot, tone: wry}
  - {id: temple-tokens-good, text: "in temple tokens, good anywhere", tone: wry}
  - {id: coins-worn-smooth, text: in coins worn smooth as buttons, tone: plain}
  - id: tribute-pieces-struck
    tone: plain
    text: in tribute pieces struck for <age>
    cast: {age: age}
  - {id: coins-queen-misspelt, text: in coins with the queen misspelt, tone: wry}
  - {text: in a pickle crock, tone: wry}
  - {id: gaming-plaques-stamped, text: in gaming plaques of stamped gold, tone: plain}
  - {text: in bent love tokens, tone: plain}
  - {id: tax-collectors-sealed, text: in a tax collector's sealed bags, tone: plain}
  - {id: coins-baked-loaf, text: in coins baked into a loaf, tone: wry}
  - id: plague-money-still
    tone: grim
    text: in plague money, still smelling of vinegar
  - id: dozen-purses-cut
    tone: grim
    text: in a dozen purses with cut strings
  - id: blood-money-piece
    tone: grim
    text: in blood money, each piece notched by the bereaved
  - id: coins-stamped-unknown
    tone: wondrous
    text: in coins stamped with unknown constellations
  - id: gold-beech-leaves
    tone: wondrous
    text: in gold beech leaves, veined on both sides
  - id: coins-cased-clear
    tone: wondrous
    text: in coins cased in clear dripstone
  - id: giants-penny-cut
    tone: wondrous
    text: in a giant's penny, cut into wedges
  - id: coins-country-now
    tone: wondrous
    text: in coins of a country now under the sea
