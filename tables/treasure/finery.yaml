valuables:
  - id: silver-nose-silk
    tone: wry
    text: silver nose on a silk ribbon
    short: nose
    worth: 4d4*10
    origin: made for a duellist who came second
  - id: gold-locket-holding
    tone: grim
    text: gold locket holding two portraits
    short: locket
    worth: 5d4*10
    origin: worn by a soldier, with both faces rubbed away
  - id: ivory-chess-queen
    tone: wry
    text: ivory chess queen with ruby eyes
    short: queen
    worth: 5d4*10
    origin: pocketed by an emperor who was losing
  - tone: wondrous
    text: brass astrolabe
    bulky: true
    short: astrolabe
    worth: 7d4*10
    origin: set by <age> for a star that has since gone out
    cast: {age: age}
  - id: falcons-hood-sewn
    tone: plain
    text: falcon's hood sewn with seed pearls
    short: hood
    worth: 4d4*10
    origin: sent by one border lord to another to end a feud
  - id: silver-gravy-boat
    tone: wry
    text: silver gravy boat with full rigging
    bulky: true
    short: boat
    worth: 6d4*10
    origin: presented to an admiral who never sailed
  - id: gold-torc-ending
    tone: grim
    text: gold torc ending in boars' heads
    short: torc
    worth: 7d4*10
    origin: riveted on a hostage by <age>
    cast: {age: age}
  - id: illuminated-book-poisonous
    tone: wry
    text: illuminated book of poisonous plants
    bulky: true
    short: book
    worth: 6d4*10
    origin: thumbed by a duchess who married five times
  - id: sable-muff-dagger
    tone: wry
    text: sable muff with a dagger pocket
    bulky: true
    short: muff
    worth: 5d4*10
    origin: tailored for an ambassador
  - id: crystal-hourglass-filled
    tone: wondrous
    text: crystal hourglass filled with gold dust
    bulky: true
    short: hourglass
    worth: 7d4*10
    origin: turned once a year by the keeper of a mountain shrine
  - id: porcelain-bowl-mended
    tone: plain
    text: porcelain bowl mended with gold
    bulky: true
    short: bowl
    worth: 4d4*10
    origin: carried out of a burning palace by a kitchen maid
  - tone: grim
    text: silver scold's bridle
    bulky: true
    short: bridle
    worth: 5d4*10
    origin: locked on a prophet who foretold the siege
  - tone: grim
    text: lapis cylinder seal
    short: seal
    worth: 5d4*10
    origin: rolled on death warrants by <age>
    cast: {age: age}
  - tone: plain
    text: lump of ambergris
    short: ambergris
    worth: 6d4*10
    origin: found by a fisherman after a great storm
  - tone: grim
    text: turquoise-studded bridle
    bulky: true
    short: bridle
    worth: 5d4*10
    origin: taken from a horse that came home without its rider
  - id: gold-laurel-wreath
    tone: wry
    text: gold laurel wreath with one leaf clipped
    bulky: true
    short: wreath
    worth: 7d4*10
    origin: won by a poet who then needed lunch
  - id: silver-reliquary-holding
    tone: wry
    text: silver reliquary holding six thumbs
    bulky: true
    short: reliquary
    worth: 6d4*10
    origin: attributed by its seller to a single saint
  - tone: wry
    text: ostrich-egg goblet
    bulky: true
    short: goblet
    worth: 5d4*10
    origin: sold to a baron as dragon's shell
  - id: alabaster-jar-eye
    tone: wondrous
    text: alabaster jar of eye paint
    short: jar
    worth: 4d4*10
    origin: bearing the fingerprint of a dancer of <age>
    cast: {age: age}
  - tone: wry
    text: clockwork silver mouse
    short: mouse
    worth: 7d4*10
    origin: built by a watchmaker for an empress's cat
  - id: opal-ring-hinged
    tone: grim
    text: opal ring with a hinged lid
    short: ring
    worth: 6d4*10
    origin: emptied by a queen on the night that the gates fell
  - tone: grim
    text: pair of gilded manacles
    bulky: true
    short: manacles
    worth: 5d4*10
    origin: worn thin by a hostage of <age>
    cast: {age: age}
  - tone: grim
    text: ebony lute
    bulky: true
    short: lute
    worth: 6d4*10
    origin: strung by its maker with his dead wife's hair
  - tone: plain
    text: bag of black pepper
    bulky: true
    short: pepper
    worth: 4d4*10
    origin: sealed by a bishop as one year's rent
  - tone: plain
    text: gold honeybee brooch
    short: brooch
    worth: 5d4*10
    origin: worn by the midwives of <age>
    cast: {age: age}
  - id: silver-hand-jointed
    tone: plain
    text: silver hand with jointed fingers
    bulky: true
    short: hand
    worth: 7d4*10
    origin: made for a harper maimed in war
  - id: cameo-scowling-woman
    tone: wry
    text: cameo of a scowling woman
    short: cameo
    worth: 4d4*10
    origin: cut by an artist she had not paid
  - tone: grim
    text: spyglass bound in sharkskin
    bulky: true
    short: spyglass
    worth: 6d4*10
    origin: taken from a wrecker at his hanging
  - id: moonstone-circlet-sized
    tone: grim
    text: moonstone circlet sized for a baby
    short: circlet
    worth: 7d4*10
    origin: made for a nine-day monarch of <age>
    cast: {age: age}
  - tone: wry
    text: cloth-of-gold nightcap
    short: nightcap
    worth: 4d4*10
    origin: worn by a usurper who never slept again
  - tone: wry
    text: rhinoceros-horn cup
    short: cup
    worth: 6d4*10
    origin: wrongly trusted by a prince to detect poison
  - id: silver-inkstand-shaped
    tone: wry
    text: silver inkstand shaped like a gallows
    bulky: true
    short: inkstand
    worth: 5d4*10
    origin: given to a magistrate on his retirement
  - tone: plain
    text: string of amber lumps
    short: amber
    worth: 6d4*10
    origin: traded by <age> for a whole valley
    cast: {age: age}
  - tone: wry
    text: vial of purple dye
    short: dye
    worth: 5d4*10
    origin: boiled from nine thousand snails by one apprentice
  - tone: plain
    text: gold-nibbed swan quill
    short: quill
    worth: 4d4*10
    origin: used by a king to sign his abdication
  - tone: wondrous
    text: mask of kingfisher feathers
    bulky: true
    short: mask
    worth: 6d4*10
    origin: worn by the rain callers of <age>
    cast: {age: age}
  - id: star-sapphire-chipped
    tone: wry
    text: star sapphire with a chipped edge
    short: sapphire
    worth: 7d4*10
    origin: swallowed twice by the same courier
  - tone: grim
    text: silver hunting horn
    bulky: true
    short: horn
    worth: 5d4*10
    origin: blown by an earl for a whole night, within hearing of his heirs
  - id: bronze-helmet-gilt
    tone: plain
    text: bronze helmet with gilt antlers
    short: helmet
    worth: 7d4*10
    origin: paraded by a herald of <age>
    heavy: true
    cast: {age: age}
  - tone: plain
    text: bolt of peacock-blue velvet
    short: velvet
    worth: 6d4*10
    origin: ordered by a pretender for his coronation
    heavy: true
  - id: marble-bust-replaceable
    tone: wry
    text: marble bust with a replaceable head
    short: bust
    worth: 6d4*10
    origin: designed by <age> for a time of frequent coups
    heavy: true
    cast: {age: age}
  - tone: wry
    text: silver-plated hip bath
    short: bath
    worth: 7d4*10
    origin: carried through four campaigns by a marshal's servants
    heavy: true
  - id: carpet-woven-garden
    tone: wondrous
    text: carpet woven with a garden plan
    short: carpet
    worth: 7d4*10
    origin: knotted by an exile from memory
    heavy: true
  - id: stuffed-crocodile-gold
    tone: wry
    text: stuffed crocodile with gold claws
    short: crocodile
    worth: 6d4*10
    origin: willed by an apothecary to his least favourite niece
    heavy: true
  - id: elephant-tusk-carved
    tone: plain
    text: elephant tusk carved with a procession
    short: tusk
    worth: 7d4*10
    origin: sent as tribute to <age>
    heavy: true
    cast: {age: age}
  - tone: plain
    text: cedar chest of cinnamon
    short: cinnamon
    worth: 7d4*10
    origin: brought by a caravan that was two years on the road
    heavy: true
  - id: portrait-drowned-girl
    tone: grim
    text: portrait of a drowned girl in a gilt frame
    short: portrait
    worth: 5d4*10
    origin: painted from memory by her father
    heavy: true
  - tone: wondrous
    text: bronze gong
    short: gong
    worth: 6d4*10
    origin: beaten by <age> through a three-day eclipse
    heavy: true
    cast: {age: age}
  - id: silver-candlestick-tall
    tone: grim
    text: silver candlestick as tall as a child
    short: candlestick
    worth: 7d4*10
    origin: lit nightly by a queen for a fleet that never returned
    heavy: true
  - id: white-bearskin-garnet
    tone: plain
    text: white bearskin with garnet eyes
    short: bearskin
    worth: 6d4*10
    origin: given by a whaler as a bride price
    heavy: true
  - id: silver-mask-mouth
    tone: grim
    text: silver mask with no mouth
    bulky: true
    short: mask
    worth: 6d4*10
    origin: riveted on a king's elder brother
  - tone: grim
    text: gilt grain measure
    bulky: true
    short: measure
    worth: 4d4*10
    origin: used by a steward to sell seed corn back to its growers
  - id: case-ivory-handled
    tone: grim
    text: case of ivory-handled bone saws
    bulky: true
    short: saws
    worth: 5d4*10
    origin: blunted by one surgeon in one afternoon
  - id: pearl-sewn-veil
    tone: grim
    text: pearl-sewn veil, scorched along the hem
    short: veil
    worth: 5d4*10
    origin: worn by a bride who was called a witch
  - id: gold-cup-lock
    tone: grim
    text: gold cup with a lock on its lid
    bulky: true
    short: cup
    worth: 7d4*10
    origin: carried by a duke who starved for fear of poison
  - id: bronze-wolf-hinged
    tone: grim
    text: bronze wolf with a hinged jaw
    short: wolf
    worth: 7d4*10
    origin: closed by <age> on the hands of false witnesses
    heavy: true
    cast: {age: age}
  - id: disc-rock-crystal
    tone: wondrous
    text: disc of rock crystal that shows the stars by day
    short: disc
    worth: 7d4*10
    origin: ground by <age> over three lifetimes
    cast: {age: age}
  - id: dragons-scale-clear
    tone: wondrous
    text: dragon's scale, clear as horn
    bulky: true
    short: scale
    worth: 6d4*10
    origin: shed on a mountain ledge, and carried down by a hermit
  - id: silver-bowl-rings
    tone: wondrous
    text: silver bowl that rings before sunrise
    bulky: true
    short: bowl
    worth: 5d4*10
    origin: hammered by a smith who was born blind
  - tone: wondrous
    text: giant's gold earring
    bulky: true
    short: earring
    worth: 7d4*10
    origin: worn as a belt by a line of chieftains
  - tone: wondrous
    text: shawl of woven thistledown
    bulky: true
    short: shawl
    worth: 4d4*10
    origin: left by a stranger on a winter foundling
  - id: ivory-globe-moon
    tone: wondrous
    text: ivory globe of the moon
    bulky: true
    short: globe
    worth: 6d4*10
    origin: carved by <age>, who showed both sides
    cast: {age: age}
  - tone: wondrous
    text: branch of white coral
    bulky: true
    short: coral
    worth: 4d4*10
    origin: broken off by a well-digger, far from any sea
  - id: harp-strung-across
    tone: wondrous
    text: harp strung across one antler
    short: harp
    worth: 7d4*10
    origin: made by a huntress from what a white stag shed at her door
    heavy: true
  - tone: plain
    text: silver-gilt drinking bowl
    bulky: true
    short: bowl
    worth: 6d4*10
    origin: passed round a lord's table for five generations
  - tone: plain
    text: belt of enamelled plaques
    bulky: true
    short: belt
    worth: 5d4*10
    origin: worn by a queen's messenger
  - tone: plain
    text: bundle of sable pelts
    short: pelts
    worth: 7d4*10
    origin: sent by a forest people as a year's tribute
    heavy: true
  - id: pair-gold-arm
    tone: plain
    text: pair of gold arm rings
    short: rings
    worth: 6d4*10
    origin: given by a captain to the one who held the gate
  - id: lens-ice-never
    tone: wondrous
    text: lens of ice that has never melted
    short: lens
    worth: 6d4*10
    origin: cut by a pilgrim from the top of the highest pass
  - id: gold-cicada-sings
    tone: wondrous
    text: gold cicada that sings every seventeenth year
    short: cicada
    worth: 7d4*10
    origin: buried by <age> among the living ones
    cast: {age: age}
  - id: pearl-grown-round
    tone: wondrous
    text: pearl grown round a tiny key
    short: pearl
    worth: 5d4*10
    origin: brought up by a diver from a street on the sea bed
  - tone: wondrous
    text: honeycomb turned to amber
    short: honeycomb
    worth: 4d4*10
    origin: found by a miner, with its bees
