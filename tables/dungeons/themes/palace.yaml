themes:
  - name: palace
    tone: plain
    also: [villa, pleasure house]
    caves: 0
    plan: processional
    never: [glacier, tundra]
    tenants: [vampire, understudy, late procession, kings nightmare, mirror slick, animated statue, harpy, ghoul, goblin, bandit, wererat]
    kindred: [library, temple, fort, wizard]
    plain-rooms: [Antechamber, Lesser salon, Guest chamber, Footmen's passage, Withdrawing room, Faded gallery]

builders:
  - name: The endless evening
    tone: grim
    needs: [palace]
    names: [the House of the Small Hours, the Last Dance, Nevermorning]
    text: <founder>, told by a seer to expect death the morning after a party, built a palace where the party need not end.
    traces:
      - A painted clock stands at five to midnight. It has no works.
      - A guest has written in lip paint THEY WILL NOT LET US SIT DOWN.
      - Dancing shoes lie in a heap, worn through and brown inside.
    clue: A rule in gilt letters forbids the words GOOD MORNING, on pain of death.
    prize: a collar of moonstones and black diamonds
    goal:
      name: The last dance
      draw: [1 dais centre, 1 figure on]
      seen: <founder> still turns on a little dais, dry as a moth, arms out for a partner. A **collar** glitters.
      text: >-
        Told "Good morning", the dancer sighs and falls to dust, leaving the collar (<prize.worth>). Whoever reaches for it sooner must
        <save int> or dance, taking <damage 1> a turn, until somebody else cuts in.
  - name: The spared child
    tone: wry
    needs: [palace]
    names: [the Happy House, the Palace of No Sorrow, the Padded Kingdom]
    text: <founder> buried a palace so that one royal child need never learn of pain, age or death.
    traces:
      - Every corner here has been rounded off and padded with kid leather.
      - A staff notice says GREY HAIRS WILL BE PLUCKED. THE DOG IS VISITING FRIENDS.
      - A painted garden has no fallen leaves. A small hand has drawn a question mark.
    clue: Crayon letters ask WHERE DID NURSE GO. I WILL GIVE MY BALL TO WHO TELLS.
    prize: a child's ball of gold filigree and opals
    goal:
      name: The nursery throne
      draw: [1 throne far-wall]
      seen: Something very old sits in a high chair, in a child's frock, holding a golden **ball**. It asks where everyone has gone.
      text: >-
        The old child has never heard of dying. Told gently, it thanks the teller, hands over the ball (<prize.worth>) and dies.
        Lied to, it holds on. Robbed, it learns to scream, raising the alarm, and all here must <save wis> or age ten years.
  - name: The great diner
    tone: wry
    needs: [palace]
    names: [the Hundredth Course, the House of the Long Table, Surfeit]
    text: <founder> resolved to eat one of everything alive, and dined down here so that the famine would not spoil the view.
    traces:
      - A mosaic of animals runs round the floor. Most have been ticked.
      - A menu is carved here. Its last line is THE HOST, IN GRAVY.
      - The walls are rubbed smooth at belly height, on both sides.
    clue: A cook has scrawled NEVER LIFT THE COVER ON AN EMPTY STOMACH.
    prize: a gold dish cover crowned with a phoenix
    goal:
      name: The final course
      draw: [1 table centre]
      seen: One place is laid. Rings and a napkin lie on the empty chair. A golden **cover** leaks a wonderful smell.
      text: >-
        Lifting the cover (<prize.worth>) frees the host's appetite. Anyone present who has not eaten within the hour must
        <save con> or catch it, devouring all their rations now and needing four a day for a month. The fed feel nothing.
  - name: The exile
    tone: wry
    needs: [palace]
    names: [the Court in Waiting, the Indoor Empire, Pretender's Rest]
    text: <founder>, deposed by <age>, went on reigning down here, with each room named for a lost province.
    traces:
      - A frontier is painted across the floor, with a tiny customs post.
      - A proclamation announces a great victory over the damp.
      - Two grooves in the floor were worn by courtiers' heels, going backwards.
    clue: A rule of court reads NONE SHALL TURN A BACK ON THE THRONE.
    prize: an imperial orb of amber and gold
    goal:
      name: The presence chamber
      draw: [1 throne far-wall, 2 statue wall]
      seen: <founder> sits embalmed on a throne, holding out an **orb** as if tired of it. Two iron headsmen look on.
      text: >-
        The orb (<prize.worth>) is freely taken. Anyone who then turns their back on the throne, within the room, must
        <save dex> or take <damage 2d6> from a thrown axe. Walking out backwards is safe.
  - name: The last attendance
    tone: grim
    needs: [palace]
    names: [the House of Ashes, the Sealed Court, Last Attendance]
    text: <founder> would not die unattended, and had the whole household walled in to wait on the deathbed.
    traces:
      - A tray has been set down here, its bread divided into thirty parts.
      - A page's livery lies by the wall, the sleeves worn through with digging.
      - The servants' duty board has been kept up, in what is not ink.
    clue: A maid has scratched IT RINGS AND WE MUST GO. I HAVE WAX FOR THE CLAPPER.
    prize: a gold handbell set with black pearls
    goal:
      name: The deathbed
      draw: [1 bed far-wall, 1 body on, 2 bones scattered]
      seen: Skeletons in livery kneel round a bed. A withered hand holds a golden **bell** over the edge, trembling.
      text: >-
        Stuffed or gripped by the clapper, the bell (<prize.worth>) comes away in silence. If it sounds, all must <save wis> or kneel and
        wait, without eating or drinking, until carried from the room. It rings at any tug.
  - name: The sea's embassy
    tone: wondrous
    needs: [palace]
    names: [the House of the Tide, the Pearl Embassy, Highwater Court]
    text: <founder> married a daughter of the sea, and built her a palace where the tide could visit twice a day.
    traces:
      - Light ripples on the ceiling here, as if off deep water.
      - The shadow of a shoal crosses the floor, and turns all at once.
      - Living coral has grown over a dropped glove.
    clue: A mosaic shows courtiers bearing salt water to a queen, who lifts off her crown.
    prize: a crown of living coral and pearls
    goal:
      name: The tide throne
      draw: [1 throne far-wall]
      seen: A standing **wave** sits on the throne, in the shape of a woman, wearing a crown. She has dwindled very thin.
      text: >-
        Given salt water, even tears, she sinks home through the floor and leaves the crown (<prize.worth>). If it is snatched, the tide
        comes in. All must <save con> or take <damage 2d6> from drowning, and every flame goes out.
  - name: The four seasons' house
    tone: wondrous
    needs: [palace]
    names: [the House of the Year, the Guest Halls of the Seasons, Autumn's Lodging]
    text: <founder> kept a lodging for each season, and they stayed here when they were not abroad in the world.
    traces:
      - Snow lies along one wall, and blossom along the other.
      - A trail of wet red leaves crosses the floor, in long strides.
      - Barley has ripened in the cracks, wherever a hem brushed past.
    clue: Four carved guests pass a cup, from blossom to wheat to vine to ice.
    prize: a gold cup that the seasons drank from
    goal:
      name: The year's table
      draw: [1 table centre]
      seen: Four chairs, of blossom, wheat, vine and ice, surround a table. A golden **cup** stands before the chair of ice.
      text: >-
        Set down at each place in the year's order, from spring round to winter, the cup (<prize.worth>) is released. Whoever lifts it
        away sooner must <save con> or pass through a year of weather in a breath, taking <damage 2d6>.

ruins:
  - name: The servants' night
    tone: wry
    needs: [palace]
    text: One night the servants laid everything out perfectly and left, and nobody remaining knew how doors were opened.
    traces:
      - A service cord has been pulled until it came out of the ceiling.
      - A skeleton in satin sits waiting, one foot held out for its shoe.
      - Someone has tried to open an egg with a sword.
      - Forty aprons are folded in a pile, with a note saying BACK SHORTLY.
  - name: The uninvited
    tone: grim
    needs: [palace]
    text: The people who paid for it all came down with scythes, in the third year of the famine.
    traces:
      - Every portrait here has had its mouth cut out.
      - A silk sash hangs from a hook, tied in a noose.
      - A skull with pearls in its hair is stuck on a pitchfork.
      - Clogs stand in a neat row where the carpet begins.
  - name: The white hart
    tone: wondrous
    needs: [palace]
    text: A white hart walked through the halls one evening, and the whole court rose and followed it, leaving the candles lit.
    traces:
      - Slots of a deer cross the floor, each filled with small white flowers.
      - A coronet has been set down carefully, with the shoes beside it.
      - Ivy has grown along the wall at the height of antlers.
  - name: The court moved
    tone: plain
    needs: [palace]
    text: A new reign chose a new seat. The court took what would go on wagons, and locked up the rest.
    traces:
      - Bright squares on the wall show where pictures hung.
      - A roll of carpet lies corded and labelled for the road.
      - A royal cipher has been chiselled off, and no other put up.

entrances:
  - {id: carriage-drive-sweeps, tone: wry, opening: ramp, needs: [palace], text: "A carriage drive sweeps up to a hole in the ground. A stone footman stands there, one hand out for cloaks."}
  - {id: pink-marble-pavilion, tone: plain, opening: stair, needs: [palace], text: "A pink marble pavilion shelters a stair, with the brass rods for a carpet and a breath of stale scent."}
  - {id: dry-fountain-swung, tone: plain, opening: stair, needs: [palace], text: "A dry fountain has swung aside on a pivot. The steps below are littered with dropped masks."}
  - {id: hedges-once-clipped, tone: wry, opening: gate, needs: [palace], where: [open, wooded], never: [dry, cold], text: "Hedges once clipped into peacocks have grown into monsters. They line the way to a gilt gate in a bank."}
  - {id: hermits-cave-plaster, tone: wry, opening: arch, needs: [palace], where: [high, dry], text: "A hermit's cave, with plaster rocks and a wax hermit. His beard is a pull cord, and the back wall opens."}
  - {id: sunken-court-gates, tone: plain, needs: [palace], opening: gate, text: "An avenue of empty plinths ends at a sunken court. Its gilded gates stand ajar, held by drifted earth."}

back-ways:
  - {id: lovers-stair-behind, tone: wry, opening: stair, needs: [palace], text: "the lovers' stair, behind a statue with a finger to its lips"}
  - {id: ice-chute-still, tone: plain, opening: shaft, needs: [palace], text: "the ice chute, still lined with straw"}
  - {id: tradesmens-hatch-foot, tone: plain, opening: hatch, needs: [palace], text: "a kitchen hatch at the foot of a hill of oyster shells"}

rooms:
  - name: Cloakroom
    tone: wry
    needs: [palace, built, entrance]
    draw: [1 rack wall]
    seen: Two hundred **cloaks** hang on numbered pegs. None was ever called for.
    text: Moths have had all but a sable (<coins 45>). Its pocket holds an invitation for Bearer and Friends.
    hides: In the lining of number 88
    folk: Wearing five cloaks at once
    beast: Behind the cloaks, making them bulge
  - name: Chair rank
    tone: wry
    needs: [palace, built, entrance]
    draw: [1 cart wall]
    seen: A lacquered **sedan chair** waits with its blinds down. A gloved hand rests on the sill.
    text: The glove is empty. The chair is arrow-proof, and its two ten-foot poles slide out.
    teases: true
    hides: Under the seat, with a chamber pot
    folk: Sitting inside, waiting to be carried
    beast: Inside, behind the blinds
  - name: Ballroom
    tone: plain
    needs: [palace, built, large]
    draw: [4 pillar rows]
    seen: A **chandelier** as big as a haystack hangs over a floor inlaid with dance steps.
    text: Its rope is cleated to the wall. Cut, it does <damage 2d6> to all beneath. It holds sixty candle ends.
    hides: Up in the chandelier
    folk: Gathering fallen candle ends
    beast: Lying under the chandelier
  - name: Indoor lake
    tone: wondrous
    needs: [palace, built, large]
    draw: [1 pool centre, 1 boat on]
    seen: A **swan boat** drifts on a tiled pool, under a ceiling of glass stars.
    text: It seats two, and glides wherever they look. The water is waist deep, and earrings worth <coins 30> lie on the bottom.
    hides: In the swan's breast
    folk: Wading, feeling the bottom with both feet
    beast: Crouched at the water's edge
  - name: Silk orchard
    tone: wondrous
    needs: [palace, built, large]
    draw: [4 tree scattered]
    seen: Copper **trees** bear silk leaves and wax peaches. The leaves turn red each autumn, and fall.
    text: They can be climbed, and hide a person well. Each peach has a wick and burns for three turns; nine are left.
    hides: In a gilt nest
    folk: Picking wax peaches into a sack
    beast: Up a tree, shedding silk
  - name: Private theatre
    tone: wry
    needs: [palace, built, large]
    draw: [1 dais far-wall, 1 throne centre]
    seen: A **stage** set with wooden waves faces a single armchair.
    text: In the wings are a thunder sheet, a flying harness and two identical daggers. The blade of one slides in.
    hides: Under the stage trapdoor
    folk: Dying at length, on stage
    beast: Rising and sinking among the waves
  - name: Banqueting hall
    tone: grim
    needs: [palace, built, large]
    draw: [1 table centre, 2 bench wall]
    seen: Couches surround a table, knee deep in brown **petals**. A net still bulges overhead.
    text: A tasselled cord drops the other ton, smothering flames and burying the room for a round. Some guests are still under the first.
    teases: true
    hides: On a guest, beneath the petals
    folk: Digging through the petals for rings
    beast: Burrowing along under the petals
  - name: Powder closet
    tone: wry
    needs: [palace, built, small]
    draw: [1 mirror wall]
    seen: Towering **wigs** stand on blocks. One has a ship in it, and one a mousetrap.
    text: The tallest is built on a steel cap and serves as a helmet. Its bellows blow a ten-foot cloud of powder, twice.
    hides: In the hold of the ship
    folk: Powdered white, and applying a patch
    beast: Wearing a wig, by accident
  - name: Taster's closet
    tone: grim
    needs: [palace, built, small]
    draw: [1 bed wall]
    seen: A tiny spoon lies on a cot, under a list of crossed-out names. A grey **stone** hangs on a string.
    text: It is a bezoar, sucked nearly away. It will cancel one more poison.
    teases: true
    hides: In the straw of the cot
    folk: Sniffing at the stone
    beast: Under the cot
  - name: Spy's nook
    tone: wry
    needs: [palace, built, small]
    draw: [1 bench wall]
    seen: The backs of several portraits line the <wall>, each with a flap. A **notebook** hangs by a padded perch.
    text: It lists who went where with whom. Three great families would each pay <coins 15> for a page.
    hides: In the padding of the perch
    folk: Reading out the good bits
    beast: Behind a canvas, at the eyeholes
  - name: Fool's kennel
    tone: wry
    needs: [palace, built, small]
    draw: [1 nest corner]
    seen: A suit of **motley** hangs over a dog basket. The shelf above holds works of philosophy.
    text: Thinking creatures will hear out one insult from its wearer before attacking. The bladder on a stick has lead in it.
    hides: Behind the philosophy
    folk: Failing to juggle
    beast: Jingling in the basket
  - name: Sulking room
    tone: wry
    needs: [palace, built, small]
    draw: [1 shelves wall]
    seen: Cheap **vases** fill a shelf, opposite a chipped wall and a heap of pieces.
    text: They were supplied for throwing. One was put here by mistake, and is worth <coins 50> to anyone who looks underneath first.
    hides: Under the broken china
    folk: Throwing vases, and feeling better
    beast: Crunching about in the pieces
  - name: Black bath
    tone: grim
    needs: [palace, built]
    draw: [1 pool centre]
    seen: A **bath** of black marble is full and warm. Hooks hang above it, with a gutter leading down.
    text: It is only spring water now. A turn's soak makes the bather look ten years younger, until the next dawn.
    hides: Under the bath's lowest step
    folk: Washing a wound in the warm water
    beast: At the edge of the bath, in the steam
  - name: Gaming room
    tone: wry
    needs: [palace, built]
    draw: [1 table centre]
    seen: Cards lie face down on a green **table**. The stakes include a deed, a wedding ring and a finger.
    text: A pedal under the host's place tilts it slightly. The ring is worth <coins 25>. Every hand has five aces.
    teases: true
    hides: In a sprung drawer by the host's knee
    folk: Inventing rules for the cards
    beast: Sprawled on the baize
  - name: State bedroom
    tone: wry
    needs: [palace, built]
    draw: [1 bed far-wall]
    seen: A plumed **bed** stands behind a rail, with numbered places for those who watched the getting-up.
    text: It has never been slept in. A camp cot is hidden behind. The sheets make forty feet of silk rope.
    hides: Under the ninth mattress
    folk: Bouncing on the mattress
    beast: Up in the canopy, which sags
  - name: Menagerie
    tone: wry
    needs: [palace, built]
    draw: [1d2+1 cage wall]
    seen: <drawn.count> gilt **cages** hold bones in jewelled collars. The last is furnished with a chair and labelled POET.
    text: Their locks work, and one key fits all. The jewels are paste. A whip and a meat hook hang nearby.
    hides: Under the poet's straw
    folk: Poking a stick into an empty cage, from habit
    beast: In a cage, with the door ajar
  - name: Scent room
    tone: wry
    needs: [palace, built]
    draw: [1 shelves wall]
    seen: Tiers of **bottles** are labelled RAIN, NEW BREAD, HORSE and other things that are only found outside.
    text: Three are full. One smashed will hide any trail, and they burn like oil. The one marked FEAR attracts hunters.
    hides: In the big bottle marked MONEY
    folk: Drinking from the bottle marked RAIN
    beast: Reeking of violets
  - name: Sugar kitchen
    tone: wry
    needs: [palace, built]
    draw: [1 hearth wall, 1 table centre]
    seen: A **castle** of spun sugar fills the table, under siege by real ants, long dead.
    text: Its towers make six rations, and will buy off most beasts. Its windows look like gems until licked.
    hides: In the sugar dungeon
    folk: Eating the sugar gatehouse
    beast: Stuck to the battlements
  - name: Mourning room
    tone: grim
    needs: [palace, built]
    draw: [1 statue wall]
    seen: A wax **queen** sits at her sewing, with real hair. The chair that faces her is worn through.
    text: She turns her head to whoever sits there, and listens. Her thimble and scissors are gold (<coins 40>).
    hides: In the wax queen's workbasket
    folk: Sitting with the wax queen, and talking low
    beast: Lying at the wax queen's feet
  - name: Mirror gallery
    tone: plain
    needs: [palace, built]
    draw: [2 mirror wall]
    seen: Tall **mirrors** multiply the light. Their silver is spotted with black.
    text: One candle lights the whole room. The first missile shot here hits a reflection on 1-3 on a d6.
    hides: Behind a cracked mirror
    folk: Watching the room in a mirror
    beast: Pacing before the mirrors
  - name: Musicians' box
    tone: grim
    needs: [palace, built]
    draw: [1 dais wall, 1 drum on]
    seen: Four chairs stand behind a screen, with **instruments** on them and ankle chains beneath. Four blindfolds hang up.
    text: The horn still sounds, and carries through the whole floor. The harp yields six wires, good for snares.
    hides: In the belly of the bass viol
    folk: Unwinding wire from the harp
    beast: Behind the screen
  - name: Mask room
    tone: wry
    needs: [palace, built]
    draw: [1 rack wall]
    seen: Fancy dress crowds a rail. A two-person **dragon** lies across the floor, with a skeleton in each end.
    text: At thirty feet by torchlight it is convincing, and most creatures hang back from it for a round.
    hides: In the rear end of the dragon
    folk: Trying on a mask
    beast: Inside the dragon's head
  - name: Ice room
    tone: plain
    needs: [palace, built]
    draw: [1 statue centre]
    seen: Straw-packed **ice** lines the walls. A carved swan has melted to a stump.
    text: A block lasts six turns, slides well, and will hold down a pressure plate.
    hides: Frozen into the lowest block
    folk: Holding ice to a wound
    beast: Sluggish, in the straw
  - name: Smoking divan
    tone: grim
    needs: [palace, built]
    draw: [1 brazier centre]
    seen: Cushions surround a **water pipe** with eight stems. Skeletons still hold seven.
    text: One pellet is left. A smoker feels no pain or fear for three turns, and must <save con> or lie down for them.
    hides: Under the best-dressed skeleton
    folk: Lying on the cushions, empty-eyed
    beast: Burrowed among the cushions
  - name: Footmen's slot
    tone: plain
    needs: [palace, built]
    draw: [1 bench wall]
    seen: The gilding stops dead. Bare planks serve as bunks, under a row of **liveries**.
    text: Three fit. Ghosts and statues of the house ignore anyone who wears one and carries a tray.
    hides: Under the lowest plank
    folk: Pulling the buttons off a livery
    beast: On the top plank
  - name: Wine vault
    tone: wry
    needs: [palace, built]
    draw: [1d3+1 barrel wall]
    seen: <drawn.count> **tuns** feed lead pipes that run off through the ceiling. One tun has a small door.
    text: The wine is vinegar. Behind the door are a bunk, a candle and the butler, who died happy, with a silver cup (<coins 30>).
    teases: true
    hides: In the butler's tun
    folk: Insisting that it is only a bit sharp
    beast: Lapping at a leak
  - name: Shell grotto
    tone: wry
    needs: [palace, built]
    draw: [1 fountain wall]
    seen: Mussel shells cover everything. A stone **sea god** leers at an inviting bench.
    text: A tap behind his beard soaks whoever is on the bench, torch and all. The water is good.
    hides: In a giant clam
    folk: Urging visitors to have a seat
    beast: In the basin, among plaster crabs
  - name: Skittle alley
    tone: wry
    needs: [palace, built]
    never: [small]
    seen: Nine **skittles** stand at one end, carved as peasants. The balls are carved as the heads of ministers.
    text: A ball bowled along a passage sets off most traps, or trips someone who fails to <save dex>. There are three.
    hides: In the ball return
    folk: Altering the score
    beast: Among the skittles, knocking them down
  - name: Shut nursery
    tone: grim
    teases: true
    needs: [palace, built]
    draw: [1 bed wall]
    seen: Everything is under dust sheets but a **cradle**, which is spotless. A black ribbon is tied to its hood.
    text: It rocks when anyone hums. Under the pillow is a coral rattle (<coins 35>), whose taker hears crying every dawn.
    hides: Under the smallest dust sheet
    folk: Looking under the dust sheets
    beast: Under a dust sheet, which stirs
  - name: Gift store
    tone: wry
    needs: [palace, built]
    draw: [2 crate wall]
    seen: Presents from ambassadors are stacked unopened. One **crate** has air holes.
    text: It holds a tortoise's shell set with glass, big enough for a shield. The other crates hold rotted silk.
    teases: true
    hides: In a parcel tied with black ribbon
    folk: Shaking parcels
    beast: In the crate with the air holes
  - name: Weather loft
    tone: wondrous
    needs: [palace, built]
    draw: [1 machine wall]
    seen: A gilt **sun** hangs on a track, with a cloud behind it. It still creeps from east to west.
    text: It is a polished reflector <term heavy>. A torch set in it throws a beam a hundred feet, and dazzles things of the dark.
    teases: true
    hides: Inside the cloud
    folk: Sitting in the light of the gilt sun
    beast: Basking under the gilt sun
  - name: Beauty room
    tone: wry
    needs: [palace, built]
    draw: [1 table wall]
    seen: Pots of white lead stand by a **corset** on a winch. A plaster face has been filled in, year by year.
    text: The corset is steel, and worn under clothes gives <armour +1>. The wearer must <save con> after running, or faint.
    hides: In the big pot of cold cream
    folk: Stuck in the corset
    beast: Smeared with rouge
  - name: Petitioners' porch
    tone: grim
    needs: [palace, built, entrance]
    draw: [1 bench wall]
    seen: Folded **petitions** are pushed into every crack of the walls. The stone bench is worn into hollows by waiting.
    text: None was opened. Most ask for grain, and several hold a coin for the doorkeeper (<coins 15> in all). A blackthorn staff lies forgotten.
    hides: Behind a wad of petitions
    folk: Pulling out petitions and shaking them
    beast: Stretched out under the bench
  - name: Audience hall
    tone: plain
    needs: [palace, built, large]
    draw: [1 throne far-wall, 2 statue centre]
    seen: Two bronze **lions** face a throne. The floor between them has been polished by foreheads.
    text: A pedal under the throne makes them rear and roar. Animals flee, and the whole floor hears. It has two roars left.
    hides: In the throat of a lion
    folk: Sitting on the throne, weapon across the knees
    beast: Lying between the bronze lions
  - name: Riding hall
    tone: grim
    teases: true
    needs: [palace, built, large]
    draw: [1 bones centre]
    seen: A horse's **skeleton** lies in the tan bark, still in parade harness. Hoofprints circle it, in a perfect figure of eight.
    text: The horse danced here until it starved. The bridle (<coins 40>) calms any horse that wears it. A blunt lance lies by the wall.
    hides: In the saddle's holster
    folk: Unbuckling the parade harness
    beast: Dragging off a leg bone
  - name: Hall of the realm
    tone: wondrous
    needs: [palace, built, large]
    draw: [1 pool centre]
    seen: The floor is a **map** of a lost kingdom, with mountains shin high. Its rivers and its sea are quicksilver.
    text: A flask of the quicksilver is worth <coins 45>. Anyone who sleeps here takes <damage 1d6> from the fumes. Runners must <save dex> or trip.
    hides: Under the tallest mountain, which lifts off
    folk: Prising a gilt city out of the floor
    beast: Crouched behind the mountains
  - name: Double's room
    tone: grim
    needs: [palace, built, small]
    draw: [1 mirror wall]
    seen: A royal **portrait** hangs beside a mirror. Here the ruler's double practised, and was given the same scars.
    text: A case holds putty, paints and false hair. With a turn's work, it copies any face well enough for torchlight, three times.
    hides: Behind the portrait
    folk: Copying the portrait's expression
    beast: Bristling at the mirror
  - name: Silk cord room
    tone: grim
    needs: [palace, built, small]
    draw: [1 table centre]
    seen: A yellow **cord** lies coiled on a cushion. Five small coronets stand on the shelf above, one for each younger brother.
    text: The cord is six feet long and cannot be broken or cut. The coronets are gilt tin, worth <coins 5> each.
    hides: Inside the cushion
    folk: Pulling the cord tight between both fists
    beast: Asleep under the table
  - name: Private oratory
    tone: plain
    needs: [palace, built, small]
    draw: [1 altar far-wall]
    seen: Behind the gold leaf of the palace is this bare cell, with a **hair shirt** and two dents in the floor.
    text: The ruler prayed here nightly. Whoever wears the shirt sleeps badly, but has <term advantage> against charms and enchanted sleep.
    hides: Under a loose flag, between the dents
    folk: Kneeling in the dents, muttering
    beast: Tearing at the hair shirt
  - name: Guards' last post
    tone: grim
    needs: [palace, built]
    draw: [2 bones scattered]
    seen: Six **bodyguards** lie in gilded armour, in the line in which they stood. All their wounds are in front.
    text: The armour is ruined, but two halberds are sound. Whoever salutes before taking one cannot be surprised until dawn.
    hides: Under the captain's breastplate
    folk: Scraping the gilt from a helmet
    beast: Rooting inside a breastplate
  - name: Falcon mews
    tone: grim
    needs: [palace, built]
    draw: [1 rack wall]
    seen: Hooded **falcons** sit mummified along a perch, still tied by the feet. Nobody came to loose them.
    text: A thick gauntlet and a lure hang here. Whirled, the lure draws any flying beast's next attack to itself.
    hides: In the falconer's bag, behind the perch
    folk: Whirling a feathered lure
    beast: Beneath the perch, among fallen feathers
  - name: Amber room
    tone: wondrous
    needs: [palace, built]
    seen: The walls are panelled in **amber**, and glow like honey round any flame. Moths and a small lizard hang inside.
    text: A turn's prying frees one sound piece (<coins 45>); the rest crumbles. A torch touched to it fills the room with sweet, blinding smoke.
    hides: Behind a sprung panel
    folk: Holding a candle to the lizard
    beast: Scratching at the lizard in the wall
  - name: Bride's chamber
    tone: plain
    needs: [palace, built]
    draw: [1 tent wall, 1 chest corner]
    seen: A foreign bride had her home built here, a felt **tent** under painted hills. A pot of earth stands by the bed.
    text: The tent packs onto one back <term heavy>, and keeps four warm in any frost. Her horn bow hangs inside, unstrung.
    hides: Buried in the pot of earth
    folk: Sitting cross-legged in the tent's mouth
    beast: Denned inside the tent
  - name: Nightingale room
    tone: wondrous
    needs: [palace, built]
    draw: [1 bed wall]
    seen: A silver **nightingale** perches over a couch, with a key in its back. It was made for a sleepless ruler.
    text: Wound, it sings for a turn, and all who hear must <save wis> or doze. The spring will bear two more windings.
    hides: Under the bolster of the couch
    folk: Asleep on the couch
    beast: Staring up at the silver bird
  - name: Embroiderers' room
    tone: plain
    needs: [palace, built]
    draw: [1 tapestry wall]
    seen: A coronation **robe** is stretched on a frame, half covered in gold thread. Twelve needles hang where the work stopped.
    text: A turn's unpicking yields thread worth <coins 40>. A globe of water on a stand makes one candle as bright as a lantern.
    hides: In a workbasket, under the silks
    folk: Winding gold thread round a finger
    beast: Tangled in the silks under the frame
  - name: Physician's room
    tone: grim
    needs: [palace, built]
    draw: [1 shelves wall]
    seen: Forty numbered **phials** stand in a case, each darker than the last. The heir drank one daily, to be hardened against poison.
    text: Only the last two are not dried up. Whoever drinks one takes <damage 1d6>, and is then proof against poison for a week.
    hides: Behind the case of phials
    folk: Holding a phial up to the light
    beast: Sniffing at a stain under the shelves
  - name: Moth house
    tone: wondrous
    needs: [palace, built]
    draw: [1 cage centre]
    seen: Gauze hangs round a dead mulberry tree. Its branches are white with **cocoons**, and the floor with wings.
    text: A sheet of their silk (<coins 35>) lies below. Held by its corners, it makes one fall harmless, and then splits.
    hides: In a fork of the mulberry tree
    folk: Picking cocoons into a bag
    beast: Up in the tree, behind the gauze
  - name: Heirs' schoolroom
    tone: grim
    teases: true
    needs: [palace, built]
    draw: [1 table centre]
    seen: An army of lead **soldiers** is drawn up on a sand table. A small chair has been knocked over and left.
    text: The heir hid under the table from the usurpers, and is there still, holding a boy's sword (<coins 30>). The soldiers make forty sling shot.
    hides: Buried in the sand table
    folk: Moving lead soldiers about
    beast: Digging in the sand table
  - name: Moon pavilion
    tone: wondrous
    needs: [palace, built]
    draw: [1 pool centre]
    seen: A round **basin** holds the reflection of a full moon, though the ceiling is solid stone.
    text: A bowl dipped here carries the moon away, and lights twenty feet until it is spilt. Another rises within a month.
    hides: In the basin, beneath the moon
    folk: Dipping a hand in the moonlight
    beast: Lapping at the moon's edge
  - name: Hall of embassies
    tone: wondrous
    needs: [palace, built, large]
    draw: [3 statue wall]
    seen: Three **envoys** stand motionless, holding gifts. One is made of salt, one of cloud and one of beeswax.
    text: Bidden to speak, each brings greetings from a country not yet risen from the sea, then crumbles, leaving a pearl (<coins 15>).
    hides: In the casket that the salt envoy holds
    folk: Walking slowly round the envoys
    beast: Lying at the feet of the salt envoy
  - name: Linen room
    tone: plain
    needs: [palace, built, small]
    draw: [1 shelves wall]
    seen: '**Sheets** are stacked to the ceiling, each with a crown in its corner. Lavender has crumbled between them.'
    text: The middle ones are sound. A turn's tearing and knotting makes thirty feet of rope, or bandages for a month.
    hides: Between two folded sheets
    folk: Tearing a sheet into strips
    beast: Nested in the linen
  - name: Great kitchen
    tone: plain
    needs: [palace, built]
    draw: [1 hearth wall]
    seen: A **spit** long enough for an ox spans the hearth. Green copper pans hang above it in order of size.
    text: The spit makes an eight-foot iron pole <term heavy>. A box by the chimney holds five pounds of dry salt.
    hides: On a ledge inside the chimney
    folk: Tending a small fire in the great hearth
    beast: In the ash behind the spit
  - name: Plate room
    tone: plain
    needs: [palace, built, small]
    draw: [1 shelves wall]
    seen: Felt-lined **shelves** keep the shapes of dishes and ewers. The lock of their grille has been sawn through.
    text: The thieves missed a silver salt spoon (<coins 10>), and left their saw. The felt would muffle four pairs of boots.
    hides: Under the felt of the top shelf
    folk: Feeling along the backs of the shelves
    beast: Shredding the felt
  - name: Guard porch
    tone: plain
    needs: [palace, built, entrance]
    draw: [1 bench wall]
    seen: A marble **bench** runs under a row of halberd brackets. Leaves have blown in over the royal arms in the floor.
    text: A link boy's box under the bench holds four torches, dipped in scented wax.
    hides: In the box under the bench
    folk: Watching the entrance from the bench
    beast: Bedded in the leaves

dressing:
  - {id: gold-leaf-hangs, tone: plain, needs: [palace], text: "Gold leaf hangs from the ceiling in curls, and flutters."}
  - {id: satin-slipper-stands, tone: grim, needs: [palace], text: "One satin slipper stands in a dried pool of something."}
  - {id: plaster-cherubs-used, tone: wry, needs: [palace], text: "Plaster cherubs have been used for target practice."}
  - {id: stale-tuberose-comes, tone: plain, needs: [palace], text: "A stale scent of lilies comes off the walls when they are brushed."}
  - {id: carpet-squelches-grows, tone: plain, needs: [palace], text: "The carpet squelches, and grows small white mushrooms in its pattern."}
  - {id: wine-glass-balanced, tone: wry, needs: [palace], text: "A wine glass is balanced somewhere nobody could reach."}
  - {id: marble-painted-wood, tone: wry, needs: [palace], text: "The marble is painted wood above the height of a hand."}
  - {id: peacock-feathers-cherry, tone: plain, needs: [palace], text: "Peacock feathers and cherry stones have been swept into a corner."}
  - {id: curtains-hang-window, tone: wry, needs: [palace], text: "Curtains hang at a window with solid rock behind it."}
  - {id: dance-card-lies, tone: wry, needs: [palace], text: "A dance card lies here, with one name on every line."}
  - {id: dust-sheets-rotted, tone: plain, needs: [palace], text: "Dust sheets have rotted into the shapes of what they covered."}
  - {id: string-seed-pearls, tone: plain, needs: [palace], text: "A string of seed pearls has broken, and rolled into every crack."}
  - {id: servants-fingernails-lodged, tone: grim, needs: [palace], text: "A servant's fingernails are lodged in the gilding."}
  - {id: painted-swallows-change, tone: wondrous, needs: [palace], text: "Painted swallows change places on the ceiling."}
  - {id: phrase-music-passes, tone: wondrous, needs: [palace], text: "A phrase of music passes through, like someone crossing the room."}

traps:
  - name: Announcer
    tone: wry
    needs: [palace, built, door]
    draw: [1 statue door]
    seen: A bronze **usher** stands by the <door>, staff raised, holding out an empty card tray.
    text: He bangs the staff on the foot of anyone passing, for <damage 1>, and roars "PERSONS OF NO CONSEQUENCE", raising the alarm.
    avoid: Put any card or paper on the tray.
  - name: Discreet cupid
    tone: wry
    needs: [palace, built]
    seen: A gilt **cupid** on the <wall> covers his eyes with one hand. The other holds a large fan.
    text: When two people stand close together on the rose-patterned tiles, he fans out every light and plays a slow tune for a turn.
    avoid: Cross one at a time, or take his fan.
  - name: Bore's couch
    tone: wry
    needs: [palace, built]
    draw: [1 bench wall]
    seen: A dish of sweets sits on a deep **sofa**. A boot pokes from between the cushions.
    text: It folds shut on any weight. <save str> or take <damage 1> a round until cut out, unable to make a sound.
    avoid: Give it a sack to swallow. The sweets are plaster.
  - name: Endless dance
    tone: grim
    needs: [palace, built]
    seen: A **musical box** stands on a round carpet. A ring is worn through the pile, and stained brown.
    text: A step on the carpet starts the tune. Whoever is on it must <save wis> or dance, taking <damage 1> a turn until the lid is shut.
    avoid: Keep off the carpet, or shut the lid with a pole.
  - name: Rival's mantle
    tone: grim
    needs: [palace, built]
    seen: A splendid **mantle** hangs on a stand. The carpet under its hem is burnt through to the stone.
    text: Body heat wakes the venom in its lining. A wearer or carrier takes <damage 1> a round until it is torn off with <check str>.
    avoid: Leave it, or carry it on a pole. Water spoils it.
  - name: Assassin's floor
    tone: plain
    needs: [palace, built]
    seen: Narrow **boards** cross the floor, each on a bright brass clamp. A line of tiles among them is worn.
    text: The boards shriek at a footstep, as they were built to. Anyone crossing calls for an exploration roll, and can surprise nothing nearby.
    avoid: Keep to the worn tiles, as the servants did.
  - name: Falling canopy
    tone: plain
    needs: [palace, built]
    seen: A gilt **canopy** hangs on four chains over a footstool. The tiles beneath it are cracked.
    text: Weight on the stool drops the canopy, which is lead. Anyone beneath must <save dex> or take <damage 1d6> and be pinned until lifted.
    avoid: Keep from under it, or push the stool with a pole.

specials:
  - name: Fountain of compliments
    tone: wry
    needs: [palace]
    draw: [1 fountain centre]
    seen: A **fountain** runs with pink wine, murmuring "How true" and "Have you lost weight?"
    text: For six turns a drinker has <term advantage> on all attempts to charm, and believes whatever they are told. A flask keeps for a day. After a second cup, only flattery can be heard at all, so warnings must be phrased with care.
  - name: Service cord
    tone: wry
    needs: [palace]
    seen: A tasselled **cord** hangs by the <wall>. A pair of white gloves lies on a salver, beside a wage book.
    text: At a pull the gloves rise and do one domestic task anywhere in the dungeon, such as fetching, unlocking or lighting the way. Then they present the salver. Tipped less than <price 10>, doubling each time, they go and open every door between the party and the nearest monster.
  - name: Table of precedence
    tone: wry
    needs: [palace]
    draw: [1 table centre]
    seen: A **table** has six chairs, dwindling from a throne to a milking stool. Blank place cards lie ready.
    text: Those who sit and drink a toast hold those ranks until dawn. Foes attack the highest last, and parley only with them. The stool's sitter is attacked first, but passes locks and traps with <term advantage>, as servants do. Nobody can disobey a better.
  - name: The favourite's mirror
    tone: grim
    needs: [palace]
    draw: [1 mirror wall]
    seen: A tall **mirror** shows the viewer unmarked and rested. Behind the reflection stands a row of others, horribly hurt.
    text: A palm on the glass gives all the viewer's wounds to the reflection, once each. It screams without sound and joins the row. The viewer has no reflection afterwards, and the next wound that they take is doubled.
  - name: Window on the realm
    tone: wondrous
    needs: [palace]
    seen: A **casement** in the <wall> opens on open sky, from a mile up. A worn cushion lies on the sill.
    text: Whoever kneels there and names a place that they have stood in looks down on it as it is now, for a turn. It serves once a day. Dropped things fall there. Anyone who leans out must <save wis> or gaze for six turns.

dungeon-treasures:
  - {id: fan-ostrich-plumes, tone: plain, needs: [palace], text: "a fan of white plumes with a stiletto in the handle (<coins 110>)", bulky: true}
  - {id: gold-chamber-pot, tone: wry, needs: [palace], text: "a gold chamber pot with a rival's portrait inside (<coins 280>)", bulky: true}
  - {id: enamel-snuffbox-tiny, tone: wry, needs: [palace], text: "an enamel snuffbox, from which a tiny bird pops up and coughs (<coins 190>)"}
  - {id: single-dancing-shoe, tone: plain, needs: [palace], text: "a dancing shoe with a ruby heel (<coins 150>)"}
  - {id: twelve-tiny-silver, tone: wry, needs: [palace], text: "twelve tiny silver forks for eating larks' tongues (<coins 90>)"}
  - {id: flea-trap-pierced, tone: wry, needs: [palace], text: "a flea trap of pierced ivory, on a ribbon (<coins 45>)"}
  - {id: carpet-woven-lawn, tone: wondrous, needs: [palace], text: "a carpet woven as a meadow, wet with dew each dawn <term heavy> (<coins 400>)"}
  - {id: locket-room-sweethearts, tone: wry, needs: [palace], text: "a locket with room for five sweethearts, on a rotating drum (<coins 120>)"}
  - {id: amethyst-goblet-false, tone: plain, needs: [palace], text: "an amethyst goblet, cut from one stone (<coins 230>)", bulky: true}
  - {id: monkeys-coat-cloth, tone: wry, needs: [palace], text: "a monkey's coat of cloth of gold (<coins 60>)", bulky: true}
  - {id: silver-ewer-stag, tone: plain, needs: [palace], text: "a silver ewer with a stag for a handle (<coins 180>)", bulky: true}
  - {id: ivory-chess-queen, tone: plain, needs: [palace], text: "an ivory chess queen with garnet eyes (<coins 80>)"}
  - {id: poisoners-ring-hinge, tone: grim, needs: [palace], text: "a poisoner's ring, its hinge worn loose with use (<coins 140>)"}
  - {id: robe-woven-mist, tone: wondrous, needs: [palace], text: "a robe woven of mist, folded into a walnut (<coins 300>)"}
