landmarks:
  - name: the Thawing Wood
    tone: grim
    where: [pinewood]
    climates: [cold]
    cast: {thing: valuable}
    text: Firs lean in all directions over ground that is melting from below. Black water stands under the moss wherever two trunks cross, deep enough to close over a rider.
    do: A pack saddle sticks up between two trunks. Reaching it takes <check dex>, or a ducking in freezing water; its bags hold <thing>.
  - name: the Snow Monks
    tone: wondrous
    where: [pinewood]
    climates: [cold]
    text: Rime builds so thickly on a ridge of small spruces that they stand hooded until midsummer, a thousand white figures all bowed one way.
  - name: the Sky Larder
    tone: plain
    where: [pinewood]
    climates: [cold]
    cast: {den: lair}
    text: A tiny cabin sits on a single peeled trunk twenty feet high, sheathed in tin. It is empty but for a fur rug, and the ladder lies under the nearest spruce.
    do: Under the rug is a trapper's map on birch bark, with three good camps and a warning against <den>.
  - name: the Elk Pits
    tone: plain
    where: [pinewood]
    climates: [cold]
    never: [islet]
    cast: {old: age}
    text: A line of mossy pits runs for three miles through the trees, dug by <old>. Elk still step round each one exactly.
    do: Moss has roofed some of the pits. Anyone who runs here off the elk paths must <save dex> or fall in, for <damage 1d6>.
  - name: the Bark Letters
    tone: wry
    where: [pinewood, woods]
    climates: [cold]
    never: [islet]
    text: Rolls of birch bark hang from a great spruce on threads. Trappers who never meet have kept up a quarrel here for thirty years.
    do: Both sides would welcome a judge. Whoever adds a verdict gains one devoted guide, and finds their snares sprung for a month.
  - name: the Ribbon Larch
    tone: plain
    where: [pinewood]
    climates: [cold]
    never: [islet]
    text: A larch is so wound with blue cloth that no bark shows. Travellers flick it a drop of whatever they are drinking, for a safe return.
  - name: the Cracking Wood
    tone: plain
    where: [pinewood]
    climates: [cold]
    text: Every trunk in one cold hollow has been burst by frost, and stands in splinters. It is the only place where kindling comes ready split.
  - name: the White Carpet
    tone: wondrous
    where: [pinewood]
    climates: [cold]
    text: Pale lichen lies a foot deep under the pines, like snow in summer. A footprint lasts thirty years in it. A giant's bare prints cross it, each a yard long, and all later tracks go round them.
  - name: the Trapper's Chimney
    tone: wry
    where: [pinewood]
    climates: [cold]
    text: A stone chimney has had five cabins built against it, and burned down four. The fifth stands open, with a bucket in every corner.
  - name: the Last Storehouse
    tone: grim
    where: [pinewood]
    climates: [cold]
    cast: {town: settlement}
    text: Inside a log storehouse, five bunks hold four skeletons. The shelves are bare and the harness has been eaten, but the stove is good and there is wood for a month.
    do: The fifth man ate the other four; their bones show knife marks. His name is on the empty bunk. He walked out in spring, and lives in <town>.
  - name: the Burial Spruces
    tone: grim
    where: [pinewood]
    climates: [cold]
    never: [islet]
    text: Coffins of split log are lashed high in the spruces, because the ground never thaws. Each has its owner's snowshoes hung beneath, which may be borrowed but must be brought back.
    do: Borrowed shoes halve the time to cross snow. If they are kept beyond nine nights, the dead owner comes for them, and takes the borrower's boots too.
  - name: the Fallen Fan
    tone: wondrous
    where: [pinewood]
    climates: [cold]
    text: For two miles the trees lie flat, all pointing away from one spot. There, a few still stand, stripped like poles, round the pond that a falling star made.
    do: A diver who can bear the cold, with <check con>, brings up a fist of star iron, worth <coins 50> to a smith.
  - name: the Ancestor Poles
    tone: wry
    where: [pinewood]
    climates: [cold]
    text: Nine trunks are carved with stacked faces, the oldest at the bottom and looking it. There is room left at the top of one.
  - name: the Ice Well
    tone: plain
    where: [pinewood]
    climates: [cold]
    never: [islet]
    text: A round shaft among the roots is lined with ice all year. Fish hang in it on labelled strings, and the unlabelled string is for strangers.
  - name: the Robbers' Camp
    tone: wry
    where: [pinewood]
    climates: [cold]
    text: Grey jays have robbed one campsite for so long that the trees are studded with crusts. They will land on any hand, and scream at anything that prowls.
    do: Fed, the jays follow for a day and scream at any ambush. They also scream at the party's.
  - name: the Sable Gate
    tone: plain
    where: [pinewood]
    climates: [cold]
    never: [islet]
    cast: {old: age}
    text: A log gatehouse, hung with empty pelt hooks, marks where <old> took one fur in ten. Its stove is as big as a room, and can be slept on.
  - name: the Burning Snow
    tone: wondrous
    where: [pinewood]
    climates: [cold]
    text: A blue flame a yard high stands on a rock among the firs, and no blizzard puts it out. Lynx and hare lie down together in its warmth.
    do: Snow melted over this flame stays warm in the flask for a week. One flask undoes one person's frostbite.
  - name: the Root Roof
    tone: plain
    where: [pinewood]
    climates: [cold]
    never: [islet]
    text: One huge spruce has fallen and lifted a roof of roots, with dry sand beneath for six. The hair of many winters' bears lines it, and wolves will not come near the smell.
    do: The hair, rubbed on clothes, keeps wolves off for three days. In winter a bear is asleep here on 3 in 6.
  - name: the Thin Country
    tone: plain
    where: [pinewood]
    climates: [cold]
    text: Spruces no thicker than a wrist, and two hundred years old, stand as close as bristles. One slot has been cut through, a sledge wide.
  - name: the Shingled Domes
    tone: wondrous
    where: [pinewood]
    climates: [cold]
    text: A shrine with twenty-two shingled domes stands silver among the trees, built without a nail, and hums in the frost like a struck glass.
  - name: the Red Elk
    tone: plain
    where: [pinewood]
    climates: [cold]
    never: [islet]
    text: An elk thirty feet tall is painted on a cliff, with its heart and gut showing. The heart is pitted by arrows shot for luck.
    do: Whoever hits the heart at sixty paces with their first arrow cannot fail in their next hunt. There are 2d6 sound arrows at the foot of the cliff.
  - name: the Stump Tower
    tone: plain
    where: [pinewood]
    climates: [cold]
    never: [islet]
    text: A stand of stumps twelve feet high shows how deep the snow lay when they were cut. Platforms on them make beds safe from wolves.
  - name: the Pitch Boat
    tone: wry
    where: [pinewood]
    climates: [cold]
    never: [river, shore, coast]
    text: A longship sits on rollers deep in the forest, where its crew tired of dragging it. Spruces have grown up between the oars.
  - name: the Star Nail
    tone: wondrous
    where: [pinewood]
    climates: [cold]
    text: An iron spike is driven into the top of a bald rock, directly under the one star that never moves. Sighting along it gives true north.
    do: Lay a hand on the spike and feel the sky turn on it. For a month afterwards, that person cannot lose their way at night.
  - name: the Smoke Pines
    tone: grim
    where: [pinewood]
    climates: [cold]
    text: Every pine in one grove has been stripped to the height of a reaching arm, and the inner bark scraped out for bread. Lower down are the marks of smaller teeth.
  - name: the Blue Vault
    tone: wondrous
    where: [glacier]
    cast: {thing: valuable}
    text: A tunnel eighty feet high runs into the ice, so blue that blood looks black in it and every face like a stranger's.
    do: It runs for a mile, out of all weather. At the far end lies <thing>, an offering to the ice. Lifting it brings down icicles; the taker must <save dex> or take <damage 1d6>.
  - name: the Army in the Ice
    tone: wondrous
    where: [glacier]
    never: [islet]
    cast: {old: age}
    text: A host of <old> stand fifty feet down in clear ice, still in step. The glacier carries them forward about a yard a year.
    do: Two days' digging reaches the standard-bearer. The banner, unfurled, is still warm, and those beneath it take no harm from cold. It rots after a month in the air.
  - name: the Mill of the Dead
    tone: grim
    where: [glacier]
    cast: {thing: valuable}
    text: Meltwater spirals down a round blue shaft with a noise like grindstones. A rope runs over the edge from an iron peg, and is still taut.
    do: Hauling takes <check str>. Up comes a frozen climber, with <thing>, and then the partner whose weight dragged him in.
  - name: the White Penitents
    tone: wondrous
    where: [glacier]
    text: Blades of hard snow, twice the height of a man, stand in their thousands, all bowing towards noon.
  - name: the Black Island
    tone: plain
    where: [glacier]
    cast: {deep: dungeon}
    text: The tip of a buried mountain sticks out of the ice. Its gravel is the only dry ground for miles, and safe from crevasses.
    do: Under a cairn on the top are oil, meal for six days, and a note from a party that was making for <deep>.
  - name: the Ladder Bridge
    tone: wry
    where: [glacier]
    never: [islet]
    text: Five ladders lashed end to end cross a crevasse. As it widens, someone adds another, and the oldest is now in the middle.
  - name: the Dirt Road
    tone: plain
    where: [glacier]
    text: A stripe of rubble runs down the centre of the glacier, as neat as a highway. It is rough going, but hides no crevasses.
  - name: the Red Tongue
    tone: grim
    where: [glacier]
    text: Rust-red brine oozes from an ice cliff and has built a frozen fan five storeys high. It never sets hard. It is as warm as blood, and comes in slow beats.
    do: The brine comes from a hot spring under the ice. It thaws frozen hands and gear, but its red stain lasts a week, and shows for a mile on snow.
  - name: the Travelling Inn
    tone: wry
    where: [glacier]
    never: [islet]
    cast: {kin: resident}
    text: A stone inn, built on a boulder, has ridden the ice six miles from its pass. It is deserted, a little tilted, and still has beds.
    do: The cellar has come too, with 2d6 bottles, perfectly chilled. The slate shows that <kin> of <kin.home> still owes for three.
  - name: the Locust Band
    tone: plain
    where: [glacier]
    cast: {old: age}
    text: A brown layer in the ice cliff is made entirely of locusts, blown here in <old.fall>. Birds peck them out, and they are still edible.
  - name: the Burning Glass
    tone: plain
    where: [glacier]
    text: Wind has polished an ice boulder into a lens ten feet across. On a clear noon it will light tinder on the flat stone behind it.
    do: A piece as big as a plate, cut out and rubbed smooth, lights fires for as long as it is kept frozen.
  - name: the Groaning Stair
    tone: plain
    where: [glacier]
    text: The glacier breaks over a cliff in blocks as big as houses. They topple in the afternoons, so it is climbed before dawn.
    do: Before dawn the climb is safe, and takes two hours. After noon each climber must <save dex> or take <damage 3d6>.
  - name: the Climbers' Rope
    tone: grim
    where: [glacier]
    cast: {town: settlement}
    text: Four climbers stand roped together under a foot of clear ice, the last with a knife against the line.
    do: They fell into a crevasse as the last tried to cut himself free. An hour's chipping yields fifty feet of rope and three axes. His knife names a family in <town>, who believe that he died a hero.
  - name: the Moss Mice
    tone: wondrous
    where: [glacier]
    text: Hundreds of green moss balls lie on the bare ice, and creep along together an inch a day. They avoid thin places.
  - name: the Steam Chimneys
    tone: plain
    where: [glacier]
    text: Hollow towers of ice, thirty feet high, smoke above hot vents. The caves beneath are warm enough to take off a coat.
    do: A night in the caves mends frostbite. Bad air lies in the hollows, where a candle goes out; anyone who sleeps in one must <save con> or die.
  - name: the Turquoise Pool
    tone: wry
    where: [glacier]
    text: A pool of impossible blue lies on top of the ice. It empties without warning about once a month, so nobody swims twice.
  - name: the Ice Library
    tone: wondrous
    where: [glacier]
    cast: {old: age}
    text: A crevasse wall shows a thousand years in stripes, with steps cut down beside them. A black one, a hand thick, marks <old.fall>.
    do: Ice cut from any stripe, and melted in the mouth, gives a minute of that year's weather, sounds and smells.
  - name: the Snow Rollers
    tone: plain
    where: [glacier]
    text: The wind rolls snow into hollow drums as high as a horse, and leaves them in one basin. With an end blocked, each shelters one sleeper.
  - name: the Frozen Wave
    tone: wondrous
    where: [glacier]
    text: A crest of green ice overhangs by fifty feet, fringed with icicles like a portcullis. Struck gently, they play a scale.
  - name: the Carver's Gallery
    tone: wry
    where: [glacier]
    text: Someone snowed in for a winter carved an entire tavern from the ice, with customers. The benches are usable, given a fur.
    do: The ice landlord holds out his hand. A coin left in it is gone by morning, and the mug is full.
  - name: the Grazed Roof
    tone: wry
    where: [grassland, heath, farmland]
    climates: [cold]
    never: [islet]
    text: A longhouse has sunk so deep in its own sod walls that sheep graze over it. The smoke hole has a fence round it.
  - name: the Hay Harps
    tone: plain
    where: [grassland, farmland]
    climates: [cold]
    needs: [settled]
    never: [islet]
    text: Racks twenty feet high stand in rows to dry the thin hay. They drone in the wind, lower when they are full.
  - name: the Sun Greeting Stone
    tone: wry
    where: [hills, wooded-hills, mountains]
    climates: [cold]
    never: [islet]
    text: A bench on a summit is where the sun first shows after winter. The rock before it is black with spilt porridge.
  - name: the Troll's Regret
    tone: wry
    where: [hills, wooded-hills, mountains]
    climates: [cold]
    text: A lumpy pillar thirty feet high has one arm flung across its face. It faces the sunrise, and ravens nest in the armpit.
    do: Shade him completely with hides, and he wakes for long enough to answer one question and ask the time.
  - name: the Drumming Spout
    tone: plain
    where: [hills, grassland, heath]
    climates: [cold]
    text: The ground drums for a count of twenty before this geyser throws boiling water a hundred feet. A white crust shows how far it falls. Beyond that, the runoff is fit for bathing.
    do: A bath in the runoff heals <number 1d4> <term hp>, once a week. Anything lured on to the crust as the drumming ends takes <damage 3d6>.
  - name: the Speaker's Cliff
    tone: plain
    where: [grassland, heath, hills]
    climates: [cold]
    needs: [settled]
    never: [islet]
    text: A black cliff stands behind a natural pulpit, and carries a voice to ten thousand. Turf booths for the summer assembly line its foot.
  - name: the Lava Fleece
    tone: plain
    where: [heath, hills]
    climates: [cold]
    text: Grey moss lies two feet thick over a field of jagged cinders. It makes a soft bed, but hides holes that will break a horse's leg.
  - name: the Cod Racks
    tone: plain
    climates: [cold]
    needs: [coast]
    never: [glacier]
    text: Drying racks twenty feet high cover the shore, with cod hung like shingles. The heads are free, and clatter in the wind.
  - name: the Stranded Berg
    tone: wondrous
    climates: [cold]
    needs: [coast]
    text: An iceberg with an arch through it has been aground just offshore for nine years. Boats call to chip off drinking water.
  - name: the Walrus Parlour
    tone: wry
    climates: [cold]
    needs: [coast]
    never: [glacier, wet]
    text: Walruses have polished a shelf of rock to a pink shine. The smell carries three miles, and serves pilots instead of a light.
  - name: the Try Pots
    tone: plain
    climates: [cold]
    needs: [coast]
    never: [glacier]
    text: Six iron cauldrons stand in a pavement of old black blubber. A lump hacked from the ground will burn all night.
  - name: the Ice Road Trees
    tone: grim
    climates: [cold]
    needs: [river]
    never: [glacier]
    text: Dead spruces are stacked on the bank, to mark the sledge road when <river> freezes. Those painted red are set where somebody went through, and make up half the stack.
  - name: the Summer Ice
    tone: plain
    climates: [cold]
    needs: [river]
    never: [glacier]
    text: The river has frozen over its own banks in layers ten feet thick, which last all year. Reindeer stand on it to escape the flies.
  - name: the Waiting Huts
    tone: plain
    climates: [cold]
    needs: [shore, settled]
    never: [glacier, islet]
    text: Thirty tiny huts on runners wait on the bank for the lake to freeze. Each has a stove, a stool and a hole in the floor.
  - name: the Peat Blisters
    tone: plain
    where: [marsh]
    climates: [cold]
    text: Mounds of peat with hearts of ice stand twenty feet above the mire. They are dry on top, but a campfire sinks through by morning.
  - name: the Ladder Bog
    tone: plain
    where: [marsh]
    climates: [cold]
    text: Long ridges of moss alternate with long pools, like rungs. Going along them is a stroll, and going across takes all day.
  - name: the Tethered Chapel
    tone: plain
    where: [grassland, farmland, heath]
    climates: [cold]
    text: Eight cables hold a tarred chapel down against the gales. A ninth runs out half a mile at waist height, so that anyone lost in snow may blunder into it.
    do: The chapel has fuel and meal for three days. Robbers have spliced a false branch into the long cable, which leads the lost to a pit. One tug shows which line is anchored.
  - name: the Crawling Birches
    tone: plain
    where: [woods, wooded-hills]
    climates: [cold]
    text: Snow has bent every birch on a slope into a hoop. With a hide thrown over, any three make a tent.
  - name: the Sap Troughs
    tone: plain
    where: [woods, wooded-hills]
    climates: [cold]
    never: [islet]
    text: A thousand birches have wooden spouts, joined by gutters to one stone vat. In spring it overflows, and the first cup is for the traveller.
  - name: the Frost Giant's Mitten
    tone: wondrous
    where: [hills, mountains, grassland]
    climates: [cold]
    text: A mitten of felted hair, fourteen feet long, lies frozen to a rock. Six can sleep in the hand and one in the thumb.
    do: Sleepers are proof against any cold. Four can carry it off, but its owner, a frost giant with one frostbitten hand, tracks it down within the week.
  - name: the Roped Pair
    tone: grim
    where: [glacier]
    cast: {thing: valuable, town: settlement}
    text: Two frozen figures sit back to back on the open ice, with one rope between them. One wears both coats.
    do: The survivor took the coat while his friend still lived, and froze anyway. In its pockets are <thing> and his confession, written to the friend's mother in <town>.
  - name: the Swallowed Steeple
    tone: grim
    where: [glacier]
    text: The glacier has ridden over a village. Its roof beams, churns and cradles come out along one dirty seam, ground to splinters, and at night the ice smells of woodsmoke.
    do: The village's dead still keep their hearths under the ice. Whoever burns their beams is visited at midnight by a cold family, and must <save wis> or lose the night's rest.
  - name: the Empty Shapes
    tone: grim
    where: [glacier]
    cast: {deep: dungeon}
    text: Nine hollows in a wall of clear ice have the exact forms of crouching people, down to the eyelashes. Each has a tunnel leading out, no wider than the shoulders.
    do: Nine people, frozen here for centuries, have woken as undead and melted their way out. Their bare footprints, an inch deep, can be followed to <deep>.
  - name: the Dog Line
    tone: grim
    where: [glacier, tundra]
    text: Twelve sledge dogs lie frozen at their pickets, in a row. All died straining away from the tent, which is still laced shut.
    do: The tent holds a stove, a week's food and an empty sleeping bag. An ice worm took the driver through a round hole in the floor. It comes back to any fire that burns here for an hour.
  - name: the Summer Under Ice
    tone: wondrous
    where: [glacier]
    text: A whole meadow lies beneath ten feet of clear ice, with every flower open and a bee above the clover. The sun that shines on it comes from a different quarter.
    do: A day's digging lets the summer out, and after an hour the meadow is dead. All who breathe it are healed of cold, and of <number 1d6> <term hp>.
  - name: the Ice Whale
    tone: wondrous
    where: [glacier]
    text: A shadow three hundred feet long lies deep in the glacier, heading uphill. Once in a day it sings, and snow jumps on the surface for a mile around.
    do: It is a living whale, which swims through ice at a yard a day. Its song comes at noon and drops every snow bridge within a mile, so the hour after is the safest time to cross.
  - name: the Wand Line
    tone: plain
    where: [glacier]
    text: Willow wands with tufts of red wool cross the snow, a rope's length apart. Two crossed wands mean a hidden crevasse.
    do: Following them is safe, but the ice has moved since they were set. A leader who does not probe falls in on 1 in 6, for <damage 2d6>.
  - name: the Dust Cones
    tone: plain
    where: [glacier]
    text: Black cones of grit, as tall as a man, stand in rows on the white, each with a core of hard ice.
  - name: the Ice Cutters' Shelf
    tone: plain
    where: [glacier]
    text: A bay has been sawn out of the glacier in square steps. Straw lies about, and a broken sledge. The cutters' cave has a hide for a door.
    do: The cave holds two ice saws, a coil of rope and dry straw for six. The sledge can be mended in half a day.
  - name: the Meeting of the Ice
    tone: plain
    where: [glacier]
    text: Two glaciers join round a prow of black rock, one white and one grey, and run on side by side with a seam of boulders between.
  - name: the Melt River
    tone: plain
    where: [glacier]
    text: A stream runs over the ice in a smooth blue trough, ten feet wide and very fast. It dwindles at night. By dawn it can be stepped over.
    do: Fording it by day takes <check dex>. Failure means a slide of a hundred yards, <damage 1d6> and soaked clothes.
  - name: the Snow Bridge
    tone: plain
    where: [glacier]
    text: One arch of old snow spans a crevasse that runs out of sight both ways. A rope lies coiled at the near end, tied to a buried axe.
    do: It bears one at a time, crawling. Stamped on from the far side, it falls, and pursuers lose half a day.
  - name: the Capped Boulder
    tone: plain
    where: [glacier]
    text: A red boulder as big as a barn rides on the ice, with a drystone shelter built against its lee.
