regions:
  - name: the Grown Bridges
    tone: plain
    where: [wooded-hills, hills, mountains, jungle]
    climates: [tropical]
    text: Timber rots here in a year, and the floods take anything of stone. So the people lead the roots of fig trees across the gorges, and wait. A bridge takes thirty years to bear a child, and grows stronger for five hundred.
    custom: Everyone who crosses tucks in one loose root, and blades are tied into their sheaths first. A party in good standing is shown the bridges, and travels as if by road. One that has cut a root must climb each gorge, with <thief climb>.
    pieces:
      landmarks:
        - name: the Three Decks
          centrepiece: true
          text: Three living bridges span one waterfall, each above the last, begun as the floods grew higher. The lowest is as broad as a street, and has a market on it. Paving stones set in the deck have been swallowed to the rims.
          cast: {old: age}
          do: The first roots were led along a chain of <old>. A thin person can worm through the hollow heart with <check dex>, and work loose a silver link worth <coins 80>.
        - name: the Cradle Span
          text: One root, no thicker than a finger, crosses a chasm inside a split palm trunk. It was started on the day that a girl was born on this side, and a boy on that. They are now six, and are to marry when it will bear them.
          do: The tip has slipped from its trough. Someone light could crawl out and reset it, and must <save dex> or fall to the end of the rope. Both villages would feast them.
        - name: the Bridge to Nobody
          text: A thick bridge of living roots leads to a hillside where no one has lived for a century. The near half is neatly woven. The far half hangs in a beard to the river.
          cast: {den: lair}
          do: <den> have lately mended the far end, and cross at night. That end is so narrow that they come one at a time, so a single fighter could hold it.
        - name: the Parted Bridge
          text: Two stumps of a living bridge face each other across a ravine, where a span was cut in a war. Each has put out new roots, which lack about a yard of meeting.
          do: The gap can be jumped with <check dex>, or lashed shut in an hour. The villages on either side are still at feud, and each would blame the party for the next raid.
        - name: the Root Ladder
          text: Four hundred living rungs go up a cliff, with a living bench at every hundredth. The top ones are still soft, and wear little sleeves of bark.
        - name: the Rain Shells
          text: Hoods of woven cane, as long as a person, are stacked at each end of an open ridge. Travellers take one and leave it at the other end. The rain up there is heavy enough to blind a walker.
      situations:
        - name: The sickening tree
          cast: {tender: person she, smith: person he}
          seen: Yellow leaves are falling on a great bridge. A woman lies along the handrail with her ear against the bark.
          twists:
            - truth: The bridge is a living fig tree, and the only way to a village of two hundred. <tender> has looked for grubs in vain. The cause is upstream, where <smith> has begun washing copper ore, and his waste runs green round the roots. He came here with nothing and has just paid off his debts. The next stream has no trees to harm, but crocodiles lie in it.
              says: The big bridge <here.way> is dropping its leaves, and they say that someone has cursed it.
              fact: Half true. It is being poisoned by accident.
              outcomes:
                - when: The ore washing is moved
                  now: The bridge is in bud. <smith> works the next stream, and mends the party's gear for nothing. <tender> has started a new span towards his door.
                - when: The smith is driven out
                  now: The bridge is mending, and <tender> shows the party paths that strangers never see. <smith> lives somewhere in the gorges, and has kept his saw.
        - name: The axe at the bridgehead
          cast: {captain: person he, elder: person she, town: settlement}
          seen: Twenty old people have woven their own arms into a bridge. Soldiers with axes are sitting in the rain before them.
          twists:
            - truth: <captain> has orders to cut the living bridge, since raiders will cross <due> on their way to <town>. It took twelve generations to grow, and he cannot bring himself to begin. <elder> says that the deck could be unpicked by every hand present, with two days' work, and woven back later. Somebody else must meanwhile hold the far path against the scouts.
              says: They've sent men to cut the old bridge <here.way>, and none has come back.
              fact: True. They are still sitting in front of it.
              deadline: {days: 4, now: "The bridge stands, hacked and scorched. Raiders have crossed it and stripped the farms of <town>. <captain> dares not go home, and guards it with five men.", news: Raiders have come over the old bridge., effects: {dear: <town>}}
              outcomes:
                - when: The deck is unpicked and the raiders turned back
                  now: The bridge now has a middle that can be untied and let down. <elder> has shown the party the knot that does it.
                - when: The bridge is cut
                  now: The gorge takes a day to cross, and <town> is safe. <captain> has been promoted. <elder> sits at the stump, training the first root of a new bridge across.
      encounters:
        - {who: toll monkey, id: holding-the-span, number: 2d4, doing: "Lining both handrails, and shaking the bridge to make travellers drop their food", clues: ["A heap of fruit, left at a bridgehead", "A span swaying, with no wind"]}
        - {who: viper, id: woven-in, number: 1, doing: "Hanging from a handrail, exactly like a root that needs tucking in", clues: ["A dropped basket, halfway across", "A warning knot of grass, tied at the bridgehead"]}
        - {who: giant spider, id: a-quicker-bridge, number: 1, doing: Waiting under a pale new span that was not there yesterday, clues: ["A side path, leading to a bridge with no tree at either end", "A sandal, stuck fast to a grey strand"]}
      products:
        - name: bridge fig
          text: Fences, stairs and well-heads in <town> are alive, grown from slips out of <region>. Fifty feet of root rope costs <price 3>. It never rots, and if left tied in a damp place it takes hold for good.

  - name: the Backward Faces
    tone: plain
    where: [jungle, mangrove, swamp, woods]
    climates: [tropical]
    text: The tigers of this forest eat people, but only from behind. So everyone who comes for its honey and wax wears a painted face on the back of the head. They walk in silence, and sit down to eat in a ring, facing out.
    custom: A mask costs <price 1>, and no tiger takes its wearer by surprise. The tigers take a week to learn each face, so masks are swapped with everyone whom one meets. Nobody says the animal's name; it is called the Uncle.
    pieces:
      landmarks:
        - name: the House of Faces
          centrepiece: true
          text: A shrine on stilts is covered, walls and roof, with masks that were found without their owners. There are about three thousand, all staring outwards. No tiger has come within a bowshot of it, and deer sleep underneath.
          cast: {who: resident}
          do: The priest notes where each was picked up, and can say which paths are safe this month. One had its strings untied, not torn. Its wearer was murdered. <who>, of <who.home>, pulled it off and left him to the tigers, and now has his boat.
        - name: the Clay Woodcutters
          text: A dozen life-sized figures stoop among the trees, dressed in sweaty clothes. They are stuffed with pepper and thorns, to teach tigers that people are bad to bite. Three have had their heads knocked off.
          do: The potter needs well-worn shirts. A figure in a character's shirt draws off the next beast that hunts the party, and it will avoid that character ever after.
        - name: the Comb Tree
          text: Sixty sheets of wild comb, each as big as a door, hang from one bare giant of a tree. They shimmer in waves when anyone coughs. The pegs up the trunk stop halfway.
          do: Smoke and <thief climb> win wax and honey worth <coins 50>. The smoke hides the climber's mask, and on a 2 in 6 a tiger comes for whoever holds the rope.
        - name: the Painter's Boat
          text: A woman moored in midstream paints the masks that are worn behind the head to keep off tigers. The beasts learn each face in time, so she pays in fish to copy any foreign one.
        - name: the Unlit Hearths
          text: For luck against tigers, while the honey gatherers are out, their households neither cook by day, comb their hair nor shut a door. One house in this hamlet has stood open for twelve years.
        - name: the Uncle's Reach
          text: A dead trunk is scored with tigers' claw marks, and each year's highest is ringed with lime. A tall man can just touch most of them. This year's was ringed from a ladder.
          do: The top marks were made by one huge old male, who passes every third night. The gatherers would give <coins 60> for his skin.
      situations:
        - name: The one that comes from the front
          cast: {hunter: person she, keeper: person he}
          seen: A boatload of gatherers refuses to land. On the mud before them lies a mask, neatly bitten in two.
          twists:
            - truth: One young tigress has no fear of the masks that people wear to keep off tigers, and has taken five people. <keeper> reared her from a cub and let her go; she walks up to people because she expects to be fed. She still comes to his call. <hunter>, who has lost a brother, suspects him. There is an island with deer and no people, two days off by raft.
              says: The masks have stopped working <here.way>.
              fact: True of one tigress, who was reared by hand.
              outcomes:
                - when: The tigress is killed
                  now: The boats are landing again. <hunter> wears the skin, and will watch the party's backs on any journey here. <keeper> goes about the forest without a mask.
                - when: She is ferried to the island
                  now: <keeper> lives on a raft off the island, warning boats away. He can tell what any tiger is about to do. <hunter> is asking where he went.
        - name: The widows' boat
          cast: {widow: person she, lender: resident}
          seen: Six women are patching a rotten boat. Each wears a mask of her dead husband on the back of her head.
          twists:
            - truth: Those whose husbands were killed by tigers are thought to draw them, and no crew will have them. <widow> and the rest owe <lender> of <lender.home> ten jars of honey, or their houses, and the honey season ends <due>. They know where the best combs are, since their men died there. They lack anyone to keep watch while they climb.
              says: The tiger widows are going in by themselves <here.way>. It will be the death of everyone near them.
              fact: Half true. They are going, but draw tigers no more than anyone else.
              deadline: {days: 6, now: "Four women live under an upturned boat, having lost their houses and two friends. <widow> will guide anyone into the deep forest, for food."}
              outcomes:
                - when: They bring the honey home
                  now: <widow> commands the luckiest boat in the forest, and men ask to join it. The party has a jar from every trip, and passage along any creek.
                - when: The debt is settled another way
                  now: The women have their houses, and keep tame hives behind them. Neighbours still cross the path. <widow> has drawn the party a map to the great combs.
      encounters:
        - {who: poacher, id: walking-backwards, number: 1d4, doing: "Staking out a live goat for a tiger, and wanting no witnesses", clues: ["A face among the leaves, that never blinks", "A goat tethered under a platform"]}
        - {who: toll monkey, id: with-stolen-masks, number: 2d4, doing: Snatching masks from behind and making off with them, clues: ["A row of human faces, high in a tree", "A gatherer standing with her back pressed to a trunk"]}
        - {who: crocodile, id: not-fooled, number: 1, doing: "Drifting towards a gatherer, who is watching the trees for tigers", clues: ["A mask, floating face up", "A smooth slide in the mud, beside a landing place"]}
      products:
        - name: hind face
          text: Night watchmen in <town> wear a second face, from <region>. A good one costs <price 3>, and in poor light it takes <check wis> to tell which way the wearer is looking.

  - name: the Cistern Trees
    tone: plain
    where: [savanna, grassland, scrub, woods, farmland]
    climates: [tropical, arid]
    text: No well on this plain has ever struck water. The people hollow out its huge, bottle-shaped trees, and fill them by the bucket during the rains. Each has a name and an owner, and a rich man is one who can walk for a week from trunk to trunk and drink his own.
    custom: A knock tells how full a tree is. One drink is free to anyone who asks; filling the party's skins costs <price 2>. To bore a hole in a trunk is counted as murder, of as many people as it would have kept alive.
    pieces:
      landmarks:
        - name: the Mother of Thousands
          centrepiece: true
          text: Twenty people holding hands cannot circle this tree. Every passer-by in the wet season adds a bucket to the hollow inside, and none may be drawn until all other trees are dry. The clay on its lid bears the thumb marks of six chiefs, five of them dead.
          cast: {town: settlement}
          do: The water has leaked out by a crack, and the keeper fears a panic. Someone must go down inside with pitch, and then get sixty loads of water from <town> without saying why.
        - name: the Dry Gaol
          text: A tree that would not hold water has been given a barred door. Twelve people can stand inside. The bark has grown over the hinges, and the door is stuck ajar.
          cast: {den: lair}
          do: A prisoner scratched a map overhead, of unclaimed trees that fill themselves. They are real, and stand along a hidden way to <den>.
        - name: the Elephants' Tree
          text: One trunk has been gouged into the shape of an apple core. It is filled each year like the rest, and left unguarded, so that the herds will spare the others.
          do: This tree is about to fall, and the elephants will then break into others. The village needs help to lay a trail of melons to a new one; with <check wis> the herd follows, and the party drinks free across the plain this season.
        - name: the Dowry Row
          text: Seven saplings stand in cages of thorn, each with a girl's bracelet hung on it. They will be ready to hollow out for water in two hundred years. Each is watered before the family drinks.
        - name: the Singers' Trunk
          text: Praise-singers never dig the earth, and are not laid in it. They are stood inside this tree, with their harps. Bees go in and out, and the whole trunk hums.
        - name: the Bucket Dance
          text: A saucer of beaten clay catches rain round a hollow tree, with ladders and leather pails laid ready. Whenever a cloud shows, the whole village comes out to bail it into the trunk before it sinks.
      situations:
        - name: The reed in the bark
          cast: {owner: person he kin, thief: person she kin}
          seen: A man is knocking his way down a great trunk, and marking the level with chalk. Yesterday's mark is a hand higher.
          twists:
            - truth: <owner> stores his water in this tree and sleeps on the lid, yet the level falls. His sister, <thief.first>, has bored a hole behind a termite heap, to supply thirty strangers whom he turned away. He had counted truly; there is not enough for both until the rains. The law would kill her. The strangers could reach a river, three nights' march off, with an escort.
              says: There's a tree <here.way> that is drinking its own water.
              fact: False. The owner's sister is tapping it.
              outcomes:
                - when: The strangers are led away and the hole is plugged
                  now: <owner> believes that his tree has healed, and has just enough. His sister, <thief.first>, leaves a full gourd behind the termite heap whenever the party is near.
                - when: Her brother is told
                  now: <owner> has sworn that he bored the hole himself, and has been stripped of the tree. His sister, <thief.first>, holds it now, and rations everyone by the spoon. He wants work as a guide.
        - name: The herd on the way
          cast: {drover: person he, widow: person she}
          seen: A woman sits in the fork of a tree with a spear across her knees. Below her a dusty rider is holding up a purse.
          twists:
            - truth: <drover> has four hundred cattle behind him, which will arrive <due>, mad with thirst. He paid for the water in this tree a year ago, to a husband who has since died and left <widow> no money and no word of it. It is all that her children have. A sand river half a day aside would yield enough, if eight people dug for a night, but lions lie there.
              says: A big herd is coming through <here.way>, and the water that it was promised isn't for sale.
              fact: True. The man who sold it is dead.
              deadline: {days: 3, now: "The tree has been drained by force, and cattle bones lie round it. <widow> has moved to her brother's house. She knows the brand of <drover>, and asks everyone where it was last seen."}
              outcomes:
                - when: The herd is watered at the sand river
                  now: The pit in the sand has become a halt on the drove road. <widow> has her tree and a cow in milk. <drover> lends the party riding oxen.
                - when: She is brought to honour the sale
                  now: The tree is dry, and <widow> travels with the herd as its cook. <drover> has promised to fill it in the rains, and she has named the party as witnesses.
      encounters:
        - {who: lion, id: keeping-the-ladder, number: 1d2, doing: "Lying at the foot of a water tree, licking the drips from the ladder", clues: ["A bucket, dropped and dry", "A cloth being waved from a high fork"]}
        - {who: bandit, id: with-an-auger, number: 1d6, doing: "Threatening to drain a water tree with an auger, while its owner fetches his savings", clues: ["Fresh curls of pale, wet wood", "A tree with a dark stain down it, and butterflies drinking"]}
        - {who: drover, id: knocking-for-water, number: 1d4, doing: "Going from tree to tree with a mallet, ahead of a thirsty herd", clues: ["A deep, slow knocking, a long way off", "Dust along the whole horizon"]}
      products:
        - name: bark bucket
          text: People in <town> store rain in hollow trunks, as in <region>. A bucket of woven bark costs <price 2>, folds into a pocket, and comes with sixty feet of cord.

  - name: the Old Hands' Forest
    tone: plain
    where: [jungle, woods, wooded-hills]
    climates: [tropical]
    text: The timber camps here closed thirty years ago, and their elephants were turned loose. They have kept up the work. They clear the drag roads, stack whatever falls, and stop at noon, and their wild-born calves have learned it from them.
    custom: The roads are kept so well that travel is at the pace of open land. Old drivers teach five words, for lift, push, kneel, drop and enough. With fruit and <check cha>, an elephant does one task, though never in the noon hour.
    pieces:
      landmarks:
        - name: the Great Stack
          centrepiece: true
          text: Teak logs are piled as high as a temple and a quarter of a mile long, beside a landing where no raft calls. The ends are perfectly flush. Elephants, turned loose when the camps closed, still add to it every day.
          cast: {town: settlement}
          do: A log is worth <coins 40> in <town>, and anyone who takes one is attacked by the elephants. They will give up one a day to a person who rings the landing bell and pays out salt.
        - name: the Harness Shed
          text: Elephants' drag chains and breast bands hang on numbered pegs, twelve feet up. The roof has been mended with whole branches. Under some of the pegs lies a skull.
          do: Each peg has a wooden bell with its own note. Whoever carries one is guarded at night, within this forest, by the offspring of the elephant that wore it.
        - name: the Abandoned Road
          text: One drag road is choked with saplings. Three great trunks have been laid across its mouth, and the ground before them is stamped hard.
          cast: {site: dungeon}
          do: The elephants closed it after losing calves near <site>, where it leads. They turn back anyone who climbs over, twice, and then let them go.
        - name: the Noon Pool
          text: Stone steps lead down to a bend of brown water. At midday thirty elephants lie in it on their sides, waiting. A few very old men still come with coconut husks to scrub them.
        - name: the Overseer's Veranda
          text: The house has fallen, all but the porch, where a cane chair stands. Elephants hauling logs still halt before it, where a man now long dead used to count them.
        - name: the Calves' Yard
          text: Elephant calves practise stacking in this clearing, with sticks and saplings. Their mothers stand just inside the trees.
          do: A calf will take fruit from the hand. Anyone who gets between one and its mother must <save dex> or take <damage 2d6>.
      situations:
        - name: The driver's last ride
          cast: {driver: person he kin, daughter: person she kin}
          seen: An elephant stands in the road with an old man curled in her trunk. A woman is pleading with her, and holding up a bowl.
          twists:
            - truth: <driver> collapsed while visiting the elephant that he worked for twenty years, and she will let nobody take him. He needs physic, and without it will die <due>. His daughter, <daughter.first>, has it, but was always jealous of the animal and once burned her with a brand. The elephant would set him down at the sound of the end-of-day gong, which lies in a ruined camp among giant spiders.
              says: An elephant has carried off old <driver>, <here.way>.
              fact: True. She is trying to look after him.
              deadline: {days: 3, now: "<driver> lies under a neat stack of green boughs, which the elephant renews daily. His daughter, <daughter.first>, has built a hut near by. The two have begun to share the path.", effects: {kill: <driver>}}
              outcomes:
                - when: The cow is persuaded to set him down
                  now: <driver> is mending in a hut with a window cut at the height of an elephant's eye. He has taught the party her name, and she will carry them.
                - when: He is taken from her by force
                  now: <driver> lives in his daughter's house, and does not speak. The elephant has stopped work. She blocks this road, and knows the party's smell.
        - name: The company's heir
          cast: {heir: person she, catcher: person he}
          seen: A stockade of fresh logs holds one elephant calf. Outside, the grown ones are methodically taking the wall down, while men build it up.
          twists:
            - truth: <heir> has inherited the old timber camps and their debts, and hired <catcher> to take calves for sale. The herd has hurt nobody yet. He means to use fire on them, and then it will kill. She has not seen the stacked timber deeper in the forest, which would pay everything. The herd would give that up to anyone who paid it in salt, as the old camps did.
              says: Somebody has come to claim the elephants <here.way>, and has brought catchers.
              fact: True. <heir> would rather have money.
              outcomes:
                - when: She reopens the landing on the herd's terms
                  now: Rafts go down again, and <heir> pays out salt each evening to a line of elephants. She gives the party passage, and the loan of a tusker for heavy work.
                - when: The calf is freed and the catchers driven off
                  now: The stockade has been pulled down. In this forest, the herd comes to the party's call. <catcher> is digging pits further in, on his own account.
      encounters:
        - {who: poacher, id: up-the-log-pile, number: 1d4, doing: "Trapped on top of a log pile, with a wounded elephant waiting below", clues: ["Three spears, snapped and trodden into the mud", "A pit trap, filled in and trodden level"]}
        - {who: ant column, id: using-the-drag-road, number: 1, doing: "Pouring down the drag road, while the elephants stand aside in a stream", clues: ["A log, dropped crooked and left", "Trumpeting, passed back along the road"]}
        - {who: pedlar, id: under-a-wooden-bell, number: 1, doing: "Leading away a stolen elephant calf by its mother's bell, an hour ahead of the herd", clues: ["A wooden clonking, too quick for the stride", "Small round footprints, on top of sandal prints"]}
      products:
        - name: stack teak
          text: The doors of <town> are teak from <region>, with the dent of a tusk in each. A ten-foot pole of it costs <price 2>, and will bear the weight of two people in armour.

  - name: the Moored Fields
    tone: plain
    where: [marsh, swamp, mangrove]
    climates: [tropical]
    text: The only soil here is what people make. They heap weed and mud on rafts of reed, plant them, and pin them to the bottom with long canes. Farms are poled to market with the crop still growing, and a family in fear of its neighbours can leave in the night, with its land.
    custom: No map holds for more than a week. A field found drifting belongs to whoever stakes it. The ground bears a walker, but anyone who runs or fights on it in metal armour must <save dex> or go through.
    pieces:
      landmarks:
        - name: the Gathering of the Land
          centrepiece: true
          text: One real rock stands in a wide lagoon, with a mooring ring on every side. Hundreds of floating fields are tied to it and to each other, making a green country with streets of water. Its outline changes while one watches.
          cast: {who: resident}
          do: In a dispute, families moor their fields on the side that they favour, and the greater area wins. <who> of <who.home> has a case coming, and would share <coins 100> with anyone who towed in stray land.
        - name: the Wandering Graves
          text: The dead are planted on rafts of marigolds, and cut loose. The wind has herded them all into one bay. The oldest are low in the water, and carry trees.
          do: One has a fresh footpath and a smell of cooking. A man lives there who was given a funeral to escape his enemies; he knows every channel, and will pilot those who keep his secret.
        - name: the Sawyers' Edge
          text: Men stand on a wild mat of reeds, cutting off strips with a saw twice their own height. New land is sold here by the pace.
          do: A strip big enough to camp on costs <price 8>. It can be poled at half a boat's speed, and when still it passes for part of the bank.
        - name: the Buffalo's Acre
          text: A village's last buffalo is kept on a floating field of grass, out of reach of crocodiles. A boy with a spear tows out a new field when it is eaten bare.
        - name: the Divided Farm
          text: Two brothers quarrelled over a floating farm. The house has been sawn through from ridge to waterline, along with its garden. The halves are staked a bowshot apart, with matting over the open sides. Both are slowly sinking.
        - name: the Layered Deep
          text: Floating fields that grow too heavy are sunk here. Through the clear water they can be seen lying one upon another, with their bean poles still standing and fish going up and down the rows.
      situations:
        - name: The farm on the ebb
          cast: {farmer: person she, neighbour: person he}
          seen: A field of gourds is going by, with a hut on it. A woman at its edge is thrusting with a pole, and finding no bottom.
          twists:
            - truth: <neighbour> pulled up the stakes of <farmer>'s floating farm while she slept, and the current will carry her into broken water <due>. If she steps off, the land is anybody's, and he is following in a canoe with new stakes. Six strong polers could ground it. Sawing off the half with the crop would let two save the hut.
              says: <farmer> went past <here.way> this morning, farm and all, and wouldn't be taken off.
              fact: True. She loses it if she leaves.
              deadline: {days: 2, now: "Gourds and thatch lie along a mile of mudbank. <farmer> lives in a borrowed canoe, and has found one of her old stakes, with the knife marks of <neighbour> on it."}
              outcomes:
                - when: The whole farm is brought to rest
                  now: <farmer> is staked in a quiet backwater, with a goose on watch. She will move her farm wherever in these waters the party wants a base.
                - when: Only the hut is saved
                  now: <farmer> has a house and a yard of ground. <neighbour> has the gourds, quite lawfully, and guards his own stakes all night.
        - name: The field kept apart
          cast: {nurse: person he, headwoman: person she}
          seen: One small field is staked far out, under a yellow rag. People in boats are pushing food towards it on the end of a very long pole.
          twists:
            - truth: Every household that moors in one fine bay takes fever, and is towed out here. <headwoman> means to cut the sick adrift. <nurse>, who went with them, has noticed that they all mend, and that he has never caught it. The cause is a sunken field that has stopped the bay's outlet, so that the water stands and breeds gnats. It would take divers to break it up.
              says: There's a catching fever <here.way>, and they're going to set the sick adrift.
              fact: Half true. It is not catching.
              outcomes:
                - when: The outlet is cleared
                  now: The bay runs fresh, and the families are moored among their neighbours. <nurse> keeps the yellow field as a hospital, and will nurse any of the party there.
                - when: The sick are towed to a new mooring
                  now: <nurse> heads a healthy hamlet of five fields, which still flies the yellow rag to keep off thieves. It will hide the party. <headwoman> has moved into the bay, and is shivering.
      encounters:
        - {who: hippopotamus, id: under-the-beans, number: 1, doing: "Heaving up beneath a bean field, and breaking it apart", clues: ["A garden, travelling against the wind", "Mooring canes, snapped off below the water"]}
        - {who: smuggler, id: towing-a-false-field, number: 1d6, doing: "Poling a melon patch that sits very low, with kegs slung under it", clues: ["A crop that has wilted in neat rows", "A smell of spirits, on the open water"]}
        - {who: crocodile, id: basking-on-the-seedbed, number: 1d2, doing: "Lying on a floating field, between a family and its boat", clues: ["Seedlings, sliding gently into the channel", "A family sitting on its roof at midday"]}
      products:
        - name: raft greens
          text: Vegetables reach <town> still growing, on strips of ground from <region>. A pair of the growers' cane mud shoes costs <price 2>, and carries the wearer over bog or quicksand at a slow walk.
