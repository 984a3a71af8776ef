landmarks:
  - name: the Smiling Towers
    tone: wondrous
    where: [jungle]
    cast: {old: age, mark: landmark}
    text: Five towers of <old> rise through the canopy, each with four huge, contented faces. Their eyes are closed on the side where it is raining.
    do: Climb to a face and sit an hour in silence. Its eyes open, and the sitter sees what it sees, as far as <mark>.
  - name: the Living Bridge
    tone: wondrous
    where: [jungle]
    never: [islet]
    text: The roots of two trees have been led across a ravine by thirty generations, and have met, and now flower in the middle.
  - name: the Strangler's Ladder
    tone: plain
    where: [jungle]
    cast: {mark: landmark, deep: dungeon}
    text: A fig has outlived the tree it throttled, leaving a lattice tube a hundred and fifty feet high. The inside is an easy climb to the sky.
    do: From the top, a climber sees <mark>, and the gap in the leaves above <deep>.
  - name: the Parrot Wall
    tone: plain
    where: [jungle]
    text: A cliff of clay is red and blue with macaws each morning. They rise screaming at any approach, and can be seen for miles.
  - name: the Bound Idol
    tone: grim
    where: [jungle]
    cast: {deep: dungeon}
    text: A stone god thirty feet tall is wrapped in lianas that were planted for the purpose. Most of them have burst. The planters' huts are empty, and four strands are left.
    do: The idol is alive, and walks if the last strands go. A day's planting and binding holds it for ten years. It whispers throughout, and will truly tell the way into <deep> if one strand is cut.
  - name: the Corpse Flower
    tone: plain
    where: [jungle]
    text: A single bloom ten feet tall stands in a clearing and stinks like a battlefield. No hunting beast can follow a scent within a mile of it.
    do: Its pulp, smeared on, hides a party's scent for two days. It also draws flies, and spoils any food that they carry.
  - name: the Ant Highway
    tone: wry
    where: [jungle]
    never: [islet]
    text: A bare road a yard wide streams with scraps of leaf, carried upright like sails. A little footbridge has been built over it for people.
  - name: the Buttress Rooms
    tone: plain
    where: [jungle]
    text: The roots of one tree stand out in walls fifteen feet high, making seven stalls. Three have been thatched, and one has a door.
  - name: the Marching Ground
    tone: grim
    where: [jungle]
    cast: {thing: valuable}
    text: Ants cross one gully in a river ten feet wide, day and night, and clean skeletons lie along both banks. Anything thrown in is bone within the hour. A fallen trunk makes a bridge.
    do: An executed thief's skeleton lies staked among the ants, with <thing> round its neck. Snatching it takes <check dex>, or costs <damage 1d6>.
  - name: the Stone Spheres
    tone: wondrous
    where: [jungle]
    cast: {old: age}
    text: Perfect granite balls, the biggest nine feet high, lie among the ferns where <old> set them. Each has worn a circular track. The smallest goes round once a month.
    do: They are a model of the heavens, and still keep time. An hour's study tells the date and the true north, and when the moon will next be eclipsed.
  - name: the Pitcher Cellar
    tone: plain
    where: [jungle]
    text: Pitcher plants as big as barrels hang along a cliff. Those with the lids still shut hold clean water; the open ones hold drowned rats.
  - name: the Ball Court
    tone: wry
    where: [jungle]
    cast: {thing: valuable}
    text: Two sloping walls face each other, each with a stone ring twenty feet up. Monkeys play there with fruit, and observe most of the rules.
    do: The monkeys accept challenges. A win, with <check dex> from three players, earns the trophy, which is <thing>.
  - name: the Bamboo Organ
    tone: wry
    where: [jungle]
    text: Slots have been cut in a grove of giant bamboo, so that each stem sounds a note. The tune goes flat as they grow.
  - name: the Slit Drum
    tone: plain
    where: [jungle]
    cast: {den: lair}
    text: A hollowed log thirty feet long lies under a thatch, with a crocodile's head at each end. Beaten hard, it can be heard for six miles.
    do: Three slow beats bring 1d6 hunters by dusk, ready to guide or trade. Any other rhythm brings <den>.
  - name: the Orchid Wreck
    tone: wondrous
    where: [jungle]
    text: A fallen bough has brought a whole garden down from the canopy, two hundred kinds of orchid, loud with green bees.
  - name: the Reclining God
    tone: wondrous
    where: [jungle]
    cast: {old: age}
    text: A brick figure of <old> lies on its side for sixty yards, head on hand. The space under its neck is dry in the heaviest rain.
    do: Sleepers under the neck share its dream, of the forest from seed to fall. The first time, they wake healed as if by three nights' rest.
  - name: the Butterfly Lick
    tone: wondrous
    where: [jungle]
    text: A patch of wet sand is so covered with blue butterflies that deer come down to drink at it.
  - name: the Vine Curtain
    tone: plain
    where: [jungle]
    text: Lianas hang two hundred feet from a stone arch, as close as harp strings. Those with red bark run with drinking water when cut.
  - name: the Fruit Bat Tree
    tone: plain
    where: [jungle]
    text: A bare giant is hung with ten thousand bats like black fruit. The ground below is a free orchard, sown from their dinners.
  - name: the Elephants' Tunnel
    tone: wry
    where: [jungle]
    text: A passage twelve feet high has been pushed through solid thorn and bamboo. Alcoves have been cut every hundred paces, for getting out of the way.
  - name: the Gum Ladder
    tone: plain
    where: [jungle]
    never: [islet]
    text: Zigzag cuts climb a grove of grey trunks to the first branches. The gum that runs down will patch a boot, a boat or a waterskin.
  - name: the Long House Posts
    tone: grim
    where: [jungle]
    cast: {town: settlement}
    text: Two hundred ironwood posts stand in rows where a village lived under one roof. Every hearth has a pot on it. Beside each lie bones, wrapped in a trader's red blanket.
    do: The blankets carry the pox; whoever handles one must <save con> or catch it. The bale bears the mark of a merchant of <town>, who gave them on purpose, to clear the land.
  - name: the Green Rain
    tone: wondrous
    where: [jungle]
    text: Mist condenses on one cliff and falls through hanging moss in a thousand threads. It is cold, clean and free of leeches, and wounds washed in it do not fester.
    do: A first washing heals <number 1d4> <term hp> and ends any rot or infection. It serves each person once a month, and carried water loses the virtue by dusk.
  - name: the Stair of Serpents
    tone: grim
    where: [jungle]
    cast: {old: age}
    text: A solid pyramid of <old> lifts one bare room above the treetops. The steps are very steep, with a gutter down the middle, and nothing will grow in the gutter.
    do: The room has a stone bowl. Blood in it, <damage 1d6>, makes every snake within a mile lie still until dawn.
  - name: the Sensitive Field
    tone: plain
    where: [jungle]
    text: A clearing is carpeted with a fern that folds at a touch. Whatever crosses leaves a dark trail, which closes after a quarter of an hour.
  - name: the Skullcracker
    tone: wry
    where: [jungle]
    text: Fruits as hard and heavy as anvils hang all up a tall trunk. A ring of stones shows where not to stand, and a dented helmet shows why.
    do: Anyone inside the ring must <save dex> each turn or take <damage 1d6>. A fruit is three days' food, if it can be opened.
  - name: the Rain Frog
    tone: wondrous
    where: [jungle]
    text: A frog of common green stone as big as a hut sits with its mouth open. It croaks ten minutes before each downpour, and four can shelter inside.
  - name: the Razor Forest
    tone: plain
    where: [jungle]
    text: Blades of grey limestone stand a hundred feet high, with trees in the slots between. White lemurs cross the top; everyone else goes round.
    do: Crossing saves a day, and costs each climber <damage 1d4> and their boots. Nothing heavier than a lemur will follow.
  - name: the Walking Palms
    tone: wry
    where: [jungle]
    text: A grove of palms stands on stilt roots, and shuffles after the light. Trail marks cut on them are worse than useless.
  - name: the Fever Camp
    tone: grim
    where: [jungle]
    cast: {deep: dungeon}
    text: Twenty hammocks hang rotting round a still pool, each with its bones. On the nearest tree the last survivor has cut THE WATER IS GOOD BUT BE GONE BEFORE THE FLIES RISE.
    do: Stay past dusk and <save con> or take the fever. The leader's journal gives the way to <deep>, and what they meant to fetch.
  - name: the Yam Tower
    tone: wry
    where: [jungle]
    text: A painted storehouse six storeys high was built to show off one harvest. The yams sprouted, and it is now a green spire, edible throughout.
  - name: the Rainbow Trunks
    tone: plain
    where: [jungle]
    never: [islet]
    text: The bark of one stand peels in stripes of green, orange and violet. Strips of it are tied along trails all over <region>.
  - name: the Black Earth
    tone: plain
    where: [jungle]
    cast: {old: age}
    text: A square mile of deep, dark soil, full of potsherds, was made by <old>. Every tree on it bears something good to eat.
  - name: the Glass Frog Grotto
    tone: wondrous
    where: [jungle]
    never: [islet]
    text: A dripping overhang is studded with transparent frogs. Their hearts can be seen beating, and all speed up together when a big cat is near.
    do: A frog kept in wet moss lives for a week, and its heart gives a round's warning of any stalking beast.
  - name: the Spider Sails
    tone: plain
    where: [jungle]
    never: [islet]
    text: Golden webs thirty feet across span a gap between crags. Old ones are wound on sticks and left by the path, for fishing nets and bandages.
  - name: the Upper Country
    tone: wondrous
    where: [jungle]
    text: A sheer, bare-topped tower of black rock stands out of the trees, with its own cloud. A waterfall leaves the top and arrives as drizzle.
    do: The climb takes two days and <thief climb>. Nothing on top has seen a person, or fears one, and the stream bed has <coins 90> in rough gems.
  - name: the Tapir's Bath
    tone: wry
    where: [jungle]
    never: [islet]
    text: A stone basin carved with dancers has been taken over as a wallow. Paths lead to it from all sides, every one of them three feet high.
  - name: the Hornbill Tree
    tone: grim
    where: [jungle]
    text: Hornbills have walled their mates into dozens of holes in a dead trunk, and feed them through slits. One grey bird still brings figs to a mate long dead, and they fall in a heap that would feed six.
  - name: the Stone Parasol
    tone: plain
    where: [jungle]
    text: Carved from one block, a parasol ten yards wide shelters the statue of a scribe. The floor beneath is dry dust in any downpour, and wet bowstrings, boots and tinder recover there overnight.
  - name: the Red Rain Tree
    tone: plain
    where: [jungle]
    never: [islet]
    text: Sap drips from one huge crown all day, and has dyed the ground the colour of liver. Hunters smear it on to hide their scent.
  - name: the Bronze Gongs
    tone: plain
    where: [jungle]
    text: Nine cracked gongs hang from a bough that has lifted them far out of reach. Falling fruit plays them, most busily at the end of the rains.
    do: A thrown stone sounds one for three miles. Hunters know it from the falling fruit, and 1d6 of them come by dusk to see who is lost.
  - name: the Leaf Roof
    tone: plain
    where: [jungle]
    text: One kind of plant here has leaves twenty feet long and undivided. A single leaf makes a tent, and lasts three days.
  - name: the Stinging Tree
    tone: grim
    where: [jungle]
    text: Three rotten fences surround a tree with soft, heart-shaped leaves. One touch burns for a month, and bars all sleep the first night. Picked with tongs, a leaf keeps its sting a week.
  - name: the Moundbuilders' Oven
    tone: plain
    where: [jungle]
    text: Scrub hens have raked up a heap of leaves fifteen feet high. It is hot inside, and will dry boots overnight.
  - name: the White Causeway
    tone: plain
    where: [jungle]
    cast: {old: age}
    text: A plastered road of <old> runs on a bank above the undergrowth for one straight mile. The roller that made it sits at the end.
  - name: the Cave of Swiftlets
    tone: plain
    where: [jungle]
    never: [islet]
    text: A cave mouth three hundred feet high is scaffolded with thin bamboo poles, for nest gatherers. The floor is dry, and crawls with beetles.
    do: Anyone who sleeps on the floor takes <damage 1> from bites. With <thief climb>, a day's gathering yields the season's nests, worth <coins 20>.
  - name: the Monkey Court
    tone: wry
    where: [jungle]
    text: Grey monkeys occupy a ruined audience hall, the largest on the throne. Visitors who bow and leave a fruit are not pelted.
    do: Bring a whole bunch of bananas, and the king grants an escort. Twenty monkeys scream at anything dangerous for a day, and at much else.
  - name: the Turtle Stele
    tone: grim
    where: [jungle]
    cast: {old: age, deep: dungeon}
    text: A stone turtle carries a slab twenty feet high, listing the settlements of <old>. Each was struck through as it fell, by a less and less skilful hand.
    do: The last name is not struck through, and has directions beside it. They lead to <deep>, where the last survivors went.
  - name: the Kapok Snow
    tone: wry
    where: [jungle]
    text: A tree two hundred feet tall sheds white floss over everything near. It makes the best tinder and bedding in the forest, though not both at once.
  - name: the Poison Garden
    tone: grim
    where: [jungle]
    text: Thumb-sized frogs, yellow as yolk, sit in the open all round a ruined fountain. Nothing hunts them. A monkey that touched one lies dead three paces away.
    do: An arrow wiped on a frog deals <damage 1d6> more, on one hit that day. A bare-handed catcher must <save con> or take the same.
  - name: the Pepper Ruin
    tone: wry
    where: [jungle]
    text: Pepper vines smother a row of warehouses, and drop their crop through the roofs. A day's picking is worth <coins 10>, and nobody does it without sneezing.
  - name: the Sky Pools
    tone: wry
    where: [jungle]
    text: Bromeliads as big as bathtubs sit along a low, level bough. Each holds ten gallons of rain and one indignant frog.
  - name: the Mother Banyan
    tone: wondrous
    where: [jungle]
    never: [islet]
    text: One tree with three thousand trunks covers five acres. The first trunk died long ago. Where it stood is a round well of sunlight, and every aisle leads there.
  - name: the High Meadow
    tone: wondrous
    where: [jungle]
    text: Centuries of leaf fall have left deep soil in the crown of one giant tree, and a meadow grows there. Lianas give an easy climb to it, out of reach of whatever walks below.
    do: A camp here is never found by anything that cannot fly or climb. Tiny deer graze it, and have never been to the ground.
  - name: the Skull Rack Garden
    tone: grim
    where: [jungle]
    cast: {old: age}
    text: The racks where <old> displayed their enemies run for sixty paces, and orchids grow from every skull. On the lowest rail are five fresh skulls.
    do: A hermit who believes himself the last priest of <old> kills lone travellers to fill the rack. He watches from the trees with a blowpipe, and leaves groups alone.
  - name: the Howlers' Line
    tone: wry
    where: [jungle]
    text: Two troops of monkeys have roared at each other across one gully for centuries. Both banks are bare from the stamping, and make an easy path.
  - name: the Leech Gate
    tone: wry
    where: [jungle]
    never: [islet]
    text: A stone trough of lime and bitter leaf stands under an arch, with a bench. Travellers coat their legs going in, and count their losses coming out.
  - name: the Unfinished Canoe
    tone: wry
    where: [jungle]
    never: [river, coast, shore]
    text: A canoe eighty feet long lies carved and painted, still joined to its stump. Its makers noticed too late how far it was to water.
  - name: the Noon Night
    tone: wondrous
    where: [jungle]
    text: Under one huge black-leaved tree it is always midnight, with stars. Night flowers bloom there, and it is the coolest place to sleep through the heat.
    do: The stars are those of the night to come. On 2 in 6 a wandering monster is sheltering from the day here, and will not fight unless struck.
  - name: the Bean Treasury
    tone: plain
    where: [jungle]
    cast: {old: age}
    text: Guard towers overlook a walled grove where <old> grew the beans they used for money. It still bears. A handful, chewed, is bitter as gall and does instead of a meal.
    do: A season's crop is 2d6 handfuls, and takes an hour to pick. Each is a day's food, and they keep for a year.
