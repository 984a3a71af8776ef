valuables:
  - id: silver-nose-silk
    text: silver nose on a silk ribbon
    short: nose
    worth: 4d4*10
    origin: made for a duellist who came second
  - id: gold-locket-holding
    text: gold locket holding two portraits
    short: locket
    worth: 5d4*10
    origin: worn by a soldier, with both faces rubbed away
  - id: ivory-chess-queen
    text: ivory chess queen with ruby eyes
    short: queen
    worth: 5d4*10
    origin: pocketed by an emperor who was losing
  - text: brass astrolabe
    short: astrolabe
    worth: 7d4*10
    origin: set by <age> for a star that has since gone out
    cast: {age: age}
  - id: falcons-hood-sewn
    text: falcon's hood sewn with seed pearls
    short: hood
    worth: 4d4*10
    origin: ordered by an abbess vowed to poverty
  - id: silver-gravy-boat
    text: silver gravy boat with full rigging
    short: boat
    worth: 6d4*10
    origin: presented to an admiral who never sailed
  - id: gold-torc-ending
    text: gold torc ending in boars' heads
    short: torc
    worth: 7d4*10
    origin: riveted on a hostage by <age>
    cast: {age: age}
  - id: illuminated-book-poisonous
    text: illuminated book of poisonous plants
    short: book
    worth: 6d4*10
    origin: thumbed by a duchess who married five times
  - id: sable-muff-dagger
    text: sable muff with a dagger pocket
    short: muff
    worth: 5d4*10
    origin: tailored for an ambassador
  - id: crystal-hourglass-filled
    text: crystal hourglass filled with gold dust
    short: hourglass
    worth: 7d4*10
    origin: used by an advocate to bill his clients
  - id: porcelain-bowl-mended
    text: porcelain bowl mended with gold
    short: bowl
    worth: 4d4*10
    origin: thrown by a queen at three different kings
  - text: silver scold's bridle
    short: bridle
    worth: 5d4*10
    origin: locked on a prophet who had been right twice
  - text: lapis cylinder seal
    short: seal
    worth: 5d4*10
    origin: rolled on death warrants by <age>
    cast: {age: age}
  - text: lump of ambergris
    short: ambergris
    worth: 6d4*10
    origin: used by a fisherman as a doorstop
  - text: turquoise-studded bridle
    short: bridle
    worth: 5d4*10
    origin: taken from a horse that came home without its rider
  - id: gold-laurel-wreath
    text: gold laurel wreath with one leaf clipped
    short: wreath
    worth: 7d4*10
    origin: won by a poet who then needed lunch
  - id: silver-reliquary-holding
    text: silver reliquary holding six thumbs
    short: reliquary
    worth: 6d4*10
    origin: attributed by its seller to a single saint
  - text: ostrich-egg goblet
    short: goblet
    worth: 5d4*10
    origin: sold to a baron as dragon's shell
  - id: alabaster-jar-eye
    text: alabaster jar of eye paint
    short: jar
    worth: 4d4*10
    origin: bearing the fingerprint of a dancer of <age>
    cast: {age: age}
  - text: clockwork silver mouse
    short: mouse
    worth: 7d4*10
    origin: built by a watchmaker for an empress's cat
  - id: opal-ring-hinged
    text: opal ring with a hinged lid
    short: ring
    worth: 6d4*10
    origin: emptied at dinner by a younger son
  - text: pair of gilded manacles
    short: manacles
    worth: 5d4*10
    origin: reserved by <age> for prisoners of good family
    cast: {age: age}
  - text: ebony lute
    short: lute
    worth: 6d4*10
    origin: strung by its maker with his dead wife's hair
  - text: bag of black pepper
    short: pepper
    worth: 4d4*10
    origin: sealed by a bishop as one year's rent
  - text: gold honeybee brooch
    short: brooch
    worth: 5d4*10
    origin: worn by the tax gatherers of <age>
    cast: {age: age}
  - id: silver-hand-jointed
    text: silver hand with jointed fingers
    short: hand
    worth: 7d4*10
    origin: bought by a thief out of the proceeds
  - id: cameo-scowling-woman
    text: cameo of a scowling woman
    short: cameo
    worth: 4d4*10
    origin: cut by an artist she had not paid
  - text: spyglass bound in sharkskin
    short: spyglass
    worth: 6d4*10
    origin: taken from a wrecker at his hanging
  - id: moonstone-circlet-sized
    text: moonstone circlet sized for a baby
    short: circlet
    worth: 7d4*10
    origin: made for a nine-day monarch of <age>
    cast: {age: age}
  - text: cloth-of-gold nightcap
    short: nightcap
    worth: 4d4*10
    origin: worn by a usurper who never slept again
  - text: rhinoceros-horn cup
    short: cup
    worth: 6d4*10
    origin: wrongly trusted by a prince to detect poison
  - id: silver-inkstand-shaped
    text: silver inkstand shaped like a gallows
    short: inkstand
    worth: 5d4*10
    origin: given to a magistrate on his retirement
  - text: string of amber lumps
    short: amber
    worth: 6d4*10
    origin: traded by <age> for a whole valley
    cast: {age: age}
  - text: vial of purple dye
    short: dye
    worth: 5d4*10
    origin: boiled from nine thousand snails by one apprentice
  - text: gold-nibbed swan quill
    short: quill
    worth: 4d4*10
    origin: used by a king to sign his abdication
  - text: mask of kingfisher feathers
    short: mask
    worth: 6d4*10
    origin: worn by the rain callers of <age>
    cast: {age: age}
  - id: star-sapphire-chipped
    text: star sapphire with a chipped edge
    short: sapphire
    worth: 7d4*10
    origin: swallowed twice by the same courier
  - text: silver hunting horn
    short: horn
    worth: 5d4*10
    origin: flattened at one end by the earl's last boar
  - id: bronze-helmet-gilt
    text: bronze helmet with gilt antlers
    short: helmet
    worth: 7d4*10
    origin: paraded by a herald of <age>
    heavy: true
    cast: {age: age}
  - text: bolt of peacock-blue velvet
    short: velvet
    worth: 6d4*10
    origin: ordered by a pretender for his coronation
    heavy: true
  - id: marble-bust-replaceable
    text: marble bust with a replaceable head
    short: bust
    worth: 6d4*10
    origin: designed by <age> for a time of frequent coups
    heavy: true
    cast: {age: age}
  - text: silver-plated hip bath
    short: bath
    worth: 7d4*10
    origin: carried through four campaigns by a marshal's servants
    heavy: true
  - id: carpet-woven-garden
    text: carpet woven with a garden plan
    short: carpet
    worth: 7d4*10
    origin: knotted by an exile from memory
    heavy: true
  - id: stuffed-crocodile-gold
    text: stuffed crocodile with gold claws
    short: crocodile
    worth: 6d4*10
    origin: willed by an apothecary to his least favourite niece
    heavy: true
  - id: elephant-tusk-carved
    text: elephant tusk carved with a procession
    short: tusk
    worth: 7d4*10
    origin: sent as tribute to <age>
    heavy: true
    cast: {age: age}
  - text: cedar chest of cinnamon
    short: cinnamon
    worth: 7d4*10
    origin: labelled as roofing nails by a smuggler
    heavy: true
  - id: portrait-drowned-girl
    text: portrait of a drowned girl in a gilt frame
    short: portrait
    worth: 5d4*10
    origin: painted from memory by her father
    heavy: true
  - text: bronze gong
    short: gong
    worth: 6d4*10
    origin: beaten by <age> to end eclipses, always successfully
    heavy: true
    cast: {age: age}
  - id: silver-candlestick-tall
    text: silver candlestick as tall as a child
    short: candlestick
    worth: 7d4*10
    origin: lit nightly by a queen for a fleet that never returned
    heavy: true
  - id: white-bearskin-garnet
    text: white bearskin with garnet eyes
    short: bearskin
    worth: 6d4*10
    origin: bought by a lord who claimed the kill
    heavy: true
