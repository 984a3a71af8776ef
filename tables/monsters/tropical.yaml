# Creatures of heat, rain and tall grass.
monsters:
  - name: toll monkey
    tone: wry
    plural: toll monkeys
    kind: beast
    tags: [thief]
    hd: 1
    ac: 7 [12]
    morale: 6
    number: 1d6
    lair: 3d6
    damage: 1d3
    weight: 2
    where: [jungle, woods, wooded-hills, mangrove, farmland, savanna]
    climates: [tropical]
    look: A grey monkey with side whiskers and the eye of a customs officer.
    special: >-
      Snatches one small item unless the owner can <save dex>, and sells it back for food. It judges the price
      by how upset you look.
    want: Eggs. Fruit is small change.
    doing:
      - Wearing spectacles upside down
      - Holding a hat over a drop, and waiting
      - Going through a stolen bag, item by item
    clues:
      - One sandal, high out of reach
      - A heap of peel beside a flat stone, like a counter
    fresh-clues:
      - A nut hits the leader on the head
      - A small hand withdraws from your pocket
    sounds:
      - chattering and a slap
      - coins dropped one by one from a height
    den:
      name: the Customs House
      cast: {envoy: person}
      seen: A roofless shrine is hung with hats, keys and spoons. <them> sit along the wall.
      truth: >-
        They price their loot by how much its owner cares. <envoy>, an envoy, wept over a seal of office, has been
        here a month, and offers <coins 90>. They will trade it for anything that they believe someone loves more, and
        are shrewd judges of acting.
      signs:
        - A bunch of keys hangs from the top of a pole.
        - A traveller's notice advises LOOK AS IF YOU DO NOT CARE.
        - A wig has been pulled to pieces and searched for fleas.
      says: Take a dozen eggs if you're going <here.way>, and carry something worthless as if it were your baby.
    variants:
      - tone: plain
        look: A grey, whiskered monkey with quick hands and a steady stare.
        special: >-
          Snatches one small item unless the owner can <save dex>, and gives it back for food. It holds out longest
          for what is most missed.
        want: Eggs, or failing that fruit.
        doing:
          - Biting a stolen buckle
          - Grooming a wounded elder
          - Going through a stolen bag, item by item
        clues:
          - One sandal, high out of reach
          - A heap of peel beside a flat stone
        fresh-clues:
          - Leaves shake overhead, in a line towards you
          - A small hand withdraws from your pocket
        sounds:
          - chattering
          - small things dropped from a height
        den:
          name: the Robbed Shrine
          cast: {envoy: person}
          seen: A roofless shrine is hung with keys, knives and amulets. <them> sit along the wall.
          truth: >-
            Pilgrims fed them for centuries, and have stopped coming. Now they rob, and are starving. <envoy> was
            carrying the token that would call off a hanging, and has lain under the wall with fever ever since it was
            snatched. They will trade the token for a week's food, or for anything that they see its owner treasures.
          signs:
            - A bunch of keys hangs from the top of a pole.
            - A pilgrims' feeding trough is full of dead leaves.
            - A satchel has been emptied, and every seam picked open.
          says: >-
            The monkeys at the old shrine <here.way> will have anything that's loose. Take food, and you can buy it
            back.

  - name: mudskipper
    tone: wry
    plural: mudskippers
    kind: humanoid
    tags: [talks, peaceful]
    hd: 1
    ac: 7 [12]
    morale: 6
    number: 1d6
    lair: 3d4
    where: [mangrove, swamp, marsh]
    climates: [tropical]
    look: A pop-eyed little fish-person who walks on its elbows and carries a mouthful of water.
    special: >-
      Crosses any mud at a run, and pursuers must <save dex> or sink to the thigh. It can say only ten words
      before it must go and refill.
    want: To learn how legs are done.
    doing:
      - Building a mud wall against a neighbour
      - Doing press-ups, as a threat
      - Rolling in a puddle to keep wet
    clues:
      - Paired dents in the mud, like crutch marks
      - A tiny walled garden of slime
    fresh-clues:
      - Two eyes on top of the mud blink in turn
      - A plop, and a gargled word
    sounds:
      - wet slapping
      - cheeks being filled
    den:
      name: the Drying Pools
      cast: {teacher: person}
      seen: Rows of small pools, full of spawn, are cracking at the edges. <them> run to and fro, bringing water a mouthful at a time.
      truth: >-
        <teacher> has dyked off their creek to grow rice for thirty hungry people. The spawn is dying, pool by pool. The
        <them.many> offer nine pearls, worth <coins 15> each, for a breach, which would drown the crop. A sluice would
        save both, but takes three days, and they can spare only ten words to ask.
      signs:
        - A small dried body lies with its cheeks still puffed out.
        - A row of shells has been set out, ten yards apart, each with a ring where water stood.
        - A clump of dead spawn has been laid on a stone, with a pearl beside it.
      says: One of the little mud people from <here.way> crawled right up to my door. It said please, and then it died.
    variants:
      - tone: plain
        look: A small, high-eyed fish-person who walks on its forearms and carries a mouthful of water to breathe.
        want: To see what lies beyond the last pool that it can reach.
        doing:
          - Building a mud wall round a pool
          - Raising a blue back fin, in warning
          - Rolling in a puddle to keep wet
        den:
          name: the Drying Pools
          cast: {teacher: person}
          seen: >-
            Rows of small pools, full of spawn, are cracking at the edges. <them> run to and fro, bringing water a
            mouthful at a time.
          truth: >-
            <teacher> has dyked off their creek to grow rice for thirty hungry people, and the spawn is dying.
            Breaching the dyke would drown the crop. A sluice would save both, and is three days' work, but every
            messenger that they send to the farmer dries out and dies. They offer nine pearls, worth <coins 15> each,
            for help.
          signs:
            - A small dried body lies with its cheeks still puffed out.
            - A row of shells has been set out, ten yards apart, each with a ring where water stood.
            - A clump of dead spawn has been laid on a stone, with a pearl beside it.
          says: One of the mud people from <here.way> crawled right up to my door and died. They must have a plague.
          fact: Wrong about the cause. It came to beg for water, and had too far to come.

  - name: dart frog
    tone: plain
    plural: dart frogs
    kind: reptile
    tags: [venomous]
    hd: 1
    ac: 7 [12]
    morale: 6
    number: 1d4
    lair: 2d6
    damage: 1d2
    where: [jungle, swamp, wooded-hills, mangrove, underground]
    climates: [tropical]
    look: A frog as big as a cat, in wet blue and yellow, afraid of nothing.
    special: >-
      Whoever touches it, or hits it with a short weapon, must <save con> or be paralysed for a turn. One frog
      will poison six arrows.
    want: A small pool for the tadpole on its back.
    doing:
      - Sitting in plain view
      - Carrying a tadpole
      - Trilling, with throat blown out
    clues:
      - A dead snake, with its jaws still open
      - A bright smear, ringed with dead ants
    fresh-clues:
      - A trill like a wet whistle
      - A spot of impossible blue
    sounds:
      - sweet, piercing chirps
      - small sticky hops
    alarm: Gather on whatever must be touched.

  - name: adze
    tone: grim
    plural: adzes
    kind: spirit
    tags: [flier, nocturnal, talks]
    hd: 2
    ac: 4 [15]
    morale: 7
    number: 1
    lair: 1
    where: [savanna, farmland, jungle, grassland, marsh]
    climates: [tropical]
    look: A firefly a little redder than the rest. Caught, it is a hunched person with a wet chin.
    special: >-
      As a firefly it passes any keyhole and cannot be hit, only trapped. A sleeper it feeds on must <save int>
      or wake bitterly envious of one companion.
    want: Blood, from the young for choice. Palm oil and coconut milk will buy it off for a night.
    doing:
      - Circling a sleeping animal's ear
      - Skimming the oil from a lamp
      - Whispering about who got the larger share
    clues:
      - A coconut, unopened and empty
      - A pinprick of blood on a blanket
    fresh-clues:
      - One firefly is not blinking
      - It comes to you that you have always been given the worst watch
    sounds:
      - a thin whine with words in it
      - tiny sips
    den:
      name: the Lamp Gourd
      cast: {aunt: resident}
      seen: A dry gourd hangs from a pole, glowing red at its one hole. <them> sleeps in it by day.
      truth: >-
        It has been feeding on sleepers in <aunt.home>, where the neighbours blame <aunt> and have begun to gather
        wood for a burning. A thumb over the hole traps it, and opening the gourd before the neighbours would clear
        the accused. If shaken on the way it bursts out, man-sized. All the way it whispers lies about the bearer's
        friends.
      signs:
        - A sleeping net has one tiny scorched hole.
        - Two travellers' skeletons lie with their hands on the same cheap cup.
        - A dish of oil has been left on a stone, with a child's bracelet and the word PLEASE.
      says: There's a witch in our midst, sending a red spark from <here.way> to drink from the children. We know who.
      fact: False. It is <them.a>, and <aunt> has nothing to do with it.

  - name: axe-beak
    tone: wry
    plural: axe-beaks
    kind: bird
    tags: [man-eater]
    hd: 2
    ac: 6 [13]
    morale: 8
    number: 1d3
    lair: 1d4+2
    damage: 1d8
    where: [savanna, grassland, hills, woods]
    climates: [tropical]
    look: Eight feet of flightless bird, a third of it face.
    special: Its beak splits a shield on any hit. It submits to anything taller than itself, such as a hat on a spear.
    want: Marrow.
    doing:
      - Beating a snake against a rock
      - Running in circles with stub wings out
      - Swallowing stones, thoughtfully
    clues:
      - A tortoise, chopped neatly in half
      - A three-toed print, and the next one four yards on
    fresh-clues:
      - A head rises out of the grass, and keeps rising
      - A boom like a drum
    sounds:
      - a beak clapping
      - a chopping, as of firewood
    den:
      name: the Chopping Ground
      cast: {rider: person}
      seen: Split bones surround a scrape holding five huge eggs. <them> take turns to sit, below a lone rock with a person on top.
      truth: >-
        <rider> came for the eggs, worth <coins 80> each, with two brothers, and has watched from the rock for four
        days while the birds cracked their bones. <rider.he> has no water left, and offers the family's three mules
        for rescue. Whoever holds an egg is never struck, but is followed everywhere.
      secret: They lie flat for anything taller than themselves. One brother's hat, stuck on his spear, has a clear ring round it.
      signs:
        - A post has been chopped through at a single blow, from above.
        - A pellet of hair and hooves is as big as a loaf.
        - A shield lies in two halves, with a coarse grey feather between them.
      says: Wear your tallest hat <here.way>, and whatever you do, don't bow.
    variants:
      - tone: plain
        look: Eight feet of flightless bird, with a beak like a felling axe.
        special: >-
          Its beak splits a shield on any hit. It submits to anything taller than itself, such as a cloak raised on a
          spear.
        doing:
          - Beating a snake against a rock
          - Running down a calf
          - Swallowing stones
        fresh-clues:
          - A great beaked head rises out of the grass
          - A boom like a drum
        den:
          name: the Chopping Ground
          cast: {rider: person}
          seen: >-
            Split bones surround a scrape holding five huge eggs. <them> take turns to sit, below a lone rock with a
            person on top.
          truth: >-
            <rider> came for the eggs, worth <coins 80> each, with two brothers, and has watched from the rock for
            four days while the birds cracked their bones. <rider.he> has no water left, and offers the family's three
            mules for rescue. Whoever holds an egg is never struck, but is followed everywhere.
          secret: >-
            They lie flat for anything taller than themselves. One brother's spear stands upright with his cloak on
            it, and no track goes near.
          signs:
            - A post has been chopped through at a single blow, from above.
            - A pellet of hair and hooves is as big as a loaf.
            - A shield lies in two halves, with a coarse grey feather between them.
          says: Three brothers went <here.way> after the big birds' eggs. One of them can still be heard shouting.

  - name: curupira
    tone: wondrous
    plural: curupiras
    kind: fey
    tags: [talks]
    hd: 2
    ac: 5 [14]
    morale: 9
    number: 1
    lair: 1
    where: [jungle, woods, wooded-hills, swamp]
    climates: [tropical]
    look: A child with flaming hair and feet on backwards, riding a wild pig.
    special: >-
      Whoever follows or flees it must <save int> or go the opposite way. It cannot leave a knotted cord until
      it has undone it.
    want: Tobacco, and a promise to kill nothing that has young.
    doing:
      - Striking a tree, to hear if it will stand the storms
      - Setting a bird's wing
      - Breaking a hunter's arrows one by one
    clues:
      - Small bare footprints, which grow fresher in the direction of the heels
      - A snare, sprung, with a flower in the noose
    fresh-clues:
      - A whistle ahead, which is also behind
      - A flicker of red among the leaves, with no smoke
    sounds:
      - a high, wandering whistle
      - small hooves, and a child's voice
    den:
      name: the Hunters' Round
      cast: {hunter: person}
      seen: >-
        A circular path is trodden knee deep, and six ragged hunters trudge along it. <them> watches from the
        middle.
      truth: >-
        The hunters killed a tapir in calf two years ago, and it has kept them walking in a ring ever since. It will
        free them when their leader, <hunter>, is as sorry as the other five, or when someone has reared an orphan
        beast in payment. It has no notion that they are growing old.
      signs:
        - A child's footprints cross a patch of mud, heels first.
        - A ball of knotted vine has been patiently picked apart.
        - A bow has been planted in the ground, and is in leaf.
      says: Six of ours went hunting <here.way>, two years ago. We still hear them calling to each other, lost.

  - name: orchid mantis
    tone: wry
    plural: orchid mantises
    kind: vermin
    tags: [man-eater, homebound]
    hd: 3
    ac: 5 [14]
    morale: 8
    number: 1
    lair: 1d2+1
    attacks: 2
    where: [jungle, swamp, woods, mangrove, wooded-hills]
    climates: [tropical]
    look: The loveliest spray of pink blossom you ever saw, six feet tall, with its hands together.
    special: >-
      Anyone who smells it must <save int> or step up for a closer sniff. It strikes first against whatever
      moves, and cannot see what sways as it does.
    want: Something with a head to start on.
    doing:
      - Swaying in a breeze that is not blowing
      - Cleaning one petal with a mouth
      - Holding a monkey like a cob of corn
    clues:
      - A drift of butterfly wings
      - A headless body with a flower press
    fresh-clues:
      - A wonderful scent
      - One bloom turns to keep you in view
    sounds:
      - delicate crunching
      - a perfume, far too strong
    den:
      name: the Collector's Glade
      cast: {collector: person}
      seen: A glade is banked with pink orchids, hundreds of them. Some of them are <them>.
      truth: >-
        One true plant here is worth <coins 250>. <collector> has studied the glade by spyglass for a month, lost
        three porters, and narrowed the search to four sprays. Smoke would make the insects move and would kill the
        flower. The real one is the only one that bees come back from.
      signs:
        - A hollow pink husk, the shape of a praying person, clings to a stone.
        - A trowel and a flowerpot lie beside a hat with the crown bitten out.
        - A crust of dried foam, as big as a bolster, has hatched.
      says: Prettiest flowers in the world, <here.way>, and no pests at all. You could lie down among them.
      fact: Half true. Some of the flowers eat the pests, and anyone who lies down.
    variants:
      - tone: plain
        look: A spray of pink blossom six feet tall, with two of its petals folded like hands.
        special: >-
          Anyone who smells it must <save int> or walk up to it. It strikes first against whatever moves, and cannot
          see what sways as it does.
        want: Whatever comes to the scent.
        doing:
          - Swaying in a breeze that is not blowing
          - Cleaning one petal with a mouth
          - Holding a dead monkey in both arms
        clues:
          - A drift of butterfly wings
          - A headless body, lying among fallen petals
        sounds:
          - a dry, steady crunching
          - a perfume, far too strong
        den:
          name: the Collector's Glade
          cast: {collector: person}
          seen: A glade is banked with pink orchids, hundreds of them. Some of them are <them>.
          truth: >-
            One true plant here bears the only cure for a wasting fever, and is worth <coins 250>. <collector> has a
            sick daughter, has lost three porters, and has narrowed the search to four sprays, of which three are
            mantises. Smoke would make the insects move, and would kill the flower. The true plant is the only one
            that bees come back from.
          signs:
            - A hollow pink husk, the shape of a praying person, clings to a stone.
            - A trowel lies beside a hat with the crown bitten out.
            - A crust of dried foam, as big as a bolster, has hatched.
          says: The flowers <here.way> give off a poison. Nothing that smells them lives.
          fact: Wrong about the cause. Some of the flowers are <them.many>.

  - name: dream tapir
    tone: wry
    plural: dream tapirs
    kind: beast
    tags: [peaceful, nocturnal]
    hd: 3
    ac: 7 [12]
    morale: 6
    number: 1
    lair: 1d2+1
    where: [jungle, swamp, woods, marsh, wooded-hills]
    climates: [tropical]
    look: A plump, piebald beast with a short trunk, walking in its sleep.
    special: >-
      It eats a sleeper's nightmares, curing any fear or madness. If hurt it brings one up, and all within
      twenty feet must <save int> or flee.
    want: Someone with a bad conscience to sleep near.
    doing:
      - Snuffling at the ear of a sleeping pig
      - Chewing something that screams faintly
      - Wading along with eyes shut
    clues:
      - Dung with tiny staircases in it
      - Three-toed prints round an old camp, pausing at each bed
    fresh-clues:
      - Everyone yawns
      - You cannot remember what you were dreading
    sounds:
      - a soft, snorkelling breath
      - a sleepy whistle
    den:
      name: the Easy Wallow
      cast: {sleeper: person}
      seen: A hammock hangs over a mud pool. <them> stand round it, enormously fat.
      truth: >-
        <sleeper> burnt a town once, and has slept well here for six years. Gorged on that one nightmare, the beasts
        no longer visit the villages, where the children wake screaming. The sleeper will pay <coins 150> to be left
        alone, and would go and stand trial if made to dream it once.
      secret: >-
        The sleeper's blanket is a child's. One person got out of that town, carried by the one who burnt it,
        and is now grown and asking the way here.
      signs:
        - A patch of ground is scorched in the plan of a tiny street.
        - A child's pillow has been left out on a stone, with a banana.
        - A broad, low trail is trodden by something whose belly drags.
      says: None of our little ones has slept since the tapirs went off <here.way>. Somebody's feeding them better.
    variants:
      - tone: wondrous
        look: >-
          A piebald beast with a short trunk, walking in its sleep. Other people's dreams move under its skin like
          fish.
        want: A sleeper with something heavy to put down.
        doing:
          - Breathing at the ear of a sleeping bird
          - Chewing, while a small far cry dies away
          - Wading along with eyes shut
        clues:
          - A hollow where something slept, which smells of your childhood bed
          - Three-toed prints round an old camp, pausing at each bed
        sounds:
          - a soft, slow breath
          - a sleepy whistle
        den:
          name: the Easy Wallow
          cast: {sleeper: person}
          seen: >-
            A hammock hangs over a still pool, in which a burning town is reflected. <them> stand round it with their
            eyes shut.
          truth: >-
            <sleeper> burnt a town once, and has slept well here for six years. The beasts eat the nightmare of it
            every night, and no longer visit the villages, where the children wake screaming. If they were led off for
            a single night, the sleeper would dream it through, and then go and stand trial.
          secret: >-
            The sleeper's blanket is a child's. One person got out of that town, carried by the one who burnt it, and
            is now grown and asking the way here.
          signs:
            - A patch of ground is scorched in the plan of a tiny street.
            - A child's pillow has been left out on a stone, with a dish of fruit.
            - A broad, low trail is trodden by something whose belly drags.
          says: Hunters have killed off the dream-eaters <here.way>, and now none of our little ones can sleep.
          fact: Wrong about the cause. The <them.many> are alive, and feeding elsewhere.

  - name: penanggalan
    tone: wry
    plural: penanggalans
    kind: undead
    tags: [talks, flier, nocturnal, man-eater]
    hd: 3
    ac: 6 [13]
    morale: 8
    number: 1
    lair: 1
    where: [farmland, jungle, swamp, marsh, mangrove]
    climates: [tropical]
    look: A woman's head, flying, with everything that was attached to it hanging underneath.
    special: >-
      Its drippings blister, and anyone below must <save dex> or take <damage 1d4>. Thorns snag it fast, and it
      dies if it is not back in its body by dawn.
    want: Vinegar, to shrink itself enough to get back in.
    doing:
      - Untangling a loop from a twig
      - Peering down through a gap in some thatch
      - Rinsing, in a pool
    clues:
      - A line of blistered leaves
      - A roof ridge newly heaped with thorns
    fresh-clues:
      - A sharp smell of vinegar
      - A wet glimmer overhead, like a string of lamps
    sounds:
      - dripping, on the move
      - a pleasant voice, from too high up
    den:
      name: the Vinegar Shed
      cast: {town: settlement}
      seen: >-
        A neat shed holds a vat and a chair. By day <them> sits there, whole. By night the body has no head.
      truth: >-
        She is a midwife, much called on in <town>, has never lost a mother, and feeds only on cattle when she can get
        them. Someone has been leaving broken glass by the chair, as a warning. She offers <coins 100> for a guard,
        and is honest about the two occasions when there were no cattle.
      secret: The glass is left by her apprentice, who was born on one of those occasions and had a twin.
      signs:
        - A length of dried gut is wound in a thorn bush.
        - A cow's skull lies in a ring of dead, pickled grass.
        - Empty vinegar jars have been stacked out of sight.
      says: The midwife <here.way> gets to you wonderfully fast at night. She only ever looks in at the window, mind.
      fact: Half true. She looks in at the window because the rest of her is at home.
    variants:
      - tone: grim
        look: A woman's head, flying, with the lungs and bowels hanging beneath it, wet and faintly shining.
        want: The blood of a birth. She fights it every night, and mostly wins.
        doing:
          - Working a loop of gut free of a thorn
          - Hanging quite still, listening for a newborn
          - Lapping from the neck of a cow
        fresh-clues:
          - A sharp smell of vinegar
          - A wet glimmer overhead, like a string of lamps
        sounds:
          - dripping, on the move
          - a gentle voice, from too high up
        den:
          name: the Vinegar Shed
          cast: {town: settlement}
          seen: A neat shed holds a vat and a chair. By day <them> sits there, whole. By night the body has no head.
          truth: >-
            She is the only midwife for <town>, has never lost a mother, and feeds on cattle when she can get them.
            Someone has been leaving broken glass by the chair. Put in her open neck while the head is away, it would
            kill her. She asks for a guard, and admits that twice, when there were no cattle, she took a newborn.
          secret: The glass is left by her apprentice, whose twin was one of the two newborns.
          signs:
            - A length of dried gut is wound in a thorn bush.
            - A cow's skull lies in a ring of dead, pickled grass.
            - Empty vinegar jars have been stacked out of sight.
          says: >-
            Something from <here.way> hangs round the roof at every birth. Only our midwife dares go out while it's
            about.
          fact: Half true. The thing on the roof is the midwife.

  - name: asanbosam
    tone: wry
    plural: asanbosams
    kind: monster
    tags: [hunter, man-eater, talks, homebound]
    hd: 4
    ac: 5 [14]
    morale: 8
    number: 1
    lair: 1d2+1
    where: [jungle, woods, wooded-hills, underground]
    climates: [tropical]
    look: A hairy thing with iron teeth that sits overhead, dangling legs twelve feet long with hooks for feet.
    special: Whoever passes beneath must <save dex> or be hooked up out of reach. On the ground it can only crawl.
    want: A whetstone and some oil. The damp is ruining its teeth.
    doing:
      - Swinging both legs idly
      - Picking rust from a tooth
      - Fishing for a dropped hat
    clues:
      - Footprints that end, with the last pair on tiptoe
      - Boots, in a heap, with nothing else
    fresh-clues:
      - Two hairy ropes hang side by side, and have knees
      - Flakes of rust drift down
    sounds:
      - iron grinding on iron
      - a creak overhead
    alarm: Climb above the way out and let down both legs.
    den:
      name: the Stooping Way
      cast: {carrier: person}
      seen: A tunnel of huge boughs is the only gap in miles of thorn. <them> sit along the top.
      truth: >-
        By an old treaty they may take anything over four feet high, so locals go through on their knees. <carrier>
        has to get a bride through, in a headdress, in a litter, and she will not bend. The fee is <coins 100>. The
        monsters are sticklers, and measure from the old ground level, so a trench would do.
      signs:
        - A measuring rod, four feet long, is planted beside a pair of knee pads.
        - A rusty tooth as long as a thumb is stuck in a helmet.
        - A hat lies on the ground with a hook hole through the crown.
      says: They all go on their knees <here.way>. Very devout people.
      fact: Wrong about the cause. Anything over four feet high is eaten.
    variants:
      - tone: grim
        want: Whoever walks last. It likes the others to go on a while before they notice.
        doing:
          - Letting both legs down, an inch at a time
          - Picking rust from a tooth
          - Eating, with something long draped over one knee
        clues:
          - Footprints that end, with the last pair on tiptoe
          - One sandal, and a spatter that fell from a height
        fresh-clues:
          - Two long, hairy legs hang down among the creepers
          - Flakes of rust drift down
        den:
          name: the Stooping Way
          cast: {carrier: person}
          seen: A tunnel of huge boughs is the only gap in miles of thorn. <them> sit along the top.
          truth: >-
            By an old bargain they take only what stands over four feet high, so the villagers go through on their
            knees. <carrier> has a back that will not bend, and must reach a dying child on the far side. The
            creatures measure from the old ground level, so a trench or a low sledge would do. They would also let one
            person walk through if given another to eat.
          secret: >-
            The bargain has a second half. Each year the headman sends a stranger through, and does not mention
            kneeling.
          signs:
            - Two ruts, worn by knees, run side by side.
            - A rusty tooth as long as a thumb is stuck in a helmet.
            - A hat lies on the ground with a hook hole through the crown.
          says: There's a short cut <here.way>, under the big trees. Walk straight through, it's quite safe.
          fact: False, and the teller knows it. The <them.many> take anyone who is not kneeling.

  - name: weretiger
    tone: wry
    plural: weretigers
    kind: monster
    tags: [talks, man-eater, nocturnal]
    hd: 5
    ac: 5 [14]
    morale: 9
    number: 1
    lair: 1
    attacks: 2
    where: [jungle, mangrove, woods, farmland, wooded-hills]
    climates: [tropical]
    look: A tiger with five toes, or a courteous stranger with no groove in the upper lip.
    special: >-
      Only silver wounds it. It cannot attack anyone who has called it Grandfather, until they say the word
      "tiger".
    want: The respect due to an elder, and a buffalo now and then.
    doing:
      - Turning a somersault and coming up striped
      - Chewing betel, with very large teeth
      - Inspecting a boundary stone
    clues:
      - A pug mark with a thumb
      - A walking stick, left beside a kill
    fresh-clues:
      - The deer all bark, and the monkeys go quiet
      - An old man's cough, from the long grass
    sounds:
      - a rumble, and a pipe being lit
      - a heavy body settling on a mat
    den:
      name: Grandfather's Veranda
      cast: {heir: resident}
      seen: A stilt house has a ramp instead of a ladder, and claw marks on the rail. <them> takes the air there.
      truth: >-
        He has guarded the fields of his descendants for ninety years, as man and tiger. Now he is forgetting faces,
        and last month ate a nephew. <heir> of <heir.home> has had a silver spear made and cannot bear to use it. On
        his clear days the old man asks for death himself, but wants a proper hunt. The family offers <coins 150>, and
        on the day he will not remember asking.
      secret: >-
        The nephew is alive. He ran off with the old man's savings, and left his coat by a dead calf. His sandals are
        hidden under the ramp, unbloodied.
      signs:
        - A boundary post is clawed at the top and has an offering of tobacco at the foot.
        - Huge paw prints go along with the dot of a walking stick beside them.
        - A cattle thief's bones have been laid out as a notice.
      says: We don't use that word here. We say the old gentleman <here.way> has been a bit confused lately.
    variants:
      - tone: plain
        want: The respect due to an elder, and to be left to guard its fields.
        doing:
          - Rising from four feet onto two
          - Washing blood from a grey moustache
          - Walking the bounds of a field
        clues:
          - A tiger's print with five toes
          - A walking stick, left beside a kill
        den:
          name: Grandfather's Veranda
          cast: {heir: resident}
          seen: A stilt house has a ramp instead of a ladder, and claw marks on the rail. <them> takes the air there.
          truth: >-
            He has guarded the fields of his descendants for ninety years, as man and tiger. Now he is forgetting
            faces, and is believed to have eaten a nephew. <heir> of <heir.home> has had a silver spear made, and begs
            the party to use it. On his clear days the old man asks for death himself, in a proper hunt. On the day,
            he will not remember asking.
          secret: >-
            The nephew is alive. He ran off with the old man's savings, and left his coat by a dead calf. His sandals
            are hidden under the ramp, unbloodied.
          signs:
            - A boundary post is clawed at the top and has an offering of tobacco at the foot.
            - Huge paw prints go along with the dot of a walking stick beside them.
            - A cattle thief's bones have been laid along a boundary.
          says: We never say tiger here. We say Grandfather. He lives <here.way>, and he doesn't always know us now.

  - name: hippopotamus
    tone: plain
    plural: hippopotamuses
    kind: beast
    tags: [swimmer, grazer]
    hd: 6
    ac: 6 [13]
    morale: 9
    number: 1d2
    lair: 1d6+1
    damage: 2d6
    where: [lake, swamp, marsh, mangrove]
    climates: [tropical]
    look: Three tons of wet grey hide, with a gape as tall as a man and tusks like pick handles.
    special: >-
      Bites a small boat in half on any hit. It attacks whatever is between it and deep water, and nothing else.
    want: A clear way to deep water.
    doing:
      - Gaping, in warning
      - Nudging a calf up to breathe
      - Lying sunk to the ears
    clues:
      - A canoe, bitten through
      - A lane ploughed through the floating weed
    fresh-clues:
      - A grey rock flicks one ear
      - A line of bubbles, coming at a run
    sounds:
      - deep grunts, carrying over the water
      - a snort and a spray

  - name: naga
    tone: wry
    plural: nagas
    kind: monster
    tags: [talks, master, venomous, swimmer]
    hd: 7
    ac: 4 [15]
    morale: 9
    number: 1
    lair: 1
    where: [jungle, swamp, hills, underground]
    climates: [tropical]
    look: A cobra thirty feet long with a calm human face and a lamp-bright jewel in its hood.
    special: >-
      Its venom waits. The bitten must <save con> or take <damage 4d6> on the day that they next break a
      promise.
    want: A promise. It has one in mind.
    doing:
      - Sheltering a sleeping mouse with a spread hood
      - Hearing a dispute between frogs
      - Reading a book with the tip of a tongue
    clues:
      - A saucer of milk, licked clean
      - A shed skin with the print of a necklace
    fresh-clues:
      - A cool green light, swaying
      - A scent of sandalwood and wet stone
    sounds:
      - anklets, on something with no ankles
      - a long, considering hiss
    alarm: Offer the intruders safe conduct, on oath, sealed with a nip.
    den:
      name: the Stepped Spring
      cast: {town: settlement}
      seen: Nine flights of carved stairs descend to a pool, dammed with one great coil. The coil belongs to <them>.
      truth: >-
        The founder of <town> promised it a daughter's hand in return for water, and every ruler since has asked for
        more time. It has now shut off the spring, and the wells there are sinking. It does not want a bride, only for
        someone to come and admit that they never meant to pay. The elders would sooner send a girl, and have chosen
        one.
      signs:
        - A stone cobra has a dry spout for a mouth, and a wedding garland.
        - An old water channel is empty, and polished by scales.
        - A merchant's bones lie beside a contract, torn in half, with two punctures in the sleeve.
      says: The snake <here.way> has stopped our water until it gets a bride. It's very particular.
      fact: False. It wants an apology.
    variants:
      - tone: plain
        want: To be made one promise that is kept.
        doing:
          - Spreading a hood over a sleeper, against the drip
          - Lying coiled round a spring
          - Tasting an old inscription with the tip of a tongue
        sounds:
          - heavy coils sliding over wet stone
          - a long, low hiss
        alarm: Offer the intruders safe conduct, on oath, sealed with a bite.
        den:
          name: the Stepped Spring
          cast: {town: settlement}
          seen: >-
            Nine flights of carved stairs descend to a pool, dammed with one great coil. The coil belongs to <them>.
          truth: >-
            The founder of <town> promised it a daughter's hand in return for water, and every ruler since has asked
            for more time. It has now shut off the spring, and the wells there are sinking. It does not want a bride,
            only for someone to come and admit that the town never meant to pay. The elders would sooner send a girl,
            and have chosen one.
          signs:
            - A stone cobra has a dry spout for a mouth, and a wedding garland.
            - An old water channel is empty, and polished by scales.
            - An oath-breaker's bones lie by the way, with two old punctures in the sleeve.
          says: The serpent <here.way> has stopped our water, and must have a girl before it flows again.
          fact: False. It wants only to be told the truth.

  - name: archer carp
    tone: plain
    plural: archer carp
    kind: fish
    tags: [swimmer]
    hd: 2
    ac: 7 [12]
    morale: 7
    number: 1d3
    lair: 2d4
    where: [water, mangrove]
    climates: [tropical]
    look: A silver fish as long as a canoe, barred with black, with a grooved mouth.
    special: >-
      Spits a jet thirty feet. Anyone standing must <save dex> or be knocked into the water, where the rest of
      the shoal is waiting.
    want: Anything that perches over water.
    doing:
      - Shooting down fruit bats
      - Sighting along the surface with one eye
      - Shadowing the boat, just under the rail
    clues:
      - A drenched bird, struggling in the water
      - One wet patch, high on a dry sail
    fresh-clues:
      - A spatter of drops crosses the bows
      - A barred back breaks the surface
    sounds:
      - a sharp squirt
      - a splash, then gulping
