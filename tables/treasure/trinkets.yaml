valuables:
  - id: pewter-flask-false
    tone: wry
    text: pewter flask with a false bottom
    short: flask
    worth: 4d4*3
    origin: carried by a preacher of temperance
  - id: silver-thimble-worn
    tone: grim
    text: silver thimble worn through at the tip
    short: thimble
    worth: 2d6+10
    origin: last owned by a maker of shrouds
  - id: pair-loaded-ivory
    tone: wry
    text: pair of loaded ivory dice
    short: dice
    worth: 3d6+15
    origin: cut by a gambler who lost anyway
  - id: brass-dog-collar
    tone: grim
    text: brass dog collar with garnet studs
    short: collar
    worth: 3d4*5
    origin: worn by a mastiff that starved on its master's grave
  - tone: plain
    text: tortoiseshell comb
    short: comb
    worth: 3d6+10
    origin: kept by a sailor, with one long red hair in it
  - id: glass-eye-violet
    tone: wry
    text: glass eye with a violet iris
    short: eye
    worth: 2d4*5
    origin: kept by a sergeant for feast days
  - tone: wry
    text: silver ear trumpet
    bulky: true
    short: trumpet
    worth: 3d4*5
    origin: used by a judge, for the prosecution only
  - id: horn-cup-banded
    tone: plain
    text: horn cup banded in silver
    short: cup
    worth: 3d6+12
    origin: won by a ploughman for the straightest furrow
  - tone: grim
    text: coral teething ring
    short: ring
    worth: 3d6+10
    origin: buried with a prince who lived one winter
  - id: set-walrus-ivory
    tone: wry
    text: set of walrus-ivory false teeth
    short: teeth
    worth: 3d4*5
    origin: carved for an actor who played kings
  - tone: grim
    text: jet mourning brooch
    short: brooch
    worth: 2d4*5
    origin: worn by three sisters in turn, in one winter
  - id: bronze-razor-shaped
    tone: plain
    text: bronze razor shaped like a heron
    short: razor
    worth: 3d6+10
    origin: buried with a barber of <age>
    cast: {age: age}
  - tone: plain
    text: tin of saffron
    short: saffron
    worth: 4d4*5
    origin: picked by one village in one dawn
  - id: pair-spectacles-green
    tone: plain
    text: pair of spectacles with green lenses
    short: spectacles
    worth: 3d4*5
    origin: ground for an assayer who stared at furnaces
  - tone: grim
    text: silver whistle
    short: whistle
    worth: 3d6+8
    origin: issued to the driver of a dead-cart
  - id: amber-bead-ant
    tone: wondrous
    text: amber bead with an ant in it
    short: bead
    worth: 2d4*5
    origin: gathered by <age> from a forest now under the sea
    cast: {age: age}
  - tone: grim
    text: gilt spur
    short: spur
    worth: 3d6+15
    origin: hacked from the heel of a knight who ran
  - id: boxwood-flute-silver
    tone: plain
    text: boxwood flute with silver keys
    bulky: true
    short: flute
    worth: 3d4*5
    origin: played by a drover to settle the herd at night
  - tone: wry
    text: enamelled snuffbox
    short: snuffbox
    worth: 4d4*5
    origin: given by a general instead of a pension
  - tone: grim
    text: copper mirror
    short: mirror
    worth: 3d6+12
    origin: scratched with a curse by a maid of <age>
    cast: {age: age}
  - tone: plain
    text: garnet nose stud
    short: stud
    worth: 2d4*5
    origin: given by a slave to the smith who freed her
  - id: silver-spoon-blackened
    tone: grim
    text: silver spoon with a blackened bowl
    bulky: true
    short: spoon
    worth: 2d6+10
    origin: dropped by a royal food taster as he died
  - id: carnelian-seal-hare
    tone: plain
    text: carnelian seal of a hare chasing a hound
    short: seal
    worth: 3d4*5
    origin: cut for a rebel against <age>
    cast: {age: age}
  - id: pair-scented-kid
    tone: wry
    text: pair of scented kid gloves
    short: gloves
    worth: 3d6+12
    origin: sewn for a six-fingered countess
  - tone: wry
    text: folding brass balance
    bulky: true
    short: balance
    worth: 2d4*5
    origin: adjusted by a grocer in his own favour
  - tone: grim
    text: painted fan
    short: fan
    worth: 3d6+12
    origin: pricked by a prisoner with the days of nine years
  - tone: wry
    text: gold tooth
    short: tooth
    worth: 2d6+8
    origin: stamped by a pawnbroker while still in use
  - tone: grim
    text: jade cricket
    short: cricket
    worth: 4d4*5
    origin: laid on the tongues of the dead by <age>
    cast: {age: age}
  - tone: plain
    text: silver-mounted fox skull
    bulky: true
    short: skull
    worth: 2d4*5
    origin: carried by a hunter to be warned of ghosts
  - id: roll-scarlet-silk
    tone: plain
    text: roll of scarlet silk ribbon
    short: ribbon
    worth: 3d6+10
    origin: smuggled in a pilgrim's bandages
  - tone: wry
    text: pearl hatpin
    short: hatpin
    worth: 3d4*5
    origin: exhibited by the prosecution at two murder trials
  - tone: wry
    text: deck of gilt-edged cards
    short: cards
    worth: 3d6+15
    origin: painted by a prisoner, with his jurors as the knaves
  - tone: plain
    text: obsidian lancet
    short: lancet
    worth: 3d6+15
    origin: knapped by a surgeon of <age>
    cast: {age: age}
  - tone: grim
    text: silver pomander
    short: pomander
    worth: 3d4*5
    origin: found in the hand of a dead plague doctor
  - tone: plain
    text: mother-of-pearl needle case
    short: case
    worth: 3d6+10
    origin: carved by a castaway over six years
  - id: bronze-oil-lamp
    tone: wry
    text: bronze oil lamp shaped like a foot
    short: lamp
    worth: 2d4*5
    origin: offered by a lame courier of <age>
    cast: {age: age}
  - id: half-gold-betrothal
    tone: grim
    text: gold betrothal ring, cut in half
    short: ring
    worth: 3d6+10
    origin: taken to war by a pressed man
  - id: string-agate-prayer
    tone: plain
    text: string of agate prayer beads
    short: beads
    worth: 2d4*5
    origin: worn smooth by an anchoress
  - id: silver-toothpick-like
    tone: wry
    text: silver toothpick like a tiny sword
    short: toothpick
    worth: 2d6+10
    origin: awarded by a queen to a boastful captain
  - tone: plain
    text: electrum hair ring
    short: ring
    worth: 3d4*5
    origin: worn by the unmarried among <age>
    cast: {age: age}
  - id: copper-jelly-mould
    tone: wry
    text: copper jelly mould of a castle
    short: mould
    worth: 3d4*5
    origin: used by a spy to smuggle out the plans
    heavy: true
  - tone: grim
    text: keg of plum brandy
    short: brandy
    worth: 4d4*5
    origin: laid down by a father for a wedding that never came
    heavy: true
  - id: bronze-door-knocker
    tone: wry
    text: bronze door knocker with a lion's face
    short: knocker
    worth: 3d4*5
    origin: torn off by a persistent bailiff
    heavy: true
  - tone: plain
    text: oxhide-shaped copper ingot
    short: ingot
    worth: 4d4*5
    origin: stamped by the mine overseers of <age>
    heavy: true
    cast: {age: age}
  - id: hard-cheese-big
    tone: grim
    text: hard cheese as big as a cartwheel
    short: cheese
    worth: 3d4*5
    origin: put by in a siege by someone who did not live to cut it
    heavy: true
  - tone: grim
    text: silver branding iron
    bulky: true
    short: iron
    worth: 3d4*5
    origin: made for a lord who marked his tenants
  - tone: grim
    text: string of wedding rings
    short: rings
    worth: 4d4*5
    origin: taken by a miller for flour in a famine
  - id: brass-tally-mine
    tone: grim
    text: brass tally of a mine
    short: tally
    worth: 2d6+10
    origin: hung up by a hewer who never came back for it
  - tone: grim
    text: bone-handled fleam
    short: fleam
    worth: 3d6+10
    origin: worn thin by the surgeon of a debtors' gaol
  - id: lepers-clapper-inlaid
    tone: grim
    text: leper's clapper inlaid with pearl
    short: clapper
    worth: 3d4*5
    origin: given by a countess to her husband
  - tone: grim
    text: silver coffin plate
    bulky: true
    short: plate
    worth: 3d6+15
    origin: scratched from behind by its owner
  - id: bale-undyed-shroud
    tone: grim
    text: bale of undyed shroud linen
    short: linen
    worth: 4d4*5
    origin: woven by a village that saw the fever coming
    heavy: true
  - tone: wondrous
    text: seashell turned to opal
    short: shell
    worth: 4d4*5
    origin: found by a goatherd on a mountain top
  - tone: wondrous
    text: fork of lightning glass
    short: glass
    worth: 3d4*5
    origin: dug out of a dune by a rainmaker, still warm
  - id: blue-feather-long
    tone: wondrous
    text: blue feather as long as an arm
    bulky: true
    short: feather
    worth: 3d6+15
    origin: caught by a child as it fell from an empty sky
  - id: agate-water-sealed
    tone: wondrous
    text: agate with water sealed inside
    short: agate
    worth: 2d4*5
    origin: treasured by <age> as the last of the first rain
    cast: {age: age}
  - tone: wondrous
    text: fish-hook of sky-iron
    short: hook
    worth: 3d6+10
    origin: handed down by nineteen generations of fishers
  - id: walnut-shell-carved
    tone: wondrous
    text: walnut shell carved with a whole city
    short: shell
    worth: 4d4*5
    origin: cut by the last person to have lived there
  - tone: wondrous
    text: skein of sea silk
    short: skein
    worth: 3d6+12
    origin: combed by divers from shells the size of doors
  - tone: wondrous
    text: silver acorn
    short: acorn
    worth: 2d6+10
    origin: shed by a tree that a woodcutter never found again
  - id: slab-slate-bearing
    tone: wondrous
    text: slab of slate bearing a feathered lizard
    short: slab
    worth: 4d4*5
    origin: split by a roofer, who carried it to a shrine
    heavy: true
  - id: pair-silver-shoe
    tone: plain
    text: pair of silver shoe buckles
    short: buckles
    worth: 3d6+10
    origin: saved for over six years by a carter
  - id: bronze-cloak-pin
    tone: plain
    text: bronze cloak pin shaped like a hare
    short: pin
    worth: 2d6+10
    origin: cast by <age>
    cast: {age: age}
  - tone: plain
    text: pouch of river garnets
    short: garnets
    worth: 4d4*5
    origin: panned by two brothers in one summer
  - id: steel-hunting-knife
    tone: plain
    text: steel hunting knife with an antler grip
    short: knife
    worth: 3d4*5
    origin: given by a forester to her apprentice
  - tone: plain
    text: cake of frankincense
    short: incense
    worth: 3d4*5
    origin: stamped with the seal of a hill temple
  - id: flute-made-cranes
    tone: wondrous
    text: flute made from a crane's wing bone
    bulky: true
    short: flute
    worth: 3d4*5
    origin: played by <age> to call the flocks north
    cast: {age: age}
  - id: glass-bead-speck
    tone: wondrous
    text: glass bead with a speck of daylight in it
    short: bead
    worth: 4d4*5
    origin: blown at midsummer by a glassmaker's widow
  - tone: wondrous
    text: rose of desert crystal
    short: rose
    worth: 3d6+12
    origin: grown on the spot where a pilgrim spilt her last water
