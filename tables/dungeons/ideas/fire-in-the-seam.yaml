ideas:
  - name: Fire in the seam
    tone: plain
    where: [mine, forge]
    names: [the Burning Seam, Old Smoulder, the Warm Hill]
    text: <founder> of <age> lit the coal in this hill, and bored air holes to lead the fire where it was wanted. It still follows the draught.
    rule: Every room has a plugged air hole. The fire rests by the prize, and moves one room a turn towards the hole last opened. With all plugged, it returns. At each encounter, a plug next door drops out. Sharing its room costs <damage 1d6> a round. A wet hide across an opening turns it aside.
    tenants: [kobold, dwarf, knocker, smoke cat, furnace newt, cinder giant]
    unless: [yeti, frost giant, ice louse, thaw pudding, swimmer]
    folk:
      - Going round with a bucket of clay, and pressing every plug home
      - Carrying a dripping hide to <there>, at a run
      - Feeling the walls with bare palms, to learn where the fire is
      - Waiting by an open air hole with a plug ready, to draw the fire off their friends
    beasts:
      - Hurrying away from <there>, trailing smoke
      - Pressed against the warmest wall
      - Scraping at the plug of the air hole, which is working loose
    traces:
      - A fan of soot narrows across the roof, and ends at the air hole.
      - A burnt skeleton reaches towards the air hole with the plug in its hand.
      - Scratched by the air hole, OPEN AND IT COMES. STOP IT AND IT GOES HOME.
    clue: Scratched in the soot, CALL THE FIRE AWAY, THEN LET THE STONE COOL SLOWLY.
    prize: a fire opal as large as a fist
    goal:
      name: The fire's bed
      draw: [1 fire centre, 1 crystal wall]
      seen: The coal here is burnt to a white hollow, and every soot mark leads out of it. An **opal** shines at the back.
      text: The fire keeps to the hollow until an air hole calls it out. The opal (<prize.worth>) then cools in six turns, or in one under a wet hide. Touched sooner, it burns for <damage 2d6>. Doused outright, it cracks and loses half its worth.
    pieces:
      ruins:
        - id: hot-night
          text: One stifling night, a sleeper pulled out a plug for a breath of air.
          traces: [A row of boot nails lies in the ash in the shape of soles., A child's tin cup has melted over the edge of a stone.]
      entrances:
        - {id: green-hill, opening: tunnel, text: "Smoke threads up from dozens of holes in warm, bare ground. A sooty tunnel draws in air, past a row of rotting wet hides."}
      dungeon-hooks:
        - {id: village-floor, text: "A village's cellars are growing warm, and its well steams. The people have raised <coins 120> for anyone who can learn what steers the fire."}
      tenancies:
        - name: The fire-herds
          kind: band
          unless: [undead, spirit]
          who: <tenants.who> (<tenants.room>) lead the fire from room to room to smelt stolen ore. Their clay is nearly gone, and the plugs are crumbling.
          want: Good clay, and that no stranger should touch an air hole.
          seat: Their leader, <tenants.leader>, is scarred from scalp to hip, and can tell by the walls where the fire is. A guide is lent to those who bring clay or water. Enemies have the fire sent through their camp.
          lair:
            name: The wet camp
            draw: [1 tent centre, 1 trough wall]
            seen: Dripping **hides** hang on every side, and a ladle stands ready in a trough. Bedding is laid directly under the air hole.
            text: Whoever sleeps there is woken by the plug if it falls. The six hides each stay wet for six turns.
            hides: Under the water in the trough
          token:
            seen: A burnt basket has spilt lumps of blue **clay**, still soft in the middle.
            text: It makes ten plugs that never fall out. A tally in the basket shows where it was dug, which <tenants.who> would give a month's silver to know.
          traces: [This air hole has been stopped with a rolled-up shirt., Ore is stacked in a neat ring to wait for the fire.]
          says: Someone at <dungeon>, <here.way>, smelts ore and never buys charcoal.
          fact: True. <tenants.who> bring the fire to the ore.
        - name: What follows the fire
          kind: hunter
          unless: [corridor eel, pit pike, long arm, hindmost, asanbosam]
          who: <other.a> dens in <other.room>, and has learnt to pull out plugs and wait for what runs. <tenants.who> (<tenants.room>) have been burnt out twice.
          want: It wants prey driven to it. They want it caught between the fire and a blind wall.
          rule: When a plug falls out, it is the cause. It then waits one room beyond, on the side away from the fire. It will not come within ten feet of flame.
          seat: Their leader, <tenants.leader>, carries a burnt companion everywhere on a hurdle, and will not flee without him. They have worked out a trap, which needs the chain in <token>.
          other: It sleeps with its back against the air hole. If the fire reaches this room it bolts, and leaves everything.
          lair:
            name: The den of plugs
            draw: [1 nest corner, 1 bones scattered]
            seen: Dozens of clay **plugs** are heaped among scorched bones. Each is scored with the same deep marks.
            text: Twenty are sound. The air hole here is stopped with a skull, jammed so tight that freeing it takes <check str>.
            hides: Beneath the heap of plugs
          token:
            seen: A coil of fine **chain** lies in the ash, with an iron plug on one end.
            text: It is two hundred feet long. With it, an air hole can be opened from two rooms away, at a chosen moment.
          traces: [The plug here has been gouged out and put back many times., Running footprints cross the ash and end in a smear.]
          says: If you smell smoke in <dungeon>, <here.way>, don't run the easy way.
          fact: Good advice. That is where <other.who> waits.
      rooms:
        - name: The ribbon post
          draw: [1 pillar centre]
          seen: Strips of thin **foil** hang from a sooty post. They tremble, though the air hole beside them is stopped with clay.
          text: The strips stream away from the fire whenever it moves. One strip, carried, shows its direction and gives a turn's warning.
          hides: Under the foot of the post
          folk: Watching the foil without blinking
          beast: Snapping at the foil
        - name: The soaking pool
          draw: [1 pool centre]
          seen: Ox **hides** lie under stones in a steaming pool. The soot that covers the roof stops short at a row of pegs.
          text: Four are sound, and stay wet for six turns. Worn, one keeps off two rounds of fire and is then ruined.
          hides: Between two hides, under the water
          folk: Treading a hide under
          beast: Gnawing the corner of a hide
        - name: The waiting ore
          draw: [1 rubble centre]
          seen: Grey **ore** is stacked beneath an air hole, with clay gutters leading down to a row of empty moulds.
          text: If the fire spends a turn here, silver worth <coins 50> runs into the moulds. It needs another turn to cool.
          hides: In the middle of the stack
          folk: Clearing ash from the gutters
          beast: On top of the stack
        - name: The refuge
          draw: [1 boulder wall]
          seen: A **slab** leans across a hollow in the scorched rock. Inside, a straw bed is not even singed.
          text: It shelters four from the fire, with air for two turns. Nobody inside can reach the room's air hole.
          hides: Under the straw
          folk: Practising a dive behind the slab
          beast: In the straw
        - name: The open hole
          draw: [1 bones wall]
          seen: The rock round this **air hole** has run like wax. A skeleton is holding a helmet over it.
          text: Taking the skeleton's ring (<coins 30>) drops the helmet, which opens the hole and calls the fire. Stopping it again takes two plugs.
          hides: Inside the helmet
          folk: Tying the skeleton's arm up with wire
          beast: Tugging at the skeleton's shin
        - name: The bread ledge
          draw: [1 shelves wall]
          seen: Black **loaves** line a ledge in the coal. Beside the air hole hang a sand-glass and a plug with a handle.
          text: A baker used the fire as an oven. The glass runs for exactly one turn. The plug fits any hole, and never falls out.
          hides: Baked into a loaf
          folk: Setting out dough, with an eye on the plug
          beast: Cracking a burnt loaf
        - name: The pitch weep
          draw: [1 pool wall]
          seen: Black **pitch** oozes from the hot rock into a pool. A skull is painted over the tightly plugged air hole.
          text: A flask of it burns like oil. If the fire comes here, it flares into every neighbouring room for a round.
          hides: Sunk in the pitch, on a wire
          folk: Dipping torches, well away from the lamp
          beast: Stuck by one foot
        - name: The glazed gallery
          draw: [1 crystal wall]
          seen: The fire has passed so often that the rock is **glass**. Dull red veins branch behind it, like a map.
          text: The veins are the seams of this floor, and the brightest spot is the fire. A turn's watching gives the way to the opal.
          hides: Under a blister in the glass
          folk: Tracing the veins with a wet finger
          beast: Basking against the glass
      specials:
        - name: The great bellows
          draw: [1 machine wall]
          seen: "**Bellows** as big as a cart are fitted to the air hole. A flap on the nozzle can be set to suck or blow."
          text: Two people can work them. Sucking brings the fire at a room each round. Blowing drives it back as fast, and keeps it out while they pump. After each turn, both must <save con> or drop exhausted.
        - name: The smith's cleft
          draw: [1 anvil centre]
          seen: An **anvil** stands in a cleft under the air hole. Ten-foot tongs reach to it from behind a thick stone screen.
          text: The screen shelters one. A blade held on the anvil through a turn of the fire, then quenched, has <attack +1> for good. The holder must <save con> or drop it, and it melts. The tongs will last for two tries.
      traps:
        - name: The ash crust
          draw: [1 pit centre hidden]
          seen: A patch of white **ash** lies perfectly smooth. The air above it quivers.
          text: The fire has eaten the floor beneath. Whoever crosses must <save dex> or sink to the thighs in embers, for <damage 1d6>.
          avoid: Splash water ahead, and walk where it does not hiss.
        - name: The loose plug
          seen: The **plug** in this air hole is cracked across, and whistles.
          text: Running or fighting shakes it to bits. The draught blows out all open flames, and the fire sets off for this room.
          avoid: Pack it with clay or wet cloth on entering.
      dressing:
        - A black seam in the wall ticks as it cools.
        - Wet thumbprints surround the plug in the air hole.
        - Yellow sulphur furs the cracks, and the floor is warm through boots.
        - Everything here is scorched on one side only.
      dungeon-treasures:
        - a puddle of silver, cooled round a belt buckle (<coins 140>)
        - {text: "a fire-warden's mask, with eyes of clear mica set in gold (<coins 190>)", bulky: true}
