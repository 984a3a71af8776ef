themes:
  - name: wizard
    tone: plain
    also: [laboratory, "wizard's works", wizards works]
    caves: 10
    plan: whimsical
    tenants: [construct, ooze, fiend, understudy, afterword, bone setter, lich, cultist, kobold, goblin]
    kindred: [library, forge, palace, cave]
    plain-rooms: [Spare workroom, Cooling room, Abandoned experiment, Glassware store, Blast lobby, Annexe]

builders:
  - name: The copies
    tone: wry
    needs: [wizard]
    names: [the House of the Original, the Manifold Works, the College of One]
    text: <founder> could not find good assistants, and so made forty copies of the only competent person available.
    traces:
      - An argument covers the wall, with every side in the same handwriting.
      - A badge lies here, reading ORIGINAL. So does another.
      - A note says THE COPIES COME OUT SO CLEAN, and sounds envious.
    clue: A group portrait shows one face forty-one times. Only one sitter has ink-stained fingers.
    prize: a signet ring cut from one sapphire
    goal:
      name: The faculty meeting
      draw: [1 table centre]
      seen: Nine identical **corpses** sit round a table, pointing at each other. Each wears the same blue ring.
      text: >-
        The true ring (<prize.worth>) is on the one hand with ink under its nails. The others melt when pulled off, and the puller must
        <save wis> or wear the face of <founder.first> for a month.
  - name: The kept afternoon
    tone: wondrous
    needs: [wizard]
    names: [the House of Ten Past Four, the Stopped Works, the Long Afternoon]
    text: <founder> built these works to stop time, on the afternoon that a physician gave <founder.his> daughter an hour to live.
    traces: ['A dropped cup hangs an inch above the floor, and cannot be moved.', 'Nine hundred remedies are listed here, and all but the last crossed out.', A note reads SHE WAS ONLY PLAYING IN THE ORCHARD.]
    clue: Shaky, aged writing says THE STING IS STILL IN. BEHIND HER LEFT EAR.
    prize: an hourglass filled with diamond dust
    goal:
      name: The sickroom
      draw: [1 bed centre, 1 body on]
      seen: A girl lies mid-breath in a patch of old sunlight. On her pillow, an **hourglass** has stopped with its sand falling.
      text: >-
        Moving the glass (<prize.worth>) starts her last hour. She asks for <founder.first>. Drawing the bee sting behind her left ear
        saves her, and she will need a home. If she dies, the taker hears her ask again every night.
  - name: The reverse alchemist
    tone: wry
    needs: [wizard]
    names: [the Leaden Works, the Great Mistake, Dross Hall]
    text: <founder> spent the wealth of <age> seeking the stone that transmutes metals, and found one that turns gold into lead.
    traces:
      - A royal crown, exquisitely made of lead, has been kicked into a corner.
      - A letter from the treasury begins WE NOTE WITH INTEREST, and has been wept on.
      - A lead wedding ring lies here, with a short note from its owner.
    clue: A diagram shows a grey stone safely shut in a glass jar, with three exclamation marks.
    prize: a dull grey philosopher's stone
    goal:
      name: The projection
      draw: [1 forge far-wall]
      seen: A grey **stone** like a goose egg sits on a furnace, amid heaps of coins, cups and chains. All are lead.
      text: >-
        Any ruler will buy the stone (<prize.worth>) as a gift for a neighbour. Each turn, it changes gold worth <coins 100> within
        ten feet to lead, the nearest first. Glass stops it.
  - name: The patient devil
    tone: wry
    needs: [wizard]
    names: [the House of the Third Wish, the Binding Rooms, Smallprint Hall]
    text: <founder> got three wishes from a devil, spent two, and built this place to think carefully about the third.
    traces:
      - A draft wish covers the wall, with eighty clauses and a loophole ringed in red.
      - A portrait shows someone very beautiful and very tall, both in the wrong way.
      - Somebody has pencilled helpful corrections on these notes, with a claw.
    clue: A sign says MIND YOUR TONGUE. NO I WISH, NO I WANT, NO IF ONLY.
    prize: a devil's contract on seven gold leaves
    goal:
      name: The drafting room
      draw: [1 circle centre, 1 lectern wall]
      seen: A golden **contract** lies in a chalk ring, by a skeleton with a pen. A pleasant voice asks what everyone would like.
      text: >-
        The contract (<prize.worth>) lifts freely. The first desire that its bearer speaks, even for a drink, is granted in the worst way, for at least
        <damage 2d6>. Then the gold turns to soot. It keeps asking until sold.
  - name: The spare parts
    tone: grim
    needs: [wizard]
    names: [the Mending House, the Grafting Rooms, Patchwork Hall]
    text: <founder> lived two hundred years by replacing whatever wore out, and kept a village down here to supply it.
    traces:
      - A list of villagers has a part of the body written beside each name.
      - A heap of boots lies here, all for the left foot.
      - A small handprint on the wall is dated, and marked NOT READY YET.
    clue: A note reads THE HANDS STILL OBEY THEIR OLD OWNER. SHE WAS CALLED ANNIS.
    prize: a case of diamond-edged surgeon's knives
    goal:
      name: The last operation
      draw: [1 table centre]
      seen: A seamed **corpse** of many colours lies on a table. Its hands are a young woman's, alive, and grip a case of knives.
      text: >-
        Called by the name Annis, the hands give up the case (<prize.worth>), and lie still. Anyone else who reaches
        for it is cut with great skill, and must <save dex> or take <damage 2d6>.
  - name: The pain cistern
    tone: grim
    needs: [wizard]
    names: [the Painless House, the Easing Rooms, Mercy Works]
    text: <founder> drew the pain out of the lords of <age>, and, since it had to go somewhere, kept paupers here.
    traces:
      - A leather strap lies here, bitten through.
      - A thin copper pipe runs along the wall. Touching it makes the teeth ache.
      - A tally sets one duke's gout against the names of four beggars.
    clue: A diagram shows a black stone carried on a pole by three, each wincing a little.
    prize: a black opal swollen with stored pain
    goal:
      name: The cistern
      draw: [1 machine centre]
      seen: Copper pipes meet at a black **opal**, above a chair with straps. The skeleton in the chair has broken its own back.
      text: >-
        Whoever draws the opal (<prize.worth>) from its socket alone must <save con> or take <damage 2d6>, screaming loudly enough to
        raise the alarm. Three or more who join hands take <damage 1> each. After that it is empty.
  - name: The small world
    tone: wondrous
    needs: [wizard]
    names: [the House of the Eighth Day, the Worldwright's Rooms, Firmament Hall]
    text: <founder> set out to make a world from nothing, and after sixty years had one the size of a melon.
    traces:
      - A trial mountain, three inches high, stands on the floor with snow on it.
      - A cloud no bigger than a hand drifts by, raining.
      - Sketches of animals cover the wall. None exists, and all look as if they should.
    clue: A note reads IT WILL FOLLOW ANY LIGHT THAT RISES SLOWLY.
    prize: a small living world with a silver moon
    goal:
      name: The firmament
      draw: [1 circle centre, 1 orb on]
      seen: A blue **globe** turns in the air, round a guttering lamp. On its night side are the sparks of towns.
      text: >-
        The world (<prize.worth>) takes any slowly raised light for its sun, and follows it. Whoever grasps it feels its whole weight,
        and must <save str> or take <damage 2d6>. Left a day in darkness, it freezes.

ruins:
  - name: The apprentice's evening
    tone: wry
    needs: [wizard]
    text: Left alone for one evening, an apprentice tried a spell from the back of the book.
    traces:
      - A pair of small shoes stands in the middle of a star-shaped scorch.
      - A list of chores ends with DO NOT TOUCH ANYTHING, neatly ticked.
      - A mop and bucket are half sunk in the ceiling.
      - SORRY is chalked here, in letters that get smaller and have more legs.
  - name: Learned colleagues
    tone: wry
    needs: [wizard]
    text: Six rival wizards called to dispute a footnote, and the discussion lasted eleven seconds.
    traces:
      - A shadow is burnt on the wall, one finger raised to make a point.
      - A newt's skeleton lies inside a set of academic robes.
      - A stretch of wall has been turned to marmalade, and has set hard.
      - The words WITH RESPECT still hang in the air, faintly smoking.
  - name: The subjects
    tone: grim
    needs: [wizard]
    text: The things in its cages learnt to work the latches, and did to their keepers what had been done to them.
    traces:
      - A robed skeleton is pinned to the wall, with a number painted on its skull.
      - A keeper's notes go on in another hand, large and unpractised.
      - A small collar lies here, chewed through.
      - A human skin has been neatly labelled, in letters copied upside down.
  - name: The spells went wild
    tone: wondrous
    needs: [wizard]
    text: With nobody left to speak them, its spells crept out of their books, and nested in the walls.
    traces:
      - A line of golden letters runs into a crack at the approach of light.
      - Blank pages lie in a drift, like cast skins.
      - Frost grows here in the shape of a word, and melts when read.
      - A small flame sits in a nest of torn vellum, on three sparks.

entrances:
  - {id: tower-driven-ground, tone: wry, opening: hatch, needs: [wizard], text: 'A tower has been driven into the ground point first. Its cellar door is on top, with a ladder leaning against it.'}
  - {id: green-door-stands, tone: wry, opening: stair, needs: [wizard], text: 'A green door stands by itself, with a boot scraper. From behind it is only a door. From the front, stairs go down.'}
  - {id: nine-crooked-chimneys, tone: plain, opening: hatch, needs: [wizard], text: 'Nine crooked chimneys stick out of the ground, each in a stain of a different colour. Between them is a scorched hatch.'}
  - {id: stones-burst-tower, tone: wondrous, opening: stair, needs: [wizard], text: 'The stones of a burst tower hang in the air, still flying apart at an inch a year. Steps descend beneath them.'}
  - {id: tree-hundred-yards, tone: wondrous, opening: stair, needs: [wizard], where: [wooded], text: 'Every tree for a hundred yards has grown in a neat knot. At the centre, a glass porch covers a stair.'}
  - {id: bare-ring-hatch, tone: grim, opening: hatch, needs: [wizard], text: "Nothing grows within a bowshot of an iron hatch. Dead birds lie round it in rings, the oldest outermost."}
  - {id: tower-stump, tone: plain, opening: stair, needs: [wizard], text: "The stump of a tower has been melted like a candle. A stair winds down inside, its steps glazed."}

back-ways:
  - {id: waste-pipe-round, tone: grim, opening: crawl, needs: [wizard], text: 'a waste pipe, round which the weeds have fingernails'}
  - {id: cat-flap-made, tone: wry, opening: crawl, needs: [wizard], text: 'a cat flap, made for a cat of about nine stone'}
  - {id: glassy-tunnel-melted, tone: grim, opening: tunnel, needs: [wizard], text: 'a glassy tunnel melted outwards, in the shape of someone running'}

rooms:
  - name: Petitioners' lobby
    tone: wry
    needs: [wizard, built, entrance]
    draw: [1 bench wall]
    seen: A brass **mouth** above a bench announces that the wizard will be with you shortly.
    text: It unscrews, and will repeat any ten words, every minute, until told ten others.
    hides: Under the bench, labelled as a gift
    folk: Stuffing a rag in the brass mouth
    beast: Staring at the brass mouth
  - name: Deliveries
    tone: wry
    needs: [wizard, built, entrance]
    teases: true
    draw: [1d2+1 crate wall]
    seen: <drawn.count> **crates** were never signed for. One has been burst from inside.
    text: The others hold a gross of newts' eyes and six glass flasks. Whatever was in the burst one left long ago.
    hides: In the straw of the burst crate
    folk: Rattling a crate and guessing
    beast: In the burst crate
  - name: Orrery
    tone: wondrous
    needs: [wizard, built, large]
    draw: [1 machine centre]
    seen: Brass **planets** sweep round at head height on long arms. One of them is in no known sky.
    text: A lever sets the speed. At a century a minute, all who stand must <save dex> or take <damage 1d6>.
    hides: Inside the sun, which unscrews
    folk: Watching the planets, head bent low
    beast: Following a small moon
  - name: Chained library
    tone: wry
    needs: [wizard, built, large]
    draw: [4 shelves rows]
    seen: The **books** are chained to their shelves. Several have pulled their chains tight, towards the smaller books.
    text: All are blank with age but a treatise on ferrets (<coins 30>). It bites, and will hang on to anything it is thrown at.
    hides: Behind a book that growls
    folk: Feeding a pamphlet to an atlas
    beast: On top of the shelves, out of the books' reach
  - name: Proving range
    tone: wry
    needs: [wizard, built, large]
    draw: [3 statue far-wall]
    seen: Three **dummies** stand against the <drawn.wall>. One is charred, one is frozen, and one has grown a real beard.
    text: The frozen one never thaws. Its head <term heavy> will ice over a pool in a turn.
    hides: In the dummy with the beard
    folk: Pointing a stick at the dummies and shouting
    beast: Behind the charred dummy
  - id: menagerie-2
    tone: wry
    name: Menagerie
    needs: [wizard, built, large]
    draw: [1d2+2 cage wall]
    seen: <drawn.count> **cages** are labelled DOG AND HERON, HERON AND CRAB, and so on to DO NOT. The last is open.
    text: The last tenant lies dead behind them. A keeper's gauntlet reaches to the shoulder, and no bite or sting goes through it.
    hides: In the feeding drawer of the last cage
    folk: Trying to work out which end of a skeleton is the front
    beast: In a cage, with the door ajar
  - id: lecture-theatre-2
    tone: wry
    name: Lecture theatre
    teases: true
    needs: [wizard, built, large]
    draw: [4 bench rows, 1 lectern far-wall]
    seen: Benches face a slate, on which a stub of **chalk** is still writing out a proof.
    text: Caught, it takes dictation on any wall within thirty feet, adding the odd correction. A hundred words are left in it.
    hides: Inside the lectern, with confiscated catapults
    folk: Sitting at the back, throwing things
    beast: Along the back bench
  - name: Familiar's room
    tone: wry
    needs: [wizard, built, small]
    draw: [1 nest corner]
    seen: A velvet **basket** stands by a very small desk, with very small spectacles on it.
    text: Drafts in the desk show who really wrote the great works. The spectacles (<coins 25>) would suit a toad.
    hides: Under the velvet cushion
    folk: Squinting through the tiny spectacles
    beast: Squeezed into the velvet basket
  - name: Apprentice's cupboard
    tone: wry
    needs: [wizard, built, small]
    draw: [1 bed wall]
    seen: A **cot** lies under a wall on which I MUST NOT ANIMATE THE PORRIDGE is written five hundred times.
    text: A covered bowl under the cot shifts about. Its contents will creep towards the nearest oats, horse or warm bed.
    hides: In the mattress, with a half-written letter home
    folk: Lying on the cot, with an eye on the floor
    beast: Stalking a covered bowl
  - name: Quiet room
    tone: plain
    needs: [wizard, built, small]
    seen: Sheets of **lead** cover every surface. A chair and a blanket are the only furnishings.
    text: No spell or magic item works in here, and curses wait outside.
    hides: Under the seat of the chair
    folk: Resting in the chair, eyes shut
    beast: Lying on the blanket
  - name: Drench closet
    tone: wry
    needs: [wizard, built, small]
    draw: [1 grate centre]
    seen: A **chain** hangs over a drain, by a sign reading PULL IF ON FIRE, DISSOLVING OR PLURAL.
    text: It drops forty gallons of icy water, which end any spell on whoever is beneath. The tank holds two more drenches.
    teases: true
    hides: In the tank overhead
    folk: Standing under the chain, working up the nerve
    beast: Over the drain, under the drip
  - name: Invisible store
    tone: wry
    needs: [wizard, built, small]
    seen: Dust lies in flat **rectangles** in mid-air, at several heights. A card reads PUT THINGS BACK WHERE YOU FOUND THEM.
    text: Groping finds a stool, a mousetrap and twenty feet of rope, all invisible for good.
    teases: true
    hides: In an unseen box under the highest patch of dust
    folk: Sitting on nothing, with feet up on nothing
    beast: Four feet off the floor, on an unseen shelf
  - name: Distillery of moods
    tone: wry
    needs: [wizard, built]
    draw: [1 table wall]
    seen: Glass **coils** lead from a head-sized funnel to a row of phials, labelled SPITE, HOMESICKNESS and MILD SURPRISE.
    text: One phial of each is full. Whoever drinks or is splashed must <save int> or feel nothing else for a turn.
    teases: true
    hides: In a carboy labelled SMUGNESS
    folk: Sobbing over a spilt phial
    beast: Lapping a puddle, and visibly surprised
  - name: Summoning room
    tone: plain
    needs: [wizard, built]
    draw: [1 circle centre]
    seen: A silver **circle** is let into the floor. A mouse has gnawed through it at one point, and hoofprints lead from there.
    text: What left is long gone. With a coin in the gap, no spirit or fiend can cross. Prised up, the silver is worth <coins 45>.
    teases: true
    hides: Under the flagstone with the hoofprint
    folk: Picking at the silver with a knife
    beast: Inside the circle, testing the edge
  - name: Growing vats
    tone: grim
    needs: [wizard, built]
    draw: [1d2+1 cauldron wall]
    seen: <drawn.count> **vats** of broth have skinned over. In one floats a bunch of ears, on a stalk.
    text: Two are ripe. A picked ear lives for a day, and whoever ate its stalk hears what it hears.
    hides: At the bottom of the furthest vat
    folk: Skimming a vat, with a rag over the mouth
    beast: Half in a vat, soaking
  - name: Specimen gallery
    tone: grim
    needs: [wizard, built]
    draw: [2 shelves wall]
    seen: Pickled things fill rows of **jars**. They all turn slowly to face the light.
    text: The smallest, a thumb-sized man, points at the nearest living thing outside the party. He sleeps two turns in three.
    teases: true
    hides: In the one jar that has clouded
    folk: Turning the jars to face the wall
    beast: Among smashed jars, reeking of spirit
  - name: Upside-down study
    tone: wry
    needs: [wizard, built]
    seen: A desk, a chair and a rug are on the **ceiling**. So is a puddle of ink.
    text: The things up there fall upwards wherever they are taken. The paperweight will lift ten pounds, and the ink runs up walls.
    hides: In the desk drawer, twelve feet overhead
    folk: Trying to lasso the chair
    beast: Below the rug, gazing up
  - name: Voice cabinet
    tone: grim
    teases: true
    needs: [wizard, built]
    draw: [1 shelves wall]
    seen: Stoppered **shells** fill a cabinet, each labelled with a name and the sum paid. A few are trembling.
    text: Three still hold the voices of a child, a judge and an old woman. Whoever breathes one in speaks with it for a day.
    hides: Behind the largest shell
    folk: Holding a shell to one ear, and shaking
    beast: Backing away from a whispering shell
  - name: Scrying room
    tone: wry
    needs: [wizard, built]
    draw: [1 table centre]
    seen: A cracked **crystal ball** sits on a baize table. It shows the back of the viewer's head.
    text: It shows nothing else, wherever it is carried. Whoever watches it cannot be crept up on.
    hides: Under the baize, in a knee-worked drawer
    folk: Peering into the crystal ball
    beast: Curled round the crystal ball
  - name: Golem shop
    tone: wry
    needs: [wizard, built]
    teases: true
    draw: [1 statue wall]
    seen: A clay **giant** is finished from the waist down. A slot in its hip holds a slip of paper.
    text: The slip says WAIT. The legs obey any one written word for a turn, then crack. They can carry two, or kick doors in.
    hides: Down inside the left leg
    folk: Using the clay legs as a larder
    beast: Between the clay ankles
  - name: Unattended kitchen
    tone: wry
    needs: [wizard, built]
    draw: [1 hearth wall, 1 table centre]
    seen: A **knife** is chopping by itself at a board worn almost through. The onions ran out long ago.
    text: It dices whatever is laid there, including rope, evidence and fingers. Off the board, it is only a dagger.
    hides: Under the chopping board
    folk: Feeding a parsnip to the knife, warily
    beast: Waiting under the table for scraps
  - name: Moonlight garden
    tone: wondrous
    teases: true
    needs: [wizard, built]
    draw: [2 trough wall]
    seen: A captive patch of moonlight falls on two beds of **mandrakes**. A pot of ear wax stands ready.
    text: One is alive (<coins 40>). Pulled, it screams, and all with open ears must <save con> or faint for a round. It lives a month in a pot.
    hides: Buried under the live mandrake
    folk: Weeding, with both ears stopped
    beast: Lying in the moonlight
  - name: Shadow press
    tone: grim
    needs: [wizard, built]
    draw: [1 rack wall]
    seen: Flat black **shadows** hang over a rail, pinned and labelled. A flaying knife lies beneath them.
    text: A child, a wolf and a big man with an axe are unfaded. Shaken out, each falls on a wall for a turn.
    teases: true
    hides: Folded in the shadow of a chest
    folk: Reading the labels, and keeping clear of the light
    beast: Under the rail, casting the wrong shadow
  - name: Dissecting room
    tone: wry
    needs: [wizard, built]
    draw: [1 table centre]
    seen: A **cherub** is pinned open on a table, with numbered flags in it. There is nothing inside but more feathers.
    text: Its four flight quills are left. Whoever holds one falls gently, once. The scalpels are worth <coins 20>.
    hides: In the bucket under the table
    folk: Plucking the cherub for a pillow
    beast: Under the table, with feathers stuck on
  - name: Weather cupboard
    tone: wondrous
    needs: [wizard, built]
    draw: [1 shelves wall]
    seen: Knotted silk **bags** strain against a shelf, each labelled with a date. Fine rain falls in one corner.
    text: Three hold a fog, a gust and a fine spring morning. Each fills a room for three rounds. The last is true daylight.
    teases: true
    hides: Under the rain, in an oilskin
    folk: Holding a bag that leaks birdsong
    beast: In the rain, steaming
  - name: Wizard's bedroom
    tone: wry
    teases: true
    needs: [wizard, built]
    draw: [1 bed wall]
    seen: A **bed** floats a foot off the floor, moored to a ring. A long false beard hangs on the post.
    text: The bed <term heavy> tows like a boat and bears two people, but sinks for good in daylight. The beard would disguise anyone.
    hides: On the floor beneath the bed, in the chamber pot
    folk: Punting the bed about with a staff
    beast: On the bed, drifting
  - name: Shrinking room
    tone: wry
    needs: [wizard, built]
    draw: [1 table centre]
    seen: A cracked lens hangs over a **doll's house**. A thread of knotted sheets dangles from its upper window.
    text: The furniture is real. Wetted, the ladder, rowing boat or wardrobe springs back to full size, for good.
    teases: true
    hides: In the doll's house attic, filling it
    folk: Rearranging the tiny parlour
    beast: Peering in at the doll's house window
  - name: First attempts
    tone: grim
    teases: true
    needs: [wizard, built]
    draw: [2 rubble scattered]
    seen: Clay **children** lie in heaps, each a little better made than the last. The topmost turns its head.
    text: The topmost cannot walk. Carried, it grips its bearer's collar whenever magic is within ten feet. It crumbles in daylight.
    hides: In the chest of the worst-made child
    folk: Covering the topmost child with a sack
    beast: Picking a way round the heaps
  - name: Lightning cellar
    tone: plain
    needs: [wizard, built]
    draw: [1d2+1 vessel wall]
    seen: <drawn.count> tall **jars** are wired to a rod in the ceiling. Everyone's hair rises.
    text: One <term heavy> still holds a charge. Broken, it does <damage 2d6> to the nearest wearer of metal.
    teases: true
    hides: Behind the jar that hums
    folk: Tracing the wires, without touching them
    beast: Bristling and spitting sparks
  - name: The outflow
    tone: wry
    needs: [wizard, natural]
    draw: [1 pool centre]
    seen: Every spoilt potion was poured away here. The **pool** lies in stripes, like a flag.
    text: A sip turns the drinker chequered, weightless or fluent in goat for a turn, in that order, sip by sip.
    teases: true
    hides: In a sunken cauldron, under the violet stripe
    folk: Sniffing a ladleful from the green stripe
    beast: By the pool, slowly changing colour
  - name: Half-made chamber
    tone: wry
    needs: [wizard, natural]
    draw: [2 stalagmite scattered]
    seen: A spell was turning this cave into a parlour when it stopped. The **stalagmites** have tassels.
    text: One boulder is as soft as a sofa and as light as a loaf. It looks exactly like half a ton of rock.
    hides: In a drawer in the living rock
    folk: Lounging on a boulder, sunk to the hips
    beast: Pulling the stuffing out of a rock
  - name: Crystal nursery
    tone: wondrous
    needs: [wizard, natural]
    draw: [1d3+1 crystal scattered]
    seen: <drawn.count> clumps of **crystal** grow up silver canes. They murmur in old voices.
    text: A broken tip takes in the next minute's sound, and gives it back when crushed. Five are ripe.
    teases: true
    hides: In the grit among the canes
    folk: Listening to a crystal
    beast: Lying among the canes, ears pricked
  - name: Testing arch
    tone: wondrous
    needs: [wizard, built, entrance]
    seen: A black glass **arch** stands free of the walls. Whoever steps through shows briefly as a skeleton, with every hidden blade.
    text: It shows true shapes too, and possessing spirits. A chip prised from its foot does the same three times, held to the eye.
    hides: On top of the arch
    folk: Watching the arch from a stool
    beast: Skirting the arch
  - name: Indoor sea
    tone: wondrous
    needs: [wizard, built, large]
    draw: [1 pool centre]
    seen: A **sea** ten feet across lies in a basin, with tides, gales and ships no longer than a fingernail.
    text: The crews are alive, and a wading foot drowns hundreds. Left a crust, they send a fleet with a pearl (<coins 40>), once.
    hides: Under the largest island
    folk: Watching a ship come into harbour
    beast: Crouched at the rim, watching the sails
  - name: Wing loft
    tone: plain
    needs: [wizard, built, large]
    draw: [1 rack wall]
    seen: Pairs of **wings** hang from the ceiling, in silk, tin and swan's feather. The floor below is dented and stained.
    text: The feathered pair bears one unarmoured person for a minute, then moults. The others fail at twenty feet, for <damage 2d6>.
    hides: In the harness of the tin wings
    folk: Mending a strap on the silk wings
    beast: In a heap of fallen feathers
  - name: Failed gateway
    tone: grim
    teases: true
    needs: [wizard, built, large]
    draw: [1 archway centre]
    seen: A stone **ring** stands on edge. Red sand has poured from it, and half an explorer lies in the drift.
    text: This gate shut for good on the explorer's return. She holds a blue fruit, still fresh. Its eater need not breathe for three turns.
    hides: Buried in the red sand
    folk: Passing an arm through the empty ring
    beast: Dug into the drift
  - name: Memory closet
    tone: wondrous
    needs: [wizard, built, small]
    draw: [1 shelves wall]
    seen: Knotted **threads** hang from labelled pins. They are the memories that the wizard took out to make room for spells.
    text: Whoever unties one remembers it. Most are of a mother, singing. A red one is a childhood of picking locks, and opens one lock.
    hides: Behind the thickest skein
    folk: Holding an untied thread, and weeping
    beast: Tangled in fallen threads
  - name: Subject's cell
    tone: grim
    teases: true
    needs: [wizard, built, small]
    draw: [1 bed wall]
    seen: A child's **height** is marked on the <wall>, day by day. The marks reach the ceiling within a month, and stop.
    text: One spoonful of the tonic remains. Its drinker is nine feet tall for three turns, with <term advantage> on feats of strength, then takes <damage 1d6>.
    hides: Under the broken bed
    folk: Standing against the marks
    beast: Under the bed
  - name: Dark store
    tone: wondrous
    needs: [wizard, built, small]
    draw: [1 crate wall]
    seen: Bricks of solid **darkness** are packed in straw. One has leaked, and the floor is invisible up to the ankles.
    text: Three are whole. Dropped, each blacks out twenty feet for a turn. Sunlight melts them.
    hides: On the floor, under the leaked dark
    folk: Groping about on the floor
    beast: Lying flat beneath the darkness
  - name: Wand turnery
    tone: wondrous
    needs: [wizard, built]
    draw: [1 table wall]
    seen: A **lathe** stands in a drift of rowan and bone shavings. Some of the shavings float, and some are smoking.
    text: One cracked wand is still in the chuck. It throws a single bolt for <damage 2d6>, and its user takes <damage 1> from the splinters.
    hides: In the box of offcuts
    folk: Sorting through the offcuts
    beast: Under the lathe, with shavings circling it
  - name: Petrifying room
    tone: grim
    needs: [wizard, built]
    draw: [1d2+1 statue wall]
    seen: <drawn.count> stone **servants** stand by the <drawn.wall>, shielding their eyes. Each has a number painted on the chest.
    text: A pot holds salve enough to wake one. The woken servant carries gratefully, and remembers only being told to look in a box.
    hides: In a stone apron pocket
    folk: Hanging wet clothes on a stone arm
    beast: Behind the stone legs
  - name: Salamander stove
    tone: wondrous
    needs: [wizard, built]
    draw: [1 hearth wall]
    seen: A glass **stove** holds the coiled bones of a salamander. It was chained there to warm these rooms, and the glass still glows.
    text: One egg lies under the ribs, hot enough to light tinder. Kept in a fire for a month, it hatches. An alchemist pays <coins 50>.
    hides: In the cold ash pan
    folk: Warming a pot on the stove
    beast: Asleep against the glass
  - name: Heart cabinet
    tone: grim
    needs: [wizard, built]
    draw: [1 table centre]
    seen: A **heart** beats slowly under a glass dome. A receipt shows that a soldier left it here for safety, and never returned.
    text: The soldier lives far away, very old, until it stops. Carried, it races a round before any ambush, and fails after a week.
    hides: In a drawer beneath the dome
    folk: Tapping the glass in time
    beast: Staring at the dome
  - name: Remembered room
    tone: wondrous
    teases: true
    needs: [wizard, built]
    draw: [1 mirror wall]
    seen: A tall **mirror** shows this room with a woman in it, sewing. A chair before the glass is worn through.
    text: The woman is an image of a dead wife, built from memory. She smiles at any sitter, who regains 1 <term hp>, once a day.
    hides: Behind the mirror
    folk: Sitting in the chair, quite still
    beast: Under the chair
  - name: Unmaking room
    tone: grim
    needs: [wizard, built]
    draw: [1 pit centre]
    seen: A black **bead** floats over a smooth pit. Dust drifts towards it from all sides, and vanishes.
    text: It cannot be moved. Whatever touches it loses a fist-sized piece, be it a chain, a lock or a hand (<damage 2d6>).
    hides: At the bottom of the pit, below the bead
    folk: Feeding a stick into the bead
    beast: Pressed against the wall, its hair streaming inwards
  - name: Spell hives
    tone: wondrous
    needs: [wizard, built]
    draw: [2 barrel wall]
    seen: Two straw **hives** stand on a bed of shredded spellbooks. The bees are dead, and the comb is built in letters.
    text: One piece is still capped. A spellcaster who eats it regains one spent spell. Anyone else speaks in sparks for a turn.
    hides: Under the heavier hive
    folk: Chewing old wax
    beast: Head first in a hive
  - name: Giant's tap
    tone: wondrous
    teases: true
    needs: [wizard, natural]
    draw: [1 head wall]
    seen: A vast stone **face** sleeps in the <drawn.wall>. Copper pipes run from under its eyelids to a row of flasks.
    text: The wizard drew off its dreams, and it never wakes. One flask is full. Its drinker can walk through a yard of rock, once.
    hides: In the corner of the mouth
    folk: Changing a flask
    beast: In the hollow of the ear
  - name: Buried mistakes
    tone: grim
    needs: [wizard, natural]
    draw: [2 bones scattered]
    seen: Small **graves** fill the floor, numbered up to ninety. The bones that show have too many joints. One grave has a name.
    text: The named one lived a year, and was loved. The collar on its marker (<coins 20>) lets any beast that wears it say ten words daily.
    hides: Under the named marker
    folk: Filling in a grave that has opened
    beast: Digging at number twelve
  - name: Alembic room
    tone: plain
    needs: [wizard, built]
    draw: [1 table wall, 1 forge corner]
    seen: Glass **retorts** crowd a bench beside a small furnace. Each has boiled dry to a different colour.
    text: One stoppered flask holds acid enough to eat through a lock in a turn. Thrown, it does <damage 1d6>.
    hides: In the furnace's ash drawer
    folk: Holding a retort up to the light
    beast: Under the bench, among broken glass
  - name: Herb loft
    tone: plain
    needs: [wizard, built]
    draw: [1 rack wall]
    seen: Bunches of **herbs** hang from a rack, each tagged with the hour at which it was cut.
    text: Most are dust. A bunch of wolfsbane is still potent, and one of comfrey restores 1 <term hp> overnight.
    hides: Inside the thickest bunch
    folk: Rubbing a leaf, and smelling it
    beast: In the fallen leaves
  - name: Lens shop
    tone: plain
    needs: [wizard, built, small]
    draw: [1 wheel wall]
    seen: A grinding **wheel** stands among trays of sand, each finer than the last. Spoilt lenses crunch underfoot.
    text: One finished lens (<coins 25>) lies in wool. It lights tinder from the sun, and shows the finest scratches on a lock.
    hides: Under the finest sand
    folk: Sharpening a knife on the wheel
    beast: Behind the wheel
  - name: Chart room
    tone: plain
    needs: [wizard, built]
    draw: [1 table centre]
    seen: Star **charts** cover a table, weighted with lumps of ore. Years of nightly figures run down their margins.
    text: Their backs are blank, and good for mapping. One weight is a lodestone, which points north on a thread.
    hides: In a chart case under the table
    folk: Drawing on the back of a chart
    beast: On the table, among torn charts
  - name: Slate floor
    tone: plain
    needs: [wizard, built, large]
    draw: [1 circle centre]
    seen: The floor is one sheet of **slate**, grey with rubbed-out circles. A screen of scorched planks stands at the edge.
    text: The screen has an eye slit, and shelters two from arrows or a blast. Behind it are chalk and a bucket of sand.
    hides: In the bucket, under the sand
    folk: Pacing round an old circle
    beast: Behind the screen
  - name: Sleepless room
    tone: grim
    needs: [wizard, built, small]
    draw: [1 throne centre]
    seen: A **chair** has a clamp for the head and two small hooks for the eyelids. A tally beside it reaches ninety.
    text: What the sitter saw by the end is drawn on the wall. Whoever studies it sees invisible things until they next sleep, and sleeps badly.
    hides: Under the seat
    folk: Unscrewing the clamp, eyes down
    beast: Behind the chair

dressing:
  - {id: stain-ceiling-drips, tone: wry, needs: [wizard], text: A stain on the ceiling drips upwards from the floor.}
  - {id: echoes-arrive-slightly, tone: wondrous, needs: [wizard], text: Echoes here arrive slightly before the sound.}
  - {id: calculation-runs-along, tone: wry, needs: [wizard], text: 'A calculation runs along the wall, and ends in a swear word.'}
  - {id: air-tastes-thunderstorms, tone: plain, needs: [wizard], text: The air tastes of thunderstorms and burnt hair.}
  - {id: dust-settled-perfect, tone: plain, needs: [wizard], text: Dust has settled in perfect hexagons.}
  - {id: pair-eyebrows-stuck, tone: wry, needs: [wizard], text: A pair of eyebrows is stuck to the wall.}
  - {id: torches-burn-green, tone: plain, needs: [wizard], text: 'Torches burn green here, and a little cold.'}
  - {id: forgotten-cup-tea, tone: wry, needs: [wizard], text: A forgotten cup of tea is still steaming under its cobweb.}
  - {id: everything-paper-label, tone: wry, needs: [wizard], text: 'Everything has a paper label, including the floor.'}
  - {id: cobwebs-spun-tidy, tone: wondrous, needs: [wizard], text: 'The cobwebs are spun in tidy rows, like writing.'}
  - {id: wall-skin, tone: grim, needs: [wizard], text: "A patch of the wall has grown skin, and flinches."}
  - {id: numbered-teeth, tone: grim, needs: [wizard], text: "Teeth lie along a ledge, each numbered in ink."}
  - {id: chalk-stubs-rows, tone: plain, needs: [wizard], text: "Stubs of coloured chalk have been trodden into the floor."}
  - {id: acid-rings, tone: plain, needs: [wizard], text: "Wet flasks have eaten rings into every ledge."}

traps:
  - name: Reading ward
    tone: wry
    needs: [wizard]
    seen: Very small **writing** glows on the <wall>. The floor before it is sooty, except for two footprints.
    text: It says NOSY, and explodes when understood. The reader must <save dex> or take <damage 1d6>. It is back in an hour.
    avoid: Smear it unread, or let an enemy read it.
  - name: Tidying spell
    tone: wry
    needs: [wizard]
    seen: Dead flies, pebbles and teeth lie along the <wall> in **rows**, sorted by size. The floor is spotless.
    text: Anyone who drops so much as a crumb is tidied. All their gear flies off and joins the rows, and takes two turns to repack.
    avoid: Wipe boots, snuff dripping torches, and do not bleed.
  - name: Toad line
    tone: wry
    needs: [wizard, built, door]
    seen: A green **thread** of light crosses the <door> at shin height. Beside it lies a heap of clothes.
    text: Whoever breaks it must <save wis> or be a toad for three turns. The toad keeps its wits, and fits under doors.
    avoid: Step over it, or turn it aside with a mirror.
  - name: Stolen years
    tone: grim
    needs: [wizard]
    draw: [1 hourglass centre]
    seen: An **hourglass** stands in a ring of grey dust, beside a mouse dead of old age.
    text: Whoever enters the ring must <save wis> or age forty years, with <term disadvantage> on feats of strength, until the glass has been turned and run for three turns.
    avoid: Go round, or knock it over from outside the ring.
  - name: Falling upwards
    tone: wondrous
    needs: [wizard, built]
    seen: A **skeleton** lies on the ceiling. The patch of floor beneath it is free of dust.
    text: Whoever steps there must <save dex> or fall ten feet up for <damage 1d6>. Crawling off the patch means falling down again, unless roped or caught.
    avoid: Thrown dust shows the edges.

specials:
  - name: Exchange chairs
    tone: wry
    needs: [wizard]
    draw: [2 throne wall]
    seen: Two **chairs** have copper caps, joined by a cable and a switch. One holds a robed skeleton, the other a hen's, with a pen.
    text: Throwing the switch swaps the minds of any two living sitters. Skills and spells go with the mind, and wounds stay with the body. The cable is fraying, and will bear three more throws.
  - name: Borrowing hatch
    id: tomorrows-hatch
    tone: wry
    needs: [wizard]
    seen: A **serving hatch** in the <wall> is labelled TAKE NOW, PUT IN LATER. A note in one character's own handwriting says IT WORKS, BUT BE CAREFUL.
    text: Name any ordinary thing worth up to <coins 100>, and it is inside. Its like must be put in within a day. Otherwise the dearest thing in the borrower's pack vanishes, and the hatch never opens again.
  - name: Separating engine
    tone: wry
    needs: [wizard]
    draw: [1 machine centre]
    seen: A **machine** has one hopper, a crank and two spouts. Under one lies a heap of stripes, and under the other a plain tigerskin.
    text: It parts anything from one named quality, such as wine from its poison or a sword from its weight. The quality comes out as a paste, and passes to whatever it is rubbed on. Both revert in a day. The crank shears after three uses.
  - name: The two cuffs
    tone: grim
    needs: [wizard]
    draw: [1 machine centre]
    seen: Two iron **cuffs** hang from the ends of a glass tube. One is polished and padded. The other has been fought against.
    text: With a living wrist in each, every wound, poison and disease passes from the padded cuff to the other. Willingness is not needed. It works three times, and whoever is healed dreams the other's dreams for life.
  - name: Season wheel
    tone: wondrous
    needs: [wizard]
    draw: [1 wheel centre]
    seen: A **wheel** of four woods stands round an apple seedling. Snow lies on one quarter, and another is in bud.
    text: Each full turn passes a year for whatever is set at the hub. Seeds become trees, wounds close, rope rots and iron rusts. Whoever turns it ages a month each time. It will not go backwards.

dungeon-treasures:
  - {id: silver-astrolabe-other, tone: wondrous, needs: [wizard], text: a silver astrolabe for some other sky (<coins 240>), bulky: true}
  - {id: platinum-crucible-egg, tone: wry, needs: [wizard], text: a platinum crucible with an egg burnt onto it (<coins 190>)}
  - {id: bezoar-gold-cage, tone: wry, needs: [wizard], text: 'a bezoar in a gold cage, with its goat''s portrait (<coins 130>)'}
  - {id: stuffed-crocodile-topaz, tone: wry, needs: [wizard], text: a stuffed crocodile with topaz eyes <term heavy> (<coins 160>)}
  - {id: glass-bottle-whose, tone: wondrous, needs: [wizard], text: a glass bottle whose inside is its outside (<coins 90>)}
  - {id: half-ham-sandwich, tone: wry, needs: [wizard], text: 'half a ham sandwich, transmuted to gold (<coins 350>)'}
  - {id: pot-ink-ground, tone: plain, needs: [wizard], text: a pot of ink ground from lapis and dragon's gall (<coins 70>)}
  - {id: nightcap-embroidered-stars, tone: wondrous, needs: [wizard], text: a hood embroidered with stars that keep their seasons (<coins 110>)}
  - {id: set-seven-lenses, tone: grim, needs: [wizard], text: 'a set of seven lenses, the last showing only bones (<coins 300>)'}
  - {id: homunculuss-silver-teething, tone: wry, needs: [wizard], text: a homunculus's silver teething ring (<coins 40>)}
  - {id: wizard-scales, tone: plain, needs: [wizard], text: "a pair of gold scales that turn for a hair (<coins 140>)", bulky: true}
  - {id: wizard-quicksilver, tone: plain, needs: [wizard], text: "a stone bottle of quicksilver <term heavy> (<coins 180>)"}
  - {id: wizard-agate-mortar, tone: plain, needs: [wizard], text: "a mortar and pestle of banded agate (<coins 95>)", bulky: true}
  - {id: wizard-compasses, tone: plain, needs: [wizard], text: "silver compasses, in a sharkskin case (<coins 60>)"}
  - {id: wizard-skull-drill, tone: grim, needs: [wizard], text: "a gold skull drill, its handle worn with use (<coins 220>)"}
  - {id: wizard-skin-book, tone: grim, needs: [wizard], text: "a book of anatomy, bound in its subject (<coins 150>)", bulky: true}
  - {id: wizard-still-snow, tone: wondrous, needs: [wizard], text: "a snowflake as wide as a plate, which never melts (<coins 330>)", bulky: true}
