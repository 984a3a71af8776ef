regions:
  - id: tree-coppiced-pollarded
    tone: plain
    text: Every tree has been coppiced or pollarded, and grows from a knotted stump. The air smells of smoke and shavings.
    custom: Dead wood is free to all. Cutting green wood costs <price 5> a stem, and the woodwards know every stem.
    where: [woods]
    never: [arid]
  - id: small-woods-glades
    tone: plain
    text: Small woods and glades alternate like rooms in a house. Each clearing has one great tree in the middle, with the first settler of that clearing buried under it.
    custom: Nobody may be seized while touching a clearing's tree. Pursuers camp at the edge and let thirst do the work.
    where: [woods]
  - id: these-orchards-once
    tone: grim
    text: These were orchards once, and the trees have gone wild but kept their rows. One was planted for each child born, and the names are still on lead tags, sunk in the bark.
    custom: Windfalls feed anyone for nothing. Whoever picks from the bough hears that child's voice all night, and gets no rest.
    where: [woods]
    never: [cold]
  - id: dead-kings-hunting
    tone: plain
    text: A dead king's hunting park has outlived its wall. Straight rides meet in stars, and the deer still gather at the hour they used to be fed.
    custom: A horn blown three times claims a quarry. Anyone who then kills it owes the blower a haunch, or <price 10>.
    where: [woods, forest]
  - id: thin-bright-trees
    tone: wry
    text: Thin, bright trees stand well apart, and every trunk within reach is carved with messages. Some conversations have been running for generations.
    custom: Cut a question at a fork in the path. In 1d6 days someone will have cut an answer, true two times in three.
    where: [woods]
    never: [arid]
  - id: birches-crowd-together
    tone: plain
    text: Birches crowd together, white on white, until the eye gives up. Their bark hangs in curls, and the light comes from no direction.
    custom: Birch bark lights even when wet. Locals strip only the side that faces the nearest shelter, so the bare patches show the way.
    where: [woods]
    climates: [cold]
  - id: grey-small-leaved
    tone: plain
    text: Grey, small-leaved trees stand over bare ground, drawing on water far below. They bleed a sweet gum, and each has an owner's notch.
    custom: Shade is free but gum is not. A pocketful is worth a day's food, and those caught with one are beaten.
    where: [woods]
    climates: [arid]
  - id: oaks-old-most
    tone: wondrous
    text: The oaks are so old that most are hollow, and stand on their own rinds. It is dusk at noon, and the leaf mould is knee deep.
    custom: Knock before sheltering in a tree. If its spirit knocks back, choose another, or wake with the opening grown shut, an hour's work for an axe.
    where: [forest]
  - id: beeches-rise-like
    tone: wondrous
    text: Beeches rise like columns from a floor with nothing on it. Their crowns meet three hundred feet up, and an echo lasts a full minute.
    custom: A shout here is heard for miles, and calls for an exploration roll. Foresters talk by hand signs, and teach them for a meal.
    where: [forest]
  - id: gale-flattened-half
    tone: plain
    text: A gale flattened half this forest a lifetime ago, and the fallen trees kept growing. Trunks run sideways, with rows of young ones standing on their backs.
    custom: Root pits make dry, hidden camps. If the fallen trunk is cut, its roots drop back into the pit, for <damage 3d6>.
    where: [forest]
  - id: moss-covers-everything
    tone: wondrous
    text: Moss covers everything, in cushions, curtains and sleeves. Shapes under it suggest walls, carts and now and then a seated figure.
    custom: Anything left on the ground overnight is mossed over by morning, and cannot be found except by its owner.
    where: [forest]
  - id: yews-shaded-else
    tone: grim
    text: Yews have shaded out all else. The ground is red-brown and bare, no birds sing, and the trunks look like bundles of arms.
    custom: A bow stave cut here is worth <coins 20>. Food cooked over the wood is poison; eaters must <save con> or take <damage 1d6>.
    where: [forest]
  - id: wild-pigs-ploughed
    tone: plain
    text: Wild pigs have ploughed every yard between the trees. The forest smells of garlic and turned earth, and the only paths are low tunnels through the thorn.
    custom: For escaping boars, swineherds have driven climbing pegs into many trees. One is always within a round's run.
    where: [forest, wooded-hills]
    climates: [temperate]
  - id: trees-taken-back
    tone: grim
    text: The trees have taken back a whole province. Roots grip milestones and doorsteps, and roses gone wild mark where each village stood.
    custom: Call "Only passing" at any doorstep. Those who do sleep soundly; those who do not wake to find the dead household standing round them, and get no rest.
    where: [forest]
  - id: fungus-does-better
    tone: wondrous
    text: Fungus does better here than timber. Brackets climb the trunks like stairs, and rotten logs glow green enough to read by.
    custom: A lump of glowing wood gives a candle's light for three nights, without heat, and cannot be blown out.
    where: [forest, jungle]
  - id: straight-red-trunks
    tone: plain
    text: Straight red trunks go on in every direction, over needles that swallow all footsteps. Anthills stand as high as a man's chest.
    custom: Everything moves silently here, so encounters begin at half the usual distance. Locals sing as they walk, and distrust those who do not.
    where: [pinewood]
  - id: pine-bears-herringbone
    tone: wry
    text: Every pine bears a herringbone of cuts and a clay cup. The air is thick with resin, and the tappers' clothes stand up by themselves.
    custom: Open fires are forbidden on pain of being tarred. Tappers give six torches to anyone who reports one.
    where: [pinewood]
  - id: fire-went-through
    tone: plain
    text: Fire went through a generation ago. Silver spars stand over young pines as dense as fur, with pink weed along every gap.
    custom: Dead trees fall in any strong wind. A hard shove and <check str> will drop one where you want it, for <damage 2d6>.
    where: [pinewood]
  - id: black-spruces-lean
    tone: plain
    text: Black spruces lean all ways on soft ground, hung with grey lichen like old beards. Jays follow travellers from camp to camp.
    custom: The jays fall silent when anything large is near. Give them a ration each morning, and the party cannot be surprised that day.
    where: [pinewood]
  - id: bear-skulls-fixed
    tone: wondrous
    text: Bear skulls are fixed high on the pines, all facing the sunrise. The trees beneath them have never been cut, and are enormous.
    custom: Dangerous beasts hear their own names here, so people call them all Uncle. Saying the real word draws one, and calls for an exploration roll.
    where: [pinewood]
  - id: trappers-blazes-run
    tone: plain
    text: Trappers' blazes run through the pines in long lines, each ending at a tiny hut on a tall post, out of reach of wolverines.
    custom: Any hut may be used for a night. Leave kindling laid, or the trappers will bar the other huts against you.
    where: [pinewood]
  - id: canopy-second-country
    tone: plain
    text: The canopy is a second country, loud with life, from which only rinds and petals come down. The floor is dim, bare and dripping.
    custom: Gatherers leave ropes hanging, knotted if sound. From the top of one, the landmark of any neighbouring hex can be seen.
    where: [jungle]
  - id: strangler-figs-killed
    tone: wondrous
    text: Strangler figs have killed the first forest and kept its shape. Every great tree is a hollow lattice, where the old trunk has rotted away.
    custom: The hollow trunks can be climbed like ladders, and nothing bigger than a person can follow. Anyone who sleeps low down, under the bats, must <save con> or wake with fever.
    where: [jungle]
  - id: hillock-building-gully
    tone: wondrous
    text: Every hillock is a building and every gully a street. Carved faces look out between roots, and the parrots use words from a dead language.
    custom: Repeating a parrot's phrase to any statue or construct that walks makes it pause for a round, on a 2 in 6.
    where: [jungle]
  - id: bamboo-grows-groves
    tone: plain
    text: Bamboo grows in groves as thick as thighs, knocking and groaning. It rises a yard a day, and yesterday's path has shoots in it.
    custom: Poles, pipes, rafts and clean water are free for the cutting. Thrown on a fire, green joints explode loudly enough to scatter beasts.
    where: [jungle]
  - id: ants-run-forest
    tone: plain
    text: Ants are everywhere in this forest. Their roads are swept, their leaf convoys never stop, and certain trees stand in circles that they keep perfectly weeded.
    custom: A soldier ant's jaws will stitch a wound, restoring 1 <term hp> after a fight. Food left on the ground is gone in an hour.
    where: [jungle]
  - id: flowers-size-cartwheels
    tone: wry
    text: Flowers the size of cartwheels open on the ground, smelling of carrion. Everything here is pretending to be something else, usually a leaf.
    custom: Locals tap everything with a stick before touching it. Those who do not must <save dex> once a day or be stung for <damage 1>.
    where: [jungle]
  - id: warm-mist-hangs
    tone: plain
    text: Warm mist hangs in the trees all day and every branch carries a garden. Tiny frogs, bright as enamel, sit in plain view and fear nothing.
    custom: An arrow wiped on a frog does <damage 1d6> more, once. Catching the frog safely takes <check dex> or gloves.
    where: [jungle]
  - id: steep-little-valleys
    tone: grim
    text: Steep little valleys lie under hanging woods. The people came here to escape a massacre, and their smoke rises from places to which no path can be found.
    custom: Hail a house from across the valley and wait to be answered. Anyone who arrives unannounced gets one arrow past the ear, and the next in earnest.
    where: [wooded-hills]
    never: [arid]
  - id: sunken-lanes-tunnel
    tone: plain
    text: Sunken lanes tunnel between the roots, deeper than a rider's hat. One can cross the whole district without seeing it.
    custom: Whoever is going downhill has right of way. From the banks above, an ambush has <term advantage>.
    where: [wooded-hills]
  - id: old-mine-spoil
    tone: plain
    text: Old mine spoil has grown over with trees, so that half the hills are artificial and some are hollow. The springs run orange.
    custom: A ring of stakes means a shaft. Anyone running off the paths must <save dex> or drop ten feet, for <damage 1d6>.
    where: [wooded-hills]
  - id: crags-stick-treetops
    tone: plain
    text: Crags stick out of the treetops like teeth, each with a pair of ravens. Waterfalls are heard everywhere and seldom seen.
    custom: The ravens lead hunters to the nearest game, and expect the guts. If none are left, they call over the party all next day, and spoil any surprise.
    where: [wooded-hills]
  - id: trees-planted-graves
    tone: grim
    text: The trees were planted over the graves of a plague, one to a household. They have done very well. The sap runs dark, and the timber is never used.
    custom: Wood cut here groans in the fire, and calls for an encounter roll. Locals carry their fuel in with them.
    where: [woods, forest]
  - id: beetles-killed-pine
    tone: grim
    text: Beetles have killed every pine, and the forest stands red and dry. Needles fall with a sound like rain. One spark would take all of it.
    custom: Nobody lights a fire. Those who live here kill anyone seen with a flint in hand.
    where: [pinewood]
  - id: tappers-sent-forest
    tone: grim
    text: Tappers were sent into this forest to gather gum, with their families held hostage for it. Every trunk is scarred as high as a ladder goes. The camps are empty, and the posts still have their chains.
    custom: The tappers' descendants shoot anyone carrying a whip, a chain or a book of accounts. Others are fed, and passed on in silence.
    where: [jungle]
  - id: these-trees-tree
    tone: wondrous
    text: All these trees are one tree, joined under the ground. It comes into leaf in a single minute, and when one trunk is cut the whole wood shivers.
    custom: Words spoken into a knothole can be heard at any other, anywhere in the region, by someone who is listening.
    where: [woods, wooded-hills]
  - id: pines-tall-snow
    tone: wondrous
    text: The pines are so tall that snow and rain never reach the ground. The fallen cones are as big as barrels, and the dusk between the trunks has not lifted in a thousand years.
    custom: A day's climb reaches the first branch, and shows every hex within two. One seed from a cone is a day's food.
    where: [pinewood]
