situations:
  - name: Ear marks
    tone: plain
    climates: [cold]
    where: [tundra, heath, pinewood]
    never: [islet]
    cast: {keeper: person}
    seen: Two hundred reindeer calves mill in a birch-pole corral, none with a notched ear. <keeper> sits on the gate, holding the knife.
    twists:
      - cast: {local: resident}
        truth: The owner died without naming an heir, and a calf unmarked at first snow belongs to anyone. The heir, by <keeper.first>'s reckoning, is a distant cousin, <local> of <local.home>. Fetching <local.him> earns six sledge deer.
        says: There's a whole year's calves unmarked <here.way>. Bring a knife and come home rich.
        fact: Half true. They are anyone's after first snow, but <keeper> is seeking the heir.
      - tone: wondrous
        cast: {town: settlement, foes: group wolf}
        truth: Every notch closes overnight. The calves were sired by a wild white bull, whose stock cannot be owned. The bull is coming for them, tall as a hut, with frost smoking from his antlers. <keeper.first> must open the gate and lose the year, or drive them to <town> ahead of him. Behind the herd, keeping their distance from him, come <foes>.
        secret: One calf wears a red collar and follows like a dog. The calves cannot be marked, but will follow for life whoever gives them a present.
  - name: Sun fetchers
    tone: plain
    climates: [cold]
    where: [tundra, mountains, hills]
    never: [islet]
    seen: Nine people with lamp-black faces camp around a sledge. On it, wrapped in quilts, stands a bronze mirror six feet across.
    twists:
      - cast: {keeper: person}
        truth: Their hamlet lies under a cliff and gets no sun for five months. <keeper> has given all that they had for the mirror, and they are too spent to haul it to the ridge. It takes <check str> from three people, and a slip cracks it. Those who set it up can winter in the hamlet for life.
        says: Some folk <here.way> have robbed a temple, and are dragging off the gold.
        fact: It is bronze, and paid for. It is meant to light their hamlet in winter.
      - tone: wondrous
        cast: {keeper: person, town: settlement}
        truth: The mirror holds one day of last midsummer, larks and all, and pours it out when unwrapped. <keeper> means to ripen the family's barley. A buyer waiting at <town.inn> in <town> bids <coins 300>, and four of the nine want to sell.
        secret: One quilt is scorched. <keeper.first> has been lifting it at night for a dying mother, and only an hour is left.
      - cast: {den: lair}
        truth: They are leaving a mirror on every ridge, to pass a warning by flashes if raiders come from <den>. This is the last, and its watcher has lost heart. Whoever keeps a week's watch is taught the flashes, and can call out sixty spears from any ridge.
  - name: Frozen post
    tone: plain
    climates: [cold]
    where: [tundra, glacier]
    never: [islet]
    cast: {keeper: person}
    seen: A hut is stacked with stoppered horns, each labelled and furred with frost. <keeper> meets callers well outside, and puts out their lights.
    twists:
      - tone: wry
        cast: {local: resident}
        truth: Words spoken into a horn freeze, and are heard once on thawing. The carrier has quit. <keeper.first> pays <coins 40> to get a proposal of marriage to <local> in <local.home>. It must never come within ten feet of a flame.
        secret: The label has been changed twice. The same proposal has already been refused by two others.
        says: You can send your own voice by the hut <here.way>. Mother's came in spring, still complaining.
        fact: True. <keeper> freezes speech in horns.
      - tone: wondrous
        cast: {ruin: dungeon}
        truth: Words spoken into a horn freeze, and are heard once on thawing. The lowest rows are in tongues that have no other speaker left. One near the door holds the last words of a scout who came back from <ruin>. <keeper.first> asks <price 25>. Thawed, it gives the way there, describes the first room accurately, and ends by calling for his mother.
        secret: The horn chained to the wall holds an avalanche's roar. Thawed, it routs any animals in earshot.
      - tone: wry
        cast: {foes: group breath-thief}
        truth: <keeper.first> has no voice. It was netted by <foes>, who roost in the rafters and use it to quote false prices. Recovering the bottle unbroken earns <coins 50> and free post for life.
  - name: Wintered ship
    tone: grim
    climates: [cold]
    where: [tundra, heath, hills, marsh, grassland]
    needs: [coast]
    seen: A whaler sits fifty yards up the shore, where the ice shoved her. She is roofed with sailcloth, and her stovepipe smokes.
    twists:
      - cast: {keeper: person, town: settlement}
        truth: Captain <keeper> has burnt the masts, and the eight left of the crew want to burn the hull. The captain sits in the hold with a lamp, among twelve casks of oil worth <coins 30> each, and will fire the ship with all aboard if a plank is touched. Two have lost their feet. A load of fuel from <town> would end it.
        says: There's a wreck on the shore <here.way>, full of oil, and all hands dead.
        fact: Not yet. <keeper> will not let the crew burn her.
      - cast: {keeper: person, town: settlement}
        truth: Fourteen were stranded and nine remain, all well fed. <keeper>, the cook, wants to confess before <town.ruler> in <town>, and begs to be smuggled out. The others cannot let that happen, and the meat is running low again.
        secret: Five bunks are kept made up. Under each pillow is that man's pay, <coins 30>, with an address.
  - name: Dog lines
    tone: plain
    climates: [cold]
    where: [tundra, pinewood, glacier]
    never: [islet]
    cast: {keeper: person}
    seen: Thirty sledge dogs are staked in rows beside their kennels. <keeper> kneels among them, mending a harness. None of them barks.
    twists:
      - tone: wry
        cast: {mark: landmark}
        truth: The old leader ran off in the direction of <mark>, and the team will not pull without her. She has whelped on the way, and bites. Bringing her back with all five pups earns a sledge and six dogs.
        says: You'll get the best team in the country from the yard <here.way>.
        fact: Out of date. They will not pull until <keeper> gets the lead dog back.
      - tone: grim
        cast: {ruin: dungeon}
        truth: The team came home from <ruin> without its driver, <keeper.first>'s son. The traces had been bitten through from behind. <keeper.first> will take anyone there for nothing, and wait three days. The dogs stop a mile short and lie down.
  - name: Sweat house
    tone: plain
    climates: [cold]
    where: [pinewood, woods, wooded-hills]
    never: [islet]
    seen: A turf-roofed steam hut stands by a hole in a frozen pond. Seven sets of clothes hang outside, stiff with weeks of frost.
    twists:
      - tone: wry
        cast: {keeper: person}
        truth: Two feuding families are making peace within, and custom lets nobody leave before terms are agreed. <keeper> pays <coins 30> for a neutral stoker, who must <save con> each of three hours or faint. Lasting out earns both families' friendship.
        secret: The bootless clothes are an assassin's. He is under the bench with a knife, and nearly dead of heat.
      - tone: wondrous
        cast: {keeper: person}
        truth: "A seventh bather sits within: the old man of the steam, who was here when it was only a hot crack in the rock. An hour in his company is a month outside. <keeper> and five others think that they have just sat down. The door opens if he is thanked, and given the last ladle. Whoever sits one hour with him comes out cured of any sickness."
        says: Six went into the sweat house <here.way> last month and never came out. Smothered, poor souls.
        fact: They are alive, and think that it has been an hour.
  - name: Fur scales
    tone: wry
    climates: [cold]
    where: [pinewood, tundra]
    never: [islet]
    seen: A log trading post has a single hatch. Beside it stands a spear, and pelts are piled against the shaft to measure the price.
    twists:
      - cast: {keeper: person, town: settlement}
        truth: A spear costs its own height in pelts, and each year the trader, <keeper>, orders longer spears. This one is fourteen feet. The trappers offer a sable cloak worth <coins 120> to anyone who brings honest ironware from <town>.
        says: They sell the longest spears in the world <here.way>, and nobody wants them.
        fact: True. <keeper> prices them by their height in furs.
      - cast: {keeper: person, beast: creature glutton}
        truth: The trader, <keeper>, has lived on the roof for a week. The storeroom belongs to <beast>, which has eaten the bacon and is starting on <coins 400> of ermine. A quarter of what is saved goes to whoever evicts it.
        secret: The stovepipe is stuffed with rags. Unblocked, and fed damp moss, it would smoke anything out.
  - name: Winter dead
    tone: grim
    climates: [cold]
    where: [tundra, pinewood, farmland, heath]
    never: [islet]
    cast: {keeper: person}
    seen: Twelve coffins lie on a rack out of reach of foxes. Beside them <keeper> tends a long, low fire on the frozen ground.
    twists:
      - cast: {town: settlement}
        truth: One night's fire thaws four inches of grave. The dead are patient until midwinter, and then walk home. <keeper.first> has dug two graves of twelve, and is out of wood. It needs picks and a load of charcoal from <town>, or else the dead must be burned, which their families would never forgive.
        says: Bar your door at midwinter. Something robs the rack <here.way>, and leaves the bodies on their own doorsteps.
        fact: Nothing robs it. Those left unburied walk home.
      - cast: {other: person, local: resident}
        truth: The fourth coffin has no frost on it. <other> was put in it with a fever, by a family that could not feed <other.him>, and woke. <keeper.first> has been sharing one ration ever since. <local> of <local.home> nailed down the lid, and heard the knocking.
      - cast: {foes: group hearth-beggar}
        truth: Each dusk <foes> climb down and sit at the fire, which then thaws nothing. They are <keeper.first>'s own household, and <keeper.he> cannot drive them off. <keeper.he> has given them <keeper.his> blanket and coat, and will not live much longer unless they are led away for three nights.
  - name: Crevasse toll
    tone: grim
    climates: [cold]
    where: [glacier]
    never: [islet]
    cast: {keeper: person}
    seen: A bridge of lashed whale ribs spans a blue crack in the ice. <keeper> is lengthening it, and has clearly done so many times.
    twists:
      - cast: {town: settlement}
        truth: The crack widens a foot a month. <keeper.first>'s spouse fell in nine years ago and can be seen sixty feet down, perfect. The body is carried a little further under the wall each year, and will soon be out of sight. <keeper.first> wants it buried at <town>, and has a rope, but cannot both hold it and go down. Cutting takes three hours, and each hour the walls shift on a 1 in 6, for <damage 2d6>.
        says: The bridge keeper <here.way> says good night to a hole in the ice.
        fact: True. <keeper>'s spouse is frozen in it.
      - cast: {town: settlement}
        truth: Crossing costs <price 2>. <keeper.first> has loosened one rib for the rich, who must <save dex> or drop twenty feet into a net. Rescue costs whatever they have, and those who threaten to tell are left. A carrier at <town.inn> in <town> lost his fingers in that net, and is too frightened to say how.
        secret: One lashing is free of ice. It also lowers a ladder to a niche holding <coins 180>.
  - name: Glacier wedding
    tone: wondrous
    climates: [cold]
    where: [glacier, mountains]
    never: [islet]
    seen: Twelve porters rest in silence beside two great baskets packed with chaff. One holds grey ice, the other blue. Both wear garlands.
    twists:
      - cast: {keeper: person}
        truth: Bedded together in a shaded cave, the two will breed a glacier and water a dry valley. The bearers may not speak on the way. Half have frostbite, and <keeper> holds out the carrying pole to strangers. Whoever bears it three days in silence is kin to the ice, and no crevasse will ever open under them.
        says: There's a dumb funeral crossing the snow <here.way>. Don't look in the baskets.
        fact: It is a wedding. In twelve years the two ices will bear a glacier.
      - cast: {keeper: person}
        truth: The ice is being carried off to seed a new glacier. The blue was taken without asking, and its parent glacier is following at thirty yards a night. <keeper> means to lead it over a rival's pasture. The porters do not know, and lie awake listening to the mountain grind.
        secret: The grey ice sweats when near the blue. Parted by a mile, both melt, and the pursuit stops.
  - name: Snow blind
    tone: grim
    climates: [cold]
    where: [glacier, tundra]
    never: [islet]
    seen: Five travellers sit roped together with bandaged eyes. The rope has a sixth loop, still knotted, and empty.
    twists:
      - cast: {keeper: person, town: settlement}
        truth: For three days someone kind has led them, who never ate or spoke and had very cold hands. It slipped the loop when the party came in sight. Its course ends at a hundred-foot drop, a mile on. <keeper> trusts it, and will not believe strangers who say that <town> lies the other way. Each night it rejoins the rope, and turns the line a little.
        secret: The sixth set of tracks is barefoot. It is a guide whom travellers once left to freeze, and a gift of boots ends its walking.
        says: If the snow blinds you <here.way>, and somebody takes your arm, count the voices.
        fact: True. A dead guide is leading <keeper>'s people to a cliff.
      - cast: {keeper: person, ruin: dungeon}
        truth: Their guide rubbed their goggles with lye, and left for <ruin> with the sledge and all the food. He can be overtaken in a day, but the five will not last a night without fire. <keeper> begs the party to go after him. The other four beg them to stay. Their sight returns in 1d4 days.
        secret: One bandage has a pinhole. Its wearer can see, was promised a half share, and has only now understood.
        promises: {ruin.door: "A guide is camped by the entrance, with a stolen sledge and food for six."}
  - name: Boat mourners
    tone: grim
    climates: [cold]
    where: [tundra, heath, marsh, grassland]
    needs: [coast]
    cast: {keeper: person she}
    seen: Nine knitted jerseys stand on crossed oars along the shore, each in a different pattern. <keeper> is knitting a tenth, and watching the ice.
    twists:
      - cast: {town: settlement}
        truth: Her hands knit the pattern of whoever will drown next, and the drowning comes when she casts off. She cannot put the needles down for more than a night. This one is her son's, and he fishes out of <town>. She wants him kept ashore by any means, a broken leg included.
        secret: One jersey has no cuff. She dropped a stitch in it, and that man came home, less a hand.
        says: Before you go to sea, walk by the shore <here.way> and see whose pattern she's on.
        fact: True. <keeper> knits for those about to drown.
      - cast: {foes: group floe-skater}
        truth: The jerseys are all that is left of the men here, and are set out to look like a guard. On the first night of new ice <foes> will come close enough to tell. Six children are hidden under a boat. She has a gutting knife, and has decided what to do with it if the raiders reach the boat. Sand on the ice throws the raiders flat.
  - name: Wind seller
    tone: wondrous
    climates: [cold]
    where: [tundra, heath, hills, mountains]
    needs: [coast]
    cast: {keeper: person}
    seen: Knotted cords hang from a whale's jaw, all straining in different directions. <keeper> sits beneath, in the one spot where the air is still.
    twists:
      - cast: {local: resident}
        truth: A cord costs <price 30>. Its first knot looses a breeze, its second a gale, its third a blizzard lasting a day. <keeper.first> has sold <local> of <local.home> one tied in the wrong order, and gives a free cord for getting it back.
        secret: One cord hangs limp. It holds a dead calm, which will stop any storm for an hour.
        says: You can buy a wind <here.way>. Never undo the third knot.
        fact: Half true. <keeper> sells them, and on one cord the first knot is the third.
      - cast: {town: settlement}
        truth: <keeper.first> caught the thaw wind two years ago, and has tied it up, because a midwife in <town> foretold that <keeper.he> would die in spring. The snow round the hut is two years deep, and the drift is spreading. The wind smells of wet earth, and geese circle above it, unable to go on.
        secret: One cord drips. Cutting it brings spring to this hex in an hour, with floods.
  - name: Bear's guest
    tone: plain
    climates: [cold]
    where: [pinewood, woods, wooded-hills]
    never: [islet]
    seen: A bear's skin is propped at the head of a long table outdoors, with a full bowl before it. Twenty hunters stand, with their eyes lowered.
    twists:
      - tone: wry
        cast: {keeper: person, mark: landmark}
        truth: They speared it, and are assuring it that it fell out of a tree. Its kin will know better unless someone else takes the blame. Still, its kin will know unless someone else takes the blame. <keeper> offers <coins 50> and the hams to any stranger who will confess. Bears attack that person first for a year, unless the skull is carried to <mark> and hung facing sunrise.
        secret: One hunter eats nothing. It was his spear, and he has the orphaned cub hidden in a shed.
        says: The hunters <here.way> pay strangers good money just to say sorry.
        fact: Half true. The stranger also inherits the bears' grudge.
      - tone: grim
        cast: {keeper: person}
        truth: The skin has begun to answer. It has eaten the winter's stores, and now asks for the youngest girl. <keeper> has put it off twice, and the others have stopped meeting <keeper.his> eye. Insulted, it will keep all game away.
        secret: Its head droops whenever snow is mentioned. A dark room and a cradle song put it under until spring.
  - name: Cabin fever
    tone: plain
    climates: [cold]
    where: [pinewood, tundra, mountains]
    seen: A chalk line runs through a trappers' cabin, over the roof and out across the yard. No footprint crosses it.
    twists:
      - tone: wry
        cast: {keeper: person, other: person, town: settlement}
        truth: <keeper> and <other> have not spoken in three winters, over a way of chewing. One owns the stove and the other the axe. Each offers <coins 25> for an escort to <town>, provided the other is seen to leave first.
        says: Two partners <here.way> have sawn their dog's kennel in half.
        fact: True. The dog uses both halves.
      - tone: grim
        cast: {keeper: person, local: resident}
        truth: <keeper> keeps strictly to one side and complains of the other's silence. The partner died in the autumn, and is sitting frozen at the table. A letter in the dead hand leaves <coins 140> in furs to <local> of <local.home>.
        secret: The stew on the dead side is warm. <keeper.first> knows, and cannot face being alone.
      - tone: grim
        cast: {keeper: person, other: person, town: settlement}
        truth: <other> ate human flesh last winter, and the hunger returns with each snowfall. <other.he> drew the line, with a priest's chalk, and cannot cross it. Meltwater is wearing it away. <keeper> will not abandon a partner, and dares not leave to fetch another stick from <town>. <other.first> has asked for the axe to be kept on the far side, and sharp.
  - name: Fire carrier
    tone: plain
    climates: [cold]
    where: [tundra, glacier, heath]
    never: [islet]
    seen: A child in a dead man's mittens shelters behind a snow wall, feeding crumbs of fungus to a coal in a horn.
    twists:
      - tone: grim
        cast: {keeper: person, town: settlement, foes: group hearth-beggar}
        truth: The coal has burned for nine generations, and <keeper>, aged ten, is the last of the household. The child will not eat or sleep until it is on a kinsman's hearth in <town>. Every night <foes> come and ask to hold it. They have the faces of the household.
        says: There's a spark that wanders about <here.way>, at the height of a child's chest.
        fact: True. <keeper> is carrying the family's fire.
      - tone: wondrous
        cast: {keeper: person, talkers: lair talks}
        truth: <keeper>, aged nine, stole the coal from <talkers>. It is a crumb of the first fire, from which all others were lit, and burns even under water. Every flame within a mile leans towards it. They want it back. The child will swap it for a warm bed and an apprenticeship, and for nothing less.
  - name: Ice cutters
    tone: plain
    climates: [cold]
    where: [glacier]
    never: [islet]
    seen: Saws hang idle in a quarry of clear ice. Straw-wrapped blocks wait on sledges. One block stands apart, under a blanket.
    twists:
      - tone: wondrous
        cast: {keeper: person, ruin: dungeon, age: age, treasure: valuable}
        truth: The covered block holds a runner of <age>, in mid-stride, with a sealed satchel and snowflakes still hanging round her. <keeper> has chalked the ice, and she has moved a finger's breadth since autumn. Thawed, she runs on to <ruin> without a glance, and its door opens for her. The satchel holds <treasure>.
        says: The ice cutters <here.way> have dug out a corpse, and downed tools.
        fact: She is not dead, and is still running an errand for <age>.
      - tone: grim
        cast: {keeper: person, town: settlement}
        truth: The covered block fell as snow in a plague year, and whoever drinks it must <save con> or have a week's fever. Six more like it have gone to <town.inn> in <town>. Two cutters are dead under the straw. <keeper>, the foreman, has forbidden the rest to leave or send word.
        secret: A grey band runs through the bad ice. The foreman saw it, and sold the blocks anyway.
  - name: Exiles' mile
    tone: plain
    climates: [cold]
    where: [tundra, pinewood]
    never: [islet]
    seen: A row of huts has no fence and no guard. Old people in the rags of court dress are splitting logs. Behind them is a longer row of graves.
    twists:
      - tone: wry
        cast: {keeper: person, town: settlement, treasure: valuable}
        truth: They were banished by a ruler now thirty years dead. <keeper>, once Keeper of the Swans, gives <treasure> for carrying a petition to <town.ruler> in <town>, who has never heard of them. Any answer with a seal will do.
        secret: One woodpile is never burned. It hides a coronet worth <coins 200>, brought along in case.
        says: There's a fishwife <here.way> who thinks she's a duchess. They're all like that, it's the cold.
        fact: She is one. A whole banished court lives there.
      - tone: grim
        cast: {keeper: person, town: settlement}
        truth: The pardon came six years ago. <keeper>, a footman then and headman now, has it sewn in a hat. Nine have died since, one of them <keeper.his> own child. The others ask every traveller whether there is word from <town>.
        secret: The hat crackles, and never comes off. The pardon also restores an estate worth <coins 400> to whoever brings the exiles home.
  - name: Egg ropes
    tone: plain
    climates: [cold]
    where: [mountains, hills, tundra, heath]
    needs: [coast]
    seen: Ropes hang from stakes down a sea cliff white with birds. One is taut, and a covered bowl is being lowered beside it.
    twists:
      - tone: wry
        cast: {keeper: person}
        truth: <keeper> has been on a ledge since a rockfall, too frightened to be hauled, and the family's year of eggs is going ungathered. Talking <keeper.him> up takes a climb and <check cha>. They offer <coins 35> and a hundred feet of hide rope.
        says: They feed a sea monster off the cliff <here.way>. Soup, mostly.
        fact: It is <keeper>, who is stuck on a ledge and has lost all nerve.
      - cast: {keeper: person, local: person, home: settlement}
        truth: <keeper> has found a cave of wreck goods, and sends up one piece a day in the empty bowl. <local> of <home> owned the ship, and will know the goods on sight. The family offer a third of <coins 270> to anyone who will sell it without questions.
      - tone: grim
        cast: {keeper: person, foes: group harpy}
        truth: The bowl holds the family's last meat. The best ledges are held by <foes>, who have taken <keeper> as a pledge and now demand a goat a week. The goats are gone. Yesterday the bowl came up with a finger in it. Anyone on a rope fights with <term disadvantage>.
  - name: Bark bread
    tone: plain
    climates: [cold]
    where: [pinewood, woods, farmland]
    never: [islet]
    seen: Every pine round a farm has been stripped to head height. A thin family is grinding the bark. Their barn has three locks.
    twists:
      - tone: grim
        cast: {keeper: person, town: settlement}
        truth: The barn holds the seed rye of six farms, and <keeper> has sworn to keep it until sowing, though the youngest child is failing. Four sacks of meal from <town> would save both. The six farms would shelter the party ever after.
        says: They're eating trees <here.way>, with a barn full of rye. Hoarders, in a year like this.
        fact: Half true. The rye is seed, held in trust for six farms.
      - tone: wondrous
        cast: {keeper: person, town: settlement}
        truth: The barn holds the Frost, whom <keeper> caught walking in the barley, thin and blue and as tall as the rafters. Nothing has frozen since, so the winter road is a bog and no food can come from <town>. Freed by force, he kills every crop in the hex. Whoever brings him to terms will never be frostbitten.
        secret: Ferns of ice on the door spell out terms. He would settle for the first sheaf each year.
