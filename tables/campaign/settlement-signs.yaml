# What shows a party, off the road, that a settlement is near.
settlement-signs:
  - id: goat-wooden-collar
    text: A goat with a wooden collar has strayed here. Followed at dusk, it goes home to <town>, <town.way>.
    never: [islet, glacier, salt-flat]
  - id: still-mornings-smoke
    text: On still mornings the smoke of <town> stands up in a row of threads, <town.way>.
  - id: boundary-stone-cups
    text: A boundary stone has two cups cut in it, for beer and for vinegar. The beer side faces <town>, <town.way>.
  - id: lost-kite-lies
    text: A lost kite lies here, with a name and "Please return to <town>" on its tail. That is <town.way>.
  - id: somebody-painted-boulder
    text: Somebody has painted a boulder with the prices at <town.inn> in <town>, <town.way>. They have gone up since.
  - id: lamp-kept-pole
    text: A lamp is kept on a pole for the benighted, with an arm pointing to <town>, <town.way>. The oil is under a stone.
  - id: fuel-gatherers-leave
    text: Fuel gatherers from <town> leave their bundles here, each tied with its own knot. Their path runs home, <town.way>.
    never: [islet, glacier, salt-flat, desert]
  - id: banished-marched-far
    text: The banished of <town> are marched this far, and a heap of cut ropes marks the spot. The place itself is <town.way>.
    never: [islet]
  - id: cairn-marks-where
    text: A cairn marks where a midwife died in a storm, on her way home to <town>, <town.way>. Her lantern is kept on top, pointing the way.
  - id: flat-stone-polished
    text: A flat stone is polished by the coffins rested on it, on their way to burial at <town>, <town.way>.
    never: [islet, glacier]
  - id: children-dare-other
    text: Children from <town> dare each other to come this far, and each adds a painted pebble. Their track leads back, <town.way>.
    never: [islet, glacier, mountains]
  - id: pigeons-dyed-pink
    text: Pigeons with dyed pink wings feed here. Every evening they make straight for a loft in <town>, <town.way>.
    never: [glacier, salt-flat]
  - id: notice-gives-fine
    text: A notice gives the fine for camping here as <coins 2>, payable to <town.ruler> at <town>, <town.way>. Nobody has ever come to collect.
  - id: snares-set-along
    text: Snares are set along here, each tagged with a poacher's mark and a request to drop any catch off at <town>, <town.way>.
    never: [glacier, salt-flat, islet]
  - id: hut-quarantined-stands
    text: A hut for the quarantined stands empty and clean. A hatch on one side faces <town>, <town.way>, where the meals come from.
  - id: still-weather-evening
    text: In still weather the evening horn of <town> just carries this far, from <town.way>. It is blown until everyone is in.
  - id: ring-burnt-ground
    text: A ring of burnt ground marks where the people of <town>, <town.way>, bring the bedding of their dead. A path of ashy footprints leads back.
    never: [islet, glacier, wet]
  - id: potters-dig-clay
    text: Potters from <town> dig their clay here, and have left a trail of dropped lumps all the way home, <town.way>.
    never: [islet, glacier, salt-flat, desert, mountains]
  - id: post-hung-worn
    text: A post is hung with the worn-out shoes of people who had nearly reached <town>, <town.way>, and put on their good pair.
    never: [islet]
  - id: couples-cut-names
    text: Couples from <town> cut their names in a slab here, and some have come back with a chisel. Their path leads home, <town.way>.
    never: [islet, glacier]
  - id: beacon-basket-stands
    text: A beacon basket stands ready laid. Lit, it brings six armed people from <town>, <town.way>, who charge <coins 10> if nobody is hurt.
  - id: white-stake-carries
    text: A white stake carries a jar of water, a loaf in a tin and the words "You are nearly there". Its arm points to <town>, <town.way>.
  - id: herders-rhyme-scratched
    text: A herder's rhyme is scratched on a slate, counting the halts from here to <town>, <town.way>. It is accurate and filthy.
    never: [islet]
  - id: dog-meets-travellers
    text: A dog meets travellers here, inspects them, and leads those it approves of to <town>, <town.way>.
    never: [islet, glacier]
