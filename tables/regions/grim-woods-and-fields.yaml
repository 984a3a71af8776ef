regions:
  - name: the Long Chase
    tone: grim
    where: [woods, forest]
    climates: [temperate]
    text: A king swore not to leave this wood until he had tired of hunting. He is long dead and the deer are long gone, but the horns still sound at dawn. The Hunt now takes people, and keeps every rule of the sport.
    custom: Each dawn, 1 time in 6, a horn marks the party's swiftest. An hour later 1d4 black dogs start on the scent. They lose it in running water and give up at sunset. The Hunt never takes the lame, the very young or anyone with child.
    pieces:
      landmarks:
        - name: the King's Standing
          centrepiece: true
          text: Eight rides meet at a timber tower, hung to the eaves with skulls. The lowest are deer and the rest human. The dead king of the Hunt sits at the top with a crossbow on his knees, and ivy has grown through both.
          do: Anyone may ask the king to be hunted, alone, from dawn, by 1d4 black dogs. Whoever lives until sunset is never hunted again, and may name one other to be spared.
        - name: the Hobbling Stone
          text: A block with a heel-shaped hollow stands where the woodcutters' path comes in. A mallet hangs beside it, and a rack of crutches in several sizes. All the footprints beyond are uneven.
          do: A blow costs <damage 1d4> and halves the pace for a month. The dead king's Hunt, which chases people here, spares the lame and takes the next swiftest.
        - name: the Inward Leap
          text: A bank and oak paling fence the wood where a dead king hunts people. Ramps make it an easy jump from outside. On the inside the drop is twelve feet, and the wood is scratched as high as an arm can reach.
          do: Getting out takes a rope or <thief climb>. The Hunt's hounds never pass the paling.
        - name: the Royal Kennels
          text: Sixty stone stalls face a yard. The straw is pressed flat and white with frost. On a peg by each door hangs a stocking, a cap or a glove.
          cast: {town: settlement}
          do: Each garment belongs to someone in <town> whom the dead king's ghostly hounds will hunt next. Burning one saves its owner. Hanging up another condemns whoever wore it.
        - name: the Unmaking Oak
          text: The dead king's Hunt butchers its human quarry under this bough. Shares are set out on a stone for king, huntsman and hounds. The ravens' share is a hand, wearing a ring.
          do: The ring is worth <coins 40>. Whoever takes it is hunted next dawn by 1d4 black dogs.
        - name: the Wading Path
          text: A brook has been paved along its bed, and fitted with a handrail. Sleeping shelves are cut in the banks, a few inches above the water. Woodcutters travel this way, since the hounds of the dead king's Hunt lose a scent in water.
      situations:
        - name: The last hind
          cast: {keeper: person, town: settlement}
          seen: A pit roofed with hurdles holds a grey-muzzled hind and a yearling stag. A forester is rubbing them with wild garlic to hide their scent.
          twists:
            - truth: <keeper> has hidden the wood's last deer for nine years. Given six more to breed, they would turn the dead king's Hunt from people for good. Loosed now, they would buy one quiet year. The Hunt takes five a year from <town>, and the bereaved are searching for the pit.
              says: There's a traitor <here.way> who feeds the Hunt's hounds. You can smell the garlic a mile off.
              fact: False. <keeper> is hiding two deer from them.
              outcomes:
                - when: The deer are loosed for the Hunt
                  now: Two fresh hides hang over an empty pit. Woodcutters from <town> walk upright and sing, this one year. <keeper> has gone looking for deer abroad, on foot.
                  news: The horns have stopped. People are letting their legs heal.
                - when: The searchers are turned away
                  now: There is a fawn in the pit. <keeper> cuts a notch for each person taken from <town> meanwhile, and will hide the party from any hounds.
        - name: The false belly
          cast: {runner: person she, mother: resident}
          seen: A young woman, heavily pregnant, sits against a tree, trying to stitch up her side. Chaff is running out of it.
          twists:
            - truth: The dead king's Hunt spares the pregnant. It marked <runner> as quarry a year ago, and she has worn a cushion since. The huntsman can count months, and comes for her <due>. His hounds keep her in the wood. <mother> of <mother.home> has a newborn in the house that could be borrowed and shown, or someone could run in her clothes.
              says: There's a girl <here.way> who's been a year with child. It can't be anything human.
              fact: Wrong about the cause. It is a cushion, worn to put off the Hunt.
              deadline: {days: 8, now: "Chaff is scattered down a mile of ride. At the end of it lies the right shoe of <runner>, set neatly on a stump.", news: The Hunt took the girl who was so long with child., effects: {kill: <runner>}}
              outcomes:
                - when: The huntsman is shown a borrowed child
                  now: <runner> is safe while she is seen to nurse, and so will not give the baby back. <mother> comes daily to the edge of the trees, and blames the party.
                - when: Someone outruns the hounds in her clothes
                  now: <runner> is reckoned fairly lost, and cannot be marked again. She keeps a hut here, and guides travellers from brook to brook.
      encounters:
        - id: walking-down-line
          who: black dog
          doing: Walking down the line of travellers, smelling each one's legs, and choosing
          clues: ["A pawprint with frost in it", "One long note on a horn, and every bird gone quiet"]
        - id: offering-trade-good
          who: poacher
          number: 1d3
          doing: Offering to trade good new coats for the party's old ones, since the Hunt's hounds have the scent of the new
          clues: ["A shirt dragged through the leaves on a string", "Bootprints that enter a brook and do not leave"]
        - id: advancing-line-rotted
          who: skeleton
          number: 1d6
          doing: Advancing in line in rotted livery, beating the bushes, and driving all before them towards the rides
          clues: ["Rags hung on a cord, to turn game", "Sticks tapping on trunks, along a wide front"]
      products:
        - name: hound-balk
          text: Half the grown people of <town> limp, and the rest stink of a grease made for crossing <region>. A pot costs <price 8>, and hides one person from any nose for a day.

  - name: the Leaving Wood
    tone: grim
    where: [woods, forest, pinewood]
    climates: [temperate, cold]
    text: In lean winters the villages carry their old people in here, and walk home without looking round. It has been done for three hundred years. Not all of those who were left have died, and they know the way back.
    custom: Whoever sleeps here must <save con> or wake too stiff to walk until noon. Anyone left behind by the party, even for an hour, is gone when they return, and is found 1d6 days later at a fire among the old, unwilling to leave.
    pieces:
      landmarks:
        - name: the Ring of Chairs
          centrepiece: true
          text: Hundreds of kitchen chairs stand in a clearing, with the straps by which old people were carried here and abandoned. All have since been turned to face the way home.
          cast: {town: settlement}
          do: Sit until dark, and the survivors come to ask who abandoned you. For a truthful answer they tell how <town.ruler> of <town> left a parent here in a year of plenty.
        - name: the Broken Twigs
          text: All along one path the twigs are snapped at the height of a rider on someone's back. Old people did it while being carried in to be abandoned, so that their sons would not be lost going home.
          do: Followed towards the breaks, the twigs lead out of the region without fail, even at night. Anyone who looks round must <save int> or go back.
        - name: the Weighing Bough
          text: A beam scale hangs from a tree, with a seat at one end and a meal sack at the other. The sack holds what one person eats between first frost and spring. Families weigh their old here, and abandon in the wood any who are lighter than the sack.
        - name: the Loaf Stump
          text: Each old person abandoned in this wood is given one loaf. Dozens are stacked on this stump, whole and hard as wood, with a grandchild's initial scratched in each crust.
          cast: {heir: resident}
          do: One is marked for <heir> of <heir.home>, who on receiving it will do the bearer any one service. Whoever eats a loaf is pelted with stones every night here.
        - name: the Knitted Thicket
          text: An acre of thorn has been worked over with grey yarn into walls, roofs and low doors. The yarn was unravelled from shawls. There is coughing inside.
          do: Twenty old people, abandoned by their families, live here. They trade a night's shelter for salt or news of their grandchildren.
        - name: the Turning Place
          text: The path widens here into a trampled ring, where people carrying their old parents into the wood to die have walked round and round. A few of the laden tracks turn home.
      situations:
        - name: The willing passenger
          cast: {son: person he kin, mother: person she kin, town: settlement}
          seen: A big man kneels in the path with a chair on his back. The old woman in it is telling him, quietly, to get up and go on.
          twists:
            - truth: <son> has three children and meal for four mouths. His mother, <mother.first>, means to be left in the wood to die. She is also the only midwife that <town> has, and has taught no one, since being needed kept her fed. Sixty days' food would carry her to spring.
              says: They say <mother> was dragged off <here.way> screaming, by her own son.
              fact: False. She is making him do it.
              outcomes:
                - when: Food is found and she goes home
                  now: An empty chair stands by the path. <mother> is training two girls in <town>, and nurses the party for nothing. Other families bring their old to the party's door.
                - when: The party carries her the rest of the way
                  now: <mother> has a fire among the left, and speaks for the party there. <son> brings kindling as far as this spot, and cannot go further.
                  news: There is no midwife now. We lost a mother and twins.
        - name: The homecoming
          cast: {elder: person, town: settlement}
          seen: Thirty very old people in bark cloaks are hardening stakes in a fire. One is drawing streets in the dirt, from memory.
          twists:
            - truth: Their families left them here to die, and now the nuts have failed. <elder> will lead them against the granary of <town> <due>. They know every latch, and count on their children being unable to strike them. They would settle for a tenth of the harvest, if each one's own family carried it here and looked at them.
              says: I saw my father at the window, and we left him <here.way> six winters back. The dead are walking.
              fact: Wrong about the cause. He is alive, and was scouting for <elder>.
              deadline: {days: 12, now: "Twelve of the thirty came back from <town>, with the seed corn. The rest were killed at the granary by their own children. <elder> sets a watch, and spares no traveller under fifty.", news: Old people who had been left in the wood came home by night and emptied the granary., effects: {dear: <town>}}
              outcomes:
                - when: The families bring the tenth
                  now: People from <town> come monthly with sacks, and sit a while in silence. <elder> repays the party with sixty years' knowledge of every path and cellar.
                - when: The town is warned and the raid broken
                  now: Stakes lie round a cold fire. <elder> and four others live on bark nearby, and move the path marks whenever the party enters the wood.
                  news: The wood has been cleared. It was our own parents.
      encounters:
        - id: asking-carried-little
          who: hag
          doing: Asking to be carried a little way. She was the first old woman abandoned here, and kills only those who put her down
          clues: ["A chair with its straps bitten through", "A thin voice, asking whether it is much further"]
        - id: returning-empty-chair
          who: sack man
          doing: Returning with an empty chair. He carries old people into the wood for families who cannot face it, and is short of work
          clues: ["Soft footprints, deep going in and shallow coming out", "A creak of wicker, at a steady walk"]
        - id: following-thirty-paces
          who: bear
          doing: Following at thirty paces behind whoever carries the largest pack, and waiting for it to be set down
          clues: ["Dung with horn buttons in it", "A broad, flattened bed, overlooking the path"]
      products:
        - name: grey shawl
          text: Shawls appear on the doorsteps of <town> whenever a baby is born, knitted in <region>. The families cannot bear them, and sell them for <price 6>. The wearer takes no harm from one night's frost.

  - name: the Calling Wood
    tone: grim
    where: [woods, forest, pinewood]
    climates: [temperate, cold, tropical]
    text: Everything that hunts here has learned to cry for help. The birds do it, and the foxes, and larger things, each in the voice of the last person it heard. Those who live near have learned to keep walking.
    custom: Each shift brings a cry from off the path. It is a real person 1 time in 6, and otherwise an encounter, which has surprise. A mimic cannot answer a question. Whatever the party shouts here is heard again next day, in their own voices.
    pieces:
      landmarks:
        - name: the First Pit
          centrepiece: true
          text: A girl died in this sawpit, calling for help in earshot of the path. The wood's beasts learned her cry as a lure, and still bring their young here to practise it.
          do: Climb down and bring out her bones, under attack from 1d6 gallows crows. For a month afterwards the bearer can tell a true cry from a false.
        - name: the Wax Hut
          text: An open hut by the path holds a pot of beeswax and a candle to soften it. Travellers plug their ears here against beasts that mimic cries for help. Over the door is carved IT IS NOT YOUR CHILD.
          do: Plugged ears are proof against all cries and songs, but the wearer is surprised twice as often, and cannot hear a companion fall.
        - name: the Ten Paces
          text: A skeleton sits with its leg under a fallen trunk, ten paces from the path. Passers-by took its cries for a mimicking beast's. The shoes and purse that it threw to them lie on the verge.
          do: The purse holds <coins 25>. Whoever buries the bones knows the next false cry for what it is.
        - id: the-widowers-bench
          name: the Mourners' Bench
          text: A seat faces a thicket, behind a fence of iron spikes. Something in the thicket calls, in a woman's voice, that she is over here. The grass before the seat is worn away.
          cast: {mourner: resident}
          do: <mourner> of <mourner.home> comes weekly to hear a dead sister's voice, and has begun filing through the spikes. The mimic is the lynx that ate her. Killing it ends the voice.
        - name: the Nestling Bank
          text: A clay bank is riddled with martins' holes. The birds of this wood mimic human cries, and hundreds of chicks shrill "Help" whenever a shadow passes.
          do: The chicks call at anything that moves, so a camp below the bank cannot be surprised.
        - name: the Searchers' Rope
          text: A rope is tied to a tree beside the path, and runs off taut into the undergrowth. Six more are tied above it, each newer than the last, and all go the same way.
          do: Each searcher followed a cry for help. The ropes end at a hidden pit, where a lynx mimics a child. Their bones and <coins 60> lie in it.
      situations:
        - name: The true cry
          cast: {fallen: person, kin: resident}
          seen: A hoarse voice calls from a ravine. So do five others, exactly like it, from five other places.
          twists:
            - truth: <fallen> lies on a ledge with a broken thigh, and will be dead of thirst <due>. The other voices are wild dogs, mimicking the cry. Only the real one can answer a question. <kin> of <kin.home> walked past twice, knew the voice, and stands to inherit.
              says: Poor <fallen> was eaten <here.way>. <kin> heard the beasts using the voice.
              fact: False so far. One of the voices is real.
              deadline: {days: 4, now: "Five voices call from the ravine, very weakly, as <fallen> did at the last. They have learned to say that <kin> went by.", effects: {kill: <fallen>}}
              outcomes:
                - when: The fallen one is brought out alive
                  now: <fallen> lives by the ravine on a crutch, answers every cry, and puts up any traveller. <kin> has been turned out of the house.
                  news: One of those cries was real. I keep thinking how many I have passed.
                - when: The party is paid to keep walking
                  now: <fallen> is bones on a ledge. <kin> has the house and dreads the party. The dogs of the ravine repeat what the party said as they left.
                  effects: {kill: <fallen>}
        - name: The speaking lesson
          cast: {trainer: person, den: lair}
          seen: Twenty caged jays hang round a hut. A woodcutter is asking simple questions, and one of the birds is answering.
          twists:
            - truth: Beasts here mimic cries for help, but cannot answer a question, which is how travellers tell. <trainer>'s son, too weak to answer, was left to die. So <trainer.first> is teaching birds to answer, to make people go to every cry. Two have escaped, and <den> use them as bait.
              says: Ask it a question, they tell you. Well, my cousin did, <here.way>, and it answered, and we found his boots.
              fact: True. <trainer> taught it.
              outcomes:
                - when: The birds are killed and the lessons ended
                  now: The cages are empty, and a question still tells true from false. <trainer> runs towards every cry unarmed, and has so far brought back two people.
                - when: The birds are let go
                  now: Cries throughout the wood now answer when questioned. Travellers go to them in armed bands or stay at home. <trainer> keeps count of the saved, and <den> are thriving.
                  news: The things in the wood can answer back now.
      encounters:
        - id: sobbing-like-lost
          who: false hare
          number: 1d4
          doing: Sobbing like a lost child, one ahead of the party and the rest behind
          clues: ["Weeping that repeats exactly, breath for breath", "A small shoe, much chewed, set in the open"]
        - id: screaming-companions-voice
          who: gallows crow
          number: 1d4
          doing: Screaming in a companion's voice from the brink of a drop, and waiting for what falls
          clues: ["A familiar voice, from too high up", "Skid marks, ending at an edge"]
        - id: calling-help-earnest
          who: ogre
          doing: Calling for help in earnest, with one foot in a mantrap. It has been there a week, and is very hungry
          clues: ["A cry that changes its words", "Every sapling in a wide circle stripped of bark"]
      products:
        - name: proof whistle
          text: Nobody in <town> turns round at a scream. They carry clay whistles, whose double note nothing in <region> can copy. One costs <price 5>, and any local who hears it is bound to come.

  - name: the Cordon
    tone: grim
    where: [farmland, grassland]
    climates: [temperate, cold, arid]
    text: Nine parishes were ditched round for a plague, thirty years ago, and the order to open them never came. The guards' children now guard the children of the sick. No one has had the spots in years, so far as anyone admits.
    custom: Going in is free. Coming out means a week in a watched hut, or slipping past the bowmen with <thief sneak>. Whoever sleeps under a roof inside must <save con>, or will carry the spots for a month, unharmed, to the next settlement.
    pieces:
      landmarks:
        - name: the Shouting Gate
          centrepiece: true
          text: Two platforms face each other over the ditch that has shut in nine plague parishes for thirty years. Parted families come to them on rest days, and hold up babies.
          cast: {kin: resident}
          do: A woman inside begs the party to take a lock of hair to <kin> of <kin.home>, who will house them for it always. It is infectious, 1 time in 6.
        - name: the Vinegar Stone
          text: A boulder on the boundary of the plague parishes has six hollows, filled with vinegar. Those inside leave coins in them, and find flour the next day. The coins ran out long ago, and the hollows now hold spoons and hinges.
          do: Any object soaked here overnight is clean of any disease. A week's food left on the stone wins a guide and a hiding place anywhere inside.
        - name: the Arrow Line
          text: Thousands of arrows stand in a curving belt across a meadow, marking the longest shot of the guards who pen in the plague parishes. Beans grow right up to them. Beyond lie the bones of those who ran.
        - name: the Nailed Street
          text: Twelve cottages have planks across their doors and a red plague ring on each. Baskets still hang from the upper windows, on cords. One basket is clean, and has just been drawn up.
          do: A woman nailed in thirty years ago still lives there, fed by neighbours. She is well, but whoever goes in must <save con> or carry the plague.
        - name: the Clothes Pit
          text: The bedding and best clothes of nine plague parishes were thrown in this marl pit, and the lime ran short. Velvet shows among the nettles. No rabbit has burrowed within a field of it.
          do: An hour's digging finds buttons and lace worth <coins 120>. Each digger must <save con> or take the plague, losing 1 <term hp> daily for 2d6 days.
        - name: the Guards' Garden
          text: Behind a watch hut lies a plot of graves, hidden by a tall hedge. Every board gives the cause of death as a fall.
          do: These guards died of the plague that they pen in. Their comrades hide it, and will pass anyone through the cordon to keep it hidden.
      situations:
        - name: The order of release
          cast: {captain: person, town: settlement}
          seen: A grey officer sits alone in a watch hut, holding a sealed letter near a candle. Its edges have been scorched many times.
          twists:
            - truth: The order to free the plague parishes came twelve years ago. <captain> let one healthy boy out first, as a trial, and the farm that took him in died to the last soul. Those inside carry the plague and never sicken. Six hundred people are lawfully free, and the first place they would walk to is <town>.
              says: The captain <here.way> is sitting on the order to open, so as to go on drawing pay.
              fact: Half true. <captain> has the order, and has not been paid in years.
              outcomes:
                - when: The order is read out at the ditch
                  now: The hut is burnt and the ditch bridged. The freed would do anything for the party. There are red rings on doors in <town>, and its road is barred.
                  news: The nine parishes are out, and the spots are out with them.
                  effects: {close: <town>}
                - when: The letter is burnt
                  now: <captain> keeps the line, and passes the party through it at any hour. Children inside still come to the ditch to ask if there is any post.
        - name: The tunnel under the ditch
          cast: {digger: person, sweetheart: resident}
          seen: A hayrick stands close to the boundary ditch. The field round it is a foot higher than its neighbours, and the soil is fresh.
          twists:
            - truth: <digger> was born inside the plague cordon, and has courted <sweetheart> of <sweetheart.home> by shouting for six years. The tunnel will break through <due>. The guards have heard the spade, and are waiting over the far end with pitch. Twenty neighbours mean to follow <digger.first> through, and one of them is hiding a rash.
              says: <sweetheart> has been buying bed linen for two, and walking out <here.way> at night.
              fact: True. <digger> is tunnelling out.
              deadline: {days: 6, now: "A sunken, blackened line runs from the rick to the ditch. <digger> and twenty others are under it. <sweetheart> is learning the guards' names.", news: "Prisoners were digging their way out, and their guards have fired the tunnel.", effects: {kill: <digger>}}
              outcomes:
                - when: The digger alone is smuggled out
                  now: The tunnel is stopped with stones. <digger> lives in the loft of <sweetheart>, afraid to touch anyone. The twenty who were left stone the party on sight.
                - when: The sweetheart is brought inside instead
                  now: <sweetheart> and <digger> farm the raised field, and can never leave it. The tunnel ends a yard short of the air, and they keep it for the party's need.
      encounters:
        - id: ordering-everyone-strip
          who: soldier
          number: 1d6
          doing: Ordering everyone to strip at twenty paces and turn round slowly, to be searched for plague spots
          clues: ["A smell of vinegar and wet leather", "A dead dog with three arrows in it, covered in lime"]
        - id: dragging-stained-bolster
          who: giant rat
          number: 1d6
          doing: Dragging a plague victim's bolster out through the cordon
          clues: ["A trail of old feathers", "A hole in the bank, greasy with use"]
        - id: leading-family-round
          who: smuggler
          number: 1d4
          doing: Leading a family round in a circle by night, to be told that they are past the plague cordon, and left
          clues: ["The same footprints, crossing their own track", "Whispered thanks, and the chink of a last few coins"]
      products:
        - name: plague beak
          text: <town> takes strangers' money in tongs, for fear of <region>. A waxed mask stuffed with rue costs <price 15>, and gives <term advantage> against sickness and foul air for a week.

  - name: the Fat Acres
    tone: grim
    where: [farmland, grassland]
    climates: [temperate, cold]
    text: This was the poorest land in the country until twenty thousand men died on it in an afternoon. The wheat came up head high, and five villages have grown to fit it. Each year now it is an inch shorter.
    custom: The ground drinks. Anyone wounded here loses 1 more <term hp> each round until bandaged or lifted clear of the soil. Where someone dies, a week's grain for a household is ripe by morning, and the farmers come at the sound of any quarrel.
    pieces:
      landmarks:
        - name: the Standing Square
          centrepiece: true
          text: The wheat shows an old battle like a map, in darker green. Here the guard stood and died in a hollow square, and the stalks are twelve feet high. In the middle is a bald patch, the size of one man.
          cast: {ruin: dungeon}
          do: The general who betrayed the guard lies under the patch, and the soil will not have him. His boot holds <coins 150> and a plan of the way into <ruin>.
        - name: the Measuring Post
          text: The height of each harvest is notched on a pike, set upright by a barn. The notches go down like stairs, towards a red line at knee height.
          do: The wheat feeds on an old battle's dead, and is failing. In six years it will reach the line, and the farmers have sworn then to start killing travellers.
        - name: the Picking Floor
          text: Grain from the old battlefield is spread on a stone floor, and children go over it. They sort what they find into three barrels, for buckles, arrowheads and finger bones.
          do: A day's help earns supper and the pick of the barrels. One time in 6 there is a dead soldier's signet, worth <coins 40>.
        - name: the Duellists' Lawn
          text: A level green is kept mown, with benches, and a rack of sharp swords free to all. It has no surgeon's tent. Hurdles show that it is moved to a different field each spring.
          do: Blood feeds the wheat, so the farmers give a month's food to whoever fights here to first blood, and hold back anyone who runs forward with a bandage.
        - name: the Rout
          text: A long tongue of rich barley runs away from the other fields, and frays into single tufts. Each grows where a man was ridden down, fleeing an old battle. The last grows a yard short of a sheltering wall.
        - name: the Empty Churchyard
          text: A village burial ground has had no new stone in sixty years. The dead are ploughed into the wheat to feed it, and a list on the gate shows whose field is next.
      situations:
        - name: The two letters
          cast: {reeve: person, side: faction}
          seen: Farmers are levelling hedges and filling ditches across a mile of good land. They have built two low mounds, facing each other, with a view.
          twists:
            - truth: <reeve> has forged insults between <side> and <side.rival>, and named this field. Both will arrive <due>, with levies pressed from the villages. Corpses make this soil rich, and three hundred would feed the villages for twenty years. The drafts are in <reeve.first>'s hat.
              says: There's to be a battle <here.way>. <side> were called cowards, in writing.
              fact: Half true. <reeve> wrote the letter.
              deadline: {days: 20, now: "The wheat between the mounds is black-green and taller than a rider. <reeve> is loved here. Mothers from other parishes walk the rows, calling.", news: "Three hundred fell in one morning, and neither side can say what for."}
              outcomes:
                - when: The forgery is shown to both sides
                  now: <reeve> hangs on one of the mounds, above a small ring of splendid wheat. Families are leaving with handcarts, and know whom to thank.
                  news: The battle is off. It was got up by farmers.
                  effects: {kill: <reeve>}
                - when: Something else is brought here to die
                  now: Great ribs stand out of deep corn. <reeve> has called off the battle, and feeds the party for nothing, but asks each season what they will bring next.
        - name: The good inn
          cast: {host: person, seeker: resident}
          seen: A farmhouse offers free beds to anyone travelling alone. Its fields are thin, apart from nine lush strips, each about six feet long.
          twists:
            - truth: <host> feeds fourteen orphans by killing sickly guests and burying them under the wheat. The ninth, who had only a cough, was brother to <seeker> of <seeker.home>. The children do the digging. The party's weakest will be smothered in bed.
              says: There's a saint <here.way> who takes in the sick. None of them ever wants to leave.
              fact: Half true. <host> ploughs them in.
              outcomes:
                - when: The host is given up to justice
                  now: <host> is hanged. Fourteen children work the farm alone, with <seeker> bringing what can be spared. There is a tenth strip.
                  effects: {kill: <host>}
                - when: The children are provided for elsewhere
                  now: <host> lives alone, and lets the nine strips stand uncut. Travellers are safe here, and are told who lies under each.
      encounters:
        - id: closing-anyone-bleeds
          who: scarecrow
          number: 1d3
          doing: Closing in on anyone who bleeds, in the tabards of both armies, to hold them down against the soil
          clues: ["A pole with no figure on it", "Corn parting in a straight line, against the wind"]
        - id: rooting-breastplate-get
          who: boar
          number: 1d2
          doing: Rooting up a breastplate to get at the inside, and no longer afraid of people
          clues: ["Turned earth, full of rusty rings", "A crunching too loud for acorns"]
        - id: burning-standing-corn
          who: orc
          number: 1d4
          doing: Burning the standing corn where their company fell, so that it shall not be eaten
          clues: ["Loaves, bought and then buried with honours", "Smoke, and a roll being called"]
      products:
        - name: soldier's loaf
          text: The bread of <town> is reddish, and comes from <region>. A loaf costs <price 3> and feeds one person for three days, who dreams each night of lying under a horse.

  - name: the Hungry Grass
    tone: grim
    where: [grassland, heath, farmland]
    climates: [temperate, cold]
    text: Wherever someone lay down in the famine, a pale grass grows, and whoever treads on it feels what they felt. It lies in patches along every track, and in sheets near the places where food was kept.
    custom: Each hex, 2 times in 6, someone treads on it, and must eat a day's food at once or <save con> and be unable to rise. Crumbs scattered ahead, a ration for each hex, let the whole party cross safely.
    pieces:
      landmarks:
        - name: the Locked Granary
          centrepiece: true
          text: A fine stone storehouse stands in five acres of the white grass that grows where famine victims fell, and starves whoever treads on it. The door has never been forced. Grain has burst one wall from within, and lies in a black, sprouting slope.
          do: Reaching the door costs three days' food each. Throwing it open lays the grass for a mile around. Inside, the owner sits dead beside <coins 200>.
        - name: the Relief Road
          text: A beautifully paved road begins in a field, runs two miles and stops. The starving were made to earn their soup. Towards the end the stones get smaller, until they are the size of eggs.
        - name: the Soup Boiler
          text: A famine kitchen's iron pot as wide as a pond lies in a yard, with rails leading up to it in a long zigzag. A hundred spoons are chained to the rim.
          do: Cook ten days' food in it and stand back. The famine's dead empty it, and the hungry grass that grows where they fell spares the givers until they next refuse a beggar.
        - name: the Shut Cabins
          text: Turf cabins stand in a row, with their doorways built up from inside. The families did not wish to be seen starving. Pale grass grows on every roof.
          do: Inside are only bones. Whoever breaks in must eat a day's food at once, or <save con> and be unable to rise.
        - name: the Barked Orchard
          text: Dead apple trees stand gnawed white, as high as starving people could reach. Low down, the toothmarks are smaller. The neighbours still leave a buttered crust in each fork.
        - name: the Agent's Lawn
          text: A roofless mansion looks out over a sunk fence, built so that those at dinner should not see the starving. The pale grass that grows where they died has climbed out of the ditch.
          do: A sod lifted with a spade lives a week in a sack. Anything that treads on it must <save con> or drop everything and eat.
      situations:
        - name: The stranded carrier
          cast: {carrier: person, town: settlement}
          seen: A traveller sits on a heap of sacks in the middle of a pale field, eating raw barley with both hands. A mule lies picked clean.
          twists:
            - truth: <carrier> strayed here in fog with the seed corn of <town>, and the famine grass starves anyone on it who stops eating. The last sack will be gone <due>. It is sixty paces to clean ground. A rescuer can bring out the carrier or the sacks in one crossing, and each crossing costs a week's food.
              says: <carrier> has run off <here.way> with our seed corn, and sold it.
              fact: False. The carrier is stranded, and eating it.
              deadline: {days: 6, now: "Empty sacks blow about a new patch of white grass, in the shape of <carrier>. The fields of <town> lie unsown.", news: "The seed corn for <town> never came, and its carrier is dead.", effects: {kill: <carrier>, dear: <town>}}
              outcomes:
                - when: The carrier is brought out first
                  now: The seed is spoilt, and <town> goes short. <carrier> dares not go home, and leads travellers round the patches, with a crust always in one cheek.
                  effects: {dear: <town>}
                - when: The seed is brought out first
                  now: <carrier> lies where the sacks were, under new grass. <town> has sown, and keeps a place at table for the party, who are not asked how it was done.
                  effects: {kill: <carrier>}
        - name: The turf cutter
          cast: {cutter: person, heir: resident}
          seen: A gaunt labourer is cutting pale sods with a long spade, and stacking them on a sledge, stopping between strokes to eat.
          twists:
            - truth: <cutter> lost eight brothers and sisters in the famine. The grass from their graves starves whoever treads on it. <heir> of <heir.home>, an infant then, inherited a grain hoarder's fortune. <cutter.first> means to lay the sods round <heir.first>'s house by night. Four servants sleep there too.
              says: There's a good soul <here.way> clearing the bad grass, and asks nothing for it.
              fact: Wrong about the cause. <cutter> is moving it to the door of <heir>.
              outcomes:
                - when: The sods are laid round the house
                  now: <heir> starved beside a full larder, and the grass is spreading down the lane. <cutter> sits by eight bare places, and no longer troubles to eat much.
                  news: The hungry grass has come up in the middle of a street.
                  effects: {kill: <heir>}
                - when: The heir is brought to feed the dead
                  now: <heir> comes each week to set eight bowls on the ground, while <cutter> watches. The grass here has turned green, and is safe to camp on.
      encounters:
        - id: explaining-only-did
          who: ghoul
          number: 1d3
          doing: Explaining that they only ate the dead once, in the famine's worst week, and edging closer
          clues: ["A cabin with its floor dug up and its pot still hanging", "Bare footprints that cross the pale grass without faltering"]
        - id: creeping-white-field
          who: stray sod
          number: 1d3
          doing: Creeping out of a white field to lie down in the path, with green blades combed over the pale
          clues: ["A bare oblong in the turf", "A hare, dead of hunger, among clover"]
        - id: driving-old-cow
          who: drover
          number: 1d3
          doing: Driving one old cow ahead to find the hungry grass, with sixty fat ones behind, bound for abroad
          clues: ["Ribs showing through a hide, beside a well-dunged track", "A dreadful lowing, suddenly begun"]
      products:
        - name: pocket crust
          text: No one leaves a door in <town> without bread in a pocket, because of <region>. A twice-baked crust, begged from seven houses, costs <price 4>, and gets one person over any hungry grass, once.
