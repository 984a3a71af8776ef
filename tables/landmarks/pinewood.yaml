landmarks:
  - name: the Mast Royal
    tone: plain
    where: [pinewood]
    climates: [temperate, cold]
    cast: {mark: landmark}
    text: A pine two hundred feet tall bears a king's broad arrow, reserving it for a ship. The spikes left by the king's surveyor still climb to the top.
    do: The climb takes a turn. From the top one can see <mark>, and any smoke within ten miles.
  - name: the Tar Pit Kiln
    tone: plain
    where: [pinewood]
    climates: [temperate, cold]
    text: A stone funnel thirty feet wide is sunk in a slope, black and reeking. Enough tar still oozes from the spout to make a few torches.
    do: An hour's scraping makes 2d6 torches, or caulks a boat. Whoever does it can be smelt a bowshot off for days.
  - name: the Crooked Hundred
    tone: wry
    where: [pinewood]
    climates: [temperate, cold]
    text: A hundred pines run along the ground for a yard before curving up, all the same way. They make a hundred good seats.
  - name: the Cone Hill
    tone: plain
    where: [pinewood]
    climates: [temperate, cold]
    text: Squirrels have stripped cones on one rock for centuries, and the scales make a mound twenty feet high. It is warm inside and burns like straw.
  - name: the Wolf Tree
    tone: grim
    where: [pinewood]
    climates: [temperate, cold]
    never: [islet]
    cast: {thing: valuable, town: settlement}
    text: Platforms are lashed high in one great pine, and the bark below is scrabbled away to the height of a leaping wolf. Someone has cut nine notches up there, one for each night.
    do: A trapper starved up there while the pack waited. By his bones is <thing>, wrapped in a note asking that it go to his wife in <town>.
  - name: the Beard Wood
    tone: plain
    where: [pinewood]
    climates: [temperate, cold]
    text: Grey lichen hangs from the boughs in hanks six feet long. It is used for tinder, bedding and bandages, and to stop the chinks in walls.
  - name: the Log Slide
    tone: wry
    where: [pinewood, wooded-hills]
    climates: [temperate, cold]
    never: [islet]
    text: A trough of polished trunks runs half a mile down a slope. It can be ridden on a shovel, and the bank at the bottom is well dented.
    do: The ride takes a minute and saves an hour. At the bottom, <save dex> or take <damage 1d6>.
  - name: the Resin Pool
    tone: wondrous
    where: [pinewood]
    climates: [temperate, cold]
    text: Resin from a ring of wounded pines has filled a hollow, clear as honey and four feet deep. An owl hangs in it with wings spread. It holds a boot fast, and would burn for a week.
    do: Warm knives free the owl in an hour. It wakes, and will carry one message to any place that it is told of.
  - name: the Fishbone Pines
    tone: grim
    where: [pinewood]
    climates: [temperate, cold]
    never: [islet]
    text: Acres of trunks are scored with slanting cuts, each dripping into a clay cup. The tappers' huts have bars on the windows. A long chain runs from tree to tree, with shackles on it.
    do: Twelve debtors tap resin here under two overseers. Their debts grow faster than they can work, and they beg passers-by for a file.
  - name: the Black Masts
    tone: grim
    where: [pinewood]
    climates: [temperate, cold]
    text: Fire has left a square mile of charred poles standing in pink willowherb. The village in the middle can be found by its hearthstones, and by the well, where the villagers hid from the flames and smothered.
    do: Their bones fill the well, with <coins 30> in savings among them. In any wind a burnt trunk falls near the party on 1 in 6, for <damage 2d6>.
  - name: the Eagle's Ton
    tone: wry
    where: [pinewood]
    climates: [temperate, cold]
    cast: {thing: valuable}
    text: An eyrie twelve feet deep has bent the top of the tallest pine. Built into it are a rake, a shirt and most of a ladder.
    do: The climb takes <thief climb>, and the eagle objects. In the shirt pocket is <thing>.
  - name: the Shingle Dragon
    tone: plain
    where: [pinewood]
    climates: [temperate, cold]
    never: [islet]
    text: A disused timber temple piles up seven tarred roofs, scaled like a fir cone. Its outer gallery is dry, and sleeps twenty.
  - name: the Needle Drift
    tone: plain
    where: [pinewood]
    climates: [temperate, cold]
    cast: {old: age, deep: dungeon}
    text: Fallen needles have buried a watch house of <old> to the eaves. The way in is by the chimney, and the inside is quite dry.
    do: Inside are bunks for six, and the last watchman's slate. It says that the garrison marched to <deep> to put down a rising, and gives the way.
  - name: the Fiddle Grove
    tone: wry
    where: [pinewood]
    climates: [temperate, cold]
    never: [islet]
    text: Slow-grown spruces ring with a clear note when struck. Instrument makers have numbered them, and a fast runner with a stick can play a jig.
  - name: the Golden Larch
    tone: wondrous
    where: [pinewood]
    climates: [temperate, cold]
    never: [islet]
    text: One huge larch stands among the black firs, and in autumn is so bright that it throws their shadows outward all night.
  - name: the Barred Hut
    tone: grim
    where: [pinewood]
    climates: [temperate, cold]
    never: [islet]
    text: A log hut by a cold spring has walls two trunks thick, and three bars to its door. Something has clawed the outside to the eaves. Two of the bars are broken.
    do: A huge old bear has learnt that the hut holds food, and tries the door after midnight on 3 in 6. The last bar holds for a turn. New bars take an hour to cut.
  - name: the Witch's Brooms
    tone: wry
    where: [pinewood]
    climates: [temperate, cold]
    text: Every pine on one ridge carries a dense ball of twigs, as if a flock of something had crashed there. They make instant kindling.
  - name: the Giant's Fence
    tone: plain
    where: [pinewood]
    climates: [temperate, cold]
    never: [islet]
    cast: {old: age}
    text: A ruled line of firs grows along the top of a buried wall of <old>. The one gap is where the gate was, and deer still use it.
  - name: the Capercaillie Ring
    tone: plain
    where: [pinewood]
    climates: [temperate, cold]
    never: [islet]
    text: A mossy clearing is trampled flat and strewn with black feathers. Hunters' hides surround it, and each sleeps two.
    do: At dawn 1d6 great grouse come to fight here, deaf to everything. Each is a day's food for two.
  - name: the Peeled Ring
    tone: plain
    where: [pinewood]
    climates: [temperate, cold]
    text: Every pine round one small clearing has been stripped of bark on the side that faces in. Lightning did it, and strikes the bare rock in the middle in every storm.
