themes:
  - name: mine
    tone: plain
    also: [mines, diggings, quarry, workings]
    caves: 45
    plan: galleried
    course: track
    where: [high, heath, tundra, pinewood, desert, scrub]
    tenants: [goblin, kobold, knocker, mouldwarp, lodestone tick]
    kindred: [forge, cave, smugglers, prison]
    plain-rooms: [Worked-out stope, Crosscut, Trial heading, Passing place, Spoil chamber, Old working]

builders:
  - name: The living vein
    tone: grim
    needs: [mine]
    names: [the Tender Lode, Flinch Deep, the Red Quick]
    text: <founder> followed a vein of red gold down here, and went on digging after it proved to have a pulse.
    traces:
      - Old pick marks in the wall have scabbed over.
      - A tourniquet of ship's cable is twisted round a knob of rock.
      - The rock is blood-warm here, and throbs about once a minute.
    clue: A scalded hand has chalked TIE OFF BOTH SIDES BEFORE YOU CUT.
    prize: a fist-sized clot of red gold
    goal:
      name: The artery
      draw: [1 pillar centre]
      seen: A stone **artery** as thick as a waist runs from floor to roof, beating. Gold shows through a swelling in it.
      text: >-
        Cutting out the clot (<prize.worth>) takes a turn. Unless the artery is roped tight above and below, it sprays boiling mud for
        <damage 2d6> on all who fail to <save dex>, and the whole mine groans, raising the alarm.
  - name: The planted mine
    tone: wry
    needs: [mine]
    names: [the Sure Prospect, Shareholders' Deep, the Great Expectation]
    text: <founder> dug this mine in barren rock, and sold it to <age> eleven times on the strength of one diamond.
    traces:
      - The rich seam in this wall comes off on a wet finger.
      - A share certificate for three quarters of the mine has been used to wrap cheese.
      - A sign reads VISITORS THIS WAY. MINERS, LOOK BUSY.
    clue: A chalked reminder reads GLASS FOGS WHEN YOU BREATHE ON IT. KEEP THEM WELL BACK.
    prize: a rough diamond as big as a plum
    goal:
      name: The show face
      draw: [1 crystal far-wall]
      seen: Behind a velvet rope, forty **diamonds** stick out of the <drawn.wall>. A fine wire runs from each to the roof.
      text: >-
        Thirty-nine are glass. Pulling one drops a slab for <damage 1d6> and shakes every other stone loose into the rubble, a
        day's sifting. The true one (<prize.worth>) alone sheds the mist of a breath at once, and its wire is a dummy.
  - name: The sentence
    tone: wry
    needs: [mine]
    names: [the Long Sentence, Lifers' Level, the Pit of Remission]
    text: <founder> sent the convicts of <age> down here, promising freedom to all when they raised a nugget heavier than the judge's wig.
    traces:
      - A leg iron lies here, small enough for someone born below.
      - A notice records that the wig has been relined with lead again.
      - A printed form begins YOU ARE FREE TO GO. It has never been filled in.
    clue: Scratched by many hands are the words WE ONLY WANT TO HEAR IT SAID.
    prize: a gold nugget shaped like a loaf
    goal:
      name: The weighing
      draw: [2 bones scattered]
      seen: Chained **skeletons** crowd round a pair of scales, their fingers locked about a nugget. It plainly outweighs the wig.
      text: >-
        Told aloud that they are free to go, they fall to dust and leave the nugget (<prize.worth>). Whoever prises it from
        them inherits the sentence, and finds a leg iron <term heavy> locked on each dawn until it is sold.
  - name: The fallen star
    tone: wondrous
    needs: [mine]
    names: [Starfall Shaft, the Upward Lode, the Skyiron Sink]
    text: <founder> saw a star fall here, and spent a lifetime digging after it.
    traces:
      - A few chips of ore lie on the ceiling, in a small heap.
      - A lead-soled boot lies on its side, laced tight and empty.
      - A memorial shows six miners rising hand in hand among the stars.
    clue: A rule is painted here, reading ROPE IT FIRST AND NEVER UNDER OPEN SKY.
    prize: a fallen star that still shines
    goal:
      name: The star's bed
      draw: [1 boulder centre, 1 crystal on]
      seen: A **star** the size of a head shines beneath the lip of a glassy boulder. It is pressing upwards.
      text: >-
        Freed, the star (<prize.worth>) falls up, hard enough to lift one person. It hits the roof, doing <damage 1d6> to a lone holder.
        Outdoors it keeps going. Two people, or one in plate, can walk it on a rope.
  - name: The owners' bargain
    tone: grim
    needs: [mine]
    names: [Tithe Pit, the Seventh Man, Widow's Lode]
    text: <founder> promised the rock one miner in seven, and the silver never failed. The roof falls were arranged by lot.
    traces:
      - A prop has been sawn half through, and the cut hidden with clay.
      - A shift list has a small cross by every seventh name.
      - Silver has grown over a crushed helmet, thick as moss.
    clue: An overseer has chalked SIX MAY PASS UNDER. THE SEVENTH IS OWED. A PONY COUNTS.
    prize: a skull grown over with native silver
    goal:
      name: The paying place
      draw: [1 boulder centre, 1 skull on, 1 bones scattered]
      seen: A silver **skull** lies beneath a hanging slab. Six strokes are chalked beside it, and the chalk lies ready.
      text: >-
        The slab drops on the next living thing to reach under it, which must <save dex> or take <damage 3d6>. Any creature will do, even
        a rat. The slab then rises, and the skull (<prize.worth>) may be taken.
  - name: The buried summer
    tone: wondrous
    needs: [mine]
    names: [the Daylight Seam, Noon Deep, the Golden Level]
    text: <founder> struck a seam of daylight, laid down before there were eyes, and sold it by the basket through the long winters.
    traces:
      - A thread of sunshine runs through the rock, too thin to be worth digging.
      - Green ferns crowd round one bright pick mark.
      - A miner's shadow is still on the wall, swinging its pick.
    clue: Painted miners work blindfold, and wrap what they cut in wet black clay.
    prize: a block of the world's first morning
    goal:
      name: The bright face
      draw: [1 crystal far-wall]
      seen: A **block** of solid dawn stands half cut from the rock. Its light leaks through a coat of cracked black clay.
      text: >-
        Two turns' cutting frees it (<prize.worth>). Unless it is first plastered over or wrapped, the last blow lets out the sunrise. All
        with open eyes must <save con> or be blind for a day. Uncovered, it gives a year of daylight.

ruins:
  - name: The stay-down strike
    tone: grim
    needs: [mine]
    text: The miners refused to come up until they were heard, and the overseers put a lid on the shaft.
    traces:
      - Nine demands are chalked here. All have been crossed out but AIR.
      - Picks are stacked in a neat cone, tied with red rag.
      - A candle end has tooth marks in it.
      - Sooty handprints record a vote to stay. Some are very small.
  - name: The shift that grew
    tone: wry
    needs: [mine]
    text: One more miner came up each evening than had gone down. When the extras outnumbered the rest, the owners fled.
    traces:
      - A chalked count reads DOWN 40, UP 41, with the sum done again beneath.
      - A hollow in the rock has the exact shape of a standing man.
      - Two skeletons have the same mended collarbone and the same gold tooth.
      - A notice orders all hands to show a navel at the gate.
  - name: The mountain healed
    tone: wondrous
    needs: [mine]
    text: The rock began to close, a finger's breadth a day, and the miners carried out their tools and let it.
    traces:
      - A pick is sunk to the handle in smooth, unbroken stone.
      - New rock, pink and tender, has filled a row of drill holes.
      - A lamp still burns, a hand deep inside clear quartz.
  - name: Worked out
    tone: plain
    needs: [mine]
    text: The good ore thinned and the pumps cost more than it paid, so the miners left for other hills.
    traces:
      - Trial holes pock the wall, each shallower than the last.
      - A broken pick has been mended three times, and then left.
      - The last shift have chalked their names in a ring.

entrances:
  - {id: timber-headframe-leans, tone: plain, opening: ladder, needs: [mine], text: "A timber headframe leans over a shaft, its wheel still turning in any wind. Ladders go down, each lashed to the last."}
  - {id: rusty-rails-run, tone: plain, opening: tunnel, needs: [mine], text: "Rusty rails run out of a low tunnel and off the end of a spoil heap. Nothing has ever grown on it."}
  - {id: tunnel-mouth-stains, tone: wry, opening: tunnel, needs: [mine], text: "A tunnel mouth stains the ground orange for a hundred yards. A board above it reads DAYS SINCE A DEATH, with an empty hook."}
  - {id: half-hillside-cut, tone: plain, opening: tunnel, needs: [mine], where: [high], text: "Half a hillside has been cut away in steps. On the lowest, a square black hole breathes out warm air."}
  - {id: row-miners-huts, tone: plain, opening: door, needs: [mine], where: [open, wooded], text: "A row of miners' huts has slid into a funnel in the ground. The door of the lowest opens on the workings."}
  - {id: timbered-tunnel-runs, tone: plain, needs: [mine], opening: tunnel, text: "A timbered tunnel runs into a bank of grey spoil. Cold water flows out between the sleepers of a cart track."}

back-ways:
  - {id: air-shaft-rotten, tone: plain, opening: shaft, needs: [mine], text: "an air shaft with a rotten canvas cowl, two feet wide and notched for toes"}
  - {id: drainage-level-knee, tone: plain, opening: water, needs: [mine], text: "a drainage level, knee deep in rust-red water"}
  - {id: ore-thieves-tunnel, tone: wry, opening: tunnel, needs: [mine], text: "an ore thieves' tunnel, which begins under the seat of a ruined privy"}
  - {id: ladderway-under-slab, tone: plain, needs: [mine], opening: ladder, text: "a ladderway under a slab, with every third rung gone"}

rooms:
  - id: lamp-room-3
    name: Lamp room
    tone: grim
    needs: [mine, built, entrance]
    draw: [1 rack wall]
    seen: Numbered **hooks** fill a rack, each for a miner's lamp. Thirty-one lamps were never brought back.
    text: Two lamps remain, on leather caps. They leave both hands free, and light ten feet for an hour on a spoon of oil.
    hides: In the oil drum under the rack
    folk: Draining the lamps into a flask
    beast: Lapping at spilt oil
  - name: Searching room
    tone: wry
    needs: [mine, built, entrance]
    draw: [1 bench wall]
    seen: A waist-high **bar** crosses the floor, for miners to jump naked on the way out. Combs and tongs hang nearby.
    text: The searcher's own stool has a hollow leg, with gold dust in it worth <coins 30>.
    hides: Behind the jar of purgative
    folk: Sitting on the bar, going through a stolen pack
    beast: Under the bench, in a heap of trousers
  - name: Winding house
    tone: plain
    needs: [mine, built, large]
    draw: [1 machine centre]
    seen: A great **capstan** stands in a ring worn by hooves. A pony's skeleton is still in the traces.
    text: The drum holds two hundred feet of greased cable <term heavy>. With it, one person can haul a ton, slowly.
    hides: In the pony's nosebag
    folk: Unwinding cable from the drum
    beast: Pacing the worn ring
  - name: Stamp mill
    tone: plain
    needs: [mine, built, large]
    draw: [1 machine wall]
    seen: Five iron-shod **stamps** hang over a bed of crushed ore, all held up by one wooden peg.
    text: Pulling the peg flattens any lock, or does <damage 3d6>. The crash calls for an exploration roll.
    teases: true
    hides: On the ore bed, right under the stamps
    folk: Shovelling crushed ore into a sack
    beast: Sprawled on the ore bed, under the stamps
  - name: Sorting floor
    tone: grim
    needs: [mine, built, large]
    draw: [2 table rows]
    seen: Two long **tables** are heaped with broken stone. The stools are eight inches high, and one has a doll on it.
    text: The doll is a rock in a dress. It is the richest ore in the place (<coins 40>).
    hides: At the bottom of the waste bin
    folk: Picking through the broken stone
    beast: Under the tables, among the little stools
  - name: Assay office
    tone: plain
    needs: [mine, built, small]
    draw: [1 table wall]
    seen: Tiny scales stand under a glass cover, beside a black **touchstone** and a bottle that has eaten its cork.
    text: The stone tells true gold from false. The acid will ruin one lock, or do <damage 1d6>.
    hides: In a drawer of numbered samples
    folk: Streaking ore across the touchstone
    beast: Under the table
  - name: Unclaimed bundles
    tone: grim
    needs: [mine, built, small]
    draw: [1 chest wall]
    seen: Small cloth **bundles** fill a chest, each labelled with a dead miner's name. Nobody came for them.
    text: They hold combs, spoons, a tinderbox and <coins 2d6*2>. One has a child's drawing of a ladder.
    hides: In the bundle with no name
    folk: Untying the bundles, one by one
    beast: Bedded among the bundles
  - name: Finch room
    tone: wry
    needs: [mine, built, small]
    draw: [1 cage wall]
    seen: Dozens of small **birdcages** are stacked in a larger one. Along the wall runs a row of very small headstones.
    text: One holds a brass finch, which falls off its perch in any foul air or poison gas.
    hides: In the seed bin
    folk: Whistling at an empty cage
    beast: Among crushed cages and yellow feathers
  - name: Pick smithy
    tone: plain
    needs: [mine, built]
    draw: [1 forge wall, 1 anvil centre]
    seen: Blunt **picks** are heaped by a forge, each with its owner's mark. The sharpened pile is much smaller.
    text: Three picks, a sledgehammer and twelve iron wedges are ready for use.
    hides: At the bottom of the quenching tub
    folk: Drawing a pick to a point
    beast: In the forge, black with cinders
  - name: Pump room
    tone: plain
    needs: [mine, built]
    draw: [1 machine wall, 1 well corner]
    seen: A chain of leather **buckets** climbs out of a sump. Dated flood marks go up the wall and across the ceiling.
    text: A turn at the crank brings up green water, and spectacles with gold rims (<coins 20>).
    hides: In a bucket ten feet under water
    folk: Working the crank
    beast: On the slimy rim of the sump
  - name: Pit stable
    tone: grim
    needs: [mine, built]
    draw: [2 trough wall]
    seen: Green fields have been painted round two **mangers**, at the height of a pony's eye.
    text: A pony's leather skullcap fits a large head, and halves the harm from one falling rock.
    hides: Under the mouldy chaff
    folk: Gazing at the painted fields
    beast: Wedged in a manger
  - name: Changing house
    tone: wry
    needs: [mine, built]
    draw: [1 bench wall]
    seen: Miners' **clothes** hang from the roof on chains, stiff with clay. At first glance it is a mass hanging.
    text: One lever drops the lot. Everyone beneath must <save dex> or spend a round getting out of a shirt.
    hides: In the pocket of the highest coat
    folk: Hauling a coat down to go through it
    beast: Beneath the clothes, setting them turning
  - name: Prop store
    tone: plain
    needs: [mine, built]
    draw: [2 crate wall]
    seen: Pine **props** are stacked to the roof. Resin has run from them and set.
    text: Each is six feet long <term heavy>. One will hold a door, a slab or a descending ceiling for a turn.
    hides: In a prop bored hollow
    folk: Sharpening a prop into a stake
    beast: Deep in the stack, among chewed bark
  - name: Surveyor's office
    tone: wry
    needs: [mine, built]
    draw: [1 table centre]
    seen: A **model** of the workings hangs over a table, made of bent wire. It is labelled AS REPORTED TO THE OWNERS.
    text: It matches nothing here. Beneath it lie a plumb line, chalk and a hundred-foot measuring cord.
    hides: In a map tube under the table
    folk: Straightening bits of the model for snares
    beast: Trailing a tangle of wire
  - name: Quicksilver still
    tone: grim
    needs: [mine, built]
    draw: [1 cauldron centre]
    seen: Beads of **quicksilver** stand in every crack round an iron retort. The keeper's handwriting worsens down the wall.
    text: Gathering a flask (<coins 45>) takes a turn. The gatherer must <save con> or shake for a day, with <attack -1>.
    hides: Inside the retort
    folk: Gathering the beads with trembling hands
    beast: Twitching beside the retort
  - name: Rescue store
    tone: plain
    needs: [mine, built]
    draw: [1 rack wall]
    seen: Leather **hoods** with glass eyes hang on a rack, each trailing a hose. One hose has been cut.
    text: Two are sound. With a friend at the bellows, the wearer breathes safely in smoke or foul air, up to forty feet away.
    hides: Inside the bellows
    folk: Checking a hose for cracks
    beast: Tangled in the hoses
  - name: Turntable
    tone: wry
    needs: [mine, built]
    never: [small]
    draw: [1 cart centre]
    seen: An **ore cart** stands on an iron turntable, with HER LADYSHIP painted on the side.
    text: It holds three people and stops arrows. Shoved at a foe, it does <damage 1d6>. The brake comes off in the hand.
    hides: Under a thin layer of ore in the cart
    folk: Greasing the cart's axles
    beast: In the cart, which rocks
  - name: Old Man's shrine
    tone: wry
    needs: [mine, built]
    draw: [1 statue wall]
    seen: A horned clay **figure** sits in real boots, up to its waist in pie crusts and pipe ends.
    text: Whoever leaves food hears three knocks just before the next trap or rockfall that would catch them in this dungeon.
    hides: In the figure's left boot
    folk: Lighting a pipe for the clay figure
    beast: Eating the offerings
  - name: Timbered stope
    tone: plain
    needs: [mine, natural, large]
    draw: [1d3+3 pillar scattered]
    seen: <drawn.count> **props** hold up the roof, all bent like knees. Grit trickles down when anyone speaks.
    text: Knocking one out takes <check str>. A round later, rock falls within ten feet of it for <damage 2d6>.
    hides: Wedged on top of a prop
    folk: Moving on tiptoe, with an eye on the roof
    beast: Scratching against a prop, which creaks
  - name: Flooded working
    tone: wondrous
    needs: [mine, natural, large]
    draw: [1 pool centre]
    seen: A **ladder** goes down into a pool of brilliant blue. Every rung below the water has turned to copper.
    text: Iron dipped for a turn comes out looking like red gold, for a week. A drinker must <save con> or vomit.
    teases: true
    hides: Tied to the ninth rung down
    folk: Watching a nail turn red in the pool
    beast: By the water, crusted blue
  - name: The last face
    tone: plain
    needs: [mine, natural]
    draw: [1 rubble wall]
    seen: A **pick** is stuck in the <drawn.wall> at the end of a glittering streak. A jacket hangs on the handle.
    text: Each turn of digging yields ore worth <coins 12>, and calls for an exploration roll. The streak ends after four.
    hides: In the jacket
    folk: Chipping at the streak
    beast: Lying on the fresh spoil
  - name: Roof fall
    tone: grim
    needs: [mine, natural]
    draw: [1 boulder centre]
    seen: Six pairs of **boots** stick out from under one slab. Nobody has tried to lift it.
    text: The boots are hobnailed and sound. They give <term advantage> on slippery footing, and cannot sneak.
    hides: Under the slab's edge, in a flattened lunch tin
    folk: Unlacing a dead miner's boots
    beast: On top of the slab
  - name: Fire-setting
    tone: plain
    needs: [mine, natural]
    draw: [1 fire wall, 1 barrel corner]
    seen: Bundles of **brushwood** are stacked against the blackened <drawn.wall>. A barrel of vinegar stands by for cracking the hot rock.
    text: Lit, they fill the room with smoke in three rounds, and drive out anything that breathes.
    hides: Behind the brushwood
    folk: Breaking brushwood for a fire
    beast: Nested in the brushwood
  - name: Refuge hole
    tone: grim
    teases: true
    needs: [mine, natural, small]
    draw: [1 bones wall]
    seen: Five **farewells** are written on the rock in lamp soot, above four skeletons.
    text: The fifth was added to for six more weeks, and asks forgiveness of the other four. A knife lies below, worn thin.
    hides: In a sock, labelled for somebody's mother
    folk: Spelling out the farewells, with a finger
    beast: Stirring the well-scraped bones
  - id: crystal-pocket-2
    name: Crystal pocket
    tone: wondrous
    needs: [mine, natural, small]
    draw: [2 crystal wall]
    seen: Violet **crystals** line the rock like teeth. One torch here becomes ten thousand.
    text: The best is worth <coins 35>. Anyone knocked down in this room takes <damage 1>.
    hides: Behind the longest crystal
    folk: Turning a light slowly among the crystals
    beast: Glittering with broken crystal
  - name: Bait cabin
    tone: wry
    needs: [mine, natural]
    draw: [1 bench wall]
    seen: Dinner **tins** hang from wires above a plank seat, out of reach of rats. Each backside has worn its own hollow.
    text: One holds a pie so hard that it serves as a mallet. Soaked overnight, it is two meals.
    hides: In the foreman's tin
    folk: Prising open a dinner tin
    beast: Straining up at the tins
  - name: Antler working
    tone: wondrous
    needs: [mine, natural]
    draw: [1 bones scattered]
    seen: The miners broke into an older dig here. **Antler picks** lie about, and the rounded tool marks come up from below.
    text: The grips are worn by hands with six fingers. An antler strikes no sparks, and digs almost silently.
    hides: In a basket turned to stone
    folk: Fitting a hand to a worn grip
    beast: In a scoop of the old digging
  - name: Coal forest
    tone: wondrous
    needs: [mine, natural]
    draw: [1d2+1 pillar scattered]
    seen: <drawn.count> **tree trunks** of solid coal stand where they grew. Black ferns are printed all over the roof.
    text: A sackful burns all night. Splitting the first lump frees a puff of warm air that smells of flowers.
    hides: In a knothole of the thickest trunk
    folk: Dulling blades and buckles with coal dust
    beast: Behind a trunk, sooty all over
  - name: Lodestone seam
    tone: wondrous
    needs: [mine, natural]
    seen: Nails, picks and a helmet cling to a black **seam** in the <wall>. Buckles tug gently towards it.
    text: Anyone in metal armour who touches it needs <check str> to get free. A chip on a thread points north.
    hides: In an iron box, stuck high on the seam
    folk: Tugging at a knife stuck to the wall
    beast: Under the clinging ironmongery
  - name: Rotten timbers
    tone: plain
    needs: [mine, natural]
    draw: [2 fungus scattered]
    seen: White **fungus** hangs from dead timbers in beards a yard long. It glows green where it has been bruised.
    text: A squeezed handful lights five feet for an hour. Smeared on a foe, it makes a target in the dark.
    hides: Inside a timber gone soft as cake
    folk: Smearing on glowing fungus as war paint
    beast: Outlined in green smears
  - name: Sinking shaft
    tone: plain
    needs: [mine, natural]
    teases: true
    draw: [1 pit centre]
    seen: A **windlass** stands over an unfinished shaft. The rope is taut.
    text: Thirty feet down, the bucket is full of broken stone. The rope is sound.
    hides: In the bucket, thirty feet down
    folk: Lowering a light down the shaft
    beast: At the brink, behind the windlass
  - name: Ore thief's nook
    tone: wry
    needs: [mine, natural, small]
    draw: [1 sacks corner]
    seen: A **canvas** painted to look like rock has sagged from one nail, showing sacks behind.
    text: It is eight feet square. Hung in any cave, it hides three people from all but a touch.
    teases: true
    hides: In the sack marked TURNIPS
    folk: Behind the canvas, with feet showing
    beast: Making a bulge in the canvas
  - name: Waiting place
    tone: grim
    needs: [mine, built, entrance]
    draw: [1 bench wall]
    seen: An iron **rail** held back the families after accidents. Shawls are still knotted to it, one for each miner not brought up.
    text: A stretcher and two blankets stand ready behind it. With the stretcher, two people carry a third at full pace.
    hides: Knotted into a black shawl
    folk: Leaning on the rail, watching the daylight
    beast: Under the rail, on fallen shawls
  - name: Drainage wheel
    tone: grim
    needs: [mine, built, large]
    draw: [1 wheel wall]
    seen: A wooden **treadwheel** rises to the roof. Ankle chains hang inside it, and heels have worn the treads nearly through.
    text: It still spins. Anyone shoved in must <save dex> or tumble for 1d4 rounds. One chain comes free, ten feet long with a shackle.
    hides: In one of the wheel's scoops
    folk: Working a bolt out of the hub
    beast: In the bottom of the wheel
  - name: Washing floors
    tone: plain
    needs: [mine, built, large]
    draw: [2 trough rows]
    seen: Long **sluices** slope across the floor, lined with rotting fleeces to catch the fine ore.
    text: Burning the fleeces takes a turn and leaves <coins 35> in metal. The stink carries, and calls for an exploration roll.
    hides: Under the last fleece
    folk: Swirling grit in a pan
    beast: Stretched along a sluice
  - name: Trapper's seat
    tone: grim
    needs: [mine, built, small]
    seen: A child's **seat** is cut in the <wall>, beside the cord of an air flap. Horses are scratched everywhere within reach.
    text: The child drew the horses in the dark. Pulling the cord sends a gust that clears smoke or gas, and kills candles.
    hides: In a hole behind the seat
    folk: Tugging idly at the cord
    beast: Squeezed into the seat
  - name: Wedge store
    tone: plain
    needs: [mine, built, small]
    draw: [1 crate wall]
    seen: Willow **wedges** are packed in a waxed crate, under the words KEEP DRY. One, dropped in a puddle, has split the floor.
    text: Eight remain. Driven into a crack and wetted, one bursts a slab or a door frame in three turns, almost silently.
    hides: At the bottom of the crate
    folk: Whittling a wedge into a spoon
    beast: Gnawing a corner of the crate
  - name: Coughing ward
    tone: grim
    needs: [mine, built]
    draw: [2 bed wall]
    seen: Two **cots** are built for sleeping upright. The basins beside them are crusted with dust that glitters.
    text: A jar holds four horehound lozenges, each stopping a cough for an hour. A gauze mask gives <term advantage> on saves against dust and spores.
    hides: Behind a backrest
    folk: Breathing steam from a bowl
    beast: Under a cot
  - name: Air furnace
    tone: plain
    needs: [mine, built]
    draw: [1 hearth wall]
    seen: An iron **fire basket** stands under a narrow flue. Kept alight, it once drew fresh air through the workings.
    text: A sack of fuel remains. Lit, it pulls a draught for six turns, so nothing elsewhere can smell whoever is in here.
    hides: Under the clinker
    folk: Cooking over a few coals in the basket
    beast: In the ash pit
  - name: Core store
    tone: wondrous
    needs: [mine, built]
    draw: [1 rack wall]
    seen: Stone **rods** from trial borings lie in a rack, in order of depth. They run from chalk through shale to black glass.
    text: The deepest is still hot, and never cools. Wrapped in a blanket, it keeps one sleeper alive in any frost.
    hides: Behind the chalk rods
    folk: Warming both hands at the end of the rack
    beast: Pressed against the bottom of the rack
  - name: Weighman's beam
    tone: grim
    needs: [mine, built]
    draw: [1 scales centre]
    seen: A skeleton hangs from one arm of the ore **scales**, balanced by his own weights. CHEAT is chalked on his hat.
    text: Each weight is plugged with lead, to cheat the miners. The beam unhooks to make an eight-foot iron lever <term heavy>.
    hides: In the weighman's boots
    folk: Setting the skeleton swinging
    beast: Beneath the hanging feet
  - name: Rock-salt chapel
    tone: wondrous
    needs: [mine, natural, large]
    draw: [1 altar far-wall]
    seen: Miners have carved an altar and a **chandelier** out of the clear rock salt. One flame turns the whole cave rose.
    text: Meat left here never spoils, and a ham on the altar is still good for eight meals. The chandelier's drops fetch <coins 25>.
    hides: Inside the altar, dimly visible
    folk: Chipping salt into a pouch
    beast: Licking the altar
  - name: Sealed fire
    tone: plain
    needs: [mine, natural]
    draw: [1 rubble wall]
    seen: A clay **stopping** plugs a burning seam in the <drawn.wall>. It is too hot to touch, and its cracks glow red.
    text: A torch lights at any crack. One pick blow lets out a ten-foot flame for a round, doing <damage 2d6> to whatever stands square on.
    hides: Under the rubble, warm to the touch
    folk: Toasting bread at a crack
    beast: Basking against the clay
  - name: The rescue
    tone: grim
    needs: [mine, natural]
    draw: [1 bones wall]
    seen: A rescuers' **crawlway** runs into fallen rock in the <drawn.wall>. A bony hand reaches out of the far end.
    text: The rescuers stopped one foot short. A short spade lies inside. The hand holds out a wedding ring (<coins 20>), wrapped in an address.
    hides: Halfway along the crawlway
    folk: Backing out of the crawlway
    beast: In the crawlway, facing out
  - name: Green miner
    tone: wondrous
    teases: true
    needs: [mine, natural, small]
    draw: [1 pool wall]
    seen: A young **miner** lies in a pool of green water, as fresh as if asleep. His clothes are centuries out of fashion.
    text: The water keeps flesh from rotting. A skinful will preserve a body for a month. A drinker takes <damage 1d6>.
    hides: Under the miner's shoulders
    folk: Staring down into the pool
    beast: Well back from the water
  - name: Stone wool seam
    tone: plain
    needs: [mine, natural]
    seen: Silky white **fibres** sprout from the <wall>. A spindle lies below, with a mitten that has been left in a fire, unharmed.
    text: The mitten will hold a live coal or white-hot iron. Anyone who pulls at the seam must <save con> or cough for a day.
    hides: Behind a thick tuft of fibres
    folk: Teasing out fibres for a lamp wick
    beast: Bedded in white fluff
  - name: Ochre pocket
    tone: plain
    needs: [mine, natural]
    draw: [1 sacks wall]
    seen: The rock here is soft red **ochre**. It has dyed the sacks, the shovels and every drip the colour of blood.
    text: One sack is dry, and will mark a mile of passage. Whoever crosses the floor leaves red prints for three rooms.
    hides: In the wettest sack
    folk: Painting a shield with two fingers
    beast: Red to the belly, among the sacks
  - name: Dragon in the seam
    tone: wondrous
    needs: [mine, natural]
    draw: [1 bones wall]
    seen: Miners have cut round a **wing** of black bone that spans the <drawn.wall>. Candle stubs stand along it.
    text: It has been stone for ages. One loose claw scratches steel, and will cut through a bar in three turns before it blunts.
    hides: In the socket of the shoulder
    folk: Measuring the wing in paces
    beast: Beneath the wing tip
  - name: Root of the mountain
    tone: wondrous
    needs: [mine, natural, large]
    draw: [1 pillar centre]
    seen: A **column** of black stone goes down through the floor, branching like a root. The miners cut carefully round it.
    text: An ear laid to it hears the wind on a far summit. The listener knows the next day's weather, and how deep this place lies.
    hides: In a fork of the black stone
    folk: Leaning an ear against the column
    beast: Asleep between two stone roots
  - name: Tally house
    tone: plain
    needs: [mine, built, entrance]
    draw: [1 table wall]
    seen: Brass **tokens** hang on a board, one for each miner below. A counter is worn hollow where they were handed over.
    text: Under the counter are a dozen tallow candles, and a lump of clay for fixing one to a hat.
    hides: In the drawer under the counter
    folk: Counting candles into bundles
    beast: Behind the counter
  - name: Rope store
    tone: plain
    needs: [mine, built]
    draw: [1 rack wall]
    seen: Tarred **ropes** hang in coils, each tagged with the year that it was laid. The condemned ones are painted red.
    text: One unpainted coil is sound for sixty feet. A red one looks as good, and parts under a person's weight.
    hides: Inside the lowest coil
    folk: Splicing two ends together
    beast: Nested in a coil
  - name: Cartwright's bay
    tone: plain
    needs: [mine, built]
    draw: [1 cart centre]
    seen: An ore **cart** lies upside down on trestles, with one wheel off.
    text: A screw jack beside it <term heavy> will lift a ton by a foot. The grease pot silences any hinge.
    hides: Under the upturned cart
    folk: Knocking a pin from the axle
    beast: Under the cart
  - name: Ore garden
    tone: wondrous
    needs: [mine, built]
    draw: [1 trough wall]
    seen: Spent ore was laid in a **trough** here to recover. It has put up a crop of silver threads, fine as grass.
    text: A turn's careful mowing yields <coins 35>. Whoever leaves a tuft standing hears silver ring faintly within ten feet, for a day.
    hides: Under the ore in the trough
    folk: Combing the threads with a finger
    beast: Stretched along the trough's edge
  - name: Hall of the first lamp
    tone: wondrous
    needs: [mine, built]
    draw: [1 altar far-wall, 1 lamp on]
    seen: A miner's **lamp** burns on a stone shelf, with no oil in it. Small flames circle it like moths.
    text: They are the lights of miners who were lost. One follows the party, as a candle, and goes out gladly on reaching daylight.
    hides: Behind the lamp
    folk: Sitting bareheaded before the lamp
    beast: Watching the circling flames

dressing:
  - {id: candle-ends-stuck, tone: plain, needs: [mine], text: "Candle ends are stuck to the walls with thumbed lumps of clay."}
  - {id: orange-water-drips, tone: plain, needs: [mine], text: "Orange water drips from a drill hole."}
  - {id: chalk-cross-roof, tone: plain, needs: [mine], text: "A chalk cross on the roof has a crack running through it."}
  - {id: dust-glitters-gets, tone: plain, needs: [mine], text: "The dust glitters, and gets between the teeth."}
  - {id: somewhere-rock-something, tone: plain, needs: [mine], text: "Somewhere in the rock, something ticks as it takes the weight."}
  - {id: wheelbarrow-rut-crosses, tone: grim, needs: [mine], text: "A wheelbarrow rut crosses the floor, with small bare footprints inside it."}
  - {id: shovel-worn-down, tone: plain, needs: [mine], text: "A shovel has been worn down to the size of a spoon."}
  - {id: black-spit-marks, tone: grim, needs: [mine], text: "Black spit marks run along the foot of the wall."}
  - {id: low-spot-roof, tone: wry, needs: [mine], text: "A low spot in the roof is padded with sacking, and hairy."}
  - {id: lucky-horseshoe-flattened, tone: wry, needs: [mine], text: "A lucky horseshoe has been flattened by something from above."}
  - {id: specks-mica-wheel, tone: wondrous, needs: [mine], text: "Specks of mica wheel slowly across the roof, keeping time with the stars."}

traps:
  - name: Firedamp
    tone: plain
    needs: [mine]
    seen: Torches burn with tall **blue flames** at the threshold. A leather cloak and a charred pole lie there.
    text: A flame carried upright to the middle fires the gas under the roof. All must <save dex> or take <damage 1d6>. It gathers again in a day.
    avoid: Crawl, or fire it first with the pole, lying under the cloak.
  - name: Ore chute
    tone: wry
    needs: [mine, built]
    seen: A plank **hatch** bulges from the ceiling. Its cord is labelled PULL FOR ASSISTANCE in fresh paint.
    text: Pulling drops two tons of gravel. The puller must <save dex> or take <damage 1d6> and be buried to the chest for two turns.
    avoid: Leave it, or lengthen the cord and wait for company.
  - name: Boarded winze
    tone: plain
    needs: [mine]
    draw: [1 pit centre hidden]
    seen: The **mud** in the middle of the floor has dried in straight lines, a plank's width apart.
    text: Rotten boards cover a flooded shaft. The second person across must <save dex> or drop ten feet into water, losing any light and whatever is in hand.
    avoid: Keep to the walls, or sound the floor with a pole.
  - name: Holed working
    tone: plain
    needs: [mine]
    seen: The <wall> bulges and sweats. Water spits from around a wooden **plug**, hammered into a drill hole.
    text: A tug, or any missed blow in a fight, lets old floodwater through. All must <save str> or be thrown down for <damage 1d6>, their flames out.
    avoid: Leave it be, or pack it round with clay.
  - name: Strained cable
    tone: plain
    needs: [mine]
    seen: A haulage **cable** crosses at waist height, humming. Broken strands stand out from it like whiskers.
    text: Any weight parts it, and the ends lash round. All standing must <save dex> or take <damage 1d6>. A far-off crash calls for an exploration roll.
    avoid: Crawl under, or cut it while lying flat.

specials:
  - name: The other shift
    tone: wry
    needs: [mine]
    seen: An iron **pipe** sticks out of the <wall>, with a hammer attached. Chalk says ONE FOR YES, TWO FOR NO. It taps first.
    text: The miners behind the rock have not noticed dying. They truly answer three yes-or-no questions about this mine, then spell out ARE YOU DIGGING. Told no, they fall silent. Told yes untruly, they tap under the liar's bed for seven sleepless nights.
  - name: Dowser's rest
    tone: wry
    needs: [mine]
    draw: [1 bones wall]
    seen: A skeleton grips a forked **hazel rod**, which is in leaf. It has swung round to point at the party's fullest purse.
    text: It points to the most gold within sixty feet, through rock, and wilts in daylight. At ten feet it lunges, and the holder needs <check str> not to be dragged headlong to the spot, across whatever lies between.
  - name: Seed bed
    tone: wondrous
    needs: [mine]
    draw: [1 trough centre]
    seen: Metal **shoots** stand in a trough of wet clay, in labelled rows. One is budding a key. The watering can is crusted brown.
    text: A metal thing worth up to <coins 100>, planted and watered with 2 <term hp> of blood, is two things by morning. The copy is perfect, but warm, and rots after a month. The clay has strength for three crops.
  - name: The knocker's share
    tone: grim
    needs: [mine]
    draw: [1 bones wall]
    seen: A grey **hand** sticks out of solid rock, palm up, its nails worn away. It is warm, and it opens and closes.
    text: Given food, it points towards the richest room on this floor. Given a hand to hold, it grips, and the holder needs <check str> or is drawn in to the shoulder for <damage 1d6>. Its owner has been in there since the fall.

dungeon-treasures:
  - {id: tangle-native-silver, tone: plain, needs: [mine], text: "a tangle of native silver like a bird's nest (<coins 130>)"}
  - {id: twelve-goose-quills, tone: plain, needs: [mine], text: "twelve goose quills of gold dust, plugged with wax (<coins 180>)"}
  - {id: presentation-pick-solid, tone: plain, needs: [mine], text: "a presentation pick of solid silver (<coins 220>)", bulky: true}
  - {id: pig-tin-stamped, tone: wry, needs: [mine], text: "a pig of tin stamped with a pig <term heavy> (<coins 70>)"}
  - {id: snail-shell-turned, tone: wondrous, needs: [mine], text: "a snail shell that has turned to opal (<coins 300>)"}
  - {id: assayers-weights-ivory, tone: plain, needs: [mine], text: "an assayer's weights in an ivory box (<coins 85>)"}
  - {id: raw-emerald-baked, tone: wry, needs: [mine], text: "a raw emerald baked into a bun (<coins 360>)"}
  - {id: pit-ponys-long, tone: wry, needs: [mine], text: "a pit pony's long-service medal (<coins 40>)"}
  - {id: sluice-fleece-stiff, tone: plain, needs: [mine], text: "a sluice fleece, stiff with gold <term heavy> (<coins 250>)"}
  - {id: miners-glass-eye, tone: wry, needs: [mine], text: "a miner's glass eye, hollowed and packed with garnets (<coins 95>)"}
  - {id: ring-made-gold, tone: grim, needs: [mine], text: "a ring made from the gold in a dead miner's lungs (<coins 90>)"}
  - {id: emerald-green-fern, tone: wondrous, needs: [mine], text: "a raw emerald with a green fern uncurling inside (<coins 340>)"}
  - {id: cake-silver-stamped, tone: plain, needs: [mine], text: "a cake of silver, stamped with the mine's mark (<coins 150>)"}
