settlement-looks:
  - id: storks-nest-half
    tone: plain
    text: Storks nest on half the chimneys, and no fire may be lit beneath one. All summer those households cook in the street.
    climates: [temperate]
  - id: clipped-yews-line
    tone: wry
    text: Clipped yews line the street, each in the shape of a former resident. The unpopular ones have been allowed to grow out.
    climates: [temperate]
    never: [wet, mountains]
    plan: street
  - id: hop-vines-climb
    tone: wry
    text: Hop vines climb poles, gables and the gallows. The air smells of malt, and the ducks below the brewhouse drain swim in circles.
    climates: [temperate]
    never: [wet, mountains]
  - id: wool-hangs-drying
    tone: plain
    text: Wool hangs drying on every fence and drifts along the gutters. Everyone knits while walking, each household to its own pattern.
    climates: [temperate]
  - id: fish-laundry-hang
    tone: plain
    text: Fish and laundry hang frozen on the same lines. Each house has a heap of firewood bigger than itself.
    climates: [cold]
  - id: mirror-tall-mast
    tone: wondrous
    text: A mirror on a tall mast throws the low sun into the square. All winter the newborn and the sick are carried out to lie in the patch.
    climates: [cold]
  - id: roof-shallow-funnel
    tone: plain
    text: Every roof is a shallow funnel, swept daily, draining to a padlocked jar. The date of the last rain is painted on the nearest wall.
    climates: [arid]
  - id: mud-towers-bristle
    tone: plain
    text: Mud towers bristle with projecting beams, on which the whole population stands once a year to replaster them. Every wall is covered in handprints.
    climates: [arid]
    features: [towers]
  - id: houses-roofs-walls
    tone: wry
    text: The houses have roofs but no walls, only mats let down for quarrels. Fruit bats hang over the market, and stallholders wear wide hats.
    climates: [tropical]
  - id: gutters-deep-child
    tone: plain
    text: Gutters as deep as a child run down each street, crossed by carved planks. In the daily downpour, goods are sent along them in bowls.
    climates: [tropical]
  - id: house-low-stone
    tone: grim
    text: Each house has a low stone shed with a bar on the outside. In the dark months some people ask to be put in it, and their families keep the key.
    climates: [cold]
  - id: houses-built-sawn
    tone: wondrous
    text: The houses are built of sawn lake ice, renewed each autumn. With the lamps lit, every family can be seen moving inside its own green lantern.
    climates: [cold]
  - id: sand-filled-windward
    tone: grim
    text: Sand has filled the windward streets to the eaves. Families dig out their doors each dawn, and when one household stops, the next becomes the edge.
    climates: [arid]
  - id: sails-fine-gauze
    tone: wondrous
    text: Sails of fine gauze stand on every roof to comb the dawn air. For an hour they run with dew, and the whole place chimes with filling jars.
    climates: [arid]
  - id: smudge-fires-burn
    tone: grim
    text: Smudge fires burn at every door against the fever. People are yellow-eyed and slow, and no child is named before its fifth rains.
    climates: [tropical]
  - id: bridges-living-root
    tone: wondrous
    text: Bridges of living root join the houses, trained across by people long dead. The newest is as thin as a finger, and will be ready in ninety years.
    climates: [tropical]
  - id: bark-stripped-tree
    tone: grim
    text: The bark has been stripped from every tree to the height of a reaching arm. It was eaten two springs ago, and nobody will fell the white trunks.
    climates: [temperate]
  - id: wild-rose-grown
    tone: wondrous
    text: One wild rose has grown over every roof, from a stem as thick as a tower. At midsummer the lanes are knee deep in petals.
    climates: [temperate]
    never: [mountains]
    features: [great-tree]
