regions:
  - id: reeds-stand-twice
    tone: plain
    text: Reeds stand twice a person's height, cut by channels one boat wide. Bitterns boom, and the sky is the only view.
    custom: Reed-cutters knot the stems at junctions. One knot leads to dry ground, two to a dead end, and three to sucking mud that will swallow a mule.
    where: [marsh]
  - id: ground-raft-roots
    tone: plain
    text: The ground is a raft of roots over deep water, and quakes at every step. Small islands change places in the night.
    custom: A jump is felt a hundred yards off, so nothing heavy arrives by surprise. In metal armour, <save dex> when charging or go through.
    where: [marsh]
  - id: wildfowl-gather-such
    tone: plain
    text: Wildfowl gather here in such numbers that their rising sounds like a landslide. Decoys, some very old, float among them.
    custom: Any moving party puts up birds, and so can be tracked from a hex away. Fowlers will guide one through quietly for <price 10>.
    where: [marsh]
  - id: somebody-once-drained
    tone: plain
    text: Somebody once drained this land, and the water has taken it back. Gateposts and broken pumps stand in rows among the rushes.
    custom: The old dykes are the only dry camps. Whoever lights the first fire on one is host, and must admit all comers.
    where: [marsh]
  - id: trees-stand-knee
    tone: plain
    text: Trees stand knee deep in black water that reflects them perfectly. Grey moss hangs from every limb, down to its own reflection.
    custom: Locals slap the water to scare off snakes, and count to twenty before wading. Otherwise, on a 1 in 6, the first one in is bitten for <damage 1d6>.
    where: [swamp]
  - id: drowned-forest-stands
    tone: plain
    text: A drowned forest stands barkless and white, with herons' nests in its arms. Bubbles rise everywhere, and at night some of them burn.
    custom: Stir the mud and fill a bladder with the gas. Lit, it bursts for <damage 1d6>; it leaks away in a day.
    where: [swamp]
  - id: green-weed-covers
    tone: plain
    text: Green weed covers the water so smoothly that it passes for lawn. Frogs roar from dusk to dawn, and everything wooden sprouts.
    custom: The frogs stop for anything bigger than a heron. A watcher who listens can tell its direction and pace.
    where: [swamp]
  - id: trees-stand-arched
    tone: plain
    text: Trees stand on arched roots over mud that clicks and pops. Twice a day the sea comes in beneath them, and crabs swarm up the trunks.
    custom: Sling hammocks above the highest barnacle. Anything left lower is gone by morning, to the tide or the crabs.
    where: [mangrove]
  - id: tunnels-leaves-wind
    tone: wondrous
    text: Tunnels of leaves wind between the creeks, all alike. Fireflies fill whole trees and flash in time, and oysters grow on the branches.
    custom: Each firefly tree keeps its own rhythm, and boatmen steer by them. One will teach the sequence for <price 10>.
    where: [mangrove]
  - id: roots-caught-everything
    tone: wondrous
    text: The roots have caught everything that the sea has lost, from spars to whole hulls, and lifted it slowly into the trees.
    custom: Whatever was lost at sea can be sought here. A day's climbing finds wreck goods worth <coins 30> on a 1 in 6.
    where: [mangrove]
  - id: long-slow-swells
    tone: plain
    text: Long, slow swells come in from a great distance, evenly spaced, like breathing. Boats a bowshot apart see each other only half the time.
    custom: Boats that meet must heave to and swap news. One that sails past is presumed to have plague or pirates aboard.
    where: [sea]
  - id: water-shallow-colour
    tone: plain
    text: The water is shallow and the colour of ale, over banks that shift each year. The masts of wrecks mark the worst of them.
    custom: Pilots charge <price 10> a day. Without one, the helm needs <check wis> to avoid a scrape that spoils one item of cargo.
    where: [sea]
  - id: night-sea-burns
    tone: wondrous
    text: At night this sea burns green wherever it is touched. Oars drip fire, and large shapes can be watched passing far below.
    custom: Nothing moves unseen here after dark, on the water or under it. Smugglers drift with their oars shipped.
    where: [sea]
  - id: country-lies-these
    tone: wondrous
    text: A country lies under these waters. On calm days its field walls show, and nets come up with roof tiles in them.
    custom: Sailors drop a coin as toll when crossing the old high road. Those who forget find their anchor gone by morning.
    where: [sea]
  - id: currents-meet-green
    tone: plain
    text: Two currents meet here, one green and one nearly black, along a seam of foam and driftwood. Seabirds line it from one horizon to the other.
    custom: Whatever is lost overboard in these waters drifts to the seam within a week. Wreckers and the families of the drowned both search it.
    where: [sea]
  - id: whales-come-sing
    tone: wondrous
    text: Whales come here to sing, and it rises through the hull at night. The water smells of their breath, and is slick where they have dived.
    custom: No iron may be thrown in these waters. In return, a swimmer is nudged to the surface and towards land, on a 4 in 6.
    where: [sea]
  - id: brown-weed-lies
    tone: wry
    text: Brown weed lies on the surface in meadows, with lanes between. Crabs ride on it, and so do bottles, spars and an occasional door.
    custom: A message set adrift in a red-stoppered bottle is delivered by whoever finds it. The receiver pays <coins 5>.
    where: [sea]
  - id: steep-grey-waves
    tone: grim
    text: Steep grey waves come from three directions at once, over a fleet that sank in a single night. Its lanterns still show, far down, in line of battle.
    custom: Show no light after dark. A boat that does is taken for the flagship. The drowned ships rise and follow it until dawn, and no harbour will let it in.
    where: [sea]
  - id: seabirds-work-water
    tone: plain
    text: Seabirds work this water in white thousands, over shoals so dense that an oar will stand in them. The fishing fleets follow, and fight over them.
    custom: Anyone with a bucket can eat. Crossing another boat's net costs <price 20>, and those who will not pay find their own boat holed by night.
    where: [sea]
  - id: sea-deep-still
    tone: grim
    text: The sea here is very deep and very still, a blue close to black. No sounding line has found the bottom, and the drowned are said to belong to the god who lives there.
    custom: Nobody overboard is rescued after a third cry for help. Anyone saved later is counted dead, and no local will feed or speak to them.
    where: [sea]
  - id: floes-drift-water
    tone: plain
    text: Floes drift on water like dark oil, with seals laid out on them. Bergs go by in the distance, against the wind.
    custom: Blue ice melts sweet, and is free water. Anyone found on a floe must be taken off, and owes a season's work.
    where: [sea]
    climates: [cold]
  - id: coral-rises-almost
    tone: wondrous
    text: Coral rises almost to the keel, in water so clear that boats appear to fly. Their shadows frighten the fish ten fathoms down.
    custom: A diver finds a pearl worth <coins 30> on a 1 in 6 each shift. The first of any voyage is thrown back.
    where: [sea]
    climates: [tropical]
  - id: dust-land-turns
    tone: plain
    text: Dust from the land turns this sea the colour of brass. It is as warm as blood and so briny that ropes dry stiff and white.
    custom: A swimmer cannot sink here unless in armour. Fresh water is sold from boat to boat, at <price 1> a jug.
    where: [sea]
    climates: [arid]
  - id: lake-clear-bottom
    tone: plain
    text: The lake is so clear that the bottom looks an arm's length off. Every boat ever sunk lies in plain view, with its cargo.
    custom: Wrecks belong to the families of the drowned, who can see if anything is moved. They grant diving rights for half.
    where: [lake]
  - id: water-stained-dark
    tone: plain
    text: The water is stained dark as ale and gives back a better reflection than any mirror. A hand vanishes at the wrist.
    custom: What is sunk here may never be spoken of again. Feuds are ended by rowing out together and dropping the weapons in.
    where: [lake]
  - id: whole-lake-rises
    tone: wondrous
    text: The whole lake rises and falls a foot every hour. A fish as long as a village lies asleep on the bottom, and this is its breathing.
    custom: The first fish of every catch is thrown back to the sleeper. If it is not, a great wave follows, and all aboard must <save dex> or go overboard.
    where: [lake]
  - id: mist-lies-water
    tone: wry
    text: Mist lies on this water until mid-morning, and sound crosses it perfectly. Breakfast conversations arrive from miles away.
    custom: Nothing said on the lake is private. People row out to make announcements, and anything sworn there counts as witnessed.
    where: [lake]
    never: [arid]
  - id: rafts-matted-reed
    tone: wry
    text: Rafts of matted reed drift about the lake, some with bushes and one or two with goats. No chart is good for a week.
    custom: A floating island belongs to whichever shore it last touched. Fugitives aboard one cannot be arrested until it lands.
    where: [lake]
    never: [cold]
  - id: stumps-old-pile
    tone: wondrous
    text: Stumps of old pile dwellings stand in the shallows in thousands, a cormorant on each. Anchors bring up combs and small clay horses.
    custom: Tie up to a pile and you are a guest of the ghosts who built it. Pour them a drink, and nothing will trouble the boat that night.
    where: [lake]
  - id: squalls-drop-lake
    tone: grim
    text: Squalls drop on this lake from a clear sky, and are gone in ten minutes. Empty boats drift about it with their sails still set.
    custom: When the waterfowl all take off, drop sail. Anyone standing a minute later must <save dex> or go overboard.
    where: [lake]
  - id: huge-slow-whiskered
    tone: wondrous
    text: Huge, slow, whiskered fish live here, older than anyone's grandparents. Many wear rings in their fins, put there by dead kings.
    custom: A ringed fish must be released, and its catcher may ask it one question about the lake. It circles sunwise for yes, and dives for no.
    where: [lake]
  - id: water-milky-turquoise
    tone: grim
    text: The water is milky turquoise with ground rock and cold enough to stop the heart. Nothing rots in it, and nothing floats back up.
    custom: Boatmen wear a rope and never learn to swim. After a minute in the water, <save con> or be unable to grip.
    where: [lake]
    never: [tropical, arid]
  - id: slave-ships-lighten
    tone: grim
    text: Slavers throw their captives overboard here when they are chased. The sharks have learnt it, and fall in behind any sail.
    custom: Nobody swims, or trails a hand. Anyone who goes overboard is attacked in 1d4 rounds.
    where: [sea]
    never: [cold]
  - id: valley-drowned-make
    tone: grim
    text: A valley was drowned to make this lake, at night and without warning. Roof beams still work loose and come up, and now and then a cradle.
    custom: Boatmen will not fish it. After dark, the drowned take hold of the oars; call out that morning has come, and they let go.
    where: [lake]
  - id: lepers-debtors-driven
    tone: grim
    text: Lepers and debtors were driven into this marsh for three hundred years. Their descendants still live in it, and mark the only firm paths.
    custom: Those who live here sound a clapper before they show themselves. Answer with one, and they will guide you; answer with a voice, and they move the path markers to lead you into the mire.
    where: [marsh, swamp]
  - id: sea-stands-hills
    tone: wondrous
    text: The sea stands in hills here, smooth and unmoving, with valleys between. Old charts name them. Fish look out of the slopes.
    custom: A day spent rowing up one gives a view of every coast within three hexes, and the slide down the far side crosses one hex in minutes.
    where: [sea]
  - id: lake-reflects-different
    tone: wondrous
    text: The lake reflects a different shore, with towers on it. Its birds fly under the boat, and its seasons run half a year behind.
    custom: A thing lowered on a line is taken by the people of that shore on a 2 in 6, and another of the same worth tied on. Nothing living has come back.
    where: [lake]
  - id: lilies-wide-threshing
    tone: wondrous
    text: Lilies as wide as threshing floors cover the water, and open at moonrise with a sound like sails. Each flower is warm inside.
    custom: A leaf bears three people, and can be poled. Sleepers in a flower are shut in safely until dusk.
    where: [marsh, swamp]
    never: [cold]
