water-landmarks:
  - name: the Hen and Chickens
    tone: plain
    where: [sea]
    text: One big skerry has nine small ones trailing behind it. A tenth shows only at low water, with the ribs of a boat across it.
  - name: the Old Churn
    tone: grim
    where: [sea]
    cast: {thing: valuable}
    text: A whirlpool a furlong wide opens on every ebb, with a noise like carts. At slack water, splintered wreckage rises where it was.
    do: A boat that enters on the ebb is lost unless its steerer makes <check str>. At slack water the wreckage yields <thing> on 2 in 6.
  - name: the Wading Colossus
    tone: wondrous
    where: [sea]
    cast: {old: age}
    text: A granite giant of <old> stands chest deep, holding a lamp above the waves. Boats shelter in the crook of his other arm.
    do: Climb the arm and fill the lamp. While it burns, no wave within a mile rises higher than a hand.
  - name: the Upright Wreck
    tone: plain
    where: [sea]
    cast: {thing: valuable}
    text: Three masts stand out of the water with their yards still crossed. A keg of biscuit is kept in the maintop for castaways.
    do: The keg holds a week's food. Below, a diver who makes <check con> reaches the master's cabin and <thing>.
  - name: the Sea Gate
    tone: wry
    where: [sea]
    cast: {town: settlement}
    text: A rock arch stands alone, tall enough for a ship under sail. Sailors who have been through it earn the right to put one foot on a tavern table.
    do: Going through takes <check dex> from the steerer. The privilege is honoured in every tavern of <town>.
  - name: the Groaning Buoy
    tone: plain
    where: [sea]
    text: Chained over a reef, an iron head moans with every swell. It is heard a mile off in fog, and the safe water lies on the side that it faces.
  - name: the Meadow
    tone: wondrous
    where: [sea]
    cast: {deep: dungeon}
    text: A mile of golden weed lies so thick that crabs walk about on it. No wave breaks inside, and ships run in to ride out gales.
    do: A day's raking in the weed finds a derelict, with 1d6 casks of sound stores and a log that ends at <deep>.
  - name: the Sweet Boil
    tone: wondrous
    where: [sea]
    text: A smooth dome of fresh water wells up through the sea, with oak leaves turning in it.
  - name: the Sometimes Island
    tone: wry
    where: [sea]
    text: A cone of black cinders rises steaming every few years and is washed away again. It carries the stumps of five nations' flagpoles.
    do: Whoever plants a flag is its lawful ruler for 1d6 months, and is written to by five ambassadors.
  - name: the White Stack
    tone: wry
    where: [sea]
    text: A pillar of rock three hundred feet high is solid with screaming birds. In fog it can be found by ear, and then by nose.
  - name: the Seam
    tone: plain
    where: [sea]
    text: Green water meets blue along a line of foam and driftwood that never shifts. Fish crowd along it, and so does anything lost overboard.
  - name: the Chain Across Nothing
    tone: plain
    where: [sea]
    cast: {old: age}
    text: Two towers stand on two reefs with a harbour chain slung between. The harbour went down in <old.fall>, but masts still catch.
    do: Half a day's dragging beneath the chain brings up harbour goods worth <coins 40>, all that is in reach. On 1 in 6 the grapnel hooks a giant conger, which capsizes the boat unless the line is cut.
  - name: the Hour Sand
    tone: grim
    where: [sea]
    cast: {town: settlement}
    text: For one hour at low water a sandbank dries, hard and white. Mutineers were left on it, and their stakes and wrist irons remain. One set of irons is free of weed.
    do: The last man drowned here was innocent. Under the newest stake he buried a boot, with a note in it naming the real mutineer, who now lives in <town>.
  - name: the Post Barrel
    tone: plain
    where: [sea]
    cast: {band: faction}
    text: A barrel is bolted to a bare rock, under a tin flag. A letter left in it with a coin reaches any port on this coast within the month.
    do: It holds 1d6 letters now. One, unsealed by damp, tells <band> where a cargo will be landed.
  - name: the Hole in the Sea
    tone: wondrous
    where: [sea]
    cast: {thing: valuable}
    text: A ring of pale shallows surrounds a perfect circle of darkest blue. No line has found the bottom, but the rim is good anchorage.
    do: Sea folk live at the bottom, and prize fire. Let down a sealed lamp on sixty fathoms of line, and they take it and tie on <thing>. They trade once.
  - name: the Whale's Scratching Post
    tone: wry
    where: [sea]
    text: A lone spike of rock is worn smooth below the waterline. Barnacles as big as cups lie heaped on its ledge, and make good cups.
  - name: the Hill of Water
    tone: wondrous
    where: [sea]
    text: The sea stands in a smooth mound thirty feet high. It is hard rowing up, but lookouts can see twice as far from the top.
  - name: the Marooners' Rock
    tone: grim
    where: [sea]
    cast: {mark: landmark}
    text: A flat islet has one hut, one cistern and a wall scratched with counted days. Four castaways kept the count in turn, and four skeletons lie behind the hut.
    do: Behind a loose stone in the cistern is a note. It names the captain who marooned them, and says that he buried <coins 60> at <mark>.
  - name: the Stone Fleet
    tone: wondrous
    where: [sea]
    text: Thirteen rocks have the shape of ships in line of battle, down to the men on the yards. Any wind dies between them, and the channel must be rowed.
    do: Hail the flagship by night and ask for a wind. It is given, for one day, but one of the asker's fingers turns to stone for good.
  - name: the Race
    tone: plain
    where: [sea]
    text: The tide pours between two reefs in ridges as regular as ploughland. Taken at the right hour, it saves half a day's rowing.
  - name: the Pumice Raft
    tone: plain
    where: [sea]
    text: An acre of floating stone has grown grass and one bush. It circles in the same eddy year after year, and will bear a careful walker.
  - name: the Sunken Dome
    tone: wondrous
    where: [sea, lake]
    cast: {old: age}
    text: A dome of yellow tiles, built by <old>, lies a fathom down, and lights the water at noon. Its spike makes a handy mooring.
  - name: the Tiled Shallows
    tone: grim
    where: [sea, lake]
    cast: {old: age, thing: valuable}
    text: Bare streets and courtyards show plainly under the keel, drowned in <old.fall>. Each door has been barred from the outside.
    do: The townspeople were shut in their houses for plague when the water came. A diver can lift one bar with <check str>. The household's ghosts rise free, and the first to be freed leave <thing> on the step.
  - name: the Lantern Pile
    tone: grim
    where: [sea, lake]
    text: In open water, one tarred pile carries a platform, a rope and a box of dry tinder. It was driven by a man who trod water here all night, and could not hold up his brother.
  - name: the Glass Calm
    tone: wondrous
    where: [sea, lake]
    text: One round patch of water stays flat in any storm. A saint spilt her lamp oil here, and a faint gold sheen still lies on it.
  - name: the Standing Spout
    tone: wondrous
    where: [sea, lake]
    text: A thin waterspout has turned on the same spot for two hundred years. Small fish rain round it, and there is always a rainbow in its foot.
    do: Row three times round it, with <check str>, and a following wind stays with the boat until dusk.
  - name: the Cormorant Gallows
    tone: wry
    where: [sea, lake]
    text: An iron gibbet stands on a rock, for the discouragement of pirates. Cormorants hang their wings out to dry along the beam.
  - name: the Two Oars
    tone: plain
    where: [sea, lake]
    text: A pair of oars, sixty feet long, stands crossed on a shoal. The deep channel lies on the side of the painted blade.
  - name: the Floating Chapel
    tone: plain
    where: [sea, lake]
    text: A chapel rides at anchor on an old hulk, with a slot for alms. Couples forbidden to marry on any land row out to it.
  - name: the Stair to the Water
    tone: plain
    where: [sea, lake]
    cast: {mark: landmark}
    text: A spiral stair rises fifty feet from the waves, all that is left of a tower. Boats tie to the banister while someone climbs to look about.
    do: From the top, a lookout sees <mark> and any sail within ten miles. Under water the stair goes down four fathoms, to a silted floor.
  - name: the Upright Traveller
    tone: wry
    where: [lake]
    text: A tree trunk has floated upright for a century, four feet of it showing. It travels about, and will bear one standing passenger.
  - name: the Grave Island
    tone: grim
    where: [lake]
    text: Flat stones cover every yard of an islet where the lake people bury their dead out of reach of wolves. Each has an oar for a marker. The stones nearest the water have been dragged aside.
    do: A giant snapping turtle comes ashore at night to feed on the dead. The lake people blame each other for the robberies, and would give a boat for the truth.
  - name: the Pancake Bubbles
    tone: wry
    where: [lake]
    text: Gas rises in one spot in a steady string of silver plates. Fishers light it, and fry their catch without going ashore.
  - name: the Summer House
    tone: wry
    where: [lake]
    cast: {old: age}
    text: A marble pavilion of <old> stands on an islet exactly its own size. One steps from the boat into the dining room.
  - name: the Stake Village
    tone: wry
    where: [lake]
    text: A thousand black piles stick out of the shallows, where a town once stood. Big perch live in what were the better streets.
  - name: the Cat Island
    tone: wry
    where: [lake]
    text: A rock with one ruined cottage is inhabited wholly by cats, who have learned to dive. They line the landing whenever a boat comes in sight.
    do: For a basket of fish they dive for anything that is pointed at, and bring it up on 4 in 6, if they feel like it.
  - name: the Plughole
    tone: plain
    where: [lake]
    text: A stone-rimmed funnel, twenty feet wide, swallows the lake's overflow with a steady gulp. A ring of chained logs keeps boats away.
  - name: the Boundary Raft
    tone: wry
    where: [lake]
    text: A moored raft carries a table and three chairs, where three fisheries meet. Disputes are heard there, and nobody rows home until they are settled.
  - name: the Echo Rock
    tone: wondrous
    where: [lake]
    text: A sheer islet answers every hail seven times, from seven directions. The seventh answer is in a woman's voice, and is not always what was said.
    do: A water spirit speaks the seventh echo. She truly answers one question about these waters for each boat, in no more words than were used to ask it.
  - name: the Green Marbles
    tone: wry
    where: [lake]
    text: Balls of velvet weed, as big as heads, rise in one bay each morning and sink at dusk. Wrung out, they make excellent sponges.
  - name: the Plague Hulk
    tone: grim
    where: [sea, lake]
    cast: {town: settlement}
    text: A dismasted ship rides at two anchors, with her ports nailed shut and a yellow rag at her stern. Baskets of food have been passed up on poles. Only one has been emptied.
    do: One child is alive aboard, and well. No village will let her land; she has an aunt in <town>.
  - name: the Tethered Raft
    tone: grim
    where: [sea, lake]
    text: A raft is moored far from any shore, with an iron ring in the middle of it, where murderers are chained and left. Gulls wait on the water in a wide circle.
    do: A woman is chained there now, two days without food. She did kill her husband, in fear for her life. The shore villages outlaw anyone who frees her.
  - name: the Standing Drowned
    tone: grim
    where: [sea, lake]
    cast: {town: settlement}
    text: The water is very clear here. Five fathoms down, some sixty people stand upright with stones at their ankles, all leaning the same way in the current.
    do: They were murdered over many years by a family of smugglers. Cut one free, with <check con>, and it drifts against the wind to <town>, and lies at the landing nearest their house.
  - name: the Hands in the Net
    tone: grim
    where: [sea, lake]
    text: A line of cork floats runs for half a mile, on a net that has not been hauled for years. Something is working its way along underneath, pulling each float down in turn.
    do: The net's owner drowned in it, and still works along it hand over hand. He grips any oar or swimmer; the victim must <save str> or be pulled under. Hauling the net ashore, half a day's work, lays him to rest.
  - name: the Sleeping Fish
    tone: wondrous
    where: [sea, lake]
    cast: {thing: valuable}
    text: A grey islet, with bushes on it, is the back of a sleeping fish. Its gill opens at midsummer and closes at midwinter, and boats feel the draught a mile away.
    do: A boat can row in at the gill. An hour's search by lantern finds <thing>, swallowed long ago. A fire lit inside makes it dive.
  - name: the Other Stars
    tone: wondrous
    where: [sea, lake]
    text: By night this water reflects stars that are not overhead, and two small moons. By day it is a shade greener than the rest.
    do: Water dipped here at night keeps its stars. An open bowl of it gives enough light to walk by, until it is spilt.
  - name: the Swans' Road
    tone: wondrous
    where: [sea, lake]
    text: A lane of smooth water, ten yards wide, runs out of sight through the roughest chop. Wild swans travel along it in file, and leave room for a boat.
  - name: the Burnt Ferry
    tone: grim
    where: [water]
    cast: {kin: resident}
    text: A flat ferry lies awash, charred to the waterline. The passengers' shoes still float in the hull.
    do: It was cast adrift and fired to kill one creditor, with nine others aboard. The killer, <kin> of <kin.home>, dropped a named tinderbox under a thwart, and would give much to have it back.
  - name: the Dead Water
    tone: grim
    where: [water]
    cast: {deep: dungeon}
    text: For half a mile the surface is white with fish, belly up, and with the birds that came for them. Nothing rots. Oars come out of it blackened.
    do: Rowers must <save con> or retch for an hour. The cause is a leaking jar of poison on a shoal in the middle, marked with the sign of <deep>. Stop it with wax, and the water slowly clears.
  - name: the Lot Boat
    tone: grim
    where: [water]
    text: An open boat drifts in a slow circle, with four skeletons aboard and seats for seven. Straws for drawing lots lie on the stern bench.
    do: Seven castaways ate three of their number, and died anyway. The boat is sound. Its log names them all, and their families believe that they drowned.
  - name: the Knee-Deep Rock
    tone: grim
    where: [water]
    text: An iron post stands on a rock that never quite dries, with a chain long enough to let a person stand but not to sit. The feet of the condemned have worn two hollows in the rock.
  - name: the Lamp Below
    tone: grim
    where: [water]
    text: A yellow light burns three fathoms down, in what is plainly a cottage window. When a boat passes over, the curtain is drawn aside.
    do: A drowned woman lives there, and is lonely. Whoever dives is welcomed in, and forgets the need for air; each round they may <save int> to remember before they drown. A friend can haul them out on a rope.
  - name: the Water Stair
    tone: wondrous
    where: [water]
    cast: {thing: valuable}
    text: The surface goes down in seven broad steps, each a yard high, to a round floor of still water. Nothing flows over the edges. Terns nest on the lowest.
    do: A boat can be lowered step by step. On the floor, no storm or pursuer can reach it, and the water is only a hand deep. On the sand lies <thing>.
  - name: the Drowned Oak
    tone: wondrous
    where: [water]
    text: A living oak stands wholly under water, in full leaf, with shoals roosting in it. In autumn its acorns fall upward.
    do: An acorn held in the cheek gives a turn's breath under water. There are 1d6 afloat.
  - name: the Mayfly Crown
    tone: wondrous
    where: [lake]
    text: A ring of golden flies, a mile round, turns above the water from dawn to dusk. Each lives one day. The ring was here before the first boat.
  - name: the Ice Swan
    tone: wondrous
    where: [water]
    cast: {mark: landmark}
    text: One floe, with a high curved neck, sails these waters in every season, against the wind as often as with it, and trails a little snow.
    do: It can be boarded, and bears six. It makes for the shore nearest to <mark>, and passengers without furs take <damage 1d4>.
  - name: the Withy Channel
    tone: plain
    where: [water]
    text: Bundles of sticks on tall poles mark a winding channel through the shoals, with a red rag at each turn.
  - name: the Fishers' Stage
    tone: plain
    where: [water]
    cast: {mark: landmark}
    text: A platform on four piles stands in open water, with a clay hearth and racks for drying nets. Each boat that uses it leaves a split log.
    do: There are 1d6 fishers here at dusk. For help with the nets, they tell what they have seen on the shore by <mark>.
  - name: the Gravel Spit
    tone: plain
    where: [water]
    text: A bar of clean gravel just breaks the surface, a bowshot long. Terns rise from it in a cloud. There is room to draw up three boats.
  - name: the Sunken Lighter
    tone: plain
    where: [water]
    cast: {deep: dungeon}
    text: A quarry barge lies on a shoal with its deck awash, still loaded with squared blocks for some unfinished tower.
    do: Each block has a mason's mark and a number. Laid out on paper, with <check int>, they give the plan of a stair, and name its destination, <deep>.
  - name: the Pilot's Cairn
    tone: plain
    where: [water]
    text: A whitewashed cairn covers the whole of a small rock. An iron arm on top points to the nearest safe landing.
  - name: the Log Boom
    tone: plain
    where: [water]
    cast: {town: settlement}
    text: Three hundred trunks, chained into a raft, have broken from their tow and grounded here. Grass grows along them. The raftsmen's hut is still aboard.
    do: The hut has axes, poles and rope. The owner's mark is known in <town>, where news of it is worth a boat.
  - name: the Diving Ledge
    tone: plain
    where: [water]
    text: A shelf of black rock stands a yard above deep water, with a row of holed stones on cords along its edge. Heaps of opened shells lie behind.
    do: Riding a stone down takes <check con>. Each dive brings a meal and, on 1 in 6, the bed's one pearl, worth <coins 20>. Failure is <damage 1d4>.
  - name: the Grebes' Town
    tone: plain
    where: [lake]
    text: Hundreds of floating nests are moored among the tops of a drowned thicket, and rise and fall together in a boat's wake.
  - name: the Cold Spring
    tone: plain
    where: [water]
    text: A patch of darker water, twenty yards across, is cold enough to numb a hand. Mist stands on it at dawn. Fishers hang their catch in it, from a moored cask.
  - name: the Eel Stakes
    tone: plain
    where: [lake]
    text: Two lines of wattle run out across the shallows and meet at a wicker trap, with a heron on every tenth post.
  - name: the Alder Holm
    tone: plain
    where: [lake]
    text: A low island, ten paces long, carries three alders and a ring of hearthstones. There is deep water on one side and a gravel landing on the other.
  - name: the Lake's Pulse
    tone: wondrous
    where: [lake]
    text: A ring spreads from the very middle of the water, once in every hundred breaths, and reaches all the shores at the same moment.
    do: A huge mussel breathes on the lake bed, ten fathoms down. It falls still an hour before any storm, and the fishers run for shore when the rings stop.
