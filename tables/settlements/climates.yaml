settlement-looks:
  - id: storks-nest-half
    text: Storks nest on half the chimneys, and no fire may be lit beneath one. All summer those households cook in the street.
    climates: [temperate]
  - id: clipped-yews-line
    text: Clipped yews line the street, each in the shape of a former resident. The unpopular ones have been allowed to grow out.
    climates: [temperate]
    never: [wet, mountains]
  - id: hop-vines-climb
    text: Hop vines climb poles, gables and the gallows. The air smells of malt, and the ducks below the brewhouse drain swim in circles.
    climates: [temperate]
    never: [wet, mountains]
  - id: wool-hangs-drying
    text: Wool hangs drying on every fence and drifts along the gutters. Everyone knits while walking, and a lost child can be identified by the pattern of its sleeves.
    climates: [temperate]
  - id: fish-laundry-hang
    text: Fish and laundry hang frozen on the same lines. Each house has a heap of firewood bigger than itself, and suitors are shown that first.
    climates: [cold]
  - id: mirror-tall-mast
    text: A mirror on a tall mast throws the low sun into the square. People take turns to stand in the patch, by a rota nailed below.
    climates: [cold]
  - id: roof-shallow-funnel
    text: Every roof is a shallow funnel, swept daily, draining to a padlocked jar. The date of the last rain is painted on the nearest wall.
    climates: [arid]
  - id: mud-towers-bristle
    text: Mud towers bristle with projecting beams, on which the whole population stands once a year to replaster them. Every wall is covered in handprints.
    climates: [arid]
  - id: houses-roofs-walls
    text: The houses have roofs but no walls, only mats let down for quarrels. Fruit bats hang over the market, and stallholders wear wide hats.
    climates: [tropical]
  - id: gutters-deep-child
    text: Gutters as deep as a child run down each street, crossed by carved planks. In the daily downpour, goods are sent along them in bowls.
    climates: [tropical]
troubles:
  - id: fairy-ring-come
    text: A fairy ring has come up round the common, and whoever crosses it forgets the past day. <local> ploughed up the old, small one. Reseeding that field with clover and begging pardon by moonlight ends it, and earns <coins 110>.
    climates: [temperate]
    cast: {local: person}
  - id: hay-rotting-because
    text: The hay is rotting because it never stops raining on the one big meadow. <local> bought a cloud from a pedlar during a dry week, and has it tethered behind the barn. Towing it to <mark>, <mark.way>, earns <coins 100>.
    climates: [temperate]
    cast: {local: person, mark: landmark}
  - id: something-walks-round
    text: Something walks round the houses each night, leaving bare footprints in the frost. It is the father of <local>, put out to die last winter and too angry to. Bringing him in to an apology and the best chair earns <coins 90>.
    climates: [cold]
    cast: {local: person}
  - id: caravan-brings-years
    text: The caravan that brings the year's grain is a month late. It is camped at <mark>, <mark.way>, because its guide has gone blind and is concealing it with talk of omens. Leading it in earns <coins 160>.
    climates: [arid]
    cast: {mark: landmark}
    never: [islet]
  - id: fever-struck-house
    text: Fever has struck every house in one lane but the last, and <local>, who lives there, is to be burned for it. That house merely has fish in its water jars, which eat the mosquito grubs. Working this out saves a life and earns <coins 100>.
    climates: [tropical]
    cast: {local: person}
inns:
  - name: the Drovers' Fire
    text: The hearth has not gone out in two centuries. A pot of its embers, <coins 4>, stays alive for three days and lights the wettest wood.
    climates: [temperate]
  - name: the Hollow Oak
    text: The snug is inside the tree, and seats four. For <coins 3> it is yours for the evening, with no way to be overheard.
    climates: [temperate]
  - name: the Cold Comfort
    text: Its ice cellar keeps anything, or anyone, fresh until called for, at <coins 2> a week.
    climates: [cold]
  - name: the Long Shadow
    text: Tables are moved round the courtyard all day to follow the shade. Caravan masters hire guards at the coolest one, for <coins 5> a day.
    climates: [arid]
  - name: the Rising Damp
    text: Mushrooms grow on the bedposts and are served at breakfast. The blue ones, <coins 8>, give an hour's sight in darkness.
    climates: [tropical]
spending:
  - id: put-maypole-taller
    text: Put up a maypole for <coins 70>, and a taller one yearly for double. The dancers' ribbons are your colours, and the young will run your errands.
    climates: [temperate]
  - id: stock-carp-pond
    text: Stock a carp pond for <coins 110>. It feeds the poor on fast days, and is a safe place to sink a strongbox.
    climates: [temperate]
  - id: keep-dog-team
    text: Keep a dog team and sledge for <coins 200> a year. It hauls six heavy loads, and comes looking if you are late.
    climates: [cold]
  - id: set-water-jar
    text: Set a water jar at the gate, kept full for <coins 50> a year. Every traveller who drinks is told your name, and owes you a cup.
    climates: [arid]
  - id: raise-guest-house
    text: Raise a guest house on stilts for <coins 240>. Visiting traders lodge there as your guests, and show you their goods first.
    climates: [tropical]
