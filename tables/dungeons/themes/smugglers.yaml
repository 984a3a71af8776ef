themes:
  - name: smugglers
    tone: plain
    also: [hideout, den, warren]
    caves: 65
    plan: galleried
    course: water
    where: [coast, shore, river, road, wet, wooded, hills]
    tenants: [smuggler, bandit, wererat, goblin, kobold, giant rat, giant bat, ghost, sack man]
    kindred: [cave, sewer, mine, fort]
    plain-rooms: [Keg hole, Dry stow, Porters' rest, Empty stash, Crawl end, Passing place]

builders:
  - name: The commissioner
    tone: wry
    needs: [smugglers]
    names: [the Two Hats, the Commissioner's Cellar, Nobody's Hole]
    text: <founder> was both chief of the excise and head of the smugglers, and spent thirty years in close pursuit.
    traces:
      - A wanted poster shows a masked face. It has been touched up to be handsomer.
      - A rota of surprise raids is chalked here, a year in advance.
      - A coat lies here, official blue on one side and black on the other.
    clue: A porter has scratched THE CHIEF ALWAYS TURNS BOTH KEYS AT ONCE.
    prize: a stolen chain of office set with jewels
    goal:
      name: The partners' desk
      draw: [1 table centre, 1 chest far-wall]
      seen: One skeleton sits between two hats, handcuffed to itself. Its iron **chest** has a blue key and a black one, six feet apart.
      text: >-
        Both keys turned together yield the chain (<prize.worth>). The blue alone blows a whistle that raises the alarm.
        The black alone fires a spread of nails; all before it must <save dex> or take <damage 2d6>.
  - name: The false funerals
    tone: wry
    needs: [smugglers]
    names: [the Undertakers' Run, Dead Aunt's Cellar, the Mourning Road]
    text: <founder> ran goods past the tolls of <age> in coffins, and buried the same aunt four hundred times.
    traces:
      - A black armband lies here, with an onion sewn into it.
      - A coffin plate reads BELOVED AUNT, THIS WAY UP.
      - Burial permits for one old woman are stacked a foot high.
    clue: Someone has chalked SHE IS KNOCKING AGAIN. SHE ONLY WANTS BURYING PROPERLY, ONCE.
    prize: a sevenfold collar of undeclared pearls
    goal:
      name: The aunt
      draw: [1 coffin centre]
      seen: A much-travelled **coffin** stands on trestles, covered in customs seals. The old woman in it wears pearls, and is drumming her fingers.
      text: >-
        Buried in earth, with a few words and one real tear, she leaves the pearls (<prize.worth>) on the grave.
        Robbed, she follows the thief at a hearse's pace for ever, and tells every gatekeeper what is in the baggage.
  - name: The night line
    tone: grim
    needs: [smugglers]
    names: [the Quiet Road, the Last Stage, the Way to the Valley]
    text: <founder> smuggled fugitives out from under <age>, for all they owned, and not one ever wrote home.
    traces:
      - A notice says LEAVE BAGGAGE HERE. IT WILL BE SENT ON.
      - Children's shoes are sorted by size, and priced.
      - An arrow marked TO FREEDOM has been worn pale by touching.
    clue: Fingernails have scored the words SAY OUR NAMES, THEY ARE INSIDE THE RINGS.
    prize: a cord strung with three hundred wedding rings
    goal:
      name: The frontier
      draw: [1 pit centre]
      seen: A sunlit valley is painted beyond a black **pit**. Over the drop, on a hook, hangs a long string of rings.
      text: >-
        Hands rise at whoever takes the rings (<prize.worth>); <save str> or be pulled in for <damage 2d6>.
        Reading out the names engraved in them takes three turns, and the hands then pass the string up themselves.
  - name: The moon trade
    tone: wry
    needs: [smugglers]
    names: [the Underhill Run, the Thorn Customs, Moonrakers' Hole]
    text: <founder> ran iron and bread into fairyland by a hole down here, and brought back things with no tariff.
    traces:
      - A pay chest has been kicked over. It is full of dead leaves.
      - A price list offers lost afternoons, second thoughts and the smell of snow.
      - A porter's note says BACK IN TEN MINUTES. A stalagmite has grown on it.
    clue: A rule is daubed up. TURN YOUR COAT BEFORE YOU TOUCH THE GOODS.
    prize: a demijohn of bottled midsummer
    goal:
      name: The last consignment
      draw: [1 circle centre, 1 vessel on]
      seen: A wicker **demijohn** stands in a ring of toadstools, full of evening sun and swallows. A porter stands frozen, reaching for it.
      text: >-
        Anyone with their coat inside out can fetch it (<prize.worth>). Others must <save wis> on entering the ring, or stand there
        1d6 days in what feels like a blink. Uncorked, it is worthless, and gives one perfect evening.
  - name: The false light
    tone: grim
    needs: [smugglers]
    names: [the Lantern Hole, Widowmakers' Cellar, the Wrong Road]
    text: <founder> led travellers to their deaths with a false light, and stored the goods here.
    traces:
      - A notched club hangs on a nail, under the words NO WITNESSES.
      - Rings lie in a dish, some with the finger still in them.
      - A bundle of letters has been slit for coins. All say HOME SOON.
    clue: A wrecker has scratched THEY STILL COME TO IT. SHUT THE SHUTTER FIRST.
    prize: a beacon lamp of silver and crystal
    goal:
      name: The lamp hole
      draw: [1 table centre, 1 lamp on]
      seen: A silver **lamp** burns on a table with its shutter open. Wet footprints lead to it from every side, and none lead away.
      text: >-
        Shuttered, the lamp (<prize.worth>) goes out for good. Moved while it shines, it brings those who trusted it.
        Cold hands drag at the bearer, who must <save con> or take <damage 2d6>, coughing up water.
  - name: The stolen river
    tone: wondrous
    needs: [smugglers]
    names: [the Dry Run, the River's Hiding, Otter Stair]
    text: <founder> smuggled a whole river out from under the dams of <age>, keg by keg, and hid its spring down here.
    traces:
      - Ripples of light move on the roof, though no water casts them.
      - A keg stave has put out willow leaves.
      - The shadow of a trout crosses the floor, and is gone.
    clue: Painted porters carry a jar mouth upwards, singing to it as to a child.
    prize: a jade ewer with a spring in it
    goal:
      name: The source
      draw: [1 pool centre]
      seen: A jade **ewer** stands in a pool, trembling. From far down inside it comes the roar of a weir.
      text: >-
        The ewer (<prize.worth>) is quiet while anyone sings, and can then be stoppered. Touched in silence, it lets out one breath
        of the river. All here must <save str> or take <damage 1d6> and lose their lights.
  - name: The star runners
    tone: wondrous
    needs: [smugglers]
    names: [the Night Freight, Starfall Cellar, the Shining Run]
    text: Every fallen star belonged by law to the crown. <founder> reached them first, and ran them home to the mountains.
    traces:
      - A porter's yoke lies here, its pads scorched to glass.
      - Specks of light drift in a crack, and keep the shape of a constellation.
      - The shadows of a line of porters are bleached into the rock.
    clue: A runner's rule is cut here. DOUSE YOUR LIGHTS, AND IT WILL THINK THAT IT IS HOME.
    prize: a fallen star in a lead cradle
    goal:
      name: The last star
      draw: [1 cage centre]
      seen: A **star** no bigger than a plum beats about in a cage, above an open lead cradle. It flinches from the torches.
      text: >-
        With every other light out, the star (<prize.worth>) sinks into its cradle and sleeps. Handled awake, it flares, and
        the taker must <save dex> or take <damage 2d6>. Set free on a hilltop, it rises, and stays over that spot.

ruins:
  - name: The repeal
    tone: wry
    needs: [smugglers]
    text: Then the law was changed, the trade became legal, and everyone was ruined within a week.
    traces:
      - A petition to bring back the old law is signed with sixty false names.
      - A price is chalked here, crossed out five times, and followed by PLEASE.
      - A mask has been cut up to patch a pair of trousers.
      - A proclamation of free trade has a knife through it.
  - name: The informer
    tone: grim
    needs: [smugglers]
    text: Word came that one of the gang had talked, and they went on finding out who until none was left.
    traces: ['A list of names is crossed off, all but the one in the same handwriting.', A skeleton has a dead canary wired between its teeth., 'A chair has straps on its arms, and fingernails under it.', IT WAS NOT ME is written here in several hands.]
  - name: The hart passes
    tone: wondrous
    needs: [smugglers]
    text: One night a white hart walked through from end to end, and the whole gang followed it out and never returned.
    traces:
      - Moss grows across the floor in the shape of slender hoofprints.
      - A hand of cards lies face down, with the stakes still beside it.
      - A shred of white velvet shines on the roof, higher than any antler should reach.
      - Knives have been laid down here in a row, hilts outward.
  - name: The blockade
    tone: plain
    needs: [smugglers]
    text: Soldiers found the ways in, and sat outside them all winter, until the last of the gang came out to be taken.
    traces:
      - A pony's bones lie by a cooking pot.
      - Bales are stacked into a breastwork, stuck with old arrows.
      - An offer of pardon is wrapped round the bolt that brought it in.
      - A tunnel has been begun here with spoons and a boathook.

entrances:
  - {id: roofless-cottage-spotless, tone: plain, opening: ramp, needs: [smugglers], text: 'A roofless cottage has a spotless hearthstone. It tilts, and hoofprints lead right up to it.'}
  - {id: plague-sign-stands, tone: plain, opening: cave, needs: [smugglers], text: 'A plague sign stands before a cleft in the ground. It has been repainted many times, and has a lamp hook behind.'}
  - {id: boulder-among-many, tone: wry, opening: ramp, needs: [smugglers], text: 'One boulder among many is canvas. A corner has come unpegged, and flaps over a ramp scored by barrels.'}
  - {id: hollow-tree-pulley, tone: plain, opening: shaft, needs: [smugglers], where: [wooded], text: A hollow tree has a pulley in its crown. The rope goes down a good deal further than the roots.}
  - {id: crack-shore-rocks, tone: plain, opening: water, needs: [smugglers, coast], text: A crack in the shore rocks shows only from the water. Iron rings beside it are painted to look like weed.}
  - {id: gibbet-cleft, tone: grim, opening: cave, needs: [smugglers], text: "Three tarred bodies hang in chains before a cleft in the ground. The path to it was worn after they were hung."}
  - {id: moon-path, tone: wondrous, opening: ramp, needs: [smugglers], text: "Something spilt from a pack long ago still shines along the ground, in a thin line that runs down a ramp."}

back-ways:
  - {id: dry-well-door, tone: plain, opening: shaft, needs: [smugglers], text: 'a dry well with a door halfway down, painted like brick'}
  - {id: badgers-sett-feet, tone: wry, opening: crawl, needs: [smugglers], text: 'a badger''s sett that has, six feet in, a handrail'}
  - {id: wayside-shrine-whose, tone: plain, opening: arch, needs: [smugglers], text: a wayside shrine whose idol swings out on a greased pin}

rooms:
  - name: Lookout's hole
    tone: plain
    needs: [smugglers, natural, entrance]
    draw: [1 bench wall]
    seen: A seat is cut facing the daylight, above a heap of nutshells. A spouted **lantern** hangs by it.
    text: It throws one thin beam, unseen from the side. Scratched on it is ONE COME, TWO WAIT, THREE RUN.
    hides: Under the nutshells
    folk: Watching the way in, lantern shuttered
    beast: On the seat, facing out
  - name: Honest front
    tone: wry
    needs: [smugglers, built, entrance]
    draw: [1 shelves wall]
    seen: A **shop** has been fitted up here, selling turnips. There are three, and they are wooden.
    text: It was a blind for the real trade. A cudgel and a crossbow are clipped beneath the counter.
    hides: In the biggest turnip, which unscrews
    folk: Keeping watch from behind the counter
    beast: Behind the counter
  - name: Pony stable
    tone: plain
    needs: [smugglers, natural, large]
    draw: [2 trough wall]
    seen: Twenty halters hang along the rock, each with four felt **boots**.
    text: They silence a hoof or a foot. One set has soles carved as cow's feet, to mislead trackers.
    hides: In the stuffing of a pack saddle
    folk: Greasing harness so that it will not creak
    beast: In the old straw
  - name: Keg cavern
    tone: plain
    teases: true
    needs: [smugglers, natural, large]
    draw: [4 barrel wall]
    seen: Small **kegs** are roped in pairs and stacked to the roof, behind one wedge.
    text: Kicking it out sends them across the floor; <save dex> or fall. Two still hold brandy (<coins 20> each).
    hides: In a keg within a keg
    folk: Knocking on kegs to find a full one
    beast: Behind the stack
  - name: Black landing
    tone: grim
    needs: [smugglers, natural, large]
    draw: [1 pool centre, 1 boat on]
    seen: A black **punt** lies on a still pool, with rags round its pole. Corks bob here and there.
    text: It carries three. Each cork marks a sunken line; most end in spoilt kegs, and one in a man with wired wrists.
    hides: Sunk on the line with the red cork
    folk: Dragging the pool with a grapnel
    beast: In the bottom of the punt
  - name: Night market
    tone: plain
    needs: [smugglers, natural, large]
    draw: [3 table scattered]
    seen: Stalls stand under **blankets**, each with two armholes, so that bargains could be made by touch.
    text: One still covers two skeleton hands, <coins 25> and a knife.
    hides: Pinned inside a blanket
    folk: Counting coins under a blanket
    beast: Under one of the stalls
  - name: Ropeway
    tone: plain
    needs: [smugglers, natural, large]
    draw: [1 machine wall]
    seen: A **cable** slants across the cave from a high ledge, with a basket on a pulley.
    text: It takes one rider across in a round, over everyone's heads. The brake is missing. The cable is sixty feet long.
    teases: true
    hides: Up on the ledge
    folk: Sending a load across by basket
    beast: In the basket, overhead
  - name: Still cave
    tone: plain
    needs: [smugglers, natural]
    draw: [1 cauldron centre]
    seen: A copper **still** coils up into a crack. The rock above is black and the moths below are dead.
    text: Three jugs remain. The stuff burns like oil, strips paint, and blinds a drinker for a turn unless they <save con>.
    hides: In the cold firebox
    folk: Drawing off a jug
    beast: Behind the still
  - name: Ghost works
    tone: wry
    needs: [smugglers, natural]
    draw: [1 rack wall]
    seen: A headless **horseman** hangs on a peg, glowing faintly. Beside him are chains and a speaking trumpet.
    text: The costume kept the neighbours indoors. It fits anyone short. There is shining paint for one more coat.
    hides: In the head, under his arm
    folk: Rehearsing a groan
    beast: Smeared with shining paint
  - name: Leaf cave
    tone: wry
    needs: [smugglers, natural]
    draw: [2 sacks wall]
    seen: Hanks of **tobacco** hang from the roof. On a slab, dock leaves and dung are being made to resemble it.
    text: The real stuff is worth <coins 35>. Some has been twisted to look like rope, and would bear nobody.
    hides: In a bale marked SWEEPINGS
    folk: Smoking a pipe of the stock
    beast: Hanging among the hanks
  - name: Oath stone
    tone: plain
    needs: [smugglers, natural]
    draw: [1 boulder centre]
    seen: A flat **boulder** is pocked by knife points. The gang's articles are painted above, ending DEATH TO INFORMERS.
    text: Cut on its back is the password, ASK AFTER THE GREY MARE. Smugglers anywhere give a night's lodging for it.
    hides: In a hole beneath the boulder
    folk: Whetting a knife on the boulder
    beast: Crouched on the boulder
  - name: Hammock cave
    tone: plain
    needs: [smugglers, natural]
    seen: Tiers of **hammocks** are slung between spikes. A string runs through them all, for tying to wrists.
    text: One tug woke the whole gang in silence. Each hammock makes a net or a stretcher, and one has a cosh in it.
    hides: In the highest hammock
    folk: Swinging, with one eye open
    beast: Sagging in a hammock
  - name: Share-out cave
    tone: plain
    needs: [smugglers, natural]
    draw: [1 table centre]
    seen: A **door** laid on kegs is chalked into twelve squares, one much larger. Every stool has its back to the rock.
    text: The big square has a slot in it. Coins worth <coins 30> are still in the stocking underneath.
    hides: In one of the kegs that hold it up
    folk: Counting out shares, watched by the rest
    beast: Under the table
  - name: Bird cave
    tone: wondrous
    needs: [smugglers, natural]
    draw: [2 cage wall]
    seen: Wicker **cages** are stacked among bright feathers. A coat hangs nearby, with thirty bird-sized pockets.
    text: One holds an egg in wool, still warm (<coins 40>). Kept warm for a week, it hatches a bird whose feathers light five feet.
    hides: Under the droppings in the biggest cage
    folk: Gathering the bright feathers
    beast: Among the fallen feathers
  - name: Dog school
    tone: wry
    needs: [smugglers, natural]
    draw: [1 statue centre]
    seen: A straw **exciseman** stands with his trousers in ribbons. Little saddlebags hang in a row.
    text: Dogs were taught here to hate the uniform and carry lace. His coat and badge are real, and would pass at a gate.
    hides: In the third pair of saddlebags
    folk: Telling the dummy what is thought of him
    beast: Attached to the dummy's leg
  - name: Decoy stash
    tone: wry
    needs: [smugglers, natural]
    draw: [2 crate scattered]
    seen: Two **crates** are badly hidden under a sail. A note says FOR THE OFFICERS, WITH THANKS.
    text: They were left to be seized every quarter. They hold sour wine, damp pepper and a blank receipt with the excise seal.
    teases: true
    hides: Buried under the crates, where no officer dug
    folk: Arranging the sail to look careless
    beast: Under the sail
  - name: Pepper hole
    tone: wry
    needs: [smugglers, natural]
    draw: [2 sacks corner]
    seen: Burst **sacks** have drifted the floor with pepper. Every footprint in it ends in a scuffle.
    text: Anyone who fights here must <save con> or lose a round sneezing. A pouchful stops any nose from tracking.
    hides: In the one whole sack
    folk: Moving very slowly, with a scarf over the nose
    beast: Sneezing, or raising a cloud
  - name: Drop shaft
    tone: wry
    needs: [smugglers, natural]
    draw: [1 nest centre]
    seen: A heap of **mattresses** lies under a narrow hole in the roof. Broken glass surrounds it.
    text: Goods came down this way. A parcel still lodged ten feet up holds silk stockings (<coins 30>) and a furious letter.
    hides: Between the mattresses
    folk: Gazing up the hole, waiting
    beast: On the mattresses, sunk deep
  - name: Nameless graves
    tone: wry
    needs: [smugglers, natural]
    draw: [1d2+1 rubble wall]
    seen: <drawn.count> **cairns** are marked with keg lids. Each reads GONE ABROAD.
    text: One holds no body, only a spade, a change of clothes and <coins 20>, put by for a resurrection.
    hides: Under the newest cairn
    folk: Pouring a tot on a cairn, and drinking two
    beast: Pulling stones off a cairn
  - name: Lying-low hole
    tone: grim
    needs: [smugglers, natural, small]
    draw: [1 bed wall]
    seen: A pallet lies among empty jars. One wanted **poster** has been read until it is soft.
    text: The wanted man lies under the blanket. His friends stopped bringing food, and he never dared leave. His knife is good.
    hides: Under the pallet
    folk: Playing patience with half a pack
    beast: Among the jars, clinking
  - name: The squeeze
    tone: wry
    needs: [smugglers, natural, small]
    draw: [1 barrel corner]
    seen: The rock bulges inward, and shines with **lard**. A wooden hoop hangs here, marked NO FATTER THAN THIS.
    text: Half a tub is left. A greased person has <term advantage> on escaping any grip, and leaves a trail.
    hides: In the lard tub
    folk: Scraping lard from the rock to eat
    beast: Wedged in a greasy cleft
  - name: Pigeon crack
    tone: wry
    needs: [smugglers, natural, small]
    draw: [1 cage wall]
    seen: A thread of outside air falls on a row of perches. Tiny message **tubes** lie in the droppings.
    text: All say AUNT IS ASLEEP but the last, which says AUNT KNOWS. A code sheet shows that the aunt is the excise.
    hides: In a nesting box
    folk: Plucking a messenger
    beast: Waiting under the crack
  - name: False-bottom shop
    tone: wry
    needs: [smugglers, built]
    draw: [1 table centre]
    seen: A bench is crowded with hollow **things**, among them a loaf, a crutch, a prayer book and a baby.
    text: The baby is wax and holds two quarts. The boots have heels that hide a gem or a lockpick from any search.
    hides: In the bench, which is hollow too
    folk: Hollowing out a cheese
    beast: Inside something, which rocks
  - name: Seal cutter's closet
    tone: wry
    needs: [smugglers, built, small]
    draw: [1 table wall]
    seen: Customs **stamps** of six countries hang over a desk. The best is cut from a boot heel.
    text: With the wax and lead here, three loads can be marked DUTY PAID. One of the countries was invented, and works best.
    hides: Behind the rack of stamps
    folk: Stamping everything in reach
    beast: Tracking red wax about
  - name: Disguise room
    tone: wry
    needs: [smugglers, built]
    draw: [1 mirror wall]
    seen: Pegs hold priests' robes, lepers' rattles and a row of strap-on tin **bellies** with taps.
    text: Each holds a gallon, and turns one blow to the stomach with a clang. One is still full of gin.
    hides: In the eight-month belly
    folk: Trying on a nose
    beast: Under a heap of false beards
  - name: Informer's post
    tone: grim
    needs: [smugglers, built]
    never: [small]
    draw: [1 pillar centre]
    seen: A **skeleton** is chained to a post, with its jaw wired shut. A jug of water stands just out of its reach.
    text: Behind its teeth is a medal (<coins 20>), stamped by the excise. No smuggler will accept it, or forgive it.
    hides: In the jug
    folk: Throwing knives at the post
    beast: Drinking from the jug
  - name: Letting-down room
    tone: wry
    needs: [smugglers, built]
    draw: [2 trough wall]
    seen: Water, burnt sugar and one cask stand before labels for nine different brandies. Numbered glass **beads** lie in a dish.
    text: Dropped in a drink, they sink by its strength. The black one floats only in poison.
    hides: Under the stack of labels
    folk: Adding more water
    beast: Stuck in the burnt sugar
  - name: Fence's parlour
    tone: plain
    needs: [smugglers, built]
    draw: [1 hearth wall]
    seen: Nothing in this snug room matches, and every crest has been filed off. A **melting pot** sits on the hob.
    text: Half a silver spoon (<coins 10>) sticks out of the lump (<coins 35>). A file and fine scales lie by it.
    hides: Up the chimney, in a kettle
    folk: Unpicking initials from handkerchiefs
    beast: On the hearth
  - name: Officer's cell
    tone: wry
    needs: [smugglers, built, small]
    draw: [1 bed wall]
    seen: A chain and a cot furnish a cell for a captured officer. His **diary** is propped on a brandy keg.
    text: It begins in defiance, moves on to suggestions, and ends with his election as treasurer. The chain's key marks the place.
    hides: In the keg, with the accounts
    folk: Sleeping it off, chained for safety
    beast: At the end of the chain, which is not fastened
  - name: Wagon shop
    tone: wry
    needs: [smugglers, built]
    never: [small]
    draw: [1 cart centre]
    seen: A **hay cart** stands on blocks. The hay is one inch thick, and has a door.
    text: The shell lifts off, and hides four people who can shuffle along under it. Underground, a haystack draws comment.
    teases: true
    hides: In the hollow axle
    folk: Gluing on hay
    beast: Inside the hay, with the door ajar
  - name: Wreckers' store
    tone: grim
    needs: [smugglers, built]
    draw: [1 shelves wall]
    seen: Travellers' **trunks** are shelved here, each labelled for a home that it never reached. A false beacon lamp hangs above.
    text: They hold clothes for any rank, and a child's shoes. The lamp throws a beam for a mile, on a flask an hour.
    hides: In the trunk with the bridal label
    folk: Holding up a dead traveller's coat for size
    beast: In an open trunk
  - name: Bolt room
    tone: wry
    needs: [smugglers, built]
    draw: [1 rack wall]
    seen: Twelve hooks are marked FOR EMERGENCIES. One still holds a **pack**, above a pair of boots.
    text: It holds two rations, a candle, a razor, hair dye, and papers for a travelling dentist.
    teases: true
    hides: In the left boot
    folk: Checking the way out, again
    beast: Head first in the pack
  - name: Bramble screen
    tone: plain
    needs: [smugglers, natural, entrance]
    seen: A **hurdle** woven with dead thorn leans by the opening. From three paces it cannot be told from a thicket.
    text: Two can carry it, and crouch behind it unseen. Pulled across a passage, it costs pursuers a round and <damage 1>.
    hides: Deep in the thorns of the hurdle
    folk: Weaving fresh twigs into the hurdle
    beast: Lying behind the hurdle
  - name: Ambush cave
    tone: plain
    needs: [smugglers, natural, large]
    draw: [2 bones scattered, 2 boulder scattered]
    seen: Smugglers and **officers** lie where they shot each other, among the boulders. One of each died sharing a water bottle.
    text: The two with the bottle were brothers, and wear matching lockets (<coins 15> each). A crossbow and nine bolts are still good.
    hides: Under the two who lie together
    folk: Gathering spent bolts
    beast: Dragging a boot behind a boulder
  - name: Boatbuilders' cave
    tone: plain
    needs: [smugglers, natural, large]
    draw: [1 rack centre]
    seen: The ribs of a long **galley** stand on trestles, built in secret and never planked. Shavings lie ankle deep.
    text: Under it are an adze, a pot of pitch, six twelve-foot oars, and a hide coracle for two that one can carry.
    hides: In the steaming box
    folk: Warming a pot of pitch
    beast: Under the ribs, deep in shavings
  - name: Stolen gods
    tone: wondrous
    teases: true
    needs: [smugglers, natural, large]
    draw: [3 statue scattered]
    seen: Foreign **idols** stand about in straw and rope, with prices chalked on their chests. All have turned to face the same wall.
    text: They face home. The smallest (<coins 45>) fits a pocket, and always turns the same way, so that it serves as a compass.
    hides: In the straw at an idol's feet
    folk: Leaving a crust before an idol
    beast: Nested in the packing straw
  - name: Passengers' cave
    tone: plain
    needs: [smugglers, natural]
    draw: [2 bed wall]
    seen: People who paid to be smuggled waited here, on straw. Their **bundles** are stacked under a notice allowing no luggage.
    text: They hold what could not be left behind, such as house keys, a fiddle, a bag of seed and a set of joiner's tools.
    hides: In a bundle tied with a child's sash
    folk: Untying bundles and sorting the contents
    beast: Burrowed in among the bundles
  - name: Fur cave
    tone: grim
    needs: [smugglers, natural]
    draw: [2 rack wall]
    seen: White **pelts** hang in the cold draught, hundreds deep, with the faces left on. They stir together.
    text: Most fall apart at a touch. One bearskin (<coins 40>) is whole, and beasts take its wearer for a bear until within ten feet.
    hides: Inside the head of a hanging pelt
    folk: Trying on a fox pelt
    beast: Standing very still among the pelts
  - name: Medicine run
    tone: plain
    needs: [smugglers, natural]
    draw: [2 crate wall]
    seen: Small **crates** are addressed to a town under siege. The carrier lies beside them, with a splinted leg.
    text: They never arrived. Three waxed pots of salve are still good, and each heals 2 <term hp>. His crutch has a spike.
    hides: Under the carrier's head, for a pillow
    folk: Sniffing at a pot of salve
    beast: Licking out a broken pot
  - name: Sinking pool
    tone: plain
    needs: [smugglers, natural]
    draw: [1 pool centre]
    seen: Kegs were sunk in this **pool**, weighted with bags of sugar. When the sugar melted, they rose at the appointed hour.
    text: Two bags remain, which hold a float under for six turns. A four-pronged drag lies here, on forty feet of line.
    hides: On the bottom, tied to a stone
    folk: Dragging the pool with a hook
    beast: Lapping the sweet water
  - name: Watcher's niche
    tone: plain
    needs: [smugglers, natural, small]
    draw: [1 drum wall]
    seen: A **drum** is bedded in the clay, with dried peas on its skin. They shiver at every step.
    text: Set on any floor, it shows whether something heavier than a dog is walking within sixty feet, if the party keeps still.
    hides: Inside the drum
    folk: Watching the peas, one hand raised
    beast: Nosing the peas off the drum
  - name: Drowned runners' shrine
    tone: wondrous
    needs: [smugglers, natural, small]
    draw: [1 altar wall]
    seen: Knitted **jerseys** are spread on the rock round a candle stump. Each family had its own pattern, for knowing the drowned.
    text: One was knitted for a boy who was never found. It fits anyone, and its wearer floats, even in armour, once.
    hides: Under the jerseys, in a sea boot
    folk: Lighting the candle stump
    beast: Bedded on a fallen jersey
  - name: Arms cache
    tone: plain
    needs: [smugglers, built]
    draw: [2 crate wall]
    seen: Long **crates** marked CANDLES have been broken open. Spearheads lie inside in grease, for a rising that never came.
    text: There are thirty, without shafts, and a rebel banner. The grease makes four torches. Any officer who finds the banner arrests its bearer.
    hides: Under the spearheads, rolled in the banner
    folk: Lashing a spearhead to a pole
    beast: Licking grease from a crate
  - name: Clippers' room
    tone: plain
    needs: [smugglers, built]
    draw: [1 table centre]
    seen: Heavy **shears** are bolted to a table, over a sheepskin. Here the edges were trimmed from every coin that passed.
    text: Shaking out the fleece yields slivers worth <coins 30>. The shears unbolt in a turn, and will bite through a chain.
    hides: In a drawer beneath the shears
    folk: Filing the rim of a coin
    beast: Lying on the sheepskin
  - name: Surgeon's hole
    tone: plain
    needs: [smugglers, built, small]
    draw: [1 table centre]
    seen: Wounds that could not be explained were treated on this **table**. A jar beside it is half full of arrowheads.
    text: A roll holds probes, gut and a flask of poppy. One swallow brings six turns of sleep, and there are three.
    hides: Beneath the arrowheads in the jar
    folk: Stitching a gash, with gritted teeth
    beast: Licking the floor under the table
  - name: Resurrection store
    tone: grim
    teases: true
    needs: [smugglers, built]
    draw: [2 coffin wall]
    seen: Muddy **coffins** are stacked for sale to anatomists, priced by length. One lid has been clawed from within.
    text: That one was sold alive, and got away. A wooden spade digs without noise, and a hooked bar lifts any lid or slab.
    hides: In the shortest coffin
    folk: Measuring a coffin with a knotted string
    beast: Scrabbling at a coffin lid
  - name: Kite loft
    tone: plain
    needs: [smugglers, built]
    draw: [1 rack wall]
    seen: Black silk **kites** hang from the rafters, each with a hook beneath. They flew packets over walls on moonless nights.
    text: One is whole, with two hundred feet of black line. In a wind it lifts a lantern, a grapnel or a full purse.
    hides: In a packet hooked under a kite
    folk: Splicing a black line
    beast: Clawing at a kite's tail
  - name: Pilot's room
    tone: wondrous
    needs: [smugglers, built]
    draw: [1 table wall]
    seen: A blind guide lived here. The shelves hold **pots** of sand and mud, by whose taste she knew every path at night.
    text: Among them leans the guide's staff, eight feet long. It throbs a pace short of quicksand or a pit.
    hides: In a pot of black sand
    folk: Poking a finger into each pot
    beast: Knocking pots off the lowest shelf
  - name: Sealed hold
    tone: grim
    needs: [smugglers, natural]
    draw: [2 crate wall]
    seen: Two long **crates** have air holes, which were stopped with rags to get them past a search.
    text: Nobody took the rags out. Each holds three people, with their fares (<coins 30> in all) sewn into their hems.
    hides: Under the nearer crate
    folk: Levering at a lid, face turned away
    beast: Snuffling at the air holes
  - name: Tide post
    tone: grim
    needs: [smugglers, natural]
    never: [small]
    draw: [1 pool centre]
    seen: An iron **collar** is stapled to the rock beside a pool. The flood mark is a hand's breadth above it.
    text: The key hangs in sight of it, out of reach. The collar and six feet of chain come away with a crowbar.
    hides: Under the water, below the collar
    folk: Oiling the collar's hinge
    beast: Drinking at the pool
  - name: Mute ponies
    tone: grim
    needs: [smugglers, natural]
    draw: [2 bones wall]
    seen: Pack **ponies** lie dead along a picket line, still loaded. They have eaten each other's manes.
    text: Their throats were scarred to keep them quiet. The panniers hold fifty feet of rope and a block of salt (<coins 15>).
    hides: In the last pony's pannier
    folk: Cutting the harness from the bones
    beast: Among the ribs
  - name: Poppy den
    tone: grim
    needs: [smugglers, built]
    draw: [2 bed wall]
    seen: Porters were paid in poppy on these **bunks**. Two still lie there, thin as kindling, with harness galls to the bone.
    text: One pellet is left. Its eater carries a double load for a day, and must <save con> or crave it for a month.
    hides: Inside a wooden pillow
    folk: Scraping out a pipe
    beast: Under the lower bunk
  - name: Bale of fog
    tone: wondrous
    needs: [smugglers, natural]
    draw: [2 sacks wall]
    seen: Grey **bales** are corded tight and beaded with dew. From a split in one, fog pours along the floor.
    text: One is whole, and weighs nothing. Cut, it hides a room or a boat for three turns, and gulls cry in it.
    hides: On the floor, under the fog
    folk: Stitching up the split bale
    beast: Low in the fog, with only its back showing
  - name: Sealskins
    tone: wondrous
    needs: [smugglers, natural]
    draw: [1 rack wall]
    seen: Grey **sealskins** hang from a rail, each with a woman's comb tied to it. They drip, and lean towards the sea.
    text: One is still supple. Its wearer swims as a seal for an hour. Then it slips off, and goes home to its owner.
    hides: Rolled in the stiffest skin
    folk: Combing out a skin, and humming
    beast: Lapping the salt drips
  - name: Seed vault
    tone: wondrous
    needs: [smugglers, natural]
    never: [small]
    draw: [1 tree centre]
    seen: A spilt packet of forbidden seed has become a silver **tree**, which holds up the roof and flowers in the dark.
    text: Three pods are ripe. Each, watered, grows a twenty-foot sapling in a turn, strong enough to climb.
    hides: In the fork of the tree
    folk: Gathering fallen blossom in a hat
    beast: Up in the silver branches
  - name: Banned songs
    tone: wondrous
    needs: [smugglers, built]
    draw: [1 shelves wall]
    seen: Waxed **jars** are packed in wool, each holding a song that a king forbade. A cracked one is singing, very low.
    text: Two are whole. When one is opened, all who hear must <save int> or stand listening for three rounds, thinking of home.
    hides: In the wool, behind the jars
    folk: Trying to learn the tune
    beast: Lying still before the cracked jar

dressing:
  - {id: guide-rope-runs, tone: plain, needs: [smugglers], text: 'A guide rope runs along the wall, knotted for reading in the dark.'}
  - {id: snipped-customs-seals, tone: plain, needs: [smugglers], text: Snipped customs seals lie about like fish scales.}
  - {id: smells-brandy-tar, tone: plain, needs: [smugglers], text: 'It smells of brandy, tar and wet pony.'}
  - {id: sacking-tied-knob, tone: plain, needs: [smugglers], text: Sacking is tied over a knob of rock at forehead height.}
  - {id: chalk-arrow-points-way, tone: wry, needs: [smugglers], text: A chalk arrow points one way. All the footprints go the other.}
  - {id: scrap-fine-lace, tone: wry, needs: [smugglers], text: A scrap of fine lace has been used to wipe a lamp.}
  - {id: branch-sweeping-tracks, tone: plain, needs: [smugglers], text: A branch for sweeping out tracks leans on the wall.}
  - {id: tea-leaves-silted, tone: plain, needs: [smugglers], text: Tea leaves have silted up every crack in the floor.}
  - {id: clay-pipes-stuck, tone: plain, needs: [smugglers], text: 'Clay pipes are stuck in a crevice, stems broken short.'}
  - {id: never-daubed-eye, tone: wry, needs: [smugglers], text: YOU WERE NEVER HERE is daubed at eye level.}
  - {id: heel-marks-keg, tone: grim, needs: [smugglers], text: "Two heel marks run beside the keg tracks, and stop."}
  - {id: other-coast, tone: wondrous, needs: [smugglers], text: "Blue sand from no known coast glitters in the cracks."}

traps:
  - name: Douser
    tone: plain
    needs: [smugglers]
    seen: A row of **buckets** stands on a plank overhead. A black thread crosses the way at lantern height.
    text: Breaking the thread tips bilge over everyone. All flames die, and a shower of bottles is heard two rooms away.
    avoid: Duck under, as those who knew the way did.
  - name: False handrail
    tone: plain
    needs: [smugglers]
    never: [small]
    draw: [1 pit scattered hidden]
    seen: A clean white **rope** leads across the floor on posts. A filthy one follows the wall.
    text: The white rope leads over a sanded tarpaulin. <save dex> or drop ten feet onto broken glass, for <damage 1d6>.
    avoid: Follow the rope that hands have used.
  - name: Exciseman's keg
    tone: wry
    needs: [smugglers]
    draw: [1 barrel wall]
    seen: A **keg** marked FINEST stands by itself, with a mug. Its hoops are bolted to the floor.
    text: Turning the tap strikes a flint inside. The turner must <save dex> or take <damage 1d6>, and smoke fills the room for a turn.
    avoid: Bore the side instead, for four flasks of oil.
  - name: Hook curtain
    tone: plain
    needs: [smugglers]
    seen: A dead **bat** hangs spread in mid-air. Small points glint all round it, at face height.
    text: Fish hooks hang on black horsehair. Whoever walks in takes <damage 1>, and must keep still for a turn's unpicking or take <damage 1d6>.
    avoid: Sweep them aside with a pole, or burn the hair.
  - name: Marked bale
    tone: plain
    needs: [smugglers]
    draw: [1 sacks wall]
    seen: A **bale** of silk lies half unwrapped. The moths around it shine faintly green.
    text: Pulling the silk bursts a bladder of shining dye. All within ten feet must <save dex> or glow for a day, unable to hide. Under the silk are rags.
    avoid: Slit it from behind. Spirits wash off the dye.

specials:
  - name: Twin kegs
    tone: wry
    needs: [smugglers]
    draw: [2 barrel wall]
    seen: Two small **kegs** are branded HERE and THERE. A cat's tail hangs from one, and its skull looks out of the other.
    text: Whatever is put in one, up to a loaf's size, can be taken from the other, up to a mile off. Both are heavy loads. One thing in six is kept, and a receipt in an unknown script arrives instead.
  - name: Dark lantern
    tone: wondrous
    needs: [smugglers]
    draw: [1 crate wall, 1 lamp on]
    seen: A **lantern** with black panes stands on a crate, in a pool of shadow. It smells of spirits.
    text: Filled with spirits and lit, it sheds darkness for ten feet, through which only its bearer sees. A pint lasts three turns. Afterwards the bearer must <save con> or be dazzled by any light for a turn.
  - name: Nothing to declare
    tone: wry
    needs: [smugglers]
    draw: [2 pillar centre]
    seen: A stolen customs **barrier** stands here for practice, with a wooden officer. His jaw drops open to ask "Anything to declare?"
    text: Lie to his face with <check cha>, and the thing denied cannot be found on the liar by any search for a week. Fail, and he confiscates it into his chest, which takes an axe and much noise.
  - name: The silencer's needle
    tone: grim
    needs: [smugglers]
    draw: [1 table wall]
    seen: A sailmaker's **needle** is stuck in a table, threaded with black gut. Three skulls beside it have their jaws sewn shut.
    text: One stitch through a person's lip, for <damage 1>, and they can never speak of one thing that the stitcher names, even under magic. There is gut for three. Each time, the stitcher loses the power to say one friend's name.

dungeon-treasures:
  - {id: forty-yards-lace, tone: plain, needs: [smugglers], text: 'thirty yards of lace, sewn into an oilskin (<coins 160>)', bulky: true}
  - {id: brick-tea-stamped, tone: plain, needs: [smugglers], text: a brick of tea stamped with an emperor's face (<coins 70>)}
  - {id: keg-brandy-older, tone: plain, needs: [smugglers], text: a keg of brandy sixty years old <term heavy> (<coins 240>)}
  - {id: saffron-packed-stuffed, tone: plain, needs: [smugglers], text: 'saffron, packed in a hollow oar handle (<coins 190>)', bulky: true}
  - {id: walking-stick-full, tone: plain, needs: [smugglers], text: a walking stick full of silkworm eggs (<coins 300>), bulky: true}
  - {id: uncut-emeralds-cake, tone: plain, needs: [smugglers], text: six uncut emeralds in a cake of soap (<coins 380>)}
  - {id: spyglass-engraved-magistrate, tone: wry, needs: [smugglers], text: a spyglass engraved to a magistrate from his grateful friends (<coins 120>), bulky: true}
  - {id: black-tulip-bulb, tone: wry, needs: [smugglers], text: 'a black tulip bulb, labelled ONION (<coins 150>)'}
  - {id: silver-flask-curved, tone: plain, needs: [smugglers], text: a silver flask curved to fit inside a boot (<coins 45>)}
  - {id: queens-portrait-painted, tone: wry, needs: [smugglers], text: 'a queen''s portrait, painted over with a cow (<coins 210>)', bulky: true}
  - {id: drowned-earrings, tone: grim, needs: [smugglers], text: "a stocking full of drowned sailors' earrings (<coins 130>)"}
  - {id: fare-teeth, tone: grim, needs: [smugglers], text: "a jar of gold teeth, labelled FARES (<coins 200>)"}
  - {id: sea-silk, tone: wondrous, needs: [smugglers], text: "a bolt of sea silk that folds into a walnut shell (<coins 280>)", bulky: true}
  - {id: amber-summer, tone: wondrous, needs: [smugglers], text: "a lump of amber in which a moth slowly beats its wings (<coins 160>)"}
