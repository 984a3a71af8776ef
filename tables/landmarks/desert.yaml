landmarks:
  - name: the Booming Dune
    tone: wondrous
    where: [desert]
    never: [islet]
    text: A dune four hundred feet high roars at sunset, on one deep note, and other dunes answer from beyond the horizon.
  - name: the Belfry Well
    tone: plain
    where: [desert]
    cast: {thing: valuable}
    text: The top of a buried tower makes a well shaft, with a stair inside. The water is nine bare storeys down.
    do: Doors open off the stair, all choked with sand but the seventh. Behind it is a bell-ringer's room, with <thing> under the bed.
  - name: the Sand Fall
    tone: wondrous
    where: [desert]
    text: Sand pours over a black cliff in a smooth, unending sheet, and the heap at the bottom never grows.
    do: Behind it is a cool ledge. Anything held in the fall for an hour is scoured of rust, paint, inscription or curse.
  - name: the Only Tree
    tone: plain
    where: [desert]
    never: [river]
    cast: {town: settlement}
    text: One thorn tree stands alone in the sand, its roots a hundred feet down. Rags are tied over its twigs each night to catch the dew, about a cupful in all.
    do: The cupful keeps one person alive for a day. Whoever breaks a branch is refused at every well held by <town>.
  - name: the Turning Place
    tone: grim
    where: [desert]
    never: [islet, coast, shore, river]
    text: Camel bones are wired into an arch over the spot where a caravan gave up and turned back. Doves fly low over the next dune.
    do: Just over that dune is a seep, enough for ten a day. The caravan died of thirst three miles back along its own trail, with goods worth <coins 80>.
  - name: the Honest Mirage
    tone: wondrous
    where: [desert]
    never: [islet]
    text: A city of domes hangs upside down over the same ridge every noon. Guides steer by it. People can be made out on its roofs, shading their eyes and pointing.
    do: The city is real, and very far away. Flash a mirror at noon, and its people flash back, then drop a full waterskin out of the sky. They do so once for each party.
  - name: the Glass Sea
    tone: grim
    where: [desert]
    cast: {old: age}
    text: A mile of sand was melted to green glass in <old.fall>. It is too hot to cross by day. By moonlight, streets can be seen underneath, and the dead lying in them.
    do: Crossing by day deals <damage 1d6> to anyone without thick soles. At night it is safe, and takes no tracks.
  - name: the Fog Nets
    tone: plain
    where: [desert]
    never: [islet]
    text: Tall sails of black mesh stand along a crest, dripping into jars each dawn. One cup is the traveller's share.
  - name: the Buried Lion's Ears
    tone: wry
    where: [desert]
    cast: {kin: resident}
    text: Two stone ears, each twelve feet high, stick up from the sand. People whisper their troubles into one, and sleep in the other.
    do: Sleep in the second ear, and hear everything said into the first. <kin> of <kin.home> has been very frank.
  - name: the Rose Garden
    tone: plain
    where: [desert]
    text: A hollow is filled with crystal roses the colour of sand, some as big as cabbages. They crumble after a day in a saddlebag.
    do: The crystals grow only over damp ground. Two hours' digging under the largest finds a day's bitter water for six.
  - name: the Wind Tower
    tone: plain
    where: [desert, scrub]
    text: A slotted tower catches every breeze and sends it down to a vaulted cellar. Thirty people can wait out the noon there, almost cold.
  - name: the Line of Mouths
    tone: plain
    where: [desert, scrub]
    never: [islet]
    cast: {old: age}
    text: Ring-shaped mounds cross the waste, one every fifty paces, above a half-choked water tunnel of <old>. A long rope will find water in one in three.
  - name: the Walking Dune
    tone: wry
    where: [desert]
    never: [islet]
    cast: {town: settlement}
    text: A crescent dune is crossing a ruined, plundered town at ten feet a year. It has just given back the bathhouse, and is starting on the law courts.
    do: A day's digging at the law courts, before they go under, saves a deed to the best well in <town>.
  - name: the Stone Forest
    tone: wry
    where: [desert, badlands]
    text: Tree trunks of red and yellow jasper lie about in sawn-looking lengths. Newcomers always try to light one.
  - name: the Sand Ship
    tone: plain
    where: [desert]
    never: [islet]
    text: A ship on six great wheels lies heeled over, her sails in ribbons. Two wheels are smashed, and the empty hold is shady.
    do: Two days and some timber would mend her. She carries eight at thrice a camel's pace, but only downwind and on hard sand.
  - name: the Half-Cut Obelisk
    tone: wry
    where: [desert]
    text: A needle of granite a hundred and thirty feet long lies in its quarry, cracked across. The foreman's remarks are carved beside the crack.
  - name: the Star Dune
    tone: wondrous
    where: [desert]
    text: A pyramid of sand with five arms stands where all the winds cancel, and a feather set on its summit is there a year later.
  - name: the Jar Road
    tone: plain
    where: [desert]
    never: [islet]
    cast: {old: age, deep: dungeon}
    text: Broken water jars lie in heaps at even intervals, left by the armies of <old>. One heap in six hides a whole jar, sealed and full.
    do: An hour's digging tries one heap. A whole jar is ten days' water, and its seal bears the sign of <deep>.
  - name: the White Chickens
    tone: wry
    where: [desert]
    text: Wind has carved a field of chalk into lumps on thin legs, thirty feet high. They look like hens by day and much worse by moonlight.
  - name: the Noon Wall
    tone: grim
    where: [desert]
    text: A lone wall, curved like a sickle, gives shade at every hour. Its builder's daughter died of the sun here. Her name is on each brick, and his bones are at the unfinished end.
  - name: the Painted Bathers
    tone: wondrous
    where: [desert, badlands]
    text: A rock shelter is painted with people swimming among hippopotamuses. The floor is cool sand, and the ceiling has a tidemark.
  - name: the Eye of the Waste
    tone: wondrous
    where: [desert]
    never: [islet]
    text: Rings of blue and ochre rock lie one within another, three miles across. At the centre is a black pool that narrows by day and widens at night. The water is good.
    do: Whoever bathes while it is wide sees in the dark until the next noon, and is blinded by daylight for as long.
  - name: the Melon Patch
    tone: wry
    where: [desert]
    text: Hundreds of striped gourds lie on bare sand, looking delicious. A skull on a stick has been carved with a puckered mouth.
    do: Eaters must <save con> or lose a day. The pulp, rubbed on harness, stops anything from chewing it.
  - name: the Lightning Roots
    tone: wondrous
    where: [desert]
    text: The wind has uncovered branching tubes of glass, which stand ten feet high on a dune. They tinkle, and snap at a touch.
  - name: the Cistern of Columns
    tone: wondrous
    where: [desert, scrub]
    cast: {old: age}
    text: Steps go down to a hall of three hundred pillars, built by <old> to hold a lake. One corner still has a puddle, and doves.
    do: Every pillar but one rings solid when struck. The hollow one hides a stair to a lower cistern, which is still full.
  - name: the Great Hummingbird
    tone: wondrous
    where: [desert]
    text: Paths of pale gravel wander over a black plain, making no sense. From the top of a dune at dawn they make a bird, half a mile from beak to tail.
    do: Walk the whole outline without a false step, with <check wis>, and need no water for two days.
  - name: the Two Singers
    tone: wondrous
    where: [desert]
    text: A pair of seated colossi have lost their faces. One hums a low note at sunrise as the stone warms. At sunset, as it cools, the other answers.
  - name: the Tall House
    tone: plain
    where: [desert, scrub]
    cast: {mark: landmark, band: faction}
    text: A single house of mud brick rises nine storeys, bristling with beams. The lower four are full of sand, and the rest are bare and cool.
    do: From the roof one can see <mark>. The top room has a swept floor, a full jar, and a token of <band>.
  - name: the Dry Harbour
    tone: wondrous
    where: [desert]
    never: [coast, shore, islet]
    text: Quays, cranes and a lighthouse stand round a basin of sand. Ropes still run from the bollards down into it, and tighten twice a day.
    do: Ships lie buried at their moorings, and still feel the tide of the vanished sea. A day's digging along a rope reaches a deck; at high tide it lifts, and diggers must <save dex> or be buried.
  - name: the Burning Pit
    id: the-dropped-torch
    tone: grim
    where: [desert]
    never: [islet]
    text: A pit seventy yards wide burns day and night, and its glow guides night marches. Birds circle the light until they drop. A plank, from which the condemned are made to walk, runs out over the edge.
  - name: the Black Tent
    tone: plain
    where: [desert]
    text: A tent of basalt slabs, with stone ropes, is the tomb of a chief who swore never to live in a house. His people still leave a jar of water inside for his guests.
    do: The jar holds a day's water for four. The chief's people track down anyone who drinks and leaves no gift.
  - name: the Beached School
    tone: wondrous
    where: [desert]
    never: [islet]
    text: Thirty whale skeletons lie on the sand, all heading the way that the sea went. A small one lies close along the side of the largest.
  - name: the Hourglass
    tone: plain
    where: [desert]
    text: Two cones of rock meet point to point, and sand trickles from the upper through a hole. It fills the basin below in exactly one hour.
    do: Nomads settle quarrels here. An accused person gets one basin's start before the pursuit sets out, and may claim this right anywhere nearby.
  - name: the Dew Mounds
    tone: plain
    where: [desert]
    text: Thirteen cones of loose stones, each thirty feet high, sweat in the night. Clay pipes lead from them to one small, precious basin.
  - name: the Pilgrim's Shadow
    tone: wondrous
    where: [desert]
    cast: {mark: landmark}
    text: The shadow of a man with a parasol lies on the open sand, with nobody casting it. There is room in it for one.
    do: It sets off at dawn, at a walk. Whoever keeps inside it feels no heat, and is brought by dusk to <mark>.
  - name: the Kneeling Caravan
    tone: wry
    where: [desert]
    never: [islet]
    text: A string of sixty humped rocks crosses the plain nose to tail. Real camels fall in behind the last, and have to be dragged off.
  - name: the Sieve
    tone: grim
    where: [desert]
    text: The sand in one hollow drains slowly down a hole, in a funnel a bowshot wide. A rope fence goes round it. On one side the posts lean inward, and the rope is gone.
    do: Anyone on the slope must <save dex> or go down, for <damage 1d6>, into a cave strewn with bones and 1d4 packs. A low passage leads out, a mile off.
  - name: the Vultures' Wheel
    tone: grim
    where: [desert, scrub]
    text: A round, roofless tower, where the dead are laid out, stands under a wheel of vultures that shows for ten miles. A few of the birds peel off to follow each party that passes.
    do: The birds follow for as long as anyone in the party is hurt or short of water, and show raiders where they are. A gift of meat at the tower keeps them there.
  - name: the Ringing Flat
    tone: wondrous
    where: [desert]
    cast: {den: lair}
    text: Underfoot, a mile of black stone rings like a shield. Anyone who lays an ear to it can count the feet of whatever is walking there.
    do: With <check wis>, a listener learns how many of <den> are abroad, and which way they are going.
  - name: the Locked Well
    tone: wry
    where: [desert]
    text: A wellhead is closed by a bronze lid that takes three people to lift. The builder did not approve of travelling alone.
    do: Three can lift it; fewer need <term force>. A lone traveller has been waiting here for some days, and will join any party.
  - name: the Rope Grooves
    tone: plain
    where: [desert, scrub]
    never: [islet]
    text: A well three hundred feet deep has a track beside it, exactly as long, trodden by camels hauling. The rope is kept in a jar.
  - name: the Sleeping Garden
    tone: wondrous
    where: [desert]
    text: A flat of grey dust is laid out with paths, labels and benches. It flowers for one week, about every seventh year.
    do: Pour out a day's water for ten, and one bed flowers within the hour. Its blossoms, 1d4 of them, each cure one poisoning. No other bed will wake that year.
  - name: the Scoured Fort
    tone: wry
    where: [desert]
    text: Wind has eaten the bricks of a fort and left the mortar, like a honeycomb. It gives dappled shade, and no protection whatever.
  - name: the Beetle Stone
    tone: plain
    where: [desert]
    text: A granite scarab as big as a wagon stands on its head on a ridge. Dawn mist condenses on its back and drips from its mouth.
  - name: the Lost Legion's Shields
    tone: grim
    where: [desert]
    never: [islet]
    cast: {old: age, thing: valuable}
    text: Corroded shields stand edge up in a long curve, where a company of <old> tried to wall out a sandstorm. They are still behind it, each with an arm through the straps.
    do: "Digging at the centre uncovers what they were shielding: a litter, the skeleton of their ruler's child, and <thing>."
  - name: the Red and the White
    tone: plain
    where: [desert]
    never: [islet]
    text: Red dunes and white dunes meet along a line as sharp as a hem. Nomads take it for their border, and follow it when it moves.
  - name: the Needle of Hours
    tone: wry
    where: [desert]
    text: A lone spire throws the only shade for miles. A circular trench has been worn round it by people shuffling along with their bedding.
  - name: the Ostrich Egg Shrine
    tone: plain
    where: [desert, scrub]
    cast: {deep: dungeon}
    text: A white dome is crowned with hundreds of ostrich eggs on spikes. More lie buried round it, plugged and full of water, for anyone in need.
    do: Ten minutes' digging finds 1d6 eggs, each a day's water. One holds a note instead, from a captive who is being taken to <deep> and begs for rescue.
  - name: the Iron Sky
    tone: wondrous
    where: [desert]
    text: A canopy of rusted iron, an acre wide, stands on slender poles, pierced so that at noon it throws the night sky on the sand.
  - name: the Sand Anchor
    tone: wondrous
    where: [desert]
    never: [islet]
    text: A chain runs out of one dune, through the air, and into another. It is drawn tight, and travellers hang awnings from it.
    do: The chain moors a stone ship that lies under the larger dune. A day's digging in the smaller finds the anchor. Knock out its pin, and the ship sails off downwind at a walk, dune and all, for ever.
  - name: the Cold Dune
    tone: wry
    where: [desert]
    cast: {old: age, town: settlement}
    text: One dune is snow beneath a foot of sand. <old> had it carted here to cool their wine, and it has not all gone yet.
    do: A sack of the snow lasts two days under felt, and sells in <town> for <coins 20>. The wine is still in there somewhere.
  - name: the Swept House
    tone: wondrous
    where: [desert]
    text: Sand has buried a village to the roofs, all but one house. Not a grain will cross its threshold, even in a storm, and a broom stands worn to the stick beside the door.
    do: Sweep the floor, and no blown sand touches the sweeper for a month. The ghost of the last housewife keeps the sand out, and guests who sleep here without sweeping wake buried to the neck.
  - name: the Three-Cornered Stones
    tone: plain
    where: [desert]
    text: Every pebble on a black plain has been ground by the wind to the same three faces. The sharpest edge always points north.
    do: The stones give a bearing by touch, even in a sandstorm. They lame an unshod beast on 2 in 6.
  - name: the Builders' Pyramid
    tone: grim
    where: [desert]
    cast: {old: age}
    text: Hundreds of knee-high pyramids surround a great one that <old> never finished. Each covers a labourer. The big one is solid, and its ramp gives a view of twenty miles.
    do: Each small pyramid bears a labourer's name and the debt that bound him. Leave <price 5> on one, and he shows in a dream a loose block in the great one, hiding the overseers' <coins 40>. There is one such hoard.
  - name: the Gazelle Kite
    tone: plain
    where: [desert, scrub]
    never: [islet]
    text: Two low walls, each three miles long, close on a round pen. Anyone lost who meets one need only follow it to the hunters' cistern.
