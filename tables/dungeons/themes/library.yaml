themes:
  - name: library
    tone: plain
    also: [archive, scriptorium]
    caves: 0
    plan: processional
    never: [wet]
    tenants: [ink pudding, wick moth, afterword, tidy ghost, hush hound, cultist, kobold, giant spider, animated statue, sphinx, lich]
    kindred: [wizard, temple, palace]
    plain-rooms: [Stacks, Overflow shelving, Reading bay, Pamphlet store, Empty presses, Trolley passage]

builders:
  - name: The borrower
    tone: wry
    needs: [library]
    names: [the Overdue Library, the House of Other People's Books, the Long Loan]
    text: <founder> borrowed ninety thousand books from the scholars of <age>, and went underground sooner than return them.
    traces:
      - Bookplates lie in a drift, steamed off. No two bear the same name.
      - Letters are spiked here by the hundred, beginning politely and ending in threats.
      - A painted figure slips out of a dinner party, oddly square about the chest.
    clue: A carved motto reads NEVER ASK TO HAVE. ASK TO HAVE A QUICK LOOK.
    prize: a bestiary bound in gold and unicorn hide
    goal:
      name: The bedside table
      draw: [1 bed far-wall]
      seen: <founder> lies under a quilt, dry as paper, one finger marking a place in a golden **book**.
      text: >-
        Asked for a quick look, the hand lets go of it (<prize.worth>). Pulled, it says "I have nearly finished", and the
        thief must <save str> or be held by the wrist until the remaining 600 pages have been read aloud, which takes twelve turns.
  - name: The censor
    tone: wry
    needs: [library]
    names: [the Poison Cupboard, the Unreading Room, the Black Index]
    text: <founder> burned every dangerous book of <age>, and kept one copy of each here, to check against.
    traces:
      - Every third word of an inscription has been neatly chiselled out.
      - A row of blindfolds hangs under a sign reading SHELVERS.
      - A skeleton sits cross-legged, hands held open before it, leaning forward.
    clue: A staff notice says CARRY IT FACE DOWN. IT ONLY NEEDS A LINE.
    prize: a romance written in gold on purple vellum
    goal:
      name: The worst book
      draw: [1 lectern centre, 2 bones scattered]
      seen: A purple **book** lies open on a stand. Skeletons crowd round it, looking over one another's shoulders.
      text: >-
        It is simply too good. Anyone who sees the page must <save int> or read until dragged off, and will fight to go back.
        Shut by touch, it is safe and worth <prize.worth>. The last leaf is missing, and readers never stop looking.
  - name: The registry
    tone: wry
    needs: [library]
    names: [the Registry of Everyone, the Hall of Last Entries, the Deadfile]
    text: <founder> had clerks record the life of every subject of <age>, and in time the files got ahead of the lives.
    traces:
      - A birth notice is pinned here, with the funeral bill attached and dated earlier.
      - A label on the floor reads VISITOR PAUSES HERE, READS LABEL.
      - Used blotting paper lies in heaps, like dressings after a battle.
    clue: A clerk has written IT WRITES WHOEVER HOLDS IT. DRY THE NIB FIRST.
    prize: a pen cut from one long emerald
    goal:
      name: The registrar's desk
      draw: [1 table centre]
      seen: A green **pen** writes by itself on an endless roll, dipping in a well. It has just described the party coming in.
      text: >-
        Kept from the ink or blotted, it falls still (<prize.worth>). Grasped wet, it writes how the holder dies, which is
        by a fall. Falls do them double damage for life, unless they eat the whole roll.
  - name: The last speaker
    tone: wondrous
    needs: [library]
    names: [the Dictionary, the Wordhoard, the House of the Mother Tongue]
    text: <founder>, last speaker of a conquered language, spent a fortune storing every word of it against a better day.
    traces:
      - Every stone here is marked with its name, in a looped script.
      - Sixty words for kinds of rain are carved here. The last is unfinished.
      - A dialogue is painted up for learners. The second speaker's lines are blank.
    clue: A picture lesson shows two people meeting. Each says OLLU, and both smile.
    prize: a jewelled clockwork parrot
    goal:
      name: The conversation room
      draw: [1 cage centre]
      seen: A jewelled **parrot** in an open cage says "Ollu?" to a skeleton in an armchair, then turns to the party.
      text: >-
        Answered "Ollu", it hops on a shoulder (<prize.worth>). Seized, it shrieks, raising the alarm, and the thief must <save wis> or
        speak only its language for a month. Once it is sold for its stones, that language is gone.
  - name: The informers' archive
    tone: grim
    needs: [library]
    names: [the House of Whispers, the Neighbours' Archive, the Black Shelves]
    text: <founder> paid a loaf for every denunciation in a hungry year, and kept them all. Nobody named here was seen again.
    traces:
      - A slip accuses a miller of singing. It is signed by his wife.
      - Bread tokens lie in a heap, each stamped with a different street.
      - A shelf label reads CHILDREN, INFORMATION RECEIVED FROM.
    clue: A keeper has written IT MUST HAVE A NAME. THE DEAD HAVE NAMES TOO.
    prize: a black register clasped with rubies
    goal:
      name: The last register
      draw: [1 lectern centre]
      seen: A black **register** is chained open at an empty line. A pen stands in the ink. The chain has no lock.
      text: >-
        The chain drops from the book (<prize.worth>) when a true name is written. Grey hands come for that person at once, doing
        <damage 2d6> wherever they are. A dead person's name serves, but their grave is afterwards found empty.
  - name: The living books
    tone: grim
    needs: [library]
    names: [the Skin Library, the House of the Written, Needle Hall]
    text: <founder> mistrusted paper, and had the learning of <age> tattooed on slaves, who were never allowed to see the sun.
    traces:
      - A shelf here is six feet long, with an ankle ring and a number.
      - Needles stand in a pot of ink that has clotted.
      - Someone has scratched I WAS CALLED ANSA BEFORE I WAS VOLUME TWELVE.
    clue: A scratched line reads THEY READ OUR BACKS. NOT ONE HAS LOOKED US IN THE FACE.
    prize: a mantle of skin written in gold
    goal:
      name: The last volume
      draw: [1 table centre]
      seen: A dried **body** lies face down on a reading table. Its back, written all over in gold, has loosened like a cloak.
      text: >-
        Turned over and looked in the face, the dead woman lets the skin go (<prize.worth>). Whoever peels it from behind must <save con>
        or take <damage 2d6>, as the whole text needles itself into their own back.
  - name: The library of birds
    tone: wondrous
    needs: [library]
    names: [the Winged Library, Swallow Stacks, the Roost of Words]
    text: <founder> wrote down what the birds of <age> said, and the books have gone south each autumn ever since.
    traces:
      - A moulted page lies here, barred like a hawk's feather.
      - A nest of torn margins holds a clutch of tiny blank books.
      - Claw marks run along a ledge, among drops of dried ink.
    clue: A painted scholar stands with one arm out, reading aloud, while a book descends.
    prize: a book of birdsong bound in kingfisher feathers
    goal:
      name: The high roost
      draw: [1 pillar centre, 1 centrepiece on]
      seen: A blue **book** perches on top of a pillar, slowly opening and closing. It turns to follow any voice.
      text: >-
        It glides down to anyone who reads aloud from any writing for a turn, and stays with them (<prize.worth>). Grabbed at, it cries,
        and a storm of pages answers. All must <save dex> or take <damage 2d6> in cuts.

ruins:
  - name: The reshelving
    tone: wry
    needs: [library]
    text: The staff split over whether to shelve by subject or by size, and the war lasted eleven years.
    traces:
      - A barricade of encyclopaedias has stopped a good many arrows.
      - SIZE IS A SUBJECT is daubed here in red ink.
      - A skeleton lies with a spike file through its eye, neatly labelled.
      - One book has been moved so often that it has worn a groove.
  - name: The hard winter
    tone: wry
    needs: [library]
    text: Refugees from <age.fall> sheltered here and burned the books for warmth, voting on each one.
    traces:
      - A list is headed TO BE BURNT. Sermons come first, and cookery has been reprieved twice.
      - A ring of ash is full of brass book clasps.
      - Leather bindings have been boiled, and show tooth marks.
      - A child's shoe has been resoled with a page of law.
  - name: The purge
    tone: grim
    needs: [library]
    text: Soldiers came with a list of forbidden books, and a longer list of those who had read them.
    traces:
      - A pair of spectacles has been ground under a heel.
      - A row of nails runs along the wall, each through a right hand's bones.
      - A page has been half swallowed, and lies within a jaw.
  - name: The words left
    tone: wondrous
    needs: [library]
    text: One night the writing lifted from half the pages and streamed out under the stars, and the scholars followed it.
    traces:
      - A line of letters has dried on the wall, in the act of climbing.
      - A fine book lies open, blank but for its pictures.
      - Black dust lies along a crack. Under a lens, each grain is a letter.
  - name: The last keeper
    tone: plain
    needs: [library]
    text: The endowment failed, and the keepers died one by one with nobody trained to follow them.
    traces:
      - A bucket stands under a drip that has long since moved.
      - A duty list shrinks from twenty names to one.
      - A pile of books is tied up for a move that never came.

entrances:
  - {id: stone-owls-guard, tone: wry, opening: door, needs: [library], text: "Two stone owls guard a sunken porch. Beside the door is a slot marked RETURNS, with a skeletal arm stuck in it."}
  - {id: steps-go-down, tone: wry, opening: stair, needs: [library], text: "Steps go down, each carved as the spine of a book. The titles get less respectable with depth."}
  - {id: green-copper-dome, tone: plain, opening: ladder, needs: [library], text: "A green copper dome lies level with the ground. One pane of its lantern is out, and a wheeled ladder stands below."}
  - {id: birds-nest-mile, tone: plain, opening: arch, needs: [library], where: [open, wooded], text: "Every bird's nest for a mile is woven from strips of manuscript. The birds come and go by a cracked marble doorway."}
  - {id: rock-face-covered, tone: wondrous, opening: door, needs: [library], where: [high, dry], text: "A rock face is covered in lettering, a yard high at the top and dwindling downward. Beneath the last line is a door."}
  - {id: steps-worn-hollow, tone: plain, needs: [library], opening: door, text: "Steps worn hollow by readers lead down to a bronze door. Names of scholars are cut on the lintel, too weathered to read."}

back-ways:
  - {id: book-hoist-dry, tone: plain, opening: shaft, needs: [library], text: "a book hoist in a dry shaft, with a rope that will bear one person"}
  - {id: airing-flue-breathes, tone: plain, opening: shaft, needs: [library], text: "an airing flue that breathes out flakes of paper"}
  - {id: hole-dug-scholar, tone: wry, opening: crawl, needs: [library], text: "a hole dug by a scholar who had been refused a ticket"}
  - {id: drain-keep-damp, tone: plain, needs: [library], opening: crawl, text: "a dry drain, dug to keep the damp from the shelves"}

rooms:
  - name: Porter's desk
    tone: wry
    needs: [library, built, entrance]
    draw: [1 table wall]
    seen: A desk is heaped with **things** taken from readers, under a sign forbidding flame, ink, cheese and opinions.
    text: They include nine candles, two tinderboxes, a razor for stealing pictures, and a cheese as hard as a mallet.
    hides: In the drawer marked CONFISCATED
    folk: Asking all comers for a ticket
    beast: Under the desk, at the cheese
  - name: Hand-washing lobby
    tone: plain
    needs: [library, built, entrance]
    draw: [1 fountain wall]
    seen: A basin stands below a rack of white **gloves**. Dead leaves and loose pages have blown into the same corner.
    text: Four pairs are whole. They are proof against poisoned pages, and anything else that works by touch, once.
    hides: Under the leaves
    folk: Rinsing a cut at the basin
    beast: Rustling in the corner
  - name: Great reading room
    tone: plain
    needs: [library, built, large]
    draw: [4 table rows]
    seen: Desks stand in rows beneath a **dome** lettered with great authors' names. Dust lies on them like felt.
    text: It carries a whisper from any desk to every other. A dropped book sounds like a falling tree.
    hides: Under the lid of a desk
    folk: Breaking up a desk for fuel
    beast: Moving from desk to desk, underneath
  - name: Leaning stacks
    tone: plain
    needs: [library, built, large]
    draw: [4 shelves rows]
    seen: Tall **bookcases** stand in file, each leaning a little towards the next.
    text: Toppling the first takes <check str> and fells them all. Anyone between must <save dex> or take <damage 1d6>.
    hides: Behind the bottom row of books
    folk: Peering through a gap in the books
    beast: Along the top of a bookcase
  - id: map-room-2
    name: Map room
    tone: wry
    needs: [library, built, large]
    draw: [1 orb centre]
    seen: A **globe** eight feet across sits in a cradle. Most of it is marked CONJECTURAL.
    text: It opens at the equator and holds two people and a decanter. Unpinned, it rolls.
    hides: Inside the globe
    folk: Spinning the globe and claiming countries
    beast: Behind the globe, edging round it
  - name: Scriptorium
    tone: wry
    needs: [library, built, large]
    draw: [1d3+2 lectern rows]
    seen: <drawn.count> sloping **desks** hold the same page, each copied from the last. By the end it is about turnips.
    text: One has a book of gold leaf (<coins 35>). A margin reads MY HAND HURTS AND THE AUTHOR IS WRONG.
    hides: Under the lid of the last desk
    folk: Drawing snails in the margins
    beast: Leaving inky tracks between the desks
  - name: Catalogue hall
    tone: plain
    needs: [library, built, large]
    draw: [2 shelves wall]
    seen: Thousands of little **drawers** line the walls. Pulled out in a pattern, some form a stair to the ceiling.
    text: Each drawer has a yard-long brass rod, good for prodding.
    hides: In the topmost drawer
    folk: Pulling out drawers, and feeling behind them
    beast: At the top of the stair of drawers
  - name: Scholar's carrel
    tone: wry
    needs: [library, built, small]
    draw: [1 table wall]
    seen: A skeleton sits among forty years of notes, before a **sheet** headed Chapter One.
    text: The rest is blank. It is held down by a good reading lens (<coins 25>), which will start a fire in sunlight.
    hides: Under the notes for the preface
    folk: Adding a rude first sentence
    beast: Burrowed into the notes
  - name: Locked case
    tone: wondrous
    needs: [library, built, small]
    teases: true
    draw: [1 cage wall]
    seen: A barred **case** holds one grey book. Frost has formed on the bars nearest to it.
    text: Opening it takes <thief locks>. The book (<coins 50>) is a diary of a last winter, and keeps whatever touches it frozen.
    hides: Behind the grey book
    folk: Breathing on the frosted bars
    beast: Wedged behind the case
  - name: Palimpsest room
    tone: wondrous
    teases: true
    needs: [library, built, small]
    draw: [1 table centre]
    seen: A sheet of blue **glass** stands on a table, over a page that has been scraped clean. Words show through it.
    text: A hand-sized piece comes away. It shows anything that was erased, painted over or washed off, including blood.
    hides: In a drawer under the glass
    folk: Peering at one hand through the blue glass
    beast: Under the table, in blue light
  - name: Worm ward
    tone: wry
    needs: [library, built, small]
    draw: [1 shelves wall]
    seen: Sick books lie under **glass covers**, ticking faintly. One has been reduced to its full stops.
    text: The worms beneath will eat any paper overnight, or a wooden door within three days. They travel well in a tin.
    hides: In a book that is all cover
    folk: Collecting worms for bait
    beast: Nosing at the glass
  - name: Reciter's cell
    tone: wondrous
    teases: true
    needs: [library, built, small]
    draw: [1 bed wall, 1 skull on]
    seen: A **skull** rests on a cushion, labelled with the title of a book that was burnt. Its owner had it by heart.
    text: Held to the ear, it whispers the whole epic, in nine hours. A written copy would fetch <coins 50>.
    hides: Inside the cushion
    folk: Listening to the skull, quite still
    beast: Under the bed
  - name: Bindery
    tone: grim
    needs: [library, built]
    draw: [1 machine wall, 1 table centre]
    seen: A screw **press** stands among skins and glue pots. One half-finished cover has a tattoo.
    text: Beside it are needles, sixty feet of strong thread, and a pot of glue that sets like stone a turn after warming.
    hides: Clamped in the press
    folk: Cutting boot soles from a binding
    beast: Gnawing the skins under the press
  - name: Ink kitchen
    tone: plain
    needs: [library, built]
    draw: [2 cauldron wall]
    seen: Black **vats** stand among sacks of galls and soot. The floor is stained black.
    text: Three flasks can be filled. One small vat holds ink that shows only when warmed.
    hides: Sunk in the blackest vat
    folk: Blacking blades and buckles for a night raid
    beast: Dripping black, beside a vat
  - name: Parchment works
    tone: plain
    needs: [library, built]
    draw: [2 rack wall]
    seen: Scraped **skins** are laced on frames, tight as drums. A light behind them throws huge shadows.
    text: They are old books being erased for reuse. One still shows a lost poem, worth <coins 30> to a scholar.
    hides: In the lime tub
    folk: Cutting a skin from its frame
    beast: Behind a skin, enormous in outline
  - name: Chained books
    tone: wry
    needs: [library, built]
    teases: true
    draw: [1 shelves wall]
    seen: Folios are chained to a rail. One **volume** is at the full stretch of its chain, pointing at the exit.
    text: It is a travel guide. Freed, it slides towards the open air at walking pace by the shortest way.
    hides: Behind the fattest folio
    folk: Sawing at a chain
    beast: Snarled up in the chains
  - name: Tablet store
    tone: wry
    needs: [library, built]
    draw: [2 crate wall]
    seen: Clay **tablets** are stacked like tiles. Nearly all complain about the same delivery of goats.
    text: They throw well, and crunch loudly when scattered underfoot. One is still soft, and will take the print of a key.
    hides: Baked inside a clay envelope
    folk: Building an oven out of tablets
    beast: On a heap of shards
  - name: Scroll pigeonholes
    tone: plain
    needs: [library, built]
    draw: [2 shelves wall]
    seen: Scrolls fill a honeycomb of holes, their tags stirring. A wheeled **ladder** runs on a rail.
    text: One kick carries a rider the length of the wall. It unhooks, and is twelve feet long.
    hides: In the topmost hole
    folk: On the ladder, pulling out scrolls
    beast: Poking out of the lowest pigeonholes
  - name: Lecture theatre
    tone: wry
    needs: [library, built]
    never: [small]
    draw: [1 lectern far-wall, 2 bench rows]
    seen: Benches face a **slate** covered by one long proof. Near the end is a gap, and the words THEN OBVIOUSLY.
    text: Anyone who follows it from the start must <save int> or sleep for a turn. The pointer is ten feet long.
    hides: Inside the lectern, with a flask
    folk: Asleep in the back row
    beast: In the front row, facing the slate
  - id: lamp-room-2
    name: Lamp room
    tone: plain
    needs: [library, built]
    draw: [1 shelves wall]
    seen: No flame was allowed here. Shelves hold **jars** of rotten wood and fish skin, a few still glowing green.
    text: Three give a candle's light, need no air and cannot be blown out. They take a week to fade.
    hides: In a dark jar at the back
    folk: Shaking a jar to brighten it
    beast: Smeared with glowing slime
  - name: Hall of busts
    tone: wry
    needs: [library, built]
    draw: [1d3+1 statue wall]
    seen: <drawn.count> marble **authors** line the <drawn.wall>. Two have been turned so as not to see each other.
    text: Turned face to face, those two bicker loudly until parted, which will draw anything nearby.
    hides: In the hollow head of a critic
    folk: Using a poet as a hat stand
    beast: Between two pedestals
  - name: Herbarium
    tone: wondrous
    needs: [library, built]
    draw: [1 table centre]
    seen: Pressed plants spill from **albums**. One has rooted through its pages and the table, and flowered white.
    text: A turn's search finds a sprig of wolfsbane, and two leaves that each heal 1 <term hp>.
    hides: Among the roots, under the table
    folk: Smelling the white flower
    beast: Wreathed in pale stems
  - name: Deed room
    tone: wry
    needs: [library, built]
    draw: [2 chest wall]
    seen: Black tin boxes burst with **charters**. Their wax seals hang down in bunches, like fruit.
    text: One grants the bearer the right to drive pigs through any building. A hot knife would move its royal seal elsewhere.
    hides: In the box marked DISPUTED
    folk: Dividing up a county that no longer exists
    beast: In a nest of pink tape
  - name: Drying room
    tone: plain
    needs: [library, built]
    draw: [1 brazier corner]
    seen: Wet **pages** were pegged here on dozens of lines, and have dried. It is impossible to see five feet.
    text: A careless torch sets the lot off in one round, for <damage 1> to all. The lines come to a hundred feet of cord.
    hides: In the peg bag
    folk: Taking down pages for kindling
    beast: Somewhere behind the pages, which stir
  - name: Translators' room
    tone: plain
    needs: [library, built]
    draw: [1 wheel centre]
    seen: A **book wheel** holds twelve dictionaries open on swinging shelves. It turns at a touch.
    text: A turn at it gives the gist of any inscription. One dictionary can be carried off, for a single dead language.
    hides: On the shelf at the bottom of the wheel
    folk: Turning the wheel, looking for pictures
    beast: Crouched under the wheel
  - name: Uncatalogued gifts
    tone: wry
    needs: [library, built]
    draw: [3 crate scattered]
    seen: Unopened **crates** are marked WITH THE AUTHOR'S COMPLIMENTS. They are being used to hold up the ceiling.
    text: All hold the same book of verse. A copy under the shirt stops one arrow. Shifting a crate brings down plaster.
    hides: In the one crate that has been opened
    folk: Feeding a small fire with poetry
    beast: In a tunnel chewed through the crates
  - name: Librarian's lodging
    tone: wry
    needs: [library, built]
    draw: [1 bed wall]
    seen: The bed, the chair and the stove are all buried in books. Felt **overshoes** stand ready by a narrow path.
    text: They give <term advantage> on sneaking over stone, and no grip at all in a fight.
    hides: In the stove, never lit
    folk: Reading in bed, lips moving
    beast: In a cave of fallen books
  - name: Knot archive
    tone: plain
    needs: [library, built]
    draw: [1 rack wall]
    seen: Knotted **cords** hang in thick curtains, the history of a people who did not write.
    text: They can be read in the dark, given a turn to learn how. Tied end to end, they make fifty feet of rope.
    hides: Behind the thickest curtain
    folk: Running a cord through both hands
    beast: Hanging among the cords
  - name: Pulping room
    tone: wry
    needs: [library, built]
    draw: [1 trough centre]
    seen: A **trough** of grey porridge lies under wooden hammers. Odd words float on it.
    text: The pulp is still wet. It will plug a keyhole, a dart hole or both ears, and dries hard in an hour.
    hides: Under the pulp, in oilskin
    folk: Tasting the porridge, doubtfully
    beast: Wallowing, with words stuck all over
  - name: Music shelves
    tone: wry
    needs: [library, built]
    draw: [1 lectern centre]
    seen: A choir book as big as a door stands open. Real flies have died among the **notes** and changed the tune.
    text: Hummed as it now stands, it makes every dog and bat in earshot leave. A tuning fork marks the page.
    hides: Down the spine of the choir book
    folk: Humming one part of a round
    beast: Under the great book, as in a tent
  - name: Fire post
    tone: wry
    needs: [library, built]
    draw: [2 barrel wall]
    seen: Red **buckets** hang in a row, beneath a list of what to save first. Readers come ninth.
    text: Six are full of sand. Beside them hang an axe, a long hook and a blanket that will not burn.
    hides: Under the sand in the end bucket
    folk: Wearing a bucket as a helmet
    beast: Digging in spilt sand
  - name: Mending room
    tone: wry
    needs: [library, built]
    draw: [1 table centre]
    seen: Ten thousand burnt **scraps** are laid out on a table, nearly reassembled. A notice begs visitors not to breathe.
    text: Fitting the last dozen takes a turn and <check dex>, and yields a lost comedy worth <coins 50>. Any fight scatters them.
    hides: Slung beneath the table
    folk: Forcing a piece that does not fit
    beast: Under the table, about to stand up
  - name: Book carriers' porch
    tone: plain
    needs: [library, built, entrance]
    draw: [1 rack wall]
    seen: Wooden **pack frames** hang on a rack, for the carriers who walked books out to distant villages. Their straps are worn black.
    text: One still has its oilskin case, which keeps a sackful of anything dry under water. A reading primer is inside.
    hides: In the bottom of an oilskin case
    folk: Adjusting the straps of a pack frame
    beast: Chewing the sweat from the straps
  - name: Burning floor
    tone: grim
    needs: [library, built, large]
    draw: [1 fire centre]
    seen: Condemned books were burnt here. The **ash** lies knee deep, and whole black pages keep their shape, the letters shining.
    text: Running raises a cloud that blinds everyone for two rounds. Underneath is one unburnt book of love poems (<coins 35>).
    hides: Deep in the ash, in an iron book box
    folk: Sifting the ash for clasps
    beast: Sunk in the ash, grey all over
  - name: Stone classics
    tone: plain
    needs: [library, built, large]
    draw: [4 pillar rows]
    seen: Black **slabs** stand in rows, carved with the books that must never be lost. Scholars came to take rubbings.
    text: Paper and wax balls lie ready. A rubbing of the healers' slab takes three turns, and sells for <coins 30>, once.
    hides: In the socket of a leaning slab
    folk: Taking a rubbing from a slab
    beast: Slipping between the slabs
  - name: Star room
    tone: wondrous
    needs: [library, built, large]
    draw: [1 machine centre]
    seen: Brass **planets** hang from long arms, still creeping round a glass sun. The lowest passes at the height of a head.
    text: A candle in the sun lights the whole room. Knocking out the brake whirls the arms; anyone standing must <save dex> or take <damage 1d6>.
    hides: Inside the red planet, which unscrews
    folk: Watching the planets pass
    beast: Lying under the glass sun
  - name: Blind reader's room
    tone: wondrous
    needs: [library, built, small]
    draw: [1 table wall]
    seen: There is no lamp bracket here. The **pages** on the desk have no ink, only pinpricks, worn almost smooth by fingers.
    text: A cane leans by the chair. Tapped on a wall or floor, it rings wherever there is a hollow within a foot.
    hides: In the desk, under a pricked label
    folk: Running a fingertip over the pages
    beast: Under the desk, in the darkest place
  - name: Walled-up shelf
    tone: grim
    needs: [library, built, small]
    draw: [1 shelves wall]
    seen: Fallen plaster shows a hidden **shelf** of children's books, in a language that was forbidden. A teacher's bones sit beside it.
    text: The books are the last in that tongue. A week with them teaches it, as an unbreakable cipher. A scholar would pay <coins 45>.
    hides: Behind the books, in a satchel
    folk: Looking at the pictures in a primer
    beast: Squeezed in behind the plaster
  - name: Poisoned copyist
    tone: grim
    needs: [library, built, small]
    draw: [1 lectern wall]
    seen: A **painter** of manuscripts is slumped at the desk, a brush between yellow-stained teeth. Shells of bright colour surround the body.
    text: The blue is ground lapis (<coins 40>). The yellow killed the painter; whoever swallows it must <save con> or take <damage 1d6>.
    hides: In the paintbox, under the shells
    folk: Painting stripes on a shield
    beast: Sniffing at the painter's sleeve
  - name: Register of births
    tone: grim
    needs: [library, built]
    draw: [2 shelves wall]
    seen: Parish **registers** fill the shelves. In the last, which lies open, the deaths run on for forty pages in one handwriting.
    text: The final entry is the clerk's own, undated. Dating it lays a cold hand on the writer's, and leaves a silver pen (<coins 30>).
    hides: In the gap left by a missing year
    folk: Hunting through a register for a family name
    beast: On a low shelf, behind the registers
  - name: Anatomy cabinet
    tone: plain
    needs: [library, built]
    draw: [1 table centre]
    seen: A life-sized **woman** of painted vellum lies on a table. She opens in flaps, layer under layer, down to the bone.
    text: A turn's study lets the reader's next binding of wounds heal 1 more <term hp>. A drawer holds a bone saw and forceps.
    hides: Under the flap of the heart
    folk: Lifting the flaps, and feeling for the same ribs
    beast: Under the table, shredding a vellum hand
  - name: Seed library
    tone: grim
    needs: [library, built]
    draw: [2 shelves wall]
    seen: Wax-sealed **gourds** line the shelves, each painted with a crop. The keeper starved among them without opening one.
    text: The seed is still good. Any village would give <coins 40> for a sackful, or it can be boiled for ten meals.
    hides: In a gourd painted with thistles
    folk: Shaking the gourds, one by one
    beast: Gnawing through a gourd
  - name: Jars of voices
    tone: wondrous
    needs: [library, built]
    draw: [1 shelves wall]
    seen: Stoppered clay **jars** are labelled with the names of singers and speakers long dead. They buzz against the fingertips.
    text: Each sounds once, for a turn, when opened or smashed. Three are left, holding a lullaby, a funeral and a general ordering a charge.
    hides: In a jar with a cracked stopper
    folk: Holding a jar to one ear
    beast: Listening to the shelf, head cocked
  - name: Oracle bones
    tone: wondrous
    needs: [library, built]
    draw: [1 brazier centre]
    seen: Ox **shoulder blades** are filed on edge round a brazier, each scratched with a question and cracked by heat.
    text: Two are blank. Scratched with the name of an exit and heated, one splits across if a creature waits just beyond it.
    hides: Under the cinders in the brazier
    folk: Heating a poker in the brazier
    beast: Cracking a shoulder blade
  - name: Pilots' books
    tone: grim
    needs: [library, built]
    draw: [1 table centre]
    seen: Dead travellers' **journals** hang in the bags they were found in, some scorched, some bitten through. Each stops in mid-page.
    text: One is all advice on finding water and shelter. Its carrier has <term advantage> when foraging. A sound ice axe marks the place.
    hides: In a bag with an arrow through it
    folk: Turning out the travellers' bags
    beast: Worrying at a bloodstained bag
  - name: Drowned shelves
    tone: wondrous
    needs: [library, built]
    draw: [2 shelves wall]
    seen: A drip has turned these **books** to stone. White crust seals the shelves, and one volume lies open for ever.
    text: The open page, legible through the crust, gives a cure for snakebite from charcoal and clay. It works. A mallet and chisel lie by it.
    hides: In a hollow book, under a skin of stone
    folk: Chipping a book out of the crust
    beast: Licking the drip from a shelf
  - name: Paper wasps' shelf
    tone: plain
    needs: [library, built]
    draw: [1 nest corner]
    seen: Wasps, long gone, chewed a bay of books into a **nest** taller than a man. Scraps of words run through its walls.
    text: One person can hide inside. Torn up, it makes tinder for a year, or a turn's thick smoke.
    hides: Deep in the combs of the nest
    folk: Peeling off strips to light a pipe
    beast: Inside the nest, rustling
  - name: Last defence
    tone: grim
    needs: [library, built]
    draw: [2 bones scattered]
    seen: The librarians died here in **armour** made of book covers, in a ring round a handcart's worth of scrolls.
    text: The scrolls have rotted. One suit, of boards and brass clasps, is as good as leather. A sharpened pole makes a spear.
    hides: Under the rotted scrolls
    folk: Cutting the clasps from a dead librarian
    beast: Lying inside the ring of bones
  - name: Copyist's cell
    tone: plain
    needs: [library, built, small]
    draw: [1 table wall]
    seen: A sloping **desk** faces the wall, with a lead weight on a string to hold the page.
    text: Inside are ten clean sheets, a penknife and a cake of ink that needs only wetting.
    hides: Inside the desk
    folk: Trimming a quill
    beast: Under the desk

dressing:
  - {id: silverfish-pour-away, tone: plain, needs: [library], text: "Silverfish pour away from the light."}
  - {id: kipper-used-bookmark, tone: wry, needs: [library], text: "A kipper has been used as a bookmark, and dropped."}
  - {id: shelf-marks-stencilled, tone: wry, needs: [library], text: "Shelf marks are stencilled on everything, including a dead mouse."}
  - {id: air-sweet-rotting, tone: plain, needs: [library], text: "The air is sweet with rotting leather."}
  - {id: thread-runs-along, tone: plain, needs: [library], text: "A thread runs along the floor, and ends in a frayed loop."}
  - {id: silence-set-floor, tone: wry, needs: [library], text: "SILENCE is set in the floor in brass. Someone has corrected the spacing."}
  - {id: split-quills-lie, tone: wry, needs: [library], text: "Split quills lie about like the end of a goose."}
  - {id: ink-bottle-thrown, tone: wry, needs: [library], text: "An ink bottle has been thrown at the wall, hard."}
  - {id: red-dust-old, tone: plain, needs: [library], text: "Red dust from old bindings comes off on every sleeve."}
  - {id: somewhere-close-page, tone: wondrous, needs: [library], text: "Somewhere close by, a page turns."}
  - {id: loose-leaves-drifted, tone: plain, needs: [library], text: "Loose leaves have drifted against the wall, soft with damp."}
  - {id: candle-pooled-where, tone: plain, needs: [library], text: "Candle wax has pooled where somebody read on the floor."}
  - {id: page-lies-name, tone: grim, needs: [library], text: "A page lies here, with one name scraped out wherever it occurs."}
  - {id: gold-letters-drift, tone: wondrous, needs: [library], text: "Gold letters drift in the air like dust, and settle into words."}

traps:
  - name: Fire precaution
    tone: wry
    needs: [library, built]
    seen: A brass **nose** projects from the ceiling, ringed by nozzles. The floor is gritty.
    text: It sniffs for three rounds at any flame, then blasts wet sand. All lights die, and bearers must <save dex> or take <damage 1>.
    avoid: Hurry through, or peg the nose.
  - name: Rolling shelves
    tone: plain
    needs: [library, built]
    never: [small]
    draw: [2 shelves centre]
    seen: Two **bookcases** stand on rails, a gilt volume showing between them. Their facing edges are stained.
    text: Pulling the volume runs them together. Anyone between must <save dex> or take <damage 1d6> and be held until cranked free.
    avoid: Lay a thick book on the rail.
  - name: Green pages
    tone: grim
    needs: [library]
    draw: [1 lectern wall]
    seen: A **book** titled as a treasury roll has bright green corners. Its last reader's teeth are green too.
    text: Its pages stick. Whoever licks a finger to turn them must <save con> or take <damage 1d6>. The rest is blank.
    avoid: Wear gloves. The corners will poison one drink.
  - name: Reader's curse
    tone: grim
    needs: [library, built]
    draw: [1 lectern wall]
    seen: A jewelled **psalter** lies on a lectern, under a painted eye. Fumbling handprints lead away along the wall.
    text: Whoever lifts it must <save wis> or be blind until it is put back, or for six turns. The jewels are glass.
    avoid: Cover the painted eye first.
  - name: Endless sentence
    tone: wry
    needs: [library, built]
    seen: One line of **writing** spirals across the floor. At its centre sits a skeleton, head bowed.
    text: Whoever starts reading must <save int> or follow it inward and sit, rereading, for three turns, while lights burn down.
    avoid: Look up while crossing. Covering a reader's eyes frees them.

specials:
  - name: Enquiries
    tone: wry
    needs: [library]
    draw: [1 table wall]
    seen: A bronze **spike** stands on a counter, beside blank slips and a sign saying ONE QUESTION, ONE DEPOSIT.
    text: A question spiked here is answered in a turn, if the answer was ever written down. The deposit is something the asker knows, such as a language, a spell or the way home. It is returned in exchange for any other book.
  - name: Errata
    tone: wry
    needs: [library]
    draw: [1 lectern centre]
    seen: A **pad** of slips is printed FOR ... READ ... Beside it a lamp has become a lamb, and died.
    text: A slip that changes one letter of a thing's name, pasted on, changes the thing for six turns, so that a lock is a sock. Unwilling creatures may <save wis>. Four slips remain. The writer stammers for as long.
  - name: Commonplace book
    tone: wry
    needs: [library]
    draw: [1 lectern wall]
    seen: A huge **book** lies open at a lifelike picture of a ladder. Other pages show a stool, a ham and a surprised man.
    text: Whatever it is shut on becomes a picture. Tearing the page restores it, so pages can be cut out and carried. Three are blank. Damp ruins the contents. The man is <reader>, who thinks it is still that afternoon.
    cast: {reader: person}
  - name: The witness
    tone: grim
    needs: [library]
    draw: [1 lectern centre]
    seen: A **book** of blank grey pages lies open beside a lancet. The last entry, in brown, describes a death.
    text: Given 1 <term hp> of blood and a dead person's name, it writes their last hour truly, in their own words. The reader must <save wis> or live that hour again in sleep, and gain nothing from the next night's rest.
  - name: Book of one day
    tone: wondrous
    needs: [library]
    draw: [1 lectern centre]
    seen: Sunlight and the smell of hay rise from an open **book**. It records a single summer's day, leaving nothing out.
    text: Whoever reads a page spends that afternoon in the meadow, and returns within a turn, fed and healed of 1d6 <term hp>. The page is then blank, and that hour never happened to anyone. Five pages remain.

dungeon-treasures:
  - {id: prayer-book-size, tone: plain, needs: [library], text: "a prayer book the size of a walnut, in a gold shell (<coins 180>)"}
  - {id: atlas-coast-since, tone: plain, needs: [library], text: "an atlas of a coast since sunk <term heavy> (<coins 280>)"}
  - {id: silver-inkwell-shaped, tone: wry, needs: [library], text: "a silver inkwell shaped as a squid (<coins 120>)"}
  - {id: cake-ultramarine-thumbprint, tone: plain, needs: [library], text: "a cake of ultramarine, with one thumbprint (<coins 90>)"}
  - {id: beryl-spectacles-sharkskin, tone: plain, needs: [library], text: "beryl spectacles in a sharkskin case (<coins 140>)"}
  - {id: royal-law-book, tone: wry, needs: [library], text: "a royal law book, with NOT left out in one famous place (<coins 400>)", bulky: true}
  - {id: ivory-pointer-ending, tone: plain, needs: [library], text: "an ivory pointer, tipped with silver (<coins 50>)"}
  - {id: pair-jade-bookends, tone: plain, needs: [library], text: "a pair of jade bookends, carved as herons (<coins 220>)", bulky: true}
  - {id: queens-laundry-list, tone: wry, needs: [library], text: "a queen's laundry list, with a poem on the back (<coins 70>)"}
  - {id: treatise-poisons-authors, tone: wry, needs: [library], text: "a treatise on poisons, with the author's last marginal note unfinished (<coins 160>)", bulky: true}
  - {id: martyrs-prison-diary, tone: grim, needs: [library], text: "a martyr's prison diary, in a silver case (<coins 150>)"}
  - {id: star-chart-whose, tone: wondrous, needs: [library], text: "a star chart whose silver points move with the night (<coins 340>)", bulky: true}
