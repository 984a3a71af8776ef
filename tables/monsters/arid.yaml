# Creatures of sand, glare and thirst.
monsters:
  - name: water seller
    tone: plain
    plural: water sellers
    kind: folk
    tags: [talks, peaceful]
    hd: 1
    ac: 8 [11]
    morale: 6
    number: 1d2
    lair: 1d2+1
    where: [dry, grassland, oasis, farmland, hills]
    climates: [arid]
    look: A lean walker hung with goatskins and brass cups, in a red hat that can be seen for miles.
    special: >-
      Can tell by one sip where any water came from and what has been in it. Whoever harms one is refused at
      every well for fifty miles.
    want: To be told of a spring that is not yet on the round.
    doing:
      - Patching a skin with great urgency
      - Pouring a measure without losing a drop
      - Tasting a handful of damp grit
    clues:
      - A row of round, dark drip marks
      - A brass cup on a chain, fixed to a rock
    fresh-clues:
      - A clashing of little cups
      - A long cry of "Water", carrying a mile
    sounds:
      - a slosh at every step
      - water poured from cup to cup

  - name: tumblebones
    tone: wry
    plural: tumblebones
    kind: undead
    tags: [homebound]
    hd: 1
    ac: 7 [12]
    morale: 12
    number: 1d4
    lair: 2d6
    where: [desert, salt-flat, scrub, badlands, grassland]
    climates: [arid]
    look: A ball of ribs and thorn twigs, bowling along with a skull rattling inside.
    special: >-
      It can move only downwind. On a hit it hooks one loose item, and rolls off with it unless the owner can
      <save dex>.
    want: To fetch up somewhere, and stay.
    doing:
      - Bouncing along in high spirits
      - Straining against a rock, waiting for the wind to change
      - Picking up a jawbone in passing
    clues:
      - A dotted track, with a tooth in it
      - A finger bone caught in a thorn
    fresh-clues:
      - A rattle, upwind
      - A hat goes by at speed, with something under it
    sounds:
      - dice in a basket
      - dry twigs scratching
    den:
      name: Windfall Corner
      cast: {town: settlement}
      seen: Two ruined walls meet at an angle, heaped with everything the wind has brought. <them> jostle on top.
      truth: >-
        They are a lost caravan from <town>, and the wind that would take them home has blown once in thirty years.
        They tear at anyone who touches the heap. Roped together and towed to their own graveyard, they would rest and
        leave the heap to the party. Each gust on the way tears one loose.
      signs:
        - A collarbone and a string of beads have blown up against a stone.
        - Dozens of dotted tracks all run the same way.
        - A skull is wedged in a crack, worn as round as a ball.
      says: Anything you lose in a wind ends up <here.way>. So did my grandfather.
    variants:
      - tone: plain
        doing:
          - Rolling by, end over end
          - Straining against a rock, waiting for the wind to change
          - Gathering up a jawbone in passing
        fresh-clues:
          - A rattle, upwind
          - A rag of shroud blows past
        sounds:
          - dry bones knocking together
          - dry twigs scratching
        den:
          name: Windfall Corner
          cast: {town: settlement}
          seen: >-
            Two ruined walls meet at an angle, heaped with everything the wind has brought. <them> strain against the
            stones.
          truth: >-
            They are a lost caravan from <town>, and the wind that would take them home has blown once in thirty
            years. They tear at anyone who touches the heap. Roped together and towed to their own graveyard, they
            would rest and leave the heap to the party. Each gust on the way tears one loose, and it must be chased.
          signs:
            - A collarbone and a string of beads have blown up against a stone.
            - Dozens of dotted tracks all run the same way.
            - A skull is wedged in a crack, worn as round as a ball.
          says: >-
            Whatever the wind takes ends up <here.way>, and so did a whole caravan of ours. They're still trying to
            get home.

  - name: thirstling
    tone: wry
    plural: thirstlings
    kind: fiend
    tags: [thief, nocturnal, talks]
    hd: 1
    ac: 7 [12]
    morale: 6
    number: 1d6
    lair: 2d6
    damage: 1d3
    where: [dry, oasis, underground]
    climates: [arid]
    look: A wrinkled imp like an empty glove, with a reed for a nose.
    special: >-
      Each hit drains a day's water from the target's skins, or from the target. After three it is too round to
      walk, and can be carried off and tapped.
    want: One sip. Just one. It promises.
    doing:
      - Sucking at a damp stone
      - Rolling along, full, and hiccuping
      - Licking the eyes of a dead mule
    clues:
      - A waterskin, flat, with a neat round hole
      - A melon as light as paper
    fresh-clues:
      - A noise like the last of a drink through a straw
      - Your lips split
    sounds:
      - dry little coughs
      - a slosh and a giggle
    alarm: Puncture every container in reach.
    den:
      name: the Fat Cistern
      where: [dry]
      cast: {herder: person}
      seen: A stone tank is dry to the bottom. <them> lie round it in the shade, each as big as a barrel.
      truth: >-
        They have drunk the whole year's water. <herder> has two hundred goats, and loses another to thirst each day. Stabbed,
        an imp bursts and the water is lost in the sand. Tickled over the tank, it gives everything back, but is
        then thin, quick and extremely thirsty.
      signs:
        - A goat has been sucked flat, and lies like a dropped stocking.
        - A groove, as if from a rolled barrel, has tiny handprints on either side.
        - A row of water jars each has one small hole near the bottom.
      says: The tank <here.way> has sprung a leak. You can hear the water sloshing about, off to one side.
      fact: Wrong about the cause. The water is inside the <them.many>.
    variants:
      - tone: grim
        look: A wrinkled thing like an empty glove, with cracked lips drawn out into a reed.
        special: >-
          Each hit drains a day's water from the target's skins, or from the target. After three it is too swollen to
          walk, and can be carried off and drained.
        want: Water. It is what is left of someone who died for want of it, and no amount is enough.
        doing:
          - Sucking at a damp stone
          - Lying swollen, and still swallowing
          - Licking the eyes of a dead mule
        fresh-clues:
          - A thin sucking, from among the baggage
          - Your lips split
        sounds:
          - dry little coughs
          - a small voice asking for a drink
        den:
          name: the Drunk Cistern
          where: [dry]
          cast: {herder: person}
          seen: A stone tank is dry to the bottom. <them> lie round it in the shade, swollen as tight as drums.
          truth: >-
            They were travellers, and died at this tank while <herder> sat on the lid and asked a price. Now they have
            drunk the year's water, and the herder's family is failing. Stabbed, one bursts, and its water is lost in
            the sand. Each gives everything back, and dies, if the herder offers it a cup.
          signs:
            - A goat lies flat and dry, with one small hole in its neck.
            - A groove, as if from a rolled barrel, has tiny handprints on either side.
            - A row of water jars each has one small hole near the bottom.
          says: The tank <here.way> cracked and ran dry in a night. A pity, for its keeper never turned anyone away.
          fact: False. The <them.many> drank the water, and are travellers whom the keeper turned away.

  - name: wild camel
    tone: plain
    plural: wild camels
    kind: beast
    tags: [peaceful, grazer]
    hd: 2
    ac: 7 [12]
    morale: 6
    number: 1d6
    lair: 2d6
    weight: 2
    where: [dry, grassland, oasis]
    climates: [arid]
    look: A gaunt, moulting beast with a slack hump and lashes white with dust.
    special: >-
      Spits at twenty feet, and the target must <save dex> or be blind for a round. At dusk it always walks
      towards the nearest water.
    want: To be rid of the old pack saddle that has grown into its back.
    doing:
      - Stripping a thorn bush
      - Kneeling at the place where an inn once stood
      - Standing with nostrils shut against the wind
    clues:
      - Dung so dry that it rattles
      - Round, soft prints in single file
    fresh-clues:
      - A deep, bubbling groan
      - A hank of wool blows past
    sounds:
      - slow chewing
      - soft, heavy feet

  - name: amphisbaena
    tone: plain
    plural: amphisbaenas
    kind: reptile
    tags: [venomous]
    hd: 2
    ac: 6 [13]
    morale: 8
    number: 1d2
    lair: 1d4+1
    attacks: 2
    damage: 1d3
    where: [dry, hills, underground]
    climates: [arid]
    look: A stout, banded snake with a head at each end.
    special: >-
      One head's bite is poison (<save con> or take <damage 1d6> each turn for three turns), and the other's is
      the cure. They look alike.
    want: Two mice, offered at the same moment.
    doing:
      - Rolling along as a hoop, with one head in the other's mouth
      - Sleeping at one end and watching at the other
      - Coiling round a clutch of eggs
    clues:
      - A track like a single cart wheel
      - A shed skin with no tail
    fresh-clues:
      - A hiss, and an answering hiss a yard away
      - A banded coil slides away, and neither end is the tail
    sounds:
      - scales rasping to and fro
      - two tongues flickering
    alarm: Lie across the doorway and watch both sides.

  - name: honeyed man
    tone: wry
    plural: honeyed men
    kind: undead
    tags: [talks, peaceful]
    hd: 3
    ac: 8 [11]
    morale: 9
    number: 1
    lair: 1d2+1
    where: [desert, oasis, badlands, hills, underground]
    climates: [arid]
    look: A golden, translucent old saint, steeped for a century in a jar, and followed by bees.
    special: >-
      A mouthful of him heals 1d6 <term hp> or mends a bone, and he has twenty left. Weapons that strike him
      stick unless the wielder can <save str>.
    want: To be used up on people who deserve it. He asks searching questions.
    doing:
      - Offering a finger to a lame dog
      - Apologising to some ants
      - Setting slightly, in the shade
    clues:
      - A sticky footprint, black with flies
      - A stone jar as tall as a man, open, with a date on the lid
    fresh-clues:
      - A bee, and then several
      - A sweetness in the air that makes the teeth ache
    sounds:
      - slow, tacky footsteps
      - a drowsy hum
    alarm: Go to wherever the wounded will be.
    den:
      name: the House of Jars
      cast: {dealer: resident}
      seen: >-
        A domed cell holds nine tall jars, most still sealed. <them> sit at the door, giving themselves to the
        sick.
      truth: >-
        <dealer> of <dealer.home> has bought the building with its contents, and is coming with a saw, to sell them by
        the ounce. They will not resist or flee. They would rather be used up by the poor, and ask the party to bring
        the sick here within the week, before the saw.
      secret: The newest jar holds no saint, only the previous owner, who did not volunteer.
      signs:
        - A crutch is stuck to a rock with honey.
        - A line of ants, an inch wide, follows a trail of old footprints.
        - A wild comb has been built in the shape of a blessing hand.
      says: >-
        An old man <here.way> gave my daughter his ear to suck, and she got up and walked. I didn't know where
        to look.
    variants:
      - tone: wondrous
        look: An old saint, steeped for a century in a jar until the light comes through him. Bees follow him.
        want: To be given away entirely. He asks each sufferer what they will do with the years.
        doing:
          - Offering a finger to a lame dog
          - Standing still while bees drink from both eyes
          - Walking slowly towards a sickbed, many days off
        fresh-clues:
          - A bee, and then several
          - A heavy sweetness in the air
        den:
          name: the House of Jars
          cast: {dealer: resident}
          seen: >-
            A domed cell holds nine tall jars, most still sealed. <them> sit at the door, giving themselves to the
            sick.
          truth: >-
            <dealer> of <dealer.home> has bought the house, and means to sell their healing flesh by the ounce in
            distant cities. They will not resist or flee. They had themselves steeped in honey to be the cure for a
            foreseen plague, which has not yet come. They ask the party to carry one sealed jar away and hide it.
          secret: >-
            The oldest jar holds the one who foresaw the plague. Unsealed, he names the place where it will begin, and
            melts.
          signs:
            - A crutch is stuck to a rock with honey.
            - A line of ants, an inch wide, follows a trail of old footprints.
            - A wild comb has been built in the shape of a blessing hand.
          says: There's a well of honey <here.way> that makes the lame walk.
          fact: Half true. The honey is the flesh of the <them.many>, and there is only so much.

  - name: mirage herder
    tone: wry
    plural: mirage herders
    kind: fey
    tags: [talks, peaceful]
    hd: 3
    ac: 4 [15]
    morale: 7
    number: 1
    lair: 1d2+1
    where: [desert, salt-flat, scrub]
    climates: [arid]
    look: A long, wavering figure whose feet stop a little above the ground, driving a flock of small lakes.
    special: >-
      It is always thirty feet from where it appears, so that the first attack of each foe misses. Throwing dust
      shows its true place.
    want: News of a stray, a city with three domes, last seen heading for the horizon.
    doing:
      - Whistling a lake to heel
      - Shearing the shimmer off a young oasis
      - Bottle-feeding a puddle
    clues:
      - A ripple mark, in dust that was never wet
      - A palm tree's reflection, caught on a stone
    fresh-clues:
      - The horizon comes loose and trots sideways
      - A whistle, from the opposite side to the whistler
    sounds:
      - waves lapping on nothing
      - a crook tapping, out of step
    den:
      name: the Fold of Waters
      cast: {pilgrim: person}
      seen: Nine blue lakes are penned behind a rope. <them> lean on the gate.
      truth: >-
        They graze the flock wherever travellers go, and have never understood why people run at it and lie down.
        <pilgrim>, the first to arrive alive, is trying to explain. They would move if shown a pasture with no
        travellers, or if made to feel thirst. One lake in the pen is real, and they would give it away as sickly.
      signs:
        - A skeleton lies in the attitude of swimming.
        - A small boat has been dragged out here and abandoned.
        - A tuft of blue shimmer is snagged on a thorn, like wool.
      says: There's a lovely lake <here.way>. If it gets up and moves, don't follow it.
      fact: Half true. There are nine, and one is wet.
    variants:
      - tone: wondrous
        want: News of a mirage that has strayed from its flock, a city with three domes.
        doing:
          - Whistling a lake to heel
          - Driving a line of towers along the horizon
          - Carrying a newborn pool in both arms
        fresh-clues:
          - The horizon comes loose and slides sideways
          - A whistle, from the opposite side to the whistler
        sounds:
          - waves lapping on nothing
          - a crook tapping, far from where it is seen
        den:
          name: the Fold of Waters
          cast: {pilgrim: person}
          seen: >-
            Nine blue lakes lie side by side behind a single rope, with clouds in them that are not in the sky. <them>
            stand at the gate.
          truth: >-
            These are the ghosts of the waters that once covered this country, and the herders lead them round their
            old beds. Travellers follow, and die of thirst. <pilgrim> has walked behind them for a year, living on
            dew, and has found that the smallest lake is real water. Led to its old bed, a mile off, and called by
            name, it would stay there for good.
          secret: The smallest lake's name is cut on a mooring stone at the gate, under the rope.
          signs:
            - A skeleton lies face down, with its hands cupped.
            - A line of shells and dry weed marks a shore that was here for one noon.
            - A tuft of blue shimmer is snagged on a thorn, like wool.
          says: There's open water <here.way>. I saw the birds come down on it.
          fact: Almost false. Eight of the nine lakes are mirages.

  - name: giant ant-lion
    tone: wry
    plural: giant ant-lions
    kind: vermin
    tags: [burrower, man-eater]
    hd: 4
    ac: 4 [15]
    morale: 10
    number: 1
    lair: 1
    damage: 1d8
    where: [desert, scrub, badlands, salt-flat]
    climates: [arid]
    look: Two sickles at the bottom of a funnel of sand, with a fat grey bag behind them.
    special: >-
      Flicks sand at anyone on the slope, who must <save dex> or slide ten feet nearer. Out of its pit it can
      only walk backwards.
    want: Nine more meals. Then it can turn into something with wings.
    doing:
      - Ploughing backwards in a spiral
      - Tossing out an empty husk
      - Lying buried to the jaws
    clues:
      - A jackal, sucked hollow and thrown some distance
      - A looping furrow, like handwriting
    fresh-clues:
      - The sand underfoot begins to trickle one way
      - A puff of grit, from below
    sounds:
      - sand pattering down
      - shears being tested
    den:
      name: the Funnel
      cast: {carter: person}
      seen: A wagon is tilted halfway down a perfect cone of sand. <them> waits at the bottom.
      truth: >-
        <carter> has been on the tailboard for two days, throwing it one cheese at a time, and has nine left. Each
        movement slides the wagon a foot. The strongbox under the seat holds <coins 180>, and is the reward. Lifting
        it out tips the wagon, so the carter must be roped first.
      signs:
        - An old conical pit is ringed with dry hides.
        - A lacy wing, eight feet long, is caught among stones.
        - A furrow wanders for a mile, made by something going backwards.
      says: There's a lovely smooth short cut <here.way>, downhill all the way. The cheese cart took it.
      fact: Half true. It is downhill, and the cart is still on it.
    variants:
      - tone: plain
        want: A few more meals. Then it will bury itself, and come up with wings.
        clues:
          - A jackal, sucked hollow and thrown some distance
          - A looping furrow, a yard wide
        sounds:
          - sand pattering down
          - long jaws scraping together
        den:
          name: the Funnel
          cast: {carter: person}
          seen: A wagon is tilted halfway down a perfect cone of sand. <them> waits at the bottom.
          truth: >-
            <carter> has been on the tailboard for two days, and has thrown it all the food in the wagon. Each
            movement slides the wagon a foot. Under the seat is a box holding <coins 180>, a whole village's seed
            money, and the carter will not leave without it. Lifting the box out tips the wagon, so the carter must be
            roped first.
          signs:
            - An old conical pit is ringed with dry hides.
            - A lacy wing, eight feet long, is caught among stones.
            - A furrow wanders for a mile, made by something going backwards.
          says: There's quicksand <here.way>. It took a whole wagon.
          fact: Wrong about the cause. It is the pit of <them.a>, and the carter is still alive.

  - name: basilisk
    tone: wry
    plural: basilisks
    kind: reptile
    tags: [hunter, venomous, killer]
    hd: 5
    ac: 4 [15]
    morale: 9
    number: 1
    lair: 1
    where: [dry, underground]
    climates: [arid]
    look: A slow, eight-legged lizard with a white crown, which keeps its eyes shut to save effort.
    special: >-
      Every other round it opens its eyes, and one who meets them must <save str> or turn to rock salt. A
      weasel's smell routs it, and its own spittle turns a victim back.
    want: Something to lick.
    doing:
      - Licking the face off a white statue
      - Yawning, with eyelids trembling
      - Plodding, one leg at a time
    clues:
      - A white gazelle, worn smooth on one side
      - A pair of salt feet, in sandals
    fresh-clues:
      - A fly drops out of the air and shatters
      - A rasp, like a cat's tongue but slower
    sounds:
      - eight dragging feet
      - a patient licking
    alarm: Lie facing the door, with eyes open.
    den:
      name: the White Caravan
      cast: {merchant: person, home: settlement}
      seen: >-
        Twenty camels and their drivers stand in line, dazzling white. <them> has licked its way through the
        first three.
      truth: >-
        It turned them all to salt. Its spittle would restore the rest, and it drools at the sight of fresh salt.
        <merchant> of <home> has been quarrying from the other end and selling by the pound, knowing what it is.
        Restored, the drivers would pay <coins 200>. The next rain will melt them.
      signs:
        - A hawk of pure salt lies with one wing dissolved.
        - A hand mirror has been dropped just short of where it was needed.
        - A track with too many feet leads past a row of white, glittering lizards.
      says: >-
        The salt we get from <here.way> is carved, you know. I found a perfect little fingernail. Such craftsmanship.
      fact: False. It was a camel driver.
    variants:
      - tone: plain
        look: A slow, eight-legged lizard with a white crown and heavy, crusted eyelids.
        want: Salt. It makes its own, out of whatever looks at it.
        doing:
          - Licking the face off a white statue
          - Basking, with eyelids trembling
          - Plodding, one leg at a time
        den:
          name: the White Caravan
          cast: {merchant: person, home: settlement}
          seen: >-
            Twenty camels and their drivers stand in line, dazzling white. <them> has licked its way through the first
            three.
          truth: >-
            It turned them all to salt. Its spittle would restore the rest, and it drools at the sight of fresh salt.
            <merchant> of <home> has been breaking up the far end of the line and selling the salt, knowing what it
            is. Restored, the drivers would pay <coins 200>. The next rain will melt them.
          signs:
            - A hawk of pure salt lies with one wing dissolved.
            - A hand mirror lies beside a white hand, broken off at the wrist.
            - A track with too many feet leads past a row of white, glittering lizards.
          says: There's a new salt mine <here.way>. Whitest you ever saw, and cheap.
          fact: False. It is a caravan, turned to salt, and most of it could still be saved.

  - name: scorpion sentry
    tone: wry
    plural: scorpion sentries
    kind: monster
    tags: [talks, venomous, homebound]
    hd: 6
    ac: 3 [16]
    morale: 11
    number: 1d2
    lair: 1d3+1
    attacks: 2
    where: [desert, mountains, badlands, underground]
    climates: [arid]
    look: A bearded archer from the waist up, and from there down a bronze-coloured scorpion.
    special: >-
      Anyone stung must <save con> or be blind until the next sunrise. It never strikes before asking your
      business and hearing the whole answer.
    want: To be relieved. It was told that someone would be along.
    doing:
      - Curling a beard with the tip of a sting
      - Checking the sunrise against a list
      - Challenging a beetle
    clues:
      - A line ruled across the ground, with many small footprints on one side
      - An arrow as long as a spear, planted as a warning
    fresh-clues:
      - A deep voice says "Halt" in five languages
      - A clatter of legs coming to attention
    sounds:
      - a watchword, and the reply
      - a bow being strung by something very strong
    alarm: Hold the gate, and admit nobody without a reason.
    den:
      name: the Sun's Back Door
      cast: {old: age}
      seen: A bronze gate, sixty feet high, is set in a lone rock. <them> stand before it.
      truth: >-
        <old> posted them to let the sun through each night, and it has never once come this way. They have begun to
        fear that they have the wrong gate, but may not look. They will let in anyone who swears to report truthfully.
        Behind it is ten feet of tunnel, their hoard and a blank wall.
      secret: The blank wall is warm at midnight, and a line of light shows under it. A week's digging would break through, and blind the digger for a year; the sentries would then serve that person for life.
      signs:
        - A beat has been worn into the ground by something with eight feet.
        - A stone bears one scratch for every night, and is scratched all over.
        - A giant arrow pins a robber's cloak, and some of the robber.
      says: The guards <here.way> will ask if you've seen the sun. Don't point. It upsets them.
    variants:
      - tone: wondrous
        look: >-
          A bearded archer from the waist up, and below that a scorpion of living bronze. Its face is burnt dark on
          one side by the sunrise.
        want: To hear why a mortal goes on, knowing that death is certain. It lets pass anyone who answers honestly.
        doing:
          - Saluting the place where the sun will rise
          - Stringing a bow as tall as a door
          - Standing so still that sand has drifted over six legs
        fresh-clues:
          - A deep voice gives a challenge in five dead languages
          - Many hard feet, halting together
        den:
          name: the Gate of the Sun
          cast: {old: age}
          seen: A bronze gate, sixty feet high, is set in a lone rock. <them> stand before it.
          truth: >-
            The sun goes through here each night, on its way under the world, and they have kept the gate since before
            <old>. They admit anyone who has a grief that they judge great enough. The tunnel is twelve hours long and
            utterly dark, and comes out wherever the walker most needs to be. Whoever rests on the way is overtaken by
            the sun, and burnt to ash.
          secret: >-
            A niche nine hours into the tunnel will shelter two while the sun goes by. Its place is tattooed on the
            eldest sentry's palm.
          signs:
            - A beat has been worn into the ground by something with eight feet.
            - A stone bears one scratch for every night, and is scratched all over.
            - The ground is warm at midnight, along a line as straight as a rule.
          says: >-
            There's a gate <here.way> where the sun goes in at night. The keepers have let one or two people follow
            it.

  - name: jinn
    tone: wry
    plural: jinn
    kind: spirit
    tags: [talks, master, flier]
    hd: 7
    ac: 3 [16]
    morale: 9
    number: 1
    lair: 1
    damage: 2d6
    where: [dry, oasis, underground]
    climates: [arid]
    look: A courtly figure of smokeless fire, with a crick in its neck from the bottle.
    special: >-
      It must grant any sentence that begins "I wish", once for each speaker, for one round only. As a whirlwind
      it flings all who cannot <save str> thirty feet.
    want: To be asked what it would like.
    doing:
      - Stretching, to a height of fifty feet
      - Smashing every bottle in a heap
      - Building a palace out of dust, and letting it drop
    clues:
      - A spiral of fused sand
      - A lead stopper, bitten in half
    fresh-clues:
      - A hot wind turns the pages of your book
      - Your tongue itches to ask for something
    sounds:
      - a gale in a small room
      - a voice like a furnace, being polite
    alarm: Blow the intruders into separate rooms.
    den:
      name: the Overnight Palace
      cast: {owner: person}
      seen: A palace goes up here every night and falls at dawn. <them> sits in the rubble all day.
      truth: >-
        <owner> wished for a new palace every morning, and lives in a tent nearby, afraid to use the last wish. The <them.one> is exhausted, and the ceilings are getting lower and heavier. It offers real fittings worth <coins 400>
        to whoever gets that wish spent. The owner wants a safe wording; it twists any but a wish for its own freedom.
      signs:
        - A gilded doorknob lies in the open, turning slowly to sand.
        - A whirlwind's track runs dead straight, worn deep by nightly use.
        - A quarry has been scooped out by hand, in five strokes.
      says: Go <here.way> at midnight and you can sleep in a palace. Only be out by cockcrow.
    variants:
      - tone: wondrous
        look: >-
          A tall figure of smokeless fire, with a seal's print on its brow. The sand turns to glass where it has
          stood.
        want: To see the city that it was building when it was bound.
        doing:
          - Turning slowly, as a pillar of sparks
          - Listening to something said in heaven
          - Raising a dome out of dust, and letting it drop
        fresh-clues:
          - A hot wind blows from every side at once
          - Your tongue itches to ask for something
        sounds:
          - a gale in a small room
          - a voice like a furnace door opening
        den:
          name: the Overnight Palace
          cast: {owner: person}
          seen: >-
            Every night a palace of nine hundred lamps rises here, and at dawn it runs away as sand. <them> stands in
            the midst.
          truth: >-
            A queen wished for it so, and died with one wish unspent. The last wish has passed to <owner>, a goatherd,
            who sleeps each night in a different room and has never dared to use it. The <them.one> will twist any
            wish but one for its own freedom. It would carry to any place on earth whoever persuades the goatherd to
            free it.
          secret: >-
            The queen's bedchamber is rebuilt with the queen in it. She can be spoken to until dawn, and knows where
            her treasury was.
          signs:
            - A gilded doorknob lies in the open, turning slowly to sand.
            - A whirlwind's track runs dead straight, worn deep by nightly use.
            - A quarry has been scooped out by hand, in five strokes.
          says: A palace rises <here.way> every night. You may sleep there, but be out by cockcrow.
      - tone: grim
        look: A man's shape in smokeless fire, bent double by a thousand years in a jar.
        want: Revenge on the living, for a thousand years in which nobody opened the jar.
        doing:
          - Crouching in a space the size of a jar
          - Melting a heap of bottles, one by one
          - Whispering offers to a dying animal
        fresh-clues:
          - A hot wind that smells of lead
          - Your tongue itches to ask for something
        sounds:
          - a gale in a small room
          - a voice counting years
        den:
          name: the Granted House
          cast: {owner: person}
          seen: >-
            A fine house stands in a green garden, with every shutter nailed. <them> waits at the gate like a servant.
          truth: >-
            <owner> wished for water, and it was taken from the wells of three villages. The second wish was for a
            dead son back, and he is upstairs, awake and rotting. The owner has sewn up <owner.his> own lips for fear
            of the third. The <them.one> goes free when that is spoken. The third wish could restore the wells or let
            the son die, but not both.
          secret: The son can write. He has covered the walls with pleas to be allowed to die.
          signs:
            - A dry well has a ring of fused glass round its lip.
            - A grave has been opened by a whirlwind.
            - A copper jar lies split, scored all over on the inside.
          says: Someone <here.way> found a jar and got three wishes, and has lived in comfort ever since.
          fact: Half true. Two have been granted, and the finder dares not speak again.
