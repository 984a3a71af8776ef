landmarks:
  - name: the Blue Valley
    tone: grim
    where: [woods, forest, wooded-hills]
    climates: [temperate]
    never: [islet]
    cast: {thing: valuable}
    text: Bluebells fill a round valley to a level line in every season. Anyone who walks down below that line cannot breathe, and deer bones lie among the stems.
    do: The flowers give off a heavy, airless vapour. A smothered pedlar lies sixty paces in, with <thing>. Getting there and back on one breath takes <check con>; failure is <damage 1d6>.
  - name: the Badger Borough
    tone: plain
    where: [woods, forest, wooded-hills]
    climates: [temperate]
    cast: {thing: valuable}
    text: Badgers have dug one bank for so long that it has ninety entrances, and the spoil stands in terraces.
    do: The badgers have tunnelled into old graves. An hour's sifting finds potsherds and, on 2 in 6, <thing>.
  - name: the Pollard Hags
    tone: grim
    where: [woods, forest]
    climates: [temperate]
    text: Thirty hornbeams, lopped for centuries, have grown swollen heads and wild hair. Each bears the name of a woman driven out into these woods in winter. A shawl is tied on the eldest.
    do: The women's families leave the shawls, and a loaf in the tree's fork. One outcast is still alive nearby and depends on them; she will guide anyone who feeds her.
  - name: the Bleeding Yew
    tone: grim
    where: [woods, forest, wooded-hills]
    climates: [temperate]
    text: A yew as wide as a house drips red sap from a sawn limb. The ground beneath is bare, and dark at noon. The saw lies where it was dropped, with a hand's bones round the grip.
    do: Any cut made in the yew opens in the cutter's own flesh, for <damage 1d6>. The woodman sawed off his own hand. Fallen wood is safe to take.
  - name: the Antler Gate
    tone: plain
    where: [woods, forest, wooded-hills]
    climates: [temperate, cold]
    never: [islet]
    text: Stags come to one pair of trees to knock off their antlers, and the pile has locked into an arch twelve feet high.
  - name: the Chestnut Inn
    tone: wry
    where: [woods, forest, wooded-hills]
    climates: [temperate]
    never: [islet]
    text: One chestnut has split into five trunks round a floor big enough for twenty horses. In autumn, supper falls from the ceiling.
    do: In autumn there is food for all. Sleepers without helmets are woken 1d6 times.
  - name: the Garlic Mile
    tone: plain
    where: [woods, forest, wooded-hills]
    climates: [temperate]
    never: [islet]
    text: Wild garlic whitens the ground between the trunks as far as one can see. Whoever walks through cannot be tracked by nose for a day.
  - name: the Copper Beech
    tone: wondrous
    where: [woods, forest, wooded-hills]
    climates: [temperate]
    text: One beech has leaves of real copper, thin as foil and green at the edges. They ring as they fall.
    do: A day's sweeping is worth <coins 5>. A living twig, planted and watered with vinegar, takes root on 1 in 6.
  - name: the Wicker Giant
    tone: wry
    where: [woods, forest]
    climates: [temperate]
    cast: {mark: landmark, town: settlement}
    text: A fifty-foot wicker man, built for a burning that was rained off, has taken root. He is in full leaf, with a ladder up one leg.
    do: The head is a dry room for three, with a view of <mark>. Someone from <town> still calls, hopefully, with a torch.
  - name: the Deer Leap
    tone: wry
    where: [woods, forest, wooded-hills]
    climates: [temperate]
    never: [islet]
    text: A bank and oak paling curve away through the trees, with one ramp where deer can jump in but not out. A ladder is provided for people.
    do: There is a deer inside on 3 in 6. There is a gamekeeper up the ladder on 2 in 6.
  - name: the Bodgers' Camp
    tone: wry
    where: [woods, forest]
    climates: [temperate]
    never: [islet]
    text: Pole lathes stand idle in a drift of shavings six feet deep. Spoiled chair legs have been stacked into a quite comfortable house.
  - name: the Ivy Castle
    tone: wondrous
    where: [woods, forest, wooded-hills]
    climates: [temperate]
    text: What looks like a keep is ivy all the way through, the stone having been carted off from inside. It sways in a high wind, and will bear one climber.
  - name: the Humming Lime
    tone: wondrous
    where: [woods, forest]
    climates: [temperate]
    text: A lime tree a hundred feet tall holds so many wild hives that the ground hums. On hot days honey runs down the bark in ropes.
    do: In a season 1d4 combs can be cut, each healing 1 <term hp>. A cutter who uses no smoke must <save dex> or take <damage 1d4>.
  - name: the Dwarfish Oaks
    tone: wondrous
    where: [wooded-hills, forest]
    climates: [temperate]
    text: Oaks no taller than a rider writhe among boulders, nine hundred years old and bearded with lichen to the ground.
  - name: the Birch Ghosts
    tone: wondrous
    where: [woods, forest]
    climates: [temperate, cold]
    cast: {old: age}
    text: A perfect square of white birches stands in the darker wood, where a granary burned in <old.fall>. In autumn their leaves fall all in one night. They fall with the sound of poured grain.
  - name: the Hazel Tunnel
    tone: grim
    where: [woods, forest]
    climates: [temperate]
    text: Hazels have been woven into a passage half a mile long, too dense to break out of. It narrows by degrees. The twigs all point inward, as in an eel trap.
    do: It is a man-trap, whose maker is long dead. It ends in a wicker chamber, with bones and 1d4 packs. Crawling back against the twigs costs <damage 1d4>; cutting out takes an axe and an hour.
  - name: the Foundling Oak
    tone: grim
    where: [woods, forest, wooded-hills]
    climates: [temperate]
    never: [islet]
    cast: {kin: resident}
    text: Unwanted babies were once left in the hollow of this oak, and the bark has grown a ledge to hold them. It stays blood warm inside, with room for one adult curled up.
    do: Tokens left with the babies are lodged in the bark. One is half a medal; <kin> of <kin.home> left that child, keeps the other half, and longs for word.
  - name: the Autumn Tree
    tone: wondrous
    where: [woods, forest, wooded-hills]
    climates: [temperate]
    never: [islet]
    text: One maple is scarlet the whole year, and always shedding. The drift beneath is fifteen feet deep, and the branches are never any barer.
  - name: the Cradle Grove
    tone: grim
    where: [woods, forest, wooded-hills]
    climates: [temperate, cold]
    cast: {town: settlement}
    text: Empty cradles hang from the boughs round a stone-lipped spring, one for each child that did not live. They rock in any weather.
    do: Still a cradle with a hand, and a child's voice asks for its mother. It names her house in <town>. If she is brought here, that cradle rests, and her family is in the party's debt.
  - name: the Keeper's Larder
    tone: grim
    where: [woods, forest]
    climates: [temperate, cold]
    never: [islet]
    text: A gamekeeper's fence is hung with stoats, crows and jays for two hundred yards. At the end hangs a poacher's hand, tied up with his own snare wire.
    do: The keeper comes by each dusk, and takes anyone with a bow for a poacher. His man-traps lie beyond the fence; whoever crosses it must <save dex> or take <damage 1d6>.
  - name: the Chained Oaks
    tone: plain
    where: [woods, forest]
    climates: [temperate]
    text: Three hundred oaks were chained into curves to grow ribs for warships. The fleet was never built. The chains still hold, humming with strain.
    do: A chain struck with an axe lashes across twenty feet. All there must <save dex> or take <damage 2d6>.
  - name: the Blackthorn Keep
    tone: plain
    where: [woods, forest]
    climates: [temperate]
    cast: {den: lair}
    text: Sloes thirty feet high surround a small, empty tower with a sound roof. The one tunnel in must be crawled, and a single spear can hold it.
    do: The last to hold it left twelve days' biscuit, and a note scratched on the wall, that <den> prowl round the thorns every third night.
  - name: the Overgrown Household
    tone: grim
    where: [woods, forest]
    climates: [temperate]
    text: Somebody clipped a box tree into the likeness of each member of a dead family. They are as tall as a house now, and the two children have grown together.
  - name: the Acorn Stone
    tone: wondrous
    where: [woods, forest, wooded-hills]
    climates: [temperate]
    cast: {old: age}
    text: A granite acorn ten feet high was set up by <old> where their first oak was felled. It has lately put out a granite shoot.
  - name: the Sawpit Chapel
    tone: wry
    where: [woods, forest]
    climates: [temperate, cold]
    text: A plank chapel was built entirely from one tree, pews and all, and stands on the stump. There was enough left over for the fence.
    do: The carpenter's offcuts are in the vestry, numbered. An hour's puzzling assembles a small, sound boat.
  - name: the Nightingale Pit
    tone: wondrous
    where: [woods, forest]
    climates: [temperate]
    text: Thorn chokes an old marl pit, where nightingales sing all night in every season. They drown any noise short of a scream, for friend and enemy alike.
    do: Talk here cannot be overheard. Anyone who listens a whole night gets no rest, but is rid of one fear or charm.
  - name: the Mended Ashes
    tone: plain
    where: [woods, forest, wooded-hills]
    climates: [temperate]
    needs: [settled]
    never: [islet]
    cast: {town: settlement}
    text: Dozens of ash trees have been split, had a sick child passed through, and been bound up again. The grown children come back to weed them.
    do: One ash is dying, and so is the man who was passed through it, in <town>. Clearing its choked roots, a day's work, saves both.
  - name: the Truffle Field
    tone: wry
    where: [woods, forest, wooded-hills]
    climates: [temperate]
    never: [islet]
    text: The earth under a stand of oaks is rootled into waves. A statue of a sow stands in the middle, her snout rubbed bright for luck.
  - name: the Tanners' Ghost Wood
    tone: grim
    where: [woods, forest]
    climates: [temperate]
    text: Every oak on one slope has been flayed for its bark, and stands bone white. Nothing sings here. The tan pits at the bottom are still full, and human skins are soaking among the hides.
    do: The tanner buys hanged felons, and sells their skins to sorcerers for book covers. He comes at dusk, and offers <coins 20> for silence.
  - name: the Holly Hall
    tone: wry
    where: [woods, forest, wooded-hills]
    climates: [temperate]
    text: A ring of hollies has closed into a wall and roof, with one low gap. No snow gets in, and nothing larger than a fox without swearing.
  - name: the Physician's Beeches
    tone: wondrous
    where: [woods, forest, wooded-hills]
    climates: [temperate]
    text: Sixty beeches are carved with one herb apiece, and its use, by a healer who had no apprentice. Each herb still grows at the foot of its own tree.
    do: A day's study teaches one remedy, for fever, venom or bleeding. With the fresh herb, a sufferer has <term advantage> against it. A picked herb keeps for three days.
  - name: the Crab Apple Court
    tone: wry
    where: [woods, forest]
    climates: [temperate]
    text: Windfalls ferment in a hollow ringed by crab trees. The wasps, thrushes and badgers here are drunk for much of the year, and easily caught.
    do: Supper can be picked up by hand. Whoever eats it must <save con> or be drunk until morning.
  - name: the Rookery Crown
    tone: plain
    where: [woods, forest]
    climates: [temperate]
    text: A clump of elms on a mound stands twice the height of the wood around it, and at dusk the rooks fly home to it from five miles off.
  - name: the Primrose Grave
    tone: wry
    where: [woods, forest, wooded-hills]
    climates: [temperate]
    text: A mound twelve yards long is yellow with primroses. A board in a child's writing at one end says GIANT, and is renewed when it rots.
  - name: the Wolf Pit
    tone: wry
    where: [woods, forest, pinewood]
    climates: [temperate, cold]
    never: [islet]
    cast: {den: lair}
    text: A stone-lined pit fifteen feet deep has a post in the middle for a decoy duck. A ladder was added after it caught the huntsman twice.
    do: The huntsman is in it again on 1 in 6. For a hand up and a promise of silence, he tells where <den> lie.
  - name: the Fern Stair
    tone: wondrous
    where: [forest, wooded-hills]
    climates: [temperate]
    cast: {old: age}
    text: Three hundred steps laid by <old> climb a gully between ferns taller than a rider, each tread worn into a basin that holds the sky.
  - name: the Aspen Gossips
    tone: wry
    where: [woods, forest]
    climates: [temperate, cold]
    cast: {kin: resident}
    text: A stand of aspens mutters without any wind. It goes quiet as travellers come near, and starts again behind them, rather louder.
    do: Creep back with <thief sneak> to overhear them. They know one true and shameful thing about <kin> of <kin.home>.
  - name: the Killing Glade
    tone: grim
    where: [woods, forest]
    climates: [temperate]
    never: [islet]
    cast: {town: settlement}
    text: Two miles of rotten netting funnel into a glade, under a carved gallery where a court once sat to shoot. Deer bones crunch underfoot, and no animal will be led in.
    do: Fresh netting has been spliced in at chest height. Young gentry of <town> now drive vagrants down it for sport, and their servants' trail leads back there.
  - name: the Potash Kettles
    tone: plain
    where: [woods, forest]
    climates: [temperate, cold]
    text: Six iron kettles, each as wide as a bed, lie rusting in a grey clearing. Turned over and propped on a stone, one makes a tent.
  - name: the Elder Mother
    tone: wry
    where: [woods, forest]
    climates: [temperate]
    never: [islet]
    text: An elder tree has the hips, stoop and folded arms of a cross old woman. Everyone asks her aloud before picking up so much as a stick.
    do: Ask nicely, and the firewood is dry. Take without asking, and it spits, smokes and remarks on the cooking.
  - name: the Cherry Snow
    tone: plain
    where: [woods, wooded-hills]
    climates: [temperate]
    never: [islet]
    cast: {deep: dungeon}
    text: Wild cherries mark the line of an army's march, sprung from the stones it spat. They thicken into a grove wherever it made camp. At the last grove they stop.
    do: Digging in the last grove finds buckles, bones and <coins 25>. The army died of fever here, and a lead dispatch case names its goal, <deep>.
  - name: the Coppice Wheel
    tone: plain
    where: [woods, forest]
    climates: [temperate]
    needs: [settled]
    never: [islet]
    text: The wood is cut in twelve wedges round a hut, one each year. A walk round the hut goes from bare stools to thirty-foot poles.
  - name: the Dormouse Thatch
    tone: wry
    where: [woods, forest]
    climates: [temperate]
    text: Honeysuckle has smothered a ruined lodge into one soft lump. Hundreds of dormice sleep in it, and the snoring can be heard from the gate.
  - name: the Midnight Beeches
    tone: wondrous
    where: [forest]
    climates: [temperate]
    never: [islet]
    text: The canopy here is so close that owls hunt at midday. Lanterns hang on a rack at either edge, to be carried across and left.
    do: The owls guard the lanterns. Whoever carries one across and hangs it up is not attacked on the way. Whoever keeps it is followed for a week by calling owls, and can surprise nobody.
  - name: the Oak of Nails
    tone: grim
    where: [woods, forest]
    climates: [temperate]
    never: [islet]
    text: People drive their pains into this oak with nails. It is now more iron than wood, and groans at night in many voices.
    do: Each person may drive one nail, and lose one lasting pain or sickness. The hammering shakes another nail loose on 2 in 6, and they get a stranger's ailment instead.
  - name: the Poisoned Walnut
    tone: grim
    where: [woods, forest]
    climates: [temperate]
    text: Nothing grows within thirty paces of one black walnut. Its husks, crushed into a pool, float every fish, and stain the poacher's hands for a month.
    do: A sack of husks poisons a pool or well for a day. Drinkers must <save con> or lie helpless for an hour.
  - name: the Leaf Drift
    tone: grim
    where: [woods, forest]
    climates: [temperate]
    text: Every wind drops its leaves in one dell, where they lie twenty feet deep. Poles mark the edge. Now and then a long ripple crosses from one side to the other.
    do: The ripple is a sounder of wild pigs, tunnelling after beechmast and whatever has fallen in. Anyone who passes the poles sinks, and must <save con> each turn or smother until hauled out.
  - name: the Hound's Tomb
    tone: wondrous
    where: [woods, forest, wooded-hills]
    climates: [temperate, cold]
    never: [islet]
    text: A stone deerhound twelve feet long lies across a small grave. Living dogs always lie down beside it, and have to be called twice.
    do: The grave bears the name Swift. Call it, and the hound's ghost pads beside the party for that night, and they cannot be surprised. It comes once for each party.
  - name: the Rose Ruin
    tone: wondrous
    where: [woods, forest]
    climates: [temperate]
    cast: {thing: valuable}
    text: A single briar has climbed a sixty-foot gatehouse and poured down the other side. Its scent carries a mile, and its stem is thick enough to climb.
    do: The room over the gate can be reached only by the briar, for <damage 1>. On its table, under petals, is <thing>.
  - name: the Ink Oaks
    tone: plain
    where: [woods, forest]
    climates: [temperate]
    cast: {town: settlement}
    text: Galls hang on these oaks as thick as grapes, and drop into an iron spring. The pool below has turned to black ink.
    do: The ink never fades, and cannot be scraped or washed out. Scribes in <town> give <coins 5> for a gallon, which lasts them a year.
  - name: the Snowdrop Streets
    tone: plain
    where: [woods, forest]
    climates: [temperate]
    cast: {old: age}
    text: Snowdrops and gooseberry bushes grow in neat plots under the trees. They are the gardens of a town of <old>, whose houses have quite gone.
  - name: the Bowyers' Yews
    tone: plain
    where: [woods, forest, wooded-hills]
    climates: [temperate]
    never: [islet]
    text: Twenty yews stand inside a ditch, each scarred where staves have been split off. A worn-out bow is hung up for every one taken.
    do: A good stave takes two hours to split. If an old bow was left, one made from it has <attack +1> for a year. Each archer may take one.
  - name: the Stag's Mirror
    tone: wondrous
    where: [woods, forest, wooded-hills]
    climates: [temperate, cold]
    never: [islet]
    text: Deer of every age stand unafraid round a clear pool. Whoever stoops to drink is reflected with antlers.
    do: Until the next dawn, deer let a drinker walk among them and will lead the way to shelter. Hounds give chase.
  - name: the Grafted Man
    tone: wondrous
    where: [woods, forest]
    climates: [temperate]
    text: Four sycamores have grown into two legs and two arms, joined at the trunk, and the path runs between the feet of a figure eighty feet tall.
  - name: the Pannage Horn
    tone: wry
    where: [woods, forest]
    climates: [temperate]
    needs: [settled]
    never: [islet]
    text: A wooden horn fifteen feet long rests on trestles in a glade. One blast brings every pig within two miles at a run.
    do: A blast brings 4d6 pigs in a turn, through anything in the way. They expect acorns, and follow until they get some.
  - name: the Alder Blood
    tone: wry
    where: [woods, forest]
    climates: [temperate]
    never: [islet]
    text: Clog makers have stacked alder blocks in towers twenty feet high, which weather blood red. Odd clogs lie about for anyone with odd feet.
  - name: the Last Elm
    tone: grim
    where: [woods, forest]
    climates: [temperate]
    cast: {town: settlement}
    text: One living elm stands among a thousand grey dead ones. On its lowest bough, one spray of leaves has turned yellow.
    do: Cutting the bough and burning it before night saves the tree. The woodward, in <town>, has sworn to hang whoever takes an axe to it.
  - name: the Frost Hollow
    tone: grim
    where: [woods, forest, wooded-hills]
    climates: [temperate]
    cast: {deep: dungeon}
    text: Cold air pools in a treeless dell, and there is ice on its puddles at midsummer. Three people lie round an unlit fire at the bottom, in their shirts.
    do: Sleepers here must <save con> or take <damage 1d6> from cold. The three froze, and threw off their coats in the delirium. They have sound packs, and a map to <deep>.
  - name: the Boar Stone
    tone: wry
    where: [woods, forest, wooded-hills]
    climates: [temperate, cold]
    never: [islet]
    text: A black boulder has the hump and snout of a boar, and a dozen broken spears in its cracks. Each was thrown at dusk, by an expert.
    do: The cracks hold 1d4 good spearheads. At dusk, on 1 in 6, it is a boar.
  - name: the Jay's Plantation
    tone: wondrous
    where: [woods, forest]
    climates: [temperate]
    text: Oaks grow from every ledge and window of a tall stone tower, and have joined their trunks until it is one tree with a door.
  - name: the Small Castle
    tone: grim
    where: [woods, forest]
    climates: [temperate]
    never: [islet]
    text: Correct to the portcullis, a castle six feet high stands over a child's grave. Woodcutters keep it in repair, and leave a tinderbox and candle in the gatehouse.
  - name: the Medlar Cloister
    tone: plain
    where: [woods, forest]
    climates: [temperate]
    text: Four arcades enclose a square of turf and one crooked medlar, all that is left of an abbey.
    do: Nothing unholy will cross the turf. A loose flag in the north walk covers the cellarer's savings, <coins 30>.
  - name: the Spindle Ride
    tone: plain
    where: [woods, forest]
    climates: [temperate]
    never: [islet]
    cast: {den: lair}
    text: Eight straight grassy rides meet at a stone table. One sentry, turning slowly, can see a mile down each of them.
    do: An hour at the table shows what crosses the rides. On 3 in 6 it is <den>, far off and unaware.
  - name: the Fugitive's Oak
    tone: grim
    where: [woods, forest, wooded-hills]
    climates: [temperate]
    cast: {town: settlement}
    text: Pegs climb the inside of a leaning oak to a plank bed, high among the leaves. Someone hid here long enough to wear a hollow in the sill of the spyhole.
    do: The fugitive was accused of a murder in <town>, and was caught and hanged. Under the plank is the victim's ring, and a letter naming the true killer, who still lives there.
  - name: the Mistletoe Moon
    tone: wondrous
    where: [woods, forest]
    climates: [temperate]
    never: [islet]
    text: A ball of mistletoe twenty feet across hangs in a bare poplar. Blades stick fast in their sheaths beneath it, and no bow will bend.
    do: A sprig cut with anything but iron keeps the power for one use. Thrown down, it holds all weapons within ten feet for a turn. Only one sprig a year has the power.
