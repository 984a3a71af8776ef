ideas:
  - name: Counterweights
    tone: plain
    where: [tomb, wizard, library, fort]
    names: [the Hanging Floors, Evenpoise, the House on Chains]
    text: <founder>, an engineer of <age>, hung every floor here on chains, so that nobody could enter unnoticed. When one sinks, another rises.
    rule: "Floors hang in pairs: room 1 with 2, 3 with 4, and so on. One with no twin is fixed. The heavier of a pair sinks a foot per extra person or sandbag, up to six, and its twin rises, betraying company. Past three feet, doorways must be scrambled through. A pin beside each doorway locks both floors."
    tenants: [dwarf, kobold, bandit, construct]
    folk:
      - Carrying sandbags to <there>, one each
      - Watching the marks on the wall, and counting how many strangers have come in
      - Entering one at a time, each throwing out a sandbag of their own weight
      - Boosting one another up to a doorway that is now overhead
    beasts:
      - Circling a sunken floor, unable to climb out
      - Black with chain grease down one side
      - Stopping short each time that the floor sways
    traces:
      - A scale of feet is painted up the wall, six above the threshold and six below.
      - Half a rat lies at the edge of the floor, cut off clean.
      - A locking pin has been bent like a fish hook, and thrown aside.
    clue: Cut beside a floor chain, MY LEVEL IS FOR THOSE WHO CAN RISE WITHOUT CLIMBING.
    prize: the engineer's level of gold and crystal
    goal:
      name: The top of the works
      draw: [1 scales centre]
      seen: A gold **level** lies on the beam of a great balance, twelve feet up. Above the beam, stone blocks hang from hair-thin catches.
      text: With this floor raised six feet and pinned, the level (<prize.worth>) can be lifted off by hand. A rope, pole or climber tips the beam and drops the blocks. All beneath must <save dex> or take <damage 2d6>.
    pieces:
      ruins:
        - id: the-crowd
          text: Its guards were crushed against their own ceiling when an army crowded into its twin. Looters have since fitted stops.
          traces: [A helmet is pressed into the roof as flat as a plate., A newer block of iron is bolted to the chain at the six-foot mark.]
      entrances:
        - {id: porch, opening: gate, text: "A porch hangs on four chains. It sinks under a visitor's feet, and the stone gate ahead rises by just as much."}
      dungeon-hooks:
        - {id: harbour, text: "A harbour mason has lost three men lifting stone by hand. She will pay <coins 120> for a drawing of the balance in <goal>."}
      tenancies:
        - name: The ballast gang
          kind: band
          unless: [spirit, undead]
          who: <tenants.who> (<tenants.room>) are stripping the lead from the weights. The floors grow livelier with every load that they sell.
          want: Six more bodies to stand where they are told, so that the gang can reach what is overhead in <goal>.
          seat: Their leader, <tenants.leader>, has a foot crushed by a floor, and directs the work from a sling. Helpers are promised a share by weight. The gang means to pin them at the bottom and leave.
          lair:
            name: The melting floor
            draw: [1 cauldron centre, 1 sacks wall]
            seen: Hammocks hang from the floor chains, round a **pot** of molten lead. Its surface tilts whenever anyone moves.
            text: If this floor moves three feet in a round, it slops over. Those beside it must <save dex> or take <damage 1d6>.
            hides: Cast inside the one lead pig that is too light
          token:
            seen: A steel **clamp** with a screw handle is biting one of the floor chains.
            text: It locks any pair of floors from either room, and no pin can free them. The gang has been hunting it for months.
          traces: [Bright curls of lead lie under a half-sawn weight., A sandbag has a name painted on it and the words SAME AS ME.]
          says: Pedlars are selling very old lead, and it all comes from <dungeon>, <here.way>.
          fact: True. <tenants.who> are cutting it off the counterweights.
        - name: The weight on the other side
          kind: hunter
          unless: [spirit, flier, long arm, corridor eel, pit pike, hindmost, asanbosam, ceiling cat]
          who: <other.a> dens in <other.room>, and has learnt that a rising floor means food in its twin. <tenants.who> (<tenants.room>) live with their pins in.
          want: It wants prey caught on a sunken floor. They want it pinned at the bottom of one, for good.
          rule: It weighs as much as four people, with what it drags about. When its floor moves, it sets off for the twin room and arrives in a turn. Pinned floors tell it nothing.
          seat: Their leader, <tenants.leader>, has lost five companions, and knows each pair of rooms by heart. They will lend their weight to any plan, if someone else is the bait.
          other: It lies touching a chain, and feels every step taken in the twin of this room.
          lair:
            name: The low floor
            draw: [1 bones scattered, 1 chain wall]
            seen: Gnawed **bones** and torn sandbags are heaped on the hanging floor. One chain is rubbed bright.
            text: The floor is in exact balance. A thrown bone sets it trembling, and draws <other.who> to that spot.
            hides: In a torn sandbag, among the bones
          token:
            draw: [1 cart wall]
            seen: A **barrow** of lead pigs stands abandoned, with one glove still on the handle.
            text: It weighs as much as six people, and one can push it. Any unpinned floor sinks six feet under it.
          traces: [A pin is tied into its hole with a great many knots., Bloody handprints reach up the wall to just short of the threshold.]
          says: If the floor lifts under you in <dungeon>, <here.way>, run.
          fact: Good advice. It means that <other.who> has entered the twin room.
      rooms:
        - name: Ballast store
          draw: [1d2+1 sacks wall]
          seen: "**Sandbags** are stacked on a fixed ledge, clear of the hanging floor. Each is stencilled ONE MAN."
          text: Eight are sound. Each takes two hands to drag. Slit, a bag empties through the floor's edge in a turn, which makes a timer.
          hides: In the bag sewn with red thread
          folk: Filling a bag with a helmet
          beast: Dug into the spilt sand
        - name: The watch room
          draw: [1 machine wall]
          seen: Numbered brass **pointers** cover one wall, each on its own wire. One pair moves as the party steps in.
          text: They show the weight on every floor. A turn's study tells which three nearby rooms are occupied, and by about how many.
          hides: Behind the pointer that never moves
          folk: Calling out the pointers as they move
          beast: Tangled in the wires
        - name: The sunken cupboards
          draw: [1 shelves wall]
          seen: The tops of **cupboards** show in the crack between floor and wall. The hanging floor sways gently against them.
          text: They open when the floor is four feet down, and hold chain, grease and three spare pins. A rising floor shears off open doors.
          hides: In the lowest cupboard, five feet down
          folk: Jumping up and down to sink the floor
          beast: Pawing at the crack
        - name: The painted vault
          draw: [1 bench centre]
          seen: Floor chains run up to a **ceiling** covered in tiny drawings. A painter's couch stands far too low to reach it.
          text: With the floor raised five feet, the drawings can be read. They give the plan of this whole level, without its secret doors.
          hides: On the cornice, twelve feet up
          folk: Standing on the couch, squinting upwards
          beast: Stretched on the couch
        - name: The press
          draw: [1 pillar centre]
          seen: A stone **column** hangs from the roof and stops a yard above the moving floor. The boards beneath it are stained.
          text: When the floor rises three feet, whatever is under it is crushed, for <damage 3d6>. It will crack a strongbox.
          hides: In a hollow in the column's underside
          folk: Setting walnuts under the column
          beast: Asleep beneath the column
        - name: The two brothers
          draw: [2 cage centre]
          seen: Two **cages** hang from one pulley. The skeleton in the low one wears two coats of mail. The high one is empty.
          text: He wore both to hoist his brother towards a hatch. The coats are sound. Removing them drops the high cage, for <damage 1d6>.
          hides: In the high cage
          folk: Swinging in the low cage
          beast: Reaching into the low cage
        - name: The iron ox
          draw: [1 beast centre]
          seen: An iron **ox** on rollers stands on a fixed plinth. Deep ruts lead from it on to the hanging floor.
          text: It weighs twelve people. One push rolls it on, and anyone in the twin room must <save dex> or be thrown flat.
          hides: Behind a hatch in the ox's belly
          folk: Oiling the ox's rollers
          beast: Between the ox's legs
        - name: Chain walk
          draw: [1 wheel wall, 1 chain centre]
          seen: The floor's **chains** pass over a wheel twice a man's height, and away through a greasy hole. They hum.
          text: An ear to the chain hears all that is said in the twin room. Someone without armour can crawl there along it.
          hides: Wired to a spoke of the wheel
          folk: Listening, with one ear on the chain
          beast: Licking grease from the wheel
      specials:
        - name: The change wheels
          draw: [1 machine centre]
          seen: Numbered **chains** come down to a frame of hooks, two to each hook. A long lever takes the strain while they are moved.
          text: A turn's work pairs any two rooms, and pairs their old twins with each other. A chain left off its hook drops that floor six feet at once, for <damage 1d6> to all on it. The crash brings an encounter.
        - name: The engineer's chair
          draw: [1 throne centre]
          seen: A **chair** hangs under a shaft in the roof. Its rope runs over a pulley to a basket, beside a pile of iron weights.
          text: Loaded a little above the sitter's weight, it rises gently to a loft with spyholes into every neighbouring room, and a dry bed. Loaded by guesswork, it hits the top on 3 in 6, for <damage 1d6>.
      traps:
        - name: The sawn pin
          seen: The locking **pin** here is already in. Bright filings lie under it.
          text: It shears when a third person steps on the floor, which drops six feet. All must <save dex> or take <damage 1d6>.
          avoid: Cross two at a time, or bring a pin from another room.
        - name: The hanging weight
          seen: A lead **weight** as big as a cow hangs overhead. The floor beneath it is dished and cracked.
          text: Its catch is tied to the floor, and slips at four feet up or down. Whoever is crossing must <save dex> or take <damage 1d6>.
          avoid: Pin the floor before stepping on.
      dressing:
        - The floor hangs a finger's breadth from the walls, and sways.
        - A chain as thick as a thigh rises from each corner.
        - The floor dips an inch and recovers. Something small has crossed its twin.
        - Long upright scrapes mark the walls, where the floor has ridden past.
      dungeon-treasures:
        - a nest of seven silver weights, each shaped like a sleeping animal (<coins 160>)
        - a plumb bob of polished jade, on a gold wire (<coins 110>)
