valuables:
  - id: gold-death-mask
    text: gold death mask with a broken nose
    short: mask
    worth: 10d4*25
    origin: beaten out for a boxer-priest of <age>
    cast: {age: age}
  - id: emerald-carved-frog
    text: emerald carved as a frog
    short: emerald
    worth: 10d4*25
    origin: paid by a drought-struck city to a fraud
  - id: chain-office-forty
    text: chain of office with forty gold links
    short: chain
    worth: 9d4*25
    origin: shortened by a link under each mayor
  - text: rope of black pearls
    short: pearls
    worth: 6d4*50
    origin: used by a lady-in-waiting to strangle a regent
  - id: gold-nightingale-sings
    text: gold nightingale that sings when wound
    short: nightingale
    worth: 6d4*50
    origin: taught a treasonable tune by its maker
  - id: ruby-hilted-dagger
    text: ruby-hilted dagger with no edge
    short: dagger
    worth: 7d4*25
    origin: issued to a mad king by his doctors
  - text: rock-crystal skull cup
    short: cup
    worth: 9d4*25
    origin: passed round at the peace talks of <age>
    cast: {age: age}
  - text: atlas with jewelled clasps
    short: atlas
    worth: 9d4*25
    origin: drawn for a prince, with his neighbours left out
  - text: diamond earring
    short: earring
    worth: 7d4*25
    origin: paid by a queen to her executioner, for a sharp blade
  - text: gold sickle
    short: sickle
    worth: 7d4*25
    origin: used by <age> for one stalk a year
    cast: {age: age}
  - id: jade-belt-twelve
    text: jade belt of twelve plaques
    short: belt
    worth: 9d4*25
    origin: let out twice for a governor during a famine
  - id: silver-model-siege
    text: silver model of a siege tower
    short: model
    worth: 6d4*25
    origin: sent by a conqueror as a hint
  - text: sapphire-studded eyepatch
    short: eyepatch
    worth: 7d4*25
    origin: sent by a king to the brother he had blinded
  - id: ivory-sceptre-tooth
    text: ivory sceptre with tooth marks
    short: sceptre
    worth: 9d4*25
    origin: held by an infant sovereign of <age>
    cast: {age: age}
  - id: pair-slippers-crusted
    text: pair of slippers crusted with rubies and pearls
    short: slippers
    worth: 8d4*25
    origin: made for an empress who was carried everywhere
  - id: gold-pomegranate-garnet
    text: gold pomegranate with garnet seeds
    short: pomegranate
    worth: 10d4*25
    origin: given by <age> to mothers of ten
    cast: {age: age}
  - id: hymnal-written-gold
    text: hymnal written in gold on purple vellum
    short: hymnal
    worth: 9d4*25
    origin: copied by a nun who corrected the theology
  - text: cloak of hummingbird skins
    short: cloak
    worth: 10d4*25
    origin: stitched by three generations of one family
  - text: platinum tuning fork
    short: fork
    worth: 6d4*25
    origin: kept by <age> as the one lawful note
    cast: {age: age}
  - id: topaz-big-hens
    text: topaz as big as a hen's egg
    short: topaz
    worth: 10d4*25
    origin: found by a goose girl, who got a bun for it
  - id: gold-key-city
    text: gold key to a city
    short: key
    worth: 6d4*25
    origin: presented to the general who then burned it
  - id: coronet-hinged-fold
    text: coronet hinged to fold into a boot
    short: coronet
    worth: 10d4*25
    origin: made for a much-deposed duke
  - id: gold-drinking-horn
    text: gold drinking horn with no foot
    short: horn
    worth: 8d4*25
    origin: handed by <age> to guests who talked too much
    cast: {age: age}
  - text: unicorn-hair fly whisk
    short: whisk
    worth: 7d4*25
    origin: carried by the third-ranking servant of a high priest
  - text: black opal signet
    short: signet
    worth: 9d4*25
    origin: used by a chancellor for a year after the king died
  - text: tapestry of a battle
    short: tapestry
    worth: 10d4*25
    origin: woven for the losers, in advance
    heavy: true
  - text: silver cradle
    short: cradle
    worth: 10d4*25
    origin: ordered by a dynasty that had no further use for it
    heavy: true
  - id: gilded-harp-womans
    text: gilded harp with a woman's face
    short: harp
    worth: 10d4*25
    origin: carved by a bard in the likeness of his drowned sister
    heavy: true
  - text: bronze water clock
    short: clock
    worth: 9d4*25
    origin: marked by <age> with a thirteenth hour
    heavy: true
    cast: {age: age}
  - text: malachite gaming table
    short: table
    worth: 10d4*25
    origin: lost by a margrave in a game played on it
    heavy: true
  - text: solid silver anvil
    short: anvil
    worth: 6d4*50
    origin: cast for a king who liked to play at smithing
    heavy: true
  - id: lacquer-screen-cranes
    text: lacquer screen of cranes in gold leaf
    short: screen
    worth: 8d4*25
    origin: pierced at eye height by a dowager
    heavy: true
  - id: gold-plated-rams
    text: gold-plated ram's skull with jewelled horns
    short: skull
    worth: 9d4*25
    origin: consulted by <age> on matters of state
    heavy: true
    cast: {age: age}
  - id: saddle-mounted-gold
    text: saddle mounted with gold and coral
    short: saddle
    worth: 10d4*25
    origin: fitted with hidden straps for a dead warlord's last charge
    heavy: true
  - id: porcelain-vase-tall
    text: porcelain vase as tall as a man
    short: vase
    worth: 10d4*25
    origin: once delivered to a palace with an assassin inside
    heavy: true
  - id: crown-gold-wheat
    text: crown of gold wheat ears
    short: crown
    worth: 10d4*100
    origin: worn for one year by each doomed king of <age>
    cast: {age: age}
  - id: blue-diamond-big
    text: blue diamond as big as a walnut
    short: diamond
    worth: 8d4*200
    origin: prised from an idol by a sailor who died rich and old
  - id: ruby-carved-heart
    text: ruby carved as a heart, with all its vessels
    short: ruby
    worth: 10d4*100
    origin: cut for an anatomist by a queen who loved him
  - id: gold-egg-holding
    text: gold egg holding a jewelled hatchling
    short: egg
    worth: 7d4*100
    origin: left by a thief in a dragon's nest, in place of the real one
  - id: emerald-set-breastplate
    text: emerald-set breastplate of gold foil
    short: breastplate
    worth: 10d4*100
    origin: worn by an oracle of <age>
    cast: {age: age}
  - id: pearl-shape-size
    text: pearl the shape and size of a pear
    short: pearl
    worth: 7d4*100
    origin: paid as the whole ransom of a fleet
  - id: book-twelve-gold
    text: book of twelve gold leaves
    short: book
    worth: 10d4*100
    origin: engraved by <age> with laws for the gods to obey
    cast: {age: age}
  - id: diamond-collar-leash
    text: diamond collar with a leash ring
    short: collar
    worth: 8d4*100
    origin: made for a leopard, and later for a deposed emperor
  - id: orb-sky-iron
    text: orb of sky-iron caged in sapphires
    short: orb
    worth: 12d4*100
    origin: dropped by a nervous heir at his coronation
  - id: jade-burial-glove
    text: jade burial glove sewn with gold wire
    short: glove
    worth: 10d4*50
    origin: fitted to a living empress of <age>
    cast: {age: age}
  - id: fire-opal-rosebud
    text: fire-opal rosebud on a gold stem
    short: rosebud
    worth: 10d4*50
    origin: returned unopened by the lady
  - id: tiara-nine-diamond
    text: tiara of nine diamond stars
    short: tiara
    worth: 6d4*200
    origin: replaced with paste by a princess who financed a revolt
  - id: chalice-cut-amethyst
    text: chalice cut from one amethyst
    short: chalice
    worth: 7d4*100
    origin: used by <age> to drink to their own permanence
    cast: {age: age}
  - id: gold-chessboard-gem
    text: gold chessboard with gem-cut armies
    short: chessboard
    worth: 10d4*100
    origin: used by two kings instead of a war
  - text: throne of narwhal ivory
    short: throne
    worth: 12d4*100
    origin: found adrift on an ice floe, with its king still seated
    heavy: true
  - text: life-sized golden goose
    short: goose
    worth: 6d4*200
    origin: cast by a banker fleeing with the deposits
    heavy: true
  - id: silver-orrery-jewelled
    text: silver orrery with jewelled planets
    short: orrery
    worth: 10d4*100
    origin: built by <age>, with one moon too many
    heavy: true
    cast: {age: age}
  - id: door-panel-carved
    text: door panel of carved amber
    short: panel
    worth: 8d4*100
    origin: looted by four armies in turn
    heavy: true
  - id: gold-sun-disc
    text: gold sun disc a yard across
    short: disc
    worth: 8d4*200
    origin: hauled up a tower each dawn by <age>
    heavy: true
    cast: {age: age}
  - id: silver-tree-hung
    text: silver tree hung with emerald limes
    short: tree
    worth: 7d4*200
    origin: made for a prince who was never allowed outdoors
    heavy: true
