# For the lowest floors and the highest levels.
monsters:
  - name: gallows judge
    tone: grim
    plural: gallows judges
    kind: fiend
    tags: [talks, master]
    hd: 13
    ac: 2 [17]
    morale: 11
    number: 1
    lair: 1
    attacks: 3
    damage: 2d6
    where: [underground]
    look: Nine feet of black robe, with three nooses where the hands should come out.
    special: >-
      Anyone hit twice in one round is hoisted, and takes <damage 1d6> a round until cut down. It cannot attack
      a person who is confessing a real crime.
    want: The one prisoner that it ever acquitted, brought back.
    doing:
      - Passing sentence on a skeleton
      - Testing a knot against its own weight
      - Reading a list of names and crossing off the dead
    clues:
      - A rope hanging from bare rock, with no hook
      - A verdict burnt into the wall, with the name left blank
    fresh-clues: [Every collar feels a size too small, "Three slow knocks, as of a mallet"]
    sounds: [rope creaking under a load, a dry voice reading charges]
    alarm: Pass sentence aloud, and walk towards the noise to carry it out.

  - name: wax queen
    tone: plain
    plural: wax queens
    kind: monster
    tags: [talks, master, venomous, killer]
    hd: 11
    ac: 3 [16]
    morale: 10
    number: 1
    lair: 1
    attacks: 3
    damage: 1d10
    where: [underground]
    look: A wasp as long as a barge, holding a woman's face of wax before its own.
    special: >-
      Once a fight it stings, and the victim must <save con> or be paralysed for a day. Thick smoke makes it
      drowsy, with one attack a round.
    want: A living sitter for a better face.
    doing: [Softening a cheek and smoothing it into a smile, Sealing a sleeper into a six-sided cell, Chewing a book into grey paper]
    clues: ["A wax face, very lovely, thrown away", A helmet packed with grey paper]
    fresh-clues: [A hum that blurs the torch flames, A smell of hot honey]
    sounds: [a deep hum, jaws working on something soft]
    alarm: Wall up one exit of its room with wax, and wait above another.

  - name: flayed giant
    tone: grim
    plural: flayed giants
    kind: giant
    tags: [talks, master, man-eater]
    hd: 15
    ac: 7 [12]
    morale: 10
    number: 1
    lair: 1
    attacks: 2
    damage: 3d6
    where: [underground]
    look: A red, wet giant who goes on hands and knees, in a quilt of smaller skins.
    special: Vinegar or spirits thrown on it cost it a round, once. Its scream then calls for an exploration roll.
    want: Its own skin, which was made into a king's tent.
    doing: [Stitching a new patch over one shoulder, Flinching from a draught, Rubbing lard into its knuckles]
    clues: ["A red handprint a yard across, still tacky", A needle made from a pike]
    fresh-clues: [Breath drawn in through very large teeth, Flies all going one way]
    sounds: [a slow wet shifting, a huge voice whimpering]
    alarm: Fill the nearest passage, and reach down it.

  - name: pale mother
    tone: plain
    plural: pale mothers
    kind: beast
    tags: [hunter, man-eater]
    hd: 13
    ac: 4 [15]
    morale: 10
    number: 1
    lair: 1
    attacks: 3
    damage: 2d6
    where: [underground]
    look: A hairless white bear, as long as three horses, whose ribs fold flat to get through doors.
    special: >-
      Anyone hit twice in one round must <save str> or be carried off in its mouth. It will not bite a person who
      curls up and cries, but carries that one off unhurt.
    want: Something small to keep warm.
    doing: [Licking a suit of armour clean, Easing its shoulders through a gap, Turning over a corpse and waiting for it to get up]
    clues: ["Five grooves in the roof, side by side", "A dead man, unwounded, licked bald"]
    fresh-clues: [Ribs clicking back into place, A warm smell of sour milk]
    sounds: [a low crooning, claws dragged over stone]
    alarm: Lie down across the way that the intruders came.

  - name: pit pike
    tone: plain
    plural: pit pikes
    kind: monster
    tags: [hunter, man-eater, burrower]
    hd: 11
    ac: 2 [17]
    morale: 9
    number: 1
    lair: 1
    attacks: 2
    damage: 3d6
    where: [underground]
    look: Twenty feet of slate-coloured fish, which swims in rock and leaves it whole.
    special: >-
      It attacks from the floor or walls, and can be struck only in a round when it bites. It cannot pass through
      wood, so a door laid flat is a raft.
    want: Anything that limps.
    doing: [Circling with one fin above the floor, Basking half out of a wall, Spitting up buckles]
    clues: ["Ripples in the floor, set hard", The top half of a man standing in solid stone]
    fresh-clues: [The floor lifts a little and settles, Pebbles leap from the ground like minnows]
    sounds: [a splash where there is no water, stone grinding in long strokes]
    alarm: Sink, and come up under the heaviest intruder.

  - name: furnace newt
    tone: plain
    plural: furnace newts
    kind: reptile
    tags: [man-eater]
    hd: 14
    ac: 3 [16]
    morale: 10
    number: 1
    lair: 1
    attacks: 2
    damage: 3d6
    where: [underground]
    look: A black newt as big as a hay wain, cracked all over, and orange in the cracks.
    special: Wooden weapons that hit it catch fire. A barrel of water crusts it over, and it cannot move for three rounds.
    want: Iron, hot or cold.
    doing:
      - Melting a portcullis bar in its mouth
      - Shedding a skin of hot slag
      - Lying in a hollow that it has melted
    clues: [A four-toed footprint lined with glass, A sword drooping like a candle]
    fresh-clues: [Buckles grow too warm to touch, A red glow slides along the roof]
    sounds: [stone ticking with heat, a smell of hot iron]
    alarm: Go straight for the most armour.

  - name: roof crab
    tone: plain
    plural: roof crabs
    kind: vermin
    tags: [man-eater]
    hd: 10
    ac: 0 [19]
    morale: 9
    number: 1
    lair: 1
    attacks: 2
    damage: 2d6
    where: [underground]
    look: A crab fifteen feet across, under a slab of painted vault that it has torn down for a shell.
    special: A claw that hits holds on until its victim passes <check str>. Attacks from underneath have <attack +4>.
    want: A larger slab.
    doing:
      - Measuring a wall with both claws
      - Picking over a dead mule
      - Sticking skulls on its back
    clues: [A door snipped in two, Rows of dents along both walls at once]
    fresh-clues:
      - A piece of the roof moves against the rest
      - Froth blows round the corner
    sounds: [many picks tapping in turn, a smell of low tide]
    alarm: Wedge itself in a doorway, slab outwards.

  - name: old blind boar
    tone: plain
    plural: old blind boars
    kind: beast
    tags: [man-eater]
    hd: 12
    ac: 5 [14]
    morale: 11
    number: 1
    lair: 1
    attacks: 2
    damage: 2d8
    where: [underground]
    look: A white hog as high as the roof, whose tusks have grown round and through its own eyes.
    special: It fights on for two rounds after it is killed. Dropped food turns its charge, once.
    want: Whatever is buried.
    doing: [Ploughing up the floor, Whetting a tusk on a corner, Crunching a coffin]
    clues: [A furrow through solid stone, A bristle as long as an arrow]
    fresh-clues: [A snort that blows dust along the passage, Both walls being scraped at once]
    sounds: [wet snuffling, stones being turned over]
    alarm: Charge down the longest straight passage.

  - name: root of the hill
    tone: plain
    plural: roots of the hill
    kind: monster
    tags: [man-eater]
    hd: 15
    ac: 3 [16]
    morale: 12
    number: 1
    lair: 1
    attacks: 4
    damage: 1d10
    where: [underground]
    look: A knot of stone-grey arms, each as long as a mast, with one wet mouth where they meet.
    special: Each arm lets go and lies still for a turn after taking 10 points of harm. It strikes only at what touches the floor or walls.
    want: To be warm.
    doing: [Feeling in every crack, Passing a skull from hand to hand, Holding a dead fire]
    clues: [Finger holes in solid rock, A helmet squeezed into a ball]
    fresh-clues: [What looked like a pillar bends at the elbow, Knuckles crack like falling trees]
    sounds: [many palms patting stone, slow swallowing]
    alarm: Put one arm down every passage.

  - name: walled-up host
    tone: grim
    plural: walled-up hosts
    kind: undead
    tags: [haunt]
    hd: 13
    ac: 4 [15]
    morale: 12
    number: 1
    lair: 1
    attacks: 4
    damage: 1d10
    where: [underground]
    look: Fifty people who died in one small room, and still move in its shape.
    special: >-
      Anyone hit twice in one round must <save str> or be drawn inside, for <damage 1d6> a round. It stops for a
      turn to go in and out of any door held open for it.
    want: Air.
    doing:
      - Feeling along a wall with a hundred hands
      - Passing a child up to the top
      - Turning a corner squarely
    clues: [Fingernails in a neat oblong heap, "A wall rubbed smooth, from the floor to seven feet up"]
    fresh-clues:
      - The air turns stale and flames shrink
      - Many voices beg each other for room
    sounds: [a crowd gasping, fists on stone]
    alarm: Press towards the nearest draught, over whoever is in it.

  - name: unburied king
    tone: plain
    plural: unburied kings
    kind: undead
    tags: [haunt, nocturnal]
    hd: 11
    ac: 2 [17]
    morale: 12
    number: 1
    lair: 1
    attacks: 2
    damage: 2d8
    where: [underground]
    look: A crow-picked giant of a man in rusted mail, with a battlefield's mud still wet on him.
    special: Whoever first meets its gaze must <save int> or kneel for a round. A handful of earth thrown on it costs it one attack that round.
    want: Six feet of ground.
    doing: [Scraping at the stone floor with its crown, Lying down and getting up again, Dragging a banner with no cloth left]
    clues: [Wet field mud with a poppy in it, A grave marked out on solid rock]
    fresh-clues: [Crows calling where there are none, One spur dragging]
    sounds: [metal scraping at stone, a smell of trampled earth]
    alarm: Raise the banner, and advance on the noise at a walk.

  - name: deep assessor
    tone: wry
    plural: deep assessors
    kind: fiend
    tags: [talks]
    hd: 8
    ac: 3 [16]
    morale: 9
    number: 1d3
    lair: 1d4+3
    attacks: 2
    damage: 1d8
    where: [underground]
    look: A stooping grey figure with a butcher's hook in each hand and a steelyard through its neck.
    special: Once a fight it names a foe's exact weight, and that foe must <save wis> or be too heavy to walk for a round.
    want: Nine pounds of flesh, to make up a short delivery. Anyone's will do.
    doing: [Weighing a boot with the foot in it, Chalking joints on a statue, Filing the point of a hook]
    clues: ["A corpse with a neat cube missing, and a receipt", A brass weight shaped like a heart]
    fresh-clues: [Hooks clinking in step, A voice guesses the rearmost character's weight]
    sounds: [a balance creaking, figures called out and repeated]
    alarm: Hang from the roof by one hook, and wait with the other.
    variants:
      - tone: grim
        want: >-
          Nine pounds of flesh from each who passes. The living are heavier than they were born, and it holds that
          they stole the difference.
        doing:
          - Weighing a severed foot
          - Chalking lines on a corpse
          - Filing the point of a hook
        clues:
          - A corpse with a neat cube missing
          - A brass weight shaped like a heart
        fresh-clues:
          - Hooks clinking in step
          - A voice murmurs the weight of whoever is last in line

  - name: underking's guard
    tone: plain
    plural: underking's guards
    kind: humanoid
    tags: [talks]
    hd: 7
    ac: 2 [17]
    morale: 10
    number: 1d4
    lair: 2d4
    attacks: 2
    damage: 1d8
    where: [underground]
    look: A tall, chalk-white soldier in armour of black glass, with a veil against the glare of candles.
    special: Fights unhindered in the dark. With the veil torn off, has <term disadvantage> within ten feet of a flame.
    want: Word of a king who went up to look at the sky, three hundred years ago.
    doing:
      - Knapping a new edge on a halberd
      - Drilling in perfect silence
      - Passing a dead leaf from hand to hand, like a relic
    clues: [A flake of black glass that cuts the finder, A torch shot neatly through the head]
    fresh-clues: [Glass chiming in step, A whispered order to put that light out]
    sounds: [glass being chipped, a whispered roll call]
    alarm: Shoot out the lights, then advance in line.

  - name: cinder giant
    tone: plain
    plural: cinder giants
    kind: giant
    tags: [talks, raider]
    hd: 10
    ac: 4 [15]
    morale: 9
    number: 1d2
    lair: 1d4+2
    damage: 3d6
    where: [underground]
    look: A squat, hairless giant, burnt black, who keeps a live coal in one cheek.
    special: Once a fight it spits the coal, and the target must <save dex> or take <damage 2d6>. Without a coal it is chilled, and will bargain for fire.
    want: Dry timber, by the ton.
    doing: [Blowing on a coal cupped in both hands, Breaking up a door for fuel, Shivering under a stolen sail]
    clues: [A sooty smear along the roof, "Charcoal, with a bite out of it"]
    fresh-clues: [A cough like a bellows, Warm ash drifts round the corner]
    sounds: [great teeth chattering, a smell of coke]
    alarm: Fire whatever will burn, and fan the smoke at the intruders.

  - name: hollow hound
    tone: plain
    plural: hollow hounds
    kind: construct
    hd: 7
    ac: 2 [17]
    morale: 12
    number: 1d4
    lair: 2d4
    damage: 2d6
    where: [underground]
    look: A pony-sized dog of riveted iron, in which everything that it has eaten rattles.
    special: Swallows the weapon of anyone who misses it with a roll of 1. A hatch in its belly opens with <thief locks>.
    want: To be filled.
    doing:
      - Swallowing stones
      - Standing with one iron ear to the floor
      - Pointing at a place where something once hid
    clues: [A rivet in a pawprint, A shield with a half moon bitten out]
    fresh-clues:
      - A rattle like a cart of scrap
      - A bark, ringing as if in a cistern
    sounds: [iron claws pacing, loose metal rolling about]
    alarm: Run the passages nose down, and bay on finding anyone.

  - name: marrow worm
    tone: plain
    plural: marrow worms
    kind: vermin
    tags: [man-eater, burrower]
    hd: 8
    ac: 6 [13]
    morale: 9
    number: 1d3
    lair: 2d4
    attacks: 2
    damage: 1d8
    where: [underground]
    look: A yellow worm as thick as a barrel, with an auger at each end.
    special: Anyone hit twice in one round must <save con> or lose the use of a limb for a day. It leaves a fight for any large fresh bone.
    want: Long bones.
    doing: [Boring down the length of a thighbone, Tugging at one carcass with both ends, Lying coiled on a heap of bone meal]
    clues: ["A corpse, quite whole, that folds like a coat", A round hole with a screw thread]
    fresh-clues: [An ache in the shins, White dust spills from a new hole]
    sounds: [a slow drilling, a smell of sawn bone]
    alarm: Go into the floor, and come up behind.
