landmarks:
  - name: the Broken Tooth
    tone: wry
    where: [mountains]
    cast: {town: settlement}
    text: A peak has lost its top, which lies upside down in the valley. The old summit cairn can be inspected from underneath.
    do: Touching the cairn counts, in <town>, as having climbed the mountain. It is worth a free drink, once.
  - name: the Ten Thousand Steps
    tone: grim
    where: [mountains]
    never: [islet]
    cast: {old: age}
    text: <old> cut a stair to a pass, and numbered every hundredth step. Each thousandth has a roofed bench, and a niche with the skull of the mason who got that far.
    do: The last mason died twelve steps short of the top. Cutting them takes a week, and lays the masons' ghosts to rest; the cutters never again tire on this mountain.
  - name: the Chain Walk
    tone: wry
    where: [mountains]
    never: [islet]
    text: Planks on iron pins cross a sheer face, with a chain to hold. Those going up have right of way; those coming down lie flat.
  - name: the Smoking Horn
    tone: plain
    where: [mountains]
    text: A crooked peak trails a thread of brown smoke. The ground on its shoulder is hot enough to bake bread in a hole.
    do: Sulphur can be gathered at the vent, a sack in an hour. Gatherers must <save con> or cough for a day, and fail at all stealth.
  - name: the Spectre's Ledge
    tone: wondrous
    where: [mountains]
    text: At dawn, anyone on this ledge casts a shadow a mile high on the mist, ringed with a rainbow. Signals made here are seen for twenty miles.
    do: If someone stands with arms spread for a full minute, their shadow goes walking. They see through its eyes, one valley a stride, until the mist lifts.
  - name: the Goats' Wall
    tone: plain
    where: [mountains]
    text: Wild goats stand all over a nearly vertical cliff, licking the rock, and a thin rain of pebbles comes down from them all day.
  - name: the Stitched Peak
    tone: wry
    where: [mountains]
    never: [islet]
    cast: {old: age}
    text: Bronze clamps, each as long as a boat, hold a cracked summit together. <old> had a town underneath and did not wish to move.
  - name: the Moored Rock
    tone: wondrous
    where: [mountains]
    text: A bare crag the size of a castle floats beside the summit, tied on by a rope bridge. It swings round to the lee in a wind.
    do: Cut loose, the crag drifts downwind at a walking pace with all aboard, and grounds on the next high land.
  - name: the Giant's Doorstep
    tone: wondrous
    where: [mountains]
    text: A doorway two hundred feet high is outlined, an inch deep, on a solid cliff, with a step before it. The step is level, sheltered, and worn hollow in the middle.
    do: Three blows of a hammer bring, after an hour, one knock from the giant who sleeps inside. It shakes down 1d6 lumps of silver ore, each worth <coins 10>. Knocking again brings only a rockfall, for <damage 2d6>.
  - name: the Mirror Face
    tone: wondrous
    where: [mountains]
    text: A cliff of mica throws the afternoon sun into a valley that would otherwise have none, and one long strip of flowers marks the track of the light.
  - name: the Horn of Warning
    tone: plain
    where: [mountains]
    text: A bronze horn is bolted into a notch of the ridge, where only a storm wind can sound it. Travellers then have about an hour.
    do: Stuff the horn, and those who follow get no warning. Blown by mouth, with <check con>, it sends all within five miles to shelter.
  - name: the Last Tree
    tone: wry
    where: [mountains]
    never: [islet]
    cast: {town: settlement}
    text: A single twisted tree grows a thousand feet above all others. People have carried up so much soil for it that it stands in a flowerbed.
    do: Bring a hatful of soil, and be owed a favour by every guide in <town>.
  - name: the Black Glass Ridge
    tone: plain
    where: [mountains]
    text: A crest of obsidian glitters like a broken bottle. It ruins boots in a mile, but any flake will serve as a razor.
  - name: the Stone River
    tone: plain
    where: [mountains]
    text: A tongue of boulders fills a valley and creeps a foot a year, groaning. A hut built on it has travelled half a mile from its well.
  - name: the Twins' Gap
    tone: plain
    where: [mountains]
    cast: {thing: valuable}
    text: Two peaks lean so close that their summits are five feet apart, over a drop of two thousand. The jump is easy, except when the wind gusts.
    do: Jumping takes <check dex>, and a miss is death unless the jumper is roped. The far summit has a cairn with <thing> in it, left as a prize by the first to cross.
  - name: the Monks' Hoist
    tone: grim
    where: [mountains]
    cast: {deep: dungeon}
    text: Net and windlass are the only way up to a monastery on a pillar of rock. The rope was drawn up years ago. The bell still rings for meals.
    do: The climb takes <thief climb>. One monk is left. He drew up the rope in a famine, and ate his brothers. His library describes <deep>, and he trades the reading for fresh meat.
  - name: the Wind's Workshop
    tone: plain
    where: [mountains, badlands]
    text: Gales have bored a ridge into loops, funnels and hollow balls. Several are big enough to sleep in, and the wind in them drowns the noise of a camp.
  - name: the Whale in the Cliff
    tone: wondrous
    where: [mountains]
    never: [islet]
    text: The skeleton of a whale lies in a rock face a mile above the lowlands. The path goes in at the jaws. Between the ribs it is always cool, and the ears ache as if from depth.
  - name: the Skyward Anchorage
    tone: wondrous
    where: [mountains]
    cast: {old: age}
    text: Mooring rings as thick as a thigh are set in a row just below the summit. <old> tied their sky ships here, and each ring is worn thin on its upper side.
  - name: the Flag Pass
    tone: grim
    where: [mountains]
    never: [islet]
    text: Rags flutter on two lines across a saddle, white for each safe crossing and black for each death. The black line has had to be propped.
  - name: the Stone Race
    tone: plain
    where: [mountains]
    text: Two white walls run straight down a mountainside, twenty feet apart, and rocks come down between them every few minutes. They can be heard for a count of five before they arrive.
    do: Crossing takes <check dex>, or <damage 2d6>. Waiting and counting for an hour shows the pattern, and makes it safe.
  - name: the Cup of Cloud
    tone: wondrous
    where: [mountains]
    never: [islet]
    text: A round crater is always filled level with mist. A stone jetty runs out over it, and wet ropes lead down from the bollards, taut and slowly moving.
    do: Hauling in a rope takes <check str>, and brings up a skiff for two; the other ropes hold only wreckage. It floats on any mist, and sinks when that clears.
  - name: the Crystal Porch
    tone: wondrous
    where: [mountains]
    text: A split boulder as big as a barn is lined with violet crystals, too flawed to sell. One candle lights it to the roof.
  - name: the Porters' Wall
    tone: grim
    where: [mountains]
    never: [islet]
    text: Frayed headstraps are nailed up a cliff beside a zigzag track, each at the bend where its owner fell. They hang thickest at the ninth, where the edge is undercut.
  - name: the Sword in the Summit
    tone: wondrous
    where: [mountains]
    text: An iron blade sixty feet tall stands on a peak, blue from lightning. It buzzes before a storm, and everyone's hair stands up.
    do: Steel held against it as a storm begins has <attack +1> until it next draws blood. The holder must <save dex> or take <damage 2d6>.
  - name: the Old Echo
    tone: wondrous
    where: [mountains]
    text: Cliffs in a ring return each shout in the voice that the shouter had as a child. No disguise or enchantment alters it, and old people have worn a seat in the rock.
    do: Anything wearing another's shape is betrayed by its echo. Someone cursed or charmed may <save wis> again on hearing their own.
  - name: the Sleeping Queen
    tone: plain
    where: [mountains]
    text: A range of three peaks makes a woman lying on her back. A beacon hut stands on the tip of her nose, and sleeps six.
  - name: the Elephant's Grave
    tone: plain
    where: [mountains]
    never: [islet]
    text: Beside a high pass lie the bones of a war elephant, still in its rotted harness. The wooden tower that it carried has been set upright as a refuge.
    do: The refuge has fuel for a night. Under the harness plates is the driver's hoard, <coins 35> in coins with no known king on them.
  - name: the Counterweight
    tone: plain
    where: [mountains]
    cast: {old: age}
    text: A stone platform rises three hundred feet up a cliff when its tank of spring water is filled. <old> built it, and it takes all morning.
  - name: the Red Stripe
    tone: plain
    where: [mountains]
    never: [islet]
    text: One band of scarlet rock runs level through every peak in sight. It has weathered into a ledge, and is the easiest way along.
  - name: the Bone Breaker's Anvil
    tone: grim
    where: [mountains]
    text: Vultures drop bones on one flat rock from a great height, and the splinters lie round it like a snowfield. Some are human, carried here from travellers who died on the heights.
    do: Anyone who lingers on the rock is hit on 1 in 6 each turn, for <damage 1d6>. A turn's search finds 1d4 rings, worth <coins 5> each.
  - name: the Thin Gate
    tone: wry
    where: [mountains]
    never: [islet]
    cast: {old: age}
    text: A wall of <old>, with one door, closes a pass only nine feet wide. The garrison's quarters are a single bunk, with a rack for one spear.
  - name: the Star Well
    tone: wondrous
    where: [mountains]
    text: A shaft runs from a cave to the summit, straight as a rule, and one star stands in it day and night.
    do: Lie beneath the star for an hour. One spent spell returns, or one lost memory. The star does this once for each person.
  - name: the Boiling Terraces
    tone: wry
    where: [mountains]
    text: White basins step down the mountain like stacked saucers, each cooler than the one above. The ninth is right for a bath, the second for soup.
    do: A bath in the ninth heals <number 1d4> <term hp>, once a week. The numbers have worn off, and the wrong basin scalds for as much.
  - name: the Lost Ladder
    tone: plain
    where: [mountains]
    text: An iron ladder starts five yards up a blank cliff and stops sixty feet below the top. Choughs nest on every rung.
    do: Rockfalls took both ends. With a rope for the bottom and <thief climb> for the top, it saves half a day's walk round the cliff.
  - name: the Prisoners' Tunnel
    tone: plain
    where: [mountains]
    never: [islet]
    text: A passage three hundred paces long goes through a ridge, with a kink where the two gangs nearly missed. Spare torches are racked at both mouths.
  - name: the Black Slabs
    tone: grim
    where: [mountains]
    text: Spring water films a slope of smooth black slabs above a drop of four hundred feet. Boots skate on it, but bare feet or wool socks hold. Nail scratches run down to the edge.
  - name: the Last Bivouac
    tone: grim
    where: [mountains]
    cast: {kin: resident}
    text: Under an overhang sits a climber, dried by the wind, with a second blanket tucked round him by whoever went for help. The ledge sleeps four more, and is the only shelter on this face.
    do: His notebook names the friend who went for help, <kin>, now of <kin.home>. The friend got down safely, was too afraid to come back, and told everyone that he fell.
  - name: the Gods' Marbles
    tone: plain
    where: [mountains, badlands]
    text: Round boulders twenty feet high lie scattered over a bare shelf. One rests in a dimple at the very edge, and can be rocked by a child.
    do: One push sends it down on the path below, for <damage 6d6>, and closes that way to anything with hooves.
  - name: the Green Stain
    tone: grim
    where: [mountains]
    cast: {town: settlement}
    text: A streak of brilliant green runs five hundred feet down from an old copper working. The pool at its foot is beautiful, and kills whatever drinks.
    do: "A flask of the water is a poison: <save con> or take <damage 2d6>. Footprints lead to an apothecary of <town>, who sells it to impatient heirs."
  - name: the Bridge of Grass
    tone: plain
    where: [mountains]
    never: [islet]
    cast: {town: settlement}
    text: A bridge of plaited grass sags across a gorge. It is rewoven every year, and the old ones hang from the far side like a beard.
    do: It is near the end of its year, and bears two at a time. One cut drops it; reweaving takes <town> a month.
  - name: the Sentry's Shadow
    tone: grim
    where: [mountains]
    never: [islet]
    cast: {old: age, deep: dungeon}
    text: The outline of a spearman is burned pale on a black cliff, from the first day of <old.fall>. He has his hand up, as if to shade his eyes.
    do: Whoever stands in the outline sees the flash that killed him, and must <save int> or be blind for an hour. Either way, they see that it came from <deep>.
  - name: the Avalanche Plough
    tone: plain
    where: [mountains]
    climates: [temperate, cold]
    text: A stone wedge like a ship's prow stands uphill of a tiny chapel. The slope on both sides is swept bare, and the chapel has all its windows.
  - name: the Marmot City
    tone: plain
    where: [mountains]
    climates: [temperate, cold]
    text: A high meadow is holed with burrows, each with a fat sentry. They give one whistle for an eagle, and two for anything on foot.
  - name: the Winter Shelf
    tone: grim
    where: [mountains]
    climates: [temperate, cold]
    never: [islet]
    cast: {kin: resident}
    text: Those who die on the pass are laid in a dry cave until someone comes for them. There are nineteen, in the clothes of three centuries. The newest has not been here a month.
    do: He was stabbed under the coat by his guide. A letter to <kin> in <kin.home> names the guide, and says that he has begun to fear him.
  - name: the Dog Hospice
    tone: plain
    where: [mountains]
    climates: [temperate, cold]
    never: [islet]
    text: The monks are long dead, but their big dogs still keep the stone refuge. They lie on anyone who arrives cold.
    do: A dog will go with anyone who feeds the pups, as far as the snow lasts, and smells an avalanche a round ahead.
  - name: the Blue Eye
    tone: grim
    where: [mountains]
    climates: [temperate, cold]
    text: A tarn lies in a ring of scree, so clear that its floating ice hangs as if in air. A sledge shows plainly, ninety feet down. Its drowned driver still sits in it, kept whole by the cold.
    do: The sledge went through the ice with <coins 50> in a strapped box. Hooking it takes a hundred feet of line and half a day; a diver must <save con> or take <damage 2d6>.
  - name: the Frozen Organ
    tone: plain
    where: [mountains]
    climates: [temperate, cold]
    never: [islet]
    text: A waterfall in a sunless cleft has never been known to thaw. Steps are cut in it, and recut each year by the first comer.
  - name: the Gentian Shelf
    tone: wondrous
    where: [mountains]
    climates: [temperate, cold]
    text: One high ledge is so blue with flowers that it looks like a hole through the mountain.
  - name: the Eagle's Road
    tone: wondrous
    where: [mountains]
    climates: [temperate, cold]
    text: Air rushes up one gully so hard that thrown stones come back. Anyone who steps off the ledge with a cloak held wide is set down on the ridge, three hundred feet above.
    do: The ride takes <check dex>, or ends in <damage 1d6> against the rocks. Anyone in metal armour is too heavy, and falls.
  - name: the Blood Snow
    tone: grim
    where: [mountains]
    climates: [temperate, cold]
    text: A snowfield turns pink every summer, and footprints in it show crimson. It spreads from the same spot each year, where a company of soldiers froze to death.
    do: Digging at the reddest place finds twenty bodies and 1d6 sound weapons. Whoever eats the pink snow must <save con> or be sick for a day.
  - name: the Ibex Arch
    tone: plain
    where: [mountains]
    climates: [temperate, cold]
    never: [islet]
    text: Hundreds of ridged horns are bound into a gateway on a pass. Hunters unstring their bows here, and the herds graze just beyond it.
  - name: the Snow Poles
    tone: wry
    where: [mountains]
    climates: [temperate, cold]
    never: [islet]
    text: Red poles thirty feet tall march over a saddle. A boot is nailed to the top of one, to show where the path was one bad winter.
  - name: the Banner Peak
    tone: plain
    where: [mountains]
    climates: [temperate, cold]
    never: [islet]
    text: A plume of blown snow a mile long streams from one sharp summit. When it droops, the passes are safe for a day.
  - name: the Ban Wood
    tone: wry
    where: [mountains]
    climates: [temperate, cold]
    never: [islet]
    text: A wedge of huge old firs holds back the snow on a steep slope. The penalty for cutting one is shown in a carving, very clearly.
    do: The wardens accept that fallen wood is free. They require it to be seen falling, by a warden.
  - name: the Ice Table
    tone: plain
    where: [mountains]
    climates: [temperate, cold]
    text: A slab of granite stands on a stalk of old ice, ten feet high. It tilts towards the noon sun, and so serves as a compass.
  - name: the Milk Falls
    tone: wondrous
    where: [mountains]
    climates: [temperate, cold]
    text: Seven white streams burst from one cliff and join before they land. The roar drowns all speech for half a mile, spells included.
  - name: the Whisper Mile
    tone: grim
    where: [mountains]
    climates: [temperate, cold]
    never: [islet]
    text: A cornice of snow as big as a street overhangs the way. A box at each end holds felt shoes for mules, and gags for children.
    do: Any shout or clash of arms brings it down on 3 in 6. All beneath must <save dex> or take <damage 3d6> and be buried.
  - name: the Smugglers' Saint
    tone: wry
    where: [mountains]
    climates: [temperate, cold]
    never: [islet]
    text: A painted statue stands on a pass with one hand over her eyes. Her niche is deep enough for four people and a number of barrels.
    do: Leave <price 5> in her hand and come back at dawn. There is a keg, and a note of where the patrols are.
  - name: the Larch Ladder
    tone: plain
    where: [mountains]
    climates: [temperate, cold]
    needs: [settled]
    never: [islet]
    text: Notched trunks lean from ledge to ledge up a six-hundred-foot wall. Sheep are carried up it every spring, one at a time.
  - name: the Miners' Sun
    tone: plain
    where: [mountains]
    climates: [temperate, cold]
    never: [islet]
    cast: {den: lair}
    text: A great sheet of polished tin is mounted on a ridge, to light a valley that is dark all winter. A crank aims it.
    do: The beam can be laid on anything within three miles, and counts as daylight. It needs a clear sky. Miners have used it to dazzle <den>, who now avoid the valley.
  - name: the Wolf's Jaw
    tone: grim
    where: [mountains]
    climates: [temperate, cold]
    text: A row of black pinnacles stands along a ridge, with one gap. The wind comes through it all day on a single note. Those who died in the gap have been left sitting, as waymarks.
  - name: the Stone Men
    tone: wry
    where: [mountains]
    climates: [temperate, cold]
    text: Hundreds of slim cairns crowd a bleak plateau. Those with a white stone on top mark the way; the others were built for fun.
  - name: the Shut Refuge
    tone: grim
    where: [mountains]
    text: A stone hut stands just under the pass, with a sound roof and a barred door. Five graves are ranged along the outside wall.
    do: The bar can be lifted with <thief locks>. One traveller shut out five companions in a storm to keep the food, then died of his stove's fumes. His skeleton sits by a week's meal for six.
  - name: the Leaving Ledge
    tone: grim
    where: [mountains, hills]
    cast: {town: settlement}
    text: In hungry years the old are carried up to this shelf and left. It has a wide view and a row of stone seats, with walking sticks leaning beside them.
    do: An old woman was left here this morning, with her consent. She has changed her mind, but there is no food for her in <town>.
