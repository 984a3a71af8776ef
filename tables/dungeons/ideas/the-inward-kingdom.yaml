ideas:
  - name: The inward kingdom
    tone: wondrous
    where: [smugglers, library, tomb, mine]
    names: [the Inward Kingdom, Snailgate, the Thousand Small Miles]
    text: Hemmed in by enemies, <founder> of <age> made room for a whole nation here by making it small. Its roads and cities run along the foot of the walls.
    rule: A spiral is cut in every floor. Walk it inwards, and you and your load shrink to a finger's height. Walk it outwards, or meet sunlight, and you are restored. The small pass through cracks and go unnoticed on 5 in 6, but move at quarter speed, deal only <damage 1> and take double.
    tenants: [thief, fey, vermin]
    unless: [great]
    folk:
      - Walking round the spiral in file, each a head shorter than the one behind
      - Carrying a laden mule towards <there> in a cupped hand
      - Lying flat to argue with someone in a crack
      - Sweeping the floor ahead of their feet with a feather
    beasts:
      - Chasing something round the spiral, and dwindling as it goes
      - Scratching at a gateway three inches high
      - Trailing dozens of tiny ropes and grapnels
    traces:
      - A line of footprints follows the spiral, each smaller than the last.
      - A paved road as wide as a ribbon runs along the wall, with milestones.
      - Cut beside the spiral, GO IN AND BE LITTLE. GO OUT AND BE GREAT.
    clue: Cut in letters like sand grains, COME TO THE THRONE AT OUR OWN SIZE, AND KNOCK.
    prize: a state crown set with river pearls
    goal:
      name: The capital
      draw: [1 circle centre, 1 centrepiece wall]
      seen: A **city** of a thousand towers stands knee high beside a spiral. Under its central dome, something gleams like a grain of gold.
      text: The gleam is the crown. Go in small and knock, and the doors open. The crown (<prize.worth>) grows when carried out along the spiral. A full-sized hand in the streets looses every catapult, for <damage 2d6>, and buries it for a day's sifting.
    pieces:
      ruins:
        - id: further-in
          text: When the enemy found the way in, the nation walked the spiral a second time, and has not been seen since.
          traces: ["At the centre of the spiral is another, no wider than a coin.", A tiny village stands empty with its tables laid.]
      entrances:
        - {id: seven-gates, opening: gate, text: "Seven gates stand side by side, each half the height of the last. The deepest wheel ruts lead to the smallest."}
      dungeon-hooks:
        - {id: lost-herd, text: "A drover sheltered here with sixty cattle, and they wandered round a mark on the floor. He has found nine, and keeps them in his hat."}
      tenancies:
        - name: The pocket carriers
          kind: band
          who: <tenants.who> (<tenants.room>) shrink whole cargoes here, and carry them past the tolls in sealed nutshells. They have dropped one.
          want: The lost walnut. It holds twelve people who paid to be smuggled, with little water.
          seat: Their leader, <tenants.leader>, has not slept, and makes visitors take off their boots and show the soles. Whoever finds the walnut may have anything carried anywhere.
          lair:
            name: The packing floor
            draw: [1 circle centre, 1 crate wall]
            seen: Bales and barrels wait beside a **spiral**. At its centre is a tray of walnut shells, with a pot of black wax.
            text: Three shells are packed, with wine, timber and a rowing boat. Opened in sunlight, each bursts to full size.
            hides: In a hazelnut, until it is carried out along the spiral
          token:
            seen: A **walnut** sealed with black wax has rolled into a crack. It is tapping.
            text: Only someone small can reach it. The twelve inside are alive, and one is an heir whom a neighbouring lord would pay to see dead.
          traces: [The dust here has been gone over with a comb., A barrel the size of a pea lies leaking real brandy.]
          says: A woman from <dungeon>, <here.way>, cracked a nut at the fair, and a horse came out.
          fact: True. <tenants.who> pack them, and sunlight undoes it.
        - name: The thing in the walls
          kind: hunter
          unless: [long arm, corridor eel, pit pike, hindmost, asanbosam, ceiling cat]
          who: <other.a> from <other.room> has learnt the spirals. It travels small, through the cracks, and grows behind its prey. <tenants.who> (<tenants.room>) stop every hole with clay.
          want: It wants to feed small, where one body lasts a month. They want to catch it while it is little.
          rule: It enters by a crack, and takes two rounds to run the spiral outwards. Anyone watching the floor sees it. It drags its kill back round.
          seat: Their leader, <tenants.leader>, sits facing the spiral with a mallet, red-eyed from watching. They have lost the jar in <token>.
          other: It is full-sized only when awake. Asleep it is no longer than a thumb, somewhere among the bones, and takes a turn to find.
          lair:
            name: The small larder
            draw: [1 circle centre, 1 bones scattered]
            seen: Drag marks lead round a **spiral**, narrowing as they go. At the centre is a heap of human bones that would fit in a spoon.
            text: One figure on the heap is still moving, and can be carried out along the spiral.
            hides: Under the little bones, like a pinch of gold dust
          token:
            seen: A thick glass **jar** lies by the spiral, with a screw lid and air holes.
            text: Nothing small can break it. Whatever is inside stays small, even in sunlight, until the lid comes off.
          traces: [Every crack here has been plugged with clay. One plug has been pushed out from behind., Tracks begin as pinpricks and leave the room as wide as plates.]
          says: What hunts in <dungeon>, <here.way>, can get in at a keyhole.
          fact: True. It is <other.who>, and it needs two rounds on a spiral to grow.
      rooms:
        - name: The border post
          draw: [1 circle centre]
          seen: Seven stone **sentries** stand along a spiral in the floor, each half the height of the last. The smallest guards a mousehole with a portcullis.
          text: Behind the mousehole a paved road runs through the rock to <goal>. It takes the small three turns, with one encounter roll.
          hides: In the gatehouse, behind the mousehole
          folk: Standing back to back with the third sentry, to see who is taller
          beast: Pressing its nose to the mousehole
        - name: The inland sea
          draw: [1 pool centre, 1 boat on]
          seen: A **puddle** beside the spiral has harbours, a lighthouse like a candle, and a fleet of ships as long as your hand.
          text: One ship is sound. Set on a sunlit river, it grows to carry thirty. Enlarged on the spiral, it bursts the room, for <damage 2d6>.
          hides: In a wreck, four inches down
          folk: Blowing a ship across the water
          beast: Drinking the harbour dry
        - name: The royal forest
          draw: [1 tree centre]
          seen: What looked like moss is an oak **forest**, ankle high, growing up to the edge of a spiral. Deer like ants are running from you.
          text: The small can hunt a day's food in a turn. One oak, plucked and carried round the spiral, makes a ram or a bridge.
          hides: In a hunting lodge, under the trees
          folk: Picking oaks for firewood
          beast: Rolling in the forest
        - name: The granary
          draw: [1 circle centre, 1 sacks wall]
          seen: One **loaf** lies at the centre of a spiral, with scaffolding up its side. Quarry roads wind into the crust.
          text: A crumb is a day's food for someone small, who stays fed on growing again. Any ration will stretch in the same way.
          hides: Down the main shaft of the loaf
          folk: Lowering a cheese in on a string
          beast: Eating the east face of the quarry
        - name: The strongbox
          draw: [1 chest wall]
          seen: An iron **chest** is bolted down near a spiral. A staircase of pins climbs to the keyhole, which has a handrail.
          text: Someone small can walk in and lift the tumblers, in a turn. It holds <coins 45>. Turning a key meanwhile does them <damage 2d6>.
          hides: In the chest, under a false floor with a tiny trapdoor
          folk: Shouting advice into the keyhole
          beast: Listening at the chest
        - name: The fallen invader
          draw: [1 body centre]
          seen: An armoured **skeleton** is pegged to the floor by a thousand threads. Tiny houses fill the ribs, and a spiral lies just beyond one hand.
          text: The siege engines round it are still wound. Carried out along the spiral, one is a ballista with three bolts, for <damage 2d6> each.
          hides: In the town hall, inside the helmet
          folk: Lifting the roofs off, one by one
          beast: Lying across the suburbs
        - name: The nation's books
          draw: [1 shelves wall]
          seen: A **shelf** by the spiral is covered in coloured grit. Every grain is a book, and there are ladders.
          text: A small reader can answer any question about <age> in a turn. A sneeze from anyone large scatters the answer for good.
          hides: Behind the histories, in a space like a snuffbox
          folk: Breathing very carefully through a scarf
          beast: Snuffling, with books stuck all over its nose
        - name: The broken spiral
          draw: [1 circle centre, 1 rubble wall]
          seen: A fallen stone has cut this **spiral** halfway. Beds, tools and graves lie about it, all of half size.
          text: Walkers come out waist high, until they meet sunlight. Big foes attack them with <term disadvantage>, but they cannot use long weapons.
          hides: In a grave three feet long
          folk: Half sized, and rolling up their sleeves
          beast: Nosing at a half-sized bed
      specials:
        - name: The second spiral
          draw: [1 circle centre]
          seen: At the heart of this **spiral** is another, as wide as a coin. A speck of light shines in it, and there is a sound of distant bells.
          text: Walk both, and you reach the living nation, on a plain of dust. They heal any wound and answer one question. A week there is a turn here. Each visitor must <save wis> or come back an inch shorter, and homesick for good.
        - name: The backward spiral
          draw: [1 circle centre]
          seen: This **spiral** winds the other way. The footprints on it grow, and there is a dent in the roof above the last.
          text: Whoever walks it is twice their height for three turns, deals double damage, and must crawl through doorways. They then need three days' food at once, or faint. Things carried shrink back with them.
      traps:
        - name: The hidden spiral
          seen: A **path** winds between heaps of rubbish, always bending left. A glue pot stands at the far end.
          text: It follows a spiral. Whoever takes it ends up finger high on a sheet of birdlime, and needs a turn's help to get free.
          avoid: Climb straight over the heaps.
        - name: The frontier wall
          seen: A **wall** three inches high crosses the floor, with towers. The stone before it is pricked all over.
          text: Anything large that steps over is shot with a hundred poisoned splinters. <save con> or take <damage 1d4> and limp for an hour.
          avoid: Go small through the gate, or lay a cloak over the towers.
      dressing:
        - The spiral in this floor is rutted by wheels that grow ever closer together.
        - Windows no bigger than barley grains are cut in rows along the wall.
        - An aqueduct as thin as a straw carries one drip across the room.
        - A cart the size of a beetle stands abandoned by the spiral.
      dungeon-treasures:
        - a silver coach and six, made for a finger-high queen (<coins 160>)
        - a ring set with a temple window in three hundred panes (<coins 230>)
