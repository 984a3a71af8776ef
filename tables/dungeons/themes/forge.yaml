themes:
  - name: forge
    also: [foundry, smithy]
    caves: 25
    plan: fortified
    where: [high, wooded, glacier, tundra]
    tenants: [construct, dwarf, kobold, hobgoblin, orc, cyclops, furnace bull, lodestone tick, coin beetle, ogre]
    kindred: [mine, fort, wizard, smugglers, cave]
    plain-rooms: [Bar store, Cinder passage, Cooling bay, Filing shop, Barrow run, Scrap bay]

builders:
  - name: The perfect sword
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
      draw: [1 anvil centre]
      seen: A **sword** hangs by its flats in a padded clamp, over two halves of an anvil. The draught whistles on it.
      text: >-
        Every part has an edge, and whoever grips the hilt takes <damage 1d6> and loses a finger. It cuts any sheath.
        Carried in its clamp <term heavy> it is safe, and worth <prize.worth>. Dropped, it goes into the earth for good.
  - name: The colossus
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
      draw: [1 dais centre]
      seen: A golden **heart** as big as a calf's head lies in a cradle of chains, beating faster as the lights approach.
      text: >-
        Doused or left a turn in the dark, the heart (<prize.worth>) slows and can be wrapped. Touched warm, it races. Every bronze limb
        in the works thrashes, raising the alarm, and the thief must <save con> or take <damage 2d6> as their own heart keeps pace.
  - name: The false mint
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
      draw: [1 dais far-wall]
      seen: Shining **bars** are stacked on an iron plate, under a spout. One dull grey bar props the plate level.
      text: >-
        The stack is lead. The grey bar is gold (<prize.worth>) <term heavy>, and slides out safely if another wedge goes in.
        Tilting the plate, or lifting a bright bar, opens the spout. All within ten feet must <save dex> or take <damage 2d6> from vitriol.
  - name: The stolen fire
    needs: [forge]
    names: [the Ember's Keep, the Foundling Furnace, the Forge of the Small Sun]
    text: <founder> stole an infant fire from a volcano and made it work, shift upon shift, for two hundred years.
    traces:
      - Small handprints are melted into the rock, low down.
      - A rattle made of firebrick lies here, much chewed.
      - The floor trembles now and then, as if something far off were pacing.
    clue: A shift rule says SING TO IT BEFORE LIFTING. ANY LULLABY WILL DO.
    prize: a cradle of white gold and fire opals
    goal:
      name: The nursery furnace
      draw: [1 forge centre]
      seen: A **flame** with fists lies in a jewelled cradle, at the meeting of a dozen flues. It is grizzling.
      text: >-
        Sung to, it sleeps, and can be tipped into a pot, leaving the cradle (<prize.worth>). Woken, it bawls fire, and all must
        <save dex> or take <damage 1d6> each round. Wherever it is kept a month, its mother comes up through the ground.

ruins:
  - name: The breakout
    needs: [forge]
    text: The great crucible split on a feast day, with everyone gathered to watch the pour.
    traces:
      - A tongue of cold metal crosses the floor, with boot soles set in it.
      - Bright droplets are spattered overhead, like stars.
      - The outline of a running figure is left clean on a scorched wall.
      - A paper garland hangs here, toasted brown on one side.
  - name: The iron hands
    needs: [forge]
    text: The smiths built machines to do their work, were dismissed, and came back with hammers.
    traces:
      - An iron arm lies wrenched off, still making a small tapping motion.
      - A wooden shoe is jammed between two cogs.
      - WHO WILL BUY YOUR NAILS is daubed here in tar.
      - A list of names is headed NOT NEEDED FROM SPRING.

entrances:
  - {id: brick-chimney-stands, opening: door, needs: [forge], text: "A brick chimney stands alone, sixty feet high and warm. At its foot an iron door hangs by one splendid hinge."}
  - {id: ridge-blue-green, opening: arch, needs: [forge], text: "A ridge of blue and green slag glass curves round a sooty arch. Nothing grows within a stone's throw."}
  - {id: anvil-big-cottage, opening: stair, needs: [forge], text: "An anvil as big as a cottage has steps going down between its feet. Passers-by have left horseshoes."}
  - {id: stream-iron-once, opening: ramp, needs: [forge], where: [high], text: "A stream of iron once ran out of this hillside and set. It makes a rusty ramp up to the doorway."}
  - {id: mile-around-tree, opening: tunnel, needs: [forge], where: [wooded], text: "For a mile around, every tree has regrown from a stump. Black cart ruts converge on a tunnel."}

back-ways:
  - {id: cold-flue-sweeps, opening: ladder, needs: [forge], text: "a cold flue, with a sweep's iron rungs and a foot of soot"}
  - {id: air-intake-stone, opening: arch, needs: [forge], text: "the air intake, a stone mouth that sucks at clothing"}
  - {id: charcoal-chute-rotted, opening: shaft, needs: [forge], text: "a charcoal chute under a rotted hatch"}

rooms:
  - name: Weigh house
    needs: [forge, built, entrance]
    draw: [1 machine centre]
    seen: An iron **platform** clanks underfoot, and a pointer swings. Workers were weighed going in and coming out.
    text: It is accurate to an ounce, and shows up anything hidden, hollow or riding unseen on someone's back.
    hides: In the pit under the platform
    folk: Weighing a sack of loot
    beast: On the platform, making the pointer tremble
  - name: Trade counter
    needs: [forge, built, entrance]
    draw: [1 table wall]
    seen: A **board** displays one of everything made here, from a fish hook to an anchor, all wired on.
    text: Snipping frees a crowbar, six spikes, a padlock and a grapnel.
    hides: Under the counter, marked PAID, TO BE COLLECTED
    folk: Leaning on the counter, sucking teeth
    beast: Behind the counter
  - name: Casting floor
    needs: [forge, built, large]
    draw: [1 cauldron centre]
    seen: A **ladle** as big as a cart hangs from a crane, over channels raked in black sand.
    text: The crane swings across the room at a push. The ladle holds three people, and tips when a chain is pulled.
    hides: Buried in the sand, in a mould
    folk: Cooking a very small stew in the ladle
    beast: Dug into the black sand
  - name: Hammer hall
    teases: true
    needs: [forge, built, large]
    draw: [1 machine centre, 1 lever wall]
    seen: A **trip hammer** with a head like an ox is cocked above its anvil. Cracks run outward across the floor.
    text: The lever drops it once, for <damage 3d6> or any lock. The whole dungeon hears. Winding it up takes four people a turn.
    hides: On top of the hammer's head
    folk: Setting a walnut on the anvil
    beast: Lying on the anvil, under the hammer
  - name: Bellows loft
    needs: [forge, built, large]
    draw: [2 machine wall]
    seen: Two **bellows**, each made of thirty hides, sag and sigh. Planks on top are hollowed by feet.
    text: A jump on one sends a blast across the room that kills torches and fells anyone who cannot <save str>.
    hides: Inside, through the valve
    folk: Sleeping on the leather, rising and falling
    beast: Inside a bellows, wheezing
  - name: Chain walk
    needs: [forge, built, large]
    draw: [1 anvil wall]
    seen: A **chain** with links as long as a forearm lies in folds. Its label says FOR THE SEA.
    text: It cannot be shifted. Beside it hangs a finger-thick sample, thirty feet long, which would hold a giant.
    hides: Under the third fold
    folk: Sitting along the chain, eating
    beast: Threaded through the links
  - name: Furnace foot
    needs: [forge, built, large]
    teases: true
    draw: [1 forge far-wall]
    seen: A brick **furnace** goes up through the roof, glazed with drips. Its tap hole is plugged with clay, and ticks.
    text: It is still hot inside. Knocking out the plug lays a ten-foot stream of slag, which lights the room for six turns.
    hides: Behind a loose firebrick
    folk: Drying socks on the brickwork
    beast: Pressed against the warm bricks
  - name: Master's cabinet
    needs: [forge, built, small]
    draw: [1 table wall]
    seen: A **recipe** is framed over a desk, under a little curtain. An ear trumpet lies on the blotter.
    text: It gives the secret of the steel, which is bone ash. An armourer would pay <coins 40> for it.
    teases: true
    hides: In an iron box made to look like a brick
    folk: Shouting into the ear trumpet
    beast: In the kneehole of the desk
  - name: Apprentices' shelf
    needs: [forge, built, small]
    draw: [1 bed wall]
    seen: Short bunks are stacked five high. Under each lies a **test piece**, the same iron rose, worse or better.
    text: The best is worth <coins 20>. The worst is all thorns, and there is a bagful of attempts, which serve as caltrops.
    hides: In the top bunk
    folk: Lying with both feet out of a bunk
    beast: In the bottom bunk
  - name: Burn room
    needs: [forge, built, small]
    draw: [1 trough wall]
    seen: A **crock** of goose grease stands by a water trough and a leather strap with tooth marks. Eye patches hang in sizes.
    text: Four dollops remain. Each heals 2 <term hp> of burns, or gets someone through a tight gap.
    hides: Under the grease
    folk: Choosing an eye patch, for the look
    beast: Licking out the crock
  - name: Assay closet
    needs: [forge, built, small]
    draw: [1 table wall]
    seen: A black **touchstone** is streaked with yellow lines, beside tiny scales in a glass case.
    text: It tells true gold at a stroke. The vial with it holds acid enough for one padlock.
    hides: In the drawer of samples that passed
    folk: Testing a tooth
    beast: Among broken glass, under the bench
  - name: Smiths' shrine
    needs: [forge, built, small]
    draw: [1 altar far-wall]
    seen: A lame wooden **god** bristles with nails, one for each finished job. Only his eyes are clear.
    text: Whoever drives in another has <term advantage> on their next try at making or mending. Pulling one out breaks a buckle.
    hides: In the god's built-up boot
    folk: Looking for a bare spot on the god
    beast: Scratching against the nails
  - name: Pattern store
    needs: [forge, built]
    draw: [2 shelves wall]
    seen: Wooden **patterns** for cogs, cauldrons and axes fill the shelves, painted black to look like iron.
    text: A portcullis section and a huge war hammer weigh next to nothing, and would fool anyone until used.
    hides: In a wooden anvil
    folk: Showing off with a wooden anvil
    beast: Gnawing a cog
  - name: Quenching room
    needs: [forge, built]
    draw: [3 trough wall]
    seen: Three **troughs** are marked WATER, OIL and BLOOD. The third has straps.
    text: The oil comes to eight flasks, thick but burnable. Tipped over, it makes the whole floor a slide.
    hides: At the bottom of the oil
    folk: Oiling a blade
    beast: In the oil, with only the top showing
  - name: Grinding shop
    needs: [forge, built]
    draw: [2 machine wall]
    seen: The grinders lay face down on planks above these **grindstones**. Half of one stone is embedded in the ceiling.
    text: A turn's grinding adds 1 to a blade's next damage. The dust makes the grinder cough at the next quiet moment.
    hides: In the sludge under a wheel
    folk: Making sparks for fun
    beast: Stretched along a plank
  - name: Wire mill
    needs: [forge, built]
    draw: [1 machine centre]
    seen: A swing seat faces a plate of dwindling holes. **Wire** has sprung off its drum and fills half the room.
    text: Fifty feet can be coiled in a turn. Anyone pushed into the tangle needs a round and <check dex> to get out.
    hides: In the heart of the tangle
    folk: Twisting snares
    beast: Deep in the wire, quite at home
  - name: Proof range
    needs: [forge, built]
    never: [small]
    draw: [1 rack far-wall]
    seen: Dented **breastplates** hang before a clamped crossbow. A sign says THE MAKER SHALL WEAR THE WORK.
    text: One has a hole, and its maker is still inside. The crossbow is sound, and takes a turn to unbolt.
    hides: Inside the plate with the hole
    folk: Standing in the armour, very still
    beast: Behind the breastplates, clanking
  - name: Wax shop
    needs: [forge, built]
    draw: [1 table centre]
    seen: Wax **hands**, faces and door knockers wait on a bench, sprouting wax pipes. One clay mould is person-sized.
    text: They make a dozen candles, or take the print of any key. The big mould has real teeth in it.
    hides: In the big mould
    folk: Modelling an unkind likeness of the chief
    beast: Stuck all over with wax
  - name: Nailers' row
    needs: [forge, built]
    draw: [1d2+1 anvil wall]
    seen: <drawn.count> tiny anvils stand by **kegs** of nails. A cradle hangs over each, to be rocked by the bellows.
    text: One keg <term heavy> will cover twenty feet of floor, or nail up every door in the place.
    hides: Halfway down a keg
    folk: Hammering nails through a club
    beast: In a hanging cradle
  - name: Gilding room
    needs: [forge, built]
    draw: [1 hearth wall]
    seen: The **hood** over the hearth sparkles. The gilders' names are signed on it, each shakier than the last.
    text: A turn's scraping yields gold worth <coins 45>. The scraper must <save con> or twitch and giggle for an hour.
    hides: On the smoke shelf
    folk: Gilding a turnip
    beast: Glittering, in the hearth
  - name: Hand room
    needs: [forge, built]
    draw: [1 rack wall]
    seen: Iron **hands** hang on a rack, made for smiths who lost their own. Each is worn bright in the palm.
    text: One still straps on over a fist. It holds anything, however hot or sharp, and does not let go until unscrewed.
    hides: Clenched in the largest hand
    folk: Working the fingers of an iron hand
    beast: Under the rack, setting the hands swinging
  - name: Locksmiths' bench
    needs: [forge, built]
    draw: [1 table wall]
    seen: A **lock** two feet across has a glass front, for teaching. Key blanks hang above it in hundreds.
    text: A turn's practice gives <term advantage> on the next lock picked today. On a 1 in 6 it pinches, for <damage 1>.
    teases: true
    hides: Inside the teaching lock
    folk: Trying every blank in turn
    beast: Jingling among fallen keys
  - name: Apron room
    needs: [forge, built]
    draw: [1 rack wall]
    seen: Three hooded **suits** of woven stone stand up by themselves, with mica windows for the eyes.
    text: One is whole. It halves harm from fire, counts as a heavy load, and leaves the wearer deaf and half blind.
    teases: true
    hides: In the boot of the middle suit
    folk: Stalking about in a suit, arms out
    beast: Inside a suit, which sways
  - name: Scrap heap
    needs: [forge, built]
    draw: [2 rubble scattered]
    seen: A beaten army's **weapons** are heaped for melting, each bent double. Some gauntlets are not empty.
    text: A turn's noisy digging finds a straight spear, a shield or a helmet. It calls for an exploration roll.
    hides: In a crushed helmet
    folk: Straightening a sword over one knee
    beast: Under the scrap, which slides
  - name: Charcoal cave
    needs: [forge, natural]
    draw: [3 sacks wall]
    seen: Drifts of **charcoal** swallow the torchlight, and tinkle as they settle.
    text: A roll in it gives <term advantage> on hiding in the dark. A dropped torch fills the cave with deadly fumes in three turns.
    hides: In the one sack that does not tinkle
    folk: Filling sacks, and sneezing soot
    beast: Sunk in the charcoal, black on black
  - name: Slag falls
    needs: [forge, natural]
    draw: [2 rubble wall]
    seen: Green **slag** was tipped down the <drawn.wall> for a century, and hangs there like a frozen waterfall.
    text: It breaks into razors. A clear lump with a bubble in it passes for an emerald with anyone in a hurry.
    hides: In a hollow behind the glass
    folk: Knapping arrowheads
    beast: Behind the glass, hugely distorted
  - name: Earth fire
    needs: [forge, natural]
    draw: [1 fire centre, 1 anvil centre]
    seen: A blue **flame** stands waist high on a crack in the floor. A stone anvil beside it is older than iron.
    text: A slab slid over the crack puts it out. A turn later, the next flame brought in does <damage 2d6> to all here.
    hides: Under the stone anvil
    folk: Toasting a rat on a sword
    beast: Circling the flame
  - name: Clay pit
    needs: [forge, natural]
    draw: [1 pit centre]
    seen: A **pit** of grey clay is trodden all over by small bare feet. Little clay animals stand along a ledge.
    text: The clay is still soft. Plastered on thickly, it stops the next 3 points of harm from fire, and flakes off.
    hides: Inside a clay pig
    folk: Making a pot, badly
    beast: Coated in clay, and cracking
  - name: Wheel race
    needs: [forge, natural]
    draw: [1 pool wall, 1 machine corner]
    seen: A spring drives an iron **waterwheel**. Its snapped shaft goes round and round, groaning.
    text: A rope tied on is wound in with the strength of ten oxen. The groan covers any noise short of a scream.
    hides: In one bucket of the wheel, passing every minute
    folk: Half deaf from the noise
    beast: In the spray behind the wheel
  - name: Roasting cave
    needs: [forge, natural]
    draw: [2 rubble scattered]
    seen: Heaps of burnt ore have furred the roof with yellow **brimstone**. Silver tarnishes as one watches.
    text: Three lumps can be knocked down. Each, lit, clears a room of anything that breathes for a turn.
    hides: In the coldest heap
    folk: Smoking the lice out of a blanket
    beast: Dusted yellow, on a heap
  - name: Fallen star
    needs: [forge, natural]
    draw: [1 boulder centre]
    seen: A pitted iron **boulder** lies where it came through the rock. A saw is stuck a third of the way in.
    text: Buckles lean towards it. The filings under the saw are worth <coins 40>, and a pinch on water points north.
    hides: In an iron box, clinging to the underside
    folk: Trying to pull a dagger off the boulder
    beast: Dozing against the boulder
  - name: Rusting cave
    needs: [forge, natural]
    draw: [1 pool centre]
    seen: Iron **bars** lie in a red pool, left for their weak parts to rot. The dates on their tags span a lifetime.
    text: One is ready, thin and black, and worth <coins 50> to a swordsmith. A flask of the water seizes a hinge overnight.
    hides: Under the red water, in a glazed jar
    folk: Scouring rust off a mail shirt
    beast: Stained red to the halfway mark
  - name: Shoeing bay
    needs: [forge, built, entrance]
    draw: [1 anvil wall]
    seen: An oak **frame** with belly slings stands ready for shoeing oxen. Worn shoes are nailed up in hundreds around it.
    text: The slings and winch will lift half a ton. A box holds pincers, a rasp and spiked overshoes that grip on ice.
    hides: In the farrier's box, under the nails
    folk: Paring a toenail with the hoof knife
    beast: Rubbing its flank on the frame
  - name: Unfinished colossus
    needs: [forge, built, large]
    draw: [1 statue centre]
    seen: A bronze **head** twelve feet high lies on its cheek among scaffold poles. The rest of the body was never cast.
    text: Four people can hide inside and watch through the eyes. A voice in there comes out like thunder, and scatters animals.
    hides: Inside the head, behind the lower lip
    folk: Sitting in the ear, keeping watch
    beast: Looking out of an eye socket
  - name: Shot floor
    needs: [forge, built, large]
    draw: [1 pool centre]
    seen: Molten lead fell from a **sieve** high overhead into this tank. Grey pellets lie drifted round it like hail.
    text: A bag of the pellets is thirty sling shot. Poured out, it covers ten feet of floor, where runners must <save dex> or fall.
    hides: On the bottom of the tank, under the shot
    folk: Sorting pellets down a sloping board
    beast: Skidding about at the edge of the tank
  - name: The spill
    needs: [forge, built, large]
    draw: [1 cauldron centre]
    seen: A burst ladle has sheeted the floor in **iron**. Three pairs of boots stand fast in it, all pointing away.
    text: The crew's names are chiselled beside them. Wages left for them by their mates (<coins 30>) fill one boot, and a twelve-foot skimmer lies near.
    hides: Under the lip of the burst ladle
    folk: Chiselling at the edge of the iron
    beast: Lying in the burst ladle
  - name: Seed fire
    needs: [forge, built, small]
    draw: [1 hearth wall]
    seen: One **ember** glows in a clay pot on the hearth. Every fire in the works was lit from it.
    text: It needs a pinch of charcoal a year. Carried in its pot, it relights a torch in a round, and only drowning kills it.
    hides: Under the hearthstone
    folk: Feeding the ember a crumb of charcoal
    beast: Curled round the warm pot
  - name: Captive smith's cell
    teases: true
    needs: [forge, built, small]
    draw: [1 anvil corner]
    seen: A chain runs from a low anvil to an opened ankle ring. **Feathers** of beaten tin litter the floor.
    text: The smith escaped on the second pair of wings. The first hangs here <term heavy>, and will glide one person sixty feet, once.
    hides: Inside the anvil's hollow stump
    folk: Trying to fit tin feathers together
    beast: Rustling through the tin feathers
  - name: Colour room
    needs: [forge, built, small]
    draw: [1 table wall]
    seen: The walls are sooted black, for judging hot steel. A row of **blades** runs from straw yellow to deep blue.
    text: The purple one is a finished dagger, lacking only a grip. It scratches glass, and will cut through one iron bar before blunting.
    hides: In the sand tray under the blades
    folk: Binding cord round a bare tang
    beast: Flat against the black wall
  - name: Mail shop
    needs: [forge, built]
    draw: [1 bench wall]
    seen: Bowls of tiny **rings** line a bench. On a stand hangs a mail shirt for a child, with one sleeve unfinished.
    text: With the pliers here, they mend any torn mail in three turns. The shirt fits anyone under four feet tall.
    hides: At the bottom of a bowl of rings
    folk: Patching a coat with iron rings
    beast: Under the bench, scattering rings
  - name: Sword grave
    needs: [forge, built]
    draw: [1 altar wall]
    seen: Blades that killed their own makers were brought here. Nine **swords** stand in a bed of clay, each tied with white cord.
    text: All are rust but one, which is bright. It adds 1 to damage, and cuts its wielder for <damage 1> whenever drawn.
    hides: In the clay, behind the swords
    folk: Retying a white cord, very carefully
    beast: Weaving between the blades
  - name: Mirror shop
    needs: [forge, built]
    draw: [1 mirror wall]
    seen: Steel **mirrors** lie on felt, in every stage of polish. The last is so fine that it looks like a hole.
    text: The finest is a foot across and worth <coins 45>. Pots of red grit will bring a shield to that shine in a day.
    hides: Under the felt, among the polishing rags
    folk: Rubbing a helmet with red grit
    beast: Pawing at the finest mirror
  - name: Spring shop
    needs: [forge, built]
    draw: [1 rack wall]
    seen: Coiled steel **springs** as thick as a leg are racked here, each squeezed shut by a wire. They creak in the cold.
    text: One can be carried <term heavy>. Cutting its wire bursts a door it is braced against, or does <damage 1d6> to whoever is in front.
    hides: Inside the coils of a spring
    folk: Plucking at a wire, and listening
    beast: Wedged behind the rack
  - name: Collar shop
    needs: [forge, built]
    draw: [1 anvil centre]
    seen: Slaves' **collars** are stacked by the hundred. The last batch has been hammered out straight, and ground into knives.
    text: The smiths armed those they were paid to chain. Five knives remain, and a cold chisel that strikes off any fetter in a round.
    hides: Inside a stack of collars
    folk: Grinding a collar to a point
    beast: Behind the stacks, making them clink
  - name: Lightning cave
    needs: [forge, natural]
    draw: [1 anvil centre]
    seen: A copper **rod** comes down through the roof to an anvil. The sand around it has fused into branches of glass.
    text: Metal laid on the anvil for a turn crackles. Its next blow within the hour does an extra <damage 1d6>. It works once a week.
    hides: Under the crust of fused sand
    folk: Snapping off branches of glass
    beast: Keeping to the wall, every hair on end
  - name: Tuning cave
    needs: [forge, natural]
    draw: [1 rack wall]
    seen: Sword **blanks** hang on cords, to be sounded for flaws in the stillness. They hum at a spoken word.
    text: A small brass hammer hangs with them. Tapped on any chain, lock or bar, it rings flat if one good blow would break it.
    hides: On a ledge, behind the hanging steel
    folk: Striking each blank in turn, eyes shut
    beast: Under the hanging steel, setting it chiming
  - name: First smithy
    needs: [forge, natural]
    draw: [1 hearth wall]
    seen: A clay **furnace** no higher than a knee stands among stone hammers. Ochre figures dance round its picture on the rock.
    text: The first thing ever cast here lies in its mould, a green copper axe (<coins 40>). It harms spirits that steel passes through.
    hides: In the belly of the little furnace
    folk: Blowing into the furnace through a reed
    beast: Lying beneath the ochre dancers
  - name: Salamander's bed
    needs: [forge, natural]
    draw: [1 nest centre]
    seen: A **hollow** has been melted in the rock, in the shape of a curled lizard. A chain lies in it, burnt through.
    text: The beast is long gone. Its shed skin, the size of a cloak, will carry live coals or turn one blast of flame.
    hides: Under a puddle of cold slag in the hollow
    folk: Measuring the hollow in paces
    beast: Curled in the hollow, much too small for it

dressing:
  - {id: flakes-blue-scale, needs: [forge], text: "Flakes of blue scale crunch underfoot."}
  - {id: air-tastes-like, needs: [forge], text: "The air tastes like a bitten tongue."}
  - {id: makers-marks-tried, needs: [forge], text: "Makers' marks have been tried out all over one wall."}
  - {id: pair-tongs-welded, needs: [forge], text: "A pair of tongs has been welded shut, as a joke."}
  - {id: rock-warm-side, needs: [forge], text: "The rock is warm on one side of the room only."}
  - {id: soot-hangs-overhead, needs: [forge], text: "Soot hangs overhead in soft black ropes."}
  - {id: iron-filings-floor, needs: [forge], text: "Iron filings on the floor have arranged themselves in curves."}
  - {id: leather-glove-lies, needs: [forge], text: "A leather glove lies here, burnt through in the shape of a horseshoe."}
  - {id: far-off-cooling, needs: [forge], text: "Far off, cooling metal ticks."}
  - {id: sum-chalked-ending, needs: [forge], text: "A sum is chalked up, ending in TOO HEAVY."}

traps:
  - name: Black heat
    needs: [forge]
    seen: An iron **plate** lies across the way. The air above it wobbles.
    text: A live flue runs beneath. Crossing ruins boots and does <damage 1>. Falling on it does <damage 1d6>, and sets off any oil carried.
    avoid: Spit first, then jump it or lay down something thick.
  - name: Forced draught
    needs: [forge, built, door]
    seen: The **<door>** whistles round its edges. Rags and a hat are plastered against a grating overhead.
    text: Opening it lets the chimney draw. Every torch roars down to a stub in one round, and lanterns crack.
    avoid: Pull the damper chain beside the grating first.
  - name: Runaway crucible
    needs: [forge]
    never: [small]
    seen: A **crucible** hangs at the top of a sloping rail. Its release chain dangles like a handhold.
    text: A tug sends it down the room at head height. Those standing must <save dex> or take <damage 1d6>. It arrives like a gong.
    avoid: Leave the chain, or pull it when others are in line.
  - name: Glass tears
    needs: [forge]
    seen: Tadpoles of furnace **glass** hang by their tails from a low rail. The rock around is pitted.
    text: Brushing one bursts them all. Everyone within ten feet must <save dex> or take <damage 1> and be half blind for three turns.
    avoid: Crawl under, or throw a stone from cover.
  - name: Moulding pit
    needs: [forge]
    never: [small]
    draw: [1 pit centre hidden]
    seen: A square of black **sand** is perfectly smooth. Three straw-sized vents in it whistle faintly.
    text: It roofs an empty mould. The first to cross must <save dex> or drop in and be buried, taking <damage 1> a round until hauled out.
    avoid: Keep off the square, or break it with a pole.

specials:
  - name: Marrying anvil
    needs: [forge]
    draw: [1 anvil centre]
    seen: An **anvil** with two horns rings softly by itself. On it lies a thing that is both a kettle and a boot.
    text: Two objects struck together here become one, with the uses of both, such as a lantern-shield or a rope that is a sword. It is permanent, and works three more times. The striker must <save dex> or be joined to the hammer for a day.
  - name: Tempering bath
    needs: [forge]
    draw: [1 trough centre]
    seen: A **bath** of silver liquid smokes with cold. A pair of tongs hangs over it, padded to fit an ankle.
    text: Anyone dipped has steel skin, <armour +3>, for six turns, and cannot swim. The ankle stays soft, so floor traps and small biters do double damage. A second dip makes them brittle, and falls do triple damage.
  - name: Hungry mould
    needs: [forge]
    draw: [1 forge wall]
    seen: A **mould** lies open under a funnel marked COIN. The hollow in it changes to match whatever the viewer is thinking of.
    text: Fed <coins 30> and closed, it casts that thing in bronze, up to a ladder's size, in a turn. A key must have been seen. The caster must <save int> or think of a dead friend at the last moment, and get that face instead.

dungeon-treasures:
  - {id: prize-hammer-silver, needs: [forge], text: "a prize hammer with a silver head, never used (<coins 140>)"}
  - {id: suit-plate-armour, needs: [forge], text: "a suit of plate armour for a cat, fully jointed (<coins 260>)"}
  - {id: splash-spilt-gold, needs: [forge], text: "a splash of spilt gold in the shape of a hare (<coins 180>)"}
  - {id: bar-watered-steel, needs: [forge], text: "a bar of watered steel, wrapped in oiled silk (<coins 120>)"}
  - {id: flask-quicksilver, needs: [forge], text: "a flask of quicksilver <term heavy> (<coins 150>)"}
  - {id: sword-hilt-set, needs: [forge], text: "a sword hilt set with garnets, awaiting its blade (<coins 220>)"}
  - {id: smiths-false-thumb, needs: [forge], text: "a smith's false thumb in electrum (<coins 55>)"}
  - {id: mail-glove-fine, needs: [forge], text: "a mail glove so fine that it pours (<coins 90>)"}
  - {id: drawplate-diamond-holes, needs: [forge], text: "a drawplate with diamond holes (<coins 380>)"}
  - {id: set-silver-horseshoes, needs: [forge], text: "a set of four silver horseshoes, made backwards (<coins 80>)"}
