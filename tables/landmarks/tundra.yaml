landmarks:
  - name: the Antler Tower
    tone: wondrous
    where: [tundra]
    never: [islet]
    text: Cast antlers are stacked into a white spire sixty feet high. Every herder adds one, and it is the only upright thing for a day's walk.
    do: Add an antler and sleep at the foot. By morning wild reindeer have gathered, and will carry packs for a day in the direction they were going.
  - name: the Stone Beaters
    tone: grim
    where: [tundra]
    never: [islet]
    text: Two lines of man-shaped cairns converge across the plain, with moss for hair. They were built to steer reindeer into a bog. The last dozen wear human hair.
    do: Those twelve are built over sacrificed herders, whose ghosts drive people too. Walkers in mist must <save int> or end in the bog. Toppling the twelve and burying the bones ends it.
  - name: the Burst Hill
    tone: plain
    where: [tundra]
    text: A dome of turf has split open on a core of blue ice, with a hatchet hung beside it for anyone wanting clean water.
  - name: the Frost Boils
    tone: plain
    where: [tundra]
    text: Circles of bare grey mud dot the plain, each ringed with stones. They look firm, but turn liquid when trodden and take a leg to the hip. The stone rims are safe.
  - name: the Thawing Mammoth
    tone: wondrous
    where: [tundra]
    text: The head and one foreleg of a hairy elephant stick out of a frozen bank. Another inch shows each year. This summer it has reached the eye, which follows the geese.
    do: The beast is alive, and three days of fires would free it. It walks north for ever, breaking a road through anything, and lets its rescuers ride as far as they like.
  - name: the Ankle Wood
    tone: grim
    where: [tundra]
    cast: {town: settlement}
    text: Willows three hundred years old grow no higher than a boot, in a sheltered dip. They are the only firewood for miles, and one night's fire would use them all.
    do: Burning them saves a party from one killing night. Herders who learn of it refuse all shelter, from here to <town>.
  - name: the Owl Mounds
    tone: grim
    where: [tundra]
    text: Bright green hummocks dot the brown plain, each with a white owl on it. They are the graves of a starving expedition, far apart at first and then much closer.
    do: The last man lies unburied at the end of the row. His sledge holds a sound stove, <coins 25> and the names of all the rest.
  - name: the Sledge of the Dead
    tone: grim
    where: [tundra]
    never: [islet]
    cast: {mark: landmark}
    text: Sixty grey sledges stand in a line, each with one runner broken on purpose. Their owners lie aboard, with their pots and spears broken too.
    do: Grave goods are broken so that the dead can use them. Take anything, and its owner's ghost spoils the thief's sleep until it is returned. Break something and leave it, and dream the safe way to <mark>.
  - name: the Lights' Landing
    tone: wondrous
    where: [tundra]
    text: A patch of rock is stained green and violet where the lights of the winter sky touched down. It flickers enough after dark to mend harness by.
    do: Sleep on the rock in winter and be lifted, a mile high, for an hour. The sleeper wakes knowing the land for two hexes round.
  - name: the Wool Willows
    tone: plain
    where: [tundra]
    never: [islet]
    text: A thicket of dwarf willow is hung with musk ox down, in brown rags a yard long. A day's gathering makes the warmest scarf there is.
  - name: the Meat Safe
    tone: plain
    where: [tundra]
    never: [islet]
    cast: {town: settlement}
    text: A stone pillar twelve feet high overhangs on every side, to baffle bears. Whoever takes food from the top leaves a token, and repays double.
    do: There are 2d6 days' meat on top. Those who take it and leave no token are tracked to <town>, and named there.
  - name: the Frozen Words
    tone: grim
    where: [tundra]
    cast: {mark: landmark}
    text: Things said here in the worst winters lie about as lumps of ice, and speak once when thawed. Most are the lost, calling to each other. A fresh message can be frozen and carried.
    do: Thaw one at random. On 1 in 6 it is a dying trader, telling where at <mark> he cached his goods.
  - name: the Lemming Road
    tone: wry
    where: [tundra]
    text: A groove a foot wide runs dead straight across the plain, through ponds and over rocks. Foxes sit along it at regular intervals.
    do: Sit in line with the foxes, and a day's food arrives in an hour. Jumping the queue gets one bitten.
  - name: the Four Hundred Rings
    tone: wry
    where: [tundra]
    never: [islet]
    text: Four hundred circles of tent stones cover a gravel ridge, where a breeze keeps off the flies. It is rude to use a ring without greeting it.
  - name: the Orange Rock
    tone: plain
    where: [tundra]
    text: A boulder as big as a hall is covered in flame-coloured lichen. It is the only bright thing in sight, and shows through falling snow.
  - name: the Drunken Posts
    tone: plain
    where: [tundra]
    never: [islet]
    cast: {old: age}
    text: <old> marked a frontier with iron pillars, and the frost has been heaving them out ever since. They lean every way, and some lie flat.
  - name: the Midnight Seat
    tone: wondrous
    where: [tundra]
    text: A stone chair on a rise turns by itself, once a day, following the sun round the sky in summer and under the ground in winter.
  - name: the Smudge Pots
    tone: wry
    where: [tundra]
    never: [islet]
    text: A ring of stone hearths smoulders with damp moss all summer. Wild reindeer stand in the smoke beside travellers, under a truce imposed by mosquitoes.
  - name: the Long Gravel
    tone: plain
    where: [tundra]
    never: [islet]
    text: A winding bank of gravel, sixty feet high and flat on top, crosses the bog like a causeway. Wolves, herders and geese all use it.
  - name: the Soapstone Kitchen
    tone: plain
    where: [tundra]
    text: A soft grey cliff is covered in half-carved pots, still joined to the rock. An hour with a knife frees one.
  - name: the Drum on the Plain
    tone: plain
    where: [tundra]
    never: [islet]
    cast: {den: lair}
    text: A hollow under the frozen turf booms at every step. Herders stamp out messages on it, which can be felt five miles away.
    do: Stamp for help, and 1d6 herders come within the day. Anyone who lies on it for an hour feels the tread of <den>, and can count them.
  - name: the Bear Poles
    tone: wondrous
    where: [tundra]
    never: [islet]
    text: Thirty bear skulls face the sunrise from poles, each with a bead necklace and a bowl. No living bear will pass between them, so hunters sleep inside the ring.
    do: Put food in every bowl, and the next bear met will stand, look, and go away. Steal a necklace, and the next bear attacks the thief.
  - name: the Cloudberry Gold
    tone: wry
    where: [tundra]
    never: [islet]
    text: A low island in the bog turns amber with berries each summer. Pickers approach it by roundabout ways, though everybody knows where it is.
  - name: the Waiting Woman
    tone: grim
    where: [tundra]
    cast: {mark: landmark, thing: valuable}
    text: Stones have been stacked into a woman shading her eyes, on the spot where one stood all winter. Her lee is out of every wind, and a pair of man's mittens lies at her feet.
    do: Her husband's bones lie by <mark>, where he froze on his way home. Bring them here, and her stone hand comes down and opens on <thing>.
  - name: the Sunk Storehouse
    tone: plain
    where: [tundra]
    cast: {old: age}
    text: A brick hall of <old> melted its own way into the frozen ground, and only the roof shows. A hatch opens on a dry, windless attic.
  - name: the Three Suns
    tone: wondrous
    where: [tundra]
    text: From one ring of stones, three suns are always seen in a clear sky. The left-hand one gives a little warmth after the others have set.
    do: Walk towards the left-hand sun from the ring, and it does not set until the walker stops. One night's march can be made in daylight.
  - name: the Rope Line
    tone: plain
    where: [tundra]
    text: A hide rope runs waist high on stakes for two miles, ending at a turf hut. The knots are spaced closer as the hut gets nearer.
  - name: the Wind's Doorpost
    tone: plain
    where: [tundra]
    text: Blown ice has carved a lone pillar until it is sharp as an axe on one side. The blunt side has a bench.
  - name: the Tusk Fence
    tone: plain
    where: [tundra]
    never: [islet]
    text: A corral is fenced with two hundred curling tusks, too cracked to sell. The gate is a shoulder blade.
  - name: the Warm Sister
    tone: wondrous
    where: [tundra]
    text: Of two black boulders, one is always as warm as a cow. Snow never lies on it, and hares sit round it in a ring.
    do: A pebble of it, chipped off with <check str>, warms a pair of hands for a month. The other boulder is then cold enough to burn.
  - name: the Boiling Meadow
    tone: wry
    where: [tundra]
    text: Hot springs keep one acre green through the winter, under a pillar of steam. Frogs live there, a very long way from any others.
  - name: the Grey Ship
    tone: wondrous
    where: [tundra]
    cast: {mark: landmark}
    text: Standing stones outline a ship two hundred feet long, with a cairn for each rower. The steersman's cairn is hollow, and sleeps three.
    do: Sit in the steersman's place under the northern lights, and the ship sails. All aboard wake at <mark>, with salt on their lips.
  - name: the Iron Mother
    tone: wondrous
    where: [tundra]
    text: A lump of sky iron as big as a tent lies in a ring of broken hammerstones. A week's pounding frees enough for one small knife.
  - name: the Shaman's Ladder
    tone: wondrous
    where: [tundra]
    text: A notched pole leans at a steep angle against nothing, hung with ribbons. It is quite firm, and the top gives a view of ten miles.
    do: Above the top notch are more, which cannot be seen. Each takes <check wis>; from the third, a climber can speak with passing geese.
  - name: the Bleeding Bank
    tone: grim
    where: [tundra]
    cast: {town: settlement}
    text: A slumping cliff of black ice and mud drips all summer, and smells like a stable. Bones lie heaped along its foot, with meat on them. The foxes will not touch it.
    do: The meat is from beasts frozen for ten thousand years. Whoever eats it must <save con> or be sick for a week. Cart tracks lead to a butcher of <town>, who sells it as beef.
  - name: the Dog Stones
    id: the-dog-stones
    tone: grim
    where: [tundra]
    never: [islet]
    text: Twelve small cairns stand in pairs ahead of a large one, joined by traces of white pebbles. They are the graves of a sledge driver and his team.
    do: He ate eleven of the dogs, and their cairns hold only collars. The lead dog outlived him and died on his body. Her ghost leads anyone who leaves meat here to shelter in the next blizzard.
  - name: the Poppy Clock
    tone: plain
    where: [tundra]
    text: Yellow poppies cover a gravel fan, and all face the sun, even through fog. In summer a lost traveller can take a bearing from them.
  - name: the Felt Temple
    tone: plain
    where: [tundra]
    never: [islet]
    text: A tent of grey felt has been patched for so long that its walls are a yard thick. No wind can be heard inside.
    do: An old woman keeps it, and asks each guest for a patch. Whoever gives from their only coat is never frostbitten again.
  - name: the Last Furrow
    tone: grim
    where: [tundra]
    cast: {old: age, town: settlement}
    text: Stone field walls and a barn stand in the frozen waste. <old> grew barley here before <old.fall>. The fields shrank as the cold came on, and the last is the size of a grave.
    do: A sealed jar in the barn holds the seed that they starved rather than eat. It is still good, takes only six weeks to ripen, and would end hunger in <town>.
  - name: the Ptarmigan Rock
    tone: wondrous
    where: [tundra]
    never: [islet]
    text: A crag turns white each autumn and brown each spring, a week before the weather does. Herders move camp by it.
  - name: the Hanging Kettle
    tone: plain
    where: [tundra]
    never: [islet]
    text: A copper kettle hangs from a tripod of whale ribs, twenty feet tall. Whoever uses it must polish it, so it flashes for miles.
  - name: the Breath Cloud
    tone: plain
    where: [tundra]
    never: [islet]
    text: A low bank of fog marks the hollow where musk oxen have always wintered. Their trampled ring is paved with dry dung, the only fuel about.
  - name: the Goggled God
    tone: plain
    where: [tundra]
    cast: {thing: valuable}
    text: A stone head ten feet high wears snow goggles. Spare pairs, cut from bone, are heaped on its altar for the use of the half blind.
    do: A pair prevents snow blindness. Behind the god's own goggles is an offering, <thing>. Whoever takes it is snow-blind for 1d4 days.
  - name: the Shattered Field
    tone: plain
    where: [tundra]
    text: Frost has split every boulder here into thin slabs. They lift off, and a windproof hut can be built in an hour.
  - name: the Window Stones
    tone: plain
    where: [tundra]
    never: [islet]
    text: A cairn with a square hole through it frames another on the skyline, and that one a third. They keep to firm ground.
