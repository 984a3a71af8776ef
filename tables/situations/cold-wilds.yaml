situations:
  - name: Mammoth larder
    tone: plain
    climates: [cold]
    where: [tundra]
    seen: A hairy flank, as high as a house, bulges from a bank of frozen mud. Steps have been cut up to it, and meat cut out.
    twists:
      - tone: wondrous
        cast: {keeper: person}
        truth: It is alive, and thawing at an inch a month. <keeper>, who had been living off it, saw the eye follow the knife, and now sleeps against the wound to keep it warm. Its heart beats once an hour. Healed and dug out, a week's work, it carries its rescuers for a season, calling at every dusk for others.
        says: There's a dead giant in the bank <here.way>, and the meat's still good.
        fact: It is a mammoth, and not dead.
      - cast: {local: resident, treasure: valuable, foes: group wolf}
        truth: The tusks, worth <coins 150> each <term heavy>, hold up the bank. Whoever draws one without props must <save dex> or take <damage 2d6>. The job takes two days, and <foes> dine here nightly. <local> of <local.home> knows a buyer.
        secret: A spear shaft juts from the ribs. Its owner lies beneath, with <treasure>.
  - name: Low lights
    tone: plain
    climates: [cold]
    where: [tundra, glacier]
    seen: A green curtain of the winter lights has snagged on a pinnacle. It hangs to the ground, hissing faintly, even by day.
    twists:
      - tone: wondrous
        cast: {ruin: dungeon}
        truth: The dead who dance in the lights are caught with it. Thirty stand in the snow with their faces turned up, while the dance goes on overhead. Unhooking it takes <thief climb>. In thanks they answer one question about <ruin>, where one of them died.
        says: Don't whistle <here.way>. The lights have come right down, and there are people in them.
        fact: Half true. They are caught there, and mean no harm.
      - tone: grim
        cast: {keeper: person, town: settlement}
        truth: <keeper> is cutting it up at <price 20> a yard, for sale in <town>. A yard shines like a candle for ever. Each yard is also one of the herders' dead, who screams thinly under the shears, and afterwards in the buyer's house whenever it is quiet. The herders are sharpening their spears.
      - tone: wondrous
        cast: {keeper: person, mark: landmark}
        truth: Whoever holds the hem at midnight is drawn up over the curve of the world, sees thirty miles of country lit green, and is set down at <mark>. They must <save con> or take <damage 1d6> from cold. <keeper> watched a brother go, and stands here nightly with his coat, not daring.
  - name: Glacier's snout
    tone: plain
    climates: [cold]
    where: [glacier, mountains]
    cast: {keeper: person}
    seen: "Things are melting out of a wall of dirty ice in the order that they were lost: a boot, a kettle, a mule's forelegs. <keeper> waits on a stool."
    twists:
      - tone: wry
        cast: {local: resident}
        truth: <keeper.first> has calculated that a paymaster lost eighty years ago is due this month, with <coins 350>. So has <local> of <local.home>, who is hiring diggers. Tunnelling gets there first, but each of three days risks <damage 2d6> on a 1 in 6.
        says: Whatever the ice takes, it gives back <here.way>, eighty years later to the week.
        fact: True. <keeper> is expecting a paymaster.
      - tone: grim
        cast: {town: settlement}
        truth: <keeper.first>'s father is a yard in, younger now than his child. The axe in his back bears the family's own mark. <keeper.first> has a pick, and hands too crippled to use it. The relatives are coming from <town> to see him out.
        secret: The stool's legs were shaped with a notched blade. So was the wound. <keeper.first> was fifteen, and did it to save a sister.
  - name: Ice organ
    tone: plain
    climates: [cold]
    where: [glacier]
    seen: Wind blows through a cave of hollow icicles, sounding a slow chord. Several have been snapped short, and the chord is sour.
    twists:
      - tone: wondrous
        cast: {town: settlement, treasure: valuable, beast: creature yeti}
        truth: It was tuned over ninety years by <beast>, to the note that the glacier makes in moving, and the maker now sits with its ears covered. A showman took five pipes to <town>, packed in sawdust. For their return, or glass copies, it gives <treasure> and guides the party over the ice.
        says: That howling <here.way> used to be music. I'd swear something is crying along with it.
        fact: True. A yeti's instrument has been robbed.
      - tone: grim
        cast: {beast: creature frost-giant}
        truth: The chord keeps <beast> asleep under the floor, among the skulls of the last valley that it emptied, and it has begun to mutter. Dripping warm water down the stumps regrows them in three nights. Its purse, with <coins 400>, lies within reach, but is the size of a calf, and moving it takes <thief sneak>.
        secret: One icicle is plugged with moss. Unstopped, it sounds a note that sends the sleeper under for an hour.
  - name: Warm footprints
    tone: plain
    climates: [cold]
    where: [glacier, tundra]
    seen: A line of bare footprints crosses the frozen ground. Each has melted down to gravel, and has a few small flowers growing in it.
    twists:
      - tone: wondrous
        cast: {mark: landmark}
        truth: They end at a girl asleep in a pool of her own thaw. She is next spring, come early and lost. Carried to <mark>, she gets her bearings. Her bearer feels no cold for a year, but every snow bridge gives way beneath them.
        says: There are buttercups on the ice <here.way>, in the shape of feet.
        fact: True. Spring has lost her way.
      - tone: grim
        cast: {keeper: person, ruin: dungeon}
        truth: They end at <keeper>, who swallowed an ember found at <ruin> and has not been cool since. <keeper.he> went home first, and the house burned with the family in it. Now <keeper.he> walks, and asks to be killed. A day's ice-water purge brings it up. It boils a kettle for ever, and is worth <coins 200>.
  - name: Ship grave
    tone: grim
    climates: [cold]
    where: [tundra, heath, hills]
    needs: [coast]
    seen: Frost has heaved a buried longship half out of its mound. The oars are out, and the turf behind it is ploughed into a wake.
    twists:
      - cast: {town: settlement, beast: creature draugr}
        truth: At the steering oar sits <beast>, making a yard a night towards the sea. It wears an arm ring worth <coins 120>, and drags the living aboard to row. It has taken two shepherds, and is going faster. Once afloat, it means to burn <town>, as it did before.
        says: The old ship mound <here.way> is nearer the water than it was when I was small.
        fact: True. Its dead captain is rowing it there.
      - cast: {town: settlement}
        truth: The crew were strangled to go with their lord, who then recovered and died elsewhere. Twelve skeletons, with the cords still round their necks, row after him, and cannot stop until their captain bids them. He lies under the hall at <town>, and the wake points straight at it. The cargo is <coins 220> in hacked silver.
        secret: The high seat is empty, and worn by nobody. Whoever sits there is captain, and can dismiss them.
  - name: Starving stone
    tone: grim
    climates: [cold]
    where: [tundra, heath]
    seen: Thousands of little runs meet at a flat stone, heaped a yard deep in tiny bones. A finger ring lies on top.
    twists:
      - cast: {beast: creature lemming-tide, town: settlement}
        truth: Everything that hungers is drawn to the ring, worth <coins 90>, which a woman wore as she starved. Whoever carries it is followed by <beast>, a day behind, and so is any buyer in <town>. Buried in a loaf, it is only a ring.
        secret: Her bones are under the stone, with a child's. She gave it all the food, and scratched the days on the underside.
        says: The lemmings all run to one rock <here.way> and die there. There's gold on it, and nobody's fool enough.
        fact: True. A starved woman's ring draws them.
      - cast: {keeper: person, town: settlement}
        truth: Whoever wears the ring needs no food, and a hundred small creatures come here each day to starve instead. <keeper> borrows it every winter to keep a family alive. The lemmings are almost gone, and it has begun on the dogs of <town>. Children will be next. A hammer ends it.
  - name: Guest hut
    tone: plain
    climates: [cold]
    where: [glacier, mountains, tundra]
    seen: A refuge hut is stocked with split wood and dried fish. A carved board says TAKE WHAT YOU NEED, LEAVE WHAT YOU CAN.
    twists:
      - tone: wry
        cast: {keeper: person, town: settlement}
        truth: The hut keeps count. Whoever leaves less than they used finds no fire will light for them. <keeper> did so, and has sat outside eating raw fish for a month. Six loads of wood from <town> would clear it. So would a sock, if it were <keeper.his> only one.
        says: Leave something in the hut <here.way>, if it's only a sock.
        fact: True. No fire lights for those who cheat it.
      - tone: grim
        cast: {town: settlement, treasure: valuable, beast: creature rime-bride}
        truth: It is stocked by <beast>, who calls at midnight and asks one guest to walk out with her. Five who went stand behind the hut. She takes a refusal, once. She would give <treasure> to learn why her groom never came from <town>.
        secret: Initials in the bunk match her ring. He got this far, and lies under the woodpile.
      - tone: grim
        cast: {keeper: person, ruin: dungeon}
        truth: <keeper> lives under the floor, on what honest travellers leave, and hears all their plans. Those who come alone, or hurt, are smothered in the night, and salted down with the fish. Dragged out, <keeper.he> trades for mercy the way into <ruin>.
  - name: Walking larches
    tone: wondrous
    climates: [cold]
    where: [pinewood, tundra]
    never: [islet]
    seen: Sixty young larches stand out on open ground, in single file. Behind each runs a furrow, leading back towards the treeline.
    twists:
      - truth: "They are the first of a forest that will stand here in a thousand years, and the wind is killing them. A night's listening makes out what the eldest is asking: a snow wall, two days' work. In return they give six cups of resin, each of which heals 1d6 <term hp>."
        secret: The last in the file has a bridle grown into it. The saddlebag, higher up, holds <coins 70>.
        says: Somebody's been ploughing the waste <here.way>, and planting trees in the furrows.
        fact: The trees made the furrows, walking.
      - cast: {keeper: person, town: settlement}
        truth: They are fleeing <keeper>, who felled their mother and follows with an axe, a mile a week. The smallest carries her last cone. Whoever sees them safe over the next stream will find that no wood ever lets them lose their way. Without poles to sell in <town>, <keeper.first> loses house and horse.
  - name: Antler lock
    tone: plain
    climates: [cold]
    where: [pinewood, marsh, woods]
    seen: Two elk skeletons stand with antlers locked, in a ring of trampled ground where no snow lies. Both are still pushing.
    twists:
      - tone: wry
        cast: {keeper: person, local: resident}
        truth: Herders have bet on the result for sixty years, and the stakes, <coins 260>, are held by <local> in <local.home>. <keeper> offers a third to have the left one tripped. Parted, both elk charge the meddler, who must <save dex> or take <damage 2d6>.
        says: My grandfather put a cow on the elk fight <here.way>. We expect a result any year.
        fact: True. Both elk are dead, but neither has yielded.
      - tone: wondrous
        cast: {keeper: person, town: settlement}
        truth: One is Summer's champion and one is Winter's, and the seasons here follow the shoving. <keeper> has wedged Winter's hoof with a stone to prolong the sledging trade to <town>. The hay has failed twice. The stone takes <check str> to draw, between the stamping hooves, and then two lost summers come at once.
        secret: One hoof never moves. The stone behind it bears a carrier's mark.
  - name: Cold smithy
    tone: plain
    climates: [cold]
    where: [glacier, mountains]
    seen: A forge is cut into blue ice. Its hearth is heaped with snow, and its tongs are so cold that they smoke.
    twists:
      - tone: wondrous
        cast: {keeper: person, mark: landmark}
        truth: <keeper> forges blades of ice, which have <attack +1> until they spend a night above freezing. One costs <price 25>. For a bucket of snow gathered at <mark> by moonlight, <keeper.he> will make one that lasts a year.
        says: There's a smith <here.way> whose blades never rust and never blunt.
        fact: Half true. <keeper> forges them from ice, and they melt.
      - tone: grim
        cast: {keeper: person, town: settlement, local: resident}
        truth: <keeper> has made an ice knife for a customer from <town>, and only afterwards wondered why anyone wants a weapon that melts. The name spoken over it was <local>, of <local.home>. Once thrown, the knife will find that heart. <keeper.first> has broken <keeper.his> own hammer hand, and begs that a warning be carried.
        secret: The customer, a debtor of the victim, left a glove frozen to the anvil. The other is still being worn.
  - name: Sunken storeys
    tone: plain
    climates: [cold]
    where: [tundra, marsh]
    seen: A stone manor has sunk to its attics in thawed ground. Smoke rises from every chimney, and a lamp burns in the one window left.
    twists:
      - tone: grim
        cast: {keeper: person}
        truth: <keeper> keeps every fire high for a child who was lost in the snow twenty years ago, and will come home cold. The heat sinks the house a foot a year. The child's bones are in the cellar, three floors down in freezing slurry, beside plate worth <coins 280>. Divers must <save con> or take <damage 1d6>.
        secret: The child was hiding in a game, and the door stuck. Shown the bones, <keeper.first> lets the fires out and gives away the plate.
        says: The big house <here.way> is going down like a ship, and still they pile on the wood.
        fact: True. Its own fires are melting the ground.
      - cast: {keeper: person, ruin: dungeon, age: age, foes: group ice-louse}
        truth: The cellars have broken into older halls of <age>, and <foes> come up the stairs for the warmth. <keeper> and the household have retreated a floor each winter, and there are none left. A wall carving down there shows the way to <ruin>.
  - name: Whale road
    tone: wondrous
    climates: [cold]
    where: [tundra, heath, grassland]
    needs: [coast]
    seen: Whale skulls stand in pairs from the beach to a low hill. Each has a stone bowl before it, and all the bowls are dry.
    twists:
      - cast: {town: settlement}
        truth: Whales used to give themselves, one a year, while their skulls got a drink of fresh water. The custom lapsed and the hunters starve. Filling all sixty bowls takes a day. The last skull is missing; it is a porch in <town>, whose owner wants <price 30>. When all have drunk, the bay fills with backs, and one old whale swims up the beach and lies still. Whoever mended matters cannot drown in sight of a whale.
        says: The whales have all been killed off <here.way>. There's only the skulls.
        fact: They keep away, because their dead are owed fresh water.
      - cast: {keeper: person, mark: landmark}
        truth: On foggy nights the whales' ghosts swim up the avenue at head height, singing. <keeper> harpoons them for a pale oil that shows the invisible, <coins 50> a flask. <keeper.he> needs two helpers on the rope, who get a flask each, and must <save str> or be towed to <mark>.
        secret: The hill is hollow, and smells sweet. Inside lies ambergris worth <coins 240>, and a calf's ghost that they come to visit.
  - name: Snow children
    tone: plain
    climates: [cold]
    where: [pinewood, tundra, farmland, heath]
    seen: Seven snow figures of children stand round a cottage, wearing real scarves. A roof has been built over each, to keep off the sun.
    twists:
      - tone: wondrous
        cast: {keeper: person}
        truth: They come alive at dusk, and <keeper> has raised them for twelve years. Each summer they are smaller. <keeper.he> is too old to sledge them to the lasting ice, where they would grow up, and forget <keeper.him>. They know everything that the snow has covered, and will tell it on the way. They are curious about fire.
        secret: There are eight roofs. The eighth child walked into the kitchen, and is kept in a jug.
        says: That old soul <here.way> never had children, but buys seven pairs of mittens a year.
        fact: <keeper> has seven children, of snow, who wake at dusk.
      - tone: grim
        cast: {keeper: person, town: settlement}
        truth: Each figure keeps winter sickness off the child whose scarf it wears. <keeper> charges the parents in <town> <coins 10> a season. One has lost its head, and a child is failing. Rebuilding it needs snow from the child's own doorstep.
        secret: Small boot prints lead to the broken one. A jealous brother did it, and is sick with fright.
      - tone: grim
        cast: {keeper: person, foes: group wolf}
        truth: They are decoys. <keeper> lost a child to <foes> and has dug a staked pit before each figure. Anyone who walks up to one must <save dex> or take <damage 1d6>. The pack is not fooled, and <keeper.he> has begun to think of using a real child. Only the leader's pelt will stop <keeper.him>.
  - name: Hot pool
    tone: plain
    climates: [cold]
    where: [glacier, mountains, tundra]
    seen: A steaming pool lies in a ring of snow. Hares, a lynx and an old reindeer lie together in the shallows.
    twists:
      - tone: wondrous
        cast: {keeper: person, town: settlement}
        truth: The water comes up from before the first killing. Nothing may hunt here, and an hour's soak heals 1d6 <term hp>. <keeper> killed a man in <town>, and has lived at the pool for five months. The victim's mother came with a knife, and now sits on the other side. Neither dares leave the water and feel as they did before. Violence makes it boil, for <damage 2d6> to the attacker.
        says: There's a pool <here.way> that washes away murder.
        fact: Only while the murderer stays in it.
      - cast: {keeper: person, town: settlement, treasure: valuable}
        truth: The pool is cooling. A bathhouse keeper, <keeper>, has tapped the spring with a log pipe, and takes <coins 15> a week from visitors out of <town>. If the pipe is broken, the animals lead the party to a frozen traveller carrying <treasure>.
  - name: Meltwater gate
    tone: grim
    climates: [cold]
    where: [glacier, mountains]
    seen: A lake stands behind a wall of ice, high above the valley. Pegs in the wall mark its rise. The top peg is under water.
    twists:
      - cast: {keeper: person, town: settlement}
        truth: <keeper>, set to watch it, has sent four warnings to <town>, and was flogged for the last. A channel would take twenty diggers a week. <town.ruler> will listen to strangers who have seen the pegs, or to nobody. It bursts in 2d6 weeks, over the summer pastures and all who are there.
        says: The watchman <here.way> is cracked. Ten years he's been saying that lake will burst.
        fact: <keeper> is right this time.
      - cast: {keeper: person}
        truth: <keeper> plugged the outflow on purpose, to float a chest out of a cave in the cliff. It holds <coins 300> and needs another yard of water. Three farms lie below. <keeper.he> was turned away from all three in a hard winter, and buried a child for it.
        secret: A rope runs down the wall to a wooden bung. Eased, it drains the lake safely in two days.
  - id: idols-butter
    name: Luck stone
    tone: plain
    climates: [cold]
    where: [pinewood, tundra, hills]
    seen: A grey boulder with a natural face is black with a thousand years of fish fat. Broken rods and empty snares lie round it.
    twists:
      - tone: wry
        cast: {local: resident}
        truth: It gives luck in hunting, and has stopped. It has toothache; an iron spike is driven into its mouth. Pulling it takes <check str>. The puller's next three arrows cannot miss. The spike bears the mark of <local> of <local.home>.
        says: The luck stone <here.way> has got lazy. We've tried beating it.
        fact: It has toothache. Someone has spiked it.
      - tone: wondrous
        cast: {beast: creature bear}
        truth: The hunters' luck lives in it, and passes to whoever licks it. That has been <beast>. The animal now finds every cache, and snares untie themselves before it. It has begun to walk upright, and deer come to it and kneel. Attacks on it have <term disadvantage> until the stone is scrubbed.
  - name: Frozen battle
    tone: plain
    climates: [cold]
    where: [glacier, tundra]
    seen: Two war bands stand in the open, glazed in clear ice, in the instant before they met. One thrown spear is held aloft by an icicle.
    twists:
      - tone: wondrous
        cast: {age: age, item: item}
        truth: A peacemaker of <age> froze them until tempers cooled, and stands between, frozen too. Any warrior can be thawed in an hour, and serves for a month, but begs to free a friend. Thawing the peacemaker frees all eighty, still angry.
        secret: The spear points at the peacemaker's back. It came from her own side, from a man carrying <item>.
      - tone: grim
        cast: {keeper: person, town: settlement}
        truth: <keeper> is chipping off their jewellery for sale in <town>, fingers and all, and has <coins 210> in a sack. They are awake. Each robbed warrior's eyes turn to follow the thief, and the biggest will thaw in 1d4 days and come for his arm ring.
        says: There's a battle <here.way> that hasn't started yet. You can walk about in it.
        fact: True. Both sides are frozen, and aware.
      - tone: wry
        cast: {town: settlement, foes: group ice-louse}
        truth: The ice is a day old, every day. The bands thaw at noon, take one step, and freeze again, and will meet within the year. Their descendants in <town> offer <coins 90> to have them turned round. Among their legs nest <foes>.
  - name: Seal skins
    tone: wondrous
    climates: [cold]
    where: [tundra, heath, hills]
    needs: [coast]
    never: [mountains]
    seen: Nine sealskins are pegged on a drying frame above the shore ice. Nine naked people sit on a rock below it, with snow unmelted in their hair.
    twists:
      - cast: {keeper: person, town: settlement}
        truth: <keeper> took the skins while their owners danced, and wants one winter's fish for each. The frame is bound with iron, which they cannot touch. They sing at dusk, and the sea under the ice answers. Freed, they will carry a friend down to any wreck on this coast. The fish is feeding thirty poor people in <town>.
        says: Nine castaways are freezing on the shore <here.way>, and won't come in to a fire.
        fact: They are seal folk, whose skins are held to ransom.
      - cast: {local: person, home: settlement}
        truth: The seal folk come ashore one month in seven years, to remember their legs, and lend their skins to any who will sit and tell them the news of the land. A wearer swims like a seal, and hears the whole sea at once. A tenth was lent to <local> of <home> last time, and its owner has grown old on the beach. Whoever fetches it may borrow one whenever they call.
        secret: Their leader counts the hours aloud. Whoever wears a skin past three dawns cannot take it off.
  - name: Ice door
    tone: plain
    climates: [cold]
    where: [glacier]
    seen: A bronze door stands in the glacier, frame and all, with no building round it. The ice has carried it a long way. Someone is knocking.
    twists:
      - tone: wry
        cast: {ruin: dungeon}
        truth: Looters dragged it from <ruin>, and the doorkeeper's ghost came too. He wants the door <term heavy> taken home, and pays by describing the first three rooms. As scrap the door fetches <coins 140>, but he goes with it, knocking.
        says: There's a man shut behind a door on the ice <here.way>. I didn't like to interfere.
        fact: There is no behind. The doorkeeper's ghost is attached to it.
      - tone: wondrous
        cast: {keeper: person, town: settlement, age: age}
        truth: It still opens on a summer orchard of <age>, an acre wide, where it is always the same afternoon. <keeper> went in for apples, sixty years ago or a moment since, and the latch dropped. It opens freely from outside, and swings shut in a minute. The apples cure frostbite, and fetch <coins 10> each in <town>; there are twenty.
      - tone: grim
        cast: {town: settlement, foes: group hearth-beggar}
        truth: Behind it, in the open air, <foes> wait to be let in, as they waited on the night that they froze. They cannot walk round. Whoever opens it is their host, and loses every fire to them until they are brought to a real hearth, such as that of <town.inn> in <town>.
