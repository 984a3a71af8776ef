# The people, beasts and dead that every traveller has heard of.
monsters:
  - name: bandit
    tone: wry
    plural: bandits
    kind: folk
    tags: [talks, raider, thief]
    hd: 1
    ac: 7 [12]
    morale: 7
    number: 1d4
    lair: 2d4
    weight: 2
    where: [open, wooded, high, dry, oasis, underground]
    look: A failed farmer in a dead gentleman's coat, one pocket sagging.
    special: Once a fight, throws pocket sand. The target must <save con> or lose a round coughing.
    want: A pardon, in writing, with a real seal.
    doing:
      - Sharing out five stolen boots
      - Rehearsing a threat, with gestures
      - Trying to read a ransom note back
      - Sewing coins into a hem
    clues:
      - A purse with its strings cut
      - A trunk forced open, and only the books left
    fresh-clues:
      - A birdcall, answered too promptly
      - A pipe knocked out, the ash still glowing
    sounds:
      - a quarrel over shares
      - dice rattling in a helmet
    alarm: Send one out with empty hands to talk while the rest work round behind.
    den:
      name: Second Drop
      cast: {chief: person, town: settlement}
      seen: Patched tents stand under a beam hung with nooses, each tagged with a name. <them> keep the ropes greased.
      truth: >-
        <chief>, an executioner from <town>, hanged these people and secretly cut them down alive, and now takes nine
        tenths of what they steal. Each believes that they will choke if their noose on the beam is untied. They offer
        <coins 80> to anyone who can carry the ropes off whole.
      secret: >-
        One noose has been untied. Its owner choked that night, on poison from the flask in the chief's boot. The
        ropes have no power.
      signs:
        - A strongbox lies open, its lock hacked out and its hinges never tried.
        - A board on a stake gives the prices for passing unharmed, twice crossed out and raised.
        - A shallow grave is marked with a hat and the words WOULD NOT HAND IT OVER.
      says: I was robbed <here.way> by the ghost of a man I saw hanged. He still had the mark.
      fact: Half true. He was cut down alive.
    variants:
      - tone: plain
        special: Once a fight, throws a fistful of grit. The target must <save con> or lose a round coughing.
        want: A pardon, and a way home before winter.
        doing:
          - Sharing out a dead traveller's clothes
          - Binding a wound that has gone bad
          - Watching the way, by turns
          - Sewing coins into a hem
        den:
          name: Second Drop
          cast: {chief: person, town: settlement}
          seen: >-
            Patched tents stand under a beam hung with nooses, each tagged with a name. <them> keep the ropes greased.
          truth: >-
            <chief>, an executioner from <town>, hanged these people and secretly cut them down alive, and now takes
            nine tenths of what they steal. Each believes that they will choke if their noose on the beam is untied.
            They would turn on the chief for anyone who carried the ropes off whole.
          secret: >-
            One noose has been untied. Its owner choked that night, on poison from the flask in the chief's boot. The
            ropes have no power.
          signs:
            - A strongbox lies open, with its lock hacked out.
            - A cut noose hangs from a stake, above a bowl for tolls.
            - A shallow grave has a carter's whip laid on it.
          says: The hanged walk <here.way>. I was robbed by a man I saw swing, and he still had the mark.
          fact: Half true. The <them.many> were hanged, but cut down alive.

  - name: bear
    tone: plain
    plural: bears
    kind: beast
    tags: [killer]
    hd: 3
    ac: 4 [15]
    morale: 8
    number: 1
    lair: 1
    weight: 2
    where: [wooded, high, tundra, heath, underground]
    climates: [temperate, cold]
    look: A rolling hill of brown fur with small, short-sighted eyes.
    special: If it hits the same target twice running, it gains <attack +2> and adds 2 to the damage.
    want: To get fat before winter. It can smell what is in every pack.
    doing:
      - Turning over stones for grubs
      - Standing upright to test the air
      - Raking at a crack, after something that has hidden there
    clues:
      - Claw marks nine feet up, in a set of five
      - A heap of dung, full of pips and fur
    fresh-clues:
      - A flat, broad footprint, almost like a man's
      - A warm hollow that reeks of wet fur
    sounds:
      - slow, cavernous snoring
      - a huff and the scrape of claws
    alarm: Rear up in the doorway, then charge whoever carries the food.
    den:
      name: the Dancing Floor
      cast: {showman: person, home: settlement}
      seen: A ring of ground is trodden bare before a low den. <them> lives here, wearing the rags of a ruff.
      truth: >-
        It escaped from <showman> of <home>, and still must dance whenever it hears a tune, moaning as it turns. It
        mauls the musician when the music stops. <showman.first> pays <coins 90> for it alive. It will never harm
        whoever cuts off its ingrown collar.
      signs:
        - A length of chain ends in a stake, torn up with the ground still on it.
        - A fiddle lies crushed and bloody among broad, clawed tracks.
        - Broad, clawed tracks go along on four feet, turn three circles on two, and go on.
      says: There's a mad bear <here.way> that can't abide music. It killed a fiddler.
      fact: Half true. It must dance while the tune lasts, and kills only when it stops.

  - name: wolf
    tone: wry
    plural: wolves
    kind: beast
    tags: [man-eater]
    hd: 2
    ac: 7 [12]
    morale: 7
    number: 1d4
    lair: 2d4
    weight: 2
    where: [open, wooded, high, glacier]
    climates: [temperate, cold]
    look: Long legs, yellow eyes, and the patience to follow for three days.
    special: >-
      When two bite the same target in a round, it must <save str> or be dragged down and ten feet from its
      friends.
    want: The lame one. The rest of you may go.
    doing:
      - Trotting parallel to the party, just out of bowshot
      - Digging up a cached haunch
      - Testing the wind from a rise
    clues:
      - A deer's ribcage, picked clean and dragged in a circle
      - A line of paw prints, each set exactly in the last
    fresh-clues:
      - A howl, much nearer than the one before
      - Grey hairs in a bed of flattened ground, still warm
    sounds:
      - a low, steady growl
      - claws clicking back and forth
    den:
      name: the Lead Ewe's Earth
      where: [open, wooded, high]
      cast: {owner: resident}
      seen: Fleeces lie trodden into the mud outside a burrow. <them> sprawl round one fat old ewe, who is chewing.
      truth: >-
        The ewe walks into a fold at dusk and the flock follows her out. The pack goes wherever she leads, and kills
        whatever she stops beside. Lately she has been stopping beside shepherds. <owner> of <owner.home>, who reared
        her as a pet lamb, offers <coins 100> for her alive.
      signs:
        - Among old paw prints, set hard, runs the unhurried track of one sheep.
        - A lamb's bones lie beside a patch that has been calmly grazed.
        - A shepherd's crook has been bitten through, and the boots left.
      says: Somebody <here.way> is piping our sheep away. They get up in the night and leave, in a line.
      fact: Wrong about the cause. They are following an old ewe, who leads a pack of <them.many>.
    variants:
      - tone: plain
        want: The weakest of the party. It will leave the rest alone.
        doing:
          - Trotting parallel to the party, just out of bowshot
          - Digging up a cached haunch
          - Testing the wind
        den:
          name: the Nurse's Earth
          where: [open, wooded, high]
          cast: {owner: resident}
          seen: >-
            Bones lie trodden into the mud outside a burrow. <them> sprawl round it, and among their prints are those
            of small bare hands.
          truth: >-
            A child of <owner> of <owner.home> was lost three winters ago, and runs with them. The child can lift a
            latch, so no fold is safe. The shepherds are laying poisoned meat, and the pack lets the child feed first.
            The child still answers to its name, but will not leave while the old she-wolf lives.
          signs:
            - Among old paw prints, set hard, runs the track of a child on all fours.
            - A fold stands empty, with its gate unlatched and unbroken.
            - A dead lamb lies in the open, with dead crows all round it.
          says: The <them.many> <here.way> can open gates. There's a witch among them, in a skin.
          fact: Wrong about the cause. A lost child runs with the pack.

  - name: boar
    tone: plain
    plural: boars
    kind: beast
    tags: [grazer]
    hd: 2
    ac: 6 [13]
    morale: 10
    number: 1d2
    lair: 1d4+1
    where: [wooded, wet, farmland, hills]
    look: A bristling wedge with an old spearhead healed into its shoulder.
    special: Fights on for one full round after it is killed, and runs up any spear that has no crossbar.
    want: Roots, windfalls, and a clear line of retreat.
    doing:
      - Ploughing up the ground for roots
      - Wallowing with closed eyes
      - Whetting tusks on a stone
    clues:
      - Earth torn up in long, wandering furrows
      - A rubbing place, black with grease and stiff hairs
    fresh-clues:
      - A wallow with the mud still sliding back
      - A sharp grunt, and the clack of teeth
    sounds:
      - low grunting
      - a rank smell of sty

  - name: goblin
    tone: wry
    plural: goblins
    kind: humanoid
    tags: [talks, thief, nocturnal, raider]
    hd: 1
    ac: 7 [12]
    morale: 6
    number: 1d6
    lair: 3d4
    weight: 2
    where: [wooded, high, heath, underground]
    look: Knee-high and all elbows, wearing something of yours that you had not missed yet.
    special: >-
      On a miss, it cuts a strap instead. The target drops a pack, shield or scabbard, and another goblin runs
      off with it.
    want: A title. Any title, if it is announced aloud by someone tall.
    doing:
      - Wearing a saucepan with great solemnity
      - Sawing a stolen ladder into shorter ladders
      - Teaching a rat to carry a knife
      - Putting a boot on trial
    clues:
      - A rude drawing, done at knee height
      - A heap of buckles with the belts gnawed off
    fresh-clues:
      - A giggle, cut short by a slap
      - A tripwire, only half tied
    sounds:
      - shrill voices all giving orders
      - a crash, then applause
    alarm: Douse the lights, scatter, and come back through the low places.
    den:
      name: the Court of the Tall Hat
      seen: A midden has been tunnelled into a palace. <them> wait on a scarecrow in a bishop's hat.
      truth: >-
        The tallest rules here, and the scarecrow has reigned for nine years. Its silence is taken as consent to
        every raid. A rebel will pay <coins 60> for a taller candidate, who could give one order a day and would
        never be allowed to leave.
      secret: Cut marks on the throne show how the last king was made shorter. His rings are under the seat.
      signs:
        - A pair of stilts, two feet long, lies snapped beside a small dent in the ground.
        - A post is notched at many heights, none above the waist, each with a scrawled name.
        - A stolen wheel has been set up as a roundabout, and is ringed with dried sick.
      says: The little beggars <here.way> had my brother down and measured him. For a coffin, he reckons.
      fact: Wrong about the cause. They are looking for a taller king.
    variants:
      - tone: grim
        look: Knee-high and grey, with a child's hands and an old man's cough.
        want: Whatever you cannot live without. It will follow until you have to do without it.
        doing:
          - Sawing through a strap, very quietly
          - Trying on a dead child's shoes
          - Dividing one rat into many shares
          - Dragging off a sick comrade, still living
        clues:
          - A boot, with the sole eaten
          - A heap of buckles with the belts gnawed off
        fresh-clues:
          - Quick breathing, at knee height
          - A tripwire, still quivering
        sounds:
          - many small knives on one stone
          - whispering that stops all at once
        den:
          name: the Pickings
          cast: {town: settlement}
          seen: >-
            A midden is riddled with holes. Boots, blankets and tinderboxes are heaped round it, and <them> sort them.
          truth: >-
            They never kill. They follow travellers from <town>, taking one thing each night, and wait for the weather
            to do the rest. Their own young die in every frost. They would stop in return for a dry cellar in the
            town, but the families of their victims refuse it.
          secret: >-
            One blanket in the heap is warm. Under it is a tinker, barefoot, whom the smallest of them has been
            feeding.
          signs:
            - A dead traveller lies unwounded, with no boots, coat or flint.
            - A tent has had every cord removed.
            - Small footprints follow a man's, and close in as his stride shortens.
          says: It's only the cold that kills folk <here.way>. There's never a mark on them.
          fact: Half true. The <them.many> take their boots and blankets first.
      - tone: wondrous
        look: Knee-high, with a moth's furred ears, in a coat sewn from things lost on the road.
        want: Something that you will miss. Things that are not missed have no taste.
        doing:
          - Listening to a stolen key
          - Laying out odd buttons in the pattern of the stars
          - Polishing a fruit that is out of season
          - Weighing a ribbon against a ring
        clues:
          - A plum stone, still wet, far from any tree
          - A buckle gone, and an acorn of silver in its place
        fresh-clues:
          - Small lamps, bobbing at knee height
          - A knot in your gear slips undone
        sounds:
          - many soft voices, bargaining
          - tiny scales clinking
        den:
          name: the Market Under the Stone
          cast: {loser: resident}
          seen: >-
            A slab is propped on a single reed. Beneath it, lamplit stalls run down out of sight, and <them> keep the
            gate.
          truth: >-
            Everything ever lost in this country comes here to be sold: needles, heirs, the way home. They take no
            coin, only something that the buyer will miss as much. The lost eyesight of <loser> of <loser.home> is on
            the third stall, in a dish of water, and another buyer has begun to ask about it.
          secret: >-
            Whoever eats fruit from the stalls counts as lost, and may be put up for sale. Being called by name from
            outside frees them.
          signs:
            - A path two inches wide is paved with odd buttons.
            - A peach tree a foot high is in fruit among the stones.
            - A lost glove is being drawn slowly along the ground, by nothing.
          says: >-
            There's a market under a stone <here.way>, where you can buy back anything you ever lost. Don't eat the
            fruit.

  - name: kobold
    tone: plain
    plural: kobolds
    kind: humanoid
    tags: [talks, burrower, homebound]
    hd: 1
    ac: 7 [12]
    morale: 6
    number: 1d6
    lair: 3d4
    where: [high, underground]
    look: A soot-blue, scaly miner the size of a child, with a candle stub on its snout.
    special: >-
      Given one round unwatched, it rigs the ground. The next to step there must <save dex> or take <damage
      1d6>.
    want: Good rope, and timber that will bear a load.
    doing:
      - Setting the trigger of a deadfall
      - Tasting rock samples and spitting
      - Pacing out a distance with knotted string
    clues:
      - A tiny chalk cross, with a heavy stone balanced above it
      - Blue candle drips, a foot from the ground
    fresh-clues:
      - A peg, newly whittled, holding something taut
      - Quick tapping that stops when you do
    sounds:
      - small hammers, very fast
      - a cord being wound tight
    alarm: Pull the safety pegs from every trap and retreat in plain view.
    den:
      name: the Shored Gallery
      cast: {town: settlement}
      seen: A mine mouth is packed with props, wedges and ropes, all creaking. <them> run from one to another with mallets.
      truth: >-
        Thirty of their kin are sealed behind a fall, and tap more faintly each day. Shifting the slab takes
        <term force>, and they are too small. They would give the whole seam for help, but the way in is full of their
        own traps, and the one who set them is behind the fall.
      secret: >-
        A miner from <town> pulled the prop, to get the seam. His marked hammer is under the rubble, and if they see
        it they will demand his life.
      signs:
        - A small grave has a stub of blue candle on it.
        - Every scrap of timber has been carried off, leaving narrow drag marks.
        - A hunter's snare has been robbed of its cord. Small clawed prints lead away.
      says: There's tapping under the ground <here.way>. It's dead miners, and it's bad luck to answer.
      fact: False. It is thirty living <them.many>, trapped behind a fall.

  - name: orc
    tone: wry
    plural: orcs
    kind: humanoid
    tags: [talks, raider]
    hd: 1
    ac: 6 [13]
    morale: 8
    number: 1d4
    lair: 2d6
    weight: 2
    where: [open, high, dry, forest, pinewood, underground]
    look: A tusked veteran with the names of lost battles branded down one arm.
    special: When an orc falls, the nearest orc shouts its name and makes a free attack on the killer.
    want: Twelve years of back pay, from anyone who will admit to being in charge.
    doing:
      - Boiling a belt for supper
      - Reciting the names of dead comrades
      - Hammering a dent out of a helmet
    clues:
      - A hobnailed print, resoled with a piece of shield
      - A grave with a broken cleaver and a full cup on it
    fresh-clues:
      - A marching song with a great many names in it
      - A cook fire, stamped out a minute ago
    sounds:
      - a hoarse roll call
      - whetstones working in time
    alarm: Lock shields at the narrowest place and send a runner for the rest.
    den:
      name: Cleaver Camp
      cast: {town: settlement}
      seen: A ditch and stakes surround tidy hide tents. <them> stand guard over a pit with a lid on it.
      truth: >-
        Their captain lies dead in the pit, and at each new moon his voice names a farm near <town> to be burnt. They
        are sick of it, but no order may be refused until its giver has been beaten. They offer <coins 150> to anyone
        who will go down in the dark and bring up the head. It puts up no fight.
      secret: >-
        A hollow cane runs from the pit to the tent of their human cook, who speaks the orders, and was once a
        bondservant on those farms.
      signs:
        - A burnt cart has a door key nailed to it.
        - Twelve cleavers stand upright in a row of graves, dressed by the right.
        - An old camp is laid out in a perfect square, with boiled boots in the midden.
      says: The <them.many> from <here.way> asked for my neighbour by name. They knew which bed was his.
    variants:
      - tone: plain
        want: An end to the war. Nobody with the right to end it is still alive.
        den:
          name: Cleaver Camp
          cast: {town: settlement}
          seen: A ditch and stakes surround tidy hide tents. <them> stand guard over a pit with a lid on it.
          truth: >-
            Their captain lies dead in the pit, and at each new moon his voice names a farm near <town> to be burnt.
            They are sick of burning, but must obey until he is beaten in a fight. They will march away for good if a
            stranger goes down in the dark and brings up his head. The corpse does not resist.
          secret: >-
            A hollow cane runs from the pit to the tent of their human cook, who speaks the orders, and was once a
            bondservant on those farms.
          signs:
            - A burnt cart has a door key nailed to it.
            - Twelve cleavers stand upright in a row of graves.
            - An old camp is laid out in a perfect square, with boiled boots in the midden.
          says: >-
            The <them.many> from <here.way> burn one farm at a time, and ask for the farmer by name. Somebody's
            telling them who.

  - name: hobgoblin
    tone: wry
    plural: hobgoblins
    kind: humanoid
    tags: [talks, raider]
    hd: 2
    ac: 5 [14]
    morale: 9
    number: 1d4
    lair: 2d4
    where: [high, open, pinewood, underground]
    look: Brick-red and straight-backed, in lacquered armour, with a rule book on a chain.
    special: >-
      Barks an order in place of attacking. The target must <save int> or obey one word, such as kneel, halt or
      drop.
    want: Prisoners with trades, properly signed for.
    doing:
      - Inspecting kit laid out on a blanket
      - Painting a number on a rock
      - Drafting a report of the party's defeat
    clues:
      - A row of stones, whitewashed
      - A notice forbidding nineteen things
    fresh-clues:
      - Two short blasts on a whistle
      - A smell of fresh boot polish
    sounds:
      - boots stamping in unison
      - a regulation being read aloud
    alarm: Bar the doors, count heads, and sweep the rooms in number order.
    den:
      name: the Ninth Province
      cast: {town: settlement}
      seen: A striped pole bars the way to a square blockhouse. <them> stand ready to stamp papers.
      truth: >-
        Their empire fell sixty years ago, and they will shortly march on <town> for its unpaid taxes. They would obey
        any order to withdraw that bore the imperial seal. A forger could copy the one that hangs above the
        commandant's bed.
      secret: >-
        The commandant has known of the empire's fall for years, from a letter inside her helmet, and would pay
        <coins 150> to keep it there.
      signs:
        - A boundary post claims this place for an emperor with a very long number.
        - A skeleton in fetters wears a placard reading NO PERMIT.
        - A boulder has been whitewashed, numbered and fined.
      says: Go <here.way> and you'll be told you're abroad, and asked the purpose of your visit.
      fact: Out of date by sixty years, though the <them.many> will not hear of it.
    variants:
      - tone: plain
        look: Brick-red and straight-backed, in lacquered armour mended by five generations.
        want: Prisoners with trades. Its people have forgotten how to do anything but fight.
        doing:
          - Inspecting kit laid out on a blanket
          - Drilling without a word spoken
          - Relacing an ancestor's armour
        clues:
          - A scale of red lacquer
          - A camp site swept clean, with the fire buried
        fresh-clues:
          - Two short blasts on a whistle
          - A smell of armour oil
        sounds:
          - boots stamping in unison
          - one voice giving orders, and none answering
        alarm: Bar the doors, count heads, and sweep the rooms one by one.
        den:
          name: the Ninth Province
          cast: {town: settlement}
          seen: A square blockhouse flies a banner worn to the hem. <them> keep watch from it, always in one direction.
          truth: >-
            Their empire fell sixty years ago, and they still hold its frontier. The stores are gone at last, and
            standing orders say to take the nearest town, which is <town>. They would obey an order to stand down that
            bore the imperial seal. The only impression of it hangs above the commandant's bed.
          secret: >-
            The commandant has known of the empire's fall for years, from a letter hidden in her helmet. She believes
            that the news would kill her soldiers.
          signs:
            - A boundary post has been freshly painted with the arms of a fallen empire.
            - A beacon stands ready, with its wood renewed and never lit.
            - A row of empty graves has been dug, each marked with a soldier's number.
          says: The red soldiers <here.way> are the vanguard of a great army.
          fact: False. They are all that is left of one.

  - name: gnoll
    tone: wry
    plural: gnolls
    kind: humanoid
    tags: [talks, man-eater, raider, nocturnal]
    hd: 2
    ac: 6 [13]
    morale: 8
    number: 1d4
    lair: 2d4
    where: [dry, savanna, grassland, hills, underground]
    climates: [temperate, arid, tropical]
    look: Seven stooping feet of hyena, hung with other people's jawbones.
    special: >-
      Speaks in the voice of anyone it has eaten. On first hearing it plead, <save int> or act last for the
      fight.
    want: To eat someone with a really fine singing voice.
    doing:
      - Cracking bones for the marrow
      - Practising a child's cry for help
      - Stringing teeth by size
    clues:
      - Droppings as white as chalk
      - A bone bitten clean through, boot and all
    fresh-clues:
      - A call for help, repeated with exactly the same sob
      - A whoop that ends in a titter
    sounds:
      - a polite conversation with chewing in it
      - helpless, ugly laughter
    alarm: Cry for help from a dead end, and wait on both sides of the way in.
    den:
      name: the Talking Pit
      cast: {heir: resident}
      seen: Cheerful village chatter rises from a hollow full of bones. There is nobody in it but <them>.
      truth: >-
        Their matriarch ate the father of <heir> of <heir.home>, and has his voice and his memory of where he buried
        <coins 250>. She will tell it (under his own doorstep) for one living tongue. She also misses his family, and
        has begun to visit.
      signs:
        - A skull lies with its lower jaw carefully removed.
        - >-
          A warning is scratched on a stone: THAT IS NOT YOUR MOTHER.
        - A latrine of chalk-white dung glitters with buttons.
      says: I heard my old neighbour calling from <here.way>, clear as day. He's been dead since spring.
      fact: False. It was one of the <them.many>, who ate him and have his voice.
    variants:
      - tone: plain
        want: New voices. It is lonely with the ones it has.
        fresh-clues:
          - A call for help, repeated with exactly the same sob
          - A rising whoop, answered from behind
        sounds:
          - a family talking, with chewing in it
          - high, barking laughter
        den:
          name: the Talking Pit
          cast: {heir: resident}
          seen: The talk of a whole village rises from a hollow full of bones. There is nobody in it but <them>.
          truth: >-
            Their matriarch ate the father of <heir> of <heir.home>, and has his voice and his memory. She has come to
            love his family, and stands outside their shutters at night. She will tell where he buried <coins 250>
            (under his doorstep) if <heir.first> will come and talk with her for one evening.
          signs:
            - A skull lies with its lower jaw carefully removed.
            - >-
              A warning is scratched on a stone: THAT IS NOT YOUR MOTHER.
            - A latrine of chalk-white dung glitters with buttons.
          says: My old neighbour's alive after all. I heard him calling from <here.way>, clear as day.

  - name: ogre
    tone: wry
    plural: ogres
    kind: giant
    tags: [talks, man-eater]
    hd: 4
    ac: 6 [13]
    morale: 9
    number: 1d2
    lair: 1d3+1
    damage: 1d8
    where: [wooded, high, heath, marsh, underground]
    look: Nine feet of appetite in an apron made from a tent.
    special: >-
      On a hit, <save str> or be stuffed in its sack, which holds two. Cutting a way out takes a small blade and
      two rounds.
    want: A new recipe. It will not eat anyone who is still explaining one.
    doing:
      - Plucking something that was wearing a hat
      - Sniffing a bunch of herbs doubtfully
      - Darning a very large sack
    clues:
      - A toothpick made from a spear
      - A cart-sized patch of grease and onion skins
    fresh-clues:
      - A belch like a door dragged open
      - A bare footprint, two feet long, with a corn
    sounds:
      - a ladle going round a huge pot
      - tuneless bass humming
    alarm: Put the lid on the pot, take up the sack, and stand behind the door.
    den:
      name: the Long Table
      cast: {cook: person}
      seen: A barn door on boulders is laid for dinner. <them> sit at it with napkins on.
      truth: >-
        Their captive, <cook>, has put off being eaten for ninety nights by cooking something new, and has two
        recipes left. <cook.first> is chained to the cauldron. The <them.many> would swap for a better cook or a pound
        of pepper, and are bringing home travellers for the stock.
      signs:
        - A cow's skeleton lies beside a sprig of garnish.
        - A ladle made from a helmet and a spear has been dropped.
        - A shopping list on a hide has HELP worked into the first letters.
      says: <them.a> from <here.way> stopped my cart and asked if I had any nutmeg. I've never been so frightened.
    variants:
      - tone: grim
        look: Nine feet tall, and thin. Having no salt, it keeps its catch alive as long as it can.
        want: To be called by the name that it had as a child. It stops dead for a round on hearing it.
        doing:
          - Sucking a strip of harness
          - Feeling the limbs of something in a sack
          - Staring at a pair of huge hands
        clues:
          - A thighbone, boiled until it is soft
          - A tourniquet, cut off and dropped
        fresh-clues:
          - A stomach growling, a long way up
          - A bare footprint, two feet long and very narrow
        sounds:
          - a cleaver, used once
          - someone being told to hush
        alarm: Gag the larder, take up the sack, and stand behind the door.
        den:
          name: the Lean House
          cast: {cook: person, town: settlement}
          seen: A byre has been roofed higher, and then higher again. <them> sit outside it, beside a row of pens.
          truth: >-
            They were children of <town>, put out in a famine, and they lived on the others who were put out. They
            have not stopped growing since. <cook>, in the last pen, has lost a leg, and delays them by guessing at
            their childhood names. Each stops dead for a round on hearing its own. The names are cut on the town's
            famine stone.
          signs:
            - A child's smock has been let out with sacking until it would fit an ox.
            - A crutch lies at the end of a line of single footprints.
            - A cow's skeleton has been boiled, and boiled again.
          says: Don't go <here.way> alone. The things there don't kill you, not for weeks.
      - tone: wondrous
        look: Moss to the shoulders, and wrens in the moss. It has carried one boulder since the ice left.
        want: To be shown the mountain that the boulder came from.
        doing:
          - Matching a boulder's grain against the rock
          - Standing still until a brood has fledged
          - Shifting a load to the other shoulder
        clues:
          - A deep round dent, where something was set down and taken up
          - A wren's nest, fallen, with a long grey hair in it
        fresh-clues:
          - Birdsong, coming nearer at a walking pace
          - A bare footprint, two feet long, filling with water
        sounds:
          - breathing as slow as surf
          - stone settling on a shoulder
        alarm: Set the boulder in the doorway and sit against it.
        den:
          name: the Setting-Down
          cast: {mark: landmark}
          seen: >-
            Hundreds of boulders stand in rows, no two of the same stone. <them> walk among them, laying a hand on
            each.
          truth: >-
            The ice carried these stones from their homes, and the <them.many> are taking them back, one in a
            lifetime. They eat whatever they meet on the way, without malice. A chip from <mark> would show them where
            the largest belongs. Whoever brings one may ride there on a shoulder, safe from all attack.
          signs:
            - A red boulder sits on grey ground, with a handhold worn in each side.
            - A line of footprints, each a pond, runs dead straight.
            - A mossy heap of huge bones lies under a stone that it never put down.
          says: >-
            I've seen <them.a> <here.way>, carrying a boulder. It had the same one on its back in my grandmother's
            day.

  - name: troll
    tone: wry
    plural: trolls
    kind: giant
    tags: [talks, man-eater, hunter, nocturnal]
    hd: 6
    ac: 5 [14]
    morale: 10
    number: 1
    lair: 1d2+1
    attacks: 2
    where: [high, wet, forest, pinewood, tundra, underground]
    look: Green, lank and lumpy, with one hand on backwards from a hasty repair.
    special: >-
      Regains 3 <term hp> a round unless burnt. Severed parts fight on, and it is not fussy about whose it
      sticks back.
    want: Its original left hand, which somebody keeps in a jar.
    doing:
      - Trying on a spare foot
      - Gnawing a finger and waiting for it to grow back
      - Pulling out old arrows and sorting them
    clues:
      - A green ear, lying by itself, that turns towards you
      - A great deal of blood and no body
    fresh-clues:
      - A thumb, inching along with an air of purpose
      - A stink like the bottom of a pond
    sounds:
      - joints cracking back into place
      - long nails dragged over stone
    alarm: Soak in the nearest water, then go for whoever holds the flame.
    den:
      name: Halves' Hollow
      seen: <them> squat round a cold hearth under a slab. They all have the same face.
      truth: >-
        They were one <them.one> until a knight chopped it up and went home. Each claims to be the original and to
        own the hoard. Any of them will pay <coins 150> for the loan of a fire, and all will unite against
        someone seen carrying one.
      secret: The true head lives in a pot under the hearth. The others must obey it, and it would love an outing.
      signs:
        - An old campfire has been buried under a ton of stones, thrown from a distance.
        - A rusted gin trap holds a green foot, which is still kicking.
        - A knight's shield has been chewed all round, like a biscuit.
      says: A knight killed the <them.one> <here.way>, cut it right to bits. It's been much worse since.
      fact: Half true. He cut it up, and every piece lived.
    variants:
      - tone: grim
        look: Green and lank, seamed all over. One of its hands is a woman's, and wears a ring.
        special: >-
          Regains 3 <term hp> a round unless burnt. Severed parts fight on, and any limb will take on its stumps.
        want: A part that does not hurt. Each new one is quiet for about a month.
        doing:
          - Holding a severed foot against a stump
          - Gnawing a finger and waiting for it to grow back
          - Digging an old arrowhead out of healed flesh
        fresh-clues:
          - A severed thumb, dragging itself along
          - A stink like the bottom of a pond
        den:
          name: the Grafting Hollow
          cast: {kin: resident}
          seen: <them> squat under a slab, by a hearth that has never been lit. One has a human face, which is weeping.
          truth: >-
            Whatever they graft on stays awake. The face belongs to a brother of <kin> of <kin.home>, taken last
            autumn, and can speak while its wearer sleeps. He will tell when they sleep and where the hoard lies. He
            asks to be burnt, and that his family be told he died at once.
          secret: He has learned to move his wearer's left arm, and can hold it over the creature's eyes for two rounds.
          signs:
            - An old campfire has been buried under a ton of stones, thrown from a distance.
            - A rusted gin trap holds a green foot, which is still kicking.
            - A dead traveller lacks only the left hand. A green one lies beside him, worn out.
          says: I saw a face I knew <here.way>, looking over a rock. He's alive, and only ashamed to come home.
          fact: Half true. The face is alive, and is worn by <them.a>.
      - tone: wondrous
        look: >-
          Grey-green and ropy, like a willow that has been cut back for a thousand years. Every old wound has put out
          shoots.
        special: Regains 3 <term hp> a round unless burnt. Severed parts fight on, and take root if left on wet ground.
        want: To stand in running water through one whole spring, undisturbed.
        doing:
          - Planting a severed finger
          - Standing with both feet buried, drinking
          - Counting the rings in an old stump of an arm
        clues:
          - A green hand, rooted at the wrist, turning to the light
          - A splash of blood, thick with seedlings
        fresh-clues:
          - A creak like a tree in wind
          - A smell of sap and pond water
        sounds:
          - wood knitting
          - long nails dragged over stone
        den:
          name: the Coppice of Hands
          cast: {town: settlement}
          seen: Rows of green arms grow from the wet ground, opening and closing. <them> go along the rows with water.
          truth: >-
            A battle was fought against one <them.one> here, and every piece took root. The pieces need another
            century to grow whole. A cutting bound where a limb was lost grows into a new one, and the maimed of
            <town> come by night to steal them. The <them.many> would give one freely to whoever turns a stream this
            way.
          secret: Those who wear a cutting come back here when they are old, and stand in the rows.
          signs:
            - A sword has been lifted ten feet by the green thing growing through its hilt.
            - An old campfire has been buried under a ton of stones, thrown from a distance.
            - A row of huge footprints has been dug out and planted.
          says: A man went <here.way> with one arm and came home with two. The new one's green, and it flowers.

  - name: hill giant
    tone: wry
    plural: hill giants
    kind: giant
    tags: [talks, raider]
    hd: 8
    ac: 5 [14]
    morale: 8
    number: 1
    lair: 1d2+1
    damage: 2d6
    where: [high, heath, grassland, underground]
    look: Sixteen feet tall, in thirty fleeces, with a gate for a belt buckle.
    special: >-
      Throws a rock, or the last person it hit, up to 100 feet. Both the missile and the target must <save dex>
      or take <damage 2d6>.
    want: Someone with small fingers, to get a thing out of its ear.
    doing:
      - Counting sheep out of a pocket
      - Playing marbles with millstones
      - Lying flat to look into a small hole
    clues:
      - A boulder with the mossy side down
      - A barrel, drained and crushed in one hand
    fresh-clues:
      - Grit hopping to a slow beat
      - A yawn that goes on for half a minute
    sounds:
      - snores that rattle the hinges
      - a huge voice counting to four and starting again
    alarm: Block the widest way with a boulder and reach round it.
    den:
      name: the Doll's House
      cast: {town: settlement}
      seen: A whole cottage sits on a boulder with its front pulled off. <them> peer in at it fondly.
      truth: >-
        A family of five from <town> is kept inside, well fed and put to bed nine times a day. The youngest giant will
        howl if they go, and its elders will fetch more. A set of good puppets would do instead. Grandmother has never
        been so warm, and refuses to leave.
      signs:
        - A chimney pot stands upright, miles from any roof.
        - A footprint as long as a boat has a flattened wheelbarrow in it.
        - A trail of slates and spoons runs off, one every ten yards.
      says: There was a house at the end of our lane. It was last seen <here.way>, about twelve feet up.
    variants:
      - tone: grim
        look: Sixteen feet tall and stooped, in raw fleeces, with a cart chain grown into one ankle.
        want: To be full. It has eaten one valley bare and is looking for the next.
        doing:
          - Eating a sheep whole, without interest
          - Scraping out a stolen corn bin
          - Lying flat, with one arm down a hole
        clues:
          - A boulder with the mossy side down
          - A sheepfold, emptied, with one wall trodden flat
        fresh-clues:
          - Grit hopping to a slow beat
          - A heavy chain, dragging at every second step
        sounds:
          - breathing that rattles the hinges
          - a huge stomach turning over
        den:
          name: the Tithe Stone
          cast: {town: settlement}
          seen: >-
            A flat rock is black with old blood, and cart ruts lead up to it. <them> sit behind it, watching the way.
          truth: >-
            <town> raised them from foundlings, in chains, to haul stone, and turned them out when they ate too much.
            Now it sends a cart a week to keep them away. The flocks are gone, and the last cart held two prisoners.
            Their old driver could still order them away, but must be fetched from the town, and is ashamed to face
            them.
          signs:
            - A roof lies upside down, a long way from any house.
            - A link of chain as big as a loaf has been twisted open.
            - A cart stands empty, with ropes tied to its rails.
          says: A cart goes <here.way> every week, to keep the giants off. It used to be sheep.
      - tone: wondrous
        look: Sixteen feet tall, turfed across the shoulders, with a sheep track running up one arm.
        want: To find the hollow where it slept as a child. Everything has worn down since.
        doing:
          - Setting a fallen stone upright
          - Cupping a hand for some small creature to drink from
          - Lying with one ear to the ground
        clues:
          - A boulder with the mossy side down
          - A thumbprint in solid rock
        fresh-clues:
          - Grit hopping to a slow beat
          - A long, warm wind that smells of turf
        sounds:
          - a song with one note to the minute
          - earth sliding from a huge back
        den:
          name: the Sleeping Mother
          cast: {town: settlement}
          seen: >-
            A long green ridge has the shape of a woman lying on her side. <them> sit at her head, combing the grass.
          truth: >-
            The ridge is their mother, and has slept for nine hundred years. They take sheep to graze her turf, and
            stone anyone who digs. A quarry worked from <town> has reached her heel, and she has begun to stir. If she
            turns over, three farms go under. They speak too slowly for the quarrymen to follow, and need someone to
            carry the warning.
          signs:
            - A spring runs warm, and stops and starts like a pulse.
            - A ploughshare has been wrung out like a cloth.
            - A footprint as long as a boat has a rowan planted in it.
          says: The <them.many> <here.way> are making the earth shake, out of spite.
          fact: Wrong about the cause. The shaking is their buried mother, and they are trying to keep her asleep.

  - name: skeleton
    tone: plain
    plural: skeletons
    kind: undead
    hd: 1
    ac: 7 [12]
    morale: 12
    number: 1d6
    lair: 2d6
    weight: 2
    where: [heath, dry, underground]
    look: Brown bones, wired at the joints by someone who numbered each one.
    special: >-
      Arrows and points deal it only <damage 1>. Any two that fall make one new one in three rounds unless the
      skulls are kicked away.
    want: To be dismissed from its post, by someone who bears its master's badge.
    doing:
      - Sweeping with a broom worn to the stick
      - Standing guard over a rust stain
      - Fitting a fallen rib back into place
    clues:
      - A toe bone with a number inked on it
      - A groove worn by feet going to and fro
    fresh-clues:
      - A dry clicking, in step
      - A finger bone, still flexing
    sounds:
      - a dry rattle
      - thin feet marking time
    alarm: Fall into a heap by the door and get up once the intruders have passed.

  - name: zombie
    tone: plain
    plural: zombies
    kind: undead
    tags: [man-eater]
    hd: 2
    ac: 8 [11]
    morale: 12
    number: 1d4
    lair: 2d4
    where: [wet, farmland, jungle, underground]
    look: A swollen labourer in a burial shirt, jaw tied up with a rag.
    special: >-
      Always acts last. On a hit it holds on, even when dead, and counts as a heavy item until <check str>
      prises it off.
    want: To go home. It has the door key in its fist and no idea of the way.
    doing:
      - Pushing steadily against an obstacle
      - Going through the motions of milking
      - Trying a key in thin air
    clues:
      - A fingernail, whole
      - A dragging track, dotted with maggots
    fresh-clues:
      - A wave of fat, slow flies
      - A sweet stink that coats the tongue
    sounds:
      - a soft, repeated thump
      - air groaning out of a dead chest
    alarm: Shuffle towards the noise and fill the doorway with bodies.

  - name: ghoul
    tone: wry
    plural: ghouls
    kind: undead
    tags: [talks, man-eater, nocturnal, killer]
    hd: 2
    ac: 6 [13]
    morale: 9
    number: 1d3
    lair: 2d4
    where: [woods, heath, marsh, farmland, dry, underground]
    look: Lean and clay-coloured, with a connoisseur's nose and a shroud tucked in for a bib.
    special: On a hit, <save str> or lie rigid for a turn (not elves). It drags the rigid away rather than fight on.
    want: A signed promise of your body, when you have finished with it. It pays in advance.
    doing:
      - Sniffing a femur and guessing the year
      - Pressing a shroud flat under a stone
      - Measuring the party by eye
    clues:
      - A coffin handle, polished by licking
      - A skull with the top taken off like an egg
    fresh-clues:
      - A breath of cold earth and cloves
      - A damp handprint with very long nails
    sounds:
      - a bone being sucked
      - murmured remarks about a vintage
    alarm: Snatch the hindmost intruder and bolt for the dark.
    den:
      name: the Laying-Down Cellar
      cast: {debtor: resident}
      seen: Steps descend to racks of coffins, each chalked with a year. <them> give each a quarter turn.
      truth: >-
        They buy bodies in advance, at <price 50> a head, and wait. <debtor> of <debtor.home> sold thirty years ago
        and is in offensively good health. They want an accident arranged, or a substitute of the same age.
        <debtor.first> would pay double to see the contract burnt.
      secret: The coffin chalked with this year holds a living tax collector, who is being allowed to breathe.
      signs:
        - An empty coffin has a tasting note chalked on the lid.
        - A lonely grave has a narrow hole bored in it, stopped with a cork.
        - Two sets of long-toed tracks, a coffin's length apart, are set deep in the ground.
      says: There's some pale gentlemen <here.way> who'll give you good money for nothing. You only have to sign.
      fact: Half true. The money is good, and what you sign away is your corpse.
    variants:
      - tone: grim
        look: Lean and clay-coloured, with nails worn to the quick. It still wears a wedding ring.
        want: To be told that anyone would have done the same, that winter.
        doing:
          - Digging with both hands
          - Eating, with face turned away
          - Smelling the party's bandages
        clues:
          - A coffin lid, clawed through from above
          - A long bone, split and scraped
        fresh-clues:
          - A breath of cold earth
          - A damp handprint with very long nails
        sounds:
          - a bone being sucked
          - a grace being whispered
        den:
          name: the Winter Parish
          cast: {debtor: resident}
          seen: Steps go down into a burial vault. <them> sit along a table there, in the rags of their best clothes.
          truth: >-
            They were snowed in at a funeral, thirty years ago, and ate the bodies in the vault. They have kept to the
            dead ever since, but the graves are used up. <debtor> of <debtor.home> was a child at that table, and got
            out. They want word taken to <debtor.first>, to send them the town's dead. Otherwise they will start to
            kill.
          secret: The one who got out ate of the dead too, and is slowly turning into one of them.
          signs:
            - A grave has been emptied, and the flowers put back.
            - A pauper's shroud has been washed and folded on a stone.
            - Two sets of long-toed tracks, a coffin's length apart, are set deep in the ground.
          says: Everyone at that funeral <here.way> froze to death, thirty years back.
          fact: False. They lived, and are the <them.many>.
      - tone: wondrous
        look: Long, grey and dog-jawed, with the eyes of the last person that it ate.
        want: To taste a life unlike any that it has had. It remembers all that its dead remembered.
        doing:
          - Murmuring a dead woman's prayers
          - Laying out bones in the order of their lives
          - Dancing a step that has been forgotten for centuries
        clues:
          - A skull, cleaned and crowned with flowers
          - A verse in a dead script, scratched with a nail
        fresh-clues:
          - A breath of cold earth and myrrh
          - A damp handprint with very long nails
        sounds:
          - one voice, passing from language to language
          - a bone being opened with care
        den:
          name: the House of Remembrance
          cast: {debtor: resident, old: age}
          seen: >-
            Steps descend between shelves of clean skulls. <them> sit at the bottom, each speaking softly in a
            different tongue.
          truth: >-
            They have eaten the dead of this country since the days of <old>, and forget none of them. In return for a
            body, they answer one question from the memory of anyone they have eaten. <debtor> of <debtor.home> is
            old, and wishes to be brought to them after death. The family has ordered a lead coffin to prevent it.
          secret: >-
            The eldest is dying, and holds the only memories of a vanished people. Whoever eats of its flesh inherits
            them.
          signs:
            - A grave stands open, swept clean, with a white stone in it.
            - A forgotten name has been recut on a headstone, by claws.
            - Two sets of long-toed tracks, a coffin's length apart, are set deep in the ground.
          says: The dead speak <here.way>. I heard my own grandmother.
          fact: Half true. The <them.many> ate her, and remember all that she knew.

  - name: ghost
    tone: plain
    plural: ghosts
    kind: undead
    tags: [talks, haunt, nocturnal]
    hd: 4
    ac: 4 [15]
    morale: 10
    number: 1
    lair: 1
    where: [heath, woods, farmland, hills, marsh, underground]
    look: A person in old-fashioned clothes, lit by the daylight of some other afternoon.
    special: >-
      Only silver or magic harms it. Whoever it touches must <save wis> or spend a round acting out its death,
      and so learns one fact about it.
    want: To hear how things turned out.
    doing:
      - Climbing a stair that is no longer there
      - Hunting for a dropped earring
      - Starting the same sentence over and over
    clues:
      - A patch of cold with sharp edges
      - A scent of lavender water where nothing grows
    fresh-clues:
      - Every flame leans the same way
      - Your breath smokes, and so does someone else's
    sounds:
      - a sigh, close to the ear
      - footsteps that stop in the middle of the floor
    alarm: Walk through the walls to the intruders and ask who they are.
    den:
      name: the Waiting Door
      cast: {lover: person he, home: settlement}
      seen: A doorway stands without its house. At dusk <them> waits in it with a packed bag.
      truth: >-
        She was to elope with <lover>, now old and comfortable in <home>, and died of cold waiting. She takes any
        passer-by for him, and clings to them until dawn. She will rest, and leave her dowry, if he comes and says
        why. Her father paid him to stay away, and he has never spent the money.
      secret: He came after all, an hour late, found her dead, and told nobody. His coat is still round her bones, under the step.
      signs:
        - The words WAIT FOR ME are written in a frost that never melts.
        - A line of small footprints goes out, stands a long while, and goes back.
        - A traveller lies dead of cold, with one hand closed as if round another.
      says: If a girl <here.way> asks whether you've brought the horses, say no and keep walking.

  - name: wight
    tone: plain
    plural: wights
    kind: undead
    tags: [talks, nocturnal]
    hd: 3
    ac: 5 [14]
    morale: 11
    number: 1d2
    lair: 1d4+1
    where: [heath, hills, tundra, grassland, underground]
    look: A leathery chieftain in green bronze, with eyes like frost on a nail.
    special: >-
      On a hit, <save wis> or age ten years. The years return at dawn if the victim owns nothing taken from a
      grave.
    want: Its grave goods back, down to the last bead.
    doing:
      - Counting rings onto dry fingers
      - Reciting a line of ancestors
      - Pacing the bounds of a vanished estate
    clues:
      - A bronze pin, furred with frost
      - A mouse, dead of extreme old age
    fresh-clues:
      - The clink of heavy bracelets
      - One of the party finds a first grey hair
    sounds:
      - a slow genealogy in a dead accent
      - metal being counted
    alarm: Stand on the treasure and challenge the intruders by rank.
    den:
      name: the Short Barrow
      cast: {old: age, thing: valuable, owner: resident}
      seen: A stone door stands ajar in a low mound. Inside, <them> sit at a feast with one place bare.
      truth: >-
        They are nobles of <old>, and cannot begin eating until a stolen gift is back: <thing>, now on a shelf in the
        house of <owner> in <owner.home>. Each new moon their search comes a mile nearer to that house. They will give
        a tenth of the hoard for it, and <owner.first> will not sell.
      secret: >-
        Whoever brings back the gift may sit in the bare place unharmed, and ask the dead one question, which they
        answer truly.
      signs:
        - A young man's clothes lie on the bones of a very old one.
        - The ground has been searched in strips, and every pebble turned and put back.
        - A dropped spade has aged to a stain and a sliver.
      says: There's a wasting sickness <here.way>. My nephew went digging there at nineteen, and came home an old man.
      fact: >-
        Wrong about the cause. The <them.many> took his years, and he still has one of their grave beads in his
        pocket.

  - name: mummy
    tone: plain
    plural: mummies
    kind: undead
    tags: [talks, master]
    hd: 5
    ac: 4 [15]
    morale: 11
    number: 1
    lair: 1
    damage: 1d8
    where: [desert, badlands, underground]
    look: A small, dry monarch in yards of linen, every inch written over with laws.
    special: >-
      Whoever it strikes must <save con> or recover no <term hp> until washed in wine. Fire does it double
      damage, and the smoke puts all within ten feet to sleep for a round.
    want: To hear that its name is still remembered. It knows when it is lied to.
    doing:
      - Binding up a crumbling arm
      - Dictating to a scribe who is long gone
      - Holding a sealed jar against an empty chest
    clues:
      - A strip of brown linen bearing half a law
      - A dribble of resin, set hard
    fresh-clues:
      - A gust of myrrh and pepper
      - A square-toed drag mark with the dust still settling
    sounds:
      - a papery voice giving judgement
      - stone sliding on stone
    alarm: Have the doors sealed, and pronounce sentence through them.
    den:
      name: the Chiselled Tomb
      cast: {old: age}
      seen: Every inscription on a squat tomb has the same word hacked out. <them> sits on the step with a chisel.
      truth: >-
        It ruled <old>, and its heir erased its name, without which it cannot enter the afterlife. It stops travellers
        and makes them guess at the name until they die of thirst. It will give half its grave goods for the answer.
      secret: The name is on the bandage between its own shoulder blades. It reads Kethuret. Beside it is the list of the children that it walled up.
      signs:
        - A fallen statue has a neat hole where its name was.
        - Hundreds of names are scratched on a slab, each struck through.
        - A dried corpse sits cross-legged, with a list of names, the last few written in blood.
      says: >-
        There's a dead king <here.way> who has lost his name. He stops travellers to ask it, and they don't come back.

  - name: giant rat
    tone: plain
    plural: giant rats
    kind: vermin
    tags: [nocturnal]
    hd: 1
    ac: 8 [11]
    morale: 6
    number: 1d6
    lair: 3d4
    weight: 2
    where: [farmland, wet, underground]
    look: As big as a terrier, with orange teeth and clever pink hands.
    special: >-
      Goes for packs before people. Each hit also ruins a day's food or chews through a rope, bowstring or
      strap.
    want: Grain, tallow or leather. It will follow for days anyone who drops food.
    doing:
      - Dragging a carcass backwards
      - Gnawing through a strap
      - Washing whiskers with both hands
    clues:
      - Droppings the size of olives
      - A greasy smear at shin height
    fresh-clues:
      - A bald tail, whisking out of sight
      - A candle end with wet tooth marks
    sounds:
      - scrabbling and squeals
      - a sharp stink of old urine
    alarm: Pour into the walls and come out wherever the food was left.

  - name: giant spider
    tone: plain
    plural: giant spiders
    kind: vermin
    tags: [venomous, man-eater, homebound]
    hd: 2
    ac: 6 [13]
    morale: 7
    number: 1d2
    lair: 1d4+1
    where: [wooded, badlands, swamp, underground]
    look: A hairy body like a bolster, slung between legs as long as oars.
    special: >-
      Its bite leaves a line attached. Next round, <save str> or be hauled ten feet towards the spider and off
      the ground.
    want: Live prey, and a still place to hang it.
    doing:
      - Eating an old web, strand by strand
      - Turning a bundle that still kicks
      - Waiting with one foot on a thread
    clues:
      - A dog-sized husk, as light as paper
      - A cast skin with eight empty legs
    fresh-clues:
      - A sticky thread across the face, which twitches
      - A drip from above that numbs the skin
    sounds:
      - a plucked string, very low
      - many light feet on the ceiling
    alarm: Climb above the door and pay out a line.
    den:
      name: the Silk Larder
      cast: {weaver: person, home: settlement}
      seen: Grey sheets roof a hollow, hung with nine long bundles. <them> rest along the edges.
      truth: >-
        <weaver> of <home> pays <coins 20> an armful for the silk, and has sent three apprentices. One still lives, in
        the fifth bundle. Any touch on the web brings the spiders, but a live animal thrown into it keeps them busy
        for five minutes.
      signs:
        - A strand as thick as a bootlace runs taut between two stones, at ankle height.
        - A goat hangs dry in its own skin, wrapped to the horns.
        - A pair of shears is glued open to the ground.
      says: The best silk I ever saw comes from <here.way>. The spinners are long dead, and it's there for the taking.
      fact: False. The <them.many> are alive, and have caught three apprentices.

  - name: giant bat
    tone: plain
    plural: giant bats
    kind: beast
    tags: [flier, nocturnal]
    hd: 1
    ac: 7 [12]
    morale: 6
    number: 1d4
    lair: 2d6
    where: [high, jungle, forest, underground]
    look: A fox's face between two leather sails.
    special: >-
      Its downdraught puts out any unshielded flame within ten feet. A loud clatter of metal blinds it for a
      round.
    want: Fruit, moths and quiet.
    doing:
      - Hanging in folded wings
      - Crawling along on elbows
      - Crunching a moth as big as a plate
    clues:
      - A spatter of droppings that glitters with wing cases
      - Fruit rinds, sucked flat and dropped from above
    fresh-clues:
      - A squeak felt in the teeth
      - A gust from overhead, smelling of ammonia
    sounds:
      - leathery rustling
      - thin chittering, high up
    alarm: Burst out through the intruders in a mass, killing the lights.

  - name: cultist
    tone: wry
    plural: cultists
    kind: folk
    tags: [talks, nocturnal]
    hd: 1
    ac: 8 [11]
    morale: 10
    number: 1d4
    lair: 2d6
    where: [high, wooded, wet, dry, underground]
    look: A respectable neighbour in a home-made hood, with the shop apron showing beneath.
    special: While three or more chant, one chosen foe must <save int> each round or join in and do nothing else.
    want: One more member, to make up the number for the rite.
    doing:
      - Chalking a circle and rubbing out the wobbly part
      - Learning responses from a crib
      - Coaxing a reluctant goat
    clues:
      - Black wax, dripped in five places
      - A cloth with two eyeholes and a laundry mark
    fresh-clues:
      - Incense, with a note of singed hair
      - A voice saying "No, from the beginning"
    sounds:
      - ragged chanting
      - a small gong, struck too early
    alarm: Hurry the rite along and send the newest member to the door.
    den:
      name: the Pit of the Ninth Guest
      cast: {member: resident}
      seen: Benches face a round black hole. <them> keep a rota for lowering the dinner.
      truth: >-
        They have fed the hole for six years, and it has lately asked for a person. Lots have fallen on <member>
        of <member.home>, who has until the new moon and offers <coins 120> for a way out. Most of the others
        would welcome an excuse, but none dares say so first.
      secret: The voice is their founder, who fell in, broke both legs and came to like the service. He wants company.
      signs:
        - A ring of candle stubs surrounds a dropped list of who is bringing what.
        - A black robe is hidden under a stone, with a knife rolled in it.
        - A circle with a dot in it is daubed on a rock, above a small arrow.
      says: There's a supper club meets <here.way>, on dark nights. Everyone takes a covered dish.
      fact: Half true. The dishes go down a hole, and it has asked for a person.
    variants:
      - tone: plain
        look: An ordinary, tired face under an undyed hood, with a ring painted on the brow.
        want: One more voice. The thing they call to has very nearly heard.
        doing:
          - Drawing a circle, from memory
          - Keeping a fast, with cracked lips
          - Leading a garlanded goat
        clues:
          - Black wax, dripped in five places
          - A cloth with two eyeholes, damp with breath
        fresh-clues:
          - Incense, with a note of singed hair
          - One low note, held by voices in turn
        sounds:
          - slow chanting
          - a small gong
        alarm: Hurry the rite along, and hold the door with bodies.
        den:
          name: the Pit of the Ninth Guest
          cast: {member: resident}
          seen: Benches face a round black hole. <them> lower a covered basket into it, and wait with bowed heads.
          truth: >-
            They have fed the hole for six years, and in that time no child of theirs has sickened. Now it has asked
            for a person, and the lot has fallen on <member> of <member.home>, who means to go. Most of the others
            would welcome a reason to refuse, but none dares be first.
          secret: >-
            The voice in the hole is their founder, who fell in and has lived there since. The children thrive because
            the families have stopped drinking from a foul stream.
          signs:
            - A ring of candle stubs surrounds a bag of black and white beans.
            - A black robe is hidden under a stone, with a knife rolled in it.
            - A circle with a dot in it is daubed on a rock, above a small arrow.
          says: There's a god in the ground <here.way> that keeps children from fever.
          fact: Wrong about the cause. The children are well, but there is only a man in the hole.

  - name: pedlar
    tone: plain
    plural: pedlars
    kind: folk
    tags: [talks, peaceful]
    hd: 1
    ac: 8 [11]
    morale: 6
    number: 1d2
    lair: 1d2+1
    where: [open, wooded, hills, dry, oasis, marsh]
    look: A bent, wiry walker under a pack of pans, needles and ribbon.
    special: >-
      Has any small, ordinary thing on a roll of 1 to 3 on a d6, at double the price. If attacked, sheds the
      pack, and pursuers must <save dex> or fall over it.
    want: News of what the next village is short of.
    doing:
      - Repacking, with everything laid out in rows
      - Mending a strap
      - Binding a blistered heel
    clues:
      - A card of buttons, dropped
      - A chalk mark that means a safe place to sleep
    fresh-clues:
      - A clanking of pans, at walking pace
      - A cry of wares, worn down to two notes
    sounds:
      - tinware jingling
      - small change being counted twice

  - name: pilgrim
    tone: plain
    plural: pilgrims
    kind: folk
    tags: [talks, peaceful]
    hd: 1
    ac: 9 [10]
    morale: 7
    number: 1d6
    lair: 2d6
    where: [land]
    look: Footsore and sunburnt, in a hat heavy with tin badges.
    special: >-
      Whoever shares a meal with one has <term advantage> on the next save. Whoever robs one has <term
      disadvantage> on all saves until making amends.
    want: Someone to carry a stone the rest of the way, for a companion who died.
    doing:
      - Kneeling at every hundredth step
      - Binding up ruined feet
      - Sharing out the last of a loaf
    clues:
      - A tin badge, rubbed smooth by a thumb
      - A small cairn with a crust left on top
    fresh-clues:
      - A hymn, sung in time to slow feet
      - A bloody footprint beside the dot of a staff
    sounds:
      - mumbled prayers
      - staves tapping

  - name: soldier
    tone: wry
    plural: soldiers
    kind: folk
    tags: [talks, homebound]
    hd: 1
    ac: 5 [14]
    morale: 8
    number: 1d6
    lair: 2d6
    where: [open, hills, woods, wooded-hills, mountains, desert, oasis]
    look: A cold, bored youth in mail made for someone larger.
    special: With a comrade on each side, gains <armour +2> and strikes first against a charge.
    want: A believable reason to report that there was nothing out here.
    doing:
      - Holding a map upside down
      - Plucking a requisitioned goose
      - Digging a hole, under orders
      - Searching for a deserter, not very hard
    clues:
      - A firepit and a latrine, the regulation distance apart
      - A biscuit with a broken tooth in it
    fresh-clues:
      - A drum, and somebody out of step
      - Spear points winking in a row
    sounds:
      - steady grumbling
      - a sergeant drawing breath
    den:
      name: Fort Fortnight
      cast: {town: settlement}
      seen: A small stockade has bean rows on the ramparts. <them> turn out in what is left of their uniforms.
      truth: >-
        They were recruited in <town> and posted here for a fortnight, seven years ago, and live by charging <price 5>
        a head for protection. The sergeant wants a letter carried, asking for relief. The rest, who have families
        here now, will pay <coins 40> to have it lost.
      secret: >-
        The beans grow best over a square patch in the yard. The thing they were sent to guard is under it, a lead box
        holding a pretender's crown, worth <coins 300>.
      signs:
        - A sentry box stands alone, with a hen nesting in it.
        - A practice dummy has been stabbed so often that it is mostly patches.
        - A patrol's turning place is worn into a neat loop.
      says: The lads we sent <here.way> all died, years back. There's a plaque.
      fact: False. They are alive, and growing beans.
    variants:
      - tone: plain
        look: A cold, watchful youth in mail made for someone larger.
        want: To bring everyone in the file home alive.
        doing:
          - Scouring rust from mail
          - Carrying a comrade on two spears
          - Digging in
          - Searching for a deserter
        clues:
          - A firepit, with a row of tent-peg holes
          - A worn-out marching boot
        fresh-clues:
          - A drum, beating the step
          - Spear points winking in a row
        sounds:
          - a watchword, and the answer
          - mail shifting
        den:
          name: the Unrelieved Post
          cast: {town: settlement}
          seen: >-
            A small stockade has bean rows on the ramparts and five graves by the gate. <them> stand to, in what is
            left of their uniforms.
          truth: >-
            They were raised in <town> and posted here seven years ago, by a captain who died without telling anyone.
            At home they are listed as deserters, and their families have lost their land. The sergeant will not leave
            without an order. They would escort anyone who brought one, or cleared their names.
          secret: >-
            The beans grow best over a square patch in the yard. The thing they were sent to guard is under it, a lead
            box holding a pretender's crown, worth <coins 300>.
          signs:
            - A sentry box stands alone, with its thatch newly mended.
            - A practice dummy has been stabbed so often that it is mostly patches.
            - A patrol's turning place is worn into a neat loop.
          says: There's a nest of deserters <here.way>. They ran off with the pay chest seven years ago.
          fact: False. They are holding the post that they were given.
