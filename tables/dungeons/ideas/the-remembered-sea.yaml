ideas:
  - name: The remembered sea
    tone: wondrous
    where: [smugglers, sewer, cave]
    names: [the Dry Harbour, Underbrine, the Inland Tide]
    text: A sea lay here before the land rose, and the rock remembers it. <founder> of <age> learnt to call its tide back under the hill.
    rule: Blow any seashell, and green water fills the room for a turn. It can be breathed. Everyone swims, wood rises, and metal armour holds its wearer to the floor. Flames go out, missiles fail, and only stabbing weapons do full damage. It ebbs in one round, dropping whatever is aloft. Each shell sounds once.
    tenants: [smuggler, lizardfolk, swimmer]
    folk:
      - Sorting shells by ear, and threading the good ones on a cord
      - Dragging a boat over dry rock towards <there>
      - Swimming along under the roof, in a tide that has three rounds to run
      - Splinting the leg of one who was too high at the ebb
    beasts:
      - Stranded on a high ledge by the last tide
      - Hung with wet weed, and trailing salt water
      - Snatching at a fish that has been left flapping on the floor
    traces:
      - A line of fresh seaweed runs round the walls, just under the roof.
      - The floor is rippled sand, with a starfish on it, still damp.
      - Cut beside a stone whelk, ONE BREATH, ONE TIDE. BE DOWN BEFORE IT TURNS.
    clue: A carving shows a swimmer leaving a great clam, and a laggard caught by the arm.
    prize: the last pearl of the first sea
    goal:
      name: The deepest sounding
      draw: [1 centrepiece centre]
      seen: A stone **clam** as wide as a cart grows from the roof, far out of reach. Moon-coloured light leaks from its lips.
      text: It opens only under water, for the first five rounds of a tide. Cutting out the pearl (<prize.worth>) takes six rounds of work, which several can share. It shuts on latecomers for <damage 2d6>, and holds them until another shell is blown.
    pieces:
      ruins:
        - id: caught-by-the-ebb
          text: The harbour folk grew careless, and were all aloft at a feast when it ebbed.
          traces: [Broken plates lie here as if dropped from the roof., A garland still hangs from a hook that no ladder could reach.]
      entrances:
        - {id: gulls, opening: cave, text: "Gulls wheel over a cleft in dry rock. Whelk shells are heaped at its mouth, and from inside comes the sound of surf."}
      dungeon-hooks:
        - {id: old-sailor, text: "A sailor is dying far from any coast, and wants to be buried at sea. He offers his gold earrings to be carried to <goal>."}
      tenancies:
        - name: The dry fishers
          kind: band
          who: <tenants.who> (<tenants.room>) net fish that died out before there were people, and sell them fresh. They have blown nearly all their shells.
          want: A shell that does not wear out. Failing that, every shell that the party has.
          seat: Their leader, <tenants.leader>, wears the last six shells on a cord, and blows one if threatened. The band carries spears and no metal armour, and fights well afloat.
          lair:
            name: Net loft
            draw: [1 boat centre, 1 rack wall]
            seen: 'Hammocks are slung against the roof, with no ladder. Below them, **fish** in bony armour are drying on a rack.'
            text: One fish feeds four people for a day, and its head makes a helmet.
            hides: In the highest hammock, reached by swimming
          token:
            seen: A **conch** as long as an arm stands out of the rock. Something inside it is slowly breathing.
            text: An hour's chipping frees it. It is alive, and sounds once a day for as long as it is kept in brine. <tenants.who> would give their boat for it.
          traces: [A lobster pot hangs from the roof by its float., Cracked shells have been thrown in a corner after one blowing each.]
          says: They sell sea fish at <dungeon>, <here.way>, still flapping.
          fact: True. No fisherman alive could name one of them.
        - name: The one left by the tide
          kind: haunting
          unless: [afterword, late procession, walled-up host, black dog, king's nightmare]
          who: <other.a> drifts from <other.room>. It was the harbour's pilot, and the tide has never ebbed for it. <tenants.who> (<tenants.room>) keep low as it passes.
          want: The pilot wants to come ashore. The squatters want to keep a fire alight.
          rule: Surf is heard a round before it comes. Any room that it enters fills with the tide, which ebbs as it leaves. It seizes one swimmer, to be towed to land.
          seat: Their leader, <tenants.leader>, goes about in stone-soled boots, and trades two shells for any dry tinder. They have seen the pilot circle and circle over <token>.
          other: It swims round under the roof, looking for a light. If the harbour lamp in <token> is lit, it follows that down to the floor, stands, and is gone.
          lair:
            name: The pilot's berth
            draw: [1 boat centre]
            seen: A **skiff** lies on the floor, furred with living coral. Its rudder swings as if in a current.
            text: In any tide it rises, and carries three wherever its tiller is pointed.
            hides: In the stern locker, under a crust of coral
          token:
            draw: [1 lamp centre]
            seen: A green **harbour lamp** stands on a post, with limpets on its glass.
            text: It lifts off, and lacks only oil. It is the one flame that burns under the tide.
          traces: [A campfire has been put out and has a live shrimp in it., Wet handprints cross the roof.]
          says: A drowned sailor swims through the air in <dungeon>, <here.way>.
          fact: Nearly true. It brings its own water, and can be led ashore with a lamp.
      rooms:
        - name: The anchorage
          draw: [1 boat centre]
          seen: A **boat** lies on dry rock, with wet weed on her keel. Her mooring rope goes up to a ring in the roof.
          text: In a tide she lifts six people, armour and all. If her rope is then shortened, she hangs from the roof after the ebb.
          hides: Under her bottom boards
          folk: Tarring her seams
          beast: In the bilge
        - name: Shell bank
          draw: [1 rubble wall]
          seen: '**Whelks** are banked against one wall, each with its tip bored for blowing. Surf sounds in a few of them.'
          text: A turn's listening finds 1d4 that will still call the tide. The bank holds twelve in all.
          hides: Deep in the bank, in a crab's shell
          folk: Holding one shell after another to an ear
          beast: Crunching through the whelks
        - name: The stone shoal
          seen: Hundreds of stone **fish** lie in the wall, all heading one way. Their scales are wet.
          text: In a tide they swim out and crowd round the largest creature, which cannot see until the ebb.
          hides: In the belly of the biggest fish
          folk: Spreading a net before the wall
          beast: Licking salt from the fish
        - name: The high table
          seen: A **table** and benches are chained to the floor by twenty feet of slack. Barnacles cover their undersides.
          text: In a tide it floats up twenty feet, level with a niche that holds a silver salt dish (<coins 45>).
          draw: [1 table centre]
          hides: In a net under the table
          folk: Lashing a plate to the table
          beast: Among the coils of chain
        - name: Sea garden
          draw: [1d2+1 fungus scattered]
          seen: Ribbons of **kelp** lie in heaps on dry sand, rooted and glistening. Red anemones are shut tight among them.
          text: In a tide it stands to the roof, and hides anyone in it. An open anemone, laid on a wound, heals 1d4 <term hp>.
          hides: Gripped in the kelp's roots
          folk: Cutting kelp for the pot
          beast: Under a heap of weed
        - name: The diver
          draw: [1 body centre]
          seen: A **skeleton** in lead boots lies broken on the floor, with a cracked shell in its teeth. An empty cask stands beside it.
          text: The boots let a wearer walk and fight normally in a tide. Hugging the cask lifts even someone in armour.
          hides: In the diver's net bag
          folk: Trying on a lead boot
          beast: Inside the cask
        - name: The whale
          draw: [1 great-bone centre]
          seen: The **ribs** of a whale arch out of the rock. Salt water drips from them, and the air hums.
          text: In a tide the whale has flesh again, and sings. Every creature on this floor stops to listen for three rounds, unless its ears are plugged.
          hides: Where the whale's stomach was
          folk: Scratching a ship on a rib
          beast: Inside the ribs
        - name: The tide post
          draw: [1 pillar centre]
          seen: A **post** is marked in fathoms, and crusted with live mussels to the top. A carved child on it blows a shell.
          text: The shell is real, and calls one tide. Small writing at the very top, reached by swimming, gives the way to <goal>.
          hides: Behind the mussels, at three fathoms
          folk: Picking mussels from a friend's shoulders
          beast: Cracking the lowest mussels
      specials:
        - name: The spring-tide horn
          draw: [1 centrepiece far-wall]
          seen: A coiled **shell** taller than a man is set in the rock. Its tip is worn by lips, and a gale sighs inside.
          text: Three people blowing in turn flood the whole floor for an hour. Every fire dies, and everything wooden goes to the roof. Roll an encounter at once, swimming. It sounds once a month.
        - name: The last rock pool
          draw: [1 pool centre]
          seen: One **pool** has never ebbed. Far down in it, the sun is shining on a sea with no shore.
          text: A cracked shell left in it for a turn sounds again, three shells a day. Whoever dives in comes up with gills for a week. They can breathe any water, but must wet their neck hourly or take <damage 1>.
      traps:
        - name: The whistling shell
          seen: A **shell** in a draughty crack is stopped with a rag. A cord from it crosses the floor.
          text: Tripping the cord calls a tide of one round, which throws everyone to the roof and drops them. Lights die, and all <save dex> or take <damage 1d6>.
          avoid: Step over the cord, and keep the shell.
        - name: Stranded jellyfish
          seen: Clear **jelly** covers the floor from wall to wall, in lumps like glass loaves, trailing blue threads.
          text: The threads sting through boots. Whoever walks across takes <damage 1d4>, and must <save con> or limp for an hour.
          avoid: Call a tide, and walk under them as they rise.
      dressing:
        - Barnacles cover the roof. They open hopefully at any whistle.
        - Green light ripples on the walls, with no water to cast it.
        - One sound whelk shell lies here, with surf roaring in it.
        - A rusted anchor is hooked into the roof.
      dungeon-treasures:
        - a coiled stone shell that has turned wholly to opal (<coins 180>)
        - a comb of red coral that is always wet (<coins 110>)
