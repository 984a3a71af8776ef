landmarks:
  - name: the Iron Cup
    id: the-giants-thimble
    tone: plain
    where: [open, hills]
    text: An iron cup the size of a cottage lies on its side, dimpled all over, with room for ten to sleep dry.
    do: It is a giant's thimble. Its mouth can be barricaded in an hour, and no beast can break in elsewhere. A blow on the outside deafens all within for a turn.
  - name: the Patient Stone
    tone: wondrous
    where: [open, hills, desert]
    never: [islet]
    text: A boulder hangs a yard above the hollow it came from, its underside black with the soot of travellers' fires.
    do: The boulder drifts at a push, and one horse can tow it. Away from its hollow it sinks an inch an hour, and once down it never rises again.
  - name: the Last Arch
    tone: wondrous
    where: [open, hills, desert]
    never: [islet]
    cast: {old: age, deep: dungeon}
    text: One span of an aqueduct built by <old> stands ninety feet high, joined to nothing. Rain collects in the channel on top.
    do: Climbing takes <thief climb>. The channel is cut with a plan of the whole waterway, which ended at <deep>.
  - name: the Shunned Stone
    tone: grim
    where: [open, hills]
    text: Nine standing stones lean together, and a tenth stands far off by itself. Lichen, birds and flies all avoid the tenth. A hare that died on it years ago still has a wet eye.
    do: Time hardly passes on the tenth stone. A body laid there does not decay, nor does poison or fever advance. Each night on it costs the living 1 <term hp> for good.
  - name: the Widdershins Stair
    tone: grim
    where: [open, wooded]
    cast: {thing: valuable}
    text: Sixty feet of spiral stair have outlived their tower. Something glints on the top step, and three graves lie directly below it.
    do: The top step tilts; whoever treads on it must <save dex> or fall, for <damage 6d6>. It can be wedged from the step below. The glint is <thing>, wired there by a robber who stripped the fallen.
  - name: the Plumb Line
    tone: wondrous
    where: [open, hills, desert]
    text: An iron chain comes down out of the sky and ends in a brass weight, twenty feet above the ground. No wind moves it, and it pays out as fast as anyone climbs.
    do: A written question tied to the weight is drawn up at dusk. By dawn it is back, with a true answer of one word. Each person is answered once.
  - name: the Marble Feet
    id: both-feet
    tone: wondrous
    where: [open, hills, desert]
    never: [islet]
    cast: {old: age}
    text: Two marble feet, each as long as a barge, remain of a statue raised by <old>. One heel is lifted. The ground ahead is dented, a furlong on.
    do: The statue broke off at the ankles and walked away; the dents are the prints of its stumps. Each holds rainwater for a week after a storm.
  - name: the Wrong Shadow
    tone: wondrous
    where: [open, desert]
    never: [islet]
    text: A plain granite pillar casts the shadow of a broad, leafy tree. The shade is real, and has room for a dozen horses.
    do: The shadow is that of a tree felled here long ago, and it still bears. Each night 1d6 invisible fruit drop in it, to be found by touch; each is a day's food.
  - name: Old Harrow's Teeth
    tone: plain
    where: [grassland, farmland, heath]
    climates: [temperate, cold]
    never: [islet]
    text: Sixty flint pillars stand in five ranks across a rise. Sheep have rubbed each one to a waist, and polished the waist like glass.
  - name: the Leaping Hare
    tone: plain
    where: [grassland, hills]
    climates: [temperate]
    text: A hare three hundred feet long is cut through the turf to the chalk. Whoever passes is expected to pull one weed from it.
    do: "Whoever weeds for an hour is warned once: a live hare bolts across their path just before they would be ambushed."
  - name: the Bald Mill
    tone: wry
    where: [grassland, farmland, heath]
    climates: [temperate, cold]
    needs: [settled]
    never: [islet]
    cast: {town: settlement}
    text: A windmill without cap or sails stands on a knoll, whitewashed every spring so that carters can go on giving directions by it.
    do: Whitewash and a brush are inside. Paint it any other colour, and no cart reaches <town> for a week.
  - name: the Reapers' Cedar
    tone: grim
    where: [grassland, farmland]
    climates: [temperate]
    never: [islet]
    text: Rain has never reached the ground under this cedar. Seven sickles hang from the lowest bough, left by reapers who went for soldiers and meant to be back by harvest.
    do: The sickles are sound. The reapers' families still come to oil them, and will house anyone who brings news of the war, or hunt down anyone who takes one.
  - name: the Shorn Ring
    tone: grim
    where: [grassland, heath]
    climates: [temperate, cold]
    never: [islet]
    cast: {den: lair}
    text: A round sheepfold has walls twelve feet high, and a gate so low that people must enter on hands and knees. Something has worn a path round the outside.
    do: Nothing has ever got in. The path was worn by <den>, who circle any camp here after midnight. Their tracks can be followed home at dawn.
  - name: the Honey Wall
    tone: wry
    where: [farmland, heath]
    climates: [temperate]
    needs: [settled]
    never: [islet]
    text: A freestanding wall holds two hundred straw hives in arched niches. It can be heard before it is seen, and is sticky to lean on.
    do: A comb can be stolen with <check dex>, and is a day's food. Failure means <damage 1> and a face unfit for parley.
  - name: Gammer's Washing
    tone: plain
    where: [heath, grassland]
    climates: [temperate, cold]
    text: Thin white slabs stand on edge in a row half a mile long, each taller than a rider. They show pale even on a moonless night.
    do: Riders can pass unseen behind the row. Anyone who crosses in front of it by night is outlined for archers.
  - name: the Burnt Acre
    tone: grim
    where: [farmland, grassland, heath]
    never: [islet]
    cast: {old: age}
    text: A square of ground was baked to red tile during <old.fall>. The furrows are still in it, and so are the prints of a running ox. Beside them run the bare feet of the ploughboy. Both tracks stop short of the edge.
  - name: the Breathing Barrow
    tone: wondrous
    where: [grassland, heath, hills]
    text: The turf of a long mound rises and falls, four times a minute. It is solid earth right through. Whoever lies against it sleeps at once, and has to be dragged clear to wake.
    do: An hour's sleep here heals like a full night, once a week. If nobody stays awake to do the dragging, 1d6 days go by.
  - name: the Crow Parliament
    tone: wry
    where: [farmland, grassland]
    climates: [temperate]
    text: Five dead elms carry six hundred nests between them. The din stops whenever anyone speaks below, and resumes with what sounds like laughter.
    do: Tell the crows a joke. If the table laughs, they mob the party's next enemy for a round.
  - name: the Swallowed Gate
    tone: plain
    where: [wooded]
    text: Two trees have grown round the posts of an iron gate and lifted it fifteen feet. It still swings, and squeals in any wind.
  - name: the Green Nave
    tone: wondrous
    where: [wooded]
    text: Trees planted in two rows have grown together overhead into a vault two hundred feet long, with a round window of bare twigs that holds the setting sun.
  - name: the Face in the Roots
    tone: wondrous
    where: [wooded]
    cast: {old: age, thing: valuable}
    text: A fallen tree has hauled a stone head out of the earth, ten feet from chin to crown. It wears the tall cap of <old>.
    do: The roots have opened a pit behind the head. Two hours' digging finds the statue's hand, and in it <thing>.
  - name: the Lantern Stump
    tone: wondrous
    where: [wooded]
    text: A hollow stump as wide as a barn is lined with glowing fungus. A broken piece gives light enough to read by until morning.
    do: A piece kept in damp moss lasts 1d6 nights, gives no heat or smoke, and shines under water.
  - name: the Ship Aloft
    tone: wondrous
    where: [wooded]
    text: A two-masted ship sits upright in the treetops, with branches through her oar ports. A rope ladder leads up to a dry hold, long since stripped bare.
    do: A flood left her on a bed of saplings, which have lifted her as they grew. Twelve can sleep in the hold, safe from anything that cannot climb or fly.
  - name: the Bowing Grove
    tone: wry
    where: [wooded]
    never: [islet]
    text: Every tree for a hundred paces leans towards one small, ordinary bush. Woodcutters take their hats off to it, to be safe.
    do: Bow to the bush, and no branch or bramble hinders the party today. Laugh at it, and all of them do.
  - name: the Axe Orchard
    tone: plain
    where: [wooded]
    never: [islet]
    cast: {mark: landmark}
    text: Woodcutters who retire drive their axes into one great trunk and leave them. Three hundred handles make a ladder to the crown.
    do: From the crown a climber can see <mark>. Old handles snap under anyone in metal armour on 1 in 6, for <damage 2d6>.
  - name: the Grey Pillars
    tone: wondrous
    where: [woods, forest, wooded-hills]
    climates: [temperate]
    text: Twelve beeches rise eighty feet before their first branch, round a floor of bare red leaves. Smoke is lost in their crowns, so a fire here cannot be seen from outside.
  - name: Mother Hollow
    tone: plain
    where: [woods, forest, wooded-hills]
    climates: [temperate]
    cast: {deep: dungeon}
    text: An oak twelve yards round has been fitted with a door, a chimney and four bunks. The rule is to leave more kindling than you found.
    do: The last guest was a wounded tomb robber, who left a bloody bandage and a charcoal sketch of the way into <deep>.
  - name: the Bottle Holly
    tone: wry
    where: [woods, forest, wooded-hills]
    climates: [temperate]
    text: Blue bottles cap every twig of a tall holly, to catch fevers. They hoot in the wind, and it is thought very rude to take one down.
    do: Each bottle holds a fever. Whoever is nearest when one breaks must <save con> or spend 1d4 days in bed.
  - name: the Resin Saint
    tone: wondrous
    where: [pinewood]
    climates: [temperate, cold]
    text: A wooden saint nailed to a pine has been glazed by a century of resin. Moths and small offerings hang in the gold around her.
  - name: the Ant Kingdoms
    tone: plain
    where: [pinewood, forest]
    climates: [temperate, cold]
    cast: {thing: valuable}
    text: Thirty anthills of fallen needles stand taller than a rider. A shirt left on one is free of lice within the hour.
    do: Meat left on a hill is clean bone by dawn. One hill has been built over a skull, with <thing> beside it.
  - name: the Struck Sisters
    tone: plain
    where: [pinewood, wooded-hills]
    climates: [temperate, cold]
    text: Three pines on a knob of rock have each been split by lightning more than once. The sand round their roots is full of glass.
    do: Lightning strikes the knob in every storm. Anyone on it in metal armour is hit on 2 in 6, for <damage 3d6>.
  - name: the Winter Glade
    tone: wondrous
    where: [woods, forest, wooded-hills]
    climates: [temperate]
    never: [islet]
    text: Snow lies all year in one round clearing, with bluebells up to its edge in spring. Hunters hang their venison here.
    do: Snow carried from the glade lasts a week unmelted. Packed round the sick, it gives a second try against any fever.
  - name: the Toppled Column
    tone: wry
    where: [wooded]
    cast: {old: age}
    text: A fluted column of <old> lies in thirty drums through the undergrowth, like a sliced sausage. A different tree has rooted in each gap.
  - name: the Woodward's Perch
    tone: plain
    where: [wooded]
    cast: {den: lair}
    text: Iron rungs climb the tallest tree for miles to a barrel lashed in the top. From it, any campfire within three miles can be seen.
    do: An hour's watch at dusk shows where <den> go to ground, and by which approach.
  - name: the Split Loaf
    tone: plain
    where: [hills, wooded-hills]
    never: [islet]
    text: A round hill is cut clean in two by a cleft one mule wide, with niches hacked in the sides for passing.
  - name: the Thousand Shelves
    tone: plain
    where: [hills, wooded-hills]
    never: [islet]
    cast: {old: age}
    text: Terraces built by <old> step up a whole hillside, each a yard wide. Their onions have gone wild and are free for the pulling.
  - name: the Slow Answer
    tone: wondrous
    where: [high]
    never: [islet]
    cast: {den: lair}
    text: A curved cliff returns an echo after a full quarter of an hour. Herders shout their news at it and leave it for whoever comes next.
    do: Whoever waits hears the last shout, which repeats until another replaces it. It is a herder's warning of <den>, and gives their number.
  - name: Hob's Kettle
    tone: plain
    where: [hills, wooded-hills, mountains]
    text: A hot spring rattles the flat rock that covers it and whistles through a crack. Herders cook their meat in the steam, and need no fire.
    do: Plug the crack, and a turn later the rock blows off. All within ten feet must <save dex> or take <damage 2d6>.
  - name: the Shepherdess's Fall
    tone: grim
    where: [hills]
    climates: [temperate]
    never: [islet]
    text: White stones mark the line down a roof-steep slope where a girl slid to her death after a lamb. The turf is slick as ice, and her father has cut steps beside it.
  - name: the Sheep's Spiral
    tone: plain
    where: [hills]
    climates: [temperate, cold]
    never: [islet]
    text: One sheep track winds nine times round a conical hill to the summit. From the top one can see twelve miles, and every yard of the way up.
  - name: the Rusty Knight
    tone: wondrous
    where: [hills, wooded-hills, badlands]
    text: Rusty spring water has stained a crag with the figure of a rider eighty feet high. His lance grows an inch longer every year. On the facing crag, a second stain is taking the shape of a dragon.
  - name: the Needle's Eye
    tone: wondrous
    where: [mountains]
    text: A hole as big as a barn pierces the summit ridge. Cloud pours through it in a long thread on the day before a storm.
  - name: the Unfinished King
    tone: wondrous
    where: [mountains]
    cast: {old: age, deep: dungeon}
    text: Masons of <old> carved a crown, a brow and one eye into a peak, then stopped. Their scaffold holes make a ladder to the eyelid.
    do: The climb takes an hour. From the eyelid one sees what the eye was carved to watch, which is <deep>.
  - name: the Hanging Hospice
    tone: plain
    where: [mountains]
    never: [islet]
    text: A wooden hut hangs from a cliff on four chains, out of reach of rockfalls. It sleeps eight, and its ladder pulls up.
  - name: the Upward Fall
    tone: wondrous
    where: [mountains]
    never: [arid]
    text: A waterfall leaves a high ledge, meets the wind, and goes back over the top in a long white arch, above rocks that have never been wet.
  - name: the Grey Organ
    tone: wondrous
    where: [mountains, hills, badlands]
    never: [islet]
    text: Six-sided columns of basalt rise two hundred feet in ranks. The broken ones make a staircase that a careful mule can manage.
  - name: the Cairn of the Unfound
    tone: grim
    where: [mountains]
    never: [islet]
    cast: {kin: resident}
    text: Each stone in this towering cairn was carried up for someone the mountain never gave back. Their families leave blankets in a hollow at its foot, just in case.
    do: There are 1d6 blankets. One has a name stitched in it, and a plea to bring any word to <kin> in <kin.home>.
  - name: the Wedged Egg
    tone: plain
    where: [mountains, badlands]
    never: [islet]
    text: A smooth boulder is jammed between the walls of a chasm, six hundred feet up. It can be crossed on hands and knees, and going round takes an hour.
  - name: the Wading Tower
    tone: plain
    where: [wet]
    cast: {old: age, thing: valuable}
    text: A watchtower of <old> has sunk to its top storey. Boats tie up at the battlements, and the roof is the driest bed for miles.
    do: The stair inside goes down into black water. A diver who makes <check con> finds the guardroom, and <thing>.
  - name: the Drowning Post
    tone: grim
    where: [wet]
    never: [arid]
    cast: {kin: resident}
    text: An oak post with an iron collar stands where the water rises highest. Those found guilty are locked in it before a flood. The collar is freshly oiled. Boatmen tie up anywhere else.
    do: "The last to drown here was innocent, and scratched the false witness's name at chin height: <kin> of <kin.home>, and the word LIED."
  - name: the Steady Flame
    tone: plain
    where: [wet]
    text: Marsh gas burns at the mouth of a clay pipe as tall as a mast. A kettle hangs beside it on a pulley.
  - name: the Drowned Procession
    tone: grim
    where: [wet]
    cast: {old: age, deep: dungeon}
    text: Twenty statues of <old> walk in file into the mire, each deeper than the last. Of the last, only the crown of the head shows above the mud.
    do: The heads can be crossed as stepping stones. The file goes on below, and its line points exactly to <deep>.
  - name: the Heron Steeple
    tone: plain
    where: [marsh, swamp]
    climates: [temperate]
    text: A spire sticks out of the reeds at a slant, white with droppings. The temple below is solid with mud. Herons nest on every ledge, and rise shrieking at any approach.
    do: The herons go up for anything larger than a fox. A camp beneath the spire cannot be surprised, nor kept secret.
  - name: the Wicker Eel
    tone: wondrous
    where: [marsh, swamp]
    climates: [temperate]
    never: [islet]
    text: An eel of living willow, sixty yards long, humps in and out of the water. Trappers weave in the new growth each spring and sleep in its head.
  - name: the Quaking Lawn
    tone: plain
    where: [marsh]
    climates: [temperate, cold]
    text: Ten acres of perfect green turf float on black water. A jump at one edge sends a ripple to the other; horses go straight through.
  - name: the Ferryman's Grudge
    tone: wry
    needs: [river]
    never: [glacier, road]
    text: A fine stone bridge stops six feet short of the far bank. The gap has been bridged with a door.
    do: The door is locked. Whoever knocks before stepping on it crosses safely; anyone else is tipped in.
  - name: the Flood Pole
    tone: grim
    needs: [river]
    never: [glacier]
    text: A mast on the bank of <river> is ringed with paint at the height of each great flood. Above the highest ring hangs a cradle, left there by a flood that nobody stayed alive to mark.
  - name: the Whale Door
    tone: plain
    needs: [coast]
    never: [glacier]
    cast: {town: settlement}
    text: A whale's jawbones stand on end above the beach, thirty feet high. Crews walk through them before a voyage and round them after.
    do: Fishers of <town> hold it deadly luck to sail without passing through. They will lend a boat for a day to anyone seen to do so, and to nobody else.
  - name: the Exiles' Stone
    tone: grim
    needs: [road]
    never: [glacier]
    cast: {kin: resident}
    text: Banished people were marched as far as this roadside pillar and unchained. The fetters lie heaped round it, and some are very small.
    do: An hour's search finds a sound pair with its key. One is scratched with a message for <kin> in <kin.home>, never delivered.
  - name: the Wet Staircase
    tone: wondrous
    needs: [shore, settled]
    never: [glacier, islet]
    cast: {thing: valuable}
    text: Marble steps fifty feet wide lead down into the lake and keep going. On still days they can be counted to three hundred.
    do: Whoever walks down at an even pace can breathe as far as the hundredth step, where <thing> lies. Anyone who runs loses that gift, and must <save con> or drown.
