regions:
  - id: grass-stands-higher
    tone: plain
    text: The grass stands higher than a rider's knee and closes behind without a mark. Larks go up from it all day, and a person lying down cannot be seen at five paces.
    custom: Travellers carry a rag on a tall pole. Anyone moving without one is taken for a raider, and may be shot at.
    where: [grassland]
  - id: wild-horses-own
    tone: wondrous
    text: Wild horses own this country, in herds that take an hour to pass. Their trails are better than most roads and lead only to water.
    custom: A horse belongs to whoever can stay on it until sunset, which takes <check dex>. Herders will witness the claim.
    where: [grassland]
  - id: old-ridge-furrow
    tone: plain
    text: Old ridge and furrow ripples under the turf from one horizon to the other. It once fed a nation, and now feeds hares.
    custom: Old farms lie a spade deep. A day's digging finds goods worth <coins 10> on a 1 in 6, and the herders claim half.
    where: [grassland]
  - id: many-battles-fought
    tone: grim
    text: So many battles have been fought on this ground that the grass grows in rectangles, greenest over the burial pits.
    custom: An hour's digging finds a usable spearhead or helmet. Whoever takes one dreams its owner's last minute.
    where: [grassland]
  - id: land-flat-standing
    tone: wry
    text: The land is so flat that a standing person is an event. Clouds drag their shadows across it like carpets, and smoke is visible for a day's walk.
    custom: Any campfire draws a visitor by morning, bringing fuel and expecting news. Those who want privacy eat cold.
    where: [grassland, savanna]
  - id: single-graves-dot
    tone: grim
    text: Single graves dot the plain, each with a wagon wheel for a marker, where settlers died on the way to somewhere else. The line of them can be followed like a road.
    custom: Each wheel has a notch for the nearest water, and it is always right. Whoever drinks there owes the grave a cupful.
    where: [grassland]
  - id: drove-roads-hundred
    tone: plain
    text: Drove roads a hundred yards wide wander through short, sweet turf. Every lone rock has been rubbed to a shine by cattle.
    custom: Whoever returns a stray is owed a meal and <coins 5>. Whoever eats one is branded with its owner's mark.
    where: [grassland]
  - id: field-corner-left
    tone: grim
    text: Every field has one corner left wild and walled off, for the spirits that had the land before the plough. Stock that strays in comes out blind.
    custom: Nobody will follow a fugitive into a wild corner. Whoever sleeps in one must <save wis> or wake with no memory of the past week.
    where: [farmland]
  - id: fat-quiet-country
    tone: grim
    text: Fat, quiet country, where the barns have carved doors and the houses plain ones. Scarecrows are dressed in the clothes of the lately dead.
    custom: Travellers may eat what they can reach with one foot on the path. Greeting a scarecrow by name earns a bed from its family.
    where: [farmland]
  - id: half-farms-stand
    tone: grim
    text: Half the farms stand empty, their fields kept tidy by the neighbours for sons who marched to a war and never wrote. Tables are still laid behind the shutters.
    custom: Anyone who keeps smoke rising from an empty house for a month owns it, along with its debts.
    where: [farmland]
  - id: ditches-rule-land
    tone: plain
    text: Ditches divide this land into strips, with a sluice at every corner and a padlock on every sluice. The farmers walk the banks all night in a wet season.
    custom: A shout of "Breach!" obliges everyone in earshot to drop everything and run to help. A false alarm costs <price 50>.
    where: [farmland]
    never: [cold]
  - id: heather-runs-skyline
    tone: plain
    text: Heather runs to the skyline, burnt black in patches. Grouse burst from underfoot, and old fires smoulder in the peat for years.
    custom: Brooms for beating out fires stand in racks. Anyone who passes a fire without helping is refused shelter across the whole heath.
    where: [heath]
  - id: gorse-white-sand
    tone: wry
    text: Gorse and white sand, with black pools between. The soil is too poor to tax, so it is dotted with the huts of people who prefer that.
    custom: Asking a name here is an insult. Give a false one first, and nobody will remember you to pursuers.
    where: [heath]
  - id: low-barrows-pimple
    tone: wry
    text: Low barrows pimple every rise, and the paths keep a polite distance. Mist lies in the hollows until noon, about as deep as a sleeper.
    custom: Campers leave a crust on the nearest mound. Those who forget wake with their boots pointing home and their smallest coin or ring gone.
    where: [heath]
  - id: peat-cuttings-stripe
    tone: grim
    text: Peat cuttings stripe the moor, brimming with brown water. The spades turn up brown faces, with the cords still round their necks.
    custom: Meat or a body sunk in the peat keeps indefinitely. Mark the spot with a white stick, and nobody will touch it.
    where: [heath]
  - id: frost-sorted-stones
    tone: wondrous
    text: Frost has sorted the stones into rings and nets, mile after mile, in one pattern that repeats to the horizon. Nothing grows higher than an ankle.
    custom: Food under a cairn is for anyone in need. Take it and leave a token; the owner may claim a favour of equal weight.
    where: [tundra]
  - id: reindeer-paths-comb
    tone: plain
    text: Reindeer paths comb the moss in one direction, thousands side by side. Cast antlers lie so thick in places that they rattle in the wind.
    custom: The first beasts of a herd must be let pass. Hunters who kill a leader are hunted in turn by the herders.
    where: [tundra]
  - id: countless-round-ponds
    tone: plain
    text: Countless round ponds stare up from the flat, each with one pair of birds. In the thaw the air whines with midges.
    custom: Herders sell a tar ointment for <price 2>. Without it, keeping still in ambush takes <check wis>.
    where: [tundra]
  - id: ground-slowly-giving
    tone: wondrous
    text: The ground is slowly giving up its dead. Tusks and hairy shoulders stick out of every bank, and the foxes are fat.
    custom: A day's search finds a tusk <term heavy> worth <coins 40> on a 1 in 6. The finder covers the rest of the animal again.
    where: [tundra]
  - id: stone-figures-tall
    tone: plain
    text: Stone figures as tall as a child stand on every skyline, built by travellers to mark the way in snow.
    custom: Sight through a figure's legs to find the nearest shelter. Knocking one down is punished as a killing.
    where: [tundra]
  - id: air-clear-cold
    tone: wondrous
    text: The air is so clear and cold that distant things hang upside down above the horizon. A cough carries for miles.
    custom: At dawn, anyone on a rise can see one camp or moving band in a neighbouring hex, and be seen by it.
    where: [tundra, glacier]
  - id: grey-thorn-stands
    tone: plain
    text: Grey thorn stands higher than a rider, and every path through it was made by beasts. Bloody scraps of cloth show where people have tried to run.
    custom: A thorn fence takes an hour to drag together and keeps beasts out of a camp. Leave it open in the morning for the next comer.
    where: [scrub]
  - id: everything-aromatic-most
    tone: wry
    text: Everything here is aromatic and most of it has spines. Walkers arrive smelling like a roast, and the goats climb trees.
    custom: Rolling in the bruised herbs hides a person's scent for a shift. It also makes their clothes catch fire easily.
    where: [scrub]
  - id: dry-stream-beds
    tone: plain
    text: Dry stream beds braid through the brush, paved with white cobbles. Driftwood hangs in the bushes well above head height.
    custom: Never camp in a stream bed. After distant thunder, anyone in one must <save dex> or take <damage 1d6> and lose a pack.
    where: [scrub, badlands]
  - id: dead-orchards-stand
    tone: grim
    text: Dead orchards stand in rows along dry stone channels. This was a garden until an enemy broke the dam, and the sluice-keepers' families still oil the gates.
    custom: Cutting a living tree costs a hand. Anyone who waters a sapling may claim a night's shelter from its planter.
    where: [scrub]
  - id: cactus-grows-columns
    tone: plain
    text: Cactus grows in columns as tall as masts, holed by owls. At dusk they look like a waiting crowd.
    custom: A cut column yields a day's bitter water. Drinkers must <save con> or see haloes, and spirits if any are present.
    where: [scrub]
  - id: flat-topped-trees
    tone: plain
    text: Flat-topped trees stand far apart in yellow grass, all trimmed underneath to the height of the tallest browser. Lions lie up in the shade.
    custom: A truce holds at waterholes from noon until the shadows turn. All present turn on anyone who breaks it.
    where: [savanna]
  - id: red-termite-towers
    tone: plain
    text: Red termite towers outnumber the trees, some higher than a house. After rain they smoke with wings, and everything comes to feed.
    custom: Oaths are sworn with a hand in a mound, among the biting insects. Holding it there takes <check con>, and nobody local will doubt you afterwards.
    where: [savanna]
  - id: herds-pass-through
    tone: plain
    text: The herds pass through like weather, striped and horned, with their killers walking behind. The ground is all hoofprints and clean bones.
    custom: Circling vultures mark a kill. Hunters walk up to it boldly, in line, and cut off a day's meat. The predators stand back, on a 4 in 6.
    where: [savanna]
  - id: swollen-grey-trees
    tone: plain
    text: Swollen grey trees, thick as towers, stand a mile apart. Each has a name, and most are hollow, with soot on the inner walls.
    custom: A peg ladder on a tree means that it holds rainwater. Drink freely, but leaving the lid off is a killing offence.
    where: [savanna]
  - id: grass-burned-year
    tone: plain
    text: The grass is burned every year, so the land is half black and half brilliant green. Hawks follow the fires, taking what runs from them.
    custom: Three drumbeats, repeated, mean a burn within the hour. Stand on ground that is already burnt, or <save dex> against <damage 2d6>.
    where: [savanna]
  - id: heaps-round-boulders
    tone: plain
    text: Heaps of round boulders rise from the grass like islands, each held by its own troop of baboons.
    custom: Leave fruit at the foot of a rock, and the baboons will bark at anything that approaches your camp that night.
    where: [savanna]
  - id: plain-cleared-people
    tone: grim
    text: The plain was cleared of people to make room for herds. Hearthstones lie in the grass in village-sized groups, and nettles mark where the beds were.
    custom: The evicted still live in holes here. Food left on a hearthstone buys a warning of the next danger; a fire lit on one brings stones out of the dark.
    where: [grassland, heath]
    never: [arid, tropical]
  - id: blight-these-fields
    tone: grim
    text: A blight has had these fields for five years. They are sown each spring, come up green, and turn black in one night.
    custom: Boots and hooves are scorched at the boundary. Anyone caught carrying seed or soil out is hanged there.
    where: [farmland]
  - id: murrain-went-through
    tone: grim
    text: A murrain went through the great herds, and they lie where they stood, to the horizon. The scavengers bred on it, and now there is nothing left for them.
    custom: Keep a fire all night. Without one, roll twice for encounters.
    where: [savanna, scrub]
  - id: grass-flowers-once
    tone: wondrous
    text: The grass here flowers all at once, one colour at a time. The change crosses the plain each noon like the shadow of a cloud.
    custom: Whoever keeps pace with the edge of the colour does not tire, and may travel one more hex that day.
    where: [grassland, savanna]
  - id: these-fields-ploughed
    tone: wondrous
    text: These fields were ploughed once, by a god, and have never needed it again. The furrows are as deep as lanes, and the corn comes up by itself.
    custom: Anyone may reap what they can carry. Nobody may sell it; in a sack meant for market it turns to chaff.
    where: [farmland]
  - id: sky-comes-low
    tone: wondrous
    text: The sky comes very low over this country. Stars hang among the tall stones at night, and leave frost where they have brushed the ground.
    custom: From any rise a thrown stone will make a star ring. The note carries three hexes, and herders use it to call for help.
    where: [heath, tundra]
