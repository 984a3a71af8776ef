ideas:
  - name: The three threads
    tone: wondrous
    where: [forge, temple, library]
    names: [the Great Loom, Threadfast, the House of Red and Blue]
    text: <founder> of <age> learnt to spin heat, weight and sound into thread. The whole place is one loom, and its threads still carry their loads.
    rule: Each thread has a knot at one end and a loop at the other. The knotted thing gives, and the looped thing receives. Red sends heat, blue weight, and white sound. A great heat or weight does <damage 1d6>. Threads untie in a round, stretch to any room, and go dead if cut.
    tenants: [construct, fey, cultist]
    folk:
      - Carrying an anvil on one finger, with a blue thread trailing behind
      - Listening at a loop of white thread that leads to <there>
      - Fighting a practice bout in total silence, each knotted with white
      - Warming their hands at a loop of red
    beasts:
      - Caught in a blue loop, and dragging along under a weight that is not there
      - Snarled in white thread, so that its noise comes from another room
      - Huddled on a stone that a red thread keeps warm
    traces:
      - A red thread runs along the wall, and the damp steams off it.
      - A white thread crosses the floor, muttering in somebody's voice.
      - A sampler reads, KNOT GIVES, LOOP GETS. RED FOR HEAT, BLUE FOR WEIGHT, WHITE FOR WORD.
    clue: Stitched on a rag, MY SHUTTLE WEARS THREE LOOPS. SLIP THEM ON TO SOMETHING THAT CAN BEAR IT.
    prize: the weaver's shuttle of amber and gold
    goal:
      name: The loom
      draw: [1 loom centre]
      seen: Every thread ends at a towering loom. Its **shuttle** wears three loops, red, blue and white. It glows, roars, and has cracked the floor.
      text: The loops give it a furnace's heat, a hill's weight and a river's noise. Hook each on to something else, and the shuttle (<prize.worth>) is free. Touching it first does <damage 2d6>. Cutting blue brings the roof down a turn later.
    pieces:
      ruins:
        - id: one-snip
          text: A prentice cut one blue thread to tidy it, and a tower fell on the weavers.
          traces: [A small pair of scissors has been nailed to the wall as a warning., A cut blue thread lies beside a skeleton pressed flat.]
      entrances:
        - {id: floating-lintel, opening: arch, text: "A rock as big as a barn rests across two reeds, making a gateway. A blue thread runs from it into the dark."}
      dungeon-hooks:
        - {id: fever, text: "A child is burning with fever, and no physician can cool her. Her grandmother asks for one red thread from here, uncut, wound on a bobbin."}
      tenancies:
        - name: The unravellers
          kind: band
          who: <tenants.who> (<tenants.room>) are winding up the threads to sell. They do not trouble to learn what each is holding.
          want: The long blue thread in <token>, for which a bridge-builder has offered a fortune.
          seat: Their leader, <tenants.leader>, wears plate armour knotted with blue, and moves like a dancer. A captive in the corner wears the loop, and bears the weight. Slip it off, and the leader can hardly stand.
          lair:
            name: Winding room
            draw: [1 wheel centre, 1 shelves wall]
            seen: '**Bobbins** of red, blue and white are stacked by a winding wheel. A white loop by each bed whispers with the sounds of other rooms.'
            text: The loops overhear every room next to this one. Three bobbins are whole, one of each colour.
            hides: In a chest bobbing against the roof, knotted with blue
          token:
            draw: [1 pillar centre]
            seen: A blue **thread** as thick as a finger comes through the wall, taut, and is looped round a squat iron post.
            text: Its knot is on the cracked roof of <tenants.room>. Lift the loop off, and that roof falls, for <damage 3d6>. The band has not traced it.
          traces: [A pot is frozen to the hearth where someone took the wrong thread., Clean lines in the dust show where threads used to run.]
          says: A pedlar from <dungeon>, <here.way>, carries a millstone in his hat.
          fact: True. <tenants.who> sold him the thread. His mule wears the loop.
        - name: The one at the centre
          kind: master
          who: <other.a> (<other.room>) has put a red knot on each of <tenants.who> (<tenants.room>), and wears the loops. It lives on their warmth, and they shiver.
          want: It wants never to be cold again. They want the knots off, but it feels at once when one is touched.
          rule: It has a white knot in every room, and hears all that is said. A turn after any talk of harming it, 1d4 servants arrive.
          seat: Their leader, <tenants.leader>, is blue-lipped, and talks by writing in the frost. If all the knots were moved at once to the black ice in <token>, their master would freeze.
          other: It regains 1 <term hp> a round while it wears the red loops. It offers visitors a place in its household, and holds out a thread.
          lair:
            name: The warm seat
            draw: [1 throne centre]
            seen: Red **threads** run in from every side to one seat, and the air above it shimmers. White ones hang round it like a veil, all murmuring.
            text: A shout into any white knot on this floor is deafening here, and costs the listener a round.
            hides: Wound inside a ball of red thread as big as a barrel
          token:
            draw: [1 boulder centre]
            seen: A block of black **ice** smokes with cold. A row of empty pegs has been driven into it.
            text: It never melts. Whoever wears the loop of a red thread knotted here takes <damage 1d6> a round, and is slowed.
          traces: [Someone has written in frost on the wall and then rubbed it out., A white knot has been tied very neatly just above head height.]
          says: Those who come out of <dungeon>, <here.way>, wear furs at midsummer.
          fact: True. Their warmth goes down a thread to <other.who>.
      rooms:
        - name: The cold fire
          draw: [1 fire centre, 1 cauldron wall]
          seen: A **fire** blazes with icicles on its grate. A red thread is knotted there, and looped round a pot that boils on bare stone.
          text: The flames are harmless while knotted. The loop can be carried off on a stick, and lights or scalds whatever it is dropped on.
          hides: In the heart of the flames
          folk: Sitting in the fire, waiting for the pot
          beast: Asleep among the flames
        - name: The anvil and the feather
          draw: [1 anvil centre]
          seen: An **anvil** drifts in the draught, a blue thread knotted to its horn. The loop is round a feather, which has cracked the floor.
          text: The loop carries the anvil's weight, and is moved with a stick. Thrown over a foe, it pins them unless they <save str>.
          hides: In the crack under the feather
          folk: Pushing the anvil about with one finger
          beast: Tugging at the feather
        - name: The silent bell
          draw: [1 bell centre]
          seen: A **bell** swings hard without a sound. A white thread is knotted to its lip, and the loop has been shut in a padded box.
          text: Opening the box lets out the bell's din, and brings an encounter. Knotted to a person instead, the thread makes them silent.
          hides: In the padded box, with the din
          folk: Stuffing more wool round the box
          beast: Under the bell, in the quiet
        - name: The dye vats
          draw: [3 barrel wall]
          seen: Three **vats** stand in a row. The red one steams, the blue has sunk into the floor, and the white is humming.
          text: Any cord steeped for a turn becomes thread of that colour, and lasts a day. Each vat has enough left for one.
          hides: At the bottom of the blue vat, too heavy for a casual hand
          folk: Dipping a bootlace
          beast: Dyed red down one side, and steaming
        - name: The paper pillar
          draw: [1 pillar centre]
          seen: A cracked roof rests on one **pillar** of rolled paper. Blue threads run from the stones overhead to a row of crushed iron stools.
          text: One thread can be spared. Taking a second drops the roof, for <damage 2d6>. The paper is a chart of the threads, showing the way to <goal>.
          hides: Inside the paper pillar
          folk: Counting the threads, with one hand on a knot
          beast: Chewing the foot of the pillar
        - name: The winter larder
          draw: [1 rack wall]
          seen: Frosted **hams** hang from red knots. The loops lead to a tray of eggs, which are warm to the touch.
          text: They are six days' food. A living thing knotted here sleeps, cold and unharmed, until it is untied.
          hides: Frozen into the largest ham
          folk: Sawing at a ham
          beast: Curled round the warm eggs
        - name: The listening chair
          draw: [1 throne wall]
          seen: Dozens of white **loops** hang round a chair. Drips, footsteps and breathing come out of them.
          text: Each is knotted in a different room. A turn here tells what is moving in any three. Nothing can be said back.
          hides: Under the chair's cushion
          folk: In the chair, with a loop round each ear
          beast: Snapping at a loop that squeaks
        - name: The tangle
          draw: [1 web centre]
          seen: Threads of all three colours have run into one **snarl**. A spoon in it glows red, a boot floats, and a brick is singing.
          text: Whoever pushes through is (d3) scorched for <damage 1>, slowed, or voiceless for a turn. Freeing one whole thread takes a turn and <check int>.
          hides: At the middle of the snarl
          folk: Picking at the snarl with a pin
          beast: Hanging in the snarl, weightless
      specials:
        - name: The fourth colour
          draw: [1 wheel centre]
          seen: A **spinning wheel** holds one yard of golden thread. Its knot is on an oak seedling, and its loop on a toadstool gone to stone.
          text: Gold sends age. For each round that it joins two living things, the knotted one loses a year and the looped one gains it. Both must be willing, or asleep. It carries twenty years in all, and then snaps.
        - name: The woven coat
          draw: [1 figure centre]
          seen: A **coat** of red, blue and white stands up by itself. Its whole hem is a fringe of loops, and inside it is all knots.
          text: Its wearer gives off no warmth or sound, and weighs no more than a cat. All of that goes to whoever last touched the fringe, at any distance. Worn for more than an hour, it chills for <damage 1d6>.
      traps:
        - name: The blue snare
          seen: A **loop** of blue lies open on the floor. Its thread runs up to a boulder bobbing under the roof.
          text: Whoever steps in takes the boulder's weight, and <damage 1d6>, and is pinned. When the loop is slipped, the boulder drops.
          avoid: Step over it, or drop the loop on something from a distance.
        - name: The telltale
          seen: A **fringe** of white knots hangs across the way, at the height of a belt.
          text: One catches in the leader's buckle. Everything that they say is then heard by the nearest monsters, who lay an ambush.
          avoid: Crawl under, or go through talking of an army.
      dressing:
        - Red, blue and white threads run along the roof, quivering with their loads.
        - A pebble hangs in the air at the end of a blue thread.
        - Frost has grown round a red knot, tied to a nail.
        - A loop of white thread on the floor gives out the sound of rain.
      dungeon-treasures:
        - a gold thimble that is always warm (<coins 100>)
        - a sash woven of birdsong, which sings when it is shaken (<coins 240>)
