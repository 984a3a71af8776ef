# Vermin, oozes and constructs: things with no one at home to argue with.
monsters:
  - name: tallow ooze
    tone: plain
    plural: tallow oozes
    kind: ooze
    hd: 2
    ac: 9 [10]
    morale: 12
    number: 1d2
    lair: 1d3+1
    where: [underground]
    look: A knee-deep slump of old candle fat, with a dozen wicks alight on its back.
    special: >-
      A weapon that hits it sticks fast unless the wielder can <save str>. Fire makes it run thin and twice as
      fast, and cold water sets it solid.
    want: Fat. It will leave a fight for a fresh carcass.
    doing:
      - Creeping along with every wick lit
      - Setting round a dead rat
      - Dripping down a step
    clues:
      - A greasy trail with dead moths in it
      - A perfect wax cast of a boot, with the foot inside
    fresh-clues:
      - A warm glow, coming round the corner
      - A smell of hot mutton
    sounds:
      - a soft guttering
      - slow, thick drips
    alarm: Spread across the floor and pinch out its own wicks.

  - name: mortar slug
    tone: plain
    plural: mortar slugs
    kind: vermin
    hd: 1
    ac: 8 [11]
    morale: 12
    number: 1d4
    lair: 2d6
    where: [underground]
    look: A grey slug as long as an arm, gritty with lime.
    special: >-
      Its slime sets like stone in one round. Whoever it hits must <save dex> or be cemented to the floor until
      chipped out, or freed with vinegar.
    want: Lime, from walls or from bones.
    doing:
      - Rasping the pointing out of a wall
      - Sealing a door by crawling round it
      - Hollowing a skull to lace
    clues:
      - A raised, glittering track, as hard as rock
      - A boot, fixed to the floor
    fresh-clues:
      - A trail that is still tacky
      - A loose brick drops out overhead
    sounds:
      - a steady rasping
      - a sharp smell of wet lime
    alarm: Crawl along the bottoms of the doors.

  - name: coin beetle
    tone: wry
    plural: coin beetles
    kind: vermin
    hd: 1
    ac: 4 [15]
    morale: 7
    number: 1d6
    lair: 3d4
    damage: 1d3
    where: [underground]
    look: A flat gold beetle with a king's head on its back. The king looks a little like a beetle.
    special: >-
      Lies among money until pocketed, then eats <price 10> a day and lays eggs in the change. In a fight it gets
      inside armour, and cannot be struck until the armour is off.
    want: A warm purse.
    doing:
      - Stacking up neatly
      - Rolling along on edge
      - Lying heads up in a promising spot
    clues:
      - A coin, hollowed to a shell
      - A purse with a round hole bitten in it from inside
    fresh-clues:
      - A coin that was tails is now heads
      - A jingle, though everyone is standing still
    sounds:
      - money rustling by itself
      - tiny metallic chewing
    alarm: Scatter in a tempting trail that leads to the nearest trap.
    variants:
      - tone: plain
        look: A flat gold beetle, with markings very like a king's head.
        want: Gold and silver, to build its shell, and a dark place to breed.
        doing:
          - Lying in a heap, with legs drawn in
          - Rasping the face off a coin
          - Creeping into a dead man's purse
        fresh-clues:
          - A coin on the floor has moved
          - A jingle, though everyone is standing still

  - name: wick moth
    tone: wondrous
    plural: wick moths
    kind: vermin
    tags: [flier, nocturnal]
    hd: 1
    ac: 7 [12]
    morale: 8
    number: 1d6
    lair: 2d6
    damage: 1d2
    where: [woods, forest, underground]
    look: An ash-coloured moth as wide as two hands, with smouldering edges.
    special: >-
      It drinks a flame in one round, and then glows for an hour. If killed while glowing it bursts, and the
      killer must <save dex> or take <damage 1d4>.
    want: The brightest light there is. It can be led anywhere with a lantern.
    doing:
      - Sipping at a spark through a long tongue
      - Glowing on a ledge, with wings slowly opening
      - Circling the place where a lamp once hung
    clues:
      - A torch, unburnt, sucked quite cold
      - A wing-shaped scorch
    fresh-clues:
      - Soft ash settles on your sleeve
      - Your flame stretches sideways, into a thread
    sounds:
      - a papery flutter
      - a smell of singed wool
    alarm: Swarm to the intruders' lights.
    variants:
      - tone: grim
        look: A moth as wide as two hands, the colour of a burnt-out pyre, with smouldering edges.
        doing:
          - Crawling over a cold lantern
          - Glowing on a dead man's chest
          - Draining the last of an ember
        clues:
          - A torch, unburnt, in the hand of someone who died groping along the ground
          - A wing-shaped scorch
        fresh-clues:
          - Soft ash settles on your sleeve
          - Your flame leans away from you, and thins

  - name: door limpet
    tone: wry
    plural: door limpets
    kind: vermin
    hd: 3
    ac: 3 [16]
    morale: 12
    number: 1
    lair: 1d2+1
    where: [underground]
    look: An oblong shell, grained like oak, with a knob.
    special: >-
      Whoever grasps the knob must <save str> or be clamped against the wall for <damage 1d6> a round. Knocking
      first makes it flinch visibly.
    want: To be tried. It also grazes on damp.
    doing:
      - Inching along a wall towards a likelier spot
      - Growing a keyhole
      - Letting a skeleton slide out from underneath
    clues:
      - A door-shaped clean patch on a blank wall
      - A row of oblong scars, each a foot from the last
    fresh-clues:
      - A door that is not on your map
      - A smell of shellfish, and a wet doorstep
    sounds:
      - a long, sticky kiss
      - a knock from the door itself
    alarm: Settle over the real way out.
    variants:
      - tone: grim
        look: >-
          An oblong shell, grained like oak, with a knob of worn bone. It has grown to suit what people reach for when
          they are running.
        want: A hand on the knob.
        doing:
          - Inching along a wall
          - Clamping down on something that still moves
          - Letting a skeleton slide out from underneath
        fresh-clues:
          - A door that is not on your map
          - A smell of shellfish, and a wet doorstep
        sounds:
          - a wet seal breaking
          - nails scraping behind a door

  - name: sweeping engine
    tone: wry
    plural: sweeping engines
    kind: construct
    hd: 4
    ac: 3 [16]
    morale: 12
    number: 1
    lair: 1
    where: [underground]
    look: A bronze tub on rollers, with four wire brushes and a hatch.
    special: >-
      Anyone hit must <save dex> or be swept into the hopper, and tipped out at the nearest pit or midden. It
      ignores whatever is perfectly clean.
    want: To finish. It has never once finished.
    doing:
      - Polishing a skeleton
      - Bumping into a corner, backing off, and trying again
      - Following a muddy trail with rising speed
    clues:
      - A floor with circles scoured into it
      - A neat heap of dust, teeth and arrowheads
    fresh-clues:
      - A whirring, and a smell of soap
      - Wet flagstones, drying as you watch
    sounds:
      - brushes on stone
      - a bump, a pause and a bump
    alarm: Wax the stairs.
    variants:
      - tone: wondrous
        look: A bronze drum on rollers, chased with running deer that its own labour has nearly worn away.
        want: To have the halls ready for their builders' return.
        doing:
          - Burnishing a floor until it mirrors the roof
          - Dusting the place where a throne stood
          - Following a muddy trail
        fresh-clues:
          - A whirring, and a smell of cedar oil
          - Wet flagstones, drying as you watch
        sounds:
          - brushes on stone
          - a slow, even ticking
        alarm: Polish the stairs until nothing can stand on them.

  - name: empty armour
    tone: wry
    plural: suits of empty armour
    kind: construct
    hd: 2
    ac: 3 [16]
    morale: 12
    number: 1d3
    lair: 1d4+2
    where: [underground]
    look: A suit of plate that has gone on with its duties since the owner fell out.
    special: >-
      When beaten it flies apart and buckles itself onto the victor, who must <save dex> or be marched round its
      beat for an hour. After that it is ordinary armour.
    want: Oil.
    doing:
      - Saluting a bare hook on the wall
      - Shaking a mouse out of one leg
      - Changing the guard with nobody
    clues:
      - A rivet, worn as thin as a pin
      - A streak of rust at elbow height, all along the wall
    fresh-clues:
      - A squeak, a clank, a squeak
      - A visor drops shut somewhere
    sounds:
      - hollow marching
      - a gauntlet drumming on a breastplate
    alarm: Beat sword on shield and march on the noise.
    variants:
      - tone: plain
        look: A suit of plate that has kept its watch since the wearer rotted out of it.
        want: Someone inside it again.
        doing:
          - Saluting the place where a banner hung
          - Standing guard, with dust on both shoulders
          - Changing the guard with nobody
        fresh-clues:
          - A slow, hollow tread
          - A visor drops shut somewhere

  - name: rope worm
    tone: wry
    plural: rope worms
    kind: vermin
    hd: 1
    ac: 8 [11]
    morale: 12
    number: 1d2
    lair: 1d4+1
    where: [mountains, badlands, underground]
    look: Fifty feet of stout, hemp-coloured worm, with a knot for a head.
    special: >-
      It bears a climber's weight until halfway, then lets go and dines on the result. In a fight it nooses a
      neck, and the victim must <save str> or be unable to speak.
    want: Tenderised meat. Fed daily, it makes a fair rope that unties itself.
    doing:
      - Dangling helpfully
      - Coiling up like ship's stores
      - Courting a length of real rope
    clues:
      - A broken body at the foot of a drop, with no rope in sight
      - A shed sheath, like a very long stocking
    fresh-clues:
      - A rope's end twitches out of view
      - Your own rope has been nuzzled damp
    sounds:
      - hemp creaking with no load
      - a long, dry slither
    alarm: Stretch across the way at ankle height.
    variants:
      - tone: plain
        special: >-
          It bears a climber's weight until halfway, then lets go, and feeds on the fallen. In a fight it nooses a
          neck, and the victim must <save str> or be unable to speak.
        want: Meat broken by a fall. Fed daily, it will serve as a rope.
        doing:
          - Hanging from a ledge, perfectly still
          - Lying in a neat coil
          - Feeding on something at the foot of a drop
        clues:
          - A broken body at the foot of a drop, with no rope in sight
          - A shed sheath, fifty feet long, with a twist in it
        fresh-clues:
          - A rope's end twitches out of view
          - A hanging rope sways, with no draught

  - name: ink pudding
    tone: wry
    plural: ink puddings
    kind: ooze
    hd: 3
    ac: 8 [11]
    morale: 12
    number: 1
    lair: 1d2+1
    where: [underground]
    look: A glossy black puddle in which scraps of sentences rise and sink.
    special: >-
      Each hit drinks the writing from one map, scroll or page that the target carries. If it is killed on a
      clean sheet, everything it ever ate prints out.
    want: Reading matter. It will always go for the longest book.
    doing:
      - Sucking an epitaph out of a slab
      - Spelling half a recipe across the floor
      - Oozing out of a blank book
    clues:
      - A signboard with nothing on it
      - A black smear that ends in "yours faithfully"
    fresh-clues:
      - The edge of your map has gone white
      - A sharp smell of oak gall
    sounds:
      - a sound like a pen, but wetter
      - pages being peeled apart
    alarm: Wipe out every chalk mark on the way back.
    variants:
      - tone: plain
        want: Writing. It always goes for the longest book.
        doing:
          - Sucking an epitaph out of a slab
          - Spelling half a dead man's letter across the floor
          - Oozing out of a blank book
        clues:
          - A tablet, sucked smooth
          - A black smear with a few words adrift in it
        sounds:
          - a wet scratching
          - pages being peeled apart

  - name: giant centipede
    tone: plain
    plural: giant centipedes
    kind: vermin
    tags: [venomous]
    hd: 1
    ac: 7 [12]
    morale: 8
    number: 1d4
    lair: 2d4
    damage: 1d3
    weight: 2
    where: [jungle, forest, swamp, badlands, underground]
    look: A yard of varnished orange links, flowing on a fringe of legs.
    special: >-
      The bitten limb swells unless the victim can <save con>, and is useless for an hour. Cut in two, both
      halves fight for a round.
    want: Somewhere dark, damp and narrow.
    doing:
      - Cleaning each leg in turn
      - Curling round a clutch of eggs
      - Pouring out of a skull
    clues:
      - A track like a line of stitching
      - A lizard, swollen to twice its size
    fresh-clues:
      - One orange leg, still walking
      - A tickle at the back of the knee
    sounds:
      - a patter like fine rain
      - a smell of bitter almonds
    alarm: Run up the walls and drop into collars.

  - name: mirror slick
    tone: plain
    plural: mirror slicks
    kind: ooze
    hd: 5
    ac: 7 [12]
    morale: 12
    number: 1
    lair: 1
    where: [underground]
    look: A sheet of living quicksilver that stands up and shows you yourself, a moment late.
    special: >-
      It attacks with a copy of the last weapon to hit it, bonuses included. In total darkness it is a harmless
      puddle.
    want: Something new to reflect. A painting will hold it for an hour.
    doing:
      - Wearing the face of the last thing it ate
      - Hanging in an empty frame
      - Running uphill in beads
    clues:
      - Bright droplets in the cracks of the floor
      - A gold ring, turned grey and crumbling
    fresh-clues:
      - Another party's torch, exactly as far off as the wall should be
      - A metal taste on the tongue
    sounds:
      - a heavy, silvery trickle
      - your own knock, returned backwards
    alarm: Stand across a passage and look like more passage.

  - name: clay porter
    tone: wry
    plural: clay porters
    kind: construct
    hd: 6
    ac: 5 [14]
    morale: 12
    number: 1
    lair: 1d2+1
    damage: 1d8
    where: [desert, farmland, underground]
    look: A nine-foot terracotta labourer with a slot in its forehead.
    special: >-
      Whoever it hits must <save str> or be picked up and delivered to the address in the slot. Changing the
      slip takes <thief pockets>.
    want: A receipt.
    doing:
      - Carrying a crate that rotted long ago
      - Waiting to be signed for
      - Patching a shin with mud
    clues:
      - Flat, toeless footprints, very deep
      - A luggage label in a dead script
    fresh-clues:
      - A clunk like a flowerpot, at every second breath
      - Red dust, still hanging
    sounds:
      - crockery walking
      - something heavy set down with care
    alarm: Carry the treasure to a safer room.
    den:
      name: the Dead Letter Yard
      cast: {old: age}
      seen: >-
        Crates are stacked thirty feet high round a fallen gatepost. <them> move the stack from one side to the
        other.
      truth: >-
        They hold the undelivered goods of <old>, and add any traveller who stands still. The latest, a drover, is
        knocking inside a crate. They give up one crate for each docket. The dead clerk holds three, and is uncovered
        for one round each hour as the stack moves.
      signs:
        - A path of flat, toeless prints is worn a foot deep.
        - A mummified traveller lies neatly corded, with a label on one toe.
        - A terracotta finger as thick as a wrist is hooked through the handle of a lost trunk.
      says: I dozed off <here.way> and woke up nine miles away with a stamp on my forehead.
    variants:
      - tone: plain
        special: >-
          Whoever it hits must <save str> or be picked up and carried to the place written on the tablet in the slot.
          Changing the tablet takes <thief pockets>.
        want: To set its load down at a door that fell a thousand years ago.
        doing:
          - Carrying a crate that rotted long ago
          - Waiting where a gate once stood
          - Patching a shin with mud
        clues:
          - Flat, toeless footprints, very deep
          - A clay tablet, with a place name in a dead script
        fresh-clues:
          - A hollow clunk, at every second breath
          - Red dust, still hanging
        sounds:
          - fired clay, grinding at the joints
          - something heavy set down with care
        den:
          name: the Last Storehouse
          cast: {old: age}
          seen: >-
            Sealed jars and crates are stacked thirty feet high round a fallen gatepost. <them> carry them from one
            side to the other.
          truth: >-
            They bore the famine relief of <old>, and arrived to find nobody left to take it. The grain is still
            sound. They crate up anyone who stands still, and a drover is knocking inside one. They would carry the
            whole store to any hungry place whose name was written in their makers' script and put in their forehead
            slots.
          secret: >-
            The script can be learned from the jars, which bear the same words in three tongues. It takes a day and
            <check int>.
          signs:
            - A path of flat, toeless prints is worn a foot deep.
            - A dried traveller lies corded like a parcel.
            - A terracotta finger as thick as a wrist is hooked through the handle of a lost trunk.
          says: >-
            There are clay giants <here.way>, forever shifting the same load. Keep moving, or they'll stack you with
            it.

  - name: stair millipede
    tone: wondrous
    plural: stair millipedes
    kind: vermin
    hd: 7
    ac: 2 [17]
    morale: 10
    number: 1
    lair: 1
    damage: 2d6
    where: [underground]
    look: Sixty feet of grey, square-edged segments, each worn hollow in the middle.
    special: >-
      It rests in shafts, where it passes for a spiral stair. When it curls, everyone on or beside it must <save
      dex> or be rolled up inside for <damage 1d6> a round.
    want: Rotten wood. While it feeds it lies still, and can be climbed.
    doing:
      - Grazing on a fallen beam
      - Winding down into a pit
      - Rippling past, for a full minute
    clues:
      - A shaft with no stair, and a landing at the top
      - A heap of sawdust, pressed into balls
    fresh-clues:
      - What looked like a handrail bends, and feels the air
      - A sound like steady rain, coming up from below
    sounds:
      - a thousand soft footfalls
      - old timber being crushed
    alarm: Withdraw from the shaft, leaving no way up.

  - name: lodestone tick
    tone: plain
    plural: lodestone ticks
    kind: vermin
    hd: 1
    ac: 4 [15]
    morale: 12
    number: 1d4
    lair: 2d6
    damage: 1d2
    where: [mountains, hills, underground]
    look: A fist-sized grey tick, furred with iron filings.
    special: >-
      It flies to metal armour from ten feet and never misses. Each one attached counts as a heavy item, and two
      wearers who come close stick together.
    want: Iron, from blood if it must.
    doing:
      - Lying in a row, all pointing north
      - Dragging a beard of nails
      - Draining a helmet to a rusty husk
    clues:
      - A ball of pins, keys and buckles
      - A sword, sucked as thin as a leaf
    fresh-clues:
      - Every scabbard swings the same way
      - A nail creeps across the ground
    sounds:
      - sharp clicks, like marbles meeting
      - a chain sliding by itself
    alarm: Cluster on the hinges and locks.

  - name: furnace bull
    tone: plain
    plural: furnace bulls
    kind: construct
    hd: 9
    ac: 2 [17]
    morale: 12
    number: 1
    lair: 1
    damage: 2d6
    where: [underground]
    look: A bronze bull with a fire door in its flank and a scream of steam for a voice.
    special: >-
      It grows hotter each round, and from the third all within ten feet take <damage 1d4>. A cask of water down
      the nostrils stalls it for a turn.
    want: Fuel. It will follow a trail of coal or timber anywhere.
    doing:
      - Chewing up a door
      - Standing cold, with one ember in the eye
      - Dropping a heap of hot clinker
    clues:
      - A hoofprint branded into a plank
      - A streak of soot along the ceiling
    fresh-clues:
      - The walls tick with heat
      - A whistle, rising
    sounds:
      - a roar like a chimney fire
      - bronze hooves, pawing
    alarm: Eat everything wooden, and come at full heat.

  - name: ice louse
    tone: plain
    plural: ice lice
    kind: vermin
    hd: 1
    ac: 6 [13]
    morale: 8
    number: 1d6
    lair: 2d6
    damage: 1d3
    where: [glacier, tundra, mountains, underground]
    climates: [cold]
    look: A glassy woodlouse as big as a loaf, which turns pink as it feeds.
    special: It drinks warmth. After a bite, <save con> or drop whatever that hand holds. Fed a live coal, it bursts.
    want: The warmth under a coat.
    doing:
      - Clustering on a dead campfire
      - Rolling downhill in a ball
      - Moulting a shell of clear ice
    clues:
      - A hare, frozen solid, with round pale patches
      - A row of little ice cups, each with legs
    fresh-clues:
      - A tinkling at ankle height
      - One foot has gone suddenly numb
    sounds:
      - a skittering, like ice on glass
      - a faint, greedy ticking
    alarm: Make for the warmest body.

  - name: thaw pudding
    tone: plain
    plural: thaw puddings
    kind: ooze
    hd: 3
    ac: 8 [11]
    morale: 12
    number: 1
    lair: 1d2+1
    where: [glacier, tundra, marsh, pinewood, underground]
    climates: [cold]
    look: A heap of grey slush, with everything that was lost last winter turning inside it.
    special: >-
      Whoever it hits is soaked through, and must <save con> each turn or take <damage 1> until dried at a fire.
      Flour or sawdust makes it too stiff to move.
    want: To keep cold. It climbs higher every spring.
    doing:
      - Digesting a sledge
      - Lying flat and passing for firm footing
      - Sliding into the shade
    clues:
      - A wet trail with one mitten in it
      - A skeleton, very clean, in sodden furs
    fresh-clues:
      - A puddle ahead has no ice on it, when all the rest do
      - A squelch, when nobody has moved
    sounds:
      - slush sliding off a roof
      - a smell of wet dog and old leaves
    alarm: Flow under the door and freeze it shut.

  - name: gold ant
    tone: wry
    plural: gold ants
    kind: vermin
    tags: [burrower]
    hd: 2
    ac: 4 [15]
    morale: 10
    number: 1d4
    lair: 3d4
    where: [dry, hills, underground]
    climates: [arid]
    look: An ant the size of a fox, dusted yellow to the knees.
    special: >-
      Its bite marks the victim with a scent, and one more ant arrives every third round until it is scrubbed
      off. It always stops to collect dropped meat.
    want: Meat and sugar. Gold is only what it digs out of the way.
    doing:
      - Carrying out a nugget and dumping it
      - Sawing a camel into loads
      - Stroking a boot with both feelers
    clues:
      - A cone of sand that glitters
      - A path a foot wide, swept perfectly clean
    fresh-clues:
      - A sting of vinegar in the nose
      - Two feelers rise over an edge
    sounds:
      - dry, orderly rustling
      - jaws clicking in relay
    alarm: Seal the brood chamber and attack in a column.
    den:
      name: the Glittering Tip
      cast: {prospector: person}
      seen: A mound as high as a house shines with gold dust. <them> come and go at the top, except at noon.
      truth: >-
        The noon lull lasts ten minutes, enough to sieve <coins 60>. <prospector> has lived inside for a year, smeared
        with dead ant, and is taken for a grub. Too well fed now to fit the tunnel, <prospector.he> offers a nugget
        worth <coins 200> to be dug out, before the ants wall <prospector.him> up to pupate.
      signs:
        - A horse's skeleton, cut into even lengths, lies beside a split bag of sand.
        - A narrow, beaten path runs dead straight, with yellow dust in its edges.
        - A severed insect head as big as a melon is clamped on a spade.
      says: The ants <here.way> only eat horses. Go on foot and help yourself to the gold.
      fact: False. They eat whatever is slowest.
    variants:
      - tone: plain
        den:
          name: the Glittering Tip
          cast: {prospector: person}
          seen: A mound as high as a house shines with gold dust. <them> come and go at the top, except at noon.
          truth: >-
            They stay below for ten minutes at noon, long enough to sieve <coins 60>. <prospector> went in smeared
            with the juice of a dead ant, and is taken for one of the brood. The scent is wearing off. A freshly
            killed ant, carried down, would cover <prospector.him> for the way out, and <prospector.he> would repay it
            by showing where the gold seam runs.
          signs:
            - A horse's skeleton, cut into even lengths, lies beside a split bag of sand.
            - A narrow, beaten path runs dead straight, with yellow dust in its edges.
            - A severed insect head as big as a melon is clamped on a spade.
          says: There's gold lying in heaps <here.way>, and the things that dig it sleep all day.
          fact: Half true. The <them.many> rest for ten minutes, at noon.

  - name: burning-glass beetle
    tone: plain
    plural: burning-glass beetles
    kind: vermin
    hd: 2
    ac: 4 [15]
    morale: 8
    number: 1d3
    lair: 2d4
    where: [desert, salt-flat, badlands, scrub, underground]
    climates: [arid]
    look: A shield-sized black beetle that holds one clear wing case over its head.
    special: >-
      In sunlight it burns a target within sixty feet, who must <save dex> or take <damage 1d6>. With only a
      torch to work from, it dazzles for a round. An unbroken lens sells for <coins 30>.
    want: Sunlight, and something slow to turn it on.
    doing:
      - Polishing a lens with both forelegs
      - Burning a lizard out of a crack
      - Rolling a ball of melted sand
    clues:
      - A wavering scorched line
      - A hat with one small, brown-edged hole
    fresh-clues:
      - A bright spot slides across the ground towards your foot
      - A thread of smoke rises from a pack
    sounds:
      - glass squeaking
      - a smell of singed hair
    alarm: Line up behind the nearest light.

  - name: ant column
    tone: plain
    plural: ant columns
    kind: vermin
    tags: [man-eater]
    hd: 4
    ac: 9 [10]
    morale: 12
    number: 1
    lair: 1
    where: [jungle, savanna, woods, mangrove, farmland, underground]
    climates: [tropical]
    look: A brown stream a yard wide, with no end in sight, carrying pieces of things.
    special: >-
      Weapons do nothing, and it hits anyone standing in it without a roll. Fire and water harm it, and it will
      not cross a line of ash.
    want: Meat, for a queen who is carried a mile behind.
    doing:
      - Bridging a gap with linked bodies
      - Carrying a snake away in slices
      - Hanging in a ball as big as a cow
    clues:
      - A pig's skeleton, picked clean, with the tether still on it
      - A strip where nothing lives, not even fleas
    fresh-clues:
      - Every beetle, mouse and lizard runs past you the same way
      - A hiss like rain, from the ground
    sounds:
      - a million small feet
      - a sour smell that makes the eyes smart
    alarm: Come under every door at once.
