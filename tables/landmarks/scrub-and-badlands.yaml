landmarks:
  - name: the Thorn Castle
    tone: plain
    where: [scrub]
    cast: {den: lair}
    text: A ring of cut thorn has been added to until it is twenty feet high and as thick. The door is a bush on a rope.
    do: Herders inside give shelter to any who bring an armful of thorn. They have lost six goats to <den>, and will show the tracks.
  - name: the Goat Tree
    tone: wry
    where: [scrub]
    never: [islet]
    text: One twisted tree has a dozen goats standing in it at any hour. The nuts they spit out are gathered for oil.
  - name: the Candelabra
    tone: wondrous
    where: [scrub]
    text: A cactus sixty feet tall holds up a hundred arms. On one night of the year it flowers, and bats come to it from beyond the mountains.
  - name: the Incense Walk
    tone: plain
    where: [scrub]
    never: [islet]
    text: Stunted trees weep white tears along a stony ridge, each with its owner's knot tied on. The whole ridge smells of incense.
    do: An hour's scraping yields resin worth <coins 10>, all there is this season. The owners track thieves by the smell, which clings for a week.
  - name: the Tumbleweed Pound
    tone: wry
    where: [scrub]
    never: [islet]
    text: Every rolling weed for fifty miles ends up against one curved cliff. The heap is a hundred feet long, and no place for a pipe.
  - name: the Shrike's Pantry
    tone: grim
    where: [scrub]
    never: [islet]
    text: A great white thornbush is hung with impaled lizards and beetles. Higher up are a hare, a kid and a dog.
    do: The larger kills belong to a shrike as big as an eagle, which hunts at dawn. It stoops on anything smaller than a grown person, for <damage 1d6>, and will not pass through smoke.
  - name: the Elder Ring
    tone: wondrous
    where: [scrub]
    cast: {old: age}
    text: A ring of grey bushes seventy feet across is all one plant, and was growing here before <old> came. It smells of rain when breathed on.
    do: Sleep in the centre, and dream ten thousand years of weather. The sleeper can foretell rain for a year.
  - name: the Bottle Trees
    tone: plain
    where: [scrub]
    text: Nine swollen trees stand about like jugs. One has a bung in it, and gives a cup of sweetish water to the patient.
  - name: the Dust Devils' Floor
    tone: wry
    where: [scrub, desert]
    text: Small whirlwinds gather on one clay flat, and circle it in pairs. A hat thrown in is passed from one to the next and returned.
    do: A note thrown in is delivered, on 4 in 6, to anyone out of doors within ten miles. It arrives at speed.
  - name: the Ant Pavement
    tone: wondrous
    where: [scrub]
    text: Ants have cleared a disc ten paces wide and paved it with tiny garnets, too small to sell. It glows red at sunset.
    do: Leave honey, and by dawn the ants have paid for it with one larger stone, worth <coins 15>. They pay once.
  - name: the Dead Olive Army
    tone: grim
    where: [scrub]
    never: [islet]
    cast: {old: age, town: settlement}
    text: Ten thousand olive stumps stand in rows, cut down in <old.fall>. One has sprouted. It has been cut again, this year.
    do: Whoever watches by the stump for a night meets the cutter, an old man from <town>. His ancestors felled the grove in a feud, and swore that it would never grow again. He longs to be released from the oath.
  - name: the Tortoise Road
    tone: plain
    where: [scrub]
    text: A smooth groove a yard wide runs through the thorn, worn by tortoises. It is slow and winding, and always ends at water.
  - name: the Century Spike
    tone: plain
    where: [scrub]
    cast: {mark: landmark}
    text: A rosette of blue spears as big as a house has sent up a flower stalk ninety feet tall. Pegs have been driven in for lookouts.
    do: A climber sees <mark> from the top. The stalk, tapped, gives a gallon of sweet sap a day, and dies of it.
  - name: the Threshing Ring
    tone: plain
    where: [scrub]
    never: [islet]
    text: A paved circle on a windy rise has a post in the middle and a rut worn by mules. It is the only ground free of prickles.
  - name: the Pack Rat's Palace
    tone: wry
    where: [scrub]
    cast: {thing: valuable}
    text: A heap of sticks twelve feet high fills a cleft, glinting with tin. Any small thing left out is dragged into it, and a pebble left in payment.
    do: An hour's rummaging finds 2d6 spoons and, on 2 in 6, <thing>. The rat expects a pebble.
  - name: the Wait-a-Bit
    tone: wry
    where: [scrub]
    never: [islet]
    text: A belt of hooked thorn is hung with scraps of every cloth ever worn here. A leather smock is kept on a post at each side.
  - name: the Parasol Grove
    tone: plain
    where: [scrub]
    text: Flat-crowned trees stand on a stony shelf, bleeding red gum.
    do: An hour gathers 1d6 lumps, a month's yield. Each, warmed, closes a wound and heals 1 <term hp>.
  - name: the Rain Queen's Chair
    tone: wry
    where: [scrub]
    text: A stone seat on a rock has an awning and a gutter, in a spirit of confidence. The gutter feeds a cistern, which holds a knee's depth of green water.
  - name: the Clay Beehives
    tone: wry
    where: [scrub]
    text: Fifteen conical mud houses stand empty, their doorways blocked with thorn. They are cool at noon, and one should knock for scorpions.
  - name: the Brand Rock
    tone: wry
    where: [scrub]
    never: [islet]
    text: A slab is burned and pecked with the mark of every herd in <region>. A rustler's altered brands are shown alongside, and so is the rustler's skull.
  - name: the Prickly Rampart
    tone: plain
    where: [scrub]
    text: A fort has melted away, leaving the cactus hedge that guarded it, complete with bastions. The fruit is good, if picked with tongs.
  - name: the Hollow Gourd
    tone: plain
    where: [scrub]
    text: A boulder has a hole in its top no wider than an arm, and a ton of rainwater inside. A flat stone and a reed are kept on it.
  - name: the Resurrection Slope
    tone: wondrous
    where: [scrub]
    never: [islet]
    text: A hillside is covered in dead brown fists of fern. Where a little water is spilt they open, green as spring, in the time it takes to drink.
    do: A fist of fern, steeped and laid on the lips of someone dead less than a turn, lets them <save con> to breathe again. It works for one person only.
  - name: the Hidden Edge
    tone: grim
    where: [scrub]
    never: [islet]
    text: Bushes grow level across a ravine sixty feet deep, so that it cannot be seen from ten paces off. Wagon wheels lie at the bottom. One white stone marks the path down.
    do: A rider who does not know of it must <save dex> or fall, for <damage 4d6>. Robbers have moved the white stone to the sheerest drop, and come each morning to loot the wrecks.
  - name: the Cork Legs
    tone: plain
    where: [scrub]
    never: [islet]
    text: A grove of oaks has been stripped to the thigh, and the bare trunks are blood red. Slabs of the bark lie about, and make good beds.
  - name: the Seven Dry Wells
    tone: grim
    where: [scrub]
    never: [river]
    cast: {town: settlement}
    text: Seven dry shafts stand in a row, each deeper than the last. The digger is still at the bottom of the seventh, sitting against the wall. The clay under him is damp.
    do: One more hour's digging strikes water. His people, who left for <town>, would come back for it.
  - name: the Bower
    tone: wry
    where: [scrub]
    text: Birds have built an avenue of twigs, waist high, and paved it with everything blue in the district. Travellers should cover their beads.
    do: Something blue, added to the avenue, distracts the owner for long enough to take a sapphire worth <coins 50>.
  - name: the Whistling Thorns
    tone: plain
    where: [scrub, savanna]
    text: Every thorn in a wide thicket has a hollow bulb, holed by ants. The whole place pipes in the wind, and falls silent before a storm.
  - name: the Ochre Hands
    tone: plain
    where: [scrub, badlands]
    never: [islet]
    text: An overhang is stencilled with hundreds of hands, rising with the owners' ages. A pot of paint and a blowing reed are left for visitors.
  - name: the Oil Bushes
    tone: plain
    where: [scrub]
    text: The air shimmers over a hollow of sticky grey shrubs, and smells of lamp oil. One spark would fire ten acres in a breath. A green branch burns like a torch.
    do: A bundle of green branches makes 1d6 torches that no wind puts out. If set alight, the hollow deals <damage 3d6> to all in it.
  - name: the Sage Sea
    tone: plain
    where: [scrub]
    never: [islet]
    text: Silver bushes fill a basin from rim to rim, with one red rock for an island. Smoke from the rock can be seen by every herder around.
  - name: the Bitter Trough
    tone: wry
    where: [scrub]
    never: [islet]
    cast: {old: age}
    text: A stone trough of <old>, a hundred feet long, fills from a green-stained spout. Camels thrive on the water, and people regret it for two days.
  - name: the Sandal Tree
    tone: plain
    where: [scrub]
    never: [islet]
    text: A dead tree is hung with soles cut from old hides, in every size. The thorns ahead go through a pair in a day.
  - name: the Stripped Mile
    tone: grim
    where: [scrub]
    cast: {town: settlement}
    text: Locusts rise from this ground every few years, and it is riddled with their egg holes. Every bush is gnawed white. The soil ticks with hatching young.
    do: Two days of trenching and fire would kill the hatch. Otherwise it flies, and strips the fields of <town>.
  - name: the Fire Line
    tone: plain
    where: [scrub]
    never: [islet]
    text: A strip of bare earth, fifty paces wide, runs over the ridges out of sight. Everyone who crosses must pull up one bush.
  - name: the Banded Butte
    tone: plain
    where: [badlands]
    cast: {den: lair}
    text: Twelve bands of colour stripe a flat-topped butte. The red rock is sound and the grey crumbles at a touch, so the only safe climb follows the red, twice round.
    do: The climb takes two hours. On top are a rain pool, an eagle trap and a clear view of <den.place>.
  - name: the Mud Crowd
    tone: grim
    where: [badlands]
    text: Hundreds of squat mud pillars with bulging heads fill a basin. Rain is wearing them down. Where one has split, there are human ribs in it.
    do: A mudflow buried a column of refugees where they stood. Breaking open a pillar takes a turn; one in six holds a purse of <coins 5>, and there are ten purses in all.
  - name: the Slot
    tone: wondrous
    where: [badlands]
    text: A canyon a yard wide and two hundred feet deep glows at noon like the inside of a lamp.
    do: It saves half a day's walk. If it has rained anywhere in sight, walkers must make <check str> to climb clear, or take <damage 3d6>.
  - name: the Thunder Lizard
    tone: wondrous
    where: [badlands]
    text: A skeleton ninety feet long stands half out of a clay bank. The hip bone makes a shady porch, with a fire ring under it.
    do: A tooth can be dug out in an hour. Common reptiles will not come within ten feet of it.
  - name: the Red Door
    tone: grim
    where: [badlands]
    never: [islet]
    text: A doorway is painted in ochre on a blank cliff, sixty feet up. Mourners come to the foot of it to call their dead, and have worn the ground smooth.
    do: Call a dead friend's name, and at night the door opens and they answer one question. Someone must then climb up and shut it, with <thief climb>, or 1d6 other dead come out the next night, hungry.
  - name: the Sling Stones
    tone: plain
    where: [badlands]
    text: Round brown stones, as tall as a child, weather out of a cliff and roll to the bottom. Herders chalk the loosest as a warning.
    do: A chalked stone can be levered out from above in a round. Anyone below must <save dex> or take <damage 3d6>.
  - name: the Swallows' Town
    tone: plain
    where: [badlands]
    cast: {old: age, thing: valuable}
    text: An empty village of <old> is tucked under an overhang, eighty feet up. The toeholds must be started with the left foot, or one sticks halfway.
    do: Starting wrong takes <check dex> to undo. The granary above is sealed, with sound maize and <thing>.
  - name: the Table of the Lost
    tone: wry
    where: [badlands]
    never: [islet]
    text: A mesa has sheer sides and a green top. One sheep can be seen up there, enormously woolly.
    do: The climb takes <thief climb>. The fleece is worth <coins 25>, and the sheep has not been caught in nine years.
  - name: the Crust Hills
    tone: wry
    where: [badlands]
    text: Grey domes of crumbling clay crunch underfoot like crusts. After rain they are slick as soap, and stranded boots stick out all the way up.
  - name: the Knife Walk
    tone: wry
    where: [badlands]
    text: The only way across a maze of gullies is a ridge two feet wide. A bar is set at each end; what cannot pass under should not try.
  - name: the Mitten
    tone: wry
    where: [badlands]
    text: A red butte has one thin spire standing apart like a thumb. Each evening its shadow shakes hands with the cliff opposite.
  - name: the Plaster Glitter
    tone: plain
    where: [badlands]
    text: Sheets of clear gypsum stick out of a slope like broken windows. They can be split thin enough to glaze a lantern.
  - name: the False Canyon
    tone: grim
    where: [badlands]
    never: [islet]
    text: Broad and level, a canyon runs a mile and ends at a wall. Cattle thieves were trapped here once, and the handholds they were cutting stop ten feet short of the rim.
    do: Their pursuers stoned them from the rim, where more stones are still piled. A thief's saddlebag, wedged behind the top handhold, holds <coins 45>.
  - name: the Bison Leap
    tone: grim
    where: [badlands]
    never: [islet]
    text: A cliff has a bank of bones at its foot, thirty feet deep. Hunters drove herds over it for ages. The topmost bones are human.
    do: The hunters drove a company of soldiers over it by night, and leave the gear as a warning. There are 1d6 sound weapons, and whoever is seen with one is hunted too.
  - name: the Stone Lace
    tone: wondrous
    where: [badlands]
    text: A fin of rock is worn so thin that it has a hundred holes in it. Spots of sunlight cross the ground behind it like a grazing herd.
  - name: the Pedestal Grave
    tone: wry
    where: [badlands]
    text: A grave dug on level ground now stands on a pillar twenty feet high, the land having washed away. The boots stick out.
  - name: the Mud Organ
    tone: plain
    where: [badlands]
    cast: {den: lair}
    text: Rain has fluted a cliff into hundreds of hollow pipes. People can climb up inside the largest, and come out on the plateau.
    do: The climb takes a turn, unseen, and comes out above <den.place> or the path to it.
  - name: the Three-Toed Trail
    tone: wry
    where: [badlands]
    text: Footprints as big as bathtubs go straight up a vertical slab. They make a perfectly good ladder.
  - name: the Outlaws' Kitchen
    tone: grim
    where: [badlands]
    never: [islet]
    cast: {town: settlement}
    text: Smoke from this cave is scattered through a dozen cracks, and cannot be seen from outside. Nine bedplaces are cut in the wall, and over eight of them someone has scratched a noose.
    do: The ninth outlaw betrayed the other eight, and is now a householder of <town>. Under his bed he left his pardon, which names him, and the reward, <coins 60>, which he could not bear to spend.
  - name: the Weeping Wall
    tone: plain
    where: [badlands]
    text: A seep line crosses a red cliff, hung with ferns and columbines. A cup left under it fills in an hour.
  - name: the Melted City
    tone: wry
    where: [badlands]
    text: Towers, domes and streets of bare clay cover a square mile, all made by rain. Some wag has put up street names, which are a real help.
  - name: the Gooseneck
    tone: plain
    where: [badlands]
    never: [islet]
    text: A dry gorge doubles back so tightly that the wall between is ten feet thick. A hole knocked through it saves four miles.
  - name: the Purple Ash
    tone: plain
    where: [badlands]
    cast: {old: age}
    text: A band of violet ash, laid down in <old.fall>, runs through every gully at head height. It lathers in water and makes good soap.
  - name: the Falling Rock
    tone: wondrous
    where: [badlands]
    text: A slab as big as a barn has toppled from a cliff and is still on its way. It drops about a finger's breadth a year.
    do: The slab hangs a yard above the ground, and crushes any prop. Nothing can hurry it, so the crawlway beneath is a safe, dry hiding place for fifty years yet.
