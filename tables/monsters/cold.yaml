# Creatures of snow and long nights.
monsters:
  - name: trapper
    tone: wry
    plural: trappers
    kind: folk
    tags: [talks, peaceful]
    hd: 1
    ac: 7 [12]
    morale: 8
    number: 1d2
    lair: 2
    where: [tundra, pinewood, glacier, mountains, woods, marsh]
    climates: [cold]
    look: A heap of assorted furs with seven fingers, who has not spoken since autumn.
    special: >-
      Knows the next day's weather without fail. In a fight, kicks a set trap under a foe, who must <save dex> or be
      held by the leg.
    want: An hour of talk, on any subject at all.
    doing:
      - Scraping a pelt
      - Holding both sides of a conversation
      - Thawing a trap with bare hands
    clues:
      - A fox's carcass, peeled
      - Snowshoe prints, mended with wire
    fresh-clues:
      - A thread of smoke and a smell of rancid fat
      - A rusty voice, singing the wrong words
    sounds:
      - a knife on a stretched hide
      - steel jaws being eased open
    den:
      name: the Full Line
      where: [tundra, pinewood, mountains, woods, marsh]
      cast: {first: person, second: person}
      seen: A cabin is hung to the eaves with perfect pelts. <them> sit inside with the door barred, and have not been out for weeks.
      truth: >-
        Something has been tending their traps, and leaves each catch on the step, skinned. The last was a
        pedlar. <first> and <second> offer a third of their furs, which are worth <coins 300>, to anyone who will
        walk the line by night and spring every trap. Then it stops.
      secret: >-
        There are three bunks. They left a partner in a bear trap last winter, and it is his corpse that tends the
        line, still working for its share.
      signs:
        - A trap has been set with great skill, among footprints that show the bones.
        - A fox has been skinned in one piece, without a knife.
        - A message on a stake reads WE HAVE ENOUGH NOW, THANK YOU.
      says: They're having a wonderful season at the cabin <here.way>. You'd think they'd look happier.
      fact: Half true. The furs are real, and are brought by a dead man.
    variants:
      - tone: plain
        look: A weathered figure in mixed furs, with seven fingers, who has not spoken since autumn.
        doing:
          - Scraping a pelt
          - Reading the sky
          - Thawing a trap with bare hands
        fresh-clues:
          - A thread of smoke and a smell of rancid fat
          - A hoarse voice, singing to keep awake
        den:
          name: the Full Line
          where: [tundra, pinewood, mountains, woods, marsh]
          cast: {first: person, second: person}
          seen: >-
            A cabin is hung to the eaves with perfect pelts. <them> sit inside with the door barred, and have not been
            out for weeks.
          truth: >-
            Something has been tending their traps, and leaves each catch on the step, skinned. The last was a pedlar.
            <first> and <second> are nearly out of firewood, and will give every pelt to anyone who walks the line by
            night and springs each trap, which would end it. They will not say who they think it is.
          secret: >-
            There are three bunks. They left a partner in a bear trap last winter, and it is his corpse that tends the
            line, still working for its share.
          signs:
            - A trap has been set with great skill, among footprints that show the bones.
            - A fox has been skinned in one piece, without a knife.
            - A trap's chain ends in a boot, with the shin still in it.
          says: They're having a wonderful season at the cabin <here.way>. All three of them will be rich.
          fact: Out of date. One of the three is dead, though he still brings in the catch.

  - name: reindeer
    tone: plain
    plural: reindeer
    kind: beast
    tags: [peaceful, grazer]
    hd: 1
    ac: 7 [12]
    morale: 5
    number: 2d6
    lair: 4d6
    weight: 2
    where: [tundra, pinewood, heath, glacier, hills, mountains, grassland]
    climates: [cold]
    look: A shaggy grey deer with clicking heels and velvet hanging from its antlers.
    special: >-
      It never treads on ice or snow that will not bear it. If a herd is startled, all in the way must <save
      dex> or take <damage 1d6>.
    want: Salt. It will follow a sweaty traveller for miles.
    doing:
      - Digging for moss with one hoof
      - Swinging wide round a patch of bad ground
      - Standing nose to the wind
    clues:
      - A cast antler, gnawed by mice
      - Craters scraped down to the lichen
    fresh-clues:
      - A clicking like knitting needles
      - A low cloud of breath beyond the rise
    sounds:
      - soft grunts
      - antlers rattling together

  - name: breath thief
    tone: wry
    plural: breath thieves
    kind: fey
    tags: [thief, flier, talks]
    hd: 1
    ac: 5 [14]
    morale: 6
    number: 1d4
    lair: 2d4
    damage: 1d2
    where: [tundra, glacier, pinewood, heath, farmland]
    climates: [cold]
    look: A sharp blue manikin with a butterfly net and a string of frosted bottles.
    special: >-
      Nets the cloud of a speaker's breath. The speaker must <save wis> or be dumb until that bottle is warmed,
      when it says the words.
    want: A really good oath, for the collection.
    doing:
      - Corking a bottle, and shaking it
      - Skating on a puddle
      - Lying in wait above a sleeping dog's nose
    clues:
      - An icicle that mutters when held
      - Fern patterns of frost, signed in one corner
    fresh-clues:
      - Your breath drifts off sideways, in a lump
      - A clink of tiny bottles
    sounds:
      - a tinkling snigger
      - stray words, thawing
    den:
      name: the Cellar of Last Words
      cast: {heir: resident}
      seen: Thousands of tiny bottles are racked in a cleft of ice. <them> go along them with feather dusters.
      truth: >-
        They follow the dying, and have the last words of an aunt of <heir> of <heir.home>, which say where
        <coins 150> is hidden. They will swap only for other last words, and suggest ways of getting some. A vow never
        to speak again would count. One torch in here would thaw them all at once, and deafen everyone for a day.
      signs:
        - A dropped bottle, the size of a thimble, says "Look out" when picked up.
        - A frozen traveller has a tiny ladder leaning against his chin.
        - A scrap of net, woven from hoar frost, is caught on a stone.
      says: >-
        Keep your scarf over your mouth <here.way>. My husband lost half a sentence there and he's not spoken
        since.
    variants:
      - tone: wondrous
        look: A sliver of a person, blue as shadow on snow, with a net of hoar frost and a string of tiny flasks.
        want: Words that were meant. They freeze clearer than the rest.
        doing:
          - Holding a frozen word up to the light
          - Gathering the breath of a sleeping hare
          - Thawing one syllable, to hear it again
        clues:
          - An icicle that mutters when held
          - Fern patterns of frost, in the shape of a sentence
        fresh-clues:
          - Your breath drifts off sideways, against the wind
          - A clink of tiny bottles
        sounds:
          - a thin chiming
          - stray words, thawing
        den:
          name: the Cellar of Last Words
          cast: {heir: resident}
          seen: >-
            Thousands of tiny flasks are racked in a cleft of ice, each with a white curl inside. <them> go along
            them, listening.
          truth: >-
            They attend everyone who dies in the cold, so that nothing said then is lost. Each flask can be heard
            once. One holds the last words of the mother of <heir> of <heir.home>, who died alone in a drift. They
            will trade it for a vow or a loved one's name, which the speaker can never say again.
          secret: >-
            The deepest flasks are from before there were people. One, thawed, calls every beast within a mile to lie
            down and listen.
          signs:
            - A dropped flask, the size of a thimble, says "Wait for me" when picked up.
            - A frozen traveller has a ring of tiny footprints round his mouth.
            - A scrap of net, woven from hoar frost, is caught on a stone.
          says: The blue folk <here.way> suck the life out of travellers. They're always found by the bodies.
          fact: False. They come for the last words, and the cold does the killing.

  - name: lemming tide
    tone: plain
    plural: lemming tides
    kind: beast
    hd: 2
    ac: 9 [10]
    morale: 12
    number: 1
    lair: 1
    damage: 1d3
    where: [tundra, heath, grassland, hills, marsh]
    climates: [cold]
    look: An acre of small, starving, tortoiseshell rodents, all going the same way.
    special: >-
      Anyone in it must <save str> or be carried thirty feet a round towards the nearest drop or water. Only
      fire or a trench turns it.
    want: New grazing. There is none behind it.
    doing:
      - Pouring over an obstacle in a smooth curve
      - Flowing on under a cloud of owls
      - Piling up against a rock until it is a ramp
    clues:
      - A broad stripe of ground, nibbled bald
      - A windrow of small, trampled bodies
    fresh-clues:
      - The ground ahead is sliding sideways
      - A shrill squeaking, from horizon to horizon
    sounds:
      - a shrill, endless chitter
      - a smell of warm mouse

  - name: glutton
    tone: wry
    plural: gluttons
    kind: beast
    tags: [thief]
    hd: 2
    ac: 6 [13]
    morale: 12
    number: 1
    lair: 1
    attacks: 2
    damage: 1d4
    where: [pinewood, tundra, mountains, woods, wooded-hills]
    climates: [cold]
    look: A low, dark, bandy-legged animal that has never backed away from anything.
    special: >-
      Sprays what it cannot eat. One target must <save dex> or stink for a week, spoiling all carried food and
      any hope of surprise.
    want: All of it.
    doing:
      - Driving a bear off a kill
      - Squeezing between two rocks to make room for more
      - Carrying away a trap, to hide it
    clues:
      - A food cache, opened through the roof
      - A frozen thighbone, bitten through
    fresh-clues:
      - A stench that makes the dogs sit down
      - A growl much too large for the tracks
    sounds:
      - frozen meat being sawn with teeth
      - a continuous, muttering snarl
    den:
      name: the Relief Hut
      where: [pinewood, tundra, mountains, wooded-hills]
      cast: {town: settlement}
      seen: A stout hut is marked FOR TRAVELLERS IN NEED. <them> looks out through a hole in the door.
      truth: >-
        It has eaten a third of the winter stores sent up from <town>, and is now too fat to leave. A family of five
        is camped outside, starving. If it is frightened or hurt indoors it will spray the rest of the food. It would
        come out for fresh meat, if the hole were made larger quietly.
      signs:
        - A line of traps has been sprung, robbed and fouled, one after another.
        - A cooking pot has been chewed flat.
        - An elk's head is wedged on top of a tall rock, saved for later.
      says: There's a hut <here.way> with a winter's food in it, and a nice fur rug.
      fact: Half true. The rug is <them.a>, and is eating the food.
    variants:
      - tone: plain
        want: Meat, to eat now or to bury.
        doing:
          - Driving a bear off a kill
          - Dragging a carcass three times its weight
          - Wrenching at a trap
        fresh-clues:
          - A stench of musk that makes the eyes run
          - A growl much too large for the tracks
        den:
          name: the Relief Hut
          where: [pinewood, tundra, mountains, wooded-hills]
          cast: {town: settlement}
          seen: A stout hut, built for travellers in need, has a hole gnawed in its door. <them> looks out of it.
          truth: >-
            It has borne its kits among the winter stores sent up from <town>. A family of five is camped outside,
            starving, and the father has lost a hand to it. If it is frightened or hurt indoors it will spray the rest
            of the food. It comes out only for fresh blood, and would follow its kits anywhere.
          signs:
            - A line of traps has been sprung, robbed and fouled, one after another.
            - A cooking pot has been bitten through.
            - An elk's head is wedged on top of a tall rock.
          says: Don't count on the hut <here.way>. Something has got in among the stores.

  - name: hearth beggar
    tone: grim
    plural: hearth beggars
    kind: undead
    tags: [talks, nocturnal]
    hd: 2
    ac: 7 [12]
    morale: 9
    number: 1d3
    lair: 2d4
    where: [tundra, glacier, pinewood, heath, farmland, mountains, underground]
    climates: [cold]
    look: A frozen traveller with black fingers, who asks humbly to share the fire.
    special: >-
      Any fire it sits at gives no heat. Its grip deals damage as cold, and the victim must <save con> or start
      undressing, convinced of being too hot.
    want: To be warm once more. A coat, freely given, lays it to rest.
    doing:
      - Striking a flint with fingers that snap
      - Holding both hands out to a dead fire
      - Stamping, slowly
    clues:
      - A fire laid ready, with a heap of spent tinder round it
      - A trail of clothes, taken off one by one
    fresh-clues:
      - The fire burns just as high, but you are shivering
      - Teeth chattering, beyond the light
    sounds:
      - a feeble knocking
      - dry hands being rubbed
    alarm: Crowd round the intruders' torches.
    den:
      name: the Barred Door
      where: [tundra, pinewood, heath, farmland, mountains]
      cast: {host: resident}
      seen: <them> sit in a ring of frost, just outside the door of a burnt-out inn.
      truth: >-
        <host> of <host.home>, then a servant here, barred the door on them because they could not pay, and they
        froze. They will rest when that same servant lets them in and lights a fire. Until then they stop every
        traveller to beg a coin, and have nearly enough to go to the servant's house and knock.
      signs:
        - A ring of stones holds a fire that has burnt to ash without melting the frost beneath.
        - Three black fingertips lie beside a tinderbox.
        - A line of dragging footprints circles the same spot five times.
      says: If anyone asks to share your fire <here.way>, look whether their breath smokes.

  - name: draugr
    tone: wry
    plural: draugar
    kind: undead
    tags: [talks, raider]
    hd: 4
    ac: 4 [15]
    morale: 11
    number: 1d2
    lair: 1d4+2
    damage: 1d8
    where: [tundra, heath, hills, marsh, underground]
    climates: [cold]
    look: A swollen, blue-black sea raider, as heavy as an ox.
    special: >-
      Grows a foot taller each round, adding 1 to its damage, until the roof stops it. It cannot refuse a
      challenge to wrestle, and shrinks back if thrown.
    want: A verse about its deeds, with nothing left out and a good deal put in.
    doing:
      - Rowing a bench across dry ground
      - Boasting to a skull
      - Biting a ring to see if it is gold
    clues:
      - Footprints sunk ankle deep in rock
      - A sheep with every bone broken, as if ridden
    fresh-clues:
      - A stink of low tide and old ale
      - Mail links popping, one by one
    sounds:
      - a drinking song, sung through water
      - heels drumming on a roof
    alarm: Bellow a challenge and start growing.
    den:
      name: the Keel Howe
      cast: {poet: person}
      seen: A ship's prow sticks out of a frozen mound. <them> sit at the oars inside.
      truth: >-
        They have kept <poet> three winters to compose their saga, and cannot sail for the afterlife without it. The
        trouble is that they drowned in harbour, drunk, on the first morning. They will accept no lies. They would
        follow anyone who could lead them to one real deed, such as killing a monster, and afterwards leave their
        hoard to the guide.
      secret: >-
        One oarsman has a dry beard. He pulled out the bung to stop them raiding his sister's village, which is
        a deed worth a saga.
      signs:
        - An oar stands upright in the ground, driven in to half its length.
        - A boulder has been hugged until it cracked.
        - A strip of bark bears four lines of verse, and the words NO GOOD, SEND HELP.
      says: There's a great hero buried <here.way>, with all his crew. They sacked nine cities.
      fact: False. They drowned in harbour.
    variants:
      - tone: grim
        want: Its share. It was buried with less than it killed for.
        doing:
          - Hauling on an oar that is not there
          - Riding a dead ox, and breaking its back
          - Biting a ring to see if it is gold
        clues:
          - Footprints sunk ankle deep in rock
          - A sheep with every bone broken, as if ridden
        fresh-clues:
          - A stink of low tide and grave mould
          - Mail links popping, one by one
        sounds:
          - a rowing chant, sung through water
          - heels drumming on a roof
        den:
          name: the Keel Howe
          cast: {poet: resident}
          seen: A ship's prow sticks out of a frozen mound. <them> sit at the oars inside.
          truth: >-
            They were buried one rower short, and cannot sail. Each winter they take someone from <poet.home> and
            chain them to the empty bench, and none lasts until spring. <poet> is descended from the thrall who ran
            away rather than be buried at that oar, and the neighbours talk of handing over the descendant. The corpse
            of someone who agreed to it in life would fill the bench for good.
          secret: >-
            A mooring rope runs out from the mound's north side. If it is cut, the ship sails for the land of the dead
            with everyone aboard, living or not.
          signs:
            - An oar stands upright in the ground, driven in to half its length.
            - A house has had its roof tree ridden until it broke.
            - A dead man lies in the open, with his palms worn to the bone.
          says: You can hear rowing <here.way>, under the ground. It's lucky. It means a mild winter.
          fact: False. It means that the <them.many> have caught someone to fill the bench.
      - tone: wondrous
        look: A sea king, blue-black and huge, with frost in his mail and cold fire running along his sword.
        want: To be thrown, fairly, once. It cannot leave the world unbeaten.
        doing:
          - Taking a bearing from stars that have since moved
          - Reciting the names of drowned islands
          - Weighing an arm ring, to give away
        clues:
          - Footprints sunk ankle deep in rock
          - A rime of sea salt, far from any sea
        fresh-clues:
          - A cold wind that smells of open ocean
          - Mail links popping, one by one
        sounds:
          - a rowing chant, very slow
          - a keel grinding over stone
        den:
          name: the Keel Howe
          cast: {poet: person}
          seen: A ship's prow stands out of a frozen mound, with a bow wave of turf. <them> sit at the oars inside.
          truth: >-
            They are rowing to the land of the dead through solid earth, and make a ship's length each year. <poet>
            has come aboard to learn their songs, which name every rock on coasts that nobody living has seen. Their
            steersman has crumbled, and they are going in a circle. Whoever takes the helm and points them due north
            may have the steersman's sword.
          secret: >-
            The steersman's sunstone is under the bilge boards. It shows the sun through any cloud, or any depth of
            ground.
          signs:
            - A furrow as wide as a ship has grassed over, curving gently.
            - Dents in the turf go along in pairs, like the marks of oars.
            - A boulder has been shouldered aside, and has tar on it.
          says: >-
            The ship grave <here.way> has moved since my grandfather's day. Put your ear to it and you'll hear the
            oars.

  - name: yeti
    tone: wry
    plural: yetis
    kind: humanoid
    tags: [talks, homebound]
    hd: 5
    ac: 6 [13]
    morale: 8
    number: 1d2
    lair: 1d4+1
    attacks: 2
    where: [mountains, glacier, underground]
    climates: [cold]
    look: A tall, stooping shape in dirty white hair, with a sad and leathery face.
    special: >-
      Its whistle brings down a whirl of snow or dust, in which it cannot be seen beyond five feet. Running
      downhill, it is blinded by its own fringe.
    want: Not to be mentioned.
    doing:
      - Brushing out footprints with a branch
      - Copying something it once saw a traveller do with a pipe
      - Eating moss with a stolen spoon
    clues:
      - One enormous footprint, missed by the broom
      - A tuft of white hair, nine feet up
    fresh-clues:
      - A thin whistle, answered from above
      - A snowy boulder has moved since you last looked
    sounds:
      - a low, embarrassed hooting
      - a reek of garlic and wet fleece
    alarm: Hide, and if found, make sure that there are no witnesses.
    den:
      name: the Unvisited Valley
      cast: {scholar: person}
      seen: Warm springs steam among neat beds of moss. <them> are standing very still, in the hope of being missed.
      truth: >-
        They saved the life of <scholar>, who has since filled six notebooks and means to publish. They cannot
        bear to kill their guest or to let the books go, and now here are more visitors. They will give <coins
        200> in crystals for a plan that leaves the scholar alive and disbelieved.
      secret: >-
        The smallest of them has shaved feet and keeps to the back. It is the last scholar who came, who is very
        happy and can advise.
      signs:
        - A long stretch of ground has been carefully swept.
        - A huge footprint has been altered, not very well, to look like a bear's.
        - A lost climber's pack has been set on a cairn, with everything folded.
      says: >-
        There's nothing <here.way>. I was carried down from there with a broken leg, and I promised there's
        nothing.
      fact: False, as promised.
    variants:
      - tone: plain
        special: >-
          Its whistle brings down a whirl of snow or dust, in which it cannot be seen beyond five feet. Its hair
          blinds it when it runs downhill.
        want: To stay unknown. Every people that has found its kind has hunted them.
        doing:
          - Sweeping away footprints
          - Laying a stone on a long grave
          - Peeling moss from a rock
        clues:
          - One enormous footprint, at the edge of a swept patch
          - A tuft of white hair, nine feet up
        sounds:
          - a low hooting
          - a reek of wet fleece
        den:
          name: the Unvisited Valley
          cast: {scholar: person}
          seen: Warm springs steam among tended beds of moss. <them> stand among the rocks, as still as the rocks.
          truth: >-
            They are the last of their kind. They saved the life of <scholar>, who has mapped the way here and wants
            to go home. They will not kill a guest, or let the map go, and now more strangers have seen them. They
            will show a pass that nobody knows to whoever gets the scholar home without giving them away.
          secret: >-
            The scholar's pack holds a letter from a furrier, with a price for each skin. The scholar has not decided
            whether to betray them.
          signs:
            - A long stretch of ground has been carefully swept.
            - A huge skeleton lies under a cairn, with an arrowhead in its hip.
            - A lost climber's pack has been set on a cairn, with everything folded.
          says: The white apes <here.way> eat travellers. They had a scholar last autumn.
          fact: False. The <them.many> saved the scholar's life.

  - name: rime bride
    tone: plain
    plural: rime brides
    kind: spirit
    tags: [talks, nocturnal]
    hd: 6
    ac: 3 [16]
    morale: 9
    number: 1
    lair: 1
    where: [glacier, tundra, mountains, pinewood]
    climates: [cold]
    look: A tall woman in a veil of falling snow, who leaves no tracks.
    special: >-
      One who meets her eye must <save int> or lie down, warm and happy, and take <damage 1d6> a round until slapped.
      She spares anyone who swears never to speak of her, and knows if the oath is broken.
    want: Someone who will still be warm in the morning.
    doing:
      - Tucking snow round a sleeper
      - Breathing lace onto a rock
      - Holding a dead bird, and waiting for it to wake
    clues:
      - A frozen man, smiling, with a ring of ice on one finger
      - A long smooth sweep in the snow, as of a train
    fresh-clues:
      - The wind drops, and the flakes hang still
      - You feel, for the first time in days, quite warm
    sounds:
      - a lullaby on one note
      - silk dragged over frost
    den:
      name: the Bridal Drift
      cast: {groom: resident}
      seen: Six frozen suitors sit along a table of ice, in wedding clothes. <them> is laying a seventh place.
      truth: >-
        It is for <groom> of <groom.home>, whom she spared as a child on an oath never to speak of her. The oath has
        been broken, and she means to collect in a blizzard. Whoever holds her hand for a full minute (<damage 3d6>)
        may name a boon, such as the oath-breaker's life.
      signs:
        - A bouquet of frost flowers lies on a stone, and does not melt in the hand.
        - A line of footprints goes along as if arm in arm with someone.
        - A fur coat lies where it was thrown off, and bare footprints go on from it.
      says: A woman in white walks <here.way>, and leads lost children home.
      fact: Half true. She spares children, and comes for them when they tell of it.

  - name: frost giant
    tone: wry
    plural: frost giants
    kind: giant
    tags: [talks, raider]
    hd: 9
    ac: 3 [16]
    morale: 9
    number: 1
    lair: 1d2+1
    damage: 2d6
    where: [glacier, mountains, tundra, underground]
    climates: [cold]
    look: Eighteen feet of blue muscle, with a beard of icicles that chimes.
    special: >-
      Stamps, and the ground for thirty feet becomes sheet ice on which anyone who moves must <save dex> or
      fall. It accepts any contest in place of a fight, and cheats.
    want: To try soup, which always freezes before it gets there.
    doing:
      - Sliding a boulder at a mark, and sweeping ahead of it
      - Snapping icicles off a moustache
      - Sucking a frozen seal like a sweet
    clues:
      - A boulder with a handle fitted
      - A thumbprint of frost as wide as a shield
    fresh-clues:
      - A chandelier tinkling, a long way up
      - The cold comes in gusts, like breathing
    sounds:
      - a laugh like ice breaking up
      - stone rumbling over ice, then a clack
    alarm: Ice the floor and bowl rocks down it.
    den:
      name: the Winter Pens
      cast: {town: settlement}
      seen: Nine people are penned behind bars of ice, round a single lamp. <them> crouch outside, holding their hands to it.
      truth: >-
        They have never been warm, and keep captives from <town> as others keep a stove. They hold one at a time, and
        each lasts about a week. They will stake all nine on any contest, against the challengers themselves. The
        families offer <coins 250>.
      secret: >-
        The youngest giant has kept one child alive for a month, by not touching her. It would open the pen if
        promised that she will visit.
      signs:
        - A frozen man sits against a rock, with the print of a huge hand round his chest.
        - A hut has had its roof lifted off and its hearth scooped out.
        - Footprints six feet long are floored with ice that never melts.
      says: >-
        Giants from <here.way> took my sister out of her bed. They said she was lovely and warm.
    variants:
      - tone: grim
        want: To be warm, once. Every fire dies as it reaches out.
        doing:
          - Splitting a boulder by breathing into a crack
          - Holding both hands over a dead fire
          - Shaping a spear out of the air
        clues:
          - A boulder, burst by frost, with a handprint on each half
          - A thumbprint of frost as wide as a shield
        fresh-clues:
          - Icicles chiming, a long way up
          - The cold comes in gusts, like breathing
        sounds:
          - a voice like ice breaking up
          - frost cracking stone
        alarm: Ice the floor, and send rocks down it.
        den:
          name: the Winter Pens
          cast: {town: settlement}
          seen: >-
            Nine people are penned behind bars of ice, round a single lamp. <them> crouch outside, holding their hands
            to it.
          truth: >-
            They have never been warm, and keep captives from <town> as others keep a stove. They warm their hands on
            one at a time, who freezes to death after about a week. They will stake all nine on any contest, against
            the challengers themselves. Led to a hot spring, they would take no more captives.
          secret: >-
            The youngest giant has kept one child alive for a month, by not touching her. It would open the pen if
            promised that she will visit.
          signs:
            - A frozen man sits against a rock, with the print of a huge hand round his chest.
            - A hut has had its roof lifted off and its hearth scooped out.
            - Footprints six feet long are floored with ice that never melts.
          says: Giants from <here.way> took my sister out of her bed. They wanted her for the warmth.
      - tone: wondrous
        look: Eighteen feet of old blue ice, with a thousand winters banded in it. Snow falls in its shadow.
        special: >-
          Stamps, and the ground for thirty feet becomes sheet ice on which anyone who moves must <save dex> or fall.
          It accepts any contest in place of a fight, and calls up wind or snow to win it.
        want: To hear what summer is like. It has only ever seen it leaving.
        doing:
          - Carving a snowflake, and letting it go
          - Laying frost along a crack with one finger
          - Holding a green leaf, which is turning white
        clues:
          - A boulder, burst by frost, with a handprint on each half
          - A thumbprint of frost as wide as a shield
        fresh-clues:
          - Icicles chiming, a long way up
          - The cold comes in gusts, like breathing
        sounds:
          - a voice like ice breaking up
          - frost cracking stone
        alarm: Ice the floor, and send rocks down it.
        den:
          name: the Winter Fold
          cast: {town: settlement}
          seen: Blizzards circle inside a wall of ice, like horses. <them> lean on the wall, and call them by name.
          truth: >-
            They keep the winters here, and let out one each year. The worst, which once lay on the land for a
            century, has kicked a crack in its stall. Mending it takes water, and all that they touch freezes. A
            hundred buckets, carried hot from <town> or melted on the spot, would do it, and the bringers may choose
            how hard next winter is.
          secret: >-
            The mildest winter has been dead for years. Its keeper has been letting out the second mildest, and saying
            nothing.
          signs:
            - A strip of deep snow runs across the country, with a hoofprint of ice every ten yards.
            - A halter of plaited icicles lies snapped, as long as a street.
            - Footprints six feet long are floored with ice that never melts.
          says: The giants <here.way> send the winter to spite us.
          fact: Half true. They send it, and hold back far worse.

  - name: walrus
    tone: plain
    plural: walruses
    kind: beast
    tags: [swimmer]
    hd: 4
    ac: 6 [13]
    morale: 8
    number: 1d3
    lair: 2d6
    damage: 1d8
    where: [sea]
    climates: [cold]
    look: A ton of scarred hide, with two yellow tusks as long as swords.
    special: >-
      Hooks its tusks over the side and climbs in. A small boat capsizes unless everyone else leaps to the far
      rail with <check dex>.
    want: Somewhere to haul out. It cannot tell a boat from a floe.
    doing:
      - Sleeping upright in the water
      - Sucking clams out of their shells
      - Hauling out on a floe
    clues:
      - A floe stained brown and sagging in the middle
      - A drifting plank with two round holes in it
    fresh-clues:
      - A gust of rank, fishy breath
      - A sound like a bell, under the keel
    sounds:
      - hoarse bellowing
      - wet bulk slapping on rock

  - name: floe skater
    tone: plain
    plural: floe skaters
    kind: humanoid
    tags: [talks, raider]
    hd: 1
    ac: 6 [13]
    morale: 7
    number: 1d6
    lair: 2d6
    where: [water]
    climates: [cold]
    look: A thin, blue-lipped raider on shinbone skates. The water freezes just ahead of each stroke.
    special: >-
      Strikes in passing and is forty feet off before any reply. If it is ever made to stand still, it falls through
      its ice.
    want: Food and iron. It has never in its life been able to stop and make anything.
    doing:
      - Sleeping in a slow circle
      - Spearing a fish without breaking stride
      - Passing a sleeping child from hand to hand
    clues:
      - A ribbon of thin ice, curving across open water
      - A worn bone blade, with its straps, afloat
    fresh-clues:
      - A long, ringing hiss
      - Two white lines are drawn round your boat
    sounds:
      - bone scraping on ice
      - a shout that rises and falls as it passes
