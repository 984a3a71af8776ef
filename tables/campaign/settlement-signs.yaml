# What shows a party, off the road, that a settlement is near.
settlement-signs:
  - id: goat-wooden-collar
    tone: plain
    text: A goat with a wooden collar has strayed here. Followed at dusk, it goes home to <town>.
    never: [islet, glacier, salt-flat]
  - id: still-mornings-smoke
    tone: plain
    text: On still mornings the smoke of <town> stands up in a row of threads, <town.way>.
  - id: boundary-stone-cups
    tone: wry
    text: A boundary stone has two cups cut in it, for beer and for vinegar. The beer side faces <town>, <town.way>.
  - id: lost-kite-lies
    tone: wry
    text: A lost kite lies here, with a name and "Please return to <town>" on its tail.
  - id: somebody-painted-boulder
    tone: wry
    text: Somebody has painted a boulder with the prices at <town.inn> in <town>, <town.way>. They have gone up since.
  - id: lamp-kept-pole
    tone: plain
    text: A lamp is kept on a pole for travellers caught by night, with an arm pointing to <town>, <town.way>. The oil is under a stone.
  - id: fuel-gatherers-leave
    tone: plain
    text: Fuel gatherers from <town> leave their bundles here, each tied with its own knot. Their path runs back there.
    never: [islet, glacier, salt-flat, desert]
  - id: banished-marched-far
    tone: grim
    text: The banished of <town> are marched this far, and a heap of cut ropes marks the spot.
    never: [islet]
  - id: cairn-marks-where
    tone: plain
    text: A cairn marks where a midwife died in a storm, on her way home to <town>, <town.way>. Her lantern is kept on top, pointing the way.
  - id: flat-stone-polished
    tone: plain
    text: A flat stone is polished by the coffins rested on it, on their way to burial at <town>.
    never: [islet, glacier]
  - id: children-dare-other
    tone: plain
    text: Children from <town> dare each other to come this far, and each adds a painted pebble. Their track leads back there.
    never: [islet, glacier, mountains]
  - id: pigeons-dyed-pink
    tone: plain
    text: Pigeons with dyed pink wings feed here. Every evening they make straight for a loft in <town>.
    never: [glacier, salt-flat]
  - id: notice-gives-fine
    tone: wry
    text: A notice gives the fine for camping here as <price 2>, payable to <town.ruler> at <town>. Nobody has ever come to collect.
  - id: snares-set-along
    tone: plain
    text: Snares are set along here, each tied with the red wool of <town>. A trodden line links them, and leads home.
    never: [glacier, salt-flat, islet]
  - id: hut-quarantined-stands
    tone: grim
    text: A hut for the quarantined stands empty and clean. A hatch on one side faces <town>, <town.way>, where the meals come from.
  - id: still-weather-evening
    tone: plain
    text: In still weather the evening horn of <town> just carries this far. It is blown until everyone is in.
  - id: ring-burnt-ground
    tone: grim
    text: A ring of burnt ground marks where the people of <town> bring the bedding of their dead. A path of ashy footprints leads back.
    never: [islet, glacier, wet]
  - id: potters-dig-clay
    tone: plain
    text: Potters from <town> dig their clay here, and have left a trail of dropped lumps all the way home.
    never: [islet, glacier, salt-flat, desert, mountains]
  - id: post-hung-worn
    tone: wry
    text: A post is hung with the worn-out shoes of people who had nearly reached <town>, and put on their good pair.
    never: [islet]
  - id: couples-cut-names
    tone: plain
    text: Couples from <town> cut their names in a slab here. Their path leads home.
    never: [islet, glacier]
  - id: beacon-basket-stands
    tone: plain
    text: A beacon basket stands ready laid. Lit, it brings six armed people from <town> within two hours.
  - id: white-stake-carries
    tone: plain
    text: A white stake carries a jar of water, a loaf in a tin and the words "You are nearly there". Its arm points to <town>, <town.way>.
  - id: herders-rhyme-scratched
    tone: wry
    text: A herder's rhyme is scratched on a slate, counting the halts from here to <town>, <town.way>. It is accurate and filthy.
    never: [islet]
  - id: dog-meets-travellers
    tone: wry
    text: A dog meets travellers here, inspects them, and leads those it approves of to <town>.
    never: [islet, glacier]
  - id: trough-vinegar-coins
    tone: grim
    text: A trough of vinegar has coins at the bottom. Since the last plague in <town>, pedlars trade here and will go no nearer.
  - id: thieves-hands-nailed
    tone: grim
    text: Thieves' hands are nailed to a post. The freshest has been bent to point at <town>, <town.way>.
  - id: old-walk-stone
    tone: grim
    text: The old of <town> walk out to this stone seat in hungry years, to die. Their sticks are stacked behind it, and their path is kept clear.
    never: [islet]
  - id: small-graves-lie
    tone: grim
    text: Infants who died unnamed are buried here, outside the bounds of <town>. A path has been worn by mothers who come after dark.
    never: [islet, glacier, wet]
  - id: stripped-body-lies
    tone: grim
    text: A stripped body lies face down with one arm stretched towards <town>, <town.way>. The tracks of those who robbed it lead the same way.
  - id: standing-stone-hums
    tone: wondrous
    text: A standing stone hums when the people of <town> sing at evening. An ear laid to it can make out the words, and the side they come from.
  - id: shadow-minute-sunset
    tone: wondrous
    text: Every shadow here, for a minute at sunset, swings round to point at <town>. Herders stop and wait for it when they are lost.
  - id: white-moths-rise
    tone: wondrous
    text: White moths rise here at dusk and stream away to the lamps of <town>, in a ribbon that can be followed all night.
    never: [glacier, cold]
  - id: footprints-founder-sunk
    tone: wondrous
    text: The footprints of the founder of <town> are sunk an inch into bare rock. They lead there, and grow deeper where she took a child on her back.
    never: [wet, glacier, islet]
  - id: great-kite-stands
    tone: wondrous
    text: A great kite stands in the sky, <town.way>. The people of <town> have not let it touch the ground in six generations.
  - id: small-cloud-stands
    tone: wondrous
    text: One small cloud stands over <town> in all weathers, lit from below at night. From here it can be covered with a thumb.
  - id: whetting-stone-grooved
    tone: plain
    text: A whetting stone is grooved by generations of knives, and carries the mark of <town>. The path from it is worn ankle deep.
    never: [islet, glacier, wet]
  - id: drystone-fold-fresh
    tone: plain
    text: A drystone fold has fresh dung in it, and a gate tied with new cord. The flock's track goes down to <town>.
    never: [islet, glacier, wet, salt-flat]
  - id: load-firewood-dropped
    tone: plain
    text: A load of firewood has been dropped where its strap broke. The owner soon comes back from <town> with a new strap, and will show the way in return for a hand with it.
    never: [islet, glacier, salt-flat, desert]
  - id: shelter-poles-holds
    tone: plain
    text: A shelter of poles holds a bench and a horn on a chain. Two blasts are answered, faintly, from <town>, <town.way>.
  - id: archers-set-mark
    tone: plain
    text: Archers from <town> have set up a mark here. A trodden path leads from it to their gate.
    never: [islet, glacier]
  - id: leat-split-logs
    tone: plain
    text: A leat of split logs carries a trickle of good water away to <town>. Someone walks its length every morning, clearing leaves.
    where: [wooded, hills]
  - id: row-stones-whitewashed
    tone: plain
    text: A row of stones has been whitewashed on one side only, so as to show by night to anyone making for <town>.
    never: [islet, glacier, salt-flat]
  - id: beacon-shows-after
    tone: plain
    text: The beacon of <town> shows from here after dark, <town.way>. By day its smoke can be seen.
  - id: ditch-holds-doors
    tone: grim
    text: A ditch holds the doors of a dozen houses, each daubed with a plague mark. They were carted from <town>, and the ruts are recent.
    never: [islet, glacier, wet, mountains]
  - id: womans-shoes-stand
    tone: grim
    text: A woman's shoes stand on a rock, where she was cast out of <town> to walk barefoot into the wild. The tracks of her escort lead back.
  - id: dogs-turned-hungry
    tone: grim
    text: Dogs turned out of <town> in a hungry winter still lie along this rise, all facing it. They will not go nearer, or further off.
    never: [islet, glacier]
  - id: thread-red-wool
    tone: wondrous
    text: A thread of red wool is tied to a stone, and runs out of sight towards <town>. Everyone who leaves that place pays one out behind them. This one's owner has died, and it is slowly dragging the stone home.
    never: [islet]
  - id: dawn-roofs-hang
    tone: wondrous
    text: At dawn the roofs of <town> hang in the air above this place, with the smoke rising and people crossing the street. The real one is <town.way>.
  - id: grass-dust-where
    tone: wondrous
    text: Every stem and shadow here lies in one direction. They have leaned towards <town> since a saint was born there.
    never: [glacier, islet]
  - id: stone-lion-lies
    tone: wondrous
    text: A stone lion lies here with its paws worn smooth by children. Asked for <town>, it turns its head to show the way.
    never: [islet]
