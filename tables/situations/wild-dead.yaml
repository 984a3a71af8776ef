situations:
  - name: Corpse road
    tone: plain
    never: [glacier, islet]
    seen: A coffin rests on a flat stone. Four sets of footprints lead up to it, and four lead away, running.
    twists:
      - tone: wondrous
        cast: {mark: landmark, prize: valuable}
        truth: The dead man gains weight whenever he is carried away from <mark>, where he promised to meet someone, and is light as a basket going towards it. Set down there, he sighs, and a second voice answers. By morning two trees stand there, and the coffin holds only <prize>.
        says: The bearers dropped a coffin <here.way>, near <here.landmark>, and ran. It's a vampire, depend on it.
        fact: False. The dead man only wants to be taken to <mark>.
      - tone: grim
        cast: {who: person, town: settlement}
        truth: <who> knocked, not being dead, and has lived three days on the funeral cakes, too weak to shift the lid. The heirs in <town> heard the knocking as well as the bearers did. They have divided <coins 400>, and one is on the way back with a spade.
      - tone: wry
        cast: {one: creature ghoul, town: settlement}
        truth: Inside is <one>, who has eaten the occupant and is waiting to be carried into the burial ground at <town>. It groans the name of the place piteously. A label on the lid promises <coins 50> on delivery.
        secret: The lid is fastened from the inside, and the label is written on a strip of shroud.
  - name: Hanged man's tree
    tone: grim
    where: [wooded, open]
    never: [tundra, swamp, mangrove]
    seen: A corpse hangs from a lone bough, dried black. It turns to face whoever is speaking.
    twists:
      - cast: {dungeon: dungeon}
        truth: It answers three questions by swinging for yes and hanging still for no, and knows <dungeon> well, having been hanged for what it took there. After the third it expects to be cut down. Those who walk off wake each night choking.
        says: The hanged man <here.way> will answer you three questions. Take a knife and a spade, and do right by him after.
        fact: True. He knows <dungeon>, and expects burial.
      - cast: {local: resident}
        truth: He was innocent, and turns his back on anyone who lies. <local> of <local.home> swore his life away for <coins 150>, and has it still. Carried there, he will raise his arm and point, and afterwards falls to dust.
        secret: The rope keeps the gift. A length of it twists whenever a lie is told nearby.
  - name: Plague village
    tone: plain
    never: [glacier, desert, salt-flat, mountains]
    seen: Nine roofless houses stand behind a boundary stone. A hollow in the stone is full of vinegar, with coins at the bottom.
    twists:
      - tone: grim
        cast: {local: resident}
        truth: The villagers shut themselves in, and the food that they paid for never came. Leave bread, and the <coins 60> may be taken; more appears weekly. Take it without, and <save con> or sicken for a month. They were cheated by a grandfather of <local> of <local.home>.
        says: Leave a loaf at the stone <here.way> and you'll be paid for it. Don't wait to see who by.
        fact: True. The dead of a plague village still buy bread.
      - cast: {band: group bandit, town: settlement}
        truth: There was never a plague. The graves are empty, and <band> top up the vinegar to keep callers off. Their takings, <coins 3d6*10>, are in the bread oven, with a plan for robbing <town.inn> at <town>.
        secret: Vinegar would have dried up years ago. One chimney is warm.
      - tone: grim
        cast: {town: settlement}
        truth: "One villager is alive, and has buried the rest. She carries the sickness without suffering from it: anyone within a yard must <save con> or die in a week. She has not heard a voice in two years, and has packed the village's <coins 170> to walk to <town>."
        secret: She would stay for a dog, and a monthly visitor who calls the news from the boundary stone.
  - name: Endless battle
    tone: plain
    where: [open, high]
    never: [islet]
    seen: Rusted weapons lie in two long rows. At dusk they rise to the height of a hand and fight until dawn.
    twists:
      - tone: wondrous
        cast: {item: item, mark: landmark}
        truth: Neither side has heard of the peace, made nine hundred years ago between countries now forgotten. Crossing the field by night to read it out costs three blows of <damage 1d6>, each avoided with <check dex>. Then all fall, and the last to drop points to where <item> is buried. The treaty is cut on a slab that lies face down, ten paces from <mark>.
        says: Devils fight with swords <here.way>, by <here.landmark>, and will till the end of the world.
        fact: They are soldiers, and stop if the treaty is read to them.
        promises: {mark: "Ten paces off, a slab lies face down, with a treaty cut on it."}
      - tone: grim
        cast: {lair: lair}
        truth: They follow the standard, a bare pole lying between the rows. Whoever lifts it by night leads both armies for three nights, enough to clear <lair.place>. Whoever is holding it at any dawn must <save wis> or drop dead.
        secret: The bones by the pole all grip it still. Those who plant it and step away before dawn are safe.
      - cast: {lair: lair}
        truth: They are practising. Whoever joins in for a night and survives three blows of <damage 1d6> has <attack +1> for a month. The rust comes off whichever sword drew the blood, and it may be kept; it hums when <lair> are within a mile.
  - name: Child's lantern
    tone: grim
    never: [islet]
    seen: A small lantern bobs along at knee height, with nobody carrying it. It stops when the party stops, and comes a little closer.
    twists:
      - cast: {local: resident}
        truth: A lost child's ghost wants to be walked home to <local.home>, and lights the way without oil until then. It will not go faster than a child. The door is opened by <local>, now grown, who was told to hold its hand.
        says: There's a little light <here.way> that follows you. It does no harm, but you'll cry all the way home.
        fact: True. It is a child's ghost who wants to be taken home.
      - cast: {one: creature will-o-the-wisp, lair: lair man-eater}
        truth: It is <one>, which has learnt that people follow a child. It leads them towards <lair>, and feeds on the last breath. Shut in the lantern by a quick hand and <check dex>, it gives light for a year.
        secret: There is no candle in the lantern, and it forgets to go round rocks.
  - name: Second grave
    tone: plain
    never: [glacier, swamp, mangrove]
    seen: A fresh grave has a headstone bearing the name of one of the party. The date has been left blank.
    twists:
      - tone: grim
        cast: {town: settlement}
        truth: "Its owner cannot die while it stays empty: the first killing blow instead leaves them here, naked, under two feet of loose earth. Then the stone goes blank. Digging it up to look spoils it. A month after it is used, an old stranger in <town> dies of the same wound."
        says: There's a grave <here.way>, by <here.landmark>, with your name on it, whoever you are. See it and you're dead in a week.
        fact: Half true. It bears the visitor's name, and saves them from one death.
      - tone: wry
        cast: {lair: lair talks}
        truth: A stranger who had been using that name is buried here, with <coins 35> and a half-finished letter. It boasts of swindling <lair>, and of making sure that they knew whom to blame.
      - tone: grim
        cast: {band: group ghoul, dungeon: dungeon}
        truth: It is the work of <band>, who overhear names at campfires. People always stay to dig, and are tired by dark, when the ghouls come. Cornered, these buy their lives by telling who lives in <dungeon>.
        secret: The name is spelt as it sounds, and the stone has been scraped clean many times.
  - name: Bog bodies
    tone: grim
    where: [wet]
    never: [islet]
    seen: Three brown, leathery bodies lie staked in a cutting, with cords round their necks. A fourth set of stakes is empty.
    twists:
      - cast: {local: resident}
        truth: They were given to the mire to keep it from <local.home>, and since the fourth was carried off, black water has been rising in the floors there. <local> keeps that body in a shed, has had good luck ever since, and would sooner see a living stranger staked in its place. The gold collars (<coins 90> each) may be taken harmlessly.
        says: It's the wet year that's bringing the bog into our houses, from <here.way>.
        fact: It has been rising since a body was taken out, and stops when he is put back.
      - cast: {one: creature wight, lair: lair}
        truth: The fourth is <one>, a king, who has worked loose and wants his three murderers freed so that he can kill them himself. He wears a collar worth <coins 180>, and walks behind the party, dripping, until they pull the stakes or fight. The three have been awake for all of it. Their screams bring <lair> that night.
  - name: Wedding table
    tone: plain
    seen: A long table is laid for sixty in the open air. The food is hot. Every chair has been pushed back in a hurry.
    twists:
      - tone: wondrous
        cast: {one: creature ghost, dungeon: dungeon}
        truth: "The bride, <one>, returns each dusk to see whether the groom has come, and keeps the whole day from ending: the same petals are always falling. He went to <dungeon> to win her a ring, ninety years ago. Any ring truly brought from there ends it, and the plate, worth <coins 300>, stays behind."
        says: There's a dinner laid <here.way> that's been hot since my grandmother's time. The groom jilted her.
        fact: He died in <dungeon>. She waits for a ring from there.
        promises: {dungeon: "Bones in a bridegroom's coat, ninety years old, with a plain ring shut in one fist."}
      - tone: wondrous
        cast: {prize: valuable}
        truth: The food heals all wounds. Whoever eats is a guest, and must <save wis> at sunset or stay for the dancing, ageing 1d6 years by morning. Those who brought a present may leave when they like.
        secret: A side table holds past presents, among them <prize>. Exchanging one for something as good gives no offence.
      - tone: grim
        cast: {terror: great-lair, band: group skeleton}
        truth: The guests are under the table, where they hid from <terror>, and are now <band>. They ask in whispers whether it has gone. They have been holding their hands over the children's mouths for sixty years. Shown proof that it is dead, they let go, and fall apart. The presents (<coins 260>) lie among them.
        secret: The cloth hangs to the ground, and trembles. Anyone who lifts it is dragged under and hushed.
  - name: Ossuary wall
    tone: wondrous
    where: [high, wooded]
    seen: Six hundred skulls are stacked under an overhang, each with a name and trade painted on its brow. One gap shows in the third row.
    twists:
      - cast: {local: resident}
        truth: Any skull will teach its trade overnight to a sleeper who uses it as a pillow, and the skill lasts a week. The missing locksmith is with <local> of <local.home>. Until it is returned, the rest only grind their teeth.
        says: My father learnt thatching in one night, <here.way>, from a man two hundred years dead.
        fact: True. The skulls teach, when none of them is missing.
      - cast: {dungeon: dungeon}
        truth: The gap is for the sexton, who set out to bless <dungeon> and got no further than a hollow thirty paces from its entrance. Bring his skull from there, and the six hundred sing, and the hearers have <term advantage> against fear for a year.
        secret: The oldest skull, at the bottom, has a trade that no longer has a name. Its pupil can call deer, for a week.
  - name: Night coach
    tone: plain
    needs: [road]
    never: [glacier]
    seen: Deep wheel ruts run beside the road, through a boulder and out of the other side. A black post stands by them, with an unlit lamp.
    twists:
      - tone: wondrous
        cast: {terror: great-lair man-eater}
        truth: A black coach stops for anyone waiting, and reaches any named place within thirty miles by dawn. The fare is a year of life. The other passengers are the day's dead; tonight one was killed by <terror>, and can tell its powers and its hoard.
        says: A black coach stops <here.way> at midnight, and only the dead may ride.
        fact: False. The living may ride too, for a year of life.
      - tone: wry
        cast: {local: person, home: settlement}
        truth: The coachman has a passenger listed who never comes to the door, <local> of <home>, now thirty years overdue. He pays <coins 200> in burial money to whoever brings that person to the post.
        secret: His list is hung on the lamp bracket, and he cannot read. It is in chalk, and he takes whoever is named on it.
  - name: Cold campsite
    tone: grim
    never: [islet]
    seen: Five bedrolls lie round a fire that burns blue and gives no heat. Five dead adventurers sit up and make room.
    twists:
      - cast: {dungeon: dungeon}
        truth: They think that they escaped from <dungeon> last night, and are arguing over shares of an empty sack. They describe its first three rooms truly. If told that they are dead, they ask who failed to keep watch, and then go out like candles.
        says: I shared a fire with five nice lads <here.way>, and in the morning I was lying among bones.
        fact: True. They died after leaving <dungeon>, and remember it well.
      - cast: {local: person, home: settlement}
        truth: They were poisoned by the sixth, <local>, who now lives well in <home>. They ask only that a cup from their pot be carried there and offered. Their own shares, <coins 240>, are buried under the fire, which will go out when it is done.
        secret: There are six cups, and one is clean. The brew kills only someone who has poisoned others.
      - cast: {item: item, lair: lair man-eater}
        truth: They are waiting for the watch to change, and have had no sleep for thirty years. If the living stand guard until dawn, they lie down for good and leave <item>. Before dawn, <lair> attack, as they did that night, and the fire goes out.
  - name: Caged grave
    tone: plain
    never: [glacier, swamp, mangrove]
    seen: An iron cage is bolted down over a grave. The bars have been bent, and it is hard to say from which side.
    twists:
      - tone: grim
        cast: {one: creature wight, prize: valuable, town: settlement}
        truth: The cage keeps in <one>, who needs three more nights. It offers <prize> through the bars for the loan of a crowbar, and then goes to kill whoever sleeps at <town.inn> in <town>, which stands on its land. A smith could mend the bars for <price 20>.
        says: They caged that grave <here.way> to keep the robbers out.
        fact: False. It was to keep the occupant in, and it is failing.
      - tone: wondrous
        cast: {lair: lair man-eater, town: settlement}
        truth: The cage keeps out <lair>, who come on moonless nights. Below lies a saint, undecayed, who smells of new bread. Wheat comes up through the bars at every season. A lock of her hair cures one poisoning. She weighs no more than a sheaf, and if she were carried to <town>, its fields would never fail.
      - tone: grim
        cast: {town: settlement}
        truth: A woman was buried alive here as a witch, and bent the bars before she died. She still knocks. Lifting the cage takes <term force>. Laid in the open air, she stops, and her ring (<coins 140>) drops off. The three who bolted it down live in <town>, and die that night.
  - name: Drummer's mound
    tone: plain
    where: [open, high]
    never: [islet]
    seen: A muffled drum beats under a low mound, at the pace of a slow march. Pebbles hop on the top.
    twists:
      - tone: wondrous
        cast: {mark: landmark}
        truth: A drummer, buried with his drum, has been beating the retreat for three hundred years, so that stragglers can find the way. He beats faster as danger nears. Dug out, he follows whoever calls him by a rank, giving a round's warning of any ambush and making stealth impossible. At <mark>, where his company fell, they rise out of the grass and march away behind him.
        says: That drum under the ground <here.way> brings trouble. Whenever it beats quick, somebody's robbed or eaten.
        fact: Half true. A dead drummer is giving warning, and can be recruited.
      - tone: grim
        cast: {band: group skeleton, town: settlement}
        truth: While he drums, <band> mark time in the mound instead of marching on <town>. His drumskin will wear through in 2d6 days. He has already patched it with what he had. The drum's silver shell is worth <coins 160>, but a new hide would keep them here another century.
        secret: They obey the beat. With the sticks and <check dex>, anyone can march them anywhere.
  - name: Black ferry
    tone: plain
    needs: [river]
    never: [glacier]
    seen: A flat black boat is moored on <river>. The hooded figure in it holds out a hand, and the far bank looks wrong.
    twists:
      - tone: wondrous
        cast: {terror: great-lair man-eater}
        truth: It crosses to the shore of the dead, for two coins. Visitors may question one dead person for a turn. The return fare is something that they would weep to lose. A crowd there, all killed by <terror>, tells how to fight it (<attack +2>).
        says: The ferry <here.way> takes you to the dead, and there's no coming back.
        fact: False. There is a way back, at a price.
      - tone: grim
        cast: {mark: landmark}
        truth: The ferryman asks to be relieved for one night. Whoever poles until dawn keeps the fares, <coins 4d6*10>, and must <save con> or go grey. One passenger has no fare, and offers instead a crock of <coins 90>, nine paces west of <mark>.
        secret: He does not mean to come back. The pole cannot be put down until he does, so he should be made to leave his hood as surety.
        promises: {mark: "Nine paces west is buried a crock of <coins 90>."}
  - name: Burning house
    tone: plain
    never: [glacier]
    seen: A house burns without smoke or sound, and is never consumed. A woman stands at the upstairs window, holding out a bundle.
    twists:
      - tone: wondrous
        cast: {local: person, home: settlement, prize: valuable}
        truth: It burned sixty years ago. The fire does <damage 1d6> a round, and catching the bundle means standing in it for two. It is a living baby, the twin of <local> of <home>, with <prize> tied in its shawl. Then the house falls.
        says: The house <here.way> has been on fire since before I was born. She's still at the window.
        fact: True. The baby that she holds can still be saved.
      - tone: grim
        cast: {one: creature ghost, dungeon: dungeon}
        truth: She set the fire herself, and is <one>, who wants others to burn with her. The bundle is a child's charred bones, and whoever catches it takes <damage 1d6> and cannot let go for a round. A torch lit here cannot be put out by wind or water, and would last a whole expedition to <dungeon>.
        secret: The door is barred on the inside, and several scorched skeletons lie under the window with their arms out.
  - name: Tax of teeth
    tone: plain
    seen: A skull on a post has far too many teeth, of all sizes. A pair of pliers hangs beneath it on a chain.
    twists:
      - tone: grim
        cast: {terror: great-lair man-eater}
        truth: For a tooth, freshly drawn (<damage 1>), it speaks one sentence in the voice of any dead person named. One came from a victim of <terror>. Pulled out and carried, it aches when the creature is within a mile.
        says: I gave a tooth to the skull <here.way> and heard my Annis again. I've four left. She's nearly told me.
        fact: One tooth buys one sentence from the dead, who never finish what they had to say.
      - tone: grim
        cast: {lair: lair undead}
        truth: Whoever gives a tooth is passed over by the hungry dead, who take them for kin. It would serve among <lair>. On dying, the giver gets up and walks here, to be the next post.
        secret: The post is a spine. Taking one's tooth back ends both halves of the bargain.
      - tone: wry
        cast: {lair: lair, mark: landmark, town: settlement}
        truth: It is collecting a full set in order to bite someone, and lacks only a tooth from the bones at <lair.place>. For that it tells where its owner's money lies, <coins 200>, six paces south of <mark>. Then it rolls away towards <town>.
        secret: It is after the barber who killed it, who is ninety and has no teeth to defend himself with.
        promises: {mark: "Six paces south, <coins 200> is buried."}
  - name: Mourners for hire
    tone: wry
    never: [glacier, islet]
    cast: {band: group ghoul}
    seen: Black-veiled figures stand round an empty bier, sobbing politely. Under the veils they are <band>, and one has a price list.
    twists:
      - cast: {dungeon: dungeon}
        truth: They can smell a death a month off, and have come early for one of the party. For <price 10> they say who, and that it will be in <dungeon>. A mock funeral here, at <price 50>, gives that person <term advantage> on their first save there. Otherwise they follow.
        says: There's mourners <here.way>, by <here.landmark>, with nobody on the bier. They asked my brother his height, and he was dead by harvest.
        fact: True. They are ghouls, and can smell a death coming.
      - cast: {lair: lair man-eater}
        truth: Their client was carried off by <lair> before the service, and they regard this as theft. They will join an attack, and want only the fallen, of both sides.
      - cast: {town: settlement, prize: valuable}
        truth: They are truly grieving. An old gravedigger from <town> fed them for thirty years, and they want him buried there uneaten, but do not trust themselves to carry him. They pay <prize> to bearers, and follow, dribbling.
        secret: He lies behind a rock, under a heap of onions. One finger is already missing, and one mourner will not meet anybody's eye.
  - name: Wall of hands
    tone: plain
    where: [high]
    seen: A rock face is covered with red handprints, hundreds of them. Each is warm, and presses back a little.
    twists:
      - tone: grim
        cast: {dungeon: dungeon}
        truth: "Each belongs to someone who died far from home and wants pulling out. Gripping one takes <check str>: success brings a ghost who serves for a day and night, and failure drags the arm into the rock for <damage 1d6>. The newest died in <dungeon> and can point out one trap there."
        says: Put your hand to the red hands <here.way> and one of them will take it.
        fact: True. They are the dead, and can be pulled out.
      - tone: wondrous
        cast: {town: settlement}
        truth: They are holding the cliff up, as they have since it was first climbed, over a spring whose water rises again in <town>. Each year a few fade. A living person who adds a print loses 1 <term hp> for good, and can never afterwards be hurt by falling stone.
        secret: Low down, a print with six fingers marks a loose block. The paint pot behind it is gold, worth <coins 130>.
  - name: Sleepwalkers' path
    tone: plain
    needs: [settled]
    never: [glacier, desert, salt-flat, wet, islet]
    seen: A narrow path, beaten by bare feet, ends at a pit. A dozen spades stand round it, their handles polished by use.
    twists:
      - tone: grim
        cast: {town: settlement}
        truth: Every night sleepers walk here from <town>, dig, and go home to wake exhausted. A dead lord is calling them from four feet further down. Driving a spade through him before they finish ends it. He lies on <coins 280>. In 1d6 nights he will be out, and they will never wake again.
        secret: The spoil is full of bones, and of older spades. He had his tomb dug this way too, and kept the diggers.
        says: We all wake up with blisters and dirty feet. The tracks go off <here.way>, but who has the strength to follow?
        fact: True. A buried lord is having himself dug up.
      - tone: wry
        cast: {local: resident, one: creature ghost}
        truth: One sleeper uses all the spades. <local> of <local.home> left a partner to die in a cave-in here, and comes nightly to dig him up and apologise. The partner, <one>, only wants some peace, and knows where both their shares are buried.
  - name: Frozen climber
    tone: plain
    climates: [temperate, cold]
    where: [mountains, hills]
    seen: A dead climber sits on a ledge, with one arm pointing upward. A rope runs from his waist over the top, and twitches.
    twists:
      - tone: wondrous
        cast: {mark: landmark, prize: valuable}
        truth: His partner is still on the other end, equally dead and still climbing. She has since stood on every summit in sight. Tie on, and she hauls the whole party up any cliff in these hills. She wants his body carried to <mark>; there she unropes, and leaves <prize>.
        says: Tug the dead man's rope <here.way>, and something tugs back.
        fact: True. His dead partner will haul climbers up.
      - tone: grim
        cast: {one: creature giant spider, dungeon: dungeon}
        truth: "He is a lure, worked by <one> from a crack above. The rope is sticky from ten feet up: <save str> or be reeled in. Earlier catches left <coins 2d6*10> and a good map of the way to <dungeon>."
        secret: The rope has no twist or fibre, and the pointing arm is held up by a thread.
  - name: Unclaimed shadows
    tone: plain
    where: [open, dry]
    seen: Nine human shadows lie on bare ground with nobody to cast them. They edge towards the party's feet.
    twists:
      - tone: wondrous
        cast: {terror: great-lair man-eater}
        truth: Their owners were eaten whole by <terror>. One will attach itself to anyone willing, and gives <term advantage> on sneaking. It drags towards the killer at every fork in the way, and leaves when that is dead.
        says: There's shadows lying about loose <here.way>, by <here.landmark>. My lad came home with two.
        fact: True. They have lost their owners to <terror>.
      - tone: grim
        truth: "Each will fight a living shadow for its place: <save wis> or be supplanted. The new one steals <coins 5> a night from its owner's friends, until it is stood in the noon sun and cut off with silver. They hide their takings here, under a slab, where <coins 170> has gathered."
        secret: One shadow lies always on the same slab and never moves. At noon they are all too small to do anything.
      - tone: grim
        cast: {town: settlement}
        truth: The owners are children in <town>, whose parents sold them in a hungry winter, and they sicken a little more each noon. The shadows can be rolled up and carried home, with <check dex>. The buyer, a pedlar, left them here to bleach, and returns at the new moon with shears.
  - name: Widower's scarecrow
    tone: plain
    where: [farmland, grassland, heath]
    seen: A scarecrow in a good blue dress stands in an abandoned plot. Its hands are bone, and the plot has been weeded.
    twists:
      - tone: grim
        cast: {one: creature scarecrow, town: settlement}
        truth: A farmer could not part with his wife, and she is now <one>. He has since married again in <town>. She wants only to be told why he stopped coming. The truth sends her there to kill him. After a kind lie she hands over her ring, worth <coins 70>, to be taken to him, and goes on weeding.
        says: That scarecrow <here.way> has the same dress that Marget was buried in. Or that we thought she was.
        fact: True. It is Marget.
      - tone: wry
        cast: {lair: lair}
        truth: She stands over her savings, <coins 140>, and points the way for anyone who asks nicely. Those who dig are pointed at until they <save int> or run, and she aims them at <lair.place>.
        secret: A will is stitched in the hem. It leaves everything to whoever finishes the weeding.
  - name: Choir underfoot
    tone: wondrous
    where: [marsh, swamp]
    seen: Singing rises in bubbles through a pool, a word to each bubble. The tip of a spire shows just under the surface.
    twists:
      - cast: {town: settlement}
        truth: A sunken congregation has sung one hymn for two centuries, in green light, with eels going in and out among them. The water came before the last verse. Any old person in <town> knows it. Sung here, it lets them stop, and the altar plate floats up, worth <coins 220>.
        says: The drowned sing <here.way> to draw you in after them.
        fact: They want only to be told how the hymn ends.
      - cast: {lair: lair undead}
        truth: "The bubbles can be bottled, and one flask of hymn makes the walking dead kneel for 1d4 rounds. Filling one means diving to the nave: <save con> or take <damage 1d6> and sing in one's sleep for ever. Three would be useful against <lair>."
  - name: Ghosts at the stretcher
    tone: plain
    seen: Two pale soldiers carry an empty stretcher up and down, searching the ground. They have worn a trench, two hundred paces long.
    twists:
      - tone: grim
        cast: {mark: landmark}
        truth: They dropped their captain and ran. His bones lie under a slab ten paces north of <mark>, with <coins 160>. Laid on the stretcher, he forgives them, and all three go. The stretcher stays, and nobody dies while lying on it, for a day.
        says: Two dead men <here.way> will ask if you've seen an officer. They've asked everyone for ninety years.
        fact: True. He lies near <mark>.
        promises: {mark: "Under a slab ten paces north lie a captain's bones, with <coins 160>."}
      - tone: wondrous
        cast: {town: settlement}
        truth: They carry anyone badly hurt to <town> in an hour, straight through rock and water, while the stars stand still. The patient arrives healed, but must <save con> or arrive dead. They take the worst wounded without asking, unless a friend holds on to that person's hand.
        secret: Their trench is lined with bandages, neatly rolled, from those whom they did not get there in time.
      - tone: grim
        cast: {terror: great-lair man-eater}
        truth: They come ahead of a death. They fall in behind whoever they have measured by eye, who has <term disadvantage> on saves against <terror>. Laying any fresh corpse on the stretcher sends them away content.
        secret: While they follow, they stop and set the stretcher down a round before any ambush.
  - name: Funeral ship
    tone: plain
    needs: [coast]
    never: [glacier]
    seen: A ship sits on the shore above the tide, stacked with firewood. A dead chieftain lies on top among his goods, unburnt.
    twists:
      - tone: grim
        cast: {one: creature wight, item: item}
        truth: His heirs fell to killing each other before the torch was lit. He is now <one>, and has felt sixty winters. The slaves who were to burn with him are still tied to the thwarts, and whisper. Whoever launches and fires the ship may keep one thing, either <item> or a gold cup worth <coins 150>. Taking both gets him up.
        says: There's a king's ship <here.way>, heaped with gold, and no one guarding it.
        fact: False. The dead king guards it, and gives one treasure for a proper burning.
      - tone: wondrous
        cast: {town: settlement}
        truth: The ship has been launched four times and always comes back, because the steersman's place is empty. A living helmsman must take her a mile out, aflame, and swim. For a moment, through the smoke, the helmsman sees the far shore and who is waiting on it, and never fears death again. The kin in <town> have none brave enough.
        secret: The steering oar has a loop of rope worn into it. The helmsman need not be aboard at the end, if the oar is lashed.
  - name: Sin stones
    tone: plain
    never: [glacier]
    seen: Hundreds of fist-sized stones lie in a heap, each tied with hair. The heap mutters.
    twists:
      - tone: grim
        cast: {mark: landmark}
        truth: Each holds a dying person's worst secret, and repeats it when warmed in the hand. An hour's listening finds a robber who left <coins 190> under the biggest stone within ten paces of <mark>. The listener must <save int> or feel guilty of it all, sleepless for three nights.
        says: We put the last confession in a stone, and take it to the heap <here.way>. Never pick one up.
        fact: True. The stones repeat what they were told.
        promises: {mark: "Under the biggest stone within ten paces is a robber's <coins 190>."}
      - tone: grim
        cast: {who: person, town: settlement}
        truth: <who> comes daily to listen, looking for a father's stone. It says that he, and not the man they hanged, burned a house in <town>. The hanged man's daughter is still spat at there.
        secret: <who.first> found it long ago, and comes to make sure that it is still at the bottom.
      - tone: wry
        cast: {lair: lair talks}
        truth: The heap has grown heavy enough to have a mind, and it is a very bad one. It gives expert advice on any crime, and <term advantage> on the attempt, for one new confession. It suggests robbing <lair>, and afterwards tells the next caller who did.
  - name: Dog's vigil
    tone: plain
    never: [glacier, islet]
    seen: The skeleton of a large dog lies across a grave. It lifts its skull, and its tail thumps twice.
    twists:
      - tone: grim
        cast: {lair: lair man-eater}
        truth: The grave is empty; its master was taken by <lair>, and the family buried his hat. Given the hat to smell, the dog leads straight there, and takes the first blow aimed at whoever brought it.
        says: There's a devil dog on a grave <here.way>, keeping a sinner down.
        fact: It is waiting for its master, who is not in the grave.
        promises: {lair: "Among the bones is a man with no hat, and a dog's lead round his wrist."}
      - tone: wondrous
        cast: {local: resident, prize: valuable}
        truth: It was told to stay, four hundred years ago. <local> of <local.home> knows an old song about it, which has its name, Hollin. Called by that, it follows for good, and stands between its new master and the undead, barking without a sound. The grave holds <prize>, and it will not forgive digging.
        secret: The name is also on the underside of its collar, which it lets anyone touch who has sat with it for a night.
  - name: Lodging house
    tone: plain
    never: [glacier, desert, salt-flat]
    seen: A solitary inn shows lit windows and a clean step. The landlady waits with a lamp, and the doorpost is visible through her.
    twists:
      - tone: wondrous
        cast: {rivals: party, dungeon: dungeon}
        truth: "A night here heals as well as a week in bed. She takes one happy memory from each guest, and the house is built of them: every room is somebody's childhood. The register shows that <rivals> stayed lately, and left in it a true warning of one trap in <dungeon>. Guests wake on bare ground."
        says: There's a good inn <here.way>, by <here.landmark>, and she asks nothing at all.
        fact: Half true. It is a ghost, and charges in memories.
      - tone: grim
        cast: {local: resident}
        truth: "She murdered her lodgers, and still does: the bed canopy descends at three, for <damage 2d6> unless the sleeper can <save dex>. The real cellar survives under the step, with nine trunks and <coins 230>. One belonged to the lost father of <local> of <local.home>."
        secret: Through the wall of each bedroom, faintly, one can see the great screw that drives the canopy.
  - name: King's head
    tone: plain
    never: [islet, wet]
    seen: A severed head, crowned and undecayed, sits in a niche of rock. It opens its eyes and asks what year it is.
    twists:
      - tone: wondrous
        cast: {mark: landmark}
        truth: It wants to see <mark> again. It tells of the world's morning so well that nobody who camps with it needs sleep, or remembers any grief. Each night so spent is really a week. On arrival it dies, and leaves the crown, worth <coins 280>.
        secret: Beards and fingernails are remarkably long each morning. Covering the head at dusk prevents it.
        says: The head <here.way> puts a sleep on you. My grandfather lost a whole harvest.
        fact: He was awake. A night in its company lasts a week.
      - tone: wry
        cast: {one: creature zombie, town: settlement}
        truth: Its body, <one>, is blundering about a mile off, and has made a life of its own. Reunited, the king pays <coins 150> and goes to claim <town>. The body, by signs, offers a ring worth as much to be left alone.
      - tone: grim
        cast: {lair: lair, town: settlement}
        truth: It was set here to watch for invaders, and while it faces outward <lair> cannot come past. The crown is worth <coins 220>, and is all that keeps it fresh. It has not been allowed to shut its eyes for six hundred years, and begs to have the crown taken.
        secret: Without it, the first raid falls on <town>. Its niche has room for a second head, which would do as well.
  - name: Mass of moths
    tone: plain
    where: [wooded, wet]
    seen: Grey moths cover a dead tree so thickly that it looks furred. Each has a small human face on its back.
    twists:
      - tone: wondrous
        cast: {terror: great-lair}
        truth: They are the unburied dead of the district. A moth leads to its own bones, and on their burial grants one reroll of a failed save. Some thirty lead to the country round <terror.place>; one lies only a mile off, with <coins 55>.
        says: The moths <here.way> steal the faces off sleepers. I saw my brother's on one, and he's been missing a year.
        fact: False. Each moth is someone unburied, and leads to the bones.
      - tone: grim
        cast: {town: settlement}
        truth: The faces are of those who will die within the month. Twenty are from <town>, where the stored grain is tainted with black mould. Burning it makes those moths fade. Killing a moth kills its person at once.
        secret: The twenty all smell of bad bread. One other, apart on a twig, has the face of one of the party, who will eat there unless warned.
