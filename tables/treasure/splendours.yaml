valuables:
  - id: gold-death-mask
    tone: plain
    text: gold death mask with a broken nose
    bulky: true
    short: mask
    worth: 10d4*25
    origin: beaten out for a champion of <age>
    cast: {age: age}
  - id: emerald-carved-frog
    tone: wondrous
    text: emerald carved as a frog
    short: emerald
    worth: 10d4*25
    origin: dropped in a dry well by a city, on the day before it rained
  - id: chain-office-forty
    tone: wry
    text: chain of office with forty gold links
    short: chain
    worth: 9d4*25
    origin: shortened by a link under each mayor
  - tone: grim
    text: rope of black pearls
    short: pearls
    worth: 6d4*50
    origin: used by a lady-in-waiting to strangle a regent
  - id: gold-nightingale-sings
    tone: wondrous
    text: gold nightingale that sings when wound
    bulky: true
    short: nightingale
    worth: 6d4*50
    origin: taught by its maker the song of a bird that has died out
  - id: ruby-hilted-dagger
    tone: wry
    text: ruby-hilted dagger with no edge
    short: dagger
    worth: 7d4*25
    origin: issued to a mad king by his doctors
  - tone: plain
    text: rock-crystal skull cup
    bulky: true
    short: cup
    worth: 9d4*25
    origin: passed round at the peace talks of <age>
    cast: {age: age}
  - tone: wry
    text: atlas with jewelled clasps
    bulky: true
    short: atlas
    worth: 9d4*25
    origin: drawn for a prince, with his neighbours left out
  - tone: grim
    text: diamond earring
    short: earring
    worth: 7d4*25
    origin: given by a queen to her executioner, for a quick death
  - tone: wondrous
    text: gold sickle
    bulky: true
    short: sickle
    worth: 7d4*25
    origin: used by <age> to cut the first stalk of each harvest
    cast: {age: age}
  - id: jade-belt-twelve
    tone: wry
    text: jade belt of twelve plaques
    bulky: true
    short: belt
    worth: 9d4*25
    origin: let out twice for a governor during a famine
  - id: silver-model-siege
    tone: wry
    text: silver model of a siege tower
    bulky: true
    short: model
    worth: 6d4*25
    origin: sent by a conqueror as a hint
  - tone: grim
    text: sapphire-studded eyepatch
    short: eyepatch
    worth: 7d4*25
    origin: sent by a king to the brother he had blinded
  - id: ivory-sceptre-tooth
    tone: wry
    text: ivory sceptre with tooth marks
    bulky: true
    short: sceptre
    worth: 9d4*25
    origin: held by an infant sovereign of <age>
    cast: {age: age}
  - id: pair-slippers-crusted
    tone: wry
    text: pair of slippers crusted with rubies and pearls
    bulky: true
    short: slippers
    worth: 8d4*25
    origin: made for an empress who was carried everywhere
  - id: gold-pomegranate-garnet
    tone: plain
    text: gold pomegranate with garnet seeds
    short: pomegranate
    worth: 10d4*25
    origin: given by <age> to mothers of ten
    cast: {age: age}
  - id: hymnal-written-gold
    tone: plain
    text: hymnal written in gold on purple vellum
    bulky: true
    short: hymnal
    worth: 9d4*25
    origin: copied by one nun over thirty years
  - tone: wondrous
    text: cloak of hummingbird skins
    bulky: true
    short: cloak
    worth: 10d4*25
    origin: stitched by three generations of one family
  - tone: wondrous
    text: platinum tuning fork
    short: fork
    worth: 6d4*25
    origin: tuned by <age> to a note that they heard in the ground
    cast: {age: age}
  - id: topaz-big-hens
    tone: plain
    text: topaz as big as a hen's egg
    short: topaz
    worth: 10d4*25
    origin: found by a goose girl in a flooded ford
  - id: gold-key-city
    tone: grim
    text: gold key to a city
    bulky: true
    short: key
    worth: 6d4*25
    origin: presented to the general who then burned it
  - id: coronet-hinged-fold
    tone: wry
    text: coronet hinged to fold into a boot
    short: coronet
    worth: 10d4*25
    origin: made for a much-deposed duke
  - id: gold-drinking-horn
    tone: wry
    text: gold drinking horn with no foot
    bulky: true
    short: horn
    worth: 8d4*25
    origin: handed by <age> to guests who talked too much
    cast: {age: age}
  - tone: wry
    text: unicorn-hair fly whisk
    bulky: true
    short: whisk
    worth: 7d4*25
    origin: carried by the third-ranking servant of a high priest
  - tone: grim
    text: black opal signet
    short: signet
    worth: 9d4*25
    origin: used by a chancellor for a year after the king died
  - tone: wry
    text: tapestry of a battle
    short: tapestry
    worth: 10d4*25
    origin: woven for the losers, in advance
    heavy: true
  - tone: grim
    text: silver cradle
    short: cradle
    worth: 10d4*25
    origin: ordered by the last queen of her line, and never used
    heavy: true
  - id: gilded-harp-womans
    tone: grim
    text: gilded harp with a woman's face
    short: harp
    worth: 10d4*25
    origin: carved by a bard in the likeness of his drowned sister
    heavy: true
  - tone: wondrous
    text: bronze water clock
    short: clock
    worth: 9d4*25
    origin: marked by <age> with a thirteenth hour
    heavy: true
    cast: {age: age}
  - tone: wry
    text: malachite gaming table
    short: table
    worth: 10d4*25
    origin: lost by a margrave in a game played on it
    heavy: true
  - tone: wry
    text: solid silver anvil
    short: anvil
    worth: 6d4*50
    origin: cast for a king who liked to play at smithing
    heavy: true
  - id: lacquer-screen-cranes
    tone: plain
    text: lacquer screen of cranes in gold leaf
    short: screen
    worth: 8d4*25
    origin: painted by an exile with the marshes of home
    heavy: true
  - id: gold-plated-rams
    tone: grim
    text: gold-plated ram's skull with jewelled horns
    short: skull
    worth: 9d4*25
    origin: blackened by the offerings of <age>
    heavy: true
    cast: {age: age}
  - id: saddle-mounted-gold
    tone: grim
    text: saddle mounted with gold and coral
    short: saddle
    worth: 10d4*25
    origin: fitted with hidden straps for a dead warlord's last charge
    heavy: true
  - id: porcelain-vase-tall
    tone: wry
    text: porcelain vase as tall as a man
    short: vase
    worth: 10d4*25
    origin: once delivered to a palace with an assassin inside
    heavy: true
  - id: crown-gold-wheat
    tone: grim
    text: crown of gold wheat ears
    bulky: true
    short: crown
    worth: 10d4*100
    origin: worn for one year by each doomed king of <age>
    cast: {age: age}
  - id: blue-diamond-big
    tone: wondrous
    text: blue diamond as big as a walnut
    short: diamond
    worth: 8d4*200
    origin: cut from the heart of a glacier by an ice-carrier
  - id: ruby-carved-heart
    tone: wondrous
    text: ruby carved as a heart, with all its vessels
    short: ruby
    worth: 10d4*100
    origin: cut by a queen for the physician who saved her
  - id: gold-egg-holding
    tone: wry
    text: gold egg holding a jewelled hatchling
    short: egg
    worth: 7d4*100
    origin: left by a thief in a dragon's nest, in place of the real one
  - id: emerald-set-breastplate
    tone: plain
    text: emerald-set breastplate of gold foil
    bulky: true
    short: breastplate
    worth: 10d4*100
    origin: worn by an oracle of <age>
    cast: {age: age}
  - id: pearl-shape-size
    tone: plain
    text: pearl the shape and size of a pear
    short: pearl
    worth: 7d4*100
    origin: paid as the whole ransom of a fleet
  - id: book-twelve-gold
    tone: wondrous
    text: book of twelve gold leaves
    bulky: true
    short: book
    worth: 10d4*100
    origin: engraved by <age> with laws for the gods to obey
    cast: {age: age}
  - id: diamond-collar-leash
    tone: grim
    text: diamond collar with a leash ring
    short: collar
    worth: 8d4*100
    origin: locked by a conqueror on a deposed emperor
  - id: orb-sky-iron
    tone: wondrous
    text: orb of sky-iron caged in sapphires
    bulky: true
    short: orb
    worth: 12d4*100
    origin: followed by three astronomers to the place where it fell
  - id: jade-burial-glove
    tone: grim
    text: jade burial glove sewn with gold wire
    short: glove
    worth: 10d4*50
    origin: fitted to a living empress of <age>
    cast: {age: age}
  - id: fire-opal-rosebud
    tone: wry
    text: fire-opal rosebud on a gold stem
    short: rosebud
    worth: 10d4*50
    origin: returned unopened by the lady
  - id: tiara-nine-diamond
    tone: plain
    text: tiara of nine diamond stars
    bulky: true
    short: tiara
    worth: 6d4*200
    origin: sold by a princess to arm a revolt
  - id: chalice-cut-amethyst
    tone: plain
    text: chalice cut from one amethyst
    bulky: true
    short: chalice
    worth: 7d4*100
    origin: drunk from by the last of <age>
    cast: {age: age}
  - id: gold-chessboard-gem
    tone: wry
    text: gold chessboard with gem-cut armies
    bulky: true
    short: chessboard
    worth: 10d4*100
    origin: used by two kings instead of a war
  - tone: wondrous
    text: throne of narwhal ivory
    short: throne
    worth: 12d4*100
    origin: found adrift on an ice floe, with its king still seated
    heavy: true
  - tone: wry
    text: life-sized golden goose
    short: goose
    worth: 6d4*200
    origin: cast by a banker fleeing with the deposits
    heavy: true
  - id: silver-orrery-jewelled
    tone: wondrous
    text: silver orrery with jewelled planets
    short: orrery
    worth: 10d4*100
    origin: built by <age> when there were two moons
    heavy: true
    cast: {age: age}
  - id: door-panel-carved
    tone: plain
    text: door panel of carved amber
    short: panel
    worth: 8d4*100
    origin: looted by four armies in turn
    heavy: true
  - id: gold-sun-disc
    tone: wondrous
    text: gold sun disc a yard across
    short: disc
    worth: 8d4*200
    origin: hauled up a tower each dawn by <age>
    heavy: true
    cast: {age: age}
  - id: silver-tree-hung
    tone: wondrous
    text: silver tree hung with emerald limes
    short: tree
    worth: 7d4*200
    origin: made for a prince who was never allowed outdoors
    heavy: true
  - id: necklace-thirty-signet
    tone: grim
    text: necklace of thirty signet rings
    short: necklace
    worth: 9d4*25
    origin: strung by a usurper after one feast
  - id: gold-scourge-garnet
    tone: grim
    text: gold scourge with garnet barbs
    bulky: true
    short: scourge
    worth: 6d4*25
    origin: worn out by a bishop during a plague
  - id: tapestry-citys-people
    tone: grim
    text: tapestry of a city's people, most of them unpicked
    short: tapestry
    worth: 10d4*25
    origin: altered by its weaver at each death in the siege
    heavy: true
  - id: iron-crown-rubies
    tone: grim
    text: iron crown with its rubies on the inside
    bulky: true
    short: crown
    worth: 10d4*50
    origin: heated by a conqueror for the crowning of a rebel
  - id: gold-knife-gutter
    tone: grim
    text: gold knife with a gutter down the blade
    short: knife
    worth: 7d4*100
    origin: used by <age> whenever the harvest failed
    cast: {age: age}
  - tone: grim
    text: reliquary of black diamonds
    bulky: true
    short: reliquary
    worth: 8d4*200
    origin: built by a city round the heart of the healer it had stoned
  - id: silver-cage-height
    tone: grim
    text: silver cage the height of a woman
    short: cage
    worth: 12d4*100
    origin: hung by a king from his own gatehouse
    heavy: true
  - id: mantle-thousand-pearls
    tone: grim
    text: mantle of three thousand pearls
    bulky: true
    short: mantle
    worth: 10d4*200
    origin: paid for by an island with all its divers
  - id: gold-effigy-kneeling
    tone: grim
    text: gold effigy of a kneeling prince
    short: effigy
    worth: 10d4*400
    origin: cast to his weight as a ransom, and sent a day too late
    heavy: true
  - id: ruby-big-fist
    tone: grim
    text: ruby as big as a fist, in a lead box
    bulky: true
    short: ruby
    worth: 10d4*300
    origin: owned by nine monarchs in twelve years
  - id: sapphire-tide-rises
    tone: wondrous
    text: sapphire in which a tide rises and falls
    short: sapphire
    worth: 10d4*50
    origin: carried inland by the last of a drowned people
  - id: chart-winds-beaten
    tone: wondrous
    text: chart of the winds on beaten electrum
    bulky: true
    short: chart
    worth: 8d4*25
    origin: engraved by a pilot who followed one albatross for twenty years
  - id: living-lily-white
    tone: wondrous
    text: living lily of white jade
    bulky: true
    short: lily
    worth: 7d4*25
    origin: planted by <age>, and only now in bud
    cast: {age: age}
  - id: bolt-cloth-colour
    tone: wondrous
    text: bolt of cloth the colour of the present sky
    bulky: true
    short: cloth
    worth: 8d4*100
    origin: woven by an order that lived above the clouds
  - tone: wondrous
    text: gold fleece, still growing
    short: fleece
    worth: 12d4*100
    origin: left on a thorn by a ram that no shepherd owned
    heavy: true
  - id: emerald-forest-where
    tone: wondrous
    text: emerald with a forest in it, where leaves fall
    short: emerald
    worth: 10d4*200
    origin: kept by a dynasty for three centuries, while one autumn passed inside it
  - id: fallen-star-lantern
    tone: wondrous
    text: fallen star in a lantern of horn
    bulky: true
    short: star
    worth: 10d4*400
    origin: netted by herring fishers on a moonless night
  - id: piece-rocs-egg
    tone: wondrous
    text: piece of a roc's egg, lined with opal
    short: shell
    worth: 10d4*300
    origin: used by <age> to bathe their newborn
    heavy: true
    cast: {age: age}
  - tone: plain
    text: casket of uncut diamonds
    bulky: true
    short: diamonds
    worth: 10d4*200
    origin: sealed by a mine's owners as ten years' yield
  - id: sword-state-sheath
    tone: plain
    text: sword of state in a sheath of emeralds
    bulky: true
    short: sword
    worth: 10d4*300
    origin: borne before twenty sovereigns
  - id: altar-front-gold
    tone: plain
    text: altar front of gold and enamel
    short: altar front
    worth: 10d4*500
    origin: vowed by a city for the lifting of a siege
    heavy: true
  - id: gold-collar-linked
    tone: plain
    text: gold collar of linked oak leaves
    short: collar
    worth: 8d4*25
    origin: worn by the judges of a forest court
  - tone: plain
    text: stack of silver ingots
    short: ingots
    worth: 9d4*25
    origin: cast by a mint on the eve of its capture
    heavy: true
  - id: gilded-parade-helm
    tone: plain
    text: gilded parade helm with a garnet crest
    bulky: true
    short: helm
    worth: 10d4*50
    origin: made for a prince's first campaign
  - id: mirror-black-glass
    tone: wondrous
    text: mirror of black glass that holds the stars
    bulky: true
    short: mirror
    worth: 9d4*25
    origin: left face up by <age> through a thousand nights
    cast: {age: age}
  - id: crown-antlers-grown
    tone: wondrous
    text: crown of antlers grown through with gold
    bulky: true
    short: crown
    worth: 10d4*100
    origin: shed by a stag that drank from one spring all its life
  - id: comb-moonstone-yard
    tone: wondrous
    text: comb of moonstone a yard long
    bulky: true
    short: comb
    worth: 7d4*100
    origin: left on a bank by a river goddess at the end of a flood
  - id: alabaster-boat-crew
    tone: wondrous
    text: alabaster boat with a crew of sleeping figures
    short: boat
    worth: 8d4*25
    origin: carved by <age> to carry the sun through the night
    heavy: true
    cast: {age: age}
