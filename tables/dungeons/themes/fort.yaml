themes:
  - name: fort
    tone: plain
    also: [fortress, keep, castle, stronghold]
    caves: 0
    plan: fortified
    tenants: [hobgoblin, orc, bandit, gnoll, empty armour, redcap, skeleton]
    kindred: [prison, forge, palace, smugglers]
    plain-rooms: [Casemate, Spare barracks, Covered way, Empty magazine, Sentry post, Mustering bay]

builders:
  - name: Never relieved
    tone: wry
    needs: [fort]
    names: [Fort Meanwhile, the Last Picket, the Standing Order]
    text: <founder> was told to dig in here and hold until relieved, by a king who forgot about it over lunch.
    traces:
      - A copy of the ninetieth request for orders is pinned here, still polite.
      - A uniform has been patched until nothing is left but patches.
      - A child's height is marked on the wall, up to the word ENLISTED.
    clue: Drill is painted here in pictures. One soldier salutes and says I RELIEVE YOU.
    prize: a regimental standard topped with a gold boar
    goal:
      name: The colour guard
      draw: [1 dais far-wall, 1 banner on]
      seen: <founder> stands on a dais, long dead and perfectly at attention, gripping a **standard**. The eyes follow visitors, hopefully.
      text: >-
        Saluted and told "I relieve you", the corpse hands over the standard (<prize.worth>) and lies down. Otherwise it takes
        <check str>, and whoever wrests it away must <save wis> or stand guard here until relieved in the same words.
  - name: The hostage house
    tone: grim
    needs: [fort]
    names: [the Guest Keep, Surety Hold, the Iron Nursery]
    text: <founder> built this fort to hold one child from every noble house of <age>, against their parents' good behaviour.
    traces:
      - A hopscotch grid is scratched here, ending at a line marked NO FURTHER.
      - A list of birthdays hangs here. Some are struck out, with the word REBELLED.
      - A child's drawing shows a soldier crying and holding an axe.
    clue: Small handwriting says WE ONLY GIVE THINGS TO PEOPLE WHO FIND US. COUNT TO TWENTY.
    prize: a chain of twelve tiny coronets
    goal:
      name: The playroom
      draw: [1 chest far-wall, 1 tapestry wall]
      seen: A string of little **coronets** hangs in mid-air, at the height of a child's hand. A tapestry stirs, low down.
      text: >-
        Grabbed at, the chain (<prize.worth>) darts away, and the grabber must <save wis> or know the children's last night, and be unable
        to fight for three turns. Cover your eyes and count to twenty, and it is behind the tapestry, with twelve small skulls.
  - name: The enemy below
    tone: wry
    needs: [fort]
    names: [the Downward Bastion, the Lid, Fort Underfoot]
    text: <founder> heard digging under the bed, and spent the treasury of <age> on a fortress that faces down.
    traces:
      - Arrow slits have been cut in the floor, with solid rock beneath them.
      - A recognition chart of the enemy has twelve frames, all blank.
      - One flagstone has been scratched almost through, from underneath.
    clue: An order reads THE WEIGHT ON THE HATCH IS NEVER TO BE LESS THAN ONE MAN.
    prize: a marshal's suit of gilded armour
    goal:
      name: The front line
      draw: [1 grate centre]
      seen: <founder> sits dead in gilded **armour** on an iron hatch. Every so often, the hatch lifts a hair and settles.
      text: >-
        The armour <term heavy> (<prize.worth>) is for parade only. Unless a person's weight replaces it, the hatch opens and a grey arm sweeps the room.
        All must <save dex> or take <damage 2d6>. After that, everyone hears digging under the bed.
  - name: The paymaster
    tone: wry
    needs: [fort]
    names: [Turncoat Keep, the Highest Bidder, Arrears Castle]
    text: <founder> built this hold for a free company that changed sides nineteen times and never fought a battle.
    traces:
      - A surcoat hangs here, red outside and blue inside, with buttons on both.
      - The coat of arms on this wall turns on a pivot.
      - A sword has rusted into its scabbard with the maker's label still on.
    clue: A motto is cut here, reading WE HAVE NEVER REFUSED A BETTER OFFER.
    prize: a captain's sword crusted with bribes
    goal:
      name: The captain's tent
      draw: [1 table centre, 1 sword on]
      seen: Under an indoor pavilion, a jewelled **sword** hovers above a table. A card says CURRENTLY RETAINED AT <price 40>.
      text: >-
        The sword (<prize.worth>) does <damage 1d6> to each hand that grabs it. It goes with whoever lays down more than the card says.
        Until it is sold, any foe who shouts a better offer gets it, hilt first.
  - name: The shut gate
    tone: grim
    needs: [fort]
    names: [Shutgate, the Keep of Full Granaries, Deaf Man's Hold]
    text: <founder> barred this fort against its own townsfolk as the enemy came, and had food for ten years.
    traces:
      - Plugs of candle wax lie here in pairs, shaped to the ear.
      - A plank from the gate is stored here, with fingernails in it.
      - An order forbids the sentries to answer anyone who calls them by name.
    clue: A soldier has scratched THEY ONLY WANT TO BE ASKED IN. NOBODY DARES.
    prize: a gate key of gold and black iron
    goal:
      name: The castellan's post
      draw: [1 throne far-wall]
      seen: <founder> sits dead, ears stopped with wax, gripping a great **key**. A knocking comes from every wall.
      text: >-
        Whoever takes the key (<prize.worth>) hears that knocking nightly, and regains no <term hp> by rest while owning it. Calling "Come
        in" first ends it. A cold crowd passes through, putting out every flame, and carries the corpse away.
  - name: The wall against winter
    tone: wondrous
    needs: [fort]
    names: [the Frostward, Summer's Last Keep, the Hold of the Green Banner]
    text: <founder> built this fort to stop the advancing ice, and the ice halted at the gate and made terms.
    traces:
      - Frost covers the floor up to a painted line, and never crosses it.
      - A spear is racked here with a north wind still struggling on its point.
      - Violets flower in the print of a soldier's boot.
    clue: A relief shows a captain approaching a white figure, unarmed, with her torch put out.
    prize: a truce ring of ice that never melts
    goal:
      name: The place of truce
      draw: [1 table centre, 1 statue far-wall]
      seen: An **envoy** of blue ice sits at a table, holding out a ring. Snow falls on its half of the room.
      text: >-
        It gives the ring (<prize.worth>) to anyone who comes without flame or blade, renewing the truce. Otherwise it breathes, and all
        must <save con> or take <damage 2d6>. If the ring is stolen, the next winter here lasts until midsummer.
  - name: The sleeping giant
    tone: wondrous
    needs: [fort]
    names: [the Muffled Keep, Sleeper's Watch, the Quiet Garrison]
    text: <founder> found a giant asleep under this land, and raised a garrison to see that nothing ever woke it.
    traces:
      - Every buckle on a hanging harness is wrapped in felt.
      - A warm wind passes through the room, and a minute later passes back.
      - An eyelash as long as a pike has come up between two stones.
    clue: The watch's hand signs are painted here, with the order MOVE ONLY ON THE OUT-BREATH.
    prize: a giant's tear hardened into crystal
    goal:
      name: The eyelid
      draw: [1 boulder far-wall]
      seen: The far wall is the corner of a closed eye. A crystal **tear** rests there. Slow breath comes and goes.
      text: >-
        Lifted as the breath goes out, the tear (<prize.worth>) comes away. Otherwise the eyelid flickers and the whole fort heaves. All
        must <save dex> or take <damage 2d6> from falling stone, and the alarm is raised.

ruins:
  - name: The long siege
    tone: wry
    needs: [fort]
    text: It withstood a siege for three years, the last two after the besiegers had gone home and left scarecrows.
    traces:
      - A menu is chalked here, running from horse, through harness, to glue.
      - A rat's skin is pinned up, with a price that would buy a cottage.
      - A sentry's report admires the enemy's discipline, even when birds land on them.
      - Straws of different lengths lie beside a stripped thighbone.
  - name: The password
    tone: wry
    needs: [fort]
    text: One night two different passwords were given out, and by dawn the garrison had wiped itself out.
    traces:
      - Two skeletons in the same uniform have run each other through.
      - HERON is daubed on the wall in blood. Under it, another hand has put HERRING.
      - Crossbow bolts stud both ends of the room, all with the same fletching.
      - A dead sentry holds a slip of paper on which the ink has run.
  - name: Quarter refused
    tone: grim
    needs: [fort]
    text: The garrison surrendered on a promise of their lives, stacked their arms, and were killed in batches of ten.
    traces:
      - Belts and bootlaces lie in a heap, knotted into wrist bonds.
      - A white sheet tied to a pike has been used to wipe blades.
      - A safe-conduct is nailed to the wall, through a hand.
  - name: The wild geese
    tone: wondrous
    needs: [fort]
    text: One autumn the geese passed over, calling, and the whole garrison rose from the walls and went with them.
    traces:
      - A mail shirt lies buckled and empty, with grey down in the rings.
      - A pair of boots stands at its post, still laced.
      - The watch list ends in mid-word, in a webbed footprint.
  - name: Marched away
    tone: plain
    needs: [fort]
    text: The garrison was called to a distant war, shut the place up in good order, and never came back.
    traces:
      - A tool has been greased and wrapped, against its owner's return.
      - A marching order is chalked here, company by company.
      - Someone has cut a name and a home village into the stone.

entrances:
  - {id: gatehouse-stands-walls, tone: plain, opening: gate, needs: [fort], text: "A gatehouse stands with no walls on either side. Its portcullis has stuck two feet up, over a ramp going down."}
  - {id: battering-ram-still, tone: plain, opening: door, needs: [fort], text: "A battering ram is still lodged in an iron door. The way in is through the ram, which has rotted hollow."}
  - {id: star-shaped-earthworks, tone: plain, opening: stair, needs: [fort], text: "Star-shaped earthworks surround the stump of a tower. Spent arrowheads crunch like gravel all the way to the cellar steps."}
  - {id: arrow-slits-stare, tone: plain, opening: gate, needs: [fort], where: [high], text: "Arrow slits stare from a bare cliff. The path to the gate zigzags beneath every one of them, twice."}
  - {id: keep-sunk-upright, tone: wry, opening: hatch, needs: [fort], where: [wet], text: "A keep has sunk upright into the mire. Its battlements are ankle high, and the roof hatch is now the front door."}

back-ways:
  - {id: sally-port-faced, tone: plain, opening: door, needs: [fort], text: "a sally port faced with stone, given away by its rusty keyhole"}
  - {id: sappers-tunnel-props, tone: plain, opening: tunnel, needs: [fort], text: "a sappers' tunnel, its props tarred and ready but never lit"}
  - {id: officers-latrine-chute, tone: wry, opening: ladder, needs: [fort], text: "the officers' latrine chute, in which somebody has left a ladder"}

rooms:
  - name: Killing passage
    tone: plain
    needs: [fort, built, entrance]
    seen: The ceiling is full of **holes**, each with a black stain beneath it. The flagstones are cracked by dropped stones.
    text: Nobody is up there now. A pot of sand lodged in one hole comes down at a prod, for <damage 1>.
    hides: Pushed up the cleanest hole
    folk: Watching the way in, spear grounded
    beast: Crouched under the holes
  - name: Gate guard
    tone: wry
    needs: [fort, built, entrance]
    draw: [1 rack wall]
    seen: Visitors' **weapons** fill a rack, each with a numbered ticket. None was ever claimed.
    text: A hand axe and a swordstick are sound. The rest are rust.
    hides: In the lost property box under the rack
    folk: Issuing tickets for weapons, hopefully
    beast: Behind the rack, rattling it
  - name: Drill hall
    tone: plain
    needs: [fort, built, large]
    draw: [1d3+2 statue rows]
    seen: <drawn.count> wooden **foes** stand on pivots, each with a shield on one arm and a sandbag on the other.
    text: Strike a shield and the bag swings round. Whoever stands behind the dummy must <save dex> or be knocked flat.
    hides: In the sandbag that clinks
    folk: Practising cuts on a dummy
    beast: Worrying the leg of a dummy
  - name: Mess hall
    tone: plain
    needs: [fort, built, large]
    draw: [2 table rows]
    seen: Two **tables** are carved all over with names. The benches were pushed back in haste.
    text: Tipped over, a table shelters four from arrows. A crock beneath holds four days' hard biscuit.
    hides: Nailed under the sergeants' end
    folk: Cutting up a loaf into exact shares
    beast: Under a table, among the crusts
  - name: Engine shed
    tone: plain
    needs: [fort, built, large]
    draw: [1 ballista centre]
    seen: A **ballista** stands here on its carriage, greased and sheeted. One bolt lies in the groove.
    text: Two people can wind it in a turn. Its one bolt does <damage 3d6> or bursts a door, and then the cord snaps.
    teases: true
    hides: In the grease tub
    folk: Testing the ballista's cord
    beast: Under the ballista's carriage
  - name: Siege cistern
    tone: grim
    needs: [fort, built, large]
    draw: [1 pool centre]
    seen: Marks down the side of a **cistern** read FULL RATION, HALF RATION, FIGHTING MEN ONLY and TERMS.
    text: Four feet of sweet water remain. A sealed jar sunk below TERMS holds a clean white flag.
    hides: Under water, at the lowest mark
    folk: Filling waterskins, with weapons laid aside
    beast: Drinking at the cistern's edge
  - name: Underground stable
    tone: wry
    needs: [fort, built, large]
    draw: [2 trough wall]
    seen: A suit of **horse armour** stands between two mangers, with the horse's bones fallen neatly inside.
    text: Two people can walk in it, with <armour +3> and no hands free. The spare horseshoes are made to fit backwards.
    hides: Inside the armoured rump
    folk: Trying on the horse's helmet
    beast: Inside the horse armour, clanking
  - name: Punishment cell
    tone: wry
    needs: [fort, built, small]
    draw: [1 cage corner]
    seen: An iron **cage** is too short to stand in and too narrow to sit in. The offence on its slate is SMIRKING.
    text: The padlock is open, with its key in. The cage would hold one prisoner.
    hides: Beneath the cage's slop tray
    folk: Stuck in the cage, for a bet
    beast: On top of the cage
  - name: Listening post
    tone: plain
    needs: [fort, built, small]
    draw: [1 drum wall]
    seen: A stool faces a **drum** set on the floor, with dried peas on its skin.
    text: The peas jump when anything walks within sixty feet. Set down anywhere, the drum <term heavy> stops sleepers being surprised.
    hides: Inside the drum
    folk: Watching the peas, weapon in hand
    beast: Lying against the drum
  - name: Commander's quarters
    tone: wry
    needs: [fort, built, small]
    draw: [1 bed wall]
    seen: A hard camp **cot** is made up with one thin blanket, as an example to the troops.
    text: A feather bed pulls out from behind the panelling, with slippers and a box of sugared plums (<coins 15>).
    hides: Behind the panelling, in a feather bed
    folk: Practising a speech to the troops
    beast: Clawing at the panelling
  - name: Wall of the tenth
    tone: grim
    needs: [fort, built, small]
    seen: A row of iron **rings** is set in the <wall>, and the stone behind is pocked at chest height. A helmet holds pebbles.
    text: Nine are white and one black. Whoever carries the black one is shot at first, by any foe.
    hides: Under the pebbles in the helmet
    folk: Digging old arrowheads out of the wall
    beast: Licking at the foot of the wall
  - name: Pigeon loft
    tone: grim
    needs: [fort, built, small]
    teases: true
    draw: [1 shelves wall]
    seen: Nest boxes line a flue a few inches wide. A pigeon's **skeleton** lies on the landing board, its message unopened.
    text: It reads NO HELP IS COMING. SAVE WHO YOU CAN. The commander's seal (<coins 20>) lies in a tray.
    hides: In the top nest box, under droppings
    folk: Searching the nest boxes
    beast: Watching the flue, patiently
  - name: Armoury
    tone: wry
    needs: [fort, built]
    draw: [2 rack wall]
    seen: Two racks of **spears** gleam in perfect order, ready for inspection.
    text: The front six are real. The rest are broom handles and silver paint, and would make a fine show over a wall.
    hides: Behind the back row, with the quartermaster's receipts
    folk: Choosing a spear, and choosing badly
    beast: Behind the racks, among fallen shafts
  - name: Barrack room
    tone: wry
    needs: [fort, built]
    draw: [1d3+1 bed wall]
    seen: <drawn.count> **bunks** have kit laid out on them in squares. The same sweetheart's portrait is pinned over every one.
    text: Each portrait is signed YOURS ALONE. The kit yields a blanket, a whetstone, boot blacking and a needle.
    hides: In the straw of a top bunk
    folk: Darning a sock, in a bunk
    beast: Under a bunk, with a boot
  - name: Map room
    tone: wry
    needs: [fort, built]
    draw: [1 table centre]
    seen: Lead soldiers stand on a **sand table**. A wine stain has been carefully surrounded.
    text: The soldiers make thirty sling bullets. The rake for pushing them is eight feet long, and hooks things nicely.
    hides: Buried under the sand hills
    folk: Planning a raid, with a turnip for the village
    beast: Digging in the sand table
  - name: Surgeon's station
    tone: wry
    needs: [fort, built]
    draw: [1 table centre]
    seen: A **table** has straps at the corners and a bitten edge. Times are chalked above it, the best being forty seconds.
    text: A roll holds a saw, an arrow spoon and gut for three stitchings. Each takes a turn and restores 1 <term hp>.
    hides: In the limb basket
    folk: Having a splinter out, with screams
    beast: Deep in the limb basket
  - name: Cookhouse
    tone: wry
    needs: [fort, built]
    draw: [1 cauldron centre, 1 hearth wall]
    seen: A **cauldron** is labelled SOUP on one side and ATTACKERS on the other.
    text: Its lid makes a shield. A crock of rancid lard will grease twenty feet of floor.
    hides: At the bottom of the lard crock
    folk: Stirring something with a spear
    beast: In the cauldron, polishing it off
  - name: Pitch store
    tone: plain
    needs: [fort, built]
    draw: [1d3+1 barrel wall]
    seen: <drawn.count> **barrels** have wept black puddles. The air reeks of pitch.
    text: Lit and rolled, each <term heavy> does <damage 2d6> and blocks a passage with fire for a turn.
    hides: In the barrel that has not leaked
    folk: Dipping arrows in pitch
    beast: Behind the barrels, streaked with tar
  - name: Fletcher's shop
    tone: plain
    needs: [fort, built]
    draw: [1 table wall]
    seen: Goose **feathers** lie shin deep round a workbench. Towards the end, the arrows were fletched with pages from a hymnal.
    text: Twenty arrows are straight. Three have whistling heads, and draw attention to wherever they land.
    hides: On the floor, under the feathers
    folk: Binding feathers to a shaft
    beast: Bedded in the feathers
  - name: Trophy hall
    tone: wry
    needs: [fort, built]
    draw: [2 banner wall]
    seen: Captured **banners** hang along the <drawn.wall>. Between them, stuffed and mounted, is an enemy herald.
    text: The herald's tabard and trumpet are in good order (<coins 30>). Most soldiers will hear out their wearer before attacking.
    hides: In the herald's stuffing
    folk: Wrapped in a banner, against the chill
    beast: Behind a banner, making it billow
  - name: Questioning room
    tone: wry
    needs: [fort, built]
    draw: [1 rack centre]
    seen: A **rack** stands ready, with a clerk's stool at its head. The cushion on the stool is embroidered with daisies.
    text: A transcript on the stool shows that the last prisoner told all at once, and was not believed. Two sets of manacles work.
    hides: In the daisy cushion
    folk: Using the rack for a bad back
    beast: On the stained floor beneath the rack
  - name: Soldiers' shrine
    tone: wondrous
    needs: [fort, built]
    draw: [1 altar far-wall]
    seen: An altar is heaped with **keepsakes** that stopped arrows, among them a flask, a prayer book and a braid of hair.
    text: Whoever borrows one is saved by it from the next arrow. Taking two makes the next arrow hit.
    hides: Under the heap, in a holed helmet
    folk: Kneeling, with a hand on the heap
    beast: Lying before the altar
  - name: Dead men's kit
    tone: grim
    needs: [fort, built]
    draw: [1d3+1 crate wall]
    seen: <drawn.count> **crates** are addressed to mothers and wives, and were never sent. The open one is full of boots.
    text: A turn's search yields a helmet, a bag of caltrops and thirty last letters. Any family would give a bed for theirs.
    hides: In the crate addressed to the commander's wife
    folk: Trying on a dead man's boots
    beast: Burrowed in among the boots
  - name: Court martial
    tone: wry
    needs: [fort, built]
    draw: [1 table far-wall]
    seen: Three chairs face a chalk square. On the table lies a stack of **verdicts**, signed, with the names left blank.
    text: One near the bottom is a pardon. A snapped sword has been glued and snapped many times.
    hides: Under the middle chair's seat
    folk: Filling in a verdict with a rival's name
    beast: Sitting in the chalk square
  - name: Band room
    tone: wry
    needs: [fort, built]
    draw: [1 shelves wall]
    seen: Dented **war horns** hang under a chart of calls. The page for RETREAT is black with thumbing.
    text: One horn sounds. On first hearing the retreat, drilled troops, living or dead, must <save int> or fall back for a round.
    hides: Rammed down the biggest horn
    folk: Failing to get a note out of a horn
    beast: Inside a burst kettledrum
  - name: Sutler's canteen
    tone: wry
    needs: [fort, built]
    draw: [2 barrel wall]
    seen: A plank rests on two casks. Pawned **medals** hang behind it, priced in pints.
    text: Valour is two pints, and the lot is worth <coins 25>. One cask has turned to good vinegar.
    hides: In a cask with a false end
    folk: Wearing nine medals, and explaining each
    beast: Lying under the tap
  - name: Last barricade
    tone: wry
    needs: [fort, built]
    never: [small]
    draw: [2 crate centre]
    seen: A **barricade** of crates, doors and a harp stands across the middle of the floor.
    text: It gives <armour +2> against missiles. Anyone climbing over plays the harp.
    hides: In a drawer, deep in the barricade
    folk: Behind the barricade, facing the wrong way
    beast: In a hollow of the barricade
  - name: Spare garrison
    tone: grim
    needs: [fort, built]
    draw: [1d3+1 statue wall]
    seen: <drawn.count> **sentries** lean on the <drawn.wall>, waiting to be posted. They are corpses, varnished, with carrying handles.
    text: They kept up numbers on the walls. Each weighs no more than a chair, and draws the first volley.
    hides: Inside the sentry with a hinge
    folk: Stripping a belt from a varnished sentry
    beast: Chewing through the varnish on a shin
  - name: Siege garden
    tone: wry
    needs: [fort, built]
    draw: [2 fungus scattered]
    seen: Grey **mushrooms** grow in upturned helmets, set out in ranks. Each has a name and rank on a little stick.
    text: There are eight meals here. Eaters dream of a stranger's home village, and wake homesick.
    hides: Under the helmet of the paymaster
    folk: Picking mushrooms into a helmet
    beast: Rooting through the helmets
  - name: Gate machinery
    tone: plain
    needs: [fort, built]
    draw: [1 machine wall]
    seen: A stone **counterweight** hangs from the ceiling by a chain. A mallet is tied next to the ratchet.
    text: One tap drops it, for <damage 3d6> to whatever is beneath, and frees thirty feet of chain. Its gate is long gone.
    teases: true
    hides: On top of the counterweight
    folk: Working a link of the chain loose
    beast: In the dent beneath the counterweight
  - name: Wash house
    tone: grim
    needs: [fort, built]
    draw: [2 trough wall]
    seen: Army **tunics** hang over the tubs, each with one neat darn over the heart and several names crossed out in the collar.
    text: Five are wearable, and alike enough to pass for a patrol. The lye in the tubs blinds for 1d4 rounds.
    hides: At the bottom of a tub
    folk: Scrubbing at a bloodstain
    beast: In a heap of damp tunics
  - name: Deserters' dig
    tone: wry
    needs: [fort, built]
    teases: true
    draw: [1 pit corner]
    seen: A vaulting horse has been pushed aside from a **hole** in the floor. Worn-out spoons lie all round it.
    text: It goes twelve feet and meets bedrock, where the diggers gave up. Three people can hide in it.
    hides: At the end of the hole, in a bundle of farm clothes
    folk: Widening the hole with a spoon
    beast: Backed into the hole
  - name: Rammed gate
    tone: plain
    needs: [fort, built, entrance]
    draw: [1 rubble wall]
    seen: A **ram** with an iron boar's head lies in the splinters of a gate. Its bearers' bones are still in the slings.
    text: It is sound <term heavy>. Four people with a run-up burst any wooden door, and the noise calls for an exploration roll.
    hides: Under a bearer's breastplate
    folk: Sitting astride the ram, on watch
    beast: Behind the ram
  - name: Villagers' refuge
    tone: plain
    needs: [fort, built, large]
    draw: [2 sacks scattered]
    seen: Chalk lines divide the floor into **plots**, each with a family's name. Blankets on strings made the walls.
    text: The villagers left in haste. A hoe, a cooking pot and a bag of seed corn remain, with a house key in every plot.
    hides: Sewn into a hanging blanket
    folk: Moving into the largest plot
    beast: Behind a hanging blanket
  - name: Last parade
    tone: wondrous
    needs: [fort, built, large]
    draw: [1 dais far-wall]
    seen: Two hundred **helmets** are set out on the floor in ranks, each on a folded cloak. They face an empty dais.
    text: Five are wearable. The first time that anyone says "Dismissed" from the dais, a sigh goes up, and the speaker regains 2 <term hp>.
    hides: Under the one plumed helmet
    folk: Walking the ranks, bareheaded
    beast: In a nest of cloaks, in the rear rank
  - name: Siege train
    tone: plain
    needs: [fort, built, large]
    draw: [1 cart centre, 1 rack wall]
    seen: Scaling **ladders** and wicker screens are stacked round a wagon, for a counter-attack that was never made.
    text: One twenty-foot ladder folds in three <term heavy>. A wheeled screen gives two people <armour +2> against missiles, at half pace.
    hides: Under the wagon's tailboard
    folk: Patching a screen with string
    beast: Under the wagon
  - name: Vigil chamber
    tone: grim
    teases: true
    needs: [fort, built, small]
    draw: [1 altar far-wall]
    seen: A white **surcoat** and new spurs lie ready on an altar, for a knighting. The kneeling cushion is black with old blood.
    text: The squire was killed at prayer. Whoever completes his vigil, kneeling for three turns, has <attack +1> in their next fight. It works once.
    hides: Inside the folded surcoat
    folk: Buckling on the spurs
    beast: Behind the altar
  - name: Signal store
    tone: plain
    needs: [fort, built, small]
    draw: [1 shelves wall]
    seen: Clay **pots** with tarred wicks line a shelf, under a painted code. Red smoke means HELP, and every red pot is gone.
    text: Three white pots remain. Each fills a room with smoke for a turn, or outdoors can be seen from six miles away.
    hides: In a pot with no wick
    folk: Sniffing at a wick
    beast: On the lowest shelf
  - name: Spy's billet
    tone: grim
    needs: [fort, built, small]
    draw: [1 bed wall]
    seen: A clerk's **mattress** has been slit and his boots unsoled. A noose hangs from the lamp hook.
    text: The searchers missed his hollow candle. It holds lockpicks, and a phial of ink that shows only when warmed.
    hides: In a hollow leg of the bed
    folk: Feeling along the mattress seams
    beast: Inside the mattress
  - name: War kennels
    tone: plain
    needs: [fort, built]
    draw: [2 cage wall]
    seen: Spiked **collars** lie at the ends of six chains. All were unbuckled by someone, at the last.
    text: A whistle hangs on a nail. People cannot hear it, but dogs and wolves must <save int> or stand still for a round, once each.
    hides: Under the kennel straw
    folk: Trying a collar round one arm
    beast: At the back of a kennel
  - name: Garrison mill
    tone: grim
    needs: [fort, built]
    draw: [1 machine centre]
    seen: A hand **mill** stands among flat sacks. The bins beside it are labelled WHEAT, then BRAN, then STRAW, then BONE.
    text: The last bin is half full of grey meal, made from the horses. It gives six foul rations. The upper stone <term heavy> rolls well.
    hides: Down in the wheat bin
    folk: Grinding acorns
    beast: Head down in a bin
  - name: The breach
    tone: grim
    needs: [fort, built]
    draw: [1 rubble wall]
    seen: A **hole** in the <drawn.wall> has been packed with beds, gravestones and bodies. The defenders' handprints are in the mortar.
    text: A good sword juts out. Whoever draws it bares only earth, and must <save dex> or take <damage 1d6> as the packing falls.
    hides: In a helmet mortared into the wall
    folk: Picking at the mortar with a nail
    beast: In a gap among the gravestones
  - id: mail-shop-2
    name: Mail shop
    tone: plain
    needs: [fort, built]
    draw: [1 barrel centre]
    seen: A **barrel** of sand hangs on a spindle, for scouring armour. Loose iron rings cover the floor like fish scales.
    text: A mail shirt was left inside, bright as new but for a fist-sized hole. A smith would give <coins 40> for it.
    hides: Buried in the sand
    folk: Turning the barrel, with a noise like surf
    beast: Under the barrel
  - name: Thrown dead
    tone: grim
    needs: [fort, built]
    draw: [1 bones corner]
    seen: "**Carcasses** that the enemy hurled over the walls were dragged in here and tarred. A yellow ring is daubed on the floor."
    text: The sickness is still in them. Whoever breaks the tar must <save con> or be feverish for three days. Two ten-foot drag hooks lie clear.
    hides: Under the tar bucket
    folk: Keeping to the wall, with nose held
    beast: Pacing round the heap, not touching it
  - name: Parley room
    tone: grim
    needs: [fort, built]
    draw: [1 table centre]
    seen: An iron **grille** runs across the middle of a table. A treaty lies under it, with one signature and a long smear.
    text: The envoy was stabbed through the bars. His gold pen (<coins 30>) rolled under the table, beside the long thin dagger that did it.
    hides: In the envoy's case, under his chair
    folk: Reading the treaty aloud
    beast: Under the table
  - name: Night watch room
    tone: wondrous
    teases: true
    needs: [fort, built]
    draw: [1 brazier centre]
    seen: Sentries' **cloaks** hang round a dead brazier. Their shoulders are wet with rain, as if just taken off.
    text: The watch is still kept. Light the brazier, and sleepers here are woken by a cough a round before anything comes in.
    hides: In the pocket of the wettest cloak
    folk: Huddled in a borrowed cloak
    beast: Under the dripping hems
  - name: Shield painter's shop
    tone: plain
    needs: [fort, built]
    draw: [1 rack wall]
    seen: Blank **shields** fill a rack. On the bench is one that was handed in, with its dead owner's badge half painted out.
    text: Two are sound. Pots of red, black and white are wet under their skins, and will copy any badge in a turn.
    hides: In a dry paint pot
    folk: Painting teeth on a shield
    beast: Behind the rack
  - name: Undercut room
    tone: plain
    needs: [fort, built]
    draw: [2 pillar centre]
    seen: The ceiling has been cut through and left resting on tarred **posts**, so that the garrison could drop it on an enemy.
    text: Kindling is tied to each. A turn after it is lit, the middle of the roof falls, for <damage 3d6>. The edges stay passable.
    hides: Among the bundles of kindling
    folk: Untying kindling from a post
    beast: Rubbing its back on a post
  - name: Spear grove
    tone: wondrous
    needs: [fort, built, large]
    draw: [3 tree scattered]
    seen: Ash **spears**, grounded here after the last battle, have rooted. Their heads glint among leaves at the ceiling.
    text: One can be cut free. It is a sound spear, and its leaves shiver when a weapon is drawn within sixty feet.
    hides: In a fork, under a grown-in helmet
    folk: Gathering fallen twigs
    beast: Up among the leaves
  - name: Beacon store
    tone: wondrous
    needs: [fort, built, small]
    draw: [1 brazier centre]
    seen: A **spark** hangs over an empty iron basket. Looked at closely, it is a hilltop fire, very far away.
    text: The next beacon is still burning, in some other century. A torch lit from it cannot be put out by wind or rain.
    hides: Under the basket's ash pan
    folk: Peering into the spark
    beast: Lying under the basket
  - name: Hall of winds
    tone: wondrous
    needs: [fort, built]
    draw: [2 banner wall]
    seen: Old **banners** stream from the <drawn.wall> in still air, each in the wind of the day that it was carried.
    text: One comes down whole. Unfurled, it blows smoke and gas away from its bearer for a turn, and then hangs slack for ever.
    hides: Behind the largest banner
    folk: Standing in the lee of a banner
    beast: Snuffing at a wind from long ago
  - name: Bowyer's store
    tone: plain
    needs: [fort, built, small]
    draw: [1 rack wall]
    seen: Yew **staves** season on a rack, each marked with the year that it was cut. Shavings cover the floor.
    text: One is a finished longbow. A waxed box holds three dry strings.
    hides: Behind the oldest staves
    folk: Bending a stave over one knee
    beast: Bedded in the shavings

dressing:
  - {id: everything-below-waist, tone: wry, needs: [fort], text: "Everything below waist height has been whitewashed, including a dead mouse."}
  - {id: sentrys-beat-worn, tone: plain, needs: [fort], text: "A sentry's beat is worn into the floor, nine paces long."}
  - {id: grooves-wall-show, tone: plain, needs: [fort], text: "Grooves in the wall show where blades were sharpened."}
  - {id: fire-bucket-holds, tone: wry, needs: [fort], text: "A fire bucket holds sand and several hundred pipe ends."}
  - {id: rings-burst-mail, tone: plain, needs: [fort], text: "Rings from a burst mail shirt are trodden into the cracks."}
  - {id: stencilled-number-wall, tone: wry, needs: [fort], text: "A stencilled number on the wall has been corrected by one."}
  - {id: place-smells-rust, tone: wry, needs: [fort], text: "The place smells of rust, neat's-foot oil and feet."}
  - {id: crossbow-bolt-ceiling, tone: wry, needs: [fort], text: "A crossbow bolt in the ceiling is ringed and labelled WHO DID THIS."}
  - {id: split-shield-used, tone: wry, needs: [fort], text: "A split shield has been used as a dustpan."}
  - {id: orders-pasted-wall, tone: plain, needs: [fort], text: "Orders are pasted on the wall, an inch thick."}
  - {id: arrowheads-swept-corner, tone: plain, needs: [fort], text: "Arrowheads have been swept into a corner, with the dust."}
  - {id: whetstone-lies-worn, tone: plain, needs: [fort], text: "A whetstone lies here, worn as thin as a leaf."}
  - {id: bandages-washed-hung, tone: grim, needs: [fort], text: "Bandages have been washed and hung up for the next man."}
  - {id: boys-helmet-padded, tone: grim, needs: [fort], text: "A boy's helmet has been padded with rags to fit."}
  - {id: trumpet-call-very, tone: wondrous, needs: [fort], text: "A trumpet call, very faint, is still echoing here."}
  - {id: poppies-grow-mortar, tone: wondrous, needs: [fort], text: "Poppies grow from the mortar, in full flower in the dark."}

traps:
  - name: Fixed arbalest
    tone: plain
    needs: [fort, built, door]
    seen: The frame of the **<door>** is splintered at chest height. A slit in the wall opposite glints.
    text: Opening it fully looses a bolt, and a weight winds the next. The opener must <save dex> or take <damage 1d6>. Six bolts remain.
    avoid: Open it halfway, or stuff the slit with a shield.
  - name: Sorting gate
    tone: plain
    needs: [fort, built, door]
    seen: Iron points show in a slot above the **<door>**. The threshold is deeply notched.
    text: Two people crossing within a round drop a portcullis between them. The crash calls for an exploration roll, and lifting it takes <term force>.
    avoid: Count ten between people, or prop it with a spear.
  - name: Poisoned stores
    tone: grim
    needs: [fort]
    draw: [1 barrel wall]
    seen: A **cask** of brandy is marked DO NOT LET THE ENEMY HAVE THIS. Dead flies ring the tap.
    text: It was left for the victors. A turn later, a drinker must <save con> or take <damage 1d6> and see double for an hour, with <attack -2>.
    avoid: Abstain. It would make a handsome present for someone.
  - name: Caltrop straw
    tone: plain
    needs: [fort]
    seen: Clean **straw** is spread across the floor. A boot stands upright in it, with no owner.
    text: The straw hides barbed spikes. Whoever walks through must <save dex> or take <damage 1> and limp at half pace until the barb is cut out.
    avoid: Shuffle, or sweep a path. A dozen can be prised up.
  - name: Pike wall
    tone: plain
    needs: [fort, built]
    seen: A fine **shield** hangs on the <wall>, above a row of thumb-sized holes. The floor below is gouged.
    text: Lifting it frees a rank of sprung pikes. Anyone in front must <save dex> or take <damage 1d6>. They stay out, and the shield is sound.
    avoid: Hook it down from one side.

specials:
  - name: Muster roll
    tone: wry
    needs: [fort]
    draw: [1 lectern wall]
    seen: A **roll** of names lies open, with a wet pen and one bright coin. The heading promises PAY, BOOTS AND A PURPOSE.
    text: Whoever signs finds <coins 10> under the pillow and has <attack +1>, daily for a month. Until then the recruit must <save int> or obey any short order that is bellowed, by anyone. Striking out the name brings a flogging from nowhere, for <damage 1d6>.
  - name: Voice pipes
    tone: wry
    needs: [fort]
    seen: Brass **mouthpieces** bristle from the <wall>, each stopped with a cork. One is breathing.
    text: There is a pipe to every room on this floor, and the labels have gone. A turn's listening overhears one occupied room, chosen by lot. Speech comes out there as a commanding roar. A pipe left uncorked works both ways.
  - name: The reserve
    tone: wry
    needs: [fort]
    draw: [1 cage wall]
    seen: A **sergeant** stands in a glass case, mid-shout, not even dusty. A small hammer hangs by the words IN CASE OF WAR.
    text: Freed, he attacks whoever is pointed out as the enemy, with a halberd for <damage 1d6> a round, never missing. After five rounds the years catch up, and he is dust. If no enemy is pointed out, he picks the worst dressed.
  - name: The forlorn hope
    tone: grim
    needs: [fort]
    draw: [1 table centre]
    seen: A red **sash** lies on a drumhead, under a list of those who have led the assault. Each name appears once.
    text: Its wearer feels no wounds, and fights on even when they should fall. The damage is kept secret, and all arrives when the fight ends. By the next dawn the sash is back here, and the list is longer.
  - name: The old road home
    tone: wondrous
    needs: [fort]
    seen: A marching **column** is painted along the <wall>, with a gap in one rank. Dust rises from the painted feet.
    text: Whoever steps into the gap marches in sunlight among singing soldiers, and steps out a turn later at the main entrance. Each may go once. Their likeness stays in the column, and they hear its song whenever they are far from home.

dungeon-treasures:
  - {id: marshals-ivory-baton, tone: plain, needs: [fort], text: "a marshal's ivory baton, ringed with gold (<coins 210>)", bulky: true}
  - {id: pair-gold-spurs, tone: wry, needs: [fort], text: "a pair of gold spurs that have never touched a horse (<coins 150>)"}
  - {id: silver-mess-tureen, tone: wry, needs: [fort], text: "a silver mess tureen shaped like a siege tower <term heavy> (<coins 340>)"}
  - {id: gilt-key-surrendered, tone: plain, needs: [fort], text: "the gilt key of a surrendered city, on its cushion (<coins 180>)"}
  - {id: duellists-silver-nose, tone: wry, needs: [fort], text: "a duellist's silver nose, with ribbons (<coins 60>)"}
  - {id: spyglass-cased-sharkskin, tone: plain, needs: [fort], text: "a spyglass cased in sharkskin (<coins 280>)", bulky: true}
  - {id: jewelled-collar-regimental, tone: wry, needs: [fort], text: "the jewelled collar of the regimental goat (<coins 120>)"}
  - {id: bag-square-siege, tone: plain, needs: [fort], text: "a bag of square siege money, cut from dinner plates (<coins 90>)"}
  - {id: manual-fortification-rude, tone: plain, needs: [fort], text: "a manual of fortification, with plans in red and gold (<coins 75>)", bulky: true}
  - {id: arrowhead-mounted-gold, tone: wry, needs: [fort], text: "an arrowhead mounted in gold, engraved MISSED THE LIVER (<coins 45>)"}
  - {id: captains-gorget-chased, tone: plain, needs: [fort], text: "a captain's gorget, chased with silver oak leaves (<coins 130>)"}
  - {id: helmet-full-gold, tone: grim, needs: [fort], text: "a helmet full of gold teeth (<coins 190>)", bulky: true}
  - {id: horn-serpents-tooth, tone: wondrous, needs: [fort], text: "a war horn cut from a sea serpent's tooth (<coins 320>)", bulky: true}
