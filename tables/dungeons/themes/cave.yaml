themes:
  - name: cave
    tone: plain
    also: [caves, cavern, caverns, grotto]
    caves: 100
    plan: galleried
    course: water
    where: [high, wooded, glacier, coast, heath, tundra]
    tenants: [vermin, ooze, bear, giant bat, troll, goblin, orc, kobold, ceiling cat, mouldwarp]
    kindred: [mine, smugglers]
    plain-rooms: [Dripping hollow, Mud chamber, Dry gallery, Scoured pot, Side grotto, Gravel bank]

builders:
  - name: The painted herd
    tone: wondrous
    needs: [cave]
    names: [the Cave of the Red Herd, Ochre Hollow, the Hunters' Womb]
    text: <founder>, first hunter of <age>, painted the beasts here, so that whatever was killed would be born again from the rock.
    traces:
      - A painted calf is half out of a crack in the rock, and still wet.
      - Red handprints climb the wall. One finger is missing from each.
      - Hoofprints in the clay lead away from a blank wall.
    clue: A stick figure lays down its spear, and a horned beast kneels to it.
    prize: an amber cow with an amber calf inside
    goal:
      name: The calving place
      draw: [1 boulder centre, 1 beast on]
      seen: An amber **cow** lies on a boulder. Hundreds of painted beasts circle the walls, and all their heads are turned inwards.
      text: >-
        If anyone in the cave holds a weapon when the cow (<prize.worth>) is lifted, the herd stampedes off the walls. All must
        <save dex> or take <damage 2d6>. Once it leaves, no game is born within a day's walk.
  - name: The long night's refuge
    tone: wry
    needs: [cave]
    names: [the Waiting Caves, Last Light Hole, the Hollow of Nine Generations]
    text: <founder> led three hundred of <age> in here to sit out <age.fall>. Their descendants stayed for nine generations.
    traces:
      - A sun is drawn here with legs, by someone who had only heard of it.
      - A tiny skull on a ledge has eye sockets no bigger than peas.
      - Knotted guide strings run along the wall, worn black by fingers.
    clue: Pictures show a golden disc being put to bed in a bag, and everyone sleeping.
    prize: a sun of beaten gold and topaz
    goal:
      name: The sky
      draw: [1 stalagmite centre]
      seen: A golden **sun** hangs on a tall stalagmite, under a roof smeared blue. Nine generations of belief have made it shine.
      text: >-
        The sun (<prize.worth>) takes being moved for dawn, and blazes. All who see it must <save con> or be blind for an hour, and
        the whole cave wakes, raising the alarm. Bagged before it is unhooked, it thinks it is night.
  - name: The dripping bride
    tone: grim
    needs: [cave]
    names: [the Bride's Drip, Lime Veil Cavern, the Slow Wedding]
    text: The people of <founder> gave the cave a bride in every drought, and sat her under the drip until she was stone.
    traces:
      - A garland lies here, every petal cased in stone.
      - A lump of flowstone has a plait down its back.
      - A sour-smelling wine jar has leaked, and eaten a smooth hollow in the rock.
    clue: Scratched pictures show a blow answered by falling spikes, then a jug poured, then dancing.
    prize: a bridal collar of moonstones
    goal:
      name: The bridal seat
      draw: [1 statue far-wall, 2 stalagmite scattered]
      seen: A seated **girl** is glazed in clear stone, a collar gleaming beneath it. Thousands of stone needles hang overhead.
      text: >-
        Chipping out the collar (<prize.worth>) brings down the needles, for <damage 2d6> to all who fail to <save dex>. A quart of wine or
        vinegar melts the glaze in a turn. She then asks if it rained, and falls to dust.
  - name: The cheese cave
    tone: wry
    needs: [cave]
    names: [the Ripening Deep, Old Blue's Cellar, the Rind]
    text: <founder> ripened cheeses here for the kings of <age>, and laid down one that would not be ready for a thousand years.
    traces:
      - Blue veins run through the rock here, all from the same direction.
      - A date is cut in the wall, with TURNED beside it, four hundred times over.
      - A mouse's skeleton lies on its back, with an air of fulfilment.
    clue: A painted dairymaid carries something at arm's length, wrapped in wet cloth and dipped in wax.
    prize: a cheese aged for a thousand years
    goal:
      name: The ripening place
      draw: [1 table centre]
      seen: A blue **cheese** as big as a drum sits on a stone table, under a cracked glass dome. The air shimmers above it.
      text: >-
        Any great household will pay for the cheese (<prize.worth>). Uncovered, it calls for an exploration roll every turn, and its bearer can surprise
        nothing. Wet cloth holds the smell for an hour, and the wax of six candles for good.
  - name: The winter eaters
    tone: grim
    needs: [cave]
    names: [the Lean Hole, Marrow Cave, the Hollow of the Short Straw]
    text: <founder> brought sixty of <age> through a three-year winter in this cave, and led twelve out.
    traces:
      - Thighbones are stacked here, each split lengthwise with care.
      - Sixty figures are painted in a row. Most have been smeared out with a thumb.
      - A hide bag holds white pebbles, and one black one.
    clue: A painting shows meat laid before a horned mask, and the mask with closed eyes.
    prize: a horned mask of ivory and jet
    goal:
      name: The sharing place
      draw: [1 altar centre, 1 bones wall]
      seen: A horned **mask** lies on a slab scored by flint knives. Spittle runs from its mouth.
      text: >-
        Fed a day's meat, the mask (<prize.worth>) sleeps until dawn. Whoever lifts it hungry must <save wis> or put it on, and attack the
        weakest companion with teeth until it is torn off with <check str>.
  - name: The river's first water
    tone: wondrous
    needs: [cave]
    names: [the Cradle of Rivers, Firstwater, the Hollow of the One Drop]
    text: <founder> followed a great river upstream for a lifetime, found the drop that begins it, and set a cup beneath.
    traces:
      - A thread of water crosses the rock, and smells of distant meadows.
      - A river is painted here, with cities on it that are not yet built.
      - Salmon scales glitter in a crack far too narrow for a salmon.
    clue: A painting shows one hand taking a cup as another slides a shell into its place.
    prize: a cup hollowed from one blue opal
    goal:
      name: The source
      draw: [1 stalagmite centre]
      seen: One drop at a time falls into a blue **cup**, and one spills over. Each lands with the sound of a whole river.
      text: >-
        If another vessel takes its place between drops, the cup (<prize.worth>) is free. Should a drop strike bare rock, a day's river
        arrives at once. All must <save str> or be swept out for <damage 2d6>.

ruins:
  - name: The cave filled
    tone: grim
    needs: [cave]
    text: One night a storm forty miles away filled the cave to the roof, and by morning it was empty again.
    traces:
      - A sandal is jammed in a crack of the roof.
      - A line of dried foam and small bones runs level along the wall.
      - Fingernail marks cluster round the highest pocket in the ceiling.
      - Baskets, sticks and hair are packed into a crevice, all pointing one way.
  - name: The sleeper woke
    tone: wry
    needs: [cave]
    text: The warm, mossy rock that everyone liked to sit on turned out to have been hibernating.
    traces:
      - Four claw marks cross the wall, further apart than a spread arm's reach.
      - A tuft of grey hair, stiff as wire, has moss growing on it.
      - A dropping the size of a loaf has turned to stone, with beads in it.
      - Half a cushion lies here, and half of the person who brought it.
  - name: The stone spring
    tone: wondrous
    needs: [cave]
    text: One spring the rock grew as fast as grass, and the people withdrew before it, chamber by chamber.
    traces:
      - A spear stands upright inside a column of clear stone.
      - Stone has budded along a dropped cord, like catkins.
      - Notches record the height of a stalagmite on five successive days.

entrances:
  - {id: slot-ground-breathes, tone: plain, opening: cave, needs: [cave], text: "A slot in the ground breathes out all morning and in all afternoon. Feathers and dead leaves go back and forth."}
  - {id: low-arch-rock, tone: plain, opening: cave, needs: [cave], text: "A low arch of rock is fringed with stone teeth. Someone long ago painted a pair of eyes above it."}
  - {id: ground-dropped-round, tone: plain, opening: shaft, needs: [cave], text: "The ground has dropped into a round pit, forty feet deep. A notched tree trunk, black with age, leans down to a hole."}
  - {id: fallen-tree-pulled, tone: plain, opening: shaft, needs: [cave], where: [wooded], never: [arid], text: "A fallen tree has pulled up the lid of a cavern with its roots. Mist stands in the hole like milk."}
  - {id: white-tongue-stone, tone: plain, opening: cave, needs: [cave], where: [high], text: "A white tongue of stone hangs down a cliff from a black mouth. Steps have been pecked up the middle of it."}

back-ways:
  - {id: chimney-smokes-bats, tone: plain, opening: shaft, needs: [cave], text: "a chimney that smokes with bats at dusk, climbable by back and knees"}
  - {id: animals-burrow-keeps, tone: plain, opening: crawl, needs: [cave], text: "an animal's burrow that keeps going, to be taken with arms stretched ahead"}
  - {id: dry-swallow-hole, tone: plain, opening: shaft, needs: [cave], text: "a dry swallow hole, plugged with thorns and the bones of a goat"}

rooms:
  - name: Twilight ledge
    tone: plain
    needs: [cave, natural, entrance]
    draw: [1 fire centre]
    seen: Every shepherd and outlaw who ever sheltered here has used the same **hearth**. The ash is a yard deep.
    text: Dry kindling is left for the next comer. Digging turns up tin, then bronze, then flint, then teeth.
    hides: A forearm down in the ash
    folk: Turning a hare over the embers
    beast: Lying just beyond the daylight
  - name: Owl porch
    tone: plain
    needs: [cave, natural, entrance]
    draw: [1 bones scattered]
    seen: Old **owl pellets** carpet the floor, with a million tiny skulls. Pale weeds all lean towards the day.
    text: Nothing crosses without crunching. Anyone listening next door is warned, unless a path is swept first.
    hides: On a whitened ledge overhead
    folk: Squinting out at the weather
    beast: Crunching to and fro
  - id: stone-forest-2
    name: Stone forest
    tone: plain
    needs: [cave, natural, large]
    draw: [1d4+3 stalagmite scattered]
    seen: <drawn.count> **stalagmites** stand as tall as people, and much the same shape. Their shadows walk as the light moves.
    text: Anyone grey with mud who stands still among them is overlooked.
    hides: In the hollow crown of the tallest
    folk: Waiting motionless among the stalagmites
    beast: Weaving among the stalagmites
  - name: Glass lake
    tone: wry
    teases: true
    needs: [cave, natural, large]
    draw: [1 pool centre]
    seen: What looks like a chasm full of spires is a **pool**, so still that it mirrors the roof.
    text: It is two inches deep. Anyone who knows can run across, and pursuers will go round.
    hides: In plain view under the water, behind the reflection
    folk: Edging round the pool, in terror of the drop
    beast: Standing in the pool, apparently on nothing
  - id: bat-roost-2
    name: Bat roost
    tone: plain
    needs: [cave, natural, large]
    draw: [2 rubble scattered]
    seen: Dunes of **guano** rise towards a roof stained by vanished bats. The reek makes the eyes run.
    text: A farmer pays <coins 5> a sack. Whoever digs without a wet scarf must <save con> or cough loudly for a day.
    hides: In the nearest dune, under a marker stick
    folk: Shovelling, with a rag over the nose
    beast: Half buried in a dune
  - name: Breakdown hall
    tone: plain
    needs: [cave, natural, large]
    draw: [1d3+2 boulder scattered]
    seen: <drawn.count> **blocks** as big as wagons have dropped from the roof. The hole for one more is outlined by a crack.
    text: One rocks at a fingertip. Two people can send it over, for <damage 3d6>.
    teases: true
    hides: Under the block that rocks
    folk: Keeping lookout from the highest block
    beast: In the gap between two blocks
  - name: Stone whale
    tone: wondrous
    needs: [cave, natural, large]
    draw: [2 bones wall]
    seen: The **ribs** of a sea beast arch out of the walls and meet overhead. They have turned to white stone.
    text: The sea left the beast here before there were hills. Six loose teeth make good daggers, or fetch <coins 6> each.
    hides: In the socket of the great eye
    folk: Slinging a hammock between two ribs
    beast: Where the heart would have been
  - name: The wedge
    tone: grim
    needs: [cave, natural, small]
    draw: [1 bones wall]
    seen: A pair of bony **legs** sticks out of a crack in the <drawn.wall>. The toes have dug two grooves.
    text: The rope round one ankle is sound for forty feet. Whoever held the other end cut it, and left.
    teases: true
    hides: In the crack, just beyond the skeleton's fingers
    folk: Working the rope off the ankle
    beast: Gnawing at the shin bones
  - name: Pearl nest
    tone: grim
    needs: [cave, natural, small]
    draw: [1 pool corner]
    seen: Round white **stones** lie in a splash cup like a clutch of eggs, turning under the drip.
    text: There are sixty, each formed round a milk tooth. Scattered, they make a runner <save dex> or fall.
    hides: Beneath the white stones
    folk: Cracking one of the stones open
    beast: Brooding on the white stones
  - name: Bear bed
    tone: plain
    needs: [cave, natural, small]
    draw: [1 nest centre]
    seen: A **hollow** in the clay is lined with old fur. The walls are polished to shoulder height by ages of scratching backs.
    text: Whoever rolls in it smells of bear for a day. Small beasts keep off, and mules bolt.
    hides: Under the mat of fur
    folk: Gathering the old fur into a sack
    beast: Turning round and round in the hollow
  - name: Moonmilk grotto
    tone: plain
    needs: [cave, natural, small]
    seen: The walls are coated in soft white **paste**, cold to the touch. Old finger scoops run all over it.
    text: Packed on a burn or bite, it restores 1 <term hp>. Four scoops are still clean. It also takes a key's impression.
    hides: Plastered over, behind the smoothest patch
    folk: Packing a bite with the paste
    beast: Smeared white, leaving prints
  - name: Hermit's hole
    tone: wry
    needs: [cave, natural, small]
    draw: [1 bed wall]
    seen: A bracken bed lies under the scratched words ALONE AT LAST. Beneath them, in the same **writing**, is WHO SAID THAT.
    text: The talk goes on round the walls, and ends in a proposal. The hermit wrote both parts. Two sound wooden bowls lie by.
    teases: true
    hides: Under the second pillow
    folk: Lying on the bracken, reading the walls
    beast: On one side of the bed, leaving room
  - name: Ringing stones
    tone: wondrous
    needs: [cave, natural]
    draw: [2 stalagmite wall]
    seen: Stone **curtains** hang by the <drawn.wall>, thin enough to glow. Each has a worn spot, and a bone mallet lies below.
    text: They play a true scale, heard throughout the cave. A tune calls for an exploration roll, but whatever comes does not attack first.
    teases: true
    hides: In a fold of the deepest note
    folk: Striking one note, and listening to it fade
    beast: In the folds, which hum
  - name: Petrifying drip
    tone: wry
    needs: [cave, natural]
    draw: [1 pool wall]
    seen: A hat, a doll and a dead cat hang on strings under a **trickle**, all turned to stone.
    text: Anything left overnight gains a stone skin. The hat is now a passable helmet, and the cat a mace.
    hides: In a stone stocking, to be cracked open
    folk: Hanging up a rude carving to set
    beast: Under the trickle, crusty and slow
  - name: Root chamber
    tone: wry
    needs: [cave, natural]
    teases: true
    draw: [2 roots scattered]
    seen: Pale **roots** hang from roof to floor like harp strings. They have wrapped something the size of a sheep.
    text: What they hold was a sheep. A cut root drips a pint of sweet water an hour, and the thickest bear a climber.
    hides: Grown into a knot of roots, ten feet up
    folk: Sucking on a cut root
    beast: Deep among the roots, making them quiver
  - name: Animal trap
    tone: wry
    needs: [cave, natural]
    draw: [1 bones centre]
    seen: A cone of **bones** stands under a choked shaft, with deer on top and unfamiliar things with tusks at the bottom.
    text: One tusk is sound ivory <term heavy> (<coins 45>). Near the top is a pedlar, with needles and a frying pan.
    hides: In a pedlar's pack, near the top of the cone
    folk: Assembling a new animal from the bones
    beast: On the cone, waiting for the next to drop
  - name: Rimstone steps
    tone: plain
    needs: [cave, natural]
    never: [small]
    draw: [2 pool scattered]
    seen: Scalloped **basins** brim one above another, each with a lip as thin as a plate.
    text: Kicking out the top lip sends a knee-high wave across the floor. Anyone below must <save dex> or fall.
    hides: In the cloudiest basin
    folk: Washing in the lowest basin
    beast: Draped over the lowest rim
  - name: Blowhole
    tone: plain
    needs: [cave, natural]
    teases: true
    seen: A fist-sized **hole** in the <wall> hoots steadily. Flames stream sideways near it.
    text: Plugging it brings a silence that every dweller notices. A round later the plug flies out, for <damage 1d6>.
    hides: On a cord, fluttering inside the hole
    folk: Drying strips of meat in the draught
    beast: Facing the draught, and deaf to all else
  - name: Ice cellar
    tone: wry
    needs: [cave, natural]
    draw: [1 crystal centre]
    seen: Cold air has pooled here for ever, round a pillar of clear **ice**. A haunch of something shaggy is frozen inside.
    text: Two turns of chipping yield twelve meals of an animal that no longer exists. It tastes like mutton.
    teases: true
    hides: A foot deep in the ice, clearly visible
    folk: Chipping towards the haunch with a spoon
    beast: Torpid and furred with frost
  - name: Hot spring
    tone: plain
    needs: [cave, natural]
    draw: [1 pool centre]
    seen: A steaming **pool** is ringed in yellow and orange. Nothing can be seen beyond ten feet.
    text: The edge is warm, and the middle scalds. The yellow crust burns with a choking smoke.
    hides: In a pot on a chain, in the boiling part
    folk: Up to the neck in the pool, unarmed
    beast: Basking, half seen in the steam
  - name: Footprint floor
    tone: wondrous
    needs: [cave, natural]
    seen: The **footprints** of a child and a wolf cross the floor side by side, turned to stone.
    text: Halfway over, the child's stop and the wolf's grow deeper. Beasts that are led along them stay calm for an hour.
    hides: Under a flat stone where the prints pause
    folk: Following the little prints with a light
    beast: Casting along the stone trail
  - id: clay-bank-2
    name: Clay bank
    tone: wondrous
    needs: [cave, natural]
    draw: [1 statue wall]
    seen: Two clay **bison** lean on a rock, still soft. The maker's thumbprints are three inches wide.
    text: There is clay enough to stop a hole, mould a key or muffle a suit of armour for a day.
    hides: Inside the larger bison
    folk: Wetting the bison, to keep them from cracking
    beast: Wallowing in the clay
  - name: Mushroom ring
    tone: grim
    needs: [cave, natural]
    draw: [1d3+1 fungus scattered]
    seen: <drawn.count> clumps of **puffballs** grow as big as heads, each clump in the outline of someone lying down.
    text: Six are ripe. A thrown one fills ten feet with brown smoke for two rounds. Buckles lie among the stalks.
    hides: Where a clump's belt would be
    folk: Tapping puffballs for ripeness
    beast: Dusted brown, among burst puffballs
  - name: Sump
    tone: plain
    needs: [cave, natural]
    teases: true
    draw: [1 pool wall]
    seen: A **cord** tied to a spike runs down into black water under the <drawn.wall>. It twitches now and then.
    text: The current moves it. Fifteen feet along is an air pocket with room for two, and a candle stub.
    hides: In an air pocket, fifteen feet along the cord
    folk: Holding the cord, and feeling it twitch
    beast: At the water's edge, watching the cord
  - name: Flint floor
    tone: plain
    needs: [cave, natural]
    draw: [1 boulder centre]
    seen: Black **flakes** fan out round a stone seat. Two bare patches show where the knapper's feet were.
    text: A dozen arrowheads and a hand axe are finished. A bagful of flakes works as caltrops against the barefoot.
    hides: Under the stone seat
    folk: Striking flakes from a core
    beast: On the seat, clear of the sharp flakes
  - name: Skull ledge
    tone: wondrous
    needs: [cave, natural]
    draw: [1 altar far-wall, 1 skull on]
    seen: Seven bear **skulls** face outwards from a slab, each with a thighbone through the cheek.
    text: The largest can be worn. Beasts must <save int> to attack its wearer first. Bears attack nobody else.
    hides: In a stone box under the slab
    folk: Touching each skull in turn, head bowed
    beast: Crouched before the slab, quite still
  - name: Whispering pot
    tone: wry
    needs: [cave, natural]
    seen: Water has scoured the rock as smooth as an ear. A red **dot** is painted on the <wall>.
    text: A head held to the dot hears every breath in the room. Words spoken there come from behind each listener.
    teases: true
    hides: In a pothole below the dot
    folk: Being the voice of a god, for practice
    beast: Turning in circles after an echo
  - name: Straw ceiling
    tone: wry
    needs: [cave, natural]
    seen: Hollow stone **straws** hang in thousands, down to chest height. A low tunnel has been broken through them.
    text: Walking upright makes a noise like dropped crockery. A whole straw serves as a blowpipe, or for breathing under water.
    hides: Among the unbroken straws, on a thread
    folk: Going about bent double, from habit
    beast: Low down, beneath the straws
  - name: Cradle niche
    tone: grim
    needs: [cave, natural]
    draw: [1 bones wall]
    seen: An infant's **skeleton** lies on a swan's wing, under a skin of clear stone. A shell lamp stands at its head.
    text: Lit with any fat, the lamp burns for six turns, and no draught puts it out. Its bearer hears faint breathing.
    hides: Behind the shell lamp
    folk: Putting a scrap of food beside the little bones
    beast: Lying across the niche, as if on guard
  - name: Lost party
    tone: grim
    needs: [cave, natural]
    draw: [2 bones wall]
    seen: Two **skeletons** sit hand in hand by a dry lantern. Their chalk arrows go all round the walls and meet.
    text: They died in the dark. In one's pack, under a torn lining, is the full flask of oil that they were feeling for.
    hides: In the pack that both are tied to
    folk: Rubbing out the arrows
    beast: Lying between the skeletons
  - name: Tar seep
    tone: plain
    needs: [cave, natural]
    draw: [1 pool centre]
    seen: A pool of **tar** swells with one slow bubble. A pair of antlers stands out of the middle.
    text: A dipped stick makes a torch. Anyone pushed in needs <check str> to get out.
    hides: Hung on the antlers, eight feet from the edge
    folk: Dipping torches and laying them in rows
    beast: Circling the tar, leaving black tracks
  - name: Bottomless pit
    tone: wry
    needs: [cave, natural]
    never: [small]
    draw: [1 pit centre]
    seen: Stones dropped down this **pit** make no sound. Offerings are laid round the brink.
    text: It is twelve feet deep, with a bed of black moss. The thrown offerings down there come to <coins 30>.
    teases: true
    hides: On soft moss, only twelve feet down the pit
    folk: Dropping in a pebble, and listening with awe
    beast: Just below the brink, on black moss
  - name: Goat fold
    tone: plain
    needs: [cave, natural, entrance]
    draw: [1 rubble wall]
    seen: A drystone **pen** has been built just inside the daylight. Herders' children have left a row of clay goats on top.
    text: The thorn hurdle that closed it is sound. Dragged across a passage, it stops a beast for two rounds, or does <damage 1> to it.
    hides: Behind a loose stone in the pen
    folk: Resting in the pen, out of the draught
    beast: Inside the pen, on old dung
  - name: Cloud chamber
    tone: plain
    needs: [cave, natural, large]
    seen: A **cloud** hangs under the roof, where warm air meets cold. A fine rain falls from it without stopping.
    text: Torches last half as long here. A spread cloak fills a waterskin in a turn. Anyone who climbs fifteen feet is out of sight.
    hides: On a ledge just inside the cloud
    folk: Wringing a cloak into a waterskin
    beast: Under an overhang, keeping dry
  - name: Gypsum blades
    tone: wondrous
    needs: [cave, natural, large]
    draw: [1d3+2 crystal scattered]
    seen: <drawn.count> white **crystals** as long as roof beams cross from floor to ceiling. The air is as hot as a bakehouse.
    text: A flame held to one lights its whole length. Anyone in armour who stays a turn must <save con> or faint for another.
    hides: In the angle where a crystal meets the floor
    folk: Stripped to the waist, sawing at a crystal
    beast: Stretched along a crystal, overhead
  - name: Mammoth scrapes
    tone: wondrous
    needs: [cave, natural, large]
    draw: [1 bones wall]
    seen: Tusk **grooves** cover the walls, twelve feet up. A calf's skeleton lies below, polished by the trunks of its herd.
    text: Mammoths came for the bitter rock, which any grazing beast will follow for a mile. The calf's two tusks fetch <coins 20> each.
    hides: Inside the calf's skull
    folk: Scraping the wall into a pot
    beast: Licking the grooves
  - name: Birthing hollow
    tone: wondrous
    needs: [cave, natural, small]
    draw: [1 boulder wall]
    seen: A smooth **seat** of rock has two handholds, worn deep. Hundreds of tiny footprints are printed round it in red.
    text: A stone woman, thumb high, stands in a niche. Whoever grips her stops bleeding at once. She cracks after three uses.
    hides: In a crack beneath the seat
    folk: Sitting in the seat, hugging both knees
    beast: Curled in the seat
  - name: Lightning root
    tone: wondrous
    needs: [cave, natural, small]
    draw: [1 crystal centre]
    seen: A branching **tube** of glass hangs from the roof, where lightning once came through. The floor beneath is fused and green.
    text: A forearm's length snaps off whole. Broken, it flashes once, and anyone looking must <save dex> or be blind for 1d4 rounds.
    hides: Under a slab of the green glass
    folk: Blowing down a broken twig of glass
    beast: Against the wall, with its hair on end
  - name: Outlaw's deathbed
    tone: grim
    needs: [cave, natural, small]
    draw: [1 bones wall]
    seen: A **skeleton** sits facing the way in, with a crossbow on its knees and an arrowhead in its hip.
    text: The pursuers never came. The crossbow needs only a string, and five bolts are stuck ready in the clay.
    hides: Behind the skeleton's back
    folk: Easing the belt off the skeleton
    beast: Denned behind the skeleton
  - name: Swift nests
    tone: plain
    needs: [cave, natural]
    seen: Small white **cups** are glued high on the <wall>, the nests of birds long gone. A gatherer's pole lies broken below.
    text: Cooks pay <coins 5> each, and there are eight. Reaching them takes <thief climb>, and a slip does <damage 1d6>.
    hides: In the gatherer's basket, caught on a spike
    folk: Throwing stones at the nests
    beast: Below the nests, among eggshells
  - name: Thunder pot
    tone: plain
    needs: [cave, natural]
    draw: [1 pool wall]
    seen: A **waterfall** drops from the roof by the <drawn.wall> and vanishes into gravel. The floor trembles with it.
    text: Speech is useless here, and no fight in this cave is heard outside it. Behind the water is a dry shelf for two.
    hides: On a shelf behind the fall
    folk: Washing in the spray, deaf to everything
    beast: Behind the falling water
  - name: Winter larder
    tone: plain
    needs: [cave, natural]
    draw: [2 pit scattered]
    seen: Storage **pits** are lidded with slabs and sealed with clay. Each seal bears the print of the same three-fingered hand.
    text: The owner never came back. One holds hazelnuts gone to dust, and the other ten pounds of tallow that still burns.
    hides: Under the smaller slab
    folk: Levering at a slab
    beast: Digging at the edge of a seal
  - name: Slipped rock
    tone: plain
    needs: [cave, natural]
    seen: An earthquake has sheared the <wall> and polished it black. A painted **deer** is cut in two, its halves a yard apart.
    text: A loose flake of the polished rock makes a hand mirror, good for seeing round corners. Its edge would shave a chin.
    hides: Deep in the crack
    folk: Prising a flake from the polished rock
    beast: Bristling at its own reflection
  - name: Amber bed
    tone: wondrous
    needs: [cave, natural]
    seen: Lumps of **amber** stud a band of blue clay in the <wall>. Torchlight shows wings inside them.
    text: A turn's digging frees <coins 30> worth. The largest holds a winged woman an inch long. Warmed in a hand, it lights five feet.
    hides: In a pocket dug in the blue clay
    folk: Rubbing amber on a sleeve
    beast: Lying along the foot of the clay
  - name: Antlered dancer
    tone: wondrous
    needs: [cave, natural]
    draw: [1 stalagmite centre]
    seen: A **stalagmite** has been chipped and notched all over. Lit from one sooty spot, it throws the shadow of an antlered man.
    text: With a flame left there, the shadow dances. Beasts must <save int> to come in while it does.
    hides: Under the sooty stone
    folk: Moving a light about, and watching the shadow
    beast: Flat on its belly behind the stalagmite
  - name: Mud pots
    tone: plain
    needs: [cave, natural]
    draw: [2 pool scattered]
    seen: Cold grey **mud** plops in two craters. Round them lie the casts of beetles and bats, each perfect and hollow.
    text: It sets hard in a turn, and will splint a leg or jam a lock. Smeared on, it hides scent for six turns.
    hides: Inside a dried ball of mud
    folk: Plastering a wound with mud
    beast: Caked grey, and hard to tell from the rim
  - name: Drowned flock
    tone: grim
    needs: [cave, natural]
    draw: [1 bones wall]
    seen: A flood jammed a whole **flock** into the <drawn.wall>, horns and fleeces together. The dead shepherd is among them, still holding a lamb.
    text: The shepherd's crook is sound, and hooks an ankle at six feet. The dry wool makes a warm bed, or thick smoke.
    hides: In the shepherd's satchel
    folk: Pulling out wool by the armful
    beast: Burrowed into the fleeces
  - name: Stone frost
    tone: plain
    needs: [cave, natural]
    seen: White **needles** fur every surface, fine as hoar frost. They crumble at a breath, and take a century to grow back.
    text: Anything that has come through has left a trail that shows its size. A handful thrown in the eyes blinds for a round.
    hides: At the end of an old trail of broken needles
    folk: Brushing needles from both sleeves, and scratching
    beast: In a bare patch of its own making
  - name: Thread stars
    tone: wondrous
    needs: [cave, natural, large]
    seen: Blue **lights** hang from the roof in thousands, on threads left by worms long dead. They form no known constellations.
    text: A hank of the threads lights ten feet for a night. Any shout darkens the whole roof for a turn.
    hides: On a ledge, where the lights leave a gap
    folk: Gazing up, with a torch put out
    beast: Beneath the threads, dappled blue

dressing:
  - {id: drip-lands-different, tone: plain, needs: [cave], text: "Each drip lands on a different note."}
  - {id: breath-hangs-air, tone: plain, needs: [cave], text: "Breath hangs in the air, and drifts slowly one way."}
  - {id: beads-water-silver, tone: plain, needs: [cave], text: "Beads of water silver the roof like frost."}
  - {id: seed-sprouted-foot, tone: plain, needs: [cave], text: "A seed has sprouted a foot of white stem, and died."}
  - {id: stone-seashells-stand, tone: plain, needs: [cave], text: "Stone seashells stand out of the walls."}
  - {id: mud-takes-hold, tone: wry, needs: [cave], text: "The mud takes hold of each boot and lets go with a kiss."}
  - {id: bats-skeleton-sealed, tone: wondrous, needs: [cave], text: "A bat's skeleton is sealed to the floor under clear stone."}
  - {id: water-mutters-behind, tone: plain, needs: [cave], text: "Water mutters behind the rock, very like two people talking."}
  - {id: torches-stubbed-wall, tone: plain, needs: [cave], text: "Torches were stubbed on this wall before anyone had iron."}
  - {id: walls-banded-red, tone: wry, needs: [cave], text: "The walls are banded red and white, like bacon."}
  - {id: someone-crawled-through, tone: grim, needs: [cave], text: "Someone has crawled through here, feeling along the foot of the wall."}
  - {id: painted-horses-toss, tone: wondrous, needs: [cave], text: "Painted horses toss their manes whenever the light moves."}

traps:
  - name: False floor
    tone: plain
    needs: [cave, natural]
    draw: [1 pit centre hidden]
    seen: The middle of the floor is a white **crust**, which booms. A drip has bored right through it.
    text: It breaks under armour, or two people. They must <save dex> or fall ten feet onto spikes of stone, for <damage 1d6>.
    avoid: Go round the edge, or crawl across singly.
  - name: Ebbing well
    tone: plain
    needs: [cave, natural]
    seen: The walls are wet to chin height. A **hole** in the floor gargles, louder and louder.
    text: A turn after anyone enters, it floods the cave for a minute. Each must <save str> or be tumbled, losing all flames and one loose item.
    avoid: Pass through briskly, or stop the hole with a pack.
  - name: Acid drips
    tone: plain
    needs: [cave, natural]
    seen: Grey **slime** dangles from the roof, smelling of bad eggs. A cloak below is more hole than cloth.
    text: Anyone walking under it must <save dex> or be dripped on. A turn later a rope, strap or bowstring parts, unless rinsed.
    avoid: Hold a shield overhead, or smear gear with wet clay.
  - name: Funnel
    tone: plain
    needs: [cave, natural]
    draw: [1 pit corner]
    seen: Wet clay slopes to a **hole** in one corner. Finger grooves run all the way down.
    text: Anyone within ten feet must <save dex> or slide in, falling ten feet for <damage 1d6>. The sides are too slick to climb without a rope.
    avoid: Keep to the high side, or cut steps.
  - name: Low note
    tone: plain
    needs: [cave, natural]
    seen: Sand shivers into rings below a **crack** in the <wall>. Dropped gear litters the floor, and teeth ache.
    text: Wind in the crack sounds a note too deep to hear. Anyone staying a minute must <save int> or drop what they hold and flee the way they came.
    avoid: Stuff the crack with a cloak, or sing.

specials:
  - name: Wall of hands
    tone: wondrous
    needs: [cave]
    seen: Hundreds of **hands** are outlined in red on the <wall>. A shell of wet ochre and a blowing reed lie beneath one gap.
    text: Whoever adds a hand feels another press back. Once, when that person falls or is dragged, hands come out of the nearest stone and hold on. Some night later the favour is called in, and the arm is missing until morning.
  - name: Blind pool
    tone: grim
    needs: [cave]
    draw: [1 pool centre]
    seen: A milky **pool** has a stone cup beside it. Pictures show a figure drinking, losing its eyes, and spearing things in the dark.
    text: Skin grows over a drinker's eyes for six turns. The drinker senses everything that moves within sixty feet, round corners too, but not pits, writing or whatever keeps still. A third drink is permanent.
  - name: The two points
    tone: wondrous
    needs: [cave]
    draw: [1 stalagmite centre]
    seen: A stalactite and a stalagmite are a finger's width from meeting. One **drop** hangs between them, neither falling nor trembling.
    text: While a finger is held in the gap, time stops for all but the owner and those touching the owner. They can rest, think or bind wounds, but not leave. Each hour so spent turns one finger to stone for good.

dungeon-treasures:
  - {id: fat-ivory-woman, tone: plain, needs: [cave], text: "an ivory woman with no face, worn smooth by thumbs (<coins 220>)"}
  - {id: flute-made-vultures, tone: plain, needs: [cave], text: "a flute made from a vulture's wing bone (<coins 70>)", bulky: true}
  - {id: flower-white-crystal, tone: wondrous, needs: [cave], text: "a flower of white crystal, packed in moss (<coins 130>)"}
  - {id: obsidian-blade-thin, tone: plain, needs: [cave], text: "an obsidian blade so thin that print shows through it (<coins 110>)"}
  - {id: lump-amber-small, tone: wry, needs: [cave], text: "a lump of amber with a very small spear in it (<coins 300>)"}
  - {id: split-geode-big, tone: plain, needs: [cave], text: "a split geode as big as a cradle <term heavy> (<coins 260>)"}
  - {id: cap-sewn-thousand, tone: plain, needs: [cave], text: "a cap sewn with three thousand shell beads (<coins 90>)"}
  - {id: basket-swiftlets-nests, tone: plain, needs: [cave], text: "a basket of swiftlets' nests, prized for soup (<coins 60>)", bulky: true}
  - {id: gold-torc-stalagmite, tone: wondrous, needs: [cave], text: "a gold torc with a stalagmite grown through it <term heavy> (<coins 380>)"}
  - {id: antler-spear-thrower, tone: plain, needs: [cave], text: "an antler spear-thrower, carved as a fawn looking back (<coins 150>)", bulky: true}
  - {id: necklace-human-finger, tone: grim, needs: [cave], text: "a necklace of human finger bones, each capped with gold (<coins 140>)"}
