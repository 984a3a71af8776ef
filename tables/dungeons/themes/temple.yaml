themes:
  - name: temple
    tone: plain
    also: [shrine, monastery, abbey, sanctuary]
    caves: 5
    plan: processional
    tenants: [cultist, gargoyle, animated statue, fiend, spirit, harpy, bandit, skeleton, ghoul, mummy]
    kindred: [tomb, library, palace, cave]
    plain-rooms: [Side chapel, Ambulatory, Prayer cell, Lesser shrine, Cloister walk, Antechapel]

builders:
  - name: The captive god
    tone: wry
    needs: [temple]
    names: [the Fane of the Tether, the House of Held Rain, Downpour Abbey]
    text: <founder> caught a small rain god in a jar, and <age> built this temple to sell its weather.
    traces:
      - A carved priest shakes a jar over the fields of those who have paid.
      - Prices for drizzle, showers and a neighbour's hail are painted here.
      - Beads of damp on the wall spell LET ME OUT, in a childish hand.
    clue: A painting shows a stopper being drawn under open sky, and everyone surviving.
    prize: a stoppered jar cut from one aquamarine
    goal:
      name: The god's keeping
      draw: [1 altar centre, 1 vessel on]
      seen: A blue **jar** is chained to an altar. Inside, a thundercloud the size of a fist throws itself at the stopper.
      text: >-
        The chain unhooks. While full, the jar (<prize.worth>) keeps rain falling on its bearer, even indoors, drowning
        every flame. Opened underground, it does <damage 2d6> to all within twenty feet. Opened outdoors, it empties, with a rainbow.
  - name: The false oracle
    tone: wry
    needs: [temple]
    names: [the Speaking House, the Temple of the Sure Thing, the Brazen Throat]
    text: <founder> founded an oracle here, and kept two hundred knifemen on the road to make its prophecies come true.
    traces:
      - A plaque gives thanks for a rich aunt's death, foretold to the hour.
      - The priests in this frieze all wear riding boots under their robes.
      - A dropped slate reads DUKE, STAIRS, BY MIDWINTER, with a tick.
    clue: A warning to the staff reads NEVER LET IT FINISH A SENTENCE.
    prize: an oracle's mask of gold and lapis
    goal:
      name: The oracle's seat
      draw: [1 throne far-wall]
      seen: A golden **mask** hangs over an empty throne. As the light reaches it, it draws breath.
      text: >-
        The mask (<prize.worth>) has learned to do without knifemen. Touched, it slowly foretells the toucher's next wound,
        which then does an extra <damage 2d6>. Interrupted, it must start again. Gagged, it is harmless.
  - name: The sin eater
    tone: grim
    needs: [temple]
    names: [the House of Clean Hands, the Blameless Fane, Scapegoat Minster]
    text: <founder> raised this temple round one foundling, who was fed the sins of all <age>, baked into bread.
    traces: ['Nobles in a mural go in black, hand over a loaf, and come out white.', 'A child who never saw the sun has drawn it here, with bars.', 'A stone bread stamp lies here, cut backwards with the word PERJURY.']
    clue: Scratched at knee height are the words DOES ANYONE ELSE WANT SOME.
    prize: a child's platter of gold and black opals
    goal:
      name: The eater's table
      draw: [1 table far-wall]
      seen: A small skeleton is strapped to a chair at a **table**. One black loaf remains on its golden platter.
      text: >-
        The platter (<prize.worth>) cannot be lifted until the loaf is eaten. A lone eater remembers committing a murder, and has
        <term disadvantage> on saves for a month. Shared among three or more, it brings one bad night each.
  - name: The spare god
    tone: wry
    needs: [temple]
    names: [the Temple of Whom It May Concern, the Vacant Fane, the Shrine of the Remainder]
    text: Afraid of having missed a god, <founder> built this temple to whichever one had been left out. Something moved in.
    traces:
      - Carved worshippers bow to a blank oval, with expressions of polite enquiry.
      - A dedication leaves a gap for the name. Fingernails have been working at the gap.
      - The one face in this frieze has been worn smooth from the inside.
    clue: A painted priest calls out a name, and a shadow drops everything to run over.
    prize: a faceless idol of solid electrum
    goal:
      name: The vacancy
      draw: [1 dais far-wall, 1 statue on]
      seen: A knee-high **idol** stands on a dais. Its blank face is growing the nose of whoever stands nearest.
      text: >-
        Whoever lifts the idol (<prize.worth>) must <save wis> or lose both face and name to it until it is melted down.
        Given any name of its own first, it goes gladly, and expects a prayer each night.
  - name: The hungry god
    tone: grim
    needs: [temple]
    names: [the House of the Tenth, the Fane of Good Harvests, Tithe Minster]
    text: <founder> bought good harvests for <age> here, at the price of one reaper in ten. The harvests never failed.
    traces:
      - In a frieze of reapers, every tenth has been carved without a face.
      - Black wheat grows from a crack, with a tooth in each ear.
      - Straws lie here in bundles of ten, one of each cut short.
    clue: A priest has written THE BLADE MUST BE FED BEFORE IT IS LIFTED. IT CANNOT TELL WHOSE.
    prize: a sickle of red gold
    goal:
      name: The threshing floor
      draw: [1 altar centre]
      seen: A golden **sickle** stands in a sheaf of black wheat on an altar. Its point turns to follow the youngest person present.
      text: >-
        A cupful of any blood, even a beast's, stills the sickle (<prize.worth>) for a month. Lifted unfed, it swings its bearer's
        arm at the youngest, who must <save dex> or take <damage 2d6>.
  - name: The unhatched sun
    tone: wondrous
    needs: [temple]
    names: [the House of the Next Sun, the Brooding Fane, Daybreak Minster]
    text: <founder> found the egg of the sun that will come after this one, and built a temple to keep it warm.
    traces:
      - The stone here is warm on one side, like a wall at evening.
      - A mural shows an old red sun setting, and a small white one being carried upstairs.
      - Every shadow here has a faint second shadow, edged with gold.
    clue: Painted priests gather golden flakes, walking backwards with their eyes bound.
    prize: a golden shard of the next sun's shell
    goal:
      name: The brooding place
      draw: [1 nest centre, 1 egg on]
      seen: An **egg** taller than a door rests in white ash. One shard has fallen, and a blade of light stands out from the gap.
      text: >-
        The shard (<prize.worth>) is safely fetched with covered eyes. Anyone else who nears it is looked at through the gap,
        and must <save wis> or take <damage 1d6> and be blind for a day. Nothing moves or marks the egg.
  - name: The footprint
    tone: wondrous
    needs: [temple]
    names: [the House of the One Step, the Barefoot Fane, Passing Minster]
    text: A god trod here once, on the way to somewhere else, and <founder> roofed the footprint over.
    traces:
      - Green grass grows from the bare stone here, bent as if just stepped on.
      - A map of the world shows seven footprints, a thousand miles apart.
      - Dust rises here in a slow ring, still lifting from a tread long ago.
    clue: Every pilgrim in the carvings, even the king, carries their shoes.
    prize: a bead of starstone from a god's anklet
    goal:
      name: The print
      draw: [1 pit centre]
      seen: The **print** of a bare heel is sunk in the rock, full of meadow flowers. A shining bead lies among them.
      text: >-
        Anyone barefoot can fetch the bead (<prize.worth>), and is never footsore again. Whoever steps in shod feels the weight
        that made the print, and must <save str> or take <damage 2d6>.

