themes:
  - name: sewer
    tone: plain
    also: [sewers, drains, cistern, undercity]
    caves: 20
    plan: galleried
    course: water
    where: [open, wet, river, coast, desert, jungle, oasis]
    tenants: [giant rat, wererat, rat king, ooze, giant toad, corridor eel, giant leech, smuggler, goblin, cultist, ghoul]
    kindred: [smugglers, prison, mine, cave]
    plain-rooms: [Branch drain, Inspection chamber, Overflow, Silt trap, Relief culvert, Dry tank]

builders:
  - name: The queen of the drains
    tone: wry
    needs: [sewer]
    names: [the Great Gullet, the Lady's Drains, the Downstream Kingdom]
    text: <founder> dug these drains for a city now gone, and vowed to their goddess everything that its people dropped.
    traces:
      - A carved woman with a sieve for a halo holds out her apron under a pipe.
      - A law is cut here, reading WHAT IS DROPPED IS HERS. WHAT SHE DROPS IS YOURS.
      - Odd earrings are pressed into the wall in a pattern of waves.
    clue: A scratched picture shows a drainman tickling a statue under the arm.
    prize: a ball of nine hundred lost earrings
    goal:
      name: The Lady's lap
      draw: [1 statue far-wall, 1 grate centre]
      seen: A slime-green **goddess** holds a glittering ball high over her head. Her bare armpits are the only clean part of her.
      text: >-
        Tickled, she drops the ball (<prize.worth>), which is then lawfully anyone's. Whoever pulls it from her hands instead
        loses anything they drop or set down, which rolls to the nearest hole, until the ball is sold.
  - name: The fever doctor
    tone: grim
    needs: [sewer]
    names: [the Fever Drains, the Physician's Cut, the Last Filter]
    text: <founder>, a physician of <age>, built these drains to flush a plague out of a city, which it has outlived.
    traces:
      - A street plan is dotted with deaths, thickest round one pump.
      - A beaked leather mask hangs here, stuffed with dead lavender.
      - A yellow stain has crept along the floor, and gone round an old fire.
    clue: BOIL IT is stencilled on the wall, over a row of small handprints.
    prize: a filter woven from gold wire
    goal:
      name: The last filter
      draw: [1 well centre]
      seen: A golden **sieve** caps a shaft. On it lies a yellow skin, wet and wrinkled, rising and falling.
      text: >-
        The skin is the plague. Whoever handles the filter (<prize.worth>) must <save con> or lose 1 <term hp> each dawn for a week, as
        must its buyer's household. A turn in boiling water or a hot fire kills it, screaming.
  - name: The beggars' court
    tone: wry
    needs: [sewer]
    names: [the Court of Gutters, the Under-Palace, the Low Parliament]
    text: <founder>, monarch of a lost city's beggars, bribed the masons of its sewers to include a palace.
    traces:
      - A coat of arms is daubed here, with two rats holding up an empty bowl.
      - A false sore, made of wax and jam, has been left on a ledge.
      - A painted duke kneels barefoot in the muck, holding out his hat.
    clue: The law of the court is scratched here. NEVER TAKE WHAT YOU COULD BEG.
    prize: a begging bowl carved from one jade
    goal:
      name: The low throne
      draw: [1 throne far-wall]
      seen: <founder> sits mummified on a throne of crutches and privy seats, in ermine made of rats. A green **bowl** rests on one knee.
      text: >-
        The corpse hands the bowl (<prize.worth>) to anyone who begs barefoot, with a really good lie. Whoever just takes it
        looks so poor for a year that shops demand double, in advance, and gate guards turn out their pockets.
  - name: The water lord
    tone: wry
    needs: [sewer]
    names: [the Thirsty Vaults, the Turncock's Hoard, the Stopped Conduits]
    text: <founder> owned every pipe and drain beneath a city of <age>, and raised the price of water until there was no city.
    traces:
      - A tap in the wall has a padlock on it, and tooth marks.
      - A tariff lists charges for rain, dew and tears.
      - A final demand is nailed here, addressed to the orphanage.
    clue: A diagram shows a key holding back a wave, and a small wheel marked BLEED FIRST.
    prize: a master stopcock key of solid gold
    goal:
      name: The master valve
      draw: [1 machine far-wall]
      seen: A golden **key** a yard long stands in a sweating, groaning valve. Low on one side is a small rusty wheel.
      text: >-
        Drawing the key (<prize.worth>) frees a city's water. All here must <save str> or be swept out of the room for <damage 2d6>,
        and every flame is drowned. The small wheel bleeds it off safely, whistling, in three turns.
  - name: The drowning of the poor
    tone: grim
    needs: [sewer]
    names: [the Low Quarter, the Mercy Sluices, Undertow]
    text: <founder> built these drains to turn floods from the rich streets into the cellars of the poor, and they worked.
    traces:
      - A street plan is coloured gold and grey. All the arrows point to the grey.
      - A child's clog is wedged in a crack, near the roof.
      - The wall is wet in the shapes of people standing on tiptoe.
    clue: A sluiceman has scratched THEY HOLD ON TO WHOEVER WEARS IT. DRAG IT, NEVER CARRY.
    prize: a sluice warden's chain of gold and aquamarines
    goal:
      name: The warden's pool
      draw: [1 pool centre, 1 chain on]
      seen: A golden **chain** lies in a foot of still water. The pool reflects a crowd of upturned faces.
      text: >-
        Hooked out and dragged until dry, the chain (<prize.worth>) is harmless. Whoever holds it wet is gripped by many hands, and must
        <save str> or be pulled under for <damage 1d6> a round, until hauled out or they let go.
  - name: The river in harness
    tone: wondrous
    needs: [sewer]
    names: [the Bridled River, the Naiad's Stair, Sweetwater Deep]
    text: <founder> asked a river to pass beneath the city and carry off its sorrows, and it is carrying them still.
    traces:
      - A trickle runs uphill here, to go round a carved name.
      - Kingfisher feathers lie on a ledge, far from any sky.
      - The damp on this wall tastes of tears, and leaves the taster lighter.
    clue: A carving shows people whispering to the water, and the water opening its hands.
    prize: a pearl grown round a city's grief
    goal:
      name: The river's hands
      draw: [1 pool centre]
      seen: Two hands of clear water rise from a pool, closed round a grey **pearl** as big as an apple.
      text: >-
        They open for anyone who tells a true sorrow, which the teller then forgets, and the pearl (<prize.worth>) is theirs. Whoever
        prises it out must <save wis> or feel all that it holds, and weep helplessly for six turns.
  - name: The rain vaults
    tone: wondrous
    needs: [sewer]
    names: [the Halls of Old Rain, the Thousand Showers, Stormcellar]
    text: <founder> built these drains to gather every rain that fell on <age>, and kept each one apart, against a drought.
    traces:
      - A fine spring shower is falling in one corner, as it has for centuries.
      - A date is cut over a dry spout, which smells of wet hay.
      - A scrap of rainbow is caught in a crack.
    clue: Tiles show a jar carried level and hooded, and thunder round one that is tilted.
    prize: a sapphire jar holding the first rain
    goal:
      name: The oldest cistern
      draw: [1 dais centre, 1 vessel on]
      seen: A blue **jar** stands open on a plinth, brim full of cloud. Lightning moves in it, very small.
      text: >-
        Covered and kept level, the jar (<prize.worth>) travels safely, and would water a county once. Lifted uncovered, it spills a
        storm. Every flame dies, and anyone in metal armour must <save dex> or take <damage 2d6>.

ruins:
  - name: The blockage
    tone: wry
    needs: [sewer]
    text: After the greatest feast in history, a plug of cold fat stopped the main drain, and everything came back.
    traces:
      - A tidemark of grey tallow runs round the walls, above head height.
      - A drainman's arm sticks out of a lump of fat, still holding a rod.
      - Peacock bones and paper crowns are plastered to the ceiling.
      - A scrawled report says IT IS FORTY YARDS LONG AND WE THINK IT MOVED.
  - name: The night of the sack
    tone: grim
    needs: [sewer]
    text: When the city was sacked, ten thousand people hid down here, and the victors left wagons on the lids.
    traces:
      - House numbers are chalked along the wall, a yard apart.
      - A door key has been laid carefully on a ledge, for going home with.
      - A message reads GONE TO TRY THE NEXT GRATING. KEEP THE BABY QUIET.
      - A cradle has been made from half a drainpipe.
  - name: The city rose
    tone: wondrous
    needs: [sewer]
    text: One morning the city lifted from its foundations and drifted away westward, leaving only its drains.
    traces:
      - A pipe ends overhead in a clean break, with a wisp of cloud in it.
      - A cellar key hangs in the air, still straining upward.
      - A drainman has drawn towers among birds, and himself below, waving.
  - name: The river moved
    tone: plain
    needs: [sewer]
    text: The river changed its bed, the city followed it, and the drains were left to the rain.
    traces:
      - Flood marks step down the wall, each lower than the last.
      - Mussel shells cling to the stone, long dry.
      - A drainman's shovel stands where it was stuck in the silt.

entrances:
  - {id: bronze-manhole-cover, tone: plain, opening: hatch, needs: [sewer], text: "A bronze manhole cover lies half buried, bearing the arms of a city. There is no other trace of one."}
  - {id: ground-worn-away, tone: plain, opening: ladder, needs: [sewer], text: "The ground has worn away from a brick shaft, leaving it standing like a chimney. Rungs go up the outside and down the inside."}
  - {id: forty-marble-privy, tone: wry, opening: ramp, needs: [sewer], text: "Forty marble privy seats stand in a row under the open sky. The slab at the end has fallen in, making a ramp."}
  - {id: stone-lions-head, tone: plain, opening: arch, needs: [sewer], where: [high], text: "A stone lion's head, twelve feet high, gapes from a hillside. A long brown stain hangs from its lip."}
  - {id: dead-straight-stripe, tone: plain, opening: gate, needs: [sewer], where: [open, dry], text: "A dead straight stripe of rank weeds runs for a mile, and ends at a brick arch with its bars bent outwards."}

back-ways:
  - {id: street-drain-lone, tone: plain, opening: shaft, needs: [sewer], text: "a street drain in a lone stretch of kerb, with one bar missing"}
  - {id: plughole-ruined-public, tone: plain, opening: shaft, needs: [sewer], text: "the plughole of a ruined public bath, a yard across"}
  - {id: dry-fountain-entered, tone: wry, opening: crawl, needs: [sewer], text: "a dry fountain, entered through the mouth of the largest dolphin"}

rooms:
  - name: Flushers' lobby
    tone: plain
    needs: [sewer, built, entrance]
    draw: [1 rack wall]
    seen: Thigh-high **waders** hang upside down on a rack, beside a board of numbered pegs.
    text: Two pairs are watertight. The rest have cracked.
    hides: Down the leg of the largest wader
    folk: Greasing a pair of boots
    beast: Under the hanging waders
  - name: Outfall screen
    never: [idea]
    tone: plain
    needs: [sewer, built, entrance]
    draw: [1 grate centre]
    seen: A fallen iron **screen** is matted with a city's last rubbish. A long rake stands upright in it.
    text: The rake is twelve feet long. A turn's raking yields a knife and <coins 2d6>.
    hides: In a knotted sack, on the screen
    folk: Raking through the mat
    beast: Nested in the rubbish
  - name: Pillared cistern
    tone: wondrous
    needs: [sewer, built, large]
    draw: [4 pillar rows, 1 pool centre]
    seen: Four **columns** looted from temples stand round black water. One rests on a god's head, upside down.
    text: A punt for three is tied to one. The water is six feet deep, and the god's eyes are agates (<coins 15> each).
    hides: In the god's mouth, just under water
    folk: Poling the punt between the columns
    beast: Behind a column, sending out ripples
  - name: Grand junction
    never: [idea]
    tone: plain
    needs: [sewer, built, large]
    draw: [1 pool centre]
    seen: A dozen **pipes** open over a basin, each with a street sign. Butchers' Row is still stained red.
    text: Goldsmiths' Lane repays a turn of panning with dust worth <coins 30>. The rest give only silt.
    hides: An arm's length up the pipe from Palace Yard
    folk: Panning the silt under a pipe
    beast: Under the pipe from Butchers' Row
  - name: Drowned procession
    tone: grim
    needs: [sewer, built, large]
    draw: [2 bones scattered]
    seen: A flood has left a **wedding party** here, in a heap against the wall. The bride is still in her chair.
    text: The bride's silver crown is worth <coins 35>. Whoever takes it leaves wet footprints for a month.
    hides: Under the bride's chair
    folk: Going through the guests' pockets
    beast: Deep in the heap of finery
  - name: Settling tank
    tone: wry
    needs: [sewer, built, large]
    draw: [1 pit centre]
    seen: A plank crosses a **tank** whose crust looks like a good gravel path. A hat lies on it.
    text: The crust bears a rat. A person goes under in three rounds, unless thrown a rope. The plank is fifteen feet long.
    teases: true
    hides: Under the hat, in the middle of the crust
    folk: Bouncing on the plank, showing off
    beast: Crouched at the far end of the plank
  - name: Scouring ball
    tone: wry
    needs: [sewer, built, large]
    draw: [1 boulder centre]
    seen: An oak **ball** five feet high, made for scouring tunnels, is held by one chock. Something flat is stuck to it.
    text: Kicked loose and shoved, it rolls sixty feet, doing <damage 2d6> to all who fail to <save dex>.
    teases: true
    hides: In the flat man's flat satchel
    folk: Walking on top of the ball, arms out
    beast: Behind the ball, worrying at the chock
  - name: Ratcatcher's den
    tone: wry
    needs: [sewer, built, small]
    draw: [1 cage corner]
    seen: Rat **tails** hang in bundles of fifty, ready for the bounty. Behind a curtain is a well-appointed breeding cage.
    text: Most of the tails are bootlaces. Four spring traps work, and a tin of poison holds two doses.
    hides: In the nesting box of the cage
    folk: Dipping bootlaces in glue and hair
    beast: Pulling down the bundles
  - name: Under the palace
    tone: wry
    needs: [sewer, built, small]
    draw: [1 bench wall]
    seen: A stool stands beneath a gilded **chute**, well to one side. A shelf holds notebooks.
    text: A spy sat here for twenty years, recording what the king said to himself. A historian would pay <coins 50>.
    hides: Up the gilded chute, on a hook
    folk: Reading the king's remarks aloud, with noises
    beast: Directly beneath the chute, waiting
  - name: Storm refuge
    tone: plain
    needs: [sewer, built, small]
    seen: Iron **rungs** climb the <wall> to a shelf cut above the flood line.
    text: The shelf holds two people, out of sight, and a cork jacket that will float someone in mail.
    hides: On the high shelf, tied down
    folk: Keeping watch from the shelf
    beast: At the foot of the rungs
  - name: Foot of the wishing well
    tone: wondrous
    needs: [sewer, built, small]
    draw: [1 pool centre]
    seen: Green **coins** form a cone beneath a choked shaft. The air is full of very faint whispering.
    text: They come to <coins 25> <term heavy>. Each says its wish once when spent. Most are for someone to come home.
    teases: true
    hides: Inside the cone of coins
    folk: Holding a coin to one ear
    beast: Lying against the cone
  - name: Under the treasury
    tone: wry
    needs: [sewer, built, small]
    draw: [1 rubble corner]
    seen: A ladder leads to a neat hole in the ceiling. Under it, a strongbox has landed on a masked **burglar**.
    text: His friends emptied it and left his share, <coins 20>, on his chest. His drill and crowbar are sound.
    teases: true
    hides: In the strongbox's false floor
    folk: Explaining where the dead man went wrong
    beast: Inside the strongbox
  - name: Sluice house
    tone: wry
    teases: true
    needs: [sewer, built]
    draw: [1 wheel wall]
    seen: Three iron **wheels** are labelled MORNING, MARKET DAY and EXECUTIONS.
    text: Only the last turns. It sends an ankle-deep rush across the floor, washing away tracks, oil and caltrops.
    hides: In the gearbox of the second wheel
    folk: Straining at a rusted wheel
    beast: Threaded through the spokes
  - name: Grease trap
    tone: wry
    needs: [sewer, built]
    draw: [1 trough centre]
    seen: A **trough** holds the fat of ten thousand kitchens, gone hard and white. It has been quarried with a spade.
    text: A brick of it burns for three hours, smelling of dinner. A greased person slips any grip, and drops things.
    hides: Set in the fat, like a fly in amber
    folk: Spreading a slice of the fat on bread
    beast: Tunnelling into the fat
  - name: Dyers' drain
    tone: plain
    needs: [sewer, built]
    draw: [1 pool wall]
    seen: Crusts of scarlet, blue and yellow **dye** hang down the <drawn.wall>. They glisten like wet silk.
    text: A lump of royal purple is worth <coins 40>. Any lump colours a pool, a stream or a person for a week.
    hides: Behind the scarlet crust
    folk: Chipping off the purple
    beast: Stained blue along one flank
  - name: Under the baths
    tone: wry
    needs: [sewer, built]
    draw: [1 grate centre]
    seen: A rope of **hair** as thick as a thigh hangs from a pipe, in every colour. Slivers of soap are heaped below.
    text: Unpicked, it gives sixty feet of sound, disgusting line. The soap makes ten feet of wet floor impassable at a run.
    hides: Knotted into the hair, high up
    folk: Making a wig
    beast: Wound up in the hair
  - name: Lost property
    never: [idea]
    tone: wry
    needs: [sewer, built]
    draw: [2 shelves wall]
    seen: The drainmen shelved what they found. **Keys** fill one whole bay, and murder weapons another.
    text: Trying them all takes three turns, and opens one lock in six. Four daggers are sound, each tagged with a street.
    hides: On the shelf marked INFANTS, in a shawl
    folk: Looking for a key lost years ago
    beast: Behind the shelves, jingling
  - name: Sunken shop
    tone: wry
    needs: [sewer, built]
    never: [small]
    draw: [1 table wall]
    seen: A whole **barber's shop** has dropped through the roof and landed upright. The customer is still in the chair.
    text: A razor, a hand mirror and a striped eight-foot pole survive. The customer has been shaved on one side.
    hides: Under the customer's sheet
    folk: Stropping the barber's razor
    beast: Under the barber's chair
  - name: Secret chapel
    tone: wry
    needs: [sewer, built]
    draw: [1 altar far-wall]
    seen: A banned sect met here. Its **altar** is built to fold into a workman's barrow at a moment's notice.
    text: The barrow works, and has a hidden compartment. The hymn book marks every verse VERY SOFTLY.
    hides: In the altar's hidden compartment
    folk: Folding and unfolding the altar
    beast: Behind the altar, among clothes pegs
  - name: Under the gaol
    tone: wry
    needs: [sewer, built]
    draw: [1 bones wall]
    seen: A **skeleton** hangs head down from a narrow pipe, free as far as the hips. It holds a file.
    text: The file cuts one bar a turn. A calendar on the sleeve shows that all but three days of the sentence had been served.
    hides: Up the pipe, tied to an ankle
    folk: Using the skeleton as a hat stand
    beast: Jumping at the dangling hands
  - name: Water organ
    tone: wry
    needs: [sewer, built]
    draw: [1 machine wall]
    seen: Copper **floats** rise in glass tubes, each tied to a whistle. A plate says WHEN ALL FIVE SOUND, RUN.
    text: Four are sounding, softly. The fifth is jammed, and warns of nothing. A whistle unscrews, and shrieks whenever it is wetted or a draught changes.
    teases: true
    hides: Inside the fifth float, holding it down
    folk: Watching the fifth float, bags packed
    beast: Pressed to the tubes, keening in tune
  - name: Engineer's office
    never: [idea]
    tone: wondrous
    needs: [sewer, built]
    draw: [1 table centre]
    seen: A clay **model** of the lost city covers a table, every roof in place. A watering can stands ready.
    text: Watered, it drains perfectly, and gives off a tiny sound of street cries. A level and forty feet of chain lie beneath.
    teases: true
    hides: Under the dome of the model treasury
    folk: Picking out a house to have lived in
    beast: Under the table
  - name: Gin parlour
    tone: wry
    needs: [sewer, built]
    draw: [1 barrel wall, 1 bench wall]
    seen: A **tap** has been let into a pipe marked DISTILLERY, PRIVATE. Tin mugs hang round it on chains.
    text: One quart is left, and burns like oil. After a mugful, nothing smells of anything for a day.
    hides: In the barrel set to catch the drips
    folk: Lying under the tap, mouth open
    beast: Sprawled by the tap, hiccuping
  - name: Foundlings' ledge
    never: [idea]
    tone: grim
    needs: [sewer, built]
    draw: [1 nest corner]
    seen: Rush **baskets** have fetched up on a ledge, dozens of them. Someone has lined each with rags, and cut a name above it.
    text: A drainman raised every foundling. His horn hangs here, and any beggar or thief who hears it will help its bearer once.
    hides: In the newest basket
    folk: Breaking up baskets for kindling
    beast: Curled among the baskets
  - name: Nightsoil dock
    tone: wry
    needs: [sewer, built]
    never: [small]
    draw: [1 cart centre]
    seen: A tank **wagon** stands here, painted with roses and the words WE TAKE IT ALL.
    text: The tank is spotless, with cushions and a spyhole. It hides four, and no guard has ever searched it.
    hides: Under the cushions in the tank
    folk: Peeping out of the wagon's lid
    beast: Between the wagon's shafts
  - name: Stink pipe
    never: [idea]
    tone: plain
    needs: [sewer, built]
    draw: [1 pillar centre]
    seen: A blue **flame** burns on a fluted iron pipe, as it has since there were streets.
    text: A stopcock turns it down to a bead, or up to a ten-foot jet that does <damage 1d6>.
    hides: In the inspection plate at the pipe's foot
    folk: Boiling a pot over the flame
    beast: Basking beside the blue flame
  - name: Washout
    never: [idea]
    tone: plain
    needs: [sewer, natural]
    draw: [1 rubble wall]
    seen: A leak has cut down through the city's rubbish. The **layers** show tiles, ash, oyster shells, ash, bones and ash.
    text: A turn's digging yields a whole lamp, pot or helmet. A second brings the bank down, for <damage 1d6>.
    hides: In an urn, sticking out of the lowest ash
    folk: Digging along the lowest layer
    beast: In a burrow in the bone layer
  - name: Buried brook
    never: [idea]
    tone: wondrous
    needs: [sewer, natural]
    draw: [1 pool centre]
    seen: The **brook** that the city built over still rises here, quite clean. A stump and a child's dam of pebbles remain.
    text: It is safe to drink. Greeted as a brook, it floats up one thing that the speaker has lost here.
    hides: Under the pebble dam
    folk: Kneeling to drink
    beast: Drinking at the spring
  - name: Pip garden
    never: [idea]
    tone: wry
    needs: [sewer, natural]
    draw: [1d3+1 fungus scattered]
    seen: Every pip that the city swallowed has sprouted on this bank. The **figs** and melons are as white as lard.
    text: There are six meals here, and they are delicious. The vines make thirty feet of cord, good for a day.
    hides: In a hollowed melon
    folk: Eating a melon, and trying not to think
    beast: Among the white vines
  - name: Nitre cave
    tone: plain
    needs: [sewer, natural]
    draw: [2 crystal wall]
    seen: White **needles** fur the rock, grown from centuries of seepage. Sparks from a torch fizz where they land.
    text: A handful thrown on a flame flares violet. Anything facing it must <save dex> or be dazzled for a round. Five can be gathered.
    hides: Under the thickest fur, in a scraper's bucket
    folk: Scraping the walls into a bag
    beast: Frosted white, and licking the rock
  - name: Plague pit's underside
    tone: grim
    needs: [sewer, natural]
    draw: [2 bones scattered]
    seen: Water has eaten away the ground beneath a mass grave. The roof is all **skeletons**, face down, set in lime.
    text: A ring (<coins 30>) shows on a dangling hand. Pulling it brings down the whole grave, for <damage 1d6>.
    hides: In the arms of a skeleton overhead
    folk: Hooking at the dangling hand with a pole
    beast: Gnawing a fallen bone
  - name: Rats' parliament
    tone: wry
    needs: [sewer, natural]
    draw: [1 nest centre]
    seen: Tiers of tiny **seats** have been gnawed in the clay, facing a nest of shredded law books.
    text: Food left on the nest is gone at the next visit, and replaced by something shiny worth <coins 2d6>.
    hides: Under the nest, as the treasury
    folk: Addressing the empty seats, respectfully
    beast: Squatting on the nest
  - name: Drainmen's memorial
    tone: grim
    needs: [sewer, built, entrance]
    seen: Brass **tags** are nailed to the <wall>, one for each worker drowned. Beneath them hangs a lifeline, bought by their families.
    text: There are sixty-two. The lifeline is fifty feet of sound tarred rope, with a harness and a cork float.
    hides: In the collection box under the tags
    folk: Testing the lifeline, a yard at a time
    beast: Sniffing along the foot of the memorial
  - name: Storm vault
    never: [idea]
    tone: plain
    needs: [sewer, built, large]
    draw: [2 rubble scattered]
    seen: Floods have wedged whole **trees** across the vault, stripped white. A street door and a cradle hang in their branches.
    text: They are an easy climb to a perch fifteen feet up. One trunk is loose, and drops at a kick for <damage 1d6>.
    hides: In the cradle, up among the branches
    folk: Sawing firewood from the lowest trunk
    beast: Stretched along a trunk overhead
  - name: Sand beds
    never: [idea]
    tone: plain
    needs: [sewer, built, large]
    seen: Beds of raked white **sand** once strained the city's water. They hold every footprint as sharply as wax.
    text: A bucket of it makes foul or poisoned water safe, ten times. The wooden rake wipes out tracks.
    hides: Buried in the sand, under a peg
    folk: Pouring ditchwater through a hatful of sand
    beast: Dug into the sand up to its eyes
  - name: Old bridge
    tone: wondrous
    needs: [sewer, built, large]
    draw: [2 pillar centre]
    seen: The **piers** of a river bridge stand here, vaulted over when the river became a drain. Lovers' names cover them.
    text: The toll keeper's lantern still hangs on one. Its horn panes are sealed, and it stays alight through a ducking.
    hides: In a mooring niche, behind an iron ring
    folk: Cutting a new name into a pier
    beast: Circling the foot of a pier
  - name: Midwife's hatch
    tone: grim
    needs: [sewer, built, small]
    draw: [1 bed wall]
    seen: A scrubbed **cot** stands under a bricked-up hatch. Women who dared not be seen gave birth here.
    text: A sealed crock beneath holds clean linen, shears and three twists of bark, each of which ends a fever overnight.
    hides: Sewn into the mattress
    folk: Tearing linen into bandages
    beast: Bedded down under the cot
  - name: Diver's locker
    tone: plain
    needs: [sewer, built, small]
    draw: [1 rack wall]
    seen: A greased leather **hood** with a glass faceplate hangs on a rack, its hose coiled beside a pair of bellows.
    text: With a friend pumping, the wearer can breathe thirty feet into water or bad air. Any blade cuts the hose.
    hides: Inside a lead-soled boot
    folk: Blowing down the hose to find leaks
    beast: Gnawing at the bellows
  - name: Lepers' tap
    tone: grim
    needs: [sewer, built, small]
    draw: [1 trough wall]
    seen: A thread of clean water falls into a **basin**. Wooden clappers and begging cups lie round it, where the outcasts left them.
    text: The sickness died with the outcasts. Anyone who sounds a clapper and hides their face is given ten feet of room by townsfolk.
    hides: Under the basin, wrapped in bandages
    folk: Filling a waterskin, touching nothing else
    beast: Lapping at the basin
  - name: Body weir
    never: [idea]
    tone: grim
    needs: [sewer, built]
    draw: [1 grate centre, 1 table wall]
    seen: A sloping **grid** caught the city's drowned. Plaster casts of their faces line the walls, for relatives to search.
    text: A ten-foot drag hook leans here. Any corpse laid on the slab beside the grid breathes out its own name, once.
    hides: Behind the cast of a smiling boy
    folk: Going along the faces with a candle
    beast: Licking the bars of the grid
  - name: Tanners' outflow
    never: [idea]
    tone: grim
    needs: [sewer, built]
    draw: [1 pool wall]
    seen: A dead **drainman** lies in a pool of brown bark liquor, tanned whole. Every eyelash is in place.
    text: His coat is now as tough as a saddle, and serves as leather armour. His belt holds a lid key and a mallet.
    hides: Under the drainman's folded arms
    folk: Steeping a raw hide in the pool
    beast: Tugging at the drainman's sleeve
  - name: Eel farm
    tone: plain
    needs: [sewer, built]
    draw: [2 trough centre]
    seen: Stone **troughs** stand under the slaughterhouse pipes, lidded with wicker. Eel bones fill them like drifts of needles.
    text: A barbed trident and two basket traps are sound. Left overnight in water, a trap catches a meal.
    hides: In a basket trap, weighted with a brick
    folk: Mending a basket trap
    beast: Crunching eel bones in a trough
  - name: Rebels' press
    tone: grim
    needs: [sewer, built]
    draw: [1 machine centre]
    seen: A **block press** stands on bricks above the damp. Crossbow bolts stick in its frame, and handbills are trodden into the floor.
    text: The bills call for bread. Letter blocks, ink and forty dry sheets remain, and the screw will force two bars apart.
    hides: Under the bed of the press
    folk: Prising bolts out of the frame
    beast: Nested in shredded handbills
  - name: Bricklayers' stage
    tone: plain
    needs: [sewer, built]
    draw: [1 crate wall]
    seen: A **scaffold** stands under a half-mended crack in the vault. Grit sifts down on it at every footfall.
    text: Its planks and ladder come away safely. Pulling the red-daubed pole drops ten feet of roof, for <damage 2d6>.
    hides: In a hod on the top stage
    folk: Keeping watch from the top stage
    beast: Among the scaffold poles
  - name: Temple soakaway
    tone: wondrous
    needs: [sewer, built]
    draw: [1 pool centre]
    seen: Holy water drained here from a temple font. Round the **sump** the bricks are clean, and white lilies flower in the dark.
    text: Two flasks can be filled, and are holy still. A picked lily closes when the undead are within thirty feet, for a day.
    hides: Among the lily roots
    folk: Washing a wound at the sump
    beast: Lying among the lilies
  - name: Sunken street
    tone: plain
    needs: [sewer, natural]
    draw: [1 rubble wall]
    seen: The ground has swallowed three **house fronts**, which lean together in the mud. Washing still hangs between them.
    text: Only clay lies behind the shutters. The line is thirty feet long, and a bronze door knocker is worth <coins 25>.
    hides: In a window box, under the dead stalks
    folk: Wrenching off a shutter for firewood
    beast: Crouched on a doorstep
  - name: Gold-washers' bank
    never: [idea]
    tone: grim
    needs: [sewer, natural]
    seen: Pegged **fleeces** lie across a gravel bank, where the poor strained the city's mud. Each plot is marked with a child's shoe.
    text: One fleece was never lifted. Burnt, it leaves a bead of gold (<coins 35>). The others are sodden, and will smother a fire.
    hides: Under the gravel of the smallest plot
    folk: Combing out a fleece over a pan
    beast: Rolling on the fleeces
  - name: Corpse-light hollow
    tone: wondrous
    needs: [sewer, natural]
    draw: [1 pool centre]
    seen: Pale green **flames** wander over a pool of black ooze, without heat or sound. They drift towards anyone who breathes out.
    text: One can be caught in a jar. It gives a candle's light for a day, and turns red in air unfit to breathe.
    hides: In a sealed jar, sunk at the pool's edge
    folk: Coaxing a flame into a jar
    beast: Snapping at the flames
  - name: Mussel beds
    tone: wondrous
    needs: [sewer, built]
    draw: [1 pool wall]
    seen: Black **mussels** line a basin by the <drawn.wall>. They open together at a light, and the whole room turns pearl.
    text: They have strained the water for centuries, and it cures a sick stomach. One shell in the bed holds a pearl (<coins 35>).
    hides: Under the thickest cluster
    folk: Holding a light over the shells
    beast: Cracking mussels at the rim
  - name: Pump chamber
    tone: plain
    needs: [sewer, built, small]
    draw: [1 machine wall]
    seen: A bronze **pump** stands over a sump, its two handles worn bright. The leathers have been kept in a crock of oil.
    text: With them fitted, two people can throw a jet twenty feet, enough to drown a fire or a torch.
    hides: In the crock, under the leathers
    folk: Fitting a leather to the pump
    beast: Down in the sump
  - name: Undermined bank
    tone: plain
    needs: [sewer, natural]
    draw: [1 rubble wall]
    seen: Flood water has scooped a **hollow** behind the fallen brickwork, and floored it with clean gravel.
    text: It is dry, and hides three people lying down. Driftwood enough for a night's fire is wedged at the back.
    hides: Under the gravel
    folk: Stacking driftwood to dry
    beast: At the back of the hollow
  - name: Willow roots
    tone: plain
    needs: [sewer, natural]
    draw: [1 roots wall]
    seen: '**Roots** have burst in after the water, and hang in a red mat as thick as a mattress.'
    text: A chewed strip of their bark dulls pain and fever for an hour. The thickest will bear a climber.
    hides: Deep in the mat of roots
    folk: Stripping bark from a root
    beast: Behind the roots

dressing:
  - {id: smell-aged-something, tone: wry, needs: [sewer], text: "The smell has aged into something like strong tea."}
  - {id: rats-polished-black, tone: plain, needs: [sewer], text: "Rats have polished a black stripe along the foot of the wall."}
  - {id: cherry-stones-lie, tone: plain, needs: [sewer], text: "Cherry stones lie in drifts, by the hundred thousand."}
  - {id: chalked-arrow-points, tone: plain, needs: [sewer], text: "A chalked arrow points upwards, beside the name of a street."}
  - {id: grey-rags-hang, tone: plain, needs: [sewer], text: "Grey rags hang from every snag, all combed one way."}
  - {id: now-comes-sound, tone: wondrous, needs: [sewer], text: "Now and then comes a sound of cartwheels overhead."}
  - {id: toy-boat-stranded, tone: wondrous, needs: [sewer], text: "A toy boat is stranded here, with its sail set."}
  - {id: warm-drip-finds, tone: wry, needs: [sewer], text: "A warm drip finds the back of every neck."}
  - {id: lump-yellow-foam, tone: plain, needs: [sewer], text: "A lump of yellow foam has dried as hard as pumice."}
  - {id: shards-chamber-pot, tone: wry, needs: [sewer], text: "Shards of chamber pot show the face of an unpopular mayor."}
  - {id: rats-dragged-small, tone: grim, needs: [sewer], text: "Rats have dragged a small shoe halfway into a crack."}

traps:
  - name: Tipping tank
    tone: plain
    needs: [sewer, built]
    seen: A brimming copper **tank** is balanced overhead, filling drip by drip. Its chain trails across the floor.
    text: Brushing the chain tips it. Every flame goes out, and each person must <save dex> or have all paper and food spoilt.
    avoid: Step over the chain, or pull it from outside.
  - name: Pivoting lid
    tone: plain
    needs: [sewer, built]
    draw: [1 pit centre hidden]
    seen: A round iron **lid** in the floor is free of slime. Fingers have scored the stone beside it.
    text: It flips underfoot and latches. The walker must <save dex> or drop into neck-deep sludge, unhurt, with air for one turn.
    avoid: Walk round it. From above, the latch lifts easily.
  - name: Sleeping sludge
    tone: plain
    needs: [sewer]
    seen: Black **sludge** covers the floor, blistered with bubbles. A line of bricks crosses it. Buckles tarnish at once.
    text: Wading frees the gas. All present must <save con> or faint for 1d4 rounds, taking <damage 1> a round if left face down.
    avoid: Cross by the bricks, or stir it and wait a turn.
  - name: Siphon plug
    tone: grim
    needs: [sewer, built]
    draw: [1 grate centre]
    seen: A floor **grating** moans. Rags, straw and a hand's bones are pressed flat to its bars.
    text: Treading on it trips a flush below. The suction takes one held thing, and the walker must <save str> or be pinned for a turn.
    avoid: Walk round it, or cover it with a shield.
  - name: Needle silt
    tone: plain
    needs: [sewer]
    seen: A bank of grey **silt** lies across the way, glinting with fish hooks and broken lancets.
    text: Whoever wades it takes <damage 1>, and must <save con> or be feverish, regaining no <term hp> for two days.
    avoid: Lay planks or cloaks. Spirits poured on the cut prevent fever.

specials:
  - name: Backflow
    tone: wondrous
    needs: [sewer]
    draw: [1 well centre]
    seen: Water runs up out of a **drain** and away along the ceiling. A torn letter rises with it, mending as it goes.
    text: Anything broken, burnt or spoilt that is lowered in comes back as it was a day ago. It works three times. A living thing is healed of the day's wounds, and forgets the day. A corpse comes back merely fresher.
  - name: The street above
    tone: wondrous
    needs: [sewer]
    seen: Sunlight falls through a **grating** high on the <wall>, with the noise of a market. Sandalled feet go by.
    text: Beyond it is the lost city, on an ordinary morning. The bars hold, but a shout brings a child, who will fetch anything small for double its price. Warned of the city's end, the child runs, and the grating goes dark.
  - name: Complaints
    tone: wry
    needs: [sewer]
    draw: [1 lectern wall]
    seen: A desk holds three damp **forms**, headed REPORT A BLOCKAGE. Beside it, a brass tube sucks gently.
    text: Name any door, rockfall or creature in these drains and post the form. Within an hour, boots tramp by unseen, and it is rodded open or takes <damage 2d6>. The signer is billed <price 50>. If that is not left on the desk within a day, the signer takes the same damage.
  - name: What the drains keep
    tone: grim
    needs: [sewer]
    draw: [1 grate centre]
    seen: Hair streams up through a floor **grating**, against the flow. A voice below asks, quite softly, for something warm.
    text: For 2 <term hp> of blood it passes up whatever the giver names that was lost in these drains, worth up to <coins 50>. It serves each person once. Afterwards it asks for them by name from every well and gutter.

dungeon-treasures:
  - {id: empresss-silver-chamber, tone: wry, needs: [sewer], text: "an empress's silver chamber pot, with an eye engraved inside (<coins 200>)", bulky: true}
  - {id: set-ivory-teeth, tone: wry, needs: [sewer], text: "a set of ivory teeth on gold springs (<coins 110>)"}
  - {id: betrothal-ring-still, tone: wry, needs: [sewer], text: "a betrothal ring, still tied to the letter that returned it (<coins 150>)"}
  - {id: lump-coins-hairpins, tone: plain, needs: [sewer], text: "a lump of coins and hairpins, rusted into one <term heavy> (<coins 180>)"}
  - {id: bath-tap-form, tone: plain, needs: [sewer], text: "a bath tap in the form of a gold swan (<coins 260>)"}
  - {id: ruby-through-courier, tone: wry, needs: [sewer], text: "a ruby that has been through a courier (<coins 380>)"}
  - {id: commissioner-drains-pomander, tone: wry, needs: [sewer], text: "the Commissioner of Drains' pomander, in pierced silver (<coins 90>)"}
  - {id: forgers-dies-thrown, tone: plain, needs: [sewer], text: "a forger's dies, thrown away in a hurry (<coins 70>)"}
  - {id: bronze-head-tyrant, tone: plain, needs: [sewer], text: "a bronze head of a tyrant, with a rope round it <term heavy> (<coins 130>)"}
  - {id: string-carnelian-seals, tone: plain, needs: [sewer], text: "a string of carnelian seals lost down the public baths (<coins 55>)"}
  - {id: glass-float-living, tone: wondrous, needs: [sewer], text: "a glass float with a living minnow of gold inside (<coins 220>)"}
  - {id: wedding-ring-finger, tone: grim, needs: [sewer], text: "a wedding ring, on a finger bone cut through at the root (<coins 80>)"}
  - {id: silver-black-sludge, tone: plain, needs: [sewer], text: "a silver cup, black with sludge (<coins 120>)"}
