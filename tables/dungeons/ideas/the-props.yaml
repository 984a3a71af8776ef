ideas:
  - name: The props
    tone: plain
    where: [mine, cave, tomb, temple]
    names: [the Groaning Deep, Lasttimber, the Shored Halls]
    text: <founder> of <age> dug too wide here, and the hill has been settling ever since. Only timber holds it up, and there is too little.
    rule: Most rooms stand on two props. One takes a turn to move, or a round to pull down by rope. Three are safe. With one, a fight brings the roof down on 2 in 6. With none, it falls next round. All beneath must <save dex> or take <damage 2d6>. Digging through takes six turns.
    tenants: [knocker, kobold, dwarf, mouldwarp, burrower]
    unless: [giant]
    folk:
      - Carrying a prop stolen from <there>, and walking in step
      - Standing with their ears against a prop, and a hand up for silence
      - Digging for a companion, whose tapping has begun to slow
      - Tying a rope to the foot of a prop, and paying it out round a corner
    beasts:
      - Leaving <there> in haste, just ahead of a long creak
      - Scraping against a prop, which shifts a little each time
      - Grey with dust, and dragging free of a fresh fall
    traces:
      - Two empty sockets in the floor show where props have been taken away.
      - A pair of boots sticks out from under a slab. A rope is tied to one.
      - Burnt into a prop, THREE TO SLEEP, TWO TO WALK, ONE TO PRAY.
    clue: Chalked on a prop, THE SILVER ONE BEARS THE ROOF. SET TWO OF OAK FIRST.
    prize: a processional staff of solid silver
    goal:
      name: The last prop
      draw: [1 pillar centre, 1 rubble wall]
      seen: A cracked slab as wide as the room rests on one silver **staff**, slightly bowed. Splintered props lie all round it.
      text: With two props set beside it, the staff (<prize.worth>) slides free. With one, it takes <check str>, and failure drops the slab. With none, the slab falls as it moves, for <damage 2d6> to all, and buries it a day's digging deep.
    pieces:
      ruins:
        - id: cold-winter
          text: In one hard winter its keepers burned every third prop to keep warm.
          traces: [The sawn end of a prop lies in the ashes of a small fire., A row of names is chalked on a fallen slab. Dry flowers lie beneath.]
      entrances:
        - {id: bowed-lintel, opening: tunnel, text: "The hillside has sagged like a wet roof. Three tree trunks hold the opening up. Every other tree in sight is a stump."}
      dungeon-hooks:
        - {id: tapping, text: "A shepherd has heard tapping under the hill ever since her son went in. She has a cartload of oak props, and nobody to carry them."}
      tenancies:
        - name: The shorers
          kind: band
          unless: [undead, spirit]
          who: <tenants.who> (<tenants.room>) have nowhere else to live. They keep their own roof up by robbing the other rooms of timber.
          want: Ten sound props. They value one above a purse of gold, and kill anyone seen with an axe.
          seat: Their leader, <tenants.leader>, once lay three days under a fall, and never speaks above a whisper. They will not fight in this room. Each prop brought to them buys one true answer about the place.
          lair:
            name: The forest
            draw: [1d2+2 pillar scattered, 1 bed wall]
            seen: "**Props** stand so thickly that one must turn sideways. Each has a name carved on it, and bedding is laid between them."
            text: There are nine, and this roof needs five. No weapon longer than a dagger can be swung here.
            hides: In a hollowed prop that bears no weight
          token:
            seen: An iron **screw jack** stands under a leaning stone, with its bar still in it.
            text: It serves as two props, and is set in a round. The stone falls when it is taken, so stand to one side. <tenants.who> think it lost.
          traces: [A furrow shows where a prop was dragged away., A notice in charcoal says NO SHOUTING NO AXES NO FIRE.]
          says: Gateposts keep vanishing from the farms round <dungeon>, <here.way>.
          fact: True. <tenants.who> are holding up their roof with them.
        - name: The timber war
          kind: quarrel
          who: <tenants.who> (<tenants.room>) and <other.who> (<other.room>) steal each other's props by night. Each theft has begun to cost lives.
          want: Each wants three props over every bed. There is timber enough for only one camp.
          seat: Their leader, <tenants.leader>, has had a rope run secretly to a prop in <other.room>, but has not the heart to pull it. A stranger would be paid <coins 80> to.
          other: They are down to two props and sleep in helmets. They have found the rope, and tied its end to a prop of their enemies' instead.
          lair:
            name: The guarded posts
            draw: [2 pillar centre, 1 bed wall]
            seen: Two **props** are wrapped in chain and hung with pans. A rope's end lies on a stool, with a stone on it.
            text: Touching either prop wakes everyone. The rope is meant to pull down a prop in <other.room>, but has been secretly retied to one of these.
            hides: Under the foot of a prop, which must be moved
          token:
            draw: [1 rubble wall]
            seen: The squared end of a **beam** shows in an old fall. It is stamped 1 OF 12.
            text: Six turns' digging uncovers the whole dozen, all sound. That is enough for both camps, or to make either the master.
          traces: [A prop here bears two owners' marks. Both are scratched out., A thin rope runs along the foot of the wall under a line of dust.]
          says: Two gangs in <dungeon>, <here.way>, are killing each other over firewood.
          fact: Nearly true. It is the wood that holds up the roof.
      rooms:
        - name: Timber yard
          draw: [1 rack wall, 2 pillar centre]
          seen: Two props hold up the roof over a **rack** built for hundreds. Three lengths of timber are left in it.
          text: One length is sound. Two are worm-eaten, as a knife shows, and snap a turn after taking weight. A mallet here halves setting time.
          hides: In a heap of wedges
          folk: Sounding a timber with a knuckle
          beast: Chewing at the rack
        - name: The talking post
          draw: [2 pillar centre]
          seen: One **prop** here is oak and the other pine. The pine creaks steadily, and a stool has been set beside it.
          text: Pine cries out a full round before a roof falls. Wherever this prop is set, those who heed it get clear without harm.
          hides: Strapped under the stool
          folk: On the stool, listening
          beast: Flinching at each creak
        - name: The lone prop
          draw: [1 pillar centre]
          seen: A single **prop** bends under the roof, with splinters standing out like fur. A rope is already tied round its foot.
          text: The rope is sound, and reaches well outside the room. One pull brings the roof down, for <damage 2d6> to all beneath.
          hides: Wedged between the prop and the roof
          folk: Edging round the wall on tiptoe
          beast: Playing with the rope's end
        - name: The borrowed god
          draw: [1 statue centre, 1 pillar wall]
          seen: A wooden **god** has been jammed under the roof to serve as one of two props. Its crown is crushed flat.
          text: Its eyes are amber (<coins 20> each). Whoever frees it, by setting another prop, escapes the next roof fall unhurt.
          hides: In a split down the god's back
          folk: Apologising to the god, and tightening its wedge
          beast: Rubbing against the god's knees
        - name: The low place
          draw: [1 boulder centre]
          seen: Half of the roof has come down in one **slab**, and rests on two stumps a foot high. Something glints far underneath.
          text: A silver lamp (<coins 45>) lies there. Unless propped, the slab drops on a crawler on 2 in 6, for <damage 2d6>.
          hides: Under the slab, at arm's length
          folk: Fishing under the slab with a wire
          beast: Flattened under the slab
        - name: The measuring sticks
          draw: [2 pillar wall]
          seen: Between two props, thin glass **rods** stand from floor to roof. Most have snapped, and each has a date tied to it.
          text: The roof drops an inch a year. Five rods are whole. One set against a prop snaps loudly if anyone shifts the timber.
          hides: Beneath the broken glass
          folk: Fitting a new rod, and not breathing
          beast: Picking its way among the rods
        - name: The rescue
          draw: [1 rubble wall, 2 pillar centre]
          seen: Two props stand before a fall of rock. A **crawlway** into it is shored with shovels, stools and a fiddle.
          text: It ends a yard short of three skeletons, whose tools are sound. With them, digging through any fall takes two turns.
          hides: At the end of the crawlway
          folk: Backing out of the crawlway
          beast: Denned in the crawlway
        - name: The living prop
          draw: [1 tree centre, 1 pool wall]
          seen: A willow **prop** has taken root and put out white leaves. It has lifted the roof clear of its fellow.
          text: This roof cannot fall, so it is safe to fight or sleep here. The other prop is loose, and free to take.
          hides: Among the roots
          folk: Watering the willow from a helmet
          beast: Stripping the white leaves
      specials:
        - name: The king post
          draw: [1 pillar centre]
          seen: A whole oak **trunk** props the roof, and cracks run out from its head in every direction. An axe is stuck in it.
          text: An ear against it hears every footstep on this floor, and roughly where. Felling it takes three turns and yields six props. One turn later this roof falls, and so does every other that has fewer than two.
        - name: The hanging vein
          draw: [2 pillar centre, 1 rubble wall]
          seen: A streak of **silver** crosses the sagging roof, far out of reach. Two props stand under it, both scarred by ropes.
          text: Dropping this roof brings down ore worth <coins 150>, which takes three turns to pick out. It blocks the room like any fall, and the shock knocks one prop out of each neighbouring room.
      traps:
        - name: The sawn prop
          seen: One **prop** has a band of mud smeared round it. There is sawdust at its foot.
          text: It is cut nearly through, and a cord runs from it across the floor. Whoever trips it must <save dex> or take <damage 1d6> from falling stone.
          avoid: Step over the cord, or set another prop first.
        - name: The loose stone
          seen: A barrel-sized **stone** hangs in the roof between the props. Grit trickles round it.
          text: It drops at a shout or a heavy tread. Whoever is beneath must <save dex> or take <damage 1d6>.
          avoid: Walk close beside the props, where the roof is held.
      dressing:
        - A prop groans, and a thread of dust runs down beside it.
        - The props here have been lengthened with books, bricks and a shoe.
        - Wax smeared over a crack in the roof has split again.
        - The head of each prop is crushed out like a mushroom.
      dungeon-treasures:
        - a gold cup, pressed flat by a fall (<coins 150>)
        - {text: "a master shorer's mallet, bound in silver, with a notch for each life saved (<coins 100>)", bulky: true}
