specials:
  - name: Moulting pool
    tone: grim
    draw: [1 pool centre]
    seen: A milky **pool** steams. Whole human skins, thin as onion peel, are draped along its edge.
    text: A turn's soak lifts off the bather's skin, with any scars, brands, rashes or curses marked on it. The new one is so tender that armour cannot be worn for a day. The old one, stuffed, makes a fine decoy.
  - name: Sideways place
    tone: wondrous
    seen: Pebbles, dust and an old **campfire** lie on the <wall> as though it were the floor.
    text: Whoever puts both feet on that wall falls towards it from then on, and can walk up any wall facing the same way. It lasts three turns, with a tingle before the end. A long passage is now a deep pit.
  - name: Stone drip
    tone: wondrous
    id: stone-udder
    draw: [1 stalagmite centre]
    seen: White **drops** fall on a stone stump. A glove, a rose and a mouse sit there, all turned to rock.
    text: Anything held under the drip for a turn becomes stone until splashed with vinegar or wine. Ropes make poles and cloaks make shields. A stone fist does <damage 1d6> and cannot open. A bottled dose keeps for an hour.
  - name: Hand prints
    tone: grim
    never: [cave]
    seen: Red **hands** are stencilled all over the <wall>, each short of a finger. A pot of ochre is still wet.
    text: Whoever adds a print can reach into any stone up to the elbow, once a day, and feel or fetch what lies behind. The first time they do so, something on the other side takes the little finger.
  - name: Sleepers' moss
    tone: wondrous
    draw: [1 nest wall]
    seen: A bed of silver **moss** holds the hollow of a sleeper. A child's shoes stand beside it, and an old man's tracks lead away.
    text: A turn's nap here is as good as a night's rest in a settlement, and ages the sleeper 1d6 years. Nobody wakes unaided. Each further turn costs another 1d6.
  - name: Swapping stones
    tone: wry
    never: [wizard]
    draw: [2 boulder scattered]
    seen: Two **boulders** are worn into seats. On one a dead dog sits upright, with its legs crossed.
    text: Two creatures seated at once exchange bodies for six turns, each keeping its own wits and spells. Willingness is not required. If either body dies meanwhile, the survivor stays put.
  - name: Lamp fruit
    tone: wondrous
    draw: [2 fungus wall]
    seen: Orange **globes** glow on stalks. The brightest grow out of a dead mule.
    text: A picked globe lights like a candle for a day, even under water, and goes out if it is dropped. There are four. Another swells within a turn for each ration, or 1 <term hp> of blood, given to the roots.
  - name: Crystal throat
    tone: wondrous
    draw: [1 crystal centre]
    seen: A tall **crystal** repeats each footstep, a little louder. Around it lie shattered bottles and an anvil split in two.
    text: Touch an object to it and sing, and a splinter drops off. Snapped later, the splinter shatters one thing in sight that is made of the same stuff, up to a door's size. The singer is voiceless until then.
  - name: Bartering tar
    tone: wry
    draw: [1 pool corner]
    seen: A **tar pool** turns over slowly, showing a hilt, a horn, a spoon. A ladle stands in it.
    text: For each thing thrown in it gives up another of equal weight. On a d6 that is 1-3 a bone, 4-5 a sound tool, 6 old gold worth <coins 40>. After five trades it takes the thrower's arm instead, until hauled off with <check str>.
  - name: Shadow pegs
    tone: wry
    never: [natural]
    seen: Three **shadows** hang from pegs on the <wall>, like coats. A fourth peg is free.
    text: Backing against the free peg trades one's own for a priest's, a bear's or a child's. Anyone who sees the shadow before the wearer, as round a corner, is sure that its owner has come. After a week the trade is for good.
  - name: Cairn of burdens
    tone: wry
    draw: [1 rubble centre]
    seen: A **cairn** mutters. Each stone has a word scratched on it, such as GOUT, SPIDERS or MOTHER.
    text: Scratch an ailment, fear or curse on a stone and add it, and that trouble is gone. Another stone rolls to the giver's feet and is theirs for life. The next three are SNORING, HEIGHTS and CANNOT LIE TO CHILDREN.
  - name: Crumb oracle
    tone: plain
    draw: [1 pool centre]
    seen: A **pool** has a white pebble at one end and a black at the other. Crumbs float over a pattern of old ripples.
    text: Ask aloud whether something in this dungeon is so, and drop in a ration. It drifts to white for yes or black for no. After three answers in a day it lies, and the water smells of sulphur.
  - name: Stone heart
    tone: grim
    draw: [1 boulder centre]
    seen: A red **stone** as big as a fist beats slowly in a hollow of a boulder. The hollow would just hold a real heart.
    text: Whoever presses it to their chest trades hearts. They feel no fear and halve all harm from blades, but cannot be healed. Their own beats on here, where any tenant may find it. They can trade back until the next dawn.
  - name: Dry ford
    tone: wondrous
    seen: A band of wet **pebbles** crosses the floor, with the sound of a stream but no water. A stick bobs past at knee height.
    text: The water is invisible. Whatever is dipped is invisible too until it dries, in about two turns, but leaves drips. A dipped head is blind. Carried in a skin, it turns ordinary after an hour.
  - name: Bone flute
    tone: grim
    draw: [1 bones centre]
    seen: A heap of mixed **bones** twitches whenever the draught crosses a flute stuck in the top.
    text: While the flute is played, the bones assemble into a crawling thing that follows the tune and carries three heavy loads. It collapses, noisily, when the player stops. Every skeleton within earshot also follows.
  - name: Yesterday's fire
    tone: wondrous
    never: [sewer]
    draw: [1 fire centre]
    seen: A **fire** draws smoke down out of the air. Its logs are growing bark.
    text: Ashes, stubs and scraps put in come out as they were before burning, be they torches, letters or a used scroll. Each costs the holder the memory of one day, latest first. A charred bone comes out with fur on it.
  - name: Giant's ear
    tone: wry
    seen: The <wall> folds into an **ear** eight feet high, with a plug of real wax. Rock dust jumps at every word.
    text: Tell it a secret that could harm the teller, and the floor shivers towards the nearest hidden door or treasure. The secret is spoken aloud by the next well the party passes. It knows a lie, and drops a stone for <damage 1>.
  - name: Rust garden
    tone: grim
    never: [mine]
    draw: [2 stalagmite scattered]
    seen: Iron **shoots** rise from a bed of red grit. One has budded into half a dozen small keys.
    text: Plant an iron thing and water it with 1 <term hp> of blood. In six turns there are three copies, each of which snaps after one use. The original is consumed. A hand's bones lie in the grit.
  - name: Hunters' wall
    tone: wondrous
    seen: Painted **deer** run across the <wall> in torchlight. Real arrows stick out of two, and real blood has dried below.
    text: A missile that hits one drops a fresh carcass on the floor, good for ten rations. Each kill brings the painted lion nearer the edge. At the third it reaches out for <damage 2d6>, unless it has been left a haunch.
  - name: Lodestone pillar
    tone: plain
    draw: [1 pillar centre]
    seen: A black **column** is furred with needles. Each points somewhere different, and has a hair knotted through its eye.
    text: A needle threaded with a hair and stroked on the stone points to the hair's owner for a week. That owner feels a prickle on the side facing the needle, and dreams of its holder's face. Six needles are spare.
  - name: Last breaths
    tone: grim
    id: breath-bank
    draw: [1 pool wall]
    seen: Head-sized **bubbles** sit on a pool of grey mud without bursting. One has a faint voice in it.
    text: A bubble pulled over the head gives three turns of good air, and muffles all speech. There are five. Each is somebody's last breath, and the wearer's first words to the next stranger met will be "Don't leave me here."
  - name: Trading hole
    tone: wry
    seen: An arm-sized **hole** in the <wall> has a smooth lip. Before it, in a row, lie a button, a tooth and a candle.
    text: Whatever is left before it in the dark is replaced within a turn by ordinary gear of the giver's choosing, worth half as much. It prizes teeth at <coins 20> each. Anyone who peeps gets only dead mice thereafter.
  - name: Ring of toadstools
    tone: wry
    draw: [1 fungus centre]
    seen: A ring of **toadstools** surrounds a tiny campsite, with a tiny dead man in it. Their caps are red above, white below.
    text: A bite of red shrinks the eater and their gear to three inches. A bite of white undoes it. Picked pieces lose their power in six turns, and the white tastes so good that rats cross rooms for it.
  - name: Thunder stone
    tone: wondrous
    draw: [1 boulder centre]
    seen: A glassy **boulder** makes hair stand on end. A fleece has been nailed to it and rubbed bald.
    text: A round of rubbing charges a person. The next thing they touch takes <damage 1d6>, whether friend or foe. Each further round adds a die, up to three, but they must <save con> or take it themselves. Wet feet discharge it.
  - name: Winter hole
    tone: wondrous
    draw: [1 pit corner]
    seen: Snowflakes drift up out of a **shaft**. A rope hangs in it, with a perfectly fresh trout on the end.
    text: Time stops for whatever is lowered in. Poison, bleeding and burning torches all wait. A living thing comes up only after a whole day, for until then the rope will not budge.
  - name: Face clay
    tone: wry
    draw: [1 trough wall]
    seen: A hollow is full of warm pink **clay**. Several noses have been left along the edge, and one is running.
    text: Pressed on, it becomes living flesh. Copying a particular face takes <check dex>. It lasts until the wearer next sleeps, or sags at once beside a fire. On a 1 in 6 the old nose comes away with it.
  - name: Root tap
    tone: wondrous
    draw: [1 roots centre]
    seen: A **root** as thick as a barrel comes through the ceiling, with a spigot in it. Knocked, it knocks back.
    text: A cup of sap heals 1d6 <term hp>. For the next day the drinker takes root whenever standing still for a turn, and needs <check str> to tear loose. It gives three cups a week.
  - name: Dark spring
    tone: wondrous
    draw: [1 pool corner]
    seen: Liquid **darkness** wells from a crack and lies in a pool, knee deep. Corks are scattered round it.
    text: It can be bottled. A broken flask blacks out twenty feet for a turn. A swallow gives sight in the dark for six turns, during which any flame in view blinds the drinker. It drowns a torch like water.
