landmarks:
  - name: the Root Cage
    tone: wondrous
    where: [wooded]
    text: A temple has crumbled away, and the roots that gripped it keep its shape exactly, down to the altar and the smoke above it.
  - name: the Bookcase Tree
    tone: wondrous
    where: [wooded]
    cast: {spell: spell}
    text: A hermit shelved his library in the hollows of one tree. The bark has closed over it, and the pages are pulp, but the titles stand out in the scars.
    do: Cut into a scar, and the wood beneath is grained with writing. A day's careful planing recovers <spell>, and kills that limb.
  - name: the Green Horseman
    tone: wondrous
    where: [wooded]
    cast: {old: age}
    text: A bronze rider of <old> sits thirty feet high, furred with moss, with a living tree for a lance.
  - name: the Ring of One Tree
    tone: wondrous
    where: [wooded]
    text: Sixty trunks in a circle all spring from one root. They come into leaf in the same hour, and a knock on any one sounds from all the rest.
  - name: the Drowned Ballroom
    tone: wondrous
    where: [wooded]
    cast: {old: age, thing: valuable}
    text: A dancing floor of <old> lies under an inch of clear water, with trees for columns. A chandelier hangs from a bough that has grown through its ring.
    do: Dance a full measure, and reflections of the old company join in. One leaves <thing> in the water at the dancer's feet.
  - name: the Walking Grove
    tone: wondrous
    where: [wooded]
    cast: {mark: landmark}
    text: Seven trees stand on tiptoe at the end of seven ragged trenches. They make about a yard a year. They are keeping pace with the smallest.
    do: The trees are walking to <mark>, where their parent was felled, and the trenches point to it. Plant one of their seedlings there, and the seven halt and drop a month's fruit.
  - name: the Poachers' Chapel
    tone: plain
    where: [wooded]
    cast: {town: settlement}
    text: Living thorn has been woven into a hut that cannot be told from a thicket at five paces. One worn root shows the way in. It sleeps four, with a spyhole on every side.
    do: Under the floor are snares, a crossbow and a haunch of venison. The owner, from <town>, is back by dusk on 2 in 6.
  - name: the Long Log
    tone: wry
    where: [wooded]
    never: [islet]
    text: A fallen trunk two hundred feet long is hollow from end to end. Riders go through it without stooping, and there is a passing place.
  - name: the Moss Sleepers
    tone: grim
    where: [wooded]
    cast: {town: settlement}
    text: Thirty tomb figures lie in rows under one thick quilt of moss. There are thirty-one shapes under it, and the last is wearing boots.
    do: Lie on the moss and <save con> or sleep until pulled free. The booted shape is a pedlar of <town>, who lay down nine years ago. He is alive, and no older.
  - name: the Hanging Armoury
    tone: grim
    where: [wooded]
    never: [islet]
    text: A surrendering army hung its helmets on saplings. They are now seventy feet up, and knock together in the wind. The army lies in one pit below, with its wrists tied.
  - name: the Blind Tower
    tone: plain
    where: [wooded]
    cast: {old: age, deep: dungeon}
    text: A signal tower of <old> has been overtopped by the trees. Its highest window looks straight into a bird's nest, but the floors are sound.
    do: The signal book is still in its niche. It gives the knocks by which <old> asked for a door to be opened, and they work at <deep>.
  - name: the Stone Tree
    tone: wondrous
    where: [wooded]
    text: One giant among the rest is solid agate, down to the twigs, and in autumn it lets fall a single leaf.
    do: A day's search finds one unbroken leaf, worth <coins 40>. Any axe used on the tree shatters.
  - name: the Quiet
    tone: grim
    where: [wooded]
    cast: {den: lair}
    text: Inside a ring of pale trunks no sound carries at all. A cold camp stands in the middle, with five blankets. Four are neatly rolled, and the fifth has been dragged.
    do: No spell can be spoken here, nor help called. The drag marks lead to <den>, who hunt here because their victims cannot scream.
  - name: the Rope Village
    tone: plain
    where: [wooded]
    never: [islet]
    cast: {old: age, den: lair}
    text: Nine platforms and their swaying bridges hang fifty feet up, left by people who hid here during <old.fall>. Hunters keep two in repair.
    do: The highest platform has a chest of rope and arrows, and a hunter's plan of the paths used by <den>.
  - name: the Great Burl
    tone: plain
    where: [wooded]
    never: [islet]
    text: A knot as big as a cottage bulges from a quite slender tree. Carvers have been taking bowls out of it for years, leaving footholds to a hollow on top, where two can lie hidden.
  - name: the Shelf Stair
    tone: plain
    where: [wooded]
    cast: {mark: landmark}
    text: Bracket fungi as wide as tables spiral up a dead trunk to the open sky. They will bear anyone not in armour.
    do: From the top a climber sees <mark>. The highest shelf, dried, is tinder that carries a spark for three days.
  - name: the Trespass Board
    tone: wry
    where: [wooded]
    never: [islet]
    text: A slab twenty feet high lists the penalties for entering a royal hunting ground. Generations of hunters have used it to stretch hides.
    do: The last line, hidden by moss, grants free hunting to anyone who has read so far.
  - name: the Lady in the Bark
    tone: wondrous
    where: [wooded]
    cast: {thing: valuable}
    text: A tree has closed round a statue until only one marble hand sticks out, palm up. Rain gathers in it, and the fingers are warm.
    do: Put a gift in the hand and it closes. At dawn it opens on the last giver's gift, which is <thing>. After that it only returns what the party has put in.
  - name: the Healed Trunk
    tone: grim
    where: [wooded]
    text: Bark has closed over a two-man saw, a third of the way through a trunk thirty feet thick. Lower down it has closed over two men. Any fresh cut grips the blade at once.
    do: The two sawyers are alive inside, and beg to be let out. Only fire makes the tree let go. Each must <save con> to survive it, and they are willing to try.
  - name: the Sunken Garden
    tone: wondrous
    where: [wooded]
    text: The ground has dropped eighty feet in a round hole, trees and all. Down there it is a different season. The birds that rise from it are found nowhere else.
  - name: the Mask Walk
    tone: grim
    where: [wooded]
    text: A face is cut in every trunk along a half-mile path. Growth has dragged every mouth wide open, and the sap runs from their eyes.
  - name: the Lightning Hall
    tone: plain
    where: [wooded]
    text: Fire has hollowed a living tree into a black room with three doors and a flue. Twelve people can lie round the hearth.
  - name: the Hounds' Avenue
    tone: wondrous
    where: [wooded]
    cast: {old: age}
    text: Sixty pairs of stone hounds line a paved way built by <old>, to a house that has gone. All their heads have turned to watch the far end, where their master should come home.
    do: Walk the avenue from the far end wearing anything made by <old>, and one hound steps down and follows until the next dawn.
  - name: the Married Trees
    tone: wry
    where: [wooded]
    never: [islet]
    text: Two trees of different kinds are joined by one thick limb, twenty feet up. Their bark is crowded with paired initials, some crossed out.
  - name: the Bark Wardrobe
    tone: plain
    where: [wooded]
    text: A stand of trees sheds bark in sheets as big as blankets, soft and rainproof. A cloak cut from it lasts about a week.
  - name: the Candle Rock
    tone: wondrous
    where: [wooded]
    text: A pinnacle of white stone stands a hundred feet above the leaves, with one red tree burning on its tip.
  - name: the Cracked Bowl
    tone: plain
    where: [wooded]
    text: A fountain basin thirty feet wide has been tipped on edge by roots. It makes a fine half-roof, and its stone fish still dribbles.
  - name: the Windthrow
    tone: plain
    where: [wooded]
    text: One gust laid a mile of timber flat, all pointing the same way. The trunks make a fast, dry road in that direction, and a slow climb in any other.
  - name: the Owl Wall
    tone: grim
    where: [wooded]
    text: A cliff of brick is full of scaffold holes, and every one holds an owl. The heads turn together. The pellets at its foot have rings in them.
    do: The owls feed at a gibbet, and swallow fingers whole. An hour among the pellets finds 1d4 rings, worth <coins 10> each. That night they mob the taker, who must <save dex> or take <damage 1d4>.
  - name: the Upside-Down Tree
    tone: wry
    where: [wooded]
    text: A great tree grows with its crown in the earth and its roots in the air. Its fruit is dug for, like turnips.
  - name: the Charter Trunk
    tone: wry
    where: [wooded]
    never: [islet]
    text: The rights of the wood's people are cut into a living trunk. The letters have grown a foot tall, and the rights are held to have grown likewise.
    do: An hour with a knife adds a right. It will be law in ten years. The woodfolk will guide and feed for a week anyone who cuts one that they want.
  - name: the Cauldron Glade
    tone: plain
    where: [wooded]
    text: An iron pot big enough to boil an ox team sits in a clearing, brimming with rain. Struck with a log, it is heard for three miles.
    do: Struck, it brings charcoal burners within the hour, armed and expecting a fire. They guide anyone who has a good reason.
  - name: the Threaded Wood
    tone: wry
    where: [wooded]
    never: [islet]
    cast: {deep: dungeon}
    text: Strings run from tree to tree in all directions, left by people afraid of getting lost. They meet in a ball nine feet high.
    do: Each string is labelled with where it comes from. One says <deep>, and twitches.
  - name: the Weeping Stump
    tone: wondrous
    where: [wooded]
    text: Sap still wells from a stump twenty feet across, a century after the felling. The trees around have joined their roots to it and keep it alive. The sap is sweet, and fills a flask in an hour.
    do: A flask of the sap heals <number 1d4+1> <term hp>, once. Take more than one, and the trees around drop limbs on the way out.
  - name: the Ninefold Spring
    tone: plain
    where: [wooded]
    cast: {old: age}
    text: Water spouts from nine stone mouths in a mossy wall raised by <old>. Eight are sweet, and the one with the grimace brings a day of vomiting.
    do: A flask from the ninth mouth empties the stomach at once, and gives a second try against anything swallowed.
  - name: the Snared Catapult
    tone: plain
    where: [wooded]
    never: [islet]
    text: A siege engine stands cocked among the trees, bound fast by creepers. Cutting them would loose one last boulder, two hundred paces straight ahead.
    do: With levers and <check str> it can be aimed first. The boulder deals <damage 4d6>, and the engine falls to pieces.
  - name: the Bat Chimney
    tone: plain
    where: [wooded]
    cast: {old: age}
    text: A furnace stack of <old> rises ninety feet out of the undergrowth. At dusk it smokes again, with bats, for a quarter of an hour.
  - name: the Circling Marks
    tone: grim
    where: [wooded]
    never: [islet]
    cast: {thing: valuable, town: settlement}
    text: One set of trail marks passes the same tree five times, each cut lower and weaker than the last. Their maker's bones sit at its foot. The slope here turns walkers steadily to the left.
    do: His satchel holds medicine, long spoiled, and <thing> to pay for more. It is labelled for a house in <town>.
  - name: the Nursery Log
    tone: plain
    where: [wooded]
    text: Fourteen tall trees stand in a ruled line, each on arched roots over a trunk long rotted away. The tunnel beneath is dry.
  - name: the Dripping Tree
    tone: wry
    where: [wooded]
    text: Rain falls steadily under one broad tree, and nowhere else. When the sky rains, the tree stops, so there is always shelter somewhere.
    do: A leafy branch, carried off, goes on raining for a day. It fills two skins, and the bearer's boots.
  - name: the Burnt Stakes
    tone: grim
    where: [wooded]
    text: Five charred posts stand in a clearing, with the chains still on. The trees have drawn back a little further every year.
    do: The ghosts of five women burned here ask any sleeper to strike off their chains. It takes an hour. The next fire that would harm the striker does half damage.
  - name: the Glass House
    tone: plain
    where: [wooded]
    text: The iron ribs of a palace hothouse stand a hundred feet high. One foreign tree has burst out through the top, and bears sour blue fruit.
    do: The fruit is wholesome, and a day's food can be picked in an hour. Loose panes hang overhead; in a wind, pickers must <save dex> or take <damage 1d6>.
  - name: the Mossy Legion
    tone: wondrous
    where: [wooded]
    cast: {old: age}
    text: A thousand stone soldiers of <old> stand in ranks among the trunks. Roots have lifted whole companies off the ground, still in step.
  - name: the Tusk Post
    tone: wry
    where: [wooded]
    never: [islet]
    cast: {thing: valuable}
    text: Wild pigs have sharpened their tusks on an obelisk until it stands on a neck no thicker than a leg. Nobody camps on the side it leans to.
    do: One good shove, with <check str>, fells it on whatever is there, for <damage 4d6>. Under the base is <thing>.
  - name: the Snare Wood
    tone: grim
    where: [wooded]
    text: Wire nooses hang at every height through an acre of undergrowth, set by a trapper who never came back. Many hold bones. Walkers can pick a way through, but anything running is caught.
    do: A fleeing party that knows the one clear lane can lead pursuers in. Each must <save dex> or be caught by neck or ankle.
  - name: the Bent Pointers
    tone: plain
    where: [wooded]
    text: Twenty trees were tied down as saplings, and every one has grown an elbow that points towards the same spring.
  - name: the Woodpecker Post
    tone: grim
    where: [wooded]
    text: A dead trunk has been drilled so full of holes that it moans in any breeze. Through the holes a skeleton can be seen, upright inside.
    do: A thief climbed in at the top to hide, and stuck. An axe opens the trunk in a turn; he still has the <coins 30> that he stole.
  - name: the Hermit's Basket
    tone: plain
    where: [wooded]
    text: A wicker ball ten feet wide hangs from a high bough by one tarred rope. Its maker is gone; the hoist works from inside.
  - name: the Two Doors
    tone: wondrous
    where: [wooded]
    cast: {deep: dungeon}
    text: A boulder as big as a temple has a handsome door carved on each side. The rock is solid, but a knock on one is heard from the other.
    do: When one door is knocked on, the other opens for as long as the echo lasts, on the threshold of <deep>. It is one way only.
  - name: the Fallen Keystone
    tone: plain
    where: [wooded]
    cast: {old: age}
    text: A triumphal arch of <old> stands with a tree trunk where its keystone should be. The stone lies below, and makes a table for eight.
  - name: the Slag Garden
    tone: plain
    where: [wooded]
    never: [islet]
    cast: {old: age}
    text: Heaps of blue and green glass mark where <old> burned the first forest for their furnaces. Hunters knap arrowheads from it.
  - name: the Ladder of Years
    tone: plain
    where: [wooded]
    cast: {old: age, deep: dungeon}
    text: A slice of trunk fifteen feet across stands on edge, with pegs in its rings for great events. A black one marks <old.fall>.
    do: The pegs can be read with <check int>. One, small and red, marks the year that <deep> was shut up, and has directions to it scratched on the shank.
  - name: the Little Wood
    tone: wondrous
    where: [wooded]
    text: In one clearing grows a complete forest, two feet high. It has paths. Towards evening, threads of smoke go up from the far side.
    do: Its people are an inch tall, and never show themselves. Leave a loaf and one small broken thing at the edge, and by morning the thing is mended past all human skill.
  - name: the Breathing Ground
    tone: wry
    where: [wooded]
    never: [islet]
    text: A mat of roots an acre wide lifts and sinks as the wind rocks the trees. It sends children to sleep and makes horses sick.
  - name: the Felons' Clearing
    tone: wry
    where: [wooded]
    never: [islet]
    text: Outlaws once held court here, and the benches, dock and gallows remain. The scale of fines on the board is lower than in most towns.
    do: The court still sits, on 2 in 6. It will try any grievance, fairly, and collect the damages itself for a third.
  - name: the Split Idol
    tone: plain
    where: [wooded]
    never: [islet]
    cast: {kin: resident}
    text: A tree has grown up through a seated god and parted him neatly. Flowers are left to the left half for luck, the right for revenge.
    do: An offering to the right half, with a name, lames that person's next journey. One to the left undoes it. A fresh wreath names <kin> of <kin.home>.
  - name: the Tooth Tree
    tone: grim
    where: [wooded]
    needs: [settled]
    never: [islet]
    text: Milk teeth have been pressed into one soft trunk for generations. The bark has grown gums round them, and in the lowest row the teeth have grown to full size.
    do: Parents give it a tooth to keep each child from fever, and it works. The tree now wants meat as well, and bites any hand laid on it, for <damage 1d4>.
  - name: the Column of Moths
    tone: wondrous
    where: [wooded]
    text: White moths cover one tall trunk so closely that it looks like marble, until at moonrise the whole column lifts, and there is no trunk.
  - name: the Stranded Millstones
    tone: grim
    where: [wooded]
    text: Fifty finished millstones lean in rows beside a small quarry, each chalked with the name of a village. Plague emptied every one of those villages before the stones could be fetched.
    do: The quarryman's hut holds their advance payments, <coins 40>, and his bones. One stone, unchocked, rolls downhill for <damage 3d6>.
  - name: the Toadstool Market
    tone: wry
    where: [wooded]
    text: Toadstools as tall as tents stand in two rows, red and striped. They keep off rain, but sleepers wake with yellow hair.
    do: A nibble of the red makes one a foot taller for a day, and the striped a foot shorter. Clothes are not affected.
  - name: the Knight's Tether
    tone: grim
    where: [wooded]
    text: An iron ring, set in a sapling to tie a horse, now hangs fifty feet up. The rider never came back, and the horse's skull still hangs in the bridle.
    do: The knight's bones lie in a pit trap twenty paces off, with a sound sword. The pit is still covered; searchers must <save dex> or fall, for <damage 1d6>.
  - name: the Sun Shaft
    tone: wondrous
    where: [wooded]
    text: One beam of sunlight falls on a flat stone all day without moving, and all night too. It will dry a wet cloak in an hour.
    do: A mirror held in the beam keeps it for a day, and gives true sunlight for one turn when uncovered.
  - name: the Broken Dome
    tone: wry
    where: [wooded]
    cast: {old: age, deep: dungeon}
    text: An observatory of <old> sits under unbroken leaves, its great iron tube aimed at a branch. Through it one can see beetles very well.
    do: Prune the branch, an hour's climb, and the tube shows the door of <deep>, very large and upside down.
  - name: the Wooden Congregation
    tone: wondrous
    where: [wooded]
    text: Eighty stumps have been carved into kneeling figures, facing one living tree. The carver left the last stump rough, with the chisel in it.
    do: Carve the last figure, a day's work, and the tree bows. The carver may ask it one thing about whatever walks in this wood. It answers only once.
  - name: the Spiral Wood
    tone: wry
    where: [wooded]
    text: Every trunk in one hollow is twisted like a wrung cloth, all the same way. People who nap there wake with their belts back to front.
  - name: the Crumb Trail
    tone: grim
    where: [wooded]
    cast: {town: settlement}
    text: White pebbles lie a pace apart between the trees, dropped from about the height of a belt. They go a long way in. Several other lines join them, and none leads out.
    do: They end at a clearing where families from <town> left their children in the hungry year. Three lived, and are now grown. They shoot at anyone from there, and trade with others for salt and iron.
  - name: the Felled Ring
    tone: grim
    where: [wooded]
    text: Every tree has been cut for fifty paces round one small camp, and the whole lot burnt in a single night. The ash is a yard deep, and six skeletons lie round it with axes in their hands.
    do: They were holding off shadows that fear firelight, and the wood ran out before dawn. The shadows still come on moonless nights; campers without a fire take <damage 1d6> each hour.
  - name: the Rope Bough
    tone: grim
    where: [wooded]
    text: One level bough has eight grooves worn in it by hangmen's ropes. The ground beneath is scuffed bare, and a new rope hangs ready.
    do: Foresters hang poachers here without trial. On 2 in 6, four of them are bringing a boy who took one hare. They let him go only if outnumbered, and come back with more.
  - name: the Listening Hollow
    tone: grim
    where: [wooded]
    cast: {band: faction}
    text: Clay ears have been nailed to the trees all round a dell, hundreds of them, facing in. Under the leaves in the middle is a trapdoor, with a stone on it.
    do: The ears are enchanted, and carry anything said here to <band>, who invite their rivals to meet on this spot. Under the trapdoor is a pedlar who found that out, barely alive.
