# The peoples of the middle age, each with its ruins.
ages:
  - name: the Legions of the Ninth Mile
    tone: plain
    needs: [middle]
    fall: the Last Dispatch
    text: <them> came to conquer <before>, found only graves, and held the land for three centuries with forts, drains and straight roads. One year no ships or letters came from home, and none ever did again. After <them.fall> they burnt their standards, and marched off to learn why.
    ruins: Square corners and numbered stones. Every fort has the same plan.
    names: Their camps all end in -caster.
    place-name: <pick name-roots>caster
    pieces:
      landmarks:
        - name: the Ninth Milestone
          never: [islet]
          text: Eight milestones of <them> lead up to this one, which is twice their size and carved with the harbour of their home. They buried their dead at the ninth mile, and the graves all face the carving.
        - name: the Standards' Pyre
          text: On a square parade ground is a puddle of melted silver and bronze, with wings and laurel leaves sticking out. The boots of <them> wore the paving round it into ranks.
          cast: {town: settlement}
          do: An hour with a chisel frees silver worth <coins 100>. Descendants of those who stayed behind live in <town>, know the metal at sight, and will have it back.
        - name: the Letter House
          text: A post station of <them> has a thousand stone pigeonholes. No letter ever came from home, and those for arrivals are empty. Those for departures are crammed with lead tablets, and more are stacked along the walls.
          cast: {deep: dungeon}
          do: An evening's reading turns up a sapper's letter to his mother. It gives the way to <deep>, <deep.way>, where he was sent to dig.
        - name: the Marching Camp
          text: A ditch and bank make a perfect square, with a gate in each side. <them> dug it in one afternoon, for one night's use, and it has outlasted their cities.
          do: An hour's work with thorn or rubble closes the gates. A party camped inside cannot be surprised, and the well is where it always is, sixty paces in from the east.
        - name: the Homeward Arch
          text: <them> built a triumphal arch for a relief column that never came. The panel for its general's name is smooth, and the road beneath has no ruts.
        - name: the Tenth Men's Graves
          text: Fifty small headstones stand in a line, with a gap of nine paces between each and the next. <them> killed every tenth man for a mutiny, and buried each where he stood.
        - name: the Foreign Garden
          never: [glacier, desert, salt-flat]
          text: Inside the walls of a commander's house, one bitter grey herb has run wild. <them> brought it from home with a shipload of soil, and it has never crossed the threshold.
        - name: the Dry Arches
          never: [islet]
          text: Twenty arches of an aqueduct stride across the country, dead level. Each company of <them> carved its number on its own span, and the numbers dwindle as the companies died out.

  - name: the Unbereaved
    id: the-necromancer-aunts
    tone: grim
    needs: [middle]
    fall: the Asking
    text: <them> could not bear to lose their kin, and learnt from the tombs of <before> how to keep them. In two hundred years the dead outnumbered the living, and did all the mining and building. At <them.fall> they asked, all together, to be let go. Those who refused them were taken along.
    ruins: Tireless, identical chisel strokes. The service passages have no lamps or air holes.
    names: An estate where the dead laboured was called a Rest.
    place-name: <pick name-roots> Rest
    pieces:
      landmarks:
        - name: the Treadwheel
          text: A stone wheel of <them> still turns in its pit, grinding nothing. The corpse set to tread it has worn away to the knees, and nobody has told it to stop.
          do: It stops if someone climbs in and says that it may go. Before falling apart it holds out the coin that was laid on its tongue. The walking dead stand aside for whoever shows it, once.
        - name: the Mending House
          text: Stone tables stand under racks of wire, pegs and spare jaws, sorted by size. Here <them> repaired the dead kin whom they kept walking.
          do: The wire is silver, and worth <coins 80>. A broken limb bound with it works at once, but never heals, and goes on working after its owner's death.
        - name: the Kneeling Field
          text: Ten thousand pairs of hollows dent the pavement before a balcony of <them>. Their dead kin, kept walking, knelt here for a year, begging to be let go. The balcony doors have been pushed in.
        - name: the Family Table
          text: In a roofless dining hall of <them>, thirty stone chairs have iron rests for the neck and wrists. They held the family's dead upright. One chair has none, and there the last living member dined.
        - name: the Recalling Post
          text: A bronze trumpet curves down into the earth among opened graves. <them> called names through it. The mouthpiece has been stuffed with clay, and the finger marks in the clay are of bone.
          do: Cleared, it brings back anyone dead less than a week, by name. They obey, do not heal, and ask each evening whether they may go now.
        - name: the Hiders' Kiln
          text: Servants of <them> built this furnace in secret, in a fold of the ground. The old and sick walked here by night, while they still could, to be burnt before their bodies could be raised and set to work.
        - name: the Endless Wall
          never: [islet]
          text: A wall of <them> wanders off across country, perfectly laid, enclosing nothing. Its builders were corpses, and were never told to stop. Where the stone ran out, they used their own bones.
        - name: the Downed Tools
          text: Shovels, hods and harness lie in tidy heaps at the head of a long ramp of <them>. Their dead labourers walked down it to the grave, dragging the living masters, whose heel marks are set in the old mud.

  - name: the Glass Bishops
    tone: wry
    needs: [middle]
    fall: the High Note
    text: <them> taught that <before> had perished of secrets, and built so that everyone could be watched. They dug for sand and lead, glazed their towers, and sinned in very deep cellars. <them.fall> was sung by ten thousand choristers at a jubilee, and brought down every roof.
    ruins: More window than wall, with coloured splinters underfoot and a spyhole in each door.
    names: A town with a bishop was a See.
    place-name: <pick name-roots> See
    pieces:
      landmarks:
        - name: the Public Confessional
          text: A glass booth stands on a pillar, with a speaking trumpet on top and seating for six hundred. <them> sold season tickets, and some of the seats have names on.
          cast: {town: settlement}
          do: A whisper in the booth is heard for a mile. Whoever owns up to something really shameful has <term advantage> on their next save, and hears it sung in <town> within the week.
        - name: the Jubilee Drift
          text: A bank of coloured splinters, twelve feet deep, marks the cathedral where <them> attempted <them.fall>. The conductor's rostrum rises from the middle. He is said to have asked for it once more.
          do: Sifting for a day finds a whole saint's face worth <coins 90>. Searchers without thick gloves take <damage 1d4>.
        - name: the Bishop's Periscope
          text: A leaded tube climbs a tower of <them> and branches into sixty smaller ones, which run to the bedrooms of a vanished town. The chair at the eyepiece is worn right through.
          cast: {deep: dungeon}
          do: One tube runs much further than the rest. It shows the entrance of <deep>, upside down, as it is now.
        - name: the Cellar of Virtue
          never: [wet, glacier]
          text: A tiny glass hermitage of <them> holds a plank bed and a cup. The ground beside it has fallen in, exposing five storeys of basement, with a skittle alley.
        - name: the Clear Privy
          text: Twelve seats stand in a crystal pavilion on the highest ground for miles. By the records of <them>, nobody in this parish needed it for eighty years.
        - name: the Heretic's Curtain
          text: A square of lead-lined sacking hangs in an iron cage. <them> tried it, convicted it, and left it up as a warning. People still come to stand behind it for a bit.
        - name: the Burning Saint
          text: One rose window of <them> survives on its gable. The saint's halo is a lens, and has scorched a long curve across the ground. Local picnics are timed by it.
        - name: the Sole Survivor
          text: A single wineglass stands on an altar, among acres of shattered nave. <them> had thrown it out for being slightly flat. It is now thought to be lucky.

  - name: the Wall Dukes
    tone: plain
    needs: [middle]
    fall: the Empty Siege
    text: <them> studied what befell <before> and resolved to be ready. They built walls, then towers on the walls, then tunnels to retreat to. <them.fall> began with a dust cloud on the horizon. They barred every gate, and held out until the food was gone.
    ruins: Arrow slits facing every way, including inwards, and three bar sockets to a door.
    names: Even their villages were called Ward.
    place-name: <pick name-roots>ward
    pieces:
      landmarks:
        - name: the Seventh Gate
          text: Seven gatehouses of <them> stand one behind another, each later and thicker than the one before. They guard a yard twenty feet square, with a dry well.
          do: The innermost portcullis still drops, and one person can work it. Raising it again takes <term force>, from the inside only.
        - name: the Unloosed Engine
          text: A catapult of bronze and stone is trained on the horizon where <them> saw a dust cloud, and took it for an army. It is still wound, and loaded.
          do: It will throw once, three hundred yards, for <damage 6d6>. Aiming it takes four people an hour. It flies apart as it throws, and whoever looses it must <save dex> or take <damage 2d6>.
        - name: the Ration Wall
          text: Inside a barred tower of <them>, each day's bread is drawn on the plaster at its true size. The row begins with loaves, and ends with a crumb.
        - name: the Sally Hole
          never: [islet, mountains, glacier]
          text: A boulder swings on a pivot to show a tunnel mouth. <them> dug it to escape by, and never dared to. The iron door within is locked from this side too.
          cast: {town: settlement}
          do: The lock yields to <thief locks>. The tunnel runs for miles, and comes up behind a hearth in <town>, where nobody knows of it.
        - name: the Stone Garrison
          text: Four hundred carved sentries line a rampart, set there by <them> to make their numbers look greater. Among them, in the same pose, stand a few real ones, who starved at their posts.
        - name: the Caltrop Acre
          never: [glacier, desert, salt-flat]
          text: <them> sowed the ground before this bastion with iron spikes, which have rusted into one red thicket, ankle high. A safe path zigzags through it, worn by hares.
        - name: the Orchard Under the Wall
          never: [glacier, desert, salt-flat]
          text: Old fruit trees grow within ten yards of a postern of <them>. The garrison starved in sight of the fruit, too afraid of an imagined enemy to unbar the door.
          do: The wall takes <thief climb>. Inside are twenty skeletons, and a pay chest holding <coins 70>.
        - name: the Watcher's Slit
          text: One arrow slit in a wall of <them> has a sill worn hollow by elbows. They saw dust rise from here, barred their gates against an army, and starved. The dust was a herd of cattle.

  - name: the Quicksilver Princes
    tone: grim
    needs: [middle]
    fall: the Trembling
    text: <them> found a recipe for long life in a tomb of <before>, and misread it. They riddled the land with cinnabar mines and built pleasure towers round pools of mercury. During <them.fall> they gave wilder and wilder orders, all of which were carried out.
    ruins: Red plaster and shallow basins. The later carving wobbles.
    names: They called any town where they took the cure a Bath.
    place-name: <pick name-roots>bath
    pieces:
      landmarks:
        - name: the Mirror Bath
          text: A sunken bath of <them> is still brimming with quicksilver. A prince floats high on it, undecayed, with his gums drawn back. Dead birds ring the edge.
          do: His rings are worth <coins 150>, and the surface will bear a crawler. Whoever goes must <save con> or shake for a week, with <term disadvantage> on fine work and shooting.
        - name: the Wall of Orders
          text: The decrees of <them> are cut along a red wall, oldest first. They begin sanely, before quicksilver took their wits. The last demands everyone's left hand, and under it are bins of small bones.
        - name: the Roasting Yard
          text: Clay retorts stand in hundreds on ground where nothing grows. Convicts of <them> lasted a season here. Their bones are in a bank behind, and glitter in the joints.
          do: "Beads of quicksilver can be gathered, a flask a day, worth <coins 40>. Any fire lit in the yard raises a fume: <save con> or take <damage 1d6>."
        - name: the Upside-Down Village
          never: [glacier, desert, salt-flat]
          text: One of <them>, mad with quicksilver, ordered this village turned upside down. Sixteen houses stand on their ridgepoles. The villagers were buried head first, and their foot bones stick out of the green.
        - name: the Shaking Gallery
          text: Twelve statues of one prince line a terrace, each carved a year after the last. <them> dosed their sculptors with quicksilver, and the work grows wilder. The twelfth is a mass of gouges with teeth.
        - name: the Tasters' Cells
          text: <them> tried each new elixir of life on a prisoner, and wrote the dose over the door. There are fifty doors. The last is shut, and is polished by rubbing from within.
          cast: {deep: dungeon}
          do: The mixture worked. The man inside is centuries old, toothless and quite mad. He knows the way to <deep>, and will lead anyone there who promises to find a way for him to die.
        - name: the Silver Map
          text: The realm of <them> is modelled in a courtyard, with quicksilver for its rivers. Several towns have been ground out with a heel, and the army then razed the real ones.
        - name: the Punished Hill
          text: A knoll is wrapped in chains and scarred all over by whips. One of <them>, mad with quicksilver, sentenced it to be flogged. Four generations of floggers were worked to death, and are buried round it.

  - name: the Oathbound
    tone: wondrous
    needs: [middle]
    fall: the Two Promises
    text: <them> dug up a stone of <before> on which no vow could be broken. Trusting one another wholly, they built roads, mines and vaults on a handshake. Then came <them.fall>, when a king swore the same throne to both his sons, and no one was able to surrender.
    ruins: Blocks locked together without mortar, each bearing the handprints of two masons.
    names: A town was founded by a vow, and called a Troth.
    place-name: <pick name-roots>troth
    pieces:
      landmarks:
        - name: the Promised Arch
          text: Half an arch of <them> springs from the ground and hangs eighty feet out over nothing. Their vows could not be broken, and its mason swore that it would stand until she came back.
        - name: the Chip of the Stone
          text: A grey flake of the oath stone of <them> is set in a pillar, between two hollows worn by hands. Dust and falling leaves swerve round it.
          do: A vow made by two people with their hands in the hollows binds both for a year and a day. Their bodies will not do anything that breaks it.
        - name: the Sentry Who Stayed
          text: A woman of <them> stands in a gateway that has lost its wall. She promised to hold it until relieved. Weather has worn her as smooth as driftwood, and her eyes follow travellers.
          do: Anyone may relieve her, and is then bound until relieved in turn. Told that her war is long over, she tells of everything that has passed this week.
        - name: the Open Treasury
          text: Gold cups stand on open shelves beside the way, under no roof. Every one of <them> swore not to take them, on behalf of their descendants too. Most hands stop an inch short.
          do: Each character has a 1 in 6 chance of being none of their blood. Such a one can take cups worth <coins 200>, and is known for a thief by all who see them.
        - name: the Shared Throne
          text: Two crowned brothers of <them> stand before one chair, each with a hand on it and a sword through the other. Each swore an unbreakable vow not to die before sitting, and both still breathe. Wrens nest between them.
          do: Whichever is helped into the chair dies content, and leaves his crown, worth <coins 100>. The other can then never die, and curses the helper aloud.
        - name: the Rope of Sand
          text: A cable of loose sand, thick as a thigh, holds a leaning tower upright. One of <them> vowed to make it, and their vows could not fail. Fingers pass straight through.
        - name: the Trysting Bench
          text: Two of <them> vowed to meet here every spring, whatever befell. On the first warm day the dust on the seat is pressed flat in two places, close together.
        - name: the Field of Hands
          text: Clasped hands of stone, life size, cover the ground like cobbles, one pair for each bargain that <them> made. When the last heir to a promise dies, its pair comes open.

  - name: the Hive Wives
    tone: wondrous
    needs: [middle]
    fall: the Swarming
    text: <them> settled the empty halls of <before> and ordered their lives after the bee. They built granary towers, dug cells by the thousand, and buried their dead in honey. At <them.fall> two queens were crowned in one year, and the whole nation walked off after the younger.
    ruins: Six-sided blocks and paving, with old wax in the joints.
    names: Their settlements end in -comb.
    place-name: <pick name-roots>comb
    pieces:
      landmarks:
        - name: the Great Skep
          text: A dome of coiled stone, two hundred feet high, has one low door. <them> lived in it, ten thousand together. It is blood warm in all seasons, and hums.
        - name: the Amber Sleepers
          text: A wall of six-sided cells is capped with clear wax. In each, one of <them> floats in honey with her hair spread, and the low sun lights them all.
          do: A spoonful from a cell heals 1d6 <term hp> and brings one of the sleeper's memories. After a third, the eater must <save wis> each dawn for a week or walk east all day, as her people did.
        - name: the Floor of Bearings
          text: Figures of eight are inlaid across a yellow floor. <them> had no maps, and danced their directions here. The angle of each figure gives a bearing, and its length a distance.
          cast: {deep: dungeon}
          do: The most worn figure leads to <deep>. Whoever dances it through cannot get lost on the way there, by day or night.
        - name: the Drones' Porch
          text: Outside a gate of <them> is a lovely colonnade, with couches and wine jars, where the husbands spent the summer. Each autumn they were locked out, like drones, and their bones lie against the gate.
        - name: the Queen's Cell
          text: A chamber shaped like an acorn hangs from an overhang of masonry, cut open from within. <them> sealed an ordinary girl inside, to be fed into a queen. The footprints leading away are two feet long.
          do: A crust of white jelly remains, enough for one. The eater grows a foot taller over a month, and no stinging thing will ever harm them. Swarms settle on their lodgings.
        - name: the Swarm Road
          never: [glacier, desert, salt-flat]
          text: A track a hundred yards wide was trodden into the rock in one day, when <them> swarmed after a new queen. It runs east. Flowers found nowhere else grow along it, from seed that fell from their hems.
        - name: the Wax Cathedral
          never: [glacier, desert, salt-flat]
          text: <them> began a temple in stone, and their bees have carried on with it in wax. The spire is two hundred feet high, and the sun shines through it.
        - name: the Fanning Gallery
          text: Hundreds of bronze wings, thin as leaves, line a ramp that once aired a city of <them>. They still beat on hot days, and the draught smells of clover.

  - name: the Dragon's Stewards
    tone: wry
    needs: [middle]
    fall: the Audit
    text: <them> governed for a dragon that had gone to sleep on the wealth of <before>. They dug mines and laid roads to enlarge the heap, and in time built themselves towers and tombs out of it. The dragon woke, and counted. <them.fall> took four days.
    ruins: Fine white masonry, melted on one side, with a false wall in most cellars.
    names: Each town was a Tithe, and was named for what it owed.
    place-name: <pick name-roots> Tithe
    pieces:
      landmarks:
        - name: the Cork Road
          never: [islet]
          text: For a mile, the road of <them> is paved with cork. Signs at every furlong show a finger on a pair of lips. The bell in the wayside chapel is knitted.
        - name: the Gilded Gravel
          text: A heap of river pebbles, seventy cartloads or so, has been painted gold on one side. <them> used it to fill out the back of the hoard, where they thought it would not look.
          cast: {deep: dungeon}
          do: A slate in the heap lists what was taken out in exchange, and by whom. The largest entry went to <deep>, marked "temporary".
        - name: the Treasurer's Outline
          text: A white wall is scorched black except for the shape of a stout man of <them>, holding up one finger and a sheet of figures.
        - name: the Claw Abacus
          text: Millstones are threaded on ten iron bars, each as long as a ship. <them> built it as an ornament, never thinking that it would be used. The total is still set.
          do: Sliding the last stone across, with <check str>, makes the sum come out right. Any dragon who is told of this regards the teller as sound, and will hear them out before eating.
        - name: the Modest Cottage
          text: A hovel of <them>, with a patched roof, has been peeled open by a claw. Inside are a marble staircase, a ballroom and the top of a fountain.
          do: The dragon missed the false wall in the false wall. Tapping for a turn finds spoons worth <coins 110>, each stamped "Property of the Dragon".
        - name: the Lullaby Stalls
          text: Choir seats for two hundred face a hole in the ground. <them> sang here in shifts for three centuries. The rota is carved on the wall, with one night on which two altos swapped.
        - name: the Interview Chute
          text: A stone chute leads from an office of <them> to a pit of ash. Beside it is a queue rail. Staff were seen in order of seniority, and several are known to have pushed in.
        - name: the Loyal Address
          text: A column of <them> bears a speech of welcome, got ready for the dragon's waking. It spirals upward for ninety feet, and has been melted off just after the word "Although".

  - name: the Stove Jarls
    tone: plain
    needs: [middle]
    climates: [cold]
    fall: the Bad Air
    text: <them> tunnelled under the works of <before> until they struck heat, and piped it to their halls, towers and roads. They grew peaches at midwinter and gave up owning coats. <them.fall> came up the same pipes one feast night, when every shutter was closed.
    ruins: Tiled benches, hollow floors and clay flues crusted with sulphur.
    names: A heated hall was a stove, or in their speech a stad.
    place-name: <pick name-roots>stad
    pieces:
      landmarks:
        - name: the Peach Wall
          text: A hollow wall of <them> is still faintly warm. One peach tree has outlived the glass above it, and is pressed flat to the tiles, with every twig beyond a hand's breadth dead.
          cast: {town: settlement}
          do: The dozen fruit that ripen each year fetch <coins 60> in <town>, where the dying ask for them.
        - name: the Thawed Road
          never: [islet]
          text: Snow never lies on this mile of paving, under which <them> ran a flue. Elk and foxes sleep along it in winter, within a few feet of one another.
        - name: the Shuttered Feast
          text: A tiled hall of <them> has every shutter closed and caulked. Through a crack, two hundred guests, choked by fumes from the heating pipes, can be seen in sleeveless silk, heads on their arms, yellow with sulphur.
          do: Their arm rings are worth <coins 160>. The bad air lies waist deep, and snuffs a lowered candle. Anyone who stoops must <save con> or collapse in it.
        - name: the Great Damper
          text: An iron wheel, ten feet across, stands on a brick stalk. It shut off the deep flue of <them>. One skeleton hangs from the spokes, overcome by the fumes before it was half closed.
          do: Turned on with <check str>, it warms a stone hut nearby for a night, whatever the weather. Sleepers who close the door must <save con> or not wake.
        - name: the Bonfire of Coats
          text: A carved slab shows <them> throwing their furs on a fire, on the day that the pipes were opened. The mound behind it is full of toggles and buckles.
        - name: the Steam Stacks
          text: Twenty chimneys of <them> rise from empty ground, with no houses left beneath. Three still breathe, and have built themselves hoods of yellow ice.
        - name: the Barefoot Palace
          text: The floors of a mansion of <them> are laid with tiles of lizards and palm trees. It has wide balconies, a fountain court, and no fireplace, for it was heated from the deep earth.
        - name: the Outcasts' Huts
          text: Beyond the last pipe of <them> is a huddle of turf huts, for those who were denied heat as a punishment. They alone lived when poisoned air came up the pipes.

  - name: the Caravan Shahs
    tone: plain
    needs: [middle]
    climates: [arid]
    fall: the Shorter Way
    text: <them> reopened the wells of <before> and charged the world to pass between them. The tolls paid for beacon towers, buried cisterns and blue-domed tombs. Then a foreign pilot found <them.fall>, by ship. They kept the lamps lit and the beds made for sixty years.
    ruins: Blue tile, arches high enough for a laden camel, and a list of charges by every gate.
    names: Each night's halt was a Serai.
    place-name: <pick name-roots> Serai
    pieces:
      landmarks:
        - name: the Made Beds
          text: A caravanserai of <them> has two hundred alcoves, each with a folded blanket gone as brittle as pastry. Sand has been swept from the gate within the week.
          do: One old doorkeeper is left, fifth of her line. Anyone who arrives with a laden beast and asks for a room is given water, and the key that opens her people's cisterns, one of which lies in every desert hex.
        - name: the Toll Scales
          text: A bronze balance big enough for a laden camel hangs from a blue arch. <them> took one part in twenty. One pan has been worn paper thin.
          do: The counterweights are hollow, and the toll keepers hid their takings in them. Sawing open all six takes a day, and yields <coins 120> in the coin of a dozen lost kingdoms.
        - name: the Pilot's Effigy
          text: <them> set up a statue of the pilot whose sea route ruined their caravan trade. They stoned it daily, and the face is worn away.
        - name: the Lookout's Minaret
          text: From this tiled tower a crier of <them> announced each caravan. He scored them on the stair wall, thirty to the day at the bottom. Near the top, as the trade died, there is one to a year.
          do: The oil store is a third full. A lamp lit here is seen for two days' march, and draws 1d6 lost travellers, and whoever has been following them.
        - name: the Ship of Tiles
          never: [coast, shore, mountains]
          text: The last of <them>, ruined by the sea trade, built a harbour on dry land, and died digging a canal to it. Sand drifts along the quays.
        - name: the Kneeling Stones
          text: Five hundred stone cradles lie in rows, each shaped to the belly of a couched camel. <them> let them by the night, and the shaded ones are the most worn.
        - name: the Well of Twelve Tongues
          text: The price of water is cut round a wellhead of <them> in twelve scripts. It has been struck out and lowered six times, as the caravans dwindled. The final line, in all twelve, says "Welcome".
        - name: the Spice Floor
          text: The roof of a warehouse of <them> has fallen on goods that no one came to collect. The ground is still red and yellow in squares, and makes the eyes water.

  - name: the Wayfaring Kings
    tone: plain
    needs: [middle]
    fall: the Halt
    text: <them> saw that the cities of <before> had become their graves, and made it law that the court should never sleep twice in one place. They built a hall for every night of the year, and vaults to provision each. At <them.fall> a queen would not leave her sick son. The court split, and the halves met in arms a year later, coming opposite ways.
    ruins: Doors at both ends of every room, ramps for stairs, and a day of the year cut over each gate.
    names: A place that lodged the court was called a Bide.
    place-name: <pick name-roots> Bide
    pieces:
      landmarks:
        - name: the Hall of One Night
          text: A palace of <them> was slept in once a year for two centuries. The roof has fallen, but the stairs are as sharp as new, and the ovens barely blackened.
          do: Its stores were laid in for a visit that never came. Under the date stone are sealed jars of honey and hard grain, enough for thirty days' rations.
        - name: the Wheeled Throne Room
          text: A stone-floored hall stands on thirty-two bronze wheels, sunk to the hubs. <them> heard petitions in it, and the running board for petitioners is worn thin.
        - name: the Year Stone
          text: The whole circuit of <them> is cut round a drum of rock, with a notch for every hall and a line for every vault. Travellers have rubbed their own birthdays bright.
          cast: {deep: dungeon}
          do: A rubbing takes an hour, and serves as a map of the old roads. It marks <deep>, <deep.way>, with the sign for a place where valuables were left.
        - name: the Second Night's House
          text: The law of <them> forbade two nights in one place, but here a queen stayed by her sick son. His bedroom is walled round and roofed with shields, where her guard held off the court.
        - name: the Meeting of the Courts
          never: [islet, mountains, glacier]
          text: Two lines of wagon tyres and axle pins run head on into one another, and end in a mound. Both armies of <them> carried the same banner, and were buried unsorted.
          cast: {town: settlement}
          do: Digging turns up half of the royal seal, worth <coins 70>. The other half is the badge of <town.ruler> in <town>, who would give a house to join them.
        - name: the Strung-Out Cemetery
          never: [islet]
          text: <them> buried their dead wherever the morning found them. This stretch of the circuit has a tomb every few yards, of all reigns, and each bears the date on which the court passed every year.
        - name: the Stragglers' Gate
          text: A gate of <them> was shut each dawn as their wandering court moved off. Behind it are the huts of those who became too old to keep up, and a bench facing the way it would return.
        - name: the Birth Ramp
          never: [islet, mountains, glacier]
          text: A level mile of road is laid with slabs so fine that no joint can be felt. <them> built it so that a queen could give birth in her carriage, since their court might never halt.
