scrolls:
  - id: scroll-rolled-inside
    text: a scroll of <spells>, rolled inside a hollow shinbone
  - id: scroll-written-back
    text: a scroll of <spells>, written on the back of an eviction notice
  - {id: snakeskin-scroll, text: a snakeskin scroll of <spells>}
  - id: scroll-tutors-corrections
    text: a scroll of <spells>, with a tutor's corrections in red
  - id: scroll-sealed-wax
    text: a scroll of <spells>, sealed in wax to look like a candle
  - id: scroll-tattooed-something
    text: a scroll of <spells>, tattooed on something best called leather
  - {id: silk-scroll-embroidered, text: a silk scroll embroidered with <spells>}
  - id: scroll-folded-paper
    text: a scroll of <spells>, folded into a paper hat
  - id: scroll-thin-lead
    text: a scroll of thin lead, scratched with <spells>
  - id: scroll-labelled-find
    text: a scroll of <spells>, labelled "for when they find out"
  - id: scroll-corked-pickle
    text: a scroll of <spells>, corked in a pickle jar
  - id: scroll-large-letters
    text: a scroll of <spells>, in large letters for reading by bad light
  - id: scroll-wound-rolling
    text: a scroll of <spells>, wound on a rolling pin
  - id: scroll-still-gripped
    text: a scroll of <spells>, still gripped by a dried hand
spellbooks:
  - id: spellbook-crossbow-bolt
    text: a spellbook with a crossbow bolt through it, holding <spells>
  - id: spellbook-disguised-treatise
    text: a spellbook disguised as a treatise on drains, holding <spells>
  - id: spellbook-bound-fur
    text: a spellbook bound in fur that still moults, holding <spells>
  - id: apprentices-spellbook-among
    text: an apprentice's spellbook, with <spells> among rude drawings of the master
  - id: spellbook-slate-leaves
    text: a spellbook of slate leaves on an iron ring, holding <spells>
  - id: spellbook-chained-piece
    text: a spellbook chained to a piece of library shelf, holding <spells>
  - id: thumb-sized-spellbook
    text: a thumb-sized spellbook with its own lens, holding <spells>
  - id: spellbook-quarrelling-hands
    text: a spellbook in two quarrelling hands, holding <spells>
  - id: scorched-spellbook-ends
    text: a scorched spellbook that ends in mid-sentence, holding <spells>
  - id: spellbook-stitched-palm
    text: a spellbook of stitched palm leaves, holding <spells>
  - id: family-spellbook-between
    text: a family spellbook, with <spells> between the puddings and the preserves
  - id: spellbook-purrs-opened
    text: a spellbook that purrs when opened, holding <spells>
coinage:
  - in clipped crowns
  - {id: square-coins-strung, text: in square coins strung on wire}
  - id: coins-minted
    text: in coins minted by <age>
    cast: {age: age}
  - in a knotted stocking
  - {id: wage-packets-never, text: "in wage packets, never opened"}
  - {id: coins-fused-fire, text: in coins fused by fire}
  - in tooth-marked ducats
  - {id: coins-smelling-fish, text: in coins smelling of fish}
  - {id: childs-clay-pig, text: in a child's clay pig}
  - {id: siege-money-cut, text: in siege money cut from plate}
  - {id: coins-kings-face, text: in coins with the king's face gouged}
  - in thin gold rings
  - id: ring-money
    text: in the ring money of <age>
    cast: {age: age}
  - {id: coins-dead-mens, text: in coins from dead men's eyes}
  - {id: rolls-wrapped-sermons, text: in rolls wrapped in sermons}
  - {id: dozen-foreign-currencies, text: in a dozen foreign currencies}
  - {id: coins-sticky-honey, text: in coins sticky with honey}
  - {id: usurpers-only-issue, text: in a usurper's only issue}
  - {id: little-gold-axe, text: in little gold axe heads}
  - {id: coins-sewn-waistcoat, text: in coins sewn into a waistcoat}
  - in a boot
  - {id: temple-tokens-good, text: "in temple tokens, good anywhere"}
  - {id: coins-worn-smooth, text: in coins worn smooth as buttons}
  - id: tribute-pieces-struck
    text: in tribute pieces struck for <age>
    cast: {age: age}
  - {id: coins-queen-misspelt, text: in coins with the queen misspelt}
  - in a pickle crock
  - {id: gaming-plaques-stamped, text: in gaming plaques of stamped gold}
  - in bent love tokens
  - {id: tax-collectors-sealed, text: in a tax collector's sealed bags}
  - {id: coins-baked-loaf, text: in coins baked into a loaf}
