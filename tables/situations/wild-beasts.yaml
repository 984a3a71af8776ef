situations:
  - name: Scratching post
    tone: plain
    never: [islet, wet]
    seen: Something very large has scraped itself against a tall rock here, leaving a greasy mark higher than a door, and a heap of shed skin.
    twists:
      - cast: {terror: great-lair}
        truth: This is the scratching place of <terror>, which comes every third dawn and shuts its eyes for a full minute while it rubs. A boulder is poised on top of the rock, and would do <damage 6d6>. Toppling it takes <check str>.
        says: There's a rock <here.way> rubbed smooth, twelve feet up. Whatever did it is long gone.
        fact: False. <terror> comes there every third dawn.
        outcomes:
          - {when: The creature is killed at the rock, now: 'The carcass of <terror.who> lies against its scratching rock, and can be smelt a mile off. Scavengers come at dusk. Its hide is there for the cutting.', news: 'The carrion birds have all gone one way, and they say that <terror.who> is dead.', effects: {clear: <terror>}}
          - {when: 'The ambush fails, and it gets away', now: 'The grease has dried on the scratching rock, and the ground is torn up all round. <terror> comes no more, and now circles any high rock before passing under it.'}
      - cast: {terror: great-lair, town: settlement}
        truth: The shed skin smells of <terror>. Anyone smeared with it is shunned by ordinary beasts for three days, their own horses included. There is enough for six people, or <coins 90> from a dealer in <town>.
        secret: A smeared coat lies here, torn to ribbons. The creature that shed the skin takes the smell for a rival's, and attacks wearers first.
        outcomes:
          - {when: The scurf is gathered, now: 'A greasy rock stands over scraped ground. <terror> leaves enough scurf for one person each month. Beasts shun the wearer for three days, and the creature takes them for a rival.'}
          - {when: The scurf is sold in town, now: 'Two boys from <town> scrape a greasy rock for the dealer there, one working while the other keeps watch for <terror>. Both reek of it. Neither knows that it hunts rivals by smell.'}
      - tone: grim
        cast: {one: creature giant centipede, terror: great-lair, prize: valuable}
        truth: The shed skin is crawling with lice as long as a forearm, fallen from <terror>. The largest fights as <one>. It is starving, and on a leash would lead the party straight to its host. Stuck in the grease is <prize>, torn from one of the host's victims.
        outcomes:
          - {when: The great louse is leashed or let run, now: 'Small lice starve in a heap of scurf under a rock. A line of pinprick tracks, where the largest went, runs straight towards <terror.place>.'}
          - {when: The heap is burnt, now: 'A scorched rock stands over ashes and burst husks. <terror> has found another place to scratch, and bloody tufts on the ground show which way it went.'}
  - name: Bear in armour
    tone: grim
    climates: [temperate, cold]
    where: [wooded, high]
    cast: {one: creature bear}
    seen: Wearing a dented breastplate and the rags of a surcoat, <one> sits with its back against a rock, like a tired man.
    twists:
      - cast: {local: resident}
        truth: The bear is a knight born in <local.home>, changed by a cursed spring, and has <due.left> of human wits left. It scratches words in the dirt. It is cured if <local>, a childhood friend, calls it by name. But people there shoot bears on sight, and it is growing hungry.
        says: There's a bear <here.way>, by <here.landmark>, that ate a knight and wears his things to mock us.
        fact: False. It is the knight.
        deadline: {days: 7, now: 'A bear in a breastplate lies up here, over the bones of a carter. It has no fear of people. Under an overhang, the knight that it once was has scratched a name many times, worse each time.', news: A bear in armour has killed a carter outside <local.home>.}
        outcomes:
          - {when: The knight is called by name, now: 'A bear''s pelt lies by the rock, empty. The knight lodges with <local> in <local.home>, sleeps on the floor, and will ride once wherever the party asks.', news: A knight long given up for dead has walked barefoot into <local.home>.}
          - {when: The bear is killed, now: 'A dented breastplate marks a long grave. The body that went into it was human. <local> of <local.home> has seen the surcoat, and is asking who struck the blow.'}
      - truth: The bear put its head through the armour while eating the owner, and the steel has grown into its neck. It can swallow only soft things, and so preys on lambs and children. It has <armour +2>. Cutting the straps takes <check dex> while it is busy with food. The owner's purse, <coins 70>, is still inside the plate.
        outcomes:
          - {when: The straps are cut, now: 'A breastplate rusts by the rock, with fur stuck to its rim. A bear with a bald ring round its neck digs roots nearby. It leaves the flocks alone, and knows the party''s scent.'}
          - {when: The bear is killed, now: 'A bear''s bones lie in a knight''s armour, with the knight''s own scattered beyond. The crest on the surcoat can still be made out, and no kin have been told.'}
  - name: Wolves' child
    tone: wondrous
    climates: [temperate, cold]
    where: [wooded, high, open]
    never: [farmland, islet]
    cast: {band: group wolf}
    seen: Sunning themselves on a ledge are <band> and a child of about seven. When the child stands, they all stand.
    twists:
      - cast: {local: resident, lair: lair}
        truth: The child strayed at two years old, and the wolves reared it. Its cousin, <local> of <local.home>, has never stopped searching. The pack will follow wherever the child is taken, and sit round the house in silence. The child knows every track for ten miles, and can show in mime how many of <lair> there are.
        says: The wolves <here.way> have carried off a child, and are keeping it to eat.
        fact: They have reared it for five years. It is a cousin of <local>.
        outcomes:
          - {when: The child is taken home, now: 'The ledge is bare. The wolves sit each night round the house of <local> in <local.home>, where the child sleeps on the step, and will track for the party.', news: 'A child lost for five years is home in <local.home>, and wolves sit in the street.'}
          - {when: The child is left with the pack, now: 'A child runs with the wolves of this ledge, and can be called with a howl to guide the party for ten miles round. Someone from <local.home> leaves a shirt here each month.'}
      - truth: The child is a wolf cub, and the pack is desperate. It dug a silver bracelet (<coins 80>) out of a grave and got a paw through it. Any beast that wears this takes human shape. The wolves let a gentle stranger near enough to work it off.
        secret: The child has yellow eyes, and chews at its wrist.
        outcomes:
          - {when: The bracelet is taken off, now: 'Wolves sun themselves on a ledge. One cub has a bald wrist, and sometimes tries to stand upright. The pack sings when the party camps near, and falls silent when anything else comes.'}
          - {when: The child is carried off to be reared, now: 'Wolves lie on a ledge round a hollow in the dust, the size of a child. Each night they range further, listening at shutters. They remember the scent of those who took it.'}
  - name: Spider's bridge
    tone: grim
    where: [high]
    never: [islet]
    seen: A gorge sixty feet wide is spanned by a bridge of grey silk, with handrails. Several long bundles hang beneath it.
    twists:
      - cast: {one: creature giant spider, local: resident}
        truth: The builder, <one>, takes every tenth traveller and lets the rest alone, so the carriers still use it, and hire a stranger to walk tenth. Its knots on the handrail show that nine have crossed, so the next will be attacked. A goat sent over first would be taken instead. The bundles hold <coins 2d6*10> and a ring that belonged to the lost brother of <local> of <local.home>.
        says: The silk bridge <here.way> is perfectly safe. Nine of us crossed it only last week.
        fact: Half true. A spider takes every tenth.
        outcomes:
          - {when: The spider is killed, now: 'The silk bridge frays with nobody to mend it, and bears one walker at a time. Carriers go two days round, and no longer hire strangers to be eaten.', news: 'The silk bridge will no longer take a mule, and the carriers curse whoever killed its keeper.'}
          - {when: The carriers' trick is made known, now: 'Goats are penned at both ends of the silk bridge, and every tenth crosser is one of them. The spider is growing thin on goat, and has begun to take every seventh instead.', news: 'Nobody in <local.home> will hire out to the carriers now, or drink with them.'}
      - cast: {who: person, lair: lair, prize: valuable}
        truth: "The spider is dead, and the bridge bears only one at a time. One bundle is alive: <who>, who was running from <lair> with <prize>. Hauling it up needs a second person on a rope, or else <check dex>. The drop does <damage 4d6>."
        outcomes:
          - {when: The living bundle is hauled up, now: '<who> camps by the silk bridge, too weak to go far and unable to bear a blanket. <who.he> will draw <lair.place> from memory for those who cut <who.him> out.'}
          - {when: The bridge gives way, now: 'Grey rags hang from both lips of the gorge. The bundles lie burst at the bottom, with <who> among them, and <prize.the> is somewhere in the rocks.', effects: {kill: <who>}}
  - name: Great egg
    tone: plain
    never: [glacier, wet, tundra]
    seen: An egg as big as a barrel lies in a scrape of warm sand. Something inside taps back when it is tapped.
    twists:
      - tone: wondrous
        cast: {town: settlement}
        truth: 'The egg is the last of its kind, and has waited centuries for a parent''s tap. It hatches 1d4 days after anyone knocks on it, into a bronze, flightless bird that follows the first face it sees. It eats a sheep a week, and in a year can be ridden. At dusk it calls for others like it. A dealer in <town> would have it stuffed.'
        says: There's a dragon's egg <here.way>, by <here.landmark>, and the mother's coming back to burn us all.
        fact: False. It is a bird's, the last of its kind.
        outcomes:
          - {when: The bird hatches and is kept, now: 'Bronze shell lies in a scrape of sand, each piece as good as a shield. On still evenings, when the young bird calls, a second egg taps back from twenty feet under the hollow.'}
          - {when: It goes to the dealer, now: 'The scrape has gone cold, and the wind is filling it. The last bronze bird stands stuffed in a window in <town>, where every sparrow in the place gathers at dusk.', news: A bronze bird that nobody can name is on show in <town>.}
      - tone: wry
        cast: {band: group goblin, lair: lair talks}
        truth: It is plaster. Inside is a goblin with a knife, who means to be sold to somebody rich, and <band> are following to be let in at night. Found out, they offer to try it on <lair> for half shares.
        secret: There is a small air hole near the top, and it smells of onions.
        outcomes:
          - {when: The goblins are taken as partners, now: 'Goblins run a plaster works here, with three more eggs drying. They keep the party''s half in a sock, less expenses. <lair> now smash every egg that they see.'}
          - {when: The egg is sold to somebody rich, now: 'A mould and some onion skins lie in the sand. The goblins camp here in silk nightshirts, and tell everyone which kind people made the introduction.', news: 'A great house has been robbed in the night, and the master''s new egg has hatched and gone.'}
      - truth: The egg is a hollow stone, heated by a vent beneath the sand. The tapping is steam trapped inside. Cracked, it bursts and knocks down all within ten feet for <damage 1d6>, and proves to be lined with amethyst worth <coins 220>.
        outcomes:
          - {when: The stone is cracked open, now: 'Curved shards of stone lie about the sand, with a few purple splinters. The vent beneath still warms the hollow, and a camp here needs no fire.'}
  - name: Troll at sunrise
    tone: plain
    where: [high, wooded, wet]
    seen: A stone troll crouches with one arm thrown over its eyes. The other hand, deep in the shade of a crevice, is still flesh.
    twists:
      - tone: wry
        cast: {dungeon: dungeon}
        truth: The hand holds a sack with <coins 210> and will not let go, gripping for <damage 1d6> whatever comes near. Sunlight from a mirror would turn it to stone. It can also write, and offers the sack and the way to <dungeon> for a tent. Shaded by that, the whole troll would thaw in a night, hungry.
        says: The sun caught a troll <here.way>, with its money still on it. Safe as a statue.
        fact: Half true. One hand was in the shade.
        outcomes:
          - {when: The troll is given its tent, now: 'Four dents show where a stone troll crouched. A tent now walks about the district at noon, eating sheep. It regards the party as its outfitters, and spares them.', news: Shepherds are being chased in broad day by a tent.}
          - {when: The hand is turned to stone, now: 'A stone troll crouches here, complete. Its last act was a gesture, which travellers go out of their way to see. Directions to <dungeon> are scrawled in the crevice, with one lie.'}
      - tone: grim
        cast: {one: creature troll, town: settlement}
        truth: Sunrise turned this troll to stone, past any cure. His mate, <one>, comes nightly to hold the hand and bring it food. She has carried off two people from <town> and ordered them to mend him. She has broken a finger of each for every week that they have failed. They are in a pit nearby, and she will lose patience and kill them <due>.
        secret: The captives have rubbed the stone cheeks with blood, so that she thinks he is mending. She would let them go if gently told that he is past help.
        deadline: {days: 4, now: 'The pit by the stone troll holds two dead, with ruined hands. His mate still comes nightly, and has begun watching <town> to learn who its healers are.', news: Something has been looking in at the healer's window in <town>.}
        outcomes:
          - {when: 'She is told the truth, and lets them go', now: 'A second stone troll sits by the first, facing east, with its hand in the crevice. Two people in <town> who cannot hold a spoon will hide the party from anyone.', news: The two who were carried off from <town> have come home.}
          - {when: The captives are got out by force or stealth, now: 'A stone troll crouches by an empty pit. Its living hand has been left alone while its mate hunts the captives. It gropes all night, and seizes whatever touches it.'}
  - name: Boar with a sword
    tone: plain
    where: [wooded, wet]
    cast: {one: creature boar}
    seen: A jewelled hilt stands out of the shoulder of <one>, old and grey, which is rooting here. The wound healed long ago.
    twists:
      - tone: wry
        cast: {town: settlement}
        truth: The sword is worth <coins 240>, and can be drawn with <check str> by someone on the boar's back. The relief is such that it follows that person about for a week. It was lost by <town.ruler> of <town>, who tells the story differently.
        says: There's a pig <here.way> walking round with a fortune stuck in it. It's killed three who tried.
        fact: True. The sword can be drawn without killing it.
        outcomes:
          - {when: The sword is drawn from the living boar, now: 'An old boar rolls here on both shoulders, for the joy of it, and roots up truffles for the party. <town.ruler> of <town> would give a good deal for their silence about the sword.'}
          - {when: The boar is killed, now: 'Saplings are coming up where the old boar rooted. Its head hangs in <town>, where <town.ruler> tells the story differently again, and has the party down as beaters.', news: '<town.ruler> of <town> has at last slain the great boar, single-handed.'}
      - tone: grim
        truth: The boar died years ago, and the sword, worth <coins 240>, keeps it going. The boar cannot be killed until the blade is out, and then falls to bones. Anyone run through with it goes on in the same way, healing nothing and feeling nothing.
        secret: It does not breathe, and what it eats falls out underneath.
        outcomes:
          - {when: The blade is drawn, now: 'A boar''s bones lie in a heap, years old. Beside them stands a hunter whom the same sword once ran through, dead but walking, who wants the blade found and broken so that he can rest.'}
          - {when: The boar is hacked and left with the blade in, now: 'What is left of a boar drags itself round the old rooting ground, a jewelled hilt in its shoulder. It cannot die or run, and the sword (<coins 240>) is easily drawn.'}
  - name: Crows' exchange
    tone: plain
    never: [glacier, wet]
    cast: {band: group gallows crow}
    seen: Buttons, keys and bits of glass are laid out in rows on a flat rock. Behind the rows stand <band>, watching.
    twists:
      - tone: wry
        cast: {prize: valuable, town: settlement}
        truth: "They trade for meat, and price by shine: a steel thimble costs a whole sheep, and <prize>, being muddy, a sausage. They can be commissioned, and take two days to steal any small bright thing from <town>."
        says: The crows <here.way> keep a shop. I got my own spectacles back for a rabbit.
        fact: True. They trade, and take orders.
        outcomes:
          - {when: The crows are given a commission, now: 'The crows have taken a second rock, for the overflow from <town>. They give the party credit, and will sell the name of any customer for a chop.', news: Every spoon in <town> is now on a string.}
          - {when: The stall is robbed, now: 'The crows have moved their rows to a ledge out of reach. One is detailed to follow the party, and removes a buckle, key or needle each night until the account is square.'}
      - tone: grim
        cast: {lair: lair}
        truth: The crows picked it all from corpses, and they sell the whereabouts of bodies. For a day's food they lead the way to a fresh one with <coins 3d6*5>, near <lair.place>. Then they fly ahead and rouse <lair.who>, in hope of more bodies.
        secret: The newest buttons still have thread in them, and cloth, and the cloth is wet.
        outcomes:
          - {when: 'The crows are followed, and their trick survived', now: 'Crows stand behind their rows of buttons. They no longer rouse <lair> against the party, whom they think the better providers, and follow them in a cloud that shows for miles.'}
          - {when: The crows are killed or scattered, now: 'Buttons and keys lie tarnishing on a flat rock, each from someone who never came home. Families would know them. <lair> have lost their scouts, and can be surprised.'}
      - tone: wondrous
        cast: {terror: great-lair, spell: spell}
        truth: "The eldest crow is a magician, trapped in that shape for three hundred years. The rows map the stars of the night when she changed, and will undo the spell when complete. She lacks one star: something bright from the bed of <terror>. Given that, she stands up a woman, teaches <spell>, and blows away as dust."
        outcomes:
          - {when: The last star is brought, now: 'A map of the stars lies finished on a flat rock, and shines after dark. Whoever sleeps beside it dreams of flying, and wakes knowing the country for a day round.'}
          - {when: The rows are scattered, now: 'An old crow sets one button on a bare rock, looks at the sky, and moves it. She has three hundred years'' work to do again. No bird now sings near the party.'}
  - name: Ogre's burden
    tone: grim
    never: [glacier]
    cast: {one: creature ogre}
    seen: With a child's body wrapped in a tent on its knees, <one> sits rocking. It has laid out apples in a row, and none has been touched.
    twists:
      - cast: {local: resident, prize: valuable}
        truth: The ogre found the girl lost and feverish, and nursed her for nine days until she died. Hunters from <local.home> will come <due> to kill it for murder. It gives up the body, and <prize>, to anyone gentle. <local> would call off the hunt on seeing that there is no wound.
        says: An ogre took a little girl, and it's sitting <here.way> with her yet. We're sharpening everything we have.
        fact: Half true. She died of fever, and it tried to save her.
        deadline: {days: 4, now: 'An ogre lies full of arrows, curled round the place where the child was. It never raised a hand. The apples are still in their row.', news: 'The hunters of <local.home> have killed the ogre, and are very quiet about it.'}
        outcomes:
          - {when: The hunt is called off, now: 'The ogre lives by a small grave, and lays a fresh apple on it daily. It carries lost travellers to the edge of <local.home>, and will not come in.', news: 'The little girl has been found. It was fever, and the hunters of <local.home> have put up their bows.'}
          - {when: The ogre is killed, now: 'An ogre''s bones lie among apple seedlings. In its den are a bed of moss, a child''s cup and a heap of fever herbs, which nobody in <local.home> wishes to hear about.'}
      - cast: {town: settlement}
        truth: The child is alive, and is shamming dead, because the ogre eats only what it has chased. It is waiting for her to run, and thirst will make her bolt <due>. If it is lured away for three rounds, she escapes. Her parents in <town> have already dug the grave.
        secret: One small hand is clenched, and opens and shuts whenever the ogre looks away.
        deadline: {days: 2, now: 'A tent lies unrolled by a row of apples. Small footprints run sixty yards, and end in blood. The ogre has stayed, and sets out fresh apples where children from <town> come gathering.', news: 'The grave that was dug in <town> has been filled in, with a shoe in it.'}
        outcomes:
          - {when: The girl is got away while it is drawn off, now: 'The ogre sits with an empty tent on its knees, and runs down anything that flees. The girl, home in <town>, teaches the other children to lie still.', news: A girl has come home to <town> and seen her own grave.}
          - {when: The ogre is killed, now: 'An ogre rots beside a row of apples. The girl is home in <town>, and has not yet spoken. Her parents keep a bed and a fire for the party.', news: 'The ogre is dead, and the child it took is alive in <town>.'}
  - name: Ant road
    tone: plain
    never: [glacier, cold, islet, wet]
    seen: A column of ants as long as fingers crosses the ground. Those going one way are empty, and each one coming back carries a coin.
    twists:
      - tone: wondrous
        cast: {mark: landmark}
        truth: The ants are emptying a buried chest, sixty paces west of <mark>, to build with. Under the turf they have made a copy of a city that stood here, knee high, and are roofing it in silver. The chest has <coins 150> left, and the nest as much again. Digging into the nest costs <damage 1d4> a round for five rounds, unless it is smoked first.
        says: Money walks by itself <here.way>. It's a dead miser, calling it in.
        fact: Ants are moving it from a chest near <mark>.
        promises: {mark: "Sixty paces west, ants are carrying silver out of a buried chest."}
        outcomes:
          - {when: 'The chest is taken, and the nest spared', now: 'Under the turf stands a knee-high city, half roofed in silver, which the ants are finishing in snail shell. Its streets are true, and show where the real cellars and wells lie.'}
          - {when: The nest is dug out, now: 'A pit holds the crumbs of a little city. The ants have begun again with the walls, but the old street plan is lost, and they swarm over anyone who carries a spade.'}
      - tone: wry
        cast: {town: settlement, who: person}
        truth: The line comes from the strongbox of <town.ruler> in <town>, where a servant is to hang for the shortfall <due>. <who> trained them, with honey on the coins, and sits at this end with a jar and <coins 190>.
        secret: The coins are sticky. A honeyed trail would send the ants anywhere, including back.
        deadline: {days: 6, now: '<who> has bought a chair and a second jar. The ants still bring coins from <town>, where the ruler, having hanged one servant, is looking thoughtfully at the cook.', news: 'A servant has been hanged for theft in <town>, and the money is still going.'}
        outcomes:
          - {when: 'The money goes back, and the servant is cleared', now: 'Ants with nothing to do carry pebbles to and fro, and will fetch anything honeyed. The servant, in <town>, would leave any door unlocked for the party.', news: 'The missing money has turned up in <town>, sticky.'}
          - {when: The party takes a share, now: '<who> sits at the end of the ant road with two jars, one of them the party''s. The takings are <coins 10> a week, and the ants would lead any inquirer straight here.', news: A servant has been hanged for theft in <town>.}
  - name: Trapped unicorn
    tone: plain
    where: [wooded]
    cast: {one: creature unicorn}
    seen: Its horn driven a foot deep into a tree, <one> stands trembling. Flowers have come up in the ground that it has torn.
    twists:
      - tone: wondrous
        cast: {town: settlement}
        truth: A poacher goaded the unicorn into charging the tree, and will be back from <town> with a saw <due>. The horn is worth <coins 400>, and the beast dies without it. Cut free in an hour's work, it looks once at each rescuer, who remembers it every day after. It will come once when called, to cure a poisoning or to charge.
        says: There's a unicorn stuck in a tree <here.way>, and a fortune for whoever gets there with a saw.
        fact: True. It would repay being freed.
        deadline: {days: 3, now: 'A white carcass lies under a tree, with a sawn stump on its brow. It does not decay. The flowers have died for a mile round, and the horn is for sale in <town>.', news: 'A poacher is offering a unicorn''s horn in <town>, and no dog there will go near him.'}
        outcomes:
          - {when: The unicorn is cut free, now: A tree with a hole in it is in blossom at every season. Rain caught in the hole cures one poisoning a month. Narrow hoofprints are always fresh here.}
          - {when: The horn is taken, now: 'A white beast lies dead among flowers that will not open. Clean water turns cloudy in the cups of those who did it, until the horn is laid here again.'}
      - tone: grim
        cast: {town: settlement}
        truth: The unicorn's horn is pinning a plague inside the hollow trunk. The plague has the shape of a thin grey woman, and calls out sweetly for help. The unicorn will be dead of thirst <due>. If it dies or is pulled out, she goes to <town>. Burning the tree ends her.
        secret: It braces its feet against rescuers, and every leaf on the tree has spots.
        deadline: {days: 5, now: 'A unicorn lies dead below a split trunk, which is empty. A line of spotted leaves, as wide as a woman''s skirt, leads towards <town>.', news: 'There is a spotted fever in <town>, and carts will not go in.', effects: {dear: <town>}}
        outcomes:
          - {when: The tree is burnt, now: 'Nothing grows on a ring of greasy ash. A pinch of it in water cures any fever, and leaves grey spots for life. There is enough for a dozen people.'}
          - {when: The unicorn is pulled out, now: 'A hollow tree stands open and dead. The unicorn lies by it and will not get up. A thin grey woman has taken a room in <town>, and speaks well of the party.', news: 'Spotted fever has broken out in <town>, and its market is shut.', effects: {dear: <town>}}
  - name: Cockatrice yard
    tone: plain
    where: [open, high]
    needs: [settled]
    never: [tundra, mountains]
    seen: Stone mice, stone sparrows and one stone fox lie scattered round a derelict henhouse. They are exquisitely detailed.
    twists:
      - tone: wry
        cast: {one: creature cockatrice, town: settlement}
        truth: The tenant is <one>, which sleeps at noon. The figures sell for <coins 5> each in <town>, and there are thirty, the best nearest the door. After a week they come back to life, on the buyers' mantelpieces.
        says: Some carver's left his whole stock lying about <here.way>, by <here.landmark>. Help yourself.
        fact: False. A cockatrice makes them, and they do not stay stone.
        outcomes:
          - {when: The figures are sold, now: 'The yard is bare but for a new stone cat. The cockatrice turns out two pieces a week. Several households in <town> would like a word, one of them about a fox.', news: 'Ornaments have been running about in <town>, and one has had kittens.'}
          - {when: The cockatrice is killed, now: 'The last figures have woken and left the henhouse, where three leathery eggs lie in the straw. A toad is sitting on them, with an air of responsibility.'}
      - tone: grim
        cast: {who: person, one: creature cockatrice, town: settlement}
        truth: <who> keeps <one> in a hood, and sells what it turns to stone as carvings. A patron in <town> has tired of animals, and has already taken delivery of a beggar. <who.first> asks travellers in out of the weather, and seats them by a curtain, with the beast behind it.
        secret: There is not a chisel or a chip of stone on the premises.
        outcomes:
          - {when: The keeper is stopped, now: 'The curtain is down and the hood is empty. Five stone travellers sit in the shed, each holding a cup. A ledger names the patron in <town>, who has the rest.', news: 'The fine statues in <town> are said to be people, and families are going to look.'}
          - {when: The party leaves the trade alone, now: '<who> has a new roof and a pattern book, and never seats the party by the curtain. The patron in <town> now wants a family group.', news: There are no beggars left in <town>.}
  - name: Beavers' prisoner
    tone: plain
    climates: [temperate, cold]
    where: [wet, wooded]
    seen: A beaver dam has been built out of spears, tent poles, oars and a ladder. Lamplight shows through the roof of the lodge.
    twists:
      - tone: wry
        cast: {who: person, dungeon: dungeon}
        truth: <who> is inside, with a broken leg, and has been fed on bark for a month by beavers who think <who.him> a slow kit. They will not let their baby go. <who.he> whispers, through the sticks, a true account of who lives in <dungeon>, holding back the best part until rescued.
        says: The beavers <here.way> have learned to talk. I heard one cough and say pardon.
        fact: They have adopted a traveller.
        outcomes:
          - {when: The traveller is got out, now: 'The beavers have left their dam unmended, and sit along it, gazing down the path. They will adopt anyone who limps. <who> has told all about <dungeon>, and still gnaws spoons.'}
          - {when: The traveller is left to mend, now: '<who> is on both feet again, and has stayed on as foreman. The dam now has a sluice. News of <dungeon> may be had for any food that is not bark.'}
      - cast: {item: item}
        truth: The beavers built with the gear of a drowned expedition, and the light is only glowing fungus. Dry inside the lodge lies <item>. Reaching it means draining the pond, by pulling out the one spear that holds the dam. The flood does <damage 2d6> to all who fail to <save dex>. A rope on the spear lets it be pulled from the bank.
        outcomes:
          - {when: The spear is pulled, now: 'A stream runs through stinking mud, among spears, oars and a ladder, all free to take. Downstream the beavers are starting again, and drag away tent poles from any camp.'}
  - name: Migration
    tone: plain
    where: [open]
    needs: [wild]
    never: [farmland, islet]
    seen: The ground is beaten to dust in a band half a mile wide. A low thunder comes and goes, and pebbles tremble.
    twists:
      - cast: {band: group aurochs, lair: lair}
        truth: A vast herd circles this plain without stopping, with <band> in the lead, and passes every hour. A dead trader's packs lie in mid-track, holding <coins 180>. Fetching them takes fifty minutes, and anyone who is slower is trampled. Turned with fire, the herd would stampede to <lair.place> and trample half of those who live there.
        says: Don't camp on the bare strip <here.way>, however flat it looks.
        fact: True. A herd comes through every hour.
        outcomes:
          - {when: The packs are brought out, now: 'A vast herd still passes every hour, over the rags of a trader''s packs. Anyone who has timed it can cross just ahead, and leave pursuers on the wrong side.'}
          - {when: The herd is turned with fire, now: 'Grass is returning to a bare track half a mile wide. The herd has scattered, and stray bulls charge any torch. A swathe of wreckage leads to <lair.place>, where the survivors are digging out.', news: 'The great herd has broken its round at last, and the ground shook for a day.'}
      - tone: wondrous
        cast: {mark: landmark}
        truth: A herd of ghost cattle, dead since before the first spear, passes at dawn and dusk, unseen, a million strong, with a smell of rain and warm hide. Anyone in the way must <save dex> or take <damage 2d6>. One who leaps at the right moment, with <check dex>, can ride to <mark> in ten minutes.
        secret: Hoofprints appear in the dust by themselves, stragglers first. The herd parts round one lone bush, where it is safe to stand.
      - tone: wondrous
        cast: {band: group wolf, mark: landmark}
        truth: A vast herd of wild cattle has just gone by, leaving a lame calf and <band> closing in. The calf is white, born to rule the herd, and has a gold ring in its nose worth <coins 90>. Whoever brings it after the herd, as far as <mark>, sees the whole herd kneel to it, and is never charged by a horned beast again.
        outcomes:
          - {when: The calf is brought to the herd, now: 'Grass is closing over the great track. Once a month a young white bull comes along it from <mark>, slightly lame, and will carry one of its rescuers for a day.'}
          - {when: 'The ring is taken, or the wolves have the calf', now: 'Small white bones lie in the dust. The herd has come back and stands round them, miles deep, facing inward. It neither grazes nor lets anyone through.'}
  - name: Harpies' ledge
    tone: grim
    where: [high]
    needs: [wild]
    cast: {band: group harpy}
    seen: On a row of rocks sit <band>, singing softly. Below them a dozen ragged people stand with their faces turned up, too thin to be standing.
    twists:
      - cast: {who: person, town: settlement}
        truth: The song holds its hearers until they drop, and then the harpies eat them. The last will fall <due>. Anyone in earshot must <save int> or join them. <who>, who is deaf, brings water daily from <town> to a sister among them, and props her up with a forked stick. A louder noise frees all for one round.
        says: Don't go <here.way> without wax in your ears. It's my mother's voice they sing in, and she's been dead ten years.
        fact: True. Harpies hold a dozen listeners there.
        deadline: {days: 6, now: 'The harpies sing over a dozen picked skeletons and a forked stick. Hearers must <save int> or stand. <who> lies hidden nearby with a bow, and needs someone to draw them down.', news: None of those who followed the singing is coming back to <town>.}
        outcomes:
          - {when: The listeners are led away, now: 'The harpies sing to bare ground, and have moved nearer the path; hearers must <save int> or stand. In <town>, <who> ties a sister to the bed each night, and will carry for the party.', news: 'Some who followed the singing are back in <town>, and weep to be let go again.'}
          - {when: The harpies are killed, now: 'Feathers blow about a row of fouled rocks. Three of the listeners have come back, and stand with their faces turned up. <who> brings them water and begs for help in getting them home.'}
      - cast: {prize: valuable, town: settlement}
        truth: The listeners are dying of a wasting sickness, and came by choice, because the song stops all pain. The harpies wait until each is dead. A father from <town> offers <prize> to have his son dragged home. The son begs to be left.
        secret: The son is not sick at all, only grieving, and would recover within a month.
        outcomes:
          - {when: The son is taken home, now: 'The dying still stand beneath the harpies, free of pain, and anyone hurt may join them. The son is mending in <town>. He has not forgiven the party, but his father is their friend.'}
          - {when: The harpies are killed or driven off, now: 'The rocks are empty, and the sick lie below them, screaming. Each will take weeks to die. They beg passers-by for poppy, or a knife.', news: 'The dying of <town> have nowhere to go now, and can be heard through the walls.'}
  - name: Glue trail
    tone: grim
    needs: [settled]
    never: [dry, glacier, cold, islet, mountains]
    seen: A glistening trail a yard wide crosses the ground. Stuck in it are leaves, small birds and a boot with the foot bones still inside.
    twists:
      - cast: {one: creature cottage snail, town: settlement, who: person}
        truth: The trail was left by <one>, now half a mile on, which means no harm. <who>, a herd child from <town>, is stuck in its fresh trail. The slime shrinks as it dries, and will crush the child <due>. Vinegar or wine loosens it. Rescuers must <save str> or stick too. The child has stopped shouting, to save breath.
        says: There's a shining road <here.way> that wasn't there last week. It must lead somewhere fine.
        fact: False. It is a giant snail's trail, and holds fast.
        deadline: {days: 2, now: 'A dry, glassy trail runs across the ground, with a small shape drawn tight in it. People from <town> are out with salt and axes, and want to know where the snail went.', news: A herd child from <town> has been found dead in a snail's trail., effects: {kill: <who>}}
        outcomes:
          - {when: The child is loosened, now: '<who> walks ahead of the great snail with a bell and a vinegar jug, turning stock aside. The child''s people in <town> give the party pots of the slime, which glues wood, pot or leather.'}
          - {when: The snail is killed, now: 'A shell the size of a cottage stands at the end of a dried trail, and would sleep six. Its eggs are coming up in every ditch between here and <town>.'}
      - cast: {lair: lair man-eater}
        truth: The trail is a giant snail's slime. Whoever steps on it must <save str> or stick until freed with vinegar or wine. <lair> have learnt to walk the trail each evening and pick off what it has caught. Earlier pickings left their boots, with <coins 35> in one heel.
        outcomes:
          - {when: The trail is burnt or sanded over, now: 'A strip of grit crosses the ground, safe to walk on. <lair> still come along it each evening, find nothing, and have begun going on as far as the farms.'}
          - {when: The gleaners are ambushed on the trail, now: 'Two of <lair> are stuck fast in a glistening trail, picked to the ribs. The rest keep away. Whoever steps on it must <save str> or stick, until freed with vinegar or wine.'}
  - name: Giant's cairn
    tone: plain
    where: [high, open]
    never: [farmland]
    cast: {one: creature hill giant}
    seen: Boulder by boulder, <one> is building a cairn sixty feet long. A grey hand as big as a door still shows at one end.
    twists:
      - tone: wondrous
        cast: {terror: great-lair}
        truth: The giant is burying its mother, who was older than this land. She was killed by <terror>. It sings the name of each stone as it sets it. Those who carry stones for a day are kin, and it will fight beside them against her killer. Her armlet <term heavy> is worth <coins 230>; the giant hunts to the death anyone who steals it.
        says: A giant's piling rocks <here.way>, day and night. It's a fort, and we're next.
        fact: False. It is a grave, and the giant wants help.
        outcomes:
          - {when: The party carries stones, now: 'The cairn is finished, and hums in the wind with the names of its stones. The giant sits at its foot, and waits for its small kin to say when they go against <terror>.'}
          - {when: The armlet is stolen, now: 'A cairn stands unfinished, with a bare grey arm hanging out of it. Deep footprints lead away after the thief, evenly spaced, and never stop for the night.', news: 'A giant is walking across the country, singing one name.'}
      - tone: grim
        cast: {prize: valuable, town: settlement}
        truth: The giant has stunned its own brother, who meant to eat his way through <town>, and is burying him alive. He wakes <due>. With a day's work from four helpers the cairn will be heavy enough to hold him, and the builder pays with <prize>. Otherwise he gets out.
        secret: Dust puffs from between the stones, once a minute.
        deadline: {days: 3, now: 'The cairn is burst open, and a giant lies by it with a broken neck. His brother sleeps here between meals, and his track to <town> is well trodden.', news: 'A giant has been at the herds of <town>, and at the herdsmen.', effects: {dear: <town>}}
        outcomes:
          - {when: The cairn is made heavy enough, now: 'A giant sits on a long cairn, and adds a stone whenever it groans. It will be years yet. A voice from below offers anything to whoever will shift one boulder.'}
          - {when: The brother is killed where he lies, now: 'The cairn is red at one end, and still. The giant who built it had wanted him only held. It keeps off all comers with boulders, and watches the road from <town>.'}
  - name: Rats' tithe
    tone: plain
    needs: [settled]
    never: [glacier, wet]
    cast: {band: group giant rat}
    seen: In single file, <band> carry crusts and rinds to a crack under a rock, and come out with nothing. None of them eats.
    twists:
      - tone: wondrous
        cast: {town: settlement, who: person}
        truth: <who> was walled up below two years ago by a brother in <town>, who wanted the family land. <who.he> once fed a starving rat, and its descendants have kept <who.him> alive ever since, though many starve to do it. Digging takes a day. The rats will do one task for the rescuers.
        says: The rats take our bread and don't eat it. They carry it off <here.way>, every night.
        fact: True. They are feeding a prisoner.
        outcomes:
          - {when: The prisoner is dug out, now: 'An open cell lies under the rock, and fat rats sun themselves on the spoil. <who> lives beside it, out of doors, and asks for company on a visit to a brother in <town>.', news: 'Someone mourned for two years in <town> has been seen alive, followed by rats.'}
      - tone: grim
        cast: {town: settlement, prize: valuable}
        truth: Below is a knot of fifty rats grown together by the tails, which thinks, and cannot move. It offers <prize> to be carried to <town> in a covered basket. Once there it rules every rat in the place, and sends them into the granaries and cradles. Fire kills it.
        secret: It knows the party's names, from the rats that have been in their packs.
        outcomes:
          - {when: The knot is burnt, now: 'Soot streaks a crack under a rock, and fifty small skulls lie fused below. Ordinary rats gnaw through any pack that the party sets down within a mile.'}
          - {when: It is carried to town, now: 'The crack is empty but for rinds. The knot rules from a cellar in <town>, and sends the party a rat now and then, with a child''s tooth and some useful news.', news: 'Rats have had the grain in <town>, and mothers there sit up all night.', effects: {dear: <town>}}
  - name: Hunter's blind
    tone: plain
    never: [glacier, desert, salt-flat, islet]
    seen: A hide of woven brushwood overlooks a tethered goat. The goat is unharmed. The back of the hide has been torn open.
    twists:
      - tone: wry
        cast: {terror: great-lair man-eater}
        truth: "The hunter was waiting for <terror>, and left a notebook of its hours: it is away from home from dawn until noon. There is also one great barbed arrow, which deals triple damage. The goat has seen everything, and faints when the creature is within a mile."
        says: A famous hunter's gone <here.way> with a goat, so our troubles are as good as over.
        fact: Out of date. The goat is well, and the hunter's notes and best arrow are still there.
        outcomes:
          - {when: The goat and the hunter's things are taken, now: 'The hide has fallen in beside an empty tether. <terror> looks in most mornings, in case anyone has put out another hunter.'}
          - {when: The party takes over the vigil, now: 'The hide has been mended, with a back door. The goat has chewed through its tether and moved inside. It still faints when <terror> is within a mile, and is seldom upright before noon.'}
      - tone: grim
        cast: {one: creature werewolf, town: settlement}
        truth: The hide was torn from inside. The hunter is <one>. He tethers a goat each full moon, hoping to eat that instead of people, but the wolf always passes it by. He is washing in a ditch, and does not know whom he has killed. He asks to be chained, or else killed, because he will change again <due>, at home with his children in <town>.
        secret: The shreds of clothing have burst at the seams, and there is no blood on them.
        deadline: {days: 24, now: 'The hide is falling in, and the goat has slipped its tether. A naked man lives in the ditch, and will not say his name. He no longer asks to be chained.', news: 'A hunter''s children have been killed in their beds in <town>, with the door barred from inside.'}
        outcomes:
          - {when: He is chained, now: 'A chain is stapled to the rock by the hide, and the hunter locks himself in it each full moon. Between times he guides the party for nothing. One link is wearing thin.'}
          - {when: He is killed, now: 'A grave lies beside the hide, with a goat grazing on it. His three children in <town> have nobody. The eldest hides a half-healed bite, and is now a werewolf too.', news: A hunter from <town> has not come home.}
  - name: Bees in the skull
    tone: plain
    never: [glacier, tundra]
    seen: The skull of some huge beast lies on its side, humming. Dark honey runs from the eye socket.
    twists:
      - tone: wry
        truth: "The honey gives the dead beast's strength, with <term advantage> on feats of force for an hour, and its temper: <save int> or attack whoever next contradicts. There are six doses. Taking them without smoke costs <damage 1d6> in stings."
        says: A spoon of the honey from the big skull <here.way> and my wife lifted the cart off me. Then she threw it at me.
        fact: True. It gives strength and a foul temper.
        outcomes:
          - {when: The honey is taken, now: 'The great skull hums in a lower key. It yields one dose of strength and bad temper a month, and the bees, who have eaten it all their lives, remember faces.'}
      - tone: wondrous
        cast: {terror: great-lair man-eater}
        truth: The bees have built their comb in the shape of the brain, and the beast has begun to think again. It speaks in a drone, of ice and of forests that it walked through as through grass. It was killed by <terror>, and tells of an old wound in its killer's left side (<attack +2> against it) to anyone who will sow flowers enough to keep it thinking through the winter.
        outcomes:
          - {when: Flowers are sown, now: 'A huge skull lies in an acre of clover, thinking. It answers one question a visit about the land as it was before people, and asks whether <terror> still lives.'}
          - {when: The comb is cut out, now: 'A huge skull lies hollow, with a fist of bees left in it. They drone the first half of one sentence, about the ice. Whoever ate the honey dreams the rest.'}
  - name: Lame centaur
    tone: plain
    where: [open, wooded]
    never: [islet]
    cast: {one: creature centaur}
    seen: Lying awkwardly among scattered star charts is <one>, with one foreleg splinted. A knife has been laid out neatly on a cloth.
    twists:
      - tone: wondrous
        cast: {town: settlement}
        truth: Its herd's custom requires a lame centaur to kill itself. But this one has followed one slow star for sixty years, and longs to live until it completes its round next year. Mending takes six weeks in a sling, in a stable at <town>. It repays this by reading the sky for each helper, good for one rerolled save.
        says: The horse-folk have cast out a murderer <here.way>, and broken its leg.
        fact: It fell. The knife is their custom, and the leg could be mended.
        outcomes:
          - {when: It is taken to be mended, now: 'A knife rusts on a cloth, among hoofprints that all turn away. The centaur has a stable in <town>, with a hole cut in the roof, and reads the sky for its friends.', news: 'A centaur is lodging in <town>, and wakes the street to look at a star.'}
          - {when: 'It keeps the custom, with the party by', now: 'A centaur''s grave lies open to the sky, as it asked. Its herd comes on clear nights, and gives passage to the party, to whom it left its charts.'}
      - tone: wry
        cast: {mark: landmark, lair: lair}
        truth: It broke the leg on purpose, having read in the stars that it will die at <mark>. It begs to be guarded and on no account moved. <lair> will find its trail <due>. The only ground that it can be dragged over leads to that very place, where in fact it would be safe.
        secret: The chart has a fly squashed on it, exactly where the fatal star is.
        deadline: {days: 3, now: 'A splint and some chewed star charts lie here, and a broad drag mark leads off towards <lair.place>. On the way, it passes directly by <mark>.'}
        outcomes:
          - {when: It is dragged to safety, now: 'Two ruts lead from here to <mark>. The centaur has come back along them on a crutch, alive and mortified, and casts free horoscopes for anyone who will not mention it.'}
          - {when: It is guarded where it lies, now: 'The centaur limps about inside a small stockade, and regards its survival as proof of the method. It sends the party urgent warnings, about one in six of them right.'}
  - name: Toad's jewel
    tone: plain
    where: [wet, wooded]
    never: [cold]
    cast: {one: creature giant toad}
    seen: In a hollow sits <one>, as wide as a cart. A green stone glows in its forehead, and moths come to it all night.
    twists:
      - tone: wondrous
        cast: {town: settlement}
        truth: The stone has been nine hundred years growing, and holds the light of every moon that the toad has sat under. It sweats near poison, and is worth <coins 260>. It goes dull if the toad is killed. If coaxed onto red cloth, the toad lays the stone down for a minute, as any old countrywoman knows. <town.ruler> of <town>, who is being slowly poisoned, has need of it.
        says: The old toad <here.way> has a jewel in its head. One good blow and you're rich.
        fact: False. The stone goes dull unless it is got from the living toad.
        outcomes:
          - {when: The stone is got from the living toad, now: 'A great toad sits in the dark, with no moths. In the socket on its brow is a green speck like a seed. It turns, wherever the stone goes, to face it.'}
          - {when: The toad is killed, now: 'A vast dry skin lies in a hollow, with a grey pebble beside it. Nine hundred years of moonlight have run out into the ground, and one can read here on the darkest night.'}
      - cast: {faction: faction}
        truth: The stone is a pendant, whose chain has grown into the skin. The toad swallowed its wearer, a courier for <faction>, and the despatch case is still in its belly. Salt water makes it disgorge. The despatches name spies planted among <faction.rival>, who would hang them.
        outcomes:
          - {when: The despatches go back to their owners, now: 'A great toad with a scarred brow sits in its hollow. <faction> leave messages for the party under a stone behind it, and have someone watching to see if they talk.'}
          - {when: The despatches go to the rival, now: 'A great toad sits by a slit despatch case. A spy of <faction>, the only one who got away, hides in the hollow behind it, and has the party''s names.', news: <faction.rival> have hanged five of their own for spies.}
  - name: Wild dogs' master
    tone: plain
    never: [glacier, islet]
    cast: {band: group wild dog}
    seen: Round a dead man in a huntsman's coat lie <band>. They have brought him small game, which is heaped by his hand.
    twists:
      - tone: grim
        cast: {lair: lair}
        truth: The dogs let nobody near, but obey whoever blows the whistle round his neck. Getting it takes <thief sneak>. They are starving, and will not touch the heap, or him. They can track anything, and pull always towards <lair.place>, where he got his death wound.
        says: The huntsman's hounds are still with him, <here.way>, and we can't get close to bury him.
        fact: True. They obey whoever has his whistle.
        outcomes:
          - {when: 'The whistle is won, and the pack led off', now: 'A huntsman''s grave lies under a heap of small bones. One old bitch would not leave it. She takes food from the party, and howls when any of <lair> come near.'}
          - {when: The dogs are killed, now: 'A huntsman lies unburied among his hounds, and nothing will touch them. One pup is alive inside his coat. Reared, it would track <lair> anywhere.'}
      - cast: {who: person he, local: resident}
        truth: The huntsman is not quite dead, and has <due.left> to live, with a bolt in his back. He is <who>, and was shot by <local> of <local.home>, who took him for a deer and ran. If healed, he asks to be carried home in secret, to see whether the shooter will confess, and two of the dogs will follow whoever does it.
        secret: One dog lies across his chest, and rises and falls a little.
        deadline: {days: 3, now: 'Thin dogs guard a dead huntsman, and their heap of game has rotted. The bolt in his back is fletched in a way that anyone in <local.home> would know.', effects: {kill: <who>}}
        outcomes:
          - {when: 'He is healed, and carried home in secret', now: 'Flattened grass and a heap of fur mark the place. <who> lies hidden at home, waiting to see whether <local> will confess. His kennel is at the party''s service.'}
          - {when: The one who shot him is named, now: '<who> exercises his dogs here, walking with a stick. <local> carries his bag, as the price of the bolt, and bears the party a grudge for it.', news: '<local> of <local.home> shot the huntsman and left him lying, and all the place knows it.'}
  - name: Moulting ground
    tone: plain
    where: [high, open]
    never: [farmland, islet]
    seen: Feathers as long as oars lie over an acre of ground. Each drifts a little above the ground, never quite settling.
    twists:
      - tone: wondrous
        cast: {town: settlement, mark: landmark}
        truth: The feathers fell from a bird that has never landed, and is still somewhere overhead. Holding one, a person falls as gently as a leaf. They keep the power for a month, and fetch <coins 30> in <town>. There are nine. Anyone carrying more than two in a wind must <save str> or be blown to <mark>.
        says: Hold a feather from <here.way> and you can fly.
        fact: Half true. The holder only falls slowly, and goes where the wind does.
        outcomes:
          - {when: The feathers are gathered, now: 'The ground is bare. About once a month a shadow takes an hour to cross it, and one more feather, which makes its holder fall like a leaf, comes turning down.'}
      - tone: wry
        cast: {band: group cloud sheep, who: person}
        truth: The bird is long gone, and <band> have been eating the quills. They hang thirty feet overhead, bleating. <who> pays <coins 15> a head to have them pulled down, and a fleece makes a pack weigh nothing.
        outcomes:
          - {when: The sheep are pulled down, now: '<who> grazes the flock here on short strings, with a stone tied to each lamb. The party may have a fleece each shearing, if they can hold on to it.'}
          - {when: The sheep are left aloft, now: '<who> sits among chewed quills with a very long crook. The flock has drifted off with the weather, and comes over again whenever the wind changes.', news: 'It has rained dung on three villages, out of a small bleating cloud.'}
  - id: minotaurs-holiday
    name: Minotaur in the open
    tone: plain
    never: [glacier, wooded, swamp, mangrove, islet]
    cast: {one: creature minotaur}
    seen: In the most open spot for miles, <one> walks ten paces, turns left, walks ten more and turns left again. It is trembling.
    twists:
      - tone: wry
        cast: {dungeon: dungeon}
        truth: It came out of the ground by mistake and is terrified of the lack of walls. Led blindfold to the entrance of <dungeon>, or any deep cellar, it leaves its nose ring behind, and will not harm the guides. A sudden view makes it charge.
        says: There's a bull-headed man <here.way> pacing out the foundations for something. There goes the neighbourhood.
        fact: He is lost without walls.
        outcomes:
          - {when: It is led underground, now: 'A square is worn in the ground, ten paces each way. The minotaur is happily lost in <dungeon>, and comes to the party''s call there, eventually, by way of every dead end.'}
          - {when: Walls are put up round it, now: 'A maze of hurdles and sheets stands in the open, and grows weekly. The minotaur inside is house-proud, and hides the party''s friends or goods where nobody will ever find them.'}
      - tone: wondrous
        cast: {item: item}
        truth: The minotaur is pacing out a maze that was pulled down three thousand years ago, and has nearly reached the middle. Anyone who follows every turn, with <check int>, sees the walls too, and a pedestal with <item>. The minotaur fights anyone who reaches the pedestal before it does.
        secret: Rain and dust stop in straight lines in the air. Outsiders can walk through the walls, but find nothing.
        outcomes:
          - {when: Someone beats it to the middle, now: 'The maze has gone even from the air, and rain falls evenly. Its whole plan is trodden into the ground. Whoever walks that cannot be tracked for a day.'}
          - {when: The minotaur reaches the middle, now: 'The minotaur sits on nothing, at the heart of unseen walls, with <item> across its knees. It is at peace. Anyone who finds the way in, with <check int>, may ask or fight.'}
      - cast: {dungeon: dungeon}
        truth: It has lost the end of its string. The ball lies a mile off, and the string leads from it to the entrance of <dungeon> by the easiest ground. Whoever holds the ball can always retrace their steps. The minotaur gives it up to anyone who will lead it home.
        tone: wry
        outcomes:
          - {when: It is led home, now: 'A square path is grassing over. The minotaur is back in <dungeon>, where it has tied itself to a pillar, and gives the party directions to anywhere within the length of the rope.'}
          - {when: 'The ball is taken, and it is left', now: 'The minotaur has worn its square knee deep, and is calmer now that there are sides. It means to keep on until there is a roof, and charges anyone carrying string.'}
