# Weak bands, which may lair close to the home town.
monsters:
  - name: gate gremlin
    tone: wry
    plural: gate gremlins
    kind: fey
    tags: [talks, thief, petty]
    hd: 1
    ac: 7 [12]
    morale: 6
    number: 1d3
    lair: 1d4+1
    where: [open, wooded, hills]
    look: A bow-legged manikin hung all over with latches, pegs and other people's buckles.
    special: In place of a wound, its hit undoes a strap. The target must <save dex> or drop a shield, pack or breeches. It cannot undo a wet knot.
    want: To get at a really famous lock.
    doing:
      - Unpicking a boot, stitch by stitch
      - Sorting pins by length
      - Trying a stolen key in a crack in a rock
    clues:
      - A hinge, laid out neatly beside its six nails
      - A rope unlaid into three strands
    fresh-clues:
      - Your pack hangs open
      - A small, satisfied click
    sounds:
      - a jingle of odd ironware
      - something being unscrewed
    den:
      name: the Undone Cart
      seen: A wagon lies spread over half an acre in its separate parts, in order of size. <them> live in the upturned tub.
      truth: They have let out every animal in the district, and the herders offer <coins 50> for an end to it. The gremlins long to see how the wagon went together, and will move away with anyone who shows them.
      signs:
        - A gate lies flat, with its latch still fastened to nothing.
        - A bucket has been reduced to staves and two hoops.
        - A goat's collar lies unbuckled, with every stitch drawn out.
      says: Tie your laces wet if you're going <here.way>. My brother came home holding everything up.
    variants:
      - tone: plain
        look: A bow-legged manikin with very long fingers, hung all over with latches and pegs.
        special: >-
          In place of a wound, its hit undoes a strap. The target must <save dex> or drop a shield, pack or belt. It
          cannot undo a wet knot.
        want: To let out everything that is shut in. It was kept in a box for a hundred years.
        doing:
          - Working at a knot
          - Drawing the pins from a hinge
          - Trying a stolen key in a crack in a rock
        fresh-clues:
          - Your pack hangs open
          - A small click, close behind
        sounds:
          - a jingle of odd ironware
          - a bolt sliding back
        den:
          name: the Open Cage
          seen: A showman's wagon lies in pieces, with every bar drawn from its cages. <them> live in the wreck.
          truth: >-
            They were the showman's chief exhibit. Now they open every fold, snare and cradle strap in the district,
            and beasts are straying and dying. The last of their kin is still shut in a box, tied with a cord that
            lies under a drip, and they cannot undo a wet knot. They will move to wherever its rescuer asks.
          signs:
            - A gate lies flat, with its latch still fastened to nothing.
            - A bucket has been reduced to staves and two hoops.
            - A goat's collar lies unbuckled, with every stitch drawn out.
          says: Wet your knots if you're going <here.way>. There are little hands there that undo everything.

  - name: bristle hob
    tone: wry
    plural: bristle hobs
    kind: humanoid
    tags: [talks, raider, nocturnal, petty]
    hd: 1
    ac: 6 [13]
    morale: 7
    number: 1d4
    lair: 1d4+1
    where: [open, wooded, hills, underground]
    look: A knee-high brawler with a back full of spines, on which it carries its plunder.
    special: Rolls into a ball when hurt. Whoever then strikes it with a short weapon must <save dex> or take <damage 1>. Water makes it uncurl.
    want: Milk, in quantity, and somebody to see to its fleas.
    doing:
      - Rolling on dropped fruit
      - Straining to reach something stuck among the spines
      - Scratching with a stolen fork
    clues:
      - A cheese with fifty small holes in it
      - A banded spine as long as a knitting needle
    fresh-clues:
      - Loud, indignant snuffling
      - A flea of unusual size lands on your wrist
    sounds:
      - a rattle like a shaken quiver
      - slurping from a saucer
    alarm: Curl up in the darkest doorway and wait to be trodden on.
    den:
      name: the Prickle Heap
      cast: {local: resident}
      seen: A stack of leaves, sacks and stolen bedding heaves gently. <them> sleep in it, with their points outward.
      truth: They milk the neighbours' beasts dry by night. Their chief has a wedding ring jammed far down one spine, where it festers. Drawing it off wins a truce, and <local> of <local.home> pays <coins 45> to have it back.
      signs:
        - A milk pail lies on its side, pricked full of holes.
        - A blanket has been dragged along the ground, and is now mostly holes.
        - A groove a foot wide runs across the ground, pricked all along its length.
      says: Something from <here.way> has been at our milking. The poor beasts look like pincushions.
    variants:
      - tone: plain
        want: Milk, and a dry place to sleep out the winter.
        doing:
          - Rolling on fallen fruit, to carry it
          - Licking a torn foot
          - Gathering bedding
        clues:
          - An udder, pricked and bleeding
          - A banded spine as long as a knitting needle
        fresh-clues:
          - Loud snuffling, low down
          - A heap of leaves draws itself together
        sounds:
          - a rattle like a shaken quiver
          - quick lapping
        alarm: Curl up in the darkest doorway, spines outward.
        den:
          name: the Prickle Heap
          cast: {local: resident}
          seen: >-
            A stack of leaves, sacks and stolen bedding heaves gently. <them> sleep in it, with their points outward.
          truth: >-
            They were the luck of a farm, and had a bowl of milk each night, until <local> of <local.home> burnt the
            stack that they slept in. Now they drain the herds and lame the milkers. Their chief has a burn that will
            not heal. If <local.first> brought salve and a bowl of milk, they would guard the herds again.
          signs:
            - A milk pail lies on its side, pricked full of holes.
            - A blanket has been dragged along the ground, and is stuck with spines.
            - A groove a foot wide runs across the ground, pricked all along its length.
          says: There's adders <here.way> that suck the cows dry. You can see the marks.
          fact: Wrong about the cause. It is the <them.many>, who have a grievance.

  - name: boot snatcher
    tone: wry
    plural: boot snatchers
    kind: monster
    tags: [thief, burrower, petty]
    hd: 1
    ac: 7 [12]
    morale: 6
    number: 1d3
    lair: 1d3+1
    where: [open, wooded, underground]
    look: A soft, pink, crab-legged thing, wearing a boot as a snail wears its shell.
    special: On a hit, <save dex> or lose a boot, and move at half speed until shod. Out of its own boot it has <armour -2> and dies of shame in a turn.
    want: Something in a larger size.
    doing:
      - Trying on a helmet, doubtfully
      - Queuing by size beside an empty clog
      - Rubbing grease into a cracked toecap
    clues:
      - A trail of prints, all of the left foot
      - One outgrown baby's shoe, slimy inside
    fresh-clues:
      - A boot stands ahead, where there was none before
      - Something measures your heel
    sounds:
      - an uneven clumping
      - a smell of old feet
    alarm: Line up by the wall like ordinary footwear.
    den:
      name: the Cobbler's Despair
      cast: {town: settlement}
      seen: Sixty odd boots lie round a hole in a bank. Those that turn to face you are <them>.
      truth: They lame a traveller every week. The biggest lives in a courier's riding boot with a draft for <coins 90> in the lining, payable in <town>. It will move out at once for anything roomier.
      signs:
        - Footprints go along in pairs, then one shod and one bare.
        - A sock lies in the open, turned inside out.
        - A pair of boots has been hung from a high pole, by someone who has learned.
      says: Three people have come in hopping this month, all from <here.way>.

  - name: tithe crow
    tone: wry
    plural: tithe crows
    kind: bird
    tags: [talks, thief, flier, petty]
    hd: 1
    ac: 7 [12]
    morale: 7
    number: 1d4
    lair: 1d4+1
    where: [open, wooded, hills]
    look: A crow as big as a goose, with a white collar and a notched stick under one wing.
    special: Counts the party's goods aloud, and pecks with <attack +2> at anyone who has withheld a tenth. It cannot count past thirty, and must then begin again.
    want: One in ten of everything, including fingers.
    doing:
      - Dividing a dead mouse into ten
      - Walking down a row of pebbles, muttering
      - Going through a saddlebag
    clues:
      - Nine eggs in a nest, and a receipt of scratches
      - A loaf with one exact slice gone
    fresh-clues:
      - A dry voice says "seven, eight"
      - A black feather, cut to a pen
    sounds:
      - hoarse arithmetic
      - a smell of ink and carrion
    den:
      name: the Collector's Roof
      cast: {town: settlement}
      seen: A roofless toll hut is heaped with small amounts of everything. Along the wall sit <them>.
      truth: Their master died here, and they have kept up his round. They would stop on seeing a paper sealed by <town.ruler> of <town>. They take a tenth of everything, and have now noticed a family with ten children, who offer <coins 40>.
      signs:
        - A washing line has every tenth peg empty.
        - A sack has been slit, measured out and pinned shut with a quill.
        - A boundary stone is scratched with rows of claw marks, in bundles of five.
      says: We pay tithe twice here. Once to the temple, and once to the birds <here.way>.

  - name: wicker dog
    tone: wry
    plural: wicker dogs
    kind: construct
    tags: [raider, petty]
    hd: 1
    ac: 7 [12]
    morale: 10
    number: 1d3
    lair: 1d4+1
    where: [open, wooded]
    look: A hound of woven cane, with thorns for teeth and a stone rattling where its heart should be.
    special: Arrows pass through it. Fire does it double damage, but it runs, burning, to whoever last spoke kindly to it.
    want: Something to guard.
    doing:
      - Biting a loose withy back into place
      - Burying a bone that it cannot eat
      - Herding a few stones together
    clues:
      - Paw prints like the bottom of a basket
      - A tuft of wool on a snapped cane
    fresh-clues:
      - A creak, low down, keeping pace
      - A bark like a chair being sat on
    sounds:
      - a dry, wagging rustle
      - a pebble rolling in a basket
    den:
      name: the Weaver's Pound
      cast: {captive: person}
      seen: Nine thin goats and a pedlar stand in a ring of hurdles. Round it trot <them>.
      truth: Their maker is dead, and they round up whatever passes. The pedlar, <captive>, has lived on goat's milk for a month and offers <coins 40>. The dogs obey whoever wears the hat on the grave.
      signs:
        - Goat tracks bunch together and turn sharply, with no other tracks but scratches.
        - A chewed stick has been laid on a stone, ready to be thrown.
        - A cane tail is caught under a stone, twitching.
      says: I lost four goats <here.way>, and I'll swear it was a laundry basket that took them.
      fact: Nearly true. It was a dog made of wicker.
    other-dens:
      - name: the Cane Cradle
        tone: plain
        cast: {farmer: resident}
        seen: A small child sleeps against a stolen goat, under a roof of hurdles. Round them lie <them>.
        truth: >-
          The dogs found the child abandoned, and steal goats and blankets for her. <farmer> of <farmer.home> is
          coming with torches. A burning dog runs to whoever last spoke kindly to it, and that is the child. The dogs
          will let anyone carry her off, provided that they may follow.
        signs:
          - A blanket has been dragged along, leaving threads on a broken cane.
          - A toddler's footprints are flanked by paw prints with a weave in them.
          - A bundle of new torches is stacked by a raided goat pen.
        says: Wicker things from <here.way> have had three of our milking goats. We'll see how they like fire.
    variants:
      - tone: plain
        doing:
          - Biting a loose withy back into place
          - Lying with nose on paws, facing the way home
          - Herding a few stones together
        clues:
          - Paw prints with a weave in them
          - A tuft of wool on a snapped cane
        fresh-clues:
          - A creak, low down, keeping pace
          - A dry, creaking bark
        sounds:
          - dry cane rustling
          - a stone rattling in wicker
        den:
          name: the Weaver's Pound
          cast: {captive: person}
          seen: Nine thin goats and a pedlar stand in a ring of hurdles, beside a grave. Round them trot <them>.
          truth: >-
            A blind shepherd wove them, and died, and they round up whatever passes so that the fold will be full when
            he wakes. The pedlar, <captive>, has lived on goat's milk for a month. They obey whoever wears the
            shepherd's hat, but it lies on his grave, and they attack anyone they see going near.
          signs:
            - Goat tracks bunch together and turn sharply, with no other tracks but scratches.
            - A dead lamb lies, run to death, inside a ring of scratched tracks.
            - A cane tail is caught under a stone, twitching.
          says: Rustlers are working <here.way>, with dogs. You hear them, but they leave no scent.
          fact: Half true. There are dogs, of wicker, and their master is dead.

  - name: sulk
    tone: wry
    plural: sulks
    kind: spirit
    tags: [talks, nocturnal, petty]
    hd: 1
    ac: 8 [11]
    morale: 8
    number: 1d3
    lair: 1d3+1
    where: [open, wooded, hills, underground]
    look: A grey, pear-shaped lump the size of a child, always seen from behind.
    special: On a hit, it climbs on. The bearer must <save int> or refuse all help and healing until somebody else apologises, for anything.
    want: To be asked what the matter is, so that it can say "nothing".
    doing:
      - Facing a rock
      - Pushing food away
      - Kicking the same stone, over and over
    clues:
      - A meal, untouched, set pointedly to one side
      - Two heel marks, dragged
    fresh-clues:
      - A long sigh
      - A voice says that it is fine, go on without it
    sounds:
      - a meaningful silence
      - a door being shut, not quite slammed
    alarm: Go and sit in the narrowest passage, and refuse to budge.
    den:
      name: the Cold Shoulder
      cast: {local: resident}
      seen: A table stands in a roofless cottage, with every stool turned to the wall. On them sit <them>.
      truth: >-
        They grew from the grudge of two old sisters who did not speak for thirty years, and starved here sooner than
        ask each other for help. They ride home on passers-by to start again. They melt if the sisters are laid in one
        grave. A cousin, <local> of <local.home>, offers <coins 60>.
      secret: Under each sister's pillow is a letter of apology, worn soft with handling. Read aloud, either one routs them.
      signs:
        - Two sets of footprints go on side by side, further and further apart.
        - A two-person tent has been cut down the middle.
        - A pair of names on a rock has been scratched out, separately.
      says: Two best friends ate their dinner <here.way>, and haven't spoken since.
    variants:
      - tone: grim
        look: A grey, hunched thing the size of a child, always seen from behind.
        special: >-
          On a hit, it climbs on. The bearer must <save int> or refuse all help and healing until somebody asks their
          forgiveness, and means it.
        want: A wrong to keep warm. It grows on whatever is left unsaid.
        doing:
          - Sitting with face to the rock
          - Pushing food away
          - Whispering an old grievance over
        clues:
          - A meal, untouched, beside a starved dog
          - Two heel marks, dragged
        fresh-clues:
          - A long sigh
          - You remember something that a friend said, years ago
        sounds:
          - a held breath
          - a bar being dropped across a door
        alarm: Sit in the narrowest passage, and climb on whoever squeezes by.
        den:
          name: the Divided House
          cast: {local: resident}
          seen: A table stands in a roofless cottage, with every stool turned to the wall. On them sit <them>.
          truth: >-
            They grew from the grudge of two sisters who did not speak for thirty years, and starved here sooner than
            ask each other for help. They ride home on passers-by and make them refuse all help. One is already on
            <local> of <local.home>, who has a festering leg and will let nobody near it. They melt if the sisters'
            bones, still in their beds, are laid in one grave.
          secret: >-
            Under each sister's pillow is a letter of apology, worn soft with handling. Read aloud, either one routs
            them.
          signs:
            - Two sets of footprints go on side by side, further and further apart.
            - A two-person tent has been cut down the middle.
            - A pair of names on a rock has been scratched out, separately.
          says: >-
            Don't rest at the cottage <here.way>. You'll come home with something on your back, and never forgive
            anyone again.

  - name: gourd head
    tone: wry
    plural: gourd heads
    kind: plant
    tags: [raider, nocturnal, petty]
    hd: 1
    ac: 8 [11]
    morale: 9
    number: 1d4
    lair: 1d4+1
    where: [open, wooded]
    look: A swollen gourd with a split for a mouth, striding on a tangle of its own vines.
    special: Bursts when killed. Anyone beside it must <save dex> or be covered in seeds, which sprout in their gear and spoil one item a day until boiled.
    want: Manure, and it is not particular how it is made.
    doing:
      - Standing in a stolen bucket
      - Carving a face on a smaller one
      - Dragging something dead by the ankle
    clues:
      - A row of holes where something pulled itself up
      - Flat white seeds, spat in a line
    fresh-clues:
      - A hollow knock, as of two heads meeting
      - A tendril curls round your ankle
    sounds:
      - a wet, hollow chuckle
      - a smell of compost
    den:
      name: the Prize Patch
      cast: {captive: person}
      seen: A walled plot is very much too fertile. In it sit <them>, one wearing a rosette.
      truth: <captive> fed them on blood to win a show, and is now kept in the shed to do the watering. They raid for livestock to dig in. <captive.first> offers the prize cup, worth <coins 70>, for rescue.
      signs:
        - A goat has been buried to the horns, and the earth round it neatly hoed.
        - A vine as thick as a wrist has grown through a dog's collar.
        - A rind lies smashed, with tooth marks on the inside.
      says: Don't accept any vegetables from <here.way>. And don't turn your back on them.
    other-dens:
      - name: the Mourners' Frames
        tone: grim
        cast: {grower: person he, mourner: person, home: settlement}
        seen: >-
          Gourds with half-formed faces swell in a row of frames, where people sit talking to them. Behind stand
          <them>.
        truth: >-
          <grower> raises a gourd with the face of anyone's dead, from a lock of hair. It must be rooted in the
          mourner's arm, and walks off after a month with the body as manure. <mourner> of <home> has sat here three
          weeks, and will fight anyone who cuts the vine.
        signs:
          - A mourning veil is tangled in a vine that has pulled up its roots.
          - An empty locket lies among flat white seeds.
          - A skeleton sits with one arm crooked, as if cradling something. Tendrils thread the bones.
        says: >-
          There's a gardener <here.way> who can show you your dead again. Those who go are so happy that they stay.
        fact: Half true. They stay because the vines kill them.
    variants:
      - tone: grim
        look: A swollen gourd on a tangle of vines. The rind has grown into the face of whoever it was rooted in.
        want: A body to seed in.
        doing:
          - Standing with roots sunk in a carcass
          - Mouthing a word, over and over
          - Dragging something dead by the ankle
        fresh-clues:
          - A hollow knocking among the leaves
          - A tendril curls round your ankle
        sounds:
          - a wet, hollow moan
          - a smell of rot and turned earth
        den:
          name: the Rich Plot
          cast: {captive: person}
          seen: A walled plot is rank with vines, in a country of thin crops. <them> sit among the leaves.
          truth: >-
            <captive> buried the dead of a fever here and, being hungry, planted over them. The gourds have the faces
            of the dead, and drag in livestock to manure the next crop. One has the face of <captive.his> own child,
            so <captive.he> waters them and bars the gate to anyone with a hoe. Unless they are dug out, they will
            seed the whole district.
          signs:
            - A goat has been buried to the horns, and the earth round it neatly hoed.
            - A vine as thick as a wrist has grown through a dog's collar.
            - A rind lies smashed, with tooth marks on the inside.
          says: Someone <here.way> has food to spare, and won't share it. You can see it over the wall.
          fact: Half true. Nobody would eat it who saw it close.

  - name: false hare
    tone: wry
    plural: false hares
    kind: beast
    tags: [man-eater, petty]
    hd: 1
    ac: 6 [13]
    morale: 7
    number: 1d4
    lair: 1d4+1
    where: [open, wooded, hills]
    look: A large, limping hare with its eyes on the front of its head.
    special: Shams injury until someone stoops, then bites with <term advantage>. It cannot resist a race, and stops halfway to gloat.
    want: To be chased, away from your friends.
    doing:
      - Practising a limp, on alternate legs
      - Lying in a snare that is not fastened
      - Cleaning something red from long ears
    clues:
      - Round droppings with a button in them
      - A hunting dog's collar, chewed through
    fresh-clues:
      - A thin, pitiful squeal, with a pause to listen
      - Long ears behind a stone, and more behind you
    sounds:
      - a drumming of hind feet
      - gnawing, on something harder than a root
    den:
      name: the Poacher's Warren
      cast: {town: settlement}
      seen: Snares, nets and a torn coat lie scattered over a sandy mound. On top crouch <them>, red to the ears.
      truth: >-
        The hares feign lameness to draw hunters onto the mound, which caves in and traps a leg. Three from <town>
        have died so, and more keep coming. One victim's mother pays <coins 55> for a fanged skull, to warn them.
        Smoke drives the hares out by five exits at once.
      signs:
        - A hunting dog lies dead, with its throat torn out from below.
        - A hunter's running prints follow a hare's. Further on, the order is reversed.
        - A snare has been reset, at the height of a human ankle.
      says: There's hares <here.way>, fat as lambs and so tame. My neighbour went after them a week ago, and he's still at it.
      fact: False. He has been eaten.
    variants:
      - tone: plain
        special: Shams injury until someone stoops, then bites with <term advantage>. It must chase anything that runs.
        doing:
          - Dragging one leg, and looking back
          - Lying in a snare that is not fastened
          - Cleaning something red from long ears
        clues:
          - Round droppings, full of splintered bone
          - A hunting dog's collar, chewed through
        den:
          name: the Poacher's Warren
          cast: {town: settlement}
          seen: Snares, nets and a torn coat lie scattered over a sandy mound. On top crouch <them>, red to the ears.
          truth: >-
            The hares feigned lameness to draw three hunters here, and pulled them down. <town> has locked up a
            charcoal burner for the murders. A hare's skull, with its fangs, would clear him. Smoke drives the hares
            out by five exits at once, biting at anyone who stoops.
          signs:
            - A hunting dog lies dead, with its throat torn out from below.
            - A hunter's running prints follow a hare's. Further on, the hare's follow the hunter's, and there is blood.
            - A boot lies at the mouth of a burrow, drawn in as far as the heel.
          says: Three hunters have been murdered <here.way>, and all they were after was hares.
          fact: Half true. They were killed and eaten by the <them.many>.

  - name: peg soldier
    tone: wry
    plural: peg soldiers
    kind: construct
    tags: [raider, petty]
    hd: 1
    ac: 6 [13]
    morale: 11
    number: 1d4
    lair: 1d4+1
    where: [open, wooded, underground]
    look: A turned wooden soldier three feet tall, with red cheeks and a real spike.
    special: All strike the same target on the same beat. It has no knees, and if tripped lies there marching until stood up.
    want: To be told that it is bedtime.
    doing:
      - Presenting arms to a beetle
      - Touching up a comrade's moustache
      - Marching on the spot against an obstacle
    clues:
      - Rows of small round dents, in step
      - A flake of scarlet paint
    fresh-clues:
      - A tin drum
      - A cork on a string flies past your ear
    sounds:
      - wooden feet, keeping time
      - a smell of glue
    alarm: Form a line across the passage and advance at a walk.
    den:
      name: Fort Nursery
      cast: {local: resident}
      seen: A fort of giant painted blocks flies a handkerchief. <them> man the walls, and the letters on the gate spell GO AWAY.
      truth: They were told to hold it by a child, who was then called in to supper. They rob travellers for paint and glue, and have lamed two. The victims offer <coins 40>. The child is now <local> of <local.home>, and could dismiss them, but is embarrassed.
      signs:
        - A tiny trench has been dug here, with a parapet.
        - A hen has been tied to a stake and blindfolded.
        - A wooden arm lies on the ground, still saluting.
      says: I was held up <here.way> by a lot of toys. You can laugh. Look at my leg.

  - name: smoke cat
    tone: wry
    plural: smoke cats
    kind: spirit
    tags: [thief, nocturnal, petty]
    hd: 1
    ac: 5 [14]
    morale: 6
    number: 1d2
    lair: 1d3+1
    where: [open, wooded, underground]
    look: A long grey cat that frays at the edges, and pours rather than walks.
    special: Sits on a face. The victim must <save con> or lose a round choking. A flapped cloak drives it back ten feet, and it can be shut in a pot.
    want: A fire of its own, with somebody to keep it in.
    doing:
      - Kneading a heap of warm ash
      - Going in at a spout and out at the lid
      - Curling round a stolen sausage, curing it
    clues:
      - Sooty paw prints, going straight up
      - A fish, kippered on one side
    fresh-clues:
      - Your torch smoke leans the wrong way, and purrs
      - Your eyes begin to sting
    sounds:
      - a crackling purr
      - a smell of bonfires
    alarm: Settle round the intruders' lights and smother them.
    den:
      name: the Lone Chimney
      cast: {town: settlement}
      seen: A chimney stands without its house. <them> wind in and out of the top, though the hearth is cold.
      truth: Since their home burned they have crept into cradles for warmth, and one baby nearly died. The parents offer <coins 45>. The cats will follow a pan of embers anywhere, and the cook at <town.inn> in <town> would keep them to smoke hams.
      signs:
        - A dead campfire has a round hollow in the ash, still warm.
        - A row of mice lies on a stone, each smoked brown.
        - A post is scored with claw marks, drawn in soot.
      says: Don't sleep by your fire <here.way>. You'll wake with a weight on your chest, if you wake.
    variants:
      - tone: plain
        doing:
          - Kneading a heap of warm ash
          - Pouring through a crack
          - Lying along a cold hearthstone
        clues:
          - Sooty paw prints, going straight up
          - A dead bird, with soot round its beak
        den:
          name: the Lone Chimney
          cast: {town: settlement}
          seen: A chimney stands without its house. <them> wind in and out of the top, though the hearth is cold.
          truth: >-
            Since their home burned they have crept into cradles for warmth, and one baby nearly died. The cats will
            follow a pan of embers anywhere, and would settle for good at <town.inn> in <town>, where the kitchen fire
            is never let out.
          signs:
            - A dead campfire has a round hollow in the ash, still warm.
            - A hare lies smothered in its form, with soot round its nostrils.
            - A post is scored with claw marks, drawn in soot.
          says: Don't sleep by your fire <here.way>. You'll wake with a weight on your chest, if you wake.

  - name: leftover
    tone: wry
    plural: leftovers
    kind: undead
    tags: [man-eater, nocturnal, petty]
    hd: 1
    ac: 8 [11]
    morale: 9
    number: 1d4
    lair: 1d4+1
    where: [open, wooded, underground]
    look: The bones of several dinners, assembled into one animal, with a parsley sprig.
    special: Has <attack +2> against anyone who has eaten meat today. It must stop and hold still while grace is said.
    want: To see how you like it.
    doing:
      - Trying a drumstick as an arm
      - Laying out a knife and fork
      - Rolling in a heap of herbs
    clues:
      - Tracks of one trotter, one claw and one hoof
      - A wishbone, set like a trap
    fresh-clues:
      - A smell of cold gravy
      - A gobble, ending in a bleat
    sounds:
      - a clatter like plates being cleared
      - a knife being steeled
    alarm: Scatter over the floor as rubbish, and assemble behind the intruders.
    den:
      name: the Feast Pit
      cast: {town: settlement}
      seen: Broken platters fill a pit where a great banquet was tipped. <them> are building a spit, six feet long.
      truth: >-
        They are the bones of that dinner, and mean to roast its host, who is long dead. Travellers will do. Burial
        with a few words of thanks would quiet them, if spoken by a cook. The one at <town.inn> in <town> will come
        for <price 20> and an escort.
      signs:
        - A midden has been dug over, and every bone taken.
        - A sleeper's outline on the ground has been neatly surrounded with onions.
        - A carving fork stands upright in the ground, with a shred of sleeve on it.
      says: Finish what's on your plate. It's what gets left that ends up <here.way>, and it remembers.
      fact: Half true. The <them.many> are the remains of one banquet only.

  - name: burr bear
    tone: wry
    plural: burr bears
    kind: plant
    tags: [raider, petty]
    hd: 2
    ac: 8 [11]
    morale: 8
    number: 1d2
    lair: 1d3+1
    where: [open, wooded, hills]
    look: A shambling mass of hooked seed heads, as big as a calf, stuck with wool and feathers.
    special: On a hit it clings, and the target has <term disadvantage> until it sheds its outer clothes. It can get no grip on anything greased.
    want: To be carried somewhere new.
    doing:
      - Struggling to get free of a blanket
      - Leaning hopefully towards a passing animal
      - Trying to let go of a hind foot
    clues:
      - A goat, plucked bald down one side
      - A cloak, abandoned, rolled into a hard ball
    fresh-clues:
      - A ripping sound at every step
      - Your sleeves are suddenly covered in burrs
    sounds:
      - slow tearing
      - a muffled bird, somewhere inside something
    den:
      name: the Snag
      cast: {mark: landmark}
      seen: A thicket is felted over with hair, rags and hats. <them> heave themselves out of it.
      truth: They mob anything woolly, and have smothered nine beasts. The herders offer <coins 50>. The <them.many> only want to seed on fresh ground, and would follow a dragged fleece as far as <mark>.
      signs:
        - A dead ewe is wrapped from nose to tail in burrs.
        - A line of seedlings runs across country, as if something had been shedding.
        - Half a beard lies matted with burrs, cut off with a knife.
      says: There's a bear <here.way> that hugs sheep to death. Out of affection, they say.
      fact: Half true. It is a heap of burrs, and wants a lift.
    variants:
      - tone: plain
        doing:
          - Tearing free of a thorn
          - Leaning towards a passing animal
          - Shedding seed at every step
        den:
          name: the Snag
          cast: {mark: landmark}
          seen: A thicket is felted over with hair, rags and hats. <them> heave themselves out of it.
          truth: >-
            They mob anything woolly, and have smothered nine beasts and a shepherd's boy. They are masses of seed,
            clinging to whatever might carry them to fresh soil. They would follow a dragged fleece as far as <mark>,
            and there fall apart and root. Burning them scatters the seed for miles.
          signs:
            - A dead ewe is wrapped from nose to tail in burrs.
            - A line of burdock seedlings runs across country, with tufts of wool among them.
            - A shepherd's coat has been torn off and dropped, stiff with burrs.
          says: There's bears <here.way>, killing sheep and not eating them.
          fact: Half true. They are walking masses of burrs, and kill by clinging.

  - name: mitten biter
    tone: wry
    plural: mitten biters
    kind: vermin
    tags: [man-eater, burrower, petty]
    hd: 1
    ac: 7 [12]
    morale: 6
    number: 1d4
    lair: 1d4+1
    where: [tundra, pinewood, heath, grassland, farmland, woods, hills]
    climates: [cold]
    look: A fat, furry grub with one stubby side lobe, exactly like a dropped mitten.
    special: Its bite numbs. The victim must <save con> or lose the use of that hand for a turn. It lets go for anything warmer.
    want: A hand to hold.
    doing:
      - Lying in plain view, looking lost
      - Pairing off with another of the same colour
      - Spitting out a ring
    clues:
      - A mitten on a post, with frost from its breath
      - Finger bones in a neat pellet
    fresh-clues:
      - There is one more mitten in your pack than you own
      - Something woolly humps along a drift
    sounds:
      - a soft flopping
      - a smell of wet wool
    den:
      name: the Lost Property
      cast: {town: settlement}
      seen: A rail by an empty sledge shelter is hung with mittens for their owners to claim. Among them are <them>.
      truth: Five people in <town> are short of fingers, and have clubbed together <coins 50>. The real mittens are frozen stiff and the others are not. Tanned, a pair is proof against any frost, and fetches <coins 20>.
      signs:
        - A sledge rope is bloody at just the place where it would be held.
        - A trail like a dragged sock crosses the frost.
        - A board says, in very bad writing, KEEP YOUR HANDS IN YOUR POCKETS.
      says: If you find a nice mitten <here.way>, leave it. Count these, and tell me I'm wrong.

  - name: icicle imp
    tone: wry
    plural: icicle imps
    kind: fey
    tags: [talks, raider, petty]
    hd: 1
    ac: 6 [13]
    morale: 6
    number: 1d4
    lair: 1d4+1
    where: [tundra, pinewood, woods, high, glacier, farmland]
    climates: [cold]
    look: A glassy, tapering imp with a drip on its nose, who prefers to hang upside down.
    special: Opens a fight by dropping point first. The target must <save dex> or take <damage 1d6>, and on a miss the imp sticks in the ground for a round.
    want: To be the longest.
    doing:
      - Comparing heights with a spear
      - Standing under a drip to grow taller
      - Whetting a pointed head on a stone
    clues:
      - A row of deep, narrow holes
      - A hat, pierced through the crown
    fresh-clues:
      - A drip, in a hard frost
      - Tinkling laughter overhead
    sounds:
      - a glassy chatter
      - steady dripping
    den:
      name: the Fringe
      cast: {town: settlement}
      seen: An overhang is toothed with ice in all seasons, above an inviting seat. The longest ones are <them>.
      truth: They drop on whoever sits, and drink the warmth as it runs out. A carrier from <town> is frozen to the seat with one still standing in his shoulder, and is kept barely alive with hot broth on a pole. His partner offers <coins 45>. A fire under the overhang loosens them all at once, on whoever is tending it.
      signs:
        - A dead hare has a narrow hole right through it, filled with ice.
        - A target has been scratched on the ground, and is pitted with small holes.
        - A pot lid with a chin strap lies here, deeply dented.
      says: Look up before you sit down <here.way>. That's all. Look up.
    variants:
      - tone: grim
        look: A glassy, tapering thing that hangs head down, with a thread of red frozen in its core.
        want: Warm blood. It grows an inch with each kill.
        doing:
          - Hanging quite still
          - Lengthening, drip by drip
          - Whetting a pointed head on a stone
        clues:
          - A row of deep, narrow holes
          - A dead fox, with a narrow, wet hole through its neck
        fresh-clues:
          - A drip, in a hard frost
          - A faint tinkling overhead
        den:
          name: the Fringe
          cast: {town: settlement}
          seen: >-
            An overhang, toothed with ice in all seasons, gives the only shelter for miles. The longest teeth are
            <them>.
          truth: >-
            They drop on whoever shelters here, and drink the warmth as it runs out. A carrier from <town> lies at the
            back with one still standing in his shoulder, plugging the wound. He will freeze unless he is carried out
            or warmed, but a fire would melt that one and bring the rest down.
          signs:
            - A dead hare has a narrow hole right through it, filled with ice.
            - A pack mule lies frozen, with a row of narrow holes along its spine.
            - A trail of pink ice leads away from a row of narrow holes.
          says: Don't shelter under the overhang <here.way>, however bad the weather. The ice there is alive.

  - name: drift pup
    tone: wry
    plural: drift pups
    kind: spirit
    tags: [raider, petty]
    hd: 1
    ac: 7 [12]
    morale: 7
    number: 1d4
    lair: 1d4+1
    where: [tundra, pinewood, heath, grassland, farmland, glacier, hills]
    climates: [cold]
    look: A bounding heap of loose snow with two coal-black eyes, which wants to play.
    special: On a hit, <save str> or be knocked flat and buried, taking <damage 1> a round until dug out. It must chase any thrown snowball.
    want: To bury something, and come back for it in spring.
    doing:
      - Chasing a flurry in circles
      - Lying across the way, pretending to be weather
      - Patting down a mound with a boot sticking out
    clues:
      - A drift on the wrong side of a rock
      - Tracks that have been carefully filled in
    fresh-clues:
      - A small blizzard, wagging
      - Snow slides uphill towards you
    sounds:
      - a soft, heavy flump
      - cold panting
    den:
      name: the Unmelting Yard
      cast: {captive: person}
      seen: Snow lies roof deep round one hut, whatever the season. <them> romp over it.
      truth: They adored <captive>'s dog, and played with it until it died. Now they bury the door afresh each time that it is dug out. <captive.first> has burnt the furniture, has one night's fuel left for a sick child, and calls up the chimney offering <coins 40>. They would chase a thrower of snowballs for miles, and not find the way back.
      signs:
        - A sledge stands on end in a heap of snow, with none lying near.
        - A stick has been fetched, and is frozen to the ground.
        - A dead reindeer is buried to the antlers in a drift that has been patted smooth.
      says: The snow <here.way> follows you about. It had my uncle under for a day and a half.
    variants:
      - tone: wondrous
        look: A bounding shape of loose snow, with two dark hollows for eyes. It is a blizzard, a few weeks old.
        want: To be taught how to howl. It will be a great storm one day.
        doing:
          - Chasing a flurry in circles
          - Sleeping in a long, smooth curve
          - Smoothing a mound over something
        fresh-clues:
          - A flurry runs ahead of you, and waits
          - Snow slides uphill towards you
        den:
          name: the Unmelting Yard
          cast: {captive: person}
          seen: Snow lies roof deep round one hut, whatever the season. <them> romp over it.
          truth: >-
            The north wind whelped here, and has not come back for them. They have taken to <captive>, and bury the
            door each night to keep the hut safe. There is a sick child inside, and the last of the furniture is on
            the fire. If someone leads them to a hilltop and howls, the wind will come for them, and will once blow as
            that person asks.
          signs:
            - A sledge stands on end in a heap of snow, with none lying near.
            - Small whirls of snow have left tracks like a litter at play.
            - A dead reindeer is buried to the antlers in a drift that has been patted smooth.
          says: There's a hut <here.way> under a curse. The snow never leaves it.
          fact: Wrong about the cause. The snow is alive, and fond of the place.

  - name: antler wight
    tone: plain
    plural: antler wights
    kind: undead
    tags: [raider, nocturnal, petty]
    hd: 2
    ac: 7 [12]
    morale: 8
    number: 1d2
    lair: 1d3+1
    where: [tundra, pinewood, heath, woods, grassland, hills]
    climates: [cold]
    look: A stalking tangle of cast antlers, lashed with sinew round a herder's empty hood.
    special: On a hit it may lock a weapon in its tines, unless beaten with <check str>. A hard blow from behind makes it shed an arm.
    want: A herd to follow.
    doing:
      - Fitting a new tine to a shoulder
      - Coiling a rotten lasso
      - Rubbing the velvet off new-grown ribs
    clues:
      - A line of pointed holes, in fours
      - A live deer with both antlers freshly wrenched off
    fresh-clues:
      - A clatter like fencing with sticks
      - A herding call, with no breath behind it
    sounds:
      - bone scraping on bone
      - a smell of old hide
    den:
      name: the Empty Corral
      seen: A ring of grey poles stands with its gate open. <them> wait on either side of it, arms spread.
      truth: >-
        They were herders who lost every beast to murrain, and they steal others, which die of fright. One calf,
        freely given and marked with their notch, would lay them to rest.
      signs:
        - A lasso of perished hide lies coiled on a stone.
        - Deer tracks run in a tight circle until the ground is bare.
        - A deer's ear lies on a stone, cut with an owner's notch that has not been used for a century.
      says: Dead herders walk <here.way>, all made of antlers. They're trying to gather a herd.

  - name: cactus lurker
    tone: wry
    plural: cactus lurkers
    kind: plant
    tags: [thief, petty]
    hd: 1
    ac: 7 [12]
    morale: 8
    number: 1d3
    lair: 1d4+1
    where: [dry, grassland, farmland, hills]
    climates: [arid]
    look: A man-high cactus with its arms up, which is nearer each time that you look.
    special: Its hit punctures a waterskin as well as its owner. It cannot move while watched. Cut open, it holds a day's bitter water.
    want: A drink, and a hat.
    doing:
      - Standing very still, in a stolen scarf
      - Dipping one root in a flask
      - Picking fluff from between spines
    clues:
      - A round hole with root marks, and no plant
      - A waterskin like a sieve
    fresh-clues:
      - There were three of those a moment ago
      - A faint slosh behind you
    sounds:
      - a prickly scraping
      - a slow sucking
    den:
      name: the Surrender
      cast: {town: settlement}
      seen: Tall cacti stand round a well with their arms raised. <them> are among them, and are the plump ones.
      truth: They close in whenever a drawer's back is turned, and the well has been abandoned. Its owners in <town> offer <coins 50>. A face painted on the well post would hold them still for good.
      signs:
        - A line of holes crosses the ground, each a stride apart.
        - A mule's pack lies empty, bristling with spines.
        - A sleeper's blanket lies by a dead fire, inside a ring of root holes.
      says: If you use the well <here.way>, leave it backwards. I'm quite serious.
    variants:
      - tone: plain
        look: A man-high cactus with two raised arms, which is nearer each time that you look.
        want: Water, from a skin or from a vein.
        doing:
          - Standing very still, with a rag caught on one arm
          - Sinking a root into a dead mule
          - Opening one white flower
        fresh-clues:
          - There is one more tall shadow than there was
          - A faint slosh behind you
        den:
          name: the Watched Well
          cast: {town: settlement}
          seen: Tall cacti stand close round a well, and all the ground about is dead. <them> are among them.
          truth: >-
            They cannot move while watched, and close in on anyone who turns away to draw water. An old woman from
            <town> has sat here for years, staring at them while others draw, and her sight is going. She has told
            nobody. An eye painted on the well post would hold them for good, if the painter can make it lifelike with
            <check dex>.
          signs:
            - A line of holes crosses the ground, each a stride apart.
            - A mule's pack lies empty, bristling with spines.
            - A sleeper's blanket lies by a dead fire, inside a ring of root holes.
          says: The well <here.way> is safe enough, so long as the old woman's there.
          fact: Out of date. She is nearly blind, and the <them.many> have begun to notice.

  - name: grave jackal
    tone: wry
    plural: grave jackals
    kind: beast
    tags: [talks, thief, nocturnal, petty]
    hd: 1
    ac: 7 [12]
    morale: 6
    number: 1d4
    lair: 1d4+1
    where: [dry, grassland, farmland, woods, hills, oasis]
    climates: [arid]
    look: A narrow, obsequious jackal wearing a dead person's bangles.
    special: Wails a named foe's funeral lament. That foe must <save int> or have <term disadvantage> on the next attack. Without a name it can do nothing but bite.
    want: To know who is poorly.
    doing:
      - Rehearsing a sob
      - Pacing out the length of a sleeper
      - Arguing over who gets the feet
    clues:
      - A strip of shroud, tied in a bow
      - A shallow hole, just your size
    fresh-clues:
      - Somebody asks softly how you spell that
      - Wailing, with a giggle in it
    sounds:
      - keening in close harmony
      - a clink of bangles
    den:
      name: the Mourners' Rest
      cast: {local: resident}
      seen: A broken tomb is furnished with funeral cushions. On them recline <them>, sniffing the wind.
      truth: They hire out as mourners and dig up the client afterwards. Trade is slow, so they have begun moving the markers on the way to a well. <local> of <local.home> pays <coins 55> for a mother's anklet, which their leader is wearing.
      signs:
        - A cairn has been taken down, and a wreath left on the pieces.
        - Small paw prints follow a limping man's, at a respectful distance.
        - A waymark has been turned to point at nothing, and has tooth marks in it.
      says: Such kind jackals <here.way>. They asked after my cough, by name.
      fact: Half true. They are hoping that it gets worse.
    variants:
      - tone: grim
        look: A narrow, grey jackal with a dead woman's bangles on its forelegs.
        want: Your name. It asks everyone, softly, and remembers.
        doing:
          - Trying over a lament
          - Pacing out the length of a sleeper
          - Digging, without haste
        clues:
          - A strip of shroud, chewed soft
          - A shallow hole, dug ready
        fresh-clues:
          - A soft voice asks what your friend is called
          - Wailing, from the way you are going
        sounds:
          - keening, from several throats
          - a clink of bangles
        den:
          name: the Mourners' Rest
          cast: {local: resident}
          seen: A broken tomb is lined with stolen shrouds. <them> lie on them, with their noses to the wind.
          truth: >-
            They may eat only those whom they have mourned by name. Few die here now, so they have moved the markers
            on the way to a well, and walk beside the lost, asking who they are. A son of <local> of <local.home> is
            out there, and has so far refused to give his name. They could lead the party to him, and their price is
            the name of one of the party.
          signs:
            - A cairn has been pulled down, stone by stone.
            - Small paw prints follow a limping man's, on both sides.
            - A waymark has been turned to point at nothing, and has tooth marks in it.
          says: If a voice <here.way> asks your name, don't give it. They can't eat you until they've mourned you.

  - name: potsherd man
    tone: wry
    plural: potsherd men
    kind: construct
    tags: [raider, petty]
    hd: 1
    ac: 6 [13]
    morale: 9
    number: 1d3
    lair: 1d4+1
    where: [dry, grassland, farmland, hills, oasis, underground]
    climates: [arid]
    look: A clinking figure of broken crockery, with a spout for a nose and handles for ears.
    special: Blunt weapons do it double damage, but leave shards. Anyone moving fast there must <save dex> or take <damage 1>.
    want: To hold water again.
    doing:
      - Trying a shard in a gap where a rib should be
      - Swallowing sand and watching it run out
      - Stroking an unbroken cup
    clues:
      - A jar smashed, with one piece missing
      - Footprints edged with red dust
    fresh-clues:
      - A sound like a tray being carried downstairs
      - A painted eye, on a fragment, blinks
    sounds:
      - crockery shifting
      - a thin trickle
    alarm: Lie down as rubbish where bare feet must pass.
    den:
      name: the Breakage
      cast: {town: settlement}
      seen: A hill is made wholly of old oil jars. <them> pick over it, looking for the rest of themselves.
      truth: They waylay water carriers and smash the pots for parts. The carriers offer <coins 45>. A bucket of pitch from <town> would make the <them.many> watertight, after which they would gladly carry for nothing.
      signs:
        - A yoke lies between two broken rope slings, with not a shard left.
        - Shards are laid out on a rock, sorted by curve.
        - A jug handle has been left hooked on a thorn, like an ear.
      says: Take skins, not jars, if you're fetching water <here.way>.
    variants:
      - tone: wondrous
        look: A figure of painted potsherds from a dozen ages. Dancers and ships move across it, from piece to piece.
        doing:
          - Trying a shard in a gap where a rib should be
          - Pouring sand from hand to hand, like water
          - Turning an unbroken cup to the light
        fresh-clues:
          - A soft clinking, in step
          - A painted eye, on a fragment, blinks
        alarm: Fall to shards where the intruders must tread.
        den:
          name: the Breakage
          cast: {town: settlement}
          seen: A mound is made wholly of broken jars, the leavings of a thousand years of wells. <them> pick over it.
          truth: >-
            Every shard remembers the spring that it was filled at, and most of those are lost. They break the pots of
            water carriers, to be wet for a moment. Sealed with pitch from <town> and filled to the brim, one would
            walk straight to the nearest forgotten spring, and stand there.
          signs:
            - A yoke lies between two broken rope slings, with not a shard left.
            - Shards are laid out on a rock, sorted by curve.
            - A painted shard lies on a dry stone, beaded with water.
          says: Dead potters walk <here.way>, and smash any work that's better than theirs.
          fact: False. They are made of old jars, and want the water.

  - name: noon hopper
    tone: wry
    plural: noon hoppers
    kind: vermin
    tags: [raider, flier, petty]
    hd: 2
    ac: 7 [12]
    morale: 6
    number: 1d2
    lair: 1d3+1
    where: [dry, grassland, farmland, woods]
    climates: [arid]
    look: A yellow locust as big as a goat, with a face like a closed helmet.
    special: Each hit also eats something of cloth, rope or wood. It leaps sixty feet, but only the way that it is facing, and is torpid until the sun is well up.
    want: Anything green, including paint.
    doing:
      - Eating a spade from the handle down
      - Climbing out of a split skin
      - Sawing one leg against a wing
    clues:
      - An axe head, a buckle and some nails, lying in order
      - A hollow, split skin clinging to a rock
    fresh-clues:
      - A whirr like a thrown plank
      - Something lands, heavily, out of sight
    sounds:
      - a rasping drone
      - steady munching
    den:
      name: the Eaten Farm
      cast: {town: settlement}
      seen: Only the stone and iron parts of a farm are left. <them> bask on the walls.
      truth: They are the first of a swarm, and have laid two hundred eggs like loaves under the threshing floor. <town.ruler> of <town> pays <coins 60> for proof that all are dug out. Roasted, each is a day's food.
      signs:
        - A wooden post has been eaten to a point, like a stake.
        - Two deep dents mark the ground every twenty yards.
        - A traveller's green cloak survives as a clasp and a hem.
      says: Don't wear green <here.way>. I came home in my belt.
    variants:
      - tone: plain
        want: Anything that grows, or ever did.
        den:
          name: the Eaten Farm
          cast: {town: settlement}
          seen: Only the stone and iron parts of a farm are left. <them> bask on the walls.
          truth: >-
            They are the first of a swarm, and have laid two hundred eggs like loaves under the threshing floor. If
            those are not dug out and smashed, <town> will have no harvest. The farmer's family is living in the
            cellar on roasted eggs, has nothing else, and will tell nobody where the rest are buried.
          signs:
            - A wooden post has been eaten to a point, like a stake.
            - Two deep dents mark the ground every twenty yards.
            - A field has been eaten to the dust, in a straight-edged strip.
          says: There are locusts <here.way> as big as goats, and I saw one laying.

  - name: coconut imp
    tone: wry
    plural: coconut imps
    kind: fey
    tags: [talks, raider, petty]
    hd: 1
    ac: 5 [14]
    morale: 6
    number: 1d4
    lair: 1d4+1
    where: [jungle, savanna, woods, farmland, grassland, mangrove]
    climates: [tropical]
    look: A hairy brown ball with three dark eyes, and thin limbs that it can pull inside.
    special: Throws itself, up to thirty feet. On a hit, the target must <save con> or lose a round, unless wearing a helmet. It is terrified of graters.
    want: Revenge for its relations.
    doing:
      - Combing coarse fibres into a parting
      - Rocking to hear the milk slosh
      - Holding a funeral for half a shell
    clues:
      - A round dent in the path, and another further on
      - A cleaver, buried with insults scratched on it
    fresh-clues:
      - A nut rolls to a stop, uphill
      - Whispering in a treetop
    sounds:
      - hollow knocking
      - small sloshes
    den:
      name: the Skull Shy
      cast: {town: settlement}
      seen: Skulls are set up on posts under some leaning palms. <them> take turns at knocking them off.
      truth: They have sworn to crack one head for each nut opened in <town>, and are nine thousand behind. They would settle for the planting of a hundred, or the surrender of the cook at <town.inn>. The pickers offer <coins 50>.
      signs:
        - A picker's climbing loop lies beside a cracked nut and a tooth.
        - A ladle made from half a shell has been laid on a bed of flowers.
        - A straw hat has been driven flat.
      says: If you're going <here.way>, wear a pot on your head. And don't let them smell cooking oil on you.

  - name: pitcher child
    tone: wry
    plural: pitcher children
    kind: plant
    tags: [man-eater, petty]
    hd: 1
    ac: 8 [11]
    morale: 9
    number: 1d3
    lair: 1d4+1
    where: [jungle, woods, wooded-hills, swamp, marsh]
    climates: [tropical]
    look: A waddling, red-lipped jug of a plant, waist high, with a leaf for a hat.
    special: Slops its juice on a hit. The target must <save dex> or have one leather item rot through. Tipped over, it is helpless until it rains.
    want: For you to look inside.
    doing:
      - Standing open-lidded under a drip
      - Dabbing on fresh nectar
      - Digesting something with a tail
    clues:
      - A rat's skeleton, soft as string
      - A row of sticky rings on the ground
    fresh-clues:
      - A smell of honey and bad meat
      - A lid closes, quietly
    sounds:
      - a thick gurgle
      - drowning flies
    den:
      name: the Free Drinks
      cast: {captive: person}
      seen: Cups hang on a rail, beside some tall, brimming jugs. The jugs are <them>.
      truth: <captive> set out the cups, and collects whatever will not dissolve, so far <coins 70> in rings and buckles. The plants have grown, and now stand between <captive.him> and the way out. <captive.he> offers it all for rescue. They are full of acid, and a pole tips them over.
      signs:
        - A sandal lies here, with the straps melted.
        - A dead monkey has one arm eaten smoothly to the bone.
        - A painted arrow promises REFRESHMENTS.
      says: There's a stall <here.way> where the drinks are free. Funny, I never met anybody who went twice.
      fact: Half true. The drinks are free, and are acid.
    variants:
      - tone: grim
        look: A red-lipped pitcher plant, waist high, that walks on its roots and cries like a child down a well.
        want: For someone to reach inside.
        doing:
          - Standing open-lidded under a drip
          - Whimpering, and then listening
          - Digesting something with a tail
        sounds:
          - a thick gurgle
          - a small voice, sobbing in a hollow place
        den:
          name: the Crying Hollow
          cast: {captive: person}
          seen: >-
            A child's crying comes from a hollow full of tall, red-lipped plants. <them> stand in the thick of them.
          truth: >-
            They ate a child who was lost here, and mimic its crying. The parent, <captive>, believes it alive, has
            lost an arm reaching into them, and brings others here to search. A pole tips them over. One holds the
            child's bracelet, which would end the search.
          signs:
            - A sandal lies here, with the straps melted.
            - A dead monkey has one arm eaten smoothly to the bone.
            - Strips of cloth are tied from twig to twig, marking a search.
          says: There's a child lost <here.way>. You can hear it crying, and they need more searchers.
          fact: Out of date. The child is dead, and the <them.many> have its voice.

  - name: tikoloshe
    tone: wry
    plural: tikoloshes
    kind: spirit
    tags: [talks, thief, nocturnal, petty]
    hd: 1
    ac: 7 [12]
    morale: 6
    number: 1d3
    lair: 1d3+1
    where: [savanna, grassland, farmland, woods, marsh]
    climates: [tropical]
    look: A hairy little water sprite with an old man's face, and a pebble in its cheek.
    special: Cannot be seen by adults while it sucks its pebble. Made to laugh or shout, it spits the pebble out. It cannot reach anything raised on bricks.
    want: Curds, and children to play with.
    doing:
      - Biting the toes of an empty blanket
      - Polishing a pebble
      - Jumping for something just out of reach
    clues:
      - Small wet footprints, round and round a sleeping place
      - A milk gourd licked clean
    fresh-clues:
      - A child's voice asks who your little friend is
      - The grass parts at knee height
    sounds:
      - a pebble clicking on teeth
      - a smell of pond
    den:
      name: the Low Door
      cast: {captive: person}
      seen: A doorway two feet high is dug in a muddy bank, with toys outside. <them> live here, out of sight.
      truth: <captive> pays them in curds to torment a neighbour, and can no longer afford it. They have started on everybody. The neighbourhood offers <coins 50>. Any child can point them out, and a captured pebble hides its holder for one round.
      signs:
        - A camp bed has been left standing on four piles of stones.
        - A child's game is scratched in the dust, with moves for an unseen second player.
        - A bowl licked clean of curds has one small, muddy handprint on it.
      says: Put your bed up on bricks if you're stopping <here.way>. Three high. Two's no good.
    variants:
      - tone: plain
        special: >-
          Cannot be seen by adults while it sucks its pebble. Made to shout, it spits the pebble out. It cannot reach
          anything raised on bricks.
        want: Curds, and a sleeper on the ground.
        doing:
          - Crouching on the chest of a sleeping goat
          - Polishing a pebble
          - Reaching up for something just too high
        fresh-clues:
          - An animal backs away from something that you cannot see
          - The grass parts at knee height
        den:
          name: the Low Door
          cast: {captive: person}
          seen: A doorway two feet high is dug in a muddy bank, with toys outside. <them> live here, out of sight.
          truth: >-
            <captive> called them up to torment a neighbour, who has since died of it. They have not been dismissed,
            and now go from house to house. They will leave only if <captive.first> confesses before the neighbours.
            Any child can point them out, and a captured pebble hides its holder for one round.
          signs:
            - A camp bed has been left standing on four piles of stones.
            - A child's game is scratched in the dust, with moves for an unseen second player.
            - A bowl licked clean of curds has one small, muddy handprint on it.
          says: The children have all got the same made-up friend, who lives <here.way>. It's harmless.
          fact: False. The <them.many> are real, and adults cannot see them.

  - name: mask beetle
    tone: wry
    plural: mask beetles
    kind: vermin
    tags: [raider, petty]
    hd: 2
    ac: 6 [13]
    morale: 7
    number: 1d2
    lair: 1d3+1
    where: [jungle, savanna, woods, wooded-hills, farmland]
    climates: [tropical]
    look: A beetle the size of a shield, which rears up to show a furious painted face on its back.
    special: When it first rears, hirelings and animals must <save int> or bolt. It cannot see while displaying, and flees from a mirror.
    want: Fermenting fruit.
    doing:
      - Glaring, backwards, at a bush
      - Lying drunk with legs waving
      - Rolling a stolen beer pot
    clues:
      - A shed wing case, with half a scowl on it
      - Offerings of mangoes, left in haste
    fresh-clues:
      - A huge face between the leaves, at knee height
      - A smell of sour wine
    sounds:
      - a hiss like a kettle
      - hard feet on wood
    den:
      name: the Angry Gods
      cast: {captive: person}
      seen: Faces glare from the niches of a small, rotten shrine, above heaps of fruit. The faces are <them>.
      truth: <captive> takes them for the family's dead, and has starved a whole household to feed them. They bite when the fruit runs short, and the baby is to be offered next. The mother gives <coins 40> for one caught alive and turned over, to show its legs.
      signs:
        - A basket of fruit has been set down, and its bearer's prints leave at a run.
        - A palm-wine gourd has been bored through and drained.
        - Someone has drawn a scowling face on a rock, with six legs, and then rubbed out the legs.
      says: The gods <here.way> are angry again. There's a family giving them every mouthful it has.
      fact: False. The gods are beetles.
    variants:
      - tone: plain
        doing:
          - Rearing up, with wing cases spread
          - Boring into a fallen fruit
          - Lying flat, with the face folded away
        clues:
          - A shed wing case, marked with half a face
          - Offerings of mangoes, left in haste
        sounds:
          - a long hiss
          - hard feet on wood
        den:
          name: the Angry Gods
          cast: {captive: person}
          seen: Faces glare from the niches of a small, rotten shrine, above heaps of fruit. The faces are <them>.
          truth: >-
            <captive> takes these beetles for the family's dead, and has starved a whole household to feed them. They
            bite when the fruit runs short, and there is talk of offering them the baby. Its mother has seen their
            legs, and begs the party to catch one alive and turn it over in front of the family.
          signs:
            - A basket of fruit has been set down, and its bearer's prints leave at a run.
            - A palm-wine gourd has been bored through and drained.
            - A wing case with a scowling face on it has been hidden under a stone, wrapped in a woman's scarf.
          says: The gods <here.way> are angry again. There's a family giving them every mouthful it has.
          fact: False. The faces in the shrine are the backs of beetles.
