valuables:
  - id: pewter-flask-false
    text: pewter flask with a false bottom
    short: flask
    worth: 4d4*3
    origin: carried by a preacher of temperance
  - id: silver-thimble-worn
    text: silver thimble worn through at the tip
    short: thimble
    worth: 2d6+10
    origin: last owned by a maker of shrouds
  - id: pair-loaded-ivory
    text: pair of loaded ivory dice
    short: dice
    worth: 3d6+15
    origin: cut by a gambler who lost anyway
  - id: brass-dog-collar
    text: brass dog collar with garnet studs
    short: collar
    worth: 3d4*5
    origin: worn by a mastiff that starved on its master's grave
  - text: tortoiseshell comb
    short: comb
    worth: 3d6+10
    origin: kept by a sailor, with one long red hair in it
  - id: glass-eye-violet
    text: glass eye with a violet iris
    short: eye
    worth: 2d4*5
    origin: kept by a sergeant for feast days
  - text: silver ear trumpet
    short: trumpet
    worth: 3d4*5
    origin: used by a judge, for the prosecution only
  - id: horn-cup-banded
    text: horn cup banded in silver
    short: cup
    worth: 3d6+12
    origin: won by a ploughman for drinking from it
  - text: coral teething ring
    short: ring
    worth: 3d6+10
    origin: dented by a prince born with fangs
  - id: set-walrus-ivory
    text: set of walrus-ivory false teeth
    short: teeth
    worth: 3d4*5
    origin: carved for an actor who played kings
  - text: jet mourning brooch
    short: brooch
    worth: 2d4*5
    origin: ordered by a wife a month in advance
  - id: bronze-razor-shaped
    text: bronze razor shaped like a heron
    short: razor
    worth: 3d6+10
    origin: buried with a barber of <age>
    cast: {age: age}
  - text: tin of saffron
    short: saffron
    worth: 4d4*5
    origin: skimmed, thread by thread, by a palace cook
  - id: pair-spectacles-green
    text: pair of spectacles with green lenses
    short: spectacles
    worth: 3d4*5
    origin: ground for an assayer who stared at furnaces
  - text: silver whistle
    short: whistle
    worth: 3d6+8
    origin: engraved by a rat-catcher with his lifetime score
  - id: amber-bead-ant
    text: amber bead with an ant in it
    short: bead
    worth: 2d4*5
    origin: used as small change by <age>
    cast: {age: age}
  - text: gilt spur
    short: spur
    worth: 3d6+15
    origin: hacked from the heel of a knight who ran
  - id: boxwood-flute-silver
    text: boxwood flute with silver keys
    short: flute
    worth: 3d4*5
    origin: pawned eleven times by the same musician
  - text: enamelled snuffbox
    short: snuffbox
    worth: 4d4*5
    origin: given by a general instead of a pension
  - text: copper mirror
    short: mirror
    worth: 3d6+12
    origin: scratched with a curse by a maid of <age>
    cast: {age: age}
  - text: garnet nose stud
    short: stud
    worth: 2d4*5
    origin: given by a slave to the smith who freed her
  - id: silver-spoon-blackened
    text: silver spoon with a blackened bowl
    short: spoon
    worth: 2d6+10
    origin: used once by a royal food taster
  - id: carnelian-seal-hare
    text: carnelian seal of a hare chasing a hound
    short: seal
    worth: 3d4*5
    origin: cut for a rebel against <age>
    cast: {age: age}
  - id: pair-scented-kid
    text: pair of scented kid gloves
    short: gloves
    worth: 3d6+12
    origin: sewn for a six-fingered countess
  - text: folding brass balance
    short: balance
    worth: 2d4*5
    origin: adjusted by a grocer in his own favour
  - text: painted fan
    short: fan
    worth: 3d6+12
    origin: pricked by a prisoner with the days of eleven years
  - text: gold tooth
    short: tooth
    worth: 2d6+8
    origin: stamped by a pawnbroker while still in use
  - text: jade cricket
    short: cricket
    worth: 4d4*5
    origin: laid on a dead child's tongue by <age>
    cast: {age: age}
  - text: silver-mounted fox skull
    short: skull
    worth: 2d4*5
    origin: carried by a hunter to be warned of ghosts
  - id: roll-scarlet-silk
    text: roll of scarlet silk ribbon
    short: ribbon
    worth: 3d6+10
    origin: smuggled in a pilgrim's bandages
  - text: pearl hatpin
    short: hatpin
    worth: 3d4*5
    origin: exhibited by the prosecution at two murder trials
  - text: deck of gilt-edged cards
    short: cards
    worth: 3d6+15
    origin: painted by a prisoner, with his jurors as the knaves
  - text: obsidian lancet
    short: lancet
    worth: 3d6+15
    origin: knapped by a surgeon of <age>
    cast: {age: age}
  - text: silver pomander
    short: pomander
    worth: 3d4*5
    origin: sniffed to the last by a plague doctor
  - text: mother-of-pearl needle case
    short: case
    worth: 3d6+10
    origin: carved by a castaway over six years
  - id: bronze-oil-lamp
    text: bronze oil lamp shaped like a foot
    short: lamp
    worth: 2d4*5
    origin: offered by a lame courier of <age>
    cast: {age: age}
  - id: half-gold-betrothal
    text: half of a gold betrothal ring
    short: ring
    worth: 3d6+10
    origin: sawn through by a very exact lawyer
  - id: string-agate-prayer
    text: string of agate prayer beads
    short: beads
    worth: 2d4*5
    origin: shortened by a monk in a hurry
  - id: silver-toothpick-like
    text: silver toothpick like a tiny sword
    short: toothpick
    worth: 2d6+10
    origin: awarded by a queen to a boastful captain
  - text: electrum hair ring
    short: ring
    worth: 3d4*5
    origin: worn by the unmarried among <age>
    cast: {age: age}
  - id: copper-jelly-mould
    text: copper jelly mould of a castle
    short: mould
    worth: 3d4*5
    origin: used by a spy to smuggle out the plans
    heavy: true
  - text: keg of plum brandy
    short: brandy
    worth: 4d4*5
    origin: laid down by a father for a wedding that never came
    heavy: true
  - id: bronze-door-knocker
    text: bronze door knocker with a lion's face
    short: knocker
    worth: 3d4*5
    origin: torn off by a persistent bailiff
    heavy: true
  - text: oxhide-shaped copper ingot
    short: ingot
    worth: 4d4*5
    origin: stamped by the mine overseers of <age>
    heavy: true
    cast: {age: age}
  - id: hard-cheese-big
    text: hard cheese as big as a cartwheel
    short: cheese
    worth: 3d4*5
    origin: put by in a siege by someone who did not live to cut it
    heavy: true
