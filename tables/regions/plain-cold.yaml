regions:
  - name: the Ivory Thaw
    tone: plain
    where: [tundra, grassland, heath, marsh]
    climates: [cold]
    text: A spade's depth down, this plain is black ice, and the ice is full of beasts that nobody has seen alive. Wherever a bank slumps, tusks come out of it. The diggers camp along the edges, grey with mud, and watch the ground melt.
    custom: A tusk belongs to whoever ties a cord on it, and a blue bead is left in its place. Roll 1d6 for a day's search of the banks. A 1 finds a tusk worth <coins 40>; on a 6 the bank falls, and the searcher must <save dex> or take <damage 1d6>.
    pieces:
      landmarks:
        - name: the Herd in the Wall
          centrepiece: true
          text: Seventeen mammoths stand in a dripping cliff, still in their red hair, walking out of it by a few inches a year. The leader is free to the shoulders. Her tusks are wound from root to tip with the cords of rival claimants.
          cast: {elder: resident}
          do: The tusks belong to whoever tied the innermost cord, which can be reached with <thief climb>. It is the family knot of <elder>, in <elder.home>, who would pay <coins 200> for the proof.
        - name: the Jaw House
          text: A round hut has thawed out whole, built of a hundred jawbones stacked chin downwards. The hearth was left laid. The diggers have put a new hide over the door, and sleep there in storms.
          do: Under the hearthstone is a tusk scratched with rivers. It is a map of where the old hunters killed. Matching it to today's streams takes <check int>, and doubles the chance of finding ivory here.
        - name: the Dogs' Table
          text: A woolly rhinoceros, frozen for ages, lies half out of the mud. Sledge teams have been fed from it for six years. The meat is marbled like beef.
          do: Ten days' rations can be cut for nothing. Dogs thrive on it; anyone else must <save con> at the first meal or lose a day to cramps.
        - name: the Growing Pit
          text: Somebody once lifted a single turf here, and let the sun at the ice. The hole is now half a mile across. Its rim trickles and drops all day, and has begun to take the diggers' huts.
          do: Each fall bares fresh ice. An hour's search under the rim finds a tusk worth <coins 40> on a 1 in 6, but the searcher must <save dex> or take <damage 2d6>.
        - name: the Ivory Fence
          text: Tusks too cracked to sell have been set upright round a patch of turnips. They are blue, brown and yellow, and meet overhead at the gate.
        - name: the Bead Strand
          text: The meltwater from all the diggings crosses one bar of gravel, and drops there the beads that the diggers leave in payment for tusks. It is blue from end to end. Nobody who takes one is let dig again.
      situations:
        - name: The man with the flint knife
          cast: {finder: person she, buyer: resident}
          seen: A woman is packing snow against a mud bank, under an awning made of her own tent. A face shows in the ice behind her.
          twists:
            - truth: The thaw has reached a hunter as old as the mammoths, with the same chin tattoo that <finder> wears. She wants him buried as kin. Her partners have sold him to <buyer> of <buyer.home> for enough to clear all their debts, and have gone for a sledge. Cutting him out whole is a day's work for four.
              says: They've found a man in the ice <here.way>, and he's the image of one of the diggers.
              fact: True. <finder> takes him for an ancestor.
              outcomes:
                - when: The hunter is buried
                  now: A new cairn stands on dry ground. <finder> digs alone, deep in debt, and carries his flint knife. She shows the party which banks are about to fall.
                - when: He goes to the buyer
                  now: The diggers have new boots, and <buyer> shows the hunter in an ice cellar. <finder> sits by the empty hollow, and asks every traveller how that cellar is locked.
        - name: The steam tunnel
          cast: {digger: person he kin, sister: person she kin}
          seen: Steam rolls from a low hole in a frozen bluff. A woman feeds the fire under a cauldron, and keeps measuring a crack with her hand.
          twists:
            - truth: <digger> has melted his way sixty paces in, to a matched pair of tusks worth <coins 160>, and will not leave them for fear of thieves. His sister, <sister.first>, reckons that the roof will fall <due>. If she lets the fire die, the seep will freeze the passage shut. Eight stout props would hold it, and the only timber near is the camp's boats.
              says: There's a fellow <here.way> who has not come out of his hole for a month. He must have found something.
              fact: True. The roof is coming down on it.
              deadline: {days: 4, now: "The bluff has slumped over <digger> and his tusks. His sister, <sister.first>, has the line of the tunnel pegged out, and will give up the ivory to anyone who brings out his body.", effects: {kill: <digger>}}
              outcomes:
                - when: The roof is propped and the tusks brought out
                  now: <digger> and his sister, <sister.first>, own the only safe tunnel on the plain. They owe the camp three boats, and let the party store anything in the cold at the far end.
                - when: He is got out without them
                  now: The tunnel has fallen. <digger> is starting another beside it, and does not speak to the party. His sister, <sister.first>, lends them her dogs whenever they ask.
      encounters:
        - {who: glutton, id: at-the-thawed-haunch, number: 1, doing: Tugging at a hairy leg that sticks out of a bank, clues: ["Hanks of coarse red hair, dragged over the moss", "A reek of very old meat, and of musk"]}
        - {who: bandit, id: changing-the-cords, number: 1d6, doing: "Cutting the cord from a tusk, and tying on another", clues: ["A knotted cord, trodden into the mud", "A hole in the bank, with no bead in it"]}
        - {who: trapper, id: sunk-in-the-slump, number: 1, doing: "Sunk to the belt in thawed mud, and holding a tusk overhead", clues: ["A sledge, tilted at the edge of a fresh slip", "Hoarse shouting, from about the level of the ground"]}
      products:
        - name: ground ivory
          text: Combs, spoons and door latches in <town> are of brown ivory from <region>. A pair of slitted snow goggles costs <price 4>, and the wearer is never dazzled.

  - name: the Open Larders
    tone: plain
    where: [pinewood, woods, wooded-hills]
    climates: [cold]
    text: Little log stores stand on tall, peeled legs all through this country, half a day apart, and none has a lock. The trappers who fill them seldom meet. They know one another by how a fish is split, and most owe their lives to someone whom they have never seen.
    custom: Any hex has a larder with 2d6 rations. Whoever eats leaves a stick cut with their mark, as a promise to put twice as much into any larder. Once the party owes three, they find the ladders hidden.
    pieces:
      landmarks:
        - name: the Mother Larder
          centrepiece: true
          text: A barn stands thirty feet up on sixteen living pines. It holds a winter's food for everyone in the country, and has been opened twice. Tally sticks, left by those who ate and died before they could repay, hang beneath it in thousands, and clatter.
          cast: {heir: resident}
          do: Anyone who pays off a dead person's stick with ten rations may ask that family for shelter and one favour. The newest belonged to the father of <heir>, in <heir.home>.
        - name: the Sixth Larder
          text: Five larders stand in a row, each taller than the last, and each torn open by claws. The sixth has its legs sheathed in old saw blades, and is whole. The ground below it is trodden bare.
          do: One great bear wrecked them, and comes at dusk to dig at the legs of the sixth. A watcher on the roof has one clear shot, with <term advantage>; the trappers would give twenty rations for the skin.
        - name: the Birch-Bark Letters
          text: The walls of this store are shingled with drawings on bark, left by each visitor for the next. They show thin ice, a birth, a lame elk, a death.
          cast: {den: lair}
          do: The last three are by one trapper. They show <den>, a safe way round, and a hidden way in. The trapper went in alone with a spear, and was killed.
        - name: the Last Ten Paces
          text: A short line of white stones leads to the foot of a larder's ladder. They mark how far a starving man had left to crawl when he died. A second store has since been built on the ground where he lay.
        - name: the Locked One
          text: One larder has an iron padlock. The path bends wide around it, and no one has touched it in twenty years. A rowan is growing through the owner's sledge.
          do: The owner locked it in a famine, and was shunned until he died. Opening it takes <thief locks>. Inside are furs worth <coins 40>, which no trapper here will buy.
        - name: the Snow-Year Store
          text: This hut is lashed to the very top of a dead spruce, far above any ladder. It was built in the winter of the great snow, when the drifts stood that high.
      situations:
        - name: The unmarked sticks
          cast: {trapper: person she, youth: person he}
          seen: A woman sits hidden below a larder with a crossbow. Twelve plain, uncut sticks are laid out beside her.
          twists:
            - truth: Someone has emptied six stores and left no mark, and <trapper> nearly starved on finding one bare. The eater is <youth>, a runaway bondsman, who is feeding five others in a root hollow. He leaves blank sticks, not knowing that each is a promise to repay. His rag-bound tracks are easy to follow, and he would not know how to catch a hare.
              says: Carry your own food if you go <here.way>. The larders are bare.
              fact: True of six of them.
              outcomes:
                - when: The runaways are given a mark and taught to trap
                  now: <youth> and five others work a line under <trapper>, and the stores are filling again. They will hide anyone whom the party sends.
                - when: They are driven out of the country
                  now: The stores are full, and <trapper> vouches for the party's sticks. <youth> robs sledges at the edge of the region with the two who lived.
        - name: The spoiled batch
          cast: {smoker: person he, town: settlement}
          seen: A grey-faced man is crawling along the trail with an empty pack. Behind him, a heap of good-looking sausage is burning.
          twists:
            - truth: <smoker> stocked three larders with tainted sausage before he ate any himself. He has cleared the first. A wedding party from <town> will reach the farthest <due>; it is two days off by the trail, or one across a doubtful lake. Unless someone stays to nurse him, <smoker.first> will lose his feet to the frost.
              says: <smoker> makes the best sausage in the woods, and has just been round the larders <here.way>.
              fact: True, but this batch is poisonous.
              deadline: {days: 3, now: "<smoker> lives on a sledge beneath the larder, and tastes everything that is put in it. Four wedding guests are dead, and their kin are asking whose mark was on the meat.", news: Four of a wedding party have died of larder meat.}
              outcomes:
                - when: The larders are cleared in time
                  now: <smoker> is mending, and has burned his barrels. He has cut the party's mark beside his own, so that he owes for their next twenty rations from the larders.
                - when: The travellers are warned, and told whose meat it was
                  now: Nobody died, but food with the mark of <smoker> is thrown to the ravens. He cannot repay what he takes from the larders, and will guide anyone for his meals.
      encounters:
        - {who: bear, id: shaking-the-legs, number: 1, doing: Rocking a larder to and fro by one of its legs, clues: ["Dried fish, scattered in a wide ring", "A slow creaking, with no wind"]}
        - {who: trapper, id: paying-back, number: 1, doing: "Hauling half an elk to a larder, on an empty stomach", clues: ["A sledge track, deep and wavering", "A marked stick, newly snapped in two"]}
        - {who: wolf, id: under-the-larder, number: 1d6, doing: "Lying round a larder, in which somebody has been trapped for a week", clues: ["A ladder, pulled up from above", "Fish skins, and many paw prints, round a dropped mitten"]}
      products:
        - name: larder cake
          text: Porches in <town> have a shelf of food for strangers, as in <region>. Fat, berries and pounded elk are sold in a sewn skin for <price 6>. It feeds one person for a week, and keeps for ten years.

  - name: the Down Moors
    tone: plain
    where: [tundra, heath, marsh, grassland]
    climates: [cold]
    text: Wild ducks live here so thickly that a walker must look before each step. The people build them houses, sit up to guard them, and take nothing but the down. The birds have not been hunted for three hundred years, and do not get out of the way.
    custom: Dogs are carried, and no one eats an egg. Running or fighting off the flagged paths puts up ten thousand birds, which spoils all shooting for a turn and brings 2d6 wardens. Nothing can creep up on a camp.
    pieces:
      landmarks:
        - name: the Ducks' Town
          centrepiece: true
          text: Four thousand knee-high nest houses of slate stand in streets round a tarn, each with a painted door post. The same wild ducks come back to the same doors. Their keepers live behind, in six turf hovels.
          do: The keepers are always short of watchers. A night on the wall means one fight with whatever hunts here, and earns a quilt that keeps one sleeper from frost while it is dry.
        - name: the Cleaning Harps
          text: Frames strung with gut stand in a long shed, where women strum the dirt out of duck down. The noise is a low, steady chord. The air is grey with dust.
          cast: {who: resident}
          do: Whatever the ducks weave into their nests is kept here in a dish. In it is a betrothal ring from <who>, of <who.home>, who says that its wearer went abroad. The wearer was murdered, and lies under the nests.
        - name: the Fox Dyke
          text: A turf wall with an overhanging lip runs from one skyline to the other. Mussel shells and scraps of tin jingle along the top. On the outer side, a path has been worn by foxes trying to reach the ducks' nests.
          cast: {den: lair}
          do: Something much larger than a fox has broken through. Its trail leads to <den>, and the wardens will lend four spears to anyone who follows it.
        - name: the Given-Up House
          text: A family gave up this cottage to nesting ducks in a year of gales, and moved to the byre. Nests fill the bed, the stairs and the cradle. Their down is the cleanest on the moor.
          do: A sackful is worth <coins 30>, and the door has no lock. It is the family's whole living for the year.
        - name: the Ducklings' Stair
          text: Two hundred steps, each an inch high, have been cut down a rock so that the ducklings can reach the water. Their keepers climb beside them by a rope.
        - name: the Wardens' Coats
          text: When one of the wardens who guard the nests dies, the coat is stuffed with heather and stood at the old post to frighten gulls. Thirty of them line this ridge. The living keep watch among them, so that no thief can tell which is which.
      situations:
        - name: The egg eaters
          cast: {warden: person she, mother: person she}
          seen: A ring of people with staves stands silently round a broken wagon. The ground beside it is white with eggshell.
          twists:
            - truth: <mother> and her family, lost and starving, have eaten three hundred eggs. The nests were the whole living of <warden>, and robbed birds never return. Custom gives her their ox and wagon, without which they cannot leave. She would take a nearby islet for new nests instead, if somebody cleared it of a bear.
              says: Some incomers have robbed a whole ground of nests <here.way>, and the wardens have them surrounded.
              fact: True. They were starving.
              outcomes:
                - when: The islet is cleared for new nests
                  now: <warden> has sixty nests on the islet, and <mother> has stayed to build more. They keep a boat and a warm bed for the party.
                - when: The ox and wagon are forfeited
                  now: <warden> carts peat past her empty nests, and will carry loads for the party. <mother> and her children live under a bank, and beg to be taken to any town.
        - name: The nest on the beacon
          cast: {keeper: person he, town: settlement}
          seen: A duck sits on top of a tarred beacon pile. An old man stands before it with a hay fork, facing a girl with a torch.
          twists:
            - truth: The beacon guides the yearly flour train from <town> round a bog, and the train will reach the place <due>. <keeper> will not have it lit, since the smoke would drive off the nesting ducks that the moor lives by. There is no other fuel. Someone could cross the bog and meet the carters, with <check wis> to find the way.
              says: There's been no light on the beacon <here.way>, and the flour has set out already.
              fact: True. Its keeper will not smoke out the nesting ducks.
              deadline: {days: 3, now: "Three wagon hoods show above the bog. The moor people are living on moss, among fat birds, and <keeper> guards the nests from his own neighbours.", news: The flour train has gone into the bog.}
              outcomes:
                - when: The train is met and led in
                  now: There is bread in every house, and the nests are safe. <keeper> has staked the party's line across the bog, and it saves half a day.
                - when: The beacon is lit
                  now: The flour is in, and a mile of nests stands empty. <keeper> is looking for where the birds went, and asks all comers what they have seen flying.
      encounters:
        - {who: poacher, id: stripping-nests, number: 1d4, doing: "Stripping nests into a sack, with an eye on the wardens' ridge", clues: ["A row of nests, stripped to the cold eggs", "Grey wisps on the heather, at the height of a belt"]}
        - {who: glutton, id: lifting-the-roofs, number: 1, doing: "Going down a row of nest houses, lifting each slate", clues: ["Birds rising, one after another, in a line", "Broad paw prints, yellow with yolk"]}
        - {who: pedlar, id: stranded-among-nests, number: 1, doing: "Lost among sitting birds with a sack of down, and afraid to move for fear of the wardens", clues: ["A path flag, lying flat", "Someone calling for help in a whisper"]}
      products:
        - name: moor down
          text: Brides in <town> are given a quilt from <region>, and it is named in their wills. A sleeping bag costs <price 25>, packs into a helmet, and does instead of a fire as long as it is dry.

  - name: the Rye Round
    tone: plain
    where: [pinewood, woods, wooded-hills, forest]
    climates: [cold, temperate]
    text: These people burn a piece of forest, sow rye in the warm ash, take two harvests and move on. They come back to the same ground in thirty years. The trees stand in steps, each a year taller than the last, and a child can point to the field where it was born.
    custom: Walking towards shorter trees always leads to people. Trees ringed with an axe are next to burn; a camp among them is woken by fire on a roll of 1 in 6, and all must <save dex> or lose one piece of gear in the flight.
    pieces:
      landmarks:
        - name: the Spared Pine
          centrepiece: true
          text: One huge tree stands at the hub of the country, with thirty wedges of forest round it like a winding stair. The people who burn these woods for rye hold wet hides about it when the fire passes. Its trunk is pegged to the top.
          cast: {site: dungeon}
          do: From the top, every smoke in the region can be counted. One patch is never burned, because it screens the fields from what lives in <site>. A path runs through it to the entrance.
        - name: the Numbered Village
          text: Twelve houses lie in stacks beside the track, with every log notched to show its place. The hearths are already laid out in the next clearing. The village is moving to new fields, and is short of hands.
          do: A day's carrying earns a wall log with the bearer's own notch. It gives a right to sleep in that house, wherever it stands.
        - name: the Thirty-Year Cellar
          text: A stone hatch lies among tall trees, on a field left thirty years ago. Each family buries something when it leaves a field, for the child born there to dig up.
          cast: {child: resident}
          do: This one is overdue. It holds a keg of spirits, <coins 50> and a mother's message for <child>, who went to <child.home> and has never heard it.
        - name: the Seven-Grain Field
          text: Rye stands higher than a rider among black stumps, a hundred stalks to a root. It was sown in the warm ash of a forest, and is as dry as tinder by harvest.
          do: Anyone three paces in is hidden. A flame would burn the field in ten minutes, and with it a year's bread for sixty people.
        - name: the Rollers' Pond
          text: Those who roll burning logs over new fields, to spread the ash, come here to put out their birch-bark shoes. The water is black, and the bank is paved with charred soles.
        - name: the Strawberry Years
          text: Three clearings, lately left, are red with wild fruit and pink with fireweed. Bears and children pick at opposite ends, and an armed woman keeps watch between them.
      situations:
        - name: The house with a chimney
          cast: {settler: person he, firewife: person she}
          seen: A stone farmhouse with an apple orchard stands among dead, ringed pines. A man is throwing water on the thatch.
          twists:
            - truth: <settler> found empty forest twenty years ago, and built. Now the people who clear this land for rye every thirty years are back. Their leader, <firewife>, must burn <due> or sixty people miss their sowing. She has offered to move him, but stone will not travel and his wife is buried here. A firebreak needs thirty days' labour, shared among any number, and her people think it bad luck to cut one.
              says: The burners mean to fire a man's farm <here.way>, with him in it.
              fact: Half true. They have begged him to leave.
              deadline: {days: 5, now: "A chimney stands in young rye. <settler> lives in the cellar with burned hands, and knows where the burners keep their seed.", news: "Those who clear land by fire have burnt a settler out of his house."}
              outcomes:
                - when: A firebreak saves the farm
                  now: The orchard is a green island in the rye. <settler> stores the burners' grain behind his stone walls, and has a loft for the party.
                - when: He is persuaded to move with the burners
                  now: Rye grows round one fenced grave. <settler> travels with <firewife>, and plants apple slips in every clearing. He is the only mason for many miles.
        - name: The field that came too soon
          cast: {elder: person she, town: settlement}
          seen: People with axes stand in a wood of thin, young trees. An old woman is counting the rings on a stump.
          twists:
            - truth: These people burn a field of forest for rye each year, and need thirty. They have twenty-two, because <elder> secretly sold eight to <town> to buy grain. These trees will make too little ash. She has <coins 120> left. There is old forest over the ridge, which nobody has dared to fell because a band of outlaws winters there.
              says: The rye <here.way> gets shorter every year, and so do the trees.
              fact: True. Eight fields have been sold, so the rest are burned too young.
              outcomes:
                - when: The old forest is won for burning
                  now: The burners have new fields over the ridge. One is named for the party, who may have its first crop. <elder> still leads them.
                - when: The sale is made known
                  now: <elder> lives alone in a spent clearing, and knows every buried cellar. Her people have taken back the sold timber, and turn back the woodcutters of <town> with axes.
      encounters:
        - {who: boar, id: ahead-of-the-burn, number: 1d4, doing: "Running from the burn, with bristles smoking", clues: ["Warm ash, falling like snow", "Hares and squirrels, all going one way"]}
        - {who: bear, id: sitting-in-the-rye, number: 1, doing: "Sitting in the rye, and combing the ears into its mouth", clues: ["A winding lane, flattened through the crop", "A watcher's platform, with the rattle dropped beneath it"]}
        - {who: soldier, id: seeking-the-village, number: 1d6, doing: "Out of food, and ready to rob for it, since the village on their map has moved on", clues: ["Shod hoofprints, circling some cold hearths", "A strap, boiled and chewed"]}
      products:
        - name: ash rye
          text: Black ring loaves from <region> hang on poles under the ceilings of <town>. A bag of tinder from the same burnings costs <price 1>, and catches in any rain.

  - name: the Sown Ice
    tone: plain
    where: [mountains, glacier, hills]
    climates: [cold]
    text: The farmers under these heights plant glaciers. They carry ice up to a shaded hollow, bed it in chaff and charcoal, and tend it for twelve years until it begins to creep. Every white tongue on the skyline has a name, a pedigree and a village that drinks from it.
    custom: Seed ice must never touch the ground, and its bearers may not speak. Anyone who meets them is expected to take a turn, with <check con>. Those who do are lent spikes and a guide, and cross the ice here at the pace of open land.
    pieces:
      landmarks:
        - name: the Grandmother
          centrepiece: true
          text: The first glacier ever planted is now four miles long. Square pits in her blue flank show where seed ice was cut for all the others. At her snout, the baskets of those who sowed her are just coming out.
          cast: {old: age}
          do: A keeper allows one cutting to anyone who names the dry place where it will go. It lasts a month in its chaff. The deepest pit has reached a doorway of <old>, with <coins 100> frozen to the sill.
        - name: the Nursery
          text: Seven humps of ice lie under a north cliff, the smallest no bigger than a sheep. Each has a wall to keep off the wind and a felt blanket to keep off the sun.
          do: The nurse has a broken wrist. For each day spent shifting blankets, she tells the weather for the next three, and is right.
        - name: the Spouting Cone
          text: A wooden pipe, fed from far uphill, throws water into the air on frosty nights. It has built a spire of ice eighty feet high, which waters the barley all summer.
          cast: {who: resident}
          do: The spire is hollow, and can be entered with <thief climb>. <who> of <who.home> has hidden a strongbox of <coins 70> there, and checks it every week.
        - name: the Blackened Slope
          text: Women go to and fro across the snow with sieves of soot, to bring the melt on early. Each family's strip is darkened to suit its crop. From below it looks like a striped blanket.
        - name: the Stillborn Hollow
          text: A ring of wall encloses damp chaff, where a planted glacier melted. In the valley beneath are twenty good houses, built in hope, that have never been roofed.
        - name: the Bearers' Hooks
          text: Iron hooks are set in the cliff along the path, so that a basket of seed ice can hang clear of the ground while its bearer sleeps. Under each one, centuries of drips have drilled a cup in the rock.
      situations:
        - name: The glacier that throve
          cast: {sower: person he, headwoman: person she}
          seen: A wall of ice stands in an orchard, with apricot trees bent under its foot. An old man is tucking straw along it.
          twists:
            - truth: <sower> planted this glacier as a boy, and its water has made the hamlet rich. Now it has dammed a side stream, and the lake will break over the houses <due>. <headwoman> wants it sooted and trenched, which would melt it for good. He knows a crevasse by which the lake could be tapped from beneath; whoever strikes the last blow must <save dex> or take <damage 2d6>.
              says: They've the best water in the hills <here.way>, and this month the stream has stopped.
              fact: True. It is gathering behind the ice.
              deadline: {days: 7, now: "Blocks of ice stand among the house walls. <headwoman> has fifty people in a cave and needs food for them. <sower> was with his glacier when it broke.", news: A sown glacier has burst on its own village., effects: {kill: <sower>}}
              outcomes:
                - when: The lake is tapped from beneath
                  now: The stream runs from a blue tunnel, which leads under the ridge and saves a day's climb. <sower> takes the party through whenever they wish.
                - when: The glacier is killed
                  now: The houses are safe, and half the fields are dry. <headwoman> needs bearers for new seed. <sower> keeps one lump alive in a cellar.
        - name: The silent bearer
          cast: {bearer: person she}
          seen: A girl with a dripping basket on her back stands on one foot, holding on to a rock. She looks hard at the party, and says nothing.
          twists:
            - truth: <bearer> has a broken ankle and a load of stolen ice, from which a glacier can be grown. Her village was refused a cutting over an old quarrel, and its spring has failed. Six keepers are an hour behind her, and the hollow where it must be planted is three hours above. Ice once bedded may not be moved by anyone. Bearers may not speak, so she explains by signs.
              says: Someone has cut ice without leave <here.way>, and the keepers are out with dogs.
              fact: True. <bearer> is carrying it.
              outcomes:
                - when: The ice is bedded in the hollow
                  now: A young glacier lies under felt, named after one of the party. <bearer> tends it, and her village is theirs to call on. The keepers lend them no guides.
                - when: The ice is returned to the keepers
                  now: The keepers hold the party in honour, and will hear one request. <bearer> is leading her village down to the lowlands, a few households at a time.
      encounters:
        - {who: ice louse, id: in-the-seed-bed, number: 1d4, doing: Boring into a young glacier under its blanket, clues: ["A felt cover, holed and heaving", "Meltwater running cloudy with chaff"]}
        - {who: pilgrim, id: bearing-seed-ice, number: 1d6, doing: Passing a basket of ice from back to back without breaking step, clues: ["A line of drips, up a dry path", "Many feet on the scree, and no voices"]}
        - {who: bandit, id: holding-the-ice-to-ransom, number: 1d6, doing: "Stacking brushwood round a village's glacier, and threatening to melt it unless paid", clues: ["A slope stripped of its juniper", "A family hurrying uphill with their valuables"]}
      products:
        - name: seed ice
          text: Fevers in <town> are treated with blue ice from <region>. A block in a basket of chaff costs <price 5> and lasts a fortnight. It keeps meat, or a body, fresh for as long.
