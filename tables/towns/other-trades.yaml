# Buildings that a settlement may or may not have.
buildings:
  - id: toll-dish
    tone: plain
    kind: mill
    name: the Toll Dish
    text: The miller's measure hangs on a chain outside, where anyone may check it. Its rim is worn bright with handling.
    keeper: "<keeper> is honest, has never been believed, and would like a stranger to say so in the market."
    offer: A sack of flour <price 1>. Thrown in the air, it shows anything unseen in a room.
    loot: The toll chest, <coins 4d6*5>, under the hopper.
    night: "<keeper.first> sleeps through any noise, and wakes if the stones stop."
  - id: fulling-mill
    tone: plain
    kind: mill
    name: the Fulling Mill
    needs: [river]
    job: fuller
    text: Six wooden hammers fall on wet cloth all day. The neighbours talk in the gaps.
    keeper: "<keeper> is nearly deaf and reads lips, and so knows what is whispered at weddings."
    offer: A cloak felted until it turns any rain, <price 12>.
  - id: saw-mill
    tone: plain
    kind: mill
    name: the Saw Mill
    job: sawyer
    text: Planks are stacked to season with a date on each. The oldest are promised for coffins, and have names too.
    keeper: "<keeper> has eight fingers, and pays <coins 20> for word of any straight tree over eighty feet."
    offer: A ladder <price 3>, a plank to bridge twelve feet <price 2>, a door <price 5>.
  - id: idle-mill
    tone: grim
    kind: mill
    name: the Idle Mill
    text: It turns all day with nothing between the stones, so that the place will seem to have grain.
    keeper: "<keeper> keeps it going by order, and is wearing out the only thing that <keeper.he> owns."
    offer: Meal of acorns and bark, <price 1> for a week. It keeps one alive, but no wound heals on it.
    secret: "There is grain: nine sacks under the floor, put by for the miller's own children."
    says: The miller's little ones have roses in their cheeks. Mine don't.
  - id: backward-mill
    tone: wondrous
    kind: mill
    name: the Backward Mill
    text: Once a month the stones turn against the drive, and whatever is poured in comes out as it was before.
    keeper: "<keeper> has had wheat from flour and a whole jug from shards, and will not try the urn on the shelf."
    offer: Something broken and no larger than a loaf made whole, <price 80>, in 1d20 days.
    loot: The upper stone's iron key, worth <coins 200> to a <term magician>.
    night: "<keeper.first> sits up, looking at the urn."
  - id: butter-stones
    tone: plain
    kind: market
    name: the Butter Stones
    text: Each seller has a slab, handed down from mother to daughter. A bargain is sealed by slapping it.
    keeper: "<keeper> carries the true weights in a bag, and breaks false ones on the spot."
    offer: A slab for a day <price 1>. Any common goods sell here for half their price by noon.
  - id: hiring-steps
    tone: plain
    kind: market
    name: the Hiring Steps
    text: "People stand in rows with the sign of their trade: a whip, a pail, a lock of wool."
    keeper: "<keeper> knows who was turned off from their last place, and for <price 1> says why."
    offer: A porter, drover or cook, <price 1> a day. None will fight or go underground.
  - id: rag-fair
    tone: plain
    kind: market
    name: the Rag Fair
    text: Everything is laid out on blankets, and nothing has had fewer than two owners.
    keeper: <keeper> collects the rents, and knows where most of the goods came from.
    offer: Any common tool at half price. It breaks on the first roll of 1 made with it.
  - id: last-things-market
    tone: grim
    kind: market
    name: the Last Things Market
    text: It opens at dusk, so that sellers need not be recognised. There are cradles, and wedding sheets.
    keeper: "<keeper> goes round with a shaded lamp, and stops anyone from beating a price down twice."
    offer: A dead soldier's weapon, at half price. His widow asks where it will be taken.
  - id: silent-stall
    tone: wondrous
    kind: market
    name: the Silent Stall
    text: One stall has no seller. Goods left on it overnight are replaced by others, still cold from somewhere high.
    keeper: "<keeper> sweeps round it, and keeps a list of what has been refused."
    offer: A night's use, <price 5>. Salt brings amber of twice the worth, iron brings a feather that breaks one fall, and coin is left untouched.
  - id: free-market
    tone: wry
    kind: market
    name: the Free Market
    text: A board lists the forty tolls from which this market is exempt. There is a charge for reading it.
    keeper: "<keeper> has a hat for each office that <keeper.he> holds, and changes them in mid-sentence."
    offer: A certificate that you owe nothing, <price 3>. Watchmen everywhere accept it, unread.
  - id: drovers-dog
    tone: plain
    kind: tavern
    name: the Drover's Dog
    text: Dogs lie in a row outside, each opposite its owner's seat.
    keeper: "<keeper> was a drover until <keeper.his> knees went, and wants to hear the state of every ford."
    offer: For a round, <price 3>, the drovers give the safest way to any settlement.
    loot: Drovers' purses, left for safety, <coins 5d6*5>.
    night: Eight dogs.
  - id: chalk-line
    tone: plain
    kind: tavern
    name: the Chalk Line
    text: A ring is marked on the floor. Quarrels are taken into it, and the watch does not count what happens there.
    keeper: "<keeper> holds the stakes and the knives, and stops a bout with a bucket."
    offer: A bout with the champion, a ruffian, <price 5>. The winner takes <coins 20>.
  - id: lying-in
    tone: plain
    kind: tavern
    name: the Lying-In
    text: The sign is a bed. It is kept by women, for women, and men are served through a hatch.
    keeper: "<keeper> knows every match and grudge in the place, and trades one for one."
    offer: A safe bed for any woman, <price 1>, and nobody is told that she is there.
  - id: long-wake
    tone: grim
    kind: tavern
    name: the Long Wake
    text: A wake was begun here for eighteen who died in one day. It has not been closed, since one was never found.
    keeper: "<keeper> fills eighteen cups every night, and offers <coins 80> for any bone of the last."
    offer: A dead man's cup, <price 2>. Whoever drinks it dreams how he died, and has <term advantage> the next time that fear must be resisted.
  - id: tide-cellar
    tone: wondrous
    kind: tavern
    name: the Tide Cellar
    text: The ale rises and falls in the casks twice a day, with a sea that nobody here has seen.
    keeper: "<keeper> finds small shells in the dregs, and once a ring."
    offer: A pint drawn at the flood, <price 15>. For an hour the drinker can breathe water.
    loot: The ring, worth <coins 150>, engraved with a date that has not yet come.
    night: "<keeper.first> is up at each high tide."
  - id: heroes-rest
    tone: wry
    kind: tavern
    name: the Heroes' Rest
    text: Every table has a hooded stranger in the corner. The room was rebuilt to have more corners.
    keeper: "<keeper> rents them their hoods."
    offer: A corner and a hood, <price 2> an evening. Somebody will come and ask you for work.
  - id: drying-loft
    tone: plain
    kind: healer
    name: the Drying Loft
    text: Bunches hang so thick that callers must stoop, and come out with seeds in their hair.
    keeper: "<keeper> names each plant by what it is for, and pays <coins 10> for any not seen before."
    offer: A draught, <price 25>, that gives a second chance against poison. Wolfsbane or garlic, <price 2>.
  - id: barbers-chair
    tone: plain
    kind: healer
    name: the Barber's Chair
    job: barber
    text: One chair serves for shaving, teeth and legs. It has straps.
    keeper: <keeper> is quick and steady, and learned the work with an army.
    offer: "An arrow drawn or a bone set, <price 5>: 1 <term hp> at once, once for each fight. A shave and dye, <price 3>, that your own mother would pass by."
  - id: red-door
    tone: plain
    kind: healer
    name: the Ready Lantern
    job: midwife
    text: A lantern is ready on the step and a donkey stands saddled, day and night.
    keeper: "<keeper> has delivered half the place, and knows whose children they are."
    offer: A night's nursing, <price 3>, doubles what rest heals.
    secret: One well-born baby died at birth, and a pauper's twin was put in its place. Both mothers are living.
    says: Odd, how like the goose girl that rich child is growing.
  - id: poppy-house
    tone: grim
    kind: healer
    name: the Poppy House
    text: The shutters are closed, and people lie on shelves. None of them is in pain.
    keeper: <keeper> gives the first dose free to the dying, and lately to anyone who is unhappy.
    offer: "A dose, <price 10>: ignore the next <damage 4> within the hour. After a third, <save con> or need one daily."
    loot: A cake of the gum, worth <coins 180>.
    night: Six sleepers, who notice nothing, and a ruffian.
  - id: grafting-shed
    tone: wondrous
    kind: healer
    name: the Grafting Shed
    text: Several of the neighbours have a finger or an ear of living wood. They bud in spring.
    keeper: <keeper> was an orchard hand, and made the first graft on a maimed brother.
    offer: A lost limb or eye replaced in pear wood, <price 250> and a month in bed. It serves well, and fears fire.
  - id: broom-and-bush
    tone: plain
    kind: brewery
    name: the Broom and Bush
    text: A broom is hung out when a brew is ready, and people come with jugs at a run.
    keeper: "<keeper> tastes the water of every place that <keeper.he> visits, and pays <coins 5> for a flask from any deep spring."
    offer: A keg, <price 4>, <term heavy>. As a gift it gives <term advantage> in dealing with anything that drinks.
  - id: press-house
    tone: plain
    kind: brewery
    name: the Press House
    never: [cold]
    text: The screw is a whole tree, and takes six to turn. Wasps lie drunk on the sill.
    keeper: "<keeper> is short of hands, and pays a day's labour in drink and gossip."
    offer: A stone bottle of spirit, <price 6>. It burns like oil, and cleans a wound.
    loot: A cask laid down at <keeper.his> birth, worth <coins 90>, <term heavy>.
    night: A dog, and wasps.
  - id: black-vat
    tone: grim
    kind: brewery
    name: the Black Vat
    text: It has not been emptied in sixty years, only topped up. The lid is weighted.
    keeper: "<keeper> does not drink, and does not sleep on the premises."
    offer: A quart, <price 3>. The drinker forgets the day past, with any fear or charm laid in it.
    secret: The founder is at the bottom, where <keeper.his> grandmother put him. What is forgotten goes to him, and he answers questions through the bung.
    says: Put your ear to that big vat some time. It mutters.
  - id: mead-hall-of-the-bees
    tone: wondrous
    kind: brewery
    name: the Mead House
    job: beekeeper
    text: The bees fly straight up from the skeps, out of sight, and come back at evening with frost on them.
    keeper: "<keeper> does not know where they forage. The honey shines a little."
    offer: A horn, <price 30>. For a night the drinker sees by starlight as by day.
    loot: Three combs, worth <coins 60> each.
    night: "The bees: <damage 1> a round until the thief is under water."
  - id: wheel-pit
    tone: plain
    kind: workshop
    name: the Wheel Pit
    job: wheelwright
    text: Finished wheels lean along the wall by size, from barrow to wain.
    keeper: "<keeper> can tell from a rut whose cart made it, and how laden."
    offer: A handcart <price 20>. A false floor in any cart, <price 15>.
  - id: hoop-and-stave
    tone: plain
    kind: workshop
    name: the Hoop and Stave
    job: cooper
    text: Barrels are stacked to the eaves, and children live in the top row all summer.
    keeper: "<keeper> knocks on everything, and can hear a hollow in any wall."
    offer: A watertight cask <price 2>. One that opens from inside, <price 10>, and no questions.
  - id: rope-walk
    tone: plain
    kind: workshop
    name: the Rope Walk
    job: ropemaker
    form: barn
    text: The shed is six feet wide and two hundred long. The spinner goes up it backwards.
    keeper: <keeper> tests every rope with <keeper.his> own weight before selling it.
    offer: A rope ladder <price 15>, a net <price 10>. Fifty feet of silk line that weighs nothing, <price 40>.
  - id: hundred-keys
    tone: plain
    kind: workshop
    name: the Hundred Keys
    job: locksmith
    text: Every key ever cut here has a twin on the wall, unlabelled.
    keeper: <keeper> knows them all by sight, and lets nobody behind the counter.
    offer: A padlock <price 15>. A box opened without harm, <price 10>.
    loot: The keys. An hour's search finds that of any building here.
    night: "<keeper.first> overhead, and three locks."
  - id: ready-boxes
    tone: grim
    kind: workshop
    name: the Ready Boxes
    job: undertaker
    text: Coffins stand on end in every size. The small ones are at the front, being most called for.
    keeper: "<keeper> measures people by eye, and cannot stop."
    offer: A coffin <price 5>; with iron bands and a lock, <price 25>. Six ash stakes, <price 1>.
    secret: Someone has paid in advance for one of a living neighbour's exact height, and keeps asking whether it is ready.
    says: There's a box in that shop with a name already cut, turned to the wall.
  - id: green-bench
    tone: wondrous
    kind: workshop
    name: the Green Bench
    text: Whatever is made here stays alive. The chairs put out leaves, and the stair bears nuts.
    keeper: "<keeper> asks each tree first, and has been waiting nine years on an oak."
    offer: A staff that roots when planted, and is a climbable tree by morning, <price 60>.
  - id: patent-office
    tone: wry
    kind: workshop
    name: the Patent Office
    job: inventor
    text: Models of improved mousetraps fill the window. Mice have nested in the best.
    keeper: "<keeper> has solved several problems that nobody had."
    offer: A folding ten-foot pole, <price 15>. On a 1 in 6 it folds when wanted.
  - id: blue-hands
    tone: plain
    kind: clothier
    name: the Blue Hands
    job: dyer
    text: Wet cloth hangs across the lane, and those who pass under are spotted with the day's colour.
    keeper: "<keeper> is blue to the elbows, and pays <coins 15> for any new thing that stains."
    offer: A coat dyed to match any livery, <price 8>. A pot of dye that marks skin for a month, <price 3>.
  - id: cross-legged-tailor
    tone: plain
    kind: clothier
    name: the Cross-Legged Tailor
    job: tailor
    text: The tailor sits in the window for the light, and sees all that goes by.
    keeper: "<keeper> talks through a mouthful of pins, and has been waiting two years for the ruler to pay."
    offer: Clothes fit for any hall, <price 30>. Twenty coins sewn into a hem, <price 1>.
    loot: A bolt of scarlet, worth <coins 140>.
    night: Two apprentices, under the table.
  - id: row-of-lasts
    tone: plain
    kind: clothier
    name: the Row of Lasts
    job: cobbler
    text: Wooden feet hang from the rafters, a pair for everyone in the place.
    keeper: "<keeper> can put a name to any local footprint."
    offer: Boots <price 8>. Felt overshoes, <price 12>, that give <term advantage> to go quietly and last for one expedition.
  - id: shroud-loom
    tone: grim
    kind: clothier
    name: the Shroud Loom
    text: It weaves only white, and is never idle. Brides buy both lengths at once.
    keeper: "<keeper> has a cough, and has put <keeper.his> own by."
    offer: A shroud, <price 10>. The walking dead take its wearer for one of themselves until spoken to or struck.
  - id: fog-loom
    tone: wondrous
    kind: clothier
    name: the Dawn Loom
    never: [arid]
    text: The warp goes out through the window at dawn, and comes back wet and grey.
    keeper: "<keeper> can work only for the hour before sunrise, and wants to be taken to a thicker mist."
    offer: A scarf, <price 70>. Unravelled, it fills a hall with fog for a turn.
    loot: Three scarves in a sealed jar.
    night: The room is full of fog, and of threads tied to bells.
  - id: bark-pits
    tone: plain
    kind: tannery
    name: the Bark Pits
    text: The pits go from pale to black, with a year between the first and last. The stink keeps all neighbours at a distance.
    keeper: "<keeper> is lonely, and overpays anyone who stays to supper."
    offer: Buys any monster's hide for <coins 5> to each of its <term hd>. A waterskin or satchel, <price 2>.
  - id: parchment-frames
    tone: plain
    kind: tannery
    name: the Parchment Frames
    job: parchment maker
    text: Skins are stretched in the yard like drums, and hum in a wind.
    keeper: "<keeper> buys old books to scrape, and cannot read."
    offer: "Ten sheets <price 3>. A look through the pile, <price 5>, finds a page on the nearest dungeon: one true rumour."
  - id: glue-yard
    tone: grim
    kind: tannery
    name: the Glue Yard
    text: All that the place has finished with comes here on a cart, hooves upward.
    keeper: "<keeper> notices what things died of, and has lately had three dogs with the same poison in them."
    offer: A pot of glue, <price 4>, that holds a man's weight after a turn. A sack of offal, <price 1>, that any beast will stop for.
    secret: The dogs all came from houses with a strongbox. The cart's boy is the poisoner, and picks the nights.
    says: That's the third good watchdog dead this month.
  - id: sloughing-house
    tone: wondrous
    kind: tannery
    name: the Sloughing House
    text: One snakeskin goes three times round the yard, and is cut from as needed. The head end has not been reached.
    keeper: "<keeper> found it as a child, and sometimes wonders how big the snake is now."
    offer: Gloves of it, <price 60>, that no venom or acid passes.
    loot: A yard of it is worth <coins 30>.
    night: It rustles at a touch, and wakes two dogs.
  - id: shard-hill
    tone: plain
    kind: pottery
    name: the Shard Hill
    text: The kiln stands on a mound of its own failures, twelve feet high.
    keeper: "<keeper> breaks anything that rings wrong, even after it is sold."
    offer: Six thin flasks, made to shatter, <price 2>. A lamp, <price 1>. A copy in clay of any seal or key, <price 5>.
  - id: tile-kiln
    tone: plain
    kind: pottery
    name: the Tile Kiln
    text: Tiles dry in rows, and every one has the print of the same cat.
    keeper: "<keeper> is firing for three nights running, and pays <coins 3> a night to anyone who will keep <keeper.him> awake."
    offer: A bag of quicklime, <price 3>. Thrown, it blinds for a round unless the target can <save dex>.
  - id: face-jars
    tone: grim
    kind: pottery
    name: the Face Jars
    text: Each jar has the face of someone who has died, modelled from the body. Families keep their salt in them.
    keeper: "<keeper> has a good memory for faces, and wishes otherwise."
    offer: A likeness of the dead, <price 15>. Their ghost will go into it, if asked by name.
  - id: singing-kiln
    tone: wondrous
    kind: pottery
    name: the Singing Kiln
    text: Pots thrown here keep whatever was said over the wheel, and say it again when filled.
    keeper: "<keeper> works in silence, and has one bowl of <keeper.his> mother's that is never washed."
    offer: A cup that holds twenty words, <price 12>.
    loot: A jar from the first firing, worth <coins 200>, that speaks a dead tongue.
    night: Pans of water are balanced over pots that shout.
  - id: dipping-frame
    tone: plain
    kind: chandler
    name: the Dipping Frame
    text: Candles hang by their wicks in hundreds, growing a coat at a time.
    keeper: "<keeper> smells of mutton, and knows who sits up late, by what they buy."
    offer: Twelve candles <price 1>. One ringed to tell the hours, <price 1>.
  - id: horn-lantern
    tone: plain
    kind: chandler
    name: the Horn Lantern
    text: Panes of scraped horn are pegged out like washing, and the whole shop is the colour of honey.
    keeper: "<keeper> is afraid of the dark, and has made a living from it."
    offer: A shutter fitted to a lantern, <price 5>. A cap that holds a candle and leaves the hands free, <price 4>.
  - id: tallow-cellar
    tone: grim
    kind: chandler
    name: the Tallow Cellar
    text: The candles are cheap, and burn with a slight spitting.
    keeper: "<keeper> does not say who supplies the fat."
    offer: A corpse candle, <price 20>. It burns blue within thirty feet of the restless dead.
    secret: The fat comes from the paupers' pit, at <coins 2> a body.
    says: My candle smelt of my aunt's pipe. She died in the spring.
  - id: summer-wax
    tone: wondrous
    kind: chandler
    name: the Summer Wax
    text: Each candle gives the light of the day on which its wax was made, with moving leaf shadows.
    keeper: "<keeper> keeps one from the day of <keeper.his> wedding, and has burnt half."
    offer: A candle, <price 50>, that is true sunlight for one turn.
    loot: Four of them, in a lead box.
    night: "<keeper.first>, who cannot sleep."
  - id: stave-loft
    tone: plain
    kind: bowyer
    name: the Stave Loft
    text: Staves lie in the rafters for seven years. Customers are shown the one that will be theirs.
    keeper: "<keeper> has one shoulder higher than the other, and pays <coins 25> for a sound yew log or a monster's sinew."
    offer: Twenty arrows <price 5>. One with a silver head, <price 8>.
  - id: goose-and-arrow
    tone: plain
    kind: bowyer
    name: the Goose and Arrow
    job: fletcher
    text: Grey geese are kept in the yard for their quills, and raise the alarm at any stranger.
    keeper: "<keeper> marks each batch, and can say who bought any arrow that is brought in."
    offer: Arrows that whistle, carry fire or trail a line, <price 2> each.
  - id: trap-shop
    tone: grim
    kind: bowyer
    name: the Trap Shop
    job: trapper
    text: Iron jaws hang from the ceiling, in sizes for fox, wolf and man.
    keeper: <keeper> makes the largest for landowners, and is sent for to open them afterwards.
    offer: "A mantrap, <price 25>: <damage 1d6>, and held until freed with <check str>."
    loot: <coins 3d6*5> in a box in the middle of the floor.
    night: "Nobody. The floor is set: <thief traps>, twice."
  - id: homing-quiver
    tone: wondrous
    kind: bowyer
    name: the Homing Quiver
    text: Arrows are fledged here with swallows' feathers, and turn in the rack to point south each autumn.
    keeper: "<keeper> gathers only what is dropped, and makes nine a year."
    offer: One arrow, <price 35>. Shot at the sky, it flies to wherever you last slept, with any message.
  - id: whelping-barn
    tone: plain
    kind: kennel
    name: the Whelping Barn
    text: Every gate is double, and the top bar of each is chewed.
    keeper: "<keeper> likes dogs better than buyers, and takes back any that is brought home thin."
    offer: A dog <price 20>. One that follows a scent a day old, <price 45>.
  - id: mews
    tone: plain
    kind: kennel
    name: the Hawk House
    job: falconer
    text: Hooded birds sit along a rail, and turn their heads together.
    keeper: "<keeper> has not slept for three nights, taming a new one, and speaks very low."
    offer: A hawk, <price 60>, that feeds one person in open country and circles over any ambush.
    loot: A white falcon, worth <coins 300>.
    night: "<keeper.first>, awake, with it on <keeper.his> fist."
  - id: man-hounds
    tone: grim
    kind: kennel
    name: the Man Hounds
    text: They do not bark. Rags hang on pegs by the gate, each with the name of someone in service.
    keeper: "<keeper> is paid by the head for runaways, and calls the hounds by the names of the first ones caught."
    offer: A hound and handler, <price 5> a day. Your rag taken off its peg, <price 30>.
    night: Six dogs, loose.
    loot: The fees, <coins 4d6*10>.
  - id: barrow-litter
    tone: wondrous
    kind: kennel
    name: the Barrow Litter
    text: The pups are born grey and silent, and watch things cross the yard that nobody else can see.
    keeper: "<keeper> left a bitch tied on a mound one midwinter, and has bred from her since."
    offer: A pup, <price 120>, that points at spirits and the invisible.
  - id: town-end-farm
    tone: plain
    kind: farm
    name: the Town End Farm
    text: The last street ends in its yard, between the byre and a long hay barn.
    keeper: "<keeper> is up before anyone, and so sees who comes home at dawn."
    offer: A night in the hay for an hour's work. A hen <price 1>, a goat <price 4>, a pig <price 8>.
  - id: two-brothers-barn
    tone: plain
    kind: farm
    name: the Two Brothers' Barn
    text: A wall has been built down the middle of the barn, the yard and the pond.
    keeper: "<keeper> has the half with the door, and has not spoken to the other half for twelve years. Would like to, and needs a reason."
    offer: A yoke of oxen and a driver, <price 2> a day. They will shift anything that six people cannot.
  - id: sheepwash
    tone: plain
    kind: farm
    name: the Sheepwash
    never: [tropical]
    job: shepherd
    text: Hurdles funnel down to a dammed pool, and every thorn has a tuft on it.
    keeper: "<keeper> counts in an older language, and keeps coming out one over."
    offer: A fleece <price 2>. A shepherd as guide for a day's walk round, <price 1>.
  - id: outmost-farm
    tone: grim
    kind: farm
    name: the Outmost Farm
    text: The windows facing the wild have been bricked up. The field on that side is ploughed only at noon.
    keeper: "<keeper> has lost two hired men and a son, and will not leave."
    offer: Board and <coins 2> a night, to anyone who will sit up in the byre.
    secret: A calf is staked out each new moon, by an understanding. There are no calves left.
    says: They've been asking at that farm for a hired boy with no family.
  - id: unsown-acre
    tone: wondrous
    kind: farm
    name: the Unsown Acre
    text: One field bears every year without seed, and never the same crop. This year's is blue, and chimes.
    keeper: "<keeper> reaps it with wax in <keeper.his> ears, and saves a jar of each."
    offer: A handful, <price 15>. Eaten, it is a week's food. Sown, it is a hedge by morning.
    loot: Thirty jars, worth <coins 10> each to a sage.
    night: The crop rings if anyone walks in it.
  - id: staddle-barn
    tone: plain
    kind: granary
    name: the Staddle Barn
    text: It stands on stone mushrooms, with a gap before the top step that no rat can jump.
    keeper: <keeper> counts every sack, and knows to a week how long the place could hold out.
    offer: A month's meal for one, <price 12>, <term heavy>. Goods kept dry, <price 1> a month.
  - id: three-locks
    tone: plain
    kind: granary
    name: the Three Locks
    text: The door has three locks, and three households that dislike each other hold the keys.
    keeper: "<keeper> spends each quarter day getting them into one place, and would pay <coins 10> to have it done."
    offer: A sealed jar of seed corn, <price 5>, which any outlying farm will take in place of <coins 15>.
    loot: The common fund, <coins 6d6*10>, under the barley.
    night: Nobody, but there are three locks.
  - id: full-barn
    tone: grim
    kind: granary
    name: the Full Barn
    text: It is full to the roof, and guarded. People stand outside with bowls, at the distance of a pike.
    keeper: "<keeper> is waiting for the price to rise a little further."
    offer: A day's bread, <price 2>.
    loot: The takings, <coins 5d6*10>.
    night: Three ruffians.
    secret: All but the top yard has rotted. <keeper.first> knows, and is planning a fire and someone to blame.
    says: There's a sweetish smell by the big barn, and the sparrows have left it.
  - id: ant-store
    tone: wondrous
    kind: granary
    name: the Ant Store
    text: Ants bring in the harvest grain by grain, along a paved road an inch wide. They keep a tenth.
    keeper: <keeper> renews the bargain each spring, with honey poured at the mouth of the nest.
    offer: Anything small that was lost within a mile, found by morning, for <price 10> in honey.
  - id: gossip-well
    tone: plain
    kind: well
    name: the Gossip Well
    text: The rim is worn into a dozen grooves, and each family uses its own.
    keeper: <keeper> greases the windlass, and hears all the talk of the queue.
    offer: Skins filled for nothing. Drawing for the queue for an hour earns a rumour.
  - id: donkey-wheel
    tone: plain
    kind: well
    name: the Deep Draw
    text: The shaft is so deep that a donkey walks ten minutes for each bucket.
    keeper: "<keeper> goes down yearly to clean it, and brings up what was dropped."
    offer: "The pick of the box, <price 2>: a knife, a key or a child's ring."
    secret: Sixty feet down a dry passage leads off, and comes out beyond the last houses.
    says: In the siege, they say, we never ran short of fresh eggs.
  - id: capped-well
    tone: grim
    kind: well
    name: the Capped Well
    text: It has an iron lid with a slot. The water is sweet, and is drawn only by daylight.
    keeper: "<keeper> locks it at dusk, and does not answer the knocking."
    offer: A question dropped in at night, with <price 10> of meat, is answered by one knock or two. It is right about the dead.
  - id: star-well
    tone: wondrous
    kind: well
    name: the Night Well
    text: The water shows the night sky at all hours, with one constellation too many.
    keeper: "<keeper> draws with a silk rope, so as not to break them."
    offer: A flask, <price 20>. It gives the light of a candle for a month, and cannot be put out.
  - id: wishing-well
    tone: wry
    kind: well
    name: the Wishing Well
    text: A notice regrets that wishes are subject to delay. Those of sixty years ago are now being granted.
    keeper: "<keeper> has to break it to old men that their pony has come."
    offer: A wish, <price 1>. A pony, unwanted, <price 15>.
  - id: old-acre
    tone: plain
    kind: burial-ground
    name: the Old Acre
    text: The ground has risen a yard above the lane with use. Sheep keep it short.
    keeper: "<keeper> knows where everyone is, stone or no stone, and what was put in with them."
    offer: A grave <price 3>, a stone <price 20>. Any family traced for five lifetimes, <price 2>.
  - id: strangers-corner
    tone: plain
    kind: burial-ground
    name: the Strangers' Corner
    job: gravedigger
    text: "Those who died passing through lie along one wall, under whatever was known: TALL MAN, WOMAN WITH A DOG."
    keeper: "<keeper> keeps their packs in the shed, and pays <coins 5> for each true name."
    offer: "An unclaimed pack, <price 10>: rope, a tinderbox, and a letter never delivered."
  - id: caged-graves
    tone: grim
    kind: burial-ground
    name: the Caged Graves
    text: Each new grave has an iron cage over it. Some of the bars are bent outwards.
    keeper: "<keeper> rents out the cages, and moves them on after forty nights."
    offer: A cage for a friend, <price 15>. Grave earth, <price 1> a bag.
    loot: Rings taken as a precaution, <coins 4d6*10>, in the tool shed.
    night: "<keeper.first> goes round hourly with a spade."
  - id: orchard-of-names
    tone: wondrous
    kind: burial-ground
    name: the Orchard of Names
    text: A tree is planted over each of the dead. Its fruit tastes of their best day.
    keeper: <keeper> knows whose tree each is, and picks only with the family's leave.
    offer: A fruit, <price 8>. The eater has the dead one's trade until morning.
  - id: net-lofts
    tone: plain
    kind: fishery
    name: the Net Lofts
    text: Nets hang from poles like brown smoke, and everyone who stops to talk is handed a needle.
    keeper: <keeper> knows each snag and shoal within a day, having lost nets on most of them.
    offer: A week's dried fish <price 4>. A net <price 8>. A passage along the shore, <price 2> a head.
  - id: eel-baskets
    tone: plain
    kind: fishery
    name: the Eel Baskets
    text: Wicker traps are piled higher than the hut, and a tub by the door is never still.
    keeper: "<keeper> is out every night, and sees what boats go by with no light."
    offer: Live eels, <price 1> a bucket. A drag for anything sunk, <price 5> a day.
    secret: One such boat pays <coins 5> a month not to be seen. It carries people, going out, with their hands tied.
    says: That eel-catcher has new boots, and eels are no dearer.
  - id: drowned-mans-share
    tone: grim
    kind: fishery
    name: the Drowned Man's Share
    text: The best fish of each catch is thrown back, with a name. There are sixty names, all of the drowned.
    keeper: <keeper> holds that the water must have its share, and will not pull out anyone who has gone under twice.
    offer: A caul, <price 60>. Its bearer is washed ashore alive, once.
  - id: heron-partners
    tone: wondrous
    kind: fishery
    name: the Heron Partners
    text: Herons stand along the gunwales, and point out the shoals for a share of the catch.
    keeper: <keeper> was found as a baby in their nest, and understands their cries.
    offer: A heron as pilot, <price 3> a day in fish. It never leads a boat aground or near a lair.
  - id: weekly-wagon
    tone: plain
    kind: carrier
    name: the Weekly Wagon
    text: Parcels wait under the arch, sorted by road. The wagon stands loaded in the yard.
    keeper: "<keeper> forgets nothing and writes nothing down, and needs a guard at <coins 2> a day."
    offer: A letter to any settlement on the road <price 1>, a chest <price 5>.
    loot: Parcels worth <coins 3d6*10>, all of them missed by someone.
    night: A lad on the wagon, and a dog.
  - id: pigeon-loft
    tone: plain
    kind: carrier
    name: the Pigeon Loft
    job: pigeon keeper
    form: tower
    text: Baskets are labelled with the names of other places, and each bird faces its own.
    keeper: "<keeper> reads everything that comes in, and has never told."
    offer: A bird to take with you, <price 6>. It brings ten words back here in an hour.
  - id: night-cart
    tone: grim
    kind: carrier
    name: the Night Cart
    text: The wheels are bound in sacking. It leaves after dark, and nobody asks to ride in front.
    keeper: "<keeper> carries out the dead, the fevered and the banished, at one rate."
    offer: Out past any watch, under the load, <price 15> a head. Then <save con> or be sick for a week.
  - id: long-stride
    tone: wondrous
    kind: carrier
    name: the Long Stride
    text: One boot stands in the yard, as tall as a door. Its fellow is in another country.
    keeper: <keeper> lowers goods into it, and next day hauls up the reply. Nobody living has seen who sends it.
    offer: Anything that can be bought in a great city, within two days, at double its price.
  - id: fire-basket
    tone: plain
    kind: lookout
    name: the Fire Basket
    text: A stack of tarred wood stands ready on top, under a little roof of its own.
    keeper: "<keeper> has watched for twenty years without cause to light it, and knows the smoke of every camp."
    offer: "The view, <price 1>: the landmark of each neighbouring hex. A lamp shown all night for your return, <price 2>."
  - id: bell-stage
    tone: plain
    kind: lookout
    name: the Bell Stage
    text: The bell has a different stroke for fire, flood and raiders. Children play at them on pots.
    keeper: "<keeper> has the best eyes in the place, and they are beginning to fail."
    offer: Who came and went by any road on any day this month, <price 2>.
    secret: A daughter of ten does the real watching, from under <keeper.his> cloak.
    says: Our watcher walked straight past me yesterday, and me waving.
  - id: late-tower
    tone: grim
    kind: lookout
    name: the Late Tower
    text: It was built the year after it was needed. The names of those who were not warned go up the stair, one to a step.
    keeper: "<keeper> was the one who slept, and has not lain down since."
    offer: A pinch of what keeps <keeper.him> awake, <price 5>. No sleep, natural or not, for two nights; then a day of it.
  - id: tower-of-tomorrows-weather
    tone: wondrous
    kind: lookout
    name: the Early Tower
    text: From the top, the country is seen as it will be a day later.
    keeper: <keeper> once saw the place in flames from there, and spent the day putting out every hearth. The fire never came.
    offer: A turn at the top, <price 20>. You see whether your party is on the road a day later, and how many.
  - id: steam-house
    tone: plain
    kind: baths
    name: the Steam House
    text: Steam comes from under the eaves. Rank is left with the clothes, and ruler and carter share one bench.
    keeper: "<keeper> knows every scar and brand in the place."
    offer: A bath <price 1>. A soak and a pummelling, <price 4>, ends any weariness.
    loot: Bathers' purses, <coins 3d6*5>, by day only.
    night: A stoker, asleep by the furnace.
  - id: wash-house
    tone: plain
    kind: baths
    name: the Wash House
    job: launderer
    text: Twenty women beat linen in time, singing to keep the stroke.
    keeper: "<keeper> can tell blood from wine and whose it was, and is paid not to."
    offer: Any stain got out, <price 1>. A servant's livery, borrowed for a night, <price 6>.
  - id: vinegar-house
    tone: grim
    kind: baths
    name: the Vinegar House
    text: All who come from the wild are meant to be stripped and scoured here. Their clothes are baked.
    keeper: "<keeper> looks behind ears and under arms, and has a bell to ring."
    offer: A scouring, <price 2>, finds any disease, bite or mark before it shows. Silence about it, <price 40>.
  - id: dragons-kettle
    tone: wondrous
    kind: baths
    name: the Dragon's Kettle
    text: The pool has been hot since before there was a town. It rises and falls a little, four times an hour.
    keeper: "<keeper> asks bathers not to dive."
    offer: An hour in it, <price 25>, halves the next harm from fire or cold.
    loot: Scales that work up through the sand, 1d4 of them, worth <coins 80> each.
    night: Nobody. If one is pulled, the breathing stops for a while.
  - id: sand-table
    tone: plain
    kind: school
    name: the Sand Table
    text: Letters are learnt in a tray of sand. The alphabet can be heard from three streets away.
    keeper: "<keeper> is paid in eggs and firewood, and would give a year of both for a new book."
    offer: Reading taught in a winter, <price 20>. Thirty children to search the place for anything, <price 2>.
  - id: fencing-loft
    tone: plain
    kind: school
    name: the Fencing Loft
    job: fencing master
    text: The floor is chalked in circles, and the plaster is patched at the height of the heart.
    keeper: <keeper> is sixty and fights as a sergeant, though lame in one knee.
    offer: "A week's lessons, <price 60>: once, later, turn a miss into a hit."
    loot: A prize sword, worth <coins 200>.
    night: <keeper.first>, who sleeps with a blade in reach.
  - id: foundling-school
    tone: grim
    kind: school
    name: the Foundling School
    text: The children are cropped and numbered, and very good. There is a hatch in the wall for new ones.
    keeper: "<keeper> places them at twelve, with whoever pays, and does not follow them up."
    offer: A bound servant of fourteen, <price 30>. Freeing one costs the same.
    secret: One buyer has taken five in two years, and has no household.
    says: They never write, the ones who go off in the grey cart.
  - id: school-of-birds
    tone: wondrous
    kind: school
    name: the School of Birds
    text: The pupils sit on the roof in silence. The eldest have begun to answer.
    keeper: "<keeper> has forgotten a good deal of human speech, and does not miss it."
    offer: "A month's study, <price 100>: you can ask any bird what it has seen today."
  - id: twelve-beds
    tone: plain
    kind: hospice
    name: the Twelve Beds
    text: Twelve old people in blue gowns sit along a wall, moving with the sun.
    keeper: <keeper> has nursed here for thirty years, and sits up with each of them at the end.
    offer: A sickbed, <price 1> a day. One of the twelve has been in the nearest dungeon, and describes a room for each visit.
  - id: pilgrims-floor
    tone: plain
    kind: hospice
    name: the Pilgrims' Floor
    text: Straw is laid fresh each night. Everyone's feet are washed at the door, without exception.
    keeper: "<keeper> can tell from feet how far someone has come, and whether they were chased."
    offer: One night free. A pilgrim's badge, <price 3>, which most robbers respect.
  - id: clapper-house
    tone: grim
    kind: hospice
    name: the Clapper House
    text: Food is left on a stone, and coins in a dish of vinegar. Those inside wave.
    keeper: "<keeper> went in healthy to nurse a sister, and now wears gloves."
    offer: A hood and clapper, <price 5>. Nobody will come within ten feet of you, or look at your face.
    loot: Sixty years of alms, <coins 8d6*10>, that no trader would take.
    night: Nine inmates, awake. <save con> or join them within the year.
  - id: house-of-sleepers
    tone: wondrous
    kind: hospice
    name: the House of Sleepers
    text: Seven people have slept here since before the walls were built. They are turned daily, and their hair is sold.
    keeper: "<keeper> writes down what they murmur, and it is beginning to make a sentence."
    offer: A cord of the hair, <price 45>. Whatever is bound with it must <save wis> or sleep.
  - id: cart-and-curtain
    tone: plain
    kind: playhouse
    name: the Cart and Curtain
    text: The stage is two wagons that stopped here and sank. A patched sail serves as the curtain.
    keeper: "<keeper> plays kings, owes everyone, and wants a true adventure to stage."
    offer: A seat <price 1>. A disguise <price 10>. Your deeds acted for a week, <price 50>, and everyone here knows your name.
  - id: puppet-booth
    tone: plain
    kind: playhouse
    name: the Puppet Booth
    job: puppeteer
    form: stall
    text: The puppets have the faces of local people, and say what nobody else may.
    keeper: <keeper> is shy, and speaks freely only through the puppets.
    offer: An enemy added to the cast, <price 15>. Within a week children follow them about.
  - id: pit
    tone: grim
    kind: playhouse
    name: the Pit
    job: bearward
    text: Benches go down steeply to a ring of sand, which is raked often.
    keeper: "<keeper> needs something new for every holiday, or must use the debtors again."
    offer: Buys any live monster for <coins 30> to each of its <term hd>. A seat <price 1>.
    loot: The stakes, <coins 6d6*10>.
    night: Two ruffians, and a blind bear on a long chain.
  - id: shadow-wall
    tone: wondrous
    kind: playhouse
    name: the Shadow Wall
    text: Shadows act on a white wall each evening, with nobody to cast them. The play has run for ninety years, and not repeated.
    keeper: "<keeper> lights the lamp, and tells newcomers the story so far."
    offer: A seat <price 2>. Your shadow may take a part, <price 30>. It comes back a week later knowing one secret of this place.
  - id: masters-hall
    tone: plain
    kind: guildhall
    name: the Masters' Hall
    text: "Each master's test piece is on show: a tiny boot, a lock the size of a pea, a barrel with no seam."
    keeper: <keeper> knows the work of every master here, and can name the maker of any local thing.
    offer: "Membership, <price 100>: a tenth off all work here, and a decent funeral."
    loot: The guild plate, worth <coins 450>, <term heavy>.
    night: "A porter and two dogs. The lock was somebody's test piece: <term disadvantage>."
  - id: masons-lodge
    tone: plain
    kind: guildhall
    name: the Masons' Lodge
    job: mason
    text: The floor is plaster, scratched over with the plans of everything built here.
    keeper: "<keeper> taps the walls of any room that <keeper.he> enters."
    offer: "The plan of any building here, <price 20>: <term advantage> on every roll to break in. A tower built, <price 3000>."
  - id: hall-of-the-closed-trade
    tone: grim
    kind: guildhall
    name: the Closed Hall
    text: Broken tools are nailed over the door, taken from those who worked without leave. So is a glove, not empty.
    keeper: "<keeper> is soft-spoken, and thinks of it as looking after people."
    offer: Leave to sell anything here for a month, <price 10>. Four ruffians for an evening, <price 20>.
    loot: The fines, <coins 6d6*10>.
    night: Four ruffians.
  - id: worshipful-company-of-delvers
    tone: wry
    kind: guildhall
    name: the Delvers' Company
    text: None of the members has been underground. The ceremonial shovel is carried in on a cushion.
    keeper: "<keeper> regards practising adventurers as bringing the trade into disrepute."
    offer: Dinner, <price 10>. A member will put up <coins 100> for an expedition, for a fifth of the haul and the credit.
    loot: The shovel, gilt, worth <coins 250>.
    night: 1d6 members, asleep where they dined.
  - id: green-table
    tone: plain
    kind: bank
    name: the Green Table
    text: Business is done on a chequered cloth, in the street, where all can see the counters move.
    keeper: "<keeper> never says a sum aloud, and has never been out by one."
    offer: Coin changed for gems or a letter of credit, at one in twenty. Loans to <coins 300> at a tenth a month.
    loot: <coins 10d6*10> in a chest set in the floor.
    night: Two ruffians, a dog and two locks.
  - id: iron-room
    tone: plain
    kind: bank
    name: the Iron Room
    text: The walls are a yard thick, and the door is shown to visitors.
    keeper: <keeper> wears the key inside <keeper.his> shirt, day and night.
    offer: A locked box, <price 5> a year. A will kept and carried out, <price 10>.
    loot: Twelve boxes, each with <coins 2d6*10> and a turn's work to open.
    night: A sergeant, locked in with them.
  - id: pledge-house
    tone: grim
    kind: bank
    name: the Pledge House
    text: A ledger lies open in the window at the page of those who are late.
    keeper: "<keeper> lends to anyone, and asks only the name of someone they love."
    offer: Loans to <coins 500>, at a fifth a month. The named person is collected on default.
    loot: <coins 8d6*10>, and the ledger. Burning it frees thirty households.
    night: Three ruffians.
  - id: house-of-years
    tone: wondrous
    kind: bank
    name: the House of Years
    text: Hourglasses fill the shelves, all stopped, each with a label.
    keeper: "<keeper> has the hands of a child and the eyes of someone very old."
    offer: Pays <coins 200> for a year of your life, taken at once. Sells one for <price 1000>.
    loot: Any glass. Broken, it gives its year to the nearest person.
    night: "<keeper.first>, who has no need of sleep."
  - id: letter-desk
    tone: plain
    kind: scribe
    name: the Letter Desk
    text: "A queue waits with its news ready. Model letters hang on a string: love, debt, and death."
    keeper: <keeper> writes both sides of most courtships, and keeps every confidence.
    offer: A letter <price 1>, a contract <price 5>. Any local handwriting named, <price 3>.
  - id: map-press
    tone: plain
    kind: scribe
    name: the Map Press
    job: mapmaker
    text: Proofs are pegged overhead. The middles are crowded, and the edges blank.
    keeper: "<keeper> has never travelled, and pays <coins 10> for each hex or dungeon floor truly mapped."
    offer: The way to any named place within three days, <price 10>.
    loot: Copper plates, worth <coins 160>.
    night: An apprentice, under the press.
  - id: scraped-page
    tone: grim
    kind: scribe
    name: the Scraped Page
    text: The desk faces the door, and a brazier is kept alight beside it in all weathers.
    keeper: "<keeper> has lost an ear for forgery, and improved since."
    offer: A pass, deed or pardon, <price 40>. It fails only before whoever is supposed to have signed it.
    secret: A copy of every job is kept, against a hard winter.
    says: That scribe does very well, for someone with so few customers by day.
  - id: ink-well
    tone: wondrous
    kind: scribe
    name: the Ink Well
    text: The ink is drawn from a cuttlefish in a stone tank, as old as the building. It watches what is written.
    keeper: "<keeper> asks clients to think carefully, since the ink will not take a lie."
    offer: One sentence tested, <price 40>. It knows only what the speaker believes.
  - id: clink
    tone: plain
    kind: gaol
    name: the Clink
    text: Prisoners let down a shoe on a string for alms, from a barred window over the street.
    keeper: <keeper> lives in, and lets the quiet ones walk in the yard.
    offer: A visit <price 1>. A debtor's release, <price 25>; he will carry your bags for a month.
    loot: Prisoners' goods, <coins 4d6*5>.
    night: "<keeper.first> and two watchmen."
  - id: bridewell
    tone: plain
    kind: gaol
    name: the Bridewell
    text: A treadwheel turns behind a grating, and pumps the water for the street.
    keeper: <keeper> believes that anyone can be reformed, and finds work for those who are let out.
    offer: A cutpurse on parole, <price 10> a week, to be returned.
  - id: forgetting-hole
    tone: grim
    kind: gaol
    name: the Forgetting Hole
    text: It is a small, neat building with no cells. There is a grating in the floor.
    keeper: "<keeper> drops in seven loaves a day, because that is what the last gaoler did."
    offer: A message lowered, <price 5>.
    secret: Only one prisoner is alive. He was the rightful ruler's steward, and knows where <coins 500> is walled up.
    says: Nobody's been put down the hole in my time. So who's eating the bread?
  - id: chalk-prison
    tone: wondrous
    kind: gaol
    name: the Chalk Prison
    text: The cells are circles drawn on a floor. Those inside lean on the air.
    keeper: <keeper> goes over the lines each morning, and has only two stubs of the chalk left.
    offer: A stub of the chalk, <price 150>. It draws one circle, which holds anything until it is smudged from outside.
    loot: Two stubs.
    night: Three prisoners, who beg to have their lines smudged, and a watchman.
  - id: mangle
    tone: plain
    kind: den
    name: the Mangle
    text: A woman takes in washing, and far more bundles go in than are ever hung out.
    keeper: "<keeper> unpicks monograms while talking, and never looks at a face."
    offer: Buys stolen goods at half. Who has anything stolen here this week, <price 10>.
    loot: Goods waiting to cool, worth <coins 5d6*10>.
    night: Three cutpurses in the drying loft.
  - id: bird-shop
    tone: plain
    kind: den
    name: the Bird Shop
    text: Finches hang in cages at an upper window. Their order is changed several times a day.
    keeper: "<keeper> signals the watch's movements with them, to subscribers."
    offer: A night on which the watch comes a turn late, <price 15>. Buys stolen goods at half.
  - id: kindly-house
    tone: grim
    kind: den
    name: the Kindly House
    text: A dozen thin children live here, and call the owner Uncle or Aunt.
    keeper: "<keeper> feeds those who bring something home."
    offer: "A house watched for a week, <price 5>: you learn what is worth stealing, and who is in by night."
    loot: <coins 6d6*10>, behind a brick that every child knows.
    night: Six cutpurses, who would look the other way for a promise of something better.
  - id: door-between
    tone: wondrous
    kind: den
    name: the Door Between
    text: It is a gap between two houses, a hand wide, unless you are carrying something that is not yours.
    keeper: <keeper> has lived inside for thirty years, out of reach of a hanging.
    offer: Buys stolen goods at their full worth, in coins of no known king. A bed where no pursuer can come, <price 10>.
  - id: wayfarers-niche
    tone: plain
    kind: shrine
    name: the Wayfarers' Niche
    text: Worn-out shoes are heaped before a small image of <god>, left by those who got home.
    keeper: "<keeper> pairs them up for the poor."
    offer: A lamp kept burning until you return, <price 2>. If it has been a month, someone is sent to ask.
  - id: oath-stone
    tone: plain
    kind: shrine
    name: the Oath Stone
    text: A stone sacred to <god> has a hole through it, polished by the wrists of people shaking hands.
    keeper: "<keeper> remembers every promise made here, and calls on those who are late."
    offer: An oath witnessed, <price 3>. A hireling sworn here stands firm the first time that they would flee.
  - id: rag-tree
    tone: plain
    kind: shrine
    name: the Rag Tree
    text: Strips of cloth are tied to every twig, each a request to <god>. The lowest were tied by children.
    keeper: "<keeper> reads them, and quietly sees to the ones that only need a neighbour."
    offer: A rag, <price 1>. Granting someone else's, a day's work, earns a free healing.
  - id: shrine-of-the-unreturned
    tone: grim
    kind: shrine
    name: the Coat Shrine
    text: It holds no image, only pegs. Each has a coat on it, left for someone who will be cold when they come back to <god>.
    keeper: "<keeper> brushes them, and knows what each was wearing instead."
    offer: A peg, <price 2>. Pays <coins 15> for proof that a coat may be taken down.
  - id: unmelting-hand
    tone: wondrous
    kind: shrine
    name: the Unmelting Hand
    text: A handprint of <god> is sunk in the rock, and is warm. It fits everyone.
    keeper: "<keeper> has seen it close, once, and will not say on whom."
    offer: "A night's vigil, <price 10>: <term advantage> on your next save. It works once for each person."
  - id: shrine-of-small-mercies
    tone: wry
    kind: shrine
    name: the Shrine of Small Mercies
    text: Tablets thank <god> for a found thimble, a dry wash day, and a guest who left early.
    keeper: "<keeper> discourages ambitious prayer."
    offer: For <price 1>, the next torch lights first time and your boots stay dry.
