situations:
  - name: Toadstool ring
    tone: plain
    never: [dry, glacier]
    seen: A ring of white toadstools is thirty feet across. The ground inside is danced bare, and a shoe lies at the edge, worn through.
    twists:
      - tone: wondrous
        cast: {who: person, town: settlement}
        truth: <who> is inside, unseen, and thinks that this is still the first dance. An ear laid to the ground hears the music, and the listener's grey hairs darken. Someone with one foot outside can haul <who.him> out with <check str>; failure pulls both in for 1d6 days. The child that <who.he> left asleep in <town> is now twenty. <who.he> can hum the tune, and any of the fair folk who hears it must stop and dance.
        says: The fairies pay in gold at the ring <here.way>, by <here.landmark>, if you'll only step in and dance.
        fact: False. A dancer has been caught there for nineteen years.
      - tone: wry
        cast: {town: settlement}
        truth: The dancers need a musician. A night's playing, with <check con>, earns a sack of dead leaves. Those who keep the sack until they reach <town> find <coins 260> in it. Those who look sooner have leaves.
        secret: A trail of leaves, tipped out in disgust, leads away. One that stuck in a crack, face down and unlooked at, is gold.
      - tone: grim
        cast: {prize: valuable}
        truth: "The ring is a mouth, and the toadstools are its teeth. It shuts on anything that stands in the middle for three rounds: <save dex> or be swallowed for <damage 1d6> a round. Fire or salt makes it bring up everything, including <coins 130> and <prize>."
        secret: The bare ground is damp, pinkish and ridged like a palate.
  - name: Name buyer
    tone: plain
    seen: A small person in a moleskin coat sits behind a tray of labelled acorns, and asks each traveller's name.
    twists:
      - tone: wry
        cast: {terror: great-lair}
        truth: It pays <coins 150> for a name. The seller is forgotten by all who are not present, creditors and mothers alike. In stock is the true name of <terror>, at <price 200>; shouted, it stops the creature dead for one round, three times.
        says: Man here sold his name to a little fellow <here.way>. At least, somebody's boots are by my bed.
        fact: True. Names are bought and sold there.
      - tone: grim
        cast: {town: settlement}
        truth: Anyone who answers has given it away, and cannot be called, warned or healed by magic until it is returned. Their friends' eyes begin to slide off them. It will swap back for the name of <town.ruler>, who must be brought from <town> and induced to say it.
        secret: Its own name is on the acorn in its hatband. Whoever reads that aloud may take the whole tray.
  - name: Rag well
    tone: grim
    never: [glacier, desert, salt-flat, swamp, mangrove]
    seen: A well is hung round with hundreds of knotted rags. Each rag twitches, coughs or shivers by itself.
    twists:
      - cast: {local: resident}
        truth: Tie on a rag, and a sickness stays in it. Whoever unties one catches what it holds. <local> of <local.home> has been collecting the worst with tongs, and sewing them into a quilt for a rival's wedding. The quilt is nearly finished, and the bride is to share it with a small sister.
        says: Leave your fever on a rag at the well <here.way>. Don't touch anyone else's.
        fact: True. Sickness stays in the rag, and can be passed on.
      - cast: {town: settlement}
        truth: The well keeps any wound or illness for a year and a day, then gives it back. A black rag holding a mortal wound falls due in 1d6 days; the initials are those of <town.ruler> of <town>, who has been taking in orphans lately.
        secret: It can be renewed by anyone willing to tie it to their own wrist.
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
      - cast: {dungeon: dungeon}
        truth: It is four hundred years old and wants to retire to a good home. Whoever fosters it finds every lock easy and all milk sour. It must be carried, and was once nursed in <dungeon>, where it can point out the first secret door that the party passes.
  - name: Fruit stall
    tone: plain
    seen: A stall with nobody behind it is heaped with peaches, cherries and figs, all out of season. One has been cut open and set forward.
    twists:
      - tone: grim
        cast: {local: resident}
        truth: One fruit heals 1d6 <term hp>. The eater must <save wis> or find all other food ashes, and the second costs a lock of hair, the third a finger. A niece of <local> of <local.home> is starving so. Juice brought by someone who has not tasted would cure her, but the stall must be paid for it.
        says: The girl ate one peach from the stall <here.way>, and now she won't touch her dinner. It's been five weeks.
        fact: True. Someone must fetch her the juice without tasting.
      - tone: wondrous
        cast: {town: settlement}
        truth: Each fruit is a summer day stolen from next year in <town>, whose harvest will fail without them. Eaten, it keeps one warm and dry for a day, even under water. There are sixty. Overturning the stall sends them home, in sixty dawns that flicker across the sky, and the unseen keeper follows the culprit with frost for a week.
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
      - tone: grim
        cast: {mark: landmark, local: person she, home: settlement}
        truth: The first tooth wished a husband dead, and the second wished him back. He is crawling home from his grave near <mark>, rotten, and is three nights from the door. His wife, <local> of <home>, sits here with her hand in rags. The third tooth bites for <damage 1d6> when pulled, and she has not decided what to wish.
        secret: The coins in the stone (<coins 40>) are safe to take. The skull opens its jaws for an apple.
      - tone: wondrous
        truth: It grants only wishes made for someone else, who must not be told. The first two mended a stranger's leg and put out a fire. A selfish wisher is struck dumb for a month. The tooth, unwished on, is worth <coins 30>.
        secret: Scratched inside the jaw are two thanks, from people who never learned whom to thank.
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
      - tone: grim
        cast: {lair: lair}
        truth: It was a god of war, and starved down to this. Each kill dedicated to it gives <attack +1> for the rest of that fight, and makes the figure an inch taller. At six feet it leaves to raise an army. It suggests starting with <lair>.
        secret: The shrine stands in the corner of a foundation three hundred feet long, paved with skulls.
      - tone: wry
        cast: {mark: landmark}
        truth: It has forgotten what it is god of, and thinks that the answer is carved somewhere about <mark>. It is not, but it will believe whatever it is told there, and can work one small miracle of that kind each month.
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
      - tone: grim
        cast: {lair: lair}
        truth: "Each piece carries a curse that its owner came here to shed. The lot would fetch <coins 450>. For each third of it taken, roll a d6: 1-2, dogs attack on sight; 3-4, wounds do not close without fire; 5-6, <lair> know where one sleeps. Putting it back cures."
      - cast: {one: creature gargoyle, prize: valuable}
        truth: It is nearly all glass. The altar is the back of <one>, asleep, which sets the stuff out as bait and wakes at a clumsy touch. One real piece, <prize>, can be found with <check int> and lifted with <thief pockets>.
  - name: Toll of years
    tone: plain
    needs: [river]
    never: [glacier]
    seen: A bridge of spun glass crosses <river>. A child with white hair sits at one end, beside an hourglass.
    twists:
      - tone: grim
        cast: {local: person, home: settlement}
        truth: The toll is a year of life, which the child sells on at <price 100>. <local> of <home>, who is ninety and looks thirty, pays paupers a loaf to cross and buys their years. Breaking the hourglass returns them all, and drops the bridge.
        says: The air's bad at the glass bridge <here.way>. The poor folk who cross it all die young.
        fact: The toll is a year of life, and <local> buys what they pay.
      - tone: wondrous
        truth: The far end comes down wherever the crosser was last happy, if that is within fifty miles. Those who cannot think of anywhere drop through into the water. The child asks only to be told about the place, and keeps the memory.
  - name: Fairy cattle
    tone: wondrous
    where: [open, high]
    never: [glacier, farmland, mountains, badlands]
    seen: Seven white cows with red ears graze with no herd in sight. Their udders are full, and a silver pail stands ready.
    twists:
      - cast: {local: resident}
        truth: Anyone may fill the pail once, and the milk heals 1d6 <term hp> a head. <local> of <local.home> milked one into a sieve, and all the cows of that place have been dry since. If the culprit is brought here to ask pardon, the herd walks home into the ground at dusk, and leaves a white calf with whoever arranged it.
        says: The white cows <here.way> put a murrain on ours. They want driving off.
        fact: They are answering an insult. One pailful of their milk heals.
      - cast: {one: creature black dog, town: settlement}
        truth: A cow follows whoever throws earth from a churchyard over it, and is worth <coins 200>. The herd is watched by <one>, which gives a thief until sunset. The pail (<coins 60>) screams if carried off.
        secret: One cow wears a mortal brand, from <town>. She was stolen first, and may be taken freely.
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
      - tone: wondrous
        cast: {local: resident}
        truth: Inside is a hall with its own stars. The mother is human, the sister of <local> of <local.home>, and whispers to eat nothing. She can leave only in the hour after the birth, carried, with her clothes inside out. The child cannot leave at all, and she has not decided. Her husband loves her, and will not bar the door.
  - name: Green challenger
    tone: plain
    where: [wooded, high]
    seen: A huge man with moss in his beard leans on an axe beside a block. He offers anyone the first blow.
    twists:
      - tone: wondrous
        cast: {mark: landmark, item: item}
        truth: He picks up his head afterwards and appoints the return blow for a month hence, at <mark>. Whoever comes and does not flinch (<save int>) gets a nick and <item>. Whoever stays away loses 1 <term hp> each dawn until they come.
        says: There's a giant <here.way> who can't be killed, and takes the head of everyone who tries.
        fact: Half true. He takes his own turn in a month, and spares the brave.
      - tone: wry
        cast: {lair: lair}
        truth: He is under a curse to stand here until someone declines politely, and in two hundred years nobody has. Freed, he gives up the axe, worth <coins 120>, and one day's help against <lair>. Those who strike get the same back at once, for <damage 3d6>.
        secret: He sighs as he makes the offer, and shakes his head very slightly.
      - tone: wondrous
        cast: {town: settlement}
        truth: He is the year, and must be beheaded each season for the next to come. The family that did it has died out, and the same leaves have hung here for three years. A clean stroke, with <check str>, sends the season over the land like a wave, and he rises as a child, holding out an acorn that grows a sixty-foot tree in a minute.
        secret: A botched stroke brings three days of storms to <town>, and he kneels again.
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
      - tone: grim
        truth: The spring returns stolen goods, for half. Write down a loss, and the thief cannot sleep until it is brought here. Those who have already spent it come anyway, and three lie drowned in a foot of water. Its own halves lie under the lead, <coins 230>, and anyone who takes those will not sleep either.
      - tone: wondrous
        cast: {item: item, lair: lair}
        truth: The spirit of the spring is poisoned by the lead and can hardly speak. Clearing it takes a day, and each worker must <save wis> or dream a stranger's hatred for a month. Then she rises, clear as glass and taller than the trees, gives <item>, and tells truly how many live at <lair.place>.
  - name: Wild hunt's kennel
    tone: plain
    where: [wooded, heath, high]
    seen: A white hound with red eyes lies with a thorn the length of a dagger through its paw. A horn sounds, a long way up.
    twists:
      - tone: wondrous
        cast: {terror: great-lair}
        truth: Drawing the thorn takes <check dex>, or costs a bite for <damage 1d6>. At midnight its master comes down the sky, and offers to hunt one quarry of the party's naming. He would take on <terror>, but the party must fight it alone for three rounds before his pack arrives to kill it.
        says: The riders went over in the last storm and left a hound <here.way>. It's death to look at it.
        fact: False. It is hurt, and its master rewards help.
      - tone: grim
        cast: {who: person}
        truth: The thorn was set by the quarry, <who>, who lies ten feet away with both feet flayed by six nights' running. Lasting the seventh wins a lifetime's luck, which <who.he> will share, as one reroll each. If the hound is healed it finds <who.him> at once, and the hunter throws down a silver horn (<coins 160>). If not, he may take the party for quarry too.
  - name: Stone wedding
    tone: wondrous
    where: [open, high]
    seen: Nineteen standing stones lean together in couples. A taller one, apart, has something like a fiddle under its chin.
    twists:
      - cast: {local: resident}
        truth: They danced past dawn at a wedding, and are dancing still, a step in each century. Playing the end of the tune, which <local> of <local.home> whistles without knowing why, frees them. The bride, before anything, finishes her turn. She gives her crown of old silver, worth <coins 200>. The fiddler is a devil, and goes off to play at the next wedding there.
        secret: The fiddler alone has no lichen, and hoofs. Toppled first, he stays stone.
        says: The stones <here.way> were a wedding, struck dead for their sins.
        fact: They are not dead. The right tune would free them.
      - truth: At midnight they walk off to drink, leaving open the pits where they stand. Each pit holds <coins 25>, and takes a minute to search. They are gone 2d6 minutes, and anyone still in a pit must <save dex> or take <damage 4d6>.
  - name: Heart in a box
    tone: plain
    seen: An iron box hangs by a chain from a smooth stone pillar, thirty feet up. It beats.
    twists:
      - tone: wondrous
        cast: {town: settlement}
        truth: It is the heart of <town.ruler> of <town>, who had it taken out to escape a grief. Reaching it takes <thief climb>. Its owner has ruled justly and loved nobody for twenty years, and dies if it is pierced. Put back, it brings all the grief in one night.
        says: There's a box <here.way> that goes thump, thump. It went faster the day of the fire here.
        fact: True. It is the heart of <town.ruler>.
      - tone: wondrous
        cast: {hero: adventurer fighter}
        truth: Its owner, <hero>, cannot be killed while it is whole, and arrives within a day of its being touched. <hero.first> is three hundred years old and has forgotten the faces of three families. <hero.he> will serve for a month in return for help in getting it open, which takes <thief locks>.
      - tone: grim
        truth: The box is empty and ready. A heart put in by the silver spoon provided leaves its owner immune to fear and charm, and unable to heal by rest. The beating comes from the last heart left here, which must be taken out first. Its owner, wherever he is, will drop dead.
        secret: The spoon is worth <coins 50>. One edge has been ground sharp, and a child's name is on the handle.
  - name: Borrowed faces
    tone: plain
    seen: A dozen faces hang on pegs under a little thatched roof, soft and blinking. There is one empty peg.
    twists:
      - tone: wondrous
        cast: {town: settlement, lair: lair talks}
        truth: Hang up your own, and any of them may be worn for three days. After that yours may be lent out. The bearded one is wanted for murder in <town>, and the freckled one is a trusted friend of <lair>.
        says: The faces <here.way> were cut from murdered travellers.
        fact: They were left by borrowers. Any may be worn for three days.
      - tone: grim
        cast: {local: person, home: settlement}
        truth: They were taken for debts, and can whisper. One belongs to <local> of <home>, whose place there has been filled for a year by a wax copy. The true owner sits here under the thatch, blank as an egg, breathing through a straw. The face will not go back on while the copy is believed in.
        secret: The copy melts at the sight of the original, or in steam.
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
      - tone: grim
        cast: {town: settlement}
        truth: The thread is somebody's life, and they show each visitor their own. For <price 100> they splice in a yard, which cancels the next killing blow. The yard is cut from someone in <town>, and they say who only afterwards.
  - name: Saint's footprint
    tone: plain
    never: [glacier, wet]
    seen: A bare footprint is sunk three inches into solid rock. It is full of clear water, whatever the weather.
    twists:
      - tone: wondrous
        cast: {mark: landmark}
        truth: The next print is beside <mark>, and whoever stands in this one and takes a step arrives there. They must be barefoot and carry nothing that they would not give to a beggar. Everything else stays here, where <coins 85> and a good sword lie already.
        says: Stand in the saint's footprint <here.way>, by <here.landmark>, and you're taken bodily to heaven. They find the clothes.
        fact: False. It sends people to <mark>, without their goods.
      - tone: wondrous
        truth: The water makes one flask of holy water a day. It fits the foot of one person in the party exactly, who from then on casts a faint light, cannot tell a lie, and is attacked last by the undead. It leaves them at their first cruelty.
      - tone: grim
        cast: {mark: landmark}
        truth: It was left by a devil, stamping on something. Bailing it dry shows a crushed gold reliquary, worth <coins 190>, from which a voice begs to be taken to <mark>. A bearer is safe from fire on the way, and hears hoofs behind every night.
  - name: Hungry idol
    tone: plain
    never: [glacier, desert, salt-flat]
    seen: A swollen idol has rubies for eyes and a mouth worn wide by spoons. Every plant within fifty feet has been gnawed to the root.
    twists:
      - tone: grim
        cast: {lair: lair talks}
        truth: Each ruby is worth <coins 150>. Whoever takes one must eat for four, and wakes with their own knuckles chewed. The hunger goes with the stone, to any buyer. Left with <lair>, it would have them eating each other in a month.
        says: The god <here.way> has rubies for eyes. The last man to take one died of a wasting sickness, so it's gone back.
        fact: He starved, with his mouth full. The rubies carry the hunger.
      - tone: wry
        cast: {local: resident, prize: valuable}
        truth: It eats anything put in its mouth, for ever, including cursed things and evidence. <local> of <local.home> has fed it a will that left <coins 200> to the poor. An arm thrust down after it must <save dex> or be bitten for <damage 2d6>, but brings up the will, or <prize>.
        secret: It cannot bite while it is chewing, and a lump of toffee or tar lasts it ten minutes.
      - tone: wry
        cast: {mark: landmark}
        truth: A priest is inside, who climbed in to do the voice and has been fed too well to get out. Breaking the idol frees him. He offers the rubies, which are paste, and then, when pressed, the real ones (<coins 240>), buried five paces west of <mark>.
        promises: {mark: "Five paces west are buried two rubies (<coins 240>)."}
  - name: Swan cloaks
    tone: wondrous
    where: [wet, wooded]
    never: [dry]
    seen: Three cloaks of white feathers lie on the bank of a pool. Laughter and splashing come from behind the reeds.
    twists:
      - cast: {lair: lair}
        truth: A cloak turns its wearer into a swan for a day at a time. The owner follows the thief everywhere on foot, barefoot and silent, and her sisters bring hail. Guarding the cloaks unasked earns one feather, good for one flight, and a true count of <lair>.
        says: Three drowned girls haunt the pool <here.way>, and leave their shrouds on the bank.
        fact: They are swan women, and the cloaks give flight.
      - cast: {local: person, home: settlement, prize: valuable}
        truth: There are four sisters, and only three cloaks. The fourth is locked in a chest by <local> of <home>, so each autumn one stays behind, and watches the others go over the edge of the world. They give <prize> for its return, and ask that the house be left open to the sky.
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
      - tone: wondrous
        cast: {item: item, mark: landmark}
        truth: A window by the spire lets one in. Whoever enters falls to the floor, overhead, for <damage 1d6>, and belongs to the sky for an hour after leaving. The altar, up there, holds <item>. On a long rope, one can hang above the clouds and see the whole country. Those who walk out without one come down near <mark>, and are buried there.
  - name: Oath ring
    tone: grim
    never: [glacier]
    seen: An iron ring as wide as a cartwheel is set upright in a stone. The inside is polished by wrists, and the ground beneath is stained.
    twists:
      - cast: {lair: lair talks}
        truth: "An oath sworn with hands clasped through it is enforced: the breaker's hand drops off and crawls back here. Everything that talks knows this, and <lair> would trust a bargain made so. Nine hands live under the stone, wearing <coins 140> in rings."
        says: Swear through the ring <here.way>, and the gods will see it kept.
        fact: It is not always kept, but the breaker loses the hand.
      - cast: {faction: faction}
        truth: It releases people from oaths, at the price of <damage 1d6> in blood. The other party feels it go. Half the sworn followers of <faction> have been here this month, by night. <faction.leader> has felt each go, does not know which they are, and has begun hanging by guess.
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
      - tone: grim
        cast: {prize: valuable, town: settlement}
        truth: The ring is a drowned girl's, and the frogs sing all night in her voice, naming the suitor in <town> who held her under. She lies beneath the stump. Her mother believes that she ran away, and leaves <prize> in the window as a sign that she is forgiven. The suitor comes every evening with a sack, killing frogs.
        secret: He has not found the ring. It was his gift, has his name inside, and would hang him.
  - name: Sleeping knight
    tone: wondrous
    never: [glacier, desert, salt-flat, wet]
    seen: A knight lies asleep in the open, with briars grown through the joints of the armour. A horn and a sword hang within reach.
    twists:
      - cast: {hero: adventurer fighter, terror: great-lair}
        truth: Blow the horn first, and <hero> wakes, asks what the land's great need is, and fights one battle against it, even <terror>. Draw the sword first, and the knight fights the drawer. Either way the sleep then resumes.
        says: There's a dead knight in the briars <here.way>, with a good sword going to waste.
        fact: The knight is asleep, and the horn wakes <hero.him> for one battle.
      - cast: {mark: landmark}
        truth: The knight is dreaming <mark>, which is why it is there. If the knight wakes, that place will be gone by morning, with anyone at it. The sleep is getting lighter, because a briar has begun to grow into the visor. On restless nights the place flickers. The sword and horn would fetch <coins 220>, but a thread ties them to the sleeper's finger.
  - name: Dice with the mound
    tone: plain
    where: [open, high, wooded]
    seen: Two bone dice lie on a flat stone before a green door in a mound. Whenever they are thrown, they pick themselves up and throw again.
    twists:
      - tone: wondrous
        cast: {local: resident}
        truth: The unseen player stakes <coins 100> a throw against the colour of one's hair, then one's singing voice, then one's shadow. High roll on 2d6 wins. It holds the laugh of a brother of <local> of <local.home>, and the green of a lost valley, and a whole summer, each in a nutshell.
        secret: It cannot resist doubling, and if it loses twice running will stake everything that it holds on one throw.
        says: A neighbour went to the green door <here.way> and came home rich. He's not smiled since. It's guilt.
        fact: He lost his laugh at dice.
      - tone: grim
        cast: {mark: landmark}
        truth: It plays for luck. The winner has <term advantage> on the next three saves, and the loser <term disadvantage>. Anyone who pockets the dice wins every game until the owner catches up, at <mark> or sooner, and takes the knuckles to make a new pair.
        secret: The dice are cut from finger bones, and one is not yet dry.
  - name: Weeping statue
    tone: plain
    never: [glacier, wet]
    seen: A statue of a veiled woman weeps steadily into a basin. The tears have cut a channel in the rock.
    twists:
      - tone: wondrous
        cast: {local: resident}
        truth: "She weeps for whoever will die next in <local.home>, and the face shows in the basin. At present it is <local>, with wet hair. The death can be prevented: a rotten well cover gives way in three days. Then she starts on someone else."
        says: The stone woman <here.way>, by <here.landmark>, picks who's to die, and there's no help for it.
        fact: Half true. She shows the next death, in time to prevent it.
      - tone: wondrous
        cast: {item: item, dungeon: dungeon}
        truth: A cup of the tears turns stone back to flesh, and keeps for a week. She was petrified herself, and cannot reach. Splashed, she wakes, gives <item> and the way to <dungeon>, and there are no more tears for anyone.
        secret: Her toes, where the basin overflows, are pink, and move.
      - tone: wry
        cast: {town: settlement}
        truth: If anyone makes her laugh, with <check cha>, she coughs up a pearl worth <coins 120>. On a failure the joker weeps for a day, at <attack -2>. The wells of <town> are fed by her tears, and fail for a month after each laugh.
  - name: Witch's larder
    tone: plain
    where: [wooded, wet, high]
    seen: Jars hang from a rack in the open, each with a scrap of cloth tied on. Something different is going round and round in each.
    twists:
      - tone: grim
        cast: {one: creature hag, town: settlement}
        truth: "They hold things that <one> has taken from people in <town>: a night's sleep, a mother's love for one of her sons, a child's first word. There are twenty, unlabelled, and each goes into whoever opens it. She comes at dusk, and at the sound of breaking glass."
        says: My wife's not known me since the winter. She took a fall, gathering sticks <here.way>.
        fact: There was no fall. A hag has the memory in a jar.
      - tone: wondrous
        cast: {terror: great-lair}
        truth: They are winds, caught young, each smelling of the country that it came from. A bowl beneath holds what others have left for them, <price 25> a jar. A small one blows out every torch in a room; the big one would flatten a hut, or ground <terror> for a minute. Unpaid jars open themselves, indoors, at night.
        secret: The oldest jar is quite still. It holds the first breath of someone now a hundred years old, and would revive one who has just drowned.
  - name: Pauper's cauldron
    tone: plain
    never: [islet, glacier]
    seen: A black cauldron simmers over no fire. It is full of good stew, and a path is worn to it from every side.
    twists:
      - tone: wondrous
        cast: {lair: lair man-eater}
        truth: It has been simmering since before the first field was sown. It feeds all comers, and truce holds within sight of it. <lair> eat here at dusk, beside beggars and wild dogs. Carried off <term heavy>, it sells for <coins 350> and never fills again, and twenty people who live on it starve.
        says: Nobody need starve while the pot's on, <here.way>. I've eaten there with a wolf at my elbow.
        fact: True. Everything eats there, under truce.
      - tone: grim
        cast: {local: resident}
        truth: A corpse boiled in it overnight gets up alive, but dumb. It cracks after two more uses, and cannot be moved. <local> of <local.home> knows, and is on the way with a drowned friend on a handcart. A mother with a dead child is a day behind.
        secret: The stew is what is left over each time. There is a button in it.
  - name: Moon ladder
    tone: plain
    where: [open, high, wet]
    seen: A ladder of silver wire stands straight up with nothing to lean on. By day it is twelve feet long. By night it has no top.
    twists:
      - tone: wondrous
        cast: {prize: valuable, local: person, home: settlement}
        truth: An hour's climb reaches a grey plain where lost things go. Each climber may find one thing that they have lost, or else <prize>. The wits of <local> of <home> are there in a flask, between a drowned fleet and a heap of lost afternoons. Anyone still aloft at sunrise stays for a month.
        says: Everything you ever lost is at the top of the ladder <here.way>. Be down by cockcrow.
        fact: True. It reaches the moon at night.
      - tone: grim
        cast: {prize: valuable}
        truth: It is a lure, let down by something that feeds above the sky. Whoever climbs past thirty feet feels it rise, and has one round to jump, for <damage 3d6>. The lowest rungs can be cut off for <coins 180>, but a third tug draws it up.
        secret: The rungs are barbed. Boots, teeth and <prize> lie scattered for a hundred yards, driven deep into the ground.
      - tone: wondrous
        cast: {lair: lair}
        truth: The one who carries the moon's firewood has come down it to smell grass again, and is too old for the climb. The moon will grow dimmer until he goes back, and <lair> are bolder for it. Carrying him up takes <check con>, and earns a jar of moonlight that never dims.