troubles:
  - id: fairy-ring-come
    tone: wondrous
    text: A fairy ring has come up round the common, and whoever crosses it forgets the past day. <local> ploughed up the old, small one. Reseeding that field with clover and begging pardon by moonlight ends it, and earns <coins 110>.
    climates: [temperate]
    cast: {local: person}
    outcomes:
      - {when: The field is sown and pardon begged, now: 'The ring has shrunk back to the field of <local>, who mows round it. People step in on purpose after a bad day, and the party may too.'}
      - {when: The great ring is dug up, now: 'People keep their days. Every one that was lost has come back to the wrong person, and <local> wakes each dawn worn out with dancing.'}
  - id: hay-rotting-because
    tone: wry
    text: The hay is rotting because it never stops raining on the one big meadow. <local> bought a cloud from a pedlar during a dry week, and has it tethered behind the barn. Towing it to <mark>, <mark.way>, earns <coins 100>.
    climates: [temperate]
    cast: {local: person, mark: landmark}
    outcomes:
      - {when: The cloud is towed away, now: 'The hay is in. It rains perpetually on <mark>, and <local> walks out there on rest days to visit.'}
      - {when: The party keeps the cloud, now: 'The meadow is dry, and so is everything else. <local> has told the neighbours who has their rain, and would like the rope back.'}
  - id: something-walks-round
    tone: grim
    text: Something walks round the houses each night, leaving bare footprints in the frost. It is the father of <local>, put out to die last winter and still not dead. Someone must open the door and ask him in. <local.first> has nothing to feed him on, and would give the house to be forgiven.
    climates: [cold]
    cast: {local: person}
    outcomes:
      - {when: The old man is asked in, now: 'He sat by the fire, ate one spoonful, and died. <local> has given the party the house. Frost never forms on it, and nobody else will be put out.'}
      - {when: He is destroyed or driven off, now: 'Nothing walks at night. <local> has begun going barefoot, and stands for hours outside other people''s doors.'}
  - id: caravan-brings-years
    tone: plain
    text: The caravan that brings the year's grain is a month late, and the bins will be empty <due>. It is camped at <mark>, <mark.way>, because its guide has gone blind and is concealing it with talk of omens. Leading it in earns <coins 160>.
    climates: [arid]
    cast: {mark: landmark}
    never: [islet]
    promises: {mark: "A grain caravan for <town> is camped here. Its guide sits facing the wrong way, and talks of omens."}
    outcomes:
      - {when: The caravan is led in, now: 'The bins are full. The blind guide sits at the gate, and can recite the way to every well in the country, by smell and by paces.'}
      - {when: The guide is helped to hide it, now: 'The grain is in, and the guide has a child to lead the camel and whisper. The caravan carries the party and their goods for nothing.'}
    deadline: {days: 10, now: 'The caravan''s beasts died at <mark>, and its people walked in with what they could carry. The rest of the grain lies out there. Bread is rationed.', news: The grain caravan has failed to reach <town>., effects: {dear: <town>}}
  - id: fever-struck-house
    tone: grim
    text: Fever has struck every house in one lane but the last, and <local>, who lives there, is to be burned for it <due>. That house merely has fish in its water jars, which eat the mosquito grubs. Working this out saves a life and earns <coins 100>.
    climates: [tropical]
    cast: {local: person}
    outcomes:
      - {when: The fish are shown to be the reason, now: 'There are fish in every jar, and the fever has gone. <local> breeds them, and takes no money from the party and no greeting from the lane.'}
      - {when: The prisoner is got away, now: 'The last house stands empty, with its jars smashed. The fever goes on, and people are watching to see who else stays well.'}
    deadline: {days: 4, now: '<local> has been burned. The family who took the house, and its jars, have stayed well, and are beginning to be looked at.', news: They have burned a fever witch at <town>., effects: {kill: <local>}}
  - id: northern-lights-come
    tone: wondrous
    text: The northern lights have come down to the rooftops, and sleepers rise a little from their beds. They are answering <local>, who whistles to a dead twin among them. One night's talk between the two, on the open ground at <mark>, would send them up again.
    climates: [cold]
    cast: {mark: landmark, local: person}
    outcomes:
      - {when: The twins have their night's talk, now: 'The lights are back in their place. <local> can call them down for a minute, once a winter, to carry a message to anyone dead.'}
      - {when: <local> goes up to join the twin, now: 'The sleepers lie flat again. There are two green ribbons in the sky, which go ahead of the party on winter nights and show the way.', effects: {kill: <local>}}
  - id: dune-stopped-gate
    tone: wondrous
    text: A dune has stopped at the gate, and sings all night. It buried the first settlement, and has brought back the founders' bones and <coins 200> in their belts. It will lie across the way until somebody digs them out and thanks it.
    climates: [arid]
    outcomes:
      - {when: The founders are dug out and the dune thanked, now: 'The founders lie in the shrine. The dune has moved to windward, where it breaks every storm, and hums when strangers are coming.'}
      - {when: The belts are taken with no thanks, now: 'The dune has left the gate. It has been seen from three of the party''s camps, a little nearer each time.'}
  - id: rains-stand-wall
    tone: wondrous
    text: The rains stand in a wall a mile off and come no nearer. <local> has caged the small gold frog that goes before them, because its voice eases a dying wife. She does not know what it is, and would open the cage herself.
    climates: [tropical]
    cast: {local: person he}
    outcomes:
      - {when: The wife opens the cage, now: 'The rains came in behind the frog, and she died listening to them. <local> tends a pool where it calls each year, a day before any storm.'}
      - {when: The frog is taken by force, now: 'The fields are green. The wife died in pain, and <local> keeps the empty cage on his step for the party to see.'}
inns:
  - name: the Drovers' Fire
    tone: plain
    text: The hearth has not gone out in two centuries. A pot of its embers, <price 4>, stays alive for three days and lights the wettest wood.
    climates: [temperate]
  - name: the Hollow Oak
    tone: plain
    text: The snug is inside the tree, and seats four. For <price 3> it is yours for the evening, with no way to be overheard.
    climates: [temperate]
  - id: the-cold-comfort
    tone: grim
    name: the Ice House
    text: Its ice cellar keeps the winter's dead until the thaw, and a fallen friend fresh, at <price 2> a week.
    climates: [cold]
  - name: the Long Shadow
    tone: plain
    text: Tables are moved round the courtyard all day to follow the shade. Caravan masters hire guards at the coolest one, for <price 5> a day.
    climates: [arid]
  - name: the Rising Damp
    tone: wry
    text: Mushrooms grow on the bedposts and are served at breakfast. The blue ones, <price 8>, give an hour's sight in darkness.
    climates: [tropical]
  - name: the Sun's Bed
    tone: wondrous
    text: Built over a hot spring, with vines fruiting indoors under the snow. A night in the water, <price 4>, heals frostbite and restores 1d6 <term hp>.
    climates: [cold]
  - name: the House of Fireflies
    tone: wondrous
    text: It has no lamps. A gourd of its fireflies, <price 3>, lights a room for a week, and goes dark when anything hostile is near.
    climates: [tropical]
  - name: the Last Skin
    tone: grim
    text: Caravans leave a full waterskin here for each drover lost. Anyone may take one free, and must then bury whatever bones they pass.
    climates: [arid]
spending:
  - id: put-maypole-taller
    tone: plain
    text: Put up a maypole for <price 70>, and a taller one yearly for double. The dancers' ribbons are your colours, and the young will run your errands.
    climates: [temperate]
  - id: stock-carp-pond
    tone: plain
    text: Stock a carp pond for <price 110>. It feeds the poor on fast days, and is a safe place to sink a strongbox.
    climates: [temperate]
  - id: keep-dog-team
    tone: plain
    text: Keep a dog team and sledge for <price 200> a year. It hauls six heavy loads, and comes looking if you are late.
    climates: [cold]
  - id: set-water-jar
    tone: plain
    text: Set a water jar at the gate, kept full for <price 50> a year. Every traveller who drinks is told your name, and owes you a cup.
    climates: [arid]
  - id: raise-guest-house
    tone: plain
    text: Raise a guest house on stilts for <price 240>. Visiting traders lodge there as your guests, and show you their goods first.
    climates: [tropical]
