# More old acquaintances: neighbours, outlaws and the larger pests.
monsters:
  - name: giant leech
    tone: plain
    plural: giant leeches
    kind: vermin
    tags: [swimmer]
    hd: 2
    ac: 8 [11]
    morale: 10
    number: 1d3
    lair: 2d4
    where: [wet, lake, underground]
    climates: [temperate, arid, tropical]
    look: A yard of wet black muscle with a three-cornered mouth.
    special: >-
      Once attached it deals <damage 1> a round until touched with flame. After three rounds it has also drawn
      off any poison or disease.
    want: A quart of blood. Then it sleeps for a month.
    doing:
      - Stretching thin and casting about for warmth
      - Lying bloated, too full to curl
      - Rippling along like a black ribbon
    clues:
      - A dead otter, white and flat
      - A smear of slime with a thread of blood in it
    fresh-clues:
      - A wet slap, close by
      - A patch of skin goes numb
    sounds:
      - a slow sucking
      - something soft dropping from a height
    alarm: Gather in the wettest place and reach for ankles.

  - name: giant crab
    tone: wry
    plural: giant crabs
    kind: vermin
    tags: [swimmer]
    hd: 3
    ac: 3 [16]
    morale: 8
    number: 1d2
    lair: 1d4+1
    attacks: 2
    where: [mangrove, sea, underground]
    look: Wide as a cart, with a lost anchor and a garden of weed glued to its back.
    special: >-
      On a hit it may take the target's weapon instead of wounding, unless beaten with <check str>. It cannot
      attack straight ahead.
    want: Something shinier than what it is wearing.
    doing:
      - Fixing a helmet in place with spit
      - Waving one huge claw in slow circles
      - Picking a carcass apart with great delicacy
    clues:
      - A pole as thick as a wrist, snipped through
      - A cast claw, big enough to wear
    fresh-clues:
      - Two eyes on stalks, going down
      - A froth of bubbles that smells of low tide
    sounds:
      - a clatter going sideways
      - shears opening and closing
    alarm: Back into a gap and plug it with shell.
    variants:
      - tone: plain
        want: Bright metal, to build into its shell.
        doing:
          - Cementing a helmet to a barnacled back
          - Waving one huge claw in slow circles
          - Stripping a carcass, shred by shred
        sounds:
          - hard legs clattering on stone
          - heavy claws grinding shut

  - name: giant scorpion
    tone: plain
    plural: giant scorpions
    kind: vermin
    tags: [venomous, nocturnal, homebound, killer]
    hd: 4
    ac: 3 [16]
    morale: 10
    number: 1
    lair: 1d2+1
    attacks: 2
    where: [dry, underground]
    climates: [arid]
    look: Pony-sized and the colour of old amber. It glows green by moonlight.
    special: >-
      It stings only what both claws have hit, and that victim must <save con> or take <damage 3d6>. It hunts by
      footfall and loses anyone who stands still.
    want: Shade by day, and something that runs by night.
    doing:
      - Carrying a heap of pale young
      - Dancing slowly with claws raised
      - Sifting down into the dust until only the tail shows
    clues:
      - A comb-like track with a groove down the middle
      - A jackal cut in three and left
    fresh-clues:
      - An amber drop, smoking on a stone
      - A dry rasp that stops whenever you stop
    sounds:
      - plates creaking
      - a hiss like sand poured on a drum
    alarm: Flatten beside the door and wait for footsteps.
    den:
      name: the Stinging Cistern
      seen: Steps lead down to clear water in a vaulted tank. <them> lie on the landings like carvings.
      truth: >-
        They feel every footfall on the stair, and have killed five of the drovers who own the water. The drovers used
        to draw from a rope bridge overhead, now down to one strand. Whoever takes a new line across may drink free
        for life.
      secret: >-
        The bridge was cut with a notched knife. The drover who inherited from all five carries one.
      signs:
        - A whole cast skin, seven feet long, stands with its tail up.
        - A pair of boots has thick pads of felt tied to the soles.
        - A mule's skeleton has one round hole through the saddle and the spine.
      says: There's sweet water <here.way>. The things on the stair are stone blind, so go at night and you're safe.
      fact: Half true. The <them.many> hunt by footfall, and are liveliest at night.

  - name: giant toad
    tone: wry
    plural: giant toads
    kind: beast
    tags: [man-eater]
    hd: 2
    ac: 7 [12]
    morale: 6
    number: 1d2
    lair: 1d4+1
    where: [wet, forest, jungle, underground]
    climates: [temperate, arid, tropical]
    look: A warty boulder with beautiful golden eyes.
    special: >-
      Its tongue takes one held thing from twenty feet away unless the holder can <save dex>. It picks whatever
      moves most, usually the torch.
    want: Anything small that jiggles.
    doing:
      - Swallowing with both eyes shut
      - Peeling off old skin and eating it
      - Sitting with a boot sticking out of one corner
    clues:
      - A pellet of beetle shells and one spoon
      - A wet, round patch where something heavy sat
    fresh-clues:
      - A croak felt through the soles
      - A moth vanishes in mid-air with a smack
    sounds:
      - a belch, repeated at intervals
      - a heavy, wet flop
    alarm: Squat in the passage and pass for a rock.
    variants:
      - tone: plain
        look: A squat, warty bulk as big as a boulder, with golden eyes.
        want: Anything small that moves.
        doing:
          - Swallowing with both eyes shut
          - Peeling off old skin and eating it
          - Sitting motionless, with throat pulsing
        clues:
          - A pellet of beetle shells and small bones
          - A wet, round patch where something heavy sat
        sounds:
          - a deep croak, repeated at intervals
          - a heavy, wet flop
        alarm: Squat in the passage, as still as a rock.

  - name: crocodile
    tone: wry
    plural: crocodiles
    kind: reptile
    tags: [man-eater, swimmer, killer]
    hd: 3
    ac: 5 [14]
    morale: 8
    number: 1d2
    lair: 1d6+1
    damage: 1d8
    where: [wet, lake, oasis]
    climates: [arid, tropical]
    look: A drifting log with a row of teeth down each side.
    special: >-
      On a hit, <save str> or be rolled under, to drown in three rounds. A child could hold its jaws shut, given
      the chance.
    want: To have a spearhead drawn from its gum.
    doing:
      - Gaping while a small bird picks about inside
      - Drifting closer without a ripple
      - Ferrying hatchlings between careful teeth
    clues:
      - A water jar, floating, with the carrying strap bitten through
      - Half a goat, wedged under a snag to soften
    fresh-clues:
      - Two bumps on the water, and then none
      - All the water birds go up at once
    sounds:
      - a rumble that makes puddles dance
      - a long slide and a splash
    den:
      name: the Oath Bank
      where: [wet, oasis]
      cast: {accused: resident}
      seen: A line of stakes crosses a shallow channel. <them> bask beside it in brass anklets.
      truth: >-
        The people round about settle lawsuits by wading across. <accused> of <accused.home> is to wade next, is
        innocent, and will give <coins 100> to survive it. The beasts ignore anyone for a day after a full meal, but
        feeding them is perjury and the other side has posted a watcher.
      secret: >-
        The brass anklets are for tethering. For <price 30> the court's usher hooks them to the bottom, and has done
        so for every rich litigant.
      signs:
        - A long skull on a pole wears a judge's collar.
        - A lump of dried dung holds a signet ring.
        - A memorial stone gives a name, a date and the word GUILTY.
      says: Some folk won't wait for a judge. They take it <here.way>, and it's all settled in about a minute.
    variants:
      - tone: plain
        look: Sixteen feet of ridged mud, with two yellow eyes at the waterline.
        special: On a hit, <save str> or be rolled under, to drown in three rounds. One person can hold its jaws shut.
        den:
          name: the Oath Bank
          where: [wet, oasis]
          cast: {accused: resident}
          seen: A line of stakes crosses a shallow channel. <them> bask beside it in brass anklets.
          truth: >-
            The people round about try the accused by making them wade across. <accused> of <accused.home> is to go
            next, for a killing, and is innocent. The beasts ignore anyone for a day after a full meal, but whoever is
            caught feeding them must wade too, and the dead man's brother watches the bank.
          secret: >-
            The anklets are for tethering. The keeper of the bank chains the beasts under water for those he favours,
            and did so for the real killer.
          signs:
            - A long skull on a pole wears a collar of brass.
            - A lump of dried dung holds a signet ring.
            - A stone bears a name, and two wavy lines cut through it.
          says: The beasts <here.way> know a liar. They've never taken an innocent yet.
          fact: False. The <them.many> take whoever wades when they are hungry.

  - name: lion
    tone: plain
    plural: lions
    kind: beast
    tags: [man-eater]
    hd: 4
    ac: 6 [13]
    morale: 8
    number: 1d2
    lair: 1d4+1
    damage: 1d8
    where: [savanna, scrub, grassland, oasis, hills]
    climates: [arid, tropical]
    look: Tawny, scarred and half asleep, with flies round its eyes.
    special: >-
      It has <term advantage> against anyone whose back is turned. A face painted on the back of a hood fools
      it.
    want: Shade, and the slowest of your animals.
    doing:
      - Lying flat in the dust, panting
      - Dragging an antelope by the throat
      - Watching, with only the tail tip moving
    clues:
      - Vultures waiting in a ring, none daring to land
      - A pad mark as wide as a dish, with no claws showing
    fresh-clues:
      - A cough from somewhere downwind
      - The pack animals stop dead and tremble
    sounds:
      - a rasping tongue on bone
      - a grunt that shakes the ribs
    den:
      name: the Governor's Porch
      cast: {tenant: person}
      seen: Only the pillared front of a mansion stands. <them> doze on the steps, among sandals.
      truth: >-
        They ate the unburied dead of a fever, and have taken nineteen herders since. <tenant> lost two children to
        them, and has lain on the roof for six days with one spear, out of water. <tenant.he> will serve as bait for
        anyone with a plan.
      secret: Only the old lioness hunts people, having a broken jaw. If she dies, the rest go back to antelope.
      signs:
        - A herder's hat has a staring face painted on the back.
        - A tethering stake has a collar on it and nothing in the collar.
        - A thorn stockade has been jumped, inwards and then outwards with a load.
      says: The <them.many> <here.way> walk past the goats now, and come for whoever is minding them.

  - name: harpy
    tone: wry
    plural: harpies
    kind: monster
    tags: [talks, flier, thief]
    hd: 3
    ac: 7 [12]
    morale: 7
    number: 1d3
    lair: 1d4+2
    where: [high, dry, underground]
    look: A vulture with a dowager's face and a lovely voice.
    special: >-
      Sings out the worst thing one target ever did. The target must <save int> or drop everything and climb
      towards her to explain.
    want: Scandal, fresh, with names.
    doing:
      - Fouling a meal too large to finish
      - Combing out lice with a stolen fork
      - Setting a piece of gossip to music
    clues:
      - A greasy feather, two feet long, curled with tongs
      - A love letter, pecked open and spattered
    fresh-clues:
      - Somebody overhead hums a tune with your name in it
      - A stench of hen house and stale scent
    sounds:
      - close harmony and shrieks of delight
      - heavy wings being shaken out
    alarm: Take to the highest ledge and announce where each intruder is standing.
    den:
      name: Tattle Stack
      cast: {town: settlement}
      seen: A pillar of rock is white with droppings and papered with stolen letters. <them> read them out.
      truth: >-
        They have a bundle of love letters written by <town.ruler> of <town>, and are rehearsing them, to be sung over the
        roofs. It is worth <coins 200> to its author. They would swap it for a better secret, which must be
        true, and belong to someone present.
      secret: >-
        The letters were never sent, and are addressed to someone twenty years dead.
      signs:
        - A courier's satchel has been slit and dropped from a great height.
        - A picnic has been left where it lay, fouled beyond saving.
        - Wax seals lie scattered about like nutshells.
      says: Never say anything out of doors <here.way>. I heard my own wedding night go over in three parts.
      fact: Half true. They listen everywhere, but sing only what they cannot sell.
    other-dens:
      - name: Cistern Roost
        tone: plain
        cast: {herder: resident}
        seen: Steps lead down to a rock cistern, ringed with the tracks of flocks. Along its lintel perch <them>.
        truth: >-
          The harpies foul the water unless each drinker confesses a new misdeed. The herders have run out, and have
          begun doing wrong so as to have something to tell. <herder> of <herder.home> means to burn a barn. Three new
          confessions would buy the herders a year.
        signs:
          - A waterskin has been thrown away, stinking, with a long feather stuck to it.
          - A neighbour's dog lies strangled, and someone has wept beside it and left a flower.
          - A flock's tracks go towards water, halt, and mill about.
        says: The herders who water <here.way> were decent people once. Now you daren't leave a door open.
      - name: Verdict Ledge
        tone: plain
        cast: {accused: person he, town: settlement}
        seen: >-
          A man is tied to a post below a sheer rock, with a crowd looking on. Above him <them> are settling to sing.
        truth: >-
          <town> looses its accused here, and hangs any who climb to the song. <accused> is innocent of murder, but
          once abandoned a brother, and will climb for that. Wax in his ears would save him. The harpies saw the
          killer, and will trade the name for a secret.
        signs:
          - Benches have been carried this way, and one dropped.
          - A lump of beeswax lies trodden flat, beside a cut-off ear.
          - A broken body lies under stones, with GUILTY scratched above it.
        says: We take our accused to the bird-women <here.way>. My son climbed, and I know he'd done no murder.
    variants:
      - tone: plain
        look: A vulture as tall as a woman, with a woman's face and a clear, carrying voice.
        want: To hear something that has never been told to anyone.
        doing:
          - Fouling a meal too large to finish
          - Preening, with a human mouth
          - Singing a dead man's confession
        clues:
          - A greasy feather, two feet long
          - A letter, pecked open and spattered
        fresh-clues:
          - Somebody overhead hums a tune with your name in it
          - A stench of old nests and carrion
        sounds:
          - women's voices in close harmony
          - heavy wings being shaken out
        den:
          name: Shriving Stack
          cast: {town: settlement}
          seen: >-
            A pillar of rock is white with droppings, and a line of handholds has been worn up one side. <them> sing
            from the top.
          truth: >-
            People climb to tell them what cannot be told at home, and come down unable to remember it. The
            <them.many> keep it all. They hold the worst deed of <town.ruler> of <town>, who once barred the gate on a
            starving crowd, and will part with it for a true secret from someone present.
          secret: >-
            The ruler has climbed here five times, and confessed the same deed each time. Each time it is forgotten, a
            survivor of that crowd comes and tells it again.
          signs:
            - A courier's satchel has been slit and dropped from a great height.
            - A walking staff and a pair of shoes wait at the foot of a rock.
            - A dead man lies below a ledge, with his fingertips worn raw.
          says: Tell your sin to the bird-women <here.way>, and it's gone for good.
          fact: Half true. The teller forgets it. The <them.many> remember, and trade it.

  - name: hag
    tone: wry
    plural: hags
    kind: fey
    tags: [talks, man-eater, master]
    hd: 6
    ac: 4 [15]
    morale: 9
    number: 1
    lair: 1
    where: [wet, forest, pinewood, heath, underground]
    look: A tiny old woman with iron teeth, who is much taller when she stands up.
    special: >-
      On a hit she takes a knack, such as whistling, reading or swordplay, unless the target can <save wis>. She
      keeps each in a jar, and breaking it frees the knack to whoever is nearest.
    want: To be invited to a naming feast, properly, with a card.
    doing:
      - Filing iron teeth
      - Knitting with wet hair
      - Labelling a jar that is trying to speak
    clues:
      - A ring of milk teeth pressed into a lump of dough
      - A jar, empty, labelled "Tom's way with horses"
    fresh-clues:
      - All the milk and wine in the packs turns
      - A smell of baking, where no oven could be
    sounds:
      - a rocking chair
      - a cleaver and a lullaby
    alarm: Take the shape of a prisoner and beg to be unchained.
    den:
      name: the Pickle House
      cast: {singer: person, home: settlement}
      seen: A crooked hut is walled entirely with jars. <them> sits outside, shelling something.
      truth: >-
        She sells other people's talents at <price 150> a jar. One holds the voice of <singer> of <home>, who traded
        it for a sick child's life and wants it back. The <them.one> will take any talent of equal worth. If the jar
        is stolen, the child sickens again.
      secret: >-
        The dusty jar propping the door holds her own mercy. Opened under her nose, it makes her grant any plea for a
        day.
      signs:
        - The birds here all walk, having lost the knack of flying.
        - A broom has swept one long stroke across the ground, with no footprints beside it.
        - A jar lid is nailed to a stake, with ASK GRANNY scratched on it.
      says: Our smith couldn't hit a nail until he went <here.way>. Now he's a marvel, but he can't laugh.
    other-dens:
      - name: the Gentle Fire
        tone: wondrous
        cast: {town: settlement}
        seen: >-
          A wall of flame a mile long stands still, with birds nesting in it. Before it sits <them>, holding a cracked
          jar.
        truth: >-
          The hag took this wildfire's knack of burning as it bore down on <town>, a century ago. The jar is failing,
          and if it breaks the fire goes on. Someone could drink the knack instead, and would scorch whatever they
          touched bare-handed, for <damage 1d6>, for life.
        signs:
          - A tongue of flame lies on the ground, cool, with a snail crossing it.
          - A glow stands on the horizon all night, and gives no smoke.
          - A shard of glazed clay is too hot to pick up.
        says: There's a fire <here.way> that you can walk through. Lately it has begun to feel warm.
    variants:
      - tone: grim
        look: A small old woman with iron teeth. When she straightens her back, she is nine feet tall.
        want: The one thing that you are good at. She can wait until you are desperate.
        doing:
          - Filing iron teeth
          - Knitting with wet hair
          - Sealing a jar that is trying to speak
        clues:
          - A ring of milk teeth pressed into a lump of dough
          - An empty jar, with a tongue's print on the inside of the glass
        den:
          name: the House of Stoppers
          cast: {singer: person, home: settlement}
          seen: A low hut is walled entirely with jars, and something moves in each. <them> sits at the door.
          truth: >-
            She comes to sickbeds when the healer has given up. <singer> of <home> bought a child's life from her, and
            paid with all love for that child, which she keeps in a jar. The child is seven now, and sleeps in the
            byre. She will trade the jar for someone else's dearest love. If it is stolen, the child's fever returns.
          secret: >-
            The dusty jar propping the door holds her own mercy. Opened under her nose, it makes her grant any plea
            for a day.
          signs:
            - The birds here all walk, having lost the knack of flying.
            - A broom has swept one long stroke across the ground, with no footprints beside it.
            - A shepherd sits among scattered sheep, blowing through his lips, unable to whistle.
          says: The old woman <here.way> saved my neighbour's child. It's never been kissed since.
      - tone: wondrous
        look: A stooped woman, grey as a heron, whose shawl is trimmed with every kind of feather.
        want: A skill that is about to die with its last owner.
        doing:
          - Holding a jar to one ear
          - Pouring the knack of flight into a fledgling
          - Knotting a net in a way that has been forgotten
        clues:
          - A clay stopper that hums a few notes
          - A spider's web, woven in the pattern of a lost lace
        fresh-clues:
          - Your fingers tie a knot that you never learned
          - A smell of baking, where no oven could be
        sounds:
          - jars chiming together
          - a lullaby in a dead language
        den:
          name: the Keeping House
          cast: {singer: person, home: settlement}
          seen: Thousands of jars glow on the shelves of a house without walls. <them> walks between them with a cloth.
          truth: >-
            She has saved the crafts of every people that has failed here: how to call herring, how to fold bronze.
            She lends any jar for a year, against one of the borrower's own skills. <singer> of <home> is the last who
            knows the old lambing songs, and refuses to give them up. Whoever wins them for her may borrow a jar with
            no pledge.
          secret: >-
            The smallest jar holds the knack of dying, which she took out of herself. She longs to open it, and will
            once someone agrees to keep the house.
          signs:
            - The birds here all walk, having lost the knack of flying.
            - A stone has been carved into a chain of loose links, by no method now known.
            - An otter is plaiting rushes, beside a broken jar.
          says: A witch <here.way> stole my grandfather's fiddling the night he died.
          fact: Half true. He gave it to her, and she will lend it to any of his blood.

  - name: werewolf
    tone: wry
    plural: werewolves
    kind: monster
    tags: [talks, man-eater, nocturnal]
    hd: 4
    ac: 5 [14]
    morale: 8
    number: 1
    lair: 1
    damage: 1d8
    where: [wooded, heath, farmland, hills]
    climates: [temperate, cold]
    look: A rangy, tailless wolf with human eyes and a pale band on one toe where a ring goes.
    special: >-
      Only silver wounds it, and anyone it brings below half their <term hp> must <save con> or change at every
      full moon. Calling its true name stops it for a round.
    want: To be told that it did not hurt anybody last night.
    doing:
      - Hunting for a hidden pair of trousers
      - Trying to work a buckle with paws
      - Retching up a collar
    clues:
      - A suit of clothes, neatly folded under a stone
      - Paw prints that lengthen into heels
    fresh-clues:
      - A howl that breaks into a sob
      - A snapped chain, padlocked from the inside
    sounds:
      - joints popping, and whimpers
      - a chain drawn tight
    den:
      name: the Monthly Cellar
      cast: {sufferer: person, home: settlement}
      seen: An iron door is set into a bank, with the bolts on the outside. For three nights a month it holds <them>.
      truth: >-
        At other times it is <sufferer> of <home>. The mother who always shot the bolts died in spring, and there have
        been four killings since. <sufferer.first> offers <coins 30> a month for a discreet doorkeeper. The families
        offer <coins 200> for the head.
      secret: A second, smaller set of shackles has been bought, for a daughter of six, who was bitten.
      signs:
        - A slaughtered ewe has been covered with a coat, and some money left on it.
        - A calendar of moons is scratched on a stone, with four of them gouged out.
        - A shoe has burst from the inside.
      says: It comes from <here.way> at the full moon. Funny thing, somebody always pays for the funeral.
      fact: Half true. The sufferer pays, and would give anything to be locked in.
    other-dens:
      - name: the Wolf-Finder's Lodge
        tone: grim
        cast: {finder: person he, town: settlement}
        seen: >-
          Silver-tipped spears are racked outside a hut. The door is clawed on the inside. On moonlit nights <them>
          comes out.
        truth: >-
          By day the beast is <finder>, who does not know it, and was hired by <town> to find the werewolf. Wolf
          tracks always pass his door, so he believes that he is hunted. He has burnt two suspects and holds a third.
          Shown proof, he kneels for the spear.
        signs:
          - A stake stands in a ring of ash, with a wolf's head painted on it.
          - Bootprints follow a wolf's tracks in a great circle. Both favour the left foot.
          - A hunter's shirt lies split down the back.
        says: We've hired a wolf-finder, who lodges <here.way>. He's burnt two already, and still it comes.
    variants:
      - tone: grim
        doing:
          - Scratching at the place where some clothes were hidden
          - Trying to work a buckle with paws
          - Sitting over a kill, and shaking
        den:
          name: the Bolted Cellar
          cast: {sufferer: person, home: settlement}
          seen: >-
            An iron door is set into a bank, with the bolts on the outside. For three nights a month it holds <them>.
          truth: >-
            At other times it is <sufferer> of <home>. The mother who always shot the bolts died in spring, and there
            have been four killings since. <sufferer.first> begs for someone to keep the door, and not to open it
            whatever is said from inside. The families have melted their spoons for a spearhead.
          secret: A second, smaller set of shackles has been bought, for a daughter of six, who was bitten.
          signs:
            - A slaughtered ewe has been covered with a coat, and some money left on it.
            - A calendar of moons is scratched on a stone, with four of them gouged out.
            - A shoe has burst from the inside.
          says: A mad wolf comes from <here.way>, and some good soul pays for the funerals.
          fact: Half true. The beast and the good soul are one person.
      - tone: wondrous
        look: A tall silver wolf with human eyes. Its shadow walks upright.
        want: To run the old bounds once more, with someone who can keep up.
        doing:
          - Standing with face lifted, drinking the light
          - Leading a lost child by the sleeve
          - Shaking off a human shape like water
        fresh-clues:
          - A howl that every dog for miles is afraid to answer
          - Your own shadow drops to all fours, for a moment
        sounds:
          - a howl with words in it
          - bare feet, and then claws
        den:
          name: the Moon's Kennel
          cast: {sufferer: person, home: settlement}
          seen: >-
            A white stone has a grey pelt laid over it, and a path worn round it. On bright nights <them> rises from
            beneath the pelt.
          truth: >-
            One person from <home> has always worn the pelt, for seven years at a time, and as a wolf has kept worse
            things from the flocks. <sufferer> has served nineteen, since nobody has come to take a turn, and has
            nearly forgotten speech. Whoever lifts the pelt becomes the wolf for the next seven. If it is burnt,
            nothing guards the flocks.
          secret: The wearer no longer wants to be relieved, and has been frightening off those who come.
          signs:
            - A ring of paw prints goes round a sleeping place, facing outward.
            - Seven notches are cut in a post, and seven, and seven, and then nineteen.
            - Something with too many legs lies dead at a boundary stone, with its throat torn out.
          says: Leave the grey wolf <here.way> alone. It's one of us, and it's on our side.

  - name: lizardfolk
    tone: plain
    plural: lizardfolk
    kind: humanoid
    tags: [talks, swimmer]
    hd: 2
    ac: 5 [14]
    morale: 9
    number: 1d4
    lair: 2d4
    where: [wet, lake, jungle, underground]
    climates: [temperate, arid, tropical]
    look: Upright, crested and unblinking, with a hot stone carried in a sling against the belly.
    special: >-
      Once in its life it may shed its tail to undo a hit. Cold water or cold magic makes it act last until
      warmed.
    want: Heat. It will trade almost anything for a flask of oil.
    doing:
      - Hugging a pot of embers, perfectly still
      - Peeling off a sleeve of old skin
      - Barbing a bone harpoon
    clues:
      - A whole shed face, inside out
      - A raft of reeds, charred in the middle
    fresh-clues:
      - A double eyelid slides shut in the shadows
      - A musky smell, and a hiss in two syllables
    sounds:
      - slow hissing, with long silences
      - scales dragging over stone
    alarm: Carry the eggs to the warmest room and hold that door alone.
    den:
      name: the Skin House
      where: [wet, jungle]
      cast: {buyer: resident}
      seen: A reed hall is lined with whole shed skins, stuffed and seated. <them> lay fish before each.
      truth: >-
        They hold that a shed skin keeps its wearer's crimes. Their chief drowned six people in his last skin, which
        has been stolen and sold to <buyer> of <buyer.home> for <coins 120>. Until it is back, custom says that he
        must drown people again. Two fishers are tied up ready, and the tribe begs the party to fetch it.
      secret: >-
        One stuffed skin has small, neat stitches. The chief's heir hid the missing skin inside it, and sold a copy.
      signs:
        - A flat stone has been polished by generations of basking.
        - A tail, dried hard, lies pinned under a hunter's spear.
        - A post is daubed with a crested figure, and below it two people under wavy lines.
      says: The scaly folk <here.way> have taken two of ours. They mean war, after all these years.
      fact: Wrong about the cause. Their chief's shed skin has been stolen, and they dread what he must do without it.

  - name: smuggler
    tone: wry
    plural: smugglers
    kind: folk
    tags: [talks, nocturnal]
    hd: 1
    ac: 7 [12]
    morale: 7
    number: 1d4
    lair: 2d4
    where: [sea, lake, marsh, mangrove, underground]
    look: A tarry, soft-spoken person who gurgles slightly when walking.
    special: >-
      Flashes a dark lantern once a fight. One foe must <save dex> or be dazzled for a round, and any friends
      within a mile know to come.
    want: An honest face, to carry one small parcel past a gate.
    doing:
      - Painting VINEGAR on a row of kegs
      - Wrapping oars in rags
      - Waiting for a signal, with growing annoyance
    clues:
      - A keg with a false bottom, stove in
      - A scrap of fine lace snagged on a tarred cord
    fresh-clues:
      - A light blinks twice and is covered
      - A strong whiff of brandy
    sounds:
      - barrels rolled on blankets
      - a whispered password, and a whispered correction
    alarm: Hide the goods, put out the lamps, and offer the intruders a share.
    den:
      name: the Coughing Chapel
      where: [marsh, mangrove]
      cast: {town: settlement}
      seen: A plague chapel stands on piles, hung with warning rags. <them> cough theatrically from the porch.
      truth: >-
        The coffins that go from here to <town> are full of brandy, and no guard has ever opened one. Now one of
        the gang has really caught something. They offer <coins 100> for a healer who will not talk, and
        each night's load goes out regardless, packed by the sick man.
      signs:
        - A broken coffin smells wonderfully of plums.
        - A lantern with a sliding shutter is hidden under a pot.
        - A pony's shoe has been left behind, with felt nailed to it.
      says: Terrible, the sickness <here.way>. Ten coffins a week, and the bearers always so cheerful.
      fact: False. The coffins hold brandy, though one of the gang is now truly ill.
    variants:
      - tone: plain
        look: A tarry, soft-spoken person with a shuttered lantern and a yoke-worn neck.
        doing:
          - Roping kegs in pairs
          - Binding every buckle in rag
          - Watching for a signal
        sounds:
          - barrels rolled on blankets
          - a whispered password
        den:
          name: the Plague Chapel
          where: [marsh, mangrove]
          cast: {town: settlement}
          seen: >-
            A chapel stands on piles, hung with warning rags. <them> watch from the porch, with cloths over their
            faces.
          truth: >-
            There was never any plague here. The coffins that go to <town> hold brandy and salt, and no guard has
            opened one. Now one of the gang has a real fever, and packed the waiting load himself. It would carry the
            sickness to the town. Half of them want help to burn it, though that ruins them. The rest are loading the
            boat.
          signs:
            - A broken coffin holds only straw and the print of a keg.
            - A lantern with a sliding shutter is hidden under a pot.
            - A pony's shoe has been left behind, with felt nailed to it.
          says: >-
            Ten coffins a week come from the chapel <here.way>, and I never saw a mourner. There's something else in
            them.

  - name: pirate
    tone: wry
    plural: pirates
    kind: folk
    tags: [talks, raider]
    hd: 1
    ac: 7 [12]
    morale: 8
    number: 1d6
    lair: 3d4
    weight: 2
    where: [sea, lake]
    look: Barefoot and sunburnt, in a silk waistcoat with a hole over the heart.
    special: Throws a grapnel thirty feet. The target must <save dex> or be pulled off its feet, or over the side.
    want: A navigator. They voted the last one overboard.
    doing:
      - Electing a captain, for the third time today
      - Running up a friendly flag with the wrong side out
      - Bailing with a silver punchbowl
    clues:
      - A drifting hatch cover with a cutlass stuck in it
      - A slick of pepper and feathers on the water
    fresh-clues:
      - A sail that alters course when you do
      - A wink of glass from a masthead
    sounds:
      - a shanty with filthy words
      - a show of hands being counted
    den:
      name: the Lantern Hulk
      cast: {town: settlement}
      seen: A dismasted ship lies at anchor, flying a signal of distress. <them> keep below the rail.
      truth: >-
        They take whoever comes to help, and hold nine rescuers in the bilge for ransom, most from <town>. The hulk is
        really sinking now, and stays up only while the captives pump. The <them.many> need a sound boat, and the
        party's will do. The families offer <coins 200>.
      secret: The captives have loosened a plank, and can sink her in five minutes if someone brings the key to their chain. The cook has it.
      signs:
        - A bottle on the tideline holds a scrap of shirt, marked DO NOT ANSWER THE SIGNAL.
        - A rowing boat has drifted in, with blankets and a flask aboard, and blood on the oars.
        - A drowned man lies ashore in leg irons, with his palms worn raw.
      says: >-
        There's a ship in trouble <here.way>. Three boats have gone out to her, and none is back yet.
      fact: False. The signal is a lure, and the rescuers are chained in the bilge.
    variants:
      - tone: plain
        want: A pilot who knows these waters, willing or otherwise.
        doing:
          - Dividing a dead crew's clothes
          - Running up a friendly flag
          - Heaping wet sand round a fire pot
        sounds:
          - a hauling chant
          - a grindstone turning
        den:
          name: the Lantern Hulk
          cast: {town: settlement}
          seen: A dismasted ship lies at anchor, flying a signal of distress. <them> keep below the rail.
          truth: >-
            They take whoever comes to help, and hold nine rescuers in the bilge for ransom, most from <town>. The
            hulk is really sinking now, and stays up only while the captives pump. The <them.many> need a sound boat,
            and the party's will do. The families offer <coins 200>.
          secret: >-
            The captives have loosened a plank, and can sink her in five minutes if someone brings the key to their
            chain. The cook has it.
          signs:
            - A bottle on the tideline holds a scrap of shirt, marked DO NOT ANSWER THE SIGNAL.
            - A rowing boat has drifted in, with blankets and a flask aboard, and blood on the oars.
            - A drowned man lies ashore in leg irons, with his palms worn raw.
          says: >-
            There's a ship in trouble <here.way>. Three boats have gone out to her, and the weather must be keeping
            them.
          fact: False. The signal is a lure, and the rescuers are chained in the bilge.

  - name: poacher
    tone: wry
    plural: poachers
    kind: folk
    tags: [talks, thief, nocturnal]
    hd: 1
    ac: 8 [11]
    morale: 6
    number: 1d3
    lair: 1d4+1
    where: [wooded, heath, farmland, savanna, marsh]
    look: A quiet figure in a long coat that occasionally kicks.
    special: >-
      Has always set a snare nearby. The first to charge must <save dex> or be caught by the ankle until cut
      free.
    want: To know where the keeper goes after dark.
    doing:
      - Soaking raisins in gin
      - Posting a ferret down a hole
      - Strolling along with antlers up the back of a coat
    clues:
      - A loop of brass wire, pegged low
      - A heap of entrails, hidden under a turf
    fresh-clues:
      - A thin dog looks at you and does not bark
      - A drunken game bird walks past
    sounds:
      - a soft click of the tongue
      - feathers being stuffed in a sack
    den:
      name: the Hanging Larder
      cast: {town: settlement}
      seen: A turf roof barely shows above the ground. Under it, <them> sit among rows of hung game.
      truth: >-
        They feed half the poor of <town>, and have accidentally snared a white hind that is held to be the luck of
        the place. She is alive, lame and eating their bedding. They would be lynched if found with her. They will
        give <coins 50> and a winter's meat to have her discovered somewhere else.
      secret: >-
        The hind's white coat is growing out brown at the roots. The true one died years ago, and her keeper would pay
        <coins 60> to hide it.
      signs:
        - A mantrap has been sprung with a stick, and a rabbit's foot left in it.
        - A notice against trespass has been used to gut things on.
        - A pair of wooden soles, carved like cow's hooves, is tucked under a stone.
      says: If you want meat cheap, leave a coin on the flat stone <here.way> and admire the view for a bit.
    other-dens:
      - name: the Keeper's Sickbed
        tone: plain
        cast: {keeper: person he, town: settlement}
        seen: Hides screen a low shelter. Inside, <them> are changing the bandages of a man in a gamekeeper's coat.
        truth: >-
          The poachers found <keeper> in his own mantrap, and could not leave him. He has seen their faces, and swears
          to see them hanged. His leg will kill him unless he reaches the surgeon in <town>. They will let strangers
          carry him there, once he swears silence. He refuses.
        signs:
          - A mantrap has been prised open. Half a boot is still in it.
          - Two poles and a game net have been used as a stretcher.
          - A gamekeeper's dog waits by a dropped hat, and has been fed.
        says: Poachers have murdered the keeper <here.way>. We found the blood.
        fact: False. They are nursing him.
      - name: Tally Hide
        tone: plain
        cast: {steward: resident}
        seen: >-
          Game nets are drying over a sunken hut. At its door <them> stare at a handful of straws, one of them short.
        truth: >-
          <steward> of <steward.home> secretly buys all their game, and demands one poacher a year to hang, so as to
          seem honest. The lot has just been drawn. A tally stick with the steward's mark would prove the trade, but
          any poacher who brings it to a judge hangs too.
        signs:
          - Cart ruts stop at a flat stone, crusted with blood and hair.
          - Four snares hang on a gibbet, one for each of four years.
          - Half a split tally stick lies in a heap of feathers.
        says: One poacher a year gets caught <here.way>, never more. They walk in as meek as lambs.
    variants:
      - tone: plain
        look: A quiet figure in a long coat, with a branded thumb.
        doing:
          - Smoking the scent off a snare wire
          - Posting a ferret down a hole
          - Paunching a deer, quickly
        fresh-clues:
          - A thin dog looks at you and does not bark
          - A game bird goes up, and is cut off short
        den:
          name: the Hanging Larder
          cast: {town: settlement}
          seen: A turf roof barely shows above the ground. Under it, <them> sit among rows of hung game.
          truth: >-
            They feed half the poor of <town>, and have snared by mistake the white hind that is held to be the luck
            of the place. She is alive, and lame. They will hang if she is found here, and the search is coming
            nearer. They will show every hidden path they know to whoever gets her home.
          secret: >-
            The hind is carrying a fawn, and came here to bear it. If she is taken home first, it will be born brown,
            and she will be the last.
          signs:
            - A mantrap has been sprung with a stick.
            - A row of peg holes runs along a hare's path.
            - A pair of wooden soles, carved like cow's hooves, is tucked under a stone.
          says: >-
            If your children are hungry, leave an empty pot on the flat stone <here.way>. There are folk there who'll
            fill it.

  - name: nomad
    tone: plain
    plural: nomads
    kind: folk
    tags: [talks, peaceful]
    hd: 1
    ac: 7 [12]
    morale: 9
    number: 1d6
    lair: 3d4
    where: [grassland, tundra, savanna, dry, oasis]
    look: A weathered rider who wears the family's savings as buttons.
    special: >-
      Shoots as well riding away as standing still. Will not harm anyone who has drunk the household's tea in
      the last three days.
    want: News of grazing, and of which wells have failed.
    doing:
      - Lashing tent poles to a pack animal
      - Brewing tea with butter in it
      - Singing to a mare that will not feed her foal
    clues:
      - A ring of flattened ground with a hearth in the middle
      - A blue rag tied to a heap of stones
    fresh-clues:
      - Dung, still steaming, in a broad trail
      - A rider on the skyline who was not there before
    sounds:
      - a two-stringed fiddle
      - hobbled animals shifting
    den:
      name: the Black Cart
      cast: {elder: person she}
      seen: Felt tents ring a cart under a black canopy. <them> take turns to watch a white ox.
      truth: >-
        Their dead must be buried where that ox lies down, and it has been on its feet for a year. There are nine on
        the cart, and the oldest have begun to knock in their wrappings. <elder> offers two horses to whoever can make
        it lie down unforced.
      secret: >-
        The ox flinches at its girth. A young mother has sewn thorns there to keep it standing, because her baby is on
        the cart and she cannot bear to bury it.
      signs:
        - Thirty tent rings surround the ruts of one heavy cart.
        - A grave has been dug and left empty, beside the tracks of an ox that walked on.
        - A strip of black felt is caught on a stone, and smells of myrrh and worse.
      says: The tent people <here.way> have been carrying their dead for a year. Don't camp near the cart.

  - name: elf
    tone: wry
    plural: elves
    kind: fey
    tags: [talks, homebound]
    hd: 1
    ac: 5 [14]
    morale: 8
    number: 1d4
    lair: 2d4
    where: [wooded, heath]
    look: Slight and grave, dressed in the height of a fashion three centuries gone.
    special: >-
      Its arrows leave no wound. The target takes the damage as weariness, and at 0 <term hp> sleeps for a year
      and a day.
    want: To be told a joke that it has not heard.
    doing:
      - Watching a seedling, and expecting to be some time
      - Resuming an argument begun before your birth
      - Mistaking one of the party for a great-grandparent
    clues:
      - A tiny flint arrowhead, too fine to have been chipped
      - A living twig, tied in a knot fifty years ago
    fresh-clues:
      - A tune that you will never quite remember
      - Dew, undisturbed, on a cup someone has just put down
    sounds:
      - laughter with no breath in it
      - one harp string, tuned and retuned
    den:
      name: the Long Supper
      cast: {guest: person, home: settlement}
      seen: Lamps hang over a table that has taken root. <them> are just finishing the soup.
      truth: >-
        Each course takes a year outside. The betrothed of <guest> of <home> sat down twelve years ago, and thinks it
        is nine o'clock. Leaving early is an insult to be settled with bows, unless someone takes the chair. Visitors
        who stay on their feet lose no time.
      secret: >-
        The salt cellar is the only thing on the table that nobody touches. A pinch on the tongue shows a guest
        the true date, and excuses them.
      signs:
        - A sleeper lies under a drift of dead leaves, with a long beard and a tiny arrow in his hat.
        - An invitation, written on a leaf that will not wither, gives no date.
        - A horse's skeleton is tied to a post, still waiting for its rider.
      says: If you're asked to stop for a bite <here.way>, say you've eaten.
    other-dens:
      - name: the Sleepers' Sward
        tone: plain
        cast: {sleeper: person he, kin: resident}
        seen: Twenty people lie asleep under grey cloaks, in rows. Between them walk <them>, with bows strung.
        truth: >-
          The sleepers came here dying. A yearly arrow holds off each death until a cure is found, and the elves can
          keep only twenty. <kin> of <kin.home> begs a place for a sick daughter. The party must say whether
          <sleeper>, who has outslept his family, dies instead.
        signs:
          - A litter has been left here, beside a tiny flint arrowhead.
          - A path is lined with name stones, some too worn to read.
          - >-
            A wreath lies on a stone, with a note: STILL LOOKING. SLEEP WELL.
        says: The elves <here.way> shot my grandmother when she took ill, and we visit her every spring.
    variants:
      - tone: plain
        look: Slight and grave, in a grey cloak, with eyes that are slow to leave anything.
        want: News of a mortal friend, who must have died two hundred years ago.
        doing:
          - Tending a seedling
          - Singing the names of felled trees
          - Searching the party's faces for a likeness
        sounds:
          - low singing, with no pause for breath
          - one harp string, tuned and retuned
        den:
          name: the Long Supper
          cast: {guest: person, home: settlement}
          seen: Lamps hang over a table that has taken root. <them> sit along it, with one mortal guest.
          truth: >-
            Each course takes a year outside. The betrothed of <guest> of <home> sat down twelve years ago, and
            believes that it is still the same evening. The feast mourns a dead queen, and no chair may stand empty
            until it ends, so a guest can leave only if someone else sits down. Visitors who stay standing lose no
            time.
          secret: >-
            Nobody touches the salt. A pinch on the tongue shows a guest the true date, and the hosts must then let
            that guest go.
          signs:
            - A sleeper lies under a drift of dead leaves, with a tiny arrow in his sleeve.
            - A cup of wine stands on a stone, with a sapling grown through the handle.
            - A horse's skeleton lies at a post, still saddled and tethered.
          says: There's a table laid <here.way>, under lamps. Whatever they say to you, stay on your feet.

  - name: dwarf
    tone: wry
    plural: dwarves
    kind: humanoid
    tags: [talks, homebound]
    hd: 1
    ac: 4 [15]
    morale: 10
    number: 1d4
    lair: 2d6
    where: [high, glacier, underground]
    look: Broad and dusty, with a beard plaited to record every promise outstanding.
    special: >-
      May strike at workmanship instead of flesh. A hit breaks a shield, or leaves armour at <armour -1> until
      mended.
    want: To know who built that, and whether they were punished.
    doing:
      - Checking a rock with a plumb line and tutting
      - Cutting a plait from a beard, with relief
      - Assaying a pebble by taste
    clues:
      - A mason's mark, with a correction beneath it
      - A drill hole, perfectly round, plugged with wax
    fresh-clues:
      - Three taps of a hammer, then a listening silence
      - A smell of hot iron and strong beer
    sounds:
      - a work song in a slow bass
      - a pick that never misses the beat
    alarm: Knock out the props behind the intruders and open negotiations.
    den:
      name: Guarantee Delving
      where: [high]
      cast: {town: settlement}
      seen: A flawless door is set in bare rock. <them> sit outside it, with their beards in bags for shame.
      truth: >-
        Their grandfather built <town.inn> at <town>, and guaranteed it for a thousand years. His notes show that it
        will fall this winter. They cannot admit it and live. They offer <coins 200> to have the building emptied for
        three nights, on any pretext, with no questions about the hammering.
      signs:
        - A natural boulder has been squared on one side by someone who could not bear it.
        - A model of a house, a foot high, has been loaded with pebbles until it broke.
        - A spoil heap is sorted by size.
      says: Some <them.many> from <here.way> keep coming to look at our roofs. I think they want to buy the place.
      fact: False. They know that one of them is going to fall in.
    variants:
      - tone: plain
        want: To see good work, and to learn the maker's name.
        doing:
          - Sounding a rock with a small hammer
          - Cutting a plait from a beard, and burning it
          - Assaying a pebble by taste
        clues:
          - A mason's mark, as sharp as the day it was cut
          - A drill hole, perfectly round, plugged with wax
        alarm: Knock out the props behind the intruders, then offer terms.
        den:
          name: Oath Delving
          where: [high]
          cast: {town: settlement}
          seen: A flawless door is set in bare rock. <them> sit outside it, with their beards cut off.
          truth: >-
            Their grandfather built <town.inn> at <town>, and swore on the clan's name that it would stand a thousand
            years. They have found a flaw in his reckoning, and the cellar arch is failing. If it falls, or the flaw
            is known, they are outcast. They ask the party to get the inn emptied for three nights, on any pretext, so
            that they can mend it unseen.
          signs:
            - A heap of plaited hair has been burnt on a flat stone.
            - A model of a house, a foot high, has been loaded with pebbles until it broke.
            - A row of trial arches stands in the open, each cracked in the same place.
          says: >-
            Some <them.many> from <here.way> have been measuring walls by night. They mean to tunnel in and rob
            someone.
          fact: False. They are trying to save a building from falling.

  - name: halfling
    tone: wry
    plural: halflings
    kind: humanoid
    tags: [talks, peaceful]
    hd: 1
    ac: 7 [12]
    morale: 7
    number: 1d6
    lair: 3d4
    where: [farmland, grassland, woods, hills, oasis]
    look: Three feet tall, well fed, and already aware of what you have in your pack.
    special: >-
      Never misses with a thrown stone on the first throw of a fight. If it keeps still, anyone searching looks
      straight over its head.
    want: Seeds, cuttings or yeast from a long way off.
    doing:
      - Wheeling a marrow under armed guard
      - Laying a cloth for a small meal between meals
      - Working out how the party might be cousins
    clues:
      - An apple core, eaten down to the stalk and planted
      - A stile with an extra step added
    fresh-clues:
      - A smell of frying mushrooms
      - A pebble knocks a wasp off your sleeve
    sounds:
      - cutlery in steady use
      - a cork drawn with care
    den:
      name: Short Commons
      cast: {town: settlement}
      seen: Low turf houses surround a barn with three locks. <them> guard it with slings, and are very thin.
      truth: >-
        Blight has taken two harvests, and the barn holds the last clean seed. Half of them want to eat it. The elders
        offer <coins 80>, their spoons and all, for a cartload of food from <town>, and must not be seen to beg. Each
        morning there are fresh chisel marks on the locks.
      secret: The barn is empty. The eldest has been feeding the seed to the children by night, so the cart must bring that too.
      signs:
        - A row of very short graves has been planted with beans, which have failed.
        - Every snail, root and egg has been gathered, by small bare feet.
        - A child-sized fiddle hangs on a stake, with a note offering it for a loaf.
      says: The little folk <here.way> haven't asked anyone to dinner since last year. That's not like them.
      fact: True, and worse than the teller thinks. They are starving.
    variants:
      - tone: plain
        look: Three feet tall, barefoot and weathered, with a sling worn as a belt.
        doing:
          - Carrying a grafted sapling in wet sacking
          - Sharing out a loaf with a thread
          - Gathering smooth stones
        clues:
          - An apple core, carefully planted
          - Small bare footprints that keep to cover
        fresh-clues:
          - A smell of cooking, with no smoke
          - A pebble knocks a wasp off your sleeve
        sounds:
          - low talk over a meal
          - a hoe being sharpened
        den:
          name: the Locked Barn
          cast: {town: settlement}
          seen: Low turf houses surround a barn with three locks. <them> guard it with slings, and are very thin.
          truth: >-
            Blight has taken two harvests, and the barn holds the last clean seed. Half of them want to eat it, and
            have begun to carry crowbars. One cartload of food from <town> would see them through. They will not beg,
            but would repay it with their family silver, and a hiding place whenever it is needed.
          secret: >-
            The barn is empty. The eldest has been feeding the seed to the children by night, so the cart must bring
            new seed too.
          signs:
            - A row of very short graves has been planted with beans, which have failed.
            - Every snail, root and egg has been gathered, by small bare feet.
            - A child-sized fiddle hangs on a stake, with a note offering it for a loaf.
          says: The little folk <here.way> have a barn stuffed with corn, and won't sell a grain.
          fact: False. They are starving, and guarding what they believe to be their seed.

  - name: animated statue
    tone: plain
    plural: animated statues
    kind: construct
    hd: 3
    ac: 3 [16]
    morale: 12
    number: 1d2
    lair: 1d3+1
    where: [desert, jungle, hills, underground]
    look: A marble figure with a weathered face and fresh stains on the knuckles.
    special: >-
      It moves only while nobody is looking at it, and then attacks with <term advantage>. Edged weapons that
      hit it are blunted to <attack -1> until ground.
    want: A plinth. Put on one, it stays for good.
    doing:
      - Standing with one arm raised, a little nearer than before
      - Stooping over a corpse
      - Standing in mid-stride with a fistful of hair
    clues:
      - A plinth with two clean footprints on it
      - A stone finger, snapped off in a crack
    fresh-clues:
      - A grinding that stops when you turn round
      - A trickle of white dust, still falling
    sounds:
      - one heavy step, then nothing
      - stone creaking like a stair
    alarm: Take up a pose beside the way out.

  - name: wild dog
    tone: plain
    plural: wild dogs
    kind: beast
    hd: 1
    ac: 7 [12]
    morale: 6
    number: 1d6
    lair: 2d6
    weight: 2
    where: [open, dry, hills, oasis]
    look: Ribs, sores and one ear up. Some still wear collars.
    special: >-
      Each dog after the first on the same target gains <attack +1>. A word of command and <check cha> takes one out
      of the fight.
    want: An owner. Three meals would win it.
    doing:
      - Tugging at a dried hide
      - Following, just out of a stone's throw
      - Gnawing at something long dead
    clues:
      - A chewed collar with a name on it
      - A scatter of small holes, one with a bone in it
    fresh-clues:
      - Yapping, from two sides
      - A lean shape slinks from one piece of cover to the next
    sounds:
      - whining and scratching
      - a scuffle over a bone

  - name: viper
    tone: plain
    plural: vipers
    kind: reptile
    tags: [venomous]
    hd: 1
    ac: 7 [12]
    morale: 7
    number: 1
    lair: 1d4+1
    damage: 1d2
    where: [heath, dry, woods, hills, jungle, savanna, marsh, underground]
    climates: [temperate, arid, tropical]
    look: An arm's length of dusty zigzag, hard to see until it moves.
    special: >-
      The bitten must <save con> or take <damage 1d6> in every turn that they walk or fight, for an hour.
      Someone who is carried takes none.
    want: A warm place to lie, and not to be trodden on.
    doing:
      - Lying coiled on a ledge
      - Working a rat down, an inch at a time
      - Easing out of an old skin
    clues:
      - A papery tube with eye scales
      - A mouse, unmarked, dead in mid-run
    fresh-clues:
      - A hiss like a wet finger on a pan
      - A ripple drawn in the dust, its edges still crumbling
    sounds:
      - a dry slither
      - a faint, steady hiss
    alarm: Slide under whatever is most likely to be picked up.
