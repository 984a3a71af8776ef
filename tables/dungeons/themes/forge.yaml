themes:
  - name: forge
    tone: plain
    also: [foundry, smithy]
    caves: 25
    plan: fortified
    where: [high, wooded, glacier, tundra]
    tenants: [construct, dwarf, kobold, hobgoblin, orc, cyclops, furnace bull, lodestone tick, coin beetle, ogre]
    kindred: [mine, fort, wizard, smugglers, cave]
    plain-rooms: [Bar store, Cinder passage, Cooling bay, Filing shop, Barrow run, Scrap bay]

builders:
  - name: The perfect sword
    tone: wry
    needs: [forge]
    names: [the Thousandth Blade, the Breakers' Forge, Flawless Deep]
    text: <founder> forged nine hundred and ninety-nine swords here and broke each for some fault, then made one with none.
    traces:
      - Half a beautiful sword is nailed up, with one speck ringed in chalk.
      - A thin slot goes down through the floor, where something was once dropped.
      - Three fingertips lie in a row, cut so cleanly that they shine.
    clue: A shop rule reads BY THE FLAT, WITH TONGS. THE HILT IS SHARP TOO.
    prize: a sword too sharp to use
    goal:
      name: The finishing room
      draw: [1 anvil centre, 1 sword on]
      seen: A **sword** hangs by its flats in a padded clamp, over two halves of an anvil. The draught whistles on it.
      text: >-
        Every part has an edge, and whoever grips the hilt takes <damage 1d6> and loses a finger. It cuts any sheath.
        Carried in its clamp <term heavy> it is safe, and worth <prize.worth>. Dropped, it goes into the earth for good.
  - name: The colossus
    tone: wry
    needs: [forge]
    names: [the Giant's Mould, the Foundry of the Left Foot, the Unfinished God]
    text: <founder> melted every pot and plough of <age> to cast a bronze giant, and got as far as the heart.
    traces:
      - A bronze toenail as big as a shield lies here, stamped LEFT, 3 OF 5.
      - A heap of saucepan handles bears the names of the households that gave them.
      - A slow thud comes through the floor, about four to the minute.
    clue: A foreman's note says IT QUICKENS WITH WARMTH. NO TORCHES, NO BARE HANDS.
    prize: a beating heart of red gold
    goal:
      name: The heart pit
      draw: [1 dais centre, 1 centrepiece on]
      seen: A golden **heart** as big as a calf's head lies in a cradle of chains, beating faster as the lights approach.
      text: >-
        Doused or left a turn in the dark, the heart (<prize.worth>) slows and can be wrapped. Touched warm, it races. Every bronze limb
        in the works thrashes, raising the alarm, and the thief must <save con> or take <damage 2d6> as their own heart keeps pace.
  - name: The false mint
    tone: wry
    needs: [forge]
    names: [the Other Mint, the House of Bad Coin, Leadheart]
    text: <founder> struck false coin here on a royal commission, to ruin an enemy, and paid the workers in it.
    traces:
      - Gilded lead coins lie about, every one bitten.
      - A king's profile is sketched over and over, getting slyer.
      - A pay notice has been pelted with its own wages, which stuck.
    clue: A worker has scratched THE MASTER NEVER KEPT ANYTHING THAT SHONE.
    prize: a gold ingot painted to look like lead
    goal:
      name: The strongroom
      draw: [1 dais far-wall, 1 hoard on]
      seen: Shining **bars** are stacked on an iron plate, under a spout. One dull grey bar props the plate level.
      text: >-
        The stack is lead. The grey bar is gold (<prize.worth>) <term heavy>, and slides out safely if another wedge goes in.
        Tilting the plate, or lifting a bright bar, opens the spout. All within ten feet must <save dex> or take <damage 2d6> from vitriol.
  - name: The stolen fire
    tone: wondrous
    needs: [forge]
    names: [the Ember's Keep, the Foundling Furnace, the Forge of the Small Sun]
    text: <founder> stole an infant fire from a volcano and made it work, shift upon shift, for two hundred years.
    traces:
      - Small handprints are melted into the rock, low down.
      - A flue has been worn smooth from inside, as if by something turning in its sleep.
      - The floor trembles now and then, as if something far off were pacing.
    clue: A lullaby is cut in the wall, over the words SING BEFORE YOU LIFT IT.
    prize: a cradle of white gold and fire opals
    goal:
      name: The nursery furnace
      draw: [1 forge centre]
      seen: A **flame** with fists lies in a jewelled cradle, at the meeting of a dozen flues. It is crying.
      text: >-
        Sung to, it sleeps, and can be tipped into a pot, leaving the cradle (<prize.worth>). Woken, it screams fire, and all must
        <save dex> or take <damage 1d6> each round. Wherever it is kept a month, its mother comes up through the ground.
  - name: The quenching
    tone: grim
    needs: [forge]
    names: [the Red Trough, Captives' Temper, the Forge of Three Hundred]
    text: <founder> found that steel quenched in a living body never breaks, and the kings of <age> sent their prisoners.
    traces:
      - A tally has two columns, blades and captives. The totals agree.
      - A leather gag lies here, scorched from the inside.
      - A rejected blade is nailed up, and sweats in any warmth.
    clue: A smith has scratched IT GOES FOR THE WARMEST THING NEAR. GIVE IT THE COALS.
    prize: an unhilted blade of red watered steel
    goal:
      name: The last heat
      draw: [1 anvil centre, 1 trough wall]
      seen: A **blade** lies on the anvil, still glowing, never quenched. Its point creeps round to follow whoever is nearest.
      text: >-
        Touched, it leaps at the warmest thing in the room. A person must <save dex> or take <damage 2d6>. A fire or heated stone draws it
        instead. Once it has struck, it is cold and safe (<prize.worth>).
  - name: The bell founder
    tone: grim
    needs: [forge]
    names: [the Bellpit, Knell Foundry, the House of the Sweet Note]
    text: <founder> cast six bells that cracked, then threw an apprentice into the melt, and never cast a bad one again.
    traces:
      - A list of apprentices gives each one's singing voice, and a weight of bronze.
      - A shard of bell metal has a tooth in it.
      - A bunk board is scratched with I HAVE TOLD HIM I CANNOT SING.
    clue: A note reads BIND THE TONGUE BEFORE MOVING. THEY CALL FOR THEIR MOTHERS.
    prize: a silver bell with a human voice
    goal:
      name: The tuning pit
      draw: [1 pit centre, 1 bell on]
      seen: A silver **bell** hangs over the casting pit. Breath mists the inside of its lip, and clears, and mists it again.
      text: >-
        With its clapper wrapped, the bell (<prize.worth>) only whispers. Moved unbound, it screams, raising the alarm. All must
        <save wis> or walk into the pit towards the voice, for <damage 1d6>. Melting it frees the apprentice, and halves its worth.
  - name: The spare moon
    tone: wondrous
    needs: [forge]
    names: [the Moonwright's Forge, Silverwane, the House of the Thirteenth Moon]
    text: <founder> saw that the moon was wearing away, and set the smiths of <age> to beating out another.
    traces:
      - Silver filings in a crack wax and wane with the month.
      - The water in a quenching pail leans always to one side.
      - Dead moths lie in a drift, all facing the same way.
    clue: A frieze shows smiths carrying a crescent, and fleeing from a full disc.
    prize: a moon of white silver a foot across
    goal:
      name: The moon's cradle
      draw: [1 anvil centre]
      seen: A silver **moon** floats over the anvil, full wherever light falls on it. Sand and water circle it in slow rings.
      text: >-
        It weighs as much as is lit. Full, it cannot be shifted, and whoever touches it must <save str> or be dragged round for
        <damage 2d6>. Lit only from behind, it thins to a crescent that a child could carry (<prize.worth>).

ruins:
  - name: The breakout
    tone: grim
    needs: [forge]
    text: The great crucible split on a feast day, with everyone gathered to watch the pour.
    traces:
      - A tongue of cold metal crosses the floor, with boot soles set in it.
      - Bright droplets are spattered overhead, like stars.
      - The outline of a running figure is left clean on a scorched wall.
      - A paper garland hangs here, toasted brown on one side.
  - name: The iron hands
    tone: wry
    needs: [forge]
    text: The smiths built machines to do their work, were dismissed, and came back with hammers.
    traces:
      - An iron arm lies wrenched off, still making a small tapping motion.
      - A wooden shoe is jammed between two cogs.
      - WHO WILL BUY YOUR NAILS is daubed here in tar.
      - A list of names is headed NOT NEEDED FROM SPRING.
  - name: The fire went home
    tone: wondrous
    needs: [forge]
    text: One dawn every flame in the works rose from its hearth and walked away into the earth. None would light afterwards.
    traces:
      - Small scorched footprints cross the floor, all going one way.
      - A bar lies in the tongs, half forged and furred with frost.
      - Worn-out flints are heaped beside tinder that never caught.

entrances:
  - {id: brick-chimney-stands, tone: plain, opening: door, needs: [forge], text: "A brick chimney stands alone, sixty feet high and warm. At its foot an iron door hangs by one splendid hinge."}
  - {id: ridge-blue-green, tone: plain, opening: arch, needs: [forge], text: "A ridge of blue and green slag glass curves round a sooty arch. Nothing grows within a stone's throw."}
  - {id: anvil-big-cottage, tone: wry, opening: stair, needs: [forge], text: "An anvil as big as a cottage has steps going down between its feet. Passers-by have left horseshoes."}
  - {id: stream-iron-once, tone: plain, opening: ramp, needs: [forge], where: [high], text: "A stream of iron once ran out of this hillside and set. It makes a rusty ramp up to the doorway."}
  - {id: mile-around-tree, tone: plain, opening: tunnel, needs: [forge], where: [wooded], text: "For a mile around, every tree has regrown from a stump. Black cart ruts converge on a tunnel."}

back-ways:
  - {id: cold-flue-sweeps, tone: plain, opening: ladder, needs: [forge], text: "a cold flue, with a sweep's iron rungs and a foot of soot"}
  - {id: air-intake-stone, tone: plain, opening: arch, needs: [forge], text: "the air intake, a stone mouth that sucks at clothing"}
  - {id: charcoal-chute-rotted, tone: plain, opening: shaft, needs: [forge], text: "a charcoal chute under a rotted hatch"}

rooms:
  - name: Weigh house
    tone: plain
    needs: [forge, built, entrance]
    draw: [1 machine centre]
    seen: An iron **platform** clanks underfoot, and a pointer swings. Workers were weighed going in and coming out.
    text: It is accurate to an ounce, and shows up anything hidden, hollow or riding unseen on someone's back.
    hides: In the pit under the platform
    folk: Weighing a sack of ore
    beast: On the platform, making the pointer tremble
  - name: Trade counter
    tone: wry
    needs: [forge, built, entrance]
    draw: [1 table wall]
    seen: A **board** displays one of everything made here, from a fish hook to an anchor, all wired on.
    text: Snipping frees a crowbar, six spikes, a padlock and a grapnel.
    hides: Under the counter, marked PAID, TO BE COLLECTED
    folk: Leaning on the counter, sucking teeth
    beast: Behind the counter
  - name: Casting floor
    tone: plain
    needs: [forge, built, large]
    draw: [1 cauldron centre]
    seen: A **ladle** as big as a cart hangs from a crane, over channels raked in black sand.
    text: The crane swings across the room at a push. The ladle holds three people, and tips when a chain is pulled.
    hides: Buried in the sand, in a mould
    folk: Raking through the sand for spilt metal
    beast: Dug into the black sand
  - name: Hammer hall
    tone: plain
    teases: true
    needs: [forge, built, large]
    draw: [1 machine centre, 1 lever wall]
    seen: A **trip hammer** with a head like an ox is cocked above its anvil. Cracks run outward across the floor.
    text: The lever drops it once, for <damage 3d6> or any lock. The whole dungeon hears. Winding it up takes four people a turn.
    hides: On top of the hammer's head
    folk: Greasing the hammer's catch
    beast: Lying on the anvil, under the hammer
  - name: Bellows loft
    tone: plain
    needs: [forge, built, large]
    draw: [2 machine wall]
    seen: Two **bellows**, each made of thirty hides, sag and sigh. Planks on top are hollowed by feet.
    text: A jump on one sends a blast across the room that kills torches and fells anyone who cannot <save str>.
    hides: Inside, through the valve
    folk: Cutting a square of hide from a bellows
    beast: Inside a bellows, wheezing
  - name: Chain walk
    tone: wondrous
    needs: [forge, built, large]
    draw: [1 chain wall]
    seen: A **chain** with links as long as a forearm lies in folds. It was forged to hold back the tide.
    text: It cannot be shifted. Beside it hangs a finger-thick sample, thirty feet long, which would hold a giant.
    hides: Under the third fold
    folk: Pacing out the length of the chain
    beast: Threaded through the links
  - name: Furnace foot
    tone: plain
    needs: [forge, built, large]
    teases: true
    draw: [1 forge far-wall]
    seen: A brick **furnace** goes up through the roof, glazed with drips. Its tap hole is plugged with clay, and ticks.
    text: It is still hot inside. Knocking out the plug lays a ten-foot stream of slag, which lights the room for six turns.
    hides: Behind a loose firebrick
    folk: Warming both hands at the brickwork
    beast: Pressed against the warm bricks
  - name: Master's cabinet
    tone: wry
    needs: [forge, built, small]
    draw: [1 table wall]
    seen: A **recipe** is framed over a desk, under a little curtain. An ear trumpet lies on the blotter.
    text: It gives the secret of the steel, which is bone ash. An armourer would pay <coins 40> for it.
    teases: true
    hides: In an iron box made to look like a brick
    folk: Shouting into the ear trumpet
    beast: In the kneehole of the desk
  - name: Apprentices' shelf
    tone: wry
    needs: [forge, built, small]
    draw: [1 bed wall]
    seen: Short bunks are stacked five high. Under each lies a **test piece**, the same iron rose, worse or better.
    text: The best is worth <coins 20>. The worst is all thorns, and there is a bagful of attempts, which serve as caltrops.
    hides: In the top bunk
    folk: Lying with both feet out of a bunk
    beast: In the bottom bunk
  - name: Burn room
    tone: grim
    needs: [forge, built, small]
    draw: [1 trough wall]
    seen: A **crock** of goose grease stands by a water trough and a leather strap with tooth marks. Eye patches hang in sizes.
    text: Four dollops remain. Each heals 2 <term hp> of burns, or gets someone through a tight gap.
    hides: Under the grease
    folk: Greasing a raw forearm
    beast: Licking out the crock
  - name: Assay closet
    tone: plain
    needs: [forge, built, small]
    draw: [1 table wall]
    seen: A black **touchstone** is streaked with yellow lines, beside tiny scales in a glass case.
    text: It tells true gold at a stroke. The vial with it holds acid enough for one padlock.
    hides: In the drawer of samples that passed
    folk: Streaking a ring across the stone
    beast: Among broken glass, under the bench
  - name: Smiths' shrine
    tone: wry
    needs: [forge, built, small]
    draw: [1 altar far-wall]
    seen: A lame wooden **god** bristles with nails, one for each finished job. Only his eyes are clear.
    text: Whoever drives in another has <term advantage> on their next try at making or mending. Pulling one out breaks a buckle.
    hides: In the god's built-up boot
    folk: Looking for a bare spot on the god
    beast: Scratching against the nails
  - name: Pattern store
    tone: wry
    needs: [forge, built]
    draw: [2 shelves wall]
    seen: Wooden **patterns** for cogs, cauldrons and axes fill the shelves, painted black to look like iron.
    text: A portcullis section and a huge war hammer weigh next to nothing, and would fool anyone until used.
    hides: In a wooden anvil
    folk: Showing off with a wooden anvil
    beast: Gnawing a cog
  - name: Quenching room
    tone: grim
    needs: [forge, built]
    draw: [3 trough wall]
    seen: Three **troughs** are marked WATER, OIL and BLOOD. The third has straps.
    text: The oil comes to eight flasks, thick but burnable. Tipped over, it makes the whole floor a slide.
    hides: At the bottom of the oil
    folk: Oiling a blade
    beast: In the oil, with only the top showing
  - name: Grinding shop
    tone: grim
    needs: [forge, built]
    draw: [2 wheel wall]
    seen: The grinders lay face down on planks above these **grindstones**. Half of one stone is embedded in the ceiling.
    text: A turn's grinding adds 1 to a blade's next damage. The dust makes the grinder cough at the next quiet moment.
    hides: In the sludge under a wheel
    folk: Putting an edge on a cleaver
    beast: Stretched along a plank
  - name: Wire mill
    tone: plain
    needs: [forge, built]
    draw: [1 machine centre]
    seen: A swing seat faces a plate of dwindling holes. **Wire** has sprung off its drum and fills half the room.
    text: Fifty feet can be coiled in a turn. Anyone pushed into the tangle needs a round and <check dex> to get out.
    hides: In the heart of the tangle
    folk: Twisting snares
    beast: Deep in the wire
  - name: Proof range
    tone: wry
    needs: [forge, built]
    never: [small]
    draw: [1 rack far-wall]
    seen: Dented **breastplates** hang before a clamped crossbow. A sign says THE MAKER SHALL WEAR THE WORK.
    text: One has a hole, and its maker is still inside. The crossbow is sound, and takes a turn to unbolt.
    hides: Inside the plate with the hole
    folk: Standing in the armour, very still
    beast: Behind the breastplates, clanking
  - name: Wax shop
    tone: grim
    needs: [forge, built]
    draw: [1 table centre]
    seen: Wax **hands**, faces and door knockers wait on a bench, sprouting wax pipes. One clay mould is person-sized.
    text: They make a dozen candles, or take the print of any key. The big mould has real teeth in it.
    hides: In the big mould
    folk: Melting wax fingers into a lamp
    beast: Stuck all over with wax
  - name: Nailers' row
    tone: wry
    needs: [forge, built]
    draw: [1d2+1 anvil wall]
    seen: <drawn.count> tiny anvils stand by **kegs** of nails. A cradle hangs over each, to be rocked by the bellows.
    text: One keg <term heavy> will cover twenty feet of floor, or nail up every door in the place.
    hides: Halfway down a keg
    folk: Hammering nails through a club
    beast: In a hanging cradle
  - name: Gilding room
    tone: grim
    needs: [forge, built]
    draw: [1 hearth wall]
    seen: The **hood** over the hearth sparkles. The gilders' names are signed on it, each shakier than the last.
    text: A turn's scraping yields gold worth <coins 45>. The scraper must <save con> or tremble for an hour.
    hides: On the smoke shelf
    folk: Scraping the hood, with shaking hands
    beast: Glittering, in the hearth
  - name: Hand room
    tone: plain
    needs: [forge, built]
    draw: [1 rack wall]
    seen: Iron **hands** hang on a rack, made for smiths who lost their own. Each is worn bright in the palm.
    text: One still straps on over a fist. It holds anything, however hot or sharp, and does not let go until unscrewed.
    hides: Clenched in the largest hand
    folk: Working the fingers of an iron hand
    beast: Under the rack, setting the hands swinging
  - name: Locksmiths' bench
    tone: wry
    needs: [forge, built]
    draw: [1 table wall]
    seen: A **lock** two feet across has a glass front, for teaching. Key blanks hang above it in hundreds.
    text: A turn's practice gives <term advantage> on the next lock picked today. On a 1 in 6 it pinches, for <damage 1>.
    teases: true
    hides: Inside the teaching lock
    folk: Trying every blank in turn
    beast: Jingling among fallen keys
  - name: Apron room
    tone: plain
    needs: [forge, built]
    draw: [1 rack wall]
    seen: Three hooded **suits** of woven stone stand up by themselves, with mica windows for the eyes.
    text: One is whole. It halves harm from fire, counts as a heavy load, and leaves the wearer deaf and half blind.
    teases: true
    hides: In the boot of the middle suit
    folk: Cutting the mica from a hood
    beast: Inside a suit, which sways
  - name: Scrap heap
    tone: grim
    needs: [forge, built]
    draw: [2 rubble scattered]
    seen: A beaten army's **weapons** are heaped for melting, each bent double. Some gauntlets are not empty.
    text: A turn's noisy digging finds a straight spear, a shield or a helmet. It calls for an exploration roll.
    hides: In a crushed helmet
    folk: Straightening a sword over one knee
    beast: Under the scrap, which slides
  - name: Charcoal cave
    tone: plain
    needs: [forge, natural]
    draw: [3 sacks wall]
    seen: Drifts of **charcoal** swallow the torchlight, and tinkle as they settle.
    text: A roll in it gives <term advantage> on hiding in the dark. A dropped torch fills the cave with deadly fumes in three turns.
    hides: In the one sack that does not tinkle
    folk: Filling sacks, black to the elbows
    beast: Sunk in the charcoal, black on black
  - name: Slag falls
    tone: plain
    needs: [forge, natural]
    draw: [2 rubble wall]
    seen: Green **slag** was tipped down the <drawn.wall> for a century, and hangs there like a frozen waterfall.
    text: It breaks into razors. A clear lump with a bubble in it passes for an emerald by torchlight.
    hides: In a hollow behind the glass
    folk: Knapping arrowheads
    beast: Behind the glass, a dark blur
  - name: Earth fire
    tone: wondrous
    needs: [forge, natural]
    draw: [1 fire centre, 1 anvil centre]
    seen: A blue **flame** stands waist high on a crack in the floor. A stone anvil beside it is older than iron.
    text: A slab slid over the crack puts it out. A turn later, the next flame brought in does <damage 2d6> to all here.
    hides: Under the stone anvil
    folk: Heating a spearhead in the flame
    beast: Circling the flame
  - name: Clay pit
    tone: plain
    needs: [forge, natural]
    draw: [1 pit centre]
    seen: A **pit** of grey clay is trodden all over by small bare feet. Little clay animals stand along a ledge.
    text: The clay is still soft. Plastered on thickly, it stops the next 3 points of harm from fire, and flakes off.
    hides: Inside a clay pig
    folk: Coiling a pot
    beast: Grey with dried clay
  - name: Wheel race
    tone: plain
    needs: [forge, natural]
    draw: [1 pool wall, 1 machine corner]
    seen: A spring drives an iron **waterwheel**. Its snapped shaft goes round and round, groaning.
    text: A rope tied on is wound in with the strength of ten oxen. The groan covers any noise short of a scream.
    hides: In one bucket of the wheel, passing every minute
    folk: Filling a skin at the race
    beast: In the spray behind the wheel
  - name: Roasting cave
    tone: plain
    needs: [forge, natural]
    draw: [2 rubble scattered]
    seen: Heaps of burnt ore have furred the roof with yellow **brimstone**. Silver tarnishes as one watches.
    text: Three lumps can be knocked down. Each, lit, clears a room of anything that breathes for a turn.
    hides: In the coldest heap
    folk: Knocking down brimstone with a pole
    beast: Dusted yellow, on a heap
  - name: Fallen star
    tone: wondrous
    needs: [forge, natural]
    draw: [1 boulder centre]
    seen: A pitted iron **boulder** lies where it came through the rock. A saw is stuck a third of the way in.
    text: Buckles lean towards it. The filings under the saw are worth <coins 40>, and a pinch on water points north.
    hides: In an iron box, clinging to the underside
    folk: Sweeping filings into a horn
    beast: Dozing against the boulder
  - name: Rusting cave
    tone: plain
    needs: [forge, natural]
    draw: [1 pool centre]
    seen: Iron **bars** lie in a red pool, left for their weak parts to rot. The dates on their tags span a lifetime.
    text: One is ready, thin and black, and worth <coins 50> to a swordsmith. A flask of the water seizes a hinge overnight.
    hides: Under the red water, in a glazed jar
    folk: Scouring rust off a mail shirt
    beast: Stained red to the halfway mark
  - name: Shoeing bay
    tone: plain
    needs: [forge, built, entrance]
    draw: [1 anvil wall]
    seen: An oak **frame** with belly slings stands ready for shoeing oxen. Worn shoes are nailed up in hundreds around it.
    text: The slings and winch will lift half a ton. A box holds pincers, a rasp and spiked overshoes that grip on ice.
    hides: In the farrier's box, under the nails
    folk: Sorting nails from the farrier's box
    beast: Rubbing its flank on the frame
  - name: Unfinished colossus
    tone: wondrous
    needs: [forge, built, large]
    draw: [1 statue centre]
    seen: A bronze **head** twelve feet high lies on its cheek among scaffold poles. The rest of the body was never cast.
    text: Four people can hide inside and watch through the eyes. A voice in there comes out like thunder, and scatters animals.
    hides: Inside the head, behind the lower lip
    folk: Sitting in the ear, keeping watch
    beast: Looking out of an eye socket
  - name: Shot floor
    tone: plain
    needs: [forge, built, large]
    draw: [1 pool centre]
    seen: Molten lead fell from a **sieve** high overhead into this tank. Grey pellets lie drifted round it like hail.
    text: A bag of the pellets is thirty sling shot. Poured out, it covers ten feet of floor, where runners must <save dex> or fall.
    hides: On the bottom of the tank, under the shot
    folk: Sorting pellets down a sloping board
    beast: Crouched at the edge of the tank
  - name: The spill
    tone: grim
    needs: [forge, built, large]
    draw: [1 cauldron centre]
    seen: A burst ladle has sheeted the floor in **iron**. Three pairs of boots stand fast in it, all pointing away.
    text: The crew's names are chiselled beside them. Wages left for them by their mates (<coins 30>) fill one boot, and a twelve-foot skimmer lies near.
    hides: Under the lip of the burst ladle
    folk: Chiselling at the edge of the iron
    beast: Lying in the burst ladle
  - name: Seed fire
    tone: wondrous
    needs: [forge, built, small]
    draw: [1 hearth wall]
    seen: One **ember** glows in a clay pot on the hearth. Every fire in the works was lit from it.
    text: It needs a pinch of charcoal a year. Carried in its pot, it relights a torch in a round, and only drowning kills it.
    hides: Under the hearthstone
    folk: Feeding the ember a crumb of charcoal
    beast: Curled round the warm pot
  - name: Captive smith's cell
    tone: wondrous
    teases: true
    needs: [forge, built, small]
    draw: [1 anvil corner]
    seen: A chain runs from a low anvil to an opened ankle ring. **Feathers** of beaten tin litter the floor.
    text: The smith escaped on the second pair of wings. The first hangs here <term heavy>, and will glide one person sixty feet, once.
    hides: Inside the anvil's hollow stump
    folk: Trying to fit tin feathers together
    beast: Rustling through the tin feathers
  - name: Colour room
    tone: plain
    needs: [forge, built, small]
    draw: [1 table wall]
    seen: The walls are sooted black, for judging hot steel. A row of **blades** runs from straw yellow to deep blue.
    text: The purple one is a finished dagger, lacking only a grip. It scratches glass, and will cut through one iron bar before blunting.
    hides: In the sand tray under the blades
    folk: Binding cord round a bare tang
    beast: Flat against the black wall
  - name: Mail shop
    tone: plain
    needs: [forge, built]
    draw: [1 bench wall]
    seen: Bowls of tiny **rings** line a bench. On a stand hangs a mail shirt for a child, with one sleeve unfinished.
    text: With the pliers here, they mend any torn mail in three turns. The shirt fits anyone under four feet tall.
    hides: At the bottom of a bowl of rings
    folk: Patching a coat with iron rings
    beast: Under the bench, scattering rings
  - name: Sword grave
    tone: grim
    needs: [forge, built]
    draw: [1 sword wall]
    seen: Blades that killed their own makers were brought here. Nine **swords** stand in a bed of clay, each tied with white cord.
    text: All are rust but one, which is bright. It adds 1 to damage, and cuts its wielder for <damage 1> whenever drawn.
    hides: In the clay, behind the swords
    folk: Retying a white cord, very carefully
    beast: Weaving between the blades
  - name: Mirror shop
    tone: plain
    needs: [forge, built]
    draw: [1 mirror wall]
    seen: Steel **mirrors** lie on felt, in every stage of polish. The last is so fine that it looks like a hole.
    text: The finest is a foot across and worth <coins 45>. Pots of red grit will bring a shield to that shine in a day.
    hides: Under the felt, among the polishing rags
    folk: Rubbing a helmet with red grit
    beast: Pawing at the finest mirror
  - name: Spring shop
    tone: plain
    needs: [forge, built]
    draw: [1 rack wall]
    seen: Coiled steel **springs** as thick as a leg are racked here, each squeezed shut by a wire. They creak in the cold.
    text: One can be carried <term heavy>. Cutting its wire bursts a door it is braced against, or does <damage 1d6> to whoever is in front.
    hides: Inside the coils of a spring
    folk: Plucking at a wire, and listening
    beast: Wedged behind the rack
  - name: Collar shop
    tone: grim
    needs: [forge, built]
    draw: [1 anvil centre]
    seen: Slaves' **collars** are stacked by the hundred. The last batch has been hammered out straight, and ground into knives.
    text: The smiths armed those they were paid to chain. Five knives remain, and a cold chisel that strikes off any fetter in a round.
    hides: Inside a stack of collars
    folk: Grinding a collar to a point
    beast: Behind the stacks, making them clink
  - name: Lightning cave
    tone: wondrous
    needs: [forge, natural]
    draw: [1 anvil centre]
    seen: A copper **rod** comes down through the roof to an anvil. The sand around it has fused into branches of glass.
    text: Metal laid on the anvil for a turn crackles. Its next blow within the hour does an extra <damage 1d6>. It works once a week.
    hides: Under the crust of fused sand
    folk: Snapping off branches of glass
    beast: Keeping to the wall, every hair on end
  - name: Tuning cave
    tone: plain
    needs: [forge, natural]
    draw: [1 rack wall]
    seen: Sword **blanks** hang on cords, to be sounded for flaws in the stillness. They hum at a spoken word.
    text: A small brass hammer hangs with them. Tapped on any chain, lock or bar, it rings flat if one good blow would break it.
    hides: On a ledge, behind the hanging steel
    folk: Striking each blank in turn, eyes shut
    beast: Under the hanging steel, setting it chiming
  - name: First smithy
    tone: wondrous
    needs: [forge, natural]
    draw: [1 hearth wall]
    seen: A clay **furnace** no higher than a knee stands among stone hammers. Ochre figures dance round its picture on the rock.
    text: The first thing ever cast here lies in its mould, a green copper axe (<coins 40>). It harms spirits that steel passes through.
    hides: In the belly of the little furnace
    folk: Blowing into the furnace through a reed
    beast: Lying beneath the ochre dancers
  - name: Salamander's bed
    tone: wondrous
    needs: [forge, natural]
    draw: [1 nest centre]
    seen: A **hollow** has been melted in the rock, in the shape of a curled lizard. A chain lies in it, burnt through.
    text: The beast is long gone. Its shed skin, the size of a cloak, will carry live coals or turn one blast of flame.
    hides: Under a puddle of cold slag in the hollow
    folk: Measuring the hollow in paces
    beast: Curled in the hollow
  - name: Iron garden
    tone: wondrous
    needs: [forge, built]
    draw: [2 crystal scattered]
    seen: Iron **briars** climb from the floor, forged leaf by leaf. They have put out buds since the smith died.
    text: One bud opens in the heat of a torch. The flower (<coins 40>) smells of rain on hot stone.
    hides: Deep among the iron thorns
    folk: Easing a sleeve off the thorns
    beast: Under the briars, out of reach

dressing:
  - {id: flakes-blue-scale, tone: plain, needs: [forge], text: "Flakes of blue scale crunch underfoot."}
  - {id: air-tastes-like, tone: plain, needs: [forge], text: "The air tastes like a bitten tongue."}
  - {id: makers-marks-tried, tone: plain, needs: [forge], text: "Makers' marks have been tried out all over one wall."}
  - {id: pair-tongs-welded, tone: wry, needs: [forge], text: "A pair of tongs has been welded shut, as a joke."}
  - {id: rock-warm-side, tone: plain, needs: [forge], text: "The rock is warm on one side of the room only."}
  - {id: soot-hangs-overhead, tone: plain, needs: [forge], text: "Soot hangs overhead in soft black ropes."}
  - {id: iron-filings-floor, tone: plain, needs: [forge], text: "Iron filings on the floor have arranged themselves in curves."}
  - {id: leather-glove-lies, tone: plain, needs: [forge], text: "A leather glove lies here, burnt through in the shape of a horseshoe."}
  - {id: far-off-cooling, tone: plain, needs: [forge], text: "Far off, cooling metal ticks."}
  - {id: sum-chalked-ending, tone: wry, needs: [forge], text: "A sum is chalked up, ending in TOO HEAVY."}
  - {id: handprint-burnt-onto, tone: grim, needs: [forge], text: "A handprint is burnt onto an iron plate, skin and all."}
  - {id: sparks-hang-cold, tone: wondrous, needs: [forge], text: "Old sparks hang in the air, cold, and part around a hand."}

traps:
  - name: Black heat
    tone: plain
    needs: [forge]
    seen: An iron **plate** lies across the way. The air above it wobbles.
    text: A live flue runs beneath. Crossing ruins boots and does <damage 1>. Falling on it does <damage 1d6>, and sets off any oil carried.
    avoid: Spit first, then jump it or lay down something thick.
  - name: Forced draught
    tone: plain
    needs: [forge, built, door]
    seen: The **<door>** whistles round its edges. Rags and cinders are plastered against a grating overhead.
    text: Opening it lets the chimney draw. Every torch roars down to a stub in one round, and lanterns crack.
    avoid: Pull the damper chain beside the grating first.
  - name: Runaway crucible
    tone: plain
    needs: [forge]
    never: [small]
    seen: A **crucible** hangs at the top of a sloping rail. Its release chain dangles like a handhold.
    text: A tug sends it down the room at head height. Those standing must <save dex> or take <damage 1d6>. It arrives like a gong.
    avoid: Leave the chain, or pull it when others are in line.
  - name: Glass tears
    tone: plain
    needs: [forge]
    seen: Tadpoles of furnace **glass** hang by their tails from a low rail. The rock around is pitted.
    text: Brushing one bursts them all. Everyone within ten feet must <save dex> or take <damage 1> and be half blind for three turns.
    avoid: Crawl under, or throw a stone from cover.
  - name: Moulding pit
    tone: plain
    needs: [forge]
    never: [small]
    draw: [1 pit centre hidden]
    seen: A square of black **sand** is perfectly smooth. Three straw-sized vents in it whistle faintly.
    text: It roofs an empty mould. The first to cross must <save dex> or drop in and be buried, taking <damage 1> a round until hauled out.
    avoid: Keep off the square, or break it with a pole.

specials:
  - name: Marrying anvil
    tone: wry
    needs: [forge]
    draw: [1 anvil centre]
    seen: An **anvil** with two horns rings softly by itself. On it lies a thing that is both a kettle and a boot.
    text: Two objects struck together here become one, with the uses of both, such as a lantern-shield or a rope that is a sword. It is permanent, and works three more times. The striker must <save dex> or be joined to the hammer for a day.
  - name: Tempering bath
    tone: wry
    needs: [forge]
    draw: [1 trough centre]
    seen: A **bath** of silver liquid smokes with cold. A pair of tongs hangs over it, padded to fit an ankle.
    text: Anyone dipped has steel skin, <armour +3>, for six turns, and cannot swim. The ankle stays soft, so floor traps and small biters do double damage. A second dip makes them brittle, and falls do triple damage.
  - name: Hungry mould
    tone: wry
    needs: [forge]
    draw: [1 forge wall]
    seen: A **mould** lies open under a funnel marked COIN. The hollow in it changes to match whatever the viewer is thinking of.
    text: Fed <price 30> and closed, it casts that thing in bronze, up to a ladder's size, in a turn. A key must have been seen. The caster must <save int> or think of a dead friend at the last moment, and get that face instead.
  - name: Smith's due
    tone: grim
    needs: [forge]
    draw: [1 anvil centre]
    seen: A cleaver is chained to an **anvil**, whose face has a groove the size of a finger. Broken blades lie round it.
    text: Whoever cuts off a finger here takes <damage 1d6>, and one weapon laid alongside can never break or be struck from that hand. It has <attack +1> for them alone. They feel every wound that it gives.
  - name: Thunder anvil
    tone: wondrous
    needs: [forge]
    draw: [1 anvil centre]
    seen: A storm cloud a yard wide hangs over a blue **anvil**. A hammer lies ready, with rain running off it.
    text: Three blows beat the cloud into a javelin of lightning, which does <damage 3d6> once and fades at sunset. The smith is deaf for six turns, and the thunder calls for an exploration roll. The cloud takes a month to gather again.

dungeon-treasures:
  - {id: prize-hammer-silver, tone: wry, needs: [forge], text: "a prize hammer with a silver head, never used (<coins 140>)", bulky: true}
  - {id: suit-plate-armour, tone: wry, needs: [forge], text: "a suit of plate armour for a cat, fully jointed (<coins 260>)", bulky: true}
  - {id: splash-spilt-gold, tone: plain, needs: [forge], text: "a splash of spilt gold, with sand still in it (<coins 180>)"}
  - {id: bar-watered-steel, tone: plain, needs: [forge], text: "a bar of watered steel, wrapped in oiled silk (<coins 120>)", bulky: true}
  - {id: flask-quicksilver, tone: plain, needs: [forge], text: "a flask of quicksilver <term heavy> (<coins 150>)"}
  - {id: sword-hilt-set, tone: plain, needs: [forge], text: "a sword hilt set with garnets, awaiting its blade (<coins 220>)"}
  - {id: smiths-false-thumb, tone: plain, needs: [forge], text: "a smith's false thumb in electrum (<coins 55>)"}
  - {id: mail-glove-fine, tone: plain, needs: [forge], text: "a mail glove so fine that it pours (<coins 90>)"}
  - {id: drawplate-diamond-holes, tone: plain, needs: [forge], text: "a drawplate with diamond holes (<coins 380>)"}
  - {id: set-silver-horseshoes, tone: wry, needs: [forge], text: "a set of four silver horseshoes, made backwards (<coins 80>)", bulky: true}
  - {id: steel-feather-takes, tone: wondrous, needs: [forge], text: "a steel feather that takes a minute to fall (<coins 200>)"}
  - {id: branding-iron-silver, tone: grim, needs: [forge], text: "a branding iron of silver, bearing a royal cipher (<coins 110>)", bulky: true}