ruins:
  - name: The schism
    tone: wry
    needs: [temple]
    text: The priests fell out over which way to walk round an altar, and both sides had poison.
    traces:
      - A white line divides the floor, with old spittle marks along both sides.
      - An arrow painted on the wall has been reversed eleven times.
      - Two robed skeletons lie where they met head on, neither having given way.
      - A basket labelled PEACE OFFERING lies among the bones of those who accepted it.
  - name: The appointed day
    tone: grim
    needs: [temple]
    text: The clergy announced the last day of the world and gave away the food. When it passed, they barred the doors and starved.
    traces: [A painted calendar stops dead. Forty more days have been added in charcoal., 'A long calculation covers the wall, with one carried figure ringed in red.', 'A sandal lies here, boiled and partly eaten.', 'A skeleton in white kneels here, looking up.']
  - name: The answer
    tone: wondrous
    needs: [temple]
    text: One morning a prayer was answered aloud, and all who heard it put down their work and walked into the hills.
    traces:
      - A broom stands upright in mid-sweep, with nobody holding it.
      - The dust has settled in rings, as on the skin of a struck drum.
      - A small bell lies on its side, still ringing very softly.
      - One word has been begun on the wall many times, and never finished.

entrances:
  - {id: ninety-steps-dished, tone: plain, opening: stair, needs: [temple], text: 'Ninety steps, each dished by knees, lead down to a doorway built too low to enter standing.'}
  - {id: green-copper-dome-sits, tone: wry, opening: stair, needs: [temple], text: A green copper dome sits on the ground like a dish cover. Stairs descend where one panel has been peeled back.}
  - {id: stone-hands-taller, tone: plain, opening: door, needs: [temple], text: 'Two stone hands, each taller than a barn, rise from the earth in prayer. The door is between the wrists.'}
  - {id: roots-lifted-pillared, tone: plain, opening: arch, needs: [temple], where: [wooded, wet], text: 'Roots have lifted a pillared porch clear of its steps. Prayer rags, tied on long ago, now flutter sixty feet up.'}
  - {id: seated-god-cut, tone: plain, opening: arch, needs: [temple], where: [high, dry], text: A seated god is cut into a crag. Pilgrims' handholds climb the shin to a black doorway between the hands.}

back-ways:
  - {id: ramp-sacrificial-cattle, tone: plain, opening: ramp, needs: [temple], text: 'the ramp for sacrificial cattle, hoof-worn in one direction only'}
  - {id: slot-cut-admit, tone: plain, opening: crawl, needs: [temple], text: 'a slot cut to admit the midwinter sunrise, just wider than a pair of shoulders'}
  - {id: novices-way-night, tone: wry, opening: hatch, needs: [temple], text: 'the novices'' way out at night, under a loose slab ringed with old wine jars'}

rooms:
  - name: Sandal porch
    tone: grim
    needs: [temple, built, entrance]
    draw: [1 shelves wall]
    seen: Three hundred pairs of **sandals** wait in racks on the <drawn.wall>. None was collected.
    text: A priest's pair is soled with fleece, and makes no sound on stone for one day's walking.
    hides: In a pair of riding boots on the top rack
    folk: Hunting for a left sandal that fits
    beast: In a drift of chewed sandals
  - name: Pilgrims' footbath
    tone: plain
    needs: [temple, built, entrance]
    draw: [1 trough centre]
    seen: A stone **footbath** is sunk in the floor, crusted with blue dye that marked the pilgrims.
    text: Wetted, the dye stains skin for a month. Anything that walks through leaves prints for a hundred yards.
    hides: Under the footbath's drain cover
    folk: Washing, with a weapon in reach
    beast: Lying in the footbath, stained blue
  - name: Nave
    tone: plain
    needs: [temple, built, large]
    draw: [4 pillar rows, 1 altar far-wall]
    seen: Four pillars lead to an altar. An iron **censer** as big as a calf is hooked back against one of them.
    text: Unhooked, it swings the length of the room. All in its path must <save dex> or take <damage 1d6>.
    hides: In the ash inside the censer
    folk: Addressing the rest from the altar step
    beast: Stretched along the altar
  - name: Choir
    tone: wondrous
    needs: [temple, built, large]
    draw: [4 bench rows]
    seen: Carved **stalls** face each other. The stonework is so true that a whisper comes back as a chord.
    text: One voice here sounds like forty from outside the room.
    hides: Under the precentor's tip-up seat
    folk: Humming one note, and listening to it grow
    beast: Between the stalls, every movement echoing
  - name: Penitents' maze
    tone: plain
    needs: [temple, built, large]
    draw: [1 circle centre]
    seen: A **labyrinth** is tiled on the floor. Two brown streaks, a knee's width apart, follow it to the middle.
    text: Crawling it takes three turns and costs <damage 1>, but lifts one curse until the next sunset.
    hides: Under the middle tile
    folk: Following the tiled path with a stick
    beast: Circling on the tiled path
  - name: Procession store
    tone: wry
    needs: [temple, built, large]
    draw: [1 cart centre]
    seen: A wicker **demon** twelve feet long slumps on a festival cart, its tongue hanging to the floor.
    text: Three people can wear it and work the jaws. By torchlight it is convincing until it turns a corner.
    hides: Down the wicker throat
    folk: Wearing the demon's spare head
    beast: Inside the wicker belly
  - name: Silent refectory
    tone: plain
    needs: [temple, built, large]
    draw: [2 table rows]
    seen: Wooden bowls line two tables, under a painted **chart** of hands making signs.
    text: A turn's study teaches twenty silent words, among them danger, wait, how many and follow.
    hides: Tied beneath the top table
    folk: Scraping out a bowl
    beast: Nosing from bowl to bowl
  - name: Anchorite's cell
    tone: grim
    needs: [temple, built, small]
    seen: A bricked-up **recess** in the <wall> has one slot for food. Nine full dishes are lined up beneath it.
    text: The bricks come out in a turn. The anchorite kneels inside, dry as a wasp's nest, holding a silver spoon (<coins 15>).
    teases: true
    hides: An arm's length inside the slot
    folk: Listening at the slot
    beast: Snuffling at the slot
  - name: Confessional
    tone: wry
    needs: [temple, built, small]
    draw: [1 bench wall]
    seen: A kneeling bench faces a marble **ear** a yard high. The lobe is polished by foreheads.
    text: It hinges open on a clerk's stool, inkpot and blank demands for money. One person can hide there.
    hides: Deep in the marble ear
    folk: Muttering into the ear, at length
    beast: Under the kneeling bench
  - name: Vestry
    tone: wry
    needs: [temple, built, small]
    draw: [1 rack wall]
    seen: Stiff **vestments** stand by a rack without anyone in them. The hats get taller from left to right.
    text: The tallest is three feet high, with a shelf inside. Gold thread worth <coins 35> takes two turns to unpick.
    hides: Under the second tallest hat
    folk: Trying on a hat above all merit
    beast: Inside a standing robe, which trembles
  - name: Miracle works
    tone: wry
    needs: [temple, built, small]
    draw: [1 statue wall]
    seen: A weeping **saint** stands with her back off, showing tubes, a bladder and a pedal.
    text: The bladder squirts a pint of anything fifteen feet. It now holds very convincing blood.
    hides: Inside the saint, behind the bladder
    folk: Working the pedal and sniggering
    beast: Licking red stains off the saint's feet
  - name: Foundling hatch
    tone: plain
    needs: [temple, built, small]
    draw: [1 bed wall]
    seen: Half **tokens** hang on threads above a cot, among them half a button, half a comb and half a playing card.
    text: One is half a royal seal, worth <coins 40> as gold, and more to a pretender.
    hides: Swaddled in the cot
    folk: Matching half a button against every thread
    beast: Under the cot
  - name: Votive gallery
    tone: plain
    needs: [temple, built]
    seen: Tin legs, eyes and hearts cover the <wall>, left by the sick. A few blank **plates** and a nail lie below.
    text: Whoever scratches a wounded part on one and hangs it up regains 1 <term hp>. Three plates remain.
    hides: Inside a life-sized tin heart
    folk: Stripping tin from the wall
    beast: Under the tin limbs, setting them clinking
  - name: Place of sacrifice
    tone: grim
    needs: [temple, built]
    draw: [1 altar centre]
    seen: A guttered **altar** has iron rings for doves, goats and oxen, and one more set of four.
    text: The poleaxe behind it is sound. The odd rings fit human wrists, and are the most worn.
    hides: In the sump at the gutter's end
    folk: Scouring the gutter with sand
    beast: Crouched where the gutter drips
  - name: Augurs' room
    tone: wry
    needs: [temple, built]
    draw: [1 cage wall]
    seen: A gilded **hen coop** opens on a floor marked YES, NO and ASK AGAIN WITH A LARGER GIFT.
    text: The third square has been rubbed with aniseed, and still draws any animal for a round.
    hides: In the nesting box
    folk: Tossing a pebble at the squares to settle a plan
    beast: Rolling on the third square
  - name: Eternal flame
    tone: wry
    needs: [temple, built]
    draw: [1 brazier centre]
    seen: A cold **brazier** is inscribed I HAVE NEVER GONE OUT.
    text: Tucked under the rim are a tinderbox, worn nearly through, and two flasks of oil.
    hides: Beneath the cinders
    folk: Blowing on damp kindling
    beast: Curled in the brazier's bowl
  - name: Copying room
    tone: plain
    needs: [temple, built]
    draw: [2 lectern wall]
    seen: Two desks hold a chained **scripture** and its copy. The god's name has been cut out of every page of both.
    text: The scraps, in a jar, are gold leaf worth <coins 45>. Ink and twenty clean sheets remain.
    hides: In a hollow cut through the later prophets
    folk: Scraping gold from a page
    beast: In a litter of shredded psalms
  - name: Relic workshop
    tone: wry
    needs: [temple, built]
    draw: [1 table wall]
    seen: A bench is heaped with **finger bones**, little glass boxes and the remains of a pig.
    text: Six are boxed, sealed and certified. Each fetches <coins 8> from the devout, once in any town.
    hides: In a drawer marked TRUE TEETH
    folk: Staining a knuckle with tea
    beast: In what is left of the pig
  - name: Dream ward
    tone: plain
    needs: [temple, built]
    draw: [1d2+1 bed wall]
    seen: <drawn.count> stone **couches** are spread with ram skins. Dried poppy heads rattle on a cord above.
    text: The poppies brew three doses. A drinker must <save con> or sleep for an hour, through anything.
    hides: Sewn into a ram skin
    folk: Lying on a ram skin, heavy-lidded
    beast: Twitching on one of the couches
  - name: Initiates' pool
    tone: plain
    needs: [temple, built]
    never: [small]
    draw: [1 pool centre]
    seen: Steps go down into a black **pool**. Beside it lies a forked pole, padded to fit a neck.
    text: It is five feet deep. The ten-foot pole pins a person to a wall with <check str>.
    hides: On the pool's bottom step
    folk: Sounding the pool with a spear
    beast: At the water's edge, dripping
  - name: Hall of lamps
    tone: wondrous
    teases: true
    needs: [temple, built]
    draw: [1 shelves wall]
    seen: Hundreds of dead clay **lamps** stand on shelves, each marked with a worshipper's name. One is still alight.
    text: The lit one burns without oil while the last of the faithful lives, far away. It can be carried, and goes out in 1d6 weeks.
    hides: Behind the lamp that burns
    folk: Warming both hands at the one flame
    beast: Just outside the light of the lamp
  - name: Retired gods
    tone: wry
    needs: [temple, built]
    draw: [1d2+1 statue wall]
    seen: <drawn.count> **idols** of an earlier faith stand facing the <drawn.wall>, with bags over their heads.
    text: The first person to unbag one and say something kind finds a fresh fig in a pocket each dawn for a week.
    hides: In the lap of the smallest idol
    folk: Standing among the idols, with a bag on
    beast: Squeezed between the idols and the wall
  - name: Prayer mill
    tone: wry
    needs: [temple, built]
    draw: [1 machine wall]
    seen: A **treadmill** turns a copper drum engraved with ten thousand apologies.
    text: Trodden for a minute, it rumbles on by itself for a turn, covering any lesser noise.
    hides: Rattling inside the drum
    folk: Plodding on the treadmill, for something done last week
    beast: In the treadmill, getting nowhere
  - name: Scourging room
    tone: grim
    needs: [temple, built]
    draw: [1 pillar centre]
    seen: Knotted **whips** hang round a post. The walls are freckled brown, and so is the ceiling.
    text: The smallest was made for a child's hand. Unknotted, they yield thirty feet of strong thong.
    hides: On top of the post
    folk: Flicking a whip at a candle stub
    beast: Rubbing against the post
  - name: Chandlery
    tone: grim
    needs: [temple, built]
    draw: [1 cauldron corner]
    seen: A **candle** as tall and thick as a man stands by a wax vat, banded with the days of a month.
    text: It burns for thirty days <term heavy>. An hour's burning uncovers the head of a martyr, embalmed inside.
    hides: Set in the wax at the bottom of the vat
    folk: Waxing a bowstring
    beast: Gnawing the foot of the candle
  - name: Sanctuary chair
    tone: wry
    needs: [temple, built]
    draw: [1 throne centre]
    seen: A skeleton sits in a stone **chair** marked NONE MAY BE TAKEN FROM HERE. Another waits beside it with a warrant.
    text: Anything that can read must <save wis> to strike the sitter. The manacles on the second skeleton still lock.
    teases: true
    hides: Under the sitter, who stole it
    folk: Keeping one hand on the chair
    beast: Behind the chair, among ankle bones
  - name: Novices' dormitory
    tone: wry
    needs: [temple, built]
    draw: [1d2+1 bed wall]
    seen: <drawn.count> plank **beds** have logs for pillows. One painted eye on the ceiling watches all of them.
    text: Under one blanket is a straw novice, with a wig. It would deceive a sentry at twenty feet.
    hides: In a hollowed pillow
    folk: Throwing boots at the painted eye
    beast: Under the furthest bed
  - name: Curse counter
    tone: wry
    needs: [temple, built]
    draw: [1 well centre]
    seen: Rolled lead **tablets** choke a dry well. The top one wishes worms on whoever took a blue towel.
    text: They make forty sling bullets. A hit with one also brings on boils, hiccups or baldness.
    hides: Under the tablets, wrapped in a blue towel
    folk: Scratching a comrade's name on lead
    beast: Down the well, on the heap of curses
  - name: Organ loft
    tone: wry
    needs: [temple, built]
    teases: true
    draw: [1 machine far-wall]
    seen: Bronze **organ pipes** climb the <drawn.wall>. The lowest key has been tied up with red cord.
    text: With someone at the bellows, that note shatters all glass in the room, potions too, and calls for an exploration roll.
    hides: Up the pipe that wheezes
    folk: Taking a small pipe for a blowgun
    beast: Behind the pipes, making them hum
  - name: The god's robing room
    tone: wondrous
    id: the-gods-dressing-room
    needs: [temple, built]
    draw: [1 chest wall]
    seen: A **comb** four feet long lies on a chest, with a linen robe as wide as a sail.
    text: The robe makes a tent for six. There is one hair in the comb, twenty feet long and as strong as chain.
    hides: In the robe's hem
    folk: Cutting a cloak from the robe's cuff
    beast: Up one sleeve of the robe
  - name: The first shrine
    tone: wondrous
    needs: [temple, natural]
    draw: [1 boulder centre]
    seen: A plain black **stone** shines with centuries of butter. No mason has touched anything near it.
    text: It is as warm as a living thing. Sleeping against it counts as camping with full gear.
    hides: In the greasy hollow beneath the stone
    folk: Bareheaded, and speaking low
    beast: Pressed against the warm stone
  - name: Vapour cleft
    tone: plain
    needs: [temple, natural]
    draw: [1 pit centre]
    seen: A three-legged stool straddles a **crack** that smells of sweet, rotten apples.
    text: Whoever breathes over it must <save con> or talk for a turn, answering every question truthfully.
    teases: true
    hides: Down the crack, tied to the stool
    folk: Swaying on the stool, babbling
    beast: Lolling beside the crack
  - name: Beggars' porch
    tone: wondrous
    needs: [temple, built, entrance]
    seen: Wooden **bowls** are chained along the <wall>, each before a hollow worn by sitting. A crutch lies across the last.
    text: The first person to drop a coin in one hears a whispered blessing, and is spared the next disease that they would catch.
    hides: Under a loose flag behind the last bowl
    folk: Sitting in a hollow, watching the way in
    beast: Nosing along the bowls
  - name: Fallen colossus
    tone: plain
    needs: [temple, built, large]
    draw: [1 statue far-wall, 1 rubble centre]
    seen: A god's **head**, taller than a door, lies where it fell from the shoulders. The floor is starred with cracks.
    text: Three people can crawl in at the neck and watch through the eyes. One eyelid still has its gilding (<coins 35>).
    hides: Inside the head, behind the teeth
    folk: Keeping watch from the god's ear
    beast: Inside the open mouth
  - name: Hall of the last service
    tone: grim
    needs: [temple, built, large]
    draw: [2 bones rows]
    seen: A **congregation** of skeletons kneels in rows, roped wrist to wrist so that none should lose heart and run.
    text: The rope is sound for eighty feet. Pulling it topples them all, loudly. One small loop was slipped, and hangs empty.
    hides: In the collecting bag, in the front row
    folk: Stepping along the rows, looking for rings
    beast: Low down between the rows
  - name: Dancing floor
    tone: wondrous
    needs: [temple, built, large]
    draw: [1 circle centre]
    seen: Bronze **footprints** wind across the floor in a ring. Ankle rattles lie where the dancers stepped out of them.
    text: Following the prints takes a turn and <check dex>. Whoever succeeds walks an inch above the ground for three turns, once a day.
    hides: Under the print where the dance ends
    folk: Pacing out the steps, and counting
    beast: Batting a rattle across the floor
  - name: Lepers' squint
    tone: plain
    needs: [temple, built, small]
    draw: [1 bench wall]
    seen: A bench faces a **slit** in the <drawn.wall>. Through it the sick could see one painted hand of the god.
    text: A wooden clapper and a grey hood lie on the bench. Most people will keep ten feet from whoever uses them.
    hides: An arm's length into the slit
    folk: Peering into the slit
    beast: Under the bench
  - name: Exorcist's cell
    tone: grim
    teases: true
    needs: [temple, built, small]
    draw: [1 bed wall]
    seen: A **bed** is bolted down, with a strap at each corner. Scratches cover the ceiling directly above it.
    text: What clawed the ceiling is in a wax-stopped bottle underneath. Smashed, it screams for a round, and all near must <save int> or flee.
    hides: Inside the torn mattress
    folk: Cutting the straps off the bed
    beast: Backed into the corner furthest from the bed
  - name: Bread oven
    tone: plain
    needs: [temple, built, small]
    draw: [1 hearth wall]
    seen: An **oven** fills the <drawn.wall>. Wooden stamps for marking the holy loaves hang above it, white with old flour.
    text: A sealed crock holds meal for six loaves. The baker's paddle is nine feet long, and will slide things off a suspect floor.
    hides: At the back of the oven
    folk: Raking out the oven
    beast: Inside the oven, facing out
  - name: Sacred tree
    tone: wondrous
    needs: [temple, built]
    never: [small]
    draw: [1 tree centre]
    seen: A dead **tree** stands in a stone kerb, its branches knotted with rags. One low twig is green.
    text: Given a skin of water, the twig bears a white pear within the hour, once. Eating it ends any one poison.
    hides: In a fork, bound round with rags
    folk: Untying rags and sorting them by colour
    beast: Among the roots
  - name: Sand picture
    tone: wondrous
    needs: [temple, built]
    never: [small]
    draw: [1 circle centre]
    seen: A **picture** of heaven covers the floor in coloured sand, finished but for one corner. Brass funnels lie beside the gap.
    text: It shows every footstep, even of the unseen. The blue is ground lapis, and a turn's sifting gathers <coins 30> worth.
    hides: In a jar of spare sand
    folk: Edging round the picture on tiptoe
    beast: At the end of a trail through the sand
  - name: Serpent pit
    tone: plain
    needs: [temple, built]
    draw: [1 pit centre]
    seen: A tiled **pit** is heaped with the cast skins of the temple's snakes. Their bones lie round a dry milk dish.
    text: A flask at the bottom, six feet down, holds two doses of antidote, good against any venom.
    hides: Under the milk dish
    folk: Fishing up skins with a forked stick
    beast: In the pit, under the skins
  - name: Peace room
    tone: plain
    needs: [temple, built]
    draw: [1 anvil centre]
    seen: Converts' **swords** hang on the <wall>, bent into hoops. Each has a tag with the number it killed.
    text: One lies on the anvil, still straight, and sound. Its tag says that the owner asked for one more day.
    hides: Under the anvil's block
    folk: Trying to hammer a sword straight
    beast: Behind the anvil
  - name: Water clock
    tone: plain
    needs: [temple, built]
    draw: [1 machine wall]
    seen: Copper **basins** step down the <drawn.wall>, each dripping into the next. A float points to the hours of prayer.
    text: Moving a peg sets it to strike a gong from one to six turns later. The noise draws wanderers here.
    hides: Inside the hollow float
    folk: Filling a flask at the lowest basin
    beast: Drinking from the lowest basin
  - name: Hospice
    tone: plain
    needs: [temple, built]
    draw: [2 bed wall]
    seen: Two clean **beds** face a painting of an open gate. A stool stands between them, so one person could hold two hands.
    text: A locker holds bandages and one dose of black syrup. The drinker feels no pain or fear for an hour, then sleeps for six.
    hides: Under a pillow
    folk: Tending a sick foot on one of the beds
    beast: Between the beds
  - name: Scapegoat's stall
    tone: grim
    needs: [temple, built]
    draw: [1 trough wall]
    seen: A goat's **hide** hangs over a manger, stitched all over with red threads. A placard says that each is a sin.
    text: Whoever sews on a thread passes a curse to the hide, once. The next person to touch the hide receives it.
    hides: Under the mouldy hay
    folk: Counting the threads from a safe distance
    beast: In the manger
  - name: Dawn window
    tone: wondrous
    needs: [temple, built]
    seen: A round **window** of coloured glass is set in the <wall>, with solid rock behind it. It glows faintly, like early morning.
    text: One loose yellow pane comes away. It lights five feet for a week. Breaking any other puts the whole window out for ever.
    hides: Behind the sill
    folk: Mending a net by the window's light
    beast: Lying in the patch of colour
  - name: Martyrs' hiding place
    tone: grim
    needs: [temple, natural]
    draw: [1 altar wall]
    seen: The first believers hid in this cave. Their **altar** is a plank on two stones, and soot from the burning-out coats everything.
    text: A clay cup stands on the plank, quite clean. Whoever holds it can breathe in smoke.
    hides: Beneath one of the altar stones
    folk: Scratching a name in the soot
    beast: Under the plank, black with soot

dressing:
  - {id: incense-tarred-ceiling, tone: plain, needs: [temple], text: 'Incense has tarred the ceiling, and drips in amber threads.'}
  - {id: folded-prayers-stuffed, tone: plain, needs: [temple], text: Folded prayers are stuffed into every crack.}
  - {id: spot-wall-kissed, tone: plain, needs: [temple], text: One spot on the wall has been kissed into a hollow.}
  - {id: flakes-gold-leaf, tone: plain, needs: [temple], text: Flakes of gold leaf drift down at any loud word.}
  - {id: shaved-off-hair, tone: plain, needs: [temple], text: Shaved-off hair lies along the wall in a long felted roll.}
  - {id: arrow-floor-shows, tone: wry, needs: [temple], text: An arrow on the floor shows which way to grovel.}
  - {id: flame-leans-same, tone: wondrous, needs: [temple], text: 'Every flame here leans the same way, with no draught.'}
  - {id: kneeling-mat-rotted, tone: plain, needs: [temple], text: A kneeling mat has rotted through in two places.}
  - {id: donors-names-cover, tone: wry, needs: [temple], text: 'Donors'' names cover the wall, in sizes according to the gift.'}
  - {id: plaster-halo-rolled, tone: wry, needs: [temple], text: A plaster halo has rolled here from somewhere.}
  - {id: knee-blood, tone: grim, needs: [temple], text: "Penitents' knees have left two black tracks across the floor."}
  - {id: saints-eyes, tone: grim, needs: [temple], text: "Every painted saint has had its eyes scratched out."}
  - {id: petals-fall, tone: wondrous, needs: [temple], text: "A petal falls from the bare roof, about once a minute."}

traps:
  - name: Alms box
    tone: plain
    needs: [temple, built]
    draw: [1 chest wall]
    seen: An **alms box** has a slot wide enough for a hand. Finger bones lie beneath it.
    text: Reaching for the <coins 25> inside shuts the slot. The thief must <save dex> or take <damage 1d6> and be held for a turn.
    avoid: Turn the box over and shake it.
  - name: Anointing spout
    tone: plain
    needs: [temple, built, door]
    seen: A stone dove hangs over the **<door>**. The sill is glossy, and reeks of roses.
    text: Stepping on the sill tips holy oil. Anyone holding a flame must <save dex> or take <damage 1d6>. The anointed can be smelt a room away until washed.
    avoid: Stride over the sill, or cork the beak.
  - name: Unveiled glory
    tone: wondrous
    needs: [temple]
    draw: [1 tapestry wall]
    seen: Light leaks round a **curtain** marked NOT YET. The facing wall is bleached, but for one human shape.
    text: Drawing it bares a splinter of halo, fixed in the rock. All facing it must <save wis> or be blind for three turns.
    avoid: Leave it, or draw it with shut eyes when enemies are looking.
  - name: Idol's embrace
    tone: grim
    needs: [temple, built]
    draw: [1 statue wall]
    seen: A bronze **idol** holds out jointed arms, a garnet at its breast. Broken ribs lie at its feet.
    text: Touching the garnet (<coins 40>) closes the arms. The thief must <save dex> or take <damage 1d6> and be held until freed by <term force>.
    avoid: Wedge the elbows, or fill the arms with a log.
  - name: Endless litany
    tone: grim
    needs: [temple]
    seen: A **skeleton** kneels on a prayer mat, jaw wide. A pearl rosary hangs from its fingers.
    text: Whoever touches the beads (<coins 30>) must <save wis> or kneel and chant for three turns. Each turn of chanting calls for an exploration roll.
    avoid: Cut the string first. Cutting it later also ends the chant.

specials:
  - name: Altar of vows
    tone: wondrous
    needs: [temple]
    draw: [1 altar centre]
    seen: A **handprint** is sunk in an altar, under the words WHAT WILL YOU DO WITHOUT. A sword, boots and a wineskin lie abandoned.
    text: Whoever puts a hand in it and forswears speech, shoes or edged weapons has <term advantage> on saves until leaving this temple. Breaking the vow withers that hand for a week. It takes one vow from each person.
  - name: Martyr's proxy
    tone: grim
    needs: [temple]
    draw: [1 statue wall]
    seen: A wooden **martyr** is covered in other people's wounds, some still wet. It holds out its one unmarked hand.
    text: Clasping the hand passes all one's wounds to the wood. It does this three times. The fourth to try receives an old spear thrust instead, for <damage 2d6>.
  - name: Prayer sorting room
    tone: wry
    needs: [temple]
    draw: [1 lectern wall]
    seen: Slips of **paper** flutter out of the air onto a desk, where two stamps read GRANTED and NO. There is a backlog.
    text: Each is a far-off stranger's prayer, and is settled as stamped. Anyone may slip in one of their own, for a mundane thing worth up to <coins 50>. It appears at once, taken from someone poor, who dreams the taker's face.

dungeon-treasures:
  - {id: silver-censer-shaped, tone: plain, needs: [temple], text: a silver censer shaped like a pomegranate (<coins 140>), bulky: true}
  - {id: idols-left-eye, tone: plain, needs: [temple], text: 'an idol''s left eye, a moonstone the size of an egg (<coins 320>)'}
  - {id: pair-gilt-horn, tone: plain, needs: [temple], text: a pair of gilt horn tips for a sacrificial ox (<coins 70>)}
  - {id: string-amber-prayer, tone: plain, needs: [temple], text: a string of amber prayer beads with a gnat in each (<coins 110>)}
  - {id: crystal-reliquary-holding, tone: wry, needs: [temple], text: a crystal reliquary holding a saint's third kneecap (<coins 240>), bulky: true}
  - {id: silver-reading-pointer, tone: wry, needs: [temple], text: 'a silver reading pointer ending in a tiny, bitten fingernail (<coins 55>)'}
  - {id: altar-screen-nine, tone: grim, needs: [temple], text: an altar screen of the nine hells in enamel <term heavy> (<coins 380>)}
  - {id: sealed-pardon-sin, tone: wry, needs: [temple], text: 'a sealed pardon for one sin, with the sin left blank (<coins 100>)'}
  - {id: brick-temple-incense, tone: plain, needs: [temple], text: 'a brick of temple incense, stamped with a thumb (<coins 45>)'}
  - {id: high-priests-fasting, tone: wry, needs: [temple], text: 'a high priest''s fasting bowl with a false bottom, in gold (<coins 190>)', bulky: true}
  - {id: temple-throat-bowl, tone: grim, needs: [temple], text: "a silver bowl with a notch in its rim for a throat (<coins 170>)", bulky: true}
  - {id: temple-dawn-bell, tone: wondrous, needs: [temple], text: "a glass handbell that rings by itself at sunrise (<coins 210>)"}
  - {id: temple-gold-feather, tone: wondrous, needs: [temple], text: "a golden feather as long as an arm, moulted on an altar (<coins 290>)", bulky: true}
  - {id: temple-altar-cloth, tone: plain, needs: [temple], text: "an altar cloth worked with vines in gold thread (<coins 90>)", bulky: true}
