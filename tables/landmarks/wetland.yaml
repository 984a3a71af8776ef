landmarks:
  - name: the Plank Mile
    tone: wry
    where: [wet]
    never: [islet]
    text: A walkway one plank wide zigzags over the mire on crossed stakes. When two people meet, the younger gets in the water.
    do: Someone is coming the other way on 3 in 6, and lies about their age.
  - name: the Floating Shrine
    tone: plain
    where: [wet]
    text: A painted shrine rides on a raft of barrels, tethered to a post. It is a different way up the channel each day, and always dry inside.
  - name: the Mud Volcano
    tone: wry
    where: [wet]
    text: A grey cone twenty feet high burps about once a minute. The warm mud is good for bruises and keeps off biting flies.
    do: A coat of mud keeps off all insects for a day. Anyone who looks in at the top gets one free.
  - name: the Crown Above Water
    tone: wondrous
    where: [wet]
    cast: {old: age}
    text: The spikes of a colossal stone crown make a ring of nine islets. The statue of a ruler of <old> stands underneath, and on still days its blue glass eyes can be seen.
    do: A diver who makes <check con> can reach an eye, and prise out a shard worth <coins 60>. The statue then sinks a fathom, islets and all, and is out of reach.
  - name: the Shell Mound
    tone: plain
    where: [wet]
    never: [islet]
    text: The only hill for miles is made of mussel shells, dry and white, heaped by ten thousand years of gatherers.
  - name: the Leech Stone
    tone: grim
    where: [wet]
    never: [islet]
    cast: {town: settlement}
    text: A stone bench stands shin deep in a warm pool, where gatherers sit with bare legs. A row of jars waits on a shelf. One gatherer sits there dead, bled white.
    do: The jars hold leeches worth <coins 15>, and are marked for her family in <town>. A leech draws venom, if applied within a turn.
  - name: the Diggers' Dyke
    tone: grim
    where: [wet]
    never: [islet]
    cast: {town: settlement}
    text: Half a mile of bank runs out into the mire and stops, with the barrows still on it. Fever took the whole gang within one month. They lie in the bank, which is the only dry walking.
    do: The foreman's box is on the last barrow, with <coins 30> in wages and a list of the families in <town> who are owed them.
  - name: the Frog Choir
    tone: plain
    where: [wet]
    text: A roofless rotunda stands in the water and magnifies every croak. It can be heard four miles off, and stops dead when anything large goes by.
    do: Sleepers here are woken by the silence, a full turn before anything arrives.
  - name: the Sunken Fleet
    tone: wondrous
    where: [wet]
    never: [islet]
    cast: {old: age, deep: dungeon}
    text: Twelve war barges of <old> lie rotting in line, each now a long island with trees for masts. The flagship's cabin still keeps out rain.
    do: The flagship's table is inlaid with the old channels. Copied, it shows a dry way to <deep>.
  - name: the Wisp Lamps
    tone: grim
    where: [wet]
    text: Marsh lights have been caught in jars and hung on poles along the firm ground. Each has a small face, and beats on the glass as travellers pass.
    do: The lights are the ghosts of the drowned, caught by the marsh folk to mark the path. Freed, one leads the way to its own body, and 1 in 3 has a purse of <coins 15>. That stretch is dark thereafter.
  - name: the Stork House
    tone: wry
    where: [wet]
    cast: {mark: landmark}
    text: A hut stands on legs thirty feet high, lengthened each time it sank. The joints are dated, and the ladder is in six styles.
    do: The lowest joint is due. Help the owner jack it up, with <check str>, and be told every firm path as far as <mark>.
  - name: the Iron Water
    tone: plain
    where: [wet]
    never: [islet]
    text: A pool the colour of blood is skinned with rainbows. Smiths rake ore out of it, and anything white dipped there comes out orange for good.
  - name: the Causeway of Tombs
    tone: grim
    where: [wet]
    text: A path across the mire is paved with gravestones. Those laid face up are firm, and those laid face down will tip a walker in.
    do: The face-down stones are those of outcasts, turned over to shame them. Set one right, and its owner's ghost warns of the party's next ambush with a cold touch. Only one will do so.
  - name: the Wandering Acre
    tone: wondrous
    where: [wet]
    text: An island of matted roots drifts about with three trees for sails. It will carry a whole camp, about a mile in a night.
    do: Cloaks rigged in the trees will steer it. It leaves no trail, and nothing in the water takes notice of it.
  - name: the Midge Pillar
    tone: grim
    where: [wet]
    text: A column of midges two hundred feet high stands over one pool. A cow lies at the edge, drained of blood. The column leans towards anyone who passes upwind.
    do: The swarm falls on whatever it smells within a bowshot, for <damage 1d4> a round. Smoke drives it off, and it cannot follow under water.
  - name: the Great Dugout
    tone: wondrous
    where: [wet]
    text: A canoe ninety feet long, cut from one black trunk, lies upside down on a bank. It has a single seat, made for a giant.
    do: Twenty people can sleep dry beneath it. Righted, with levers and a day's work, it floats, and carries thirty.
  - name: the Clear Eye
    tone: wondrous
    where: [wet]
    text: One round pool in all the brown water is clear as glass, with sand dancing at the bottom.
    do: Anything washed here shows as it truly is, for a minute. The water keeps this power for a day in a glass vessel.
  - name: the Smooth Green
    tone: grim
    where: [wet]
    cast: {thing: valuable}
    text: Nothing marks a stretch of bright, level moss except that no bird lands on it. It swallows a walker in three minutes. Hurdles are stacked at one end, for crawling out to someone.
    do: A pack lies ten yards out, with <thing> in it and its drowned owner's hand still through the strap. Crawling there on hurdles takes <check dex>.
  - name: the Leaning Lock
    tone: plain
    where: [wet]
    never: [islet]
    cast: {old: age, thing: valuable}
    text: Two canal gates thirty feet high stand shut, with swamp on both sides. <old> built them well, and the walkway on top is bone dry.
    do: Opening the sluice takes <term force>. The upper pool drains in an hour, and bares a barge with <thing> aboard.
  - name: the Bubble Pool
    tone: plain
    where: [wet]
    text: Bubbles as big as haystacks swell slowly from a black pool and burst. Any flame within twenty paces sets them off, and the reeds are scorched that far.
    do: A fire arrow, well timed, deals <damage 3d6> to all within twenty paces. A bladder of the gas does <damage 1d6>.
  - name: the Hand of Warning
    tone: wry
    where: [wet]
    text: A wooden hand, twelve feet high, rises from the worst of the quagmire. The fingers have been added to as the rest goes down.
  - name: the Egret Tree
    tone: wondrous
    where: [wet]
    never: [cold]
    text: A dead tree is so crowded with white birds that it stands in blossom all year, and sheds and gathers its petals every dawn and dusk.
  - name: the Skull Stakes
    tone: wry
    where: [wet]
    never: [islet]
    text: Ox skulls on poles mark the channels. Horns up means water enough for a boat, and horns down means get out and push.
    do: Someone has turned three of them over. He waits by the shallows with a punt, and charges <price 5>.
  - name: the Offering Pool
    tone: wondrous
    where: [wet]
    text: Swords cover the bed of a clear black pool, each bent double before it was thrown. They crumble in the air. Leeches and biting flies keep a bowshot off.
    do: Bend and throw in a good sword, and an old one rises straight and bright. It harms spirits, and crumbles after one fight.
  - name: the Drowned Bell Frame
    tone: wry
    where: [wet]
    text: A timber belfry stands up to its shoulders in water, with the bell just submerged. Rung, it makes no sound, but stuns enough fish for supper.
    do: Each stroke yields a day's fish for four. On the third, something below rings back.
  - name: the Otter Slide
    tone: plain
    where: [wet]
    cast: {old: age}
    text: The tiled dome of a mud-filled hall of <old> has one stripe polished bright by otters. The lantern on top has room for four to sleep.
  - name: the Reed Hall
    tone: plain
    where: [marsh]
    never: [islet]
    cast: {den: lair}
    text: A hall sixty feet long is built of nothing but bundled reeds, with ribs like a whale's. Any stranger may stay three nights unquestioned.
    do: The hosts ask nothing for three nights. On the fourth they ask a service, which is to go with them against <den>.
  - name: the Dry Spot
    tone: wondrous
    where: [wet]
    cast: {thing: valuable}
    text: A circle of dust ten paces wide lies below the level of the marsh. The water stands round it in a wall, with fish looking in.
    do: Anyone may climb down. A stone plug lies under the dust; lifted, it lets the water in and gives up <thing>.
  - name: the Net Maze
    tone: wry
    where: [wet]
    text: Fish fences of woven cane curl across the shallows in hearts and spirals. A boat that follows them ends in a very large basket.
    do: The basket's owner comes at dusk. By custom he owns whatever he has caught, but will settle for a day's bailing.
  - name: the Toad Stone
    tone: plain
    where: [wet]
    text: A boulder shaped like a toad squats in the shallows, fifteen feet high. When the water reaches its mouth, every path here is under.
  - name: the Tanned Man
    tone: grim
    where: [marsh, swamp]
    climates: [temperate, cold]
    never: [islet]
    cast: {old: age}
    text: A leathery body from the peat has been propped against a stake, with the noose of <old> still on. Peat cutters have reburied him three times, and each time he has risen.
    do: He was a sacrifice. Cut the noose, and he points to the offerings sunk with him, worth <coins 50>, and crumbles. The bog wants a replacement, and whoever cut it must <save dex> or sink on the way out.
  - name: the Skeleton Mill
    tone: wry
    where: [marsh, swamp]
    climates: [temperate]
    text: A drainage mill turns its bare spars day and night, lifting water from one side of a broken bank. It runs straight back round.
  - name: the Decoy Pipes
    tone: wry
    where: [marsh]
    climates: [temperate]
    text: Four netted tunnels curve away from a pond like the arms of a starfish. Two hundred wooden ducks ride there, and have fooled many archers.
  - name: the Bog Oak Henge
    tone: wondrous
    where: [marsh, swamp]
    climates: [temperate, cold]
    text: Black trunks dragged from the peat stand in a ring, roots upward. Each spring the roots put out leaves.
  - name: the Butter Bank
    tone: plain
    where: [marsh]
    climates: [temperate, cold]
    never: [islet]
    cast: {old: age}
    text: Kegs of butter are sunk in the peat to keep, each under a marked stick. There are hundreds of sticks, and some marks belong to <old>.
    do: An hour's digging raises a keg, rank but wholesome, which is a week's food or lamp fuel. The marsh folk avenge the theft of any with a fresh stick.
  - name: the Skaters' Post
    tone: grim
    where: [marsh]
    climates: [temperate, cold]
    never: [islet]
    text: A tall striped post is hung with bone skates, waiting for winter. The names of those who won the yearly race are cut above, and the far longer list of those who went through the ice below.
  - name: the Starling Smoke
    tone: wondrous
    where: [marsh]
    climates: [temperate]
    text: A million starlings roost in one reed bed, and at dusk they rise and make the shapes of beasts that have not walked here since the ice.
    do: Stand still beneath them, and they take the shape of the largest living thing within ten miles, and stream towards it.
  - name: the Beavers' Wall
    tone: plain
    where: [marsh, swamp]
    climates: [temperate, cold]
    never: [islet]
    cast: {mark: landmark}
    text: A dam half a mile long and twelve feet high holds up the whole swamp. Its top is the best footpath, and is repaired nightly.
    do: An hour with axes breaches it. The swamp drops a yard, stranding boats and baring a causeway to <mark>.
  - name: the Cranberry Carpet
    tone: plain
    where: [marsh]
    climates: [temperate, cold]
    text: A level mile of moss is red with berries from autumn to spring. Wide wooden shoes for walking on it hang from a post.
  - name: the Willow Lane
    tone: plain
    where: [marsh, swamp]
    climates: [temperate]
    text: A double row of split and sprawling willows marks a drowned lane. Between them the water is knee deep; outside, it is over the head.
  - name: the Calling Reeds
    tone: grim
    where: [marsh]
    climates: [temperate]
    text: Wind in one reed bed sounds exactly like someone calling from a little way off. The mud there is over head height. Stakes along its edge are carved with a stopped ear.
    do: A drowned spirit wants company. Whoever calls back hears the voice of someone they have lost, and must <save int> or wade in.
  - name: the Sundew Lawn
    tone: wry
    where: [marsh, swamp]
    climates: [temperate]
    text: Sundews as big as cartwheels glitter across a flat of red moss. They can just about hold a hat, and there are no midges here at all.
  - name: the Alder Stilts
    tone: plain
    where: [swamp]
    climates: [temperate]
    text: The ground has shrunk from under a wood, leaving each alder on roots eight feet high. One can punt beneath the trees, ducking.
  - name: the Ague House
    tone: plain
    where: [marsh, swamp]
    climates: [temperate]
    needs: [settled]
    never: [islet]
    cast: {town: settlement}
    text: A yellow hut on piles stands in a grove of stripped willows. A pot of bitter bark tea is left on the hob for anyone shivering.
    do: A night here and a pint of the tea give a second try against any fever. The keeper, from <town>, asks only for firewood.
  - name: the Swan Pit
    tone: plain
    where: [marsh]
    climates: [temperate]
    cast: {thing: valuable}
    text: Moulted feathers have drifted into one bay until it looks frozen. The swans attack any boat, with a noise that carries a mile.
    do: A boat that drifts in silent, with oars shipped, is let alone. The great nest has <thing> woven into it.
  - name: the Flag Road
    tone: plain
    where: [marsh, swamp]
    climates: [temperate]
    cast: {old: age}
    text: Yellow irises grow in a straight band across the fen, rooted on a sunken causeway of <old>. Waders who keep to the flowers go no deeper than the knee.
  - name: the Thatchers' Town
    tone: plain
    where: [marsh]
    climates: [temperate]
    needs: [settled]
    never: [islet]
    text: Cut reeds stand in hundreds of cones, like an army's tents. Each is hollow enough for one sleeper, and no fire is allowed within a bowshot.
  - name: the Eel Crossing
    tone: plain
    where: [marsh, swamp]
    climates: [temperate]
    text: On wet nights eels pour over one low bank in thousands, from pool to pool. They have worn it as smooth as a trough, and a week's food can be taken by hand.
  - name: the Green Lid
    tone: grim
    where: [swamp]
    climates: [temperate]
    text: Duckweed covers a flooded wood so smoothly that it looks like a lawn. Whatever swims beneath leaves a black line. One such line, a yard wide, follows the bank at a walking pace.
    do: The line is made by a catfish twelve feet long, which follows footsteps and takes whatever wades, for <damage 2d6>. Meat thrown far out draws it off for a turn.
  - name: the Foxfire Aisle
    tone: wondrous
    where: [swamp]
    climates: [temperate]
    text: Rotting trunks glow blue down both sides of a long channel, and the water holds the light so well that a boat hangs in the middle of it.
  - name: the Pike's Head
    tone: grim
    where: [marsh, swamp]
    climates: [temperate, cold]
    text: "The skull of a pike, five feet long, is nailed over a landing stage. Beside it hang the things found inside: a dog's collar, an oar blade and a child's clog."
  - name: the Drowned Orchard
    tone: plain
    where: [swamp, marsh]
    climates: [temperate]
    never: [islet]
    text: Apple trees stand in rows in four feet of water, still fruiting. The crop bobs down to one corner, and is collected with a net.
  - name: the Coracle Tree
    tone: wry
    where: [swamp, marsh]
    climates: [temperate]
    never: [islet]
    cast: {mark: landmark}
    text: A dozen hide boats hang from a willow like black fruit. They may be borrowed, and spin helplessly under anyone not born here.
    do: Steering one takes <check dex> each hour. A failure arrives, backwards, at <mark>.
  - name: the Fog Loom
    tone: wondrous
    where: [marsh, swamp]
    climates: [temperate, cold]
    text: Mist rises from one pool in separate threads, and weaves itself between two dead trees. By evening there is enough to cover the whole marsh.
    do: At dawn a cloak's length can be cut from the loom. It hides its wearer like fog until the sun next touches it.
  - name: the Sedge Heads
    tone: wry
    where: [marsh, swamp]
    climates: [temperate, cold]
    text: Tussocks six feet tall stand in the water like a crowd with bad hair. An agile person can cross on top of them.
  - name: the Knee Wood
    tone: wry
    where: [swamp]
    text: Woody knees stick up from the water round every tree, thousands of them. Boatmen have carved the ones along the safe channel into little bald men.
  - name: the Moss Curtains
    tone: plain
    where: [swamp]
    climates: [temperate]
    never: [islet]
    text: Grey moss hangs from bough to water, dividing the swamp into rooms. Trappers have tied back a doorway in each, with red string.
  - name: the Sinking Manor
    tone: wry
    where: [swamp, marsh]
    climates: [temperate]
    cast: {thing: valuable}
    text: The owners of this empty mansion added a storey each time the mud took one. The present front door is a fifth-floor window, and the chimneys are knee high.
    do: Each drowned storey is furnished in an older fashion. A diver reaches the third with <check con>, and finds <thing>.
  - name: the Drowned Herd
    tone: grim
    where: [wet]
    text: The horns of two hundred cattle stand out of the mud, all pointing the same way. They went in at a run.
    do: A marsh light stampeded them, and comes back each night for more. Mounts camped within a mile bolt for the mud unless they are hobbled and blindfolded.
  - name: the Cast-Out Stilts
    tone: grim
    where: [wet]
    cast: {deep: dungeon}
    text: Six huts stand on poles, far out, with no boat and no ladder. A rope runs to them from the bank, with a basket on it. Someone in the huts is pulling the empty basket slowly in.
    do: Two people are left, put there for a rash that has long healed. They have seen everything that passed for nine years, including who visits <deep>, and will tell it all to be taken off.
  - name: the Breathing Reeds
    tone: grim
    where: [marsh, swamp]
    cast: {town: settlement}
    text: A patch of reeds has been cut off a foot above the water, thirty stems in three ranks. On cold mornings a little steam comes from each.
    do: Thirty soldiers hid under the water to ambush men of <town>, and died waiting for the signal. Stop a reed, and one sits up to ask for it. Told that the war is over, they rest; told to attack, they march.
  - name: the Mother of Eels
    tone: wondrous
    where: [wet]
    text: An eel so old that it looks like a bank of grey mud winds for half a mile through the shallows, with rushes along its back. Once a year it is found lying the other way. The elvers come to it from every sea.
    do: Lay a hand on it, and know every waterway for a day's journey round, as one knows one's own limbs. It fades after a week.
  - name: the Standing Rain
    tone: wondrous
    where: [wet]
    text: A shower hangs over one pool, every drop stopped in the air. Dragonflies steer between them. A boat leaves a tunnel of its own shape.
    do: "A drop, picked and swallowed, holds a person as they are for an hour: no bleeding, no venom, no need of breath. Only 1d4 will come away."
  - name: the Sunken Moon
    tone: wondrous
    where: [wet]
    text: A round light lies under the black water, as wide as a threshing floor, and the lilies above it never close.
  - name: the Heron's Stair
    tone: wondrous
    where: [wet]
    text: Three-toed prints, each big enough to moor a boat in, cross the mire a bowshot apart. They fill with clear water and white flowers. The bird that makes them is too tall to see, and takes one step each spring.
  - name: the Lime Barge
    tone: grim
    where: [wet]
    text: A barge lies rotting in a backwater, heaped with shrouded bodies and white with quicklime. It was poled out here in a plague summer. Fresh flowers are tied to the rudder.
    do: The flowers are from the bargeman, who took the living sick along with the dead, and comes weekly to beg their pardon. Whoever disturbs the shrouds must <save con> or catch the plague.
  - name: the Staked Shadow
    tone: grim
    where: [wet]
    cast: {town: settlement}
    text: Hurdles are pinned flat on the mud with nine forked stakes, over something the length of a woman. The stakes have been driven down again and again. Something below has pushed them up a hand's breadth.
    do: A woman drowned as a witch lies below, undead, and was innocent. Drive the stakes home, and she is quiet for a year. Draw them, and she walks to <town> to drown her accusers.
  - name: the Fowler's Hide
    tone: plain
    where: [marsh, swamp]
    text: A barrel is sunk to its rim in a reed bed, with a seat inside and a lid of woven rushes. Ducks feed within arm's reach of it.
  - name: the Cutters' Landing
    tone: plain
    where: [marsh]
    text: A bank of trodden reed stands a foot above the water, with two punts drawn up on it. Sickles hang under a thatch. Lanes have been mown away from it in five directions.
  - name: the Pelican Bank
    tone: plain
    where: [marsh]
    climates: [arid, tropical]
    text: A long grey mudbank is lined with pelicans, and the shallows beside it boil with the fish that they have herded there.
  - name: the Bitter Edge
    tone: plain
    where: [marsh]
    climates: [arid]
    text: The reeds end along a line of white crust, where the marsh is drying. Last year's boats lie a bowshot out on the cracked mud.
