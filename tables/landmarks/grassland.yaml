landmarks:
  - name: the Unseen Herd
    tone: wondrous
    where: [grassland]
    climates: [temperate]
    cast: {mark: landmark}
    text: Hoofprints open in the turf of one long slope each dawn, hundreds together, with no beast to make them. They do no harm, and wipe out any trail that crosses here.
    do: Run among the prints at dawn and be carried along, a full day's march by noon, always towards <mark>.
  - name: the Drovers' Comb
    tone: plain
    where: [grassland]
    climates: [temperate, cold]
    needs: [settled]
    never: [islet]
    text: Twenty stone-walled lanes lie side by side, each one cow wide. Herds are driven through to be counted, and a roofed pulpit overlooks them.
  - name: the Dew Cups
    tone: wondrous
    where: [grassland]
    climates: [temperate]
    text: Five round ponds sit on the very tops of five rises, fed by nothing and never dry, and the moon rises in each of them in turn.
  - name: the Poppy Line
    tone: grim
    where: [grassland, farmland]
    climates: [temperate]
    never: [islet]
    cast: {old: age}
    text: Two bands of poppies run side by side for a mile, a spear's length apart. They mark where the shield walls stood during <old.fall>.
    do: Anyone who stands between the bands feels the crush of shields, and must <save int> or flee. Those who hold are immune to fear in their next battle. Each may try once.
  - name: the Mole's Monument
    tone: wry
    where: [grassland, farmland]
    climates: [temperate]
    never: [islet]
    text: A marble mole sits on a tall column. Its hill threw a tyrant's horse, and no mole has been trapped in sight of it since.
    do: Ask politely at any molehill here. By morning, one small thing buried within a mile is lying on top of it.
  - name: the Woolly Thorn
    tone: wry
    where: [grassland, heath]
    climates: [temperate, cold]
    never: [islet]
    text: So many sheep have squeezed past this hawthorn that it is white all year. An hour's picking will stuff a pillow.
  - name: the Lark Pillar
    tone: wondrous
    where: [grassland]
    climates: [temperate]
    never: [islet]
    text: Skylarks rise over one small hummock in such numbers that they make a pillar, a mile high, of song.
    do: Lie on the hummock for an hour and be rid of grief or terror. The larks drop silent if anything armed comes within a mile.
  - name: the Green Waves
    tone: wondrous
    where: [grassland]
    climates: [temperate, cold]
    never: [islet]
    text: The turf stands in ridges twenty feet high, each curled over like a breaker. Daisies run along the crests like foam. They roll forward an inch a year, and the foremost is about to break.
    do: The overhang is a dry camp for twenty. Digging or a loud noise brings it down on 2 in 6, for <damage 2d6>.
  - name: the Shepherd's Fleet
    tone: plain
    where: [grassland]
    climates: [temperate, cold]
    cast: {den: lair}
    text: Fourteen huts on iron wheels have rusted to a halt in a hollow. One still has its stove, and a cradle for lambs.
    do: The stove draws, and a locker holds tar, twine and a shepherd's notes on where <den> take lambs.
  - name: the Daisy Clock
    tone: wondrous
    where: [grassland]
    climates: [temperate]
    text: Twelve wedges of different wild flowers make a circle fifty paces wide. Each opens at its own hour, even under cloud.
    do: A posy of all twelve keeps time for three days after picking, even underground.
  - name: the Stallion's Pillar
    tone: wry
    where: [grassland]
    climates: [temperate, cold]
    never: [islet]
    text: Wild horses have heaped their dung on one spot for generations, to a height of nine feet. The dry side burns well.
  - name: the Sod Palace
    tone: wry
    where: [grassland]
    climates: [temperate, cold]
    never: [islet]
    text: A hall with six turrets is built entirely of turf, and flowers in spring. Cattle have the ground floor, travellers the gallery.
  - name: the Whistling Warren
    tone: plain
    where: [grassland, heath]
    climates: [temperate, cold]
    never: [islet]
    text: Ten thousand burrows riddle a sandy bank, and the wind plays them like a flute. Riders should dismount or lose a horse.
    do: Chased here, the party can pick a way on foot. Any mounted pursuer is thrown on 4 in 6.
  - name: the Dark Ring
    tone: wondrous
    where: [grassland, heath]
    climates: [temperate]
    text: A ring of dark grass a furlong wide is edged with white mushrooms. A slow drumming comes up through the soles of anyone who crosses it.
    do: Dance the whole ring, with <check con>, and be tireless for a day. Fail, and dance until dawn.
  - name: the Odd Apple
    tone: plain
    where: [grassland]
    climates: [temperate]
    never: [islet]
    text: One apple tree stands in miles of grass, grafted by every passing pedlar. It bears two dozen kinds, and something is ripe from midsummer to the frosts.
  - name: the Gallop
    tone: wondrous
    where: [grassland]
    climates: [temperate, cold]
    never: [islet]
    cast: {old: age}
    text: An oval bank a mile round was the racecourse of <old>. Horses led inside prick their ears and will not be held to a walk.
    do: A horse given its head is raced for a lap by ghost horses. If its rider makes <check dex>, it wins, and does not tire for a week. Each horse may race once.
  - name: the Winter Graves
    tone: grim
    where: [grassland]
    climates: [temperate, cold]
    text: Ten stone-lined graves stand open in a row, dug in autumn against the frozen months by a village that is gone. Nine are empty. In the tenth lies a skeleton, wrapped in a blanket.
    do: The village starved, and its last man lay down here with nobody left to cover him. Fill the grave, and he shows in a dream where the village hid <coins 30>.
  - name: the Crook Stack
    tone: plain
    where: [grassland, hills]
    climates: [temperate, cold]
    never: [islet]
    text: Dead shepherds' crooks are hooked one to another into a dome twenty feet high. Old dogs come here by themselves and lie inside.
  - name: the Thistle Fort
    tone: wry
    where: [grassland, heath]
    climates: [temperate, cold]
    never: [islet]
    text: Thistles ten feet tall fill the ditch of a round earthwork, better than any palisade. One donkey has eaten a way in.
    do: The donkey is inside, and fat. It follows anyone who scratches its ears, and will eat a way through any hedge.
  - name: the Sky Pond
    tone: wondrous
    where: [grassland, heath]
    climates: [temperate, cold]
    never: [islet]
    text: A round pond reflects the sky an hour early. Haymakers walk miles to look in it, and have worn a path from every side.
    do: An hour's watching shows coming weather, smoke or anything that will fly over, in time to be ready for it.
  - name: the Sarsen Flock
    tone: wry
    where: [grassland]
    climates: [temperate]
    never: [islet]
    text: Three hundred grey boulders lie scattered like sheep, with a tall one standing over them. Shepherds daub them with raddle at marking time.
  - name: the Long Swing
    tone: plain
    where: [grassland]
    climates: [temperate]
    never: [islet]
    cast: {mark: landmark}
    text: A swing hangs from a lone ash on the lip of a steep combe. At the top of its arc one can see six miles.
    do: At the top of the arc, with <check dex>, a swinger glimpses <mark>. Failure is a fall of <damage 1d6>.
  - name: the Horse Mound
    tone: grim
    where: [grassland]
    climates: [temperate]
    never: [islet]
    cast: {thing: valuable}
    text: Thirty horses were buried standing round their chief, and the wind has bared their skulls. Living horses walk to the gaps in the ring, and must be blindfolded to be led away.
    do: The dead chief wants more horses. One left in the ring overnight is dead by morning, and the mound stands open until noon, with <thing> inside.
  - name: the Sunk Lane
    tone: grim
    where: [grassland, farmland]
    climates: [temperate]
    never: [islet]
    text: Centuries of cattle have worn a track twenty feet below the fields, with hazels meeting over it. There is no way up the sides for a mile. Halfway along lie the trampled bones of a traveller.
    do: Half-wild cattle come down the lane at a run each dusk. Anyone in it must make <thief climb> or take <damage 2d6>.
  - name: the Saffron Barrow
    tone: wry
    where: [grassland]
    climates: [temperate]
    cast: {old: age}
    text: A long-robbed grave mound of <old> is purple with crocuses every autumn. Cooks speak more warmly of its occupant than his subjects ever did.
    do: A day's picking in autumn is worth <coins 30>. The occupant appears in dreams to ask what people say of him.
  - name: the Ox Lick
    tone: plain
    where: [grassland]
    climates: [temperate, cold]
    never: [islet]
    text: Cattle have licked a cave into a bank of pink clay, deep enough to hold thirty people. Every surface is as smooth as a tongue.
  - name: the Scythe Gate
    tone: plain
    where: [grassland, farmland]
    climates: [temperate]
    needs: [settled]
    never: [islet]
    cast: {town: settlement}
    text: Worn-out scythes are riveted into an arch fifteen feet high. Mowers wait under it to be hired, and a whetstone hangs there for anyone.
    do: Stand under the arch, and by noon someone offers work. Today it is a farmer from <town>, who wants armed mowers. He does not mention that the meadow is his neighbour's.
  - name: the Crane Green
    tone: wondrous
    where: [grassland, marsh]
    climates: [temperate, cold]
    text: Cranes have trodden a bare circle sixty paces across, dancing the same figure since the ice went.
    do: Copy the dance at dawn, with <check dex>, and the cranes join in. They fly over the dancer for a day, and cry out at danger.
  - name: the Four Winds' Bench
    tone: plain
    where: [grassland, heath]
    climates: [temperate, cold]
    text: Two high walls cross on a bare rise, with a seat in every angle. One of the four is always out of the weather.
  - name: the Mown Word
    tone: grim
    where: [grassland]
    climates: [temperate]
    needs: [settled]
    never: [islet]
    cast: {town: settlement}
    text: SORRY is mown into a slope in letters fifty feet long, facing a murdered man's grave. The killer's grandchildren keep it trim, and their scythe hangs in a thorn.
    do: Whoever takes a turn with the scythe is joined by the murdered man's ghost. He has forgiven the killer's family, in <town>, and asks that they be told to stop.
  - name: the Pale Road
    tone: plain
    where: [grassland]
    climates: [temperate]
    never: [islet]
    cast: {old: age}
    text: A strip of short, pale grass runs straight from skyline to skyline, over paving laid by <old>, and stays firm when all else is mud.
  - name: the Hay Giant
    tone: wry
    where: [grassland, farmland]
    climates: [temperate]
    needs: [settled]
    never: [islet]
    text: A seated man of hay, thirty feet high, is rebuilt every summer. Cattle eat him from the feet up, and by spring only the hat remains.
  - name: the Cowslip Saucer
    tone: plain
    where: [grassland]
    climates: [temperate]
    never: [islet]
    cast: {town: settlement}
    text: A hollow a bowshot wide is invisible until one stands on the rim. It has a spring, soft turf, and room to hide a regiment.
    do: Flattened turf shows that twenty people camped here lately, without a fire. They are cattle thieves, and their trail leads towards <town>.
  - name: the Lone Pew
    tone: wry
    where: [grassland, heath]
    climates: [temperate, cold]
    text: A carved pew stands on a rise under its own slate roof, facing the sunset. The rest of the temple was never paid for.
    do: Whoever sits through a sunset is approached by a mason's ghost with the bill. <price 10> on account earns his advice on one secret door.
  - name: the Feather Fence
    tone: grim
    where: [grassland]
    climates: [temperate, cold]
    text: A mile of old netting is strung on poles to catch geese. It has not been emptied for years. It ripples white by starlight, and some part of it is always struggling.
    do: Anyone who blunders into it by night must <save dex> or hang there until cut free. There are 1d4 live geese in it, and foxes work along it after dark.
  - name: the Drinking Stones
    tone: wondrous
    where: [grassland]
    climates: [temperate, cold]
    text: Six standing stones are strung out between a mound and a pond, each at the end of a muddy groove. Each night they slide down to the water, and by dawn they are back.
    do: They move only when unwatched. Anyone asleep in a groove must <save dex> or take <damage 2d6>.
  - name: the Buttercup Crown
    tone: wondrous
    where: [grassland]
    climates: [temperate]
    never: [islet]
    text: A flat-topped knoll is ringed with buttercups so bright that they light the clouds above. Cows grazed here give butter the colour of brass.
  - name: the Lambing Stone
    tone: wondrous
    where: [grassland]
    climates: [temperate]
    never: [islet]
    text: Snow and frost never settle within ten paces of this low red stone. Hares, foxes and partridges lie round it together on cold nights, and none will bite another there.
    do: Nothing can do violence within the ten paces, so anything that hunts here can be met and looked at, or spoken to.
  - name: the Shearing Cross
    tone: plain
    where: [grassland]
    climates: [temperate]
    needs: [settled]
    never: [islet]
    text: A slate roof on sixteen stone legs shelters a floor black with wool grease. Boots rubbed on it keep out water for a week.
  - name: the Stopped Stampede
    tone: wondrous
    where: [grassland]
    climates: [temperate, cold]
    never: [islet]
    text: Two hundred stone aurochs charge across the plain, tails up. Lichen has given them coats, and live calves shelter among their legs.
    do: Warm milk poured on a muzzle wakes that beast for a day. It carries four riders straight ahead, then is stone again. Each wakes only once.
  - name: the Whispering Acre
    tone: grim
    where: [grassland]
    climates: [temperate]
    text: Grass eight feet tall repeats the last thing said in it until someone says something else. For years it has been whispering, "Lie flat, and don't make a sound, whatever you hear."
    do: The voice is a mother's, hiding her son from raiders. He lived, and comes every year to hear her. Any word spoken in the grass replaces hers for ever.
  - name: the Muster Oak
    tone: grim
    where: [grassland, farmland]
    climates: [temperate]
    never: [islet]
    cast: {town: settlement}
    text: Each recruit who marched from this oak hung up a wooden spoon, to take down on coming home. Some two hundred are left, and clatter in the wind.
    do: Spoons bear names and villages. Whoever brings one home to <town> is given the bed that has been kept for its owner.
  - name: the Three Ditches
    tone: plain
    where: [grassland, hills]
    climates: [temperate, cold]
    cast: {old: age}
    text: Three grassy ramparts ring a fort of <old>, one inside another. The gaps do not line up, and the middle ditch is full of blackberries.
    do: The way in winds for half a mile under the inner banks. Climbing straight over takes a turn, in full view of the top.
  - name: the Goose Shoes
    tone: wry
    where: [grassland, farmland]
    climates: [temperate]
    needs: [settled]
    never: [islet]
    text: A trough of warm tar and a pit of sand stand under a tall black goose on a pole. Geese are walked through both, to shoe them for the long drive to market.
    do: Boots or bare feet so treated are proof against thorns and hot ground for a week. Sneaking is out of the question.
  - name: the Snail Tower
    tone: plain
    where: [grassland]
    climates: [temperate]
    never: [islet]
    text: A chalk pillar thirty feet high is covered completely in striped snails. They climb before rain, and shepherds read the height from a mile off.
  - name: the Lightning Acre
    tone: plain
    where: [grassland]
    climates: [temperate]
    text: Every storm strikes the same low rise, and the turf is scarred like a fern leaf. Fused buckles lie about the summit. The hollow at its foot has never been touched.
    do: In a storm, anyone on the rise is struck on 2 in 6, for <damage 3d6>. The hollow is safe.
  - name: the Glow-worm Bank
    tone: wondrous
    where: [grassland, heath]
    climates: [temperate]
    cast: {old: age}
    text: A long bank is lit green on every mild night. The worms keep to lines cut by <old>, and spell out a word of welcome.
    do: Whoever says the word aloud at a door built by <old> has <term advantage> on the first meeting with anything that guards it. The word serves each speaker once.
  - name: the Tinkers' Ring
    tone: wry
    where: [grassland, heath]
    climates: [temperate, cold]
    never: [islet]
    text: Wagon ruts circle a walled spring so deeply that carts steer themselves round. Mended pans hang on the wall, to be swapped for holed ones.
    do: A holed pan left overnight is mended. Anything else left to be mended is found made into a pan.
  - name: the Murrain Fence
    tone: grim
    where: [grassland]
    climates: [temperate, cold]
    never: [islet]
    cast: {town: settlement}
    text: Iron railings enclose an acre of the richest grass in sight, over a pit of plague cattle. Any beast that grazes through the bars sickens and dies, as the gatepost warns.
    do: One rail has been newly sawn through, and hay cut inside. The barrow track leads towards <town>.
  - name: the Bone Hut
    tone: wondrous
    where: [grassland, tundra]
    climates: [temperate, cold]
    never: [islet]
    text: A round hut is built of tusks and jawbones from beasts larger than any now living. New turf has been laid on the roof.
  - name: the Ewes' Ring
    tone: grim
    where: [grassland]
    climates: [temperate]
    never: [islet]
    text: Sheep walk round one bare patch of turf from dawn to dusk, and have worn a ditch. They are very thin. Their old shepherd is buried in the middle.
    do: They are waiting for his whistle, which was buried with him. Dug up and blown, it frees the flock, and 3d6 ewes follow the blower anywhere.
  - name: the Falconer's Mast
    tone: plain
    where: [grassland, heath]
    climates: [temperate, cold]
    cast: {town: settlement}
    text: A peeled trunk sixty feet tall is hung with lures. Lost hawks come to it from all over <region>, but have all gone too wild to take.
    do: With fresh meat, a day's patience and <check cha>, one hawk comes to the fist. Its ring is that of <town.ruler>, of <town>.
  - name: the Vanishing Brook
    tone: wry
    where: [grassland]
    climates: [temperate]
    never: [islet]
    text: A chalk channel with a bridge, a sheep dip and a fishing seat carries water one year in seven. In the others it is mown.
  - name: the Ring of Saddles
    tone: wry
    where: [grassland]
    climates: [temperate, cold]
    never: [islet]
    cast: {old: age}
    text: Thirty stone saddles are mounted on posts round a fire pit. The chiefs of <old> would not hold council on foot.
  - name: the Nettle Town
    tone: grim
    where: [grassland, farmland]
    climates: [temperate]
    text: Nettles grow in sharp squares and oblongs, marking every house of a vanished village. The streets between are clean turf, and the well is still sweet.
    do: Raiders burned the village. A ledge down the well holds its temple plate, worth <coins 60>, and the bones of the woman who hid there with it. Nobody was left to haul her up.
  - name: the Hurdle Maze
    tone: wry
    where: [grassland]
    climates: [temperate]
    needs: [settled]
    never: [islet]
    text: Sheep pens for a yearly fair cover twelve acres and are never taken down. A tall red pole shows the way out.
    do: Getting out takes <check int>, or 1d4 hours. A pie seller has been in here since the last fair, and is grateful.
  - name: the Cloud Shadow
    tone: wondrous
    where: [grassland]
    climates: [temperate, cold]
    text: The shadow of a cloud lies on the grass under an empty sky, and has lain so long that ferns grow in it.
  - name: the Upturned Wain
    tone: wondrous
    where: [grassland]
    climates: [temperate, cold]
    never: [islet]
    text: A wagon with wheels twenty feet high lies on its back. Its oak axles have no mark of any tool, and one wheel is still turning.
    do: The wheel has turned since a god's cart overset here. A rope wound on its hub will haul any load that the rope can bear; a hand caught there takes <damage 2d6>.
  - name: the Piper's Knoll
    tone: plain
    where: [grassland, heath]
    climates: [temperate, cold]
    text: A bronze piper stands on a mound, his bag open to the wind. He has three notes, and the highest means a gale.
  - name: the Beetle's Hill
    tone: wry
    where: [grassland]
    climates: [temperate]
    text: A perfect ball of earth, thirty feet high and grown over with thyme, rests at the end of a shallow trough. The top gives a wide view.
