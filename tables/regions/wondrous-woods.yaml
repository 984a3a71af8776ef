regions:
  - name: the Crown
    tone: wondrous
    where: [woods, forest]
    climates: [temperate]
    text: Every tree here is a twig. They all belong to one oak, rooted at the bottom of a gulf, and the ground is only the leaf mould that has lodged in its topmost branches. In a high wind the whole country sways.
    custom: The trees stand in lines, and under each line is a bough. Following them halves the pace. Whoever cuts across breaks through 1 time in 6 each hex, and must <save dex> or fall to a lower branch, for <damage 2d6>. Roped parties only dangle.
    pieces:
      landmarks:
        - name: the Great Fork
          centrepiece: true
          text: This whole wood is the top of one oak. Five boughs, each as broad as a market place, meet round a shaft of green twilight. The trunk goes down it like a cliff. Far below, white birds are circling over another layer of leaves.
          do: A day's climb down, with <thief climb>, reaches a limb where all that ever fell has lodged. Among the carts and antlers lie <coins 200>.
        - name: the Year's Acorn
          text: One acorn, as big as a barn, has shouldered up through the mould. The whole wood is the top of a single oak, which bears one in a century.
          do: Cutting through the shell takes a day. Each person can carry off ten days' food, but every branch in the region drops on them thereafter, for <damage 1d6> daily.
        - name: the Mistletoe Grove
          text: A round, golden wood half a mile wide stands among the oaks, in leaf all winter. Its berries are as big as lanterns and glow a little. The oaks about it are dying.
          do: A berry's juice glues anything to anything for a day. Cut the grove's root, a week's work, and the oaks recover. From then on their boughs catch any of the cutters who falls in this wood.
        - name: the Fallen Acre
          text: This wood rests on the boughs of one vast oak, and a dead one has dropped with its acre of ground. A footpath runs to the edge and resumes on the far side. Warm air rises from the hole, smelling of a different season.
        - name: the Gall Houses
          text: Oak galls twenty feet across cluster among the trunks, each with one round door, bored from inside. Woodcutters have put shutters on some. In those with no door, a giant wasp grub is still feeding.
        - name: the Plumb-Line Well
          text: This wood is the top of one vast oak, and a windlass with two miles of cord has been set up to find the ground. The weight has brought up a scrap of blue roof tile.
          do: A village lies at the root. A gift sent down on the cord comes back next day as a week's pale fruit.
      situations:
        - name: The climber from below
          cast: {climber: person, town: settlement}
          seen: A pale stranger with hooks on both wrists lies beside a hole in the ground, eyes bandaged against the light.
          twists:
            - truth: This wood is the top of one vast oak. <climber> has climbed two years from the villages at its root, to beg the gods to stop the sawdust falling. It comes from a quarry where the people of <town> dig timber from the ground, and are cutting through the bough that bears their own woodlots and a dozen cottages.
              says: There's a seam of solid oak <here.way>, no knots, goes down for ever. It'll make us all rich.
              fact: Half true. It is the bough that holds up the ground.
              outcomes:
                - {when: The quarry is closed, now: '<climber> has gone down with the news, leaving a line of pegs. Baskets of pale fruit come up it, addressed to the gods, with requests.', news: <town> has shut its timber quarry.}
                - {when: The cottages are cleared and the bough let fall, now: 'A gulf of green air opens where the woodlots of <town> were. <climber> sits at the edge, listening for it to land.', news: The woodlots of <town> have dropped out of the world., effects: {dear: <town>}}
        - name: The nest rim
          cast: {child: person, kin: resident}
          seen: A ring wall of whole uprooted trees, woven together, is lined with moss and fleeces. Three blue eggs lie in it, each as big as a cottage.
          twists:
            - truth: The mother bird has been gone for years. <child> ran away from <kin> of <kin.home>, and keeps fires burning round the eggs, but can no longer cut fuel enough. One egg is tapping, but the fires will go out <due>. The chick will follow whoever it sees first, and can carry four people by next summer.
              says: <kin> had a youngster go through the ground <here.way>. There's smoke comes up from the place.
              fact: False. <child> is alive, and tending the fires.
              deadline: {days: 6, now: 'Three blue eggs lie cold in a ring of dead fires. <child> is home with <kin>, and watches the sky for the bird that will want to know.'}
              outcomes:
                - {when: The egg is hatched, now: 'Blue shell roofs a hut in the nest. A chick as big as a hay wain eats a sheep a day here, and runs to meet the one whom it saw first.'}
                - {when: Others are brought to tend the fires, now: 'Woodcutters from <kin.home> keep the eggs warm by turns, with <child> giving orders. Moulted feathers, long enough for boats, are free to the party.'}
      encounters:
        - id: waiting-patch-leaves
          who: giant spider
          number: 1d2
          doing: Waiting under a patch of leaves that is only web, with the gulf beneath
          clues: ["Fallen leaves that billow, though there is no wind", "A deer's tracks, ending at a neat repair"]
        - id: trotting-along-hidden
          who: boar
          number: 1d2
          doing: Trotting along a hidden bough, a safe road for any who dare follow closely
          clues: ["A game trail that forks exactly as a branch does", "Fresh rootings, with daylight coming up through them"]
        - id: tarring-crack-ground
          who: elf
          number: 1d4
          doing: Tarring a crack in the ground, and listening to it creak
          clues: ["A cable as thick as a waist, lashing one hillock to another", "A smell of hot pitch"]
      products:
        - name: crown leaf
          text: The roofs of <town> are tiled with single oak leaves, hauled up from under <region>. One as big as a door costs <price 12>, and serves as a tent, a sledge or a boat for one.

  - name: the Year's Round
    tone: wondrous
    where: [woods, forest]
    climates: [temperate]
    text: The seasons are places here. They lie in long wedges, side by side, and a walker passes from bluebells to deep shade to red leaves to snow in an afternoon. The deer keep ahead of the winter on foot.
    custom: Walking a full round in the seasons' order takes a day and ages the walker a year, mending all wounds. Walking it backwards takes a year off, and the walker must <save int> or lose that year's memories. A straight crossing does neither.
    pieces:
      landmarks:
        - name: the Axle Apple
          centrepiece: true
          text: The seasons are places in this wood, and all meet at one apple tree, which is in blossom, leaf, fruit and frost. Four thrones face outward from its trunk. The path around it is ten paces long and worn knee deep.
          do: Each circuit sunwise ages the walker a year, with all that is carried, and mends wounds. Going backwards takes off a year, and the walker must <save int> or forget it.
        - name: the Thaw Line
          text: Winter and spring meet here for ever. Falling snow stands along one side of a glade, and primroses along the other. Between them everything drips and shines. The first cuckoo has been calling here for ever.
          do: Anything frozen, petrified or enchanted asleep wakes if left on the line for a day.
        - name: the Endless Windfall
          text: It is always autumn here. Chestnuts, pears and yellow leaves come down without pause, and the boughs are never barer. The drifts are twenty feet deep, and steam. The air above them is gold with wasps.
          do: An hour gathers a week's food. Whoever sleeps on the drifts is buried by morning, and must <save con> or be too drunk to dig.
        - name: the Midwinter Holly
          text: In this part of the wood it is always the longest night. One holly stands there under the stars, with a single candle burning in it, and no footprints in the snow.
          do: A light kindled at the candle burns until dawn in any wind or rain. Whoever snuffs it must <save con> or take <damage 2d6> from cold.
        - name: the Swallows' Furlong
          text: The four seasons lie side by side here. Swallows leave the edge of summer. They cross the red leaves and the snow in one blue stream, which never ends, and come down singing in the spring.
        - name: the Fifth Wedge
          text: The seasons are places here, and between autumn and winter lies a strip six feet wide, where the leaves are silver and the air smells of rain on iron. This season has been dropped from the year everywhere else.
      situations:
        - name: The child with the old coat
          cast: {walker: person, spouse: resident}
          seen: A child of seven in a grown person's coat trudges from snow into autumn, reading a much folded letter.
          twists:
            - truth: Walking backwards through this wood's seasons takes off years, and their memories. <walker> came at sixty to undo a sickness, and forgot to stop. The letter says only to keep going. <spouse> of <spouse.home> is kin and still lays a place. Walked forward again, <walker.first> regains each year, and at the last the sickness.
              says: <spouse> has an old relation who went <here.way> to die, and we never found the body.
              fact: False. <walker> is now seven years old.
              outcomes:
                - {when: The child is walked forward, now: 'A folded letter hangs on a twig. <walker> is sixty again and failing, at home with <spouse>, and can tell the party how to count the rounds safely.'}
                - {when: The child is taken home as a child, now: 'Small footprints leave the round for good. <spouse> is bringing up a child of seven, who sometimes knows where things are kept, and once knew where money was buried.'}
        - name: The fenced spring
          cast: {keeper: person, town: settlement}
          seen: Hurdles and hung blankets pen a corner of April. Inside, a lamb plays among daffodils, and the posts are bending outward.
          twists:
            - truth: The world's seasons are drawn from here, and <keeper> has penned the piece meant for <town>, where the orchards have not budded. <keeper.first> was told that a sick father would live until the blossom fell. The father sits inside, knows what it is costing, and asks the party to take down a hurdle while his child sleeps.
              says: There's been no blossom in <town> this year. Something <here.way> has killed the spring.
              fact: Half true. <keeper> has only penned it.
              outcomes:
                - {when: A hurdle is taken down, now: 'Hurdles lie flat round a grave, deep in fallen blossom. <keeper> will not speak to the party. The growers of <town> refuse them nothing.', news: 'Spring has reached <town>, all in one morning.'}
                - {when: The fence is made good, now: 'Stone walls pen a corner of April, where an old man sits with his face to the wall. Nobody dies in there. <keeper> lets the sick in, one at a time.', news: The orchards of <town> will bear nothing this year., effects: {dear: <town>}}
      encounters:
        - id: stumbling-ten-minute
          who: bear
          doing: Coming out of winter into spring, gaunt and ravenous, with snow on its back
          clues: ["Snowy pawprints across summer grass", "A long yawn from behind a wall of sleet"]
        - id: walking-towards-autumn
          who: wood wife
          doing: Walking towards autumn with her hair turning red, and wanting company for the winter
          clues: ["A shed gown of petals, and further on one of green leaves", "A young voice singing, which deepens as it nears"]
        - id: pacing-inside-edge
          who: wolf
          number: 1d4
          doing: Pacing inside the edge of winter, white-coated, and unwilling to follow anyone into spring
          clues: ["A fawn's bones, dragged from violets into snow", "Plumes of breath, in a row, among bare trees"]
      products:
        - name: potted season
          text: <town> eats strawberries at midwinter and has ice at harvest, all from <region>. A sealed crock of any season costs <price 25>, and fills one room with it for an hour.

  - name: the Ember Wood
    tone: wondrous
    where: [woods, forest, pinewood]
    climates: [temperate, cold]
    text: This is where fire lived before it was tamed. Wild flames roost in the branches, browse on dead twigs and drink at the resin, and they never harm a living tree. At night the wood is lit from end to end.
    custom: Wild fires ignore travellers who carry no flame. Lighting a torch or hearth brings 1d6 of them to free it, for <damage 1d6> each to whoever holds on. One fed by hand on dry bark will sleep beside a camp until dawn.
    pieces:
      landmarks:
        - name: the Mother of Hearths
          centrepiece: true
          text: The mother of all fire, a white flame as tall as a tower, stands in a ring of green trees, making no sound. Low on one side is a notch, the size of a fennel stalk, where the first piece was stolen.
          do: Bring her a flame from a hearth kept alight for a lifetime, and let it go. No fire will burn the bearer for a year and a day.
        - name: the Spark Rookery
          text: Nests of charcoal fill the tops of twenty tall trees. Each holds a clutch of dull red embers, and the parents, wild flames, stream to and fro with straws.
          do: An ember stays alive for a month in a pocket, and hatches when blown on. Taking one needs <thief climb>, or the parents strike for <damage 1d6>.
        - name: the Blue Wallow
          text: Wild fires live in this wood like beasts, and come to a tarry hollow when they have burned low. They lie in it, blue and barely warm, with moths walking on them, and one by one go out.
          do: Stared into for an hour, one shows anything that was ever burned in a fire descended from it. Name a letter, a book or a house.
        - name: the Trappers' Chimney
          text: A stone hearth and flue stand alone among the trees, baited with kindling, to trap the wild flames that live here. Its iron door has been melted through by the captive's mate.
        - name: the Rain Shelter
          text: Under a leaning boulder the rock is glazed like a pot. In wet weather the wild flames that live in this wood crowd in, large and small together, and the stone steams.
        - name: the Black Rutting Ground
          text: Two great wild fires fight like stags in this clearing each autumn, and the earth has been trodden to glass. Their cast antlers lie about, branching shapes of soot that fall apart at a breath.
      situations:
        - name: The runaway hearth
          cast: {owner: resident}
          seen: A small, square, yellow fire cowers under a root, smelling of bread. The wild flames in the branches keep their distance.
          twists:
            - truth: It ran from the house of <owner> in <owner.home>, where no other fire will now light. It cannot feed itself, and holds out to all who pass a paper that it refused to burn. It is a will, which leaves the house to a servant. Fed and carried, the fire will burn for the party in any rain.
              says: <owner> has eaten cold for a month. They say the chimney's cursed, and the curse came from <here.way>.
              fact: Wrong about the cause. The fire left, sooner than burn a will.
              outcomes:
                - {when: The will is made known, now: 'A scorched hollow under a root still smells of bread. A servant has the house in <owner.home>, where fires light again, and <owner> sleeps in its shed.'}
                - {when: The fire is adopted and the paper burnt, now: 'Wild flames sniff round an empty root. The yellow fire travels with the party, and burns in any rain. <owner> eats cold food, and is asking who has it.'}
        - name: The clay muzzle
          cast: {tamer: person, town: settlement}
          seen: A pit lined with wet clay roars and glows. A smith is lowering a bucket of water into it, a little at a time.
          twists:
            - truth: <tamer> is taming a living wild fire for the forge at <town>, where it would make steel that never dulls. It is nearly broken. Its mate has followed the cart ruts, and sits each night a little nearer the town's thatch, which it will reach <due>. Freed, the captive leads its mate home; kept, it will temper one blade for whoever drowns the mate.
              says: There's a light on the edge of <town> every night. It came from <here.way>, and it's a lucky sign.
              fact: False. It is a wild fire, looking for its mate.
              deadline: {days: 9, now: 'The clay pit is cracked and cold. Two fires run together in the treetops, and drop on anyone who carries a bucket.', news: 'A wild fire came into <town>, and burnt the forge and the corn store.', effects: {dear: <town>}}
              outcomes:
                - {when: The captive is freed, now: 'Ferns grow in the clay pit. A pair of wild fires den above it with a litter of sparks, and will light the party through the wood. <tamer> wants paying.'}
                - {when: The mate is dealt with, now: 'The pit is empty. A dull, obedient fire works the forge at <town>, where <tamer> makes steel that never blunts. No wild flame will take food from the party.', news: The forge at <town> has a wild fire in it.}
      encounters:
        - id: sleeping-small-flames
          who: bear
          doing: Sleeping with three small flames curled on its back, all of which will wake with it
          clues: ["Singed brown fur on a rubbing tree", "A glow that rises and falls, with snoring"]
        - id: stalking-rare-green
          who: poacher
          number: 1d3
          doing: Stalking a rare green flame with a lantern held open, in clothes soaked through
          clues: ["A line of wood shavings, laid as bait", "Wet footprints, steaming"]
        - id: carrying-home-fire
          who: dwarf
          number: 1d4
          doing: Coming down from the far mines with the fire of a worked-out forge, to set it free after nine hundred years
          clues: ["Deep bootprints, and a drip of slag at every tenth", "A slow hammer song, sung without hammers"]
      products:
        - name: wild ember
          text: Lanterns in <town> have no wicks, and are fed on twigs. A half-tame flame from <region> costs <price 30>. It comes when called, lights thirty feet, and hides in its owner's sleeve when something is near.

  - name: the Green Fleet
    tone: wondrous
    where: [woods, forest, pinewood]
    climates: [temperate, cold]
    text: The trees here grow into ships. Saplings curve into ribs, old trunks close into hulls, and all their prows point the same way. They are getting ready for a flood that may be ten thousand years off.
    custom: Any hull that is given water thinks the day has come. In rain, or if a bucket is spilt, it lurches at its roots, and all beside it must <save dex> or take <damage 2d6>. Aboard is safe, and no beast will kill there.
    pieces:
      landmarks:
        - name: the Flagship Tree
          centrepiece: true
          text: The trees here grow into ships, against a flood to come. This hull is a quarter of a mile long, with seven masts in full leaf. Inside are stalls of every size, grown ready. Each has a likeness of its animal in the grain of the door.
          do: An hour's search finds the stall for any creature, and its bedding shows what it eats and fears. Some are for beasts not yet seen. None is for people.
        - name: the Skiff Nursery
          text: Boats the length of a forearm hang by their stems in a sunny thicket. Larger ones have dropped, and lie in the moss with their oars still folded like wet wings.
          do: A ripe skiff weighs as much as a shield and carries three. Afloat, it pulls steadily towards the nearest high ground.
        - name: the Lookout's Fir
          text: Among trees that grow into ships, one mast stands far above the rest, with a basket of twigs at the top. A line of white fungus rings it, just below the basket, perfectly level.
          do: The line marks the height of the flood that the trees await, ages hence. From it a climber sees three hexes all round, and the only two summits that will be islands.
        - name: the Figurehead Walk
          text: The trees here grow into ships. Twenty prows overhang a mossy aisle, each swelling into a face. The youngest are mere knots. The eldest has opened its eyes, and is watching the horizon through the trees.
        - name: the False Launch
          text: A tree grown into a ship lies on her side at the end of a mile of torn earth, roots in the air. A spring flood carried her this far towards the sea. Her leaves still fill like sails in any wind.
        - name: the Anchor Roots
          text: Roots as thick as barrels run taut from ship-shaped trees, and are knotted round boulders to await a great flood. Every knot is of a kind that slips with a single pull.
      situations:
        - name: The grafted cabin
          cast: {grafter: person, town: settlement}
          seen: A tree shaped like a ship's hull is bound all over with splints and twine. Its branches are being trained into bunks, a ladder and a cradle.
          twists:
            - truth: These trees grow into arks, with stalls only for beasts. <grafter>, last of a long line, is training this one to hold people. The graft will take if someone sleeps aboard every night for a year, and <town> has households with no roof who fear the place. Whoever brings them gets a seed that grows a boat overnight.
              says: There's a hermit <here.way> building a ship, and never a nail in it.
              fact: Half true. <grafter> is growing one, with room for people.
              outcomes:
                - {when: Households are brought to sleep aboard, now: 'Washing hangs from a living ship, which has budded two more cabins. <grafter> is teaching the children to prune, and keeps a berth for the party.', news: The homeless of <town> have gone to live in a tree.}
                - {when: The splints are taken off, now: 'A young hull has grown smooth and doorless, with a cradle sealed inside. <grafter> lives under her keel, and knows which of the fleet can be boarded.'}
        - name: The sawn cable
          cast: {buyer: resident, wright: person}
          seen: A tree grown into a slender ship stands on rollers, with all but one of her roots sawn through. Sap runs down her bows. Deer and martens stand silent at her rail.
          twists:
            - truth: <wright> has sold her to <buyer> of <buyer.home>, but cannot get the animals off. They have waited aboard for a great flood for two hundred generations. Cut free, she will slide at a walking pace towards deep water, through whatever is in the way, and can be steered by anyone whom the animals allow aboard.
              secret: Roots bound up with wet moss take a week to heal, and her passengers then warn the healers of every ambush in the region.
              says: <buyer> has bought a ship <here.way> that never leaks and mends herself.
              fact: Out of date. The animals aboard will not let her go.
              outcomes:
                - {when: The roots are bound up, now: 'A slender ship is in leaf again, with moss round her scars. Her deer and martens warn the party of ambush. <wright> owes <buyer> the price, and is hiding aboard.'}
                - {when: The last root is cut, now: 'A trench with rollers in it runs off towards deep water. One marten was left behind, and will lead anyone along it. <buyer> offers a share for catching the ship.', news: 'A ship has gone by overland, with deer at the rail.'}
      encounters:
        - id: walking-gangplank-roots
          who: wolf
          number: 2
          doing: Walking up into a ship-shaped tree behind a pair of hares, to wait for the flood
          clues: ["Tracks of many kinds, all in twos", "A roll of thunder, and the undergrowth astir"]
        - id: caulking-own-hull
          who: wood wife
          doing: Caulking her ship-shaped tree with moss, and asking everyone what the sea is like
          clues: ["A prow with a woman-shaped hollow in it", "The tap of a mallet, high up"]
        - id: camping-beneath-keel
          who: pilgrim
          number: 1d6
          doing: Camping beneath a ship-shaped tree with bundles packed, waiting for the great flood
          clues: ["Cups set out on stumps, and marked in inches", "A rowing song, sung by people who have never rowed"]
      products:
        - name: fleet timber
          text: The beams of <town> come from <region>, and its houses creak and shift before a storm. A staff of the wood costs <price 15>, holds up an armoured swimmer, and strains in the hand near deep water.

  - name: the Unfastened Wood
    tone: wondrous
    where: [woods, forest]
    climates: [temperate, tropical]
    text: Shadows are not attached here. Those of the trees wander off to stand together in the clearings, and leave noon blazing under the thickest boughs. A traveller's own grows restless at the border, like a dog that smells the open.
    custom: Each noon, everyone must <save wis> or their shadow leaves. The shadowless cannot hide or sleep. It comes back at dusk if a lamp is lit and its owner tells the company one true thing that they have kept dark. A pin through the heel of each boot prevents it.
    pieces:
      landmarks:
        - name: the Moot of Shades
          centrepiece: true
          text: Thousands of shadows that have left their owners lie overlapping in a treeless bowl, so deep that it is midnight there and stars show in the dew. Among the boughs and antlers are the shapes of towers, and of beasts long gone.
          do: Walk in and come out with another shadow. A wolf's frightens horses, a tower's shades twenty, a king's gets doors opened. It stays a week, and one's own is lost for that time.
        - name: the White Cliff Playhouse
          text: Shadows that have left their owners gather on a smooth pale rock in the late sun, and go through the things that those owners never dared. They embrace, strike, and set out on journeys, in perfect silence.
          do: Watch for an evening, and name a person within five hexes. On 3 in 6 their shadow has been here, and shows what that person most longs to do.
        - name: the Shearing Pen
          text: Mirrors on posts enclose a square of white sand, with a gap at one corner. Silver shears hang on a nail. Stray shadows are shorn here, and snippets have blown into the grass like wool.
          do: Turning the mirrors traps any shadow or bodiless thing that enters. An hour's gleaning gives snippets enough for <term advantage> on one attempt to hide.
        - name: the Glaring Grove
          text: The shadows of these huge trees left them long ago. Light lies on every side of every leaf, and inside the hollow trunks, and down the burrows. Nothing can be hidden here, and nothing nests.
        - name: the Faithful Shade
          text: The shadow of a great tree lies spread from a rotten stump, in full leaf. It has never strayed, and still moves round with the sun. Birds' shadows come to perch in it.
        - name: the Pinned Giant
          text: A shadow two hundred feet long is nailed to the forest floor with bronze spikes. Its fingers have worn grooves in the earth. The giant who cast it nailed it here to be rid of his rage.
          do: Drawing the spikes takes <term force>. The shadow flattens one door or wall that its rescuers point to, and goes to find its owner.
      situations:
        - name: The shadow at the loom
          cast: {owner: resident}
          seen: In a roofless hut, a shadow works at the shadow of a loom. The shadows of three children play about its feet.
          twists:
            - truth: The shadow left <owner> of <owner.home> twelve years ago. <owner.first> has not slept since, and is failing. The shadow does not know that they will die together. Told so, it will go back, if someone finds a home for the children.
              secret: A child's shadow will follow anyone kind, and tugs at their own when danger is behind.
              says: You never see <owner> out in the sun. Bitten by something <here.way>, is my belief.
              fact: Wrong about the cause. <owner.first> lost a shadow there.
              outcomes:
                - {when: The children are housed and the shadow goes back, now: 'The shadow of a loom stands idle in a roofless hut. <owner> sleeps at last, and has woken knowing how to weave a cloth that cannot be seen at dusk.'}
                - {when: The shadow is left its life, now: 'Three small shadows sit round the shadow of a loom, where nobody works. They will follow anyone kind, and tug when danger is behind.', news: '<owner> has died, after twelve years awake.', effects: {kill: <owner>}}
        - name: The two at heel
          cast: {guide: person, town: settlement}
          seen: A traveller sits in a ring of lanterns, grey with tiredness. Two shadows run from the same pair of feet, and one is strangling the other.
          twists:
            - truth: <guide> has picked up the stray shadow of a man wrongly hanged for murder in <town>. Each night it moves the sleeper's hands. It wants only to be walked to his landlord's cellar, where the victim's bones lie beside the landlord's knife. It will change to any willing heel.
              says: They hanged a man in <town>, and his shadow got down and ran off <here.way>. That's guilt for you.
              fact: Half true. It ran, but he was innocent.
              outcomes:
                - {when: It is walked to the cellar, now: 'A ring of dead lanterns stands in the grass. <guide> has one shadow again, and will lead the party through the wood, by ways where theirs stay on.', news: Bones in a cellar show that <town> hanged the wrong man.}
                - {when: It is cut loose and left, now: 'A shadow with a bent neck lies among dead lanterns, pointing towards <town>. It catches at every heel. <guide> has fled.'}
      encounters:
        - id: hunting-own-shadow
          who: unicorn
          doing: Hunting its own runaway shadow, which is that of a gentle, hornless mare
          clues: ["Long gouges in a sunlit bank", "A horse's shadow, hiding behind the party's own"]
        - id: spinning-across-sunbeam
          who: giant spider
          number: 1d2
          doing: Spinning across a sunbeam, to net shadows and wait for their owners to come asking
          clues: ["A dark flutter in a web, with nothing in it", "A deer standing quite still, staring up at its own outline"]
        - id: leading-column-tree
          who: elf
          number: 1d4
          doing: Leading a column of tree shadows home with a lamp, before the ferns die of sun
          clues: ["A strip of ground, cool to the touch", "Dusk coming through the wood in single file"]
      products:
        - name: cut shade
          text: Stalls in <town> are cool under no awning at all. A folded bush's shadow from <region> costs <price 25>, and hides one crouching person in any light. It slips off home after 1d6 uses.

  - name: the Bearing Wood
    tone: wondrous
    where: [woods, forest, pinewood]
    climates: [temperate, cold]
    text: The trees take on whatever hurts are suffered beneath them. A cut closes on the hand and opens in the nearest bark. Every trunk is seamed with other creatures' wounds, and the deer live to be a hundred.
    custom: Half of all damage done here passes to the nearest tree, for friend and foe alike. The tree only holds it. If it is cut or burned, everything that it bears goes back to the owners, and whoever swung the axe takes <damage 2d6> for those who are dead.
    pieces:
      landmarks:
        - name: the Tree of the Mortal Stroke
          centrepiece: true
          text: Trees here take on people's wounds. A vast one stands split from crown to root by a single sword cut, and both halves are in leaf. The king who took the blow lives as long as it stands.
          do: Carry a dying or maimed person through the cleft and they come out whole, once in a life. A sapling springs up bearing the harm, and their life now depends on it.
        - name: the Fever Aspens
          text: These trees have taken on children's fevers. They shiver in still air, and their bark is hot and damp. Hundreds of small beds, left by grateful parents, are rotting among the roots.
          do: A night here draws out any disease. A leaf carried away gives that sickness to whoever is touched with it, unless they <save con>.
        - name: the Widows' Birches
          text: These birches take on people's grief, and bow to the ground, running with clear sap. People come here in black, and the path out is littered with veils.
          do: Lean here for an hour to lose a grief, terror or enchantment of the heart. The memory of whoever caused it goes too.
        - name: the Duellists' Ring
          text: Trees here take the wounds of those beneath them. Twelve stand dead round a lawn, hacked through by one long duel. Two swords, worn as thin as grass, are stuck in the middle, side by side.
        - name: the Hart's Hundred Arrows
          text: Trees here take the wounds of those beneath them, and every trunk along this ride bears a hole meant for the same old stag. The arrows lie beneath, from flint to steel.
        - name: the Mothers' Coppice
          text: A turf hut stands among young trees that are twisted like wrung cloth. Women come here to give birth, and the trees groan and bear the pain.
      situations:
        - name: The guarded sapling
          cast: {guard: person, town: settlement}
          seen: An iron cage surrounds a young tree with a stab wound in it. A sentry is picking caterpillars off the leaves, one by one.
          twists:
            - truth: The tree holds a death wound for <town.ruler> of <town>, who lives while it does. <guard> struck the blow, and was sentenced to tend it. Now it has a canker, and will die <due>. The wound could be moved to a stronger tree, but only if its owner comes and takes it back for the length of ten paces.
              says: <town.ruler> was stabbed to the heart once and never bled. Made some bargain <here.way>, and can't be killed.
              fact: Half true. A sick sapling holds the wound.
              deadline: {days: 30, now: 'A dead sapling stands in an open cage, with its bark quite whole. <guard> hides near it with a family, and begs to be got over the border.', news: '<town.ruler> has fallen dead of a stab wound, alone in a locked room.', effects: {kill: <town.ruler>}}
              outcomes:
                - {when: The wound is moved, now: 'The cage is empty, and a great oak bleeds a little, ten paces off. <guard>, who held the ruler up for the walk, is pardoned, and would serve the party.'}
                - {when: The sapling is cut, now: 'A stump stands in an iron cage. <guard> has gone, with a family, leaving the party a sword and a plan of the ruler''s house.', news: <town.ruler> has died of an old wound., effects: {depose: <town>}}
        - name: The marked stand
          cast: {feller: person, town: settlement}
          seen: Sixty fine trees have been daubed with red for felling. Their bark is puckered with old burns, some in the shape of hands.
          twists:
            - truth: These trees took the burns of everyone carried from the great fire of <town>, thirty years ago, and felling them gives the burns back. <feller>, a stranger who does not believe it, has spent everything on the timber, and has a crew coming <due>. Proof would stop it, and the first notch will open a scar on someone in the town.
              says: <town> burned to the ground once, and not a soul has a mark to show. They set it themselves, I say.
              fact: False. Their burns are in the trees <here.way>, marked for felling.
              deadline: {days: 7, now: 'Five scarred trees lie felled, and the crew has run. <feller> sits among them, binding wet moss round a notch in the sixth.', news: 'Five old people in <town> have died of burns, with no fire near.'}
              outcomes:
                - {when: The felling is stopped, now: 'The red marks have been scrubbed from sixty scarred trees. <feller> is their warden, fed by old people from <town> who never say why, and who feed the party too.'}
                - {when: Other timber is found for the feller, now: 'Sixty scarred trees stand behind a new fence. <feller> works a stand nearby, and has learnt to read what any tree bears, and for whom.'}
      encounters:
        - id: charging-whatever-meets
          who: boar
          doing: Charging whatever it meets, grey with age, while the trees take half of its wounds
          clues: ["A row of trees with bruised, splintered bark at knee height", "A trunk nearby splits open, with nothing touching it"]
        - id: carrying-dying-captain
          who: soldier
          number: 1d6
          doing: Carrying a dying captain from tree to tree, looking for one that can take his wound
          clues: ["A trail of blood that thins at every trunk", "A litter creaking, and someone saying that it is not far"]
        - id: dressing-trees-wounds
          who: wood wife
          doing: Dressing the wounds that the trees have taken from others, and asking each traveller to take a small one back
          clues: ["A bough in a sling of plaited grass", "A lullaby, and a smell of fresh resin"]
      products:
        - name: bearing twig
          text: Children in <town> wear a living twig from <region>, rooted in a bag of damp moss. It costs <price 35>, and takes half of one wound for its wearer. If it is then let die, the hurt comes back.
