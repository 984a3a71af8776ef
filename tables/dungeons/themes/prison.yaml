themes:
  - name: prison
    tone: plain
    also: [gaol, jail, oubliette]
    caves: 0
    plan: fortified
    tenants: [bandit, hobgoblin, wererat, ghoul, giant rat, ghost, bailiff devil, empty armour, rat king, long arm]
    kindred: [fort, sewer, forge, mine]
    plain-rooms: [Cell row, Holding pen, Warders' walk, Bare cell, Lower ward, Counting yard]

builders:
  - name: The twin
    tone: grim
    needs: [prison]
    names: [the Gaol of One, the Other's Lodging, the Second Cradle]
    text: <founder> ruled <age> by being born ten minutes sooner, and built all this to hold the twin.
    traces:
      - A warder's oath is cut here, promising the tongue of any who speaks of the prisoner.
      - I WAS BORN FIRST is scratched here, very small, many times.
      - A painted midwife ties a red thread on one baby, while glancing at the other.
    clue: An order reads ANY WARDER WHO KNEELS TO THE PRISONER SHALL LOSE THE LEG.
    prize: a golden mask with a padlock behind
    goal:
      name: The only cell
      draw: [1 throne far-wall]
      seen: A skeleton sits very straight on a **stool** worn to its shape. Its head is locked in gold.
      text: >-
        The mask (<prize.worth>) falls open for anyone who kneels and says "Your Majesty". Forced or picked, it springs at the thief, who
        must <save dex> or wear it until acknowledged by a real ruler. The wearer cannot be recognised, or wear a helmet.
  - name: The debtors
    tone: wry
    needs: [prison]
    names: [the Sponging House, Arrears, the Long Account]
    text: <founder> bought up the debts of a whole city, locked up the debtors, and charged them rent.
    traces:
      - A tariff lists straw, water, daylight and being spoken to civilly.
      - A coin slot is fixed beside an air hole, with a little shutter.
      - A child's height is marked year by year, with the sum owed beside each mark.
    clue: Someone has scratched THE BEADS ONLY COUNT WHAT IS WRITTEN. BURN THE PAPER FIRST.
    prize: a gold abacus with ruby beads
    goal:
      name: The creditor's desk
      draw: [1 table far-wall]
      seen: A golden **abacus** stands on a thick pad of yellow bonds. Every so often a bead clicks across.
      text: >-
        Whoever lifts it (<prize.worth>) inherits the debts, and loses a tenth of their coin each dawn until they give it
        away. Burning the bonds first stops the beads, and raises a cheer from the walls that sounds the alarm.
  - name: The reformer
    tone: wry
    needs: [prison]
    names: [the House of Improvement, the Kindly Eye, the Silent System]
    text: <founder> believed that anyone watched without pause would become good, and was given six hundred felons to try it on.
    traces:
      - An eye is painted here, over the words IT IS FOR YOUR SAKE.
      - A cloth hood without a mouth hole lies folded, with a number on it.
      - A spyhole has been bored at an angle to watch another spyhole.
    clue: Scratched at floor level is IT BLINKS WHEN YOU OWN UP.
    prize: a sapphire eye as big as an apple
    goal:
      name: The inspection seat
      draw: [1 pillar centre, 1 orb on]
      seen: A blue **eye** turns on top of an iron post, and settles on whoever has most to hide.
      text: >-
        A true confession, news to the speaker's friends, closes it for a turn, and it can be bagged (<prize.worth>).
        Anyone it sees reaching must <save int> or stand reciting their crimes for six turns, at the top of their voice.
  - name: The plague
    tone: wry
    needs: [prison]
    names: [the Assize of Vermin, the Fever's Cell, the Forty Locks]
    text: <founder>, a judge of <age>, put a pestilence on trial, obtained a conviction, and had it locked up here.
    traces:
      - A relief shows bailiffs with nosegays, arresting a cloud.
      - A row of thimble-sized cells is labelled ACCOMPLICES. Each holds a dead flea.
      - The sentence is carved here. It is nine hundred years, with time off for mildness.
    clue: A standing order reads WARDERS SHALL WASH THE VESSEL IN VINEGAR AND NEVER ANSWER IT.
    prize: a diamond-stoppered flask of rock crystal
    goal:
      name: The condemned flask
      draw: [1 cage centre]
      seen: A crystal **flask** hangs in a cage, over a dry vinegar trough. The yellow smudge inside whispers that it is reformed.
      text: >-
        The flask (<prize.worth>) is safe once washed in vinegar, wine or spirits, or boiled, which kills the prisoner.
        Whoever touches it unwashed, or answers it, must <save con> or lose 1 <term hp> daily for a week, as must anyone they sleep near.
  - name: The hunger ward
    tone: grim
    needs: [prison]
    names: [the Forgetting House, Starveling Hold, the Clean Hands]
    text: <founder> had sworn never to shed noble blood, and so built a place where rivals could be left without food.
    traces:
      - The mortar has been picked from the wall here, and eaten.
      - A silk doublet has been chewed to the seams.
      - A bowl is chained just beyond the reach of an ankle ring.
    clue: Someone has scratched I WOULD GIVE MY DUKEDOM FOR A CRUST. I WILL WAIT.
    prize: a ducal collar of gold and rubies
    goal:
      name: The duke's place
      draw: [1 bones far-wall]
      seen: A **duke** sits against the wall, thin as a bundle of sticks, a great collar sunk on his ribs. His jaw moves.
      text: >-
        He trades the collar (<prize.worth>) for any food put in his mouth, and is still. Whoever takes it unpaid must <save con> or get
        no good from eating, and lose 1 <term hp> daily, until he is fed.
  - name: The captive wind
    tone: wondrous
    needs: [prison]
    names: [the Wind's Gaol, Stillhold, the House of the Fifth Wind]
    text: There were five winds until <founder> shut one in here, for sinking the fleet of <age>.
    traces:
      - Every crack here has been stopped with lead, even the finest.
      - A draught circles the room at walking pace, and has worn a groove.
      - The air smells briefly of a spice that no ship has carried since.
    clue: A relief shows warders roped to rings in the floor, while one undoes a knot.
    prize: a chain of gold finer than hair
    goal:
      name: The wind's cell
      draw: [1 pillar centre, 1 chain on]
      seen: A golden **chain** is knotted round nothing, and strains from a pillar. Iron rings stud the floor. Dust paces to and fro.
      text: >-
        Untying the chain (<prize.worth>) frees the wind. Anyone not roped or holding a ring must <save str> or be flung for <damage 2d6>.
        It remembers who freed it, and will come once to fill their sail or scatter arrows.
  - name: The dreamer's sentence
    tone: wondrous
    needs: [prison]
    names: [the Open Gaol, the Sleepers' Ward, Farwander]
    text: <founder> gaoled a poet for life, and the poet dreamed so steadily of outdoors that it began to come in.
    traces:
      - Turf has spread over the stone here, cropped by sheep that nobody sees.
      - A lark is singing, a long way above the ceiling.
      - An iron staple has put out hazel catkins.
    clue: A warder has written WE GO BAREFOOT NOW. NONE OF US WANTS HER TO WAKE.
    prize: a fetter flowering with gold and sapphires
    goal:
      name: The meadow
      draw: [1 bed centre]
      seen: An old woman sleeps on a plank, in long grass, under moving clouds. The open **fetter** by her ankle is in bloom.
      text: >-
        Anyone barefoot and silent can lift the fetter (<prize.worth>). A boot or a voice wakes her, and she is dust. The meadow falls in
        as stone, for <damage 2d6> to all who fail to <save dex>.

ruins:
  - name: Locked in
    tone: grim
    needs: [prison]
    text: After <age.fall> the warders locked themselves in for safety, and the last of them swallowed the key.
    traces:
      - A lock has been taken off and refitted to work from the other side.
      - A warder's belt lies here, with six extra holes and the end chewed off.
      - A duty roster goes on in one hand, giving every duty to one name.
      - A boot has been boiled, and cut into equal shares.
  - name: The spoon
    tone: wry
    needs: [prison]
    text: Somebody got out with a spoon, and the staff, sooner than report it, guarded straw dummies until they died.
    traces:
      - A straw man in irons has been given a blanket and, later, a flogging.
      - A spoon lies here, worn down to the handle.
      - Fresh-coloured earth has been trickled along the floor from a trouser leg.
      - ALL PRESENT is chalked here eleven thousand times.
  - name: The iron ripened
    tone: wondrous
    needs: [prison]
    text: One morning every lock and bar softened and fell like ripe fruit, and warders and prisoners walked out together.
    traces:
      - A padlock lies split on the floor, with iron pips inside.
      - A ring of keys has wilted on its hook.
      - Bare footprints and booted ones go side by side towards the day.
  - name: The amnesty
    tone: plain
    needs: [prison]
    text: A new ruler emptied the cells to fill an army, and nobody was ever sent here again.
    traces:
      - Struck-off rivets lie in a heap by a cold chisel.
      - A count of days stops in the middle of a five.
      - A proclamation has been touched by so many hands that it is blank.

entrances:
  - {id: stone-fetters-carved, tone: plain, opening: gate, needs: [prison], text: "Stone fetters are carved over an iron gate. The path in is worn deep on the right side and hardly at all on the left."}
  - {id: gallows-stands-shaft, tone: wry, opening: shaft, needs: [prison], text: "A gallows stands over a shaft. Its rope has knots for climbing, and the trapdoor has a knocker."}
  - {id: forty-gratings-lie, tone: plain, opening: hatch, needs: [prison], text: "Twenty gratings lie flush with the ground, each with a begging cup on a string. The last has been wrenched up."}
  - {id: quarry-ends-barred, tone: plain, opening: gate, needs: [prison], where: [high, dry], text: "A quarry ends in a barred arch. Heaps of hand-broken stone flank it, graded from fist-sized down to flour."}
  - {id: round-wall-spikes, tone: wry, opening: stair, needs: [prison], text: "A round wall with spikes pointing inward encloses a stairhead. Outside it, a stone bench is marked WIVES AND CREDITORS."}

back-ways:
  - {id: escape-tunnel-propped, tone: plain, opening: tunnel, needs: [prison], text: "an escape tunnel propped with bed slats, its mouth hidden by a flat stone"}
  - {id: dead-hatch-chute, tone: grim, opening: shaft, needs: [prison], text: "the dead-hatch, a chute with a spike for making sure"}
  - {id: governors-private-stair, tone: wry, opening: stair, needs: [prison], text: "the governor's private stair, under a slab marked NO SUCH DOOR"}

rooms:
  - name: Admissions
    tone: wry
    needs: [prison, built, entrance]
    draw: [1 table wall]
    seen: A **measuring post** stands by a high desk. Shorn hair is heaped behind it, as high as the stool.
    text: A pad of blank committal warrants hangs from it, ready sealed. They still look very official.
    hides: Deep in the hair
    folk: Demanding names and writing them down wrong
    beast: Nested in the heap of hair
  - name: Visitors' grille
    tone: grim
    needs: [prison, built, entrance]
    draw: [1 bench wall]
    seen: Two **grilles** stand a yard apart before a bench. The bars are polished at the height of a face.
    text: Between them lies what fell short, including a baby's shoe, a ring (<coins 20>) and a loaf with a file in it.
    hides: In a parcel that was never passed through
    folk: Watching the daylight through the bars
    beast: Squeezed between the grilles
  - name: Common ward
    tone: plain
    needs: [prison, built, large]
    draw: [4 pillar rows]
    seen: One long **chain** threads sixty ankle rings between the pillars. Sleeping places are chalked on the floor.
    text: Drawing a single pin frees all eighty feet of it <term heavy>. It comes through the rings with a noise like hail.
    hides: Under a loose flag by the last ring
    folk: Huddled in the one dry corner
    beast: Dragging a loop of the chain about
  - name: Treadwheel hall
    tone: grim
    needs: [prison, built, large]
    draw: [1 wheel wall]
    seen: A **treadwheel** for twenty runs along the <drawn.wall>. Its handrail is worn to the shape of fingers.
    text: The brake is off. Anyone who steps or is pushed on must <save dex> each round or go under, for <damage 1>.
    hides: Inside the drum of the wheel
    folk: Prising a tread off the wheel
    beast: Under the wheel
  - name: Exercise yard
    tone: plain
    needs: [prison, built, large]
    draw: [1 circle centre]
    seen: A circular **rut** is worn ankle deep. The ceiling is painted blue, and flaking.
    text: Anyone who runs across it in poor light must <save dex> or sprawl. A sharpened spoon is trodden into it.
    hides: Under a loose cobble in the rut
    folk: Walking round and round, head down
    beast: Following the rut
  - name: Courtroom
    tone: wry
    needs: [prison, built, large]
    draw: [1 dais far-wall, 1 cage centre]
    seen: A caged dock faces the judge's bench. The **jury** is painted on a board, already frowning.
    text: Behind it hang a wig, a black cap and a lever. The lever locks the dock.
    hides: Under the judge's cushion
    folk: Sprawled in the judge's seat
    beast: In the dock
  - name: Drop room
    tone: grim
    needs: [prison, built, large]
    draw: [1 dais centre, 1 gallows on]
    seen: A **gallows** for three stands on a platform. A table of weights and rope lengths has been much corrected.
    text: It has thirty feet of excellent rope and three sandbags. The trap still works, and the lever is at floor level.
    hides: In the middle sandbag
    folk: Greasing the rope
    beast: Beneath the trapdoor
  - name: Dark cell
    tone: grim
    needs: [prison, built, small]
    seen: The walls are tarred black. A single **button** lies on the floor, rubbed as thin as a leaf.
    text: Its owner threw it and hunted it for years. Whoever carries it can always find a dropped thing in the dark.
    hides: In a hollow found only by touch
    folk: Sitting in the dark, back to the wall
    beast: Flat against the tar
  - name: Condemned cell
    tone: wry
    needs: [prison, built, small]
    draw: [1 bed wall]
    seen: A feather bed stands by a **tray** with a silver cover. It is the only comfortable place here.
    text: The cover (<coins 25>) hides a last meal, untouched but for the pudding.
    teases: true
    hides: Sewn into the bolster
    folk: Enjoying the bed, and refusing to think about it
    beast: In a crater of feathers
  - name: Forger's cell
    tone: wry
    needs: [prison, built, small]
    seen: A **window** is painted on the <wall>, so well that flies lie dead below it.
    text: Behind the sill are pens, inks made of soot and blood, and a pardon that lacks only a name.
    hides: Behind a painted brick, which is real
    folk: Admiring the view
    beast: Butting at the painted window
  - name: Informer's cell
    tone: wry
    needs: [prison, built, small]
    draw: [1 bed wall]
    seen: This cell has two blankets and a jam pot. A **funnel** is let into the wall by the pillow.
    text: An ear at it hears whatever is in the next room as if it were on the bed. It works both ways.
    teases: true
    hides: In the jam pot
    folk: Listening at the funnel
    beast: Rolled in both blankets
  - name: Water cell
    tone: grim
    needs: [prison, built, small]
    draw: [1 machine corner]
    seen: A **pump** stands beneath a dribbling pipe. The tidemark is above head height, and the handle is worn thin.
    text: The stopcock is just out of reach of the ankle chain. Opened, it floods the floor and drowns any dropped light.
    hides: Down the pump barrel
    folk: Washing a shirt under the dribble
    beast: Under the drip, glistening
  - name: Property store
    tone: plain
    needs: [prison, built]
    draw: [2 shelves wall]
    seen: Numbered **sacks** fill the shelves, each holding what somebody had on when they came.
    text: A turn's rummage finds any ordinary outfit, long out of fashion, and once a set of lockpicks.
    teases: true
    hides: In sack 114
    folk: Emptying the sacks, one by one
    beast: Inside a sack, which bulges
  - name: Fetter shop
    tone: plain
    needs: [prison, built]
    draw: [1 anvil centre]
    seen: Leg **irons** hang by size around a low anvil, black with grease.
    text: Three pairs have keys. A fourth, sold to richer inmates, looks locked and slips off at a twist.
    hides: Inside a hollow ball and chain
    folk: Filing at a rivet
    beast: Trailing a leg iron
  - name: Question room
    tone: wry
    needs: [prison, built]
    draw: [1 rack centre]
    seen: A **rack** stands beside a clerk's stool. The stool has a cushion, and a pair of earplugs on a string.
    text: Its windlass unbolts in a turn <term heavy>, and will pull a door off its hinges. The confessions were written in advance.
    hides: Under the clerk's cushion
    folk: Easing a bad back on the rack
    beast: Under the rack, where the stains are
  - name: Gruel kitchen
    tone: wry
    needs: [prison, built]
    draw: [1 cauldron centre]
    seen: Over a copper hangs one **ham bone** on a pulley, for dipping. Bins are marked FLOUR, CHALK and OTHER FLOUR.
    text: Hauling it right up opens the cook's cupboard, which holds six sound rations and a cleaver.
    hides: In the chalk bin
    folk: Gnawing the ham bone
    beast: Straining up at the bone
  - name: Oakum room
    tone: plain
    needs: [prison, built]
    draw: [2 sacks wall]
    seen: Tarry **rope** is heaped on one side and brown fluff on the other. The air is thick with it.
    text: Under the heap, someone was plaiting it back together. There is forty feet, with a hook of bent nails.
    hides: In the fluff
    folk: Stuffing a mattress
    beast: Sunk in the fluff, and coated with it
  - name: Turnkeys' mess
    tone: plain
    needs: [prison, built]
    draw: [1 table centre]
    seen: A **key board** hangs over a table ringed by mugs. The keys are gone, but each has its painted outline.
    text: A turn spent studying the outlines gives <term advantage> on the next lock picked in this dungeon.
    hides: In the biggest mug, on top of the board
    folk: Matching a key to the outlines
    beast: Under the table, among dropped crusts
  - name: Governor's parlour
    tone: wry
    needs: [prison, built]
    draw: [1 hearth wall, 1 table corner]
    seen: The walls are quilted against noise. A **birdcage** stands by the hearth, with its door tied open.
    text: It is a model of a cell, made of mutton bones by an inmate, and worth <coins 45>. The bird stayed.
    hides: Behind the quilting
    folk: Toasting something, feet on the fender
    beast: Shredding the quilting
  - name: Last room
    tone: grim
    needs: [prison, built]
    draw: [1 bench wall]
    seen: The condemned waited on this **bench**. Each left something on the ledge above it, for the next.
    text: There are a candle, a comb and half a flask of brandy. Whoever leaves a gift has <term advantage> the next time that they must <save int>.
    hides: At the far end of the ledge
    folk: Sitting on the bench, head in hands
    beast: Under the bench
  - name: Delousing room
    tone: wry
    needs: [prison, built]
    draw: [1 trough centre]
    seen: A **trough** of blue liquid has a long fork beside it, for holding people under.
    text: A ducking keeps off vermin and spiders for six turns. It stings, and the colour lasts a week.
    teases: true
    hides: At the bottom, in a sealed crock
    folk: Scratching, and working up the courage
    beast: As far as it can get from the trough
  - name: Infirmary
    tone: wry
    needs: [prison, built]
    draw: [1d2+1 bed wall]
    seen: <drawn.count> beds have straps. The medicine **cupboard** has thirty labels and one bottle.
    text: The bottle holds a purge. Taken within a turn of swallowing poison it allows a second save. Four doses remain.
    hides: Under a bedpan
    folk: Lying on a bed, with a bandaged foot
    beast: Tangled in the straps
  - name: Oubliette
    tone: wry
    needs: [prison, built]
    draw: [1 grate centre]
    seen: A **grate** covers a bottle-shaped hole. A note wired to it says REMIND ME ABOUT THIS AFTER LUNCH.
    text: It lifts easily from above. The hole is fifteen feet deep and unclimbable, and its tenant wears good boots.
    teases: true
    hides: Down the hole, in the tenant's arms
    folk: Dropping pebbles through the grate
    beast: Sprawled on the grate
  - name: Hanging cages
    tone: grim
    needs: [prison, built]
    draw: [1d2+1 cage scattered]
    seen: <drawn.count> **cages** hang at head height, too short for standing and too narrow for sitting.
    text: A good shove swings one across the room, for <damage 1d6> to whoever is in the way.
    hides: In the ribs of the highest occupant
    folk: Stripping the rags from a caged skeleton
    beast: On top of a cage, which sways
  - name: Tapping cell
    tone: grim
    needs: [prison, built]
    draw: [1 bed wall]
    seen: An **alphabet** is scratched in a square beside the bed. The wall next to it has been knocked into a hollow.
    text: A turn's study teaches the code. Tapping here gets one answer, from solid rock, which is STILL HERE.
    hides: Behind the hollowed stone
    folk: Lying with one ear to the wall
    beast: Under the bed, away from the wall
  - name: Branding room
    tone: grim
    needs: [prison, built]
    draw: [1 brazier centre]
    seen: An alphabet of **irons** stands round a brazier. A clamp beside it is shaped for a head.
    text: T is for thief and L for liar. Heated, one does <damage 1> and marks for life.
    hides: Under the dead coals
    folk: Heating an iron
    beast: Sniffing at the clamp
  - name: Mouse circus
    tone: wry
    needs: [prison, built]
    draw: [1 bed wall]
    seen: A tiny **circus** of straw and thread stands by a plank bed, with a tightrope and a bread cannon.
    text: The trainer's whistle hangs on it. Once a day it makes any rats in earshot sit up and beg for a round.
    hides: Beneath the big top
    folk: Trying to make a beetle walk the rope
    beast: Amid the wreck of the ticket booth
  - name: Lime yard
    tone: grim
    needs: [prison, built]
    draw: [1 pit corner, 1 barrel wall]
    seen: The flagstones bear initials and numbers. One is up, beside a **barrel** of quicklime and a shovel.
    text: It holds ten scoops. One flung in the face blinds for a round unless the target can <save dex>.
    hides: Under the one unmarked flag
    folk: Shovelling lime into the hole
    beast: In the open grave
  - name: Censor's office
    tone: wry
    needs: [prison, built]
    draw: [1 table wall]
    seen: Prisoners' **letters** hang on strings, cut to lace. The words removed are sorted into jars.
    text: The jars of LOVE, COLD and INNOCENT are full. With paste and a turn, any message can be made up.
    hides: In the jar marked MONEY
    folk: Reading the lace aloud, with pauses
    beast: In a drift of snipped words
  - name: Dog run
    tone: wry
    needs: [prison, built]
    draw: [1 trough wall]
    seen: Spiked collars hang from a running wire. A padded **suit** slumps in the corner, much bitten.
    text: It gives <armour +2> against teeth, but the wearer cannot run, and smells of every prisoner who ever tried.
    hides: In the seat of the suit
    folk: Waddling about in the padded suit
    beast: Shaking the suit by one leg
  - name: Stone-breaking room
    tone: plain
    needs: [prison, built]
    draw: [2 rubble wall]
    seen: Boulders wait beside an iron **sieve**. Grey dust lies over everything.
    text: Two sledgehammers are chained to it. One chain has been filed through, and the cut hidden with soot.
    hides: Under the heap of chippings
    folk: Breaking stone for sling shot
    beast: Between the boulders, and the same colour
  - name: Laundry
    tone: wry
    needs: [prison, built]
    draw: [1 cauldron wall, 1 cart corner]
    seen: Striped smocks hang stiff on lines. A wheeled **hamper** has been stabbed a great many times.
    text: It has a false floor, lined with iron, under which one person can lie. A warder's coat is hidden there.
    hides: Knotted into a smock on the line
    folk: Riding in the hamper
    beast: Behind the hanging smocks, feet showing
  - name: Release room
    tone: grim
    needs: [prison, built, entrance]
    draw: [1 bench wall]
    seen: Smoked **eyeshades** hang by a bench, where freed prisoners sat until they could bear the daylight. One old skeleton never got up.
    text: Three shades are whole, and proof against dazzling. The skeleton holds its discharge and its journey money (<coins 10>).
    hides: Under the bench, in a knotted shirt
    folk: Peering out through a smoked eyeshade
    beast: Lying in the draught under the bench
  - name: Boxed chapel
    tone: grim
    needs: [prison, built, large]
    draw: [2 bench rows, 1 lectern far-wall]
    seen: Upright **stalls** like lidless coffins face a pulpit, built so that each prisoner could see the preacher and nobody else.
    text: One bar beside the pulpit latches every stall. Breaking out takes <check str>. The preacher kept a loaded crossbow.
    hides: Under the kneeler of the last stall
    folk: Searching the stalls one by one
    beast: Shut in the dark of a stall, scratching
  - name: Riot hall
    tone: grim
    needs: [prison, built, large]
    draw: [2 rubble scattered]
    seen: A **barricade** of bunks and cell doors crosses the floor, bristling with bolts. The bones are all on one side.
    text: It still gives cover. A meal hatch with rope handles makes a shield, and a dozen bolts can be pulled out whole.
    hides: In a mattress, deep in the barricade
    folk: Standing guard behind the barricade
    beast: Denned among the broken bunks
  - name: Transport hall
    tone: plain
    needs: [prison, built, large]
    draw: [1 cart centre]
    seen: An iron-sheathed **wagon** waits to take convicts into exile. Farewell tokens, ground from coins, were posted through its slats.
    text: It holds eight, stops arrows and locks from outside. The tokens are worth <coins 20>, and each bears two names.
    hides: Under the driver's seat
    folk: Reading the names on the tokens
    beast: Under the wagon, between the wheels
  - name: Tunneller's cell
    tone: plain
    needs: [prison, built, small]
    draw: [1 bed wall]
    seen: The cot has been dragged aside from a **burrow** in the <wall>. Two foot bones show at the far end.
    text: It runs twelve feet and meets granite. It hides two people. The digger's chisel and candle lie by his hand.
    hides: At the end of the burrow
    folk: Backing out of the burrow, covered in grit
    beast: Down the burrow, facing out
  - name: Wizard's cell
    tone: plain
    needs: [prison, built, small]
    seen: Sheet **lead** covers the walls. An iron gag and a pair of fingerless steel mittens hang from a chain.
    text: No spell can be cast in here. The gag and mittens unhook, with their key, and stop any wearer casting.
    hides: Behind a peeled corner of the lead
    folk: Stripping lead from the wall
    beast: Lying under the hanging chain
  - name: Born inside
    tone: grim
    needs: [prison, built, small]
    draw: [1 bed corner]
    seen: Knee-high **drawings** run round the walls, by a child born here. The horses and trees all have keyholes.
    text: The child's rag doll lies on the cot. Its spine is a warder's key, which opens any fetters, though no door.
    hides: In the straw at the foot of the cot
    folk: Crouching to follow the drawings
    beast: Curled on the cot
  - name: Hostage's room
    tone: grim
    needs: [prison, built]
    draw: [1 bed wall, 1 table centre]
    seen: A prince was kept here in comfort. His **coats** hang in order of size, from a small boy's to an old man's.
    text: The ransom never came. The last coat is worth <coins 40>, and its wearer is taken for nobility by strangers.
    hides: In the lining of the smallest coat
    folk: Slitting the linings of the coats
    beast: Behind the row of coats
  - name: Pressing room
    tone: grim
    needs: [prison, built]
    draw: [1 dais centre]
    seen: An oak **board** lies on a low platform, stacked with iron weights. Whoever is under it refused to plead.
    text: The ten weights <term heavy> have rings for rope. Whoever lifts them all off hears a long breath, and heals 1d6 <term hp>.
    hides: Under the board, beneath the ribs
    folk: Hefting one of the iron weights
    beast: Nosing under the edge of the board
  - name: Headsman's room
    tone: plain
    needs: [prison, built]
    draw: [1 rack wall]
    seen: A hollowed **block** stands in clean sawdust. A square-ended sword hangs over it, wrapped in oiled wool.
    text: The sword needs both hands and has no point, but cuts rope, chain or a bar of soft iron at one blow.
    hides: At the bottom of the sawdust basket
    folk: Whetting the square-ended sword
    beast: Digging in the sawdust
  - name: Catchers' store
    tone: plain
    needs: [prison, built]
    draw: [1 rack wall]
    seen: Long **poles** stand in a rack, each ending in a sprung collar with the spikes turned inward.
    text: Two still snap shut. A hit does no harm, but holds a person eight feet off until they can <save str>.
    hides: In a net, on top of the rack
    folk: Setting the spring of a collar
    beast: Behind the rack, rattling the poles
  - name: Fever ward
    tone: grim
    teases: true
    needs: [prison, built]
    draw: [2 bed wall]
    seen: The **beds** here were boarded in with the sick still on them. One set of planks has been pushed out from inside.
    text: The one survivor left a flask of herb vinegar. A rag soaked in it keeps off foul air for a turn. Four soakings remain.
    hides: Behind the boards of a sealed bed
    folk: Levering off planks, with a rag over the face
    beast: Inside the opened bed
  - name: Debtors' basket
    never: [idea]
    tone: wondrous
    needs: [prison, built]
    draw: [1 table wall]
    seen: A **basket** hangs on a cord below a choked street shaft. The debtors begged through it for their food.
    text: Hauled up empty with a plea, it comes down holding a warm loaf, once a day. Taken away, it is only a basket.
    hides: On a ledge, an arm's length up the shaft
    folk: Calling up the shaft for alms
    beast: Waiting under the basket
  - name: Stargazer's cell
    tone: wondrous
    needs: [prison, built]
    seen: A prisoner has set the whole night **sky** into the ceiling from memory, in fish scales. It glitters by one candle.
    text: An almanac of it is written on a shirt. It gives the hour and the way north from any star, and would fetch <coins 40>.
    hides: Behind the moon, which is a tin plate
    folk: Lying flat, picking out constellations
    beast: Crouched in a corner, eyes glinting like the scales
  - name: Warder's booth
    tone: plain
    teases: true
    needs: [prison, built]
    draw: [1 pillar centre]
    seen: An iron **booth** stands in the middle of the floor, slitted all round. From every side, someone appears to be looking out.
    text: The eyes are painted glass. One person can bolt themselves inside and shoot through the slits. A warder's rattle hangs there.
    hides: Under the seat inside the booth
    folk: Inside the booth, watching through a slit
    beast: Pacing round the booth
  - name: Convict quilt
    tone: wondrous
    needs: [prison, built]
    draw: [1 tapestry wall]
    seen: A huge **quilt** covers the <drawn.wall>. Each woman held here sewed one square, showing the door of her own house.
    text: Up to six who sleep under it <term heavy> dream of home, take no harm from cold, and heal 1 extra <term hp>.
    hides: In a pocket behind a square with a red door
    folk: Studying the quilt, square by square
    beast: Behind the quilt, making it bulge
  - name: Saint's cell
    tone: wondrous
    needs: [prison, built, small]
    draw: [1 bed wall]
    seen: A bar of **sunlight** lies across the cot, from no window. It came to a prisoner daily, and has never stopped.
    text: Whoever lies in it for a turn regains 1 <term hp>, once a day. The undead will not cross it.
    hides: Under the cot, where the light ends
    folk: Holding both hands in the light
    beast: Asleep in the sunlight
  - name: Giant's fetter
    tone: wondrous
    needs: [prison, built, large]
    draw: [1 boulder centre, 1 chain on]
    seen: One iron **cuff**, wide as a mill wheel, is bolted to a boulder. It is still locked. Snowdrops grow inside it.
    text: The captive turned to meltwater, and left. A flask of what remains in the hollow frosts and cracks one iron bar.
    hides: Inside the keyhole, an arm deep
    folk: Sitting on the rim of the cuff
    beast: Curled inside the cuff
  - name: The drawn door
    tone: wondrous
    needs: [prison, built]
    seen: A **door** is drawn in charcoal on the <wall>, a little ajar. Real sand has blown in through the gap.
    text: The artist left by it. An arm goes through, into warm sea air, and can bring back a shell or a handful of dates.
    hides: Just beyond the gap, on warm sand
    folk: Pressing one eye to the gap
    beast: Snuffing at the drawn threshold
  - name: Stone penitents
    tone: wondrous
    needs: [prison, built]
    draw: [2 statue wall]
    seen: Two **prisoners** kneel by the <drawn.wall>, sentenced to be stone for a thousand years. Their fingertips have begun to turn pink.
    text: A hand that is held squeezes back. It can trace one answer on a palm, about whatever has passed through this room.
    hides: Between the knees of one
    folk: Warming a stone hand
    beast: Lying between the kneeling figures
  - name: Bread store
    tone: plain
    needs: [prison, built, small]
    draw: [1 shelves wall, 1 scales scattered]
    seen: A **balance** hangs before barred shelves. Every ration was weighed here, and the crumbs swept into a tin.
    text: The bread knife is on four feet of light chain. A sealed crock holds three days' dried peas.
    hides: In the crumb tin
    folk: Weighing out shares of food
    beast: Licking along the shelves
  - name: Warders' armoury
    tone: plain
    needs: [prison, built]
    draw: [1 rack wall]
    seen: Leaded **staves** and wicker shields fill a rack. None of the weapons has an edge.
    text: Three staves and a shield are sound. A weighted net, thrown, holds one person until they can <save str>.
    hides: Behind the shields
    folk: Weighing a staff in one hand
    beast: Behind the rack
  - name: Gate lodge
    tone: plain
    needs: [prison, built, entrance]
    draw: [1 table wall]
    seen: A **bell** hangs on a spring over the porter's table. Its wire has been cut.
    text: The bell unhooks, and can be rigged to any door. A shuttered lantern on the table is half full.
    hides: In the table's drawer
    folk: Sitting at the table, facing the way in
    beast: Under the table

dressing:
  - {id: days-scratched-fives, tone: plain, needs: [prison], text: "Days are scratched in fives up the wall, as high as an arm can reach."}
  - {id: yellow-line-floor, tone: wry, needs: [prison], text: "A yellow line on the floor is marked NO FURTHER."}
  - {id: ringbolt-worn-nearly, tone: plain, needs: [prison], text: "A ringbolt has been worn nearly through by its chain."}
  - {id: pipe-overhead-taps, tone: grim, needs: [prison], text: "A pipe overhead taps twice, and waits."}
  - {id: chessmen-made-chewed, tone: plain, needs: [prison], text: "Chessmen made of chewed bread stand in a crack."}
  - {id: whitewash-inch-thick, tone: plain, needs: [prison], text: "The whitewash is an inch thick, and words still show through."}
  - {id: tin-mug-flattened, tone: plain, needs: [prison], text: "A tin mug has been flattened by banging."}
  - {id: smells-cabbage-water, tone: plain, needs: [prison], text: "It smells of old straw and wet iron."}
  - {id: ball-chain-lies, tone: wry, needs: [prison], text: "A ball and chain lies here, still locked round a sock."}
  - {id: dead-weed-crack, tone: plain, needs: [prison], text: "A weed once grew in a crack here. Someone carried water to it."}
  - {id: birds-scratched-wall, tone: wondrous, needs: [prison], text: "Birds scratched on the wall have flown, leaving their outlines."}
  - {id: name-scratched-many, tone: grim, needs: [prison], text: "One name is scratched many times, more feebly towards the floor."}

traps:
  - name: Dead line
    tone: plain
    needs: [prison, built]
    never: [small]
    seen: A red **stripe** crosses the floor, worn by boots. Loopholes in the <wall> look along it.
    text: Treading on the slabs beside it looses three bolts. <save dex> or take <damage 1d6>.
    avoid: Walk on the stripe itself, as the warders did.
  - name: Lights out
    tone: wry
    needs: [prison, built]
    seen: An iron **warder's head** juts from the <wall>, with a finger to its lips and bellows for cheeks.
    text: At any raised voice it bawls LIGHTS OUT and blows. Every flame dies, and so does any relit here within a turn.
    avoid: Whisper, or gag it.
  - name: Runaway's shackle
    tone: plain
    needs: [prison, built, door]
    seen: Two open **half-rings** lie flush with the floor before the <door>, oiled and bright.
    text: A foot between them is clapped to a forty-pound ball <term heavy>, unless its owner can <save dex>. Removing it takes <thief locks>.
    avoid: Feed it a stick, and gain a ball and chain.
  - name: Counting stile
    tone: wry
    needs: [prison, built]
    never: [small]
    seen: An iron **turnstile** stands in a railing across the room. Its dial shows 2, above a barred recess.
    text: Each passer turns the dial down by one. At nought it sweeps the next into the recess and locks, until freed with <thief locks>.
    avoid: Climb the railing, or wind the dial up by hand.
  - name: Convict's yoke
    tone: plain
    needs: [prison, built]
    seen: A ring of **keys** hangs at the back of a head-sized hatch in the <wall>, between two armholes.
    text: Reaching in drops a pillory board. <save dex> or be held by the neck until it is smashed, noisily, in a turn. The keys are blanks.
    avoid: Wedge the board, or fish with a pole.

specials:
  - name: Time served
    tone: wondrous
    needs: [prison]
    draw: [1 cage centre]
    seen: A **cage** has a dial of years on its door, from one to ten. Inside are a stool and a book worn to felt.
    text: The door shuts for one breath, and the occupant lives the years dialled, unhungry and alone. They come out that much older, free of any curse or oath, and expert in whatever they took in. They must <save int> or never again sleep outdoors.
  - name: Whipping boy
    tone: wry
    needs: [prison]
    draw: [1 statue wall]
    seen: A leather **boy** is strapped to a post, covered in stitches. A slate round his neck says WHOSE FAULT?
    text: Chalk a name there, and the next three wounds that person takes appear on the boy instead. He cries. When the third is done he unbuckles himself and comes looking, and gives them all back with one touch unless he is given a toy.
  - name: Parole board
    tone: wry
    needs: [prison]
    draw: [1 table far-wall]
    seen: Three stone **magistrates** sit behind a table with a stamp. A chalk square before them is marked STATE WHEN YOU WILL RETURN.
    text: Whoever stands there and names a time, up to three days off, is stamped and finds themselves outside the main entrance. At that time they are back in the square, with what they hold, whatever they were doing. It works once each.
  - name: The other's place
    tone: grim
    needs: [prison]
    draw: [1 cage centre]
    seen: A **cage** holds a grey, breathing shape with no face. An open shackle lies outside, on the same chain.
    text: Whoever wears the shackle for a turn passes any curse or sickness to the shape, and takes <damage 1>. The shape then has their face, and begs in their voice. It is here for as long as they live, and they dream of it.

dungeon-treasures:
  - {id: pair-silver-fetters, tone: wry, needs: [prison], text: "a pair of silver fetters lined with ermine (<coins 220>)", bulky: true}
  - {id: warship-carved-soup, tone: plain, needs: [prison], text: "a warship carved from soup bones, rigged with hair (<coins 130>)", bulky: true}
  - {id: governors-gilt-ceremonial, tone: wry, needs: [prison], text: "the governor's gilt ceremonial key, which fits nothing (<coins 160>)"}
  - {id: nine-small-diamonds, tone: wry, needs: [prison], text: "nine small diamonds in a pellet of wax, several times swallowed (<coins 380>)"}
  - {id: headsmans-sword-square, tone: wry, needs: [prison], text: "a headsman's sword with a square tip and an apology inlaid in gold (<coins 250>)", bulky: true}
  - {id: epic-poem-hundred, tone: plain, needs: [prison], text: "a prisoner's long poem, written on strips of shirt (<coins 110>)"}
  - {id: silver-whistle-bite, tone: plain, needs: [prison], text: "a silver whistle with a bite mark (<coins 40>)"}
  - {id: hangmans-silk-rope, tone: plain, needs: [prison], text: "a hangman's silk rope, for the nobility (<coins 90>)", bulky: true}
  - {id: pearl-handled-thumbscrew, tone: wry, needs: [prison], text: "a pearl-handled thumbscrew in a lady's workbox (<coins 70>)", bulky: true}
  - {id: ransom-small-plate, tone: plain, needs: [prison], text: "a ransom in small plate, still in its sealed sack <term heavy> (<coins 300>)"}
  - {id: clear-glass-grown, tone: wondrous, needs: [prison], text: "a key of clear glass, grown from a prisoner's tears (<coins 240>)"}
  - {id: silver-scolds-bridle, tone: grim, needs: [prison], text: "a silver scold's bridle, its tongue plate worn bright (<coins 120>)", bulky: true}
