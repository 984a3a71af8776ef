landmarks:
  - name: the Baobab Gaol
    tone: grim
    where: [savanna]
    never: [islet]
    text: A hollow baobab has a barred door and room for fifteen. The inside is scored with tallies, which have stretched as the tree grew. The trunk has grown over the lock.
    do: The gaolers fled a war and left the prisoners in. An hour with an axe opens it, on nine skeletons and a scratched plea that their names be taken home.
  - name: the Compass Mounds
    tone: plain
    where: [savanna]
    text: Hundreds of termite mounds stand thin and flat as gravestones, twelve feet high. Every one points its edges north and south.
  - name: the Lion Rocks
    tone: plain
    where: [savanna]
    never: [islet]
    cast: {mark: landmark, den: lair}
    text: Smooth granite rises sixty feet from the grass, its ledges polished by generations of lions. The top shows ten miles of country, and the only way up is one body wide.
    do: From the top, a watcher sees <mark> and the daily path of <den>. Lions hold the place on 2 in 6.
  - name: the Weavers' Thatch
    tone: plain
    where: [savanna]
    text: One nest as big as a haystack fills a thorn tree, with three hundred doors underneath and a bird in each.
  - name: the Rubbing Stone
    tone: wry
    where: [savanna]
    never: [islet]
    text: Elephants have polished a black boulder to a mirror, from eight feet up to twelve. Travellers stand on a saddle to shave in it.
  - name: the Singing Wells
    tone: plain
    where: [savanna]
    never: [islet]
    text: Pits go down in seven ledges, one for each person in the bucket chain. Every family's song is different, and its cattle come to no other.
    do: Take a place in the chain for an hour and learn the song. That family's herders will water the party anywhere in <region>.
  - name: the Great Enclosure
    tone: plain
    where: [savanna]
    never: [islet]
    cast: {old: age}
    text: A curved wall thirty feet high, laid without mortar by <old>, surrounds a solid stone cone. The entrance is one cow wide.
  - name: the Browse Line
    tone: plain
    where: [savanna]
    never: [islet]
    text: A grove of flat-topped trees is trimmed dead level underneath, at eighteen feet. Beehive logs hang there, just above the giraffes.
  - name: the Rock Gong
    tone: wondrous
    where: [savanna]
    text: A cracked boulder is dimpled with cups, each giving its own note. It carries five miles, and the hammerstones are kept underneath.
    do: Strike the cups from the most worn to the least, and every herd within hearing walks in, wild and tame, and stands until dusk.
  - name: the Hoof Road
    tone: plain
    where: [savanna]
    never: [islet]
    text: The yearly migration has cut a trench a furlong wide and six feet deep. Platforms stand along it, for anyone caught crossing.
  - name: the Ancestors' Shade
    tone: wondrous
    where: [savanna]
    never: [islet]
    text: Stools stand in rings under one wide fig, each left where its owner sat in council. Termites have never touched them. Snakes and biting flies keep outside the last ring, too.
    do: Sit on the ground, put a dispute to the stools, and sleep. In the morning they have all turned to face whoever is in the right.
  - name: the Red Circles
    tone: plain
    where: [savanna]
    text: Bare red circles, five paces wide, dot the grass evenly to the horizon. Grass fires go round them, and so can save a life.
  - name: the Iron Ladies
    tone: plain
    where: [savanna]
    never: [islet]
    text: Thirty clay furnaces stand in a field of slag, each modelled as a woman giving birth. Smiths greet them by name.
    do: With charcoal and a day's work, one can be fired. Iron born here will not rust, if its maker gives it a name.
  - name: the Palaver Roof
    tone: plain
    where: [savanna]
    never: [islet]
    cast: {town: settlement}
    text: Eight layers of millet stalks rest on carved posts, making a low, deep shade where the elders sit.
    do: Any quarrel brought here is heard to the end, and the verdict binds all in <town>.
  - name: the Elephants' Cellar
    tone: wondrous
    where: [savanna]
    never: [islet]
    text: Elephants have tusked a cave two hundred feet into a hill, and go down into it by night, in file, feeling the walls that their grandmothers cut.
  - name: the Two Giraffes
    tone: wondrous
    where: [savanna]
    text: A pair of giraffes is engraved life size on a sloping rock, every spot in place. They show only at dawn and dusk, when the light is low.
    do: Both giraffes are looking down at one spot on the ground. Water lies a yard beneath it.
  - name: the Horn Tree
    tone: wry
    where: [savanna]
    never: [islet]
    text: A chief's grave is a pole stacked with the horns of four hundred oxen. Each was eaten at the funeral, which lasted a year.
  - name: the Rattle Ridge
    tone: plain
    where: [savanna]
    text: Seed heads on one ridge rattle at the lightest touch, and are silent in the wind. From the rock in the middle, a listener can follow every creeping thing for two hundred paces.
  - name: the Rain Stones
    tone: wry
    where: [savanna]
    never: [islet]
    text: Six blue boulders stand under a thatch, with a jar of butter for anointing them. In bad years they are put out in the sun to think.
    do: Butter a stone, and it rains within the day on 2 in 6. Threaten one, and it is 3 in 6.
  - name: the Mud Temple
    id: the-mud-porcupine
    tone: plain
    where: [savanna]
    never: [islet]
    text: A temple of red mud bristles with palm beams, and is marked all over with the hands that replaster it after the rains.
  - name: the Honeyguide Post
    tone: plain
    where: [savanna]
    cast: {den: lair}
    text: Small brown birds wait on a carved post to lead people to bees. The hive is never more than a mile off, and the bird is owed the wax.
    do: Following takes an hour and yields two days' honey. Cheat the bird, and next time it leads to <den>.
  - name: the Island of Palms
    tone: plain
    where: [savanna]
    never: [islet]
    text: A ring of fan palms stands on an old termite hill, above the reach of flood and fire. Campers have left a hearth, a lean-to and a stack of dry fronds.
  - name: the Ash Hill
    tone: plain
    where: [savanna]
    never: [islet]
    cast: {old: age}
    text: A white mound of burnt dung marks a cattle camp first used by <old>. People and cows powder themselves with it, and the flies stay off.
  - name: the Snake Seam
    tone: plain
    where: [savanna]
    text: A winding seam of black stone crosses a pale dome for three hundred feet, and ends in a head. It gives the only grip to the top.
  - name: the Upright Shadow
    tone: wondrous
    where: [savanna]
    text: A well is cut so true that the sun lights its water on just two days a year. Steps wind down to it, and the air at the bottom is cold.
  - name: the Fever Trees
    tone: grim
    where: [savanna]
    text: A grove with luminous yellow bark stands round a pretty pool. Those who camped beside it are buried on the ridge, where no mosquitoes come.
    do: Campers by the pool must <save con> or take a fever. The bark, boiled, cures it, as a note scratched on the last grave's marker explains.
  - name: the Hollow Ground
    tone: plain
    where: [savanna]
    never: [islet]
    text: Burrows undermine half a mile of level grass, just below the roots. It bears a walker but breaks a galloping horse, and hunted people have run here on purpose.
  - name: the Elephants' Dead
    tone: wondrous
    where: [savanna]
    never: [islet]
    text: Elephant bones lie under heaps of branches, laid there by the living, who still come to turn the skulls over. The tusks are long gone. The herd lets be anyone who adds a branch.
    do: Add a branch and wait. The eldest cow comes at dusk and feels each face, and for a week her herd will stand between those people and any beast.
  - name: the Red Pillars
    tone: plain
    where: [savanna]
    cast: {old: age}
    text: Fifty laterite columns stand in a double ring, raised by <old>. Each has a cupped top that holds a drink of rain.
  - name: the Vultures' Bath
    tone: wry
    where: [savanna]
    never: [islet]
    text: A shallow pan on a rock is where vultures wash after meals. They stand round it with wings spread, like a meeting of cloaked judges.
  - name: the Shifting Ash
    tone: grim
    where: [savanna]
    text: One black dune, all alone, crosses the grass at fifty feet a year. The thorn trees that it has passed over stand dead. So does a village, newly uncovered, with its dead still sitting indoors.
    do: The dune gives off a choking air at night, which killed the villagers before it buried them. Anyone asleep within a bowshot must <save con> or take <damage 2d6>. The huts hold <coins 30>.
  - name: the Bead Tree
    tone: wry
    where: [savanna]
    never: [islet]
    text: A fig is wound with strings of beads, each pattern a message. Herders can read them from a distance, and are often seen laughing.
    do: A herder reads them out for <price 1>. The newest concerns the party, and is accurate.
  - name: the Lightning Bird's Nest
    tone: wry
    where: [savanna]
    never: [islet]
    text: A heap of sticks six feet thick sits in a fork, decorated with stolen laundry. It is never robbed, and the tree is never struck.
  - name: the Grass Tunnel
    tone: plain
    where: [savanna]
    never: [islet]
    text: Grass fifteen feet high has been tied together over a path for a mile. Knots in the roof show the distance to the nearer end.
  - name: the Stone Granaries
    tone: wry
    where: [savanna]
    never: [islet]
    text: Clay jars twelve feet tall stand on a rock in thatched hats, like stout aunts. The empty one has a ladder, and is the guest room.
  - name: the Root Harp
    tone: wondrous
    where: [mangrove]
    text: The arching roots of one creek are each as taut as a string, and the rising tide plucks them, higher and higher as it comes.
  - name: the Fiddlers' Parade
    tone: plain
    where: [mangrove]
    text: A mudbank is scarlet with crabs, all waving one claw. They vanish in a wave from the direction of anything that is coming.
  - name: the Oyster Trees
    tone: plain
    where: [mangrove]
    text: Oysters crust the roots so thickly that a lopped branch is dinner for four. A clay hearth on a platform is there for roasting them.
  - name: the Tide Cells
    tone: grim
    where: [mangrove]
    cast: {old: age, thing: valuable}
    text: Iron rings are set in a row of stone stalls, where <old> left prisoners for the tide. The ooze there still drowns at high water, but the warders' platform stays dry.
    do: "At low water, a loose stone in the last stall gives up a prisoner's cache: a worn file and <thing>, meant as a bribe."
  - name: the Tiger Masks
    tone: grim
    where: [mangrove, swamp]
    climates: [tropical]
    never: [islet]
    text: Clay faces hang on a rack, to be worn on the back of the head, since tigers will not spring at a face. Half the pegs are empty. Some masks have been brought back, with the straps bitten through.
    do: A wearer cannot be surprised from behind by any beast. The masks crack after 1d6 days.
  - name: the Ship in the Roots
    tone: plain
    where: [mangrove]
    cast: {thing: valuable, deep: dungeon}
    text: Mangroves have grown through a merchantman and lifted her clear of the tide. Her cabin is dry, and crabs keep the deck clean.
    do: The cabin's locker takes <thief locks>. It holds <thing>, and a chart on which <deep> is ringed.
  - name: the Basalt Canals
    tone: wondrous
    where: [mangrove]
    cast: {old: age, thing: valuable}
    text: Islets walled with stacked stone logs stand in a grid of green channels. <old> lived here without one dry street.
    do: At slack tide the channels reflect the houses that once stood here. One reflected door is open; a diver there finds <thing>.
  - name: the Burning Water
    tone: wondrous
    where: [mangrove]
    text: One creek flashes blue at every paddle stroke after dark. Fish show as comets, and crocodiles as much larger ones.
    do: A jar of the water, shaken, gives a minute's blue light. It lasts three nights.
  - name: the Charcoal Domes
    tone: plain
    where: [mangrove]
    text: Five brick kilns stand on a shell bank, black and sweet-smelling. They are the only places here that mosquitoes will not enter.
  - name: the Ibis Fire
    tone: wondrous
    where: [mangrove]
    text: Scarlet ibises come in to one islet from all sides at dusk, until it stands on the dark water like a burning ship.
  - name: the Sawfish Shrine
    tone: plain
    where: [mangrove]
    never: [islet]
    text: A hut on stilts is fenced with toothed snouts, some six feet long. Fishers leave their first catch, and travellers may cook it.
  - name: the Mud Sledges
    tone: plain
    where: [mangrove]
    text: Planks with upturned noses are racked at the edge of a shining flat. Kneeling on one and kicking, a person can outrun the tide.
    do: A sledge crosses a mile of mud in ten minutes, with <check dex>. A failure leaves its rider thigh deep, with the tide coming.
  - name: the Spear Nursery
    tone: plain
    where: [mangrove]
    text: Seedlings as long as javelins drop point first from the high branches, and stand quivering in the mud. Boats here have wicker roofs.
  - name: the Ghost Mangroves
    tone: grim
    where: [mangrove]
    text: A storm killed a mile of trees and left them silver. A fishing fleet hangs in the branches, with the crews still lashed to the thwarts.
  - name: the Lily Rafts
    tone: plain
    where: [swamp, marsh]
    climates: [tropical]
    text: Lily pads eight feet wide, with upturned rims, cover a lagoon. They will carry a child, or a pack, pushed ahead by a swimmer.
  - name: the Papyrus Gate
    tone: grim
    where: [swamp, marsh]
    climates: [tropical]
    text: Two towers of bundled papyrus mark the one channel that stays open. The rest shift nightly. The masts of trapped boats show above the reeds, and one flies a shirt as a signal.
    do: Two traders are alive on that boat, and starving. Cutting a way to them takes a day, and on 2 in 6 the reeds close behind the rescuers for another.
  - name: the Hippo Lanes
    tone: wry
    where: [swamp, marsh]
    climates: [tropical]
    never: [islet]
    text: Deep, straight channels cross the reeds like streets. Boatmen knock on the hull at every corner, and wait for an answer.
    do: Boatmen knock to warn the hippopotamuses. A boat that turns a corner without knocking meets one on 3 in 6, and it has right of way.
  - name: the Black Tea
    tone: plain
    where: [swamp]
    climates: [tropical]
    text: The water under the trees is clear, dark brown and too sour for mosquitoes. It is safe to drink, and nobody who camps here takes fever.
  - name: the Sago Stumps
    tone: wry
    where: [swamp]
    climates: [tropical]
    text: Split palm trunks lie round a washing trough on stilts. Fat white grubs live in them, and a skewer is provided.
  - name: the Crocodile Stair
    tone: grim
    where: [swamp]
    climates: [tropical]
    cast: {thing: valuable}
    text: The steps of a vanished temple go down into the swamp, flanked by twelve stone crocodiles. Live ones bask among them, grey with mud and just as still.
    do: There are 1d4 live ones; a count of more than twelve gives warning. The ninth stone beast has <thing> in its throat, an arm's length down.
  - name: the Fish Orchard
    tone: plain
    where: [swamp]
    climates: [tropical]
    text: Fruit trees stand in ten feet of water, with fish waiting under them. A berry on a hook is taken before it sinks.
  - name: the Floating Gardens
    tone: plain
    where: [swamp, marsh]
    climates: [tropical]
    cast: {old: age}
    text: Long rafts of black muck, pinned down by willows, were the market gardens of <old>. Peppers and squashes still seed themselves there.
  - name: the Fever Island
    tone: grim
    where: [swamp, marsh]
    climates: [tropical]
    text: One firm island is ringed with the mooring posts of people put ashore to die or recover. Those who recovered each planted a lime tree. There are five, heavy with fruit.
    do: A fisherwoman lies in the hut, three days into the fever. Whoever nurses her for two days must <save con> or catch it. She then lives, and will guide the party anywhere in these waters.
  - name: the Lotus Head
    tone: wondrous
    where: [swamp, marsh]
    climates: [tropical]
    text: A stone face lies looking up through a field of pink lotus. Its lips are just above the water, and make a landing stage.
    do: Whisper a question between the lips. The answer comes at dawn, as one word, in the veins of the nearest leaf. It answers each person once.
  - name: the Stilt Market
    tone: plain
    where: [swamp, mangrove]
    climates: [tropical]
    needs: [settled]
    never: [islet]
    text: Sixty bare platforms stand round a pool, busy one day in ten. On the others anyone may sleep there, among the fish scales.
  - name: the Mirror Terraces
    tone: wondrous
    where: [farmland, hills]
    climates: [tropical]
    needs: [settled]
    never: [islet]
    text: Flooded rice steps climb a whole hillside, each holding its own piece of sky. At sunset the hill burns from foot to crown, and at night it has a thousand moons.
  - name: the Clacking Field
    tone: wry
    where: [farmland]
    climates: [tropical]
    text: Strings run from one tall hut to bamboo clappers over twenty acres. A single child works them all, like a spider.
  - name: the Buffalo Shrine
    tone: wry
    where: [farmland, grassland]
    climates: [tropical]
    needs: [settled]
    never: [islet]
    text: A stone buffalo lies in a real wallow, garlanded with marigolds. The live ones lie round it in the same attitude.
  - name: the Mango Rest
    tone: wry
    where: [farmland, grassland, woods]
    climates: [tropical]
    text: A square grove of mangoes, with a well and a brick platform, was planted by a miser on his deathbed. All of it is free.
    do: The miser's ghost counts each mango aloud as it is picked. Offered <price 1>, he weeps, and tells where he hid the other <coins 60>.
  - name: the Flame Tree
    tone: wry
    where: [grassland, woods, farmland]
    climates: [tropical]
    needs: [settled]
    never: [islet]
    text: One wide tree flowers so red that strangers run to it with buckets. The ground beneath is swept, and used as a school.
  - name: the Teak Rain
    tone: plain
    where: [woods, wooded-hills]
    climates: [tropical]
    text: Leaves as big as trays fall from a stand of teak, with a noise like footsteps. They serve as plates, and nothing can approach quietly.
  - name: the Leech Grass
    tone: grim
    where: [hills]
    climates: [tropical]
    text: Wet grass covers a round hill, and every blade leans towards a passer-by, tipped with a thread of leech. A buffalo lies halfway up, drained white.
    do: Crossing costs <damage 1d4> to anyone whose legs are not rubbed with salt or ash. Going round takes two hours.
  - name: the Wild Tea
    tone: plain
    where: [hills, wooded-hills]
    climates: [tropical]
    cast: {old: age}
    text: The tea gardens of <old> have grown into trees fifty feet high. A kettle is chained beside a spring at the bottom.
  - name: the Cloud Garden
    tone: wondrous
    where: [mountains]
    climates: [tropical]
    text: Groundsels twenty feet tall stand in the mist like shaggy candlesticks. Their dead leaves are dry inside, and the only fuel at this height.
  - name: the Lion's Paws
    tone: wry
    where: [hills, wooded-hills, mountains]
    climates: [tropical]
    text: Two brick paws, each as big as a house, flank a stair up a sheer rock. The rest of the lion has fallen, but the view remains.
  - name: the Blue Fire Crater
    tone: wondrous
    where: [mountains]
    climates: [tropical]
    text: Sulphur burns blue all night on the wall of a crater. Wet cloths for the face hang in a row at the rim.
    do: A pot of the burning sulphur stays alight for a day, and shows invisible things in outline. Fetching it, <save con> or take <damage 1d6>.
  - name: the Turtle Beach
    tone: plain
    climates: [tropical]
    needs: [coast]
    never: [mountains, wet]
    text: The sand is ribbed with tracks like cartwheels, all leading up from the sea and back. Custom allows one egg in ten.
  - name: the Leaning Palms
    tone: plain
    climates: [tropical]
    needs: [coast]
    never: [mountains]
    text: Seven coconut palms lean out level over the surf. Each has footholds, and the rule is to plant one nut for every five drunk.
  - name: the Coral Fort
    tone: plain
    climates: [tropical]
    needs: [coast]
    text: Blocks of white coral make a roofless fort above the tideline. The cistern is sweet, but at night land crabs eat any leather left on the ground.
  - name: the Rising Rain
    tone: wondrous
    where: [high]
    climates: [tropical]
    needs: [river]
    text: The river falls into a crack and comes up again as rain, rising past ferns that grow head down, into a cloud seen for ten miles.
