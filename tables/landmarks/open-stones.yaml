landmarks:
  - name: the Nodding Stone
    tone: wry
    where: [open, hills]
    never: [tundra, islet]
    text: A fifty-ton boulder rocks on its point at the push of a finger. Passers-by use it to crack nuts, and the shells lie knee deep.
    do: Rocked hard, with <check str>, it will crack anything put under it, including locked boxes and their contents.
  - name: the Foes' Table
    tone: plain
    where: [open]
    never: [islet]
    cast: {band: faction}
    text: A single slab ninety feet long rests on stone trestles. Enemies may eat at it together, provided they leave their weapons at opposite ends.
    do: A guest who lays down arms here and lights the fire is joined by dusk by an envoy of <band>, bound to hear them out.
  - name: the Iron Bed
    tone: grim
    where: [open, desert]
    cast: {deep: dungeon}
    text: An iron bedstead twenty feet long stands in the open, with manacles at the corners. The giant they held has fallen through the slats, bone by bone.
    do: "The manacles were never locked. Scratched on the bedhead is the reason: the giant's child was a hostage in <deep>, and would be killed if he rose."
  - name: the Hostage Stones
    tone: grim
    where: [open]
    cast: {town: settlement}
    text: Two white cubes, each the size of a granary, stand a bowshot apart with a cell cut in each. The doors are linked underground, so that one opens only when the other is shut. One is shut now.
    do: A starving debtor from <town> is in the shut cell. The open door closes only from inside, so someone must take his place; breaking the link takes picks and a day.
  - name: the Noon Spike
    tone: wondrous
    where: [open, desert]
    cast: {old: age}
    text: A slanting blade of black stone throws its shadow across twelve boulders. <old> set it up, and it is still right to the quarter hour.
  - name: the Ploughman's Rest
    tone: wondrous
    where: [grassland, farmland]
    never: [islet]
    text: An iron ploughshare thirty feet tall is stuck fast at the end of a furrow deep enough to hide cavalry.
  - name: the Horse Wall
    tone: plain
    where: [grassland, heath, scrub]
    never: [islet]
    text: A wall of horse skulls runs for sixty paces, all facing outward. Riders add their old mounts and dismount to pass.
    do: Add a dead mount's skull, and the next wild horse met will stand to be bridled. A horse that is ridden past, not led, goes lame for a day.
  - name: the Star Pit
    tone: wondrous
    where: [open, desert]
    text: A round crater a bowshot wide has a cottage-sized lump of pitted iron at the bottom. Knives laid on the rim turn to point at it.
    do: A day with chisels frees enough for one blade. Hung on a thread, it always points back here.
  - name: the Kneeling Place
    tone: wondrous
    where: [open]
    text: Four hundred pairs of hollows are worn in the ground, in rows, all facing one low stone. They are warm every morning, though the last worshipper died centuries ago.
    do: Kneel through dawn in an empty place, and feel shoulders on either side. The next terror that the kneeler meets has no hold on them.
  - name: the Chimney Field
    tone: grim
    where: [grassland, farmland, heath]
    never: [islet]
    cast: {town: settlement}
    text: Twenty-three chimneys stand in two rows where a street burned. Each hearth is set with bowls, one for every person who died there.
    do: The last survivor comes from <town> at dusk to fill them. The landlord's steward barred the doors and lit the fire, to clear the land, and she wants him brought to trial.
  - name: the Knotted Pillar
    tone: wondrous
    where: [open, desert]
    never: [islet]
    text: A granite column fifty feet high has been tied in a simple overhand knot. The grain of the stone follows the knot all the way round.
  - name: the Grandmothers
    tone: wondrous
    where: [open]
    never: [islet]
    text: Squat stone women stand on every rise, hands folded on their bellies. Their mouths are black with offerings of fat, and every one faces the place where the sun rose ten thousand years ago.
    do: Smear a day's ration on one's mouth, and in the night she turns to face the nearest monster's lair.
  - name: the Still Centre
    tone: wondrous
    where: [open]
    text: Within a ring of worn bricks, every shadow points to the middle. Whoever stands there knows the exact direction of the place where they were born, for a day afterwards.
  - name: the Toppled Tyrant
    tone: grim
    where: [open]
    text: Only the boots remain on a thirty-foot pedestal. The rest was broken so small that it makes a gravel path. Someone has been sorting the gravel, and has pieced together the face.
    do: The tyrant's old bodyguard comes each night to work on it. He believes that his master will return when it is whole, and attacks anyone who scatters the pieces.
  - name: the Shield Roof
    tone: grim
    where: [open]
    never: [islet]
    text: A shelter on eight posts is shingled with the shields of a beaten army. Every one has a spear hole in it, and a name painted on the back.
  - name: the Siege That Stayed
    tone: wry
    where: [grassland, farmland, heath, scrub]
    never: [islet]
    cast: {town: settlement}
    text: A siege tower five storeys tall stands axle deep in the earth, facing nothing at all. Its ladders are sound and owls have the top floor.
    do: It rolls, if dug out and given twenty oxen. The sealed orders on the top floor name <town>, and have never been cancelled.
  - name: the Wheel Pole
    tone: grim
    where: [open, hills]
    cast: {town: settlement}
    text: A cartwheel is fixed flat on a thirty-foot pole, with the bones of a regicide woven through its spokes. It can be seen for three miles.
    do: Take the bones down and bury them, and he names in a dream the family that paid for the king's murder. It still prospers in <town>.
  - name: the Sentence Pit
    tone: grim
    where: [open, hills]
    cast: {old: age, thing: valuable}
    text: A smooth stone funnel, sixty feet deep, was cut by <old> for their condemned. The walls are polished to the height of a reaching arm.
    do: At the bottom, generations of prisoners have scraped a tunnel with buckles. It is one yard short of the open air. The last digger's bones lie at its end, with <thing>.
  - name: the Backward Well
    tone: wry
    where: [open]
    text: A well shaft stands thirty feet proud of the plain, the soil having blown away around it. Steps lead up to the bucket.
  - name: the Stone Tents
    tone: wondrous
    where: [open, desert]
    never: [islet]
    cast: {deep: dungeon}
    text: An army's camp has turned to limestone, guy ropes and all. The sixty tents with their flaps open are still fit to sleep in.
    do: The general's tent is laced shut in stone. An hour with a hammer reveals him, stone too, with one finger on a map. It marks <deep>, where the sorcerer lived who did this.
  - name: the Ell and the Bushel
    tone: plain
    where: [grassland, farmland]
    needs: [settled]
    never: [islet]
    cast: {town: settlement}
    text: An iron rod and a stone tub are chained under a tall canopy. Any trader in <region> will accept a measure taken here.
    do: Scales hang here too. A merchant is testing his takings, and finds one coin in ten clipped. All the clipped ones came from one moneychanger in <town>, and he wants witnesses.
  - name: the Crown of Spears
    tone: grim
    where: [open]
    never: [islet]
    text: Five hundred rusted pikes are planted in a ring, points outward, with no gap. The skeletons of the pikemen lie inside, among empty water casks.
    do: An illusionist ringed them with a phantom army, and they died of thirst rather than break ranks. Anyone who steps inside sees it still, and must <save int> to step out; others can drag them.
  - name: the Blue Stranger
    tone: wondrous
    where: [open]
    never: [islet]
    text: A bright blue boulder as big as a barn matches no other rock in <region>. It is wet on one side whenever it rains in its own country.
    do: A chip, held in the mouth, lets a person understand any foreigner who speaks of home.
  - name: the Two Thrones
    tone: wry
    where: [open]
    never: [islet]
    cast: {old: age, town: settlement}
    text: Two high seats, raised by <old>, face each other across a ditch, just too far apart for conversation. A treaty is carved on the back of each, differently worded.
    do: Reading both backs, with <check int>, shows that <town> belongs to whoever is sitting here at noon. Its people will not take this well.
  - name: the Fallen Moon
    tone: wondrous
    where: [open, desert]
    text: A ball of white stone sixty feet high lies at the end of a long dent. It glows faintly at night, and keeps the phases.
    do: A chip as big as a fist lights like a candle at the full and not at all at the new. Chipping takes <check str>.
  - name: the Great Yoke
    tone: grim
    where: [grassland, farmland, savanna]
    never: [islet]
    cast: {old: age}
    text: A stone yoke spans two pillars at chest height. <old> made conquered peoples stoop beneath it, and the underside is worn smooth by their necks.
  - name: the Iron Thorn
    tone: grim
    where: [open]
    text: An iron tree has a spike for every leaf, and was made to display the heads of rebels. Shrikes use it now, and keep the lower branches full.
  - name: the Last Steps
    tone: wondrous
    where: [open, desert]
    text: A line of bare footprints, each six feet long, is sunk in the rock. The final pair are side by side, and much deeper. They hold clean rainwater.
    do: A giant leapt into the sky from here. Whoever jumps from the final pair lands unhurt a mile ahead, having lost anything that was not tied on.
  - name: the Ribs
    tone: wondrous
    where: [open, desert]
    text: Twenty pairs of stone ribs arch higher than a house, and on the ground between them a patch of red moss keeps the shape of the heart.
  - name: the Long Grave
    tone: grim
    where: [grassland, farmland]
    never: [islet]
    text: A turfed bank four yards wide runs straight for a quarter of a mile. Both armies are in it, and each end has its own gate.
  - name: the Stacked Altars
    tone: wry
    where: [open]
    text: Seven altars stand one on another, each built by a faith that disapproved of the one below. The newest needs a ladder.
    do: An offering on any one is answered by a small misfortune from each of the six others. An offering on all seven brings a fine day.
  - name: the Pointing Hand
    tone: plain
    where: [open, desert]
    text: A bronze forearm rises twenty feet from the ground. It turns on a pivot, and points wherever the wind is going.
    do: The wrist is hollow, and its hatch takes <term force>. A watcher inside can see all round through the fingers, unseen.
  - name: the Ash Mound
    tone: wondrous
    where: [open]
    cast: {old: age}
    text: A grey hill is made wholly of the cinders of one beacon, which <old> kept alight all through <old.fall>. It is still warm a foot down.
    do: Dig six feet to find a live coal. Carried in a pot it never dies, and the undead will not be first to approach it.
  - name: the Maze of Ankles
    tone: wry
    where: [grassland, heath, tundra, scrub]
    never: [islet]
    text: A labyrinth of stones six inches high covers four acres. Local people walk every turn of it, and are shocked by those who step over.
    do: Walking every turn takes two hours, and throws off anything that follows by magic. Stepping over takes a minute.
  - name: the Wheel Grave
    tone: plain
    where: [open]
    never: [tundra, islet]
    text: Hundreds of broken cartwheels are stacked into a tower round a pole. With an hour's sorting, a sound one can be made from three.
    do: In a hub at the bottom is a carter's hidden purse, <coins 15>. Pulling it out brings the tower down, for <damage 1d6>.
  - name: the Twelve Ovens
    tone: grim
    where: [grassland, farmland, scrub]
    never: [islet]
    text: Twelve brick ovens, built to feed an army, stand in a row. The army baked the whole district's seed corn in them. The farmers who starved next year are buried behind.
  - name: the Weeping Helm
    tone: wondrous
    where: [open]
    cast: {mark: landmark}
    text: A stone helmet as big as a chapel sits on the ground. A spring rises inside and runs out through the eye slits.
    do: A drinker sees for a moment through the eyes of the giant who wore it, high above the ground, and learns the lie of the land as far as <mark>.
  - name: the Unrolled Wall
    tone: wondrous
    where: [open]
    cast: {old: age}
    text: A rampart of <old> lies flat on its face for half a mile, battlements and all, without one stone cracked or out of place.
  - name: the Bride's Mile
    tone: wry
    where: [grassland, farmland, heath]
    needs: [settled]
    never: [islet]
    cast: {town: settlement}
    text: Two rows of white stones start far apart and draw together until they touch. Couples walk it to marry, and walk it backwards to part.
    do: Any two who walk it together are married, as <town> reckons it. There is no notice to this effect.
  - name: the Lightning Farm
    tone: plain
    where: [open]
    text: Eighteen iron masts stand on a bare rise, their tips melted like candles. In a storm they draw every bolt, so the ground a bowshot off is perfectly safe.
    do: Anything left on a mast in a storm is struck. An iron rod so treated holds the bolt for a day, and deals <damage 2d6> to the first thing that it touches. It must be carried in dry leather.
  - name: the Clay Levy
    tone: grim
    where: [open]
    cast: {old: age}
    text: Four hundred clay soldiers stand buried to the chest, each with the face of someone <old> sent to war. By starlight, from a bowshot off, any scout would take them for an army.
    do: Each is hollow, with a slip of lead inside bearing a name. Read one aloud, and that soldier climbs out to stand one night's watch, then crumbles. Only one rises in a night, and none will leave this place.
  - name: the Borrowed Light
    tone: wry
    where: [open]
    text: A tall crystal slab shines at night with the previous day's sun. After a cloudy day it is hardly worth camping by.
  - name: the Anchor Inland
    tone: wondrous
    where: [open]
    never: [coast, shore]
    text: An anchor fifty feet tall has one fluke buried in the earth. Its chain stands straight up for nine links and then stops.
    do: The chain goes on, invisible, to a ship above the clouds. Strike the top link and the crew haul, so that everything loose within ten paces rises a yard and hangs for a minute.
  - name: the Debtors' Stones
    tone: wry
    where: [grassland, farmland, heath]
    needs: [settled]
    never: [islet]
    cast: {town: settlement}
    text: Stone discs taller than a man stand about with holes through their middles. They are money, and change owners often without being moved.
    do: One can be bought for <price 20>. It cannot be moved, but its owner has bed and board on credit at <town.inn> in <town>, until the slate reaches twice that and the innkeeper takes the stone.
  - name: the Ladder of Swifts
    tone: plain
    where: [grassland, farmland, scrub, savanna]
    never: [cold]
    cast: {old: age}
    text: The last wall of a palace of <old>, eighty feet high, is crusted from top to bottom with nests. Its birds fly low before rain.
  - name: the Runner's Stones
    tone: grim
    where: [open]
    never: [islet]
    text: Seven obelisks stand ever closer together, each where a messenger fell and got up again. The last is cut with her message, which was THE CITY IS LOST, TURN BACK.
  - name: the Calm
    tone: wry
    where: [open]
    cast: {town: settlement}
    text: Within a ring of red posts a hundred paces wide, the wind never blows. Thistledown and lost hats lie heaped round the edge.
    do: Smoke, gas and flying insects cannot pass the posts. Among the hats is a very fine one, known to everyone in <town>.
  - name: the Iron Cow
    tone: grim
    where: [grassland, farmland, savanna]
    cast: {kin: resident}
    text: Soot blackens the belly of a hollow iron cow, twenty feet tall, whose hatch bolts from outside. Pipes in her throat turn any cry from within into lowing, audible for a mile. The ashes are not old.
    do: Someone was burned alive in it last month, by a cult of herders who do so to end cattle plague. In the ashes is a buckle. <kin> of <kin.home> would know it for a missing brother's.
  - name: the Cup and Ring
    tone: wondrous
    where: [open, hills]
    cast: {deep: dungeon}
    text: A whaleback of bare rock is carved all over with hollows and channels. Water poured in at the top takes an hour to visit them all.
    do: Pour in a full skin and watch. The carving is a map of this country, and the last hollow to fill marks <deep>.
  - name: the Mourners' Lane
    tone: grim
    where: [open]
    never: [islet]
    cast: {old: age, town: settlement}
    text: Hooded figures of grey stone line both sides of a sunken way. <old> set up one for each town lost in <old.fall>, and there are sixty-two.
    do: A sixty-third plinth is new, and cut with the name of <town>. A mason from there carved it, having dreamed three times that the place burns. Nobody at home will listen to him.
  - name: the Kite Post
    tone: plain
    where: [open]
    never: [islet]
    cast: {mark: landmark}
    text: A red kite as wide as a sail flies day and night from a stone bollard. Passing herders mend the line, and steer by it for miles.
    do: Haul it down, with <check str>, and it will lift one light person three hundred feet. They see <mark>, and are seen by everything.
  - name: the Half Dome
    tone: wondrous
    where: [open, desert]
    cast: {old: age, deep: dungeon}
    text: Half of a great dome of <old> still stands, its inside painted with stars. Campers who lie in the right spot see the real sky finish the picture.
    do: One painted star has no fellow in the sky. Seen from the right spot at midnight, it stands over <deep>.
  - name: the Moot Rock
    tone: wondrous
    where: [open]
    text: Turf benches ring a flat rock with two footprints sunk in it. Anyone who stands in them barefoot can be heard by all the ring in a whisper, and by nobody outside it in a shout.
  - name: the Scorched Outline
    tone: grim
    where: [grassland, heath, scrub, savanna]
    never: [islet]
    text: The shape of a dragon, wings spread, lies across six acres where nothing grows. It burned where it fell, and the melted helmets of its killers lie in a ring at the heart.
    do: The ground is still hot a yard down. A day's digging at the heart finds one scale as big as a shield, which halves harm from fire three times and then crumbles.
  - name: the Hundred Hearths
    tone: plain
    where: [open]
    never: [islet]
    cast: {den: lair}
    text: Rings of blackened stones cover a low rise where the herding families meet each year. One, painted white, is kept for strangers.
    do: Light a fire in the white ring, and 1d6 herders come by night with milk and questions. They know the paths and habits of <den>.
  - name: the Leaning Friends
    tone: wry
    where: [open]
    text: Two towers built by rival lords have subsided until their tops touch. One can climb the first and come down the second.
  - name: the Buried Weathercock
    tone: grim
    where: [grassland, farmland, heath, scrub]
    cast: {old: age}
    text: An iron cockerel turns on a spike at knee height, in the middle of a mile of smooth mound. The town beneath has been packed solid with mud since <old.fall>.
    do: A day's digging reaches the belfry, where the last of the townspeople climbed. Their bones have <coins 80> among them. They died holding their children up to the roof.
  - name: the Great Quern
    tone: wry
    where: [open]
    text: A millstone thirty feet across turns by itself, once a day. Those who sleep on it wake facing a different way.
    do: Grain left under the rim is flour in a day. So is a boot.
  - name: the Archers' Butt
    tone: plain
    where: [grassland, farmland, heath]
    text: An earthen bank bristles with so many old arrows that it looks furred. An hour's sorting yields the only dozen still fit to shoot.
  - name: the Lone Gate
    tone: plain
    where: [open]
    never: [islet]
    text: Open country lies on either hand of a fortified gatehouse, its wall long since carted away. The upper room has a hearth and one stair, and the portcullis can still be dropped.
    do: The portcullis drops at a kick, for <damage 3d6>. Raising it again takes <term force>.
  - name: the Thunder Drum
    tone: plain
    where: [open]
    text: Under a stone roof, an iron drum twelve feet across mutters an hour before any storm. Struck with a fist, it bolts every untethered beast within a mile.
  - name: the Red Handshake
    tone: plain
    where: [open, hills]
    never: [islet]
    text: Two rock pillars lean together, covered to arm's reach with red handprints. Each pair of prints is a feud ended.
  - name: the Cold Forge
    tone: wondrous
    where: [open]
    text: An anvil the size of a hay wagon stands on a slag heap. Frost furs it at noon, and milk set on it keeps a week.
    do: Hot iron laid on it is tempered without water. A blade so treated hurts things of fire as if it were magical, for a month.
  - name: the Counted Dead
    tone: grim
    where: [open]
    cast: {old: age}
    text: A slab as big as a barn floor is cut with one stroke for each life lost in <old.fall>. The strokes get shallower, and stop in the middle of a row.
    do: The chisel lies there. The carver's ghost is still counting. Whoever cuts a stroke for someone they have lost hears it whisper how that person died, and by whose hand.
  - name: the Red Pool
    tone: grim
    where: [open]
    text: Rain lies blood red in the hollow of a flat rock, where prisoners were killed for three days together, and no animal will drink it.
  - name: the Rain Stair
    tone: plain
    where: [open]
    cast: {deep: dungeon}
    text: A stepped shaft goes down five storeys to green water, with a stone bench on every landing.
    do: The water is good. A ledge just under the surface holds what pilgrims have dropped, <coins 12>, and an iron key to <deep>.
  - name: the Banner Tomb
    tone: wondrous
    where: [open]
    text: An empty tomb flies a flag carved from alabaster, so thin that the sun shows through, and it is always found streaming with the wind.
  - name: the Stray Pier
    tone: wondrous
    where: [open]
    never: [coast, shore]
    cast: {mark: landmark}
    text: A stone jetty with mooring rings runs two hundred feet across dry land. Shells crunch underfoot, and the rings are still wet at every full moon.
    do: Tie a rope to a ring under a full moon, and it draws taut. Whoever hauls is pulled aboard a ghost ship of the vanished sea, and set down at dawn by <mark>.
  - name: the Wrestlers
    tone: wry
    where: [open, hills]
    never: [islet]
    cast: {town: settlement}
    text: Two boulders are locked together at the top of a trampled slope. Each spring's position is pegged out, and people bet on the next.
    do: Bets are taken at <town.inn> in <town>. A night's work with levers and <check str> would settle it, and be noticed on 2 in 6.
  - name: the Low Sun
    tone: wondrous
    where: [open]
    never: [islet]
    text: A disc of yellow glass stands on a sixty-foot pillar. It catches the dawn ten minutes before the ground does. For those minutes there are two mornings, and the larks go up in a ring.
