ideas:
  - name: The sluices
    tone: plain
    where: [sewer, smugglers, fort]
    names: [the Penstocks, Wheelwater, the Seven Sluices]
    text: <founder> of <age> turned a river through this place to lift its loads and guard its stores. The sluices still work.
    rule: Every room has a sluice wheel. Three rounds' winding raises boards in the doorways and floods that room, or one next to it, chest-deep. Waders move at half speed and strike last. While one room is flooded, every tank and pit elsewhere is dry. The water runs back after three turns.
    tenants: [smuggler, lizardfolk, bandit, swimmer]
    unless: [fiend]
    folk:
      - Wringing out their bedding, and looking for whoever flooded <there>
      - Greasing the sluice wheel, with their boots hung round their necks
      - Dragging a raft of kegs towards <there>
      - Two at the wheel and the rest listening at a doorway, ready to flood the next room
    beasts:
      - Stranded on a ledge by the last flood
      - Searching the weed that the water left
      - Coming from <there>, streaming wet and trailing a length of net
    traces:
      - A line of dried weed runs round the walls at chest height.
      - An eel lies in the last wet hollow of the floor, still breathing.
      - Painted over the sluice wheel, WHAT YOU FILL HERE YOU EMPTY THERE. SHOUT FIRST.
    clue: A wall painting shows a copper ball rising on water, and a cage opening above it.
    prize: the water-warden's gold measuring cup
    goal:
      name: The warden's gauge
      draw: [1 cage centre, 1 vessel on]
      seen: A gold **cup** stands in a bronze cage with no keyhole. A rod runs down from the latch to a barrel-sized copper float.
      text: Flood this room, and the float lifts the latch. The cup (<prize.worth>) sits on a valve. Unless something as heavy replaces it, the outfall opens, and all in the water must <save str> or be dragged against the grating for <damage 2d6>.
    pieces:
      ruins:
        - id: wrong-wheel
          text: The keepers left after one of them turned the wrong wheel while the others slept.
          traces: [A hammock has been rehung a hand's breadth below the roof., Six names are cut just above the weed line. The last is a child's.]
      entrances:
        - {id: intake, opening: water, text: "A stream runs in under a raised sluice gate. Beside the footway stand an iron wheel and a post notched in feet."}
      dungeon-hooks:
        - {id: dry-mill, text: "A miller's stream stops without warning, for half an hour at a time. She has traced it here, and offers <coins 100> to learn who is at the wheels."}
      tenancies:
        - name: The wheel-keepers
          kind: band
          unless: [undead, spirit]
          who: <tenants.who> (<tenants.room>) keep stolen goods at the bottom of the tanks, and flood a room whenever they need to reach them.
          want: Their lost crank. Without it, they cannot stop others from flooding their own camp.
          seat: Their leader, <tenants.leader>, lost a brother in a tank when someone let the water back early. Strangers who shout before they wind are treated as friends. Those who do not are hunted.
          lair:
            name: The raft camp
            draw: [1 boat centre, 1 barrel wall]
            seen: Beds, stove and table are all lashed to one **raft**, which sits on the wet floor at the end of a mooring rope.
            text: It carries eight. Cut loose in a flood, it tips over if two people stand on one side.
            hides: In a tarred keg, slung beneath the raft
          token:
            seen: A bronze **crank** as long as an arm is caught in a mat of weed.
            text: It fits every sluice wheel. It floods a room in one round, or locks a wheel so that its room stays as it is.
          traces: [A loaf hangs from the roof on a string., A pair of stilts leans beside the sluice wheel.]
          says: The thieves at <dungeon>, <here.way>, have been searched twice, and not a spoon was found.
          fact: True. <tenants.who> keep it all under water.
        - name: Upstream and downstream
          kind: quarrel
          who: <tenants.who> (<tenants.room>) breed eels in the tanks. <other.who> (<other.room>) flood rooms to wash silver out of the silt, and every flood strands the eels.
          want: Each wants sole use of the wheels. Either would settle for fixed hours, if someone else proposed it.
          seat: Their leader, <tenants.leader>, has lost half the eels, and offers <coins 80> to have the camp in <other.room> flooded while it sleeps.
          other: They have had two wheels smashed, and keep a guard on this one. They owe more silver than they have found, and dare not stop.
          lair:
            name: The eel tanks
            draw: [1 pool centre, 1 rack wall]
            seen: A **tank** seethes with eels. Full buckets stand all round it, ready for the next time that it drains.
            text: It is six feet deep. When it is dry, everyone here drops their weapons to save the eels.
            hides: On the floor of the tank, under the eels
          token:
            seen: A brass **water clock** hangs by the sluice wheel. Half of its dial is enamelled with fish, and half with sieves.
            text: The old keepers shared the water by it, six hours each. Both sides would accept it as older than their quarrel.
          traces: [Dead elvers lie in a ring round the drain., A sieve has been stamped flat and nailed to the sluice wheel.]
          says: There's silver in the mud at <dungeon>, <here.way>, and murder coming over it.
          fact: True. <other.who> wash for it, and <tenants.who> have had enough.
      rooms:
        - name: Settling tank
          draw: [1 pool centre]
          seen: Iron rungs go down into a **tank** of brown water. A skeleton's hand grips the lowest that can be seen.
          text: It is twelve feet deep. He drained it to gather coins, and drowned when it refilled. His hat, on the bottom, holds <coins 40>.
          hides: In the silt at the bottom of the tank
          folk: Dragging the tank with a hook
          beast: Crouched on the top rung
        - name: Boat lift
          draw: [1 boat centre]
          seen: A loaded **punt** sits on the bare floor. High on the wall is a landing ledge, with a mooring ring.
          text: In a flood, someone standing in the punt can reach the ledge, which holds two lanterns, dry tinder and six flasks of oil.
          hides: Up on the landing ledge
          folk: Caulking the punt
          beast: Under the punt's stern
        - name: Keepers' school
          draw: [1 table centre]
          seen: A table holds a lead **model** of these rooms, with tiny sluice wheels and a jug of water.
          text: It shows every room within three of this one. Poured water leaks through the model wherever there is a secret door.
          hides: In the model's cistern
          folk: Drowning a beetle in the model
          beast: Drinking from the model
        - name: Cork bunks
          draw: [1d2+1 bed wall]
          seen: The **bunks** are built of cork, and ride on upright poles. Weed hangs from their undersides.
          text: They rise with a flood, and the sleeper stays dry. One pulled off its pole floats a person in armour.
          hides: In a hollow cut in the cork
          folk: Asleep, tied into a bunk
          beast: Shredding a cork mattress
        - name: Hammer mill
          draw: [1 wheel wall, 1 anvil centre]
          seen: A dripping **waterwheel** is geared to a great hammer. An iron box lies on the anvil, slightly dented.
          text: As a flood drains from here, the hammer falls ten times. It breaks any lock or chain. The box holds <coins 45>.
          hides: In a bucket of the waterwheel
          folk: Trying to turn the waterwheel by hand
          beast: Climbing inside the waterwheel
        - name: The wet larder
          draw: [1 well centre]
          seen: Wax-sealed **jars** glimmer at the bottom of a brimming well. A notice says, FLOOD NEXT DOOR BEFORE FETCHING.
          text: They are twenty feet down, and take a turn each to bring up. Four hold honey, still good (<coins 10> each).
          hides: In the jar with the black seal
          folk: Lowering a noose into the well
          beast: Staring down the well
        - name: The killing floor
          draw: [1 dais wall]
          seen: A stone **platform** stands just above the weed line, stocked with long spears. Rusted armour lies heaped at its foot.
          text: In a flood, waders cannot climb it while anyone defends it. It holds four, and the sluice wheel is within their reach.
          hides: Inside a rusted breastplate
          folk: Sitting on the platform, one hand on the wheel
          beast: Rooting in the armour
        - name: The floating slab
          draw: [1 boulder centre, 1 barrel wall]
          seen: Empty casks are chained round a **slab** too heavy for ten men. One cask has lost its bung.
          text: Stop the hole and flood the room, and the slab floats aside. Under it is a keeper's dry suit of greased leather.
          hides: Pushed in through the open bunghole
          folk: Bending a crowbar on the slab
          beast: Scratching at the slab's edge
      specials:
        - name: The head gate
          draw: [1 machine far-wall]
          seen: A **capstan** stands before a sweating oak gate. Pipes lead off from it, each stamped with a number, and the river booms behind.
          text: From here two people can flood any room of this floor, chosen by its pipe. Winding past the red mark fills that room to the roof for a turn. All inside must <save con> or take <damage 2d6>. Then the capstan breaks.
        - name: The diving bell
          draw: [1 pool centre, 1 bell on]
          seen: A bronze **bell** with a seat inside hangs over a shaft of black water. Its chain is marked in fathoms.
          text: It holds two, with air for two turns. Each turn at the bottom finds <coins 30> of lost cargo, three times in all. If any room is flooded meanwhile, the shaft empties and the bell drops, for <damage 1d6>.
      traps:
        - name: The trip sluice
          seen: A **cord**, green with slime, runs at shin height to the catch of the sluice wheel.
          text: A touch floods the room in one round. All must <save dex> or go under, losing their lights and whatever they held.
          avoid: Step over it, or flood another room first.
        - name: Floating floor
          draw: [1 pit centre hidden]
          seen: A square of **planks** bobs underfoot. Water wells up between them.
          text: They float on a pit. Whoever crosses is tipped in and shut under, for <damage 1d4> a round until someone lifts them.
          avoid: Go round. With the pit drained, it is plain to see.
      dressing:
        - The sluice wheel here is worn bright, and drips.
        - Everything that can float has drifted into one corner.
        - Water knocks and gulps in a culvert under the floor.
        - Wet boards stand ready in slots beneath each threshold.
      dungeon-treasures:
        - {text: "a silver depth chain, with a garnet at every fathom (<coins 180>)", bulky: true}
        - a keeper's whistle of walrus ivory, on a cork float (<coins 90>)
