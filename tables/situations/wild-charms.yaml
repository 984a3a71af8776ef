situations:
  - name: Toadstool ring
    tone: plain
    never: [dry, glacier]
    seen: A ring of white toadstools is thirty feet across. The ground inside is danced bare, and a shoe lies at the edge, worn through.
    twists:
      - tone: wondrous
        cast: {who: person, town: settlement}
        truth: <who> has danced in this fairy ring for nineteen years, unseen, and thinks that it is still the first dance. An ear laid to the ground hears the music. Someone with one foot outside can haul <who.him> out with <check str>; failure pulls both in for 1d6 days. The child that <who.he> left asleep in <town> is now twenty. <who.he> can hum the tune, and any of the fair folk who hears it must stop and dance.
        says: The fairies pay in gold at the ring <here.way>, by <here.landmark>, if you'll only step in and dance.
        fact: False. A dancer has been caught there for nineteen years.
        outcomes:
          - {when: The dancer is hauled out, now: 'The toadstool ring has a gap in it, through which the music leaks at dusk. <who> lives in <town>, hardly older than <who.his> own child, and will hum the tune for the party at need.', news: '<who> has come home to <town> after nineteen years, in one shoe, and not a day older.'}
          - {when: The dancer is left to the dance, now: 'Both shoes lie at the edge of the toadstool ring now, and the bare ground is spotted red. Someone of twenty comes from <town> each evening, and lies with an ear to it.'}
      - tone: wry
        cast: {town: settlement}
        truth: The dancers need a musician. A night's playing, with <check con>, earns a sack of dead leaves. Those who keep the sack until they reach <town> find <coins 260> in it. Those who look sooner have leaves.
        secret: A trail of leaves, tipped out in disgust, leads away. One that stuck in a crack, face down and unlooked at, is gold.
        outcomes:
          - {when: The sack reaches town unopened, now: 'The ring is danced knee deep. The dancers know only the party''s tunes now, and want more. They send reminders, in the form of toadstools, which come up round the musician''s bed.'}
          - {when: The sack is opened too soon, now: 'One more heap of dead leaves lies on the path from the toadstool ring. The dancers have engaged a bagpiper, and would pay double to have him lured away.'}
      - tone: grim
        cast: {prize: valuable}
        truth: "The ring is a mouth, and the toadstools are its teeth. It shuts on anything that stands in the middle for three rounds: <save dex> or be swallowed for <damage 1d6> a round. Fire or salt makes it bring up everything, including <coins 130> and <prize>."
        secret: The bare ground is damp, pinkish and ridged like a palate.
        outcomes:
          - {when: It is made to bring everything up, now: 'A ring of toadstools gapes round a raw pit, in a litter of shoes and buckles. It swallows whatever is thrown in, but will not close on anything that smells of salt.'}
          - {when: It is dug out and killed, now: 'A stinking shaft, ribbed like a throat, goes down where the ring was. Its spores have blown. Young mouths a foot across are opening for a mile round, and have begun to take lambs.'}
  - name: Name buyer
    tone: plain
    seen: A small person in a moleskin coat sits behind a tray of labelled acorns, and asks each traveller's name.
    twists:
      - tone: wry
        cast: {terror: great-lair}
        truth: It pays <coins 150> for a name. The seller is forgotten by all who are not present, creditors and mothers alike. In stock is the true name of <terror>, at <price 200>; shouted, it stops the creature dead for one round, three times.
        says: Man here sold his name to a little fellow <here.way>. At least, somebody's boots are by my bed.
        fact: True. Names are bought and sold there.
        outcomes:
          - {when: One of the party sells a name, now: 'The small person in moleskin has a new acorn on the tray, marked sold. The buyer is running up bills in it. Its first owner may have another, slightly used, at <price 50>.'}
          - {when: The creature's name is bought, now: 'The small person in moleskin still buys names at <coins 150>, but from under a bush. <terror> has learnt who sold its own, and has been asking for theirs.'}
      - tone: grim
        cast: {town: settlement}
        truth: This is a fairy that steals names. Anyone who answers loses theirs, and cannot be called, warned or healed by magic until it is returned. Their friends' eyes begin to slide off them. The fairy will trade it for the name of <town.ruler>, who must be brought from <town> and induced to say it.
        secret: Its own name is on the acorn in its hatband. Whoever reads that aloud may take the whole tray.
        outcomes:
          - {when: The acorn in the hatband is read aloud, now: 'A moleskin coat lies empty by an overturned tray. Nameless people have begun to gather here, hard to look at, each waiting for somebody to read out the right acorn.'}
          - {when: The ruler's name is traded, now: 'The small person in moleskin wears a new acorn on a chain. A beggar whom nobody can quite notice sits close by, and remembers ruling <town>, and who brought about the change.', news: 'The high seat in <town> was found empty, and nobody can say who used to sit there.', effects: {depose: <town>}}
  - name: Rag well
    tone: grim
    never: [glacier, desert, salt-flat, swamp, mangrove]
    seen: A well is hung round with hundreds of knotted rags. Each rag twitches, coughs or shivers by itself.
    twists:
      - cast: {local: resident}
        truth: A sick person who ties a rag here is cured, once in a life, and the sickness stays in the rag. Whoever unties one catches what it holds. <local> of <local.home> has been collecting the worst with tongs, and sewing them into a quilt for a rival's wedding. The wedding is <due>, and the bride and her small sister will sleep under the quilt on its eve.
        says: Leave your fever on a rag at the well <here.way>. Don't touch anyone else's.
        fact: True. Sickness stays in the rag, and can be passed on.
        deadline: {days: 12, now: 'The rag well is stripped of its worst, and takes sickness as before. <local> comes with tongs again. The quilt has been washed, and given to the poor.', news: 'A bride and her small sister have died in <local.home>, of six sicknesses at once.'}
        outcomes:
          - {when: The quilt is destroyed, now: 'The rags at the well still hold any sickness tied in them. The bride''s brothers take turns to guard it, and turn back <local>, who blames the party for a ruined life.'}
          - {when: The maker of the quilt is exposed, now: 'A quilt hangs over the rag well, heaving and coughing. <local> is kept here to tend it, with tongs, and would unpick a square for anyone who had an enemy.', news: '<local> has been driven out of <local.home> for trying to murder a bride.'}
      - cast: {town: settlement}
        truth: The well keeps any wound or illness for a year and a day, then gives it back. A black rag, marked with initials, holds a mortal wound of <town.ruler> of <town>, and will return it <due>. The ruler has been taking in orphans, meaning to pass the death to one of them.
        secret: Anyone who willingly ties the black rag round their own wrist takes the wound instead, and its owner gains another year. A child can be coaxed into it.
        deadline: {days: 6, now: 'The rags hold any hurt for a year and a day. The black one has been renewed, in a knot made for a very small wrist, and the initials are still those of <town.ruler>.', news: One of the orphans taken in by <town.ruler> of <town> has died in the night.}
        outcomes:
          - {when: The wound is left to go home, now: 'A black rag hangs limp among the twitching ones. The well still keeps any hurt for a year and a day. Five orphans camp beside it, having nowhere else.', news: '<town.ruler> of <town> has died at table, of a sword wound a year old.', effects: {kill: <town.ruler>}}
          - {when: Someone grown takes the rag willingly, now: 'The black rag is knotted afresh, and the well still holds hurts for a year and a day. <town.ruler> of <town> is in the party''s debt, but keeps the orphans against next year.'}
  - name: Changeling cradle
    tone: wry
    needs: [settled]
    never: [glacier, desert, salt-flat]
    seen: A cradle sits at the mouth of a burrow. The baby in it is smoking a pipe, and hides it too late.
    twists:
      - cast: {local: resident}
        truth: It was left in place of a niece of <local> of <local.home>, who saw through it and brought it back. But its own people have not returned the real child and will not take it in. It knows their back door, and will guide a rescue for a pound of tobacco. Iron must be left outside.
        secret: Below is one long room and one nurse, who gives up the child to anyone who can make her laugh.
        says: They left that ugly baby out <here.way> a month ago, and it's not dead. It asked me for a light.
        fact: True. It is a changeling, and can help to get the real one back.
        outcomes:
          - {when: The real child is fetched back, now: 'The burrow is stopped with a horseshoe. The changeling, wanted by neither side, lives in the cradle on its own, and sells advice on fairy matters by the ounce of tobacco.', news: 'The stolen baby is back in <local.home>, and is thought rather dull after the other.'}
          - {when: The family is talked into keeping the changeling, now: 'The cradle has gone to <local.home>, where the changeling does the household accounts for <local>. A small girl sometimes looks out of the burrow, and will carry messages to the fair folk.'}
      - cast: {dungeon: dungeon}
        truth: It is four hundred years old and wants to retire to a good home. Whoever fosters it finds every lock easy and all milk sour. It must be carried, and was once nursed in <dungeon>, where it can point out the first secret door that the party passes.
        outcomes:
          - {when: The party fosters it, now: 'The cradle is gone, and a pipe dottle marks the place. Three more elderly babies have come up the burrow, having heard that there are homes going, and sit in a row.'}
          - {when: It is found a home elsewhere, now: 'A card on the empty cradle gives a forwarding address. The changeling''s new parents have taken up burglary and cheese, and it will draw the party one secret door of <dungeon>.'}
  - name: Fruit stall
    tone: plain
    seen: A stall with nobody behind it is heaped with peaches, cherries and figs, all out of season. One has been cut open and set forward.
    twists:
      - tone: grim
        cast: {local: resident}
        truth: The stall is a fairy's snare. The first fruit is free, and heals 1d6 <term hp>, but the eater must <save wis> or be unable to stomach any other food. The second costs a lock of hair, and the third a finger. A niece of <local> of <local.home> ate one, and is starving. Juice brought by someone who has not tasted would cure her, and the unseen keeper wants a finger for it.
        says: The girl ate one peach from the stall <here.way>, and now she won't touch her dinner. It's been five weeks.
        fact: True. Someone must fetch her the juice without tasting.
        outcomes:
          - {when: The juice is carried to the girl untasted, now: 'The stall is heaped as ever, and the cut fruit is now whichever the bearer loved as a child. The niece of <local> stands by on market days, warning people off.', news: The starving girl in <local.home> has asked for bread.}
          - {when: The stall is wrecked, now: 'Pulp and splinters lie under a cloud of wasps. Those who had tasted crawl about, licking the stones, the niece of <local> among them. One peach stone has sprouted.'}
      - tone: wondrous
        cast: {town: settlement}
        truth: Each fruit is a summer day that an unseen fairy has stolen from <town>, whose next harvest will fail without them. Eaten, it keeps one warm and dry for a day, even under water. There are sixty. Overturning the stall sends them home, in sixty dawns that flicker across the sky, and the fairy follows the culprit with frost for a week.
        outcomes:
          - {when: The stall is overturned, now: 'A stall lies on its side in a patch of frost that never lifts. The summer has gone home to <town>, where the party''s shadows fall warm, and old people like to stand in them.', news: 'Sixty dawns went over <town> in one morning, and the corn has never looked so well.'}
          - {when: The fruit is eaten or carried off, now: 'The stall is bare but for stones and stalks. Each, held to the ear, has a lark in it. Planted at <town>, one would give back an hour of sun.', news: 'No summer is coming to <town>. The swallows have passed it by, and people are hoarding.', effects: {dear: <town>}}
  - name: Wishing skull
    tone: plain
    never: [glacier]
    seen: A horse's skull is nailed above a hollow stone full of coins. Two of its three gold teeth have been pulled.
    twists:
      - tone: grim
        cast: {town: settlement}
        truth: The last tooth grants a wish worth up to <coins 500>, by taking it from a neighbour, and telling them who asked. The first two wishers were hanged for theft. The loser this time would be <town.ruler> of <town>.
        says: There's one wish left in the horse's skull <here.way>, by <here.landmark>, and no strings to it.
        fact: Half true. What it gives is taken from a neighbour, who is told.
        outcomes:
          - {when: The last wish is made, now: 'A toothless horse''s skull hangs over a hollow stone. It still speaks, and tells every passer-by who made the third wish. Riders from <town> have been to listen.', news: '<town.ruler> of <town> has been robbed through a locked door, and was told by whom in a dream.'}
          - {when: 'The skull is smashed, with the wish unmade', now: 'A nail sticks out above a heap of bone. Two widows come to sift it for the third tooth, each meaning to wish her hanged man back, whichever neighbour it is taken from.'}
      - tone: grim
        cast: {mark: landmark, local: person she, home: settlement}
        truth: Each tooth grants a wish. <local> of <home> wished her husband dead with the first, and back with the second. He is crawling home from his grave near <mark>, rotten, and will reach their door <due>. She sits here with her hand in rags, for the skull bites (<damage 1d6>) when a tooth is pulled, and she has not decided what to wish.
        secret: The coins in the stone (<coins 40>) are safe to take. The skull does not bite anyone who has fed it an apple.
        deadline: {days: 3, now: 'A horse''s skull with one gold tooth hangs over a hollow stone. The tooth still holds a wish. A woman''s shawl lies below, and two trails lead off towards <mark>, one of them dragged.', news: '<local> of <home> went home and opened her door to someone, and the house is empty.', effects: {kill: <local>}}
        outcomes:
          - {when: The last wish lays him to rest, now: 'The skull is toothless, and only bone. <local> keeps a grave near <mark> under a great weight of stones. She hides the party at need, since they know what her first wish was.'}
          - {when: 'He is stopped by hand, and the wish kept', now: '<local> sits under the skull with the third tooth in her fist, unspent. Her husband lies chained in a pit, still straining towards <home>. She cannot bring herself to wish again.'}
      - tone: wondrous
        truth: Each tooth grants one wish when pulled, but only for someone else, who must not be told. The first two mended a stranger's leg and put out a fire, and the last can do no more than they did. A selfish wisher is struck dumb for a month. The tooth, unwished on, is worth <coins 30>.
        secret: Scratched inside the jaw are two thanks, from people who never learned whom to thank.
        outcomes:
          - {when: The wish is made for another, now: 'The horse''s skull is toothless, and wrens nest in it. A third thanks has appeared inside the jaw. Far back in the gum, a bead of gold is coming through.'}
          - {when: The tooth is taken and sold, now: 'The skull has turned its face to the post. People still come, and stand a while saying other people''s names. The wish is in the tooth yet, wherever that has gone.'}
  - name: Forgotten god
    tone: plain
    never: [glacier]
    seen: A knee-high shrine holds a wooden figure with its face worn off. A small voice asks who is there.
    twists:
      - tone: wondrous
        cast: {town: settlement}
        truth: This is the god of a people who are all dead, and it is afraid of the dark. For a lamp lit each night, it wakes the party before any attack. It asks to be carried to <town>, and dies if it is left unlit three nights running.
        says: A devil in a little box <here.way> tried to get my lantern off me.
        fact: It is a god with no worshippers left, and it is afraid of the dark.
        outcomes:
          - {when: 'It is carried to town, and its lamp kept lit', now: 'The little shrine is empty, and stays warm. The god has a shelf in <town>, where children who fear the dark bring it candle ends. It wakes the party whenever they are threatened there.', news: No child in <town> has had a nightmare since the little wooden god came.}
          - {when: It is left in the dark, now: 'A wooden figure lies split in its shrine. Inside the halves are written the oldest names of the streams here. Each stream, called by its name, will once sink low enough to wade.'}
      - tone: grim
        cast: {lair: lair}
        truth: The figure is a god of war, shrunken for lack of worship. Each kill dedicated to it gives <attack +1> for the rest of that fight, and makes the figure an inch taller. At six feet it leaves to raise an army. It suggests starting with <lair>.
        secret: The shrine stands in the corner of a foundation three hundred feet long, paved with skulls.
        outcomes:
          - {when: It is fed until it walks, now: 'The shrine is burst, and skulls have been set out in ranks on the old foundation. A faceless wooden man drills runaway farmhands there. He counts the party as his first priests.', news: Young men are leaving the farms to follow a wooden captain.}
          - {when: It is burnt, now: 'A shrine full of ash stands on a pavement of skulls, whose jaws have all fallen slack. No weapon can be drawn within its three hundred feet, and enemies meet here to talk.'}
      - tone: wry
        cast: {mark: landmark}
        truth: It has forgotten what it is god of, and thinks that the answer is carved somewhere about <mark>. It is not, but it will believe whatever it is told there, and can work one small miracle of that kind each month.
        outcomes:
          - {when: It is told what it is god of, now: 'The shrine has a new coat of paint and a queue. The god works one small miracle a month in the line that the party gave it, and remembers it all perfectly now.'}
          - {when: It is told that nobody knows, now: 'The god is trying things in turn, to see what feels familiar. This month it is eels. It will attempt any small miracle suggested, with one chance in six, and some eels.'}
  - name: Thieves' altar
    tone: plain
    never: [wet, glacier, islet]
    seen: An altar is heaped with jewellery, unguarded and open to the sky. Not a bird will land on it.
    twists:
      - tone: wry
        cast: {prize: valuable}
        truth: It belongs to the god of thieves, who blesses anyone who takes a piece unseen by their own companions, with <thief pockets>. They keep <prize>. Anyone who takes openly finds that their purse has joined the heap.
        says: There's gold lying out on a slab <here.way>, and no one watching. Well, I say no one.
        fact: True. It may be stolen, but not simply taken.
        outcomes:
          - {when: A piece is stolen unseen, now: 'The altar is heaped as ever, with one gap, in which lies something from the thief''s own pocket. Burglars now nod to that person in the street, and offer them work.'}
          - {when: 'Someone takes openly, and pays', now: 'The party''s purse sits on top of the heap, on a small cushion. It can be had back only by <thief pockets>, unseen by one''s friends, and they are all watching now.'}
      - tone: grim
        cast: {lair: lair}
        truth: "Each piece carries a curse that its owner came here to shed. The lot would fetch <coins 450>. For each third of it taken, roll a d6: 1-2, dogs attack on sight; 3-4, wounds do not close without fire; 5-6, <lair> know where one sleeps. Putting it back cures."
        outcomes:
          - {when: The jewellery is carried off, now: 'The altar is bare, and birds sit on it. People still come by night to shed their curses, a ring at a time. Some ask who took the heap, and pity them.'}
          - {when: 'It is put back, or buried', now: 'The cursed jewellery lies under the altar stone, and nothing grows for ten yards. Its old owners felt it stir, and have posted a blind watchman, who knows the curse on each piece.'}
      - cast: {one: creature gargoyle, prize: valuable}
        truth: It is nearly all glass. The altar is the back of <one>, asleep, which sets the stuff out as bait and wakes at a clumsy touch. One real piece, <prize>, can be found with <check int> and lifted with <thief pockets>.
        tone: wry
        outcomes:
          - {when: The real piece is lifted without waking it, now: 'A gargoyle lies on its face under a heap of glass, waiting for thieves. It has not noticed the loss. It would be very grateful, and very angry, to be told.'}
          - {when: The gargoyle is broken, now: 'Rubble and coloured glass glitter over a wide circle. There is a sackful of the glass, good enough to deceive anyone by candlelight, and birds have moved in at once.'}
  - name: Toll of years
    tone: plain
    needs: [river]
    never: [glacier]
    seen: A bridge of spun glass crosses <river>. A child with white hair sits at one end, beside an hourglass.
    twists:
      - tone: grim
        cast: {local: person, home: settlement}
        truth: The child takes a year of life from each who crosses, and sells it on at <price 100>. <local> of <home>, who is ninety and looks thirty, pays paupers a loaf to cross and buys their years. Breaking the hourglass returns every year to its owner, and drops the bridge.
        says: The air's bad at the glass bridge <here.way>. The poor folk who cross it all die young.
        fact: The toll is a year of life, and <local> buys what they pay.
        outcomes:
          - {when: The hourglass is broken, now: 'Splinters of glass glitter on the bed of <river>, and cut any wader. A child with brown hair sits crying on the bank, mortal again, and cannot remember its home.', news: '<local> of <home> has fallen to dust in the street, and the paupers there are young again.', effects: {kill: <local>}}
          - {when: The paupers are warned off, now: 'Nobody crosses the glass bridge, and the child''s price for a year has doubled. <local> of <home> is going grey by the week, and has hired men to drive people over.'}
      - tone: wondrous
        truth: The far end of the bridge comes down wherever the crosser was last happy, if that is within fifty miles. Those who cannot think of anywhere drop through into the water. The child's toll is to be told about the place, and the teller then forgets ever having been happy there.
  - name: Fairy cattle
    tone: wondrous
    where: [open, high]
    never: [glacier, farmland, mountains, badlands]
    seen: Seven white cows with red ears graze with no herd in sight. Their udders are full, and a silver pail stands ready.
    twists:
      - cast: {local: resident}
        truth: These are fairy cattle. Anyone may fill the pail once, and the milk heals each drinker of 1d6 <term hp>. <local> of <local.home> cheated by milking one into a sieve, and in revenge they have dried up every cow in that place. If the culprit is brought here to ask pardon, the herd walks home into the ground at dusk, and leaves a white calf with whoever arranged it.
        says: The white cows <here.way> put a murrain on ours. They want driving off.
        fact: They are answering an insult. One pailful of their milk heals.
        outcomes:
          - {when: Pardon is asked, now: 'A silver ring in the turf shows where the pail stood. Dew gathered inside it heals 1 <term hp>. On still dusks the herd can be heard underfoot, lowing to its calf.', news: 'The cows of <local.home> are in milk again, and it is sweeter than before.'}
          - {when: The herd is driven off, now: 'Seven tracks go down into solid ground, and the grass has whitened over them. <local> sits here with a sieve, ready now to ask pardon, if anyone can find the way in.', news: 'There is no milk in <local.home>, and the calves are being killed.', effects: {dear: <local.home>}}
      - cast: {one: creature black dog, town: settlement}
        truth: These are fairy cattle. One follows whoever throws earth from a churchyard over it, and is worth <coins 200>. The herd is watched by <one>, which hunts down a thief from sunset onwards. The pail (<coins 60>) screams if carried off.
        secret: One cow wears a mortal brand, from <town>. The fairies stole her, and may be taken freely.
        outcomes:
          - {when: The branded cow is taken home, now: 'Six white cows graze by a silver pail, and the black dog lets the party sit among them. The seventh is in <town>, where her milk shows a faint light.', news: 'A cow lost for years has come back to <town>, white as salt, with red ears.'}
          - {when: A fairy cow is stolen, now: 'Six white cows stand facing the way that the seventh went. Each sunset, one mortal beast leaves some byre in <town> and walks here, and will until she is returned.'}
  - name: Midwife wanted
    tone: plain
    never: [glacier, desert, salt-flat, wet]
    seen: A door the height of a table stands open in a bank. Golden light and a woman's groans come from inside. A small, grave man waits on the step.
    twists:
      - tone: wry
        cast: {prize: valuable, town: settlement}
        truth: His wife needs a human midwife. A safe delivery takes <check wis>, and earns <prize>. The midwife is given ointment for the baby's eyes; a smear on one's own shows the fairy folk for good, but if he learns which eye, he puts it out.
        secret: He shops in <town>, unseen and without paying. Greeting him there gives the game away.
        says: A little man knocked up every house in the street last night, wanting a midwife. He ran off <here.way>.
        fact: True. He pays well.
        outcomes:
          - {when: The child is safely delivered, now: 'The little door is shut, and very small washing hangs outside. The baby has been named after the midwife, who is expected every birthday, with a present, and may ask one favour.'}
          - {when: The father learns about the ointment, now: 'The bank has no door that one eye can see. The small man still shops unseen in <town>, but now has everything put down to the party.'}
      - tone: wondrous
        cast: {local: resident}
        truth: The man is a fairy, and needs a midwife. Inside is a hall with its own stars. His wife is human, the sister of <local> of <local.home>, and warns that whoever eats here must stay. She can leave only in the hour after the birth, carried, with her clothes inside out. The child cannot leave at all, and she has not decided whether to go. He loves her, and will not bar the door.
        outcomes:
          - {when: The mother is carried out, now: 'The door in the bank stays open a crack, with a cradle just inside. The sister of <local> comes each dusk to sing through it, and can tell the party the laws of that country.', news: 'A woman long lost has come home to <local.home>, with her clothes inside out.'}
          - {when: She stays with her child, now: 'Turf has closed over the door, and stars show in it after rain. If bread baked by <local> is left here, the lost sister sends back one true answer by morning, once a season.'}
  - name: Green challenger
    tone: plain
    where: [wooded, high]
    seen: A huge man with moss in his beard leans on an axe beside a block. He offers anyone the first blow.
    twists:
      - tone: wondrous
        cast: {mark: landmark, item: item}
        truth: He is a spirit of the wild who tests courage. Beheaded, he picks up his head, and bids the striker meet him at <mark> a month later, to take a blow in return. Whoever comes and does not flinch (<save int>) gets a nick and <item>. Whoever stays away loses 1 <term hp> each dawn until they come.
        says: There's a giant <here.way> who can't be killed, and takes the head of everyone who tries.
        fact: Half true. He takes his own turn a month later, and spares the brave.
        outcomes:
          - {when: The return blow is met without flinching, now: 'The block has put out leaves, and the huge man sleeps against it. He wakes for those who bear his nick, calls them cousin, and will stand second to them in any duel.'}
          - {when: The appointment is broken, now: 'The block stands alone in dead moss. The huge man waits at <mark>, whetting his axe, and the sound reaches the defaulter each dawn, costing 1 <term hp>, until they go to him.'}
      - tone: wry
        cast: {lair: lair}
        truth: He is under a curse to stand here until someone declines politely, and in two hundred years nobody has. Freed, he gives up the axe, worth <coins 120>, and one day's help against <lair>. Those who strike get the same back at once, for <damage 3d6>.
        secret: He sighs as he makes the offer, and shakes his head very slightly.
        outcomes:
          - {when: Someone declines politely, now: 'The block is now a table. The huge man has shaved, and keeps bees. He owes the party a day against <lair>, and says no thank you to everything, for the pleasure of it.'}
          - {when: Someone strikes, now: 'The huge man leans on his axe by a freshly stained block, and offers the first blow. He now adds that it is quite all right to say no. This is thought a taunt.'}
      - tone: wondrous
        cast: {town: settlement}
        truth: He is the year, and must be beheaded each season for the next to come. The family that did it has died out, and the same leaves have hung here for three years. A clean stroke, with <check str>, sends the season over the land like a wave, and he rises as a child, holding out an acorn that grows a sixty-foot tree in a minute.
        secret: A botched stroke brings three days of storms to <town>, and he kneels again.
        outcomes:
          - {when: The stroke is clean, now: 'The leaves have turned at last. A green child plays by the block, ageing a year each day. At the season''s end he will kneel again, and he expects the same hand.', news: 'The season went over <town> like a wave, in one afternoon.'}
          - {when: Another family is found to take the axe, now: 'A household from <town> has built beside the block, and keeps the axe bright. The year turns on time. They can have a frost or a thaw put off one day for the party.'}
  - name: Lead curses
    tone: plain
    never: [glacier, desert, salt-flat]
    seen: A spring is choked with little rolls of lead, each pierced by a nail. A stylus and blank sheets lie on a ledge.
    twists:
      - tone: wry
        cast: {local: person, home: settlement}
        truth: The curses work, in a small way, for as long as they stay wet. Thirty name <local> of <home>, who has boils, rats and a smoking chimney, and no idea why. All thirty are in the handwriting of a best friend.
        says: If someone's done you wrong, write it on lead and drop it in the spring <here.way>.
        fact: True. The curses hold while they are wet.
        outcomes:
          - {when: The victim's curses are dried out, now: 'Thirty rolls of lead lie drying on a rock. Wet ones still work. <local> of <home> can sit down again, and keeps open house for the party. The best friend has bought more lead.'}
          - {when: The handwriting is shown to the victim, now: 'The spring is dammed with lead, in two handwritings. Both friends come daily from <home>, scratching, and share the stylus. Any curse left wet here still works, in a small way.'}
      - tone: grim
        truth: The spring recovers stolen goods, and keeps half. If a loss is written on lead and dropped in, the thief cannot sleep until the goods are brought here. Three thieves who had spent theirs have drowned themselves in it. The spring's share, <coins 230>, lies under the lead, and whoever takes that cannot sleep either.
        outcomes:
          - {when: The spring's hoard is taken, now: 'The spring runs over bare lead, and the party''s names are on the topmost sheet. Those who took its silver cannot sleep until they bring it back. There is room beside the three drowned.'}
          - {when: 'The lead is cleared, and the spring stopped', now: 'Three graves lie by a choked spring. Hollow-eyed people sleep all round it in the open, for the first time in months. They are thieves, and in the party''s debt.'}
      - tone: wondrous
        cast: {item: item, lair: lair}
        truth: Each roll is somebody's curse. They have poisoned the spirit of the spring, who can barely whisper for help. Clearing it takes a day, and each worker must <save wis> or dream a stranger's hatred for a month. Then she rises, clear as glass and taller than the trees, gives <item>, and tells truly how many live at <lair.place>.
        outcomes:
          - {when: The lead is cleared, now: 'The spring runs so clear that only its sound shows where it is. Its spirit rises for those who cleaned it, and tells what has lately drunk from any water in <region>.'}
  - name: Wild hunt's kennel
    tone: plain
    where: [wooded, heath, high]
    seen: A white hound with red eyes lies with a thorn the length of a dagger through its paw. A horn sounds, a long way up.
    twists:
      - tone: wondrous
        cast: {terror: great-lair}
        truth: Drawing the thorn takes <check dex>, or costs a bite for <damage 1d6>. The hound belongs to a huntsman who rides the night sky. If it is helped, he comes down at midnight and offers to hunt one quarry of the party's naming. He would take on <terror>, but the party must fight it alone for three rounds before his pack arrives to kill it.
        says: The riders went over in the last storm and left a hound <here.way>. It's death to look at it.
        fact: False. It is hurt, and its master rewards help.
        outcomes:
          - {when: 'The huntsman is given his quarry, and kills it', now: 'A ring of scorched hoofprints marks where the hunt came down. A white pup with red eyes has been left in it, for whoever drew the thorn. It does not quite touch the ground.', news: 'Horns were heard over <terror.place>, and something huge was carried away across the moon.', effects: {clear: <terror>}}
          - {when: The hound is left lame, now: 'A white hound limps about here on three legs, and will not be approached again. Its master rides low over this ground each midnight, calling, and takes up whatever he finds in the open.'}
      - tone: grim
        cast: {who: person}
        truth: A huntsman who rides the night sky is hunting <who> for sport. <who.first> lamed his hound with the thorn, and hides ten feet away, too footsore to run. The hunt ends <due>, and lasting until then wins a lifetime's luck, which <who.he> will share, as one reroll each. If the hound is healed it finds <who.him> at once, and the huntsman throws down a silver horn (<coins 160>). If not, he may take the party for quarry too.
        deadline: {days: 2, now: 'A bloody thorn lies by a hollow in the ground, and the hound is gone. <who> was caught, and now runs with the pack overhead on windy nights, showing it every hiding place here.', effects: {kill: <who>}}
        outcomes:
          - {when: The quarry is kept alive to the end, now: '<who> has a hut here, and will never walk again. Luck keeps <who.him> fed, and storms pass the place by. The hunt will not touch anyone under that roof.'}
          - {when: The hound is healed, now: 'The ground is torn in a circle, ten feet from where the hound lay. Nothing is left of <who> but two foot-rags. White hounds fawn on the party at night, in front of anyone.', effects: {kill: <who>}}
  - name: Stone wedding
    tone: wondrous
    where: [open, high]
    seen: Nineteen standing stones lean together in couples. A taller one, apart, has something like a fiddle under its chin.
    twists:
      - cast: {local: resident}
        truth: The stones are a wedding party, who danced past dawn to a devil's fiddle. They are dancing still, a step in each century. Playing the end of the tune, which <local> of <local.home> whistles without knowing why, frees them. The bride gives her crown of old silver, worth <coins 200>. The fiddler wakes too, and goes off to play at the next wedding there.
        secret: The fiddler alone has no lichen, and hoofs. If toppled before the tune is played, he stays stone.
        says: The stones <here.way> were a wedding, struck dead for their sins.
        fact: They are not dead. The right tune would free them.
        outcomes:
          - {when: 'The tune is finished, and the fiddler goes free', now: 'Nineteen pits lie in a ring. The guests have gone to <local.home>, asking after people centuries dead. Hoofprints follow them, and no couple there dares name a day.', news: 'A fiddler has come to <local.home>, and offers to play at weddings for nothing.'}
          - {when: 'The fiddler is toppled, and the dancers freed', now: 'One stone lies on its face, humming. The wedding guests have built round it, to see that it is never raised. They remember the country as it was, and what was buried where.', news: 'A whole wedding party has walked into <local.home>, in the clothes of another age.'}
      - truth: At midnight the stones walk off to the nearest water to drink, leaving open the pits where they stand. Each pit holds <coins 25> in old offerings, and takes a minute to search. They are gone 2d6 minutes, and anyone still in a pit when they return must <save dex> or take <damage 4d6>.
        outcomes:
          - {when: The pits are robbed, now: 'The nineteen stones no longer go to drink together. One stays behind each midnight, and walks round the pits. By day all lean a little towards wherever the party is.'}
  - name: Heart in a box
    tone: plain
    seen: An iron box hangs by a chain from a smooth stone pillar, thirty feet up. It beats.
    twists:
      - tone: wondrous
        cast: {town: settlement}
        truth: It is the heart of <town.ruler> of <town>, who had it taken out to escape a grief. Reaching it takes <thief climb>. Its owner has ruled justly and loved nobody for twenty years, and dies if it is pierced. Put back, it brings all the grief in one night.
        says: There's a box <here.way> that goes thump, thump. It went faster the day of the fire here.
        fact: True. It is the heart of <town.ruler>.
        outcomes:
          - {when: The heart is put back, now: 'An iron box hangs open, and a bird has nested in it. <town.ruler> of <town> now weeps easily, has favourites, and can be moved to mercy, most of all by the party.', news: '<town.ruler> of <town> was heard crying all one night, and has opened a room shut for twenty years.'}
          - {when: The heart is pierced, now: 'The box is silent, and a red stain runs down the pillar. Twenty years of grief have soaked into the ground. Whoever sleeps here mourns a stranger, and wakes knowing the name.', news: '<town.ruler> of <town> fell dead in the middle of a judgement, without a mark.', effects: {kill: <town.ruler>}}
      - tone: wondrous
        cast: {hero: adventurer fighter}
        truth: The box holds the heart of <hero>, who cannot die while it is shut away, and arrives within a day of its being touched. <hero.first> is three hundred years old and has outlived three families, and wants to be mortal again. <hero.he> will serve for a month in return for help in getting the box open, which takes <thief locks>.
        outcomes:
          - {when: 'The box is opened, and the heart taken back', now: 'An empty box swings from the pillar. <hero> sits below with a hand on <hero.his> chest, mortal and afraid of everything, and has begun to remember names. The month''s service stands.'}
          - {when: The heart is destroyed, now: 'A suit of very old armour lies at the pillar''s foot, full of dust and small keepsakes. Three families would know them. The open box will keep any other heart as well.', effects: {kill: <hero>}}
      - tone: grim
        truth: The box holds a stranger's heart, and has room for only one. A silver spoon hangs by it, with which anyone can cut out their own and live. While it is in the box, they are immune to fear and charm, but cannot heal by rest. Taking out the stranger's heart kills him, wherever he is.
        secret: The spoon is worth <coins 50>. The stranger's name is on the handle, with those of his three sons.
        outcomes:
          - {when: A heart is exchanged for the old one, now: 'The iron box beats to a new time. Anyone who climbs the pillar can kill the new heart''s owner. The last heart lies shrivelled below, and a dead man''s sons are tracing it.'}
          - {when: 'The spoon is taken, and the box left shut', now: 'The box beats on. A man with a calm face and an old, open wound has come to sit beneath it. The heart is his. He wants the spoon back, and nothing frightens or persuades him.'}
  - name: Borrowed faces
    tone: plain
    seen: A dozen faces hang on pegs under a little thatched roof, soft and blinking. There is one empty peg.
    twists:
      - tone: wondrous
        cast: {town: settlement, lair: lair talks}
        truth: The faces were forfeited by earlier borrowers. Hang up your own, and any of them may be worn for three days. After that yours may be lent out. The bearded one is wanted for murder in <town>, and the freckled one is a trusted friend of <lair>.
        says: The faces <here.way> were cut from murdered travellers.
        fact: They were left by borrowers. Any may be worn for three days.
        outcomes:
          - {when: A face is borrowed and returned, now: 'Twelve faces hang under the thatch, to be worn for three days by anyone who leaves their own. They have talked in the night, and all now know the borrower''s business.'}
          - {when: A face is kept too long, now: 'Twelve faces hang under the thatch, and the peg where the borrower left theirs is bare. It has been seen in <town>, smiling in a way that it never did, and people there love it.'}
      - tone: grim
        cast: {local: person, home: settlement}
        truth: A witch took the faces for debts, and they can whisper. One belongs to <local> of <home>, whose place there has been filled for a year by a wax copy of her making. The true owner sits here under the thatch, blank as an egg, breathing through a straw. The face will not go back on until the copy is destroyed or exposed.
        secret: The copy melts at the sight of the original, or in steam.
        outcomes:
          - {when: 'The copy is melted, and the face restored', now: 'The other faces whisper under the thatch, each begging the party to do the same for them. <local> is home in <home>, among kin who had loved the copy, and grieve for it.', news: 'Someone in <home> melted into a puddle of wax, in front of the whole street.'}
          - {when: The copy is left in its place, now: 'The faceless one lies dead under the thatch, with the straw dropped beside it. Its face still whispers on the peg, and will tell anything about <home> to whoever wears it there.'}
  - name: Three spinners
    tone: plain
    seen: Three old women sit spinning, worn crooked by the work. Their thread runs off over the horizon.
    twists:
      - tone: wry
        cast: {local: person, home: settlement}
        truth: They spin straw into gold, <coins 250> a night, and ask only to be invited to the customer's wedding and called aunt. <local> of <home> took the gold and married quietly. They would like a message delivered, with a spindle that must not be touched.
        secret: The spindle puts a household to sleep for a year. A second wedding, with three good seats, would satisfy them.
        says: Three old dames <here.way> will spin you a fortune, and they don't want a thing for it.
        fact: They want a wedding invitation, and are terrible if they do not get it.
        outcomes:
          - {when: 'A second wedding is held, with three good seats', now: 'The three old women spin in new hats, and talk of nothing but the wedding. They call the party their nephews and nieces, and will turn one armful of straw to gold for them.', news: '<local> of <home> has married the same person twice, and has three new aunts.'}
          - {when: The spindle is delivered, now: 'The three old women spin on, sharing two spindles and looking satisfied. They still offer gold for an invitation. The house of <local> stands unlocked, if one can get through the briars.', news: 'A whole household in <home> has fallen asleep, and the neighbours complain of the snoring.'}
      - tone: grim
        cast: {town: settlement}
        truth: The women spin the threads of people's lives, and show each visitor their own. For <price 100> they splice in a yard, which cancels the next killing blow. It is cut from the life of someone in <town>, who dies of it. They say who only afterwards.
        outcomes:
          - {when: A yard is bought, now: 'The three spin on, and one thread has a knot in it, with a length of another colour. They have told a family in <town> whose it was, and who is wearing it.', news: A healthy young mother has dropped dead at the well in <town>.}
          - {when: The wheel is broken, now: 'Three old women sit idle. The thread lies slack to the horizon. They will spin again for a wheel of coffin wood, and until then no child is born in <town>.'}
  - name: Saint's footprint
    tone: plain
    never: [glacier, wet]
    seen: A bare footprint is sunk three inches into solid rock. It is full of clear water, whatever the weather.
    twists:
      - tone: wondrous
        cast: {mark: landmark}
        truth: A saint crossed this country in single strides. The next print is beside <mark>, and whoever stands in this one and takes a step arrives there. They must be barefoot, and arrive with only their clothes. All else stays here, where earlier travellers have left <coins 85> and a good sword.
        says: Stand in the saint's footprint <here.way>, by <here.landmark>, and you're taken bodily to heaven. They find the clothes.
        fact: False. It sends people to <mark>, without their goods.
        outcomes:
          - {when: The goods left at the print are taken, now: 'A footprint full of water lies in bare rock. A barefoot step from it still leads to <mark>, without one''s goods. A ragged knight has walked back from there, and asks after a sword.'}
      - tone: wondrous
        truth: The print is a saint's, and yields one flask of holy water a day. It fits the foot of one person in the party exactly. If they stand in it, that person casts a faint light, cannot tell a lie, and is attacked last by the undead. The blessing ends at their first cruelty.
        outcomes:
          - {when: One of the party stands in the print, now: 'The footprint gives a flask of holy water a day, and a second has appeared beside it. Sick people wait here for the one who made it, and will follow them anywhere.'}
      - tone: grim
        cast: {mark: landmark}
        truth: A devil left the print, stamping on a saint's relic. Bailing it dry shows a crushed gold reliquary, worth <coins 190>, from which the saint begs to be taken to <mark>. A bearer is safe from fire on the way, but the devil follows each night, and offers to buy it.
        outcomes:
          - {when: The reliquary is brought where it asks, now: 'The footprint is dry, and hoofmarks are stamped all round it, inches deep. The reliquary lies at <mark>, where no fire will now burn anyone. The hoofs still follow its bearer, further off.'}
          - {when: The reliquary is sold or given up, now: 'The footprint has filled with something warm and black. The saint''s voice under it repeats the party''s names, without anger. Flames lean towards them, wherever they sit.'}
  - name: Hungry idol
    tone: plain
    never: [glacier, desert, salt-flat]
    seen: A swollen idol has rubies for eyes and a mouth worn wide by spoons. Every plant within fifty feet has been gnawed to the root.
    twists:
      - tone: grim
        cast: {lair: lair talks}
        truth: The idol is a god of famine, and its worshippers' spoons never fill it. Each ruby is worth <coins 150>. Whoever takes one must eat for four, and wakes with their own knuckles chewed. The hunger goes with the stone, to any buyer. Left with <lair>, it would have them eating each other within a month.
        says: The god <here.way> has rubies for eyes. The last man to take one died of a wasting sickness, so it's gone back.
        fact: He starved, with his mouth full. The rubies carry the hunger.
        outcomes:
          - {when: A ruby is left with the neighbours, now: 'The idol has one eye, and has grown fatter. Gnawed bones fill <lair.place>, and the last to die ate its own hands. The ruby lies among them.', news: 'Screaming came from <lair.place> for a month, less of it each night.', effects: {clear: <lair>}}
          - {when: The rubies are sold, now: 'The idol''s sockets are empty, and grass is growing up to its feet. Thin people come here on the track of the stones, each a former owner, and ask who first took them out.'}
      - tone: wry
        cast: {local: resident, prize: valuable}
        truth: It eats anything put in its mouth, for ever, including cursed things and evidence. <local> of <local.home> has fed it a will that left <coins 200> to the poor. An arm thrust down after it must <save dex> or be bitten for <damage 2d6>, but brings up the will, or <prize>.
        secret: It cannot bite while it is chewing, and a lump of toffee or tar lasts it ten minutes.
        outcomes:
          - {when: The will is brought up and made known, now: 'The idol still eats anything, for ever. The poor of <local.home> have had their money, and bring it toffee every week. <local> has tried to feed it a list of the party''s names.', news: 'A will has turned up in <local.home>, rather chewed, and the poor are drunk.'}
          - {when: The will is sold back to the heir, now: 'The idol has swallowed the same will twice, and looks thoughtful. It still eats anything. <local> greets the party warmly in <local.home>, and keeps suggesting that they look further down its throat.'}
      - tone: wry
        cast: {mark: landmark}
        truth: A priest is inside, who climbed in to do the voice and has been fed too well to get out. Breaking the idol frees him. He offers the rubies, which are paste, and then, when pressed, the real ones (<coins 240>), buried five paces west of <mark>.
        promises: {mark: "Five paces west are buried two rubies (<coins 240>)."}
        outcomes:
          - {when: The priest is broken out, now: 'A very wide priest sits among the pieces of his idol, still in its shape. The faithful have decided that the god has hatched, and keep coming with spoons. He passes on what they confess.', news: The hungry god has hatched.}
          - {when: 'He is left inside, on a diet', now: 'The idol has announced a fast, in a bitter voice. It should be out by spring. Meanwhile it will prophesy whatever the party likes, for a sausage.'}
  - name: Swan cloaks
    tone: wondrous
    where: [wet, wooded]
    never: [dry]
    seen: Three cloaks of white feathers lie on the bank of a pool. Laughter and splashing come from behind the reeds.
    twists:
      - cast: {lair: lair}
        truth: The bathers are three swan women. A cloak turns its wearer into a swan for a day at a time. If one is stolen, its owner follows the thief everywhere on foot, barefoot and silent, and her sisters bring hail. Guarding the cloaks unasked earns one feather, good for one flight, and a true count of <lair>.
        says: Three drowned girls haunt the pool <here.way>, and leave their shrouds on the bank.
        fact: They are swan women, and the cloaks give flight.
        outcomes:
          - {when: The cloaks are guarded, now: 'Three swans keep this pool, and come to the bank for the party. They fly over <lair.place> each dawn, and will tell what they saw there to anyone who keeps watch while they bathe.'}
          - {when: A cloak is stolen, now: 'Two swans circle an empty pool, under a small black cloud. Bare footprints lead away after the thief. Hail falls on any roof that shelters the cloak, until it is laid on this bank again.'}
      - cast: {local: person, home: settlement, prize: valuable}
        truth: The bathers are four sisters, who need their cloaks to become swans. <local> of <home> stole the fourth and keeps it in a chest, so each autumn one sister stays behind when the others fly. They give <prize> for its return, and then tear the roof off the thief's house.
        outcomes:
          - {when: The fourth cloak is returned, now: 'Four swans have gone over the edge of the world together. One feather floats on the pool, and turns to point at coming storms. They will answer a call here in spring.', news: 'The roof of <local> in <home> has gone in the night, and the beds are full of down.'}
          - {when: The party keeps the fourth cloak, now: 'A woman sits alone by the pool, sewing goose feathers to a sack. She knows who has her cloak now. Every water bird in the country watches them for her.'}
  - name: Backwards chapel
    tone: plain
    never: [glacier]
    seen: A small chapel stands upside down, balanced on its spire. Candles burn downward inside it.
    twists:
      - tone: wry
        cast: {local: resident}
        truth: Prayers said here are granted in reverse. Anyone who works that out may pray once for a misfortune, such as sickness, and get the contrary. <local> of <local.home> comes weekly to pray for a sick friend, who keeps getting worse.
        secret: A thank-offering by the door reads, For the ruin of my business, with gratitude, and is solid silver (<coins 80>).
        says: The upside-down church <here.way> is no use. I prayed there for a son and had three daughters.
        fact: Half true. It reliably gives the opposite.
        outcomes:
          - {when: The weekly prayer is put right, now: '<local> comes weekly to the upside-down chapel to curse a friend, who is blooming, and has heard about it. Anyone may pray here once for a misfortune, and get the contrary.'}
          - {when: The trick is made public, now: 'A queue stands at the upside-down chapel, begging for boils and ruin. Since they now mean it hopefully, the chapel has grown confused, and one prayer in two is granted as spoken.'}
      - tone: wondrous
        cast: {item: item, mark: landmark}
        truth: Down is up inside the chapel. Whoever climbs in by the low window falls up to the floor for <damage 1d6>, and goes on falling skyward for an hour after leaving. The altar, up there, holds <item>. On a long rope, one can hang above the clouds and see the whole country. Those who leave unroped rise for the hour, then drop to their deaths near <mark>.
        outcomes:
          - {when: 'The altar is reached, and the climber roped down', now: 'A chapel stands on its spire, with a bare altar and a long rope tied to the door. Whoever goes in falls skyward for an hour, and can view the whole country.'}
  - name: Oath ring
    tone: grim
    never: [glacier]
    seen: An iron ring as wide as a cartwheel is set upright in a stone. The inside is polished by wrists, and the ground beneath is stained.
    twists:
      - cast: {lair: lair talks}
        truth: "An oath sworn with hands clasped through the ring is enforced: the breaker's hand drops off and crawls back here. Every creature that talks knows this, and <lair> would trust a bargain made so. Nine hands live under the stone, wearing <coins 140> in rings."
        says: Swear through the ring <here.way>, and the gods will see it kept.
        fact: It is not always kept, but the breaker loses the hand.
        outcomes:
          - {when: The hands are robbed of their rings, now: 'The iron ring still takes the hand of anyone who breaks an oath sworn through it. The place under the stone is empty. Nine bare hands are crawling after the robbers, a mile each night, to strangle them.'}
          - {when: A bargain is sworn with the neighbours, now: 'Two new marks shine on the iron ring. <lair> keep to the letter of what they swore, and set traps to make the party break it. Whoever does will lose a hand.'}
      - cast: {faction: faction}
        truth: Bleeding through the ring, for <damage 1d6>, frees a person from an oath. Whoever it was sworn to feels it break. Half the sworn followers of <faction> have been here this month, by night. <faction.leader> has felt each oath break, cannot tell whose, and is hanging people on suspicion. A night's watch here would show who comes.
        outcomes:
          - {when: The leader is told who came, now: 'The iron ring still frees anyone from an oath, for <damage 1d6> in blood. Six who used it hang beside it. <faction> trust the party now, and the kin of the six do not.', news: '<faction> have hanged six of their own, and this time the right ones.'}
          - {when: The freed are helped to get away, now: 'Deserters from <faction> camp round the iron ring, with bandaged wrists, and will swear to nothing. They know the passwords and the stores, and will fight for the party while it suits them.', news: Half the followers of <faction> have gone in one night.}
  - name: Frog court
    tone: plain
    where: [wet]
    seen: Several hundred frogs sit in rows before a stump, all facing one way. On the stump lies a ring.
    twists:
      - tone: wry
        cast: {town: settlement}
        truth: All were people who were rude to the same old woman. A kiss restores one, and the kisser must <save wis> or take its place for a week. The one who guards the ring claims a fortune in <town>, and promises <coins 300>. So do all the others.
        secret: The real heir is a small one at the back, who lost the ring at cards, and alone can write in the mud.
        says: One of the frogs <here.way> is a prince. You've only to find which.
        fact: They were all people, and all say so.
        outcomes:
          - {when: The real heir is kissed, now: 'The frogs sit in rows, composing an appeal. The heir is back in <town>, has already lost the fortune at cards, and will introduce the party to anyone who is owed money.', news: 'A lost heir has turned up in <town>, and was seen to eat a fly.'}
          - {when: The wrong frog is kissed, now: 'There is one frog fewer, and the rest have shuffled up. A very rude carter has gone off to <town> without paying. The others still promise <coins 300>, and pucker.'}
      - tone: grim
        cast: {prize: valuable, town: settlement}
        truth: The ring is a drowned girl's. The frogs sing all night in her voice, naming the suitor in <town> who held her under. She lies beneath the stump. Her mother believes that she ran away, and leaves <prize> in the window as a sign that she is forgiven. The suitor comes every evening with a sack, killing frogs.
        secret: He has not found the ring. It was his gift, has his name inside, and would hang him.
        outcomes:
          - {when: The ring is shown in town, now: 'The stump has been lifted and the girl taken home. The frogs sing like frogs, except when the party passes, and then it is one word of thanks. Her mother has a bed for them.', news: A man has been hanged in <town> for a girl who was thought to have run away.}
          - {when: 'The suitor gets the ring, or the last frog', now: 'The pool is silent, and heaped with small dry bodies. The man who drowned a girl here is courting another in <town>, and takes her for walks this way.'}
  - name: Sleeping knight
    tone: wondrous
    never: [glacier, desert, salt-flat, wet]
    seen: A knight lies asleep in the open, with briars grown through the joints of the armour. A horn and a sword hang within reach.
    twists:
      - cast: {hero: adventurer fighter, terror: great-lair}
        truth: Blow the horn first, and <hero> wakes, asks what the land's great need is, and fights one battle against it, even <terror>. Draw the sword first, and the knight fights the drawer. Either way the sleep then resumes.
        says: There's a dead knight in the briars <here.way>, with a good sword going to waste.
        fact: The knight is asleep, and the horn wakes <hero.him> for one battle.
        outcomes:
          - {when: 'The horn is blown, and the battle fought', now: '<hero> sleeps again under the briars, smiling. The horn has split. Its note still goes round the hills, and those who heard it blown may shout it once, to rally the fleeing.'}
          - {when: The sword is drawn first, now: '<hero> sleeps in trampled briars, with the sword in one fist and the horn beneath <hero.his> back. It would still wake <hero.him> for one battle, if it were drawn out with <thief pockets>.'}
      - cast: {mark: landmark}
        truth: <mark> exists only because the knight is dreaming it. If the knight wakes, that place will be gone by morning, with anyone at it. The sleep is getting lighter, because a briar has begun to grow into the visor. On restless nights the place flickers. The sword and horn would fetch <coins 220>, but a thread ties them to the sleeper's finger, and a tug would wake the knight.
        outcomes:
          - {when: The briar is cut back, now: 'The knight sleeps deeply, in a clipped bower. <mark> has never looked so solid, and has gained a small detail: the faces of the party. The briar needs cutting every month.'}
          - {when: 'The knight is woken, and sung to sleep again', now: 'The knight sleeps on one side now, frowning. <mark> was gone for a night, and came back with left and right exchanged. Whoever was there at the time has not come back.', news: Travellers swear that <mark> was not there one morning.}
  - name: Dice with the mound
    tone: plain
    where: [open, high, wooded]
    seen: Two bone dice lie on a flat stone before a green door in a mound. Whenever they are thrown, they pick themselves up and throw again.
    twists:
      - tone: wondrous
        cast: {local: resident}
        truth: An unseen fairy in the mound stakes <coins 100> a throw against the colour of one's hair, then one's singing voice, then one's shadow. High roll on 2d6 wins. Its past winnings are the laugh of a brother of <local> of <local.home>, the green of a lost valley, and a whole summer, each shut in a nutshell.
        secret: It cannot resist doubling, and if it loses twice running will stake everything that it holds on one throw.
        says: A neighbour went to the green door <here.way> and came home rich. He's not smiled since. It's guilt.
        fact: He lost his laugh at dice.
        outcomes:
          - {when: The whole stake is won, now: 'The dice lie still, and the green door is ajar on an empty room. Nutshells litter the stone. A warm wind blows out of one of them, in all weathers.', news: 'A man in <local.home> has laughed for the first time in years, and did not stop until evening.'}
          - {when: The party loses something to it, now: 'The dice rattle by themselves before the green door, and a new nutshell stands on the stone. It holds what the party lost, which the fairy will stake again only against a shadow.'}
      - tone: grim
        cast: {mark: landmark}
        truth: An unseen gambler in the mound plays for luck, and high roll on 2d6 wins. The winner has <term advantage> on the next three saves, and the loser <term disadvantage>. Anyone who pockets the dice wins every game until the owner catches up, at <mark> or sooner, and cuts off their fingers to make a new pair.
        secret: The dice are cut from finger bones, and one is not yet dry.
        outcomes:
          - {when: The dice are pocketed, now: 'The flat stone is bare, and the green door stands open. Something has gone out, on its knuckles, towards <mark>. The mound is unguarded until it has its new pair.'}
          - {when: The dice are burnt or buried, now: 'Someone scratches at the inside of the green door. It has no luck left of its own, and offers three saves at <term advantage> for any two finger bones, asking nothing about whose.'}
  - name: Weeping statue
    tone: plain
    never: [glacier, wet]
    seen: A statue of a veiled woman weeps steadily into a basin. The tears have cut a channel in the rock.
    twists:
      - tone: wondrous
        cast: {local: resident}
        truth: 'The statue weeps for whoever will die next in <local.home>, and the face shows in the basin. At present it is <local>, with wet hair. The death can be prevented: a rotten well cover will give way <due>. Then she starts on someone else.'
        says: The stone woman <here.way>, by <here.landmark>, picks who's to die, and there's no help for it.
        fact: Half true. She shows the next death, in time to prevent it.
        deadline: {days: 5, now: 'The veiled statue weeps into her basin for whoever will die next in <local.home>. The face is now a child''s, with soot on it, and there is still time.', news: <local> has drowned in a well in <local.home>., effects: {kill: <local>}}
        outcomes:
          - {when: The death is prevented, now: 'The statue''s basin shows a new face from <local.home>, always the next to die. <local> walks out each morning to look, and runs back, and sends for the party when it is beyond one person.'}
      - tone: wondrous
        cast: {item: item, dungeon: dungeon}
        truth: A cup of the tears turns stone back to flesh, and keeps for a week. The statue is a petrified woman, whose veil carries the tears clear of her own skin. If they are poured over her, she wakes, gives <item> and the way to <dungeon>, and there are no more tears for anyone.
        secret: Her toes, where the basin overflows, are pink, and move.
        outcomes:
          - {when: She is woken, now: 'A plinth stands over a dry basin, with two footprints on it. A veiled woman lives close by, learning the language. She remembers <dungeon> when it was new, and cannot weep at all.'}
          - {when: 'The tears are taken, and she is left', now: 'The statue weeps on, and a cup of it turns stone to flesh for up to a week. Her toes have curled under. When the party comes, the tears run faster.'}
      - tone: wry
        cast: {town: settlement}
        truth: If anyone makes her laugh, with <check cha>, she coughs up a pearl worth <coins 120>. On a failure the joker weeps for a day, at <attack -2>. The wells of <town> are fed by her tears, and fail for a month after each laugh.
        outcomes:
          - {when: She is made to laugh, now: 'The statue stands over a dry basin, with her shoulders shaking. Each time that she is about to start weeping, she remembers it again. People from <town> take turns to tell her sad things.', news: 'The wells of <town> have failed, and water is sold by the cup.', effects: {dear: <town>}}
          - {when: The joke falls flat, now: 'The statue weeps harder than ever, and the wells of <town> are brimming. The town would like the party to come and tell it again in any dry spell.'}
  - name: Witch's larder
    tone: plain
    where: [wooded, wet, high]
    seen: Jars hang from a rack in the open, each with a scrap of cloth tied on. Something different is going round and round in each.
    twists:
      - tone: grim
        cast: {one: creature hag, town: settlement}
        truth: "The jars hold things that <one> has taken from people in <town>: a night's sleep, a mother's love for one of her sons, a child's first word. There are twenty, unlabelled, and each goes into whoever opens it. She comes at dusk, and at the sound of breaking glass."
        says: My wife's not known me since the winter. She took a fall, gathering sticks <here.way>.
        fact: There was no fall. A hag has the memory in a jar.
        outcomes:
          - {when: The jars are carried to town and opened, now: 'The rack is bare, and a hag sits under it, blowing new jars. Most things went back to the right people in <town>. A few went astray, and one mother still does not know her son.', news: 'People in <town> are sleeping again, and a dumb child has spoken.'}
          - {when: The hag is killed, now: 'Unlabelled jars hang from a rotting rack, and the only one who knew whose they were is dead. People come from <town> and stand looking, afraid to open the wrong one.'}
      - tone: wondrous
        cast: {terror: great-lair}
        truth: The jars hold winds, which an absent witch caught young, each smelling of the country that it came from. Buyers leave <price 25> a jar in a bowl beneath. A small one blows out every torch in a room; the big one would flatten a hut, or ground <terror> for a minute. Unpaid jars open themselves, indoors, at night.
        secret: The oldest jar is quite still. It holds the first breath of someone now a hundred years old, and would revive one who has just drowned.
        outcomes:
          - {when: Winds are taken and paid for, now: 'The rack has been filled again, with winds of further countries, at <price 25> a jar. One has a scrap of the party''s own clothing tied to it, and blows always towards their home.'}
          - {when: The jars are broken, now: 'Glass lies under an empty rack, and twenty foreign winds quarrel over the place, smelling of snow and cinnamon. Nothing can fly or shoot straight within a mile, not even <terror>.'}
  - name: Pauper's cauldron
    tone: plain
    never: [islet, glacier]
    seen: A black cauldron simmers over no fire. It is full of good stew, and a path is worn to it from every side.
    twists:
      - tone: wondrous
        cast: {lair: lair man-eater}
        truth: The cauldron has been simmering since before the first field was sown. It feeds all comers, though the stew turns to water if taken away, and truce holds within sight of it. <lair> eat here at dusk, beside beggars and wild dogs. Carried off <term heavy>, it sells for <coins 350> and never fills again, and twenty people who live on it starve.
        says: Nobody need starve while the pot's on, <here.way>. I've eaten there with a wolf at my elbow.
        fact: True. Everything eats there, under truce.
        outcomes:
          - {when: The cauldron is carried off, now: 'Paths lead from every side to a ring of bare earth. Beggars and wild dogs still come at dusk, and sit. <lair> come too, and prey on them, now that there is no truce.', news: 'The pot that fed the poor is gone, and they are dying along the paths.'}
          - {when: 'The party eats there, and keeps the truce', now: 'The cauldron simmers on, feeding all comers, and there are bowls on the rim for the party. <lair> have eaten beside them, and will hear them out here on any matter.'}
      - tone: grim
        cast: {local: resident}
        truth: A corpse boiled in the cauldron overnight gets up alive, but dumb. It cracks after two more uses, and cannot be moved. <local> of <local.home> knows, and will be here <due> with a drowned friend on a handcart. A mother with a dead child is a day behind.
        secret: The stew is the broth left by the last corpse, and shreds of shroud float in it.
        deadline: {days: 3, now: 'The cauldron lies in halves. A dripping man and a small child sit by it, alive and dumb, and will not be led away. Both point at the ground when someone is to die.', news: '<local> has come back to <local.home> with an empty handcart, and will not say why.'}
        outcomes:
          - {when: Both mourners have their turn, now: 'The cauldron has cracked, and its beggars have gone. <local> and the mother keep house together in <local.home> for two who never speak or blink, and would do anything for the party.'}
          - {when: The party uses it for its own dead, now: 'The cauldron lies in halves. Beside it is a very small grave, and a woman who came a day too late. She has learnt the party''s names, and tells them to everyone who passes.'}
  - name: Moon ladder
    tone: plain
    where: [open, high, wet]
    seen: A ladder of silver wire stands straight up with nothing to lean on. By day it is twelve feet long. By night it has no top.
    twists:
      - tone: wondrous
        cast: {prize: valuable, local: person, home: settlement}
        truth: By night, an hour's climb reaches the moon, a grey plain where lost things go. Each climber may find one thing that they have lost, or else <prize>. Beside a lost fleet lies a flask that holds the wits of <local> of <home>, who is mad without them. Anyone still aloft at sunrise stays for a month.
        says: Everything you ever lost is at the top of the ladder <here.way>. Be down by cockcrow.
        fact: True. It reaches the moon at night.
        outcomes:
          - {when: The lost wits are brought down, now: 'The silver ladder still reaches the moon by night, where each climber may find one lost thing. <local> of <home> is sane again, and remembers everything that was said in <local.his> hearing meanwhile.', news: The fool of <home> has woken up wise.}
          - {when: Someone is caught aloft by sunrise, now: 'The silver ladder stands with grey dust on its rungs. Whoever was caught on the moon throws down messages at night, tied to lost keys. For a month it reaches nowhere.'}
      - tone: grim
        cast: {prize: valuable}
        truth: The ladder is a lure, let down by something that feeds above the sky. Whoever climbs past thirty feet feels it rise, and has one round to jump, for <damage 3d6>. Two rungs can be cut off, worth <coins 180> together. Cutting a third makes the thing haul the ladder up.
        secret: The rungs are barbed. Boots, teeth and <prize> lie scattered for a hundred yards, driven deep into the ground.
        outcomes:
          - {when: The ladder is drawn up, now: 'Boots and teeth lie about a bare place. On clear nights something else is let down here: a rope, a stair, once a cradle with a voice in it. It is learning what people like.'}
          - {when: The ladder is made fast to the ground, now: 'A silver wire runs up out of sight from a ring of stakes, humming with strain. Pale blood falls when the wind is still. Whatever is on the other end is being slowly pulled down.', news: 'A new star has appeared, and is a little larger every night.'}
      - tone: wondrous
        cast: {lair: lair}
        truth: An old man lies at its foot. He feeds the fire that lights the moon, and came down to smell grass again, and is too old for the climb. The moon will grow dimmer until he goes back, and <lair> grow bolder in the dark. Carrying him up takes <check con>, and earns a jar of moonlight that never dims.
        outcomes:
          - {when: He is carried up, now: 'The silver ladder stands in a drift of pale twigs, which burn without heat. The moon is bright again, and once a month will go behind a cloud when the party asks.', news: 'The moon is itself again, and its light smells of hay.'}
          - {when: He is let stay, now: 'An old man lies in the grass by the silver ladder, perfectly happy, under a moon like a cinder. <lair> hunt further every night. Anyone might take up his bundle, and his place.', news: 'The moon is going out, and nobody travels after dusk.'}
