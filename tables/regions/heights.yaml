regions:
  - id: round-bare-hills
    tone: plain
    text: Round, bare hills lie together like sleeping cattle. Sheep tracks ring them from foot to crown, and every summit has a ditch round it.
    custom: A fire on any summit is answered from the next, and brings armed herders in an hour. After one false alarm they will not come again.
    where: [hills]
  - id: rock-rotten-caves
    tone: plain
    text: The rock is rotten with caves. Streams vanish, rise again miles away, and sometimes bring up things dropped years ago.
    custom: A dry cave can always be found for the night. Throw in a stone first; on a 1 in 6 it is occupied, so roll an encounter.
    where: [hills]
    never: [arid]
  - id: stone-walls-climb
    tone: grim
    text: Stone walls climb straight over the hills, enclosing nothing but more stones. Starving people built them for a bowl a day, and many lie under them.
    custom: Put back any stone you dislodge. Herders leave messages in the wall ends, and will pass one across the region in a day.
    where: [hills]
  - id: giant-figures-cut
    tone: grim
    text: Giant figures are cut through the turf on every steep face, all running the same way. The people who cut them left no houses and no graves.
    custom: No beast will set foot on the bare lines. A camp made inside a figure's head is safe from them, but all who sleep there dream of being chased.
    where: [hills]
    never: [arid]
  - id: hilltop-stump-tower
    tone: grim
    text: Each hilltop has the stump of a tower, built to watch the others. The families still live in them, and their feuds kill a few each year.
    custom: A guest is safe for three nights, even from justice. On the fourth morning the host's feuds become the guest's.
    where: [hills]
  - id: warm-springs-leak
    tone: plain
    text: Warm springs leak from these hills, crusting the slopes white and yellow. Steam stands in the folds, and the ground sounds hollow.
    custom: A night's soak restores 1 extra <term hp>. Weapons are left ten paces from the water, even by outlaws.
    where: [hills]
  - id: terraces-step-slope
    tone: plain
    text: Terraces step every slope from bottom to top, the work of a hundred generations. The highest are the size of a bed.
    custom: Rain washes the soil down, so anyone going uphill carries a basket of it. Arrive with one, and you will be fed; arrive without, and prices double.
    where: [hills]
    never: [cold]
  - id: long-ridges-run
    tone: plain
    text: Long ridges run side by side like a ploughed field, with a wind on top that never drops. Herders whistle whole conversations across the gaps.
    custom: News outruns any traveller here. For <price 2>, a herder will whistle ahead to ask what lies in the next hex.
    where: [hills]
  - id: peaks-stand-close
    tone: plain
    text: Peaks stand close together and shut out the sky. The valleys get three hours of sun, and stones come rattling down all day.
    custom: Shouting under a steep slope starts a slide on a 2 in 6. All below must <save dex> or take <damage 2d6>.
    where: [mountains]
  - id: pass-cairn-cairn
    tone: plain
    text: Every pass has a cairn, and every cairn a tangle of faded flags. Eagles go by below the path.
    custom: Carry a stone up to each pass. Those who meet at a cairn must share food, and may not fight until both have descended.
    where: [mountains]
  - id: these-mountains-full
    tone: wondrous
    text: These mountains are full of seashells. Whole cliffs are made of them, and the ribs of something with flippers run along one summit.
    custom: A perfect stone shell sells for <coins 10>. Held to the ear, it roars an hour before any storm.
    where: [mountains]
  - id: black-cones-old
    tone: plain
    text: Black cones and old lava fill the range, sharp enough to ruin boots. One summit smokes, and lights the clouds from below at night.
    custom: Bad air pools in hollows. Carry a flame low; if it dies, climb at once or <save con> against fainting.
    where: [mountains]
  - id: miners-these-peaks
    tone: plain
    text: Miners have been at these peaks for so long that the skyline has changed. Ladders, flumes and doorways hang on faces that nobody can now reach.
    custom: A tool left in a hole holds the claim for a year. Two knocks from inside the rock mean that the roof will fall within a turn.
    where: [mountains]
  - id: sheer-gorges-split
    tone: plain
    text: Sheer gorges split the range, crossed by bridges of woven rope. The rivers are so far down that they make no sound.
    custom: Cutting a bridge is the one capital crime. Each traveller is expected to leave a yard of rope at the far end.
    where: [mountains]
  - id: flat-topped-mountains
    tone: wondrous
    text: Flat-topped mountains stand apart with cloud between them, like tables after a flood. Each summit has animals found on none of the others.
    custom: Collectors pay <coins 30> for each new kind of creature brought down alive. The climb takes a day and <thief climb>.
    where: [mountains]
  - id: dead-these-mountains
    tone: wondrous
    text: The dead of these mountains are set on ledges, sitting up, facing the paths. The dry wind keeps them for centuries, and the oldest are highest.
    custom: Leave food before one and ask the way. By morning its arm points to the safest path, and the next hex is crossed with no encounter.
    where: [mountains]
  - id: blue-ice-fills
    tone: plain
    text: Blue ice fills the land from wall to wall, groaning like a ship. Meltwater runs in polished gutters and drops into holes without a sound.
    custom: Parties go roped. Anyone running unroped must <save dex> or fall into a crevasse for <damage 2d6>.
    where: [glacier]
  - id: ice-carries-everything
    tone: grim
    text: The ice carries everything that ever fell on it slowly downhill, in order. Dark shapes hang deep inside, some with packs on.
    custom: Whatever the ice gives up belongs to the finder, provided that the body is carried to soil and buried.
    where: [glacier]
  - id: wind-carved-ice
    tone: plain
    text: Wind has carved the ice into blades and hooded figures, rank behind rank. The glare comes from below and blisters the skin.
    custom: Wear slit goggles, <price 2> from any local. After a bright day without them, <save con> or be blind until morning.
    where: [glacier]
  - id: dunes-march-across
    tone: plain
    text: Dunes march across the land in ranks, smoking at the crests. They uncover a wall or a caravan for a week, and then cover it again.
    custom: Sliding down a dune makes it boom, audibly for a hex around. Three booms is the call for help, and must be answered.
    where: [desert]
  - id: pavement-black-pebbles
    tone: plain
    text: A pavement of black pebbles stretches to the horizon, varnished by the sun. A cart track made a century ago looks like this morning's.
    custom: Tracks here last for years, and anyone can follow them. Fugitives hide their own by walking in old ones.
    where: [desert]
  - id: wind-whittled-rocks
    tone: plain
    text: Wind has whittled the rocks into mushrooms and anvils. Their shadows are the only shelter, and each is floored with old dung and ashes.
    custom: Shade belongs to whoever needs it. Enemies share a rock until evening, and give each other an hour's start.
    where: [desert]
  - id: sea-bed-anchors
    tone: wondrous
    text: This was a sea bed. Anchors lie among the sand ripples, and stone quays stand out of the dunes with their mooring rings still on.
    custom: Caravans keep ships' law. They must pick up anyone stranded, and may claim a third of the goods as salvage.
    where: [desert]
  - id: sand-strewn-green
    tone: wondrous
    text: The sand is strewn with green glass, in beads, sheets and frozen splashes, where a star once burst overhead. At sunset the whole desert lights up.
    custom: An hour's search finds a shard as good as a dagger, for one blow. Nomads think it unlucky, and will not camp with anyone carrying it.
    where: [desert]
  - id: fog-rolls-these
    tone: wondrous
    text: Fog rolls over these sands each dawn and never falls as rain. The plants are a thousand years old.
    custom: A cloak spread overnight wrings out a day's water for one. Touching another's cloth before sunrise is theft of the worst kind.
    where: [desert]
  - id: lines-well-mouths
    tone: plain
    text: Lines of well mouths cross the waste, marking tunnels dug to carry water to cities that are gone.
    custom: Any shaft gives cool shelter thirty feet down, and one in three has water. Leave the rope as you found it.
    where: [desert]
  - id: gullies-stripes-red
    tone: plain
    text: Gullies in stripes of red, mauve and yellow divide and divide again. Every rain redraws them, and washes out the bones of huge animals.
    custom: Maps are useless after a year. Guides leave three stacked stones at true turnings; robbers leave four, to lead strangers into ambush.
    where: [badlands]
  - id: pillars-soft-clay
    tone: plain
    text: Pillars of soft clay stand in thousands, each capped with a hard stone. Outlaws have hollowed some out to live in.
    custom: A well-aimed missile and <check dex> will topple a capstone, for <damage 3d6> to whatever is beneath.
    where: [badlands]
  - id: coal-seam-burned
    tone: plain
    text: A coal seam has burned under these ravines for centuries, baking them brick red. Smoke leaks from the cracks, and the ground is warm at night.
    custom: One can cook over any crack without showing a light. Sleep upwind of it, or <save con> to avoid waking sick.
    where: [badlands]
  - id: white-plain-cracked
    tone: plain
    text: A white plain, cracked into tiles, runs level to the sky. There is nothing to give scale, and distances cannot be judged.
    custom: Nobody can approach unseen by day. Strangers halt a bowshot apart and each turn round once, to show what they carry.
    where: [salt-flat]
  - id: inch-brine-lies
    tone: wondrous
    text: An inch of brine lies over the crust and mirrors everything. Travellers walk on clouds, among pink birds standing on their own reflections.
    custom: Undead and shape-changers cast no reflection on the brine. The accused are brought here for trial, and strangers are asked to walk on it first.
    where: [salt-flat]
  - id: cutters-quarried-crust
    tone: grim
    text: Cutters have quarried the crust into steps and built their huts from it. Those who die at the work are left where they fall, crusted with salt, to mark the road.
    custom: A slab <term heavy> takes a day to cut, and fetches <coins 15> elsewhere. Grey crust is thin; beneath it is scalding mud.
    where: [salt-flat]
  - id: date-palms-stand
    tone: plain
    text: Date palms stand over fruit trees, and fruit trees over beans, in three green storeys. The desert begins at a line that one can straddle.
    custom: Water is shared by the hour, timed with a sinking bowl. A stranger's first drink is free; washing in the channel costs <price 20>.
    where: [oasis]
  - id: deep-clear-springs
    tone: plain
    text: Deep, clear springs lie in a chain among reeds and tamarisks, full of small blind fish. Every track for a week around bends towards them.
    custom: No blood may be shed within sight of the water. Whoever breaks the rule is turned out into the sand without a waterskin.
    where: [oasis]
  - id: sand-winning-garden
    tone: grim
    text: The sand is winning here, a garden at a time. Palm crowns stick out of the dunes, and are still harvested.
    custom: Every guest shovels for an hour before supper. Those who do a full shift are shown a buried house, with goods worth <coins 20> still in it.
    where: [oasis]
  - id: slope-dug-lead
    tone: grim
    text: Every slope has been dug for lead, and nothing grows on the spoil. The streams run clear and lifeless. The sheep go mad in their third year.
    custom: Drink only rain. After a day of drinking from the streams, <save con> or get no good of the night's rest.
    where: [hills]
  - id: army-tried-cross
    tone: grim
    text: An army tried to cross these mountains too late in the year. Its frozen dead still line the passes.
    custom: Cloaks, boots and blades can be had from the dead. Whoever takes any must carry that soldier's tag down to the lowlands, or be chilled by it, and get no rest.
    where: [mountains, glacier]
    never: [tropical, arid]
  - id: wells-waste-filled
    tone: grim
    text: The wells of this waste were filled with carcasses in a war, by the side that lost. Each has a ring of bones round it, from those who came afterwards.
    custom: A well with a skull on its rim is still foul. Some have had the skull taken away, by robbers who wait for the drinkers to sicken.
    where: [desert, badlands]
  - id: hills-herd-something
    tone: wondrous
    text: The hills are a herd of vast beasts, asleep under the grass. The turf is warm along their spines, and the valleys between them widen and narrow through the year.
    custom: Nobody drives a stake or digs a grave. A camp on a summit is warm in any weather, and wakes facing a slightly different way.
    where: [hills]
  - id: peaks-go-past
    tone: wondrous
    text: The peaks go up past the weather, into a sky that is dark at noon. Waterfalls leave them and never land.
    custom: On any summit the stars can be read by day. A night spent there shows a <term magician> one spell written in them, for one casting. No summit shows a second.
    where: [mountains]
