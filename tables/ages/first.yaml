# The peoples of the first age, each with its ruins.
ages:
  - name: the Ox Queens
    tone: plain
    needs: [first]
    fall: the Murrain
    text: <them> counted wealth in cattle, cut roads wide enough for a herd abreast, and dug tombs with a stall for every beast. <them.fall> killed the herds in one year. A queen without cattle was no queen, so they walked into the tombs and had them shut.
    ruins: Stone horns on the lintels, and tethering rings of green bronze.
    names: Any place where a queen slept was called a byre, which was an honour.
    place-name: <pick name-roots>byre
    pieces:
      landmarks:
        - name: the Counting Horns
          text: Two stone horns, thirty feet high, curve together until one ox could just pass between. The herds of <them> were numbered here, and their flanks have polished both sides black.
          cast: {town: settlement}
          do: Herders from <town> still hold that a beast led between the horns belongs to whoever leads it, and that its past may not be asked about.
        - name: the Lead Cow's Tomb
          text: <them> gave one cow a domed tomb. Her bronze bell, as big as a bucket, hangs in the doorway, and the clapper is bound in fresh rag.
          do: Unbound and rung, the bell brings every stray ox, mule and horse within three miles. Whatever was stalking them arrives a turn later.
        - name: the Murrain Trench
          text: A bank of quicklime and horn cores runs for half a mile. At one end <them> laid their plague-dead cattle side by side, garlanded in copper. By the other they were tipping them in.
          do: A day's digging at the careful end yields copper garlands worth <coins 90>. Pack animals that feed nearby must <save con> or be too sick to carry for a week.
        - name: the Broad Drove
          never: [islet, mountains, glacier]
          text: A paved way of <them>, two hundred paces wide, surfaces here for a mile. It was built for cattle, and the stone troughs at every furlong still gather water.
        - name: the Milk Stair
          text: Twenty basins descend a ramp, each spilling into the next. <them> poured the morning's milking in at the top, and every rank drank from its own. The lowest is barely stained.
        - name: the Dowry Wall
          text: Six thousand cattle are carved on a freestanding wall, each with its own markings and its own name. They all walk towards one small girl, a bride of <them>.
        - name: the Yoke Throne
          text: A granite seat is slung beneath a granite yoke, with neck-bows for twelve oxen. <them> gave judgement from it on the move. It has sunk to the footrest where it was unhitched.
        - name: the Hide Bounds
          never: [islet]
          text: Bronze pegs, a stride apart, enclose a hundred acres. <them> granted as much land as one oxhide would go round, so the hide was cut as fine as thread.
          do: Sixty feet of the thong survive under a slab, as thin as a bootlace and as strong as rope.

  - name: the Star Reckoners
    tone: plain
    needs: [first]
    fall: the Wrong Eclipse
    text: <them> ruled by predicting the sky. They raised towers to watch it and sank shafts to see stars at noon. <them.fall> came six days early, and by the time the light returned their subjects had thrown most of them down the shafts.
    ruins: Black stone, drilled with sighting holes that no longer point at anything.
    names: Each of their towns was a Zenith, and lay under a star of its own.
    place-name: <pick name-roots> Zenith
    pieces:
      landmarks:
        - name: the Noon Shaft
          never: [wet, glacier]
          text: A black-lined shaft of <them> drops ninety feet to a stone couch. The rungs are sound. Their subjects threw them down it for mistiming an eclipse, and the lip is scored by heels.
          do: Among the bones under the couch is a crystal lens worth <coins 120>. Its owner lived long enough to scratch the true date on the wall.
        - name: the Walking Planets
          text: Seven stone balls, waist high, sit in circular grooves the size of a village. Servants of <them> moved each a little every night. They stand as they did at <them.fall>.
          do: Rolling all seven into line takes a day and <check str>. A slab then tips at the centre, uncovering a dry room that sleeps ten and bars from within.
        - name: the Great Quadrant
          text: A quarter circle of black stair climbs sixty feet and stops. Every tread is numbered in the script of <them>, and an eyepiece of green bronze is fixed at the foot.
          cast: {deep: dungeon}
          do: The sky has shifted, but the instrument was also trained on the ground. Its lowest notch gives the exact bearing of <deep>, <deep.way>.
        - name: the Bed of Watchers
          text: Three hundred stone headrests lie in rows, each tilted at its own patch of sky. <them> gave a child one patch for life. Some have hollows worn by three sizes of skull.
        - name: the Eclipse Seats
          text: Tiers for five thousand face the south-east. <them> built them for the crowd that would watch an eclipse. Every seat is cut with the name of someone who did not live to see it.
        - name: the Pierced Dome
          text: A windowless dome of <them> is drilled with two thousand pinholes. At midday it is a clear midwinter night inside, with one bright star that the real sky lacks.
        - name: the Comet Posts
          text: <them> set up a pillar for each return of one comet, and carved the events of that year on it. Five are carved. Twenty more stand blank, and the next is dated this year.
        - name: the Meridian Rail
          text: A strip of black stone, one hand wide, runs due north through everything in its way. <them> slotted boulders to let it by, and cut one of their own temples in half.

  - name: the Giants' Fosterlings
    tone: wry
    needs: [first]
    fall: the Weaning
    text: <them> were foundlings, reared by giants who taught them masonry and mining. They built everything with room for their parents to visit. At <them.fall> the giants judged them grown and left, and they fought over the big chairs until none remained to sit.
    ruins: Small, neat stonework on top of huge blocks that bear thumbprints a foot across.
    names: They called a town a Lap, being the safest place they knew.
    place-name: <pick name-roots>lap
    pieces:
      landmarks:
        - name: the High Chair
          text: A stone chair on legs fifty feet long has a tray across the front and a seat of ordinary size. From here <them> could be included in the conversation.
          do: The climb takes <thief climb>, and shows every neighbouring hex. The tray latches behind whoever sits, and the catch is underneath, out of reach.
        - name: the Doorpost of Heights
          text: One jamb of a giant's door still stands, ninety feet high. Near the bottom are hundreds of dated notches, where <them> were measured every year in hope.
        - name: the Playpen
          text: Granite bars enclose twelve acres, and every corner has been rounded off. Inside it <them> built their first city, with a senate, and a tunnel under the bars.
          do: The gate's bolt lifts with <check str> from three people at once. Once it is dropped, nothing bigger than a dog can get in, except by the tunnel.
        - name: the First Attempt
          text: A small, lopsided hut with the door in the roof has been set on a plinth of flawless giant masonry, under a canopy. It was the first thing that <them> built by themselves.
        - name: the Spare Room
          text: <them> kept a bedchamber ready for their parents, with a bed the size of a barley field. The roof has gone. The stone coverlet is still turned down at one corner.
        - name: the Dropped Rattle
          text: A hollow bronze ball on a handle lies where a giant gave up trying to interest <them> in it. It is as big as a cottage, and has boulders inside.
          do: Rocking it makes a din that carries six miles. Any giant who hears comes at a run, anxious, and treats the party as infants until given reason not to.
        - name: the Waving Place
          text: A ramp climbs to a railed platform facing north. Giant footprints lead away from it, filled with rainwater or dust. <them> maintained that one pair turns round, and marked it with a shrine.
        - name: the Growing Room
          text: The armoury of <them> holds two hundred suits of bronze armour, all presents from their parents and all twelve feet tall. Things nest in the boots.

  - name: the Bronze Twins
    tone: grim
    needs: [first]
    fall: the Odd Birth
    text: <them> were always born in pairs, and made two of everything, one for use and one underground. They mined tin and copper in matching pits. After <them.fall> children came singly, and the parents dug themselves to death looking for the others.
    ruins: Paired doors, paired pillars and long green stains where the bronze was.
    names: Their towns came in twos, the buried one called Nether and the living one Over.
    place-name: Over <pick name-roots>
    pieces:
      landmarks:
        - name: the Nether House
          never: [wet, glacier]
          text: A stair in the floor of a ruined house leads down to the same house, buried and whole. <them> laid its table daily. The lower threshold is worn as deep as the upper.
          do: Whatever is left overnight in one house is found in the other. This includes sleepers, and in the morning the lower door must be forced from beneath.
        - name: the Parents' Pits
          text: Thousands of narrow holes crowd a square mile, each dug by one pair of hands. Beside every hole <them> set a small bronze cup, for the missing twin that they hoped to dig up when a child was born alone.
          do: A cup is worth <coins 2d6>. Whoever takes any hears scratching under their bedroll, and gets no good of sleep until each is buried six feet down.
        - name: the Half Cradles
          text: Double cradles of bronze stand in rows in a roofless hall. When their children ceased to be born as twins, <them> weighted the empty side of each with a stone, so that it would rock true. The stones have faces.
        - name: the Answering Gong
          text: A green gong hangs over a grated shaft. <them> hung its fellow at the bottom, far below any stair. The beater is on a chain, and the chain has been cut.
          do: Strike it, and the lower gong replies after a slow count of ten. Each stroke is answered sooner. At the fifth, a wandering monster is just under the grate.
        - name: the Double Gallows
          text: Two bronze nooses hang from one beam. <them> were all born in pairs, and when one committed a crime both were hanged. The innocent one's trapdoor is carved with flowers.
        - name: the Widowed Colossus
          text: Of two bronze kings who stood arm in arm, one was hacked away by <them> on the day that he died. The other leans over the gap, with a severed hand on his shoulder.
        - name: the Downward Tower
          never: [wet, glacier]
          text: Beside the stump of a tower of <them> gapes a pit of the same girth, with windows, balconies and a weathervane at the bottom. The vane turns.
        - name: the Singles' Yard
          text: A high wall without a gate surrounds fifty cells. Here <them> kept the first children born without a twin. Each cell has a bronze mirror for company, rubbed thin at cheek height.

  - name: the Hearth Carriers
    tone: plain
    needs: [first]
    fall: the Quenching
    text: <them> arrived with one fire and lit all others from it. They paved roads for its runners, built towers to house it, and mined coal to feed it for nine hundred years. <them.fall> took one careless night. They had never learnt to strike a light.
    ruins: Stone glazed with soot, with a niche for a fire pot every ten paces.
    names: A place with a daughter of the first fire was an Ingle.
    place-name: <pick name-roots> Ingle
    pieces:
      landmarks:
        - name: the Runner's Relay
          text: A beehive hut of <them> has a door at each end and a hatch at the height of an outstretched arm. The floor between is worn into a trough.
          do: The wall niche is so well baffled that embers left in it last three days. Travellers bank it for whoever comes next, so warm ash means company on the way.
        - name: the Ash Mountain
          text: <them> would not throw away anything that their sacred fire had touched. Its ashes make a grey cone two hundred feet high, banded by century, with a stair up one side.
          cast: {town: settlement}
          do: Scoops have been taken from the lowest band. The people of <town> mix it into the clay of every new hearth, and give a week's board for a sackful.
        - name: the Roofed Mile
          never: [islet]
          text: <them> roofed this road with slate, so that no rain should fall on their sacred fire as runners carried it. A mile survives, and is still dry to sleep under.
        - name: the Cold Mother
          text: A hearth as wide as a threshing floor is heaped with offerings of kindling, all turned to mould or dust. Round it are the stone kneelers from which <them> blew on it for a month, after their one sacred fire went out.
          do: No fire has been lit here since. One that is can be seen for twelve miles, and 2d6 old people walk in next day with pots, ready to do its lighter any small service.
        - name: the Watchman's Post
          text: An iron-hard stake stands alone in a paved circle. <them> chained to it the watchman who slept, and let their only fire go out. Passers-by still add a pebble, or throw one.
        - name: the Lightning Masts
          text: On a bare platform stand the sockets of a hundred copper masts, with a fire pot at the foot of each. The last of <them> waited here for lightning to rekindle their lost fire.
        - name: the Pedigree of Fires
          text: A sooty wall bears a family tree with ten thousand branches. Every name on it is a hearth of <them>, and every line leads back to one thumb-sized flame of red jasper.
        - name: the Flint Pavement
          text: The last of <them> froze in this refuge when their sacred fire went out, and their bones lie huddled on its flint floor. They had never learnt to strike a spark.
          do: If a fire is lit among the bones, they sigh and fall to dust. Whoever lit it can always get a flame, in any weather.

  - name: the Masked Dynasts
    tone: grim
    needs: [first]
    fall: the Unmasking
    text: <them> passed each office down with its clay face, so that the same thirty lords reigned for a thousand years. They built kilns, walled courts and galleries for the used bodies. At <them.fall> a child knocked the king's face off, and the robes were empty.
    ruins: Yellow brick, and rows of pegs at head height. Their statues have blank ovals for faces.
    names: Towns were named for the mask that governed them, with the title Ur.
    place-name: Ur-<pick name-roots>
    pieces:
      landmarks:
        - name: the Fitting Room
          text: A yellow brick cell holds a chair with a head clamp, and a rack of small rasps. <them> wore clay masks of office, and filed each new wearer's face to fit. The floor slopes to a drain.
        - name: the Gallery of the Used
          text: Seventy bodies sit along an open arcade, dried hard, all labelled with the same name. Each in turn wore the mask of the treasurer of <them>, and it pressed every face into one shape.
          do: Each remembers its own few years in office. With wet clay laid over its face, one will answer a single question about what was built or hidden in its day, and then beg to be called by its birth name.
        - name: the Shard Field
          never: [glacier]
          text: "For a furlong the ground is broken pottery: brows, lips, halves of noses. The subjects of <them> carted every mask here and rolled millstones over them. Pieces that match are found lying together."
          do: A day's search completes a face. Its wearer is obeyed by any undead of 2 <term hd> or less, and must <save int> to take it off, with one try each dawn.
        - name: the Face Kiln
          text: A bottle kiln of <them> stands whole, with its last firing still stacked inside. Every mask has slumped in the heat into the same wide-mouthed look.
        - name: the Peepholes of Judgement
          text: A blank wall faces a kneeling stone. Twenty oval holes pierce it at head height, where <them> put their faces through to hear a case. There is no room behind for anyone to stand.
          do: Anyone who puts a face to a hole knows the worst deed of whoever is kneeling. They must <save int> or pronounce sentence aloud, and try to carry it out.
        - name: the Wearers' School
          text: Neat dormitories surround an exercise yard. <them> raised children here to wear their masks of office. Those who outgrew the one mark on the gatepost lie in the graves behind.
        - name: the Barefaced Shrine
          text: Hidden behind a false wall, now fallen, are hundreds of clumsy portraits scratched on tile. Mothers made them in secret, before <them> took their children to be masked for life.
        - name: the Standing Robes
          text: In a roofless throne room of <them>, a robe of gilded leather stands upright with nothing in it. Birds will not perch there. The hem has dragged a groove six feet towards the door.
          do: It is the bodiless king, who wants a wearer. Whoever puts it on must <save wis> or give orders in his voice until it is cut off. The gilding is worth <coins 80>.

  - name: the Sleepless
    tone: wondrous
    needs: [first]
    fall: the Long Lying-Down
    text: <them> sold their sleep to something underground, and had twice the life of other peoples. They cut roads, piled towers and tunnelled to fill the nights. At <them.fall> the buyer gave it all back, six centuries at once. They lay down where they stood, and were still breathing when the dust covered them.
    ruins: Every surface is carved, even the undersides. The faces have no eyelids.
    names: Their word for a town was Wake.
    place-name: <pick name-roots>wake
    pieces:
      landmarks:
        - name: the Breathing Street
          text: Long low mounds lie across a buried street, in doorways and on stairs, where <them> fell asleep at <them.fall>. Each rises a finger's breadth at dawn, and has sunk again by dusk.
          do: Whoever lies down among them sleeps three days, and cannot be woken. They rise healed of all wounds, knowing one street of a lost city by heart.
        - name: the One Night's Work
          never: [wet, glacier]
          text: A rock as big as a house has been carved into a single rose, perfect to the veins and the dew. One of <them> made it in a night.
        - name: the Bargain Well
          text: A shaft breathes warm air that smells of poppies. Down it <them> sold their sleep to something below, and the rim is worn into scallops by their foreheads.
          do: The buyer, a dreaming spirit, still deals. Whoever leans over and breathes out needs no sleep for a week. The seven nights are returned all together, 1d20 days after that.
        - name: the Strayed Dream
          text: A staircase of pale blue stone climbs out of the ground and turns into a flight of fish. It casts no shadow. One of <them> lies underneath, dreaming it.
          do: It bears weight, and from the top every neighbouring hex can be seen as it was in their day. Any shout makes the dreamer stir, and it is gone for a round.
        - name: the Moon Dial
          text: <them> divided the night into a hundred hours, and named each. Their dial is a silver-veined floor an acre wide, on which moonlight picks out the name.
        - name: the Bedless Palace
          text: "Six hundred rooms of <them> stand open to the sky: rooms for chess, for echoes, for watching the stars. They never slept, and not one is a bedroom."
        - name: the Unfinished Stroke
          text: A sculptor of <them> lies asleep on a scaffold of stone, furred with lichen, her chisel still set against the eyelid of a vast face. It is the only eyelid that they ever carved.
        - name: the Pacing Ring
          never: [wet, glacier]
          text: A circular trench, twenty feet deep and one person wide, was worn into solid rock by <them> walking off the small hours. The air in it still goes round.

  - name: the Mountain Drovers
    tone: wondrous
    needs: [first]
    fall: the Settling
    text: <them> came when the hills still walked, and drove them from pasture to pasture with drums. They lived on the backs of their herds and tunnelled in to tend them. At <them.fall> the hills lay down, one after another. The drovers waited beside them for as long as they had children to wait.
    ruins: Every floor tilts the same way, and the lamps and basins hang on gimbals.
    names: A place where a hill was bedded for the night was a Lea.
    place-name: <pick name-roots> Lea
    pieces:
      landmarks:
        - name: the Driving Drum
          text: The drum with which <them> herded living hills is sixty feet across, and sunk to its rim in the ground. Its skin is a single sheet of slate. Pebbles laid on it creep to the edge.
          do: If six people stamp on it in time, the nearest high ground shrugs. Cave mouths open, and any camp or lair within three miles turns out in alarm.
        - name: the Stray Calf
          never: [islet]
          text: A hillock the size of a barn stands at the end of a furrow that runs back to the horizon. It wears a bronze collar of <them>. Each year the furrow is a yard longer.
          do: If a slow beat is drummed on the collar, it lifts one edge for a turn. Beneath lie 1d4 garnets, each worth <coins 30>. A loud noise makes it drop.
        - name: the Great Goad
          text: A pole of white metal, a quarter of a mile long, lies where <them>, who herded hills with it, put it down. The grip at one end is sized for an ordinary hand.
          do: Anyone holding the grip can lift it like a hazel switch, for as long as both feet stay on the worn stone beside it. A sweep does <damage 3d6> to anything within its length.
        - name: the Mounting Tower
          text: A stair of <them> winds up three hundred feet to a gangplank, which reaches out into empty air. The walking mountain that they boarded here is on the skyline, with the other half of the plank.
        - name: the Hill's Footprints
          never: [wet, glacier]
          text: Four round basins, each a bowshot across, are pressed into the bedrock. <them> cut steps down into them and carved the name of the walking peak that left them.
        - name: the Shed Summit
          text: A cap of rock and blue ice lies upside down on level ground, with an eagle's nest still fixed beneath. <them> sheared their mountains every spring. The ice has never melted.
        - name: the Slipped Girth
          never: [islet]
          text: A strap of woven bronze, wide as a road, has slipped from a walking mountain, and lies in loops across the country. Houses of <them> are still riveted along it, some on their sides and some on their roofs.
        - name: the Waiting Camp
          text: Rings of stone seats face a low ridge, which once walked. <them> waited here for it to rise again, in ever smaller rings. The final seat touches the rock, where a hand has worn a hollow by stroking.

  - name: the Mammoth Lords
    tone: wondrous
    needs: [first]
    climates: [cold]
    fall: the False Spring
    text: <them> hauled whole crags behind teams of mammoth to make their halls, and laid their dead in frozen galleries where they could be consulted. <them.fall> lasted three years. The roads thawed, the herds sank, and the ancestors fell silent in the middle of their counsel.
    ruins: Boulders grooved by harness ropes, and sockets where tusks held up the roof.
    names: A place where the herds were tethered was a Tusk.
    place-name: <pick name-roots>tusk
    pieces:
      landmarks:
        - name: the Crag on Runners
          text: A crag as big as a cathedral sits on two ivory-shod runners, with its windows already cut. The traces of <them> stretch ahead of it, taut, to where their mammoths sank in a thaw.
        - name: the Last Counsellor
          text: In a pillar of clear ice sits a woman of <them>, in furs, with one finger raised. She is the last of their frozen ancestors who can still give counsel. A speaking tube of ivory reaches her ear.
          do: She answers one question a winter, truly, about weather or beasts. Each visitor's breath thins the ice, and an inch is left.
        - name: the Tusk Nave
          text: Two hundred pairs of tusks meet overhead in an aisle of <them>, graded from a calf's to some that are thirty feet long. Snow will not fall between them.
        - name: the Sunken Team
          text: Twelve mammoth skulls break the ground in double file, trunks of frost still lifted above them on cold mornings. A driver of <them> stayed with them, and his goad marks the place.
          do: Call the halt that is carved on the goad and the ground heaves, then freezes hard for a mile around. Until noon it bears any load, over bog or water.
        - name: the Combing Frame
          text: Stone teeth, twice a rider's height, line a lane between two walls. <them> led their mammoths through each spring. Red wool a fathom long still streams from them.
          do: A day's gathering makes one cloak, whose wearer takes no harm from cold. Wolves will not approach it, and every grazing beast follows it.
        - name: the Trumpet of the Herds
          text: A horn built of a hundred hollowed tusks coils round a knoll, its mouth to the north. When the wind sounds the call of <them>, reindeer stand aside and leave a wide lane for mammoths that never come.
        - name: the Matriarch's Ring
          text: Boulders lie in a circle, rubbed to a shine at the height of a rooftop. <them> did not set them. The mammoths did, round the grave of a favourite driver.
        - name: the Stolen Peak
          text: A summit of red granite stands on grey ground a hundred miles from its own kind. <them> hauled it here with mammoths as a bride gift, with its waterfall, which still runs.

  - name: the Rain Owners
    tone: wondrous
    needs: [first]
    climates: [arid]
    fall: the Last Shower
    text: <them> netted clouds from their towers and kept them in vaults, letting rain out as they pleased. The land was green wherever their roads ran. In time no wild cloud would cross the country, and after <them.fall> the farmers broke in and found only damp walls.
    ruins: Gutters, spouts and steep roofs, in a land with no use for them.
    names: Ain meant a place on which rain was bestowed.
    place-name: Ain <pick name-roots>
    pieces:
      landmarks:
        - name: the Kept Cloud
          text: Behind a bronze grille in a domed vault of <them>, a cloud the size of a haystack moves slowly from corner to corner. The walls are furred with moss as far as it can reach.
          do: Sung to, it yields a skin of water. If the grille is forced it follows its rescuer for a week, giving shade, then rains once with all its strength and is gone.
        - name: the Cloud Weir
          text: Two towers of <them> stand a mile apart. Between them hang the rags of a silver net, so fine that it shows only at dawn, when it is full of small rainbows.
        - name: the Thunder Jars
          text: Sealed jars, taller than a camel, lean in racks under a broken roof. <them> drew the thunder off their clouds before storing them. The jars mutter when anyone walks by.
          do: One small jar can be carried <term heavy>. Broken, it deafens all within sixty feet for a turn, and beasts bolt. It breaks if its bearer falls.
        - name: the Green Square
          text: One acre of deep wet grass, with edges as straight as a rug's, lies in the dust. <them> granted it rain for ever, and each dusk a little falls out of a clear sky.
          do: The grant is to whoever lives on the plot. The rain follows anyone who has slept here three nights, for one day's journey, and the grass begins to die.
        - name: the Stone Parasols
          text: An avenue of stone canopies leads to a dry palace. <them> walked beneath them, in the rain that they owned. The paving on either side is pitted an inch deep by drops.
        - name: the Decoy Cloud
          text: A cumulus of white alabaster, eighty feet long, is poised on a thin bronze mast. <them> raised it to draw wild ones down. Even now a wisp sometimes lingers beside it.
        - name: the Rainbow's Stump
          text: A curved shaft in seven colours rises sixteen feet from a socket and ends in a jagged break. <them> had it fixed in place. The fallen pieces are cool, and weigh nothing.
        - name: the Last Drops
          text: A roof on pillars shelters a bed of dried mud, dimpled by the last rain that ever fell here. The heirs of <them> counted the marks and named each one. There are two hundred and six.

  - name: the Jade Eaters
    tone: wondrous
    needs: [first]
    climates: [tropical]
    fall: the Stiffening
    text: <them> took powdered jade with every meal and lived three hundred years. They mined it in stepped pits and carried it on raised roads to stepped palaces. <them.fall> began in the knees. Many of their statues were never carved, and some are still warm.
    ruins: Very shallow stairs with handrails, and stone mortars stained green.
    names: Xal, their word for a feast, also meant a town.
    place-name: Xal <pick name-roots>
    pieces:
      landmarks:
        - name: the Slow Procession
          text: Thirty green figures stand along a raised road, each with one foot lifted. They are the last of <them>, turned to living jade by their diet. Scratches on the paving show a yard gained in living memory.
          do: "A question chalked where the leader can see it is answered by a nod or a shake, a month later. She has seen everything that stayed long enough: every building raised here, and everything hidden in the ground."
        - name: the Warm Queen
          text: A woman of translucent jade reclines under a fig that has grown round her. Monkeys sleep on her for the warmth. At sunrise the heart of this last ruler of <them> shows, and beats once.
          do: An hour in her arms stops any poison or fever for a month. The sleeper wakes with one finger turned to jade.
        - name: the Grinding Court
          text: A hundred mortars of <them> are sunk in a terrace, each with a pestle like a tree trunk. The puddles in them are bright green, with the powdered jade that they ate.
          do: A draught gives <armour +1> for a week, and halves the drinker's pace. A third draught in one lifetime never wears off.
        - name: the Mile of Steps
          text: As the jade that they ate stiffened their knees, <them> built this stair to a twenty-foot shrine. It is a mile long, and each step is as thin as a leaf.
        - name: the Green Embrace
          text: Two of <them> felt themselves turning to jade, and chose how they would stand. Orchids have rooted in the space between their lips, which is narrower than it used to be.
        - name: the Eaten Hill
          text: Half a hill of jade has been taken away in spoonfuls. <them> ate it for long life, and the evening sun shines through what is left.
          do: What remains is flawed. A day's search finds one sound piece, worth <coins 60>.
        - name: the Feast of Centuries
          text: Eighty of <them> sit at a stone table, turned to living jade, with cups halfway to their mouths. The villagers keep the vines from their eyes, for they can still see.
        - name: the Jade Orchard
          text: The trees that rooted in the middens of <them> have green stone for heartwood. The bark rotted long ago. They stand clear and leafless, and ring when the rain starts.
